import { type Customer, Invalid, isEmail, NotFound } from './model.ts';

/** Held in memory for the life of the process. */
export class Repository {
  #rows = new Map<number, Customer>();
  #nextId = 1;

  all(shopId: string): Customer[] {
    return [...this.#rows.values()].filter((c) => c.shopId === shopId);
  }

  get(shopId: string, id: number): Customer {
    const found = this.#rows.get(id);
    if (!found || found.shopId !== shopId) throw new NotFound(`No customer ${id}`);
    return found;
  }

  findByEmail(shopId: string, email: string): Customer {
    const found = this.all(shopId).find((c) => c.email === email);
    if (!found) throw new NotFound(`No customer ${email}`);
    return found;
  }

  create(shopId: string, email: string, name: string): Customer {
    if (!isEmail(email)) throw new Invalid('Not an email address');
    if (this.all(shopId).some((c) => c.email === email)) throw new Invalid('Address in use');
    const customer = { id: this.#nextId++, shopId, email, name, tags: new Set<string>() };
    this.#rows.set(customer.id, customer);
    return customer;
  }

  remove(shopId: string, id: number): void {
    this.#rows.delete(this.get(shopId, id).id);
  }
}
