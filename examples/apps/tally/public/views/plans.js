export const title = 'Plans';

const plan = ([name, price]) => `<div class="card" style="background: #3a3a9e; color: #fff"><h2>${name}</h2><p>£${price} a month</p></div>`;

export const render = ({ draw, defect }) =>
  draw(`<div class="${defect('plans-lost-columns') ? 'column' : 'columns'}">${[['Solo', 6], ['Studio', 18], ['Agency', 45]].map(plan).join('')}</div>`);
