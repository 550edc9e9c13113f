import { expect, test } from 'vitest';
import { blockingFindings } from '../../src/findings/gate.js';
import { routeMatcher } from '../../src/findings/route-pattern.js';
import { tuneFindings } from '../../src/findings/tuning.js';
import { aFinding } from '../support/findings.js';

test.each([
  ['/admin', ['/admin', '/admin/', '/admin/users', '/admin?x=1'], ['/administrator', '/a/admin']],
  ['admin/*', ['/admin/a', '/admin/a/b'], ['/other']],
  ['/docs/**/old-*', ['/docs/a/b/old-1?x=1', '/docs/old-2'], ['/docs/new']],
  ['*.pdf', ['/a.pdf', '/a/b.pdf'], ['/a.html']],
  ['/', ['/', '/?x=1'], ['/about']],
  ['/café', ['/caf%C3%A9'], ['/cafe']],
  ['http://localhost:3000/#/settings', ['/#/settings/a'], ['/#/home']],
])('the route pattern %s', (pattern, covered, others) => {
  expect([...covered, ...others].filter(routeMatcher([pattern]))).toEqual(covered);
});

test.each(['3F9A1C07', 'broken-image', '/', 'img.logo'])('ignore hides a finding by %s', (entry) => {
  const tuned = tuneFindings([aFinding({ selector: 'img.logo' })], { rules: {}, ignore: [entry] });
  expect(tuned).toEqual({ findings: [], ignored: ['3f9a1c07'] });
});

test('a finding stays while one of its routes is not ignored', () => {
  const { findings } = tuneFindings([aFinding({ routes: ['/old/a', '/new'] })], { rules: {}, ignore: ['/old'] });
  expect(findings[0].routes).toEqual(['/new']);
});

test("a rule's own entry wins over a pattern", () => {
  const found = [aFinding({ rule: 'axe/label' }), aFinding({ id: '00000001', rule: 'axe/list' })];
  const tuned = tuneFindings(found, { rules: { 'axe/label': 'high', 'axe/*': 'off' }, ignore: [] });
  expect(tuned).toMatchObject({ findings: [{ rule: 'axe/label', severity: 'high' }], ignored: ['00000001'] });
});

test('the gate leaves out what is minor, existing, flaky or only claimed', () => {
  const counted = [
    aFinding({ severity: 'high' }),
    aFinding({ change: 'new' }),
    aFinding({ source: 'review', proof: 'reproduced' }),
  ];
  const spared = [{ severity: 'low' }, { change: 'existing' }, { proof: 'flaky' }, { source: 'review' }].map((own) =>
    aFinding(own),
  );
  expect(blockingFindings([...counted, ...spared], 'medium')).toEqual(counted);
  expect(blockingFindings(counted, 'none')).toEqual([]);
});
