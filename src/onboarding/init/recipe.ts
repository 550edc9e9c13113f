import type { Settings } from '../../settings/settings.js';
import type { Folder } from './folder.js';

export interface WorkflowStep {
  uses?: string;
  with?: Record<string, string | boolean>;
  run?: string;
  'working-directory'?: string;
}

export type Launch = Partial<Pick<Settings, 'setup' | 'start' | 'url' | 'serve'>>;

/** How to run one app, on a developer's machine and on a bare runner. */
export interface Recipe extends Launch {
  /** What it is, in words: "Vite with pnpm". */
  name: string;
  folder: Folder;
  /** What a runner needs before `setup`. */
  steps: WorkflowStep[];
  /** What the user should check. */
  notes: string[];
  /** No framework was recognised, so a recognised one elsewhere in the repository comes first. */
  isGuess?: boolean;
}

export const LOCAL_URL = 'http://localhost:{port}';
