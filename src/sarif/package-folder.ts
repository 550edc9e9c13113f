import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'go.mod',
  'Cargo.toml',
  'composer.json',
  'Gemfile',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
];

/** The package of a monorepo in which a log lies, as a prefix of repository paths. Empty if there is none. */
export function packageFolderOf(log: string, workspace: string): string {
  const path = relative(workspace, log);
  if (isAbsolute(path) || path.split(sep)[0] === '..') return '';
  for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
    if (MANIFESTS.some((name) => existsSync(join(workspace, folder, name)))) return `${folder.replaceAll(sep, '/')}/`;
  }
  return '';
}
