import type { Action } from '../../browser/actions.js';
import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Session } from '../../browser/session.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Step } from '../../findings/step.js';
import { requestClues } from './clues.js';
import type { Expedition } from '../expedition.js';
import { attempt, linger, mainWrite } from './attempt.js';
import type { Attempt, Fill, Submission } from './attempt.js';
import { Bench } from './bench.js';
import type { Approach } from './bench.js';
import { defectKey, endpointKey } from './endpoint.js';
import { selectorOfText } from './look.js';
import { doubleSubmit, isRepeatable, isSentTwice, mayDuplicate } from './rules/double-submit.js';
import { falseSuccess, successClaimed } from './rules/false-success.js';
import { inputLost, lostInput } from './rules/lost-input.js';
import { hiddenFailure, hidesFailure } from './rules/silent-submit.js';
import type { Defect } from './rules/defect.js';
import type { Sent } from './wire.js';

/** These do their work in the browser, and whatever they send is only a note about it. */
const WORKS_LOCALLY = /\b(?:copy|share|print|download|export|dismiss|close|accept|theme|mode)\b/i;

/** Fails and delays the write that a click on a lone button sends. The session's page is gone afterwards. */
export async function probeWrite(
  expedition: Expedition,
  session: Session,
  approach: Approach,
  click: Action,
): Promise<void> {
  const isWanted = expedition.isOn('false-success') || expedition.isOn('double-submit');
  if (!isWanted || click.action !== 'click' || WORKS_LOCALLY.test(click.label)) return;
  await Bench.use(expedition, session, approach, async (bench) => {
    const page = await bench.restore();
    const failed = await attempt(page, bench.wire, { inputs: [], submit: click }, 'fail');
    const write = mainWrite(failed);
    if (!write) return;
    await judgeFailure(bench, page, failed, write);
    if (!write.isNavigation && mayDuplicate(write, click.label) && !isRepeatable(click.label))
      await submitTwice(bench, failed, write);
  });
}

/** Judges a page whose write has just failed. One cause is one finding, so the first rule that applies ends it. */
export async function judgeFailure(bench: Bench, page: WatchedPage, failed: Attempt, write: Sent): Promise<void> {
  // The error page that a plain form gets is Outrider's own.
  if (write.isNavigation) return;
  const name = endpointKey(write.endpoint);
  const file = (at: WatchedPage, defect: Defect, ...more: Step[]) =>
    fileWrite(bench, at, defect, failed, write, [
      { action: 'intercept', endpoint: write.endpoint, answer: 'fail' },
      failed.submit,
      ...more,
    ]);
  const settled = await linger(page, bench.wire, failed);

  const claimed = falseSuccess(settled, name);
  if (claimed) {
    const text = successClaimed(settled) ?? '';
    let [shown, selector] = [page, await selectorOfText(page.tab, text)];
    // A toast has gone by now, and is brought back for the picture.
    if (selector === undefined && settled !== failed) {
      await attempt((shown = await bench.restore()), bench.wire, failed, 'fail');
      selector = await selectorOfText(shown.tab, text);
    }
    return file(shown, { ...claimed, selector: selector ?? selectorOf(failed) });
  }
  if (failed.inputs.length === 0) return;
  if (hidesFailure(settled)) return file(page, hiddenFailure(name, selectorOf(failed)));

  const lost = inputLost(settled);
  if (lost.length === 0) return;
  const emptied = await firstEmptied(page, lost);
  if (emptied) return file(page, lostInput(emptied, name));
  // A dialog that has closed may still have the text when it is opened again.
  const opener = bench.approach.steps.at(-1);
  if (opener?.action !== 'click' || !(await page.act(opener, { timeoutMs: 0 }).catch(() => undefined))) return;
  const reopened = await firstEmptied(page, lost);
  if (reopened) await file(page, lostInput(reopened, name), opener);
}

export async function submitTwice(bench: Bench, { inputs, submit }: Submission, write: Sent): Promise<void> {
  if (!bench.expedition.isOn('double-submit')) return;
  const twice: Action =
    submit.action === 'click' ? { ...submit, action: 'double-click' } : { action: 'press', key: 'Enter', times: 2 };
  const page = await bench.restore();
  const held = await attempt(page, bench.wire, { inputs, submit: twice }, 'wait');
  const name = endpointKey(write.endpoint);
  if (!isSentTwice(held.writes.filter(({ endpoint }) => endpointKey(endpoint) === name))) return;
  const steps: Step[] = [{ action: 'intercept', endpoint: write.endpoint, answer: 'wait' }, twice];
  await fileWrite(bench, page, doubleSubmit(name, selectorOf(held)), held, write, steps);
}

/** The first of these fields that is in view and no longer holds what was typed. */
export async function firstEmptied(page: WatchedPage, fills: readonly Fill[]): Promise<Fill | undefined> {
  return fills[await inPage(page.tab, findEmptied, fills)];
}

function findEmptied(kit: Kit, fills: readonly Fill[]): number {
  return fills.findIndex(({ selector, label, value }) => {
    const field = kit.resolve(selector) as HTMLInputElement | undefined;
    return field && kit.isVisible(field) && kit.labelOf(field) === label && field.value !== value;
  });
}

function fileWrite(bench: Bench, page: WatchedPage, defect: Defect, tried: Attempt, write: Sent, steps: Step[]) {
  const key = defectKey(write.endpoint, bench.approach.place.route);
  const clues = requestClues(write, tried.reaction.requests, tried.before.url, bench.expedition.bounds.site);
  return bench.file(page, defect, key, [...tried.inputs, ...steps], clues);
}

function selectorOf({ inputs, submit }: Submission): string | undefined {
  return [...inputs, submit].findLast((step) => 'selector' in step)?.selector;
}
