import type { Fetched, FetchOptions } from '../browser/launch.js';
import type { Session } from '../browser/session.js';
import type { Bounds } from './frontier/bounds.js';

/** Requests a route without a tab. A redirect to where a tab may not go is not followed, and ends as 204. */
export async function fetchWithin(
  bounds: Bounds,
  session: Session,
  route: string,
  limits: FetchOptions,
): Promise<Fetched> {
  const removeFence = session.guard.intercept(({ url }) =>
    bounds.mayLoad(url.href, 'tab') ? undefined : { action: 'answer', status: 204 },
  );
  try {
    return await session.fetch(bounds.site.urlOf(route), limits);
  } finally {
    removeFence();
  }
}
