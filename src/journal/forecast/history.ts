import { z } from 'zod';
import { jsonIn } from '../../base/lenient.js';
import { sampleSchema } from './sample.js';
import type { Sample } from './sample.js';

export const HISTORY_VERSION = 1;
const HISTORY_MARK = 'outrider-history';

const headSchema = z.object({ kind: z.literal(HISTORY_MARK), version: z.int().positive() });
const bodySchema = z.object({ samples: z.array(z.unknown()) });

/** `damaged` counts the samples that were left out. */
export type HistoryReading = { samples: Sample[]; damaged: number } | { trouble: 'damaged' | 'newer' };

export function parseHistory(text: string): HistoryReading {
  const json = jsonIn(text);
  const [head, body] = [headSchema.safeParse(json).data, bodySchema.safeParse(json).data];
  if (head && head.version > HISTORY_VERSION) return { trouble: 'newer' };
  if (!head || !body) return { trouble: 'damaged' };
  const samples = body.samples.flatMap((sample) => sampleSchema.safeParse(sample).data ?? []);
  return { samples, damaged: body.samples.length - samples.length };
}

export function historyText(samples: readonly Sample[]): string {
  return JSON.stringify({ kind: HISTORY_MARK, version: HISTORY_VERSION, samples });
}
