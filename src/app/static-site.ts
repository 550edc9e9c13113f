import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import { realPath } from '../system/paths.js';
import { readFileIfSmall } from '../system/read-file.js';

const PRIVATE_NAME = /^\.(?:git|env|npmrc|ssh)(?:$|[.:])/i;
const ASSET = /^\.(?:html?|[cm]?js|css|map|wasm|png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|webm|ogg)$/i;
const LARGEST_SHELL_MB = 50;
const NOT_A_PAGE = /^(?:index|200|404|500|offline)\.html$/;

export type Answer = { file: string; status: 200 | 404 } | { redirect: string } | undefined;

/** Decides which file of a folder answers a path, as static hosts do. */
export class StaticSite {
  readonly #root: string;
  readonly #shell: string | undefined;

  constructor(folder: string) {
    this.#root = realPath(folder);
    this.#shell = this.#file('200.html') ?? this.#singlePageShell();
  }

  /** `path` is decoded, and starts with a slash. */
  answer(path: string, wantsPage: boolean): Answer {
    const segments = path.split('/').filter(Boolean);
    if (segments.some((name) => name === '..' || /[\\\0]/.test(name) || PRIVATE_NAME.test(name))) return undefined;
    const name = segments.join('/');
    const isFolder = path.endsWith('/');
    const index = this.#file(join(name, 'index.html'));
    const file = isFolder ? index : (this.#file(name) ?? this.#file(`${name}.html`));
    if (file) return { file, status: 200 };
    // Relative links work only when the address ends in a slash exactly if the page is a folder's index.
    const address = `/${segments.map(encodeURIComponent).join('/')}`;
    if (index) return { redirect: `${address}/` };
    if (isFolder && name && this.#file(`${name}.html`)) return { redirect: address };
    if (!wantsPage) return undefined;
    if (this.#shell && !/\.(?:html?|pdf|zip|xml|txt|json)$/i.test(name) && !ASSET.test(extname(name))) {
      return { file: this.#shell, status: 200 };
    }
    const notFound = this.#file('404.html');
    return notFound ? { file: notFound, status: 404 } : undefined;
  }

  /** Where to start: the index, else the page nearest to the top. */
  firstPage(): string | undefined {
    if (this.#file('index.html') ?? this.#shell) return '/';
    const page = this.#otherPage();
    return page && `/${page.split('/').map(encodeURIComponent).join('/')}`;
  }

  /** A link may lead out of the folder to an asset, as packaged sites do, but never to a key or a system file. */
  #file(name: string): string | undefined {
    try {
      const path = join(this.#root, name);
      const real = realPath(path);
      // Windows and macOS find a file in any case, which would hide a link that is broken on the site's real host.
      if (isOtherCase(path, real)) return undefined;
      const fromRoot = relative(this.#root, real);
      const parts = fromRoot.split(sep);
      const outside = parts[0] === '..' || isAbsolute(fromRoot);
      const allowed = (!outside || ASSET.test(extname(real))) && !parts.some((part) => PRIVATE_NAME.test(part));
      return allowed && statSync(real).isFile() ? path : undefined;
    } catch {
      return undefined;
    }
  }

  /** On a site of many pages a fallback would hide every broken link, so only an app that routes by script gets one. */
  #singlePageShell(): string | undefined {
    const index = this.#file('index.html');
    const html = (index && readFileIfSmall(index, LARGEST_SHELL_MB)?.toString()) ?? '';
    if (!/<script\b/i.test(html)) return undefined;
    const routesByScript = !/<a\s/i.test(html) || /\bpushState\b/.test(html) || !this.#otherPage();
    return routesByScript ? index : undefined;
  }

  #otherPage(): string | undefined {
    const folders = [''];
    for (const folder of folders) {
      const entries = readdirSync(join(this.#root, folder), { withFileTypes: true });
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const name = folder + entry.name;
        if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
        if (entry.isDirectory()) folders.push(`${name}/`);
        else if (/\.html?$/i.test(name) && !NOT_A_PAGE.test(name)) return name;
      }
    }
    return undefined;
  }
}

function isOtherCase(asked: string, real: string): boolean {
  const [a, b] = [asked.normalize(), real.normalize()];
  // A link may well differ from its target in case alone.
  return a !== b && a.toLowerCase() === b.toLowerCase() && !isListed(asked);
}

/** Whether each name on the way is spelt as its folder lists it. */
function isListed(path: string): boolean {
  const folder = dirname(path);
  return folder === path || (readdirSync(folder).includes(basename(path)) && isListed(folder));
}
