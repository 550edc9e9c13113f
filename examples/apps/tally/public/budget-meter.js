import { defect } from './defects.js';

customElements.define('budget-meter', class extends HTMLElement {
  connectedCallback() {
    const root = this.attachShadow({ mode: 'open' });
    const limit = Number(defect('budget-share-nan') ? this.dataset.label : this.dataset.limit);
    root.innerHTML = `<style>button { padding: 8px 14px; font: inherit; }</style>
      <p id="share">You have used ${Math.round((100 * this.dataset.spent) / limit)}% of ${this.dataset.label}.</p>
      <button>Show breakdown</button>
      <p id="breakdown" hidden>Travel £610, materials £240.</p>`;
    const breakdown = root.getElementById('breakdown');
    const scope = defect('breakdown-button-unwired') ? this : root;
    scope.querySelector('button')?.addEventListener('click', () => (breakdown.hidden = !breakdown.hidden));
  }
});
