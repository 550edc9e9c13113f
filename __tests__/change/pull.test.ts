import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { SetupError } from '../../src/base/setup-error.js';
import { remotesOf } from '../../src/change/fetch.js';
import { openChange } from '../../src/change/open.js';
import { checkOut } from '../../src/eval/runner/checkout.js';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { connect } from '../../src/github/github.js';
import { listenOnLoopback } from '../../src/system/loopback.js';
import { numbered, targetFor } from '../publish/scene.js';
import { runGit, tempFolder } from '../support/folders.js';

const ODD = 'docs/a "b" é.txt';
const BASE = {
  'app.js': numbered(1, 20),
  'old.js': numbered(1, 20, 'old'),
  'gone.js': 'gone\n',
  'run.sh': 'true\n',
  'dos.txt': 'one\r\ntwo\r\n',
  'AGENTS.md': 'first\n',
  'was-link': { mode: '120000', content: 'app.js' },
};
const EDITS = {
  'app.js': `${numbered(1, 9)}ten\n${numbered(11, 20)}`,
  'new.js': { from: 'old.js' },
  'gone.js': null,
  'run.sh': { mode: '100755', content: 'true\n' },
  'dos.txt': 'one\r\n2\r\n',
  'logo.bin': new Uint8Array([1, 0, 2]),
  'big.txt': 'x'.repeat(1_100_000),
  link: { mode: '120000', content: 'app.js' },
  lib: { mode: '160000', commit: 'a'.repeat(40) },
  [ODD]: 'odd\n',
  '.gitattributes': '* -diff\n',
};

async function hosted(files = EDITS, base = BASE) {
  const host = await startStandIn({ files: base });
  onTestFinished(() => host.close());
  const pull = host.openPull({ files });
  async function open(workspace, target = targetFor(host, pull)) {
    const token = host.token();
    const github = connect(target, token, silentLog);
    const change = await openChange({ workspace, pull: { github, target, ...target.pull }, token, log: silentLog });
    onTestFinished(() => change.close());
    return change;
  }
  function checkout(sha, ref) {
    const folder = tempFolder();
    checkOut(folder, host.repository.url, { sha, ref }, 1);
    return folder;
  }
  return { host, pull, open, checkout };
}

const changedLines = ({ hunks }) =>
  hunks
    .flatMap(({ lines }) => lines.filter(({ kind }) => kind !== 'context'))
    .map(({ kind, text, oldLine, newLine }) => (kind === 'added' ? `+${newLine} ${text}` : `-${oldLine} ${text}`));
const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => [
    path,
    statSync(join(folder, path)).mtimeMs,
  ]);

describe.each(['the merge commit', 'the default branch', 'nothing'])('with a checkout of %s', (what) => {
  test('the head is compared with its own merge base, and the checkout is untouched', async () => {
    const { host, pull, open, checkout } = await hosted();
    const start = host.repository.sha('main');
    const tip = host.repository.commit('main', { 'AGENTS.md': 'second\n', 'later.js': 'later\n' });
    const workspace = {
      'the merge commit': () => checkout(pull.mergeSha, 'refs/pull/1/merge'),
      'the default branch': () => checkout(tip, 'refs/heads/main'),
      nothing: () => tempFolder(),
    }[what]();
    const untouched = contentsOf(workspace);
    const change = await open(workspace);

    expect(change.mergeBase).toBe(start);
    expect(
      Object.fromEntries(change.files.map((file) => [file.path, [file.status, file.kind, ...changedLines(file)]])),
    ).toEqual({
      '.gitattributes': ['added', 'text', '+1 * -diff'],
      'app.js': ['modified', 'text', '-10 line 10', '+10 ten'],
      'big.txt': ['added', 'text'],
      [ODD]: ['added', 'text', '+1 odd'],
      'dos.txt': ['modified', 'text', '-2 two', '+2 2'],
      'gone.js': ['deleted', 'text', '-1 gone'],
      lib: ['added', 'submodule'],
      link: ['added', 'symlink'],
      'logo.bin': ['added', 'binary'],
      'new.js': ['renamed', 'text'],
      'run.sh': ['modified', 'text'],
    });
    expect(change.files.find(({ path }) => path === 'big.txt').unread).toBe('larger than 1 MB');
    expect(change.files.find(({ path }) => path === 'new.js').oldPath).toBe('old.js');
    expect(await change.head.read('dos.txt')).toBe('one\n2\n');
    expect(await change.head.read('later.js')).toBeUndefined();
    expect(await change.before.read('gone.js')).toBe('gone\n');
    expect(await change.trusted.read('AGENTS.md')).toBe('second\n');
    expect(change.gaps).toEqual([]);
    expect(contentsOf(workspace)).toEqual(untouched);
    expect(host.requests.length > 1).toBe(what === 'nothing');
  });
});

test('a link that became a file is all new lines', async () => {
  const { pull, open, checkout } = await hosted({ 'was-link': 'text\n', 'z.js': 'z\n' });
  const { files } = await open(checkout(pull.mergeSha, 'refs/pull/1/merge'));
  expect(files.map(changedLines)).toEqual([['+1 text'], ['+1 z']]);
});

test('more than 300 files are all listed, and the API says what it could not read', async () => {
  const many = (text) => Object.fromEntries(Array.from({ length: 320 }, (_, n) => [`f${n}.js`, `${text} ${n}\n`]));
  const { pull, open, checkout } = await hosted(many('new'), many('old'));
  const fetched = await open(checkout(pull.mergeSha, 'refs/pull/1/merge'));
  const asked = await open(tempFolder());
  expect(fetched.files).toHaveLength(320);
  expect(asked.files).toEqual(fetched.files);
  expect(await asked.head.search('new', { limit: 5 })).toEqual([]);
  expect(asked.gaps).toEqual([expect.stringContaining('covered only the files at hand')]);
});

test('through the API, a push during the run does not leak into the head under review', async () => {
  const { host, pull, open } = await hosted({ 'app.js': numbered(1, 21) });
  const target = targetFor(host, pull);
  pull.push({ 'app.js': numbered(1, 25), 'extra.js': 'extra\n' });
  expect((await open(tempFolder(), target)).files.map(changedLines)).toEqual([['+21 line 21']]);
});

test('a merged pull request still has its diff', async () => {
  const { host, pull, open } = await hosted({ 'app.js': numbered(1, 21) });
  const target = targetFor(host, pull);
  host.repository.move('main', pull.mergeSha);
  expect((await open(tempFolder(), target)).files.map(changedLines)).toEqual([['+21 line 21']]);
});

test('a filtered clone is not trusted to hold its files', async () => {
  const { host, open } = await hosted({ 'app.js': numbered(1, 21) });
  const workspace = tempFolder();
  runGit(workspace, 'clone', '--filter=blob:none', '--no-checkout', host.repository.url, '.');
  expect((await open(workspace)).files.map(changedLines)).toEqual([['+21 line 21']]);
});

test('an API that gives no merge base is a setup error', async () => {
  const { host, open } = await hosted();
  host.fail(/compare/, 'bad-gateway', 3);
  await expect(open(tempFolder())).rejects.toThrow(SetupError);
});

test("the token goes to the server's own host, not to another origin or along a redirect", async () => {
  async function listen(answer) {
    const seen: unknown[] = [];
    const server = createServer((request, response) => {
      seen.push(request.headers.authorization);
      answer(request, response);
    });
    onTestFinished(() => void server.close());
    return { seen, url: `http://127.0.0.1:${await listenOnLoopback(server)}` };
  }
  const other = await listen((_, response) => response.writeHead(404).end());
  const own = await listen((request, response) => response.writeHead(302, { location: other.url + request.url }).end());
  const { host, pull, open } = await hosted({ 'app.js': numbered(1, 21) });
  for (const { url } of [own, other]) {
    const workspace = tempFolder();
    runGit(workspace, 'init');
    runGit(workspace, 'remote', 'add', 'origin', `${url}/acme/shop`);
    expect((await open(workspace, targetFor(host, pull, { serverUrl: own.url }))).files).toHaveLength(1);
  }
  expect(own.seen).toEqual([expect.stringMatching(/^Basic /)]);
  expect(other.seen).toEqual([undefined]);
});

test('the server is fetched from only when the API is its own', () => {
  const server = { owner: 'acme', repo: 'shop', serverUrl: 'https://git.invalid', apiUrl: 'https://git.invalid/api' };
  const own = 'https://git.invalid/acme/shop';
  expect(remotesOf({ server, origin: undefined })).toEqual([own]);
  expect(remotesOf({ server, origin: `${own}.git` })).toEqual([own]);
  expect(remotesOf({ server, origin: '/mirror' })).toEqual([own, '/mirror']);
  expect(remotesOf({ server: { ...server, apiUrl: 'http://127.0.0.1:1' }, origin: own })).toEqual([]);
});
