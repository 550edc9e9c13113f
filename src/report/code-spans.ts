export interface Span {
  text: string;
  isCode: boolean;
}

/** Splits a finding's title or message at its backticks. One that is never closed stays text. */
export function codeSpans(plain: string): Span[] {
  return plain
    .split(/`([^`]+)`/)
    .map((text, index) => ({ text, isCode: index % 2 === 1 }))
    .filter(({ text }) => text !== '');
}
