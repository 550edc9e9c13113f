import { oneLine, printable, truncate } from '../../base/text.js';
import { INTO } from '../../findings/step.js';
import type { Endpoint } from '../../findings/step.js';
import { resourceKey } from '../frontier/template.js';

/** Any text as a string literal. Nothing from a page may reach a test in any other way, but through `comment`. */
export function literal(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  // A quotation mark is never left in, not even escaped: masking a secret could take its backslash away.
  const inner = text.replace(/[\\'"\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    if (character === '\\') return '\\\\';
    const isOtherMark = /['"]/.test(character) && character !== mark;
    return isOtherMark ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
  });
  return `${mark}${inner}${mark}`;
}

/** A route as a literal for `page.goto`, to which `//x` would name another host. */
export function routeLiteral(route: string): string {
  return literal(route.replace(/^\/(?=[/\\])/, '/./'));
}

/** Any text as a comment of one line. */
export function comment(text: string): string {
  return `// ${truncate(oneLine(printable(text)), 300)}`;
}

/** A locator for the first match of a selector. Playwright looks into shadow roots by itself, but not into frames. */
export function cssLocator(selector: string, frames: readonly number[] = []): string {
  const parts = selector.split(INTO);
  const calls = parts.map((part, index) => {
    const css = part.replace(/^:host > /, ':scope > ');
    const isFrame =
      index < parts.length - 1 && (frames.includes(index) || /(?:^|[ >])i?frame\b[^ ]*$/.test(part.slice(-200)));
    return `.locator(${literal(css)}).first()${isFrame ? '.contentFrame()' : ''}`;
  });
  return `page${calls.join('')}`;
}

/** An expression that tells whether the Playwright request named `request` goes to the endpoint. */
export function goesToEndpointCode({ method, path, operation }: Endpoint): string {
  const pathname = path.replace(/^https?:\/\/[^/]*/, '');
  const actual = 'new URL(request.url()).pathname';
  const pattern = pathname.split('*').map(escaped);
  return [
    `request.method() === ${literal(method)}`,
    pattern.length > 1 ? `/^${pattern.join('[^/]+')}$/.test(${actual})` : `${actual} === ${literal(pathname)}`,
    ...(operation ? [`\`\${request.url()} \${request.postData()}\`.includes(${literal(operation)})`] : []),
  ].join(' && ');
}

/** An expression that tells whether `request` goes to this address, whatever its query, build hash and record ids. */
export function goesToAddressCode(address: string): string {
  const { pathname } = new URL(address, 'http://app');
  const actual = 'new URL(request.url()).pathname';
  const key = resourceKey(address);
  if (key === pathname) return `${actual} === ${literal(pathname)}`;
  // An image optimiser names the image in its query.
  if (/[?&](?:url|src)=(?:\/|%2F)/i.test(address))
    return `request.url().includes(${literal(address.replace(/&[wq]=\d+/g, ''))})`;
  const [, stem = '', extension = ''] = /^(.*?)((?:\.[a-z]\w{1,6}){0,2})$/s.exec(key.slice(0, 500)) ?? [];
  const hash = key.includes(':id') ? '' : '[.-][\\w-]+';
  return `/^${stem.split(':id').map(escaped).join('[^/]+')}${hash}${escaped(extension)}$/.test(${actual})`;
}

/** Text for the inside of a regular expression's literal. */
function escaped(text: string): string {
  return text.replace(/[^\w-]/g, (character) =>
    /[!-~]/.test(character) ? `\\${character}` : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
