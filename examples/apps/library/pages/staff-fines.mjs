import { table } from '../../shared/public/markup.js';

export const path = '/staff/fines';
export const title = 'Unpaid fines';
export const parent = '/staff';
export const roles = ['librarian'];
export const unguarded = ({ defect }) => defect('fines-open-to-volunteers');

export const render = () =>
  table(
    ['Card', 'Address', 'Owed'],
    [
      ['100231', '4 Mill Lane', '£3.20'],
      ['100877', '19 High Street', '£11.00'],
    ],
  );
