import { describe, expect, it } from 'vitest';
import { PULL, refusalOf, REPO, withPull } from './stand-in-client.js';

const post = (api) => api.issues.createComment({ ...REPO, issue_number: 1, body: 'Hello' });

describe('tokens', () => {
  it('act as their identity, within their permissions', async () => {
    const { github, pull, api, client } = await withPull();
    const refusal = await refusalOf(post(client({ readOnly: true })));
    expect(refusal).toMatchObject({ status: 403, message: 'Resource not accessible by integration' });
    expect((await refusalOf(api.users.getAuthenticated())).status).toBe(403);
    expect((await client({ login: 'maintainer' }).users.getAuthenticated()).data.login).toBe('maintainer');
    await post(client({ login: 'reviewer[bot]' }));
    expect(pull.comments).toMatchObject([{ author: 'reviewer[bot]' }]);
    const unknown = await fetch(`${github.apiUrl}/user`, { headers: { authorization: 'token wrong' } });
    expect(unknown.status).toBe(401);
  });

  it('need a read permission only on a private repository', async () => {
    const open = await withPull();
    expect((await open.client({ permissions: {} }).pulls.get(PULL)).status).toBe(200);
    const closed = await withPull({ private: true });
    expect((await refusalOf(closed.client({ permissions: {} }).pulls.get(PULL))).status).toBe(403);
  });
});

it("gives people's permissions under their legacy names", async () => {
  const { api } = await withPull({ users: { lead: 'maintain', triager: 'triage' } });
  const permission = async (username) =>
    (await api.repos.getCollaboratorPermissionLevel({ ...REPO, username })).data.permission;
  expect(await Promise.all(['maintainer', 'lead', 'triager', 'stranger'].map(permission))).toEqual([
    'admin',
    'write',
    'read',
    'read',
  ]);
});

it('answers 404 for an unknown route or repository, and logs it', async () => {
  const { github, api } = await withPull();
  await refusalOf(api.request('GET /repos/acme/shop/nothing?x=1'));
  await refusalOf(api.pulls.get({ ...PULL, repo: 'other' }));
  expect(github.requests).toMatchObject([
    { method: 'GET', path: '/repos/acme/shop/nothing', query: { x: '1' }, login: 'github-actions[bot]', status: 404 },
    { status: 404 },
  ]);
});

describe('faults', () => {
  it.each([
    ['bad-gateway', 502, 0],
    ['bad-gateway-after-write', 502, 1],
    ['hang-up-after-write', 500, 1],
    ['unprocessable', 422, 0],
    ['submitted-too-quickly', 422, 0],
    ['rate-limit', 403, 0],
    ['secondary-rate-limit', 403, 0],
    [{ status: 503, body: { message: 'Unavailable' } }, 503, 0],
  ] as const)('%j gives %i, stores %i and then passes', async (fault, status, stored) => {
    const { github, pull, api } = await withPull();
    github.fail(/^POST .*comments$/, fault);
    await api.pulls.get(PULL);
    expect((await refusalOf(post(api))).status).toBe(status);
    expect(pull.comments).toHaveLength(stored);
    expect((await post(api)).status).toBe(201);
  });

  it('gives a 422 the shape of its route', async () => {
    const { github, api } = await withPull();
    github.fail(/^POST/, 'submitted-too-quickly', 2);
    expect((await refusalOf(post(api))).errors).toMatchObject([{ message: 'was submitted too quickly' }]);
    expect((await refusalOf(api.pulls.createReview(PULL))).errors).toEqual(['was submitted too quickly']);
  });

  it('lets a push happen as a request arrives', async () => {
    const { github, pull, api } = await withPull();
    const before = pull.headSha;
    github.when(/pulls\/1$/, () => pull.push({ 'late.js': '' }));
    expect((await api.pulls.get(PULL)).data.head.sha).not.toBe(before);
    await api.pulls.get(PULL);
    expect(pull.record.heads).toHaveLength(2);
  });

  it('reports a rate limit to GraphQL as an error with status 200', async () => {
    const { github, api } = await withPull();
    github.fail(/graphql/, 'rate-limit');
    await expect(api.graphql('{ viewer { login } }')).rejects.toMatchObject({ errors: [{ type: 'RATE_LIMITED' }] });
  });
});

it('enforces rate limits by its clock', async () => {
  const { api, clock } = await withPull({ requestsPerHour: 3, creationsPerMinute: 1 });
  await post(api);
  const secondary = await refusalOf(post(api));
  expect(secondary).toMatchObject({
    message: expect.stringContaining('secondary rate'),
    headers: { 'retry-after': '60' },
  });
  clock.time += 60_000;
  await post(api);
  expect((await refusalOf(api.pulls.get(PULL))).headers['x-ratelimit-remaining']).toBe('0');
  clock.time += 3_600_000;
  expect((await api.pulls.get(PULL)).headers['x-ratelimit-remaining']).toBe('2');
});

it('allows 900 points a minute, of which a write takes five', async () => {
  const { api, clock } = await withPull();
  const { data } = await post(api);
  const edit = () => api.issues.updateComment({ ...REPO, comment_id: data.id, body: 'Again' });
  for (let writes = 1; writes < 180; writes++) await edit();
  expect((await refusalOf(api.pulls.get(PULL))).message).toContain('secondary rate');
  clock.time += 60_000;
  await edit();
});

it('limits creations by the hour too', async () => {
  const { api, clock } = await withPull({ creationsPerHour: 1 });
  await post(api);
  clock.time += 600_000;
  expect((await refusalOf(post(api))).headers['retry-after']).toBe('3000');
});

it('counts each reply of a GraphQL request as a creation', async () => {
  const { api } = await withPull({ creationsPerMinute: 1 });
  const reply =
    'addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: "x", body: "y" }) { clientMutationId }';
  expect((await refusalOf(api.graphql(`mutation { a: ${reply} b: ${reply} }`))).message).toContain('secondary rate');
});
