import { expect, test } from 'vitest';
import { settle } from '../../src/browser/settle.js';

test('a page that was still while it waited gets a moment to draw a late answer', async () => {
  const [STEP_MS, ANSWERED_AT] = [40, 400];
  let time = 0;
  const request = { url: 'http://app.test/save', method: 'POST', type: 'fetch', state: 'waiting' };
  function evaluate() {
    time += STEP_MS;
    if (time >= ANSWERED_AT) request.state = 'finished';
    return Promise.resolve({ readyState: 'complete', quietFor: time, nextTimer: null, blank: false });
  }
  await settle({
    frame: { evaluate },
    requests: () => [request],
    isApp: () => true,
    isGone: () => false,
    clock: { now: () => time },
    allowedMs: 5000,
    frozenMs: 5000,
    awaitContent: false,
  });
  expect(time - ANSWERED_AT).toBeGreaterThan(100);
  expect(time - ANSWERED_AT).toBeLessThan(300);
});
