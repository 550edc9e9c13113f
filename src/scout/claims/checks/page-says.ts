import type { Checker, ExpectationOf, Verdict } from '../../proof/checker.js';
import { ifFinished } from '../../proof/checks/evidence.js';
import { comment } from '../../proof/code.js';
import { differOnlyInNumbers, patternOf } from '../phrase.js';
import { readShown, SHOWN_IN_TEST } from '../shown.js';
import type { Shown } from '../shown.js';

type Says = ExpectationOf<'page-says'>;

export interface Reading {
  verdict: Verdict;
  /** The verdict comes from text that is there, and not from text that is not. */
  isSeen: boolean;
}

/** A fix may word things otherwise than the model guessed, but it has to arrive at the same number. */
export function judgeText({ wrong, expected }: Says, { text, names }: Shown): Reading {
  if (wrong === undefined) {
    const isSeen = patternOf(expected ?? '').test(`${text}\n${names}`);
    return { verdict: isSeen ? 'holds' : 'fails', isSeen };
  }
  if (patternOf(wrong).test(text)) return { verdict: 'fails', isSeen: true };
  if (expected !== undefined && patternOf(expected).test(text)) return { verdict: 'holds', isSeen: true };
  const hasThirdNumber = [wrong, expected ?? ''].every((one) => /\d/.test(one)) && patternOf(wrong, 'any').test(text);
  return { verdict: hasThirdNumber ? 'unknown' : 'holds', isSeen: false };
}

export function isWorkedOut({ wrong, expected }: Pick<Says, 'wrong' | 'expected'>): boolean {
  return wrong !== undefined && expected !== undefined && differOnlyInNumbers(wrong, expected);
}

export const pageSays: Checker<'page-says'> = {
  failsOnAbsence: true,
  needsAnswers: true,

  async check(expectation, trial) {
    const { steps } = trial.claim;
    const cut = steps.findLastIndex(({ action }) => action === 'open');
    const against = cut > 0 ? expectation.against : undefined;
    if (against !== undefined) {
      const before = await trial.play(steps.slice(0, cut));
      if (!patternOf(against).test((await readShown(before.page.tab)).text)) return ifFinished('holds', before, trial);
    }
    const played = await trial.play(against === undefined ? undefined : steps.slice(cut));
    const read = async () => judgeText(expectation, await readShown(played.page.tab));
    let reading = await read();
    if (!reading.isSeen && (await played.page.aftermath('hurry'))) reading = await read();
    return reading.isSeen ? reading.verdict : ifFinished(reading.verdict, played, trial);
  },

  write({ wrong, expected, against }) {
    const present = (text: string, options = '') => [
      comment(`It should show: ${text}`),
      `await expect.poll(() => shownText(page${options})).toMatch(${String(patternOf(text))});`,
    ];
    if (wrong === undefined)
      return { after: present(expected ?? '', ', { withNames: true }'), helpers: [SHOWN_IN_TEST] };
    const after = [
      comment(`It should not show: ${wrong}`),
      `expect(await shownText(page)).not.toMatch(${String(patternOf(wrong))});`,
      ...(isWorkedOut({ wrong, expected }) ? present(expected ?? '') : ["expect(await shownText(page)).not.toBe('');"]),
    ];
    if (against === undefined) return { after, helpers: [SHOWN_IN_TEST] };
    const lines = [
      comment(`Either page may be the one that is fixed. This one showed: ${against}`),
      "expect(await shownText(page)).not.toBe('');",
      `if (!${String(patternOf(against))}.test(await shownText(page))) return;`,
    ];
    return { beforeLast: { action: 'open', lines }, after, helpers: [SHOWN_IN_TEST] };
  },
};
