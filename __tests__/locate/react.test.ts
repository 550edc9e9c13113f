import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { createServer } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { silentLog } from '../../src/base/log.js';
import { ensureBrowser } from '../../src/browser/find-browser.js';
import { liveTab } from '../../src/browser/live-tab.js';
import { renderClues } from '../../src/scout/gather/render-clues.js';
import { tempRepository } from '../support/folders.js';
import { locatorFor, page } from './app.js';

const FILES = {
  '.gitignore': 'node_modules\n',
  'package.json': '{}',
  'index.html': page('Shop', '<div id="root"></div><script type="module" src="/main.jsx"></script>'),
  'button.jsx': 'export const Button = (props) => <button className="button" {...props} />;',
  'main.jsx': [
    "import { createRoot } from 'react-dom/client';",
    "import { Button } from './button.jsx';",
    'const Cart = ({ total }) => (',
    '  <main>',
    '    <p>{total * 2}</p>',
    '    <Button>Pay</Button>',
    '  </main>',
    ');',
    "createRoot(document.querySelector('#root')).render(<Cart />);",
  ].join('\n'),
};

it('finds the JSX behind an element, past a wrapper, on a dev server', async () => {
  const root = tempRepository(FILES);
  mkdirSync(join(root, 'node_modules'));
  for (const name of ['react', 'react-dom'])
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    optimizeDeps: { include: ['react-dom/client', 'react/jsx-dev-runtime'] },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  const [url] = (await server.listen()).resolvedUrls.local;
  const browser = await chromium.launch({ executablePath: await ensureBrowser({ log: silentLog }) });
  onTestFinished(() => browser.close());
  const shown = await browser.newPage();
  await shown.goto(url, { timeout: 0 });
  await shown.waitForSelector('main', { timeout: 100_000 });
  const tab = liveTab(shown, { pageTimeoutMs: 100_000, isApp: () => true });
  const locate = locatorFor(root, {
    isAppUrl: (address) => address.startsWith(url),
    fetchText: async (address) => (await fetch(address)).text(),
  });
  const placeOf = async (rule, selector) => locate(...(await renderClues(tab, rule, selector)));

  expect(await placeOf('junk-text', 'p')).toBe('main.jsx:5');
  expect(await placeOf('dead-control', 'button')).toBe('main.jsx:6');
  expect(await placeOf('false-success', 'p')).toBeUndefined();
  expect(await placeOf('axe/html-has-lang', 'html')).toBeUndefined();
});
