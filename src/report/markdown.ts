import { disarmCommands, oneLine, truncate } from '../base/text.js';
import { codeSpans } from './code-spans.js';
import type { Span } from './code-spans.js';

/**
 * What GitHub acts on even after a backslash: mentions, references to issues and commits, bare links, emoji and maths.
 * Only a code span keeps these inert.
 */
const LIVE_WORD = /[@$]|#\d|gh-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]{1,60}:|[0-9a-f]{7}/i;

const LONGEST_SUGGESTION = 6000;

/** Other people's text as one line of Markdown. What stands between backticks is shown as code, the rest as it is. */
export function text(plain: string, limit = 1000): string {
  const pieces = codeSpans(clean(plain, limit)).flatMap((piece) => (piece.isCode ? [piece] : wordsOf(piece.text)));
  return joinTouching(pieces)
    .map((piece) => (piece.isCode ? span(piece.text) : escape(piece.text)))
    .join('')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

export function code(plain: string, limit = 200): string {
  return span(clean(plain, limit) || ' ');
}

export function codeBlock(plain: string, limit: number, language: 'text' | 'diff' = 'text'): string {
  const content = disarm(truncate(plain, limit)).trimEnd();
  const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
  return `${fence}${language}\n${content}\n${fence}`;
}

/** A block that GitHub offers to commit. Nothing if the code could not be shown exactly as it would be committed. */
export function suggestionBlock(replacement: string): string | undefined {
  const content = replacement.replaceAll('\r\n', '\n').replace(/\n$/, '');
  // Three asterisks are what a redacted secret leaves behind.
  const altered = disarmCommands(content) !== content || content.includes('***');
  if (altered || content.length > LONGEST_SUGGESTION || /<!--\s{0,9}outrider/i.test(content)) return undefined;
  const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
  return `${fence}suggestion\n${content && `${content}\n`}${fence}`;
}

/** `label` is Markdown already. Without an address it stands alone. */
export function link(label: string, url: string | undefined): string {
  if (url === undefined) return label;
  const safe = url.replace(/[^\w:/?#=&%.~+,;-]/gu, (character) =>
    [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );
  return `[${label}](${safe})`;
}

/** `label` is HTML, so it never holds other people's text. */
export function fold(label: string, body: string): string {
  return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}

export function paragraphs(...blocks: readonly (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** A list of as many items as fit in `room` characters, which ends by counting the rest. */
export function bullets<T>(
  items: readonly T[],
  render: (item: T) => string,
  room: number,
  total = items.length,
): string {
  const lines: string[] = [];
  let used = 0;
  for (const item of items) {
    const line = `- ${render(item)}`;
    used += line.length + 1;
    if (used > room) break;
    lines.push(line);
  }
  if (lines.length < total) lines.push(`- and ${total - lines.length} more in the full report`);
  return lines.join('\n');
}

function wordsOf(prose: string): Span[] {
  return prose.split(/( )/).flatMap((word) => {
    if (!LIVE_WORD.test(word)) return [{ text: word, isCode: false }];
    const start = /^[("']/.test(word) ? 1 : 0;
    const end = word.length - (/[)"']?[.,;!?]?$/.exec(word)?.[0].length ?? 0);
    return [
      { text: word.slice(0, start), isCode: false },
      { text: word.slice(start, end), isCode: true },
      { text: word.slice(end), isCode: false },
    ];
  });
}

/** Code spans that touch would be read as one longer fence. */
function joinTouching(pieces: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else if (piece.text !== '') joined.push({ ...piece });
  }
  return joined;
}

function span(quoted: string): string {
  const content = disarm(quoted) || ' ';
  const fence = '`'.repeat(longestTickRun(content) + 1);
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${content}${padding}${fence}`;
}

function escape(prose: string): string {
  return prose.replace(/[\\`*_~[\]#|!]/g, '\\$&').replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function clean(plain: string, limit: number): string {
  return truncate(disarm(oneLine(disarm(plain))), limit);
}

/** Even inside code, nothing may look like one of our markers to a program, or like a command if it is printed. */
function disarm(plain: string): string {
  return disarmCommands(plain).replaceAll('<!--', '<! --');
}

function longestTickRun(content: string): number {
  return (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
