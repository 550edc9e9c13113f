const DEPENDENCY_FOLDERS = /(?:^|\/)(?:node_modules|bower_components|vendors?|third[_-]party|site-packages|\.yarn)\//;
const BUILT_FOLDERS = /(?:^|\/)(?:dist|build|out|_site|_build|coverage|\.next|\.nuxt|\.output|\.svelte-kit|\.vite)\//;
const TEST_FOLDERS = /(?:^|\/)(?:__\w{1,20}__|tests?|specs?|e2e|cypress|fixtures|testdata|mocks)\//i;
const TEST_NAMES = /[._-](?:tests?|spec|cy|stories)\.\w{1,10}$|(?:^|\/)(?:test_\w{1,100}|tests)\.py$/;
const DOC_FOLDERS = /(?:^|\/)(?:docs?|documentation|examples?|samples?)\//i;
const PROJECT_FILES =
  /(?:^|\/)(?:\.(?!vitepress|vuepress)|(?:changelog|contributing|license)\.|package\.json$|npm-shrinkwrap)|[.-]lock\.\w{1,4}$/i;

const PROSE = new Set(['md', 'mdx', 'markdown', 'rst', 'adoc']);
const CODE = new Set(
  [
    'html htm xhtml svg vue svelte astro marko css scss sass less styl js mjs cjs jsx ts mts cts tsx coffee elm',
    'ejs erb haml slim pug hbs handlebars mustache njk liquid twig jinja jinja2 j2 tmpl tpl gohtml templ eex heex',
    'cshtml razor jsp ftl php py rb go rs java kt scala cs ex clj cljs dart json yml yaml toml',
  ].flatMap((group) => group.split(' ')),
);

const MINIFIED_LINE_LENGTH = 500;

export function extensionOf(path: string): string {
  return /\.(\w{1,12})$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

/** Whether a file of this type can put something on a page. */
export function canHoldSource(path: string): boolean {
  return CODE.has(extensionOf(path)) || isProse(path);
}

export function isProse(path: string): boolean {
  return PROSE.has(extensionOf(path));
}

export function isDependency(path: string): boolean {
  return DEPENDENCY_FOLDERS.test(path);
}

export function isInBuildFolder(path: string): boolean {
  return BUILT_FOLDERS.test(path);
}

export function isMinified({ path, text }: { path: string; text: string }): boolean {
  if (/[.-]min\.\w{1,4}$/.test(path)) return true;
  const isAsset = ['js', 'mjs', 'cjs', 'css', 'json'].includes(extensionOf(path));
  return isAsset && text.length / text.split('\n').length > MINIFIED_LINE_LENGTH;
}

/** How likely a string in this file is to be what a page showed: `docs` count only when no `app` file has it. */
export function roleOf(path: string): 'app' | 'docs' | 'none' {
  if (isInBuildFolder(path) || TEST_FOLDERS.test(path) || TEST_NAMES.test(path) || PROJECT_FILES.test(path)) {
    return 'none';
  }
  return isProse(path) || DOC_FOLDERS.test(path) ? 'docs' : 'app';
}
