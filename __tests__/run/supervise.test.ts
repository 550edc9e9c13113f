import { expect, test } from 'vitest';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { supervise } from '../../src/run/supervise.js';
import { aFinding, aReport } from '../support/findings.js';

const soFar = {
  source: 'scout',
  status: 'complete',
  stop: 'done',
  findings: [aFinding()],
  coverage: aReport().coverage,
};
const contextWith = (signal = new AbortController().signal) => ({
  log: silentLog,
  clock: systemClock,
  signal,
  deadline: Date.now() + 600_000,
});

test('a source that ignores a cancellation still gives what it had, as partial', async () => {
  const cancel = new AbortController();
  const hang = ({ keepPartial }) => {
    keepPartial(() => soFar);
    cancel.abort();
    return new Promise(() => {});
  };
  expect(await supervise('scout', hang, contextWith(cancel.signal))).toMatchObject({
    status: 'partial',
    stop: 'cancelled',
    findings: [{ id: '3f9a1c07' }],
    coverage: { examined: [{ exhaustive: false }] },
  });
});

test('a source that throws before it examined anything has failed', async () => {
  const result = await supervise('scout', () => Promise.reject(new Error('boom')), contextWith());
  expect(result).toMatchObject({ status: 'failed', error: 'The scout met an unexpected error: boom' });
});
