import { z } from 'zod';
import { SEVERITIES } from './finding.js';
import { HALTS } from './halts.js';
import { usageSchema } from './usage.js';

export const NOTE_KINDS = ['bug', 'confusing', 'suggestion', 'good', 'reaction'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** `done`: it had nothing left to try. `quit`: it gave up. `ended`: the program did. `crashed`: Outrider's side failed. */
const personaStopSchema = z.enum(['done', 'quit', 'patience', 'ended', ...HALTS, 'crashed']);
export type PersonaStop = z.infer<typeof personaStopSchema>;

/** A file in one of the output folder's own folders. */
const file = z.string().regex(/^[a-z]+(?:\/\w[\w.-]*)+$/);

const frameSchema = z.object({ action: z.string(), screenshot: file.optional() });
export type Frame = z.infer<typeof frameSchema>;

const noteSchema = z.object({
  id: z.string(),
  kind: z.enum(NOTE_KINDS),
  text: z.string(),
  /** The index in the path of the action that it follows. */
  action: z.int(),
  screenshot: file.optional(),
  by: z.enum(['model', 'engine']),
});
export type Note = z.infer<typeof noteSchema>;

export const VERDICTS = ['met', 'not-met', 'untested'] as const;
export type Verdict = (typeof VERDICTS)[number];

const judgementSchema = z.object({ criterion: z.string(), verdict: z.enum(VERDICTS), evidence: z.string() });
export type Judgement = z.infer<typeof judgementSchema>;

const score = z.number().min(1).max(5);
const sentimentSchema = z.object({ fun: score, clarity: score, frustration: score, wouldContinue: z.boolean() });
export type Sentiment = z.infer<typeof sentimentSchema>;

const personaRecordSchema = z.object({
  persona: z.string(),
  stop: personaStopSchema,
  error: z.string().optional(),
  /** How many actions it took. */
  actions: z.int(),
  /** Why it stopped, in its own words. */
  quit: z.string().optional(),
  path: z.array(frameSchema),
  notes: z.array(noteSchema),
  /** Null unless a model gave it. */
  sentiment: sentimentSchema.nullable(),
  /** False when no final report was made, so that its findings are its raw notes. */
  isReviewed: z.boolean(),
  usage: usageSchema,
  transcript: file.optional(),
  video: file.optional(),
});
export type PersonaRecord = z.infer<typeof personaRecordSchema>;

export const playtestSchema = z.object({
  /** Null when the personas played without one. */
  model: z.string().nullable(),
  seed: z.int(),
  personas: z.array(personaRecordSchema),
  /** The findings that personas met: the most severe first, and among equals the one that more of them met. */
  issues: z.array(
    z.object({ id: z.string(), title: z.string(), severity: z.enum(SEVERITIES), personas: z.array(z.string()) }),
  ),
  praise: z.array(z.object({ text: z.string(), personas: z.array(z.string()) })),
  criteria: z.array(
    z.object({
      criterion: z.string(),
      verdict: z.enum(VERDICTS),
      evidence: z.array(z.object({ persona: z.string(), verdict: z.enum(VERDICTS), text: z.string() })),
    }),
  ),
});
export type Playtest = z.infer<typeof playtestSchema>;

/** The paths of the screenshots that its personas' records name. */
export function picturesOf(playtest: Playtest | undefined): string[] {
  const shown = (playtest?.personas ?? []).flatMap(({ path, notes }) => [...path, ...notes]);
  return [...new Set(shown.flatMap(({ screenshot }) => screenshot ?? []))];
}
