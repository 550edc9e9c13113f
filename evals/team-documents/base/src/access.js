import { HttpError } from './context.js';

const RANK = new Map([
  ['viewer', 1],
  ['editor', 2],
  ['owner', 3],
]);

export function requireUser(user) {
  if (!user) throw new HttpError(401, 'Sign in first');
}

export function requireRole(user, doc, role) {
  requireUser(user);
  const held = doc.members.get(user.id);
  if (!held) throw new HttpError(404, 'No such document');
  if (RANK.get(held) < RANK.get(role)) throw new HttpError(403, `Needs the ${role} role`);
}
