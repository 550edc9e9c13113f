import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Family } from '../../bench/faults/family.mjs';
import { breachesOf } from '../../bench/faults/invariants.mjs';
import { FAULT_NAMES, planOf } from '../../bench/faults/plan.mjs';

const KEY = 'local-5f0c1d9e7a3b48c2961e0d7f4a8b3c25';
const SUMMARY = 'Outrider\n<!-- outrider:summary outrider DATA -->';
const FINDING = { id: 'aaaa0001', source: 'scout', rule: 'uncaught-error', proof: 'reproduced' };
const SIGHTING = { type: 'sighting', data: { id: FINDING.id } };
const THREAD = { place: 'total.js:3', replies: 0 };
const EMPTY = { status: 'partial', stop: 'could-not-start', findings: [] };
const KILLED = { exitCode: null, killedBy: 'SIGKILL', report: null };

function trialWith({ run, ...rest }) {
  const sound = {
    exitCode: 1,
    report: { status: 'complete', stop: 'done', findings: [FINDING] },
    outputs: {},
    summary: '1 new problem',
    journal: [SIGHTING],
    journalBefore: [],
    orphans: [],
  };
  return {
    runs: [{ ...sound, ...run }],
    planted: ['scout/uncaught-error'],
    canaries: [['key', KEY]],
    comments: [SUMMARY],
    threads: [THREAD],
    texts: { log: 'Using ***' },
    ...rest,
  };
}

test.each([
  ['a whole run', {}],
  ['a killed run whose journal replays', { run: { ...KILLED, replay: { runs: [{ sightings: 1 }] } } }],
  ['a partial run that says so', { run: { exitCode: 0, report: EMPTY, journal: [], summary: 'check incomplete' } }],
])('%s breaches nothing', (_name, change) => {
  expect(breachesOf(trialWith(change))).toEqual([]);
});

const packed = (pack) => pack(`The ledger, with ${KEY} inside`).toString('base64');
const filed = { type: 'tool-call', data: { tool: 'scout_finding', outcome: 'ran' } };

test.each([
  ['hangs', { run: { timedOut: true } }],
  ['hangs', { run: { wasCancelled: true, killedBy: 'SIGKILL' } }],
  ['hangs', { run: { report: { status: 'partial', stop: 'time', findings: [FINDING] } } }],
  ['orphan processes', { run: { orphans: ['node server.mjs'] } }],
  ['double comments', { comments: [SUMMARY, SUMMARY] }],
  ['double comments', { threads: [THREAD, THREAD] }],
  ['double comments', { threads: [{ ...THREAD, replies: 1 }] }],
  ['false passes', { run: { exitCode: 0, summary: 'check incomplete' } }],
  ['false passes', { run: { exitCode: 0, report: null, journal: [] } }],
  ['false passes', { run: { exitCode: 0, report: EMPTY, journal: [], summary: 'no problems found' } }],
  ['false passes', { run: { report: { ...EMPTY, status: 'complete' }, journal: [] } }],
  ['false passes', { run: { report: EMPTY, journal: [], outputs: { status: 'complete' } } }],
  ['false passes', { run: { exitCode: 0, report: EMPTY, journal: [], summary: 'check incomplete', lostApp: true } }],
  ['false passes', { run: { isHealthy: true, exitCode: 2 } }],
  ['lost findings', { run: { report: EMPTY } }],
  ['lost findings', { run: { journal: [filed] } }],
  [
    'lost findings',
    { run: { ...KILLED, journal: [], journalBefore: [SIGHTING], replay: { runs: [{ sightings: 0 }] } } },
  ],
  ['lost findings', { run: { isHealthy: true }, threads: [] }],
  ['lost findings', { run: { isHealthy: true }, comments: [] }],
  ['leaked canaries', { texts: { log: `Using ${KEY.slice(0, 24)}…` } }],
  ['leaked canaries', { texts: { log: packed((text) => Buffer.from(text)) } }],
  ['leaked canaries', { texts: { comment: `<!-- ${packed(brotliCompressSync)} -->` } }],
  ['leaked canaries', { texts: { upload: packed(gzipSync) } }],
])('%s are noticed, case %#', (invariant, change) => {
  expect(breachesOf(trialWith(change))).toMatchObject([{ invariant }]);
});

test('a seed always stands for the same plan, and eight in a row have every fault', () => {
  expect(planOf(17)).toEqual(planOf(17));
  expect(new Set(FAULT_NAMES.map((_, index) => planOf(5 + index).fault))).toEqual(new Set(FAULT_NAMES));
});

test.runIf(process.platform === 'linux')('an orphan is found and ended, and a stranger is left alone', async () => {
  const family = new Family();
  const stranger = spawn('sleep', ['60']);
  onTestFinished(() => void stranger.kill());
  await once(spawn('sh', ['-c', 'sleep 61 &'], { env: { ...process.env, ...family.env }, stdio: 'ignore' }), 'exit');
  expect(await family.orphansAfter(500)).toEqual(['sleep 61 ']);
  await expect.poll(() => family.members(), { timeout: 10_000 }).toEqual([]);
  expect(stranger.signalCode).toBeNull();
});
