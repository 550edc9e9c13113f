import { requireRole, requireUser } from './access.js';
import { HttpError } from './context.js';
import { followLink, issueLink } from './links.js';

function load(ctx, id, role = 'viewer') {
  const doc = ctx.store.document(id);
  if (!doc) throw new HttpError(404, 'No such document');
  requireRole(ctx.user, doc, role);
  return doc;
}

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
  return present(load(ctx, id));
}

export function updateDocument(ctx, id, { text }) {
  const doc = load(ctx, id, 'editor');
  if (typeof text !== 'string') throw new HttpError(400, 'Text is required');
  doc.text = text;
  doc.updatedAt = ctx.clock.now();
  return present(doc);
}

export function addMember(ctx, id, { userId, role }) {
  const doc = load(ctx, id, 'owner');
  if (role !== 'viewer' && role !== 'editor') throw new HttpError(400, 'Unknown role');
  if (userId === ctx.user.id) throw new HttpError(400, 'You own this document');
  doc.members.set(userId, role);
}

export function deleteDocument(ctx, id) {
  const doc = load(ctx, id);
  ctx.store.removeDocument(doc.id);
}

export function shareDocument(ctx, id, { hours = 24 } = {}) {
  const { token } = issueLink(ctx, load(ctx, id, 'editor'), hours);
  return { token };
}

export function getSharedDocument(ctx, token) {
  return present(followLink(ctx, token));
}
