export const title = 'Developers';

const ADDRESS = `/hooks/${'0123456789abcdef'.repeat(4)}`;

export const render = ({ draw, defect }) =>
  draw(`<p>Payments are announced at this address:</p>
    <p id="hook" ${defect('address-does-not-wrap') ? '' : 'style="overflow-wrap: anywhere"'}>${ADDRESS}</p>
    <button data-copies="${ADDRESS}">Copy</button>
    <pre><code>invoice.paidAt === undefined // not paid yet</code></pre>`);
