import { bracketSegment } from './pattern.js';
import type { SourceRoute } from './pattern.js';
import { foldersOf } from './project.js';
import type { Project } from './project.js';

const EXTENSIONS = ['tsx', 'jsx', 'ts', 'js', 'vue', 'svelte'];

/** A framework that makes a page of each file in a folder. */
interface FileRouter {
  /** The first of these that holds a page is the one in use. */
  roots: string[];
  /** Its first group is the part of the path, below the root, that names the route. */
  page: RegExp;
  /** Undefined for a name that is not a page's. */
  segmentsOf(names: string[]): string[] | undefined;
  /** Files, without extension, that wrap every page in their folder and below. */
  layouts: string[];
}

const isGroup = (name: string) => name.startsWith('(') && name.endsWith(')');
const withoutIndex = (names: string[]) => (names.at(-1) === 'index' ? names.slice(0, -1) : names);
const isPrivate = (name: string) => name.startsWith('_');

const NEXT_APP: FileRouter = {
  roots: ['app/', 'src/app/'],
  page: /^(.*\/)?page\.(?:[jt]sx?|mdx?)$/,
  segmentsOf(names) {
    // `(.)photo` shows another route's page in a slot.
    if (names.some((name) => isPrivate(name) || name.startsWith('(.'))) return undefined;
    const named = names.filter((name) => !isGroup(name) && !name.startsWith('@'));
    return named.map((name) => bracketSegment(name.replace(/^%5F/, '_')));
  },
  layouts: ['layout', 'template', 'loading'],
};

const NEXT_PAGES: FileRouter = {
  roots: ['pages/', 'src/pages/'],
  page: /^(.*)\.(?:[jt]sx?|mdx)$/,
  segmentsOf: (names) =>
    names[0] === 'api' || names.some(isPrivate) ? undefined : withoutIndex(names).map(bracketSegment),
  layouts: ['_app', '_document'],
};

const NUXT: FileRouter = {
  roots: ['app/pages/', 'pages/', 'src/pages/'],
  page: /^(.*)\.vue$/,
  segmentsOf: (names) =>
    names.some((name) => name.startsWith('-') || name === 'components')
      ? undefined
      : withoutIndex(names.map((name) => name.replace(/\.(?:client|server)$/, '')))
          .filter((name) => !isGroup(name))
          // Nuxt 2 marks a parameter with an underscore.
          .map((name) => (name.startsWith('_') ? `:${name.slice(1)}` : bracketSegment(name))),
  layouts: ['app', 'layouts/default'],
};

const SVELTEKIT: FileRouter = {
  roots: ['src/routes/'],
  page: /^(.*\/)?\+page(?:@[^/]{0,100})?\.(?:svelte|md|svx)$/,
  segmentsOf: (names) => names.filter((name) => !isGroup(name)).map(bracketSegment),
  layouts: ['+layout', '+layout.server'],
};

const ASTRO: FileRouter = {
  roots: ['src/pages/'],
  page: /^(.*)\.(?:astro|mdx?|html)$/,
  segmentsOf: (names) => (names.some(isPrivate) ? undefined : withoutIndex(names).map(bracketSegment)),
  layouts: [],
};

/** `flatRoutes()` of React Router, and Remix's default. */
const FLAT: FileRouter = {
  roots: ['app/routes/'],
  page: /^([^/]*)(?:\/route)?\.(?:[jt]sx|mdx)$/,
  segmentsOf([name = '']) {
    if (name.includes('[') || name.startsWith('api.')) return undefined;
    return name
      .split('.')
      .filter((part) => !isPrivate(part))
      .map((part) => {
        const bare = part.replace(/^\(|[)_]$/g, '');
        if (bare === '$') return ':rest*';
        return bare.startsWith('$') ? `:${bare.slice(1)}${isGroup(part) ? '?' : ''}` : bare;
      });
  },
  layouts: ['root'],
};

const BY_PACKAGE: Record<string, FileRouter[]> = {
  next: [NEXT_APP, NEXT_PAGES],
  nuxt: [NUXT],
  '@sveltejs/kit': [SVELTEKIT],
  astro: [ASTRO],
  '@react-router/fs-routes': [FLAT],
  '@remix-run/react': [FLAT],
};

export const FILE_ROUTER_PACKAGES = Object.keys(BY_PACKAGE);

/** The pages of the frameworks that route by file name. */
export function fileRoutes(project: Project): SourceRoute[] {
  return Object.entries(BY_PACKAGE)
    .flatMap(([name, routers]) => (project.dependsOn(name) ? routers : []))
    .flatMap(
      (router) => router.roots.map((root) => routesUnder(root, router, project)).find(({ length }) => length > 0) ?? [],
    );
}

function routesUnder(root: string, router: FileRouter, { files }: Project): SourceRoute[] {
  return [...files].flatMap((file) => {
    const match = file.startsWith(root) && router.page.exec(file.slice(root.length));
    const segments = match && router.segmentsOf((match[1] ?? '').split('/').filter(Boolean));
    if (!segments) return [];
    const own = file.slice(0, file.lastIndexOf('.'));
    const layouts = ['', ...foldersOf(file)].flatMap((folder) => router.layouts.map((name) => folder + name));
    const companions = [own, `${own}.server`, ...layouts].flatMap((stem) => EXTENSIONS.map((end) => `${stem}.${end}`));
    return { segments, files: [...new Set([file, ...companions.filter((path) => files.has(path))])] };
  });
}
