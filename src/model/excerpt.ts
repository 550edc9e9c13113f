import { truncate } from '../base/text.js';
import { partsOf } from './messages.js';
import type { Content } from './messages.js';

const EXCERPT = 2000;
export const PROMPT_EXCERPT = 8000;

/** What the journal keeps of a message: its beginning, without pictures. */
export function excerptOf(content: Content, longest = EXCERPT): string {
  const texts = partsOf(content).map((part) => (part.type === 'text' ? part.text : '(a picture)'));
  return truncate(texts.join('\n'), longest);
}
