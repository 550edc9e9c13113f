import { count } from '../../base/text.js';
import type { PullRequest } from '../stand-in/pull-request.js';
import type { Remark, Thread, WorkflowRun } from '../stand-in/records.js';
import type { StandIn } from '../stand-in/stand-in.js';
import { plainText } from './plain-text.js';

export const WIDTH = 100;

/** What one workflow run left on GitHub. Ids rise, so whatever has a higher one than the run came after it. */
export function roundView(github: StandIn, pull: PullRequest, run: WorkflowRun): string[] {
  const isNew = ({ id }: Remark) => id > run.id;
  const started = pull.threads.filter(({ comments }) => comments.every(isNew));
  return [
    `It posted ${started.length > 0 ? count(started.length, 'inline comment') : 'no new inline comment'}.`,
    '',
    ...pull.threads.flatMap((thread) => threadView(github, thread, isNew)),
    ...pull.comments.flatMap((comment) =>
      box(isNew(comment) ? 'Summary comment' : 'Summary comment, edited in place', bodyOf(comment)),
    ),
    `Code scanning: ${alertsView(github)}`,
    `Artifact: ${artifactsView(github, run)}`,
  ];
}

function threadView({ repository }: StandIn, thread: Thread, isNew: (comment: Remark) => boolean) {
  const { path, original, comments } = thread;
  const added = comments.filter(isNew);
  if (added.length === 0) return [];
  const source = repository.blob(`${original.commit}:${path}`).toString().split('\n');
  const quoted = original.line === null ? [] : [`${original.line} + ${source[original.line - 1]?.trim()}`, ''];
  const place = original.line === null ? path : `${path}:${original.line}`;
  const title = `${added.length === comments.length ? 'Comment on' : 'Reply in the thread on'} ${place}`;
  return box(title, [...quoted, ...added.flatMap(bodyOf)]);
}

function bodyOf({ body }: Remark) {
  return plainText(body, WIDTH - 2);
}

function box(title: string, lines: readonly string[]) {
  return [`┌ ${title}`, ...lines.map((line) => `│ ${line}`.trimEnd()), '└', ''];
}

function alertsView({ sarifUploads, alerts }: StandIn) {
  const upload = sarifUploads.at(-1);
  if (!upload) return 'nothing was uploaded.';
  if (upload.status === 'failed') return `the SARIF was rejected: ${upload.errors.join('; ')}`;
  const open = alerts.filter(({ state }) => state === 'open').length;
  return `SARIF accepted for ${upload.ref}, ${count(open, 'alert')} open and ${alerts.length - open} fixed.`;
}

function artifactsView(github: StandIn, run: WorkflowRun) {
  const described = github.artifacts
    .filter(({ runId }) => runId === run.id)
    .map((artifact) => {
      const paths = Object.keys(github.filesOf(artifact));
      const screenshots = paths.filter((path) => path.startsWith('screenshots/'));
      const contents = `${count(paths.length, 'file')} with ${count(screenshots.length, 'screenshot')}`;
      return `"${artifact.name}", ${contents} (${Math.ceil(artifact.content.length / 1024)} kB).`;
    });
  return described.join(' ') || 'nothing was uploaded.';
}
