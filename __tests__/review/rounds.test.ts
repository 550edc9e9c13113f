import { expect, test } from 'vitest';
import { workspaceNumbering } from '../../src/review/workspace-lines.js';
import { tempFolder } from '../support/folders.js';
import { scene, sectionOf } from './scene.js';
import { cart, checkout, IN_BOUNDS, label, manySteps, OFF_BY_ONE, step } from './shop.js';

const bugs = [{ quote: OFF_BY_ONE }];
const CRITERIA = '## Acceptance criteria\n- Each rule has a threshold\n- Discounts are rounded\n';

test('a rerun, a rebase, a rename and reformatting ask nothing, and carry the finding', async () => {
  const { host, pull, round } = await scene({ files: { 'cart.js': cart(), 'label.js': label() }, body: CRITERIA });
  const first = await round({ bugs });
  expect(first.passes).toEqual(['survey', 'investigate', 'criteria']);
  expect(first.findings).toMatchObject([{ location: { path: 'cart.js', line: 3 }, proof: 'unproven', change: 'new' }]);
  const { id } = first.findings[0];

  const rerun = await round({ bugs });
  expect(rerun).toMatchObject({ status: 'complete', passes: [], gone: [], findings: [{ id, carried: true }] });
  expect(rerun.review.shares.carried).toBe(1);
  expect(rerun.review.criteria.map(({ verdict }) => verdict)).toEqual(['met', 'met']);

  host.repository.commit('main', { 'other.js': 'export const other = 1;\n' });
  pull.rebase();
  pull.push({ 'cart.js': null, 'src/basket.js': `\n\n${cart().replaceAll('  ', '\t')}` });
  expect(await round({ bugs })).toMatchObject({
    passes: [],
    findings: [{ id, carried: true, location: { path: 'src/basket.js', line: 5 } }],
  });
});

test('a one-function push to 50 units sends at most 15% of the first round, with a recheck and criteria', async () => {
  const { pull, round } = await scene({ files: manySteps(50), body: CRITERIA });
  const planted = [7, 23, 41].map((number) => ({
    quote: `const discount = Math.round((subtotal * ${number + 1}) / 100);`,
  }));
  const first = await round({ bugs: planted });
  expect(first.review.units).toHaveLength(50);
  expect(first.findings).toHaveLength(3);

  pull.push(manySteps(50, { 7: 200 }));
  const second = await round();
  expect(second.passes).toEqual(['recheck', 'survey', 'criteria']);
  expect(second.surveyed).toEqual(['src/rules1.js (applyRule7)']);
  expect(second.findings).toHaveLength(3);
  expect(second.tokens / first.tokens).toBeLessThanOrEqual(0.15);
});

test('only a clear "fixed" closes a finding, and one that comes back keeps its id under another kind', async () => {
  const { pull, round } = await scene({ files: { 'cart.js': cart() } });
  const [{ id }] = (await round({ bugs })).findings;

  pull.push({ 'cart.js': cart(OFF_BY_ONE.replace('index++', 'index += 1')) });
  const refused = await round({ recheck: () => ({ stop: 'refusal' }) });
  expect(refused).toMatchObject({ status: 'partial', gone: [], findings: [{ id, carried: true }] });
  expect(refused.coverage.gaps).toContain('1 earlier finding could not be checked again.');
  expect(await round({ rechecked: 'cannot-tell' })).toMatchObject({
    passes: ['recheck'],
    gone: [],
    findings: [{ id }],
  });
  expect((await round()).passes).toEqual([]);

  pull.push({ 'cart.js': cart(IN_BOUNDS) });
  expect(await round({ rechecked: 'fixed' })).toMatchObject({ gone: [id], findings: [] });

  pull.push({ 'cart.js': cart() });
  const back = await round({ bugs: [{ quote: OFF_BY_ONE, defect: { kind: 'crash' }, verdict: { sameAs: id } }] });
  expect(back.findings).toMatchObject([{ id, rule: 'crash' }]);
  expect(back.findings[0].carried).toBeUndefined();
});

test('a fix in other code closes a finding whose comment names that code, and no other', async () => {
  const { pull, round } = await scene({ files: { 'cart.js': cart(), 'label.js': label(), 'step.js': step(1) } });
  const named = [{ quote: OFF_BY_ONE, defect: { message: 'Then `label` gets NaN.' } }];
  const [{ id }] = (await round({ bugs: named })).findings;

  pull.push({ 'step.js': step(1, 200) });
  expect(await round({ rechecked: 'fixed' })).toMatchObject({ passes: ['survey'], gone: [] });
  pull.push({ 'label.js': label('Sum') });
  const third = await round({ rechecked: 'fixed' });
  expect(third.gone).toEqual([id]);
  expect(third.asked('recheck')[0].prompt).toContain("'Sum: '");
});

test('a survey that still sees a defect overrules a recheck that calls it fixed', async () => {
  const { pull, round } = await scene({ files: { 'cart.js': cart() } });
  const [{ id }] = (await round({ bugs })).findings;
  pull.push({ 'cart.js': cart(OFF_BY_ONE, 'return Math.round(sum);') });
  const second = await round({ rechecked: 'fixed', bugs: [{ quote: OFF_BY_ONE, suspicion: { sameAs: id } }] });
  expect(second).toMatchObject({ passes: ['recheck', 'survey'], gone: [], findings: [{ id, carried: true }] });
});

test('a dismissed finding keeps its id, whether or not the model knows it again', async () => {
  const { pull, round, dismiss } = await scene({ files: { 'cart.js': cart() } });
  const [{ id }] = (await round({ bugs })).findings;
  dismiss(id);
  pull.push({ 'cart.js': cart(OFF_BY_ONE, 'return Math.round(sum);') });
  const second = await round({
    bugs: [
      { quote: OFF_BY_ONE, defect: { kind: 'crash', title: 'Other words' } },
      { quote: 'sum += items[index].price;', verdict: { sameAs: id } },
    ],
  });
  expect(second.passes).not.toContain('recheck');
  expect(sectionOf(second.requests[0].prompt, 'Findings of earlier')).toBe(`${id} (cart.js:3): Bug 0`);
  expect(second.findings.map((finding) => finding.id)).toEqual([id]);
});

test('taking a file out of the change closes its findings with no model', async () => {
  const { pull, round } = await scene({
    base: { 'cart.js': cart(IN_BOUNDS) },
    files: { 'cart.js': cart(), 'label.js': label() },
  });
  const ids = (await round({ bugs: [...bugs, { quote: 'const text = amount.toFixed(2);' }] })).findings.map(
    ({ id }) => id,
  );
  pull.push({ 'cart.js': cart(IN_BOUNDS), 'label.js': null });
  const second = await round();
  expect(second).toMatchObject({ status: 'complete', passes: [], findings: [] });
  expect(second.gone.sort()).toEqual(ids.sort());
  expect(ids).toHaveLength(2);
});

test('a finding on old lines is late, unless the latest push provoked it', async () => {
  const { pull, round } = await scene({ files: { 'cart.js': cart(), 'checkout.js': checkout, 'label.js': label() } });
  await round();
  pull.push({ 'cart.js': cart(OFF_BY_ONE, 'return { sum };') });
  const second = await round({ bugs: [...bugs, { quote: 'return { sum };' }, { quote: 'due: due.toFixed(2) };' }] });
  expect(second.surveyed).toContain('checkout.js (checkout)');
  expect(second.surveyed.join()).not.toContain('label');
  expect(second.requests[0].prompt).toMatch(/U1 was reviewed before.*these lines are new: 6\./);
  expect(second.requests[0].prompt).toMatch(/a caller or callee changed\. Report only what follows/);
  expect(Object.fromEntries(second.findings.map(({ title, late }) => [title, late]))).toEqual({
    'Bug 0': true,
    'Bug 1': undefined,
    'Bug 2': undefined,
  });
});

test('removing a line from a reviewed unit can provoke a finding on the lines that stay', async () => {
  const guarded = label().replace('{\n', "{\n  if (amount === null) return '';\n");
  const { pull, round } = await scene({ files: { 'label.js': guarded } });
  await round();
  pull.push({ 'label.js': label() });
  const second = await round({ bugs: [{ quote: 'const text = amount.toFixed(2);' }] });
  expect(second.requests[0].prompt).toContain('lines were removed from it');
  expect(second.findings.map(({ late }) => late)).toEqual([undefined]);
});

test('what a round had no budget for goes first in the next, and `full` reads everything again', async () => {
  const { round } = await scene({ files: manySteps(50) });
  const first = await round({ caps: { maxTurns: 1 } });
  const left = first.review.units.filter(({ state }) => state === 'not-reviewed');
  expect(first).toMatchObject({ status: 'partial', stop: 'turns' });
  expect(first.error).toMatch(/^26 of 50 units were not reviewed\. .*max-turns/);
  expect(first.review.units.slice(24)).toEqual(left);

  const second = await round();
  expect(second.status).toBe('complete');
  expect(second.surveyed.sort()).toEqual(left.map(({ path, symbol }) => `${path} (${symbol})`).sort());
  expect((await round({ settings: { full: true } })).surveyed).toHaveLength(50);
});

test('a finding about a deleted file is neither closed nor asked about again', async () => {
  const { round } = await scene({ base: { 'cart.js': cart(), 'checkout.js': checkout }, files: { 'cart.js': null } });
  const first = await round({ bugs: [{ quote: 'export function total(items) {' }] });
  expect(first.findings).toMatchObject([{ location: { path: 'cart.js', line: 1 } }]);
  expect(await round()).toMatchObject({ passes: [], gone: [] });
});

test('lines are numbered as in the merge commit', async () => {
  const { host, round } = await scene({
    base: { 'cart.js': `${label()}\n${cart(IN_BOUNDS)}` },
    files: { 'cart.js': `${label()}\n${cart()}` },
  });
  host.repository.commit('main', { 'cart.js': `// One\n// Two\n${label()}\n${cart(IN_BOUNDS)}` });
  const first = await round({ bugs: [{ quote: OFF_BY_ONE, defect: { fix: IN_BOUNDS } }] });
  expect(first.findings).toMatchObject([{ location: { line: 10 }, suggestion: `  ${IN_BOUNDS}` }]);
  expect(await round()).toMatchObject({ passes: [], findings: [{ location: { line: 10 } }] });
});

test('a round that does none of its due work has failed, and keeps what earlier rounds knew', async () => {
  const { pull, round } = await scene({ files: { 'cart.js': cart() } });
  const [{ id }] = (await round({ bugs })).findings;
  pull.push({ 'label.js': label() });
  expect(await round({ survey: () => ({ stop: 'refusal' }) })).toMatchObject({ status: 'failed', findings: [{ id }] });
  expect((await round()).surveyed.join()).not.toContain('cart');
});

test('a finding whose intact code has reached the base branch is rechecked', async () => {
  const { host, pull, round } = await scene({ files: { 'cart.js': cart(), 'label.js': label() } });
  const [{ id }] = (await round({ bugs })).findings;
  host.repository.commit('main', { 'cart.js': cart() });
  pull.rebase();
  expect(await round()).toMatchObject({ passes: ['recheck'], gone: [], findings: [{ id }] });
});

test("a workspace file that is too large to read keeps the head's line, and loses the suggestion", () => {
  const workspace = tempFolder({ 'cart.js': `// One\n${cart()}${'x'.repeat(5e6)}` });
  const files = new Map([['cart.js', cart()]]);
  const renumber = workspaceNumbering({ context: { pull: { checkedOut: true }, workspace }, files });
  const location = { path: 'cart.js', line: 3 };
  expect(renumber({ location, suggestion: IN_BOUNDS })).toEqual({ location });
});
