export const id = 5554;
export const ids = [5554];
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

/***/ 78749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oC: () => (/* binding */ SEVERITIES),
  Hl: () => (/* binding */ SOURCES),
  G5: () => (/* binding */ byImportance),
  zK: () => (/* binding */ findingId),
  $f: () => (/* binding */ findingSchema),
  du: () => (/* binding */ isAtLeast),
  LA: () => (/* binding */ onlyInforms)
});

// UNUSED EXPORTS: VIEWPORTS, locationSchema

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
;// CONCATENATED MODULE: ./src/findings/step.js

const elementSchema = schemas/* object */.Ikc({
    /** CSS. ` >>> ` steps into a shadow root or a frame. */
    selector: schemas/* string */.YjP(),
    /** Its accessible name, or its text. */
    label: schemas/* string */.YjP(),
    /** Its ARIA role, where it has one. */
    role: schemas/* string */.YjP().optional(),
});
/** One of the app's endpoints. */
const endpointSchema = schemas/* object */.Ikc({
    method: schemas/* string */.YjP(),
    /** A path, or a whole address for another of the app's origins. `*` stands for one segment that varies. */
    path: schemas/* string */.YjP(),
    /** The GraphQL operation. */
    operation: schemas/* string */.YjP().optional(),
});
const stepSchema = schemas/* discriminatedUnion */.gMt('action', [
    schemas/* object */.Ikc({ action: schemas/* literal */.euz('open'), route: schemas/* string */.YjP() }),
    elementSchema.extend({ action: schemas/* literal */.euz('click') }),
    elementSchema.extend({ action: schemas/* literal */.euz('double-click') }),
    elementSchema.extend({ action: schemas/* literal */.euz('hover') }),
    elementSchema.extend({ action: schemas/* literal */.euz('focus') }),
    elementSchema.extend({ action: schemas/* literal */.euz('fill'), value: schemas/* string */.YjP() }),
    /** `option` is the option's text. */
    elementSchema.extend({ action: schemas/* literal */.euz('select'), option: schemas/* string */.YjP() }),
    elementSchema.extend({ action: schemas/* literal */.euz('check'), checked: schemas/* boolean */.zMY() }),
    /** Chooses a small made-up file of this name. */
    elementSchema.extend({ action: schemas/* literal */.euz('upload'), file: schemas/* string */.YjP() }),
    /** On whatever has the focus. */
    schemas/* object */.Ikc({ action: schemas/* literal */.euz('press'), key: schemas/* string */.YjP(), times: schemas/* int */.Whr().positive().optional() }),
    /** To the end of the page. */
    schemas/* object */.Ikc({ action: schemas/* literal */.euz('scroll') }),
    /**
     * From here on Outrider answers this endpoint itself: with a server error, or not at all until the steps are done.
     * One that directly follows `open` already holds while the page loads.
     */
    schemas/* object */.Ikc({ action: schemas/* literal */.euz('intercept'), endpoint: endpointSchema, answer: schemas/* enum */.k5n(['fail', 'wait']) }),
]);

;// CONCATENATED MODULE: ./src/findings/expectation.js


/** What holds on a healthy page once the steps are done. */
const expectationSchema = schemas/* discriminatedUnion */.gMt('kind', [
    /** `missing`: the defect is that there is no such page, and not that the page fails. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('page-loads'), route: schemas/* string */.YjP(), missing: schemas/* literal */.euz(true).optional() }),
    /** The link that the last step clicks, whose address is written as `href`, leads to a page or is gone. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('link-works'), route: schemas/* string */.YjP(), href: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('image-loads'), url: schemas/* string */.YjP(), selector: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('request-succeeds'), method: schemas/* string */.YjP(), url: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('no-error'), channel: schemas/* enum */.k5n(['exception', 'console']), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('text-absent'),
        selector: schemas/* string */.YjP(),
        text: schemas/* string */.YjP(),
        /** The text is wrong only as long as this request fails. */
        whileFailing: schemas/* object */.Ikc({ method: schemas/* string */.YjP(), url: schemas/* string */.YjP() }).optional(),
    }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('rule-passes'), rule: schemas/* string */.YjP(), selector: schemas/* string */.YjP().optional() }),
    /** From the element, the keyboard can bring the focus to something that is not among the `stops`. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('focus-can-leave'), selector: schemas/* string */.YjP(), stops: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('focus-shows'), selector: schemas/* string */.YjP() }),
    /** The last step, a submit, gets some answer from the page. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('submit-answered') }),
    /** The intercepted write is sent once. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('writes-once') }),
    /** After the intercepted write fails, the page does not say `text`. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('no-false-success'), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('input-kept'), selector: schemas/* string */.YjP(), value: schemas/* string */.YjP() }),
    /** The typed marker stays text. `reads` are the POSTs on the way that only read. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('markup-escaped'), reads: schemas/* array */.YOg(endpointSchema) }),
    /** After the intercepted read fails, this element does not go on saying "nothing here" or "loading". */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('read-failure-shown'), selector: schemas/* string */.YjP(), text: schemas/* string */.YjP() }),
    /** The role is not given these values, whether `target` is a page or data. */
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('read-refused'),
        read: schemas/* enum */.k5n(['page', 'data']),
        target: schemas/* string */.YjP(),
        marks: schemas/* array */.YOg(schemas/* string */.YjP()).min(1),
    }),
    /** Something follows from the last step, a click. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('has-effect') }),
    /** Escape, one of the `closers` or the backdrop closes the dialog. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('dialog-closes'), selector: schemas/* string */.YjP(), closers: schemas/* array */.YOg(elementSchema) }),
    /** The closed dialog leaves no `backdrop` behind or, without one, no lock on the page. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('page-released'), backdrop: schemas/* string */.YjP().optional() }),
    /** The `cells` inside the table or list are in order: in this `direction`, or else in either. */
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('in-order'),
        selector: schemas/* string */.YjP(),
        cells: schemas/* string */.YjP(),
        values: schemas/* enum */.k5n(['number', 'date', 'text']),
        direction: schemas/* enum */.k5n(['ascending', 'descending']).optional(),
    }),
]);

;// CONCATENATED MODULE: ./src/findings/finding.js




const SOURCES = ['scout', 'playtest', 'review', 'verify', 'sarif'];
/** Most severe first. */
const SEVERITIES = ['high', 'medium', 'low'];
const VIEWPORTS = ['desktop', 'phone'];
/** A path with forward slashes that cannot leave the folder it is relative to. */
const relativePath = schemas/* string */.YjP()
    .refine((path) => path !== '' && !/^(?:\/|[a-z]:)|\\|\0/i.test(path) && !path.split('/').includes('..'), {
    error: 'must be a relative path with forward slashes',
});
/** A place in the checked-out workspace, relative to the repository's root. */
const locationSchema = schemas/* object */.Ikc({
    path: relativePath,
    line: schemas/* int */.Whr().positive(),
    endLine: schemas/* int */.Whr().positive().optional(),
    /** The same line at the pull request's head, when it lies in the diff. */
    headLine: schemas/* int */.Whr().positive().optional(),
});
const findingSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().regex(/^[0-9a-f]{8}$/),
    source: schemas/* enum */.k5n(SOURCES),
    rule: schemas/* string */.YjP().min(1),
    severity: schemas/* enum */.k5n(SEVERITIES),
    /** Plain text, like `message`. Renderers escape both, and show what stands between backticks as code. */
    title: schemas/* string */.YjP(),
    /** What breaks for a user, in a sentence or two. */
    message: schemas/* string */.YjP(),
    routes: schemas/* array */.YOg(schemas/* string */.YjP()),
    location: locationSchema.optional(),
    proof: schemas/* enum */.k5n(['reproduced', 'flaky', 'unproven']),
    change: schemas/* enum */.k5n(['new', 'existing', 'unknown']),
    steps: schemas/* array */.YOg(stepSchema).default([]),
    expectation: expectationSchema.optional(),
    role: schemas/* string */.YjP().optional(),
    viewport: schemas/* enum */.k5n(VIEWPORTS).optional(),
    selector: schemas/* string */.YjP().optional(),
    /** Verbatim supporting text, such as a stack trace or the element's markup. */
    evidence: schemas/* string */.YjP().optional(),
    /** Replaces the lines of `location`, and is the complete fix. */
    suggestion: schemas/* string */.YjP().optional(),
    /** Hashes of the code that it is about, by which a later round knows it again. */
    trace: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** It lies on lines that an earlier round examined, and they have not changed. */
    late: schemas/* literal */.euz(true).optional(),
    /** An earlier round found it, and this run only followed it to its present place. */
    carried: schemas/* literal */.euz(true).optional(),
    helpUrl: schemas/* url */.OZ5({ protocol: /^https?$/ }).optional(),
    /** Set on what a later step of the same job found; see `Examined`. */
    scope: schemas/* string */.YjP().optional(),
    screenshot: relativePath.optional(),
    test: relativePath.optional(),
});
/** `evidence` holds nothing that varies between runs: no wording, line number, host, port or visiting order. */
function findingId(source, rule, ...evidence) {
    return (0,hash/* shortHash */.B)(source, rule, ...evidence);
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
// EXTERNAL MODULE: ./src/settings/settings.js + 2 modules
var settings = __webpack_require__(1633);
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

/***/ 1633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a$: () => (/* binding */ DEFAULT_SETTINGS),
  yy: () => (/* binding */ SETTINGS)
});

// UNUSED EXPORTS: COMMANDS, DEFINITIONS

// EXTERNAL MODULE: ./src/findings/finding.js + 2 modules
var finding = __webpack_require__(78749);
;// CONCATENATED MODULE: ./src/settings/price.js
const AMOUNT = /^\$?(\d+(?:\.\d+)?|\.\d+)$/;
const MODEL_ID = /^[\w.:/@+-]+$/;
function readPrice(written) {
    if (typeof written !== 'string')
        return undefined;
    const amounts = written.split('/').map((amount) => Number(AMOUNT.exec(amount.trim())?.[1]));
    const [input, output, cacheRead, cacheWrite] = amounts;
    if (input === undefined || output === undefined || amounts.length > 4)
        return undefined;
    return amounts.every(Number.isFinite) ? { input, output, cacheRead, cacheWrite } : undefined;
}
/** Split at the last colon, because an id such as `qwen3:8b` has one of its own. */
function entriesOf(given) {
    if (Array.isArray(given))
        return given.flatMap(entriesOf);
    if (typeof given === 'object' && given !== null)
        return Object.entries(given);
    if (typeof given !== 'string')
        return [['', undefined]];
    return given
        .split(/[,\n]/)
        .filter((item) => item.trim() !== '')
        .map((item) => {
        const at = Math.max(item.lastIndexOf(':'), item.lastIndexOf('='), 0);
        return [item.slice(0, at).trim(), item.slice(at + 1)];
    });
}
const priceList = {
    allowed: '"model: input/output" pairs in US dollars for a million tokens, such as "my-model: 3/15"',
    read(given) {
        const prices = [];
        for (const [model, written] of entriesOf(given)) {
            const price = readPrice(written);
            if (!price || !MODEL_ID.test(model))
                return undefined;
            prices.push([model, price]);
        }
        return Object.fromEntries(prices);
    },
    schema: { anyOf: [{ type: 'string' }, { type: 'object', additionalProperties: { type: 'string' } }] },
};

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(99131);
;// CONCATENATED MODULE: ./src/settings/roles.js


const VARIABLE = /^[A-Z_][A-Z\d_]*$/;
const NAME = /^[a-z][\w -]{0,39}$/i;
const variable = schemas/* string */.YjP().regex(VARIABLE).optional();
const written = schemas/* record */.g1P(schemas/* string */.YjP().regex(NAME), schemas/* strictObject */.rej({
    'storage-state': schemas/* string */.YjP().min(1).optional(),
    username: schemas/* string */.YjP().min(1).optional(),
    'password-env': variable,
    'totp-env': variable,
}));
/** A YAML mapping, which an input or a flag gives as text. */
const roleList = {
    allowed: 'a mapping from names to `storage-state`, or to `username` and `password-env` (and `totp-env`), ' +
        'which name environment variables in capitals',
    read(given) {
        const { data } = written.safeParse(typeof given === 'string' ? parseYaml(given) : given);
        if (!data)
            return undefined;
        return Object.entries(data).map(([name, role]) => ({
            name,
            storageState: role['storage-state'],
            username: role.username,
            passwordEnv: role['password-env'],
            totpEnv: role['totp-env'],
        }));
    },
    schema: {
        type: 'object',
        additionalProperties: {
            type: 'object',
            additionalProperties: false,
            properties: {
                'storage-state': { type: 'string' },
                username: { type: 'string' },
                'password-env': { type: 'string', pattern: VARIABLE.source },
                'totp-env': { type: 'string', pattern: VARIABLE.source },
            },
        },
    },
};
function parseYaml(text) {
    try {
        return (0,dist/* parse */.qg)(text, { schema: 'failsafe', logLevel: 'error' });
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/settings/values.js
var values = __webpack_require__(10589);
;// CONCATENATED MODULE: ./src/settings/settings.js




const COMMANDS = ['auto', 'scout', 'review', 'publish'];
const list = (0,values/* listOf */.c3)(values/* text */.Qq);
/** Every setting. The Action's inputs, the flags, the config file's schema and the docs table derive from this. */
const DEFINITIONS = {
    command: {
        kind: (0,values/* listOf */.c3)((0,values/* choice */.Yq)(COMMANDS)),
        about: 'What the Action runs. `auto` runs whatever the other settings allow.',
        default: ['auto'],
        inFile: false,
    },
    config: {
        kind: values/* text */.Qq,
        about: "The config file, relative to the repository's root.",
        otherwise: '`.github/outrider.yml`',
        inFile: false,
    },
    url: { kind: values/* address */.hl, about: 'Address of the running app. `{port}` stands for a free port, as in `start`.' },
    setup: { kind: values/* text */.Qq, about: 'Command that builds the app. It runs to its end before `start` or `serve`.' },
    start: { kind: values/* text */.Qq, about: 'Command that starts the app. Outrider waits for `url` and stops the app afterwards.' },
    workingDirectory: { kind: values/* text */.Qq, about: 'Where `setup` and `start` run, and what `serve` is relative to.' },
    serve: { kind: values/* text */.Qq, about: 'Folder of static files to serve, in place of `url`.' },
    baselineUrl: { kind: values/* address */.hl, about: 'The same app built from the base branch, to tell new findings from old ones.' },
    baseline: {
        kind: (0,values/* choice */.Yq)(['auto', 'no-build', 'off']),
        about: '`auto`: compare with the base branch. `no-build`: only by `baseline-url` or the cache. `off`: never.',
        default: 'auto',
    },
    setupTimeout: { kind: (0,values/* amountOf */.MT)('seconds', 21_600), about: 'Seconds that `setup` may take.', default: 900 },
    startTimeout: { kind: (0,values/* amountOf */.MT)('seconds', 3600), about: 'Seconds to wait for a started app.', default: 120 },
    origins: {
        kind: (0,values/* listOf */.c3)(values/* address */.hl),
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
        kind: (0,values/* pairsOf */.fq)((0,values/* choice */.Yq)(['off', ...finding/* SEVERITIES */.oC]), 'items'),
        about: 'Turn a rule off or change its severity, as in `dead-end: off` or `axe/*: low`.',
        default: {},
    },
    ignore: { kind: list, about: 'Hide findings by id, rule, route or selector.', default: [] },
    depth: {
        kind: (0,values/* choice */.Yq)(['pages', 'controls']),
        about: '`pages`: load and inspect each page. `controls`: also operate its controls and forms.',
        default: 'controls',
    },
    writes: {
        kind: (0,values/* choice */.Yq)(['none', 'own', 'all']),
        about: 'What may reach the app. `none`: reads and sign-in. `own`: also create, and change what this run created. `all`.',
        default: 'none',
    },
    readPosts: {
        kind: list,
        about: 'Paths, or globs of paths, where a POST only reads (search, RPC) and so may reach the app.',
        default: [],
    },
    storageState: { kind: values/* text */.Qq, about: 'Playwright storage state file, to start signed in.' },
    loginUrl: {
        kind: values/* text */.Qq,
        about: 'Path or address of the sign-in form.',
        otherwise: 'where the start page leads',
    },
    username: { kind: values/* text */.Qq, about: "Who to sign in as, through the app's form." },
    password: {
        kind: values/* text */.Qq,
        about: 'The password for `username`. Also read from `OUTRIDER_PASSWORD`.',
        secret: true,
        inFile: false,
    },
    totpSecret: {
        kind: values/* text */.Qq,
        about: 'Base32 key or `otpauth://` address for one-time codes. Also read from `OUTRIDER_TOTP_SECRET`.',
        secret: true,
        inFile: false,
    },
    roles: {
        kind: roleList,
        about: 'Named accounts, most privileged first, each with `storage-state`, or `username` and `password-env`.',
        default: [],
        secret: true,
    },
    headers: {
        kind: (0,values/* pairsOf */.fq)(values/* text */.Qq, 'lines'),
        about: "`Name: value` lines, sent to the app's origin only.",
        default: {},
        secret: true,
    },
    maxRoutes: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Pages to visit.', default: 200 },
    workers: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Pages open at once.', otherwise: 'from the cores' },
    browserPath: { kind: values/* text */.Qq, about: 'Chrome, Chromium or Edge.', otherwise: 'found on the machine' },
    headed: { kind: values/* flag */.Jt, about: 'Show the browser.', default: false },
    actionTimeout: { kind: (0,values/* amountOf */.MT)('seconds', 3600), about: 'Seconds that one action may take.', default: 5 },
    pageTimeout: { kind: (0,values/* amountOf */.MT)('seconds', 3600), about: 'Seconds that a page may take to load.', default: 20 },
    sarif: {
        kind: list,
        about: "Other tools' SARIF files (globs), whose results join the review rounds.",
        default: [],
    },
    base: {
        kind: values/* text */.Qq,
        about: 'The branch or commit to compare with when there is no pull request.',
        otherwise: 'the default branch',
    },
    full: { kind: values/* flag */.Jt, about: 'Review the whole diff again, and not only what has changed.', default: false },
    instructions: {
        kind: (0,values/* pairsOf */.fq)(values/* text */.Qq, 'lines', /^\S.*$/),
        about: 'What the reviewer should know about some paths, as `glob: text` lines.',
        default: {},
    },
    reviewExclude: { kind: list, about: 'Paths (globs) that the reviewer skips.', default: [] },
    provider: {
        kind: (0,values/* choice */.Yq)(['anthropic', 'openai', 'compatible']),
        about: "The model's API. `compatible` is Chat Completions.",
        otherwise: 'from the key',
    },
    apiKey: {
        kind: values/* text */.Qq,
        about: "The model's key. Also read from `ANTHROPIC_API_KEY`, `OPENAI_API_KEY` and `OUTRIDER_API_KEY`.",
        otherwise: 'none: no model',
        secret: true,
        inFile: false,
    },
    apiUrl: {
        kind: values/* address */.hl,
        about: "The provider's address. The key is sent there, so a config file cannot set it.",
        inFile: false,
    },
    model: { kind: values/* text */.Qq, about: "The model's id.", otherwise: "the provider's mid-sized one" },
    effort: {
        kind: (0,values/* choice */.Yq)(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']),
        about: "The model's reasoning effort.",
        otherwise: "the model's own",
    },
    prices: {
        kind: priceList,
        about: 'US dollars for a million tokens, as `model: input/output` or `model: input/output/cache read/cache write`.',
        default: {},
    },
    recordReplies: { kind: values/* text */.Qq, about: "A file to record the model's replies in.", inFile: false },
    playReplies: { kind: values/* text */.Qq, about: 'A file of recorded replies, played back in place of a model.', inFile: false },
    lanes: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Model conversations that run at once.', default: 2 },
    maxTurns: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Cap on model calls in the whole run.', default: 80 },
    maxTokens: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Cap on input and output tokens in the whole run.', default: 1_000_000 },
    maxCost: { kind: (0,values/* amountOf */.MT)('US dollars', 10_000), about: 'Cap on the whole run, in US dollars.', default: 2 },
    maxPrCost: {
        kind: (0,values/* amountOf */.MT)('US dollars', 100_000),
        about: 'Cap on all rounds of a pull request together, in US dollars.',
        default: 10,
    },
    maxMinutes: {
        kind: (0,values/* amountOf */.MT)('minutes', 1440),
        about: 'Cap on the whole run. Building and starting the app have their own limits.',
        default: 10,
    },
    maxComments: {
        kind: (0,values/* wholeNumber */.rD)(0),
        about: 'New inline comments a round. The rest are listed in the summary.',
        default: 5,
    },
    failOn: { kind: (0,values/* choice */.Yq)(['none', ...finding/* SEVERITIES */.oC]), about: 'Least severity that fails the gate.', default: 'none' },
    name: {
        kind: (0,values/* matching */.wC)(/^\w[\w. -]{0,63}$/, 'up to 64 letters, digits, dots, dashes and spaces'),
        about: 'Names the summary comment, artifact and SARIF categories. Jobs on one pull request need different names.',
        default: 'outrider',
    },
    sarifAnchor: {
        kind: values/* text */.Qq,
        about: 'The file that findings with no location point at in SARIF.',
        otherwise: 'the workflow file',
    },
    githubToken: {
        kind: values/* text */.Qq,
        about: 'Token for comments and code scanning.',
        otherwise: "the workflow's token",
        secret: true,
        inFile: false,
    },
    uploadSarif: { kind: values/* flag */.Jt, about: 'Send the findings to code scanning.', default: true },
    uploadArtifact: { kind: values/* flag */.Jt, about: 'Upload the output folder as an artifact.', default: true },
    out: { kind: values/* text */.Qq, about: 'The output folder.', default: 'outrider-out' },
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99131);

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
function pairsOf(kind, split, names = /^[\w./*@-]+$/) {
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
                if (value === undefined || !names.test(name))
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
