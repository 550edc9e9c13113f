import type { RequestEvent } from '../../browser/page-events.js';
import type { WatchedPage } from '../../browser/watched-page.js';
import type { Attempt } from '../faults/attempt.js';
import type { Bench } from '../faults/bench.js';
import { fileSighting } from '../file-sighting.js';
import type { PageEvidence } from '../gather/evidence.js';
import { consoleError } from '../rules/console-error.js';
import { requestFailed } from '../rules/request-failed.js';
import { isData, wentWrong } from '../rules/requests.js';
import { uncaughtError } from '../rules/uncaught-error.js';
import type { Sighting } from '../sighting.js';

/** Files the errors that a submit caused. A 4xx is a fair answer to made-up values, and so is what follows from it. */
export async function fileSubmitErrors(bench: Bench, page: WatchedPage, tried: Attempt): Promise<void> {
  const { expedition, session, approach } = bench;
  const { site } = expedition.bounds;
  const { requests, errors, navigation } = tried.reaction;
  const asked = requests.filter((request) => isData(request) || request.isNavigation);
  // Errors on the page that a submit leads to are that page's own.
  const isOwn = navigation === undefined && !asked.some(wentWrong);
  const evidence: PageEvidence = {
    route: approach.place.route,
    url: tried.before.url,
    arrival: { kind: 'page', status: 200, complete: true, blank: false },
    requests: asked.filter(({ status = 0, held }) => status >= 500 && !held).map(asData),
    errors: isOwn ? errors : [],
    links: [],
    addresses: [],
    leadsOn: true,
    images: [],
    wording: { empty: [], text: '' },
  };
  const told = (message: string) => (sighting: Sighting) => ({ ...sighting, message });
  const sightings = [
    ...requestFailed(evidence, site).map(told('Submitting this form ends in a server error.')),
    ...uncaughtError(evidence, site).map(told('Submitting this form makes a script stop with an uncaught error.')),
    // Many forms log what their validation found.
    ...consoleError(evidence, site)
      .filter(({ severity }) => severity !== 'low')
      .map(told("Submitting this form makes the app's own code report an error.")),
  ];
  const steps = [...approach.steps, ...tried.inputs, tried.submit];
  const selector = 'selector' in tried.submit ? tried.submit.selector : undefined;
  for (const sighting of sightings) {
    await fileSighting(expedition, session, page, { ...sighting, selector, steps }, approach.place);
  }
}

/** The answer to a plain form is judged like the answer to a script's request. */
function asData(request: RequestEvent): RequestEvent {
  return { ...request, type: 'fetch', isNavigation: false };
}
