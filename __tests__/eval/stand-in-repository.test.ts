import { describe, expect, it } from 'vitest';
import { runGit, tempRepository } from '../support/folders.js';
import { lines, PULL, refusalOf, REPO, withPull } from './stand-in-client.js';

describe('a pull request', () => {
  it('lists its files with patches, whatever their names and kinds', async () => {
    const { pull, api } = await withPull();
    pull.push({
      'é "x".txt': 'a\r\ndiff --git b\r\n',
      'logo.png': Uint8Array.of(0, 1),
      'moved.js': { from: 'other.js' },
    });
    pull.push({ 'huge.txt': 'x\n'.repeat(20_001), sub: { mode: '160000', commit: 'a'.repeat(40) } });
    const { data } = await api.pulls.listFiles(PULL);
    expect(data.map((file) => [file.filename, file.status, file.patch?.split('\n')[0]])).toEqual([
      ['app.js', 'modified', '@@ -7,7 +7,7 @@ line 6'],
      ['huge.txt', 'added', undefined],
      ['logo.png', 'added', undefined],
      ['moved.js', 'renamed', undefined],
      ['sub', 'added', '@@ -0,0 +1 @@'],
      ['é "x".txt', 'added', '@@ -0,0 +1,2 @@'],
    ]);
    expect(data[3].previous_filename).toBe('other.js');
    expect(data[5].patch).toBe('@@ -0,0 +1,2 @@\n+a\r\n+diff --git b\r');
  });

  it('keeps patches with their files after a change of type or a deletion', async () => {
    const { pull, api } = await withPull();
    pull.push({ 'app.js': { mode: '120000', content: 'z.js' }, 'other.js': null, 'z.js': 'last\n' });
    expect((await api.pulls.listFiles(PULL)).data).toMatchObject([
      { filename: 'app.js', status: 'changed' },
      { filename: 'other.js', status: 'removed', deletions: 1 },
      { filename: 'z.js', patch: '@@ -0,0 +1 @@\n+last' },
    ]);
  });

  it('pages its files, and caps them at 3,000 and a comparison at 300', async () => {
    const files = Object.fromEntries(Array.from({ length: 3100 }, (_, n) => [`src/${n}.js`, `${n}\n`]));
    const { pull, api } = await withPull({}, { files });
    expect((await api.pulls.listFiles(PULL)).data).toHaveLength(30);
    expect((await api.pulls.listFiles({ ...PULL, per_page: 500 })).data).toHaveLength(100);
    expect(await api.paginate(api.pulls.listFiles, { ...PULL, per_page: 100 })).toHaveLength(3000);
    expect((await api.pulls.get(PULL)).data.changed_files).toBe(3100);
    const comparison = await api.repos.compareCommitsWithBasehead({ ...REPO, basehead: `main...${pull.headSha}` });
    expect(comparison.data.files).toHaveLength(300);
    const diff = await refusalOf(api.pulls.get({ ...PULL, mediaType: { format: 'diff' } }));
    expect(diff).toMatchObject({ status: 406, errors: [{ code: 'too_large' }] });
  });

  it('is diffed against its merge base, and test-merged with a base that has moved', async () => {
    const { github, pull, api } = await withPull();
    const { baseSha } = pull;
    const tip = github.repository.commit('main', { 'app.js': `first\n${lines()}`, 'new.js': 'new\n' });
    expect((await api.pulls.listFiles(PULL)).data.map((file) => file.filename)).toEqual(['app.js']);
    expect((await api.pulls.get(PULL)).data).toMatchObject({ base: { sha: baseSha }, merge_commit_sha: pull.mergeSha });
    const merge = await api.git.getCommit({ ...REPO, commit_sha: github.repository.sha('refs/pull/1/merge') });
    expect(merge.data.parents.map(({ sha }) => sha)).toEqual([tip, pull.headSha]);
    expect(github.repository.blob(`${pull.mergeSha}:app.js`).toString().split('\n')[10]).toBe('ten');
  });

  it('has no merge ref while it conflicts', async () => {
    const { github, pull, api } = await withPull();
    github.repository.commit('main', { 'app.js': lines({ 10: 'theirs' }) });
    expect((await api.pulls.get(PULL)).data.mergeable).toBe(false);
    expect(github.repository.find('refs/pull/1/merge')).toBeUndefined();
    expect(() => pull.rebase()).toThrow('conflicts');
  });

  it('can be rebased and squashed, and its old commits can vanish', async () => {
    const { github, pull, api } = await withPull();
    const old = pull.push({ 'b.js': 'b\n' });
    const tip = github.repository.commit('main', { 'c.js': 'c\n' });
    pull.rebase();
    expect((await api.pulls.listCommits(PULL)).data).toMatchObject([
      { parents: [{ sha: tip }] },
      { sha: pull.headSha },
    ]);
    pull.forcePush({ 'd.js': 'd\n' });
    expect((await api.pulls.get(PULL)).data).toMatchObject({ commits: 1, changed_files: 3 });
    const compare = () => api.repos.compareCommitsWithBasehead({ ...REPO, basehead: `${old}...${pull.headSha}` });
    expect((await compare()).data.status).toBe('diverged');
    github.repository.collectGarbage();
    expect((await refusalOf(compare())).status).toBe(404);
  });

  it('takes in its base, and is merged', async () => {
    const { github, pull, api } = await withPull();
    const tip = github.repository.commit('main', { 'c.js': 'c\n' });
    pull.updateBranch();
    expect(pull.record.mergeBase).toBe(tip);
    const merged = pull.merge();
    const { data } = await api.repos.listPullRequestsAssociatedWithCommit({ ...REPO, commit_sha: merged });
    expect(data).toMatchObject([{ number: 1, state: 'closed' }]);
  });

  it("is found by its commit or branch, but a fork's is not found by commit", async () => {
    const { github, pull, api } = await withPull();
    const fork = github.openPull({ fork: true, branch: 'main', files: { 'f.js': 'f\n' } });
    const byCommit = async (commit_sha) =>
      (await api.repos.listPullRequestsAssociatedWithCommit({ ...REPO, commit_sha })).data;
    expect(await byCommit(pull.headSha)).toMatchObject([{ number: 1 }]);
    expect(await byCommit(fork.headSha)).toEqual([]);
    const { data } = await api.pulls.list({ ...REPO, head: 'contributor:main' });
    expect(data).toMatchObject([{ number: 2, head: { repo: { full_name: 'contributor/shop', fork: true } } }]);
    expect(runGit('.', 'ls-remote', github.repository.url)).not.toContain('contributor');
  });
});

describe('the repository', () => {
  it('serves contents as JSON, raw and through the git routes', async () => {
    const { pull, api } = await withPull({}, { files: { 'a b/c.yml': 'é: 1\n', big: 'x'.repeat(2 ** 20 + 1) } });
    const file = { ...REPO, path: 'a b/c.yml', ref: pull.headSha };
    expect((await api.repos.getContent(file)).data).toMatchObject({ type: 'file', content: 'w6k6IDEK\n' });
    expect((await api.repos.getContent({ ...file, mediaType: { format: 'raw' } })).data).toBe('é: 1\n');
    expect((await api.repos.getContent({ ...file, path: 'big' })).data).toMatchObject({
      encoding: 'none',
      content: '',
    });
    expect((await api.repos.getContent({ ...file, path: 'a b' })).data).toMatchObject([{ name: 'c.yml' }]);
    expect((await refusalOf(api.repos.getContent({ ...file, ref: 'main' }))).status).toBe(404);
    const { tree } = (await api.git.getTree({ ...REPO, tree_sha: pull.headSha, recursive: '1' })).data;
    const blob = await api.git.getBlob({ ...REPO, file_sha: tree.find(({ path }) => path === file.path).sha });
    expect(blob.data.content).toBe('w6k6IDEK\n');
  });

  it('answers a link with the file that it names, describes any other, and lists a submodule as a file', async () => {
    const link = (content) => ({ mode: '120000', content });
    const files = {
      'a/good': link('../other.js'),
      'a/gone': link('nothing'),
      'a/sub': { mode: '160000', commit: 'a'.repeat(40) },
    };
    const { pull, api } = await withPull({}, { files });
    const content = async (path) => (await api.repos.getContent({ ...REPO, path, ref: pull.headSha })).data;
    expect(await content('a/good')).toMatchObject({ type: 'file', content: `${btoa('other\n')}\n` });
    expect(await content('a/gone')).toMatchObject({ type: 'symlink', target: 'nothing' });
    expect(await content('a/gone')).not.toHaveProperty('content');
    expect(await content('a/sub')).toMatchObject({ type: 'submodule' });
    expect((await content('a')).map(({ type }) => type)).toEqual(['symlink', 'symlink', 'file']);
  });

  it('takes commits from another repository', async () => {
    const { github } = await withPull();
    const sha = github.repository.fetch(tempRepository({ 'theirs.txt': 'theirs\n' }), 'main');
    github.repository.move('imported', sha);
    expect(github.repository.blob('imported:theirs.txt').toString()).toBe('theirs\n');
  });
});
