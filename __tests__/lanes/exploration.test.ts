import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../scout/app.js';
import { aClaim, diligent, explore, ROUTES } from './scene.js';
import { call, calling, DONE, pagesIn } from './script.js';

const isFirst = (asked) => pagesIn(asked).includes('/app/a');
const endless = () => calling(call('snapshot'));
const PAGEFUL = 'A row of the table. '.repeat(190);
const said = ({ requests }) => requests.map(({ latest }) => latest);
const tokensOf = ({ inputTokens, outputTokens }) => inputTokens + outputTokens;

test('each lane has its own pages, session and usage, and the model cannot choose the session', async () => {
  const { result, stops, calls, budget, memory } = await explore((asked) => ({
    calls: diligent(asked).calls.map(({ name, input }) => ({ name, input: { ...input, session: 'lane 1' } })),
  }));
  const { lanes, levelMet } = result.lanes;
  expect([result.status, levelMet, stops]).toEqual(['complete', true, ['done', 'done', 'done']]);
  expect(lanes.flatMap(({ routes }) => routes)).toEqual(ROUTES);
  for (const { name, routes, turns } of lanes) {
    const targets = calls.flatMap(({ session, input }) => (session === name ? (input.target ?? []) : []));
    expect([[...new Set(targets)], turns]).toEqual([routes, routes.length + 1]);
  }
  expect(lanes.reduce((sum, { usage }) => sum + tokensOf(usage), 0)).toBe(tokensOf(budget.usage));
  expect(memory.lastExplored('/app/f')).toBeDefined();
});

test.each([
  ['turns', { maxTurns: 20 }, ({ turns }) => turns, 20],
  ['tokens', { maxTokens: 90_000 }, tokensOf, 90_000],
  ['cost', { maxCostUsd: 0.3 }, ({ costUsd }) => costUsd, 0.3],
])('three lanes that never finish are warned, and stay within the cap on %s', async (stop, caps, spent, cap) => {
  const script = () => ({ ...endless(), outputTokens: 250 });
  const { result, stops, budget, server, gaps } = await explore(script, {
    caps,
    filler: PAGEFUL,
    settings: { level: 'extensive' },
  });
  expect([result.status, result.stop, stops]).toEqual(['partial', stop, [stop, stop, stop]]);
  expect(spent(budget.usage)).toBeLessThanOrEqual(cap);
  expect(spent(budget.usage)).toBeGreaterThan(cap * 0.6);
  for (const { routes } of result.lanes.lanes) {
    const own = server.requests.filter((asked) => pagesIn(asked)[0] === routes[0]);
    expect(said({ requests: own }).join('\n')).toContain('The budget ends in about');
  }
  expect(gaps).toContain('The model did not open');
});

test('the lanes stop when their time is up, and leave some for the proofs', async () => {
  let now = 0;
  const script = () => (now += 20_000) && endless();
  const { result, stops } = await explore(script, { clock: { now: () => now } });
  expect([result.stop, stops]).toEqual(['time', ['time', 'time', 'time']]);
  expect(now).toBeLessThan(600_000);
});

test('a lane that heeds the warning with pages left is reported as stopped by the cap', async () => {
  const heeding = ({ latest }) => (latest.includes('The budget ends') ? DONE : endless());
  const { stops } = await explore(heeding, { caps: { maxTurns: 20 } });
  expect(stops).toEqual(['turns', 'turns', 'turns']);
});

test('a default run stays under 300,000 tokens by restarting from digests, and reaching that is only a gap', async () => {
  const script = ({ turn, prompt }) =>
    turn === 1 && !prompt.includes('What you did')
      ? calling(call('finding', { title: `Wrong sum on ${pagesIn({ prompt })[0]}` }))
      : { ...endless(), text: 'I was adding up the rows.' };
  const { result, stops, budget, server, gaps } = await explore(script, { settings: { lanes: 2 }, filler: PAGEFUL });
  expect([result.status, stops, server.rejections]).toEqual(['complete', ['allowance', 'allowance'], []]);
  expect(tokensOf(budget.usage)).toBeLessThan(300_000);
  expect(gaps).toContain('tokens that `level: medium` allows');
  expect(Math.max(...server.requests.map(({ tokens }) => tokens.input))).toBeLessThan(14_500);
  const { prompt } = server.requests.findLast(isFirst);
  for (const part of ['/app/a: Wrong sum', 'adding up the rows', 'Still to do', 'On screen now'])
    expect(prompt).toContain(part);
});

test.each([
  [{ fault: 'rate-limit', headers: { 'retry-after-ms': '1' } }, 'provider-error', 'rate limit'],
  [{ fault: 'forbidden' }, 'provider-error', 'denied'],
  [{ stop: 'refusal' }, 'refusal', 'refused'],
  [{ text: 'All is well.' }, 'no-answer', 'without giving an answer'],
])('a lane that dies of %j is reported as that lane, and the others finish', async (step, stop, error) => {
  const { result, stops, gaps } = await explore((asked) => (isFirst(asked) ? step : diligent(asked)));
  expect(stops).toEqual([stop, 'done', 'done']);
  expect(result).toMatchObject({ status: 'partial', stop: 'provider-error', lanes: { levelMet: false } });
  expect(result.error).toMatch(new RegExp(`^In lane 1, .*${error}`));
  expect(gaps).toContain('`/app/a`');
});

test("a dead lane's budget goes to the others", async () => {
  const script = (asked) => (isFirst(asked) ? { fault: 'forbidden' } : endless());
  const { result } = await explore(script, { settings: { lanes: 2 }, caps: { maxTurns: 20 } });
  expect(result.lanes.lanes.map(({ turns }) => turns)).toEqual([0, 19]);
});

test('malformed replies and too many calls are answered in words, and the lane goes on', async () => {
  const steps = [
    { fault: 'garbage' },
    calling({ name: 'scout_navigate', input: '{"target": "/app' }, call('teleport'), call('done', { summary: 7 })),
    calling(...Array.from({ length: 8 }, () => call('click'))),
    DONE,
  ];
  const { stops, server, calls } = await explore(() => steps.shift(), { routes: ['/'] });
  const [, , errors, limited] = said(server);
  expect(errors).toMatch(/expected object[^]*no such tool[^]*do not fit/);
  expect(limited.match(/Not run/g)).toHaveLength(2);
  expect(limited).toContain('has not changed in five calls');
  expect([stops, calls.filter(({ name }) => name === 'click').length]).toEqual([['done'], 6]);
});

test('a 401 that echoes the key ends each lane at once, and the key is nowhere', async () => {
  let key = '';
  const provider = await startApp({
    '*'(request, response) {
      key = request.headers.authorization.replace('Bearer ', '');
      const error = { type: 'authentication_error', message: `Bad key ${key}, ending in ${key.slice(-8)}` };
      response.writeHead(401, { 'content-type': 'application/json' }).end(JSON.stringify({ type: 'error', error }));
    },
  });
  onTestFinished(provider.close);
  const { result, events } = await explore(diligent, { apiUrl: provider.url });
  expect([result.stop, provider.requests.length]).toEqual(['provider-error', 3]);
  expect(result.error).toContain('rejected the key (401)');
  expect(result.coverage.gaps[0]).toContain('did not open 6 pages');
  expect(JSON.stringify([result, events])).not.toContain(key.slice(-8));
});

test('a server that does not start is told as that, and costs nothing', async () => {
  const { result, stops, server } = await explore(diligent, {
    startServer: () => Promise.reject(new Error('no room')),
  });
  expect(result).toMatchObject({ status: 'partial', error: expect.stringContaining('did not start: no room') });
  expect([stops[0], server.requests]).toEqual(['server-lost', []]);
});

test('an early `done` is objected to twice, and what the level lacks is listed', async () => {
  const { result, server, gaps } = await explore(() => DONE, { settings: { lanes: 1, level: 'extensive' } });
  expect(said(server).slice(1)).toEqual(
    Array(2).fill(expect.stringMatching(/yet to open 5 pages.*`\/app\/f`.*use the controls/)),
  );
  expect(result).toMatchObject({ status: 'complete', lanes: { levelMet: false } });
  expect(gaps).toContain('did not use the controls of 1 page (`/app/a`), which `level: extensive` asks for');
});

test('a page that the browser died on is due again, and a gap if the model does not go back', async () => {
  const script = ({ turn }) => (turn === 1 ? calling(call('click'), call('crash')) : DONE);
  const { server, gaps } = await explore(script, { routes: ['/app/a'] });
  expect(said(server)[1]).toContain('The browser stopped. Navigate');
  expect(said(server)[1]).not.toContain('--flags');
  expect(said(server)[2]).toContain('yet to open 1 page (`/app/a`)');
  expect(gaps).toContain('did not open 1 page (`/app/a`)');
});

test('a feature is missing only if it was promised', async () => {
  const promises = ['an export to PDF', 'A **coupon** field', 'coupon field', 'has a coup'];
  const filing = calling(...promises.map((promise) => call('finding', { title: promise, promise })), call('click'));
  const settings = { focus: 'The cart now has a coupon field.' };
  const { result, server } = await explore(({ turn }) => (turn === 1 ? filing : DONE), { routes: ['/'], settings });
  expect(result.findings.map(({ title }) => title)).toEqual([promises[1]]);
  expect(said(server)[1]).toContain('word for word');
});

test('a lane is told once what another has filed', async () => {
  let release;
  const filed = new Promise((resolve) => (release = resolve));
  const { server } = await explore(
    async (asked) => {
      if (!isFirst(asked)) await filed;
      else if (asked.turn === 1) return calling(call('finding', { title: 'Wrong sum' }));
      else release();
      return DONE;
    },
    { settings: { lanes: 2 } },
  );
  const told = server.requests.filter(({ latest }) =>
    /Colleagues have reported.*\n.*\n\/app\/a: Wrong sum/.test(latest),
  );
  expect(told.map(isFirst)).toEqual([false]);
});

test('a claim is kept even if the disk has no room for its picture', async () => {
  const filing = calling(call('finding', { title: 'The total is wrong', screenshot: 'picture.png' }));
  const { result } = await explore((asked) => (asked.turn === 1 ? filing : DONE), {
    routes: ['/app/a'],
    saveFile: () => Promise.reject(new Error('the disk is full')),
  });
  expect(result.findings).toMatchObject([{ title: 'The total is wrong', screenshot: undefined }]);
});

test("an error that quotes a secret which the server was not told is the first pass's finding", async () => {
  const error = (title, secret) => ({
    title,
    rule: 'uncaught-error',
    expectation: { kind: 'no-error', channel: 'exception', text: `Error: no cart for ${secret}` },
  });
  const filing = calling(call('finding', error('Seen again', 'withheld-value-1')));
  const { result } = await explore((asked) => (asked.turn === 1 ? filing : DONE), {
    routes: ['/app/a'],
    found: [aClaim(error('Seen first', '***'))],
    withheld: 'withheld-value-1',
  });
  expect(result.findings.map(({ title }) => title)).toEqual(['Seen first']);
});
