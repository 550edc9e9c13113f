import { posix } from 'node:path';
import { pathMatcher } from '../../base/path-glob.js';
import type { Change, ChangedFile } from '../../change/change.js';
import { isDependency, isMinified } from '../../locate/file-kinds.js';
import { attributesOf } from './attributes.js';

const LOCK_FILE =
  /\.(?:lock|lockb|lockfile)$|[.-]lock\.(?:json|ya?ml|hcl)$|^(?:npm-shrinkwrap\.json|go\.sum|go\.work\.sum|Package\.resolved)$/;
const GENERATED_NAME =
  /\.(?:snap|(?:[cm]?js|css|ts)\.map|pb\.(?:go|cc|h)|pb\.gw\.go|g\.dart|freezed\.dart|designer\.cs)$|_pb2(?:_grpc)?\.pyi?$|_pb\.(?:js|d\.ts|rb)$|[._](?:generated|gen)\.\w{1,5}$|^zz_generated/i;
// `build` and `out` are left out: they hold hand-written scripts as often as output.
const GENERATED_FOLDER = /(?:^|\/)(?:dist|__generated__|__snapshots__|\.next|\.nuxt|\.svelte-kit)\//;
const HEADER_COMMENT = /^\s{0,8}(?:\/\/|\/\*|\*|#|--|<!--|;|""")/;
const GENERATED_HEADER =
  /@generated\b|\bgenerated\b.{0,150}\bdo not (?:edit|modify)|\bdo not (?:edit|modify)\b.{0,150}generated\b|\b(?:file|code) (?:is|was|has been) (?:auto-?|automatically )generated\b|^\W{1,12}auto-?generated (?:by|file|code|from)\b/i;
const HEADER_LINES = 10;
const KINDS = { binary: 'binary file', submodule: 'submodule', symlink: 'symbolic link' };

export interface SkipRules {
  /** Why a file is not reviewed, as far as can be told without reading it. */
  byName(file: ChangedFile): string | undefined;
  byContent(file: ChangedFile, sides: { before: string; after: string }): string | undefined;
}

export async function skipRules({ trusted, files }: Change, exclude: readonly string[]): Promise<SkipRules> {
  const attributes = await attributesOf(trusted, files);
  const excluded = matcherOf(exclude);
  return {
    byName({ path, oldPath, kind, unread }) {
      if (excluded(path)) return 'excluded';
      if (kind !== 'text') return KINDS[kind];
      const { generated, vendored } = attributes(path);
      const name = posix.basename(path);
      if (LOCK_FILE.test(name)) return 'lock file';
      if (vendored ?? (isDependency(path) && (!oldPath || isDependency(oldPath)))) return 'vendored';
      if (generated ?? (GENERATED_NAME.test(name) || GENERATED_FOLDER.test(path))) return 'generated';
      return unread;
    },

    byContent({ path, status }, { before, after }) {
      if (attributes(path).generated === false) return undefined;
      // Both sides must say so, or a header would be a way to take hand-written code out of review.
      const sides = status === 'added' ? [after] : status === 'deleted' ? [before] : [before, after];
      if (sides.every(hasGeneratedHeader)) return 'generated';
      return sides.every((text) => isMinified({ path, text })) ? 'minified' : undefined;
    },
  };
}

function hasGeneratedHeader(text: string): boolean {
  const comments = text.split('\n', HEADER_LINES).filter((line) => HEADER_COMMENT.test(line));
  return GENERATED_HEADER.test(comments.map((line) => line.slice(0, 300)).join(' '));
}

/** As in `.gitignore`: a name with no slash matches at any depth, and a folder covers all that is in it. */
function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns.filter(Boolean).flatMap((pattern) => {
    const bare = pattern.replace(/^\.?\//, '').replace(/\/$/, '');
    const glob = pattern.slice(0, -1).includes('/') ? bare : `**/${bare}`;
    return glob ? [glob, `${glob}/**`] : [];
  });
  return pathMatcher(globs);
}
