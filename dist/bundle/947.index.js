export const id = 947;
export const ids = [947];
export const modules = {

/***/ 96239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ ensureBrowser)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/browser/find-installed.js



const COMMANDS = ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser', 'chrome'];
const EDGE_COMMANDS = ['microsoft-edge-stable', 'microsoft-edge', 'msedge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
];
/** Where the program lies in a folder of Playwright's cache, over its versions and platforms. */
const CACHED_PROGRAMS = ['chrome', 'chrome.exe', macProgram('Google Chrome for Testing'), macProgram('Chromium')];
/** The best Chrome, Chromium or Edge on this machine. */
function findInstalledBrowser(env = process.env, platform = process.platform) {
    const named = [env.CHROME_PATH, env.CHROME_BIN].flatMap((name) => (name ? programsNamed(name, env) : []));
    const onPath = [...COMMANDS, ...EDGE_COMMANDS].flatMap((name) => programsNamed(name, env));
    const candidates = [...named, ...onPath, ...usualPlaces(env, platform), ...playwrightBuilds(env, platform)];
    const usable = candidates.filter(isProgram);
    // A snap runs confined, with a /tmp of its own, so it is the last choice. Without the snap, its stub is no browser.
    return usable.find((path) => !isSnap(path)) ?? usable.find((path) => path.startsWith('/snap/'));
}
/** The programs that a path, a macOS app or a name on PATH stands for. */
function programsNamed(name, env = process.env) {
    if (/[\\/]/.test(name)) {
        const inApp = (0,external_node_path_.join)(name, 'Contents', 'MacOS');
        return [name, ...entriesOf(inApp).map((entry) => (0,external_node_path_.join)(inApp, entry))].filter(isProgram);
    }
    const folders = (env.PATH ?? '').split(external_node_path_.delimiter).filter(Boolean);
    return folders.flatMap((folder) => [(0,external_node_path_.join)(folder, name), (0,external_node_path_.join)(folder, `${name}.exe`)]).filter(isProgram);
}
function usualPlaces(env, platform) {
    if (platform === 'darwin') {
        const folders = ['/Applications', (0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), 'Applications')];
        return MAC_APPS.flatMap((app) => folders.map((folder) => (0,external_node_path_.join)(folder, macProgram(app))));
    }
    if (platform === 'win32') {
        const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) => folder || []);
        return WINDOWS_PROGRAMS.flatMap((program) => folders.map((folder) => (0,external_node_path_.join)(folder, program)));
    }
    // Every Linux package puts its command on PATH.
    return [];
}
/** Finished downloads in Playwright's cache, newest first. */
function playwrightBuilds(env, platform) {
    const cache = env.PLAYWRIGHT_BROWSERS_PATH || (0,external_node_path_.join)(userCache(env, platform), 'ms-playwright');
    return entriesOf(cache)
        .filter((name) => /^chromium-\d+$/.test(name))
        .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
        .map((name) => (0,external_node_path_.join)(cache, name))
        .filter((build) => entriesOf(build).includes('INSTALLATION_COMPLETE'))
        .flatMap((build) => entriesOf(build).flatMap((entry) => CACHED_PROGRAMS.map((name) => (0,external_node_path_.join)(build, entry, name))));
}
function userCache(env, platform) {
    const home = env.HOME ?? (0,external_node_os_.homedir)();
    if (platform === 'darwin')
        return (0,external_node_path_.join)(home, 'Library', 'Caches');
    if (platform === 'win32')
        return env.LOCALAPPDATA ?? (0,external_node_path_.join)(home, 'AppData', 'Local');
    return env.XDG_CACHE_HOME || (0,external_node_path_.join)(home, '.cache');
}
function macProgram(app) {
    return (0,external_node_path_.join)(`${app}.app`, 'Contents', 'MacOS', app);
}
function isSnap(path) {
    if (path.startsWith('/snap/'))
        return true;
    const start = Buffer.alloc(4096);
    try {
        const file = (0,external_node_fs_.openSync)(path, 'r');
        (0,external_node_fs_.readSync)(file, start);
        (0,external_node_fs_.closeSync)(file);
    }
    catch {
        return false;
    }
    return start.toString('latin1', 0, 2) === '#!' && start.includes('/snap/bin/');
}
function isProgram(path) {
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
        return (0,external_node_fs_.statSync)(path).isFile();
    }
    catch {
        return false;
    }
}
function entriesOf(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder);
    }
    catch {
        return [];
    }
}

// EXTERNAL MODULE: ./src/system/vendor.js
var vendor = __webpack_require__(8465);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/system/child-environment.js
var child_environment = __webpack_require__(51729);
// EXTERNAL MODULE: ./src/system/process-tree.js
var process_tree = __webpack_require__(51215);
// EXTERNAL MODULE: ./src/browser/guard/ends-within.js
var ends_within = __webpack_require__(12094);
;// CONCATENATED MODULE: ./src/browser/install-step.js






const KEPT_OUTPUT = 20_000;
/** Runs a command to its end. Resolves to what went wrong, in a line, or to `undefined` when all went well. */
async function runStep(step) {
    const { command, env, timeoutMs, isHopeless, signal } = step;
    const [program, ...args] = command;
    signal?.throwIfAborted();
    const tree = (0,external_node_crypto_.randomUUID)();
    const child = (0,external_node_child_process_.spawn)(program, args, {
        env: { ...(0,child_environment/* childEnvironment */.Q)(), ...env, [process_tree/* TREE_VARIABLE */.II]: tree },
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    const exited = new Promise((resolve) => child.on('close', resolve));
    let output = '';
    const { promise: interrupted, interrupt } = interruption();
    const collect = (chunk) => {
        output = (output + chunk.toString()).slice(-KEPT_OUTPUT);
        if (isHopeless?.(output))
            interrupt();
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    child.on('error', ({ message }) => (output += `\n${message}`));
    signal?.addEventListener('abort', interrupt);
    const inTime = await (0,ends_within/* endsWithin */._)(Promise.race([exited, interrupted]), timeoutMs);
    signal?.removeEventListener('abort', interrupt);
    const succeeded = child.exitCode === 0;
    if (child.pid && child.exitCode === null)
        await (0,process_tree/* stopTree */.dA)(child.pid, tree);
    signal?.throwIfAborted();
    if (succeeded)
        return undefined;
    return inTime ? complaintIn(output) : `it did not finish within ${timeoutMs / 1000} s`;
}
function interruption() {
    let interrupt = () => { };
    const promise = new Promise((resolve) => (interrupt = () => resolve()));
    return { promise, interrupt };
}
function complaintIn(output) {
    const lines = (0,base_text/* printable */.g$)(output).split('\n').map(base_text/* oneLine */.TN).filter(Boolean);
    return (0,base_text/* truncate */.xv)(lines.find((line) => /^(?:E|\w*Error):/.test(line)) ?? lines.at(-1) ?? 'it failed without a word', 200);
}

;// CONCATENATED MODULE: ./src/browser/install-browser.js




const DOWNLOAD_MS = 180_000;
const SILENT_HOST_MS = 8000;
const APT_MS = 300_000;
const QUESTION_MS = 20_000;
const APT_OPTIONS = ['-q', '-y', '-o', 'DPkg::Lock::Timeout=60', '-o', 'Acquire::Retries=1'];
/** Installs Chromium, by Playwright's download or else by apt-get, and returns its executable. */
async function installBrowser(log, signal) {
    const asRoot = await rootForApt(signal);
    const ways = [{ name: "Playwright's download", attempt: () => download(asRoot, signal) }];
    if (asRoot)
        ways.push({ name: 'apt-get', attempt: () => installPackage(asRoot, signal) });
    const problems = [];
    for (const way of ways) {
        log.info(`No browser was found. Installing Chromium with ${way.name}…`);
        const problem = await way.attempt();
        // A step can fail after it has brought the browser, and succeed without bringing one that runs.
        const browser = findInstalledBrowser();
        const fault = browser ? await faultOf(browser, signal) : (problem ?? 'it brought no browser');
        if (browser && !fault)
            return browser;
        problems.push(`  ${way.name}: ${fault}`);
    }
    throw new setup_error/* SetupError */.w3([
        'No Chrome, Chromium or Edge was found, and none could be installed.',
        ...problems,
        `Install one with: ${installCommand()}`,
        'Or set `browser-path` to one that you have.',
    ].join('\n'));
}
async function download(asRoot, signal) {
    const playwright = [process.execPath, (0,vendor/* vendorPath */.yE)('node_modules/playwright-core/cli.js')];
    const problem = await runStep({
        command: [...playwright, 'install', '--no-shell', 'chromium'],
        env: {
            PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: process.env.PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT ?? `${SILENT_HOST_MS}`,
            // Other projects' browsers in the same cache are not ours to remove.
            PLAYWRIGHT_SKIP_BROWSER_GC: '1',
        },
        timeoutMs: DOWNLOAD_MS,
        // Playwright tries five times. With apt-get to turn to, a second try is not worth the wait.
        isHopeless: (output) => asRoot !== undefined && output.split('Downloading Chrom').length > 2,
        signal,
    });
    const browser = findInstalledBrowser();
    if (!browser || !asRoot || !(await faultOf(browser, signal)))
        return problem;
    // The download holds none of the system libraries that it needs.
    return runStep({ command: [...asRoot, ...playwright, 'install-deps', 'chromium'], timeoutMs: APT_MS, signal });
}
async function installPackage(asRoot, signal) {
    const aptGet = (...args) => runStep({
        // sudo drops the environment, so the variable goes on the command line.
        command: [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...APT_OPTIONS, ...args],
        timeoutMs: APT_MS,
        signal,
    });
    // One broken source fails the update, yet the package may still be had.
    await aptGet('update');
    return aptGet('install', '--no-install-recommends', 'chromium', 'fonts-liberation');
}
/** On someone's own computer, sudo is theirs to use; so only root and CI may call apt-get. */
async function rootForApt(signal) {
    if (!hasApt())
        return undefined;
    if (process.getuid?.() === 0)
        return [];
    if (!process.env.CI || process.env.CI === 'false')
        return undefined;
    const refusal = await runStep({ command: ['sudo', '-n', 'true'], timeoutMs: QUESTION_MS, signal });
    return refusal ? undefined : ['sudo', '-n'];
}
/** On Windows, `--version` opens a window; and there and on macOS no libraries can be missing. */
async function faultOf(browser, signal) {
    if (process.platform !== 'linux')
        return undefined;
    return runStep({ command: [browser, '--version'], timeoutMs: QUESTION_MS, signal });
}
function hasApt() {
    return process.platform === 'linux' && programsNamed('apt-get').length > 0;
}
function installCommand() {
    if (hasApt())
        return 'sudo apt-get update && sudo apt-get install -y chromium';
    if (process.platform === 'darwin')
        return 'brew install --cask google-chrome';
    if (process.platform === 'win32')
        return 'winget install Google.Chrome';
    return 'npx playwright install --with-deps chromium';
}

;// CONCATENATED MODULE: ./src/browser/find-browser.js





/** The browser's executable: the one asked for, else one on the machine, else one installed now. */
async function ensureBrowser({ browserPath, log, signal }) {
    return browserPath ? chosenBrowser(browserPath) : (findInstalledBrowser() ?? installBrowser(log, signal));
}
function chosenBrowser(browserPath) {
    const [program] = [...programsNamed(browserPath), ...programsNamed((0,external_node_path_.resolve)(browserPath))];
    if (program)
        return (0,external_node_path_.resolve)(program);
    const problem = (0,external_node_fs_.existsSync)(browserPath) ? 'is not a program that can be run' : 'was not found';
    throw new setup_error/* SetupError */.w3(`browser-path: "${browserPath}" ${problem}. Give the executable of Chrome, Chromium or Edge, ` +
        'or leave the setting out to use the one on this machine.');
}


/***/ }),

/***/ 12094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ endsWithin)
/* harmony export */ });
/** Whether `work` ends, well or badly, before the time is up. */
function endsWithin(work, milliseconds) {
    return new Promise((resolve) => {
        const timer = setTimeout(resolve, milliseconds, false);
        const ended = () => {
            clearTimeout(timer);
            resolve(true);
        };
        work.then(ended, ended);
    });
}


/***/ }),

/***/ 32947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scout: () => (/* binding */ scout)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/system/child-environment.js
var child_environment = __webpack_require__(51729);
// EXTERNAL MODULE: ./src/system/process-tree.js
var process_tree = __webpack_require__(51215);
// EXTERNAL MODULE: ./src/system/vendor.js
var vendor = __webpack_require__(8465);
// EXTERNAL MODULE: ./src/browser/find-browser.js + 3 modules
var find_browser = __webpack_require__(96239);
;// CONCATENATED MODULE: ./src/browser/tab.js
const VIEWPORT_SIZES = {
    desktop: { width: 1280, height: 800 },
    phone: { width: 390, height: 844 },
};

// EXTERNAL MODULE: ./src/browser/guard/ends-within.js
var ends_within = __webpack_require__(12094);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/browser/guard/headers.js
/** Chromium's own limit. Node's default of 16 kB is less than a large cookie jar or policy needs. */
const MAX_HEADER_BYTES = 256 * 1024;
const HOP_BY_HOP = new Set(['connection', 'keep-alive', 'proxy-connection', 'transfer-encoding', 'trailer', 'upgrade']);
const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;
function isSendable(name, value) {
    return NAME.test(name) && VALUE.test(value);
}
/** The headers that a proxy passes on, in their order and spelling. */
function endToEndHeaders({ rawHeaders, headers }) {
    const list = [];
    for (let index = 0; index < rawHeaders.length; index += 2) {
        const [name = '', value = ''] = rawHeaders.slice(index, index + 2);
        const lower = name.toLowerCase();
        const overruled = lower === 'content-length' && headers['transfer-encoding'] !== undefined;
        if (!HOP_BY_HOP.has(lower) && !overruled && isSendable(name, value))
            list.push([name, value]);
    }
    return list;
}

;// CONCATENATED MODULE: ./src/browser/guard/fetch.js





const MAX_REDIRECTS = 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** Requests an address as the context would. When there is no answer, rejects with the cause in words. */
async function fetchThroughGuard(route, address, options) {
    const { method = 'GET', timeoutMs, maxBytes } = options;
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    // Cookies set on the way last for this chain of redirects only, so a link check cannot change the session.
    const setOnTheWay = new Map();
    let url = new URL(address);
    try {
        for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
            const earlier = setOnTheWay.get(url.origin) ?? [];
            const response = await ask(route, url, method, earlier, signal);
            const { statusCode: status = 0, headers } = response;
            if (!REDIRECTS.has(status) || headers.location === undefined) {
                const named = Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')]);
                const content = await readUpTo(method === 'HEAD' ? response : decoded(response), maxBytes);
                return { status, headers: Object.fromEntries(named), ...content, url: url.href };
            }
            response.destroy();
            setOnTheWay.set(url.origin, [...earlier, ...(headers['set-cookie'] ?? []).flatMap((line) => line.split(';', 1))]);
            url = new URL(Buffer.from(headers.location, 'latin1').toString(), url);
        }
    }
    catch (cause) {
        const failure = signal.aborted
            ? `no answer within ${timeoutMs / 1000} s`
            : route.guard.failureOf(url.href)?.message;
        throw new Error(failure ?? (0,setup_error/* messageOf */.bD)(cause), { cause });
    }
    throw new Error('too many redirects');
}
async function ask(route, url, method, newCookies, signal) {
    if (!/^https?:$/.test(url.protocol))
        throw new Error(`${url.protocol} is not a web address`);
    const stored = (await route.context.cookies(url.href)).map(({ name, value }) => `${name}=${value}`);
    const cookies = new Map([...stored, ...newCookies].map((pair) => [pair.split('=', 1)[0], pair]));
    const headers = {
        host: url.host,
        'user-agent': route.userAgent,
        accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
        'accept-encoding': 'gzip, br',
        ...(cookies.size > 0 && { cookie: [...cookies.values()].join('; ') }),
    };
    const proxy = { host: '127.0.0.1', port: route.proxyPort, agent: false, maxHeaderSize: MAX_HEADER_BYTES };
    const path = url.origin + url.pathname + url.search;
    return new Promise((resolve, reject) => {
        (0,external_node_http_.get)({ ...proxy, method, path, headers, signal }, resolve).on('error', reject);
    });
}
function decoded(response) {
    const encoding = response.headers['content-encoding'];
    if (encoding !== 'gzip' && encoding !== 'br')
        return response;
    // An error reaches the reader through the last stream.
    return (0,external_node_stream_.pipeline)(response, encoding === 'br' ? (0,external_node_zlib_.createBrotliDecompress)() : (0,external_node_zlib_.createUnzip)(), () => { });
}
async function readUpTo(stream, maxBytes) {
    const chunks = [];
    let size = 0;
    for await (const chunk of stream) {
        chunks.push(chunk);
        size += chunk.length;
        if (size > maxBytes)
            break;
    }
    return { body: Buffer.concat(chunks, Math.min(size, maxBytes)), truncated: size > maxBytes };
}

;// CONCATENATED MODULE: ./src/browser/guard/answers.js
const MARK = 'x-outrider-guard';
/** Whether the guard, and not the app, wrote the response that has these headers. */
function wasHeld(responseHeaders) {
    return responseHeaders[MARK] !== undefined;
}
/**
 * Not 401 or 403, on which apps sign out, nor 5xx, which they retry. Nor 204 for a form: a page that submits one
 * while it loads would then never finish loading.
 */
const HELD_ANSWER = {
    status: 405,
    headers: { 'content-type': 'text/plain' },
    body: 'Outrider held this request.',
};
function sendAnswer(response, request, { status, headers, body }) {
    const { origin } = request.headers;
    // Without these, a cross-origin answer would be hidden behind a CORS error that looks like the app's.
    const cors = origin ? { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' } : {};
    response.writeHead(status, {
        ...cors,
        'cross-origin-resource-policy': 'cross-origin',
        ...headers,
        'cache-control': 'no-store',
        [MARK]: '1',
    });
    response.end(body);
}
/**
 * Makes the browser see a network error. Merely closing a kept-alive connection would make it send the request
 * again, even a POST; a response with two lengths fails once and for all.
 */
function sendNetworkError(socket) {
    socket.end('HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n', () => socket.destroy());
}

;// CONCATENATED MODULE: ./src/browser/guard/failure.js


/** The proxy named by `HTTPS_PROXY` or `HTTP_PROXY` failed, so the server was never asked. */
class UpstreamProxyError extends Error {
}
const CAUSES = [
    [/^ECONNREFUSED$/, 'refused', 'the connection was refused'],
    [/^(?:ENOTFOUND|EAI_)/, 'dns', 'the host name was not found'],
    [/^(?:ECONNRESET|ECONNABORTED|EPIPE)$/, 'reset', 'the server closed the connection before its answer was complete'],
    [/^ETIMEDOUT$/, 'timeout', 'the connection timed out'],
    [/CERT|^UNABLE_TO_|^INVALID_CA$/, 'tls', 'the certificate is not trusted'],
    [/^(?:EPROTO$|ERR_SSL_|ERR_TLS_)/, 'tls', 'the TLS handshake failed'],
    [/^HPE_/, 'other', 'the answer was not valid HTTP'],
    [/^E(?:HOST|NET)UNREACH$/, 'other', 'the host cannot be reached'],
];
function describeFailure(error) {
    if (error instanceof UpstreamProxyError)
        return { kind: 'proxy', message: error.message };
    // A host with several addresses fails once for each.
    const attempts = error instanceof AggregateError ? error.errors : [error];
    const codes = attempts.map((attempt) => (0,setup_error/* codeOf */.$N)(attempt) ?? '');
    for (const [pattern, kind, words] of CAUSES) {
        const code = codes.find((candidate) => pattern.test(candidate));
        if (code)
            return { kind, message: `${words} (${code})` };
    }
    return { kind: 'other', message: (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)((0,setup_error/* messageOf */.bD)(attempts[0])), 200) };
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(69657);
;// CONCATENATED MODULE: ./src/browser/guard/fields.js
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** The named values of a request: its query, and the top level of a form or JSON body. */
function fieldsOf({ url, headers, body }) {
    const type = headers['content-type']?.toLowerCase() ?? '';
    const text = body.toString();
    if (type.startsWith('application/x-www-form-urlencoded'))
        return [...url.searchParams, ...new URLSearchParams(text)];
    return [...url.searchParams, ...(type.startsWith('multipart/') ? multipartFields(text) : jsonFields(text))];
}
/** The methods that a request asks the server to use in place of its own, in upper case. */
function methodOverrides(request) {
    const inHeaders = ['x-http-method-override', 'x-http-method', 'x-method-override'].flatMap((name) => request.headers[name] ?? []);
    const inFields = fieldsOf(request).flatMap(([name, value]) => (name.toLowerCase() === '_method' ? value : []));
    return [...inHeaders, ...inFields].map((method) => method.trim().toUpperCase()).filter(Boolean);
}
function multipartFields(text) {
    const parts = text.matchAll(/; name="([^"\r\n]{1,100})"\r\n\r\n([^\r\n]{0,200})/g);
    return Array.from(parts, ([, name = '', value = '']) => [name, value]);
}
function jsonFields(text) {
    return [parseJson(text)]
        .flat()
        .flatMap((item) => (typeof item === 'object' && item ? Object.entries(item) : []))
        .flatMap(([name, value]) => [value].flat().map((item) => [name, item]))
        .flatMap(([name, value]) => typeof value === 'string' || typeof value === 'number' ? [[name, String(value)]] : []);
}

;// CONCATENATED MODULE: ./src/browser/guard/graphql.js


const MAX_TOKENS = 100_000;
const call = schemas/* looseObject */._H3({ query: schemas/* string */.YjP(), operationName: schemas/* string */.YjP().nullish() });
/** Any other key suggests an endpoint that stores the query instead of running it. */
const CALL_KEYS = new Set(['query', 'operationName', 'variables', 'extensions', 'id', 'documentId']);
/** What GraphQL a request carries, in its query string or its body, batched or not. */
async function graphqlUse(request) {
    const items = bodyItems(request);
    const inBody = await Promise.all(items.map(mutationsIn));
    const inQuery = await mutationsIn(Object.fromEntries(request.url.searchParams));
    return {
        mutations: [...inBody, inQuery].flatMap((fields) => fields ?? []),
        isWholeBody: items.length > 0 && !inBody.includes(undefined) && items.every(hasOnlyCallKeys),
    };
}
function bodyItems({ headers, body, bodyIsWhole }) {
    if (!bodyIsWhole || body.length === 0)
        return [];
    const type = headers['content-type']?.toLowerCase() ?? '';
    const text = body.toString();
    if (/^application\/graphql(?:;|$)/.test(type))
        return [{ query: text }];
    if (type.startsWith('application/x-www-form-urlencoded'))
        return [Object.fromEntries(new URLSearchParams(text))];
    return [parseJson(text)].flat();
}
function hasOnlyCallKeys(item) {
    return Object.keys(item ?? {}).every((key) => CALL_KEYS.has(key));
}
/** `undefined` when the item is not a GraphQL call. */
async function mutationsIn(item) {
    const { data } = call.safeParse(item);
    const operations = data ? await operationsRunBy(data) : [];
    if (operations.length === 0)
        return undefined;
    return operations
        .filter(({ operation }) => operation === 'mutation')
        .flatMap(({ selectionSet }) => selectionSet.selections)
        .map((selection) => (selection.kind === 'Field' ? selection.name.value : ''));
}
async function operationsRunBy({ query, operationName }) {
    if (!query.includes('{'))
        return [];
    const { parse } = await __webpack_require__.e(/* import() */ 525).then(__webpack_require__.t.bind(__webpack_require__, 88525, 19));
    try {
        const { definitions } = parse(query, { noLocation: true, maxTokens: MAX_TOKENS });
        const operations = definitions.filter((definition) => 'operation' in definition);
        const named = operations.filter(({ name }) => operationName && name?.value === operationName);
        return named.length > 0 ? named : operations;
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/browser/guard/ownership.js



const MAX_RECORD_BYTES = 256 * 1024;
const CREATES = new Set(['create', 'add', 'new', 'insert']);
/** Words for changing something, and for things of which there is one already. */
const CHANGES = new Set(`delete destroy remove purge clear reset truncate drop wipe erase empty trash archive restore update edit change set
   rename move merge toggle mark cancel close revoke disable enable deactivate activate approve reject publish unpublish
   unsubscribe ban block transfer refund pay bulk batch import restart logout signout out
   settings preferences config profile account password me`.split(/\s+/));
const VERB_FIELDS = new Set(['action', '_action', 'intent', 'op', 'operation', 'method', 'command', 'cmd', 'do']);
const ID_FIELD = /^_?(?:id|ids|pk|uuid)(?:\[\d*\])?$/i;
const key = schemas/* union */.KCZ([schemas/* string */.YjP().min(1), schemas/* number */.aig()]).nullish();
const keys = schemas/* object */.Ikc({ id: key, _id: key, uuid: key, slug: key });
const createdRecord = keys.extend({ data: keys.optional().catch(undefined) });
/** What a run has created, by address, so that `writes: own` can let it change those things and no others. */
class Ownership {
    #created = new Set();
    /** Whether a write goes to something that this run created, or to something below it. */
    owns({ url }) {
        const segments = segmentsOf(url);
        return segments.some((_, index) => this.#created.has(addressOf(url, segments.slice(0, index + 1))));
    }
    /** Learns the address of the new thing from the answer to a request that creates one. */
    learn(request, response) {
        const { url } = request;
        const status = response.statusCode ?? 0;
        const collection = segmentsOf(url).filter((segment) => !CREATES.has(segment));
        if (collection.length === 0)
            return;
        const add = (id) => this.#created.add(addressOf(url, [...collection, id]));
        const location = URL.parse(response.headers.location ?? '', url.href);
        if (location && [201, 302, 303].includes(status)) {
            // Only a member of the collection counts: a redirect may as well lead to a list or to somebody's page.
            const segments = segmentsOf(location);
            const id = segments[collection.length];
            const isMember = addressOf(location, segments.slice(0, collection.length)) === addressOf(url, collection);
            if (id && isMember && (status === 201 || looksLikeId(id)))
                add(id);
        }
        if (status !== 200 && status !== 201)
            return;
        const chunks = [];
        let size = 0;
        response.on('data', (chunk) => {
            size += chunk.length;
            if (size <= MAX_RECORD_BYTES)
                chunks.push(chunk);
        });
        response.on('end', () => {
            const { data, ...record } = createdRecord.safeParse(parseJson(Buffer.concat(chunks).toString())).data ?? {};
            for (const id of Object.values(data ?? record))
                if (id != null)
                    add(encodeURIComponent(id));
        });
    }
}
/** Whether a write makes something new, as far as its address and fields tell. When in doubt, it does not. */
async function creates(request) {
    const { method, url, bodyIsWhole } = request;
    if (method !== 'POST' || !bodyIsWhole || methodOverrides(request).some((other) => other !== 'POST'))
        return false;
    const { mutations } = await graphqlUse(request);
    if (mutations.length > 0)
        return mutations.every((name) => wordsOf(name).some((word) => CREATES.has(word)) && !changes(name));
    const fields = fieldsOf(request);
    // A persisted query or a server action is known only by a hash, which says nothing of what it does.
    const isOpaque = /graphql/i.test(url.pathname) || request.headers['next-action'] !== undefined;
    const namesRecord = segmentsOf(url).some(looksLikeId) || fields.some(([name, value]) => ID_FIELD.test(name) && value);
    const verbs = fields.flatMap(([name, value]) => (VERB_FIELDS.has(name.toLowerCase()) ? value : []));
    return !isOpaque && !namesRecord && ![url.pathname, url.search, ...verbs].some(changes);
}
function changes(name) {
    return wordsOf(name).some((word) => CHANGES.has(word));
}
function wordsOf(name) {
    return name
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .split(/[^a-z]+/);
}
function looksLikeId(segment) {
    return /[\d@%]/.test(segment) && !/^v\d+(?:\.\d+)?$/.test(segment);
}
function segmentsOf(url) {
    return url.pathname.split('/').filter(Boolean);
}
function addressOf(url, segments) {
    return [url.origin, ...segments].join('/');
}

// EXTERNAL MODULE: ./src/findings/route-pattern.js
var route_pattern = __webpack_require__(77818);
;// CONCATENATED MODULE: ./src/browser/guard/reads.js



const READ_METHODS = new Set(['GET', 'HEAD', 'OPTIONS', 'QUERY', 'PROPFIND']);
function belongsToApp({ appOrigin, origins }, url) {
    return [appOrigin, ...origins].some((origin) => URL.parse(origin)?.origin === url.origin);
}
/** Tells reads from writes. Whatever cannot be shown to be a read is a write. */
function readTest(policy) {
    const listed = policy.readPosts.map((pattern) => ({
        origin: /^https?:/i.test(pattern) ? URL.parse(pattern)?.origin : undefined,
        matches: (0,route_pattern/* routeMatcher */.O)([pattern]),
    }));
    const isListed = (url) => listed.some(({ origin, matches }) => (origin ? origin === url.origin : belongsToApp(policy, url)) && matches(url.pathname + url.search));
    return async (request) => {
        const { method, url } = request;
        if (methodOverrides(request).some((override) => override !== method && !READ_METHODS.has(override)))
            return false;
        const graphql = await graphqlUse(request);
        if (graphql.mutations.length > 0)
            return false;
        if (method !== 'POST')
            return READ_METHODS.has(method);
        return graphql.isWholeBody || isListed(url) || (belongsToApp(policy, url) && isHandshake(request));
    };
}
/** A POST that only opens or keeps up a live connection, without which the page would show itself as offline. */
function isHandshake({ url, body, bodyIsWhole }) {
    const isSignalR = url.pathname.endsWith('/negotiate') && url.searchParams.has('negotiateVersion');
    if (isSignalR)
        return body.length === 0;
    if (!url.searchParams.has('EIO') || url.searchParams.get('transport') !== 'polling' || !bodyIsWhole)
        return false;
    // Socket.IO: close, ping, pong, upgrade and noop, or joining and leaving a namespace. Events start with 42.
    const packets = body.toString().split('\x1e');
    return packets.every((packet) => /^(?:[12356]$|1:[123]$|4[01](?:$|[/{]))/.test(packet));
}

// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/browser/guard/relay.js


/** How much of a request's body is read before deciding. The rest of a larger one is streamed. */
const INSPECTED_BYTES = 4 * 1024 * 1024;
/** Reads the start of a body. When that is not all of it, the stream is left able to give the whole body. */
function peekBody(incoming) {
    return new Promise((resolve, reject) => {
        const chunks = [];
        let size = 0;
        const end = () => resolve({ body: Buffer.concat(chunks), bodyIsWhole: true });
        const collect = (chunk) => {
            chunks.push(chunk);
            size += chunk.length;
            if (size <= INSPECTED_BYTES)
                return;
            const body = Buffer.concat(chunks);
            incoming.off('data', collect).off('end', end).pause().unshift(body);
            resolve({ body, bodyIsWhole: false });
        };
        incoming.on('data', collect).on('end', end).on('error', reject);
    });
}
/** Streams a server's response to the browser. Rejects if the server breaks off. */
async function relayResponse(from, to) {
    to.sendDate = false;
    to.writeHead(from.statusCode ?? 200, printableReason(from), endToEndHeaders(from).flat());
    // An event stream may send nothing for a long time, and its headers must not wait for that.
    if (from.headers['content-length'] === undefined)
        to.write(Buffer.alloc(0));
    from.pipe(to);
    await (0,promises_.finished)(from);
}
/** Completes a WebSocket handshake and joins the two connections. */
function relayUpgrade(from, server, browser) {
    const headers = [...endToEndHeaders(from), ...upgradeHeaders(from)];
    const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
    browser.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`, 'latin1');
    server.on('close', () => browser.end()).pipe(browser);
    browser.on('close', () => server.destroy()).pipe(server);
}
function refuseUpgrade(browser, status) {
    browser.end(`HTTP/1.1 ${status} \r\nContent-Length: 0\r\n\r\n`, () => browser.destroy());
}
function upgradeHeaders({ headers }) {
    return [
        ['Connection', 'Upgrade'],
        ['Upgrade', headers.upgrade ?? 'websocket'],
    ];
}
function printableReason({ statusMessage = '' }) {
    return statusMessage.replace(/[^\x20-\x7e]/g, '');
}

;// CONCATENATED MODULE: ./src/browser/guard/proxy-guard.js






const REMEMBERED_FAILURES = 2000;
/** Decides on each request that reaches a context's proxy, and carries the decision out. */
class ProxyGuard {
    held = [];
    #listeners = new Set();
    #interceptors = new Set();
    #failures = new Map();
    #policy;
    #ownership;
    #upstream;
    #isRead;
    constructor(policy, ownership, upstream) {
        this.#policy = policy;
        this.#ownership = ownership;
        this.#upstream = upstream;
        this.#isRead = readTest(policy);
    }
    onHeld(listener) {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
    }
    intercept(decide) {
        this.#interceptors.add(decide);
        return () => void this.#interceptors.delete(decide);
    }
    failureOf(address) {
        const url = URL.parse(address.replace(/^ws/, 'http'));
        return url ? this.#failures.get(keyOf(url)) : undefined;
    }
    async request(url, incoming, response) {
        const { socket, method = 'GET', headers } = incoming;
        const signal = abortedOnClose(response, () => !response.writableEnded);
        const request = { method, url, headers, ...(await peekBody(incoming)) };
        const verdict = await this.#judge(request);
        // The browser reads no answer until it has sent everything.
        if (verdict.action !== 'pass')
            incoming.resume();
        if (verdict.action === 'fail')
            return sendNetworkError(socket);
        if (verdict.action === 'answer')
            return sendAnswer(response, request, verdict);
        try {
            const outgoing = this.#headersFor(url, incoming);
            if (verdict.creates)
                outgoing.push(['Accept-Encoding', 'identity']);
            const body = request.bodyIsWhole ? request.body : incoming;
            const reply = await this.#upstream.send({ method, url, headers: outgoing, body, signal });
            this.#failures.delete(keyOf(url));
            if (verdict.creates)
                this.#ownership.learn(request, reply.response);
            await relayResponse(reply.response, response);
        }
        catch (error) {
            if (signal.aborted)
                return;
            this.#noteFailure(url, describeFailure(error));
            incoming.resume();
            if (response.headersSent)
                socket.destroySoon();
            else
                sendNetworkError(socket);
        }
    }
    async upgrade(url, incoming, socket) {
        const signal = abortedOnClose(socket, () => true);
        const request = { method: 'GET', url, headers: incoming.headers, body: Buffer.alloc(0), bodyIsWhole: true };
        const verdict = await this.#judge(request);
        if (verdict.action === 'fail')
            return sendNetworkError(socket);
        if (verdict.action === 'answer')
            return refuseUpgrade(socket, verdict.status);
        try {
            const headers = [...this.#headersFor(url, incoming), ...upgradeHeaders(incoming)];
            const { response, upgraded } = await this.#upstream.send({ ...request, headers, signal });
            this.#failures.delete(keyOf(url));
            if (upgraded)
                return relayUpgrade(response, upgraded, socket);
            response.destroy();
            refuseUpgrade(socket, response.statusCode ?? 400);
        }
        catch (error) {
            if (!signal.aborted)
                this.#noteFailure(url, describeFailure(error));
            sendNetworkError(socket);
        }
    }
    async #judge(wire) {
        if (isBrowsersOwn(wire) && !belongsToApp(this.#policy, wire.url))
            return { action: 'fail' };
        const request = { ...wire, isWrite: !(await this.#isRead(wire)) };
        for (const decide of [...this.#interceptors].reverse()) {
            const decision = await decide(request);
            if (!decision)
                continue;
            if (decision.action === 'hold')
                return this.#hold(request, 'intercepted');
            if (decision.action === 'fail')
                this.#noteFailure(wire.url, { kind: 'injected', message: 'Outrider failed it on purpose' });
            return decision;
        }
        return this.#applyPolicy(request);
    }
    async #applyPolicy(request) {
        const { writes, neverRequest } = this.#policy;
        if (neverRequest?.(request.url))
            return this.#hold(request, 'never-request');
        if (!request.isWrite || writes === 'all')
            return { action: 'pass' };
        if (!belongsToApp(this.#policy, request.url))
            return this.#hold(request, 'third-party');
        if (writes === 'none')
            return this.#hold(request, 'write');
        if (this.#ownership.owns(request))
            return { action: 'pass' };
        return (await creates(request)) ? { action: 'pass', creates: true } : this.#hold(request, 'not-own');
    }
    #hold(request, reason) {
        const held = { method: request.method, url: request.url.href, referer: request.headers.referer, reason };
        this.held.push(held);
        for (const listener of this.#listeners)
            listener(held);
        return { action: 'answer', ...HELD_ANSWER };
    }
    /** Node keeps the last of two headers with one name, so the user's win; only cookies are joined. */
    #headersFor(url, incoming) {
        const { appOrigin, headers } = this.#policy;
        const added = url.origin === URL.parse(appOrigin)?.origin ? Object.entries(headers) : [];
        const { cookie } = incoming.headers;
        const joined = added.map(([name, value]) => cookie && name.toLowerCase() === 'cookie' ? [name, `${value}; ${cookie}`] : [name, value]);
        return [...endToEndHeaders(incoming), ...joined];
    }
    #noteFailure(url, failure) {
        this.#failures.set(keyOf(url), failure);
        const [oldest] = this.#failures.keys();
        if (oldest && this.#failures.size > REMEMBERED_FAILURES)
            this.#failures.delete(oldest);
    }
}
/** A request that no page caused, such as the browser calling one of its maker's services. */
function isBrowsersOwn({ headers }) {
    return headers['sec-fetch-site'] === 'none' && headers['sec-fetch-mode'] === 'no-cors' && !headers.referer;
}
function keyOf(url) {
    return url.origin + url.pathname + url.search;
}
function abortedOnClose(connection, isEarly) {
    const controller = new AbortController();
    connection.once('close', () => isEarly() && controller.abort());
    return controller.signal;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
// EXTERNAL MODULE: ./src/system/loopback.js
var loopback = __webpack_require__(75486);
;// CONCATENATED MODULE: ./src/browser/guard/proxy-server.js





const TLS_HANDSHAKE = 0x16;
/** A loopback HTTP proxy that opens every tunnel, so its handlers see each request in the clear. */
async function startProxyServer(identity, handlers) {
    const server = (0,external_node_http_.createServer)({ maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: 0, keepAliveTimeout: 0 });
    const sockets = new Set();
    const tunnelOrigins = new WeakMap();
    function dispatch(incoming, handle) {
        const { socket } = incoming;
        const url = URL.parse(`${tunnelOrigins.get(socket) ?? ''}${incoming.url}`);
        if (url && /^https?:$/.test(url.protocol))
            handle(url).catch(() => socket.destroy());
        else
            socket.destroy();
    }
    // https and wss speak TLS inside the tunnel; ws speaks plain HTTP.
    async function openTunnel(authority, socket) {
        socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
        await (0,external_node_events_.once)(socket, 'readable');
        const start = socket.read();
        if (!start)
            throw new Error('The tunnel closed unused.');
        socket.unshift(start);
        const secure = start[0] === TLS_HANDSHAKE;
        const inner = secure
            ? new external_node_tls_.TLSSocket(socket, { isServer: true, secureContext: await identity.secureContext() })
            : socket;
        tunnelOrigins.set(inner, `${secure ? 'https' : 'http'}://${authority}`);
        server.emit('connection', inner);
    }
    server.on('connection', (socket) => {
        if (sockets.has(socket))
            return;
        sockets.add(socket);
        socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    });
    server.on('clientError', (_error, socket) => socket.destroy());
    server.on('request', (incoming, response) => dispatch(incoming, (url) => handlers.request(url, incoming, response)));
    server.on('upgrade', (incoming, socket) => dispatch(incoming, (url) => handlers.upgrade(url, incoming, socket)));
    server.on('connect', (incoming, socket) => void openTunnel(incoming.url ?? '', socket).catch(() => socket.destroy()));
    return {
        port: await (0,loopback/* listenOnLoopback */.c)(server),
        close() {
            server.close();
            for (const socket of sockets)
                socket.destroy();
        },
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/browser/guard/storage-state.js




const cookie = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP(),
    value: schemas/* string */.YjP(),
    domain: schemas/* string */.YjP().min(1),
    path: schemas/* string */.YjP().default('/'),
    expires: schemas/* number */.aig().default(-1),
    httpOnly: schemas/* boolean */.zMY().default(false),
    secure: schemas/* boolean */.zMY().default(false),
    sameSite: schemas/* enum */.k5n(['Strict', 'Lax', 'None']).default('Lax'),
});
const storage_state_origin = schemas/* looseObject */._H3({
    origin: schemas/* url */.OZ5(),
    localStorage: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() })).default([]),
});
const schema = schemas/* object */.Ikc({ cookies: schemas/* array */.YOg(cookie).optional(), origins: schemas/* array */.YOg(storage_state_origin).optional() })
    .refine(({ cookies, origins }) => cookies ?? origins, 'it has neither `cookies` nor `origins`')
    .transform(({ cookies = [], origins = [] }) => ({ cookies, origins }));
const HOW_TO_MAKE = 'Make one with: npx playwright codegen --save-storage=state.json URL';
const SECRET_NAME = /token|secret|passw|session|auth(?!or(?!iz))|jwt|credential|csrf|xsrf|api.?key|sid$/i;
const MAX_DEPTH = 12;
async function readStorageState(path) {
    const text = await (0,external_node_fs_promises_.readFile)(path, 'utf8').catch((error) => {
        const cause = (0,setup_error/* codeOf */.$N)(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${(0,setup_error/* codeOf */.$N)(error) ?? (0,setup_error/* messageOf */.bD)(error)})`;
        // Someone who gives the file's content in place of its path must not see it in the log.
        const named = path.trimStart().startsWith('{') ? 'takes the path of a file, not its content' : `${path} ${cause}`;
        throw new setup_error/* SetupError */.w3(`storage-state: ${named}. ${HOW_TO_MAKE}`);
    });
    // The parser's own message would quote the file, and so its secrets.
    const json = parseJson(text.replace(/^\uFEFF/, ''));
    if (json === undefined)
        throw new setup_error/* SetupError */.w3(`storage-state: ${path} is not JSON. ${HOW_TO_MAKE}`);
    const { data, error } = schema.safeParse(json);
    if (data)
        return data;
    const [problem] = error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
    throw new setup_error/* SetupError */.w3(`storage-state: ${path} is not a Playwright storage state (${problem}). ${HOW_TO_MAKE}`);
}
/** The values in a storage state file that look like credentials. Preferences such as `theme=light` are left out. */
async function storageStateSecrets(path) {
    const { cookies, origins } = await readStorageState(path);
    const found = [
        ...cookies.flatMap(({ name, value }) => [value, unescaped(value)].flatMap((form) => secretsIn(name, form))),
        ...origins.flatMap(({ localStorage }) => localStorage.flatMap(({ name, value }) => secretsIn(name, value))),
        ...origins.flatMap(({ indexedDB }) => secretsIn('', indexedDB)),
    ];
    return [...new Set(found)];
}
function secretsIn(name, value, depth = 0) {
    const content = typeof value === 'string' && /^[[{"]/.test(value) ? (parseJson(value) ?? value) : value;
    if (typeof content === 'string')
        return looksSecret(name, content) ? [content] : [];
    if (typeof content !== 'object' || !content || depth > MAX_DEPTH)
        return [];
    return Object.entries(content).flatMap(([key, item]) => secretsIn(Array.isArray(content) ? name : key, item, depth + 1));
}
function looksSecret(name, value) {
    if (SECRET_NAME.test(name))
        return value.length >= 8;
    const isPlain = /\s|^https?:|^\/|^\d{4}-\d\d-\d\d/.test(value);
    return value.length >= 16 && !isPlain && /\d/.test(value) && /[a-z]/i.test(value);
}
function unescaped(value) {
    try {
        return decodeURIComponent(value);
    }
    catch {
        return value;
    }
}

// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: ../../node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(67266);
;// CONCATENATED MODULE: ./src/browser/guard/upstream.js






function isLoopback({ hostname }) {
    return /(?:^|\.)localhost\.?$|^127(?:\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(hostname);
}
/** As in a browser, `localhost` and the names below it are both loopback addresses, whatever the resolver says. */
const lookUpLoopback = (_host, _options, done) => {
    const addresses = [
        { address: '::1', family: 6 },
        { address: '127.0.0.1', family: 4 },
    ];
    process.nextTick(done, null, addresses);
};
// Node gives an address up after 250 ms, which a busy machine can miss even when the server is there.
const CONNECTING = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2000 };
/** The guard's connections to real servers. */
class Upstream {
    #pools = { http: new external_node_http_.Agent({ keepAlive: true }), https: new external_node_https_.Agent({ keepAlive: true }) };
    async send(outgoing) {
        const { url, method, body, signal } = outgoing;
        const proxy = isLoopback(url) ? '' : (0,proxy_from_env/* getProxyForUrl */.T)(url.href);
        if (proxy)
            return sendByProxy(outgoing, proxy);
        // A server may close an idle connection just as it is used again. Only a plain read can safely be
        // repeated then, so everything else gets a connection of its own.
        const repeatable = (method === 'GET' || method === 'HEAD') && Buffer.isBuffer(body);
        const request = upstream_open(outgoing, repeatable && this.#pools[url.protocol === 'https:' ? 'https' : 'http']);
        try {
            return await exchange(request, body);
        }
        catch (error) {
            if (!request.reusedSocket || signal.aborted || describeFailure(error).kind !== 'reset')
                throw error;
            return exchange(upstream_open(outgoing, false), body);
        }
    }
    close() {
        for (const pool of Object.values(this.#pools))
            pool.destroy();
    }
}
async function sendByProxy(outgoing, proxy) {
    const tunnels = outgoing.url.protocol === 'https:' || outgoing.headers.some(([name]) => name === 'Upgrade');
    const agent = tunnels
        ? new (await Promise.all(/* import() */[__webpack_require__.e(219), __webpack_require__.e(129)]).then(__webpack_require__.t.bind(__webpack_require__, 54129, 19))).HttpsProxyAgent(proxy)
        : new (await Promise.all(/* import() */[__webpack_require__.e(219), __webpack_require__.e(286)]).then(__webpack_require__.t.bind(__webpack_require__, 31286, 19))).HttpProxyAgent(proxy);
    const request = upstream_open(outgoing, agent);
    let tunnelStatus = 200;
    request.on('proxyConnect', ({ statusCode }) => (tunnelStatus = statusCode));
    const reply = await exchange(request, outgoing.body).catch((error) => {
        const { kind, message } = describeFailure(error);
        const unreachable = kind === 'refused' || kind === 'dns' || (0,setup_error/* codeOf */.$N)(error) === 'ETIMEDOUT';
        throw unreachable ? new UpstreamProxyError(`the network's proxy cannot be reached: ${message}`) : error;
    });
    // The agent hands a proxy's refusal over as if the server had sent it.
    if (tunnelStatus === 200 && reply.response.statusCode !== 407)
        return reply;
    request.destroy();
    throw new UpstreamProxyError(`the network's proxy answered ${reply.response.statusCode}`);
}
function upstream_open({ method, url, headers, signal }, agent) {
    return (url.protocol === 'https:' ? external_node_https_ : external_node_http_).request(url, {
        method,
        // Node would drop the `?` of an empty query.
        path: url.href.slice(url.href.indexOf('/', 'https://'.length)),
        headers: Object.fromEntries(headers),
        agent,
        signal,
        maxHeaderSize: MAX_HEADER_BYTES,
        // Browsers accept sloppy responses, and a page that works for its users must work here.
        insecureHTTPParser: true,
        ...CONNECTING,
        ...(isLoopback(url) && { lookup: lookUpLoopback, rejectUnauthorized: false }),
    });
}
function exchange(request, body) {
    return new Promise((resolve, reject) => {
        request.on('error', reject);
        request.on('response', (response) => resolve({ response }));
        request.on('upgrade', (response, socket, head) => {
            socket.on('error', () => socket.destroy()).unshift(head);
            resolve({ response, upgraded: socket });
        });
        if (Buffer.isBuffer(body))
            request.end(body.length > 0 ? body : undefined);
        else
            body.pipe(request);
    });
}

;// CONCATENATED MODULE: ./src/browser/guard/context.js










const CLOSE_MS = 1500;
async function openGuardedContext(host, options) {
    const { browser, identity, ownership, userAgent } = host;
    const { viewport, policy } = options;
    checkHeaders(policy.headers);
    const storageState = options.storageState ? await readStorageState(options.storageState) : undefined;
    const upstream = new Upstream();
    const guard = new ProxyGuard(policy, ownership, upstream);
    const proxy = await startProxyServer(identity, guard);
    function stopGuard() {
        proxy.close();
        upstream.close();
    }
    const context = await browser
        .newContext({
        viewport: VIEWPORT_SIZES[viewport],
        // Chromium goes round a proxy for loopback addresses unless told not to.
        proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: '<-loopback>' },
        acceptDownloads: false,
        storageState,
    })
        .catch((error) => {
        stopGuard();
        if (!storageState || !browser.isConnected())
            throw error;
        const cause = (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)((0,setup_error/* messageOf */.bD)(error)), 200);
        throw new setup_error/* SetupError */.w3(`storage-state: the browser refused ${options.storageState} (${cause}). Save it again.`);
    });
    context.once('close', stopGuard);
    return {
        context,
        guard,
        fetch: (url, limits) => fetchThroughGuard({ context, guard, proxyPort: proxy.port, userAgent }, url, limits),
        async close() {
            // Whatever a page sends after this finds no proxy, and so goes nowhere.
            await (0,ends_within/* endsWithin */._)(context.close(), CLOSE_MS);
            stopGuard();
        },
    };
}
function checkHeaders(headers) {
    const [name] = Object.entries(headers).find((header) => !isSendable(...header)) ?? [];
    if (name !== undefined)
        throw new setup_error/* SetupError */.w3(`headers: "${name}" has a character that HTTP does not allow. Remove it.`);
}

;// CONCATENATED MODULE: ./src/browser/guard/identity.js


function createTlsIdentity() {
    const { publicKey, privateKey } = (0,external_node_crypto_.generateKeyPairSync)('ec', { namedCurve: 'P-256' });
    const spki = publicKey.export({ type: 'spki', format: 'der' });
    const keyPair = {
        publicKey: publicKey.export({ type: 'spki', format: 'pem' }).toString(),
        privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    };
    // Chromium accepts the listed key under any host name, so one certificate serves them all.
    async function certify() {
        const { generate } = await __webpack_require__.e(/* import() */ 482).then(__webpack_require__.t.bind(__webpack_require__, 33482, 19));
        const subject = [{ name: 'commonName', value: 'outrider.invalid' }];
        const { cert } = await generate(subject, { keyType: 'ec', curve: 'P-256', algorithm: 'sha256', keyPair });
        return (0,external_node_tls_.createSecureContext)({ key: keyPair.privateKey, cert });
    }
    let context;
    return {
        fingerprint: (0,external_node_crypto_.createHash)('sha256').update(spki).digest('base64'),
        secureContext: () => (context ??= certify()),
    };
}

;// CONCATENATED MODULE: ./src/browser/launch.js
















const LAUNCH_MS = 60_000;
/** After this the browser is signalled, and a second later killed. */
const launch_CLOSE_MS = 500;
const CLEAN_UP_MS = 1500;
const SWITCHES = [
    // Contexts reach the network through their guards. With no name resolving, nothing else in the browser can.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
    '--disable-quic',
    '--webrtc-ip-handling-policy=disable_non_proxied_udp',
    '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
    // Chromium reports each form it sees to its maker. It refuses to connect to port 1.
    '--autofill-server-url=https://outrider.invalid:1/',
    // An error page would otherwise load its address again by itself.
    '--disable-auto-reload',
];
/** `signal` cancels the search and the start. Once started, the browser runs until `close`. */
async function launchBrowser(options) {
    const { headed, log, signal } = options;
    const executablePath = await (0,find_browser/* ensureBrowser */.B)(options);
    signal?.throwIfAborted();
    const starting = start(executablePath, headed ?? false);
    const browser = await new Promise((resolve, reject) => {
        const cancel = () => {
            reject(signal?.reason);
            starting.then((late) => late.close()).catch(() => { });
        };
        signal?.addEventListener('abort', cancel, { once: true });
        void starting.then(resolve, reject).finally(() => signal?.removeEventListener('abort', cancel));
    });
    log.debug(`Started ${executablePath}.`);
    return browser;
}
async function start(executablePath, headed) {
    const identity = createTlsIdentity();
    const scratch = scratchFolder();
    const tree = (0,external_node_crypto_.randomUUID)();
    let browser;
    try {
        const { chromium } = (0,vendor/* requireVendored */.ln)('node_modules/playwright-core/index.js');
        browser = await chromium.launch({
            executablePath,
            headless: !headed,
            args: [...SWITCHES, `--ignore-certificate-errors-spki-list=${identity.fingerprint}`],
            env: { ...(0,child_environment/* childEnvironment */.Q)(), TMPDIR: scratch.path, [process_tree/* TREE_VARIABLE */.II]: tree },
            timeout: LAUNCH_MS,
            handleSIGINT: false,
            handleSIGTERM: false,
            handleSIGHUP: false,
        });
        const { pid, userAgent } = await inspect(browser);
        const host = { browser, identity, ownership: new Ownership(), userAgent };
        let closing;
        return {
            newContext: (options) => openGuardedContext(host, options),
            isAlive: () => !closing && host.browser.isConnected(),
            close: () => (closing ??= stop(host.browser, pid, tree).then(scratch.remove)),
        };
    }
    catch (error) {
        if (browser)
            await stop(browser, undefined, tree);
        scratch.remove();
        throw new setup_error/* SetupError */.w3(`The browser at ${executablePath} did not start: ${explain((0,setup_error/* messageOf */.bD)(error))}`);
    }
}
/** A killed Chromium leaves files in its temporary folder, so it gets one that can be removed whole. */
function scratchFolder() {
    let path;
    try {
        path = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-'));
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`The browser needs a temporary folder (${(0,setup_error/* messageOf */.bD)(error)}). Set TMPDIR to a writable one.`);
    }
    function remove() {
        process.off('exit', remove);
        try {
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
        }
        catch {
            // A few files left in the temporary folder are no reason to fail a run.
        }
    }
    process.on('exit', remove);
    return { path, remove };
}
async function inspect(browser) {
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const { userAgent } = await session.send('Browser.getVersion');
    await session.detach();
    return { pid: processInfo.find(({ type }) => type === 'browser')?.id, userAgent };
}
async function stop(browser, pid, tree) {
    // This settles once the process has gone and Playwright has removed the profile.
    const closed = browser.close();
    if (await (0,ends_within/* endsWithin */._)(closed, launch_CLOSE_MS))
        return;
    if (pid)
        await (0,process_tree/* stopTree */.dA)(pid, tree);
    await (0,ends_within/* endsWithin */._)(closed, CLEAN_UP_MS);
}
/** Picks the cause out of Playwright's long account of a failed launch. */
function explain(account) {
    if (/XServer|Missing X server|\$DISPLAY/.test(account))
        return 'there is no display. Turn `headed` off, or run under xvfb-run.';
    const library = /error while loading shared libraries: ([^\s:]+)/.exec(account)?.[1];
    if (library)
        return `${library} is missing. Install it with: npx playwright install-deps chromium`;
    const lines = (0,base_text/* printable */.g$)(account).split('\n');
    const complaints = lines.flatMap((line) => /\[err\] (.+)/.exec(line)?.[1] ?? []);
    const cause = complaints.find((line) => line.includes('FATAL')) ?? complaints.at(-1) ?? lines[0] ?? '';
    const words = (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(cause.replace('browserType.launch: ', '')), 300).replace(/\.$/, '');
    return `${words}. Set \`browser-path\` to a Chrome, Chromium or Edge that runs here.`;
}

// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/scout/frontier/in-order.js
/** How many jobs may be started before the oldest one's result must be taken in. */
const WINDOW = 12;
/**
 * Runs jobs that lead to more jobs, several at once, such that the jobs chosen never depend on which finished first
 * or on the number of workers: results are taken in by starting order, and at fixed points between the choices.
 */
async function runInOrder(work) {
    const started = [];
    const running = new Set();
    try {
        for (let order = 0;;) {
            while (running.size >= work.workers)
                await Promise.race(running);
            const job = started.length < WINDOW ? work.next() : undefined;
            if (job !== undefined) {
                const result = work.run(job, order++);
                const ended = Promise.allSettled([result]).then(() => running.delete(ended));
                running.add(ended);
                started.push({ job, result });
                continue;
            }
            const oldest = started.shift();
            if (!oldest)
                return;
            work.takeIn(oldest.job, await oldest.result);
        }
    }
    finally {
        await Promise.all(running);
    }
}

;// CONCATENATED MODULE: ./src/scout/expedition.js


/** Thrown when the app as a whole has stopped answering, after which no failure says anything about a page. */
class AppLost extends Error {
}
/** One more than the cores, because a page spends part of its time waiting. */
function workersFor({ settings }) {
    return Math.min(settings.workers ?? Math.min((0,external_node_os_.availableParallelism)() + 1, 6), WINDOW);
}

;// CONCATENATED MODULE: ./src/scout/frontier/site.js
const TRACKING = /^(?:utm_.*|_ga|_gl|[gfd]b?clid|gbraid|wbraid|msclkid|yclid|twclid|igshid|mc_[ce]id|_hs(?:enc|mi)|mkt_tok|ref_src|phpsessid|jsessionid)$/i;
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]', '0.0.0.0']);
/** Which addresses belong to the app, and the route that each stands for. */
class Site {
    origin;
    startRoute;
    #start;
    #others;
    constructor(start, origins = []) {
        this.#start = new URL(start);
        this.origin = this.#start.origin;
        this.startRoute = routeOfUrl(this.#start);
        this.#others = origins.map((origin) => new URL(origin).origin);
    }
    /** Served by the app, or by one of its other `origins`. */
    isApp(address) {
        const url = parse(address);
        return url !== undefined && (this.#isHome(url) || this.#others.includes(url.origin));
    }
    /** Undefined for an address that is not a page of the app's own origin. */
    routeOf(address) {
        const url = parse(address);
        return url && this.#isHome(url) ? routeOfUrl(url) : undefined;
    }
    /** The same site under its canonical name: with https, or with or without `www`. */
    isAlias(address) {
        const bare = ({ hostname }) => (LOOPBACK.has(hostname) ? 'localhost' : hostname.replace(/^www\./, ''));
        const url = parse(address);
        if (!url || url.origin === this.origin || bare(url) !== bare(this.#start))
            return false;
        return url.port === this.#start.port || (url.protocol === 'https:' && this.#start.protocol === 'http:');
    }
    /** Joined as text, because as a relative address `//x` would name another host. */
    urlOf(route) {
        return `${this.origin}${route}`;
    }
    /** The route that an entry of `routes` names. One with no leading slash is relative to the start. */
    routeFor(written) {
        return URL.canParse(written, this.#start) ? this.routeOf(new URL(written, this.#start).href) : undefined;
    }
    /** The folder that the start page is in, with its last slash. */
    get folder() {
        const { pathname } = this.#start;
        return /\/[^/.]{1,200}$/.test(pathname) ? `${pathname}/` : pathname.slice(0, pathname.lastIndexOf('/') + 1);
    }
    /** Text without the app's hosts and ports, which differ from run to run. */
    withoutHosts(text) {
        return [this.origin, ...this.#others]
            .flatMap((origin) => [
            origin,
            origin.replace(/^http/, 'ws'),
            ...(/:\d+$/.test(origin) ? [new URL(origin).host] : []),
        ])
            .reduce((result, name) => result.replaceAll(name, ''), text);
    }
    #isHome(url) {
        const { protocol, port, hostname } = this.#start;
        if (url.protocol !== protocol || url.port !== port)
            return false;
        return url.hostname === hostname || (LOOPBACK.has(url.hostname) && LOOPBACK.has(hostname));
    }
}
function parse(address) {
    return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}
/** Path, query and hash route. `#/x` and `#!/x` are routes; `#x` is a place on the page. */
function routeOfUrl({ pathname, search, hash }) {
    const query = search
        .slice(1)
        .split('&')
        .filter((pair) => pair !== '' && !TRACKING.test(pair.split('=', 1)[0] ?? ''))
        .join('&');
    const path = pathname.replace(/;jsessionid=[^/]*/i, '');
    return `${path}${query && `?${query}`}${/^#!?\//.test(hash) ? hash : ''}`;
}
function partsOf(route) {
    const cut = (text, mark) => {
        const at = text.indexOf(mark);
        return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];
    };
    const [page, fragment] = cut(route, '#');
    const [path, search] = cut(page, '?');
    const [hash, hashSearch] = cut(fragment, '?');
    return { path, hash, query: [...new URLSearchParams(search), ...new URLSearchParams(hashSearch)] };
}
/** The same for every spelling of one page: `/a/` and `/a/index.html`, or parameters in another order. */
function pageKey(route) {
    const { path, hash, query } = partsOf(route);
    const parameters = query.map((pair) => pair.join('=')).sort();
    return [path.replace(/\/index\.html?$/, '/'), hash.replace(/^#!?\/$/, ''), ...parameters].join('\n');
}

;// CONCATENATED MODULE: ./src/scout/frontier/template.js

const MONTH = /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$/i;
/** Parameters whose value picks among data, not among pages. */
const DATA_PARAMETER = /^(?:q|s|o|query|search|term|keywords?|sort|sort_?by|order|order_?by|ordering|dir|direction|cursor|after|before|offset|tags?|date|day|week|month|year|from|to|next|ref|source|redirect.*|return.*|callback.*|continue|.*id|slug|.*token|filter.*|_.*)$/i;
/** A number, date, code or random string: something that names a record rather than a page. */
function isIdentifier(word) {
    if (word.length > 200)
        return true;
    if (/^-?\d+$|^\d{4}-(?:W?\d\d?|Q\d)(?:-\d\d?(?:T[\d:.%AZ+-]*)?)?$|^\d\d?-\d\d?-\d{4}$/.test(word))
        return true;
    if (/^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(word))
        return true;
    if (/^[0-9a-f]{8,}$/i.test(word))
        return /\d/.test(word);
    if (/^[A-Z]{1,5}[-_]?\d{3,}(?:-\d+)?$/.test(word))
        return true;
    return isRandom(word);
}
/** Words keep to one kind of character for a while. Random strings do not. */
function isRandom(word) {
    if (word.length < 12 || !/^[\w-]+$/.test(word))
        return false;
    const runs = word.match(/[A-Z][a-z]{3,}|[a-z]+|[A-Z]+|\d+/g) ?? [];
    const separators = word.split(/[-_]/).length - 1;
    const readable = (word.match(/[A-Z]?[a-z]{3,}/g) ?? []).filter((run) => /[aeiou]/i.test(run)).join('');
    return separators <= 2 && (runs.length - separators) / word.length >= 0.28 && readable.length < word.length * 0.55;
}
function pathTemplate(path) {
    const segments = path.split('/');
    return segments
        .map((segment, index) => {
        const [extension = ''] = /\.[a-z][a-z\d]{1,4}$/i.exec(segment) ?? [];
        const stem = segment.slice(0, segment.length - extension.length);
        const followsYear = /^\d{4}$/.test(segments[index - 1] ?? '');
        return isIdentifier(stem) || (followsYear && MONTH.test(stem)) ? `:id${extension}` : segment;
    })
        .join('/');
}
/** The route's template without its parameters. */
function pathTemplateOf(route) {
    const { path, hash } = partsOf(route);
    return `${pathTemplate(path.replace(/\/index\.html?$/, '/'))}${pathTemplate(hash.replace(/^#!?\/$/, ''))}`;
}
/** What routes that show the same page with other data have in common: `/orders/:id` for `/orders/17`. */
function templateOf(route) {
    const { query } = partsOf(route);
    const isData = (name, value) => 
    // Facets combine without end, so only a parameter or two can name a page.
    query.length > 2 ||
        DATA_PARAMETER.test(name) ||
        isIdentifier(value) ||
        MONTH.test(value) ||
        /^[\d.,-]+$/.test(value);
    const parameters = query.map(([name, value]) => `${name}=${isData(name, value) ? ':' : value}`);
    return `${pathTemplateOf(route)}${query.length > 0 ? '?' : ''}${[...new Set(parameters)].sort().join('&')}`;
}
/** Like a template, but blind to every number: `/week-1` and `/week-2` are one series. */
function seriesOf(route) {
    return templateOf(route).replace(/\d+/g, '0');
}
/** The part of the site that a route is in. Parts take turns when not every page can be visited. */
function sectionOf(route) {
    const path = pathTemplateOf(route).replace(/\/$/, '');
    return path.slice(0, path.lastIndexOf('/')) || path;
}
/** A relative link on a page that every address serves makes `/a/a/a/…` for ever. */
function repeatsItself(route) {
    const segments = pathTemplateOf(route)
        .split('/')
        .filter((segment) => segment !== '' && segment !== ':id');
    return segments.length - new Set(segments).size >= 3 || route.length > 2000;
}
/** Names a script, image or endpoint so that a new build, record or cache-buster does not rename it. */
function resourceKey(address) {
    const { pathname, searchParams } = new URL(address, 'http://app');
    // An image optimiser has one path for every image.
    const inner = searchParams.get('url') ?? searchParams.get('src');
    const path = inner?.startsWith('/') ? partsOf(inner).path : pathname;
    return pathTemplate(withoutBuildHash(path));
}
function withoutBuildHash(path) {
    return path.replace(/[.-]([\w-]{8}|[0-9a-z]{6,32})((?:\.(?:min|chunk|bundle))?\.\w{2,5})$/, (whole, hash, end) => isBuildHash(hash) && (/\D/.test(hash) || /(?:js|css)$/.test(end)) ? end : whole);
}
function isBuildHash(word) {
    if (/^[0-9a-f]+$/.test(word))
        return /\d/.test(word) || word.length >= 8;
    if (/^[A-Z]?[a-z]+(?:[-_][a-z]+)?[-_]?\d{0,4}$|^\d+x\d+$/.test(word))
        return false;
    return word.length >= 8 && /[A-Z\d]/.test(word);
}

;// CONCATENATED MODULE: ./src/browser/kit/naming.js
/** Runs in the page: tells the names that an author chose from those that a build, a framework or a state supplies. */
function namingKit() {
    const GENERATED = /^(?:css|sc|jsx|jss|svelte|astro|emotion|ember|radix|headlessui|react-aria|base-ui|ng|v|data-v)-/;
    const STATE = /^(?:is|has|js|no|router-link)-|(?:^|-)(?:active|current|selected|checked|open|opened|closed|show|shown|hidden|visible|expanded|collapsed|disabled|focus|focused|hover|loaded|loading|hydrated|odd|even|first|last|read|unread|done|completed)$/;
    const UTILITY = /^(?:[mp][trblxyse]?|[whzd]|min|max|size|gap|space|text|font|bg|border|rounded|shadow|ring|outline|flex|grid|col|row|items|justify|align|self|place|order|overflow|whitespace|break|leading|tracking|opacity|inset|top|right|bottom|left|float|object|cursor|pointer|select|transition|duration|ease|animate|aspect|inline|position|from|via|to|fill|stroke|divide|backdrop|shrink|grow|fw|fs)-|^(?:flex|grid|block|inline|relative|absolute|fixed|sticky|static|border|rounded|shadow|truncate|underline|italic|uppercase|capitalize|antialiased|transition|transform|grow|shrink|group|peer|clearfix|row|col|small)$/;
    /** Words that a person would write: no digits, and none of the jumbled capitals of a hash. */
    function isAuthored(name) {
        if (name.length > 48 || !/^[a-z][a-z_-]*$/i.test(name) || GENERATED.test(name))
            return false;
        return name.split(/[-_]/).every((part) => {
            if (part.length < 5 || part === part.toLowerCase() || part === part.toUpperCase())
                return true;
            return part.split(/(?=[A-Z])/).every((word) => word.length > 1 && /[aeiouy]|^(?:btn|txt|html)$/i.test(word));
        });
    }
    /** The part of a CSS module's class that survives a rebuild, as webpack, Turbopack and Vite write it. */
    function moduleStem(name) {
        if (name.length > 100)
            return undefined;
        const match = /^([a-z][a-z-]*_[a-z][a-z-]*__)[\w-]{5}$/i.exec(name) ??
            /-module__[\w-]{6}(__[a-z][a-z-]*)$/i.exec(name) ??
            /^(_[a-z][a-z-]*_)[a-z\d]{5}_\d+$/i.exec(name);
        return match?.[1];
    }
    /** Selectors for the classes that say what the element is. */
    function classesOf(element) {
        return [...element.classList].flatMap((name) => {
            const stem = moduleStem(name);
            if (stem)
                return [`[class*="${stem}"]`];
            return isAuthored(name) && !STATE.test(name) && !UTILITY.test(name) ? [`.${name}`] : [];
        });
    }
    /** A selector for the attribute, if an author chose its value. */
    function attributeOf(element, name) {
        const value = element.getAttribute(name) ?? '';
        if (name === 'id')
            return isAuthored(value) ? `#${value}` : '';
        return isAuthored(value.replace(/[.[\]]/g, '-')) ? `[${name}="${value}"]` : '';
    }
    /** The one mark that an author gave to this element alone. */
    function markOf(element) {
        const names = ['data-testid', 'data-test', 'data-cy', 'id', 'name'];
        return names.map((name) => attributeOf(element, name)).find(Boolean) ?? '';
    }
    return { classesOf, attributeOf, markOf };
}

;// CONCATENATED MODULE: ./src/browser/kit/selectors.js
/** Runs in the page: names elements, and finds them again by those names. */
function selectorKit(kit) {
    const STEP = ' >>> ';
    function describe(element) {
        const mark = kit.markOf(element);
        if (mark.startsWith('#'))
            return mark;
        const tag = CSS.escape(element.localName);
        if (element.matches('html, body'))
            return tag;
        return tag + (mark || kit.classesOf(element).slice(0, 2).join('') || kit.attributeOf(element, 'type'));
    }
    /** The shortest readable selector whose first match in the element's own tree is the element. */
    function localSelector(element, root) {
        const finds = (selector) => root.querySelector(selector) === element;
        const own = describe(element);
        const isNamed = (at) => describe(at) !== at.localName || at.matches('main, nav, header, footer, form');
        if (own !== element.localName && finds(own))
            return own;
        let path = '';
        for (let at = element; at; at = at.parentElement) {
            const step = describe(at);
            const siblings = [...(at.parentNode?.children ?? [])];
            const isFirst = at === element ? siblings.find((other) => other.matches(step)) === at : finds(step + path);
            const tag = at.localName;
            const position = siblings.filter((other) => other.localName === tag).indexOf(at) + 1;
            const isAlone = siblings.filter((other) => other.matches(step)).length === 1;
            path = `${step}${isFirst || isAlone ? '' : `:nth-of-type(${position})`}${path}`;
            for (let above = at.parentElement; above; above = above.parentElement) {
                if (isNamed(above) && finds(`${describe(above)} ${path}`))
                    return `${describe(above)} ${path}`;
            }
            if (finds(path))
                return path;
            path = ` > ${path}`;
        }
        // Only the top of a shadow tree gets here, when the same shape also occurs deeper in it.
        return `:host${path}`;
    }
    /** A selector that `resolve` turns back into this element, starting from the outermost document within reach. */
    function selectorOf(element) {
        const root = element.getRootNode();
        const outer = kit.hostOf(root) ?? element.ownerDocument.defaultView?.frameElement;
        return (outer ? selectorOf(outer) + STEP : '') + localSelector(element, root);
    }
    function resolve(selector) {
        let root = document;
        let element;
        for (const step of selector.split(STEP)) {
            try {
                element = root?.querySelector(step);
            }
            catch {
                return undefined;
            }
            root = element?.shadowRoot ?? element?.contentDocument;
        }
        return element ?? undefined;
    }
    /** Whether the element stands in a run of at least `least` siblings with its tag and classes. */
    function isOneOfMany(element, least) {
        const kindOf = (at) => at.localName + (kit.classesOf(at)[0] ?? at.getAttribute('class') ?? '');
        let alike = 1;
        for (const side of ['previousElementSibling', 'nextElementSibling']) {
            for (let at = element[side]; at && alike < least && kindOf(at) === kindOf(element); at = at[side])
                alike++;
        }
        return alike >= least;
    }
    /** Inside one of many rows or cards, where ids, text and addresses come from data. */
    function isInItem(element) {
        if (kit.closest(element, 'li, tr, dt, dd, article, [role=row], [role=listitem], [role=option]'))
            return true;
        // The rows of a form look alike too, yet each field was written by hand.
        if (element.matches('input, select, textarea'))
            return false;
        const isItem = (at) => {
            const classes = kit.classesOf(at).join();
            return /item|tile|product|result|entry/i.test(classes) || isOneOfMany(at, /card/i.test(classes) ? 2 : 4);
        };
        return kit
            .lineage(element)
            .slice(0, 4)
            .some((at) => !at.matches('html, body') && isItem(at));
    }
    /**
     * What kind of element this is, and in which component: the same for each of its repeats, on any page and whatever
     * its position or text.
     */
    function signatureOf(element) {
        const kindOf = (at) => {
            // The ids of sections and headings are made from their words.
            const isAnchor = at.matches('section, h1, h2, h3, h4, h5, h6, span, a:not([href])');
            const mark = isAnchor || isInItem(at) ? kit.attributeOf(at, 'data-testid') : kit.markOf(at);
            return mark || (kit.classesOf(at)[0] ?? '');
        };
        const component = kit
            .lineage(element)
            .slice(1)
            .filter((at) => !at.matches('html, body'))
            .find((at) => kindOf(at) || at.localName.includes('-') || at.matches('main, nav, header, footer, aside, dialog'));
        const own = element.matches('html, body') ? '' : kindOf(element) + kit.attributeOf(element, 'type');
        return `${component ? `${component.localName}${kindOf(component)} ` : ''}${element.localName}${own}`;
    }
    return { selectorOf, resolve, signatureOf, isInItem };
}

;// CONCATENATED MODULE: ./src/browser/kit/tree.js
/** Runs in the page: walks the tree as it is drawn, through open shadow roots and slots. */
function treeKit() {
    /** Every element below `root`, in document order. */
    function elements(root = document, found = []) {
        for (const element of root.querySelectorAll('*')) {
            found.push(element);
            if (element.shadowRoot)
                elements(element.shadowRoot, found);
        }
        return found;
    }
    /** Elements of a frame come from another realm, where `instanceof` fails. */
    function hostOf(root) {
        return root?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root.host ?? null) : null;
    }
    function parentOf(node) {
        return node.assignedSlot ?? node.parentElement ?? hostOf(node.parentNode);
    }
    /** The element and its ancestors, nearest first. */
    function lineage(element) {
        const line = [];
        for (let at = element; at; at = parentOf(at))
            line.push(at);
        return line;
    }
    function closest(element, selector) {
        return lineage(element).find((at) => at.matches(selector));
    }
    /** Drawn, not transparent, and larger than the single pixel that screen-reader text is given. */
    function isVisible(element) {
        if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
            return false;
        const { width, height } = element.getBoundingClientRect();
        return width > 1 && height > 1;
    }
    function tidy(text, limit = 80) {
        return (text ?? '').replace(/\s+/g, ' ').trim().slice(0, limit);
    }
    /** What a user would call the element: close to its accessible name, and never what was typed into it. */
    function labelOf(element) {
        const root = element.getRootNode();
        const textOf = (source) => source?.innerText ?? source?.textContent;
        const labelledBy = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
        const isButton = element.matches('input:is([type=submit], [type=button], [type=reset])');
        const candidates = [
            labelledBy.map((id) => textOf(root.getElementById(id))).join(' '),
            element.getAttribute('aria-label'),
            textOf(element.labels?.[0]),
            isButton ? element.getAttribute('value') : '',
            element.matches('select, textarea') ? '' : textOf(element),
            ...['alt', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
            element.querySelector('img[alt]')?.getAttribute('alt'),
            element.querySelector('svg title')?.textContent,
            element.querySelector('slot') ? textOf(hostOf(root)) : '',
        ];
        return candidates.map((text) => tidy(text)).find(Boolean) ?? '';
    }
    return { elements, hostOf, parentOf, lineage, closest, isVisible, tidy, labelOf };
}

;// CONCATENATED MODULE: ./src/browser/page-kit.js



function pageKit() {
    const tree = toolboxOf(`(${String(treeKit)})()`);
    return tree.with(namingKit).with(selectorKit);
}
/** Runs a function that needs no more than the kit. */
function inPage(frame, task, arg, timeoutMs) {
    return pageKit().run(frame, task, arg, timeoutMs);
}
function toolboxOf(source) {
    return {
        with: (make) => toolboxOf(`((tools) => ({ ...tools, ...(${String(make)})(tools) }))(${source})`),
        run: (frame, task, arg, timeoutMs) => frame.evaluate(`(${String(task)})(${source}, ${JSON.stringify(arg)})`, undefined, timeoutMs),
    };
}

;// CONCATENATED MODULE: ./src/scout/gather/content.js
/** Runs in the page: its links, and whether there is any way on from it. */
function readContent(kit) {
    const MOST_LINKS = 5000;
    const ACTS = ['data-confirm', 'data-turbo-confirm', 'hx-confirm', 'wire\\:confirm', 'hx-delete', 'hx-post', 'hx-put'];
    const WRITES = ['data-method', 'data-turbo-method', 'data-ajax-method', 'up-method', 'method'];
    const acting = [...ACTS.map((name) => `[${name}]`), ...WRITES.map((name) => `[${name}]:not([${name}=get i])`)].join();
    const OPERABLE = `button, input:not([type=hidden]), select, textarea, canvas, video, audio, iframe, frame, embed, object,
    summary, [onclick], [contenteditable], [role=button], [role=link], [role=tab], [role=menuitem], [tabindex="0"],
    meta[http-equiv=refresh i]`;
    const NOT_FOLLOWABLE = '[contenteditable=""], [contenteditable=true], [aria-disabled=true], a[disabled], a.disabled, li.disabled';
    const all = kit.elements();
    const here = location.href.replace(/#(?!!?\/).*/s, '');
    const links = new Map();
    let leadsOn = false;
    for (const element of all) {
        if (element.localName !== 'a' && element.localName !== 'area')
            continue;
        const href = element.getAttribute('href') ?? element.getAttribute('xlink:href');
        if (href === null || !URL.canParse(href, document.baseURI))
            continue;
        const url = new URL(href, document.baseURI).href.replace(/#(?!!?\/).*/s, '');
        // `#` alone is a button in disguise, and `#top` a place on this page.
        if (url !== here || href === '#')
            leadsOn = true;
        if (url === here || /^#(?!!?\/)/.test(href) || !url.startsWith('http') || links.size >= MOST_LINKS)
            continue;
        if (kit.closest(element, NOT_FOLLOWABLE))
            continue;
        // A hidden link may be a template, whose address is filled in before it is shown.
        if (/[{<]|undefined|null/.test(href) && !element.checkVisibility())
            continue;
        const handler = element.getAttribute('onclick') ?? '';
        const acts = element.matches(acting) || /confirm\(|\.submit\(/.test(handler);
        const identity = `${acts} ${url}`;
        if (links.has(identity))
            continue;
        const isPlain = window === top && element.getRootNode() === document && element.hasAttribute('href');
        links.set(identity, {
            url,
            href,
            text: kit.tidy(element.textContent) || kit.labelOf(element),
            // The shortest selector takes a search of the document, which thousands of links cannot each have.
            selector: isPlain && !/["\\\n]/.test(href) ? `${element.localName}[href="${href}"]` : kit.selectorOf(element),
            acts,
            opensAside: element.matches('[target=_blank], [download]'),
            scripted: /return false|preventDefault/.test(handler) || element.matches('[data-toggle], [data-bs-toggle]'),
        });
    }
    leadsOn ||= all.some((element) => element.matches(OPERABLE));
    leadsOn ||= all.some((element) => getComputedStyle(element).cursor === 'pointer' && !element.closest('a[href]'));
    return { links: [...links.values()], leadsOn };
}

;// CONCATENATED MODULE: ./src/scout/gather/images.js
/** Runs in the page: makes lazy images load, as scrolling through the page would. True if there were any. */
async function wakeImages(kit) {
    const MOST_SCROLLS = 20;
    const images = kit.elements().filter((element) => element.localName === 'img');
    const native = images.filter((image) => image.loading === 'lazy' && !image.complete);
    for (const image of native)
        image.loading = 'eager';
    const awaitsScript = (image) => (!image.currentSrc && !image.src) ||
        image.src.startsWith('data:') ||
        Object.entries(image.dataset).some(([name, value]) => /src|original|lazy/i.test(name) && value !== image.getAttribute('src'));
    const places = images
        .filter((image) => awaitsScript(image) && image.checkVisibility())
        .map((image) => image.getBoundingClientRect().top + scrollY)
        .filter((top) => top > scrollY + innerHeight);
    const screens = [...new Set(places.map((top) => Math.floor(top / (innerHeight / 2))))].slice(0, MOST_SCROLLS);
    const start = scrollY;
    for (const screen of screens) {
        scrollTo({ top: (screen - 0.5) * (innerHeight / 2), behavior: 'instant' });
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 30))));
    }
    if (screens.length > 0)
        scrollTo({ top: start, behavior: 'instant' });
    return native.length + screens.length > 0;
}
/** Runs in the page: images that show as broken, and elements whose background is one of the failed addresses. */
function readFailedImages(kit, failedUrls) {
    const MOST = 50;
    const all = kit.elements();
    const found = [];
    const add = (element, url, attribute, isBackground) => {
        if (found.length >= MOST || found.some((image) => image.url === url && image.visible))
            return;
        const written = attribute ? (element.getAttribute(attribute) ?? '') : '';
        found.push({
            url,
            attribute,
            written,
            selector: kit.selectorOf(element),
            signature: kit.signatureOf(element),
            alt: kit.tidy(element.getAttribute('alt')),
            visible: element.checkVisibility({ visibilityProperty: true }),
            isBackground,
            documentUrl: location.href,
        });
    };
    for (const element of all) {
        if (element.localName !== 'img')
            continue;
        const image = element;
        const isPixel = ['width', 'height'].every((side) => /^[01](?:px)?$/.test(image.getAttribute(side) ?? ''));
        const isPlaceholder = /^#?$/.test(image.getAttribute('src')?.trim() ?? '') && !image.srcset;
        if (!image.complete || image.naturalWidth > 0 || image.naturalHeight > 0 || isPixel || isPlaceholder)
            continue;
        const url = image.currentSrc || image.src;
        add(image, url, url === image.src ? 'src' : 'srcset', false);
    }
    const unclaimed = failedUrls.filter((url) => !found.some((image) => image.url === url));
    for (const element of unclaimed.length > 0 ? all : []) {
        if (element.matches('video[poster]') && unclaimed.includes(element.poster)) {
            add(element, element.poster, 'poster', true);
        }
        const drawn = [null, '::before', '::after'].map((part) => getComputedStyle(element, part).backgroundImage).join();
        for (const url of unclaimed)
            if (drawn.includes(`"${url}"`))
                add(element, url, '', true);
    }
    return found;
}

;// CONCATENATED MODULE: ./src/scout/gather/wording.js
/** Runs in the page. */
function readWording(kit) {
    const SHORT_PAGE = 1200;
    const NOT_FOUND = /^(?:(?:oops|sorry|error)\W{1,3})?(?:404\W{0,3})?(?:404(?: error)?|(?:(?:this|that|the) )?(?:page )?(?:not found|could not be found|does not exist|doesn.t exist))\W{0,3}(?:404\W?)?$/i;
    const EMPTY = /^(?:(?:there (?:are|is)|you have|we found) no \w|you (?:don.t|do not) have any|you haven.t \w+ any|no (?!thanks|problem|credit|need|longer|way|more\b)[\w' -]{2,40}(?:[.!,—–]|$)|nothing (?:here|to (?:show|see|display|do)|found|yet|in )|(?:0|zero) (?:results|items|records)|(?:your|this|the) [\w ]{2,24} is empty|it.s empty|empty\W?$|(?:you.re )?all caught up)/i;
    const CHALLENGE = /just a moment|checking your browser|verify(?:ing)? (?:that )?you are (?:a )?human|are you a (?:robot|human)|attention required|security checkpoint|unusual traffic|not a (?:ro)?bot/i;
    const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b|anmelden|connexion|iniciar sesi|authenticat|password.protected/i;
    const all = kit.elements();
    const shadowText = all.flatMap(({ shadowRoot }) => [...(shadowRoot?.children ?? [])].filter(kit.isVisible));
    const parts = [document.body, ...shadowText].map((part) => part?.innerText ?? '');
    const text = kit.tidy(parts.join(' '), 20_000);
    const isShort = text.length < SHORT_PAGE;
    const visible = (selector) => all.filter((element) => element.matches(selector) && kit.isVisible(element));
    const saying = (element) => ({ text: kit.tidy(element.textContent), selector: kit.selectorOf(element) });
    function wall() {
        if (!isShort)
            return undefined;
        if (CHALLENGE.test(`${document.title} ${text}`) && visible('a[href], input').length < 5)
            return 'challenge';
        const passwords = visible('input[type=password]');
        const fields = visible('input:not([type=checkbox], [type=submit], [type=button], [type=search]), textarea');
        if (passwords.length > 1 || fields.length > 3 || passwords[0]?.matches('[autocomplete=new-password]'))
            return undefined;
        const headings = [document.title, ...visible('h1, h2').map(kit.labelOf)];
        const buttons = visible('button, input[type=submit]').map(kit.labelOf);
        if (passwords.length === 1)
            return [...headings, ...buttons].some((words) => SIGN_IN.test(words)) ? 'sign-in' : undefined;
        // Sign-in by steps, by a link in an email, or through another service.
        const asks = headings.some((words) => /^(?:please )?(?:log|sign)[ -]?in\b/i.test(words));
        return asks && buttons.length > 0 && fields.length <= 1 ? 'sign-in' : undefined;
    }
    const isSentence = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
    const empty = all
        .filter((element) => element.childElementCount < 4 && isSentence(element))
        .filter((element) => EMPTY.test(kit.tidy(element.textContent?.slice(0, 400), 120)) && kit.isVisible(element))
        .filter((element) => !kit.closest(element, 'pre, code, button, label, select, nav, footer'));
    const headings = isShort ? visible('h1, h2, h3') : [];
    const notFound = headings.slice(0, 2).find((heading) => NOT_FOUND.test(kit.tidy(heading.textContent)));
    return {
        wall: wall(),
        notFound: notFound && saying(notFound),
        empty: empty.slice(0, 10).map(saying),
        text,
    };
}

;// CONCATENATED MODULE: ./src/scout/gather/gather.js





const LAZY_IMAGES_MS = 5000;
const MOST_FRAMES = 10;
/** Reads a page that has settled. Rejects if it crashes or navigates meanwhile. */
async function gather(page, route, arrival) {
    const { tab } = page;
    if ((await inDocuments(tab, wakeImages)).includes(true))
        await page.calm(LAZY_IMAGES_MS);
    const contents = await inDocuments(tab, readContent);
    const wording = await inPage(tab, readWording);
    const events = await page.events();
    const failedUrls = events.requests
        .filter(({ type, status = 0, failure }) => type === 'image' && (status >= 400 || failure !== undefined))
        .map(({ url }) => url);
    const images = await inDocuments(tab, readFailedImages, failedUrls);
    return {
        ...events,
        route,
        url: tab.url(),
        arrival,
        links: contents.flatMap(({ links }) => links),
        leadsOn: contents.some(({ leadsOn }) => leadsOn),
        images: images.flat(),
        wording,
    };
}
/** Loads a page again with these requests left unanswered, to learn what happens whatever their answer is. */
async function gatherControl(session, url, requests) {
    const nameOf = (method, address) => `${method} ${new URL(address).origin}${resourceKey(address)}`;
    const names = new Set(requests.map((request) => nameOf(request.method, request.url)));
    const page = await session.freshPage();
    const waiting = [];
    const stopStalling = session.guard.intercept(({ method, url: { href }, headers }) => {
        const isDocument = headers['upgrade-insecure-requests'] !== undefined;
        if (isDocument || !names.has(nameOf(method, href)))
            return undefined;
        return new Promise((resolve) => waiting.push(() => resolve({ action: 'fail' })));
    });
    try {
        const ignores = (request) => names.has(nameOf(request.method, request.url));
        if ((await page.load(url, { awaitContent: false, ignores })).kind !== 'page')
            return undefined;
        const { text, empty } = await inPage(page.tab, readWording);
        return { errors: (await page.events()).errors, text, empty: empty.map((saying) => saying.text) };
    }
    finally {
        stopStalling();
        for (const release of waiting)
            release();
    }
}
/** A frame may be gone by the time it is asked, but the tab's own document must answer. */
async function inDocuments(tab, run, arg) {
    const own = await inPage(tab, run, arg);
    const frames = tab.frames().slice(0, MOST_FRAMES);
    const framed = await Promise.allSettled(frames.map((frame) => inPage(frame, run, arg, LAZY_IMAGES_MS)));
    return [own, ...framed.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))];
}

;// CONCATENATED MODULE: ./src/scout/arrive.js






const PAUSE_MS = 1000;
/** What a gateway or a busy server answers. */
const PASSING_TROUBLE = new Set([429, 502, 503, 504]);
/** Loads a route and reads it. What may be a passing fault gets a second try, once the app is known to be up. */
async function arrive(expedition, session, route) {
    const { site } = expedition.bounds;
    const once = async () => {
        const page = await session.freshPage();
        const arrival = await page.load(site.urlOf(route));
        if (arrival.kind !== 'page')
            return { page, arrival };
        const url = page.tab.url();
        const hasLeft = site.routeOf(url) === undefined || (route === site.startRoute && site.isAlias(url));
        if (hasLeft)
            return { page, arrival: { kind: 'left', to: url } };
        return { page, arrival, evidence: await gather(page, landedRoute(site, route, url), arrival) };
    };
    const first = await once().catch(() => undefined);
    if (first && !mayPass(first, site))
        return first;
    await (0,external_node_timers_promises_.setTimeout)(PAUSE_MS);
    await requireApp(expedition, session);
    const second = await once();
    if (mayPass(second, site))
        await requireApp(expedition, session);
    return second;
}
function mayPass({ arrival, evidence }, site) {
    const isShaky = ({ finalUrl, state, status = 0, failure = '', type }) => site.isApp(finalUrl) &&
        type !== 'eventsource' &&
        (PASSING_TROUBLE.has(status) || (state === 'failed' && !/blocked/i.test(failure)));
    if (arrival.kind === 'failed')
        return arrival.why !== 'redirect-loop';
    return arrival.kind === 'error' ? PASSING_TROUBLE.has(arrival.status) : (evidence?.requests.some(isShaky) ?? false);
}
/** Throws if a page that loaded earlier no longer does. */
async function requireApp({ bounds, survey, context }, session) {
    const [known] = survey.pages;
    if (known === undefined)
        return;
    const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: 0 };
    for (let triesLeft = 2;; triesLeft--) {
        const trouble = await session.fetch(bounds.site.urlOf(known), limits).then(({ status }) => (status < 500 ? undefined : `it answers ${status}`), (error) => (0,setup_error/* messageOf */.bD)(error));
        if (trouble === undefined)
            return;
        if (triesLeft === 0 || trouble.startsWith('no answer'))
            throw new AppLost(trouble);
        await (0,external_node_timers_promises_.setTimeout)(PAUSE_MS);
    }
}
/** A page that only adds parameters to its address is still the page that was asked for. */
function landedRoute(site, asked, url) {
    const landed = site.routeOf(url) ?? asked;
    const isSame = partsOf(landed).path === partsOf(asked).path && pathTemplateOf(landed) === pathTemplateOf(asked);
    return isSame ? asked : landed;
}

;// CONCATENATED MODULE: ./src/scout/fetch-within.js
/** Requests a route without a tab. A redirect to where a tab may not go is not followed, and ends as 204. */
async function fetchWithin(bounds, session, route, limits) {
    const removeFence = session.guard.intercept(({ url }) => bounds.mayLoad(url.href, 'tab') ? undefined : { action: 'answer', status: 204 });
    try {
        return await session.fetch(bounds.site.urlOf(route), limits);
    }
    finally {
        removeFence();
    }
}

;// CONCATENATED MODULE: ./src/scout/frontier/link-safety.js


const SIGN_OUT = '(?:log|sign) ?(?:me )?(?:out|off)|end session|abmelden|ausloggen|(?:se )?d[ée]connexion|se déconnecter|cerrar sesi[óo]n|uitloggen|sair|выйти|退出|ログアウト';
const DESTROY = 'delete|destroy|remove|erase|purge|wipe|unsubscribe|deactivate|revoke|terminate|unlink|löschen|supprimer|eliminar|borrar|удалить|删除|削除';
/** Verbs that are also ordinary words, so in an address they count only alone or first. */
const MAY_DESTROY = 'drop|discard|disable|suspend|ban|cancel|disconnect|reset|clear';
const SIGNS_OUT = new RegExp(`(?:^| )(?:${SIGN_OUT})(?: |$)`);
const BARE_VERB = new RegExp(`^(?:${SIGN_OUT}|${DESTROY}|${MAY_DESTROY})$`);
const STARTS_SIGN_OUT = new RegExp(`^(?:${SIGN_OUT})(?: |$)`);
const DESTROYS = new RegExp(`(?:^| )(?:${DESTROY})(?: |$)|^(?:${MAY_DESTROY})(?: |$)|^(?:del|rm)$`);
const STARTS_DESTROYING = new RegExp(`^(?:(?:yes|permanently) )?(?:${DESTROY}|${MAY_DESTROY}|empty (?:the )?(?:trash|cart|bin)|close (?:my |your )?account)(?: |$)`);
/** The same verbs in their harmless senses. */
const HARMLESS = /\b(?:(?:reset|forgot) (?:\w+ )?password|password reset|(?:clear|reset|remove) (?:all )?(?:filters?|search)|drop (?:down|in|off)|drag (?:and )?drop)\b|^cancel$/;
const READING = /^(?:docs?|documentation|help|guides?|manual|reference|library|tutorials?|how ?tos?|learn|blog|news|faqs?|kb|support|wiki|articles?)$/;
const ACTION_PARAMETER = /^(?:action|act|do|op|cmd|command|task|mode|method)$/;
/** Why following a link might sign the user out or destroy something. */
function hazardOf(route, link) {
    const { path, hash, query } = partsOf(route);
    const raw = `${path}/${hash}`.split('/').filter((segment) => segment !== '' && !/^#!?$/.test(segment));
    const segments = raw.map((segment) => link_safety_wordsOf(segment.replace(/\.\w{2,5}$/, '')));
    const commands = query.map(([name, value]) => link_safety_wordsOf(ACTION_PARAMETER.test(link_safety_wordsOf(name)) ? value : name));
    const text = link_safety_wordsOf(link?.text ?? '');
    if (commands.some((words) => SIGNS_OUT.test(words)))
        return 'sign-out';
    if (link?.acts || commands.some(destroys))
        return 'destructive';
    // `/docs/17/delete` is an app for documents, and so is an icon or a "Delete" that leads to `/docs/plan/delete`.
    const endsInVerb = BARE_VERB.test(link_safety_wordsOf(raw.at(-1) ?? ''));
    const commandsIt = link !== undefined && (text === '' || (/^\p{Lu}/u.test(link.text) && isCommand(text)));
    const isAction = raw.some(isIdentifier) || (endsInVerb && commandsIt);
    if (query.length === 0 && !isAction && segments.slice(0, -1).some((words) => READING.test(words)))
        return undefined;
    const names = segments.filter((words) => !isTitle(words));
    if (STARTS_SIGN_OUT.test(text) || names.some((words) => SIGNS_OUT.test(words)))
        return 'sign-out';
    if (names.some(destroys))
        return 'destructive';
    const isArticle = isTitle(segments.at(-1) ?? '') && isTitle(text) && query.length === 0;
    return STARTS_DESTROYING.test(text) && !HARMLESS.test(text) && !isArticle ? 'destructive' : undefined;
}
function isCommand(text) {
    return STARTS_SIGN_OUT.test(text) || STARTS_DESTROYING.test(text);
}
function destroys(words) {
    return DESTROYS.test(words) && !HARMLESS.test(words);
}
/** An action is named in a word or three. More is a sentence about one. */
function isTitle(words) {
    return words.split(' ').length > 3 || /^(?:how|why|what|when|about) /.test(words);
}
function link_safety_wordsOf(text) {
    return link_safety_decoded(text.slice(0, 200))
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim();
}
function link_safety_decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}

;// CONCATENATED MODULE: ./src/scout/frontier/bounds.js



const FILE = /\.(?:pdf|zip|gz|tgz|bz2|xz|7z|rar|tar|dmg|exe|msi|deb|rpm|apk|iso|jar|whl|png|jpe?g|gif|webp|avif|svg|ico|mp[34]|webm|mov|ogg|wav|csv|tsv|txt|json|xml|rss|atom|ics|vcf|docx?|xlsx?|pptx?|od[tsp]|epub|woff2?|ttf|css|wasm|ya?ml)$/i;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|s?css|map)$/i;
/** Where the scout may go. */
class Bounds {
    site;
    /** The routes that the user named, which are trusted whatever they look like. */
    named;
    #isExcluded;
    #trusted;
    /** The app's own folder may have any name. */
    #prefix;
    constructor(site, { routes, exclude }) {
        this.site = site;
        this.named = routes.flatMap((route) => site.routeFor(route) ?? []);
        this.#isExcluded = (0,route_pattern/* routeMatcher */.O)(exclude);
        this.#trusted = new Set([site.startRoute, ...this.named].map(pageKey));
        this.#prefix = hazardOf(site.folder) ? site.folder.slice(0, -1) : '';
    }
    barrierTo(route, link) {
        if (this.#isExcluded(route))
            return 'excluded';
        return this.#hazardOf(route, link);
    }
    /** For the hops of redirects and a page's own navigations. A frame may show a third party; the tab never does. */
    mayLoad(url, into) {
        const route = this.site.routeOf(url);
        // A sign-in service in `origins` may send the tab straight back.
        if (route === undefined)
            return into === 'frame' || this.site.isApp(url);
        // A request has no hash, so a page that was let in by its hash route is asked for without one.
        return !this.barrierTo(route) || pageKey(route) === pageKey(this.site.startRoute.split('#', 1)[0] ?? '');
    }
    /** Whether a request of any kind would sign the visitor out. */
    endsSession(url) {
        if (!this.site.isApp(url.href) || FILE.test(url.pathname) || SOURCE_FILE.test(url.pathname))
            return false;
        return this.#hazardOf(`${url.pathname}${url.search}`) === 'sign-out';
    }
    #hazardOf(route, link) {
        if (this.#trusted.has(pageKey(route)))
            return undefined;
        return hazardOf(route.startsWith(this.#prefix) ? route.slice(this.#prefix.length) : route, link);
    }
}
/** Whether a route names something to download or view, which is checked and not visited. */
function namesFile(route) {
    const { path, hash } = partsOf(route);
    return hash === '' && FILE.test(path);
}

;// CONCATENATED MODULE: ./src/scout/rules/requests.js
/** Measurement and error reporting: nothing on screen depends on the answer. */
const TELEMETRY = /(?:^|[/._-])(?:analytics|beacon|collect|telemetry|track(?:ing|er)?|pixel|rum|vitals|insights|gtag|gtm|googletagmanager|doubleclick|adsbygoogle|sentry|segment|hotjar|plausible|posthog|mixpanel|matomo|clarity|fbevents|csp-report|cdn-cgi|_vercel)(?:$|[/._-])/i;
/** What a browser or a development server asks for by itself. */
const BACKGROUND = /favicon|apple-touch-icon|\.map$|\/\.well-known\/|hot-update|webpack[-_]hmr|\/__(?:vite|nextjs|nuxt|webpack)|\/sockjs-node\/|livereload|browser-sync/i;
/** Asks who is signed in, and "nobody" is an answer. */
const SESSION_PROBE = /\/(?:me|session|whoami|current[-_]?user|userinfo|auth\/(?:user|status|check))\/?$/i;
/** The server is there and chose not to serve this visitor. */
const REFUSALS = new Set([401, 402, 403, 407, 429, 451]);
function isData({ type }) {
    return type === 'fetch' || type === 'xhr';
}
function isTelemetry({ url, type }) {
    const { hostname, pathname } = new URL(url);
    return type === 'ping' || TELEMETRY.test(`${hostname}${pathname}`);
}
/** A server that answers every address with the app's page does so for a missing script too. */
function gotPageInstead({ type, mimeType, status }) {
    return (type === 'script' || type === 'stylesheet') && mimeType === 'text/html' && status === 200;
}
function wentWrong(request) {
    return request.held || request.state === 'failed' || (request.status ?? 0) >= 400 || gotPageInstead(request);
}
/** It failed, and the app is to blame. */
function isAppFailure(request, page, site) {
    const { url, finalUrl, status = 0, method } = request;
    if (!wentWrong(request) || request.held || request.speculative || request.isNavigation)
        return false;
    if (!site.isApp(url) || !site.isApp(finalUrl) || REFUSALS.has(status))
        return false;
    const { pathname } = new URL(url);
    if (BACKGROUND.test(pathname) || /\/(?:_vercel|cdn-cgi)\//.test(pathname))
        return false;
    // A HEAD asks whether something exists, and "no" is an answer too.
    if (status > 0 && status < 500 && (method === 'HEAD' || SESSION_PROBE.test(pathname)))
        return false;
    const recovered = (other) => other.url === url && other.method === method && other.state === 'finished' && !wentWrong(other);
    return !page.requests.slice(page.requests.indexOf(request) + 1).some(recovered);
}
function failedReads(page, site) {
    return page.requests.filter((request) => isData(request) && !isTelemetry(request) && isAppFailure(request, page, site));
}
/** What the page may need and did not get, through no fault of the app: held, refused, or a third party's. */
function excuses(page, site) {
    return page.requests.filter((request) => {
        const isNeeded = isData(request) || request.type === 'script' || (request.type === 'stylesheet' && !isFontSheet(request));
        if (!isNeeded || request.speculative)
            return false;
        if (request.held)
            return !isTelemetry(request) || /graphql|trpc/i.test(request.url);
        if (site.isApp(request.finalUrl))
            return REFUSALS.has(request.status ?? 0);
        return !isTelemetry(request) && (wentWrong(request) || request.state === 'waiting');
    });
}
/** Whether an address was probably built from data that the page did not get, through no fault of the app. */
function isBuiltFromNothing(address, page, site) {
    return /[/=](?:undefined|null|NaN)\b/.test(address) && excuses(page, site).some(isData);
}
function isFontSheet({ url }) {
    return /fonts?\b|typekit/i.test(url);
}
/** "the server answers 500" */
function requests_describeFailure(request) {
    if (gotPageInstead(request))
        return 'the server answers with an HTML page in its place';
    return (request.status ?? 0) >= 400 ? `the server answers ${request.status}` : (request.failure ?? 'no answer comes');
}
/** An address of the app without its host, and anyone else's without its query. */
function shown(url, site) {
    const { origin, pathname, search } = new URL(url);
    return site.isApp(url) ? `${pathname}${search.length <= 80 ? search : ''}` : `${origin}${pathname}`;
}
function stackClues({ stack }, page, site) {
    // In development, webpack evaluates each module under an address of its own making.
    return stack
        .filter(({ url }) => site.isApp(url) || url.startsWith('webpack'))
        .map(({ url, line, column }) => ({ kind: 'position', url, line, column, page }));
}
/** The ways that source code may spell an address: from the root, or from the document's folder. */
function addressClues(address, documentUrl) {
    const { pathname } = new URL(address);
    const folder = new URL('.', documentUrl).pathname;
    const spellings = [pathname, ...(pathname.startsWith(folder) ? [pathname.slice(folder.length)] : [])];
    const file = pathname.slice(pathname.lastIndexOf('/') + 1);
    return [...new Set([...spellings, ...(file.includes('.') ? [file] : [])])]
        .filter((text) => text.length > 3)
        .map((text) => ({ kind: 'text', text, url: documentUrl }));
}
/** The address in the source says more than the stack, whose top is often a wrapper that every request goes through. */
function requestClues(request, page, site) {
    return [...addressClues(request.url, page.url), ...stackClues(request, page.url, site)];
}

;// CONCATENATED MODULE: ./src/scout/rules/destination.js

function destinationOfStatus(status) {
    const why = `the server answers ${status}`;
    if (status < 400)
        return { state: 'fine' };
    if (status === 404 || status === 410)
        return { state: 'missing', why };
    // 405 and 406 turn down the way it was asked, which a script on the linking page may do differently.
    if (REFUSALS.has(status) || status === 405 || status === 406)
        return { state: 'withheld', why };
    return { state: 'failing', why, kind: 'status' };
}
function destinationOf(arrival, pageTimeout) {
    if (arrival.kind === 'left')
        return { state: 'fine' };
    if (arrival.kind === 'held')
        return { state: 'withheld', why: 'it needs a request that was held' };
    if (arrival.kind !== 'failed')
        return destinationOfStatus(arrival.status);
    const why = {
        timeout: `the server does not answer within ${pageTimeout} s`,
        'redirect-loop': 'it redirects in a loop',
        crash: 'it crashes the browser tab',
        frozen: `a script keeps the tab from responding for ${pageTimeout} s`,
        network: arrival.detail ?? 'the connection fails',
    }[arrival.why];
    return { state: 'failing', why, kind: arrival.why };
}

;// CONCATENATED MODULE: ./src/scout/check-links.js









const MOST_CHECKS = 1000;
const CHECKS_PER_TEMPLATE = 50;
/** Asks the server about the linked routes that no tab visited: files, and pages beyond the samples or `max-routes`. */
async function checkLinks(expedition, until) {
    const { survey, crew, bounds, context } = expedition;
    const checked = new Map();
    const routes = [];
    for (const { route } of survey.links.unresolved()) {
        const template = templateOf(route);
        checked.set(template, (checked.get(template) ?? 0) + 1);
        if ((checked.get(template) ?? 0) <= CHECKS_PER_TEMPLATE)
            routes.push(route);
        else {
            survey.links.resolve(route, { state: 'withheld', why: 'links like it were checked' });
            survey.gaps.add(`Of the links to {}, only the first ${CHECKS_PER_TEMPLATE} were checked.`, template);
        }
    }
    // The server never sees a hash route.
    const queue = routes.filter((route) => partsOf(route).hash === '').slice(0, MOST_CHECKS);
    await runInOrder({
        workers: workersFor(context),
        next: () => (context.clock.now() < until ? queue.shift() : undefined),
        run: (route) => crew.run(bounds, (session) => check(expedition, session, route)),
        takeIn(route, destination) {
            survey.links.resolve(route, destination);
            expedition.journal.record('link', { route, state: destination.state });
            if (destination.state === 'withheld' && namesFile(route))
                survey.skip(route, destination.why);
        },
    });
    for (const { route } of survey.links.unresolved())
        survey.gaps.add('The links to {} were not checked.', route);
}
async function check(expedition, session, route) {
    const { bounds, context } = expedition;
    const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: 0 };
    const ask = () => fetchWithin(bounds, session, route, limits).then(({ status }) => status, setup_error/* messageOf */.bD);
    let answer = await ask();
    if (typeof answer === 'string' || PASSING_TROUBLE.has(answer)) {
        await requireApp(expedition, session);
        answer = await ask();
    }
    if (typeof answer === 'number')
        return destinationOfStatus(answer);
    // An export may take long, and still be worth the wait.
    if (answer.startsWith('no answer'))
        return { state: 'withheld', why: `there was ${answer}` };
    return { state: 'failing', why: answer, kind: 'network' };
}

;// CONCATENATED MODULE: ./src/locate/addresses.js
function percentDecoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
function pathOf(url) {
    return percentDecoded(new URL(url).pathname);
}
function addresses_segmentsOf(path) {
    return path.split(/[/\\]/).filter((segment) => !['', '.', '..'].includes(segment));
}
/** The one file whose path ends most like `path`. A tie gives nothing. */
function closestByPath(files, path) {
    const ranked = files.map((file) => ({ file, shared: sharedEnding(file.path, path) }));
    const [best, second] = ranked.sort((a, b) => b.shared - a.shared);
    return best?.shared === second?.shared ? undefined : best?.file;
}
/** How many of their last segments two paths have in common. */
function sharedEnding(a, b) {
    const [left, right] = [addresses_segmentsOf(a).reverse(), addresses_segmentsOf(b).reverse()];
    const firstDifference = left.findIndex((segment, index) => segment !== right[index]);
    return firstDifference === -1 ? left.length : firstDifference;
}

;// CONCATENATED MODULE: ./src/locate/memo.js
/** Computes once for each key. */
function memo(compute) {
    const known = new Map();
    return (key) => {
        const entry = known.get(key) ?? { value: compute(key) };
        known.set(key, entry);
        return entry.value;
    };
}

// EXTERNAL MODULE: ../../node_modules/@jridgewell/trace-mapping/dist/trace-mapping.mjs + 2 modules
var trace_mapping = __webpack_require__(98490);
;// CONCATENATED MODULE: ./src/locate/file-kinds.js
const DEPENDENCY_FOLDERS = /(?:^|\/)(?:node_modules|bower_components|vendors?|third[_-]party|site-packages|\.yarn)\//;
const BUILT_FOLDERS = /(?:^|\/)(?:dist|build|out|_site|_build|coverage|\.next|\.nuxt|\.output|\.svelte-kit|\.vite)\//;
const TEST_FOLDERS = /(?:^|\/)(?:__\w{1,20}__|tests?|specs?|e2e|cypress|fixtures|testdata|mocks)\//i;
const TEST_NAMES = /[._-](?:tests?|spec|cy|stories)\.\w{1,10}$|(?:^|\/)(?:test_\w{1,100}|tests)\.py$/;
const DOC_FOLDERS = /(?:^|\/)(?:docs?|documentation|examples?|samples?)\//i;
const PROJECT_FILES = /(?:^|\/)(?:\.(?!vitepress|vuepress)|(?:changelog|contributing|license)\.|package\.json$|npm-shrinkwrap)|[.-]lock\.\w{1,4}$/i;
const PROSE = new Set(['md', 'mdx', 'markdown', 'rst', 'adoc']);
const CODE = new Set([
    'html htm xhtml svg vue svelte astro marko css scss sass less styl js mjs cjs jsx ts mts cts tsx coffee elm',
    'ejs erb haml slim pug hbs handlebars mustache njk liquid twig jinja jinja2 j2 tmpl tpl gohtml templ eex heex',
    'cshtml razor jsp ftl php py rb go rs java kt scala cs ex clj cljs dart json yml yaml toml',
].flatMap((group) => group.split(' ')));
const MINIFIED_LINE_LENGTH = 500;
function extensionOf(path) {
    return /\.(\w{1,12})$/.exec(path)?.[1]?.toLowerCase() ?? '';
}
/** Whether a file of this type can put something on a page. */
function canHoldSource(path) {
    return CODE.has(extensionOf(path)) || isProse(path);
}
function isProse(path) {
    return PROSE.has(extensionOf(path));
}
function isDependency(path) {
    return DEPENDENCY_FOLDERS.test(path);
}
function isInBuildFolder(path) {
    return BUILT_FOLDERS.test(path);
}
function isMinified({ path, text }) {
    if (/[.-]min\.\w{1,4}$/.test(path))
        return true;
    const isAsset = ['js', 'mjs', 'cjs', 'css', 'json'].includes(extensionOf(path));
    return isAsset && text.length / text.split('\n').length > MINIFIED_LINE_LENGTH;
}
/** How likely a string in this file is to be what a page showed: `docs` count only when no `app` file has it. */
function roleOf(path) {
    if (isInBuildFolder(path) || TEST_FOLDERS.test(path) || TEST_NAMES.test(path) || PROJECT_FILES.test(path)) {
        return 'none';
    }
    return isProse(path) || DOC_FOLDERS.test(path) ? 'docs' : 'app';
}

;// CONCATENATED MODULE: ./src/locate/source-file.js

const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** Removes what a checkout or a server may change without moving a line: a byte order mark, and CRLF. */
function normalised(text) {
    return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
/** Gives nothing for what is missing, huge, binary, or not a plain file. */
async function readText(file) {
    try {
        const stats = await (0,external_node_fs_promises_.lstat)(file);
        if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
            return undefined;
        const text = await (0,external_node_fs_promises_.readFile)(file, 'utf8');
        return text.includes('\0') ? undefined : normalised(text);
    }
    catch {
        return undefined;
    }
}
function lineAt(text, offset) {
    let line = 1;
    for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
function passageAt(text, line) {
    const lines = text.split('\n').map((each) => each.trim());
    const own = lines[line - 1];
    if (!own)
        return undefined;
    return {
        before: lines.slice(0, line - 1).findLast(Boolean) ?? '',
        line: own,
        after: lines.slice(line).find(Boolean) ?? '',
    };
}

;// CONCATENATED MODULE: ./src/locate/source-map.js





/** Further than this from the last mapping lies code that the map does not cover. */
const MAX_UNMAPPED_COLUMNS = 200;
const MAP_COMMENT = /\/[/*][#@] ?sourceMappingURL=([^\s'"`*]+)/g;
const MAX_GENERATED_LINES = 2_000_000;
const plainMapSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(3),
    mappings: schemas/* string */.YjP(),
    sources: schemas/* array */.YOg(schemas/* string */.YjP().nullable()),
    sourceRoot: schemas/* string */.YjP().nullish(),
    sourcesContent: schemas/* array */.YOg(schemas/* string */.YjP().nullable()).nullish(),
    ignoreList: schemas/* array */.YOg(schemas/* int */.Whr()).optional(),
    x_google_ignoreList: schemas/* array */.YOg(schemas/* int */.Whr()).optional(),
});
const sectionedMapSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(3),
    get sections() {
        const offset = schemas/* object */.Ikc({ line: schemas/* int */.Whr().max(MAX_GENERATED_LINES), column: schemas/* int */.Whr() });
        return schemas/* array */.YOg(schemas/* object */.Ikc({ offset, map: schemas/* union */.KCZ([sectionedMapSchema, plainMapSchema]) }));
    },
});
const mapSchema = schemas/* union */.KCZ([sectionedMapSchema, plainMapSchema]);
async function loadSourceMap(served, url) {
    const script = await served.text(url);
    if (script === undefined)
        return undefined;
    const named = mapNamedBy(script);
    if (named?.startsWith('data:'))
        return parseInlineMap(named, url);
    if (named === undefined && (await served.file(url)))
        return undefined;
    // A "hidden" map lies beside its script, which does not name it.
    const reference = named ?? `${new URL(url).pathname}.map`;
    if (!URL.canParse(reference, url))
        return undefined;
    const mapUrl = new URL(reference, url).href;
    return parseMap(await served.text(mapUrl), mapUrl);
}
/** Only a comment on the last lines is the script's own: others belong to what it bundles or generates. */
function mapNamedBy(script) {
    const last = [...script.matchAll(MAP_COMMENT)].at(-1);
    if (!last)
        return undefined;
    const rest = script.slice(last.index + last[0].length).split('\n');
    return rest.every((line) => /^(?:$|\/\/|\*\/$)/.test(line.trim())) ? last[1] : undefined;
}
function parseInlineMap(uri, url) {
    const comma = uri.indexOf(',');
    const data = uri.slice(comma + 1);
    const isBase64 = uri.slice(0, comma).endsWith(';base64');
    return parseMap(isBase64 ? Buffer.from(data, 'base64').toString() : percentDecoded(data), url);
}
function parseMap(json, url) {
    if (json === undefined)
        return undefined;
    try {
        const map = json.replace(/^\)\]\}'.*/, '');
        return mapSchema.safeParse(JSON.parse(map)).success ? new trace_mapping/* FlattenMap */.$h(map, url) : undefined;
    }
    catch {
        return undefined;
    }
}
/** Lines and columns start at 1. */
function originOf(map, line, column) {
    const segment = (0,trace_mapping/* traceSegment */.Nn)(map, line - 1, column - 1);
    if (!segment || segment.length === 1 || column - segment[0] > MAX_UNMAPPED_COLUMNS)
        return undefined;
    const [, index, sourceLine, sourceColumn] = segment;
    const source = map.resolvedSources[index];
    if (source === undefined)
        return undefined;
    const path = percentDecoded(source.replace(/^[\w-]{2,30}:\/\/[^/]*/, '').replace(/\?.*/s, '')).replaceAll('\\', '/');
    const content = map.sourcesContent?.[index];
    return {
        path,
        line: sourceLine + 1,
        column: sourceColumn + 1,
        content: typeof content === 'string' ? normalised(content) : undefined,
        isDependency: isDependency(path) || (map.ignoreList?.includes(index) ?? false),
    };
}

;// CONCATENATED MODULE: ./src/locate/evaluated-modules.js


const MAX_SCRIPTS = 30;
const evaluated_modules_MAP_COMMENT = 'sourceMappingURL=';
/**
 * In development webpack runs each module through `eval`, under a name that cannot be fetched.
 * The module and its map are one line of one of the page's scripts.
 */
function evaluatedMapFinder(served) {
    const mapsOn = memo((page) => memo(async (module) => {
        for (const url of scriptsOf((await served.text(page)) ?? '', page)) {
            const uri = inlineMapOf(module, (await served.text(url)) ?? '');
            if (uri)
                return parseInlineMap(uri, url);
        }
        return undefined;
    }));
    return (module, page) => mapsOn(page)(module);
}
function scriptsOf(html, page) {
    return [...html.matchAll(/<script\b[^<>]{0,500}?\ssrc=["']?([^\s"'<>]+)/gi)]
        .map(([, source = '']) => source.replaceAll('&amp;', '&'))
        .filter((source) => URL.canParse(source, page))
        .map((source) => new URL(source, page).href)
        .slice(0, MAX_SCRIPTS);
}
function inlineMapOf(module, script) {
    const end = script.indexOf(`sourceURL=${module}\\n`);
    if (end === -1)
        return undefined;
    const line = script.slice(script.lastIndexOf('\n', end) + 1, end);
    return /^data:[^\\]+/.exec(line.split(evaluated_modules_MAP_COMMENT).at(-1) ?? '')?.[0];
}

;// CONCATENATED MODULE: ./src/locate/by-position.js






const SHORTEST_TELLING_LINE = 12;
const LONGEST_WRITTEN_LINE = 500;
/** Follows a position in what the browser ran back to the line that someone wrote. */
function positionLocator(repository, served) {
    const mapOf = memo((url) => loadSourceMap(served, url));
    const evaluatedMapOf = evaluatedMapFinder(served);
    return async ({ url, line, column, page }) => {
        if (![line, column].every((number) => Number.isInteger(number) && number > 0))
            return undefined;
        if (url.startsWith('webpack-internal:')) {
            const map = page === undefined || isDependency(url) ? undefined : await evaluatedMapOf(url, page);
            const origin = map && originOf(map, line, column);
            return origin && locateOrigin(repository, origin);
        }
        const text = (await served.text(url)) ?? (await served.file(url))?.text;
        if (text === undefined || isDependency(pathOf(url)))
            return undefined;
        const isDocument = text.trimStart().startsWith('<');
        const map = isDocument ? undefined : await mapOf(url);
        const origin = map && originOf(map, line, column);
        if (origin)
            return locateOrigin(repository, origin);
        const ownLine = isDocument ? line : lineAsGitCounts(text, line);
        const passage = passageAt(text, ownLine);
        if (!passage)
            return undefined;
        const file = await served.file(url);
        return file ? { path: file.path, line: ownLine } : locatePassage(repository, passage, isDocument);
    };
}
/** JavaScript also ends a line at a lone carriage return and at the Unicode separators. */
function lineAsGitCounts(script, line) {
    const ends = script.match(/[\n\r\u2028\u2029]/g) ?? [];
    return line - ends.slice(0, line - 1).filter((end) => end !== '\n').length;
}
/** Bundlers write paths from roots of their own, so a file is found by its name and confirmed by its content. */
async function locateOrigin(repository, origin) {
    if (origin.isDependency)
        return undefined;
    const named = await repository.filesNamed(addresses_segmentsOf(origin.path).at(-1) ?? '');
    const identical = named.filter((file) => file.text === origin.content);
    const fitting = identical.length > 0 ? identical : named.filter((file) => agreesWith(origin, file));
    const file = closestByPath(fitting, origin.path);
    // Where a minifier has inlined a function, the call maps to that function's closing brace.
    const isStatement = file && /\w/.test(passageAt(file.text, origin.line)?.line ?? '');
    return isStatement ? { path: file.path, line: origin.line } : undefined;
}
function agreesWith(origin, file) {
    const line = file.text.split('\n')[origin.line - 1] ?? '';
    if (origin.content !== undefined) {
        // A dev server may embed the file after it has rewritten the imports.
        return line.trim().length >= SHORTEST_TELLING_LINE && line === origin.content.split('\n')[origin.line - 1];
    }
    const shorter = Math.min(addresses_segmentsOf(file.path).length, addresses_segmentsOf(origin.path).length);
    return sharedEnding(file.path, origin.path) === shorter && startsToken(line, origin.column - 1);
}
function startsToken(line, index) {
    return index === 0 || (/\S/.test(line.charAt(index)) && !/^\w\w$/.test(line.slice(index - 1, index + 1)));
}
/** For a template's inline script, or files that were joined: the one place where the same line was written. */
async function locatePassage(repository, passage, isDocument) {
    if (passage.line.length < SHORTEST_TELLING_LINE || passage.line.length > LONGEST_WRITTEN_LINE)
        return undefined;
    const { files, complete } = await repository.sources();
    const holders = files.filter((file) => file.text.includes(passage.line) && roleOf(file.path) === 'app');
    const [file] = holders;
    if (!complete || !file || holders.length > 1)
        return undefined;
    const offset = file.text.indexOf(passage.line);
    if (file.text.includes(passage.line, offset + 1))
        return undefined;
    const line = lineAt(file.text, offset);
    const written = passageAt(file.text, line);
    // A bundle also holds its dependencies, and one line of theirs may read like one of the app's.
    const isSame = isDocument || (written?.before === passage.before && written.after === passage.after);
    return written?.line === passage.line && isSame ? { path: file.path, line } : undefined;
}

;// CONCATENATED MODULE: ./src/locate/comments.js

// Each pattern also ends at the end of the file or line, so that an unclosed comment or string costs one pass.
const STRING = String.raw `"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\x60(?:\\.|[^\x60\\\n])*\x60?`;
const SLASHES = String.raw `(?<![^\s{(;,])/\*[^]*?(?:\*/|$)|(?<![^\s{});,])//.*`;
const HASH = String.raw `(?<!\S)#(?!\{).*`;
const DOCSTRING = String.raw `(?<=^|:\n[ \t]{0,40})"""[^]*?(?:"""|$)`;
const IN_SCRIPTS = new RegExp(`${STRING}|(${SLASHES})`, 'g');
const IN_HASH_LANGUAGES = new RegExp(`(${DOCSTRING}|${HASH})|"""[^]*?(?:"""|$)|${STRING}`, 'g');
const IN_MARKUP = /(<!--[^]*?(?:-->|$)|\{#\s[^]*?(?:#\}|$)|\{\{(?:!|--)[^]*?(?:\}\}|$)|<%(?:#|--)[^]*?(?:%>|$)|\{% ?comment[^]*?(?:endcomment|$))/g;
const IN_PROSE = /(```[^]*?(?:```|$)|`[^`\n]*`?)/g;
const HASH_LANGUAGES = new Set(['py', 'rb', 'ex', 'coffee', 'yml', 'yaml', 'toml']);
/** Tells whether an offset lies in a comment, or in a code sample in prose: text that makes nothing happen. */
function commentTest({ path, text }) {
    const ranges = [IN_MARKUP, patternFor(path)].flatMap((pattern) => [...text.matchAll(pattern)]
        .filter((match) => match[1] !== undefined)
        .map((match) => ({ start: match.index, end: match.index + match[0].length })));
    return (offset) => ranges.some(({ start, end }) => start <= offset && offset < end);
}
function patternFor(path) {
    if (isProse(path))
        return IN_PROSE;
    return HASH_LANGUAGES.has(extensionOf(path)) ? IN_HASH_LANGUAGES : IN_SCRIPTS;
}

;// CONCATENATED MODULE: ./src/locate/sketch.js
const sketch_WINDOW = 4;
/**
 * A quick test that rules out most strings which a text does not hold, and never one that it does.
 * It keeps one bit for each run of four characters, so that a search need not read the whole repository again.
 */
function sketchOf(text) {
    const order = Math.max(8, Math.ceil(Math.log2(text.length + 1)));
    const bits = new Uint8Array(2 ** order / 8);
    for (let at = 0; at + sketch_WINDOW <= text.length; at++) {
        const bit = hashAt(text, at) >>> (32 - order);
        bits[bit >>> 3] = (bits[bit >>> 3] ?? 0) | (1 << (bit & 7));
    }
    return (part) => {
        for (let at = 0; at + sketch_WINDOW <= part.length; at++) {
            const bit = hashAt(part, at) >>> (32 - order);
            if (((bits[bit >>> 3] ?? 0) & (1 << (bit & 7))) === 0)
                return false;
        }
        return true;
    };
}
function hashAt(text, at) {
    const low = text.charCodeAt(at) ^ (text.charCodeAt(at + 1) << 8);
    const high = text.charCodeAt(at + 2) ^ (text.charCodeAt(at + 3) << 8);
    return Math.imul(low ^ (high << 16), 0x9e3779b1);
}

;// CONCATENATED MODULE: ./src/locate/matches.js





/** A string that occurs more often than this says nothing about where a defect is. */
const MAX_OCCURRENCES = 200;
/** From this length on, words are telling even as part of a longer sentence. */
const LONG_PHRASE = 20;
const WORD_CHARACTER = /[\p{L}\p{N}_$-]/u;
/** Only a way to the root may come first: `./`, `../..`, or a variable that opens the string. */
const ADDRESS_START = /(?:^|[\s"'`(=,])(?:\.\/?|(?:\.\.\/)*\.\.)?$|["'`]\$?\{\{?[^{}"'`]*\}\}?$/;
const ADDRESS_END = /^(?:$|[\s"'`),>#?])/;
/** Whether text is a path or a URL. */
function isAddress(text) {
    return !/["<>\n]/.test(text) && (/^(?:\.{0,2}\/|#\/|https?:)/.test(text) || /^\S+\.[a-z]\w{1,4}$/i.test(text));
}
/** Finds the lines on which a string stands as a whole, outside comments. */
function matchFinder() {
    const commentsOf = memo(commentTest);
    const mayHold = memo((file) => sketchOf(file.text));
    return (files, text) => {
        const spellings = spellingsOf(text);
        const matches = [];
        let occurrences = 0;
        for (const file of files) {
            const lines = new Set();
            for (const spelling of spellings.filter(mayHold(file))) {
                for (let at = file.text.indexOf(spelling); at !== -1; at = file.text.indexOf(spelling, at + spelling.length)) {
                    if (!standsAlone(file.text, at, spelling))
                        continue;
                    if (++occurrences > MAX_OCCURRENCES)
                        return [];
                    if (!commentsOf(file)(at))
                        lines.add(lineAt(file.text, at));
                }
            }
            matches.push(...[...lines].sort((a, b) => a - b).map((line) => ({ file, line })));
        }
        return matches;
    };
}
/** The ways in which source may spell what the browser reports. */
function spellingsOf(text) {
    const tags = /^<[^<]+>$/.test(text) ? [text, `${text.slice(0, -1)} />`, `${text.slice(0, -1)}/>`] : [text];
    const jsx = tags.map((form) => form.replace(/\bclass=/, 'className='));
    const quoted = [...tags, ...jsx].flatMap((form) => [form, form.replaceAll('"', "'")]);
    return [...new Set([...quoted, text.replaceAll('&', '&amp;'), percentDecoded(text)])];
}
/** `/about` is not in `/about/team`, `Save` in `Save all`, nor the style rule `.card {` in `.dark .card {`. */
function standsAlone(source, start, text) {
    const end = start + text.length;
    const before = source.slice(Math.max(0, start - 80), start);
    const after = source.slice(end, end + 80);
    if (isAddress(text))
        return ADDRESS_START.test(before) && ADDRESS_END.test(after);
    if (/^[.#].*\{$/.test(text))
        return /(?:^|[\n},]|<style>)$/.test(before.replace(/[ \t]/g, ''));
    if (text.length >= LONG_PHRASE || /[<={]|^[a-z-]+: /.test(text)) {
        return !joins(before.slice(-1), text.charAt(0)) && !joins(text.slice(-1), after.charAt(0));
    }
    return /["'`>]$/.test(before.trimEnd()) && /^["'`<]/.test(after.trimStart());
}
function joins(left, right) {
    return WORD_CHARACTER.test(left) && WORD_CHARACTER.test(right);
}

;// CONCATENATED MODULE: ./src/locate/page-ties.js



const PAGE_FOLDERS = /(?:^|\/)(?:pages|routes|views|screens|templates)\//i;
const SHARED_NAMES = /(?:^|\/)_|layout|partial|include|component|shared|(?:^|\/)(?:base|header|footer|nav\w{0,10})\./i;
const NAMED_BY_FOLDER = /^(?:index|_index|\+?page)$/i;
const ROOT_FOLDERS = /^(?:app|pages|routes|views|templates|src|public|content|docs?|home)$/i;
function tieOf(file, page) {
    if (isWholeDocument(file)) {
        if (page.file)
            return file.path === page.file.path ? 'own' : 'other';
        const [written, shown] = [titleOf(file.text), titleOf(page.html ?? '')];
        const isTemplate = /\{[{%]|<[%?]|\$\{/.test(file.text);
        if (written && shown && !/[{<%@]/.test(written) && written !== shown)
            return 'other';
        if (isNamedAfter(file.path, page.url))
            return 'own';
        return isTemplate ? 'shared' : 'doubtful';
    }
    const isPage = isProse(file.path) || PAGE_FOLDERS.test(file.path) || /(?:^|\/)\+?page\.\w+$/.test(file.path);
    if (!isPage || SHARED_NAMES.test(file.path))
        return 'shared';
    if (isNamedAfter(file.path, page.url))
        return 'own';
    return isProse(file.path) || isRoutedByFolder(file.path) ? 'other' : 'doubtful';
}
function isWholeDocument({ path, text }) {
    return ['html', 'htm', 'xhtml'].includes(extensionOf(path)) && /<(?:!doctype|html|body|title)\b/i.test(text);
}
function titleOf(html) {
    const start = html.search(/<title>/i);
    const title = start === -1 ? undefined : /^<title>([^]*?)<\/title>/i.exec(html.slice(start, start + 500))?.[1];
    return title && (0,base_text/* oneLine */.TN)(title);
}
/** `app/about/page.tsx` can only be `/about`, whereas `pages/Dashboard.tsx` is wherever a router puts it. */
function isRoutedByFolder(path) {
    return /(?:^|\/)(?:\+page\.svelte|page\.[jt]sx?)$/.test(path) && !/[[(@]/.test(path);
}
function isNamedAfter(path, url) {
    const { pathname, hash } = new URL(url);
    const route = addresses_segmentsOf(percentDecoded(`${pathname}/${hash.startsWith('#/') ? hash.slice(1) : ''}`))
        .map(stemOf)
        .filter((segment) => segment !== 'index');
    const name = addresses_segmentsOf(path)
        .map(stemOf)
        .findLast((segment) => !NAMED_BY_FOLDER.test(segment) && !/^[[(]/.test(segment));
    if (route.length === 0)
        return name === undefined || ROOT_FOLDERS.test(name);
    return name !== undefined && route.some((segment) => simplified(segment) === simplified(name));
}
function stemOf(segment) {
    return segment.replace(/[.?].*/s, '');
}
/** `OrderHistoryPage`, `order-history` and the dated post `2024-05-01-order-history` are one name. */
function simplified(name) {
    return name
        .toLowerCase()
        .replace(/^[\d-]+(?=\p{L})|[^\p{L}\p{N}]/gu, '')
        .replace(/(?<=.)(?:page|view|screen)$/, '');
}

;// CONCATENATED MODULE: ./src/locate/by-text.js




const SHORTEST_IN_DOCUMENT = 3;
const SHORTEST_IN_REPOSITORY = 6;
const LONGEST_TEXT = 2000;
/** Finds the one line that put a string on a page. */
function textLocator(repository, served, isChanged) {
    const findMatches = matchFinder();
    const filesWithRole = memo(async (role) => (await repository.sources()).files.filter((file) => roleOf(file.path) === role));
    const search = memo(async (text) => {
        const inApp = findMatches(await filesWithRole('app'), text);
        return inApp.length > 0 ? inApp : findMatches(await filesWithRole('docs'), text);
    });
    async function locateInRepository(text, page) {
        const tied = (await search(text))
            .map((match) => ({ ...match, tie: page ? tieOf(match.file, page) : 'shared' }))
            .filter(({ tie }) => tie !== 'other');
        const likely = tied.some(({ tie }) => tie === 'own') ? tied.filter(({ tie }) => tie !== 'doubtful') : tied;
        const { complete } = await repository.sources();
        if (complete && likely.length === 1)
            return likely.map(locationOf)[0];
        // An address that does not depend on the page is broken wherever it is used, so a changed use is a true one.
        if (!isAddress(text) || !/^(?:\/|https?:)/.test(text))
            return undefined;
        const inOneFile = complete && new Set(likely.map(({ file }) => file)).size === 1;
        return likely
            .filter(({ tie }) => inOneFile || tie !== 'doubtful')
            .map(locationOf)
            .find(isChanged);
    }
    return async ({ text: written, url }) => {
        const text = written.trim();
        if (text.length < SHORTEST_IN_DOCUMENT || text.length > LONGEST_TEXT)
            return undefined;
        const page = url !== undefined && URL.canParse(url)
            ? { url, html: await served.text(url), file: await served.file(url) }
            : undefined;
        const own = findMatches(page?.file ? [page.file] : [], text).map(locationOf);
        if (own.length === 1)
            return own[0];
        if (own.length > 1)
            return isAddress(text) ? own.find(isChanged) : undefined;
        return isDistinctive(text) ? locateInRepository(text, page) : undefined;
    };
}
/** One plain word or number may come from anywhere: data, a dependency, or a computation. */
function isDistinctive(text) {
    if (isAddress(text))
        return true;
    return text.length >= SHORTEST_IN_REPOSITORY && /\p{L}/u.test(text) && !/^[A-Za-z][a-z]*$/.test(text);
}
function locationOf({ file, line }) {
    return { path: file.path, line };
}

// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
;// CONCATENATED MODULE: ./src/locate/repository.js






const MAX_FILES = 30_000;
const MAX_CHARACTERS = 64 * 1024 * 1024;
const READS_AT_ONCE = 32;
async function openRepository(workspace, changedLines) {
    const root = await (0,external_node_fs_promises_.realpath)(workspace).catch(() => workspace);
    const listed = await listFiles(root);
    const paths = [...(listed ?? [])];
    const read = memo(async (path) => {
        const text = await readText((0,external_node_path_.join)(root, path));
        return text === undefined || isMinified({ path, text }) ? undefined : { path, text };
    });
    const readAll = async (some) => (await Promise.all(some.map(read))).filter((file) => file !== undefined);
    async function readSources() {
        const wanted = paths.filter(canHoldSource);
        wanted.sort((a, b) => Number(changedLines.has(b)) - Number(changedLines.has(a)));
        const files = [];
        let characters = 0;
        for (let next = 0; next < wanted.length; next += READS_AT_ONCE) {
            if (next >= MAX_FILES || characters >= MAX_CHARACTERS)
                return { files, complete: false };
            for (const file of await readAll(wanted.slice(next, next + READS_AT_ONCE))) {
                files.push(file);
                characters += file.text.length;
            }
        }
        return { files, complete: true };
    }
    let sources;
    return {
        async fileAt(diskPath) {
            const real = await (0,external_node_fs_promises_.realpath)(diskPath).catch(() => undefined);
            if (real === undefined)
                return undefined;
            const path = (0,external_node_path_.relative)(root, real).split(external_node_path_.sep).join('/');
            const isOwn = listed ? listed.has(path) : !path.startsWith('../') && !(0,external_node_path_.isAbsolute)(path) && !isDependency(path);
            return isOwn && isPortable(path) ? read(path) : undefined;
        },
        filesNamed: memo((name) => readAll(paths.filter((path) => path === name || path.endsWith(`/${name}`)))),
        sources: () => (sources ??= readSources()),
    };
}
async function listFiles(root) {
    const list = async (...options) => (await (0,git/* tryGit */.Ii)(root, ['ls-files', '-z', ...options]))?.split('\0');
    const [tracked, untracked = []] = await Promise.all([list(), list('--others', '--exclude-standard')]);
    if (!tracked)
        return undefined;
    // An earlier run's report quotes the very strings that are searched for.
    const outputs = untracked.filter((path) => path.endsWith('/journal.jsonl')).map((path) => `${external_node_path_.posix.dirname(path)}/`);
    const written = untracked.filter((path) => !isInBuildFolder(path) && !outputs.some((out) => path.startsWith(out)));
    return new Set([...tracked, ...written].filter((path) => isPortable(path) && !isDependency(path)));
}
/** A report cannot hold a path that Windows would read as a drive or as another folder. */
function isPortable(path) {
    return path !== '' && !/^[a-z]:|\\/i.test(path);
}

;// CONCATENATED MODULE: ./src/locate/served.js




function openServed(repository, options) {
    const ofApp = (compute) => {
        const once = memo(compute);
        return async (url) => /^https?:/.test(url) && URL.canParse(url) && options.isAppUrl(url) ? once(url.replace(/#.*/s, '')) : undefined;
    };
    const text = ofApp(async (url) => {
        const answer = await options.fetchText(url).catch(() => undefined);
        return answer === undefined ? undefined : normalised(answer);
    });
    async function inServedFolder(url, answer) {
        const { serveRoot } = options;
        if (serveRoot === undefined)
            return undefined;
        // Only an answer can show that a single-page app's shell was served, and not an error page.
        const paths = [...pathsServing(pathOf(url)), ...(answer === undefined ? [] : ['index.html'])];
        for (const diskPath of paths.map((path) => (0,external_node_path_.join)(serveRoot, path))) {
            const file = await repository.fileAt(diskPath);
            if (file && (answer === undefined || answer === file.text))
                return file;
            // With no answer to compare, the first file that exists is the served one, even if it is not ours to point at.
            if (answer === undefined && (await readText(diskPath)) !== undefined)
                return undefined;
        }
        return undefined;
    }
    async function identicalTo(url, answer) {
        if (!answer)
            return undefined;
        const copies = (await repository.sources()).files.filter((file) => file.text === answer);
        return closestByPath(copies, pathOf(url));
    }
    const file = ofApp(async (url) => {
        const answer = await text(url);
        return (await inServedFolder(url, answer)) ?? identicalTo(url, answer);
    });
    return { text, file };
}
/** The files that a static server tries: the path itself, then its clean-URL forms. */
function pathsServing(urlPath) {
    const path = external_node_path_.posix.normalize(urlPath.replaceAll('\\', '/'));
    const clean = [`${path.replace(/\/$/, '')}.html`, external_node_path_.posix.join(path, 'index.html')];
    if (path.endsWith('/'))
        clean.reverse();
    return [path, ...clean];
}

;// CONCATENATED MODULE: ./src/locate/locator.js




const MAX_CLUES = 40;
/** Keeps what it reads and fetches, so one locator serves one state of the workspace and the app. */
function createLocator(options) {
    const isChanged = ({ path, line }) => options.changedLines.get(path)?.has(line) ?? false;
    async function prepare() {
        const repository = await openRepository(options.workspace, options.changedLines);
        const served = openServed(repository, options);
        const byPosition = positionLocator(repository, served);
        const byText = textLocator(repository, served, isChanged);
        return (clue) => (clue.kind === 'position' ? byPosition(clue) : byText(clue));
    }
    let prepared;
    return {
        async locate(clues) {
            let best;
            for (const clue of clues.slice(0, MAX_CLUES)) {
                if (best && !isEquallyGood(clue, best.clue))
                    continue;
                const follow = await (prepared ??= prepare());
                const location = await follow(clue);
                if (location && isChanged(location))
                    return location;
                if (location)
                    best ??= { clue, location };
            }
            return best?.location;
        },
    };
}
/** Frames of one stack, or one string on several pages, are all true; a weaker clue must not win by being changed. */
function isEquallyGood(a, b) {
    return a.kind === 'text' && b.kind === 'text' ? a.text === b.text : a.kind === b.kind;
}

;// CONCATENATED MODULE: ./src/scout/inspect/mark.js

/** A screenshot with the element outlined and captioned. The tab is left at desktop width, scrolled as it was. */
async function markedScreenshot(tab, { selector, viewport, caption }) {
    if (viewport !== 'desktop')
        await tab.resize(viewport);
    try {
        await inPage(tab, drawMark, { selector, caption: caption.replaceAll('`', '') });
        return await tab.screenshot();
    }
    finally {
        await inPage(tab, () => document.querySelector('outrider-mark')?.restore?.());
        if (viewport !== 'desktop')
            await tab.resize('desktop');
    }
}
/** Styles go through the CSSOM and text through `textContent`, which no Content Security Policy forbids. */
function drawMark(kit, { selector, caption }) {
    const COLOUR = '#d6004c';
    const MARGIN = 4;
    const scrolled = [];
    /** Scrolls only what a user can: moving a box that hides its overflow would undo the defect on show. */
    function reveal(element) {
        const { documentElement, body, scrollingElement, defaultView } = element.ownerDocument;
        const ancestors = kit.lineage(element).slice(1);
        const before = ancestors.map((at) => [at, at.scrollLeft, at.scrollTop]);
        scrolled.push(...before);
        const isTall = element.getBoundingClientRect().height > innerHeight;
        element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
        for (const [at, left, top] of before) {
            const { overflowX, overflowY } = getComputedStyle(at);
            const isPage = at === documentElement || at === body || at === scrollingElement;
            if (isPage || overflowX === 'hidden')
                at.scrollTo({ left, behavior: 'instant' });
            if (!isPage && overflowY === 'hidden')
                at.scrollTo({ top, behavior: 'instant' });
        }
        if (defaultView?.frameElement)
            reveal(defaultView.frameElement);
    }
    function rememberFrames(element) {
        const frame = element.ownerDocument.defaultView?.frameElement;
        if (!frame)
            return;
        for (const at of kit.lineage(frame))
            scrolled.push([at, at.scrollLeft, at.scrollTop]);
        rememberFrames(frame);
    }
    function placeOf(element) {
        const box = element.getBoundingClientRect();
        const frame = element.ownerDocument.defaultView?.frameElement;
        if (!frame)
            return box;
        const { x, y } = placeOf(frame);
        return new DOMRect(box.x + x + frame.clientLeft, box.y + y + frame.clientTop, box.width, box.height);
    }
    /** The span on one axis, at least big enough to see and pulled into view. */
    function fit(start, end, room) {
        const from = Math.max(MARGIN, Math.min(start - MARGIN, room - MARGIN - 20));
        return [from, Math.min(room - MARGIN, Math.max(end + MARGIN, from + 20))];
    }
    const overlay = document.createElementNS('http://www.w3.org/1999/xhtml', 'outrider-mark');
    overlay.style.cssText = 'all:initial!important;position:fixed!important;inset:0!important;direction:ltr!important';
    overlay.restore = () => {
        overlay.remove();
        for (const [at, left, top] of scrolled.reverse())
            at.scrollTo({ left, top, behavior: 'instant' });
    };
    const shadow = overlay.attachShadow({ mode: 'closed' });
    const add = (css) => {
        const part = document.createElementNS('http://www.w3.org/1999/xhtml', 'div');
        part.style.cssText = `position:absolute;box-sizing:border-box;${css}`;
        return shadow.appendChild(part);
    };
    const named = selector ? kit.resolve(selector) : undefined;
    const drawn = named && kit.lineage(named).find((at) => at.getClientRects().length > 0);
    const target = drawn?.matches('html, body') ? undefined : drawn;
    if (target) {
        rememberFrames(target);
        reveal(target);
    }
    document.documentElement.append(overlay);
    // The top layer is the only place above a modal dialog.
    overlay.popover = 'manual';
    overlay.showPopover();
    const { clientWidth: width, clientHeight: height } = overlay;
    const label = add(`z-index:1;padding:6px 10px;background:${COLOUR};color:#fff;overflow-wrap:anywhere;
    font:600 14px/1.35 system-ui,sans-serif`);
    label.textContent = caption.slice(0, 240);
    if (!target) {
        label.style.inset = 'auto 0 0 0';
        return;
    }
    const box = placeOf(target);
    const [left, right] = fit(box.left, box.right, width);
    const [top, bottom] = fit(box.top, box.bottom, height);
    const sides = { '← ': box.right <= 0, '→ ': box.left >= width, '↑ ': box.bottom <= 0, '↓ ': box.top >= height };
    const arrow = Object.entries(sides).find(([, isBeyond]) => isBeyond)?.[0];
    if (arrow)
        label.prepend(`${arrow}Off screen: `);
    add(`left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px;border-radius:4px;
    border:3px ${arrow ? 'dashed' : 'solid'} ${COLOUR};box-shadow:0 0 0 2px #fff,0 0 0 100vmax rgb(0 0 0/.12)`);
    Object.assign(label.style, { width: 'max-content', maxWidth: `${Math.min(560, width - 2 * MARGIN)}px` });
    const above = top - label.offsetHeight - MARGIN;
    label.style.top = `${above >= 0 ? above : Math.min(bottom + MARGIN, height - label.offsetHeight - MARGIN)}px`;
    label.style.left = `${Math.min(left, width - label.offsetWidth - MARGIN)}px`;
}

;// CONCATENATED MODULE: ./src/scout/exhibits.js




const LARGEST_SOURCE = 30_000_000;
function serveRootOf({ settings }) {
    return settings.serve === undefined ? undefined : (0,external_node_path_.resolve)(settings.workingDirectory ?? '.', settings.serve);
}
/** Gives findings their screenshots and locations. A finding stands without either, so nothing here throws. */
class Exhibits {
    #context;
    #locator;
    /** Any session can read a script, whatever its tab is doing. */
    #reader;
    #saving = Promise.resolve();
    constructor(context, site) {
        this.#context = context;
        this.#locator = createLocator({
            workspace: context.workspace,
            changedLines: context.changedLines,
            serveRoot: serveRootOf(context),
            isAppUrl: (url) => site.isApp(url),
            fetchText: (url) => this.#fetchText(url),
        });
    }
    async picture(entry, tab, selector) {
        const { id, sighting } = entry;
        const path = `screenshots/${id}.png`;
        try {
            const caption = this.#context.secrets.redact(sighting.title);
            const png = await markedScreenshot(tab, { selector, viewport: sighting.viewport, caption });
            // Another page may have taken over the finding meanwhile, and its picture must be the one that stays.
            if (entry.sighting !== sighting)
                return;
            const save = () => this.#context.saveFile(path, png);
            await (this.#saving = this.#saving.then(save, save));
            entry.screenshot = path;
        }
        catch (error) {
            this.#context.log.debug(`No screenshot for ${id}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        }
    }
    async locate(entry, session) {
        const { id, sighting } = entry;
        this.#reader = session;
        try {
            const location = await this.#locator.locate(sighting.clues);
            if (entry.sighting === sighting)
                entry.location = location;
        }
        catch (error) {
            this.#context.log.debug(`No location for ${id}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        }
    }
    async #fetchText(url) {
        const limits = { timeoutMs: this.#context.settings.pageTimeout * 1000, maxBytes: LARGEST_SOURCE };
        const answer = await this.#reader?.fetch(url, limits).catch(() => undefined);
        return answer?.status === 200 && !answer.truncated ? answer.body.toString() : undefined;
    }
}

;// CONCATENATED MODULE: ./src/scout/frontier/changed-pages.js


/** The routes of the served pages among the changed files. */
async function changedPages(paths, workspace, serveRoot) {
    const routes = [];
    for (const path of [...paths].filter((name) => /\.html?$/i.test(name)).sort()) {
        const file = (0,external_node_path_.join)(workspace, path);
        const served = (0,external_node_path_.relative)(serveRoot, file);
        const segments = served.split(external_node_path_.sep);
        // Error pages, layouts and fragments are not meant to be opened by their own address.
        if ((0,external_node_path_.isAbsolute)(served) || segments.some((name) => /^[._]|^[45]\d[\dx]\.|^node_modules$/.test(name)))
            continue;
        const html = await (0,external_node_fs_promises_.readFile)(file, 'utf8').catch(() => '');
        if (!/<(?:!doctype|html|title)\b/i.test(html))
            continue;
        const address = `/${segments.map((name) => name.replace(/[%?#]/g, encodeURIComponent)).join('/')}`;
        routes.push(new URL(address, 'http://app').pathname.replace(/\/index\.html$/, '/'));
    }
    return routes;
}

// EXTERNAL MODULE: ../../node_modules/saxes/saxes.js
var saxes = __webpack_require__(70628);
;// CONCATENATED MODULE: ./src/scout/frontier/sitemap.js



const MOST_FILES = 12;
const MOST_ENTRIES = 5000;
const LARGEST_FILE = 20_000_000;
/** The pages that the app's sitemaps list. Whatever host they name, only the app is asked. */
async function readSitemaps(site, read) {
    const robots = textOf(await read('/robots.txt'));
    const declared = robots.split('\n').flatMap((line) => /^sitemap:\s*(\S+)/i.exec(line.trim())?.[1] ?? []);
    const files = new Set([`${site.folder}sitemap.xml`, '/sitemap.xml', ...urlsOf(declared, site).map(routeOfUrl)]);
    const pages = [];
    let filesRead = 0;
    for (const file of files) {
        if (++filesRead > MOST_FILES || pages.length >= MOST_ENTRIES)
            break;
        const { isIndex, addresses } = parseSitemap(textOf(await read(file)));
        for (const url of urlsOf(addresses.slice(0, MOST_ENTRIES), site)) {
            if (isIndex)
                files.add(routeOfUrl(url));
            else
                pages.push(url);
        }
    }
    const home = commonestHost(pages);
    return pages
        .filter((url) => url.host === home || site.routeOf(url.href) !== undefined)
        .map((url) => ({ route: routeOfUrl(url), borrowed: site.routeOf(url.href) === undefined }));
}
function parseSitemap(xml) {
    const open = [];
    const addresses = [];
    let root = '';
    let text = '';
    const parser = new saxes/* SaxesParser */.wT();
    parser.on('opentag', ({ name }) => {
        root ||= name;
        open.push(name);
        text = '';
    });
    parser.on('text', (part) => (text += part));
    parser.on('cdata', (part) => (text += part));
    parser.on('closetag', () => {
        if (open.pop() === 'loc' && open.length === 2)
            addresses.push(text.trim());
    });
    // What comes before a mistake is still worth having.
    parser.on('error', () => { });
    if (/<(?:urlset|sitemapindex)\b/.test(xml))
        parser.write(xml).close();
    return { isIndex: root === 'sitemapindex', addresses };
}
function urlsOf(addresses, site) {
    return addresses
        .filter((address) => address !== '' && URL.canParse(address, site.origin))
        .map((address) => new URL(address, site.origin))
        .filter(({ protocol }) => protocol === 'http:' || protocol === 'https:');
}
function commonestHost(urls) {
    const counts = new Map();
    for (const { host } of urls)
        counts.set(host, (counts.get(host) ?? 0) + 1);
    return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
function textOf(body = new Uint8Array()) {
    const isZipped = body[0] === 0x1f && body[1] === 0x8b;
    try {
        return new TextDecoder().decode(isZipped ? (0,external_node_zlib_.gunzipSync)(body, { maxOutputLength: LARGEST_FILE }) : body);
    }
    catch {
        return '';
    }
}

// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
;// CONCATENATED MODULE: ./src/scout/gaps.js


const MOST_SENTENCES = 40;
/** Why a route was not visited, as its entry in the coverage says it. */
const SKIPPED = {
    excluded: 'it is in `exclude`',
    'sign-out': 'it looks like signing out',
    destructive: 'it looks destructive',
    sampled: 'pages like it were visited',
    routes: '`max-routes` was reached',
    stopped: 'the run stopped first',
    'sign-in': 'it needs signing in',
    challenge: 'a bot challenge stands before it',
    elsewhere: 'it leads out of the app',
};
/** Collects what was not examined: one sentence for each cause, however many pages it struck. */
class Gaps {
    #subjects = new Map();
    /** `{}` in the sentence stands for its subjects, such as routes or requests. True if this one is new. */
    add(sentence, subject) {
        const subjects = this.#subjects.get(sentence) ?? new Set();
        const isNew = !subjects.has(subject);
        this.#subjects.set(sentence, subjects.add(subject));
        return isNew;
    }
    sentences() {
        const all = [...this.#subjects]
            .map(([sentence, subjects]) => sentence.replace('{}', () => (0,base_text/* listSome */.XT)([...subjects].sort().map(steps/* quote */.h))))
            .sort();
        const rest = all.length - MOST_SENTENCES;
        return rest > 0 ? [...all.slice(0, MOST_SENTENCES), `${(0,base_text/* count */.U9)(rest, 'more gap')} not listed.`] : all;
    }
}
/** "3 routes were not visited because …: `/a`, `/b` and `/c`." */
function describeSkipped(reason, routes) {
    const isOne = routes.length === 1;
    const why = isOne ? reason : reason.replace(/^it (?=\w)/, 'each ').replace(/\bit\b/, 'them');
    return `${(0,base_text/* count */.U9)(routes.length, 'route was', 'routes were')} not examined because ${why}: ${(0,base_text/* listSome */.XT)(routes.map(steps/* quote */.h))}.`;
}

;// CONCATENATED MODULE: ./src/scout/rules/errors.js



/** Errors that harm nobody, or that only a development build or an automated browser shows. */
const NOISE = [
    /ResizeObserver loop/,
    /^(?:AbortError|CanceledError|NotAllowedError)\b|\b(?:operation|request|signal) (?:was|is) aborted|user aborted/i,
    /^\[(?:vite|HMR|WDS|webpack[\w-]{0,20}|Fast Refresh|Vue warn|astro|nuxt|BABEL)\]/i,
    /^Warning: |react\.dev\/link\/(?!hydration)|reactjs\.org\/link\/|is deprecated|React DevTools/,
    /^The above error occurred in|^Script error\.?$/,
    /WebGL|GPU adapter/i,
];
const DEV_CLIENT = /\/@vite\/client|webpack-dev-server|\/@react-refresh|livereload|browser-sync/;
/** Wordings for a request that failed or whose answer could not be read. */
const ABOUT_A_REQUEST = /failed to (?:fetch|load)|network ?error|load failed|status(?: code)?:? [45]\d\d|HTTP(?: error)?:? [45]\d\d|not valid JSON|JSON input|loading (?:css )?chunk|Outrider held/i;
/** Libraries whose global says nothing of their file's name. */
const GLOBALS = new Map(Object.entries({ $: 'jquery', _: 'lodash', l: 'leaflet', ga: 'analytics', fbq: 'fbevents' }));
/** The errors that are the app's own and have no other cause on the page. */
function ownErrors(page, site) {
    const own = suspectErrors(page, site).filter((error) => !causeOf(error, page, site));
    const thrown = own
        .filter(({ channel }) => channel === 'exception')
        .map(({ text }) => text.replace(/^\w*Error: /, ''));
    return own.filter(({ channel, text }) => channel === 'exception' || !thrown.some((words) => words && text.includes(words)));
}
/** Whether the page is an error screen: it shows the words of an error that it threw or logged. */
function showsError({ errors, wording }) {
    const words = errors.map(({ text }) => gist(text).replace(/^\w*Error: /, ''));
    return words.some((text) => text.length >= 12 && wording.text.includes(text));
}
/** The errors that the app's code had a part in. */
function suspectErrors(page, site) {
    return page.errors.filter(({ text, stack, channel }) => {
        if (text === '' || NOISE.some((noise) => noise.test(text)) || DEV_CLIENT.test(stack[0]?.url ?? ''))
            return false;
        const served = stack.filter(({ url }) => url.startsWith('http'));
        // A library from another host may throw because the app misused it, but what it logs is its own business.
        const blamed = channel === 'console' ? served.slice(0, 1) : served;
        return served.length === 0 ? !stack[0]?.url.includes('extension:') : blamed.some(({ url }) => site.isApp(url));
    });
}
/** The failed request that an error follows from, if any. */
function causeOf(error, page, site) {
    const failed = page.requests.filter((request) => wentWrong(request) && !request.isNavigation);
    const named = failed.find(({ url }) => {
        const { pathname, host } = new URL(url);
        return (pathname.length > 4 && error.text.includes(pathname)) || (!site.isApp(url) && error.text.includes(host));
    });
    if (named)
        return named;
    const scripts = failed.filter(({ type }) => type === 'script');
    const script = scripts.find((request) => request.finalUrl === error.stack[0]?.url || lacks(error, request));
    if (script)
        return script;
    const data = failed.filter(isData);
    const recurs = page.control?.errors.some((again) => errorKey(again, site) === errorKey(error, site));
    if (recurs === false)
        return likeliest(data, site);
    if (ABOUT_A_REQUEST.test(error.text) || /^Event$|^\{isTrusted/.test(error.text)) {
        return likeliest(page.control ? scripts : [...data, ...scripts], site);
    }
    return undefined;
}
function likeliest(requests, site) {
    return requests.find((request) => site.isApp(request.url) && !isTelemetry(request)) ?? requests[0];
}
/** Whether the error is about something that this script would have defined. */
function lacks({ text }, script) {
    const missing = /([\w$.]{1,80}) is not (defined|a function|a constructor)|\(reading '([\w$]{1,80})'\)/.exec(text);
    if (!missing)
        return false;
    const address = script.url.toLowerCase().replace(/[-_]/g, '');
    const names = (missing[1] ?? missing[3] ?? '').toLowerCase().split('.');
    const isNamed = names.some((name) => (name.length > 2 || GLOBALS.has(name)) && address.includes(GLOBALS.get(name) ?? name));
    // Any script may define any global, but pages do not build on a tracker.
    return isNamed || (missing[2] === 'defined' && !isTelemetry(script));
}
/** Frameworks log one exception several times, each with a preamble of its own. */
function gist(text) {
    const [line = ''] = text.trim().split('\n', 1);
    return line.slice(Math.max(0, line.search(/\b(?:Type|Reference|Range|Syntax)?Error: /)));
}
/** The error without what changes from run to run: numbers, ids, addresses and a minifier's names. */
function errorKey({ text }, site) {
    return (0,base_text/* oneLine */.TN)(gist(site.withoutHosts(text)))
        .slice(0, 300)
        .replace(/(?:https?:\/)?\/[^\s'"`)]+/g, (address) => URL.canParse(address, site.origin) ? resourceKey(address) : '')
        .replace(/[\w-]{8,}/g, (word) => (isIdentifier(word) ? '0' : word))
        .replace(/(?<!error #\d{0,4})\d+/g, '0')
        .replace(/(?<![\w$.])[\w$]{1,2}(?=(?:\.[\w$]{1,40}){0,4} is not (?:a |iterable))|(?<=access ')[\w$]{1,2}(?=')/g, '_');
}
function errorWords({ text }, site, limit) {
    return (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(gist(site.withoutHosts(text))), limit);
}
function errorEvidence({ text, stack }, site) {
    const frames = stack.slice(0, 8).map(({ name, url, line, column }) => {
        const place = `${url}:${line}:${column}`;
        return `    at ${name ? `${name} (${place})` : place}`;
    });
    return site.withoutHosts([text, ...frames].join('\n'));
}
function errorClues(error, page, site) {
    const words = gist(error.text).replace(/^\w*Error: /, '');
    return [
        ...stackClues(error, page.url, site),
        ...(words.length >= 12 ? [{ kind: 'text', text: words, url: page.url }] : []),
    ];
}

;// CONCATENATED MODULE: ./src/scout/rules/stall.js


function stallOf(page, site) {
    const { blank, indicator, complete } = page.arrival;
    if (!blank && !indicator && complete)
        return undefined;
    const script = page.requests.find((request) => request.type === 'script' && isAppFailure(request, page, site));
    if (script)
        return { cause: 'script', request: script };
    const [read] = failedReads(page, site);
    if (read)
        return { cause: 'read', request: read };
    const [excuse] = excuses(page, site).filter(({ type }) => type !== 'stylesheet' || !complete);
    if (excuse)
        return { cause: 'excused', request: excuse };
    const error = ownErrors(page, site).find(({ channel }) => channel === 'exception');
    return error ? { cause: 'exception', error } : { cause: 'unknown' };
}
/** "the page stays blank" */
function symptomOf({ arrival }) {
    return arrival.blank ? 'the page stays blank' : 'the page never finishes loading';
}

;// CONCATENATED MODULE: ./src/scout/rules/blank-page.js



function blankPage(page, site) {
    const { blank, complete } = page.arrival;
    if (!blank || !complete || stallOf(page, site)?.cause !== 'unknown')
        return [];
    return [
        {
            rule: 'blank-page',
            key: pathTemplateOf(page.route),
            severity: 'high',
            title: `Page ${(0,steps/* quote */.h)(page.route)} is blank`,
            message: 'The page loads, but visitors see no text, picture or control on it.',
            viewport: 'desktop',
            expectation: { kind: 'rule-passes', rule: 'blank-page' },
            clues: [],
        },
    ];
}

;// CONCATENATED MODULE: ./src/scout/rules/broken-image.js



function brokenImage(page, site) {
    return page.images.flatMap((image) => {
        const request = page.requests.findLast(({ url, type }) => url === image.url && type === 'image');
        if (!site.isApp(image.url) || (request && (request.held || !site.isApp(request.finalUrl))))
            return [];
        if (request?.status === 429 || (request?.state === 'cancelled' && !wentWrong(request)))
            return [];
        // A hidden image may be a template that is filled in before it is shown.
        if (!image.visible &&
            (!request || REFUSALS.has(request.status ?? 0) || !/\.\w{3,4}$/.test(new URL(image.url).pathname)))
            return [];
        if (!image.visible && /[{}]|%7B/i.test(image.url))
            return [];
        const path = shown(image.url, site);
        const why = request && wentWrong(request) ? requests_describeFailure(request) : 'what the server sends is not an image';
        const what = image.isBackground ? 'A background image is missing' : 'Visitors see a broken image';
        const attribute = image.written ? [`${image.attribute}="${image.written}"`, image.written] : [];
        const key = resourceKey(image.url);
        return [
            {
                rule: 'broken-image',
                // `src="undefined"` and its like name another address in each folder.
                key: /\/(undefined|null)$/.test(key) ? `${key.slice(key.lastIndexOf('/'))} ${image.signature}` : key,
                severity: image.visible && !image.isBackground ? 'medium' : 'low',
                title: `Image ${(0,steps/* quote */.h)(path)} does not load`,
                message: `${what}${image.alt ? ` in place of ${(0,steps/* quote */.h)(image.alt)}` : ''}: ${why}.`,
                viewport: 'desktop',
                selector: image.selector,
                expectation: { kind: 'request-succeeds', method: 'GET', url: path },
                clues: [
                    ...attribute.map((text) => ({ kind: 'text', text, url: image.documentUrl })),
                    ...(image.documentUrl.startsWith('http') ? addressClues(image.url, image.documentUrl) : []),
                ],
            },
        ];
    });
}

;// CONCATENATED MODULE: ./src/scout/rules/console-error.js


function consoleError(page, site) {
    const isScreen = !page.leadsOn && showsError(page);
    return ownErrors(page, site)
        .filter(({ channel }) => channel === 'console')
        .map((error) => ({
        rule: 'console-error',
        key: errorKey(error, site),
        // An error boundary logs what would otherwise have been uncaught.
        severity: isScreen ? 'high' : /\b(?:Type|Reference|Range|Syntax)Error: /.test(error.text) ? 'medium' : 'low',
        title: `The page logs ${(0,steps/* quote */.h)(errorWords(error, site, 90))}`,
        message: isScreen
            ? 'Visitors see this error in place of the page.'
            : "The app's own code reports an error while the page loads, so part of it may not work.",
        viewport: 'desktop',
        evidence: errorEvidence(error, site),
        expectation: { kind: 'no-error', channel: 'console', text: errorWords(error, site, 300) },
        clues: errorClues(error, page, site),
    }));
}

;// CONCATENATED MODULE: ./src/scout/rules/error-shown-as-empty.js



const ADMITS_ERROR = /\b(?:errors?|failed|failure|went wrong|could ?n.?o?t|can.?n?o?t (?:be )?(?:load|reach|connect|fetch|show)\w{0,3}|unable to|unavailable|try again|retry|problem|trouble|offline|no connection|oops)\b/gi;
/** The failed read that the page passes off as "nothing here", if there is one. */
function readShownAsEmpty(page, site) {
    // Such words in a menu or a heading are there whatever becomes of the request.
    const admissions = (text = '') => text.match(ADMITS_ERROR)?.length ?? 0;
    if (admissions(page.wording.text) > admissions(page.control?.text) || page.arrival.indicator)
        return undefined;
    const isOnlySource = !page.requests.some((request) => isData(request) && !wentWrong(request));
    for (const request of failedReads(page, site)) {
        const subjects = new URL(request.url).pathname.toLowerCase().match(/[a-z]{4,}/g) ?? [];
        // Another list on the page may really be empty, so something must tie the words to this request.
        const saying = page.wording.empty.find(({ text }) => (page.control && !page.control.empty.includes(text)) ||
            subjects.some((subject) => text.toLowerCase().includes(subject.replace(/s$/, ''))) ||
            (isOnlySource && /^nothing|^no (?:results|items|data|records|entries)\b/i.test(text)));
        if (saying)
            return { request, saying };
    }
    return undefined;
}
function errorShownAsEmpty(page, site) {
    const found = readShownAsEmpty(page, site);
    if (!found)
        return [];
    const { request, saying } = found;
    const read = (0,steps/* quote */.h)(`${request.method} ${shown(request.url, site)}`);
    return [
        {
            rule: 'error-shown-as-empty',
            key: resourceKey(request.url),
            severity: 'medium',
            title: `A failed request is shown as ${(0,steps/* quote */.h)(saying.text)}`,
            message: `Visitors are told that there is nothing here, when in fact ${read} failed: ${requests_describeFailure(request)}.`,
            viewport: 'desktop',
            selector: saying.selector,
            expectation: { kind: 'text-absent', selector: saying.selector, text: saying.text },
            clues: [...requestClues(request, page, site), { kind: 'text', text: saying.text, url: page.url }],
        },
    ];
}

;// CONCATENATED MODULE: ./src/scout/rules/request-failed.js






const KINDS = {
    script: { name: 'Script', effect: 'Whatever this script does is missing from the page', severity: 'medium' },
    stylesheet: { name: 'Style sheet', effect: 'The page is shown without these styles', severity: 'medium' },
    font: { name: 'Font', effect: 'Text is shown in a fallback font', severity: 'low' },
    media: { name: 'Media file', effect: 'It cannot be played', severity: 'medium' },
    document: { name: 'Frame', effect: 'The frame shows an error in place of its content', severity: 'medium' },
};
function requestFailed(page, site) {
    const stall = stallOf(page, site);
    const stalledBy = stall && 'request' in stall ? stall.request : undefined;
    // These two are reported by what the visitor sees.
    const told = [readShownAsEmpty(page, site)?.request, page.arrival.indicator && stall?.cause === 'read' && stalledBy];
    const toldKeys = told.flatMap((request) => (request ? [requestKey(request)] : []));
    return page.requests
        .filter((request) => (isData(request) || request.type in KINDS) && isAppFailure(request, page, site))
        .filter((request) => !toldKeys.includes(requestKey(request)))
        .map((request) => {
        const kind = KINDS[request.type];
        const path = shown(request.url, site);
        const why = requests_describeFailure(request);
        const usual = kind?.severity ?? (isTelemetry(request) ? 'low' : 'medium');
        const effect = kind?.effect ?? 'The page does not get the data that it asks for';
        const thrown = suspectErrors(page, site).find((error) => causeOf(error, page, site) === request);
        return {
            rule: 'request-failed',
            key: requestKey(request),
            severity: request === stalledBy ? 'high' : usual,
            title: kind
                ? `${kind.name} ${(0,steps/* quote */.h)(path)} does not load`
                : `Request ${(0,steps/* quote */.h)(`${request.method} ${path}`)} fails`,
            message: request === stalledBy ? `For this request ${why}, and ${symptomOf(page)}.` : `${effect}: ${why}.`,
            viewport: 'desktop',
            evidence: thrown && errorEvidence(thrown, site),
            expectation: { kind: 'request-succeeds', method: request.method, url: path },
            clues: requestClues(request, page, site),
        };
    });
}
function requestKey({ method, url }) {
    return `${method} ${resourceKey(url)}`;
}

;// CONCATENATED MODULE: ./src/scout/rules/stuck-loading.js




function stuckLoading(page, site) {
    const { indicator, complete, blank } = page.arrival;
    const stall = stallOf(page, site);
    const isStuck = stall?.cause === 'unknown' ? indicator || !complete : stall?.cause === 'read' && indicator;
    if (!stall || !isStuck)
        return [];
    const unanswered = page.requests.find((request) => request.state === 'waiting' &&
        site.isApp(request.url) &&
        (isData(request) ? !isTelemetry(request) : request.type === 'script' || request.type === 'stylesheet'));
    const request = stall.cause === 'read' ? stall.request : unanswered;
    // A document that is still streaming, and shows content, is waiting for nothing that a visitor misses.
    if (!indicator && !blank && !request)
        return [];
    const sees = indicator?.text ? (0,steps/* quote */.h)(indicator.text) : indicator ? 'a loading indicator' : 'an unfinished page';
    const why = request && `: for ${(0,steps/* quote */.h)(`${request.method} ${shown(request.url, site)}`)} ${requests_describeFailure(request)}`;
    const place = page.wording.text.length > 600 ? indicator?.signature : undefined;
    return [
        {
            rule: 'stuck-loading',
            key: request ? resourceKey(request.url) : (place ?? pathTemplateOf(page.route)),
            severity: place === undefined ? 'high' : 'medium',
            title: place === undefined ? 'The page never finishes loading' : 'Part of the page never finishes loading',
            message: `Visitors are left looking at ${sees}${why ?? ', and the content never comes'}.`,
            viewport: 'desktop',
            selector: indicator?.selector,
            expectation: { kind: 'rule-passes', rule: 'stuck-loading', selector: indicator?.selector },
            clues: [
                ...(request ? requestClues(request, page, site) : []),
                ...(indicator?.text ? [{ kind: 'text', text: indicator.text, url: page.url }] : []),
            ],
        },
    ];
}

;// CONCATENATED MODULE: ./src/scout/rules/uncaught-error.js




function uncaughtError(page, site) {
    const stall = stallOf(page, site);
    return ownErrors(page, site)
        .filter(({ channel }) => channel === 'exception')
        .map((error) => {
        const stopsPage = stall?.cause === 'exception' && stall.error === error;
        const effect = stopsPage ? symptomOf(page) : 'the rest of its work is not done';
        return {
            rule: 'uncaught-error',
            key: `${errorKey(error, site)} ${scriptOf(error, page, site)}`,
            severity: stopsPage ? 'high' : 'medium',
            title: `A script throws ${(0,steps/* quote */.h)(errorWords(error, site, 90))}`,
            message: `A script stops with an uncaught error while the page loads, so ${effect}.`,
            viewport: 'desktop',
            evidence: errorEvidence(error, site),
            expectation: { kind: 'no-error', channel: 'exception', text: errorWords(error, site, 300) },
            clues: errorClues(error, page, site),
        };
    });
}
/** Tells apart two scripts that fail with the same words. An inline script is the same one on every page. */
function scriptOf({ stack }, page, site) {
    const frame = stack.find(({ url }) => site.isApp(url));
    const isFile = page.requests.some(({ finalUrl, type }) => type === 'script' && finalUrl === frame?.url);
    const key = frame && isFile ? resourceKey(frame.url) : '';
    // A bundler numbers or hashes its chunks anew in each build.
    return /\/(?:\d+|:id|chunk)\.\w+$|\/chunks\//.test(key) ? '' : key;
}

;// CONCATENATED MODULE: ./src/scout/rules/judge.js










/** The rules that one page's evidence decides. */
const PAGE_RULES = {
    'broken-image': brokenImage,
    'request-failed': requestFailed,
    'uncaught-error': uncaughtError,
    'console-error': consoleError,
    'blank-page': blankPage,
    'stuck-loading': stuckLoading,
    'error-shown-as-empty': errorShownAsEmpty,
};
function judge(page, site) {
    const stall = stallOf(page, site);
    const causes = suspectErrors(page, site).flatMap((error) => causeOf(error, page, site) ?? []);
    const hindrances = [
        ...(stall?.cause === 'excused' ? [stall.request] : []),
        ...causes.filter((request) => !isAppFailure(request, page, site)),
        ...excuses(page, site).filter(({ type }) => type === 'stylesheet'),
    ];
    // A page that stopped short never got to what it would have done next.
    const stoppedShort = stall !== undefined && (stall.cause === 'excused' || page.arrival.blank);
    return {
        sightings: Object.values(PAGE_RULES)
            .flatMap((rule) => rule(page, site))
            .filter(({ expectation }) => !('url' in expectation && isBuiltFromNothing(expectation.url, page, site))),
        rules: stoppedShort ? [] : Object.keys(PAGE_RULES),
        hindrances,
    };
}
/** The data requests that got no proper answer, whoever is to blame. */
function unansweredData(page) {
    return page.requests.filter((request) => isData(request) && wentWrong(request));
}
/** Without its styles, a page's layout and colours say nothing about the app. */
function lacksStyles(page) {
    return page.requests.some((request) => request.type === 'stylesheet' && !isFontSheet(request) && wentWrong(request));
}

;// CONCATENATED MODULE: ./src/scout/examine.js








const NEEDS_STYLES = /^(?:covered-control|unreachable-control|clipped-text|horizontal-scroll|axe\/)/;
/** Applies the rules to a loaded page, files what they find, and returns the rules that were fully applied. */
async function examine(expedition, session, loaded, place) {
    const { bounds, survey, book, exhibits } = expedition;
    const { evidence } = loaded;
    const inspection = await examine_inspect(expedition, loaded.tab, evidence);
    const needsControl = isInDoubt(expedition, evidence, inspection);
    const page = needsControl ? await withControl(expedition, session, evidence) : evidence;
    const { sightings, rules, hindrances } = judge(page, bounds.site);
    // Junk that is not there while the data is awaited stands in for data that never came.
    const seen = inspection.sightings.filter(({ rule, expectation }) => rule !== 'junk-text' ||
        !page.control ||
        expectation.kind !== 'text-absent' ||
        page.control.text.includes(expectation.text));
    const isExplained = seen.length < inspection.sightings.length;
    const unexcused = isExplained && failedReads(page, bounds.site).length === 0 ? unansweredData(page) : [];
    for (const request of [...hindrances, ...unexcused])
        survey.gaps.add(describeHindrance(request, bounds.site), place.route);
    for (const gap of inspection.gaps)
        survey.gaps.add(`On {}, ${gap.replace(/\.$/, '')}.`, place.route);
    const told = [...sightings, ...seen]
        .filter(({ rule }) => expedition.isOn(rule))
        .flatMap((sighting) => book.add(sighting, place) ?? []);
    const entries = [...new Set(told)];
    // The second load took the place of the page that is to be pictured.
    const tab = needsControl && entries.length > 0 ? (await arrive(expedition, session, place.route)).page.tab : loaded.tab;
    for (const entry of entries) {
        if (entry.place !== place)
            continue;
        expedition.journal.record('sighting', { id: entry.id, rule: entry.sighting.rule, route: place.route });
        await Promise.all([exhibits.picture(entry, tab, entry.sighting.selector), exhibits.locate(entry, session)]);
    }
    return [...rules, ...inspection.rules.filter((rule) => rule !== 'junk-text' || !isExplained)];
}
async function examine_inspect({ inspector, bounds }, tab, page) {
    // A page that is blank or behind its spinner is not the page that visitors are meant to get.
    const isUnfinished = stallOf(page, bounds.site) !== undefined && page.wording.text.length < 600;
    if (isUnfinished)
        return {
            sightings: [],
            rules: [],
            gaps: ['content, layout and accessibility were not checked, because the page did not finish loading'],
        };
    if (!page.leadsOn && showsError(page))
        return { sightings: [], rules: [], gaps: [] };
    const inspection = await inspector.inspect(tab);
    if (!lacksStyles(page))
        return inspection;
    return {
        sightings: inspection.sightings.filter(({ rule }) => !NEEDS_STYLES.test(rule)),
        rules: inspection.rules.filter((rule) => !NEEDS_STYLES.test(rule)),
        gaps: [...inspection.gaps, 'layout and accessibility were not checked, because a style sheet did not load'],
    };
}
/** Whether something on the page may be only the echo of a request that failed or was held. */
function isInDoubt({ bounds }, page, inspection) {
    const unanswered = unansweredData(page);
    if (unanswered.length === 0)
        return false;
    if (suspectErrors(page, bounds.site).length > 0)
        return true;
    if (page.wording.empty.length > 0 && failedReads(page, bounds.site).length > 0)
        return true;
    return !unanswered.every(isTelemetry) && inspection.sightings.some(({ rule }) => rule === 'junk-text');
}
async function withControl(expedition, session, page) {
    const { site } = expedition.bounds;
    const control = await gatherControl(session, site.urlOf(page.route), unansweredData(page)).catch(() => undefined);
    return { ...page, control };
}
function describeHindrance({ url, method, held, status }, site) {
    const { host } = new URL(url);
    const lead = 'Outrider could not fully examine {}';
    if (!site.isApp(url)) {
        return `${lead}: a request to the third party ${(0,steps/* quote */.h)(host)} ${held ? 'was a write, and was held' : 'did not succeed'}.`;
    }
    const request = (0,steps/* quote */.h)(`${method} ${resourceKey(url)}`);
    if (!held)
        return `${lead}: ${request} was refused${status ? ` with ${status}` : ''}. If it needs signing in, set \`storage-state\`.`;
    return `${lead}: the page depends on ${request}, which was held. If it only reads, add it to \`read-posts\`.`;
}

;// CONCATENATED MODULE: ./src/browser/activity.js
/** Runs in each document before its own scripts, and keeps track of what it is still going to do. */
function watchActivity() {
    const activity = { lastChange: 0, timers: new Map(), opened: [] };
    Object.defineProperty(window, Symbol.for('outrider.activity'), { value: activity });
    new MutationObserver(() => (activity.lastChange = performance.now())).observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
    });
    const view = window;
    const [start, stop, open] = [view.setTimeout.bind(view), view.clearTimeout.bind(view), view.open.bind(view)];
    const runs = new Map();
    view.setTimeout = (handler, delay = 0, ...rest) => {
        if (typeof handler !== 'function')
            return start(handler, delay, ...rest);
        // A timer that is set again after it fired is a clock or a poll, and waiting for it would never end.
        const name = `${delay} ${Function.prototype.toString.call(handler).slice(0, 200)}`;
        if ((runs.get(name) ?? 0) >= (delay < 100 ? 3 : 1))
            return start(handler, delay, ...rest);
        const id = start(() => {
            activity.timers.delete(id);
            activity.lastChange = performance.now();
            runs.set(name, (runs.get(name) ?? 0) + 1);
            Reflect.apply(handler, view, rest);
        }, delay);
        activity.timers.set(id, Number(delay) || 0);
        return id;
    };
    view.clearTimeout = (id) => {
        activity.timers.delete(id ?? 0);
        stop(id);
    };
    // The page gets a window to hold, and its address goes to the crawl, which decides whether to go there.
    view.open = (url, target, features) => {
        if (/^_(?:self|top|parent)$/.test(target ?? ''))
            return open(url, target, features);
        if (url && URL.canParse(url, document.baseURI))
            activity.opened.push(new URL(url, document.baseURI).href);
        return open('about:blank', '_blank', features);
    };
    view.print = () => { };
}
function readPulse() {
    const activity = window[Symbol.for('outrider.activity')];
    const delays = [...(activity?.timers.values() ?? [])];
    return {
        readyState: document.readyState,
        quietFor: performance.now() - (activity?.lastChange ?? 0),
        nextTimer: delays.length > 0 ? delays.reduce((a, b) => Math.min(a, b)) : null,
    };
}
function readOpened() {
    return window[Symbol.for('outrider.activity')]?.opened.slice(0, 20) ?? [];
}
/** Whether a user would still be waiting: nothing is drawn, or something in view says that more is coming. */
function readScreen(kit) {
    const SAYS_LOADING = /^(?:(?:loading|please wait)[.…! ]{0,4}|(?:loading|fetching|please wait)\b[^.…]{0,40}(?:\.{2,3}|…))$/i;
    const NAMED_LOADING = /(?:^|[\s_-])(?:spinner|spin|loader|loading|skeleton|shimmer|throbber)(?:$|[\s_-])/i;
    const ON_SHOW = 'pre, code, kbd, samp, figure, button, a, [class*=example i], [class*=demo i], [class*=preview i]';
    const PROSE = 600;
    // What a development server lays over the page is not the app's content.
    const overlays = [...document.querySelectorAll('vite-error-overlay, nextjs-portal, astro-dev-toolbar')];
    const foreign = new Set(overlays.flatMap((host) => [host, ...kit.elements(host.shadowRoot ?? host)]));
    const all = (document.body ? [document.body, ...kit.elements(document.body)] : []).filter((at) => !foreign.has(at));
    function ownText(element) {
        let text = '';
        for (let node = element.firstChild; node; node = node.nextSibling) {
            if (node.nodeType === Node.TEXT_NODE)
                text += node.nodeValue;
        }
        return text.trim();
    }
    function draws(element) {
        if (element.matches('script, style, noscript, template'))
            return false;
        if (ownText(element) || element.shadowRoot?.textContent?.trim()) {
            return getComputedStyle(element).display === 'contents' || element.checkVisibility({ visibilityProperty: true });
        }
        if (!kit.isVisible(element))
            return false;
        if (element.matches('img, svg, canvas, video, audio, iframe, frame, embed, object'))
            return true;
        if (element.matches('input, select, textarea, button, progress, a[href]'))
            return true;
        if (element !== document.body && getComputedStyle(element).backgroundImage.includes('url('))
            return true;
        return ['::before', '::after'].some((part) => /^"[^"]/.test(getComputedStyle(element, part).content));
    }
    function isInView(element) {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        return top < innerHeight && bottom > 0 && left < innerWidth && right > 0 && kit.isVisible(element);
    }
    const spins = (element) => element
        .getAnimations({ subtree: true })
        .some(({ effect, playState }) => playState === 'running' && effect?.getTiming().iterations === Infinity);
    function indicates(element) {
        const text = ownText(element);
        const says = text.length < 60 && SAYS_LOADING.test(text) && kit.tidy(element.textContent).length < 60;
        const declared = element.matches('[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])');
        const named = NAMED_LOADING.test(`${element.getAttribute('class') ?? ''} ${element.id}`);
        if (!(says || declared || named) || !isInView(element) || kit.closest(element, ON_SHOW))
            return false;
        // "Loading" alone is also a heading, a column's name and a shipment's state. "Loading more" waits for a scroll.
        if (says)
            return !/\bmore\b/i.test(text) && (/[.…]$/.test(text) || declared || named || isBare(element, 20));
        const isEmpty = kit.tidy(element.textContent).length < 60;
        return isEmpty && (declared || spins(element)) && isBare(element, PROSE);
    }
    /** Among plenty of content, a spinner is a status light or an illustration. */
    function isBare(element, limit) {
        if (limit < PROSE && element.matches('h1, h2, h3, h4, h5, h6, th, td, dt, li, label, option'))
            return false;
        const region = kit.closest(element, 'main, [role=main], article, section, body');
        return kit.tidy(region?.innerText, limit).length < limit;
    }
    const found = all.find(indicates);
    if (!found)
        return { blank: !all.some(draws) };
    const indicator = { selector: kit.selectorOf(found), signature: kit.signatureOf(found) };
    return { blank: false, indicator: { ...indicator, text: kit.tidy(found.textContent) } };
}

;// CONCATENATED MODULE: ./src/browser/live-tab.js


function liveTab(page, limits) {
    const main = liveFrame(page.mainFrame(), limits);
    function belongs(frame) {
        const parent = frame.parentFrame();
        if (!parent)
            return true;
        return !frame.isDetached() && (limits.isApp(frame.url()) || frame.url().startsWith('about:')) && belongs(parent);
    }
    return {
        ...main,
        frames: () => page
            .frames()
            .filter((frame) => frame !== page.mainFrame() && belongs(frame))
            .map((frame) => liveFrame(frame, limits)),
        async resize(viewport) {
            const size = VIEWPORT_SIZES[viewport];
            if (page.viewportSize()?.width === size.width)
                return;
            await within(page.setViewportSize(size), limits.pageTimeoutMs);
            await main.evaluate(followLayout);
        },
        async screenshot() {
            // Playwright's own waits for web fonts, which never come on the pages that most need a picture.
            const cdp = await within(page.context().newCDPSession(page), limits.pageTimeoutMs);
            try {
                const { data } = await within(cdp.send('Page.captureScreenshot', { format: 'png' }), limits.pageTimeoutMs);
                return Buffer.from(data, 'base64');
            }
            finally {
                cdp.detach().catch(() => { });
            }
        },
    };
}
function liveFrame(frame, limits) {
    return {
        url: () => frame.url(),
        evaluate(script, arg, timeoutMs) {
            const running = frame.evaluate(script, arg);
            return within(running, timeoutMs ?? limits.pageTimeoutMs);
        },
    };
}
async function within(work, milliseconds) {
    if (await (0,ends_within/* endsWithin */._)(work, milliseconds))
        return work;
    throw new Error(`the page did not answer within ${Math.round(milliseconds / 1000)} s`);
}
/** Runs in the page: lets resize handlers run, then jumps to the end of the transitions that they started. */
async function followLayout() {
    const nextFrame = () => new Promise((resolve) => {
        requestAnimationFrame(resolve);
        setTimeout(resolve, 250);
    });
    await nextFrame();
    await nextFrame();
    for (const animation of document.getAnimations()) {
        const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
        if (ends && animation.playState === 'running' && animation.playbackRate !== 0)
            animation.finish();
    }
}

;// CONCATENATED MODULE: ./src/browser/error-events.js

const error_events_LONGEST_TEXT = 2000;
const DEEPEST_STACK = 20;
function framesOf(trace) {
    return (trace?.callFrames ?? [])
        .filter(({ url }) => url !== '')
        .slice(0, DEEPEST_STACK)
        .map((at) => ({ url: at.url, line: at.lineNumber + 1, column: at.columnNumber + 1, name: at.functionName }));
}
function exceptionEvent({ text, url, lineNumber, columnNumber, exception, stackTrace }) {
    // A syntax error has no stack, only a position.
    const position = url ? [{ url, line: lineNumber + 1, column: columnNumber + 1, name: '' }] : [];
    const stack = [printedFrames(exception), framesOf(stackTrace), position].find((frames) => frames.length > 0) ?? [];
    const words = exception ? error_events_wordsOf(exception) : text.replace(/^Uncaught /, '');
    return { channel: 'exception', text: (0,base_text/* truncate */.xv)(words, error_events_LONGEST_TEXT), stack };
}
function consoleEvent(args, trace) {
    const [format = '', ...rest] = args.map(error_events_wordsOf);
    const filled = format.replace(/%[sdifoOc]/g, (slot) => {
        const value = rest.shift();
        return slot === '%c' ? '' : (value ?? slot);
    });
    // A framework that catches and logs an error says less about its source than the error does.
    const stack = [...args.flatMap(printedFrames), ...framesOf(trace)].slice(0, DEEPEST_STACK);
    return { channel: 'console', text: (0,base_text/* truncate */.xv)([filled, ...rest].join(' ').trim(), error_events_LONGEST_TEXT), stack };
}
function error_events_wordsOf({ type, subtype, value, description = '', preview }) {
    if (subtype === 'error')
        return description.split('\n    at ', 1)[0] ?? '';
    if (typeof value === 'string')
        return value;
    if (type === 'object' && preview && preview.properties.length > 0) {
        return `{${preview.properties.map((property) => `${property.name}: ${property.value}`).join(', ')}}`;
    }
    return description || (JSON.stringify(value) ?? type);
}
/** The frames that an Error prints, which say where it was made. */
function printedFrames(error) {
    if (error?.subtype !== 'error')
        return [];
    return (error.description ?? '')
        .split('\n    at ')
        .slice(1, DEEPEST_STACK + 1)
        .flatMap((printed) => {
        const [line = ''] = printed.slice(0, error_events_LONGEST_TEXT).split('\n', 1);
        const start = line.search(/[a-z-]{1,20}:\/\//);
        const position = /:(\d{1,9}):(\d{1,9})\)?$/.exec(line);
        if (start < 0 || !position)
            return [];
        const name = line.slice(0, start).split(' (', 1)[0] ?? '';
        return { url: line.slice(start, position.index), line: Number(position[1]), column: Number(position[2]), name };
    });
}

;// CONCATENATED MODULE: ./src/browser/recorder.js


/** A page that loops can log and fetch without end. */
const MOST_REQUESTS = 3000;
const MOST_ERRORS = 200;
/** Writes down what one tab requests, throws and logs. */
class Recorder {
    #requests = new Map();
    #errors = new Map();
    #addresses = new Set();
    constructor(cdp, mainFrameId, guard) {
        this.#watchRequests(cdp, mainFrameId, guard);
        cdp.on('Runtime.exceptionThrown', ({ exceptionDetails }) => {
            this.#addError(exceptionDetails.exceptionId, exceptionEvent(exceptionDetails));
        });
        // A rejection that gets its handler late was not uncaught after all.
        cdp.on('Runtime.exceptionRevoked', ({ exceptionId }) => this.#errors.delete(exceptionId));
        cdp.on('Runtime.consoleAPICalled', ({ type, args, stackTrace }) => {
            if (type !== 'error')
                return;
            const event = consoleEvent(args, stackTrace);
            this.#addError(event.text, event);
        });
        cdp.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
            if (frameId === mainFrameId)
                this.noteAddress(url);
        });
    }
    get requests() {
        return [...this.#requests.values()];
    }
    /** The request for the document that the tab shows, or tried to. A download that a page starts leaves it there. */
    get navigation() {
        const all = this.requests.filter(({ isNavigation }) => isNavigation);
        return all.findLast(({ state }) => state !== 'cancelled' && state !== 'waiting') ?? all[0];
    }
    noteAddress(url) {
        if (this.#addresses.size < MOST_ERRORS)
            this.#addresses.add(url);
    }
    events() {
        const requests = this.requests.map((request) => ({ ...request }));
        return { requests, errors: [...this.#errors.values()], addresses: [...this.#addresses] };
    }
    reset() {
        this.#requests.clear();
        this.#errors.clear();
        this.#addresses.clear();
    }
    #addError(id, event) {
        if (this.#errors.size < MOST_ERRORS)
            this.#errors.set(id, event);
    }
    #watchRequests(cdp, mainFrameId, guard) {
        cdp.on('Network.requestWillBeSent', ({ requestId, request, type = 'Other', frameId, initiator }) => {
            const redirected = this.#requests.get(requestId);
            if (redirected)
                redirected.finalUrl = request.url;
            if (redirected || !request.url.startsWith('http') || this.#requests.size >= MOST_REQUESTS)
                return;
            this.#requests.set(requestId, {
                url: request.url,
                finalUrl: request.url,
                method: request.method,
                type: type.toLowerCase(),
                isNavigation: type === 'Document' && frameId === mainFrameId,
                state: 'waiting',
                held: false,
                speculative: Object.entries(request.headers).some(([name, value]) => /^(?:sec-|x-)?purpose$/i.test(name) ? /prefetch|preload/.test(value) : /prefetch/i.test(name)),
                stack: framesOf(initiator.stack),
            });
        });
        cdp.on('Network.responseReceived', ({ requestId, response }) => {
            const request = this.#requests.get(requestId);
            if (!request)
                return;
            Object.assign(request, { state: 'receiving', status: response.status, mimeType: response.mimeType });
            request.held ||= wasHeld(response.headers);
        });
        cdp.on('Network.loadingFinished', ({ requestId }) => {
            const request = this.#requests.get(requestId);
            if (request)
                request.state = 'finished';
        });
        cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled, blockedReason, corsErrorStatus }) => {
            const request = this.#requests.get(requestId);
            if (!request)
                return;
            request.state = canceled || errorText === 'net::ERR_ABORTED' ? 'cancelled' : 'failed';
            if (request.state === 'cancelled')
                return;
            request.failure = guard.failureOf(request.finalUrl)?.message ?? errorText;
            if (blockedReason)
                request.failure = `the browser blocked it (${blockedReason})`;
            if (corsErrorStatus)
                request.failure = `the browser blocked it (CORS: ${corsErrorStatus.corsError})`;
        });
    }
}

;// CONCATENATED MODULE: ./src/browser/settle.js



const POLL_MS = 40;
/** A page that has the processor answers within this time. */
const PROMPT_MS = 150;
/** A document that has not changed for this long is done. */
const QUIET_MS = 100;
/** Timers up to this long are taken as part of loading. */
const SHORT_TIMER_MS = 1500;
/** How long to wait for a clock, a ticker or a carousel to stop, which it may never do. */
const RESTLESS_MS = 2500;
/** How long a page that shows its content gets for a request, which may be a long poll. */
const REQUEST_MS = { app: 4000, other: 1500 };
/** How long a page that shows a spinner or nothing gets when nothing is known to be under way. */
const IDLE_MS = 5000;
const LONG_TIMER_MS = 10_000;
const NEVER_AWAITED = new Set(['eventsource', 'websocket', 'media', 'ping', 'prefetch', 'preflight', 'other']);
/** Waits until a user would call the page loaded, or until the time is up. Undefined if the page stops answering. */
async function settle(page) {
    const { frame, clock, allowedMs } = page;
    const traffic = new Traffic(page);
    const began = clock.now();
    // On a busy machine a healthy page looks stuck, so time in which it could not even answer is not held against it.
    let starvedMs = 0;
    const now = () => clock.now() - starvedMs;
    let lastAnswer = began;
    let lastTimer = began;
    async function ask(question) {
        const asked = clock.now();
        // A page that navigates by itself rejects too, and then its successor is asked.
        const answer = await question.catch(() => undefined);
        if (answer === undefined)
            return undefined;
        lastAnswer = clock.now();
        starvedMs = Math.min(starvedMs + Math.max(0, lastAnswer - asked - PROMPT_MS), 2 * allowedMs);
        return answer;
    }
    for (; !page.isGone() && clock.now() - lastAnswer < page.frozenMs; await (0,external_node_timers_promises_.setTimeout)(POLL_MS)) {
        const pulse = await ask(frame.evaluate(readPulse, undefined, page.frozenMs));
        traffic.update(now(), pulse?.readyState ?? 'loading');
        const isLate = now() - began >= allowedMs;
        if (!pulse || !(isLate || isQuiet(pulse, traffic, now())))
            continue;
        const screen = await ask(inPage(frame, readScreen, undefined, page.frozenMs));
        if (!screen)
            continue;
        if ((pulse.nextTimer ?? Infinity) <= LONG_TIMER_MS)
            lastTimer = now();
        const isWaiting = page.awaitContent && (screen.blank || screen.indicator !== undefined);
        const mayArrive = traffic.isOpen || now() - Math.max(traffic.lastBusy, lastTimer) < IDLE_MS;
        if (isLate || !isWaiting || !mayArrive)
            return { ...screen, complete: pulse.readyState !== 'loading' };
        await (0,external_node_timers_promises_.setTimeout)(3 * POLL_MS);
    }
    return undefined;
}
function isQuiet({ quietFor, nextTimer }, traffic, now) {
    if (traffic.isBusy)
        return false;
    const isStill = quietFor >= QUIET_MS && (nextTimer ?? Infinity) > SHORT_TIMER_MS;
    return isStill || now - traffic.lastBusy >= RESTLESS_MS;
}
/** Tells the requests that a page is waiting for from streams, polls and what third parties are slow with. */
class Traffic {
    #page;
    #since = new Map();
    #repeats = new Set();
    #asked = new Map();
    /** Worth waiting for even though the page shows content. */
    isBusy = true;
    /** Some request may still bring content. */
    isOpen = true;
    lastBusy;
    constructor(page) {
        this.#page = page;
        this.lastBusy = page.clock.now();
    }
    update(now, readyState) {
        this.isBusy = this.isOpen = readyState === 'loading';
        for (const request of this.#page.requests()) {
            const isNew = !this.#since.has(request);
            if (isNew)
                this.#meet(request, now);
            if (NEVER_AWAITED.has(request.type) || request.speculative || this.#repeats.has(request))
                continue;
            // One that came and went between two looks may be about to start the next.
            if (isNew && (request.type === 'fetch' || request.type === 'xhr'))
                this.isBusy = true;
            if (!isUnderWay(request))
                continue;
            this.isOpen = true;
            if (now - (this.#since.get(request) ?? now) < this.#patienceFor(request))
                this.isBusy = true;
        }
        if (this.isBusy)
            this.lastBusy = now;
    }
    #patienceFor({ url, type, state }) {
        if (!this.#page.isApp(url))
            return REQUEST_MS.other;
        if (type === 'script' || type === 'stylesheet')
            return Infinity;
        // A body that takes this long is a stream, or one that the page never reads.
        return state === 'receiving' && type === 'fetch' ? REQUEST_MS.other : REQUEST_MS.app;
    }
    #meet(request, now) {
        this.#since.set(request, now);
        if (request.type !== 'fetch' && request.type !== 'xhr' && request.type !== 'image')
            return;
        const [path = '', query = ''] = request.url.split('?', 2);
        const name = `${request.method} ${path} ${query.replace(/=[^&]*/g, '')}`;
        const times = (this.#asked.get(name) ?? 0) + 1;
        this.#asked.set(name, times);
        // A page asks for many things at once, but what it keeps asking for later is a poll.
        const isLater = now - (this.#since.values().next().value ?? now) > RESTLESS_MS;
        if (times > 2 && (isLater || query === ''))
            this.#repeats.add(request);
    }
}
function isUnderWay({ state, status = 0, mimeType = '' }) {
    return state === 'waiting' || (state === 'receiving' && status < 400 && !/event-stream|mixed-replace/.test(mimeType));
}

;// CONCATENATED MODULE: ./src/browser/watched-page.js





/** More documents than this in one visit is a page that reloads or forwards for ever. */
const MOST_FORWARDS = 8;
const ERROR_PAGE_MS = 2000;
/** A browser tab that records what happens in it and goes only where it may. */
class WatchedPage {
    tab;
    #page;
    #rules;
    #recorder;
    #crashed = false;
    #isLooping = false;
    #documents = 0;
    #turnedBackFrom;
    static async watch(page, guard, rules) {
        const cdp = await page.context().newCDPSession(page);
        const { frameTree } = await cdp.send('Page.getFrameTree');
        const watched = new WatchedPage(page, rules, new Recorder(cdp, frameTree.frame.id, guard));
        watched.#fence(cdp, frameTree.frame.id);
        await Promise.all([
            cdp.send('Page.enable'),
            cdp.send('Runtime.enable'),
            cdp.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
            cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
        ]);
        return watched;
    }
    constructor(page, rules, recorder) {
        this.#page = page;
        this.#rules = rules;
        this.#recorder = recorder;
        this.tab = liveTab(page, rules);
        page.on('crash', () => (this.#crashed = true));
        page.on('popup', (popup) => void popup.close().catch(() => { }));
        page.on('dialog', (dialog) => {
            // "OK" could be the answer to "Delete everything?".
            (dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss()).catch(() => { });
        });
    }
    get isGone() {
        return this.#crashed || this.#page.isClosed();
    }
    /** Loads an address and waits for it to settle, within about the page timeout. */
    async load(url, { awaitContent = true, ignores } = {}) {
        const { clock, pageTimeoutMs } = this.#rules;
        const began = clock.now();
        this.#recorder.reset();
        this.#turnedBackFrom = undefined;
        this.#documents = 0;
        this.#isLooping = false;
        try {
            await this.#page.goto(url, { waitUntil: 'commit', timeout: pageTimeoutMs });
        }
        catch (error) {
            return this.#withoutPage() ?? this.#failure((0,setup_error/* messageOf */.bD)(error));
        }
        const early = this.#withoutPage();
        // An error page may forward to the real one, as single-page apps on static hosts do.
        if (early && early.kind !== 'error')
            return early;
        const settled = await this.#settle(early ? ERROR_PAGE_MS : Math.max(pageTimeoutMs - (clock.now() - began), pageTimeoutMs / 2), awaitContent && !early, ignores);
        const outcome = this.#withoutPage();
        if (outcome)
            return outcome;
        if (!settled)
            return { kind: 'failed', why: 'frozen' };
        return { kind: 'page', status: this.#recorder.navigation?.status ?? 200, ...settled };
    }
    /** Waits for what scrolling or another action set off. */
    async calm(milliseconds) {
        await this.#settle(milliseconds, false);
    }
    async events() {
        const opened = this.isGone ? [] : await this.tab.evaluate(readOpened, undefined, 1000).catch(() => []);
        for (const url of opened)
            this.#recorder.noteAddress(url);
        return this.#recorder.events();
    }
    /** Empties the tab, so that the next address loads anew even if only its hash differs. */
    async clear() {
        await this.tab.resize('desktop');
        await this.#page.goto('about:blank', { timeout: this.#rules.pageTimeoutMs });
    }
    async close() {
        await within(this.#page.close(), 3000).catch(() => { });
    }
    #settle(allowedMs, awaitContent, ignores) {
        return settle({
            frame: this.tab,
            requests: () => this.#recorder.requests.filter((request) => request.isNavigation || !ignores?.(request)),
            isApp: (url) => this.#rules.isApp(url),
            isGone: () => this.isGone || this.#isLooping || this.#turnedBackFrom !== undefined,
            clock: this.#rules.clock,
            allowedMs,
            frozenMs: this.#rules.pageTimeoutMs,
            awaitContent,
        });
    }
    /** What the visit came to, if that is not a page to look at. */
    #withoutPage() {
        if (this.isGone)
            return { kind: 'failed', why: 'crash' };
        if (this.#turnedBackFrom !== undefined)
            return { kind: 'left', to: this.#turnedBackFrom };
        if (this.#isLooping)
            return { kind: 'failed', why: 'redirect-loop' };
        const { navigation } = this.#recorder;
        if (!navigation)
            return undefined;
        const { status, held, failure, mimeType = '' } = navigation;
        if (held)
            return { kind: 'held' };
        if (status === undefined)
            return failure === undefined ? undefined : this.#failure(failure);
        if (status >= 400)
            return { kind: 'error', status };
        return /html/.test(mimeType) && navigation.state !== 'cancelled' ? undefined : { kind: 'file', status };
    }
    #failure(account) {
        if (account.includes('TOO_MANY_REDIRECTS'))
            return { kind: 'failed', why: 'redirect-loop' };
        if (/Timeout \d+ms/.test(account))
            return { kind: 'failed', why: 'timeout' };
        if (account.includes('Download is starting'))
            return { kind: 'file', status: 200 };
        if (account.includes('crashed'))
            return { kind: 'failed', why: 'crash' };
        return { kind: 'failed', why: 'network', detail: /net::\w+/.exec(account)?.[0] ?? account.split('\n', 1)[0] ?? '' };
    }
    /** Sees every hop of every navigation. One that is answered with 204 is dropped, and the document stays. */
    #fence(cdp, mainFrameId) {
        cdp.on('Fetch.requestPaused', ({ requestId, request, frameId, redirectedRequestId }) => {
            const isTab = frameId === mainFrameId;
            let mayLoad = this.#rules.mayLoad(request.url, isTab ? 'tab' : 'frame');
            if (isTab && !mayLoad)
                this.#turnedBackFrom ??= request.url;
            if (isTab && !redirectedRequestId && ++this.#documents > MOST_FORWARDS)
                [this.#isLooping, mayLoad] = [true, false];
            const answered = mayLoad
                ? cdp.send('Fetch.continueRequest', { requestId })
                : cdp.send('Fetch.fulfillRequest', { requestId, responseCode: 204 });
            // The request is gone if the page has moved on.
            answered.catch(() => { });
        });
    }
}

;// CONCATENATED MODULE: ./src/browser/session.js



/** A tab's memory grows with the pages it has shown. */
const LOADS_PER_TAB = 40;
const LEAVE_MS = 3000;
/** One visitor: a browser context behind its own guard, with one tab at a time. */
class Session {
    #guarded;
    #rules;
    #page;
    #loads = 0;
    #state;
    static async open(browser, options, rules) {
        const guarded = await browser.newContext(options);
        await guarded.context.addInitScript(watchActivity);
        return new Session(guarded, rules);
    }
    constructor(guarded, rules) {
        this.#guarded = guarded;
        this.#rules = rules;
    }
    get guard() {
        return this.#guarded.guard;
    }
    fetch(url, options) {
        return this.#guarded.fetch(url, options);
    }
    /** An empty tab. The one handed out before is no longer usable. */
    async freshPage() {
        const { context, guard } = this.#guarded;
        await this.#leave();
        if (this.#state) {
            await context.clearCookies();
            await context.addCookies(this.#state.cookies);
        }
        this.#page ??= await WatchedPage.watch(await context.newPage(), guard, this.#rules);
        this.#loads++;
        return this.#page;
    }
    async #leave() {
        const page = this.#page;
        if (!page)
            return;
        const emptied = async () => {
            if (this.#state)
                await page.tab.evaluate(restoreStorage, this.#state.origins).catch(() => { });
            await page.clear();
            return this.#loads < LOADS_PER_TAB;
        };
        if (!page.isGone && (await within(emptied(), LEAVE_MS).catch(() => false)))
            return;
        this.#page = undefined;
        this.#loads = 0;
        await page.close();
    }
    /** Makes the present state the one that every later page starts from, and returns it. */
    async keepState() {
        return (this.#state = await within(this.#guarded.context.storageState(), this.#rules.pageTimeoutMs));
    }
    /** Starts every page from this state, so that what a page shows does not depend on those visited before it. */
    async adoptState(state) {
        this.#state = state;
        const { context } = this.#guarded;
        const missing = state.origins.length > 0 && (await context.storageState()).origins.length === 0;
        if (missing)
            await context.setStorageState(state);
    }
    close() {
        return this.#guarded.close();
    }
}
function restoreStorage(origins) {
    localStorage.clear();
    sessionStorage.clear();
    const kept = origins.find(({ origin }) => origin === location.origin)?.localStorage ?? [];
    for (const { name, value } of kept)
        localStorage.setItem(name, value);
}

;// CONCATENATED MODULE: ./src/scout/crew.js


const MOST_LAUNCHES = 3;
class BrowserLost extends Error {
}
/** The browser and its sessions. Each job gets a session to itself, and a browser that dies is replaced. */
class Crew {
    #context;
    #signal;
    #onHeld;
    #browser;
    #launches = 0;
    #idle = [];
    #state;
    #isClosed = false;
    constructor(context, signal, onHeld) {
        this.#context = context;
        this.#signal = signal;
        this.#onHeld = onHeld;
    }
    /** Runs a job, again if the browser died under it: what it saw then says nothing about the app. */
    async run(bounds, job) {
        for (;;) {
            const launched = (this.#browser ??= this.#launch());
            const browser = await launched;
            let session = this.#idle.pop();
            try {
                session ??= await this.#open(browser, bounds);
                const result = await job(session);
                if (browser.isAlive())
                    return result;
            }
            catch (error) {
                if (browser.isAlive())
                    throw error;
            }
            finally {
                if (session && browser.isAlive())
                    this.#idle.push(session);
            }
            if (this.#browser !== launched)
                continue;
            this.#browser = undefined;
            this.#idle = [];
            await browser.close();
        }
    }
    /** Every page from now on starts with the cookies and storage that this session has. */
    async shareStateOf(session) {
        this.#state = await session.keepState();
    }
    /** Closes the sessions, whose guards were set up for other bounds. */
    async dismiss() {
        await Promise.all(this.#idle.splice(0).map((session) => session.close()));
    }
    async close() {
        this.#isClosed = true;
        const browser = await this.#browser?.catch(() => undefined);
        await browser?.close();
    }
    async #launch() {
        const { settings, log } = this.#context;
        if (this.#isClosed || ++this.#launches > MOST_LAUNCHES)
            throw new BrowserLost();
        if (this.#launches > 1)
            log.warning('The browser stopped unexpectedly. Starting it again.');
        return launchBrowser({ browserPath: settings.browserPath, headed: settings.headed, log, signal: this.#signal });
    }
    async #open(browser, bounds) {
        const { settings, clock } = this.#context;
        const { origins, writes, readPosts, headers, storageState } = settings;
        const neverRequest = (url) => bounds.endsSession(url);
        const policy = { appOrigin: bounds.site.origin, origins, writes, readPosts, headers, neverRequest };
        const session = await Session.open(browser, { viewport: 'desktop', policy, storageState }, {
            clock,
            pageTimeoutMs: settings.pageTimeout * 1000,
            isApp: (url) => bounds.site.isApp(url),
            mayLoad: (url, into) => bounds.mayLoad(url, into),
        });
        session.guard.onHeld(this.#onHeld);
        if (this.#state)
            await session.adoptState(this.#state);
        return session;
    }
}

;// CONCATENATED MODULE: ./src/scout/outcome.js



/** Pages that surround a sign-in form and say nothing about the app behind it. */
const AROUND_SIGN_IN = /log-?in|sign[-_]?(?:in|up|on)|regist|forgot|passw|reset|recover|auth|confirm|unlock|privacy|terms|legal|imprint|cookie/i;
const HOW_TO_SIGN_IN = 'Set `storage-state` or `headers` to start signed in.';
const HOW_TO_PASS = 'Point `url` at a deployment without it, or send its bypass header with `headers`.';
/** A run is complete only if it reached its end and saw the app itself. */
function outcomeOf(expedition, { stop, error, start }) {
    const { survey, walls } = expedition;
    const wallKeys = new Set([...walls.keys()].map((route) => pageKey(route.replace(/\?[^#]*/g, ''))));
    const isWall = (route) => wallKeys.has(pageKey(route.replace(/\?[^#]*/g, '')));
    const seen = survey.pages.filter((route) => walls.size === 0 || !(isWall(route) || AROUND_SIGN_IN.test(route)));
    const isWhole = stop === 'done' && !survey.wasSkipped(expedition.bounds.site.startRoute, SKIPPED['sign-in']);
    if (seen.length > 0)
        return { source: 'scout', status: isWhole ? 'complete' : 'partial', stop, error };
    if (stop === 'cancelled' || (stop === 'time' && walls.size === 0)) {
        const why = stop === 'time' ? 'The time ran out before a page was examined. Raise `max-minutes`.' : undefined;
        return { source: 'scout', status: 'failed', stop, error: why };
    }
    return { source: 'scout', status: 'failed', stop: 'could-not-start', error: error ?? whyNothing(expedition, start) };
}
function whyNothing({ survey, walls, bounds, context }, start) {
    const { startRoute } = bounds.site;
    const page = `The start page ${(0,steps/* quote */.h)(startRoute)}`;
    if ([...walls.values()].includes('challenge'))
        return `Outrider saw only a bot challenge, not the app. ${HOW_TO_PASS}`;
    if (walls.size > 0) {
        const advice = context.settings.storageState ? 'The session in `storage-state` may have expired.' : HOW_TO_SIGN_IN;
        return `Outrider saw only the sign-in page, not the app. ${advice}`;
    }
    if (bounds.barrierTo(startRoute))
        return `${page} was not visited because ${SKIPPED.excluded}. Name others in \`routes\`.`;
    if (start?.kind === 'file')
        return `${page} is not an HTML page. Point \`url\` at a page of the app.`;
    if (start?.kind === 'left') {
        const route = bounds.site.routeOf(start.to);
        if (route !== undefined)
            return `${page} redirects to ${(0,steps/* quote */.h)(route)}, which is excluded or looks unsafe to open.`;
        const to = (0,steps/* quote */.h)(new URL(start.to).origin);
        return `${page} redirects out of the app, to ${to}. If that is the app, point \`url\` there. If it is a sign-in service: ${HOW_TO_SIGN_IN}`;
    }
    const { destination } = survey.links.at(startRoute);
    if (!destination || destination.state === 'fine')
        return `${page} kept changing or stopped responding while it was read.`;
    return `${page} could not be loaded: ${destination.why}. ${adviceFor(start)}`;
}
function adviceFor(start) {
    if (start?.kind === 'error' && (start.status === 401 || start.status === 403))
        return HOW_TO_SIGN_IN;
    if (start?.kind === 'failed' && start.why === 'timeout')
        return 'If it is only slow, raise `page-timeout`.';
    return 'Check that `url` opens in a browser.';
}

;// CONCATENATED MODULE: ./src/scout/rules/dead-end.js



/** Whether the page would be a dead end for a visitor who came by a link. */
function offersNoWayOn(page) {
    const { leadsOn, arrival, route } = page;
    const isForPaper = /\b(?:print|embed|raw|export|preview)\b/i.test(route);
    return !leadsOn && !arrival.blank && !arrival.indicator && arrival.complete && !isForPaper && !showsError(page);
}
/** For a page that offers no way on, and that another page leads to in the same tab. */
function deadEnd(route) {
    return {
        rule: 'dead-end',
        key: pathTemplateOf(route),
        severity: 'low',
        title: `Page ${(0,steps/* quote */.h)(route)} leads nowhere`,
        message: "Visitors who come here find no link or control, so the browser's Back button is the only way out.",
        viewport: 'desktop',
        expectation: { kind: 'rule-passes', rule: 'dead-end' },
        clues: [],
    };
}

;// CONCATENATED MODULE: ./src/scout/visit.js














async function visit(expedition, stop, order) {
    const { crew, bounds, survey, journal, context } = expedition;
    const began = context.clock.now();
    try {
        const result = await crew.run(bounds, async (session) => {
            const arrived = await arrive(expedition, session, stop.route);
            if (stop.lead === 'start' && arrived.evidence)
                await crew.shareStateOf(session);
            return arrived.evidence
                ? atPage(expedition, session, stop, { ...arrived, evidence: arrived.evidence }, order)
                : atNoPage(expedition, session, stop, arrived);
        });
        const { arrival, landed } = result;
        journal.record('page', { route: stop.route, landed, arrival, milliseconds: context.clock.now() - began });
        return result;
    }
    catch (error) {
        if (error instanceof AppLost || error instanceof BrowserLost || error instanceof setup_error/* SetupError */.w3)
            throw error;
        context.log.debug(`${stop.route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        survey.skip(stop.route, 'it kept changing or stopped responding while it was read');
        return { leads: [] };
    }
}
async function atNoPage(expedition, session, { route }, arrived) {
    const { survey, bounds, context, walls } = expedition;
    const { arrival, page } = arrived;
    // A tab also "crashes" when the whole browser goes, and then the visit is made again.
    if (page.isGone)
        await session.freshPage();
    const wording = arrival.kind === 'error' ? await inPage(page.tab, readWording).catch(() => undefined) : undefined;
    const destination = destinationOf(arrival, context.settings.pageTimeout);
    if (wording?.wall === 'challenge') {
        walls.set(route, 'challenge');
        survey.links.resolve(route, { state: 'withheld', why: SKIPPED.challenge });
        survey.skip(route, SKIPPED.challenge);
        return { arrival, leads: [] };
    }
    survey.links.resolve(route, destination);
    if (arrival.kind === 'left') {
        const to = bounds.site.routeOf(arrival.to);
        survey.skip(route, SKIPPED[(to !== undefined && bounds.barrierTo(to)) || 'elsewhere']);
        // What lies behind another service's sign-in is still the app.
        if (/auth|sso|saml|log-?in|sign-?in/i.test(arrival.to))
            survey.hindered();
    }
    else if (destination.state === 'withheld') {
        survey.skip(route, destination.why);
    }
    else {
        survey.visited(route);
        if (destination.state === 'failing')
            survey.hindered();
        else
            survey.vacant(route);
    }
    return { arrival, leads: [] };
}
async function atPage(expedition, session, { route: asked, lead }, { page, arrival, evidence }, order) {
    const { survey, walls, bounds } = expedition;
    const { route, wording } = evidence;
    const place = { route, url: evidence.url, order };
    const hasMoved = pageKey(route) !== pageKey(asked);
    // A page that did not get its data may well say "not found", or lose its links.
    const isExcused = excuses(evidence, bounds.site).some(isData);
    if (wording.notFound && !isExcused && lead !== 'start' && !/404|not[-_]?found|error/i.test(asked)) {
        survey.links.resolve(asked, { state: 'missing', why: `the app shows "${wording.notFound.text}"` });
        survey.visited(asked);
        survey.vacant(asked);
        return { arrival, leads: [] };
    }
    survey.links.resolve(asked, { state: 'fine' });
    if (hasMoved)
        survey.links.resolve(route, { state: 'fine' });
    if (wording.wall)
        walls.set(route, wording.wall);
    if (wording.wall === 'challenge' || (wording.wall && hasMoved))
        survey.skip(asked, SKIPPED[wording.wall]);
    else if (route !== asked) {
        survey.visited(asked);
        survey.vacant(asked);
    }
    if (wording.wall === 'challenge')
        return { arrival, leads: [] };
    // Every page behind a sign-in leads to the same form, each with its own way back in the address.
    if (wording.wall)
        place.route = evidence.route = hasMoved ? route.replace(/\?[^#]*/g, '') : route;
    const leads = noteLinks(expedition, evidence, place);
    if (wording.wall && survey.pages.includes(place.route))
        return { arrival, landed: place.route, leads };
    if (lead !== 'start' && !isExcused && offersNoWayOn(evidence))
        survey.termini.push({ ...place, asked });
    const rules = await examine(expedition, session, { tab: page.tab, evidence }, place);
    const isWhole = !evidence.arrival.blank && !evidence.arrival.indicator && evidence.arrival.complete;
    // A sign-in form at another page's address says nothing about that page, or about those behind it.
    const isLocked = wording.wall !== undefined && !hasMoved && !AROUND_SIGN_IN.test(route);
    if (!isWhole || isExcused || isLocked || (wording.wall && hasMoved))
        survey.hindered();
    survey.examined(place.route, isLocked ? [] : isWhole ? [...rules, 'broken-link', 'dead-end'] : rules);
    return { arrival, landed: place.route, leads };
}
function noteLinks({ bounds, survey }, page, place) {
    const leads = [];
    for (const link of page.links) {
        const route = bounds.site.routeOf(link.url);
        // A host's own endpoints, such as its e-mail obfuscation, exist only in production.
        if (route === undefined || route.startsWith('/cdn-cgi/'))
            continue;
        if (isBuiltFromNothing(route, page, bounds.site))
            continue;
        const barrier = bounds.barrierTo(route, link);
        if (barrier)
            survey.skip(route, SKIPPED[barrier]);
        else
            survey.links.refer(route, { ...place, link });
        if (!barrier && !namesFile(route))
            leads.push([route, 'link']);
    }
    for (const route of page.addresses.flatMap((address) => bounds.site.routeOf(address) ?? [])) {
        if (!bounds.barrierTo(route) && !namesFile(route))
            leads.push([route, 'history']);
    }
    return leads;
}

;// CONCATENATED MODULE: ./src/scout/crawl.js










const PROGRESS_MS = 10_000;
const SITEMAP_LIMITS = { timeoutMs: 10_000, maxBytes: 20_000_000 };
/** Visits the start page by itself, so that every other page has the cookies that it sets. */
async function visitStart(expedition) {
    const { frontier, bounds, survey } = expedition;
    const route = bounds.site.startRoute;
    if (bounds.barrierTo(route)) {
        survey.skip(route, SKIPPED.excluded);
        return { leads: [] };
    }
    const stop = { route, lead: 'start', depth: 0, chain: 0 };
    survey.links.at(route).isPromised = true;
    frontier.arrivedAt(route);
    const result = await visit(expedition, stop, 0);
    await addSeeds(expedition);
    takeIn(expedition, stop, result);
    return result;
}
/** Visits the rest until none is left, `max-routes` is reached or the time is up, and says which. */
async function crawl(expedition, until) {
    const { frontier, context, book } = expedition;
    const { clock, settings, log } = context;
    await addSitemaps(expedition);
    let visits = 1;
    let finished = 1;
    let lastProgress = clock.now();
    await runInOrder({
        workers: workersFor(context),
        next() {
            const stop = visits < settings.maxRoutes && clock.now() < until ? frontier.take() : undefined;
            if (stop)
                visits++;
            return stop;
        },
        run: (stop, order) => visit(expedition, stop, order + 1),
        takeIn(stop, result) {
            takeIn(expedition, stop, result);
            finished++;
            if (clock.now() - lastProgress < PROGRESS_MS)
                return;
            lastProgress = clock.now();
            const toGo = Math.min(frontier.waiting.length + visits, settings.maxRoutes) - finished;
            log.info(`${(0,base_text/* count */.U9)(finished, 'page')} visited, about ${toGo} to go, ${(0,base_text/* count */.U9)(book.size, 'finding')} so far.`);
        },
    });
    if (frontier.waiting.length === 0)
        return 'done';
    return visits >= settings.maxRoutes ? 'routes' : 'time';
}
function takeIn({ frontier }, stop, { landed, leads }) {
    if (landed !== undefined)
        frontier.arrivedAt(landed);
    for (const [route, lead] of leads)
        frontier.add(route, lead, stop);
}
async function addSeeds(expedition) {
    const { context, bounds, survey } = expedition;
    const serveRoot = serveRootOf(context);
    const changed = serveRoot ? await changedPages(context.changedLines.keys(), context.workspace, serveRoot) : [];
    for (const route of changed)
        seed(expedition, route, 'changed', false);
    for (const route of bounds.named)
        seed(expedition, route, 'setting', true);
    for (const written of context.settings.routes.filter((route) => bounds.site.routeFor(route) === undefined)) {
        survey.gaps.add("In `routes`, {} is not on the app's origin, and was not visited.", written);
    }
}
async function addSitemaps(expedition) {
    const { crew, bounds, survey } = expedition;
    // With no page to show, the app would only be slow to refuse these too.
    if (survey.links.at(bounds.site.startRoute).destination?.state === 'failing')
        return;
    const entries = await crew.run(bounds, (session) => readSitemaps(bounds.site, async (route) => {
        const answer = await fetchWithin(bounds, session, route, SITEMAP_LIMITS).catch(() => undefined);
        return answer?.status === 200 ? answer.body : undefined;
    }));
    for (const { route, borrowed } of entries)
        if (!namesFile(route))
            seed(expedition, route, 'sitemap', !borrowed);
}
function seed({ bounds, survey, frontier }, route, lead, isPromised) {
    const barrier = bounds.barrierTo(route);
    if (barrier)
        return survey.skip(route, SKIPPED[barrier]);
    survey.links.at(route).isPromised ||= isPromised;
    frontier.add(route, lead);
}

// EXTERNAL MODULE: ./src/findings/finding.js
var finding = __webpack_require__(15525);
;// CONCATENATED MODULE: ./src/scout/finding-book.js

/** Merges sightings into findings. The result does not depend on the order in which they are added. */
class FindingBook {
    #entries = new Map();
    /** Returns the entry if this sighting now tells it, and so should be the one pictured and located. */
    add(sighting, place) {
        const id = (0,finding/* findingId */.zK)('scout', sighting.rule, sighting.key);
        const known = this.#entries.get(id);
        const entry = known ?? { id, sighting, place, routes: new Set() };
        this.#entries.set(id, entry);
        entry.routes.add(place.route);
        if (!known)
            return entry;
        const milder = finding/* SEVERITIES */.oC.indexOf(sighting.severity) - finding/* SEVERITIES */.oC.indexOf(known.sighting.severity);
        return (milder || place.order - known.place.order) < 0 ? Object.assign(entry, { sighting, place }) : undefined;
    }
    copy() {
        const copy = new FindingBook();
        for (const [id, entry] of this.#entries)
            copy.#entries.set(id, { ...entry, routes: new Set(entry.routes) });
        return copy;
    }
    get size() {
        return this.#entries.size;
    }
    findings() {
        return [...this.#entries.values()].map(findingOf).sort(finding/* byImportance */.G5);
    }
}
function findingOf({ id, sighting, place, routes, screenshot, location }) {
    const { key: _key, clues: _clues, steps = [], ...told } = sighting;
    return {
        id,
        source: 'scout',
        ...told,
        routes: [place.route, ...[...routes].filter((route) => route !== place.route).sort()],
        steps: [{ action: 'open', route: place.route }, ...steps],
        proof: 'unproven',
        change: 'unknown',
        location,
        screenshot,
    };
}

;// CONCATENATED MODULE: ./src/scout/frontier/frontier.js


/** Pages visited of each template. */
const SAMPLES = 3;
/** Pages visited that differ only in their parameters. */
const VARIANTS = 25;
/** Pages followed along a numbered series in which each leads to the next. */
const LONGEST_CHAIN = 20;
const FIRST = ['start', 'changed', 'setting'];
/**
 * Decides which routes to visit, and in what order. The same calls in the same order give the same answers.
 * What is near the start goes first, and a section's pages count as further away the more of them there are.
 */
class Frontier {
    /** The routes handed out so far. */
    taken = [];
    #folder;
    #known = new Set();
    #waiting = new Map();
    #sampledOut = new Map();
    #counts = new Map();
    /** What lies outside `folder`, where the start page is, may be another app and so goes last. */
    constructor(folder = '/') {
        this.#folder = folder;
    }
    add(route, lead, from) {
        const key = pageKey(route);
        if (this.#known.has(key))
            return;
        this.#known.add(key);
        const depth = from ? from.depth + 1 : lead === 'sitemap' ? 2 : 0;
        const chain = from && seriesOf(from.route) === seriesOf(route) ? from.chain + 1 : 0;
        if (FIRST.includes(lead)) {
            this.#waiting.set(key, { route, lead, depth, chain, rank: FIRST.indexOf(lead) - FIRST.length });
        }
        else if (chain >= LONGEST_CHAIN || repeatsItself(route) || !this.#isSample(route)) {
            this.#sampledOut.set(key, route);
        }
        else {
            const crowding = Math.floor(Math.log2(this.#count(`section ${sectionOf(route)}`)));
            const rank = depth + crowding + (route.startsWith(this.#folder) ? 0 : 100);
            this.#waiting.set(key, { route, lead, depth, chain, rank });
        }
    }
    /** Records a route that a redirect led to, which needs no visit of its own. */
    arrivedAt(route) {
        const key = pageKey(route);
        this.#known.add(key);
        this.#waiting.delete(key);
        this.#sampledOut.delete(key);
    }
    take() {
        let best;
        for (const stop of this.#waiting.values())
            if (!best || stop.rank < best.rank)
                best = stop;
        if (!best)
            return undefined;
        this.#waiting.delete(pageKey(best.route));
        this.taken.push(best.route);
        return best;
    }
    /** Routes that would be visited next. */
    get waiting() {
        return [...this.#waiting.values()].map(({ route }) => route);
    }
    /** Routes left out because enough like them are visited. */
    get sampledOut() {
        return [...this.#sampledOut.values()];
    }
    #isSample(route) {
        if (this.#count(`template ${templateOf(route)}`) > SAMPLES)
            return false;
        return partsOf(route).query.length === 0 || this.#count(`path ${pathTemplateOf(route)}`) <= VARIANTS;
    }
    #count(group) {
        const count = (this.#counts.get(group) ?? 0) + 1;
        this.#counts.set(group, count);
        return count;
    }
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/source.js

const AXE = 'node_modules/axe-core/axe.min.js';
/** A script that loads axe so that no module loader of the page sees it, and a copy that the page has stays put. */
function axeLoader() {
    return `(function (define, module, exports) {
    const theirs = Object.getOwnPropertyDescriptor(window, 'axe');
    const hadPolyfills = '__core-js_shared__' in window;
    ${(0,vendor/* readVendored */.WH)(AXE)}
    window[Symbol.for('outrider.axe')] = window.axe;
    if (theirs) Object.defineProperty(window, 'axe', theirs);
    else delete window.axe;
    if (!hadPolyfills) delete window['__core-js_shared__'];
  })()`;
}
/** The ids of axe's rules, read from its source because running it outside a page is slow. */
function axeRules() {
    return [...(0,vendor/* readVendored */.WH)(AXE).matchAll(/\{id:["`']([a-z-]{1,60})["`'],impact:/g)].map(([, id]) => `axe/${id}`);
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/colours.js
/**
 * Runs in the page. To measure one colour, axe first maps every box on the page, which is half of its time.
 * These tools settle the plain cases that pass, so that most pages never need that map.
 */
function colourTools(kit) {
    const TRANSPARENT = 'rgba(0, 0, 0, 0)';
    const backdrops = new Map();
    /** What the element and its ancestors paint behind its text. A lone `rgb(…)` is one solid colour. */
    function backdropOf(element) {
        if (!element)
            return kit.styleOf(document.documentElement).colorScheme.includes('dark') ? 'canvas' : 'rgb(255, 255, 255)';
        let layers = backdrops.get(element);
        if (layers === undefined) {
            const { backgroundColor, backgroundImage, opacity } = kit.styleOf(element);
            layers = backdropOf(kit.parentOf(element));
            if (backgroundColor.startsWith('rgb(') && !layers.includes('opacity'))
                layers = backgroundColor;
            else if (backgroundColor !== TRANSPARENT)
                layers += ` under ${backgroundColor}`;
            if (backgroundImage !== 'none')
                layers += ' image';
            if (opacity !== '1')
                layers += ` opacity ${opacity}`;
            backdrops.set(element, layers);
        }
        return layers;
    }
    const floatingPaint = kit.once(() => kit
        .allElements()
        .filter((at) => kit.isOutOfFlow(at) && kit.styleOf(at).backgroundColor !== TRANSPARENT && kit.isVisible(at))
        .map((element) => ({ element, rect: element.getBoundingClientRect() })));
    /** Nothing but its own ancestors is painted where the element stands. */
    function standsClear(element) {
        if (floatingPaint().length === 0)
            return true;
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return !floatingPaint().some(({ element: other, rect }) => {
            const overlaps = rect.left < right && rect.right > left && rect.top < bottom && rect.bottom > top;
            return overlaps && !kit.lineage(element).includes(other);
        });
    }
    /** WCAG's ratio; NaN unless both colours are solid. */
    function contrast(one, other) {
        const luminance = (colour) => {
            const channels = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour)?.slice(1) ?? [];
            const [r = NaN, g = NaN, b = NaN] = channels
                .map((channel) => Number(channel) / 255)
                .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const ratio = luminance(one) / luminance(other);
        return Math.max(ratio, 1 / ratio);
    }
    /** All that the contrast of an element's text rests on, spelt out so that it means the same on every page. */
    function lookOf(element) {
        const { webkitTextFillColor, textShadow } = kit.styleOf(element);
        return `${webkitTextFillColor} ${textShadow} needs ${neededBy(element)} on ${backdropOf(element)}`;
    }
    function neededBy(element) {
        const { fontSize, fontWeight } = kit.styleOf(element);
        return parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.67 : 24) ? 3 : 4.5;
    }
    /** Either it passes, or it stands on a picture, where axe gives no verdict. */
    function cannotFailContrast(element) {
        const { webkitTextFillColor, textShadow } = kit.styleOf(element);
        if (backdropOf(element).includes('image'))
            return true;
        return textShadow === 'none' && contrast(webkitTextFillColor, backdropOf(element)) >= neededBy(element);
    }
    /** Whether the colour that axe measured behind the element, as `#rrggbb`, is the one that its look names. */
    function explains(element, measured) {
        const channels = [1, 3, 5].map((at) => parseInt(measured.slice(at, at + 2), 16));
        return backdropOf(element) === `rgb(${channels.join(', ')})` && standsClear(element);
    }
    function isPlainlyALink(link) {
        const block = kit
            .lineage(link)
            .slice(1)
            .find((at) => kit.styleOf(at).display !== 'inline') ?? link;
        const [own, around] = [kit.styleOf(link), kit.styleOf(block)];
        return own.textDecorationLine !== around.textDecorationLine || contrast(own.color, around.color) >= 3;
    }
    return { lookOf, standsClear, cannotFailContrast, explains, isPlainlyALink };
}

;// CONCATENATED MODULE: ./src/scout/inspect/clues.js


/** Attributes whose value an author usually types out, most telling first. */
const TELLING = ['id', 'data-testid', 'name', 'src', 'href', 'placeholder', 'aria-label', 'style', 'class'];
function openingTag({ tag, attributes }) {
    const written = attributes
        .filter(([name]) => !/^(?:data-v-|data-astro-|_ng)/.test(name))
        .map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${value}"`));
    return `<${tag}${written.join('')}>`;
}
/** Pieces of the element's markup as it was probably written, best first. */
function markupOf(subject) {
    const values = new Map(subject.attributes);
    const attributes = TELLING.flatMap((name) => {
        const value = values.get(name);
        if (!value)
            return [];
        return name === 'class' ? [`class="${value}"`, `className="${value}"`] : [`${name}="${value}"`];
    });
    const isBare = subject.attributes.length === 0 && subject.tag !== 'html';
    return [...(isBare ? [] : [openingTag(subject)]), ...attributes];
}
/** The start of the style rule that probably shapes the element. */
function styleRuleOf({ name, tag }) {
    const selector = name.slice(tag.length);
    return /^[.#]/.test(selector) ? [`${selector} {`, `${selector}{`] : [];
}
/** The element's own words, unless they are data. */
function wordingOf({ label, inItem }) {
    return inItem || label.length < 6 ? [] : [label];
}
function cluesFrom(url, texts) {
    return [...new Set(texts)].map((text) => ({ kind: 'text', text, url }));
}
/** What to call a control in a title. */
function mention({ label, name }) {
    return (0,steps/* quote */.h)((0,base_text/* truncate */.xv)(label || name, 40));
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/view.js
/** The fields that tie a sighting to its rule and element. */
function sightingAt(rule, { viewport }, element) {
    const selector = element?.selector;
    return { rule, viewport, selector, expectation: { kind: 'rule-passes', rule, selector } };
}
/** Ends a title. */
function onScreen({ viewport }) {
    return viewport === 'phone' ? ' on a phone' : '';
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/effects.js
const NAMELESS = 'A screen reader announces it without saying what it is for, and voice control has no name to call it by.';
const UNDESCRIBED = 'People who use a screen reader hear a file name or nothing in its place.';
const MISCOUNTED = 'A screen reader announces the list with the wrong items, or not as a list at all.';
const MISPRONOUNCED = 'A screen reader may read the text with the pronunciation of another language.';
/** axe rates by conformance; these rate by what happens to a user. Medium: someone cannot tell what a control does, or cannot use it. */
const EFFECTS = {
    label: ['medium', 'Field has no label', NAMELESS],
    'select-name': ['medium', 'Drop-down has no label', NAMELESS],
    'button-name': ['medium', 'Button has no name', NAMELESS],
    'input-button-name': ['medium', 'Button has no name', NAMELESS],
    'input-image-alt': ['medium', 'Image button has no name', NAMELESS],
    'link-name': ['medium', 'Link has no name', NAMELESS],
    'summary-name': ['medium', 'Disclosure has no name', NAMELESS],
    'aria-command-name': ['medium', 'Control has no name', NAMELESS],
    'aria-input-field-name': ['medium', 'Field has no label', NAMELESS],
    'aria-toggle-field-name': ['medium', 'Toggle has no label', NAMELESS],
    'aria-tab-name': ['medium', 'Tab has no name', NAMELESS],
    'image-alt': ['medium', 'Image has no alt text', UNDESCRIBED],
    'role-img-alt': ['low', 'Image has no alt text', UNDESCRIBED],
    'svg-img-alt': ['low', 'Graphic has no alt text', UNDESCRIBED],
    'frame-title': [
        'low',
        'Frame has no title',
        'People who use a screen reader must enter the frame to learn what it holds.',
    ],
    'aria-hidden-body': [
        'high',
        'The page is hidden from screen readers',
        'People who use a screen reader find the whole page empty.',
    ],
    'aria-hidden-focus': [
        'medium',
        'Hidden content takes focus',
        'The Tab key stops on something that a screen reader is told to say nothing about.',
    ],
    'nested-interactive': ['low', 'One control holds another', 'A screen reader may not announce the inner control.'],
    'meta-viewport': [
        'medium',
        'Zooming is turned off',
        'People with poor sight cannot pinch to enlarge the page on a phone.',
    ],
    'meta-refresh': [
        'medium',
        'The page reloads on a timer',
        'People who read or type slowly lose their place when it does.',
    ],
    'scrollable-region-focusable': [
        'low',
        'Scrolling area takes no focus',
        'In Safari, people who use a keyboard cannot scroll it to see the rest.',
    ],
    'link-in-text-block': [
        'low',
        'Links differ from text by colour alone',
        'People who see colours poorly cannot tell these links from the words around them.',
    ],
    'label-content-name-mismatch': [
        'low',
        'Name differs from the visible text',
        'Saying the words on the control does not operate it by voice.',
    ],
    'document-title': [
        'low',
        'The page has no title',
        'Tabs, bookmarks and screen readers have only its address to name it by.',
    ],
    'html-has-lang': ['low', 'The page declares no language', MISPRONOUNCED],
    'html-lang-valid': ['low', 'The page declares an unknown language', MISPRONOUNCED],
    'valid-lang': ['low', 'Unknown language code', MISPRONOUNCED],
    list: ['low', 'List holds something other than items', MISCOUNTED],
    listitem: ['low', 'List item is outside a list', MISCOUNTED],
    'definition-list': ['low', 'Definition list is malformed', MISCOUNTED],
    dlitem: ['low', 'Term is outside a definition list', MISCOUNTED],
    'autocomplete-valid': ['low', 'Unknown autocomplete value', 'The browser cannot fill the field in for the user.'],
};
function effectOf({ rule, help, checks }) {
    const known = EFFECTS[rule];
    if (known)
        return { severity: known[0], problem: known[1], consequence: known[2] };
    const reason = (checks[0]?.message ?? help).replaceAll('`', "'").replace(/\.$/, '');
    return { severity: 'low', problem: help, consequence: `Assistive technology may present it wrongly. ${reason}.` };
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/keys.js

const linkSchema = schemas/* object */.Ikc({ nodeColor: schemas/* string */.YjP() });
/** One component is one finding, but two things that were written separately are two. */
function keys_keyOf(violation) {
    const { rule, element, icon, checks } = violation;
    if (element.tag === 'html')
        return 'page';
    if (rule === 'link-in-text-block') {
        return checks.map(({ data }) => linkSchema.safeParse(data).data?.nodeColor).find(Boolean) ?? 'links in text';
    }
    // A scrolling box is the same box wherever it is placed.
    if (rule === 'scrollable-region-focusable')
        return element.name;
    const parts = [element.signature, rule.endsWith('-name') ? icon : '', withoutNumbers(ownWordsOf(violation))];
    return parts.filter(Boolean).join(' ');
}
function ownWordsOf({ element: { tag, name, inItem, attributes }, caption }) {
    const values = new Map(attributes);
    // A field's name is the author's even in a table row; only the row's number is data.
    if (/^(?:input|select|textarea)$/.test(tag))
        return values.get('name') ?? (inItem || name.includes('#') ? '' : caption);
    return name === tag && !inItem ? keys_pathOf(values.get('src') ?? values.get('href') ?? '') : '';
}
/** Without the host, the query, or the hash that a bundler puts before the extension. */
function keys_pathOf(address) {
    if (/^(?:data|blob):/.test(address))
        return '';
    const [path = ''] = address.replace(/^(?:https?:)?\/\/[^/]*/, '').split('?');
    return path.replace(/[-.][\w-]{8}(?=\.\w{2,5}$)/, (part) => (/[A-Z\d]/.test(part) ? '' : part));
}
/** Row numbers and record ids go; the digit of `address2` stays. */
function withoutNumbers(text) {
    const words = text.split(/[^\p{L}\d]+/u);
    return words.filter((word) => /^(?:\p{L}+|\p{L}{4,}\d)$/u.test(word)).join(' ');
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/judge.js







const contrastSchema = schemas/* object */.Ikc({
    fgColor: schemas/* string */.YjP(),
    bgColor: schemas/* string */.YjP(),
    contrastRatio: schemas/* number */.aig(),
    expectedContrastRatio: schemas/* string */.YjP(),
});
/** Below this ratio, text is hard to read for everyone. */
const FAINT_RATIO = 3;
function judgeAxe(violations, view) {
    return violations.map((violation) => {
        const { rule, helpUrl, element, checks } = violation;
        const { problem, consequence, severity } = effectOf(violation);
        const isPage = element.tag === 'html' || element.tag === 'meta';
        const sighting = {
            ...sightingAt(`axe/${rule}`, view, element),
            key: keys_keyOf(violation),
            severity,
            title: isPage ? problem : `${problem}: ${(0,steps/* quote */.h)((0,base_text/* truncate */.xv)(pointerTo(violation), 60))}`,
            message: consequence,
            evidence: [openingTag(element), ...checks.map(({ message }) => (0,base_text/* truncate */.xv)(message, 300))].join('\n'),
            helpUrl: helpUrl.replace(/\?.*/s, ''),
            clues: cluesFrom(view.url, [...markupOf(element), ...wordingOf(element)]),
        };
        return rule === 'color-contrast' ? withColours(sighting, violation, view) : sighting;
    });
}
/** A name that sets the element apart from others of its tag. */
function pointerTo({ element: { name, tag, attributes, signature }, icon }) {
    const values = new Map(attributes);
    if (name.includes('#'))
        return name;
    if (values.get('name'))
        return `${tag}[name="${values.get('name')}"]`;
    if (icon.startsWith('.'))
        return `${name} .${icon.split('.').at(-1)}`;
    return name === tag ? signature : name;
}
/** One pair of colours is one finding, whatever wears it. */
function withColours(sighting, { checks, element }, { url }) {
    const measured = contrastSchema.safeParse(checks[0]?.data).data;
    if (!measured)
        return sighting;
    const { fgColor, bgColor, contrastRatio, expectedContrastRatio } = measured;
    return {
        ...sighting,
        key: `${fgColor} on ${bgColor}`,
        severity: contrastRatio < FAINT_RATIO ? 'medium' : 'low',
        title: `Low contrast: ${(0,steps/* quote */.h)(fgColor)} text on ${(0,steps/* quote */.h)(bgColor)}`,
        message: `Text such as ${(0,steps/* quote */.h)((0,base_text/* truncate */.xv)(element.label || element.name, 40))} is hard to read with poor sight or in bright light: ` +
            `its contrast is ${contrastRatio}:1, and it needs ${expectedContrastRatio}.`,
        clues: [
            ...cluesFrom(url, judge_spellingsOf(fgColor).map((colour) => `color: ${colour}`)),
            ...sighting.clues,
        ],
    };
}
function judge_spellingsOf(colour) {
    const short = colour.replace(/^#(.)\1(.)\2(.)\3$/, '#$1$2$3;');
    return [colour, short];
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/run-axe.js
/** Runs in the page, after `axeLoader`. */
async function runAxe(kit, { ignore, known }) {
    /** More than one, because axe may be unsure of an element that happens to be overlapped. */
    const CHECKS_PER_SHAPE = 3;
    const WHOLE_PAGE = /^(?:document-title|html-|meta-viewport|aria-hidden-body)/;
    const slot = Symbol.for('outrider.axe');
    const axe = Reflect.get(window, slot);
    Reflect.deleteProperty(window, slot);
    // Replacing the messenger removes the listener that axe put on the window.
    axe.frameMessenger({ open: () => undefined, post: () => false });
    axe.configure({ noHtml: true });
    const ids = axe
        .getRules(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
        .filter(({ tags }) => !tags.includes('experimental') && !tags.includes('deprecated'))
        .map(({ ruleId }) => ruleId)
        .filter((id) => !axe.utils.getRule(id).reviewOnFail && (window === window.top || !WHOLE_PAGE.test(id)));
    const recognised = [];
    /** A long page repeats a few shapes thousands of times, and a rule says the same of each repeat. */
    function thinOut(id) {
        const rule = axe.utils.getRule(id);
        const { selector, excludeHidden } = rule;
        const applies = rule.matches.bind(rule);
        const checked = new Map();
        // axe would work out the visibility of every element first; here it is left until a shape is wanted.
        rule.excludeHidden = false;
        rule.matches = (element, virtualNode, context) => {
            const shape = kit.shapeOf(element, id, selector);
            if (shape === undefined || (checked.get(shape) ?? 0) >= CHECKS_PER_SHAPE)
                return false;
            if (excludeHidden && !axe.commons.dom.isVisibleToScreenReaders(virtualNode))
                return false;
            if (!applies(element, virtualNode, context) || kit.isIgnored(element, ignore))
                return false;
            // Text that is fading in has not reached its colour.
            if (id === 'color-contrast' && kit.isMoving(element))
                return false;
            const repeat = known.find(({ rule, look }) => rule === id && look === shape);
            if (repeat)
                recognised.push({ ...repeat, element: kit.subjectOf(element) });
            checked.set(shape, repeat ? CHECKS_PER_SHAPE : (checked.get(shape) ?? 0) + 1);
            return !repeat;
        };
    }
    function iconOf(element) {
        const icon = element.querySelector('i, svg, span:empty');
        const sprite = icon?.querySelector('use')?.getAttribute('href') ?? icon?.getAttribute('data-icon');
        return sprite?.split('#').at(-1) ?? (icon ? kit.classesOf(icon).join('') : '');
    }
    function captionOf(element) {
        const before = [
            element.previousSibling,
            element.previousElementSibling,
            element.parentElement?.previousElementSibling,
        ];
        const written = before.filter((node) => node && /^(?:#text|label|span)$/i.test(node.nodeName));
        return written.map((node) => kit.tidy(node?.textContent, 40)).find(Boolean) ?? '';
    }
    ids.forEach(thinOut);
    const { violations } = await axe.run(document, {
        runOnly: { type: 'rule', values: ids },
        resultTypes: ['violations'],
        elementRef: true,
        selectors: false,
        iframes: false,
        preload: false,
    });
    const found = violations.flatMap(({ id, help, helpUrl, nodes }) => nodes.flatMap(({ element, any, all, none }) => {
        if (!element)
            return [];
        const checks = [...any, ...all, ...none].map(({ id, message, data }) => ({ id, message, data: data }));
        const { bgColor = '' } = (checks[0]?.data ?? {});
        const look = id === 'color-contrast' && kit.explains(element, bgColor) ? kit.lookOf(element) : undefined;
        return {
            rule: id,
            help,
            helpUrl,
            element: kit.subjectOf(element),
            icon: iconOf(element),
            caption: captionOf(element),
            checks,
            look,
        };
    }));
    return [...found, ...recognised];
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/shapes.js
/** Runs in the page: sums up all that an axe rule's verdict on an element rests on. */
function shapeTools(kit) {
    /** Attributes whose value is data, of which only the presence counts. */
    const DATA = /^(?:href|src|srcset|title|alt|value|aria-label|data-(?!testid|icon).*)$/;
    const WIDGETS = /^(?:a|button|input|select|textarea|option|summary|img|svg|hr|meter|progress|math)$/;
    const numbers = new Map();
    /** Shapes are built from other shapes, so each is given a short number. */
    function numbered(compute) {
        const known = new Map();
        return (element) => {
            if (!element)
                return 0;
            let number = known.get(element);
            if (number === undefined) {
                const shape = compute(element);
                number = numbers.get(shape) ?? numbers.size + 1;
                numbers.set(shape, number);
                known.set(element, number);
            }
            return number;
        };
    }
    function hasOwnText(element, pattern = /\S/) {
        for (let node = element.firstChild; node; node = node.nextSibling) {
            if (node.nodeType === Node.TEXT_NODE && pattern.test(node.nodeValue ?? ''))
                return true;
        }
        return false;
    }
    const markup = numbered((element) => {
        // A control may be named by a label elsewhere, which points at its id.
        const idCounts = element.localName !== 'a' && WIDGETS.test(element.localName);
        let shape = element.localName;
        for (const name of element.getAttributeNames()) {
            const value = element.getAttribute(name) ?? '';
            const isData = DATA.test(name) || (name === 'id' && !idCounts);
            shape += ` ${name}=${isData ? value.trim() !== '' : value}`;
        }
        return shape;
    });
    const ancestry = numbered((at) => `${ancestry(kit.parentOf(at))}>${markup(at)}`);
    const contents = numbered((element) => {
        const children = new Set([...(element.shadowRoot?.children ?? []), ...element.children].map(contents));
        return `${markup(element)} ${hasOwnText(element)} ${[...children].join()}`;
    });
    /** A list is judged by its children and their order, not by what is in them. */
    const items = numbered((list) => {
        const kinds = [...list.children].map((child) => (child.localName === 'div' ? contents(child) : markup(child)));
        return `${hasOwnText(list)} ${[...new Set(kinds)].join()} ${kinds.at(-1)}`;
    });
    function textShape(element) {
        const isBorrowed = element.shadowRoot !== null || /^(?:input|select|textarea|slot)$/.test(element.localName);
        if (!isBorrowed && !hasOwnText(element))
            return undefined;
        // axe withholds its verdict on a single character.
        if (!isBorrowed && element.childElementCount === 0 && element.textContent?.trim().length === 1)
            return undefined;
        if (!kit.standsClear(element))
            return `${kit.lookOf(element)} at ${ancestry(element)}`;
        return kit.cannotFailContrast(element) ? undefined : kit.lookOf(element);
    }
    function linkShape(link) {
        const parent = kit.parentOf(link);
        if (!parent || kit.isPlainlyALink(link))
            return undefined;
        return `${ancestry(link)} ${contents(link)} ${hasOwnText(parent, /[\p{L}\p{N}]/u)}`;
    }
    function hasSemantics(element) {
        return WIDGETS.test(element.localName) || element.getAttributeNames().some((name) => /^(?:role$|aria-)/.test(name));
    }
    /** The words that tell like elements apart: a field's caption, a name and its text, a plain image's address. */
    function ownWords(element) {
        if (element.matches('input, select, textarea'))
            return kit.tidy(element.parentElement?.textContent) + kit.tidy(element.previousElementSibling?.textContent);
        if (element.hasAttribute('aria-label'))
            return `${element.getAttribute('aria-label')} ${kit.tidy(element.textContent)}`;
        return element.matches('img, a:empty') ? (element.getAttribute('src') ?? element.getAttribute('href') ?? '') : '';
    }
    /** Elements of one shape get the same verdict from the rule. What cannot fail the rule has no shape. */
    function shapeOf(element, rule, selector) {
        switch (rule) {
            case 'color-contrast':
                return textShape(element);
            case 'link-in-text-block':
                return linkShape(element);
            case 'list':
            case 'definition-list':
                return `${ancestry(element)} ${items(element)}`;
            case 'listitem':
            case 'dlitem':
                return `${ancestry(element)}`;
            case 'avoid-inline-spacing':
                if (!element.getAttribute('style')?.includes('important'))
                    return undefined;
                break;
            case 'scrollable-region-focusable':
                if (!kit.clips(element))
                    return undefined;
                if (element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight)
                    return undefined;
                return `${ancestry(element)} ${element.scrollWidth} ${element.scrollHeight}`;
            default:
                if (element.matches('html, body'))
                    return element.localName;
                if (selector === '*' && !hasSemantics(element))
                    return undefined;
        }
        return `${ancestry(element)} ${contents(element)} ${ownWords(element)}`;
    }
    return { shapeOf };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/covered-controls.js
/** Runs in the page. It scrolls and scrolls back within one task, so the page's own scripts see no movement. */
async function findCoveredControls(kit, ignore) {
    const scrolled = new Map();
    /** Puts the control a share of the way across each box that a user can scroll. `scrollIntoView` would move others too. */
    function scrollTo(control, share) {
        for (let scroller = kit.clipperOf(control); scroller; scroller = kit.clipperOf(scroller)) {
            const isPage = scroller === document.documentElement;
            const frame = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect();
            const rect = rectOf(control);
            const can = (axis) => (isPage ? kit.pageScrolls(axis) : kit.overflowOf(scroller, axis) === 'scrolls');
            const moved = isPage ? kit.page : scroller;
            if (!scrolled.has(moved))
                scrolled.set(moved, [moved.scrollLeft, moved.scrollTop]);
            moved.scrollBy({
                left: can('x') ? rect.left - frame.left - share * (frame.width - rect.width) : 0,
                top: can('y') ? rect.top - frame.top - share * (frame.height - rect.height) : 0,
                behavior: 'instant',
            });
        }
    }
    /** A link that wraps has a gap in the middle of its bounding box. */
    function rectOf(control) {
        return [...control.getClientRects()].find(({ width }) => width > 1) ?? control.getBoundingClientRect();
    }
    /** What takes the click at a share of the control's width and height: nothing when that point is off screen. */
    function receiverAt(control, across, down) {
        const { x, y, width, height } = rectOf(control);
        const hit = kit.hitAt(x + across * width, y + down * height);
        return hit && kit.lineage(hit).includes(control) ? control : hit;
    }
    function examine(control) {
        if (receiverAt(control, 0.5, 0.5) === control)
            return [];
        if ((kit.cutOf(control, control.getBoundingClientRect(), 'box')?.hiddenShare ?? 0) >= 0.5)
            return [];
        let best;
        for (const share of [0.5, 0, 1, 0.25, 0.75]) {
            scrollTo(control, share);
            const hit = receiverAt(control, 0.5, 0.5);
            if (hit === control)
                return [];
            if (!hit)
                continue;
            const steps = [0.125, 0.375, 0.625, 0.875];
            const receivers = steps.flatMap((across) => steps.map((down) => receiverAt(control, across, down)));
            const coveredShare = receivers.filter((receiver) => receiver !== control).length / receivers.length;
            if (!best || coveredShare < best.coveredShare)
                best = { hit, coveredShare };
        }
        return best && isAbove(best.hit, control) ? [{ control, ...best }] : [];
    }
    /** An ancestor also takes the click when the control is merely not there: turned away, or outside a clip path. */
    function isAbove(hit, control) {
        const line = kit.lineage(control);
        if (line.some((at) => kit.styleOf(at).backfaceVisibility === 'hidden'))
            return false;
        if (!line.includes(hit))
            return true;
        const isSunk = line.slice(0, line.indexOf(hit)).some((at) => Number(kit.styleOf(at).zIndex) < 0);
        return isSunk || kit.hasFloatingPseudo(hit);
    }
    function survey() {
        try {
            return kit.usableControls().flatMap(examine);
        }
        finally {
            for (const [at, [left, top]] of scrolled)
                at.scrollTo({ left, top, behavior: 'instant' });
        }
    }
    const perCover = new Map();
    const suspects = survey().flatMap(({ control, hit, coveredShare }) => {
        if (kit.isBehindDialog(control) || kit.isIgnored(control, ignore) || kit.isIgnored(hit, ignore))
            return [];
        const cover = kit.coverOf(hit, control);
        perCover.set(cover, (perCover.get(cover) ?? 0) + 1);
        if ((perCover.get(cover) ?? 0) > 20)
            return [];
        return [{ control, cover, coveredShare, arrangement: kit.arrangementOf(control, hit, cover) }];
    });
    const still = await kit.keepStill(suspects, ({ control, cover, arrangement }) => arrangement ? [] : [control, cover]);
    return still.map(({ control, cover, coveredShare, arrangement }) => ({
        control: kit.subjectOf(control),
        cover: kit.subjectOf(cover),
        coveredShare,
        isCoverInvisible: !cover.contains(control) && kit.isInvisible(cover),
        isCoverFixed: ['fixed', 'sticky'].includes(kit.styleOf(cover).position),
        arrangement,
    }));
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/covers.js
/** Runs in the page: what it is that lies on a control, and whether it belongs there. */
function coverTools(kit) {
    const POPUP = `${kit.DIALOGS}, :popover-open, details[open], [role=menu], [role=listbox], [role=tooltip], [role=alert], [role=status]`;
    const POPUP_WORDS = /\b(?:modal|dialog|popup|popover|dropdown|tooltip|toast|snackbar|tour|paywall)|cookie|consent|gdpr/;
    const DISMISS = /^(?:[x×✕✖]|ok(?:ay)?)$|\b(?:close|dismiss|accept|agree|got it|no thanks|not now|reject|decline)\b/i;
    function hasFloatingPseudo(element) {
        return ['::before', '::after'].some((pseudo) => {
            const { content, position } = getComputedStyle(element, pseudo);
            return content !== 'none' && (position === 'absolute' || position === 'fixed');
        });
    }
    /** The hit element and those of its ancestors that do not hold the control, nearest first. */
    function branchOf(element, other) {
        const shared = new Set(kit.lineage(other));
        const branch = kit.lineage(element).filter((at) => !shared.has(at));
        return branch.length > 0 ? branch : [element];
    }
    function coverOf(hit, control) {
        const branch = branchOf(hit, control);
        const isPlaced = (at) => kit.isOutOfFlow(at) || kit.styleOf(at).position === 'sticky';
        return branch.findLast(isPlaced) ?? branch.at(-1) ?? hit;
    }
    function isInvisible(cover) {
        const paints = (at) => {
            const { backgroundColor, backgroundImage, backdropFilter } = kit.styleOf(at);
            const hasText = [...at.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
            const hasFill = !/[,/] 0\)$/.test(backgroundColor) || backgroundImage !== 'none' || backdropFilter !== 'none';
            return kit.isVisible(at) && (hasText || hasFill || at.matches('img, svg, video, canvas, iframe, input'));
        };
        return ![cover, ...kit.elements(cover.shadowRoot ?? cover).slice(0, 200)].some(paints);
    }
    function arrangementOf(control, hit, cover) {
        const [over, under] = [branchOf(hit, control), branchOf(control, hit)];
        const [top = hit, bottom = control] = [over.at(-1), under.at(-1)];
        const taker = kit.closest(hit, `${kit.CONTROLS}, label`);
        const isSeen = !isInvisible(cover);
        const words = over.map(kit.wordsOf).join(' ');
        const isField = control.matches('input:not([type=submit], [type=button]), select, textarea');
        const isSameSize = (a, b) => {
            const [one, two] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
            return Math.abs(one.width - two.width) < 24 && Math.abs(one.height - two.height) < 24;
        };
        const signs = {
            // A click on the cover does what a click on the control would.
            'stands-in': () => taker?.control === control ||
                (taker !== undefined && kit.lineage(control).includes(taker)) ||
                (control.matches('a') && taker?.getAttribute('href') === control.getAttribute('href')) ||
                (hit.matches('input, select, textarea') && !kit.isVisible(hit)) ||
                (isField &&
                    top.parentNode === control.parentNode &&
                    isSeen &&
                    (top.matches('label, span') || isSameSize(top, control))),
            'stretched-link': () => {
                if (!taker?.matches('a, button'))
                    return false;
                const card = taker.offsetParent;
                if (!card || card === document.body || !card.contains(control))
                    return false;
                return hasFloatingPseudo(taker) || over.some((at) => kit.isOutOfFlow(at) && isSameSize(at, card));
            },
            moving: () => kit.isMoving(hit) || kit.isMoving(control),
            popup: () => isSeen &&
                kit.hasContent(cover) &&
                (POPUP_WORDS.test(words) ||
                    over.some((at) => at.matches(POPUP)) ||
                    (hit.matches('iframe') && kit.styleOf(cover).position === 'fixed') ||
                    (kit.isOutOfFlow(cover) &&
                        /cookie|consent/i.test(kit.tidy(cover.textContent, 600)) &&
                        cover.querySelector('button, [role=button], input') !== null)),
            dismissible: () => isSeen &&
                (kit
                    .elements(cover)
                    .some((at) => at.matches(kit.CONTROLS) && kit.isVisible(at) && DISMISS.test(kit.labelOf(at))) ||
                    over.some((at) => at.id && document.querySelector(`[aria-expanded=true][aria-controls="${CSS.escape(at.id)}"]`))),
            busy: () => kit.closest(control, '[aria-busy=true]') !== undefined ||
                under.some((at) => kit.styleOf(at).filter.includes('blur')) ||
                (isSeen &&
                    /\b(?:loading|loader|spinner|skeleton|splash|preloader)\b/.test(`${words} ${kit.tidy(cover.textContent, 20).toLowerCase()}`)),
            // Slides that fade into each other, or a menu that waits beneath the page.
            stacked: () => (isSeen && bottom !== control && kit.signatureOf(top) === kit.signatureOf(bottom) && isSameSize(top, bottom)) ||
                (isSeen &&
                    under.some(kit.isOutOfFlow) &&
                    (top.matches('main') ||
                        top.querySelector('main') !== null ||
                        (!kit.isOutOfFlow(cover) && kit.fillsScreen(top)))),
            'shown-on-demand': () => kit.isShownOnDemand([...under, cover]),
        };
        return Object.keys(signs).find((arrangement) => signs[arrangement]());
    }
    return { hasFloatingPseudo, coverOf, isInvisible, arrangementOf };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/cut-controls.js
/** Runs in the page. */
async function findCutControls(kit, ignore) {
    const perBox = new Map();
    const suspects = kit.usableControls().flatMap((control) => {
        const cut = kit.cutOf(control, control.getBoundingClientRect(), 'box');
        if (!cut || cut.hiddenShare < 0.5 || kit.isIgnored(control, ignore))
            return [];
        perBox.set(cut.box, (perBox.get(cut.box) ?? 0) + 1);
        return (perBox.get(cut.box) ?? 0) > 40 ? [] : [{ control, cut, intent: kit.intentBehind(control, cut) }];
    });
    const still = await kit.keepStill(suspects, ({ control, intent }) => (intent ? [] : [control]));
    return still.map(({ control, cut: { box, by, axis, hiddenShare }, intent }) => ({
        control: kit.subjectOf(control),
        box: kit.subjectOf(box),
        by,
        axis,
        hiddenShare,
        isJump: control.matches('a[href^="#"]:not([href="#"], [href^="#/"], [href^="#!"])'),
        intent,
    }));
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/cut-text.js
/** Runs in the page. */
async function findCutText(kit, ignore) {
    // An icon font that has not loaded shows the icon's name, cut to the icon's size.
    const NOT_WORDS = 'svg, select, textarea, mat-icon, [class*=material-icons], [class*=material-symbols]';
    const root = document.documentElement;
    const range = document.createRange();
    function overflows(box) {
        if (box === root)
            return !kit.pageScrolls('x') && Math.max(root.scrollWidth, kit.page.scrollWidth) > innerWidth + 2;
        if (!kit.clips(box) || box.matches('input, select, textarea, svg'))
            return false;
        return ((kit.overflowOf(box, 'x') === 'hides' && box.scrollWidth > box.clientWidth + 2) ||
            (kit.overflowOf(box, 'y') === 'hides' && box.scrollHeight > box.clientHeight + 2));
    }
    function* textsIn(node) {
        const element = node;
        const assigned = element.assignedNodes?.() ?? [];
        for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? node).childNodes) {
            if (child.nodeType !== Node.TEXT_NODE)
                yield* textsIn(child);
            else if (/[\p{L}\p{N}]/u.test(child.nodeValue ?? ''))
                yield child;
        }
    }
    /** A line's box is taller than its letters, and a tight box may trim that much without harm. */
    function losesLetters({ axis, hiddenPixels, hiddenShare }, holder) {
        return axis === 'y' ? hiddenShare > 0.35 : hiddenPixels > 0.6 * parseFloat(kit.styleOf(holder).fontSize);
    }
    function examine(box) {
        const lost = [];
        let showsText = false;
        let budget = 1500;
        for (const text of textsIn(box)) {
            if (budget-- === 0 || (lost.length > 20 && showsText))
                break;
            const holder = kit.lineage(kit.parentOf(text) ?? box).find((at) => kit.styleOf(at).display !== 'contents');
            if (!holder || !kit.isVisible(holder) || holder.closest(NOT_WORDS))
                continue;
            range.selectNodeContents(text);
            for (const line of range.getClientRects()) {
                const cut = kit.cutOf(holder, line, 'text');
                showsText ||= !cut || cut.hiddenShare < 0.99;
                if (cut?.box === box && losesLetters(cut, holder) && (box !== root || cut.axis === 'x')) {
                    lost.push({ holder, text, cut });
                }
            }
        }
        const first = lost.find(({ holder }) => !kit.closest(holder, '[aria-hidden=true]') && !kit.isMasked(holder));
        if (!first || kit.isIgnored(first.holder, ignore))
            return [];
        const slicesLine = lost.some(({ cut }) => cut.hiddenShare < 0.8);
        return [{ ...first, box, showsText, slicesLine, intent: kit.intentBehind(first.holder, first.cut) }];
    }
    const perKind = new Map();
    const suspects = kit
        .allElements()
        .filter((box) => overflows(box) && kit.isVisible(box))
        .filter((box) => {
        const kind = `${box.localName}.${box.getAttribute('class')}/${box.getAttribute('style')}`;
        perKind.set(kind, (perKind.get(kind) ?? 0) + 1);
        return (perKind.get(kind) ?? 0) <= 12;
    })
        .flatMap(examine);
    const still = await kit.keepStill(suspects, ({ holder, box, intent }) => (intent ? [] : [holder, box]));
    return still.map(({ holder, box, text, cut, showsText, slicesLine, intent }) => ({
        holder: kit.subjectOf(holder),
        box: kit.subjectOf(box),
        by: cut.by,
        axis: cut.axis,
        text: kit.tidy(text.data, 200),
        showsText,
        slicesLine,
        hasMaxHeight: kit.styleOf(box).maxHeight !== 'none',
        hasTooltip: kit.tidy(kit.closest(holder, '[title]')?.getAttribute('title')).includes(kit.tidy(text.data, 30)),
        intent,
    }));
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/geometry.js
/** Runs in the page: works out what a user can and cannot scroll to. */
function geometryTools(kit) {
    const root = document.documentElement;
    const page = document.scrollingElement ?? root;
    const styles = new Map();
    const clippers = new Map();
    function styleOf(element) {
        const style = styles.get(element) ?? getComputedStyle(element);
        styles.set(element, style);
        return style;
    }
    /** The body's overflow is the viewport's, unless the root has its own. */
    const viewportOwner = styleOf(root).overflow === 'visible' ? (document.body ?? root) : root;
    function overflowOf(element, axis) {
        const value = axis === 'x' ? styleOf(element).overflowX : styleOf(element).overflowY;
        if (value === 'visible')
            return 'shows';
        return value === 'hidden' || value === 'clip' ? 'hides' : 'scrolls';
    }
    function clips(element) {
        if (styleOf(element).overflow === 'visible' || element === root || element === viewportOwner)
            return false;
        return !['inline', 'contents', 'table-row', 'table-row-group'].includes(styleOf(element).display);
    }
    function holdsFixed(element) {
        const { transform, translate, scale, filter, backdropFilter, contain, willChange } = styleOf(element);
        const hasEffect = [transform, translate, scale, filter, backdropFilter].some((value) => value !== 'none');
        return hasEffect || /paint|layout|strict|content/.test(contain) || willChange.includes('transform');
    }
    /** The ancestor that the element is laid out in; none for what is fixed to the screen. */
    function containerOf(element) {
        const { position } = styleOf(element);
        if (position !== 'absolute' && position !== 'fixed')
            return kit.parentOf(element) ?? undefined;
        const ancestors = element.matches(':modal, :popover-open') ? [] : kit.lineage(element).slice(1);
        if (position === 'fixed')
            return ancestors.find(holdsFixed);
        return ancestors.find((at) => styleOf(at).position !== 'static' || holdsFixed(at)) ?? root;
    }
    /** The nearest container that clips, or else the outermost one: the root, or a panel fixed to the screen. */
    function clipperOf(element) {
        if (!clippers.has(element)) {
            const container = containerOf(element);
            clippers.set(element, container && (clips(container) ? container : (clipperOf(container) ?? container)));
        }
        return clippers.get(element);
    }
    function spanOf(box, axis) {
        return axis === 'x' ? [box.left, box.right] : [box.top, box.bottom];
    }
    /** All that scrolling can bring into a window on the content. Nothing scrolls back past its own start. */
    function reachOf(scroller, [from, to], axis) {
        const { direction, flexDirection, writingMode } = styleOf(scroller === page ? (document.body ?? root) : scroller);
        if (flexDirection.endsWith('reverse') || writingMode !== 'horizontal-tb')
            return [-Infinity, Infinity];
        if (axis === 'y')
            return [from - scroller.scrollTop, Infinity];
        return direction === 'rtl' ? [-Infinity, to - scroller.scrollLeft] : [from - scroller.scrollLeft, Infinity];
    }
    function cutAlong(axis, first, rect) {
        let [start, end] = spanOf(rect, axis);
        let isScrolled = false;
        const against = (box, by, [from, to]) => {
            const hiddenPixels = end - start - Math.max(0, Math.min(end, to) - (isScrolled ? start : Math.max(start, from)));
            if (hiddenPixels <= 1)
                return undefined;
            return { box, by, axis, from, to, hiddenPixels, hiddenShare: hiddenPixels / (end - start) };
        };
        let outermost = first;
        for (let box = first; box; box = clipperOf(box)) {
            outermost = box;
            if (!clips(box) || overflowOf(box, axis) === 'shows')
                continue;
            const span = spanOf(box.getBoundingClientRect(), axis);
            const scrolls = overflowOf(box, axis) === 'scrolls';
            const cut = against(box, 'box', scrolls ? reachOf(box, span, axis) : span);
            if (cut)
                return cut;
            if (!scrolls)
                continue;
            if (axis === 'x' || styleOf(box).flexDirection.endsWith('reverse'))
                return undefined;
            // The foot of a scrolling box may itself be hidden, so follow the content as far up as it goes.
            const lift = Math.min(start - span[0], box.scrollHeight - box.clientHeight - box.scrollTop);
            [start, end, isScrolled] = [start - lift, Math.min(end - lift, span[1]), true];
        }
        const screen = [0, axis === 'x' ? innerWidth : innerHeight];
        if (outermost !== root)
            return against(outermost, 'screen', screen);
        return against(root, 'page', pageScrolls(axis) ? reachOf(page, screen, axis) : screen);
    }
    /** What hides most of `rect`, which is the element's own box or a line of the text in it. */
    function cutOf(element, rect, of) {
        const first = of === 'text' && clips(element) ? element : clipperOf(element);
        const [x, y] = ['x', 'y'].map((axis) => cutAlong(axis, first ?? element, rect));
        return x && (!y || x.hiddenShare >= y.hiddenShare) ? x : y;
    }
    function pageScrolls(axis) {
        return overflowOf(viewportOwner, axis) !== 'hides';
    }
    function fillsScreen(element) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const width = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
        return width * (Math.min(bottom, innerHeight) - Math.max(top, 0)) >= 0.85 * innerWidth * innerHeight;
    }
    function isOutOfFlow(element) {
        return ['absolute', 'fixed'].includes(styleOf(element).position);
    }
    /** Keeps what holds still for a moment, since a script may be moving things that no CSS animation accounts for. */
    async function keepStill(suspects, partsOf) {
        if (suspects.flatMap(partsOf).length === 0)
            return suspects;
        const stateOf = (part) => JSON.stringify([part.getBoundingClientRect(), styleOf(part).opacity]);
        const snapshot = () => suspects.map((suspect) => partsOf(suspect).map(stateOf).join());
        const before = snapshot();
        await new Promise((resolve) => setTimeout(resolve, 120));
        const after = snapshot();
        return suspects.filter((_, index) => before[index] === after[index]);
    }
    return {
        page,
        styleOf,
        overflowOf,
        clips,
        containerOf,
        clipperOf,
        spanOf,
        cutOf,
        pageScrolls,
        fillsScreen,
        isOutOfFlow,
        keepStill,
    };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/intent.js
/** Runs in the page: recognises the usual ways of hiding things on purpose. */
function intentTools(kit) {
    const PANEL = /\b(?:nav|navigation|aside|dialog|modal|toast|snackbar|sheet|skip)\b|menu|drawer|sidebar|canvas/;
    const CAROUSEL = /carousel|slider|slideshow|swiper|slick|splide|glide|embla|flickity|marquee|ticker|odometer/;
    const FOLD = /\b(?:collaps|expand|clamp|truncat|ellips|excerpt|teaser|snippet|fold(?:ed)?\b|spoiler|read ?more|show ?more)/;
    const MORE = /\b(?:more|expand|(?:show|see|view|read) (?:all|full)|continue reading|mehr|plus|más|mais|meer)\b|更多/i;
    const PAGING = /\b(?:next|prev|previous|scroll (?:left|right))\b|^[<>‹›«»←→❮❯]$/i;
    /** The style rules that move or resize something on hover or focus, with that condition taken out. */
    const onDemandRules = kit.once(() => {
        const CONDITION = /:(?:hover|focus-within|focus-visible|focus|target|checked)\b/g;
        const RESHAPES = /^(?:top|right|bottom|left|position|(?:max-)?(?:height|width)|overflow-|text-wrap)/;
        const rulesIn = (rules) => [...(rules ?? [])].flatMap((rule) => {
            const { selectorText = '', style, cssRules } = rule;
            const selector = selectorText.replace(CONDITION, ':where(*)');
            const names = selector === selectorText ? [] : [...(style ?? [])];
            const onlyShifts = !names.some((name) => RESHAPES.test(name));
            const reveals = !onlyShifts || names.includes('transform') || names.includes('translate');
            return [...(reveals ? [{ selector, onlyShifts }] : []), ...rulesIn(cssRules)];
        });
        return [...document.styleSheets].flatMap((sheet) => {
            try {
                return rulesIn(sheet.cssRules);
            }
            catch {
                return []; // A sheet from another origin cannot be read.
            }
        });
    });
    function isShownOnDemand(path) {
        return onDemandRules().some(({ selector, onlyShifts }) => {
            try {
                // A lift on hover reveals nothing that no transform had put away.
                return path.some((at) => at.matches(selector) && (!onlyShifts || isShifted(at)));
            }
            catch {
                return false;
            }
        });
    }
    function isShifted(element) {
        const { transform, translate } = kit.styleOf(element);
        return transform !== 'none' || translate !== 'none';
    }
    function slides(element) {
        const { transitionProperty, transitionDuration } = kit.styleOf(element);
        return (transitionDuration !== '0s' && /all|transform|translate|left|right|top|bottom|margin/.test(transitionProperty));
    }
    /** A panel that waits wholly outside its frame, as a closed drawer does. */
    function isParked(panel, { axis, from, to }) {
        const rect = panel.getBoundingClientRect();
        const [start, end] = kit.spanOf(rect, axis);
        if (Math.min(end, to) - Math.max(start, from) > 0.25 * (end - start))
            return false;
        if (panel.matches(kit.CONTROLS))
            return isShifted(panel) && slides(panel);
        if (isShifted(panel))
            return true;
        const isPlaced = kit.isOutOfFlow(panel) || kit.styleOf(panel).margin.includes('-');
        return isPlaced && (slides(panel) || PANEL.test(kit.wordsOf(panel)) || rect.height >= 0.5 * innerHeight);
    }
    /** One of a row of like things that each fill the frame. */
    function isSlide(element, { axis, from, to, by }) {
        const [start, end] = kit.spanOf(element.getBoundingClientRect(), axis);
        const twin = element.previousElementSibling ?? element.nextElementSibling;
        if (by === 'screen' || !twin || Math.abs(end - start - (to - from)) > 0.1 * (to - from))
            return false;
        const [twinStart, twinEnd] = kit.spanOf(twin.getBoundingClientRect(), axis);
        const isAlike = kit.signatureOf(twin) === kit.signatureOf(element) && Math.abs(twinEnd - twinStart - (end - start)) < 2;
        return isAlike && Math.abs(twinStart - start) > 2 && !element.matches('p, td, th');
    }
    /** Controls that a user can see on the box or right beside it. */
    function controlsBeside(box) {
        const area = box.getBoundingClientRect();
        const scope = box.parentElement?.parentElement ?? box.parentElement ?? box;
        return [...scope.querySelectorAll(`${kit.CONTROLS}, label[for]`)].slice(0, 300).filter((control) => {
            const rect = control.getBoundingClientRect();
            const gap = Math.max(rect.top - area.bottom, area.top - rect.bottom, rect.left - area.right, area.left - rect.right);
            return gap < 56 && kit.isVisible(control) && (kit.cutOf(control, rect, 'box')?.hiddenShare ?? 0) < 0.5;
        });
    }
    function isFold(box) {
        const fades = (element, pseudo) => {
            const { position, backgroundImage } = getComputedStyle(element, pseudo);
            return position === 'absolute' && backgroundImage.includes('gradient');
        };
        const unfolds = (control) => MORE.test(kit.labelOf(control)) ||
            FOLD.test(kit.wordsOf(control)) ||
            (box.id !== '' && control.getAttribute('aria-controls') === box.id) ||
            (control.matches('[aria-expanded=false]:not([aria-haspopup])') && !control.closest('nav, header'));
        return (FOLD.test(kit.wordsOf(box)) ||
            kit.styleOf(box).maskImage !== 'none' ||
            fades(box, '::after') ||
            [box.lastElementChild, box.nextElementSibling].some((at) => at && fades(at)) ||
            kit.closest(box, '[aria-expanded=false]') !== undefined ||
            controlsBeside(box).some(unfolds));
    }
    /** Why `element` might be cut off on purpose, if there is any sign of it. */
    function intentBehind(element, cut) {
        const { box, by, axis, from, to } = cut;
        const line = kit.lineage(element);
        const path = line.slice(0, line.indexOf(box) + 1).filter((at) => !at.matches('html, body'));
        const inside = by === 'box' ? path.slice(0, -1) : path;
        const words = [...path, ...(by === 'box' ? kit.lineage(box).slice(1, 3) : [])].map(kit.wordsOf).join(' ');
        const [, end] = kit.spanOf(element.getBoundingClientRect(), axis);
        const isClamped = (at) => {
            const { textOverflow, webkitLineClamp } = kit.styleOf(at);
            return webkitLineClamp !== 'none' || (axis === 'x' && textOverflow !== 'clip');
        };
        const isTrack = (at) => at.childElementCount > 1 && isShifted(at) && by === 'box' && !kit.isOutOfFlow(at);
        const pages = (control) => PAGING.test(kit.labelOf(control)) || PAGING.test(kit.wordsOf(control));
        const signs = {
            collapsed: () => to - from < 8 ||
                path.some((at) => kit.clips(at) && Math.min(at.clientWidth, at.clientHeight) < 4) ||
                // A sidebar narrowed to a rail of icons.
                (axis === 'x' && to - from < 90 && box.clientHeight > 0.5 * innerHeight),
            'far-away': () => end < from - 500,
            ellipsis: () => path.some(isClamped),
            moving: () => kit.isMoving(element),
            'behind-dialog': () => kit.isBehindDialog(element),
            parked: () => inside.some((at) => isParked(at, cut)),
            carousel: () => CAROUSEL.test(words) ||
                inside.some((at) => isSlide(at, cut) || isTrack(at)) ||
                (by === 'box' && axis === 'x' && !element.closest('table') && controlsBeside(box).some(pages)),
            'scripted-scrolling': () => /\b(?:ps|simplebar|scrollbars?|leaflet|mapboxgl|maplibregl|application|monaco|cm|xterm)\b/.test(words) ||
                path.some((at) => /grab|move/.test(kit.styleOf(at).cursor)) ||
                (by === 'screen' && kit.fillsScreen(box) && kit.page.scrollHeight > 1.5 * innerHeight && path.some(isShifted)),
            fold: () => by === 'box' && isFold(box),
            'shown-on-demand': () => isShownOnDemand(path),
        };
        return Object.keys(signs).find((intent) => signs[intent]());
    }
    return { isShownOnDemand, intentBehind };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/page-width.js
/** Runs in the page. */
async function measurePageWidth(kit, ignore) {
    const { clientWidth: screen, scrollWidth, scrollHeight, clientHeight } = kit.page;
    const content = kit.pageScrolls('x') ? scrollWidth : screen;
    const body = document.body;
    if (!body || content <= screen + 1)
        return { screen, content, isSideways: false, overhangs: [] };
    const isRightToLeft = kit.styleOf(body).direction === 'rtl';
    const beyond = ({ left, right }) => (isRightToLeft ? -(left + scrollX) : right + scrollX - screen);
    const isInline = (element) => kit.styleOf(element).display === 'inline' && !element.matches(RIGID);
    const RIGID = 'table, img, pre, video, iframe, canvas, svg, input, select, textarea';
    const range = document.createRange();
    const found = [];
    /** A wrapper grows with the table or picture in it, and that is the thing to fix. */
    function causeIn(wrapper) {
        const { width } = wrapper.getBoundingClientRect();
        const stretches = (inner) => {
            const own = inner.getBoundingClientRect().width;
            return own > screen && own > width - 100 && kit.clipperOf(inner) === kit.clipperOf(wrapper);
        };
        return wrapper.matches(RIGID) ? wrapper : ([...wrapper.querySelectorAll(RIGID)].find(stretches) ?? wrapper);
    }
    function search(element, block) {
        const { display, position } = kit.styleOf(element);
        if (display === 'none' || position === 'fixed')
            return;
        const pixels = beyond(element.getBoundingClientRect());
        if (pixels > 1 && !isInline(element)) {
            const isContained = kit.clipperOf(element) !== undefined && kit.clipperOf(element) !== document.documentElement;
            if (!isContained)
                found.push({ element: causeIn(element), pixels });
            return;
        }
        if (kit.clips(element) && kit.overflowOf(element, 'x') !== 'shows')
            return;
        const holder = isInline(element) || display === 'contents' ? block : element;
        if (holder === element && element !== body && element.scrollWidth <= element.clientWidth)
            return;
        const assigned = element.assignedNodes?.() ?? [];
        for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes) {
            if (child.nodeType === Node.ELEMENT_NODE)
                search(child, holder);
            if (child.nodeType !== Node.TEXT_NODE || !child.nodeValue?.trim())
                continue;
            range.selectNodeContents(child);
            const pixels = beyond(range.getBoundingClientRect());
            if (pixels > 1)
                found.push({ element: holder, pixels, text: kit.tidy(child.nodeValue, 400) });
        }
    }
    search(body, body);
    if (found.length === 0)
        found.push({ element: body, pixels: content - screen });
    const widest = found
        .filter(({ element }) => !kit.isIgnored(element, ignore) && !kit.isMoving(element))
        .sort((a, b) => b.pixels - a.pixels)
        .slice(0, 30);
    const { scrollSnapType } = kit.styleOf(document.documentElement);
    return {
        screen,
        content,
        isSideways: /^(?:x|inline)/.test(scrollSnapType) ||
            kit.styleOf(body).writingMode !== 'horizontal-tb' ||
            (screen > 800 && content >= 2 * screen && scrollHeight <= clientHeight && widest.length > 1),
        overhangs: (await kit.keepStill(widest, ({ element }) => [element])).map(({ element, pixels, text }) => ({
            element: kit.subjectOf(element),
            pixels: Math.round(Math.min(pixels, content - screen)),
            text,
        })),
    };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/scene.js
/** Runs in the page: what is on offer to the user just now, what is in front, and what is on the move. */
function sceneTools(kit) {
    const CONTROLS = `a[href], button, input:not([type=hidden]), select, textarea, summary, [onclick]:not(body),
    [role=button], [role=link], [role=tab], [role=checkbox], [role=switch], [role=menuitem]`;
    const DIALOGS = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';
    function once(compute) {
        let known;
        return () => (known ??= { value: compute() }).value;
    }
    const allElements = once(() => kit.elements());
    const moving = once(() => {
        const roots = [document, ...allElements().flatMap((element) => element.shadowRoot ?? [])];
        const running = roots.flatMap((root) => root.getAnimations()).filter(({ playState }) => playState === 'running');
        const PAINT_ONLY = /^(?:offset|computedOffset|easing|composite|background.*|.*color|.*Shadow|outline.*)$/i;
        return new Set(running
            .map(({ effect }) => effect)
            .filter((effect) => effect.getKeyframes().some((frame) => Object.keys(frame).some((key) => !PAINT_ONLY.test(key))))
            .map(({ target }) => target));
    });
    function isMoving(element) {
        return kit.lineage(element).some((at) => moving().has(at));
    }
    /** What a click at this point of the screen would land on. */
    function hitAt(x, y) {
        let hit = document.elementFromPoint(x, y) ?? undefined;
        while (hit?.shadowRoot) {
            const inner = hit.shadowRoot.elementFromPoint(x, y);
            if (!inner || inner === hit || inner.getRootNode() !== hit.shadowRoot)
                break;
            hit = inner;
        }
        return hit;
    }
    function isInFront(element) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const middle = (from, to, room) => (Math.max(from, 0) + Math.min(to, room)) / 2;
        const hit = hitAt(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
        return hit !== undefined && kit.lineage(hit).includes(element);
    }
    function hasContent(element) {
        const MEDIA = 'img, iframe, slot';
        const inside = element.shadowRoot ?? element;
        return /\S/.test(inside.textContent ?? '') || element.matches(MEDIA) || inside.querySelector(MEDIA) !== null;
    }
    function isBackdrop(element) {
        const { position, backgroundColor, backdropFilter, opacity, zIndex } = kit.styleOf(element);
        const dims = /[,/] 0\.\d+\)$/.test(backgroundColor) || backdropFilter !== 'none' || Number(opacity) < 1;
        if (position !== 'fixed' || !dims || Number(zIndex) < 0 || !kit.fillsScreen(element))
            return false;
        return kit.styleOf(element).pointerEvents !== 'none' && kit.isVisible(element);
    }
    /** What is open in front of the page: a declared modal, or whatever has something to show above a backdrop. */
    const openDialogs = once(() => {
        const declared = allElements().filter((at) => at.matches(':modal, [aria-modal=true]'));
        const floating = allElements().filter(kit.isOutOfFlow);
        const isVeiled = [2, innerWidth - 20].some((x) => {
            const line = kit.lineage(hitAt(x, innerHeight / 2) ?? document.documentElement);
            return line.some((at) => kit.isOutOfFlow(at) && kit.fillsScreen(at));
        });
        const isTopBar = (at) => at.getBoundingClientRect().bottom < 120;
        const raised = isVeiled && floating.some(isBackdrop) ? floating.filter((at) => hasContent(at) && !isTopBar(at)) : [];
        return [...declared, ...raised].filter((at) => kit.isVisible(at) && isInFront(at));
    });
    function isBehindDialog(element) {
        return openDialogs().length > 0 && !kit.lineage(element).some((at) => openDialogs().includes(at));
    }
    /** Controls that are drawn and meant to be used now. A long page gives both its ends and a few of each kind. */
    function usableControls() {
        const all = allElements().filter((element) => element.matches(CONTROLS));
        const seen = new Map();
        const sample = all.filter((control, index) => {
            const kind = [control, control.parentElement].map((at) => `${at?.localName}.${at?.getAttribute('class')}`).join();
            seen.set(kind, (seen.get(kind) ?? 0) + 1);
            return index < 120 || index >= all.length - 40 || (seen.get(kind) ?? 0) <= (control.localName === 'a' ? 2 : 20);
        });
        return sample.filter((control) => {
            if (!kit.isVisible(control) || kit.styleOf(control).pointerEvents === 'none')
                return false;
            if (kit.closest(control, ':disabled, [aria-disabled=true], [inert], [aria-hidden=true]'))
                return false;
            return !isMasked(control);
        });
    }
    /** Screen-reader text and closed menus are often clipped to nothing while keeping their size. */
    function isMasked(element) {
        return kit.lineage(element).some((at) => {
            const { clip, clipPath } = kit.styleOf(at);
            return clip !== 'auto' || /^(?:inset\(.*(?:50|100)%|circle\(0)/.test(clipPath);
        });
    }
    return {
        CONTROLS,
        DIALOGS,
        once,
        allElements,
        hitAt,
        hasContent,
        isMoving,
        isBehindDialog,
        usableControls,
        isMasked,
    };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/subjects.js
/** Runs in the page: describes elements, and knows which of them are not to be judged. */
function subjectTools(kit) {
    const DEVELOPER_TOOLS = 'nextjs-portal, vite-error-overlay, astro-dev-toolbar, #nuxt-devtools-container, #djDebug';
    function subjectOf(element) {
        const isButton = element.matches('button, [type=submit], [type=button], [type=reset]');
        const isReachable = window === window.top || window.frameElement !== null;
        return {
            selector: isReachable ? kit.selectorOf(element) : undefined,
            signature: kit.signatureOf(element),
            name: element.localName + (kit.attributeOf(element, 'id') || (kit.classesOf(element)[0] ?? '')),
            tag: element.localName,
            label: element.matches('html, body') ? '' : kit.labelOf(element),
            attributes: [...element.attributes]
                .filter(({ name, value }) => value.length <= 200 && (name !== 'value' || isButton))
                .slice(0, 12)
                .map(({ name, value }) => [name, value]),
            inItem: kit.isInItem(element),
        };
    }
    /** `ignore` mixes selectors with ids, rules and routes, which either do not parse or match nothing. */
    function isIgnored(element, ignore) {
        const line = kit.lineage(element);
        const holds = (entry) => {
            try {
                if (!entry.includes('>>>'))
                    return line.some((at) => at.matches(entry));
                return line.some((at) => at.matches(entry.split('>>>').at(-1) ?? '') && kit.selectorOf(at) === entry);
            }
            catch {
                return false;
            }
        };
        const frame = element.ownerDocument.defaultView?.frameElement;
        return [DEVELOPER_TOOLS, ...ignore].some(holds) || (frame ? isIgnored(frame, ignore) : false);
    }
    /** The words in an element's tag, id, role and meaningful classes, which often say what it is for. */
    function wordsOf(element) {
        const marks = ['id', 'role', 'aria-roledescription', 'data-testid', 'data-slot', 'itemprop'];
        return [element.localName, ...marks.map((name) => element.getAttribute(name) ?? ''), ...kit.classesOf(element)]
            .join(' ')
            .replace(/([a-z])([A-Z])/g, '$1 $2')
            .replace(/[^a-z]+/gi, ' ')
            .toLowerCase();
    }
    return { subjectOf, isIgnored, wordsOf };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/suspect-text.js
/** Runs in the page. `pattern` is the source of a regular expression for the text worth a closer look. */
function findSuspectText(kit, { pattern, ignore }) {
    const CODE = 'code, pre, kbd, samp, var, tt';
    const CODE_WORDS = /\b(?:highlight|hljs|monaco|code ?mirror|cm|ace|syntax|terminal|console|logs?|stack ?trace|json|sig)\b/;
    const WRITTEN = 'blockquote, q, cite, [contenteditable]:not([contenteditable=false]), [rel~=ugc]';
    const WRITTEN_WORDS = /\b(?:markdown|prose|ugc|(?:user|rich) (?:content|text)|(?:comment|review|post|message|article|entry) (?:body|text|content))\b/;
    const suspicious = new RegExp(pattern);
    const suspects = [];
    const perKind = new Map();
    function settingOf(element) {
        const line = kit.lineage(element).filter((at) => !at.matches('html, body'));
        const words = line.map(kit.wordsOf);
        if (line.some((at) => at.matches(CODE)) || words.slice(0, 4).some((own) => CODE_WORDS.test(own)))
            return 'code';
        // The author and the date on a comment come from the app; only its paragraphs come from a user.
        const isComment = element.closest('p') !== null && words.slice(0, 3).some((own) => /\b(?:comment|review)\b/.test(own));
        const isByline = /\b(?:author|date|time|meta|byline)\b/.test(words[0] ?? '');
        if (line.some((at) => at.matches(WRITTEN)) || words.some((own) => WRITTEN_WORDS.test(own)))
            return 'user-content';
        if (isComment && !isByline)
            return 'user-content';
        return element.closest('a[href*="#"]:not([href$="#"], [href*="#/"], [href*="#!"])')
            ? 'reference-link'
            : 'interface';
    }
    function add(place, element, text, node) {
        const line = kit.lineage(element);
        const drawn = line.find((at) => kit.styleOf(at).display !== 'contents') ?? element;
        if (!kit.isVisible(drawn) || kit.isIgnored(element, ignore))
            return;
        const setting = settingOf(element);
        const kind = `${setting} ${kit.signatureOf(element)}`;
        perKind.set(kind, (perKind.get(kind) ?? 0) + 1);
        if ((perKind.get(kind) ?? 0) > 20)
            return;
        const block = line.find((at) => !/^(?:inline|contents)$/.test(kit.styleOf(at).display)) ?? element;
        const side = (edge) => {
            if (!node || !block.contains(node))
                return '';
            const range = document.createRange();
            range.selectNodeContents(block);
            range[edge](node);
            const part = range.cloneContents();
            for (const unseen of part.querySelectorAll('script, style, template, [hidden]'))
                unseen.remove();
            for (const own of part.querySelectorAll('p, div, li, br, h1, h2, h3, h4, ul, table'))
                own.replaceWith('. ');
            return (part.textContent ?? '').replace(/\s+/g, ' ');
        };
        const group = block.closest('tr, ul, ol, dl');
        suspects.push({
            place,
            element: kit.subjectOf(element),
            before: side('setEndBefore').slice(-200),
            text: text.replace(/\s+/g, ' ').slice(0, 2000),
            after: side('setStartAfter').slice(0, 200),
            surroundings: kit.tidy(group?.innerText, 400),
            setting,
        });
    }
    function shownValueOf(field) {
        if (field.matches('select'))
            return field.querySelector('option:checked')?.textContent ?? '';
        return field.value || field.placeholder;
    }
    let codeSamples = 0;
    for (const element of kit.elements(document.body ?? document)) {
        if (element.matches(CODE))
            codeSamples++;
        if (element.matches('input:not([type=password], [type=checkbox], [type=radio]), textarea, select')) {
            const value = shownValueOf(element);
            if (suspicious.test(value))
                add('field', element, value);
        }
        else {
            addTextsOf(element);
        }
    }
    if (document.body)
        addTextsOf(document.body);
    function addTextsOf(element) {
        for (const parent of [element, element.shadowRoot]) {
            for (let node = parent?.firstChild; node; node = node.nextSibling) {
                const text = node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? '') : '';
                if (suspicious.test(text))
                    add('text', element, text, node);
            }
        }
    }
    if (window === window.top && suspicious.test(document.title)) {
        const text = kit.tidy(document.title, 300);
        suspects.push({
            place: 'title',
            element: undefined,
            before: '',
            text,
            after: '',
            surroundings: '',
            setting: 'interface',
        });
    }
    return { suspects, codeSamples };
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/clipped-text.js




function clippedText(evidence, view) {
    return evidence
        .filter((cut) => !cut.intent && cut.showsText && !cut.hasTooltip && !isClampedByHand(cut))
        .map(({ holder, box, by, axis, text }) => {
        const cause = by === 'page' ? holder : box;
        const edge = by === 'page' ? 'the edge of the screen' : `the ${axis === 'x' ? 'side' : 'bottom'} of ${(0,steps/* quote */.h)(box.name)}`;
        return {
            ...sightingAt('clipped-text', view, cause),
            key: cause.signature,
            severity: 'medium',
            title: `Text is cut off in ${(0,steps/* quote */.h)(cause.name)}${onScreen(view)}`,
            message: `${(0,steps/* quote */.h)((0,base_text/* truncate */.xv)(text, 60))} runs past ${edge}, with no ellipsis and no way to scroll to the rest.`,
            evidence: openingTag(cause),
            clues: cluesFrom(view.url, [
                ...markupOf(cause),
                ...styleRuleOf(cause),
                ...(holder.inItem ? [] : [text.slice(0, 50)]),
            ]),
        };
    });
}
/** A maximum height of a whole number of lines is the older way to write a line clamp. */
function isClampedByHand({ axis, hasMaxHeight, slicesLine, holder, box }) {
    return axis === 'y' && hasMaxHeight && !slicesLine && holder.selector === box.selector;
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/covered-control.js



/** The cover is the cause, so all that it covers is one finding. */
function coveredControl(evidence, view) {
    return evidence
        .filter(({ arrangement, coveredShare }) => !arrangement && coveredShare >= 0.75)
        .toSorted((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)))
        .map((covered) => {
        const { control, cover, coveredShare, isCoverInvisible, isCoverFixed } = covered;
        const culprit = `${isCoverInvisible ? 'an invisible element, ' : ''}${(0,steps/* quote */.h)(cover.name)}`;
        return {
            ...sightingAt('covered-control', view, control),
            key: cover.signature,
            severity: isBlocking(covered) ? 'high' : 'medium',
            title: `${mention(control)} is covered by ${culprit}${onScreen(view)}`,
            message: `A click on ${coveredShare < 1 ? 'most of ' : ''}${mention(control)} lands on ${(0,steps/* quote */.h)(cover.name)} instead` +
                `${isCoverFixed ? ', wherever the page is scrolled to' : ', which lies on top of it'}.`,
            evidence: `${openingTag(cover)}\ncovers\n${openingTag(control)}`,
            clues: cluesFrom(view.url, [...markupOf(cover), ...styleRuleOf(cover), ...markupOf(control)]),
        };
    });
}
/** A link usually has another way round; a button or a field does not. */
function isBlocking({ control, coveredShare }) {
    return coveredShare === 1 && control.tag !== 'a';
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/horizontal-scroll.js




/** Less than this is rounding, a border or a shadow. */
const NOTICEABLE_PIXELS = 8;
/** From here on, content is out of sight rather than the page merely wobbling. */
const HIDING_PIXELS = 40;
function horizontalScroll({ screen, isSideways, overhangs }, view) {
    if (isSideways)
        return [];
    return overhangs
        .filter(({ pixels }) => pixels >= NOTICEABLE_PIXELS)
        .map(({ element, pixels, text }) => {
        const culprit = text === undefined ? (0,steps/* quote */.h)(element.name) : 'Text that does not wrap';
        const detail = text === undefined ? culprit : `${(0,steps/* quote */.h)((0,base_text/* truncate */.xv)(text, 50))} in ${(0,steps/* quote */.h)(element.name)}`;
        return {
            ...sightingAt('horizontal-scroll', view, element),
            // Running text overflows wherever a long word happens to stand, and one `overflow-wrap` mends it all.
            key: text !== undefined && isRunningText(element) ? 'running text' : element.signature,
            severity: pixels >= HIDING_PIXELS ? 'medium' : 'low',
            title: `${culprit} makes the page scroll sideways${onScreen(view)}`,
            message: `${detail} sticks out ${pixels}px past a ${screen}px screen, so the whole page slides from side to side.`,
            evidence: openingTag(element),
            clues: cluesFrom(view.url, [
                ...markupOf(element),
                ...styleRuleOf(element),
                ...(text ? [text.slice(0, 50)] : []),
            ]),
        };
    });
}
function isRunningText({ tag, name, inItem }) {
    return /^(?:p|li|dt|dd|h[1-6])$/.test(tag) && (name === tag || inItem);
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/meant-words.js
const PROGRAMMING = /\b(?:javascript|typescript|js|python|json|ieee|null|infinity|inf|boolean|variables?|functions?|operators?|arrays?|strings?|floats?|floating|integers?|typeof|compilers?|evaluates?|prints?|outputs?|syntax|\w{1,20}error|propert(?:y|ies) of|bug|debug\w{0,4}|fix(?:e[sd])?|instead of|no longer)\b/i;
const TEMPLATING = /(?:^|\b(?:can|may) )(?:use|insert|type|write|add)\b|\b(?:e\.g|for example|such as|placeholders?|templates?|merge tags?|replaced)\b/i;
const ARTICLE_BEFORE = /\b(?:an?|the|as|or|not|be|been|being|remains?|left|leaves?|returns?|returned|considered|otherwise|means?|word|says?|shows?|why)\s$/i;
const VERB_BEFORE = /\b(?:is|are|was|were)\s(?:[a-z]{1,12}ly\s|still\s)?$/i;
const WORD_AFTER = /^\s(?:is|means|or|vs|behaviou?rs?|values?|symbols?|references?|terms?|names?|territory|period|amount|nature)\b/i;
const LONGEST_LABEL_WORDS = 18;
/** Whether a person wrote the word on purpose, rather than a program letting it slip. */
function isMeant(use, suspect, isDocumentation) {
    const { junk, before, after } = use;
    const sentence = `${before.split(/[.!?] /).at(-1)} ${after.split(/[.!?] /)[0]}`;
    const isAlone = `${before}${after}`.trim() === '';
    if (PROGRAMMING.test(`${before} ${after}`))
        return true;
    // `No results for "undefined"` is a slip; other quotation marks cite the word.
    if (/["'“‘`«]$/.test(before) && /^[.,]?["'”’`»]/.test(after) && !/\b(?:for|delete|edit) .$/i.test(before))
        return true;
    if (/[{%]/.test(junk)) {
        // A field that holds a template among other words is there to edit it.
        const isEdited = suspect.place === 'field' && (!isAlone || suspect.element?.tag === 'textarea');
        return (isDocumentation ||
            isEdited ||
            [sentence.trim(), after, suspect.surroundings].some((text) => TEMPLATING.test(text)));
    }
    if (isInLongerWord(use))
        return true;
    if (standsForValue(use))
        return false;
    if (isDocumentation || suspect.setting === 'reference-link' || PROGRAMMING.test(suspect.surroundings))
        return true;
    if (ARTICLE_BEFORE.test(before) && !/\b(?:in|logged|signed) as\s$/i.test(before))
        return true;
    if (WORD_AFTER.test(after))
        return true;
    if (junk.startsWith('[object'))
        return false;
    // On its own, "Invalid date" in this spelling is a form's honest complaint.
    if (junk === 'Invalid date' && /error|invalid|alert|feedback|help/.test(suspect.element?.attributes.join() ?? ''))
        return true;
    if (junk === 'undefined' && VERB_BEFORE.test(before) && !/\byour?\b/i.test(sentence))
        return true;
    return sentence.trim().split(/\s+/).length > LONGEST_LABEL_WORDS;
}
function isInLongerWord({ junk, before, after }) {
    if (junk !== 'NaN' && junk !== 'undefined')
        return false;
    const isDoubled = before.endsWith(junk) || after.replace(/^-/, '').startsWith(junk);
    const hasUnit = /^(?:px|k|kg|km|m|ms|h|d|min)\b/.test(after);
    return !isDoubled && (/[\p{L}_]$/u.test(before) || (/^(?:[\p{L}_]|-\p{L})/u.test(after) && !hasUnit));
}
/** Shapes that no sentence has: beside a currency sign or a unit, doubled, or greeted by name. */
function standsForValue({ junk, before, after }) {
    return (/\p{Sc} ?$/u.test(before) ||
        /^ ?(?:%|\p{Sc}|(?:seconds|minutes|hours|days|months|years) ago\b)/u.test(after) ||
        after.replace(/^[ /:-]/, '').startsWith(junk) ||
        /\b(?:hello|hi|welcome|welcome back|dear),? $/i.test(before) ||
        /\b(?:updated|published|posted|created)(?: on| at| by)?:? $/i.test(before));
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/junk-text.js




const VALUES = String.raw `\[object [A-Z]\w{1,30}\]|Invalid [Dd]ate(?:Time)?(?! ?[a-z])|undefined|NaN(?![A-Z]|s\b)`;
const TEMPLATES = String.raw `\{\{[^{}]{1,60}\}\}|\{%[^{}]{1,60}%\}|<%[^<>]{1,60}%>|[$%#]\{[\w .]{1,40}\}|(?<![\w/\\])\{[a-z][\w.]{2,30}\}`;
/** What a program prints when a value is missing or a template was not filled in. */
const JUNK = `${VALUES}|${TEMPLATES}`;
/** A page that shows this much code is documentation, where these words are the subject. */
const DOCUMENTATION_SAMPLES = 4;
function junkText({ suspects, codeSamples }, { url, viewport }) {
    return suspects.flatMap((suspect) => {
        const slip = firstSlip(suspect, codeSamples >= DOCUMENTATION_SAMPLES);
        if (!slip)
            return [];
        const { junk, before, after } = slip;
        const { place, element } = suspect;
        const isTemplate = /[{%]/.test(junk);
        const shown = (0,base_text/* oneLine */.TN)(`${before.slice(-40)}${junk}${after.slice(0, 40)}`);
        const where = {
            text: 'The page',
            field: `The field ${(0,steps/* quote */.h)(element?.label || (element?.name ?? ''))}`,
            title: 'The page title',
        }[place];
        const wording = [before.slice(-40), after.slice(0, 40)].map(base_text/* oneLine */.TN).filter((words) => words.length >= 6);
        return {
            rule: 'junk-text',
            key: `${junk} in ${element?.signature ?? 'title'}${captionOf(before, suspect)}`,
            severity: place === 'title' ? 'low' : 'medium',
            title: `${where} shows ${(0,steps/* quote */.h)((0,base_text/* truncate */.xv)(shown.length <= 50 ? shown : junk, 50))}`,
            message: `Users read ${(0,steps/* quote */.h)(shown)}${element ? ` in ${(0,steps/* quote */.h)(element.name)}` : ''}: ${isTemplate ? 'a template was never filled in' : `${(0,steps/* quote */.h)(junk)} stands where a real value should be`}.`,
            viewport,
            selector: element?.selector,
            evidence: shown,
            expectation: { kind: 'text-absent', selector: element ? (element.selector ?? 'body') : 'title', text: junk },
            clues: cluesFrom(url, [
                ...(isTemplate ? [junk] : []),
                shown === junk ? [] : shown,
                ...(element ? markupOf(element) : []),
                ...wording,
            ].flat()),
        };
    });
}
function firstSlip(suspect, isDocumentation) {
    if (suspect.setting === 'code' || suspect.setting === 'user-content')
        return undefined;
    return [...suspect.text.matchAll(new RegExp(JUNK, 'g'))]
        .map(({ 0: junk, index }) => ({
        junk,
        before: (suspect.before + suspect.text.slice(0, index)).slice(-200),
        after: (suspect.text.slice(index + junk.length) + suspect.after).slice(0, 200),
    }))
        .find((use) => !isMeant(use, suspect, isDocumentation));
}
/** A caption such as "Total:" tells two slips in plain paragraphs apart. */
function captionOf(before, { element }) {
    const caption = /^([\p{L} ]{2,30}):\P{L}{0,4}$/u.exec(before.trim())?.[1];
    return caption && element && !element.inItem && element.name === element.tag ? ` after ${caption}` : '';
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/unreachable-control.js



/** The box is the cause, so all that it hides is one finding. */
function unreachableControl(evidence, view) {
    return evidence
        .filter((cut) => !cut.intent && cut.hiddenShare >= 0.85 && !isSkipLink(cut))
        .toSorted((a, b) => Number(a.control.tag === 'a') - Number(b.control.tag === 'a'))
        .map(({ control, box, by }) => {
        const cause = by === 'page' ? control : box;
        const place = {
            box: `outside ${(0,steps/* quote */.h)(box.name)}, which hides what overflows it`,
            screen: `off the screen, in ${(0,steps/* quote */.h)(box.name)}, which is fixed in place`,
            page: 'beyond the edge of the page',
        }[by];
        return {
            ...sightingAt('unreachable-control', view, control),
            key: cause.signature,
            severity: control.tag === 'a' ? 'medium' : 'high',
            title: `${mention(control)} is out of reach${onScreen(view)}`,
            message: `${mention(control)} lies ${place}. No scrolling brings it into view, so it cannot be clicked.`,
            evidence: openingTag(control),
            clues: cluesFrom(view.url, [
                ...markupOf(cause),
                ...styleRuleOf(cause),
                ...markupOf(control),
                ...wordingOf(control),
            ]),
        };
    });
}
function isSkipLink({ control, by, isJump }) {
    return /^(?:skip|jump) /i.test(control.label) || (isJump && (by === 'page' || !control.inItem));
}

;// CONCATENATED MODULE: ./src/scout/inspect/checks.js





















const MOST_LOOKS = 100;
/** In the order in which they run. */
function pageChecks(ignore) {
    const geometry = pageKit().with(subjectTools).with(geometryTools);
    const layout = geometry.with(sceneTools).with(intentTools);
    return [
        {
            rule: 'junk-text',
            isLayout: false,
            run: async (frame, view) => junkText(await geometry.run(frame, findSuspectText, { pattern: JUNK, ignore }), view),
        },
        {
            rule: 'covered-control',
            isLayout: true,
            run: async (frame, view) => coveredControl(await layout.with(coverTools).run(frame, findCoveredControls, ignore), view),
        },
        {
            rule: 'unreachable-control',
            isLayout: true,
            run: async (frame, view) => unreachableControl(await layout.run(frame, findCutControls, ignore), view),
        },
        {
            rule: 'clipped-text',
            isLayout: true,
            run: async (frame, view) => clippedText(await layout.run(frame, findCutText, ignore), view),
        },
        {
            rule: 'horizontal-scroll',
            isLayout: true,
            skipsFrames: true,
            run: async (frame, view) => horizontalScroll(await layout.run(frame, measurePageWidth, ignore), view),
        },
        axeCheck(layout, ignore),
    ];
}
function axeCheck(layout, ignore) {
    const tools = layout.with(colourTools).with(shapeTools);
    const byLook = new Map();
    let loader;
    return {
        rule: 'axe/*',
        isLayout: false,
        async run(frame, view) {
            await frame.evaluate((loader ??= axeLoader()));
            const violations = await tools.run(frame, runAxe, { ignore, known: [...byLook.values()] });
            for (const violation of violations) {
                if (violation.look && byLook.size < MOST_LOOKS)
                    byLook.set(violation.look, violation);
            }
            return judgeAxe(violations, view);
        },
    };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/document-facts.js
/** Runs in the page. First lets entrances and transitions end, for a second at most. */
async function readDocumentFacts(kit, ignore) {
    const frame = window.frameElement;
    const isSealed = window !== window.top && (origin === 'null' || frame?.matches('[sandbox]:not([sandbox~=allow-scripts])'));
    const isForeign = isSealed || document.designMode === 'on' || (frame !== null && document.body?.isContentEditable);
    const isShown = frame ? kit.isVisible(frame) && !kit.isIgnored(frame, ignore) : innerWidth > 1;
    const isJudged = document.contentType.includes('html') && isShown && !isForeign;
    const ending = document.getAnimations().filter(({ playState, effect }) => {
        const { endTime, localTime } = effect?.getComputedTiming() ?? {};
        return playState === 'running' && Number(endTime) - Number(localTime) < 1000;
    });
    if (isJudged && ending.length > 0) {
        const ended = Promise.allSettled(ending.map(({ finished }) => finished));
        await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 1000))]);
    }
    const viewport = [...document.querySelectorAll('meta[name=viewport i]')].at(-1)?.content ?? '';
    const settings = viewport.toLowerCase().replaceAll(' ', '');
    const adaptsToPhone = settings.includes('width=device-width') || (settings.includes('initial-scale=1') && !/width=\d/.test(settings));
    return { isJudged, adaptsToPhone };
}

;// CONCATENATED MODULE: ./src/scout/inspect/inspector.js






/** Tabs can share one inspector: the order of their visits changes no key. */
function createInspector(options) {
    // With `axe/*` off, single axe rules may still be on.
    const isWanted = ({ rule }) => [rule, ...(rule === 'axe/*' ? axeRules() : [])].some((id) => options.isOn(id));
    const checks = pageChecks(options.ignore).filter(isWanted);
    return { inspect: (tab) => inspector_inspect(tab, checks, options) };
}
async function inspector_inspect(tab, checks, options) {
    const seen = [];
    const failures = new Map();
    const factsOf = (frame) => pageKit().with(subjectTools).run(frame, readDocumentFacts, options.ignore);
    async function attempt(affected, work) {
        try {
            await work();
        }
        catch (error) {
            for (const { rule } of affected)
                if (!failures.has(rule))
                    failures.set(rule, reasonOf(error));
        }
    }
    /** Says whether the page adapts to a phone. */
    async function examine(viewport, wanted) {
        let adapts = false;
        for (const frame of [tab, ...tab.frames()]) {
            const applicable = wanted.filter(({ skipsFrames }) => frame === tab || !skipsFrames);
            await attempt(applicable, async () => {
                const { isJudged, adaptsToPhone } = await factsOf(frame);
                if (frame === tab)
                    adapts = adaptsToPhone;
                for (const check of isJudged ? applicable : []) {
                    await attempt([check], async () => void seen.push(...(await check.run(frame, { url: frame.url(), viewport }))));
                }
            });
        }
        return adapts;
    }
    const layout = checks.filter(({ isLayout }) => isLayout);
    if (checks.length > 0 && (await examine('desktop', checks)) && layout.length > 0) {
        await attempt(layout, async () => {
            try {
                await tab.resize('phone');
                await examine('phone', layout);
            }
            finally {
                await tab.resize('desktop');
            }
        });
    }
    return {
        sightings: distinct(seen.filter(({ rule }) => options.isOn(rule))),
        rules: checks.map(({ rule }) => rule).filter((rule) => !failures.has(rule)),
        gaps: [...new Set(failures.values())].map((reason) => {
            const rules = [...failures].filter(([, own]) => own === reason).map(([rule]) => rule);
            return `${rules.join(', ')} could not be checked: ${reason}`;
        }),
    };
}
/** The first sighting of each defect. A box that hides a control hides its text too, and is reported once. */
function distinct(sightings) {
    const first = new Map();
    for (const sighting of sightings) {
        const id = `${sighting.rule} ${sighting.key}`;
        if (!first.has(id))
            first.set(id, sighting);
    }
    return [...first.values()].filter(({ rule, key }) => rule !== 'clipped-text' || !first.has(`unreachable-control ${key}`));
}
function reasonOf(error) {
    const [firstLine = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
    return (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(firstLine), 160);
}

;// CONCATENATED MODULE: ./src/scout/rules/broken-link.js


/** For a link, on the page at `pageUrl`, to a route that is missing. */
function brokenLink(link, pageUrl, target, why) {
    return {
        rule: 'broken-link',
        key: pathTemplateOf(target),
        severity: 'medium',
        title: `Link to ${(0,steps/* quote */.h)(target)} is broken`,
        message: `Visitors who follow ${link.text ? (0,steps/* quote */.h)(link.text) : 'this link'} reach a page that does not exist: ${why}.`,
        viewport: 'desktop',
        selector: link.selector,
        steps: [{ action: 'click', selector: link.selector, label: link.text }],
        expectation: { kind: 'page-loads', route: target },
        clues: [`href="${link.href}"`, link.href].map((text) => ({ kind: 'text', text, url: pageUrl })),
    };
}

;// CONCATENATED MODULE: ./src/scout/rules/page-load-failed.js


/** For a route that fails, or one that is missing though the settings, the sitemap or the app's history name it. */
function pageLoadFailed(route, destination) {
    return {
        rule: 'page-load-failed',
        key: pathTemplateOf(route),
        severity: destination.state === 'missing' ? 'medium' : 'high',
        title: `Page ${(0,steps/* quote */.h)(route)} does not load`,
        message: `Visitors cannot open this page: ${destination.why}.`,
        viewport: 'desktop',
        expectation: { kind: 'page-loads', route },
        clues: [],
    };
}

;// CONCATENATED MODULE: ./src/scout/site-rules.js



/** Applies the rules that need more than one page. */
function judgeSite(links, termini) {
    const targets = links.targets.sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
    const deadEnds = termini
        .filter(({ asked, route }) => links.at(asked).isLinked || links.at(route).isLinked)
        .map((place) => ({ sighting: deadEnd(place.route), place, scene: { route: place.route } }));
    return [...targets.flatMap(judgeTarget), ...deadEnds];
}
function judgeTarget({ route, destination, referrers, isPromised }) {
    if (!destination || destination.state === 'fine' || destination.state === 'withheld')
        return [];
    const followed = referrers.filter(({ link }) => !link.scripted).sort((a, b) => a.order - b.order);
    if (destination.state === 'missing' && followed.length > 0) {
        return followed.map((referrer) => ({
            sighting: brokenLink(referrer.link, referrer.url, route, destination.why),
            place: referrer,
            scene: sceneOf(referrer),
        }));
    }
    if (!isPromised && followed.length === 0)
        return [];
    // A page that never comes cannot be pictured, but the link to it can.
    const answers = destination.state === 'missing' || destination.kind === 'status';
    const scene = answers ? { route } : followed[0] && sceneOf(followed[0]);
    return [{ sighting: pageLoadFailed(route, destination), place: { route, url: route, order: 0 }, scene }];
}
function sceneOf({ route, link }) {
    return { route, selector: link.selector };
}

;// CONCATENATED MODULE: ./src/scout/site-findings.js



/** Files what the rules about links and whole pages find so far, and returns the pages that show it. */
function fileSiteFindings({ survey, isOn }, book) {
    const told = new Map();
    for (const { sighting, place, scene } of judgeSite(survey.links, survey.termini)) {
        const entry = isOn(sighting.rule) ? book.add(sighting, place) : undefined;
        if (entry)
            told.set(entry, scene);
    }
    const scenes = new Map();
    for (const [entry, { route, selector } = { route: undefined, selector: undefined }] of told) {
        const scene = scenes.get(route) ?? { route, marks: [] };
        scenes.set(route, scene);
        scene.marks.push({ entry, selector });
    }
    return [...scenes.values()];
}
/** Goes back to each page once, because a link is known to be broken only after its page was left. */
async function exhibitSiteFindings(expedition, scenes) {
    const { crew, bounds, exhibits, context, journal } = expedition;
    await runInOrder({
        workers: workersFor(context),
        next: () => scenes.shift(),
        run: ({ route, marks }) => crew.run(bounds, async (session) => {
            for (const { entry } of marks) {
                journal.record('sighting', { id: entry.id, rule: entry.sighting.rule, route: entry.place.route });
                await exhibits.locate(entry, session);
            }
            if (route === undefined)
                return;
            const page = await session.freshPage();
            const { kind } = await page.load(bounds.site.urlOf(route));
            if (kind !== 'page' && kind !== 'error')
                return;
            for (const { entry, selector } of marks)
                await exhibits.picture(entry, page.tab, selector);
        }),
        takeIn() { },
    });
}

;// CONCATENATED MODULE: ./src/scout/result.js



/** The result as it stands. Reading it changes nothing, so the run can go on. */
function resultOf(expedition, ending) {
    const { survey, frontier, context, walls } = expedition;
    const book = expedition.book.copy();
    fileSiteFindings(expedition, book);
    const isFinished = ending.stop === 'done';
    const reason = ending.stop === 'routes' ? SKIPPED.routes : SKIPPED.stopped;
    const unvisited = [
        ...frontier.sampledOut.map((route) => [route, SKIPPED.sampled]),
        ...[...frontier.waiting, ...frontier.taken].map((route) => [route, reason]),
    ];
    const outcome = outcomeOf(expedition, ending);
    const coverage = survey.coverage({ unvisited, isFinished: isFinished && outcome.status === 'complete' });
    const notes = [
        ending.error,
        ending.stop === 'time' && 'The time ran out. Raise `max-minutes`, or narrow the run with `exclude`.',
        [...walls.values()].includes('sign-in') &&
            !context.settings.storageState &&
            'Whatever needs signing in was not examined. Set `storage-state` to start signed in.',
        context.settings.depth === 'controls' &&
            'Controls and forms were not operated: pages were only loaded and inspected.',
    ].filter((note) => typeof note === 'string');
    return { ...outcome, findings: book.findings(), coverage: { ...coverage, gaps: [...coverage.gaps, ...notes] } };
}

;// CONCATENATED MODULE: ./src/scout/link-book.js

/** Which pages link where, and what is there. */
class LinkBook {
    #targets = new Map();
    refer(route, referrer) {
        const target = this.at(route);
        target.isLinked ||= !referrer.link.opensAside && pageKey(referrer.route) !== pageKey(route);
        if (target.destination?.state !== 'fine')
            target.referrers.push(referrer);
    }
    resolve(route, destination) {
        const target = Object.assign(this.at(route), { route, destination });
        if (destination.state === 'fine')
            target.referrers = [];
    }
    at(route) {
        const key = pageKey(route);
        const target = this.#targets.get(key) ?? { route, referrers: [], isLinked: false, isPromised: false };
        this.#targets.set(key, target);
        return target;
    }
    get targets() {
        return [...this.#targets.values()];
    }
    /** Linked routes that nothing has asked for yet, in an order that does not depend on which page finished first. */
    unresolved() {
        const firstOrder = ({ referrers }) => referrers.reduce((least, { order }) => Math.min(least, order), Infinity);
        return this.targets
            .filter(({ destination, referrers }) => !destination && referrers.length > 0)
            .map((target) => ({ target, order: firstOrder(target) }))
            .sort((a, b) => a.order - b.order || a.target.route.localeCompare(b.target.route, 'en', { numeric: true }))
            .map(({ target }) => target);
    }
}

;// CONCATENATED MODULE: ./src/scout/survey.js



const MOST_SKIPPED_LISTED = 1000;
/** Skipping these hides no page, so the survey can be whole without them. */
const LEADS_TO_NO_PAGE = [SKIPPED['sign-out'], SKIPPED.elsewhere];
/** What has been examined so far, and what has not. It can be read at any moment. */
class Survey {
    links = new LinkBook();
    gaps = new Gaps();
    termini = [];
    #isOn;
    #pages = new Map();
    #vacant = new Set();
    #visited = new Set();
    #skipped = new Map();
    #isHindered = false;
    constructor(isOn) {
        this.#isOn = isOn;
    }
    /** Routes that showed a page. */
    get pages() {
        return [...this.#pages.keys()];
    }
    examined(route, rules) {
        this.#visited.add(route);
        this.#pages.set(route, new Set([...(this.#pages.get(route) ?? []), ...rules]));
    }
    /** A tab went there, and found no page to examine. */
    visited(route) {
        this.#visited.add(route);
    }
    /** The route is missing, a file or a redirect, so no defect of a page can be there. */
    vacant(route) {
        this.#vacant.add(route);
    }
    skip(route, reason) {
        if (!this.#skipped.has(route))
            this.#skipped.set(route, reason);
    }
    wasSkipped(route, reason) {
        return this.#skipped.get(route) === reason;
    }
    /** Something may have kept links, and so whole pages, from being seen. */
    hindered() {
        this.#isHindered = true;
    }
    coverage({ unvisited, isFinished }) {
        const visitedKeys = new Set([...this.#visited].map(pageKey));
        const skipped = [...new Map([...unvisited, ...this.#skipped])]
            .filter(([route]) => !visitedKeys.has(pageKey(route)) && !this.#vacant.has(route))
            .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
        const reasons = [...new Set(skipped.map(([, reason]) => reason))].sort();
        const exhaustive = isFinished && !this.#isHindered && reasons.every((reason) => LEADS_TO_NO_PAGE.includes(reason));
        const routesFor = (reason) => skipped.filter(([, own]) => own === reason).map(([route]) => route);
        const routes = [
            ...[...this.#visited].sort().map((route) => ({ route, state: 'visited' })),
            ...skipped.slice(0, MOST_SKIPPED_LISTED).map(([route, reason]) => ({ route, state: 'skipped', reason })),
        ];
        return {
            routes,
            gaps: [...reasons.map((reason) => describeSkipped(reason, routesFor(reason))), ...this.gaps.sentences()],
            examined: this.#examined(exhaustive),
        };
    }
    #examined(exhaustive) {
        const { targets } = this.links;
        const withUncheckedLinks = new Set(targets.flatMap(({ destination, referrers }) => (destination ? [] : referrers.map(({ route }) => route))));
        const rulesAt = new Map();
        for (const { route, destination } of targets) {
            if (destination && destination.state !== 'withheld')
                rulesAt.set(route, ['page-load-failed']);
        }
        const everyRule = new Set([...this.#pages.values()].flatMap((rules) => [...rules]));
        for (const route of this.#vacant)
            rulesAt.set(route, ['page-load-failed', ...everyRule]);
        for (const [route, rules] of this.#pages) {
            const done = [...rules].filter((rule) => rule !== 'broken-link' || !withUncheckedLinks.has(route));
            rulesAt.set(route, ['page-load-failed', ...done]);
        }
        const entries = new Map();
        for (const route of [...rulesAt.keys()].sort()) {
            // The inspection has its own reasons to name `axe/*`, of which single rules may be on.
            const rules = [...new Set(rulesAt.get(route))].filter((rule) => rule.endsWith('*') || this.#isOn(rule)).sort();
            const entry = entries.get(rules.join()) ?? { source: 'scout', rules, places: [], exhaustive };
            entries.set(rules.join(), entry);
            entry.places.push(route);
        }
        return [...entries.values()];
    }
}

;// CONCATENATED MODULE: ./src/scout/scout.js
















/** The share of the time, and the most, that is kept back for checking links and picturing the broken ones. */
const KEPT_BACK = { share: 0.15, milliseconds: 30_000 };
const MOST_MOVES = 2;
/** Loads and inspects the pages of the app that answers at `url`. */
async function scout(url, context) {
    const { settings, signal, clock, deadline, log } = context;
    if (settings.storageState) {
        for (const secret of await storageStateSecrets(settings.storageState))
            context.secrets.add(secret);
    }
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), deadline - clock.now());
    const halt = AbortSignal.any([signal, timeUp.signal]);
    const journal = context.journal.begin('crawl', { url });
    const crew = new Crew(context, halt, (request) => noteHeld(expedition, request));
    let expedition = outfit(url, context, crew, journal);
    const interrupted = () => ({ stop: signal.aborted ? 'cancelled' : 'time' });
    context.keepPartial(() => resultOf(expedition, interrupted()));
    async function explore() {
        let { arrival: start } = await visitStart(expedition);
        for (let moves = 0; moves < MOST_MOVES && start?.kind === 'left' && expedition.bounds.site.isAlias(start.to); moves++) {
            log.info(`The app redirects to ${new URL(start.to).origin}, so the scout goes on there.`);
            await crew.dismiss();
            expedition = outfit(start.to, context, crew, journal);
            ({ arrival: start } = await visitStart(expedition));
        }
        const keptBack = Math.min((deadline - clock.now()) * KEPT_BACK.share, KEPT_BACK.milliseconds);
        const stop = await crawl(expedition, deadline - keptBack);
        if (expedition.isOn('broken-link') || expedition.isOn('page-load-failed')) {
            await checkLinks(expedition, deadline - keptBack / 2);
        }
        await exhibitSiteFindings(expedition, fileSiteFindings(expedition, expedition.book));
        return { stop, start };
    }
    try {
        const ending = await untilHalted(explore, halt).catch((error) => (halt.aborted ? undefined : lost(error)));
        // Read before the browser closes, which every open page would take for a crash.
        const result = resultOf(expedition, ending ?? interrupted());
        const outcome = result.status === 'failed' ? 'failed' : result.status === 'complete' ? 'passed' : 'stopped';
        journal.end(outcome, {
            stop: result.stop,
            pages: expedition.survey.pages.length,
            findings: result.findings.length,
        });
        return result;
    }
    catch (error) {
        journal.end('failed');
        throw error;
    }
    finally {
        clearTimeout(timer);
        await crew.close();
    }
}
function outfit(url, context, crew, journal) {
    const { settings } = context;
    const site = new Site(url, settings.origins);
    const isOn = (rule) => (0,tuning/* settingForRule */.E)(settings.rules, rule) !== 'off';
    return {
        context,
        journal,
        crew,
        isOn,
        bounds: new Bounds(site, settings),
        frontier: new Frontier(site.folder),
        survey: new Survey(isOn),
        book: new FindingBook(),
        exhibits: new Exhibits(context, site),
        inspector: createInspector({ isOn, ignore: settings.ignore }),
        walls: new Map(),
    };
}
function noteHeld({ survey, bounds, journal }, { method, url, reason }) {
    if (!bounds.site.isApp(url))
        return;
    const request = `${method} ${resourceKey(url)}`;
    const isNew = survey.gaps.add('Pages sent {} by themselves. These requests were held, so what follows them was not examined.', request);
    if (isNew)
        journal.record('held', { request, reason });
}
function untilHalted(work, halt) {
    return new Promise((resolve, reject) => {
        halt.throwIfAborted();
        halt.addEventListener('abort', () => reject(halt.reason), { once: true });
        work().then(resolve, reject);
    });
}
function lost(error) {
    const stop = 'could-not-start';
    if (error instanceof AppLost)
        return { stop, error: `The app stopped answering during the run: ${error.message}. See its log.` };
    if (error instanceof BrowserLost)
        return { stop, error: 'The browser kept stopping. If memory is short, lower `workers`.' };
    throw error;
}


/***/ }),

/***/ 8465:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WH: () => (/* binding */ readVendored),
/* harmony export */   ln: () => (/* binding */ requireVendored),
/* harmony export */   yE: () => (/* binding */ vendorPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);




const here = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url));
/**
 * A file that cannot be bundled, by its path from the project's root, such as `node_modules/axe-core/axe.min.js`.
 * The bundle reads the copy in `dist/vendor`; scripts/vendored.mjs lists what is copied.
 */
function vendorPath(path) {
    const copies = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(here), 'vendor');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(copies))
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(copies, path.replace(/^node_modules\//, ''));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(here)), path);
}
function readVendored(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(vendorPath(path), 'utf8');
}
function requireVendored(path) {
    return (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(import.meta.url)(vendorPath(path));
}


/***/ })

};
