export const path = '/help';
export const title = 'Help';

export const render = () => `
<details><summary>Do I need a card to visit?</summary><p>No. You need one only to borrow.</p></details>
<details><summary>What if a page says “Page not found”?</summary><p>Try the <a href="/search">search</a>.</p></details>`;
