import { dependsOn } from './folder.js';
import type { Folder, Manifest } from './folder.js';
import { packageManagerOf } from './package-manager.js';
import type { PackageManager } from './package-manager.js';
import { LOCAL_URL } from './recipe.js';
import type { Recipe } from './recipe.js';

/** `run` is a package's program, `serve` the folder that the build fills, and `maps` the build's flag for source maps. */
type Way = { build?: string; maps?: string } & ({ run: string } | { serve: string });

interface Framework {
  name: string;
  package: string;
  /** Undefined when the package is there for something else, such as tests or a library's build. */
  way(folder: Folder, manifest: Manifest): Way | undefined;
}

const VITE: Way = { build: 'vite build', run: 'vite preview --port {port} --strictPort' };

/** Those that build on Vite come before it. */
const FRAMEWORKS: Framework[] = [
  {
    name: 'Next.js',
    package: 'next',
    way(folder) {
      if (!['app', 'pages', 'src/app', 'src/pages'].some((name) => folder.has(name))) return undefined;
      const isExported = /^[^/\n]*\boutput:\s*['"]export['"]/m.test(folder.textLike(/^next\.config\./));
      return {
        build: 'next build',
        ...(isExported ? { serve: 'out' } : { run: 'next start --hostname localhost --port {port}' }),
      };
    },
  },
  // Its preview takes the port from PORT.
  { name: 'Nuxt', package: 'nuxt', way: () => ({ build: 'nuxt build', run: 'nuxt preview' }) },
  { name: 'SvelteKit', package: '@sveltejs/kit', way: () => VITE },
  {
    name: 'Astro',
    package: 'astro',
    // These adapters have no preview server.
    way: (_, manifest) =>
      ['@astrojs/vercel', '@astrojs/netlify'].some((adapter) => dependsOn(manifest, adapter))
        ? { run: 'astro dev --port {port}' }
        : { build: 'astro build', run: 'astro preview --port {port}' },
  },
  {
    name: 'Angular',
    package: '@angular/core',
    way: (folder) => (folder.has('angular.json') ? { run: 'ng serve --port {port} --watch=false' } : undefined),
  },
  { name: 'Create React App', package: 'react-scripts', way: () => ({ build: 'react-scripts build', serve: 'build' }) },
  {
    name: 'Vite',
    package: 'vite',
    way: (folder) => (hasVitePage(folder) ? { ...VITE, maps: '--sourcemap' } : undefined),
  },
];

function hasVitePage(folder: Folder): boolean {
  const root = /\broot:\s*['"]([\w./-]+)['"]/.exec(folder.textLike(/^vite\.config\./))?.[1] ?? '.';
  return folder.has(`${root}/index.html`);
}

const SERVERS = [
  'express',
  'fastify',
  'koa',
  'hono',
  '@hapi/hapi',
  '@nestjs/core',
  '@remix-run/serve',
  '@react-router/serve',
];

export function nodeApp(folder: Folder): Recipe | undefined {
  const manifest = folder.manifest();
  if (!manifest) return undefined;
  for (const framework of FRAMEWORKS) {
    const way = dependsOn(manifest, framework.package) && framework.way(folder, manifest);
    if (!way) continue;
    const manager = packageManagerOf(folder);
    const { name, install, exec, steps } = manager;
    const build = buildCommand(way, manifest.scripts.build, manager);
    return {
      name: `${framework.name} with ${name}`,
      folder,
      setup: build ? `${install} && ${build}` : install,
      ...('serve' in way ? { serve: way.serve } : { start: `${exec} ${way.run}`, url: LOCAL_URL }),
      steps,
      notes: /\bproxy["']?:/.test(folder.textLike(/^vite\.config\./) + folder.text('package.json'))
        ? ['The app passes requests on to another server. Start that one too, or they will be reported as failing.']
        : [],
    };
  }
  return undefined;
}

/** Without source maps, an error in a minified build has no line to comment on. */
function buildCommand({ build, maps }: Way, script: string | undefined, { name, exec }: PackageManager) {
  if (!build) return undefined;
  if (!script) return [exec, build, maps].filter(Boolean).join(' ');
  // A flag goes to the script's last command.
  if (!maps || !script.trim().endsWith(build)) return `${name} run build`;
  return `${name} run build ${name === 'npm' ? '-- ' : ''}${maps}`;
}

export function nodeServer(folder: Folder): Recipe | undefined {
  const manifest = folder.manifest();
  const server = SERVERS.find((name) => dependsOn(manifest, name));
  if (!server || !manifest?.scripts.start) return undefined;
  const { name, install, steps } = packageManagerOf(folder);
  return {
    name: `a Node server (${server}) with ${name}`,
    folder,
    setup: manifest.scripts.build ? `${install} && ${name} run build` : install,
    start: `${name} run start`,
    url: LOCAL_URL,
    steps,
    notes: ['This assumes that the server listens on the port in PORT. If its port is fixed, put that in "url".'],
    isGuess: true,
  };
}
