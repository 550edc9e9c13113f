import { expect, test } from 'vitest';
import { examinationOf, placesOf } from '../../src/rounds/examination.js';
import { aFinding, aReport } from '../support/findings.js';

const looked = (places, more = {}) => ({ source: 'scout', rules: ['broken-image'], places, ...more });
const EXHAUSTIVE = { exhaustive: true };
const SKIPPED = [{ route: '/b', state: 'skipped' }];

function covers(entry, examined, routes: object[] = [], report = {}) {
  const coverage = { routes, gaps: [], examined };
  return examinationOf(aReport({ coverage, ...report })).covers({ source: 'scout', rule: 'broken-image', ...entry });
}

test.for<[string, boolean, object[], object[]?]>([
  ['every place was examined', true, [looked(['/a']), looked(['/b'], { rules: ['*'] })]],
  ['one place was not', false, [looked(['/a'])]],
  ['for another rule', false, [looked(['/a', '/b'], { rules: ['axe/*'], ...EXHAUSTIVE })]],
  ['by another source', false, [looked(['/a', '/b'], { source: 'playtest' })]],
  ['in another scope', false, [looked(['/a', '/b'], { scope: '2', ...EXHAUSTIVE })]],
  ['a page is gone', true, [looked(['/a'], EXHAUSTIVE)]],
  ['a page was skipped', false, [looked(['/a'], EXHAUSTIVE)], SKIPPED],
  ['a page got other rules', false, [looked(['/a'], EXHAUSTIVE), looked(['/b'], { rules: ['dead-end'] })]],
])('%s: closes is %s', ([, expected, examined, routes]) => {
  expect(covers({ places: placesOf(aFinding({ routes: ['/a', '/b'] }) as never) }, examined, routes)).toBe(expected);
});

test('a source that failed closes nothing, whatever it claims', () => {
  const sources = [{ source: 'scout', status: 'failed', stop: 'done' }];
  expect(covers({}, [looked(['/a'], EXHAUSTIVE)], [], { sources })).toBe(false);
});

test('a finding whose places were lost is closed only by a look at everything', () => {
  expect(covers({}, [looked(['/a'], EXHAUSTIVE)])).toBe(true);
  expect(covers({}, [looked(['/a'])])).toBe(false);
  expect(covers({}, [looked(['/a'], EXHAUSTIVE)], SKIPPED)).toBe(false);
});
