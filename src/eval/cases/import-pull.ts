import type { Log } from '../../base/log.js';
import { messageOf, SetupError } from '../../base/setup-error.js';
import { credentialsFor } from '../../change/fetch.js';
import { git } from '../../git/git.js';
import { createClient } from '../../github/client.js';
import { explainFailure, statusOf } from '../../github/failure.js';
import { pullHistory } from '../../github/pull-history.js';
import type { PastRemark, PullHistory } from '../../github/pull-history.js';
import { pullTextReads } from '../../github/pull-text.js';
import type { ScriptedRemark } from './case.js';
import { firstParentsOf } from './import-range.js';
import { withBareRepository } from './scratch.js';
import { lastRounds, refuseTakenFolder, writeCase } from './write-case.js';
import type { Imported } from './write-case.js';

const FETCH_MS = 15 * 60_000;
const WITH_ACCESS = ['OWNER', 'MEMBER', 'COLLABORATOR'];

export interface Importing {
  token: string | undefined;
  env: Record<string, string | undefined>;
  log: Log;
  signal: AbortSignal;
}

export function pullAt(address: string) {
  const url = URL.parse(address);
  const [, owner, repo, number] = /^\/([\w-]+)\/([\w.-]+)\/pull\/(\d{1,9})(?:\/|$)/.exec(url?.pathname ?? '') ?? [];
  if (!url || !owner || !repo) return undefined;
  return { origin: url.origin, owner, repo, number: Number(number), name: `${owner}-${repo}-${number}` };
}

/** Makes a case of a pull request on GitHub, with a round for each of its last commits. Gives its number of rounds. */
export async function importPull(
  address: string,
  folder: string,
  options: Importing & { rounds: number },
): Promise<number> {
  const { token, env, log, signal } = options;
  const server = serverOf(address, env);
  refuseTakenFolder(folder);
  log.info(`Fetching ${address}`);
  const client = createClient(server, token ?? '', log);
  async function read() {
    const past = await pullHistory(client, server.number);
    const own = firstParentsOf(past.head, past.commits);
    const heads = own.length > 0 ? own.slice(-options.rounds) : [{ sha: past.head, message: past.title, time: '' }];
    const links = [];
    for (const { sha, ...rest } of heads) links.push({ ...rest, head: sha, base: await past.mergeBaseOf(sha) });
    // GraphQL takes a token, even for a public repository.
    if (!token) log.warning('With no token, linked issues are left out. Set GITHUB_TOKEN.');
    return { past, links, issues: token ? (await pullTextReads(client).pullText(server.number)).issues : [] };
  }
  const { past, links, issues } = await read().catch((error: unknown) => {
    const hidden = 'there is no such pull request, or it is private. Set GITHUB_TOKEN to a token that can read it.';
    const cause = statusOf(error) === 404 ? hidden : explainFailure(error, 'pull-requests: read');
    throw new SetupError(`${address} could not be read: ${cause}`);
  });

  return withBareRepository(async (store) => {
    const commits = [...new Set(links.flatMap(({ base, head }) => [base, head]))];
    const fetch = [
      'fetch',
      '--quiet',
      '--depth=1',
      '--no-tags',
      '--',
      `${server.serverUrl}/${server.owner}/${server.repo}`,
    ];
    await git(store, [...fetch, ...commits], {
      env: credentialsFor({ server, token }),
      signal,
      timeoutMs: FETCH_MS,
    }).catch((error: unknown) => {
      throw new SetupError(`The commits of ${address} could not be fetched. ${messageOf(error)}`);
    });
    const kept = lastRounds(links, options.rounds, store);
    const rounds = kept.map(({ base, head, message, time }, index) => {
      const since = kept[index - 1]?.time ?? '';
      const said = past.comments.filter((remark) => remark.time > since && remark.time <= time);
      return { base, head, message, discussion: said.map((remark) => asDiscussion(remark, past)) };
    });
    const linked = issues.map(({ title, body }) => ({ title, body }));
    const told = { about: `Imported from ${address}.`, title: past.title, body: renumbered(past.body, issues) };
    writeCase(folder, store, { ...told, issues: linked, rounds, gold: draftGold(past, rounds) });
    return rounds.length;
  });
}

/** The token goes only to the server that the environment names, whatever address a file holds. */
function serverOf(address: string, env: Importing['env']) {
  const pull = pullAt(address);
  if (!pull)
    throw new SetupError(`${address} is no pull request's address, such as https://github.com/OWNER/REPO/pull/1.`);
  const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
  if (pull.origin !== URL.parse(serverUrl)?.origin) {
    throw new SetupError(`${address} is not on ${serverUrl}. For GitHub Enterprise, set GITHUB_SERVER_URL.`);
  }
  const apiUrl =
    env.GITHUB_API_URL || (pull.origin === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
  return { ...pull, serverUrl, apiUrl, graphqlUrl: env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, '')}/graphql` };
}

function asDiscussion(
  { login, association, body }: PastRemark,
  { author }: PullHistory,
): Pick<ScriptedRemark, 'by' | 'says'> {
  return { by: login === author ? 'author' : WITH_ACCESS.includes(association) ? 'maintainer' : 'visitor', says: body };
}

/** A case numbers its issues from 1. */
function renumbered(body: string, issues: readonly { number: number }[]): string {
  return body.replace(/(?<![\w/])#(\d+)\b/g, (mention, number: string) => {
    const index = issues.findIndex((issue) => issue.number === Number(number));
    return index < 0 ? mention : `#${index + 1}`;
  });
}

/** People's inline comments are the likeliest gold, so they stay out of the discussion. None counts until someone has read it. */
function draftGold({ inline }: PullHistory, rounds: Imported['rounds']): object[] {
  return inline
    .map(({ body, path, line, commit }) => ({
      says: body,
      path,
      line,
      round: rounds.findIndex(({ head }) => head === commit) + 1,
    }))
    .filter(({ round }) => round > 0)
    .map((gold, index) => ({ id: `comment-${index + 1}`, ...gold, neutral: true }));
}
