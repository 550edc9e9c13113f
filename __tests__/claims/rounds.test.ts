import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ModelStandIn } from '../../src/eval/model-stand-in/model-stand-in.js';
import { placesOf, repositoryWith, runAction, verdictOf } from '../action/workflow.js';
import { page } from '../support/site.js';

const cart = (sum, more = '') =>
  page(
    'Cart',
    `<p>Free postage: never</p><button id="add">Add pears</button><p id="total"></p>${more}
<script>
add.onclick = () => (total.textContent = 'Basket total: $' + (${sum}));
</script>`,
  );
const claim = (title, more) => ({
  name: 'scout_finding',
  input: { title, message: `${title}.`, severity: 'high', ...more },
});
const CLAIMS = [
  { name: 'scout_click', input: { ref: 'Add pears' } },
  claim('Three pears at $5 cost $8', { wrong: 'Basket total: $8', expected: 'Basket total: $15' }),
  claim('Nothing empties the cart', { expected: 'Empty the cart', promise: 'a button to empty the cart' }),
  claim('Postage is never free', { wrong: 'Free postage: never' }),
  claim('The page is dull', {}),
];
const KEYLESS = {
  command: 'scout',
  serve: 'site',
  depth: 'pages',
  rules: 'visual-change: off, axe/*: off, broken-link: off',
  'fail-on': 'high',
};
const withModel = ({ settings: { provider, apiUrl, apiKey } }) => ({
  ...KEYLESS,
  provider,
  'api-url': apiUrl,
  'api-key': apiKey,
  lanes: '1',
  level: 'minimal',
});

async function modelThatMakes(calls) {
  const done = { name: 'done', input: { summary: 'Done.' } };
  const unlike = { name: 'verdict', input: { same: 0, confidence: 'high' } };
  const model = await ModelStandIn.start({
    script: ({ turn, tools }) => ({ calls: [tools[0].name === 'verdict' ? unlike : (calls()[turn - 1] ?? done)] }),
  });
  onTestFinished(() => model.close());
  return model;
}

test("a model's findings are raised once, stay without the model or the cache, and close with their fix", async () => {
  let calls = CLAIMS;
  const model = await modelThatMakes(() => calls);
  const github = await repositoryWith({ 'site/index.html': cart('3 * 5') });
  const pull = github.openPull({
    body: 'Adds a button to empty the cart.',
    files: { 'site/index.html': cart('3 + 5') },
  });
  const event = { name: 'pull_request', pull };

  const first = await runAction(github, event, withModel(model));
  expect(first).toMatchObject({ exitCode: 1, outputs: { findings: '4', 'new-findings': '2' } });
  expect(placesOf(pull)).toEqual(['site/index.html:9']);
  expect(pull.comments[0].body).toContain('A model expects `Empty the cart`, which the page does not show.');
  expect(first.summary).toContain('1 already on the base branch');

  // With no key, neither a model nor the sealed memory can help.
  pull.push({ 'site/index.html': cart('3 + 5', '<button>Empty the cart</button>') });
  const second = await runAction(github, event, KEYLESS);
  expect(second).toMatchObject({ exitCode: 1, outputs: { 'new-findings': '0' } });
  expect(verdictOf(pull)).toMatch(/1 problem still open.*1 fixed/);

  calls = [];
  pull.push({ 'site/index.html': cart('5 * 3', '<button>Empty the cart</button>') });
  const third = await runAction(github, event, withModel(model));
  expect(third).toMatchObject({ exitCode: 0, outputs: { findings: '1', 'new-findings': '0' } });
  expect(verdictOf(pull)).toContain('1 fixed');
  expect([pull.threads.length, pull.comments.length]).toEqual([1, 1]);
}, 600_000);

test('the cache carries a claim to the next run on a branch, under its id', async () => {
  let calls = CLAIMS.slice(0, 2);
  const model = await modelThatMakes(() => calls);
  const github = await repositoryWith({ 'site/index.html': cart('3 + 5') });
  const findings = async () => {
    const { outputs } = await runAction(github, { name: 'push' }, withModel(model));
    return JSON.parse(readFileSync(outputs.report, 'utf8')).findings;
  };

  const first = await findings();
  calls = [];
  expect(first).toMatchObject([{ proof: 'reproduced', selector: '#total', test: expect.any(String) }]);
  expect(await findings()).toEqual(first);
  expect(model.requests.at(-1).prompt).toContain('Three pears at $5 cost $8');
}, 600_000);
