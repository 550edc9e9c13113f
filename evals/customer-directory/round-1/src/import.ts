import { type Customer, isEmail, normalise, toJson } from './model.ts';
import type { Repository } from './repository.ts';

export interface Row {
  email: string;
  name: string;
  tags: string[];
}

/** A name that the customer already has wins over the row's. */
function merge(customer: Customer, row: Row): void {
  customer.name ||= row.name.trim();
  for (const tag of row.tags) customer.tags.add(tag);
}

/** Rows with a malformed address, or the address of an earlier row, are handed back as rejected. */
export function importRows(repo: Repository, shopId: string, rows: Row[]) {
  const created: string[] = [];
  const updated: ReturnType<typeof toJson>[] = [];
  const rejected: Row[] = [];
  const seen = new Set<string>();
  for (const row of rows) {
    const email = normalise(row.email);
    if (!isEmail(email) || seen.has(email)) {
      rejected.push(row);
      continue;
    }
    seen.add(email);
    const existing = repo.findByEmail(shopId, email);
    if (existing) {
      merge(existing, row);
      updated.push(toJson(existing));
    } else {
      merge(repo.create(shopId, email, ''), row);
      created.push(email);
    }
  }
  return { created, updated, rejected };
}
