import { expect, it } from 'vitest';
import { pathHider } from '../../src/report/html/absolute-paths.js';
import { aFinding, aReport } from '../support/findings.js';
import { event, FAILING_TEST, render, replayOf } from './page.js';

const hide = pathHider(['/home/feed?tab=1', '/work/acme']);

it.each([
  ['at add (/home/runner/work/shop/src/cart.ts:4:1)', 'at add (…/cart.ts:4:1)'],
  ['in /home/jane', 'in …'],
  ['cannot open /Users/Jane Doe/shop/a.txt now', 'cannot open …/a.txt now'],
  ['at /app/index.js:3, /data/ci/shop/test_cart.py', 'at …/index.js:3, …/test_cart.py'],
  ['PATH=/usr/local/bin:/opt/node/bin', 'PATH=…/bin:…/bin'],
  ['file:///data/shop/a.txt and file:///C:/shop/b.txt', '…/a.txt and …/b.txt'],
  ['http://localhost:5173/@fs/data/shop/a.js', 'http://localhost:5173…/a.js'],
  [String.raw`D:\a\shop\src\cart.ts:4 and C:/Users/jane/a.ts`, '…/cart.ts:4 and …/a.ts'],
  [String.raw`C:\Program Files (x86)\Node\node.exe failed`, '…/node.exe failed'],
  [String.raw`C:\Users\jane doe\a.ts, \\server\share\b.ts, \\?\C:\shop\c.ts`, '…/a.ts, …/b.ts, …/c.ts'],
  [JSON.stringify({ a: String.raw`C:\Users\jane\a.ts`, b: 'x\n/tmp/run/b' }), String.raw`{"a":"…/a.ts","b":"x\n…/b"}`],
])('shortens the paths in %s', (text, shown) => {
  expect(hide(text, 'machine')).toBe(shown);
});

it.each([
  ['machine', 'Open /orders/new, /users/3/edit, /home and /js/cart.js'],
  ['machine', 'Open /home/feed/2 or /work/acme.'],
  ['machine', 'src/home/jane/a.ts, ./tmp/a/b, and/or https://example.com/home/jane/a.js'],
  ['browser', 'at /assets/js/cart.js:3, the image /home/banner.png'],
])('leaves alone in %s text: %s', (origin, text) => {
  expect(hide(text, origin)).toBe(text);
});

it('leaves prompts, tool results, log text and absolute paths out of the file unless asked', () => {
  const probe = { path: 'p.js', content: '', command: 'node p.js', failsWith: 'x', output: 'what the probe printed' };
  const report = aReport({
    sources: [
      { source: 'scout', status: 'failed', stop: 'done', error: 'It died. Its last output:\nwhat the app printed' },
    ],
    findings: [
      { ...FAILING_TEST, message: 'No file \u001b[31m/home/jane/shop/cart.json' },
      aFinding({ title: '`/home/feed/today` is blank', routes: ['/home/feed/today'], probe }),
    ],
    notes: [String.raw`Read C:\Users\joe\outrider.yml`],
  });
  const replay = replayOf([
    event(0, 'lane 1', 'begin', { run: 'node /opt/tools/run' }),
    event(1, 'lane 1', 'prompt', { role: 'system', text: 'what the model was told' }),
    event(2, 'lane 1', 'tool-call', {
      tool: 'read',
      input: '/orders/new',
      result: 'what the tool gave',
      outcome: 'ran',
    }),
  ]);
  const details = [
    'printed line 500',
    'printed line 501',
    'what the probe printed',
    'what the app printed',
    'what the model was told',
    'what the tool gave',
    'jane',
    'joe',
    '/opt/tools',
  ];
  const always = ['It died.', 'cart.json', '<code>/home/feed/today</code> is blank', '/orders/new', 'node p.js'];
  const foundIn = (html) => [...details, ...always].filter((text) => html.includes(text));
  expect(foundIn(render(report, { replay }))).toEqual(always);
  expect(foundIn(render(report, { replay, details: true }))).toEqual([...details, ...always]);
});
