import { describe, expect, it } from 'vitest';
import { lines, PULL, refusalOf, REPO, withPull } from './stand-in-client.js';

const good = { path: 'app.js', line: 10, body: 'Broken.' };
const review = (api, comments, rest = {}) =>
  api.pulls.createReview({ ...PULL, event: 'COMMENT', body: 'Review', comments, ...rest });

describe('a review', () => {
  it('takes changed lines, context lines, deleted lines and ranges', async () => {
    const { pull, api } = await withPull();
    const anchors = [good, { ...good, line: 7 }, { ...good, side: 'LEFT' }, { ...good, start_line: 27, line: 33 }];
    const { status, data } = await review(api, anchors);
    expect(status).toBe(200);
    expect(pull.threads.map(({ line }) => line)).toEqual([10, 7, 10, 33]);
    const comments = await api.pulls.listCommentsForReview({ ...PULL, review_id: data.id });
    expect(comments.data[3]).toMatchObject({ start_line: 27, user: { login: 'github-actions[bot]', type: 'Bot' } });
  });

  it('stores nothing if one comment is bad', async () => {
    const { pull, api } = await withPull();
    const faults = [
      [{ line: 14 }, 'Line could not be resolved'],
      [{ line: 6 }, 'Line could not be resolved'],
      [{ path: 'other.js', line: 1 }, 'Path could not be resolved'],
      [{ start_line: 10, line: 30 }, 'same hunk'],
      [{ start_line: 10 }, 'must precede'],
      [{ body: 'x'.repeat(65_537) }, 'Body is too long'],
    ] as const;
    for (const [fault, reason] of faults) {
      const refusal = await refusalOf(review(api, [good, { ...good, ...fault }]));
      expect(refusal).toMatchObject({ status: 422, errors: [expect.stringContaining(reason)] });
    }
    expect([pull.reviews, pull.threads]).toEqual([[], []]);
  });

  it('refuses misspelt keys, a missing body, the merge commit and an approval by Actions', async () => {
    const { pull, api } = await withPull();
    expect((await refusalOf(review(api, [{ ...good, subject_type: 'file' }]))).message).toContain('subject_type');
    expect((await refusalOf(review(api, [], { commitId: pull.headSha }))).message).toContain('commitId');
    expect((await refusalOf(review(api, [good], { body: undefined }))).status).toBe(422);
    expect((await refusalOf(review(api, [good], { commit_id: pull.mergeSha }))).errors[0]).toContain('not part of');
    expect((await refusalOf(review(api, [], { event: 'APPROVE' }))).errors[0]).toContain('not permitted');
  });

  it('is an invisible draft with no event, and blocks the next until it is deleted', async () => {
    const { pull, api, client } = await withPull();
    const draft = await review(api, [good], { event: undefined });
    expect(pull.threads).toEqual([]);
    expect((await client({ login: 'maintainer' }).pulls.listReviews(PULL)).data).toEqual([]);
    expect((await refusalOf(review(api, [good]))).errors[0]).toContain('one pending review');
    await api.pulls.deletePendingReview({ ...PULL, review_id: draft.data.id });
    const { data } = await review(api, [good]);
    expect(pull.record.threads).toHaveLength(1);
    expect((await refusalOf(api.pulls.deletePendingReview({ ...PULL, review_id: data.id }))).status).toBe(422);
  });
});

describe('an inline comment', () => {
  it('fails with error objects, and may be on a whole file', async () => {
    const { pull, api } = await withPull();
    const comment = { ...PULL, ...good, commit_id: pull.headSha };
    const refusal = await refusalOf(api.pulls.createReviewComment({ ...comment, line: 20 }));
    expect(refusal).toMatchObject({ status: 422, errors: [{ resource: 'PullRequestReviewComment', field: 'line' }] });
    const onFile = await api.pulls.createReviewComment({ ...comment, line: undefined, subject_type: 'file' });
    expect(onFile).toMatchObject({ status: 201, data: { subject_type: 'file', line: null } });
  });

  it("takes replies to a thread's first comment only, each with an empty review", async () => {
    const { pull, api } = await withPull();
    const [first] = pull.commentOn(good, 'maintainer', 'Why?').comments;
    const reply = (comment_id) => api.pulls.createReplyForReviewComment({ ...PULL, comment_id, body: 'Because.' });
    const { data } = await reply(first.id);
    expect(data.in_reply_to_id).toBe(first.id);
    expect((await refusalOf(reply(data.id))).status).toBe(404);
    expect(pull.reviews.map(({ body }) => body)).toEqual(['', '']);
  });

  it('follows its line through pushes and rebases, until the line changes', async () => {
    const { github, pull, api } = await withPull();
    const first = pull.headSha;
    await review(api, [good, { ...good, line: 30 }, { ...good, start_line: 29, line: 31 }]);
    pull.push({ 'app.js': `a\nb\n${lines({ 10: 'ten', 30: 'changed' })}` });
    github.repository.commit('main', { 'app.js': lines({ 18: 'line 18\nfrom main' }) });
    pull.rebase();
    expect((await api.pulls.listReviewComments(PULL)).data).toMatchObject([
      { line: 12, original_line: 10, commit_id: pull.headSha, original_commit_id: first },
      { line: null, original_line: 30 },
      { line: null, start_line: null },
    ]);
    pull.rename('app.js', 'main.js');
    expect(pull.threads[0].outdated).toBe(true);
  });

  it('is outdated at once when made on an earlier head whose line has changed', async () => {
    const { pull, api } = await withPull();
    const commit_id = pull.headSha;
    pull.push({ 'app.js': lines({ 10: 'again', 30: 'thirty' }) });
    await review(api, [good, { ...good, line: 30 }], { commit_id });
    expect(pull.threads.map(({ outdated }) => outdated)).toEqual([true, false]);
  });
});

describe('a conversation comment', () => {
  it('is created, edited, reacted to and deleted', async () => {
    const { pull, api, clock } = await withPull();
    const create = (body) => api.issues.createComment({ ...REPO, issue_number: 1, body });
    expect((await refusalOf(create('x'.repeat(65_537)))).errors[0].message).toContain('too long');
    const ours = { ...REPO, comment_id: (await create('x'.repeat(65_536))).data.id };
    clock.time += 60_000;
    const { data } = await api.issues.updateComment({ ...ours, body: 'Edited' });
    expect(data).toMatchObject({ created_at: '2026-01-01T00:00:00Z', updated_at: '2026-01-01T00:01:00Z' });
    const react = async () => (await api.reactions.createForIssueComment({ ...ours, content: 'eyes' })).status;
    expect([await react(), await react()]).toEqual([201, 200]);
    expect(pull.comments).toMatchObject([{ body: 'Edited', reactions: [{ content: 'eyes' }] }]);
    pull.delete(pull.comments[0]);
    expect((await refusalOf(api.issues.updateComment({ ...ours, body: 'Again' }))).status).toBe(404);
  });
});
