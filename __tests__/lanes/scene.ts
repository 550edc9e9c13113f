import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { z } from 'zod';
import { systemClock } from '../../src/base/clock.js';
import { shortHash } from '../../src/base/hash.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { Exploration } from '../../src/lanes/exploration.js';
import { createServer } from '../../src/mcp/server.js';
import { Workbench } from '../../src/mcp/workbench.js';
import { FIRST_ROUND } from '../../src/rounds/earlier.js';
import { Memory } from '../../src/scout/claims/memory.js';
import { Crew } from '../../src/scout/crew.js';
import { NEWS_KEY } from '../../src/scout/driving/lane-protocol.js';
import { ownsRoute } from '../../src/scout/frontier/ownership.js';
import { createExpedition } from '../../src/scout/create-expedition.js';
import { resultOf } from '../../src/scout/result.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aFinding } from '../support/findings.js';
import { agentFor } from '../support/model.js';
import { tempFolder } from '../support/folders.js';
import { call, calling, DONE, pagesIn, scriptedModel } from './script.js';

export const ROUTES = ['/app/a', '/app/b', '/app/c', '/app/d', '/app/e', '/app/f'];

/** Opens and uses each of its pages, one a turn. */
export function diligent(asked) {
  const target = pagesIn(asked)[asked.turn - 1];
  return target ? calling(call('navigate', { target }), call('click')) : DONE;
}

export function aClaim({ title, wrong = title, route = '/app/a', ...rest }) {
  return aFinding({
    id: shortHash(title),
    rule: 'model/wrong-behaviour',
    title,
    routes: [route],
    steps: [{ action: 'open', route }],
    proof: 'reproduced',
    expectation: { kind: 'page-says', wrong },
    ...rest,
  });
}

/** The real MCP server, with tools that need no browser. Each page has one button, which does nothing. */
function paperService(calls, filler) {
  const sessions = new Map();
  const tool = (name, run) => ({
    name: `scout_${name}`,
    description: name,
    input: z.looseObject({}),
    async run({ session }, input) {
      calls.push({ session, name, input });
      if (!sessions.has(session)) sessions.set(session, { findings: [] });
      return run(sessions.get(session), input);
    },
  });
  const shown = ({ route }) => ({ text: `Page ${route} "App"\nbutton "Go" [ref=e1]\n${filler}` });
  return {
    tools: [
      tool('navigate', (state, { target }) => shown(Object.assign(state, { route: target, acted: false }))),
      tool('snapshot', shown),
      tool('crash', (state) => {
        Object.assign(state, { lost: state.route, route: undefined });
        throw new Error('frame.evaluate: Target page, context or browser has been closed\nBrowser logs: --flags');
      }),
      tool('click', (state) => {
        state.acted = true;
        return { text: '(unchanged)', isUnchanged: true };
      }),
      tool('finding', ({ findings, route }, claim) => {
        findings.push(aClaim({ ...claim, route }));
        return { text: 'Filed.' };
      }),
    ],
    metaOf(session, { isUnchanged = false }) {
      const { findings, route, acted, lost } = sessions.get(session);
      const where = route ? { pages: [{ route, acted }] } : { pages: [], lost };
      return { [NEWS_KEY]: { findings: findings.splice(0), ...where, isUnchanged, held: [] } };
    },
  };
}

/** Runs the lanes after a first pass that saw `routes`. */
export async function explore(script, options = {}) {
  const { routes = ROUTES, settings = {}, caps = {}, entries = [], found = [], filler = '', apiUrl } = options;
  const { clock = systemClock, startServer, saveFile } = options;
  const server = await scriptedModel(script);
  const chosen = { ...server.settings, ...(apiUrl && { apiUrl }) };
  const { model, budget, secrets } = await agentFor(chosen, { clock, ...caps });
  secrets.add(options.withheld);
  const events = [];
  const record = (type, data) => events.push({ type, ...data });
  const { signal } = new AbortController();
  const context = {
    settings: { ...DEFAULT_SETTINGS, lanes: 3, ...settings },
    workspace: tempFolder(),
    changedLines: new Map(),
    earlier: { ...FIRST_ROUND, entries },
    log: silentLog,
    journal: { begin: () => ({ record, end: record }) },
    deadline: clock.now() + 600_000,
    clock,
    secrets,
    signal,
    saveFile,
  };
  const expedition = createExpedition(
    'http://127.0.0.1/',
    context,
    new Crew(context, signal, () => {}),
    context.journal.begin(),
  );
  expedition.shard = settings.shard;
  for (const route of routes) {
    expedition.survey.examined(route, []);
    if (!ownsRoute(settings.shard, route)) expedition.survey.leave(route);
  }
  for (const finding of found) expedition.book.enter(finding);

  const calls = [];
  async function inProcess() {
    const [transport, end] = InMemoryTransport.createLinkedPair();
    writeFileSync(join(context.workspace, 'picture.png'), 'A picture');
    await createServer(new Workbench({ ...context, secrets: new Secrets() }), paperService(calls, filler)).connect(end);
    return { transport, folder: context.workspace, async dispose() {} };
  }
  const memory = new Memory(context);
  const share = budget.share();
  const exploration = new Exploration(expedition, { model, share, memory, startServer: startServer ?? inProcess });
  await exploration.run(signal);
  const result = exploration.amend(resultOf(expedition, { stop: 'done' }));
  const [stops, gaps] = [result.lanes.lanes.map(({ stop }) => stop), result.coverage.gaps.join('\n')];
  return { result, stops, gaps, server, budget, calls, events, memory };
}
