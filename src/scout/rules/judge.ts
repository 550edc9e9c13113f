import type { RequestEvent } from '../../browser/page-events.js';
import type { Site } from '../frontier/site.js';
import type { PageEvidence } from '../gather/evidence.js';
import type { Sighting } from '../sighting.js';
import { blankPage } from './blank-page.js';
import { brokenImage } from './broken-image.js';
import { consoleError } from './console-error.js';
import { errorShownAsEmpty } from './error-shown-as-empty.js';
import { apologyOn, causeOf, isErrorScreen, suspectErrors } from './errors.js';
import { requestFailed } from './request-failed.js';
import { excuses, isAppFailure, isBuiltFromNothing, isData, isFontSheet, wentWrong } from './requests.js';
import { stallOf } from './stall.js';
import { stuckLoading } from './stuck-loading.js';
import { uncaughtError } from './uncaught-error.js';

/** The rules that one page's evidence decides. */
const PAGE_RULES: Record<string, (page: PageEvidence, site: Site) => Sighting[]> = {
  'broken-image': brokenImage,
  'request-failed': requestFailed,
  'uncaught-error': uncaughtError,
  'console-error': consoleError,
  'blank-page': blankPage,
  'stuck-loading': stuckLoading,
  'error-shown-as-empty': errorShownAsEmpty,
};

export interface Judgement {
  sightings: Sighting[];
  /** The rules that could have found their defect, were it there. */
  rules: string[];
  /** Requests that did not succeed through no fault of the app, and without which the page is not itself. */
  hindrances: RequestEvent[];
}

export function judge(page: PageEvidence, site: Site): Judgement {
  const stall = stallOf(page, site);
  const causes = suspectErrors(page, site).flatMap((error) => causeOf(error, page, site) ?? []);
  const hindrances = [
    ...(stall?.cause === 'excused' ? [stall.request] : []),
    ...causes.filter((request) => !isAppFailure(request, page, site)),
    ...excuses(page, site).filter(({ type }) => type === 'stylesheet'),
  ];
  // A page that stopped short never got to what it would have done next.
  const stoppedShort = stall !== undefined && (stall.cause === 'excused' || page.arrival.blank);
  return {
    sightings: Object.values(PAGE_RULES)
      .flatMap((rule) => rule(page, site))
      .filter(({ expectation }) => !('url' in expectation && isBuiltFromNothing(expectation.url, page, site))),
    rules: stoppedShort ? [] : Object.keys(PAGE_RULES),
    hindrances,
  };
}

/** Whether visitors get nothing, an error or an apology for one in place of the page. */
export function hasCrashed(page: PageEvidence, site: Site): boolean {
  if (page.arrival.blank || isErrorScreen(page)) return true;
  return apologyOn(page) !== undefined && suspectErrors(page, site).length > 0;
}

/** The data requests that got no proper answer, whoever is to blame. */
export function unansweredData(page: PageEvidence): RequestEvent[] {
  return page.requests.filter((request) => isData(request) && wentWrong(request));
}

/** Without its styles, a page's layout and colours say nothing about the app. */
export function lacksStyles(page: PageEvidence): boolean {
  return page.requests.some((request) => request.type === 'stylesheet' && !isFontSheet(request) && wentWrong(request));
}
