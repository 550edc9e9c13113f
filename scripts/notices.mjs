import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { root } from './compile.mjs';

const LICENCE = /^(?:licen[cs]e|copying)(?:[-.][\w.-]+)?$|\.licen[cs]e$/i;
const NOTICE = /^(?:notice|third-?party-?notices)(?:\.txt|\.md)?$/i;
const CODE = /\.(?:[cm]?[jt]s|map|json)$/;
const PACKAGE = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const RULE = '='.repeat(80);

/** Unlike `localeCompare`, the same on every machine. */
const byCodeUnit = (a, b) => Number(a > b) - Number(a < b);

/** The MPL asks that recipients are told where the source is. */
const REMARKS = {
  'axe-core': 'Unmodified. Its source is at https://github.com/dequelabs/axe-core, under the tag of this version.',
  tldts:
    "It holds the Public Suffix List, whose source is at https://publicsuffix.org/list/. The list is\nunder the Mozilla Public License 2.0, which is given in full under axe-core's name.",
};

const INTRODUCTION = `Third-party software in this folder

Each entry names a package whose code is in bundle/ or vendor/, or a project that a vendored file
was built from, and gives its licence texts. Outrider's own code is under the MIT licence.`;

/** The notices for these bundled source files and vendored entries. Throws if any package has no licence text. */
export function noticesFor(bundled, vendored) {
  const folderOf = (file) => PACKAGE.exec(resolve(root, file))?.[0];
  // The bundler adds its own loader to the bundle.
  const files = [...bundled, ...vendored.map(({ from }) => from), 'node_modules/@vercel/ncc'];
  const packages = [...new Set(files.map(folderOf))].filter(Boolean).map(describePackage);
  const projects = vendored.flatMap(({ builtFrom }) =>
    builtFrom ? { title: `${builtFrom} (compiled to WebAssembly)`, texts: keptText(builtFrom) } : [],
  );
  const byTitle = new Map([...packages, ...projects].map((entry) => [entry.title, entry]));
  const entries = [...byTitle.keys()].sort(byCodeUnit).map((title) => byTitle.get(title));

  const missing = entries.filter(({ texts }) => texts.length === 0).map(({ title }) => title);
  if (missing.length > 0) {
    throw new Error(`No licence text for ${missing.join(', ')}. Add it as scripts/licences/NAME.txt, with + for /.`);
  }
  const sections = entries.map(({ title, remark, texts }) =>
    [`${RULE}\n${title}\n${RULE}`, remark, ...texts].filter(Boolean).join('\n\n'),
  );
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}

function describePackage(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const paths = legalFiles(folder);
  // A licence in a subfolder is that of code which the package has itself copied.
  const hasOwn = paths.some((path) => LICENCE.test(path) && !path.includes('/') && read(join(folder, path)));
  const own = hasOwn ? [] : keptText(name);
  const shipped = paths.map((path) => `--- ${path}\n\n${read(join(folder, path))}`);
  return {
    title: `${name} ${version}${typeof license === 'string' ? ` (${license})` : ''}`,
    remark: REMARKS[name],
    texts: hasOwn || own.length > 0 ? [...own, ...shipped] : [],
  };
}

function legalFiles(folder, below = '') {
  return readdirSync(join(folder, below), { withFileTypes: true })
    .flatMap((entry) => {
      const path = posix.join(below, entry.name);
      if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : legalFiles(folder, path);
      return (LICENCE.test(entry.name) || NOTICE.test(entry.name)) && !CODE.test(entry.name) ? path : [];
    })
    .sort(byCodeUnit);
}

/** For what is published without its licence. */
function keptText(name) {
  const file = join(root, 'scripts/licences', `${name.replace('/', '+')}.txt`);
  return existsSync(file) ? [read(file)].filter(Boolean) : [];
}

function read(file) {
  return readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();
}
