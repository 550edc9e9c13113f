export const id = 9940;
export const ids = [9940];
export const modules = {

/***/ 261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
const systemClock = { now: () => Date.now() };


/***/ }),

/***/ 75369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/** Reads text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
function decodeText(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return new TextDecoder('utf-16le').decode(bytes);
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return new TextDecoder('utf-16be').decode(bytes);
    return new TextDecoder().decode(bytes);
}


/***/ }),

/***/ 63916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ describeExpectation)
/* harmony export */ });
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84719);

/** What a model expects after a finding's steps, and what happens instead. Undefined for other findings. */
function describeExpectation({ expectation }) {
    switch (expectation?.kind) {
        case 'page-says': {
            const { wrong, expected, against } = expectation;
            if (wrong && against)
                return `A model expects ${(0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(wrong)} to agree with ${(0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(against)} on the page before.`;
            if (wrong === undefined)
                return `A model expects ${(0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(expected ?? '')}, which the page does not show.`;
            return `The page shows ${(0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(wrong)}, where a model expects ${expected === undefined ? 'it not to' : (0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(expected)}.`;
        }
        case 'field-holds': {
            const { label, selector, wrong, value } = expectation;
            const say = (text) => (text === '' ? 'nothing' : (0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text));
            return `${(0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label || selector)} holds ${say(wrong)}, where a model expects ${say(value)}.`;
        }
        case 'request-sent': {
            const { method, path, containing = '', incomplete } = expectation;
            const request = (0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${method} ${path}`);
            return incomplete
                ? `${request} is sent without ${(0,_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(containing)}, which a model expects in it.`
                : `A model expects ${request}, which is not sent.`;
        }
        default:
            return undefined;
    }
}


/***/ }),

/***/ 20097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aC: () => (/* binding */ combineCoverage),
/* harmony export */   g$: () => (/* binding */ combineFindings),
/* harmony export */   iB: () => (/* binding */ overallOutcome),
/* harmony export */   jk: () => (/* binding */ combineOutcomes),
/* harmony export */   v$: () => (/* binding */ combineUsage)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);

/** One finding for each id, holding every route on which it was seen. */
function combineFindings(findings) {
    const byId = new Map();
    for (const finding of findings) {
        const first = byId.get(finding.id);
        byId.set(finding.id, first ? { ...first, routes: [...new Set([...first.routes, ...finding.routes])] } : finding);
    }
    return [...byId.values()].sort(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .byImportance */ .G5);
}
const THOROUGHNESS = ['skipped', 'visited', 'explored'];
function combineCoverage(parts) {
    const routes = new Map();
    for (const entry of parts.flatMap((part) => part.routes)) {
        const known = routes.get(entry.route);
        if (!known || THOROUGHNESS.indexOf(entry.state) > THOROUGHNESS.indexOf(known.state))
            routes.set(entry.route, entry);
    }
    return {
        routes: [...routes.values()],
        gaps: [...new Set(parts.flatMap((part) => part.gaps))],
        examined: parts.flatMap((part) => part.examined),
    };
}
function overallOutcome(outcomes) {
    const all = (status) => outcomes.every((outcome) => outcome.status === status);
    const stops = outcomes.map((outcome) => outcome.stop);
    return {
        status: all('complete') ? 'complete' : all('failed') ? 'failed' : 'partial',
        stop: stops.includes('cancelled') ? 'cancelled' : (stops.find((stop) => stop !== 'done') ?? 'done'),
    };
}
/** One outcome for each source, however often it ran. */
function combineOutcomes(outcomes) {
    return [...new Set(outcomes.map(({ source }) => source))].map((source) => {
        const own = outcomes.filter((outcome) => outcome.source === source);
        return { source, ...overallOutcome(own), error: own.find(({ error }) => error)?.error };
    });
}
/** A sum with an unknown part is unknown. */
function combineUsage(a, b) {
    const sum = (key) => a[key] === null || b[key] === null ? null : a[key] + b[key];
    return {
        turns: sum('turns'),
        inputTokens: sum('inputTokens'),
        cachedTokens: sum('cachedTokens'),
        outputTokens: sum('outputTokens'),
        costUsd: sum('costUsd'),
    };
}


/***/ }),

/***/ 9092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ wouldShow),
/* harmony export */   Pw: () => (/* binding */ coversRule),
/* harmony export */   aU: () => (/* binding */ coverageSchema)
/* harmony export */ });
/* unused harmony exports routeCoverageSchema, examinedSchema */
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

/***/ 50073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ isUnprovenClaim),
/* harmony export */   U: () => (/* binding */ blockingFindings)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);

/** The open findings that fail the gate. */
function blockingFindings(open, failOn) {
    if (failOn === 'none')
        return [];
    return open.filter((finding) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn) &&
        finding.change !== 'existing' &&
        finding.proof !== 'flaky' &&
        !(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyInforms */ .LA)(finding) &&
        !isUnprovenClaim(finding));
}
function isUnprovenClaim({ source, rule, proof }) {
    return proof === 'unproven' && (source === 'review' || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isModelRule */ .ob)(rule));
}


/***/ }),

/***/ 25032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ personaEnding),
/* harmony export */   z: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

const STOPS = {
    done: 'finished',
    quit: 'gave up',
    patience: 'reached the end of its patience',
    ended: 'saw the play end',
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
    crashed: 'could not go on',
};
/** "gave up after 12 actions" */
function endingOf({ stop, actions }) {
    return `${STOPS[stop]} after ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(actions, 'action')}`;
}
function personaEnding(record) {
    return `\`${record.persona}\` ${endingOf(record)}`;
}


/***/ }),

/***/ 18424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ picturesOf),
/* harmony export */   QL: () => (/* binding */ playtestSchema),
/* harmony export */   bk: () => (/* binding */ VERDICTS),
/* harmony export */   d: () => (/* binding */ NOTE_KINDS)
/* harmony export */ });
/* unused harmony export personaStopSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _halts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25172);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9579);




const NOTE_KINDS = ['bug', 'confusing', 'suggestion', 'good', 'reaction'];
/** `done`: it had nothing left to try. `quit`: it gave up. `ended`: the program did. `crashed`: Outrider's side failed. */
const personaStopSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['done', 'quit', 'patience', 'ended', ..._halts_js__WEBPACK_IMPORTED_MODULE_3__/* .HALTS */ .V, 'crashed']);
/** A file in one of the output folder's own folders. */
const file = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[a-z]+(?:\/\w[\w.-]*)+$/);
const frameSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ action: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), screenshot: file.optional() });
const noteSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(NOTE_KINDS),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The index in the path of the action that it follows. */
    action: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    screenshot: file.optional(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['model', 'engine']),
});
const VERDICTS = ['met', 'not-met', 'untested'];
const judgementSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ criterion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(VERDICTS), evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const score = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(1).max(5);
const sentimentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ fun: score, clarity: score, frustration: score, wouldContinue: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() });
const personaRecordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    persona: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    stop: personaStopSchema,
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** How many actions it took. */
    actions: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    /** Why it stopped, in its own words. */
    quit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(frameSchema),
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(noteSchema),
    /** Null unless a model gave it. */
    sentiment: sentimentSchema.nullable(),
    /** False when no final report was made, so that its findings are its raw notes. */
    isReviewed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    usage: _usage_js__WEBPACK_IMPORTED_MODULE_1__/* .usageSchema */ .h,
    transcript: file.optional(),
    video: file.optional(),
});
const playtestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** Null when the personas played without one. */
    model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    seed: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(personaRecordSchema),
    /** The findings that personas met: the most severe first, and among equals the one that more of them met. */
    issues: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC), personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })),
    praise: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), personas: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })),
    criteria: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        criterion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(VERDICTS),
        evidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ persona: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(VERDICTS), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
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
  Qh: () => (/* binding */ reportSchema),
  aW: () => (/* binding */ statusSchema)
});

// UNUSED EXPORTS: sourceOutcomeSchema, stopSchema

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
// EXTERNAL MODULE: ./src/findings/lanes.js
var lanes = __webpack_require__(88303);
// EXTERNAL MODULE: ./src/findings/playtest.js
var playtest = __webpack_require__(18424);
// EXTERNAL MODULE: ./src/findings/review.js
var review = __webpack_require__(98382);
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
const stopSchema = schemas/* enum */.k5n([
    'done',
    'routes',
    'turns',
    'tokens',
    'cost',
    'time',
    'cancelled',
    'provider-error',
    'could-not-start',
]);
const NO_USAGE = { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };
const sourceOutcomeSchema = schemas/* object */.Ikc({
    source: schemas/* enum */.k5n(finding/* SOURCES */.Hl),
    status: statusSchema,
    stop: stopSchema,
    /** Why it failed, and the fix. */
    error: schemas/* string */.YjP().optional(),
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
    lanes: lanes/* lanesSchema */.xb.optional(),
    playtest: playtest/* playtestSchema */.QL.optional(),
    verify: verification/* verificationSchema */.zB.optional(),
    /** What a reader should know about how the run was set up. */
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    usage: usage/* usageSchema */.h,
});
/** Fields that Outrider spells itself. Redacting a secret that happens to be one of their words would break them. */
const FIXED_FIELDS = new Set('id into by level name source rule severity proof change status stop state kind action channel viewport screenshot test verdict transcript video onBase outcome patch'.split(' '));


/***/ }),

/***/ 98382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ criterionSchema),
/* harmony export */   Yc: () => (/* binding */ UNIT_STATES),
/* harmony export */   Yg: () => (/* binding */ reviewSchema)
/* harmony export */ });
/* unused harmony export unitCoverageSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);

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


/***/ }),

/***/ 77818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ routeMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71026);

/** Matches routes against what people write in settings: `/admin` covers all below it, and `*` and `**` are globs. */
function routeMatcher(patterns) {
    const tests = patterns.map(testFor);
    return (route) => tests.some((test) => test(route));
}
function testFor(written) {
    const pattern = decoded(asRoute(written));
    if (/[*{]/.test(pattern)) {
        // In a route, `?` starts the query, and `/admin/*` is meant to cover every depth.
        const glob = pattern.replaceAll('?', '\\?').replace(/\/\*$/, '/**');
        const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(pattern.startsWith('*') ? [glob, `/${glob}`, `/**/${glob}`] : glob, { dot: true });
        return (route) => [route, route.replace(/[?#].*/s, '')].some((form) => matches(decoded(form)));
    }
    if (pattern === '/')
        return (route) => /^\/(?:\?|$)/.test(route);
    const stem = pattern.replace(/\/$/, '');
    return (route) => decoded(route).startsWith(stem) && /^(?:$|[/?#&])/.test(decoded(route).slice(stem.length));
}
function asRoute(written) {
    const path = written.replace(/^https?:\/\/[^/]*/i, '');
    return /^[/*]/.test(path) ? path : `/${path}`;
}
function decoded(route) {
    try {
        return decodeURI(route);
    }
    catch {
        return route;
    }
}


/***/ }),

/***/ 84719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ describeStep),
/* harmony export */   N$: () => (/* binding */ describeSteps),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75384);

/** A finding's steps in words, with quoted text between backticks. */
function describeSteps(finding) {
    const { steps, viewport, role } = finding;
    const manner = (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .describeConditions */ .G)(finding.conditions)
        .map((words) => `, ${words}`)
        .join('');
    const conditions = `${role ? ` as ${quote(role)}` : ''}${viewport === 'phone' ? ' at phone width' : ''}${manner}`;
    return steps.map((step, index) => `${describeStep(step)}${index === 0 ? conditions : ''}`);
}
function describeStep(step) {
    switch (step.action) {
        case 'open':
            return `Open ${quote(step.route)}`;
        case 'click':
            return `Click ${nameOf(step)}`;
        case 'double-click':
            return `Double-click ${nameOf(step)}`;
        case 'hover':
            return `Point at ${nameOf(step)}`;
        case 'focus':
            return `Move the focus to ${nameOf(step)}`;
        case 'fill':
            return step.value === '' ? `Empty ${nameOf(step)}` : `Type ${quote(step.value)} into ${nameOf(step)}`;
        case 'select':
            return `Choose ${quote(step.option)} in ${nameOf(step)}`;
        case 'check':
            return `${step.checked ? 'Tick' : 'Untick'} ${nameOf(step)}`;
        case 'upload':
            return `Give ${nameOf(step)} a file such as ${quote(step.file)}`;
        case 'press':
            return `Press ${step.key}${(step.times ?? 1) > 1 ? ` ${step.times} times` : ''}`;
        case 'hold':
            return `Hold ${step.keys.map(quote).join(' and ')} for ${step.ms / 1000} s`;
        case 'click-at':
            return `Click at ${placeOf(step)}`;
        case 'point-at':
            return `Point at ${placeOf(step)}`;
        case 'drag':
            return `Drag from ${placeOf(step.from)} to ${placeOf(step.to)}`;
        case 'wait':
            return `Wait ${step.ms / 1000} s`;
        case 'back':
            return 'Go back';
        case 'scroll':
            return 'Scroll to the end';
        case 'intercept': {
            const { method, path, operation } = step.endpoint;
            const request = quote([method, path, operation].filter(Boolean).join(' '));
            return step.answer === 'fail' ? `Let ${request} fail with a server error` : `Let ${request} be slow to answer`;
        }
    }
}
function placeOf({ x, y }) {
    return `(${Math.round(x)}, ${Math.round(y)})`;
}
function nameOf({ label, selector }) {
    return quote(label || selector);
}
/** Puts other people's text between backticks, as a finding's title and message do. */
function quote(text) {
    return `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ').trim()}\``;
}


/***/ }),

/***/ 61423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ settingForRule),
/* harmony export */   h: () => (/* binding */ tuneFindings)
/* harmony export */ });
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9092);
/* harmony import */ var _route_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77818);


/** What the `rules` setting says of a rule. Its own entry wins over a pattern such as `axe/*`. */
function settingForRule(rules, rule) {
    const entries = Object.entries(rules).filter(([pattern]) => (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coversRule */ .Pw)({ rules: [pattern] }, rule));
    const exactness = (pattern) => (pattern === rule ? Infinity : pattern.length);
    return entries.sort(([a], [b]) => exactness(b) - exactness(a))[0]?.[1];
}
/** Applies `rules` and `ignore`. A finding on several routes is hidden only when all of them are ignored. */
function tuneFindings(findings, { rules, ignore }) {
    const isIgnoredRoute = (0,_route_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .routeMatcher */ .O)(ignore.filter((entry) => entry.startsWith('/')));
    const kept = [];
    const ignored = [];
    for (const finding of findings) {
        const severity = settingForRule(rules, finding.rule) ?? finding.severity;
        const routes = finding.routes.filter((route) => !isIgnoredRoute(route));
        const named = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coversRule */ .Pw)({ rules: [...ignore] }, finding.rule) ||
            ignore.some((entry) => entry.toLowerCase() === finding.id || entry === finding.selector);
        if (severity === 'off' || named || (routes.length === 0 && finding.routes.length > 0))
            ignored.push(finding.id);
        else
            kept.push({ ...finding, severity, routes });
    }
    return { findings: kept, ignored };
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
/* harmony import */ var _system_child_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51729);


const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;
/** Runs git in a folder and gives its output. Rejects with git's own message. */
function git(cwd, args, options = {}) {
    const env = { ...(0,_system_child_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .childEnvironment */ .Q)(), GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1', ...options.env };
    const limits = { maxBuffer: MAX_OUTPUT_BYTES, timeout: options.timeoutMs ?? 120_000, signal: options.signal };
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['-c', 'core.quotePath=false', ...args], { cwd, env, ...limits }, (error, out, err) => error ? reject(new Error(`git ${args[0]}: ${err.trim() || error.message}`, { cause: error })) : resolve(out));
        // Git may exit before it reads its input; the exit status tells the story.
        child.stdin?.on('error', () => { }).end(options.input);
    });
}
/** Like `git`, for questions to which failure is an answer. */
function tryGit(cwd, args, options) {
    return git(cwd, args, options).catch(() => undefined);
}
async function repositoryRoot(folder) {
    return (await tryGit(folder, ['rev-parse', '--show-toplevel']))?.trim();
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

/***/ 38790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ openJournal)
/* harmony export */ });
/* unused harmony export JOURNAL_VERSION */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);

const JOURNAL_VERSION = 1;
/** Appends each event synchronously, so that a killed run leaves everything up to its last moment. */
function openJournal(options) {
    const attempts = new Map();
    let failed = false;
    function append(part, attempt, type, data = {}) {
        const time = new Date(options.clock.now()).toISOString();
        const event = { version: JOURNAL_VERSION, time, run: options.run, part, attempt, type };
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(options.file, `${JSON.stringify({ ...event, data: options.secrets.redactData(data) })}\n`);
        }
        catch (error) {
            if (!failed)
                options.onError(error);
            failed = true;
        }
    }
    return {
        begin(part, opening) {
            const attempt = (attempts.get(part) ?? 0) + 1;
            attempts.set(part, attempt);
            append(part, attempt, 'begin', opening);
            return {
                record: (type, data) => append(part, attempt, type, data),
                end: (outcome, data) => append(part, attempt, 'end', { ...data, outcome }),
            };
        },
    };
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

/***/ 92555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ costPhrase)
/* harmony export */ });
/* harmony import */ var _rounds_costs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97373);

/** "$0.12 this round, $0.40 in all". Nothing if no model was ever used. */
function costPhrase(costs, head) {
    if (costs.length === 0)
        return undefined;
    const round = (0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_0__/* .costsAt */ .Sm)(costs, head);
    return round.length === costs.length
        ? `cost ${amountOf(costs)}`
        : `cost ${amountOf(round)} this round, ${amountOf(costs)} in all`;
}
/** Two dollar signs on one line would be read as maths, so each is a code span. */
function amountOf(costs) {
    const { usd, unpriced } = (0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_0__/* .totalOf */ .e6)(costs);
    if (unpriced && usd === 0)
        return 'unknown';
    return `${unpriced ? 'at least ' : ''}\`$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}\``;
}


/***/ }),

/***/ 59691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ fixSummary),
/* harmony export */   RH: () => (/* binding */ fixInTerminal),
/* harmony export */   eH: () => (/* binding */ FIX_HEADLINES)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97373);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92555);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80231);





const UNFOLDED_LINES = 30;
const FIX_HEADLINES = {
    verified: 'Verified fix',
    unverified: 'Unverified fix',
    'no-patch': 'No fix',
    'passes-already': 'Nothing to fix',
};
function fixSummary(report, fix, { artifactUrl, suggestion } = {}) {
    const { id, title, outcome, account, cause, diff, files, patch, branch, attempts } = fix;
    const block = diff && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)(diff.replace(/^(?:diff --git|index) .*\n/gm, ''), Infinity, 'diff');
    const isOpen = outcome === 'verified' && (diff?.split('\n').length ?? 0) <= UNFOLDED_LINES;
    const footer = [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(id),
        attempts > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(attempts, 'attempt'),
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_3__/* .costPhrase */ .r)((0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(report, ''), ''),
        patch && `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('patch', artifactUrl)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(`git apply ${patch}`)}`,
    ];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`**${FIX_HEADLINES[outcome]}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)(title, 200)}`, cause && `The model's diagnosis: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)(cause, 600)}`, suggestion ?? (block && (isOpen ? block : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)(`The patch (${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'file')})`, block))), account.map((sentence) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)(sentence, 600)).join(' '), branch && `Pushed to ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(branch)}.`, `<sub>${footer.filter(Boolean).join(' · ')}</sub>`);
}
function fixInTerminal({ title, outcome, account, cause, diff, patch, branch }, folder = '') {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`${FIX_HEADLINES[outcome]}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title)}`, cause && `The model's diagnosis: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(cause)}`, diff?.trimEnd(), account.join(' '), patch && `To apply it, from the repository's root: git apply ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, patch)}`, branch && `Pushed to ${branch}.`);
}


/***/ }),

/***/ 63644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ laneLine),
/* harmony export */   NM: () => (/* binding */ lanesRemarks),
/* harmony export */   Qp: () => (/* binding */ lanesInWords),
/* harmony export */   y6: () => (/* binding */ lanesHeadline)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

const STOPS = {
    done: 'finished',
    allowance: 'used up what `level` allows',
    turns: 'stopped at `max-turns`',
    tokens: 'stopped at `max-tokens`',
    cost: 'stopped at `max-cost`',
    time: 'stopped at `max-minutes`',
    cancelled: 'was cancelled',
    'provider-error': "stopped when the model's provider failed",
    'no-answer': 'stopped when the model no longer called tools',
    refusal: 'stopped when the model refused',
    'cut-off': 'stopped when a reply was cut off',
    'too-long': 'grew too long for the model',
    'server-lost': 'lost its browser',
};
/** "claude-sonnet-5-5 explored in 2 lanes, and covered what `level: medium` asks for." */
function lanesHeadline({ model, lanes, level, levelMet }) {
    const covered = levelMet ? 'and covered what' : 'but did not cover all that';
    return `${model} explored in ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(lanes.length, 'lane')}, ${covered} \`level: ${level}\` asks for.`;
}
/** "lane 1 finished: 4 pages given, 2 findings filed, 9 turns, 61,200 tokens, $0.08" */
function laneLine({ name, stop, routes, filed, turns, usage }) {
    const facts = [`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(routes.length, 'page')} given`, `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(filed, 'finding')} filed`, (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns, 'turn')];
    return `${name} ${STOPS[stop]}: ${[...facts, ...spent(usage)].join(', ')}`;
}
/** What else there is to say: why there were fewer lanes, and what became of duplicates. */
function lanesRemarks({ fewer, merged, judge }) {
    const judged = judge && [
        (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(judge.calls, 'call'),
        ...(judge.failures > 0 ? [`${judge.failures} failed`] : []),
        ...spent(judge.usage),
    ];
    return [
        fewer,
        merged.length > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(merged.length, 'duplicate was', 'duplicates were')} merged.`,
        judged && `The judge of duplicates: ${judged.join(', ')}${judge?.off ? '. It was then turned off.' : ''}`,
    ].filter((remark) => typeof remark === 'string');
}
function lanesInWords(lanes) {
    return [lanesHeadline(lanes), ...lanes.lanes.map(laneLine), ...lanesRemarks(lanes)];
}
/** The cost is a code span, since two dollar signs on one line would be read as maths. */
function spent({ turns, inputTokens, outputTokens, costUsd }) {
    if (turns === 0)
        return [];
    const tokens = inputTokens === null || outputTokens === null ? 'tokens unknown' : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputTokens + outputTokens, 'token');
    return [tokens, costUsd === null ? 'cost unknown' : `\`$${costUsd.toFixed(costUsd < 0.01 ? 4 : 2)}\``];
}


/***/ }),

/***/ 80231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   St: () => (/* binding */ suggestionBlock),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _code_spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87967);


/**
 * What GitHub acts on even after a backslash: mentions, references to issues and commits, bare links, emoji and maths.
 * Only a code span keeps these inert.
 */
const LIVE_WORD = /[@$]|#\d|gh-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]{1,60}:|[0-9a-f]{7}/i;
/** Other people's text as one line of Markdown. What stands between backticks is shown as code, the rest as it is. */
function text(plain, limit = 1000) {
    const pieces = (0,_code_spans_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpans */ .t)(clean(plain, limit)).flatMap((piece) => (piece.isCode ? [piece] : wordsOf(piece.text)));
    return joinTouching(pieces)
        .map((piece) => (piece.isCode ? span(piece.text) : escape(piece.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
function code(plain, limit = 200) {
    return span(clean(plain, limit) || ' ');
}
function codeBlock(plain, limit, language = 'text') {
    const content = disarm((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(plain, limit)).trimEnd();
    const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
    return `${fence}${language}\n${content}\n${fence}`;
}
/** A block that GitHub offers to commit. Nothing if the code could not be shown exactly as it would be committed. */
function suggestionBlock(replacement, limit) {
    const content = replacement.replaceAll('\r\n', '\n').replace(/\n$/, '');
    // Three asterisks are what a redacted secret leaves behind.
    const altered = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .disarmCommands */ .T7)(content) !== content || content.includes('***');
    if (altered || content.length > limit || /<!--\s{0,9}outrider/i.test(content))
        return undefined;
    const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
    return `${fence}suggestion\n${content && `${content}\n`}${fence}`;
}
/** `label` is Markdown already. Without an address it stands alone. */
function link(label, url) {
    if (url === undefined)
        return label;
    const safe = url.replace(/[^\w:/?#=&%.~+,;-]/gu, (character) => [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''));
    return `[${label}](${safe})`;
}
/** `label` is HTML, so it never holds other people's text. */
function fold(label, body) {
    return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function paragraphs(...blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** A list of as many items as fit in `room` characters, which ends by counting the rest. */
function bullets(items, render, room, total = items.length) {
    const lines = [];
    let used = 0;
    for (const item of items) {
        const line = `- ${render(item)}`;
        used += line.length + 1;
        if (used > room)
            break;
        lines.push(line);
    }
    if (lines.length < total)
        lines.push(`- and ${total - lines.length} more in the full report`);
    return lines.join('\n');
}
function wordsOf(prose) {
    return prose.split(/( )/).flatMap((word) => {
        if (!LIVE_WORD.test(word))
            return [{ text: word, isCode: false }];
        const start = /^[("']/.test(word) ? 1 : 0;
        const end = word.length - (/[)"']?[.,;!?]?$/.exec(word)?.[0].length ?? 0);
        return [
            { text: word.slice(0, start), isCode: false },
            { text: word.slice(start, end), isCode: true },
            { text: word.slice(end), isCode: false },
        ];
    });
}
/** Code spans that touch would be read as one longer fence. */
function joinTouching(pieces) {
    const joined = [];
    for (const piece of pieces) {
        const last = joined.at(-1);
        if (last?.isCode === piece.isCode)
            last.text += piece.text;
        else if (piece.text !== '')
            joined.push({ ...piece });
    }
    return joined;
}
function span(quoted) {
    const content = disarm(quoted) || ' ';
    const fence = '`'.repeat(longestTickRun(content) + 1);
    const padding = fence.length > 1 ? ' ' : '';
    return `${fence}${padding}${content}${padding}${fence}`;
}
function escape(prose) {
    return prose.replace(/[\\`*_~[\]#|!]/g, '\\$&').replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
}
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
function clean(plain, limit) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(disarm((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(disarm(plain))), limit);
}
/** Even inside code, nothing may look like one of our markers to a program, or like a command if it is printed. */
function disarm(plain) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .disarmCommands */ .T7)(plain).replaceAll('<!--', '<! --');
}
function longestTickRun(content) {
    return (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 90116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ CRITERION_WORDS),
/* harmony export */   FF: () => (/* binding */ isUnreviewed),
/* harmony export */   Wz: () => (/* binding */ sentimentInWords),
/* harmony export */   c_: () => (/* binding */ playtestLines),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   jM: () => (/* binding */ playtestLabel),
/* harmony export */   rs: () => (/* binding */ playtestHeadline)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_persona_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25032);


const MOST_PRAISE = 5;
const CRITERION_WORDS = {
    met: 'Met',
    'not-met': 'Not met',
    untested: 'Untested',
};
/** "3 personas played without a model, from seed 1." */
function playtestHeadline({ personas, model, seed }) {
    const how = model === null ? `without a model, from seed ${seed}` : `through ${model}. Their ratings are a model's`;
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(personas.length, 'persona')} played ${how}.`;
}
function sentimentInWords({ fun, clarity, frustration, wouldContinue }) {
    return `fun ${fun}/5, clarity ${clarity}/5, frustration ${frustration}/5, would ${wouldContinue ? '' : 'not '}go on`;
}
/** A model played it and never got to its report. */
function isUnreviewed({ model }, { isReviewed, actions }) {
    return model !== null && !isReviewed && actions > 0;
}
function namesOf(personas) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(personas, 6);
}
function personaLine(playtest, record) {
    const met = playtest.issues.filter(({ personas }) => personas.includes(record.persona)).length;
    return [
        (0,_findings_persona_words_js__WEBPACK_IMPORTED_MODULE_1__/* .personaEnding */ .e)(record),
        met > 0 && `met ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(met, 'problem')}`,
        record.sentiment && sentimentInWords(record.sentiment),
        isUnreviewed(playtest, record) && 'its notes are unreviewed',
        record.quit && `“${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(record.quit)}”`,
    ]
        .filter(Boolean)
        .join(' · ');
}
function criterionLine({ criterion, verdict, evidence }) {
    const telling = evidence.find((one) => one.verdict === verdict);
    return `${CRITERION_WORDS[verdict]}: ${criterion}${telling ? ` (${telling.persona}: ${telling.text})` : ''}`;
}
/** What a playtest says besides its findings, a line each. */
function playtestLines(playtest) {
    return [
        ...playtest.personas.map((record) => personaLine(playtest, record)),
        ...playtest.criteria.map(criterionLine),
        ...playtest.praise.slice(0, MOST_PRAISE).map(({ text, personas }) => `Liked by ${namesOf(personas)}: ${text}`),
    ];
}
/** "Playtest: 2 personas, 1 criterion not met" */
function playtestLabel({ personas, criteria }) {
    const unmet = criteria.filter(({ verdict }) => verdict === 'not-met').length;
    return `Playtest: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(personas.length, 'persona')}${unmet > 0 ? `, ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(unmet, 'criterion', 'criteria')} not met` : ''}`;
}


/***/ }),

/***/ 93013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ reviewVerdict),
/* harmony export */   Dn: () => (/* binding */ digestReview),
/* harmony export */   Jx: () => (/* binding */ reviewCoverage),
/* harmony export */   hS: () => (/* binding */ reviewedPhrase),
/* harmony export */   r: () => (/* binding */ criteriaSection)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98382);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80231);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94706);




const MOST = { units: 15, criteria: 25, unread: 5 };
const LONGEST = { path: 200, symbol: 80, criterion: 300, reason: 240 };
const ROOM = { units: 1500, criteria: 3500, unread: 700 };
/** In the order in which they are listed. */
const VERDICTS = ['not-met', 'cannot-tell', 'met'];
/** As much of a review as a summary shows, which is little enough for the ledger to keep. */
function digestReview({ model, units, shares, criteria, criteriaUnread }, head) {
    const inState = (state) => units.filter((unit) => unit.state === state);
    const judged = (verdict) => criteria.filter((criterion) => criterion.verdict === verdict);
    const cut = (words, limit) => words && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(words, limit);
    return {
        head,
        model: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(model, LONGEST.symbol),
        shares,
        counts: {
            investigated: inState('investigated').length,
            surveyed: inState('surveyed').length,
            carried: inState('carried').length,
            'not-reviewed': inState('not-reviewed').length,
        },
        units: inState('not-reviewed')
            .sort((a, b) => b.risk - a.risk)
            .slice(0, MOST.units)
            .map((unit) => ({
            ...unit,
            path: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(unit.path, LONGEST.path),
            symbol: cut(unit.symbol, LONGEST.symbol),
            reason: cut(unit.reason, LONGEST.reason),
        })),
        tally: {
            met: judged('met').length,
            'not-met': judged('not-met').length,
            'cannot-tell': judged('cannot-tell').length,
        },
        criteria: VERDICTS.flatMap(judged)
            .slice(0, MOST.criteria)
            .map((one) => ({ ...one, text: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(one.text, LONGEST.criterion), reason: cut(one.reason, LONGEST.reason) })),
        criteriaUnread: criteriaUnread.slice(0, MOST.unread).map((where) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(where, LONGEST.reason)),
    };
}
/** What a review adds to the verdict. Either part rules out "no problems". */
function reviewVerdict(status, review) {
    const missed = review?.counts['not-reviewed'] ?? 0;
    const failing = review?.tally['not-met'] ?? 0;
    const nothing = status === 'failed' || (missed > 0 && review && reviewedUnits(review) === 0);
    const part = review && missed > 0 ? `${percent(review.shares['not-reviewed'])} of the diff not reviewed` : undefined;
    return {
        unreviewed: nothing ? 'code not reviewed' : part,
        unmet: failing > 0 ? `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(failing, 'acceptance criterion', 'acceptance criteria')} not met` : undefined,
    };
}
/** "12 changes reviewed", or nothing when none was. */
function reviewedPhrase(review) {
    const [reviewed, { carried }] = [reviewedUnits(review), review.counts];
    if (reviewed === 0)
        return undefined;
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(reviewed, 'change')} reviewed${carried > 0 ? ` (${carried} carried over)` : ''}`;
}
/** `when` is HTML for the label, if the review is not this run's. */
function reviewCoverage({ counts, shares, units, model }, when = '') {
    const states = _findings_review_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_STATES */ .Yc.filter((state) => counts[state] > 0);
    if (states.length === 0)
        return undefined;
    const label = states.map((state) => `${percent(shares[state])} ${_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_WORDS */ .xY[state]}`).join(', ');
    const numbers = states.map((state) => `${counts[state]} ${_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_WORDS */ .xY[state]}`).join(', ');
    const unitLine = ({ path, line, symbol, reason }) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${path}:${line}`), symbol && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(symbol), reason && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(reason)].filter(Boolean).join(' · ');
    const missed = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(units, unitLine, ROOM.units, counts['not-reviewed']);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(`Review coverage${when}, by risk: ${label}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`Functions and hunks: ${numbers}. Model: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(model)}.`, missed && 'Not reviewed, riskiest first:', missed));
}
/** Folded away unless a criterion is not met. */
function criteriaSection({ criteria, criteriaUnread, tally }, when = '') {
    const total = VERDICTS.reduce((sum, verdict) => sum + tally[verdict], 0);
    if (total + criteriaUnread.length === 0)
        return undefined;
    const parts = [
        ...VERDICTS.map((verdict) => tally[verdict] > 0 && `${tally[verdict]} ${_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICT_WORDS */ ._G[verdict].toLowerCase()}`),
        criteriaUnread.length > 0 && (total > 0 ? 'others could not be read' : 'could not be read'),
    ];
    const label = `Acceptance criteria${when}: ${parts.filter(Boolean).join(', ')}`;
    const unread = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(criteriaUnread, (where) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(where), ROOM.unread);
    const body = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(criteria, criterionLine, ROOM.criteria, total), unread && 'Could not read:', unread);
    return tally['not-met'] > 0 ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`**${label}**`, body) : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(label, body);
}
function criterionLine({ text: words, verdict, issue, reason }) {
    const line = `**${_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICT_WORDS */ ._G[verdict]}** · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(words)}${issue === undefined ? '' : ` (#${issue})`}`;
    return reason && verdict !== 'met' ? `${line}<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(reason)}` : line;
}
function reviewedUnits({ counts }) {
    return counts.investigated + counts.surveyed + counts.carried;
}
/** Never rounds a part to nothing or to the whole. */
function percent(share) {
    return `${share >= 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
}


/***/ }),

/***/ 94706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P2: () => (/* binding */ sharesInWords),
/* harmony export */   _G: () => (/* binding */ VERDICT_WORDS),
/* harmony export */   fF: () => (/* binding */ criterionSource),
/* harmony export */   xY: () => (/* binding */ UNIT_WORDS)
/* harmony export */ });
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98382);

const UNIT_WORDS = {
    investigated: 'investigated',
    surveyed: 'surveyed',
    carried: 'carried over',
    'not-reviewed': 'not reviewed',
};
const VERDICT_WORDS = {
    met: 'Met',
    'not-met': 'Not met',
    'cannot-tell': 'Cannot tell',
};
function criterionSource({ issue }) {
    return issue === undefined ? 'the description' : `issue ${issue}`;
}
/** "30% investigated, 70% surveyed". A share that is not nothing never reads as 0%. */
function sharesInWords({ shares }) {
    return _findings_review_js__WEBPACK_IMPORTED_MODULE_0__/* .UNIT_STATES */ .Yc.filter((state) => shares[state] > 0)
        .map((state) => `${Math.max(1, Math.round(shares[state] * 100))}% ${UNIT_WORDS[state]}`)
        .join(', ');
}


/***/ }),

/***/ 15140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ findingOfAlert),
  z: () => (/* binding */ toSarif)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/scout-rules.js
var scout_rules = __webpack_require__(23760);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/report/code-spans.js
var code_spans = __webpack_require__(87967);
;// CONCATENATED MODULE: ./src/report/sarif-text.js


const ZERO_WIDTH_SPACE = '\u200B';
/**
 * Makes one line of plain text safe for a SARIF message, where `[text](target)` is a link and `{0}` a placeholder.
 * Escaping at most doubles its length.
 */
function sarifText(plain, limit) {
    return (0,code_spans/* codeSpans */.t)((0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)((0,base_text/* printable */.g$)(plain)), limit))
        .map(({ text, isCode }) => (isCode ? `\`${text}\`` : withoutMarkup(text)))
        .join('')
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&');
}
/** GitHub repeats an alert's message in a comment, as Markdown. */
function withoutMarkup(text) {
    return text.replaceAll('`', "'").replace(/[@<]|\](?=\()|:(?=\/\/)/g, `$&${ZERO_WIDTH_SPACE}`);
}

;// CONCATENATED MODULE: ./src/report/sarif.js





/** Code scanning keeps this many results of a run. */
const MAX_RESULTS = 5000;
const MAX_RULE_ID = 255;
/** Half of the 1,024 characters allowed, which leaves room for escapes. */
const MAX_DESCRIPTION = 512;
const MAX_MESSAGE = 1000;
const MAX_ROUTE = 150;
const ROUTES_SHOWN = 5;
const LEVELS = { high: 'error', medium: 'warning', low: 'note' };
const NO_LOCATION = 'Its source line is not known: the file shown is only an anchor.';
const BEHIND_CONTROL = "It shows only after using the page's controls.";
/** A source that failed gets no run: an empty one would close all of its alerts. */
function toSarif(report, { anchor, findings = report.findings }) {
    const sources = new Set(report.sources.filter(({ status }) => status !== 'failed').map(({ source }) => source));
    const alerts = firstOfEach(findings.toSorted(findings_finding/* byImportance */.G5), ({ id }) => id).filter((finding) => !(0,findings_finding/* onlyInforms */.LA)(finding));
    const runOf = (source) => {
        const own = alerts.filter((finding) => finding.source === source).slice(0, MAX_RESULTS);
        return {
            tool: { driver: { name: 'Outrider', rules: firstOfEach(own, ruleIdOf).map(toRule) } },
            // What follows the last slash is not part of the category.
            automationDetails: { id: `${report.run.name}/${source}/` },
            results: own.map((finding) => toResult(finding, anchor)),
        };
    };
    return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [...sources].map(runOf) };
}
function firstOfEach(findings, keyOf) {
    const first = new Map();
    for (const finding of findings)
        if (!first.has(keyOf(finding)))
            first.set(keyOf(finding), finding);
    return [...first.values()];
}
function ruleIdOf({ rule }) {
    return (0,base_text/* truncate */.xv)(rule, MAX_RULE_ID);
}
function toRule(finding) {
    const { rule, title, message, helpUrl, severity, source } = finding;
    const known = Object.hasOwn(scout_rules/* SCOUT_RULES */.Z, rule) ? scout_rules/* SCOUT_RULES */.Z[rule] : undefined;
    const describe = (text) => ({ text: sarifText(known ?? text, MAX_DESCRIPTION) || 'Reported by Outrider.' });
    return {
        id: ruleIdOf(finding),
        shortDescription: describe(title),
        fullDescription: describe(message),
        help: describe(message),
        ...(helpUrl && { helpUri: strictUri(helpUrl) }),
        defaultConfiguration: { level: LEVELS[severity] },
        properties: { tags: rule.startsWith('axe/') ? [source, 'accessibility'] : [source] },
    };
}
function toResult(finding, anchor) {
    const { path, line, endLine = line } = finding.location ?? { path: anchor, line: 1 };
    // Code scanning asks for columns. A finding has none, and every line has a first one.
    const region = { startLine: line, startColumn: 1, endLine: Math.max(line, endLine), endColumn: 2 };
    return {
        ruleId: ruleIdOf(finding),
        // An error would fail code scanning's own check, on a model's word alone.
        level: LEVELS[(0,findings_finding/* isOpinion */.Z_)(finding) ? 'low' : finding.severity],
        message: { text: messageOf(finding) },
        locations: [{ physicalLocation: { artifactLocation: { uri: pathUri(path) }, region } }],
        partialFingerprints: { primaryLocationLineHash: `${finding.id}:1` },
    };
}
function messageOf(finding) {
    const { id, title, message, routes, location } = finding;
    const quoted = routes.map((route) => (0,steps/* quote */.hD)((0,base_text/* truncate */.xv)(route, MAX_ROUTE)));
    return [
        sarifText(title, MAX_DESCRIPTION),
        sarifText(message, MAX_MESSAGE),
        routes.length > 0 && sarifText(`Seen on ${(0,base_text/* listSome */.XT)(quoted, ROUTES_SHOWN)}.`, MAX_MESSAGE),
        (0,findings_finding/* needsOperating */.dE)(finding) && BEHIND_CONTROL,
        !location && NO_LOCATION,
        `Outrider finding ${id}.`,
    ]
        .filter(Boolean)
        .join('\n\n');
}
/** As much of one of the scout's findings as its alert keeps, which is enough to send that alert again. */
function findingOfAlert(alert) {
    const { rule, level, path, line, endLine } = alert;
    const parts = alert.message.replace(/\\([\\[\]])|([{}])\2|\u200B/g, '$1$2').split('\n\n');
    const seenOn = parts.findLast((part) => part.startsWith('Seen on `')) ?? '';
    return findings_finding/* findingSchema */.$f.safeParse({
        id: /^Outrider finding (\w+)\.$/.exec(parts.at(-1) ?? '')?.[1],
        source: 'scout',
        rule,
        severity: findings_finding/* SEVERITIES */.oC.find((severity) => LEVELS[severity] === level),
        title: parts[0],
        message: parts[1],
        routes: [...seenOn.matchAll(/`([^`]+)`/g)].map(([, route]) => route),
        location: parts.includes(NO_LOCATION) ? undefined : { path, line, endLine },
        // The steps are lost, and one that only operating takes stands for them.
        steps: parts.includes(BEHIND_CONTROL) ? [{ action: 'scroll' }] : [],
        proof: 'unproven',
        change: 'unknown',
    }).data;
}
function pathUri(path) {
    const segments = path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
    // Half of a surrogate pair cannot be encoded.
    return segments.map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, '\uFFFD'))).join('/');
}
/** Browsers leave characters in a URL that a URI may not hold, and one bad URI fails the whole upload. */
function strictUri(url) {
    const { origin, pathname, search, hash } = new URL(url);
    const escape = (part) => part.replace(/[^\w.~:/?@!$&'()*+,;=%-]|%(?![\da-f]{2})/gi, encodeURIComponent);
    return `${origin}${escape(pathname + search)}${hash && `#${escape(hash.slice(1))}`}`;
}


/***/ }),

/***/ 38581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mq: () => (/* binding */ shownSummary),
/* harmony export */   Ol: () => (/* binding */ shownInWords),
/* harmony export */   SF: () => (/* binding */ othersInWords),
/* harmony export */   _u: () => (/* binding */ sizeInWords),
/* harmony export */   pe: () => (/* binding */ shownInTerminal)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84719);
/* harmony import */ var _rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97373);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92555);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80231);
/* harmony import */ var _summary_parts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27979);






const LACKS = {
    element: 'It is new: the base branch does not show it on that page.',
    page: 'It is new: the base branch does not have that page.',
    control: 'The way to it is new: the base branch lacks a control that the steps need.',
};
/** Plain sentences, with other people's text between backticks: what was found, and how it compares. */
function shownInWords({ found, base, error }) {
    if (!found)
        return [error ?? 'It was not found.'];
    const place = `${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(found.route)}${found.viewport === 'phone' ? ' at phone width' : ''}`;
    const what = found.selector === undefined ? 'the page' : `${nameOf(found)} on`;
    return [
        `${found.by === 'model' ? 'A model chose' : 'Found'} ${what} ${place}.`,
        ...(base ? comparison(found, base) : []),
    ];
}
function comparison(found, base) {
    if (base.state === 'new')
        return [LACKS[base.lacks]];
    if (base.state === 'unknown')
        return [`It was not compared with the base branch: ${base.why.replace(/\.?$/, '.')}`];
    if (base.state === 'same')
        return ['It looks the same as on the base branch.'];
    if (base.state === 'surroundings')
        return ['It looks the same as on the base branch, but what borders it does not.'];
    const percent = (100 * base.differing) / base.pixels;
    const [before, after] = [sizeInWords(base.size), sizeInWords(found.size)];
    return [
        `${percent < 1 ? 'Under 1' : Math.floor(percent)}% of its pixels differ from the base branch.`,
        ...(before === after ? [] : [`Its size went from ${before} to ${after}.`]),
        ...(base.label && base.label !== found.label ? [`It was called ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(base.label)}.`] : []),
    ];
}
function sizeInWords({ width, height }) {
    return `${width}×${height}`;
}
function othersInWords(found) {
    return (found?.others ?? []).map((other) => `${nameOf(other)} on ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(other.route)}`);
}
function nameOf({ label, selector }) {
    return (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label || (selector ?? 'the page'));
}
/** The job summary, and the answer to a comment. */
function shownSummary(report, shown, artifactUrl) {
    const { found, pictures, what } = shown;
    const list = (items) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(items, (item) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)(item, 400), 4000);
    const others = othersInWords(found);
    const steps = found && found.steps.length > 1 ? (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSteps */ .N$)(found) : [];
    const headline = [
        `**Outrider ${found ? 'shows' : 'could not show'}** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)((0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(what), 320)}`,
        artifactUrl && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)(pictures.before ? 'before, after and difference' : 'picture', artifactUrl),
        report.run.head && `at ${report.run.head.slice(0, 7)}`,
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_3__/* .costPhrase */ .r)((0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(report, ''), ''),
    ];
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(headline.filter(Boolean).join(' · '), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq)(shownInWords(shown).join(' '), 1500), list(report.notes), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .foldedList */ .H8)('Steps', list(steps)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .foldedList */ .H8)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(others.length, 'other match', 'other matches'), list(others)))}\n`;
}
function shownInTerminal({ notes }, shown) {
    // The reason follows as the run's error.
    if (!shown.found)
        return 'Nothing was shown.';
    const part = (title, items) => items.length > 0 ? ['', title, ...items.map((item) => `  ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(item), 200)}`)] : [];
    return [
        ...shownInWords(shown),
        ...notes,
        ...part('Steps:', shown.found.steps.length > 1 ? (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSteps */ .N$)(shown.found) : []),
        ...part('Also fits:', othersInWords(shown.found)),
        ...part('Pictures, beside the report:', Object.values(shown.pictures)),
    ].join('\n');
}


/***/ }),

/***/ 27979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ foldedList),
/* harmony export */   SE: () => (/* binding */ shortfall),
/* harmony export */   WW: () => (/* binding */ closingFolds),
/* harmony export */   hI: () => (/* binding */ whatWasChecked),
/* harmony export */   mC: () => (/* binding */ findingLine),
/* harmony export */   sA: () => (/* binding */ routeList),
/* harmony export */   to: () => (/* binding */ explained),
/* harmony export */   vl: () => (/* binding */ signature),
/* harmony export */   yi: () => (/* binding */ severityLabel)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_claim_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63916);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32978);
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50073);
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84719);
/* harmony import */ var _lane_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63644);
/* harmony import */ var _playtest_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90116);
/* harmony import */ var _verify_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87431);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80231);









const SEVERITY_LABELS = { high: 'High', medium: 'Medium', low: 'Low' };
const STOPS = {
    done: 'Part of the run failed',
    routes: 'The run stopped at `max-routes`',
    turns: 'The run stopped at `max-turns`',
    tokens: 'The run stopped at `max-tokens`',
    cost: 'The run stopped at `max-cost`',
    time: 'The run stopped at `max-minutes`',
    cancelled: 'The run was cancelled',
    'provider-error': "The model's provider failed",
    'could-not-start': 'Part of the run could not start',
};
/** Tells apart the comments of several jobs on one pull request. */
function signature(name) {
    return name.toLowerCase() === 'outrider' ? 'Outrider' : `Outrider (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(name)})`;
}
function severityLabel(severity) {
    return SEVERITY_LABELS[severity];
}
/** "`/a`, `/b` and 3 more" */
function routeList(routes, shown) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes.map((route, index) => (index < shown ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(route, 100) : '')), shown);
}
/** A finding in one line. The title leads to its thread, if it has one. */
function findingLine(finding, { thread, source, seenOn } = {}) {
    const { severity, title, location } = finding;
    const [route, routes] = seenOn ? [seenOn.route, seenOn.routes] : [finding.routes[0], finding.routes.length];
    const place = location
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(`${location.path}:${location.line}`), thread ? undefined : source)
        : route !== undefined && `on ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(route, 100)}${routes > 1 ? ` and ${routes - 1} more` : ''}`;
    const headline = `**${severityLabel(severity)}** · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(title, 200), thread)}`;
    const doubt = finding.proof === 'flaky' ? 'intermittent' : (0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnprovenClaim */ .S)(finding) && 'unproven';
    return [headline, place, (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isModelRule */ .ob)(finding.rule) && "a model's judgement", doubt].filter(Boolean).join(' · ');
}
/** A list item for a finding that is explained nowhere else on the page. */
function explained(line, finding) {
    const id = `(id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(finding.id)})`;
    const expected = (0,_findings_claim_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpectation */ .u)(finding);
    // A model's finding seldom has a line of code, and so a thread, in which to give its steps.
    const proof = expected ? `<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)((0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .describeSteps */ .N$)(finding).join(' → '), 400)}. ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(expected, 300)}` : '';
    const message = finding.message === finding.title ? '' : `<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(finding.message, 400)}`;
    return `${line}${message}${proof} ${id}`;
}
/** "12 pages checked, 30 tests passed", or nothing when there were neither pages nor lanes. */
function whatWasChecked({ coverage, verify }) {
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const tests = verify?.lanes.reduce((sum, lane) => sum + lane.tests.pass, 0) ?? 0;
    const lanes = verify?.lanes.filter(({ state }) => state === 'pass').length ?? 0;
    const passed = tests > 0 ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tests, 'test') : lanes > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(lanes, 'lane');
    return ([pages > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')} checked`, passed && `${passed} passed`].filter(Boolean).join(', ') ||
        undefined);
}
/** Why a failed or partial run is no pass. */
function shortfall(report) {
    if (report.status === 'complete')
        return undefined;
    const errors = report.sources.flatMap(({ error }) => (error ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(error, 600)] : [])).slice(0, 5);
    const partial = report.status === 'partial';
    const lead = partial ? `${STOPS[report.stop]}, so there may be more to find.` : 'Nothing was examined.';
    return `> ${[lead, ...errors].join(' ')}`;
}
/** Nothing, for an empty list. */
function foldedList(label, list, after) {
    return list && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .fold */ .AU)(label, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(list, after));
}
/** The folds that end every summary: the lanes, the playtest, changes in looks, gaps and notes. */
function closingFolds({ findings, coverage, notes, lanes, playtest, verify }, room) {
    const list = (items) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .bullets */ .e5)(items, (item) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(item, 400), room);
    const looks = findings.filter(_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyInforms */ .LA).map(({ title }) => title);
    const notable = verify?.lanes.toSorted((a, b) => Number((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isQuiet */ .rM)(a)) - Number((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isQuiet */ .rM)(b))) ?? [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(verify && !notable.every(_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isQuiet */ .rM) && foldedList((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .lanesLabel */ .mx)(verify), list(notable.map(_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .laneInWords */ .vd))), playtest && foldedList((0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestLabel */ .jM)(playtest), list((0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestLines */ .c_)(playtest)), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)((0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestHeadline */ .rs)(playtest))), foldedList((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(looks.length, 'visual change'), list(looks)), foldedList(`Not examined (${coverage.gaps.length})`, list(coverage.gaps)), foldedList('About this run', list([...notes, ...(lanes ? (0,_lane_words_js__WEBPACK_IMPORTED_MODULE_5__/* .lanesInWords */ .Qp)(lanes) : [])])));
}


/***/ }),

/***/ 49116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ runSummary)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33277);
/* harmony import */ var _rounds_costs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97373);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92555);
/* harmony import */ var _fix_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59691);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80231);
/* harmony import */ var _playtest_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90116);
/* harmony import */ var _review_parts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93013);
/* harmony import */ var _shown_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38581);
/* harmony import */ var _summary_parts_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27979);
/* harmony import */ var _verify_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(87431);












/** Characters for each list. All of them together stay well below a job summary's 1 MiB, at three bytes each. */
const LIST_ROOM = 40_000;
const UNFOLDED = 20;
/** The summary of a run that belongs to no pull request. */
function runSummary(report, reportUrl) {
    if (report.shown)
        return (0,_shown_js__WEBPACK_IMPORTED_MODULE_9__/* .shownSummary */ .Mq)(report, report.shown, reportUrl);
    if (report.fix)
        return `${(0,_fix_js__WEBPACK_IMPORTED_MODULE_5__/* .fixSummary */ .O0)(report, report.fix, { artifactUrl: reportUrl })}\n`;
    const defects = report.findings.filter((finding) => !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA)(finding)).sort(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .byImportance */ .G5);
    const existing = defects.filter(({ change }) => change === 'existing');
    const problems = defects.filter(({ change }) => change !== 'existing');
    const lineOf = (finding) => {
        const met = report.playtest?.issues.find(({ id }) => id === finding.id);
        return `${(0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .findingLine */ .mC)(finding)}${met ? ` · met by ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOf */ .eZ)(met.personas))}` : ''}`;
    };
    const list = (findings) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .bullets */ .e5)(findings, (finding) => (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .explained */ .to)(lineOf(finding), finding), LIST_ROOM);
    const rest = problems.slice(UNFOLDED);
    const review = report.review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .digestReview */ .Dn)(report.review, '');
    const headline = [
        `**${(0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .signature */ .vl)(report.run.name)}: ${verdict(report, problems.length, review)}**`,
        (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .whatWasChecked */ .hI)(report),
        review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewedPhrase */ .hS)(review),
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .costPhrase */ .r)((0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_3__/* .costOf */ .ho)(report, ''), ''),
        reportUrl && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)('full report', reportUrl),
    ];
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(headline.filter(Boolean).join(' · '), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .shortfall */ .SE)(report), list(problems.slice(0, UNFOLDED)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .foldedList */ .H8)(`${rest.length} more`, list(rest)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .foldedList */ .H8)(`${existing.length} already on the base branch`, list(existing)), review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .criteriaSection */ .r)(review), review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewCoverage */ .Jx)(review), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .closingFolds */ .WW)(report, LIST_ROOM))}\n`;
}
function verdict({ status, sources, findings, verify }, problems, review) {
    const { unreviewed, unmet } = (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewVerdict */ .C7)(sources.find(({ source }) => source === 'review')?.status, review);
    if (status === 'failed')
        return sources.length === 1 && unreviewed ? unreviewed : 'could not run';
    const short = unreviewed ?? (status === 'partial' && 'check incomplete');
    const calm = findings.some(({ change }) => change === 'existing') ? 'no new problems' : 'no problems found';
    const failed = (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .failedLanes */ .xn)(verify);
    const lanes = failed.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_11__/* .failedInWords */ .uW)(failed));
    return [problems > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(problems, 'problem'), lanes, unmet, short].filter(Boolean).join(', ') || calm;
}


/***/ }),

/***/ 87431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ laneLine),
/* harmony export */   mx: () => (/* binding */ lanesLabel),
/* harmony export */   rM: () => (/* binding */ isQuiet),
/* harmony export */   uW: () => (/* binding */ failedInWords),
/* harmony export */   vd: () => (/* binding */ laneInWords)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33277);


const STATE_WORDS = {
    pass: 'passed',
    fail: 'failed',
    flaky: 'is flaky',
    known: 'has only known failures',
    skipped: 'was skipped',
    interrupted: 'did not finish',
};
const TALLY_WORDS = {
    ...STATE_WORDS,
    flaky: 'flaky',
    known: 'with known failures',
    skipped: 'skipped',
};
/** "`unit` failed: 30 passed, 1 failed (12 s)." */
function laneLine({ name, state, tests, seconds, attempts }) {
    const counts = (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_1__/* .describeTests */ .Z_)(tests);
    const facts = [seconds >= 0.5 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), attempts > 1 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(attempts, 'attempt')].filter(Boolean);
    return `\`${name}\` ${STATE_WORDS[state]}${counts && `: ${counts}`}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}.`;
}
function laneInWords(lane) {
    return [laneLine(lane), ...lane.remarks].join(' ');
}
/** "Lanes: 2 passed, 1 flaky", and what a reader would not open a fold for. */
function lanesLabel({ lanes }) {
    const tally = (words, isSo) => {
        const amount = lanes.filter(isSo).length;
        return amount > 0 ? `${amount} ${words}` : [];
    };
    const states = _findings_verification_js__WEBPACK_IMPORTED_MODULE_1__/* .LANE_STATES */ .sg.flatMap((wanted) => tally(TALLY_WORDS[wanted], ({ state }) => state === wanted));
    const oddities = [
        tally('changed tracked files', ({ changed }) => changed.length > 0),
        tally('ran no tests', ({ tests }) => tests.complete && tests.pass + tests.fail + tests.error === 0),
    ].flat();
    return `Lanes: ${[states.join(', '), ...oddities].join('; ')}`;
}
/** Whether a lane passed, and there is nothing more to say. */
function isQuiet({ state, remarks, tests }) {
    return state === 'pass' && remarks.length === 0 && !(tests.complete && tests.pass === 0);
}
/** "lane `unit` failed" */
function failedInWords(names) {
    return `${names.length === 1 ? 'lane' : 'lanes'} ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(names.map((name) => `\`${name}\``))} failed`;
}


/***/ }),

/***/ 97373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iu: () => (/* binding */ addCosts),
/* harmony export */   Sm: () => (/* binding */ costsAt),
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   ho: () => (/* binding */ costOf)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);

/** Older runs are added up, since nobody publishes their reports again. */
const MOST_RUNS = 100;
/** Nothing, for a run that used no model. */
function costOf({ run, usage }, head) {
    return usage.costUsd === 0
        ? []
        : [{ run: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(run.id), head: head.slice(0, 7), usd: usage.costUsd ?? usage.leastCostUsd ?? null }];
}
/** Each run counts once, however often it is given. */
function addCosts(known, more) {
    const byRun = new Map();
    for (const cost of [...known, ...more]) {
        if ((byRun.get(cost.run)?.usd ?? 0) <= (cost.usd ?? 0))
            byRun.set(cost.run, cost);
    }
    const costs = [...byRun.values()];
    if (costs.length <= MOST_RUNS)
        return costs;
    const older = costs.slice(0, -MOST_RUNS / 2);
    return [{ run: '', head: '', usd: totalOf(older).usd }, ...costs.slice(older.length)];
}
/** `usd` leaves out the runs whose price is unknown. */
function totalOf(costs) {
    return { usd: costs.reduce((sum, { usd }) => sum + (usd ?? 0), 0), unpriced: costs.some(({ usd }) => usd === null) };
}
function costsAt(costs, head) {
    return costs.filter((cost) => cost.head === head.slice(0, 7));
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
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75369);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9576);





/** The paths at which the config file may be: the one that was named, or the usual one in either spelling. */
function configPaths(named) {
    return named ? [named] : [_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_PATH */ .tF, _settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_PATH */ .tF.replace(/yml$/, 'yaml')];
}
/** The workspace's config file, or undefined if it has none. */
async function readLocalConfig(workspace, named) {
    for (const path of configPaths(named)) {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path)).catch((error) => {
            if ((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' && !named)
                return undefined;
            const cause = (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'there is no such file' : (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`Cannot read the config file ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path)}: ${cause}.`);
        });
        if (bytes)
            return anchoredAt(workspace, (0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o4)((0,_base_decode_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)(bytes), path));
    }
    return undefined;
}
/** The file's paths are relative to the repository's root, wherever Outrider is started. */
function anchoredAt(root, file) {
    const runsSomething = file.workingDirectory ?? file.serve ?? file.start ?? file.setup ?? file.program;
    return {
        ...file,
        ...(runsSomething && { workingDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.workingDirectory ?? '.') }),
        ...(file.storageState && { storageState: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.storageState) }),
        ...(typeof file.brief === 'string' && { brief: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.brief) }),
        ...(file.out && { out: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.out) }),
    };
}


/***/ }),

/***/ 34603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ JOURNAL_FILE),
/* harmony export */   w: () => (/* binding */ OutputFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);
/* harmony import */ var _findings_playtest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18424);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35980);






const MANIFEST = '.outrider.json';
const JOURNAL_FILE = 'journal.jsonl';
const MAIN_FILES = ['report.json', 'report.sarif', 'report.html', 'summary.md', JOURNAL_FILE];
/** The manifest could come with a checkout, so it can only name the kinds of file that Outrider writes. */
const OWN_FILE = /^(?:report\.(?:json|sarif|html)|summary\.md|journal\.jsonl|(?:screenshots|transcripts|videos|tests|logs|fixes)\/\w[\w.-]*)$/;
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    /** The workflow job that wrote the files. */
    job: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    files: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
/** The `out` folder. It keeps a list of what Outrider wrote there, and removes nothing else. */
class OutputFolder {
    path;
    /** What earlier steps of the same job and name found. */
    earlier;
    #manifest;
    /** A later step of a job adds to the first one's report, or gets a subfolder if it has another `name`. */
    static open(out, name, job) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out);
        try {
            const found = readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, MANIFEST), manifestSchema);
            const sameJob = job !== undefined && found?.job === job;
            if (sameJob && found.name !== name)
                return OutputFolder.open((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), name, job);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
            if (sameJob)
                return new OutputFolder(path, { ...found, steps: found.steps + 1 });
            clean(path, found?.files ?? filesOfCopiedReport(path));
            return new OutputFolder(path, { version: 1, job, name, steps: 1, files: [JOURNAL_FILE] });
        }
        catch (error) {
            throw error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3 ? error : unwritable(path, error);
        }
    }
    /** Adds to what is there, whichever run wrote it. */
    static reopen(out, name) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out);
        const found = readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, MANIFEST), manifestSchema);
        const files = found?.files ?? filesOfCopiedReport(path);
        if (files.length === 0)
            return OutputFolder.open(out, name, undefined);
        try {
            return new OutputFolder(path, { version: 1, name, steps: 1, ...found, files });
        }
        catch (error) {
            throw unwritable(path, error);
        }
    }
    /** The last report. In a workflow, only one that this job wrote: any other came with the checkout. */
    static reportIn(out, job) {
        const isOwn = job === undefined || readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, MANIFEST), manifestSchema)?.job === job;
        return isOwn ? readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh) : undefined;
    }
    constructor(path, manifest) {
        this.path = path;
        this.#manifest = manifest;
        this.earlier = manifest.steps > 1 ? readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh) : undefined;
        this.#write(MANIFEST, JSON.stringify(manifest));
    }
    /** 1 for the job's first step with this name. */
    get step() {
        return this.#manifest.steps;
    }
    get files() {
        return this.#manifest.files.filter((file) => OWN_FILE.test(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file)));
    }
    save(file, content) {
        try {
            if (!this.#manifest.files.includes(file)) {
                this.#manifest.files.push(file);
                this.#write(MANIFEST, JSON.stringify(this.#manifest));
            }
            this.#write(file, content);
        }
        catch (error) {
            throw unwritable(this.path, error);
        }
    }
    read(file) {
        return this.files.includes(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file)) : undefined;
    }
    /** A reader never sees half a file, and a link in the file's place is replaced, not followed. */
    #write(file, content) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file);
        const draft = `${path}.${process.pid}.tmp`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, { flag: 'wx' });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, path);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
        }
    }
}
function clean(folder, files) {
    for (const file of files.filter((name) => OWN_FILE.test(name))) {
        const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file));
        const isInside = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(parent) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder), file));
        if (isInside)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), { force: true });
    }
    const foreign = MAIN_FILES.find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)));
    if (foreign) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, foreign)} was not written by Outrider and would be lost. Move it, or choose another "out".`);
    }
    for (const subfolder of ['screenshots', 'transcripts', 'videos', 'tests', 'logs', 'fixes']) {
        try {
            if (files.some((file) => file.startsWith(`${subfolder}/`)))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, subfolder));
        }
        catch {
            // It holds someone else's files.
        }
    }
}
/** An unpacked artifact has no manifest, but its report names its files. */
function filesOfCopiedReport(folder) {
    const report = readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh);
    if (!report)
        return [];
    const exhibits = report.findings.flatMap(({ screenshot, test }) => [screenshot ?? '', test ?? '']);
    const recordings = report.playtest?.personas.flatMap(({ transcript, video }) => [transcript ?? '', video ?? '']) ?? [];
    return [
        ...MAIN_FILES,
        ...exhibits,
        ...(0,_findings_playtest_js__WEBPACK_IMPORTED_MODULE_2__/* .picturesOf */ .Fv)(report.playtest),
        ...recordings,
        report.fix?.patch ?? '',
        ...(report.verify?.lanes.flatMap(({ logs }) => logs) ?? []),
        ...Object.values(report.shown?.pictures ?? {}),
    ];
}
function readJson(path, schema) {
    try {
        return schema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')));
    }
    catch {
        return undefined;
    }
}
const CAUSES = {
    EACCES: 'permission is denied',
    EPERM: 'permission is denied',
    EROFS: 'it is read-only',
    ENOSPC: 'the disk is full',
    EEXIST: 'it is a file, not a folder',
    ENOTDIR: 'part of its path is a file',
};
function unwritable(path, error) {
    const cause = CAUSES[(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error);
    return new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`Cannot write to ${path}: ${cause}. Set "out" to a folder that can be written.`);
}


/***/ }),

/***/ 78056:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ writeReport)
});

// EXTERNAL MODULE: ./src/findings/playtest.js
var playtest = __webpack_require__(18424);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/report/fix.js
var report_fix = __webpack_require__(59691);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/report/code-spans.js
var code_spans = __webpack_require__(87967);
;// CONCATENATED MODULE: ./src/report/html/markup.js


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
    return (0,base_text/* printable */.g$)(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
/** Plain text in which backticks quote code. */
function prose(text) {
    return markup `${(0,code_spans/* codeSpans */.t)(text).map((span) => (span.isCode ? markup `<code>${span.text}</code>` : span.text))}`;
}
/** Anything but a web address stays text. */
function markup_link(url, label) {
    return /^https?:\/\//i.test(url) ? markup `<a href="${url}" rel="noreferrer">${label}</a>` : markup `${url}`;
}
function fold(summary, body) {
    return markup `<details><summary>${summary}</summary>${body}</details>`;
}
function section(id, heading, amount, body) {
    const tally = amount !== undefined && markup ` <span class="tally">${amount.toLocaleString('en-US')}</span>`;
    return markup `<section aria-labelledby="${id}"><h2 id="${id}">${heading}${tally}</h2>${body}</section>`;
}
/** Terms and their values, less those that have none. */
function facts(entries) {
    const rows = entries.map(([term, value]) => Boolean(value) && markup `<div><dt>${term}</dt><dd>${value}</dd></div>`);
    return markup `<dl class="facts">${rows}</dl>`;
}

;// CONCATENATED MODULE: ./src/report/html/coverage.js


const GAPS_SHOWN = 10;
const STATES = [
    ['explored', 'loaded and inspected, and the controls operated'],
    ['visited', 'loaded and inspected'],
    ['skipped', 'not examined'],
];
function gapsSection({ gaps }) {
    if (gaps.length === 0)
        return undefined;
    const list = (some) => markup `<ul class="rows">${some.map((gap) => markup `<li>${prose(gap)}</li>`)}</ul>`;
    const rest = gaps.slice(GAPS_SHOWN);
    const more = rest.length > 0 && fold(`${rest.length} more`, list(rest));
    const body = markup `<div class="panel">${list(gaps.slice(0, GAPS_SHOWN))}${more}</div>`;
    return section('gaps', 'Not examined', gaps.length, body);
}
function routesSection({ routes }) {
    if (routes.length === 0)
        return undefined;
    const groups = STATES.map(([state, meaning]) => {
        const rows = routes
            .filter((entry) => entry.state === state)
            .map(({ route, reason }) => markup `<li><code>${route}</code> <span class="quiet">${prose(reason ?? '')}</span></li>`);
        const summary = markup `${(0,base_text/* count */.U9)(rows.length, 'page')} ${state} <span class="quiet">· ${meaning}</span>`;
        return rows.length > 0 && fold(summary, markup `<ul class="rows">${rows}</ul>`);
    });
    return section('routes', 'Pages', routes.length, markup `<div class="panel">${groups}</div>`);
}

// EXTERNAL MODULE: ./src/findings/claim-words.js
var claim_words = __webpack_require__(63916);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/findings/steps.js
var findings_steps = __webpack_require__(84719);
;// CONCATENATED MODULE: ./src/report/html/screenshot.js

const PNG_SIGNATURE = '89504e470d0a1a0a';
const JPEG_SIGNATURE = 'ffd8ff';
const PNG_HEADER_BYTES = 24;
function screenshotFigure({ id, viewport }, content) {
    return enlargeable(`shot-${id}`, `finding ${id}`, viewport ?? 'desktop', content);
}
/** One image is both the thumbnail and, as a popover, the enlargement: no script, and no second copy of its bytes. */
function enlargeable(id, subject, shape, content) {
    const alt = 'The page as Outrider saw it';
    const image = embeddedPng(content, alt) ?? embeddedJpeg(content, alt);
    if (!image)
        return undefined;
    return markup `<figure class="shot ${shape}">
<button class="enlarge" popovertarget="${id}" aria-label="Enlarge the screenshot of ${subject}"><span>Enlarge</span></button>
<div id="${id}" popover><button class="close" popovertarget="${id}" popovertargetaction="hide">Close</button>
${image}</div>
</figure>`;
}
function embeddedJpeg(content, alt) {
    const jpeg = Buffer.from(content ?? []);
    if (jpeg.toString('hex', 0, 3) !== JPEG_SIGNATURE)
        return undefined;
    return markup `<img alt="${alt}" loading="lazy" src="data:image/jpeg;base64,${jpeg.toString('base64')}">`;
}
/** Undefined for anything but a PNG. */
function embeddedPng(content, alt) {
    if (!content || content.length < PNG_HEADER_BYTES)
        return undefined;
    const png = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    if (png.toString('hex', 0, 8) !== PNG_SIGNATURE)
        return undefined;
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    return markup `<img alt="${alt}" loading="lazy" width="${width}" height="${height}" src="data:image/png;base64,${png.toString('base64')}">`;
}

;// CONCATENATED MODULE: ./src/report/html/findings.js






const ROUTES_SHOWN = 3;
/** With more findings than this, an index of their titles comes first. */
const READ_WITHOUT_INDEX = 5;
const PROOFS = {
    reproduced: 'reproduced',
    flaky: 'did not happen every time',
    unproven: undefined,
};
function problemsSection(findings, screenshots) {
    if (findings.length === 0)
        return undefined;
    const entries = findings.map(({ id, severity, title, rule }) => markup `<li><span class="badge ${severity}">${severity}</span> <a href="#finding-${id}">${prose(title.trim() || rule)}</a></li>`);
    const index = findings.length > READ_WITHOUT_INDEX && fold('Index', markup `<ol class="index">${entries}</ol>`);
    return section('problems', 'Problems', findings.length, [index, cards(findings, screenshots)]);
}
function visualChangesSection(findings, screenshots) {
    return findings.length > 0 && section('visual', 'Visual changes', findings.length, cards(findings, screenshots));
}
function existingSection(findings, screenshots) {
    const summary = `Show ${(0,base_text/* count */.U9)(findings.length, 'problem')} that the base branch has too`;
    const body = fold(summary, cards(findings, screenshots));
    return findings.length > 0 && section('existing', 'There before', findings.length, body);
}
function cards(findings, screenshots) {
    return findings.map((finding) => card(finding, screenshots));
}
function card(finding, screenshots) {
    const { id, severity, rule, location, evidence, helpUrl, selector, test, log, probe } = finding;
    const steps = (0,findings_steps/* describeSteps */.N$)(finding).map((step) => markup `<li>${prose(step)}</li>`);
    const proof = (0,gate/* isUnprovenClaim */.S)(finding) ? "a model's reading, unproven" : PROOFS[finding.proof];
    const labels = [rule, finding.change === 'new' && 'new', proof].filter(Boolean);
    const expected = (0,claim_words/* describeExpectation */.u)(finding);
    const details = facts([
        ['Source', location && markup `<code>${placeOf(location)}</code>`],
        ['Seen on', routeList(finding.routes)],
        ['Element', selector && markup `<code>${selector}</code>`],
        ['Steps', steps.length > 0 && markup `<ol>${steps}</ol>`],
        ['Expected', expected && prose(expected)],
        ['Test', test && markup `<code>${test}</code>`],
        ['Log', log && markup `<code>${log.path}:${log.line}</code>`],
        ['Help', helpUrl && markup_link(helpUrl, 'About this rule')],
    ]);
    return markup `<article class="finding" id="finding-${id}">
<p class="labels"><span class="badge ${severity}">${severity}</span> <span>${labels.join(' · ')}</span> <a class="id" href="#finding-${id}">${id}</a></p>
<h3>${prose(finding.title.trim() || rule)}</h3>
<div class="columns"><div class="account"><p class="message">${prose(finding.message)}</p>${details}
${probe && markup `<pre>$ ${probe.command}\n${probe.output}</pre>${fold(`The probe, ${probe.path}`, markup `<pre>${probe.content}</pre>`)}`}
${finding.suggestion !== undefined && fold('Suggested fix', markup `<pre>${finding.suggestion}</pre>`)}
${evidence && fold('Evidence', markup `<pre>${evidence}</pre>`)}</div>
${screenshotFigure(finding, screenshots.get(finding.screenshot ?? ''))}</div>
</article>`;
}
function placeOf({ path, line, endLine = line }) {
    return endLine > line ? `${path}:${line}-${endLine}` : `${path}:${line}`;
}
function routeList(routes) {
    if (routes.length === 0)
        return undefined;
    const list = (some) => markup `<ul class="inline">${some.map((route) => markup `<li><code>${route}</code></li>`)}</ul>`;
    const rest = routes.slice(ROUTES_SHOWN);
    if (rest.length < 2)
        return list(routes);
    return [list(routes.slice(0, ROUTES_SHOWN)), fold((0,base_text/* count */.U9)(rest.length, 'more page'), list(rest))];
}

// EXTERNAL MODULE: ./src/findings/fix.js
var findings_fix = __webpack_require__(15995);
;// CONCATENATED MODULE: ./src/report/html/fix.js



function fixHeader(fix) {
    const tone = (0,findings_fix/* isMended */.M)(fix) ? 'good' : fix.patch ? 'caution' : 'bad';
    return markup `<header class="verdict ${tone}">
<p class="brand">Outrider</p>
<h1>${report_fix/* FIX_HEADLINES */.eH[fix.outcome]}</h1>
<p class="lead">${prose(fix.title)}</p>
<ul class="notes">${fix.account.map((sentence) => markup `<li>${prose(sentence)}</li>`)}</ul>
</header>`;
}
function fixSection(fix) {
    if (!fix?.cause && !fix?.diff)
        return undefined;
    const details = facts([
        ["Model's view", fix.cause && prose(fix.cause)],
        ['Patch', fix.patch && markup `<code>${fix.patch}</code>`],
        ['Branch', fix.branch && markup `<code>${fix.branch}</code>`],
        ['Attempts', fix.attempts],
    ]);
    const diff = fix.diff && markup `<pre>${fix.diff}</pre>`;
    return section('fix', 'The fix', undefined, markup `<div class="finding"><div class="account">${details}${diff}</div></div>`);
}

// EXTERNAL MODULE: ./src/report/lane-words.js
var lane_words = __webpack_require__(63644);
;// CONCATENATED MODULE: ./src/report/html/lanes.js


function lanesSection(lanes) {
    if (!lanes)
        return undefined;
    const folds = lanes.lanes.map((lane) => {
        const rows = [
            lane.error && markup `<li>${prose(lane.error)}</li>`,
            lane.summary && markup `<li><span class="quiet">In the model's words:</span> ${lane.summary}</li>`,
            lane.routes.map((route) => markup `<li><code>${route}</code></li>`),
        ];
        return fold(markup `${prose((0,lane_words/* laneLine */.DF)(lane))}`, markup `<ul class="rows">${rows}</ul>`);
    });
    const remarks = [(0,lane_words/* lanesHeadline */.y6)(lanes), ...(0,lane_words/* lanesRemarks */.NM)(lanes)].map((line) => markup `<li>${prose(line)}</li>`);
    const body = markup `<div class="panel"><ul class="rows">${remarks}</ul>${folds}</div>`;
    return section('lanes', "The model's lanes", lanes.lanes.length, body);
}

// EXTERNAL MODULE: ./src/findings/persona-words.js
var persona_words = __webpack_require__(25032);
// EXTERNAL MODULE: ./src/report/playtest-words.js
var playtest_words = __webpack_require__(90116);
;// CONCATENATED MODULE: ./src/report/html/playtest.js





/** Of one persona. Frames with a note come first. */
const MOST_PICTURES = 30;
const TONES = {
    bug: 'high',
    confusing: 'medium',
    suggestion: 'low',
    good: 'fine',
    reaction: 'low',
};
const VERDICT_TONES = { met: 'fine', 'not-met': 'high', untested: 'low' };
function playtestSection(playtest, screenshots) {
    if (!playtest)
        return undefined;
    const issues = playtest.issues.map(({ id, title, severity, personas }) => row(severity, severity, markup `<a href="#finding-${id}">${prose(title)}</a> <span class="quiet">${(0,playtest_words/* namesOf */.eZ)(personas)}</span>`));
    const criteria = playtest.criteria.map(({ criterion, verdict, evidence }) => {
        const said = evidence.map((one) => markup `<br><span class="quiet">${one.persona}, ${playtest_words/* CRITERION_WORDS */.Cp[one.verdict].toLowerCase()}: ${prose(one.text)}</span>`);
        return row(VERDICT_TONES[verdict], playtest_words/* CRITERION_WORDS */.Cp[verdict], markup `${prose(criterion)}${said}`);
    });
    const praise = playtest.praise.map(({ text, personas }) => row('fine', 'good', markup `${prose(text)} <span class="quiet">${(0,playtest_words/* namesOf */.eZ)(personas)}</span>`));
    return section('playtest', 'Playtest', undefined, [
        markup `<p class="lead">${(0,playtest_words/* playtestHeadline */.rs)(playtest)}</p>`,
        list('Who met what', issues),
        list('Success criteria', criteria),
        list('What they liked', praise),
        playtest.personas.map((record, index) => personaCard(playtest, record, `play-${index}`, screenshots)),
    ]);
}
function row(tone, label, content) {
    return markup `<li><span class="badge ${tone}">${label}</span> <span>${content}</span></li>`;
}
function list(heading, rows) {
    return rows.length > 0 && markup `<h3 class="part">${heading}</h3><ul class="index">${rows}</ul>`;
}
function personaCard(playtest, record, id, screenshots) {
    const { persona, sentiment, quit, error, transcript, video, usage } = record;
    const account = [
        (0,persona_words/* endingOf */.z)(record),
        sentiment && (0,playtest_words/* sentimentInWords */.Wz)(sentiment),
        (0,playtest_words/* isUnreviewed */.FF)(playtest, record) && 'its notes are unreviewed',
        Boolean(usage.turns) && (0,base_text/* count */.U9)(usage.turns ?? 0, 'model call'),
    ];
    const files = [transcript, video].map((file) => file && markup `<p><a href="${file}">${file}</a></p>`);
    return markup `<article class="finding persona">
<h3>${persona}</h3><p class="quiet">${prose(account.filter(Boolean).join(' · '))}</p>
${quit && markup `<p>“${prose(quit)}”</p>`}${error && markup `<p class="trouble">${prose(error)}</p>`}
${filmstrip(record, id, screenshots)}${files}
</article>`;
}
function filmstrip({ persona, path, notes }, id, screenshots) {
    if (path.length === 0)
        return notes.map(noteLine);
    const notesAt = (index) => notes.filter(({ action }) => Math.min(Math.max(action, 0), path.length - 1) === index);
    const pictured = path
        .flatMap(({ screenshot }, index) => (screenshot && screenshots.has(screenshot) ? index : []))
        .filter((index, at, all) => path[index]?.screenshot !== path[all[at - 1] ?? -1]?.screenshot)
        .sort((a, b) => Number(notesAt(b).length > 0) - Number(notesAt(a).length > 0))
        .slice(0, MOST_PICTURES);
    const lineOf = (index) => markup `<p><span class="quiet">${index + 1}</span> ${prose(path[index]?.action ?? '')}</p>${notesAt(index).map(noteLine)}`;
    const label = `The path of ${persona}`;
    if (pictured.length === 0)
        return markup `<div class="script" tabindex="0" role="group" aria-label="${label}">${path.map((_, index) => lineOf(index))}</div>`;
    // A frame holds its picture's action, and those up to the next picture.
    const starts = [...new Set([0, ...pictured])].sort((a, b) => a - b);
    const frames = starts.map((start, at) => {
        const image = pictured.includes(start) ? screenshots.get(path[start]?.screenshot ?? '') : undefined;
        const lines = path.slice(start, starts[at + 1]).map((_, offset) => lineOf(start + offset));
        return markup `<li>${enlargeable(`${id}-${start}`, `step ${start + 1} of ${persona}`, 'frame', image)}${lines}</li>`;
    });
    return markup `<ol class="film" tabindex="0" aria-label="${label}">${frames}</ol>`;
}
function noteLine({ kind, text, by }) {
    return markup `<p class="note ${TONES[kind]}"><strong>${kind}${by === 'engine' && ', seen by Outrider'}:</strong> ${prose(text)}</p>`;
}

// EXTERNAL MODULE: ./src/findings/review.js
var findings_review = __webpack_require__(98382);
// EXTERNAL MODULE: ./src/report/review-words.js
var review_words = __webpack_require__(94706);
;// CONCATENATED MODULE: ./src/report/html/review.js




function criteriaSection(review) {
    if (!review || review.criteria.length + review.criteriaUnread.length === 0)
        return undefined;
    const rows = review.criteria.map((criterion) => markup `<li><strong>${review_words/* VERDICT_WORDS */._G[criterion.verdict]}</strong>: ${criterion.text}
<span class="quiet">(${(0,review_words/* criterionSource */.fF)(criterion)}) ${prose(criterion.reason ?? '')}</span></li>`);
    const unread = review.criteriaUnread.map((where) => markup `<li><strong>Could not read</strong>: ${prose(where)}</li>`);
    const body = markup `<div class="panel"><ul class="rows">${rows}${unread}</ul></div>`;
    return section('criteria', 'Acceptance criteria', review.criteria.length, body);
}
function unitsSection(review) {
    if (!review || review.units.length === 0)
        return undefined;
    const groups = findings_review/* UNIT_STATES */.Yc.map((state) => {
        const rows = review.units
            .filter((unit) => unit.state === state)
            .map(({ path, line, symbol, reason }) => markup `<li><code>${path}:${line}</code> ${symbol} <span class="quiet">${prose(reason ?? '')}</span></li>`);
        const share = `${Math.round(review.shares[state] * 100)}% by risk`;
        const summary = markup `${(0,base_text/* count */.U9)(rows.length, 'part')} ${review_words/* UNIT_WORDS */.xY[state]} <span class="quiet">· ${share}</span>`;
        return rows.length > 0 && fold(summary, markup `<ul class="rows">${rows}</ul>`);
    });
    return section('units', 'Parts of the diff', review.units.length, markup `<div class="panel">${groups}</div>`);
}

;// CONCATENATED MODULE: ./src/report/html/run-facts.js

function runSection({ run, sources, ignored, usage }) {
    const body = facts([
        ['Run', `${run.name} · ${run.id}`],
        ['Started', `${run.startedAt.slice(0, 10)} ${run.startedAt.slice(11, 16)} UTC`],
        ['Took', durationOf(run.seconds)],
        ['Commit', run.commit && markup `<code>${run.commit}</code>`],
        ['Sources', sources.map(({ source, status }) => `${source} (${status})`).join(', ')],
        ['Ignored', ignored.join(', ')],
        ['Model', usageOf(usage)],
    ]);
    return section('run', 'This run', undefined, markup `<div class="panel">${body}</div>`);
}
function durationOf(seconds) {
    const whole = Math.max(1, Math.round(seconds));
    return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
function usageOf({ turns, inputTokens, outputTokens, costUsd }) {
    if (turns === 0)
        return 'not used';
    const shown = (amount) => amount?.toLocaleString('en-US') ?? 'unknown';
    const cost = costUsd === null ? 'unknown' : `$${costUsd.toFixed(costUsd < 0.1 ? 4 : 2)}`;
    return `turns ${shown(turns)} · tokens in ${shown(inputTokens)}, out ${shown(outputTokens)} · cost ${cost}`;
}

// EXTERNAL MODULE: ./src/report/shown.js
var report_shown = __webpack_require__(38581);
;// CONCATENATED MODULE: ./src/report/html/shown.js





const FOUND_BY = { route: 'its route', selector: 'the selector', words: 'its words', model: 'a model' };
function shownHeadline({ what, found }) {
    return found ? what : `Not shown: ${what}`;
}
/** The body of the report of a `show` run. */
function shownBody(report, shown, screenshots) {
    const { found, pictures, base } = shown;
    const figure = (path, caption, alt) => {
        const image = embeddedPng(screenshots.get(path ?? ''), alt);
        return image && markup `<figure><figcaption>${caption}</figcaption>${image}</figure>`;
    };
    const figures = [
        figure(pictures.before, 'Before', 'The element on the base branch'),
        figure(pictures.after, base ? 'After' : 'Now', 'The element as it is now'),
        figure(pictures.difference, 'Difference', 'The element, faded, with the pixels that differ in red'),
    ];
    const context = figure(pictures.context, 'On the page', 'The screen, with the element outlined');
    const others = (0,report_shown/* othersInWords */.SF)(found).map((other) => markup `<li>${prose(other)}</li>`);
    const details = found &&
        facts([
            ['Steps', markup `<ol>${(0,findings_steps/* describeSteps */.N$)(found).map((step) => markup `<li>${prose(step)}</li>`)}</ol>`],
            ['Element', found.selector && markup `<code>${found.selector}</code>`],
            ['Size', (0,report_shown/* sizeInWords */._u)(found.size)],
            ['Found by', FOUND_BY[found.by]],
            ['Also fits', others.length > 0 && markup `<ol>${others}</ol>`],
        ]);
    const tone = { complete: 'good', partial: 'caution', failed: 'bad' }[report.status];
    return markup `<header class="verdict ${tone}">
<p class="brand">Outrider${report.run.url && markup ` <span>${report.run.url}</span>`}</p>
<h1>${prose(shownHeadline(shown))}</h1>
<p class="lead">${prose((0,report_shown/* shownInWords */.Ol)(shown).join(' '))}</p>
${report.notes.length > 0 && markup `<ul class="notes">${report.notes.map((note) => markup `<li>${prose(note)}</li>`)}</ul>`}
</header>
<main>
${found && section('pictures', 'Pictures', undefined, markup `<div class="panel pictures">${figures}</div>`)}
${found && section('place', 'Where it is', undefined, markup `<div class="panel">${details}${context && markup `<div class="pictures">${context}</div>`}</div>`)}
${runSection(report)}
</main>`;
}

;// CONCATENATED MODULE: ./src/report/html/styles.js

function styles() {
    return markup `${[foundations(), verdict(), findings(), screenshots(), styles_playtest()]}`;
}
const foundations = () => markup `
:root {
  color-scheme: light dark;
  --page: #f6f6f3; --card: #fff; --inset: #f0f0ec; --line: #dfdfd9; --ink: #1e2227; --quiet: #5b626b; --link: #1c5aa6;
  --bad: #a8261d; --bad-wash: #fceae7; --caution: #805200; --caution-wash: #fbf0d6; --good: #1d7044;
  --low: #44556a; --low-wash: #e8edf3;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131518; --card: #1b1e23; --inset: #272b32; --line: #32373f; --ink: #e6e8eb; --quiet: #a2a9b3; --link: #8ab9f5;
    --bad: #ff9f94; --bad-wash: #40211f; --caution: #edc26b; --caution-wash: #382d14; --good: #72cf9b;
    --low: #b4c3d6; --low-wash: #28303b;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 66rem; margin: 0 auto; padding: clamp(1.25rem, 5vw, 3.5rem) clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; -webkit-text-size-adjust: 100%;
}
h1, h2, h3, p, ul, ol, dl, dd, figure, pre { margin: 0; }
h2 { margin: 2.5rem 0 .75rem; font-size: 1.15rem; }
a { color: var(--link); text-underline-offset: .15em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font-family: var(--mono); font-size: .875em; font-weight: 400; background: var(--inset); border-radius: .3rem; }
code { padding: .1em .35em; unicode-bidi: isolate; }
pre { padding: .75rem; white-space: pre-wrap; }
summary { padding: .35rem 0; color: var(--link); font-size: .9rem; cursor: pointer; }
.quiet, .tally { color: var(--quiet); font-weight: 400; }
.tally { margin-left: .25rem; }
.panel, .finding, .index {
  padding: clamp(.9rem, 3vw, 1.35rem); background: var(--card); border: 1px solid var(--line); border-radius: .7rem;
}
.panel { padding-block: .75rem; }
.rows { padding: 0; list-style: none; font-size: .925rem; }
.rows li { padding: .45rem 0; }
.rows li + li { border-top: 1px solid var(--line); }
.facts { font-size: .9rem; }
.facts > div { display: grid; grid-template-columns: 4.75rem minmax(0, 1fr); padding: .22rem 0; }
.facts dt { color: var(--quiet); }
.facts ol { padding-left: 1.25rem; }
.facts summary { padding: .15rem 0; }
.inline, .badges { display: flex; flex-wrap: wrap; gap: .2rem .4rem; padding: 0; list-style: none; }
.badge { flex: none; padding: .1rem .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; }
.high { color: var(--bad); background: var(--bad-wash); }
.medium { color: var(--caution); background: var(--caution-wash); }
.low { color: var(--low); background: var(--low-wash); }
`;
const verdict = () => markup `
.verdict { padding-left: clamp(.9rem, 3vw, 1.35rem); border-left: 4px solid var(--tone); }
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
`;
const findings = () => markup `
.index { list-style: none; font-size: .925rem; }
.index li { display: grid; grid-template-columns: 5.25rem minmax(0, 1fr); align-items: baseline; padding: .25rem 0; }
.index .badge { justify-self: start; }
.finding { margin-top: .9rem; scroll-margin-top: 1rem; }
.finding:target { border-color: var(--link); }
.labels { display: flex; align-items: baseline; gap: .6rem; color: var(--quiet); font-size: .85rem; }
.id { flex: none; margin-left: auto; color: inherit; font-family: var(--mono); text-decoration: none; }
.id:hover { text-decoration: underline; }
h3 { margin: .6rem 0 .4rem; font-size: 1.1rem; font-weight: 600; line-height: 1.4; }
.message { max-width: 46rem; margin-bottom: .7rem; white-space: pre-line; }
.columns { display: flex; flex-direction: column; gap: .9rem 1.75rem; }
.account { flex: 1; min-width: 0; }
@media (min-width: 50rem) { .columns { flex-direction: row; align-items: flex-start; } }
`;
const styles_playtest = () => markup `
.fine { color: var(--good); background: var(--inset); }
.part { margin-top: 1.1rem; font-size: 1rem; }
.persona h3 { margin-top: 0; }
.persona > p { margin-top: .3rem; font-size: .925rem; }
.film, .script { max-height: 28rem; margin-top: .8rem; overflow: auto; font-size: .85rem; }
.film { display: flex; gap: .9rem; padding: 0 0 .6rem; list-style: none; }
.film li { flex: none; width: 13.5rem; }
.film p, .script p { margin-top: .3rem; }
.film .shot { width: 100%; }
.film .enlarge span { display: none; }
.note { padding: .25rem .5rem; border-radius: .35rem; }
`;
const screenshots = () => markup `
.shot {
  position: relative; flex: none; width: min(100%, 23rem); aspect-ratio: 8 / 5; overflow: hidden;
  background: var(--inset); border: 1px solid var(--line); border-radius: .45rem;
}
.shot.phone { width: 9rem; aspect-ratio: 6 / 13; }
.shot button { padding: 0; border: 0; background: none; color: var(--ink); font: inherit; font-size: .8rem; }
.shot .enlarge { position: absolute; inset: 0; z-index: 1; width: 100%; cursor: zoom-in; outline-offset: -2px; }
.enlarge span, .shot .close { background: var(--card); border: 1px solid var(--line); border-radius: 1rem; }
.enlarge span { position: absolute; right: .4rem; bottom: .4rem; padding: .1rem .6rem; }
.shot img { display: block; }
.shot [popover] { padding: 0; border: 0; background: var(--inset); }
.shot [popover]:not(:popover-open) { display: block; position: absolute; width: 100%; height: 100%; overflow: hidden; }
.shot [popover]:not(:popover-open) img { width: 100%; height: 100%; object-fit: contain; }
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

// EXTERNAL MODULE: ./src/findings/verification.js
var verification = __webpack_require__(33277);
;// CONCATENATED MODULE: ./src/report/html/verdict.js




const STOPS = {
    done: undefined,
    routes: 'It reached the limit set by `max-routes`.',
    turns: 'It reached the limit set by `max-turns`.',
    tokens: 'It reached the limit set by `max-tokens`.',
    cost: 'It reached the limit set by `max-cost`.',
    time: 'It reached the limit set by `max-minutes`.',
    cancelled: 'It was cancelled.',
    'provider-error': "The model's provider answered with an error.",
    'could-not-start': 'It could not start.',
};
/** `problems` leaves out what the base branch has too, and what only informs. */
function verdictOf({ status, findings, verify }, problems) {
    if (status === 'failed')
        return { tone: 'bad', headline: 'The run failed: nothing was examined' };
    if (problems.length === 0 && (0,verification/* failedLanes */.xn)(verify).length > 0)
        return { tone: 'bad', headline: 'A lane failed' };
    const isNew = problems.length > 0 && problems.every(({ change }) => change === 'new');
    const found = (0,base_text/* count */.U9)(problems.length, isNew ? 'new problem' : 'problem');
    const tone = problems.some(({ severity }) => severity === 'high') ? 'bad' : 'caution';
    if (status === 'partial') {
        return { tone, headline: problems.length > 0 ? `${found} in an incomplete run` : 'The run is incomplete' };
    }
    if (problems.length > 0)
        return { tone, headline: `${found} found` };
    const hasExisting = findings.some(({ change }) => change === 'existing');
    return { tone: 'good', headline: hasExisting ? 'No new problems found' : 'No problems found' };
}
function verdictSection(report, problems) {
    const { tone, headline } = verdictOf(report, problems);
    const tallies = findings_finding/* SEVERITIES */.oC.flatMap((severity) => {
        const amount = problems.filter((finding) => finding.severity === severity).length;
        return amount > 0 ? [markup `<li class="badge ${severity}">${amount} ${severity}</li>`] : [];
    });
    return markup `<header class="verdict ${tone}">
<p class="brand">Outrider${report.run.url && markup ` <span>${report.run.url}</span>`}</p>
<h1>${headline}</h1>
<p class="lead">${prose(leadOf(report, problems))}</p>
${tallies.length > 0 && markup `<ul class="badges" aria-label="Problems by severity">${tallies}</ul>`}
${report.sources.map(sourceTrouble)}
${report.notes.length > 0 && markup `<ul class="notes">${report.notes.map((note) => markup `<li>${prose(note)}</li>`)}</ul>`}
</header>`;
}
function leadOf({ status, stop, coverage }, problems) {
    const seen = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const skipped = coverage.routes.length - seen;
    return [
        STOPS[stop],
        seen > 0 && `${(0,base_text/* count */.U9)(seen, 'page')} examined${skipped > 0 ? `, ${skipped.toLocaleString('en-US')} skipped` : ''}.`,
        status === 'partial' && problems.length === 0 && 'No new problem showed in the part that was examined.',
        coverage.gaps.length > 0 && 'What was not examined is listed below.',
    ]
        .filter(Boolean)
        .join(' ');
}
function sourceTrouble({ source, status, error }) {
    if (status !== 'failed' && error === undefined)
        return undefined;
    return markup `<div class="trouble"><strong>${source} ${status === 'failed' ? 'failed' : 'did not finish'}</strong>
${error && markup `<p>${prose(error)}</p>`}</div>`;
}

// EXTERNAL MODULE: ./src/report/verify-words.js
var verify_words = __webpack_require__(87431);
;// CONCATENATED MODULE: ./src/report/html/verify.js


const verify_TONES = {
    pass: 'fine',
    fail: 'high',
    flaky: 'medium',
    known: 'medium',
    skipped: 'low',
    interrupted: 'low',
};
function verifySection(verify) {
    if (!verify)
        return undefined;
    const rows = verify.lanes.map((lane) => {
        const logs = lane.logs.map((path) => markup ` <code>${path}</code>`);
        return markup `<li><span class="badge ${verify_TONES[lane.state]}">${lane.state}</span> ${prose((0,verify_words/* laneLine */.DF)(lane))}
${lane.remarks.map((remark) => markup `<p>${prose(remark)}</p>`)}
${logs.length > 0 && markup `<p class="quiet">Output:${logs}</p>`}</li>`;
    });
    return section('verify', 'Lanes', rows.length, markup `<div class="panel"><ul class="rows">${rows}</ul></div>`);
}

;// CONCATENATED MODULE: ./src/report/html/page.js















/** The report as one file that loads nothing and runs nothing. `screenshots` holds the pictures by their paths. */
function renderHtml(report, screenshots) {
    const { shown, fix } = report;
    if (shown)
        return documentOf(shownHeadline(shown), shownBody(report, shown, screenshots));
    const findings = report.findings.toSorted(findings_finding/* byImportance */.G5);
    const visual = findings.filter(findings_finding/* onlyInforms */.LA);
    const defects = findings.filter((finding) => !(0,findings_finding/* onlyInforms */.LA)(finding));
    const existing = defects.filter(({ change }) => change === 'existing');
    const problems = defects.filter(({ change }) => change !== 'existing');
    const body = markup `${fix ? fixHeader(fix) : verdictSection(report, problems)}
<main>
${fixSection(fix)}
${problemsSection(problems, screenshots)}
${verifySection(report.verify)}
${visualChangesSection(visual, screenshots)}
${existingSection(existing, screenshots)}
${playtestSection(report.playtest, screenshots)}
${criteriaSection(report.review)}
${gapsSection(report.coverage)}
${routesSection(report.coverage)}
${lanesSection(report.lanes)}
${unitsSection(report.review)}
${runSection(report)}
</main>`;
    return documentOf(fix ? report_fix/* FIX_HEADLINES */.eH[fix.outcome] : verdictOf(report, problems).headline, body);
}
function documentOf(headline, body) {
    const css = styles();
    const cssHash = (0,external_node_crypto_.createHash)('sha256').update(css.toString()).digest('base64');
    return markup `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'sha256-${cssHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outrider: ${headline}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
${body}
</body>
</html>
`.toString();
}

// EXTERNAL MODULE: ./src/report/sarif.js + 1 modules
var sarif = __webpack_require__(15140);
// EXTERNAL MODULE: ./src/report/summary.js
var summary = __webpack_require__(49116);
;// CONCATENATED MODULE: ./src/run/write-report.js




/** Writes the report in every form, the one that programs read first. */
function writeReport(folder, report, sarifAnchor) {
    folder.save('report.json', `${JSON.stringify(report, null, 2)}\n`);
    folder.save('report.sarif', `${JSON.stringify((0,sarif/* toSarif */.z)(report, { anchor: sarifAnchor }), null, 2)}\n`);
    folder.save('summary.md', (0,summary/* runSummary */.K)(report));
    const screenshots = new Map();
    const paths = report.findings.map(({ screenshot }) => screenshot);
    for (const screenshot of [...paths, ...(0,playtest/* picturesOf */.Fv)(report.playtest), ...Object.values(report.shown?.pictures ?? {})]) {
        const image = screenshot && folder.read(screenshot);
        if (image)
            screenshots.set(screenshot, image);
    }
    folder.save('report.html', renderHtml(report, screenshots));
}


/***/ }),

/***/ 9576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e8: () => (/* binding */ CONFIG_VERSION),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   tF: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33483);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96351);



const CONFIG_PATH = '.github/outrider.yml';
const CONFIG_VERSION = 1;
const MAX_CHARACTERS = 1_000_000;
/** Reads the config file's text. `source` says which file it is, in messages. */
function parseConfig(text, source) {
    const { version = CONFIG_VERSION, $schema: _forEditors, ...values } = parseMapping(text, source);
    if (Number(version ?? CONFIG_VERSION) !== CONFIG_VERSION) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${source} has version ${JSON.stringify(version)}, and this Outrider reads version ${CONFIG_VERSION}. ` +
            'Upgrade Outrider, or correct the version.');
    }
    return (0,_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)({ values, label: (name) => `"${name}" in ${source}`, isFile: true });
}
function parseMapping(text, source) {
    if (text.length > MAX_CHARACTERS)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${source} is larger than 1 MB. Is it the right file?`);
    let content;
    try {
        // Every scalar stays text, so that an id such as 12345e67 or 00123456 is not taken for a number.
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(tidy(text), {
            schema: 'failsafe',
            customTags: ['null'],
            merge: true,
        });
        if (document.errors[0])
            throw document.errors[0];
        content = document.toJS() ?? {};
    }
    catch (error) {
        // The rest of the parser's message quotes the line, which may hold a header's secret.
        const reason = (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).split('\n')[0]?.replace(/:$/, '');
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${source} is not valid YAML: ${reason}. Indent with spaces, and quote values that hold ": " or start with *, { or [.`);
    }
    if (typeof content !== 'object' || content === null || Array.isArray(content)) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${source} must hold "setting: value" lines, such as "url: http://localhost:3000".`);
    }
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


/***/ })

};
