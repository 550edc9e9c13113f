import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../browser/actions.js';
import type { RequestEvent } from '../../browser/page-events.js';
import type { Reaction } from '../../browser/reaction.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step } from '../../findings/step.js';
import { actPastObstacles } from '../controls/play.js';
import { look, startWatching } from './look.js';
import type { Look } from './look.js';
import type { Answer, Sent, Wire } from './wire.js';

const POLL_MS = 50;
const MOST_POLLS = 100;
/** Shorter texts turn up anywhere by chance. */
const TELLING_LENGTH = 5;

export type Fill = Extract<Step, { action: 'fill' }>;

/** Filling something in and sending it off. For a lone button there are no inputs. */
export interface Submission {
  inputs: Action[];
  submit: Action;
}

/** What came of a submission, as plain data. The rules read nothing else. */
export interface Attempt extends Submission {
  /** Before the inputs. */
  untouched: Look;
  /** Between the inputs and the submit. */
  before: Look;
  after: Look;
  reaction: Reaction;
  /** The writes that the submit caused. */
  writes: Sent[];
  hasSocket: boolean;
}

/** Does the inputs that the page allows, since one choice may hide or lock another field, and then submits. */
export async function attempt(
  page: WatchedPage,
  wire: Wire,
  submission: Submission,
  answer: Answer,
  beforeAction?: (action: Action) => Promise<void>,
): Promise<Attempt> {
  const { submit } = submission;
  const untouched = await look(page.tab);
  const inputs: Action[] = [];
  for (const input of submission.inputs) {
    await beforeAction?.(input);
    const reaction = await actPastObstacles(page, input, { timeoutMs: 0, awaitContent: false }).catch(() => undefined);
    if (reaction) inputs.push(input);
  }
  await beforeAction?.(submit);
  const before = inputs.length > 0 ? await look(page.tab) : untouched;
  await startWatching(page.tab);
  wire.arm(answer, typedIn(inputs));
  // A spinner that stays is an answer too, so only requests and timers are waited for.
  const options = { timeoutMs: 0, awaitContent: false, ...(answer === 'wait' && { ignores: mayWrite }) };
  const reaction = await actPastObstacles(page, submit, options);
  if (answer === 'wait') await untilHeard(wire, reaction.requests.filter(mayWrite));
  const after = await look(page.tab, typedIn(inputs));
  return { inputs, submit, untouched, before, after, reaction, writes: wire.writes, hasSocket: wire.hasSocket };
}

/** The attempt once the page's longer timers have fired too: a slow rollback, a last retry, a late message. */
export async function linger(page: WatchedPage, wire: Wire, tried: Attempt): Promise<Attempt> {
  const late = await page.aftermath('hurry', { awaitContent: false });
  if (!late) return tried;
  const { requests, errors, dialogs } = tried.reaction;
  const reaction = {
    ...tried.reaction,
    requests: [...requests, ...late.requests],
    errors: [...errors, ...late.errors],
    dialogs: [...dialogs, ...late.dialogs],
  };
  const after = await look(page.tab, typedIn(tried.inputs));
  // Hurrying cuts short the time for which a message would have stayed.
  const passed = [
    ...after.passed,
    ...tried.after.passed,
    ...tried.after.lines.map((line) => ({ ...line, shownMs: Infinity })),
  ];
  const known = new Set([...tried.before.lines, ...after.lines].map(({ text }) => text));
  return {
    ...tried,
    reaction,
    writes: wire.writes,
    after: { ...after, passed: passed.filter(({ text }) => !known.has(text)) },
  };
}

export function fillsIn(inputs: readonly Step[]): Fill[] {
  return inputs.filter((step) => step.action === 'fill').filter(({ value }) => value.length >= TELLING_LENGTH);
}

/** The write that a submission is about: the one that carries what was typed, or else the first. */
export function mainWrite({ writes, inputs }: Attempt): Sent | undefined {
  const words = typedIn(inputs).flatMap((text) => /\w+/.exec(text) ?? []);
  return writes.find(({ body }) => words.some((word) => body.includes(word))) ?? writes[0];
}

/** The `writes` setting kept it from the app. */
export function wasHeld({ reaction }: Attempt, write: Sent): boolean {
  return reaction.requests.some(({ held, url }) => held && url === write.url);
}

function typedIn(inputs: readonly Step[]): string[] {
  return fillsIn(inputs).map(({ value }) => value);
}

function mayWrite({ method }: RequestEvent): boolean {
  return method !== 'GET' && method !== 'OPTIONS';
}

/** The page was not kept waiting for these requests, so they may still be on their way to the guard. */
async function untilHeard(wire: Wire, requests: readonly RequestEvent[]): Promise<void> {
  const waiting = requests.filter(({ state }) => state === 'waiting');
  const heard = () => wire.sent.filter(({ url }) => waiting.some((request) => request.url === url)).length;
  for (let polls = 0; polls < MOST_POLLS && heard() < waiting.length; polls++) await sleep(POLL_MS);
}
