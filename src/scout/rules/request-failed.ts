import { quote } from '../../base/text.js';
import type { RequestEvent } from '../../browser/page-events.js';
import type { Severity } from '../../findings/finding.js';
import type { Site } from '../frontier/site.js';
import { resourceKey } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { readShownAsEmpty } from './error-shown-as-empty.js';
import { causeOf, errorEvidence, suspectErrors } from './errors.js';
import { describeFailure, isAppFailure, isData, isTelemetry, requestClues, shown } from './requests.js';
import { stallOf, symptomOf } from './stall.js';

const KINDS: Readonly<Record<string, { name: string; effect: string; severity: Severity }>> = {
  script: { name: 'Script', effect: 'Whatever this script does is missing from the page', severity: 'medium' },
  stylesheet: { name: 'Style sheet', effect: 'The page is shown without these styles', severity: 'medium' },
  font: { name: 'Font', effect: 'Text is shown in a fallback font', severity: 'low' },
  media: { name: 'Media file', effect: 'It cannot be played', severity: 'medium' },
  document: { name: 'Frame', effect: 'The frame shows an error in place of its content', severity: 'medium' },
};

export function requestFailed(page: PageEvidence, site: Site): Sighting[] {
  const stall = stallOf(page, site);
  const stalledBy = stall && 'request' in stall ? stall.request : undefined;
  // These two are reported by what the visitor sees.
  const told = [readShownAsEmpty(page, site)?.request, page.arrival.indicator && stall?.cause === 'read' && stalledBy];
  const toldKeys = told.flatMap((request) => (request ? [requestKey(request)] : []));

  return page.requests
    .filter((request) => (isData(request) || request.type in KINDS) && isAppFailure(request, page, site))
    .filter((request) => !toldKeys.includes(requestKey(request)))
    .map((request) => {
      const kind = KINDS[request.type];
      const path = shown(request.url, site);
      const why = describeFailure(request);
      const usual = kind?.severity ?? (isTelemetry(request) ? 'low' : 'medium');
      const effect = kind?.effect ?? 'The page does not get the data that it asks for';
      const thrown = suspectErrors(page, site).find((error) => causeOf(error, page, site) === request);
      return {
        rule: 'request-failed',
        key: requestKey(request),
        severity: request === stalledBy ? 'high' : usual,
        title: kind
          ? `${kind.name} ${quote(path)} does not load`
          : `Request ${quote(`${request.method} ${path}`)} fails`,
        message: request === stalledBy ? `For this request ${why}, and ${symptomOf(page)}.` : `${effect}: ${why}.`,
        viewport: 'desktop',
        evidence: thrown && errorEvidence(thrown, site),
        expectation: { kind: 'request-succeeds', method: request.method, url: path },
        clues: requestClues(request, page, site),
      };
    });
}

function requestKey({ method, url }: RequestEvent): string {
  return `${method} ${resourceKey(url)}`;
}
