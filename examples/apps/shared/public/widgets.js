export const $ = (selector) => document.querySelector(selector);

export function say(text) {
  ($('dialog[open] [role=status]') ?? $('main [role=status]')).textContent = text;
}

export async function read(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

export const post = (path, value = {}) =>
  fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) });

/** Whether the server took the write. */
export const save = (path, value) => post(path, value).then((response) => response.ok, () => false);

/** Hands the form's values to `send`, with its button disabled until that is done. */
export function onSubmit(form, send) {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const button = form.querySelector('button:not([type=button])');
    button.disabled = true;
    await send(Object.fromEntries(new FormData(form)));
    button.disabled = false;
  });
}

export const NOT_SAVED = 'Sorry, something went wrong. Please try again.';

/** Tabs, disclosures, dialogs and copy buttons, wherever they appear. */
export function enableWidgets() {
  const controlled = (button) => document.getElementById(button.getAttribute('aria-controls'));
  document.addEventListener('click', ({ target }) => {
    if (target.matches('[role=tab]')) {
      for (const tab of target.parentElement.children) {
        tab.setAttribute('aria-selected', tab === target);
        controlled(tab).hidden = tab !== target;
      }
    } else if (target.matches('[aria-expanded]')) {
      controlled(target).hidden = !controlled(target).hidden;
      target.setAttribute('aria-expanded', !controlled(target).hidden);
    } else if (target.matches('[data-opens]')) {
      document.getElementById(target.dataset.opens).showModal();
    } else if (target.matches('[data-closes]')) {
      target.closest('dialog').close();
    } else if (target.matches('[data-copies]')) {
      navigator.clipboard.writeText(target.dataset.copies).catch(() => prompt('Copy this', target.dataset.copies));
    }
  });
}
