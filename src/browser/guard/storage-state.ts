import { z } from 'zod';
import { jsonIn, percentDecoded } from '../../base/lenient.js';
import { decodeText, isUnicode, NOT_UTF8 } from '../../base/decode.js';
import { TO_FIRST_MISTAKE } from '../../base/first-mistake.js';
import { codeOf, messageOf, SetupError } from '../../base/setup-error.js';
import { readFileUpTo } from '../../system/read-file.js';

const SAME_SITE = ['Strict', 'Lax', 'None'] as const;

/** Other tools write `lax`, and null or nothing where Playwright writes its default. */
const sameSite = z.preprocess(
  (given) => SAME_SITE.find((name) => name.toLowerCase() === String(given).toLowerCase()) ?? (given || undefined),
  z.enum(SAME_SITE).default('Lax'),
);
const cookie = z.looseObject({
  name: z.string(),
  value: z.string(),
  domain: z.string().min(1),
  path: z
    .string()
    .nullish()
    .transform((path) => path || '/'),
  expires: z
    .number()
    .nullish()
    .transform((time) => time ?? -1),
  httpOnly: z.boolean().default(false),
  secure: z.boolean().default(false),
  sameSite,
});
const items = z.array(z.object({ name: z.string(), value: z.string() }));
const origin = z.looseObject({
  origin: z.url(),
  localStorage: items.default([]),
  /** Outrider's addition: Playwright does not save it. */
  sessionStorage: items.optional(),
});
const schema = z
  .object({ cookies: z.array(cookie).optional(), origins: z.array(origin).optional() })
  .refine(({ cookies, origins }) => cookies ?? origins, 'it has neither `cookies` nor `origins`')
  .transform(({ cookies = [], origins = [] }) => ({ cookies, origins }));

export type StorageState = z.infer<typeof schema>;

const HOW_TO_MAKE = 'Make one with: npx playwright codegen --save-storage=state.json URL';
const SECRET_NAME = /token|secret|passw|session|auth(?!or(?!iz))|jwt|credential|csrf|xsrf|api.?key|sid$/i;
const RECORD_FIELD = /^(?:_?id|uuid|email|user_?[iI]d)$/;
const MAX_DEPTH = 12;
const LARGEST_MB = 50;

export async function readStorageState(path: string): Promise<StorageState> {
  const bytes = bytesOf(path);
  if (!isUnicode(bytes)) throw new SetupError(`storage-state: ${path} ${NOT_UTF8}.`);
  const text = decodeText(bytes);
  if (text.trim() === '')
    throw new SetupError(`storage-state: ${path} is empty. If a secret fills it, this job may not have that secret.`);
  // The parser's own message would quote the file, and so its secrets.
  const json = jsonIn(text);
  if (json === undefined) throw new SetupError(`storage-state: ${path} is not JSON. ${HOW_TO_MAKE}`);
  const { data, error } = schema.safeParse(json, TO_FIRST_MISTAKE);
  if (data) return data;
  const [problem] = error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
  throw new SetupError(`storage-state: ${path} is not a Playwright storage state (${problem}). ${HOW_TO_MAKE}`);
}

function bytesOf(path: string): Buffer {
  try {
    return readFileUpTo(path, LARGEST_MB);
  } catch (error) {
    const cause =
      codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${codeOf(error) ?? messageOf(error)})`;
    // Someone who gives the file's content in place of its path must not see it in the log.
    const named = path.trimStart().startsWith('{') ? 'takes the path of a file, not its content' : `${path} ${cause}`;
    throw new SetupError(`storage-state: ${named}. ${HOW_TO_MAKE}`);
  }
}

/** The values in a storage state that look like credentials. Preferences such as `theme=light` are left out. */
export function secretsOf({ cookies, origins }: StorageState, test = looksSecret): string[] {
  const stored = origins.flatMap(({ localStorage, sessionStorage = [] }) => [...localStorage, ...sessionStorage]);
  const found = [
    ...cookies.flatMap(({ name, value }) =>
      [value, percentDecoded(value)].flatMap((form) => secretsIn(name, form, test)),
    ),
    ...stored.flatMap(({ name, value }) => secretsIn(name, value, test)),
    ...origins.flatMap(({ indexedDB }) => secretsIn('', indexedDB, test)),
  ];
  return [...new Set(found)];
}

/** Only those that are also named as credentials. What a page stores in passing is mostly the ids of what it shows. */
export function namedSecretsOf(state: StorageState): string[] {
  const isOpaque = (value: string) =>
    /^[^\s/]\S{11,}$/.test(value) && !/^https?:|^\d{4}-\d\d-|^[a-z_-]{1,19}$|^\d+$/i.test(value);
  return secretsOf(state, (name, value) => SECRET_NAME.test(name) && isOpaque(value));
}

function secretsIn(name: string, value: unknown, test: typeof looksSecret, depth = 0): string[] {
  const content = typeof value === 'string' && /^[[{"]/.test(value) ? (jsonIn(value) ?? value) : value;
  if (typeof content === 'string') return test(name, content) ? [content] : [];
  if (typeof content !== 'object' || !content || depth > MAX_DEPTH) return [];
  return Object.entries(content).flatMap(([key, item]) =>
    secretsIn(Array.isArray(content) ? name : key, item, test, depth + 1),
  );
}

function looksSecret(name: string, value: string): boolean {
  if (SECRET_NAME.test(name)) return value.length >= 8;
  // Masking a record's id would garble the routes that hold it.
  if (RECORD_FIELD.test(name)) return false;
  const isPlain = /\s|^https?:|^\/|^\d{4}-\d\d-\d\d/.test(value);
  return value.length >= 16 && !isPlain && /\d/.test(value) && /[a-z]/i.test(value);
}
