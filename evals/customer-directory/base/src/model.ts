export interface Customer {
  id: number;
  shopId: string;
  email: string;
  name: string;
  tags: Set<string>;
}

export class NotFound extends Error {}
export class Invalid extends Error {}

export function isEmail(text: string): boolean {
  return text.length <= 254 && /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text);
}

export function toJson(customer: Customer) {
  const { id, email, name, tags } = customer;
  return { id, email, name, tags: [...tags].sort() };
}
