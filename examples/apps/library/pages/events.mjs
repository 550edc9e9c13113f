import { tabs } from '../../shared/public/markup.js';

export const path = '/events';
export const title = 'Events';

const day = (text) => new Date(text).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const render = ({ defect }) =>
  tabs('Audience', {
    Adults: `<p>Repair café, ${day('2031-03-08')}.</p>`,
    Teens: `<p>Comic workshop, ${day(defect('event-date-invalid') ? '22/03/2031' : '2031-03-22')}.</p>`,
    Families: `<p>Seed swap, ${day('2031-04-05')}.</p>`,
  });
