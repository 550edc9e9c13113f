export const id = 554;
export const ids = [554];
export const modules = {

/***/ 63267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ shortHash)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Eight hex digits that depend on the parts and their order alone. */
function shortHash(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
}


/***/ }),

/***/ 31234:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ Secrets)
/* harmony export */ });
const MASK = '***';
const SHORTEST_SECRET = 6;
/** Credentials that can be told by their shape, so they are removed even when nobody declared them. */
const SHAPES = [
    [/\b(?:gh[pousr]_|github_pat_)[\w.-]{20,}/g, MASK],
    [/\bsk-[\w-]{20,}/g, MASK],
    [/\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g, MASK],
    [/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g, MASK],
    [/(\b[a-z]{2,12}:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,200}@/gi, `$1${MASK}@`],
    [/([?&](?:[\w-]{0,40}(?:token|secret|password|signature|api[_-]?key)|sig)=)[^\s&#"'`<>)]+/gi, `$1${MASK}`],
];
/** The secrets of one run. Everything that is logged, stored or sent passes through `redact`. */
class Secrets {
    #spellings = [];
    add(secret) {
        const value = secret?.trim() ?? '';
        // Masking a very short value would garble ordinary words, and so give it away.
        if (value.length < SHORTEST_SECRET)
            return;
        const spellings = [
            value,
            encodeURIComponent(value),
            JSON.stringify(value).slice(1, -1),
            Buffer.from(value)
                .toString('base64')
                .replace(/={1,2}$/, ''),
        ];
        this.#spellings = [...new Set([...this.#spellings, ...spellings])].sort((a, b) => b.length - a.length);
    }
    redact(text) {
        const declared = this.#spellings.reduce((result, spelling) => masked(result, spelling), text);
        return SHAPES.reduce((result, [shape, mask]) => result.replace(shape, mask), declared);
    }
    /** A copy of JSON-like data with every string redacted, but for those under the `kept` keys. */
    redactData(data, kept = new Set()) {
        const json = JSON.stringify(data, (key, value) => typeof value === 'string' && !kept.has(key) ? this.redact(value) : value);
        return JSON.parse(json);
    }
}
/** Masks the secret, and its beginning where a text was cut short in the middle of it. */
function masked(text, secret) {
    const opening = secret.slice(0, SHORTEST_SECRET);
    const whole = text.replaceAll(secret, MASK);
    if (!whole.includes(opening))
        return whole;
    const pieces = whole.split('…');
    for (const [index, piece] of pieces.slice(0, -1).entries()) {
        let at = piece.indexOf(opening, piece.length - secret.length);
        while (at >= 0 && !secret.startsWith(piece.slice(at)))
            at = piece.indexOf(opening, at + 1);
        if (at >= 0)
            pieces[index] = piece.slice(0, at) + MASK;
    }
    return pieces.join('…');
}


/***/ }),

/***/ 57205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   w3: () => (/* binding */ SetupError)
/* harmony export */ });
/** A problem the user can fix. It is shown as its message alone, with no stack trace, and exits with 2. */
class SetupError extends Error {
    name = 'SetupError';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}


/***/ }),

/***/ 31592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T7: () => (/* binding */ disarmCommands),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

/** `count(2, 'page')` is "2 pages". */
function count(amount, one, many = `${one}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? one : many}`;
}
/** Cuts to at most `limit` UTF-16 units, never through a surrogate pair. */
function truncate(text, limit) {
    if (text.length <= limit)
        return text;
    return `${text.slice(0, Math.max(0, limit - 1)).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim();
}
/** Drops colour codes, control characters and direction overrides; keeps tabs and line feeds. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
        .replace(/[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069]/gu, '');
}
/** Makes text safe for a runner's log, where `::name::` at the start of a line and `##[name]` anywhere are commands. */
function disarmCommands(text) {
    return printable(text)
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
        .replaceAll('##[', '## [');
}
/** "a, b and 3 more" */
function listSome(items, shown = 3) {
    if (items.length > shown)
        return `${items.slice(0, shown).join(', ')} and ${items.length - shown} more`;
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}


/***/ }),

/***/ 15525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   G5: () => (/* binding */ byImportance),
/* harmony export */   Hl: () => (/* binding */ SOURCES),
/* harmony export */   LA: () => (/* binding */ onlyInforms),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   zK: () => (/* binding */ findingId)
/* harmony export */ });
/* unused harmony exports VIEWPORTS, locationSchema, stepSchema, expectationSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69657);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);


const SOURCES = ['scout', 'playtest', 'review', 'verify', 'sarif'];
/** Most severe first. */
const SEVERITIES = ['high', 'medium', 'low'];
const VIEWPORTS = ['desktop', 'phone'];
/** A path with forward slashes that cannot leave the folder it is relative to. */
const relativePath = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((path) => path !== '' && !/^(?:\/|[a-z]:)|\\|\0/i.test(path) && !path.split('/').includes('..'), {
    error: 'must be a relative path with forward slashes',
});
/** A place in the checked-out workspace, relative to the repository's root. */
const locationSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: relativePath,
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive().optional(),
});
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('action', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('open'), route: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('click'), selector: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), label: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
]);
/** What holds on a healthy page once the steps are done. */
const expectationSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('page-loads'), route: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('request-succeeds'), method: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('no-error'), channel: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['exception', 'console']), text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('text-absent'), selector: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('rule-passes'), rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), selector: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }),
]);
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[0-9a-f]{8}$/),
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(SOURCES),
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(SEVERITIES),
    /** Plain text, like `message`. Renderers escape both, and show what stands between backticks as code. */
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** What breaks for a user, in a sentence or two. */
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    routes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    location: locationSchema.optional(),
    proof: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['reproduced', 'flaky', 'unproven']),
    change: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['new', 'existing', 'unknown']),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(stepSchema).default([]),
    expectation: expectationSchema.optional(),
    role: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    viewport: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(VIEWPORTS).optional(),
    selector: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Verbatim supporting text, such as a stack trace or the element's markup. */
    evidence: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    helpUrl: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/ }).optional(),
    /** Set on what a later step of the same job found; see `Examined`. */
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    screenshot: relativePath.optional(),
    test: relativePath.optional(),
});
/** `evidence` holds nothing that varies between runs: no wording, line number, host, port or visiting order. */
function findingId(source, rule, ...evidence) {
    return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(source, rule, ...evidence);
}
function isAtLeast(severity, least) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);
}
const PROOF_ORDER = ['reproduced', 'unproven', 'flaky'];
/** Most important first, and the same order in every run. */
function byImportance(a, b) {
    return (SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        PROOF_ORDER.indexOf(a.proof) - PROOF_ORDER.indexOf(b.proof) ||
        b.routes.length - a.routes.length ||
        (a.id < b.id ? -1 : Number(a.id > b.id)));
}
/** Such a finding appears in the summary and the report, but never inline, in SARIF or in the gate. */
function onlyInforms({ rule }) {
    return rule === 'visual-change';
}


/***/ }),

/***/ 23760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ SCOUT_RULES)
/* harmony export */ });
/** The scout's own rules, each with what it finds. Those of axe-core are named `axe/<its id>`. */
const SCOUT_RULES = {
    'page-load-failed': 'A page answers with an error, redirects in a loop, never loads or crashes its tab.',
    'broken-link': 'A link leads to a page of the app that does not exist.',
    'broken-image': 'An image does not load.',
    'request-failed': "A script, style sheet or data request to the app's own servers fails.",
    'uncaught-error': 'A script throws an error that nothing catches.',
    'console-error': "The app's own code logs an error to the console.",
    'blank-page': 'A page loads and shows nothing.',
    'stuck-loading': 'A loading indicator never gives way to content.',
    'dead-end': 'A page has no link or control that leads anywhere.',
    'junk-text': 'A page shows undefined, NaN, [object Object], Invalid Date or an unfilled template.',
    'error-shown-as-empty': 'A read fails and the page says that there is nothing to show.',
    'covered-control': 'Another element lies over a control and takes its clicks.',
    'unreachable-control': 'A control lies where no scrolling brings it into view.',
    'clipped-text': 'Text is cut off, with no sign that there is more.',
    'horizontal-scroll': 'A page is wider than the window.',
    'visual-change': 'A page looks different from the same page on the base branch.',
    'dead-control': 'Operating a control has no effect.',
    'silent-submit': 'Submitting a form gives no sign of success or failure.',
    'double-submit': 'A double click sends the same write twice.',
    'false-success': 'A write fails and the page claims that it succeeded.',
    'lost-input': 'A write fails and the form drops what was typed.',
    'markup-injection': 'Typed markup is rendered as markup.',
    'bad-sort': 'Sorting puts rows in the wrong order.',
    'stuck-overlay': 'A dialog or overlay cannot be closed.',
    'role-leak': "One role can read what only another role's pages show.",
    'keyboard-trap': 'The keyboard cannot move focus out of a part of the page.',
    'no-focus-indicator': 'A control does not show that it has the keyboard focus.',
};


/***/ }),

/***/ 97941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runProcess),
/* harmony export */   d: () => (/* binding */ EXIT)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);


const EXIT = { passed: 0, gateFailed: 1, couldNotRun: 2 };
/** The runner kills a cancelled job after ten seconds. */
const LAST_MOMENT_MS = 8000;
/**
 * What the Action and the command line share: signals become a cancellation, any error becomes a message,
 * and the process ends with the work's exit code.
 */
async function runProcess(log, fail, work) {
    const cancel = new AbortController();
    let cancelledCode;
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(name, () => {
            if (cancel.signal.aborted)
                return;
            cancelledCode = 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
            log.info('Stopping, and keeping what was found so far.');
            cancel.abort();
            setTimeout(() => process.exit(cancelledCode), LAST_MOMENT_MS);
        });
    }
    // A closed pipe, as in `outrider scout | head`, must not cost the report.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    // A browser that dies rejects calls that nobody waits for any more.
    process.on('unhandledRejection', (error) => log.debug(`Unhandled: ${stackOf(error)}`));
    let code;
    try {
        code = await work(cancel.signal);
    }
    catch (error) {
        log.debug(stackOf(error));
        const unexpected = `Unexpected error: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}\nRun again with RUNNER_DEBUG=1 for details, and please report it.`;
        fail(error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3 ? error.message : unexpected);
        code = EXIT.couldNotRun;
    }
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
    return process.exit(cancelledCode ?? code);
}
function stackOf(error) {
    return (error instanceof Error && error.stack) || (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 51973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jp: () => (/* binding */ combineSettings),
  sb: () => (/* binding */ readSettings),
  pL: () => (/* binding */ unknownSetting)
});

// UNUSED EXPORTS: settingNamed

// EXTERNAL MODULE: ../../node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(38232);
;// CONCATENATED MODULE: ./src/base/did-you-mean.js

/** ` Did you mean "x"?` when one of the known words is near enough, else nothing. */
function didYouMean(given, known) {
    if (known.length === 0 || given.length > 100)
        return '';
    const word = given.toLowerCase();
    const nearest = (0,mod/* closest */.kp)(word, known);
    const guess = (0,mod/* distance */.Io)(word, nearest) <= Math.max(2, Math.floor(nearest.length / 3))
        ? nearest
        : known.find((name) => word.length > 2 && (name.includes(word) || word.includes(name)));
    return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/scout-rules.js
var scout_rules = __webpack_require__(23760);
// EXTERNAL MODULE: ./src/settings/settings.js
var settings = __webpack_require__(19034);
;// CONCATENATED MODULE: ./src/settings/resolve.js





/** Checks what one place gave, and reports every mistake at once. */
function readSettings(given) {
    const settings = {};
    const problems = [];
    for (const [name, written] of Object.entries(given.values)) {
        const setting = settingNamed(name);
        const label = given.label(name);
        if (!setting)
            problems.push(unknownSetting(label, name));
        else if (isEmpty(written))
            continue;
        else if (given.isFile && setting.inFile === false)
            problems.push(`${label} can only be an input or a flag.`);
        else if (setting.key in settings)
            problems.push(`${label} is given twice. Keep one.`);
        else {
            const value = setting.kind.read(written);
            if (value === undefined)
                problems.push(wrongValue(label, setting, written));
            settings[setting.key] = value;
        }
    }
    const read = settings;
    problems.push(...unknownRules(given.label('rules'), Object.keys(read.rules ?? {})));
    if (problems.length > 0)
        throw new setup_error/* SetupError */.w3(problems.join('\n'));
    return read;
}
/** Joins settings, later ones winning over earlier ones and all of them over the defaults. */
function combineSettings(...layers) {
    return layers.reduce((below, above) => ({ ...below, ...displacedBy(above, below), ...above }), {
        ...settings/* DEFAULT_SETTINGS */.a$,
    });
}
/** Naming the app in one way withdraws a weaker layer's other way. */
function displacedBy(above, below) {
    if (above.serve)
        return { url: undefined, start: undefined };
    if (above.start)
        return { serve: undefined };
    return above.url && below.serve ? { serve: undefined, setup: undefined } : {};
}
/** Takes `max_routes`, `maxRoutes` and `MAX-ROUTES` for `max-routes`. */
function settingNamed(name) {
    const letters = name.toLowerCase().replace(/[-_ ]/g, '');
    return settings/* SETTINGS */.yy.find(({ key }) => key.toLowerCase() === letters);
}
function unknownSetting(label, name) {
    const names = settings/* SETTINGS */.yy.map((setting) => setting.name);
    return `${label} is not a setting.${didYouMean(name, names) || ` The settings are ${names.join(', ')}.`}`;
}
function isEmpty(written) {
    return written === undefined || written === null || (typeof written === 'string' && written.trim() === '');
}
function wrongValue(label, { kind, secret }, written) {
    const shown = secret ? 'not valid' : (0,base_text/* truncate */.xv)(JSON.stringify(written), 120);
    const hint = typeof written === 'string' && !secret ? didYouMean(written, kind.choices ?? []) : '';
    return `${label} is ${shown}. It must be ${kind.allowed}.${hint}`;
}
/** Rules with a prefix, such as `axe/label`, belong to other tools, whose lists change between versions. */
function unknownRules(label, rules) {
    const known = Object.keys(scout_rules/* SCOUT_RULES */.Z);
    return rules
        .filter((rule) => !known.includes(rule) && !/[/*]/.test(rule))
        .map((rule) => {
        const hint = didYouMean(rule, known) || ` The rules are ${known.join(', ')} and axe/<rule>.`;
        return `${label} names "${rule}", which is not a rule.${hint}`;
    });
}


/***/ }),

/***/ 19034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a$: () => (/* binding */ DEFAULT_SETTINGS),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* unused harmony exports COMMANDS, DEFINITIONS */
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15525);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10589);


const COMMANDS = ['auto', 'scout'];
const list = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq);
/** Every setting. The Action's inputs, the flags, the config file's schema and the docs table derive from this. */
const DEFINITIONS = {
    command: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(COMMANDS)),
        about: 'What the Action runs. `auto` runs whatever the other settings allow.',
        default: ['auto'],
        inFile: false,
    },
    config: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: "The config file, relative to the repository's root.",
        otherwise: '`.github/outrider.yml`',
        inFile: false,
    },
    url: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl, about: 'Address of the running app. `{port}` stands for a free port, as in `start`.' },
    setup: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, about: 'Command that builds the app. It runs to its end before `start` or `serve`.' },
    start: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, about: 'Command that starts the app. Outrider waits for `url` and stops the app afterwards.' },
    workingDirectory: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, about: 'Where `setup` and `start` run, and what `serve` is relative to.' },
    serve: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, about: 'Folder of static files to serve, in place of `url`.' },
    setupTimeout: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)('seconds', 21_600), about: 'Seconds that `setup` may take.', default: 900 },
    startTimeout: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)('seconds', 3600), about: 'Seconds to wait for a started app.', default: 120 },
    origins: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .address */ .hl),
        about: 'Other origins that belong to the app, such as its API or sign-in service.',
        default: [],
    },
    routes: { kind: list, about: 'Where else to start, such as pages that nothing links to.', default: [] },
    exclude: {
        kind: list,
        about: 'Routes never to visit: `/admin` covers all below it, and globs such as `/docs/**/old-*` work.',
        default: [],
    },
    rules: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .pairsOf */ .fq)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['off', ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC]), 'items'),
        about: 'Turn a rule off or change its severity, as in `dead-end: off` or `axe/*: low`.',
        default: {},
    },
    ignore: { kind: list, about: 'Hide findings by id, rule, route or selector.', default: [] },
    depth: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['pages', 'controls']),
        about: '`pages`: load and inspect each page. `controls`: also operate its controls and forms.',
        default: 'controls',
    },
    writes: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['none', 'own', 'all']),
        about: 'What may reach the app. `none`: reads. `own`: also create, and change what this run created. `all`.',
        default: 'none',
    },
    readPosts: {
        kind: list,
        about: 'Paths, or globs of paths, where a POST only reads (search, RPC) and so may reach the app.',
        default: [],
    },
    storageState: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, about: 'Playwright storage state file, to start signed in.' },
    headers: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .pairsOf */ .fq)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, 'lines'),
        about: "`Name: value` lines, sent to the app's origin only.",
        default: {},
        secret: true,
    },
    maxRoutes: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1), about: 'Pages to visit.', default: 200 },
    workers: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1), about: 'Pages open at once.', otherwise: 'from the cores' },
    browserPath: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, about: 'Chrome, Chromium or Edge.', otherwise: 'found on the machine' },
    headed: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, about: 'Show the browser.', default: false },
    actionTimeout: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)('seconds', 3600), about: 'Seconds that one action may take.', default: 5 },
    pageTimeout: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)('seconds', 3600), about: 'Seconds that a page may take to load.', default: 20 },
    maxMinutes: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)('minutes', 1440),
        about: 'Cap on the whole run. Building and starting the app have their own limits.',
        default: 10,
    },
    maxComments: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0),
        about: 'New inline comments a round. The rest are listed in the summary.',
        default: 5,
    },
    failOn: { kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(['none', ..._findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC]), about: 'Least severity that fails the gate.', default: 'none' },
    name: {
        kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .matching */ .wC)(/^\w[\w. -]{0,63}$/, 'up to 64 letters, digits, dots, dashes and spaces'),
        about: 'Names the summary comment, artifact and SARIF categories. Jobs on one pull request need different names.',
        default: 'outrider',
    },
    sarifAnchor: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'The file that findings with no location point at in SARIF.',
        otherwise: 'the workflow file',
    },
    githubToken: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq,
        about: 'Token for comments and code scanning.',
        otherwise: "the workflow's token",
        secret: true,
        inFile: false,
    },
    uploadSarif: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, about: 'Send the findings to code scanning.', default: true },
    uploadArtifact: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt, about: 'Upload the output folder as an artifact.', default: true },
    out: { kind: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, about: 'The output folder.', default: 'outrider-out' },
};
const SETTINGS = Object.entries(DEFINITIONS).map(([key, definition]) => ({
    ...definition,
    key: key,
    name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));
const DEFAULT_SETTINGS = Object.fromEntries(SETTINGS.map(({ key, default: value }) => [key, value]));


/***/ }),

/***/ 10589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   MT: () => (/* binding */ amountOf),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   hl: () => (/* binding */ address),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69657);

function asText(given) {
    const scalar = typeof given === 'string' || typeof given === 'number' || typeof given === 'boolean';
    return scalar ? String(given).replaceAll('\r\n', '\n').trim() : undefined;
}
const text = { allowed: 'text', read: asText, schema: { type: 'string' } };
function matching(pattern, allowed) {
    return {
        allowed,
        read: (given) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(pattern).safeParse(asText(given)).data,
        schema: { type: 'string', pattern: pattern.source },
    };
}
const flag = {
    allowed: 'true or false',
    read: (given) => zod__WEBPACK_IMPORTED_MODULE_0__/* .stringbool */ .uEf().safeParse(asText(given)).data,
    schema: { type: 'boolean' },
};
function choice(choices) {
    return {
        allowed: `one of ${choices.join(', ')}`,
        read: (given) => choices.find((option) => option === asText(given)?.toLowerCase()),
        schema: { enum: choices },
        choices,
    };
}
function asNumber(given) {
    const written = asText(given) ?? '';
    const digits = /^\d{1,3}(?:[,_ ]\d{3})+$/.test(written) ? written.replace(/\D/g, '') : written;
    return /^(?:\d+(?:\.\d+)?|\.\d+)$/.test(digits) ? Number(digits) : undefined;
}
function wholeNumber(least) {
    return {
        allowed: `a whole number, ${least} or more`,
        read: (given) => zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(least).safeParse(asNumber(given)).data,
        schema: { type: 'integer', minimum: least },
    };
}
function amountOf(unit, most) {
    return {
        allowed: `a number of ${unit} above 0, up to ${most}`,
        read: (given) => zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().max(most).safeParse(asNumber(given)).data,
        schema: { type: 'number', exclusiveMinimum: 0, maximum: most },
    };
}
const LOCAL_HOST = /^(?:[^./:]+|[^/:]+\.(?:localhost|local|test)|[\d.]+|\[[\da-f:]+\])(?:[:/?#]|$)|^[^/]+:[\d{]/i;
/** An http(s) address. With no scheme, a local name or an explicit port means http, and anything else https. */
const address = {
    allowed: 'an http or https address, such as http://localhost:3000',
    read(given) {
        const written = asText(given);
        if (!written || /^[./]|\s/.test(written.split(/(?<=[^/:])\//)[0] ?? ''))
            return undefined;
        const full = written.includes('://') ? written : `${LOCAL_HOST.test(written) ? 'http' : 'https'}://${written}`;
        const sample = full.replaceAll('{port}', '8080');
        return /^https?:\/\//i.test(full) && URL.canParse(sample) ? full : undefined;
    },
    schema: { type: 'string' },
};
/** Commas inside braces, brackets or parentheses belong to a glob or a selector. */
function splitItems(written) {
    const items = [];
    for (const line of written.split('\n')) {
        let depth = 0;
        let item = '';
        for (const character of `${line.replace(/^\s*- /, '')}`) {
            if ('{[('.includes(character))
                depth++;
            if ('}])'.includes(character))
                depth--;
            if (character === ',' && depth <= 0) {
                items.push(item);
                item = '';
            }
            else
                item += character;
        }
        items.push(item);
    }
    return items.map((item) => item.trim()).filter(Boolean);
}
function listOf(kind) {
    return {
        allowed: `a list, split by commas or new lines, in which each item is ${kind.allowed}`,
        read(given) {
            const written = asText(given);
            const items = written === undefined ? given : splitItems(written);
            if (!Array.isArray(items))
                return undefined;
            const values = items.filter((item) => item !== null && item !== '').map((item) => kind.read(item));
            return values.every((value) => value !== undefined) ? values : undefined;
        },
        schema: { anyOf: [{ type: 'string' }, { type: 'array', items: kind.schema }] },
        choices: kind.choices,
    };
}
/** `name: value` pairs, as a YAML mapping or as text. With `lines`, a comma is part of the value. */
function pairsOf(kind, split) {
    const itemsOf = (written) => (split === 'items' ? splitItems(written) : written.split('\n'));
    function entriesOf(given) {
        if (Array.isArray(given))
            return given.flatMap(entriesOf);
        if (typeof given === 'object' && given !== null)
            return Object.entries(given);
        return itemsOf(asText(given) ?? '')
            .filter((item) => item.trim() !== '')
            .map((item) => {
            const at = item.search(/[:=]/);
            return at < 0 ? ['', undefined] : [item.slice(0, at).trim(), item.slice(at + 1)];
        });
    }
    return {
        allowed: `"name: value" ${split === 'lines' ? 'lines' : 'pairs'}, in which each value is ${kind.allowed}`,
        read(given) {
            const pairs = {};
            for (const [name, written] of entriesOf(given)) {
                const value = kind.read(written);
                if (value === undefined || !/^[\w./*@-]+$/.test(name))
                    return undefined;
                pairs[name] = value;
            }
            return pairs;
        },
        schema: { anyOf: [{ type: 'string' }, { type: 'object', additionalProperties: kind.schema }] },
    };
}


/***/ })

};
