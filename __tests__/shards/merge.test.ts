import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReport, runCli } from '../support/bundle.js';
import { tempRepository, writeFiles } from '../support/folders.js';

const CONFIG = `verify:
  build: { run: echo built, first: true }
  unit: { run: echo unit }
  lint: { run: exit 1 }
reports: given.tap
`;

async function verified(count) {
  const cwd = tempRepository({ '.github/outrider.yml': CONFIG, 'given.tap': 'TAP version 13\n1..1\nok 1 adds\n' });
  const shard = (index) => runCli(cwd, ['verify', '--shard', `${index}/${count}`, '--out', `s${index}`]);
  const runs = await Promise.all(Array.from({ length: count }, (_, at) => shard(at + 1)));
  const copy = (from, to, change) => {
    cpSync(join(cwd, from), join(cwd, to), { recursive: true });
    const report = readReport(cwd, from);
    change(report);
    writeFiles(cwd, { [`${to}/report.json`]: JSON.stringify(report) });
  };
  return { cwd, runs, copy, merge: (...args) => runCli(cwd, ['merge', ...args]) };
}

const lanesOf = ({ verify }) => verify?.lanes.map(({ name }) => name) ?? [];

test('lanes are dealt, builds go with them, reports are read once, and an empty share passes', async () => {
  const { cwd, runs, merge } = await verified(3);
  expect(runs.map(({ code }) => code)).toEqual([0, 1, 0]);
  expect(['s1', 's2', 's3'].map((out) => lanesOf(readReport(cwd, out)))).toEqual([
    ['build', 'unit', 'reports'],
    ['build', 'lint'],
    [],
  ]);
  expect(runs[2].stdout).toContain('Shard 3/3 has nothing to do');

  expect(await merge('s3', 's1', 's2')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('lane `lint` failed'),
  });
  const report = readReport(cwd);
  expect([report.status, lanesOf(report), report.notes]).toEqual([
    'complete',
    ['build', 'unit', 'reports', 'lint'],
    ['Merged from 3 of 3 shards.'],
  ]);
  expect(readdirSync(join(cwd, 'outrider-out/logs'))).toHaveLength(3);
  expect(await merge('s3')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Shards 1/3 and 2/3 are missing'),
  });
});

test('a shard that is absent or does not belong is named, and the result is partial', async () => {
  const { cwd, copy, merge } = await verified(2);
  copy('s2', 'old', (report) => (report.run.commit = 'f'.repeat(40)));
  copy('s2', 'thirds', (report) => (report.shard.count = 3));
  copy('s2', 'plain', (report) => delete report.shard);
  copy('s2', 'escaping', (report) => (report.findings[0].screenshot = '../../secret.png'));
  copy('s2', 'failed', (report) => {
    const sources = [{ source: 'verify', status: 'failed', stop: 'could-not-start', error: 'The disk is full.' }];
    Object.assign(report, { status: 'failed', sources, findings: [], verify: undefined });
  });
  writeFiles(cwd, { 'cut/report.json': '{"version": 1, "sta' });
  const cases = {
    nowhere: 'Left out the folder nowhere: it does not exist.',
    cut: 'Left out the folder cut: its report.json is not JSON.',
    old: 'it examined commit fffffff',
    thirds: 'it is shard 2/3, and the others divide the work by 2',
    plain: 'its run had no `shard` setting',
    escaping: 'is not an Outrider report (findings.0.screenshot',
    failed: 'Shard 2/2 failed. None of its earlier findings is closed. The disk is full.',
    s1: 'Shard 1/2 came more than once',
  };
  await Promise.all(
    Object.entries(cases).map(async ([folder, message]) => {
      const { code, stdout } = await merge('s1', folder, '--out', `out-${folder}`);
      expect([code, stdout]).toEqual([2, expect.stringContaining(message)]);
      const { status, coverage } = readReport(cwd, `out-${folder}`);
      // Only the first shard's statement may close anything, and not even that if it came twice.
      expect([status, coverage.examined.length]).toEqual(['partial', folder === 's1' ? 0 : 1]);
    }),
  );
  expect(await merge('cut')).toMatchObject({ code: 2, stderr: expect.stringContaining('There is no shard to merge') });
  expect(await merge('s1', 's2', '--out', 's1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Choose another "out"'),
  });
});

test("nothing outside a shard's folder is copied", async () => {
  const { cwd, copy, merge } = await verified(2);
  writeFiles(cwd, { 'private/note.txt': 'not for the artifact' });
  copy('s2', 'odd', (report) => {
    report.verify.lanes[1].logs.push('../private/note.txt');
    report.findings[0].screenshot = 'screenshots/note.txt';
  });
  const [log] = readReport(cwd, 's2').verify.lanes[1].logs;
  rmSync(join(cwd, 'odd', log));
  symlinkSync(join(cwd, 'private/note.txt'), join(cwd, 'odd', log));
  symlinkSync(join(cwd, 'private'), join(cwd, 'odd/screenshots'));

  await merge('s1', 'odd', '--report-details');
  const { findings, verify } = readReport(cwd);
  expect([findings[0].screenshot, verify.lanes.at(-1).logs]).toEqual([undefined, []]);
  expect([log, 'screenshots'].filter((file) => existsSync(join(cwd, 'outrider-out', file)))).toEqual([]);
  expect(readFileSync(join(cwd, 'outrider-out/report.html'), 'utf8')).not.toContain('not for the artifact');
});

test('each persona plays in one shard, and what several met is one finding', async () => {
  const game = `console.log('Choose: 1) north 2) south');
require('readline').createInterface({ input: process.stdin }).on('line', () => { throw new Error('no such room'); });`;
  const cwd = tempRepository({ 'game.cjs': game });
  const flags = ['--program', 'node game.cjs', '--personas', 'newcomer,impatient', '--max-actions', '3'];
  await Promise.all(
    [1, 2].map((index) => runCli(cwd, ['playtest', ...flags, '--shard', `${index}/2`, '--out', `s${index}`])),
  );
  const personasOf = (out) => readReport(cwd, out).playtest.personas.map(({ persona }) => persona);
  expect([personasOf('s1'), personasOf('s2')]).toEqual([['newcomer'], ['impatient']]);

  expect((await runCli(cwd, ['merge', 's1', 's2'])).code).toBe(0);
  const { findings, playtest } = readReport(cwd);
  expect(findings).toHaveLength(1);
  expect(playtest.issues).toMatchObject([{ id: findings[0].id, personas: ['newcomer', 'impatient'] }]);
});
