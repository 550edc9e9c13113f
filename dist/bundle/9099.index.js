export const id = 9099;
export const ids = [9099];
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
;// CONCATENATED MODULE: ./src/app/static-site.js


const PRIVATE_NAME = /^\.(?:git|env|npmrc|ssh)(?:$|\.)/i;
const ASSET = /^\.(?:html?|[cm]?js|css|map|wasm|png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|webm|ogg)$/i;
const NOT_A_PAGE = /^(?:index|200|404|500|offline)\.html$/;
/** Decides which file of a folder answers a path, as static hosts do. */
class StaticSite {
    #root;
    #shell;
    constructor(folder) {
        this.#root = (0,external_node_fs_.realpathSync)(folder);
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
            const real = (0,external_node_fs_.realpathSync)(path);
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
        const html = index ? (0,external_node_fs_.readFileSync)(index, 'utf8') : '';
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

;// CONCATENATED MODULE: ./src/app/static-server.js






async function serveFolder(folder) {
    const site = new StaticSite(folder);
    const server = (0,external_node_http_.createServer)((request, response) => {
        respond(site, request, response).catch(() => response.destroy());
    });
    const port = await (0,loopback/* listenOnLoopback */.c)(server);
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
            await (this.#building ??= this.#setUp(setup, signal));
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
        this.#log.info(`Setting up: ${command}`);
        const running = (0,shell_command/* startCommand */.S)(command, {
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
        const port = `${template} ${address}`.includes('{port}') ? String(await (0,loopback/* freePort */.o)()) : undefined;
        const [command = '', url = ''] = [template, address].map((text) => text.replaceAll('{port}', port ?? ''));
        if ((0,reachability/* isOnThisMachine */.lW)(new URL(url)) && !(await (0,reachability/* whyNotAnswering */.oB)(new URL(url), within(2, signal)))) {
            throw new setup_error/* SetupError */.w3(`Something already answers at ${url}, so "start" would not be what is examined. ` +
                'Stop it, put {port} in "start" and "url", or leave "start" out.');
        }
        this.#log.info(`Starting the app: ${command}`);
        const env = { ...this.#env, BROWSER: 'none', ...(port && { PORT: port }) };
        const running = (0,shell_command/* startCommand */.S)(command, { cwd: this.#folder, env, onLine: (line) => this.#log.debug(line) });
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
        const problem = await poll(reachability/* whyNotAnswering */.oB, url, within(seconds, signal, died.signal));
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
        if (!(0,reachability/* isOnThisMachine */.lW)(new URL(url)))
            return url;
        const problem = await poll(reachability/* whyNotListening */.xT, url, within(RUNNING_APP_WAIT_SECONDS, signal));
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
function within(seconds, ...signals) {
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
/* harmony export */   lW: () => (/* binding */ isOnThisMachine),
/* harmony export */   oB: () => (/* binding */ whyNotAnswering),
/* harmony export */   xT: () => (/* binding */ whyNotListening)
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
    return hostname.endsWith('.localhost') ? 'localhost' : hostname.replace(/^\[|\]$/g, '');
}
function isOnThisMachine(url) {
    return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1)$/.test(hostOf(url));
}
function causeOf(error) {
    return CAUSES[(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 16504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ readTotpKey)
/* harmony export */ });
/* harmony import */ var otpauth__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38511);

/** Reads what an authenticator app is set up with: a Base32 key, or an `otpauth://totp/` address. */
function readTotpKey(written) {
    try {
        const key = written.startsWith('otpauth:')
            ? otpauth__WEBPACK_IMPORTED_MODULE_0__/* .URI */ .rz.parse(written)
            : new otpauth__WEBPACK_IMPORTED_MODULE_0__/* .TOTP */ ._k({ secret: otpauth__WEBPACK_IMPORTED_MODULE_0__/* .Secret */ .zh.fromBase32(written.replace(/[\s-]/g, '')) });
        return key instanceof otpauth__WEBPACK_IMPORTED_MODULE_0__/* .TOTP */ ._k && key.secret.bytes.length >= 10 ? key : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 6397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZE: () => (/* binding */ checkSignIn),
/* harmony export */   s1: () => (/* binding */ accountsOf),
/* harmony export */   tE: () => (/* binding */ withCredentials),
/* harmony export */   wB: () => (/* binding */ lacksPassword)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);
/* harmony import */ var _base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16504);


/** A role's secret is typed into the app, so it must never be one of the workflow's own. */
const NOT_FOR_THE_APP = /^(?:INPUT|ACTIONS|GITHUB|GH|RUNNER|ANTHROPIC|OPENAI)_|^OUTRIDER_API_KEY$|^(?:PATH|HOME)$/;
/** Fills in the secrets that variables hold. The roles' variables are removed, so that no child process inherits them. */
function withCredentials(settings, env) {
    const valueOf = (name) => (name && env[name]?.trim()) || undefined;
    const variables = settings.roles.flatMap(({ passwordEnv, totpEnv }) => [passwordEnv ?? [], totpEnv ?? []].flat());
    const taken = variables.find((name) => NOT_FOR_THE_APP.test(name));
    if (taken)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`roles: ${taken} is not a variable of your own. Put the secret in another.`);
    const filled = {
        ...settings,
        password: settings.password ?? (settings.username && valueOf('OUTRIDER_PASSWORD')),
        totpSecret: settings.totpSecret ?? (settings.username && valueOf('OUTRIDER_TOTP_SECRET')),
        roles: settings.roles.map((role) => ({
            ...role,
            password: valueOf(role.passwordEnv),
            totpSecret: valueOf(role.totpEnv),
        })),
    };
    for (const name of variables)
        delete env[name];
    return filled;
}
/** The first one explores. Empty when the scout is to stay signed out. */
function accountsOf({ roles, storageState, username, password, totpSecret }) {
    if (roles.length > 0)
        return roles;
    return storageState || username ? [{ name: undefined, storageState, username, password, totpSecret }] : [];
}
function lacksPassword(settings) {
    return accountsOf(settings).some(({ username, password }) => username && !password);
}
/** Throws unless the settings for signing in are whole, and names everything that is missing. */
function checkSignIn(settings) {
    const problems = [...ownProblems(settings), ...settings.roles.flatMap(roleProblems)];
    if (problems.length > 0)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(problems.join('\n'));
}
function ownProblems(settings) {
    const { roles, storageState, username, password, totpSecret, loginUrl } = settings;
    return [
        roles.length > 0 &&
            (storageState ?? username) &&
            '`roles` takes the place of `username` and `storage-state`. Make that account the first role.',
        username && !password && '`username` needs `password`. Give it as an input, or in OUTRIDER_PASSWORD.',
        !username && (password ?? totpSecret) && `\`${password ? 'password' : 'totp-secret'}\` needs \`username\`.`,
        totpSecret && !(0,_base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__/* .readTotpKey */ .d)(totpSecret) && '`totp-secret` must be a Base32 key or an otpauth:// address.',
        loginUrl &&
            !accountsOf(settings).some((account) => account.username) &&
            '`login-url` needs `username` and `password`, or a role that has them.',
        loginUrl &&
            !isOnTheApp(loginUrl, settings) &&
            '`login-url` must be a path, or an address on the app or on one of its `origins`. Add its origin there.',
    ].filter((problem) => typeof problem === 'string' && problem !== '');
}
function roleProblems({ name, storageState, username, passwordEnv, password, totpEnv, totpSecret }) {
    const problem = (words) => [`roles: "${name}" ${words}`];
    if (!username && !storageState)
        return problem('needs `storage-state`, or `username` and `password-env`.');
    if (!username)
        return (passwordEnv ?? totpEnv) ? problem('needs `username`.') : [];
    if (!passwordEnv)
        return problem('needs `password-env`, the name of the variable that holds its password.');
    if (!password)
        return problem(`takes its password from ${passwordEnv}, which is empty. Set it under \`env\`.`);
    if (totpEnv && !(0,_base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__/* .readTotpKey */ .d)(totpSecret ?? ''))
        return problem(`takes its TOTP secret from ${totpEnv}, which must hold a Base32 key or an otpauth:// address.`);
    return [];
}
function isOnTheApp(loginUrl, { url, origins }) {
    const originOf = (address) => URL.parse(address.replaceAll('{port}', '1'))?.origin;
    if (!/^[a-z][a-z\d+.-]*:|^\/\//i.test(loginUrl))
        return true;
    const origin = originOf(loginUrl);
    return origin !== undefined && [url ?? '', ...origins].some((own) => originOf(own) === origin);
}


/***/ }),

/***/ 75486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ listenOnLoopback),
/* harmony export */   o: () => (/* binding */ freePort)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);


/** Starts a server on a free loopback port, and gives the port. */
async function listenOnLoopback(server) {
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(0, '127.0.0.1'), 'listening');
    return server.address().port;
}
async function freePort() {
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)();
    const port = await listenOnLoopback(server);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.close(), 'close');
    return port;
}


/***/ }),

/***/ 51215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ TREE_VARIABLE),
/* harmony export */   dA: () => (/* binding */ readIfPossible),
/* harmony export */   jL: () => (/* binding */ killWhenWeDie),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   wX: () => (/* binding */ stopTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);




/** Marks every process of a tree, so that one that left its group and lost its parent is still found. */
const TREE_VARIABLE = 'OUTRIDER_PROCESS_TREE';
const GRACE_MS = 1000;
const POLL_MS = 50;
/** Asks a tree to end, and kills what is left a second later. `root` leads its own process group. */
async function stopTree(root, tree) {
    if (process.platform === 'win32') {
        await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('taskkill', ['/pid', String(root), '/T', '/F']).catch(() => { });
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
    const processes = process.platform === 'linux' ? fromProc(tree) : await fromPs();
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
function readIfPossible(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'latin1');
    }
    catch {
        return '';
    }
}
async function fromPs() {
    const listing = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('ps', ['-A', '-o', 'pid=,ppid=,pgid=']).catch(() => ({ stdout: '' }));
    return [...listing.stdout.matchAll(/^ *(\d+) +(\d+) +(\d+)/gm)].map(([, pid, parent, group]) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        marked: false,
    }));
}


/***/ }),

/***/ 61589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ startCommand),
/* harmony export */   d: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31592);
/* harmony import */ var _child_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51729);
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
            if (child.pid !== undefined)
                await (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .stopTree */ .wX)(child.pid, tree);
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
function spawnShell(command, options) {
    if (process.platform === 'win32') {
        // cmd.exe runs only the first line of a command.
        const lines = command.split('\n').filter((line) => line.trim() !== '');
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(lines.join(' && '), { ...options, shell: true });
    }
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)('/bin/bash') ? '/bin/bash' : '/bin/sh', ['-e', '-c', command], {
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
