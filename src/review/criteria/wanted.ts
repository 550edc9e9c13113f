import { z } from 'zod';
import { shortHash } from '../../base/hash.js';
import type { LinkedIssue, PullText } from '../../github/pull-text.js';
import { section } from '../../model/fence.js';
import type { Share } from '../../model/share.js';
import type { Halt } from '../../model/stop.js';
import { PICK_CRITERIA } from '../prompts.js';
import { ask } from '../session.js';
import type { ReviewSession } from '../session.js';
import { listedCriteria, statementsOf, tasksOf } from './extract.js';
import type { Wanted } from './memory.js';

const TEMPLATE = /^(?:\.github\/|docs\/)?pull_request_template(?:\/[^/]+|\.\w+)?$/i;
const MOST_STATEMENTS = 150;
const MOST_CRITERIA = 25;
const LONGEST_CRITERION = 1000;

export interface Gathered {
  wanted: Wanted[];
  unread: string[];
  marks: string[];
  halt?: Halt;
}

/**
 * The criteria that stand in lists, and those that a model picks from issues that have no such list.
 * With no `share`, only an earlier round's picks count.
 */
export async function gatherCriteria(session: ReviewSession, text: PullText, share?: Share): Promise<Gathered> {
  const listed = text.issues.map((issue) => ({ issue, items: listOf(issue) }));
  const inProse = listed.filter(({ items }) => items.length === 0).map(({ issue }) => issue);
  const picked = await pick(session, inProse, share);
  const all: Wanted[] = [
    ...listed.flatMap(({ issue, items }) => items.map((item) => ({ text: item, issue: issue.number }))),
    ...picked.wanted,
    ...(await ownCriteria(session, text.body)).map((item) => ({ text: item })),
  ].filter((one, index, list) => list.findIndex((other) => other.text === one.text) === index);
  const wanted = all.filter((one) => one.text.length <= LONGEST_CRITERION).slice(0, MOST_CRITERIA);
  const excess = all.length > wanted.length ? [`${all.length - wanted.length} more (too many, or too long)`] : [];
  return { ...picked, wanted, unread: [...text.unread, ...picked.unread, ...excess] };
}

function listOf({ body }: LinkedIssue): string[] {
  const listed = listedCriteria(body);
  return listed.length > 0 ? listed : tasksOf(body);
}

/** What the repository's template put into the description is a checklist for every change, not this one's aim. */
async function ownCriteria({ change: { trusted } }: ReviewSession, body: string): Promise<string[]> {
  const listed = listedCriteria(body);
  if (listed.length === 0) return [];
  const paths = (await trusted.paths()).filter((path) => TEMPLATE.test(path));
  const templates = await Promise.all(paths.map((path) => trusted.read(path)));
  const boilerplate = new Set(templates.flatMap((template) => listedCriteria(template ?? '')));
  return listed.filter((item) => !boilerplate.has(item));
}

async function pick(
  session: ReviewSession,
  issues: readonly LinkedIssue[],
  share: Share | undefined,
): Promise<Gathered> {
  const all = issues.flatMap(({ number, title, body }) =>
    [title, ...statementsOf(body)].map((text) => ({ text, issue: number })),
  );
  const statements = all.filter(({ text }) => text.length <= LONGEST_CRITERION).slice(0, MOST_STATEMENTS);
  if (statements.length === 0) return { wanted: [], unread: [], marks: [] };
  const names = (some: readonly Wanted[]) => [...new Set(some.map(({ issue }) => `issue #${issue}`))];
  const unread = names(all.filter((one) => !statements.includes(one))).map((name) => `part of ${name} (too long)`);
  const doneMark = shortHash('picked from', ...statements.map(({ text }) => text));
  const markOf = ({ text }: Wanted) => shortHash('picked', text);
  const keep = (wanted: Wanted[]) => ({ wanted, unread, marks: [doneMark, ...wanted.map(markOf)] });
  if (session.known.has(doneMark)) return keep(statements.filter((one) => session.known.has(markOf(one))));
  if (!share) return { wanted: [], unread: names(all), marks: [] };

  const numbered = statements.map(({ text, issue }, index) => `${index + 1} (#${issue}): ${text}`);
  const reply = await ask(session, {
    part: 'criteria',
    about: { picking: issues.map(({ number }) => number) },
    share,
    system: PICK_CRITERIA,
    prompt: section("Each issue's title comes first:", numbered.join('\n')),
    tools: [],
    answer: {
      name: 'pick_criteria',
      description: 'Gives the numbers of the sentences that are acceptance criteria.',
      input: z.object({ numbers: z.array(z.number()) }),
    },
    maxTurns: 2,
  });
  if ('stop' in reply) return { wanted: [], unread: names(all), marks: [], halt: reply };
  return keep(statements.filter((_, index) => reply.answer.numbers.includes(index + 1)));
}
