export const path = '/events/book-club';
export const title = 'Book club';
export const parent = '/events';

export const render = ({ defect }) => `
<div class="card">
  <p>We meet on the first Monday of the month.</p>
  <a href="/books/5">See this month’s book</a>
  <div class="ribbon" ${defect('ribbon-covers-link') ? 'style="position: absolute; inset: auto 0 0"' : ''}>New members welcome</div>
</div>`;
