export const id = 8122;
export const ids = [8122];
export const modules = {

/***/ 75369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KA: () => (/* binding */ isUnicode),
/* harmony export */   e8: () => (/* binding */ LOST_LETTER),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   mM: () => (/* binding */ NOT_UTF8)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

/** What a byte that is not UTF-8 decodes to. */
const LOST_LETTER = '\uFFFD';
const NOT_UTF8 = 'is not saved as UTF-8, so its accented letters cannot be read. Save it as UTF-8';
/** False for a file in an older encoding, such as the one that Windows calls ANSI. */
function isUnicode(bytes) {
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || !decodeText(bytes).includes(LOST_LETTER);
}
/** Reads text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
function decodeText(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return new TextDecoder('utf-16le').decode(bytes);
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return new TextDecoder('utf-16be').decode(bytes);
    return new TextDecoder().decode(bytes);
}


/***/ }),

/***/ 37720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ jsonIn),
/* harmony export */   o: () => (/* binding */ percentDecoded)
/* harmony export */ });
/** Text with a broken escape stays as it is. */
function percentDecoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
/** Undefined for text that is not JSON. */
function jsonIn(text = '') {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 40641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ actionFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** The folder with `action.yml`. The running script is its dist/cli.js, perhaps through npm's link to it. */
function actionFolder() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '')));
}


/***/ }),

/***/ 88122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initCommand: () => (/* binding */ initCommand)
});

// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/run/local-config.js
var local_config = __webpack_require__(82483);
// EXTERNAL MODULE: ./src/settings/config-file.js + 1 modules
var config_file = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/settings/settings.js + 2 modules
var settings = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/onboarding/repository.js
var onboarding_repository = __webpack_require__(67295);
// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
// EXTERNAL MODULE: ./src/onboarding/init/folder.js
var init_folder = __webpack_require__(21420);
;// CONCATENATED MODULE: ./src/onboarding/init/package-manager.js
const LOCKFILES = {
    pnpm: ['pnpm-lock.yaml'],
    yarn: ['yarn.lock'],
    bun: ['bun.lock', 'bun.lockb'],
    npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
const NAMES = Object.keys(LOCKFILES);
function packageManagerOf(folder) {
    const home = folder.lineage().find((at) => (at === folder || isWorkspace(at)) && nameIn(at)) ?? folder;
    const name = nameIn(home) ?? (folder.nearest('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
    const isLocked = LOCKFILES[name].some((file) => home.has(file));
    const pinned = home.manifest()?.packageManager;
    const frozen = (flag = '--frozen-lockfile') => `${name} install${isLocked ? ` ${flag}` : ''}`;
    const versionFile = folder.nearest('.nvmrc', '.node-version');
    const node = {
        uses: 'actions/setup-node@v6',
        with: versionFile ? { 'node-version-file': versionFile } : { 'node-version': 'lts/*' },
    };
    switch (name) {
        case 'npm':
            // `npm ci` would empty node_modules on every run.
            return { name, install: 'npm install --no-save --no-audit --no-fund', exec: 'npx', steps: [node] };
        case 'bun':
            return { name, install: frozen(), exec: 'bun run', steps: [node, { uses: 'oven-sh/setup-bun@v2' }] };
        case 'pnpm': {
            // The action refuses a version when package.json names one too.
            const version = pinned
                ? { package_json_file: home.pathOf('package.json') }
                : { version: pnpmFor(home.text('pnpm-lock.yaml')) };
            const steps = [{ uses: 'pnpm/action-setup@v4', with: version }, node];
            return { name, install: frozen(), exec: 'pnpm exec', steps };
        }
        case 'yarn': {
            const isClassic = pinned ? pinned.startsWith('yarn@1.') : !home.has('.yarnrc.yml');
            const corepack = pinned && !isClassic ? [{ run: 'npm install --global --force corepack && corepack enable' }] : [];
            return { name, install: isClassic ? frozen() : frozen('--immutable'), exec: 'yarn', steps: [node, ...corepack] };
        }
    }
}
function isWorkspace(folder) {
    return folder.has('pnpm-workspace.yaml') || folder.manifest()?.workspaces !== undefined;
}
function nameIn(folder) {
    const pinned = folder.manifest()?.packageManager?.split('@')[0];
    return (NAMES.find((name) => name === pinned) ?? NAMES.find((name) => LOCKFILES[name].some((file) => folder.has(file))));
}
/** The major version that reads this lockfile. */
function pnpmFor(lockfile) {
    const format = /^lockfileVersion: '?(\d+)/m.exec(lockfile)?.[1];
    return format === '5' ? '7' : format === '6' ? '8' : '10';
}

;// CONCATENATED MODULE: ./src/onboarding/init/recipe.js
const LOCAL_URL = 'http://localhost:{port}';

;// CONCATENATED MODULE: ./src/onboarding/init/node-apps.js



const VITE = { build: 'vite build', run: 'vite preview --port {port} --strictPort' };
/** Those that build on Vite come before it. */
const FRAMEWORKS = [
    {
        name: 'Next.js',
        package: 'next',
        way(folder) {
            if (!['app', 'pages', 'src/app', 'src/pages'].some((name) => folder.has(name)))
                return undefined;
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
        way: (_, manifest) => ['@astrojs/vercel', '@astrojs/netlify'].some((adapter) => (0,init_folder/* dependsOn */.f)(manifest, adapter))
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
function hasVitePage(folder) {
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
function nodeApp(folder) {
    const manifest = folder.manifest();
    if (!manifest)
        return undefined;
    for (const framework of FRAMEWORKS) {
        const way = (0,init_folder/* dependsOn */.f)(manifest, framework.package) && framework.way(folder, manifest);
        if (!way)
            continue;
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
function buildCommand({ build, maps }, script, { name, exec }) {
    if (!build)
        return undefined;
    if (!script)
        return [exec, build, maps].filter(Boolean).join(' ');
    // A flag goes to the script's last command.
    if (!maps || !script.trim().endsWith(build))
        return `${name} run build`;
    return `${name} run build ${name === 'npm' ? '-- ' : ''}${maps}`;
}
function nodeServer(folder) {
    const manifest = folder.manifest();
    const server = SERVERS.find((name) => (0,init_folder/* dependsOn */.f)(manifest, name));
    if (!server || !manifest?.scripts.start)
        return undefined;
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

;// CONCATENATED MODULE: ./src/onboarding/init/other-apps.js

const URL_BY_NUMBER = 'http://127.0.0.1:{port}';
const DATABASE = '"setup" migrates the development database, on this machine too. Unless that is SQLite, add it to the workflow as a service.';
const inFolder = ({ path }) => (path === '.' ? {} : { 'working-directory': path });
function django(folder) {
    if (!/django/i.test(folder.text('manage.py')))
        return undefined;
    const { tool, python, install } = pythonTool(folder);
    const versionFile = folder.nearest('.python-version');
    const version = versionFile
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
function pythonTool(folder) {
    const managers = [
        ['uv', 'uv.lock', 'uv sync --frozen'],
        ['poetry', 'poetry.lock', 'poetry install --no-root'],
        ['pipenv', 'Pipfile.lock', 'pipenv sync'],
    ];
    for (const [tool, lockfile, sync] of managers) {
        if (!folder.nearest(lockfile))
            continue;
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
function rails(folder) {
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
function staticSite(folder) {
    const page = folder.text('index.html');
    const isTemplate = /^---\r?\n|\{%|<%|<\?php|%PUBLIC_URL%|src=["'][^"']+\.(?:tsx?|jsx)["']/.test(page);
    const isBuilt = folder.lineage().some((at) => at.manifest()?.scripts.build);
    if (!page || isTemplate || isBuilt)
        return undefined;
    return { name: 'a static site', folder, serve: '.', steps: [], notes: [], isGuess: true };
}

;// CONCATENATED MODULE: ./src/onboarding/init/detect.js




const KNOWN = 'Vite, Next.js, Nuxt, SvelteKit, Astro, Angular, Create React App, Django, Rails, Node servers and static sites';
const DEEPEST = 3;
const MOST_FOLDERS = 2000;
/** Other people's code, build output, and pages that are not the product. */
const NOT_THE_APP = /^(?:[._].*|node_modules|vendor|venv|env|dist|build|out|target|tmp|coverage|htmlcov|templates?|views|layouts|tests?|e2e|fixtures|outrider-.*|.*-report)$/;
const ASIDE = /(?:^|\/)(?:docs?|examples?|demos?|samples?|playground|storybook)(?:\/|$)/;
const USUAL = /^(?:web|app|frontend|client|site|www|ui|public)$/;
/** The apps in a folder and below it, the likeliest first. */
function findApps(top) {
    const found = [appIn(top)].filter((app) => app !== undefined);
    if (found[0] && !found[0].isGuess)
        return found;
    let level = [top];
    for (let depth = 0; depth < DEEPEST; depth++) {
        level = level
            .flatMap((folder) => folder.children())
            .filter(({ path }) => !NOT_THE_APP.test(external_node_path_.posix.basename(path)))
            .slice(0, MOST_FOLDERS)
            .filter((folder) => {
            const app = appInSubfolder(folder);
            const isPageOfAnother = app?.serve === '.' && found.some((other) => other.folder === top);
            if (app && !isPageOfAnother)
                found.push(app);
            return !app;
        });
    }
    return found.sort((a, b) => doubt(a) - doubt(b));
}
function appIn(folder) {
    return django(folder) ?? rails(folder) ?? nodeApp(folder) ?? nodeServer(folder) ?? staticSite(folder);
}
/** A broken package.json somewhere below must not hide the other apps. */
function appInSubfolder(folder) {
    try {
        return appIn(folder);
    }
    catch (error) {
        if (error instanceof setup_error/* SetupError */.w3)
            return undefined;
        throw error;
    }
}
function doubt({ folder: { path }, isGuess }) {
    return (ASIDE.test(path) ? 4 : 0) + (isGuess ? 2 : 0) + (path === '.' || USUAL.test(external_node_path_.posix.basename(path)) ? 0 : 1);
}

;// CONCATENATED MODULE: ./src/onboarding/init/choose.js









const describeApp = ({ name, folder }) => (folder.path === '.' ? name : `${name} in ${folder.path}`);
/** The app to set up: what the flags say, over what was found, over what the user answers. */
async function chooseApp(root, cwd, flags, ask) {
    const here = folderAt(root, (0,external_node_path_.resolve)(cwd, flags.workingDirectory ?? '.'));
    if (flags.serve && (flags.start ?? flags.url))
        throw new setup_error/* SetupError */.w3('--serve takes the place of --start and --url. Keep one.');
    if (flags.start ?? flags.serve ?? flags.url)
        return described(here, flags);
    const near = findApps(here);
    const apps = near.length > 0 || flags.workingDirectory ? near : findApps(new init_folder/* Folder */.v(root));
    const app = await pick(apps, ask);
    if (app)
        return { ...app, setup: flags.setup ?? app.setup };
    const unknown = `No app that init knows was found in ${(0,external_node_path_.resolve)(root, here.path)}. It knows ${KNOWN}.`;
    const start = await ask?.(`${unknown}\nWhich command starts yours? Write {port} for its port: `);
    if (!ask || !start) {
        throw new setup_error/* SetupError */.w3(`${unknown} Nothing was written. Say how yours runs, with one of:\n` +
            '  outrider init --setup "make build" --start "./server --port {port}"\n' +
            '  outrider init --setup "make site" --serve public\n' +
            '  outrider init --url https://staging.example.com');
    }
    const url = start.includes('{port}') ? undefined : await ask('At which address does it answer? ');
    return described(here, { ...flags, ...(0,resolve/* readSettings */.sb)({ values: { start, url }, label: (name) => `The ${name}` }) });
}
function folderAt(root, path) {
    const way = (0,external_node_path_.relative)(root, path);
    if ((0,external_node_path_.isAbsolute)(way) || way.split(external_node_path_.sep)[0] === '..')
        throw new setup_error/* SetupError */.w3(`--working-directory is ${path}, which is outside ${root}. Name a folder in it.`);
    if (!(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        throw new setup_error/* SetupError */.w3(`--working-directory is ${path}, which is not a folder.`);
    return new init_folder/* Folder */.v(root, way.split(external_node_path_.sep).join('/') || '.');
}
async function pick(apps, ask) {
    const [first, ...others] = apps;
    if (!first || others.length === 0)
        return first;
    if (!ask) {
        const note = `Also found: ${(0,base_text/* listSome */.XT)(others.map(describeApp), 5)}. To choose another, run init with --force --working-directory FOLDER.`;
        return { ...first, notes: [...first.notes, note] };
    }
    let question = `${apps.map((app, index) => `  ${index + 1}. ${describeApp(app)}\n`).join('')}Which app should Outrider visit? [1] `;
    for (;;) {
        const chosen = apps[Number((await ask(question)) || 1) - 1];
        if (chosen)
            return chosen;
        question = `Give a number from 1 to ${apps.length}: `;
    }
}
function described(folder, { setup, start, serve, url }) {
    if (start && !url && !start.includes('{port}'))
        throw new setup_error/* SetupError */.w3('--start needs --url, the address at which the app will answer, or {port} in the command.');
    if (url?.includes('{port}') && !start)
        throw new setup_error/* SetupError */.w3('--url holds {port}, which needs --start.');
    const address = url && URL.parse(url.replaceAll('{port}', '1'));
    if (address && (address.username || address.password))
        throw new setup_error/* SetupError */.w3('--url holds credentials, which would be committed. Give them in the "headers" input.');
    const found = findApps(folder).find((app) => app.folder === folder);
    const packages = folder.manifest() && packageManagerOf(folder);
    const builds = Boolean(start ?? setup) || (serve !== undefined && found?.setup !== undefined);
    const steps = builds ? (found?.steps ?? packages?.steps ?? []) : [];
    const notes = [
        builds &&
            steps.length === 0 &&
            'If these commands need tools that a runner lacks, add steps for them to the workflow.',
        !start &&
            address &&
            /^(?:localhost|127\.)/.test(address.hostname) &&
            'Nothing starts this app on a runner. Add "start" to the config, or a step to the workflow.',
    ];
    return {
        name: 'your app',
        folder,
        setup: setup ?? (builds ? (found?.setup ?? packages?.install) : undefined),
        start,
        serve,
        url: url ?? (start && LOCAL_URL),
        steps,
        notes: notes.filter((note) => typeof note === 'string').filter(Boolean),
    };
}

// EXTERNAL MODULE: ./src/settings/brief.js
var settings_brief = __webpack_require__(92003);
;// CONCATENATED MODULE: ./src/onboarding/init/draft-brief.js



const ENGINES = ['phaser', 'littlejsengine', 'kaplay', 'kaboom', 'excalibur', 'melonjs', 'playcanvas', 'kontra'];
/** A starter's README describes the starter, which would mislead a player. */
const STARTER = /\b(?:this template|bootstrapped with|was generated (?:with|using)|starter kit|minimal starter|everything you need to build|would normally document)\b/i;
const MOST_ITEMS = 20;
/** Holds only what the repository says. Success criteria and deliberate choices are for its makers to write. */
function draftBrief(folder) {
    const manifest = folder.manifest();
    const readmes = folder.lineage().map((at) => at.textLike(/^readme(?:\.md|\.markdown|\.txt)?$/i));
    const readme = (readmes.find((text) => text && !STARTER.test(text.slice(0, 600))) ?? '').replace(/```[^]*?```|<!--[^]*?(?:-->|$)/g, '');
    const controls = controlsIn(section(readme, /controls|keys|key ?bindings|shortcuts|how to play/i));
    const isGame = ENGINES.some((engine) => (0,init_folder/* dependsOn */.f)(manifest, engine)) || /^#+ *how to play/im.test(readme);
    return {
        ...settings_brief/* NO_BRIEF */.Xp,
        about: plain(manifest?.description ?? '', 500) || firstParagraph(readme.split(/^#{2,} /m)[0] ?? ''),
        goals: [
            { goal: 'find_bugs', priority: 'high' },
            { goal: 'onboarding', priority: 'high' },
            { goal: isGame ? 'level_flow' : 'accessibility', priority: 'medium' },
        ],
        controls,
        howToStart: firstParagraph(section(readme, /how to play/i)),
        knownIssues: section(readme, /known (?:issues|bugs|problems)/i)
            .split('\n')
            .map((line) => plain(/^[-*+] +(?:\[ \] )?(?!\[x\])(.+)/i.exec(line)?.[1] ?? '', 500))
            .filter(Boolean)
            .slice(0, MOST_ITEMS),
    };
}
function section(markdown, title) {
    return markdown
        .split(/^#+ +/m)
        .slice(1)
        .filter((part) => title.test(part.split('\n')[0] ?? ''))
        .map((part) => part.replace(/^.*/, ''))
        .join('\n');
}
function firstParagraph(markdown) {
    return markdown
        .replace(/^#.*/gm, '')
        .split(/\n\s*\n/)
        .filter((block) => !/^\s*(?:[-*+] |[|<]|\[?!\[)/.test(block))
        .map((block) => plain(block, 500))
        .find((text) => text.split(' ').length >= 4);
}
/** From a table's rows, or from a list such as "- Space: jump". */
function controlsIn(markdown) {
    const lines = markdown.split('\n').map((line) => line.trim().slice(0, 400));
    const isRule = (line = '') => /^\|[\s|:-]+$/.test(line);
    return lines
        .flatMap((line, index) => {
        if (isRule(line) || isRule(lines[index + 1]))
            return [];
        const [, first = '', second = ''] = /^\|([^|]+)\|([^|]+)/.exec(line) ?? /^[-*+] +(.+?)(?::| [-–—=] | to )(.+)/.exec(line) ?? [];
        const [input, does] = KEY.test(second) && !KEY.test(first) ? [second, first] : [first, second];
        return KEY.test(input) && plain(does, 200) ? [{ input: plain(input, 60), does: plain(does, 200) }] : [];
    })
        .slice(0, MOST_ITEMS);
}
const KEY = /<kbd>|[←→↑↓]|^[\s*`]*[a-z\d][\s*`]*$|\b(?:arrow\w*|space(?:bar)?|enter|esc(?:ape)?|tab|shift|ctrl|wasd|click|mouse|tap|swipe|drag)\b/i;
function plain(markdown, limit) {
    const text = markdown
        .slice(0, 4000)
        .replace(/!?\[([^[\]]*)\]\([^)]{0,500}\)/g, '$1')
        .replace(/<[^<>]*>|[*`]/g, '');
    return (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)((0,base_text/* printable */.g$)(text)), limit);
}

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
;// CONCATENATED MODULE: ./src/onboarding/init/texts.js



const yaml = (value) => (0,dist.stringify)(value, { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });
function configText({ folder, setup, start, url, serve }, brief) {
    const place = folder.path === '.' ? undefined : folder.path;
    return `# Outrider's settings, for the workflow and the terminal. "outrider scout --help" lists them all.
version: ${config_file/* CONFIG_VERSION */.e8}

# How to build and start the app.${`${start}${url}`.includes('{port}') ? ' {port} stands for a free port, which is also in PORT.' : ''}
${yaml({ 'working-directory': place, setup, start, url, serve })}
# Findings fail the job only once this is high, medium or low.
fail-on: none

# To run the tests in the same step, and tell new failures from old ones, name their command and JUnit or TAP files.
# verify:
#   unit: { run: npm test, reports: reports/*.xml }

# To playtest each pull request too, name who plays.
# personas: [newcomer, keyboard, phone]

# A draft of what playtests should find out. It also takes success-criteria, controls,
# how-to-start, deliberate (choices not to report) and known-issues.
${yaml({ brief: (0,settings_brief/* writtenBrief */.c5)(brief) })}`;
}
function workflowText({ steps }, action, branch) {
    const before = [{ uses: 'actions/checkout@v7', with: { 'persist-credentials': false } }, ...steps];
    // In a branch filter these characters are patterns.
    const filter = yaml(branch.replace(/[+!]/g, '\\$&')).trim();
    return `# The app's commands and the other settings are in ${config_file/* CONFIG_PATH */.tF}.
name: Outrider
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  push:
    branches:
      - ${filter}

permissions: {}

jobs:
  outrider:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      security-events: write
    concurrency:
      group: outrider-\${{ github.event.pull_request.number || github.ref }}
      cancel-in-progress: true
    steps:
${yaml(before).trimEnd().replace(/^/gm, '      ')}
      - uses: ${action}
        # With a key, a model also reviews the diff and explores the app.
        # with:
        #   api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;
}

;// CONCATENATED MODULE: ./src/onboarding/init/init.js













const ACTION = /^(?:\w[\w.-]*\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/;
/** Writes the config and the workflow, and gives what to tell the user. */
async function init(request) {
    const { cwd, flags, force, ask } = request;
    const repository = await (0,git/* repositoryRoot */.Hn)(cwd);
    const root = repository ?? cwd;
    const exists = (path) => entryAt((0,external_node_path_.join)(root, path)) !== undefined;
    const config = (0,local_config/* configPaths */.hg)(undefined).find(exists) ?? config_file/* CONFIG_PATH */.tF;
    const workflow = [`${onboarding_repository/* WORKFLOWS */.v1}/outrider.yaml`].find(exists) ?? `${onboarding_repository/* WORKFLOWS */.v1}/outrider.yml`;
    const kept = force ? [] : [config, workflow].filter(exists);
    if (kept.length === 2) {
        throw new setup_error/* SetupError */.w3(`${(0,base_text/* listSome */.XT)(kept)} are already there, so nothing was written. Check them with "outrider doctor", or replace them with --force.`);
    }
    const app = await chooseApp(root, cwd, flags, ask);
    const action = kept.includes(workflow) ? undefined : await actionToUse(request);
    const settings = configText(app, draftBrief(app.folder));
    (0,config_file/* parseConfig */.o4)(settings, 'the drafted config');
    if (!kept.includes(config))
        write(root, config, settings);
    if (action)
        write(root, workflow, workflowText(app, action, await (0,onboarding_repository/* defaultBranch */.OR)(root)));
    const ignoring = ignoreOutput(root);
    const { setup, start, url, serve } = app;
    const commands = Object.entries(kept.includes(config) ? {} : { setup, start, url, serve }).filter(([, value]) => value);
    const notes = [
        ...app.notes,
        !repository && 'This folder is not a git repository yet. The workflow runs once it is one, on GitHub.',
        action === onboarding_repository/* UNKNOWN_ACTION */.ay &&
            `Before you push, replace YOUR-ORG/outrider in ${workflow} with the GitHub repository that you got Outrider from.`,
    ].filter(Boolean);
    return [
        [`Set up for ${describeApp(app)}.`, ...commands.map(([name, value]) => `  ${name.padEnd(5)}  ${value}`)],
        [
            ...[config, workflow].map((path) => kept.includes(path) ? `Kept ${path}; --force replaces it.` : `Wrote ${path}`),
            ...ignoring,
        ],
        notes.map((note) => `Note: ${note}`),
        ['Next:', '  outrider doctor   checks that all of this works here', '  outrider scout    makes a first report'],
    ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}
async function actionToUse({ action, home, ask }) {
    const question = 'Which GitHub repository hosts Outrider for you (OWNER/REPO@REF)? Leave it empty to say later: ';
    const given = action ?? (home && (await clonedFrom(home))) ?? (await ask?.(question));
    if (!given)
        return onboarding_repository/* UNKNOWN_ACTION */.ay;
    const whole = given.includes('@') || given.startsWith('./') ? given : `${given}@main`;
    if (ACTION.test(whole))
        return whole;
    throw new setup_error/* SetupError */.w3(`${JSON.stringify(given)} does not name an action. Write it as OWNER/REPO@REF, such as acme/outrider@v1.`);
}
/** A copy that is installed inside the user's repository must not be taken for that repository. */
async function clonedFrom(home) {
    const name = (await (0,git/* repositoryRoot */.Hn)(home)) === home && (await (0,onboarding_repository/* hostedName */.LZ)(home));
    return name ? `${name}@${await (0,onboarding_repository/* defaultBranch */.OR)(home)}` : undefined;
}
function write(root, path, text) {
    const file = (0,external_node_path_.join)(root, path);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        // A link is replaced, so that its target stays as it is.
        if (entryAt(file)?.isSymbolicLink())
            (0,external_node_fs_.rmSync)(file);
        (0,external_node_fs_.writeFileSync)(file, text);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`Cannot write ${path} (${(0,setup_error/* messageOf */.bD)(error)}). Make it a writable file, and run init again.`);
    }
}
function ignoreOutput(root) {
    const { out } = settings/* DEFAULT_SETTINGS */.a$;
    const file = (0,external_node_path_.join)(root, '.gitignore');
    const before = new init_folder/* Folder */.v(root).text('.gitignore');
    if (before.includes(out) || entryAt(file)?.isFile() === false)
        return [];
    const end = before.includes('\r\n') ? '\r\n' : '\n';
    try {
        (0,external_node_fs_.appendFileSync)(file, `${before && !before.endsWith('\n') ? end : ''}${out}/${end}`);
        return [`Added ${out}/ to .gitignore`];
    }
    catch {
        return [`Could not add ${out}/ to .gitignore. Add it, so that reports are not committed.`];
    }
}
function entryAt(path) {
    try {
        return (0,external_node_fs_.lstatSync)(path);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/cli/action-folder.js
var action_folder = __webpack_require__(40641);
;// CONCATENATED MODULE: ./src/cli/init-command.js






async function initCommand({ flags, options: { force, action } }, print) {
    const isAttended = process.stdin.isTTY && process.stdout.isTTY && !process.env.CI;
    const home = (0,action_folder/* actionFolder */.T)();
    print(await init({ cwd: process.cwd(), flags, force, action, home, ask: isAttended ? ask : undefined }));
    return shell/* EXIT */.dc.passed;
}
async function ask(question) {
    const lines = (0,promises_.createInterface)({ input: process.stdin, output: process.stdout });
    const left = new AbortController();
    lines.once('close', () => left.abort());
    try {
        return (await lines.question((0,base_text/* printable */.g$)(question), { signal: left.signal })).trim();
    }
    catch {
        throw new setup_error/* SetupError */.w3('Stopped. Nothing was written.');
    }
    finally {
        lines.close();
    }
}


/***/ }),

/***/ 30642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ parentsOfHead),
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Hn: () => (/* binding */ repositoryRoot),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Qo: () => (/* binding */ headCommit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _system_child_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51729);
/* harmony import */ var _system_program_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80571);




const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;
/** Without optional locks, `git status` does not rewrite the user's index. */
const SETTINGS = { GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1', GIT_OPTIONAL_LOCKS: '0' };
/** Runs git in a folder and gives its output. Rejects with git's own message. */
function git(cwd, args, options = {}) {
    const env = { ...(0,_system_child_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnvironment */ .Q)(), ...SETTINGS, ...options.env };
    const limits = { maxBuffer: MAX_OUTPUT_BYTES, timeout: options.timeoutMs ?? 120_000, signal: options.signal };
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)((0,_system_program_path_js__WEBPACK_IMPORTED_MODULE_2__/* .programPath */ .k)('git'), ['-c', 'core.quotePath=false', ...args], { cwd, env, encoding: options.encoding ?? 'utf8', ...limits }, (error, out, err) => error ? reject(new Error(`git ${args[0]}: ${err.trim() || error.message}`, { cause: error })) : resolve(out));
        // Git may exit before it reads its input; the exit status tells the story.
        child.stdin?.on('error', () => { }).end(options.input);
    });
}
/** Like `git`, for questions to which failure is an answer. */
function tryGit(cwd, args, options) {
    return git(cwd, args, options).catch(() => undefined);
}
async function repositoryRoot(folder) {
    const root = (await tryGit(folder, ['rev-parse', '--show-toplevel']))?.trim();
    // Git writes forward slashes on Windows too, and the root is looked for in other programs' output.
    return root && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(root);
}
async function headCommit(folder) {
    return (await tryGit(folder, ['rev-parse', '--verify', 'HEAD']))?.trim();
}
/** Read from the object, because a shallow checkout hides a commit's parents from every other command. */
async function parentsOfHead(workspace) {
    const header = (await tryGit(workspace, ['cat-file', '-p', 'HEAD']))?.split('\n\n')[0] ?? '';
    return header.split('\n').flatMap((line) => (line.startsWith('parent ') ? line.slice('parent '.length) : []));
}


/***/ }),

/***/ 21420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ dependsOn),
/* harmony export */   v: () => (/* binding */ Folder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75369);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37720);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);






const MOST_BYTES = 1_000_000;
const table = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).catch({});
const word = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional().catch(undefined);
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    description: word,
    packageManager: word,
    workspaces: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    scripts: table,
    dependencies: table,
    devDependencies: table,
});
/** A folder of the repository, to read from. */
class Folder {
    root;
    path;
    constructor(root, 
    /** From the root, with forward slashes; `.` for the root itself. */
    path = '.') {
        this.root = root;
        this.path = path;
    }
    pathOf(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(this.path, name);
    }
    has(name) {
        return this.#stat(name) !== undefined;
    }
    /** Empty for what is missing, unreadable or huge. */
    text(name) {
        const file = this.#stat(name);
        if (!file?.isFile() || file.size > MOST_BYTES)
            return '';
        return attempt(() => (0,_base_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.path, name)))) ?? '';
    }
    /** The text of the first file whose name matches. */
    textLike(pattern) {
        const file = this.#entries().find(({ name }) => pattern.test(name));
        return file ? this.text(file.name) : '';
    }
    manifest() {
        if (!this.has('package.json'))
            return undefined;
        const { data } = manifestSchema.safeParse((0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Y)(this.text('package.json')));
        if (!data)
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`${this.pathOf('package.json')} is not a valid JSON object. Correct it first.`);
        return data;
    }
    children() {
        return this.#entries()
            .filter((entry) => entry.isDirectory())
            .map(({ name }) => new Folder(this.root, this.pathOf(name)));
    }
    /** This folder and those above it, up to the root. */
    lineage() {
        return this.path === '.' ? [this] : [this, ...new Folder(this.root, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(this.path)).lineage()];
    }
    /** The path from the root of the first of these files, here or above. */
    nearest(...names) {
        return this.lineage().flatMap((at) => names.filter((name) => at.has(name)).map((name) => at.pathOf(name)))[0];
    }
    #stat(name) {
        return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.path, name)));
    }
    #entries() {
        const entries = attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.path), { withFileTypes: true })) ?? [];
        return entries.sort((a, b) => a.name.localeCompare(b.name, 'en'));
    }
}
function dependsOn(manifest, name) {
    return manifest !== undefined && (name in manifest.dependencies || name in manifest.devDependencies);
}
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 67295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ hostedName),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   ay: () => (/* binding */ UNKNOWN_ACTION),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);

const WORKFLOWS = '.github/workflows';
/** Stands in a workflow until the user says where their copy of Outrider is hosted. */
const UNKNOWN_ACTION = 'YOUR-ORG/outrider@main';
/** `owner/name`, when `origin` is on this host. */
async function hostedName(folder, host = 'github.com') {
    const remote = (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(folder, ['config', '--get', 'remote.origin.url']))?.trim() ?? '';
    const [, at, name] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return at === host ? name : undefined;
}
async function defaultBranch(folder) {
    const ask = async (...args) => (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(folder, args))?.trim();
    const remote = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
    const usual = await ask('for-each-ref', '--count=1', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master');
    return remote?.replace(/^origin\//, '') || usual || (await ask('branch', '--show-current')) || 'main';
}


/***/ }),

/***/ 82483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ anchoredAt),
/* harmony export */   K9: () => (/* binding */ readLocalConfig),
/* harmony export */   hg: () => (/* binding */ configPaths)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75369);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61757);
/* harmony import */ var _system_read_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18454);






/** The paths at which the config file may be: the one that was named, or the usual one in either spelling. */
function configPaths(named) {
    return named ? [named] : [_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF, _settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF.replace(/yml$/, 'yaml')];
}
/** The workspace's config file, or undefined if it has none. */
async function readLocalConfig(workspace, named) {
    for (const path of configPaths(named)) {
        const bytes = bytesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path), !named);
        if (bytes)
            return anchoredAt(workspace, (0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseConfig */ .o4)((0,_base_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes), path));
    }
    await refuseOtherCase(workspace);
    return undefined;
}
function bytesOf(file, isOptional) {
    try {
        return (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readFileUpTo */ .Nh)(file, _settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGEST_CONFIG_MB */ .CW);
    }
    catch (error) {
        if (isOptional && (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`Cannot read the config file ${file}: ${(0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_4__/* .whyUnread */ .Ms)(error)}.`);
    }
}
/** Such a file applies on its author's Mac or Windows, and would be passed over on a Linux runner. */
async function refuseOtherCase(workspace) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF);
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, folder)).catch(() => []);
    const misnamed = names
        .map((name) => `${folder}/${name}`)
        .find((path) => path !== path.toLowerCase() && configPaths(undefined).includes(path.toLowerCase()));
    if (misnamed)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`The config file is named ${misnamed}. Rename it to ${_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF}.`);
}
/** The file's paths are relative to the repository's root, wherever Outrider is started. */
function anchoredAt(root, file) {
    const runsSomething = file.workingDirectory ?? file.serve ?? file.start ?? file.setup ?? file.program;
    return {
        ...file,
        ...(runsSomething && { workingDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.workingDirectory ?? '.') }),
        ...(file.storageState && { storageState: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.storageState) }),
        ...(file.roles && {
            roles: file.roles.map((role) => ({
                ...role,
                storageState: role.storageState && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, role.storageState),
            })),
        }),
        ...(typeof file.brief === 'string' && { brief: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.brief) }),
        ...(file.out && { out: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.out) }),
    };
}


/***/ }),

/***/ 61757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tF: () => (/* binding */ CONFIG_PATH),
  e8: () => (/* binding */ CONFIG_VERSION),
  CW: () => (/* binding */ LARGEST_CONFIG_MB),
  o4: () => (/* binding */ parseConfig),
  rR: () => (/* binding */ parseVersioned)
});

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
;// CONCATENATED MODULE: ./src/settings/yaml-limits.js

/** The parser compares each key of a mapping with all before it. */
const MOST_KEYS = 5000;
const DEEPEST = 100;
/** What would take the parser long to read or to refuse, found in one pass before it starts. */
function excessIn(yaml) {
    let [keys, depth] = [0, 0];
    for (const token of new dist.Lexer().lex(yaml)) {
        const type = dist.CST.tokenType(token) ?? '';
        if (type === 'map-value-ind')
            keys++;
        if (type === 'flow-map-start' || type === 'flow-seq-start')
            depth++;
        if (type === 'flow-map-end' || type === 'flow-seq-end')
            depth--;
        if (keys > MOST_KEYS)
            return `has more than ${MOST_KEYS} keys`;
        if (depth > DEEPEST)
            return `nests more than ${DEEPEST} brackets deep`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/settings/config-file.js





const CONFIG_PATH = '.github/outrider.yml';
const CONFIG_VERSION = 1;
const LARGEST_CONFIG_MB = 1;
/** Reads the config file's text. `source` says which file it is, in messages. */
function parseConfig(text, source) {
    const values = parseVersioned(text, source, CONFIG_VERSION);
    return (0,resolve/* readSettings */.sb)({ values, label: (name) => `"${name}" in ${source}`, isFile: true });
}
/** Reads a YAML mapping that people write, less its `version`. Every scalar in it is text. */
function parseVersioned(text, source, known) {
    const { version, $schema: _forEditors, ...values } = parseMapping(text, source);
    if (Number(version ?? known) !== known) {
        throw new setup_error/* SetupError */.w3(`${source} has version ${JSON.stringify(version)}, and this Outrider reads version ${known}. ` +
            'Upgrade Outrider, or correct the version.');
    }
    return values;
}
function parseMapping(text, source) {
    if (text.length > LARGEST_CONFIG_MB * 1e6)
        throw new setup_error/* SetupError */.w3(`${source} is larger than ${LARGEST_CONFIG_MB} MB. Is it the right file?`);
    if (text.includes('\0'))
        throw new setup_error/* SetupError */.w3(`${source} is not UTF-8 text. Save it as UTF-8.`);
    const tidied = tidy(text);
    const excess = excessIn(tidied);
    if (excess)
        throw new setup_error/* SetupError */.w3(`${source} ${excess}. Is it the right file?`);
    let content;
    let json;
    try {
        // Every scalar stays text, so that an id such as 12345e67 or 00123456 is not taken for a number.
        const document = (0,dist.parseDocument)(tidied, {
            schema: 'failsafe',
            customTags: ['null'],
            merge: true,
        });
        if (document.errors[0])
            throw document.errors[0];
        content = document.toJS() ?? {};
        json = JSON.stringify(content);
    }
    catch (error) {
        // The rest of the parser's message quotes the line, which may hold a header's secret.
        const reason = (0,setup_error/* messageOf */.bD)(error).split('\n')[0]?.replace(/:$/, '');
        throw new setup_error/* SetupError */.w3(`${source} is not valid YAML: ${reason}. Indent with spaces, and quote values that hold ": " or start with *, { or [.`);
    }
    if (typeof content !== 'object' || content === null || Array.isArray(content)) {
        throw new setup_error/* SetupError */.w3(`${source} must hold "setting: value" lines, such as "url: http://localhost:3000".`);
    }
    // Only values count: a comment in another encoding does no harm.
    if (json.includes(decode/* LOST_LETTER */.e8))
        throw new setup_error/* SetupError */.w3(`${source} ${decode/* NOT_UTF8 */.mM}.`);
    return { ...content };
}
/** Text that was pasted from a web page has no-break spaces, which YAML does not take for spaces. */
function tidy(text) {
    return text
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
        .replaceAll('\u00A0', ' ');
}


/***/ }),

/***/ 51729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment),
/* harmony export */   V: () => (/* binding */ SECRET_VARIABLES)
/* harmony export */ });
/** Variables that hold Outrider's own credentials. */
const SECRET_VARIABLES = [
    'ANTHROPIC_API_KEY',
    'OPENAI_API_KEY',
    'OUTRIDER_API_KEY',
    'OUTRIDER_PASSWORD',
    'OUTRIDER_TOTP_SECRET',
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];
/** The environment for any child process: ours, less the Action's inputs and Outrider's credentials. */
function childEnvironment(env = process.env) {
    const passed = {};
    for (const [name, value] of Object.entries(env)) {
        const upper = name.toUpperCase();
        if (value !== undefined && !upper.startsWith('INPUT_') && !SECRET_VARIABLES.includes(upper))
            passed[name] = value;
    }
    return passed;
}


/***/ }),

/***/ 80571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ programPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** What to spawn for one of the machine's programs. Windows looks in the working folder first, which may be a pull request's. */
function programPath(name) {
    if (process.platform !== 'win32')
        return name;
    const { PATH = '', SystemRoot = 'C:\\Windows' } = process.env;
    const folders = PATH.replaceAll('"', '')
        .split(';')
        .filter((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.isAbsolute(folder));
    const file = `${name}.exe`;
    const found = folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(folder, file)).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    return found ?? node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(SystemRoot, 'System32', file);
}


/***/ }),

/***/ 18454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ readFileIfSmall),
/* harmony export */   Ms: () => (/* binding */ whyUnread),
/* harmony export */   Nh: () => (/* binding */ readFileUpTo),
/* harmony export */   Vh: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);


const CHUNK_BYTES = 1 << 16;
const LARGEST_JSON_MB = 200;
/** Reads a file that someone named, up to a size. It counts what it reads, because a pipe or a device states no size. */
function readFileUpTo(path, megabytes) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
        if (stats.isDirectory())
            throw new Error('it is a folder');
        const chunks = [];
        for (let total = 0; Math.max(total, stats.size) <= megabytes * 1e6;) {
            const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, chunk);
            if (size === 0)
                return Buffer.concat(chunks);
            chunks.push(chunk.subarray(0, size));
            total += size;
        }
        throw new Error(`it is larger than ${megabytes} MB`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
/** For a file that Outrider looks at unasked. Undefined if it is missing, too large, or a device or a pipe. */
function readFileIfSmall(path, megabytes) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile() ? readFileUpTo(path, megabytes) : undefined;
    }
    catch {
        return undefined;
    }
}
/** A file that Outrider wrote. Undefined if it is missing, too large or not as expected. */
function readJson(file, schema) {
    try {
        return schema.parse(JSON.parse(readFileUpTo(file, LARGEST_JSON_MB).toString()));
    }
    catch {
        return undefined;
    }
}
/** Completes "Cannot read the file: ...". */
function whyUnread(error) {
    return (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'there is no such file' : (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}


/***/ })

};
