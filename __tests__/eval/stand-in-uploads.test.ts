import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DefaultArtifactClient } from '@actions/artifact';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { tempFolder } from '../support/folders.js';
import { refusalOf, REPO, withPull } from './stand-in-client.js';

const words = { text: 'Words' };
const rule = { id: 'rule', shortDescription: words, fullDescription: words, help: words };
const at = (uri) => [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 10 } } }];
const result = (hash, locations = at('a%20b.js')) => {
  return { ruleId: 'rule', message: words, locations, partialFingerprints: { primaryLocationLineHash: hash } };
};
const run = (results, id = 'scout/', rules = [rule]) => {
  return { tool: { driver: { name: 'Tool', rules } }, automationDetails: { id }, results };
};

function upload({ api, pull }, runs, rest = {}) {
  const sarif = gzipSync(JSON.stringify({ $schema: 'sarif-2.1.0.json', version: '2.1.0', runs })).toString('base64');
  const place = { commit_sha: pull.mergeSha, ref: 'refs/pull/1/merge', checkout_uri: 'file:///work' };
  return api.codeScanning.uploadSarif({ ...REPO, ...place, sarif, ...rest });
}

describe('code scanning', () => {
  it('processes an upload later, and fixes what the next one of its category lacks', async () => {
    const scene = await withPull();
    const { status, data } = await upload(scene, [run([result('1'), result('2')]), run([result('3')], 'review')]);
    const poll = async () =>
      (await scene.api.codeScanning.getSarif({ ...REPO, sarif_id: data.id })).data.processing_status;
    expect([status, await poll(), await poll()]).toEqual([202, 'pending', 'complete']);
    await upload(scene, [run([result('2')])]);
    expect(scene.github.alerts.map(({ category, state, path }) => [category, state, path])).toEqual([
      ['scout', 'fixed', 'a b.js'],
      ['scout', 'open', 'a b.js'],
      ['', 'open', 'a b.js'],
    ]);
    const open = await scene.api.codeScanning.listAlertsForRepo({ ...REPO, pr: 1, state: 'open' });
    expect(open.data.map(({ number }) => number)).toEqual([2, 3]);
    expect(open.data[0].most_recent_instance.location).toEqual({ path: 'a b.js', start_line: 10, end_line: 10 });
  });

  it('fails a whole upload for one fault, after accepting it', async () => {
    const scene = await withPull();
    const faults = [
      [run([result('1', [])]), 'expected at least one location'],
      [run([result('1', [{}] as never)]), 'expected artifact location'],
      [run([result('1', at('https://shop.example/'))]), 'did not match the checkout URI scheme'],
      [run([result('1', [{ physicalLocation: { artifactLocation: { uri: 'a.js' } } }] as never)]), 'a start line'],
      [run([result(undefined)]), 'primaryLocationLineHash'],
      [run([result('1', at('100%.js'))]), 'an invalid URI'],
      [run([], 'good/other-run'), 'multiple runs with the same category'],
      [run([], 'a/', [{ ...rule, properties: { 'security-severity': 'high' } }] as never), 'invalid security severity'],
      [run([], 'a/', [{ ...rule, shortDescription: { text: 'x'.repeat(1025) } }]), 'shortDescription'],
    ] as const;
    for (const [faulty, error] of faults) {
      expect((await upload(scene, [run([result('0')], 'good/'), faulty])).status).toBe(202);
      expect(scene.github.sarifUploads.at(-1)).toMatchObject({
        status: 'failed',
        errors: [expect.stringContaining(error)],
      });
    }
    expect(scene.github.alerts).toEqual([]);
  });

  it('refuses a bad payload, a ref and commit that do not match, and a repository with no licence', async () => {
    const scene = await withPull();
    expect((await refusalOf(upload(scene, [], { sarif: 'e30=' }))).status).toBe(400);
    expect((await refusalOf(upload(scene, [], { ref: 'main' }))).status).toBe(422);
    expect((await refusalOf(upload(scene, [], { ref: 'refs/pull/1/head' }))).message).toContain('does not belong');
    const unlicensed = await refusalOf(upload(await withPull({ codeScanning: false }), []));
    expect(unlicensed).toMatchObject({ status: 403, message: expect.stringContaining('must be enabled') });
  });
});

describe('artifacts', () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  async function withClient(files) {
    const scene = await withPull();
    const workflowRun = scene.github.startRun();
    const env = { ...scene.github.artifactEnvironment(workflowRun), GITHUB_SERVER_URL: scene.github.serverUrl };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    // The client writes workflow commands, which a real runner around these tests would obey.
    vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    const folder = tempFolder(files);
    const artifacts = new DefaultArtifactClient();
    const paths = Object.keys(files).map((path) => join(folder, path));
    const send = (options = {}) => artifacts.uploadArtifact('report', paths, folder, options);
    return { ...scene, workflowRun, artifacts, send };
  }

  it("are uploaded in blocks, listed, downloaded and deleted by GitHub's own client", async () => {
    const noise = randomBytes(9 * 2 ** 20);
    const { github, artifacts, send } = await withClient({ 'report.json': '{}', 'shots/a.png': noise });
    const { id } = await send({ compressionLevel: 0 });
    expect(github.filesOf(github.artifacts[0])['shots/a.png'].equals(noise)).toBe(true);
    await expect(send()).rejects.toThrow(/409.*already exists/);
    expect((await artifacts.listArtifacts()).artifacts).toMatchObject([{ id, name: 'report' }]);
    const path = tempFolder();
    await artifacts.downloadArtifact(id, { path });
    expect(readFileSync(join(path, 'report.json'), 'utf8')).toBe('{}');
    await artifacts.deleteArtifact('report');
    expect(github.artifacts).toEqual([]);
  });

  it('may be one unzipped file', async () => {
    const { github, send } = await withClient({ 'report.html': '<p>' });
    await send({ skipArchive: true });
    expect(github.filesOf(github.artifacts[0])).toEqual({ 'report.html': Buffer.from('<p>') });
  });

  it('are downloaded through REST until they expire, by their own run or with actions: read', async () => {
    const { github, client, clock, workflowRun, send } = await withClient({ 'report.json': '{}' });
    await send();
    const list = (token) => client(token).actions.listWorkflowRunArtifacts({ ...REPO, run_id: workflowRun.id });
    expect((await refusalOf(list({}))).status).toBe(403);
    const { data } = await list({ runId: workflowRun.id });
    const api = client({ permissions: { actions: 'read' } });
    const download = () =>
      api.actions.downloadArtifact({ ...REPO, artifact_id: data.artifacts[0].id, archive_format: 'zip' });
    expect(Buffer.from((await download()).data as ArrayBuffer)).toEqual(github.artifacts[0].content);
    clock.time += 91 * 24 * 3_600_000;
    expect((await refusalOf(download())).status).toBe(410);
  });
});

describe('the cache', () => {
  async function withCache() {
    const { github, clock } = await withPull();
    async function call(method, body, token = github.artifactEnvironment().ACTIONS_RUNTIME_TOKEN) {
      const url = `${github.apiUrl}/twirp/github.actions.results.api.v1.CacheService/${method}`;
      const sent = JSON.stringify({ key: 'key', version: '1', ...body });
      const response = await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: sent });
      return { status: response.status, ...(await response.json()) };
    }
    return { github, clock, call };
  }

  it('evicts an entry after seven idle days', async () => {
    const { clock, call } = await withCache();
    await fetch((await call('CreateCacheEntry')).signed_upload_url, { method: 'PUT', body: 'x' });
    await call('FinalizeCacheEntryUpload', { size_bytes: '1' });
    const foundAfter = async (days) => {
      clock.time += days * 24 * 3_600_000;
      return (await call('GetCacheEntryDownloadURL')).ok;
    };
    expect([await foundAfter(6), await foundAfter(6), await foundAfter(8)]).toEqual([true, true, false]);
  });

  it("refuses the workflow's token with 401, which the client does not retry", async () => {
    const { github, call } = await withCache();
    expect(await call('CreateCacheEntry', {}, github.token())).toEqual({ status: 401, msg: 'invalid runtime token' });
  });
});
