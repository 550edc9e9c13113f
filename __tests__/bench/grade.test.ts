import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { APPS, keyOf } from '../../bench/example-apps.mjs';
import { grade } from '../../bench/grade.mjs';
import { filesUnder } from '../../scripts/fresh-bundle.mjs';

const defect = { rule: 'junk-text', route: '/cart', markers: ['NaN'], also: ['console-error'] };
const finding = (changes = {}) => ({ rule: 'junk-text', routes: ['/cart?step=2'], title: 'Shows NaN', ...changes });
const counts = (...findings) =>
  Object.fromEntries(Object.entries(grade(findings, { defects: [defect] })).map(([name, list]) => [name, list.length]));

describe('grading', () => {
  test('a defect is found once, and a repeat is false', () => {
    expect(counts(finding(), finding())).toEqual({ found: 1, missed: 0, aside: 0, wrong: 1 });
  });

  test.each([{ rule: 'dead-end' }, { routes: ['/'] }, { title: 'Shows undefined' }])(
    '%o is another finding',
    (changes) => {
      expect(counts(finding(changes))).toEqual({ found: 0, missed: 1, aside: 0, wrong: 1 });
    },
  );

  test('what follows from a defect earns nothing, and is excused only on its page', () => {
    const follow = [finding({ rule: 'console-error' }), finding({ rule: 'visual-change' })];
    const elsewhere = finding({ rule: 'visual-change', routes: ['/'] });
    expect(counts(...follow, elsewhere)).toEqual({ found: 0, missed: 1, aside: 2, wrong: 1 });
  });
});

test.each(APPS)('the key of %s lists exactly the defects in its source', (app) => {
  const source = filesUnder(`examples/apps/${app}`)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const planted = new Set([...source.matchAll(/defect\('([\w-]+)'\)/g)].map(([, id]) => id));
  expect(planted).toEqual(new Set(keyOf(app).defects.map(({ id }) => id)));
});
