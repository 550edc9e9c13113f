import { NotFound } from './model.ts';

export function subscribe(repo, shopId, email) {
  let customer;
  try {
    customer = repo.findByEmail(shopId, email);
  } catch (error) {
    if (!(error instanceof NotFound)) throw error;
    customer = repo.create(shopId, email, '');
  }
  customer.tags.add('newsletter');
  return customer.id;
}

export function unsubscribe(repo, shopId, id) {
  repo.get(shopId, id).tags.delete('newsletter');
}

export function recipients(repo, shopId) {
  return repo
    .all(shopId)
    .filter((c) => c.tags.has('newsletter'))
    .map((c) => c.email);
}
