export const path = '/new-arrivals';
export const title = 'New arrivals';
export const parent = '/';

export const render = ({ defect }) => `
<div class="card">
  <img src="${defect('cover-missing') ? '/covers/hedgerows.jpg' : '/hills.svg'}" alt="Cover of A Year of Hedgerows" width="240" height="160">
  <p><a href="/books/1">A Year of Hedgerows</a> follows one lane through four seasons.</p>
</div>`;
