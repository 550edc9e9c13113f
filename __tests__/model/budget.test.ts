import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/model/budget.js';
import { costOf, priceOf } from '../../src/model/prices.js';
import { answering, reading, scriptedAgent } from '../support/model.js';

const clock = { now: () => 1000 };
const { signal } = new AbortController();
const price = priceOf('claude-sonnet-5-5', {});
const budgetOf = (caps) => new Budget({ maxTurns: 100, maxTokens: 1e6, maxCostUsd: 10, clock, ...caps });

function charge(input, output) {
  const tokens = { input, output, cacheRead: 0, cacheWrite: 0 };
  return { model: 'm', basis: 'reported', tokens, costUsd: costOf(tokens, price) };
}

test('parallel callers on nested shares never pass a cap', async () => {
  const caps = fc.record({
    maxTurns: fc.integer({ min: 1, max: 40 }),
    maxTokens: fc.integer({ min: 1, max: 300_000 }),
    maxCostUsd: fc.integer({ min: 1, max: 150 }).map((cents) => cents / 100),
  });
  const callers = fc.array(fc.tuple(fc.integer({ min: 1, max: 30_000 }), fc.nat(20_000), fc.nat(2)), { minLength: 1 });
  const property = fc.asyncProperty(caps, callers, fc.scheduler(), async (limits, sizes, scheduler) => {
    const budget = budgetOf(limits);
    const most = budget.share({ fraction: 0.8 });
    const shares = [budget.share(), most, most.share({ fraction: 0.5 })];
    const spend = async ([inputTokens, output, which]) => {
      const own = new AbortController().signal;
      for (;;) {
        const held = await shares[which].reserve({ inputTokens, outputTokens: 16_000, price }, own);
        if ('stop' in held) return;
        await scheduler.schedule(Promise.resolve());
        held.settle(charge(inputTokens, Math.min(output, held.outputTokens)));
      }
    };
    await scheduler.waitFor(Promise.all(sizes.map(spend)));
    const { turns, inputTokens, outputTokens, costUsd } = budget.usage;
    expect(turns).toBeLessThanOrEqual(limits.maxTurns);
    expect(inputTokens + outputTokens).toBeLessThanOrEqual(limits.maxTokens);
    expect(costUsd).toBeLessThanOrEqual(limits.maxCostUsd);
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a share is a ceiling, and what it leaves stays with its parent', async () => {
  const whole = budgetOf({ maxTurns: 10 }).share({ deadline: 5000 });
  const first = whole.share({ fraction: 0.6, deadline: 9000 });
  expect(first.left).toEqual({ turns: 6, tokens: 600_000, costUsd: 6, milliseconds: 4000 });
  (await first.reserve({ inputTokens: 900, outputTokens: 500, price }, signal)).settle(charge(900, 100));
  expect(first.left).toMatchObject({ turns: 5, tokens: 599_000 });
  expect(whole.left).toMatchObject({ turns: 9, tokens: 999_000 });
});

test('a call waits for one in flight and is not refused', async () => {
  const share = budgetOf({ maxTokens: 20_000 }).share();
  const demand = { inputTokens: 2000, outputTokens: 16_000, price };
  const first = await share.reserve(demand, signal);
  const second = share.reserve(demand, signal);
  first.settle(charge(1500, 100));
  expect((await second).outputTokens).toBe(16_000);
});

test('parallel conversations make exactly the calls that the turn cap allows', async () => {
  const { ask, server } = await scriptedAgent({ script: () => reading('a'), caps: { maxTurns: 7 } });
  const results = await Promise.all(Array.from({ length: 12 }, () => ask()));
  expect(results.map(({ stop }) => stop)).toEqual(Array(12).fill('turns'));
  expect(server.requests).toHaveLength(7);
});

test.each([
  ['cost', { maxCostUsd: 0.02 }],
  ['tokens', { maxTokens: 3000 }],
])('a small %s cap lowers the output limit, and is blamed for the cut', async (cap, caps) => {
  const script = ({ prompt }) => (prompt.startsWith('short') ? answering() : { text: '…', outputTokens: 9000 });
  const { ask, server } = await scriptedAgent({ script, caps });
  expect((await ask({ prompt: 'short' })).stop).toBe('answered');
  expect((await ask()).stop).toBe(cap);
  expect((await ask()).stop).toBe(cap);
  expect(server.requests).toHaveLength(2);
});

test('an unknown price is null with a note, until the user gives one', async () => {
  const options = { provider: 'compatible', script: () => answering() };
  const unknown = await scriptedAgent({ ...options, caps: { maxCostUsd: 1e-9 } });
  expect((await unknown.ask()).stop).toBe('answered');
  expect(unknown.budget.usage).toMatchObject({ costUsd: null, inputTokens: unknown.server.tokens.input });
  expect(unknown.budget.notes).toEqual([expect.stringContaining('The price of local-model is unknown')]);

  const { ask, budget, server } = await scriptedAgent({
    ...options,
    settings: { prices: { 'local-model': { input: 1, output: 4 } } },
  });
  await ask();
  expect(budget.usage.costUsd).toBeCloseTo((server.tokens.input + 4 * server.tokens.output) / 1e6, 9);
  expect(budget.notes).toEqual([]);
});

test('a server that omits usage is capped by estimates, which are not reported', async () => {
  const script = () => reading('x'.repeat(3000));
  const { ask, budget } = await scriptedAgent({
    provider: 'compatible',
    quirks: ['no-usage'],
    script,
    caps: { maxTokens: 12_000 },
  });
  const { stop, turns } = await ask();
  expect(stop).toBe('tokens');
  expect(budget.usage).toEqual({ turns, inputTokens: null, cachedTokens: null, outputTokens: null, costUsd: null });
});

test('what is known to be spent survives an unknown total', async () => {
  const budget = budgetOf({});
  for (const basis of ['reported', 'abandoned']) {
    const held = await budget.share().reserve({ inputTokens: 1000, outputTokens: 300, price }, signal);
    held.settle({ ...charge(1000, 100), basis });
  }
  expect([budget.usage.costUsd, budget.spentUsd]).toEqual([null, 0.003]);
});

test('prices tell cached tokens, long prompts and snapshots apart', () => {
  expect(costOf({ input: 6000, cacheRead: 3000, cacheWrite: 2000, output: 100 }, price)).toBeCloseTo(0.0083, 9);
  const long = { input: 200_000, cacheRead: 0, cacheWrite: 0, output: 1000 };
  expect(costOf(long, priceOf('claude-haiku-5-5-20261101', {}))).toBeCloseTo(0.1025, 9);
  expect(['claude-sonnet-5-6', 'constructor'].map((model) => priceOf(model, {}))).toEqual([undefined, undefined]);
});
