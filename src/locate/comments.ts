import { extensionOf, isProse } from './file-kinds.js';
import type { SourceFile } from './source-file.js';

// Each pattern also ends at the end of the file or line, so that an unclosed comment or string costs one pass.
const STRING = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\x60(?:\\.|[^\x60\\\n])*\x60?`;
const SLASHES = String.raw`(?<![^\s{(;,])/\*[^]*?(?:\*/|$)|(?<![^\s{});,])//.*`;
const HASH = String.raw`(?<!\S)#(?!\{).*`;
const DOCSTRING = String.raw`(?<=^|:\n[ \t]{0,40})"""[^]*?(?:"""|$)`;

const IN_SCRIPTS = new RegExp(`${STRING}|(${SLASHES})`, 'g');
const IN_HASH_LANGUAGES = new RegExp(`(${DOCSTRING}|${HASH})|"""[^]*?(?:"""|$)|${STRING}`, 'g');
const IN_MARKUP =
  /(<!--[^]*?(?:-->|$)|\{#\s[^]*?(?:#\}|$)|\{\{(?:!|--)[^]*?(?:\}\}|$)|<%(?:#|--)[^]*?(?:%>|$)|\{% ?comment[^]*?(?:endcomment|$))/g;
const IN_PROSE = /(```[^]*?(?:```|$)|`[^`\n]*`?)/g;

const HASH_LANGUAGES = new Set(['py', 'rb', 'ex', 'coffee', 'yml', 'yaml', 'toml']);

/** Tells whether an offset lies in a comment, or in a code sample in prose: text that makes nothing happen. */
export function commentTest({ path, text }: SourceFile): (offset: number) => boolean {
  const ranges = [IN_MARKUP, patternFor(path)].flatMap((pattern) =>
    [...text.matchAll(pattern)]
      .filter((match) => match[1] !== undefined)
      .map((match) => ({ start: match.index, end: match.index + match[0].length })),
  );
  return (offset) => ranges.some(({ start, end }) => start <= offset && offset < end);
}

function patternFor(path: string): RegExp {
  if (isProse(path)) return IN_PROSE;
  return HASH_LANGUAGES.has(extensionOf(path)) ? IN_HASH_LANGUAGES : IN_SCRIPTS;
}
