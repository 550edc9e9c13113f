import { tmpdir } from 'node:os';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { FIRST_ROUND } from '../../src/rounds/earlier.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aFinding } from '../support/findings.js';

export function aContext(overrides = {}, settings = {}) {
  const files = new Map();
  return {
    files,
    settings: { ...DEFAULT_SETTINGS, workers: 3, pageTimeout: 60, actionTimeout: 1, ...settings },
    workspace: tmpdir(),
    changedLines: new Map(),
    earlier: FIRST_ROUND,
    log: silentLog,
    clock: systemClock,
    secrets: new Secrets(),
    signal: new AbortController().signal,
    deadline: Date.now() + 3_600_000,
    saveFile: async (path, content) => void files.set(path, content),
    ...overrides,
  };
}

export function aClaim(overrides = {}) {
  return aFinding({
    id: 'c1a10001',
    rule: 'model/wrong-behaviour',
    severity: 'high',
    title: 'The total leaves out the pears',
    message: 'Three pears at $5 cost nothing.',
    routes: ['/cart'],
    proof: 'reproduced',
    steps: [{ action: 'open', route: '/cart' }],
    expectation: { kind: 'page-says', wrong: 'Total: $0', expected: 'Total: $15' },
    ...overrides,
  });
}
