import { z } from 'zod';
import { didYouMean } from '../base/did-you-mean.js';
import { truncate } from '../base/text.js';
import type { Conditions } from '../findings/conditions.js';
import { listOf, text, wholeNumber } from './values.js';
import type { ValueKind } from './values.js';
import { isMapping, mapping, mistakesIn, words } from './written.js';

export interface Persona {
  /** Safe in a file name. */
  name: string;
  /** Who it is and how it behaves, for the model that plays it. */
  about: string;
  /** In actions. */
  patience: number;
  conditions: Conditions;
}

export const NEWCOMER: Persona = {
  name: 'newcomer',
  about:
    'Has never seen this before and has read no manual. Tries the obvious thing, and believes what the screen says.',
  patience: 40,
  conditions: {},
};

export const PERSONAS: readonly Persona[] = [
  NEWCOMER,
  {
    name: 'impatient',
    about: 'Is in a hurry. Skips text, clicks twice, does not wait, and leaves when nothing seems to happen.',
    patience: 20,
    conditions: { impatient: true },
  },
  {
    name: 'keyboard',
    about: 'Cannot use a mouse. Does everything with Tab, Enter, Space and the arrow keys, and needs to see the focus.',
    patience: 40,
    conditions: { noPointer: true },
  },
  {
    name: 'phone',
    about: 'Uses a small touch screen with one thumb. Cannot hover, and dislikes typing.',
    patience: 30,
    conditions: { touch: true },
  },
  {
    name: 'slow-network',
    about: 'Is on a poor mobile connection, and needs a sign that something is loading.',
    patience: 25,
    conditions: { slowNetwork: true },
  },
  {
    name: 'completionist',
    about: 'Wants to see everything. Opens each menu, tries each option, and goes back for what was missed.',
    patience: 80,
    conditions: {},
  },
];

const NAMES = PERSONAS.map(({ name }) => name);
const NAME = /^[a-z][a-z\d-]{0,29}$/;
const MOST_PERSONAS = 20;

const CONDITIONS = new Map<string, Conditions>([
  ['no-pointer', { noPointer: true }],
  ['touch', { touch: true }],
  ['slow-network', { slowNetwork: true }],
  ['impatient', { impatient: true }],
]);
const CONDITION_NAMES = [...CONDITIONS.keys()];

const ownSchema = mapping({
  name: z
    .string({ error: 'is needed' })
    .trim()
    .toLowerCase()
    .regex(NAME, 'must be up to 30 letters (a to z), digits and dashes, and start with a letter'),
  about: words(1000).optional(),
  patience: z
    .preprocess((given) => wholeNumber(1).read(given), z.int({ error: 'must be a number of actions, 1 or more' }))
    .optional(),
  conditions: z
    .preprocess(
      (given) => listOf(text).read(given),
      z.array(z.enum(CONDITION_NAMES, { error: `must be one of ${CONDITION_NAMES.join(', ')}` }), {
        error: `must be a list of ${CONDITION_NAMES.join(', ')}`,
      }),
    )
    .optional(),
});

/** A persona, or what is wrong with it. One that has a built-in name changes only what it gives. */
function readPersona(given: unknown): Persona | string {
  if (!isMapping(given)) {
    const name = text.read(given)?.toLowerCase().replace(/[_ ]/g, '-') ?? JSON.stringify(given);
    const hint = didYouMean(name, NAMES) || ` The personas are ${NAMES.join(', ')}.`;
    return (
      PERSONAS.find((persona) => persona.name === name) ??
      `${JSON.stringify(truncate(name, 40))} is not a persona.${hint} Your own need a name and an about, in the config file.`
    );
  }
  const { data, error } = ownSchema.safeParse(given);
  if (error) return mistakesIn(error, 'A persona');
  const known = PERSONAS.find(({ name }) => name === data.name);
  const about = data.about ?? known?.about;
  if (!about) return `"${data.name}" needs an about that says who it is.${didYouMean(data.name, NAMES)}`;
  const conditions =
    data.conditions?.reduce<Conditions>((all, name) => ({ ...all, ...CONDITIONS.get(name) }), {}) ??
    known?.conditions ??
    {};
  if (conditions.noPointer && conditions.touch)
    return `"${data.name}" cannot have both no-pointer and touch. Keep one.`;
  return { name: data.name, about, patience: data.patience ?? (known ?? NEWCOMER).patience, conditions };
}

function readPersonas(given: unknown): Persona[] | string {
  const items: unknown[] = Array.isArray(given) ? given : (listOf(text).read(given) ?? [given]);
  if (items.length > MOST_PERSONAS) return `At most ${MOST_PERSONAS} personas can play.`;
  const read = items.filter((item) => item !== null && item !== '').map(readPersona);
  const personas = read.filter((item) => typeof item !== 'string');
  const repeated = personas
    .filter(({ name }, index) => personas.findIndex((other) => other.name === name) < index)
    .map(({ name }) => `"${name}" is named twice. Keep one.`);
  return [...new Set([...read.filter((item) => typeof item === 'string'), ...repeated])].join(' ') || personas;
}

export const personaList: ValueKind<Persona[]> = {
  allowed: `a list of ${NAMES.join(', ')}, or of your own`,
  read(given) {
    const read = readPersonas(given);
    return typeof read === 'string' ? undefined : read;
  },
  explain(given) {
    const read = readPersonas(given);
    return typeof read === 'string' ? read : undefined;
  },
  schema: {
    anyOf: [
      { type: 'string' },
      {
        type: 'array',
        items: {
          anyOf: [
            { enum: NAMES },
            {
              type: 'object',
              additionalProperties: false,
              required: ['name'],
              properties: {
                name: { type: 'string', pattern: NAME.source },
                about: { type: 'string' },
                patience: { type: 'integer', minimum: 1 },
                conditions: { anyOf: [{ type: 'string' }, { type: 'array', items: { enum: CONDITION_NAMES } }] },
              },
            },
          ],
        },
      },
    ],
  },
};
