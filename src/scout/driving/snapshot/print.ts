import type { Line, Widget } from './reading.js';

const OPTIONS = { most: 12, characters: 240 };

/** A control's ref, or undefined to print it without one. */
export type RefOf = (key: number) => string | undefined;

/** A note of ours, or a line of the page with its number or the mark of a change before it. */
export type Entry = string | { line: Line; place?: string; mark?: string };

export const NO_REFS: RefOf = () => undefined;

export function entriesOf(lines: readonly Line[]): Entry[] {
  return lines.map((line) => ({ line }));
}

/**
 * A line breaks before each further ref, so that no reader has to guess which control a ref is for. Only the rest of
 * a row is indented, since an indent reads as belonging to the line above.
 */
export function printLine({ parts, heading, zone, nth }: Line, refOf: RefOf, mark = ''): string {
  let text = heading
    ? '#'.repeat(Math.min(Math.max(heading, 1), 6))
    : zone === 'alert' || zone === 'status'
      ? `${zone}:`
      : '';
  const lineBreak = nth === undefined ? `\n${mark}` : '\n  ';
  let hasRef = false;
  for (const part of parts) {
    const ref = typeof part === 'string' || part.key === undefined ? undefined : refOf(part.key);
    const gap = ref && hasRef ? lineBreak : text === '' ? '' : ' ';
    text += gap + (typeof part === 'string' ? part : printWidget(part, ref));
    hasRef ||= ref !== undefined;
  }
  return text;
}

export function printEntry(entry: Entry, refOf: RefOf): string {
  if (typeof entry === 'string') return entry;
  const { line, place = '', mark = '' } = entry;
  return place + mark + printLine(line, refOf, mark);
}

function printWidget({ role, name, value, states, options }: Widget, ref: string | undefined): string {
  let text = name ? `${role} "${name}"` : role;
  if (ref) text += ` [ref=${ref}]`;
  if (value) text += ` = "${value}"`;
  if (states) text += ` (${states.join(', ')})`;
  return options?.length ? `${text} options: ${printOptions(options)}` : text;
}

function printOptions(options: readonly string[]): string {
  let used = 0;
  const shown = options.slice(0, OPTIONS.most).filter((option) => (used += option.length) <= OPTIONS.characters);
  const rest = options.length - shown.length;
  return `${shown.map((option) => `"${option}"`).join(', ')}${rest > 0 ? ` and ${rest} more (use find)` : ''}`;
}
