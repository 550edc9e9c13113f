import { listFrom, SPINNER } from '../loading.js';
import { list } from '../markup.js';

export const title = 'Clients';

export async function render({ draw, defect }) {
  draw(SPINNER);
  if (!defect('clients-spin-on-failure')) return draw(await listFrom('/api/clients'));
  const response = await fetch('/api/clients').catch(() => null);
  if (response?.ok) draw(list(await response.json()));
}
