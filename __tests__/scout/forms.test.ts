import { afterAll, expect, test } from 'vitest';
import { BrowserKeeper } from '../../src/scout/browser-keeper.js';
import { Crew } from '../../src/scout/crew.js';
import { probeReads } from '../../src/scout/faults/probe-reads.js';
import { findForms } from '../../src/scout/forms/find-forms.js';
import { probeForm } from '../../src/scout/forms/probe-form.js';
import { createExpedition } from '../../src/scout/create-expedition.js';
import { venueOf } from '../../src/scout/proof/prove.js';
import { replay } from '../../src/scout/proof/replay.js';
import { aContext } from '../claims/scene.js';
import { json, page, startApp } from './app.js';

const form = (handler) =>
  page(`<form id="note"><label>Title <input id="text"></label>
    <input name="website" style="position:absolute;left:-9999px"><button id="send">Save</button></form>
    <p role="status" id="said"></p><script>
    const post = () => fetch('/api' + location.pathname, { method: 'POST', body: JSON.stringify({ text: text.value }) });
    note.onsubmit = async (event) => { event.preventDefault(); ${handler} };</script>`);
const list = (onFailure) =>
  page(`<p id="out"></p><script>fetch('/api/orders').then((answer) => answer.json())
    .then(({ orders }) => (out.textContent = orders?.join() ?? '${onFailure}'));</script>`);

const browser = new BrowserKeeper(aContext(), new AbortController().signal);
afterAll(() => browser.close());

async function probe(html, writes = 'none') {
  const app = await startApp({ '/': html, '/api/': json({}), '/api/orders': json({ orders: ['Lamp'] }) });
  const context = aContext({}, { writes, actionTimeout: 5 });
  const crew = new Crew(context, browser, () => {});
  const expedition = createExpedition(app.url, context, crew, { record() {}, end() {} } as never);
  const approach = { place: { route: '/', url: app.url, order: 0 }, steps: [] };
  try {
    await crew.run(expedition.bounds, async (session) => {
      const opened = await session.freshPage();
      await opened.load(app.url);
      const [found] = await findForms(opened.tab, []);
      expect(await findForms(opened.tab, ['#note'])).toEqual([]);
      expect(found?.fields.map(({ label }) => label)).toEqual(html.includes('<form') ? ['Title'] : undefined);
      await (found ? probeForm(expedition, session, approach, found) : probeReads(expedition, session, approach));
    });
    const told: string[] = [];
    for (const finding of expedition.book.findings())
      told.push(`${finding.rule} ${(await replay(finding, venueOf(expedition))).verdict}`);
    expect(app.requests.some((request) => !request.startsWith('GET'))).toBe(writes !== 'none');
    return told.sort();
  } finally {
    await crew.close();
    app.close();
  }
}

test.concurrent.for([
  {
    name: 'a careless form',
    html: form(`if (!text.value) return; await post(); said.textContent = 'Saved';`),
    rules: ['double-submit', 'false-success', 'silent-submit'],
  },
  {
    name: 'a forgetful form',
    html: form(`const typed = text.value; if (!typed) return (said.textContent = 'Enter a title');
      const sent = post(); note.reset(); await sent; said.innerHTML = 'Could not save ' + (typed[0] === '<' ? typed : '');`),
    rules: ['lost-input', 'markup-injection'],
  },
  {
    name: 'a careful, optimistic form',
    html: form(`if (!text.value) return (said.textContent = 'Enter a title'); send.disabled = true;
      said.textContent = 'Saved'; if (!(await post()).ok) said.textContent = 'Could not save'; send.disabled = false;`),
    rules: [],
  },
  { name: 'a list that hides a failure', html: list('No orders yet'), rules: ['error-shown-as-empty'] },
  { name: 'a list that alerts', html: list(`No orders yet' + (alert('Could not load') ?? '') + '`), rules: [] },
  { name: 'a list that admits a failure', html: list('Could not load the orders'), rules: [] },
])('probes $name, proves what it finds and sends no write', async ({ html, rules }) => {
  expect(await probe(html)).toEqual(rules.map((rule) => `${rule} fails`));
});

test('markup that shows only once it is stored is found where `writes` allows it', async () => {
  const html = form(`if (!text.value) return (said.textContent = 'Enter a title'); send.disabled = true;
    said.innerHTML = (await post()).ok ? text.value : 'Could not save'; send.disabled = false;`);
  expect(await probe(html, 'own')).toEqual(['markup-injection fails']);
});
