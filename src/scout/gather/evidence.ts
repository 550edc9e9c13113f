import type { Arrival, ErrorEvent, RequestEvent } from '../../browser/page-events.js';
import type { PageLink } from './content.js';
import type { FailedImage } from './images.js';
import type { Wording } from './wording.js';

/** What a second load showed, in which the data requests that had failed were left waiting instead. */
export interface SecondLoad {
  errors: ErrorEvent[];
  text: string;
  empty: string[];
}

/** Everything that one visit to a page showed, as plain data. The rules read nothing else. */
export interface PageEvidence {
  /** Where the visit ended up. */
  route: string;
  url: string;
  arrival: Extract<Arrival, { kind: 'page' }>;
  requests: RequestEvent[];
  errors: ErrorEvent[];
  links: PageLink[];
  /** Addresses that it put in the history or tried to open in a new window. */
  addresses: string[];
  leadsOn: boolean;
  images: FailedImage[];
  wording: Wording;
  /** What does not happen here again follows from the failed requests. */
  secondLoad?: SecondLoad | undefined;
}
