export const id = 3771;
export const ids = [3771];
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

/***/ 9092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ wouldShow),
/* harmony export */   Pw: () => (/* binding */ coversRule),
/* harmony export */   aU: () => (/* binding */ coverageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);


const routeCoverageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    route: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['explored', 'visited', 'skipped']),
    /** Why it was skipped. */
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/**
 * A source's statement that it applied these rules at these places. Only this can close a finding.
 * Places that got the same rules share one entry.
 */
const examinedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SOURCES */ .Hl),
    /** Rule ids. `axe/*` stands for every rule with that prefix, and `*` for all. */
    rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** Those of `rules` that were also applied to all that the controls and forms of these pages lead to. */
    operated: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** Routes for a source that uses the browser; repository paths for one that reads code. */
    places: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /**
     * The source reached the end of its work with nothing in its way, so a place that it lists nowhere
     * (here or as a skipped route) is gone.
     */
    exhaustive: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
    /** Ids of earlier findings that the source checked one by one, and found gone. */
    gone: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** Steps of one job may look at different apps, so each closes only the findings of its own scope. */
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The places are another shard's, so this counts only if no shard is absent. */
    foreign: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional(),
});
const coverageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    routes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(routeCoverageSchema),
    /** In words: what was not examined, and why. */
    gaps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    examined: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(examinedSchema).default([]),
});
/** Whether a defect of this rule would have been seen. One behind a control is not, when the page is only loaded. */
function wouldShow(examined, rule, isBehindControl) {
    return coversRule({ rules: isBehindControl ? (examined.operated ?? []) : examined.rules }, rule);
}
function coversRule(examined, rule) {
    return examined.rules.some((entry) => (entry.endsWith('*') ? rule.startsWith(entry.slice(0, -1)) : entry === rule));
}


/***/ }),

/***/ 15995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isMended),
/* harmony export */   p: () => (/* binding */ fixSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

/** What `fix` made of one finding. */
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** `passes-already`: the check passed before anything was changed. `no-patch`: nothing was written that could be kept. */
    outcome: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['verified', 'unverified', 'no-patch', 'passes-already']),
    /** What the checks showed, or why the work ended, in sentences. */
    account: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** In the model's words. */
    cause: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** In the output folder. */
    patch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    /** The patch, cut if it is long. */
    diff: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    attempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** The branch that it was pushed to. */
    branch: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
function isMended({ outcome }) {
    return outcome === 'verified' || outcome === 'passes-already';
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

/***/ 18424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ picturesOf),
/* harmony export */   QL: () => (/* binding */ playtestSchema),
/* harmony export */   bk: () => (/* binding */ VERDICTS),
/* harmony export */   d: () => (/* binding */ NOTE_KINDS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _halts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25172);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9579);




const NOTE_KINDS = ['bug', 'confusing', 'suggestion', 'good', 'reaction'];
/** `done`: it had nothing left to try. `quit`: it gave up. `ended`: the program did. `crashed`: Outrider's side failed. */
const personaStopSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['done', 'quit', 'patience', 'ended', ..._halts_js__WEBPACK_IMPORTED_MODULE_1__/* .HALTS */ .V7, 'crashed']);
/** A file in one of the output folder's own folders. */
const file = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[a-z]+(?:\/\w[\w.-]*)+$/);
const frameSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), screenshot: file.optional() });
const noteSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(NOTE_KINDS),
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The index in the path of the action that it follows. */
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    screenshot: file.optional(),
    by: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['model', 'engine']),
});
const VERDICTS = ['met', 'not-met', 'untested'];
const judgementSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ criterion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), verdict: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(VERDICTS), evidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const score = zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().min(1).max(5);
const sentimentSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ fun: score, clarity: score, frustration: score, wouldContinue: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() });
const personaRecordSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    persona: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    stop: personaStopSchema,
    error: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** How many actions it took. */
    actions: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    /** Why it stopped, in its own words. */
    quit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(frameSchema),
    notes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(noteSchema),
    /** Null unless a model gave it. */
    sentiment: sentimentSchema.nullable(),
    /** False when no final report was made, so that its findings are its raw notes. */
    isReviewed: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_2__/* .usageSchema */ .h,
    transcript: file.optional(),
    video: file.optional(),
});
const playtestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** Null when the personas played without one. */
    model: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    seed: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    personas: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(personaRecordSchema),
    /** The findings that personas met: the most severe first, and among equals the one that more of them met. */
    issues: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), severity: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC), personas: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
    praise: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), personas: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
    criteria: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        criterion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        verdict: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(VERDICTS),
        evidence: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ persona: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), verdict: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(VERDICTS), text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
    })),
});
/** The paths of the screenshots that its personas' records name. */
function picturesOf(playtest) {
    const shown = (playtest?.personas ?? []).flatMap(({ path, notes }) => [...path, ...notes]);
    return [...new Set(shown.flatMap(({ screenshot }) => screenshot ?? []))];
}


/***/ }),

/***/ 35980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V1: () => (/* binding */ FIXED_FIELDS),
  yJ: () => (/* binding */ NO_USAGE),
  Aj: () => (/* binding */ REPORT_VERSION),
  Jw: () => (/* binding */ isIdleShard),
  Qh: () => (/* binding */ reportSchema),
  aW: () => (/* binding */ statusSchema)
});

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
// EXTERNAL MODULE: ./src/findings/coverage.js
var coverage = __webpack_require__(9092);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/fix.js
var fix = __webpack_require__(15995);
// EXTERNAL MODULE: ./src/findings/forecast.js
var forecast = __webpack_require__(95699);
// EXTERNAL MODULE: ./src/findings/halts.js
var halts = __webpack_require__(25172);
// EXTERNAL MODULE: ./src/findings/lanes.js
var lanes = __webpack_require__(88303);
// EXTERNAL MODULE: ./src/findings/playtest.js
var playtest = __webpack_require__(18424);
// EXTERNAL MODULE: ./src/findings/review.js
var review = __webpack_require__(98382);
// EXTERNAL MODULE: ./src/findings/shard.js
var shard = __webpack_require__(21028);
// EXTERNAL MODULE: ./src/findings/step.js
var step = __webpack_require__(63408);
;// CONCATENATED MODULE: ./src/findings/shown.js



const picture = schemas/* string */.YjP().regex(/^screenshots\/\w[\w-]*\.png$/);
const size = schemas/* object */.Ikc({ width: schemas/* int */.Whr(), height: schemas/* int */.Whr() });
const againstBaseSchema = schemas/* discriminatedUnion */.gMt('state', [
    /** The base lacks the element, its page, or a control on the way to it. */
    schemas/* object */.Ikc({ state: schemas/* literal */.euz('new'), lacks: schemas/* enum */.k5n(['element', 'page', 'control']) }),
    schemas/* object */.Ikc({ state: schemas/* literal */.euz('unknown'), why: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        /** `surroundings`: only the margin around the element differs, as with a new shadow or neighbour. */
        state: schemas/* enum */.k5n(['same', 'surroundings', 'changed']),
        /** What the element is called on the base. */
        label: schemas/* string */.YjP(),
        size,
        /** Of the pixels that the element covers on either side, how many differ. */
        differing: schemas/* int */.Whr(),
        pixels: schemas/* int */.Whr(),
    }),
]);
/** What `show` was asked for, and what it came to. */
const shownSchema = schemas/* object */.Ikc({
    what: schemas/* string */.YjP(),
    /** Why nothing was found, and what to try. */
    error: schemas/* string */.YjP().optional(),
    found: schemas/* object */.Ikc({
        by: schemas/* enum */.k5n(['route', 'selector', 'words', 'model']),
        route: schemas/* string */.YjP(),
        /** Absent for a whole page. */
        selector: schemas/* string */.YjP().optional(),
        label: schemas/* string */.YjP(),
        steps: schemas/* array */.YOg(step/* stepSchema */.SE),
        viewport: schemas/* enum */.k5n(finding/* VIEWPORTS */.y8),
        size,
        /** Other elements that fit about as well. */
        others: schemas/* array */.YOg(schemas/* object */.Ikc({ route: schemas/* string */.YjP(), selector: schemas/* string */.YjP().optional(), label: schemas/* string */.YjP() })),
    })
        .optional(),
    /** Absent when there is no baseline. */
    base: againstBaseSchema.optional(),
    /** `context` is the screen with the element outlined. */
    pictures: schemas/* object */.Ikc({ after: picture, before: picture, difference: picture, context: picture }).partial(),
});

// EXTERNAL MODULE: ./src/findings/usage.js
var usage = __webpack_require__(9579);
// EXTERNAL MODULE: ./src/findings/verification.js
var verification = __webpack_require__(33277);
;// CONCATENATED MODULE: ./src/findings/report.js













const REPORT_VERSION = 1;
const statusSchema = schemas/* enum */.k5n(['complete', 'partial', 'failed']);
const stopSchema = schemas/* enum */.k5n(['done', 'routes', ...halts/* EARLY_STOPS */.UI, 'could-not-start']);
const NO_USAGE = { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };
const sourceOutcomeSchema = schemas/* object */.Ikc({
    source: schemas/* enum */.k5n(finding/* SOURCES */.Hl),
    status: statusSchema,
    stop: stopSchema,
    /** Why it failed, and the fix. */
    error: schemas/* string */.YjP().optional(),
    /** It went away for good during the run. What was found stands, and the run is no pass. */
    lost: schemas/* enum */.k5n(['app', 'browser']).optional(),
    /** Only in the report of one shard: none of the source's work fell to it. */
    idle: schemas/* literal */.euz(true).optional(),
});
const reportSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(REPORT_VERSION),
    status: statusSchema,
    stop: stopSchema,
    run: schemas/* object */.Ikc({
        id: schemas/* string */.YjP(),
        name: schemas/* string */.YjP(),
        startedAt: iso/* datetime */.w$(),
        seconds: schemas/* number */.aig(),
        /** The app's address. */
        url: schemas/* string */.YjP().optional(),
        /** The commit in the workspace, to which the line numbers of locations belong. */
        commit: schemas/* string */.YjP().optional(),
        /** The pull request's number, and the head that was examined. */
        pull: schemas/* int */.Whr().optional(),
        head: schemas/* string */.YjP().optional(),
    }),
    /** Only in the report of one shard. */
    shard: shard/* shardRecordSchema */.nR.optional(),
    /** Only in the report of `merge`: one for each shard of the matrix. */
    shards: schemas/* array */.YOg(shard/* mergedShardSchema */.Mx).optional(),
    /** Each source that was asked to run. */
    sources: schemas/* array */.YOg(sourceOutcomeSchema),
    findings: schemas/* array */.YOg(finding/* findingSchema */.$f),
    /** Ids of findings that the `ignore` setting hid. They are neither open nor fixed. */
    ignored: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    coverage: coverage/* coverageSchema */.aU,
    /** By source, hashes of what it has examined in this change so far, most important first. The ledger keeps them. */
    marks: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(finding/* SOURCES */.Hl), schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[0-9a-f]{8}$/))).optional(),
    review: review/* reviewSchema */.Yg.optional(),
    /** Only in the report of `show`, which has no sources and no findings. */
    shown: shownSchema.optional(),
    /** Only in the report of `fix`, whose findings are those of the run before it. */
    fix: fix/* fixSchema */.p.optional(),
    lanes: lanes/* lanesSchema */.x.optional(),
    playtest: playtest/* playtestSchema */.QL.optional(),
    verify: verification/* verificationSchema */.zB.optional(),
    /** What a reader should know about how the run was set up. */
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    usage: usage/* usageSchema */.h,
    /** What past runs foretold of this one, if there were enough. */
    forecast: forecast/* forecastSchema */.L.optional(),
});
/** A shard that had nothing to do has not found the change to be sound. */
function isIdleShard({ shard, sources }) {
    return shard !== undefined && sources.every(({ idle }) => idle);
}
/** Fields that Outrider spells itself. Redacting a secret that happens to be one of their words would break them. */
const FIXED_FIELDS = new Set('id into by level name source rule severity proof change status stop state kind action channel viewport screenshot test verdict transcript video onBase outcome patch'.split(' '));


/***/ }),

/***/ 98382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ criterionSchema),
/* harmony export */   AR: () => (/* binding */ sharesOf),
/* harmony export */   Yc: () => (/* binding */ UNIT_STATES),
/* harmony export */   Yg: () => (/* binding */ reviewSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);
/* harmony import */ var _base_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85084);


/** `surveyed`: a model read it. `investigated`: a second pass also looked into it. `carried`: an earlier round did. */
const UNIT_STATES = ['investigated', 'surveyed', 'carried', 'not-reviewed'];
const unitCoverageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The function or class; absent for a hunk. */
    symbol: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    risk: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(UNIT_STATES),
    /** Why it was not reviewed. */
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const criterionSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Verbatim. */
    text: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The linked issue's number; absent for the pull request's own description. */
    issue: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().optional(),
    verdict: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['met', 'not-met', 'cannot-tell']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** What the model reviewer did with the diff. */
const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    model: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    units: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(unitCoverageSchema),
    /** Each state's share of the diff, weighted by risk. They add up to 1 if there are any units. */
    shares: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(UNIT_STATES), zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
    criteria: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(criterionSchema),
    /** Where criteria may stand that could not be read. That differs from there being none. */
    criteriaUnread: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
});
function sharesOf(units) {
    const shares = { investigated: 0, surveyed: 0, carried: 0, 'not-reviewed': 0 };
    const total = units.reduce((sum, { risk }) => sum + risk, 0);
    for (const [state, some] of (0,_base_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(units, (unit) => unit.state)) {
        shares[state] = some.reduce((sum, { risk }) => sum + risk, 0) / total;
    }
    return shares;
}


/***/ }),

/***/ 33277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ laneRule),
/* harmony export */   Z_: () => (/* binding */ describeTests),
/* harmony export */   kk: () => (/* binding */ laneOf),
/* harmony export */   q0: () => (/* binding */ NO_TESTS),
/* harmony export */   sg: () => (/* binding */ LANE_STATES),
/* harmony export */   xn: () => (/* binding */ failedLanes),
/* harmony export */   zB: () => (/* binding */ verificationSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

const LANE_STATES = ['pass', 'fail', 'flaky', 'known', 'skipped', 'interrupted'];
const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative();
/** `complete`: there is a report, and each one was read to its proper end. A report with no tests is complete. */
const testCountsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ pass: amount, fail: amount, error: amount, skip: amount, complete: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() });
const NO_TESTS = { pass: 0, fail: 0, error: 0, skip: 0, complete: false };
const laneRecordSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(LANE_STATES),
    /** Of the attempt that decided the state. */
    tests: testCountsSchema,
    attempts: amount.default(0),
    seconds: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().default(0),
    /** Ids of the tests that both failed and passed. */
    flaky: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    /** Tracked files that it changed. */
    changed: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    /** Sentences that explain the state, or qualify it. */
    remarks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    /** In the output folder: one for each attempt, and one for the base. */
    logs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
});
const verificationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ lanes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(laneRecordSchema) });
/** These fail the gate, whatever `fail-on` says. */
function failedLanes(verification) {
    return verification?.lanes.flatMap(({ name, state }) => (state === 'fail' ? name : [])) ?? [];
}
/** A finding's rule is its kind and its lane, as in `test-failed/unit`. */
function laneRule(kind, lane) {
    return `${kind}/${lane}`;
}
function laneOf({ rule }) {
    return rule.slice(rule.indexOf('/') + 1);
}
/** "3 passed, 1 failed", or "no tests ran". Empty where nothing reported any tests. */
function describeTests({ pass, fail, error, skip, complete }) {
    const parts = [
        [pass, 'passed'],
        [fail, 'failed'],
        [error, error === 1 ? 'error' : 'errors'],
        [skip, 'skipped'],
    ];
    const counts = parts.filter(([some]) => some > 0).map(([some, word]) => `${some.toLocaleString('en-US')} ${word}`);
    if (counts.length === 0)
        return complete ? 'no tests ran' : '';
    return `${counts.join(', ')}${complete ? '' : ' (incomplete)'}`;
}


/***/ }),

/***/ 87967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ codeSpans)
/* harmony export */ });
/** Splits a finding's title or message at its backticks. One that is never closed stays text. */
function codeSpans(plain) {
    return plain
        .split(/`([^`]+)`/)
        .map((text, index) => ({ text, isCode: index % 2 === 1 }))
        .filter(({ text }) => text !== '');
}


/***/ }),

/***/ 37951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ documentOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/report/html/markup.js
var markup = __webpack_require__(22554);
;// CONCATENATED MODULE: ./src/report/html/script/filter-findings.js
/** Runs in the page, from its head. It hides the findings that the filters rule out, and lists the rest in batches. */
function filterFindings() {
    document.documentElement.classList.add('scripted');
    const all = (selector, root = document) => [
        ...root.querySelectorAll(selector),
    ];
    const fields = () => all('#filters :is(input, select)');
    const batches = new Map();
    let texts = new WeakMap();
    function textOf(finding) {
        const text = texts.get(finding) ?? finding.textContent.toLowerCase();
        texts.set(finding, text);
        return text;
    }
    /** Gives the number of the group's findings that match. */
    function narrow(group, matches) {
        const [more] = all('.more', group);
        const listed = Number(more?.dataset.batch ?? Infinity) * (batches.get(group.id) ?? 1);
        let matching = 0;
        for (const finding of all('.finding', group)) {
            if (!finding.toggleAttribute('hidden', !matches(finding)))
                finding.classList.toggle('later', ++matching > listed);
        }
        group.hidden = matching === 0;
        group.querySelector('.tally')?.replaceChildren(matching.toLocaleString('en-US'));
        more?.toggleAttribute('hidden', matching <= listed);
        return matching;
    }
    function showMore(group) {
        const [next] = all('.later:not([hidden]) > summary', group);
        batches.set(group.id, (batches.get(group.id) ?? 1) + 1);
        apply();
        next?.focus({ preventScroll: true });
    }
    function apply() {
        const [search, ...selects] = fields();
        const [status, clear] = all('#matches, #clear-filters');
        const words = search?.value.toLowerCase().match(/\S+/g) ?? [];
        const tags = selects.map(({ value }) => value).filter(Boolean);
        const isFiltered = words.length + tags.length > 0;
        const matches = (finding) => tags.every((tag) => finding.dataset.tags?.includes(tag)) && words.every((word) => textOf(finding).includes(word));
        const shown = all('#findings .group').reduce((sum, group) => sum + narrow(group, matches), 0);
        const total = all('.finding').length;
        if (!status || !clear)
            return;
        const share = `${shown.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} findings match.`;
        const told = isFiltered ? share : '';
        if (status.textContent !== told)
            status.textContent = told;
        clear.hidden = !isFiltered;
    }
    function reset() {
        for (const field of fields())
            field.value = '';
        apply();
    }
    document.addEventListener('input', apply);
    // Going back restores the fields with no event of theirs.
    addEventListener('pageshow', apply);
    document.addEventListener('outrider:unfilter', reset);
    document.addEventListener('outrider:updated', () => {
        texts = new WeakMap();
        apply();
    });
    document.addEventListener('click', ({ target }) => {
        const group = target instanceof Element && target.closest('.more')?.parentElement;
        if (group)
            showMore(group);
    });
    document.addEventListener('click', (event) => {
        const control = event.target instanceof Element && event.target.closest('#clear-filters, [data-route]');
        if (!control)
            return;
        reset();
        const { route } = control.dataset;
        const [byRoute] = all('#filter-route');
        if (!route)
            fields()[0]?.focus();
        else if (byRoute) {
            event.preventDefault();
            byRoute.value = route;
            apply();
            byRoute.focus({ preventScroll: true });
            document.getElementById('findings')?.scrollIntoView();
        }
    });
}

;// CONCATENATED MODULE: ./src/report/html/script/follow-run.js
/** Runs in a live page. It takes in the page anew whenever the run has moved on, and sends the request to stop. */
function followRun(morph) {
    const ASK_EVERY_MS = 1000;
    const PATIENCE_MS = 30_000;
    const LOST = 'The server does not answer, so this page may be out of date. Run outrider view again.';
    const byId = (id) => document.getElementById(id);
    const tell = (trouble) => byId('live-trouble')?.replaceChildren(trouble);
    let isLost = false;
    async function ask(address, method = 'GET') {
        const answer = await fetch(address, { method, cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
        if (!answer.ok)
            throw new Error(await answer.text());
        return answer;
    }
    function takeIn(html) {
        const fresh = new DOMParser().parseFromString(html, 'text/html');
        const [shown, model] = [byId('page'), fresh.getElementById('page')];
        if (!shown || !model)
            throw new Error('Another server answers here.');
        const focused = document.activeElement;
        // Not every browser holds the reader's place when something grows above it.
        const place = scrollY > 0 ? document.elementFromPoint(innerWidth / 2, innerHeight / 3)?.closest('main [id]') : null;
        const top = place?.getBoundingClientRect().top ?? 0;
        document.title = fresh.title;
        morph(shown, model);
        document.dispatchEvent(new Event('outrider:updated'));
        if (place?.isConnected)
            scrollBy(0, place.getBoundingClientRect().top - top);
        if (focused instanceof HTMLElement && focused !== document.activeElement)
            focused.focus({ preventScroll: true });
    }
    async function look() {
        const began = performance.now();
        const { revision, stateUrl = '' } = byId('live')?.dataset ?? {};
        try {
            const state = (await (await ask(stateUrl)).json());
            // A server that was started again has another address for stopping.
            if (isLost || state.revision !== revision)
                takeIn(await (await ask(location.pathname)).text());
            if (isLost)
                tell('');
            isLost = false;
        }
        catch {
            if (!isLost)
                tell(LOST);
            isLost = true;
        }
        // A large page is taken in less often, which leaves the browser time for the reader.
        setTimeout(() => void look(), ASK_EVERY_MS + (isLost ? 0 : 3 * (performance.now() - began)));
    }
    async function stop(form) {
        const button = form.querySelector('button');
        if (!button || button.getAttribute('aria-disabled') === 'true')
            return;
        button.setAttribute('aria-disabled', 'true');
        try {
            await ask(form.action, 'POST');
            tell('');
        }
        catch (error) {
            button.setAttribute('aria-disabled', 'false');
            tell(`The run was not stopped. ${error instanceof Error ? error.message : ''}`);
        }
    }
    document.addEventListener('DOMContentLoaded', () => setTimeout(() => void look(), ASK_EVERY_MS));
    document.addEventListener('submit', (event) => {
        event.preventDefault();
        if (event.target instanceof HTMLFormElement)
            void stop(event.target);
    });
}

;// CONCATENATED MODULE: ./src/report/html/script/morph.js
/**
 * Runs in the page. It makes an element's content that of another, and keeps each node that both have, so that focus,
 * selection, typed text and open folds last. What a script fills in is marked `data-kept`.
 */
function morph(shown, fresh) {
    const keyOf = (node) => {
        if (node instanceof HTMLOptionElement)
            return `option ${node.value}`;
        return node instanceof Element ? `${node.nodeName}#${node.id}` : node.nodeName;
    };
    function copyAttributes(to, from) {
        for (const name of new Set([...to.getAttributeNames(), ...from.getAttributeNames()])) {
            const value = from.getAttribute(name);
            // These two are the reader's doing.
            if (name === 'open' || name === 'hidden' || value === to.getAttribute(name))
                continue;
            if (value === null)
                to.removeAttribute(name);
            else
                to.setAttribute(name, value);
        }
    }
    function update(node, model) {
        if (node.isEqualNode(model))
            return;
        if (!(node instanceof Element && model instanceof Element))
            node.nodeValue = model.nodeValue;
        else if (!node.hasAttribute('data-kept')) {
            copyAttributes(node, model);
            updateChildren(node, model);
        }
    }
    function updateChildren(parent, model) {
        const spare = new Map();
        for (const node of [...parent.childNodes].reverse()) {
            const alike = spare.get(keyOf(node)) ?? [];
            alike.push(node);
            spare.set(keyOf(node), alike);
        }
        const wanted = [...model.childNodes].map((child) => {
            const node = spare.get(keyOf(child))?.pop();
            if (node)
                update(node, child);
            return node ?? child;
        });
        for (const node of [...spare.values()].flat())
            node.remove();
        // Moving an element loses its focus and scroll position, so text between elements gives way to them.
        let next = parent.firstChild;
        for (const node of wanted) {
            while (node instanceof Element && next instanceof Text) {
                const text = next;
                next = text.nextSibling;
                text.remove();
            }
            if (node === next)
                next = node.nextSibling;
            else
                parent.insertBefore(node, next);
        }
    }
    updateChildren(shown, fresh);
}

;// CONCATENATED MODULE: ./src/report/html/script/reveal-targets.js
/** Runs in the page. It opens, and takes out of the filters, whatever a link within the page leads to. */
function revealTargets() {
    function reveal(hash) {
        const target = document.getElementById(hash.slice(1));
        if (!target)
            return;
        if (target.closest('[hidden]'))
            document.dispatchEvent(new Event('outrider:unfilter'));
        for (let fold = target.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null) {
            fold.open = true;
        }
        target.scrollIntoView();
    }
    document.addEventListener('DOMContentLoaded', () => reveal(location.hash));
    addEventListener('hashchange', () => reveal(location.hash));
    // A link that is followed twice changes the address only once.
    document.addEventListener('click', ({ target, defaultPrevented }) => {
        const link = target instanceof Element && target.closest('a[href^="#"]');
        if (link && !defaultPrevented)
            reveal(link.hash);
    });
}

;// CONCATENATED MODULE: ./src/report/html/script/show-log-lines.js
/** Runs in a live page. A link to a line of a log that the page does not hold fetches it, and shows it in a dialog. */
function showLogLines() {
    const AROUND = 200;
    function element(name, ...content) {
        const made = document.createElement(name);
        made.append(...content);
        return made;
    }
    async function show(link) {
        const wanted = Number(link.dataset.line);
        const answer = await fetch(link.href);
        if (!answer.ok)
            throw new Error('The log cannot be read.');
        const first = Math.max(1, wanted - AROUND);
        const lines = (await answer.text())
            .replace(/\n$/, '')
            .split('\n')
            .slice(first - 1, wanted + AROUND);
        const rows = lines.map((line, at) => element('p', element('span', String(first + at)), line));
        const log = Object.assign(element('div', ...rows), { className: 'log', tabIndex: 0 });
        const file = Object.assign(element('a', 'Open the file'), { href: link.href });
        const close = Object.assign(element('button', 'Close'), { autofocus: true });
        const dialog = element('dialog', element('div', element('strong', link.textContent), file, close), log);
        dialog.setAttribute('aria-label', link.textContent);
        close.addEventListener('click', () => dialog.close());
        dialog.addEventListener('close', () => dialog.remove());
        document.body.append(dialog);
        dialog.showModal();
        const marked = rows[wanted - first];
        marked?.classList.add('marked');
        marked?.scrollIntoView({ block: 'center' });
    }
    document.addEventListener('click', (event) => {
        const link = event.target instanceof Element && event.target.closest('a[data-line]');
        if (!link || event.ctrlKey || event.metaKey || event.shiftKey)
            return;
        event.preventDefault();
        show(link).catch(() => location.assign(link.href));
    });
}

;// CONCATENATED MODULE: ./src/report/html/styles/findings.js

const FINDINGS = (0,markup/* markup */.PT) `
html:not(.scripted) :is(#filters, .more) { display: none; }
.fields { display: flex; flex-wrap: wrap; gap: .5rem .6rem; }
.fields > div { flex: 1 1 7.5rem; min-width: 0; }
.fields > .words { flex: 2 1 14rem; }
.fields label { display: block; margin-bottom: .15rem; color: var(--quiet); font-size: .8rem; }
.fields :is(input, select) { width: 100%; height: 2.25rem; text-overflow: ellipsis; }
.matches { display: flex; align-items: center; gap: .75rem; font-size: .9rem; }
.matches:has(button:not([hidden])) { margin-top: .7rem; }
.matches button { min-height: 1.75rem; padding-block: 0; }
.scripted .later:not(:target) { display: none; }
.more { margin-top: .6rem; }
/* The first one that a filter leaves may have hidden ones before it, so the list clips its line. */
.group .list { overflow: clip; }
.group .list > .finding { margin-top: -1px; border-top: 1px solid var(--line); }
.finding > summary { display: grid; grid-template-columns: 5.75rem minmax(0, 1fr); align-items: baseline; }
.finding > summary .badge { justify-self: start; }
.finding:target > summary { background: var(--busy-wash); }
h4 { font-size: 1rem; font-weight: 600; }
.labels { grid-column: 2; color: var(--quiet); font-size: .85rem; }
.columns { display: flex; flex-direction: column; gap: .9rem 1.75rem; padding: .1rem var(--pad) 1.1rem; }
.message { max-width: 46rem; margin-bottom: .6rem; font-size: .95rem; white-space: pre-line; }
.account { flex: 1; min-width: 0; }
@media (min-width: 50rem) {
  .columns { flex-direction: row; align-items: flex-start; padding-left: calc(var(--pad) + 6.85rem); }
  .columns:has(.comparison) { flex-direction: column; align-items: stretch; }
}
@media (max-width: 35rem) {
  .finding > summary { grid-template-columns: auto minmax(0, 1fr); gap: .25rem .5rem; }
  .finding > summary h4 { grid-area: 1 / 1 / 2 / 3; }
}
.log { padding: .5rem 0; font: .8rem/1.55 var(--mono); background: var(--inset); border-radius: .3rem; }
.log p { padding: 0 .6rem 0 4.2rem; white-space: pre-wrap; scroll-margin-top: 30vh; }
.log p > span { float: left; width: 3.4rem; margin-left: -4.2rem; color: var(--quiet); text-align: right; user-select: none; }
.log p::after { content: ""; display: block; clear: left; }
.log .gap { margin: .4rem 0; color: var(--quiet); font-style: italic; }
.log .marked { background: var(--bad-wash); }
.log :target { outline: 2px solid var(--bad); outline-offset: -2px; }
dialog { width: min(62rem, 96vw); max-width: none; padding: var(--pad); color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: .7rem; }
dialog > :first-child { display: flex; align-items: center; gap: 1rem; margin-bottom: .7rem; font-size: .9rem; }
dialog strong { flex: 1; }
dialog .log { max-height: 70vh; overflow: auto; }
dialog .log p { scroll-margin: 0; }
`;

;// CONCATENATED MODULE: ./src/report/html/styles/foundations.js

const FOUNDATIONS = (0,markup/* markup */.PT) `
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --inset: #f0f0ec; --line: #dfdfd9; --ink: #1e2227; --quiet: #5b626b; --link: #1c5aa6;
  --bad: #a8261d; --bad-wash: #fceae7; --caution: #805200; --caution-wash: #fbf0d6; --good: #1d7044;
  --busy-wash: #e3edfa; --bar: #6fae8b; --bar-faint: #b7d8c5; --edge: #878d95;
  --low: #44556a; --low-wash: #e8edf3;
  --pad: clamp(.8rem, 3vw, 1.25rem);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131518; --card: #1b1e23; --inset: #272b32; --line: #32373f; --ink: #e6e8eb; --quiet: #a2a9b3; --link: #8ab9f5;
    --bad: #ff9f94; --bad-wash: #40211f; --caution: #edc26b; --caution-wash: #382d14; --good: #72cf9b;
    --busy-wash: #1d2c42; --bar: #4b9470; --bar-faint: #315843; --edge: #737b86;
    --low: #b4c3d6; --low-wash: #28303b;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 1rem; }
body {
  max-width: 66rem; margin: 0 auto; padding: clamp(1.25rem, 5vw, 3.5rem) clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; -webkit-text-size-adjust: 100%;
}
h1, h2, h3, h4, p, ul, ol, dl, dd, figure, pre { margin: 0; }
section { margin-top: 2.5rem; }
h2 { margin-bottom: .6rem; font-size: 1.25rem; letter-spacing: -.01em; }
.part { margin: 1.1rem 0 .45rem; font-size: .925rem; font-weight: 600; }
a { color: var(--link); text-underline-offset: .15em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font-family: var(--mono); font-size: .875em; font-weight: 400; background: var(--inset); border-radius: .3rem; }
code { padding: .1em .35em; unicode-bidi: isolate; }
pre { padding: .75rem; white-space: pre-wrap; }
summary { padding: .35rem 0; color: var(--link); font-size: .9rem; cursor: pointer; }
summary code { color: var(--ink); }
.quiet, .tally { color: var(--quiet); font-weight: 400; }
.tally { margin-left: .25rem; }
.aside { margin-top: .5rem; color: var(--quiet); font-size: .85rem; }
button, input, select {
  min-height: 2.25rem; padding: .3rem .65rem; font: inherit; font-size: .9rem;
  color: var(--ink); background: var(--card); border: 1px solid var(--edge); border-radius: .45rem;
}
button { cursor: pointer; }
::placeholder { color: var(--quiet); }
.panel, .list { background: var(--card); border: 1px solid var(--line); border-radius: .7rem; }
.panel { padding: .75rem var(--pad); }
.list > details + details { border-top: 1px solid var(--line); }
.list > details > summary, .timeline details[id] > summary {
  position: relative; padding: .65rem var(--pad) .65rem calc(var(--pad) + 1.1rem);
  color: inherit; font-size: 1rem; list-style: none; outline-offset: -2px; border-radius: .6rem;
}
.list > details > summary::-webkit-details-marker, .timeline details[id] > summary::-webkit-details-marker { display: none; }
.list > details > summary::before, .timeline details[id] > summary::before {
  content: ""; position: absolute; left: var(--pad); top: 1.2rem; width: .4rem; height: .4rem;
  border: solid var(--quiet); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.list > details[open] > summary::before, .timeline details[id][open] > summary::before { rotate: 45deg; }
.list > details > summary:hover { background: var(--page); }
.inside { padding: 0 var(--pad) .8rem calc(var(--pad) + 1.1rem); }
.inside > .part:first-child { margin-top: 0; }
.index { list-style: none; font-size: .925rem; }
.index:not(.panel) { padding: 0; }
.index > li { display: grid; grid-template-columns: 5.75rem minmax(0, 1fr); align-items: baseline; padding: .3rem 0; }
.index .badge { justify-self: start; }
.index .inline { margin-top: .2rem; }
.rows { padding: 0; list-style: none; font-size: .925rem; }
.rows > li { padding: .45rem 0; }
.rows > li + li { border-top: 1px solid var(--line); }
.facts { font-size: .9rem; }
.facts > div { display: grid; grid-template-columns: 4.75rem minmax(0, 1fr); padding: .22rem 0; }
.facts dt { color: var(--quiet); }
.facts ol { padding-left: 1.25rem; }
.facts summary { padding: .15rem 0; }
.inline a { display: inline-block; min-height: 1.5rem; }
.inline, .badges { display: flex; flex-wrap: wrap; gap: .2rem .4rem; padding: 0; list-style: none; }
.badge { flex: none; padding: .1rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; white-space: nowrap; }
.high { color: var(--bad); background: var(--bad-wash); }
.medium { color: var(--caution); background: var(--caution-wash); }
.low { color: var(--low); background: var(--low-wash); }
.fine { color: var(--good); background: var(--inset); }
`;

;// CONCATENATED MODULE: ./src/report/html/styles/opening.js

const OPENING = (0,markup/* markup */.PT) `
.verdict { padding-left: clamp(.9rem, 3vw, 1.35rem); border-left: 4px solid var(--tone); }
.plain { --tone: var(--link); }
.good { --tone: var(--good); }
.caution { --tone: var(--caution); }
.bad { --tone: var(--bad); }
.brand { font-size: .9rem; font-weight: 700; }
.brand span { margin-left: .4rem; color: var(--quiet); font-weight: 400; }
h1 { margin: .3rem 0; font-size: clamp(1.6rem, 5vw, 2.3rem); line-height: 1.15; letter-spacing: -.02em; }
.lead { color: var(--quiet); }
.badges { margin-top: .8rem; }
.trouble { margin-top: 1rem; padding: .75rem 1rem; background: var(--bad-wash); border-radius: .5rem; }
.trouble strong { display: block; color: var(--bad); }
.trouble strong::first-letter { text-transform: uppercase; }
.trouble p { white-space: pre-wrap; }
.notes { margin-top: .8rem; padding-left: 1.1rem; color: var(--quiet); font-size: .9rem; }
h2 + .lead { margin: -.3rem 0 .7rem; font-size: .925rem; }
nav { margin-top: 1.75rem; border-bottom: 1px solid var(--line); }
nav ul { display: flex; flex-wrap: wrap; gap: 0 1.25rem; padding: 0 0 .25rem; list-style: none; }
nav a { display: block; padding: .35rem 0; color: var(--quiet); font-size: .9rem; font-weight: 500; text-decoration: none; }
nav a:hover { color: var(--link); text-decoration: underline; }
nav + main > section:first-child { margin-top: 1.75rem; }
.live {
  display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .5rem 1rem; min-height: 3.4rem;
  margin-bottom: 1.75rem; padding: .5rem var(--pad); font-size: .925rem;
  background: var(--card); border: 1px solid var(--line); border-radius: .7rem; --tone: var(--edge);
}
.live.running { --tone: var(--link); }
.live.stopping { --tone: var(--caution); }
.live.gone { --tone: var(--bad); }
.live strong { margin-right: .35rem; }
.live strong::before {
  content: ""; display: inline-block; width: .6rem; height: .6rem; margin-right: .5rem; background: var(--tone); border-radius: 50%;
}
.live button { font-weight: 600; }
.live [aria-disabled="true"] { color: var(--quiet); background: var(--inset); border-color: var(--line); cursor: default; }
#live-trouble { color: var(--bad); }
`;

;// CONCATENATED MODULE: ./src/report/html/styles/pictures.js

const PICTURES = (0,markup/* markup */.PT) `
.shot {
  position: relative; flex: none; width: min(100%, 21rem); aspect-ratio: 8 / 5; overflow: hidden;
  background: var(--inset); border: 1px solid var(--line); border-radius: .45rem;
}
.shot.phone { width: 9rem; aspect-ratio: 6 / 13; }
.shot.comparison { width: min(100%, 44rem); aspect-ratio: auto; }
.shot button { min-height: 0; padding: 0; border: 0; background: none; color: var(--ink); font: inherit; font-size: .8rem; }
.shot .enlarge { position: absolute; inset: 0; z-index: 1; width: 100%; cursor: zoom-in; outline-offset: -2px; }
.enlarge span, .shot .close { background: var(--card); border: 1px solid var(--line); border-radius: 1rem; }
.enlarge span { position: absolute; right: .4rem; bottom: .4rem; padding: .1rem .6rem; }
.shot img { display: block; }
.shot [popover] { padding: 0; border: 0; background: var(--inset); }
.shot [popover]:not(:popover-open) { display: block; position: absolute; width: 100%; height: 100%; overflow: hidden; }
.shot [popover]:not(:popover-open) img { width: 100%; height: 100%; object-fit: contain; }
.shot.comparison [popover]:not(:popover-open) { position: static; }
.shot.comparison [popover]:not(:popover-open) img { height: auto; max-height: 30rem; }
.shot [popover]:not(:popover-open) .close { display: none; }
.shot :popover-open { max-width: 96vw; max-height: 94vh; border-radius: .45rem; overscroll-behavior: contain; }
.shot :popover-open img { max-width: max(96vw, 56rem); height: auto; }
.shot.phone :popover-open img { max-width: 96vw; }
.shot .close { position: fixed; top: .75rem; right: .75rem; padding: .5rem 1.1rem; font-size: .9rem; cursor: pointer; }
.pictures { display: flex; flex-wrap: wrap; align-items: flex-start; gap: .9rem 1.5rem; padding-bottom: .9rem; }
.pictures figure { max-width: 100%; }
.pictures figcaption { margin: .3rem 0; color: var(--quiet); font-size: .9rem; }
.pictures img { display: block; box-sizing: content-box; max-width: 100%; height: auto; outline: 1px solid var(--line); }
::backdrop { background: rgb(0 0 0 / .72); }
`;

;// CONCATENATED MODULE: ./src/report/html/styles/playtest.js

const PLAYTEST = (0,markup/* markup */.PT) `
.persona { margin-top: .9rem; }
.persona h3 { font-size: 1.1rem; font-weight: 600; }
.persona > p { margin-top: .3rem; font-size: .925rem; }
.film, .script { max-height: 28rem; margin-top: .8rem; overflow: auto; font-size: .85rem; }
.film { display: flex; gap: .9rem; padding: 0 0 .6rem; list-style: none; }
.film li { flex: none; width: 13.5rem; }
.film p, .script p { margin-top: .3rem; }
.film .shot { width: 100%; }
.film .enlarge span { display: none; }
.note { padding: .25rem .5rem; border-radius: .35rem; }
`;

;// CONCATENATED MODULE: ./src/report/html/styles/route-map.js

const ROUTE_MAP = (0,markup/* markup */.PT) `
.shares { display: block; width: 100%; height: .55rem; margin-top: .5rem; border-radius: 1rem; }
.shares .explored { fill: var(--bar); }
.shares .visited { fill: var(--bar-faint); }
.shares .skipped { fill: var(--line); }
.legend, .tiles { display: flex; flex-wrap: wrap; padding: 0; list-style: none; }
.legend { gap: .15rem 1.5rem; margin: .6rem 0 .8rem; font-size: .875rem; }
.legend li::before, .state {
  content: ""; display: inline-block; flex: none; width: .7rem; height: .7rem; border: 1.5px solid var(--good); border-radius: 50%;
}
.legend li::before { margin-right: .4rem; }
.legend .explored::before, .explored > .state { background: var(--good); }
.legend .visited::before, .visited > .state { background: linear-gradient(90deg, var(--good) 50%, transparent 50%); }
.legend .skipped::before, .skipped > .state { border-color: var(--edge); }
.area { display: grid; gap: .3rem 1rem; padding: .6rem 0; border-top: 1px solid var(--line); }
.area h3 { font: 600 .85rem/1.9rem var(--mono); }
.area > div { min-width: 0; }
@media (min-width: 44rem) { .area { grid-template-columns: 8rem minmax(0, 1fr); } }
.tiles { gap: .35rem; }
.tiles li {
  display: flex; align-items: center; gap: .45rem; max-width: 100%; min-height: 1.9rem; padding: .1rem .55rem;
  font: .8rem/1.4 var(--mono); background: var(--page); border: 1px solid var(--line); border-radius: .4rem;
}
.tiles .skipped { color: var(--quiet); background: none; border-style: dashed; }
.tiles .badge { min-width: 1.5rem; margin-right: -.4rem; padding: 0 .4rem; line-height: 1.5rem; text-align: center; border-radius: .3rem; }
`;

;// CONCATENATED MODULE: ./src/report/html/styles/timeline.js

const TIMELINE = (0,markup/* markup */.PT) `
.timeline { padding-bottom: .4rem; }
.timeline > details + details { border-top: 0; }
.timeline > h3 { padding: .6rem var(--pad) .2rem; font-size: .9rem; }
.timeline .axis, .timeline details[id] > summary {
  display: grid; grid-template-columns: 12rem minmax(0, 1fr) 11rem; align-items: center; column-gap: 1rem;
  padding: .15rem var(--pad) .15rem calc(var(--pad) + 1.1rem); font-size: .875rem;
}
.timeline .axis { padding-top: .5rem; }
.timeline details[id] > summary::before { top: .7rem; }
.timeline details[id] details[id] > summary::before { left: calc(var(--pad) + 1.1rem); }
.timeline details[id] details[id] .name { padding-left: 1.1rem; font-weight: 400; }
.name { align-self: start; font-weight: 600; line-height: 1.6rem; }
.ending { text-align: right; font-variant-numeric: tabular-nums; }
.ending span { white-space: nowrap; }
.track { grid-column: 2; width: 100%; height: 1.6rem; overflow: visible; }
.track text { font-size: .75rem; fill: var(--quiet); }
.track line { stroke: var(--line); }
.track rect { stroke: var(--card); stroke-width: .75; }
.track .passed { fill: var(--bar); }
.track .failed { fill: var(--bad); }
.track .stopped { fill: var(--edge); }
.track .running { fill: var(--busy-wash); stroke: var(--link); stroke-width: 1; stroke-dasharray: 4 2; }
.timeline div.inside { margin: .2rem var(--pad) .6rem; padding: .5rem var(--pad); background: var(--page); border-radius: .5rem; }
.timeline p.inside { padding-bottom: .2rem; font-size: .85rem; }
@media (max-width: 44rem) {
  .timeline .axis, .timeline details[id] > summary { grid-template-columns: minmax(0, 1fr) fit-content(60%); }
  .track { grid-area: 2 / 1 / 3 / 3; height: 1.2rem; }
  .timeline div.inside { margin-inline: .4rem; }
}
.conversation { margin-top: .4rem; padding: 0; list-style: none; font-size: .875rem; }
.conversation > li { display: grid; grid-template-columns: clamp(2.75rem, 10vw, 4.75rem) minmax(0, 1fr); align-items: baseline; padding: .15rem 0; }
.conversation > .turn { margin-top: .4rem; padding-top: .5rem; border-top: 1px solid var(--line); }
.conversation summary { padding: .15rem 0; font-size: inherit; }
.when { color: var(--quiet); font-variant-numeric: tabular-nums; }
.said { white-space: pre-line; }
.input { color: var(--quiet); font: .85em var(--mono); }
`;

;// CONCATENATED MODULE: ./src/report/html/styles/sheet.js








function styleSheet() {
    return (0,markup/* markup */.PT) `${[FOUNDATIONS, OPENING, FINDINGS, PICTURES, PLAYTEST, ROUTE_MAP, TIMELINE]}`;
}

;// CONCATENATED MODULE: ./src/report/html/document.js








/** The policy admits one script and one style sheet, by their hashes. Only a live page may ask for anything, and only its server. */
function documentOf(headline, body, isLive, ownStyles) {
    const css = (0,markup/* markup */.PT) `${styleSheet()}${ownStyles}`;
    const whileLive = (0,markup/* markup */.PT) `${(0,markup/* scriptOf */.Fl)(followRun)}(${(0,markup/* scriptOf */.Fl)(morph)});${(0,markup/* scriptOf */.Fl)(showLogLines)}();`;
    const script = (0,markup/* markup */.PT) `${(0,markup/* scriptOf */.Fl)(filterFindings)}();${(0,markup/* scriptOf */.Fl)(revealTargets)}();${isLive && whileLive}`;
    const policy = [
        "default-src 'none'",
        `script-src '${hashOf(script)}'`,
        `style-src '${hashOf(css)}'`,
        "base-uri 'none'",
        isLive ? "img-src data: 'self'; connect-src 'self'; form-action 'self'" : "img-src data:; form-action 'none'",
    ];
    return (0,markup/* markup */.PT) `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outrider: ${headline}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
<script>${script}</script>
</head>
<body><div id="page">
${body}
</div></body>
</html>
`.toString();
}
function hashOf(source) {
    return `sha256-${(0,external_node_crypto_.createHash)('sha256').update(source.toString()).digest('base64')}`;
}


/***/ }),

/***/ 22554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   IT: () => (/* binding */ isBesidePage),
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   PT: () => (/* binding */ markup),
/* harmony export */   RF: () => (/* binding */ fileLink),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   qS: () => (/* binding */ badge)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _code_spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87967);


/** Only `markup` makes one, so a plain string can never pass for HTML. */
class Markup {
    #source;
    constructor(source) {
        this.#source = source;
    }
    toString() {
        return this.#source;
    }
}
/** A template whose values are escaped for text and for quoted attributes, unless they are markup themselves. */
function markup(strings, ...values) {
    return new Markup(strings.map((literal, index) => literal + sourceOf(values[index])).join(''));
}
function sourceOf(content) {
    if (content === undefined || content === false)
        return '';
    if (content instanceof Markup)
        return content.toString();
    if (typeof content === 'object')
        return content.map(sourceOf).join('');
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
/** Plain text in which backticks quote code. */
function prose(text) {
    return markup `${(0,_code_spans_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpans */ .t)(text).map((span) => (span.isCode ? markup `<code>${span.text}</code>` : span.text))}`;
}
/** Anything but a web address stays text. */
function link(url, label) {
    return /^https?:\/\//i.test(url) ? markup `<a href="${url}" rel="noreferrer">${label}</a>` : markup `${url}`;
}
/** A link to a file beside the page. A report may be a stranger's, so any other path stays text. */
function fileLink(path, label = markup `<code>${path}</code>`) {
    return isBesidePage(path) ? markup `<a href="${path}">${label}</a>` : markup `<code>${path}</code>`;
}
function isBesidePage(path) {
    return /^[a-z]+\/\w[\w.-]*$/.test(path);
}
function fold(summary, body) {
    return markup `<details><summary>${summary}</summary>${body}</details>`;
}
function badge(tone, label) {
    return markup `<span class="badge ${tone}">${label}</span>`;
}
function tally(amount) {
    return amount !== undefined && markup ` <span class="tally">${amount.toLocaleString('en-US')}</span>`;
}
/** The source of a function that runs in the page. It can use nothing from outside its own body. */
function scriptOf(code) {
    // A browser hashes the script after it has turned CRLF, as of a Windows checkout, into LF.
    return new Markup(`(${code.toString().replaceAll('\r\n', '\n')})`);
}
/** Terms and their values, less those that have none. */
function facts(entries) {
    const rows = entries.map(([term, value]) => Boolean(value) && markup `<div><dt>${term}</dt><dd>${value}</dd></div>`);
    return markup `<dl class="facts">${rows}</dl>`;
}


/***/ }),

/***/ 51519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ section),
/* harmony export */   x: () => (/* binding */ sectionsWithContents)
/* harmony export */ });
/* harmony import */ var _markup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22554);

/** With fewer sections than this, all are in sight without a table of contents. */
const WORTH_CONTENTS = 4;
function section(id, heading, amount, body) {
    return { id, heading, amount, body };
}
function sectionsWithContents(sections) {
    const links = sections.map(({ id, heading }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .markup */ .PT) `<li id="to-${id}"><a href="#${id}">${heading}</a></li>`);
    const bodies = sections.map(({ id, heading, amount, body }) => (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .markup */ .PT) `<section id="${id}" aria-labelledby="${id}-heading">
<h2 id="${id}-heading">${heading}${(0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .tally */ .N4)(amount)}</h2>${body}</section>\n`);
    return (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .markup */ .PT) `${sections.length >= WORTH_CONTENTS && (0,_markup_js__WEBPACK_IMPORTED_MODULE_0__/* .markup */ .PT) `<nav aria-label="Sections"><ul>${links}</ul></nav>`}
<main>${bodies}</main>`;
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


/***/ })

};
