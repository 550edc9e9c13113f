/** Words, an empty pair of parentheses, and single signs. */
const TOKEN = /[\p{L}\p{N}_$]+|\(\)|\S/gu;

/** What formatters add and remove at will. */
const LAYOUT = new Set(',;\'"`()\\');

export interface Token {
  text: string;
  line: number;
}

export function* tokensOf(source: string): Generator<Token> {
  for (const [index, line] of source.split('\n').entries()) {
    for (const text of line.match(TOKEN) ?? []) yield { text, line: index + 1 };
  }
}

export function isLayout({ text }: Token): boolean {
  return LAYOUT.has(text);
}
