import { posix, relative, resolve, win32 } from 'node:path';
import { isTestPath } from '../base/test-paths.js';
import { globMatcher } from '../change/glob.js';
import type { Finding } from '../findings/finding.js';
import type { Settings } from '../settings/settings.js';

/** Files that decide what a check runs and how strictly. A fix that edits one can pass without mending anything. */
const STEERS_CHECKS =
  /^(?:\..+|package\.json|.+\.lockb?|.+-lock\.\w+|npm-shrinkwrap\.json|.+\.(?:config|conf|setup|workspace)\.\w+|setuptests\.\w+|[jt]sconfig.*\.json|biome\.jsonc?|conftest\.py|(?:site|user)customize\.py|(?:pytest|tox|mypy)\.ini|setup\.(?:cfg|py)|(?:pyproject|cargo|ruff)\.toml|noxfile\.py|(?:gnu)?makefile|justfile|rakefile|gemfile|pom\.xml|.+\.gradle(?:\.kts)?|go\.(?:mod|sum)|phpunit\.xml.*|composer\.json|.+\.csproj)$/i;

const INTERPRETER =
  /^(?:node|tsx|ts-node|deno|bun|(?:ba|z)?sh|pwsh|powershell|cmd|call|py|python[\d.]*|ruby|perl|php|source)(?:\.exe)?$/i;

/** Why a fix may not write a path, in words for the model. */
export type WriteScope = (path: string, exists: boolean) => string | undefined;

export function scopeOf(settings: Settings, finding: Finding, workspace: string): WriteScope {
  const { fixScope, verify, config } = settings;
  const lowered = (paths: readonly (string | undefined)[]) =>
    new Set(paths.flatMap((path) => (path ? posix.normalize(path.replaceAll('\\', '/')).toLowerCase() : [])));
  const proof = lowered([finding.probe?.path, finding.source === 'verify' ? finding.location?.path : undefined]);
  const configs = lowered([
    config && relative(workspace, resolve(workspace, config)),
    ...verify.map(({ known }) => known),
  ]);
  const commanded = lowered(
    verify.flatMap(({ run, workingDirectory }) => scriptsRunBy(run).map((word) => posix.join(workingDirectory, word))),
  );
  const named = lowered(fixScope);
  const matchers = fixScope.map(globMatcher);

  return (path, exists) => {
    const lower = path.toLowerCase();
    if (proof.has(lower)) return `${path} is the proof, which a fix cannot edit. Change the code that it tests.`;
    if (/^\.github\//.test(lower) || configs.has(lower))
      return `${path} is part of the config or the workflows, which a fix cannot edit.`;
    if (exists && isTestPath(path))
      return `${path} belongs to the existing tests, which a fix cannot edit. Change the code that they test.`;
    if (named.has(lower)) return undefined;
    const isMock = lower.split('/').includes('__mocks__');
    if (STEERS_CHECKS.test(posix.basename(path)) || commanded.has(lower) || isMock) {
      return `${path} decides how the checks run, so a fix can edit it only if "fix-scope" names that very file.`;
    }
    if (matchers.length > 0 && !matchers.some((matches) => matches(path)))
      return `${path} is outside "fix-scope": ${fixScope.join(', ')}.`;
    return undefined;
  };
}

/** What a command runs, as against the source files that it hands to a linter or a compiler. */
function scriptsRunBy(command: string): string[] {
  return command.split(/[;&|()\n]+/).flatMap((part) => {
    const words = part.split(/[\s"'<>]+/).filter((word) => word !== '' && !/^\w+=/.test(word));
    const isInterpreted = words.some((word) => INTERPRETER.test(win32.basename(word)));
    const onlyReads = words.includes('--check') || words.includes('-m');
    return isInterpreted && !onlyReads ? words : words.slice(0, 1);
  });
}
