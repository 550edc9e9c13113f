export const path = '/staff';
export const title = 'Staff desk';

export const roles = ['librarian', 'volunteer'];

export const render = ({ user }) => `<p>You are signed in as a ${user.role}.</p>`;
