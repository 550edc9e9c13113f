import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { findingSchema } from '../../src/findings/finding.js';
import { listenOnLoopback } from '../../src/system/loopback.js';
import { page } from '../support/site.js';
import { act, anIssue, note, quit, reporting, seated, SENTIMENT } from './model-scene.js';

const SHOP = page(
  'Fruit',
  `<p>Pears cost $5 each. Order before noon, and we deliver on the same day to anywhere in town.</p>
<button id="add" onclick="total.textContent = 'Total: $4'">Add a pear</button><p id="total">Total: $0</p>
<button onclick="fetch('/offers.json').then(() => (said.textContent = 'No offers today'))">Offers</button>
<button onclick="wishes.push(1)">Wish list</button>
<button onclick="fetch('/notes', { method: 'POST' }).then((answer) => answer.ok, () => false).then((ok) => (said.textContent = ok ? 'Saved' : 'Could not save'))">Save</button>
<p id="said"></p>`,
);
const click = (ref) => ({ do: 'click', ref });

it('plays a web app, proves a quoted bug, and reports only what the app is to blame for', async () => {
  const writes = [];
  const app = createServer(({ url, method }, response) => {
    if (method !== 'GET') writes.push(url);
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(url === '/' ? SHOP : '');
  });
  const url = `http://127.0.0.1:${await listenOnLoopback(app)}/`;
  onTestFinished(() => void app.close());
  const { play, server, context, seating } = await seated({
    url,
    settings: { transcripts: true },
    brief: {
      about: 'A fruit shop.',
      goals: [{ goal: 'onboarding', priority: 'high' }],
      criteria: ['A newcomer can add fruit'],
      deliberate: ['There is only one kind of fruit'],
    },
    turns: [
      [act(click('Add a pear'))],
      [
        note('bug', 'It says $3', { wrong: 'Total: $3' }),
        note('bug', 'A pear at $5 makes a total of $4', { wrong: 'Total: $4', expected: 'Total: $5' }),
        act(click('Offers'), click('Wish list'), click('Save'), click('Checkout'), click('Offers')),
      ],
      [
        note('confusing', 'I cannot find where to pay'),
        note('good', 'Offers answers plainly', { at: 'a2' }),
        quit('I cannot pay.', true),
      ],
    ],
    reports: [
      reporting({
        findings: [
          anIssue('The total is wrong', ['n1'], { kind: 'bug', severity: 'high' }),
          anIssue('The wish list is dead', ['n2'], { kind: 'bug' }),
          anIssue('Saving fails', ['a4'], { kind: 'bug' }),
          anIssue('Only pears', ['a0'], { sameAs: 'd1' }),
          anIssue('There is no way to pay', ['n3']),
        ],
        praise: [{ text: 'Offers answers plainly', evidence: ['n4'] }],
      }),
    ],
  });
  const outcome = await play();

  const { latest } = server.requests[2];
  expect(latest).toMatch(/Not noted[^]*Noted as n1, and a replay showed it too/);
  expect(latest).toMatch(/no defect by itself: GET \/offers.json answered 404/);
  expect(latest).not.toContain('Pears cost');
  expect(outcome).toMatchObject({ stop: 'quit', actions: 5, isReviewed: true, sentiment: SENTIMENT });
  expect(outcome.path.slice(0, 3).map(({ action }) => action)).toEqual([
    'Start',
    'Click `Add a pear`',
    'Click `Offers`',
  ]);
  expect(outcome.notes).toMatchObject([
    { by: 'model', action: 1, screenshot: 'screenshots/play-newcomer-1.jpg' },
    { by: 'engine', action: 3, text: expect.stringContaining('wishes is not defined') },
    { kind: 'confusing', action: 5, screenshot: 'screenshots/play-newcomer-4.jpg' },
    { kind: 'good', action: 2 },
  ]);
  expect(outcome.path.filter(({ screenshot }) => !context.files.has(screenshot))).toEqual([]);
  expect(outcome.findings.map((finding) => findingSchema.parse(finding))).toMatchObject([
    { title: 'The total is wrong', severity: 'high', proof: 'reproduced', expectation: { kind: 'page-says' } },
    { title: 'There is no way to pay', rule: 'model/confusing', proof: 'unproven', routes: ['/'] },
  ]);
  expect(seating.expedition.book.findings().map(({ rule }) => rule)).toEqual(['uncaught-error']);
  expect(writes).toEqual([]);
});
