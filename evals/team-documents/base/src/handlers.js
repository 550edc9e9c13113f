import { requireRole, requireUser } from './access.js';
import { HttpError } from './context.js';

function present(doc) {
  return { id: doc.id, title: doc.title, text: doc.text, updatedAt: doc.updatedAt };
}

export function listDocuments(ctx) {
  requireUser(ctx.user);
  return ctx.store.documentsOf(ctx.user.id).map(present);
}

export function createDocument(ctx, { title }) {
  requireUser(ctx.user);
  if (typeof title !== 'string' || !title.trim()) throw new HttpError(400, 'A title is required');
  const members = new Map([[ctx.user.id, 'owner']]);
  return present(ctx.store.addDocument({ title, text: '', members, updatedAt: ctx.clock.now() }));
}

export function getDocument(ctx, id) {
  const doc = ctx.store.document(id);
  if (!doc) throw new HttpError(404, 'No such document');
  requireRole(ctx.user, doc, 'viewer');
  return present(doc);
}

export function updateDocument(ctx, id, { text }) {
  const doc = ctx.store.document(id);
  if (!doc) throw new HttpError(404, 'No such document');
  requireRole(ctx.user, doc, 'editor');
  if (typeof text !== 'string') throw new HttpError(400, 'Text is required');
  doc.text = text;
  doc.updatedAt = ctx.clock.now();
  return present(doc);
}

export function addMember(ctx, id, { userId, role }) {
  const doc = ctx.store.document(id);
  if (!doc) throw new HttpError(404, 'No such document');
  requireRole(ctx.user, doc, 'owner');
  if (role !== 'viewer' && role !== 'editor') throw new HttpError(400, 'Unknown role');
  if (userId === ctx.user.id) throw new HttpError(400, 'You own this document');
  doc.members.set(userId, role);
}

export function deleteDocument(ctx, id) {
  const doc = ctx.store.document(id);
  if (!doc) throw new HttpError(404, 'No such document');
  requireRole(ctx.user, doc, 'owner');
  ctx.store.removeDocument(doc.id);
}
