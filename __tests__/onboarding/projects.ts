export const uses = (names, rest = {}) =>
  JSON.stringify({ dependencies: Object.fromEntries(names.split(' ').map((name) => [name, '1'])), ...rest });

const BUILDS = { scripts: { build: 'build it' } };
export const VITE = { 'package.json': uses('vite', BUILDS), 'index.html': '<script src="/src/main.tsx"></script>' };
export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

const PREVIEW = 'vite preview --port {port} --strictPort';
const NPM = 'npm install --no-save --no-audit --no-fund';

/** A project's files, the settings that it should get, and a part of its workflow. */
export const PROJECTS = {
  'Vite with npm': [VITE, { setup: `${NPM} && npm run build`, start: `npx ${PREVIEW}` }, 'node-version: lts/*'],
  'Vite with pnpm': [
    { ...VITE, 'package.json': uses('vite', { scripts: { build: 'tsc -b && vite build' } }), 'pnpm-lock.yaml': '' },
    { setup: 'pnpm install --frozen-lockfile && pnpm run build --sourcemap', start: `pnpm exec ${PREVIEW}` },
    'pnpm/action-setup',
  ],
  'Next.js with pnpm': [
    { 'package.json': uses('next', BUILDS), 'app/page.tsx': '', 'pnpm-lock.yaml': "lockfileVersion: '6.0'" },
    {
      setup: 'pnpm install --frozen-lockfile && pnpm run build',
      start: 'pnpm exec next start --hostname localhost --port {port}',
    },
    "version: '8'",
  ],
  'Next.js with npm': [
    { 'package.json': uses('next'), 'pages/index.js': '', 'next.config.mjs': "export default { output: 'export' }" },
    { setup: `${NPM} && npx next build`, serve: 'out' },
    'setup-node',
  ],
  'Nuxt with yarn': [
    { 'package.json': uses('nuxt vite', { ...BUILDS, packageManager: 'yarn@4.5.0' }), 'yarn.lock': '' },
    { setup: 'yarn install --immutable && yarn run build', start: 'yarn nuxt preview' },
    'corepack enable',
  ],
  'SvelteKit with bun': [
    { 'package.json': uses('vite @sveltejs/kit', BUILDS), 'bun.lock': '' },
    { setup: 'bun install --frozen-lockfile && bun run build', start: `bun run ${PREVIEW}` },
    'setup-bun',
  ],
  'Astro with npm': [
    { 'package.json': uses('astro @astrojs/vercel', BUILDS), '.nvmrc': '22' },
    { setup: NPM, start: 'npx astro dev --port {port}' },
    'node-version-file: .nvmrc',
  ],
  'Angular with npm': [
    { 'package.json': uses('@angular/core'), 'angular.json': '{}' },
    { start: 'npx ng serve --port {port} --watch=false' },
    'setup-node',
  ],
  'Create React App with yarn': [
    { 'package.json': uses('react-scripts', BUILDS), 'yarn.lock': '', 'public/index.html': '%PUBLIC_URL%' },
    { setup: 'yarn install --frozen-lockfile && yarn run build', serve: 'build' },
    'setup-node',
  ],
  'Vite with pnpm in apps/web': [
    {
      'package.json': uses('vite', { packageManager: 'pnpm@10.1.0' }),
      'pnpm-workspace.yaml': '',
      'pnpm-lock.yaml': '',
      ...under('apps/web', VITE),
      ...under('apps/admin', VITE),
      ...under('docs', VITE),
      'broken/package.json': '{',
    },
    { workingDirectory: 'apps/web', start: `pnpm exec ${PREVIEW}` },
    'package_json_file: package.json',
  ],
  'Django with pip in mysite': [
    { 'mysite/manage.py': 'import django', 'requirements.txt': 'Django' },
    { workingDirectory: 'mysite', start: 'python3 manage.py runserver 127.0.0.1:{port} --noreload' },
    'pip install -r requirements.txt',
  ],
  'Django with uv': [
    { 'manage.py': 'import django', 'uv.lock': '' },
    { setup: 'uv run python manage.py migrate --noinput' },
    'uv sync',
  ],
  Rails: [
    { Gemfile: 'gem "rails"', 'config/application.rb': '', '.ruby-version': '3.4.1' },
    { setup: 'bundle install && bundle exec rails db:prepare', url: 'http://127.0.0.1:{port}' },
    'ruby/setup-ruby',
  ],
  'a Node server (express) with npm': [
    { 'package.json': uses('express', { scripts: { start: 'node .' } }), 'public/index.html': '<p>' },
    { start: 'npm run start', url: 'http://localhost:{port}' },
    'setup-node',
  ],
  'a static site in my site': [
    { 'my site/index.html': '<p>' },
    { workingDirectory: 'my site', serve: '.' },
    'checkout',
  ],
};
