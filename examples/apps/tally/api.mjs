import { json } from '../shared/serve.mjs';

const INVOICES = [
  { client: 'Alder Bakery', due: '2031-02-14', total: 940 },
  { client: 'Brook Cycles', due: '2031-04-03', total: 1250 },
  { client: 'Cove Pottery', due: '2031-01-28', total: 85 },
  { client: 'Dale Nursery', due: '2030-12-09', total: 410 },
  { client: 'Elm Books', due: '2031-03-21', total: 2300 },
];
const REVENUE = { month: 4985, quarter: 13_200, year: 51_750 };

const forOwner = (user, value) =>
  user?.role === 'owner' ? json(value) : json({ error: 'Not allowed' }, user ? 403 : 401);

const READS = {
  '/api/session': ({ user }) => json({ role: user?.role ?? 'guest' }),
  '/api/invoices': () => json(INVOICES),
  '/api/clients': () => json(INVOICES.map(({ client }) => client)),
  '/api/expenses': () => json(['Paper, £24', 'Train to Leeds, £61', 'Fonts, £120']),
  '/api/credit-notes': () => json([]),
  '/api/revenue': ({ query, defect }) =>
    query.get('period') === 'year' && defect('yearly-revenue-fails')
      ? json({ error: 'Query timed out' }, 500)
      : json({ total: REVENUE[query.get('period')] ?? 0 }),
  '/api/bank': ({ user }) => forOwner(user, ['Current account, £18,240', 'Tax reserve, £6,100']),
  '/api/payroll': ({ user, defect }) => {
    const salaries = ['Designer, £41,000', 'Clerk, £29,500'];
    return user && defect('payroll-open-to-clerks') ? json(salaries) : forOwner(user, salaries);
  },
};

const written = [];

export function api(request) {
  const { method, path, fields, sessions } = request;
  if (method !== 'POST') return READS[path]?.(request) ?? json({ error: 'Not found' }, 404);
  if (path === '/api/sign-out') return { status: 204, headers: sessions.signOut() };
  if (path === '/api/sign-in') {
    const headers = sessions.signIn(fields);
    return headers ? { status: 204, headers } : json({ error: 'Wrong username or password' }, 401);
  }
  return json({ id: written.push({ path, fields }) }, 201);
}
