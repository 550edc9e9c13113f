export const id = 9086;
export const ids = [9086];
export const modules = {

/***/ 1377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ installsPackages),
/* harmony export */   j: () => (/* binding */ copyInstalledPackages)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30642);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70987);
/* harmony import */ var _system_read_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18454);






const INSTALLS = /\b(?:npm|pnpm|yarn|bun)\b[^&|;\n]*\s(?:ci|i|install)(?![\w:-])|\byarn(?: +--\S+)* *(?:$|[&|;\n])/;
const LOCKFILE = /(?:^|\/)(?:package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/;
const MANIFEST = /(?:^|\/)package\.json$/;
const LARGEST_LOCKFILE_MB = 50;
/** What tools keep among the packages that is made from the app's own source. */
const CACHE = /[\\/]node_modules[\\/]\.(?:cache|vite[\w-]*|astro|tmp)$/;
function installsPackages(command) {
    return INSTALLS.test(command);
}
/**
 * Gives a fresh checkout the Node packages that are installed in another, if both ask for the same ones. Tells whether it did.
 * They are copied, because bundlers refuse a link that leaves the project, and builds write among them.
 */
async function copyInstalledPackages(from, to, signal) {
    const [ours, theirs] = await Promise.all([trackedIn(from), trackedIn(to)]);
    const asking = [...ours, ...theirs].some((path) => LOCKFILE.test(path)) ? LOCKFILE : MANIFEST;
    const deciding = new Set([...ours, ...theirs].filter((path) => asking.test(path) || path.endsWith('.patch')));
    for (const path of deciding)
        if (!isSameFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, path), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, path)))
            return false;
    let hasCopied = false;
    for (const manifest of theirs.filter((path) => MANIFEST.test(path))) {
        const packages = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(manifest), 'node_modules');
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, packages)) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, packages)))
            continue;
        const pinned = new Map();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.cp)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, packages)), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, packages), {
            recursive: true,
            // A workspace's link to its sibling must lead to the sibling in the new checkout.
            verbatimSymlinks: true,
            mode: node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE,
            filter(path, copy) {
                if (signal.aborted || CACHE.test(path))
                    return false;
                const way = pinnedTo(from, path);
                if (way !== undefined)
                    pinned.set(copy, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, way));
                return way === undefined;
            },
        });
        for (const [link, target] of pinned)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.symlink)(target, link, 'junction');
        hasCopied = true;
    }
    return hasCopied;
}
/** For a link that names a folder of the checkout by its absolute path, as Windows's junctions do: the way to that folder. */
function pinnedTo(checkout, path) {
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isSymbolicLink() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path) : '';
    const isFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(target) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(target, { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .within */ .ux)(checkout, target) : undefined;
}
async function trackedIn(folder) {
    return (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(folder, ['ls-files', '-z']))?.split('\0').filter(Boolean) ?? [];
}
/** Line endings aside: a Windows runner checks out with CRLF, and the fresh checkout converts nothing. */
function isSameFile(one, other) {
    const [a, b] = [one, other].map((path) => (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readFileIfSmall */ .Jh)(path, LARGEST_LOCKFILE_MB)?.toString('latin1'));
    return a !== undefined && a.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');
}


/***/ }),

/***/ 29896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findCheckout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30642);


async function findCheckout(workspace) {
    const root = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryRoot */ .Hn)(workspace);
    if (!root)
        return undefined;
    const places = ['objects', 'index', 'shallow'].flatMap((name) => ['--git-path', name]);
    const [facts, promisors, origin] = await Promise.all([
        (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(root, ['rev-parse', ...places, '--show-object-format', '--is-shallow-repository']),
        (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(root, ['config', '--get-regexp', String.raw `^remote\..*\.promisor$|^extensions\.partialclone$`]),
        (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(root, ['config', '--get', 'remote.origin.url']),
    ]);
    const [objects, index, shallow, format, isShallow] = facts?.trim().split('\n') ?? [];
    if (!objects || !index || !shallow || !format)
        return undefined;
    return {
        root,
        objects: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, objects),
        index: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, index),
        shallow: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, shallow),
        format,
        isShallow: isShallow === 'true',
        isPartial: promisors !== undefined,
        origin: origin?.startsWith('.') ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, origin.trim()) : origin?.trim(),
    };
}


/***/ }),

/***/ 52378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ fetchCommits),
/* harmony export */   Og: () => (/* binding */ credentialsFor),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _system_loopback_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75486);



const FETCH = ['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
/** Gets the commits that the store lacks, without their history. False if no remote would give them. */
async function fetchCommits(store, commits, options) {
    const missing = await store.missing(commits);
    if (missing.length === 0)
        return true;
    const env = { GIT_DIR: store.folder, ...credentialsFor(options) };
    for (const remote of remotesOf(options)) {
        try {
            // The machine's own configuration applies here: it may name a proxy or a certificate authority.
            await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(store.folder, [...FETCH, '--', remote, ...missing], { env, signal: store.signal });
            return true;
        }
        catch (error) {
            store.signal?.throwIfAborted();
            options.log.debug(`Could not fetch the pull request's commits. ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        }
    }
    return false;
}
/** An API on this machine stands in for the server, which then knows neither the commits nor the token. */
function remotesOf({ server, origin }) {
    const { serverUrl, apiUrl, owner, repo } = server;
    const own = `${serverUrl.replace(/\/$/, '')}/${owner}/${repo}`;
    if (!(0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(new URL(apiUrl)))
        return [...new Set([own, origin?.replace(`${own}.git`, own) ?? own])];
    const site = new URL(serverUrl);
    return origin && ((0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(site) || !origin.includes(site.hostname)) ? [origin] : [];
}
/** Variables with which git signs in to the server, and to no other host. */
function credentialsFor(options) {
    return { GCM_INTERACTIVE: 'never', ...asEnvironment(configFor(options)) };
}
function configFor({ server, token }) {
    const config = [['protocol.version', '2']];
    if (!token)
        return config;
    const scope = `http.${new URL(server.serverUrl).origin}/`;
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [
        ...config,
        // Git would take the header along to wherever it is redirected.
        [`${scope}.followRedirects`, 'false'],
        // An empty value clears the machine's own headers: GitHub refuses two authorizations.
        [`${scope}.extraHeader`, ''],
        [`${scope}.extraHeader`, `Authorization: Basic ${credentials}`],
    ];
}
/** Unlike arguments, the environment is not shown in a list of processes. Entries already there are kept. */
function asEnvironment(config) {
    let count = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const env = {};
    for (const [key, value] of config) {
        env[`GIT_CONFIG_KEY_${count}`] = key;
        env[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...env, GIT_CONFIG_COUNT: String(count) };
}


/***/ }),

/***/ 86671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Store)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var _system_busy_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39012);
/* harmony import */ var _system_child_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51729);
/* harmony import */ var _system_program_path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80571);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49096);









const MAX_OUTPUT_BYTES = 500 * 1024 * 1024;
/**
 * A temporary bare repository that borrows a checkout's objects. What is fetched lands here, so the checkout stays as it
 * is, and no configuration or `.gitattributes`, the user's or the change's, has a say in how it is read.
 */
class Store {
    folder;
    signal;
    constructor(folder, signal) {
        this.folder = folder;
        this.signal = signal;
    }
    static async open(lender, signal) {
        const store = new Store(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(), 'outrider-change-')), signal);
        try {
            await store.git(['init', '--quiet', '--bare', '--template=', `--object-format=${lender?.format ?? 'sha1'}`]);
            if (lender)
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(store.folder, 'objects', 'info', 'alternates'), `${lender.objects}\n`);
            // Without it, a fetch would look for the parents that a shallow checkout lacks.
            if (lender && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(lender.shallow))
                await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.copyFile)(lender.shallow, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(store.folder, 'shallow'));
            return store;
        }
        catch (error) {
            await store.close();
            throw error;
        }
    }
    git(args, input) {
        const inherited = Object.entries((0,_system_child_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .childEnvironment */ .Q)()).filter(([name]) => !name.toUpperCase().startsWith('GIT_'));
        const nothing = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(this.folder, 'nothing');
        const isolation = { GIT_CONFIG_NOSYSTEM: '1', GIT_ATTR_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: nothing };
        const env = { ...Object.fromEntries(inherited), ...isolation, GIT_DIR: this.folder };
        // Without long paths, Windows checks out nothing that lies more than 260 characters deep.
        const settings = [
            `core.attributesFile=${nothing}`,
            `core.bigFileThreshold=${_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_FILE_BYTES */ .gZ}`,
            'core.longpaths=true',
        ];
        const config = settings.flatMap((setting) => ['-c', setting]);
        const options = { cwd: this.folder, env, maxBuffer: MAX_OUTPUT_BYTES, signal: this.signal };
        return new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)((0,_system_program_path_js__WEBPACK_IMPORTED_MODULE_6__/* .programPath */ .k)('git'), [...config, ...args], { ...options, encoding: 'buffer' }, (error, out, err) => error
                ? reject(new Error(`git ${args[0]}: ${String(err).trim() || error.message}`, { cause: error }))
                : resolve(out));
            child.stdin?.on('error', () => { }).end(input);
        });
    }
    async missing(ids) {
        const lines = String(await this.git(['cat-file', '--batch-check'], `${ids.join('\n')}\n`)).split('\n');
        return [...new Set(ids.filter((_, index) => lines[index]?.endsWith(' missing')))];
    }
    async tree(revision) {
        const tree = new Map();
        for (const record of String(await this.git(['ls-tree', '-r', '-z', '--long', revision])).split('\0')) {
            const tab = record.indexOf('\t');
            const [mode = '', , id = '', size] = record.slice(0, tab).split(/ +/);
            if (tab > 0)
                tree.set(record.slice(tab + 1), { mode, id, size: Number(size) || 0 });
        }
        return tree;
    }
    async blobs(ids) {
        const output = await this.git(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`);
        const blobs = new Map();
        let offset = 0;
        for (const id of ids) {
            const start = output.indexOf('\n', offset) + 1;
            const [, , size] = output.toString('latin1', offset, start - 1).split(' ');
            offset = size === undefined ? start : start + Number(size) + 1;
            if (size !== undefined)
                blobs.set(id, output.subarray(start, offset - 1));
        }
        return blobs;
    }
    close() {
        return (0,_system_busy_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeTemporary */ .c)(this.folder);
    }
}


/***/ }),

/***/ 49096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ isRegular),
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   uQ: () => (/* binding */ describeChange),
/* harmony export */   xG: () => (/* binding */ hasBinaryName)
/* harmony export */ });
/* unused harmony export TOO_LARGE */
/** Larger files are neither compared, read nor searched. */
const MAX_FILE_BYTES = 1024 * 1024;
const TOO_LARGE = 'larger than 1 MB';
const BINARY_NAME = /\.(?:png|jpe?g|gif|webp|avif|ico|bmp|tiff?|psd|pdf|woff2?|[ot]tf|eot|mp[34]|mov|webm|ogg|wav|zip|t?gz|bz2|xz|7z|jar|class|wasm|exe|dll|so|dylib|pyc|sqlite3?)$/i;
function isRegular({ mode }) {
    return mode.startsWith('100');
}
function hasBinaryName(path) {
    return BINARY_NAME.test(path);
}
/** Git's own test. */
function isBinary(content) {
    return content.subarray(0, 8000).includes(0);
}
/** A changed file as far as its entries tell. `compare` is asked only about regular files whose content differs. */
function describeChange({ path, oldPath, before, after }, compare) {
    const kept = oldPath === undefined ? 'modified' : 'renamed';
    const status = before && after ? kept : after ? 'added' : 'deleted';
    const file = { path, ...(oldPath !== undefined && { oldPath }), status, kind: 'text', hunks: [] };
    const mode = (after ?? before)?.mode;
    if (mode === '160000')
        return { ...file, kind: 'submodule' };
    if (mode === '120000')
        return { ...file, kind: 'symlink' };
    const large = Math.max(before?.size ?? 0, after?.size ?? 0) > MAX_FILE_BYTES;
    const same = before?.id === after?.id;
    if ((large || same) && hasBinaryName(path))
        return { ...file, kind: 'binary' };
    if (same)
        return file;
    return large ? { ...file, unread: TOO_LARGE } : { ...file, ...compare() };
}


/***/ }),

/***/ 81107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ saveText),
/* harmony export */   me: () => (/* binding */ lookUpText),
/* harmony export */   s2: () => (/* binding */ restoreText)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);




/** The client would retry a failing service for minutes. */
const PATIENCE_MS = 15_000;
/** Keeps a text in the Actions cache, if the cache will have it. */
async function saveText(key, text, access) {
    await withCache(access, async (client) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(access.file, text, { flag: 'wx' });
        await client.saveCache([access.file], key);
    });
}
/** The newest text under the first of these key prefixes that has one. */
async function restoreText(prefixes, access) {
    return (await lookUpText(prefixes, access))?.text;
}
/** The same, but tells a miss, which has no `text`, from a cache that did not answer, which gives undefined. */
function lookUpText(prefixes, access) {
    return withCache(access, async (client, printed) => {
        const found = await client.restoreCache([access.file], prefixes[0], prefixes);
        if (found)
            return { text: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(access.file, 'utf8') };
        // The client gives the same answer when it may not read, and reports a failure only by printing it.
        if (/^(?:none|write-only)$/i.test(process.env.ACTIONS_CACHE_MODE?.trim() ?? ''))
            return undefined;
        return printed.some((line) => /^::(?:warning|error)\b/.test(line)) ? undefined : {};
    });
}
async function withCache({ file, log, signal, patienceMs = PATIENCE_MS }, use) {
    const { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_SERVICE_V2, ACTIONS_CACHE_URL } = process.env;
    if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_CACHE_SERVICE_V2 || ACTIONS_CACHE_URL) || patienceMs <= 0)
        return undefined;
    const printed = [];
    const tidy = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true }).catch(() => { });
    const work = async () => {
        const client = await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(2600), __webpack_require__.e(2322), __webpack_require__.e(3966), __webpack_require__.e(3256)]).then(__webpack_require__.bind(__webpack_require__, 83256));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true });
        // An answer that comes too late still writes its file.
        return divertingOutput(printed, () => use(client, printed)).finally(tidy);
    };
    try {
        return await Promise.race([(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(patienceMs, undefined, { signal, ref: false }), work()]);
    }
    catch (error) {
        printed.push((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        return undefined;
    }
    finally {
        // Signed addresses stand in its debug lines, and in its requests to mask them.
        for (const line of printed)
            if (!/^::(?:debug|add-mask)::/.test(line))
                log.debug(`Cache: ${line.trim()}`);
        await tidy();
    }
}
let diverted;
/**
 * The client has no quiet mode, and turns each refusal into an annotation. What others print meanwhile passes.
 * The diversion stays in place, because a call that was given up on goes on printing, and may outlast a later one.
 */
function divertingOutput(printed, work) {
    if (!diverted) {
        diverted = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
        const { stdout } = process;
        const write = stdout.write.bind(stdout);
        stdout.write = (chunk, ...rest) => Boolean(diverted?.getStore()?.push(String(chunk)) ?? Reflect.apply(write, stdout, [chunk, ...rest]));
    }
    return diverted.run(printed, work);
}


/***/ }),

/***/ 36152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ Budget)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/prices.js
var prices = __webpack_require__(99537);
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
    /** The calls that it and the shares that are cut from it have paid for. */
    charges = [];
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
    get usage() {
        return usageOf(this.charges);
    }
    /** Divides what is left of this ceiling among others. The shares above them still bound them all. */
    handOver(heirs) {
        for (const kind of ['turns', 'tokens', 'costUsd']) {
            const part = Math.max(0, this.#unspent[kind]) / heirs.length;
            for (const heir of heirs)
                heir.#unspent[kind] += kind === 'costUsd' ? part : Math.ceil(part);
            this.#unspent[kind] = 0;
        }
    }
    share({ fraction = 1, mostTokens = Infinity, mostCostUsd = Infinity, keepBack, deadline = this.deadline, } = {}) {
        const { left } = this;
        const part = (kind) => fraction > 0 ? Math.max(0, left[kind] - (keepBack?.[kind] ?? 0)) * fraction : 0;
        const limits = {
            turns: Math.ceil(part('turns') - 1e-9),
            tokens: Math.floor(Math.min(part('tokens'), mostTokens)),
            costUsd: Math.min(part('costUsd'), mostCostUsd),
        };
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
                    share.charges.push(charge);
                    share.#unspent.turns -= 1;
                    share.#unspent.tokens -= charge.tokens.input + charge.tokens.output;
                    share.#unspent.costUsd -= charge.costUsd ?? 0;
                }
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

;// CONCATENATED MODULE: ./src/model/budget.js



/** What a whole run may spend on models, and what it has spent. */
class Budget {
    #whole;
    constructor({ maxTurns, maxTokens, maxCostUsd, clock }) {
        const books = { clock, events: new external_node_events_.EventEmitter().setMaxListeners(0) };
        this.#whole = new Share(books, { turns: maxTurns, tokens: maxTokens, costUsd: maxCostUsd }, Infinity);
    }
    share(options) {
        return this.#whole.share(options);
    }
    get usage() {
        return this.#whole.usage;
    }
    /** The cost of the calls whose usage and price are known, even when `usage.costUsd` is null. */
    get spentUsd() {
        return knownCost(this.#whole.charges);
    }
    get notes() {
        return notesOn(this.#whole.charges);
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

/***/ 7504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ loadBrief)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75369);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _settings_brief_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92003);




const MOST_BYTES = 1_000_000;
/** The brief that the settings hold or name. */
function loadBrief({ brief }) {
    if (typeof brief !== 'string')
        return brief ?? _settings_brief_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_BRIEF */ .Xp;
    const read = (0,_settings_brief_js__WEBPACK_IMPORTED_MODULE_2__/* .readBrief */ .TO)(readJson(brief));
    if ('mistakes' in read)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${brief} is not valid: ${read.mistakes}`);
    return read.brief;
}
function readJson(path) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!file?.isFile())
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is not a file. Set "brief" to the path of a JSON file.`);
    if (file.size > MOST_BYTES)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is larger than 1 MB. Is it the right file?`);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    if (!(0,_base_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnicode */ .KA)(bytes))
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} ${_base_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_UTF8 */ .mM}.`);
    const text = (0,_base_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(bytes);
    if (text.trim() === '')
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is empty. Fill it in, or leave "brief" out.`);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // The rest of the parser's message quotes the file, which may not be a brief at all.
        const place = /at position \d+(?: \(line \d+ column \d+\))?/.exec((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[0];
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is not valid JSON${place ? ` ${place}` : ''}. Use straight double quotes, and no comments or trailing commas.`);
    }
}


/***/ }),

/***/ 49467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ FIRST_ROUND)
/* harmony export */ });
const FIRST_ROUND = {
    entries: [],
    marks: () => new Set(),
    commentOn: () => undefined,
    stepsOf: () => undefined,
    probeOf: () => undefined,
    head: '',
    spentUsd: 0,
    paused: false,
};


/***/ }),

/***/ 223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ scopeIn),
/* harmony export */   x: () => (/* binding */ assembleReport)
/* harmony export */ });
/* harmony import */ var _findings_combine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20097);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35980);
/* harmony import */ var _findings_tuning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61423);



/** Two steps of a job may scout different apps, but they share one diff. */
function scopeIn(step) {
    return ({ source }) => (step > 1 && (source === 'scout' || source === 'playtest') ? `step ${step}` : undefined);
}
function assembleReport(parts) {
    const { run, shard, results, usage, notes, settings, diff, step, earlier } = parts;
    const scopeOf = scopeIn(step);
    const tuned = (0,_findings_tuning_js__WEBPACK_IMPORTED_MODULE_2__/* .tuneFindings */ .h)(results.flatMap((result) => result.findings), settings);
    const findings = tuned.findings.map((finding) => ({ ...withHeadLine(finding, diff), scope: scopeOf(finding) }));
    const coverage = results.map((result) => ({
        ...result.coverage,
        examined: result.coverage.examined.map((entry) => ({ ...entry, scope: scopeOf(entry) })),
    }));
    const sources = (0,_findings_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .combineOutcomes */ .jk)([...(earlier?.sources ?? []), ...results]);
    const marks = {
        ...earlier?.marks,
        ...Object.fromEntries(results.flatMap(({ source, marks }) => (marks ? [[source, marks]] : []))),
    };
    const verified = [earlier, ...results].flatMap((part) => part?.verify?.lanes ?? []);
    const lanes = new Map(verified.map((lane) => [lane.name, lane]));
    return {
        version: _findings_report_js__WEBPACK_IMPORTED_MODULE_1__/* .REPORT_VERSION */ .Aj,
        ...(0,_findings_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .overallOutcome */ .iB)(sources),
        // The usage includes the earlier steps', and the ledger counts each id once.
        run: { ...run, id: earlier?.run.id ?? run.id },
        shard,
        sources,
        findings: (0,_findings_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .combineFindings */ .g$)([...(earlier?.findings ?? []), ...findings]),
        ignored: [...new Set([...(earlier?.ignored ?? []), ...tuned.ignored])],
        coverage: (0,_findings_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .combineCoverage */ .aC)(earlier ? [earlier.coverage, ...coverage] : coverage),
        review: results.find(({ review }) => review)?.review ?? earlier?.review,
        lanes: results.find(({ lanes }) => lanes)?.lanes ?? earlier?.lanes,
        playtest: results.find(({ playtest }) => playtest)?.playtest ?? earlier?.playtest,
        verify: lanes.size > 0 ? { lanes: [...lanes.values()] } : undefined,
        marks: run.pull !== undefined && Object.keys(marks).length > 0 ? marks : undefined,
        notes: [...new Set([...(earlier?.notes ?? []), ...notes])],
        usage: earlier ? (0,_findings_combine_js__WEBPACK_IMPORTED_MODULE_0__/* .combineUsage */ .v$)(earlier.usage, usage) : usage,
    };
}
/** Lets the report be published from a job that has no checkout to renumber its lines by. */
function withHeadLine(finding, diff) {
    const { location } = finding;
    const headLine = location && diff?.anchors.get(location.path)?.get(location.line);
    return location && headLine ? { ...finding, location: { ...location, headLine } } : finding;
}


/***/ }),

/***/ 52520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ cacheAccess)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** Through a file of this name in the output folder. Its path is relative where it can be, since workspaces differ. */
function cacheAccess({ settings, log, signal }, name) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(settings.out, name);
    const fromHere = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', path);
    return { file: fromHere.startsWith('..') ? path : fromHere, log, signal };
}


/***/ }),

/***/ 80991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ objectionToReading),
/* harmony export */   Km: () => (/* binding */ objectionToRunning),
/* harmony export */   QO: () => (/* binding */ objectionToProbes)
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
/** A fork's author could steer the model into writing any code, which would then run beside the key. */
function objectionToProbes(pull) {
    return pull?.fork ? "Outrider runs no model-written code for a fork's pull request." : undefined;
}


/***/ }),

/***/ 49416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ openForecast)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63267);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(57205);
/* harmony import */ var _findings_forecast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95699);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81107);
/* harmony import */ var _journal_events_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90756);
/* harmony import */ var _journal_forecast_forecast_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21547);
/* harmony import */ var _journal_forecast_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98587);
/* harmony import */ var _journal_forecast_journal_samples_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92098);
/* harmony import */ var _journal_forecast_sample_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40233);
/* harmony import */ var _journal_forecast_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60566);
/* harmony import */ var _cache_access_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(52520);
/* harmony import */ var _forecast_job_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(84048);
/* harmony import */ var _spending_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(98103);















const CACHE_FILE = '.history.json';
/** What a forecast may add to a run. The rest of three seconds is for work that no timer can interrupt. */
const PATIENCE_MS = { beforeTheRun: 1800, inAll: 2500 };
/** Names the job and, in a workflow, prints what the cached history says of it. Never throws. */
async function openForecast(planned, request) {
    const { settings, workflow, log, clock } = request;
    const began = clock.now();
    const idle = { opening: {}, async close() { } };
    try {
        const job = await (0,_forecast_job_js__WEBPACK_IMPORTED_MODULE_12__/* .jobOf */ .Z)(planned, settings, () => branchLines(request));
        const caps = (0,_forecast_job_js__WEBPACK_IMPORTED_MODULE_12__/* .capsOf */ .B)({ ...settings, maxCost: (0,_spending_js__WEBPACK_IMPORTED_MODULE_13__/* .costCap */ .E)({ settings, ...planned.startingPoint }) });
        if (!workflow)
            return { ...idle, opening: { job, caps } };
        const prefix = prefixOf(job, workflow, request);
        const history = await restoreHistory(prefix, request, began + PATIENCE_MS.beforeTheRun);
        // It goes into the report, which must stay valid whatever the cache held.
        const made = history && _findings_forecast_js__WEBPACK_IMPORTED_MODULE_3__/* .forecastSchema */ .L.parse((0,_journal_forecast_forecast_js__WEBPACK_IMPORTED_MODULE_6__/* .forecastOf */ .D)(job, caps, history));
        log.info(made ? (0,_journal_forecast_words_js__WEBPACK_IMPORTED_MODULE_10__/* .forecastInWords */ .W4)(made) : 'No forecast: the history of past runs could not be read from the cache.');
        // Saving now would put one run in the place of a history that may only be out of reach.
        if (!made)
            return { ...idle, opening: { job, caps } };
        const forecast = (0,_journal_forecast_words_js__WEBPACK_IMPORTED_MODULE_10__/* .isReady */ .i_)(made) ? made : undefined;
        const left = PATIENCE_MS.inAll - (clock.now() - began);
        return {
            opening: { job, caps, forecast },
            close: (folder, run) => addToHistory({ folder, run, prefix, history, forecast, deadline: clock.now() + left }, request).catch((error) => log.debug(`The run was not added to the history: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error)}`)),
        };
    }
    catch (error) {
        log.debug(`No forecast: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_14__/* .messageOf */ .bD)(error)}`);
        return idle;
    }
}
async function addToHistory({ folder, run, prefix, history, forecast, deadline }, request) {
    // A cancelled job has only seconds left.
    if (request.signal.aborted)
        return;
    const outcome = (0,_journal_forecast_journal_samples_js__WEBPACK_IMPORTED_MODULE_8__/* .samplesInJournal */ .W)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder.path, _journal_events_js__WEBPACK_IMPORTED_MODULE_5__/* .JOURNAL_FILE */ .RD)).samples.find((sample) => sample.run === run);
    if (!outcome)
        return;
    if (forecast)
        request.log.info((0,_journal_forecast_words_js__WEBPACK_IMPORTED_MODULE_10__/* .comparisonInWords */ .aM)(forecast, outcome));
    const text = (0,_journal_forecast_history_js__WEBPACK_IMPORTED_MODULE_7__/* .historyText */ .u_)((0,_journal_forecast_sample_js__WEBPACK_IMPORTED_MODULE_9__/* .samplesLike */ .JF)(outcome, [...history, outcome]));
    // An entry cannot be replaced, so each run has a key of its own.
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .saveText */ .L8)(`${prefix}${run}`, text, accessUntil(deadline, request));
}
/** Undefined if there may be a history that this run cannot read. A damaged one is begun anew. */
async function restoreHistory(prefix, request, deadline) {
    const answer = await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .lookUpText */ .me)([prefix], accessUntil(deadline, request));
    if (!answer)
        return undefined;
    const reading = (0,_journal_forecast_history_js__WEBPACK_IMPORTED_MODULE_7__/* .parseHistory */ .i6)(answer.text ?? '');
    if ('samples' in reading)
        return reading.samples;
    return reading.trouble === 'newer' ? undefined : [];
}
/** Each kind has its own entry, so jobs that run side by side do not drop each other's samples. */
function prefixOf(job, { step }, { settings }) {
    return `outrider-history-${_journal_forecast_history_js__WEBPACK_IMPORTED_MODULE_7__/* .HISTORY_VERSION */ .g1}-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .B)(settings.name, step, (0,_journal_forecast_sample_js__WEBPACK_IMPORTED_MODULE_9__/* .kindOf */ .I)(job))}-`;
}
function accessUntil(deadline, request) {
    return { ...(0,_cache_access_js__WEBPACK_IMPORTED_MODULE_11__/* .cacheAccess */ .n)(request, CACHE_FILE), patienceMs: deadline - request.clock.now() };
}
/** The review itself says what is wrong with a branch that cannot be measured. */
function branchLines({ workspace, settings, signal }) {
    const patienceMs = PATIENCE_MS.beforeTheRun / 2;
    const counting = __webpack_require__.e(/* import() */ 2617).then(__webpack_require__.bind(__webpack_require__, 52617)).then(({ branchSize }) => branchSize(workspace, settings.base, AbortSignal.timeout(patienceMs)));
    return Promise.race([counting, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(patienceMs, undefined, { signal, ref: false })]).catch(() => undefined);
}


/***/ }),

/***/ 80847:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cw: () => (/* binding */ stoppedAnswering),
/* harmony export */   sy: () => (/* binding */ checkedForLostApp),
/* harmony export */   yf: () => (/* binding */ withLostApp)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _app_reachability_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79258);
/* harmony import */ var _system_loopback_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75486);



/** A development server may be restarting. */
const TRIES = 3;
const PAUSE_MS = 1000;
/**
 * The result of a source that has just left the app, marked if the app is gone. The source itself may not have noticed:
 * to a replay or a model, a dead app is only a page that does not load.
 */
async function checkedForLostApp(result, app, url, signal) {
    const isKnown = app.crash !== undefined || result.lost || result.status === 'failed';
    const silence = isKnown || signal.aborted ? undefined : await whyGone(new URL(url), signal);
    if (app.crash)
        return withLostApp(result, `The app stopped during the run: ${app.crash}`);
    return silence ? withLostApp(result, stoppedAnswering(silence)) : result;
}
function stoppedAnswering(cause) {
    return `The app stopped answering during the run: ${cause}. See its log.`;
}
function withLostApp(result, error) {
    // A persona that could not play on has not shown that an earlier finding is gone.
    const examined = result.source === 'playtest' ? [] : result.coverage.examined;
    const status = result.status === 'failed' ? 'failed' : 'partial';
    return { ...result, status, error, lost: 'app', coverage: { ...result.coverage, examined } };
}
async function whyGone(url, signal) {
    // A remote address may be reachable only through a proxy.
    if (!(0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_2__/* .isLoopback */ .U9)(url))
        return undefined;
    for (let tries = 1;; tries++) {
        const problem = await (0,_app_reachability_js__WEBPACK_IMPORTED_MODULE_1__/* .whyNotListening */ .x)(url, AbortSignal.timeout(PAUSE_MS));
        if (signal.aborted)
            return undefined;
        if (!problem || tries === TRIES)
            return problem;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
    }
}


/***/ }),

/***/ 29857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ play),
/* harmony export */   k: () => (/* binding */ prepareProgram)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _checkout_guard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80991);
/* harmony import */ var _lost_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80847);
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89109);




/** The playtest's failure, if `program` must not run or cannot be built. */
async function prepareProgram(app, context) {
    const objection = (0,_checkout_guard_js__WEBPACK_IMPORTED_MODULE_2__/* .objectionToRunning */ .Km)(context.pull);
    if (objection)
        return (0,_supervise_js__WEBPACK_IMPORTED_MODULE_1__/* .failedSource */ .x)('playtest', 'could-not-start', objection);
    try {
        await app.build(context.signal);
        return undefined;
    }
    catch (error) {
        if (context.signal.aborted)
            return (0,_supervise_js__WEBPACK_IMPORTED_MODULE_1__/* .failedSource */ .x)('playtest', 'cancelled');
        if (!(error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3))
            throw error;
        return (0,_supervise_js__WEBPACK_IMPORTED_MODULE_1__/* .failedSource */ .x)('playtest', 'could-not-start', (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}
/** If the model cannot be opened, the personas play without it and the run is partial. */
async function play({ brief, allotment }, context, options) {
    const { playtest } = await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(8029), __webpack_require__.e(7127), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(606), __webpack_require__.e(9963), __webpack_require__.e(5674), __webpack_require__.e(7368), __webpack_require__.e(9106), __webpack_require__.e(6306)]).then(__webpack_require__.bind(__webpack_require__, 39106));
    const { AppLost } = await __webpack_require__.e(/* import() */ 565).then(__webpack_require__.bind(__webpack_require__, 70565));
    let failure;
    let loss;
    const result = await (0,_supervise_js__WEBPACK_IMPORTED_MODULE_1__/* .supervise */ .z)('playtest', async (own) => {
        const model = await allotment?.open().catch((error) => {
            if (!(error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3))
                throw error;
            failure = `The personas played without a model. ${error.message}`;
        });
        const mind = allotment && model ? { model, share: allotment.share } : undefined;
        return playtest(own, { ...options, brief, mind }).catch((error) => {
            if (error instanceof AppLost)
                loss = (0,_lost_app_js__WEBPACK_IMPORTED_MODULE_0__/* .stoppedAnswering */ .Cw)(error.message);
            throw error;
        });
    }, context).finally(() => allotment?.release());
    if (loss)
        return (0,_lost_app_js__WEBPACK_IMPORTED_MODULE_0__/* .withLostApp */ .yf)(result, loss);
    const isSpoilt = failure !== undefined && result.status === 'complete';
    return isSpoilt ? { ...result, status: 'partial', stop: 'could-not-start', error: failure } : result;
}


/***/ }),

/***/ 94412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/app/app.js + 2 modules
var app_app = __webpack_require__(71539);
// EXTERNAL MODULE: ./src/system/loopback.js
var loopback = __webpack_require__(75486);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var findings_report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/model/choice.js
var choice = __webpack_require__(48068);
// EXTERNAL MODULE: ./src/playtest/brief.js
var playtest_brief = __webpack_require__(7504);
// EXTERNAL MODULE: ./src/settings/brief.js
var settings_brief = __webpack_require__(92003);
// EXTERNAL MODULE: ./src/settings/config-file.js + 1 modules
var config_file = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/run/assemble.js
var assemble = __webpack_require__(223);
// EXTERNAL MODULE: ./src/run/conclusion.js
var conclusion = __webpack_require__(23804);
// EXTERNAL MODULE: ./src/run/starting-point.js
var starting_point = __webpack_require__(27168);
// EXTERNAL MODULE: ./src/run/forecasting.js
var run_forecasting = __webpack_require__(49416);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/output-folder.js
var output_folder = __webpack_require__(34603);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/settings/focus.js
var settings_focus = __webpack_require__(16435);
// EXTERNAL MODULE: ./src/run/checkout-guard.js
var checkout_guard = __webpack_require__(80991);
;// CONCATENATED MODULE: ./src/run/plan.js






function getsNoSecrets({ pull, eventName }) {
    const isOutsider = pull !== undefined && (pull.fork || process.env.GITHUB_ACTOR === 'dependabot[bot]');
    return isOutsider && /^pull_request(?!_target)/.test(eventName);
}
const NO_KEY = 'this pull request gets no secrets, so there is no key for a model';
const NO_PASSWORD = 'this pull request gets no secrets, so there is no password to sign in with';
const NO_LANES = 'No model explored the app, so the words of `focus` had no effect.';
function playedIn(settings) {
    const { command, personas, program } = settings;
    if (!command.includes('playtest') && !(command.includes('auto') && personas.length > 0))
        return undefined;
    if (program !== undefined)
        return 'program';
    if ((0,app_app/* namesAnApp */.V)(settings))
        return 'app';
    throw new setup_error/* SetupError */.w3('The personas have nothing to play. Set "url", "start" or "serve" for a web app, or "program" for a text program.');
}
function verifies({ command, verify, reports }) {
    const hasLanes = verify.length + reports.length > 0;
    if (command.includes('verify') && !hasLanes) {
        throw new setup_error/* SetupError */.w3('"verify" has nothing to run. Name lanes under "verify" in the config file, as in "unit: { run: npm test }", or set "reports".');
    }
    return hasLanes && (command.includes('verify') || command.includes('auto'));
}
function planSources(settings, { model, pull, secretsWithheld }) {
    const auto = settings.command.includes('auto');
    const asked = settings.command.includes('review');
    const canReview = model !== undefined || settings.sarif.length > 0;
    const reviews = asked || (auto && pull !== undefined);
    const scouts = settings.command.includes('scout') || (auto && (0,app_app/* namesAnApp */.V)(settings));
    const played = playedIn(settings);
    const visits = scouts || played === 'app';
    const isLockedOut = visits && secretsWithheld && (0,credentials/* lacksPassword */.wB)(settings);
    if (visits && !isLockedOut)
        (0,credentials/* checkSignIn */.ZE)(settings);
    const playtest = played === 'app' && isLockedOut ? undefined : played;
    const plan = {
        scout: scouts && !isLockedOut,
        lanes: scouts && !isLockedOut && settings.lanes > 0 ? model : undefined,
        playtest,
        players: playtest && model,
        review: reviews ? model : undefined,
        sarif: reviews && settings.sarif.length > 0,
        verify: verifies(settings),
        notes: asked && !model && secretsWithheld ? [`No model reviewed the diff: ${NO_KEY}.`] : [],
    };
    if (isLockedOut)
        plan.notes.push(`The app was not visited: ${NO_PASSWORD}.`);
    const unprobed = plan.review && settings.probes && (0,checkout_guard/* objectionToProbes */.QO)(pull);
    if (unprobed)
        plan.notes.push(unprobed);
    if (plan.scout && !plan.lanes && (0,settings_focus/* needsModel */.p)(settings.focus))
        plan.notes.push(NO_LANES);
    if (asked && !canReview && !secretsWithheld) {
        throw new setup_error/* SetupError */.w3('"review" needs a model or results to import. Set "api-key" (or "api-url" and "model"), or "sarif".');
    }
    if (plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify)
        return plan;
    if (secretsWithheld)
        throw new nothing_to_do/* NothingToDo */.i(isLockedOut ? NO_PASSWORD : NO_KEY);
    if (canReview)
        throw new nothing_to_do/* NothingToDo */.i('there is no pull request to review, and no app to visit');
    throw new setup_error/* SetupError */.w3('There is no app to visit and nothing to review with. Set "url", "start" or "serve" to scout an app, "api-key" or "sarif" to review the diff, or "verify" to run the tests.');
}

// EXTERNAL MODULE: ./src/run/shard-plan.js
var shard_plan = __webpack_require__(71079);
// EXTERNAL MODULE: ./src/model/budget.js + 2 modules
var model_budget = __webpack_require__(36152);
;// CONCATENATED MODULE: ./src/run/allotments.js
/** The review, the lanes and the playtest have equal parts reserved. They open the model once, since it may write one recording. */
function allot(plan, budget, context) {
    const fraction = 1 / [plan.review, plan.lanes, plan.players].filter(Boolean).length;
    const shares = new Set();
    let opening;
    function allotmentOf(choice) {
        const share = budget.share({ fraction, deadline: context.deadline });
        shares.add(share);
        return {
            choice,
            share,
            async open() {
                opening ??= __webpack_require__.e(/* import() */ 4989).then(__webpack_require__.bind(__webpack_require__, 44989)).then(({ openModel }) => openModel(choice, context));
                return (await opening).apart();
            },
            release() {
                shares.delete(share);
                share.handOver([...shares]);
            },
        };
    }
    return {
        review: plan.review && allotmentOf(plan.review),
        lanes: plan.lanes && allotmentOf(plan.lanes),
        playtest: plan.players && allotmentOf(plan.players),
    };
}

// EXTERNAL MODULE: ./src/run/playtesting.js
var playtesting = __webpack_require__(29857);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scratch/scratch.js + 1 modules
var scratch = __webpack_require__(8623);
// EXTERNAL MODULE: ./src/run/supervise.js
var supervise = __webpack_require__(89109);
;// CONCATENATED MODULE: ./src/run/reviewing.js




function reviewDiff(allotment, context, { failures = [], dividesCost }) {
    return (0,supervise/* supervise */.z)('review', async (own) => {
        const { review } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(5419), __webpack_require__.e(2238)]).then(__webpack_require__.bind(__webpack_require__, 62238));
        const model = await allotment.open();
        const { share } = allotment;
        const { Prover } = await __webpack_require__.e(/* import() */ 1576).then(__webpack_require__.bind(__webpack_require__, 51576));
        const mayProbe = own.settings.probes && !(0,checkout_guard/* objectionToProbes */.QO)(own.pull);
        return withChange(own, async (change) => {
            const prover = mayProbe ? new Prover(change, own) : undefined;
            return review({ change, model, share, failures, prover, dividesCost }, own).finally(() => prover?.close());
        });
    }, context);
}
async function importResults(context) {
    const objection = (0,checkout_guard/* objectionToReading */.$U)(context.pull);
    if (objection)
        return (0,supervise/* failedSource */.x)('sarif', 'could-not-start', objection);
    const { importSarif } = await Promise.all(/* import() */[__webpack_require__.e(9970), __webpack_require__.e(5419), __webpack_require__.e(5366)]).then(__webpack_require__.bind(__webpack_require__, 35366));
    return (0,supervise/* supervise */.z)('sarif', async (own) => (own.pull ? importSarif(own) : onLocalBranch(await importSarif(own), own)), context);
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
    const { openChange } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9282), __webpack_require__.e(2794)]).then(__webpack_require__.bind(__webpack_require__, 5464));
    const change = await openChange((0,scratch/* repositoryOf */._)(context));
    try {
        return await use(change);
    }
    finally {
        await change.close();
    }
}

// EXTERNAL MODULE: ./src/run/scouting.js
var scouting = __webpack_require__(2209);
// EXTERNAL MODULE: ./src/run/spending.js
var spending = __webpack_require__(98103);
;// CONCATENATED MODULE: ./src/run/verifying.js


/** Each lane has its own time limit, so the source as a whole needs none. */
const A_WEEK_MS = 7 * 24 * 3_600_000;
async function runVerify(app, context) {
    const { settings, pull, clock } = context;
    const objection = settings.verify.length > 0 ? (0,checkout_guard/* objectionToRunning */.Km)(pull) : (0,checkout_guard/* objectionToReading */.$U)(pull);
    if (objection)
        return (0,supervise/* failedSource */.x)('verify', 'could-not-start', objection);
    const { verify } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(628), __webpack_require__.e(9970), __webpack_require__.e(5755), __webpack_require__.e(9282), __webpack_require__.e(3422), __webpack_require__.e(5227)]).then(__webpack_require__.bind(__webpack_require__, 53422));
    return (0,supervise/* supervise */.z)('verify', (own) => verify(own, () => app.build(own.signal)), {
        ...context,
        deadline: clock.now() + A_WEEK_MS,
    });
}

;// CONCATENATED MODULE: ./src/run/sources.js








const PUBLISHING_SHARE = 0.1;
const MOST_PUBLISHING_MS = 30_000;
const BLIND = 'The change was not reviewed: without the earlier rounds, a review could repeat comments or overspend. Run the job again.';
const BLIND_LANES = 'No model explored the app: without the earlier rounds, it could repeat comments or overspend.';
/** Runs the planned sources side by side. The caller stops the app, after the report is safe on disk. */
async function runSources(plan, app, shared, blind, workflow) {
    const { settings, clock, earlier } = shared;
    // These come first: they have their own time limits, and may write the files that are imported.
    // The lanes do not run beside the app, whose port and build folder they may need.
    const verified = plan.verify ? await runVerify(app, shared) : undefined;
    const visitors = [
        ...(plan.scout ? ['scout'] : []),
        ...(plan.playtest === 'app' ? ['playtest'] : []),
    ];
    const opened = visitors.length > 0 ? await (0,scouting/* openApp */.G)(app, shared) : undefined;
    const unplayable = plan.playtest === 'program' ? await (0,playtesting/* prepareProgram */.k)(app, shared) : undefined;
    const url = typeof opened === 'string' ? opened : undefined;
    const allowed = settings.maxMinutes * 60_000;
    const context = {
        ...shared,
        deadline: clock.now() + allowed - Math.min(allowed * PUBLISHING_SHARE, MOST_PUBLISHING_MS),
    };
    const { maxTurns, maxTokens, maxCost } = settings;
    const dividesCost = plan.spenders === 'review';
    const maxCostUsd = (0,spending/* costCap */.E)(shared) / (typeof plan.spenders === 'number' ? plan.spenders : 1);
    const budget = new model_budget/* Budget */._({ maxTurns, maxTokens, maxCostUsd, clock });
    const canPlay = plan.playtest === 'app' ? url !== undefined : !unplayable;
    const models = {
        lanes: url && !blind ? plan.lanes : undefined,
        players: canPlay && !blind ? plan.players : undefined,
    };
    const { review, lanes, playtest } = allot({ ...plan, ...models }, budget, context);
    const playing = { brief: plan.brief, allotment: playtest };
    const finished = await Promise.all([
        typeof opened === 'string'
            ? (0,scouting/* visitApp */.P)(app, opened, context, workflow, {
                scouts: plan.scout,
                lanes,
                playing: plan.playtest === 'app' ? playing : undefined,
            })
            : opened &&
                visitors.map((source) => (0,supervise/* failedSource */.x)(source, opened.stop, opened.stop === 'cancelled' ? undefined : opened.error)),
        plan.playtest === 'program' ? (unplayable ?? (0,playtesting/* play */.Z)(playing, context, { url: undefined })) : undefined,
        review &&
            (blind
                ? (0,supervise/* failedSource */.x)('review', 'could-not-start', BLIND)
                : reviewDiff(review, context, { failures: verified?.findings, dividesCost }).finally(() => review.release())),
        plan.sarif ? importResults(context) : undefined,
    ]);
    const results = [...finished.flat(), verified].filter((result) => result !== undefined);
    const notes = [...budget.notes, ...(blind && (plan.lanes ?? plan.players) ? [BLIND_LANES] : [])];
    if ((0,spending/* costCap */.E)(shared) < maxCost && results.some(({ stop }) => stop === 'cost')) {
        notes.push(`Earlier rounds cost $${earlier.spentUsd.toFixed(2)} of the $${settings.maxPrCost} that \`max-pr-cost\` allows.`);
    }
    return { results, url, notes, usage: (0,spending/* usageOf */.F)(budget) };
}

// EXTERNAL MODULE: ./src/run/run-records.js
var run_records = __webpack_require__(13477);
// EXTERNAL MODULE: ./src/run/write-report.js
var write_report = __webpack_require__(40403);
;// CONCATENATED MODULE: ./src/run/run.js





















/** One run: examine, write the report, publish it, and apply the gate. */
async function run(request) {
    const { workspace, log, secrets, clock, signal, workflow } = request;
    const startedAt = clock.now();
    const wholePlan = (0,shard_plan/* planOrIdle */.$Z)(request.settings, () => planFor(request));
    const { plan, settings } = (0,shard_plan/* shareOf */.tC)(wholePlan, request.settings);
    const brief = plan.playtest ? (0,playtest_brief/* loadBrief */.L)(settings) : settings_brief/* NO_BRIEF */.Xp;
    const { commit, pull, diff, earlier, blind = false } = await (0,starting_point/* findStartingPoint */.S)(request);
    if (earlier.paused && !workflow?.requested) {
        throw new nothing_to_do/* NothingToDo */.i('Outrider is paused on this pull request. Comment "/outrider resume" to go on');
    }
    const id = (0,external_node_crypto_.randomUUID)();
    const folder = output_folder/* OutputFolder */.wF.open(settings.out, settings.name, workflow?.job);
    const journal = (0,run_records/* journalIn */.zc)(folder, id, request);
    const forecasting = await (0,run_forecasting/* openForecast */.S)({ plan, startingPoint: { pull, diff, earlier } }, request);
    const whole = journal.begin('run', { name: settings.name, command: settings.command, ...forecasting.opening });
    const saveFile = async (path, content) => folder.save(path, content);
    const shared = { settings, workspace, log, journal, clock, secrets };
    const step = Math.max(folder.step, workflow?.step ?? 1);
    const entries = earlier.entries.filter((entry) => entry.scope === (0,assemble/* scopeIn */.u)(step)(entry));
    const app = new app_app/* App */.q(settings, log);
    let report;
    let failures;
    try {
        const changedLines = diff?.changedLines ?? new Map();
        const { results, url, usage, notes } = await runSources({ ...plan, brief }, app, {
            ...shared,
            signal,
            saveFile,
            pull,
            earlier: { ...earlier, entries },
            changedLines,
        }, blind && !signal.aborted, workflow);
        const times = (0,run_records/* timesSince */.lQ)(startedAt, clock);
        const assembled = (0,assemble/* assembleReport */.x)({
            run: { id, name: settings.name, ...times, url, commit, head: pull?.headSha, pull: pull?.number },
            shard: (0,shard_plan/* shardRecord */.oq)(wholePlan, request.settings, workflow, blind),
            results: (0,shard_plan/* withIdleScout */.BJ)(settings, results),
            usage,
            notes: [...request.notes, ...plan.notes, ...notes],
            settings,
            diff,
            step,
            earlier: folder.earlier,
        });
        report = findings_report/* reportSchema */.Qh.parse(secrets.redactData({ ...assembled, forecast: forecasting.opening.forecast }, findings_report/* FIXED_FIELDS */.V1));
        failures = (0,conclusion/* failuresOf */.dJ)(results);
        const outcome = signal.aborted ? 'stopped' : failures.length > 0 ? 'failed' : 'passed';
        whole.end(outcome, { status: report.status, stop: report.stop });
        try {
            (0,write_report/* writeReport */.u)(folder, report, settings.sarifAnchor ?? workflow?.target.workflowPath ?? config_file/* CONFIG_PATH */.tF, settings);
        }
        catch (error) {
            // The run fails, but the log and the pull request need no disk to tell what it found.
            if (!(error instanceof setup_error/* SetupError */.w3))
                throw error;
            failures.push(error.message);
        }
        if (pull && signal.aborted && !settings.shard) {
            const { recordCancelledCost } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(6768), __webpack_require__.e(9762)]).then(__webpack_require__.bind(__webpack_require__, 86768));
            await recordCancelledCost({ github: pull.github, target: pull.target, settings, report }, pull, log);
        }
    }
    finally {
        await app.stop();
    }
    await forecasting.close(folder, id);
    // A job is usually cancelled because a newer push took its place, and has only seconds left.
    let published;
    if (workflow && !signal.aborted) {
        const { publish } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(6768), __webpack_require__.e(3294), __webpack_require__.e(7381)]).then(__webpack_require__.bind(__webpack_require__, 53294));
        const files = (0,write_report/* filesToPublish */.Q)(folder, report, settings);
        published = await publish({ ...shared, ...workflow, ...files, diff, report, blind });
    }
    // A shard leaves the gate to the merge. Without its artifact it is lost, and must fail to be run again.
    if (settings.shard)
        return {
            report,
            folder: folder.path,
            published,
            blocking: [],
            failures: [...failures, ...(published?.problems ?? [])],
        };
    const blocking = (0,gate/* blockingFindings */.U)(published?.open ?? report.findings, settings.failOn);
    return { report, folder: folder.path, published, blocking, failures };
}
function planFor({ settings, secrets, workflow }) {
    const pull = workflow?.target.pull;
    // A key that a scout would not use must not stop it by being wrong.
    const mayReview = settings.command.includes('review') || settings.command.includes('auto');
    const mayExplore = settings.command.includes('scout') && settings.lanes > 0;
    const model = mayReview || mayExplore || settings.command.includes('playtest') ? (0,choice/* chooseModel */.R)(settings, process.env) : undefined;
    secrets.add(model?.apiKey);
    const secretsWithheld = workflow !== undefined && getsNoSecrets(workflow.target);
    // With its key withheld, a remote compatible server would be taken for one that needs none.
    const lacksKey = secretsWithheld && model?.provider === 'compatible' && !model.apiKey && !(0,loopback/* isLoopback */.U9)(new URL(model.apiUrl ?? ''));
    return planSources(settings, { model: lacksKey ? undefined : model, pull, secretsWithheld });
}


/***/ }),

/***/ 2209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ openApp),
/* harmony export */   P: () => (/* binding */ visitApp)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _checkout_guard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80991);
/* harmony import */ var _lost_app_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80847);
/* harmony import */ var _playtesting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29857);
/* harmony import */ var _supervise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89109);





/** Of the time for the head, what the scout must leave to the personas. */
const PLAYTEST_SHARE = 0.4;
/** The app's address once it answers, or the scout's failure. */
async function openApp(app, context) {
    const { setup, start, serve } = context.settings;
    const objection = (setup ?? start ?? serve) && (0,_checkout_guard_js__WEBPACK_IMPORTED_MODULE_3__/* .objectionToRunning */ .Km)(context.pull);
    if (objection)
        return (0,_supervise_js__WEBPACK_IMPORTED_MODULE_2__/* .failedSource */ .x)('scout', 'could-not-start', objection);
    const opening = context.journal.begin('app');
    try {
        const url = await app.open(context.signal);
        opening.end('passed', { url });
        return url;
    }
    catch (error) {
        const cancelled = context.signal.aborted;
        if (!cancelled && !(error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3))
            throw error;
        opening.end(cancelled ? 'stopped' : 'failed', { error: (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error) });
        return cancelled ? (0,_supervise_js__WEBPACK_IMPORTED_MODULE_2__/* .failedSource */ .x)('scout', 'cancelled') : (0,_supervise_js__WEBPACK_IMPORTED_MODULE_2__/* .failedSource */ .x)('scout', 'could-not-start', (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error));
    }
}
/** The scout goes first and the personas follow. The base is then built once, for the findings of both. */
async function visitApp(app, url, context, workflow, { scouts, lanes, playing }) {
    const { Baseline } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(8029), __webpack_require__.e(7127), __webpack_require__.e(7123), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(606), __webpack_require__.e(9963), __webpack_require__.e(9282), __webpack_require__.e(6897)]).then(__webpack_require__.bind(__webpack_require__, 81364));
    const baseline = await Baseline.plan(context, workflow);
    const { keepMemory, loadMemory } = await __webpack_require__.e(/* import() */ 7766).then(__webpack_require__.bind(__webpack_require__, 17766));
    const memory = scouts ? await loadMemory(context, workflow) : undefined;
    const { headDeadline } = baseline;
    const heads = [];
    const checked = (result) => (0,_lost_app_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedForLostApp */ .sy)(result, app, url, context.signal);
    if (memory) {
        const { scout } = await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(8029), __webpack_require__.e(7127), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(606), __webpack_require__.e(9963), __webpack_require__.e(5674), __webpack_require__.e(7368), __webpack_require__.e(9103), __webpack_require__.e(6678)]).then(__webpack_require__.bind(__webpack_require__, 48740));
        const { ModelPass } = await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(8029), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(9963), __webpack_require__.e(5674), __webpack_require__.e(6701)]).then(__webpack_require__.bind(__webpack_require__, 99659));
        const sequel = new ModelPass(memory, lanes);
        const scouted = await (0,_supervise_js__WEBPACK_IMPORTED_MODULE_2__/* .supervise */ .z)('scout', (own) => scout(url, own, { afterCrawl: (head) => baseline.noteHead(head), sequel }), { ...context, deadline: headDeadline - (playing ? (headDeadline - context.clock.now()) * PLAYTEST_SHARE : 0) });
        heads.push(await checked(await sequel.conclude(scouted).finally(() => lanes?.release())));
    }
    if (playing) {
        const options = { url, scouted: heads[0]?.findings, onEntered: (head) => baseline.noteSite(head) };
        heads.push(await checked(await (0,_playtesting_js__WEBPACK_IMPORTED_MODULE_1__/* .play */ .Z)(playing, { ...context, deadline: headDeadline }, options)));
    }
    // Lines that were found in another branch's files would blame the wrong code.
    const results = await baseline.applyToAll(context.pull?.checkedOut === false ? heads.map(withoutLocations) : heads, app);
    // A cancelled job has only seconds left, which the report needs.
    if (memory && results[0] && !context.signal.aborted)
        await keepMemory(memory, results[0], context, workflow);
    return results;
}
function withoutLocations(result) {
    return { ...result, findings: result.findings.map((finding) => ({ ...finding, location: undefined })) };
}


/***/ }),

/***/ 71079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ planOrIdle),
/* harmony export */   BJ: () => (/* binding */ withIdleScout),
/* harmony export */   Pm: () => (/* binding */ isShardNote),
/* harmony export */   oq: () => (/* binding */ shardRecord),
/* harmony export */   tC: () => (/* binding */ shareOf)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _findings_shard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21028);
/* harmony import */ var _playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6179);
/* harmony import */ var _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71318);




/** A shard reports even when the run has no work, or the merge could not tell it from one that crashed. */
function planOrIdle({ shard }, makePlan) {
    try {
        return makePlan();
    }
    catch (error) {
        if (!shard || !(error instanceof _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_3__/* .NothingToDo */ .i))
            throw error;
        return { scout: false, lanes: undefined, review: undefined, sarif: false, needless: error.message, notes: [] };
    }
}
/**
 * The plan and the settings, narrowed to this shard's personas, verify lanes and imports.
 * Routes and review units are known only later, so the scout and the review divide their own.
 */
function shareOf(whole, settings) {
    const { shard } = settings;
    if (!shard)
        return { plan: whole, settings };
    if (whole.needless)
        return { plan: { ...whole, notes: [`Nothing to do: ${whole.needless}.`] }, settings };
    const personas = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .dealt */ .h6)(shard, (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d)(settings));
    const verify = lanesOf(shard, settings.verify);
    const reports = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard) ? settings.reports : [];
    const plan = {
        ...whole,
        ...(personas.length === 0 && { playtest: undefined, players: undefined }),
        sarif: whole.sarif && (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard),
        verify: whole.verify && verify.length + reports.length > 0,
        spenders: spendersOf(whole, shard, settings),
    };
    const hasWork = plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify;
    return {
        plan: { ...plan, notes: [...plan.notes, hasWork ? shardNote(shard) : emptyNote(shard)] },
        settings: { ...settings, personas, verify, reports },
    };
}
/** Shards cannot tell each other what they spend, so all that may have work for a model get an equal part. */
function spendersOf({ review, lanes, players }, { count }, settings) {
    if (lanes || (review && players))
        return count;
    return review ? 'review' : Math.min(count, (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d)(settings).length);
}
/** The `first` lanes build what the others need, so they go wherever another lane goes. */
function lanesOf(shard, lanes) {
    const others = lanes.filter(({ first }) => !first);
    if (others.length === 0)
        return (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard) ? [...lanes] : [];
    const own = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .dealt */ .h6)(shard, others);
    return own.length > 0 ? lanes.filter((lane) => lane.first || own.includes(lane)) : [];
}
function shardNote(shard) {
    return `This is shard ${(0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(shard)}. \`merge\` joins the shards, publishes and applies \`fail-on\`.`;
}
function emptyNote(shard) {
    return `Shard ${(0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(shard)} has nothing to do: the other shards have all of the work.`;
}
/** A note that a shard made about itself, which the merged report has no use for. */
function isShardNote(note, shard) {
    return note === shardNote(shard) || note === emptyNote(shard);
}
/** Every shard's scout loads the pages, so only its result shows that it had none of its own. */
function withIdleScout({ shard }, results) {
    const isIdle = ({ source, status, findings, coverage }) => source === 'scout' &&
        status === 'complete' &&
        findings.length === 0 &&
        coverage.routes.every(({ state }) => state === 'skipped') &&
        coverage.examined.every(({ gone }) => !gone?.length);
    return results.map((result) => (shard && isIdle(result) ? { ...result, idle: true } : result));
}
/** Takes the plan and the settings of the whole run. */
function shardRecord(whole, settings, workflow, blind) {
    return (settings.shard && {
        ...settings.shard,
        attempt: Number(workflow?.target.runAttempt) || 1,
        blind: blind || undefined,
        plan: planRecord(whole, settings),
        needless: whole.needless,
    });
}
function planRecord({ scout, lanes, playtest, review, sarif, verify }, settings) {
    return {
        commands: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...[scout, lanes, playtest, review, sarif, verify].map((part) => (part ? 1 : 0))),
        lanes: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...(verify ? settings.verify.map(({ name, first }) => (first ? `${name} first` : name)) : [])),
        personas: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...(playtest ? (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d)(settings).map(({ name }) => name) : [])),
    };
}


/***/ }),

/***/ 98103:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ costCap),
/* harmony export */   F: () => (/* binding */ usageOf)
/* harmony export */ });
/** `max-cost`, or what `max-pr-cost` still allows if that is less. */
function costCap({ settings, pull, earlier }) {
    return Math.min(settings.maxCost, pull ? Math.max(0, settings.maxPrCost - earlier.spentUsd) : Infinity);
}
/** Where some calls have no price, the others must still count towards `max-pr-cost`. */
function usageOf({ usage, spentUsd }) {
    return usage.costUsd === null && spentUsd > 0 ? { ...usage, leastCostUsd: spentUsd } : usage;
}


/***/ }),

/***/ 27168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ findStartingPoint),
/* harmony export */   Z: () => (/* binding */ holdsHead)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30642);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65091);
/* harmony import */ var _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49467);




/** Events whose default checkout is the pull request as the event saw it. */
const CHECKS_OUT_THE_PULL = ['pull_request', 'deployment_status'];
async function findStartingPoint({ workflow, workspace, settings, log, signal, }) {
    const commit = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headCommit */ .Qo)(workspace);
    if (!workflow?.target.pull)
        return { commit, earlier: _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__/* .FIRST_ROUND */ .u };
    const { github, target } = workflow;
    const { headSha, number } = workflow.target.pull;
    const checkedOut = CHECKS_OUT_THE_PULL.includes(target.eventName) || (await holdsHead(workspace, headSha));
    // The sources can do without either, and publishing says what the absence costs.
    const cancelled = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(signal, 'abort').then(() => undefined);
    const ifPossible = (what, reading) => Promise.race([reading, cancelled]).catch((error) => {
        log.warning(`The pull request's ${what} could not be read: ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .explainFailure */ .SP)(error, 'pull-requests: write')}`);
        return undefined;
    });
    const { loadPullDiff } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9788)]).then(__webpack_require__.bind(__webpack_require__, 49788));
    const { earlierOf, loadHistory } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(5811)]).then(__webpack_require__.bind(__webpack_require__, 25014));
    const [diff, history] = await Promise.all([
        ifPossible('diff', loadPullDiff(github, target, checkedOut ? workspace : undefined)),
        ifPossible('earlier rounds', loadHistory(github, number, settings.name)),
    ]);
    return {
        commit: checkedOut ? commit : headSha,
        pull: { ...workflow.target.pull, github, target, checkedOut },
        diff,
        earlier: history ? earlierOf(history) : _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__/* .FIRST_ROUND */ .u,
        blind: !history,
    };
}
/** Whether the workspace is at this commit, or at a merge of it. */
async function holdsHead(workspace, head) {
    return (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headCommit */ .Qo)(workspace)) === head || (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOfHead */ .$1)(workspace)).includes(head);
}


/***/ }),

/***/ 7687:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ requestStop),
/* harmony export */   c: () => (/* binding */ obeyStopRequests)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


const REQUEST_FILE = '.outrider.stop';
const LOOK_EVERY_MS = 250;
/** A file and not a signal: Windows has no gentle one, and a process id from a file could be anyone's. */
function requestStop(folder, pid) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, REQUEST_FILE);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, String(pid), { flag: 'wx' });
}
/** From now on, a request to stop this process does what Ctrl-C does. */
function obeyStopRequests(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, REQUEST_FILE);
    const timer = setInterval(() => {
        try {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8') !== String(process.pid))
                return;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
        }
        catch {
            return;
        }
        clearInterval(timer);
        process.emit('SIGINT', 'SIGINT');
    }, LOOK_EVERY_MS).unref();
}


/***/ }),

/***/ 89109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ failedSource),
/* harmony export */   z: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);


/** A cancelled run has five seconds to get its report on disk. */
const CANCEL_GRACE_MS = 2500;
const DEADLINE_GRACE_MS = 15_000;
const NAMES = { sarif: 'SARIF import', verify: 'verification' };
/** Runs a source, and has a result whatever it does: throw, hang, or ignore a cancellation. */
async function supervise(source, work, shared) {
    let readPartial;
    const finished = new AbortController();
    const signal = AbortSignal.any([shared.signal, finished.signal]);
    const interrupted = (stop, error) => asInterrupted(source, readPartial?.(), stop, error);
    async function patienceEnds() {
        const left = shared.deadline - shared.clock.now() + DEADLINE_GRACE_MS;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, left), undefined, { signal }).catch(() => { });
        if (!shared.signal.aborted)
            return interrupted('time');
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(CANCEL_GRACE_MS, undefined, { signal: finished.signal });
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
        if (error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3)
            return interrupted('could-not-start', error.message);
        shared.log.debug(error instanceof Error ? (error.stack ?? '') : '');
        return interrupted('could-not-start', `The ${NAMES[source] ?? source} met an unexpected error: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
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


/***/ }),

/***/ 8623:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ Scratch),
  _: () => (/* binding */ repositoryOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/app/app.js + 2 modules
var app = __webpack_require__(71539);
// EXTERNAL MODULE: ./src/app/installed-packages.js
var installed_packages = __webpack_require__(1377);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/system/busy-files.js
var busy_files = __webpack_require__(39012);
// EXTERNAL MODULE: ./src/change/checkout.js
var change_checkout = __webpack_require__(29896);
// EXTERNAL MODULE: ./src/change/fetch.js
var fetch = __webpack_require__(52378);
// EXTERNAL MODULE: ./src/change/store.js
var change_store = __webpack_require__(86671);
;// CONCATENATED MODULE: ./src/change/worktree.js









const SUBMODULE_MODE = '160000';
/** Checks a commit out in a temporary folder. It belongs to a store, so the user's repository learns nothing of it. */
async function openWorktree(commit, options) {
    const { workspace, pull, token, log, signal } = options;
    const checkout = await (0,change_checkout/* findCheckout */.I)(workspace);
    // A filtered clone would seem to have commits whose files it lacks.
    const store = await change_store/* Store */.i.open(pull && checkout?.isPartial ? undefined : checkout, signal);
    let parent;
    async function close() {
        await store.close();
        if (parent)
            await (0,busy_files/* removeTemporary */.c)(parent);
    }
    try {
        if (pull && !(await (0,fetch/* fetchCommits */.Bj)(store, [commit], { server: pull.target, origin: checkout?.origin, token, log }))) {
            throw new setup_error/* SetupError */.w3('Its commit could not be fetched. Check out with `fetch-depth: 2`.');
        }
        parent = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-base-')));
        const folder = (0,external_node_path_.join)(parent, 'base');
        await store.git(['worktree', 'add', '--quiet', '--detach', folder, commit]);
        for (const [path, { mode, id }] of await store.tree(commit)) {
            if (mode === SUBMODULE_MODE)
                await borrowSubmodule((0,external_node_path_.join)(workspace, path), id, (0,external_node_path_.join)(folder, path));
        }
        const inside = ['-C', folder, '--git-dir', (0,external_node_path_.join)(store.folder, 'worktrees', 'base'), '--work-tree', folder];
        return { folder, close, git: (args, input) => store.git([...inside, ...args], input) };
    }
    catch (error) {
        await close();
        throw error;
    }
}
async function borrowSubmodule(from, commit, to) {
    if ((await (0,git/* headCommit */.Qo)(from)) !== commit)
        return;
    await (0,promises_.cp)(from, to, { recursive: true, verbatimSymlinks: true, filter: (path) => (0,external_node_path_.basename)(path) !== '.git' });
}

// EXTERNAL MODULE: ./src/system/paths.js
var paths = __webpack_require__(70987);
;// CONCATENATED MODULE: ./src/scratch/scratch.js










/** Removing installed packages can take longer than a cancelled run has to write its report. */
const CANCELLED_WAIT_MS = 1500;
const NO_PACKAGES = ':(exclude,glob)**/node_modules/**';
function repositoryOf({ workspace, settings, pull, log, signal }) {
    return { workspace, base: settings.base, pull, token: settings.githubToken, log, signal };
}
/** A throw-away checkout in which the user's commands can run. */
class Scratch {
    folder;
    git;
    /** The run's settings, with their paths and commands moved here. */
    settings;
    /** For every command that runs here. */
    env;
    /** The files in which it differs from the commit that it was made from. */
    uncommitted = [];
    #worktree;
    #context;
    static async at(commit, context) {
        return new Scratch(await openWorktree(commit, repositoryOf(context)), context);
    }
    /** The pull request's head, or else the workspace with all that is not committed yet. */
    static async ofHead(context) {
        const { pull, workspace } = context;
        const commit = pull?.headSha ?? (await (0,git/* headCommit */.Qo)(workspace));
        if (!commit)
            throw new setup_error/* SetupError */.w3(`${workspace} is not a git repository with a commit, so it cannot be copied.`);
        const scratch = await Scratch.at(commit, context);
        try {
            if (!pull)
                await scratch.#copyUncommitted();
            return scratch;
        }
        catch (error) {
            await scratch.close();
            throw error;
        }
    }
    constructor(worktree, context) {
        const { settings, workspace } = context;
        const { folder } = worktree;
        this.folder = folder;
        this.git = (args, input) => worktree.git(args, input);
        this.#worktree = worktree;
        this.#context = context;
        const working = (0,external_node_path_.resolve)(settings.workingDirectory ?? '.');
        const move = (path) => (0,external_node_path_.join)(folder, (0,paths/* within */.ux)(workspace, path) ?? '');
        this.settings = {
            ...settings,
            workingDirectory: move(working),
            serve: settings.serve && move((0,external_node_path_.resolve)(working, settings.serve)),
            setup: settings.setup && this.moved(settings.setup),
            start: settings.start && this.moved(settings.start),
            program: settings.program && this.moved(settings.program),
        };
        // A package that was installed from the workspace would be imported from there, and pass for this version.
        const ofLanes = settings.verify.map((lane) => (0,external_node_path_.join)(folder, lane.workingDirectory));
        const projects = [...new Set([folder, move(working), ...ofLanes])].filter(isPythonProject);
        const sources = [...projects.flatMap((project) => [(0,external_node_path_.join)(project, 'src'), project]), process.env.PYTHONPATH];
        this.env = {
            GITHUB_WORKSPACE: folder,
            ...(projects.length > 0 && { PYTHONPATH: sources.filter(Boolean).join(external_node_path_.delimiter) }),
        };
    }
    /** A command that names the workspace would work on the user's checkout. */
    moved(command) {
        const workspace = (0,external_node_path_.resolve)(this.#context.workspace);
        return command.split(workspace).reduce((done, rest) => {
            const isWholePath = !/[\w.-]$/.test(done) && !/^[\w.-]/.test(rest);
            return done + (isWholePath ? this.folder : workspace) + rest;
        });
    }
    /** Most workflows install in a step of their own, which this checkout has not been through. Tells whether it got any. */
    copyPackages() {
        const { workspace, signal, log } = this.#context;
        return (0,installed_packages/* copyInstalledPackages */.j)(workspace, this.folder, signal).catch((error) => {
            log.debug(`The installed packages were not copied: ${(0,setup_error/* messageOf */.bD)(error)}`);
            return false;
        });
    }
    /** The app as it is here. What its commands print is logged for debugging only. The caller stops it. */
    app() {
        const debug = (line) => this.#context.log.debug(line);
        const quiet = { debug, info: debug, warning: debug };
        return new app/* App */.q(this.settings, quiet, this.env);
    }
    /** Makes the files as they are now what `reset` returns to. */
    async seal() {
        await this.git(['add', '--all', '--', '.', NO_PACKAGES]);
    }
    /** What git ignores is kept, and so are installed packages. */
    async reset() {
        await this.git(['clean', '--force', '-d', '--quiet', '--exclude', 'node_modules']);
        await this.git(['checkout-index', '--all', '--force', '--index']);
    }
    async close() {
        const { log, signal } = this.#context;
        const removing = this.#worktree
            .close()
            .catch((error) => log.debug(`${this.folder} was not removed: ${(0,setup_error/* messageOf */.bD)(error)}`));
        await (signal.aborted ? Promise.race([removing, (0,external_node_timers_promises_.setTimeout)(CANCELLED_WAIT_MS)]) : removing);
    }
    async #copyUncommitted() {
        const { workspace, settings } = this.#context;
        const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules'];
        const records = (await (0,git/* git */.$Y)(workspace, status)).split('\0');
        const isOwn = (path) => path.split('/').includes('node_modules') || (0,paths/* within */.ux)(settings.out, (0,external_node_path_.join)(workspace, path)) !== undefined;
        // A path that ends in a slash is another repository.
        this.uncommitted = records.map((record) => record.slice(3)).filter((path) => /[^/]$/.test(path) && !isOwn(path));
        for (const path of this.uncommitted)
            await (0,promises_.rm)((0,external_node_path_.join)(this.folder, path), { recursive: true, force: true });
        for (const path of this.uncommitted.filter((each) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, each)))) {
            await (0,promises_.cp)((0,external_node_path_.join)(workspace, path), (0,external_node_path_.join)(this.folder, path), { recursive: true, verbatimSymlinks: true });
        }
    }
}
function isPythonProject(folder) {
    return ['pyproject.toml', 'setup.py', 'setup.cfg'].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name)));
}


/***/ }),

/***/ 16435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ routesIn),
/* harmony export */   p: () => (/* binding */ needsModel)
/* harmony export */ });
function wordsOf(focus = '') {
    return focus.split(/[\s,`"'()]+/).filter(Boolean);
}
const isRoute = (word) => /^\/(?!\/)/.test(word);
/** The words of a focus that are routes. */
function routesIn(focus) {
    return wordsOf(focus)
        .filter(isRoute)
        .map((word) => word.replace(/(?<![.:;!?])[.:;!?]+$/, ''));
}
/** Whether it says more than routes, which only a model can follow. */
function needsModel(focus) {
    return !wordsOf(focus).every(isRoute);
}


/***/ })

};
