import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { z } from 'zod';
import { SetupError } from '../../base/setup-error.js';
import { LARGEST_CONFIG_MB, parseVersioned } from '../../settings/config-file.js';
import { readSettings } from '../../settings/resolve.js';
import { isMapping, mapping, mistakesIn, words } from '../../settings/written.js';
import { readText } from '../files.js';

export const CASE_FILE = 'case.yml';
export const CASE_VERSION = 1;
const PEOPLE = ['maintainer', 'author', 'visitor'] as const;

/** As long as GitHub lets a description or a comment be. */
export const text = words(65_536);
const yesOrNo = z.stringbool({ error: 'must be true or false' });
const notANumber = { error: 'must be a whole number, 1 or more' };
const number = z.coerce.number(notANumber).int(notANumber).min(1, notANumber);
const list = <T extends z.ZodType>(item: T) => z.array(item, { error: 'must be a list' });
const path = words(1000).transform((given) => given.replaceAll('\\', '/').replace(/^\.\//, ''));

/** As a config file or a flag writes them, by name. */
export type WrittenSettings = Readonly<Record<string, unknown>>;

const spot = { path, quote: text.optional(), line: number.optional(), 'end-line': number.optional() };
const spotSchema = mapping(spot);
/** A place as a case writes it. */
export type Spot = z.infer<typeof spotSchema>;

const goldSchema = mapping({
  ...spot,
  path: path.optional(),
  id: words(100),
  says: text,
  round: number.default(1),
  'fixed-in': number.optional(),
  also: list(spotSchema).default([]),
  criterion: text.optional(),
  neutral: yesOrNo.default(false),
  severity: text.optional(),
  category: text.optional(),
})
  .refine((gold) => gold.path !== undefined || (gold.quote ?? gold.line) === undefined, 'needs a path for its place')
  .transform(({ path, quote, line, 'end-line': endLine, 'fixed-in': fixedIn, also, ...rest }) => ({
    ...rest,
    fixedIn,
    spots: [...(path === undefined ? [] : [{ path, quote, line, 'end-line': endLine }]), ...also] satisfies Spot[],
  }));
export type Gold = z.infer<typeof goldSchema>;

const remarkSchema = mapping({
  by: z.enum(PEOPLE, { error: `must be one of ${PEOPLE.join(', ')}` }),
  says: text.optional(),
  on: text.optional(),
  dismiss: yesOrNo.default(false),
}).refine(({ says, on, dismiss }) => (dismiss ? on : says) !== undefined, 'needs "says", or "on" with "dismiss"');
export type ScriptedRemark = z.infer<typeof remarkSchema>;

const roundSchema = mapping({
  message: text.optional(),
  head: text.optional(),
  rerun: yesOrNo.default(false),
  rename: z.record(z.string(), path, { error: 'must be a mapping of old to new paths' }).default({}),
  delete: list(path).default([]),
  discussion: list(remarkSchema).default([]),
});
export type Round = z.infer<typeof roundSchema>;

const common = {
  about: text.optional(),
  labels: text.optional(),
  settings: z.custom<WrittenSettings>(isMapping, 'must be a mapping of settings').default({}),
};

const pullCaseSchema = mapping({
  ...common,
  'needs-model': yesOrNo.default(true),
  title: text.default('Change the code'),
  body: text.default(''),
  issues: list(mapping({ title: text, body: text.default('') })).default([]),
  repository: text.optional(),
  base: text.optional(),
  rounds: list(roundSchema).min(1, 'must list at least one round'),
  gold: list(goldSchema).default([]),
});

const appCaseSchema = mapping({
  ...common,
  'needs-model': yesOrNo.default(false),
  app: mapping({ start: text, healthy: text, key: path }),
});

interface Found {
  folder: string;
}
export type PullCase = z.infer<typeof pullCaseSchema> & Found;
export type AppCase = z.infer<typeof appCaseSchema> & Found;
export type Case = PullCase | AppCase;

export function isAppCase(one: Case): one is AppCase {
  return 'app' in one;
}

export function readCase(file: string): Case {
  const source = basename(file);
  if (!existsSync(file)) throw new SetupError(`It has rounds, but no ${source}.`);
  const written = parseVersioned(readText(file, LARGEST_CONFIG_MB), source, CASE_VERSION);
  const { data, error } = ('app' in written ? appCaseSchema : pullCaseSchema).safeParse(written);
  if (error) throw new SetupError(`${source} is not valid: ${mistakesIn(error, 'it')}`);
  readSettings({ values: data.settings, label: (name) => `"${name}" in the settings of ${source}`, isFile: true });
  return { ...data, folder: dirname(file) };
}
