import { bikes, bookings } from '../data.mjs';

export const path = '/';
export const title = 'Today, 9 June';

const bikesThatAre = (status) => bikes.filter((bike) => bike.status === status).length;
const card = (heading, figure, link) =>
  `<div class="card"><h2>${heading}</h2><p class="figure">${figure}</p>${link}</div>`;

export const render = () => `
<div class="columns">
  ${card('Bikes available', bikesThatAre('Available'), '<a href="/bikes">See the fleet</a>')}
  ${card('Active bookings', bookings.filter(({ status }) => status !== 'Cancelled').length, '<a href="/bookings">See the bookings</a>')}
  ${card('Bikes in the workshop', bikesThatAre('In the workshop'), '<a href="/workshop">See the jobs</a>')}
</div>
<p>A booking is active while it is reserved or out.</p>`;
