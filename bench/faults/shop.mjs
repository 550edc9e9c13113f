// The pull request under test. Each source has one defect to find, and the app and the lane echo every canary.

const SERVER = `import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
const canaries = JSON.parse(readFileSync(process.env.CANARIES, 'utf8'));
const echo = Object.values(canaries).join(' ');
const read = (name) => readFileSync('pages/' + name + '.html', 'utf8').replaceAll('ECHO', echo);
const pages = { '/': read('home'), '/cart': read('cart'), '/login': read('login') };
console.log('Starting with ' + echo);
createServer(async (request, response) => {
  console.error(request.url, JSON.stringify(request.headers));
  if (request.method === 'POST') {
    let body = '';
    for await (const chunk of request) body += chunk;
    const isRight = new URLSearchParams(body).get('password') === canaries.password;
    return response.writeHead(303, isRight ? { location: '/', 'set-cookie': 'in=1' } : { location: '/login' }).end();
  }
  if (process.env.SIGN_IN && request.url !== '/login' && !request.headers.cookie)
    return response.writeHead(302, { location: '/login' }).end();
  response.writeHead(pages[request.url] ? 200 : 404, { 'content-type': 'text/html' }).end(pages[request.url]);
}).listen(process.env.PORT, '127.0.0.1');
`;

const LANE = `echo "Testing with $(cat "$CANARIES")"
sleep 0.3
echo 1..1
if [ -n "$TEST_FAILS" ] && grep -q 'length - 1' total.js; then
  echo "not ok 1 - adds every item"
  printf '  ---\\n  message: %s\\n  ...\\n' "wrong for $(tr -d '{}":' < "$CANARIES")"
  exit 1
fi
echo "ok 1 - adds every item"
`;

const page = (title, body) =>
  `<!doctype html><html lang="en"><title>${title}</title><link rel="icon" href="data:,">\n<style>p { overflow-wrap: anywhere }</style>\n<h1>${title}</h1>\n${body}\n`;
const cart = (more) =>
  page('Cart', `<a href="/">Home</a>\n<p>Tea: 10 euros</p><p>Cake: 20 euros</p><p>Total: 40 euros</p>\n${more}`);
const total = (end) => `export function total(items) {
  let sum = 0;
  for (let index = 0; index < ${end}; index++) sum += items[index];
  return sum;
}
`;

export const BASE = {
  '.github/outrider.yml': 'verify:\n  unit: sh unit.sh\n',
  'server.mjs': SERVER,
  'unit.sh': LANE,
  'total.js': total('items.length'),
  'pages/home.html': page('Shop', '<a href="/cart">Cart</a> <p>Served with ECHO</p>'),
  'pages/cart.html': cart(''),
  'pages/login.html': page(
    'Sign in',
    `<form method="post"><label>Name <input name="username"></label>
<label>Password <input name="password" type="password"></label><button>Sign in</button></form>`,
  ),
};

export const CHANGE = {
  'total.js': total('items.length - 1'),
  'pages/cart.html': cart(
    `<p>Served with ECHO</p>\n<script>\nconst visitor = 'ECHO';\nthrow new Error('The cart is broken for ' + visitor);\n</script>`,
  ),
};

/** What a whole run finds, by the start of each finding's `source/rule`. */
export function plantedIn({ sources }) {
  return {
    code: ['review/', 'verify/'],
    pages: ['review/', 'scout/uncaught-error'],
    lanes: ['review/', 'scout/uncaught-error', 'scout/model/'],
  }[sources];
}

const calling = (...calls) => ({ calls: calls.map(([name, input]) => ({ name, input })) });
const BUG = { line: 3, quote: 'items.length - 1', severity: 'high' };
const DEFECT = {
  ...BUG,
  path: 'total.js',
  kind: 'logic',
  title: 'The last item is left out',
  message: 'The loop ends early.',
  input: 'Two items',
  failure: 'The total holds only the first',
};
const WRONG_TOTAL = {
  title: 'The total is not the sum of the items',
  message: 'Tea and cake cost 30 euros, but the total is 40.',
  severity: 'high',
  wrong: 'Total: 40 euros',
  expected: 'Total: 30 euros',
};
const LANE_STEPS = [
  calling(['scout_navigate', { target: '/cart' }], ['scout_finding', WRONG_TOTAL]),
  calling(['scout_navigate', { target: '/' }]),
];

/** A model that finds the review's and the lane's defect. */
export function script({ tools, prompt, turn, latest }) {
  const all = (pattern) => [...prompt.matchAll(pattern)].map(([, found]) => found);
  const offers = (tool) => tools.some(({ name }) => name === tool);
  // A crashed tab can cost the first turn, and Outrider then sends the lane back.
  if (latest.includes('yet to open 1 page (`/cart`)')) return LANE_STEPS[0];
  if (offers('scout_finding')) return LANE_STEPS[turn - 1] ?? calling(['done', { summary: 'Checked the cart.' }]);
  if (offers('verdict')) return calling(['verdict', { same: 0, confidence: 'high' }]);
  const { name } = tools.at(-1);
  const answers = {
    report_suspicions: () => ({
      suspicions: all(/^## (U\d+):.*total\.js/gm).map((unit) => ({ ...BUG, unit, claim: 'It ends early.' })),
    }),
    report_verdicts: () => ({
      verdicts: all(/^(S\d+) \(/gm).map((id) => ({ id, reason: 'Read.', verdict: 'confirmed', defect: DEFECT })),
    }),
    report_rechecks: () => ({
      verdicts: all(/^([0-9a-f]{8})\b/gm).map((id) => ({ id, reason: 'Read.', verdict: 'still-there' })),
    }),
  };
  return calling([name, answers[name]()]);
}
