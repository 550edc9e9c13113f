import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Completion } from '../../src/lanes/completion.js';
import { pagesFor } from '../../src/lanes/pages.js';
import { split } from '../../src/lanes/split.js';
import { needsModel, routesIn } from '../../src/settings/focus.js';

const AMPLE = { turns: 1000, tokens: 1e7 };
const knowledge = {
  seen: ['/', '/about', '/orders/1', '/orders/2', '/cart', '/help'],
  focused: ['/cart'],
  touched: ['/orders/2', '/never-served'],
  lastExplored: (route) => ({ '/': 9, '/about': 5 })[route],
};
const listed = (level, changes = {}) =>
  pagesFor(level, { ...knowledge, ...changes }).map(({ duty, route }) => `${duty} ${route}`);

test('the focus goes first, then changed pages, then those unexplored for longest, one of each template', () => {
  expect(listed('medium')).toEqual(['use /cart', 'use /orders/2', 'open /help', 'open /about', 'open /']);
  expect(listed('minimal')).toEqual(['use /cart', 'use /orders/2']);
  expect(listed('extensive').filter((page) => page.startsWith('use'))).toHaveLength(5);
  expect(listed('minimal', { focused: [], touched: [] })).toEqual(['use /orders/1', 'use /cart', 'use /help']);
});

test('pages under one prefix are split evenly, each into exactly one part', () => {
  fc.assert(
    fc.property(
      fc.array(fc.boolean(), { minLength: 1, maxLength: 40 }),
      fc.integer({ min: 1, max: 8 }),
      (uses, lanes) => {
        const pages = uses.map((use, index) => ({ route: `/app/page${index}`, duty: use ? 'use' : 'open' }));
        const { parts } = split(pages, lanes, 50, AMPLE);
        const work = parts.map((part) => part.reduce((sum, { duty }) => sum + (duty === 'use' ? 2 : 1), 0));
        expect(parts.filter((part) => part.length > 0)).toHaveLength(Math.min(lanes, pages.length));
        expect([parts.flat().length, new Set(parts.flat()).size]).toEqual([pages.length, pages.length]);
        expect(Math.max(...work) - Math.min(...work)).toBeLessThanOrEqual(3);
      },
    ),
  );
});

test('fewer lanes come with the reason', () => {
  const pages = pagesFor('medium', knowledge);
  expect(split(pages.slice(0, 1), 2, 8, AMPLE).fewer).toBe(
    '1 lane ran in place of 2, because there is only 1 page to explore.',
  );
  expect(split(pages, 4, 8, { turns: 80, tokens: 31_000 }).fewer).toMatch(/^2 lanes .* budget is too small/);
});

test('a page with only links is used by reading it', () => {
  const completion = new Completion();
  completion.note([{ route: '/a', acted: false }], 'Page /a "A"\nlink "Home" [ref=e1]');
  completion.note([{ route: '/b/2', acted: false }], 'Page /b/2 "B"\nlink "Home" [ref=e1]\nbutton "Pay" [ref=e2]');
  const pages = ['/a', '/b/1', '/c'].map((route) => ({ route, duty: 'use' }));
  expect(completion.left(pages)).toEqual(['open 1 page (`/c`)', 'use the controls of 1 page (`/b/1`)']);
});

test('each page of several steps is judged by its own snapshot, and by no picture', () => {
  const completion = new Completion();
  const pages = ['/a', '/b', '/c'].map((route) => ({ route, duty: 'use', acted: false }));
  const steps = [
    '1. navigate: Page /a "A"\nlink "Home" [ref=e1]',
    '2. navigate: Page /b "B"\nbutton "Copy link" [ref=e2]',
  ];
  completion.note(pages, steps.join('\n'));
  completion.note(pages, 'Page /c');
  expect(completion.left(pages)).toEqual(['use the controls of 2 pages (`/b` and `/c`)']);
});

test('routes are read out of a focus', () => {
  expect(routesIn('the total on `/cart`, then /orders/1. Not //host')).toEqual(['/cart', '/orders/1']);
  expect([undefined, '/cart, /help', 'the /cart'].map(needsModel)).toEqual([false, false, true]);
});
