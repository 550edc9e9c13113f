import { ApiError, found } from '../api-error.js';
import type { Pull } from '../records.js';
import { type Call, ok, paged, route } from '../route.js';
import { commitOf, diffReply, wantsDiff } from './commits.js';
import { commitJson, fileJson, fullPullJson, pullJson } from './shapes.js';

const MAX_FILES = 3000;
const MAX_COMMITS = 250;

export function pullOf({ world, param }: Call): Pull {
  return found(world.pulls.find(({ number }) => number === Number(param('number'))));
}

export const PULL_ROUTES = [
  route('GET ~/pulls', 'pull-requests', (call) => {
    const { state = 'open', head, base } = Object.fromEntries(call.url.searchParams);
    const listed = call.world.pulls
      .map((pull) => pullJson(call.world, pull))
      .filter((pull) => (state === 'all' || pull.state === state) && (!base || pull.base.ref === base))
      // GitHub ignores a `head` that lacks its `owner:`.
      .filter((pull) => !head?.includes(':') || pull.head.label === head);
    return paged(call, listed.toReversed(), (pull) => pull);
  }),

  route('GET ~/pulls/{number}', 'pull-requests', (call) => {
    const pull = pullOf(call);
    return wantsDiff(call) ? diffReply(call, pull.mergeBase, pull.headSha) : ok(fullPullJson(call.world, pull));
  }),

  route('GET ~/pulls/{number}/files', 'pull-requests', (call) => {
    const { mergeBase, headSha } = pullOf(call);
    return paged(call, [...call.world.repository.diff(mergeBase, headSha).values()].slice(0, MAX_FILES), fileJson);
  }),

  route('GET ~/pulls/{number}/commits', 'pull-requests', (call) => {
    const { mergeBase, headSha } = pullOf(call);
    const commits = call.world.repository.between(mergeBase, headSha).slice(0, MAX_COMMITS);
    return paged(call, commits, (commit) => commitJson(call.world, commit));
  }),

  route('GET ~/commits/{ref}/pulls', 'pull-requests', (call) => {
    const { world, param } = call;
    const { sha } = commitOf(world, param('ref'), new ApiError(422, `No commit found for SHA: ${param('ref')}`));
    const holds = (pull: Pull) => world.repository.between(pull.mergeBase, pull.headSha).some((own) => own.sha === sha);
    // A fork's commits are not this repository's until they are merged.
    const pulls = world.pulls.filter((pull) =>
      pull.merged ? pull.mergeSha === sha || holds(pull) : pull.state === 'open' && !pull.fork && holds(pull),
    );
    return paged(call, pulls, (pull) => pullJson(world, pull));
  }),
];
