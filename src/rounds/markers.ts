import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { z } from 'zod';

const PREFIX = '<!-- outrider:';
const MOST_UNPACKED_BYTES = 16 * 1024 * 1024;

/** `summary` holds the ledger, `finding` opens a thread, and the others are our replies in one. */
export type MarkerKind = 'summary' | 'finding' | 'fixed' | 'back';

/** The hidden last line of a comment, which says what the comment is and which job's `name` it belongs to. */
export function marker(kind: MarkerKind, name: string, ...fields: string[]): string {
  return `${opening(kind, name)}${[...fields, '-->'].join(' ')}`;
}

/** The fields of the body's marker, if it has this one. Text that we quote can never spell a marker. */
export function readMarker(body: string, kind: MarkerKind, name: string): string[] | undefined {
  const start = opening(kind, name);
  const line = body.split('\n').findLast((candidate) => candidate.startsWith(start));
  return line?.slice(start.length).trim().split(' ').slice(0, -1);
}

/** What a reader sees of one of our comments. */
export function withoutMarker(body: string): string {
  const start = body.lastIndexOf(`\n${PREFIX}`);
  return start < 0 ? body : body.slice(0, start).trimEnd();
}

export function pack(data: object): string {
  // Higher qualities take many times as long, for little gain.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 18 };
  return brotliCompressSync(JSON.stringify(data), { params }).toString('base64');
}

/** Undefined for data that is damaged, or in a version that this one cannot read. */
export function unpack<T>(packed: string | undefined, schema: z.ZodType<T>): T | undefined {
  try {
    const json = brotliDecompressSync(Buffer.from(packed ?? '', 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES });
    return schema.parse(JSON.parse(json.toString('utf8')));
  } catch {
    return undefined;
  }
}

function opening(kind: MarkerKind, name: string): string {
  return `${PREFIX}${kind} ${encodeURIComponent(name)} `;
}
