import { z } from 'zod';
import { oneLine, truncate } from '../base/text.js';
import { SEVERITIES } from '../findings/finding.js';
import type { Finding, Location } from '../findings/finding.js';
import { placeOf } from './place.js';
import type { Place } from './place.js';
import type { ReviewSession } from './session.js';

/** The reviewer's rule ids. */
const KINDS = [
  'logic',
  'crash',
  'security',
  'data-loss',
  'concurrency',
  'resource',
  'compatibility',
  'project-rule',
] as const;

const LONGEST_TITLE = 140;
const LONGEST_TEXT = 700;
const LONGEST_PLACE = 15;

const words = z.string().trim().min(1);

const defectSchema = z.object({
  input: words.describe('The concrete input or state that makes it fail'),
  failure: words.describe('The path from there to the failure, naming the functions'),
  path: z.string().describe('The file of the changed line that causes it'),
  line: z.number().describe('Where the quote begins'),
  quote: z.string().describe('That whole line, or a few adjacent ones, exactly, without number or sign'),
  kind: z.enum(KINDS),
  severity: z.enum(SEVERITIES),
  title: words.describe('What breaks, in one short sentence'),
  message: words.describe('When it happens and what follows, in one or two sentences'),
  fix: z
    .string()
    .nullish()
    .describe('Code to replace exactly the quoted lines, indented. Only if it is the complete fix, with no other edit'),
  fromLatestPush: z.boolean().nullish().describe('If the unit was reviewed before: whether the latest push causes it'),
});
export type Defect = z.infer<typeof defectSchema>;

export const verdictSchema = z.object({
  id: z.string().describe('Such as S1'),
  reason: z.string().describe('What you checked. The author does not see this'),
  verdict: z.enum(['confirmed', 'refuted', 'cannot-tell']),
  sameAs: z
    .string()
    .nullish()
    .describe(
      'The id of an earlier finding or another suspicion that one fix would also cure, or that is the same slip in another place',
    ),
  defect: defectSchema.nullish().describe('Required when confirmed'),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** A confirmed defect that has no id yet, located as at the head. */
export type Draft = Omit<Finding, 'id' | 'location'> & { location: Location };

/** What keeps a verdict from being used, in words for the model. */
export function objectionTo(session: ReviewSession, { id, verdict, defect }: Verdict): string | undefined {
  if (verdict !== 'confirmed') return undefined;
  if (!defect) return `${id} is confirmed, so it needs a defect.`;
  const place = placeOf(session, defect);
  if (place?.tied) return undefined;
  return `${id}: the quote is ${place ? 'not a line that this change adds or removes' : 'not in a changed file at that path'}. Quote the changed line that causes it, or refute it.`;
}

/** Undefined unless the defect is tied to a line of this change. */
export function draftOf(session: ReviewSession, defect: Defect): Draft | undefined {
  const place = placeOf(session, defect);
  if (!place?.tied) return undefined;
  const text = (value: string) => truncate(oneLine(value), LONGEST_TEXT);
  return {
    source: 'review',
    rule: defect.kind,
    severity: defect.severity,
    title: truncate(oneLine(defect.title).replace(/\.$/, ''), LONGEST_TITLE),
    message: text(defect.message),
    evidence: `Input: ${text(defect.input)}\nPath: ${text(defect.failure)}`,
    suggestion: suggestionOf(defect, place),
    location: place.location,
    routes: [],
    steps: [],
    proof: 'unproven',
    change: 'new',
  };
}

function suggestionOf({ fix }: Defect, { whole }: Place): string | undefined {
  if (!fix?.trim() || !whole || whole.length > LONGEST_PLACE || /^\s*```|^\d+ [+ ] /.test(fix)) return undefined;
  if (fix.includes('***') && !whole.join('').includes('***')) return undefined;
  const indent = /^[ \t]*/.exec(whole[0] ?? '')?.[0] ?? '';
  const lines = fix.trimEnd().split(/\r?\n/);
  // Models drop the first line's indentation. With more lines, nobody can tell whether those lost theirs too.
  const bare = indent !== '' && !/^[ \t]/.test(fix);
  if (bare && lines.length > 1) return undefined;
  const suggestion = bare ? indent + lines.join('') : lines.join('\n');
  return suggestion === whole.join('\n') ? undefined : suggestion;
}
