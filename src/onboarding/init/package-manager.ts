import type { Folder } from './folder.js';
import type { WorkflowStep } from './recipe.js';

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Name = keyof typeof LOCKFILES;
const NAMES = Object.keys(LOCKFILES) as Name[];

export interface PackageManager {
  name: Name;
  /** Quick when all is installed, and leaves the lockfile alone: it also runs on the developer's machine. */
  install: string;
  /** Runs a package's program. */
  exec: string;
  steps: WorkflowStep[];
}

export function packageManagerOf(folder: Folder): PackageManager {
  const home = folder.lineage().find((at) => (at === folder || isWorkspace(at)) && nameIn(at)) ?? folder;
  const name = nameIn(home) ?? (folder.nearest('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
  const isLocked = LOCKFILES[name].some((file) => home.has(file));
  const pinned = home.manifest()?.packageManager;
  const frozen = (flag = '--frozen-lockfile') => `${name} install${isLocked ? ` ${flag}` : ''}`;
  const versionFile = folder.nearest('.nvmrc', '.node-version');
  const node: WorkflowStep = {
    uses: 'actions/setup-node@v6',
    with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': 'lts/*' },
  };

  switch (name) {
    case 'npm':
      // `npm ci` would empty node_modules on every run.
      return { name, install: 'npm install --no-save --no-audit --no-fund', exec: 'npx', steps: [node] };
    case 'bun':
      return { name, install: frozen(), exec: 'bun run', steps: [node, { uses: 'oven-sh/setup-bun@v2' }] };
    case 'pnpm': {
      // The action refuses a version when package.json names one too.
      const version: WorkflowStep['with'] = pinned
        ? { package_json_file: home.pathOf('package.json') }
        : { version: pnpmFor(home.text('pnpm-lock.yaml')) };
      const steps = [{ uses: 'pnpm/action-setup@v4', with: version }, node];
      return { name, install: frozen(), exec: 'pnpm exec', steps };
    }
    case 'yarn': {
      const isClassic = pinned ? pinned.startsWith('yarn@1.') : !home.has('.yarnrc.yml');
      const corepack =
        pinned && !isClassic ? [{ run: 'npm install --global --force corepack && corepack enable' }] : [];
      return { name, install: isClassic ? frozen() : frozen('--immutable'), exec: 'yarn', steps: [node, ...corepack] };
    }
  }
}

function isWorkspace(folder: Folder): boolean {
  return folder.has('pnpm-workspace.yaml') || folder.manifest()?.workspaces !== undefined;
}

function nameIn(folder: Folder): Name | undefined {
  const pinned = folder.manifest()?.packageManager?.split('@')[0];
  return (
    NAMES.find((name) => name === pinned) ?? NAMES.find((name) => LOCKFILES[name].some((file) => folder.has(file)))
  );
}

/** The major version that reads this lockfile. */
function pnpmFor(lockfile: string): string {
  const format = /^lockfileVersion: '?(\d+)/m.exec(lockfile)?.[1];
  return format === '5' ? '7' : format === '6' ? '8' : '10';
}
