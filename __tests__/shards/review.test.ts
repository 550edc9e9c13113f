import { expect, onTestFinished, test, vi } from 'vitest';
import { Share } from '../../src/model/share.js';
import { runSummary } from '../../src/report/summary.js';
import { shardedReview } from './review-scene.js';

const source = (name, line) => `export function ${name}(prices) {\n  const sum = prices.length;\n  ${line}\n}\n`;
const files = (average, tax) => ({ 'src/average.js': source('average', average), 'src/tax.js': source('tax', tax) });
const [DIVIDES, MOVED] = ['return sum / prices.length;', 'return total(items) / items.size;'];
const BODY = '## Acceptance criteria\n- [ ] The average of an empty cart is 0\n';
const start = (head, body) => shardedReview({ base: files('return 0;', 'return 0;'), files: head, body });

test("a defect that moves into another shard's file stays open", async () => {
  const { pull, round } = await start(files(DIVIDES, 'return 1;'));
  const [{ id }] = (await round({ bugs: [{ quote: DIVIDES }] })).merged.findings;
  pull.push(files('return tax(prices);', MOVED));
  const { merged, ledger } = await round({ bugs: [{ quote: MOVED, suspicion: { sameAs: id } }], rechecked: 'fixed' });
  expect(merged.findings).toMatchObject([{ id, location: { path: 'src/tax.js' } }]);
  expect(ledger.entries).toMatchObject([{ id, state: 'open' }]);
});

test('two shards that cite overlapping lines report one defect', async () => {
  const { round } = await start(files(DIVIDES, 'return 1;'));
  const defect = {
    path: 'src/average.js',
    line: 2,
    quote: `const sum = prices.length;\n  ${DIVIDES}`,
    severity: 'high',
  };
  const { shards, merged } = await round({ bugs: [{ quote: DIVIDES }, { quote: 'return 1;', defect }] });
  expect(shards[0].findings[0].id).not.toBe(shards[1].findings[0].id);
  expect(merged.findings).toMatchObject([{ id: shards[1].findings[0].id, severity: 'high' }]);
});

test("an absent shard's findings and criteria are not paid for again, unless their code has changed", async () => {
  const { pull, round } = await start(files(DIVIDES, 'return 1;'), BODY);
  await round({ bugs: [{ quote: DIVIDES }] });
  await round({ only: [2] });
  expect((await round()).passes).toEqual([]);

  pull.push(files(DIVIDES, 'return 2;'));
  await round({ only: [2] });
  expect((await round()).passes).toEqual(['criteria']);
});

test('an idle shard does not soften the failure of the one that had the work', async () => {
  const { round } = await start({ 'src/average.js': source('average', DIVIDES) });
  const { shards, merged, roll } = await round({ survey: () => ({ fault: 'bad-key' }) });
  expect(shards.map(({ sources: [{ status, idle }] }) => [status, idle])).toEqual([
    ['failed', undefined],
    ['complete', true],
  ]);
  expect(runSummary(shards[1])).toContain('this shard had nothing to do');
  expect([merged.status, roll.failures]).toEqual([
    'failed',
    [expect.stringContaining('In shard 1/2, `review` failed')],
  ]);
  expect((await round({ only: [2] })).merged.status).toBe('failed');
});

test.each([
  ['one unit', { 'src/average.js': source('average', DIVIDES) }, 2],
  ['two units', files(DIVIDES, 'return 1;'), 1],
])('with %s, the money goes to the shards that have one', async (_, head, dollars) => {
  const { round } = await start(head);
  const cut = vi.spyOn(Share.prototype, 'share');
  onTestFinished(() => cut.mockRestore());
  await round({ only: [1], dividesCost: true });
  expect(cut).toHaveBeenCalledWith({ mostCostUsd: dollars });
});
