import { enableWidgets } from './widgets.js';

enableWidgets();

for (const form of document.querySelectorAll('form[data-once]')) {
  const button = form.querySelector('button');
  form.addEventListener('submit', () => (button.disabled = true));
  addEventListener('pageshow', () => (button.disabled = false));
}
