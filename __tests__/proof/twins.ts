import { answer, bare, json, links, page, script } from '../scout/app.js';

const PICTURE = answer(200, 'image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
const ADAPTS = '<meta name="viewport" content="width=device-width">';
/** Text that would run as code if a test took it in unescaped. */
export const HOSTILE = `it's "x" \\'); process.exit(7); // \${a} \` */`;

/** One app with a defect of each kind, or with all of them fixed. */
export function twin(isFixed: boolean) {
  const pick = (broken, fixed) => (isFixed ? fixed : broken);
  return {
    '/': page(links('/layout', '/data', '/crash', '/blank', '/end', '/stuck', pick('/moved', '/data'))),
    '/layout': page(`${ADAPTS}
      <div class="banner" style="${pick('', 'max-')}width: 700px">Wide banner</div>
      <div style="position: relative; margin: 20px 0"><button>Buy</button>
        <div class="veil" style="position: absolute; inset: 0; ${pick('', 'pointer-events: none')}"></div></div>
      <div class="tray" style="width: 200px; overflow: ${pick('hidden', 'auto')}; white-space: nowrap">
        Actions <button style="margin-left: 260px">Pay</button></div>
      <p class="note" style="width: 120px; overflow: hidden; white-space: ${pick('nowrap', 'normal')}">Delivery takes three to five working days</p>
      <p class="hint" style="color: ${pick('#bbb', '#555')}">Prices include tax</p>
      <input name="coupon" ${pick('', 'aria-label="Coupon"')}>
      <img class="badge" src="/logo.svg" ${pick('', 'alt=""')}>
      <ul class="perks">${pick('<p>Free returns</p>', '<li>Free returns</li>')}</ul>`),
    '/data': page(`<img alt="Team" src="${pick('/tean.svg', '/logo.svg')}"><p id="total"></p><p id="orders"></p>
      <script src="/app.js"></script><script>
        fetch('/track', { method: 'POST' });
        fetch('/api/orders').then((r) => r.json()).catch(() => []).then(() => (orders.textContent = 'No orders yet'));
        setTimeout(() => (total.textContent = 'Total: ' + ${pick('NaN', '5')}), 600);
        ${pick(`console.error(${JSON.stringify(HOSTILE)});`, '')}
      </script><script>${pick('null.length', '')}</script>`),
    '/logo.svg': PICTURE,
    '/app.js': pick(answer(404), script('')),
    '/api/orders': pick(answer(500), json([])),
    '/crash': pick(answer(500, 'text/html', 'Oh no'), page()),
    '/blank': pick(bare(''), page()),
    '/end': pick(bare('<main><h1>Thank you</h1></main>'), page()),
    '/stuck': page(`<p id="state">Loading…</p><script>
      fetch('/api/stock').then((r) => r.json()).then(() => (state.textContent = 'In stock'), () => {});</script>`),
    '/api/stock': pick(answer(500), json([])),

    '/controls': page(`<label>Name <input id="who"></label><button id="noise">Tip</button><x-box></x-box>
      <iframe id="inner" title="Editor" src="/inner"></iframe><p id="said"></p><script>
        const root = document.querySelector('x-box').attachShadow({ mode: 'open' });
        root.innerHTML = '<button></button>';
        root.firstChild.textContent = 'Export';
        root.firstChild.onclick = () => setTimeout(() => { ${pick("throw new Error('export is not ready')", '')} }, 2500);
      </script>`),
    '/inner': bare(`<button id="save">Save</button><script>
      save.onclick = async () => {
        await fetch('/api/audit', { method: 'POST' });
        const { ok } = await fetch('/api/notes/7', { method: 'PUT' });
        parent.said.textContent = ${pick('true', 'ok')} ? 'Saved' : 'Failed';
      };</script>`),
  };
}
