// Builds the self-contained bundle: node scripts/bundle.mjs [folder], by default into dist/.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { compile, root } from './compile.mjs';
import { VENDORED } from './vendored.mjs';

const out = resolve(process.argv[2] ?? join(root, 'dist'));

await compile((build) => {
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out, { recursive: true });
  const ncc = join(root, 'node_modules/@vercel/ncc/dist/ncc/cli.js');
  const options = ['--out', join(out, 'bundle'), '--no-cache', '--quiet', '--license', 'licenses.txt'];
  // Module ids come from paths relative to the current folder, which keeps the temporary name out of them.
  execFileSync(process.execPath, [ncc, 'build', 'src/main.js', ...options], { cwd: build, stdio: 'inherit' });
});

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
