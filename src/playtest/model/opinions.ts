import { truncate } from '../../base/text.js';
import { findingId } from '../../findings/finding.js';
import type { Finding, Severity } from '../../findings/finding.js';
import { pathTemplateOf } from '../../scout/frontier/template.js';
import type { Seating } from '../outcome.js';
import type { Deed, Diary, Entry } from './diary.js';
import type { IssueKind } from './report.js';

const LONGEST = { title: 120, message: 600, evidence: 400 };
/** More than a reader would follow. */
const MOST_STEPS = 30;

export interface Cited {
  deed: Deed;
  note?: Entry;
}

export interface Opinion {
  kind: IssueKind;
  severity: Severity;
  title: string;
  message: string;
  /** The first one places it. */
  cited: readonly [Cited, ...Cited[]];
  /** The id that an earlier round gave it. */
  id?: string | undefined;
}

/** An id comes from the place and the control, never from the wording. */
export function findingsOf(
  opinions: readonly Opinion[],
  diary: Diary,
  { persona }: Pick<Seating, 'persona'>,
): Finding[] {
  const findings = new Map<string, Finding>();
  const taken = new Set(opinions.map(({ id }) => id));
  for (const { kind, severity, cited, ...opinion } of opinions) {
    const title = diary.tidy(opinion.title, LONGEST.title);
    const message = diary.tidy(opinion.message, LONGEST.message) || title;
    const told = { severity: kind === 'suggestion' ? 'low' : severity, title, message } as const;
    const proved = cited.find(({ note }) => note?.proved)?.note?.proved;
    const { deed } = cited[0];
    const idAt = (nth: number) => findingId('playtest', `model/${kind}`, pathTemplateOf(deed.place), deed.subject, nth);
    let nth = 0;
    while (taken.has(idAt(nth))) nth++;
    const id = proved?.id ?? opinion.id ?? idAt(nth);
    taken.add(id);
    if (findings.has(id)) continue;
    findings.set(
      id,
      proved
        ? { ...proved, ...told }
        : {
            id,
            source: 'playtest',
            rule: `model/${kind}`,
            ...told,
            routes: deed.place ? [deed.place] : [],
            proof: 'unproven',
            change: 'unknown',
            steps: deed.steps.length <= MOST_STEPS ? deed.steps : [],
            viewport: deed.place && persona.conditions.touch ? 'phone' : undefined,
            evidence: cited.map(describeCited).join('\n'),
            screenshot: deed.screenshot,
          },
    );
  }
  return [...findings.values()];
}

function describeCited({ deed, note }: Cited): string {
  return truncate(
    note ? `Noted after "${deed.action}": ${note.text}` : `${deed.action} → ${deed.result}`,
    LONGEST.evidence,
  );
}
