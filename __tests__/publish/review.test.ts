import { expect, test } from 'vitest';
import { at, MAY_RESOLVE, numbered, scene, targetFor } from './scene.js';

const NO_SHARES = { investigated: 0, surveyed: 0, carried: 0, 'not-reviewed': 0 };
const UNIT = { path: 'app.js', symbol: 'pay', line: 21, risk: 1, state: 'surveyed' };
const claim = (line, more = {}) =>
  at(line, { source: 'review', rule: 'logic', routes: [], steps: [], change: 'new', ...more });
const paying = (costUsd) => ({ usage: { turns: 1, inputTokens: 1, cachedTokens: 0, outputTokens: 1, costUsd } });

function reviewed({
  gone = [],
  status = 'complete',
  review = {},
  ...report
}: Record<string, unknown> & { review?: object } = {}) {
  return {
    report: {
      status,
      sources: [{ source: 'review', status, stop: 'done' }],
      coverage: { routes: [], gaps: [], examined: [{ source: 'review', rules: ['*'], places: [], gone }] },
      review: {
        model: 'm',
        units: [UNIT],
        shares: { ...NO_SHARES, surveyed: 1 },
        criteria: [],
        criteriaUnread: [],
        ...review,
      },
      ...report,
    },
  };
}

test('a late finding is held back until its lines change, unless it is high', async () => {
  const { run, push, summary, verdict, said } = await scene();
  const trace = (text) => [`1.${text}.0.1.0`, '', '', ''];
  const first = await run(
    [claim(21, { late: true, trace: trace('a') }), claim(22, { late: true, severity: 'high' })],
    reviewed(),
  );
  expect(said()).toEqual([['**Problem on 22** (missed earlier)']]);
  expect(summary()).toMatch(/unproven · missed earlier[^]*1 held back/);
  expect(first.open).toHaveLength(1);

  push();
  await run([claim(21, { trace: trace('a') })], reviewed());
  expect(verdict()).toBe('Outrider: 1 problem still open');
  push();
  await run([claim(21, { trace: trace('b') })], reviewed());
  expect(said()[1]).toEqual(['**Problem on 21**']);
});

test('a carried finding is listed at its new place, gets the comment it was owed, and closes only when found gone', async () => {
  const { pull, run, push, summary, verdict } = await scene({ pull: { draft: true } });
  await run([claim(21, { message: 'The total is wrong.' })], reviewed());
  pull.record.draft = false;
  const carried = claim(21, { carried: true, location: { path: 'app.js', line: 25 } });
  expect((await run([carried], reviewed())).newFindings).toBe(0);
  expect(pull.threads).toMatchObject([
    { line: 25, comments: [{ body: expect.stringContaining('The total is wrong.') }] },
  ]);
  expect(summary()).toContain('app.js:25');

  push();
  await run([], reviewed({ gone: [carried.id] }));
  await run([carried], reviewed());
  expect(verdict()).toBe('Outrider: 1 fixed, no open problems');
});

test('a source that did not run keeps its findings, marks and criteria, and passes nothing', async () => {
  const { run, push, summary, verdict, earlier } = await scene();
  const criteria = [{ text: 'Shows the total', issue: 4, verdict: 'not-met', reason: 'It shows none.' }];
  await run([at(21)]);
  await run([], reviewed({ review: { criteria, criteriaUnread: ['issue 5'] }, marks: { review: ['0123abcd'] } }));
  expect(verdict()).toBe('Outrider: 1 new problem, 1 acceptance criterion not met');
  expect(summary()).toMatch(/Not met\*\* · Shows the total \(#4\)<br>It shows none[^]*Could not read:\n\n- issue 5/);

  push();
  await run([]);
  expect(summary()).toMatch(/The code review has not run on this commit[^]*criteria at an earlier commit: 1 not met/);
  expect([...(await earlier()).marks('review')]).toEqual(['0123abcd']);
});

test('what was not reviewed never reads as a pass, and a clean review is one line', async () => {
  const { run, summary, verdict } = await scene();
  const missed = { ...UNIT, state: 'not-reviewed', reason: 'The model refused.' };
  await run(
    [],
    reviewed({ status: 'failed', review: { units: [missed], shares: { ...NO_SHARES, 'not-reviewed': 1 } } }),
  );
  expect(verdict()).toBe('Outrider: code not reviewed');
  await run([]);
  expect(verdict()).toBe('Outrider: code not reviewed');

  const shares = { ...NO_SHARES, surveyed: 0.7, 'not-reviewed': 0.3 };
  await run([], reviewed({ status: 'partial', review: { units: [UNIT, missed], shares } }));
  expect(verdict()).toBe('Outrider: 30% of the diff not reviewed');
  expect(summary()).toMatch(/by risk: 70% surveyed, 30% not reviewed[^]*`pay` · The model refused/);

  await run([], reviewed(paying(0.12)));
  expect(summary()).toMatch(
    /^\*\*Outrider: no problems found\*\* · 1 change reviewed at `\w+` · cost `\$0.12`\n\n<!--.*$/,
  );
});

test('each run is paid for once, also one that a push overtook', async () => {
  const { host, pull, run, push, summary, earlier } = await scene();
  const overtaken = async (usd) => {
    const target = targetFor(host, pull);
    host.when(/^POST \/graphql$/, push);
    await run([claim(21)], { target, ...reviewed(paying(usd)) });
  };
  await overtaken(1);
  for (const id of ['same', 'same']) await run([], { id, ...reviewed(paying(0.25)) });
  await overtaken(0.5);
  expect((await earlier()).spentUsd).toBe(1.75);
  await run([], reviewed(paying(null)));
  expect(summary()).toContain('cost unknown this round, at least `$1.75` in all');
  expect([pull.comments.length, pull.threads.length]).toEqual([1, 0]);
});

test('a suggestion is offered only on exactly its lines, and only as it was written', async () => {
  const { host, pull, run } = await scene();
  host.repository.commit('main', { 'app.js': `header\n${numbered(1, 20)}` });
  const fix = (line, endLine, suggestion) => claim(line, { location: { path: 'app.js', line, endLine }, suggestion });
  const forged = 'x\n<!-- outrider:finding outrider 00000000 -->';
  await run([fix(10, 22, 'a'), fix(23, 24, '```\nb\n'), fix(25, 25, ''), fix(26, 26, forged)], reviewed());
  const offers = pull.threads.map(({ startLine, line, comments }) => [
    startLine,
    line,
    /`+suggestion[^]*\n`{3,}/.exec(comments[0].body)?.[0],
  ]);
  expect(offers).toEqual([
    [null, 21, undefined],
    [22, 23, '````suggestion\n```\nb\n````'],
    [null, 24, '```suggestion\n```'],
    [null, 25, undefined],
  ]);

  host.fail(/^POST .*\/(?:reviews|pulls\/\d+\/comments)$/, 'unprocessable', 2);
  await run([fix(28, 29, 'c')], reviewed());
  expect(pull.threads[4].comments[0].body).not.toContain('suggestion');
});

test("an imported rule's link says where it leads", async () => {
  const { pull, run } = await scene();
  const imported = (line, helpUrl) => at(line, { source: 'sarif', rule: 'github.com/settings', helpUrl });
  await run([imported(21, 'https://example.com/a'), imported(22, 'https://github.com@example.com/')]);
  const [plain, disguised] = pull.threads.map(({ comments }) => comments[0].body);
  expect(plain).toContain('`github.com/settings` ([`example.com`](https://example.com/a))');
  expect(disguised).not.toContain('example.com');
});

test.for([
  ['a 502 after the write', 'bad-gateway-after-write', undefined],
  ['a 502', 'bad-gateway', undefined],
  ['a refusal to resolve', { status: 200, body: { errors: [{ type: 'FORBIDDEN', message: 'No' }] } }, MAY_RESOLVE],
] as const)('many threads each get one reply despite %s', async ([, fault, token]) => {
  const { host, run, push, said } = await scene();
  await run(
    [21, 22, 23, 24, 25].map((line) => at(line)),
    { token },
  );
  push();
  host.fail(({ body }) => JSON.stringify(body ?? '').includes('mutation'), fault);
  expect((await run([], { token })).problems).toEqual([]);
  expect(said().map((thread) => thread.length)).toEqual([2, 2, 2, 2, 2]);
});

test('the next round repairs what two overlapping runs left behind', async () => {
  const { pull, run, earlier, verdict } = await scene();
  await run([claim(22)], reviewed(paying(1)));
  const [theirs] = pull.comments;
  pull.delete(theirs);
  await run([at(21)], { report: paying(2) });
  pull.comment('github-actions[bot]', theirs.body);
  const twice = pull.commentOn({ path: 'app.js', line: 21 }, 'github-actions[bot]', pull.threads[1].comments[0].body);
  pull.reply(twice, 'author', 'Why?');

  await run([at(21)]);
  expect([pull.comments.length, (await earlier()).spentUsd]).toEqual([1, 3]);
  expect(pull.threads.map(({ line, comments }) => [line, comments.length])).toEqual([
    [22, 1],
    [21, 2],
  ]);
  expect(verdict()).toBe('Outrider: 2 new problems');
});
