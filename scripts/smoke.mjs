// Runs the bundle where systems differ: the shell, git, the browser and process trees. It needs no install.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const cli = resolve(process.argv[2] ?? '.', 'dist/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'outrider smoke '));

const page = (body) => `<!doctype html>\n<html lang="en"><title>Shop</title>\n<main><h1>Shop</h1>\n${body}\n</main>\n`;
const PROJECT = {
  '.gitignore': 'outrider-out\nbuilt.html\npid\nresults.tap\n',
  'web/index.html': page('<p>Open today.</p>'),
  'build.cjs': "require('fs').copyFileSync('web/index.html', 'built.html');\n",
  'test.cjs': "require('fs').writeFileSync('results.tap', 'TAP version 13\\nok 1 - opens\\n1..1\\n');\n",
  'server.cjs': `const fs = require('fs');
fs.writeFileSync('pid', String(process.pid));
require('http').createServer(({ url }, response) => {
  response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' });
  response.end(url === '/' ? fs.readFileSync('built.html') : '');
}).listen(process.env.PORT, '127.0.0.1');
`,
  '.github/outrider.yml': `setup: |
  node --version
  # A script has comments, and more than one line.
  node build.cjs
start: node server.cjs
url: http://127.0.0.1:{port}/
verify:
  unit: { run: node test.cjs, reports: '*.tap' }
`,
};

function git(...args) {
  const identity = ['-c', 'user.name=smoke', '-c', 'user.email=smoke@example.invalid'];
  execFileSync('git', [...identity, ...args], { cwd: folder, stdio: 'pipe' });
}

function commit(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  git('add', '--all');
  git('commit', '--message', 'Change the shop');
}

function outrider(...args) {
  const env = { ...process.env, ANTHROPIC_API_KEY: '', OPENAI_API_KEY: '', OUTRIDER_API_KEY: '' };
  const { status } = spawnSync(process.execPath, [cli, ...args], { cwd: folder, env, stdio: 'inherit' });
  assert.equal(status, 0, `outrider ${args.join(' ')} exited with ${status}`);
}

const read = (path) => readFileSync(join(folder, path), 'utf8');
const report = () => JSON.parse(read('outrider-out/report.json'));

try {
  git('init', '--initial-branch=main');
  commit(PROJECT);
  git('switch', '--create', 'offer');
  commit({ 'web/index.html': page('<img src="/lantern.png" alt="A lantern" width="80" height="80">') });

  outrider('scout', '--base', 'main', '--depth', 'pages');
  const broken = report().findings.find(({ rule }) => rule === 'broken-image');
  assert.deepEqual([broken?.change, broken?.location?.path], ['new', 'web/index.html']);
  assert.throws(() => process.kill(Number(read('pid')), 0), { code: 'ESRCH' }, 'the app is still running');

  outrider('verify');
  assert.equal(report().verify.lanes[0].tests.pass, 1);

  outrider('demo');
  console.log(`The smoke run passed on ${process.platform}.`);
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
