export const OFF_BY_ONE = 'for (let index = 0; index <= items.length; index++) {';
export const IN_BOUNDS = OFF_BY_ONE.replace('<=', '<');

export const cart = (loop = OFF_BY_ONE, ending = 'return sum;') => `export function total(items) {
  let sum = 0;
  ${loop}
    sum += items[index].price;
  }
  ${ending}
}
`;

export const label = (word = 'Total') => `export function label(amount) {
  const text = amount.toFixed(2);
  return '${word}: ' + text;
}
`;

export const checkout = `import { total } from './cart.js';

export function checkout(order) {
  const due = total(order.items);
  return { id: order.id, due: due.toFixed(2) };
}
`;

/** A function of usual length that is like no other. */
export const step = (number, limit = 100) => `export function applyRule${number}(order, customer) {
  const lines = order.lines.filter((line) => line.category === 'category-${number}');
  if (lines.length === 0) return order;
  const subtotal = lines.reduce((sum, line) => sum + line.price * line.quantity, ${number});
  if (subtotal < ${limit} + ${number} || !customer.groups.includes('group-${number}')) return order;
  const discount = Math.round((subtotal * ${number + 1}) / 100);
  const notes = [...order.notes, 'Rule ${number} took off ' + discount];
  return { ...order, notes, discount: order.discount + discount };
}
`;

export function manySteps(amount, edits = {}) {
  const file = (first) => Array.from({ length: 5 }, (_, at) => step(first + at, edits[first + at])).join('\n');
  return Object.fromEntries(Array.from({ length: amount / 5 }, (_, at) => [`src/rules${at}.js`, file(at * 5)]));
}
