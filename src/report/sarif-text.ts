import { oneLine, printable, truncate } from '../base/text.js';
import { codeSpans } from './code-spans.js';

const ZERO_WIDTH_SPACE = '\u200B';

/**
 * Makes one line of plain text safe for a SARIF message, where `[text](target)` is a link and `{0}` a placeholder.
 * Escaping at most doubles its length.
 */
export function sarifText(plain: string, limit: number): string {
  return codeSpans(truncate(oneLine(printable(plain)), limit))
    .map(({ text, isCode }) => (isCode ? `\`${text}\`` : withoutMarkup(text)))
    .join('')
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
}

/** GitHub repeats an alert's message in a comment, as Markdown. */
function withoutMarkup(text: string): string {
  return text.replaceAll('`', "'").replace(/[@<]|\](?=\()|:(?=\/\/)/g, `$&${ZERO_WIDTH_SPACE}`);
}
