import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { jsonIn } from '../../base/lenient.js';
import type { TokenCounts } from '../../model/messages.js';
import type { ApiFault, AskedMessage, ScriptedCall, ScriptedReply, Transcript } from './script.js';

/** One API's wire format. */
export interface Format {
  path: string;
  /** Throws for a request that the real service answers with 400. */
  read(body: unknown, headers: IncomingHttpHeaders): Reading;
  fault(fault: ApiFault): [status: number, body: object];
  invalid(message: string): object;
}

export interface Reading {
  transcript: Transcript;
  /** The request in the pieces by which it is cached, and whether the cache is written at the end of each. */
  pieces: { content: unknown; breakpoint: boolean }[];
  write(reply: ScriptedReply, tokens: TokenCounts, serial: number): object;
}

export function demand(condition: unknown, objection: string): asserts condition {
  if (!condition) throw new Error(objection);
}

export function digest(content: unknown): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url');
}

export function said(role: AskedMessage['role'], rest: Partial<AskedMessage>): AskedMessage {
  return { role, text: '', images: [], calls: [], ...rest };
}

export function argumentsOf({ input = {} }: ScriptedCall): string {
  return typeof input === 'string' ? input : JSON.stringify(input);
}

export function callFrom(name: string, written: string): ScriptedCall {
  return { name, input: jsonIn(written) ?? written };
}
