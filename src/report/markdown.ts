import { disarmCommands, oneLine, truncate } from '../base/text.js';

/**
 * What GitHub acts on even after a backslash: mentions, references to issues and commits, bare links, emoji and maths.
 * Only a code span keeps these inert.
 */
const LIVE_WORD = /[@$]|#\d|gh-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]{1,60}:|[0-9a-f]{7}/i;

/** Other people's text as one line of Markdown. What stands between backticks is shown as code, the rest as it is. */
export function text(plain: string, limit = 1000): string {
  const parts = clean(plain, limit).split('`');
  // A backtick with no partner is an ordinary character, unless the cut took the partner away.
  if (parts.length % 2 === 0 && plain.length <= limit) parts.push(parts.splice(-2).join('`'));
  const pieces = parts.flatMap((part, index) => (index % 2 === 1 ? [{ part, quoted: true }] : prosePieces(part)));
  return joinTouching(pieces)
    .map(({ part, quoted }) => (quoted ? span(part) : escape(part)))
    .join('')
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

export function code(plain: string, limit = 200): string {
  return span(clean(plain, limit) || ' ');
}

export function codeBlock(plain: string, limit: number): string {
  const content = disarm(truncate(plain, limit)).trimEnd();
  const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
  return `${fence}text\n${content}\n${fence}`;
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
export function bullets(items: readonly string[], room: number): string {
  const lines: string[] = [];
  let used = 0;
  for (const item of items) {
    used += item.length + 3;
    if (used > room) break;
    lines.push(`- ${item}`);
  }
  if (lines.length < items.length) lines.push(`- and ${items.length - lines.length} more in the full report`);
  return lines.join('\n');
}

interface Piece {
  part: string;
  quoted: boolean;
}

function prosePieces(prose: string): Piece[] {
  return prose.split(/( )/).flatMap((word) => {
    if (!LIVE_WORD.test(word)) return [{ part: word, quoted: false }];
    const end = /[.,;!?]$/.test(word) ? -1 : word.length;
    return [
      { part: word.slice(0, end), quoted: true },
      { part: word.slice(end), quoted: false },
    ];
  });
}

/** Code spans that touch would be read as one longer fence, and prose that touches could spell a live word. */
function joinTouching(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const { part, quoted } of pieces) {
    const last = joined.at(-1);
    if (part === '' && !quoted) continue;
    if (last?.quoted === quoted) last.part += part;
    else joined.push({ part, quoted });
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
