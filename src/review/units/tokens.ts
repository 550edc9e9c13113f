import { extensionOf } from '../../locate/file-kinds.js';
import { languageOf } from './languages.js';

/** Turns lines into what is left of them when formatting is taken away. */
export type Tokenize = (lines: readonly string[]) => string[];

interface Style {
  pattern: RegExp;
  /** Which whitespace is meaning: the start of each line, of each line outside brackets, or only where lines end. */
  layout?: 'indentation' | 'blocks' | 'lines';
  anyQuotes?: boolean;
  optionalSemicolons?: boolean;
}

// A string's closing quote is optional, so that an unclosed one is read once.
const DOUBLE = String.raw`"(?:[^"\\\n]|\\.)*"?`;
const SINGLE = String.raw`'(?:[^'\\\n]|\\.)*'?`;
const STRINGS = String.raw`${DOUBLE}|(?<!\w)${SINGLE}`;
const REST = String.raw`[\w$\u00a1-\uffff]+|[^ \t\r]`;
const SLASHES = String.raw`\/\/.*`;
/** A space in a regular expression is part of it. What stands before the slash tells it from a division. */
const REGEX = String.raw`\/(?<=(?:[(,=:!&|?[]|return)\s{0,80}\/)(?![*/])(?:[^/\\\n]|\\.){1,300}\/`;
const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'g');

const BRACES: Style = { pattern: anyOf(SLASHES, DOUBLE, String.raw`'(?:[^'\\\n]|\\.)'`, REST) };
const STYLES: Record<string, Style> = {
  script: { pattern: anyOf(SLASHES, REGEX, STRINGS, '`[^`\\n]*`', REST), anyQuotes: true, optionalSemicolons: true },
  python: {
    pattern: anyOf('#.*', `"""[^]*?(?:"""|$)`, `'''[^]*?(?:'''|$)`, DOUBLE, SINGLE, REST),
    layout: 'blocks',
    anyQuotes: true,
  },
  ruby: { pattern: anyOf('#.*', STRINGS, REST) },
  go: { ...BRACES, optionalSemicolons: true },
};
const WORDS = anyOf(STRINGS, String.raw`[^ \t\r\n"]+|\n`);

const FREE_FORM = /^(?:java|rs|c|h|cc|cpp|hpp|cs|kt|swift|dart|proto|jsonc?)$/;
const INDENTED = /^(?:ya?ml|mk|md|mdx|rst|pug|jade|haml|slim|sass|styl|coffee|hs|elm|nim|fsx?|gd|pyx|bzl|star|scala|)$/;
const CLOSERS = new Set([')', ']', '}']);
const OPENERS = new Set(['(', '[', '{']);

export function tokenizerFor(path: string): Tokenize {
  const extension = extensionOf(path);
  const byLine: Style = { pattern: WORDS, layout: INDENTED.test(extension) ? 'indentation' : 'lines' };
  const style = STYLES[languageOf(path)?.family ?? ''] ?? (FREE_FORM.test(extension) ? BRACES : byLine);
  return (lines) => tokenize(lines.join('\n'), style);
}

function tokenize(text: string, { pattern, layout, anyQuotes, optionalSemicolons }: Style): string[] {
  const tokens: string[] = [];
  let [lineStart, depth] = [0, 0];
  let startsLine = true;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const token = match[0];
    if (token === '\n') {
      [startsLine, lineStart] = [true, match.index + 1];
      continue;
    }
    if (startsLine) {
      const previous = tokens.at(-1);
      // Formatters add a comma when they put a closing bracket on its own line.
      if (previous === ',' && CLOSERS.has(token) && layout !== 'lines') tokens.pop();
      else if (layout === 'lines' || (previous === 'return' && !layout && token !== '}')) tokens.push('\n');
      else if (layout === 'indentation' || (layout === 'blocks' && depth === 0 && token[0] !== '#')) {
        tokens.push(`\n${text.slice(lineStart, match.index)}`);
      }
      startsLine = false;
    }
    if (OPENERS.has(token)) depth++;
    else if (CLOSERS.has(token)) depth = Math.max(0, depth - 1);
    if (token !== ';' || !optionalSemicolons) tokens.push(token.length > 1 ? plain(token, anyQuotes) : token);
  }
  return tokens;
}

function plain(token: string, anyQuotes = false): string {
  if (token[0] === '#' || token.startsWith('//')) return token.replace(/\s+/g, '');
  const quoted = token[0] === "'" || token[0] === '"';
  return quoted && anyQuotes ? token.trimEnd().replace(/\\?['"]/g, '"') : token;
}
