import { count } from '../../base/text.js';
import { endingOf } from '../../findings/persona-words.js';
import type { Note, NoteKind, PersonaRecord, Playtest } from '../../findings/playtest.js';
import { CRITERION_WORDS, isUnreviewed, namesOf, playtestHeadline, sentimentInWords } from '../playtest-words.js';
import { fileLink, markup, prose } from './markup.js';
import type { Content, Markup } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';
import type { Pictures } from './pictures.js';

/** Of one persona. Frames with a note come first. */
const MOST_PICTURES = 30;

const TONES: Record<NoteKind, string> = {
  bug: 'high',
  confusing: 'medium',
  suggestion: 'low',
  good: 'fine',
  reaction: 'low',
};
const VERDICT_TONES = { met: 'fine', 'not-met': 'high', untested: 'low' } as const;

export function playtestSection(playtest: Playtest | undefined, pictures: Pictures): Section | undefined {
  if (!playtest) return undefined;
  const issues = playtest.issues.map(({ id, title, severity, personas }) =>
    row(
      severity,
      severity,
      markup`<a href="#finding-${id}">${prose(title)}</a> <span class="quiet">${namesOf(personas)}</span>`,
    ),
  );
  const criteria = playtest.criteria.map(({ criterion, verdict, evidence }) => {
    const said = evidence.map(
      (one) =>
        markup`<br><span class="quiet">${one.persona}, ${CRITERION_WORDS[one.verdict].toLowerCase()}: ${prose(one.text)}</span>`,
    );
    return row(VERDICT_TONES[verdict], CRITERION_WORDS[verdict], markup`${prose(criterion)}${said}`);
  });
  const praise = playtest.praise.map(({ text, personas }) =>
    row('fine', 'good', markup`${prose(text)} <span class="quiet">${namesOf(personas)}</span>`),
  );
  return section('playtest', 'Playtest', undefined, [
    markup`<p class="lead">${playtestHeadline(playtest)}</p>`,
    list('Who met what', issues),
    list('Success criteria', criteria),
    list('What they liked', praise),
    playtest.personas.map((record, index) => personaCard(playtest, record, `play-${index}`, pictures)),
  ]);
}

function row(tone: string, label: string, content: Content): Markup {
  return markup`<li><span class="badge ${tone}">${label}</span> <span>${content}</span></li>`;
}

function list(heading: string, rows: readonly Markup[]): Content {
  return rows.length > 0 && markup`<h3 class="part">${heading}</h3><ul class="panel index">${rows}</ul>`;
}

function personaCard(playtest: Playtest, record: PersonaRecord, id: string, pictures: Pictures): Markup {
  const { persona, sentiment, quit, error, transcript, video, usage } = record;
  const account = [
    endingOf(record),
    sentiment && sentimentInWords(sentiment),
    isUnreviewed(playtest, record) && 'its notes are unreviewed',
    Boolean(usage.turns) && count(usage.turns ?? 0, 'model call'),
  ];
  const files = [transcript, video].map((file) => file && markup`<p>${fileLink(file)}</p>`);
  return markup`<article class="panel persona">
<h3>${persona}</h3><p class="quiet">${prose(account.filter(Boolean).join(' · '))}</p>
${quit && markup`<p>“${prose(quit)}”</p>`}${error && markup`<p class="trouble">${prose(error)}</p>`}
${filmstrip(record, id, pictures)}${files}
</article>`;
}

function filmstrip({ persona, path, notes }: PersonaRecord, id: string, pictures: Pictures): Content {
  if (path.length === 0) return notes.map(noteLine);
  const notesAt = (index: number) =>
    notes.filter(({ action }) => Math.min(Math.max(action, 0), path.length - 1) === index);
  const pictured = path
    .flatMap(({ screenshot }, index) => (screenshot && pictures.has(screenshot) ? index : []))
    .filter((index, at, all) => path[index]?.screenshot !== path[all[at - 1] ?? -1]?.screenshot)
    .sort((a, b) => Number(notesAt(b).length > 0) - Number(notesAt(a).length > 0))
    .slice(0, MOST_PICTURES);
  const lineOf = (index: number) =>
    markup`<p><span class="quiet">${index + 1}</span> ${prose(path[index]?.action ?? '')}</p>${notesAt(index).map(noteLine)}`;
  const label = `The path of ${persona}`;
  if (pictured.length === 0)
    return markup`<div class="script" tabindex="0" role="group" aria-label="${label}">${path.map((_, index) => lineOf(index))}</div>`;

  // A frame holds its picture's action, and those up to the next picture.
  const starts = [...new Set([0, ...pictured])].sort((a, b) => a - b);
  const frames = starts.map((start, at) => {
    const file = pictured.includes(start) ? path[start]?.screenshot : undefined;
    const lines = path.slice(start, starts[at + 1]).map((_, offset) => lineOf(start + offset));
    return markup`<li>${pictures.enlargeable(file, `${id}-${start}`, `step ${start + 1} of ${persona}`, 'frame')}${lines}</li>`;
  });
  return markup`<ol class="film" tabindex="0" aria-label="${label}">${frames}</ol>`;
}

function noteLine({ kind, text, by }: Note): Markup {
  return markup`<p class="note ${TONES[kind]}"><strong>${kind}${by === 'engine' && ', seen by Outrider'}:</strong> ${prose(text)}</p>`;
}
