import { Invalid, NotFound, toJson } from './model.ts';
import type { Repository } from './repository.ts';

export function lookUp(repo: Repository, shopId: string, email: string) {
  const customer = repo.findByEmail(shopId, email);
  if (!customer) throw new NotFound(`No customer ${email}`);
  return toJson(customer);
}

export function rename(repo: Repository, shopId: string, id: number, name: string) {
  if (!name.trim()) throw new Invalid('A name is required');
  const customer = repo.get(shopId, id);
  customer.name = name.trim();
  return toJson(customer);
}

export function withTag(repo: Repository, shopId: string, tag: string) {
  return repo
    .all(shopId)
    .filter((c) => c.tags.has(tag))
    .map(toJson);
}

export function tagCounts(repo: Repository, shopId: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const customer of repo.all(shopId)) {
    for (const tag of customer.tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  }
  return counts;
}

export function forget(repo: Repository, shopId: string, id: number) {
  const last = toJson(repo.get(shopId, id));
  repo.remove(shopId, id);
  return last;
}
