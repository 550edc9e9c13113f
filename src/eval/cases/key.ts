import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { decodeText } from '../../base/decode.js';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { mistakesIn } from '../../settings/written.js';
import type { AppCase } from './case.js';

const names = z.array(z.string()).default([]);
const defectSchema = z.object({
  id: z.string(),
  rule: z.string(),
  route: z.string(),
  routes: names,
  description: z.string().default(''),
  markers: names,
  also: names,
});
export type Defect = z.infer<typeof defectSchema>;

const keySchema = z.object({
  version: z.literal(1, 'must be 1. A newer key takes a newer Outrider'),
  loginRoute: z.string().optional(),
  roles: z.array(z.object({ role: z.string(), username: z.string(), password: z.string() })).default([]),
  defects: z.array(defectSchema),
});
export type Key = z.infer<typeof keySchema>;

/** An app's accounts and planted defects. */
export function readKey({ folder, app }: AppCase): Key {
  try {
    return keySchema.parse(JSON.parse(decodeText(readFileSync(resolve(folder, app.key)))));
  } catch (error) {
    const cause = error instanceof z.ZodError ? mistakesIn(error, 'it') : messageOf(error);
    throw new SetupError(`The key ${app.key} cannot be read: ${cause}`);
  }
}
