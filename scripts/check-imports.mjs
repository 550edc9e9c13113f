// Checks the direction of imports between the folders of src/. docs/architecture.md explains it.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { root } from './compile.mjs';

const PURE = ['base', 'findings', 'settings', 'diff', 'rounds', 'report'];
const LOCAL = [...PURE, 'system', 'git', 'journal'];
const ADAPTERS = [...LOCAL, 'app', 'browser', 'github', 'locate', 'model', 'change', 'scratch'];
const SOURCES = ['scout', 'playtest', 'lanes', 'show', 'review', 'sarif', 'verify', 'fix'];

const MAY_IMPORT = {
  base: [],
  findings: ['base'],
  diff: ['base', 'findings'],
  settings: ['base', 'findings'],
  rounds: ['base', 'findings', 'settings', 'diff'],
  report: ['base', 'findings', 'settings', 'diff', 'rounds'],
  system: ['base'],
  journal: [...PURE, 'system'],
  git: [...PURE, 'system'],
  app: LOCAL,
  browser: LOCAL,
  github: LOCAL,
  locate: LOCAL,
  model: LOCAL,
  change: [...LOCAL, 'github'],
  scratch: [...LOCAL, 'app', 'change'],
  source: ADAPTERS,
  review: [...ADAPTERS, 'source'],
  sarif: [...ADAPTERS, 'source'],
  scout: [...ADAPTERS, 'source'],
  lanes: [...ADAPTERS, 'source', 'scout'],
  show: [...ADAPTERS, 'source', 'scout'],
  playtest: [...ADAPTERS, 'source', 'scout'],
  verify: [...ADAPTERS, 'source'],
  fix: [...ADAPTERS, 'source', 'verify', 'scout', 'playtest'],
  publish: ADAPTERS,
  run: [...ADAPTERS, ...SOURCES, 'source', 'publish'],
  eval: [...ADAPTERS, 'run'],
  mcp: [...ADAPTERS, 'source', 'scout', 'show', 'run'],
  onboarding: [...ADAPTERS, 'source', 'scout', 'playtest', 'run'],
  view: [...LOCAL, 'run'],
  action: [...ADAPTERS, 'run', 'publish'],
  cli: [...ADAPTERS, 'run', 'eval', 'mcp', 'onboarding', 'view'],
  'main.ts': ['action', 'cli'],
};

const ONLY_USER = [
  [/^playwright/, ['browser']],
  [/^(?:@anthropic-ai\/|openai)/, ['model']],
  [/^@modelcontextprotocol\//, ['mcp', 'lanes']],
  [/^@octokit\/|^@actions\/(?:artifact|cache)/, ['github']],
  [/^@actions\/(?:core|github)/, ['action', 'github']],
];
const IMPURE = /^node:(?:fs|child_process|https?|net|tls|os|process|timers|worker_threads)\b/;

function objectionTo(folder, file, specifier) {
  if (specifier.startsWith('.')) {
    const [imported] = relative(join(root, 'src'), join(root, 'src', dirname(file), specifier)).split(sep);
    return imported === folder || MAY_IMPORT[folder]?.includes(imported)
      ? undefined
      : `${folder} may not import ${imported}`;
  }
  if (PURE.includes(folder) && IMPURE.test(specifier)) return `${folder} is pure, and may not import ${specifier}`;
  const users = ONLY_USER.find(([pattern]) => pattern.test(specifier))?.[1];
  return users && !users.includes(folder) ? `only ${users.join(' and ')} may import ${specifier}` : undefined;
}

const IMPORT = /^(?:import|export|\}) (?:[^'\n]* )?from '([^']+)';$|^import '([^']+)'|\bimport\(\s*'([^']+)'/gm;
for (const file of readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.ts'),
)) {
  for (const match of readFileSync(join(root, 'src', file), 'utf8').matchAll(IMPORT)) {
    const objection = objectionTo(file.split(sep)[0], file, match[1] ?? match[2] ?? match[3]);
    if (!objection) continue;
    console.error(`src/${file}: ${objection}`);
    process.exitCode = 1;
  }
}
