import { appendFileSync, lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { listSome } from '../../base/text.js';
import { repositoryRoot } from '../../git/git.js';
import { configPaths } from '../../run/local-config.js';
import { CONFIG_PATH, parseConfig } from '../../settings/config-file.js';
import { DEFAULT_SETTINGS } from '../../settings/settings.js';
import type { Settings } from '../../settings/settings.js';
import { defaultBranch, hostedName, UNKNOWN_ACTION, WORKFLOWS } from '../repository.js';
import { chooseApp, describeApp } from './choose.js';
import type { Ask } from './choose.js';
import { draftBrief } from './draft-brief.js';
import { Folder } from './folder.js';
import { configText, workflowText } from './texts.js';

const ACTION = /^(?:\w[\w.-]*\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/;

export interface InitRequest {
  cwd: string;
  flags: Partial<Settings>;
  force?: boolean | undefined;
  /** What the workflow `uses`. */
  action?: string | undefined;
  /** The folder of the running copy of Outrider. */
  home?: string | undefined;
  ask?: Ask | undefined;
}

/** Writes the config and the workflow, and gives what to tell the user. */
export async function init(request: InitRequest): Promise<string> {
  const { cwd, flags, force, ask } = request;
  const repository = await repositoryRoot(cwd);
  const root = repository ?? cwd;
  const exists = (path: string) => entryAt(join(root, path)) !== undefined;
  const config = configPaths(undefined).find(exists) ?? CONFIG_PATH;
  const workflow = [`${WORKFLOWS}/outrider.yaml`].find(exists) ?? `${WORKFLOWS}/outrider.yml`;
  const kept = force ? [] : [config, workflow].filter(exists);
  if (kept.length === 2) {
    throw new SetupError(
      `${listSome(kept)} are already there, so nothing was written. Check them with "outrider doctor", or replace them with --force.`,
    );
  }

  const app = await chooseApp(root, cwd, flags, ask);
  const action = kept.includes(workflow) ? undefined : await actionToUse(request);
  const settings = configText(app, draftBrief(app.folder));
  parseConfig(settings, 'the drafted config');
  if (!kept.includes(config)) write(root, config, settings);
  if (action) write(root, workflow, workflowText(app, action, await defaultBranch(root)));
  const ignoring = ignoreOutput(root);

  const { setup, start, url, serve } = app;
  const commands = Object.entries(kept.includes(config) ? {} : { setup, start, url, serve }).filter(
    ([, value]) => value,
  );
  const notes = [
    ...app.notes,
    !repository && 'This folder is not a git repository yet. The workflow runs once it is one, on GitHub.',
    action === UNKNOWN_ACTION &&
      `Before you push, replace YOUR-ORG/outrider in ${workflow} with the GitHub repository that you got Outrider from.`,
  ].filter(Boolean);
  return [
    [`Set up for ${describeApp(app)}.`, ...commands.map(([name, value]) => `  ${name.padEnd(5)}  ${value}`)],
    [
      ...[config, workflow].map((path) =>
        kept.includes(path) ? `Kept ${path}; --force replaces it.` : `Wrote ${path}`,
      ),
      ...ignoring,
    ],
    notes.map((note) => `Note: ${note}`),
    ['Next:', '  outrider doctor   checks that all of this works here', '  outrider scout    makes a first report'],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

async function actionToUse({ action, home, ask }: InitRequest): Promise<string> {
  const question = 'Which GitHub repository hosts Outrider for you (OWNER/REPO@REF)? Leave it empty to say later: ';
  const given = action ?? (home && (await clonedFrom(home))) ?? (await ask?.(question));
  if (!given) return UNKNOWN_ACTION;
  const whole = given.includes('@') || given.startsWith('./') ? given : `${given}@main`;
  if (ACTION.test(whole)) return whole;
  throw new SetupError(
    `${JSON.stringify(given)} does not name an action. Write it as OWNER/REPO@REF, such as acme/outrider@v1.`,
  );
}

/** A copy that is installed inside the user's repository must not be taken for that repository. */
async function clonedFrom(home: string): Promise<string | undefined> {
  const name = (await repositoryRoot(home)) === home && (await hostedName(home));
  return name ? `${name}@${await defaultBranch(home)}` : undefined;
}

function write(root: string, path: string, text: string): void {
  const file = join(root, path);
  try {
    mkdirSync(dirname(file), { recursive: true });
    // A link is replaced, so that its target stays as it is.
    if (entryAt(file)?.isSymbolicLink()) rmSync(file);
    writeFileSync(file, text);
  } catch (error) {
    throw new SetupError(`Cannot write ${path} (${messageOf(error)}). Make it a writable file, and run init again.`);
  }
}

function ignoreOutput(root: string): string[] {
  const { out } = DEFAULT_SETTINGS;
  const file = join(root, '.gitignore');
  const before = new Folder(root).text('.gitignore');
  if (before.includes(out) || entryAt(file)?.isFile() === false) return [];
  const end = before.includes('\r\n') ? '\r\n' : '\n';
  try {
    appendFileSync(file, `${before && !before.endsWith('\n') ? end : ''}${out}/${end}`);
    return [`Added ${out}/ to .gitignore`];
  } catch {
    return [`Could not add ${out}/ to .gitignore. Add it, so that reports are not committed.`];
  }
}

function entryAt(path: string) {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}
