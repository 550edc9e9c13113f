import { count } from '../base/text.js';
import type { Model } from '../model/model.js';
import type { Halt } from '../model/stop.js';
import type { SourceContext } from '../source/context.js';
import type { Checks, Closing } from './checks.js';
import { PROOF, STILL_RUNS } from './fixer.js';
import type { WriteRequest, Fixer, Plan, PlanStep } from './fixer.js';
import { signatureOf } from './verdict.js';
import type { Verdict } from './verdict.js';
import type { WorkingCopy } from './working-copy.js';

const STRIKES = 2;
const MOST_ATTEMPTS_A_STEP = 4;
/** After these, a new conversation may do better. */
const RECOVERABLE: readonly Halt['stop'][] = ['no-answer', 'cut-off', 'too-long'];
const REPAIR =
  'The plan has been carried out, but the closing check fails. Mend what it shows, and keep the defect fixed.';

export interface LoopParts {
  fixer: Fixer;
  checks: Checks;
  copy: WorkingCopy;
  /** For the second plan, and all that follows it. */
  stronger: (() => Promise<Model>) | undefined;
}

/** A plan, its steps, at most one further plan, the closing check, and attempts at what that still shows. */
export class FixLoop {
  attempts = 0;
  plan: Plan | undefined;
  /** What ended the work early. */
  halt: Halt | undefined;
  /** Why no further attempt was made, if the loop itself decided so. */
  gaveUp: string | undefined;

  constructor(
    private readonly parts: LoopParts,
    private readonly context: Pick<SourceContext, 'settings' | 'log' | 'journal'>,
  ) {}

  /** Leaves the best edits in the copy, and gives their closing check. Undefined if there are none. */
  async run(first: Verdict | undefined): Promise<Closing | undefined> {
    const { fixer, copy, stronger } = this.parts;
    const untouched = copy.edits;
    const plan = this.#adopt(await fixer.plan(first));
    const stuck = plan && (await this.#follow(plan, first));
    if (plan && stuck && this.#mayGoOn()) {
      const [tried, patch] = [copy.edits, await copy.patch()];
      copy.edits = untouched;
      if (stronger) fixer.model = await stronger();
      this.context.log.info(`Planning again, with ${fixer.model.id}`);
      const second = this.#adopt(await fixer.plan(first, { plan, patch, verdict: stuck }));
      if (second) await this.#follow(second, first);
      if (copy.edits.size === 0 && tried.size > 0) [copy.edits, this.plan] = [tried, plan];
    }
    return this.plan && copy.edits.size > 0 ? this.#close(this.plan) : undefined;
  }

  #adopt(reply: Plan | Halt): Plan | undefined {
    if ('stop' in reply) {
      this.halt = reply;
      return undefined;
    }
    this.plan = reply;
    if (reply.steps.length > 0) return reply;
    this.gaveUp = 'The model saw no way to mend it within the limits of a fix.';
    return undefined;
  }

  /** Gives the failure at which a step ended, if one did. */
  async #follow(plan: Plan, first: Verdict | undefined): Promise<Verdict | undefined> {
    let latest = first;
    for (const [index, step] of plan.steps.entries()) {
      this.context.log.info(`Step ${index + 1} of ${plan.steps.length}: ${step.goal}`);
      const check = index === plan.steps.length - 1 ? PROOF : (step.check ?? STILL_RUNS);
      const part = this.context.journal.begin('fix/step', { ...step, check });
      const { verdict, isDone } = await this.#take({ ...step, check }, plan, latest);
      part.end(isDone ? 'passed' : 'failed', verdict);
      if (!isDone) return verdict;
      latest = verdict;
    }
    return undefined;
  }

  async #take({ goal, check }: PlanStep & { check: string }, plan: Plan, before: Verdict | undefined) {
    const { checks } = this.parts;
    const seen = new Set(before && before.state !== 'passes' ? [signatureOf(before)] : []);
    let verdict = before;
    for (let strikes = 0, tries = 0; strikes < STRIKES && tries < MOST_ATTEMPTS_A_STEP && this.#mayGoOn(); tries++) {
      if (!(await this.#write({ goal, plan, verdicts: verdict ? [verdict] : [] }))) {
        strikes++;
        continue;
      }
      verdict = await (check === PROOF || check === STILL_RUNS ? checks.proof() : checks.lanes([check]));
      this.context.log.info(`  ${verdict.account}`);
      if (check === STILL_RUNS ? verdict.state !== 'unclear' : verdict.state === 'passes')
        return { verdict, isDone: true };
      if (seen.has(signatureOf(verdict))) strikes++;
      seen.add(signatureOf(verdict));
    }
    return { verdict: verdict ?? { state: 'fails' as const, account: 'Nothing was written.' }, isDone: false };
  }

  async #close(plan: Plan): Promise<Closing> {
    const { checks, copy } = this.parts;
    this.context.log.info('Running the closing check');
    let latest = await checks.closing();
    let best = { edits: copy.edits, closing: latest };
    let idle = 0;
    while (best.closing.distance > 0 && idle < STRIKES && this.#mayGoOn()) {
      idle++;
      if (!(await this.#write({ goal: REPAIR, plan, verdicts: latest.verdicts }))) continue;
      latest = await checks.closing();
      this.context.log.info(`  ${latest.verdicts.map(({ account }) => account).join(' ')}`);
      if (latest.distance < best.closing.distance) [best, idle] = [{ edits: copy.edits, closing: latest }, 0];
    }
    if (idle === STRIKES) this.gaveUp = 'Two attempts in a row brought no improvement.';
    copy.edits = best.edits;
    return best.closing;
  }

  /** Tells whether anything was written. */
  async #write(request: WriteRequest): Promise<boolean> {
    const { fixer, copy } = this.parts;
    const before = copy.edits;
    this.attempts++;
    const halt = await fixer.write(request);
    if (halt && !RECOVERABLE.includes(halt.stop)) this.halt = halt;
    const { edits } = copy;
    if (edits.size !== before.size || [...edits].some(([path, text]) => before.get(path) !== text)) return true;
    copy.edits = before;
    this.context.log.info('  Nothing was written.');
    return false;
  }

  #mayGoOn(): boolean {
    const { fixAttempts } = this.context.settings;
    if (this.attempts >= fixAttempts)
      this.gaveUp = `It made the ${count(fixAttempts, 'attempt')} that \`fix-attempts\` allows.`;
    return !this.halt && this.attempts < fixAttempts;
  }
}
