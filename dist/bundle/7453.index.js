export const id = 7453;
export const ids = [7453];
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

/***/ 65978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  forecastCommand: () => (/* binding */ forecastCommand)
});

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/journal/forecast/forecast.js + 2 modules
var forecast = __webpack_require__(21547);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/system/read-file.js
var read_file = __webpack_require__(18454);
// EXTERNAL MODULE: ./src/journal/events.js
var events = __webpack_require__(90756);
// EXTERNAL MODULE: ./src/journal/forecast/history.js
var forecast_history = __webpack_require__(98587);
// EXTERNAL MODULE: ./src/journal/forecast/journal-samples.js
var journal_samples = __webpack_require__(92098);
;// CONCATENATED MODULE: ./src/journal/forecast/gather.js









/** Reaches `runs/1234/outrider/second-step`. */
const DEEPEST = 3;
const LARGEST_HISTORY_MB = 50;
const NO_JOURNAL = `There is no ${events/* JOURNAL_FILE */.RD} in it.`;
/** The runs in output folders, folders of them, journals and history files. Never throws. */
function gatherSamples(paths) {
    const found = [...new Set(paths)].flatMap((path) => gatherAt(path, 0) ?? skip(path, NO_JOURNAL));
    return { samples: found.flatMap(({ samples }) => samples), skipped: found.flatMap(({ skipped }) => skipped) };
}
const skip = (path, why) => [{ samples: [], skipped: [{ path, why }] }];
/** Undefined for a folder with no run in it or below. */
function gatherAt(path, depth) {
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        if (stats.isDirectory())
            return gatherInFolder(path, depth);
        if (!stats.isFile())
            return skip(path, 'It is neither a folder nor a file.');
        if (/\.zip$/i.test(path))
            return skip(path, 'Unpack it first.');
        return [/\.jsonl$/i.test(path) ? fromJournal(path) : fromHistory(path)];
    }
    catch (error) {
        return skip(path, (0,setup_error/* codeOf */.$N)(error) === 'ENOENT' ? 'It does not exist.' : `It cannot be read: ${(0,setup_error/* messageOf */.bD)(error)}.`);
    }
}
function gatherInFolder(path, depth) {
    const journal = (0,external_node_path_.join)(path, events/* JOURNAL_FILE */.RD);
    const isRun = (0,external_node_fs_.existsSync)(journal);
    const inside = (depth < DEEPEST ? (0,external_node_fs_.readdirSync)(path) : [])
        .filter((name) => !name.startsWith('.') && name !== 'node_modules')
        .map((name) => (0,external_node_path_.join)(path, name))
        .filter((inner) => (0,external_node_fs_.statSync)(inner, { throwIfNoEntry: false })?.isDirectory())
        .sort()
        .map((inner) => ({ inner, found: gatherAt(inner, depth + 1) }));
    if (isRun)
        return [...(gatherAt(journal, depth) ?? []), ...inside.flatMap(({ found }) => found ?? [])];
    if (inside.every(({ found }) => !found))
        return undefined;
    return inside.flatMap(({ inner, found }) => found ?? skip(inner, NO_JOURNAL));
}
function fromJournal(path) {
    const { samples, runs, skipped } = (0,journal_samples/* samplesInJournal */.W)(path);
    const idle = runs - samples.length;
    const reasons = [
        ...(runs === 0 ? ['It holds no run.'] : []),
        ...skipped,
        ...(idle > 0 ? [`${(0,base_text/* count */.U9)(idle, 'run')} that did no work, or whose first line is lost.`] : []),
    ];
    return { samples, skipped: reasons.length > 0 ? [{ path, why: reasons.join(' ') }] : [] };
}
function fromHistory(path) {
    const reading = (0,forecast_history/* parseHistory */.i6)((0,decode/* decodeText */.g7)((0,read_file/* readFileUpTo */.Nh)(path, LARGEST_HISTORY_MB)));
    if ('samples' in reading) {
        const { samples, damaged } = reading;
        return { samples, skipped: damaged > 0 ? [{ path, why: `${(0,base_text/* count */.U9)(damaged, 'damaged sample')}.` }] : [] };
    }
    const why = reading.trouble === 'newer' ? 'A newer Outrider wrote it.' : 'It is not a history file, or is damaged.';
    return { samples: [], skipped: [{ path, why }] };
}

// EXTERNAL MODULE: ./src/journal/forecast/sample.js
var sample = __webpack_require__(40233);
// EXTERNAL MODULE: ./src/journal/forecast/words.js
var words = __webpack_require__(60566);
// EXTERNAL MODULE: ./src/run/forecast-job.js
var forecast_job = __webpack_require__(84048);
// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/settings/values.js
var values = __webpack_require__(10589);
// EXTERNAL MODULE: ./src/cli/arguments.js + 1 modules
var cli_arguments = __webpack_require__(90595);
// EXTERNAL MODULE: ./src/cli/local-settings.js
var local_settings = __webpack_require__(60045);
;// CONCATENATED MODULE: ./src/cli/forecast-command.js












/** Prints a forecast for each kind of run in the folders. */
async function forecastCommand({ paths: folders, flags, options }, { log, print, printJson, secrets }) {
    const { json, only } = options;
    const amount = (0,cli_arguments/* numberOption */.j)(options, 'size', (0,values/* wholeNumber */.rD)(0));
    const caps = (0,forecast_job/* capsOf */.B)((await (0,local_settings/* localSettings */.f)(flags, secrets)).settings);
    const { samples, skipped } = gatherSamples(folders);
    for (const { path, why } of skipped)
        log.warning(`Skipped in ${path}: ${why}`);
    if (samples.length === 0) {
        throw new setup_error/* SetupError */.w3('No run was found. Name output folders such as outrider-out, or unpacked artifacts.');
    }
    const command = only
        ?.toLowerCase()
        .split(/[\s,+]+/)
        .filter(Boolean)
        .sort()
        .join('+');
    const wanted = (0,sample/* distinct */.dM)(samples).filter((sample) => (!command || sample.command === command) && (!flags.model || sample.model === flags.model));
    const forecasts = [...(0,group/* groupBy */.$)(wanted, sample/* kindOf */.I).values()]
        .flatMap((runs) => jobLike(runs, amount) ?? [])
        .map((job) => (0,forecast/* forecastOf */.D)(job, caps, wanted))
        .sort((a, b) => b.samples - a.samples);
    if (amount !== undefined && forecasts.length > 0 && forecasts.every((forecast) => !forecast.size)) {
        log.warning('--size has no effect: too few of these runs have a size.');
    }
    if (json)
        printJson({ version: 1, caps, forecasts, skipped });
    else
        print(forecasts.map(words/* forecastInWords */.W4).join('\n\n') || noMatch(samples));
    return shell/* EXIT */.dc.passed;
}
function jobLike(runs, amount) {
    const [newest, unit] = [runs.at(-1), runs.findLast(({ size }) => size)?.size?.unit];
    return newest && { ...newest, size: amount === undefined || unit === undefined ? null : { amount, unit } };
}
function noMatch(samples) {
    const kinds = new Set(samples.map(({ command, model }) => `${command} with ${model ?? 'no model'}`));
    return `No forecast yet: no run matches. There are runs of ${(0,base_text/* listSome */.XT)([...kinds])}.`;
}


/***/ }),

/***/ 60045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ localSettings)
/* harmony export */ });
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _run_local_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82483);
/* harmony import */ var _settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6397);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96351);
/* harmony import */ var _settings_secret_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62974);
/* harmony import */ var _settings_shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14675);






/** Joins the flags with the repository's config file and the environment, and declares their secrets. */
async function localSettings(flags, secrets) {
    (0,_settings_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUndividable */ .a)(flags);
    const workspace = (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryRoot */ .Hn)(process.cwd())) ?? process.cwd();
    const file = await (0,_run_local_config_js__WEBPACK_IMPORTED_MODULE_1__/* .readLocalConfig */ .K9)(workspace, flags.config);
    const settings = (0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .withCredentials */ .tE)((0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .combineSettings */ .Jp)(file ?? {}, flags), process.env);
    for (const secret of (0,_settings_secret_values_js__WEBPACK_IMPORTED_MODULE_5__/* .secretValues */ .V)(settings, process.env))
        secrets.add(secret);
    return { settings, workspace };
}


/***/ }),

/***/ 95699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ forecastSchema),
/* harmony export */   j: () => (/* binding */ jobSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().max(Number.MAX_SAFE_INTEGER);
const share = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(1);
const label = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(200);
/** Runs are compared only if they agree in all but `size`. */
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The commands that ran, such as `review+scout`. */
    command: label,
    /** Null for a run that uses none. */
    model: label.nullable(),
    /** What else sets such runs apart, in a few words. */
    variant: label.optional(),
    /** Null where nothing tells it before the run. `unit` is singular, as in `changed line`. */
    size: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ amount, unit: label }).nullable(),
});
const spreadSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    median: amount,
    p90: amount,
    /** Most of the runs were stopped early, so these are only floors. */
    atLeast: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
/** `low` and `high` are its 95% Wilson interval. */
const chanceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ chance: share, low: share, high: share, successes: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(), trials: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr() });
/** What a job is likely to need. A figure is null if too few of the runs tell it. */
const forecastSchema = jobSchema.extend({
    samples: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** The job is much smaller or larger than all of those runs. */
    extrapolated: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    tokens: spreadSchema.nullable(),
    costUsd: spreadSchema.nullable(),
    seconds: spreadSchema.nullable(),
    withinCaps: chanceSchema.nullable(),
    /** Of `fix`. */
    firstTry: chanceSchema.nullable(),
});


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

/***/ 56423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cf: () => (/* binding */ noEffort),
/* harmony export */   hn: () => (/* binding */ totalEffort),
/* harmony export */   wS: () => (/* binding */ addEffort)
/* harmony export */ });
function noEffort() {
    return {
        turns: 0,
        inputTokens: 0,
        cachedTokens: 0,
        outputTokens: 0,
        costUsd: 0,
        leastCostUsd: 0,
        toolCalls: {},
        blockedCalls: 0,
        heldRequests: 0,
    };
}
/** Adds in place. A sum with an unknown part is unknown. */
function addEffort(sum, added) {
    for (const key of ['inputTokens', 'cachedTokens', 'outputTokens', 'costUsd']) {
        const [had, more = 0] = [sum[key], added[key]];
        sum[key] = had === null || more === null ? null : had + more;
    }
    for (const key of ['turns', 'leastCostUsd', 'blockedCalls', 'heldRequests'])
        sum[key] += added[key] ?? 0;
    for (const [tool, calls] of Object.entries(added.toolCalls ?? {})) {
        sum.toolCalls[tool] = (Object.hasOwn(sum.toolCalls, tool) ? (sum.toolCalls[tool] ?? 0) : 0) + calls;
    }
}
function totalEffort(parts) {
    const sum = noEffort();
    for (const part of parts)
        addEffort(sum, part);
    return sum;
}


/***/ }),

/***/ 90756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G4: () => (/* binding */ eventSchema),
/* harmony export */   RD: () => (/* binding */ JOURNAL_FILE),
/* harmony export */   c4: () => (/* binding */ RECORD_TYPES),
/* harmony export */   dt: () => (/* binding */ JOURNAL_VERSION),
/* harmony export */   im: () => (/* binding */ OUTCOMES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73477);

const JOURNAL_FILE = 'journal.jsonl';
const JOURNAL_VERSION = 1;
const OUTCOMES = ['passed', 'failed', 'stopped'];
/** What an attempt may record between its `begin` and its `end`. */
const RECORD_TYPES = [
    'prompt',
    'model-turn',
    'model-error',
    'tool-call',
    'restart',
    'findings-dropped',
    'page',
    'link',
    'held',
    'sighting',
    'replay',
];
/** Any type and any data fit, so that a later release's events are told from damage. */
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(JOURNAL_VERSION),
    time: zod__WEBPACK_IMPORTED_MODULE_1__/* .datetime */ .w$({ offset: true }),
    run: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    part: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive(),
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    data: zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY((data) => typeof data === 'object' && data !== null).default({}),
});


/***/ }),

/***/ 24581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ JournalReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37720);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31592);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90756);





const CHUNK_BYTES = 1 << 18;
const LONGEST_LINE = 1 << 24;
const NAMED_LINES = 3;
const LINE_START = '{"version":';
/** Reads a journal in little memory. Each `read` goes on where the last one ended, so it can follow a run. */
class JournalReader {
    #file;
    #decoder;
    #offset = 0;
    #line = 1;
    /** What follows the last line feed. Undefined while the rest of an overlong line goes by. */
    #tail = '';
    #damaged = { amount: 0, first: [] };
    #newer = 0;
    constructor(file) {
        this.#file = file;
    }
    /** Throws only if the file cannot be read. */
    read(take) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.#file, 'r');
        try {
            for (let size; (size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, chunk, 0, CHUNK_BYTES, this.#offset)) > 0; this.#offset += size) {
                this.#decoder ??= new node_util__WEBPACK_IMPORTED_MODULE_1__.TextDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf-16le' : 'utf-8');
                this.#split(this.#decoder.decode(chunk.subarray(0, size), { stream: true }), take);
            }
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
        }
        const last = _events_js__WEBPACK_IMPORTED_MODULE_3__/* .eventSchema */ .G4.safeParse(objectIn(this.#tail ?? '')).data;
        if (!last)
            return;
        this.#tail = '';
        take(last);
    }
    /** In words: what was read and is no event. */
    get skipped() {
        const { amount, first } = this.#damaged;
        const where = amount > first.length ? `${first.join(', ')} and more` : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(first);
        return [
            amount > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(amount, 'damaged line')} (${amount === 1 ? 'line' : 'lines'} ${where}).`,
            this.#newer > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(this.#newer, 'line')} in a newer format. A newer Outrider reads them.`,
            this.#tail?.trim() !== '' && 'The last line, which is cut off.',
        ].filter((words) => words !== false);
    }
    #split(text, take) {
        const pieces = text.split('\n');
        const rest = pieces.pop() ?? '';
        for (const piece of pieces) {
            if (this.#tail === undefined)
                this.#noteDamage();
            else
                this.#readLine(this.#tail + piece, take);
            this.#tail = '';
            this.#line++;
        }
        this.#tail = this.#tail !== undefined && this.#tail.length < LONGEST_LINE ? this.#tail + rest : undefined;
    }
    #readLine(line, take) {
        const json = objectIn(line);
        const event = _events_js__WEBPACK_IMPORTED_MODULE_3__/* .eventSchema */ .G4.safeParse(json).data;
        if (event)
            return take(event);
        if (line.trim() === '')
            return;
        if (isNewer(json))
            this.#newer++;
        else
            this.#noteDamage();
        // A run that was killed while it wrote leaves half a line, and the next run's first event joins it.
        const joined = _events_js__WEBPACK_IMPORTED_MODULE_3__/* .eventSchema */ .G4.safeParse(objectIn(line.slice(line.lastIndexOf(LINE_START)))).data;
        if (joined)
            take(joined);
    }
    #noteDamage() {
        if (++this.#damaged.amount <= NAMED_LINES)
            this.#damaged.first.push(String(this.#line));
    }
}
function objectIn(line) {
    // A failed parse is slow, and most damage is seen at a glance.
    return line.trimEnd().endsWith('}') ? (0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Y)(line) : undefined;
}
function isNewer(json) {
    return typeof json === 'object' && json !== null && 'version' in json && Number(json.version) > _events_js__WEBPACK_IMPORTED_MODULE_3__/* .JOURNAL_VERSION */ .dt;
}


/***/ }),

/***/ 7164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ Replayer),
  h: () => (/* binding */ coveredMilliseconds)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/journal/effort.js
var journal_effort = __webpack_require__(56423);
// EXTERNAL MODULE: ./src/journal/events.js
var events = __webpack_require__(90756);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
;// CONCATENATED MODULE: ./src/journal/meaning.js



const LONGEST_REMARK = 200;
const UNKNOWN_TOOL = '(no such tool)';
/** A field that is missing or misshapen is unknown, and the rest of its event still counts. `default` spares the slow `catch`. */
const orUnknown = (schema) => schema.nullable().default(null).catch(null);
const amount = orUnknown(schemas/* number */.aig().nonnegative());
const words = orUnknown(schemas/* string */.YjP());
const turnSchema = schemas/* object */.Ikc({
    turn: amount,
    model: words,
    text: words,
    milliseconds: amount,
    inputTokens: amount,
    cachedTokens: amount,
    outputTokens: amount,
    costUsd: amount,
});
const callSchema = schemas/* object */.Ikc({
    tool: orUnknown(schemas/* string */.YjP().regex(/^[a-z][\w.-]{0,63}$/i)),
    outcome: words,
    input: words,
    result: words,
    milliseconds: amount,
});
const promptSchema = schemas/* object */.Ikc({ role: schemas/* enum */.k5n(['system', 'user']).catch('user'), text: schemas/* string */.YjP().catch('') });
const runOpeningSchema = schemas/* object */.Ikc({ name: words, command: orUnknown(schemas/* array */.YOg(schemas/* string */.YjP())) });
/** An end with an outcome that is not known has still ended, and is neither a pass nor a failure. */
const endingSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(events/* OUTCOMES */.im).catch('stopped'),
    status: words,
    stop: words,
    log: orUnknown(schemas/* string */.YjP().regex(/^logs\/\w[\w.-]*$/)),
});
const CALL_OUTCOMES = new Map([
    ['ran', 'ran'],
    ['answered', 'answered'],
    ['stopped', 'stopped'],
    ['refused', 'blocked'],
    ['unknown-tool', 'blocked'],
    ['too-many', 'blocked'],
]);
/** What an event adds to its attempt's effort and conversation. */
function meaningOf({ type, time, data }) {
    switch (type) {
        case 'model-turn': {
            const { cachedTokens, ...turn } = turnSchema.parse(data);
            const { inputTokens, outputTokens, costUsd } = turn;
            return {
                effort: { turns: 1, inputTokens, cachedTokens, outputTokens, costUsd, leastCostUsd: costUsd ?? 0 },
                moment: { time, kind: 'turn', ...turn },
            };
        }
        case 'tool-call': {
            const call = callSchema.parse(data);
            const [tool, outcome] = [call.tool ?? UNKNOWN_TOOL, CALL_OUTCOMES.get(call.outcome) ?? 'failed'];
            return {
                effort: { toolCalls: { [tool]: 1 }, blockedCalls: outcome === 'blocked' ? 1 : 0 },
                moment: { time, kind: 'tool', ...call, tool, outcome },
            };
        }
        case 'prompt':
            return { moment: { time, kind: 'prompt', ...promptSchema.parse(data) } };
        case 'held':
            return {
                effort: { heldRequests: 1 },
                moment: { time, kind: 'note', text: `The guard held ${remarkOf(data, ['request']) ?? 'a request'}.` },
            };
        case 'model-error':
            return { moment: { time, kind: 'note', text: `The call failed: ${remarkOf(data, ['error']) ?? 'unknown'}` } };
        case 'restart':
            return { moment: { time, kind: 'note', text: 'The conversation began anew from a digest.' } };
        default:
            return {};
    }
}
/** What an attempt was about, from the data of its `begin`. */
function aboutOf(data) {
    return remarkOf(data, ['title', 'run', 'url', 'units', 'routes', 'personas', 'id', 'ids', 'side', 'files']);
}
/** Why an attempt ended as it did, from the data of its `end`. */
function noteOf(data) {
    const stop = data.stop === 'done' || data.stop === 'answered' ? null : remarkOf(data, ['stop']);
    return remarkOf(data, ['error', 'cause', 'description', 'why']) ?? stop;
}
/** The first of these fields that holds words. */
function remarkOf(data, fields) {
    for (const field of fields) {
        const value = data[field];
        const text = Array.isArray(value) ? (0,base_text/* listSome */.XT)(value.filter((item) => typeof item === 'string')) : value;
        if (typeof text === 'string' && text !== '')
            return (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(text), LONGEST_REMARK);
    }
    return null;
}

;// CONCATENATED MODULE: ./src/journal/replayer.js




/** The part that spans a whole run. */
const WHOLE = 'run';
const KNOWN_TYPES = new Set(['begin', 'end', ...events/* RECORD_TYPES */.c4]);
const MOST_MOMENTS = { anAttempt: 600, inAll: 6000 };
const MOST_UNKNOWN_TYPES = 20;
/** Folds a journal's events into a replay. */
class Replayer {
    #runs = new Map();
    #unknown = { amount: 0, types: new Set() };
    #roomForMoments;
    constructor({ conversations }) {
        this.#roomForMoments = conversations ? MOST_MOMENTS.inAll : 0;
    }
    take(event) {
        const { type, time, data } = event;
        const run = this.#runOf(event);
        if (!KNOWN_TYPES.has(type))
            return this.#noteUnknown(type);
        if (event.part === WHOLE && type === 'begin') {
            return void Object.assign(run.account, runOpeningSchema.parse(data), { outcome: 'running' });
        }
        if (event.part === WHOLE && type === 'end') {
            const { outcome, status, stop } = endingSchema.parse(data);
            return void Object.assign(run.account, { outcome, status, stop });
        }
        const attempt = attemptOf(run, event);
        if (type === 'begin')
            attempt.about = aboutOf(data);
        else if (type === 'end') {
            const { outcome, log } = endingSchema.parse(data);
            const milliseconds = between(attempt.startedAt, time);
            Object.assign(attempt, { outcome, log, endedAt: time, milliseconds, note: noteOf(data) });
        }
        else if (type === 'sighting' && typeof data.id === 'string')
            run.sightings.add(data.id);
        else {
            const { effort, moment } = meaningOf(event);
            if (effort)
                (0,journal_effort/* addEffort */.wS)(attempt, effort);
            if (moment)
                this.#keep(attempt, moment);
        }
    }
    /** The replay so far. `skipped` is what never became an event. */
    replay(skipped = []) {
        const runs = [...this.#runs.values()];
        const parts = runs.flatMap((run) => [...run.parts.values()].map(summed));
        parts.sort((a, b) => startOf(a) - startOf(b));
        const first = runs.reduce((least, { account }) => Math.min(least, Date.parse(account.startedAt)), Infinity);
        const last = runs.reduce((most, { account }) => Math.max(most, Date.parse(account.lastEventAt)), -Infinity);
        const { amount, types } = this.#unknown;
        const unknown = amount > 0 ? [`${(0,base_text/* count */.U9)(amount, 'event')} of an unknown type (${(0,base_text/* listSome */.XT)([...types])}).`] : [];
        return {
            version: 1,
            runs: runs.map(({ account, sightings }) => ({ ...account, sightings: sightings.size })),
            parts,
            total: (0,journal_effort/* totalEffort */.hn)(parts),
            milliseconds: runs.length > 0 ? Math.max(0, last - first) : null,
            skipped: [...skipped, ...unknown],
        };
    }
    #runOf({ run: id, time }) {
        let run = this.#runs.get(id);
        if (!run) {
            const unknown = { name: null, command: null, outcome: null, status: null, stop: null };
            run = { account: { id, ...unknown, startedAt: time, lastEventAt: time }, sightings: new Set(), parts: new Map() };
            this.#runs.set(id, run);
        }
        run.account.lastEventAt = time;
        return run;
    }
    #keep(attempt, moment) {
        if (this.#roomForMoments === 0 || attempt.moments.length === MOST_MOMENTS.anAttempt)
            attempt.momentsLeftOut++;
        else {
            attempt.moments.push(moment);
            this.#roomForMoments--;
        }
    }
    #noteUnknown(type) {
        this.#unknown.amount++;
        if (this.#unknown.types.size < MOST_UNKNOWN_TYPES)
            this.#unknown.types.add((0,base_text/* truncate */.xv)(type, 40));
    }
}
/** An event whose `begin` is lost opens its attempt, so that no turn goes uncounted. */
function attemptOf(run, { part: name, attempt: number, type, time }) {
    let part = run.parts.get(name);
    if (!part)
        run.parts.set(name, (part = { run, name, attempts: [], byNumber: new Map() }));
    const known = part.byNumber.get(number);
    if (known && type !== 'begin')
        return known;
    const attempt = {
        number,
        outcome: 'running',
        startedAt: time,
        endedAt: null,
        milliseconds: null,
        about: null,
        note: null,
        log: null,
        moments: [],
        momentsLeftOut: 0,
        ...(0,journal_effort/* noEffort */.cf)(),
    };
    part.attempts.push(attempt);
    part.byNumber.set(number, attempt);
    return attempt;
}
function summed({ run: { account }, name, attempts }) {
    const milliseconds = coveredMilliseconds(attempts, account.lastEventAt);
    return { run: account.id, name, milliseconds, ...(0,journal_effort/* totalEffort */.hn)(attempts), attempts };
}
/** Attempts overlap where work is done side by side, and shared time counts once. One with no end lasts until `end`. */
function coveredMilliseconds(attempts, end) {
    const spans = attempts.map(({ startedAt, endedAt }) => [Date.parse(startedAt), Date.parse(endedAt ?? end)]);
    let [milliseconds, covered] = [0, -Infinity];
    for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
        milliseconds += Math.max(0, to - Math.max(from, covered));
        covered = Math.max(covered, to);
    }
    return milliseconds;
}
function startOf({ attempts }) {
    return Date.parse(attempts[0]?.startedAt ?? '');
}
/** A clock may be set back. */
function between(from, to) {
    return Math.max(0, Date.parse(to) - Date.parse(from));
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

/***/ 6397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZE: () => (/* binding */ checkSignIn),
/* harmony export */   s1: () => (/* binding */ accountsOf),
/* harmony export */   sJ: () => (/* binding */ githubTokenIn),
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
/** Outside the Action, the token may be in the variables that other tools read. */
function githubTokenIn(given, env) {
    return given || env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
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
    ].flatMap((problem) => problem || []);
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

/***/ 62974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ secretValues)
/* harmony export */ });
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|user-agent|origin|referer|host|cache-control|content-type|dnt)$/i;
const CREDENTIAL_NAME = /auth|token|secret|key|cookie|pass|session|credential|signature|bypass/i;
const SECRET_VARIABLE = /(?:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|SECRET|PRIVATE|ACCESS)[-_]?KEY)$/i;
/** Values to keep out of everything written, from the settings and from variables that are named like secrets. */
function secretValues(settings, env) {
    const fromHeaders = Object.entries(settings.headers ?? {})
        .filter(([name, value]) => CREDENTIAL_NAME.test(name) || (!PUBLIC_HEADER.test(name) && !isPlainWord(value)))
        .flatMap(([, value]) => [value, ...credentialsWithin(value)]);
    const fromEnvironment = Object.entries(env)
        .filter(([name, value = '']) => SECRET_VARIABLE.test(name) && !isPlainWord(value))
        .map(([, value]) => value);
    const fromAddresses = [settings.url, settings.baselineUrl, settings.loginUrl, ...(settings.routes ?? [])]
        .flatMap((address = '') => [...new URLSearchParams(/\?([^#]*)/.exec(address)?.[1])])
        .filter(([name, value]) => CREDENTIAL_NAME.test(name) && !isPlainWord(value))
        .map(([, value]) => value);
    const forSignIn = [settings, ...(settings.roles ?? [])].flatMap(({ password, totpSecret }) => [password, totpSecret]);
    return [
        settings.githubToken,
        settings.apiKey,
        ...forSignIn,
        ...fromHeaders,
        ...fromAddresses,
        ...fromEnvironment,
    ].filter((value) => Boolean(value));
}
/** Masking "preview" or "postgres" would garble routes and messages, and protect nothing. */
function isPlainWord(value) {
    return /^(?:[a-z]{0,11}|.{0,5})$/i.test(value);
}
/** The token of `Bearer TOKEN`, and the values of `a=1; b=2`. */
function credentialsWithin(value) {
    return value
        .split(/;\s*/)
        .map((part) => part.replace(/^[\w.-]+(?: +|=(?=[^=]))/, ''))
        .filter((part) => !isPlainWord(part));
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


/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
