import { oneLine, printable } from '../../../base/text.js';
import { comment, literal } from '../../../scout/proof/code.js';
import type { ProgramFailure } from '../../program-failure.js';

const ASSERTIONS = {
  crash: [
    "expect(program.signalCode, 'no signal ended it').toBeNull();",
    'expect(program.exitCode ?? 0, output.slice(-1500)).toBe(0);',
  ],
  hang: [
    '// A program that is listening either ends with its input or says something.',
    'program.stdin.end();',
    "await expect.poll(() => program.exitCode !== null || output !== '', { timeout: 15_000 }).toBe(true);",
  ],
  flood: [
    'await pause(3000);',
    "output = '';",
    'await pause(1000);',
    "expect(output.length, 'it has stopped printing').toBe(0);",
  ],
  exit: [],
};

/** A test for Playwright's runner that types the lines, and fails while the program does. It needs no browser. */
export function programTest(
  { id, rule, title, ending }: ProgramFailure,
  command: string,
  lines: readonly string[],
): string {
  return `${comment(`Outrider finding ${id} (${rule}). This test fails until it is fixed.`)}
// Run it from the folder in which the program runs.
import { spawn, spawnSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';

test(${literal(`fixed: ${oneLine(printable(title))}`)}, async () => {
  test.slow();
  const onWindows = process.platform === 'win32';
  const program = spawn(${literal(command)}, { shell: true, detached: !onWindows });
  let output = '';
  for (const stream of [program.stdout, program.stderr]) stream.on('data', (text) => (output = (output + text).slice(-100_000)));
  program.stdin.on('error', () => {});
  try {
    await pause(2000);
    for (const line of [${lines.map(literal).join(', ')}]) {
      await pause(300);
      output = '';
      program.stdin.write(\`\${line}\\n\`);
    }
    await pause(3000);
    ${ASSERTIONS[ending.kind].join('\n    ')}
  } finally {
    if (program.pid && program.exitCode === null && program.signalCode === null) {
      if (onWindows) spawnSync('taskkill', ['/pid', String(program.pid), '/T', '/F']);
      else process.kill(-program.pid, 'SIGKILL');
    }
  }
});
`;
}
