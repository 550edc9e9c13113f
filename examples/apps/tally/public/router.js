import { defect } from './defects.js';
import { $, NOT_SAVED, save } from './widgets.js';

const VIEWS = [
  'invoices', 'invoices/new', 'clients', 'expenses', 'reports', 'activity', 'settings', 'tools', 'budget', 'notes',
  'reminders', 'templates', 'timer', 'receipt', 'plans', 'guides', 'guides/tax', 'developers', 'labels', 'mileage',
  'terms', 'feedback', 'quotes', 'offers', 'changelog', 'payroll', 'bank', 'sign-in',
];
const MAIN = ['Invoices', 'Clients', 'Expenses', 'Reports', 'Activity', 'Tools', 'Settings'];

function shell({ role, failed }) {
  const links = [...MAIN, ...(role === 'owner' ? ['Payroll', 'Bank'] : [])];
  return `<a class="skip" href="#content">Skip to content</a>
    <header><a href="/"><strong>Tally</strong></a><nav aria-label="Main">
      ${links.map((name) => `<a href="/${name.toLowerCase()}">${name}</a>`).join('')}
      ${role === 'guest' ? '<a href="/sign-in">Sign in</a>' : ''}
    </nav></header>
    <main id="content"></main>
    <footer>
      ${failed ? '<p role="alert">Sorry, we could not load your account.</p>' : ''}
      Invoicing for small studios. ${role === 'guest' ? '' : '<button id="sign-out">Sign out</button>'}
    </footer>`;
}

function viewAt(path) {
  if (path === '/') return 'home';
  return VIEWS.includes(path.slice(1)) ? path.slice(1).replace('/', '-') : 'not-found';
}

export async function startRouter(session) {
  async function show() {
    const path = location.pathname;
    const view = await import(`./views/${viewAt(path)}.js`);
    if (path !== location.pathname) return;
    document.title = `${view.title} | Tally`;
    $('#app').innerHTML = shell(session);
    $('#sign-out')?.addEventListener('click', async () => ((await save('/api/sign-out')) ? location.assign('/') : alert(NOT_SAVED)));
    const main = $('main');
    const draw = (markup) => (main.innerHTML = `<h1>${view.title}</h1>${markup}`);
    await view.render({ draw, defect, go });
  }

  function go(path) {
    history.pushState(null, '', path);
    scrollTo(0, 0);
    return show();
  }

  document.addEventListener('click', (event) => {
    const link = event.target.closest('a[href^="/"]:not([data-reload])');
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(link.getAttribute('href'));
  });
  addEventListener('popstate', show);
  await show();
}
