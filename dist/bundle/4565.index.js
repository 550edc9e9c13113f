export const id = 4565;
export const ids = [4565];
export const modules = {

/***/ 37212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ didYouMean)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38232);

/** ` Did you mean "x"?` when one of the known words is near enough, else nothing. */
function didYouMean(given, known) {
    if (known.length === 0 || given.length > 100)
        return '';
    const word = given.toLowerCase();
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, known);
    const guess = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, nearest) <= Math.max(2, Math.floor(nearest.length / 3))
        ? nearest
        : known.find((name) => word.length > 2 && (name.includes(word) || word.includes(name)));
    return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}


/***/ }),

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
/* harmony export */   Sb: () => (/* binding */ Secrets),
/* harmony export */   c3: () => (/* binding */ SHORTEST_SECRET),
/* harmony export */   v5: () => (/* binding */ MASK)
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
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   T7: () => (/* binding */ disarmCommands),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

/** `count(2, 'page')` is "2 pages". */
function count(amount, one, many = `${one}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? one : many}`;
}
/** "40 s", or "2 min 5 s". */
function duration(seconds) {
    const whole = Math.max(1, Math.round(seconds));
    if (whole < 60)
        return `${whole} s`;
    return `${Math.floor(whole / 60)} min${whole % 60 > 0 ? ` ${whole % 60} s` : ''}`;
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
/** Puts other people's text between backticks, as a finding's title and message do. */
function quote(text) {
    return `\`${oneLine(text.replaceAll('`', "'"))}\``;
}
/** Less than a cent never reads as free. */
function dollars(usd) {
    return `$${usd.toFixed(usd > 0 && usd < 0.0095 ? 4 : 2)}`;
}
/** The same order in every locale. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}


/***/ }),

/***/ 75384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ describeConditions),
/* harmony export */   Y: () => (/* binding */ conditionsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

/** What the browser holds a visitor to, in play and in every replay. */
const conditionsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Controls are reached with Tab, and worked with Enter or Space. */
    noPointer: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** A phone: its screen, and taps in place of a mouse. */
    touch: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    slowNetwork: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** Buttons are pressed twice, and nothing is waited for long. */
    impatient: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** Makes the page's `Math.random` give the same numbers each time. */
    seed: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().optional(),
});
/** Such as "with the keyboard alone". */
function describeConditions({ noPointer, touch, slowNetwork, impatient } = {}) {
    return [
        noPointer && 'with the keyboard alone',
        touch && 'on a touch screen',
        slowNetwork && 'on a slow network',
        impatient && 'pressing buttons twice and not waiting',
    ].filter((words) => typeof words === 'string');
}


/***/ }),

/***/ 32978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oC: () => (/* binding */ SEVERITIES),
  Hl: () => (/* binding */ SOURCES),
  y8: () => (/* binding */ VIEWPORTS),
  G5: () => (/* binding */ byImportance),
  zK: () => (/* binding */ findingId),
  $f: () => (/* binding */ findingSchema),
  du: () => (/* binding */ isAtLeast),
  RW: () => (/* binding */ isBrokenPromise),
  ob: () => (/* binding */ isModelRule),
  Z_: () => (/* binding */ isOpinion),
  dE: () => (/* binding */ needsOperating),
  LA: () => (/* binding */ onlyInforms)
});

// UNUSED EXPORTS: locationSchema

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/conditions.js
var conditions = __webpack_require__(75384);
// EXTERNAL MODULE: ./src/findings/step.js
var step = __webpack_require__(63408);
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
    /** The keyboard can do what the last step, a click, does. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('keyboard-operates') }),
    /** The page goes on answering through all the steps. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('stays-responsive') }),
    /** The last step, a submit, gets some answer from the page. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('submit-answered') }),
    /** The intercepted write is sent once. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('writes-once') }),
    /** After the intercepted write fails, the page does not say `text`. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('no-false-success'), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('input-kept'), selector: schemas/* string */.YjP(), value: schemas/* string */.YjP() }),
    /** The typed marker stays text. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('markup-escaped') }),
    /** After the intercepted read fails, this element does not go on saying "nothing here" or "loading". */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('read-failure-shown'), selector: schemas/* string */.YjP(), text: schemas/* string */.YjP() }),
    /** The role is not given the values that have these hashes, whether `target` is a page or data. */
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('read-refused'),
        read: schemas/* enum */.k5n(['page', 'data']),
        target: schemas/* string */.YjP(),
        marks: schemas/* array */.YOg(schemas/* string */.YjP()).min(1),
    }),
    /** Something follows from the last step, a click. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('has-effect') }),
    /** Escape, one of the `closers` or the backdrop closes the dialog. */
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('dialog-closes'), selector: schemas/* string */.YjP(), closers: schemas/* array */.YOg(step/* elementSchema */.cb) }),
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
    /** A model's. The page does not show `wrong`, and shows `expected`. At least one is given. */
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('page-says'),
        wrong: schemas/* string */.YjP().optional(),
        expected: schemas/* string */.YjP().optional(),
        /** `wrong` is wrong only as long as the page before the last `open` shows this. */
        against: schemas/* string */.YjP().optional(),
        /** For a wrong number: a hash of all the numbers on the screen, from which the right one follows. */
        figures: schemas/* string */.YjP().optional(),
    }),
    /** A model's. The field holds `value`, where it held `wrong`. */
    step/* elementSchema */.cb.extend({ kind: schemas/* literal */.euz('field-holds'), value: schemas/* string */.YjP(), wrong: schemas/* string */.YjP() }),
    /** A model's. The steps send this request. `incomplete`: the defect is that it lacks `containing`, not that none is sent. */
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('request-sent'),
        method: schemas/* string */.YjP(),
        /** `*` stands for one segment that varies. */
        path: schemas/* string */.YjP(),
        containing: schemas/* string */.YjP().optional(),
        incomplete: schemas/* literal */.euz(true).optional(),
    }),
]);

// EXTERNAL MODULE: ./src/findings/probe.js
var probe = __webpack_require__(77614);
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
    steps: schemas/* array */.YOg(step/* stepSchema */.SE).default([]),
    expectation: expectationSchema.optional(),
    /** In its replay a write reached the app, so it may not show where writes are held. */
    wrote: schemas/* literal */.euz(true).optional(),
    role: schemas/* string */.YjP().optional(),
    viewport: schemas/* enum */.k5n(VIEWPORTS).optional(),
    conditions: conditions/* conditionsSchema */.Y.optional(),
    /** The first persona that met it. */
    persona: schemas/* string */.YjP().optional(),
    probe: probe/* probeSchema */.u.optional(),
    /** Where a lane's log, in the output folder, tells of it. */
    log: schemas/* object */.Ikc({ path: relativePath, line: schemas/* int */.Whr().positive() }).optional(),
    selector: schemas/* string */.YjP().optional(),
    /** Verbatim supporting text, such as a stack trace or the element's markup. */
    evidence: schemas/* string */.YjP().optional(),
    /** Replaces the lines of `location`, and is the complete fix. */
    suggestion: schemas/* string */.YjP().optional(),
    /** Hashes of the code that it is about, by which a later round knows it again. */
    trace: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** It lies on lines that an earlier round examined, and they have not changed. */
    late: schemas/* literal */.euz(true).optional(),
    /** A model's claim that no judge has yet told apart from an earlier one on its page. It gets no comment. */
    mayRepeat: schemas/* literal */.euz(true).optional(),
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
/** The rule of a finding that a model made in the browser. */
function isModelRule(rule) {
    return rule.startsWith('model/');
}
/** A model saw it in the browser, and no replay bears it out. */
function isOpinion({ rule, proof }) {
    return isModelRule(rule) && proof !== 'reproduced';
}
/** The base lacks a promised feature too, which does not make its absence old. */
function isBrokenPromise({ rule, proof }) {
    return rule === 'model/missing-feature' && proof === 'reproduced';
}
const PROOF_ORDER = ['reproduced', 'unproven', 'flaky'];
/** Most important first, and the same order in every run. */
function byImportance(a, b) {
    return (Number(isOpinion(a)) - Number(isOpinion(b)) ||
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        PROOF_ORDER.indexOf(a.proof) - PROOF_ORDER.indexOf(b.proof) ||
        b.routes.length - a.routes.length ||
        (0,base_text/* compareText */.n6)(placeInListing(a), placeInListing(b)) ||
        (0,base_text/* compareText */.n6)(a.id, b.id));
}
/** A linter's results are many and equal in rank, and people work through them file by file. */
function placeInListing({ source, location }) {
    return source === 'sarif' && location ? `${location.path}\0${String(location.line).padStart(9)}` : '';
}
/** Whether only operating the page's controls shows it. Loading a page also follows its links and tabs through it. */
function needsOperating({ steps, expectation }) {
    return expectation?.kind !== 'link-works' && steps.some(({ action }) => !['open', 'focus', 'press'].includes(action));
}
/** Such a finding appears in the summary and the report, but never inline, in SARIF or in the gate. */
function onlyInforms({ rule }) {
    return rule === 'visual-change';
}


/***/ }),

/***/ 25172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ HALT_WORDS),
/* harmony export */   UI: () => (/* binding */ EARLY_STOPS),
/* harmony export */   V7: () => (/* binding */ HALTS)
/* harmony export */ });
/** What ends any work early. The report, the lanes and the personas all know these. */
const EARLY_STOPS = ['turns', 'tokens', 'cost', 'time', 'cancelled', 'provider-error'];
/** Why a model's conversation can end with no answer. */
const HALTS = [...EARLY_STOPS, 'no-answer', 'refusal', 'cut-off', 'too-long'];
/** Each follows the name of what was halted. */
const HALT_WORDS = {
    turns: 'stopped at `max-turns`',
    tokens: 'stopped at `max-tokens`',
    cost: 'stopped at `max-cost`',
    time: 'stopped at `max-minutes`',
    cancelled: 'was cancelled',
    'provider-error': "stopped when the model's provider failed",
    'no-answer': 'stopped when the model gave no usable answer',
    refusal: 'stopped when the model refused',
    'cut-off': 'stopped when a reply was cut off',
    'too-long': 'grew too long for the model',
};


/***/ }),

/***/ 88303:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ LEVELS),
/* harmony export */   x: () => (/* binding */ lanesSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _halts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25172);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9579);



const LEVELS = ['minimal', 'medium', 'extensive'];
/** `allowance`: the tokens that `level` gives were used up. `server-lost`: the browser's process ended or never began. */
const laneStopSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['done', 'allowance', ..._halts_js__WEBPACK_IMPORTED_MODULE_0__/* .HALTS */ .V7, 'server-lost']);
const laneSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The pages that it was given. */
    routes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    stop: laneStopSchema,
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    turns: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .usageSchema */ .h,
    /** How many findings it filed, before duplicates were merged. */
    filed: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    /** The model's own account of what it tried. */
    summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** What the model did in the app. */
const lanesSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    level: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(LEVELS),
    /** Whether everything that the level asks for was covered. If not, the gaps say what is missing. */
    levelMet: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** Why there are fewer lanes than the setting asks for. */
    fewer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    lanes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(laneSchema),
    /** Findings that were taken for another, by id. */
    merged: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), into: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), by: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['rule', 'judge']) })),
    /** Present if the judge of duplicates was asked. It is `off` after three failures in a row. */
    judge: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ calls: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), failures: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), off: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), usage: _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .usageSchema */ .h }).optional(),
});


/***/ }),

/***/ 77614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ LONGEST_PROBE),
/* harmony export */   u: () => (/* binding */ probeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

const LONGEST_PROBE = 6000;
/** A model's test or script that fails while a defect is there. */
const probeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** A new file, relative to the repository's root. */
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(200),
    content: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(LONGEST_PROBE),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(500),
    /** What it prints when it fails for the right reason. */
    failsWith: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(200),
    /** What it printed at the head, and what became of it on the base. */
    output: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    onBase: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['passes', 'absent']).optional(),
});


/***/ }),

/***/ 23760:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ SCOUT_RULES)
/* harmony export */ });
/** The rules of the scout and the playtest, each with what it finds. Those of axe-core are named `axe/<its id>`. */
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
    'mouse-only-control': 'A control works with a click, and not with the keyboard.',
    'page-freezes': 'A page stops answering or crashes its tab while it is used.',
    'program-crash': 'A text program crashes on what a player types.',
    'program-hang': 'A text program stops answering.',
    'model/wrong-behaviour': 'A model that used the app saw it give a wrong result.',
    'model/missing-feature': 'A model that used the app did not find what the change says that it adds.',
};


/***/ }),

/***/ 21028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ shardsOf),
/* harmony export */   Az: () => (/* binding */ shardName),
/* harmony export */   LM: () => (/* binding */ ownsKey),
/* harmony export */   MF: () => (/* binding */ LEFT_TO_ANOTHER),
/* harmony export */   Mx: () => (/* binding */ mergedShardSchema),
/* harmony export */   Y: () => (/* binding */ MOST_SHARDS),
/* harmony export */   bY: () => (/* binding */ sliced),
/* harmony export */   h6: () => (/* binding */ dealt),
/* harmony export */   jU: () => (/* binding */ isLead),
/* harmony export */   nR: () => (/* binding */ shardRecordSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9579);



/** As many jobs as a workflow's matrix may have. */
const MOST_SHARDS = 256;
/** Why a shard did not examine a route or a unit. */
const LEFT_TO_ANOTHER = 'another shard has it';
const number = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(MOST_SHARDS);
/** Hashes of what the whole run was to do. Only shards that agree on them have divided the same work. */
const planSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commands: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), lanes: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const shardRecordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    index: number,
    count: number,
    /** Of the workflow run. A later one takes the place of an earlier one. */
    attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().positive().default(1),
    /** It ran without the pull request's earlier rounds, which could not be read. */
    blind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    plan: planSchema.optional(),
    /** Why the whole run has no work. It completes "Nothing to do: ". */
    needless: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
})
    .refine(({ index, count }) => index <= count, { error: 'its index is above its count' });
/** What a merge made of one shard. `run` and `usage` are absent if no report of it was taken. */
const mergedShardSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    index: number,
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['complete', 'partial', 'failed', 'duplicate', 'missing']),
    run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .usageSchema */ .h.optional(),
});
function shardName({ index, count }) {
    return `${index}/${count}`;
}
function shardsOf(count) {
    return Array.from({ length: count }, (_, place) => ({ index: place + 1, count }));
}
/** What must be done once is done by the first shard. A run that is no shard does everything. */
function isLead(shard) {
    return (shard?.index ?? 1) === 1;
}
/** For things that are met one by one: the answer depends on the key alone. */
function ownsKey(shard, key) {
    return !shard || Number.parseInt((0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)('shard', key), 16) % shard.count === shard.index - 1;
}
/** For a list that every shard has: it is dealt like cards, so the shares differ by one at most. */
function dealt(shard, items) {
    return items.filter((_, place) => !shard || place % shard.count === shard.index - 1);
}
/** The same, but neighbours stay together. */
function sliced(shard, items) {
    return items.filter((_, place) => !shard || Math.floor((place * shard.count) / items.length) === shard.index - 1);
}


/***/ }),

/***/ 63408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ isGesture),
/* harmony export */   SE: () => (/* binding */ stepSchema),
/* harmony export */   VN: () => (/* binding */ INTO),
/* harmony export */   cb: () => (/* binding */ elementSchema),
/* harmony export */   jn: () => (/* binding */ LONGEST_STEP_MS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

/** In a selector, steps into a shadow root or a frame. */
const INTO = ' >>> ';
const elementSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** CSS selectors, joined by `INTO`. */
    selector: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Its accessible name, or its text. */
    label: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Its ARIA role, where it has one. */
    role: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** One of the app's endpoints. */
const endpointSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    method: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** A path, or a whole address for another of the app's origins. `*` stands for one segment that varies. */
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The GraphQL operation. */
    operation: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** In CSS pixels from the window's top left corner. */
const pointSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ x: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(10_000), y: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).max(10_000) });
const LONGEST_STEP_MS = 10_000;
const duration = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).max(LONGEST_STEP_MS);
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('action', [
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('open'), route: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('click') }),
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('double-click') }),
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('hover') }),
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('focus') }),
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('fill'), value: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    /** `option` is the option's text. */
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('select'), option: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('check'), checked: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() }),
    /** Chooses a small made-up file of this name. */
    elementSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('upload'), file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
    /** On whatever has the focus. */
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('press'), key: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), times: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive().optional() }),
    /** Keeps keys down together. */
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('hold'), keys: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).min(1).max(4), ms: duration }),
    pointSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('click-at') }),
    pointSchema.extend({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('point-at') }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('drag'), from: pointSchema, to: pointSchema }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('wait'), ms: duration }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('back') }),
    /** To the end of the page. */
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('scroll') }),
    /**
     * From here on Outrider answers this endpoint itself: with a server error, or not at all until the steps are done.
     * One that directly follows `open` already holds while the page loads.
     */
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('intercept'), endpoint: endpointSchema, answer: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['fail', 'wait']) }),
]);
const GESTURES = ['hold', 'click-at', 'point-at', 'drag', 'wait'];
function isGesture(step) {
    return GESTURES.some((action) => action === step.action);
}


/***/ }),

/***/ 9579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ usageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

/** Input includes cached tokens. Unknown is null, never zero. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    turns: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    costUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullable(),
    /** When `costUsd` is unknown: what the calls with a known price and usage cost. */
    leastCostUsd: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});


/***/ }),

/***/ 71318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ NothingToDo)
/* harmony export */ });
/** Ends a run that needs no work. The message completes "Nothing to do: ", and the exit code is 0. */
class NothingToDo extends Error {
    name = 'NothingToDo';
}


/***/ }),

/***/ 97941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   Sh: () => (/* binding */ announceStop),
/* harmony export */   dc: () => (/* binding */ EXIT)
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
    // A Windows runner sends Ctrl-Break in place of SIGTERM.
    const breaks = process.platform === 'win32' ? ['SIGBREAK'] : [];
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', ...breaks]) {
        process.on(name, () => {
            if (cancel.signal.aborted)
                return;
            cancelledCode = 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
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
/** For work that has results to keep, and so takes a moment to end. */
function announceStop(signal, log) {
    signal.addEventListener('abort', () => log.info('Stopping, and keeping what was found so far.'));
}
function stackOf(error) {
    return (error instanceof Error && error.stack) || (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 92003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jg: () => (/* binding */ briefOrPath),
/* harmony export */   TO: () => (/* binding */ readBrief),
/* harmony export */   Xp: () => (/* binding */ NO_BRIEF),
/* harmony export */   c5: () => (/* binding */ writtenBrief)
/* harmony export */ });
/* unused harmony exports BRIEF_VERSION, GOALS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92616);


const BRIEF_VERSION = 1;
const GOALS = [
    'find_bugs',
    'onboarding',
    'balance',
    'level_flow',
    'narrative',
    'accessibility',
    'performance',
];
const PRIORITIES = ['high', 'medium', 'low'];
const NO_BRIEF = { goals: [], criteria: [], controls: [], deliberate: [], knownIssues: [] };
const MOST_ITEMS = 40;
const sentences = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((given) => (typeof given === 'string' ? [given] : given), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)(500), { error: 'must be a list of sentences' })
    .max(MOST_ITEMS, `must have at most ${MOST_ITEMS} items`))
    .transform((items) => [...new Set(items)])
    .default([]);
const priority = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((given) => (typeof given === 'string' ? given.trim().toLowerCase() : given), zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(PRIORITIES, { error: `must be one of ${PRIORITIES.join(', ')}` }).optional());
/** A goal that is given no priority, as in a plain list, has the middle one. */
function withPriorities(given) {
    if ((0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(given))
        return Object.fromEntries(Object.entries(given).map(([goal, own]) => [goal, own === null || own === '' ? 'medium' : own]));
    const isList = Array.isArray(given) && given.every((goal) => typeof goal === 'string');
    return isList ? Object.fromEntries(given.map((goal) => [goal, 'medium'])) : given;
}
const goals = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(withPriorities, (0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(Object.fromEntries(GOALS.map((goal) => [goal, priority]))));
const written = (0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)({
    $schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz([BRIEF_VERSION, String(BRIEF_VERSION)], {
        error: `must be ${BRIEF_VERSION}, which is what this Outrider reads. Upgrade Outrider, or correct the version.`,
    })
        .optional(),
    about: (0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)(2000).optional(),
    goals: goals.optional(),
    'success-criteria': sentences,
    controls: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).max(60), (0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)(200), { error: 'must be a mapping such as "Space: jump"' })
        .refine((controls) => Object.keys(controls).length <= MOST_ITEMS, `must have at most ${MOST_ITEMS} items`)
        .default({}),
    'how-to-start': (0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL)(2000).optional(),
    deliberate: sentences,
    'known-issues': sentences,
});
/** Reads a brief as the config or a JSON file holds it. */
function readBrief(given) {
    const { data, error } = written.safeParse(given);
    if (error)
        return { mistakes: (0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .mistakesIn */ .f8)(error, 'It') };
    const brief = {
        about: data.about,
        goals: PRIORITIES.flatMap((own) => GOALS.filter((goal) => data.goals?.[goal] === own).map((goal) => ({ goal, priority: own }))),
        criteria: data['success-criteria'],
        controls: Object.entries(data.controls).map(([input, does]) => ({ input, does })),
        howToStart: data['how-to-start'],
        deliberate: data.deliberate,
        knownIssues: data['known-issues'],
    };
    return { brief };
}
/** What to write in the config or a JSON file, so that `readBrief` gives this brief. */
function writtenBrief(brief) {
    const entries = Object.entries({
        about: brief.about,
        goals: Object.fromEntries(brief.goals.map((item) => [item.goal, item.priority])),
        'success-criteria': brief.criteria,
        controls: Object.fromEntries(brief.controls.map(({ input, does }) => [input, does])),
        'how-to-start': brief.howToStart,
        deliberate: brief.deliberate,
        'known-issues': brief.knownIssues,
    });
    return {
        version: BRIEF_VERSION,
        ...Object.fromEntries(entries.filter(([, value]) => Object.keys(value ?? {}).length > 0)),
    };
}
const TEXT = { type: 'string' };
const SENTENCES = { anyOf: [TEXT, { type: 'array', items: TEXT }] };
/** A brief, or the path of a JSON file that holds one. */
const briefOrPath = {
    allowed: 'the path of a JSON file or, in the config file, a mapping',
    read(given) {
        if (typeof given === 'string')
            return /^\s*\{|\n./.test(given) ? undefined : given.trim();
        const read = readBrief(given);
        return 'brief' in read ? read.brief : undefined;
    },
    explain(given) {
        const read = (0,_written_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(given) ? readBrief(given) : undefined;
        return read && 'mistakes' in read ? read.mistakes : undefined;
    },
    schema: {
        anyOf: [
            TEXT,
            {
                type: 'object',
                additionalProperties: false,
                properties: {
                    version: { const: BRIEF_VERSION },
                    about: TEXT,
                    goals: {
                        anyOf: [
                            { type: 'array', items: { enum: GOALS } },
                            { type: 'object', propertyNames: { enum: GOALS }, additionalProperties: { enum: PRIORITIES } },
                        ],
                    },
                    'success-criteria': SENTENCES,
                    controls: { type: 'object', additionalProperties: TEXT },
                    'how-to-start': TEXT,
                    deliberate: SENTENCES,
                    'known-issues': SENTENCES,
                },
            },
        ],
    },
};


/***/ }),

/***/ 3258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ personaList),
/* harmony export */   Ud: () => (/* binding */ PERSONAS),
/* harmony export */   bD: () => (/* binding */ NEWCOMER)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37212);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10589);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92616);





const NEWCOMER = {
    name: 'newcomer',
    about: 'Has never seen this before and has read no manual. Tries the obvious thing, and believes what the screen says.',
    patience: 40,
    conditions: {},
};
const PERSONAS = [
    NEWCOMER,
    {
        name: 'impatient',
        about: 'Is in a hurry. Skips text, clicks twice, does not wait, and leaves when nothing seems to happen.',
        patience: 20,
        conditions: { impatient: true },
    },
    {
        name: 'keyboard',
        about: 'Cannot use a mouse. Does everything with Tab, Enter, Space and the arrow keys, and needs to see the focus.',
        patience: 40,
        conditions: { noPointer: true },
    },
    {
        name: 'phone',
        about: 'Uses a small touch screen with one thumb. Cannot hover, and dislikes typing.',
        patience: 30,
        conditions: { touch: true },
    },
    {
        name: 'slow-network',
        about: 'Is on a poor mobile connection, and needs a sign that something is loading.',
        patience: 25,
        conditions: { slowNetwork: true },
    },
    {
        name: 'completionist',
        about: 'Wants to see everything. Opens each menu, tries each option, and goes back for what was missed.',
        patience: 80,
        conditions: {},
    },
];
const NAMES = PERSONAS.map(({ name }) => name);
const NAME = /^[a-z][a-z\d-]{0,29}$/;
const MOST_PERSONAS = 20;
const CONDITIONS = new Map([
    ['no-pointer', { noPointer: true }],
    ['touch', { touch: true }],
    ['slow-network', { slowNetwork: true }],
    ['impatient', { impatient: true }],
]);
const CONDITION_NAMES = [...CONDITIONS.keys()];
const ownSchema = (0,_written_js__WEBPACK_IMPORTED_MODULE_3__/* .mapping */ .pq)({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP({ error: 'is needed' })
        .trim()
        .toLowerCase()
        .regex(NAME, 'must be up to 30 letters (a to z), digits and dashes, and start with a letter'),
    about: (0,_written_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL)(1000).optional(),
    patience: zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((given) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeNumber */ .rD)(1).read(given), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr({ error: 'must be a number of actions, 1 or more' }))
        .optional(),
    conditions: zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((given) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq).read(given), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(CONDITION_NAMES, { error: `must be one of ${CONDITION_NAMES.join(', ')}` }), {
        error: `must be a list of ${CONDITION_NAMES.join(', ')}`,
    }))
        .optional(),
});
/** A persona, or what is wrong with it. One that has a built-in name changes only what it gives. */
function readPersona(given) {
    if (!(0,_written_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(given)) {
        const name = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.read(given)?.toLowerCase().replace(/[_ ]/g, '-') ?? JSON.stringify(given);
        const hint = (0,_base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(name, NAMES) || ` The personas are ${NAMES.join(', ')}.`;
        return (PERSONAS.find((persona) => persona.name === name) ??
            `${JSON.stringify((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(name, 40))} is not a persona.${hint} Your own need a name and an about, in the config file.`);
    }
    const { data, error } = ownSchema.safeParse(given);
    if (error)
        return (0,_written_js__WEBPACK_IMPORTED_MODULE_3__/* .mistakesIn */ .f8)(error, 'A persona');
    const known = PERSONAS.find(({ name }) => name === data.name);
    const about = data.about ?? known?.about;
    if (!about)
        return `"${data.name}" needs an about that says who it is.${(0,_base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(data.name, NAMES)}`;
    const conditions = data.conditions?.reduce((all, name) => ({ ...all, ...CONDITIONS.get(name) }), {}) ??
        known?.conditions ??
        {};
    if (conditions.noPointer && conditions.touch)
        return `"${data.name}" cannot have both no-pointer and touch. Keep one.`;
    return { name: data.name, about, patience: data.patience ?? (known ?? NEWCOMER).patience, conditions };
}
function readPersonas(given) {
    const items = Array.isArray(given) ? given : ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq).read(given) ?? [given]);
    if (items.length > MOST_PERSONAS)
        return `At most ${MOST_PERSONAS} personas can play.`;
    const read = items.filter((item) => item !== null && item !== '').map(readPersona);
    const personas = read.filter((item) => typeof item !== 'string');
    const repeated = personas
        .filter(({ name }, index) => personas.findIndex((other) => other.name === name) < index)
        .map(({ name }) => `"${name}" is named twice. Keep one.`);
    return [...new Set([...read.filter((item) => typeof item === 'string'), ...repeated])].join(' ') || personas;
}
const personaList = {
    allowed: `a list of ${NAMES.join(', ')}, or of your own`,
    read(given) {
        const read = readPersonas(given);
        return typeof read === 'string' ? undefined : read;
    },
    explain(given) {
        const read = readPersonas(given);
        return typeof read === 'string' ? read : undefined;
    },
    schema: {
        anyOf: [
            { type: 'string' },
            {
                type: 'array',
                items: {
                    anyOf: [
                        { enum: NAMES },
                        {
                            type: 'object',
                            additionalProperties: false,
                            required: ['name'],
                            properties: {
                                name: { type: 'string', pattern: NAME.source },
                                about: { type: 'string' },
                                patience: { type: 'integer', minimum: 1 },
                                conditions: { anyOf: [{ type: 'string' }, { type: 'array', items: { enum: CONDITION_NAMES } }] },
                            },
                        },
                    ],
                },
            },
        ],
    },
};


/***/ }),

/***/ 96351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ settingNamed),
/* harmony export */   Jp: () => (/* binding */ combineSettings),
/* harmony export */   pL: () => (/* binding */ unknownSetting),
/* harmony export */   sb: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var _base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37212);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _findings_scout_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23760);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1633);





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
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(problems.join('\n'));
    return read;
}
/** Joins settings, later ones winning over earlier ones and all of them over the defaults. */
function combineSettings(...layers) {
    return layers.reduce((below, above) => ({ ...below, ...displacedBy(above, below), ...above }), {
        ..._settings_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_SETTINGS */ .a$,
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
    return _settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy.find(({ key }) => key.toLowerCase() === letters);
}
function unknownSetting(label, name) {
    const names = _settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTINGS */ .yy.map((setting) => setting.name);
    return `${label} is not a setting.${(0,_base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(name, names) || ` The settings are ${names.join(', ')}.`}`;
}
function isEmpty(written) {
    return written === undefined || written === null || (typeof written === 'string' && written.trim() === '');
}
function wrongValue(label, { kind, secret }, written) {
    const mistakes = kind.explain?.(written);
    if (mistakes)
        return `${label} is not valid: ${mistakes}`;
    const shown = secret ? 'not valid' : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(JSON.stringify(written), 120);
    const hint = typeof written === 'string' && !secret ? (0,_base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(written, kind.choices ?? []) : '';
    return `${label} is ${shown}. It must be ${kind.allowed}.${hint}`;
}
/** Rules with a prefix, such as `axe/label`, belong to other tools, whose lists change between versions. */
function unknownRules(label, rules) {
    const known = Object.keys(_findings_scout_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .SCOUT_RULES */ .Z);
    return rules
        .filter((rule) => !known.includes(rule) && !/[/*]/.test(rule))
        .map((rule) => {
        const hint = (0,_base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(rule, known) || ` The rules are ${known.join(', ')} and axe/<rule>.`;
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

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/lanes.js
var lanes = __webpack_require__(88303);
// EXTERNAL MODULE: ./src/settings/brief.js
var brief = __webpack_require__(92003);
// EXTERNAL MODULE: ./src/settings/personas.js
var personas = __webpack_require__(3258);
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
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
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
        return (0,dist.parse)(text, { schema: 'failsafe', logLevel: 'error' });
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/settings/shard.js
var shard = __webpack_require__(14675);
// EXTERNAL MODULE: ./src/settings/values.js
var values = __webpack_require__(10589);
// EXTERNAL MODULE: ./src/settings/verify-lanes.js
var verify_lanes = __webpack_require__(49764);
;// CONCATENATED MODULE: ./src/settings/settings.js









const COMMANDS = ['auto', 'scout', 'review', 'playtest', 'verify', 'fix', 'show', 'merge', 'publish'];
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
    baselineCredentials: {
        kind: values/* flag */.Jt,
        about: 'Send `headers`, the password and the signed-in state to a `baseline-url` on another site too.',
        default: false,
    },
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
    show: {
        kind: values/* text */.Qq,
        about: 'What `show` pictures: words such as `the checkout button`, a CSS selector or a route.',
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
    shard: {
        kind: shard/* shardOfMatrix */.$,
        about: "This job's share of a matrix, such as `2/4`. It only uploads its artifact, and `merge` joins the shares.",
        inFile: false,
    },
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
    probes: {
        kind: values/* flag */.Jt,
        about: 'Let the reviewer write and run code to prove a suspected bug. This is no sandbox. Never for a fork.',
        default: false,
    },
    verify: {
        kind: verify_lanes/* verifyLanes */.lN,
        about: 'Commands that must pass, by name, as in `unit: { run: npm test, reports: "reports/*.xml" }`.',
        default: [],
    },
    reports: {
        kind: list,
        about: 'JUnit XML or TAP files (globs) that an earlier step wrote, read as a lane named `reports`.',
        default: [],
    },
    maxParallel: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Verify lanes that run at once.', otherwise: 'from the cores, 2 to 4' },
    fix: { kind: values/* text */.Qq, about: "What `fix` repairs: a finding's id, or a lane's name.", inFile: false },
    fixScope: {
        kind: list,
        about: 'Paths (globs) that a fix may write. Tests, the config and workflows are never among them.',
        default: [],
        otherwise: 'the source files',
    },
    fixModel: {
        kind: values/* text */.Qq,
        about: "A stronger model of the same provider, for a fix's second plan.",
        otherwise: '`model`',
    },
    fixAttempts: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Cap on the attempts of one fix.', default: 10 },
    fixPush: {
        kind: values/* flag */.Jt,
        about: 'Push a verified fix to a new branch, `outrider/fix-ID`.',
        default: false,
        inFile: false,
    },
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
    lanes: {
        kind: (0,values/* wholeNumber */.rD)(0),
        about: 'Model conversations that run at once. With 0, no model explores the app, and the review has one.',
        default: 2,
    },
    focus: { kind: values/* text */.Qq, about: 'What the model should look at in the app, in words. Routes in it go first.' },
    level: {
        kind: (0,values/* choice */.Yq)(lanes/* LEVELS */.A),
        about: 'How much of the app the model must cover, and so how many tokens it may use.',
        default: 'medium',
    },
    memory: {
        kind: values/* text */.Qq,
        about: "A file that keeps a model's proved findings, and where the lanes have been, from run to run.",
        otherwise: 'the Actions cache, or none',
        inFile: false,
    },
    personas: {
        kind: personas/* personaList */.$A,
        about: 'Who plays in a playtest: `newcomer`, `impatient`, `keyboard`, `phone`, `slow-network`, `completionist`, or your own.',
        default: [],
    },
    brief: {
        kind: brief/* briefOrPath */.Jg,
        about: 'What a playtest should find out: a JSON file or, in the config file, a mapping.',
    },
    program: { kind: values/* text */.Qq, about: 'Command of a text program for the personas to play, in place of the web app.' },
    maxActions: {
        kind: (0,values/* wholeNumber */.rD)(1),
        about: "Cap on one persona's actions. It can only lower a persona's patience.",
        otherwise: "the persona's patience",
    },
    players: { kind: (0,values/* wholeNumber */.rD)(1), about: 'Personas that play at once.', default: 2 },
    seed: { kind: (0,values/* wholeNumber */.rD)(0), about: 'Decides the moves of personas that play without a model.', default: 1 },
    transcripts: { kind: values/* flag */.Jt, about: "Keep each persona's transcript in the output folder.", default: false },
    video: { kind: values/* flag */.Jt, about: "Keep a video of each persona's play in the output folder.", default: false },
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
    holdLate: {
        kind: values/* flag */.Jt,
        about: 'Hold back a finding on unchanged lines that an earlier round examined, unless it is high.',
        default: true,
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
    reportDetails: {
        kind: values/* flag */.Jt,
        about: 'Put prompts, tool results, log text and absolute paths in `report.html`.',
        default: false,
    },
    out: { kind: values/* text */.Qq, about: 'The output folder.', default: 'outrider-out' },
};
const SETTINGS = Object.entries(DEFINITIONS).map(([key, definition]) => ({
    ...definition,
    key: key,
    name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));
const DEFAULT_SETTINGS = Object.fromEntries(SETTINGS.map(({ key, default: value }) => [key, value]));


/***/ }),

/***/ 14675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ shardOfMatrix),
/* harmony export */   a: () => (/* binding */ refuseUndividable)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _findings_shard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21028);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10589);



const WRITTEN = /^(\d{1,9}) *\/ *(\d{1,9})$/;
function parse(given) {
    const [, index, count] = WRITTEN.exec(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq.read(given) ?? '') ?? [];
    return index && count ? { index: Number(index), count: Number(count) } : undefined;
}
function mistakeIn({ index, count }) {
    if (count < 1 || count > _findings_shard_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_SHARDS */ .Y)
        return `there can be 1 to ${_findings_shard_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_SHARDS */ .Y} shards, not ${count}.`;
    const range = `Use 1/${count} to ${count}/${count}.`;
    if (index === 0)
        return `shards are numbered from 1, so there is no 0/${count}. ${range}`;
    return index > count ? `there is no shard ${index} of ${count}. ${range}` : undefined;
}
function refuseUndividable({ shard, command = [], }) {
    const whole = command.find((name) => ['show', 'fix', 'merge', 'publish'].includes(name));
    if (shard && whole)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`"${whole}" cannot be divided. Run it once, without "shard".`);
}
const shardOfMatrix = {
    allowed: "this job's number, a slash and the number of jobs, such as 2/4",
    read(given) {
        const shard = parse(given);
        return shard && !mistakeIn(shard) ? shard : undefined;
    },
    explain(given) {
        const shard = parse(given);
        return shard && mistakeIn(shard);
    },
    schema: { type: 'string', pattern: WRITTEN.source },
};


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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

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


/***/ }),

/***/ 49764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ REPORTS_LANE),
/* harmony export */   bV: () => (/* binding */ fileNameOf),
/* harmony export */   lN: () => (/* binding */ verifyLanes)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46416);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10589);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92616);




/** The lane that the `reports` setting makes. */
const REPORTS_LANE = 'reports';
const NAME = /^[a-z\d][\w.: -]{0,39}$/i;
const MOST_LANES = 50;
const MOST_RETRIES = 5;
const DEFAULT_MINUTES = 30;
const globs = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq);
const minutes = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .amountOf */ .MT)('minutes', 1440);
function valueOf(kind) {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().transform((given, check) => {
        const value = kind.read(given);
        if (value !== undefined)
            return value;
        check.addIssue({ code: 'custom', message: `must be ${kind.allowed}` });
        return zod__WEBPACK_IMPORTED_MODULE_4__/* .NEVER */ .tm;
    });
}
/** The same lane also runs in a checkout of the base, so its paths cannot lead out of the one it is in. */
const innerPath = (0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .words */ .aL)(500)
    .transform((path) => path.replaceAll('\\', '/'))
    .refine((path) => !/^(?:\/|[a-z]:)/i.test(path) && !path.split('/').includes('..'), {
    error: "must be a path inside the repository, relative to the repository's root",
});
const lane = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((given) => (typeof given === 'string' ? { run: given } : (given ?? {})), (0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP({ error: 'must be a command, such as "npm test"' }).trim().min(1, 'must not be empty'),
    'working-directory': innerPath.default('.'),
    reports: valueOf(globs).default([]),
    retries: valueOf((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(0))
        .refine((retries) => retries <= MOST_RETRIES, `must be ${MOST_RETRIES} at most`)
        .default(0),
    known: innerPath.optional(),
    group: (0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .words */ .aL)(40).optional(),
    first: valueOf(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .flag */ .Jt).default(false),
    'timeout-minutes': valueOf(minutes).default(DEFAULT_MINUTES),
}));
const lanes = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), lane, { error: 'must map names to lanes, such as "unit: { run: npm test }"' })
    .superRefine((named, check) => {
    const names = Object.keys(named);
    const refuse = (message, ...path) => check.addIssue({ code: 'custom', message, path });
    if (names.length > MOST_LANES)
        return refuse(`has more than ${MOST_LANES} lanes`);
    for (const name of names) {
        const twin = names.find((other) => fileNameOf(other) === fileNameOf(name));
        if (!NAME.test(name))
            refuse('needs a name of up to 40 unaccented letters, digits, dots, colons, dashes and spaces', name);
        else if (fileNameOf(name) === REPORTS_LANE)
            refuse('is the name of the "reports" setting. Choose another', name);
        else if (twin !== name)
            refuse(`would share its log with "${twin}". Rename one of them`, name);
        else if (name === 'run')
            refuse('is not a name for a lane. Write "unit: { run: npm test }"', name);
    }
});
/** A lane's name as part of a file's name, on any system. */
function fileNameOf(name) {
    return name.toLowerCase().replace(/[^\w-]/g, '-');
}
/** An input or a flag gives the mapping as text. */
function parsed(given) {
    if (typeof given !== 'string')
        return given;
    try {
        const content = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parse)(given, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' });
        return (0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(content) ? content : given;
    }
    catch {
        return given;
    }
}
const verifyLanes = {
    allowed: 'a mapping from names to lanes, such as `unit: { run: npm test }`',
    read(given) {
        const { data } = lanes.safeParse(parsed(given));
        if (!data)
            return undefined;
        return Object.entries(data).map(([name, { 'working-directory': workingDirectory, 'timeout-minutes': timeoutMinutes, ...rest }]) => ({
            name,
            workingDirectory,
            timeoutMinutes,
            ...rest,
        }));
    },
    explain(given) {
        const { error } = lanes.safeParse(parsed(given));
        return error && (0,_written_js__WEBPACK_IMPORTED_MODULE_2__/* .mistakesIn */ .f8)(error, 'it');
    },
    schema: {
        type: 'object',
        propertyNames: { pattern: '^[A-Za-z0-9][\\w.: -]{0,39}$' },
        additionalProperties: {
            type: ['object', 'string'],
            additionalProperties: false,
            required: ['run'],
            properties: {
                run: { type: 'string' },
                'working-directory': { type: 'string' },
                reports: globs.schema,
                retries: { type: 'integer', minimum: 0, maximum: MOST_RETRIES, default: 0 },
                known: { type: 'string' },
                group: { type: 'string' },
                first: { type: 'boolean', default: false },
                'timeout-minutes': { ...minutes.schema, default: DEFAULT_MINUTES },
            },
        },
    },
};


/***/ }),

/***/ 92616:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   f8: () => (/* binding */ mistakesIn),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   pq: () => (/* binding */ mapping)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37212);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);



/** A mapping whose keys may be spelt `known-issues`, `known_issues` or `knownIssues`. An empty value is left out. */
function mapping(shape) {
    const keys = Object.keys(shape);
    const letters = (key) => key.toLowerCase().replace(/[-_ ]/g, '');
    const unknown = (key) => `has the unknown key ${JSON.stringify((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(key, 40))}.${(0,_base_did_you_mean_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(key, keys) || ` The keys are ${keys.join(', ')}.`}`;
    const strict = zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej(shape, {
        error: (issue) => issue.code === 'unrecognized_keys' ? unknown(issue.keys[0] ?? '') : `must be a mapping of ${keys.join(', ')}`,
    });
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((given, check) => {
        if (!isMapping(given))
            return given;
        const entries = Object.entries(given)
            .filter(([, value]) => value !== null && value !== '')
            .map(([key, value]) => [keys.find((known) => letters(known) === letters(key)) ?? key, value]);
        const twice = keys.find((known) => entries.filter(([key]) => key === known).length > 1);
        if (twice)
            check.addIssue({ code: 'custom', message: `has ${twice} twice. Keep one.` });
        return Object.fromEntries(entries);
    }, strict);
}
function isMapping(given) {
    return typeof given === 'object' && given !== null && !Array.isArray(given);
}
function words(most) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP({ error: 'must be text. Put it in quotes if it holds ": ".' })
        .trim()
        .min(1, 'must not be empty')
        .max(most, `must be at most ${most} characters`);
}
/** Each mistake as a sentence that starts with the path to it. */
function mistakesIn({ issues }, subject) {
    const place = (path) => path.map((part) => (typeof part === 'number' ? `item ${part + 1}` : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(String(part), 40))).join(' > ');
    return issues
        .slice(0, 5)
        .map(({ path, message }) => `${path.length > 0 ? place(path) : subject} ${message}${/[.?]$/.test(message) ? '' : '.'}`)
        .join(' ');
}


/***/ })

};
