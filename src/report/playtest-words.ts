import { count, listSome, oneLine } from '../base/text.js';
import { personaEnding } from '../findings/persona-words.js';
import type { PersonaRecord, Playtest, Sentiment, Verdict } from '../findings/playtest.js';

const MOST_PRAISE = 5;

export const CRITERION_WORDS: Readonly<Record<Verdict, string>> = {
  met: 'Met',
  'not-met': 'Not met',
  untested: 'Untested',
};

/** "3 personas played without a model, from seed 1." */
export function playtestHeadline({ personas, model, seed }: Playtest): string {
  const how = model === null ? `without a model, from seed ${seed}` : `through ${model}. Their ratings are a model's`;
  return `${count(personas.length, 'persona')} played ${how}.`;
}

export function sentimentInWords({ fun, clarity, frustration, wouldContinue }: Sentiment): string {
  return `fun ${fun}/5, clarity ${clarity}/5, frustration ${frustration}/5, would ${wouldContinue ? '' : 'not '}go on`;
}

/** A model played it and never got to its report. */
export function isUnreviewed({ model }: Playtest, { isReviewed, actions }: PersonaRecord): boolean {
  return model !== null && !isReviewed && actions > 0;
}

export function namesOf(personas: readonly string[]): string {
  return listSome(personas, 6);
}

function personaLine(playtest: Playtest, record: PersonaRecord): string {
  const met = playtest.issues.filter(({ personas }) => personas.includes(record.persona)).length;
  return [
    personaEnding(record),
    met > 0 && `met ${count(met, 'problem')}`,
    record.sentiment && sentimentInWords(record.sentiment),
    isUnreviewed(playtest, record) && 'its notes are unreviewed',
    record.quit && `“${oneLine(record.quit)}”`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function criterionLine({ criterion, verdict, evidence }: Playtest['criteria'][number]): string {
  const telling = evidence.find((one) => one.verdict === verdict);
  return `${CRITERION_WORDS[verdict]}: ${criterion}${telling ? ` (${telling.persona}: ${telling.text})` : ''}`;
}

/** What a playtest says besides its findings, a line each. */
export function playtestLines(playtest: Playtest): string[] {
  return [
    ...playtest.personas.map((record) => personaLine(playtest, record)),
    ...playtest.criteria.map(criterionLine),
    ...playtest.praise.slice(0, MOST_PRAISE).map(({ text, personas }) => `Liked by ${namesOf(personas)}: ${text}`),
  ];
}

/** "Playtest: 2 personas, 1 criterion not met" */
export function playtestLabel({ personas, criteria }: Playtest): string {
  const unmet = criteria.filter(({ verdict }) => verdict === 'not-met').length;
  return `Playtest: ${count(personas.length, 'persona')}${unmet > 0 ? `, ${count(unmet, 'criterion', 'criteria')} not met` : ''}`;
}
