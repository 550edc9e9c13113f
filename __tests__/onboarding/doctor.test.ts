import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { checkApp } from '../../src/onboarding/doctor/app.js';
import { doctor } from '../../src/onboarding/doctor/doctor.js';
import { checkKey } from '../../src/onboarding/doctor/key.js';
import { checkDisk, checkNode, checkWorkers, judgeSpace } from '../../src/onboarding/doctor/machine.js';
import { checkToken, judgeAccess } from '../../src/onboarding/doctor/token.js';
import { checkWorkflows } from '../../src/onboarding/doctor/workflows.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { runCli } from '../support/bundle.js';
import { runGit, tempFolder, tempRepository } from '../support/folders.js';
import { page } from '../support/site.js';

const log = { debug() {}, info() {}, warning() {} };
const NO_KEYS = { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '', OUTRIDER_API_KEY: '', GITHUB_TOKEN: '', GH_TOKEN: '' };
const line = ({ state, text, fix = '' }) => `${state} ${text} ${fix}`;

test('passes what init wrote, with a real browser', async () => {
  const cwd = tempRepository({ 'public/index.html': page('Home') });
  expect(await runCli(cwd, ['init', '--action', 'acme/outrider@v1'])).toMatchObject({ code: 0, stderr: '' });
  const { code, stdout } = await runCli(cwd, ['doctor'], NO_KEYS);
  for (const name of ['Node', 'git', 'Config', 'Workflow', 'Browser', 'App'])
    expect(stdout).toMatch(new RegExp(`^ok +${name} `, 'm'));
  expect(code).toBe(0);
});

test('reports every failure with its fix, and never the key', async () => {
  const cwd = tempFolder({ '.github/outrider.yml': 'max-rotes: 3', 'index.html': '' });
  const key = 'gsk_0123456789abcdefghij';
  const args = ['doctor', '--serve', '.', '--browser-path', './missing'];
  const { code, stdout, stderr } = await runCli(cwd, args, { ...NO_KEYS, OUTRIDER_API_KEY: key });
  expect(stdout).toMatch(/FAIL +Config .*\n +Fix: .*max-routes/);
  expect(stdout).toMatch(/FAIL +Key .*Groq's.*\n +Fix: .*api-url/);
  expect(stdout).toMatch(/FAIL +Browser .*\n +Fix: .*was not found/);
  expect(stdout).toContain('3 checks failed');
  expect(stdout + stderr).not.toContain(key);
  expect(code).toBe(2);
});

test('starts the app, and tells an error page and a missing program from an answer', async () => {
  const server =
    "require('http').createServer((_, r) => r.writeHead(+process.argv[2]).end()).listen(process.env.PORT, '127.0.0.1')";
  const base = {
    ...DEFAULT_SETTINGS,
    workingDirectory: tempFolder({ 's.cjs': server }),
    url: 'http://127.0.0.1:{port}/',
  };
  const check = async (start) => line(await checkApp({ ...base, start }, log, new AbortController().signal));
  expect(await check('node s.cjs 200')).toContain('ok It starts and answers');
  expect(await check('node s.cjs 500')).toContain('fail It answers 500');
  expect(await check('node s.cjs 401')).toMatch(/^warn .*"username"/);
  expect(await check('no-such-tool start')).toMatch(/^fail [^]*Install no-such-tool/);
});

test("says whose key it looks like, and warns before it goes to another's service", () => {
  const check = (env, settings = {}) => line(checkKey({ ...DEFAULT_SETTINGS, ...settings }, env));
  expect(check({})).toMatch(/^skip/);
  expect(check({ OUTRIDER_API_KEY: 'sk-ant-abc' })).toMatch(/^ok .*Anthropic's.*not tried/);
  expect(check({ OPENAI_API_KEY: 'sk-or-abc' })).toMatch(/^warn .*OpenRouter's, but would be sent to openai/);
  expect(check({ OUTRIDER_API_KEY: 'sk-ant-abc' }, { provider: 'openai' })).toMatch(/^fail/);
  expect(check({}, { model: 'claude-x' })).toMatch(/^warn .*no key/);
});

test('tries the token on the repository of origin', async () => {
  const github = await startStandIn();
  onTestFinished(() => github.close());
  const cwd = tempRepository({ a: '' });
  const check = async (token) => line(await checkToken(token, cwd, { GITHUB_API_URL: github.apiUrl }, log));
  expect(await check('any')).toMatch(/^skip Not tried/);
  runGit(cwd, 'remote', 'add', 'origin', 'https://github.com/acme/shop.git');
  expect(await check(github.token())).toMatch(/^ok It reads acme\/shop/);
  expect(await check('expired')).toMatch(/^fail GitHub does not accept it/);
  expect(line(judgeAccess('a/b', { isPrivate: true, canPush: true, scopes: ['public_repo'] }))).toMatch(
    /^warn .*"repo"/,
  );
  expect(judgeAccess('a/b', { isPrivate: true, canPush: true, scopes: ['repo'] }).state).toBe('ok');
});

test("reads the workflows' permissions and inputs", () => {
  const example = (name) =>
    readFileSync(join(import.meta.dirname, '../../examples/workflows', `${name}.yml`), 'utf8').replace(
      'YOUR-ORG',
      'acme',
    );
  const check = (...texts) => {
    const files = Object.fromEntries(texts.map((text, index) => [`.github/workflows/${index}.yml`, text]));
    return checkWorkflows(tempFolder(files), DEFAULT_SETTINGS).map(line).join('\n');
  };
  for (const name of [
    'no-key',
    'nightly',
    'linter',
    'with-model',
    'comment-commands',
    'preview-deployment',
    'signed-in',
    'verify',
  ])
    expect(check(example(name))).toMatch(/^ok [^\n]*$/);
  expect(check(example('fork-review'), example('fork-publish'))).toMatch(/^ok .*\nok .*$/);
  const usual = example('no-key');
  expect(check(usual.replace('pull-requests: write', 'pull-requests: read'))).toMatch(
    /^fail .*Add "pull-requests: write"/,
  );
  expect(check(usual.replace('security-events: write', ''))).toMatch(/^warn .*upload-sarif: false/);
  expect(check(usual.replace('setup:', 'setupp:'))).toMatch(/^fail .*"setupp" is not a setting/);
  expect(check(usual.replace(/( +)setup:/, '$1fail-on:\n$1setup:'))).toMatch(/^ok /);
  expect(check(example('fork-publish').replace('actions: read', ''))).toMatch(/^fail .*Add "actions: read"/);
  expect(check(`${usual}\n\t[`)).toMatch(/^fail .*not a valid workflow/);
});

test('needs no app where there are tests to verify', async () => {
  const load = async () => ({ ...DEFAULT_SETTINGS, verify: [{ name: 'unit' }] });
  const request = { workspace: tempFolder(), flags: {}, load, env: {}, log, signal: new AbortController().signal };
  const states = {};
  for await (const { name, state } of doctor(request)) states[name] = state;
  expect(states).toMatchObject({ Browser: 'skip', App: 'skip' });
});

test('judges the machine', () => {
  const GB = 1024 ** 3;
  expect(['20.18.3', '20.19.0', '24.0.0'].map((version) => checkNode(version).state)).toEqual(['fail', 'ok', 'ok']);
  expect([GB / 20, GB / 2, GB].map((free) => judgeSpace('/', free).state)).toEqual(['fail', 'warn', 'ok']);
  expect(line(checkDisk(join(tempFolder({ file: '' }), 'file/out')))).toMatch(/^fail .*Set "out"/);
  expect(checkWorkers(3, { cores: 2, memory: 8 * GB }).state).toBe('ok');
  expect(checkWorkers(6, { cores: 8, memory: 2 * GB }).fix).toBe('Set "workers" to 2.');
});
