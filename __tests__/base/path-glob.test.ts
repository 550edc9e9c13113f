import { expect, test } from 'vitest';
import { pathMatcher, wildcardMatcher } from '../../src/base/path-glob.js';

test.each([
  ['**/*.{js,{c,m}ts}', ['a.js', '.hidden/b.mts'], ['a.ts', 'a.js/b']],
  ['./docs/**', ['docs/a', 'docs/a/b'], ['src/docs/a']],
  ['v[0-9]/[!_]?.go', ['v1/ab.go'], ['vx/ab.go', 'v1/_b.go', 'v1/a.go']],
  ['app/(shop)/[id]/*', ['app/(shop)/[id]/page.tsx'], ['app/shop/[id]/page.tsx']],
  ['a\\*[[:space:]]b', ['a* b'], ['ax b']],
  ['src/!(*.test).js', ['src/a.js'], ['src/a.test.js']],
])('%s', (glob, matching, others) => {
  expect([...matching, ...others].filter((path) => pathMatcher([glob])(path))).toEqual(matching);
});

test("braces in git's patterns are letters", () => {
  expect(['a.js', '{a,b}.js'].filter(wildcardMatcher('{a,b}.js'))).toEqual(['{a,b}.js']);
});
