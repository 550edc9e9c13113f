export const id = 7439;
export const ids = [7439,565];
export const modules = {

/***/ 37522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ onPhone),
/* harmony export */   VK: () => (/* binding */ IMPATIENT_MS),
/* harmony export */   Vy: () => (/* binding */ SLOW_ALLOWANCE),
/* harmony export */   d5: () => (/* binding */ seedRandom),
/* harmony export */   lw: () => (/* binding */ SLOW_NETWORK),
/* harmony export */   zu: () => (/* binding */ markAsSynthetic)
/* harmony export */ });
/** A poor mobile connection, in the terms of Chromium's `Network.emulateNetworkConditions`. */
const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 200_000, uploadThroughput: 90_000 };
/** On it, a page gets this many times `page-timeout`. */
const SLOW_ALLOWANCE = 3;
/** How long someone impatient gives the page after an action. */
const IMPATIENT_MS = 300;
/** The same browser, as it names itself on a phone. */
function onPhone(userAgent) {
    return userAgent.replace(/\([^)]*\)/, '(Linux; Android 10; K)').replace(' Safari/', ' Mobile Safari/');
}
/** Runs in each document. A header would make requests to other origins need a preflight, and fail it. */
function markAsSynthetic() {
    Object.defineProperty(window, '__OUTRIDER__', { value: Object.freeze({ synthetic: true }) });
}
/** Runs in each document. Its path and what is stored go into the seed, or the app would make the same ids again. */
function seedRandom(seed) {
    let state = seed;
    try {
        for (const letter of `${location.pathname} ${JSON.stringify(localStorage).length}`)
            state = Math.imul(state, 31) + letter.charCodeAt(0);
    }
    catch {
        // A sandboxed frame has no storage.
    }
    Math.random = () => {
        state = (state + 0x9e3779b9) | 0;
        let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
        mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
        return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
    };
}


/***/ }),

/***/ 96239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ensureBrowser: () => (/* binding */ ensureBrowser)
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
var external_node_child_process_ = __webpack_require__(53802);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/system/child-environment.js
var child_environment = __webpack_require__(51729);
// EXTERNAL MODULE: ./src/system/process-tree.js
var process_tree = __webpack_require__(51215);
// EXTERNAL MODULE: ./src/browser/time-limit.js
var time_limit = __webpack_require__(7271);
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
    const inTime = await (0,time_limit/* endsWithin */._)(Promise.race([exited, interrupted]), timeoutMs);
    signal?.removeEventListener('abort', interrupt);
    const succeeded = child.exitCode === 0;
    if (child.pid && child.exitCode === null)
        await (0,process_tree/* stopTree */.wX)(child.pid, tree);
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

/***/ 45775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dQ: () => (/* binding */ HELD_ANSWER),
/* harmony export */   fG: () => (/* binding */ sendNetworkError),
/* harmony export */   hM: () => (/* binding */ sendAnswer),
/* harmony export */   zR: () => (/* binding */ wasHeld)
/* harmony export */ });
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


/***/ }),

/***/ 28615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ fieldsOf),
/* harmony export */   f: () => (/* binding */ methodOverrides)
/* harmony export */ });
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37720);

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
    return [(0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonIn */ .Y)(text)]
        .flat()
        .flatMap((item) => (typeof item === 'object' && item ? Object.entries(item) : []))
        .flatMap(([name, value]) => [value].flat().map((item) => [name, item]))
        .flatMap(([name, value]) => typeof value === 'string' || typeof value === 'number' ? [[name, String(value)]] : []);
}


/***/ }),

/***/ 91805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ operationsRunBy),
/* harmony export */   d3: () => (/* binding */ bodyItems),
/* harmony export */   zI: () => (/* binding */ operationOf)
/* harmony export */ });
/* harmony import */ var graphql_language_parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88525);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37720);



const MAX_TOKENS = 100_000;
/** A persisted query has a name and no text. */
const call = zod__WEBPACK_IMPORTED_MODULE_0__/* .looseObject */ ._H3({ query: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), operationName: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish() });
/** What in a request's body may be a GraphQL call: several, if it is a batch. */
function bodyItems({ headers, body, bodyIsWhole }) {
    if (!bodyIsWhole || body.length === 0)
        return [];
    const type = headers['content-type']?.toLowerCase() ?? '';
    const text = body.toString();
    if (/^application\/graphql(?:;|$)/.test(type))
        return [{ query: text }];
    if (type.startsWith('application/x-www-form-urlencoded'))
        return [Object.fromEntries(new URLSearchParams(text))];
    return [(0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonIn */ .Y)(text)].flat();
}
/** The operations that a server would run for an item. None if it is not a GraphQL call. */
function operationsRunBy(item) {
    const { query = '', operationName } = call.safeParse(item).data ?? {};
    if (!query.includes('{'))
        return [];
    try {
        const { definitions } = (0,graphql_language_parser_js__WEBPACK_IMPORTED_MODULE_2__.parse)(query, { noLocation: true, maxTokens: MAX_TOKENS });
        const operations = definitions.filter((definition) => 'operation' in definition);
        const named = operations.filter(({ name }) => operationName && name?.value === operationName);
        return named.length > 0 ? named : operations;
    }
    catch {
        return [];
    }
}
/** The name of a request's first operation or, if it has none, that of its first field. */
function operationOf(request) {
    const [first] = request.method === 'GET' ? [Object.fromEntries(request.url.searchParams)] : bodyItems(request);
    const given = call.safeParse(first).data?.operationName;
    if (given)
        return given;
    const [operation] = operationsRunBy(first);
    const field = operation?.selectionSet.selections.find((selection) => selection.kind === 'Field');
    return (operation?.name ?? field?.name)?.value;
}


/***/ }),

/***/ 90049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ graphqlUse)
/* harmony export */ });
/* harmony import */ var _graphql_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91805);

/** Any other key suggests an endpoint that stores the query instead of running it. */
const CALL_KEYS = new Set(['query', 'operationName', 'variables', 'extensions', 'documentId']);
/** Only here is `id` the call's own, and not that of a saved query. */
const ENDPOINT = /(?:graphql|gql)(?:\.\w+|\/v\d+|\/batch)?\/?$/i;
/** What GraphQL a request carries, in its query string or its body, batched or not. */
function graphqlUse(request) {
    const items = (0,_graphql_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .bodyItems */ .d3)(request);
    const inBody = items.map(mutationsIn);
    const inQuery = mutationsIn(Object.fromEntries(request.url.searchParams));
    return {
        mutations: [...inBody, inQuery].flatMap((fields) => fields ?? []),
        isWholeBody: items.length > 0 && !inBody.includes(undefined) && items.every((item) => hasOnlyCallKeys(item, request.url)),
    };
}
function hasOnlyCallKeys(item, { pathname }) {
    return Object.keys(item ?? {}).every((key) => CALL_KEYS.has(key) || (key === 'id' && ENDPOINT.test(pathname)));
}
/** `undefined` when the item is not a GraphQL call. */
function mutationsIn(item) {
    const operations = (0,_graphql_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .operationsRunBy */ .F4)(item);
    if (operations.length === 0)
        return undefined;
    return operations
        .filter(({ operation }) => operation === 'mutation')
        .flatMap(({ selectionSet }) => selectionSet.selections)
        .map((selection) => (selection.kind === 'Field' ? selection.name.value : ''));
}


/***/ }),

/***/ 66045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ creates),
/* harmony export */   Q: () => (/* binding */ Ownership)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37720);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28615);
/* harmony import */ var _graphql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90049);




const MAX_RECORD_BYTES = 256 * 1024;
const CREATES = new Set(['create', 'add', 'new', 'insert']);
/** Words for changing something, and for things of which there is one already. */
const CHANGES = new Set(`delete destroy remove purge clear reset truncate drop wipe erase empty trash archive restore update edit change set
   rename move merge toggle mark cancel close revoke disable enable deactivate activate approve reject publish unpublish
   unsubscribe ban block transfer refund pay bulk batch import restart logout signout out
   settings preferences config profile account password me`.split(/\s+/));
const VERB_FIELDS = new Set(['action', '_action', 'intent', 'op', 'operation', 'method', 'command', 'cmd', 'do']);
const ID_FIELD = /^_?(?:id|ids|pk|uuid)(?:\[\d*\])?$/i;
const key = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()]).nullish();
const keys = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: key, _id: key, uuid: key, slug: key });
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
            const { data, ...record } = createdRecord.safeParse((0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Y)(Buffer.concat(chunks).toString())).data ?? {};
            for (const id of Object.values(data ?? record))
                if (id != null)
                    add(encodeURIComponent(id));
        });
    }
}
/** Whether a write makes something new, as far as its address and fields tell. When in doubt, it does not. */
function creates(request) {
    const { method, url, bodyIsWhole } = request;
    if (method !== 'POST' || !bodyIsWhole || (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .methodOverrides */ .f)(request).some((other) => other !== 'POST'))
        return false;
    const { mutations } = (0,_graphql_js__WEBPACK_IMPORTED_MODULE_0__/* .graphqlUse */ .P)(request);
    if (mutations.length > 0)
        return mutations.every((name) => wordsOf(name).some((word) => CREATES.has(word)) && !changes(name));
    const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsOf */ .P)(request);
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


/***/ }),

/***/ 48633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fj: () => (/* binding */ secretsOf),
/* harmony export */   Z9: () => (/* binding */ readStorageState),
/* harmony export */   oW: () => (/* binding */ namedSecretsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37720);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75369);
/* harmony import */ var _base_first_mistake_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57208);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _system_read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18454);






const SAME_SITE = ['Strict', 'Lax', 'None'];
/** Other tools write `lax`, and null or nothing where Playwright writes its default. */
const sameSite = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((given) => SAME_SITE.find((name) => name.toLowerCase() === String(given).toLowerCase()) ?? (given || undefined), zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(SAME_SITE).default('Lax'));
const cookie = zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    value: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    domain: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1),
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        .nullish()
        .transform((path) => path || '/'),
    expires: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()
        .nullish()
        .transform((time) => time ?? -1),
    httpOnly: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    secure: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(false),
    sameSite,
});
const items = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), value: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }));
const origin = zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({
    origin: zod__WEBPACK_IMPORTED_MODULE_3__/* .url */ .OZ5(),
    localStorage: items.default([]),
    /** Outrider's addition: Playwright does not save it. */
    sessionStorage: items.optional(),
});
const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ cookies: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(cookie).optional(), origins: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(origin).optional() })
    .refine(({ cookies, origins }) => cookies ?? origins, 'it has neither `cookies` nor `origins`')
    .transform(({ cookies = [], origins = [] }) => ({ cookies, origins }));
const HOW_TO_MAKE = 'Make one with: npx playwright codegen --save-storage=state.json URL';
const SECRET_NAME = /token|secret|passw|session|auth(?!or(?!iz))|jwt|credential|csrf|xsrf|api.?key|sid$/i;
const RECORD_FIELD = /^(?:_?id|uuid|email|user_?[iI]d)$/;
const MAX_DEPTH = 12;
const LARGEST_MB = 50;
async function readStorageState(path) {
    const bytes = bytesOf(path);
    if (!(0,_base_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnicode */ .KA)(bytes))
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`storage-state: ${path} ${_base_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_UTF8 */ .mM}.`);
    const text = (0,_base_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(bytes);
    if (text.trim() === '')
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`storage-state: ${path} is empty. If a secret fills it, this job may not have that secret.`);
    // The parser's own message would quote the file, and so its secrets.
    const json = (0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonIn */ .Y)(text);
    if (json === undefined)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`storage-state: ${path} is not JSON. ${HOW_TO_MAKE}`);
    const { data, error } = schema.safeParse(json, _base_first_mistake_js__WEBPACK_IMPORTED_MODULE_1__/* .TO_FIRST_MISTAKE */ .U);
    if (data)
        return data;
    const [problem] = error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
    throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`storage-state: ${path} is not a Playwright storage state (${problem}). ${HOW_TO_MAKE}`);
}
function bytesOf(path) {
    try {
        return (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readFileUpTo */ .Nh)(path, LARGEST_MB);
    }
    catch (error) {
        const cause = (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)})`;
        // Someone who gives the file's content in place of its path must not see it in the log.
        const named = path.trimStart().startsWith('{') ? 'takes the path of a file, not its content' : `${path} ${cause}`;
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`storage-state: ${named}. ${HOW_TO_MAKE}`);
    }
}
/** The values in a storage state that look like credentials. Preferences such as `theme=light` are left out. */
function secretsOf({ cookies, origins }, test = looksSecret) {
    const stored = origins.flatMap(({ localStorage, sessionStorage = [] }) => [...localStorage, ...sessionStorage]);
    const found = [
        ...cookies.flatMap(({ name, value }) => [value, (0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_5__/* .percentDecoded */ .o)(value)].flatMap((form) => secretsIn(name, form, test))),
        ...stored.flatMap(({ name, value }) => secretsIn(name, value, test)),
        ...origins.flatMap(({ indexedDB }) => secretsIn('', indexedDB, test)),
    ];
    return [...new Set(found)];
}
/** Only those that are also named as credentials. What a page stores in passing is mostly the ids of what it shows. */
function namedSecretsOf(state) {
    const isOpaque = (value) => /^[^\s/]\S{11,}$/.test(value) && !/^https?:|^\d{4}-\d\d-|^[a-z_-]{1,19}$|^\d+$/i.test(value);
    return secretsOf(state, (name, value) => SECRET_NAME.test(name) && isOpaque(value));
}
function secretsIn(name, value, test, depth = 0) {
    const content = typeof value === 'string' && /^[[{"]/.test(value) ? ((0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonIn */ .Y)(value) ?? value) : value;
    if (typeof content === 'string')
        return test(name, content) ? [content] : [];
    if (typeof content !== 'object' || !content || depth > MAX_DEPTH)
        return [];
    return Object.entries(content).flatMap(([key, item]) => secretsIn(Array.isArray(content) ? name : key, item, test, depth + 1));
}
function looksSecret(name, value) {
    if (SECRET_NAME.test(name))
        return value.length >= 8;
    // Masking a record's id would garble the routes that hold it.
    if (RECORD_FIELD.test(name))
        return false;
    const isPlain = /\s|^https?:|^\/|^\d{4}-\d\d-\d\d/.test(value);
    return value.length >= 16 && !isPlain && /\d/.test(value) && /[a-z]/i.test(value);
}


/***/ }),

/***/ 89843:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  launchBrowser: () => (/* binding */ launchBrowser),
  Z9: () => (/* reexport */ storage_state/* readStorageState */.Z9),
  Fj: () => (/* reexport */ storage_state/* secretsOf */.Fj),
  zR: () => (/* reexport */ answers/* wasHeld */.zR)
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
;// CONCATENATED MODULE: ./src/browser/disabled-features.js
/** The address bar and toolbar, as web pages of their own. Nobody sees them, and they cost more than half of a new context. */
const BROWSER_INTERFACE = [
    'InitialWebUI',
    'PreloadTopChromeWebUI',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'WebUIOmniboxPopup',
    'WebUIReloadButton',
];
/** These give each page a new frame or process, or start one in case: a third of the cost of a load or a context. */
const SPARE_WORK = ['ProactivelySwapBrowsingInstance', 'RenderDocument', 'SpareRendererForSitePerProcess'];
/** Chromium obeys only the last such switch, so ours repeats what Playwright turns off. */
const OFF_IN_PLAYWRIGHT = [
    'AimEnabled',
    'AvoidCorsURLLoaderRestartOnRedirect',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsFirstBalancedModeAutoEnable',
    'HttpsUpgrades',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PaintHolding',
    'PreconnectToSearch',
    'SuppressFullscreenFromUnfocusedView',
    'TcpPortRandomizationWin',
    'ThirdPartyStoragePartitioning',
    'msEdgeUpdateLaunchServicesPreferredVersion',
    'msForceBrowserSignIn',
];
const DISABLE_FEATURES = `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...BROWSER_INTERFACE, ...SPARE_WORK].join(',')}`;

// EXTERNAL MODULE: ./src/browser/find-browser.js + 3 modules
var find_browser = __webpack_require__(96239);
// EXTERNAL MODULE: ./src/browser/conditions.js
var browser_conditions = __webpack_require__(37522);
// EXTERNAL MODULE: ./src/browser/screen.js
var screen = __webpack_require__(50104);
// EXTERNAL MODULE: ./src/browser/tab.js
var tab = __webpack_require__(68569);
// EXTERNAL MODULE: ./src/browser/time-limit.js
var time_limit = __webpack_require__(7271);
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
    const { timeoutMs, maxBytes } = options;
    let { method = 'GET', headers: added = {}, body } = options;
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    // Cookies set on the way last for this chain of redirects only, so a link check cannot change the session.
    const setOnTheWay = new Map();
    let url = new URL(address);
    try {
        for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
            options.beforeEach?.(url, method);
            const earlier = setOnTheWay.get(url.origin) ?? [];
            const response = await ask(route, url, { method, headers: added, body }, earlier, signal);
            const { statusCode: status = 0, headers } = response;
            if (!REDIRECTS.has(status) || headers.location === undefined) {
                const named = Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')]);
                const content = await readUpTo(method === 'HEAD' ? response : decoded(response), maxBytes);
                return { status, headers: Object.fromEntries(named), ...content, url: url.href };
            }
            response.destroy();
            setOnTheWay.set(url.origin, [...earlier, ...(headers['set-cookie'] ?? []).flatMap((line) => line.split(';', 1))]);
            const next = new URL(Buffer.from(headers.location, 'latin1').toString(), url);
            if (next.origin !== url.origin)
                added = {};
            if (status < 307 && method !== 'HEAD')
                [method, body] = ['GET', undefined];
            url = next;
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
async function ask(route, url, { method, body, ...asked }, newCookies, signal) {
    if (!/^https?:$/.test(url.protocol))
        throw new Error(`${url.protocol} is not a web address`);
    const stored = (await route.context.cookies(url.href)).map(({ name, value }) => `${name}=${value}`);
    const cookies = new Map([...stored, ...newCookies].map((pair) => [pair.split('=', 1)[0], pair]));
    const headers = {
        host: url.host,
        'user-agent': route.userAgent,
        accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
        ...asked.headers,
        ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
        'accept-encoding': 'gzip, br',
        ...(cookies.size > 0 && { cookie: [...cookies.values()].join('; ') }),
    };
    const proxy = { host: '127.0.0.1', port: route.proxyPort, agent: false, maxHeaderSize: MAX_HEADER_BYTES };
    const path = url.origin + url.pathname + url.search;
    return new Promise((resolve, reject) => {
        (0,external_node_http_.request)({ ...proxy, method, path, headers, signal }, resolve)
            .on('error', reject)
            .end(body);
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

// EXTERNAL MODULE: ./src/browser/guard/answers.js
var answers = __webpack_require__(45775);
;// CONCATENATED MODULE: ./src/browser/guard/assets.js
const FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|css|woff2?|ttf|otf|svg|png|jpe?g|gif|webp|avif|ico)$/i;
const MEDIA_TYPE = /^(?:(?:text|application)\/(?:x-)?javascript|text\/css|font\/|image\/)/i;
/** A file that is the same for every visit. What a script fetches is data, whatever its name. */
function isAsset({ method, url, headers: asked }, { statusCode, headers }) {
    if (method !== 'GET' || statusCode !== 200 || asked['sec-fetch-dest'] === 'empty')
        return false;
    if (headers['set-cookie'] || /no-store|private/i.test(headers['cache-control'] ?? ''))
        return false;
    return FILE.test(url.pathname) && MEDIA_TYPE.test(headers['content-type'] ?? '');
}
/** Lets the browser keep a file. Development servers forbid that, and the scout loads each page many times. */
function keepable(headers) {
    const others = headers.filter(([name]) => !/^(?:cache-control|pragma|expires|age)$/i.test(name));
    return [...others, ['Cache-Control', 'max-age=3600']];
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

// EXTERNAL MODULE: ./src/browser/guard/ownership.js
var ownership = __webpack_require__(66045);
// EXTERNAL MODULE: ./src/findings/route-pattern.js
var route_pattern = __webpack_require__(77818);
// EXTERNAL MODULE: ./src/browser/guard/fields.js
var guard_fields = __webpack_require__(28615);
// EXTERNAL MODULE: ./src/browser/guard/graphql.js
var guard_graphql = __webpack_require__(90049);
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
    return (request) => {
        const { method, url } = request;
        if ((0,guard_fields/* methodOverrides */.f)(request).some((override) => override !== method && !READ_METHODS.has(override)))
            return false;
        const graphql = (0,guard_graphql/* graphqlUse */.P)(request);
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
async function relayResponse(from, to, isKept = false) {
    const headers = endToEndHeaders(from);
    to.sendDate = false;
    to.writeHead(from.statusCode ?? 200, printableReason(from), (isKept ? keepable(headers) : headers).flat());
    // An event stream may send nothing for a long time, and its headers must not wait for that.
    if (from.headers['content-length'] === undefined)
        to.write(Buffer.alloc(0));
    from.pipe(to);
    await (0,promises_.finished)(from);
}
/** Completes a WebSocket handshake and joins the two connections. */
function relayUpgrade(from, server, browser, filter) {
    const headers = [...endToEndHeaders(from), ...upgradeHeaders(from)];
    const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
    browser.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`, 'latin1');
    server.on('close', () => browser.end()).pipe(browser);
    browser.on('close', () => server.destroy());
    (filter ? browser.pipe(filter) : browser).pipe(server);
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

;// CONCATENATED MODULE: ./src/browser/guard/renewal.js


const RENEWS_TOKEN = /\/(?:(?:auth|oauth2?|token|session|jwt)[/_-]?(?:refresh|renew)|(?:refresh|renew)[/_-]?(?:access[_-]?)?(?:token|session))$/i;
const MUTATION = /^(?:(?:refresh|renew)(?:Access|Auth)?(?:Tokens?|Session)|(?:token|session)Refresh)$/i;
const IN_AUTH = /\/(?:o?auth2?|authn|authentication|identity|jwt|oidc|sso)(?:[/_-]|$)/i;
/** What may stand before the name, as opposed to `/webhooks/5`, whose token is not the visitor's. */
const NO_RECORD = /(?:^|\/(?:api|rest|v\d[\d.]*|users?|accounts?|sessions?|tokens?|jwt|o?auth2?|authn|authentication|identity))$/i;
const SHORTEST_TOKEN = 8;
/**
 * Whether a write only trades a session's token for a newer one. A request that is only `named` so could also be
 * a button that replaces an API key.
 */
function renewalIn(request) {
    const { method, url, headers, body } = request;
    if (method !== 'POST')
        return undefined;
    const fields = (0,guard_fields/* fieldsOf */.P)(request);
    if (fields.some(([name, value]) => name === 'grant_type' && /^(?:refresh_token|authorization_code)$/.test(value)))
        return 'certain';
    const { mutations } = (0,guard_graphql/* graphqlUse */.P)(request);
    if (mutations.length > 0) {
        if (!mutations.every((name) => MUTATION.test(name)))
            return undefined;
        return /"refresh_?token"\s*:\s*"[^"]{8}/i.test(body.toString()) ? 'certain' : 'named';
    }
    const path = url.pathname.replace(/\/$/, '');
    const ending = RENEWS_TOKEN.exec(path) ?? /\/(?:refresh|token)$/i.exec(path);
    if (!ending)
        return undefined;
    const isAuth = IN_AUTH.test(ending[0]);
    if (/\/\d+(?:\/|$)/.test(path.replace(/^\/api\/\d+/, '')) || !(isAuth || NO_RECORD.test(path.slice(0, ending.index))))
        return undefined;
    if (fields.some(([name, value]) => /refresh/i.test(name) && value.length >= SHORTEST_TOKEN))
        return 'certain';
    // A cookie goes with every request, so it says little about this one.
    const hasCookie = /refresh/i.test(headers.cookie ?? '');
    const isSpelledOut = RENEWS_TOKEN.test(path);
    if (IN_AUTH.test(path) && (isSpelledOut || /refresh$/i.test(path)))
        return 'certain';
    return isSpelledOut || (hasCookie && (IN_AUTH.test(path) || /refresh$/i.test(path))) ? 'named' : undefined;
}

;// CONCATENATED MODULE: ./src/browser/guard/socket-frames.js

/** A longer message is not kept for reading. Nothing that long is a heartbeat. */
const READ_BYTES = 64 * 1024;
const FIRST_CONTROL_OPCODE = 8;
/**
 * Passes the browser's side of a WebSocket on, less the messages that `mayPass` refuses. It is given a message as text,
 * or undefined for one that is long or comes in pieces. Control frames always pass.
 */
function filterMessages(mayPass) {
    let waiting = Buffer.alloc(0);
    let messagePasses = true;
    let framePasses = true;
    let leftOfFrame = 0;
    /** False until enough of the next frame is there to judge it. */
    function judgeFrame() {
        const head = readHead(waiting);
        if (!head)
            return false;
        const size = head.size + head.payloadSize;
        if (head.opcode > 0 && head.opcode < FIRST_CONTROL_OPCODE) {
            const isReadable = head.isLast && head.payloadSize <= READ_BYTES;
            if (isReadable && waiting.length < size)
                return false;
            messagePasses = mayPass(isReadable ? unmask(waiting.subarray(head.size - 4, size)) : undefined);
        }
        framePasses = head.opcode >= FIRST_CONTROL_OPCODE || messagePasses;
        leftOfFrame = size;
        return true;
    }
    return new external_node_stream_.Transform({
        transform(chunk, _encoding, done) {
            waiting = Buffer.concat([waiting, chunk]);
            while (waiting.length > 0 && (leftOfFrame > 0 || judgeFrame())) {
                const piece = waiting.subarray(0, leftOfFrame);
                if (framePasses)
                    this.push(piece);
                waiting = waiting.subarray(piece.length);
                leftOfFrame -= piece.length;
            }
            done();
        },
    });
}
/** RFC 6455, section 5.2. A browser masks every frame. */
function readHead(bytes) {
    const [first = 0, second = 0] = bytes;
    const length = second & 0x7f;
    const size = 6 + (length === 127 ? 8 : length === 126 ? 2 : 0);
    if (bytes.length < size)
        return undefined;
    const payloadSize = length === 127 ? Number(bytes.readBigUInt64BE(2)) : length === 126 ? bytes.readUInt16BE(2) : length;
    return { opcode: first & 0x0f, isLast: first >= 0x80, size, payloadSize };
}
function unmask(maskAndPayload) {
    const payload = maskAndPayload.subarray(4).map((byte, index) => byte ^ maskAndPayload.readUInt8(index % 4));
    return Buffer.from(payload).toString('latin1');
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
;// CONCATENATED MODULE: ./src/browser/guard/socket-habits.js


const MOST_REMEMBERED = 200;
const HOT_RELOAD = /vite-(?:hmr|ping)|webpack[-_]hmr|\/_next\/|\/ng-cli-ws|livereload|\/browser-sync\//i;
const BEAT = /^(?:ping|pong|heart[-_]?beat|hb|keep[-_]?alive|ka|connection_init)$/i;
/** Socket.IO's upkeep and namespaces, STOMP's beat and subscriptions, SignalR's ping in both forms, and MQTT's. */
const UPKEEP = 
// oxlint-disable-next-line no-control-regex -- these protocols are written with control characters
/^(?:\s*$|[1-6](?:probe)?$|4[01](?:$|[/{])|(?:UN)?SUBSCRIBE\n|\{"type":6\}\x1e$|\x02\x91\x06$|\xc0\x00$)/;
const VERB_KEYS = ['type', 'event', 'action', 'op', 'command', 'method', 'msg'];
const NUMBERED_VERB = new RegExp(`"(?:${VERB_KEYS.join('|')}|opcode|cmd)":\\s*\\d+|^\\[\\d+`, 'g');
const phoenix = schemas/* tuple */.PVZ([
    schemas/* unknown */.L5J(),
    schemas/* unknown */.L5J(),
    schemas/* string */.YjP(),
    schemas/* enum */.k5n(['heartbeat', 'phx_join', 'phx_leave']),
    schemas/* unknown */.L5J(),
]);
const actionCable = schemas/* object */.Ikc({ command: schemas/* enum */.k5n(['subscribe', 'unsubscribe']), identifier: schemas/* string */.YjP() });
const graphqlRead = schemas/* object */.Ikc({
    type: schemas/* enum */.k5n(['subscribe', 'start']),
    payload: schemas/* object */.Ikc({ query: schemas/* string */.YjP().refine((query) => !/\bmutation\b/.test(query)) }),
});
const graphqlEnd = schemas/* strictObject */.rej({ type: schemas/* enum */.k5n(['complete', 'stop']), id: schemas/* string */.YjP() });
const subscription = schemas/* union */.KCZ([phoenix, actionCable, graphqlRead, graphqlEnd]);
/** Whether a handshake opens a development server's own socket. */
function isHotReload({ url, headers }) {
    return HOT_RELOAD.test(`${url.pathname} ${headers['sec-websocket-protocol'] ?? ''}`);
}
/** What one socket says when nobody touches the page, by which the rest is known to be an action's doing. */
class SocketHabits {
    #said = new Set();
    /** For each shape, the numbers of its first message, with `undefined` where a later one had another. */
    #steadyByShape = new Map();
    learn(message) {
        if (message === undefined || this.#said.size >= MOST_REMEMBERED)
            return;
        this.#said.add(message);
        const { shape, numbers } = partsOf(message);
        const steady = this.#steadyByShape.get(shape) ?? numbers;
        this.#steadyByShape.set(shape, steady.map((number, index) => (number === numbers[index] ? number : undefined)));
    }
    isRoutine(message) {
        if (message === undefined)
            return false;
        if (isUpkeep(message) || this.#said.has(message))
            return true;
        const { shape, numbers } = partsOf(message);
        const steady = this.#steadyByShape.get(shape);
        return steady?.every((number, index) => number === undefined || number === numbers[index]) ?? false;
    }
}
/** A beat may carry a counter or the time. A number that is the message's verb belongs to its shape. */
function partsOf(message) {
    const verbs = message.match(NUMBERED_VERB) ?? [];
    return { shape: [message.replace(/\d+/g, '0'), ...verbs].join(' '), numbers: message.match(/\d+/g) ?? [] };
}
function isUpkeep(message) {
    if (UPKEEP.test(message) || BEAT.test(message))
        return true;
    const content = (0,lenient/* jsonIn */.Y)(message);
    const fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).safeParse(content).data ?? {};
    const verb = VERB_KEYS.map((key) => fields[key]).find((value) => typeof value === 'string') ?? content;
    return (typeof verb === 'string' && BEAT.test(verb)) || subscription.safeParse(content).success;
}

;// CONCATENATED MODULE: ./src/browser/guard/socket-gate.js


/** Keeps a context's WebSocket messages back from its first action until another page loads. */
class SocketGate {
    #actions = 0;
    #isUntouched = true;
    /** No action has followed the latest page's load. */
    get isUntouched() {
        return this.#isUntouched;
    }
    noteAction() {
        this.#actions++;
        this.#isUntouched = false;
    }
    /** The sockets of a new document start afresh, even if an action led to it. */
    noteRequest({ headers }) {
        const destination = headers['sec-fetch-dest'] ?? (headers['upgrade-insecure-requests'] && 'document');
        if (destination === 'document')
            this.#isUntouched = true;
    }
    /** The filter for a socket that opens now. */
    open(onHeld) {
        const habits = new SocketHabits();
        const untouchedAt = this.#isUntouched ? this.#actions : undefined;
        return filterMessages((message) => {
            if (this.#actions === untouchedAt)
                habits.learn(message);
            else if (!habits.isRoutine(message)) {
                onHeld();
                return false;
            }
            return true;
        });
    }
}

;// CONCATENATED MODULE: ./src/browser/guard/proxy-guard.js










const REMEMBERED_FAILURES = 2000;
/** Decides on each request that reaches a context's proxy, and carries the decision out. */
class ProxyGuard {
    held = [];
    #listeners = new Set();
    #interceptors = new Set();
    #failures = new Map();
    #sockets = new SocketGate();
    #policy;
    #ownership;
    #upstream;
    #isRead;
    /** The app has answered 401 since the latest action. */
    #wasTurnedAway = false;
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
    noteAction() {
        this.#sockets.noteAction();
        this.#wasTurnedAway = false;
    }
    failureOf(address) {
        const url = URL.parse(address.replace(/^ws/, 'http'));
        return url ? this.#failures.get(keyOf(url)) : undefined;
    }
    async request(url, incoming, response) {
        const { socket, method = 'GET', headers } = incoming;
        const signal = abortedOnClose(response, () => !response.writableEnded);
        const request = { method, url, headers, ...(await peekBody(incoming)) };
        this.#sockets.noteRequest(request);
        const verdict = await this.#judge(request);
        // The browser reads no answer until it has sent everything.
        if (verdict.action !== 'pass')
            incoming.resume();
        if (verdict.action === 'fail')
            return (0,answers/* sendNetworkError */.fG)(socket);
        if (verdict.action === 'answer')
            return (0,answers/* sendAnswer */.hM)(response, request, verdict);
        try {
            const outgoing = this.#headersFor(url, incoming);
            if (verdict.creates)
                outgoing.push(['Accept-Encoding', 'identity']);
            const body = request.bodyIsWhole ? request.body : incoming;
            const reply = await this.#upstream.send({ method, url, headers: outgoing, body, signal });
            this.#failures.delete(keyOf(url));
            this.#wasTurnedAway ||= reply.response.statusCode === 401 && belongsToApp(this.#policy, url);
            if (verdict.creates)
                this.#ownership.learn(request, reply.response);
            await relayResponse(reply.response, response, this.#policy.keepsAssets && isAsset(request, reply.response));
        }
        catch (error) {
            if (signal.aborted)
                return;
            this.#noteFailure(url, describeFailure(error));
            incoming.resume();
            if (response.headersSent)
                socket.destroySoon();
            else
                (0,answers/* sendNetworkError */.fG)(socket);
        }
    }
    async upgrade(url, incoming, socket) {
        const signal = abortedOnClose(socket, () => true);
        const request = { method: 'GET', url, headers: incoming.headers, body: Buffer.alloc(0), bodyIsWhole: true };
        const verdict = await this.#judge(request);
        if (verdict.action === 'fail')
            return (0,answers/* sendNetworkError */.fG)(socket);
        if (verdict.action === 'answer')
            return refuseUpgrade(socket, verdict.status);
        try {
            const isFree = this.#policy.writes === 'all' || isHotReload(request);
            const filter = isFree ? undefined : this.#sockets.open(() => this.#hold({ ...request, method: 'WS' }, 'socket'));
            // A compressed message can be neither read nor left out.
            const headers = [...this.#headersFor(url, incoming), ...upgradeHeaders(incoming)].filter(([name]) => isFree || name.toLowerCase() !== 'sec-websocket-extensions');
            const { response, upgraded } = await this.#upstream.send({ ...request, headers, signal });
            this.#failures.delete(keyOf(url));
            if (upgraded)
                return relayUpgrade(response, upgraded, socket, filter);
            response.destroy();
            refuseUpgrade(socket, response.statusCode ?? 400);
        }
        catch (error) {
            if (!signal.aborted)
                this.#noteFailure(url, describeFailure(error));
            (0,answers/* sendNetworkError */.fG)(socket);
        }
    }
    async #judge(wire) {
        if (isBrowsersOwn(wire) && !belongsToApp(this.#policy, wire.url))
            return { action: 'fail' };
        const request = { ...wire, isWrite: !this.#isRead(wire) };
        // Ahead of the interceptors, because a refresh that is held or failed signs the visitor out.
        const mayRenew = this.#policy.isSignedIn && request.isWrite && belongsToApp(this.#policy, wire.url);
        if (mayRenew && this.#renewsSession(wire))
            return { action: 'pass' };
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
    #renewsSession(request) {
        const renewal = renewalIn(request);
        return renewal === 'certain' || (renewal === 'named' && (this.#sockets.isUntouched || this.#wasTurnedAway));
    }
    #applyPolicy(request) {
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
        return (0,ownership/* creates */.G)(request) ? { action: 'pass', creates: true } : this.#hold(request, 'not-own');
    }
    #hold(request, reason) {
        const held = { method: request.method, url: request.url.href, referer: request.headers.referer, reason };
        this.held.push(held);
        for (const listener of this.#listeners)
            listener(held);
        return { action: 'answer', ...answers/* HELD_ANSWER */.dQ };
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
        port: await (0,loopback/* listenOnLoopback */.cw)(server),
        close() {
            server.close();
            for (const socket of sockets)
                socket.destroy();
        },
    };
}

// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: ../../node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(67266);
;// CONCATENATED MODULE: ./src/browser/guard/upstream.js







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
        const proxy = (0,loopback/* isLoopback */.U9)(url) ? '' : (0,proxy_from_env/* getProxyForUrl */.T)(url.href);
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
        ? new (await Promise.all(/* import() */[__webpack_require__.e(2600), __webpack_require__.e(4129)]).then(__webpack_require__.t.bind(__webpack_require__, 54129, 19))).HttpsProxyAgent(proxy)
        : new (await Promise.all(/* import() */[__webpack_require__.e(2600), __webpack_require__.e(1286)]).then(__webpack_require__.t.bind(__webpack_require__, 31286, 19))).HttpProxyAgent(proxy);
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
        ...((0,loopback/* isLoopback */.U9)(url) && { lookup: lookUpLoopback, rejectUnauthorized: false }),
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
    const { browser, headed, identity, ownership, userAgent } = host;
    const { policy, storageState, conditions } = options;
    const isPhone = conditions?.touch === true;
    const viewport = isPhone ? 'phone' : options.viewport;
    checkHeaders(policy.headers);
    const upstream = new Upstream();
    const guard = new ProxyGuard(policy, ownership, upstream);
    const proxy = await startProxyServer(identity, guard);
    function stopGuard() {
        proxy.close();
        upstream.close();
    }
    const context = await browser
        .newContext({
        viewport: headed ? tab/* VIEWPORT_SIZES */.G[viewport] : null,
        // Chromium goes round a proxy for loopback addresses unless told not to.
        proxy: { server: `http://127.0.0.1:${proxy.port}`, bypass: '<-loopback>' },
        ...(isPhone && { hasTouch: true, isMobile: headed, userAgent: (0,browser_conditions/* onPhone */.Cu)(userAgent) }),
        acceptDownloads: false,
        storageState,
    })
        .catch((error) => {
        stopGuard();
        if (!storageState || !browser.isConnected())
            throw error;
        const cause = (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)((0,setup_error/* messageOf */.bD)(error)), 200);
        throw new setup_error/* SetupError */.w3(`storage-state: the browser refused it (${cause}). Save it again.`);
    });
    context.once('close', stopGuard);
    if (!headed)
        await context.addInitScript(screen/* hideSmallWindow */.GS);
    if (conditions)
        await context.addInitScript(browser_conditions/* markAsSynthetic */.zu);
    if (conditions?.seed !== undefined)
        await context.addInitScript(browser_conditions/* seedRandom */.d5, conditions.seed);
    return {
        context,
        guard,
        async newPage() {
            const page = await context.newPage();
            await (0,screen/* showAt */.Bq)(page, viewport, isPhone);
            return page;
        },
        fetch: (url, limits) => fetchThroughGuard({ context, guard, proxyPort: proxy.port, userAgent }, url, limits),
        async close() {
            // Whatever a page sends after this finds no proxy, and so goes nowhere.
            await (0,time_limit/* endsWithin */._)(context.close(), CLOSE_MS);
            stopGuard();
        },
    };
}
function checkHeaders(headers) {
    const [name] = Object.entries(headers).find((header) => !isSendable(...header)) ?? [];
    if (name !== undefined)
        throw new setup_error/* SetupError */.w3(`headers: "${name}" has a character that HTTP does not allow. Remove it.`);
}

;// CONCATENATED MODULE: ./src/browser/guard/tls-identity.js


function createTlsIdentity() {
    const { publicKey, privateKey } = (0,external_node_crypto_.generateKeyPairSync)('ec', { namedCurve: 'P-256' });
    const spki = publicKey.export({ type: 'spki', format: 'der' });
    const keyPair = {
        publicKey: publicKey.export({ type: 'spki', format: 'pem' }).toString(),
        privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    };
    // Chromium accepts the listed key under any host name, so one certificate serves them all.
    async function certify() {
        const { generate } = await __webpack_require__.e(/* import() */ 3482).then(__webpack_require__.t.bind(__webpack_require__, 33482, 19));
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

;// CONCATENATED MODULE: ./src/browser/lifeline.js
/** Time for work to notice by itself, and to run its own clean-up. */
const UNWINDING_MS = 2000;
/** Gives a function that passes on what work comes to, or rejects if the work outlasts the browser. */
function lifelineOf(browser) {
    // A race with one lasting promise would keep every result until the browser closes.
    const waiting = new Set();
    browser.once('disconnected', () => waiting.forEach((giveUpSoon) => giveUpSoon()));
    return (work) => new Promise((resolve, reject) => {
        let timer;
        const giveUpSoon = () => void (timer = setTimeout(reject, UNWINDING_MS, new Error('the browser has stopped')));
        if (browser.isConnected())
            waiting.add(giveUpSoon);
        else
            giveUpSoon();
        void work.then(resolve, reject).finally(() => {
            waiting.delete(giveUpSoon);
            clearTimeout(timer);
        });
    });
}

// EXTERNAL MODULE: ./src/browser/guard/storage-state.js
var storage_state = __webpack_require__(48633);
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
    DISABLE_FEATURES,
];
/** `signal` cancels the search and the start. Once started, the browser runs until `close`. */
async function launchBrowser(options) {
    const { headed, log, signal } = options;
    const executablePath = await (0,find_browser.ensureBrowser)(options);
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
            args: [
                ...SWITCHES,
                ...(headed ? [] : [screen/* SMALL_WINDOW */.bV]),
                `--ignore-certificate-errors-spki-list=${identity.fingerprint}`,
            ],
            env: { ...(0,child_environment/* childEnvironment */.Q)(), TMPDIR: scratch.path, TMP: scratch.path, [process_tree/* TREE_VARIABLE */.II]: tree },
            timeout: LAUNCH_MS,
            handleSIGINT: false,
            handleSIGTERM: false,
            handleSIGHUP: false,
        });
        const whileAlive = lifelineOf(browser);
        const { pid, userAgent } = await whileAlive(inspect(browser));
        const host = { browser, headed, identity, ownership: new ownership/* Ownership */.Q(), userAgent };
        let closing;
        return {
            newContext: (options) => openGuardedContext(host, options),
            isAlive: () => !closing && host.browser.isConnected(),
            whileAlive,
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
    if (await (0,time_limit/* endsWithin */._)(closed, launch_CLOSE_MS))
        return;
    if (pid)
        await (0,process_tree/* stopTree */.wX)(pid, tree);
    await (0,time_limit/* endsWithin */._)(closed, CLEAN_UP_MS);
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


/***/ }),

/***/ 50104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ showAt),
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   GS: () => (/* binding */ hideSmallWindow),
/* harmony export */   aK: () => (/* binding */ captureSmall),
/* harmony export */   bV: () => (/* binding */ SMALL_WINDOW)
/* harmony export */ });
/* harmony import */ var _time_limit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7271);
/* harmony import */ var _tab_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68569);


/**
 * Chromium draws its window, tab strip and all, even with nobody looking, and Playwright resizes it with the page.
 * A small window that stays as it is takes a fifth less of the processor.
 */
const SMALL_WINDOW = '--window-size=500,200';
const TURN_MS = 5000;
const emulations = new WeakMap();
const phones = new WeakSet();
const captures = new WeakMap();
/** Gives a page its size. False if it had it already. A phone keeps the size that it was given first. */
async function showAt(page, viewport, isPhone = false) {
    if (phones.has(page))
        return false;
    if (isPhone)
        phones.add(page);
    const { width, height } = _tab_js__WEBPACK_IMPORTED_MODULE_0__/* .VIEWPORT_SIZES */ .G[viewport];
    const managed = page.viewportSize();
    if (managed?.width === width || emulations.get(page)?.viewport === viewport)
        return false;
    if (managed)
        return page.setViewportSize({ width, height }).then(() => true);
    const cdp = emulations.get(page)?.cdp ?? (await page.context().newCDPSession(page));
    const screen = { screenWidth: width, screenHeight: height };
    await cdp.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        ...screen,
        deviceScaleFactor: 1,
        mobile: isPhone,
    });
    emulations.set(page, { cdp, viewport });
    return true;
}
/** A PNG of the viewport. Playwright's own waits for web fonts, which never come on the pages that most need a picture. */
function capture(page, clip) {
    return inTurn(page, async (cdp) => {
        const part = clip && {
            clip: { x: clip.x, y: clip.y, width: clip.width, height: clip.height, scale: 1 },
            captureBeyondViewport: clip.isBeyondView,
        };
        return Buffer.from((await cdp.send('Page.captureScreenshot', { format: 'png', ...part })).data, 'base64');
    });
}
/** A compressed picture of the viewport. */
function captureSmall(page, { format, quality, scale }) {
    return inTurn(page, async (cdp) => {
        const view = scale === 1 ? undefined : (await cdp.send('Page.getLayoutMetrics')).cssVisualViewport;
        const size = page.viewportSize() ?? _tab_js__WEBPACK_IMPORTED_MODULE_0__/* .VIEWPORT_SIZES */ .G[emulations.get(page)?.viewport ?? 'desktop'];
        const part = view && { clip: { x: view.pageX, y: view.pageY, ...size, scale } };
        return Buffer.from((await cdp.send('Page.captureScreenshot', { format, quality, ...part })).data, 'base64');
    });
}
/** A capture may change the page's emulation for a moment, so two must not overlap. */
function inTurn(page, take) {
    const run = async () => {
        const kept = emulations.get(page)?.cdp;
        const cdp = kept ?? (await page.context().newCDPSession(page));
        return take(cdp).finally(() => {
            if (!kept)
                cdp.detach().catch(() => { });
        });
    };
    const taken = (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_1__/* .endsWithin */ ._)(captures.get(page) ?? Promise.resolve(), TURN_MS).then(run);
    captures.set(page, taken.catch(() => { }));
    return taken;
}
/** Runs in each document, so that scripts which measure the window get the size of the page. */
function hideSmallWindow() {
    Object.defineProperties(window, {
        outerWidth: { configurable: true, get: () => screen.width, set() { } },
        outerHeight: { configurable: true, get: () => screen.height, set() { } },
    });
}


/***/ }),

/***/ 68569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ VIEWPORT_SIZES)
/* harmony export */ });
const VIEWPORT_SIZES = {
    desktop: { width: 1280, height: 800 },
    phone: { width: 390, height: 844 },
};


/***/ }),

/***/ 7271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ endsWithin),
/* harmony export */   o: () => (/* binding */ answerWithin)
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
/** What a call to a page comes to. Rejects if the page takes longer. */
async function answerWithin(work, milliseconds) {
    if (await endsWithin(work, milliseconds))
        return work;
    throw new Error(`the page did not answer within ${Math.round(milliseconds / 1000)} s`);
}


/***/ }),

/***/ 70565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AppLost: () => (/* binding */ AppLost),
/* harmony export */   X: () => (/* binding */ workersFor)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _frontier_in_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89776);


/** Thrown when the app as a whole has stopped answering, after which no failure says anything about a page. */
class AppLost extends Error {
}
/** One more than the cores, because a page spends part of its time waiting. */
function workersFor({ settings }) {
    return Math.min(settings.workers ?? Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)() + 1, 6), _frontier_in_order_js__WEBPACK_IMPORTED_MODULE_1__/* .WINDOW */ .j);
}


/***/ }),

/***/ 89776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ WINDOW),
/* harmony export */   l: () => (/* binding */ runInOrder)
/* harmony export */ });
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
