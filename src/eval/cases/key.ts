import { resolve } from 'node:path';
import { z } from 'zod';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { mistakesIn } from '../../settings/written.js';
import { readText } from '../files.js';
import type { AppCase } from './case.js';

const LARGEST_MB = 1;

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
  const json = readText(resolve(folder, app.key), LARGEST_MB);
  try {
    return keySchema.parse(JSON.parse(json));
  } catch (error) {
    const cause = error instanceof z.ZodError ? mistakesIn(error, 'it') : messageOf(error);
    throw new SetupError(`The key ${app.key} cannot be read: ${cause}`);
  }
}
