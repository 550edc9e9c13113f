import { posix } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { pathMatcher } from '../../base/path-glob.js';
import { truncate } from '../../base/text.js';
import type { Snapshot } from '../../change/change.js';
import { fenced } from '../../model/fence.js';

/** The one that is written for reviewers comes first, so it is the last to be cut. */
const FILE_NAMES = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md'];
const PER_PATH = /^\.github\/instructions\/.+\.instructions\.md$/;
const ROOM = 12_000;
const LONGEST_NOTE = 6000;
const LEAST_WORTH_SHOWING = 200;

const frontMatterSchema = z.object({ applyTo: z.union([z.string(), z.array(z.string())]) });

interface Note {
  from: string;
  text: string;
  appliesTo(path: string): boolean;
}

/** Gives the part of a prompt with what the maintainers want known about these paths. */
export type Guidance = (paths: readonly string[]) => string;

export async function readGuidance(
  trusted: Snapshot,
  changed: readonly string[],
  setting: Record<string, string>,
): Promise<Guidance> {
  const tracked = await trusted.paths();
  const read = (paths: string[]) =>
    Promise.all(paths.map(async (from) => ({ from, text: (await trusted.read(from))?.trim() ?? '' })));
  const byFolder = tracked
    .filter((path) => FILE_NAMES.includes(posix.basename(path)) && changed.some(below(path)))
    .sort((a, b) => rank(a) - rank(b) || b.length - a.length);
  const [perPath, perFolder] = await Promise.all([read(tracked.filter((path) => PER_PATH.test(path))), read(byFolder)]);

  const notes: Note[] = [
    ...Object.entries(setting).map(([glob, text]) => ({ from: `For ${glob}`, text, appliesTo: matcher([glob]) })),
    ...perPath.flatMap(({ from, text }) => scopedNote(from, text) ?? []),
    ...perFolder.map((file) => ({ ...file, appliesTo: below(file.from) })),
  ];
  return (paths) => render(notes.filter((note) => note.text !== '' && paths.some((path) => note.appliesTo(path))));
}

function render(notes: readonly Note[]): string {
  const shown: string[] = [];
  let room = ROOM;
  for (const [index, { from, text }] of notes.entries()) {
    // CLAUDE.md is often a copy of AGENTS.md.
    if (room < LEAST_WORTH_SHOWING || notes.findIndex((other) => other.text === text) < index) continue;
    const part = `${from}:\n${truncate(text, Math.min(room, LONGEST_NOTE))}`;
    shown.push(part);
    room -= part.length;
  }
  if (shown.length === 0) return '';
  const title = "The maintainers' notes, from the base branch. Follow what they say about what to raise and what not.";
  return `${title}\n${fenced(shown.join('\n\n'), 'rules')}`;
}

/** A file with no readable `applyTo` applies nowhere, as in the editors that use the format. */
function scopedNote(from: string, file: string): Note | undefined {
  const end = file.indexOf('\n---', 3);
  if (!file.startsWith('---') || end < 0) return undefined;
  try {
    const { applyTo } = frontMatterSchema.parse(parse(file.slice(3, end), { logLevel: 'error' }));
    const globs = [applyTo].flat().flatMap((list) => list.match(/(?:\{[^{}]*\}|[^,\s])+/g) ?? []);
    return { from, text: file.slice(end + '\n---'.length).trim(), appliesTo: matcher(globs) };
  } catch {
    return undefined;
  }
}

function matcher(globs: string[]): (path: string) => boolean {
  const anywhere = globs.map((glob) => (glob.includes('/') ? glob.replace(/\/$/, '/**') : `**/${glob}`));
  return pathMatcher(anywhere);
}

function below(file: string): (path: string) => boolean {
  const folder = file.slice(0, file.lastIndexOf('/') + 1);
  return (path) => path.startsWith(folder);
}

function rank(path: string): number {
  return FILE_NAMES.indexOf(posix.basename(path));
}
