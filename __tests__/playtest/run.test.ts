import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scriptedModel } from '../lanes/script.js';
import { startApp } from '../scout/app.js';
import { readReport, runCli } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';
import { page } from '../support/site.js';

const calling = (name, input) => ({ calls: [{ name, input }] });
const withModel = ({ settings }) => [
  '--provider',
  settings.provider,
  '--api-url',
  settings.apiUrl,
  '--api-key',
  settings.apiKey,
];

const PLAY = [
  calling('act', { actions: [{ do: 'click', ref: 'Add pears' }] }),
  calling('note', { kind: 'confusing', text: 'I cannot tell how to pay.' }),
  calling('quit', { gaveUp: true, why: 'There is no way to pay.' }),
];
const REPORT = calling('report', {
  findings: [
    { kind: 'confusing', severity: 'high', title: 'Nothing leads to paying', message: 'I looked.', evidence: ['n1'] },
  ],
  praise: [{ text: 'Adding is quick.', evidence: ['n1'] }],
  criteria: [{ id: 'c1', verdict: 'not-met', why: 'I found no checkout.', evidence: ['n1'] }],
  sentiment: { fun: 2, clarity: 2, frustration: 4, wouldContinue: false },
});

test("two personas report one problem while the third's provider fails, and recordings last only while asked for", async () => {
  const cwd = tempFolder();
  const out = (path) => join(cwd, 'outrider-out', path);
  writeFileSync(join(cwd, 'index.html'), page('Shop', `<button onclick="this.after(' One pear.')">Add pears</button>`));
  writeFileSync(join(cwd, 'about.html'), page('About'));
  writeFileSync(join(cwd, 'brief.json'), JSON.stringify({ 'success-criteria': ['A pear can be bought'] }));
  const model = await scriptedModel(({ prompt, turn, tools }) => {
    if (prompt.includes('"impatient"')) return { fault: 'forbidden' };
    return tools[0].name === 'report' ? REPORT : PLAY[turn - 1];
  });
  const args = ['playtest', '--serve', '.', '--brief', 'brief.json', '--max-actions', '2', '--fail-on', 'low'];
  const cast = ['--personas', 'newcomer,impatient,phone', '--transcripts'];
  const { code, stdout } = await runCli(cwd, [...args, ...cast, ...withModel(model)]);
  const { status, stop, findings, playtest, usage } = readReport(cwd);
  expect([code, status, stop]).toEqual([0, 'partial', 'provider-error']);
  expect(findings).toMatchObject([{ source: 'playtest', proof: 'unproven' }]);
  expect(playtest).toMatchObject({
    personas: [{ stop: 'quit' }, { stop: 'provider-error', sentiment: null }, { stop: 'quit' }],
    issues: [{ personas: ['newcomer', 'phone'] }],
    criteria: [{ verdict: 'not-met' }],
  });
  expect(usage.turns).toBe(8);
  expect(stdout).toContain('There is no way to pay.');
  expect(readFileSync(out('report.html'), 'utf8')).toMatch(/class="film".*data:image/s);
  expect(readFileSync(out(playtest.personas[0].transcript), 'utf8')).toContain('Add pears');

  await runCli(cwd, args);
  expect(existsSync(out('transcripts'))).toBe(false);
  expect(readdirSync(out('screenshots')).filter((name) => !name.includes('newcomer'))).toEqual([]);
});

test('personas who would see only a sign-in page do not play, and cost nothing', async () => {
  const form =
    '<form><label>Email <input type="email"></label><label>Password <input type="password"></label><button>Sign in</button></form>';
  const app = await startApp({ '*': `<!doctype html><title>Sign in</title><h1>Sign in</h1>${form}` });
  onTestFinished(app.close);
  const model = await scriptedModel(() => REPORT);
  const { code, stderr } = await runCli(tempFolder(), ['playtest', app.url, ...withModel(model)]);
  expect([code, model.requests]).toEqual([2, []]);
  expect(stderr).toContain('only the sign-in page');
});
