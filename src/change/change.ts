import type { DiffHunk } from '../diff/patch.js';

export interface ChangedFile {
  /** At the head, or at the merge base if the file was deleted. */
  path: string;
  /** Only if the file was renamed. */
  oldPath?: string;
  status: 'added' | 'modified' | 'renamed' | 'deleted';
  kind: 'text' | 'binary' | 'submodule' | 'symlink';
  /** Empty unless the file is text whose lines changed. */
  hunks: DiffHunk[];
  /** Why the changed lines of a text file are unknown. They are then missing from `hunks`. */
  unread?: string;
}

export interface SearchOptions {
  /** Such as `src/**` or `*.py`. A pattern with no slash matches in every folder. */
  glob?: string;
  /** Only where no letter, digit or underscore touches the text. */
  word?: boolean;
  limit: number;
}

export interface Match {
  path: string;
  line: number;
  /** The line, cut if it is very long. */
  text: string;
}

/** The tracked regular files of one version of the repository. Nothing else can be reached through it. */
export interface Snapshot {
  paths(): Promise<readonly string[]>;
  /**
   * The text with `\n` line endings. Undefined if there is no such file, or if it is binary or above 1 MB.
   * Reads that start together are served together, so ask with `Promise.all`.
   */
  read(path: string): Promise<string | undefined>;
  /** Lines that hold the text, or any of the texts, literally and in the same case. In path order. */
  search(text: string | readonly string[], options: SearchOptions): Promise<Match[]>;
}

/** What a branch changes: its head against its own merge base. */
export interface Change {
  headSha: string;
  mergeBase: string;
  files: ChangedFile[];
  head: Snapshot;
  /** The merge base. */
  before: Snapshot;
  /** The tip of the base branch, which the change's author cannot edit. Instructions are read from here. */
  trusted: Snapshot;
  /** What could not be read, as sentences. Reading and searching may add to it, so look at it last. */
  gaps: string[];
  close(): Promise<void>;
}
