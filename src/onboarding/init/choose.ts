import { statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { SetupError } from '../../base/setup-error.js';
import { listSome } from '../../base/text.js';
import { readSettings } from '../../settings/resolve.js';
import type { Settings } from '../../settings/settings.js';
import { findApps, KNOWN } from './detect.js';
import { Folder } from './folder.js';
import { packageManagerOf } from './package-manager.js';
import { LOCAL_URL } from './recipe.js';
import type { Launch, Recipe } from './recipe.js';

/** Gives the trimmed answer. There is none outside a terminal. */
export type Ask = (question: string) => Promise<string>;

export const describeApp = ({ name, folder }: Recipe) => (folder.path === '.' ? name : `${name} in ${folder.path}`);

/** The app to set up: what the flags say, over what was found, over what the user answers. */
export async function chooseApp(root: string, cwd: string, flags: Partial<Settings>, ask?: Ask): Promise<Recipe> {
  const here = folderAt(root, resolve(cwd, flags.workingDirectory ?? '.'));
  if (flags.serve && (flags.start ?? flags.url))
    throw new SetupError('--serve takes the place of --start and --url. Keep one.');
  if (flags.start ?? flags.serve ?? flags.url) return described(here, flags);

  const near = findApps(here);
  const apps = near.length > 0 || flags.workingDirectory ? near : findApps(new Folder(root));
  const app = await pick(apps, ask);
  if (app) return { ...app, setup: flags.setup ?? app.setup };

  const unknown = `No app that init knows was found in ${resolve(root, here.path)}. It knows ${KNOWN}.`;
  const start = await ask?.(`${unknown}\nWhich command starts yours? Write {port} for its port: `);
  if (!ask || !start) {
    throw new SetupError(
      `${unknown} Nothing was written. Say how yours runs, with one of:\n` +
        '  outrider init --setup "make build" --start "./server --port {port}"\n' +
        '  outrider init --setup "make site" --serve public\n' +
        '  outrider init --url https://staging.example.com',
    );
  }
  const url = start.includes('{port}') ? undefined : await ask('At which address does it answer? ');
  return described(here, { ...flags, ...readSettings({ values: { start, url }, label: (name) => `The ${name}` }) });
}

function folderAt(root: string, path: string): Folder {
  const way = relative(root, path);
  if (isAbsolute(way) || way.split(sep)[0] === '..')
    throw new SetupError(`--working-directory is ${path}, which is outside ${root}. Name a folder in it.`);
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new SetupError(`--working-directory is ${path}, which is not a folder.`);
  return new Folder(root, way.split(sep).join('/') || '.');
}

async function pick(apps: Recipe[], ask: Ask | undefined): Promise<Recipe | undefined> {
  const [first, ...others] = apps;
  if (!first || others.length === 0) return first;
  if (!ask) {
    const note = `Also found: ${listSome(others.map(describeApp), 5)}. To choose another, run init with --force --working-directory FOLDER.`;
    return { ...first, notes: [...first.notes, note] };
  }
  let question = `${apps.map((app, index) => `  ${index + 1}. ${describeApp(app)}\n`).join('')}Which app should Outrider visit? [1] `;
  for (;;) {
    const chosen = apps[Number((await ask(question)) || 1) - 1];
    if (chosen) return chosen;
    question = `Give a number from 1 to ${apps.length}: `;
  }
}

function described(folder: Folder, { setup, start, serve, url }: Launch): Recipe {
  if (start && !url && !start.includes('{port}'))
    throw new SetupError('--start needs --url, the address at which the app will answer, or {port} in the command.');
  if (url?.includes('{port}') && !start) throw new SetupError('--url holds {port}, which needs --start.');
  const address = url && URL.parse(url.replaceAll('{port}', '1'));
  if (address && (address.username || address.password))
    throw new SetupError('--url holds credentials, which would be committed. Give them in the "headers" input.');

  const found = findApps(folder).find((app) => app.folder === folder);
  const packages = folder.manifest() && packageManagerOf(folder);
  const builds = Boolean(start ?? setup) || (serve !== undefined && found?.setup !== undefined);
  const steps = builds ? (found?.steps ?? packages?.steps ?? []) : [];
  const notes = [
    builds &&
      steps.length === 0 &&
      'If these commands need tools that a runner lacks, add steps for them to the workflow.',
    !start &&
      address &&
      /^(?:localhost|127\.)/.test(address.hostname) &&
      'Nothing starts this app on a runner. Add "start" to the config, or a step to the workflow.',
  ];
  return {
    name: 'your app',
    folder,
    setup: setup ?? (builds ? (found?.setup ?? packages?.install) : undefined),
    start,
    serve,
    url: url ?? (start && LOCAL_URL),
    steps,
    notes: notes.filter((note) => typeof note === 'string').filter(Boolean),
  };
}
