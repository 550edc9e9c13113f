import { isLayout, tokensOf } from './tokens.js';
import type { Token } from './tokens.js';

/** A line that ends in one of the first, or is followed by one of the second, was wrapped. */
const LEADS_ON = new Set('( [ , = & | + ? \\ =>'.split(' '));
const CARRIES_ON = new Set(') ] , . ? : & | +'.split(' '));

/** After one of these, a brace opens a value or a list of names, not a block. */
const BEFORE_A_VALUE = new Set('( [ , = : ? $ return import export const let var type'.split(' '));

/** Roughly a statement: what a formatter would put on one line if there were room. */
export interface Statement {
  /** Without its layout. */
  text: string;
  line: number;
  endLine: number;
}

/** Cuts code of any language into statements. Those with no word in them are left out. */
export function statementsOf(source: string): Statement[] {
  const statements: Statement[] = [];
  let tokens: Token[] = [];
  let openValues = 0;

  function end(): void {
    const text = tokens.flatMap((token) => (isLayout(token) ? [] : token.text)).join(' ');
    const [first, last] = [tokens[0], tokens.at(-1)];
    if (first && last && /[\p{L}\p{N}]/u.test(text)) statements.push({ text, line: first.line, endLine: last.line });
    [tokens, openValues] = [[], 0];
  }

  for (const token of tokensOf(source)) {
    const last = tokens.at(-1);
    const previous = last?.text === '>' && tokens.at(-2)?.text === '=' ? '=>' : (last?.text ?? '');
    const inValue = openValues > 0 && (previous === '{' || token.text === '}');
    if (last && token.line > last.line && !inValue && !LEADS_ON.has(previous) && !CARRIES_ON.has(token.text)) end();

    if (token.text === '{' && BEFORE_A_VALUE.has(previous)) openValues++;
    else if (token.text === '}' && openValues > 0) openValues--;
    else if (token.text === '{' || token.text === '}' || token.text === ';') {
      end();
      continue;
    }
    tokens.push(token);
  }
  end();
  return statements;
}
