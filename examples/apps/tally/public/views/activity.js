import { $ } from '../widgets.js';

export const title = 'Activity';

const entry = (number, extra = '') => `<div class="card"><h2>Invoice ${number}</h2><p>Paid in full.</p>${extra}</div>`;

export function render({ draw, defect }) {
  draw(`<div class="feed">${[48, 47, 46, 45, 44, 43].map((number) => entry(number)).join('')}</div><p id="end">Older entries</p>`);
  const scan = `<img src="${defect('older-scan-missing') ? '/scans/42.png' : '/hills.svg'}" alt="Artwork for invoice 42" width="120" height="80">`;
  const watcher = new IntersectionObserver(([{ isIntersecting, target }]) => {
    if (!isIntersecting) return;
    watcher.disconnect();
    $('.feed').insertAdjacentHTML('beforeend', entry(42, scan));
    target.textContent = 'That is everything.';
  });
  watcher.observe($('#end'));
}
