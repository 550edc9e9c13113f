// Builds markup, on the library's server and in Tally's views.
export const escape = (text) => String(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const list = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

export const field = (label, name, attributes = 'required') =>
  `<label>${label} <input name="${name}" ${attributes}></label>`;

export const rows = (cells) => cells.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('');

export const table = (headings, cells) =>
  `<table><thead><tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join('')}</tr></thead>
  <tbody>${rows(cells)}</tbody></table>`;

export function tabs(label, panels) {
  const names = Object.keys(panels);
  const tab = (name, at) =>
    `<button role="tab" id="tab-${at}" aria-controls="panel-${at}" aria-selected="${at === 0}">${name}</button>`;
  const panel = (name, at) =>
    `<div role="tabpanel" id="panel-${at}" aria-labelledby="tab-${at}" ${at ? 'hidden' : ''}>${panels[name]}</div>`;
  return `<div role="tablist" aria-label="${label}">${names.map(tab).join('')}</div>${names.map(panel).join('')}`;
}

export const status = '<p role="status"></p>';
