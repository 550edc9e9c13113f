import { installsPackages } from '../app/installed-packages.js';
import { messageOf, SetupError } from '../base/setup-error.js';
import { listSome, oneLine, truncate } from '../base/text.js';
import { isOpinion } from '../findings/finding.js';
import type { Finding } from '../findings/finding.js';
import type { Fix } from '../findings/fix.js';
import type { Stop } from '../findings/report.js';
import { reportStop } from '../model/stop.js';
import { Scratch } from '../scratch/scratch.js';
import type { SourceContext } from '../source/context.js';
import { Checks, proofKindOf } from './checks.js';
import type { Closing } from './checks.js';
import { Fixer } from './fixer.js';
import { FixLoop } from './loop.js';
import type { FixModels } from './fix-models.js';
import { pushFix } from './push.js';
import { scopeOf } from './scope.js';
import { WorkingCopy } from './working-copy.js';

const LONGEST_DIFF = 20_000;

export interface FixResult {
  fix: Fix;
  stop: Stop;
  /** Each file's text before and after. */
  changes: { path: string; before: string | undefined; after: string }[];
}

/** Repairs one finding in a throw-away checkout. Throws if it cannot be checked there. */
export async function fix(finding: Finding, models: FixModels, context: SourceContext): Promise<FixResult> {
  const { settings, workspace, log, signal } = context;
  const kind = proofKindOf(finding, settings);
  const scratch = await models.untimed(() => Scratch.ofHead(context));
  try {
    if (!installsPackages(settings.setup ?? '')) await models.untimed(() => scratch.copyPackages());
    const copy = await WorkingCopy.open(scratch, scopeOf(settings, finding, workspace));
    const checks = new Checks(kind, finding, copy, context, models);
    const about = { id: finding.id, title: finding.title, files: [], attempts: 0 };

    // That a persona does not remark on a thing again shows too little to be worth paying for.
    const first = kind === 'persona' && isOpinion(finding) ? undefined : await checks.proof();
    if (first) log.info(`Before any change: ${first.account}`);
    if (first?.state === 'passes') {
      return { fix: { ...about, outcome: 'passes-already', account: [first.account] }, stop: 'done', changes: [] };
    }
    if (first?.state === 'unclear') {
      const advice = 'That is a fresh checkout, so "setup" must build all that it needs.';
      throw new SetupError(
        `The check does not work in a copy of the repository. ${first.account} ${advice}\n${first.output ?? ''}`.trim(),
      );
    }
    const fixer = new Fixer(await models.open(), models.share, finding, copy, context);
    await checks.runLanesBefore();
    const loop = new FixLoop({ fixer, checks, copy, stronger: models.stronger }, context);
    log.info(`Planning, with ${fixer.model.id}`);
    const closing = await loop.run(first).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      loop.halt = { stop: 'cancelled', error: 'The run was cancelled.' };
      return undefined;
    });
    const result = await concluded(about, closing, { loop, fixer, copy }, context);
    return { ...result, fix: settings.fixPush ? await pushed(result.fix, copy, context) : result.fix };
  } finally {
    await scratch.close();
  }
}

async function concluded(
  about: Pick<Fix, 'id' | 'title'>,
  closing: Closing | undefined,
  { loop, fixer, copy }: { loop: FixLoop; fixer: Fixer; copy: WorkingCopy },
  context: SourceContext,
): Promise<FixResult> {
  const raw = context.signal.aborted ? '' : await copy.patch();
  const patch = context.secrets.redact(raw);
  const path = `fixes/${about.id}.patch`;
  if (patch !== '') await context.saveFile(path, patch);
  const isVerified = closing?.distance === 0 && patch !== '';
  const refused = listSome([...fixer.refusals].map((each) => `\`${truncate(each, 100)}\``));
  const account = [
    ...(closing?.verdicts.map((verdict) => verdict.account) ?? []),
    !isVerified && (loop.halt?.error ?? loop.gaveUp ?? 'No attempt wrote anything.'),
    refused && `The model was refused edits to ${refused}.`,
    patch !== raw && 'A secret was masked in the patch, so it will not apply as it is.',
  ];
  const changes = [...(patch === '' ? [] : copy.edits)].map(([file, after]) => ({
    path: file,
    before: copy.original(file),
    after,
  }));
  return {
    fix: {
      ...about,
      outcome: isVerified ? 'verified' : patch === '' ? 'no-patch' : 'unverified',
      account: account.flatMap((sentence) => sentence || []),
      cause: loop.plan?.cause,
      files: changes.map((change) => change.path),
      attempts: loop.attempts,
      ...(patch !== '' && { patch: path, diff: truncate(patch, LONGEST_DIFF) }),
    },
    stop: loop.halt && !isVerified ? reportStop(loop.halt.stop) : 'done',
    changes,
  };
}

async function pushed(made: Fix, copy: WorkingCopy, context: SourceContext): Promise<Fix> {
  const unpushed = (why: string) => ({ ...made, account: [...made.account, `No branch was pushed: ${why}`] });
  if (made.outcome !== 'verified') return unpushed('the fix is not verified.');
  const attempt = context.journal.begin('fix/push');
  try {
    const branch = await pushFix(made, copy, context);
    attempt.end('passed', { branch });
    return { ...made, branch };
  } catch (error) {
    attempt.end('failed', { error: messageOf(error) });
    return unpushed(truncate(oneLine(messageOf(error)), 400));
  }
}
