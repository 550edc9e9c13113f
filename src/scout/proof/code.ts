import { oneLine, printable, truncate } from '../../base/text.js';
import type { Endpoint } from '../../findings/step.js';

const STEP = ' >>> ';

/** Any text as a string literal. Nothing from a page may reach a test in any other way, but through `comment`. */
export function literal(text: string): string {
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (match) => (match === '\\"' ? '"' : match === "'" ? "\\'" : match))
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return `'${escaped}'`;
}

/** Any text as a comment of one line. */
export function comment(text: string): string {
  return `// ${truncate(oneLine(printable(text)), 300)}`;
}

/** A locator for the first match of a selector. Playwright looks into shadow roots by itself, but not into frames. */
export function cssLocator(selector: string, frames: readonly number[] = []): string {
  const parts = selector.split(STEP);
  const calls = parts.map((part, index) => {
    const css = part.replace(/^:host > /, ':scope > ');
    const isFrame =
      index < parts.length - 1 && (frames.includes(index) || /(?:^|[ >])i?frame\b[^ ]*$/.test(part.slice(-200)));
    return `.locator(${literal(css)}).first()${isFrame ? '.contentFrame()' : ''}`;
  });
  return `page${calls.join('')}`;
}

/** An expression that tells whether the Playwright request named `request` goes to the endpoint. */
export function goesTo({ method, path, operation }: Endpoint): string {
  const pathname = /^https?:\/\//.test(path) ? path.replace(/^https?:\/\/[^/]*/, '') : path;
  const actual = 'new URL(request.url()).pathname';
  const pattern = pathname.split('*').map((part) => part.replace(/[^\w-]/g, escapeInPattern));
  return [
    `request.method() === ${literal(method)}`,
    pattern.length > 1 ? `/^${pattern.join('[^/]+')}$/.test(${actual})` : `${actual} === ${literal(pathname)}`,
    ...(operation ? [`\`\${request.url()} \${request.postData()}\`.includes(${literal(operation)})`] : []),
  ].join(' && ');
}

function escapeInPattern(character: string): string {
  return /[!-~]/.test(character) ? `\\${character}` : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
