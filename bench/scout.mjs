// How much the scout finds, how much of it is true, and whether it finds the same again, on examples/apps.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { APPS, keyOf, passwordsOf, signInSettings, withTwins } from './example-apps.mjs';
import { runGeneratedTests } from './generated-tests.mjs';
import { grade } from './grade.mjs';
import { printMachine, target } from './measure.mjs';
import { cliAt, installedBrowser, routesSeen, scout, scratchFolder, wholeNumber } from './outrider.mjs';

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

const describe = ({ id, rule, routes, title }) => `${id} ${rule} on ${routes.slice(0, 3).join(', ')}: ${title}`;
const describeDefect = ({ rule, route, reach, description }) => `${rule} on ${route} (${reach}): ${description}`;
const share = (part, whole) =>
  `${part} of ${whole}, ${whole === 0 ? 'no share' : `${((100 * part) / whole).toFixed(1)}%`}`;

async function scoutOnce(app, name, twin) {
  const [key, out] = [keys.get(app), join(folder, app, name)];
  const { report, seconds } = await withTwins(app, (urls) => {
    const settings = { url: urls[twin], 'baseline-url': urls.healthy, 'browser-path': options.browser, out };
    return scout(cli, { ...settings, ...signInSettings(key) }, { env: passwordsOf(key) });
  });
  const { findings, status } = report;
  console.log(
    `${app}, ${name}: ${seconds.toFixed(0)} s, ${status}, ${routesSeen(report).length} routes, ${findings.length} findings`,
  );
  return { findings, status, seconds, out };
}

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

async function measure(app) {
  console.log();
  const results = [];
  for (let run = 1; run <= runs; run++) results.push(await scoutOnce(app, `run-${run}`, 'broken'));
  const twin = await scoutOnce(app, 'twin', 'healthy');
  const { found, missed, aside, wrong } = grade(results[0].findings, keys.get(app));
  const unsteady = unsteadyAmong(results);
  for (const defect of missed) console.log(`  missed    ${describeDefect(defect)}`);
  for (const finding of wrong) console.log(`  false     ${describe(finding)}`);
  for (const finding of unsteady) console.log(`  unsteady  ${describe(finding)}`);
  for (const finding of twin.findings) console.log(`  on twin   ${describe(finding)}`);
  return {
    found: found.length,
    missed: missed.length,
    false: wrong.length,
    aside: aside.length,
    unsteady: unsteady.length,
    onTwin: twin.findings.length,
    incomplete: [...results, twin].filter(({ status }) => status !== 'complete').length,
    seconds: Math.round(Math.max(...results.map(({ seconds }) => seconds))),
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
