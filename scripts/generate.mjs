// Writes what derives from the settings schema. With --check, fails if any of it is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compile, root } from './compile.mjs';

const derived = await compile((build) => import(pathToFileURL(join(build, 'src/settings/derived.js')).href));
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
const fill = (text, name, table) =>
  text.replace(
    new RegExp(`(<!-- ${name} -->\\n)[^]*?(<!-- /${name} -->)`),
    (_, open, close) => `${open}${table}\n${close}`,
  );

const files = {
  'action.yml': derived.actionYaml(),
  'outrider.schema.json': `${JSON.stringify(derived.configJsonSchema(), null, 2)}\n`,
  'docs/settings.md': fill(
    fill(read('docs/settings.md'), 'settings', derived.settingsTable()),
    'outputs',
    derived.outputsTable(),
  ),
};

for (const [path, content] of Object.entries(files)) {
  if (content === read(path)) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run "npm run generate".`);
    process.exitCode = 1;
  } else writeFileSync(join(root, path), content);
}
