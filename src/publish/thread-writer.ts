import { setTimeout as pause } from 'node:timers/promises';
import { isTooSoon, mayBeTransient } from '../github/failure.js';
import type { GitHub } from '../github/github.js';
import type { PullRequestTarget } from '../github/target.js';
import { replyBody } from '../report/inline-comment.js';
import { paragraphs } from '../report/markdown.js';
import { marker } from '../rounds/markers.js';
import { saysFixed } from '../rounds/threads.js';
import type { Reply, Thread, ThreadUpdate } from '../rounds/threads.js';
import { createOnce, SPAM_CONTROL_MS } from './create-once.js';
import { loadThreads } from './history.js';

/** More updates than this go in batches, so that a round's requests do not grow with its fixes. */
const MOST_ALONE = 3;
const BATCH = 50;
const MOST_BATCHES = 4;

/** GitHub allows 80 new comments a minute. The rest wait for the next run. */
const MOST_REPLIES = 60;

/** Updates our threads. `onDone` hears of each update that arrived, even if others then fail. */
export async function updateThreads(
  { github, pull, name }: { github: GitHub; pull: PullRequestTarget; name: string },
  updates: readonly ThreadUpdate[],
  onDone: (update: ThreadUpdate) => void,
): Promise<void> {
  const threads = () => loadThreads(github, pull.number, name);
  const bodyOf = (kind: Reply) => paragraphs(replyBody(kind, pull.headSha), marker(kind, name));

  async function reply(thread: Thread, kind: Reply): Promise<void> {
    await createOnce(
      () => github.reply(pull.number, thread.opening.id, bodyOf(kind)),
      async () => (await threads()).some(({ id, ownBodies }) => id === thread.id && ownBodies.at(-1) === bodyOf(kind)),
    );
  }

  async function sendAlone({ thread, change, reply: kind, quiet }: ThreadUpdate): Promise<void> {
    if (change === 'reopen') await github.reopenThread(thread.id);
    if (kind) await reply(thread, kind);
    if (change !== 'resolve') return;
    try {
      await github.resolveThread(thread.id);
    } catch (error) {
      // Some tokens are told that they may resolve, and are then refused.
      if (quiet && mayBeTransient(error)) throw error;
      if (!kind && !quiet) await reply(thread, 'fixed');
    }
  }

  async function sendEach(some: readonly ThreadUpdate[]): Promise<void> {
    const failures: unknown[] = [];
    for (const update of some) {
      await sendAlone(update).then(
        () => onDone(update),
        (error: unknown) => failures.push(error),
      );
    }
    if (failures.length > 0) throw failures[0];
  }

  async function sendBatches(all: readonly ThreadUpdate[]): Promise<void> {
    let replies = 0;
    const due = all.filter((update) => !update.reply || replies++ < MOST_REPLIES).slice(0, BATCH * MOST_BATCHES);
    for (let start = 0; start < due.length; start += BATCH) {
      const batch = due.slice(start, start + BATCH);
      await github.changeThreads(
        batch.map(({ thread, change, reply: kind }) => ({
          id: thread.id,
          reopen: change === 'reopen',
          reply: kind && bodyOf(kind),
          resolve: change === 'resolve',
        })),
      );
      batch.forEach(onDone);
    }
  }

  if (updates.length <= MOST_ALONE) return sendEach(updates);
  try {
    await sendBatches(updates);
  } catch (error) {
    if (isTooSoon(error)) await pause(SPAM_CONTROL_MS);
    const refused = !isTooSoon(error) && !mayBeTransient(error);
    // Any part of it may have arrived, and only the threads can tell which.
    const now = new Map((await threads()).map((thread) => [thread.id, thread]));
    const left = updates.flatMap((update) => {
      const rest = remainderOf(update, now.get(update.thread.id), refused);
      if (!rest) onDone(update);
      return rest ?? [];
    });
    await sendBatches(left).catch(async (again: unknown) => {
      if (!mayBeTransient(again)) await sendEach(left.slice(0, MOST_ALONE));
      throw again;
    });
  }
}

/** What is still to be sent. After a refusal, a reply takes the place of resolving or reopening. */
function remainderOf(update: ThreadUpdate, thread: Thread | undefined, refused: boolean): ThreadUpdate | undefined {
  if (!thread) return undefined;
  const changed = (update.change === 'resolve') === (thread.resolvedBy !== undefined);
  const change = changed || refused ? undefined : update.change;
  const inItsPlace =
    refused && update.change === 'resolve' && !update.quiet && !saysFixed(thread) ? 'fixed' : undefined;
  const said = thread.ownBodies.at(-1) !== update.thread.ownBodies.at(-1);
  const reply = said ? undefined : (update.reply ?? inItsPlace);
  return change || reply ? { ...update, thread, change, reply } : undefined;
}
