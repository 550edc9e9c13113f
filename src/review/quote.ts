export interface Span {
  line: number;
  endLine: number;
}

/** The number and sign that stand before each line in a prompt, which models often copy. */
const MARGIN = /^ {0,8}(?:\d{1,7}(?: [+ ] |[:|] ?| |$)|[+-] )/;
const SHORTEST_FRAGMENT = 8;

/** Every place where the quoted lines stand, the one nearest to `near` first. White space does not count. */
export function findQuote(lines: readonly string[], quote: string, near: number): Span[] {
  const code = lines.flatMap((text, index) => (text.trim() === '' ? [] : [{ text: squeezed(text), line: index + 1 }]));
  const asGiven = quote.split('\n');
  const readings = [asGiven, asGiven.map((text) => text.replace(MARGIN, ''))].map((reading) =>
    reading.map(squeezed).filter((text) => text !== ''),
  );
  for (const wanted of readings) {
    const spans = code.flatMap(({ line }, start) => {
      const last = code[start + wanted.length - 1];
      const matches = last && wanted.length > 0 && wanted.every((text, at) => holds(code[start + at]?.text, text));
      return matches ? [{ line, endLine: last.line }] : [];
    });
    if (spans.length > 0) return spans.sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near));
  }
  return [];
}

/** Whether the quote is these whole lines, and not only a part of them. */
export function quotesWhole(lines: readonly string[], quote: string): boolean {
  const unnumbered = quote.split('\n').map((text) => text.replace(MARGIN, ''));
  return [quote, unnumbered.join('')].some((reading) => squeezed(reading) === squeezed(lines.join('')));
}

export function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}

function holds(line: string | undefined, quoted: string): boolean {
  // The model is shown a line with its secret masked, and a committed secret is just what it may quote.
  const [before = '', ...rest] = quoted.split('***');
  if (rest.length > 0 && before.length >= SHORTEST_FRAGMENT && line?.includes(before))
    return line.endsWith(rest.at(-1) ?? '');
  return line === quoted || (quoted.length >= SHORTEST_FRAGMENT && line?.includes(quoted) === true);
}
