import { setTimeout as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { at, MAY_RESOLVE, scene, targetFor } from './scene.js';

// The stand-in's faults go by count and not by time, so nothing needs the pauses between tries. Time limits stay.
vi.mock('node:timers/promises', async (real) => {
  const timers = await real<typeof import('node:timers/promises')>();
  const setTimeout = vi.fn((ms, value, options) => timers.setTimeout(options?.ref === false ? ms : 0, value, options));
  return { ...timers, setTimeout };
});

const REVIEW = /^POST .*\/reviews$/;
const SINGLE = /^POST .*pulls\/\d+\/comments$/;
const SUMMARY = /^POST .*issues\/\d+\/comments$/;

test.for(['bad-gateway-after-write', 'hang-up-after-write', 'bad-gateway', 'secondary-rate-limit'] as const)(
  'nothing is lost or doubled by %s',
  async (fault) => {
    const { host, pull, run } = await scene();
    host.fail(REVIEW, fault);
    host.fail(SUMMARY, fault);
    expect((await run([at(21), at(22)])).problems).toEqual([]);
    expect([pull.reviews.length, pull.threads.length, pull.comments.length]).toEqual([1, 2, 1]);
  },
);

test('a reply that was stored before a 502 is not sent again', async () => {
  const { host, run, push, said } = await scene();
  await run([at(21)]);
  push();
  host.fail(/replies$/, 'bad-gateway-after-write');
  expect((await run([])).problems).toEqual([]);
  expect(said().flat()).toHaveLength(2);
});

test('a rejected review falls back to single comments, and a rejected line to its file', async () => {
  const { host, pull, run } = await scene();
  host.fail(REVIEW, 'unprocessable');
  host.fail(SINGLE, 'unprocessable');
  expect((await run([at(21), at(22)])).problems).toEqual([]);
  expect(pull.threads.map(({ line }) => line)).toEqual([null, 22]);
});

test('a review that came too quickly is sent again after a pause, on the same lines', async () => {
  const { host, pull, run } = await scene();
  host.fail(REVIEW, 'submitted-too-quickly');
  expect((await run([at(21), at(22)])).problems).toEqual([]);
  expect(pull.threads.map(({ line }) => line)).toEqual([21, 22]);
  expect(pause).toHaveBeenCalledWith(5000);
});

test("a draft review of the token's owner is named as the obstacle", async () => {
  const { host, run } = await scene();
  const errors = ['User can only have one pending review per pull request'];
  host.fail(REVIEW, { status: 422, body: { message: 'Unprocessable Entity', errors } });
  expect((await run([at(21)])).problems).toEqual([expect.stringContaining('Submit or discard it')]);
});

test('a review that fails leaves annotations now and is posted by the next run', async () => {
  const { host, pull, run, summary } = await scene();
  host.fail(REVIEW, 'submitted-too-quickly', 2);
  const published = await run([at(21)]);
  expect(published.problems).toEqual([expect.stringMatching(/^Inline comments were not posted.*too quickly/)]);
  expect(published.annotations).toMatchObject([{ level: 'warning', path: 'app.js', line: 21 }]);
  expect(summary()).toContain('Visitors see a broken image');
  await run([at(21)]);
  expect(pull.threads).toHaveLength(1);
});

test('a batch of resolves that came too quickly is sent again, and not taken for a refusal', async () => {
  const { host, pull, run, push } = await scene();
  await run([at(21), at(22), at(23), at(24)], { token: MAY_RESOLVE });
  push();
  host.fail(({ body }) => JSON.stringify(body ?? '').includes('resolveReviewThread'), 'submitted-too-quickly');
  expect((await run([], { token: MAY_RESOLVE })).problems).toEqual([]);
  expect(pull.threads.map(({ resolved }) => resolved !== undefined)).toEqual([true, true, true, true]);
});

test('a refused resolve becomes a reply, and a refused reply is sent by the next run', async () => {
  const { host, run, push, said } = await scene();
  await run([at(21)], { token: MAY_RESOLVE });
  push();
  const refused = { status: 200, body: { errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible' }] } };
  host.fail(({ body }) => JSON.stringify(body ?? '').includes('resolveReviewThread'), refused, 2);
  host.fail(/replies$/, 'submitted-too-quickly', 2);
  expect((await run([], { token: MAY_RESOLVE })).problems).toHaveLength(1);
  await run([], { token: MAY_RESOLVE });
  expect(said()).toEqual([['**Problem on 21**', expect.stringMatching(/^Fixed/)]]);
});

test("a fork's read-only token gives annotations, the artifact, and the missing permissions", async () => {
  const { host, run, allowArtifacts } = await scene({ pull: { fork: true } });
  allowArtifacts();
  const settings = { uploadSarif: true, uploadArtifact: true, failOn: 'high' };
  const findings = [at(21, { severity: 'high' }), at(22, { severity: 'low' }), at(2)];
  const published = await run(findings, { token: { readOnly: true }, settings });

  expect(published.problems.toSorted()).toEqual([
    expect.stringMatching(/^No comment was posted: .*fork.*`pull-requests: write`/),
    expect.stringMatching(/^Nothing was sent to code scanning: .*`security-events: write`/),
  ]);
  expect(published.annotations.map(({ level, line }) => [level, line])).toEqual([
    ['error', 21],
    ['notice', 22],
  ]);
  expect(published.summary).toMatch(/2 new problems[^]*Not published/);
  expect(host.artifacts).toHaveLength(1);
});

test('a push during the run means that nothing is posted', async () => {
  const { host, pull, run, push } = await scene();
  const target = targetFor(host, pull);
  host.when(/^POST \/graphql$/, push);
  const published = await run([at(21)], { target, settings: { uploadSarif: true } });
  expect([pull.comments, pull.threads, host.sarifUploads, published.problems]).toEqual([[], [], [], []]);
  expect(published.summary).toContain('newer commit');
});

test('a closed pull request gets nothing', async () => {
  const { pull, run } = await scene();
  pull.record.state = 'closed';
  expect((await run([at(21)])).summary).toContain('closed');
  expect([pull.comments, pull.threads]).toEqual([[], []]);
});

test('nothing is posted when earlier comments cannot be read, and no secret is in the reason', async () => {
  const { host, pull, run } = await scene();
  host.fail(/graphql/, { status: 400, body: { message: 'The proxy refused open-sesame' } }, 2);
  const published = await run([at(21)], { secret: 'open-sesame' });
  expect([pull.comments, pull.threads]).toEqual([[], []]);
  expect(published.problems).toEqual([expect.stringContaining('The proxy refused ***')]);
  expect(published.annotations).toHaveLength(1);
});

test('without the diff the summary is no pass, and the next run comments', async () => {
  const { pull, run, verdict } = await scene();
  await run([at(21)], { noDiff: true });
  expect(verdict()).toBe('Outrider: check incomplete');
  await run([at(21)]);
  expect(pull.threads).toHaveLength(1);
});
