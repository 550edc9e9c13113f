/**
 * Files that the bundle reads at run time, copied to dist/vendor. `skip` is relative to `from`. `builtFrom` names a
 * project whose licence the package does not carry.
 */
export const VENDORED = [
  { from: 'node_modules/playwright-core', skip: ['types', 'bin', 'lib/vite', 'lib/tools', 'README.md'] },
  { from: 'node_modules/axe-core/axe.min.js' },
  { from: 'node_modules/axe-core/LICENSE' },
  { from: 'node_modules/axe-core/LICENSE-3RD-PARTY.txt' },
  { from: 'node_modules/@octokit/graphql-schema/schema.graphql' },
  { from: 'node_modules/@octokit/graphql-schema/LICENSE.md' },
  ...['web-tree-sitter.cjs', 'web-tree-sitter.wasm', 'LICENSE'].map((file) => ({
    from: `node_modules/web-tree-sitter/${file}`,
  })),
  ...['typescript', 'tsx', 'javascript', 'python', 'go', 'java', 'ruby', 'rust'].map((grammar) => ({
    from: `node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`,
    builtFrom: `tree-sitter-${grammar === 'tsx' ? 'typescript' : grammar}`,
  })),
  { from: 'node_modules/@vscode/tree-sitter-wasm/LICENSE' },
  { from: 'examples/shop', skip: ['README.md'] },
];
