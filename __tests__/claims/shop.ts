import { HOSTILE } from '../proof/twins.js';
import { answer, json, page } from '../scout/app.js';

/** One app with a defect for each kind of claim, or with all of them fixed. */
export function shop(isFixed: boolean) {
  const pick = (broken, fixed) => (isFixed ? fixed : broken);
  let loads = 0;
  return {
    '/': page(`<button id="add" onclick="localStorage.pears = 3">Add pears</button>`),
    '/cart': page(`<p id="line">Nothing yet</p><p id="total">Total: <b>$<span id="sum">0</span></b></p>
      <div id="cookies" style="position: fixed; bottom: 0">We use cookies <button onclick="cookies.remove()">Accept</button></div>
      <button id="gift">Gift wrap</button><script>
        if (localStorage.pears) { line.textContent = '3 pears at $5'; sum.textContent = ${pick(0, "'15.00'")}; }
      </script>`),
    '/fruit': page(`<label>Colour <select id="colour"><option>All</option><option>Green</option></select></label>
      <label>Like <select><option>Banana</option></select></label><x-list></x-list><p hidden>Banana</p>
      <button id="more">Refresh</button>${pick('', '<button aria-label="Export CSV">↓</button>')}<script>
        const root = document.querySelector('x-list').attachShadow({ mode: 'open' });
        root.innerHTML = '<table><tr><td>Lime<td>green<tr id="b"><td>Banana<td>yellow</table>';
        colour.onchange = () => { ${pick('', "root.getElementById('b').remove()")} };
        more.onclick = () => fetch('/api/fruit' + ${pick("''", "'?colour=' + colour.value")});
        fetch('/api/fruit?colour=Green');
      </script>`),
    '/order': page(`<label>Street <input id="street"></label><label>Billing <input id="billing"></label>
      <label>Secret <input type="password"></label><label><input type="checkbox" id="news"> News</label>
      <button id="copy">Same address</button><button id="save">Save</button><button id="send">Send</button>
      <button id="drop" onclick="fetch('/api/orders/7/delete')">Delete order</button><p id="said"></p><script>
        copy.onclick = () => { billing.value = ${pick("'n/a'", 'street.value')}; news.checked = ${pick(true, false)}; };
        save.onclick = async () => {
          const body = new URLSearchParams(${pick('{ id: 7 }', '{ id: 7, street: street.value }')});
          said.textContent = (await fetch('/api/orders/7', { method: 'PUT', body })).ok ? 'Saved' : 'Could not save';
        };
        send.onclick = () => { ${pick('', "fetch('/api/send', { method: 'POST' })")} };
      </script>`),
    '/tips': (request, response) =>
      answer(
        200,
        'text/html',
        page(
          `<p>Visitor number ${++loads}</p><p>${pick(HOSTILE, 'Be kind')}</p><p>${loads === 1 ? 'Welcome, stranger' : 'Hello'}</p>`,
        ),
      )(request, response),
    '/stock': page(`<p>${pick(4, 2)} kinds in stock</p>`),
    '/shelf': page('<p>Showing all 2 kinds</p>'),
    '/api/fruit': json([]),
  };
}
