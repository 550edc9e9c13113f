import type { Secrets } from '../../base/secrets.js';
import { truncate } from '../../base/text.js';
import type { GuardRequest } from '../../browser/launch.js';
import type { Arrival } from '../../browser/page-events.js';
import type { Reaction, StepFailed } from '../../browser/reaction.js';
import type { Site } from '../frontier/site.js';
import { isTelemetry } from '../rules/requests.js';
import { maskedBody } from './masked-body.js';

const MOST_REQUESTS = 4;
const LONGEST_BODY = 400;

const FAILURES: Record<Extract<Arrival, { kind: 'failed' }>['why'], string> = {
  timeout: 'The page did not load in time.',
  'redirect-loop': 'The page redirects in a loop.',
  crash: 'The tab crashed. Navigate to go on.',
  frozen: 'The page stopped answering. Navigate to go on.',
  network: 'The app did not answer.',
};

const HITCHES: Record<StepFailed['why'], string> = {
  missing: 'it, or that option, is not on the page',
  hidden: 'it is hidden',
  disabled: 'it is disabled',
  covered: 'something lies over it. Close that first',
  refused: 'the browser refused',
  'no-keyboard': 'Tab never gets to it, and you have no pointer',
};

export function describeArrival(arrival: Arrival | undefined, site: Site): string[] {
  switch (arrival?.kind) {
    case 'error':
      return [`The app answered with status ${arrival.status}.`];
    case 'file':
      return ['That is a file and not a page. scout_request can read it.'];
    case 'held':
      return ['The request for the next page was held, so this page is not the app. Navigate to go on.'];
    case 'failed':
      return [FAILURES[arrival.why]];
    case 'left':
      return [
        site.isApp(arrival.to)
          ? `The way to ${site.withoutHosts(arrival.to)} was barred: it is excluded, signs out or looks destructive.`
          : `The way to ${URL.parse(arrival.to)?.origin} was barred: it is outside the app.`,
      ];
    default:
      return [];
  }
}

/** The data requests of a load or an action, with what each write carried. */
export function describeRequests(
  requests: Reaction['requests'],
  sent: readonly GuardRequest[],
  site: Site,
  secrets: Secrets,
): string[] {
  const told = requests.filter(
    (request) =>
      (request.held || site.isApp(request.url)) &&
      (['fetch', 'xhr'].includes(request.type) || request.method !== 'GET') &&
      !isTelemetry(request),
  );
  const lines = told.map(({ method, url, held, status, state }) => {
    const body = sent.findLast((wire) => wire.method === method && wire.url.href === url.split('#', 1)[0])?.body;
    const carried = body?.length ? ` with ${truncate(maskedBody(body.toString(), secrets), LONGEST_BODY)}` : '';
    const address = truncate(secrets.redact(site.withoutHosts(url)), 160);
    return held
      ? `Held, so the app never got it: ${method} ${address}${carried}`
      : `${method} ${address}${carried}: ${status ?? state}`;
  });
  const distinct = [...new Set(lines)].sort((a, b) => Number(b.startsWith('Held')) - Number(a.startsWith('Held')));
  const rest = distinct.length - MOST_REQUESTS;
  return rest > 0 ? [...distinct.slice(0, MOST_REQUESTS), `…and ${rest} more requests.`] : distinct;
}

export function describePrompts(
  { dialogs, downloads, popups, fileChoosers, addresses }: Reaction,
  site: Site,
  opensTab?: string,
): string[] {
  const tabAt = opensTab ?? addresses.at(-1);
  return [
    ...dialogs.slice(0, 3).map(({ type, message, accepted }) => {
      const answer = type === 'alert' ? '' : accepted ? ', and was accepted' : ', and was dismissed';
      return `A native ${type} said ${JSON.stringify(truncate(message, 200))}${answer}.`;
    }),
    ...downloads.slice(0, 3).map((name) => `A download of ${JSON.stringify(truncate(name, 80))} began.`),
    ...(popups > 0 || opensTab
      ? [`A new tab opened${tabAt ? ` at ${site.withoutHosts(tabAt)}` : ''}, and was closed. Navigate to see it.`]
      : []),
    ...(fileChoosers > 0 ? ['A file chooser opened. Use scout_upload on the file field.'] : []),
  ];
}

export function describeFailure({ step, why, message }: StepFailed): string {
  const subject = 'label' in step ? ` ${JSON.stringify(step.label || step.selector)}` : '';
  return why === 'refused' ? `${message}.` : `Could not ${step.action}${subject}: ${HITCHES[why]}.`;
}
