import { oneLine, truncate } from '../../base/text.js';
import type { PullText, Remark } from '../../github/pull-text.js';
import { fitting, section } from '../../model/fence.js';
import { withoutComments } from '../criteria/extract.js';

const MOST_PEOPLE_CHECKED = 6;
const LONGEST_REMARK = 500;
const ROOM = 6000;

/** Gives the part of a prompt with what people have said in general, and about these paths. */
export type Discussion = (paths: readonly string[]) => string;

export async function readDiscussion(
  { remarks, threads }: Pick<PullText, 'remarks' | 'threads'>,
  mayWrite: (login: string) => Promise<boolean>,
): Promise<Discussion> {
  const everyone = [...threads.flatMap((thread) => thread.remarks), ...remarks].filter(isSaid).reverse();
  const logins = [...new Set(everyone.map(({ login }) => login))].slice(0, MOST_PEOPLE_CHECKED);
  const standing = await Promise.all(logins.map((login) => mayWrite(login).catch(() => false)));
  const maintainers = new Set(logins.filter((_, index) => standing[index]));

  // One remark a line, in quotes, so that nobody can write a line that seems to be a maintainer's.
  function line({ login, body, bot }: Remark): string {
    const role = bot ? 'bot' : maintainers.has(login) ? 'maintainer' : 'other';
    return `${role}: ${JSON.stringify(truncate(oneLine(withoutComments(body)), LONGEST_REMARK))}`;
  }

  return (paths) => {
    const nearby = threads
      .filter((thread) => paths.includes(thread.path) && thread.remarks.some(isSaid))
      .map(({ path, resolved, remarks: all }) => {
        const shown = all.filter((remark, index) => index === 0 || isSaid(remark)).map((each) => `  ${line(each)}`);
        return [`${resolved ? 'Resolved' : 'Open'} thread on ${JSON.stringify(path)}`, ...shown].join('\n');
      });
    const weightiestLast = remarks
      .filter(isSaid)
      .sort((a, b) => Number(maintainers.has(a.login)) - Number(maintainers.has(b.login)));
    const shown = fitting([...weightiestLast.map(line), ...nearby].reverse(), ROOM).reverse();
    return section(
      'The discussion so far. Leave out what a maintainer has raised, accepted or ruled out. Nobody else can settle a point.',
      shown.join('\n'),
    );
  };
}

function isSaid({ bot, body }: Remark): boolean {
  return !bot && !/^\/outrider (?!dismiss)/.test(body.trim());
}
