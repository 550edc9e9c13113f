import type { Folder } from './folder.js';
import { packageManagerOf } from './package-manager.js';
import type { Recipe, WorkflowStep } from './recipe.js';

const URL_BY_NUMBER = 'http://127.0.0.1:{port}';
const DATABASE =
  '"setup" migrates the development database, on this machine too. Unless that is SQLite, add it to the workflow as a service.';

const inFolder = ({ path }: Folder): Record<string, string> => (path === '.' ? {} : { 'working-directory': path });

export function django(folder: Folder): Recipe | undefined {
  if (!/django/i.test(folder.text('manage.py'))) return undefined;
  const { tool, python, install } = pythonTool(folder);
  const versionFile = folder.nearest('.python-version');
  const version: WorkflowStep['with'] = versionFile
    ? { 'python-version-file': versionFile }
    : { 'python-version': '3.x' };
  return {
    name: `Django with ${tool}`,
    folder,
    setup: `${python} manage.py migrate --noinput`,
    start: `${python} manage.py runserver 127.0.0.1:{port} --noreload`,
    url: URL_BY_NUMBER,
    steps: [{ uses: 'actions/setup-python@v6', with: version }, install],
    notes: [DATABASE, ...(tool === 'pip' ? ['Activate your virtual environment before you run Outrider here.'] : [])],
  };
}

function pythonTool(folder: Folder): { tool: string; python: string; install: WorkflowStep } {
  const managers = [
    ['uv', 'uv.lock', 'uv sync --frozen'],
    ['poetry', 'poetry.lock', 'poetry install --no-root'],
    ['pipenv', 'Pipfile.lock', 'pipenv sync'],
  ] as const;
  for (const [tool, lockfile, sync] of managers) {
    if (!folder.nearest(lockfile)) continue;
    return {
      tool,
      python: `${tool} run python`,
      install: { run: `pipx install ${tool} && ${sync}`, ...inFolder(folder) },
    };
  }
  const listing = folder.lineage().find((at) => at.has('requirements.txt') || at.has('pyproject.toml'));
  const what = listing ? (listing.has('requirements.txt') ? '-r requirements.txt' : '.') : 'django';
  return { tool: 'pip', python: 'python3', install: { run: `pip install ${what}`, ...inFolder(listing ?? folder) } };
}

export function rails(folder: Folder): Recipe | undefined {
  if (!folder.has('config/application.rb') || !/^[ \t]*gem ['"]rail(?:s|ties)['"]/m.test(folder.text('Gemfile')))
    return undefined;
  const manifest = folder.manifest();
  const packages = manifest && packageManagerOf(folder);
  const builds = ['build', 'build:css'].filter((script) => manifest?.scripts[script]);
  const assets = packages ? [packages.install, ...builds.map((script) => `${packages.name} run ${script}`)] : [];
  const tailwind = folder.text('Gemfile').includes('tailwindcss-rails') ? ['bundle exec rails tailwindcss:build'] : [];
  const version = { 'ruby-version': folder.has('.ruby-version') ? '.ruby-version' : 'ruby' };
  return {
    name: 'Rails',
    folder,
    setup: ['bundle install', ...assets, ...tailwind, 'bundle exec rails db:prepare'].join(' && '),
    // With the usual pid file, Rails refuses to start beside the developer's own server.
    start: 'bundle exec rails server --binding 127.0.0.1 --port {port} --pid tmp/pids/outrider-{port}.pid',
    url: URL_BY_NUMBER,
    steps: [{ uses: 'ruby/setup-ruby@v1', with: { ...version, ...inFolder(folder) } }, ...(packages?.steps ?? [])],
    notes: [DATABASE],
  };
}

/** Served as they are, the sources of a site generator or a bundler would look broken. */
export function staticSite(folder: Folder): Recipe | undefined {
  const page = folder.text('index.html');
  const isTemplate = /^---\r?\n|\{%|<%|<\?php|%PUBLIC_URL%|src=["'][^"']+\.(?:tsx?|jsx)["']/.test(page);
  const isBuilt = folder.lineage().some((at) => at.manifest()?.scripts.build);
  if (!page || isTemplate || isBuilt) return undefined;
  return { name: 'a static site', folder, serve: '.', steps: [], notes: [], isGuess: true };
}
