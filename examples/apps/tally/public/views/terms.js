export const title = 'Terms';

const clause = (_, at) => `<p>Clause ${at + 1}. Work is invoiced monthly, and stays the property of the studio until it is paid for.</p>`;

export const render = ({ draw, defect }) =>
  draw(`<p>These terms go out with every quote.</p>
    <button data-opens="full">Read the full terms</button>
    <dialog id="full" aria-label="Full terms" style="overflow: ${defect('terms-dialog-cannot-scroll') ? 'clip' : 'auto'}">
      <button data-closes>Close</button>${Array.from({ length: 20 }, clause).join('')}<a href="/guides/tax">Read about tax</a>
    </dialog>`);
