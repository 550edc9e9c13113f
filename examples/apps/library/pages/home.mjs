export const path = '/';
export const title = 'Welcome';

export const render = () => `
<img src="/hills.svg" alt="The hills behind the library" width="240" height="160">
<p>Borrow books, use a computer or meet your neighbours.</p>
<p class="ellipsis" title="This month: local history, winter birds and a repair café">This month: local history, winter birds and a repair café</p>`;
