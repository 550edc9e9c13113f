import { quote, truncate } from '../../../base/text.js';
import { settingForRule } from '../../../findings/tuning.js';
import type { ProgramEnding, Sight } from '../../drivers/driver.js';
import { openTextDriver } from '../../drivers/text-driver.js';
import type { Seating } from '../../outcome.js';
import type { Diary } from '../diary.js';
import { Dice } from '../dice.js';
import { failureOf, findingOf } from '../../program-failure.js';
import type { ProgramFailure } from '../../program-failure.js';
import { Typist } from './typist.js';
import { programTest } from './program-test.js';

/** A program that ends is started again, so that one wrong answer does not end the playtest. */
const MOST_STARTS = 6;

export async function playProgram(seating: Seating, diary: Diary): Promise<void> {
  const { context, persona, brief } = seating;
  const typist = new Typist(brief, new Dice(context.settings.seed, persona.name));
  const met = new Set<string>();
  for (let starts = 0; starts < MOST_STARTS && diary.mayGoOn; starts++) {
    const lines: string[] = [];
    const ending = await converse(seating, async ({ text, hasEnded }) => {
      const last = lines.at(-1);
      if (last === undefined) await diary.record('Start the program', { isFree: true });
      else await diary.record(last.trim() ? `Type ${quote(truncate(last, 60))}` : 'Press Enter');
      diary.transcribe(text);
      if (hasEnded || !diary.mayGoOn) return undefined;
      lines.push(typist.next(text));
      return lines.at(-1);
    });
    const failure = failureOf(ending, lines);
    if (!failure && ending?.kind === 'crash') diary.note('reaction', `The program ${ending.description}.`);
    const isWanted = failure && !met.has(failure.id) && settingForRule(context.settings.rules, failure.rule) !== 'off';
    if (isWanted) await prove(seating, diary, failure, lines);
    if (failure) met.add(failure.id);
    if (lines.length === 0) break;
  }
  if (diary.mayGoOn) diary.add({ stop: 'ended' });
}

/** Starts the program, and types what `answer` gives until that is nothing. */
async function converse(
  seating: Seating,
  answer: (sight: Sight) => Promise<string | undefined> | string | undefined,
): Promise<ProgramEnding | undefined> {
  const driver = openTextDriver(seating);
  try {
    for (let sight = await driver.start(); ;) {
      const text = await answer(sight);
      if (text === undefined || sight.hasEnded) return sight.ending;
      sight = await driver.act({ do: 'type', text });
    }
  } finally {
    await driver.close();
  }
}

/** Replays the last line alone, then the last two, then all of them. */
async function prove(seating: Seating, diary: Diary, failure: ProgramFailure, lines: readonly string[]): Promise<void> {
  const { settings, secrets } = seating.context;
  for (const count of new Set([1, 2, lines.length].map((most) => Math.min(most, lines.length)))) {
    const fewer = lines.slice(lines.length - count);
    const left = [...fewer];
    const replay = () => converse(seating, () => (diary.isOutOfTime ? undefined : left.shift()));
    const again = diary.isOutOfTime ? undefined : failureOf(await replay(), fewer);
    if (diary.isOutOfTime) return diary.file(findingOf(failure, lines, 'unproven'));
    if (again?.id !== failure.id) continue;
    const test = `tests/${failure.id}.spec.ts`;
    await seating.context.saveFile(test, secrets.redact(programTest(again, settings.program ?? '', fewer)));
    return diary.file({ ...findingOf(again, fewer, 'reproduced'), test });
  }
  diary.file(findingOf(failure, lines, 'flaky'));
}
