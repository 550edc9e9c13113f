// Peak memory of the scout and its browser together, on a small and a large generated site.
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { printMachine, target } from './measure.mjs';
import { cliAt, listen, routesSeen, scout, scratchFolder, wholeNumber } from './outrider.mjs';

const WORDS = 'alder birch cedar elm fern hazel ivy juniper larch maple oak pine rowan willow'.split(' ');
const LINKS = 8;
const SAMPLE_MS = 500;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { cli: { type: 'string' }, browser: { type: 'string' }, depth: { type: 'string', default: 'pages' } },
});
const sizes = (positionals.length > 0 ? positionals : ['200', '2000']).map((size) => wholeNumber('A size', size));

/** Words, since the scout visits only a few of the routes that differ by a number. */
const nameOf = (page) =>
  [...page.toString(WORDS.length)].map((digit) => WORDS[parseInt(digit, WORDS.length)]).join('-');
const routeOf = (page) => (page === 0 ? '/' : `/${nameOf(page)}`);

function pageText(page, size) {
  const below = Array.from({ length: LINKS }, (_, at) => page * LINKS + at + 1).filter((child) => child < size);
  const links = [0, ...below].map((other) => `<li><a href="${routeOf(other)}">${nameOf(other)}</a></li>`);
  const paragraphs = WORDS.map(
    (word) => `<h2>${word}</h2><p>${`The ${word} grows near ${nameOf(page)}. `.repeat(12)}</p>`,
  );
  return `<!doctype html><html lang="en"><title>${nameOf(page)}</title><meta name="viewport" content="width=device-width">
<nav><ul>${links.join('')}</ul></nav><main><h1>${nameOf(page)}</h1>${paragraphs.join('')}</main>`;
}

function serveSite(size) {
  const pages = new Map(Array.from({ length: size }, (_, page) => [routeOf(page), page]));
  return listen(({ url }, response) => {
    if (pages.has(url)) response.writeHead(200, { 'content-type': 'text/html' }).end(pageText(pages.get(url), size));
    else response.writeHead(404).end();
  });
}

/** Empty for a process that has ended meanwhile. */
function aboutProcess(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** PSS shares each page of memory among the processes that map it, so it can be summed. */
function megabytesOfTree(root) {
  const pids = readdirSync('/proc').map(Number).filter(Boolean);
  const parents = new Map(pids.map((pid) => [pid, Number(/^PPid:\s+(\d+)/m.exec(aboutProcess(pid, 'status'))?.[1])]));
  const tree = [root];
  for (const parent of tree) tree.push(...pids.filter((pid) => parents.get(pid) === parent));
  const kilobytes = tree.map((pid) => Number(/^Pss:\s+(\d+)/m.exec(aboutProcess(pid, 'smaps_rollup'))?.[1] ?? 0));
  return Math.round(kilobytes.reduce((sum, part) => sum + part, 0) / 1024);
}

async function measure(cli, size) {
  let [megabytes, sampler] = [0];
  const watch = (pid) => {
    sampler = setInterval(() => (megabytes = Math.max(megabytes, megabytesOfTree(pid))), SAMPLE_MS);
  };
  const limits = { 'max-routes': size, 'max-minutes': 240 };
  const settings = { url: await serveSite(size), depth: options.depth, 'browser-path': options.browser, ...limits };
  const { report, seconds } = await scout(cli, { ...settings, out: scratchFolder() }, { watch }).finally(() =>
    clearInterval(sampler),
  );
  const routes = routesSeen(report).length;
  if (routes !== size) throw new Error(`The scout examined ${routes} of ${size} routes.`);
  if (megabytes === 0) throw new Error('No memory figure could be read from /proc.');
  return { routes, megabytes, seconds: Math.round(seconds) };
}

printMachine();
if (process.platform === 'linux') {
  const cli = cliAt(options.cli);
  const rows = [];
  for (const size of sizes) rows.push(await measure(cli, size));
  console.table(rows);
  const peak = Math.max(...rows.map(({ megabytes }) => megabytes));
  target('peak memory', `${peak} MB`, peak < 1500, 'under 1,500 MB');
  const growth = rows.at(-1).megabytes / rows[0].megabytes;
  if (rows.length > 1)
    target(
      `growth from ${sizes[0]} to ${sizes.at(-1)} routes`,
      `${growth.toFixed(2)} times`,
      growth <= 1.25,
      '1.25 times',
    );
} else {
  console.log('Not measured: the memory of a process tree is read from /proc, which needs Linux.');
}
