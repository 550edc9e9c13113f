import { describe, expect, test } from 'vitest';
import { readCase } from '../../src/eval/cases/case.js';
import { gradeApp, gradeTwin } from '../../src/eval/grade/grade-app.js';
import { scoreOf } from '../../src/eval/grade/score.js';
import { Caps, NO_USAGE } from '../../src/eval/play/caps.js';
import { stageCase } from '../../src/eval/stage-case.js';
import { tempFolder } from '../support/folders.js';
import { caseFile, source } from './cases.js';

const at = (id, line, path = 'a.js') => {
  return { id, kind: 'inline', source: 'review', rule: 'logic', text: id, place: { path, line, endLine: line } };
};
const outcome = (more) => ({
  posted: [],
  held: [],
  closed: [],
  dismissed: [],
  coverage: 1,
  usage: NO_USAGE,
  seconds: 1,
  ...more,
});
const gold = (id, line, more = {}) => ({ id, says: id, path: 'a.js', line, ...more });

/** Round 2 moves a.js down by five lines and edits its line 25. Round 3 renames it. */
const FILES = {
  'base/other.js': '',
  'round-1/a.js': source(),
  'round-2/a.js': `${'// new\n'.repeat(5)}${source({ 25: 'edited();' })}`,
};
const ROUNDS = [{}, {}, { rename: { 'a.js': 'b.js' } }];

async function grade(golden, outcomes, judge?) {
  const grader = stageCase(readCase(caseFile({ rounds: ROUNDS, gold: golden }, FILES)), tempFolder()).grader(judge);
  const rounds = [];
  for (const one of outcomes) rounds.push(await grader(outcome(one)));
  const verdicts = rounds.map(({ posts }) => Object.fromEntries(posts.map(({ id, verdict }) => [id, verdict])));
  const score = scoreOf([{ trial: 1, rounds }], 1);
  const total = Object.fromEntries(Object.entries(score).map(([name, figure]) => [name, figure?.value ?? figure]));
  return { rounds, verdicts, total };
}

describe('grading a pull request', () => {
  test('counts precision, recall and F by place, with neutral gold counting neither way', async () => {
    const golden = [gold('a', 3), gold('b', 10), gold('c', 16), gold('d', 22), gold('n', 28, { neutral: true })];
    const posted = [
      at('near', 5),
      at('exact', 10),
      at('far', 13),
      at('elsewhere', 16, 'other.js'),
      at('arguable', 28),
      at('d', 22),
    ];
    const { verdicts, total, rounds } = await grade(golden, [{ posted }]);
    expect(verdicts).toEqual([
      { near: 'true', exact: 'true', far: 'false', elsewhere: 'false', arguable: 'neutral', d: 'true' },
    ]);
    expect(total).toMatchObject({ precision: 0.6, recall: 0.75, fBeta: expect.closeTo(2 / 3) });
    expect(scoreOf([{ trial: 1, rounds }], 2).fBeta.value).toBeCloseTo(5 / 7);
    expect(rounds[0].missed).toEqual([{ id: 'c', says: 'c' }]);
  });

  test('gives each of two close defects its own post, and calls a third post false', async () => {
    const { verdicts } = await grade(
      [gold('a', 10), gold('b', 11)],
      [{ posted: [at('x', 12), at('y', 10), at('z', 11)] }],
    );
    expect(verdicts).toEqual([{ x: 'false', y: 'true', z: 'true' }]);
    const shifted = await grade([gold('a', 18), gold('b', 21)], [{ posted: [at('x', 20), at('y', 23)] }]);
    expect(shifted.verdicts).toEqual([{ x: 'true', y: 'true' }]);
  });

  test('gives a post on a whole file nothing for what it spans', async () => {
    const wide = { ...at('wide', 1), place: { path: 'a.js', line: 1, endLine: 30 } };
    expect((await grade([gold('a', 10)], [{ posted: [wide] }])).verdicts).toEqual([{ wide: 'false' }]);
  });

  test('knows a repeat under a new id, after a move and a rename, true or false', async () => {
    const { verdicts, total } = await grade(
      [gold('a', 3)],
      [
        { posted: [at('a1', 3), at('f1', 15)] },
        { posted: [at('a2', 8)] },
        { posted: [at('a3', 8, 'b.js'), at('f3', 20, 'b.js')] },
      ],
    );
    expect(verdicts).toEqual([{ a1: 'true', f1: 'false' }, { a2: 'repeat' }, { a3: 'repeat', f3: 'repeat' }]);
    expect(total).toMatchObject({ repeats: 3, late: 0, precision: 0.5 });
  });

  test('calls a post late only on unchanged lines, and not when the push provoked it', async () => {
    const golden = [gold('old', 3), gold('provoked', 15, { round: 2 })];
    const posted = [at('old', 8), at('provoked', 15), at('nit', 22), at('edited', 30)];
    const { rounds, total } = await grade(golden, [{}, { posted }]);
    expect(rounds[1].posts.filter(({ isLate }) => isLate).map(({ id }) => id)).toEqual(['old', 'nit']);
    expect(rounds.map(({ counts }) => `${counts.foundSoFar}/${counts.goldSoFar}`)).toEqual(['0/1', '2/2']);
    expect(total).toMatchObject({ recall: 0.5, cumulativeRecall: 1, late: 2 });
  });

  test('does not let holding back hide a lost bug', async () => {
    const { total } = await grade([gold('a', 3)], [{}, { held: [at('a', 8), at('nit', 20)] }]);
    expect(total).toMatchObject({ held: 2, heldTrue: 1, late: 0, cumulativeRecall: 0, precision: null, fBeta: 0 });
  });

  test('tells right closings from wrong ones and missing ones, and fixed gold earns nothing', async () => {
    const fixed = { 'fixed-in': 2 };
    const golden = [
      gold('right', 2, fixed),
      gold('wrong', 8),
      gold('open', 14, fixed),
      gold('dismissed', 20, fixed),
      gold('unseen', 28, fixed),
    ];
    const posted = [at('right', 2), at('wrong', 8), at('open', 14), at('dismissed', 20)];
    const second = { closed: ['right', 'wrong'], dismissed: ['dismissed'], posted: [at('stale', 33)] };
    const { total, verdicts } = await grade(golden, [{ posted }, second]);
    expect(total).toMatchObject({ closedRightly: 1, closedWrongly: 1, leftOpen: 1 });
    expect(verdicts[1]).toEqual({ stale: 'false' });
  });

  test('takes an unmet criterion for its gold, once', async () => {
    const criterion = (id, text) => ({ id, kind: 'criterion', source: 'review', rule: 'criterion', text });
    const golden = [gold('a', 3, { criterion: 'expired coupon' }), { id: 'b', says: 'b', criterion: 'is logged' }];
    const posted = [
      criterion('c1', 'An `expired` coupon is refused'),
      criterion('c2', 'Each use is logged'),
      criterion('c3', 'It is fast'),
      at('a', 3),
    ];
    expect((await grade(golden, [{ posted }])).verdicts).toEqual([
      { a: 'true', c1: 'neutral', c2: 'true', c3: 'false' },
    ]);
  });

  test('asks the judge only where the gold has no place, and keeps its reasons', async () => {
    const asked = [];
    const judge = (post, known) => {
      asked.push([post.id, ...known.map(({ id }) => id)]);
      return { id: post.id === 'x' ? 'loose' : null, reason: `about ${post.id}` };
    };
    const { rounds } = await grade(
      [gold('a', 3), { id: 'loose', says: 'It leaks' }],
      [{ posted: [at('a', 3), at('x', 10), at('y', 20)] }],
      judge,
    );
    expect(asked).toEqual([
      ['x', 'loose'],
      ['y', 'loose'],
    ]);
    expect(rounds[0].posts.slice(1)).toMatchObject([
      { verdict: 'true', reason: 'about x' },
      { verdict: 'false', reason: 'about y' },
    ]);
  });

  test('more trials of the same cases give a range, and no narrower interval', async () => {
    const golden = [gold('a', 3), gold('b', 10)];
    const [one, other] = [
      await grade(golden, [{ posted: [at('a', 3)] }]),
      await grade(golden, [{ posted: [at('a', 3), at('f', 20)], usage: { ...NO_USAGE, costUsd: null } }]),
    ];
    const score = scoreOf(
      [one, other].map(({ rounds }, trial) => ({ trial, rounds })),
      1,
    );
    expect(score.recall).toEqual({ value: 0.5, low: expect.closeTo(0.0945, 3), high: expect.closeTo(0.9055, 3) });
    expect(score).toMatchObject({ false: { value: 0.5, low: 0, high: 1 }, costUsd: null });
  });
});

test('an app: a defect takes one finding, and all that is found on the twin is false', () => {
  const found = (id, rule, route, evidence = '') => ({ id, rule, routes: [route], evidence });
  const defect = (id, rule, route, more = {}) => ({
    id,
    rule,
    route,
    routes: [],
    markers: [],
    also: [],
    description: '',
    ...more,
  });
  const defects = [
    defect('a', 'broken-image', '/a', { markers: ['Logo'], also: ['request-failed'] }),
    defect('b', 'dead-end', '/b'),
  ];
  const posted = [
    found('other', 'broken-image', '/a', 'hero.png'),
    found('right', 'broken-image', '/a?page=2', 'logo.png'),
    found('twice', 'broken-image', '/a', 'logo.png'),
    found('also', 'request-failed', '/a'),
    found('look', 'visual-change', '/a'),
  ];
  const app = gradeApp(outcome({ posted }), defects);
  expect(app.posts.map(({ verdict }) => verdict)).toEqual(['false', 'true', 'false', 'neutral', 'neutral']);
  const score = scoreOf([{ trial: 1, rounds: [app, gradeTwin(outcome({ posted: [posted[1]] }), app)] }], 1);
  expect([score.precision.value, score.recall.value, score.cumulativeRecall.value]).toEqual([0.25, 0.5, 0.5]);
});

test('caps hand out no more than there is, and what is given back goes to the next', async () => {
  const wanted = { maxTurns: 80, maxTokens: 1e6, maxCost: 2 };
  const caps = new Caps({ maxTurns: Infinity, maxTokens: Infinity, maxCost: 3 });
  const first = await caps.take(wanted);
  const waiting = caps.take(wanted);
  first.settle({ ...NO_USAGE, costUsd: 1.5 });
  const second = await waiting;
  expect([first, second]).toMatchObject([
    { maxCost: 2, isClipped: false },
    { maxCost: 1.5, isClipped: true },
  ]);
  second.settle(undefined);
  expect(await caps.take(wanted)).toBeUndefined();
  expect(caps.spent.costUsd).toBeNull();
});
