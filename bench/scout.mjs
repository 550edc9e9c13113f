// How much the scout finds, how much of it is true, and whether it finds the same again, on examples/apps.
// `outrider eval` plays and grades them. This adds the targets, steady ids and the generated tests.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { APPS, fileOf, keyOf, withTwins } from './example-apps.mjs';
import { runGeneratedTests } from './generated-tests.mjs';
import { printMachine, target } from './measure.mjs';
import { cliAt, installedBrowser, runNode, scratchFolder, wholeNumber } from './outrider.mjs';

const { values: options } = parseArgs({
  options: {
    cli: { type: 'string' },
    browser: { type: 'string' },
    app: { type: 'string', multiple: true, default: APPS },
    runs: { type: 'string', default: '3' },
    out: { type: 'string' },
    tests: { type: 'boolean' },
  },
});
const runs = wholeNumber('--runs', options.runs);
const keys = new Map(options.app.map((app) => [app, keyOf(app)]));
const cli = cliAt(options.cli);
const folder = resolve(options.out ?? scratchFolder());

const describe = ({ id, rule, routes, text, title = text }) =>
  `${id} ${rule} on ${routes.slice(0, 3).join(', ')}: ${title}`;
const share = (part, whole) =>
  `${part} of ${whole}, ${whole === 0 ? 'no share' : `${((100 * part) / whole).toFixed(1)}%`}`;

function unsteadyAmong(results) {
  const all = new Map(results.flatMap(({ findings }) => findings.map((finding) => [finding.id, finding])));
  return [...all.values()].filter(
    ({ id }) => !results.every(({ findings }) => findings.some((other) => other.id === id)),
  );
}

async function checkTests(app, { findings: all, out }) {
  const provable = all.filter(({ rule }) => rule !== 'visual-change');
  const findings = provable.filter(({ test }) => test);
  for (const finding of provable) if (!finding.test) console.log(`  no test   ${describe(finding)}`);
  if (findings.length === 0) return { tests: 0, soundTests: 0 };
  const job = { findings, out, key: keys.get(app), browser: options.browser ?? (await installedBrowser()) };
  const [broken, healthy] = await withTwins(app, async (urls) => [
    await runGeneratedTests({ ...job, url: urls.broken }),
    await runGeneratedTests({ ...job, url: urls.healthy }),
  ]);
  const unsound = findings.filter(({ id }) => broken.get(id).state !== 'fails' || healthy.get(id).state !== 'passes');
  for (const finding of unsound) {
    const [onApp, onTwin] = [broken, healthy].map((outcomes) => outcomes.get(finding.id));
    console.log(`  bad test  ${describe(finding)} (${onApp.state} on the app, ${onTwin.state} on its twin)`);
    if (onTwin.why ?? onApp.why) console.log(`            ${onTwin.why ?? onApp.why}`);
  }
  return { tests: findings.length, soundTests: findings.length - unsound.length };
}

/** One play at a time, since a second browser would slow the first. */
async function measure(app) {
  const flags = ['--trials', String(runs), '--jobs', '1', '--fresh', '--json', '--out', join(folder, app)];
  const browser = options.browser ? ['--browser-path', options.browser] : [];
  const { code, stdout, stderr } = await runNode([cli, 'eval', fileOf(app, 'case.yml'), ...flags, ...browser]);
  if (code !== 0) throw new Error(`The eval ended with ${code}:\n${stdout}${stderr}`);
  console.log(`\n${stderr.trim()}`);
  const { plays } = JSON.parse(stdout);
  const results = plays.map((play) => {
    const out = join(folder, app, play.folder, 'app');
    return { out, findings: JSON.parse(readFileSync(join(out, 'report.json'), 'utf8')).findings };
  });
  const rounds = plays.flatMap((play) => play.rounds);
  const [{ counts, missed, posts }] = rounds;
  const onTwin = plays.flatMap((play) => play.rounds[1].posts);
  const unsteady = unsteadyAmong(results);
  for (const { says } of missed) console.log(`  missed    ${says}`);
  for (const post of posts) if (post.verdict === 'false') console.log(`  false     ${describe(post)}`);
  for (const finding of unsteady) console.log(`  unsteady  ${describe(finding)}`);
  for (const post of onTwin) console.log(`  on twin   ${describe(post)}`);
  return {
    found: counts.true,
    missed: missed.length,
    false: counts.false,
    neutral: counts.neutral,
    unsteady: unsteady.length,
    onTwin: onTwin.length,
    incomplete: rounds.filter(({ shortfall }) => shortfall).length,
    seconds: Math.round(Math.max(...rounds.map(({ seconds }) => seconds))),
    ...(options.tests && (await checkTests(app, results[0]))),
  };
}

// Each temporary folder and server is removed by a listener of its own.
process.setMaxListeners(50);
printMachine();
const rows = {};
for (const app of keys.keys()) rows[app] = await measure(app);
console.table(rows);

const column = (name) => Object.values(rows).map((row) => row[name]);
const total = (name) => column(name).reduce((sum, value) => sum + value, 0);
const [found, planted, judged] = [total('found'), total('found') + total('missed'), total('found') + total('false')];
const slowest = Math.max(...column('seconds'));
target('recall', share(found, planted), found / planted >= 0.9, '90%');
target('precision', share(found, judged), found / judged >= 0.95, '95%');
if (runs > 1) target(`ids that differ over ${runs} runs`, total('unsteady'), total('unsteady') === 0, '0');
target('findings on the twins', total('onTwin'), total('onTwin') === 0, '0');
target('incomplete runs', total('incomplete'), total('incomplete') === 0, '0');
target('slowest run, with two roles and a baseline', `${slowest} s`, slowest <= 180, '180 s');
if (options.tests) {
  const [sound, tests] = [total('soundTests'), total('tests')];
  target('tests that fail on the app and pass on its twin', share(sound, tests), tests > 0 && sound === tests, 'all');
}
