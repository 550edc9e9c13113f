import { CST, Lexer } from 'yaml';

/** The parser compares each key of a mapping with all before it. */
const MOST_KEYS = 5000;
const DEEPEST = 100;

/** What would take the parser long to read or to refuse, found in one pass before it starts. */
export function excessIn(yaml: string): string | undefined {
  let [keys, depth] = [0, 0];
  for (const token of new Lexer().lex(yaml)) {
    const type = CST.tokenType(token) ?? '';
    if (type === 'map-value-ind') keys++;
    if (type === 'flow-map-start' || type === 'flow-seq-start') depth++;
    if (type === 'flow-map-end' || type === 'flow-seq-end') depth--;
    if (keys > MOST_KEYS) return `has more than ${MOST_KEYS} keys`;
    if (depth > DEEPEST) return `nests more than ${DEEPEST} brackets deep`;
  }
  return undefined;
}
