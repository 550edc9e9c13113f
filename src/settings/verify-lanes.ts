import { parse } from 'yaml';
import { z } from 'zod';
import { amountOf, flag, listOf, text, wholeNumber } from './values.js';
import type { ValueKind } from './values.js';
import { isMapping, mapping, mistakesIn, words } from './written.js';

export interface VerifyLane {
  name: string;
  run: string;
  /** Where it runs, relative to the repository's root. */
  workingDirectory: string;
  /** Globs, relative to `workingDirectory`. With none, TAP in the lane's output is read. */
  reports: string[];
  retries: number;
  /** The file that lists tests known to fail, relative to the repository's root. */
  known?: string | undefined;
  group?: string | undefined;
  first: boolean;
  timeoutMinutes: number;
}

/** The lane that the `reports` setting makes. */
export const REPORTS_LANE = 'reports';
const NAME = /^[a-z\d][\w.: -]{0,39}$/i;
const MOST_LANES = 50;
const MOST_RETRIES = 5;
const DEFAULT_MINUTES = 30;

const globs = listOf(text);
const minutes = amountOf('minutes', 1440);

function valueOf<T>(kind: ValueKind<T>) {
  return z.unknown().transform((given, check) => {
    const value = kind.read(given);
    if (value !== undefined) return value;
    check.addIssue({ code: 'custom', message: `must be ${kind.allowed}` });
    return z.NEVER;
  });
}

/** The same lane also runs in a checkout of the base, so its paths cannot lead out of the one it is in. */
const innerPath = words(500)
  .transform((path) => path.replaceAll('\\', '/'))
  .refine((path) => !/^(?:\/|[a-z]:)/i.test(path) && !path.split('/').includes('..'), {
    error: "must be a path inside the repository, relative to the repository's root",
  });

const lane = z.preprocess(
  (given) => (typeof given === 'string' ? { run: given } : (given ?? {})),
  mapping({
    run: z.string({ error: 'must be a command, such as "npm test"' }).trim().min(1, 'must not be empty'),
    'working-directory': innerPath.default('.'),
    reports: valueOf(globs).default([]),
    retries: valueOf(wholeNumber(0))
      .refine((retries) => retries <= MOST_RETRIES, `must be ${MOST_RETRIES} at most`)
      .default(0),
    known: innerPath.optional(),
    group: words(40).optional(),
    first: valueOf(flag).default(false),
    'timeout-minutes': valueOf(minutes).default(DEFAULT_MINUTES),
  }),
);

const lanes = z
  .record(z.string(), lane, { error: 'must map names to lanes, such as "unit: { run: npm test }"' })
  .superRefine((named, check) => {
    const names = Object.keys(named);
    const refuse = (message: string, ...path: string[]) => check.addIssue({ code: 'custom', message, path });
    if (names.length > MOST_LANES) return refuse(`has more than ${MOST_LANES} lanes`);
    for (const name of names) {
      const twin = names.find((other) => fileNameOf(other) === fileNameOf(name));
      if (!NAME.test(name))
        refuse('needs a name of up to 40 unaccented letters, digits, dots, colons, dashes and spaces', name);
      else if (fileNameOf(name) === REPORTS_LANE) refuse('is the name of the "reports" setting. Choose another', name);
      else if (twin !== name) refuse(`would share its log with "${twin}". Rename one of them`, name);
      else if (name === 'run') refuse('is not a name for a lane. Write "unit: { run: npm test }"', name);
    }
  });

/** A lane's name as part of a file's name, on any system. */
export function fileNameOf(name: string): string {
  return name.toLowerCase().replace(/[^\w-]/g, '-');
}

/** An input or a flag gives the mapping as text. */
function parsed(given: unknown): unknown {
  if (typeof given !== 'string') return given;
  try {
    const content: unknown = parse(given, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' });
    return isMapping(content) ? content : given;
  } catch {
    return given;
  }
}

export const verifyLanes: ValueKind<VerifyLane[]> = {
  allowed: 'a mapping from names to lanes, such as `unit: { run: npm test }`',
  read(given) {
    const { data } = lanes.safeParse(parsed(given));
    if (!data) return undefined;
    return Object.entries(data).map(
      ([name, { 'working-directory': workingDirectory, 'timeout-minutes': timeoutMinutes, ...rest }]) => ({
        name,
        workingDirectory,
        timeoutMinutes,
        ...rest,
      }),
    );
  },
  explain(given) {
    const { error } = lanes.safeParse(parsed(given));
    return error && mistakesIn(error, 'it');
  },
  schema: {
    type: 'object',
    propertyNames: { pattern: '^[A-Za-z0-9][\\w.: -]{0,39}$' },
    additionalProperties: {
      type: ['object', 'string'],
      additionalProperties: false,
      required: ['run'],
      properties: {
        run: { type: 'string' },
        'working-directory': { type: 'string' },
        reports: globs.schema,
        retries: { type: 'integer', minimum: 0, maximum: MOST_RETRIES, default: 0 },
        known: { type: 'string' },
        group: { type: 'string' },
        first: { type: 'boolean', default: false },
        'timeout-minutes': { ...minutes.schema, default: DEFAULT_MINUTES },
      },
    },
  },
};
