import { status } from '../markup.js';
import { $, read } from '../widgets.js';

export const title = 'Reports';

export function render({ draw }) {
  draw(`<label>Period <select>
      <option value="month">This month</option><option value="quarter">This quarter</option><option value="year">This year</option>
    </select></label>${status}`);
  const [period, result] = [$('select'), $('[role=status]')];
  period.onchange = async () => {
    result.textContent = await read(`/api/revenue?period=${period.value}`).then(
      ({ total }) => `Revenue: £${total.toLocaleString('en-GB')}`,
      () => 'Sorry, the report could not be loaded.',
    );
  };
  return period.onchange();
}
