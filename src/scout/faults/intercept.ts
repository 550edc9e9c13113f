import type { Decision, GuardRequest } from '../../browser/guard/types.js';
import type { Session } from '../../browser/session.js';
import type { Step } from '../../findings/step.js';
import type { Site } from '../frontier/site.js';
import { goesTo, isNavigation } from './endpoint.js';

type InterceptStep = Extract<Step, { action: 'intercept' }>;

export interface Interception {
  /** How many requests it has caught. */
  seen(): number;
  /** Ends it. A write that was kept waiting is refused, and so never reaches the app. */
  release(): void;
}

const REASON = 'Internal Server Error';

/** Answers one endpoint in the app's place, until released. */
export function applyIntercept(session: Session, site: Site, { endpoint, answer }: InterceptStep): Interception {
  let caught = 0;
  const waiting: (() => void)[] = [];
  const remove = session.guard.intercept(async (request) => {
    // A page and its data may share an address.
    if (!goesTo(request, endpoint, site) || (!request.isWrite && isNavigation(request))) return undefined;
    caught++;
    if (answer === 'wait') await new Promise<void>((resolve) => waiting.push(resolve));
    return answer === 'wait' && !request.isWrite ? undefined : serverError(request);
  });
  return {
    seen: () => caught,
    release() {
      remove();
      for (const resume of waiting.splice(0)) resume();
    },
  };
}

/** A 500 whose body has the shapes that clients look for, so that none of them trips over the body itself. */
export function serverError(request: GuardRequest): Decision {
  const [type, body] = isNavigation(request)
    ? ['text/plain', REASON]
    : ['application/json', JSON.stringify({ error: REASON, message: REASON, errors: [{ message: REASON }] })];
  return { action: 'answer', status: 500, headers: { 'content-type': type }, body };
}
