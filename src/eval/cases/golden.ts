import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { mistakesIn, words } from '../../settings/written.js';
import { readText } from '../files.js';
import { CASE_FILE, readCase, text } from './case.js';
import type { Case, Gold } from './case.js';
import type { Listing } from './find.js';
import { importPull, pullAt } from './import-pull.js';
import type { Importing } from './import-pull.js';

const LARGEST_MB = 10;

const label = z.string().nullish();
const entrySchema = z.object({
  pr_title: label,
  url: words(2000),
  comments: z.array(z.object({ comment: text, severity: label, category: label }), 'must be a list'),
});

/** The pull requests of a file in the format of Martian's Code Review Bench. Each is fetched once, below `into`. */
export function goldenCases(file: string, importing: Importing & { into: string }): Listing[] {
  return entriesIn(file).map((given, index) => {
    const { data: entry, error } = entrySchema.safeParse(given);
    const name = (entry && pullAt(entry.url)?.name) ?? `${basename(file, '.json')}-${index + 1}`;
    async function load(): Promise<Case> {
      if (!entry) throw new SetupError(`Entry ${index + 1} of ${basename(file)}: ${mistakesIn(error, 'it')}`);
      const folder = join(importing.into, name);
      if (!existsSync(join(folder, CASE_FILE))) await importPull(entry.url, folder, { ...importing, rounds: 1 });
      const gold = entry.comments.map(({ comment, severity, category }, at): Gold => {
        const labels = { severity: severity?.toLowerCase(), category: category ?? undefined };
        return {
          id: `golden-${at + 1}`,
          says: comment,
          round: 1,
          fixedIn: undefined,
          neutral: false,
          spots: [],
          ...labels,
        };
      });
      // What people said of the pull request is where its golden comments come from.
      const found = readCase(join(folder, CASE_FILE));
      if (!('rounds' in found)) return found;
      const rounds = found.rounds.map((round) => ({ ...round, discussion: [] }));
      return { ...found, title: entry.pr_title || found.title, rounds, gold };
    }
    return { name, load, ...(entry && { needsModel: true }) };
  });
}

function entriesIn(file: string): unknown[] {
  const wanted = 'Golden comments are a list of { pr_title, url, comments }.';
  const json = readText(file, LARGEST_MB);
  let content: unknown;
  try {
    content = JSON.parse(json);
  } catch (error) {
    throw new SetupError(`${file} is not valid JSON: ${messageOf(error)}. ${wanted}`);
  }
  if (!Array.isArray(content) || content.length === 0) throw new SetupError(`${file} lists nothing. ${wanted}`);
  return content;
}
