import { z } from 'zod';
import type { ValueKind } from './values.js';
import { isMapping, mapping, mistakesIn, words } from './written.js';

export const BRIEF_VERSION = 1;

export const GOALS = [
  'find_bugs',
  'onboarding',
  'balance',
  'level_flow',
  'narrative',
  'accessibility',
  'performance',
] as const;
export type Goal = (typeof GOALS)[number];

const PRIORITIES = ['high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** What the makers want to learn from a playtest, and what a player should know. */
export interface Brief {
  /** What the app or game is. */
  about?: string | undefined;
  /** The most important first. */
  goals: { goal: Goal; priority: Priority }[];
  criteria: string[];
  /** `input` is a key such as `ArrowLeft`, a gesture, or a command of a text program. */
  controls: { input: string; does: string }[];
  howToStart?: string | undefined;
  /** Choices that must not be reported. */
  deliberate: string[];
  knownIssues: string[];
}

export const NO_BRIEF: Brief = { goals: [], criteria: [], controls: [], deliberate: [], knownIssues: [] };

const MOST_ITEMS = 40;

const sentences = z
  .preprocess(
    (given) => (typeof given === 'string' ? [given] : given),
    z
      .array(words(500), { error: 'must be a list of sentences' })
      .max(MOST_ITEMS, `must have at most ${MOST_ITEMS} items`),
  )
  .transform((items) => [...new Set(items)])
  .default([]);

const priority = z.preprocess(
  (given) => (typeof given === 'string' ? given.trim().toLowerCase() : given),
  z.enum(PRIORITIES, { error: `must be one of ${PRIORITIES.join(', ')}` }).optional(),
);

/** A goal that is given no priority, as in a plain list, has the middle one. */
function withPriorities(given: unknown): unknown {
  if (isMapping(given))
    return Object.fromEntries(
      Object.entries(given).map(([goal, own]) => [goal, own === null || own === '' ? 'medium' : own]),
    );
  const isList = Array.isArray(given) && given.every((goal) => typeof goal === 'string');
  return isList ? Object.fromEntries(given.map((goal) => [goal, 'medium'])) : given;
}

const goals = z.preprocess(withPriorities, mapping(Object.fromEntries(GOALS.map((goal) => [goal, priority]))));

const written = mapping({
  $schema: z.string().optional(),
  version: z
    .literal([BRIEF_VERSION, String(BRIEF_VERSION)], {
      error: `must be ${BRIEF_VERSION}, which is what this Outrider reads. Upgrade Outrider, or correct the version.`,
    })
    .optional(),
  about: words(2000).optional(),
  goals: goals.optional(),
  'success-criteria': sentences,
  controls: z
    .record(z.string().min(1).max(60), words(200), { error: 'must be a mapping such as "Space: jump"' })
    .refine((controls) => Object.keys(controls).length <= MOST_ITEMS, `must have at most ${MOST_ITEMS} items`)
    .default({}),
  'how-to-start': words(2000).optional(),
  deliberate: sentences,
  'known-issues': sentences,
});

/** Reads a brief as the config or a JSON file holds it. */
export function readBrief(given: unknown): { brief: Brief } | { mistakes: string } {
  const { data, error } = written.safeParse(given);
  if (error) return { mistakes: mistakesIn(error, 'It') };
  const brief = {
    about: data.about,
    goals: PRIORITIES.flatMap((own) =>
      GOALS.filter((goal) => data.goals?.[goal] === own).map((goal) => ({ goal, priority: own })),
    ),
    criteria: data['success-criteria'],
    controls: Object.entries(data.controls).map(([input, does]) => ({ input, does })),
    howToStart: data['how-to-start'],
    deliberate: data.deliberate,
    knownIssues: data['known-issues'],
  };
  return { brief };
}

/** What to write in the config or a JSON file, so that `readBrief` gives this brief. */
export function writtenBrief(brief: Brief): Record<string, unknown> {
  const entries = Object.entries({
    about: brief.about,
    goals: Object.fromEntries(brief.goals.map((item) => [item.goal, item.priority])),
    'success-criteria': brief.criteria,
    controls: Object.fromEntries(brief.controls.map(({ input, does }) => [input, does])),
    'how-to-start': brief.howToStart,
    deliberate: brief.deliberate,
    'known-issues': brief.knownIssues,
  });
  return {
    version: BRIEF_VERSION,
    ...Object.fromEntries(entries.filter(([, value]) => Object.keys(value ?? {}).length > 0)),
  };
}

const TEXT = { type: 'string' };
const SENTENCES = { anyOf: [TEXT, { type: 'array', items: TEXT }] };

/** A brief, or the path of a JSON file that holds one. */
export const briefOrPath: ValueKind<Brief | string> = {
  allowed: 'the path of a JSON file or, in the config file, a mapping',
  read(given) {
    if (typeof given === 'string') return /^\s*\{|\n./.test(given) ? undefined : given.trim();
    const read = readBrief(given);
    return 'brief' in read ? read.brief : undefined;
  },
  explain(given) {
    const read = isMapping(given) ? readBrief(given) : undefined;
    return read && 'mistakes' in read ? read.mistakes : undefined;
  },
  schema: {
    anyOf: [
      TEXT,
      {
        type: 'object',
        additionalProperties: false,
        properties: {
          version: { const: BRIEF_VERSION },
          about: TEXT,
          goals: {
            anyOf: [
              { type: 'array', items: { enum: GOALS } },
              { type: 'object', propertyNames: { enum: GOALS }, additionalProperties: { enum: PRIORITIES } },
            ],
          },
          'success-criteria': SENTENCES,
          controls: { type: 'object', additionalProperties: TEXT },
          'how-to-start': TEXT,
          deliberate: SENTENCES,
          'known-issues': SENTENCES,
        },
      },
    ],
  },
};
