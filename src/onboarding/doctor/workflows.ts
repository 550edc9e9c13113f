import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf } from '../../base/setup-error.js';
import { listSome } from '../../base/text.js';
import { readSettings } from '../../settings/resolve.js';
import type { Settings } from '../../settings/settings.js';
import { Folder } from '../init/folder.js';
import { WORKFLOWS } from '../repository.js';
import { fail, ok, warn } from './row.js';
import type { Verdict } from './row.js';

const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const input = z.union([z.string(), z.number(), z.boolean()]).nullable();
const step = z.object({ uses: z.string().optional(), with: z.record(z.string(), input).nullish() });
const workflowSchema = z.object({
  on: z.unknown(),
  permissions,
  jobs: z.record(z.string(), z.object({ permissions, steps: z.array(step).default([]) })),
});
type Workflow = z.infer<typeof workflowSchema>;
const PULL_EVENT = /pull_request|issue_comment|workflow_run|deployment_status/;

/** One verdict for each problem in the workflows that use Outrider, and one for each sound workflow. */
export function checkWorkflows(root: string, settings: Settings): Verdict[] {
  const folder = new Folder(root, WORKFLOWS);
  const names = folder.has('.') ? readdirSync(join(root, WORKFLOWS)).filter((name) => /\.ya?ml$/.test(name)) : [];
  const files = names
    .map((name) => ({ path: folder.pathOf(name), text: folder.text(name) }))
    .filter(({ text }) => /^[^#\n]*uses:.{0,300}outrider/im.test(text));
  const postsLater = files.some(({ text }) => /command: *['"]?publish/.test(text));
  if (files.length === 0)
    return [warn('No workflow uses Outrider, so pull requests are not checked.', 'Run "outrider init".')];
  return files.flatMap(({ path, text }) => {
    let workflow: Workflow;
    try {
      workflow = workflowSchema.parse(parse(text, { logLevel: 'error' }));
    } catch (error) {
      const place = /at line \d+/.exec(messageOf(error))?.[0];
      return fail(
        `${path} is not a valid workflow${place ? ` ${place}` : ''}.`,
        'Correct it, or run "outrider init --force".',
      );
    }
    const problems = problemsIn(path, workflow, settings, postsLater);
    return problems.length > 0 ? problems : ok(`${path} gives its token the permissions that it needs.`);
  });
}

function problemsIn(path: string, workflow: Workflow, settings: Settings, postsLater: boolean): Verdict[] {
  const events = JSON.stringify(workflow.on);
  const comments = PULL_EVENT.test(events) && !(postsLater && !events.includes('workflow_run'));
  return Object.entries(workflow.jobs).flatMap(([name, job]) =>
    job.steps
      .filter(({ uses }) => /outrider/i.test(uses ?? ''))
      .flatMap(({ uses, with: inputs }) => {
        const problems: Verdict[] = [];
        if (uses?.startsWith('YOUR-ORG/')) {
          const fix =
            'Before you push, replace YOUR-ORG/outrider with the GitHub repository that you got Outrider from.';
          problems.push(warn(`${path} does not say where Outrider is hosted.`, fix));
        }
        let { uploadSarif } = settings;
        try {
          const written = Object.entries(inputs ?? {}).map(([key, value]) => [key, String(value ?? '')] as const);
          const values = Object.fromEntries(written.filter(([, value]) => !value.includes('${{')));
          uploadSarif = readSettings({ values, label: (key) => `"${key}"` }).uploadSarif ?? uploadSarif;
        } catch (error) {
          problems.push(fail(`${path} has a wrong input.`, messageOf(error)));
        }
        if (inputs?.['github-token']) return problems;

        const lacks = (need: string) => !grants(job.permissions ?? workflow.permissions, need);
        const fix = (need: string) => `Add "${need}" to the "permissions" of the job "${name}"`;
        // A shard only reads the pull request, and the job that merges the shards publishes.
        const isShard = Boolean(inputs?.shard);
        const missing = [
          'contents: read',
          ...(comments ? [`pull-requests: ${isShard ? 'read' : 'write'}`] : []),
          ...(inputs?.command === 'merge' || inputs?.command === 'publish' ? ['actions: read'] : []),
        ].filter(lacks);
        if (missing.length > 0)
          problems.push(
            fail(`${path} does not give its token ${listSome(missing)}.`, `${fix(missing.join('" and "'))}.`),
          );
        if (uploadSarif && !isShard && lacks('security-events: write'))
          problems.push(
            warn(
              `${path} cannot send findings to code scanning.`,
              `${fix('security-events: write')}, or set "upload-sarif: false".`,
            ),
          );
        return problems;
      }),
  );
}

/** With no `permissions`, a new repository's token can only read its contents. */
function grants(given: Workflow['permissions'], need: string): boolean {
  const [scope = '', level] = need.split(': ');
  const all = given ?? { contents: 'read' };
  const held = typeof all === 'string' ? all.replace('-all', '') : all[scope];
  return held === 'write' || held === level;
}
