import { field, status } from '../markup.js';
import { $, onSubmit, save, say } from '../widgets.js';

export const title = 'Sign in';

export function render({ draw }) {
  draw(`<form>${field('Username', 'username', 'autocomplete="username" required')}
    ${field('Password', 'password', 'type="password" autocomplete="current-password" required')}
    <button>Sign in</button>${status}</form>`);
  onSubmit($('form'), async (values) =>
    (await save('/api/sign-in', values)) ? location.assign('/') : say('Could not sign in. Check your username and password.'));
}
