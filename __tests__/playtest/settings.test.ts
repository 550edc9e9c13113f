import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadBrief } from '../../src/playtest/brief.js';
import { actionsFor, castOf } from '../../src/playtest/personas.js';
import { writtenBrief } from '../../src/settings/brief.js';
import { planSources } from '../../src/run/plan.js';
import { parseConfig } from '../../src/settings/config-file.js';
import { combineSettings, readSettings } from '../../src/settings/resolve.js';
import { runCli } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';

const flags = (values) => combineSettings(readSettings({ values, label: (name) => `--${name}` }));
const config = (text) => parseConfig(text, 'outrider.yml');

function briefFile(content) {
  const brief = join(tempFolder(), 'brief.json');
  writeFileSync(brief, content);
  return { brief };
}

test('personas are built in, changed or your own, and max-actions only lowers their patience', () => {
  const { personas } = config(`personas:
  - Slow Network
  - { name: keyboard, patience: 12 }
  - { name: commuter, about: On a train., conditions: [touch, slow-network] }`);
  expect(personas).toMatchObject([
    { name: 'slow-network', conditions: { slowNetwork: true } },
    { name: 'keyboard', patience: 12, conditions: { noPointer: true } },
    { name: 'commuter', about: 'On a train.', conditions: { touch: true, slowNetwork: true } },
  ]);
  expect([5, 500, undefined].map((maxActions) => actionsFor(personas[1], { maxActions }))).toEqual([5, 12, 12]);
  expect(castOf(flags({})).map(({ name }) => name)).toEqual(['newcomer']);
});

test.each([
  ['personas: newcomer, keybord', /"keybord" is not a persona.*keyboard/],
  ['personas: [phone, { name: Phone, patience: 3 }]', /"phone" is named twice/],
  ['personas: [{ name: gran }]', /"gran" needs an about/],
  ['personas: [{ name: ../up, about: x }]', /name must be up to 30 letters/],
  ['personas: [{ name: a, about: x, patience: 0 }]', /patience must be a number of actions/],
  ['personas: [{ name: a, about: x, conditions: blind }]', /must be one of no-pointer, touch/],
  ['personas: [{ name: a, about: x, conditions: [touch, no-pointer] }]', /cannot have both/],
  ['brief: { goals: { onbording: high } }', /goals has the unknown key "onbording".*onboarding/],
  ['brief: { goals: { balance: urgent } }', /goals > balance must be one of high, medium, low/],
  ['brief: { version: 2 }', /version must be 1.*Upgrade/],
  ['brief: { deliberate: [Note: it is dark] }', /deliberate > item 1 must be text/],
  ['brief: { known-issues: a, known_issues: b }', /has known-issues twice/],
])('%s is refused with its cause', (text, message) => {
  expect(() => config(text)).toThrow(message);
});

test('a brief reads the same from the config and from JSON as Windows saves it', () => {
  const brief = loadBrief(
    config(`brief:
  goals: { balance: low, narrative: , find-bugs: High }
  success-criteria: The first level can be finished.
  controls: { Space: jump, 1: sword }
  knownIssues: [The music loops badly.]`),
  );
  expect(brief).toEqual({
    goals: [
      { goal: 'find_bugs', priority: 'high' },
      { goal: 'narrative', priority: 'medium' },
      { goal: 'balance', priority: 'low' },
    ],
    criteria: ['The first level can be finished.'],
    controls: [
      { input: '1', does: 'sword' },
      { input: 'Space', does: 'jump' },
    ],
    deliberate: [],
    knownIssues: ['The music loops badly.'],
  });
  const json = `\uFEFF${JSON.stringify(writtenBrief(brief), null, 2).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(loadBrief(briefFile(Buffer.from(json, encoding)))).toEqual(brief);
});

test('a brief file that is missing or is no brief is refused without being quoted', () => {
  expect(() => loadBrief({ brief: tempFolder() })).toThrow(/is not a file/);
  expect(() => loadBrief(briefFile('{"about": "x",}'))).toThrow(/not valid JSON at position 14/);
  expect(() => loadBrief(briefFile('hunter2'))).toThrow(/^(?!.*hunter2).*not valid JSON/);
  expect(() => loadBrief(briefFile(''))).toThrow(/is empty/);
  expect(() => loadBrief(briefFile('[]'))).toThrow(/must be a mapping/);
});

test('auto plays only with personas, and a program takes the place of the app', () => {
  const plan = (values) => planSources(flags(values), { model: undefined, pull: undefined, secretsWithheld: false });
  expect(plan({ serve: '.' }).playtest).toBeUndefined();
  expect(plan({ serve: '.', personas: 'phone' })).toMatchObject({ scout: true, playtest: 'app' });
  expect(plan({ serve: '.', personas: 'phone', command: 'scout' }).playtest).toBeUndefined();
  expect(plan({ program: 'adventure', command: 'playtest' })).toMatchObject({ scout: false, playtest: 'program' });
  expect(() => plan({ personas: 'phone' })).toThrow(/nothing to play/);
});

test.each([
  ['--personas', 'phone,phone', 'named twice'],
  ['--brief', 'none.json', 'is not a file'],
])('a wrong %s stops the run before anything is built', async (flag, value, message) => {
  const cwd = tempFolder();
  const { code, stderr } = await runCli(cwd, ['playtest', '--serve', '.', '--setup', 'mkdir built', flag, value]);
  expect([code, existsSync(join(cwd, 'built'))]).toEqual([2, false]);
  expect(stderr).toContain(message);
});
