import { quote } from '../../base/text.js';
import type { Site } from '../frontier/site.js';
import { pathTemplateOf, resourceKey } from '../frontier/template.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { describeFailure, isData, isTelemetry, requestClues, shown } from './requests.js';
import { stallOf } from './stall.js';

export function stuckLoading(page: PageEvidence, site: Site): Sighting[] {
  const { indicator, complete, blank } = page.arrival;
  const stall = stallOf(page, site);
  const isStuck = stall?.cause === 'unknown' ? indicator || !complete : stall?.cause === 'read' && indicator;
  if (!stall || !isStuck) return [];

  const unanswered = page.requests.find(
    (request) =>
      request.state === 'waiting' &&
      site.isApp(request.url) &&
      (isData(request) ? !isTelemetry(request) : request.type === 'script' || request.type === 'stylesheet'),
  );
  const request = stall.cause === 'read' ? stall.request : unanswered;
  // A document that is still streaming, and shows content, is waiting for nothing that a visitor misses.
  if (!indicator && !blank && !request) return [];
  const sees = indicator?.text ? quote(indicator.text) : indicator ? 'a loading indicator' : 'an unfinished page';
  const why = request && `: for ${quote(`${request.method} ${shown(request.url, site)}`)} ${describeFailure(request)}`;
  const place = page.wording.text.length > 600 ? indicator?.signature : undefined;
  return [
    {
      rule: 'stuck-loading',
      key: request ? resourceKey(request.url) : (place ?? pathTemplateOf(page.route)),
      severity: place === undefined ? 'high' : 'medium',
      title: place === undefined ? 'The page never finishes loading' : 'Part of the page never finishes loading',
      message: `Visitors are left looking at ${sees}${why ?? ', and the content never comes'}.`,
      viewport: 'desktop',
      selector: indicator?.selector,
      expectation: { kind: 'rule-passes', rule: 'stuck-loading', selector: indicator?.selector },
      clues: [
        ...(request ? requestClues(request, page, site) : []),
        ...(indicator?.text ? [{ kind: 'text', text: indicator.text, url: page.url } as const] : []),
      ],
    },
  ];
}
