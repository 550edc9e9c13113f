export const path = '/staff/budget';
export const title = 'Budget';
export const parent = '/staff';

export const roles = ['librarian'];

export const render = () => '<p>£4,200 is left for new books this year.</p>';
