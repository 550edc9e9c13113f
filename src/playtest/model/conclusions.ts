import type { Judgement, PersonaOutcome, Seating } from '../outcome.js';
import type { Diary } from './diary.js';
import { findingsOf } from './opinions.js';
import type { Cited, Opinion } from './opinions.js';
import { numbered, precedents } from './report.js';
import type { Report } from './report.js';

const MOST = { findings: 12, praise: 5, citations: 6 };
const LONGEST = { praise: 200, reason: 300 };
/** A note that has this much of the words of a brief's item is about that item. */
const SAME_WORDS = 0.75;
const NEGATION = /\b(?:no|not|never|cannot|nothing|without)\b|n['’]t\b/i;

type Setting = Pick<Seating, 'persona' | 'brief' | 'known'>;
export type Conclusions = Pick<PersonaOutcome, 'findings' | 'praise' | 'criteria' | 'sentiment' | 'isReviewed'>;
export type Dropped = 'no-evidence' | 'in-brief' | 'held-write' | 'engine-has-it' | 'too-many';

/** Keeps of a report what the diary bears out. */
export function fromReport(report: Report, diary: Diary, setting: Setting): Conclusions & { dropped: Dropped[] } {
  const { excused, earlier } = precedents(setting);
  const dropped: Dropped[] = [];
  const opinions: Opinion[] = [];
  for (const { evidence, sameAs, ...finding } of report.findings) {
    const cited = citedIn(evidence, diary);
    const same = sameAs?.trim().toLowerCase() ?? '';
    const flaw = cited && (excused.has(same) ? 'in-brief' : flawIn(cited));
    if (!cited || flaw) dropped.push(flaw ?? 'no-evidence');
    else if (opinions.length === MOST.findings) dropped.push('too-many');
    else opinions.push({ ...finding, cited, id: earlier.has(same) ? same : undefined });
  }
  const criteria = [...numbered('c', setting.brief.criteria)].map(([id, criterion]): Judgement => {
    const given = report.criteria.find((own) => own.id.trim().toLowerCase() === id);
    const why = diary.tidy(given?.why ?? '', LONGEST.reason);
    if (!given || given.verdict === 'untested') return untested(criterion, why || 'The report gave no verdict.');
    const cited = citedIn(given.evidence, diary);
    if (!cited) return untested(criterion, 'The report cited nothing that happened.');
    if (given.verdict === 'not-met' && flawIn(cited) === 'held-write')
      return untested(criterion, 'It needs a write, which Outrider held back. Set "writes" to try it.');
    const actions = [...new Set(cited.map(({ deed }) => deed.id.slice(1)))];
    return { criterion, verdict: given.verdict, evidence: `${why} (action ${actions.join(', ')})`.trim() };
  });
  const praise = report.praise.filter(({ evidence }) => citedIn(evidence, diary));
  return {
    findings: findingsOf(opinions, diary, setting),
    praise: praise
      .map(({ text }) => diary.tidy(text, LONGEST.praise))
      .filter(Boolean)
      .slice(0, MOST.praise),
    criteria,
    sentiment: report.sentiment,
    isReviewed: true,
    dropped,
  };
}

/** Stands in for a report that was never made. Nothing is judged that the notes do not say. */
export function fromNotes(diary: Diary, setting: Setting): Conclusions {
  const { deliberate, knownIssues, criteria } = setting.brief;
  const own = diary.notes.filter(({ by }) => by === 'model');
  const opinions = own.flatMap(({ id, kind, text }): Opinion[] => {
    const cited = citedIn([id], diary);
    if (kind === 'good' || kind === 'reaction' || !cited || flawIn(cited)) return [];
    if ([...deliberate, ...knownIssues].some((item) => restates(text, item))) return [];
    const message = `Unreviewed note: ${text}`;
    return [{ kind, severity: kind === 'bug' ? 'medium' : 'low', title: text, message, cited }];
  });
  const bugsFirst = opinions.toSorted((a, b) => Number(b.kind === 'bug') - Number(a.kind === 'bug'));
  return {
    findings: findingsOf(bugsFirst.slice(0, MOST.findings), diary, setting),
    praise: own.flatMap(({ kind, text }) => (kind === 'good' ? text : [])).slice(0, MOST.praise),
    criteria: criteria.map((criterion) => untested(criterion, 'No report was made.')),
    sentiment: null,
    isReviewed: false,
  };
}

/** One invented id spoils the rest, since any report could cite `a1`. */
function citedIn(ids: readonly string[], diary: Diary): Opinion['cited'] | undefined {
  const found = [...new Set(ids)].map((id) => diary.find(id));
  const [first, ...rest] = found.filter((cited) => cited !== undefined).slice(0, MOST.citations);
  return first && !found.includes(undefined) ? [first, ...rest] : undefined;
}

function flawIn(cited: readonly Cited[]): Dropped | undefined {
  if (cited[0]?.deed.wasHeld) return 'held-write';
  return cited.some(({ note }) => note?.isFiled) ? 'engine-has-it' : undefined;
}

function untested(criterion: string, evidence: string): Judgement {
  return { criterion, verdict: 'untested', evidence };
}

function restates(note: string, item: string): boolean {
  const stemsOf = (text: string) =>
    new Set(
      text
        .toLowerCase()
        .match(/[\p{L}\p{N}]{4,}/gu)
        ?.map((word) => word.slice(0, 5)),
    );
  const [said, listed] = [stemsOf(note), [...stemsOf(item)]];
  const shared = listed.filter((stem) => said.has(stem)).length;
  return shared >= Math.max(2, listed.length * SAME_WORDS) && NEGATION.test(note) === NEGATION.test(item);
}
