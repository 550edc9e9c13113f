import { expect, test } from 'vitest';
import { runGit, tempRepository, writeFiles } from '../support/folders.js';
import { answer, modelServer, runReview, unitsIn } from './scene.js';
import { cart, checkout, IN_BOUNDS, label, manySteps, OFF_BY_ONE } from './shop.js';

/** A local branch, with no GitHub at all. */
async function branch(files, base = {}) {
  const workspace = tempRepository({ 'README.md': 'A shop.\n', ...base });
  runGit(workspace, 'checkout', '-b', 'work');
  writeFiles(workspace, files);
  runGit(workspace, 'add', '--all');
  const server = await modelServer();
  return { workspace, review: (options = {}) => runReview(server, { workspace }, options) };
}

const offByOne = () => branch({ 'cart.js': cart() }, { 'cart.js': cart(IN_BOUNDS), 'checkout.js': checkout });

test('only what the second pass confirms, on a line of this change, is reported', async () => {
  const { review } = await offByOne();
  const findingsFor = async (bug) => (await review({ bugs: [{ quote: OFF_BY_ONE, ...bug }] })).findings;

  expect(await findingsFor({ defect: { line: 99 } })).toMatchObject([
    { location: { path: 'cart.js', line: 3 }, evidence: 'Input: An empty cart\nPath: total throws' },
  ]);
  expect(await findingsFor({ verdict: { verdict: 'refuted' } })).toEqual([]);
  expect(await findingsFor({ verdict: { verdict: 'cannot-tell' } })).toEqual([]);
  expect(await findingsFor({ verdict: { defect: null } })).toEqual([]);
  expect(await findingsFor({ defect: { input: ' ' } })).toEqual([]);
  expect(await findingsFor({ defect: { quote: 'items.forEach(add);' } })).toEqual([]);
  expect(await findingsFor({ defect: { quote: 'return sum;' } })).toEqual([]);
  expect(await findingsFor({ suspicion: { quote: 'an invented line' } })).toEqual([]);
});

test('breakage of an unchanged caller is sent back to be placed on the changed line', async () => {
  const { review } = await offByOne();
  const inCaller = { path: 'checkout.js', quote: 'const due = total(order.items);' };
  const bug = { quote: OFF_BY_ONE, defect: inCaller };
  const result = await review({
    bugs: [bug],
    investigate: ({ turn }) => {
      if (turn === 2) bug.defect = {};
    },
  });
  expect(result.requests[0].prompt).toContain('caller: checkout.js');
  expect(result.requests.at(-1).latest).toContain('Quote the changed line that causes it');
  expect(result.findings).toMatchObject([{ location: { path: 'cart.js', line: 3 } }]);
});

test('an answer that lacks a verdict does not use up the one chance to correct a quote', async () => {
  const { review } = await offByOne();
  const bug = { quote: OFF_BY_ONE, defect: { quote: 'return sum;' } };
  const result = await review({
    bugs: [bug],
    investigate: ({ turn }) => {
      bug.verdict = turn === 1 ? { id: 'S9' } : {};
      if (turn === 3) bug.defect = {};
    },
  });
  expect(result.findings).toMatchObject([{ location: { path: 'cart.js', line: 3 } }]);
});

test('a removed guard is placed on the line that took its place, with no suggestion', async () => {
  const guard = "if (amount === null) return '';";
  const { review } = await branch({ 'label.js': label() }, { 'label.js': label().replace('{\n', `{\n  ${guard}\n`) });
  const [finding] = (await review({ bugs: [{ quote: guard, defect: { fix: guard } }] })).findings;
  expect([finding.location, finding.suggestion]).toEqual([{ path: 'label.js', line: 2 }, undefined]);
});

test('a suggestion must replace exactly the located lines', async () => {
  const { review } = await offByOne();
  const suggested = async (defect) => (await review({ bugs: [{ quote: OFF_BY_ONE, defect }] })).findings[0].suggestion;
  expect(await suggested({ fix: `  ${IN_BOUNDS}\n`, quote: `3 +   ${OFF_BY_ONE}` })).toBe(`  ${IN_BOUNDS}`);
  expect(await suggested({ fix: 'index < items.length', quote: 'index <= items.length' })).toBeUndefined();
  expect(await suggested({ fix: OFF_BY_ONE })).toBeUndefined();
  expect(await suggested({ fix: `\`\`\`js\n${IN_BOUNDS}\n\`\`\`` })).toBeUndefined();
});

test('duplicates merge, identical lines do not, and the gravest comes first', async () => {
  const { review } = await branch({ 'a.js': cart(), 'b.js': cart().replace('total', 'weight'), 'label.js': label() });
  const { findings } = await review({
    bugs: [
      { quote: OFF_BY_ONE },
      { quote: OFF_BY_ONE },
      { quote: 'const text = amount.toFixed(2);', suspicion: { severity: 'high' }, defect: { severity: 'high' } },
      { quote: "return 'Total: ' + text;", verdict: { sameAs: 'S1' } },
    ],
  });
  expect(findings[0].title).toBe('Bug 2');
  expect(findings.map(({ location }) => location.path).sort()).toEqual(['a.js', 'b.js', 'label.js']);
});

test('the tools reach tracked files only', async () => {
  const { review, workspace } = await offByOne();
  writeFiles(workspace, { '.env': 'PLAIN=untracked-value\n' });
  const calls = [
    ...['./checkout.js', '.env', '.git/config', '../outside'].map((path) => ({ name: 'read', input: { path } })),
    { name: 'read', input: { path: 'cart.js', before: true, from: 3 } },
    ...['untracked-value', 'total('].map((text) => ({ name: 'search', input: { text } })),
  ];
  const result = await review({
    bugs: [{ quote: OFF_BY_ONE }],
    investigate: ({ turn }) => (turn === 1 ? { calls } : undefined),
  });
  const { latest } = result.requests.at(-1);
  expect(latest.match(/not a tracked text file/g)).toHaveLength(3);
  expect(latest).toContain(`3     ${IN_BOUNDS}`);
  expect(latest).toContain('checkout.js:4: const due');
  expect(latest).not.toContain('untracked-value');
});

test.each([
  ['a refusal', { stop: 'refusal' }, /refused/],
  ['a cut-off', { stop: 'cut-off' }, /cut off/],
  ['a provider error', { fault: 'no-credit' }, /\w/],
  ['mere prose', { text: 'Looks good to me.' }, /without giving an answer/],
])('%s reads "not reviewed" in either pass, and marks nothing', async (_, step, why) => {
  const { review } = await offByOne();
  for (const pass of ['survey', 'investigate']) {
    const result = await review({ bugs: [{ quote: OFF_BY_ONE }], [pass]: () => step });
    expect(result).toMatchObject({ status: 'failed', stop: 'provider-error', findings: [], marks: [] });
    expect(result.error).toMatch(/^The change was not reviewed\. /);
    expect(result.error).toMatch(why);
    expect(result.review.shares['not-reviewed']).toBe(1);
  }
});

test.each([[{ stop: 'cut-off' }], [{ fault: 'too-long' }]])('a batch that meets %j is split', async (step) => {
  const { review } = await branch(manySteps(5));
  const result = await review({
    survey: (asked) => (unitsIn(asked).some(({ name }) => name.includes('applyRule3')) ? step : undefined),
  });
  expect(result.status).toBe('partial');
  expect(result.review.units.filter(({ state }) => state !== 'surveyed')).toMatchObject([{ symbol: 'applyRule3' }]);
});

test('turns are kept back for the second pass', async () => {
  const { review } = await branch(manySteps(100));
  const result = await review({ caps: { maxTurns: 4 }, bugs: [{ quote: 'if (lines.length === 0) return order;' }] });
  expect(result.passes).toEqual(['survey', 'survey', 'investigate', 'investigate']);
  expect(result.findings).toHaveLength(2);
  expect(result.review.units.filter(({ state }) => state !== 'not-reviewed')).toHaveLength(2);
});

test('a cancelled review keeps what it has', async () => {
  const { review } = await branch(manySteps(20));
  const cancel = new AbortController();
  let [served, readPartial, partial] = [0, undefined, undefined];
  const result = await review({
    settings: { lanes: 1 },
    signal: cancel.signal,
    keepPartial: (read) => (readPartial = read),
    survey(asked) {
      if (served++ === 0) return answer(asked, { suspicions: [] });
      partial = readPartial();
      cancel.abort();
      return { fault: 'hang' };
    },
  });
  expect(result).toMatchObject({ status: 'partial', stop: 'cancelled' });
  expect(partial.review.units.filter(({ state }) => state === 'surveyed')).toHaveLength(10);
  expect(result.marks).toEqual(partial.marks);
});

test('a change with nothing to review is complete, and says so', async () => {
  const { review } = await branch({ 'package-lock.json': '{}\n', 'legacy/cart.js': cart() });
  const result = await review({ settings: { reviewExclude: ['legacy/**'] } });
  expect(result).toMatchObject({ status: 'complete', passes: [] });
  expect(result.coverage.gaps.join('\n')).toMatch(/no code to review[^]*package-lock\.json/);
});
