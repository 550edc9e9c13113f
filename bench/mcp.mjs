// Outrider's MCP server beside @playwright/mcp: the same client, browser, pages and links, in one run.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { outriderServer, playwrightServer } from './mcp-servers.mjs';
import { printMachine, target } from './measure.mjs';
import { cliAt, installedBrowser, wholeNumber } from './outrider.mjs';
import { installPackages, REAL_APPS } from './real-apps.mjs';

const PACKAGES = ['@playwright/mcp@0.0.86', 'gpt-tokenizer@3.4.0'];
/** For each page: its route, and a link on it with where that leads, if it has one. */
const PAGES = {
  manual: [
    ['/library/json.html', 'The Python Standard Library', '/library/index.html'],
    ['/library/re.html', 'Text Processing Services', '/library/text.html'],
    ['/tutorial/index.html', '1. Whetting Your Appetite', '/tutorial/appetite.html'],
  ],
  django: [
    ['/admin/', 'Groups', '/admin/auth/group/'],
    ['/admin/auth/user/', 'user00', '/admin/auth/user/2/change/'],
    ['/admin/auth/user/2/change/', 'History', '/admin/auth/user/2/history/'],
  ],
  mailpit: [['/', 'Order 1050', '/view/']],
  todomvc: [['/examples/react/']],
};

const { values: options } = parseArgs({
  options: { cli: { type: 'string' }, browser: { type: 'string' }, runs: { type: 'string', default: '3' } },
});
const runs = wholeNumber('--runs', options.runs);
const folder = installPackages(...PACKAGES);
const { encode } = createRequire(join(folder, 'package.json'))('gpt-tokenizer/encoding/o200k_base');
const [cli, browser] = [cliAt(options.cli), options.browser ?? (await installedBrowser())];

function median(numbers) {
  const sorted = numbers.filter((number) => number !== null).toSorted((a, b) => a - b);
  if (sorted.length === 0) return null;
  return Math.round((sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2);
}

async function thenSnapshot(server, action) {
  const began = performance.now();
  await action();
  const text = await server.snapshot();
  return { text, milliseconds: performance.now() - began };
}

async function visit(server, origin, [route, link, destination]) {
  const opened = await thenSnapshot(server, () => server.navigate(origin + route));
  const ref = link && (await server.refOfLink(link));
  // By now the page is drawn in full, which it may not have been for the timed snapshot.
  const figures = { tokens: encode(await server.snapshot()).length, navigate: opened.milliseconds, click: null };
  if (!ref) return figures;
  const clicked = await thenSnapshot(server, () => server.click(ref));
  if (!server.routeIn(clicked.text).startsWith(destination))
    throw new Error(`${server.name} did not get from ${route} to ${destination}:\n${clicked.text.slice(0, 500)}`);
  return { ...figures, click: clicked.milliseconds };
}

/** One row for each page and server. A first, untimed visit starts the browser and fills its cache. */
async function measureApp(name, app) {
  const servers = [await outriderServer(cli, browser, app), await playwrightServer(folder, browser, app)];
  const rows = [];
  try {
    for (const server of servers) await server.enter(app.origin + PAGES[name][0][0]);
    for (const page of PAGES[name]) {
      const visits = new Map(servers.map((server) => [server, []]));
      for (let run = 0; run <= runs; run++) {
        for (const server of run % 2 ? servers : servers.toReversed())
          visits.get(server).push(await visit(server, app.origin, page));
      }
      for (const [server, [, ...timed]] of visits) {
        const figures = ['tokens', 'navigate', 'click'].map((key) => [key, median(timed.map((one) => one[key]))]);
        rows.push({ page: `${name} ${page[0]}`, server: server.name, ...Object.fromEntries(figures) });
      }
    }
    for (const server of servers) toolTokens.set(server.name, encode(JSON.stringify(await server.tools())).length);
    return rows;
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}

// Each temporary folder and server is removed by a listener of its own.
process.setMaxListeners(50);
printMachine();
const toolTokens = new Map();
const rows = [];
for (const name of Object.keys(PAGES)) {
  const app = await REAL_APPS[name]();
  if (app.missing) console.log(`Left out ${name}, which needs ${app.missing}.`);
  else rows.push(...(await measureApp(name, app)));
}
console.log(`Snapshot in o200k tokens; milliseconds with the snapshot that follows, median of ${runs}`);
console.table(rows);

const names = [...toolTokens.keys()];
const medians = (key) =>
  names.map((name) => median(rows.filter(({ server }) => server === name).map((row) => row[key])));
function compare(name, [ours, theirs], unit, most) {
  const figure = `${ours} against ${theirs} ${unit}, ${(ours / theirs).toFixed(2)} times`;
  target(name, figure, ours <= theirs * most, `at most ${most}`);
}
compare('tool list', [...toolTokens.values()], 'tokens', 0.5);
compare('median snapshot', medians('tokens'), 'tokens', 0.25);
compare('median navigate + snapshot', medians('navigate'), 'ms', 1);
compare('median click + snapshot', medians('click'), 'ms', 1);
