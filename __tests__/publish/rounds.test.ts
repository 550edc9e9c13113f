import { expect, test } from 'vitest';
import { aFinding } from '../support/findings.js';
import { at, FAILED, MAY_RESOLVE, PARTIAL, scene } from './scene.js';

const ids = (findings) => findings.map(({ id }) => id).sort();

test('comments on changed lines in one review, and folds the rest away', async () => {
  const { pull, run, summary, verdict } = await scene();
  const published = await run([
    at(21),
    at(22, { severity: 'high' }),
    at(19),
    at(23, { change: 'existing' }),
    at(24, { proof: 'flaky' }),
    at(25, { rule: 'visual-change' }),
    aFinding({ title: 'Somewhere' }),
  ]);

  expect(pull.reviews).toHaveLength(1);
  expect(pull.threads.map(({ line }) => line)).toEqual([22, 21]);
  expect(verdict()).toBe('Outrider: 2 new problems');
  const [unfolded] = summary().split('<details>');
  expect(unfolded).toContain(`#discussion_r${pull.threads[0].comments[0].id}`);
  expect(unfolded).not.toMatch(/on (19|23|24|25)|Somewhere/);
  for (const title of ['on 19', 'on 23', 'on 24', 'on 25', 'Somewhere']) expect(summary()).toContain(title);
  expect(published).toMatchObject({ newFindings: 2, problems: [], annotations: [] });
  expect(published.open).toHaveLength(6);
  expect(published.summary).not.toContain('<!--');
  expect(published.summaryFile).toBe(`${published.summary}\n`);
});

test('a clean pull request gets one line', async () => {
  const { pull, run, summary } = await scene();
  await run([]);
  const [line, , ledger, ...rest] = summary().split('\n');
  expect(line).toBe(`**Outrider: no problems found** · 1 page checked at \`${pull.headSha.slice(0, 7)}\``);
  expect([ledger, ...rest]).toEqual([expect.stringMatching(/^<!-- .* -->$/)]);
});

test('a rerun writes nothing, and overflow never trickles out', async () => {
  const { host, pull, run, push, summary, verdict } = await scene();
  const findings = [at(21), at(22), at(23), at(24)];
  const options = { settings: { maxComments: 2 } };
  await run(findings, options);
  expect(summary()).toContain('Problem on 24');
  const before = host.requests.length;

  expect((await run(findings, options)).newFindings).toBe(0);
  expect(host.requests.slice(before).filter(({ method, path }) => method !== 'GET' && path !== '/graphql')).toEqual([]);

  push();
  await run(findings, options);
  expect(verdict()).toBe('Outrider: 4 problems still open');
  expect([pull.threads.length, pull.comments.length]).toEqual([2, 1]);
});

test('a finding that a baseline shows to be new is listed even with no line to comment on', async () => {
  const { pull, run, summary, verdict } = await scene();
  const { annotations } = await run([aFinding({ change: 'new' }), at(19, { change: 'new' }), at(2, { change: 'new' })]);
  expect(annotations).toMatchObject([{ path: 'app.js', line: 2 }]);
  expect(verdict()).toBe('Outrider: 3 new problems');
  expect(pull.threads.map(({ line }) => line)).toEqual([19]);
  expect(summary()).toContain('Visitors see a broken image');
});

test('a fix gets one reply, and a regression another', async () => {
  const { run, push, verdict, said } = await scene();
  await run([at(21)]);
  push();
  expect((await run([])).open).toEqual([]);
  await run([]);
  expect(verdict()).toBe('Outrider: 1 fixed, no open problems');
  push();
  await run([]);
  expect(verdict()).toBe('Outrider: no problems found');
  push();
  expect((await run([at(21)])).newFindings).toBe(1);
  await run([at(21)]);
  expect(said()).toEqual([['**Problem on 21**', expect.stringMatching(/^Fixed/), expect.stringMatching(/is back/)]]);
});

test.for([
  ['a workflow', MAY_RESOLVE, 2],
  ['a person', { ...MAY_RESOLVE, login: 'maintainer' }, 3],
])(
  "with %s's token that may resolve, a fix resolves the thread and a regression reopens it",
  async ([, token, comments]) => {
    const { pull, run, push, verdict } = await scene();
    await run([at(21)], { token });
    push();
    await run([], { token });
    expect(pull.threads[0].resolved).toBeDefined();
    push();
    await run([at(21)], { token });
    expect(pull.threads).toHaveLength(1);
    expect(pull.threads[0].resolved).toBeUndefined();
    expect(pull.threads[0].comments).toHaveLength(comments as number);
    expect(verdict()).toBe('Outrider: 1 new problem');
  },
);

test('a thread that a person reopens after a fix is left open', async () => {
  const { pull, run, push } = await scene();
  await run([at(21)], { token: MAY_RESOLVE });
  push();
  await run([], { token: MAY_RESOLVE });
  pull.unresolve(pull.threads[0]);
  await run([], { token: MAY_RESOLVE });
  expect(pull.threads[0].resolved).toBeUndefined();
});

test.for([undefined, { login: 'maintainer' }])('resolving a thread dismisses it for good (token %j)', async (token) => {
  const { pull, run, push, summary, said } = await scene();
  await run([at(21)], { token });
  pull.resolve(pull.threads[0], 'maintainer');
  expect((await run([at(21)], { token })).open).toEqual([]);
  expect(summary()).toContain("ignore:\n  - 'aaaaaa21'");

  pull.unresolve(pull.threads[0]);
  push();
  await run([], { token });
  push();
  expect((await run([at(21)], { token })).open).toEqual([]);
  expect(said()).toEqual([['**Problem on 21**']]);
});

test.for([
  ['partial', PARTIAL, 'Outrider: 1 problem still open, check incomplete'],
  ['failed', FAILED, 'Outrider: could not run, 1 problem still open'],
])('a %s run carries findings over and closes nothing', async ([, report, expected]) => {
  const { run, push, summary, verdict, said } = await scene();
  await run([at(21), at(2)]);
  push();
  expect(ids((await run([], { report })).open)).toEqual(['aaaaaa21', 'aaaaaaa2']);
  expect(verdict()).toBe(expected);
  expect(summary()).toMatch(/Problem on 21.*not checked again/);
  expect(said()).toEqual([['**Problem on 21**']]);
});

test('an ignored finding is neither open nor fixed', async () => {
  const { run, push, verdict, said } = await scene();
  await run([at(21)]);
  push();
  expect((await run([], { report: { ignored: ['aaaaaa21'] } })).open).toEqual([]);
  expect(verdict()).not.toContain('fixed');
  expect(said()).toEqual([['**Problem on 21**']]);
});

test('inline comments wait until a draft is ready', async () => {
  const { pull, run, summary } = await scene({ pull: { draft: true } });
  expect((await run([at(21)])).annotations).toEqual([]);
  expect(pull.threads).toEqual([]);
  expect(summary()).toContain('ready for review');
  pull.record.draft = false;
  await run([at(21)]);
  expect(pull.threads).toHaveLength(1);
  expect(summary()).not.toContain('ready for review');
});

test.for(['deleted', 'edited', 'damaged'])('a summary that was %s is rebuilt from the threads', async (harm) => {
  const { pull, run, summary, verdict } = await scene();
  const findings = [at(21), at(22), at(23)];
  const settings = { maxComments: 2 };
  await run(findings, { settings });
  pull.resolve(pull.threads[0], 'author');
  const [comment] = pull.comments;
  if (harm === 'deleted') pull.delete(comment);
  else if (harm === 'edited') pull.edit(comment, 'author', `${comment.body}\nLooks good`);
  else comment.body = comment.body.replace(/.{20} -->$/, ' -->');

  const { open, past } = await run(findings, { settings });
  expect(ids(open)).toEqual(['aaaaaa22', 'aaaaaa23']);
  expect(past().dismissed).toEqual(['aaaaaa21']);
  expect([pull.threads.length, pull.comments.length]).toEqual([2, 1]);
  expect(verdict()).toBe('Outrider: 2 new problems');
  expect(summary()).toContain('rebuilt');
});

test('a copy of the summary or of a comment by someone else is not ours', async () => {
  const { host, pull, run } = await scene();
  await run([at(21)]);
  const [summary, opening] = [pull.comments[0], pull.threads[0].comments[0]];
  pull.delete(summary);
  pull.delete(opening);
  const copy = pull.comment('stranger', summary.body);
  pull.resolve(pull.commentOn({ path: 'app.js', line: 21 }, 'stranger', opening.body), 'stranger');

  expect((await run([at(21)])).open).toHaveLength(1);
  expect(pull.threads).toHaveLength(2);
  expect(host.requests.filter(({ path }) => path.endsWith(`/${copy.id}`))).toEqual([]);
});

test('finds its summary among many comments, and removes a second one', async () => {
  const { pull, run } = await scene();
  for (let index = 0; index < 120; index++) pull.comment('author', `Remark ${index}`);
  await run([]);
  pull.comment('github-actions[bot]', pull.comments.at(-1)!.body);
  await run([at(21)]);
  expect(pull.comments.slice(120).map(({ body }) => body)).toEqual([expect.stringContaining('1 new problem')]);
});

test('jobs with different names keep apart', async () => {
  const { pull, run, push, said } = await scene();
  await run([at(21)]);
  await run([at(22)], { settings: { name: 'outrider docs' } });
  push();
  await run([at(21)]);
  expect(pull.comments.map(({ body }) => body.split(' · ')[0])).toEqual([
    '**Outrider: 1 problem still open**',
    '**Outrider (outrider docs): 1 new problem**',
  ]);
  expect(said().flat()).toHaveLength(2);
});
