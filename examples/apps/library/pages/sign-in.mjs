export const path = '/sign-in';
export const title = 'Sign in';

export const render = ({ query }) => `
${query.has('failed') ? '<p role="alert">Wrong username or password.</p>' : ''}
<form method="post" action="/sign-in" data-once>
  <label>Username <input name="username" autocomplete="username" required></label>
  <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
  <button>Sign in</button>
</form>`;
