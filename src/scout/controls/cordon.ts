import { creates } from '../../browser/guard/ownership.js';
import type { GuardRequest } from '../../browser/guard/types.js';
import type { Session } from '../../browser/session.js';
import { hazardOf } from '../frontier/link-safety.js';

const ASSET = /\.(?:m?js|css|woff2?|ttf|svg|png|jpe?g|gif|webp|avif|ico)$/i;

/**
 * The guard lets through every GET and, under `writes: own`, whatever looks like a creation.
 * While a destructive control is operated, this holds those too.
 */
export class Cordon {
  /** It held something, so the steps are not safe to play without it. */
  wasNeeded = false;
  #hasWritten = false;
  readonly release: () => void;

  constructor({ guard }: Session, writes: 'none' | 'own') {
    this.release = guard.intercept((request) => {
      if (this.#leavesToGuard(request, writes)) return undefined;
      this.wasNeeded = true;
      return { action: 'hold' };
    });
  }

  #leavesToGuard(request: GuardRequest, writes: 'none' | 'own'): boolean {
    // After the write, a read only shows its outcome.
    if (!request.isWrite) return this.#hasWritten || ASSET.test(request.url.pathname);
    if (writes === 'none') return true;
    if (creates(request)) return false;
    this.#hasWritten ||= request.method !== 'POST' || hazardOf(request.url.pathname) === 'destructive';
    return true;
  }
}
