import { bare } from '../layout.mjs';

export const path = '/card-terms';
export const title = 'Card terms';
export const parent = '/help';

export const render = () => '<p>You may borrow twelve books for three weeks. Please tell us if you lose your card.</p>';

export const document = ({ defect }) =>
  defect('terms-without-navigation') ? bare(title, `<main><h1>${title}</h1>${render()}</main>`) : undefined;
