// The scout at `depth: pages` beside a bare axe loop and pa11y-ci, on the same pages of Python's manual.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { printMachine, target } from './measure.mjs';
import { cliAt, installedBrowser, routesSeen, scout, scratchFolder, wholeNumber } from './outrider.mjs';
import { axeLoop, installPa11y, pa11y } from './peers.mjs';
import { MANUAL, serveFolder } from './real-apps.mjs';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { cli: { type: 'string' }, browser: { type: 'string' }, pages: { type: 'string', default: '40' } },
});
const [manual = MANUAL] = positionals;
const amount = wholeNumber('--pages', options.pages);
if (!existsSync(join(manual, 'library'))) {
  console.error(`${manual} is not Python's manual. Install python3.11-doc, or name the manual's html folder.`);
  process.exit(2);
}

/** Evenly spaced through the library reference. */
function chosenRoutes() {
  const names = readdirSync(join(manual, 'library'))
    .filter((name) => name.endsWith('.html'))
    .sort();
  if (amount > names.length) throw new Error(`--pages can be ${names.length} at most.`);
  return Array.from({ length: amount }, (_, at) => `/library/${names[Math.floor((at * names.length) / amount)]}`);
}

const origin = await serveFolder(manual);
const [cli, browser, pa11yFolder] = [cliAt(options.cli), options.browser ?? (await installedBrowser()), installPa11y()];
const [first, ...others] = chosenRoutes();

printMachine();
const outrider = await scout(cli, {
  url: origin + first,
  routes: others.join(',') || undefined,
  depth: 'pages',
  'max-routes': amount,
  'browser-path': browser,
  out: scratchFolder(),
});
// The peers get the pages that the scout really examined.
const urls = routesSeen(outrider.report).map((route) => origin + route);
if (urls.length !== amount) throw new Error(`The scout examined ${urls.length} pages, not ${amount}.`);
const loop = await axeLoop(urls, browser);
const peer = await pa11y(pa11yFolder, urls, browser);

console.log(`${amount} pages, browser launch included`);
const row = ({ seconds }) => ({ seconds: Number(seconds.toFixed(1)) });
console.table({ Outrider: row(outrider), 'goto + axe': row(loop), 'pa11y-ci': row(peer) });
for (const { name, seconds, least } of [
  { name: 'pa11y-ci', seconds: peer.seconds, least: 3 },
  { name: 'goto + axe', seconds: loop.seconds, least: 1 },
]) {
  const ratio = seconds / outrider.seconds;
  target(`speed against ${name}`, `${ratio.toFixed(2)} times`, ratio >= least, `at least ${least}`);
}
const reported = new Set(outrider.report.findings.map(({ rule }) => rule));
const missed = [...loop.violated].filter(([rule]) => !reported.has(`axe/${rule}`));
for (const [rule, url] of missed) console.log(`  missed axe/${rule} on ${url.slice(origin.length)}`);
target('axe rules missed', `${missed.length} of ${loop.violated.size}`, missed.length === 0, '0');
