import { ApiError } from './api-error.js';
import type { World } from './world.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const POINTS_PER_MINUTE = { core: 900, graphql: 2000 };
const POINTS_OF_A_WRITE = 5;

/** What one request counts as. */
export interface Cost {
  resource: keyof typeof POINTS_PER_MINUTE;
  writes: boolean;
  creations: number;
}

export function primaryLimit(resetAt: number): ApiError {
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(resetAt / 1000)) };
  return new ApiError(403, 'API rate limit exceeded for installation.', undefined, headers);
}

export function secondaryLimit(seconds: number): ApiError {
  const message = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
  return new ApiError(403, message, undefined, { 'retry-after': String(seconds) });
}

/** Counts requests by the stand-in's clock. Every token of one identity draws on the same allowance. */
export class RateLimits {
  private readonly windows = new Map<string, { used: number; endsAt: number }>();

  constructor(private readonly world: World) {}

  /** Gives the headers that report the allowance, or throws if it is spent. */
  spend(login: string, { resource, writes, creations }: Cost): Record<string, string> {
    const { requestsPerHour, creationsPerMinute, creationsPerHour } = this.world.hosting;
    const hour = this.count(`${resource} ${login}`, HOUR);
    if (hour.used > requestsPerHour) throw primaryLimit(hour.endsAt);
    const points = this.count(`${resource} points ${login}`, MINUTE, writes ? POINTS_OF_A_WRITE : 1);
    if (points.used > POINTS_PER_MINUTE[resource]) throw secondaryLimit(60);
    if (creations > 0) {
      if (this.count(`minute's creations ${login}`, MINUTE, creations).used > creationsPerMinute)
        throw secondaryLimit(60);
      const { used, endsAt } = this.count(`hour's creations ${login}`, HOUR, creations);
      if (used > creationsPerHour) throw secondaryLimit(Math.ceil((endsAt - this.world.clock.now()) / 1000));
    }
    return {
      'x-ratelimit-limit': String(requestsPerHour),
      'x-ratelimit-remaining': String(requestsPerHour - hour.used),
      'x-ratelimit-reset': String(Math.ceil(hour.endsAt / 1000)),
      'x-ratelimit-resource': resource,
    };
  }

  private count(key: string, length: number, amount = 1) {
    const now = this.world.clock.now();
    const current = this.windows.get(key);
    const window = current && now < current.endsAt ? current : { used: 0, endsAt: now + length };
    window.used += amount;
    this.windows.set(key, window);
    return window;
  }
}
