import { printable } from '../../base/text.js';
import { codeSpans } from '../code-spans.js';

/** Only `markup` makes one, so a plain string can never pass for HTML. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}
export type { Markup };

/** `false` and `undefined` render as nothing, which lets a template leave a part out. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template whose values are escaped for text and for quoted attributes, unless they are markup themselves. */
export function markup(strings: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(strings.map((literal, index) => literal + sourceOf(values[index])).join(''));
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return '';
  if (content instanceof Markup) return content.toString();
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return printable(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Plain text in which backticks quote code. */
export function prose(text: string): Markup {
  return markup`${codeSpans(text).map((span) => (span.isCode ? markup`<code>${span.text}</code>` : span.text))}`;
}

/** Anything but a web address stays text. */
export function link(url: string, label: string): Markup {
  return /^https?:\/\//i.test(url) ? markup`<a href="${url}" rel="noreferrer">${label}</a>` : markup`${url}`;
}

/** A link to a file beside the page. A report may be a stranger's, so any other path stays text. */
export function fileLink(path: string, label: Content = markup`<code>${path}</code>`): Markup {
  return isBesidePage(path) ? markup`<a href="${path}">${label}</a>` : markup`<code>${path}</code>`;
}

export function isBesidePage(path: string): boolean {
  return /^[a-z]+\/\w[\w.-]*$/.test(path);
}

export function fold(summary: Content, body: Content): Markup {
  return markup`<details><summary>${summary}</summary>${body}</details>`;
}

export function badge(tone: 'high' | 'medium' | 'low' | 'fine', label: string): Markup {
  return markup`<span class="badge ${tone}">${label}</span>`;
}

export function tally(amount: number | undefined): Content {
  return amount !== undefined && markup` <span class="tally">${amount.toLocaleString('en-US')}</span>`;
}

/** The source of a function that runs in the page. It can use nothing from outside its own body. */
export function scriptOf(code: (...args: never[]) => unknown): Markup {
  // A browser hashes the script after it has turned CRLF, as of a Windows checkout, into LF.
  return new Markup(`(${code.toString().replaceAll('\r\n', '\n')})`);
}

/** Terms and their values, less those that have none. */
export function facts(entries: readonly (readonly [term: string, value: Content])[]): Markup {
  const rows = entries.map(([term, value]) => Boolean(value) && markup`<div><dt>${term}</dt><dd>${value}</dd></div>`);
  return markup`<dl class="facts">${rows}</dl>`;
}
