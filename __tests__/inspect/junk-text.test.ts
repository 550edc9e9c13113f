import { describe, expect, it } from 'vitest';
import { createInspector } from '../../src/scout/inspect/inspector.js';
import { junkText } from '../../src/scout/inspect/rules/junk-text.js';
import { useBrowser } from './pages.js';

function junkIn(text, codeSamples = 0, before = '') {
  const suspect = {
    place: 'text',
    element: undefined,
    before,
    text,
    after: '',
    surroundings: '',
    setting: 'interface',
  } as const;
  return junkText({ suspects: [suspect], codeSamples }, { url: 'http://app.test/', viewport: 'desktop' });
}

describe('the wording', () => {
  it('is quoted without the stop that stands for a heading above it', () => {
    expect(junkIn('NaN', 0, '. $')[0].title).toBe('The page shows `$NaN`');
  });

  it.each([
    'undefined',
    'Welcome back, undefined!',
    'Signed in as undefined',
    'Showing 1-10 of undefined results',
    'undefinedundefined',
    'Your plan is undefined',
    'No results for "undefined"',
    'Total: $NaN',
    'Your total is NaN',
    'NaN/NaN/NaN',
    'NaNkg',
    'Ships to [object Object]',
    'Error: [object Object]',
    'Due Invalid Date',
    'Hello {{ user.name }}',
    'Thanks for using Shop, {{name}}',
    'Order ${order.id} is on its way',
    '<%= title %>',
    'You have {count} messages',
  ])('is junk in %j', (text) => {
    expect(junkIn(text)).toHaveLength(1);
  });

  it.each([
    'Division by zero is undefined.',
    'This causes undefined behaviour.',
    '--no-undefined-version',
    'The contract runs for an undefined period.',
    'Returns undefined when the key is missing.',
    'undefined is not a function',
    'Why does JavaScript print [object Object]?',
    'The word “undefined” appears twice.',
    'Fixed NaN in the totals',
    'Use {{name}} to greet the reader.',
    'GET /users/{id}',
    'isNaN',
    'NaNoWriMo starts today',
    'Invalid date format',
  ])('is meant in %j', (text) => {
    expect(junkIn(text)).toEqual([]);
  });

  it('is junk in documentation only where it stands for a value', () => {
    expect(junkIn('NaN', 20)).toEqual([]);
    expect(junkIn('Last updated: Invalid Date', 20)).toHaveLength(1);
  });
});

describe('in a page', () => {
  const open = useBrowser();
  const inspector = createInspector({ isOn: (rule) => rule === 'junk-text', ignore: [] });
  const inspect = async (markup) => (await inspector.inspect(await open(markup))).sightings;

  it('reads text, fields, shadow roots and the title', async () => {
    const sightings = await inspect(`<p>Total: $<b id="sum">NaN</b></p><input id="city" value="undefined">
      <select id="size"><option>[object Object]</select>
      <x-due><template shadowrootmode="open"><time>Invalid Date</time></template></x-due>
      <script>document.title = 'undefined | Shop'</script>`);
    expect(sightings.map(({ selector }) => selector)).toEqual(['#sum', '#city', '#size', 'x-due >>> time', undefined]);
    expect(sightings[0]).toMatchObject({ title: 'The page shows `Total: $NaN`', expectation: { text: 'NaN' } });
  });

  it('looks in the source for the words that lead into the expression', async () => {
    const [{ clues }] = await inspect('<p>Delivery in undefined days</p>');
    expect(clues.map(({ text }) => text)).toEqual(expect.arrayContaining(['Delivery in {', 'Delivery in ${']));
  });

  it('passes over code, what users wrote, passwords and what is hidden', async () => {
    expect(
      await inspect(`<code>undefined</code><div class="comment"><p>I got NaN</p></div><blockquote>NaN</blockquote>
        <input type="password" value="undefined"><p hidden>NaN</p><textarea>Dear {{name}},</textarea>
        <table><tr><td>null<td>NaN</table><a href="/json#index">NaN</a><p>The result is <em>undefined</em>.</p>
        <iframe sandbox="allow-same-origin" srcdoc="Hello undefined"></iframe>`),
    ).toEqual([]);
  });

  it('makes one sighting of a column, and two of two captions', async () => {
    const rows = ['a', 'b', 'c'].map((id) => `<tr id="row-${id}"><td>${id}<td class="price">NaN`).join('');
    expect(await inspect(`<table>${rows}</table><p>Tax: NaN</p><p>Postage: NaN</p>`)).toHaveLength(3);
  });
});
