export const id = 602;
export const ids = [602];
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

/***/ 20097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aC: () => (/* binding */ combineCoverage),
/* harmony export */   g$: () => (/* binding */ combineFindings),
/* harmony export */   iB: () => (/* binding */ overallOutcome),
/* harmony export */   jk: () => (/* binding */ combineOutcomes),
/* harmony export */   v$: () => (/* binding */ combineUsage)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78749);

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
/* harmony export */   Pw: () => (/* binding */ coversRule),
/* harmony export */   aU: () => (/* binding */ coverageSchema)
/* harmony export */ });
/* unused harmony exports routeCoverageSchema, examinedSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99131);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78749);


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
function coversRule(examined, rule) {
    return examined.rules.some((entry) => (entry.endsWith('*') ? rule.startsWith(entry.slice(0, -1)) : entry === rule));
}


/***/ }),

/***/ 50073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ isUnprovenClaim),
/* harmony export */   U: () => (/* binding */ blockingFindings)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78749);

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
function isUnprovenClaim({ source, proof }) {
    return proof === 'unproven' && source === 'review';
}


/***/ }),

/***/ 56052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ REPORT_VERSION),
/* harmony export */   Qh: () => (/* binding */ reportSchema),
/* harmony export */   V1: () => (/* binding */ FIXED_FIELDS),
/* harmony export */   aW: () => (/* binding */ statusSchema),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
/* unused harmony exports stopSchema, usageSchema, sourceOutcomeSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99131);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73477);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9092);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78749);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98382);




const REPORT_VERSION = 1;
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['complete', 'partial', 'failed']);
const stopSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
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
/** Input includes cached tokens. Unknown is null, never zero. */
const usageSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    turns: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    inputTokens: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    cachedTokens: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    outputTokens: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    costUsd: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullable(),
    /** When `costUsd` is unknown: what the calls with a known price and usage cost. */
    leastCostUsd: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});
const NO_USAGE = { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };
const sourceOutcomeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    source: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl),
    status: statusSchema,
    stop: stopSchema,
    /** Why it failed, and the fix. */
    error: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(REPORT_VERSION),
    status: statusSchema,
    stop: stopSchema,
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        startedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$(),
        seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
        /** The app's address. */
        url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        /** The commit in the workspace, to which the line numbers of locations belong. */
        commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        /** The pull request's number, and the head that was examined. */
        pull: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
        head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    }),
    /** Each source that was asked to run. */
    sources: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(sourceOutcomeSchema),
    findings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f),
    /** Ids of findings that the `ignore` setting hid. They are neither open nor fixed. */
    ignored: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default([]),
    coverage: _coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageSchema */ .aU,
    /** By source, hashes of what it has examined in this change so far, most important first. The ledger keeps them. */
    marks: zod__WEBPACK_IMPORTED_MODULE_3__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{8}$/))).optional(),
    review: _review_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewSchema */ .Yg.optional(),
    /** What a reader should know about how the run was set up. */
    notes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default([]),
    usage: usageSchema,
});
/** Fields that Outrider spells itself. Redacting a secret that happens to be one of their words would break them. */
const FIXED_FIELDS = new Set('id name source rule severity proof change status stop state kind action channel viewport screenshot test'.split(' '));


/***/ }),

/***/ 98382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ criterionSchema),
/* harmony export */   Yc: () => (/* binding */ UNIT_STATES),
/* harmony export */   Yg: () => (/* binding */ reviewSchema)
/* harmony export */ });
/* unused harmony export unitCoverageSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99131);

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
/* harmony export */   N: () => (/* binding */ describeSteps),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** A finding's steps in words, with quoted text between backticks. */
function describeSteps({ steps, viewport, role }) {
    const conditions = `${role ? ` as ${quote(role)}` : ''}${viewport === 'phone' ? ' at phone width' : ''}`;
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
        case 'scroll':
            return 'Scroll to the end';
        case 'intercept': {
            const { method, path, operation } = step.endpoint;
            const request = quote([method, path, operation].filter(Boolean).join(' '));
            return step.answer === 'fail' ? `Let ${request} fail with a server error` : `Let ${request} be slow to answer`;
        }
    }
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

/***/ 65091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ mayBeTransient),
/* harmony export */   No: () => (/* binding */ isBadAnchor),
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);


/** The HTTP status of a failed request. Octokit gives 500 when no answer came. */
function statusOf(error) {
    return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
}
/** After such a failure a read can be repeated, and a write may or may not have been stored. */
function mayBeTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
}
/** GitHub refused the place of a comment, as opposed to its timing or a leftover draft review. */
function isBadAnchor(error) {
    return statusOf(error) === 422 && !/too quickly|pending review/i.test((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
}
/** A failure's cause and its fix. `permission` is what the request needs, such as `pull-requests: write`. */
function explainFailure(error, permission, fork = false) {
    const status = statusOf(error);
    const message = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/ - https:\/\/docs\.github\.com\S*/, ''));
    if (status === 429 || /rate limit/i.test(message))
        return "GitHub's rate limit was reached. Run the job again later.";
    if (status === 401)
        return 'GitHub did not accept `github-token`.';
    if (status === 403 && /security must be enabled|not enabled/i.test(message)) {
        return 'code scanning is not enabled for this repository. Enable it, or set `upload-sarif: false`.';
    }
    if (/not accessible by/i.test(message)) {
        return fork
            ? `a pull request from a fork gets a read-only token, which lacks \`${permission}\`.`
            : `the token lacks \`${permission}\`. Add it to the job's \`permissions\`.`;
    }
    if (status === 403 || status === 404)
        return `GitHub answered ${status} (${message}). This needs \`${permission}\`.`;
    return status === undefined ? message : `the request failed with ${status} (${message}).`;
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
function codeBlock(plain, limit) {
    const content = disarm((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(plain, limit)).trimEnd();
    const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
    return `${fence}text\n${content}\n${fence}`;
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
  z: () => (/* binding */ toSarif)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/finding.js + 2 modules
var findings_finding = __webpack_require__(78749);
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
        level: LEVELS[finding.severity],
        message: { text: messageOf(finding) },
        locations: [{ physicalLocation: { artifactLocation: { uri: pathUri(path) }, region } }],
        partialFingerprints: { primaryLocationLineHash: `${finding.id}:1` },
    };
}
function messageOf({ id, title, message, routes, location }) {
    const quoted = routes.map((route) => (0,steps/* quote */.h)((0,base_text/* truncate */.xv)(route, MAX_ROUTE)));
    return [
        sarifText(title, MAX_DESCRIPTION),
        sarifText(message, MAX_MESSAGE),
        routes.length > 0 && sarifText(`Seen on ${(0,base_text/* listSome */.XT)(quoted, ROUTES_SHOWN)}.`, MAX_MESSAGE),
        !location && 'Its source line is not known: the file shown is only an anchor.',
        `Outrider finding ${id}.`,
    ]
        .filter(Boolean)
        .join('\n\n');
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

/***/ 27979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ pagesExamined),
/* harmony export */   H8: () => (/* binding */ foldedList),
/* harmony export */   SE: () => (/* binding */ shortfall),
/* harmony export */   WW: () => (/* binding */ closingFolds),
/* harmony export */   mC: () => (/* binding */ findingLine),
/* harmony export */   sA: () => (/* binding */ routeList),
/* harmony export */   to: () => (/* binding */ explained),
/* harmony export */   vl: () => (/* binding */ signature),
/* harmony export */   yi: () => (/* binding */ severityLabel)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78749);
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50073);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80231);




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
    return name.toLowerCase() === 'outrider' ? 'Outrider' : `Outrider (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(name)})`;
}
function severityLabel(severity) {
    return SEVERITY_LABELS[severity];
}
/** "`/a`, `/b` and 3 more" */
function routeList(routes, shown) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes.map((route, index) => (index < shown ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(route, 100) : '')), shown);
}
/** A finding in one line. The title leads to its thread, if it has one. */
function findingLine(finding, { thread, source, seenOn } = {}) {
    const { severity, title, location } = finding;
    const [route, routes] = seenOn ? [seenOn.route, seenOn.routes] : [finding.routes[0], finding.routes.length];
    const place = location
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`${location.path}:${location.line}`), thread ? undefined : source)
        : route !== undefined && `on ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(route, 100)}${routes > 1 ? ` and ${routes - 1} more` : ''}`;
    const headline = `**${severityLabel(severity)}** · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(title, 200), thread)}`;
    const doubt = finding.proof === 'flaky' ? 'intermittent' : (0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnprovenClaim */ .S)(finding) && 'unproven';
    return [headline, place, doubt].filter(Boolean).join(' · ');
}
/** A list item for a finding that is explained nowhere else on the page. */
function explained(line, finding) {
    const id = `(id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(finding.id)})`;
    return finding.message === finding.title ? `${line} ${id}` : `${line}<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.message, 400)} ${id}`;
}
/** "12 pages", or nothing when no page was visited. */
function pagesExamined({ coverage }) {
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    return pages > 0 ? `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')} checked` : undefined;
}
/** Why a failed or partial run is no pass. */
function shortfall(report) {
    if (report.status === 'complete')
        return undefined;
    const errors = report.sources.flatMap(({ error }) => (error ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(error, 600)] : [])).slice(0, 5);
    const partial = report.status === 'partial';
    const lead = partial ? `${STOPS[report.stop]}, so there may be more to find.` : 'Nothing was examined.';
    return `> ${[lead, ...errors].join(' ')}`;
}
/** Nothing, for an empty list. */
function foldedList(label, list, after) {
    return list && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)(label, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(list, after));
}
/** The folds that end every summary: changes in looks, gaps and notes. */
function closingFolds({ findings, coverage, notes }, room) {
    const list = (items) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(items, (item) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(item, 400), room);
    const looks = findings.filter(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA).map(({ title }) => title);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(foldedList((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(looks.length, 'visual change'), list(looks)), foldedList(`Not examined (${coverage.gaps.length})`, list(coverage.gaps)), foldedList('About this run', list(notes)));
}


/***/ }),

/***/ 49116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ runSummary)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78749);
/* harmony import */ var _rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97373);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92555);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80231);
/* harmony import */ var _review_parts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93013);
/* harmony import */ var _summary_parts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27979);







/** Characters for each list. All of them together stay well below a job summary's 1 MiB, at three bytes each. */
const LIST_ROOM = 40_000;
const UNFOLDED = 20;
/** The summary of a run that belongs to no pull request. */
function runSummary(report, reportUrl) {
    const defects = report.findings.filter((finding) => !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA)(finding)).sort(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .byImportance */ .G5);
    const existing = defects.filter(({ change }) => change === 'existing');
    const problems = defects.filter(({ change }) => change !== 'existing');
    const list = (findings) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(findings, (finding) => (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .explained */ .to)((0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .findingLine */ .mC)(finding), finding), LIST_ROOM);
    const rest = problems.slice(UNFOLDED);
    const review = report.review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .digestReview */ .Dn)(report.review, '');
    const headline = [
        `**${(0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .signature */ .vl)(report.run.name)}: ${verdict(report, problems.length, review)}**`,
        (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .pagesExamined */ .Gz)(report),
        review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewedPhrase */ .hS)(review),
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_3__/* .costPhrase */ .r)((0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_2__/* .costOf */ .ho)(report, ''), ''),
        reportUrl && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)('full report', reportUrl),
    ];
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(headline.filter(Boolean).join(' · '), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .shortfall */ .SE)(report), list(problems.slice(0, UNFOLDED)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .foldedList */ .H8)(`${rest.length} more`, list(rest)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .foldedList */ .H8)(`${existing.length} already on the base branch`, list(existing)), review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .criteriaSection */ .r)(review), review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewCoverage */ .Jx)(review), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_6__/* .closingFolds */ .WW)(report, LIST_ROOM))}\n`;
}
function verdict({ status, sources, findings }, problems, review) {
    const { unreviewed, unmet } = (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewVerdict */ .C7)(sources.find(({ source }) => source === 'review')?.status, review);
    if (status === 'failed')
        return sources.length === 1 && unreviewed ? unreviewed : 'could not run';
    const short = unreviewed ?? (status === 'partial' && 'check incomplete');
    const calm = findings.some(({ change }) => change === 'existing') ? 'no new problems' : 'no problems found';
    return [problems > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(problems, 'problem'), unmet, short].filter(Boolean).join(', ') || calm;
}


/***/ }),

/***/ 37310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ terminalResult)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78749);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94706);



const SHOWN_FINDINGS = 15;
const SHOWN_GAPS = 8;
/** The short result that ends a run in a terminal or a workflow's log. */
function terminalResult(report) {
    if (report.status === 'failed')
        return 'Nothing was examined.';
    const { coverage, sources } = report;
    const looks = report.findings.filter(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA);
    const existing = report.findings.filter(({ change }) => change === 'existing');
    const findings = report.findings.filter((finding) => finding.change !== 'existing' && !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA)(finding));
    const lines = [
        headline({ ...report, findings }, existing.length > 0),
        ...findings.slice(0, SHOWN_FINDINGS).flatMap(describe),
    ];
    if (findings.length > SHOWN_FINDINGS)
        lines.push('', `  ...and ${findings.length - SHOWN_FINDINGS} more in the report.`);
    if (existing.length > 0)
        lines.push('', `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(existing.length, 'problem is', 'problems are')} on the base too, and in the report.`);
    if (looks.length > 0)
        lines.push('', 'Visual changes:', ...looks.map(({ title }) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`));
    if (coverage.gaps.length > 0) {
        lines.push('', 'Not examined:', ...coverage.gaps.slice(0, SHOWN_GAPS).map((gap) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(gap), 300)}`));
        if (coverage.gaps.length > SHOWN_GAPS)
            lines.push(`  ...and ${coverage.gaps.length - SHOWN_GAPS} more in the report.`);
    }
    if (report.review)
        lines.push(...describeReview(report.review, report.usage));
    if (report.notes.length > 0)
        lines.push('', ...report.notes);
    for (const { status, error } of sources)
        if (error && status !== 'failed' && !coverage.gaps.includes(error))
            lines.push('', error);
    return lines.join('\n');
}
function headline({ findings, coverage, status, run }, hasExisting) {
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const where = `${pages > 0 ? ` on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')}` : ''}, in ${Math.max(1, Math.round(run.seconds))} s`;
    const areNew = findings.every(({ source, change }) => source === 'scout' && change === 'new');
    if (findings.length > 0)
        return `${status === 'partial' ? 'Partial run: ' : ''}${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, areNew ? 'new problem' : 'problem')} found${where}.`;
    return status === 'partial'
        ? `Partial run: nothing ${hasExisting ? 'new ' : ''}found in the part that was examined${where}.`
        : `No ${hasExisting ? 'new ' : ''}problems found${where}.`;
}
function describe({ source, severity, title, message, rule, id, location, routes }) {
    const where = [location && `${location.path}:${location.line}`, routes.length > 0 && `on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes, 2)}`];
    return [
        '',
        `  ${severity.padEnd(6)}  ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`,
        `          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where.filter(Boolean).join(' ')), 160)} (${rule}, ${id})`,
        // A rule's title says it all; a reviewer's needs its reasoning.
        ...(source === 'review' ? [`          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(message), 600)}`] : []),
    ];
}
function describeReview(review, { turns, costUsd }) {
    const criteria = [
        ...review.criteria.map(({ verdict, text }) => `  ${_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT_WORDS */ ._G[verdict]}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), 200)}`),
        ...review.criteriaUnread.map((where) => `  Could not read: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where)}`),
    ];
    const spent = `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns ?? 0, 'call')} to ${review.model}, ${costUsd === null ? 'cost unknown' : `$${costUsd.toFixed(2)}`}`;
    return [
        ...(criteria.length > 0 ? ['', 'Acceptance criteria:', ...criteria] : []),
        ...(review.units.length > 0 ? ['', `The diff, by risk: ${(0,_review_words_js__WEBPACK_IMPORTED_MODULE_2__/* .sharesInWords */ .P2)(review)} (${spent}).`] : []),
    ];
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

/***/ 23804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ conclude)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97941);


/** The exit code of a run, and the reason when it is not 0. */
function conclude({ failures, blocking }, { failOn }) {
    if (failures.length > 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .d.couldNotRun, reason: failures.join('\n') };
    if (blocking.length === 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .d.passed };
    const ids = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(blocking.map(({ id }) => id), 5);
    const unknown = blocking.some(({ source, change }) => source === 'scout' && change === 'unknown');
    const baseline = unknown
        ? ' Findings that were not compared with the base count too, and may be older; a baseline would narrow it.'
        : '';
    return {
        code: _shell_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .d.gateFailed,
        reason: `The gate failed: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(blocking.length, 'open finding')} at or above ${failOn} (${ids}).${baseline}`,
    };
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
    const runsSomething = file.workingDirectory ?? file.serve ?? file.start ?? file.setup;
    return {
        ...file,
        ...(runsSomething && { workingDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.workingDirectory ?? '.') }),
        ...(file.storageState && { storageState: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.storageState) }),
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99131);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56052);





const MANIFEST = '.outrider.json';
const JOURNAL_FILE = 'journal.jsonl';
const MAIN_FILES = ['report.json', 'report.sarif', 'report.html', 'summary.md', JOURNAL_FILE];
/** The manifest could come with a checkout, so it can only name the kinds of file that Outrider writes. */
const OWN_FILE = /^(?:report\.(?:json|sarif|html)|summary\.md|journal\.jsonl|(?:screenshots|tests)\/\w[\w.-]*)$/;
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    /** The workflow job that wrote the files. */
    job: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    steps: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    files: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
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
            throw error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3 ? error : unwritable(path, error);
        }
    }
    constructor(path, manifest) {
        this.path = path;
        this.#manifest = manifest;
        this.earlier = manifest.steps > 1 ? readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportSchema */ .Qh) : undefined;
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
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, foreign)} was not written by Outrider and would be lost. Move it, or choose another "out".`);
    }
    for (const subfolder of ['screenshots', 'tests']) {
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
    const report = readJson((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportSchema */ .Qh);
    return report
        ? [...MAIN_FILES, ...report.findings.flatMap(({ screenshot, test }) => [screenshot ?? '', test ?? ''])]
        : [];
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
    const cause = CAUSES[(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
    return new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`Cannot write to ${path}: ${cause}. Set "out" to a folder that can be written.`);
}


/***/ }),

/***/ 93926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ writeReport)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/findings/finding.js + 2 modules
var findings_finding = __webpack_require__(78749);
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

// EXTERNAL MODULE: ./src/findings/steps.js
var findings_steps = __webpack_require__(84719);
;// CONCATENATED MODULE: ./src/report/html/screenshot.js

const PNG_SIGNATURE = '89504e470d0a1a0a';
const PNG_HEADER_BYTES = 24;
/** One image is both the thumbnail and, as a popover, the enlargement: no script, and no second copy of its bytes. */
function screenshotFigure({ id, viewport }, content) {
    if (!content || content.length < PNG_HEADER_BYTES)
        return undefined;
    const png = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    if (png.toString('hex', 0, 8) !== PNG_SIGNATURE)
        return undefined;
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    return markup `<figure class="shot ${viewport ?? 'desktop'}">
<button class="enlarge" popovertarget="shot-${id}" aria-label="Enlarge the screenshot of finding ${id}"><span>Enlarge</span></button>
<div id="shot-${id}" popover><button class="close" popovertarget="shot-${id}" popovertargetaction="hide">Close</button>
<img alt="The page as Outrider saw it" loading="lazy" width="${width}" height="${height}" src="data:image/png;base64,${png.toString('base64')}"></div>
</figure>`;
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
    const { id, severity, rule, location, evidence, helpUrl, selector, test } = finding;
    const steps = (0,findings_steps/* describeSteps */.N)(finding).map((step) => markup `<li>${prose(step)}</li>`);
    const labels = [rule, finding.change === 'new' && 'new', PROOFS[finding.proof]].filter(Boolean);
    const details = facts([
        ['Source', location && markup `<code>${placeOf(location)}</code>`],
        ['Seen on', routeList(finding.routes)],
        ['Element', selector && markup `<code>${selector}</code>`],
        ['Steps', steps.length > 0 && markup `<ol>${steps}</ol>`],
        ['Test', test && markup `<code>${test}</code>`],
        ['Help', helpUrl && markup_link(helpUrl, 'About this rule')],
    ]);
    return markup `<article class="finding" id="finding-${id}">
<p class="labels"><span class="badge ${severity}">${severity}</span> <span>${labels.join(' · ')}</span> <a class="id" href="#finding-${id}">${id}</a></p>
<h3>${prose(finding.title.trim() || rule)}</h3>
<div class="columns"><div class="account"><p class="message">${prose(finding.message)}</p>${details}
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

;// CONCATENATED MODULE: ./src/report/html/styles.js

function styles() {
    return markup `${[foundations(), verdict(), findings(), screenshots()]}`;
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
::backdrop { background: rgb(0 0 0 / .72); }
`;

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
function verdictOf({ status, findings }, problems) {
    if (status === 'failed')
        return { tone: 'bad', headline: 'The run failed: nothing was examined' };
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

;// CONCATENATED MODULE: ./src/report/html/page.js









/** The report as one file that loads nothing and runs nothing. `screenshots` holds PNGs by their path in a finding. */
function renderHtml(report, screenshots) {
    const findings = report.findings.toSorted(findings_finding/* byImportance */.G5);
    const visual = findings.filter(findings_finding/* onlyInforms */.LA);
    const defects = findings.filter((finding) => !(0,findings_finding/* onlyInforms */.LA)(finding));
    const existing = defects.filter(({ change }) => change === 'existing');
    const problems = defects.filter(({ change }) => change !== 'existing');
    const css = styles();
    const cssHash = (0,external_node_crypto_.createHash)('sha256').update(css.toString()).digest('base64');
    return markup `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'sha256-${cssHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Outrider: ${verdictOf(report, problems).headline}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
${verdictSection(report, problems)}
<main>
${problemsSection(problems, screenshots)}
${visualChangesSection(visual, screenshots)}
${existingSection(existing, screenshots)}
${criteriaSection(report.review)}
${gapsSection(report.coverage)}
${routesSection(report.coverage)}
${unitsSection(report.review)}
${runSection(report)}
</main>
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
    for (const { screenshot } of report.findings) {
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
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   tF: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* unused harmony export CONFIG_VERSION */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33483);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51973);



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
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(tidy(text), {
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
/* harmony export */   Q: () => (/* binding */ childEnvironment)
/* harmony export */ });
/* unused harmony export SECRET_VARIABLES */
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
