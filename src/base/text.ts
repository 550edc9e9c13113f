import { stripVTControlCharacters } from 'node:util';

/** `count(2, 'page')` is "2 pages". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? one : many}`;
}

/** "40 s", or "2 min 5 s". */
export function duration(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  if (whole < 60) return `${whole} s`;
  return `${Math.floor(whole / 60)} min${whole % 60 > 0 ? ` ${whole % 60} s` : ''}`;
}

/** Cuts to at most `limit` UTF-16 units, never through a surrogate pair. */
export function truncate(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, Math.max(0, limit - 1)).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Drops colour codes, control characters and direction overrides; keeps tabs and line feeds. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069]/gu, '');
}

/** Makes text safe for a runner's log, where `::name::` at the start of a line and `##[name]` anywhere are commands. */
export function disarmCommands(text: string): string {
  return printable(text)
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');
}

/** "a, b and 3 more" */
export function listSome(items: readonly string[], shown = 3): string {
  if (items.length > shown) return `${items.slice(0, shown).join(', ')} and ${items.length - shown} more`;
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** Puts other people's text between backticks, as a finding's title and message do. */
export function quote(text: string): string {
  return `\`${oneLine(text.replaceAll('`', "'"))}\``;
}

/** Less than a cent never reads as free. */
export function dollars(usd: number): string {
  return `$${usd.toFixed(usd > 0 && usd < 0.0095 ? 4 : 2)}`;
}

/** The same order in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
