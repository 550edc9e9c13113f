/** On a joined line, each of these would swallow or fail the commands after it. */
const COMMENT = /^(?:#|::|@?rem(?:\s|$))/i;
const CONTINUATION = /(?:\s\\|\^)$/;
const OPERATOR = /[&|]$/;

/** A script as one line that stops at the first failure, because cmd.exe runs only the first line of a command. */
export function asCmdLine(script: string): string {
  const lines = script
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !COMMENT.test(line));
  return lines.reduce((joined, line) => {
    if (joined === '') return line;
    if (CONTINUATION.test(joined)) return joined.slice(0, -1) + line;
    // A space before `&&` would become part of the value in `set NAME=value`.
    return `${joined}${OPERATOR.test(joined) ? '' : '&&'} ${line}`;
  }, '');
}
