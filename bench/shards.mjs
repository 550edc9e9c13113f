// One run against four shards and their merge, on a generated site of 400 pages.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { printMachine, target } from './measure.mjs';
import { cliAt, listen, routesSeen, runNode, scout, scratchFolder, wholeNumber } from './outrider.mjs';

const { values: options } = parseArgs({
  options: {
    cli: { type: 'string' },
    pages: { type: 'string', default: '400' },
    depth: { type: 'string', default: 'pages' },
  },
});
const amount = wholeNumber('--pages', options.pages);
const SHARDS = 4;
const MOST_SHARE = 0.35;
const LINKS_A_PAGE = 7;

/** In letters, because the scout only samples pages whose addresses differ by a number. */
const wordOf = (number) => number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
const routeOf = (number) => (number === 0 ? '/' : `/topic-${wordOf(number)}`);

/** Some are on one page each, and some are one defect on many. */
const DEFECTS = [
  [13, () => '<img src="/missing-banner.png" alt="Banner" width="200" height="80">'],
  [29, () => '<p style="color: #ccc">Small print</p>'],
  [41, (word) => `<p><a href="/gone-${word}">Older version</a></p>`],
  [53, (word) => `<script>render_${word}();</script>`],
  [67, () => '<p>Price: undefined</p>'],
  [97, (word) => `<button type="button">Export ${word}</button>`],
];

function pageOf(number) {
  const word = wordOf(number);
  const children = Array.from({ length: LINKS_A_PAGE }, (_, at) => number * LINKS_A_PAGE + at + 1);
  const links = children
    .filter((child) => child < amount)
    .map((child) => `<p><a href="${routeOf(child)}">Topic ${wordOf(child)}</a></p>`);
  const defects = DEFECTS.filter(([every]) => number % every === every - 1).map(([, markup]) => markup(word));
  const text = `<p>This paragraph is about topic ${word}, and is as long as a line or two of an ordinary page.</p>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Topic ${word}</title>
<meta name="viewport" content="width=device-width"></head><body><nav><a href="/">Home</a></nav>
<main><h1>Topic ${word}</h1>${text.repeat(10)}${links.join('')}${defects.join('')}</main></body></html>`;
}

const pages = new Map(Array.from({ length: amount }, (_, number) => [routeOf(number), pageOf(number)]));
const url = await listen((request, response) => {
  const page = pages.get(request.url);
  response.writeHead(page ? 200 : 404, { 'content-type': 'text/html' }).end(page ?? 'Not found');
});
const [cli, folder] = [cliAt(options.cli), scratchFolder()];

/** The journal says of each page how long its inspection took, if it had one. */
async function measure(name, shard) {
  const out = join(folder, name);
  const settings = { url, depth: options.depth, 'max-routes': amount * 2, 'max-minutes': 60, shard, out };
  const { seconds, report } = await scout(cli, settings);
  const events = readFileSync(join(out, 'journal.jsonl'), 'utf8').trim().split('\n');
  const times = events.flatMap((line) => JSON.parse(line).data.inspectionMs ?? []);
  return { out, report, seconds, pages: times.length, inspecting: times.reduce((sum, time) => sum + time, 0) / 1000 };
}

printMachine();
const whole = await measure('whole');
if (whole.pages !== amount) throw new Error(`One run inspected ${whole.pages} pages, not ${amount}.`);
const shards = [];
// One after the other, so that each has the machine to itself, as in a matrix.
for (let index = 1; index <= SHARDS; index++) shards.push(await measure(`shard-${index}`, `${index}/${SHARDS}`));
const out = join(folder, 'merged');
const merging = await runNode([cli, 'merge', ...shards.map((shard) => shard.out), '--out', out], {
  cwd: folder,
});
if (merging.code !== 0) throw new Error(`The merge ended with ${merging.code}:\n${merging.stdout}${merging.stderr}`);
const merged = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));

const percent = (share) => `${(share * 100).toFixed(1)}%`;
const row = (run) => ({
  'pages inspected': `${run.pages} (${percent(run.pages / whole.pages)})`,
  'inspecting, all tabs': `${run.inspecting.toFixed(1)} s (${percent(run.inspecting / whole.inspecting)})`,
  'whole command': `${run.seconds.toFixed(1)} s (${percent(run.seconds / whole.seconds)})`,
  findings: run.report.findings.length,
});
console.log(`${amount} pages at depth ${options.depth}. The merge took ${merging.seconds.toFixed(1)} s.`);
console.table({ 'one run': row(whole), ...Object.fromEntries(shards.map((run, at) => [`shard ${at + 1}`, row(run)])) });

for (const [key, name] of [
  ['pages', 'pages inspected'],
  ['inspecting', 'time spent inspecting'],
]) {
  const largest = Math.max(...shards.map((run) => run[key] / whole[key]));
  target(`largest share of the ${name}`, percent(largest), largest <= MOST_SHARE, `at most ${percent(MOST_SHARE)}`);
}
for (const [name, listOf] of [
  ['finding ids', ({ findings }) => findings.map(({ id }) => id)],
  [
    'pairs of finding and route',
    ({ findings }) => findings.flatMap(({ id, routes }) => routes.map((route) => id + route)),
  ],
  ['routes examined', routesSeen],
]) {
  const [ours, theirs] = [listOf(merged), listOf(whole.report)];
  const isSame = theirs.length > 0 && ours.toSorted().join() === theirs.toSorted().join();
  target(
    name,
    `${ours.length} merged, ${theirs.length} in one run, ${isSame ? 'equal' : 'not equal'}`,
    isSame,
    'equal',
  );
}
