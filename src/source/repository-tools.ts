import { posix } from 'node:path';
import { z } from 'zod';
import { truncate } from '../base/text.js';
import type { Snapshot } from '../change/change.js';
import { defineTool } from '../model/tool.js';
import type { Tool } from '../model/tool.js';
import { fenced } from '../model/fence.js';

const MOST_LINES = 200;
const LONGEST_LINE = 300;
const MOST_MATCHES = 30;
const MOST_LOOKALIKES = 5;

/** A model's whole view of the repository: tracked files, read only. */
export function repositoryTools(versions: { head: Snapshot; before?: Snapshot }): Tool[] {
  const place = z.object({
    path: z.string(),
    from: z.number().nullish().describe('First line'),
    to: z.number().nullish().describe('Last line'),
  });
  const older = z.boolean().nullish().describe('As it was before the pull request');
  const read = defineTool({
    name: 'read',
    description: `Reads up to ${MOST_LINES} lines of a tracked file.`,
    input: versions.before ? place.extend({ before: older }) : place,
    async run(input) {
      const snapshot = ('before' in input && input.before ? versions.before : undefined) ?? versions.head;
      const path = posix.normalize(input.path);
      const lines = (await snapshot.read(path))?.replace(/\n$/, '').split('\n');
      if (!lines) {
        const alike = (await snapshot.paths()).filter((other) => posix.basename(other) === posix.basename(path));
        const hint =
          alike.length > 0 ? ` Files of that name:\n${fenced(alike.slice(0, MOST_LOOKALIKES).join('\n'))}` : '';
        throw new Error(`That is not a tracked text file of at most 1 MB.${hint}`);
      }
      const from = Math.max(1, Math.min(Math.floor(input.from ?? 1), lines.length));
      const shown = lines.slice(from - 1, Math.min(from - 1 + MOST_LINES, Math.max(from, input.to ?? Infinity)));
      const numbered = shown.map((text, index) => `${from + index}   ${truncate(text, LONGEST_LINE)}`);
      return `Lines ${from} to ${from + shown.length - 1} of ${lines.length}:\n${fenced(numbered.join('\n'))}`;
    },
  });

  const search = defineTool({
    name: 'search',
    description: 'Finds lines with this exact text (no regex) in the tracked files.',
    input: z.object({ text: z.string().min(2), glob: z.string().nullish().describe('Such as src/** or *.py') }),
    async run({ text, glob }) {
      const matches = await versions.head.search(text, { glob: glob || undefined, limit: MOST_MATCHES + 1 });
      if (matches.length === 0) return 'No line has that text.';
      const lines = matches.slice(0, MOST_MATCHES).map((match) => `${match.path}:${match.line}: ${match.text.trim()}`);
      return `${fenced(lines.join('\n'))}${matches.length > MOST_MATCHES ? '\nThere are more. Narrow the search.' : ''}`;
    },
  });

  return [read, search];
}
