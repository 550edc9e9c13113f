import { expect, it } from 'vitest';
import { REPO, withPull } from './stand-in-client.js';

const onPull = (fields) => `{ repository(owner: "acme", name: "shop") { pullRequest(number: 1) { ${fields} } } }`;
const read = async (api, fields) => (await api.graphql(onPull(fields))).repository.pullRequest;
const anchor = { path: 'app.js', line: 10 };

it('checks queries against the published schema, and admits what it lacks', async () => {
  const { api } = await withPull();
  await expect(read(api, 'titel')).rejects.toThrow('Cannot query field "titel"');
  await expect(read(api, 'milestone { title }')).rejects.toThrow('does not implement PullRequest.milestone');
  await expect(api.graphql('{ nope')).rejects.toThrow('Syntax Error');
});

it('needs a page size of at most 100 on every connection, even below an empty one', async () => {
  const { api } = await withPull();
  await expect(read(api, 'reviewThreads(first: 5) { nodes { comments { nodes { id } } } }')).rejects.toMatchObject({
    errors: [{ type: 'MISSING_PAGINATION_BOUNDARIES' }],
  });
  await expect(read(api, 'comments(first: 101) { nodes { id } }')).rejects.toThrow('exceeds the limit');
  const nested = (size) => onPull(`reviewThreads(first: 5) { nodes { comments(last: ${size}) { nodes { id } } } }`);
  await expect(api.graphql(nested(101))).rejects.toThrow('exceeds the limit');
  await expect(api.graphql(`query ($n: Int) ${nested('$n')}`, { n: 101 })).rejects.toThrow('exceeds the limit');
  expect(await read(api, 'comments { totalCount }')).toEqual({ comments: { totalCount: 0 } });
});

it('pages by cursor from either end', async () => {
  const { pull, api } = await withPull();
  for (const body of 'abc') pull.comment('author', body);
  const page = async (range) =>
    (await read(api, `comments(${range}) { nodes { body } pageInfo { hasNextPage endCursor } }`)).comments;
  const first = await page('first: 2');
  expect(first).toMatchObject({ nodes: [{ body: 'a' }, { body: 'b' }], pageInfo: { hasNextPage: true } });
  const second = await page(`first: 2, after: "${first.pageInfo.endCursor}"`);
  expect(second).toMatchObject({ nodes: [{ body: 'c' }], pageInfo: { hasNextPage: false } });
  expect((await page('last: 1')).nodes).toEqual([{ body: 'c' }]);
});

it('tells who wrote a comment and who last edited it', async () => {
  const { pull, api } = await withPull();
  const ours = pull.comment('github-actions[bot]', 'Summary');
  pull.comment('stranger', 'Summary');
  pull.edit(ours, 'maintainer', 'Tampered');
  const fields = 'fullDatabaseId viewerDidAuthor lastEditedAt author { __typename login } editor { login }';
  expect((await read(api, `comments(first: 5) { nodes { ${fields} } }`)).comments.nodes).toMatchObject([
    {
      fullDatabaseId: String(ours.id),
      viewerDidAuthor: true,
      lastEditedAt: '2026-01-01T00:00:00Z',
      author: { __typename: 'Bot', login: 'github-actions' },
      editor: { login: 'maintainer' },
    },
    { viewerDidAuthor: false, lastEditedAt: null, editor: null },
  ]);
});

it('has no author for a deleted account, and calls a private member a contributor', async () => {
  const { pull, api } = await withPull({ privateMembers: ['maintainer'] });
  for (const login of ['ghost', 'maintainer']) pull.comment(login, 'Hello');
  expect(
    (await read(api, 'comments(first: 5) { nodes { author { login } authorAssociation } }')).comments.nodes,
  ).toEqual([
    { author: null, authorAssociation: 'NONE' },
    { author: { login: 'maintainer' }, authorAssociation: 'CONTRIBUTOR' },
  ]);
  await expect(read(api, 'comments(first: 5) { nodes { databaseId } }')).rejects.toThrow('does not implement');
});

it('refuses a write with status 200 and a type', async () => {
  const { github, pull, api } = await withPull();
  const input = (body) =>
    `{ pullRequestReviewThreadId: "${pull.commentOn(anchor, 'author', 'Why?').id}", body: "${body}" }`;
  const reply = (body) =>
    api.graphql(`mutation { addPullRequestReviewThreadReply(input: ${input(body)}) { clientMutationId } }`);
  await expect(reply(' ')).rejects.toMatchObject({ errors: [{ type: 'UNPROCESSABLE' }] });
  github.fail(/graphql/, 'submitted-too-quickly');
  await expect(reply('Because.')).rejects.toMatchObject({ errors: [{ type: 'UNPROCESSABLE' }] });
});

it('asks the same permission for a node by its id as by its path', async () => {
  const { github, pull, api, client } = await withPull({ private: true });
  const { id } = pull.commentOn(anchor, 'author', 'Why?');
  const thread = `{ node(id: "${id}") { id } }`;
  expect(await api.graphql(thread)).toEqual({ node: { id } });
  await expect(client({ permissions: {} }).graphql(thread)).rejects.toThrow('not accessible');

  const onIssue = { ...REPO, issue_number: github.openIssue({}).number, body: 'Hello' };
  const { data } = await client({ permissions: { issues: 'write' } }).issues.createComment(onIssue);
  const hide = `mutation { minimizeComment(input: { subjectId: "${data.node_id}", classifier: SPAM }) { clientMutationId } }`;
  await expect(api.graphql(hide)).rejects.toThrow('not accessible');
});

it('resolves a thread only with contents: write', async () => {
  const { pull, api, client } = await withPull();
  const thread = pull.commentOn(anchor, 'github-actions[bot]', 'Broken.');
  const change = (name) => `mutation { ${name}(input: { threadId: "${thread.id}" }) { thread { isResolved } } }`;
  const state = async (viewer) =>
    (await read(viewer, 'reviewThreads(first: 1) { nodes { viewerCanResolve resolvedBy { login } } }')).reviewThreads
      .nodes[0];
  await expect(api.graphql(change('resolveReviewThread'))).rejects.toMatchObject({
    data: { resolveReviewThread: null },
    errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible by integration' }],
  });
  const writer = client({ permissions: { contents: 'write', 'pull-requests': 'write' } });
  expect([(await state(api)).viewerCanResolve, (await state(writer)).viewerCanResolve]).toEqual([false, true]);
  await writer.graphql(change('resolveReviewThread'));
  expect(thread.resolved?.by).toBe('github-actions[bot]');
  await writer.graphql(change('unresolveReviewThread'));
  pull.resolve(thread, 'maintainer');
  expect((await state(api)).resolvedBy).toEqual({ login: 'maintainer' });
});

it('hides a comment without resolving its thread', async () => {
  const { pull, api, client } = await withPull();
  const thread = pull.commentOn(anchor, 'github-actions[bot]', 'Broken.');
  const { reviews } = await read(api, 'reviews(first: 1) { nodes { comments(first: 1) { nodes { id } } } }');
  const input = `{ subjectId: "${reviews.nodes[0].comments.nodes[0].id}", classifier: OUTDATED }`;
  const hide = `mutation { minimizeComment(input: ${input}) { minimizedComment { isMinimized } } }`;
  await expect(client({ readOnly: true }).graphql(hide)).rejects.toThrow('not accessible');
  expect(await api.graphql(hide)).toEqual({ minimizeComment: { minimizedComment: { isMinimized: true } } });
  expect([thread.comments[0].minimized, thread.resolved]).toEqual(['outdated', undefined]);
});

it('lists the issues that a pull request closes, given issues: read on a private repository', async () => {
  const { github, api, client } = await withPull({ private: true }, { body: 'Fixes #2, see #3', linkedIssues: [4] });
  for (const title of ['Closed', 'Mentioned', 'Linked']) github.openIssue({ title });
  const fields = 'closingIssuesReferences(first: 5) { nodes { title } }';
  await expect(read(api, fields)).rejects.toThrow('not accessible');
  const reader = client({ permissions: { issues: 'read', 'pull-requests': 'read' } });
  expect((await read(reader, fields)).closingIssuesReferences.nodes).toEqual([
    { title: 'Closed' },
    { title: 'Linked' },
  ]);
});
