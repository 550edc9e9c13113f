import type { CommandComment } from '../github/event.js';
import type { GitHub } from '../github/github.js';
import { paragraphs } from '../report/markdown.js';
import { createOnce } from './create-once.js';

/** Replies to a command where it was given. Reruns and other jobs find the reply, and add none. Tells whether it replied. */
export async function answerOnce(
  github: GitHub,
  comment: Pick<CommandComment, 'pull' | 'openingId'> & { id: number | string },
  markdown: string,
): Promise<boolean> {
  const { id, pull, openingId } = comment;
  const marker = `<!-- outrider:answer ${id} -->`;
  const body = paragraphs(markdown, marker);

  async function isAnswered(): Promise<boolean> {
    const said =
      openingId === undefined
        ? (await github.conversation(pull)).own.map((own) => own.body)
        : await github.ownRepliesTo(pull, openingId);
    return said.some((own) => own.trimEnd().endsWith(marker));
  }

  if (await isAnswered()) return false;
  await createOnce(
    () => (openingId === undefined ? github.createComment(pull, body) : github.reply(pull, openingId, body)),
    isAnswered,
  );
  return true;
}

/** Everything that Outrider has told a pull request about its findings, under any `name`. */
export async function findingsTold(github: GitHub, pull: number): Promise<{ id: number; body: string }[]> {
  const [comments, threads] = await Promise.all([github.conversation(pull), github.reviewThreads(pull)]);
  const told = [...comments.own, ...threads.own.map(({ opening }) => opening)];
  return told.filter(({ body }) => /^<!-- outrider:(?:summary|finding) /m.test(body));
}
