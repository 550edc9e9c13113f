export const path = '/join';
export const title = 'Get a library card';
export const parent = '/services';

export const render = ({ defect, query }) =>
  query.has('sent')
    ? '<p>Thank you. Your card is ready at the desk.</p>'
    : `
<form method="post" action="/join" ${defect('join-sent-twice') ? '' : 'data-once'}>
  <label>Full name <input name="name" autocomplete="name" required></label>
  <label>Date of birth <input name="born" type="date" max="2020-12-31" required></label>
  <label>Card number of a relative (six digits, optional) <input name="relative" pattern="[0-9]{6}"></label>
  <button>Apply for a card</button>
</form>`;
