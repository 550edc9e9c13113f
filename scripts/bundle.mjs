// Builds the self-contained bundle: node scripts/bundle.mjs [folder], by default into dist/.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ncc from '@vercel/ncc';
import { compile, root } from './compile.mjs';
import { noticesFor } from './notices.mjs';
import { VENDORED } from './vendored.mjs';

const out = resolve(process.argv[2] ?? join(root, 'dist'));

const { code, assets, stats } = await compile(async (build) => {
  // Module ids come from paths relative to the current folder, which keeps the temporary name out of them.
  process.chdir(build);
  try {
    return await ncc(join(build, 'src/main.js'), { cache: false, quiet: true });
  } finally {
    process.chdir(root);
  }
});
const bundled = [...stats.compilation.modules].flatMap((module) => module.nameForCondition() ?? []);
// Before anything is removed, so that a missing licence leaves the last bundle in place.
const notices = noticesFor(bundled, VENDORED);

rmSync(out, { recursive: true, force: true });
for (const [name, { source }] of Object.entries({ ...assets, 'index.js': { source: code } })) {
  const file = join(out, 'bundle', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, source);
}
writeFileSync(join(out, 'THIRD-PARTY-NOTICES.txt'), notices);

for (const { from, skip = [] } of VENDORED) {
  const source = join(root, from);
  cpSync(source, join(out, 'vendor', from.replace(/^node_modules\//, '')), {
    recursive: true,
    filter: (path) => !skip.includes(relative(source, path).split(sep).join('/')),
  });
}

const entry = (name) => `import { ${name} } from './bundle/index.js';\n\nawait ${name}();\n`;
writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
writeFileSync(join(out, 'index.js'), entry('action'));
writeFileSync(join(out, 'cli.js'), `#!/usr/bin/env node\n${entry('cli')}`, { mode: 0o755 });
