import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withTwins } from '../../bench/example-apps.mjs';
import { Dice } from '../../src/playtest/alone/dice.js';
import { playAlone } from '../../src/playtest/alone/play-alone.js';
import { failureOf } from '../../src/playtest/program-failure.js';
import { choicesOn, Typist } from '../../src/playtest/alone/text/typist.js';
import { keysIn } from '../../src/playtest/alone/web/keys.js';
import { movesOf } from '../../src/playtest/alone/web/moves.js';
import { NO_BRIEF } from '../../src/settings/brief.js';
import { NEWCOMER } from '../../src/settings/personas.js';
import { aContext } from '../claims/scene.js';
import { runGenerated } from '../proof/runner.js';
import { readReport, runCli } from '../support/bundle.js';
import { tempFolder } from '../support/folders.js';

async function play(args, files = {}) {
  const cwd = tempFolder(files);
  const { code } = await runCli(cwd, ['playtest', ...args]);
  return { code, ...readReport(cwd), read: (path) => readFileSync(join(cwd, 'outrider-out', path), 'utf8') };
}

describe('on a canvas game', () => {
  test('the late crash is replayed, and only the keyboard persona meets the mouse-only switch', () =>
    withTwins('game', async ({ broken, healthy }) => {
      const cast = ['--personas', 'newcomer,keyboard', '--max-actions', '24'];
      const { status, findings, playtest, read } = await play([broken, ...cast]);
      const metBy = ({ id }) => playtest.issues.find((issue) => issue.id === id).personas;
      expect(status).toBe('complete');
      expect(findings.map((finding) => [finding.rule, finding.proof, metBy(finding)]).sort()).toEqual([
        ['mouse-only-control', 'reproduced', ['keyboard']],
        ['uncaught-error', 'reproduced', ['newcomer', 'keyboard']],
      ]);
      expect(playtest.personas.map(({ sentiment }) => sentiment)).toEqual([null, null]);

      const tests = new Map(findings.map(({ test: path }) => [path, read(path)]));
      const outcomes = await runGenerated(tests, { broken, healthy });
      expect(Object.values(outcomes.healthy)).toEqual(['passed', 'passed']);
      expect(Object.values(outcomes.broken).filter((outcome) => outcome !== 'passed')).toHaveLength(2);
    }));

  const player = (seed, conditions) => ({ dice: new Dice(seed, 'a'), conditions, keys: [], points: [{ x: 5, y: 5 }] });
  const first = (seed, conditions = {}) => {
    const moves = movesOf(player(seed, conditions));
    return Array.from({ length: 60 }, () => moves.next().value);
  };

  test('the moves follow from the seed and keep to the conditions', () => {
    const kinds = (conditions) => new Set(first(1, conditions).map(({ action }) => action));
    expect(first(1)).toEqual(first(1));
    expect(first(1)).not.toEqual(first(2));
    expect(kinds({ noPointer: true })).toEqual(new Set(['wait', 'hold']));
    expect(kinds({ touch: true })).toEqual(new Set(['wait', 'click-at', 'drag']));
  });

  test("the brief's keys are understood as people write them", () => {
    const controls = ['A / D', 'spacebar', 'left click', '↑'].map((input) => ({ input, does: '' }));
    expect(keysIn(controls)).toEqual(['a', 'd', 'Space', 'ArrowUp']);
  });
});

describe('in a text program', () => {
  const MENU = `const ask = () => process.stdout.write('1) Count  2) Share  3) Delete everything\\n> ');
ask();
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  if (line === '3') throw new Error('everything was deleted');
  if (line === '2') undefined.share();
  ask();
});`;

  test('a crash is cut down to the line that causes it, and the destructive item is left alone', async () => {
    const args = ['--program', 'node menu.cjs', '--max-actions', '12', '--fail-on', 'high'];
    const { code, findings } = await play(args, { 'menu.cjs': MENU });
    expect(code).toBe(1);
    expect(findings).toMatchObject([{ rule: 'program-crash', proof: 'reproduced' }]);
    expect(findings[0].evidence).toMatch(/^> 2\n[^>]/);
  });

  test('a crash is kept if the time ends with it', async () => {
    const workingDirectory = tempFolder();
    const program = `printf '> '; read -r _; touch late; kill -SEGV $$`;
    const clock = { now: () => Date.now() + (existsSync(join(workingDirectory, 'late')) ? 3_600_000 : 0) };
    const context = aContext({ clock }, { program, workingDirectory, pageTimeout: 7200 });
    const seating = { ...context, context, persona: NEWCOMER, brief: NO_BRIEF, actions: 5, keepPartial() {} };
    expect(await playAlone(seating)).toMatchObject({
      stop: 'time',
      findings: [{ rule: 'program-crash', proof: 'unproven' }],
    });
  });

  test.each([
    ['  File "/game/rooms.py", line 12, in enter\n    rooms[name]\nKeyError: 3', 'KeyError: 3'],
    ['main.enter(...)\n\t/game/rooms.go:12 +0x1d', 'exited with code 2'],
  ])('the end of a long stack trace tells a crash: %j', (tail, cause) => {
    expect(failureOf({ kind: 'crash', description: 'exited with code 2', tail }, [])?.title).toContain(cause);
  });

  test("Debian's adventure has no defect to report", async () => {
    const { status, findings, playtest } = await play(['--program', '/usr/games/adventure', '--max-actions', '15']);
    expect([status, findings, playtest.personas[0].actions]).toEqual(['complete', [], 15]);
  });

  test('what would end the program or change something is never chosen', () => {
    expect(choicesOn('[n]ew  [q]uit\nOr type "look" or "reset".')).toEqual({
      offered: ['n', 'look'],
      avoided: ['q', 'reset'],
    });
    const typist = new Typist({ controls: [] }, new Dice(1, 'a'));
    const answers = Array.from({ length: 20 }, () => typist.next('Overwrite the file? (y/n)'));
    expect(new Set(answers)).toEqual(new Set(['n']));
  });
});
