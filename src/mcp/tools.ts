import { join } from 'node:path';
import { z } from 'zod';
import { shortHash } from '../base/hash.js';
import { VIEWPORTS } from '../findings/finding.js';
import type { Driver } from '../scout/driving/driver.js';
import { replyAfter } from '../scout/driving/reply.js';
import type { Reply } from '../scout/driving/reply.js';
import type { PageTool } from '../scout/driving/tools.js';
import { accountsOf } from '../settings/credentials.js';
import { address } from '../settings/values.js';
import { capture } from '../show/capture.js';
import { describeCoverage } from './coverage.js';
import { crawlApp, reportOn } from './reporting.js';
import type { Workbench } from './workbench.js';

/** Clients give up on a call after a minute, unless they were told otherwise. */
const DEFAULT_SECONDS = 50;
const STRANGER =
  "This is not the server's own app, so it gets no sign-in, headers or writes. Name it in `--url` for those.";

export interface Call {
  bench: Workbench;
  session: string;
  signal: AbortSignal;
}

export interface ServerTool<Input = unknown> extends Omit<PageTool<Input>, 'run'> {
  run(call: Call, input: Input): Promise<Reply>;
}

function serverTool<Input>(tool: ServerTool<Input>): ServerTool {
  return tool;
}

export function onSession(tool: PageTool, driverOf: (call: Call) => Driver | Promise<Driver>): ServerTool {
  return { ...tool, run: async (call, input) => tool.run(await driverOf(call), input) };
}

const seconds = z.number().positive().max(3600).default(DEFAULT_SECONDS);

export const attach = serverTool({
  name: 'scout_attach',
  description: 'Starts a session on a running app, and shows its page. Every tool takes `session`, to keep several.',
  input: z.object({ url: z.string().optional(), role: z.string().optional(), viewport: z.enum(VIEWPORTS).optional() }),
  async run({ bench, session }, { url: written, ...visitor }) {
    const url = written === undefined ? await bench.ownUrl() : address.read(written);
    if (!url || !URL.canParse(url)) throw new Error(`\`url\` must be ${address.allowed}.`);
    let driver = await bench.attach(session, url, visitor);
    let notes = await driver.open(url);
    const { arrival } = driver;
    if (arrival?.kind === 'left' && driver.expedition.bounds.site.isAlias(arrival.to)) {
      driver = await bench.attach(session, arrival.to, visitor);
      notes = await driver.open(arrival.to);
    }
    if (driver.arrival?.kind === 'failed') throw new Error(`${notes.join(' ')} Check that ${url} opens in a browser.`);
    driver.knowsSecrets = true;
    const { settings } = bench.basics;
    const isDeprived =
      !bench.session(session).app.isTrusted &&
      (settings.writes !== 'none' || accountsOf(settings).length + Object.keys(settings.headers).length > 0);
    return replyAfter(driver, isDeprived ? [STRANGER, ...notes] : notes);
  },
});

export const OTHER_TOOLS: readonly ServerTool[] = [
  serverTool({
    name: 'scout_capture',
    description: 'Saves a picture of an element, or of the window, in the output folder.',
    input: z.object({ ref: z.string().optional(), selector: z.string().optional() }),
    onlyLooks: true,
    async run({ bench, session }, { ref, selector: given }) {
      const { page, observer, route } = bench.session(session).driver;
      const selector = ref === undefined ? given : (await observer.elementOf(page.tab, ref)).selector;
      const { png: image } = await capture(page.tab, selector, bench.basics.secrets);
      const path = `screenshots/capture-${shortHash(route, selector ?? '', bench.basics.clock.now())}.png`;
      bench.folder.save(path, image);
      return { text: `Saved ${join(bench.folder.path, path)}`, image };
    },
  }),
  serverTool({
    name: 'scout_coverage',
    description: 'Which pages were opened and acted on, and which were not.',
    input: z.object({}),
    onlyLooks: true,
    run: async ({ bench, session }) => ({ text: await describeCoverage(bench, session) }),
  }),
  serverTool({
    name: 'scout_crawl',
    description: 'Explores the whole app by code, with every rule, and lists what it finds.',
    input: z.object({ depth: z.enum(['pages', 'controls']).optional(), seconds }),
    run: async ({ bench, session, signal }, input) => ({
      text: await crawlApp({ bench, app: bench.appOf(session), signal, seconds: input.seconds }, input.depth),
    }),
  }),
  serverTool({
    name: 'scout_report',
    description: 'Inspects the pages that were opened, replays the findings, and writes the report with tests.',
    input: z.object({ seconds }),
    run: async ({ bench, session, signal }, input) => ({
      text: await reportOn({ bench, app: bench.appOf(session), signal, seconds: input.seconds }),
    }),
  }),
  serverTool({
    name: 'scout_close',
    description: 'Ends a session. Its findings are kept.',
    input: z.object({}),
    async run({ bench, session }) {
      const wasOpen = bench.has(session);
      await bench.detach(session);
      return { text: wasOpen ? 'Closed.' : 'That session was not open.' };
    },
  }),
];
