import { readFileSync } from 'node:fs';
import type { HeldRequest } from '../browser/launch.js';
import type { Driver } from '../scout/driving/driver.js';
import { LANE_SETUP_VARIABLE, NEWS_KEY } from '../scout/driving/lane-protocol.js';
import type { LaneSetup, News } from '../scout/driving/lane-protocol.js';
import type { Reply } from '../scout/driving/reply.js';
import { PAGE_TOOLS } from '../scout/driving/tools.js';
import type { Service } from './server.js';
import { onSession } from './tools.js';
import type { Call } from './tools.js';
import type { Workbench } from './workbench.js';

/** Undefined unless a run started this server. The run wrote the file a moment ago, with this same code. */
export function readLaneSetup(): LaneSetup | undefined {
  const file = process.env[LANE_SETUP_VARIABLE];
  if (!file) return undefined;
  const setup = JSON.parse(readFileSync(file, 'utf8')) as LaneSetup;
  return { ...setup, settings: { ...setup.settings, url: setup.url } };
}

/** The server of a run's lanes: held to one app, with no tool that could leave it, and with news for the run. */
export function laneService(bench: Workbench, { url, knownIds }: Pick<LaneSetup, 'url' | 'knownIds'>): Service {
  const told = new Map<string, string>();
  const held: HeldRequest[] = [];
  bench.onHeld = (request) => held.push(request);

  async function driverOf({ session }: Call): Promise<Driver> {
    if (bench.has(session)) return bench.session(session).driver;
    return Object.assign(await bench.attach(session, url, {}), { knownIds: new Set(knownIds) });
  }

  function newsOf(session: string, { isUnchanged = false, isRefused = false, isError }: Reply): News {
    const driver = bench.has(session) ? bench.session(session).driver : undefined;
    const findings = (driver?.expedition.book.findings() ?? []).filter((finding) => {
      const [before, now] = [told.get(finding.id), JSON.stringify(finding)];
      told.set(finding.id, now);
      return before !== now;
    });
    const lost = isError ? driver?.dropLostPage() : undefined;
    const pages = [...(driver?.pages ?? [])].map(([route, acted]) => ({ route, acted }));
    return { findings, pages, lost, isUnchanged, isRefused, held: held.splice(0) };
  }

  return {
    tools: PAGE_TOOLS.map((tool) => onSession(tool, driverOf)),
    metaOf: (session, reply) => ({ [NEWS_KEY]: newsOf(session, reply) }),
  };
}
