import { EventEmitter } from 'node:events';
import { beforeEach, expect, test, vi } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { git } from '../../src/git/git.js';
import { runProcess } from '../../src/run/shell.js';
import { asCmdLine } from '../../src/system/cmd-line.js';
import { membersOf, TREE_VARIABLE } from '../../src/system/process-tree.js';
import { startCommand } from '../../src/system/shell-command.js';
import { pretendToBe } from './pretend.js';

// Nothing is started or signalled here: the tests see what would be asked of the system.
const system = vi.hoisted(() => ({ calls: [], stdout: '', child: undefined, files: [] }));
vi.mock('node:child_process', () => ({
  spawn: (command) => (system.calls.push([command]), system.child),
  execFile(program, args, ...rest) {
    system.calls.push([program, ...args]);
    rest.at(-1)(null, { stdout: system.stdout });
    return {};
  },
}));
vi.mock('node:fs', async (real) => ({ ...(await real()), existsSync: (path) => system.files.includes(path) }));

beforeEach(() => {
  const child = Object.assign(new EventEmitter(), { pid: 4242, exitCode: null, signalCode: null, stdio: [] });
  Object.assign(system, { calls: [], stdout: '', child, files: [] });
});

test.each([
  ['npm ci\r\n\r\nnpm run build\r\n', 'npm ci&& npm run build'],
  ['set MODE=test\nnpm test', 'set MODE=test&& npm test'],
  ['# install\nnpm ci\nREM build\n:: it\nremix build', 'npm ci&& remix build'],
  ['vite build \\\n  --base / ^\n  --minify', 'vite build --base / --minify'],
  ['npm ci &&\nnpm test |\nsort', 'npm ci && npm test | sort'],
  ['cd web\\\nnpm ci', 'cd web\\&& npm ci'],
])('cmd gets %j as one line', (script, line) => {
  expect(asCmdLine(script)).toBe(line);
});

test('Windows ends a running command with its tree', async () => {
  pretendToBe('win32');
  await startCommand('npm ci\nnpm start', { cwd: '.' }).stop();
  expect(system.calls).toEqual([
    ['npm ci&& npm start'],
    ['C:\\Windows\\System32\\taskkill.exe', '/pid', '4242', '/T', '/F'],
  ]);
});

test('Windows leaves alone the id of a command that has ended', async () => {
  pretendToBe('win32');
  const running = startCommand('npm ci', { cwd: '.' });
  system.child.exitCode = 0;
  await running.stop();
  expect(system.calls).toEqual([['npm ci']]);
});

test("Windows runs the machine's git, and never one in the checkout", async () => {
  pretendToBe('win32');
  vi.stubEnv('PATH', '.;bin;C:\\Tools;"C:\\Program Files\\Git\\cmd"');
  system.files = ['git.exe', 'bin\\git.exe', 'C:\\Program Files\\Git\\cmd\\git.exe'];
  await git('.', ['status']);
  expect(system.calls[0][0]).toBe('C:\\Program Files\\Git\\cmd\\git.exe');
});

test('Windows takes Ctrl-Break as a cancellation', () => {
  pretendToBe('win32');
  const on = vi.spyOn(process, 'on').mockReturnThis();
  void runProcess(silentLog, vi.fn(), () => new Promise(() => {}));
  expect(on.mock.calls.map(([name]) => name)).toContain('SIGBREAK');
});

test('macOS finds a process that left its group by its mark, and skips the dead', async () => {
  pretendToBe('darwin');
  system.stdout = [
    '  100     1   100 Ss   /bin/bash -e -c npm start',
    '  101   100   100 Z    (node)',
    `  200     1   200 S    node daemon.js NOTE=two\nlines ${TREE_VARIABLE}=ours`,
    '  201   200   200 R+   esbuild',
    `  300     1   300 S    node other.js ${TREE_VARIABLE}=theirs\n`,
  ].join('\n');
  expect(await membersOf(100, 'ours')).toEqual([100, 200, 201]);
  expect(system.calls[0]).toContain('-E');
});
