import type { HeldRequest } from '../browser/launch.js';
import type { Expedition } from './expedition.js';
import { resourceKey } from './frontier/template.js';
import { isTelemetry } from './rules/requests.js';

/** Lists a request that the guard held among the gaps. */
export function noteHeld({ survey, bounds, journal }: Expedition, { method, url, reason }: HeldRequest): void {
  if (!bounds.site.isApp(url)) {
    if (reason !== 'third-party' || isTelemetry({ url, type: 'fetch' })) return;
    const sentence =
      'Writes to {} were held, so what follows them was not examined. If that is part of the app, add it to `origins`.';
    return void survey.gaps.add(sentence, new URL(url).origin);
  }
  const request = `${method} ${resourceKey(url)}`;
  const isNew = survey.gaps.add(
    reason === 'socket'
      ? 'Actions sent messages over the WebSocket {}. These were held, so what follows them was not examined.'
      : 'Pages sent {}. These requests were held, so what follows them was not examined.',
    request,
  );
  if (isNew) journal.record('held', { request, reason });
}
