// What a review round costs: the built Action, run as a runner runs it, against the stand-ins.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile } from '../scripts/compile.mjs';
import { freshBundle } from '../scripts/fresh-bundle.mjs';
import { measureNode, printMachine, target } from './measure.mjs';

const FILES = 1200;
const RESULTS = 600;
const UNITS = 50;

const range = (length) => Array.from({ length }, (_, index) => index);
const pathOf = (file) => `src/area${file % 30}/part${file}.js`;

/** Ten lines, which call the same function of the file before. */
function functionText(file, index, rate) {
  const inner = file % 5 === 0 ? 'order.base' : `price${file - 1}x${index}(order)`;
  return `export function price${file}x${index}(order) {
  const base = ${inner};
  const items = order.items.filter((item) => item.kind === 'kind${file}');
  let total = base * ${rate};
  for (const item of items) {
    total += item.price * item.amount + ${index};
  }
  return Math.round(total * 100) / 100;
}
`;
}

const fileText = (file, functions, rate) =>
  range(functions)
    .map((index) => functionText(file, index, rate))
    .join('\n');
const filesWith = (amount, functions, rate) =>
  Object.fromEntries(range(amount).map((file) => [pathOf(file), fileText(file, functions, rate)]));

function sarifFor(files) {
  const results = files.map((file) => ({
    ruleId: 'magic-number',
    level: 'warning',
    message: { text: 'Name this number.' },
    locations: [{ physicalLocation: { artifactLocation: { uri: pathOf(file) }, region: { startLine: 4 } } }],
  }));
  return JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name: 'lint' } }, results }] });
}

await compile(async (build) => {
  const load = (path) => import(pathToFileURL(join(build, 'src/eval', path)).href);
  const { startStandIn } = await load('stand-in/stand-in.js');
  const { Job } = await load('runner/job.js');
  const { ModelStandIn } = await load('model-stand-in/model-stand-in.js');
  const action = freshBundle();
  const model = await ModelStandIn.start({
    script: () => ({ calls: [{ name: 'report_suspicions', input: { suspicions: [] } }] }),
  });
  const withModel = { 'api-key': model.settings.apiKey, 'api-url': model.settings.apiUrl };
  const tokens = () => model.tokens.input + model.tokens.cacheRead + model.tokens.cacheWrite;

  async function round(github, pull, inputs, flagged) {
    const job = new Job(github, { name: 'pull_request', pull });
    if (flagged) writeFileSync(join(job.workspace, 'lint.sarif'), sarifFor(flagged));
    const before = { requests: github.requests.length, tokens: tokens() };
    const { result, seconds, megabytes } = await measureNode((env) => job.step(action, { with: inputs, env }));
    if (result.exitCode !== 0 || result.annotations.length > 0) throw new Error(result.log);
    const { findings: open } = result.outputs;
    return {
      seconds,
      megabytes,
      requests: github.requests.length - before.requests,
      open,
      tokens: tokens() - before.tokens,
    };
  }

  async function largePull(functions, inputs) {
    const github = await startStandIn({ files: filesWith(FILES, functions, 1) });
    const pull = github.openPull({ files: filesWith(FILES, functions, 2) });
    const all = { sarif: 'lint.sarif', ...inputs };
    const first = await round(github, pull, all, range(RESULTS));
    const rerun = await round(github, pull, all, range(RESULTS));
    pull.push(filesWith(RESULTS / 2, functions, 'RATE'));
    const halfFixed = await round(github, pull, all, range(RESULTS).slice(RESULTS / 2));
    await github.close();
    return { 'first round': first, rerun, 'half fixed': halfFixed };
  }

  printMachine();
  const most = (rounds, key) => Math.max(...Object.values(rounds).map((row) => row[key]));
  for (const [name, inputs] of Object.entries({
    'imported results': {},
    'imported results and a scripted model': withModel,
  })) {
    const [small, large] = [await largePull(1, inputs), await largePull(10, inputs)];
    console.log(`\n${FILES} files of 10 lines, ${RESULTS} ${name}`);
    console.table(small);
    console.log('Ten times the lines');
    console.table(large);
    target('slowest round', `${most(small, 'seconds')} s`, most(small, 'seconds') <= 10, '10 s');
    target('peak memory', `${most(small, 'megabytes')} MB`, most(small, 'megabytes') <= 300, '300 MB');
    target('requests in a round', most(small, 'requests'), most(small, 'requests') <= 40, '40');
    const growth = most(large, 'seconds') / most(small, 'seconds');
    target('time for ten times the lines', `${growth.toFixed(1)} times`, growth <= 10, '10 times');
  }

  const github = await startStandIn({ files: filesWith(UNITS, 1, 1) });
  const pull = github.openPull({ files: filesWith(UNITS, 1, 2) });
  const first = await round(github, pull, withModel);
  pull.push({ [pathOf(22)]: fileText(22, 1, 3) });
  const second = await round(github, pull, withModel);
  console.log(`\n${UNITS} units, then a push to one function that has a caller and a callee among them`);
  const share = (100 * second.tokens) / first.tokens;
  target('tokens sent', `${second.tokens} of ${first.tokens}, ${share.toFixed(1)}%`, share <= 15, '15%');
  await Promise.all([github.close(), model.close()]);
});
