export const id = 6906;
export const ids = [6906];
export const modules = {

/***/ 85084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 39257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   am: () => (/* binding */ endAction),
/* harmony export */   ay: () => (/* binding */ readOpened),
/* harmony export */   cm: () => (/* binding */ readPulse),
/* harmony export */   jF: () => (/* binding */ readScreen),
/* harmony export */   m3: () => (/* binding */ nextDue),
/* harmony export */   tc: () => (/* binding */ watchActivity),
/* harmony export */   yU: () => (/* binding */ beginAction)
/* harmony export */ });
/** Runs in each document before its own scripts, and keeps track of what it is still going to do. */
function watchActivity() {
    const runs = new Map();
    const activity = {
        lastChange: 0,
        timers: new Map(),
        runs,
        opened: [],
        listeners: new WeakMap(),
        isRestless: false,
    };
    Object.defineProperty(window, Symbol.for('outrider.activity'), { value: activity });
    new MutationObserver(() => (activity.lastChange = performance.now())).observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
    });
    const view = window;
    const [start, stop, open] = [view.setTimeout.bind(view), view.clearTimeout.bind(view), view.open.bind(view)];
    const clocks = new Set();
    let isInTimer = false;
    view.setTimeout = (handler, delay = 0, ...rest) => {
        if (typeof handler !== 'function')
            return start(handler, delay, ...rest);
        // A timer that is set again after it fired is a clock or a poll, and waiting for it would never end.
        const name = `${delay} ${Function.prototype.toString.call(handler).slice(0, 200)}`;
        if ((runs.get(name) ?? 0) >= (delay < 100 ? 3 : 1))
            clocks.add(name);
        activity.isRestless ||= clocks.has(name) && delay >= 100;
        const answersInput = !isInTimer && view.event instanceof UIEvent;
        const isTracked = answersInput || !clocks.has(name);
        const fire = () => {
            activity.timers.delete(id);
            if (isTracked)
                activity.lastChange = performance.now();
            runs.set(name, (runs.get(name) ?? 0) + 1);
            isInTimer = true;
            try {
                Reflect.apply(handler, view, rest);
            }
            finally {
                isInTimer = false;
            }
        };
        const id = start(fire, delay);
        const hurry = () => {
            stop(id);
            start(fire);
        };
        const wait = Number(delay) || 0;
        if (isTracked)
            activity.timers.set(id, { delay: wait, due: performance.now() + wait, hurry });
        return id;
    };
    view.setInterval = new Proxy(view.setInterval.bind(view), {
        apply(repeat, _self, args) {
            activity.isRestless = true;
            return repeat(...args);
        },
    });
    EventTarget.prototype.addEventListener = new Proxy(Reflect.get(EventTarget.prototype, 'addEventListener'), {
        apply(listen, target, args) {
            const { listeners } = activity;
            if (target instanceof Element)
                listeners.set(target, (listeners.get(target) ?? new Set()).add(args[0]));
            Reflect.apply(listen, target, args);
        },
    });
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
    view.print = () => void view.dispatchEvent(new Event('beforeprint'));
}
function readPulse() {
    const activity = window[Symbol.for('outrider.activity')];
    const delays = [...(activity?.timers.values() ?? [])].map(({ delay }) => delay);
    return {
        readyState: document.readyState,
        quietFor: performance.now() - (activity?.lastChange ?? 0),
        nextTimer: delays.length > 0 ? delays.reduce((a, b) => Math.min(a, b)) : null,
    };
}
/** Forgets what the page was doing, so that what it does next can be put down to an action. */
function beginAction() {
    const activity = window[Symbol.for('outrider.activity')];
    activity?.timers.clear();
    activity?.runs.clear();
    activity?.opened.splice(0);
}
/** Counts as a change, so that the page gets a moment to answer. */
function endAction() {
    const activity = window[Symbol.for('outrider.activity')];
    if (activity)
        activity.lastChange = performance.now();
}
/** Finds the timer that is due first, and tells in how many milliseconds. With `hurry`, it fires now. */
function nextDue({ longestMs, hurry }) {
    const timers = window[Symbol.for('outrider.activity')]?.timers.values() ?? [];
    const [first] = [...timers].filter(({ delay }) => delay <= longestMs).sort((a, b) => a.due - b.due);
    if (hurry)
        first?.hurry();
    return first && Math.max(0, first.due - performance.now());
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


/***/ }),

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
var external_node_child_process_ = __webpack_require__(53802);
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

/***/ 28615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   fr: () => (/* binding */ methodOverrides),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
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


/***/ }),

/***/ 43578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U9: () => (/* reexport */ isLoopback),
  Ik: () => (/* binding */ launchBrowser),
  Z9: () => (/* reexport */ readStorageState),
  Fj: () => (/* reexport */ secretsOf)
});

// UNUSED EXPORTS: wasHeld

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
;// CONCATENATED MODULE: ./src/browser/features.js
/** The address bar and toolbar, as web pages of their own. Nobody sees them, and they cost more than half of a new context. */
const BROWSER_INTERFACE = [
    'InitialWebUI',
    'PreloadTopChromeWebUI',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'WebUIOmniboxPopup',
    'WebUIReloadButton',
];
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
const DISABLE_FEATURES = `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...BROWSER_INTERFACE].join(',')}`;

// EXTERNAL MODULE: ./src/browser/find-browser.js + 3 modules
var find_browser = __webpack_require__(96239);
// EXTERNAL MODULE: ./src/browser/tab.js
var tab = __webpack_require__(68569);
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

// EXTERNAL MODULE: ./src/browser/guard/answers.js
var answers = __webpack_require__(45775);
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

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/browser/guard/fields.js
var guard_fields = __webpack_require__(28615);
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
    return [(0,guard_fields/* parseJson */.qF)(text)].flat();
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
    const { parse } = await __webpack_require__.e(/* import() */ 8525).then(__webpack_require__.t.bind(__webpack_require__, 88525, 19));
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
            const { data, ...record } = createdRecord.safeParse((0,guard_fields/* parseJson */.qF)(Buffer.concat(chunks).toString())).data ?? {};
            for (const id of Object.values(data ?? record))
                if (id != null)
                    add(encodeURIComponent(id));
        });
    }
}
/** Whether a write makes something new, as far as its address and fields tell. When in doubt, it does not. */
async function creates(request) {
    const { method, url, bodyIsWhole } = request;
    if (method !== 'POST' || !bodyIsWhole || (0,guard_fields/* methodOverrides */.fr)(request).some((other) => other !== 'POST'))
        return false;
    const { mutations } = await graphqlUse(request);
    if (mutations.length > 0)
        return mutations.every((name) => wordsOf(name).some((word) => CREATES.has(word)) && !changes(name));
    const fields = (0,guard_fields/* fieldsOf */.Pf)(request);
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
        if ((0,guard_fields/* methodOverrides */.fr)(request).some((override) => override !== method && !READ_METHODS.has(override)))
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


const PATH = /\/(?:auth|oauth2?|token|session|jwt)[/_-]?(?:refresh|renew)\/?$|\/(?:refresh|renew)[/_-]?(?:access[_-]?)?(?:token|session)\/?$/i;
const MUTATION = /^(?:(?:refresh|renew)(?:Access|Auth)?(?:Tokens?|Session)|(?:token|session)Refresh)$/i;
/** Whether a write only trades a session's token for a newer one. */
async function renewsSession(request) {
    const { method, url, headers } = request;
    if (method !== 'POST')
        return false;
    if (PATH.test(url.pathname))
        return true;
    const fields = (0,guard_fields/* fieldsOf */.Pf)(request);
    if (fields.some(([name, value]) => name === 'grant_type' && /^(?:refresh_token|authorization_code)$/.test(value)))
        return true;
    // An address that says no more than "refresh" may as well refresh a feed.
    const carried = [...fields.map(([name]) => name), headers.cookie ?? ''];
    if (/\/(?:refresh|token)\/?$/i.test(url.pathname) && carried.some((name) => /refresh/i.test(name)))
        return true;
    const { mutations } = await graphqlUse(request);
    return mutations.length > 0 && mutations.every((name) => MUTATION.test(name));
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

;// CONCATENATED MODULE: ./src/browser/guard/socket-talk.js


const MOST_REMEMBERED = 200;
const HOT_RELOAD = /vite-(?:hmr|ping)|webpack[-_]hmr|\/_next\/|\/ng-cli-ws|livereload|\/browser-sync\//i;
const BEAT = /^(?:ping|pong|heart[-_]?beat|hb|keep[-_]?alive|ka|connection_init)$/i;
/** Socket.IO's upkeep and namespaces, STOMP's beat and subscriptions, SignalR's ping in both forms, and MQTT's. */
const UPKEEP = 
// oxlint-disable-next-line no-control-regex -- these protocols are written with control characters
/^(?:\s*$|[1-6](?:probe)?$|4[01](?:$|[/{])|(?:UN)?SUBSCRIBE\n|\{"type":6\}\x1e$|\x02\x91\x06$|\xc0\x00$)/;
const VERB_KEYS = ['type', 'event', 'action', 'op', 'command', 'method', 'msg'];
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
    #timesByShape = new Map();
    learn(message) {
        if (message === undefined || this.#said.size >= MOST_REMEMBERED)
            return;
        this.#said.add(message);
        this.#timesByShape.set(shapeOf(message), (this.#timesByShape.get(shapeOf(message)) ?? 0) + 1);
    }
    isRoutine(message) {
        if (message === undefined)
            return false;
        return isUpkeep(message) || this.#said.has(message) || (this.#timesByShape.get(shapeOf(message)) ?? 0) > 1;
    }
}
/** A beat may carry a counter or the time. */
function shapeOf(message) {
    return message.replace(/\d+/g, '0');
}
function isUpkeep(message) {
    if (UPKEEP.test(message) || BEAT.test(message))
        return true;
    const content = (0,guard_fields/* parseJson */.qF)(message);
    const fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).safeParse(content).data ?? {};
    const verb = VERB_KEYS.map((key) => fields[key]).find((value) => typeof value === 'string') ?? content;
    return (typeof verb === 'string' && BEAT.test(verb)) || subscription.safeParse(content).success;
}

;// CONCATENATED MODULE: ./src/browser/guard/socket-gate.js


/** Keeps a context's WebSocket messages back from its first action until another page loads. */
class SocketGate {
    #actions = 0;
    #isLoading = true;
    noteAction() {
        this.#actions++;
        this.#isLoading = false;
    }
    /** The sockets of a new document start afresh, even if an action led to it. */
    noteRequest({ headers }) {
        const destination = headers['sec-fetch-dest'] ?? (headers['upgrade-insecure-requests'] && 'document');
        if (destination === 'document')
            this.#isLoading = true;
    }
    /** The filter for a socket that opens now. */
    open(onHeld) {
        const habits = new SocketHabits();
        const untouchedAt = this.#isLoading ? this.#actions : undefined;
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
        const request = { ...wire, isWrite: !(await this.#isRead(wire)) };
        // Ahead of the interceptors, because a refresh that is held or failed signs the visitor out.
        const mayRenew = this.#policy.isSignedIn && request.isWrite && belongsToApp(this.#policy, wire.url);
        if (mayRenew && (await renewsSession(wire)))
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
        port: await (0,loopback/* listenOnLoopback */.c)(server),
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
        ? new (await Promise.all(/* import() */[__webpack_require__.e(219), __webpack_require__.e(4129)]).then(__webpack_require__.t.bind(__webpack_require__, 54129, 19))).HttpsProxyAgent(proxy)
        : new (await Promise.all(/* import() */[__webpack_require__.e(219), __webpack_require__.e(1286)]).then(__webpack_require__.t.bind(__webpack_require__, 31286, 19))).HttpProxyAgent(proxy);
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
    const { viewport, policy, storageState } = options;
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
        viewport: tab/* VIEWPORT_SIZES */.G[viewport],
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
        throw new setup_error/* SetupError */.w3(`storage-state: the browser refused it (${cause}). Save it again.`);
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
const items = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() }));
const origin = schemas/* looseObject */._H3({
    origin: schemas/* url */.OZ5(),
    localStorage: items.default([]),
    /** Outrider's addition: Playwright does not save it. */
    sessionStorage: items.optional(),
});
const schema = schemas/* object */.Ikc({ cookies: schemas/* array */.YOg(cookie).optional(), origins: schemas/* array */.YOg(origin).optional() })
    .refine(({ cookies, origins }) => cookies ?? origins, 'it has neither `cookies` nor `origins`')
    .transform(({ cookies = [], origins = [] }) => ({ cookies, origins }));
const HOW_TO_MAKE = 'Make one with: npx playwright codegen --save-storage=state.json URL';
const SECRET_NAME = /token|secret|passw|session|auth(?!or(?!iz))|jwt|credential|csrf|xsrf|api.?key|sid$/i;
const RECORD_FIELD = /^(?:_?id|uuid|email|user_?[iI]d)$/;
const MAX_DEPTH = 12;
async function readStorageState(path) {
    const text = await (0,external_node_fs_promises_.readFile)(path, 'utf8').catch((error) => {
        const cause = (0,setup_error/* codeOf */.$N)(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${(0,setup_error/* codeOf */.$N)(error) ?? (0,setup_error/* messageOf */.bD)(error)})`;
        // Someone who gives the file's content in place of its path must not see it in the log.
        const named = path.trimStart().startsWith('{') ? 'takes the path of a file, not its content' : `${path} ${cause}`;
        throw new setup_error/* SetupError */.w3(`storage-state: ${named}. ${HOW_TO_MAKE}`);
    });
    // The parser's own message would quote the file, and so its secrets.
    const json = (0,guard_fields/* parseJson */.qF)(text.replace(/^\uFEFF/, ''));
    if (json === undefined)
        throw new setup_error/* SetupError */.w3(`storage-state: ${path} is not JSON. ${HOW_TO_MAKE}`);
    const { data, error } = schema.safeParse(json);
    if (data)
        return data;
    const [problem] = error.issues.map((issue) => [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
    throw new setup_error/* SetupError */.w3(`storage-state: ${path} is not a Playwright storage state (${problem}). ${HOW_TO_MAKE}`);
}
/** The values in a storage state that look like credentials. Preferences such as `theme=light` are left out. */
function secretsOf({ cookies, origins }) {
    const stored = origins.flatMap(({ localStorage, sessionStorage = [] }) => [...localStorage, ...sessionStorage]);
    const found = [
        ...cookies.flatMap(({ name, value }) => [value, unescaped(value)].flatMap((form) => secretsIn(name, form))),
        ...stored.flatMap(({ name, value }) => secretsIn(name, value)),
        ...origins.flatMap(({ indexedDB }) => secretsIn('', indexedDB)),
    ];
    return [...new Set(found)];
}
function secretsIn(name, value, depth = 0) {
    const content = typeof value === 'string' && /^[[{"]/.test(value) ? ((0,guard_fields/* parseJson */.qF)(value) ?? value) : value;
    if (typeof content === 'string')
        return looksSecret(name, content) ? [content] : [];
    if (typeof content !== 'object' || !content || depth > MAX_DEPTH)
        return [];
    return Object.entries(content).flatMap(([key, item]) => secretsIn(Array.isArray(content) ? name : key, item, depth + 1));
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
function unescaped(value) {
    try {
        return decodeURIComponent(value);
    }
    catch {
        return value;
    }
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
    DISABLE_FEATURES,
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


/***/ }),

/***/ 28010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ madeUpFile)
/* harmony export */ });
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const TEXTS = new Map([
    ['csv', { mimeType: 'text/csv', text: 'name,amount\nSample,1\n' }],
    ['json', { mimeType: 'application/json', text: '{}' }],
    ['pdf', { mimeType: 'application/pdf', text: '%PDF-1.4\n%%EOF\n' }],
]);
const IMAGES = new Map([
    ['png', 'image/png'],
    ['jpg', 'image/jpeg'],
    ['jpeg', 'image/jpeg'],
    ['gif', 'image/gif'],
    ['webp', 'image/webp'],
]);
/** A small file of the kind that its name says. Browsers tell an image's format from its content. */
function madeUpFile(name) {
    const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
    const image = IMAGES.get(extension);
    if (image)
        return { name, mimeType: image, buffer: Buffer.from(PIXEL, 'base64') };
    const { mimeType, text } = TEXTS.get(extension) ?? { mimeType: 'text/plain', text: 'Sample\n' };
    return { name, mimeType, buffer: Buffer.from(text) };
}


/***/ }),

/***/ 63467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ inPage),
  i: () => (/* binding */ pageKit)
});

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


/***/ }),

/***/ 83467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ StepFailed)
/* harmony export */ });
/** The step's element could not be found or operated. */
class StepFailed extends Error {
    step;
    why;
    constructor(step, why, detail) {
        super(`Could not ${step.action} ${'selector' in step ? step.selector : 'the page'}: ${detail ?? `it is ${why}`}`);
        this.step = step;
        this.why = why;
    }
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

/***/ 23678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ft: () => (/* binding */ canHoldSource),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   oE: () => (/* binding */ isInBuildFolder),
/* harmony export */   oM: () => (/* binding */ isMinified),
/* harmony export */   y6: () => (/* binding */ isProse),
/* harmony export */   yg: () => (/* binding */ isDependency)
/* harmony export */ });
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


/***/ }),

/***/ 26968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ memo)
/* harmony export */ });
/** Computes once for each key. */
function memo(compute) {
    const known = new Map();
    return (key) => {
        const entry = known.get(key) ?? { value: compute(key) };
        known.set(key, entry);
        return entry.value;
    };
}


/***/ }),

/***/ 30090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   aB: () => (/* binding */ passageAt),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);

const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** Removes what a checkout or a server may change without moving a line: a byte order mark, and CRLF. */
function normalised(text) {
    return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
/** Gives nothing for what is missing, huge, binary, or not a plain file. */
async function readText(file) {
    try {
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file);
        if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
            return undefined;
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8');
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


/***/ }),

/***/ 16306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ LEDGER_VERSION),
/* harmony export */   Bx: () => (/* binding */ ledgerSchema),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Pj: () => (/* binding */ isStanding),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   q0: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99131);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78749);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56052);
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98382);





const LEDGER_VERSION = 1;
const LONGEST = { title: 160, route: 100, message: 1000 };
const bySource = (value) => zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl), value);
/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
const entrySchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ id: true, source: true, rule: true, severity: true, proof: true, change: true, scope: true })
    .extend(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.pick({ location: true, trace: true, late: true }).shape)
    .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but not raised.
     * `fixed`: examined again and gone. `dismissed`: a person's decision, and final.
     */
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['open', 'held', 'fixed', 'dismissed']),
    /** The round in which it was last raised or held back. 0 if that is no longer known. */
    since: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    /** The round in which it was found gone. */
    goneIn: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
    /** Its comment, or the closing of its thread, is still to be sent. */
    owed: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It had a thread when this was written. */
    threaded: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The settings hid it when it was last seen. */
    ignored: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The last run did not see it. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** Like all that describes it, this is dropped when the ledger would not fit its comment. */
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept where no thread explains it, or no later run will say it again. */
    message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Hashes of the routes where it was seen. One in code has only its `location`. */
    places: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** The first of those routes, if it has no location. */
    route: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
/** What one run paid for models. Null if the price is unknown. */
const costSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable() });
/** What the last run said of itself, so that the summary can be written again without its report. */
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW,
    /** These three are Markdown. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shortfall: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    folds: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    artifactUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    diffRead: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    rebuilt: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    sources: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl)),
    /** Imported results outside the changed files, and how many of them fail the gate. */
    outside: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    outsideBlocking: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
/** The last model review. Of its `units`, only the riskiest that were not reviewed are kept. */
const lastReviewSchema = _findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewSchema */ .Yg.extend({
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    counts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_STATES */ .Yc), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    tally: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ met: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'not-met': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'cannot-tell': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }),
});
const ledgerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(LEDGER_VERSION),
    /** Counts the heads that were examined. Reruns on one head belong to one round. */
    round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(entrySchema),
    marks: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    /** When each source last ran, and how that went. */
    sources: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW })),
    /** Findings up to this severity did not fit, so one that looks new may not be. */
    forgotten: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC)),
    costs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(costSchema),
    /** The last `pause` or `resume`, and when it was written. */
    pause: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ paused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), at: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
    account: accountSchema.optional(),
    review: lastReviewSchema.optional(),
});
const EMPTY_LEDGER = {
    version: LEDGER_VERSION,
    round: 0,
    head: '',
    entries: [],
    marks: {},
    sources: {},
    forgotten: {},
    costs: [],
};
/** The part of an entry that describes the finding, as opposed to its history. */
function describe(finding) {
    const { id, source, rule, severity, proof, change, scope, location, trace, routes } = finding;
    const [title, message] = [(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.title, LONGEST.title), (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.message, LONGEST.message)];
    const route = location ? undefined : routes[0] && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(routes[0], LONGEST.route);
    return { id, source, rule, severity, proof, change, scope, location, trace, title, message, route };
}
/** Stands in for a finding that this run did not see. */
function recall(entry) {
    const { id, source, rule, severity, proof, change, scope, location, trace, title = rule, message = title } = entry;
    return { id, source, rule, severity, proof, change, scope, location, trace, title, message, routes: [], steps: [] };
}
/** Neither fixed, dismissed nor hidden by the settings. */
function isStanding({ state, ignored }) {
    return (state === 'open' || state === 'held') && !ignored;
}


/***/ }),

/***/ 71585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ arrive),
/* harmony export */   JJ: () => (/* binding */ requireApp),
/* harmony export */   gF: () => (/* binding */ PASSING_TROUBLE)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);
/* harmony import */ var _expedition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70565);
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78929);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10152);
/* harmony import */ var _gather_gather_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83254);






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
        return { page, arrival, evidence: await (0,_gather_gather_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .k)(page, landedRoute(site, route, url), arrival) };
    };
    const first = await once().catch(() => undefined);
    if (first && !mayPass(first, site))
        return first;
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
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
        const trouble = await session.fetch(bounds.site.urlOf(known), limits).then(({ status }) => (status < 500 ? undefined : `it answers ${status}`), (error) => (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
        if (trouble === undefined)
            return;
        if (triesLeft === 0 || trouble.startsWith('no answer'))
            throw new _expedition_js__WEBPACK_IMPORTED_MODULE_1__/* .AppLost */ .u(trouble);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
    }
}
/** A page that only adds parameters to its address is still the page that was asked for. */
function landedRoute(site, asked, url) {
    const landed = site.routeOf(url) ?? asked;
    const isSame = (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(landed).path === (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(asked).path && (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_3__/* .pathTemplateOf */ .Ze)(landed) === (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_3__/* .pathTemplateOf */ .Ze)(asked);
    return isSame ? asked : landed;
}


/***/ }),

/***/ 60236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ closeDialog)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);
/* harmony import */ var _probes_overlay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69819);


const BACKDROP_MS = 3000;
/** Tries Escape, each close control and the backdrop, until the dialog is gone. */
async function closeDialog(page, selector, closers) {
    const options = { awaitContent: false, timeoutMs: 0 };
    const look = async () => (await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(page.tab, _probes_overlay_js__WEBPACK_IMPORTED_MODULE_1__/* .readOverlay */ .r)).dialog;
    const first = await look();
    if (first?.selector !== selector)
        return { outcome: 'unknown' };
    const ways = [
        { action: 'press', key: 'Escape' },
        ...closers.map((closer) => ({ action: 'click', ...closer })),
    ];
    for (const by of ways) {
        const reaction = await page.act(by, options).catch(() => undefined);
        if (!reaction || reaction.navigation || reaction.dialogs.length > 0)
            return { outcome: 'unknown' };
        if (reaction.requests.some(({ held }) => held))
            return { outcome: 'unknown' };
        if (await look())
            await page.aftermath('hurry', options);
        const now = await look();
        if (!now)
            return { outcome: 'closed', by };
        if (JSON.stringify(now) !== JSON.stringify(first))
            return { outcome: 'unknown' };
    }
    await page.tab.evaluate(_probes_overlay_js__WEBPACK_IMPORTED_MODULE_1__/* .clickBackdrop */ .p);
    await page.calm(BACKDROP_MS);
    await page.act({ action: 'press', key: 'Shift' }, options);
    return (await look()) ? { outcome: 'stuck' } : { outcome: 'closed' };
}


/***/ }),

/***/ 44438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ actWatched),
  f: () => (/* binding */ hadEffect)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/controls/play.js
var play = __webpack_require__(2101);
;// CONCATENATED MODULE: ./src/scout/controls/probes/effects.js
/** Runs in the page: starts noting everything that the next click does there, in frames and shadow roots too. */
function watchEffects(kit) {
    const KEY = Symbol.for('outrider.effects');
    const known = Reflect.get(window, KEY);
    if (known)
        return known.observe();
    const CALLS = {
        Storage: 'setItem removeItem clear',
        IDBObjectStore: 'add put delete clear',
        Clipboard: 'write writeText read readText',
        Document: 'execCommand exitFullscreen',
        Navigator: 'share vibrate',
        History: 'pushState replaceState back forward go',
        Element: 'requestFullscreen requestPointerLock scrollIntoView scrollTo scrollBy animate',
        HTMLElement: 'focus',
        HTMLInputElement: 'showPicker select',
        HTMLMediaElement: 'play pause load',
        AudioScheduledSourceNode: 'start',
        AudioBufferSourceNode: 'start',
        SpeechSynthesis: 'speak cancel',
        MediaDevices: 'getUserMedia getDisplayMedia',
        Geolocation: 'getCurrentPosition watchPosition',
        ServiceWorkerContainer: 'register',
        CanvasRenderingContext2D: 'clearRect fillRect fill stroke fillText drawImage putImageData',
        WebGLRenderingContext: 'drawArrays drawElements',
        WebGL2RenderingContext: 'drawArrays drawElements',
        CSSStyleSheet: 'insertRule deleteRule replace replaceSync',
        WebSocket: 'send close',
        Worker: 'postMessage',
        BroadcastChannel: 'postMessage',
    };
    const OWN_CALLS = 'scroll scrollTo scrollBy setInterval clearInterval postMessage close showOpenFilePicker showSaveFilePicker';
    const EVENTS = 'input change invalid reset toggle copy beforeprint volumechange ratechange seeking';
    /** What a design system does to any button that is pressed. */
    const PRESS = /ripple|data-(?:focus|hover|press|active)|focus-visible|(?:cdk|mouse)-focused/i;
    const [watched, background] = [new WeakSet(), new WeakSet()];
    const changed = new Set();
    const offsets = new Map();
    let [hasSigns, isIdle, pressed, before] = [false, true, undefined, ''];
    const sign = () => void (hasSigns ||= !isIdle);
    const offsetOf = (at) => at.scrollTop + at.scrollLeft;
    const documents = (root = document) => [
        root,
        ...kit.elements(root).flatMap((at) => {
            const inner = at.contentDocument;
            return inner ? documents(inner) : [];
        }),
    ];
    const everything = () => documents().flatMap((root) => kit.elements(root));
    const fieldsOf = () => everything().filter((at) => at.matches('input, select, textarea'));
    const values = () => document.cookie +
        fieldsOf()
            .map(({ value, checked }) => `${value} ${checked}`)
            .join();
    const observer = new MutationObserver((records) => {
        for (const { target, attributeName, addedNodes, removedNodes } of records) {
            const classes = [target, ...addedNodes, ...removedNodes].map((at) => at.getAttribute?.('class'));
            if (pressed?.closest('button, a')?.contains(target) && PRESS.test(`${attributeName} ${classes.join(' ')}`))
                continue;
            if (isIdle)
                background.add(target);
            else
                changed.add(target);
        }
    });
    function spy(owner, names) {
        for (const name of names.split(' ')) {
            const original = owner && Reflect.get(owner, name);
            if (!owner || typeof original !== 'function')
                continue;
            const apply = (call, self, args) => {
                sign();
                return Reflect.apply(call, self, args);
            };
            Reflect.set(owner, name, new Proxy(original, { apply }));
        }
    }
    function press(event) {
        if (!event.isTrusted)
            return;
        pressed = event.composedPath()[0];
        [hasSigns, isIdle, before] = [false, false, values()];
        changed.clear();
        // Bringing the control into view may be reported only after this.
        for (const at of kit.lineage(pressed))
            offsets.set(at, offsetOf(at));
        offsets.set(document.documentElement, offsetOf(document.documentElement));
    }
    function scrolled({ target }) {
        const pane = target.documentElement ?? target;
        if (offsets.get(pane) !== offsetOf(pane))
            sign();
    }
    function watchWindow(view) {
        for (const [name, methods] of Object.entries(CALLS))
            spy(Reflect.get(view, name)?.prototype, methods);
        spy(view, OWN_CALLS);
        spy(Reflect.get(view, 'Notification'), 'requestPermission');
        for (const type of EVENTS.split(' '))
            view.addEventListener(type, sign, true);
        view.addEventListener('pointerdown', press, true);
        view.addEventListener('scroll', scrolled, true);
    }
    const watch = {
        observe() {
            for (const root of [...documents(), ...everything().flatMap((at) => at.shadowRoot ?? [])]) {
                if (watched.has(root))
                    continue;
                watched.add(root);
                observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
                if ('defaultView' in root && root.defaultView)
                    watchWindow(root.defaultView);
            }
            // Until a press is seen, nothing can be said to have had no effect.
            hasSigns = true;
            isIdle = false;
        },
        idle: () => void (isIdle = true),
        read() {
            const activity = Reflect.get(window, Symbol.for('outrider.activity'));
            return {
                hasSigns: hasSigns || values() !== before,
                changedNodes: [...changed].filter((node) => !background.has(node)).length,
                isRestless: activity?.isRestless ?? false,
            };
        },
    };
    Reflect.set(window, KEY, watch);
    watch.observe();
}
/** Runs in the page. Undefined in a document that was not watched. */
function readEffects(thenIdle) {
    const watch = Reflect.get(window, Symbol.for('outrider.effects'));
    if (thenIdle)
        watch?.idle();
    return watch?.read();
}

;// CONCATENATED MODULE: ./src/scout/controls/effect.js





/** Long enough for a clock to tick again. */
const IDLE_MS = 1300;
/** More changes than this are not a clock's. */
const FEW_NODES = 6;
/** Does an action such that `hadEffect` can be asked afterwards. */
async function actWatched(page, action, options) {
    await (0,page_kit/* inPage */.t)(page.tab, watchEffects);
    return (0,play/* actPastObstacles */.t)(page, action, options);
}
/** Whether anything at all followed from the last watched action, beyond what the page does by itself. */
async function hadEffect(page, urlBefore, reactions) {
    const withoutBareHash = (url) => url.replace(/#!?$/, '');
    const isPlain = ({ url, navigation, errors, dialogs, downloads, popups, fileChoosers }) => withoutBareHash(url) !== withoutBareHash(urlBefore) ||
        navigation !== undefined ||
        errors.length + dialogs.length + downloads.length + popups + fileChoosers > 0;
    if (reactions.some(isPlain))
        return true;
    const requests = reactions.flatMap((reaction) => reaction.requests).filter(({ type }) => type !== 'ping');
    const effects = await page.tab.evaluate(readEffects, false);
    if (!effects || effects.hasSigns || effects.changedNodes > FEW_NODES)
        return true;
    if (effects.changedNodes + requests.length === 0)
        return false;
    if (!effects.isRestless)
        return true;
    const earlier = (await page.events()).requests.length;
    await page.tab.evaluate(readEffects, true);
    await (0,promises_.setTimeout)(IDLE_MS);
    const nameOf = ({ method, url }) => `${method} ${(0,template/* resourceKey */.ik)(url)}`;
    const polls = new Set((await page.events()).requests.slice(earlier).map(nameOf));
    const rest = await page.tab.evaluate(readEffects, false);
    return rest?.changedNodes !== 0 || requests.some((request) => !polls.has(nameOf(request)));
}


/***/ }),

/***/ 50913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ dismissObstacles)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

/** A tour with no way to skip it has to be clicked through. */
const MOST_CLICKS = 8;
/** Closes cookie banners, tours and offers, but not one that holds the element of `next`. Returns its clicks. */
async function dismissObstacles(page, next) {
    const clicks = [];
    const failed = [];
    const spared = next && 'selector' in next ? next.selector : '';
    while (clicks.length + failed.length < MOST_CLICKS) {
        const way = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(page.tab, findWayOut, { spared, failed }).catch(() => undefined);
        if (!way)
            break;
        const click = { action: 'click', ...way };
        const isRepeat = clicks.some((earlier) => 'selector' in earlier && earlier.selector === way.selector);
        const reaction = await page.act(click, { timeoutMs: 0, awaitContent: false }).catch(() => undefined);
        if (reaction)
            clicks.push(click);
        if (!reaction || (isRepeat && !/next/i.test(way.label)))
            failed.push(way.selector);
    }
    return clicks;
}
/** Runs in the page: the control that closes something which lies over the page and is not part of its task. */
function findWayOut(kit, { spared, failed }) {
    const ABOUT = /cookie|consent|gdpr|\btour\b|onboarding|walkthrough|introjs|shepherd|joyride|driver-popover|coach-?mark|newsletter|what.s new|\bwelcome\b|\btip \d|show you around/i;
    const WAYS = [
        /^(?:reject|decline|deny|refuse|(?:use |accept )?(?:only )?(?:strictly )?(?:necessary|essential)|ablehnen|refuser|rechazar)\b/i,
        /^(?:skip|dismiss|close|no,? thanks?|not now|(?:maybe |remind me )?later|end tour)\b|^[×✕✖x]$/i,
        /^(?:accept|allow|agree|i (?:agree|accept|understand)|got it|ok(?:ay)?|understood|done|finish|(?:alle )?akzeptieren|(?:tout )?accepter|aceptar)\b/i,
        /^(?:next|continue|get started|let.s go)\b/i,
    ];
    const target = spared ? kit.resolve(spared) : undefined;
    const around = target ? kit.lineage(target) : [];
    const floats = (at) => at.matches('dialog, [role=dialog], [role=alertdialog]') || /fixed|sticky/.test(getComputedStyle(at).position);
    const isObstacle = (at) => {
        if (at.matches('html, body') || around.includes(at))
            return false;
        const name = `${at.id} ${at.getAttribute('class')} ${at.getAttribute('aria-label')}`;
        if (!floats(at) && !(ABOUT.test(name) && getComputedStyle(at).position === 'absolute'))
            return false;
        if (at.matches('header, nav') || at.querySelector('main, nav, input[type=password]'))
            return false;
        const text = kit.tidy(at.innerText, 2000);
        return text.length < 2000 && ABOUT.test(`${name} ${text}`);
    };
    const buttons = kit
        .elements()
        .filter((at) => at.matches('button, [role=button], input[type=button], a:not([href]), a[href^="#"]'))
        .filter((at) => WAYS.some((way) => way.test(kit.tidy(at.getAttribute('aria-label') ?? at.textContent))))
        .filter((at) => kit.isVisible(at) && kit.lineage(at).slice(1).some(isObstacle))
        .map((at) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) }))
        .filter(({ selector }) => !failed.includes(selector));
    return WAYS.flatMap((way) => buttons.filter(({ label }) => way.test(label)))[0];
}


/***/ }),

/***/ 2101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ actPastObstacles),
/* harmony export */   w: () => (/* binding */ playSteps)
/* harmony export */ });
/* harmony import */ var _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83467);
/* harmony import */ var _faults_intercept_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60418);
/* harmony import */ var _obstacles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50913);



/** Plays steps that begin with `open` in a fresh page. Throws `StepFailed` at the first one that cannot be done. */
async function playSteps(session, site, steps, { viewport, beforeAction, ...options } = {}) {
    const page = await session.freshPage();
    if (viewport)
        await page.tab.resize(viewport);
    const interceptions = new Map();
    const reactions = [];
    const dismissals = [];
    const release = () => interceptions.forEach((interception) => interception.release());
    const intercept = (step) => {
        if (step?.action !== 'intercept')
            return false;
        if (!interceptions.has(step))
            interceptions.set(step, (0,_faults_intercept_js__WEBPACK_IMPORTED_MODULE_1__/* .applyIntercept */ .V)(session, site, step));
        return true;
    };
    let arrival;
    try {
        for (const [index, step] of steps.entries()) {
            if (step.action === 'open') {
                for (let next = index + 1; intercept(steps[next]);)
                    next++;
                arrival = await page.load(site.urlOf(step.route), options);
            }
            else if (step.action === 'intercept') {
                intercept(step);
            }
            else {
                if (arrival?.kind !== 'page')
                    throw new _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__/* .StepFailed */ .a(step, 'missing', 'the page did not open');
                const noteDismissal = (click) => dismissals.push({ before: index, step: click });
                if (reactions.length === 0)
                    (await (0,_obstacles_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissObstacles */ .Z)(page, step)).forEach(noteDismissal);
                await beforeAction?.(page, step);
                reactions.push(await actPastObstacles(page, step, options, noteDismissal));
            }
        }
        if (!arrival)
            throw new Error('Steps must begin with `open`.');
    }
    catch (error) {
        release();
        throw error;
    }
    return { page, arrival, reactions, interceptions: [...interceptions.values()], dismissals, release };
}
/** Does an action. If a banner or a tour has come up over its element, closes that first. */
async function actPastObstacles(page, action, options = {}, onDismissal) {
    try {
        return await page.act(action, { ...options, timeoutMs: 0 });
    }
    catch (error) {
        if (!(error instanceof _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__/* .StepFailed */ .a) || error.why === 'refused')
            throw error;
        if (error.why === 'covered')
            for (const click of await (0,_obstacles_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissObstacles */ .Z)(page, action))
                onDismissal?.(click);
        return page.act(action, options);
    }
}


/***/ }),

/***/ 69819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ clickBackdrop),
/* harmony export */   r: () => (/* binding */ readOverlay)
/* harmony export */ });
/** Runs in the page. */
function readOverlay(kit) {
    const CLOSES = /^(?:close|cancel|dismiss|done|ok(?:ay)?|got it|no\b|not now|never ?mind|(?:go )?back|keep|exit|schließen|abbrechen|fermer|annuler|cerrar|cancelar)|^[×✕✖✗╳x]$/i;
    const CLICKABLE = 'button, a, [role=button], input:is([type=button], [type=submit]), [onclick], [class*=close i]';
    const all = kit.elements();
    const spots = [0.02, 0.5, 0.98].flatMap((x) => [0.3, 0.97].map((y) => [x * innerWidth - 8, y * innerHeight]));
    const fills = (at) => {
        const { width, height } = at.getBoundingClientRect();
        return width >= innerWidth * 0.95 && height >= innerHeight * 0.95 && getComputedStyle(at).position === 'fixed';
    };
    const covers = spots.map(([x, y]) => {
        const hit = document.elementFromPoint(Math.max(x, 1), y);
        return hit ? kit.lineage(hit).find((at) => !at.matches('html, body') && fills(at)) : undefined;
    });
    // An app's own shell may be fixed to the screen too.
    const cover = covers.find((at) => at && !at.matches('main, :has(main, nav, canvas)'));
    const isCovered = cover !== undefined && covers.filter(Boolean).length >= 3;
    const onScreen = (at) => {
        const { left, right, top, bottom } = at.getBoundingClientRect();
        return kit.isVisible(at) && right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
    };
    const modal = isCovered ? 'dialog, [role=dialog], [role=alertdialog]' : 'dialog:modal, [aria-modal=true]';
    const says = (at) => kit.tidy(at.innerText) !== '' ||
        kit.elements(at).some((part) => part.matches('img, svg, iframe, video') && kit.isVisible(part));
    const panels = isCovered ? [cover, cover.nextElementSibling, cover.previousElementSibling] : [];
    const dialog = all.findLast((at) => at.matches(modal) && onScreen(at) && says(at)) ??
        panels.find((at) => at && getComputedStyle(at).position === 'fixed' && onScreen(at) && says(at));
    const refOf = (at) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) });
    const layerOf = (at) => ({
        selector: kit.selectorOf(at),
        signature: kit.signatureOf(at),
        label: kit.tidy(at.getAttribute('aria-label') ?? at.querySelector('h1, h2, h3, h4, h5')?.textContent),
    });
    const [root, body] = [document.documentElement, document.body ?? document.documentElement];
    const styles = [getComputedStyle(root), getComputedStyle(body)];
    const overflow = styles.map(({ overflowY }) => overflowY).find((value) => value !== 'visible') ?? '';
    const isLocked = (/hidden|clip/.test(overflow) && root.scrollHeight > innerHeight + 20) ||
        styles[1]?.pointerEvents === 'none' ||
        all.some((at) => at.matches('main') && at.closest('[inert]'));
    if (!dialog) {
        const isMenuOpen = all.some((at) => at.matches('[role=menu], [role=listbox], [aria-expanded=true][aria-haspopup]') && onScreen(at));
        const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
        const isBare = isCovered && covers.every(Boolean) && cover.contains(middle);
        return isMenuOpen ? { isLocked: false } : { backdrop: isBare ? layerOf(cover) : undefined, isLocked };
    }
    const buttons = all.filter((at) => at.matches(CLICKABLE) && kit.isVisible(at) && kit.lineage(at).includes(dialog));
    const closes = (at) => CLOSES.test(kit.labelOf(at)) || /close|dismiss/i.test(`${at.id} ${at.className}`);
    const closers = buttons.filter(closes).slice(0, 3).map(refOf);
    return { dialog: { ...layerOf(dialog), closers, offersMore: !buttons.every(closes) }, isLocked };
}
/** Runs in the page: clicks beside a dialog. The backdrop of a `dialog` element has no selector to be clicked by. */
function clickBackdrop() {
    for (const [clientX, clientY] of [
        [4, innerHeight / 2],
        [innerWidth - 24, innerHeight / 2],
    ]) {
        const hit = document.elementFromPoint(clientX, clientY);
        if (hit?.closest('a, button, input, label, [role=button]'))
            continue;
        for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
            hit?.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true, clientX, clientY }));
        }
        if (!hit?.checkVisibility())
            return;
    }
}


/***/ }),

/***/ 20071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ filled),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   lB: () => (/* binding */ isInTextOrder),
/* harmony export */   ql: () => (/* binding */ isInOrder)
/* harmony export */ });
const NOTHING = /^(?:[-–—?]?|n\/?a|none|never|unknown)$/i;
const AMOUNT = /^([-−(]?)([^\d\s.,(−-]{0,4}) ?([-−]?)(\d[\d.,' ]{0,24})([^\d]{0,12})$/;
const NUMERIC_DATE = /^(\d{1,4})[/.-](\d{1,2})[/.-](\d{1,4})(?:$|[ ,T])/;
const WORDED_DATE = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b.{0,8}\d{4}/i;
const COLLATORS = [new Intl.Collator('en'), new Intl.Collator('en', { numeric: true, ignorePunctuation: true })];
/** The values that have a place in an order. */
function filled(values) {
    return values.filter((value) => !NOTHING.test(value));
}
function kindOf(values) {
    if (dateReadings(values).length > 0)
        return 'date';
    return numberReadings(values).length > 0 ? 'number' : 'text';
}
/** Whether the values are in order by any reasonable reading of what they are. */
function isInOrder(values, direction) {
    const kind = kindOf(values);
    if (kind === 'text')
        return isInTextOrder(values, direction);
    const readings = kind === 'date' ? dateReadings(values) : numberReadings(values);
    return readings.some((reading) => runs(reading, (a, b) => a - b, direction));
}
function isInTextOrder(values, direction) {
    const byCode = (a, b) => Number(a > b) - Number(a < b);
    const digits = values.map((value) => value.replace(/^\D{1,4}|,/g, ''));
    const comparisons = [byCode, ...COLLATORS.map((collator) => (a, b) => collator.compare(a, b))];
    return (comparisons.some((compare) => runs(values, compare, direction)) ||
        (kindOf(values) === 'number' && runs(digits, byCode, direction)));
}
function runs(values, compare, direction) {
    const steps = values.slice(1).map((value, at) => compare(value, values[at]));
    return ((direction !== 'descending' && steps.every((step) => step >= 0)) ||
        (direction !== 'ascending' && steps.every((step) => step <= 0)));
}
/** With a decimal point, with a decimal comma, and as versions. None if the units differ. */
function numberReadings(values) {
    const parts = values.map((value) => AMOUNT.exec(value));
    const units = new Set(parts.map((part) => `${part?.[2]} ${part?.[5]?.replace(/s?\)?$/, '').trim()}`));
    if (parts.includes(null) || units.size > 1)
        return [];
    const read = (toNumber) => parts.map((part) => (part?.[1] || part?.[3] ? -1 : 1) * toNumber(part?.[4]?.replace(/[' ]/g, '') ?? ''));
    const all = (pattern) => parts.every((part) => pattern.test(part?.[4]?.replace(/[' ]/g, '') ?? ''));
    const asVersion = (digits) => digits.split('.').reduce((sum, part, at) => sum + Number(part) / 1e4 ** at, 0);
    return [
        all(/^\d+(?:,\d{2,3})*(?:\.\d+)?$/) && !all(/^\d+,\d\d$/) && read((digits) => Number(digits.replaceAll(',', ''))),
        all(/^\d+(?:\.\d{3})*(?:,\d+)?$/) && read((digits) => Number(digits.replaceAll('.', '').replace(',', '.'))),
        values.every((value) => /^v?\d+(?:\.(?:0|[1-9]\d*)){1,3}$/.test(value)) && read(asVersion),
    ].filter((reading) => reading !== false);
}
/** By day alone: the order within a day is not judged. */
function dateReadings(values) {
    const worded = values.map((value) => WORDED_DATE.test(value) ? Date.parse(value.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')) : NaN);
    const numbers = values.map((value) => NUMERIC_DATE.exec(value)?.slice(1).map(Number) ?? []);
    const read = (yearAt, monthAt, dayAt) => numbers.map((parts) => {
        const [year = NaN, month = NaN, day = NaN] = [parts[yearAt], parts[monthAt], parts[dayAt]];
        return month <= 12 && day <= 31 && year > 12 ? year * 10_000 + month * 100 + day : NaN;
    });
    return [worded, read(0, 1, 2), read(2, 0, 1), read(2, 1, 0)].filter((reading) => !reading.some(Number.isNaN));
}


/***/ }),

/***/ 55865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MV: () => (/* binding */ crawl),
  l: () => (/* binding */ takeIn),
  Az: () => (/* binding */ visitStart)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/exhibits.js + 14 modules
var exhibits = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var frontier_bounds = __webpack_require__(11247);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
        const html = await (0,promises_.readFile)(file, 'utf8').catch(() => '');
        if (!/<(?:!doctype|html|title)\b/i.test(html))
            continue;
        const address = `/${segments.map((name) => name.replace(/[%?#]/g, encodeURIComponent)).join('/')}`;
        routes.push(new URL(address, 'http://app').pathname.replace(/\/index\.html$/, '/'));
    }
    return routes;
}

// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier_frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ../../node_modules/saxes/saxes.js
var saxes = __webpack_require__(70628);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var frontier_site = __webpack_require__(78929);
;// CONCATENATED MODULE: ./src/scout/frontier/sitemap.js



const MOST_FILES = 12;
const MOST_ENTRIES = 5000;
const LARGEST_FILE = 20_000_000;
/** The pages that the app's sitemaps list. Whatever host they name, only the app is asked. */
async function readSitemaps(site, read) {
    const robots = textOf(await read('/robots.txt'));
    const declared = robots.split('\n').flatMap((line) => /^sitemap:\s*(\S+)/i.exec(line.trim())?.[1] ?? []);
    const files = new Set([`${site.folder}sitemap.xml`, '/sitemap.xml', ...urlsOf(declared, site).map(frontier_site/* routeOfUrl */.qm)]);
    const pages = [];
    let filesRead = 0;
    for (const file of files) {
        if (++filesRead > MOST_FILES || pages.length >= MOST_ENTRIES)
            break;
        const { isIndex, addresses } = parseSitemap(textOf(await read(file)));
        for (const url of urlsOf(addresses.slice(0, MOST_ENTRIES), site)) {
            if (isIndex)
                files.add((0,frontier_site/* routeOfUrl */.qm)(url));
            else
                pages.push(url);
        }
    }
    const home = commonestHost(pages);
    return pages
        .filter((url) => url.host === home || site.routeOf(url.href) !== undefined)
        .map((url) => ({ route: (0,frontier_site/* routeOfUrl */.qm)(url), borrowed: site.routeOf(url.href) === undefined }));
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

// EXTERNAL MODULE: ./src/scout/fetch-within.js
var fetch_within = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
;// CONCATENATED MODULE: ./src/scout/source-routes/pattern.js
function patternOf({ segments }) {
    return `/${segments.join('/')}`;
}
/** The path at which the page can be opened with no parameter made up, if there is one. */
function plainPathOf({ segments }) {
    const needed = segments.filter((segment) => !isOptional(segment));
    return needed.some(isParameter) ? undefined : `/${needed.map(encodeSegment).join('/')}`;
}
function matches({ segments }, path) {
    const words = path.split('/').filter(Boolean);
    // Every count of words that the segments so far can have taken, so that nothing is tried twice.
    let taken = new Set([0]);
    for (const segment of segments) {
        const next = new Set(isOptional(segment) ? taken : []);
        for (const count of taken) {
            if (count >= words.length)
                continue;
            if (!isParameter(segment) && encodeSegment(segment) !== words[count])
                continue;
            const most = isParameter(segment) && /[*+]$/.test(segment) ? words.length : count + 1;
            for (let end = count + 1; end <= most; end++)
                next.add(end);
        }
        taken = next;
    }
    return taken.has(words.length);
}
/** A file or folder name in the bracket notation of Next.js, Nuxt, SvelteKit and Astro. */
function bracketSegment(name) {
    if (!name.includes('['))
        return name;
    const parameter = /\w+/.exec(name.slice(name.indexOf('[')))?.[0] ?? 'id';
    if (name.startsWith('[['))
        return `:${parameter}${name.startsWith('[[...') ? '*' : '?'}`;
    return `:${parameter}${name.startsWith('[...') ? '+' : ''}`;
}
/** A path in the colon notation of React Router, Vue Router and Angular. */
function colonSegments(path) {
    return path
        .slice(0, 500)
        .replace(/\([^()]*\)/g, (expression) => (expression === '(.*)' ? '*' : ''))
        .split('/')
        .filter(Boolean)
        .map((name) => {
        if (name.startsWith('*'))
            return ':rest*';
        if (!name.includes(':'))
            return name.replace(/\?$/, '');
        return `:${/:(\w+)/.exec(name)?.[1] ?? 'id'}${/[?*+]$/.exec(name)?.[0] ?? ''}`;
    });
}
function isParameter(segment) {
    return segment.startsWith(':');
}
function isOptional(segment) {
    return isParameter(segment) && /[?*]$/.test(segment);
}
function encodeSegment(segment) {
    return new URL(`http://app/${segment.replace(/[?#\\]/g, encodeURIComponent)}`).pathname.slice(1);
}

;// CONCATENATED MODULE: ./src/scout/source-routes/atlas.js



const MOST_TOUCHED = 30;
/** Error pages, and pages that end a flow and make no sense without the token or state that it hands them. */
const NOT_BY_ITSELF = /\/(?:[45]\d\d|not-?found|error|[\w-]{0,30}(?:callback|success)|oauth2?|confirm(?:ation)?|verify[\w-]{0,30}|reset[\w-]{0,30}|redirect)(?:\/|$)/i;
/** Lays the routes that the source declares over the running app, and keeps track of which the crawl has met. */
class Atlas {
    /** What comes before a declared path in a route: a base path, and `#` for a hash router. */
    #prefix;
    #plainPaths;
    #touched;
    #unmet;
    #seen = new Set();
    #samples = new Map();
    constructor({ routes, touched, usesHash }, start) {
        const { path, hash } = (0,frontier_site/* partsOf */.CI)(start);
        this.#prefix = usesHash || hash ? `${path}${hash.startsWith('#!') ? '#!' : '#'}` : baseOf(path, routes);
        this.#plainPaths = new Set(routes.flatMap((route) => plainPathOf(route) ?? []));
        this.#touched = touched.slice(0, MOST_TOUCHED);
        this.#unmet = new Set(routes);
        this.meet(start);
    }
    /** The routes that the change affects and that need no parameter. */
    get touched() {
        return this.#addressesOf(this.#touched.filter((route) => this.#unmet.has(route)));
    }
    /** The routes that need no parameter and that nothing has led to. */
    get unlinked() {
        return this.#addressesOf([...this.#unmet]);
    }
    /** The patterns that need a parameter and that nothing has led to. */
    get unmatched() {
        return [...this.#unmet].filter((route) => !plainPathOf(route)).map((route) => this.#prefix + patternOf(route));
    }
    /** Notes a route that the app revealed. True if it is one of the first to show a page that the change affects. */
    meet(route) {
        const path = this.#declaredPathOf(route);
        if (path === undefined || this.#seen.has(path))
            return false;
        this.#seen.add(path);
        // `/users/new` is not an example of `/users/:id`.
        const shows = (declared) => matches(declared, path) && (!this.#plainPaths.has(path) || plainPathOf(declared) === path);
        for (const declared of this.#unmet)
            if (shows(declared))
                this.#unmet.delete(declared);
        const touched = this.#touched.find(shows);
        if (!touched)
            return false;
        const samples = (this.#samples.get(touched) ?? 0) + 1;
        this.#samples.set(touched, samples);
        return samples <= frontier_frontier/* SAMPLES */.ct;
    }
    #declaredPathOf(route) {
        const { path, hash } = (0,frontier_site/* partsOf */.CI)(route);
        const whole = path + (hash || (/#!?$/.exec(this.#prefix)?.[0] ?? ''));
        if (!`${whole}/`.startsWith(`${this.#prefix}/`))
            return undefined;
        return whole.slice(this.#prefix.length).replace(/(?:\/index)?\.html$|\/$/, '') || '/';
    }
    #addressesOf(routes) {
        const paths = routes.flatMap((route) => plainPathOf(route) ?? []).filter((path) => !NOT_BY_ITSELF.test(path));
        return [...new Set(paths)].map((path) => this.#prefix + path);
    }
}
/** The shortest start of the path that leaves a declared route, or nothing, after it. */
function baseOf(start, routes) {
    const words = start.split('/').filter((word) => word !== '' && word !== 'index.html');
    const cut = words.findIndex((_, index) => routes.some((route) => matches(route, words.slice(index).join('/'))));
    return ['', ...(cut < 0 ? words : words.slice(0, cut))].join('/');
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/locate/memo.js
var memo = __webpack_require__(26968);
// EXTERNAL MODULE: ./src/locate/source-file.js
var source_file = __webpack_require__(30090);
;// CONCATENATED MODULE: ./src/scout/source-routes/project.js





const project_MOST_FILES = 30_000;
const NOT_SOURCE = /(?:^|\/)(?:node_modules|__\w{1,20}__)\/|^(?:\.|(?:dist|build|out|coverage|tests?|e2e|cypress|examples?)\/)|\.(?:test|spec|cy|stories|d)\.\w{1,6}$/;
const names = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional();
const manifestSchema = schemas/* object */.Ikc({ dependencies: names, devDependencies: names });
/** Undefined unless the folder is a package that depends on one of `frameworks`. */
async function openProject(folder, frameworks) {
    const read = (0,memo/* memo */.p)(async (path) => (await (0,source_file/* readText */.yR)((0,external_node_path_.join)(folder, path))) ?? '');
    const dependencies = dependenciesIn(await read('package.json'));
    const dependsOn = (...packages) => packages.some((name) => dependencies.has(name));
    if (!dependsOn(...frameworks))
        return undefined;
    const listed = await listFiles(folder);
    const others = new Set(listed.flatMap((path) => (path.endsWith('/package.json') ? path.slice(0, -12) : [])));
    const own = listed.filter((path) => !NOT_SOURCE.test(path) && !foldersOf(path).some((above) => others.has(above)));
    return { dependsOn, read, files: new Set(own.sort().slice(0, project_MOST_FILES)) };
}
/** `a/` and `a/b/` for `a/b/c`. */
function foldersOf(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
function dependenciesIn(manifest) {
    try {
        const { dependencies, devDependencies } = manifestSchema.parse(JSON.parse(manifest));
        return new Set(Object.keys({ ...dependencies, ...devDependencies }));
    }
    catch {
        return new Set();
    }
}
async function listFiles(folder) {
    const known = await (0,git/* tryGit */.Ii)(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    if (known)
        return known.split('\0').filter(Boolean);
    const { glob } = await __webpack_require__.e(/* import() */ 9970).then(__webpack_require__.bind(__webpack_require__, 9970));
    return glob('**', { cwd: folder, ignore: ['**/node_modules/**'], followSymbolicLinks: false, deep: 16 });
}

;// CONCATENATED MODULE: ./src/scout/source-routes/file-routers.js


const EXTENSIONS = ['tsx', 'jsx', 'ts', 'js', 'vue', 'svelte'];
const isGroup = (name) => name.startsWith('(') && name.endsWith(')');
const withoutIndex = (names) => (names.at(-1) === 'index' ? names.slice(0, -1) : names);
const isPrivate = (name) => name.startsWith('_');
const NEXT_APP = {
    roots: ['app/', 'src/app/'],
    page: /^(.*\/)?page\.(?:[jt]sx?|mdx?)$/,
    segmentsOf(names) {
        // `(.)photo` shows another route's page in a slot.
        if (names.some((name) => isPrivate(name) || name.startsWith('(.')))
            return undefined;
        const named = names.filter((name) => !isGroup(name) && !name.startsWith('@'));
        return named.map((name) => bracketSegment(name.replace(/^%5F/, '_')));
    },
    layouts: ['layout', 'template', 'loading'],
};
const NEXT_PAGES = {
    roots: ['pages/', 'src/pages/'],
    page: /^(.*)\.(?:[jt]sx?|mdx)$/,
    segmentsOf: (names) => names[0] === 'api' || names.some(isPrivate) ? undefined : withoutIndex(names).map(bracketSegment),
    layouts: ['_app', '_document'],
};
const NUXT = {
    roots: ['app/pages/', 'pages/', 'src/pages/'],
    page: /^(.*)\.vue$/,
    segmentsOf: (names) => names.some((name) => name.startsWith('-') || name === 'components')
        ? undefined
        : withoutIndex(names.map((name) => name.replace(/\.(?:client|server)$/, '')))
            .filter((name) => !isGroup(name))
            // Nuxt 2 marks a parameter with an underscore.
            .map((name) => (name.startsWith('_') ? `:${name.slice(1)}` : bracketSegment(name))),
    layouts: ['app', 'layouts/default'],
};
const SVELTEKIT = {
    roots: ['src/routes/'],
    page: /^(.*\/)?\+page(?:@[^/]{0,100})?\.(?:svelte|md|svx)$/,
    segmentsOf: (names) => names.filter((name) => !isGroup(name)).map(bracketSegment),
    layouts: ['+layout', '+layout.server'],
};
const ASTRO = {
    roots: ['src/pages/'],
    page: /^(.*)\.(?:astro|mdx?|html)$/,
    segmentsOf: (names) => (names.some(isPrivate) ? undefined : withoutIndex(names).map(bracketSegment)),
    layouts: [],
};
/** `flatRoutes()` of React Router, and Remix's default. */
const FLAT = {
    roots: ['app/routes/'],
    page: /^([^/]*)(?:\/route)?\.(?:[jt]sx|mdx)$/,
    segmentsOf([name = '']) {
        if (name.includes('[') || name.startsWith('api.'))
            return undefined;
        return name
            .split('.')
            .filter((part) => !isPrivate(part))
            .map((part) => {
            const bare = part.replace(/^\(|[)_]$/g, '');
            if (bare === '$')
                return ':rest*';
            return bare.startsWith('$') ? `:${bare.slice(1)}${isGroup(part) ? '?' : ''}` : bare;
        });
    },
    layouts: ['root'],
};
const BY_PACKAGE = {
    next: [NEXT_APP, NEXT_PAGES],
    nuxt: [NUXT],
    '@sveltejs/kit': [SVELTEKIT],
    astro: [ASTRO],
    '@react-router/fs-routes': [FLAT],
    '@remix-run/react': [FLAT],
};
const FILE_ROUTER_PACKAGES = Object.keys(BY_PACKAGE);
/** The pages of the frameworks that route by file name. */
function fileRoutes(project) {
    return Object.entries(BY_PACKAGE)
        .flatMap(([name, routers]) => (project.dependsOn(name) ? routers : []))
        .flatMap((router) => router.roots.map((root) => routesUnder(root, router, project)).find(({ length }) => length > 0) ?? []);
}
function routesUnder(root, router, { files }) {
    return [...files].flatMap((file) => {
        const match = file.startsWith(root) && router.page.exec(file.slice(root.length));
        const segments = match && router.segmentsOf((match[1] ?? '').split('/').filter(Boolean));
        if (!segments)
            return [];
        const own = file.slice(0, file.lastIndexOf('.'));
        const layouts = ['', ...foldersOf(file)].flatMap((folder) => router.layouts.map((name) => folder + name));
        const companions = [own, `${own}.server`, ...layouts].flatMap((stem) => EXTENSIONS.map((end) => `${stem}.${end}`));
        return { segments, files: [...new Set([file, ...companions.filter((path) => files.has(path))])] };
    });
}

;// CONCATENATED MODULE: ./src/scout/source-routes/imports.js


const ENDINGS = ['.tsx', '.ts', '.jsx', '.js', '.mjs', '.vue', '.svelte', '.astro'];
const IMPORT = /\b(?:from|import|require|use|templateUrl:|styleUrls?:|layout:)\s{0,20}[([]?\s{0,20}['"]([^'"\n]{1,300})['"]/g;
const PATHS_ENTRY = /"([^"*\n]{1,100})\*"\s{0,20}:\s{0,20}\[\s{0,40}"([^"*\n]{0,200})\*"/g;
const USUAL_ALIASES = [
    ['$lib', 'src/lib'],
    ...['@/', '~/', '~~/', ''].flatMap((prefix) => ['src/', 'app/', ''].map((folder) => [prefix, folder])),
];
async function readImports(project) {
    const aliases = [...(await configuredAliases(project)), ...USUAL_ALIASES];
    const components = project.dependsOn('nuxt') ? autoImported(project) : new Map();
    function fileAt(path) {
        const stem = path.replace(/\.jsx?$/, '');
        const endings = ENDINGS.flatMap((ending) => [stem + ending, `${path}/index${ending}`]);
        return [path, ...endings].find((candidate) => project.files.has(candidate));
    }
    function resolve(specifier, file) {
        if (specifier.startsWith('.'))
            return fileAt(external_node_path_.posix.join(external_node_path_.posix.dirname(file), specifier));
        return aliases
            .filter(([prefix]) => specifier.startsWith(prefix))
            .map(([prefix, folder]) => fileAt(external_node_path_.posix.join(folder, specifier.slice(prefix.length))))
            .find(Boolean);
    }
    const of = (0,memo/* memo */.p)(async (file) => {
        const text = await project.read(file);
        const imported = [...text.matchAll(IMPORT)].flatMap(([, specifier = '']) => resolve(specifier, file) ?? []);
        const used = [...text.matchAll(/<([\w-]+)/g)].flatMap(([, tag = '']) => components.get(lettersOf(tag)) ?? []);
        return [...new Set([...imported, ...used])];
    });
    return { resolve, of };
}
/** A tsconfig may hold comments, so its `paths` are picked out rather than parsed. */
async function configuredAliases({ read }) {
    const configs = await Promise.all(['tsconfig.json', 'tsconfig.app.json', 'jsconfig.json'].map(read));
    return configs.flatMap((text) => {
        const base = /"baseUrl"\s{0,20}:\s{0,20}"([^"\n]{0,200})"/.exec(text)?.[1] ?? '.';
        const entries = [...text.matchAll(PATHS_ENTRY)].slice(0, 100);
        return entries.map(([, prefix = '', folder = '']) => [prefix, external_node_path_.posix.join(base, folder)]);
    });
}
/** Nuxt lets a template use `components/cart/Total.vue` as `<CartTotal>` with no import. */
function autoImported({ files }) {
    return new Map([...files].flatMap((file) => {
        const name = /^(?:app\/|src\/)?components\/(.*)\.vue$/.exec(file)?.[1];
        return name
            ? [external_node_path_.posix.basename(name), name.replace(/\/index$/, '')].map((tag) => [lettersOf(tag), file])
            : [];
    }));
}
function lettersOf(name) {
    return name.replace(/[/_-]/g, '').toLowerCase();
}

// EXTERNAL MODULE: ./src/system/syntax-tree.js
var syntax_tree = __webpack_require__(74057);
;// CONCATENATED MODULE: ./src/scout/source-routes/route-syntax.js
const VIEWS = ['component', 'components', 'element', 'Component', 'lazy', 'loadComponent'];
const CONFIG_CALLS = ['route', 'index', 'layout', 'prefix'];
const DEEPEST = 100;
/** The routes that a file declares, by the name of the variable that holds them. */
function readTables(root, isRouteConfig) {
    const origins = originsIn(root);
    const referencesIn = (node) => node
        ? [
            ...dynamicImportsIn(node),
            ...node.descendantsOfType('identifier').flatMap(({ text }) => origins.get(text) ?? { name: text }),
        ]
        : [];
    function declarationsIn(node, depth) {
        if (!node || depth > DEEPEST)
            return [];
        const own = fromObject(node, depth) ?? fromElement(node, depth) ?? fromCall(node, depth);
        return own ? [own] : node.namedChildren.flatMap((child) => declarationsIn(child, depth + 1));
    }
    function fromFields(node, fields, children) {
        const views = VIEWS.flatMap((name) => referencesIn(fields.get(name)));
        const listed = fields.get('children');
        const named = (listed?.type === 'array' ? listed.namedChildren : [listed]).filter((item) => item?.type === 'identifier' || item?.type === 'spread_element');
        const isForward = views.some(({ name }) => name === 'Navigate' || name === 'Redirect');
        return {
            path: fields.has('path') ? literalOf(fields.get('path')) : '',
            line: (fields.get('path') ?? node).startPosition.row + 1,
            isPage: VIEWS.some((name) => fields.has(name)) && !isForward && !fields.has('outlet'),
            views,
            children,
            mounts: [...named, fields.get('loadChildren')].flatMap(referencesIn),
        };
    }
    function fromObject(node, depth) {
        if (node.type !== 'object')
            return undefined;
        const fields = new Map(node.namedChildren.map((member) => {
            const key = member.childForFieldName('key') ?? member.childForFieldName('name') ?? member;
            return [literalOf(key) ?? key.text, member.childForFieldName('value') ?? member];
        }));
        const nests = fields.has('children') || fields.has('loadChildren');
        const hasView = VIEWS.some((name) => fields.has(name));
        const isRoute = fields.has('path') || fields.has('index') ? hasView || nests : hasView && nests;
        return isRoute ? fromFields(node, fields, declarationsIn(fields.get('children'), depth + 1)) : undefined;
    }
    function fromElement(node, depth) {
        const tag = node.type === 'jsx_self_closing_element' ? node : node.childForFieldName('open_tag');
        if (!tag?.childForFieldName('name')?.text.endsWith('Route'))
            return undefined;
        const attributes = tag.namedChildren.filter(({ type }) => type === 'jsx_attribute');
        const fields = new Map(attributes.map(({ namedChildren: [name, value] }) => [name?.text ?? '', value]));
        const inside = tag === node ? [] : node.namedChildren.slice(1, -1);
        const children = inside.flatMap((child) => declarationsIn(child, depth + 1));
        // Before version 6, a route's page was its content.
        if (children.length === 0 && inside.length > 0 && !fields.has('element'))
            fields.set('element', node);
        return fromFields(node, fields, children);
    }
    function fromCall(node, depth) {
        const name = isRouteConfig && node.type === 'call_expression' && node.childForFieldName('function')?.text;
        if (!name || !CONFIG_CALLS.includes(name))
            return undefined;
        const given = node.childForFieldName('arguments')?.namedChildren ?? [];
        const file = name === 'prefix' ? undefined : literalOf(given[name === 'route' ? 1 : 0]);
        return {
            path: name === 'route' || name === 'prefix' ? literalOf(given[0]) : '',
            line: node.startPosition.row + 1,
            // A module with no markup is a resource route.
            isPage: name !== 'layout' && file?.endsWith('x') === true,
            views: file ? [{ specifier: `./${file}` }] : [],
            children: given.flatMap((argument) => declarationsIn(argument, depth + 1)),
            mounts: [],
        };
    }
    const tables = new Map();
    for (const statement of root.namedChildren) {
        const name = (statement.childForFieldName('declaration') ?? statement).firstNamedChild?.childForFieldName('name');
        const found = declarationsIn(statement, 0);
        if (found.length > 0)
            tables.set(name?.text ?? `line ${statement.startPosition.row}`, found);
    }
    return tables;
}
/** Where each imported name comes from, be it by a statement or by `lazy(() => import(…))`. */
function originsIn(root) {
    const origins = new Map();
    for (const statement of root.namedChildren) {
        const specifier = literalOf(statement.childForFieldName('source'));
        const [loaded] = statement.type === 'lexical_declaration' ? dynamicImportsIn(statement) : [];
        const names = specifier || loaded ? statement.descendantsOfType('identifier') : [];
        if (specifier)
            for (const { text } of names)
                origins.set(text, { specifier, name: text });
        else if (loaded && names[0] && !statement.text.includes('path'))
            origins.set(names[0].text, loaded);
    }
    return origins;
}
function dynamicImportsIn(node) {
    return node.descendantsOfType('import').map(({ parent }) => ({
        specifier: literalOf(parent?.childForFieldName('arguments')?.namedChildren.find(({ type }) => type !== 'comment')),
    }));
}
function literalOf(node) {
    const inner = node?.type === 'jsx_expression' ? node.firstNamedChild : node;
    const isLiteral = inner?.type === 'string' || (inner?.type === 'template_string' && !inner.text.includes('${'));
    return isLiteral ? inner.text.slice(1, -1) : undefined;
}

;// CONCATENATED MODULE: ./src/scout/source-routes/route-tables.js



const TABLE_ROUTER_PACKAGES = ['react-router', 'react-router-dom', 'vue-router', '@angular/router'];
const MOST_READ = 5000;
const MOST_PARSED = 200;
const LARGEST_PARSED = 200_000;
const MOST_STEPS = 20_000;
const route_tables_DEEPEST = 20;
const NAMED_FOR_ROUTES = /rout(?:e|ing)/i;
const USES_ROUTER = /['"](?:react-router|vue-router|@angular\/router)/;
const USES_HASH = /\b(?:createHashRouter\(|createWebHashHistory\(|withHashLocation\(|useHash: ?true|mode: ?['"]hash)|<HashRouter\b|HashRouter as /;
/** The pages of the routers that are configured in code: React Router, Vue Router and Angular. */
async function tableRoutes(project, imports) {
    const { tablesByFile, usesHash } = await findTables(project);
    const mounted = new Map();
    async function tablesAt({ specifier, name }, from, isModule) {
        const file = specifier === undefined ? from : imports.resolve(specifier, from);
        if (file === undefined)
            return [];
        const tables = tablesByFile.get(file) ?? [];
        const named = tables.filter((table) => table.name === name);
        if (named.length > 0 || specifier === undefined)
            return named;
        if (tables.length > 0 || !isModule)
            return tables;
        // An Angular module keeps its routes in a routing module beside it.
        return (await imports.of(file)).flatMap((imported) => tablesByFile.get(imported) ?? []);
    }
    async function link(declaration, file) {
        // In React Router, the view of `admin/*` may hold routes of its own.
        const views = declaration.path?.endsWith('/*') ? declaration.views : [];
        const tables = await Promise.all([
            ...declaration.mounts.map((reference) => tablesAt(reference, file, true)),
            ...views.map((reference) => tablesAt(reference, file, false)),
        ]);
        mounted.set(declaration, [...new Set(tables.flat())]);
        for (const child of declaration.children)
            await link(child, file);
    }
    const routes = [];
    let steps = 0;
    function walk(declaration, file, parent, depth) {
        const { path, line, isPage, views, children } = declaration;
        if (path === undefined || depth > route_tables_DEEPEST || ++steps > MOST_STEPS)
            return;
        const own = colonSegments(path);
        const takesRest = own.at(-1)?.endsWith('*') === true;
        // A leading slash starts from the root, except in routes that a view holds.
        const isAbsolute = path.startsWith('/') && parent.segments.at(-1) !== ':rest*';
        const above = isAbsolute ? [] : parent.segments.filter((segment) => segment !== ':rest*');
        const viewFiles = views.flatMap(({ specifier }) => (specifier && imports.resolve(specifier, file)) || []);
        const route = { segments: [...above, ...own], files: [...viewFiles, ...parent.files], declared: { file, line } };
        const tables = mounted.get(declaration) ?? [];
        const isLayout = own.length === 0 && children.length > 0;
        const isNotFound = takesRest && own.length === 1;
        if (isPage && !isLayout && !isNotFound)
            routes.push(route);
        for (const child of children)
            walk(child, file, route, depth + 1);
        for (const table of tables)
            for (const child of table.declarations)
                walk(child, table.file, route, depth + 1);
    }
    const tables = [...tablesByFile.values()].flat();
    for (const { file, declarations } of tables)
        for (const declaration of declarations)
            await link(declaration, file);
    const nested = new Set([...mounted.values()].flat());
    for (const { file, declarations } of tables.filter((table) => !nested.has(table))) {
        for (const declaration of declarations)
            walk(declaration, file, { segments: [], files: [] }, 0);
    }
    return { routes, usesHash };
}
async function findTables(project) {
    const scripts = [...project.files]
        .filter((file) => /\.m?[jt]sx?$/.test(file))
        .sort((a, b) => Number(NAMED_FOR_ROUTES.test(b)) - Number(NAMED_FOR_ROUTES.test(a)));
    const tablesByFile = new Map();
    let usesHash = false;
    for (const file of scripts.slice(0, MOST_READ)) {
        const text = await project.read(file);
        const isRouteConfig = text.includes('@react-router/dev/routes');
        const isAboutRoutes = USES_ROUTER.test(text) || NAMED_FOR_ROUTES.test(file);
        usesHash ||= isAboutRoutes && USES_HASH.test(text);
        const mayDeclare = isRouteConfig || (isAboutRoutes && /\bpath['"]? ?[:=]/.test(text));
        if (!mayDeclare || text.length > LARGEST_PARSED || tablesByFile.size >= MOST_PARSED)
            continue;
        const grammar = file.endsWith('ts') ? 'typescript' : 'tsx';
        const found = await (0,syntax_tree/* withTree */.H)(grammar, text, (root) => readTables(root, isRouteConfig));
        tablesByFile.set(file, [...(found ?? [])].map(([name, declarations]) => ({ file, name, declarations })));
    }
    return { tablesByFile, usesHash };
}

;// CONCATENATED MODULE: ./src/scout/source-routes/touched.js
const LEVELS = 4;
const touched_MOST_READ = 5000;
/** The routes that a change can show on, the most directly affected first. */
async function touchedRoutes(routes, imports, changed) {
    if (changed.size === 0)
        return [];
    const importers = await importersBelow(routes, imports);
    const distances = new Map([...changed.keys()].map((file) => [file, 0]));
    // A map also iterates over what is added meanwhile, which makes this a breadth-first search.
    for (const [file, distance] of distances) {
        for (const importer of distance < LEVELS ? (importers.get(file) ?? []) : []) {
            if (!distances.has(importer))
                distances.set(importer, distance + 1);
        }
    }
    const distanceOf = ({ files, declared }) => declared && changed.get(declared.file)?.has(declared.line)
        ? 0
        : // The first file is the page itself, which goes before a layout that many share.
            Math.min(...files.map((file, index) => (distances.get(file) ?? Infinity) + (index === 0 ? 0 : LEVELS)));
    return routes
        .map((route) => ({ route, distance: distanceOf(route) }))
        .filter(({ distance }) => distance < Infinity)
        .sort((a, b) => a.distance - b.distance)
        .map(({ route }) => route);
}
async function importersBelow(routes, imports) {
    // A table of routes imports every page, so a page that imports it would seem to depend on them all.
    const tables = new Set(routes.map(({ declared }) => declared?.file));
    const levels = new Map(routes.flatMap(({ files }) => files.map((file) => [file, 0])));
    const importers = new Map();
    let reads = 0;
    for (const [file, level] of levels) {
        if (level >= LEVELS || ++reads > touched_MOST_READ)
            break;
        for (const imported of tables.has(file) ? [] : await imports.of(file)) {
            const known = importers.get(imported) ?? [];
            importers.set(imported, known);
            known.push(file);
            if (!levels.has(imported))
                levels.set(imported, level + 1);
        }
    }
    return importers;
}

;// CONCATENATED MODULE: ./src/scout/source-routes/read-source.js







const MOST_ROUTES = 2000;
const NO_ROUTES = { routes: [], touched: [], usesHash: false };
/** Reads the routes of the package in `folder`, running none of its code. Paths in `changed` start at `workspace`. */
async function readSourceRoutes(folder, workspace, changed) {
    const project = await openProject(folder, [...FILE_ROUTER_PACKAGES, ...TABLE_ROUTER_PACKAGES]);
    if (!project)
        return NO_ROUTES;
    const imports = await readImports(project);
    const byFile = fileRoutes(project);
    // A framework that routes by file name brings a router of its own along.
    const hasTables = byFile.length === 0 && project.dependsOn(...TABLE_ROUTER_PACKAGES);
    const found = hasTables ? await tableRoutes(project, imports) : { routes: byFile, usesHash: false };
    const routes = found.routes.slice(0, MOST_ROUTES);
    const [home, root] = await Promise.all([(0,promises_.realpath)(folder), (0,promises_.realpath)(workspace)]);
    const own = new Map([...changed].map(([path, lines]) => [(0,external_node_path_.relative)(home, (0,external_node_path_.join)(root, path)).replaceAll(external_node_path_.sep, '/'), lines]));
    return { routes, touched: await touchedRoutes(routes, imports, own), usesHash: found.usesHash };
}

;// CONCATENATED MODULE: ./src/scout/source-routes/chart.js





/** The atlas of the app in `working-directory`. Undefined if its source declares no route. */
async function chart(context, start, landed = start) {
    const { settings, workspace, changedLines, log } = context;
    try {
        const declared = await readSourceRoutes((0,external_node_path_.resolve)(settings.workingDirectory ?? '.'), workspace, changedLines);
        if (declared.routes.length === 0)
            return undefined;
        log.info(`The source declares ${(0,base_text/* count */.U9)(declared.routes.length, 'route')}.`);
        // A server may forward to the app's base path, and a router to its hash.
        const showsBase = landed.includes('#') || (start === '/' && landed.endsWith('/'));
        return new Atlas(declared, showsBase ? landed : start);
    }
    catch (error) {
        log.warning(`Routes could not be read from the source: ${(0,setup_error/* messageOf */.bD)(error)}`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/scout/visit.js + 3 modules
var visit = __webpack_require__(89739);
;// CONCATENATED MODULE: ./src/scout/crawl.js












const PROGRESS_MS = 10_000;
const SITEMAP_LIMITS = { timeoutMs: 10_000, maxBytes: 20_000_000 };
/** Visits the start page by itself, so that every other page has the cookies that it sets. */
async function visitStart(expedition) {
    const { frontier, bounds, survey } = expedition;
    const route = bounds.site.startRoute;
    if (bounds.barrierTo(route)) {
        survey.skip(route, gaps/* SKIPPED */.$O.excluded);
        return { leads: [] };
    }
    const stop = { route, lead: 'start', depth: 0, chain: 0 };
    survey.links.at(route).isPromised = true;
    frontier.arrivedAt(route);
    const result = await (0,visit/* visit */.Y)(expedition, stop, 0);
    expedition.atlas = await chart(expedition.context, route, result.landed);
    await addSeeds(expedition);
    takeIn(expedition, stop, result);
    return result;
}
/** Visits the rest until none is left, `max-routes` is reached or the time is up, and says which. */
async function crawl(expedition, until) {
    const { frontier, context, book, atlas, survey } = expedition;
    const { clock, settings, log } = context;
    await addSitemaps(expedition);
    let visits = 1;
    let finished = 1;
    let lastProgress = clock.now();
    const work = {
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next() {
            const stop = visits < settings.maxRoutes && clock.now() < until ? frontier.take() : undefined;
            if (stop)
                visits++;
            return stop;
        },
        run: (stop) => (0,visit/* visit */.Y)(expedition, stop, visits - 1),
        takeIn(stop, result) {
            takeIn(expedition, stop, result);
            finished++;
            if (clock.now() - lastProgress < PROGRESS_MS)
                return;
            lastProgress = clock.now();
            const toGo = Math.min(frontier.waiting.length + visits, settings.maxRoutes) - finished;
            log.info(`${(0,base_text/* count */.U9)(finished, 'page')} visited, about ${toGo} to go, ${(0,base_text/* count */.U9)(book.size, 'finding')} so far.`);
        },
    };
    await (0,in_order/* runInOrder */.l)(work);
    // These go last, because a link knows a page's spelling and parameters better than the source does.
    for (const route of atlas?.unlinked ?? [])
        seed(expedition, route, 'source', false);
    await (0,in_order/* runInOrder */.l)(work);
    for (const pattern of atlas?.unmatched ?? []) {
        survey.gaps.add('The source declares {}, to which no link led. Name an example in `routes`.', pattern);
    }
    if (frontier.waiting.length === 0)
        return 'done';
    return visits >= settings.maxRoutes ? 'routes' : 'time';
}
function takeIn({ frontier, atlas, survey }, stop, { arrival, landed, leads, isMiss }) {
    if (isMiss)
        frontier.withdraw(stop.route);
    // A server error shows that the guess was right.
    if ((0,frontier_frontier/* isGuess */.Wz)(stop.lead) && arrival?.kind === 'error' && arrival.status === 500) {
        survey.links.at(stop.route).isPromised = true;
    }
    if (landed !== undefined) {
        frontier.arrivedAt(landed);
        atlas?.meet(landed);
    }
    for (const [route, lead] of leads)
        frontier.add(route, atlas?.meet(route) ? 'changed' : lead, stop);
}
async function addSeeds(expedition) {
    const { context, bounds, survey } = expedition;
    const serveRoot = (0,exhibits/* serveRootOf */.B)(context);
    const changed = serveRoot ? await changedPages(context.changedLines.keys(), context.workspace, serveRoot) : [];
    for (const route of expedition.atlas?.touched ?? [])
        seed(expedition, route, 'changed-source', false);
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
        const answer = await (0,fetch_within/* fetchWithin */.G)(bounds, session, route, SITEMAP_LIMITS).catch(() => undefined);
        return answer?.status === 200 ? answer.body : undefined;
    }));
    for (const { route, borrowed } of entries)
        if (!(0,frontier_bounds/* namesFile */.X)(route))
            seed(expedition, route, 'sitemap', !borrowed);
}
function seed({ bounds, survey, frontier, atlas }, route, lead, isPromised) {
    const isTouched = atlas?.meet(route) && lead === 'sitemap';
    const barrier = bounds.barrierTo(route);
    if (barrier)
        return survey.skip(route, gaps/* SKIPPED */.$O[barrier]);
    survey.links.at(route).isPromised ||= isPromised;
    frontier.add(route, isTouched ? 'changed' : lead);
}


/***/ }),

/***/ 28333:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* reexport */ BrowserLost),
  u: () => (/* binding */ Crew)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/browser/launch.js + 18 modules
var launch = __webpack_require__(43578);
;// CONCATENATED MODULE: ./src/scout/browser-keeper.js

const MOST_LAUNCHES = 3;
class BrowserLost extends Error {
}
/** Starts the browser when it is first needed, and replaces one that dies. */
class BrowserKeeper {
    #context;
    #signal;
    #browser;
    #launches = 0;
    #isClosed = false;
    constructor(context, signal) {
        this.#context = context;
        this.#signal = signal;
    }
    /** Does the work again if the browser died under it: what it saw then says nothing about the app. */
    async use(work) {
        for (;;) {
            const launched = (this.#browser ??= this.#launch());
            const browser = await launched;
            try {
                const result = await work(browser);
                if (browser.isAlive())
                    return result;
            }
            catch (error) {
                if (browser.isAlive())
                    throw error;
            }
            if (this.#browser !== launched)
                continue;
            this.#browser = undefined;
            await browser.close();
        }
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
        return (0,launch/* launchBrowser */.Ik)({ browserPath: settings.browserPath, headed: settings.headed, log, signal: this.#signal });
    }
}

// EXTERNAL MODULE: ./src/browser/activity.js
var activity = __webpack_require__(39257);
// EXTERNAL MODULE: ./src/browser/guard/ends-within.js
var ends_within = __webpack_require__(12094);
// EXTERNAL MODULE: ./src/browser/tab.js
var tab = __webpack_require__(68569);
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
            const size = tab/* VIEWPORT_SIZES */.G[viewport];
            if (page.viewportSize()?.width === size.width)
                return;
            await within(page.setViewportSize(size), limits.pageTimeoutMs);
            await main.evaluate(followLayout);
        },
        press: (key) => within(page.keyboard.press(key), limits.pageTimeoutMs),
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

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/browser/actions-in-page.js
/** Runs in the page: brings an element into view, and finds a spot of it, or of its label, that nothing covers. */
function aim(element) {
    const faces = [element, ...(element.labels ?? [])].filter((face) => face.checkVisibility({ visibilityProperty: true }) && face.getClientRects().length > 0);
    function reaches(face, x, y) {
        const root = face.getRootNode();
        const hit = root.elementFromPoint(x, y);
        const shown = [...face.querySelectorAll('slot')].flatMap((slot) => slot.assignedNodes({ flatten: true }));
        const isSlotted = (node) => node.contains(hit) || (node.nodeType === Node.TEXT_NODE && node.parentNode === hit);
        // A row may be clicked as a whole, but not on its "Delete".
        const inner = hit?.closest('button, a[href], [role=button]');
        if (inner && inner !== face && face.contains(inner))
            return false;
        return face.contains(hit) || shown.some(isSlotted);
    }
    function inTab(face, x, y) {
        if (!reaches(face, x, y))
            return undefined;
        const frame = face.ownerDocument.defaultView?.frameElement;
        if (!frame)
            return { x, y };
        const { left, top } = frame.getBoundingClientRect();
        return inTab(frame, x + left + frame.clientLeft, y + top + frame.clientTop);
    }
    function spotOf(face) {
        const shares = [0.5, 0.15, 0.85, 0.02];
        for (const { left, top, width, height } of face.getClientRects()) {
            for (const down of shares) {
                for (const across of shares) {
                    const point = inTab(face, left + width * across, top + height * down);
                    if (point)
                        return point;
                }
            }
        }
        return undefined;
    }
    let point;
    for (const face of faces) {
        for (const block of ['nearest', 'center']) {
            if (point)
                break;
            face.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
            point = spotOf(face);
        }
    }
    return {
        isShown: faces.length > 0,
        isDisabled: element.matches(':disabled'),
        isChecked: element.matches(':checked, [aria-checked=true]'),
        point,
    };
}
/** Runs in the page: scrolls the document, and each large pane that scrolls by itself, to its end. */
async function scrollToEnd() {
    const panes = [...document.querySelectorAll('body, body *')].filter((pane) => pane.clientHeight >= 150 &&
        pane.scrollHeight > pane.clientHeight + 20 &&
        /auto|scroll/.test(getComputedStyle(pane).overflowY));
    const nextFrame = () => new Promise((resolve) => {
        requestAnimationFrame(resolve);
        setTimeout(resolve, 250);
    });
    for (const pane of [document.scrollingElement ?? document.documentElement, ...panes.slice(0, 3)]) {
        const [from, end] = [pane.scrollTop, pane.scrollHeight];
        // What loads when it comes into view has to be passed on the way.
        const stops = Math.min(Math.ceil((end - from) / Math.max(pane.clientHeight, 1)), 10);
        for (let stop = 1; stop <= stops; stop++) {
            pane.scrollTo({ top: from + ((end - from) * stop) / stops, behavior: 'instant' });
            await nextFrame();
        }
    }
    await nextFrame();
}
/** Runs in the page: jumps to the end of short transitions. Tells whether there were any. */
function finishTransitions() {
    const brief = document.getAnimations().filter(({ effect, playState, playbackRate }) => {
        return playState === 'running' && playbackRate !== 0 && Number(effect?.getComputedTiming().endTime) <= 1000;
    });
    for (const animation of brief)
        animation.finish();
    return brief.length > 0;
}

// EXTERNAL MODULE: ./src/browser/made-up-file.js
var made_up_file = __webpack_require__(28010);
// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
;// CONCATENATED MODULE: ./src/browser/actions.js





const RETRY_MS = 80;
/** Once an element is known to be ready, only a starved browser takes long over it. */
const OPERATE_MS = 15_000;
/** Does an action as a user would. The element gets `timeoutMs` to appear and to come within reach. */
async function perform(page, action, timeoutMs) {
    if (action.action === 'scroll')
        return page.evaluate(scrollToEnd);
    if (action.action === 'press') {
        for (let left = action.times ?? 1; left > 0; left--)
            await page.keyboard.press(action.key);
        return;
    }
    for (let triesLeft = Math.ceil(timeoutMs / RETRY_MS);; triesLeft--) {
        const element = await find(page, action.selector).catch(() => undefined);
        try {
            if (!element)
                throw new reaction/* StepFailed */.a(action, 'missing');
            return await operate(page, element, action);
        }
        catch (error) {
            if (!(error instanceof reaction/* StepFailed */.a))
                throw new reaction/* StepFailed */.a(action, 'refused', (0,setup_error/* messageOf */.bD)(error).split('\n', 1)[0]);
            if (triesLeft === 0)
                throw error;
        }
        finally {
            element?.dispose().catch(() => { });
        }
        await (0,promises_.setTimeout)(RETRY_MS);
    }
}
async function find(page, selector) {
    let element;
    for (const part of selector.split(' >>> ')) {
        const frame = element ? await element.contentFrame() : page.mainFrame();
        const found = frame
            ? await frame.evaluateHandle((css) => document.querySelector(css), part)
            : await element?.evaluateHandle((host, css) => host.shadowRoot?.querySelector(css), part);
        element = found?.asElement() ?? undefined;
        if (!element)
            return undefined;
    }
    return element;
}
async function operate(page, element, action) {
    const options = { force: true, timeout: OPERATE_MS };
    if (action.action === 'upload')
        return element.setInputFiles((0,made_up_file/* madeUpFile */.X)(action.file), options);
    if (action.action === 'focus')
        return element.focus();
    const target = await element.evaluate(aim);
    if (action.action === 'check' && target.isChecked === action.checked)
        return;
    if (target.isDisabled && action.action !== 'hover')
        throw new reaction/* StepFailed */.a(action, 'disabled');
    if (!target.isShown)
        throw new reaction/* StepFailed */.a(action, 'hidden');
    if (action.action === 'fill')
        return element.fill(action.value, options);
    if (action.action === 'select') {
        const index = await element.evaluate(indexOfOption, action.option);
        if (index < 0)
            throw new reaction/* StepFailed */.a(action, 'missing');
        await element.selectOption({ index }, options);
        return;
    }
    if (!target.point)
        throw new reaction/* StepFailed */.a(action, 'covered');
    const { x, y } = target.point;
    if (action.action === 'hover')
        return page.mouse.move(x, y);
    return action.action === 'double-click' ? page.mouse.dblclick(x, y, { delay: 20 }) : page.mouse.click(x, y);
}
function indexOfOption(select, wanted) {
    const tidy = (text) => text.replace(/\s+/g, ' ').trim();
    const labels = [...select.querySelectorAll('option')].map(({ label }) => tidy(label));
    const exact = labels.indexOf(tidy(wanted));
    return exact < 0 ? labels.findIndex((label) => label.startsWith(tidy(wanted))) : exact;
}

;// CONCATENATED MODULE: ./src/browser/locator-names.js
const CONTROL = 'a[href], button, input, select, textarea, summary, [role]:not(main, nav, form, section, table)';
const LONGEST_NAME = 60;
const LOOK = { timeout: 5000 };
/** Asks Playwright itself, so that a locator that is unique here is unique in a test. */
async function locatorNameOf(page, selector) {
    const frames = [];
    let scope = page;
    let element;
    for (const [index, part] of selector.split(' >>> ').entries()) {
        if (element && (await element.evaluate((at) => at.matches('iframe, frame'), undefined, LOOK))) {
            frames.push(index - 1);
            [scope, element] = [element.contentFrame(), undefined];
        }
        element = (element ?? scope).locator(part.replace(/^:host > /, ':scope > ')).first();
        if ((await element.count()) === 0)
            return undefined;
    }
    if (!element || !(await element.evaluate((at, css) => at.matches(css), CONTROL, LOOK)))
        return { frames };
    const own = element;
    const isOnly = async (found) => (await found.count()) === 1 && (await found.and(own).count()) === 1;
    const label = await own.evaluate((at) => at.labels?.[0]?.innerText.trim(), undefined, LOOK);
    if (label && label.length <= LONGEST_NAME && (await isOnly(scope.getByLabel(label, { exact: true })))) {
        return { frames, by: { label } };
    }
    const [, role, name] = /^- '?([a-z]{1,20}) "([^"\\]{1,60})"/.exec(await own.ariaSnapshot(LOOK)) ?? [];
    const isUnique = role && name && (await isOnly(scope.getByRole(role, { name, exact: true })));
    return isUnique ? { frames, by: { role, name } } : { frames };
}

;// CONCATENATED MODULE: ./src/browser/prompts.js
const MOST_NOTED = 20;
/** A question that does not say what it is about could be about anything, so only known harmless ones get an OK. */
const HARMLESS = /\b(?:continue|proceed|save|send|submit|open|show|load|export|download|print|apply|add|create|name|enter)\b/i;
const HARMFUL = /\b(?:delet|remov|destroy|eras|purg|wip|clear|reset|discard|cancel|revok|deactivat|disabl|terminat|overwrit|archiv|unsubscrib|los[est]|permanent|irreversib|undo|(?:log|sign)\w{0,3} ?(?:out|off))/i;
/** Answers what a page asks of the browser, so that nothing waits for a person, and notes it. */
class PromptDesk {
    #noted = nothing();
    #isActing = false;
    constructor(page) {
        page.on('dialog', (dialog) => void this.#answer(dialog).catch(() => { }));
        page.on('popup', (popup) => {
            this.#noted.popups++;
            popup.close().catch(() => { });
        });
        page.on('download', (download) => {
            if (this.#noted.downloads.length < MOST_NOTED)
                this.#noted.downloads.push(download.suggestedFilename());
            download.cancel().catch(() => { });
        });
        // With a listener no chooser opens, and the page sees one that was left without a choice.
        page.on('filechooser', () => this.#noted.fileChoosers++);
    }
    /** Starts a new record, which fills as the page goes on. A page that asks while it loads gets no OK. */
    begin(occasion) {
        this.#isActing = occasion === 'action';
        return (this.#noted = nothing());
    }
    #answer(dialog) {
        const [type, message] = [dialog.type(), dialog.message().slice(0, 500)];
        if (type === 'beforeunload')
            return dialog.accept();
        const isSafe = this.#isActing && (type === 'prompt' || HARMLESS.test(message)) && !HARMFUL.test(message);
        const accepted = type === 'alert' || isSafe;
        if (this.#noted.dialogs.length < MOST_NOTED)
            this.#noted.dialogs.push({ type, message, accepted });
        return accepted ? dialog.accept(dialog.defaultValue() || '1') : dialog.dismiss();
    }
}
function nothing() {
    return { dialogs: [], popups: 0, downloads: [], fileChoosers: 0 };
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/browser/error-events.js

const LONGEST_TEXT = 2000;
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
    const words = exception ? wordsOf(exception) : text.replace(/^Uncaught /, '');
    return { channel: 'exception', text: (0,base_text/* truncate */.xv)(words, LONGEST_TEXT), stack };
}
function consoleEvent(args, trace) {
    const [format = '', ...rest] = args.map(wordsOf);
    const filled = format.replace(/%[sdifoOc]/g, (slot) => {
        const value = rest.shift();
        return slot === '%c' ? '' : (value ?? slot);
    });
    // A framework that catches and logs an error says less about its source than the error does.
    const stack = [...args.flatMap(printedFrames), ...framesOf(trace)].slice(0, DEEPEST_STACK);
    return { channel: 'console', text: (0,base_text/* truncate */.xv)([filled, ...rest].join(' ').trim(), LONGEST_TEXT), stack };
}
function wordsOf({ type, subtype, value, description = '', preview }) {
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
        const [line = ''] = printed.slice(0, LONGEST_TEXT).split('\n', 1);
        const start = line.search(/[a-z-]{1,20}:\/\//);
        const position = /:(\d{1,9}):(\d{1,9})\)?$/.exec(line);
        if (start < 0 || !position)
            return [];
        const name = line.slice(0, start).split(' (', 1)[0] ?? '';
        return { url: line.slice(start, position.index), line: Number(position[1]), column: Number(position[2]), name };
    });
}

// EXTERNAL MODULE: ./src/browser/guard/answers.js
var answers = __webpack_require__(45775);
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
        // The browser believes that a message was sent, so only the guard can tell that it was not.
        const stopListening = guard.onHeld(({ method, url, reason }) => {
            if (reason !== 'socket' || this.#requests.size >= MOST_REQUESTS)
                return;
            const held = { method, url, finalUrl: url, type: 'fetch', state: 'finished', status: 405, held: true };
            this.#requests.set(`message ${guard.held.length}`, {
                ...held,
                isNavigation: false,
                speculative: false,
                stack: [],
            });
        });
        cdp.on('close', stopListening);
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
    /** Returns a view of what happens from now on. Its requests are live. */
    mark() {
        const earlier = new Set([...this.#requests.values(), ...this.#errors.values(), ...this.#addresses]);
        const later = (all) => [...all].filter((one) => !earlier.has(one));
        return () => ({
            requests: later(this.#requests.values()),
            errors: later(this.#errors.values()),
            addresses: later(this.#addresses),
        });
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
            request.held ||= (0,answers/* wasHeld */.zR)(response.headers);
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

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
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
    for (; !page.isGone() && clock.now() - lastAnswer < page.frozenMs; await (0,promises_.setTimeout)(POLL_MS)) {
        const pulse = await ask(frame.evaluate(activity/* readPulse */.cm, undefined, page.frozenMs));
        traffic.update(now(), pulse?.readyState ?? 'loading');
        const isLate = now() - began >= allowedMs;
        if (!pulse || !(isLate || isQuiet(pulse, traffic, now())))
            continue;
        const screen = await ask((0,page_kit/* inPage */.t)(frame, activity/* readScreen */.jF, undefined, page.frozenMs));
        if (!screen)
            continue;
        if ((pulse.nextTimer ?? Infinity) <= LONG_TIMER_MS)
            lastTimer = now();
        const isWaiting = page.awaitContent && (screen.blank || screen.indicator !== undefined);
        const mayArrive = traffic.isOpen || now() - Math.max(traffic.lastBusy, lastTimer) < IDLE_MS;
        if (isLate || !isWaiting || !mayArrive)
            return { ...screen, complete: pulse.readyState !== 'loading' };
        await (0,promises_.setTimeout)(3 * POLL_MS);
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
const ACTION_MS = 5000;
/** A timer that is longer than this is no longer an answer to an action. */
const LATE = { milliseconds: 10_000, timers: 6 };
/** A browser tab that records what happens in it and goes only where it may. */
class WatchedPage {
    tab;
    #page;
    #rules;
    #guard;
    #recorder;
    #prompts;
    #crashed = false;
    #isLooping = false;
    #documents = 0;
    #turnedBackFrom;
    static async watch(page, guard, rules) {
        const cdp = await page.context().newCDPSession(page);
        const { frameTree } = await cdp.send('Page.getFrameTree');
        const watched = new WatchedPage(page, guard, rules, new Recorder(cdp, frameTree.frame.id, guard));
        watched.#fence(cdp, frameTree.frame.id);
        await Promise.all([
            cdp.send('Page.enable'),
            cdp.send('Runtime.enable'),
            cdp.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
            cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
        ]);
        return watched;
    }
    constructor(page, guard, rules, recorder) {
        this.#page = page;
        this.#rules = rules;
        this.#guard = guard;
        this.#recorder = recorder;
        this.tab = liveTab(page, rules);
        page.on('crash', () => (this.#crashed = true));
        this.#prompts = new PromptDesk(page);
    }
    get isGone() {
        return this.#crashed || this.#page.isClosed();
    }
    /** Loads an address and waits for it to settle, within about the page timeout. */
    async load(url, options = {}) {
        const arrival = await this.#load(url, options);
        await this.#rules.afterLoad?.(this, arrival);
        return arrival;
    }
    async #load(url, { awaitContent = true, ignores }) {
        const { clock, pageTimeoutMs } = this.#rules;
        const began = clock.now();
        this.#recorder.reset();
        this.#prompts.begin('load');
        this.#forgetNavigations();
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
    /** Does one action and waits until the page is calm. Throws `StepFailed` if its element cannot be operated. */
    async act(action, options = {}) {
        const { actionTimeoutMs = ACTION_MS, pageTimeoutMs } = this.#rules;
        const timeoutMs = options.timeoutMs ?? actionTimeoutMs;
        await this.events();
        this.#guard.noteAction();
        await this.tab.evaluate(activity/* beginAction */.yU).catch(() => { });
        return this.#observe(options, () => within(perform(this.#page, action, timeoutMs), timeoutMs + 2 * pageTimeoutMs));
    }
    /**
     * What the timers that the last action left behind go on to cause, or undefined if it left none. `hurry` fires
     * them at once, in their order; `wait` takes the seconds that a user would.
     */
    async aftermath(pace, options = {}) {
        const next = (hurry) => this.tab.evaluate(activity/* nextDue */.m3, { longestMs: LATE.milliseconds, hurry }).catch(() => undefined);
        if ((await next(false)) === undefined)
            return undefined;
        return this.#observe(options, async (calm) => {
            for (let left = LATE.timers; left > 0; left--) {
                const dueMs = await next(pace === 'hurry');
                if (dueMs === undefined)
                    return;
                if (pace === 'wait')
                    await (0,promises_.setTimeout)(dueMs);
                await calm();
            }
        });
    }
    async #observe(options, cause) {
        const since = this.#recorder.mark();
        const earlier = new Set(this.#recorder.requests);
        const prompts = this.#prompts.begin('action');
        const ignores = (request) => earlier.has(request) || (options.ignores?.(request) ?? false);
        const calm = async (awaitContent = false) => {
            await this.tab.evaluate(activity/* endAction */.am).catch(() => { });
            return this.#settle(this.#rules.pageTimeoutMs, awaitContent, ignores);
        };
        this.#forgetNavigations();
        await cause(calm);
        let settled = await calm(options.awaitContent ?? true);
        if (settled && (await this.tab.evaluate(finishTransitions).catch(() => false)))
            settled = await calm();
        await this.events();
        const { requests, ...events } = since();
        const request = requests.findLast(({ isNavigation }) => isNavigation);
        let navigation = this.#withoutPage(request ?? null);
        if (!settled)
            navigation ??= { kind: 'failed', why: 'frozen' };
        else if (request?.status !== undefined)
            navigation ??= { kind: 'page', status: request.status, ...settled };
        const screen = { blank: settled?.blank ?? false, indicator: settled?.indicator };
        return { ...events, ...structuredClone({ requests, ...prompts }), ...screen, url: this.tab.url(), navigation };
    }
    #forgetNavigations() {
        this.#turnedBackFrom = undefined;
        this.#documents = 0;
        this.#isLooping = false;
    }
    /** Waits for what scrolling or another action set off. */
    async calm(milliseconds) {
        await this.#settle(milliseconds, false);
    }
    async events() {
        const opened = this.isGone ? [] : await this.tab.evaluate(activity/* readOpened */.ay, undefined, 1000).catch(() => []);
        for (const url of opened)
            this.#recorder.noteAddress(url);
        return this.#recorder.events();
    }
    /** Undefined if nothing matches the selector. */
    locatorNameOf(selector) {
        return within(locatorNameOf(this.#page, selector), this.#rules.pageTimeoutMs);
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
    #withoutPage(navigation = this.#recorder.navigation ?? null) {
        if (this.isGone)
            return { kind: 'failed', why: 'crash' };
        if (this.#turnedBackFrom !== undefined)
            return { kind: 'left', to: this.#turnedBackFrom };
        if (this.#isLooping)
            return { kind: 'failed', why: 'redirect-loop' };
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

;// CONCATENATED MODULE: ./src/browser/web-storage.js
// These functions run in the page.
function readStorage() {
    const [local = [], session = []] = [localStorage, sessionStorage].map((storage) => Object.keys(storage).map((name) => ({ name, value: storage.getItem(name) ?? '' })));
    return { origin: location.origin, localStorage: local, sessionStorage: session };
}
function restoreStorage(kept) {
    for (const kind of ['localStorage', 'sessionStorage']) {
        window[kind].clear();
        for (const { name, value } of kept[kind])
            window[kind].setItem(name, value);
    }
}
/** Session storage belongs to a tab, so each new one must be given it. */
function seedSessionStorage({ origin, items }) {
    if (window.origin !== origin || sessionStorage.length > 0)
        return;
    for (const { name, value } of items)
        sessionStorage.setItem(name, value);
}

;// CONCATENATED MODULE: ./src/browser/session.js




/** A tab's memory grows with the pages it has shown. */
const LOADS_PER_TAB = 40;
const LEAVE_MS = 3000;
/** One visitor: a browser context behind its own guard, with one tab at a time. */
class Session {
    #guarded;
    #rules;
    #viewport;
    #page;
    #loads = 0;
    #startState;
    static async open(browser, options, rules) {
        const guarded = await browser.newContext(options);
        await guarded.context.addInitScript(activity/* watchActivity */.tc);
        for (const { origin, sessionStorage: items = [] } of options.storageState?.origins ?? []) {
            if (items.length > 0)
                await guarded.context.addInitScript(seedSessionStorage, { origin, items });
        }
        return new Session(guarded, rules, options.viewport);
    }
    constructor(guarded, rules, viewport) {
        this.#guarded = guarded;
        this.#viewport = viewport;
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
        const state = await this.#startState?.();
        await this.#leave(state);
        if (state) {
            await context.clearCookies();
            await context.addCookies(state.cookies);
        }
        this.#page ??= await WatchedPage.watch(await context.newPage(), guard, this.#rules);
        this.#loads++;
        return this.#page;
    }
    /** Lends a tab beside the present one, which stays as it is. */
    async inSecondTab(use) {
        const { context, guard } = this.#guarded;
        const page = await WatchedPage.watch(await context.newPage(), guard, { ...this.#rules, afterLoad: undefined });
        return use(page).finally(() => page.close());
    }
    async #leave(state) {
        const page = this.#page;
        if (!page)
            return;
        const emptied = async () => {
            const kept = state?.origins.find(({ origin }) => origin === URL.parse(page.tab.url())?.origin);
            const { localStorage = [], sessionStorage = [] } = kept ?? {};
            if (state)
                await page.tab.evaluate(restoreStorage, { localStorage, sessionStorage }).catch(() => { });
            await page.clear();
            if (this.#viewport !== 'desktop')
                await page.tab.resize(this.#viewport);
            return this.#loads < LOADS_PER_TAB;
        };
        // A tab that the next page depends on, for its session storage, is worth a longer wait.
        const patienceMs = this.#startState ? LEAVE_MS : this.#rules.pageTimeoutMs;
        if (!page.isGone && (await within(emptied(), patienceMs).catch(() => false)))
            return;
        this.#page = undefined;
        this.#loads = 0;
        await page.close();
    }
    /** Resets cookies and storage for each page, so that what it shows does not depend on those visited before it. */
    startEachPageFrom(state) {
        this.#startState = state;
    }
    /** The cookies, and the storage of the page in the tab. */
    async pageState() {
        const stored = await this.#page?.tab.evaluate(readStorage, undefined, LEAVE_MS).catch(() => undefined);
        const cookies = await this.#guarded.context.cookies();
        return { cookies: cookies.map((cookie) => ({ ...cookie })), origins: stored ? [stored] : [] };
    }
    /** Everything that another context needs in order to go on from here. */
    async wholeState({ indexedDB } = { indexedDB: true }) {
        const { context } = this.#guarded;
        // Some values in IndexedDB, such as keys that may not be exported, cannot be copied.
        const saving = context.storageState({ indexedDB }).catch(() => context.storageState());
        const saved = await within(saving, this.#rules.pageTimeoutMs);
        const { cookies, origins } = await this.pageState();
        const byOrigin = new Map();
        for (const entry of [...saved.origins, ...origins])
            byOrigin.set(entry.origin, { ...byOrigin.get(entry.origin), ...entry });
        const holdsAny = (entry) => Object.values(entry).some((items) => Array.isArray(items) && items.length > 0);
        return { cookies, origins: [...byOrigin.values()].filter(holdsAny) };
    }
    close() {
        return this.#guarded.close();
    }
}

;// CONCATENATED MODULE: ./src/scout/seat.js

/** A session, and the watch over whether it is still signed in. */
class Seat {
    session;
    edition;
    stopsOnLoss = true;
    isLost = false;
    #booking;
    static async open(booking) {
        const { browser, context, bounds, ticket, freshAt } = booking;
        const { edition } = ticket;
        const policy = { ...policyFor(context, bounds), isSignedIn: ticket.home !== undefined };
        const options = { viewport: freshAt ?? 'desktop', policy, storageState: ticket.state(freshAt ? 'bare' : 'shared') };
        const afterLoad = (page, arrival) => seat.#afterLoad(page, arrival);
        const session = await Session.open(browser, options, { ...rulesFor(context, bounds), afterLoad });
        const seat = new Seat(booking, session, edition);
        return seat;
    }
    constructor(booking, session, edition) {
        const { ticket, freshAt } = booking;
        this.#booking = booking;
        this.session = session;
        this.edition = edition;
        if (ticket.home !== undefined)
            session.guard.intercept((request) => ticket.noteRequest(request));
        if (freshAt)
            return;
        session.startEachPageFrom(async () => {
            await this.noteRenewals();
            return ticket.state('shared');
        });
    }
    get isReusable() {
        const { browser, ticket, freshAt } = this.#booking;
        return !freshAt && !this.isLost && browser.isAlive() && this.edition === ticket.edition && !ticket.isRotating;
    }
    serves(bounds, ticket) {
        return this.isReusable && this.#booking.bounds === bounds && this.#booking.ticket === ticket;
    }
    async shareState() {
        const { ticket } = this.#booking;
        ticket.share(await this.session.wholeState({ indexedDB: ticket.home !== undefined }));
    }
    async noteRenewals() {
        const { ticket } = this.#booking;
        if (!this.isLost && this.edition === ticket.edition)
            await ticket.noteRenewals(this.session);
    }
    async #afterLoad(page, arrival) {
        this.isLost ||= this.stopsOnLoss && (await this.#booking.ticket.isLost(this.session, page, arrival));
        if (this.isLost)
            throw new Error('the session was lost');
        await this.noteRenewals();
    }
}
/** A session to sign in with. It may go to a form that `exclude` keeps the scout from. */
function openBooth(browser, context, bounds, start) {
    const policy = { ...policyFor(context, bounds), isSignedIn: true };
    const rules = rulesFor(context, bounds);
    if (start !== 'form')
        return Session.open(browser, { viewport: 'desktop', policy, storageState: start }, rules);
    const mayLoad = (url, into) => into === 'frame' || bounds.site.isApp(url);
    return Session.open(browser, { viewport: 'desktop', policy: { ...policy, writes: 'all' } }, { ...rules, mayLoad });
}
function policyFor({ settings }, bounds) {
    const { origins, writes, readPosts, headers } = settings;
    const neverRequest = (url) => bounds.endsSession(url);
    return { appOrigin: bounds.site.origin, origins, writes, readPosts, headers, neverRequest };
}
function rulesFor({ settings, clock }, bounds) {
    return {
        clock,
        pageTimeoutMs: settings.pageTimeout * 1000,
        actionTimeoutMs: settings.actionTimeout * 1000,
        isApp: (url) => bounds.site.isApp(url),
        mayLoad: (url, into) => bounds.mayLoad(url, into),
    };
}

// EXTERNAL MODULE: ./src/base/totp-key.js
var totp_key = __webpack_require__(16504);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var gather_wording = __webpack_require__(33910);
;// CONCATENATED MODULE: ./src/scout/sign-in/form.js
/** Runs in the page. */
function readSignInForm(kit) {
    const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b|anmeld|einloggen|connexion|connecter|iniciar sesi|entrar|войти|登录|ログイン/i;
    const GO_ON = /^(?:next|continue|submit|verify|confirm|weiter|suivant|siguiente)\b/i;
    const OTHER_WAY = /\b(?:with|using|via) (?!(?:an? |your )?(?:e-?mail|password|username))|forgot|resend|passkey/i;
    const SIGN_UP = /sign[ -]?up|regist|create (?:an? |your )?account|subscribe|change|update|save|delete|reset/i;
    const USER = /user|e-?mail|login|account|identif|benutzer/i;
    const CODE = /otp|2fa|mfa|one.?time|two.?factor|authenticat|verification|security.?code|digit|^\W*(?:code|token)\b/i;
    const OBJECTS = /incorrect|invalid|wrong|fail|not (?:match|found|valid|recogni)|locked|denied|too many|try again/i;
    const CAPTCHA = 'iframe:is([src*=captcha], [src*=turnstile]), .g-recaptcha, .h-captcha, .cf-turnstile, [name*=captcha]';
    const documents = [document, ...[...document.querySelectorAll('iframe')].flatMap((at) => at.contentDocument ?? [])];
    const shown = documents.flatMap((root) => kit.elements(root)).filter(kit.isVisible);
    const among = (selector) => shown.filter((element) => element.matches(selector));
    const wordsOf = (field) => [...['name', 'id', 'autocomplete', 'type'].map((name) => field.getAttribute(name)), kit.labelOf(field)].join(' ');
    const scopeOf = (field) => kit.closest(field, 'form, dialog, [role=dialog]');
    const beside = (field, elements) => elements.filter((at) => scopeOf(at) === scopeOf(field));
    const buttons = among('button, input:is([type=submit], [type=image]), [role=button]').filter((button) => !OTHER_WAY.test(kit.labelOf(button)));
    const inputs = among('input:not(:disabled, [readonly])');
    const typed = inputs.filter((field) => /^(?:text|email|tel|number)$/.test(field.type));
    const secret = inputs.filter((field) => field.matches('[type=password]:not([autocomplete=one-time-code])'));
    function submitFor(field) {
        const own = beside(field, buttons);
        const saying = (words) => own.find((button) => words.test(kit.labelOf(button)));
        const byType = scopeOf(field) && own.find((button) => button.type === 'submit');
        return saying(SIGN_IN) ?? saying(GO_ON) ?? byType;
    }
    /** A form that registers, or changes a password, must never be sent. */
    function signsIn(field) {
        const label = kit.labelOf(submitFor(field) ?? field);
        return beside(field, secret).length <= 1 && (SIGN_IN.test(label) || !SIGN_UP.test(label));
    }
    /** A lone address field may as well be for a newsletter. */
    function isFirstStep(field) {
        const around = [document.title, location.href, ...among('h1, h2').map(kit.labelOf)].join(' ');
        const label = kit.labelOf(submitFor(field) ?? field);
        return USER.test(wordsOf(field)) && (SIGN_IN.test(label) || (SIGN_IN.test(around) && signsIn(field)));
    }
    const digits = typed.filter((field) => field.matches('[maxlength="1"]'));
    const isCode = (field) => CODE.test(wordsOf(field)) && !USER.test(field.getAttribute('name') ?? '');
    const code = digits.length >= 6 ? digits : typed.filter(isCode).slice(0, 1);
    const password = secret.find(signsIn);
    const names = typed.filter((field) => !code.includes(field));
    const near = password ? beside(password, names) : [];
    const username = password
        ? (near.find((field) => USER.test(wordsOf(field))) ?? (scopeOf(password) ? near[0] : near.at(-1)))
        : names.find(isFirstStep);
    const last = password ?? code[0] ?? username;
    const wayIn = [...among('a[href]'), ...buttons].find((control) => {
        const label = kit.labelOf(control);
        return label.length < 40 && SIGN_IN.test(label) && !/déconnexion/i.test(label);
    });
    const alerts = among('[role=alert], [class*=error i], [class*=danger], [class*=invalid], [id*=error i]')
        .filter((element) => !element.querySelector('input'))
        .map((element) => element.innerText);
    const lines = documents.flatMap(({ body }) => body?.innerText.split('\n') ?? []).filter((line) => OBJECTS.test(line));
    const selectorOf = (element) => element && kit.selectorOf(element);
    return {
        username: selectorOf(username),
        password: selectorOf(password),
        code: code.map(kit.selectorOf),
        submit: selectorOf(last && submitFor(last)),
        wayIn: selectorOf(wayIn),
        complaints: [...alerts, ...lines].map((text) => kit.tidy(text, 200)).filter((text) => text.length > 3),
        hasCaptcha: among(CAPTCHA).length > 0,
    };
}

;// CONCATENATED MODULE: ./src/scout/sign-in/standing.js



const SIGN_IN_SERVICE = /auth|sso|saml|log-?in|sign-?in/i;
async function signsOf(page, arrival, site) {
    if (arrival.kind === 'error')
        return isRefusal(arrival.status) ? ['wall'] : [];
    if (arrival.kind === 'left')
        return SIGN_IN_SERVICE.test(arrival.to) && !site.isApp(arrival.to) ? ['wall'] : [];
    if (arrival.kind !== 'page')
        return [];
    const [wording, form, { requests }] = await Promise.all([
        (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T).catch(() => undefined),
        (0,page_kit/* inPage */.t)(page.tab, readSignInForm).catch(() => undefined),
        page.events(),
    ]);
    // A request that was refused, and made again with a refreshed token, ends well.
    const lastStatuses = new Map(requests.filter(({ url }) => site.isApp(url)).map(({ url, status }) => [url, status]));
    const signs = [];
    if (wording?.wall === 'sign-in' || (form?.password && form.username && form.wayIn))
        signs.push('wall');
    if ([...lastStatuses.values()].some(isRefusal))
        signs.push('refused-data');
    if (form?.wayIn)
        signs.push('offers-sign-in');
    return signs;
}
function isRefusal(status) {
    return status === 401 || status === 403;
}

// EXTERNAL MODULE: ./src/scout/rules/destination.js
var rules_destination = __webpack_require__(13708);
// EXTERNAL MODULE: ./src/scout/frontier/link-safety.js
var link_safety = __webpack_require__(6813);
;// CONCATENATED MODULE: ./src/scout/sign-in/own-writes.js

const SIGN_IN_PATH = /^(?:o?auth2?|authn|authenticate|authorize|log[-_]?in|sign[-_]?in|sessions?|tokens?|callback|sso|saml2?|acs|oidc|signin-oidc|idx|csrf|mfa|2fa|t?otp)$/i;
const SIGN_IN_ANSWER = /(?:^|&)(?:SAMLResponse|SAMLRequest|id_token|grant_type|wresult)=/;
/** Decides what may leave while a form signs in: reads, and the writes that are the sign-in itself. */
class OwnWrites {
    /** The writes to the app that were held, and the other origins that were written to. */
    held = new Set();
    #bounds;
    #password;
    #typed = [];
    constructor(bounds, password) {
        this.#bounds = bounds;
        this.#password = password;
    }
    /** The values of the step that is about to be sent. */
    expect(values) {
        this.#typed = values;
    }
    decide(request) {
        const { url, isWrite, headers } = request;
        if (!this.#bounds.site.isApp(url.href)) {
            // A short password, such as "admin", is in many an innocent address.
            const tellsPassword = this.#password.length >= 8 && carries(request, this.#password);
            if (isWrite)
                this.held.add(url.origin);
            return isWrite || tellsPassword || headers.upgrade ? { action: 'hold' } : undefined;
        }
        if (!isWrite || this.#isOwn(request))
            return undefined;
        this.held.add(`${request.method} ${url.pathname}`);
        return { action: 'hold' };
    }
    #isOwn(request) {
        const { method, url, body } = request;
        if (method === 'DELETE' || (0,link_safety/* hazardOf */._)(url.pathname))
            return false;
        const carried = this.#typed.filter((value) => carries(request, value));
        // The app that the password opens may at once send the user's name with writes of its own.
        if (carried.includes(this.#password))
            this.#typed = [this.#password];
        if (carried.length > 0)
            return true;
        const ending = url.pathname.split('/').filter(Boolean).slice(-2);
        const isNamed = ending.some((segment) => SIGN_IN_PATH.test(segment.replace(/\.\w+$/, '')));
        return method === 'POST' && (isNamed || SIGN_IN_ANSWER.test(body.toString()));
    }
}
function carries({ url, body, headers }, value) {
    const basic = Buffer.from(/^Basic (.+)/.exec(headers.authorization ?? '')?.[1] ?? '', 'base64');
    const sent = `${url.search} ${body.toString()} ${basic.toString()}`;
    const inForm = new URLSearchParams({ value }).toString().slice('value='.length);
    return [value, inForm, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)].some((spelling) => sent.includes(spelling));
}

;// CONCATENATED MODULE: ./src/scout/sign-in/through-form.js









const MOST_STEPS = 6;
const through_form_POLL_MS = 250;
const CHALLENGE = 'a bot challenge stands before the form, so the app was not examined. Turn it off for this deployment.';
/** Its message completes "Could not sign in: ". */
class SignInRefused extends setup_error/* SetupError */.w3 {
}
/** The app has moved to another spelling of its origin, where signing in must start again. */
class AppMoved extends Error {
}
/** One attempt at the app's sign-in form. Nothing is sent twice, because wrong tries lock accounts. */
class FormSignIn {
    #context;
    #bounds;
    #credentials;
    #writes;
    #sent = new Set();
    constructor(context, bounds, credentials) {
        this.#context = context;
        this.#bounds = bounds;
        this.#credentials = credentials;
        this.#writes = new OwnWrites(bounds, credentials.password);
    }
    /** Returns the route that signing in led to, if that is a page of the app other than the form's. */
    async run(session) {
        session.guard.intercept((request) => this.#writes.decide(request));
        const page = await session.freshPage();
        this.#requirePage(await page.load(this.#address()));
        let form = await this.#findForm(page);
        const formPages = new Set();
        for (let step = 0; step < MOST_STEPS && this.#partsOf(form).length > 0; step++) {
            const isLoginPage = this.#context.settings.loginUrl !== undefined || form.wayIn !== undefined;
            if (isLoginPage)
                formPages.add(withoutQuery(page.tab.url()));
            await this.#send(page, form);
            form = await this.#nextForm(page, form);
        }
        if (!this.#sent.has('password'))
            throw this.refusal(`no password was asked for after the username.`);
        const url = page.tab.url();
        return formPages.has(withoutQuery(url)) ? undefined : this.#bounds.site.routeOf(url);
    }
    /** Adds what the guard held, which may be the cause. */
    refusal(why) {
        const held = [...this.#writes.held].map(steps/* quote */.h);
        const note = ` Outrider held ${(0,base_text/* listSome */.XT)(held)}: if signing in needs it, add it to \`origins\` or \`read-posts\`.`;
        return new SignInRefused(held.length > 0 ? why + note : why);
    }
    /** A path is on the origin at hand, and so is the app's own address: the base branch has another. */
    #address() {
        const { site } = this.#bounds;
        const written = this.#context.settings.loginUrl?.replaceAll('{port}', '1') ?? site.startRoute;
        const url = new URL(written, site.urlOf(site.startRoute));
        return site.isApp(url.href) ? url.href : site.urlOf(url.pathname + url.search + url.hash);
    }
    #requirePage(arrival) {
        if (arrival?.kind === 'left') {
            if (this.#sent.size === 0 && this.#bounds.site.isAlias(arrival.to))
                throw new AppMoved();
            const origin = (0,steps/* quote */.h)(new URL(arrival.to).origin);
            throw new SignInRefused(`the way leads to ${origin}. If that is your sign-in service, add it to \`origins\`.`);
        }
        if (arrival?.kind === 'held')
            throw this.refusal('the form was not sent.');
        if (arrival?.kind !== 'failed')
            return;
        const destination = (0,rules_destination/* destinationOf */.M)(arrival, this.#context.settings.pageTimeout);
        throw new SignInRefused(`a page did not load${'why' in destination ? `: ${destination.why}` : ''}.`);
    }
    async #findForm(page) {
        for (let clicksLeft = 2;; clicksLeft--) {
            const form = await (0,page_kit/* inPage */.t)(page.tab, readSignInForm);
            if (form.username ?? form.password)
                return form;
            if ((await (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T)).wall === 'challenge')
                throw new SignInRefused(CHALLENGE);
            if (!form.wayIn || clicksLeft === 0) {
                const where = (0,steps/* quote */.h)(new URL(page.tab.url()).pathname);
                throw new SignInRefused(`there is no sign-in form at ${where}. Set \`login-url\` to the page that has it.`);
            }
            this.#requirePage(await press(page, form.wayIn));
        }
    }
    /** What the form asks for. Once the password is in, a field for a name is the app's own. */
    #partsOf({ username, password, code }) {
        const isPast = this.#sent.has('password');
        if (isPast && password && !username && this.#sent.has('code'))
            return [];
        const parts = [
            username && (password ?? !isPast) && 'username',
            password && 'password',
            code.length > 0 && (isPast ? !password : password && this.#credentials.nextCode) && 'code',
        ];
        return parts.filter((part) => typeof part === 'string' && part !== '');
    }
    async #send(page, form) {
        const { username, password, nextCode } = this.#credentials;
        const parts = this.#partsOf(form);
        if (parts.includes('code') && !nextCode)
            throw new SignInRefused("the app asks for a one-time code. Set `totp-secret`, or the role's `totp-env`.");
        const code = parts.includes('code') ? await nextCode?.() : undefined;
        const entries = [
            [form.username, parts.includes('username') ? username : undefined],
            [form.password, password],
            ...form.code.map((field, index) => [field, form.code.length > 1 ? code?.[index] : code]),
        ].filter((entry) => entry.every(Boolean));
        this.#writes.expect([username, ...(form.password ? [password] : []), ...(code ? [code] : [])]);
        for (const part of parts)
            this.#sent.add(part);
        for (const [selector, value] of entries) {
            if (!this.#bounds.site.isApp(page.tab.url()))
                throw new SignInRefused('the form is not on the app.');
            const { navigation } = await page.act({ action: 'fill', selector, label: '', value }).catch(() => {
                // The browser's own account would quote the value.
                throw new SignInRefused(`the field ${(0,steps/* quote */.h)(selector)} could not be filled.`);
            });
            if (navigation)
                return this.#requirePage(navigation);
        }
        // A form for a code may send itself at the last digit.
        const now = await (0,page_kit/* inPage */.t)(page.tab, readSignInForm);
        const [lastField] = entries.at(-1) ?? [];
        if (!lastField || this.#partsOf(now).length === 0)
            return;
        this.#requirePage(await press(page, now.submit, lastField));
    }
    /** Waits for the next step or the end. A slow server leaves the form standing for a while. */
    async #nextForm(page, sent) {
        const { clock, settings } = this.#context;
        for (const until = clock.now() + settings.pageTimeout * 1000;; await (0,promises_.setTimeout)(through_form_POLL_MS)) {
            const form = await (0,page_kit/* inPage */.t)(page.tab, readSignInForm).catch(() => sent);
            const parts = this.#partsOf(form);
            const isRepeat = parts.some((part) => this.#sent.has(part) && (part !== 'username' || parts.length === 1));
            const isUnderWay = (await page.events()).requests.some(({ method, state, url }) => method !== 'GET' && state === 'waiting' && this.#bounds.site.isApp(url));
            const isLate = clock.now() >= until;
            if (!isRepeat && (!isUnderWay || isLate))
                return form;
            const complaint = form.complaints.find((text) => !sent.complaints.includes(text));
            if (complaint)
                throw this.refusal(`the page says ${(0,steps/* quote */.h)(complaint)}. Check the ${parts.join(' and ')}.`);
            if (isLate && form.hasCaptcha)
                throw new SignInRefused(CHALLENGE);
            if (isLate)
                throw this.refusal(`the form is still there, and gives no reason. Check the ${parts.join(' and ')}.`);
        }
    }
}
/** Clicks a control. Where there is none, or a banner covers it, Enter does the same. */
async function press(page, selector, field = '') {
    const clicked = selector && (await page.act({ action: 'click', selector, label: '' }).catch(() => undefined));
    if (clicked)
        return clicked.navigation;
    await page.act({ action: 'focus', selector: selector ?? field, label: '' });
    return (await page.act({ action: 'press', key: 'Enter' })).navigation;
}
function withoutQuery(url) {
    return url.replace(/\?[^#]*/g, '');
}

;// CONCATENATED MODULE: ./src/scout/sign-in/sign-in.js







/** Signs one account in at one origin. */
class SignIn {
    #context;
    #bounds;
    #account;
    #booth;
    #lastCode;
    constructor(context, bounds, account, booth) {
        this.#context = context;
        this.#bounds = bounds;
        this.#account = account;
        this.#booth = booth;
    }
    get hasForm() {
        return this.#account.username !== undefined;
    }
    /** By the stored state if it works, else through the form. Undefined if the app is at another origin. */
    async first() {
        const { storageState: path, name } = this.#account;
        if (path !== undefined) {
            const { site } = this.#bounds;
            const state = movedTo(site, await (0,launch/* readStorageState */.Z9)(path));
            this.#keepSecret(state);
            const admission = await this.#booth(state, (session) => this.#check(session, site.startRoute));
            if (!admission.signs.includes('wall'))
                return admission;
            // Without a role, the run goes on to whatever else `routes` names, and reports the wall.
            if (!this.hasForm && name === undefined)
                return admission;
            if (!this.hasForm)
                throw this.#failure(`the session in ${path} has expired. Save it again.`);
        }
        return this.throughForm().catch((error) => {
            if (error instanceof AppMoved)
                return undefined;
            throw error;
        });
    }
    async throughForm() {
        const { username = '', password = '', totpSecret } = this.#account;
        for (const secret of [password, totpSecret])
            this.#context.secrets.add(secret);
        const nextCode = totpSecret === undefined ? undefined : () => this.#nextCode(totpSecret);
        return this.#booth('form', async (session) => {
            const form = new FormSignIn(this.#context, this.#bounds, { username, password, nextCode });
            try {
                const landed = await form.run(session);
                const admission = await this.#check(session, landed ?? this.#bounds.site.startRoute);
                if (!admission.signs.includes('wall'))
                    return admission;
                throw form.refusal(`the form was sent, but ${(0,steps/* quote */.h)(admission.home)} still asks to sign in.`);
            }
            catch (error) {
                if (error instanceof AppMoved)
                    throw error;
                const why = (0,setup_error/* messageOf */.bD)(error);
                throw this.#failure(error instanceof SignInRefused ? why : `${why.split('\n', 1)[0]}.`);
            }
        });
    }
    /** In the same tab, which keeps its session storage. */
    async #check(session, home) {
        const { site } = this.#bounds;
        const page = await session.freshPage();
        const signs = await signsOf(page, await page.load(site.urlOf(home)), site);
        const state = await session.wholeState();
        this.#keepSecret(state);
        return { state, home, signs };
    }
    /** An app takes each code once, and one that is about to lapse may not arrive in time. */
    async #nextCode(secret) {
        const { clock, signal } = this.#context;
        const key = (0,totp_key/* readTotpKey */.d)(secret);
        if (!key)
            throw new SignInRefused('the TOTP secret is not a Base32 key.');
        const timestamp = clock.now();
        const leftMs = key.remaining({ timestamp });
        const mustWait = key.generate({ timestamp }) === this.#lastCode || leftMs < 3000;
        if (mustWait)
            await (0,promises_.setTimeout)(leftMs, undefined, { signal });
        return (this.#lastCode = key.generate({ timestamp: timestamp + (mustWait ? leftMs : 0) }));
    }
    #keepSecret(state) {
        for (const secret of (0,launch/* secretsOf */.Fj)(state))
            this.#context.secrets.add(secret);
    }
    #failure(why) {
        const { name } = this.#account;
        return new setup_error/* SetupError */.w3(this.#context.secrets.redact(`Could not sign in${name ? ` as ${(0,steps/* quote */.h)(name)}` : ''}: ${why}`));
    }
}
/** Storage belongs to an origin, and an app on this machine may get another port in every run. */
function movedTo(site, state) {
    const isHere = (origin) => (0,launch/* isLoopback */.U9)(new URL(origin));
    if (!isHere(site.origin) || state.origins.some(({ origin }) => origin === site.origin))
        return state;
    const former = state.origins.find(({ origin }) => isHere(origin) && !site.isApp(origin));
    return { ...state, origins: state.origins.map((at) => (at === former ? { ...at, origin: site.origin } : at)) };
}

;// CONCATENATED MODULE: ./src/scout/sign-in/renewals.js

/** The newest values that the app has given to the cookies and stored tokens of one sign-in. */
class Renewals {
    #valuesSeen = new Map();
    #newest = new Map();
    constructor(signedIn) {
        mapItems(signedIn, (key, item) => {
            const isCredential = (0,launch/* secretsOf */.Fj)({ cookies: [], origins: [{ origin: '', localStorage: [item] }] }).length > 0;
            if (isCredential && !/[cx]srf/i.test(item.name))
                this.#valuesSeen.set(key, new Set([item.value]));
            return item;
        });
    }
    get areAny() {
        return this.#newest.size > 0;
    }
    /** A value that was seen before is an old one, which a slower page still holds. */
    note(state) {
        mapItems(state, (key, item) => {
            const seen = this.#valuesSeen.get(key);
            if (seen && !seen.has(item.value))
                this.#newest.set(key, item);
            seen?.add(item.value);
            return item;
        });
    }
    appliedTo(state) {
        return mapItems(state, (key, item) => ({ ...item, ...this.#newest.get(key) }));
    }
}
function mapItems(state, change) {
    return {
        cookies: state.cookies.map((cookie) => change(`${cookie.domain}${cookie.path} ${cookie.name}`, cookie)),
        origins: state.origins.map((entry) => ({
            ...entry,
            localStorage: entry.localStorage.map((item) => change(`${entry.origin} local ${item.name}`, item)),
            sessionStorage: entry.sessionStorage?.map((item) => change(`${entry.origin} session ${item.name}`, item)),
        })),
    };
}

// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
;// CONCATENATED MODULE: ./src/scout/sign-in/turns.js

/** Lets jobs run side by side, or one with nothing beside it. A job within a job is part of its turn. */
class Turns {
    /** Every job runs alone. */
    isSingleFile = false;
    #inside = new external_node_async_hooks_.AsyncLocalStorage();
    #running = new Set();
    #queue = Promise.resolve();
    take(company, job) {
        if (this.#inside.getStore())
            return job();
        return new Promise((resolve) => {
            this.#queue = this.#queue.then(async () => {
                const isAlone = company === 'alone' || this.isSingleFile;
                if (isAlone)
                    await Promise.all(this.#running);
                const result = this.#inside.run(true, job);
                resolve(result);
                const ended = Promise.allSettled([result]).then(() => this.#running.delete(ended));
                this.#running.add(ended);
                return isAlone ? ended : undefined;
            });
        });
    }
}

;// CONCATENATED MODULE: ./src/scout/sign-in/ticket.js





const MOST_SIGN_INS = 8;
/** One visitor's standing at one origin: the state that its pages start from, and the means to get it back. */
class Ticket {
    turns = new Turns();
    /** Grows when sessions that were opened earlier are no longer of use. */
    edition = 0;
    /** Why the session was lost for good. */
    loss;
    #context;
    #site;
    #signIn;
    #admitted;
    #admission;
    #renewals;
    #shared;
    #lastAuthorization;
    #signIns = 0;
    /** Without `signIn`, it is that of a visitor who stays signed out. */
    constructor(context, site, signIn) {
        this.#context = context;
        this.#site = site;
        this.#signIn = signIn;
    }
    get home() {
        return this.#admission?.home;
    }
    /** The app takes each token once, so pages take turns and hand the newest on. */
    get isRotating() {
        return this.turns.isSingleFile;
    }
    /** Signs in, once. Throws `SetupError` if that fails. */
    admit() {
        return (this.#admitted ??= Promise.resolve(this.#signIn?.first()).then((admission) => this.#take(admission)));
    }
    /** `bare` is what signing in gave; `shared` has what the start page added to it. */
    state(kind) {
        const state = (kind === 'shared' ? this.#shared : undefined) ?? this.#admission?.state;
        return state && this.isRotating ? this.#renewals?.appliedTo(state) : state;
    }
    share(state) {
        this.#shared = state;
    }
    noteRequest({ url, headers: { authorization } }) {
        if (!authorization || !this.#site.isApp(url.href) || authorization === this.#lastAuthorization)
            return;
        this.#lastAuthorization = authorization;
        const token = authorization.replace(/^\S+ /, '');
        // Pages also send "Bearer undefined".
        if (!/^[a-z]{0,11}$/i.test(token))
            this.#context.secrets.add(token);
    }
    async noteRenewals(session) {
        const renewals = this.#renewals;
        const state = renewals && (await session.pageState().catch(() => undefined));
        if (!state || !this.#admission)
            return;
        renewals.note(state);
        for (const secret of (0,launch/* secretsOf */.Fj)(renewals.appliedTo(this.#admission.state)))
            this.#context.secrets.add(secret);
    }
    /** A page that turns the visitor away may do so to anyone in this role, so the home page has the last word. */
    async isLost(session, page, arrival) {
        const admission = this.#admission;
        if (!admission || this.loss !== undefined || admission.signs.includes('wall'))
            return false;
        const hasNewSign = async (shown, result) => (await signsOf(shown, result, this.#site)).some((sign) => !admission.signs.includes(sign));
        if (!(await hasNewSign(page, arrival)))
            return false;
        return session.inSecondTab(async (tab) => hasNewSign(tab, await tab.load(this.#site.urlOf(admission.home))));
    }
    /** Answers the loss of a session of this edition. True when there is nothing more to try after it. */
    async recover(edition) {
        if (edition !== this.edition)
            return false;
        const { log } = this.#context;
        this.edition++;
        if (!this.isRotating && this.#renewals?.areAny) {
            log.info('The app replaces its session tokens as it goes, so pages are opened one at a time from here on.');
            this.turns.isSingleFile = true;
            return false;
        }
        if (!this.#signIn?.hasForm)
            this.loss = 'Set `username` and `password`, so that Outrider can sign in again.';
        else if (++this.#signIns > MOST_SIGN_INS)
            this.loss = `Outrider had signed in again ${MOST_SIGN_INS} times. If a page signs out, add it to \`exclude\`.`;
        else {
            log.info('The session was lost. Signing in again.');
            try {
                this.#take(await this.#signIn.throughForm());
            }
            catch (error) {
                if (!(error instanceof setup_error/* SetupError */.w3))
                    throw error;
                this.loss = (0,setup_error/* messageOf */.bD)(error);
            }
        }
        return true;
    }
    #take(admission) {
        this.#admission = admission;
        this.#renewals = admission && new Renewals(admission.state);
        this.#shared = undefined;
    }
}

;// CONCATENATED MODULE: ./src/scout/crew.js








/** The browser and its sessions. Each job gets a signed-in session to itself, and is done again if that is lost. */
class Crew {
    #context;
    #browser;
    #onHeld;
    #tickets = new Map();
    #seats = new WeakMap();
    #idle = [];
    #role;
    constructor(context, signal, onHeld) {
        this.#context = context;
        this.#browser = new BrowserKeeper(context, signal);
        this.#onHeld = onHeld;
    }
    /** Runs a job in a session that earlier jobs may have used. */
    async run(bounds, job) {
        return this.#attend({ bounds, ticket: this.ticketOf(bounds, this.#role), freshAt: undefined, job });
    }
    /** Runs a job in a brand-new context, which has nothing but what signing in gave its role. */
    async runFresh(bounds, { viewport = 'desktop', role }, job) {
        return this.#attend({ bounds, ticket: this.ticketOf(bounds, role), freshAt: viewport, job });
    }
    /** Makes `run` act as another role than the first while the work lasts. */
    async actingAs(role, work) {
        await this.dismiss();
        this.#role = role;
        return work().finally(() => (this.#role = undefined));
    }
    /** Each origin is signed in to by itself, when a job first needs it. */
    ticketOf(bounds, role) {
        const accounts = role === null ? [] : (0,credentials/* accountsOf */.s1)(this.#context.settings);
        const account = role ? accounts.find(({ name }) => name === role) : accounts[0];
        if (role && !account)
            throw new setup_error/* SetupError */.w3(`The role ${(0,steps/* quote */.h)(role)} is not in \`roles\`.`);
        const key = JSON.stringify([bounds.site.origin, account && (account.name ?? '')]);
        const booth = (start, job) => this.#browser.use(async (browser) => {
            const session = await openBooth(browser, this.#context, bounds, start);
            return job(session).finally(() => session.close());
        });
        const ticket = this.#tickets.get(key) ??
            new Ticket(this.#context, bounds.site, account && new SignIn(this.#context, bounds, account, booth));
        this.#tickets.set(key, ticket);
        return ticket;
    }
    /** Why sessions were lost for good. */
    get losses() {
        return [...new Set([...this.#tickets.values()].flatMap(({ loss }) => loss ?? []))];
    }
    /** Every page of its visitor from now on starts with the cookies and storage that this session has. */
    async shareStateOf(session) {
        await this.#seats.get(session)?.shareState();
    }
    /** Closes the sessions that wait for a job. */
    async dismiss() {
        await Promise.all(this.#idle.splice(0).map(({ session }) => session.close()));
    }
    close() {
        return this.#browser.close();
    }
    async #attend(order) {
        const { ticket } = order;
        await ticket.admit();
        let outcome = await ticket.turns.take('together', () => this.#attempt(order, true));
        if ('result' in outcome)
            return outcome.result;
        // Alone and just signed in, a job that meets a wall has met the page's own.
        return ticket.turns.take('alone', async () => {
            while ('lostEdition' in outcome)
                outcome = await this.#attempt(order, !(await ticket.recover(outcome.lostEdition)));
            return outcome.result;
        });
    }
    #attempt(order, stopsOnLoss) {
        return this.#browser.use(async (browser) => {
            const seat = await this.#seat(browser, order);
            seat.stopsOnLoss = stopsOnLoss;
            try {
                const result = await order.job(seat.session);
                if (!seat.isLost)
                    return { result };
            }
            catch (error) {
                if (!seat.isLost)
                    throw error;
            }
            finally {
                await seat.noteRenewals();
                if (seat.isReusable)
                    this.#idle.push(seat);
                else
                    await seat.session.close();
            }
            return { lostEdition: seat.edition };
        });
    }
    async #seat(browser, { bounds, ticket, freshAt }) {
        const spent = this.#idle.filter((seat) => !seat.isReusable);
        const idle = freshAt ? undefined : this.#idle.findLast((seat) => seat.serves(bounds, ticket));
        this.#idle = this.#idle.filter((seat) => seat !== idle && !spent.includes(seat));
        await Promise.all(spent.map(({ session }) => session.close()));
        if (idle)
            return idle;
        const seat = await Seat.open({ browser, context: this.#context, bounds, ticket, freshAt });
        seat.session.guard.onHeld(this.#onHeld);
        this.#seats.set(seat.session, seat);
        return seat;
    }
}


/***/ }),

/***/ 25823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ Exhibits),
  B: () => (/* binding */ serveRootOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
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
function segmentsOf(path) {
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
    const [left, right] = [segmentsOf(a).reverse(), segmentsOf(b).reverse()];
    const firstDifference = left.findIndex((segment, index) => segment !== right[index]);
    return firstDifference === -1 ? left.length : firstDifference;
}

// EXTERNAL MODULE: ./src/locate/memo.js
var memo = __webpack_require__(26968);
// EXTERNAL MODULE: ../../node_modules/@jridgewell/trace-mapping/dist/trace-mapping.mjs + 2 modules
var trace_mapping = __webpack_require__(98490);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/locate/file-kinds.js
var file_kinds = __webpack_require__(23678);
// EXTERNAL MODULE: ./src/locate/source-file.js
var source_file = __webpack_require__(30090);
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
        content: typeof content === 'string' ? (0,source_file/* normalised */.Z7)(content) : undefined,
        isDependency: (0,file_kinds/* isDependency */.yg)(path) || (map.ignoreList?.includes(index) ?? false),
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
    const mapsOn = (0,memo/* memo */.p)((page) => (0,memo/* memo */.p)(async (module) => {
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
    const mapOf = (0,memo/* memo */.p)((url) => loadSourceMap(served, url));
    const evaluatedMapOf = evaluatedMapFinder(served);
    return async ({ url, line, column, page }) => {
        if (![line, column].every((number) => Number.isInteger(number) && number > 0))
            return undefined;
        if (url.startsWith('webpack-internal:')) {
            const map = page === undefined || (0,file_kinds/* isDependency */.yg)(url) ? undefined : await evaluatedMapOf(url, page);
            const origin = map && originOf(map, line, column);
            return origin && locateOrigin(repository, origin);
        }
        const text = (await served.text(url)) ?? (await served.file(url))?.text;
        if (text === undefined || (0,file_kinds/* isDependency */.yg)(pathOf(url)))
            return undefined;
        const isDocument = text.trimStart().startsWith('<');
        const map = isDocument ? undefined : await mapOf(url);
        const origin = map && originOf(map, line, column);
        if (origin)
            return locateOrigin(repository, origin);
        const ownLine = isDocument ? line : lineAsGitCounts(text, line);
        const passage = (0,source_file/* passageAt */.aB)(text, ownLine);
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
    const named = await repository.filesNamed(segmentsOf(origin.path).at(-1) ?? '');
    const identical = named.filter((file) => file.text === origin.content);
    const fitting = identical.length > 0 ? identical : named.filter((file) => agreesWith(origin, file));
    const file = closestByPath(fitting, origin.path);
    // Where a minifier has inlined a function, the call maps to that function's closing brace.
    const isStatement = file && /\w/.test((0,source_file/* passageAt */.aB)(file.text, origin.line)?.line ?? '');
    return isStatement ? { path: file.path, line: origin.line } : undefined;
}
function agreesWith(origin, file) {
    const line = file.text.split('\n')[origin.line - 1] ?? '';
    if (origin.content !== undefined) {
        // A dev server may embed the file after it has rewritten the imports.
        return line.trim().length >= SHORTEST_TELLING_LINE && line === origin.content.split('\n')[origin.line - 1];
    }
    const shorter = Math.min(segmentsOf(file.path).length, segmentsOf(origin.path).length);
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
    const holders = files.filter((file) => file.text.includes(passage.line) && (0,file_kinds/* roleOf */.kp)(file.path) === 'app');
    const [file] = holders;
    if (!complete || !file || holders.length > 1)
        return undefined;
    const offset = file.text.indexOf(passage.line);
    if (file.text.includes(passage.line, offset + 1))
        return undefined;
    const line = (0,source_file/* lineAt */.mh)(file.text, offset);
    const written = (0,source_file/* passageAt */.aB)(file.text, line);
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
    if ((0,file_kinds/* isProse */.y6)(path))
        return IN_PROSE;
    return HASH_LANGUAGES.has((0,file_kinds/* extensionOf */.je)(path)) ? IN_HASH_LANGUAGES : IN_SCRIPTS;
}

;// CONCATENATED MODULE: ./src/locate/sketch.js
const WINDOW = 4;
/**
 * A quick test that rules out most strings which a text does not hold, and never one that it does.
 * It keeps one bit for each run of four characters, so that a search need not read the whole repository again.
 */
function sketchOf(text) {
    const order = Math.max(8, Math.ceil(Math.log2(text.length + 1)));
    const bits = new Uint8Array(2 ** order / 8);
    for (let at = 0; at + WINDOW <= text.length; at++) {
        const bit = hashAt(text, at) >>> (32 - order);
        bits[bit >>> 3] = (bits[bit >>> 3] ?? 0) | (1 << (bit & 7));
    }
    return (part) => {
        for (let at = 0; at + WINDOW <= part.length; at++) {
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
    const commentsOf = (0,memo/* memo */.p)(commentTest);
    const mayHold = (0,memo/* memo */.p)((file) => sketchOf(file.text));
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
                        lines.add((0,source_file/* lineAt */.mh)(file.text, at));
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

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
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
    const isPage = (0,file_kinds/* isProse */.y6)(file.path) || PAGE_FOLDERS.test(file.path) || /(?:^|\/)\+?page\.\w+$/.test(file.path);
    if (!isPage || SHARED_NAMES.test(file.path))
        return 'shared';
    if (isNamedAfter(file.path, page.url))
        return 'own';
    return (0,file_kinds/* isProse */.y6)(file.path) || isRoutedByFolder(file.path) ? 'other' : 'doubtful';
}
function isWholeDocument({ path, text }) {
    return ['html', 'htm', 'xhtml'].includes((0,file_kinds/* extensionOf */.je)(path)) && /<(?:!doctype|html|body|title)\b/i.test(text);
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
    const route = segmentsOf(percentDecoded(`${pathname}/${hash.startsWith('#/') ? hash.slice(1) : ''}`))
        .map(stemOf)
        .filter((segment) => segment !== 'index');
    const name = segmentsOf(path)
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
    const filesWithRole = (0,memo/* memo */.p)(async (role) => (await repository.sources()).files.filter((file) => (0,file_kinds/* roleOf */.kp)(file.path) === role));
    const search = (0,memo/* memo */.p)(async (text) => {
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

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
;// CONCATENATED MODULE: ./src/locate/repository.js






const MAX_FILES = 30_000;
const MAX_CHARACTERS = 64 * 1024 * 1024;
const READS_AT_ONCE = 32;
async function openRepository(workspace, changedLines) {
    const root = await (0,promises_.realpath)(workspace).catch(() => workspace);
    const listed = await listFiles(root);
    const paths = [...(listed ?? [])];
    const read = (0,memo/* memo */.p)(async (path) => {
        const text = await (0,source_file/* readText */.yR)((0,external_node_path_.join)(root, path));
        return text === undefined || (0,file_kinds/* isMinified */.oM)({ path, text }) ? undefined : { path, text };
    });
    const readAll = async (some) => (await Promise.all(some.map(read))).filter((file) => file !== undefined);
    async function readSources() {
        const wanted = paths.filter(file_kinds/* canHoldSource */.ft);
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
            const real = await (0,promises_.realpath)(diskPath).catch(() => undefined);
            if (real === undefined)
                return undefined;
            const path = (0,external_node_path_.relative)(root, real).split(external_node_path_.sep).join('/');
            const isOwn = listed ? listed.has(path) : !path.startsWith('../') && !(0,external_node_path_.isAbsolute)(path) && !(0,file_kinds/* isDependency */.yg)(path);
            return isOwn && isPortable(path) ? read(path) : undefined;
        },
        filesNamed: (0,memo/* memo */.p)((name) => readAll(paths.filter((path) => path === name || path.endsWith(`/${name}`)))),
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
    const written = untracked.filter((path) => !(0,file_kinds/* isInBuildFolder */.oE)(path) && !outputs.some((out) => path.startsWith(out)));
    return new Set([...tracked, ...written].filter((path) => isPortable(path) && !(0,file_kinds/* isDependency */.yg)(path)));
}
/** A report cannot hold a path that Windows would read as a drive or as another folder. */
function isPortable(path) {
    return path !== '' && !/^[a-z]:|\\/i.test(path);
}

;// CONCATENATED MODULE: ./src/locate/served.js




function openServed(repository, options) {
    const ofApp = (compute) => {
        const once = (0,memo/* memo */.p)(compute);
        return async (url) => /^https?:/.test(url) && URL.canParse(url) && options.isAppUrl(url) ? once(url.replace(/#.*/s, '')) : undefined;
    };
    const text = ofApp(async (url) => {
        const answer = await options.fetchText(url).catch(() => undefined);
        return answer === undefined ? undefined : (0,source_file/* normalised */.Z7)(answer);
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
            if (answer === undefined && (await (0,source_file/* readText */.yR)(diskPath)) !== undefined)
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

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
;// CONCATENATED MODULE: ./src/scout/inspect/mark.js

/** A screenshot with the element outlined and captioned. The tab is left at desktop width, scrolled as it was. */
async function markedScreenshot(tab, { selector, viewport, caption }) {
    if (viewport !== 'desktop')
        await tab.resize(viewport);
    try {
        await (0,page_kit/* inPage */.t)(tab, drawMark, { selector, caption: caption.replaceAll('`', '') });
        return await tab.screenshot();
    }
    finally {
        await (0,page_kit/* inPage */.t)(tab, () => document.querySelector('outrider-mark')?.restore?.());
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

;// CONCATENATED MODULE: ./src/scout/sign-in/masking.js

const APART = '\u0000 ';
/** Takes a picture with the secrets in the page masked. The page is told only of text that it already has. */
async function withSecretsMasked(tab, secrets, picture) {
    const undo = [];
    try {
        for (const frame of [tab, ...tab.frames()]) {
            const texts = await (0,page_kit/* inPage */.t)(frame, swapTexts, 'read');
            const whole = texts.join(APART);
            if (secrets.redact(whole) === whole)
                continue;
            const swaps = texts.map((text) => secrets.redact(text));
            const changed = texts.flatMap((text, index) => swaps[index] === text ? [] : [[text, swaps[index] ?? '']]);
            undo.push(() => (0,page_kit/* inPage */.t)(frame, swapTexts, 'restore'));
            await (0,page_kit/* inPage */.t)(frame, swapTexts, changed);
        }
        return await picture();
    }
    finally {
        await Promise.allSettled(undo.map((restore) => restore()));
    }
}
/** Runs in the page: gives its texts and the values of its fields, after replacing some or putting them back. */
function swapTexts(kit, task) {
    const swaps = new Map(Array.isArray(task) ? task : []);
    const holders = kit.elements().flatMap((element) => {
        if (element.matches('input, textarea'))
            return element.matches('[type=file]') ? [] : [element];
        const nodes = element.matches('script, style')
            ? []
            : [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])];
        return nodes.filter((node) => node.nodeType === Node.TEXT_NODE);
    });
    const texts = holders.map((holder) => {
        const text = 'value' in holder ? holder.value : holder.data;
        const next = task === 'restore' ? holder.outriderText : swaps.get(text);
        if (next === undefined)
            return text;
        if (task === 'restore')
            delete holder.outriderText;
        else
            holder.outriderText = text;
        return 'value' in holder ? (holder.value = next) : (holder.data = next);
    });
    return task === 'read' ? [...new Set(texts)] : [];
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
            const png = await withSecretsMasked(tab, this.#context.secrets, () => markedScreenshot(tab, { selector, viewport: sighting.viewport, caption }));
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


/***/ }),

/***/ 70565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ workersFor),
/* harmony export */   u: () => (/* binding */ AppLost)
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

/***/ 15397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ mainWrite),
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   aF: () => (/* binding */ linger),
/* harmony export */   oS: () => (/* binding */ fillsIn)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2101);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36397);



const POLL_MS = 50;
const MOST_POLLS = 100;
/** Shorter texts turn up anywhere by chance. */
const TELLING_LENGTH = 5;
/** Does the inputs that the page allows, since one choice may hide or lock another field, and then submits. */
async function attempt(page, wire, submission, answer) {
    const { submit } = submission;
    const untouched = await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab);
    const inputs = [];
    for (const input of submission.inputs) {
        const reaction = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .actPastObstacles */ .t)(page, input, { timeoutMs: 0, awaitContent: false }).catch(() => undefined);
        if (reaction)
            inputs.push(input);
    }
    const before = inputs.length > 0 ? await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab) : untouched;
    await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .startWatching */ .Kh)(page.tab);
    wire.arm(answer);
    // A spinner that stays is an answer too, so only requests and timers are waited for.
    const options = { timeoutMs: 0, awaitContent: false, ...(answer === 'wait' && { ignores: mayWrite }) };
    const reaction = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .actPastObstacles */ .t)(page, submit, options);
    if (answer === 'wait')
        await untilHeard(wire, reaction.requests.filter(mayWrite));
    const after = await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab, typedIn(inputs));
    return { inputs, submit, untouched, before, after, reaction, writes: wire.writes, hasSocket: wire.hasSocket };
}
/** The attempt once the page's longer timers have fired too: a slow rollback, a last retry, a late message. */
async function linger(page, wire, tried) {
    const late = await page.aftermath('hurry', { awaitContent: false });
    if (!late)
        return tried;
    const { requests, errors, dialogs } = tried.reaction;
    const reaction = {
        ...tried.reaction,
        requests: [...requests, ...late.requests],
        errors: [...errors, ...late.errors],
        dialogs: [...dialogs, ...late.dialogs],
    };
    const after = await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab, typedIn(tried.inputs));
    // Hurrying cuts short the time for which a message would have stayed.
    const passed = [
        ...after.passed,
        ...tried.after.passed,
        ...tried.after.lines.map((line) => ({ ...line, shownMs: Infinity })),
    ];
    const known = new Set([...tried.before.lines, ...after.lines].map(({ text }) => text));
    return {
        ...tried,
        reaction,
        writes: wire.writes,
        after: { ...after, passed: passed.filter(({ text }) => !known.has(text)) },
    };
}
function fillsIn(inputs) {
    return inputs.filter((step) => step.action === 'fill').filter(({ value }) => value.length >= TELLING_LENGTH);
}
/** The write that a submission is about: the one that carries what was typed, or else the first. */
function mainWrite({ writes, inputs }) {
    const words = typedIn(inputs).flatMap((text) => /\w+/.exec(text) ?? []);
    return writes.find(({ body }) => words.some((word) => body.includes(word))) ?? writes[0];
}
function typedIn(inputs) {
    return fillsIn(inputs).map(({ value }) => value);
}
function mayWrite({ method }) {
    return method !== 'GET' && method !== 'OPTIONS';
}
/** The page was not kept waiting for these requests, so they may still be on their way to the guard. */
async function untilHeard(wire, requests) {
    const waiting = requests.filter(({ state }) => state === 'waiting');
    const heard = () => wire.sent.filter(({ url }) => waiting.some((request) => request.url === url)).length;
    for (let polls = 0; polls < MOST_POLLS && heard() < waiting.length; polls++)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
}


/***/ }),

/***/ 93950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ fileSighting),
/* harmony export */   h: () => (/* binding */ Bench)
/* harmony export */ });
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2101);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66771);


/** Brings one state back as often as a probe needs it, and files what the probe finds there. */
class Bench {
    expedition;
    approach;
    wire;
    session;
    /** The session's page is gone afterwards. */
    static use(expedition, session, approach, probe) {
        return _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Wire */ ._.tap(session, expedition.bounds.site, (wire) => probe(new Bench(expedition, session, approach, wire)));
    }
    constructor(expedition, session, approach, wire) {
        this.expedition = expedition;
        this.approach = approach;
        this.wire = wire;
        this.session = session;
    }
    /** A fresh page in the state. */
    async restore() {
        const { place, steps } = this.approach;
        await this.session.freshPage();
        this.wire.reset();
        const play = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_0__/* .playSteps */ .w)(this.session, this.expedition.bounds.site, [
            { action: 'open', route: place.route },
            ...steps,
        ]);
        play.release();
        return play.page;
    }
    /** `steps` follow those of the approach. The page must be showing the defect. */
    file(page, verdict, key, steps, clues) {
        const sighting = {
            ...verdict,
            key,
            viewport: 'desktop',
            steps: [...this.approach.steps, ...steps],
            clues,
        };
        return fileSighting(this.expedition, this.session, page, sighting, this.approach.place);
    }
}
async function fileSighting({ book, journal, exhibits, isOn }, session, page, sighting, place) {
    const entry = isOn(sighting.rule) ? book.add(sighting, place) : undefined;
    if (!entry)
        return;
    journal.record('sighting', { id: entry.id, rule: sighting.rule, route: place.route });
    await Promise.all([exhibits.picture(entry, page.tab, sighting.selector), exhibits.locate(entry, session)]);
}


/***/ }),

/***/ 89030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ requestClues)
/* harmony export */ });
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96568);

/** Leads to the code that sends a request: its operation's name, its address, and the stack that it came from. */
function requestClues(sent, requests, page, site) {
    const { operation, method } = sent.endpoint;
    const request = requests.find((event) => event.url === sent.url && event.method === method);
    const stack = request ? (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .stackClues */ .rA)(request, page, site) : [];
    if (operation)
        return [{ kind: 'text', text: operation, url: page }, ...stack];
    return [...(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .addressClues */ .dz)(sent.url, page), ...stack];
}


/***/ }),

/***/ 41743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   pF: () => (/* binding */ isNavigation),
/* harmony export */   r4: () => (/* binding */ endpointKey),
/* harmony export */   vE: () => (/* binding */ defectKey),
/* harmony export */   wk: () => (/* binding */ goesTo)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99131);
/* harmony import */ var _browser_guard_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28615);
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);




const graphqlCall = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ query: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), operationName: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() });
/** The operation's name or, if it has none, its first field. */
const OPERATION = /(?:^|\n)[ \t]{0,40}(?:query|mutation)\s{1,9}(\w{1,99})|^[^{]{0,999}\{\s{0,99}(\w{1,99})/;
/** The endpoint that one of the app's requests goes to. */
function endpointOf(request, site) {
    const { method, url } = request;
    const segments = url.pathname.split('/').map((part) => ((0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdentifier */ ._5)(part.replace(/\.json$/, '')) ? '*' : part));
    const operation = operationOf(request);
    return { method, path: `${originOf(url, site)}${segments.join('/')}`, ...(operation && { operation }) };
}
function goesTo(request, endpoint, site) {
    const { method, url } = request;
    if (method !== endpoint.method || !site.isApp(url.href))
        return false;
    const wanted = endpoint.path.split('/');
    const segments = `${originOf(url, site)}${url.pathname}`.split('/');
    const fits = segments.length === wanted.length && wanted.every((part, at) => part === '*' || part === segments[at]);
    return fits && (endpoint.operation === undefined || endpoint.operation === operationOf(request));
}
/** The same on any host and port. */
function endpointKey({ method, path, operation }) {
    return `${method} ${path.replace(/^https?:\/\/[^/]*/, '')}${operation ? ` ${operation}` : ''}`;
}
/** Like `endpointKey`, but also blind to the name of the record that the page at `route` is about. */
function defectKey(endpoint, route) {
    const [collection = '', name = ''] = (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route).path.split('/').filter(Boolean).slice(-2);
    const isRecord = (at, parts) => collection.endsWith('s') && parts[at - 1] === collection && parts[at] === name;
    const path = endpoint.path.split('/').map((part, at, parts) => (part === '*' || isRecord(at, parts) ? ':id' : part));
    return endpointKey({ ...endpoint, path: path.join('/') });
}
/** It loads a document. `Sec-Fetch-Mode` would say so too, but is not sent over plain http. */
function isNavigation({ headers }) {
    return headers['upgrade-insecure-requests'] !== undefined;
}
function originOf(url, site) {
    return site.routeOf(url.href) === undefined ? url.origin : '';
}
function operationOf({ method, url, body }) {
    const [first] = method === 'GET' ? [Object.fromEntries(url.searchParams)] : [(0,_browser_guard_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(body.toString())].flat();
    const { data } = graphqlCall.safeParse(first);
    if (data?.operationName)
        return data.operationName;
    if (!/^\s{0,99}(?:query|mutation|fragment|\{\s{0,99}\w)/.test(data?.query ?? ''))
        return undefined;
    const [, name, field] = data?.query?.includes('{') ? (OPERATION.exec(data.query) ?? []) : [];
    return name ?? field;
}


/***/ }),

/***/ 60418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ applyIntercept),
/* harmony export */   i: () => (/* binding */ serverError)
/* harmony export */ });
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41743);

const REASON = 'Internal Server Error';
/** Answers one endpoint in the app's place, until released. */
function applyIntercept(session, site, { endpoint, answer }) {
    const caught = [];
    const waiting = [];
    const remove = session.guard.intercept(async (request) => {
        // A page and its data may share an address.
        if (!(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .goesTo */ .wk)(request, endpoint, site) || (!request.isWrite && (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .isNavigation */ .pF)(request)))
            return undefined;
        caught.push(request);
        if (answer === 'wait')
            await new Promise((resolve) => waiting.push(resolve));
        return answer === 'wait' && !request.isWrite ? undefined : serverError(request);
    });
    return {
        seen: () => caught.length,
        requests: () => caught,
        release() {
            remove();
            for (const resume of waiting.splice(0))
                resume();
        },
    };
}
/** A 500 whose body has the shapes that clients look for, so that none of them trips over the body itself. */
function serverError(request) {
    const [type, body] = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .isNavigation */ .pF)(request)
        ? ['text/plain', REASON]
        : ['application/json', JSON.stringify({ error: REASON, message: REASON, errors: [{ message: REASON }] })];
    return { action: 'answer', status: 500, headers: { 'content-type': type }, body };
}


/***/ }),

/***/ 36397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ sightKit),
/* harmony export */   IW: () => (/* binding */ selectorOfText),
/* harmony export */   Kh: () => (/* binding */ startWatching),
/* harmony export */   Op: () => (/* binding */ look),
/* harmony export */   cG: () => (/* binding */ linesAdded)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

function look(tab, typed = []) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKit */ .i)().with(sightKit).run(tab, readLook, typed);
}
/** From now on the page notes the messages that come and go, such as a toast that is gone before the page is calm. */
function startWatching(tab) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKit */ .i)().with(sightKit).run(tab, watchLines);
}
/** The innermost visible element that shows this text. */
function selectorOfText(tab, text) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKit */ .i)().with(sightKit).run(tab, findText, text);
}
/** The lines of `after` that `before` does not have, or has fewer of. */
function linesAdded(before, after) {
    const left = new Map();
    for (const { text } of before)
        left.set(text, (left.get(text) ?? 0) + 1);
    return after.filter(({ text }) => {
        const times = left.get(text) ?? 0;
        left.set(text, times - 1);
        return times <= 0;
    });
}
/** Runs in the page. */
function sightKit(kit) {
    const MOST_LINES = 3000;
    const NOTICE = /toast|snack|notif|notice|message|\bmsg|flash|status|success|alert|feedback|banner/i;
    const WARNING = /error|danger|fail|invalid|warn|pending|unsent|unsaved|text-red/i;
    function everything(root = document) {
        return kit.elements(root).flatMap((element) => {
            const inner = element.localName === 'iframe' ? element.contentDocument : null;
            return inner ? [element, ...everything(inner)] : [element];
        });
    }
    function textOf(element) {
        const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
        const text = kit.tidy(own.map(({ nodeValue }) => nodeValue).join(' '), 200);
        if (text === '' || element.matches('textarea, option') || !element.checkVisibility({ visibilityProperty: true }))
            return '';
        return element.childElementCount < 4 ? kit.tidy(element.textContent, 200) : text;
    }
    function lineOf(element, text) {
        const around = kit
            .lineage(element)
            .slice(0, 4)
            .filter((at) => !at.matches('html, body, main, form'));
        const names = around.map((at) => `${at.id} ${at.getAttribute('class')}`).join(' ');
        const isControl = around.some((at) => at.matches('button, a, th, label'));
        const isLive = kit.closest(element, '[role=status], [role=alert], [aria-live], output') !== undefined;
        return {
            text,
            isNotice: !isControl && (isLive || (NOTICE.test(names) && !kit.closest(element, 'td'))),
            isHeading: element.matches('h1, h2'),
            isWarning: !isControl && WARNING.test(names),
        };
    }
    function lines(all = everything()) {
        const found = [];
        // Messages are often added at the very end of a long page.
        for (const element of all.length > 4 * MOST_LINES
            ? [...all.slice(0, MOST_LINES), ...all.slice(-MOST_LINES)]
            : all) {
            const text = textOf(element);
            if (text)
                found.push(lineOf(element, text));
        }
        return found;
    }
    return { everything, textOf, lines };
}
function watchLines(kit) {
    const [watched, key] = [window, Symbol.for('outrider.lines')];
    const watch = (watched[key] = { shown: new Map(), passed: [] });
    const known = new Set(kit.lines().map(({ text }) => text));
    const sample = () => {
        if (watched[key] !== watch)
            return clearInterval(timer);
        const now = new Map(kit.lines().map((line) => [line.text, line]));
        for (const [text, [line, since]] of watch.shown) {
            if (!now.has(text) && watch.shown.delete(text))
                watch.passed.push({ ...line, shownMs: Date.now() - since });
        }
        for (const [text, line] of now) {
            if (!known.has(text) && !watch.shown.has(text))
                watch.shown.set(text, [line, Date.now()]);
        }
    };
    const timer = setInterval(sample, 150);
}
function findText(kit, text) {
    const element = kit.everything().findLast((at) => kit.textOf(at).includes(text));
    return element && kit.selectorOf(element);
}
function readLook(kit, typed) {
    const digest = (text) => {
        let hash = 0;
        for (let at = 0; at < text.length; at++)
            hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
        return hash;
    };
    const stateOf = (at) => {
        const classes = [...at.classList].filter((name) => !/focus|hover|touched|ripple|submitted/i.test(name));
        return [at.localName, classes, ...['style', 'src', 'd', 'aria-invalid'].map((name) => at.getAttribute(name) || '')];
    };
    const all = kit.everything();
    const visible = all.filter((at) => at.checkVisibility({ visibilityProperty: true }));
    const fields = all.filter((at) => at.matches('input, textarea, select'));
    const focused = fields.filter((at) => at.getRootNode().activeElement === at);
    const stored = [localStorage, sessionStorage].flatMap((store) => Object.entries(store).map(String).sort()).join();
    const watch = window[Symbol.for('outrider.lines')];
    const leaving = [...(watch?.shown.values() ?? [])].map(([line, since]) => ({ ...line, shownMs: Date.now() - since }));
    const lines = kit.lines(all);
    const texts = new Set(lines.map(({ text }) => text));
    return {
        url: location.href,
        lines,
        passed: [...(watch?.passed ?? []), ...leaving].filter(({ text }) => !texts.has(text)).slice(0, 200),
        values: fields.filter(({ type }) => type !== 'password').map(({ value }) => value.slice(0, 2000)),
        shape: digest(String(visible.filter((at) => !kit.closest(at, 'button, [type=submit]')).map(stateOf))),
        storage: digest(stored),
        storesTyped: typed.some((text) => stored.includes(text)),
        isInField: focused.length > 0,
        isInInvalidField: focused.some((at) => at.matches(':invalid')),
        flagsField: visible.some((at) => at.matches('[aria-invalid=true]')),
        paints: visible.some((at) => at.localName === 'canvas'),
    };
}


/***/ }),

/***/ 39334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ probeReads),
/* harmony export */   an: () => (/* binding */ showingAfterFault),
/* harmony export */   jt: () => (/* binding */ maySupplyScreen),
/* harmony export */   p8: () => (/* binding */ showingOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _browser_activity_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(39257);
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63467);
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2101);
/* harmony import */ var _gather_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(33910);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96568);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93950);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89030);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41743);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36397);
/* harmony import */ var _rules_failed_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32048);











const MOST_READS = 4;
/** How long a page that has begun to retry gets for its next try, and how often. */
const RETRY = { milliseconds: 4000, rounds: 5 };
/** The app's own parts, which a framework or a translation library fetches. */
const PLUMBING = /\/_next\/|[?&]_rsc=|\/(?:locales?|i18n|translations?)\/|manifest|\.(?:svg|wasm|js|css)(?:$|\?)/i;
/** Whether a request may have supplied what is on screen. If none may, `probeReads` has nothing to do. */
function maySupplyScreen(request, site) {
    const { url, speculative, status } = request;
    if (!(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isData */ .$V)(request) || !site.isApp(url) || speculative || status === undefined || (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .wentWrong */ .qw)(request))
        return false;
    return !(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isTelemetry */ .sL)(request) && !PLUMBING.test(url) && !_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .SESSION_PROBE */ .Um.test(new URL(url).pathname);
}
/**
 * Fails, one at a time, the reads that the approach's last step causes, or the page's load if it has no steps.
 * The session's page is gone afterwards.
 */
async function probeReads(expedition, session, approach) {
    if (!expedition.isOn('error-shown-as-empty') && !expedition.isOn('stuck-loading'))
        return;
    const { site } = expedition.bounds;
    const { place } = approach;
    const [earlier, last] = [approach.steps.slice(0, -1), approach.steps.at(-1)];
    if (last?.action === 'open' || last?.action === 'intercept')
        return;
    const { usual, reads, requests } = await _bench_js__WEBPACK_IMPORTED_MODULE_3__/* .Bench */ .h.use(expedition, session, { place, steps: earlier }, async (bench) => {
        const page = await bench.restore();
        if (last)
            bench.wire.arm('policy');
        const events = await (last ? (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .actPastObstacles */ .t)(page, last) : page.events());
        const supplying = events.requests.filter((request) => maySupplyScreen(request, site));
        return { usual: await showingOf(page), reads: readsAmong(bench.wire.sent, supplying), requests: supplying };
    });
    if (reads.length > MOST_READS) {
        expedition.survey.gaps.add(`On {}, only the first ${MOST_READS} reads were tried with a failure.`, place.route);
    }
    for (const read of reads.slice(0, MOST_READS)) {
        const { endpoint } = read;
        const steps = [...earlier, { action: 'intercept', endpoint, answer: 'fail' }, ...(last ? [last] : [])];
        const play = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .playSteps */ .w)(session, site, [{ action: 'open', route: place.route }, ...steps]);
        try {
            const faulted = await showingAfterFault(play);
            const verdict = faulted && (0,_rules_failed_read_js__WEBPACK_IMPORTED_MODULE_6__/* .failedRead */ .Y)(usual, faulted, (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .endpointKey */ .r4)(endpoint));
            if (!verdict)
                continue;
            // As the same rules name a read that fails by itself.
            const key = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .defectKey */ .vE)(endpoint, place.route).replace(/^\w+ /, '');
            const clues = (0,_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .requestClues */ .I)(read, requests, usual.url, site);
            await (0,_bench_js__WEBPACK_IMPORTED_MODULE_3__/* .fileSighting */ .E)(expedition, session, play.page, { ...verdict, key, viewport: 'desktop', steps, clues }, place);
        }
        finally {
            play.release();
        }
    }
}
async function showingOf({ tab }) {
    const { lines } = await (0,_look_js__WEBPACK_IMPORTED_MODULE_7__/* .look */ .Op)(tab);
    const [{ empty }, { indicator }] = [await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_8__/* .inPage */ .t)(tab, _gather_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .readWording */ .T), await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_8__/* .inPage */ .t)(tab, _browser_activity_js__WEBPACK_IMPORTED_MODULE_10__/* .readScreen */ .jF)];
    return { url: tab.url(), lines, empty, indicator };
}
/** What a page shows once it has given up on the intercepted read. Undefined if it never asked, or never gives up. */
async function showingAfterFault({ page, interceptions, reactions }) {
    const tries = () => interceptions.at(-1)?.seen() ?? 0;
    if (tries() === 0 || reactions.at(-1)?.dialogs.length)
        return undefined;
    const first = await showingOf(page);
    if (first.empty.length === 0 && !first.indicator)
        return first;
    if ((await page.aftermath('hurry', { awaitContent: false }))?.dialogs.length)
        return undefined;
    for (let round = 0, known = 1; tries() > known; round++) {
        if (round === RETRY.rounds)
            return undefined;
        known = tries();
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(RETRY.milliseconds);
    }
    const last = await showingOf(page);
    return { ...last, lines: [...last.lines, ...(0,_look_js__WEBPACK_IMPORTED_MODULE_7__/* .linesAdded */ .cG)(last.lines, first.lines)] };
}
/** One for each endpoint, in an order that does not depend on which was sent first. What keeps coming is a poll. */
function readsAmong(sent, supplying) {
    const reads = sent.filter(({ url, isWrite, isAside, isNavigation }) => !isWrite && !isAside && !isNavigation && supplying.some((request) => request.url === url));
    const once = reads.filter((read) => read.endpoint.method !== 'OPTIONS' &&
        reads.filter(({ url, body, endpoint }) => url === read.url && body === read.body && endpoint.method !== 'OPTIONS')
            .length < 3);
    const byKey = new Map(once.map((read) => [(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .endpointKey */ .r4)(read.endpoint), read]));
    return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, read]) => read);
}


/***/ }),

/***/ 78948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ firstEmptied),
/* harmony export */   NR: () => (/* binding */ submitTwice),
/* harmony export */   _w: () => (/* binding */ probeWrite),
/* harmony export */   c0: () => (/* binding */ judgeFailure)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63467);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89030);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15397);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93950);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41743);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36397);
/* harmony import */ var _rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61992);
/* harmony import */ var _rules_false_success_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16201);
/* harmony import */ var _rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50821);
/* harmony import */ var _rules_silent_submit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55012);










/** These do their work in the browser, and whatever they send is only a note about it. */
const WORKS_LOCALLY = /\b(?:copy|share|print|download|export|dismiss|close|accept|theme|mode)\b/i;
/** Fails and delays the write that a click on a lone button sends. The session's page is gone afterwards. */
async function probeWrite(expedition, session, approach, click) {
    const isWanted = expedition.isOn('false-success') || expedition.isOn('double-submit');
    if (!isWanted || click.action !== 'click' || WORKS_LOCALLY.test(click.label))
        return;
    await _bench_js__WEBPACK_IMPORTED_MODULE_2__/* .Bench */ .h.use(expedition, session, approach, async (bench) => {
        const page = await bench.restore();
        const failed = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(page, bench.wire, { inputs: [], submit: click }, 'fail');
        const write = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .mainWrite */ .BV)(failed);
        if (!write)
            return;
        await judgeFailure(bench, page, failed, write);
        if ((0,_rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDuplicate */ .Du)(write, click.label))
            await submitTwice(bench, failed, write);
    });
}
/** Judges a page whose write has just failed. One cause is one finding, so the first rule that applies ends it. */
async function judgeFailure(bench, page, failed, write) {
    // The error page that a plain form gets is Outrider's own.
    if (write.isNavigation)
        return;
    const name = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointKey */ .r4)(write.endpoint);
    const file = (at, verdict, ...more) => fileWrite(bench, at, verdict, failed, write, [
        { action: 'intercept', endpoint: write.endpoint, answer: 'fail' },
        failed.submit,
        ...more,
    ]);
    const settled = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .linger */ .aF)(page, bench.wire, failed);
    const claimed = (0,_rules_false_success_js__WEBPACK_IMPORTED_MODULE_5__/* .falseSuccess */ .t)(settled, name);
    if (claimed) {
        const text = (0,_rules_false_success_js__WEBPACK_IMPORTED_MODULE_5__/* .successClaimed */ .h)(settled) ?? '';
        let [shown, selector] = [page, await (0,_look_js__WEBPACK_IMPORTED_MODULE_8__/* .selectorOfText */ .IW)(page.tab, text)];
        // A toast has gone by now, and is brought back for the picture.
        if (selector === undefined && settled !== failed) {
            await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)((shown = await bench.restore()), bench.wire, failed, 'fail');
            selector = await (0,_look_js__WEBPACK_IMPORTED_MODULE_8__/* .selectorOfText */ .IW)(shown.tab, text);
        }
        return file(shown, { ...claimed, selector: selector ?? selectorOf(failed) });
    }
    if (failed.inputs.length === 0)
        return;
    if ((0,_rules_silent_submit_js__WEBPACK_IMPORTED_MODULE_7__/* .hidesFailure */ .MJ)(settled))
        return file(page, (0,_rules_silent_submit_js__WEBPACK_IMPORTED_MODULE_7__/* .hiddenFailure */ .pm)(name, selectorOf(failed)));
    const lost = (0,_rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__/* .inputLost */ .X)(settled);
    if (lost.length === 0)
        return;
    const emptied = await firstEmptied(page, lost);
    if (emptied)
        return file(page, (0,_rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__/* .lostInput */ .v)(emptied, name));
    // A dialog that has closed may still have the text when it is opened again.
    const opener = bench.approach.steps.at(-1);
    if (opener?.action !== 'click' || !(await page.act(opener, { timeoutMs: 0 }).catch(() => undefined)))
        return;
    const reopened = await firstEmptied(page, lost);
    if (reopened)
        await file(page, (0,_rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__/* .lostInput */ .v)(reopened, name), opener);
}
async function submitTwice(bench, { inputs, submit }, write) {
    if (!bench.expedition.isOn('double-submit'))
        return;
    const twice = submit.action === 'click' ? { ...submit, action: 'double-click' } : { action: 'press', key: 'Enter', times: 2 };
    const page = await bench.restore();
    const held = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(page, bench.wire, { inputs, submit: twice }, 'wait');
    const name = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointKey */ .r4)(write.endpoint);
    if (!(0,_rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__/* .isSentTwice */ .nL)(held.writes.filter(({ endpoint }) => (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointKey */ .r4)(endpoint) === name)))
        return;
    const steps = [{ action: 'intercept', endpoint: write.endpoint, answer: 'wait' }, twice];
    await fileWrite(bench, page, (0,_rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__/* .doubleSubmit */ .k5)(name, selectorOf(held)), held, write, steps);
}
/** The first of these fields that is in view and no longer holds what was typed. */
async function firstEmptied(page, fills) {
    return fills[await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_9__/* .inPage */ .t)(page.tab, findEmptied, fills)];
}
function findEmptied(kit, fills) {
    return fills.findIndex(({ selector, label, value }) => {
        const field = kit.resolve(selector);
        return field && kit.isVisible(field) && kit.labelOf(field) === label && field.value !== value;
    });
}
function fileWrite(bench, page, verdict, tried, write, steps) {
    const key = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .defectKey */ .vE)(write.endpoint, bench.approach.place.route);
    const clues = (0,_clues_js__WEBPACK_IMPORTED_MODULE_0__/* .requestClues */ .I)(write, tried.reaction.requests, tried.before.url, bench.expedition.bounds.site);
    return bench.file(page, verdict, key, [...tried.inputs, ...steps], clues);
}
function selectorOf({ inputs, submit }) {
    return [...inputs, submit].findLast((step) => 'selector' in step)?.selector;
}


/***/ }),

/***/ 61992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ mayDuplicate),
/* harmony export */   k5: () => (/* binding */ doubleSubmit),
/* harmony export */   nL: () => (/* binding */ isSentTwice)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84719);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41743);


const KEY_HEADER = /idempoten|dedup|request-id$/i;
const KEY_FIELD = /idempoten|dedup|nonce|(?:request|submission|client_?mutation|client)[_-]?(?:id|key|token)|uuid/i;
const MOMENT = /\d{4}-\d\d-\d\dT[\d:.]{8,15}Z|\b1\d{12}\b/g;
/** Controls that are meant to be clicked again and again, or whose write only fetches or sets something. */
const REPEATABLE = /^\P{L}*$|\b(?:increase|decrease|increment|decrement|plus|minus|more|less|another|one|like|love|clap|(?:up|down)?vote|star|favou?rite|follow|bookmark|pin|mark|toggle|count(?:er)?|clicks?|roll|next|previous|refresh|reload|retry|sync|load|show|view|search|filter|preview|check(?! ?out)|validate|calculate|to (?:cart|basket|bag))\b|^[+−-] ?\d/iu;
/** Whether sending this write twice could do harm. PUT, PATCH and DELETE come to the same the second time. */
function mayDuplicate({ endpoint, isNavigation }, buttonLabel) {
    // Any plain HTML form can be sent twice, and whether its server minds cannot be seen from here.
    if (isNavigation || endpoint.method !== 'POST')
        return false;
    return buttonLabel === undefined || !REPEATABLE.test(buttonLabel);
}
/** Whether two of these writes, all still unanswered, are the same and give the server no key to tell so by. */
function isSentTwice(writes) {
    return writes.some((first, at) => writes.slice(at + 1).some((second) => contentOf(first) === contentOf(second) && !shareKey(first, second)));
}
function doubleSubmit(write, selector) {
    return {
        rule: 'double-submit',
        severity: 'medium',
        title: `Submitting twice in a row sends ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h)(write)} twice`,
        message: 'While the first request is under way, a second click or Enter sends the same one again, with no idempotency key, so it may be carried out twice.',
        selector,
        expectation: { kind: 'writes-once' },
    };
}
function contentOf({ endpoint, url, body, headers }) {
    const [, boundary] = /boundary=(.+)/.exec(headers['content-type'] ?? '') ?? [];
    return `${(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .endpointKey */ .r4)(endpoint)} ${url} ${boundary ? body.replaceAll(boundary, '') : body}`.replace(MOMENT, '');
}
function shareKey(first, second) {
    const inHeader = Object.entries(first.headers).some(([name, value]) => KEY_HEADER.test(name) && value === second.headers[name]);
    return inHeader || KEY_FIELD.test(`${first.url} ${first.body}`);
}


/***/ }),

/***/ 32048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ ownsUp),
/* harmony export */   Y: () => (/* binding */ failedRead)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84719);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36397);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27964);



function ownsUp(usual, faulted) {
    return (0,_look_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAdded */ .cG)(usual.lines, faulted.lines).some(_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .admitsFailure */ .ph);
}
/** How a page misleads its visitor when a read fails, judged against the same page when it does not. */
function failedRead(usual, faulted, read) {
    const suppliesScreen = (0,_look_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAdded */ .cG)(faulted.lines, usual.lines).length > 0;
    if (!suppliesScreen || faulted.url !== usual.url || ownsUp(usual, faulted))
        return undefined;
    if (faulted.indicator) {
        const { selector, text } = faulted.indicator;
        if (usual.indicator)
            return undefined;
        return {
            rule: 'stuck-loading',
            severity: 'low',
            title: `The page loads for ever when ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(read)} fails`,
            message: `When the server answers with an error, visitors are left looking at ${text ? (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(text) : 'a loading indicator'}, with no word of the failure.`,
            selector,
            expectation: { kind: 'read-failure-shown', selector, text },
        };
    }
    const saying = faulted.empty.find(({ text }) => !usual.empty.some((other) => other.text === text));
    if (!saying)
        return undefined;
    return {
        rule: 'error-shown-as-empty',
        severity: 'low',
        title: `A failed ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(read)} is shown as ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(saying.text)}`,
        message: 'When the server answers with an error, visitors are told that there is nothing here.',
        selector: saying.selector,
        expectation: { kind: 'read-failure-shown', ...saying },
    };
}


/***/ }),

/***/ 16201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ successClaimed),
/* harmony export */   t: () => (/* binding */ falseSuccess)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84719);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15397);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36397);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27964);




/** A message that is taken back sooner was an optimistic update. */
const READABLE_MS = 700;
/** With more new lines than this the page shows another view, in which "Created" may be a column's name. */
const FEW_LINES = 6;
/** The words with which a page passes off a failed write as done, if it does. */
function successClaimed(tried) {
    const { before, after, inputs, reaction } = tried;
    const said = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .linesSaid */ .vb)(tried);
    // An app that keeps the change in the browser may well send it later.
    const isKept = inputs.length > 0 ? after.storesTyped : after.storage !== before.storage;
    if (isKept || said.some(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .hasReservation */ .Vh))
        return undefined;
    const standing = (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAdded */ .cG)(before.lines, after.lines);
    const alerts = said.filter(({ text }) => reaction.dialogs.some(({ message }) => message === text));
    const claim = [
        ...standing.filter(({ isNotice, isHeading }) => isNotice || isHeading || standing.length <= FEW_LINES),
        ...after.passed.filter(({ isNotice, shownMs }) => isNotice && shownMs >= READABLE_MS),
        ...alerts,
    ].find(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .soundsSuccessful */ .v6);
    if (claim)
        return claim.text;
    // The entry has left its field and stands on the page like a saved one, with no word about it.
    if (said.some(({ isNotice }) => isNotice) || standing.some(({ text }) => /ing(?:…|\.{3})$/.test(text)))
        return undefined;
    const moved = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_0__/* .fillsIn */ .oS)(inputs).filter(({ value }) => !after.values.includes(value));
    return moved.find(({ value }) => standing.some(({ text }) => text.includes(value)))?.value;
}
function falseSuccess(tried, write) {
    const text = successClaimed(tried);
    if (text === undefined)
        return undefined;
    return {
        rule: 'false-success',
        severity: 'high',
        title: `A failed ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(write)} is shown as a success`,
        message: `When the server answers with an error, the page shows ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(text)} and no error, so visitors believe that it worked.`,
        expectation: { kind: 'no-false-success', text },
    };
}


/***/ }),

/***/ 50821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ inputLost),
/* harmony export */   v: () => (/* binding */ lostInput)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84719);
/* harmony import */ var _forms_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48212);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15397);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36397);




/** A careful form forgets these. */
const SECRET = /pass(?:word|phrase|code)|\b(?:card|cv[cv]|pin|otp|captcha|secret|token|code)\b/i;
/** What was typed and is now neither in a field nor anywhere else on the page. */
function inputLost({ inputs, untouched, before, after }) {
    const shown = (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAdded */ .cG)(untouched.lines, after.lines);
    return (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .fillsIn */ .oS)(inputs)
        .filter(({ value, label }) => before.values.includes(value) && value !== _forms_values_js__WEBPACK_IMPORTED_MODULE_0__/* .SAMPLE_PASSWORD */ .N6 && !SECRET.test(label))
        .filter(({ value }) => !after.values.includes(value) && !shown.some(({ text }) => text.includes(value)));
}
/** `emptied` is a field that lost its text and is in view, so that it is not merely put away for now. */
function lostInput(emptied, write) {
    const { selector, label, value } = emptied;
    return {
        rule: 'lost-input',
        severity: 'medium',
        title: `What was typed is lost when ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(write)} fails`,
        message: `When the server answers with an error, ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(label || selector)} no longer holds what was typed, so visitors have to type it again.`,
        selector,
        expectation: { kind: 'input-kept', selector, value },
    };
}


/***/ }),

/***/ 55012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ hidesFailure),
/* harmony export */   hm: () => (/* binding */ ignoredSubmit),
/* harmony export */   pi: () => (/* binding */ isIgnored),
/* harmony export */   pm: () => (/* binding */ hiddenFailure)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84719);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36397);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27964);



const AT_WORK = /ing\b.{0,30}(?:…|\.{3})$|^please wait/i;
const OCCASIONS = {
    empty: 'with its fields empty',
    invalid: 'with an invalid value',
    valid: 'with every field filled in',
};
/** No request, no message, no validation by the browser and no change. */
function isIgnored(tried) {
    const { untouched, before, after, reaction, hasSocket } = tried;
    const { requests, errors, addresses, popups, downloads, fileChoosers, dialogs } = reaction;
    const effects = [...requests, ...errors, ...addresses, ...downloads, ...dialogs].length + popups + fileChoosers;
    if (effects > 0 || hasSocket || after.paints || after.isInField || after.flagsField)
        return false;
    // A form that answered while it was being filled has nothing to add.
    const hadAnswered = (0,_look_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAdded */ .cG)(untouched.lines, before.lines).some(({ text }) => !/^\d+ ?(?:\/|of|char)/.test(text));
    return !hadAnswered && after.passed.length === 0 && after.storage === before.storage && looksTheSame(tried);
}
/** The write failed, and the page is as it was. */
function hidesFailure(tried) {
    const said = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .linesSaid */ .vb)(tried).filter(({ text }) => !AT_WORK.test(text));
    return said.length === 0 && !tried.after.flagsField && looksTheSame(tried);
}
function ignoredSubmit({ submit }, filling) {
    const button = 'selector' in submit ? submit : undefined;
    return {
        rule: 'silent-submit',
        severity: filling === 'valid' ? 'high' : 'medium',
        title: `${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(button?.label || 'Submit')} does nothing, and does not say why`,
        message: `Submitting this form ${OCCASIONS[filling]} sends no request, shows no message and changes nothing on the page.`,
        selector: button?.selector,
        expectation: { kind: 'submit-answered' },
    };
}
function hiddenFailure(write, selector) {
    return {
        rule: 'silent-submit',
        severity: 'low',
        title: `The form says nothing when ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(write)} fails`,
        message: 'When the server answers with an error, the page stays as it was, so visitors cannot tell whether it worked.',
        selector,
        expectation: { kind: 'submit-answered' },
    };
}
function looksTheSame({ before, after }) {
    const [was, is] = [before, after].map(({ url, shape, values, lines }) => JSON.stringify([url, shape, values, lines.map(({ text }) => text)]));
    return was === is;
}


/***/ }),

/***/ 27964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vh: () => (/* binding */ hasReservation),
/* harmony export */   ph: () => (/* binding */ admitsFailure),
/* harmony export */   v6: () => (/* binding */ soundsSuccessful),
/* harmony export */   vb: () => (/* binding */ linesSaid)
/* harmony export */ });
/* harmony import */ var _rules_error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66151);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36397);


const SUCCESS = /\b(?:success(?:ful(?:ly)?)?|saved|sent|submitted|created|updated|added|posted|published|placed|booked|reserved|confirmed|received|subscribed|registered|uploaded|applied|approved|scheduled|invited|recorded|changed|completed?|thanks?|all set|you.re (?:in|on the list)|(?:we.ll|will) be in touch|check your (?:inbox|email))\b|^done\W?$/i;
/** Words with which a page says that something is not, or not yet, done. */
const RESERVATION = /\b(?:not|no|never|sorry|invalid|unsaved|unsent|denied|rejected|reverted|restored|undone|pending|queued|locally|later|500)\b|n['’]t\b/i;
function admitsFailure({ text, isWarning }) {
    return isWarning || text.search(_rules_error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_0__/* .ADMITS_ERROR */ .KJ) >= 0;
}
function hasReservation(line) {
    return admitsFailure(line) || RESERVATION.test(line.text);
}
function soundsSuccessful({ text }) {
    return SUCCESS.test(text);
}
/** What the page has said since the submit, if only for a moment or in a native dialog. */
function linesSaid({ before, after, reaction }) {
    const alerts = reaction.dialogs
        .filter(({ type }) => type === 'alert')
        .map(({ message }) => ({ text: message, isNotice: true, isHeading: false, isWarning: false }));
    return [...(0,_look_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAdded */ .cG)(before.lines, after.lines), ...after.passed, ...alerts];
}


/***/ }),

/***/ 66771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Wire)
/* harmony export */ });
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41743);
/* harmony import */ var _intercept_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60418);




/** What a page sends on the side, whatever its visitor is doing. */
const ASIDE = /\b(?:auto ?save|heartbeat|keep ?alive|ping|poll|presence|typing|health|metrics|impressions?|page ?views?|logs?|prefetch)\b/;
const DRAFT = /\bdrafts?$/;
const EVENT_BODY = /^[[{]{1,2}.{0,200}"(?:event|event_?name|events)":/is;
const HOT_RELOAD = /hmr|webpack|sockjs-node|livereload|browser-sync|vite/i;
/** Listens to what a session sends to the app and, once armed, answers its writes in the app's place. */
class Wire {
    /** Since it was last armed or reset. */
    sent = [];
    /** The app has a WebSocket, over which a page may send and hear what the wire does not. */
    hasSocket = false;
    #site;
    #readPosts = new Map();
    #answer = 'policy';
    #unprompted = new Set();
    #secret;
    #waiting = [];
    /** The tab is emptied before the wire is taken off, so that a write which the page retries cannot get out. */
    static async tap(session, site, job) {
        const wire = new Wire(site);
        const remove = session.guard.intercept((request) => wire.#decide(request));
        try {
            return await job(wire);
        }
        finally {
            await session.freshPage().finally(() => {
                wire.reset();
                remove();
            });
        }
    }
    constructor(site) {
        this.#site = site;
    }
    /** The writes that the action is about. */
    get writes() {
        return this.sent.filter(({ isWrite, isAside }) => isWrite && !isAside);
    }
    /** The endpoints that were only read from, though by POST. */
    get readPosts() {
        return [...this.#readPosts.keys()].sort().flatMap((key) => this.#readPosts.get(key) ?? []);
    }
    /** Call just before the action. What was written until now was not caused by it. */
    arm(answer) {
        this.#unprompted = new Set(this.sent.filter(({ isWrite }) => isWrite).map((sent) => (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointKey */ .r4)(sent.endpoint)));
        this.#answer = answer;
        this.sent = [];
    }
    /** Call once the page that was acted on is gone. */
    reset() {
        for (const resume of this.#waiting.splice(0))
            resume();
        this.sent = [];
        this.arm('policy');
    }
    /** Any request that carries this text counts as a write, even a GET or one in `read-posts`. */
    withhold(secret) {
        this.#secret = secret;
    }
    async #decide(request) {
        const { url, headers } = request;
        const body = request.body.toString();
        const isWrite = request.isWrite || (this.#secret !== undefined && `${url.search}${body}`.includes(this.#secret));
        const answer = isWrite ? this.#answer : 'policy';
        if (!this.#site.isApp(url.href))
            return answer === 'policy' ? undefined : { action: 'hold' };
        if (headers.upgrade)
            this.hasSocket ||= !HOT_RELOAD.test(`${url.pathname} ${headers['sec-websocket-protocol']}`);
        const endpoint = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X5)(request, this.#site);
        const sent = { endpoint, url: url.href, body, headers, isWrite, isNavigation: (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .isNavigation */ .pF)(request) };
        const isAside = !sent.isNavigation && (this.#unprompted.has((0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointKey */ .r4)(endpoint)) || looksAside(sent));
        if (!isWrite && request.method === 'POST')
            this.#readPosts.set((0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointKey */ .r4)(endpoint), endpoint);
        this.sent.push({ ...sent, isAside });
        if (answer === 'policy')
            return undefined;
        if (isAside)
            return { action: 'hold' };
        if (answer === 'wait')
            await new Promise((resolve) => this.#waiting.push(resolve));
        return (0,_intercept_js__WEBPACK_IMPORTED_MODULE_3__/* .serverError */ .i)(request);
    }
}
function looksAside({ endpoint, url, body, headers, isWrite }) {
    const name = (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(`${endpoint.path} ${endpoint.operation ?? ''}`);
    if (ASIDE.test(name.replace(/\blog (?:in|on)\b/, '')) || (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isTelemetry */ .sL)({ url, type: 'fetch' }))
        return true;
    return isWrite && (headers['sec-fetch-mode'] === 'no-cors' || DRAFT.test(name) || EVENT_BODY.test(body));
}


/***/ }),

/***/ 7426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fetchWithin)
/* harmony export */ });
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


/***/ }),

/***/ 35686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ typing),
/* harmony export */   Lw: () => (/* binding */ overlay),
/* harmony export */   aU: () => (/* binding */ fillingsFor),
/* harmony export */   yc: () => (/* binding */ submissionOf)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48212);

const PATTERN_MS = 3000;
const CHOICES = /^(?:checkbox|radio|select|file|range)$/;
const CONSENT = /\b(?:agree|accept|terms|consent|confirm|acknowledge|understand)\b/;
async function fillingsFor(tab, { fields }) {
    const offers = fields.map((field) => ({ pattern: field.pattern, values: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .fittingValues */ .mX)(field) }));
    // A page's pattern may take any time to run, so it runs in the page.
    const values = await tab.evaluate(firstMatches, offers, PATTERN_MS);
    const valid = fields.flatMap((field, at) => fill(field, values[at] ?? ''));
    const typed = fields.filter(isTyped);
    const wrong = typed.flatMap((field) => typing(field, (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unfittingValue */ ._r)(field)));
    return {
        valid,
        empty: typed.length > 0 ? typed.flatMap((field) => typing(field, field.isFilled ? '' : undefined)) : undefined,
        invalid: wrong.length > 0 ? overlay(valid, wrong) : undefined,
    };
}
/** The steps, with others in place of those for the same fields. */
function overlay(steps, others) {
    const fieldOf = (step) => ('selector' in step ? step.selector : undefined);
    return [...steps.filter((step) => !others.some((other) => fieldOf(other) === fieldOf(step))), ...others];
}
/** A click on the button or, without one, Enter in the last field that takes it. */
function submissionOf({ submit, fields }, inputs) {
    if (submit)
        return { inputs, submit: { action: 'click', ...submit } };
    const last = fields.filter((field) => isTyped(field) && field.type !== 'textarea').slice(-1);
    const focus = last.map((field) => ({ action: 'focus', ...refOf(field) }));
    return { inputs: [...inputs, ...focus], submit: { action: 'press', key: 'Enter' } };
}
function typing(field, value) {
    return value === undefined ? [] : [{ action: 'fill', ...refOf(field), value }];
}
function isTyped({ type }) {
    return !CHOICES.test(type);
}
function fill(field, value) {
    const { type, isFilled, isRequired, options } = field;
    // What the app put there is valid. Plain text is still replaced, so that there is something to save.
    if (isFilled && !/^(?:text|textarea|search)$/.test(type))
        return [];
    if (isTyped(field))
        return typing(field, value);
    if (type === 'file')
        return [{ action: 'upload', ...refOf(field), file: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .fileFor */ .Yy)(field) }];
    if (type === 'select')
        return options.slice(0, 1).map((option) => ({ action: 'select', ...refOf(field), option }));
    const isWanted = type === 'radio' || (type === 'checkbox' && (isRequired || CONSENT.test((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(field))));
    return isWanted ? [{ action: 'check', ...refOf(field), checked: true }] : [];
}
function refOf({ selector, label, role }) {
    return { selector, label, ...(role && { role }) };
}
/** Runs in the page. */
function firstMatches(offers) {
    const input = document.createElement('input');
    return offers.map(({ pattern, values }) => {
        const fits = (value) => !Object.assign(input, { pattern, value }).validity.patternMismatch;
        return (pattern === '' ? undefined : values.find(fits)) ?? values[0];
    });
}


/***/ }),

/***/ 69410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KJ: () => (/* binding */ markerInputs),
/* harmony export */   Lq: () => (/* binding */ renderedMarkers),
/* harmony export */   YI: () => (/* binding */ markupInjection),
/* harmony export */   tl: () => (/* binding */ MARKER)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63467);
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84719);
/* harmony import */ var _faults_look_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36397);
/* harmony import */ var _fillings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35686);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48212);





/** An element that does nothing, and that a sanitiser which allows some markup still removes. */
const MARKER = 'x-sample';
/** Types a numbered marker into each field that takes free text. The stars show whether it is read as Markdown. */
function markerInputs({ fields }) {
    return fields.flatMap((field, at) => {
        const marker = `<${MARKER}>**${at}**</${MARKER}>`;
        const fits = field.maxLength < 0 || field.maxLength >= marker.length;
        return fits && (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .takesAnyText */ .OW)(field) && !field.takesMarkup ? (0,_fillings_js__WEBPACK_IMPORTED_MODULE_0__/* .typing */ .IW)(field, marker.padEnd(field.minLength, '.')) : [];
    });
}
/** The markers that have become elements, each with the position of its field in the form. */
function renderedMarkers(tab) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_2__/* .pageKit */ .i)().with(_faults_look_js__WEBPACK_IMPORTED_MODULE_3__/* .sightKit */ .G5).run(tab, findMarkers, MARKER);
}
function markupInjection({ label, selector }, shownIn, reads) {
    return {
        rule: 'markup-injection',
        severity: 'high',
        title: `Markup typed into ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .h)(label || selector)} is rendered`,
        message: 'The typed text is put into the page as HTML without being escaped, so it could carry a script as well.',
        selector: shownIn,
        expectation: { kind: 'markup-escaped', reads },
    };
}
function findMarkers(kit, marker) {
    const EDITOR = '[contenteditable], [class*=markdown i]';
    return kit
        .everything()
        .filter((at) => at.localName === marker && !kit.closest(at, EDITOR))
        .flatMap((at) => {
        const [, field] = /^\*\*(\d+)\*\*$/.exec(at.textContent ?? '') ?? [];
        return field === undefined ? [] : [{ field: Number(field), selector: kit.selectorOf(at) }];
    });
}


/***/ }),

/***/ 48212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ SAMPLE_PASSWORD),
/* harmony export */   OW: () => (/* binding */ takesAnyText),
/* harmony export */   Yy: () => (/* binding */ fileFor),
/* harmony export */   _r: () => (/* binding */ unfittingValue),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   mX: () => (/* binding */ fittingValues)
/* harmony export */ });
/* harmony import */ var randexp__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88029);
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);


const SAMPLE_PASSWORD = 'Sample-Pass-7391!';
const SAMPLE_TEXT = 'Sample text';
const LONGEST = 2000;
/** By what a field is called, most specific first. The numbers are those set aside for examples and tests. */
const BY_NAME = [
    [/\be ?mail\b/, 'sample@example.com'],
    [/\b(?:tel|(?:tele)?phone|mobile|fax)\b/, '2025550123'],
    [/\b(?:url|website|homepage|link)\b/, 'https://example.com/sample'],
    [/\b(?:cvc|cvv|csc|security code)\b/, '123'],
    [/\b(?:cc exp|expiry|expiration|mm yy)\b/, '12/39'],
    [/\b(?:cc|card) ?(?:number|no|num)\b/, '4242424242424242'],
    [/\biban\b/, 'GB82WEST12345698765432'],
    [/\b(?:zip|post(?:al)? ?code)\b/, '12345'],
    [/\b(?:one time code|otp|verification code|pin)\b/, '123456'],
    [/\b(?:user ?name|login|handle|nickname|slug|subdomain)\b/, 'sampleuser'],
    [/\b(?:bday|birth\w*|dob)\b/, '1990-06-15'],
    [/\bdate\b/, '2039-06-15'],
    [/\byear\b/, '2020'],
    [/\bage\b/, '30'],
    [/\b(?:quantity|qty|amount|price|cost|count|guests|number of)\b/, '2'],
    [/\b(?:first|given) ?name\b/, 'Sample'],
    [/\b(?:(?:last|family) ?name|surname)\b/, 'Visitor'],
    [/\b(?:city|town|address level ?2)\b/, 'Sampletown'],
    [/\b(?:street|address)\b/, '1 Sample Street'],
    [/\bcountry\b/, 'United States'],
    [/\bname\b/, 'Sample Name'],
];
const BY_TYPE = {
    email: 'sample@example.com',
    tel: '2025550123',
    url: 'https://example.com/sample',
    password: SAMPLE_PASSWORD,
    textarea: 'Sample text, typed by an automated check of this form.',
};
/** For the start of something, and for its end. */
const MOMENTS = {
    date: ['2039-06-15', '2039-06-17'],
    'datetime-local': ['2039-06-15T10:00', '2039-06-17T11:00'],
    month: ['2039-06', '2039-07'],
    week: ['2039-W24', '2039-W25'],
    time: ['10:00', '11:00'],
};
const FILE_KINDS = ['png', 'jpg', 'pdf', 'csv', 'json', 'txt'];
function namesOf({ autocomplete, label, name, placeholder }) {
    return [autocomplete, label, name, label ? '' : placeholder].map(_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z).join(' ');
}
/** Values to type, best first. Only the browser can tell which of them match the field's pattern. */
function fittingValues(field) {
    if (field.type === 'number' || field.type === 'range')
        return [numberFor(field)];
    const moments = MOMENTS[field.type];
    if (moments)
        return [momentFor(field, moments)];
    const usual = textFor(field);
    if (field.pattern === '')
        return [sized(usual, field)];
    const variants = [usual, usual.replace(/\W/g, ''), usual.replace(/\W/g, '').toLowerCase(), field.placeholder];
    return [...variants.filter(Boolean).map((value) => sized(value, field)), ...spelledOut(field)];
}
/** Values that the field's own type or limits forbid, if it has any. */
function unfittingValue(field) {
    const { type, min, max, minLength } = field;
    if (type === 'email' || (type === 'text' && /\be ?mail\b/.test(namesOf(field))))
        return 'not-an-address';
    if (type === 'url')
        return 'not an address';
    if (type === 'number' && min !== '')
        return String(Number(min) - 1);
    if (type === 'number' && max !== '')
        return String(Number(max) + 1);
    if (minLength > 1)
        return 'x';
    return field.pattern === '' ? undefined : '?';
}
function takesAnyText(field) {
    return (/^(?:text|search|textarea)$/.test(field.type) &&
        field.pattern === '' &&
        /^Sample|Street$|^sampleuser$/.test(textFor(field)));
}
function fileFor({ accept }) {
    const wanted = accept.toLowerCase().replace('image/*', 'png').replace('jpeg', 'jpg');
    return `sample.${FILE_KINDS.find((kind) => wanted.includes(kind)) ?? /\.(\w{1,8})/.exec(wanted)?.[1] ?? 'txt'}`;
}
function textFor(field) {
    const { type, inputMode, autocomplete, placeholder } = field;
    if (/^(?:mm\/dd|dd\/mm)\/yyyy$/i.test(placeholder))
        return isBirth(field) ? '06/06/1990' : '06/06/2039';
    const named = (words) => BY_NAME.find(([name]) => name.test(words))?.[1];
    const known = BY_TYPE[type] ?? named((0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(autocomplete)) ?? named(namesOf(field));
    if (/^(?:numeric|decimal)$/.test(inputMode))
        return known && /^\d/.test(known) ? known : '12';
    return known ?? BY_TYPE[inputMode] ?? SAMPLE_TEXT;
}
function sized(value, { minLength, maxLength }) {
    const padded = value.padStart(Math.min(minLength, LONGEST), /^\d+$/.test(value) ? '1' : 'sample');
    return maxLength > 0 ? padded.slice(0, maxLength).trim() : padded;
}
function numberFor(field) {
    const bound = (text, otherwise) => (Number.isFinite(parseFloat(text)) ? parseFloat(text) : otherwise);
    const [min, max] = [bound(field.min, -Infinity), bound(field.max, Infinity)];
    const step = bound(field.step, 1) > 0 ? bound(field.step, 1) : 1;
    const base = bound(field.min, 0);
    const wish = Math.min(Math.max(Number(textFor(field)) || 2, min), max);
    const onStep = base + Math.ceil((wish - base) / step - 1e-9) * step;
    return String(Number((onStep > max ? Math.max(onStep - step, min) : onStep).toFixed(8)));
}
/** These formats sort as text. */
function momentFor(field, [start, end]) {
    const isEnd = /\b(?:end|ends|to|until|out|return|departure)\b/.test(namesOf(field));
    const wish = isBirth(field) ? start.replace('2039', '1990') : isEnd ? end : start;
    if (field.min !== '' && (wish < field.min || field.step !== ''))
        return field.min;
    return field.max !== '' && wish > field.max ? (isEnd ? '' : field.min) || field.max : wish;
}
function isBirth(field) {
    return /\b(?:bday|birth\w*|dob)\b/.test(namesOf(field));
}
/** Texts made from the pattern itself, with few repeats and with more. */
function spelledOut({ pattern, minLength, maxLength }) {
    const repeats = [...pattern.matchAll(/\{(\d{1,12})|[+*]/g)].map(([, count = '8']) => Number(count) || 1);
    const isNested = /\)[{+*]/.test(pattern);
    const size = repeats.reduce((total, count) => (isNested ? total * count : total + count), 1);
    if (pattern.length > 300 || size > 50 * LONGEST)
        return [];
    try {
        const maker = new randexp__WEBPACK_IMPORTED_MODULE_1__(pattern);
        return [1, 4, 7]
            .map((pick) => Object.assign(maker, { randInt: (from, to) => Math.min(from + pick, to) }).gen())
            .filter((value) => value.length >= minLength && value.length <= (maxLength > 0 ? maxLength : LONGEST));
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 11247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ namesFile),
/* harmony export */   c: () => (/* binding */ Bounds)
/* harmony export */ });
/* harmony import */ var _findings_route_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77818);
/* harmony import */ var _link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78929);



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
        this.#isExcluded = (0,_findings_route_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .routeMatcher */ .O)(exclude);
        this.#trusted = new Set([site.startRoute, ...this.named].map(_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt));
        this.#prefix = (0,_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)(site.folder) ? site.folder.slice(0, -1) : '';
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
        return !this.barrierTo(route) || (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)(route) === (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)(this.site.startRoute.split('#', 1)[0] ?? '');
    }
    /** Whether a request of any kind would sign the visitor out. */
    endsSession(url) {
        if (!this.site.isApp(url.href) || FILE.test(url.pathname) || SOURCE_FILE.test(url.pathname))
            return false;
        return this.#hazardOf(`${url.pathname}${url.search}`) === 'sign-out';
    }
    #hazardOf(route, link) {
        if (this.#trusted.has((0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)(route)))
            return undefined;
        return (0,_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)(route.startsWith(this.#prefix) ? route.slice(this.#prefix.length) : route, link);
    }
}
/** Whether a route names something to download or view, which is checked and not visited. */
function namesFile(route) {
    const { path, hash } = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(route);
    return hash === '' && FILE.test(path);
}


/***/ }),

/***/ 10399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ Frontier),
/* harmony export */   Wz: () => (/* binding */ isGuess),
/* harmony export */   ct: () => (/* binding */ SAMPLES)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);


/** Pages visited of each template. */
const SAMPLES = 3;
/** Pages visited that differ only in their parameters. */
const VARIANTS = 25;
/** Pages followed along a numbered series in which each leads to the next. */
const LONGEST_CHAIN = 20;
const FIRST = ['start', 'changed-source', 'changed', 'setting'];
/** A route read from the source may not be served: it can be behind a flag, or mounted elsewhere. */
function isGuess(lead) {
    return lead === 'source' || lead === 'changed-source';
}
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
    /** The guesses, each with the first other lead to the same page. */
    #guesses = new Map();
    #counts = new Map();
    /** What lies outside `folder`, where the start page is, may be another app and so goes last. */
    constructor(folder = '/') {
        this.#folder = folder;
    }
    add(route, lead, from) {
        const key = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route);
        if (this.#guesses.has(key) && !isGuess(lead))
            this.#guesses.set(key, this.#guesses.get(key) ?? [route, lead, from]);
        if (this.#known.has(key))
            return;
        if (isGuess(lead))
            this.#guesses.set(key, undefined);
        this.#known.add(key);
        const depth = from ? from.depth + 1 : lead === 'sitemap' ? 2 : 0;
        const chain = from && (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .seriesOf */ .Lf)(from.route) === (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .seriesOf */ .Lf)(route) ? from.chain + 1 : 0;
        if (FIRST.includes(lead)) {
            this.#waiting.set(key, { route, lead, depth, chain, rank: FIRST.indexOf(lead) - FIRST.length });
        }
        else if (chain >= LONGEST_CHAIN || (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .repeatsItself */ .ym)(route) || !this.#isSample(route)) {
            this.#sampledOut.set(key, route);
        }
        else {
            const crowding = Math.floor(Math.log2(this.#count(`section ${(0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .sectionOf */ .ZE)(route)}`)));
            const rank = depth + crowding + (route.startsWith(this.#folder) ? 0 : 100);
            this.#waiting.set(key, { route, lead, depth, chain, rank });
        }
    }
    /** Records a route that a redirect led to, which needs no visit of its own. */
    arrivedAt(route) {
        const key = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route);
        this.#known.add(key);
        this.#waiting.delete(key);
        this.#sampledOut.delete(key);
    }
    /** Forgets a guess that showed no page. If the app itself leads there, that is visited and judged after all. */
    withdraw(route) {
        const key = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route);
        const other = this.#guesses.get(key);
        this.#guesses.delete(key);
        this.#known.delete(key);
        if (other)
            this.add(...other);
    }
    take() {
        let best;
        for (const stop of this.#waiting.values())
            if (!best || stop.rank < best.rank)
                best = stop;
        if (!best)
            return undefined;
        this.#waiting.delete((0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(best.route));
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
        if (this.#count(`template ${(0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(route)}`) > SAMPLES)
            return false;
        return (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route).query.length === 0 || this.#count(`path ${(0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze)(route)}`) <= VARIANTS;
    }
    #count(group) {
        const count = (this.#counts.get(group) ?? 0) + 1;
        this.#counts.set(group, count);
        return count;
    }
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

/***/ 6813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ wordsOf),
/* harmony export */   _: () => (/* binding */ hazardOf)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);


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
    const { path, hash, query } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    const raw = `${path}/${hash}`.split('/').filter((segment) => segment !== '' && !/^#!?$/.test(segment));
    const segments = raw.map((segment) => wordsOf(segment.replace(/\.\w{2,5}$/, '')));
    const commands = query.map(([name, value]) => wordsOf(ACTION_PARAMETER.test(wordsOf(name)) ? value : name));
    const text = wordsOf(link?.text ?? '');
    if (commands.some((words) => SIGNS_OUT.test(words)))
        return 'sign-out';
    if (link?.acts || commands.some(destroys))
        return 'destructive';
    // `/docs/17/delete` is an app for documents, and so is an icon or a "Delete" that leads to `/docs/plan/delete`.
    const endsInVerb = BARE_VERB.test(wordsOf(raw.at(-1) ?? ''));
    const commandsIt = link !== undefined && (text === '' || (/^\p{Lu}/u.test(link.text) && isCommand(text)));
    const isAction = raw.some(_template_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdentifier */ ._5) || (endsInVerb && commandsIt);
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
function wordsOf(text) {
    return decoded(text.slice(0, 200))
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim();
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}


/***/ }),

/***/ 78929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Lt: () => (/* binding */ pageKey),
/* harmony export */   _z: () => (/* binding */ Site),
/* harmony export */   qm: () => (/* binding */ routeOfUrl)
/* harmony export */ });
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


/***/ }),

/***/ 10152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   Ze: () => (/* binding */ pathTemplateOf),
/* harmony export */   _5: () => (/* binding */ isIdentifier),
/* harmony export */   ik: () => (/* binding */ resourceKey),
/* harmony export */   kW: () => (/* binding */ templateOf),
/* harmony export */   ym: () => (/* binding */ repeatsItself)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);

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
    const { path, hash } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    return `${pathTemplate(path.replace(/\/index\.html?$/, '/'))}${pathTemplate(hash.replace(/^#!?\/$/, ''))}`;
}
/** What routes that show the same page with other data have in common: `/orders/:id` for `/orders/17`. */
function templateOf(route) {
    const { query } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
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
    const path = inner?.startsWith('/') ? (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(inner).path : pathname;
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


/***/ }),

/***/ 97771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   At: () => (/* binding */ describeSkipped),
/* harmony export */   UT: () => (/* binding */ Gaps)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84719);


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
            .map(([sentence, subjects]) => sentence.replace('{}', () => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)([...subjects].sort().map(_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h))))
            .sort();
        const rest = all.length - MOST_SENTENCES;
        return rest > 0 ? [...all.slice(0, MOST_SENTENCES), `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, 'more gap')} not listed.`] : all;
    }
}
/** "3 routes were not visited because …: `/a`, `/b` and `/c`." */
function describeSkipped(reason, routes) {
    const isOne = routes.length === 1;
    const why = isOne ? reason : reason.replace(/^it (?=\w)/, 'each ').replace(/\bit\b/, 'them');
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(routes.length, 'route was', 'routes were')} not examined because ${why}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes.map(_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h))}.`;
}


/***/ }),

/***/ 83254:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ gather),
  T: () => (/* binding */ gatherControl)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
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

// EXTERNAL MODULE: ./src/scout/gather/wording.js
var gather_wording = __webpack_require__(33910);
;// CONCATENATED MODULE: ./src/scout/gather/gather.js





const LAZY_IMAGES_MS = 5000;
const MOST_FRAMES = 10;
/** Reads a page that has settled. Rejects if it crashes or navigates meanwhile. */
async function gather(page, route, arrival) {
    const { tab } = page;
    if ((await inDocuments(tab, wakeImages)).includes(true))
        await page.calm(LAZY_IMAGES_MS);
    const contents = await inDocuments(tab, readContent);
    const wording = await (0,page_kit/* inPage */.t)(tab, gather_wording/* readWording */.T);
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
    const nameOf = (method, address) => `${method} ${new URL(address).origin}${(0,template/* resourceKey */.ik)(address)}`;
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
        const { text, empty } = await (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T);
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
    const own = await (0,page_kit/* inPage */.t)(tab, run, arg);
    const frames = tab.frames().slice(0, MOST_FRAMES);
    const framed = await Promise.allSettled(frames.map((frame) => (0,page_kit/* inPage */.t)(frame, run, arg, LAZY_IMAGES_MS)));
    return [own, ...framed.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))];
}


/***/ }),

/***/ 33910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readWording)
/* harmony export */ });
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


/***/ }),

/***/ 90739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ axeRules),
/* harmony export */   k: () => (/* binding */ axeLoader)
/* harmony export */ });
/* harmony import */ var _system_vendor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8465);

const AXE = 'node_modules/axe-core/axe.min.js';
/** A script that loads axe so that no module loader of the page sees it, and a copy that the page has stays put. */
function axeLoader() {
    return `(function (define, module, exports) {
    const theirs = Object.getOwnPropertyDescriptor(window, 'axe');
    const hadPolyfills = '__core-js_shared__' in window;
    ${(0,_system_vendor_js__WEBPACK_IMPORTED_MODULE_0__/* .readVendored */ .WH)(AXE)}
    window[Symbol.for('outrider.axe')] = window.axe;
    if (theirs) Object.defineProperty(window, 'axe', theirs);
    else delete window.axe;
    if (!hadPolyfills) delete window['__core-js_shared__'];
  })()`;
}
/** The ids of axe's rules, read from its source because running it outside a page is slow. */
function axeRules() {
    return [...(0,_system_vendor_js__WEBPACK_IMPORTED_MODULE_0__/* .readVendored */ .WH)(AXE).matchAll(/\{id:["`']([a-z-]{1,60})["`'],impact:/g)].map(([, id]) => `axe/${id}`);
}


/***/ }),

/***/ 77675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ pageChecks)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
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

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/inspect/clues.js
var clues = __webpack_require__(2705);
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
function keyOf(violation) {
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
    return name === tag && !inItem ? pathOf(values.get('src') ?? values.get('href') ?? '') : '';
}
/** Without the host, the query, or the hash that a bundler puts before the extension. */
function pathOf(address) {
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
            key: keyOf(violation),
            severity,
            title: isPage ? problem : `${problem}: ${(0,steps/* quote */.h)((0,base_text/* truncate */.xv)(pointerTo(violation), 60))}`,
            message: consequence,
            evidence: [(0,clues/* openingTag */.p8)(element), ...checks.map(({ message }) => (0,base_text/* truncate */.xv)(message, 300))].join('\n'),
            helpUrl: helpUrl.replace(/\?.*/s, ''),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [...(0,clues/* markupOf */.CE)(element), ...(0,clues/* wordingOf */.O3)(element)]),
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
            ...(0,clues/* cluesFrom */.Z0)(url, spellingsOf(fgColor).map((colour) => `color: ${colour}`)),
            ...sighting.clues,
        ],
    };
}
function spellingsOf(colour) {
    const short = colour.replace(/^#(.)\1(.)\2(.)\3$/, '#$1$2$3;');
    return [colour, short];
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/run-axe.js
/** Runs in the page, after `axeLoader`. */
async function runAxe(kit, { ignore, only, known }) {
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
        .filter((id) => only === undefined || id === only)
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
    if (ids.length === 0)
        return [];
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

// EXTERNAL MODULE: ./src/scout/inspect/axe/source.js
var source = __webpack_require__(90739);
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

// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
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
            evidence: (0,clues/* openingTag */.p8)(cause),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [
                ...(0,clues/* markupOf */.CE)(cause),
                ...(0,clues/* styleRuleOf */.HR)(cause),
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
            title: `${(0,clues/* mention */.lE)(control)} is covered by ${culprit}${onScreen(view)}`,
            message: `A click on ${coveredShare < 1 ? 'most of ' : ''}${(0,clues/* mention */.lE)(control)} lands on ${(0,steps/* quote */.h)(cover.name)} instead` +
                `${isCoverFixed ? ', wherever the page is scrolled to' : ', which lies on top of it'}.`,
            evidence: `${(0,clues/* openingTag */.p8)(cover)}\ncovers\n${(0,clues/* openingTag */.p8)(control)}`,
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [...(0,clues/* markupOf */.CE)(cover), ...(0,clues/* styleRuleOf */.HR)(cover), ...(0,clues/* markupOf */.CE)(control)]),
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
            evidence: (0,clues/* openingTag */.p8)(element),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [
                ...(0,clues/* markupOf */.CE)(element),
                ...(0,clues/* styleRuleOf */.HR)(element),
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
            clues: (0,clues/* cluesFrom */.Z0)(url, [
                ...(isTemplate ? [junk] : []),
                shown === junk ? [] : shown,
                ...(element ? (0,clues/* markupOf */.CE)(element) : []),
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
            title: `${(0,clues/* mention */.lE)(control)} is out of reach${onScreen(view)}`,
            message: `${(0,clues/* mention */.lE)(control)} lies ${place}. No scrolling brings it into view, so it cannot be clicked.`,
            evidence: (0,clues/* openingTag */.p8)(control),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [
                ...(0,clues/* markupOf */.CE)(cause),
                ...(0,clues/* styleRuleOf */.HR)(cause),
                ...(0,clues/* markupOf */.CE)(control),
                ...(0,clues/* wordingOf */.O3)(control),
            ]),
        };
    });
}
function isSkipLink({ control, by, isJump }) {
    return /^(?:skip|jump) /i.test(control.label) || (isJump && (by === 'page' || !control.inItem));
}

;// CONCATENATED MODULE: ./src/scout/inspect/checks.js





















const MOST_LOOKS = 100;
/** In the order in which they run. With `axeRule`, axe applies that rule alone. */
function pageChecks(ignore, axeRule) {
    const geometry = (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).with(geometryTools);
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
        axeCheck(layout, ignore, axeRule),
    ];
}
function axeCheck(layout, ignore, only) {
    const tools = layout.with(colourTools).with(shapeTools);
    const byLook = new Map();
    let loader;
    return {
        rule: 'axe/*',
        isLayout: false,
        async run(frame, view) {
            await frame.evaluate((loader ??= (0,source/* axeLoader */.k)()));
            const violations = await tools.run(frame, runAxe, { ignore, only, known: [...byLook.values()] });
            for (const violation of violations) {
                if (violation.look && byLook.size < MOST_LOOKS)
                    byLook.set(violation.look, violation);
            }
            return judgeAxe(violations, view);
        },
    };
}


/***/ }),

/***/ 2705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ markupOf),
/* harmony export */   HR: () => (/* binding */ styleRuleOf),
/* harmony export */   O3: () => (/* binding */ wordingOf),
/* harmony export */   Z0: () => (/* binding */ cluesFrom),
/* harmony export */   lE: () => (/* binding */ mention),
/* harmony export */   p8: () => (/* binding */ openingTag)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84719);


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
    return (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(label || name, 40));
}


/***/ }),

/***/ 39588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ createInspector)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/inspect/axe/source.js
var source = __webpack_require__(90739);
// EXTERNAL MODULE: ./src/scout/inspect/checks.js + 22 modules
var inspect_checks = __webpack_require__(77675);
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

// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/inspect/inspector.js






/** Tabs can share one inspector: the order of their visits changes no key. */
function createInspector(options) {
    // With `axe/*` off, single axe rules may still be on.
    const isWanted = ({ rule }) => [rule, ...(rule === 'axe/*' ? (0,source/* axeRules */.i)() : [])].some((id) => options.isOn(id));
    const checks = (0,inspect_checks/* pageChecks */.F)(options.ignore).filter(isWanted);
    return { inspect: (tab) => inspect(tab, checks, options) };
}
async function inspect(tab, checks, options) {
    const seen = [];
    const failures = new Map();
    const factsOf = (frame) => (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).run(frame, readDocumentFacts, options.ignore);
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


/***/ }),

/***/ 58702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ subjectTools)
/* harmony export */ });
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


/***/ }),

/***/ 68173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ watchIndicator)
/* harmony export */ });
/* harmony import */ var _toolbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15334);

/** Tabs to a control, and compares the whole window with and without the focus on it. */
async function watchIndicator(tab, selector) {
    await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, stopLoops);
    if (!(await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .putFocusOn */ .b)(tab, selector)))
        return 'unsure';
    for (const key of await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, keysAwayAndBack))
        await tab.press(key);
    if (!(await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, presentFocused, selector)))
        return 'unsure';
    const withFocus = await tab.screenshot();
    if (!(await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, dropFocus)))
        return 'unsure';
    const without = await tab.screenshot();
    if (Buffer.compare(withFocus, without) === 0)
        return 'missing';
    await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, dropFocus);
    return Buffer.compare(without, await tab.screenshot()) === 0 ? 'shown' : 'unsure';
}
/** Runs in the page: a spinner elsewhere would make any two pictures differ. */
function stopLoops(kit) {
    kit.focused()?.blur();
    for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime === Infinity)
            animation.pause();
    }
}
/** Runs in the page. Past either end of the document lies the browser, from which the way back is not certain. */
function keysAwayAndBack(kit) {
    const stops = kit.tabStops();
    if (stops.length === 1)
        return ['Shift'];
    return stops[0] === kit.focused() ? ['Tab', 'Shift+Tab'] : ['Shift+Tab', 'Tab'];
}
/** Runs in the page: brings the control into view. False unless it has the focus and can be seen. */
async function presentFocused(kit, selector) {
    const element = kit.resolve(selector);
    const face = element && kit.faceOf(element);
    if (!face)
        return false;
    face.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    await kit.pause(150);
    for (const root of new Set([document, face.getRootNode()]))
        kit.finishTransitions(root);
    const { x, y, width, height } = face.getClientRects()[0] ?? new DOMRect();
    const onTop = face.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    return kit.focused() === element && onTop !== null && kit.lineage(onTop).includes(face);
}
/** Runs in the page. False if a script puts the focus back. */
async function dropFocus(kit) {
    const element = kit.focused();
    element?.blur();
    await kit.pause(150);
    for (const root of new Set([document, element?.getRootNode()]))
        kit.finishTransitions(root);
    return kit.focused() === undefined;
}


/***/ }),

/***/ 15334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ focusKit),
  b: () => (/* binding */ putFocusOn)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/keyboard/focus-tools.js
/** Runs in the page: knows where the focus is and where it can go. */
function focusTools(kit) {
    /** Undefined when the focus is nowhere in the document. */
    function focused() {
        let element = document.activeElement;
        while (element?.shadowRoot?.activeElement)
            element = element.shadowRoot.activeElement;
        return element && !element.matches('html, body') ? element : undefined;
    }
    function tabStops() {
        const modal = document.querySelector(':modal');
        return kit.elements().filter((element) => (element.tabIndex >= 0 || element.matches('[contenteditable]:read-write')) &&
            !element.matches(':disabled, iframe, a:not([href], [tabindex])') &&
            element.checkVisibility({ visibilityProperty: true }) &&
            !kit.closest(element, '[inert]') &&
            (!modal || kit.lineage(element).includes(modal)));
    }
    /** What the user sees of a control: itself, or the label that stands in for a hidden checkbox. */
    function faceOf(element) {
        if (kit.isVisible(element))
            return element;
        const isRestyled = element.matches('input:is([type=checkbox], [type=radio], [type=file])');
        return isRestyled ? [...(element.labels ?? [])].find(kit.isVisible) : undefined;
    }
    /** The page's own timer, so that its shorter ones fire first however busy the machine is. */
    function pause(milliseconds) {
        return new Promise((resolve) => setTimeout(resolve, milliseconds));
    }
    function finishTransitions(root = document) {
        for (const animation of root.getAnimations()) {
            const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
            if (ends && animation.playbackRate !== 0)
                animation.finish();
        }
    }
    return { focused, tabStops, faceOf, pause, finishTransitions };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/toolbox.js



function focusKit() {
    return (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).with(focusTools);
}
/** False if the element is gone, or the focus does not stay on it. */
function putFocusOn(tab, selector) {
    return focusKit().run(tab, (kit, wanted) => {
        const element = kit.resolve(wanted);
        element?.focus({ preventScroll: true });
        return element !== undefined && kit.focused() === element;
    }, selector);
}


/***/ }),

/***/ 64825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ tryToLeave)
/* harmony export */ });
/* harmony import */ var _toolbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15334);

const MOST_PRESSES = 30;
/** A date field or a media player is one element with several stops. */
const STOPS_IN_ONE = 10;
/** How long a script is given to pull the focus back: after the first presses, and after the rest. */
const PULL_BACK_MS = { first: 120, later: 15 };
/** Tries to leave an element by Tab, by Shift+Tab, and by each of them after Escape. */
async function tryToLeave(tab, selector) {
    if (!(await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .putFocusOn */ .b)(tab, selector)))
        return 'unsure';
    const stops = new Set();
    for (const keys of [['Tab'], ['Shift+Tab'], ['Escape', 'Tab'], ['Escape', 'Shift+Tab']]) {
        const round = await roundOf(tab, keys);
        if (!round)
            return 'free';
        for (const stop of round)
            stops.add(stop);
    }
    return (await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, trapOf, [...stops].sort())) ?? 'free';
}
/** Presses the keys, then the last one over and over. Gives the stops that come round again, if any do. */
async function roundOf(tab, keys) {
    const trail = [];
    for (const key of keys.slice(0, -1))
        await tab.press(key);
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
        await tab.press(keys.at(-1) ?? 'Tab');
        const stop = await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, whereIsFocus, presses < 3 ? PULL_BACK_MS.first : PULL_BACK_MS.later);
        if (stop === undefined)
            return undefined;
        const earlier = trail.indexOf(stop);
        const hasReturned = earlier >= 0 && trail.at(-1) !== stop;
        if (hasReturned || (earlier >= 0 && trail.length - earlier >= STOPS_IN_ONE))
            return trail.slice(earlier);
        trail.push(stop);
    }
    return undefined;
}
/** Runs in the page. Undefined once the focus has left the document, or is where its stops cannot be told apart. */
async function whereIsFocus(kit, milliseconds) {
    await kit.pause(milliseconds);
    const element = kit.focused();
    const isOpaque = element?.matches('iframe, object, embed') || (element?.localName.includes('-') && element.tabIndex < 0);
    return element && !isOpaque ? kit.selectorOf(element) : undefined;
}
/** Runs in the page. Undefined if the stops keep the user from nothing, or offer another way out. */
function trapOf(kit, selectors) {
    const CLOSES = /\b(?:close|cancel|done|exit|dismiss|accept|agree|reject|decline|skip|got it|ok)\b|^[×✕✖x]$/i;
    const NAMES_A_KEY = /\b(?:ctrl|control|alt|option|cmd) ?[+-] ?\w|\bF6\b/i;
    const stops = selectors.flatMap((selector) => kit.resolve(selector) ?? []);
    const [first] = stops;
    if (!first)
        return undefined;
    const holder = kit.lineage(first).find((at) => stops.every((stop) => kit.lineage(stop).includes(at)));
    if (!holder || stops.length < selectors.length)
        return undefined;
    // Tab visits one radio button of a group.
    const isBeyond = (other) => !stops.includes(other) && !(other.matches('[type=radio]') && holder.contains(other));
    if (!kit.tabStops().some((other) => isBeyond(other) && kit.isVisible(other)))
        return undefined;
    const buttons = stops.filter((stop) => stop.matches('button, a[href], [role=button], [type=submit], [type=button]'));
    const isOverlay = kit
        .lineage(holder)
        .some((at) => /dialog|modal|cookie|consent/.test(kit.wordsOf(at)) || getComputedStyle(at).position === 'fixed');
    // Whether a dialog's buttons do close it is for `stuck-overlay` to say.
    if (buttons.some((button) => isOverlay || CLOSES.test(kit.labelOf(button))))
        return undefined;
    // WCAG allows another key if the user is told of it, as these editors and terminals do in their own help.
    if (kit.closest(holder, '.monaco-editor, .xterm'))
        return undefined;
    const described = stops.flatMap((stop) => [...(stop.ariaDescribedByElements ?? [])]);
    const advice = [holder, holder.previousElementSibling, holder.nextElementSibling, ...described];
    const texts = [...advice.map((at) => kit.tidy(at?.textContent, 500)), ...stops.map(kit.labelOf)];
    const tellsHow = (text) => NAMES_A_KEY.test(text) && /leave|exit|focus|\btab\b|\bout\b/i.test(text);
    return texts.some(tellsHow)
        ? undefined
        : { stops: selectors, holder: kit.subjectOf(holder), label: kit.labelOf(first) };
}


/***/ }),

/***/ 94440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ AROUND_SIGN_IN),
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84719);
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97771);



/** Pages that surround a sign-in form and say nothing about the app behind it. */
const AROUND_SIGN_IN = /log-?in|sign[-_]?(?:in|up|on)|regist|forgot|passw|reset|recover|auth|confirm|unlock|privacy|terms|legal|imprint|cookie/i;
const HOW_TO_SIGN_IN = 'To sign in, set `username` and `password`, or `storage-state`.';
const HOW_TO_PASS = 'Point `url` at a deployment without it, or send its bypass header with `headers`.';
/** A run is complete only if it reached its end and saw the app itself. */
function outcomeOf(expedition, { stop, error, start }) {
    const { survey, walls } = expedition;
    const wallKeys = new Set([...walls.keys()].map((route) => (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route.replace(/\?[^#]*/g, ''))));
    const isWall = (route) => wallKeys.has((0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route.replace(/\?[^#]*/g, '')));
    const seen = survey.pages.filter((route) => walls.size === 0 || !(isWall(route) || AROUND_SIGN_IN.test(route)));
    const isWhole = stop === 'done' && !survey.wasSkipped(expedition.bounds.site.startRoute, _gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .SKIPPED */ .$O['sign-in']);
    const isSignedOut = expedition.crew.losses.length > 0;
    if (seen.length > 0)
        return { source: 'scout', status: isWhole && !isSignedOut ? 'complete' : 'partial', stop, error };
    if (stop === 'cancelled' || (stop === 'time' && walls.size === 0)) {
        const why = stop === 'time' ? 'The time ran out before a page was examined. Raise `max-minutes`.' : undefined;
        return { source: 'scout', status: 'failed', stop, error: why };
    }
    return { source: 'scout', status: 'failed', stop: 'could-not-start', error: error ?? whyNothing(expedition, start) };
}
function whyNothing({ survey, walls, bounds, context, crew }, start) {
    const { startRoute } = bounds.site;
    const page = `The start page ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(startRoute)}`;
    if ([...walls.values()].includes('challenge'))
        return `Outrider saw only a bot challenge, not the app. ${HOW_TO_PASS}`;
    if (walls.size > 0) {
        const expired = context.settings.storageState && 'The session in `storage-state` may have expired.';
        const advice = crew.losses[0] ?? expired ?? HOW_TO_SIGN_IN;
        return `Outrider saw only the sign-in page, not the app. ${advice}`;
    }
    if (bounds.barrierTo(startRoute))
        return `${page} was not visited because ${_gaps_js__WEBPACK_IMPORTED_MODULE_1__/* .SKIPPED */ .$O.excluded}. Name others in \`routes\`.`;
    if (start?.kind === 'file')
        return `${page} is not an HTML page. Point \`url\` at a page of the app.`;
    if (start?.kind === 'left') {
        const route = bounds.site.routeOf(start.to);
        if (route !== undefined)
            return `${page} redirects to ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(route)}, which is excluded or looks unsafe to open.`;
        const to = (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(new URL(start.to).origin);
        return `${page} redirects out of the app, to ${to}. If that is the app, point \`url\` there. If it is a sign-in service, add it to \`origins\`. ${HOW_TO_SIGN_IN}`;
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


/***/ }),

/***/ 65730:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ checkerFor)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/proof/code.js
var code = __webpack_require__(36300);
// EXTERNAL MODULE: ./src/scout/controls/close-dialog.js
var close_dialog = __webpack_require__(60236);
// EXTERNAL MODULE: ./src/scout/controls/effect.js + 1 modules
var effect = __webpack_require__(44438);
// EXTERNAL MODULE: ./src/scout/controls/probes/overlay.js
var probes_overlay = __webpack_require__(69819);
// EXTERNAL MODULE: ./src/scout/controls/rules/order.js
var order = __webpack_require__(20071);
;// CONCATENATED MODULE: ./src/scout/controls/checkers.js






const hasEffect = {
    async check(_expectation, trial) {
        const { claim } = trial;
        const click = claim.steps.at(-1);
        if (click?.action !== 'click')
            return 'unknown';
        const { page } = await trial.play(claim.steps.slice(0, -1));
        const url = page.tab.url();
        const reaction = await (0,effect/* actWatched */.r)(page, click, {});
        const late = await page.aftermath('hurry');
        return (await (0,effect/* hadEffect */.f)(page, url, late ? [reaction, late] : [reaction])) ? 'holds' : 'fails';
    },
    write(_expectation, script) {
        const { claim } = script;
        const click = claim.steps.at(-1);
        if (click?.action !== 'click')
            return undefined;
        return {
            steps: claim.steps.slice(0, -1),
            after: [
                `const control = ${script.locate(click)};
await control.hover();
await control.focus();
const look = async () => {
  const state = await control.page().evaluate(() => [location.href.replace(/#$/, ''), scrollY, { ...localStorage }, document.cookie]);
  const trees = page.frames().map(async (frame) => [await frame.content(), await frame.locator('body').ariaSnapshot()]);
  return JSON.stringify([state, await Promise.all(trees)]);
};
const before = await look();
let reacted = false;
const react = () => (reacted = true);
page.on('request', react).on('popup', react).on('download', react).on('filechooser', react);
page.on('dialog', (dialog) => react() && dialog.dismiss().catch(() => {}));
await control.click();
await expect.poll(async () => reacted || (await look().catch(() => '')) !== before).toBe(true);`,
            ],
        };
    },
};
const dialogCloses = {
    async check({ selector }, trial) {
        const { page } = await trial.play();
        const { dialog } = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
        const { outcome } = await (0,close_dialog/* closeDialog */.z)(page, selector, dialog?.closers ?? []);
        return { closed: 'holds', stuck: 'fails', unknown: 'unknown' }[outcome];
    },
    write: ({ selector, closers }) => ({
        after: [
            `const dialog = ${(0,code/* cssLocator */.kQ)(selector)};`,
            'await expect(dialog).toBeVisible();',
            ...[
                "page.keyboard.press('Escape')",
                ...closers.map((closer) => `${(0,code/* cssLocator */.kQ)(closer.selector)}.click()`),
                'page.mouse.click(4, 400)',
            ].map((way) => `if (await dialog.isVisible()) await ${way}.then(quiet);`),
            'await expect(dialog).toBeHidden();',
        ],
    }),
};
const pageReleased = {
    async check({ backdrop }, trial) {
        const { page } = await trial.play();
        await page.aftermath('hurry');
        const overlay = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
        if (overlay.dialog)
            return 'unknown';
        return (backdrop ? overlay.backdrop : overlay.isLocked) ? 'fails' : 'holds';
    },
    write: ({ backdrop }) => ({
        after: backdrop
            ? [
                `const takesClicks = (layer: Element) => layer.contains(document.elementFromPoint(innerWidth / 2, innerHeight / 2));`,
                `const backdrop = ${(0,code/* cssLocator */.kQ)(backdrop)};`,
                'expect((await backdrop.count()) > 0 && (await backdrop.evaluate(takesClicks))).toBe(false);',
            ]
            : [
                "await expect(page.locator('html')).not.toHaveCSS('overflow-y', /hidden|clip/);",
                "await expect(page.locator('body')).not.toHaveCSS('overflow-y', /hidden|clip/);",
                "await expect(page.locator('body')).not.toHaveCSS('pointer-events', 'none');",
                "await expect(page.locator('main[inert], [inert] main')).toHaveCount(0);",
            ],
    }),
};
const READERS = {
    number: "Number(text.replace(/,(?=\\d\\d\\b)/, '.').replace(/[,.](?=\\d{3}\\b)|[^\\d.-]/g, ''))",
    date: "Date.parse(isDayFirst ? text.replace(/^(\\d+)[/.-](\\d+)[/.-]/, '$2/$1/') : text)",
    text: 'text.toLowerCase()',
};
const inOrder = {
    onlyLooks: true,
    async check({ selector, cells, direction }, trial) {
        const { page } = await trial.play();
        const values = (0,order/* filled */.Bq)(await (0,page_kit/* inPage */.t)(page.tab, readCells, { selector, cells }));
        if (values.length < 2)
            return 'unknown';
        return (0,order/* isInOrder */.ql)(values, direction) ? 'holds' : 'fails';
    },
    write: ({ selector, cells, values, direction }) => ({
        after: [
            `const texts = await ${(0,code/* cssLocator */.kQ)(selector)}.locator(${(0,code/* literal */.eu)(cells)}).allInnerTexts();`,
            ...(values === 'date'
                ? ['const isDayFirst = texts.some((text) => /^(?:1[3-9]|2\\d|3[01])[/.-]/.test(text));']
                : []),
            `const values = texts.filter((text) => /${values === 'text' ? '\\w' : '\\d'}/.test(text)).map((text) => ${READERS[values]});`,
            'const ascending = values.toSorted((a, b) => Number(a > b) - Number(a < b));',
            'expect(values.length).toBeGreaterThan(1);',
            direction
                ? `expect(values).toEqual(ascending${direction === 'descending' ? '.toReversed()' : ''});`
                : 'expect([ascending, ascending.toReversed()]).toContainEqual(values);',
        ],
    }),
};
function readCells(kit, { selector, cells }) {
    const found = [...(kit.resolve(selector)?.querySelectorAll(cells) ?? [])];
    return found.filter(kit.isVisible).map((cell) => kit.tidy(cell.innerText));
}

// EXTERNAL MODULE: ./src/scout/faults/attempt.js
var attempt = __webpack_require__(15397);
// EXTERNAL MODULE: ./src/scout/faults/probe-write.js
var probe_write = __webpack_require__(78948);
// EXTERNAL MODULE: ./src/scout/faults/rules/double-submit.js
var double_submit = __webpack_require__(61992);
// EXTERNAL MODULE: ./src/scout/faults/rules/false-success.js
var false_success = __webpack_require__(16201);
// EXTERNAL MODULE: ./src/scout/faults/rules/lost-input.js
var lost_input = __webpack_require__(50821);
// EXTERNAL MODULE: ./src/scout/rules/error-shown-as-empty.js
var error_shown_as_empty = __webpack_require__(66151);
;// CONCATENATED MODULE: ./src/scout/faults/checks/code.js

const WAS_INTERCEPTED = "await expect.poll(() => intercepted.length, 'the request is sent').toBeGreaterThan(0);";
function submitCode(submit, script) {
    return 'selector' in submit ? `await ${script.locate(submit)}.click();` : "await page.keyboard.press('Enter');";
}
/** Answers every write from here on with an error, except these POSTs, which only read. */
function refuseWrites(reads = []) {
    const isRead = ["request.method() === 'GET'", ...reads.map((read) => `(${(0,code/* goesTo */.wk)(read)})`)].join(' || ');
    return [
        '// No write reaches the app.',
        "await page.route('**/*', (route, request) =>",
        `  ${isRead} ? route.fallback() : route.fulfill({ status: 500, json: {} }),`,
        ');',
    ].join('\n');
}

// EXTERNAL MODULE: ./src/scout/forms/values.js
var values = __webpack_require__(48212);
// EXTERNAL MODULE: ./src/scout/faults/endpoint.js
var faults_endpoint = __webpack_require__(41743);
// EXTERNAL MODULE: ./src/scout/faults/wire.js
var wire = __webpack_require__(66771);
;// CONCATENATED MODULE: ./src/scout/faults/checks/replay.js




const INPUTS = new Set(['fill', 'select', 'check', 'upload', 'focus']);
/** The submit is the step after the intercept, or else the last one. Undefined if the steps have none. */
function plotOf(steps) {
    const intercept = steps.findLast((step) => step.action === 'intercept');
    const end = intercept ? steps.indexOf(intercept) : steps.length - 1;
    const [submit, ...afterwards] = steps.slice(end).filter(isAction);
    if (!submit || INPUTS.has(submit.action))
        return undefined;
    const start = steps.slice(0, end).findLastIndex(({ action }) => !INPUTS.has(action)) + 1;
    const inputs = steps.slice(start, end).filter(isAction);
    const { endpoint, answer = 'fail' } = intercept ?? {};
    return { approach: steps.slice(0, start), inputs, submit, endpoint, answer, afterwards };
}
/** Submits as the probe did, so with no write reaching the app, and lets `judge` look at the outcome. */
async function replaySubmit(trial, judge) {
    const plot = plotOf(trial.claim.steps);
    if (!plot)
        return 'unknown';
    return wire/* Wire */._.tap(trial.session, trial.site, async (wire) => {
        if (plot.endpoint)
            wire.withhold(values/* SAMPLE_PASSWORD */.N6);
        const { page } = await trial.play(plot.approach);
        const first = await (0,attempt/* attempt */.CD)(page, wire, plot, plot.answer);
        const tried = plot.answer === 'fail' ? await (0,attempt/* linger */.aF)(page, wire, first) : first;
        const wanted = plot.endpoint && (0,faults_endpoint/* endpointKey */.r4)(plot.endpoint);
        const caught = tried.writes.filter(({ endpoint }) => (0,faults_endpoint/* endpointKey */.r4)(endpoint) === wanted);
        const isFaithful = tried.inputs.length === plot.inputs.length && (!wanted || caught.length > 0);
        return isFaithful ? judge({ page, plot, tried, caught }) : 'unknown';
    });
}
function isAction(step) {
    return step.action !== 'open' && step.action !== 'intercept';
}

;// CONCATENATED MODULE: ./src/scout/faults/checks/failed-write.js









const writesOnce = {
    check: (_, trial) => replaySubmit(trial, ({ caught }) => ((0,double_submit/* isSentTwice */.nL)(caught) ? 'fails' : 'holds')),
    write: () => ({
        after: [
            WAS_INTERCEPTED,
            '// Requests that share an idempotency key count as one.',
            'const sent = intercepted.map((request, index) => {',
            '  const header = Object.entries(request.headers()).find(([name]) => /idempoten|dedup|request-id$/.test(name));',
            "  const body = request.postData() ?? '';",
            '  return header?.[1] ?? (/idempoten|dedup|nonce|request_?id/i.test(body) ? body : index);',
            '});',
            "expect(new Set(sent).size, 'writes sent').toBe(1);",
        ],
    }),
};
const noFalseSuccess = {
    check: (_, trial) => replaySubmit(trial, ({ tried }) => ((0,false_success/* successClaimed */.h)(tried) === undefined ? 'holds' : 'fails')),
    write({ text }, script) {
        const { steps } = script.claim;
        const submit = plotOf(steps)?.submit;
        if (!submit)
            return undefined;
        return {
            steps: steps.slice(0, steps.indexOf(submit)),
            after: [
                `const claims = page.getByText(${(0,code/* literal */.eu)(text)}).filter({ visible: true });`,
                `const errors = page.getByText(/${error_shown_as_empty/* ADMITS_ERROR */.KJ.source}|\\bnot\\b/i).filter({ visible: true });`,
                'const before = { claims: await claims.count(), errors: await errors.count() };',
                'let alerted = false;',
                `page.on('dialog', (dialog) => void (alerted ||= dialog.message().includes(${(0,code/* literal */.eu)(text)})));`,
                "page.on('dialog', (dialog) => void dialog.accept().catch(() => {}));",
                submitCode(submit, script),
                WAS_INTERCEPTED,
                '// Long enough to take back an optimistic update, and too short for a toast to leave.',
                'await page.waitForTimeout(600);',
                'if (alerted || (await claims.count()) > before.claims) {',
                "  await expect.poll(() => errors.count(), 'the page admits the failure').toBeGreaterThan(before.errors);",
                '}',
            ],
        };
    },
};
const inputKept = {
    check: ({ selector }, trial) => replaySubmit(trial, async ({ page, plot, tried }) => {
        const lost = (0,lost_input/* inputLost */.X)(tried).filter((fill) => fill.selector === selector);
        if (lost.length === 0)
            return plot.inputs.length > 0 ? 'holds' : 'unknown';
        for (const step of plot.afterwards)
            await page.act(step);
        return (await (0,probe_write/* firstEmptied */.L6)(page, lost)) ? 'fails' : 'holds';
    }),
    write({ selector, value }, script) {
        const { steps } = script.claim;
        const plot = plotOf(steps);
        if (!plot)
            return undefined;
        const field = script.locate((0,attempt/* fillsIn */.oS)(plot.inputs).find((fill) => fill.selector === selector) ?? selector);
        return {
            steps: steps.slice(0, steps.indexOf(plot.submit) + 1),
            after: [
                WAS_INTERCEPTED,
                ...plot.afterwards.map((step) => `if (await ${field}.isHidden()) ${submitCode(step, script)}`),
                `await expect(${field}).toHaveValue(${(0,code/* literal */.eu)(value)});`,
            ],
        };
    },
};

// EXTERNAL MODULE: ./src/scout/forms/markup.js
var markup = __webpack_require__(69410);
;// CONCATENATED MODULE: ./src/scout/faults/checks/markup-escaped.js




const markupEscaped = {
    check: (_, trial) => replaySubmit(trial, async ({ page }) => ((await (0,markup/* renderedMarkers */.Lq)(page.tab)).length > 0 ? 'fails' : 'holds')),
    write({ reads }, script) {
        const { steps } = script.claim;
        const submit = plotOf(steps)?.submit;
        if (!submit)
            return undefined;
        return {
            steps: steps.slice(0, -1),
            after: [
                refuseWrites(reads),
                submitCode(submit, script),
                'await quiet();',
                `for (const frame of page.frames()) expect(await frame.locator(${(0,code/* literal */.eu)(markup/* MARKER */.tl)}).count(), 'rendered markers').toBe(0);`,
            ],
        };
    },
};

// EXTERNAL MODULE: ./src/scout/faults/probe-reads.js
var probe_reads = __webpack_require__(39334);
// EXTERNAL MODULE: ./src/scout/faults/rules/failed-read.js
var failed_read = __webpack_require__(32048);
;// CONCATENATED MODULE: ./src/scout/faults/checks/read-failure-shown.js





const readFailureShown = {
    async check(_, trial) {
        const { steps, rule } = trial.claim;
        const usual = await (0,probe_reads/* showingOf */.p8)((await trial.play(steps.filter(({ action }) => action !== 'intercept'))).page);
        const faulted = await (0,probe_reads/* showingAfterFault */.an)(await trial.play());
        if (!faulted)
            return 'unknown';
        if ((0,failed_read/* failedRead */.Y)(usual, faulted, '')?.rule === rule)
            return 'fails';
        // With no data to show, the page would say "nothing here" whether it has the defect or not.
        const saysTheSame = rule === 'error-shown-as-empty' && faulted.empty.length > 0 && !(0,failed_read/* ownsUp */.$)(usual, faulted);
        return saysTheSame ? 'unknown' : 'holds';
    },
    write: ({ selector, text }, script) => ({
        after: [
            WAS_INTERCEPTED,
            `const misleading = ${script.locate(selector)}${text ? `.filter({ hasText: ${(0,code/* literal */.eu)(text)} })` : ''};`,
            `const admission = page.getByText(/${error_shown_as_empty/* ADMITS_ERROR */.KJ.source}/i).filter({ visible: true });`,
            'const isHonest = async () => (await misleading.isHidden()) || (await admission.count()) > 0;',
            "await expect.poll(isHonest, { message: 'the page admits the failure', timeout: 10_000 }).toBe(true);",
        ],
    }),
};

// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
// EXTERNAL MODULE: ./src/scout/faults/rules/silent-submit.js
var silent_submit = __webpack_require__(55012);
;// CONCATENATED MODULE: ./src/scout/faults/checks/submit-answered.js




const submitAnswered = {
    check: (_, trial) => replaySubmit(trial, ({ plot, tried }) => (plot.endpoint ? (0,silent_submit/* hidesFailure */.MJ)(tried) : (0,silent_submit/* isIgnored */.pi)(tried)) ? 'fails' : 'holds').catch((error) => {
        // A disabled button is one way of saying that the form is not ready.
        const isSubmit = error instanceof reaction/* StepFailed */.a && error.step === trial.claim.steps.at(-1);
        if (isSubmit && error.why === 'disabled')
            return 'holds';
        throw error;
    }),
    write(_, script) {
        const { steps } = script.claim;
        const plot = plotOf(steps);
        const anchor = plot && [...plot.inputs, plot.submit].findLast((step) => 'selector' in step);
        if (!plot || !anchor)
            return undefined;
        const control = script.locate(anchor);
        const listen = [
            'let answered = false;',
            "page.on('dialog', (dialog) => void dialog.dismiss().catch(() => {}));",
            "page.on('dialog', () => (answered = true));",
            '// The text and markup around the form, whatever frame or shadow root it is in.',
            `const root = await ${control}.evaluateHandle((element) => element.getRootNode() as Document);`,
            'const shown = async () =>',
            "  (await page.locator('body').ariaSnapshot()) +",
            "  (await root.evaluate((node) => [...node.querySelectorAll('*')].map((at) => at.checkVisibility() + (at.children.length ? '' : at.textContent) + at.ariaInvalid).join()));",
            'const before = await shown();',
        ];
        const changed = 'answered || (await shown()) !== before';
        const poll = (condition) => `await expect.poll(async () => ${condition}, 'the page answers the submit').toBe(true);`;
        const after = plot.endpoint
            ? [...listen, submitCode(plot.submit, script), WAS_INTERCEPTED, 'await page.waitForTimeout(600);', poll(changed)]
            : [
                `if (await ${control}.isDisabled()) return;`,
                refuseWrites(),
                ...listen,
                "page.on('request', () => (answered = true));",
                submitCode(plot.submit, script),
                "// The browser's own validation moves the focus to the field that it objects to.",
                "const isInField = () => root.evaluate((node) => node.activeElement?.matches('input:not([type=submit]), select, textarea') ?? false);",
                poll(`${changed} || (await isInField())`),
            ];
        return { steps: steps.slice(0, -1), after };
    },
};

// EXTERNAL MODULE: ./src/scout/keyboard/indicator.js
var indicator = __webpack_require__(68173);
// EXTERNAL MODULE: ./src/scout/keyboard/trap.js
var trap = __webpack_require__(64825);
;// CONCATENATED MODULE: ./src/scout/keyboard/checkers.js


const focusCanLeave = {
    async check({ selector }, trial) {
        const { page } = await trial.play();
        const outcome = await (0,trap/* tryToLeave */.u)(page.tab, selector);
        if (outcome === 'unsure')
            return 'unknown';
        return outcome === 'free' ? 'holds' : 'fails';
    },
    write: ({ selector, stops }, script) => ({
        after: [
            `const stops = [${stops.map((stop) => script.locate(stop)).join(', ')}];`,
            `const presses = (key: string) => Array<string>(stops.length + 8).fill(key);`,
            `const keys = [...presses('Tab'), ...presses('Shift+Tab'), 'Escape', ...presses('Tab')];`,
            `await ${script.locate(selector)}.focus();`,
            `let hasLeft = false;`,
            `for (const key of keys) {
  await page.keyboard.press(key, { delay: 150 });
  const focused = await Promise.all(stops.map((stop) => stop.and(page.locator(':focus')).count()));
  hasLeft = focused.every((count) => count === 0);
  if (hasLeft) break;
}`,
            `expect(hasLeft, 'Tab, Shift+Tab or Escape moves the focus out').toBe(true);`,
        ],
    }),
};
const focusShows = {
    async check({ selector }, trial) {
        const { page } = await trial.play();
        return { shown: 'holds', missing: 'fails', unsure: 'unknown' }[await (0,indicator/* watchIndicator */.D)(page.tab, selector)];
    },
    write: ({ selector }, script) => ({
        after: [
            `const control = ${script.locate(selector)};`,
            `// After a key press, any focus counts as keyboard focus.`,
            `await page.keyboard.press('Shift');`,
            `await control.blur();`,
            `await control.focus();`,
            `await page.waitForTimeout(150);`,
            `await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));`,
            `const withFocus = await page.screenshot({ animations: 'disabled' });`,
            `await control.blur();`,
            `const without = await page.screenshot({ animations: 'disabled' });`,
            `expect(withFocus.equals(without), 'the page looks the same with and without the focus').toBe(false);`,
        ],
    }),
};

// EXTERNAL MODULE: ./src/scout/sign-in/roles/substance.js
var substance = __webpack_require__(45360);
;// CONCATENATED MODULE: ./src/scout/sign-in/roles/checker.js


const readRefused = {
    async check({ read, target, marks }, trial) {
        const { session, site } = trial;
        const verdictOn = (values) => (marks.every((mark) => values.includes(mark)) ? 'fails' : 'holds');
        if (read === 'data') {
            const ask = await (0,substance/* dataReader */.E)(session, site, async () => (await trial.play()).page);
            const got = await ask(target);
            return got ? verdictOn(got.values) : 'unknown';
        }
        // Not played, because to a play the refusal that is hoped for would be a page that did not open.
        const page = await session.freshPage();
        const arrival = await page.load(site.urlOf(target));
        if (arrival.kind === 'page')
            return verdictOn((await (0,substance/* substanceOfPage */.t)(page, site)).values);
        return arrival.kind === 'left' || (arrival.kind === 'error' && arrival.status < 500) ? 'holds' : 'unknown';
    },
    write({ read, target, marks }) {
        // JSON may spell any other character as an escape.
        const mark = read === 'page' ? marks[0] : marks.find((value) => /^[\w .,:@-]+$/.test(value));
        if (mark === undefined)
            return undefined;
        if (read === 'page')
            return { after: [`await expect(page.locator('body')).not.toContainText(${(0,code/* literal */.eu)(mark)});`] };
        return {
            before: [
                'const headers: Record<string, string> = {};',
                `page.on('request', (request) => {
  const { authorization } = request.headers();
  const home = new URL(${(0,code/* literal */.eu)(target)}, request.frame().url().replace(/^about:.*/, request.url()));
  if (authorization && new URL(request.url()).origin === home.origin) headers.authorization = authorization;
});`,
            ],
            after: [
                `const response = await page.request.get(${(0,code/* literal */.eu)(target)}, { headers, maxRedirects: 0 });`,
                `expect(await response.text()).not.toContain(${(0,code/* literal */.eu)(mark)});`,
            ],
        };
    },
};

// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/rules/broken-image.js
var broken_image = __webpack_require__(12683);
// EXTERNAL MODULE: ./src/browser/activity.js
var activity = __webpack_require__(39257);
// EXTERNAL MODULE: ./src/scout/gather/gather.js + 2 modules
var gather = __webpack_require__(83254);
// EXTERNAL MODULE: ./src/scout/rules/stall.js
var stall = __webpack_require__(38210);
;// CONCATENATED MODULE: ./src/scout/proof/checks/look.js




const seen = new WeakMap();
/** What the page shows once the steps are done. It is read once for all the claims that share the play. */
function evidenceOf(played, { site }) {
    const read = async () => {
        const { page, arrival, reactions } = played;
        if (arrival.kind !== 'page')
            throw new Error('there is no page to look at');
        const screen = reactions.length > 0 ? { indicator: undefined, ...(await (0,page_kit/* inPage */.t)(page.tab, activity/* readScreen */.jF)) } : {};
        return (0,gather/* gather */.k)(page, site.routeOf(page.tab.url()) ?? '', { ...arrival, ...screen });
    };
    const evidence = seen.get(played) ?? read();
    seen.set(played, evidence);
    return evidence;
}
/** A page that stopped short may never have got to the defect, so not seeing it there proves nothing. */
function verdictOn(page, { site }, shows) {
    if (shows)
        return 'fails';
    return (0,stall/* stallOf */.c)(page, site) ? 'unknown' : 'holds';
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/image-loads.js




const imageLoads = {
    onlyLooks: true,
    shortens: true,
    async check({ url }, trial) {
        const page = await evidenceOf(await trial.play(), trial);
        const images = page.images.filter((image) => (0,template/* resourceKey */.ik)(image.url) === (0,template/* resourceKey */.ik)(url));
        return verdictOn(page, trial, (0,broken_image/* brokenImage */.L)({ ...page, images }, trial.site).length > 0);
    },
    write: ({ url, selector }, script) => ({
        before: [
            `const asked: string[] = [];
page.on('request', (request) => {
  if (request.resourceType() === 'image' && ${(0,code/* addressTest */.HE)(url)}) asked.push(request.url());
});`,
        ],
        after: [
            '// A lazy image loads only when it comes into view.',
            `await ${script.locate(selector)}.evaluateAll((all) => all[0]?.scrollIntoView());`,
            'await quiet();',
            '// The page no longer asks for this address, or gets a picture from it.',
            `for (const address of new Set(asked)) {
  const isPicture = await page.evaluate(
    (src) => Object.assign(new Image(), { src }).decode().then(() => true, () => false),
    address,
  );
  expect(isPicture, address).toBe(true);
}`,
        ],
    }),
};

// EXTERNAL MODULE: ./src/scout/fetch-within.js
var fetch_within = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var destination = __webpack_require__(13708);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var gather_wording = __webpack_require__(33910);
// EXTERNAL MODULE: ./src/scout/proof/missing.js
var proof_missing = __webpack_require__(98297);
;// CONCATENATED MODULE: ./src/scout/proof/checks/page-loads.js





const NO_NOT_FOUND_HEADING = `await expect(
  page.getByRole('heading', { name: /^\\W*404\\b|not found|could not be found|does(?: not|n.t) exist/i }),
).toHaveCount(0);`;
const pageLoads = {
    async check({ route, missing }, trial) {
        const isLed = trial.claim.steps.length > 1;
        const state = isLed ? await stateAfterSteps(trial) : await stateOf(route, trial);
        if (state === 'missing' && !missing && !isLed)
            throw new proof_missing/* Missing */.J('page');
        return state === 'fine' ? 'holds' : state === 'withheld' ? 'unknown' : 'fails';
    },
    write({ route }, { claim }) {
        if (claim.steps.length === 1)
            return { steps: [], after: opensWell(route) };
        return {
            before: [
                `const failedPages: string[] = [];
page.on('response', (response) => {
  const isPage = response.request().isNavigationRequest() && response.frame() === page.mainFrame();
  if (isPage && response.status() >= 400) failedPages.push(\`\${response.status()} \${response.url()}\`);
});`,
            ],
            after: [
                'expect(failedPages).toEqual([]);',
                "expect(page.url()).not.toContain('chrome-error:');",
                NO_NOT_FOUND_HEADING,
            ],
        };
    },
};
function opensWell(route) {
    return [
        `const response = await page.goto(${(0,code/* routeLiteral */.bT)(route)});`,
        'expect(response?.status() ?? 200).toBeLessThan(400);',
        'await quiet();',
        NO_NOT_FOUND_HEADING,
    ];
}
/** Loads a route in a fresh page. */
async function stateOf(route, { session, site, pageTimeout }) {
    const page = await session.freshPage();
    const arrival = await page.load(site.urlOf(route));
    if (isUnreachable(arrival))
        return 'withheld';
    return refined((0,destination/* destinationOf */.M)(arrival, pageTimeout).state, page);
}
async function stateAfterSteps(trial) {
    const { page } = await trial.play();
    const last = (await page.events()).requests.findLast(({ isNavigation }) => isNavigation);
    if (!last || last.held)
        return 'withheld';
    if (last.status === undefined)
        return last.state === 'failed' ? 'failing' : 'withheld';
    return refined((0,destination/* destinationOfStatus */.m)(last.status).state, page);
}
/** The whole app is down, which says nothing about one page. */
function isUnreachable(arrival) {
    return arrival.kind === 'failed' && /refused|not.resolved/i.test(arrival.detail ?? '');
}
async function refined(state, page) {
    const wording = await (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T).catch(() => undefined);
    if (wording?.wall === 'challenge')
        return 'withheld';
    return state === 'fine' && wording?.notFound ? 'missing' : state;
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/link-works.js







/** The last step clicks the link. It is left out, because a link that was corrected or removed is not there to click. */
const linkWorks = {
    async check({ route }, trial) {
        const page = await evidenceOf(await trial.play(trial.claim.steps.slice(0, -1)), trial);
        const isLinked = page.links.some(({ url }) => (0,site/* pageKey */.Lt)(trial.site.routeOf(url) ?? '') === (0,site/* pageKey */.Lt)(route));
        if (!isLinked)
            return verdictOn(page, trial, false);
        if (trial.bounds.barrierTo(route))
            return 'unknown';
        const state = await ((0,bounds/* namesFile */.X)(route) ? stateOfFile : stateOf)(route, trial);
        return state === 'missing' ? 'fails' : state === 'fine' ? 'holds' : 'unknown';
    },
    write({ route, href }, { claim }) {
        const links = `a[href=${JSON.stringify(href)}], area[href=${JSON.stringify(href)}]`;
        const follow = (0,bounds/* namesFile */.X)(route)
            ? [`await expect(await page.request.get(${(0,code/* routeLiteral */.bT)(route)})).toBeOK();`]
            : opensWell(route);
        return {
            steps: claim.steps.slice(0, -1),
            after: [
                `const links = await Promise.all(page.frames().map((frame) => frame.locator(${(0,code/* literal */.eu)(links)}).count()));`,
                '// A link that was corrected or removed is no longer broken.',
                'if (links.every((count) => count === 0)) return;',
                ...follow,
            ],
        };
    },
};
async function stateOfFile(route, { bounds, session, pageTimeout }) {
    const { status } = await (0,fetch_within/* fetchWithin */.G)(bounds, session, route, { timeoutMs: pageTimeout * 1000, maxBytes: 0 });
    return (0,destination/* destinationOfStatus */.m)(status).state;
}

// EXTERNAL MODULE: ./src/scout/rules/errors.js
var errors = __webpack_require__(417);
;// CONCATENATED MODULE: ./src/scout/proof/checks/no-error.js



/** The expectation holds only the start of a long message. */
const COMPARED = 150;
const noError = {
    onlyLooks: true,
    shortens: true,
    async check({ channel, text }, trial) {
        const played = await trial.play();
        const keyOf = (error) => (0,errors/* errorKey */.Oi)(error, trial.site).slice(0, COMPARED);
        const wanted = keyOf({ channel, text, stack: [] });
        const evidence = await evidenceOf(played, trial);
        const shows = async () => (await played.page.events()).errors.some((error) => error.channel === channel && keyOf(error) === wanted);
        if (!(await shows()))
            await played.page.aftermath('wait');
        return verdictOn(evidence, trial, await shows());
    },
    write({ channel, text }, { claim }) {
        const words = steadyWords(text);
        return {
            before: [
                'const errors: string[] = [];',
                channel === 'exception'
                    ? "page.on('pageerror', (error) => errors.push(String(error).replace(/\\s+/g, ' ')));"
                    : `page.on('console', (message) => {
  if (message.type() === 'error') errors.push(message.text().replace(/\\s+/g, ' '));
});`,
            ],
            after: [
                ...(claim.steps.length > 1
                    ? ['// An error may come seconds after its cause.', 'await page.waitForTimeout(6000);']
                    : []),
                words
                    ? `expect(errors.filter((text) => text.includes(${(0,code/* literal */.eu)(words)}))).toEqual([]);`
                    : 'expect(errors).toEqual([]);',
            ],
        };
    },
};
/** The longest stretch without numbers, addresses or a minifier's names, which vary between runs and builds. */
function steadyWords(text) {
    const isSteady = (word) => !/[\d/…{}]|\*\*\*/.test(word);
    const words = text
        .replace(/^\w{0,40}Error: /, '')
        .replace(/^[\w$]{1,2}(?=[. ])/, '')
        .split(' ');
    const stretches = words
        .map((word) => (isSteady(word) ? word : '\n'))
        .join(' ')
        .split('\n');
    return stretches.map((stretch) => stretch.trim()).reduce((a, b) => (b.length > a.length ? b : a));
}

// EXTERNAL MODULE: ./src/scout/rules/requests.js
var rules_requests = __webpack_require__(96568);
;// CONCATENATED MODULE: ./src/scout/proof/checks/request-succeeds.js




const requestSucceeds = {
    onlyLooks: true,
    shortens: true,
    async check(named, trial) {
        const page = await evidenceOf(await trial.play(), trial);
        const verdict = verdictOnRequest(named, page, trial.site);
        return verdict ?? verdictOn(page, trial, false);
    },
    write: (named) => ({ before: [noteFailures(named)], after: ['expect(failures).toEqual([]);'] }),
};
/** Undefined if the page made no such request. */
function verdictOnRequest({ method, url }, page, site) {
    const isNamed = (request) => request.method === method && (0,template/* resourceKey */.ik)(request.url) === (0,template/* resourceKey */.ik)(url);
    const requests = page.requests.filter((request) => site.isApp(request.url) && isNamed(request));
    if (requests.some((request) => (0,rules_requests/* isAppFailure */.O$)({ ...request, isNavigation: false }, page, site)))
        return 'fails';
    const last = requests.at(-1);
    return last && ((0,rules_requests/* wentWrong */.qw)(last) || last.state === 'waiting' ? 'unknown' : 'holds');
}
/** Test code that collects the request's failures in `failures`. */
function noteFailures({ method, url }) {
    return `const failures: string[] = [];
const isWatched = (request: Request) =>
  request.method() === ${(0,code/* literal */.eu)(method)} && ${(0,code/* addressTest */.HE)(url)};
page.on('requestfailed', (request) => {
  const reason = request.failure()?.errorText ?? '';
  if (isWatched(request) && !reason.includes('ABORTED')) failures.push(reason);
});
page.on('response', (response) => {
  if (!isWatched(response.request())) return;
  const isAsset = ['script', 'stylesheet'].includes(response.request().resourceType());
  if (response.status() >= 400) failures.push(\`status \${response.status()}\`);
  else if (isAsset && response.ok() && response.headers()['content-type']?.includes('html')) failures.push('an HTML page');
});`;
}

// EXTERNAL MODULE: ./src/scout/rules/dead-end.js
var dead_end = __webpack_require__(31944);
// EXTERNAL MODULE: ./src/scout/rules/judge.js + 1 modules
var judge = __webpack_require__(52823);
// EXTERNAL MODULE: ./src/scout/rules/stuck-loading.js
var stuck_loading = __webpack_require__(13929);
;// CONCATENATED MODULE: ./src/scout/proof/checks/layout-code.js
const OVERHANG = `const overhang = await page.evaluate(() => {
  const { scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement;
  return scrollWidth - clientWidth;
});
expect(overhang, 'pixels by which the page is wider than the screen').toBeLessThan(8);`;
const UNCOVERED = `// A trial clicks nothing. It fails if another element would take the click.
await control.click({ trial: true, timeout: 5000 });`;
const IN_REACH = `// Scrolls only what a user can scroll, unlike scrollIntoView.
await control.evaluate((element) => {
  const outer = (at: Element) => at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  for (let box = outer(element); box; box = outer(box)) {
    const isPage = box === document.documentElement;
    const styles = (isPage ? [box, document.body] : [box]).map((at) => getComputedStyle(at));
    const scrolls = (axis: 'overflowX' | 'overflowY') =>
      styles.every((style) => (isPage ? /auto|scroll|visible/ : /auto|scroll/).test(style[axis]));
    const frame = isPage ? { left: 0, top: 0 } : box.getBoundingClientRect();
    const { left, top } = element.getBoundingClientRect();
    (isPage ? window : box).scrollBy({
      left: scrolls('overflowX') ? left - frame.left : 0,
      top: scrolls('overflowY') ? top - frame.top : 0,
      behavior: 'instant',
    });
  }
  window.frameElement?.scrollIntoView();
});
await expect(control).toBeInViewport({ ratio: 0.2 });`;
const UNCLIPPED = `const hidden = await box.evaluate((element) => {
  const { overflowX, overflowY, textOverflow, webkitLineClamp, display } = getComputedStyle(element);
  const hides = (overflow: string) => overflow === 'hidden' || overflow === 'clip';
  if ((textOverflow === 'ellipsis' && !/flex|grid/.test(display)) || webkitLineClamp !== 'none') return 0;
  const text = document.createRange();
  text.selectNodeContents(element);
  const { left, right } = text.getBoundingClientRect();
  const pageHides = [document.documentElement, document.body].some((at) => hides(getComputedStyle(at).overflowX));
  return Math.max(
    hides(overflowX) ? element.scrollWidth - element.clientWidth : 0,
    hides(overflowY) ? element.scrollHeight - element.clientHeight : 0,
    overflowX === 'visible' && pageHides ? Math.max(-left, right - innerWidth) : 0,
  );
});
expect(hidden, 'pixels of text that are cut off').toBeLessThanOrEqual(2);`;
/** The geometric fact behind a layout rule, as test code. `element` is a locator's expression. */
function layoutCode(rule, element) {
    if (rule === 'horizontal-scroll')
        return { after: [OVERHANG] };
    if (element === undefined)
        return undefined;
    if (rule === 'covered-control')
        return ifShown('control', element, UNCOVERED);
    if (rule === 'unreachable-control')
        return ifShown('control', element, IN_REACH);
    return rule === 'clipped-text' ? ifShown('box', element, UNCLIPPED) : undefined;
}
function ifShown(name, element, assertion) {
    return {
        after: [
            `const ${name} = ${element};`,
            '// Taking it off the page is a fix too.',
            `if (await ${name}.isHidden()) return;`,
            assertion,
        ],
    };
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/axe-code.js


const NEEDS_NAME = /^(?:label|frame-title|(?:select|button|input-button|link|summary|aria-(?:command|input-field|toggle-field|tab))-name|(?:role|svg)-img-alt)$/;
const HAS_ALT = `const described = '[alt], [aria-label], [aria-labelledby], [title], [role=none], [role=presentation], [aria-hidden=true]';
expect(await image.evaluate((element, marks) => element.matches(marks), described), 'has alt text').toBe(true);`;
const CONTRAST = `const { ratio, needed } = await text.evaluate((element) => {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
  const layers: CSSStyleDeclaration[] = [];
  for (let at: Element | undefined = element; at; ) {
    layers.unshift(getComputedStyle(at));
    at = at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
  const paint = (colour: string, opacity: number) => {
    Object.assign(canvas, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  let [behind, opacity] = [paint('white', 1), 1];
  for (const layer of layers) behind = paint(layer.backgroundColor, (opacity *= Number(layer.opacity)));
  const { color, fontSize, fontWeight } = getComputedStyle(element);
  const ink = paint(color, opacity);
  const isLarge = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
  return { ratio: Math.max(ink / behind, behind / ink), needed: isLarge ? 3 : 4.5 };
});
expect(ratio, 'contrast between the text and its background').toBeGreaterThanOrEqual(needed);`;
/** Test code for one axe rule. The common rules are stated without axe. `element` is a locator's expression. */
function axeCode(rule, selector, element) {
    if (rule === 'document-title')
        return { after: ['await expect(page).toHaveTitle(/\\S/);'] };
    if (rule === 'html-has-lang')
        return { after: ["await expect(page.locator('html')).toHaveAttribute('lang', /\\S/);"] };
    if (rule === 'meta-viewport') {
        const forbids = '/user-scalable\\s*=\\s*(?:no|0)|maximum-scale\\s*=\\s*[01](?!\\d)/i';
        return {
            after: [`await expect(page.locator('meta[name=viewport]').last()).not.toHaveAttribute('content', ${forbids});`],
        };
    }
    if (element !== undefined) {
        if (rule === 'image-alt')
            return ifShown('image', element, HAS_ALT);
        if (rule === 'color-contrast')
            return ifShown('text', element, CONTRAST);
        if (NEEDS_NAME.test(rule)) {
            return {
                after: [`for (const element of await ${element}.all()) await expect(element).toHaveAccessibleName(/\\S/);`],
            };
        }
    }
    const isPlain = selector !== undefined && !selector.includes(' >>> ');
    return {
        imports: [
            '// This test also needs `npm install --save-dev @axe-core/playwright`.',
            "import { AxeBuilder } from '@axe-core/playwright';",
        ],
        after: [
            ...(isPlain ? [`if ((await ${element}.count()) === 0) return;`] : []),
            `const axe = new AxeBuilder({ page }).withRules([${(0,code/* literal */.eu)(rule)}])${isPlain ? `.include(${(0,code/* literal */.eu)(selector)})` : ''};`,
            'expect((await axe.analyze()).violations).toEqual([]);',
        ],
    };
}

// EXTERNAL MODULE: ./src/findings/finding.js + 2 modules
var finding = __webpack_require__(78749);
// EXTERNAL MODULE: ./src/scout/inspect/checks.js + 22 modules
var inspect_checks = __webpack_require__(77675);
;// CONCATENATED MODULE: ./src/scout/proof/checks/inspect-again.js


/** Whether the claim's rule, run alone, finds the same defect. Undefined if it is not a rule of the inspection. */
async function inspectsAgain(tab, { claim, ignore }) {
    const { id, rule, viewport = 'desktop' } = claim;
    const isAxe = rule.startsWith('axe/');
    const checks = (0,inspect_checks/* pageChecks */.F)(ignore, isAxe ? rule.slice('axe/'.length) : undefined);
    const check = checks.find((candidate) => candidate.rule === (isAxe ? 'axe/*' : rule));
    if (!check)
        return undefined;
    for (const frame of [tab, ...(check.skipsFrames ? [] : tab.frames())]) {
        const sightings = await check.run(frame, { url: frame.url(), viewport });
        if (sightings.some((sighting) => (0,finding/* findingId */.zK)('scout', sighting.rule, sighting.key) === id))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/rule-passes.js








const SOMETHING_DRAWN = 'img, svg, canvas, video, iframe, input, select, textarea, button';
const WAYS_ON = 'a[href]:not([href^="#"]), a[href^="#/"], button, input, select, textarea, summary, [role=button], [role=link]';
const rulePasses = {
    onlyLooks: true,
    shortens: true,
    async check({ rule }, trial) {
        const played = await trial.play();
        const page = await evidenceOf(played, trial);
        const ofPage = verdictOnPage(rule, page, trial);
        if (ofPage)
            return ofPage;
        const shows = (0,judge/* lacksStyles */.Nj)(page) ? undefined : await inspectsAgain(played.page.tab, trial);
        return shows === undefined ? 'unknown' : verdictOn(page, trial, shows);
    },
    write({ rule, selector }, script) {
        const element = selector === undefined ? undefined : script.locate(selector);
        if (rule.startsWith('axe/'))
            return axeCode(rule.slice('axe/'.length), selector, element);
        return pageCode(rule, element) ?? layoutCode(rule, element);
    },
};
function verdictOnPage(rule, page, trial) {
    switch (rule) {
        case 'blank-page':
            return verdictOn(page, trial, page.arrival.blank && (0,stall/* stallOf */.c)(page, trial.site)?.cause === 'unknown');
        case 'stuck-loading':
            return verdictOn(page, trial, (0,stuck_loading/* stuckLoading */.F)(page, trial.site).length > 0);
        case 'dead-end':
            return verdictOn(page, trial, (0,dead_end/* offersNoWayOn */.R)(page));
        default:
            return undefined;
    }
}
function pageCode(rule, element) {
    const showsSomething = `const content = page.getByText(/\\S/).or(page.locator('${SOMETHING_DRAWN}'));
await expect(content.filter({ visible: true }).first()).toBeVisible();`;
    switch (rule) {
        case 'blank-page':
            return { after: [showsSomething] };
        case 'stuck-loading':
            return {
                after: element
                    ? [
                        `await expect(${element}.filter({ hasText: /^\\s*$|loading|wait|fetching|…|\\.\\./i })).toBeHidden({ timeout: 10_000 });`,
                    ]
                    : ["await expect.poll(() => page.evaluate(() => document.readyState)).not.toBe('loading');", showsSomething],
            };
        case 'dead-end':
            return { after: [`await expect(page.locator('${WAYS_ON}')).not.toHaveCount(0);`] };
        default:
            return undefined;
    }
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/text-absent.js





const textAbsent = {
    onlyLooks: true,
    shortens: true,
    async check({ selector, text, whileFailing }, trial) {
        const played = await trial.play();
        const page = await evidenceOf(played, trial);
        const shows = (await inspectsAgain(played.page.tab, trial)) ?? (await (0,page_kit/* inPage */.t)(played.page.tab, showsText, { selector, text }));
        const cause = whileFailing && shows ? (verdictOnRequest(whileFailing, page, trial.site) ?? 'holds') : undefined;
        return cause ?? verdictOn(page, trial, shows);
    },
    write(expectation, script) {
        const { whileFailing } = expectation;
        if (!whileFailing)
            return { after: assertions(expectation, script) };
        return {
            before: [noteFailures(whileFailing)],
            after: [
                '// The words are true if the request succeeded.',
                'if (failures.length === 0) return;',
                ...assertions(expectation, script),
            ],
        };
    },
};
function assertions({ selector, text }, script) {
    if (selector === 'title')
        return [`expect(await page.title()).not.toContain(${(0,code/* literal */.eu)(text)});`];
    return [
        `const shown = await ${script.locate(selector)}.evaluateAll((all) =>
  all.map((element) => {
    if (!element.checkVisibility() && getComputedStyle(element).display !== 'contents') return '';
    if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text;
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value || element.placeholder;
    return \`\${element.textContent} \${element.shadowRoot?.textContent ?? ''}\`.replace(/\\s+/g, ' ');
  }),
);`,
        `expect(shown.join()).not.toContain(${(0,code/* literal */.eu)(text)});`,
    ];
}
/** Runs in the page. */
function showsText(kit, { selector, text }) {
    const element = kit.resolve(selector);
    return element !== undefined && kit.isVisible(element) && kit.tidy(element.textContent, Infinity).includes(text);
}

;// CONCATENATED MODULE: ./src/scout/proof/checkers.js














/** One line for each kind of expectation. */
const CHECKERS = {
    'page-loads': pageLoads,
    'link-works': linkWorks,
    'image-loads': imageLoads,
    'request-succeeds': requestSucceeds,
    'no-error': noError,
    'text-absent': textAbsent,
    'rule-passes': rulePasses,
    'focus-can-leave': focusCanLeave,
    'has-effect': hasEffect,
    'dialog-closes': dialogCloses,
    'page-released': pageReleased,
    'in-order': inOrder,
    'focus-shows': focusShows,
    'read-refused': readRefused,
    'submit-answered': submitAnswered,
    'writes-once': writesOnce,
    'no-false-success': noFalseSuccess,
    'input-kept': inputKept,
    'markup-escaped': markupEscaped,
    'read-failure-shown': readFailureShown,
};
function checkerFor(kind) {
    return CHECKERS[kind];
}


/***/ }),

/***/ 36300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ addressTest),
/* harmony export */   Im: () => (/* binding */ comment),
/* harmony export */   bT: () => (/* binding */ routeLiteral),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   kQ: () => (/* binding */ cssLocator),
/* harmony export */   wk: () => (/* binding */ goesTo)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);


const STEP = ' >>> ';
/** Any text as a string literal. Nothing from a page may reach a test in any other way, but through `comment`. */
function literal(text) {
    const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
    // A quotation mark is never left in, not even escaped: masking a secret could take its backslash away.
    const escaped = text.replace(/[\\'"\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
        if (character === '\\')
            return '\\\\';
        const isOtherMark = /['"]/.test(character) && character !== mark;
        return isOtherMark ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
    });
    return `${mark}${escaped}${mark}`;
}
/** A route as a literal for `page.goto`, to which `//x` would name another host. */
function routeLiteral(route) {
    return literal(route.replace(/^\/(?=[/\\])/, '/./'));
}
/** Any text as a comment of one line. */
function comment(text) {
    return `// ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text)), 300)}`;
}
/** A locator for the first match of a selector. Playwright looks into shadow roots by itself, but not into frames. */
function cssLocator(selector, frames = []) {
    const parts = selector.split(STEP);
    const calls = parts.map((part, index) => {
        const css = part.replace(/^:host > /, ':scope > ');
        const isFrame = index < parts.length - 1 && (frames.includes(index) || /(?:^|[ >])i?frame\b[^ ]*$/.test(part.slice(-200)));
        return `.locator(${literal(css)}).first()${isFrame ? '.contentFrame()' : ''}`;
    });
    return `page${calls.join('')}`;
}
/** An expression that tells whether the Playwright request named `request` goes to the endpoint. */
function goesTo({ method, path, operation }) {
    const pathname = /^https?:\/\//.test(path) ? path.replace(/^https?:\/\/[^/]*/, '') : path;
    const actual = 'new URL(request.url()).pathname';
    const pattern = pathname.split('*').map((part) => part.replace(/[^\w-]/g, escapeInPattern));
    return [
        `request.method() === ${literal(method)}`,
        pattern.length > 1 ? `/^${pattern.join('[^/]+')}$/.test(${actual})` : `${actual} === ${literal(pathname)}`,
        ...(operation ? [`\`\${request.url()} \${request.postData()}\`.includes(${literal(operation)})`] : []),
    ].join(' && ');
}
/** An expression that tells whether `request` goes to this address, whatever its query, build hash and record ids. */
function addressTest(address) {
    const { pathname } = new URL(address, 'http://app');
    const actual = 'new URL(request.url()).pathname';
    const key = (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceKey */ .ik)(address);
    if (key === pathname)
        return `${actual} === ${literal(pathname)}`;
    // An image optimiser names the image in its query.
    if (/[?&](?:url|src)=(?:\/|%2F)/i.test(address))
        return `request.url().includes(${literal(address.replace(/&[wq]=\d+/g, ''))})`;
    const [, stem = '', extension = ''] = /^(.*?)((?:\.[a-z]\w{1,6}){0,2})$/s.exec(key.slice(0, 500)) ?? [];
    const escaped = (text) => text.replace(/[^\w-]/g, escapeInPattern);
    const hash = key.includes(':id') ? '' : '[.-][\\w-]+';
    return `/^${stem.split(':id').map(escaped).join('[^/]+')}${hash}${escaped(extension)}$/.test(${actual})`;
}
function escapeInPattern(character) {
    return /[!-~]/.test(character) ? `\\${character}` : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}


/***/ }),

/***/ 98297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Missing)
/* harmony export */ });
/** Ends a replay on a site that does not have the page, or the control, that the steps need. */
class Missing extends Error {
    what;
    constructor(what) {
        super(`the ${what} does not exist`);
        this.what = what;
    }
}


/***/ }),

/***/ 3530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cS: () => (/* binding */ batchesOf),
  e1: () => (/* binding */ isReplayable),
  eZ: () => (/* binding */ replay),
  gB: () => (/* binding */ replayTogether)
});

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/scout/proof/checkers.js + 20 modules
var checkers = __webpack_require__(65730);
// EXTERNAL MODULE: ./src/scout/proof/missing.js
var missing = __webpack_require__(98297);
// EXTERNAL MODULE: ./src/browser/activity.js
var activity = __webpack_require__(39257);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
// EXTERNAL MODULE: ./src/scout/controls/play.js
var play = __webpack_require__(2101);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var wording = __webpack_require__(33910);
// EXTERNAL MODULE: ./src/scout/outcome.js
var outcome = __webpack_require__(94440);
;// CONCATENATED MODULE: ./src/scout/proof/stage.js







/** Plays steps in one session, and keeps track of whether the page that opened was the one that was meant. */
class Stage {
    #session;
    #bounds;
    #viewport;
    #notes;
    #played;
    /** Why not seeing the defect in the latest play says nothing about it. */
    doubt;
    constructor(session, bounds, viewport, notes) {
        this.#session = session;
        this.#bounds = bounds;
        this.#viewport = viewport;
        this.#notes = notes;
        notes?.watch(session, bounds.site);
    }
    get page() {
        return this.#played?.page;
    }
    async play(steps) {
        this.release();
        this.doubt = undefined;
        const route = steps[0]?.action === 'open' ? steps[0].route : '';
        let opened;
        let isUnfinished = false;
        const played = await (0,play/* playSteps */.w)(this.#session, this.#bounds.site, steps, {
            viewport: this.#viewport,
            beforeAction: async (page, action) => {
                await (opened ??= this.#judgeOpening(page, route));
                const { blank, indicator } = await (0,page_kit/* inPage */.t)(page.tab, activity/* readScreen */.jF);
                isUnfinished = blank || indicator !== undefined;
                if ('selector' in action)
                    await this.#notes?.name(page, action.selector);
            },
        }).catch(async (error) => {
            if (!(error instanceof reaction/* StepFailed */.a))
                throw error;
            // No action was reached, so the page did not open. Opening it alone tells why.
            if (!opened)
                await this.play(steps.slice(0, 1));
            throw this.doubt ?? (opened && error.why === 'missing' && !isUnfinished ? new missing/* Missing */.J('control') : error);
        });
        this.#played = played;
        this.#notes?.notePlay(steps, played);
        const { arrival, page } = played;
        if (arrival.kind === 'error' && [404, 410].includes(arrival.status))
            throw new missing/* Missing */.J('page');
        if (arrival.kind !== 'page')
            throw new Error('the page did not open');
        await (opened ?? this.#judgeOpening(page, route));
        return played;
    }
    release() {
        this.#played?.release();
        this.#played = undefined;
    }
    async #judgeOpening(page, route) {
        const { wall, notFound } = await (0,page_kit/* inPage */.t)(page.tab, wording/* readWording */.T);
        if (wall === 'challenge')
            this.doubt = new Error('a bot challenge stands before the page');
        else if (wall && !outcome/* AROUND_SIGN_IN */.W.test(route))
            this.doubt = new Error('the page needs signing in');
        else if (notFound)
            this.doubt = new missing/* Missing */.J('page');
    }
}

;// CONCATENATED MODULE: ./src/scout/proof/replay.js





/** Plays a claim's steps in a fresh context, as its role and at its viewport, and checks its expectation. */
async function replay(claim, venue) {
    const [result] = await replayTogether([claim], venue);
    return result ?? { verdict: 'unknown' };
}
/** Sorts claims into the batches that can share one play, keeping their order. */
function batchesOf(claims) {
    const keyOf = ({ id, role, viewport = 'desktop', steps, expectation }) => expectation && (0,checkers/* checkerFor */.p)(expectation.kind)?.onlyLooks ? JSON.stringify([role, viewport, steps]) : id;
    return [...(0,group/* groupBy */.$)(claims, keyOf).values()];
}
/** Replays one of `batchesOf`, and gives a result for each of its claims. */
async function replayTogether(batch, venue, notes) {
    const [first] = batch;
    if (!first)
        return [];
    if (!isReplayable(first, venue.bounds))
        return batch.map(() => ({ verdict: 'unknown', why: 'it cannot be replayed' }));
    return venue.crew.runFresh(venue.bounds, { role: first.role, viewport: first.viewport }, async (session) => {
        const stage = new Stage(session, venue.bounds, first.viewport, notes);
        let shared;
        const play = (steps) => {
            if (!steps && batch.length > 1)
                return (shared ??= stage.play(first.steps));
            shared = undefined;
            return stage.play(steps ?? first.steps);
        };
        const results = [];
        try {
            for (const claim of batch) {
                const result = await check(trialOf(claim, session, play, venue), stage);
                results.push(result);
                const selector = claim.expectation && 'selector' in claim.expectation && claim.expectation.selector;
                if (result.verdict === 'fails' && selector && stage.page)
                    await notes?.name(stage.page, selector);
            }
        }
        finally {
            stage.release();
        }
        return results;
    });
}
/** Steps may come from a comment on the pull request, so they get no further than the crawl would. */
function isReplayable({ steps, expectation }, bounds) {
    if (steps[0]?.action !== 'open' || !expectation || !(0,checkers/* checkerFor */.p)(expectation.kind))
        return false;
    const routes = [...steps, expectation].flatMap((part) => ('route' in part ? [part.route] : []));
    return routes.every((route) => {
        const resolved = route.startsWith('/') ? bounds.site.routeOf(bounds.site.urlOf(route)) : undefined;
        return resolved !== undefined && !bounds.barrierTo(resolved);
    });
}
function trialOf(claim, session, play, { bounds, settings }) {
    return {
        claim,
        session,
        play,
        bounds,
        site: bounds.site,
        ignore: settings.ignore,
        pageTimeout: settings.pageTimeout,
    };
}
async function check(trial, stage) {
    const { expectation } = trial.claim;
    try {
        const verdict = (expectation && (await (0,checkers/* checkerFor */.p)(expectation.kind)?.check(expectation, trial))) ?? 'unknown';
        if (verdict !== 'fails' && stage.doubt)
            throw stage.doubt;
        return verdict === 'unknown' ? { verdict, why: 'the page did not get far enough to tell' } : { verdict };
    }
    catch (error) {
        if (error instanceof setup_error/* SetupError */.w3)
            throw error;
        return { verdict: 'unknown', why: (0,setup_error/* messageOf */.bD)(error), ...(error instanceof missing/* Missing */.J && { missing: error.what }) };
    }
}


/***/ }),

/***/ 12683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ brokenImage)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84719);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);



function brokenImage(page, site) {
    return page.images.flatMap((image) => {
        const request = page.requests.findLast(({ url, type }) => url === image.url && type === 'image');
        if (!site.isApp(image.url) || (request && (request.held || !site.isApp(request.finalUrl))))
            return [];
        if (request?.status === 429 || (request?.state === 'cancelled' && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .wentWrong */ .qw)(request)))
            return [];
        // A hidden image may be a template that is filled in before it is shown.
        if (!image.visible &&
            (!request || _requests_js__WEBPACK_IMPORTED_MODULE_1__/* .REFUSALS */ .a6.has(request.status ?? 0) || !/\.\w{3,4}$/.test(new URL(image.url).pathname)))
            return [];
        if (!image.visible && /[{}]|%7B/i.test(image.url))
            return [];
        const path = (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(image.url, site);
        const why = request && (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .wentWrong */ .qw)(request) ? (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFailure */ .Ic)(request) : 'what the server sends is not an image';
        const what = image.isBackground ? 'A background image is missing' : 'Visitors see a broken image';
        const attribute = image.written ? [`${image.attribute}="${image.written}"`, image.written] : [];
        const key = (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .resourceKey */ .ik)(image.url);
        return [
            {
                rule: 'broken-image',
                // `src="undefined"` and its like name another address in each folder.
                key: /\/(undefined|null)$/.test(key) ? `${key.slice(key.lastIndexOf('/'))} ${image.signature}` : key,
                severity: image.visible && !image.isBackground ? 'medium' : 'low',
                title: `Image ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(path)} does not load`,
                message: `${what}${image.alt ? ` in place of ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(image.alt)}` : ''}: ${why}.`,
                viewport: 'desktop',
                selector: image.selector,
                expectation: { kind: 'image-loads', url: path, selector: image.selector },
                clues: [
                    ...attribute.map((text) => ({ kind: 'text', text, url: image.documentUrl })),
                    ...(image.documentUrl.startsWith('http') ? (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .addressClues */ .dz)(image.url, image.documentUrl) : []),
                ],
            },
        ];
    });
}


/***/ }),

/***/ 99698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ consoleError)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84719);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(417);


function consoleError(page, site) {
    const isScreen = !page.leadsOn && (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .showsError */ .n1)(page);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ownErrors */ .ig)(page, site)
        .filter(({ channel }) => channel === 'console')
        .map((error) => ({
        rule: 'console-error',
        key: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorKey */ .Oi)(error, site),
        // An error boundary logs what would otherwise have been uncaught.
        severity: isScreen ? 'high' : /\b(?:Type|Reference|Range|Syntax)Error: /.test(error.text) ? 'medium' : 'low',
        title: `The page logs ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h)((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorWords */ .Yi)(error, site, 90))}`,
        message: isScreen
            ? 'Visitors see this error in place of the page.'
            : "The app's own code reports an error while the page loads, so part of it may not work.",
        viewport: 'desktop',
        evidence: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorEvidence */ .OK)(error, site),
        expectation: { kind: 'no-error', channel: 'console', text: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorWords */ .Yi)(error, site, 300) },
        clues: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .errorClues */ .RA)(error, page, site),
    }));
}


/***/ }),

/***/ 31944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ deadEnd),
/* harmony export */   R: () => (/* binding */ offersNoWayOn)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84719);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(417);



/** Whether the page would be a dead end for a visitor who came by a link. */
function offersNoWayOn(page) {
    const { leadsOn, arrival, route } = page;
    const isForPaper = /\b(?:print|embed|raw|export|preview)\b/i.test(route);
    return !leadsOn && !arrival.blank && !arrival.indicator && arrival.complete && !isForPaper && !(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .showsError */ .n1)(page);
}
/** For a page that offers no way on, and that another page leads to in the same tab. */
function deadEnd(route) {
    return {
        rule: 'dead-end',
        key: (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .pathTemplateOf */ .Ze)(route),
        severity: 'low',
        title: `Page ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(route)} leads nowhere`,
        message: "Visitors who come here find no link or control, so the browser's Back button is the only way out.",
        viewport: 'desktop',
        expectation: { kind: 'rule-passes', rule: 'dead-end' },
        clues: [],
    };
}


/***/ }),

/***/ 13708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ destinationOf),
/* harmony export */   m: () => (/* binding */ destinationOfStatus)
/* harmony export */ });
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96568);

function destinationOfStatus(status) {
    const why = `the server answers ${status}`;
    if (status < 400)
        return { state: 'fine' };
    if (status === 404 || status === 410)
        return { state: 'missing', why };
    // 405 and 406 turn down the way it was asked, which a script on the linking page may do differently.
    if (_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .REFUSALS */ .a6.has(status) || status === 405 || status === 406)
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


/***/ }),

/***/ 66151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KJ: () => (/* binding */ ADMITS_ERROR),
/* harmony export */   Ts: () => (/* binding */ errorShownAsEmpty),
/* harmony export */   dJ: () => (/* binding */ readShownAsEmpty)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84719);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);



const ADMITS_ERROR = /\b(?:errors?|failed|failure|went wrong|could ?n.?o?t|can.?n?o?t (?:be )?(?:load|reach|connect|fetch|show)\w{0,3}|unable to|unavailable|try again|retry|problem|trouble|offline|no connection|oops)\b/gi;
/** The failed read that the page passes off as "nothing here", if there is one. */
function readShownAsEmpty(page, site) {
    // Such words in a menu or a heading are there whatever becomes of the request.
    const admissions = (text = '') => text.match(ADMITS_ERROR)?.length ?? 0;
    if (admissions(page.wording.text) > admissions(page.control?.text) || page.arrival.indicator)
        return undefined;
    const isOnlySource = !page.requests.some((request) => (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isData */ .$V)(request) && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .wentWrong */ .qw)(request));
    for (const request of (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .failedReads */ .$1)(page, site)) {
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
    const read = (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(`${request.method} ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(request.url, site)}`);
    return [
        {
            rule: 'error-shown-as-empty',
            key: (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .resourceKey */ .ik)(request.url),
            severity: 'medium',
            title: `A failed request is shown as ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(saying.text)}`,
            message: `Visitors are told that there is nothing here, when in fact ${read} failed: ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFailure */ .Ic)(request)}.`,
            viewport: 'desktop',
            selector: saying.selector,
            expectation: {
                kind: 'text-absent',
                selector: saying.selector,
                text: saying.text,
                whileFailing: { method: request.method, url: (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(request.url, site) },
            },
            clues: [...(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .requestClues */ .It)(request, page, site), { kind: 'text', text: saying.text, url: page.url }],
        },
    ];
}


/***/ }),

/***/ 417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OK: () => (/* binding */ errorEvidence),
/* harmony export */   Oi: () => (/* binding */ errorKey),
/* harmony export */   RA: () => (/* binding */ errorClues),
/* harmony export */   Yi: () => (/* binding */ errorWords),
/* harmony export */   ig: () => (/* binding */ ownErrors),
/* harmony export */   n1: () => (/* binding */ showsError),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   t: () => (/* binding */ suspectErrors)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96568);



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
    const failed = page.requests.filter((request) => (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .wentWrong */ .qw)(request) && !request.isNavigation);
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
    const data = failed.filter(_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isData */ .$V);
    const recurs = page.control?.errors.some((again) => errorKey(again, site) === errorKey(error, site));
    if (recurs === false)
        return likeliest(data, site);
    if (ABOUT_A_REQUEST.test(error.text) || /^Event$|^\{isTrusted/.test(error.text)) {
        return likeliest(page.control ? scripts : [...data, ...scripts], site);
    }
    return undefined;
}
function likeliest(requests, site) {
    return requests.find((request) => site.isApp(request.url) && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isTelemetry */ .sL)(request)) ?? requests[0];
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
    return isNamed || (missing[2] === 'defined' && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isTelemetry */ .sL)(script));
}
/** Frameworks log one exception several times, each with a preamble of its own. */
function gist(text) {
    const [line = ''] = text.trim().split('\n', 1);
    return line.slice(Math.max(0, line.search(/\b(?:Type|Reference|Range|Syntax)?Error: /)));
}
/** The error without what changes from run to run: numbers, ids, addresses and a minifier's names. */
function errorKey({ text }, site) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(gist(site.withoutHosts(text)))
        .slice(0, 300)
        .replace(/(?:https?:\/)?\/[^\s'"`)]+/g, (address) => URL.canParse(address, site.origin) ? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceKey */ .ik)(address) : '')
        .replace(/[\w-]{8,}/g, (word) => ((0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdentifier */ ._5)(word) ? '0' : word))
        .replace(/(?<!error #\d{0,4})\d+/g, '0')
        .replace(/(?<![\w$.])[\w$]{1,2}(?=(?:\.[\w$]{1,40}){0,4} is not (?:a |iterable))|(?<=access ')[\w$]{1,2}(?=')/g, '_');
}
function errorWords({ text }, site, limit) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(gist(site.withoutHosts(text))), limit);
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
        ...(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .stackClues */ .rA)(error, page.url, site),
        ...(words.length >= 12 ? [{ kind: 'text', text: words, url: page.url }] : []),
    ];
}


/***/ }),

/***/ 52823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S4: () => (/* binding */ judge),
  Nj: () => (/* binding */ lacksStyles),
  fJ: () => (/* binding */ unansweredData)
});

// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/rules/stall.js
var rules_stall = __webpack_require__(38210);
;// CONCATENATED MODULE: ./src/scout/rules/blank-page.js



function blankPage(page, site) {
    const { blank, complete } = page.arrival;
    if (!blank || !complete || (0,rules_stall/* stallOf */.c)(page, site)?.cause !== 'unknown')
        return [];
    return [
        {
            rule: 'blank-page',
            key: (0,template/* pathTemplateOf */.Ze)(page.route),
            severity: 'high',
            title: `Page ${(0,steps/* quote */.h)(page.route)} is blank`,
            message: 'The page loads, but visitors see no text, picture or control on it.',
            viewport: 'desktop',
            expectation: { kind: 'rule-passes', rule: 'blank-page' },
            clues: [],
        },
    ];
}

// EXTERNAL MODULE: ./src/scout/rules/broken-image.js
var broken_image = __webpack_require__(12683);
// EXTERNAL MODULE: ./src/scout/rules/console-error.js
var console_error = __webpack_require__(99698);
// EXTERNAL MODULE: ./src/scout/rules/error-shown-as-empty.js
var error_shown_as_empty = __webpack_require__(66151);
// EXTERNAL MODULE: ./src/scout/rules/errors.js
var errors = __webpack_require__(417);
// EXTERNAL MODULE: ./src/scout/rules/request-failed.js
var request_failed = __webpack_require__(13067);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/rules/stuck-loading.js
var stuck_loading = __webpack_require__(13929);
// EXTERNAL MODULE: ./src/scout/rules/uncaught-error.js
var uncaught_error = __webpack_require__(7166);
;// CONCATENATED MODULE: ./src/scout/rules/judge.js










/** The rules that one page's evidence decides. */
const PAGE_RULES = {
    'broken-image': broken_image/* brokenImage */.L,
    'request-failed': request_failed/* requestFailed */.d,
    'uncaught-error': uncaught_error/* uncaughtError */.k,
    'console-error': console_error/* consoleError */.y,
    'blank-page': blankPage,
    'stuck-loading': stuck_loading/* stuckLoading */.F,
    'error-shown-as-empty': error_shown_as_empty/* errorShownAsEmpty */.Ts,
};
function judge(page, site) {
    const stall = (0,rules_stall/* stallOf */.c)(page, site);
    const causes = (0,errors/* suspectErrors */.t)(page, site).flatMap((error) => (0,errors/* causeOf */.rl)(error, page, site) ?? []);
    const hindrances = [
        ...(stall?.cause === 'excused' ? [stall.request] : []),
        ...causes.filter((request) => !(0,requests/* isAppFailure */.O$)(request, page, site)),
        ...(0,requests/* excuses */.fL)(page, site).filter(({ type }) => type === 'stylesheet'),
    ];
    // A page that stopped short never got to what it would have done next.
    const stoppedShort = stall !== undefined && (stall.cause === 'excused' || page.arrival.blank);
    return {
        sightings: Object.values(PAGE_RULES)
            .flatMap((rule) => rule(page, site))
            .filter(({ expectation }) => !('url' in expectation && (0,requests/* isBuiltFromNothing */.qW)(expectation.url, page, site))),
        rules: stoppedShort ? [] : Object.keys(PAGE_RULES),
        hindrances,
    };
}
/** The data requests that got no proper answer, whoever is to blame. */
function unansweredData(page) {
    return page.requests.filter((request) => (0,requests/* isData */.$V)(request) && (0,requests/* wentWrong */.qw)(request));
}
/** Without its styles, a page's layout and colours say nothing about the app. */
function lacksStyles(page) {
    return page.requests.some((request) => request.type === 'stylesheet' && !(0,requests/* isFontSheet */.PG)(request) && (0,requests/* wentWrong */.qw)(request));
}


/***/ }),

/***/ 13067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ requestFailed)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84719);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66151);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(417);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96568);
/* harmony import */ var _stall_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38210);






const KINDS = {
    script: { name: 'Script', effect: 'Whatever this script does is missing from the page', severity: 'medium' },
    stylesheet: { name: 'Style sheet', effect: 'The page is shown without these styles', severity: 'medium' },
    font: { name: 'Font', effect: 'Text is shown in a fallback font', severity: 'low' },
    media: { name: 'Media file', effect: 'It cannot be played', severity: 'medium' },
    document: { name: 'Frame', effect: 'The frame shows an error in place of its content', severity: 'medium' },
};
function requestFailed(page, site) {
    const stall = (0,_stall_js__WEBPACK_IMPORTED_MODULE_4__/* .stallOf */ .c)(page, site);
    const stalledBy = stall && 'request' in stall ? stall.request : undefined;
    // These two are reported by what the visitor sees.
    const told = [(0,_error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_1__/* .readShownAsEmpty */ .dJ)(page, site)?.request, page.arrival.indicator && stall?.cause === 'read' && stalledBy];
    const toldKeys = told.flatMap((request) => (request ? [requestKey(request)] : []));
    return page.requests
        .filter((request) => ((0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isData */ .$V)(request) || request.type in KINDS) && (0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isAppFailure */ .O$)(request, page, site))
        .filter((request) => !toldKeys.includes(requestKey(request)))
        .map((request) => {
        const kind = KINDS[request.type];
        const path = (0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .shown */ .SP)(request.url, site);
        const why = (0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFailure */ .Ic)(request);
        const usual = kind?.severity ?? ((0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isTelemetry */ .sL)(request) ? 'low' : 'medium');
        const effect = kind?.effect ?? 'The page does not get the data that it asks for';
        const thrown = (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .suspectErrors */ .t)(page, site).find((error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .causeOf */ .rl)(error, page, site) === request);
        return {
            rule: 'request-failed',
            key: requestKey(request),
            severity: request === stalledBy ? 'high' : usual,
            title: kind
                ? `${kind.name} ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .h)(path)} does not load`
                : `Request ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .h)(`${request.method} ${path}`)} fails`,
            message: request === stalledBy ? `For this request ${why}, and ${(0,_stall_js__WEBPACK_IMPORTED_MODULE_4__/* .symptomOf */ .L)(page)}.` : `${effect}: ${why}.`,
            viewport: 'desktop',
            evidence: thrown && (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorEvidence */ .OK)(thrown, site),
            expectation: { kind: 'request-succeeds', method: request.method, url: path },
            clues: (0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .requestClues */ .It)(request, page, site),
        };
    });
}
function requestKey({ method, url }) {
    return `${method} ${(0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .resourceKey */ .ik)(url)}`;
}


/***/ }),

/***/ 96568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ failedReads),
/* harmony export */   $V: () => (/* binding */ isData),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   It: () => (/* binding */ requestClues),
/* harmony export */   O$: () => (/* binding */ isAppFailure),
/* harmony export */   PG: () => (/* binding */ isFontSheet),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   Um: () => (/* binding */ SESSION_PROBE),
/* harmony export */   a6: () => (/* binding */ REFUSALS),
/* harmony export */   dz: () => (/* binding */ addressClues),
/* harmony export */   fL: () => (/* binding */ excuses),
/* harmony export */   qW: () => (/* binding */ isBuiltFromNothing),
/* harmony export */   qw: () => (/* binding */ wentWrong),
/* harmony export */   rA: () => (/* binding */ stackClues),
/* harmony export */   sL: () => (/* binding */ isTelemetry)
/* harmony export */ });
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
function describeFailure(request) {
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


/***/ }),

/***/ 38210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ symptomOf),
/* harmony export */   c: () => (/* binding */ stallOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(417);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);


function stallOf(page, site) {
    const { blank, indicator, complete } = page.arrival;
    if (!blank && !indicator && complete)
        return undefined;
    const script = page.requests.find((request) => request.type === 'script' && (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isAppFailure */ .O$)(request, page, site));
    if (script)
        return { cause: 'script', request: script };
    const [read] = (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .failedReads */ .$1)(page, site);
    if (read)
        return { cause: 'read', request: read };
    const [excuse] = (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .excuses */ .fL)(page, site).filter(({ type }) => type !== 'stylesheet' || !complete);
    if (excuse)
        return { cause: 'excused', request: excuse };
    const error = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ownErrors */ .ig)(page, site).find(({ channel }) => channel === 'exception');
    return error ? { cause: 'exception', error } : { cause: 'unknown' };
}
/** "the page stays blank" */
function symptomOf({ arrival }) {
    return arrival.blank ? 'the page stays blank' : 'the page never finishes loading';
}


/***/ }),

/***/ 13929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ stuckLoading)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84719);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);
/* harmony import */ var _stall_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38210);




function stuckLoading(page, site) {
    const { indicator, complete, blank } = page.arrival;
    const stall = (0,_stall_js__WEBPACK_IMPORTED_MODULE_2__/* .stallOf */ .c)(page, site);
    const isStuck = stall?.cause === 'unknown' ? indicator || !complete : stall?.cause === 'read' && indicator;
    if (!stall || !isStuck)
        return [];
    const unanswered = page.requests.find((request) => request.state === 'waiting' &&
        site.isApp(request.url) &&
        ((0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isData */ .$V)(request) ? !(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isTelemetry */ .sL)(request) : request.type === 'script' || request.type === 'stylesheet'));
    const request = stall.cause === 'read' ? stall.request : unanswered;
    // A document that is still streaming, and shows content, is waiting for nothing that a visitor misses.
    if (!indicator && !blank && !request)
        return [];
    const sees = indicator?.text ? (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(indicator.text) : indicator ? 'a loading indicator' : 'an unfinished page';
    const why = request && `: for ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(`${request.method} ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(request.url, site)}`)} ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFailure */ .Ic)(request)}`;
    const place = page.wording.text.length > 600 ? indicator?.signature : undefined;
    return [
        {
            rule: 'stuck-loading',
            key: request ? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .resourceKey */ .ik)(request.url) : (place ?? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .pathTemplateOf */ .Ze)(page.route)),
            severity: place === undefined ? 'high' : 'medium',
            title: place === undefined ? 'The page never finishes loading' : 'Part of the page never finishes loading',
            message: `Visitors are left looking at ${sees}${why ?? ', and the content never comes'}.`,
            viewport: 'desktop',
            selector: indicator?.selector,
            expectation: { kind: 'rule-passes', rule: 'stuck-loading', selector: indicator?.selector },
            clues: [
                ...(request ? (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .requestClues */ .It)(request, page, site) : []),
                ...(indicator?.text ? [{ kind: 'text', text: indicator.text, url: page.url }] : []),
            ],
        },
    ];
}


/***/ }),

/***/ 7166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ uncaughtError)
/* harmony export */ });
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84719);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(417);
/* harmony import */ var _stall_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38210);




function uncaughtError(page, site) {
    const stall = (0,_stall_js__WEBPACK_IMPORTED_MODULE_2__/* .stallOf */ .c)(page, site);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ownErrors */ .ig)(page, site)
        .filter(({ channel }) => channel === 'exception')
        .map((error) => {
        const stopsPage = stall?.cause === 'exception' && stall.error === error;
        const effect = stopsPage ? (0,_stall_js__WEBPACK_IMPORTED_MODULE_2__/* .symptomOf */ .L)(page) : 'the rest of its work is not done';
        return {
            rule: 'uncaught-error',
            key: `${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorKey */ .Oi)(error, site)} ${scriptOf(error, page, site)}`,
            severity: stopsPage ? 'high' : 'medium',
            title: `A script throws ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorWords */ .Yi)(error, site, 90))}`,
            message: `A script stops with an uncaught error while the page loads, so ${effect}.`,
            viewport: 'desktop',
            evidence: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorEvidence */ .OK)(error, site),
            expectation: { kind: 'no-error', channel: 'exception', text: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorWords */ .Yi)(error, site, 300) },
            clues: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorClues */ .RA)(error, page, site),
        };
    });
}
/** Tells apart two scripts that fail with the same words. An inline script is the same one on every page. */
function scriptOf({ stack }, page, site) {
    const frame = stack.find(({ url }) => site.isApp(url));
    const isFile = page.requests.some(({ finalUrl, type }) => type === 'script' && finalUrl === frame?.url);
    const key = frame && isFile ? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .resourceKey */ .ik)(frame.url) : '';
    // A bundler numbers or hashes its chunks anew in each build.
    return /\/(?:\d+|:id|chunk)\.\w+$|\/chunks\//.test(key) ? '' : key;
}


/***/ }),

/***/ 76906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ outfit),
  scout: () => (/* binding */ scout),
  n: () => (/* binding */ untilHalted)
});

// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/scout/arrive.js
var arrive = __webpack_require__(71585);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/fetch-within.js
var fetch_within = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var frontier_bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var frontier_site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var frontier_template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var destination = __webpack_require__(13708);
;// CONCATENATED MODULE: ./src/scout/check-links.js









const MOST_CHECKS = 1000;
const CHECKS_PER_TEMPLATE = 50;
/** Asks the server about the linked routes that no tab visited: files, and pages beyond the samples or `max-routes`. */
async function checkLinks(expedition, until) {
    const { survey, crew, bounds, context } = expedition;
    const checked = new Map();
    const routes = [];
    for (const { route } of survey.links.unresolved()) {
        const template = (0,frontier_template/* templateOf */.kW)(route);
        checked.set(template, (checked.get(template) ?? 0) + 1);
        if ((checked.get(template) ?? 0) <= CHECKS_PER_TEMPLATE)
            routes.push(route);
        else {
            survey.links.resolve(route, { state: 'withheld', why: 'links like it were checked' });
            survey.gaps.add(`Of the links to {}, only the first ${CHECKS_PER_TEMPLATE} were checked.`, template);
        }
    }
    // The server never sees a hash route.
    const queue = routes.filter((route) => (0,frontier_site/* partsOf */.CI)(route).hash === '').slice(0, MOST_CHECKS);
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next: () => (context.clock.now() < until ? queue.shift() : undefined),
        run: (route) => crew.run(bounds, (session) => check(expedition, session, route)),
        takeIn(route, destination) {
            survey.links.resolve(route, destination);
            expedition.journal.record('link', { route, state: destination.state });
            if (destination.state === 'withheld' && (0,frontier_bounds/* namesFile */.X)(route))
                survey.skip(route, destination.why);
        },
    });
    for (const { route } of survey.links.unresolved())
        survey.gaps.add('The links to {} were not checked.', route);
}
async function check(expedition, session, route) {
    const { bounds, context } = expedition;
    const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: 0 };
    const ask = () => (0,fetch_within/* fetchWithin */.G)(bounds, session, route, limits).then(({ status }) => status, setup_error/* messageOf */.bD);
    let answer = await ask();
    if (typeof answer === 'string' || arrive/* PASSING_TROUBLE */.gF.has(answer)) {
        await (0,arrive/* requireApp */.JJ)(expedition, session);
        answer = await ask();
    }
    if (typeof answer === 'number')
        return (0,destination/* destinationOfStatus */.m)(answer);
    // An export may take long, and still be worth the wait.
    if (answer.startsWith('no answer'))
        return { state: 'withheld', why: `there was ${answer}` };
    return { state: 'failing', why: answer, kind: 'network' };
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
// EXTERNAL MODULE: ./src/scout/crawl.js + 12 modules
var crawl = __webpack_require__(55865);
// EXTERNAL MODULE: ./src/scout/crew.js + 21 modules
var scout_crew = __webpack_require__(28333);
// EXTERNAL MODULE: ./src/scout/faults/probe-reads.js
var probe_reads = __webpack_require__(39334);
// EXTERNAL MODULE: ./src/scout/faults/probe-write.js
var probe_write = __webpack_require__(78948);
// EXTERNAL MODULE: ./src/scout/faults/attempt.js
var attempt = __webpack_require__(15397);
// EXTERNAL MODULE: ./src/scout/faults/bench.js
var faults_bench = __webpack_require__(93950);
// EXTERNAL MODULE: ./src/scout/faults/endpoint.js
var faults_endpoint = __webpack_require__(41743);
// EXTERNAL MODULE: ./src/scout/faults/look.js
var look = __webpack_require__(36397);
// EXTERNAL MODULE: ./src/scout/faults/rules/double-submit.js
var double_submit = __webpack_require__(61992);
// EXTERNAL MODULE: ./src/scout/faults/rules/silent-submit.js
var silent_submit = __webpack_require__(55012);
// EXTERNAL MODULE: ./src/scout/forms/fillings.js
var fillings = __webpack_require__(35686);
// EXTERNAL MODULE: ./src/scout/forms/markup.js
var markup = __webpack_require__(69410);
// EXTERNAL MODULE: ./src/scout/frontier/link-safety.js
var link_safety = __webpack_require__(6813);
// EXTERNAL MODULE: ./src/scout/forms/values.js
var values = __webpack_require__(48212);
;// CONCATENATED MODULE: ./src/scout/forms/purpose.js


const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b/i;
const ASKS_TO_CONFIRM = /\btype\b.{0,60}\b(?:delete|to confirm)\b/i;
/** Why a form must not be submitted. `route` is its page's, to which a form with no action is sent. */
function hazardOfForm({ action, submit, title, warns, fields }, route) {
    const choices = fields.flatMap(({ type, label, options }) => (type === 'radio' ? [label] : options.slice(0, 1)));
    const acts = warns || fields.some(({ label }) => ASKS_TO_CONFIRM.test(label));
    const own = (0,link_safety/* hazardOf */._)(action || route, { text: submit?.label ?? '', acts });
    return own ?? [title, ...choices].map((text) => (0,link_safety/* hazardOf */._)('/', { text, acts: false })).find(Boolean);
}
/** It asks for a password that exists, so each submit is a guess that may lock an account. */
function checksPassword({ fields, submit, title }) {
    const passwords = fields.filter(({ type }) => type === 'password');
    if (passwords.some((field) => /\b(?:current|old|existing)\b/.test((0,values/* namesOf */.eZ)(field))))
        return true;
    if (SIGN_IN.test(submit?.label ?? ''))
        return true;
    const [only, second] = passwords;
    if (!only || second || /\bnew\b/.test((0,values/* namesOf */.eZ)(only)))
        return false;
    return !/\b(?:sign ?up|register|create|join)\b/i.test(`${submit?.label} ${title}`);
}

// EXTERNAL MODULE: ./src/scout/rules/console-error.js
var console_error = __webpack_require__(99698);
// EXTERNAL MODULE: ./src/scout/rules/request-failed.js
var request_failed = __webpack_require__(13067);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var rules_requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/rules/uncaught-error.js
var uncaught_error = __webpack_require__(7166);
;// CONCATENATED MODULE: ./src/scout/forms/submit-errors.js





/** Files the errors that a submit caused. A 4xx is a fair answer to made-up values, and so is what follows from it. */
async function fileSubmitErrors(bench, page, tried) {
    const { expedition, session, approach } = bench;
    const { site } = expedition.bounds;
    const { requests, errors, navigation } = tried.reaction;
    const asked = requests.filter((request) => (0,rules_requests/* isData */.$V)(request) || request.isNavigation);
    // Errors on the page that a submit leads to are that page's own.
    const isOwn = navigation === undefined && !asked.some(rules_requests/* wentWrong */.qw);
    const evidence = {
        route: approach.place.route,
        url: tried.before.url,
        arrival: { kind: 'page', status: 200, complete: true, blank: false },
        requests: asked.filter(({ status = 0, held }) => status >= 500 && !held).map(asData),
        errors: isOwn ? errors : [],
        links: [],
        addresses: [],
        leadsOn: true,
        images: [],
        wording: { empty: [], text: '' },
    };
    const told = (message) => (sighting) => ({ ...sighting, message });
    const sightings = [
        ...(0,request_failed/* requestFailed */.d)(evidence, site).map(told('Submitting this form ends in a server error.')),
        ...(0,uncaught_error/* uncaughtError */.k)(evidence, site).map(told('Submitting this form makes a script stop with an uncaught error.')),
        // Many forms log what their validation found.
        ...(0,console_error/* consoleError */.y)(evidence, site)
            .filter(({ severity }) => severity !== 'low')
            .map(told("Submitting this form makes the app's own code report an error.")),
    ];
    const steps = [...approach.steps, ...tried.inputs, tried.submit];
    const selector = 'selector' in tried.submit ? tried.submit.selector : undefined;
    for (const sighting of sightings) {
        await (0,faults_bench/* fileSighting */.E)(expedition, session, page, { ...sighting, selector, steps }, approach.place);
    }
}
/** The answer to a plain form is judged like the answer to a script's request. */
function asData(request) {
    return { ...request, type: 'fetch', isNavigation: false };
}

;// CONCATENATED MODULE: ./src/scout/forms/probe-form.js













const GAPS = {
    hazard: 'Forms on {} were not submitted, because they look destructive or sign out.',
    password: 'Forms on {} that check a password were only submitted empty.',
    stuck: 'A form on {} could not be filled and submitted with made-up values.',
    held: 'Forms send {}. These writes were kept from the app, so what follows their success was not examined. To let them through, set `writes`.',
    search: 'A search sends {}, which counts as a write. If it only reads, add it to `read-posts`.',
};
/**
 * Submits a form empty, invalid and valid, fails and delays its write, and files what goes wrong. Returns the steps,
 * after those of the approach, that lead to a state with no write. The session's page is gone afterwards.
 */
async function probeForm(expedition, session, approach, form) {
    const { route } = approach.place;
    if (hazardOfForm(form, route))
        return void expedition.survey.gaps.add(GAPS.hazard, route);
    return faults_bench/* Bench */.h.use(expedition, session, approach, (bench) => new FormProbe(bench, form).run());
}
class FormProbe {
    #bench;
    #form;
    /** A page on which nothing has happened but these inputs, which saves loading it again. */
    #spare;
    constructor(bench, form) {
        this.#bench = bench;
        this.#form = form;
    }
    async run() {
        const [bench, form] = [this.#bench, this.#form];
        const { settings } = bench.expedition.context;
        this.#spare = { page: await bench.restore(), inputs: [] };
        const { empty, invalid, valid } = await (0,fillings/* fillingsFor */.aU)(this.#spare.page.tab, form);
        const isGuess = checksPassword(form);
        if (isGuess)
            bench.wire.withhold(values/* SAMPLE_PASSWORD */.N6);
        if (empty)
            await this.#submit('empty', empty);
        if (isGuess && (settings.writes !== 'none' || settings.readPosts.length > 0))
            return this.#gap(GAPS.password);
        if (invalid)
            await this.#submit('invalid', invalid);
        const sent = await this.#submit('valid', valid);
        if (!sent)
            return this.#gap(GAPS.stuck);
        const { page, tried } = sent;
        const write = (0,attempt/* mainWrite */.BV)(tried);
        if (write && !form.isSearch)
            await (0,probe_write/* judgeFailure */.c0)(bench, page, tried, write);
        if (write && !form.isSearch && !isGuess && (0,double_submit/* mayDuplicate */.Du)(write))
            await (0,probe_write/* submitTwice */.NR)(bench, tried, write);
        if (!write?.isNavigation && !isGuess)
            await this.#typeMarkup(valid);
        if (write) {
            await this.#letThrough(valid, write);
            return undefined;
        }
        if (isRefusedByBrowser(tried))
            return this.#gap(GAPS.stuck);
        return isGuess || (0,silent_submit/* isIgnored */.pi)(tried) ? undefined : [...tried.inputs, tried.submit];
    }
    async #submit(filling, inputs) {
        const [bench, form] = [this.#bench, this.#form];
        const sent = await this.#attempt(inputs, 'fail');
        if (!sent)
            return undefined;
        const { page, tried } = sent;
        if (isRefusedByBrowser(tried))
            this.#spare = { page, inputs };
        if (tried.writes.length > 0)
            return sent;
        const settled = isRefusedByBrowser(tried) ? tried : await (0,attempt/* linger */.aF)(page, bench.wire, tried);
        await fileSubmitErrors(bench, page, settled);
        // A search with nothing to look for, and a field with no button, may rightly do nothing.
        if (form.submit && !form.isSearch && (0,silent_submit/* isIgnored */.pi)(settled)) {
            const clues = [form.submit.label].map((text) => ({ kind: 'text', text, url: tried.before.url }));
            await bench.file(page, (0,silent_submit/* ignoredSubmit */.hm)(tried, filling), form.identity, [...tried.inputs, tried.submit], clues);
        }
        return { page, tried: settled };
    }
    async #typeMarkup(valid) {
        const [bench, form] = [this.#bench, this.#form];
        const markers = (0,markup/* markerInputs */.KJ)(form);
        if (markers.length === 0 || !bench.expedition.isOn('markup-injection'))
            return;
        const sent = await this.#attempt((0,fillings/* overlay */.Lw)(valid, markers), 'fail');
        if (!sent)
            return;
        const { page, tried } = sent;
        const [marker] = await (0,markup/* renderedMarkers */.Lq)(page.tab);
        const field = marker && form.fields[marker.field];
        if (!marker || !field)
            return;
        const clues = [{ kind: 'text', text: field.label, url: tried.before.url }];
        const verdict = (0,markup/* markupInjection */.YI)(field, marker.selector, bench.wire.readPosts);
        await bench.file(page, verdict, form.identity, [...tried.inputs, tried.submit], clues);
    }
    async #letThrough(valid, write) {
        const { context, survey } = this.#bench.expedition;
        const sent = context.settings.writes === 'none' ? undefined : await this.#attempt(valid, 'policy');
        if (sent && !sent.tried.reaction.requests.some(({ held, url }) => held && url === write.url))
            return fileSubmitErrors(this.#bench, sent.page, sent.tried);
        survey.gaps.add(this.#form.isSearch ? GAPS.search : GAPS.held, (0,faults_endpoint/* endpointKey */.r4)(write.endpoint));
    }
    /** Undefined if the form cannot be submitted like this, as when its button stays disabled. */
    async #attempt(inputs, answer) {
        const spare = this.#spare;
        this.#spare = undefined;
        const overwritesAll = spare && (0,fillings/* overlay */.Lw)(spare.inputs, inputs).length === inputs.length;
        const page = overwritesAll ? spare.page : await this.#bench.restore();
        try {
            return { page, tried: await (0,attempt/* attempt */.CD)(page, this.#bench.wire, (0,fillings/* submissionOf */.yc)(this.#form, inputs), answer) };
        }
        catch (error) {
            if (error instanceof reaction/* StepFailed */.a)
                return undefined;
            throw error;
        }
    }
    #gap(sentence) {
        this.#bench.expedition.survey.gaps.add(sentence, this.#bench.approach.place.route);
        return undefined;
    }
}
/** The browser's own validation stopped it, and the page did nothing. */
function isRefusedByBrowser({ untouched, after, reaction }) {
    const isQuiet = reaction.requests.length + reaction.errors.length === 0;
    return after.isInInvalidField && isQuiet && (0,look/* linesAdded */.cG)(untouched.lines, after.lines).length === 0;
}

// EXTERNAL MODULE: ./src/scout/inspect/inspector.js + 1 modules
var inspector = __webpack_require__(39588);
// EXTERNAL MODULE: ./src/scout/visit.js + 3 modules
var visit = __webpack_require__(89739);
;// CONCATENATED MODULE: ./src/scout/controls/control.js

const CONFIRMS = /^(?:yes|ok|confirm|continue|proceed|i understand)\b/i;
const BINS = /(?:^|[^a-z])(?:trash|delete|destroy|remove)(?:$|[^a-z])|🗑/iu;
/** What takes back a choice in the page, and no data. */
const RESETS_VIEW = /^(?:(?:clear|reset) (?:selection|sort|sorting|view|zoom|form)|reset|cancel edit(?:ing)?)$/i;
function actionOf({ kind, selector, label, role, option }) {
    const element = { selector, label, ...(role && { role }) };
    if (option !== undefined)
        return { action: 'select', ...element, option };
    return { action: kind === 'hover' ? 'hover' : 'click', ...element };
}
/** Why operating a control might sign the visitor out or destroy something. */
function hazardOfControl({ kind, label, option, marks, heading, isInDialog }) {
    if (kind === 'hover')
        return undefined;
    const ofWords = (text) => (0,link_safety/* hazardOf */._)('/', { text, acts: false });
    const words = option ?? label;
    const said = RESETS_VIEW.test(words) ? undefined : ofWords(words);
    if (said)
        return said;
    if (marks.some((mark) => /(?:log|sign)[-_]?(?:out|off)/i.test(mark)))
        return 'sign-out';
    const isSpelledOut = /\p{L}{2}/u.test(words);
    if (!isSpelledOut && [words, ...marks].some((mark) => BINS.test(mark)))
        return 'destructive';
    return isInDialog && CONFIRMS.test(words)
        ? (ofWords(heading) ?? (BINS.test(heading) ? 'destructive' : undefined))
        : undefined;
}
/** Words without the counts and ids in them. */
function withoutNumbers(words) {
    return words.toLowerCase().replace(/\d[\d.,:]*/g, '0');
}

;// CONCATENATED MODULE: ./src/scout/controls/claims.js


/** How many pages get to try a control that looks the same on each, outside the frame that they share. */
const PAGES_PER_LOOK = 8;
/** How many controls of one kind, with different labels, a page's rows or items get to try. */
const SAMPLES = { row: 2, item: 12 };
const GOES_ON = /^(?:next|continue|proceed)\b/i;
/** Where a control counts as the same one: on every page, or on the pages of one template. */
function scopeOf({ setting }, route) {
    return setting === 'frame' ? '*' : (0,frontier_template/* pathTemplateOf */.Ze)(route);
}
/** Tells a control from its neighbours, whatever the state. */
function lookOf({ kind, signature, label, option, purpose, marks, setting, heading }) {
    const isRepeated = setting === 'row' || setting === 'item';
    const name = withoutNumbers(label || marks.join());
    // Each step of a wizard has a "Next" of its own.
    return [kind, signature, name, option, isRepeated && label ? '' : purpose, GOES_ON.test(label) ? heading : ''].join('|');
}
/** Hands out each control once. Asked in the same order, it gives the same answers. */
class Claims {
    #counts = new Map();
    /** True the first `most` times that it is asked about this. */
    take(name, most = 1) {
        const count = (this.#counts.get(name) ?? 0) + 1;
        this.#counts.set(name, count);
        return count <= most;
    }
    takeControl(control, route) {
        const { setting, signature, kind, option, heading, isInDialog } = control;
        const [scope, look] = [scopeOf(control, route), lookOf(control)];
        // Two sections, or two dialogs, may each have a button of the same name.
        const section = setting === 'page' && (isInDialog || !scope.includes(':')) ? withoutNumbers(heading) : '';
        if (!this.take(`control ${scope} ${look} ${section}`))
            return false;
        if (setting === 'row' || setting === 'item') {
            // Rows differ in their words; the buttons of one row, in their place.
            const place = setting === 'row' ? control.selector.split(' ').at(-1) : '';
            if (!this.take(`kind ${scope} ${kind} ${signature} ${place} ${option}`, SAMPLES[setting]))
                return false;
        }
        return this.take(`look ${look} ${section}`, PAGES_PER_LOOK);
    }
}

;// CONCATENATED MODULE: ./src/scout/controls/agenda.js





const CONTROLS_PER_JOB = 5;
const MOST_STEPS = 24;
const MOST_CONTROLS_PER_ROUTE = 120;
/** What is still to be explored, nearest states first. The same leads in the same order give the same jobs. */
class Agenda {
    #expedition;
    #claims = new Claims();
    #jobs = [];
    #open = new Map();
    #linked;
    constructor(expedition) {
        this.#expedition = expedition;
        this.#linked = new Set(expedition.survey.links.targets.map(({ route }) => (0,frontier_site/* pageKey */.Lt)(route)));
    }
    get size() {
        return this.#jobs.length;
    }
    /** Routes with work left. */
    get unfinished() {
        return [...this.#open].flatMap(([route, jobs]) => (jobs > 0 ? [route] : []));
    }
    addPage(route) {
        if (this.#claims.take(`page ${route}`))
            this.#add({ task: 'survey', trail: { route, steps: [] } });
    }
    take() {
        return this.#jobs.shift();
    }
    /** True if that was the last job of its route. */
    finish(job, { states, routes, writes, reads }) {
        const { bounds, frontier } = this.#expedition;
        for (const state of states) {
            if (job.task === 'form')
                this.#add({ task: 'survey', trail: state });
            else
                this.#addState(state);
        }
        for (const route of routes)
            if (!bounds.barrierTo(route) && !(0,frontier_bounds/* namesFile */.X)(route))
                frontier.add(route, 'history');
        for (const trail of writes)
            this.#add({ task: 'write', trail });
        for (const trail of reads) {
            const last = trail.steps.at(-1);
            const cause = last && 'selector' in last ? last.selector : '';
            if (this.#claims.take(`reads ${(0,frontier_template/* pathTemplateOf */.Ze)(trail.route)} ${cause}`))
                this.#add({ task: 'reads', trail });
        }
        const left = (this.#open.get(job.trail.route) ?? 1) - 1;
        this.#open.set(job.trail.route, left);
        return left === 0;
    }
    #addState({ controls, forms, ...trail }) {
        const { route } = trail;
        const claimed = controls.filter((control) => this.#claim(control, trail));
        for (let from = 0; from < claimed.length; from += CONTROLS_PER_JOB) {
            const some = claimed.slice(from, from + CONTROLS_PER_JOB);
            this.#add({ task: 'operate', trail, controls: some, offer: { controls, forms } });
        }
        for (const form of forms) {
            const name = `form ${form.identity} ${(0,frontier_template/* pathTemplateOf */.Ze)(form.action || (form.isSearch ? '/' : route))}`;
            if (this.#claims.take(name) && this.#claims.take(`like ${form.identity}`, 4))
                this.#add({ task: 'form', trail, form });
        }
    }
    #claim(control, { route, steps }) {
        const { bounds, survey, context } = this.#expedition;
        const target = control.url === undefined ? undefined : bounds.site.routeOf(control.url);
        if (control.url !== undefined && (target === undefined || bounds.barrierTo(target) || (0,frontier_bounds/* namesFile */.X)(target)))
            return false;
        // The crawl has followed the links that a page has from the start.
        if (control.kind === 'link' && (steps.length === 0 || !target || this.#linked.has((0,frontier_site/* pageKey */.Lt)(target))))
            return false;
        const hazard = hazardOfControl(control);
        if (hazard === 'sign-out' || (hazard && context.settings.writes !== 'all')) {
            const name = control.option ?? (control.label || control.selector);
            survey.gaps.add('The controls {} were not operated, because they look destructive or sign out.', name);
            return false;
        }
        if (!this.#claims.takeControl(control, route))
            return false;
        if (steps.length < MOST_STEPS && this.#claims.take(`on ${route}`, MOST_CONTROLS_PER_ROUTE))
            return true;
        survey.gaps.add('On {}, there were more controls than are operated on one page.', route);
        return false;
    }
    #add(job) {
        this.#jobs.push(job);
        this.#open.set(job.trail.route, (this.#open.get(job.trail.route) ?? 0) + 1);
    }
}

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/findings/finding.js + 2 modules
var finding = __webpack_require__(78749);
// EXTERNAL MODULE: ./src/scout/rules/judge.js + 1 modules
var judge = __webpack_require__(52823);
// EXTERNAL MODULE: ./src/scout/controls/close-dialog.js
var close_dialog = __webpack_require__(60236);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/gather/gather.js + 2 modules
var gather = __webpack_require__(83254);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var wording = __webpack_require__(33910);
;// CONCATENATED MODULE: ./src/scout/controls/consequences.js








/** How a server turns down what was sent, which is an answer and no failure. */
const REJECTIONS = new Set([400, 409, 422]);
function heldWrites({ requests }) {
    return requests.filter((request) => request.held && !(0,rules_requests/* isTelemetry */.sL)(request));
}
/** What the page shows after an action, with only the requests and errors that the action caused. */
async function evidenceAfter(page, route, reaction) {
    const { blank, indicator, errors } = reaction;
    const evidence = await (0,gather/* gather */.k)(page, route, { kind: 'page', status: 200, complete: true, blank, indicator });
    const requests = reaction.requests.filter(({ method, status = 0 }) => method === 'GET' || !REJECTIONS.has(status));
    return { ...evidence, requests, errors };
}
/** The loading rules, applied to an action. */
function judgeAction(evidence, site) {
    return (0,judge/* judge */.S4)(evidence, site).sightings.map((sighting) => ({
        ...sighting,
        ...(sighting.rule === 'blank-page' && { title: `Page ${(0,steps/* quote */.h)(evidence.route)} goes blank` }),
        message: sighting.message
            .replace('while the page loads', 'after these steps')
            .replace('The page loads, but', 'After these steps,'),
    }));
}
/** For a control that took the tab to `target`, if there is no working page there. */
async function judgeDestination(page, { navigation }, target, label) {
    const answer = navigation?.kind === 'error' ? (0,destination/* destinationOf */.M)(navigation, 0) : undefined;
    const saying = answer || /404|not[-_]?found|error/i.test(target) ? undefined : await (0,page_kit/* inPage */.t)(page.tab, wording/* readWording */.T);
    const why = answer?.state === 'missing' ? answer.why : saying?.notFound && `the app shows "${saying.notFound.text}"`;
    const common = {
        key: (0,frontier_template/* pathTemplateOf */.Ze)(target),
        viewport: 'desktop',
        clues: [{ kind: 'text', text: target }],
    };
    const name = label ? (0,steps/* quote */.h)(label) : 'A control';
    if (answer?.state === 'failing') {
        return {
            ...common,
            rule: 'page-load-failed',
            severity: 'high',
            title: `Page ${(0,steps/* quote */.h)(target)} does not load`,
            message: `${name} leads to a page that fails: ${answer.why}.`,
            expectation: { kind: 'page-loads', route: target },
        };
    }
    if (!why)
        return undefined;
    return {
        ...common,
        rule: 'broken-link',
        severity: 'medium',
        title: `${name} leads to the missing page ${(0,steps/* quote */.h)(target)}`,
        message: `Visitors who use it reach a page that does not exist: ${why}.`,
        expectation: { kind: 'page-loads', route: target, missing: true },
    };
}

// EXTERNAL MODULE: ./src/scout/controls/effect.js + 1 modules
var effect = __webpack_require__(44438);
// EXTERNAL MODULE: ./src/scout/controls/obstacles.js
var obstacles = __webpack_require__(50913);
// EXTERNAL MODULE: ./src/scout/controls/play.js
var controls_play = __webpack_require__(2101);
;// CONCATENATED MODULE: ./src/scout/controls/probes/column.js
/** Runs in the page: the column that this header sorts, or that a "Sort by" control with these words names. */
function readColumn(kit, { selector, words }) {
    const HEADER = 'th, [role=columnheader]';
    const MONEY = /^(?:[$€£¥] ?\d[\d.,]{0,15}|\d[\d.,]{0,15} ?[$€£¥])$/;
    const control = kit.resolve(selector);
    if (!control)
        return undefined;
    const nameOf = (header) => kit.tidy(header.textContent?.replace(/[^\p{L}\p{N} #]/gu, ''));
    const said = /low\w{0,3}\W{1,3}(?:to )?high|ascending|(?:cheapest|oldest|lowest) first/i.test(words)
        ? 'ascending'
        : /high\w{0,3}\W{1,3}(?:to )?low|descending|(?:newest|highest) first/i.test(words)
            ? 'descending'
            : undefined;
    function column(box, cells, name, claim) {
        const shown = [...box.querySelectorAll(cells)].filter(kit.isVisible).slice(0, 200);
        const values = shown.map((cell) => kit.tidy(cell.innerText));
        return { selector: kit.selectorOf(box), signature: kit.signatureOf(box), cells, name, values, claim };
    }
    function ofHeader(header, claim) {
        const table = header.closest('table, [role=table], [role=grid]');
        const headers = [...(header.parentElement?.children ?? [])];
        // Groups and spans have an order of their own.
        if (!table || table.querySelector('[rowspan], th[colspan], tbody ~ tbody, tbody table, [aria-level]'))
            return undefined;
        const rows = table.matches('table')
            ? 'tbody > tr:has(td):not(:has([colspan]))'
            : '[role=row]:not(:has([role=columnheader]))';
        return column(table, `${rows} > :nth-child(${headers.indexOf(header) + 1})`, nameOf(header), claim);
    }
    const own = kit.closest(control, HEADER);
    if (own) {
        const claim = own.getAttribute('aria-sort');
        return ofHeader(own, claim === 'ascending' || claim === 'descending' ? claim : undefined);
    }
    if (!said && !/\b(?:sort|order by)/i.test(words))
        return undefined;
    const shown = kit.elements().filter(kit.isVisible);
    const named = shown.filter((at) => at.matches(HEADER) && nameOf(at).length > 2 && words.toLowerCase().includes(nameOf(at).toLowerCase()));
    if (named[0])
        return named.length === 1 ? ofHeader(named[0], said) : undefined;
    const prices = shown.filter((at) => at.childElementCount === 0 && MONEY.test(kit.tidy(at.textContent)));
    const kindOf = (at) => at.localName + (kit.classesOf(at)[0] ?? '');
    const [first] = prices;
    if (!/price/i.test(words) || !first || prices.some((at) => kindOf(at) !== kindOf(first)))
        return undefined;
    const list = kit.lineage(first).find((at) => prices.every((price) => at.contains(price)));
    const isOneEach = list && [...list.children].every((item) => prices.filter((at) => item.contains(at)).length === 1);
    return isOneEach ? column(list, kindOf(first), 'Price', said) : undefined;
}

// EXTERNAL MODULE: ./src/scout/controls/probes/overlay.js
var probes_overlay = __webpack_require__(69819);
;// CONCATENATED MODULE: ./src/scout/controls/probes/surroundings.js
/** Runs in the page. */
function readSurroundings(kit, selector) {
    const TYPED = 'textarea, input:is(:not([type]), [type=text], [type=search], [type=number], [type=email], [type=url])';
    const control = kit.resolve(selector);
    if (!control)
        return { primers: [], text: '' };
    const boxes = kit.lineage(control).slice(1);
    const usable = (at) => at !== control && kit.isVisible(at) && !at.matches(':disabled, [readonly]');
    const nearest = (wanted, reach) => boxes
        .slice(0, reach)
        .map((box) => kit.elements(box).filter((at) => at.matches(wanted) && usable(at)))
        .find((found) => found.length > 0) ?? [];
    const refOf = (at) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) });
    const sampleFor = (at) => at.matches('[type=email]') ? 'sample@example.com' : at.matches('[type=number]') ? '2' : 'Sample';
    const fills = nearest(TYPED, 3)
        .slice(0, 4)
        .map((at) => ({ action: 'fill', ...refOf(at), value: sampleFor(at) }));
    const ticks = nearest('input:is([type=checkbox], [type=radio]):not(:checked)', 4)
        .slice(0, 2)
        .map((at) => ({ action: 'check', ...refOf(at), checked: true }));
    const choices = nearest('select', 3)
        .slice(0, 2)
        .flatMap((at) => {
        const option = [...at.querySelectorAll('option')].findLast(({ selected, disabled }) => !selected && !disabled);
        return option ? [{ action: 'select', ...refOf(at), option: kit.tidy(option.label) }] : [];
    });
    const peers = nearest(`${CSS.escape(control.localName)}:not([aria-haspopup], [aria-expanded], a[href]:not([href^="#"]))`, 2);
    const isAfter = (at) => control.compareDocumentPosition(at) & Node.DOCUMENT_POSITION_FOLLOWING;
    const peer = peers.find(isAfter) ?? peers.at(-1);
    return {
        primers: [...fills, ...ticks, ...choices, ...(peer ? [{ action: 'click', ...refOf(peer) }] : [])],
        text: kit.tidy(boxes[1]?.innerText, 2000),
    };
}

;// CONCATENATED MODULE: ./src/scout/controls/probes/view.js
/** Runs in the page. */
function readView(kit, remember) {
    const KEY = Symbol.for('outrider.shown');
    const earlier = Reflect.get(window, KEY);
    const inFrames = (root) => kit.elements(root).flatMap((at) => {
        const inner = at.contentDocument;
        return inner ? [at, ...inFrames(inner)] : [at];
    });
    const shown = inFrames(document).filter((at) => at.checkVisibility({ opacityProperty: true, visibilityProperty: true }));
    if (remember)
        Reflect.set(window, KEY, new WeakSet(shown));
    let print = 0;
    for (const element of shown) {
        const texts = [...element.childNodes].map(({ nodeValue }) => nodeValue?.replace(/\d+/g, '') ?? '');
        const words = `${element.localName}${element.matches(':disabled')}${texts.join('')}`;
        for (let at = 0; at < words.length; at++)
            print = (Math.imul(print, 31) + words.charCodeAt(at)) | 0;
    }
    const fresh = remember ? [] : shown.filter((at) => !earlier?.has(at));
    const shapeOf = (at) => at.localName + (kit.markOf(at) || (kit.classesOf(at)[0] ?? ''));
    const scrolls = (at) => at.clientHeight >= 150 &&
        at.scrollHeight > at.clientHeight + 20 &&
        (at === document.scrollingElement || /auto|scroll/.test(getComputedStyle(at).overflowY));
    return {
        print,
        newElements: fresh.length,
        newShapes: [...new Set(fresh.slice(0, 500).map(shapeOf))].sort(),
        canScroll: shown.some(scrolls),
    };
}
/** Runs in the page: for each selector, whether its element has come into view since `readView` remembered. */
function areNew(kit, selectors) {
    const earlier = Reflect.get(window, Symbol.for('outrider.shown'));
    return selectors.map((selector) => {
        const element = kit.resolve(selector);
        return element !== undefined && !element.matches('html, body') && !earlier?.has(element);
    });
}

// EXTERNAL MODULE: ./src/scout/controls/rules/order.js
var order = __webpack_require__(20071);
;// CONCATENATED MODULE: ./src/scout/controls/rules/bad-sort.js


/** Digits that are a name, and may well be sorted as one. */
const CODE = /\b(?:id|code|zip|postcode|phone|sku|ref|reference|isbn|account|version)\b/i;
/** Judges a column after a control sorted it, against how it stood before. */
function badSort(before, after, template) {
    const { name, claim, selector, cells, signature } = after;
    const values = (0,order/* filled */.Bq)(after.values);
    if (new Set(values).size < 3 || (0,order/* isInOrder */.ql)(values, claim))
        return [];
    const kind = (0,order/* kindOf */.I)(values);
    const hasMoved = before?.values.join('\n') !== after.values.join('\n');
    const asText = kind !== 'text' && (0,order/* isInTextOrder */.lB)(values) && !(0,order/* isInOrder */.ql)(values);
    if (asText && CODE.test(name))
        return [];
    // Words may follow an order that only the app knows, such as a priority or a surname, but not both ways at once.
    const contradicts = kind === 'text' ? !hasMoved && before?.claim !== undefined && before.claim !== claim : true;
    if (claim ? !contradicts : !(asText && hasMoved))
        return [];
    const sample = values.slice(0, 6).map(steps/* quote */.h).join(', ');
    return [
        {
            rule: 'bad-sort',
            key: `${template} ${signature} ${name.toLowerCase()}`,
            severity: 'medium',
            title: asText ? `${(0,steps/* quote */.h)(name)} is sorted as text` : `${(0,steps/* quote */.h)(name)} is not in the order that the page says`,
            message: asText
                ? `Sorting by ${(0,steps/* quote */.h)(name)} orders ${kind}s by their characters, not their value: ${sample}.`
                : `The page says that ${(0,steps/* quote */.h)(name)} is ${claim}, but users see ${sample}.`,
            viewport: 'desktop',
            selector,
            expectation: { kind: 'in-order', selector, cells, values: kind, direction: claim },
            clues: [],
        },
    ];
}

;// CONCATENATED MODULE: ./src/scout/controls/rules/dead-control.js


/** Controls that rightly do nothing in some states, or nothing that can be seen from here. */
const MAY_REST = /\b(?:copy|copied|reset|clear|undo|redo|prev|previous|first|top|home|selected|selection|bulk|decrease|decrement|minus|stop|pause|install|logo|brand)\b|^(?:go )?back$|^move (?:up|left)|^zoom|^[-−–‹«<←◀↑▲]/i;
const dead_control_GOES_ON = /\b(?:next|last|more|older)\b|^[›»>→▶]/i;
const AT_THE_END = /\b(\d{1,6}) ?(?:of|\/) ?\1\b|\bno more\b/i;
/** Whether a visitor is entitled to see something happen. */
function promisesEffect({ kind, label, marks, isCurrent, role }) {
    if (kind !== 'button' || isCurrent || role === 'option' || role === 'treeitem')
        return false;
    const isNamed = /\p{L}{2}/u.test(label) && !marks.some((mark) => /logo|brand/i.test(mark));
    return ![label, ...(isNamed ? [] : marks.map((mark) => mark.replaceAll('_', ' ')))].some((words) => MAY_REST.test(words));
}
/** For a control that promised an effect and had none, whatever it was given to work on. */
function deadControl(control, scope, textAround, url) {
    const { label, selector, signature, role } = control;
    if (dead_control_GOES_ON.test(label) && AT_THE_END.test(textAround))
        return [];
    const name = label ? (0,steps/* quote */.h)(label) : `The control ${(0,steps/* quote */.h)(selector)}`;
    const id = /^#([\w-]+)$/.exec(selector)?.[1];
    return [
        {
            rule: 'dead-control',
            key: `${scope} ${signature} ${withoutNumbers(label)}`,
            severity: 'medium',
            title: `${name} does nothing`,
            message: `Users click this ${role === 'link' || role === 'tab' ? role : 'button'} and nothing happens: the page does not change, and nothing is requested, opened or saved.`,
            viewport: 'desktop',
            selector,
            expectation: { kind: 'has-effect' },
            clues: [...(id ? [`id="${id}"`] : []), ...(label ? [`>${label}<`, label] : [])].map((text) => ({
                kind: 'text',
                text,
                url,
            })),
        },
    ];
}

;// CONCATENATED MODULE: ./src/scout/controls/rules/stuck-overlay.js


/** For a dialog that nothing closes. */
function stuckDialog(dialog, url) {
    const { selector, closers, offersMore } = dialog;
    // A dialog that asks for a decision may insist on one.
    if (closers.length === 0 && offersMore)
        return [];
    const tried = closers[0]
        ? `Neither ${(0,steps/* quote */.h)(closers[0].label || 'its close button')}, Escape`
        : 'It has no close button, and neither Escape';
    return [
        {
            ...about(dialog, 'stays', url),
            severity: 'high',
            title: `${nameOf(dialog)} cannot be closed`,
            message: `${tried} nor a click beside it closes the dialog, so users have to reload the page.`,
            selector,
            expectation: { kind: 'dialog-closes', selector, closers },
        },
    ];
}
/** Judges the page once its dialog has closed, against how it was before any opened. */
function leftBehind(dialog, before, after, url) {
    const backdrop = before.backdrop ? undefined : after.backdrop;
    if (after.dialog || !(backdrop || (after.isLocked && !before.isLocked)))
        return [];
    return [
        {
            ...about(dialog, 'lingers', url),
            severity: backdrop ? 'high' : 'medium',
            title: `${nameOf(dialog)} leaves ${backdrop ? 'its backdrop behind' : 'the page locked'}`,
            message: backdrop
                ? 'After the dialog closes, its backdrop still lies over the page and takes every click.'
                : 'After the dialog closes, the page stays locked as it was behind the dialog, so users cannot scroll or use it.',
            selector: backdrop?.selector,
            expectation: { kind: 'page-released', backdrop: backdrop?.selector },
        },
    ];
}
function nameOf({ label }) {
    return label ? `The dialog ${(0,steps/* quote */.h)(label)}` : 'A dialog';
}
function about({ signature, label }, fault, url) {
    return {
        rule: 'stuck-overlay',
        key: `${fault} ${signature} ${withoutNumbers(label)}`,
        viewport: 'desktop',
        clues: label ? [{ kind: 'text', text: label, url }] : [],
    };
}

;// CONCATENATED MODULE: ./src/scout/forms/field-kit.js
/** Runs in the page: tells which fields a visitor would fill, and what each asks for. */
function fieldKit(kit) {
    const FIELD = 'textarea, select, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=color])';
    const TRAP = /honey_?pot|gotcha|bot[-_]?field|leave (?:this )?(?:field )?(?:blank|empty)$|if you(?:.re| are) (?:a )?human|do(?: not|n.t) fill/i;
    const MARKUP = /markdown|\bhtml\b|rich.?text|wysiwyg|codemirror|monaco|ace_|\bsvg\b|embed code/i;
    const ROLES = {
        checkbox: 'checkbox',
        radio: 'radio',
        number: 'spinbutton',
        range: 'slider',
        search: 'searchbox',
        select: 'combobox',
    };
    function typeOf(element) {
        return element.localName === 'input' ? element.type : element.localName;
    }
    /** Where no visitor would see it, though a script that fills every field would. */
    function isTucked(element) {
        const { right, bottom } = element.getBoundingClientRect();
        if (right + scrollX <= 0 || bottom + scrollY < -2000)
            return true;
        return kit.lineage(element).some((at) => {
            if (at.matches('html, body') || (at.clientHeight > 1 && at.clientWidth > 1))
                return false;
            const { overflow, display } = getComputedStyle(at);
            return overflow !== 'visible' && !/^(?:inline|contents)$/.test(display);
        });
    }
    function isFillable(element) {
        if (!element.matches(FIELD) || element.matches(':disabled, [readonly]'))
            return false;
        const input = element;
        // These are often drawn by their label, with the input itself out of sight.
        const isStyled = /^(?:checkbox|radio|file)$/.test(input.type) && !kit.isVisible(input);
        const drawn = (isStyled && input.labels?.[0]) || input;
        if (!kit.isVisible(drawn) || isTucked(drawn) || kit.closest(input, '[aria-hidden=true]'))
            return false;
        return !TRAP.test(`${input.name} ${kit.labelOf(input)}`);
    }
    function takesMarkup(input) {
        const around = kit.lineage(input).slice(0, 3);
        const names = around.map((at) => `${at.id} ${at.getAttribute('class')}`);
        const hint = input.matches('textarea') ? kit.tidy(input.parentElement?.innerText, 400) : '';
        return MARKUP.test([kit.labelOf(input), input.name, input.placeholder, hint, ...names].join(' '));
    }
    function describeField(input, group) {
        const type = typeOf(input);
        const attribute = (name) => input.getAttribute(name) ?? '';
        const label = kit.labelOf(input);
        const options = type === 'select' ? [...input.options] : [];
        const isText = /^(?:text|email|tel|url|textarea)$/.test(type);
        return {
            selector: kit.selectorOf(input),
            label,
            role: attribute('role') || (isText ? 'textbox' : ROLES[type]),
            type,
            name: `${input.name} ${input.id}`.trim(),
            autocomplete: attribute('autocomplete'),
            inputMode: attribute('inputmode'),
            placeholder: attribute('placeholder'),
            isFilled: /^(?:checkbox|radio)$/.test(type) ? group.some((at) => at.checked) : input.value !== '',
            isRequired: input.required || attribute('aria-required') === 'true' || label.includes('*'),
            takesMarkup: takesMarkup(input),
            pattern: attribute('pattern'),
            min: attribute('min'),
            max: attribute('max'),
            step: attribute('step'),
            minLength: input.minLength ?? -1,
            maxLength: input.maxLength ?? -1,
            accept: attribute('accept'),
            options: options
                .filter((option) => option.value !== '' && !option.matches(':disabled'))
                .slice(0, 20)
                .map((option) => option.label),
        };
    }
    function describeFields(inputs) {
        return inputs.flatMap((input) => {
            const isGrouped = input.type === 'radio' && input.name !== '';
            const group = isGrouped ? inputs.filter(({ type, name }) => type === 'radio' && name === input.name) : [input];
            return group[0] === input ? [describeField(input, group)] : [];
        });
    }
    return { typeOf, isFillable, describeFields };
}

;// CONCATENATED MODULE: ./src/scout/forms/find-forms.js


const MOST_FRAMES = 10;
const FRAME_MS = 5000;
/** The forms that a visitor could fill now, in the page, its shadow roots and its frames. */
async function findForms(tab) {
    const toolbox = (0,page_kit/* pageKit */.i)().with(fieldKit);
    const own = await toolbox.run(tab, readForms);
    const frames = tab.frames().slice(0, MOST_FRAMES);
    const framed = await Promise.all(frames.map((at) => toolbox.run(at, readForms, undefined, FRAME_MS).catch(() => [])));
    return [...own, ...framed.flat()];
}
/** Runs in the page. */
function readForms(kit) {
    const BUTTON = 'button, input:is([type=submit], [type=button], [type=image]), [role=button]';
    const SUBMITS = /^(?:submit|save|send|add|create|post|publish|apply|update|search|find|go|look ?up|next|continue|confirm|finish|done|ok|sign|log ?in|register|subscribe|join|invite|book|reserve|order|place|pay|check|calculate|convert|track|request|redeem|upload|comment|reply|rename|get)\b/i;
    const ASIDE = /^(?:cancel|close|back|previous|reset|clear|show|hide|toggle|remove|delete|[×✕x]$)/i;
    const BOUNDARY = 'body, main, dialog, [role=dialog], header, footer, nav, aside, section, tr, li';
    // A frame of another origin cannot be named from the top.
    if (window !== window.top && !window.frameElement)
        return [];
    const all = kit.elements();
    const modal = all.findLast((at) => at.matches('dialog:modal, [aria-modal=true]') && kit.isVisible(at));
    const holds = (outer, inner) => kit.lineage(inner).includes(outer);
    const inReach = (at) => !kit.closest(at, '[inert]') && (!modal || holds(modal, at));
    const ownerOf = (at) => at.form ?? kit.closest(at, 'form');
    const inputs = all.filter((at) => kit.isFillable(at) && inReach(at));
    const buttons = all.filter((at) => at.matches(BUTTON) && kit.isVisible(at) && inReach(at));
    const saysSubmit = (button) => SUBMITS.test(kit.labelOf(button));
    function submitOf(form) {
        const own = buttons.filter((button) => ownerOf(button) === form);
        const declared = own.filter((button) => /^(?:submit|image)$/.test(button.type));
        const forward = declared.filter((button) => !ASIDE.test(kit.labelOf(button)));
        const explicit = forward.filter((button) => button.hasAttribute('type'));
        return explicit[0] ?? forward.findLast(saysSubmit) ?? forward[0] ?? own.findLast(saysSubmit) ?? declared[0];
    }
    /** The nearest box around a loose field that also has a button for it, further on. */
    function boxOf(input) {
        const later = buttons.filter((at) => !ownerOf(at) && saysSubmit(at) && all.indexOf(at) > all.indexOf(input));
        for (const box of kit.lineage(input).slice(1, 7)) {
            const submit = later.find((button) => holds(box, button));
            if (submit)
                return [box, submit];
            if (box.matches(BOUNDARY))
                break;
        }
        return [input];
    }
    function describe(box, members, submit) {
        const fields = kit.describeFields(members);
        const address = submit?.getAttribute('formaction') ?? box.getAttribute('action') ?? box.getAttribute('hx-post');
        const action = address ? URL.parse(address, document.baseURI) : undefined;
        const heading = (kit.closest(box, 'dialog, [role=dialog]') ?? box).querySelector('h1, h2, h3, h4, legend');
        const names = members.map((at) => kit.attributeOf(at, 'name') || kit.markOf(at) || at.type);
        const typed = fields.filter(({ type }) => /^(?:text|search)$/.test(type));
        const words = [submit && kit.labelOf(submit), ...typed.flatMap((at) => [at.label, at.name, at.placeholder])];
        const warning = '[data-confirm], [data-turbo-confirm], [hx-confirm], [hx-delete], [onsubmit*="confirm("], [onclick*="confirm("]';
        return {
            selector: kit.selectorOf(box),
            identity: [kit.signatureOf(box), ...new Set(names), submit && kit.labelOf(submit).replace(/\d+/g, '')].join(' '),
            isDeclared: box.matches('form'),
            isSearch: kit.closest(box, 'search, [role=search]') !== undefined ||
                /^(?:apply )?(?:search|filter)/i.test(words[0] ?? '') ||
                (typed.length === 1 && (typed[0]?.type === 'search' || /search|filter|\b(?:q|query)\b/i.test(words.join(' ')))),
            action: action ? action.pathname + action.search : '',
            title: kit.tidy(box.getAttribute('aria-label') ?? heading?.textContent),
            warns: [box, submit].some((at) => at?.matches(warning)) || !!box.querySelector('[name=_method][value=delete i]'),
            fields,
            submit: submit && { selector: kit.selectorOf(submit), label: kit.labelOf(submit), role: 'button' },
        };
    }
    const groups = new Map();
    for (const input of inputs.slice(0, 300)) {
        const form = ownerOf(input);
        const [box, submit] = form ? [form, groups.get(form)?.submit ?? submitOf(form)] : boxOf(input);
        const key = form ?? submit ?? box;
        const group = groups.get(key) ?? { box, members: [], submit };
        groups.set(key, group);
        group.members.push(input);
    }
    const takesEnter = (at) => at.matches('input') && /^(?:text|search|email|url|tel)$/.test(kit.typeOf(at));
    const isTyped = (at) => !/^(?:checkbox|radio|select|range)$/.test(kit.typeOf(at));
    return [...groups.values()]
        .filter(({ box, members, submit }) => submit ? box.matches('form') || members.some(isTyped) : members.some(takesEnter))
        .map(({ box, members, submit }) => describe(box, members, submit));
}

// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/controls/probes/control-kit.js
/** Runs in the page: tells what can be operated, and how. */
function controlKit(kit) {
    const BUTTON = `button, summary, input:is([type=button], [type=submit], [type=reset], [type=image]), [role=button],
    [role=tab], [role=menuitem], [role=link]:not(a), [role=option], [role=treeitem], [role=combobox]:not(input, select)`;
    const TOGGLE = `input:is([type=checkbox], [type=radio]), [role=switch], [role=checkbox], [role=radio],
    [role=menuitemcheckbox], [role=menuitemradio]`;
    const OPERABLE = `${BUTTON}, ${TOGGLE}, a[href], input, select, textarea, label, video, audio, [contenteditable]`;
    const SCRIPTED = '[onclick], [role=button], [role=tab], [aria-controls], [data-toggle], [data-bs-toggle], [hx-get]';
    const activity = Reflect.get(window, Symbol.for('outrider.activity'));
    const listeners = activity?.listeners;
    /** React keeps its handlers on the element, and listens at the root. */
    function listens(element, ...events) {
        const key = Object.keys(element).find((name) => name.startsWith('__reactProps'));
        const props = (key ? Reflect.get(element, key) : {});
        return events.some((event) => {
            const name = event.toLowerCase();
            return props[`on${event}`] || Reflect.get(element, `on${name}`) || listeners?.get(element)?.has(name);
        });
    }
    /** Selectors of the elements that show something else while the pointer is on them. */
    function hoverSelectors(rules) {
        return [...rules].flatMap((rule) => {
            if (!(rule instanceof CSSStyleRule))
                return rule instanceof CSSGroupingRule ? hoverSelectors(rule.cssRules) : [];
            if (!rule.selectorText.includes(':hover') || !(rule.style.display || rule.style.visibility || rule.style.opacity))
                return [];
            const parts = rule.selectorText.split(',').map((selector) => selector.split(':hover'));
            return parts.flatMap(([subject = '', rest = '']) => /^[ >+~]/.test(rest) && CSS.supports(`selector(${subject})`) ? [subject] : []);
        });
    }
    const revealing = [...document.styleSheets]
        .flatMap((sheet) => {
        try {
            return hoverSelectors(sheet.cssRules);
        }
        catch {
            // Another origin's sheet cannot be read.
            return [];
        }
    })
        .join();
    function revealsOnHover(element) {
        if (listens(element, 'MouseEnter', 'MouseOver', 'PointerEnter'))
            return !element.matches('a[href], body, html');
        if (!revealing || !element.matches(revealing))
            return false;
        const inside = [...element.querySelectorAll(':not(a[href], a[href] *)')];
        return inside.some((at) => (at.matches(OPERABLE) || at.textContent.trim()) && !kit.isVisible(at));
    }
    function kindOfAnchor(anchor) {
        const href = anchor.getAttribute('href')?.trim() ?? '';
        if (/^(?:#!?$|javascript:)/i.test(href))
            return 'button';
        if (!/^#(?!!?\/)/.test(href))
            return anchor.matches(SCRIPTED) && !anchor.matches('[target]') ? 'surface' : 'link';
        const target = document.getElementById(href.slice(1));
        const opens = anchor.matches(SCRIPTED) || (target !== null && !target.checkVisibility());
        return opens || (!target && listens(anchor, 'Click')) ? 'surface' : undefined;
    }
    function isSurface(element) {
        if (element.matches('html, body, main, form, dialog, iframe, option'))
            return false;
        const parent = kit.parentOf(element);
        const points = (at) => at !== null && getComputedStyle(at).cursor === 'pointer';
        const isHeader = element.matches('th, [role=columnheader]');
        const isMarked = isHeader && element.matches('[aria-sort], [data-sort], [class*=sort]');
        const isHeard = listens(element, 'Click', 'MouseDown', 'PointerDown');
        if (!isMarked && !isHeard && !(points(element) && !points(parent)))
            return false;
        if (kit.closest(element, OPERABLE) || element.shadowRoot?.querySelector(OPERABLE))
            return false;
        if (element.querySelector(OPERABLE))
            return points(element) && !isHeader && element.matches(':not(:has(> :only-child))');
        // A listener on a large box serves the things inside it.
        return points(element) || element.querySelectorAll('*').length < 12;
    }
    function kindOf(element) {
        if (element.matches('select'))
            return 'option';
        if (element.matches(TOGGLE))
            return 'toggle';
        if (element.matches('a[href]'))
            return kindOfAnchor(element);
        if (element.matches(BUTTON))
            return 'button';
        return isSurface(element) ? 'surface' : undefined;
    }
    function isUsable(element) {
        const faces = [element, ...(element.labels ?? [])];
        // A styled checkbox is often a transparent one.
        const isShown = faces.some(kit.isVisible) || (element.matches(TOGGLE) && element.checkVisibility());
        if (!isShown || element.matches(':disabled') || getComputedStyle(element).pointerEvents === 'none')
            return false;
        const { right, left } = element.getBoundingClientRect();
        const isPutAway = right <= 0 || (left >= innerWidth && kit.lineage(element).some(isFixed));
        return !isPutAway && !kit.closest(element, '[inert], [aria-disabled=true], [disabled]:not(fieldset), .disabled');
    }
    const isFixed = (element) => getComputedStyle(element).position === 'fixed';
    return { kindOf, isUsable, revealsOnHover };
}

;// CONCATENATED MODULE: ./src/scout/controls/probes/find-controls.js
/** Runs in the page: what a visitor could operate now, in document order. */
function findControls(kit, { ignore, isBlocked }) {
    const MOST = { controls: 400, links: 150, options: 10, ofOneLook: 15 };
    const CURRENT = /(?:^|[\s_-])(?:active|current|selected|on)(?:$|\s)/i;
    const SAYS_PURPOSE = /^(?:id|name|onclick|aria-controls|popovertarget|hx-\w+|data-(?!v-|state|active|headlessui).+)$/;
    const ROLES = { button: 'button', select: 'combobox', th: 'columnheader' };
    if (window !== window.top && !window.frameElement)
        return [];
    function settingOf(element) {
        const frame = kit.closest(element, 'header, footer, nav, aside, [role=banner], [role=navigation]');
        if (frame && !kit.closest(frame, 'main, [role=main], article, section, dialog, [role=dialog]'))
            return 'frame';
        if (kit.closest(element, 'th, [role=columnheader], [role=tablist], [role=menu]'))
            return 'page';
        if (kit.closest(element, 'tr, [role=row], [role=option], [role=gridcell]'))
            return 'row';
        return kit.isInItem(element) ? 'item' : 'page';
    }
    function roleOf(element) {
        if (element.matches('input'))
            return /checkbox|radio/.exec(element.getAttribute('type') ?? '')?.[0] ?? 'button';
        return element.matches('a[href]') ? 'link' : ROLES[element.localName];
    }
    function isOnTop(element) {
        const { left, top, width, height } = element.getBoundingClientRect();
        const hit = element.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
        return element.contains(hit) || kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]') !== undefined;
    }
    function describe(element, kind, heading) {
        const icons = [element, ...element.querySelectorAll('i, svg, use, img, span')].slice(0, 5);
        const names = ['id', 'class', 'data-testid', 'data-action', 'data-icon', 'href', 'src', 'onclick'];
        const item = element.parentElement?.matches('li') ? element.parentElement : element;
        const isChosen = '[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-pressed=true], :checked';
        return {
            kind,
            selector: kit.selectorOf(element),
            label: kit.labelOf(element),
            role: element.getAttribute('role') ?? roleOf(element),
            signature: kit.signatureOf(element),
            url: element instanceof HTMLAnchorElement && !/^(?:#(?!!?\/)|javascript:)/i.test(element.getAttribute('href') ?? '#')
                ? element.href
                : undefined,
            purpose: [...element.attributes]
                .filter(({ name }) => SAYS_PURPOSE.test(name))
                .map(({ name, value }) => (name === 'onclick' ? value.slice(0, 80) : kit.attributeOf(element, name)))
                .join(''),
            marks: icons.flatMap((at) => names.flatMap((name) => at.getAttribute(name)?.slice(0, 120) ?? [])),
            heading,
            setting: settingOf(element),
            isInDialog: isBlocked || kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]') !== undefined,
            isCurrent: [element, item].some((at) => at.matches(isChosen) || CURRENT.test(at.getAttribute('class') ?? '')),
        };
    }
    function optionsOf(select) {
        const all = [...select.querySelectorAll('option')].filter((at) => !at.selected && !at.matches(':disabled, [hidden]'));
        const some = all.length > MOST.options ? [...all.slice(0, 2), ...all.slice(-1)] : all;
        return some.map(({ label }) => kit.tidy(label)).filter(Boolean);
    }
    const controls = [];
    const counts = new Map();
    const admits = (group, most) => (counts.set(group, (counts.get(group) ?? 0) + 1).get(group) ?? 0) <= most;
    let heading = '';
    for (const element of kit.elements()) {
        if (!element.checkVisibility() && !element.matches('input'))
            continue;
        if (element.matches('h1, h2, h3, h4, legend, [role=heading]'))
            heading = kit.tidy(element.textContent);
        const kinds = [kit.kindOf(element), kit.revealsOnHover(element) ? 'hover' : undefined];
        for (const kind of kinds) {
            if (!kind || !kit.isUsable(element) || (isBlocked && !isOnTop(element)))
                continue;
            // Naming an element searches the document, which a thousand rows cannot each have.
            const look = `${kind} ${element.className} ${kit.tidy(element.textContent, 30).replace(/\d+/g, '')}`;
            if (!admits(look, MOST.ofOneLook) || kit.isIgnored(element, ignore))
                continue;
            if (!(kind === 'link' ? admits('links', MOST.links) : admits('controls', MOST.controls)))
                continue;
            const control = describe(element, kind, heading);
            controls.push(...(kind === 'option' ? optionsOf(element).map((option) => ({ ...control, option })) : [control]));
        }
    }
    return controls;
}

;// CONCATENATED MODULE: ./src/scout/controls/state.js






const state_MOST_FRAMES = 5;
const state_FRAME_MS = 5000;
function stepsOf({ route, steps }) {
    return [{ action: 'open', route }, ...steps];
}
async function readOffer(tab, ignore) {
    const tools = (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).with(controlKit);
    const isBlocked = (await (0,page_kit/* inPage */.t)(tab, probes_overlay/* readOverlay */.r)).dialog !== undefined;
    const frames = tab.frames().slice(0, state_MOST_FRAMES);
    const [own, forms, ...framed] = await Promise.all([
        tools.run(tab, findControls, { ignore, isBlocked }),
        findForms(tab),
        ...frames.map((frame) => tools.run(frame, findControls, { ignore, isBlocked: false }, state_FRAME_MS).catch(() => [])),
    ]);
    const submits = new Set(forms.map(({ submit }) => submit?.selector));
    return { controls: [...own, ...framed.flat()].filter(({ selector }) => !submits.has(selector)), forms };
}

;// CONCATENATED MODULE: ./src/scout/controls/operator.js























/** The page has settled, so an element that is not within reach by then will not be. */
const REACH = { timeoutMs: 400 };
/** Operates controls of one state, each from that state, and files what they cause. */
class Operator {
    leads = { states: [], routes: [], writes: [], reads: [] };
    #outfit;
    #session;
    #trail;
    #place;
    #scene;
    constructor(outfit, session, trail, place) {
        this.#outfit = outfit;
        this.#session = session;
        this.#trail = trail;
        this.#place = place;
    }
    /** Notes the state itself, and what scrolling adds to it. */
    async survey() {
        const { page, isWaiting } = await this.#enter();
        const { expedition } = this.#outfit;
        const offer = await readOffer(page.tab, expedition.context.settings.ignore);
        this.leads.states.push({ ...this.#trail, ...offer });
        if ((await page.events()).requests.some((request) => (0,probe_reads/* maySupplyScreen */.jt)(request, expedition.bounds.site)))
            this.leads.reads.push(this.#trail);
        const before = await (0,page_kit/* inPage */.t)(page.tab, readView, true);
        if (!before.canScroll)
            return;
        const scroll = { action: 'scroll' };
        const reaction = await page.act(scroll, { awaitContent: !isWaiting });
        const isSame = (await (0,page_kit/* inPage */.t)(page.tab, readView, false)).print === before.print;
        if (heldWrites(reaction).length > 0 || (isSame && reaction.errors.length + reaction.requests.length === 0))
            return;
        await this.#judge(await this.#enter(), reaction, [scroll]);
        await this.#noteState(page, offer, [scroll]);
    }
    async operate(control, offer) {
        const scene = await this.#enter();
        const { page, isWaiting } = scene;
        const { site } = this.#outfit.expedition.bounds;
        const [action, url] = [actionOf(control), page.tab.url()];
        const sorter = { selector: control.selector, words: `${control.label} ${control.option ?? ''}` };
        const column = await (0,page_kit/* inPage */.t)(page.tab, readColumn, sorter);
        const before = await (0,page_kit/* inPage */.t)(page.tab, readView, true);
        this.#scene = undefined;
        const reaction = await (0,effect/* actWatched */.r)(page, action, { ...REACH, awaitContent: !isWaiting });
        const trail = this.#after([action]);
        if (heldWrites(reaction).length > 0)
            return void this.leads.writes.push(trail);
        if (reaction.requests.some((request) => request.method !== 'GET' && !(0,rules_requests/* isTelemetry */.sL)(request)))
            this.leads.writes.push(trail);
        this.leads.routes.push(...reaction.addresses.flatMap((to) => (to === reaction.url ? [] : (site.routeOf(to) ?? []))));
        if (!(await this.#stays(page, reaction, url, action)))
            return;
        if (reaction.requests.some((request) => (0,probe_reads/* maySupplyScreen */.jt)(request, site)))
            this.leads.reads.push(trail);
        const view = await (0,page_kit/* inPage */.t)(page.tab, readView, false);
        const isSame = view.print === before.print;
        await this.#judge(scene, reaction, [action]);
        if (!isSame)
            await this.#noteState(page, offer, [action]);
        const overlay = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
        const opened = scene.overlay.dialog ? undefined : overlay.dialog;
        if (opened || (view.newElements >= 3 && (control.role === 'tab' || view.newShapes.length >= 3)))
            await this.#inspect(page, action, opened !== undefined);
        const late = await page.aftermath('hurry', { awaitContent: false });
        if (late && (late.navigation || heldWrites(late).length > 0))
            return;
        if (late && late.errors.length + late.requests.length > 0)
            await this.#judge(scene, late, [action]);
        if (opened)
            return reaction.indicator ? undefined : this.#close(scene, opened, action);
        if (scene.overlay.dialog) {
            const now = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
            await this.#file(page, leftBehind(scene.overlay.dialog, scene.unblocked, now, url), [action]);
        }
        if (column)
            await this.#judgeOrder(page, sorter, column, action);
        if (!isSame || column || action.action !== 'click')
            return;
        if (await (0,effect/* hadEffect */.f)(page, url, late ? [reaction, late] : [reaction]))
            return;
        this.#scene = scene;
        if (promisesEffect(control) && !scene.isHindered)
            await this.#judgeSilence(scene, control);
    }
    async #enter() {
        if (this.#scene)
            return this.#scene;
        const { site } = this.#outfit.expedition.bounds;
        let unblocked;
        const beforeAction = async ({ tab }) => void (unblocked ??= await (0,page_kit/* inPage */.t)(tab, probes_overlay/* readOverlay */.r));
        const play = await (0,controls_play/* playSteps */.w)(this.#session, site, stepsOf(this.#trail), { beforeAction });
        const { page, arrival, reactions } = play;
        play.release();
        if (arrival.kind !== 'page')
            throw new Error('the page did not open again');
        if (reactions.length === 0)
            await (0,obstacles/* dismissObstacles */.Z)(page);
        const overlay = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
        const isHindered = (await page.events()).requests.some((request) => !(0,rules_requests/* isTelemetry */.sL)(request) && (request.held || (request.type === 'script' && (0,rules_requests/* wentWrong */.qw)(request))));
        const isWaiting = (reactions.at(-1) ?? arrival).indicator !== undefined || arrival.blank;
        return (this.#scene = { page, overlay, unblocked: unblocked ?? overlay, isHindered, isWaiting });
    }
    /** False if the action took the tab to another page, which is then judged or left to a visit of its own. */
    async #stays(page, reaction, from, action) {
        const { site } = this.#outfit.expedition.bounds;
        const { navigation } = reaction;
        if (navigation && navigation.kind !== 'page' && navigation.kind !== 'error')
            return false;
        const [origin = '', target] = [site.routeOf(from), site.routeOf(reaction.url)];
        if (target === undefined)
            return false;
        if ((0,frontier_site/* pageKey */.Lt)(target) === (0,frontier_site/* pageKey */.Lt)(origin))
            return !navigation;
        const broken = await judgeDestination(page, reaction, target, 'label' in action ? action.label : '');
        if (broken)
            await this.#file(page, [broken], [action]);
        else
            this.leads.routes.push(target);
        return !broken && !navigation && (0,frontier_template/* pathTemplateOf */.Ze)(target) === (0,frontier_template/* pathTemplateOf */.Ze)(origin);
    }
    async #judge({ page, isHindered, isWaiting }, reaction, steps) {
        const { expedition, reader } = this.#outfit;
        const shown = isWaiting ? { ...reaction, blank: false, indicator: undefined } : reaction;
        const evidence = await evidenceAfter(page, this.#trail.route, shown);
        const lacksData = isHindered || (0,judge/* unansweredData */.fJ)(evidence).length > 0;
        const junk = lacksData ? [] : (await reader.inspect(page.tab)).sightings;
        const caused = judgeAction(evidence, expedition.bounds.site).filter(({ rule }) => !isHindered || rule === 'request-failed' || rule === 'broken-image');
        await this.#file(page, [...caused, ...junk], steps);
    }
    async #noteState(page, earlier, steps) {
        const { controls, forms } = await readOffer(page.tab, this.#outfit.expedition.context.settings.ignore);
        const known = new Set(earlier.controls.map(lookOf));
        this.leads.states.push({ ...this.#after(steps), controls: controls.filter((at) => !known.has(lookOf(at))), forms });
    }
    /** Only what the action brought into view is judged: the rest of the page may rightly be covered or hidden now. */
    async #inspect(page, action, isDialog) {
        const { sightings } = await this.#outfit.expedition.inspector.inspect(page.tab);
        const isNew = await (0,page_kit/* inPage */.t)(page.tab, areNew, sightings.map(({ selector }) => selector ?? 'body'));
        const counts = ({ rule, viewport }) => viewport === 'desktop' &&
            rule !== 'junk-text' &&
            rule !== 'axe/region' &&
            (isDialog || rule !== 'covered-control');
        await this.#file(page, sightings.filter((sighting, at) => isNew[at] && counts(sighting)), [action]);
    }
    async #close({ page, overlay }, dialog, opener) {
        const closing = await (0,close_dialog/* closeDialog */.z)(page, dialog.selector, dialog.closers);
        const url = page.tab.url();
        if (closing.outcome === 'stuck') {
            // Its close control is then part of this finding, and not a dead control too.
            this.leads.states.at(-1)?.controls.forEach((control) => {
                if (dialog.closers.some(({ selector }) => selector === control.selector))
                    control.isCurrent = true;
            });
            return this.#file(page, stuckDialog(dialog, url), [opener]);
        }
        if (closing.outcome !== 'closed' || !closing.by)
            return;
        await page.aftermath('hurry', { awaitContent: false });
        await this.#file(page, leftBehind(dialog, overlay, await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r), url), [opener, closing.by]);
    }
    /** A header is clicked twice, for both directions. */
    async #judgeOrder(page, sorter, first, action) {
        let before = first;
        for (const steps of action.action === 'click' ? [[action], [action, action]] : [[action]]) {
            if (steps.length > 1 && heldWrites(await page.act(action, REACH)).length > 0)
                return;
            const after = await (0,page_kit/* inPage */.t)(page.tab, readColumn, sorter);
            const sightings = after ? badSort(before, after, (0,frontier_template/* pathTemplateOf */.Ze)(this.#trail.route)) : [];
            if (sightings.length > 0)
                return this.#file(page, sightings, steps);
            before = after;
        }
    }
    /** A control that did nothing may only have had nothing to work on, so it gets input and a second try. */
    async #judgeSilence({ page }, control) {
        const [action, url] = [actionOf(control), page.tab.url()];
        const { primers, text } = await (0,page_kit/* inPage */.t)(page.tab, readSurroundings, control.selector);
        const isSafe = (primer) => primer.action !== 'click' || !hazardOfControl({ ...control, label: primer.label, marks: [primer.selector] });
        if (primers.length > 0)
            this.#scene = undefined;
        for (const primer of primers.filter(isSafe)) {
            await page.act(primer, { ...REACH, awaitContent: false }).catch(() => undefined);
            await page.aftermath('hurry', { awaitContent: false });
            const here = page.tab.url();
            if ((0,frontier_template/* pathTemplateOf */.Ze)(new URL(here).pathname) !== (0,frontier_template/* pathTemplateOf */.Ze)(new URL(url).pathname))
                break;
            const again = await (0,effect/* actWatched */.r)(page, action, { ...REACH, awaitContent: false }).catch(() => undefined);
            if (again && (await (0,effect/* hadEffect */.f)(page, here, [again])))
                return;
        }
        const sightings = deadControl(control, scopeOf(control, this.#trail.route), text, url);
        await this.#file((await this.#enter()).page, sightings, [action]);
    }
    #after(steps) {
        return { route: this.#trail.route, steps: [...this.#trail.steps, ...steps] };
    }
    async #file(page, sightings, steps) {
        const { expedition, knownIds } = this.#outfit;
        for (const sighting of sightings) {
            if (knownIds.has((0,finding/* findingId */.zK)('scout', sighting.rule, sighting.key)))
                continue;
            await (0,faults_bench/* fileSighting */.E)(expedition, this.#session, page, { ...sighting, steps: this.#after(steps).steps }, this.#place);
        }
    }
}

;// CONCATENATED MODULE: ./src/scout/controls/explore.js














const PROGRESS_MS = 10_000;
/** Puts what exploring sees after everything that the crawl saw. */
const FIRST_ORDER = 1_000_000;
const CONTROL_RULES = ['dead-control', 'stuck-overlay', 'bad-sort'];
const FORM_RULES = ['silent-submit', 'double-submit', 'false-success', 'lost-input', 'markup-injection'];
/** Operates the controls and forms of every page, and visits the pages that they lead to. Says why it ended. */
async function exploreControls(expedition, until) {
    const { context, survey, frontier, book, crew, bounds } = expedition;
    const { clock, log, settings } = context;
    const isOn = (rule) => rule === 'junk-text' && expedition.isOn(rule);
    const reader = (0,inspector/* createInspector */.Y)({ isOn, ignore: settings.ignore });
    const outfit = { expedition, reader, knownIds: new Set(book.findings().map(({ id }) => id)) };
    const agenda = new Agenda(expedition);
    const spoilt = new Set();
    const addPage = (route) => {
        if (route !== undefined && survey.pages.includes(route) && !expedition.walls.has(route))
            agenda.addPage(route);
    };
    // Pages finish loading in any order, so the order in which they were asked for decides.
    for (const route of [bounds.site.startRoute, ...frontier.taken, ...survey.pages.sort()])
        addPage(route);
    log.info(`Operating the controls of ${(0,base_text/* count */.U9)(agenda.size, 'page')}.`);
    let lastProgress = clock.now();
    async function work(job, order) {
        const { route } = job.trail;
        const leads = await crew.run(bounds, (session) => run(outfit, session, job, order, until, () => spoilt.add(route)));
        return () => {
            if (agenda.finish(job, leads) && !spoilt.has(route))
                survey.explored(route, [...CONTROL_RULES, ...FORM_RULES]);
        };
    }
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next() {
            if (clock.now() >= until)
                return undefined;
            const job = agenda.take();
            if (job)
                return (order) => work(job, order);
            const stop = frontier.taken.length + 1 < settings.maxRoutes ? frontier.take() : undefined;
            if (!stop)
                return undefined;
            return async (order) => {
                const result = await (0,visit/* visit */.Y)(expedition, stop, order);
                return () => {
                    (0,crawl/* takeIn */.l)(expedition, stop, result);
                    addPage(result.landed);
                };
            };
        },
        run: (start, order) => start(FIRST_ORDER + order),
        takeIn(_start, takeIn) {
            takeIn();
            if (clock.now() - lastProgress < PROGRESS_MS)
                return;
            lastProgress = clock.now();
            log.info(`${(0,base_text/* count */.U9)(agenda.unfinished.length, 'page')} left to operate, ${(0,base_text/* count */.U9)(book.size, 'finding')} so far.`);
        },
    });
    for (const route of agenda.unfinished)
        survey.gaps.add('The time ran out before every control on {} was operated.', route);
    for (const route of spoilt)
        survey.gaps.add('On {}, some controls or forms could not be operated.', route);
    if (clock.now() >= until)
        return 'time';
    return frontier.waiting.length === 0 ? 'done' : 'routes';
}
async function run(outfit, session, job, order, until, spoil) {
    const { expedition } = outfit;
    const { route, steps } = job.trail;
    const { clock, log } = expedition.context;
    const place = { route, url: expedition.bounds.site.urlOf(route), order };
    const operator = new Operator(outfit, session, job.trail, place);
    const attempt = (work) => work.catch((error) => {
        if (error instanceof scout_expedition/* AppLost */.u || error instanceof scout_crew/* BrowserLost */.h || error instanceof setup_error/* SetupError */.w3)
            throw error;
        log.debug(`${route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        // What a visitor cannot reach either is not left untested.
        if (!(error instanceof reaction/* StepFailed */.a && error.why === 'covered'))
            spoil();
    });
    const last = steps.at(-1);
    if (job.task === 'survey')
        await attempt(operator.survey());
    if (job.task === 'reads')
        await attempt((0,probe_reads/* probeReads */.SH)(expedition, session, { place, steps }));
    if (job.task === 'write' && last?.action === 'click')
        await attempt((0,probe_write/* probeWrite */._w)(expedition, session, { place, steps: steps.slice(0, -1) }, last));
    if (job.task === 'form') {
        const goOn = (more) => more && operator.leads.states.push({ route, steps: [...steps, ...more], controls: [], forms: [] });
        await attempt(probeForm(expedition, session, { place, steps }, job.form).then((more) => !job.form.isSearch && goOn(more)));
    }
    if (job.task === 'operate') {
        for (const control of job.controls) {
            if (clock.now() < until)
                await attempt(operator.operate(control, job.offer));
            else
                spoil();
        }
    }
    return operator.leads;
}

// EXTERNAL MODULE: ./src/scout/exhibits.js + 14 modules
var exhibits = __webpack_require__(25823);
;// CONCATENATED MODULE: ./src/scout/finding-book.js

/** Merges sightings into findings. The result does not depend on the order in which they are added. */
class FindingBook {
    #entries;
    #role;
    constructor(role, entries = new Map()) {
        this.#role = role;
        this.#entries = entries;
    }
    /** The same book, for another role to write in. A finding stays with the role that saw it first. */
    seenBy(role) {
        return new FindingBook(role, this.#entries);
    }
    /** Returns the entry if this sighting now tells it, and so should be the one pictured and located. */
    add(sighting, place) {
        const id = (0,finding/* findingId */.zK)('scout', sighting.rule, sighting.key);
        const known = this.#entries.get(id);
        const entry = known ?? { id, sighting, place, routes: new Set(), role: this.#role };
        this.#entries.set(id, entry);
        entry.routes.add(place.route);
        if (!known)
            return entry;
        if (known.role !== this.#role)
            return undefined;
        const milder = finding/* SEVERITIES */.oC.indexOf(sighting.severity) - finding/* SEVERITIES */.oC.indexOf(known.sighting.severity);
        return (milder || place.order - known.place.order) < 0 ? Object.assign(entry, { sighting, place }) : undefined;
    }
    amend(id, changes) {
        const entry = this.#entries.get(id);
        if (entry)
            entry.amended = { ...entry.amended, ...changes };
    }
    copy() {
        const copy = new FindingBook(this.#role);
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
function findingOf({ id, sighting, place, routes, role, screenshot, location, amended }) {
    const { key: _key, clues: _clues, steps = [], ...told } = sighting;
    return {
        id,
        source: 'scout',
        ...told,
        routes: [place.route, ...[...routes].filter((route) => route !== place.route).sort()],
        steps: [{ action: 'open', route: place.route }, ...steps],
        role,
        proof: 'unproven',
        change: 'unknown',
        location,
        screenshot,
        ...amended,
    };
}

// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier_frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/scout/keyboard/indicator.js
var keyboard_indicator = __webpack_require__(68173);
// EXTERNAL MODULE: ./src/scout/inspect/clues.js
var clues = __webpack_require__(2705);
;// CONCATENATED MODULE: ./src/scout/keyboard/keyboard-trap.js


function keyboardTrap({ stops, holder, label }, url) {
    const [selector = ''] = stops;
    const isAlone = stops.length === 1;
    const place = isAlone ? (0,clues/* mention */.lE)(holder) : (0,steps/* quote */.h)(holder.name);
    return {
        rule: 'keyboard-trap',
        key: holder.signature,
        severity: 'high',
        title: `The keyboard cannot leave ${place}`,
        message: `The focus ${isAlone ? 'stays on' : `goes round ${stops.length} controls in`} ${place}. ` +
            'Tab, Shift+Tab and Escape do not get it out, so the rest of the page needs a mouse.',
        viewport: 'desktop',
        selector: holder.selector,
        evidence: (0,clues/* openingTag */.p8)(holder),
        helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/no-keyboard-trap.html',
        steps: [
            { action: 'focus', selector, label },
            { action: 'press', key: 'Tab' },
        ],
        expectation: { kind: 'focus-can-leave', selector, stops },
        clues: (0,clues/* cluesFrom */.Z0)(url, (0,clues/* markupOf */.CE)(holder)),
    };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/look-tools.js
/** Runs in the page: reads how a control is drawn, and which style rule takes its outline away. */
function lookTools(kit) {
    const PAINT = `color background border-top border-right border-bottom border-left box-shadow text-shadow opacity
    text-decoration font-weight filter transform scale translate fill stroke content display visibility clip-path`.split(/\s+/);
    const CONTROL = `a[href], button, input, select, summary, [onclick], [role=button], [role=link], [role=tab],
    [role=checkbox], [role=radio], [role=switch], [role=slider], [role=menuitem], [role=combobox]`;
    const MOST_RULES = 30_000;
    /** A text caret is an indicator in itself, and a date field highlights the part that is being edited. */
    function needsIndicator(element) {
        if (element.matches(':read-write, [readonly], [aria-disabled=true], [aria-activedescendant]'))
            return false;
        return (element.matches(CONTROL) || getComputedStyle(element).cursor === 'pointer') && !!kit.faceOf(element);
    }
    function outlineOf({ outlineStyle, outlineWidth, outlineColor }) {
        const isDrawn = outlineStyle !== 'none' && outlineWidth !== '0px' && !/^rgba\(.*, 0\)$/.test(outlineColor);
        return isDrawn ? `${outlineStyle} ${outlineWidth} ${outlineColor}` : '';
    }
    /** The styles of the control and of what lies around it, where an indicator might be drawn. */
    function lookOf(element) {
        kit.finishTransitions(element.getRootNode());
        const around = [
            ...kit.lineage(element).slice(0, 4),
            ...(element.labels ?? []),
            ...[...element.children].slice(0, 4),
            element.nextElementSibling,
        ].filter((at) => at !== null && kit.isVisible(at));
        return around
            .flatMap((at) => [undefined, '::before', '::after'].map((pseudo) => ({ pseudo, style: getComputedStyle(at, pseudo) })))
            .filter(({ pseudo, style }) => !pseudo || style.content !== 'none')
            .map(({ style }) => [outlineOf(style), ...PAINT.map((name) => style.getPropertyValue(name))].join())
            .join();
    }
    function rulesOf(root) {
        const inside = (sheet) => {
            try {
                return [...(sheet?.cssRules ?? [])];
            }
            catch {
                // Another origin's sheet cannot be read.
                return [];
            }
        };
        const rules = [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(inside);
        for (const rule of rules) {
            if (rules.length > MOST_RULES)
                break;
            if (rule instanceof CSSImportRule)
                rules.push(...inside(rule.styleSheet));
            else if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches)
                continue;
            else if (rule instanceof CSSGroupingRule)
                rules.push(...rule.cssRules);
        }
        return rules;
    }
    const removersByRoot = new Map();
    /** The selector of the first rule that removes the outline from this element, which has the focus. */
    function removerOf(element) {
        const root = element.getRootNode();
        const removes = ({ style }) => style.outlineStyle === 'none' || style.outlineWidth === '0px' || style.outlineColor === 'transparent';
        const removers = removersByRoot.get(root) ??
            rulesOf(root).flatMap((rule) => (rule instanceof CSSStyleRule && removes(rule) ? rule.selectorText : []));
        removersByRoot.set(root, removers);
        return removers.find((selector) => CSS.supports(`selector(:is(${selector}))`) && element.matches(`:is(${selector})`));
    }
    return { needsIndicator, lookOf, removerOf };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/no-focus-indicator.js



/** What a build adds to scope a rule to its component. */
const SCOPING = /\[(?:data-v-|data-astro-|_ngcontent-)[\w-]{1,40}\]|(?::where\()?\.svelte-\w{1,12}\)?/g;
/** A utility class is a choice made anew at each use, and a generated name changes with the build. */
const NAMES_NO_CAUSE = /outline|\.(?:css|sc|jsx)-|[.#][\w-]{0,60}\d|__[\w-]{5}(?![\w-])/;
/** The style rule to blame, or else the kind of control. */
function causeOf({ control, remover }) {
    const rule = remover?.slice(0, 500).replace(SCOPING, '');
    return rule && !NAMES_NO_CAUSE.test(rule) ? `rule ${rule}` : control.signature;
}
function noFocusIndicator(unmarked, selector, url) {
    const { control, remover } = unmarked;
    const cause = remover
        ? ` The style rule ${(0,steps/* quote */.h)((0,base_text/* truncate */.xv)(remover, 80))} removes the outline, and nothing takes its place.`
        : '';
    const written = remover ? [`${remover} {`, `${remover}{`] : [];
    return {
        rule: 'no-focus-indicator',
        key: causeOf(unmarked),
        severity: 'medium',
        title: `${(0,clues/* mention */.lE)(control)} does not show that it has the keyboard focus`,
        message: `Nothing on screen changes when Tab reaches ${(0,clues/* mention */.lE)(control)}, so keyboard users lose their place.${cause}`,
        viewport: 'desktop',
        selector,
        evidence: (0,clues/* openingTag */.p8)(control),
        helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/focus-visible.html',
        steps: [{ action: 'focus', selector, label: control.label }],
        expectation: { kind: 'focus-shows', selector },
        clues: (0,clues/* cluesFrom */.Z0)(url, [...written, ...(0,clues/* markupOf */.CE)(control)]),
    };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/suspects.js
/** Runs in the page: tries its controls in one go, to find the few that are worth real key presses and pictures. */
async function findSuspects(kit, ignore) {
    const [FIRST, LAST, MOST_KINDS, REFOCUS_MS] = [100, 40, 60, 60];
    const stops = kit.tabStops();
    const kinds = new Map();
    for (const element of stops.slice(0, 1500)) {
        const kind = `${kit.signatureOf(element)} ${element.getAttribute('class')} ${element.getAttribute('style')}`;
        if (kinds.size < MOST_KINDS && !kinds.has(kind) && kit.needsIndicator(element))
            kinds.set(kind, element);
    }
    const samples = new Set(kinds.values());
    const tried = stops.filter((element, index) => index < FIRST || index >= stops.length - LAST || samples.has(element) || !element.matches('a[href]'));
    const unmarked = [];
    const grasping = new Set();
    let asked;
    const noteMove = (event) => {
        const [target] = event.composedPath();
        if (target !== asked && target instanceof Element)
            grasping.add(target);
    };
    const takesTab = (element) => {
        const key = { key: 'Tab', code: 'Tab', keyCode: 9, which: 9, bubbles: true, cancelable: true, composed: true };
        return !element.dispatchEvent(new KeyboardEvent('keydown', key));
    };
    kit.focused()?.blur();
    addEventListener('focus', noteMove, true);
    for (const element of tried.slice(0, 400)) {
        if (kit.isIgnored(element, ignore))
            continue;
        const before = samples.has(element) ? kit.lookOf(element) : undefined;
        asked = element;
        element.focus({ preventScroll: true });
        asked = undefined;
        if (kit.focused() !== element)
            continue;
        if (before !== undefined && before === kit.lookOf(element)) {
            unmarked.push({ control: kit.subjectOf(element), remover: kit.removerOf(element), look: before });
        }
        if (takesTab(element))
            grasping.add(element);
        element.blur();
    }
    await kit.pause(REFOCUS_MS);
    removeEventListener('focus', noteMove, true);
    const judged = [...grasping].filter((element) => element.isConnected && !kit.isIgnored(element, ignore));
    return { unmarked, grasping: judged.slice(0, 20).map(kit.subjectOf) };
}

// EXTERNAL MODULE: ./src/scout/keyboard/toolbox.js + 1 modules
var toolbox = __webpack_require__(15334);
// EXTERNAL MODULE: ./src/scout/keyboard/trap.js
var keyboard_trap = __webpack_require__(64825);
;// CONCATENATED MODULE: ./src/scout/keyboard/keyboard.js









const MOST_CAUSES = 8;
const TRIES_PER_CAUSE = 3;
const MOST_TRAP_TRIES = 4;
/** Finds what stands in the way of keyboard users. Tabs can share one: the order of their visits changes no key. */
class Keyboard {
    /** Pictures are slow, so a kind of control that is drawn the same way on another page is not pictured again. */
    #indicators = new Map();
    /** Moves the focus about and may press Escape, so the page is of no further use. `file` is called while each shows. */
    async examine(tab, { rules, ignore }, file) {
        // After a real key, the browser and the page's scripts take all focus for keyboard focus.
        await tab.press('Tab');
        const suspects = await (0,toolbox/* focusKit */.h)().with(lookTools).run(tab, findSuspects, ignore);
        if (rules.includes('no-focus-indicator')) {
            for (const alike of [...(0,group/* groupBy */.$)(suspects.unmarked, causeOf).values()].slice(0, MOST_CAUSES)) {
                const sighting = await this.#confirm(tab, alike.slice(0, TRIES_PER_CAUSE));
                if (sighting)
                    await file(sighting);
            }
        }
        if (rules.includes('keyboard-trap'))
            for await (const sighting of traps(tab, suspects))
                await file(sighting);
    }
    async #confirm(tab, alike) {
        for (const unmarked of alike) {
            const { selector, signature } = unmarked.control;
            if (!selector)
                continue;
            const kind = (0,hash/* shortHash */.B)(signature, selector, unmarked.remover ?? '', unmarked.look);
            const indicator = this.#indicators.get(kind) ?? (await (0,keyboard_indicator/* watchIndicator */.D)(tab, selector));
            if (indicator !== 'unsure')
                this.#indicators.set(kind, indicator);
            if (indicator === 'missing')
                return noFocusIndicator(unmarked, selector, tab.url());
        }
        return undefined;
    }
}
async function* traps(tab, { grasping }) {
    const caught = new Set();
    const kinds = [...(0,group/* groupBy */.$)(grasping, ({ signature }) => signature).values()];
    for (const selector of kinds.slice(0, MOST_TRAP_TRIES).map(([first]) => first?.selector)) {
        if (!selector || caught.has(selector))
            continue;
        const trap = await (0,keyboard_trap/* tryToLeave */.u)(tab, selector);
        if (typeof trap === 'string' || trap.stops.some((stop) => caught.has(stop)))
            continue;
        for (const stop of trap.stops)
            caught.add(stop);
        yield keyboardTrap(trap, tab.url());
    }
}

;// CONCATENATED MODULE: ./src/scout/proof/in-parallel.js

/** Starts the jobs in their order, as long as there is time. Returns those that it did not start. */
async function inParallel(jobs, context, until, run) {
    const queue = [...jobs];
    const next = () => (context.clock.now() < until ? queue.shift() : undefined);
    const work = async () => {
        for (let job = next(); job !== undefined; job = next())
            await run(job);
    };
    await Promise.all(Array.from({ length: (0,scout_expedition/* workersFor */.X)(context) }, work));
    return queue;
}

;// CONCATENATED MODULE: ./src/scout/proof/notes.js

const MOST_REQUESTS = 200;
/** What a replay learns on the way, and a test needs in order to do the same. */
class Notes {
    #names = new Map();
    #dismissals = new Map();
    #sent = [];
    #dialogs = new Set();
    #held = new Set();
    watch({ guard }, site) {
        guard.onHeld(({ method, url }) => this.#held.add(`${method} ${url.split('?', 1)[0]}`));
        guard.intercept((request) => {
            const isNoted = !/^(?:GET|HEAD|OPTIONS)$/.test(request.method) && this.#sent.length < MOST_REQUESTS;
            if (isNoted)
                this.#sent.push({ request, endpoint: (0,faults_endpoint/* endpointOf */.X5)(request, site) });
            return undefined;
        });
    }
    async name(page, selector) {
        const name = this.#names.get(selector) ?? (await page.locatorNameOf(selector).catch(() => undefined));
        if (name)
            this.#names.set(selector, name);
    }
    nameOf(selector) {
        return this.#names.get(selector);
    }
    notePlay(steps, { dismissals, reactions }) {
        for (const { type, message, accepted } of reactions.flatMap(({ dialogs }) => dialogs)) {
            if (accepted && type !== 'alert')
                this.#dialogs.add(message);
        }
        for (const [index, step] of steps.entries()) {
            const clicks = dismissals.filter(({ before }) => before === index).map((dismissal) => dismissal.step);
            if (clicks.length > 0)
                this.#dismissals.set(JSON.stringify(step), clicks);
        }
    }
    /** The questions that were answered with OK. */
    get acceptedDialogs() {
        return [...this.#dialogs];
    }
    /** The steps, with the clicks that closed banners and tours among them. */
    withDismissals(steps) {
        const left = new Map(this.#dismissals);
        return steps.flatMap((step) => {
            const clicks = left.get(JSON.stringify(step)) ?? [];
            left.delete(JSON.stringify(step));
            return [...clicks, step];
        });
    }
    /** Where requests other than GET reached the app: reads by POST, and the writes that `writes` allows. */
    get passed() {
        const passed = this.#sent
            .filter(({ request: { isWrite, method, url } }) => !isWrite || !this.#held.has(`${method} ${url.origin}${url.pathname}`))
            .map(({ request, endpoint }) => [(0,faults_endpoint/* endpointKey */.r4)(endpoint), { endpoint, isWrite: request.isWrite }]);
        return [...new Map(passed)].sort(([a], [b]) => a.localeCompare(b, 'en')).map(([, entry]) => entry);
    }
}

// EXTERNAL MODULE: ./src/scout/proof/replay.js + 1 modules
var replay = __webpack_require__(3530);
// EXTERNAL MODULE: ./src/scout/proof/checkers.js + 20 modules
var checkers = __webpack_require__(65730);
;// CONCATENATED MODULE: ./src/scout/proof/shorten.js

const MOST_TRIES = 5;
/** What an intercept provokes is judged against the steps as a whole, so those are left as they are. */
function mayShorten({ steps, expectation }) {
    if (!expectation || !(0,checkers/* checkerFor */.p)(expectation.kind)?.shortens)
        return false;
    return steps.length > 2 && steps.every(({ action }) => action !== 'intercept');
}
/**
 * Tries ever fewer steps: without all but the first and last, and else without one at a time.
 * The last steps that `stillFails` accepts are the shortest.
 */
async function shorten(steps, stillFails) {
    const ends = [...steps.slice(0, 1), ...steps.slice(-1)];
    if (await stillFails(ends))
        return;
    let kept = steps;
    for (let index = 1, tries = 1; index < kept.length - 1 && kept.length > 3 && tries < MOST_TRIES; tries++) {
        const fewer = kept.toSpliced(index, 1);
        if (await stillFails(fewer))
            kept = fewer;
        else
            index++;
    }
}

// EXTERNAL MODULE: ./src/browser/tab.js
var tab = __webpack_require__(68569);
// EXTERNAL MODULE: ./src/scout/proof/code.js
var proof_code = __webpack_require__(36300);
// EXTERNAL MODULE: ./src/browser/made-up-file.js
var made_up_file = __webpack_require__(28010);
;// CONCATENATED MODULE: ./src/scout/proof/step-code.js


const SERVER_ERROR = `const message = 'Internal Server Error';
  const answer = request.isNavigationRequest() ? { body: message } : { json: { error: message, message, errors: [{ message }] } };
  return route.fulfill({ status: 500, ...answer });`;
function locatorCode(selector, name) {
    if (!name?.by)
        return (0,proof_code/* cssLocator */.kQ)(selector, name?.frames);
    const frame = selector.split(' >>> ', (name.frames.at(-1) ?? -1) + 1).join(' >>> ');
    const scope = frame ? `${(0,proof_code/* cssLocator */.kQ)(frame, name.frames)}.contentFrame()` : 'page';
    return 'label' in name.by
        ? `${scope}.getByLabel(${(0,proof_code/* literal */.eu)(name.by.label)}, { exact: true })`
        : `${scope}.getByRole(${(0,proof_code/* literal */.eu)(name.by.role)}, { name: ${(0,proof_code/* literal */.eu)(name.by.name)}, exact: true })`;
}
/** The steps as statements. The page is left to come to rest wherever Playwright would not wait by itself. */
function stepsCode(steps, locate) {
    return inPlayingOrder(steps).flatMap((step, index, all) => {
        const next = all[index + 1]?.action;
        const goesOn = step.action === 'intercept' || (step.action === 'fill' && next === 'fill');
        return [stepCode(step, locate), ...(goesOn ? [] : ['await quiet();'])];
    });
}
/** Intercepts that directly follow `open` hold while the page loads. */
function inPlayingOrder(steps) {
    const ordered = [];
    for (const step of steps) {
        const isEarly = step.action === 'intercept' && ordered.at(-1)?.action === 'open';
        ordered.splice(isEarly ? -1 : ordered.length, 0, step);
    }
    return ordered;
}
function stepCode(step, locate) {
    switch (step.action) {
        case 'open':
            return `await page.goto(${(0,proof_code/* routeLiteral */.bT)(step.route)}, { waitUntil: 'commit' });`;
        case 'click':
            return `await ${locate(step)}.click();`;
        case 'double-click':
            return `await ${locate(step)}.dblclick({ delay: 20 });`;
        case 'hover':
            return `await ${locate(step)}.hover();`;
        case 'focus':
            return `await ${locate(step)}.focus();`;
        case 'fill':
            return `await ${locate(step)}.fill(${(0,proof_code/* literal */.eu)(step.value)});`;
        case 'select':
            return `await ${locate(step)}.selectOption({ label: ${(0,proof_code/* literal */.eu)(step.option)} });`;
        case 'check':
            return `await ${locate(step)}.setChecked(${step.checked}, { force: true });`;
        case 'upload': {
            const { name, mimeType, buffer } = (0,made_up_file/* madeUpFile */.X)(step.file);
            const content = `Buffer.from('${buffer.toString('base64')}', 'base64')`;
            return `await ${locate(step)}.setInputFiles({\n  name: ${(0,proof_code/* literal */.eu)(name)},\n  mimeType: '${mimeType}',\n  buffer: ${content},\n});`;
        }
        case 'press': {
            const press = `await page.keyboard.press(${(0,proof_code/* literal */.eu)(step.key)});`;
            return (step.times ?? 1) > 1 ? `for (let count = 0; count < ${step.times}; count++) ${press}` : press;
        }
        case 'scroll':
            return `await page.evaluate(async () => {
  for (const pane of document.querySelectorAll('*')) {
    if (pane !== document.scrollingElement && !/auto|scroll/.test(getComputedStyle(pane).overflowY)) continue;
    for (let screens = 1; screens <= 10; screens++) {
      pane.scrollTo({ top: (pane.scrollHeight * screens) / 10, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
  }
});`;
        case 'intercept':
            return `await page.route('**/*', (route, request) => {
  const isMeant = ${(0,proof_code/* goesTo */.wk)(step.endpoint)};
  if (!isMeant${step.endpoint.method === 'GET' ? ' || request.isNavigationRequest()' : ''}) return route.fallback();
  intercepted.push(request);
  ${step.answer === 'fail' ? SERVER_ERROR : '// It is left without an answer.'}
});`;
    }
}

;// CONCATENATED MODULE: ./src/scout/proof/test-file.js





const QUIET = `/** Gives a function that waits until the page has loaded and asked for nothing for a while, or for 15 seconds. */
function watchTraffic(page: Page, unanswered: Request[] = []) {
  const underWay = new Set<Request>();
  let lastChange = 0;
  page.on('request', (request) => underWay.add(request));
  page.on('requestfinished', end).on('requestfailed', end);
  function end(request: Request) {
    underWay.delete(request);
    lastChange = Date.now();
  }
  return async () => {
    const began = (lastChange = Date.now());
    const isBusy = () => [...underWay].some((request) => !unanswered.includes(request));
    while (Date.now() - began < 15_000 && (isBusy() || Date.now() - lastChange < 1600)) await page.waitForTimeout(100);
  };
}`;
/** A Playwright test that fails while the defect is there. Undefined if the expectation cannot be put as one. */
function testFile(found, { notes, secrets, isSignedIn, mayWrite }) {
    const finding = secrets.redactData(found, new Set(['kind', 'action', 'viewport']));
    const { id, rule, title, message, role, viewport = 'desktop', expectation } = finding;
    const locate = (target) => {
        const selector = typeof target === 'string' ? target : target.selector;
        const name = notes.nameOf(selector);
        const isSecret = name && JSON.stringify(name) !== JSON.stringify(secrets.redactData(name));
        return locatorCode(selector, isSecret ? { frames: name.frames } : name);
    };
    const code = expectation && (0,checkers/* checkerFor */.p)(expectation.kind)?.write(expectation, { claim: finding, locate });
    if (!code)
        return undefined;
    const steps = notes.withDismissals(code.steps ?? finding.steps);
    const intercepts = steps.some(({ action }) => action === 'intercept');
    const passed = secrets.redactData(notes.passed.filter(({ isWrite }) => mayWrite || !isWrite));
    const { width, height } = tab/* VIEWPORT_SIZES */.G[viewport];
    const body = [
        [
            'test.slow();',
            ...(intercepts ? ['const intercepted: Request[] = [];'] : []),
            `const quiet = watchTraffic(page${intercepts ? ', intercepted' : ''});`,
            writeGuard(passed),
            ...dialogAnswers(notes.acceptedDialogs.map((text) => secrets.redact(text))),
        ],
        code.before ?? [],
        stepsCode(steps, locate),
        code.after,
    ];
    const paragraphs = body.filter((lines) => lines.length > 0).map((lines) => lines.join('\n').replace(/^/gm, '  '));
    return secrets.redact([
        (0,proof_code/* comment */.Im)(`Outrider finding ${id} (${rule}). This test fails until it is fixed.`),
        (0,proof_code/* comment */.Im)(message),
        ...(role || isSignedIn
            ? [(0,proof_code/* comment */.Im)(`Run it signed in${role ? ` as ${role}` : ''}, with \`storageState\` in your configuration.`)]
            : []),
        "import { expect, test } from '@playwright/test';",
        "import type { Page, Request } from '@playwright/test';",
        ...(code.imports ?? []),
        '',
        `test.use({ viewport: { width: ${width}, height: ${height} }, serviceWorkers: 'block' });`,
        '',
        `test(${(0,proof_code/* literal */.eu)(`fixed: ${(0,base_text/* oneLine */.TN)((0,base_text/* printable */.g$)(title))}`)}, async ({ page }) => {`,
        paragraphs.join('\n\n'),
        '});',
        '',
        QUIET,
        '',
    ].join('\n'));
}
function writeGuard(passed) {
    const exceptions = passed.map(({ endpoint, isWrite }) => {
        const onlyReads = isWrite ? '' : " && !/\\bmutation\\b/.test(request.postData() ?? '')";
        return `\n  if (${(0,proof_code/* goesTo */.wk)(endpoint)}${onlyReads}) return route.continue();`;
    });
    return `// No write reaches the app${passed.some(({ isWrite }) => isWrite) ? ', but for those that these steps need' : ''}.
await page.context().route('**/*', (route, request) => {
  if (['GET', 'HEAD', 'OPTIONS'].includes(request.method())) return route.continue();${exceptions.join('')}
  return route.fulfill({ status: 405, body: 'This test holds writes back.' });
});`;
}
function dialogAnswers(accepted) {
    if (accepted.length === 0)
        return [];
    return [
        `page.on('dialog', (dialog) => {
  const isExpected = [${accepted.map(proof_code/* literal */.eu).join(', ')}].some((words) => dialog.message().startsWith(words));
  return isExpected || dialog.type() === 'beforeunload' ? dialog.accept(dialog.defaultValue() || '1') : dialog.dismiss();
});`,
    ];
}

;// CONCATENATED MODULE: ./src/scout/proof/prove.js






/** What is left for the replays that are under way to end. */
const LAST_PLAY = { share: 0.4, milliseconds: 15_000 };
function venueOf({ crew, bounds, context }) {
    return { crew, bounds, settings: context.settings };
}
/** Replays the findings, the most important first, and gives a test to each that shows again. */
async function prove(expedition, deadline) {
    const { book, bounds, context, survey } = expedition;
    const until = deadline - Math.min((deadline - context.clock.now()) * LAST_PLAY.share, LAST_PLAY.milliseconds);
    const open = book.findings().filter((finding) => finding.proof === 'unproven' && (0,replay/* isReplayable */.e1)(finding, bounds));
    const unreached = await inParallel((0,replay/* batchesOf */.cS)(open), context, until, (batch) => proveBatch(expedition, batch, until));
    for (const { id } of unreached.flat())
        survey.gaps.add('The time ran out before {} could be replayed.', id);
    // Where writes reach the app, each further play would add to them.
    if (context.settings.writes !== 'none')
        return;
    const long = book.findings().filter((finding) => finding.proof === 'reproduced' && mayShorten(finding));
    // Shorter steps are a nicety, and leave half of the time to what follows.
    const halfway = (context.clock.now() + until) / 2;
    await inParallel(long, context, halfway, (finding) => shortenSteps(expedition, finding, halfway));
}
async function proveBatch(expedition, batch, until) {
    const { book, context, journal, survey } = expedition;
    const misses = new Map();
    let left = batch;
    for (let tries = 0; tries < 2 && left.length > 0 && (tries === 0 || context.clock.now() < until); tries++) {
        const notes = new Notes();
        const results = await (0,replay/* replayTogether */.gB)(left, venueOf(expedition), notes);
        for (const [index, finding] of left.entries()) {
            const result = results[index] ?? { verdict: 'unknown' };
            journal.record('replay', { id: finding.id, ...result });
            if (result.verdict === 'fails')
                await prove_confirm(expedition, finding, notes);
            else
                misses.set(finding.id, [...(misses.get(finding.id) ?? []), result]);
        }
        left = left.filter((_, index) => results[index]?.verdict !== 'fails');
    }
    for (const { id } of left) {
        const results = misses.get(id) ?? [];
        const looked = results.some(({ verdict, missing }) => verdict === 'holds' || missing);
        if (results.length < 2)
            survey.gaps.add('The time ran out before {} could be replayed.', id);
        else if (looked)
            book.amend(id, { proof: 'flaky' });
        else
            survey.gaps.add('The replay of {} could not tell whether the defect is there.', id);
    }
}
async function shortenSteps(expedition, finding, until) {
    await shorten(finding.steps, async (steps) => {
        if (expedition.context.clock.now() >= until)
            return false;
        const [shorter, notes] = [{ ...finding, steps }, new Notes()];
        const [result] = await (0,replay/* replayTogether */.gB)([shorter], venueOf(expedition), notes);
        if (result?.verdict === 'fails')
            await prove_confirm(expedition, shorter, notes);
        return result?.verdict === 'fails';
    });
}
/** Marks a finding as reproduced by its steps, and saves its test. It stands without one, so this never throws. */
async function prove_confirm({ book, context }, finding, notes) {
    const { settings, secrets, log } = context;
    const { id, steps } = finding;
    book.amend(id, { proof: 'reproduced', steps });
    try {
        const isSignedIn = (settings.storageState ?? settings.username ?? settings.roles[0]) !== undefined;
        const source = testFile(finding, { notes, secrets, isSignedIn, mayWrite: settings.writes !== 'none' });
        if (source === undefined)
            return;
        const test = `tests/${id}.spec.ts`;
        await context.saveFile(test, source);
        book.amend(id, { test });
    }
    catch (error) {
        log.debug(`No test for ${id}: ${(0,setup_error/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/rounds/ledger.js
var ledger = __webpack_require__(16306);
;// CONCATENATED MODULE: ./src/scout/proof/recheck.js




/** Of the time that is left. */
const SHARE = 0.2;
/** Replays the open findings of earlier rounds, by the steps that their threads keep. */
async function recheck(expedition) {
    const { context, bounds, journal, isOn } = expedition;
    const { earlier, pull, clock, deadline } = context;
    if (!pull)
        return;
    const outcome = (expedition.recheck = { standing: [], gone: [] });
    const open = earlier.entries.flatMap((entry) => {
        const isOurs = entry.source === 'scout' && entry.state === 'open' && isOn(entry.rule);
        const finding = { ...(0,ledger/* recall */.I9)(entry), ...earlier.stepsOf(entry.id) };
        // A page that is missing is fixed by no longer naming it, which only the crawl can see.
        const needsCrawl = finding.expectation?.kind === 'page-loads' && finding.expectation.missing;
        return isOurs && !needsCrawl && (0,replay/* isReplayable */.e1)(finding, bounds) ? [{ entry, finding }] : [];
    });
    await inParallel(open, context, clock.now() + (deadline - clock.now()) * SHARE, async ({ entry, finding }) => {
        const first = await (0,replay/* replay */.eZ)(finding, venueOf(expedition));
        const last = first.verdict === 'fails' ? first : await (0,replay/* replay */.eZ)(finding, venueOf(expedition));
        journal.record('replay', { id: entry.id, ...last });
        if (last.verdict === 'fails') {
            const routes = finding.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
            outcome.standing.push({ ...finding, routes, proof: 'reproduced' });
        }
        else if (first.verdict === 'holds' && last.verdict === 'holds') {
            // The steps lead to one page only, and say nothing of the others that had it.
            if ((entry.places?.length ?? 0) <= 1)
                outcome.gone.push(entry.id);
        }
        else if (earlier.head === pull.headSha) {
            outcome.standing.push({ ...(0,ledger/* recall */.I9)(entry), carried: true });
        }
    });
}

// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/scout/outcome.js
var scout_outcome = __webpack_require__(94440);
;// CONCATENATED MODULE: ./src/scout/rules/broken-link.js


/** For a link, on the page at `pageUrl`, to a route that is missing. */
function brokenLink(link, pageUrl, target, why) {
    return {
        rule: 'broken-link',
        key: (0,frontier_template/* pathTemplateOf */.Ze)(target),
        severity: 'medium',
        title: `Link to ${(0,steps/* quote */.h)(target)} is broken`,
        message: `Visitors who follow ${link.text ? (0,steps/* quote */.h)(link.text) : 'this link'} reach a page that does not exist: ${why}.`,
        viewport: 'desktop',
        selector: link.selector,
        steps: [{ action: 'click', selector: link.selector, label: link.text }],
        expectation: { kind: 'link-works', route: target, href: link.href },
        clues: [`href="${link.href}"`, link.href].map((text) => ({ kind: 'text', text, url: pageUrl })),
    };
}

// EXTERNAL MODULE: ./src/scout/rules/dead-end.js
var dead_end = __webpack_require__(31944);
;// CONCATENATED MODULE: ./src/scout/rules/page-load-failed.js


/** For a route that fails, or one that is missing though the settings, the sitemap or the app's history name it. */
function pageLoadFailed(route, destination) {
    return {
        rule: 'page-load-failed',
        key: (0,frontier_template/* pathTemplateOf */.Ze)(route),
        severity: destination.state === 'missing' ? 'medium' : 'high',
        title: `Page ${(0,steps/* quote */.h)(route)} does not load`,
        message: `Visitors cannot open this page: ${destination.why}.`,
        viewport: 'desktop',
        expectation: { kind: 'page-loads', route, ...(destination.state === 'missing' && { missing: true }) },
        clues: [],
    };
}

;// CONCATENATED MODULE: ./src/scout/site-rules.js



/** Applies the rules that need more than one page. */
function judgeSite(links, termini) {
    const targets = links.targets.sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
    const deadEnds = termini
        .filter(({ asked, route }) => links.at(asked).isLinked || links.at(route).isLinked)
        .map((place) => ({ sighting: (0,dead_end/* deadEnd */.C)(place.route), place, scene: { route: place.route } }));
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
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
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
    const reason = ending.stop === 'routes' ? gaps/* SKIPPED */.$O.routes : gaps/* SKIPPED */.$O.stopped;
    const unvisited = [
        ...frontier.sampledOut.map((route) => [route, gaps/* SKIPPED */.$O.sampled]),
        ...[...frontier.waiting, ...frontier.taken].map((route) => [route, reason]),
    ];
    const outcome = (0,scout_outcome/* outcomeOf */.s)(expedition, ending);
    const coverage = survey.coverage({ unvisited, isFinished: isFinished && outcome.status === 'complete' });
    const notes = [
        ending.error,
        ending.stop === 'time' && 'The time ran out. Raise `max-minutes`, or narrow the run with `exclude`.',
        [...walls.values()].includes('sign-in') &&
            (0,credentials/* accountsOf */.s1)(context.settings).length === 0 &&
            'Whatever needs signing in was not examined. Set `username` and `password`, or `storage-state`.',
        ...expedition.crew.losses.map((why) => `The session was lost, so later pages were seen signed out. ${why}`),
    ].filter((note) => typeof note === 'string');
    const seen = book.findings();
    const isUnseen = (id) => !seen.some((finding) => finding.id === id);
    const { standing = [], gone = [] } = expedition.recheck ?? {};
    const findings = [...seen, ...standing.filter(({ id }) => isUnseen(id))].sort(finding/* byImportance */.G5);
    if (gone.some(isUnseen))
        coverage.examined.push({
            source: 'scout',
            rules: [],
            places: [],
            exhaustive: false,
            gone: gone.filter(isUnseen).sort(),
        });
    return { ...outcome, findings, coverage: { ...coverage, gaps: [...coverage.gaps, ...notes] } };
}

;// CONCATENATED MODULE: ./src/scout/sign-in/roles/reads.js


/** What the pages of one role link to, ask for and show. */
class Reads {
    #site;
    #pages = new Map();
    constructor(site) {
        this.#site = site;
    }
    note(asked, { route, links, addresses, requests, wording }) {
        const site = this.#site;
        const data = requests
            .filter(({ method, type, url }) => method === 'GET' && (type === 'fetch' || type === 'xhr') && site.isApp(url))
            .filter(({ speculative, url }) => !speculative && !/[?&]_rsc=|\/_next\/|\/_nuxt\/|\/(?:assets|static|locales?|i18n)\//.test(url))
            .map(({ url }) => site.routeOf(url) ?? url);
        const linked = [...links.map(({ url }) => url), ...addresses].flatMap((url) => site.routeOf(url) ?? []);
        const page = { route, links: linked, data, text: wording.text };
        for (const name of [asked, route])
            this.#pages.set((0,frontier_site/* pageKey */.Lt)(name), page);
    }
    /** What links lead to from these routes. A page that was only guessed at is not one of the role's own. */
    reachedFrom(starts) {
        const routes = new Set(starts);
        const pages = new Set();
        for (const route of routes) {
            const page = this.#pages.get((0,frontier_site/* pageKey */.Lt)(route));
            if (!page || pages.has(page))
                continue;
            pages.add(page);
            for (const link of page.links)
                routes.add(link);
        }
        const readOf = (kind, target, from) => ({
            kind,
            target,
            from,
            template: (0,frontier_template/* pathTemplateOf */.Ze)(target),
        });
        const reads = [
            ...[...pages].map(({ route }) => readOf('page', route, route)),
            ...[...pages].flatMap(({ route, data }) => data.toSorted().map((target) => readOf('data', target, route))),
        ];
        const templates = new Set([...[...routes].map(frontier_template/* pathTemplateOf */.Ze), ...reads.map(({ template }) => template)]);
        return { reads, templates, texts: [...pages].map(({ text }) => text) };
    }
}

;// CONCATENATED MODULE: ./src/scout/link-book.js

/** Which pages link where, and what is there. */
class LinkBook {
    #targets = new Map();
    refer(route, referrer) {
        const target = this.at(route);
        target.isLinked ||= !referrer.link.opensAside && (0,frontier_site/* pageKey */.Lt)(referrer.route) !== (0,frontier_site/* pageKey */.Lt)(route);
        if (target.destination?.state !== 'fine')
            target.referrers.push(referrer);
    }
    resolve(route, destination) {
        const target = Object.assign(this.at(route), { route, destination });
        if (destination.state === 'fine')
            target.referrers = [];
    }
    at(route) {
        const key = (0,frontier_site/* pageKey */.Lt)(route);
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
const LEADS_TO_NO_PAGE = [gaps/* SKIPPED */.$O['sign-out'], gaps/* SKIPPED */.$O.elsewhere];
/** What has been examined so far, and what has not. It can be read at any moment. */
class Survey {
    links = new LinkBook();
    gaps = new gaps/* Gaps */.UT();
    termini = [];
    #isOn;
    #pages = new Map();
    #vacant = new Set();
    #explored = new Set();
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
    /** Every control and form of the page was operated. */
    explored(route, rules) {
        this.#explored.add(route);
        this.examined(route, rules);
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
        const visitedKeys = new Set([...this.#visited].map(frontier_site/* pageKey */.Lt));
        const skipped = [...new Map([...unvisited, ...this.#skipped])]
            .filter(([route]) => !visitedKeys.has((0,frontier_site/* pageKey */.Lt)(route)) && !this.#vacant.has(route))
            .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
        const reasons = [...new Set(skipped.map(([, reason]) => reason))].sort();
        const exhaustive = isFinished && !this.#isHindered && reasons.every((reason) => LEADS_TO_NO_PAGE.includes(reason));
        const routesFor = (reason) => skipped.filter(([, own]) => own === reason).map(([route]) => route);
        const routes = [
            ...[...this.#visited]
                .sort()
                .map((route) => ({ route, state: this.#explored.has(route) ? 'explored' : 'visited' })),
            ...skipped.slice(0, MOST_SKIPPED_LISTED).map(([route, reason]) => ({ route, state: 'skipped', reason })),
        ];
        return {
            routes,
            gaps: [...reasons.map((reason) => (0,gaps/* describeSkipped */.At)(reason, routesFor(reason))), ...this.gaps.sentences()],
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

;// CONCATENATED MODULE: ./src/scout/sign-in/roles/role-leak.js

const MARKS = 3;
/** One value may be a mere "ok". */
const LEAST_VALUES = 2;
/** The values that the reader got and should not have: none unless it got everything that the owner did. */
function leakedValues(evidence) {
    const { ownerGot, readerGot, strangerGot, ownerPages, readerPages } = evidence;
    const [first, second] = ownerGot;
    const stable = first.values.filter((value) => second.values.includes(value));
    const isChrome = (value) => stable.indexOf(value) === stable.lastIndexOf(value) && ownerPages.every((text) => text.includes(value));
    const content = first.hasChrome ? stable.filter((value) => !isChrome(value)) : stable;
    if (!content.every((value) => readerGot.values.includes(value)))
        return [];
    const leaked = [...new Set(content)].filter((value) => value.length > 2 && !strangerGot.values.includes(value) && !readerPages.some((text) => text.includes(value)));
    return leaked.length >= LEAST_VALUES ? leaked : [];
}
function roleLeak({ read, owner, reader }, leaked) {
    const { kind, target, template, from } = read;
    const what = kind === 'page' ? `the page ${(0,steps/* quote */.h)(target)}` : (0,steps/* quote */.h)(`GET ${target}`);
    const origin = kind === 'page'
        ? `Only the pages of ${(0,steps/* quote */.h)(owner)} link to it`
        : `Only ${(0,steps/* quote */.h)(owner)} asks for it, on ${(0,steps/* quote */.h)(from)}`;
    const marks = leaked.toSorted((a, b) => Math.min(b.length, 40) - Math.min(a.length, 40)).slice(0, MARKS);
    return {
        rule: 'role-leak',
        key: `${reader} ${kind} ${template.replace(/^https?:\/\/[^/]*/, '')}`,
        severity: 'high',
        title: `${(0,steps/* quote */.h)(reader)} can read ${what}, which is meant for ${(0,steps/* quote */.h)(owner)}`,
        message: `${origin}, and a signed-out visitor is not given it. Yet ${(0,steps/* quote */.h)(reader)} gets the same content by asking for the address. Check the role on the server.`,
        evidence: marks.join('\n'),
        viewport: 'desktop',
        expectation: { kind: 'read-refused', read: kind, target, marks },
        clues: [],
    };
}

// EXTERNAL MODULE: ./src/scout/sign-in/roles/substance.js
var substance = __webpack_require__(45360);
;// CONCATENATED MODULE: ./src/scout/sign-in/roles/leaks.js




const MOST_READS = 60;
/** After every page of the crawl. */
const ORDER = 1e6;
/** Tries, as `reader`, what only the pages of `owner` read. True if it got through all of them. */
async function findLeaks(expedition, owner, reader, until) {
    const { site } = expedition.bounds;
    const owned = owner.reads.reachedFrom([site.startRoute, owner.home]);
    const known = reader.reads.reachedFrom([site.startRoute, reader.home]);
    const candidates = owned.reads.filter(({ template }, index) => !known.templates.has(template) && owned.reads.findIndex((read) => read.template === template) === index);
    const take = (role, reads) => takeReadings(expedition, role, reads, until);
    const tried = await take(reader, candidates.slice(0, MOST_READS));
    const open = [...tried].filter(([, { values }]) => values.length > 0).map(([read]) => read);
    const [first, second, stranger] = [await take(owner, open), await take(owner, open), await take(undefined, open)];
    const leakingPages = new Set();
    let isWhole = true;
    for (const read of candidates) {
        const [readerGot, once, again, strangerGot] = [tried, first, second, stranger].map((got) => got.get(read));
        if (readerGot?.values.length === 0 || leakingPages.has(read.from))
            continue;
        if (!readerGot || !once || !again || !strangerGot) {
            expedition.survey.gaps.add(`Whether ${(0,steps/* quote */.h)(reader.role)} can read {} was not examined.`, read.target);
            isWhole = false;
            continue;
        }
        const roles = { owner: owner.role, reader: reader.role, ownerPages: owned.texts, readerPages: known.texts };
        const evidence = { read, ...roles, ownerGot: [once, again], readerGot, strangerGot };
        if ((await file(expedition, evidence, reader)) && read.kind === 'page')
            leakingPages.add(read.from);
    }
    return isWhole;
}
/** A read that gets no answer, or for which there is no time, is left out. */
async function takeReadings({ crew, bounds, context }, visitor, reads, until) {
    const { site } = bounds;
    if (reads.length === 0)
        return new Map();
    async function readPage(session, route) {
        const page = await session.freshPage();
        const arrival = await page.load(site.urlOf(route));
        if (arrival.kind === 'failed')
            return undefined;
        const isThere = arrival.kind === 'page' && (0,frontier_site/* pageKey */.Lt)(site.routeOf(page.tab.url()) ?? '') === (0,frontier_site/* pageKey */.Lt)(route);
        return isThere ? (0,substance/* substanceOfPage */.t)(page, site) : { values: [] };
    }
    async function openHome(session) {
        const page = await session.freshPage();
        await page.load(site.urlOf(visitor?.home ?? site.startRoute));
        return page;
    }
    return crew.runFresh(bounds, { role: visitor?.role ?? null }, async (session) => {
        const readings = new Map();
        let ask;
        // Pages come first in the list, so the page that asks for data stays open.
        for (const read of reads) {
            if (context.clock.now() >= until)
                break;
            if (read.kind === 'data')
                ask ??= await (0,substance/* dataReader */.E)(session, site, () => openHome(session));
            const got = await (ask ? ask(read.target) : readPage(session, read.target)).catch(() => undefined);
            if (got)
                readings.set(read, got);
        }
        return readings;
    });
}
async function file(expedition, evidence, reader) {
    const { crew, bounds, book, exhibits, journal, context } = expedition;
    const leaked = leakedValues(evidence).filter((value) => context.secrets.redact(value) === value);
    if (leaked.length === 0)
        return false;
    const { kind, target } = evidence.read;
    const route = kind === 'page' ? target : reader.home;
    const url = bounds.site.urlOf(route);
    const entry = book.seenBy(reader.role).add(roleLeak(evidence, leaked), { route, url, order: ORDER });
    if (!entry)
        return true;
    journal.record('sighting', { id: entry.id, rule: 'role-leak', route });
    if (kind === 'data')
        return true;
    await crew.runFresh(bounds, { role: reader.role }, async (session) => {
        const page = await session.freshPage();
        if ((await page.load(url)).kind === 'page')
            await exhibits.picture(entry, page.tab, undefined);
    });
    return true;
}

;// CONCATENATED MODULE: ./src/scout/sign-in/roles/visit-roles.js








/** Of the time for roles, what is kept for trying each other's reads. */
const LEAK_SHARE = 0.3;
const MIGHTY = /admin|owner|root|super/i;
/** Signs every role in, so that a wrong password ends the run before it has cost anything. */
async function signInAll({ crew, bounds, context, frontier }) {
    const { roles } = context.settings;
    for (const { name } of roles)
        await crew.ticketOf(bounds, name).admit();
    const ticket = crew.ticketOf(bounds, undefined);
    await ticket.admit();
    const { home } = ticket;
    if (home !== undefined && home !== bounds.site.startRoute && !bounds.barrierTo(home))
        frontier.add(home, 'setting');
}
/** Crawls as each role but the first, then looks for what one role can read of another's. */
async function visitRoles(expedition, until) {
    const { context, crew, bounds, survey, reads } = expedition;
    const [first, ...others] = context.settings.roles.map(({ name }) => name);
    if (first === undefined || !reads)
        return;
    const homeOf = (role) => crew.ticketOf(bounds, role).home ?? bounds.site.startRoute;
    const crawled = [{ role: first, home: homeOf(first), reads, isWhole: expedition.frontier.waiting.length === 0 }];
    const crawlsEnd = until - (until - context.clock.now()) * LEAK_SHARE;
    for (const [index, role] of others.entries()) {
        const now = context.clock.now();
        const own = { role, home: homeOf(role), reads: new Reads(bounds.site) };
        const share = now + (crawlsEnd - now) / (others.length - index);
        crawled.push({ ...own, isWhole: await crew.actingAs(role, () => crawlAs(expedition, own, share)) });
    }
    if (!expedition.isOn('role-leak'))
        return;
    // That an administrator can open a member's page is no leak.
    const ranked = crawled.toSorted((a, b) => Number(MIGHTY.test(b.role)) - Number(MIGHTY.test(a.role)));
    let isWhole = crawled.every((role) => role.isWhole);
    for (const [index, reader] of ranked.entries()) {
        for (const owner of ranked.slice(0, index)) {
            if (reader.isWhole)
                isWhole = (await findLeaks(expedition, owner, reader, until)) && isWhole;
            else
                survey.gaps.add('`role-leak` was not examined for {}, because not all of its own pages were seen.', reader.role);
        }
    }
    if (isWhole)
        for (const route of survey.pages)
            survey.examined(route, ['role-leak']);
}
/** True if it saw every page that the role's links lead to. */
async function crawlAs(expedition, { role, home, reads }, until) {
    const { bounds, context, survey: whole, isOn } = expedition;
    const { startRoute, folder } = bounds.site;
    context.log.info(`Visiting the app as ${role}.`);
    const [survey, frontier, book] = [new Survey(isOn), new frontier_frontier/* Frontier */.CE(folder), expedition.book.seenBy(role)];
    const own = { ...expedition, survey, frontier, book, reads, atlas: undefined, walls: new Map() };
    for (const route of new Set([startRoute, home].filter((start) => !bounds.barrierTo(start)))) {
        const stop = { route, lead: 'start', depth: 0, chain: 0 };
        frontier.arrivedAt(route);
        const { landed, leads } = await (0,visit/* visit */.Y)(own, stop, 0);
        if (landed !== undefined)
            frontier.arrivedAt(landed);
        for (const [to, lead] of leads)
            frontier.add(to, lead, stop);
    }
    const ending = await (0,crawl/* crawl */.MV)(own, until);
    // The sitemap promises its pages to the app's visitors, not to each role.
    for (const target of survey.links.targets)
        target.isPromised = false;
    await exhibitSiteFindings(own, fileSiteFindings(own, book));
    const { examined } = survey.coverage({ unvisited: [], isFinished: false });
    const unseen = new Set(survey.pages.filter((route) => !whole.pages.includes(route)));
    for (const { rules, places } of examined)
        for (const route of places)
            if (unseen.has(route))
                whole.examined(route, rules);
    if (context.settings.depth === 'controls')
        whole.gaps.add('As {}, pages were loaded and inspected, but their controls were not operated.', role);
    for (const route of frontier.waiting)
        whole.gaps.add(`The run stopped before it visited {} as ${(0,steps/* quote */.h)(role)}.`, route);
    for (const sentence of survey.gaps.sentences())
        whole.gaps.add(`As {}: ${sentence}`, role);
    const isWhole = ending === 'done' && survey.pages.length > 0 && expedition.crew.ticketOf(bounds, role).loss === undefined;
    if (!isWhole)
        whole.hindered();
    return isWhole;
}

;// CONCATENATED MODULE: ./src/scout/scout.js





















/** The share of the time, and the most, that is kept back for checking links and picturing the broken ones. */
const KEPT_BACK = { share: 0.15, milliseconds: 30_000 };
/** Of the time that is left after exploring. */
const ROLES_SHARE = 0.6;
/** At `depth: controls`, the shares of the time after which the crawl, the exploring and the link checks end. */
const ENDS = { crawl: 0.4, controls: 0.75, links: 0.8 };
const MOST_MOVES = 2;
/** Loads and inspects the pages of the app that answers at `url`. */
async function scout(url, context, afterCrawl) {
    const { signal, clock, deadline, log } = context;
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), deadline - clock.now());
    const halt = AbortSignal.any([signal, timeUp.signal]);
    const journal = context.journal.begin('crawl', { url });
    const crew = new scout_crew/* Crew */.u(context, halt, (request) => noteHeld(expedition, request));
    let expedition = outfit(url, context, crew, journal);
    const interrupted = () => ({ stop: signal.aborted ? 'cancelled' : 'time' });
    context.keepPartial(() => resultOf(expedition, interrupted()));
    async function explore() {
        await signInAll(expedition);
        let { arrival: start } = await (0,crawl/* visitStart */.Az)(expedition);
        for (let moves = 0; moves < MOST_MOVES && start?.kind === 'left' && expedition.bounds.site.isAlias(start.to); moves++) {
            log.info(`The app redirects to ${new URL(start.to).origin}, so the scout goes on there.`);
            await crew.dismiss();
            expedition = outfit(start.to, context, crew, journal);
            await signInAll(expedition);
            ({ arrival: start } = await (0,crawl/* visitStart */.Az)(expedition));
        }
        await recheck(expedition);
        const keptBack = Math.min((deadline - clock.now()) * KEPT_BACK.share, KEPT_BACK.milliseconds);
        const began = clock.now();
        const after = (share) => began + (deadline - began) * share;
        const operates = context.settings.depth === 'controls';
        const crawled = await (0,crawl/* crawl */.MV)(expedition, operates ? after(ENDS.crawl) : deadline - keptBack);
        await afterCrawl?.(expedition);
        const stop = operates ? await exploreControls(expedition, after(ENDS.controls)) : crawled;
        if (expedition.isOn('broken-link') || expedition.isOn('page-load-failed')) {
            await checkLinks(expedition, operates ? after(ENDS.links) : deadline - keptBack / 2);
        }
        await exhibitSiteFindings(expedition, fileSiteFindings(expedition, expedition.book));
        await visitRoles(expedition, clock.now() + (deadline - clock.now()) * ROLES_SHARE);
        await prove(expedition, deadline);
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
    const site = new frontier_site/* Site */._z(url, settings.origins);
    const isOn = (rule) => (0,tuning/* settingForRule */.E)(settings.rules, rule) !== 'off';
    return {
        context,
        journal,
        crew,
        isOn,
        bounds: new frontier_bounds/* Bounds */.c(site, settings),
        frontier: new frontier_frontier/* Frontier */.CE(site.folder),
        survey: new Survey(isOn),
        reads: settings.roles.length > 1 ? new Reads(site) : undefined,
        book: new FindingBook(settings.roles[0]?.name),
        exhibits: new exhibits/* Exhibits */.x(context, site),
        inspector: (0,inspector/* createInspector */.Y)({ isOn, ignore: settings.ignore }),
        keyboard: new Keyboard(),
        walls: new Map(),
    };
}
function noteHeld({ context, survey, bounds, journal }, { method, url, reason }) {
    if (!bounds.site.isApp(url))
        return;
    const request = `${method} ${(0,frontier_template/* resourceKey */.ik)(url)}`;
    const isNew = survey.gaps.add(reason === 'socket'
        ? 'Actions sent messages over the WebSocket {}. These were held, so what follows them was not examined.'
        : `Pages sent {}${context.settings.depth === 'pages' ? ' by themselves' : ''}. These requests were held, so what follows them was not examined.`, request);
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
    if (error instanceof scout_expedition/* AppLost */.u)
        return { stop, error: `The app stopped answering during the run: ${error.message}. See its log.` };
    if (error instanceof scout_crew/* BrowserLost */.h)
        return { stop, error: 'The browser kept stopping. If memory is short, lower `workers`.' };
    throw error;
}


/***/ }),

/***/ 45360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ dataReader),
/* harmony export */   t: () => (/* binding */ substanceOfPage)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

const MOST_VALUES = 500;
const CREDENTIAL_HEADER = /^(?:authorization|x-(?:auth|access|session)-token|x-api-key)$/;
async function substanceOfPage(page, site) {
    const { requests } = await page.events();
    const isRefused = requests.some(({ url, status }) => site.isApp(url) && (status === 401 || status === 403));
    return isRefused ? { values: [] } : (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(page.tab, readLines, MOST_VALUES);
}
/** Runs in the page. */
function readLines(kit, most) {
    const main = document.querySelector('main, [role=main]');
    const region = main ?? document.body;
    const fields = [...region.querySelectorAll('input:not([type=password]), textarea')];
    const lines = [...region.innerText.split(/[\n\t]/), ...fields.filter(kit.isVisible).map(({ value }) => value)];
    return { values: lines.flatMap((line) => kit.tidy(line, 200) || []).slice(0, most), hasChrome: !main };
}
/**
 * Opens a page with `open`, and gives a way to ask for data from it with the credentials that its own requests carry.
 * That gives undefined when no answer comes.
 */
async function dataReader(session, site, open) {
    const credentials = new Map();
    const stopListening = session.guard.intercept(({ url, headers }) => {
        const sent = Object.entries(headers).filter(([name]) => CREDENTIAL_HEADER.test(name));
        if (sent.length > 0)
            credentials.set(url.origin, Object.fromEntries(sent.map(([name, value]) => [name, String(value)])));
        return undefined;
    });
    const page = await open().finally(stopListening);
    return async (target) => {
        const url = target.startsWith('/') ? site.urlOf(target) : target;
        if (!site.isApp(url))
            return undefined;
        const headers = { accept: 'application/json, */*', ...credentials.get(new URL(url).origin) };
        const answer = await page.tab.evaluate(ask, { url, headers }).catch(() => undefined);
        if (!answer || answer.status >= 500)
            return undefined;
        return { values: answer.status === 200 ? valuesIn(answer.text) : [] };
    };
}
/** Runs in the page. An API that takes a token may refuse a request that also brings cookies. */
async function ask({ url, headers }) {
    const options = { headers, redirect: 'manual', cache: 'no-store' };
    const response = await fetch(url, { ...options, credentials: 'include' }).catch(() => fetch(url, options));
    return { status: response.status, text: (await response.text()).slice(0, 2_000_000) };
}
function valuesIn(text) {
    const values = [];
    try {
        JSON.parse(text, (_key, value) => {
            if (typeof value === 'string' || typeof value === 'number')
                values.push(String(value));
            return value;
        });
    }
    catch {
        // What is not JSON is markup for the page to insert, or plain text.
        values.push(...text.split(/<[^<>]*>|\n/));
    }
    return values.flatMap((value) => value.trim() || []).slice(0, MOST_VALUES);
}


/***/ }),

/***/ 89739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ visit)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/arrive.js
var arrive = __webpack_require__(71585);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/gather/gather.js + 2 modules
var gather = __webpack_require__(83254);
// EXTERNAL MODULE: ./src/scout/rules/errors.js
var errors = __webpack_require__(417);
// EXTERNAL MODULE: ./src/scout/rules/judge.js + 1 modules
var judge = __webpack_require__(52823);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/rules/stall.js
var stall = __webpack_require__(38210);
;// CONCATENATED MODULE: ./src/scout/examine.js








const NEEDS_STYLES = /^(?:covered-control|unreachable-control|clipped-text|horizontal-scroll|axe\/)/;
/** Applies the rules to a loaded page, files what they find, and returns the rules that were fully applied. */
async function examine(expedition, session, loaded, place) {
    const { bounds, survey, book, exhibits } = expedition;
    const { evidence } = loaded;
    const inspection = await inspect(expedition, loaded.tab, evidence);
    const needsControl = isInDoubt(expedition, evidence, inspection);
    const page = needsControl ? await withControl(expedition, session, evidence) : evidence;
    const { sightings, rules, hindrances } = (0,judge/* judge */.S4)(page, bounds.site);
    // Junk that is not there while the data is awaited stands in for data that never came.
    const seen = inspection.sightings.filter(({ rule, expectation }) => rule !== 'junk-text' ||
        !page.control ||
        expectation.kind !== 'text-absent' ||
        page.control.text.includes(expectation.text));
    const isExplained = seen.length < inspection.sightings.length;
    const unexcused = isExplained && (0,requests/* failedReads */.$1)(page, bounds.site).length === 0 ? (0,judge/* unansweredData */.fJ)(page) : [];
    for (const request of [...hindrances, ...unexcused])
        survey.gaps.add(describeHindrance(request, bounds.site), place.route);
    for (const gap of inspection.gaps)
        survey.gaps.add(`On {}, ${gap.replace(/\.$/, '')}.`, place.route);
    const told = [...sightings, ...seen]
        .filter(({ rule }) => expedition.isOn(rule))
        .flatMap((sighting) => book.add(sighting, place) ?? []);
    const entries = [...new Set(told)];
    // The second load took the place of the page that is to be pictured.
    const tab = needsControl && entries.length > 0 ? (await (0,arrive/* arrive */.EY)(expedition, session, place.route)).page.tab : loaded.tab;
    for (const entry of entries) {
        if (entry.place !== place)
            continue;
        expedition.journal.record('sighting', { id: entry.id, rule: entry.sighting.rule, route: place.route });
        await Promise.all([exhibits.picture(entry, tab, entry.sighting.selector), exhibits.locate(entry, session)]);
    }
    return [...rules, ...inspection.rules.filter((rule) => rule !== 'junk-text' || !isExplained)];
}
async function inspect({ inspector, bounds }, tab, page) {
    // A page that is blank or behind its spinner is not the page that visitors are meant to get.
    const isUnfinished = (0,stall/* stallOf */.c)(page, bounds.site) !== undefined && page.wording.text.length < 600;
    if (isUnfinished)
        return {
            sightings: [],
            rules: [],
            gaps: ['content, layout and accessibility were not checked, because the page did not finish loading'],
        };
    if (!page.leadsOn && (0,errors/* showsError */.n1)(page))
        return { sightings: [], rules: [], gaps: [] };
    const inspection = await inspector.inspect(tab);
    if (!(0,judge/* lacksStyles */.Nj)(page))
        return inspection;
    return {
        sightings: inspection.sightings.filter(({ rule }) => !NEEDS_STYLES.test(rule)),
        rules: inspection.rules.filter((rule) => !NEEDS_STYLES.test(rule)),
        gaps: [...inspection.gaps, 'layout and accessibility were not checked, because a style sheet did not load'],
    };
}
/** Whether something on the page may be only the echo of a request that failed or was held. */
function isInDoubt({ bounds }, page, inspection) {
    const unanswered = (0,judge/* unansweredData */.fJ)(page);
    if (unanswered.length === 0)
        return false;
    if ((0,errors/* suspectErrors */.t)(page, bounds.site).length > 0)
        return true;
    if (page.wording.empty.length > 0 && (0,requests/* failedReads */.$1)(page, bounds.site).length > 0)
        return true;
    return !unanswered.every(requests/* isTelemetry */.sL) && inspection.sightings.some(({ rule }) => rule === 'junk-text');
}
async function withControl(expedition, session, page) {
    const { site } = expedition.bounds;
    const control = await (0,gather/* gatherControl */.T)(session, site.urlOf(page.route), (0,judge/* unansweredData */.fJ)(page)).catch(() => undefined);
    return { ...page, control };
}
function describeHindrance({ url, method, held, status }, site) {
    const { host } = new URL(url);
    const lead = 'Outrider could not fully examine {}';
    if (!site.isApp(url)) {
        return `${lead}: a request to the third party ${(0,steps/* quote */.h)(host)} ${held ? 'was a write, and was held' : 'did not succeed'}.`;
    }
    const request = (0,steps/* quote */.h)(`${method} ${(0,template/* resourceKey */.ik)(url)}`);
    if (!held)
        return `${lead}: ${request} was refused${status ? ` with ${status}` : ''}. If it needs signing in, set \`username\` and \`password\`, or \`storage-state\`.`;
    return `${lead}: the page depends on ${request}, which was held. If it only reads, add it to \`read-posts\`.`;
}

// EXTERNAL MODULE: ./src/scout/crew.js + 21 modules
var scout_crew = __webpack_require__(28333);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var frontier_bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/scout/outcome.js
var outcome = __webpack_require__(94440);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var gather_wording = __webpack_require__(33910);
;// CONCATENATED MODULE: ./src/scout/keyboard/examine-keyboard.js

const RULES = ['keyboard-trap', 'no-focus-indicator'];
/** Applies the keyboard rules to a page that the crawl is done with, and returns those that were fully applied. */
async function examineKeyboard({ context, keyboard, book, exhibits, journal, survey, isOn }, session, tab, place) {
    const { depth, ignore } = context.settings;
    const rules = depth === 'controls' ? RULES.filter((rule) => isOn(rule)) : [];
    if (rules.length === 0)
        return [];
    try {
        await keyboard.examine(tab, { rules, ignore }, async (sighting) => {
            const entry = book.add(sighting, place);
            if (!entry)
                return;
            journal.record('sighting', { id: entry.id, rule: sighting.rule, route: place.route });
            await Promise.all([exhibits.picture(entry, tab, sighting.selector), exhibits.locate(entry, session)]);
        });
        return rules;
    }
    catch (error) {
        context.log.debug(`Keyboard on ${place.route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        survey.gaps.add('On {}, keyboard use was not checked, because the page moved on or stopped responding.', place.route);
        return [];
    }
}

// EXTERNAL MODULE: ./src/scout/rules/dead-end.js
var dead_end = __webpack_require__(31944);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var rules_destination = __webpack_require__(13708);
;// CONCATENATED MODULE: ./src/scout/source-routes/guess.js

/** What React Router and Angular log when no route fits. */
const NO_MATCH = /No routes? match|Cannot match any routes|NG04002/;
/** Whether a client-side router had nothing for the address, although the server answered with the app. */
function isUnrouted(page, site) {
    if (page.errors.some(({ text }) => NO_MATCH.test(text)))
        return true;
    return page.arrival.blank && (0,stall/* stallOf */.c)(page, site)?.cause === 'unknown';
}

;// CONCATENATED MODULE: ./src/scout/visit.js


















async function visit(expedition, stop, order) {
    const { crew, bounds, survey, journal, context } = expedition;
    const began = context.clock.now();
    try {
        const result = await crew.run(bounds, async (session) => {
            const arrived = await (0,arrive/* arrive */.EY)(expedition, session, stop.route);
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
        if (error instanceof scout_expedition/* AppLost */.u || error instanceof scout_crew/* BrowserLost */.h || error instanceof setup_error/* SetupError */.w3)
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
    const wording = arrival.kind === 'error' ? await (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T).catch(() => undefined) : undefined;
    const destination = (0,rules_destination/* destinationOf */.M)(arrival, context.settings.pageTimeout);
    if (wording?.wall === 'challenge') {
        walls.set(route, 'challenge');
        survey.links.resolve(route, { state: 'withheld', why: gaps/* SKIPPED */.$O.challenge });
        survey.skip(route, gaps/* SKIPPED */.$O.challenge);
        return { arrival, leads: [] };
    }
    survey.links.resolve(route, destination);
    if (arrival.kind === 'left') {
        const to = bounds.site.routeOf(arrival.to);
        survey.skip(route, gaps/* SKIPPED */.$O[(to !== undefined && bounds.barrierTo(to)) || 'elsewhere']);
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
    const hasMoved = (0,site/* pageKey */.Lt)(route) !== (0,site/* pageKey */.Lt)(asked);
    // A page that did not get its data may well say "not found", or lose its links.
    const isExcused = (0,requests/* excuses */.fL)(evidence, bounds.site).some(requests/* isData */.$V);
    if ((0,frontier/* isGuess */.Wz)(lead) && isUnrouted(evidence, bounds.site)) {
        survey.visited(asked);
        survey.gaps.add('The source declares {}, but the app showed no page there.', asked);
        return { arrival, isMiss: true, leads: [] };
    }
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
        survey.skip(asked, gaps/* SKIPPED */.$O[wording.wall]);
    else if (route !== asked) {
        survey.visited(asked);
        survey.vacant(asked);
    }
    if (wording.wall === 'challenge')
        return { arrival, leads: [] };
    // Every page behind a sign-in leads to the same form, each with its own way back in the address.
    if (wording.wall)
        place.route = evidence.route = hasMoved ? route.replace(/\?[^#]*/g, '') : route;
    if (!wording.wall)
        expedition.reads?.note(asked, evidence);
    const leads = noteLinks(expedition, evidence, place);
    if (wording.wall && survey.pages.includes(place.route))
        return { arrival, landed: place.route, leads };
    if (lead !== 'start' && !isExcused && (0,dead_end/* offersNoWayOn */.R)(evidence))
        survey.termini.push({ ...place, asked });
    const rules = await examine(expedition, session, { tab: page.tab, evidence }, place);
    const isWhole = !evidence.arrival.blank && !evidence.arrival.indicator && evidence.arrival.complete;
    // A sign-in form at another page's address says nothing about that page, or about those behind it.
    const isLocked = wording.wall !== undefined && !hasMoved && !outcome/* AROUND_SIGN_IN */.W.test(route);
    if (!isWhole || isExcused || isLocked || (wording.wall && hasMoved))
        survey.hindered();
    if (isWhole && !(0,judge/* lacksStyles */.Nj)(evidence))
        rules.push(...(await examineKeyboard(expedition, session, page.tab, place)));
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
        if ((0,requests/* isBuiltFromNothing */.qW)(route, page, bounds.site))
            continue;
        const barrier = bounds.barrierTo(route, link);
        if (barrier)
            survey.skip(route, gaps/* SKIPPED */.$O[barrier]);
        else
            survey.links.refer(route, { ...place, link });
        if (!barrier && !(0,frontier_bounds/* namesFile */.X)(route))
            leads.push([route, 'link']);
    }
    for (const route of page.addresses.flatMap((address) => bounds.site.routeOf(address) ?? [])) {
        if (!bounds.barrierTo(route) && !(0,frontier_bounds/* namesFile */.X)(route))
            leads.push([route, 'history']);
    }
    return leads;
}


/***/ }),

/***/ 74057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _vendor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8465);


/** The parser reports progress every hundred steps. Ordinary code takes a few steps for each token. */
const MOST_REPORTS = 50_000;
let runtime;
const parsers = new Map();
/** Hands a file's syntax tree to `read`, and frees it. Undefined if the text is too hard to parse. */
async function withTree(grammar, text, read) {
    const loading = parsers.get(grammar) ?? loadParser(grammar);
    parsers.set(grammar, loading);
    const parser = await loading;
    let reports = 0;
    const tree = parser.parse(text, null, { progressCallback: () => ++reports > MOST_REPORTS });
    try {
        return tree ? read(tree.rootNode) : undefined;
    }
    finally {
        tree?.delete();
        parser.reset();
    }
}
async function loadParser(grammar) {
    const { Parser, Language } = await (runtime ??= loadRuntime());
    const wasm = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_vendor_js__WEBPACK_IMPORTED_MODULE_1__/* .vendorPath */ .yE)(`node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
    return new Parser().setLanguage(await Language.load(wasm));
}
async function loadRuntime() {
    const treeSitter = (0,_vendor_js__WEBPACK_IMPORTED_MODULE_1__/* .requireVendored */ .ln)('node_modules/web-tree-sitter/web-tree-sitter.cjs');
    await treeSitter.Parser.init();
    return treeSitter;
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
