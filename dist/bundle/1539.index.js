export const id = 1539;
export const ids = [1539];
export const modules = {

/***/ 71539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ App),
  V: () => (/* binding */ namesAnApp)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/log.js
var log = __webpack_require__(43705);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/system/loopback.js
var loopback = __webpack_require__(75486);
// EXTERNAL MODULE: ./src/system/shell-command.js
var shell_command = __webpack_require__(61589);
// EXTERNAL MODULE: ./src/app/reachability.js
var reachability = __webpack_require__(79258);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ../../node_modules/mrmime/index.mjs
var mrmime = __webpack_require__(21775);
// EXTERNAL MODULE: ./src/system/paths.js
var paths = __webpack_require__(70987);
// EXTERNAL MODULE: ./src/system/read-file.js
var read_file = __webpack_require__(18454);
;// CONCATENATED MODULE: ./src/app/static-site.js




const PRIVATE_NAME = /^\.(?:git|env|npmrc|ssh)(?:$|[.:])/i;
const ASSET = /^\.(?:html?|[cm]?js|css|map|wasm|png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|webm|ogg)$/i;
const LARGEST_SHELL_MB = 50;
const NOT_A_PAGE = /^(?:index|200|404|500|offline)\.html$/;
/** Decides which file of a folder answers a path, as static hosts do. */
class StaticSite {
    #root;
    #shell;
    constructor(folder) {
        this.#root = (0,paths/* realPath */.Ye)(folder);
        this.#shell = this.#file('200.html') ?? this.#singlePageShell();
    }
    /** `path` is decoded, and starts with a slash. */
    answer(path, wantsPage) {
        const segments = path.split('/').filter(Boolean);
        if (segments.some((name) => name === '..' || /[\\\0]/.test(name) || PRIVATE_NAME.test(name)))
            return undefined;
        const name = segments.join('/');
        const isFolder = path.endsWith('/');
        const index = this.#file((0,external_node_path_.join)(name, 'index.html'));
        const file = isFolder ? index : (this.#file(name) ?? this.#file(`${name}.html`));
        if (file)
            return { file, status: 200 };
        // Relative links work only when the address ends in a slash exactly if the page is a folder's index.
        const address = `/${segments.map(encodeURIComponent).join('/')}`;
        if (index)
            return { redirect: `${address}/` };
        if (isFolder && name && this.#file(`${name}.html`))
            return { redirect: address };
        if (!wantsPage)
            return undefined;
        if (this.#shell && !/\.(?:html?|pdf|zip|xml|txt|json)$/i.test(name) && !ASSET.test((0,external_node_path_.extname)(name))) {
            return { file: this.#shell, status: 200 };
        }
        const notFound = this.#file('404.html');
        return notFound ? { file: notFound, status: 404 } : undefined;
    }
    /** Where to start: the index, else the page nearest to the top. */
    firstPage() {
        if (this.#file('index.html') ?? this.#shell)
            return '/';
        const page = this.#otherPage();
        return page && `/${page.split('/').map(encodeURIComponent).join('/')}`;
    }
    /** A link may lead out of the folder to an asset, as packaged sites do, but never to a key or a system file. */
    #file(name) {
        try {
            const path = (0,external_node_path_.join)(this.#root, name);
            const real = (0,paths/* realPath */.Ye)(path);
            // Windows and macOS find a file in any case, which would hide a link that is broken on the site's real host.
            if (isOtherCase(path, real))
                return undefined;
            const fromRoot = (0,external_node_path_.relative)(this.#root, real);
            const parts = fromRoot.split(external_node_path_.sep);
            const outside = parts[0] === '..' || (0,external_node_path_.isAbsolute)(fromRoot);
            const allowed = (!outside || ASSET.test((0,external_node_path_.extname)(real))) && !parts.some((part) => PRIVATE_NAME.test(part));
            return allowed && (0,external_node_fs_.statSync)(real).isFile() ? path : undefined;
        }
        catch {
            return undefined;
        }
    }
    /** On a site of many pages a fallback would hide every broken link, so only an app that routes by script gets one. */
    #singlePageShell() {
        const index = this.#file('index.html');
        const html = (index && (0,read_file/* readFileIfSmall */.Jh)(index, LARGEST_SHELL_MB)?.toString()) ?? '';
        if (!/<script\b/i.test(html))
            return undefined;
        const routesByScript = !/<a\s/i.test(html) || /\bpushState\b/.test(html) || !this.#otherPage();
        return routesByScript ? index : undefined;
    }
    #otherPage() {
        const folders = [''];
        for (const folder of folders) {
            const entries = (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.#root, folder), { withFileTypes: true });
            for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
                const name = folder + entry.name;
                if (entry.name.startsWith('.') || entry.name === 'node_modules')
                    continue;
                if (entry.isDirectory())
                    folders.push(`${name}/`);
                else if (/\.html?$/i.test(name) && !NOT_A_PAGE.test(name))
                    return name;
            }
        }
        return undefined;
    }
}
function isOtherCase(asked, real) {
    const [a, b] = [asked.normalize(), real.normalize()];
    // A link may well differ from its target in case alone.
    return a !== b && a.toLowerCase() === b.toLowerCase() && !isListed(asked);
}
/** Whether each name on the way is spelt as its folder lists it. */
function isListed(path) {
    const folder = (0,external_node_path_.dirname)(path);
    return folder === path || ((0,external_node_fs_.readdirSync)(folder).includes((0,external_node_path_.basename)(path)) && isListed(folder));
}

;// CONCATENATED MODULE: ./src/app/static-server.js






async function serveFolder(folder) {
    const site = new StaticSite(folder);
    const server = (0,external_node_http_.createServer)((request, response) => {
        respond(site, request, response).catch(() => response.destroy());
    });
    const port = await (0,loopback/* listenOnLoopback */.cw)(server);
    return {
        url: `http://127.0.0.1:${port}/`,
        firstPage: site.firstPage(),
        close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
    };
}
async function respond(site, request, response) {
    const refuse = (status, reason) => void response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
    if (request.method !== 'GET' && request.method !== 'HEAD')
        return refuse(405, 'Method not allowed');
    const [, written = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '/') ?? [];
    const path = decodePath(written);
    if (path === undefined)
        return refuse(400, 'Bad request');
    const answer = site.answer(path, wantsPage(request));
    if (!answer)
        return refuse(404, 'Not found');
    if ('redirect' in answer)
        return void response.writeHead(301, { location: answer.redirect + query }).end();
    response.writeHead(answer.status, {
        'content-type': contentType(answer.file),
        'content-length': (0,external_node_fs_.statSync)(answer.file).size,
        // The files do not change during a run, and shared scripts are most of each page's weight.
        'cache-control': 'max-age=3600',
    });
    if (request.method === 'HEAD')
        response.end();
    else
        await (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(answer.file), response);
}
/** A script's request for missing data must see a 404, not the app's shell. */
function wantsPage({ headers }) {
    return headers.accept?.includes('text/html') || (!headers.referer && (headers.accept ?? '*/*') === '*/*');
}
function decodePath(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return undefined;
    }
}
function contentType(file) {
    const type = (0,mrmime/* lookup */.$)(file) ?? (/\.ico$/i.test(file) ? 'image/x-icon' : 'application/octet-stream');
    return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

;// CONCATENATED MODULE: ./src/app/app.js









/** An app that an earlier step started in the background may need a moment more. */
const RUNNING_APP_WAIT_SECONDS = 5;
const POLL_MS = 200;
function namesAnApp({ url, start, serve }) {
    return Boolean(url ?? start ?? serve);
}
/** The app under test, and whatever Outrider started for it. */
class App {
    #settings;
    #folder;
    #log;
    #env;
    #stops = [];
    #building;
    #crash;
    /** `env` is added to the environment of its commands. */
    constructor(settings, log, env = {}) {
        this.#env = env;
        this.#settings = settings;
        this.#folder = (0,external_node_path_.resolve)(settings.workingDirectory ?? '.');
        this.#log = log;
    }
    /** Builds and starts the app as the settings say, and gives its address once it answers. */
    async open(signal) {
        const { start, serve } = this.#settings;
        const url = this.#address();
        await this.build(signal);
        if (url === undefined)
            return this.#serve((0,external_node_path_.resolve)(this.#folder, serve ?? '.'));
        return start ? this.#start(start, url, signal) : this.#findRunning(url, signal);
    }
    /** Runs `setup`, once however often it is asked for. */
    async build(signal) {
        const { setup } = this.#settings;
        if (!isFolder(this.#folder))
            throw new setup_error/* SetupError */.w3(`"working-directory" is ${this.#folder}, which is not a folder.`);
        if (setup)
            await (this.#building ??= (0,log/* folded */.T)(this.#log, `Setting up: ${setup}`, () => this.#setUp(setup, signal)));
    }
    /** How the started app died, with its last output, if it has. */
    get crash() {
        return this.#crash;
    }
    async stop() {
        await Promise.all(this.#stops.splice(0).map((stop) => stop()));
    }
    /** The address to wait for; undefined for a served folder. */
    #address() {
        const { url, start, serve } = this.#settings;
        if (serve && (url ?? start)) {
            throw new setup_error/* SetupError */.w3(`"serve" takes the place of "${url ? 'url' : 'start'}": keep one of them. To begin at a page, name it in "routes".`);
        }
        if (serve)
            return undefined;
        if (url?.includes('{port}') && !start)
            throw new setup_error/* SetupError */.w3('"url" holds {port}, which needs a "start" command.');
        if (url)
            return url;
        if (start?.includes('{port}'))
            return 'http://localhost:{port}/';
        throw new setup_error/* SetupError */.w3(start
            ? '"start" needs "url", the address at which the app will answer, such as http://localhost:3000.'
            : 'There is no app to visit. Set "url" for a running app, "start" and "url" to start one, or "serve" for a folder.');
    }
    async #setUp(command, signal) {
        const running = (0,shell_command/* startCommand */.S0)(command, {
            cwd: this.#folder,
            env: this.#env,
            onLine: (line) => this.#log.info(`  ${line}`),
        });
        this.#stops.push(() => running.stop());
        const seconds = this.#settings.setupTimeout;
        const ending = await Promise.race([running.ended, (0,promises_.setTimeout)(seconds * 1000, undefined, { signal, ref: false })]);
        if (!ending)
            throw failure(`"setup" did not finish within ${seconds} s. Raise "setup-timeout", or move a server to "start".`, running);
        if (!ending.succeeded)
            throw failure(`"setup" ${ending.description}.`, running);
    }
    async #serve(folder) {
        if (!isFolder(folder)) {
            throw new setup_error/* SetupError */.w3(`"serve" is ${folder}, which is not a folder. Check out the repository, or build it with "setup".`);
        }
        const server = await serveFolder(folder);
        this.#stops.push(() => server.close());
        const first = server.firstPage === '/' ? '/' : (this.#settings.routes[0] ?? server.firstPage);
        if (!first)
            throw new setup_error/* SetupError */.w3(`"serve" is ${folder}, which holds no HTML page. Name the folder of the built site.`);
        this.#log.info(`Serving ${this.#settings.serve}`);
        return new URL(first, server.url).href;
    }
    async #start(template, address, signal) {
        const port = `${template} ${address}`.includes('{port}') ? String(await (0,loopback/* freePort */.ov)()) : undefined;
        const [command = '', url = ''] = [template, address].map((text) => text.replaceAll('{port}', port ?? ''));
        if ((0,loopback/* isLoopback */.U9)(new URL(url)) && !(await (0,reachability/* whyNotAnswering */.o)(new URL(url), abortAfter(2, signal)))) {
            throw new setup_error/* SetupError */.w3(`Something already answers at ${url}, so "start" would not be what is examined. ` +
                'Stop it, put {port} in "start" and "url", or leave "start" out.');
        }
        this.#log.info(`Starting the app: ${command}`);
        const env = { ...this.#env, BROWSER: 'none', ...(port && { PORT: port }) };
        const running = (0,shell_command/* startCommand */.S0)(command, { cwd: this.#folder, env, onLine: (line) => this.#log.debug(line) });
        const died = new AbortController();
        let ending;
        this.#stops.push(() => running.stop());
        void running.ended.then((result) => {
            ending = result;
            // A command that succeeds may have left the app running, as `docker compose up -d` does.
            if (result.succeeded)
                return;
            this.#crash = failure(`"start" ${result.description}.`, running).message;
            died.abort();
        });
        const seconds = this.#settings.startTimeout;
        const problem = await poll(reachability/* whyNotAnswering */.o, url, abortAfter(seconds, signal, died.signal));
        signal.throwIfAborted();
        if (ending && problem)
            throw failure(`"start" ${ending.description}, and the app never answered at ${url}.`, running);
        if (problem) {
            throw failure(`The app was not ready at ${url} after ${seconds} s: ${problem}. Check "url", or raise "start-timeout".`, running);
        }
        return url;
    }
    async #findRunning(url, signal) {
        // A remote address may be reachable only through a proxy, which is the browser's business.
        if (!(0,loopback/* isLoopback */.U9)(new URL(url)))
            return url;
        const problem = await poll(reachability/* whyNotListening */.x, url, abortAfter(RUNNING_APP_WAIT_SECONDS, signal));
        signal.throwIfAborted();
        if (problem)
            throw new setup_error/* SetupError */.w3(`Cannot reach ${url}: ${problem}. Start the app first, or give its command as "start".`);
        return url;
    }
}
/** Asks until there is no problem or the signal aborts, and gives the last real problem. */
async function poll(ask, url, signal) {
    let problem = await ask(new URL(url), signal);
    while (problem && !signal.aborted) {
        await (0,promises_.setTimeout)(POLL_MS);
        const next = await ask(new URL(url), signal);
        if (!next || !signal.aborted)
            problem = next;
    }
    return problem;
}
function abortAfter(seconds, ...signals) {
    // A timer of our own, because a signal from AbortSignal.timeout can be collected while only `any` holds it.
    const limit = new AbortController();
    setTimeout(() => limit.abort(), seconds * 1000).unref();
    return AbortSignal.any([limit.signal, ...signals]);
}
function failure(message, running) {
    const output = running.lastOutput();
    return new setup_error/* SetupError */.w3(output ? `${message} Its last output:\n${output}` : `${message} It printed nothing.`);
}
function isFolder(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 79258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ whyNotAnswering),
/* harmony export */   x: () => (/* binding */ whyNotListening)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37067);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44708);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77030);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);





/** What a proxy or a framework answers while the app behind it is still starting. */
const STARTING = new Set([502, 503, 504]);
const CAUSES = {
    ECONNREFUSED: 'nothing is listening there',
    ENOTFOUND: 'its host name is not known',
    EAI_AGAIN: 'its host name could not be looked up',
    ECONNRESET: 'it closed the connection',
    ABORT_ERR: 'it did not answer',
};
/** Why the address takes no connection, or undefined if it does. */
async function whyNotListening(url, signal) {
    const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
    const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_3__.connect)({ host: hostOf(url), port, signal });
    try {
        await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, 'connect');
        return undefined;
    }
    catch (error) {
        return causeOf(error);
    }
    finally {
        socket.destroy();
    }
}
/** Why the app is not ready for a visit, or undefined if it is. */
function whyNotAnswering(url, signal) {
    // This request carries nothing secret and its answer is not read; the browser's guard checks certificates.
    const options = { hostname: hostOf(url), signal, agent: false, rejectUnauthorized: false };
    return new Promise((resolve) => {
        (url.protocol === 'https:' ? node_https__WEBPACK_IMPORTED_MODULE_2__ : node_http__WEBPACK_IMPORTED_MODULE_1__)
            .get(url, options, (response) => {
            resolve(STARTING.has(response.statusCode ?? 0) ? `it answers ${response.statusCode}` : undefined);
            response.destroy();
        })
            .on('error', (error) => resolve(causeOf(error)));
    });
}
/** Browsers take every name under .localhost for this machine; resolvers do not. */
function hostOf({ hostname }) {
    return /(?:^|\.)localhost\.?$/.test(hostname) ? 'localhost' : hostname.replace(/^\[|\]$/g, '');
}
function causeOf(error) {
    return CAUSES[(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 23366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ asCmdLine)
/* harmony export */ });
/** On a joined line, each of these would swallow or fail the commands after it. */
const COMMENT = /^(?:#|::|@?rem(?:\s|$))/i;
const CONTINUATION = /(?:\s\\|\^)$/;
const OPERATOR = /[&|]$/;
/** A script as one line that stops at the first failure, because cmd.exe runs only the first line of a command. */
function asCmdLine(script) {
    const lines = script
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line !== '' && !COMMENT.test(line));
    return lines.reduce((joined, line) => {
        if (joined === '')
            return line;
        if (CONTINUATION.test(joined))
            return joined.slice(0, -1) + line;
        // A space before `&&` would become part of the value in `set NAME=value`.
        return `${joined}${OPERATOR.test(joined) ? '' : '&&'} ${line}`;
    }, '');
}


/***/ }),

/***/ 75486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   cw: () => (/* binding */ listenOnLoopback),
/* harmony export */   ov: () => (/* binding */ freePort)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);


/** Whether a browser takes an address for this machine. */
function isLoopback({ hostname }) {
    return /(?:^|\.)localhost\.?$|^127(?:\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(hostname);
}
/** Starts a server on a loopback port, by default a free one, and gives the port. */
async function listenOnLoopback(server, port = 0) {
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(port, '127.0.0.1'), 'listening');
    return server.address().port;
}
async function freePort() {
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)();
    const port = await listenOnLoopback(server);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.close(), 'close');
    return port;
}


/***/ }),

/***/ 70987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   eO: () => (/* binding */ passesLink),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** The path from a folder to something in it; undefined for what lies outside. */
function within(folder, path) {
    const isInside = (way) => !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way) && way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== '..';
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(real(folder), real(path))].find(isInside);
}
/** Whether a symbolic link lies on the way from a folder to a path in it, which need not exist. */
function passesLink(folder, way) {
    const parts = way.split(/[\\/]/);
    return parts.some((_, index) => {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ...parts.slice(0, index + 1))).isSymbolicLink();
        }
        catch {
            return false;
        }
    });
}
/** With links followed, and spelt as on disk: in its own case, and without Windows's short names such as `RUNNER~1`. */
function realPath(path) {
    try {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    }
    catch {
        // The system cannot answer for some of Windows's virtual drives.
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
    }
}
function real(path) {
    try {
        return realPath(path);
    }
    catch {
        return path;
    }
}


/***/ }),

/***/ 51215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ stopChild),
/* harmony export */   II: () => (/* binding */ TREE_VARIABLE),
/* harmony export */   dA: () => (/* binding */ readIfPossible),
/* harmony export */   iU: () => (/* binding */ isRunnable),
/* harmony export */   jL: () => (/* binding */ killWhenWeDie),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   wX: () => (/* binding */ stopTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var _program_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80571);





/** Marks every process of a tree, so that one that left its group and lost its parent is still found. */
const TREE_VARIABLE = 'OUTRIDER_PROCESS_TREE';
const GRACE_MS = 1000;
const POLL_MS = 50;
const MOST_LISTING_BYTES = 64 * 1024 * 1024;
/** Ends a child and everything that it started. */
async function stopChild({ pid, exitCode, signalCode }, tree) {
    // Windows soon gives the id of a process that has ended to another, and has no group that would keep it taken.
    const mayBeReused = process.platform === 'win32' && (exitCode !== null || signalCode !== null);
    if (pid !== undefined && !mayBeReused)
        await stopTree(pid, tree);
}
/** Asks a tree to end, and kills what is left a second later. `root` leads its own process group. */
async function stopTree(root, tree) {
    if (process.platform === 'win32') {
        const args = ['/pid', String(root), '/T', '/F'];
        await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)((0,_program_path_js__WEBPACK_IMPORTED_MODULE_4__/* .programPath */ .k)('taskkill'), args, { windowsHide: true }).catch(() => { });
        return;
    }
    let members = await membersOf(root, tree, []);
    signalAll([-root, ...members], 'SIGTERM');
    for (let waited = 0; waited < GRACE_MS && members.length > 0; waited += POLL_MS) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
        members = await membersOf(root, tree, members);
    }
    signalAll([-root, ...members], 'SIGKILL');
}
/** Leaves a watcher that kills a process group if this process dies without cleaning up. Gives its release. */
function killWhenWeDie(group) {
    if (process.platform === 'win32')
        return () => { };
    const watcher = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', `read -r _; kill -9 -${group}`], {
        detached: true,
        env: {},
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    watcher.on('error', () => { }).unref();
    return () => watcher.kill('SIGKILL');
}
function signalAll(pids, signal) {
    for (const pid of pids) {
        try {
            process.kill(pid, signal);
        }
        catch {
            // It has already gone.
        }
    }
}
async function membersOf(root, tree, known = []) {
    const processes = process.platform === 'linux' ? fromProc(tree) : await fromPs(tree);
    const members = new Set(processes.filter(({ pid, group, marked }) => marked || group === root || known.includes(pid)).map(({ pid }) => pid));
    for (const member of members) {
        for (const { pid, parent } of processes)
            if (parent === member)
                members.add(pid);
    }
    return [...members];
}
function fromProc(tree) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)('/proc')
        .filter((name) => /^\d+$/.test(name))
        .flatMap((pid) => {
        const stat = readIfPossible(`/proc/${pid}/stat`);
        const [state, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        if (!stat || state === 'Z')
            return [];
        const marked = readIfPossible(`/proc/${pid}/environ`).includes(`${TREE_VARIABLE}=${tree}`);
        return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
    });
}
/** On Linux: whether any thread of a process has the processor, or waits for it or for the disk. */
function isRunnable(pid) {
    try {
        const threads = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(`/proc/${pid}/task`);
        return threads.some((id) => /^State:\s+[RD]/m.test(readIfPossible(`/proc/${pid}/task/${id}/status`)));
    }
    catch {
        return false;
    }
}
function readIfPossible(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'latin1');
    }
    catch {
        return '';
    }
}
async function fromPs(tree) {
    // On macOS, -E adds each process's environment to its command.
    const args = ['-A', '-ww', ...(process.platform === 'darwin' ? ['-E'] : []), '-o', 'pid=,ppid=,pgid=,stat=,command='];
    const listing = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('ps', args, { maxBuffer: MOST_LISTING_BYTES }).catch(() => ({
        stdout: '',
    }));
    // A value may hold line breaks, so a process's record lasts until the next begins.
    return listing.stdout.split(/\n(?= *\d+ +\d+ +\d+ +\S)/).flatMap((record) => {
        const [, pid, parent, group, state] = /^ *(\d+) +(\d+) +(\d+) +(\S)/.exec(record) ?? [];
        if (!state || state === 'Z')
            return [];
        const marked = record.includes(`${TREE_VARIABLE}=${tree}`);
        return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
    });
}


/***/ }),

/***/ 61589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S0: () => (/* binding */ startCommand),
/* harmony export */   aT: () => (/* binding */ posixShell),
/* harmony export */   d1: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31592);
/* harmony import */ var _child_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51729);
/* harmony import */ var _cmd_line_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23366);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51215);








const KEPT_LINES = 30;
const LONGEST_LINE = 4000;
const OUTPUT_DRAIN_MS = 300;
/** Starts a user's command in a shell, as the root of its own process tree. */
function startCommand(command, options) {
    const tree = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)();
    const env = { ...(0,_child_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .childEnvironment */ .Q)(), ...options.env, [_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .TREE_VARIABLE */ .II]: tree };
    // Some dev servers quit when their input ends, so it stays open.
    const child = spawnShell(command, { cwd: options.cwd, env, stdio: 'pipe', windowsHide: true });
    if (options.hasNoInput)
        child.stdin?.on('error', () => { }).end();
    const lines = [];
    for (const stream of [child.stdout, child.stderr]) {
        if (!stream)
            continue;
        readLines(stream, (line) => {
            if (lines.push(line) > KEPT_LINES)
                lines.shift();
            options.onLine?.(line);
        });
    }
    const release = child.pid === undefined ? undefined : (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .killWhenWeDie */ .jL)(child.pid);
    return {
        ended: endingOf(child),
        lastOutput: () => lines.join('\n').trim(),
        async stop() {
            await (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .stopChild */ .Dh)(child, tree);
            release?.();
            for (const stream of child.stdio)
                stream?.destroy();
        },
    };
}
/** Runs a command to its end, or stops it at its time limit or the signal. Nothing that it started outlives it. */
async function runCommand(command, { milliseconds, signal, ...options }) {
    if (signal.aborted)
        return 'cancelled';
    const running = startCommand(command, { ...options, hasNoInput: true });
    const over = new AbortController();
    const limit = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(milliseconds, 'timed-out', { signal: AbortSignal.any([signal, over.signal]) });
    const ending = await Promise.race([running.ended, limit.catch(() => 'cancelled')]);
    over.abort();
    await running.stop();
    return ending;
}
function posixShell() {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)('/bin/bash') ? '/bin/bash' : '/bin/sh';
}
function spawnShell(command, options) {
    if (process.platform === 'win32')
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)((0,_cmd_line_js__WEBPACK_IMPORTED_MODULE_7__/* .asCmdLine */ .Z)(command), { ...options, shell: true });
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(posixShell(), ['-e', '-c', command], {
        ...options,
        detached: true,
    });
}
function endingOf(child) {
    const closed = new Promise((resolve) => child.once('close', resolve));
    return new Promise((resolve) => {
        child.once('error', (error) => resolve({ succeeded: false, description: `could not be run (${error.message})` }));
        child.once('exit', (code, signal) => {
            const description = signal ? `was ended by ${signal}` : `exited with code ${code}`;
            // A background child may hold the pipes open for ever, so the last output gets only a moment to arrive.
            void Promise.race([closed, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(OUTPUT_DRAIN_MS)]).then(() => resolve({ succeeded: code === 0, description }));
        });
    });
}
/** Unlike readline, holds a bounded amount of a line that never ends. */
function readLines(stream, onLine) {
    let pending = '';
    const emit = (line) => onLine((0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)(line), LONGEST_LINE));
    stream.setEncoding('utf8').on('data', (chunk) => {
        const parts = (pending + chunk).split(/\r\n?|\n/);
        pending = (parts.pop() ?? '').slice(0, LONGEST_LINE * 2);
        parts.forEach(emit);
    });
    stream.on('end', () => pending && emit(pending));
}


/***/ })

};
