/** Files that the bundle reads at run time, copied to dist/vendor. `skip` is relative to `from`. */
export const VENDORED = [
  { from: 'node_modules/playwright-core', skip: ['types', 'bin', 'lib/vite', 'lib/tools', 'README.md'] },
  { from: 'node_modules/axe-core/axe.min.js' },
  { from: 'node_modules/axe-core/LICENSE' },
  { from: 'node_modules/@octokit/graphql-schema/schema.graphql' },
  { from: 'node_modules/@octokit/graphql-schema/LICENSE.md' },
  { from: 'examples/shop', skip: ['README.md'] },
];
