export const id = 1495;
export const ids = [1495];
export const modules = {

/***/ 96282:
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
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(53802);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/system/child-environment.js
var child_environment = __webpack_require__(51729);
// EXTERNAL MODULE: ./src/system/process-tree.js
var process_tree = __webpack_require__(51215);
;// CONCATENATED MODULE: ./src/system/shell-command.js







const KEPT_LINES = 30;
const LONGEST_LINE = 4000;
const OUTPUT_DRAIN_MS = 300;
/** Starts a user's command in a shell, as the root of its own process tree. */
function startCommand(command, options) {
    const tree = (0,external_node_crypto_.randomUUID)();
    const env = { ...(0,child_environment/* childEnvironment */.Q)(), ...options.env, [process_tree/* TREE_VARIABLE */.II]: tree };
    // Some dev servers quit when their input ends, so it stays open.
    const child = spawnShell(command, { cwd: options.cwd, env, stdio: 'pipe', windowsHide: true });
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
    const release = child.pid === undefined ? undefined : (0,process_tree/* killWhenWeDie */.jL)(child.pid);
    return {
        ended: endingOf(child),
        lastOutput: () => lines.join('\n').trim(),
        async stop() {
            if (child.pid !== undefined)
                await (0,process_tree/* stopTree */.dA)(child.pid, tree);
            release?.();
            for (const stream of child.stdio)
                stream?.destroy();
        },
    };
}
function spawnShell(command, options) {
    if (process.platform === 'win32') {
        // cmd.exe runs only the first line of a command.
        const lines = command.split('\n').filter((line) => line.trim() !== '');
        return (0,external_node_child_process_.spawn)(lines.join(' && '), { ...options, shell: true });
    }
    return (0,external_node_child_process_.spawn)((0,external_node_fs_.existsSync)('/bin/bash') ? '/bin/bash' : '/bin/sh', ['-e', '-c', command], {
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
            void Promise.race([closed, (0,promises_.setTimeout)(OUTPUT_DRAIN_MS)]).then(() => resolve({ succeeded: code === 0, description }));
        });
    });
}
/** Unlike readline, holds a bounded amount of a line that never ends. */
function readLines(stream, onLine) {
    let pending = '';
    const emit = (line) => onLine((0,base_text/* truncate */.xv)((0,base_text/* printable */.g$)(line), LONGEST_LINE));
    stream.setEncoding('utf8').on('data', (chunk) => {
        const parts = (pending + chunk).split(/\r\n?|\n/);
        pending = (parts.pop() ?? '').slice(0, LONGEST_LINE * 2);
        parts.forEach(emit);
    });
    stream.on('end', () => pending && emit(pending));
}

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
        const { setup, start, serve } = this.#settings;
        const url = this.#address();
        if (!isFolder(this.#folder))
            throw new setup_error/* SetupError */.w3(`"working-directory" is ${this.#folder}, which is not a folder.`);
        if (setup)
            await this.#setUp(setup, signal);
        if (url === undefined)
            return this.#serve((0,external_node_path_.resolve)(this.#folder, serve ?? '.'));
        return start ? this.#start(start, url, signal) : this.#findRunning(url, signal);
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
        const running = startCommand(command, {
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
        const running = startCommand(command, { cwd: this.#folder, env, onLine: (line) => this.#log.debug(line) });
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

/***/ 48068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ chooseModel)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57205);

const MAKERS = {
    anthropic: { variable: 'ANTHROPIC_API_KEY', model: 'claude-sonnet-5-5', ids: /^claude-/ },
    openai: { variable: 'OPENAI_API_KEY', model: 'gpt-6.1-sol', ids: /^(?:gpt-(?!oss)|o\d)/ },
};
const MAKER_NAMES = ['anthropic', 'openai'];
/** Which model the settings ask for, or undefined for none. */
function chooseModel(settings, env) {
    const { apiUrl, effort, prices, recordReplies, playReplies } = settings;
    if (playReplies) {
        if (recordReplies)
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`record-replies` and `play-replies` are both set. Keep one.');
        return { provider: 'playback', file: playReplies, prices };
    }
    const key = findKey(settings, env);
    const provider = settings.provider ?? key?.maker ?? (apiUrl ? 'compatible' : makerOfModel(settings.model));
    if (!key && !(apiUrl && provider === 'compatible'))
        return undefined;
    if (!provider) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The key in ${key?.source} is of no known provider. Set \`provider\`, or \`api-url\` for a compatible server.`);
    }
    if (provider === 'compatible' && !apiUrl) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`provider` is compatible, which needs `api-url`, such as http://localhost:11434/v1.');
    }
    if (apiUrl)
        checkAddress(apiUrl);
    else if (key)
        checkAgreement(provider, key, settings.model);
    const model = settings.model ?? (provider === 'compatible' ? undefined : MAKERS[provider].model);
    if (!model)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('A compatible server has no default model. Set `model` to one that it serves.');
    return {
        provider,
        model,
        apiKey: key?.value,
        keySource: key?.source,
        apiUrl,
        effort,
        prices,
        recordTo: recordReplies,
    };
}
function findKey({ apiKey, apiUrl, provider, model }, env) {
    const byShape = (value) => makerOfKey(value, apiUrl, model);
    const own = keyIn('`api-key`', apiKey, byShape) ?? keyIn('OUTRIDER_API_KEY', env.OUTRIDER_API_KEY, byShape);
    if (own)
        return own;
    // Compatible servers share OpenAI's variable by custom. Anthropic's key is never theirs.
    const preferred = provider === 'compatible' ? 'openai' : (provider ?? makerOfModel(model));
    const keyOf = (maker) => keyIn(MAKERS[maker].variable, env[MAKERS[maker].variable], (value) => value.startsWith('sk-ant-') ? 'anthropic' : maker);
    const matching = preferred && keyOf(preferred);
    if (matching || provider === 'compatible' || (provider && apiUrl))
        return matching;
    // A server that runs some other maker's model is not sent an Anthropic key that happens to be in the environment.
    const foreign = apiUrl && model && !model.includes('claude');
    return (foreign ? undefined : keyOf('anthropic')) ?? keyOf('openai');
}
function keyIn(source, given, makerOf) {
    const value = given?.trim();
    if (!value)
        return undefined;
    if (/[^!-~]/.test(value)) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The key in ${source} holds a space, a line break or a character that no key has. Copy it again.`);
    }
    return { value, source, maker: makerOf(value) };
}
/** Many gateways begin their keys with a bare `sk-`, so with their address it means OpenAI only for an OpenAI model. */
function makerOfKey(key, apiUrl, model) {
    if (key.startsWith('sk-ant-'))
        return 'anthropic';
    if (/^sk-(?:proj|svcacct)-/.test(key) || /^https:\/\/api\.openai\.com(?:\/|$)/.test(apiUrl ?? ''))
        return 'openai';
    const plausible = !apiUrl || !model || makerOfModel(model) === 'openai';
    return plausible && /^sk-(?!or-)/.test(key) ? 'openai' : undefined;
}
function makerOfModel(model = '') {
    return MAKER_NAMES.find((maker) => MAKERS[maker].ids.test(model));
}
function checkAddress(apiUrl) {
    const url = URL.canParse(apiUrl) ? new URL(apiUrl) : undefined;
    if (!url)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`api-url` must be a whole address, with a number for its port.');
    if (url.username || url.password)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`api-url` holds credentials. Give the key in `api-key`.');
}
/** Keeps one maker's key from being sent to the other. */
function checkAgreement(provider, key, model) {
    if (key.maker && key.maker !== provider) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`\`provider\` is ${provider}, but the key in ${key.source} is for ${key.maker}. Give a key for ${provider}, or change \`provider\`.`);
    }
    const maker = makerOfModel(model);
    if (maker && maker !== provider) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The model ${model} is from ${maker}, but the key in ${key.source} is for ${provider}. Give a key for ${maker}, or change \`model\`.`);
    }
}


/***/ }),

/***/ 99537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WZ: () => (/* binding */ highestCost),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
const CACHE_WRITE_FACTOR = 1.25;
const LONG_GPT = { above: 272_000, input: 2, output: 1.5 };
function listed(input, cacheRead, output, long) {
    return { input, output, cacheRead, cacheWrite: input * CACHE_WRITE_FACTOR, long };
}
const PRICES = new Map([
    ['claude-fable-5-1', listed(10, 0.25, 50)],
    ['claude-opus-5-5', listed(4, 0.2, 20)],
    ['claude-sonnet-5-5', listed(2, 0.1, 10)],
    ['claude-haiku-5-5', listed(0.1, 0.01, 0.5, { above: 100_000, input: 5, output: 5 })],
    ['claude-opus-5', listed(5, 0.5, 25)],
    ['claude-sonnet-5', listed(2, 0.2, 10)],
    ['claude-opus-4-8', listed(5, 0.5, 25)],
    ['claude-sonnet-4-6', listed(3, 0.3, 15)],
    ['claude-haiku-4-5', listed(1, 0.1, 5)],
    ['gpt-6-astra', listed(10, 1, 50, LONG_GPT)],
    ['gpt-6.1-sol', listed(2, 0.1, 10, LONG_GPT)],
    ['gpt-6.1-terra', listed(1, 0.05, 5, LONG_GPT)],
    ['gpt-6-luna', listed(0.1, 0.01, 0.5, LONG_GPT)],
]);
/** A dated snapshot costs what its model does. Nothing else is guessed: a newer model may cost anything. */
function priceOf(model, overrides) {
    const undated = model.replace(/-\d{4}-?\d\d-?\d\d$/, '');
    const own = new Map(Object.entries(overrides));
    const given = own.get(model) ?? own.get(undated);
    if (!given)
        return PRICES.get(undated);
    const { input, output, cacheRead = input, cacheWrite = input * CACHE_WRITE_FACTOR } = given;
    return { input, output, cacheRead, cacheWrite };
}
function costOf({ input, cacheRead, cacheWrite, output }, price) {
    const factor = price.long && input > price.long.above ? price.long : { input: 1, output: 1 };
    const fresh = Math.max(0, input - cacheRead - cacheWrite);
    const prompt = fresh * price.input + cacheRead * price.cacheRead + cacheWrite * price.cacheWrite;
    return (prompt * factor.input + output * price.output * factor.output) / 1e6;
}
/** The cost of a call that finds nothing in the cache. */
function highestCost(input, output, price) {
    return costOf({ input, output, cacheRead: 0, cacheWrite: price.cacheWrite > price.input ? input : 0 }, price);
}


/***/ }),

/***/ 28347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ reportStop),
/* harmony export */   W: () => (/* binding */ haltedBy)
/* harmony export */ });
const INTERRUPTIONS = {
    turns: 'The model calls that `max-turns` allows were used up.',
    tokens: 'The tokens that `max-tokens` allows were used up.',
    cost: 'The money that `max-cost` or `max-pr-cost` allows was used up.',
    time: 'The time that `max-minutes` allows was used up.',
    cancelled: 'The run was cancelled.',
};
function haltedBy(stop) {
    return { stop, error: INTERRUPTIONS[stop] };
}
/** The report does not tell a model that gave nothing usable from a provider that failed. */
function reportStop(stop) {
    switch (stop) {
        case 'answered':
            return 'done';
        case 'no-answer':
        case 'refusal':
        case 'cut-off':
        case 'too-long':
            return 'provider-error';
        default:
            return stop;
    }
}


/***/ }),

/***/ 80991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ objectionToReading),
/* harmony export */   K: () => (/* binding */ objectionToRunning)
/* harmony export */ });
/** Events that may carry secrets and a write token even when the pull request comes from a fork. */
const PRIVILEGED_EVENTS = ['pull_request_target', 'issue_comment', 'workflow_run'];
/** Why the workspace's code must not be built or served, if it must not. */
function objectionToRunning(pull) {
    if (pull?.fork && PRIVILEGED_EVENTS.includes(pull.target.eventName)) {
        return (`Outrider does not run a fork's code under ${pull.target.eventName}, where it could reach the repository's secrets. ` +
            'Use the pull_request event, or give only the "url" of a preview.');
    }
    return objectionToReading(pull);
}
/** Why the workspace says nothing about the pull request, if it does not. */
function objectionToReading(pull) {
    if (!pull || pull.checkedOut)
        return undefined;
    return (`The workspace does not hold the pull request's head, which ${pull.target.eventName} does not check out by itself. ` +
        `Give actions/checkout "ref: refs/pull/${pull.number}/head", or use the pull_request event.`);
}


/***/ }),

/***/ 97283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ findFooting),
  Z: () => (/* binding */ holdsHead)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
;// CONCATENATED MODULE: ./src/rounds/earlier.js
const FIRST_ROUND = {
    entries: [],
    marks: () => new Set(),
    commentOn: () => undefined,
    stepsOf: () => undefined,
    head: '',
    spentUsd: 0,
    paused: false,
};

;// CONCATENATED MODULE: ./src/run/footing.js




/** Events whose default checkout is the pull request as the event saw it. */
const CHECKS_OUT_THE_PULL = ['pull_request', 'deployment_status'];
async function findFooting({ workflow, workspace, settings, log, signal }) {
    const commit = await (0,git/* headCommit */.Qo)(workspace);
    if (!workflow?.target.pull)
        return { commit, earlier: FIRST_ROUND };
    const { github, target } = workflow;
    const { headSha, number } = workflow.target.pull;
    const checkedOut = CHECKS_OUT_THE_PULL.includes(target.eventName) || (await holdsHead(workspace, headSha));
    // The sources can do without either, and publishing says what the absence costs.
    const cancelled = (0,external_node_events_.once)(signal, 'abort').then(() => undefined);
    const ifPossible = (what, reading) => Promise.race([reading, cancelled]).catch((error) => {
        log.warning(`The pull request's ${what} could not be read: ${(0,failure/* explainFailure */.SP)(error, 'pull-requests: write')}`);
        return undefined;
    });
    const { loadPullDiff } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9788)]).then(__webpack_require__.bind(__webpack_require__, 49788));
    const { earlierOf, loadHistory } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(4420)]).then(__webpack_require__.bind(__webpack_require__, 25014));
    const [diff, history] = await Promise.all([
        ifPossible('diff', loadPullDiff(github, target, checkedOut ? workspace : undefined)),
        ifPossible('earlier rounds', loadHistory(github, number, settings.name)),
    ]);
    return {
        commit: checkedOut ? commit : headSha,
        pull: { ...workflow.target.pull, github, target, checkedOut },
        diff,
        earlier: history ? earlierOf(history) : FIRST_ROUND,
        blind: !history,
    };
}
/** Whether the workspace is at this commit, or at a merge of it. */
async function holdsHead(workspace, head) {
    return (await (0,git/* headCommit */.Qo)(workspace)) === head || (await (0,git/* parentsOfHead */.$1)(workspace)).includes(head);
}


/***/ }),

/***/ 91495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/app/app.js + 3 modules
var app_app = __webpack_require__(96282);
// EXTERNAL MODULE: ./src/app/reachability.js
var reachability = __webpack_require__(79258);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/findings/report.js
var findings_report = __webpack_require__(56052);
// EXTERNAL MODULE: ./src/journal/journal.js
var journal_journal = __webpack_require__(38790);
// EXTERNAL MODULE: ./src/model/choice.js
var choice = __webpack_require__(48068);
// EXTERNAL MODULE: ./src/settings/config-file.js
var config_file = __webpack_require__(9576);
// EXTERNAL MODULE: ./src/findings/combine.js
var combine = __webpack_require__(20097);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
;// CONCATENATED MODULE: ./src/run/assemble.js



/** Two steps of a job may scout different apps, but they share one diff. */
function scopeIn(step) {
    return ({ source }) => (step > 1 && source === 'scout' ? `step ${step}` : undefined);
}
function assembleReport({ run, results, usage, notes, settings, diff, step, earlier }) {
    const scopeOf = scopeIn(step);
    const tuned = (0,tuning/* tuneFindings */.h)(results.flatMap((result) => result.findings), settings);
    const findings = tuned.findings.map((finding) => ({ ...withHeadLine(finding, diff), scope: scopeOf(finding) }));
    const coverage = results.map((result) => ({
        ...result.coverage,
        examined: result.coverage.examined.map((entry) => ({ ...entry, scope: scopeOf(entry) })),
    }));
    const sources = (0,combine/* combineOutcomes */.jk)([...(earlier?.sources ?? []), ...results]);
    const marks = {
        ...earlier?.marks,
        ...Object.fromEntries(results.flatMap(({ source, marks }) => (marks ? [[source, marks]] : []))),
    };
    return {
        version: findings_report/* REPORT_VERSION */.Aj,
        ...(0,combine/* overallOutcome */.iB)(sources),
        // The usage includes the earlier steps', and the ledger counts each id once.
        run: { ...run, id: earlier?.run.id ?? run.id },
        sources,
        findings: (0,combine/* combineFindings */.g$)([...(earlier?.findings ?? []), ...findings]),
        ignored: [...new Set([...(earlier?.ignored ?? []), ...tuned.ignored])],
        coverage: (0,combine/* combineCoverage */.aC)(earlier ? [earlier.coverage, ...coverage] : coverage),
        review: results.find(({ review }) => review)?.review ?? earlier?.review,
        marks: run.pull !== undefined && Object.keys(marks).length > 0 ? marks : undefined,
        notes: [...new Set([...(earlier?.notes ?? []), ...notes])],
        usage: earlier ? (0,combine/* combineUsage */.v$)(earlier.usage, usage) : usage,
    };
}
/** Lets the report be published from a job that has no checkout to renumber its lines by. */
function withHeadLine(finding, diff) {
    const { location } = finding;
    const headLine = location && diff?.anchors.get(location.path)?.get(location.line);
    return location && headLine ? { ...finding, location: { ...location, headLine } } : finding;
}

// EXTERNAL MODULE: ./src/run/footing.js + 1 modules
var footing = __webpack_require__(97283);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/output-folder.js
var output_folder = __webpack_require__(34603);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
;// CONCATENATED MODULE: ./src/run/plan.js




const NO_KEY = 'this pull request gets no secrets, so there is no key for a model';
const NO_PASSWORD = 'this pull request gets no secrets, so there is no password to sign in with';
function planSources(settings, { model, pull, secretsWithheld }) {
    const auto = settings.command.includes('auto');
    const asked = settings.command.includes('review');
    const canReview = model !== undefined || settings.sarif.length > 0;
    const reviews = asked || (auto && pull !== undefined);
    const scouts = settings.command.includes('scout') || (auto && (0,app_app/* namesAnApp */.V)(settings));
    const isLockedOut = scouts && secretsWithheld && (0,credentials/* lacksPassword */.wB)(settings);
    if (scouts && !isLockedOut)
        (0,credentials/* checkSignIn */.ZE)(settings);
    const plan = {
        scout: scouts && !isLockedOut,
        review: reviews ? model : undefined,
        sarif: reviews && settings.sarif.length > 0,
        notes: asked && !model && secretsWithheld ? [`No model reviewed the diff: ${NO_KEY}.`] : [],
    };
    if (isLockedOut)
        plan.notes.push(`The app was not visited: ${NO_PASSWORD}.`);
    if (asked && !canReview && !secretsWithheld) {
        throw new setup_error/* SetupError */.w3('"review" needs a model or results to import. Set "api-key" (or "api-url" and "model"), or "sarif".');
    }
    if (plan.scout || plan.review || plan.sarif)
        return plan;
    if (secretsWithheld)
        throw new nothing_to_do/* NothingToDo */.i(isLockedOut ? NO_PASSWORD : NO_KEY);
    if (canReview)
        throw new nothing_to_do/* NothingToDo */.i('there is no pull request to review, and no app to visit');
    throw new setup_error/* SetupError */.w3('There is no app to visit and nothing to review with. Set "url", "start" or "serve" to scout an app, or "api-key" or "sarif" to review the diff.');
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/prices.js
var prices = __webpack_require__(99537);
// EXTERNAL MODULE: ./src/model/stop.js
var stop = __webpack_require__(28347);
;// CONCATENATED MODULE: ./src/model/share.js



/** With less room for output than this, a call waits for those in flight, which rarely use all that they hold. */
const AMPLE_OUTPUT_TOKENS = 8000;
/** With less than this, a reply would be paid for and cut off. */
const LEAST_OUTPUT_TOKENS = 256;
/** A ceiling on part of the budget. What it spends counts against every share above it; what it leaves stays with them. */
class Share {
    deadline;
    #books;
    #unspent;
    #held = new Set();
    #chain;
    constructor(books, limits, deadline, parent) {
        this.deadline = deadline;
        this.#books = books;
        this.#unspent = { ...limits };
        this.#chain = parent ? [this, ...parent.#chain] : [this];
    }
    /** What is not spent yet. A call in flight has taken its turn, but no tokens or money until it ends. */
    get left() {
        return {
            turns: this.#free('turns'),
            tokens: this.#least((share) => share.#unspent.tokens),
            costUsd: this.#least((share) => share.#unspent.costUsd),
            milliseconds: Math.max(0, this.deadline - this.#books.clock.now()),
        };
    }
    share({ fraction = 1, deadline = this.deadline } = {}) {
        const { turns, tokens, costUsd } = this.left;
        const part = (amount) => (fraction > 0 ? amount * fraction : 0);
        const limits = { turns: Math.ceil(part(turns) - 1e-9), tokens: Math.floor(part(tokens)), costUsd: part(costUsd) };
        return new Share(this.#books, limits, Math.min(deadline, this.deadline), this);
    }
    /** Holds the most that a call can cost, so that calls in parallel cannot pass a cap together. */
    async reserve(demand, signal) {
        for (;;) {
            signal.throwIfAborted();
            const { room, cap } = this.#roomForOutput(demand);
            const inFlight = this.#chain.some((share) => share.#held.size > 0);
            const enough = Math.min(demand.outputTokens, inFlight ? AMPLE_OUTPUT_TOKENS : LEAST_OUTPUT_TOKENS);
            if (room >= demand.outputTokens)
                return this.#hold(demand);
            if (room >= enough)
                return { ...this.#hold({ ...demand, outputTokens: room }), loweredBy: cap };
            if (!inFlight)
                return (0,stop/* haltedBy */.W)(cap);
            await (0,external_node_events_.once)(this.#books.events, 'settled', { signal });
        }
    }
    #roomForOutput({ inputTokens, price }) {
        if (this.#free('turns') < 1)
            return { room: 0, cap: 'turns' };
        const byTokens = this.#free('tokens') - inputTokens;
        const byCost = price ? affordableOutput(this.#free('costUsd'), inputTokens, price) : Infinity;
        return byCost < byTokens ? { room: byCost, cap: 'cost' } : { room: byTokens, cap: 'tokens' };
    }
    #hold({ inputTokens, outputTokens, price }) {
        const costUsd = price ? (0,prices/* highestCost */.WZ)(inputTokens, outputTokens, price) : 0;
        const held = { turns: 1, tokens: inputTokens + outputTokens, costUsd };
        for (const share of this.#chain)
            share.#held.add(held);
        return {
            outputTokens,
            settle: (charge) => {
                for (const share of this.#chain) {
                    share.#held.delete(held);
                    if (!charge)
                        continue;
                    share.#unspent.turns -= 1;
                    share.#unspent.tokens -= charge.tokens.input + charge.tokens.output;
                    share.#unspent.costUsd -= charge.costUsd ?? 0;
                }
                if (charge)
                    this.#books.charges.push(charge);
                this.#books.events.emit('settled');
            },
        };
    }
    #free(kind) {
        return this.#least((share) => [...share.#held].reduce((free, held) => free - held[kind], share.#unspent[kind]));
    }
    #least(amountOf) {
        return Math.max(0, Math.min(...this.#chain.map(amountOf)));
    }
}
function affordableOutput(dollars, inputTokens, price) {
    const forInput = (0,prices/* highestCost */.WZ)(inputTokens, 0, price);
    if (forInput > dollars)
        return 0;
    const forMillion = (0,prices/* highestCost */.WZ)(inputTokens, 1e6, price) - forInput;
    return forMillion > 0 ? Math.floor(((dollars - forInput) / forMillion) * 1e6) : Infinity;
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/model/spending.js

function total(charges, amount) {
    return charges.reduce((sum, charge) => sum + amount(charge), 0);
}
function knownCost(charges) {
    const dollars = total(charges, ({ basis, costUsd }) => (basis === 'reported' ? (costUsd ?? 0) : 0));
    return Math.round(dollars * 1e9) / 1e9;
}
function usageOf(charges) {
    const counted = charges.every(({ basis }) => basis === 'reported');
    const priced = charges.every(({ basis, costUsd }) => costUsd === 0 || (basis === 'reported' && costUsd !== null));
    const tokens = (kind) => (counted ? total(charges, (charge) => charge.tokens[kind]) : null);
    return {
        turns: charges.length,
        inputTokens: tokens('input'),
        cachedTokens: tokens('cacheRead'),
        outputTokens: tokens('output'),
        costUsd: priced ? knownCost(charges) : null,
    };
}
/** Explains each null in the usage. */
function notesOn(charges) {
    const unpriced = new Set(charges.filter(({ costUsd }) => costUsd === null).map(({ model }) => model));
    const notes = [...unpriced].map((model) => `The price of ${model} is unknown, so only the caps on turns, tokens and minutes apply. ` +
        'Give it in `prices` to count and cap the cost.');
    if (charges.some(({ basis }) => basis === 'unreported')) {
        notes.push("The model's server did not report token counts, so the caps were applied to estimates.");
    }
    const abandoned = charges.filter(({ basis }) => basis === 'abandoned').length;
    if (abandoned > 0) {
        const known = knownCost(charges);
        const others = known > 0 ? ` The other calls cost $${known.toFixed(4)}.` : '';
        notes.push(`${(0,base_text/* count */.U9)(abandoned, 'model call')} ended before the reply, and may still be billed.${others}`);
    }
    return notes;
}

;// CONCATENATED MODULE: ./src/model/budget.js



/** What a whole run may spend on models, and what it has spent. */
class Budget {
    #charges = [];
    #whole;
    constructor({ maxTurns, maxTokens, maxCostUsd, clock }) {
        const books = { clock, charges: this.#charges, events: new external_node_events_.EventEmitter().setMaxListeners(0) };
        this.#whole = new Share(books, { turns: maxTurns, tokens: maxTokens, costUsd: maxCostUsd }, Infinity);
    }
    share(options) {
        return this.#whole.share(options);
    }
    get usage() {
        return usageOf(this.#charges);
    }
    /** The cost of the calls whose usage and price are known, even when `usage.costUsd` is null. */
    get spentUsd() {
        return knownCost(this.#charges);
    }
    get notes() {
        return notesOn(this.#charges);
    }
}

// EXTERNAL MODULE: ./src/run/checkout-guard.js
var checkout_guard = __webpack_require__(80991);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/run/supervise.js


/** A cancelled run has five seconds to get its report on disk. */
const CANCEL_GRACE_MS = 2500;
const DEADLINE_GRACE_MS = 15_000;
const NAMES = { sarif: 'SARIF import' };
/** Runs a source, and has a result whatever it does: throw, hang, or ignore a cancellation. */
async function supervise(source, work, shared) {
    let readPartial;
    const finished = new AbortController();
    const signal = AbortSignal.any([shared.signal, finished.signal]);
    const interrupted = (stop, error) => asInterrupted(source, readPartial?.(), stop, error);
    async function patienceEnds() {
        const left = shared.deadline - shared.clock.now() + DEADLINE_GRACE_MS;
        await (0,promises_.setTimeout)(Math.max(0, left), undefined, { signal }).catch(() => { });
        if (!shared.signal.aborted)
            return interrupted('time');
        await (0,promises_.setTimeout)(CANCEL_GRACE_MS, undefined, { signal: finished.signal });
        return interrupted('cancelled');
    }
    try {
        shared.signal.throwIfAborted();
        const keepPartial = (read) => void (readPartial = read);
        return await Promise.race([work({ ...shared, signal, keepPartial }), patienceEnds()]);
    }
    catch (error) {
        if (shared.signal.aborted)
            return interrupted('cancelled');
        if (error instanceof setup_error/* SetupError */.w3)
            return interrupted('could-not-start', error.message);
        shared.log.debug(error instanceof Error ? (error.stack ?? '') : '');
        return interrupted('could-not-start', `The ${NAMES[source] ?? source} met an unexpected error: ${(0,setup_error/* messageOf */.bD)(error)}`);
    }
    finally {
        finished.abort();
    }
}
function failedSource(source, stop, error) {
    const reason = stop === 'cancelled' ? 'was cancelled' : 'reached "max-minutes"';
    return {
        source,
        status: 'failed',
        stop,
        error: error ?? `The run ${reason} before the ${NAMES[source] ?? source} examined anything.`,
        findings: [],
        coverage: { routes: [], gaps: [`The ${NAMES[source] ?? source} examined nothing.`], examined: [] },
    };
}
function asInterrupted(source, partial, stop, error) {
    if (!partial || (partial.findings.length === 0 && partial.coverage.examined.length === 0)) {
        return failedSource(source, stop, error);
    }
    const examined = partial.coverage.examined.map((entry) => ({ ...entry, exhaustive: false }));
    if (examined.length === 0 && partial.findings.every(({ carried }) => carried)) {
        return { ...failedSource(source, stop, error), findings: partial.findings, marks: partial.marks };
    }
    return { ...partial, status: 'partial', stop, error, coverage: { ...partial.coverage, examined } };
}

;// CONCATENATED MODULE: ./src/run/reviewing.js



function reviewDiff(choice, budget, context) {
    return supervise('review', async (own) => {
        const { openModel } = await __webpack_require__.e(/* import() */ 4989).then(__webpack_require__.bind(__webpack_require__, 44989));
        const { review } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8892), __webpack_require__.e(6042)]).then(__webpack_require__.bind(__webpack_require__, 36042));
        const model = await openModel(choice, own);
        const share = budget.share({ deadline: own.deadline });
        return withChange(own, (change) => review({ change, model, share }, own));
    }, context);
}
async function importResults(context) {
    const objection = (0,checkout_guard/* objectionToReading */.$)(context.pull);
    if (objection)
        return failedSource('sarif', 'could-not-start', objection);
    const { importSarif } = await Promise.all(/* import() */[__webpack_require__.e(9970), __webpack_require__.e(8892), __webpack_require__.e(6090)]).then(__webpack_require__.bind(__webpack_require__, 6090));
    return supervise('sarif', async (own) => (own.pull ? importSarif(own) : onLocalBranch(await importSarif(own), own)), context);
}
/** With no rounds to fold the backlog away, a branch's review leaves out the files that it did not touch. */
async function onLocalBranch(result, context) {
    const changed = await withChange(context, async ({ files }) => new Set(files.map(({ path }) => path))).catch((error) => {
        if (context.settings.base)
            throw error;
        return new Set();
    });
    if (changed.size === 0)
        return result;
    const findings = result.findings.filter(({ location }) => changed.has(location?.path ?? ''));
    const outside = result.findings.length - findings.length;
    if (outside > 0)
        context.log.info(`Left out ${(0,base_text/* count */.U9)(outside, 'result')} outside the changed files.`);
    return { ...result, findings, marks: undefined };
}
async function withChange(context, use) {
    const { workspace, settings, pull, log, signal } = context;
    const { openChange } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(721), __webpack_require__.e(5464)]).then(__webpack_require__.bind(__webpack_require__, 5464));
    const change = await openChange({ workspace, base: settings.base, pull, token: settings.githubToken, log, signal });
    try {
        return await use(change);
    }
    finally {
        await change.close();
    }
}

;// CONCATENATED MODULE: ./src/run/scouting.js



/** The app's address once it answers, or the scout's failure. */
async function openApp(app, context) {
    const { setup, start, serve } = context.settings;
    const objection = (setup ?? start ?? serve) && (0,checkout_guard/* objectionToRunning */.K)(context.pull);
    if (objection)
        return failedSource('scout', 'could-not-start', objection);
    const opening = context.journal.begin('app');
    try {
        const url = await app.open(context.signal);
        opening.end('passed', { url });
        return url;
    }
    catch (error) {
        const cancelled = context.signal.aborted;
        if (!cancelled && !(error instanceof setup_error/* SetupError */.w3))
            throw error;
        opening.end(cancelled ? 'stopped' : 'failed', { error: (0,setup_error/* messageOf */.bD)(error) });
        return cancelled ? failedSource('scout', 'cancelled') : failedSource('scout', 'could-not-start', (0,setup_error/* messageOf */.bD)(error));
    }
}
async function scoutApp(app, url, context, workflow) {
    const { scout } = await Promise.all(/* import() */[__webpack_require__.e(9626), __webpack_require__.e(6906)]).then(__webpack_require__.bind(__webpack_require__, 76906));
    const { Baseline } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9626), __webpack_require__.e(6906), __webpack_require__.e(721), __webpack_require__.e(3516)]).then(__webpack_require__.bind(__webpack_require__, 83516));
    const baseline = await Baseline.plan(context, workflow);
    const result = await supervise('scout', (own) => scout(url, own, (head) => baseline.noteHead(head)), {
        ...context,
        deadline: baseline.headDeadline,
    });
    return baseline.apply(vetted(result, app, context), app);
}
function vetted(result, app, context) {
    // Lines that were found in another branch's files would blame the wrong code.
    const elsewhere = context.pull?.checkedOut === false;
    const findings = elsewhere
        ? result.findings.map((finding) => ({ ...finding, location: undefined }))
        : result.findings;
    if (!app.crash)
        return { ...result, findings };
    const status = result.status === 'failed' ? 'failed' : 'partial';
    return { ...result, findings, status, error: `The app stopped during the run: ${app.crash}` };
}

;// CONCATENATED MODULE: ./src/run/sources.js




const PUBLISHING_SHARE = 0.1;
const MOST_PUBLISHING_MS = 30_000;
const BLIND = 'The change was not reviewed: without the earlier rounds, a review could repeat comments or overspend. Run the job again.';
/** Runs the planned sources side by side. The caller stops the app, after the report is safe on disk. */
async function examine(plan, app, shared, blind, workflow) {
    const { settings, clock, earlier, pull } = shared;
    // This comes first: it has its own time limits, and `setup` may write the files that are imported.
    const opened = plan.scout ? await openApp(app, shared) : undefined;
    const url = typeof opened === 'string' ? opened : undefined;
    const allowed = settings.maxMinutes * 60_000;
    const context = {
        ...shared,
        deadline: clock.now() + allowed - Math.min(allowed * PUBLISHING_SHARE, MOST_PUBLISHING_MS),
    };
    const leftForPull = pull ? Math.max(0, settings.maxPrCost - earlier.spentUsd) : Infinity;
    const { maxTurns, maxTokens, maxCost } = settings;
    const budget = new Budget({ maxTurns, maxTokens, maxCostUsd: Math.min(maxCost, leftForPull), clock });
    const finished = await Promise.all([
        typeof opened === 'string' ? scoutApp(app, opened, context, workflow) : opened,
        plan.review &&
            (blind ? failedSource('review', 'could-not-start', BLIND) : reviewDiff(plan.review, budget, context)),
        plan.sarif ? importResults(context) : undefined,
    ]);
    const results = finished.filter((result) => result !== undefined);
    const notes = [...budget.notes];
    if (leftForPull < maxCost && results.some(({ stop }) => stop === 'cost')) {
        notes.push(`Earlier rounds cost $${earlier.spentUsd.toFixed(2)} of the $${settings.maxPrCost} that \`max-pr-cost\` allows.`);
    }
    const { usage, spentUsd } = budget;
    return {
        results,
        url,
        notes,
        usage: usage.costUsd === null && spentUsd > 0 ? { ...usage, leastCostUsd: spentUsd } : usage,
    };
}

// EXTERNAL MODULE: ./src/run/write-report.js + 9 modules
var write_report = __webpack_require__(93926);
;// CONCATENATED MODULE: ./src/run/run.js

















/** One run: examine, write the report, publish it, and apply the gate. */
async function run(request) {
    const { settings, workspace, log, secrets, clock, signal, workflow } = request;
    const startedAt = clock.now();
    const plan = planFor(request);
    const { commit, pull, diff, earlier, blind = false } = await (0,footing/* findFooting */.G)(request);
    if (earlier.paused && !workflow?.requested) {
        throw new nothing_to_do/* NothingToDo */.i('Outrider is paused on this pull request. Comment "/outrider resume" to go on');
    }
    const id = (0,external_node_crypto_.randomUUID)();
    const folder = output_folder/* OutputFolder */.w.open(settings.out, settings.name, workflow?.job);
    const onError = (error) => log.warning(`The journal cannot be written: ${(0,setup_error/* messageOf */.bD)(error)}`);
    const journal = (0,journal_journal/* openJournal */._)({ file: (0,external_node_path_.join)(folder.path, output_folder/* JOURNAL_FILE */.R), run: id, clock, secrets, onError });
    const whole = journal.begin('run', { name: settings.name, command: settings.command });
    const saveFile = async (path, content) => folder.save(path, content);
    const shared = { settings, workspace, log, journal, clock, secrets };
    const step = Math.max(folder.step, workflow?.step ?? 1);
    const entries = earlier.entries.filter((entry) => entry.scope === scopeIn(step)(entry));
    const app = new app_app/* App */.q(settings, log);
    let report;
    let failures;
    try {
        const changedLines = diff?.changedLines ?? new Map();
        const { results, url, usage, notes } = await examine(plan, app, {
            ...shared,
            signal,
            saveFile,
            pull,
            earlier: { ...earlier, entries },
            changedLines,
        }, blind && !signal.aborted, workflow);
        const times = {
            startedAt: new Date(startedAt).toISOString(),
            seconds: Math.round((clock.now() - startedAt) / 100) / 10,
        };
        const assembled = assembleReport({
            run: { id, name: settings.name, ...times, url, commit, head: pull?.headSha, pull: pull?.number },
            results,
            usage,
            notes: [...request.notes, ...plan.notes, ...notes],
            settings,
            diff,
            step,
            earlier: folder.earlier,
        });
        report = findings_report/* reportSchema */.Qh.parse(secrets.redactData(assembled, findings_report/* FIXED_FIELDS */.V1));
        failures = results.flatMap(({ source, status, error }) => status === 'failed' ? (error ?? `The ${source} examined nothing.`) : []);
        (0,write_report/* writeReport */.u)(folder, report, settings.sarifAnchor ?? workflow?.target.workflowPath ?? config_file/* CONFIG_PATH */.tF);
        if (pull && signal.aborted) {
            const { recordCancelledCost } = await Promise.all(/* import() */[__webpack_require__.e(8892), __webpack_require__.e(5014), __webpack_require__.e(6768), __webpack_require__.e(9762)]).then(__webpack_require__.bind(__webpack_require__, 86768));
            await recordCancelledCost({ github: pull.github, target: pull.target, settings, report }, pull, log);
        }
    }
    finally {
        await app.stop();
    }
    const outcome = signal.aborted ? 'stopped' : failures.length > 0 ? 'failed' : 'passed';
    whole.end(outcome, { status: report.status, stop: report.stop });
    // A job is usually cancelled because a newer push took its place, and has only seconds left.
    let published;
    if (workflow && !signal.aborted) {
        const { publish } = await Promise.all(/* import() */[__webpack_require__.e(8892), __webpack_require__.e(5014), __webpack_require__.e(6768), __webpack_require__.e(9674), __webpack_require__.e(7381)]).then(__webpack_require__.bind(__webpack_require__, 59674));
        const files = {
            outFolder: folder.path,
            files: folder.files,
            writeSummary: (text) => saveFile('summary.md', text),
        };
        published = await publish({ ...shared, ...workflow, ...files, diff, report, blind });
    }
    const blocking = (0,gate/* blockingFindings */.U)(published?.open ?? report.findings, settings.failOn);
    return { report, folder: folder.path, published, blocking, failures };
}
function planFor({ settings, secrets, workflow }) {
    const pull = workflow?.target.pull;
    // A key that a scout would not use must not stop it by being wrong.
    const mayReview = settings.command.includes('review') || settings.command.includes('auto');
    const model = mayReview ? (0,choice/* chooseModel */.R)(settings, process.env) : undefined;
    secrets.add(model?.apiKey);
    const isOutsider = pull !== undefined && (pull.fork || process.env.GITHUB_ACTOR === 'dependabot[bot]');
    const secretsWithheld = isOutsider && /^pull_request(?!_target)/.test(workflow?.target.eventName ?? '');
    // With its key withheld, a remote compatible server would be taken for one that needs none.
    const lacksKey = secretsWithheld &&
        model?.provider === 'compatible' &&
        !model.apiKey &&
        !(0,reachability/* isOnThisMachine */.lW)(new URL(model.apiUrl ?? ''));
    return planSources(settings, { model: lacksKey ? undefined : model, pull, secretsWithheld });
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
/* harmony export */   dA: () => (/* binding */ stopTree),
/* harmony export */   jL: () => (/* binding */ killWhenWeDie)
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
async function membersOf(root, tree, known) {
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


/***/ })

};
