import { randomBytes } from 'node:crypto';
import { HttpError } from './context.js';

const HOUR = 60 * 60 * 1000;
const MAX_HOURS = 168;

export function issueLink(ctx, doc, hours) {
  if (!Number.isInteger(hours) || hours < 1 || hours > MAX_HOURS) {
    throw new HttpError(400, `A link lasts 1 to ${MAX_HOURS} hours`);
  }
  const link = {
    token: randomBytes(24).toString('base64url'),
    documentId: doc.id,
    expiresAt: ctx.clock.now() + hours * HOUR,
  };
  ctx.store.dropExpiredLinks(ctx.clock.now());
  ctx.store.addLink(link);
  return link;
}

export function followLink(ctx, token) {
  const link = ctx.store.link(token);
  if (!link || link.expiresAt <= ctx.clock.now()) throw new HttpError(404, 'No such link');
  return ctx.store.document(link.documentId);
}
