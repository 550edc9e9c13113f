import { z } from 'zod';
import type { Log } from '../base/log.js';
import { createClient } from './client.js';

const repository = z.object({ private: z.boolean(), permissions: z.object({ push: z.boolean() }).optional() });

export interface TokenAccess {
  isPrivate: boolean;
  /** Of the token's holder; a workflow's token has none. */
  canPush: boolean | undefined;
  /** GitHub lists them for classic tokens only. */
  scopes: string[] | undefined;
}

/** What one read tells about a token. */
export async function tokenAccess(apiUrl: string, name: string, token: string, log: Log): Promise<TokenAccess> {
  const [owner = '', repo = ''] = name.split('/');
  const { octokit } = createClient({ owner, repo, apiUrl, graphqlUrl: '' }, token, log);
  const { data, headers } = await octokit.repos.get({ owner, repo });
  const read = repository.parse(data);
  return { isPrivate: read.private, canPush: read.permissions?.push, scopes: headers['x-oauth-scopes']?.split(/, */) };
}
