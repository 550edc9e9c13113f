import { listFrom, NOT_LOADED, SPINNER } from '../loading.js';

export const title = 'Expenses';

export async function render({ draw, defect }) {
  draw(SPINNER);
  const [expenses, credits] = await Promise.all([listFrom('/api/expenses'), listFrom('/api/credit-notes')]);
  const hidesFailure = expenses === NOT_LOADED && defect('expenses-failure-hidden');
  draw(`${hidesFailure ? '<p>You have no expenses yet.</p>' : expenses}<h2>Credit notes</h2>${credits}`);
}
