import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { systemClock } from '../../src/base/clock.js';
import { silentLog } from '../../src/base/log.js';
import { Secrets } from '../../src/base/secrets.js';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';
import { connect } from '../../src/github/github.js';
import { openJournal } from '../../src/journal/journal.js';
import { earlierOf, loadHistory } from '../../src/publish/history.js';
import { publish } from '../../src/publish/publish.js';
import { loadPullDiff } from '../../src/publish/pull-diff.js';
import { refreshSummary } from '../../src/publish/refresh.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { aFinding, aReport } from '../support/findings.js';
import { runGit, tempFolder, writeFiles } from '../support/folders.js';

export const WORKFLOW = '.github/workflows/outrider.yml';
export const MAY_RESOLVE = { permissions: { contents: 'write', 'pull-requests': 'write', 'security-events': 'write' } };

export const numbered = (from, to, word = 'line') =>
  Array.from({ length: to - from + 1 }, (_, index) => `${word} ${from + index}\n`).join('');

/** A finding on a line of `app.js`, to which the usual pull request adds lines 21 to 30. */
export function at(line, overrides = {}) {
  const id = String(line).padStart(8, 'a');
  return aFinding({ id, title: `Problem on ${line}`, location: { path: 'app.js', line }, ...overrides });
}

export const PARTIAL = {
  status: 'partial',
  stop: 'time',
  sources: [{ source: 'scout', status: 'partial', stop: 'time' }],
  coverage: {
    routes: [{ route: '/other', state: 'visited' }],
    gaps: ['1 page was not visited: time ran out.'],
    examined: [{ source: 'scout', rules: ['*'], places: ['/other'] }],
  },
};

export const FAILED = {
  status: 'failed',
  stop: 'could-not-start',
  sources: [{ source: 'scout', status: 'failed', stop: 'could-not-start', error: 'Nothing is listening.' }],
  coverage: { routes: [], gaps: [], examined: [] },
};

export function targetFor(host, pull?, overrides = {}) {
  const { owner, repo, serverUrl, apiUrl, graphqlUrl } = host;
  const where = { owner, repo, serverUrl, apiUrl, graphqlUrl, runId: '7', runAttempt: '1', workflowPath: WORKFLOW };
  if (!pull)
    return { ...where, eventName: 'push', ref: 'refs/heads/main', sha: host.repository.sha('main'), ...overrides };
  const { number, headSha, baseSha, baseRef, fork, draft } = pull.record;
  const event = { eventName: 'pull_request', ref: `refs/pull/${number}/merge`, sha: pull.mergeSha };
  return { ...where, ...event, pull: { number, headSha, baseSha, baseRef, fork, draft }, ...overrides };
}

/** One commit with no history, as a workflow checks it out. */
export function checkOut(host, revision) {
  const workspace = tempFolder();
  runGit(workspace, 'init');
  runGit(workspace, 'fetch', '--depth=1', host.repository.url, revision);
  runGit(workspace, 'checkout', 'FETCH_HEAD');
  return workspace;
}

/** A repository on the stand-in, a pull request to it, and `run`, which publishes findings as a workflow run would. */
export async function scene({ hosting = {}, pull: pullOptions = {} } = {}) {
  const host = await startStandIn({ files: { 'app.js': numbered(1, 20), [WORKFLOW]: 'on: push\n' }, ...hosting });
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await host.close();
  });
  const pull = host.openPull({ files: { 'app.js': numbered(1, 30) }, ...pullOptions });
  let [pushes, runs] = [0, 0];
  const connected = (token?) => connect(targetFor(host, pull), host.token(token), silentLog);

  async function run(findings, options = {}) {
    const target = options.target ?? targetFor(host, pull);
    const commit = options.commit ?? target.sha;
    const workspace = checkOut(host, commit);
    const outFolder = tempFolder({ 'report.json': '{}', 'summary.md': '', 'theirs.txt': '' });
    const token = host.token(options.token);
    const secrets = new Secrets();
    secrets.add(token);
    secrets.add(options.secret);
    const github = connect(target, token, silentLog);
    const settings = { ...DEFAULT_SETTINGS, uploadArtifact: false, uploadSarif: false, ...options.settings };
    const about = { ...aReport().run, id: options.id ?? `run ${++runs}`, name: settings.name, commit };
    const file = join(outFolder, 'journal.jsonl');
    const journal = openJournal({ file, run: 'test', clock: systemClock, secrets, onError() {} });
    const diff = options.noDiff ? undefined : await loadPullDiff(github, target, workspace);
    const history = options.source && (await loadHistory(github, pull.number, settings.name));
    const context = { settings, workspace, journal, log: silentLog, changedLines: diff?.changedLines };
    const examined = await options.source?.({ ...context, earlier: earlierOf(history) });
    const published = await publish({
      github,
      target,
      diff,
      report: aReport({ run: about, findings, ...examined, ...options.report }),
      history,
      settings,
      outFolder,
      files: ['report.json', 'summary.md'],
      log: silentLog,
      journal,
      secrets,
      writePage: async (past) => writeFiles(outFolder, { 'report.html': JSON.stringify(past) }),
      writeSummary: async (markdown) => writeFiles(outFolder, { 'summary.md': markdown }),
    });
    return {
      ...published,
      summaryFile: readFileSync(join(outFolder, 'summary.md'), 'utf8'),
      past: () => JSON.parse(readFileSync(join(outFolder, 'report.html'), 'utf8')),
    };
  }

  return {
    host,
    pull,
    run,
    earlier: async () => earlierOf(await loadHistory(connected(), pull.number, DEFAULT_SETTINGS.name)),
    refresh: (token?) =>
      refreshSummary({
        github: connected(token),
        target: targetFor(host, pull) as never,
        settings: DEFAULT_SETTINGS,
        log: silentLog,
      }),
    push: () => pull.push({ 'notes.txt': `${++pushes}\n` }),
    summary: () => pull.comments.at(-1)!.body,
    verdict: () => /^\*\*(.*?)\*\*/.exec(pull.comments.at(-1)!.body)![1],
    said: () => pull.threads.map((thread) => thread.comments.map(({ body }) => body.split('\n')[0])),
    allowArtifacts: () => {
      vi.stubEnv('GITHUB_SERVER_URL', host.serverUrl);
      for (const [name, value] of Object.entries(host.artifactEnvironment())) vi.stubEnv(name, value);
    },
  };
}
