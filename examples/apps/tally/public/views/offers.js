import { $ } from '../widgets.js';

export const title = 'Offers';

export function render({ draw, defect }) {
  draw(`<style>
      .glow { position: absolute; inset: 0 0 0 auto; width: 340px; max-width: 100%; background: linear-gradient(90deg, transparent, #3a3a9e22); }
      .glow { pointer-events: ${defect('glow-covers-link-on-phones') ? 'auto' : 'none'}; }
      .badge { width: ${defect('badge-too-narrow') ? '110px' : 'fit-content'}; padding: 4px 8px; overflow: hidden; white-space: nowrap; background: var(--tint); }
      ${defect('button-reset-drops-outline') ? '#how { all: unset; color: var(--brand); cursor: pointer; }' : ''}
    </style>
    <div class="card"><a href="/plans">Compare plans</a><div class="glow"></div></div>
    <p class="badge">Two months free until April</p>
    <p><button id="how" aria-expanded="false" aria-controls="conditions">How it works</button></p>
    <p id="conditions" hidden style="color: ${defect('conditions-faint') ? '#a9a9d9' : 'inherit'}">Pay for ten months and get twelve.</p>
    <button data-opens="referral">Refer a studio</button>
    <dialog id="referral" aria-label="Refer a studio"><p>Your code is STUDIO-20.</p><button data-closes>Close</button></dialog>`);
  // The dialog makes the page inert by itself; this is a second lock, which must be lifted too.
  $('[data-opens]').onclick = () => {
    document.body.style.pointerEvents = 'none';
    $('#referral').style.pointerEvents = 'auto';
  };
  $('#referral').onclose = () => {
    if (!defect('page-stays-locked')) document.body.style.pointerEvents = '';
  };
}
