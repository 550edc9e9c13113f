import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { findingSchema } from '../../src/findings/finding.js';
import { anIssue, isReport, note, quit, reporting, seated, SENTIMENT, typing } from './model-scene.js';

const folder = mkdtempSync(join(tmpdir(), 'outrider-cellar-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
writeFileSync(
  join(folder, 'cellar.cjs'),
  `process.stdout.write('A cellar.\\n> ');
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  if (line === 'dig') throw new RangeError('no floor');
  process.stdout.write((line === 'read' ? 'It says hunter2-secret.' : 'You ' + line + '. ' + 'Dust. '.repeat(line === 'sweep' ? 250 : 0)) + '\\n> ');
});`,
);
const program = `"${process.execPath}" "${join(folder, 'cellar.cjs')}"`;
const inCellar = (options) => seated({ ...options, settings: { program, ...options.settings } });
const NOTED = [note('confusing', 'Nothing says where the exit is'), note('good', 'It answers at once'), typing('sit')];

describe('a model in a text program', () => {
  it("plays Debian's adventure to its end", async () => {
    const { play, server } = await seated({
      provider: 'openai',
      settings: { program: '/usr/games/adventure' },
      brief: { criteria: ['A player finds the lamp'] },
      turns: [
        [typing('no', 'enter building', 'take lamp', 'frobnicate')],
        [note('confusing', 'It does not say which words it knows'), typing('quit', 'yes', 'north')],
        [quit('I have the lamp.')],
      ],
      reports: [
        reporting({
          findings: [anIssue('Unknown words get no hint', ['n1', 'a4'])],
          criteria: [{ id: 'c1', verdict: 'met', why: 'It lay in the building.', evidence: ['a2', 'a3'] }],
        }),
      ],
    });
    const outcome = await play();
    const [first, second, third] = server.requests;
    expect(first.prompt).toContain('Would you like instructions?');
    expect(second.latest).toMatch(/a2 Type `enter building`:[^]*brass lamp/);
    expect(third.latest).toMatch(/You scored[^]*1 of your actions[^]*nothing more to play/);
    expect(outcome).toMatchObject({ stop: 'ended', actions: 6, quit: 'I have the lamp.', sentiment: SENTIMENT });
    expect(outcome.criteria).toEqual([
      { criterion: 'A player finds the lamp', verdict: 'met', evidence: 'It lay in the building. (action 2, 3)' },
    ]);
    expect(outcome.findings.map((finding) => findingSchema.parse(finding))).toMatchObject([
      { rule: 'model/confusing', proof: 'unproven', evidence: expect.stringContaining('frobnicate') },
    ]);
    expect(server.rejections).toEqual([]);
  });

  it('ends with the patience whatever the model does, and keeps secrets from it and from the transcript', async () => {
    const scene = await inCellar({ actions: 3, settings: { transcripts: true }, turns: [[typing('read', 'jump')]] });
    scene.context.secrets.add('hunter2-secret');
    const outcome = await scene.play();
    expect(outcome).toMatchObject({ stop: 'patience', actions: 3, isReviewed: true, usage: { turns: 4 } });
    expect(scene.server.requests[2].latest).toContain('Your patience has run out');
    const transcript = scene.context.files.get(outcome.transcript);
    expect(transcript).toMatch(/model calls act[^]*It says[^]*model calls report/);
    expect(JSON.stringify([transcript, outcome, scene.server.requests])).not.toContain('hunter2');
  });

  it('reports a crash once, though the model reports it too', async () => {
    const reports = [reporting({ findings: [anIssue('Digging kills the game', ['a2', 'n1'], { kind: 'bug' })] })];
    const outcome = await (await inCellar({ turns: [[typing('sit', 'dig')], [quit()]], reports })).play();
    expect(outcome.notes).toMatchObject([{ by: 'engine', kind: 'bug', action: 2 }]);
    expect(outcome.findings).toMatchObject([{ rule: 'program-crash', evidence: expect.stringContaining('> dig') }]);
  });

  it('starts anew from a digest, which keeps the notes', async () => {
    const { play, server } = await inCellar({
      actions: 24,
      turns: [[typing('look')], NOTED, [typing(...Array(8).fill('sweep'))]],
    });
    await play();
    const resumed = server.requests.find(({ prompt }) => prompt.includes('part of the way'));
    expect(resumed.prompt).toMatch(/a1 Type `look`[^]*n1 \(confusing, at a1\) Nothing says/);
    expect(resumed.system).toBe(server.requests[0].system);
  });

  it('stops a model that never acts, and invents no sentiment for it', async () => {
    const { play, server } = await inCellar({ turns: [[{ name: 'look', input: {} }]] });
    expect(await play()).toMatchObject({ stop: 'no-answer', actions: 0, sentiment: null, usage: { turns: 5 } });
    expect(server.requests.some(isReport)).toBe(false);
  });
});

describe('the budget', () => {
  const turns = [[typing('look')], NOTED, [typing('jump')]];

  it.each([
    ['turns', { maxTurns: 6 }],
    ['tokens', { maxTokens: 12_000 }],
    ['cost', { maxCostUsd: 0.1 }],
  ])('still pays for the report when the %s end during play', async (stop, caps) => {
    const costly = (calls) => ({ calls, outputTokens: 800 });
    const { play, server } = await inCellar({ caps, turns: turns.map(costly) });
    expect(await play()).toMatchObject({ stop, isReviewed: true, sentiment: SENTIMENT });
    expect(server.requests.at(-1).prompt).toContain('Your play was cut short');
  });

  it('leaves the notes unreviewed when it ends during the report', async () => {
    const { play, budget } = await inCellar({
      caps: { maxCostUsd: 0.1 },
      brief: { criteria: ['The exit is found'] },
      turns: [turns[0], NOTED, [quit()]],
      reports: [{ ...reporting(), outputTokens: 15_000 }],
    });
    const outcome = await play();
    expect(outcome).toMatchObject({ stop: 'cost', isReviewed: false, sentiment: null, praise: ['It answers at once'] });
    expect(outcome.error).toMatch(/max-cost.*unreviewed/);
    expect(outcome.findings).toMatchObject([{ message: 'Unreviewed note: Nothing says where the exit is' }]);
    expect(outcome.criteria).toMatchObject([{ verdict: 'untested' }]);
    expect(budget.spentUsd).toBeLessThanOrEqual(0.1);
  });

  it('keeps the notes of a run that is cancelled', async () => {
    const cancel = new AbortController();
    const hang = () => (cancel.abort(), { fault: 'hang' });
    const scene = await inCellar({ signal: cancel.signal, turns: [turns[0], NOTED, hang] });
    const outcome = await scene.play();
    expect(outcome).toMatchObject({ stop: 'cancelled', sentiment: null, findings: [{ rule: 'model/confusing' }] });
    expect(scene.partial()).toEqual(outcome);
  });
});

describe('the report', () => {
  const turns = [[typing('look')], [...NOTED, quit('No way out.', true)]];
  const broken = reporting({ sentiment: { ...SENTIMENT, fun: 9 } });

  it('gets one repair, and loses a finding whose evidence does not exist', async () => {
    const findings = [anIssue('No exit is named', ['n1']), anIssue('The dragon is too strong', ['n7'])];
    const { play, server, events } = await inCellar({ turns, reports: [broken, reporting({ findings })] });
    const outcome = await play();
    expect(server.requests.at(-1).latest).toContain('sentiment.fun');
    expect(outcome).toMatchObject({ stop: 'quit', quit: 'No way out.', findings: [{ title: 'No exit is named' }] });
    expect(events).toContainEqual({ type: 'findings-dropped', reasons: ['no-evidence'] });
  });

  it('gets no second repair', async () => {
    const { play, server } = await inCellar({ turns, reports: [broken, broken, reporting()] });
    expect(await play()).toMatchObject({ stop: 'no-answer', isReviewed: false, sentiment: null });
    expect(server.requests.filter(isReport)).toHaveLength(2);
  });
});
