import { retrying } from './client.js';
import type { Client } from './client.js';
import { statusOf } from './failure.js';

/** GitHub reports the maintain role, and custom roles that can push, as `write`. */
const WRITING = ['admin', 'write'];

export type Reaction = 'eyes' | '+1' | 'confused';

export interface CommentAddress {
  id: number;
  place: 'conversation' | 'thread';
}

/** Who may give Outrider commands, and how it acknowledges them. */
export function people({ octokit, repo }: Client) {
  const writers = new Map<string, Promise<boolean>>();

  async function askPermission(username: string): Promise<boolean> {
    try {
      const { data } = await retrying(() => octokit.repos.getCollaboratorPermissionLevel({ ...repo, username }));
      return WRITING.includes(data.permission);
    } catch (error) {
      if (statusOf(error) === 404) return false;
      throw error;
    }
  }

  return {
    /** Whether this person can push to the repository, asked once a run. Throws if GitHub does not say. */
    mayWrite(login: string): Promise<boolean> {
      const key = login.toLowerCase();
      const answer = writers.get(key) ?? askPermission(login);
      writers.set(key, answer);
      return answer;
    },

    /** Safe to repeat: GitHub keeps one reaction of a kind from each account. */
    async react({ id, place }: CommentAddress, content: Reaction): Promise<void> {
      const { createForIssueComment, createForPullRequestReviewComment } = octokit.reactions;
      const create = place === 'thread' ? createForPullRequestReviewComment : createForIssueComment;
      await retrying<unknown>(() => create({ ...repo, comment_id: id, content }));
    },
  };
}
