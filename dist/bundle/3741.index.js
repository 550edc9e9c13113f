export const id = 3741;
export const ids = [3741];
export const modules = {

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

/***/ 25768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  demoCommand: () => (/* binding */ demoCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/browser/find-browser.js + 3 modules
var find_browser = __webpack_require__(96239);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/eval/runner/job.js + 7 modules
var runner_job = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/eval/stand-in/stand-in.js + 14 modules
var stand_in = __webpack_require__(56431);
// EXTERNAL MODULE: ../../node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(95365);
;// CONCATENATED MODULE: ./src/eval/demo/plain-text.js

/** A comment as lines for a terminal: folds are open, links are their labels, and hidden markers stay hidden. */
function plainText(markdown, width) {
    const lines = [];
    let afterLabel = true;
    for (const node of (0,lib/* fromMarkdown */.Y)(markdown).children) {
        const block = blockLines(node, width);
        if (block.length === 0)
            continue;
        if (!afterLabel && node.type !== 'list')
            lines.push('');
        lines.push(...block);
        afterLabel = node.type === 'html';
    }
    return lines;
}
function blockLines(node, width) {
    if (node.type === 'code')
        return node.value.split('\n').map((line) => `    ${line}`);
    if (node.type === 'html') {
        const label = /<summary>([^<]*)/.exec(node.value)?.[1];
        return label ? [`▾ ${label}`] : [];
    }
    if (node.type !== 'list')
        return wrap(inlineText(node), width);
    return node.children.flatMap((item, index) => {
        const bullet = node.ordered ? `  ${index + 1}. ` : '  - ';
        const lines = item.children.flatMap((child) => blockLines(child, width - bullet.length));
        return lines.map((line, row) => (row === 0 ? bullet : ' '.repeat(bullet.length)) + line);
    });
}
function inlineText(node) {
    if (node.type === 'html')
        return node.value === '<br>' ? '\n' : '';
    if ('children' in node)
        return node.children.map(inlineText).join('');
    return 'value' in node ? node.value : '\n';
}
function wrap(text, width) {
    return text.split('\n').flatMap((paragraph) => {
        const lines = [];
        for (const word of paragraph.split(' ')) {
            const last = lines.at(-1);
            if (last !== undefined && last.length + word.length < width)
                lines[lines.length - 1] = `${last} ${word}`;
            else
                lines.push(word);
        }
        return lines;
    });
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/eval/demo/round-view.js


const WIDTH = 100;
/** What one workflow run left on GitHub. Ids rise, so whatever has a higher one than the run came after it. */
function roundView(github, pull, run) {
    const isNew = ({ id }) => id > run.id;
    const started = pull.threads.filter(({ comments }) => comments.every(isNew));
    return [
        `It posted ${started.length > 0 ? (0,base_text/* count */.U9)(started.length, 'inline comment') : 'no new inline comment'}.`,
        '',
        ...pull.threads.flatMap((thread) => threadView(github, thread, isNew)),
        ...pull.comments.flatMap((comment) => box(isNew(comment) ? 'Summary comment' : 'Summary comment, edited in place', bodyOf(comment))),
        `Code scanning: ${alertsView(github)}`,
        `Artifact: ${artifactsView(github, run)}`,
    ];
}
function threadView({ repository }, thread, isNew) {
    const { path, original, comments } = thread;
    const added = comments.filter(isNew);
    if (added.length === 0)
        return [];
    const source = repository.blob(`${original.commit}:${path}`).toString().split('\n');
    const quoted = original.line === null ? [] : [`${original.line} + ${source[original.line - 1]?.trim()}`, ''];
    const place = original.line === null ? path : `${path}:${original.line}`;
    const title = `${added.length === comments.length ? 'Comment on' : 'Reply in the thread on'} ${place}`;
    return box(title, [...quoted, ...added.flatMap(bodyOf)]);
}
function bodyOf({ body }) {
    return plainText(body, WIDTH - 2);
}
function box(title, lines) {
    return [`┌ ${title}`, ...lines.map((line) => `│ ${line}`.trimEnd()), '└', ''];
}
function alertsView({ sarifUploads, alerts }) {
    const upload = sarifUploads.at(-1);
    if (!upload)
        return 'nothing was uploaded.';
    if (upload.status === 'failed')
        return `the SARIF was rejected: ${upload.errors.join('; ')}`;
    const open = alerts.filter(({ state }) => state === 'open').length;
    return `SARIF accepted for ${upload.ref}, ${(0,base_text/* count */.U9)(open, 'alert')} open and ${alerts.length - open} fixed.`;
}
function artifactsView(github, run) {
    const described = github.artifacts
        .filter(({ runId }) => runId === run.id)
        .map((artifact) => {
        const paths = Object.keys(github.filesOf(artifact));
        const screenshots = paths.filter((path) => path.startsWith('screenshots/'));
        const contents = `${(0,base_text/* count */.U9)(paths.length, 'file')} with ${(0,base_text/* count */.U9)(screenshots.length, 'screenshot')}`;
        return `"${artifact.name}", ${contents} (${Math.ceil(artifact.content.length / 1024)} kB).`;
    });
    return described.join(' ') || 'nothing was uploaded.';
}

// EXTERNAL MODULE: ./src/system/vendor.js
var vendor = __webpack_require__(8465);
;// CONCATENATED MODULE: ./src/eval/demo/story.js



const SITE_FOLDER = 'site';
const WORKFLOW = `name: Outrider
on: pull_request
permissions:
  contents: read
  pull-requests: write
  security-events: write
jobs:
  outrider:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./outrider
        with:
          serve: ${SITE_FOLDER}
`;
const OFFER_SCRIPT = `const OFFER = { product: 'lantern', discount: 0.25 };

const price = OFFER.prices.usual * (1 - OFFER.discount);
document.querySelector('#offer-price').textContent = \`Now $\${price}.\`;
`;
/** The example shop as a repository, and the two pushes of a pull request on it. */
function story() {
    const shop = (0,vendor/* vendorPath */.yE)('examples/shop');
    const files = { '.github/workflows/outrider.yml': WORKFLOW };
    for (const path of (0,external_node_fs_.readdirSync)(shop, { recursive: true, encoding: 'utf8' })) {
        if (!(0,external_node_fs_.statSync)((0,external_node_path_.join)(shop, path)).isFile())
            continue;
        files[`${SITE_FOLDER}/${path.replaceAll(external_node_path_.sep, '/')}`] = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(shop, path));
    }
    const home = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(shop, 'index.html'), 'utf8');
    const homeWith = (image) => ({ [`${SITE_FOLDER}/index.html`]: withOffer(home, image) });
    const offer = {
        message: 'Add the winter offer',
        account: 'It adds a section to the home page, with a misspelt image address and a script that throws.',
        changes: { ...homeWith('/img/latern.svg'), [`${SITE_FOLDER}/js/offer.js`]: OFFER_SCRIPT },
    };
    const fix = {
        message: "Fix the offer's image",
        account: 'It corrects the image and leaves the script as it is.',
        changes: homeWith('/img/lantern.svg'),
    };
    return { files, pushes: [offer, fix] };
}
function withOffer(home, image) {
    const offer = `      <section class="hero">
        <img src="${image}" alt="A lit lantern" width="320" height="220">
        <div>
          <h2>Winter offer</h2>
          <p>A quarter off the storm lantern while the nights are long. <strong id="offer-price"></strong></p>
        </div>
      </section>
      <script src="/js/offer.js"></script>
`;
    return home.replace('    </main>', (end) => offer + end);
}

;// CONCATENATED MODULE: ./src/eval/demo/demo.js











const INTRODUCTION = 'A pull request of two pushes, on an example shop that already has a few defects. The real Action reviews each ' +
    'push in a real browser, with no API key, and posts to a stand-in for GitHub on this machine.';
/** Plays a pull request on the example shop with the built Action, and prints what its author would see. */
async function demo({ actionFolder, out, print, signal }) {
    const say = (...lines) => lines.forEach((line) => print(line));
    if (!(await (0,git/* tryGit */.Ii)('.', ['--version'])))
        throw new setup_error/* SetupError */.w3('The demo needs git. Install it, and try again.');
    say(...wrap(INTRODUCTION, WIDTH));
    const browser = await (0,find_browser.ensureBrowser)({ log: { debug() { }, info: print, warning: print }, signal });
    const { files, pushes } = story();
    const github = await (0,stand_in/* startStandIn */.a)({ files });
    try {
        const pull = github.openPull({ title: pushes[0].message, files: pushes[0].changes });
        const folderOf = (round) => (0,external_node_path_.join)(out, `push-${round}`);
        for (const [index, { message, account, changes }] of pushes.entries()) {
            if (signal.aborted)
                return;
            if (index > 0)
                pull.push(changes, { message });
            say('', `━━ Push ${index + 1}: ${message} `.padEnd(WIDTH, '━'), account, '', 'The Action is scouting the site…');
            const folder = folderOf(index + 1);
            const job = new runner_job/* Job */._(github, { name: 'pull_request', pull });
            const inputs = { serve: SITE_FOLDER, 'browser-path': browser, out: folder };
            const { exitCode, log } = await job.step(actionFolder, { with: inputs, signal });
            if (signal.aborted)
                return;
            if (exitCode !== 0)
                throw new setup_error/* SetupError */.w3(`The Action could not review the push. Its log:\n${log}`);
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'workflow.log'), `${log}\n`);
            say(...roundView(github, pull, job.run));
        }
        say('', "Open the HTML report for a marked screenshot of each finding. The workflow's log is beside it.");
        for (const round of [1, 2])
            say(`  push ${round}  ${(0,external_node_url_.pathToFileURL)((0,external_node_path_.join)(folderOf(round), 'report.html')).href}`);
    }
    finally {
        await github.close();
    }
}

// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/cli/action-folder.js
var action_folder = __webpack_require__(40641);
;// CONCATENATED MODULE: ./src/cli/demo-command.js




async function demoCommand(flags, print, signal) {
    await demo({ actionFolder: (0,action_folder/* actionFolder */.T)(), out: (0,external_node_path_.resolve)(flags.out ?? 'outrider-demo'), print, signal });
    return shell/* EXIT */.dc.passed;
}


/***/ }),

/***/ 39012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ removeTemporary),
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);



const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [10, 40, 150, 300, 500];
/** Moves a file over another. Windows refuses while either is open, as in a viewer or a virus scanner. */
function replaceFile(draft, path) {
    for (const wait of process.platform === 'win32' ? PAUSES_MS : []) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, path);
        }
        catch (error) {
            if (!BUSY.includes((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''))
                throw error;
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
        }
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, path);
}
/** Never rejects: Windows keeps a folder that a process still uses, which is no reason to lose a run's results. */
function removeTemporary(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => { });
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
