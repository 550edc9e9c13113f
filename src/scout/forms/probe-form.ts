import type { Action } from '../../browser/actions.js';
import { StepFailed } from '../../browser/reaction.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step } from '../../findings/step.js';
import { noteUnsubmitted } from '../controls/shortfall.js';
import type { Expedition } from '../expedition.js';
import { attempt, linger, mainWrite, wasHeld } from '../faults/attempt.js';
import type { Attempt } from '../faults/attempt.js';
import { Bench } from '../faults/bench.js';
import type { Approach } from '../faults/bench.js';
import { endpointKey } from '../faults/endpoint.js';
import { linesAdded } from '../faults/look.js';
import { judgeFailure, submitTwice } from '../faults/probe-write.js';
import { mayDuplicate } from '../faults/rules/double-submit.js';
import { ignoredSubmit, isIgnored } from '../faults/rules/silent-submit.js';
import type { Filling } from '../faults/rules/silent-submit.js';
import type { Answer, Sent } from '../faults/wire.js';
import { wentWrong } from '../rules/requests.js';
import { fillingsFor, withReplaced, submissionOf } from './fillings.js';
import type { Form } from './form.js';
import { markerInputs, markupInjection, renderedInput } from './markup.js';
import { checksPassword, editsRecord, hazardOfForm, isComposer, isWizardStep } from './purpose.js';
import { fileSubmitErrors } from './submit-errors.js';
import { SAMPLE_PASSWORD } from './values.js';

const GAPS = {
  hazard: 'Forms on {} were not submitted, because they look destructive or sign out.',
  password: 'Forms on {} that check a password were only submitted empty.',
  stuck: 'A form on {} could not be filled and submitted with made-up values.',
  held: 'Forms send {}. These writes were kept from the app, so what follows their success was not examined. To let them through, set `writes`.',
  plain: 'Plain HTML forms on {} were not tried with a double click: only their server knows whether it minds.',
  search: 'A search sends {}, which counts as a write. If it only reads, add it to `read-posts`.',
};

/**
 * Submits a form empty, invalid and valid, fails and delays its write, and files what goes wrong. Returns the steps,
 * after those of the approach, that lead on: with no write, or to a wizard's next step with one that `writes` allows.
 * The session's page is gone afterwards.
 */
export async function probeForm(
  expedition: Expedition,
  session: Session,
  approach: Approach,
  form: Form,
): Promise<Step[] | undefined> {
  const { route } = approach.place;
  if (hazardOfForm(form, route)) return void expedition.survey.gaps.add(GAPS.hazard, route);
  return Bench.use(expedition, session, approach, (bench) => new FormProbe(bench, form).run());
}

class FormProbe {
  readonly #bench: Bench;
  readonly #form: Form;
  /** A page on which nothing has happened but these inputs, which saves loading it again. */
  #spare: { page: WatchedPage; inputs: Action[] } | undefined;

  constructor(bench: Bench, form: Form) {
    this.#bench = bench;
    this.#form = form;
  }

  async run(): Promise<Step[] | undefined> {
    const [bench, form] = [this.#bench, this.#form];
    const { settings } = bench.expedition.context;
    this.#spare = { page: await bench.restore(), inputs: [] };
    const { empty, invalid, valid } = await fillingsFor(this.#spare.page.tab, form);
    const isGuess = checksPassword(form);
    if (isGuess) bench.wire.withhold(SAMPLE_PASSWORD);

    const blank = empty && (await this.#submit('empty', empty));
    if (isGuess && (settings.writes !== 'none' || settings.readPosts.length > 0)) return this.#gap(GAPS.password);
    if (invalid) await this.#submit('invalid', invalid);
    const sent = await this.#submit('valid', valid);
    if (!sent) return this.#gap(GAPS.stuck);
    const { page, tried } = sent;
    const write = mainWrite(tried);
    if (write && !form.isSearch) await judgeFailure(bench, page, tried, write);
    if (write && !form.isSearch && !isGuess) await this.#submitTwice(tried, write);
    const isRendered = !write?.isNavigation && !isGuess && (await this.#typeMarkup(valid, 'fail'));
    if (write) {
      const passed = await this.#letThrough(valid, write);
      if (passed && !isRendered) await this.#typeMarkup(valid, 'policy');
      const goesOn = passed && isWizardStep(form) && !passed.reaction.requests.some(wentWrong);
      return goesOn ? [...passed.inputs, passed.submit] : undefined;
    }
    if (isRefusedByBrowser(tried) || isRefusedByPage(tried, blank?.tried)) return this.#gap(GAPS.stuck);
    return isGuess || isIgnored(tried) ? undefined : [...tried.inputs, tried.submit];
  }

  async #submit(filling: Filling, inputs: Action[]) {
    const [bench, form] = [this.#bench, this.#form];
    const sent = await this.#attempt(inputs, 'fail');
    if (!sent) return undefined;
    const { page, tried } = sent;
    if (isRefusedByBrowser(tried)) this.#spare = { page, inputs };
    if (tried.writes.length > 0) return sent;

    const settled = isRefusedByBrowser(tried) ? tried : await linger(page, bench.wire, tried);
    await fileSubmitErrors(bench, page, settled);
    // A search with nothing to look for, a field with no button and an empty chat box may rightly do nothing.
    const mayRest = form.isSearch || (filling === 'empty' && isComposer(form));
    if (form.submit && !mayRest && isIgnored(settled)) {
      const clues = [{ kind: 'text', text: form.submit.label, url: tried.before.url } as const];
      await bench.file(page, ignoredSubmit(tried, filling), form.identity, [...tried.inputs, tried.submit], clues);
    }
    return { page, tried: settled };
  }

  async #submitTwice(tried: Attempt, write: Sent): Promise<void> {
    const [bench, form] = [this.#bench, this.#form];
    if (!bench.expedition.isOn('double-submit') || editsRecord(form) || !mayDuplicate(write, form.submit?.label))
      return;
    // A browser sends any such form twice, and a server that ignores the repeat looks no different from here.
    if (write.isNavigation) bench.expedition.survey.gaps.add(GAPS.plain, bench.approach.place.route);
    else await submitTwice(bench, tried, write);
  }

  /** True if a marker was rendered. With `policy` the app gets to store it first. */
  async #typeMarkup(valid: Action[], answer: 'fail' | 'policy'): Promise<boolean> {
    const [bench, form] = [this.#bench, this.#form];
    const markers = markerInputs(form);
    if (markers.length === 0 || !bench.expedition.isOn('markup-injection')) return false;
    const sent = await this.#attempt(withReplaced(valid, markers), answer);
    const rendered = sent && (await renderedInput(sent.page.tab, sent.tried.inputs));
    if (!rendered) return false;
    const { page, tried } = sent;
    const { field, selector } = rendered;
    const failed = answer === 'fail' ? mainWrite(tried) : undefined;
    const fault: Step[] = failed ? [{ action: 'intercept', endpoint: failed.endpoint, answer: 'fail' }] : [];
    const clues = [{ kind: 'text', text: field.label, url: tried.before.url } as const];
    await bench.file(
      page,
      markupInjection(field, selector),
      form.identity,
      [...tried.inputs, ...fault, tried.submit],
      clues,
    );
    return true;
  }

  /** Undefined if `writes` keeps it from the app. */
  async #letThrough(valid: Action[], write: Sent): Promise<Attempt | undefined> {
    const { context, survey } = this.#bench.expedition;
    const sent = context.settings.writes === 'none' ? undefined : await this.#attempt(valid, 'policy');
    if (!sent || wasHeld(sent.tried, write))
      return void survey.gaps.add(this.#form.isSearch ? GAPS.search : GAPS.held, endpointKey(write.endpoint));
    await fileSubmitErrors(this.#bench, sent.page, sent.tried);
    return sent.tried;
  }

  /** Undefined if the form cannot be submitted like this, as when its button stays disabled. */
  async #attempt(inputs: Action[], answer: Answer): Promise<{ page: WatchedPage; tried: Attempt } | undefined> {
    const spare = this.#spare;
    this.#spare = undefined;
    const overwritesAll = spare && withReplaced(spare.inputs, inputs).length === inputs.length;
    const page = overwritesAll ? spare.page : await this.#bench.restore();
    try {
      return { page, tried: await attempt(page, this.#bench.wire, submissionOf(this.#form, inputs), answer) };
    } catch (error) {
      if (error instanceof StepFailed) return undefined;
      throw error;
    }
  }

  #gap(sentence: string): undefined {
    const { expedition, approach } = this.#bench;
    expedition.survey.gaps.add(sentence, approach.place.route);
    noteUnsubmitted(expedition.survey, approach.place.route);
    return undefined;
  }
}

/** The page's own validation stopped it: a field is flagged, or a complaint about the empty form is made again. */
function isRefusedByPage({ untouched, before, after }: Attempt, blank: Attempt | undefined): boolean {
  if (after.url !== before.url) return false;
  const complaints = blank
    ? linesAdded(blank.untouched.lines, blank.after.lines).filter(({ isWarning }) => isWarning)
    : [];
  const added = linesAdded(untouched.lines, after.lines);
  return after.flagsField || added.some(({ text }) => complaints.some((complaint) => complaint.text === text));
}

/** The browser's own validation stopped it, and the page did nothing. */
function isRefusedByBrowser({ untouched, after, reaction }: Attempt): boolean {
  const isQuiet = reaction.requests.length + reaction.errors.length === 0;
  return after.isInInvalidField && isQuiet && linesAdded(untouched.lines, after.lines).length === 0;
}
