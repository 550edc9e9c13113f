import { quote } from '../../base/text.js';
import type { RequestEvent } from '../../browser/page-events.js';
import type { Site } from '../frontier/site.js';
import { resourceKey } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Saying } from '../gather/wording.js';
import type { Sighting } from '../sighting.js';
import { describeFailure, failedReads, isData, requestClues, shown, wentWrong } from './requests.js';

export const ADMITS_ERROR =
  /\b(?:errors?|failed|failure|went wrong|could ?n.?o?t|can.?n?o?t (?:be )?(?:load|reach|connect|fetch|show)\w{0,3}|unable to|unavailable|try again|retry|problem|trouble|offline|no connection|oops)\b/gi;

/** The failed read that the page passes off as "nothing here", if there is one. */
export function readShownAsEmpty(
  page: PageEvidence,
  site: Site,
): { request: RequestEvent; saying: Saying } | undefined {
  // Such words in a menu or a heading are there whatever becomes of the request.
  const admissions = (text = '') => text.match(ADMITS_ERROR)?.length ?? 0;
  if (admissions(page.wording.text) > admissions(page.secondLoad?.text) || page.arrival.indicator) return undefined;
  const isOnlySource = !page.requests.some((request) => isData(request) && !wentWrong(request));
  for (const request of failedReads(page, site)) {
    const subjects = new URL(request.url).pathname.toLowerCase().match(/[a-z]{4,}/g) ?? [];
    // Another list on the page may really be empty, so something must tie the words to this request.
    const saying = page.wording.empty.find(
      ({ text }) =>
        (page.secondLoad && !page.secondLoad.empty.includes(text)) ||
        subjects.some((subject) => text.toLowerCase().includes(subject.replace(/s$/, ''))) ||
        (isOnlySource && /^nothing|^no (?:results|items|data|records|entries)\b/i.test(text)),
    );
    if (saying) return { request, saying };
  }
  return undefined;
}

export function errorShownAsEmpty(page: PageEvidence, site: Site): Sighting[] {
  const found = readShownAsEmpty(page, site);
  if (!found) return [];
  const { request, saying } = found;
  const read = quote(`${request.method} ${shown(request.url, site)}`);
  return [
    {
      rule: 'error-shown-as-empty',
      key: resourceKey(request.url),
      severity: 'medium',
      title: `A failed request is shown as ${quote(saying.text)}`,
      message: `Visitors are told that there is nothing here, when in fact ${read} failed: ${describeFailure(request)}.`,
      viewport: 'desktop',
      selector: saying.selector,
      expectation: {
        kind: 'text-absent',
        selector: saying.selector,
        text: saying.text,
        whileFailing: { method: request.method, url: shown(request.url, site) },
      },
      clues: [...requestClues(request, page, site), { kind: 'text', text: saying.text, url: page.url }],
    },
  ];
}
