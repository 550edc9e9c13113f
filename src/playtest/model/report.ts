import { z } from 'zod';
import { SEVERITIES } from '../../findings/finding.js';
import { VERDICTS } from '../../findings/playtest.js';
import { runAgent } from '../../model/agent.js';
import type { AgentResult } from '../../model/agent.js';
import { ABOUT_FENCES, fitting, paragraphs, section } from '../../model/fence.js';
import type { Seating } from '../outcome.js';
import type { Diary } from './diary.js';
import type { Ending, ModelAccess } from './play-conversation.js';
import { aboutPersona } from './prompts.js';
import { recapDeeds, recapNotes } from './recap.js';

const ISSUE_KINDS = ['bug', 'confusing', 'suggestion'] as const;
export type IssueKind = (typeof ISSUE_KINDS)[number];

/** The report, and one repair. */
const MOST_TURNS = 2;
const ROOM = { deeds: 12_000, leastDeeds: 1500, notes: 8000, list: 4000 };
/** Of the tokens that are left, about a fifth go to the actions. */
const DEED_CHARACTERS_PER_TOKEN = 0.6;

const evidence = z.array(z.string()).describe('Ids of notes and actions, such as ["n2", "a7"]');
const score = z.int().min(1).max(5);

const reportSchema = z.object({
  findings: z.array(
    z.object({
      kind: z.enum(ISSUE_KINDS),
      severity: z.enum(SEVERITIES).describe('high: it stopped you. medium: it misled or delayed you. low: the rest'),
      title: z.string().trim().min(1),
      message: z.string().describe('What you did, expected and saw, in a sentence or two'),
      evidence,
      sameAs: z
        .string()
        .nullish()
        .describe('The id of a listed deliberate choice, known issue or earlier finding that this is'),
    }),
  ),
  praise: z.array(z.object({ text: z.string(), evidence })).default([]),
  criteria: z
    .array(z.object({ id: z.string().describe('Such as "c1"'), verdict: z.enum(VERDICTS), why: z.string(), evidence }))
    .default([]),
  sentiment: z
    .object({ fun: score, clarity: score, frustration: score, wouldContinue: z.boolean() })
    .describe('1 is none and 5 is very much, so a frustration of 1 is good'),
});
export type Report = z.infer<typeof reportSchema>;

const SYSTEM = paragraphs(
  `You have just playtested an app or game as the person described, and now report to its makers. Call \`report\` once.`,
  `Go through your notes with hindsight. Make one finding of notes that share a cause. Leave out what later actions explained, \
your own mistakes, a tool's refusals, and whatever followed a request that was "held". Notes marked "filed" are reported already, so \
leave out those and what they caused. A false alarm costs more than a miss, and no findings is a good result.`,
  `Findings, praise and verdicts cite the ids of the notes or actions that show them, the most telling first. Whatever cites an \
id that does not exist is thrown away. A criterion that you did not get to try is untested.`,
  ABOUT_FENCES,
);

const ENDINGS: Partial<Record<Ending['stop'], string>> = {
  done: 'You stopped because you were through.',
  quit: 'You gave up.',
  patience: 'You used all the actions that you were allowed, which by itself is no fault of the app.',
  ended: 'The program ended.',
};

/** What a finding may be the same as, by the ids that the model is shown. */
export function precedents({ brief, known = [] }: Pick<Seating, 'brief' | 'known'>) {
  return {
    excused: new Map([...numbered('d', brief.deliberate), ...numbered('k', brief.knownIssues)]),
    earlier: new Map(known.map(({ id, title, routes }) => [id, [...routes, title].join(': ')])),
  };
}

export function numbered(letter: string, items: readonly string[]): Map<string, string> {
  return new Map(items.map((item, index) => [`${letter}${index + 1}`, item]));
}

/** A conversation of its own, which starts from the diary and so costs the same however long the play was. */
export function askForReport(
  seating: Seating,
  diary: Diary,
  { stop, quit = '' }: Ending,
  { transcript, ...access }: ModelAccess,
): Promise<AgentResult<Report>> {
  const { excused, earlier } = precedents(seating);
  const listed = (title: string, items: Map<string, string>, room = Infinity) =>
    section(
      title,
      fitting(
        [...items].map(([id, text]) => `${id} ${text}`),
        room,
      ).join('\n'),
    );
  const affordable = Math.max(ROOM.leastDeeds, access.share.left.tokens * DEED_CHARACTERS_PER_TOKEN);
  const prompt = paragraphs(
    aboutPersona(seating),
    section('Your actions, and the start of what came of each:', recapDeeds(diary, Math.min(ROOM.deeds, affordable))),
    section('The notes:', recapNotes(diary, ROOM.notes)) || 'You made no notes.',
    ENDINGS[stop] ?? 'Your play was cut short, which is no fault of the app.',
    section('You said as you left:', quit),
    listed('Give a verdict on each of these criteria:', numbered('c', seating.brief.criteria)),
    listed('Deliberate choices (d) and known issues (k). Leave them out, or name them in `sameAs`:', excused),
    listed(
      'Findings of earlier playtests. If you met one again, report it with its id in `sameAs`:',
      earlier,
      ROOM.list,
    ),
  );
  return runAgent(
    transcript.follow({
      ...access,
      signal: seating.signal,
      system: SYSTEM,
      prompt,
      tools: [],
      answer: { name: 'report', description: 'Gives your report.', input: reportSchema },
      maxTurns: MOST_TURNS,
      lastCall: 'This is your last turn. Call `report` with the whole report.',
    }),
  );
}
