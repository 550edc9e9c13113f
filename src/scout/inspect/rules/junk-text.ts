import { oneLine, quote, truncate } from '../../../base/text.js';
import type { Sighting } from '../../sighting.js';
import { cluesFrom, markupOf } from '../clues.js';
import type { PageText, SuspectText } from '../probes/suspect-text.js';
import { isMeant } from './meant-words.js';
import type { View } from './view.js';

const VALUES = String.raw`\[object [A-Z]\w{1,30}\]|Invalid [Dd]ate(?:Time)?(?! ?[a-z])|undefined|NaN(?![A-Z]|s\b)`;
const TEMPLATES = String.raw`\{\{[^{}]{1,60}\}\}|\{%[^{}]{1,60}%\}|<%[^<>]{1,60}%>|[$%#]\{[\w .]{1,40}\}|(?<![\w/\\])\{[a-z][\w.]{2,30}\}`;

/** What a program prints when a value is missing or a template was not filled in. */
export const JUNK = `${VALUES}|${TEMPLATES}`;

/** A page that shows this much code is documentation, where these words are the subject. */
const DOCUMENTATION_SAMPLES = 4;

export function junkText({ suspects, codeSamples }: PageText, { url, viewport }: View): Sighting[] {
  return suspects.flatMap((suspect) => {
    const slip = firstSlip(suspect, codeSamples >= DOCUMENTATION_SAMPLES);
    if (!slip) return [];
    const { junk, before, after } = slip;
    const { place, element } = suspect;
    const isTemplate = /[{%]/.test(junk);
    // A neighbouring block, such as a card's heading, is read as a full stop.
    const shown = oneLine(`${before.slice(-40).replace(/^(?:\s*\. )+/, '')}${junk}${after.slice(0, 40)}`);
    const where = {
      text: 'The page',
      field: `The field ${quote(element?.label || (element?.name ?? ''))}`,
      title: 'The page title',
    }[place];
    const wording = [before.slice(-40), after.slice(0, 40)].map(oneLine).filter((words) => words.length >= 6);
    // In source, a short lead-in runs straight into the expression that gave the junk.
    const lead = before.slice(-40).trimStart();
    const leadIns = lead.length >= 6 ? [`${lead}{`, `${lead}\${`] : [];
    return {
      rule: 'junk-text',
      key: `${junk} in ${element?.signature ?? 'title'}${captionOf(before, suspect)}`,
      severity: place === 'title' ? 'low' : 'medium',
      title: `${where} shows ${quote(truncate(shown.length <= 50 ? shown : junk, 50))}`,
      message: `Users read ${quote(shown)}${element ? ` in ${quote(element.name)}` : ''}: ${
        isTemplate ? 'a template was never filled in' : `${quote(junk)} stands where a real value should be`
      }.`,
      viewport,
      selector: element?.selector,
      evidence: shown,
      expectation: { kind: 'text-absent', selector: element ? (element.selector ?? 'body') : 'title', text: junk },
      clues: cluesFrom(
        url,
        [
          ...(isTemplate ? [junk] : []),
          shown === junk ? [] : shown,
          ...(element ? markupOf(element) : []),
          ...wording,
          ...leadIns,
        ].flat(),
      ),
    };
  });
}

function firstSlip(suspect: SuspectText, isDocumentation: boolean) {
  if (suspect.setting === 'code' || suspect.setting === 'user-content') return undefined;
  return [...suspect.text.matchAll(new RegExp(JUNK, 'g'))]
    .map(({ 0: junk, index }) => ({
      junk,
      before: (suspect.before + suspect.text.slice(0, index)).slice(-200),
      after: (suspect.text.slice(index + junk.length) + suspect.after).slice(0, 200),
    }))
    .find((use) => !isMeant(use, suspect, isDocumentation));
}

/** A caption such as "Total:" tells two slips in plain paragraphs apart. */
function captionOf(before: string, { element }: SuspectText): string {
  const caption = /^([\p{L} ]{2,30}):\P{L}{0,4}$/u.exec(before.trim())?.[1];
  return caption && element && !element.inItem && element.name === element.tag ? ` after ${caption}` : '';
}
