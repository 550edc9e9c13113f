import type { ErrorEvent } from '../../../browser/page-events.js';
import { errorKey } from '../../rules/errors.js';
import type { Checker } from '../checker.js';
import { literal } from '../code.js';
import { evidenceOf, verdictOn } from './evidence.js';

/** The expectation holds only the start of a long message. */
const COMPARED = 150;

export const noError: Checker<'no-error'> = {
  onlyLooks: true,
  shortens: true,

  async check({ channel, text }, trial) {
    const played = await trial.play();
    const keyOf = (error: ErrorEvent) => errorKey(error, trial.site).slice(0, COMPARED);
    const wanted = keyOf({ channel, text, stack: [] });
    const evidence = await evidenceOf(played, trial);
    const shows = async () =>
      (await played.page.events()).errors.some((error) => error.channel === channel && keyOf(error) === wanted);
    if (!(await shows())) await played.page.aftermath('wait');
    return verdictOn(evidence, trial, await shows());
  },

  write({ channel, text }, { claim }) {
    const words = steadyWords(text);
    return {
      before: [
        'const errors: string[] = [];',
        channel === 'exception'
          ? "page.on('pageerror', (error) => errors.push(String(error).replace(/\\s+/g, ' ')));"
          : `page.on('console', (message) => {
  if (message.type() === 'error') errors.push(message.text().replace(/\\s+/g, ' '));
});`,
      ],
      after: [
        ...(claim.steps.length > 1
          ? ['// An error may come seconds after its cause.', 'await page.waitForTimeout(6000);']
          : []),
        words
          ? `expect(errors.filter((text) => text.includes(${literal(words)}))).toEqual([]);`
          : 'expect(errors).toEqual([]);',
      ],
    };
  },
};

/** The longest stretch without numbers, addresses or a minifier's names, which vary between runs and builds. */
function steadyWords(text: string): string {
  const isSteady = (word: string) => !/[\d/…{}]|\*\*\*/.test(word);
  const words = text
    .replace(/^\w{0,40}Error: /, '')
    .replace(/^[\w$]{1,2}(?=[. ])/, '')
    .split(' ');
  const stretches = words
    .map((word) => (isSteady(word) ? word : '\n'))
    .join(' ')
    .split('\n');
  return stretches.map((stretch) => stretch.trim()).reduce((a, b) => (b.length > a.length ? b : a));
}
