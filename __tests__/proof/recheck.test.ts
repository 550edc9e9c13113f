import { expect, it } from 'vitest';
import { earlierOf, NO_HISTORY } from '../../src/publish/history.js';
import { EMPTY_LEDGER } from '../../src/rounds/ledger.js';
import { readThreads, threadMarker } from '../../src/rounds/threads.js';
import { answer, page, scoutApp } from '../scout/app.js';

function threadAbout(id, route) {
  const entry = { id, source: 'scout', rule: 'uncaught-error', severity: 'medium', proof: 'reproduced', change: 'new' };
  const expectation = { kind: 'no-error', channel: 'exception', text: 'Error: out of stock' };
  const steps = { steps: [{ action: 'open', route }], expectation };
  const body = threadMarker('', 'head', { ...entry, state: 'open', since: 1 }, steps);
  return { id, opening: { body, intact: true }, ownBodies: [body] };
}

it("replays a pull request's open findings by the steps in their threads", async () => {
  const threads = [threadAbout('0000000a', '/still'), threadAbout('0000000b', '/'), threadAbout('0000000c', '/down')];
  const ledger = { ...EMPTY_LEDGER, head: 'head' };
  const earlier = earlierOf({ ...NO_HISTORY, ledger, threads: readThreads(threads, '') });
  const app = { '/': page(), '/still': page('<script>throw new Error("out of stock")</script>'), '/down': answer(500) };
  const { findings, coverage } = await scoutApp(app, {}, { earlier, pull: { headSha: 'head' } });

  expect(findings).toMatchObject([
    { id: '0000000a', proof: 'reproduced', routes: ['/still'] },
    { id: '0000000c', carried: true },
  ]);
  expect(coverage.examined.flatMap(({ gone }) => gone ?? [])).toEqual(['0000000b']);
});
