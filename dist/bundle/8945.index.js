export const id = 8945;
export const ids = [8945];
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

/***/ 43705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   a: () => (/* binding */ silentLog)
/* harmony export */ });
/** For work whose output matters only when it goes wrong. */
function folded(log, title, work) {
    if (log.fold)
        return log.fold(title, work);
    log.info(title);
    return work();
}
const silentLog = { debug() { }, info() { }, warning() { } };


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

/***/ 21460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ partsMatch),
/* harmony export */   l: () => (/* binding */ sequenceMatches)
/* harmony export */ });
/** Matches the parts of a path: `**` stands for any number of parts, `*` for any text in one, and `anyLetter` for one letter. */
function partsMatch(pattern, parts, anyLetter) {
    const sameName = (wanted, name) => sequenceMatches(wanted, name, '*', (letter, found) => letter === anyLetter || letter === found);
    return sequenceMatches(pattern, parts, '**', sameName);
}
/** On a mismatch only the latest wildcard takes one more item, which is enough and rules out backtracking further. */
function sequenceMatches(pattern, items, wildcard, same) {
    let [at, item, lastWildcard, taken] = [0, 0, -1, 0];
    while (item < items.length) {
        const wanted = pattern[at];
        if (wanted === wildcard)
            [lastWildcard, taken] = [at++, item];
        else if (wanted !== undefined && same(wanted, items[item] ?? ''))
            [at, item] = [at + 1, item + 1];
        else if (lastWildcard >= 0)
            [at, item] = [lastWildcard + 1, ++taken];
        else
            return false;
    }
    while (pattern[at] === wildcard)
        at++;
    return at === pattern.length;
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
/** One outcome for each source, however often it ran. An idle one is no success that could soften a failure. */
function combineOutcomes(outcomes) {
    return [...new Set(outcomes.map(({ source }) => source))].map((source) => {
        const own = outcomes.filter((outcome) => outcome.source === source);
        const worked = own.filter(({ idle }) => !idle);
        if (worked.length === 0)
            return { source, ...overallOutcome(own), idle: true };
        const worst = worked.find(({ lost }) => lost) ?? worked.find(({ error }) => error);
        return { source, ...overallOutcome(worked), error: worst?.error, lost: worst?.lost };
    });
}
/** A sum with an unknown part is unknown. What is known of the cost stays as its floor. */
function combineUsage(a, b) {
    const sum = (key) => a[key] === null || b[key] === null ? null : a[key] + b[key];
    const costUsd = sum('costUsd');
    const leastCostUsd = (a.costUsd ?? a.leastCostUsd ?? 0) + (b.costUsd ?? b.leastCostUsd ?? 0);
    return {
        turns: sum('turns'),
        inputTokens: sum('inputTokens'),
        cachedTokens: sum('cachedTokens'),
        outputTokens: sum('outputTokens'),
        costUsd,
        ...(costUsd === null && leastCostUsd > 0 && { leastCostUsd }),
    };
}


/***/ }),

/***/ 77818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ routeMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71026);
/* harmony import */ var _base_wildcards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21460);


const MORE_THAN_WILDCARDS = /[{[(|"\\]|[^/]\*\*|\*\*[^/]/;
/** Matches routes against what people write in settings: `/admin` covers all below it, and `*` and `**` are globs. */
function routeMatcher(patterns) {
    const tests = patterns.map(testFor);
    return (route) => tests.some((test) => test(route));
}
function testFor(written) {
    const pattern = decoded(asRoute(written));
    if (/[*{]/.test(pattern)) {
        // `/admin/*` is meant to cover every depth.
        const glob = pattern.replace(/\/\*$/, '/**');
        const tests = (pattern.startsWith('*') ? [glob, `/${glob}`, `/**/${glob}`] : [glob]).map(globTest);
        return (route) => [route, route.replace(/[?#].*/s, '')].map(decoded).some((form) => tests.some((test) => test(form)));
    }
    if (pattern === '/')
        return (route) => /^\/(?:\?|$)/.test(route);
    const stem = pattern.replace(/\/$/, '');
    return (route) => decoded(route).startsWith(stem) && /^(?:$|[/?#&])/.test(decoded(route).slice(stem.length));
}
function globTest(glob) {
    // In a route, `?` starts the query.
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(glob.replaceAll('?', '\\?'), { dot: true });
    if (MORE_THAN_WILDCARDS.test(glob))
        return matches;
    // To say no, picomatch multiplies its time by a link's length for each wildcard, so a looser test says it first.
    const pattern = glob.split('/');
    const mayMatch = (route) => [route, route.replace(/\/$/, '')].some((form) => (0,_base_wildcards_js__WEBPACK_IMPORTED_MODULE_1__/* .partsMatch */ .M)(pattern, form.split('/')));
    return (route) => mayMatch(route) && matches(route);
}
function asRoute(written) {
    const path = written.replace(/^https?:\/\/[^/]*/i, '');
    return /^[/*]/.test(path) ? path : `/${path}`;
}
function decoded(route) {
    try {
        return decodeURI(route).normalize();
    }
    catch {
        return route;
    }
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


/** People write `ESLint/*` as the tool spells its name, and `ruff/f401` for `ruff/F401`. */
function namesRule(patterns, rule) {
    return (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .coversRule */ .Pw)({ rules: patterns.map((pattern) => pattern.toLowerCase()) }, rule.toLowerCase());
}
/** What the `rules` setting says of a rule. Its own entry wins over a pattern such as `axe/*`. */
function settingForRule(rules, rule) {
    const entries = Object.entries(rules).filter(([pattern]) => namesRule([pattern], rule));
    const exactness = (pattern) => (pattern.toLowerCase() === rule.toLowerCase() ? Infinity : pattern.length);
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
        const named = namesRule(ignore, finding.rule) ||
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

/***/ 38790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ openJournal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90756);


/** Appends each event synchronously, so that a killed run leaves everything up to its last moment. */
function openJournal(options) {
    const attempts = new Map();
    let failed = false;
    function append(part, attempt, type, data = {}) {
        const time = new Date(options.clock.now()).toISOString();
        const event = { version: _events_js__WEBPACK_IMPORTED_MODULE_1__/* .JOURNAL_VERSION */ .dt, time, run: options.run, part, attempt, type };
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
            let hasEnded = false;
            return {
                record: (type, data) => append(part, attempt, type, data),
                end(outcome, data) {
                    if (!hasEnded)
                        append(part, attempt, 'end', { ...data, outcome });
                    hasEnded = true;
                },
            };
        },
    };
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
    const part = review && missed > 0 ? `${(0,_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(review.shares['not-reviewed'])} of the diff not reviewed` : undefined;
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
    const label = states.map((state) => `${(0,_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(shares[state])} ${_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_WORDS */ .xY[state]}`).join(', ');
    const numbers = states.map((state) => `${counts[state]} ${_review_words_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_WORDS */ .xY[state]}`).join(', ');
    const unitLine = ({ path, line, symbol, reason }) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${path}:${line}`), symbol && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(symbol), reason && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(reason)].filter(Boolean).join(' · ');
    const missed = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(units, unitLine, ROOM.units, counts['not-reviewed']);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(`Review coverage${when}, by risk: ${label}`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`Functions and hunks: ${numbers}. Model: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(model)}.`, counts.investigated > 0 &&
        'Each is surveyed in one reading, and investigated in a second if that raises a suspicion.', missed && 'Not reviewed, riskiest first:', missed));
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
    const quoted = routes.map((route) => (0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(route, MAX_ROUTE)));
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

/***/ 49116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ runSummary)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33277);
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
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .runCostPhrase */ .gs)(report),
        reportUrl && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)('full report', reportUrl),
    ];
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .paragraphs */ .qN)(headline.filter(Boolean).join(' · '), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .shortfall */ .SE)(report), list(problems.slice(0, UNFOLDED)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .foldedList */ .H8)(`${rest.length} more`, list(rest)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .foldedList */ .H8)(`${existing.length} already on the base branch`, list(existing)), review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .criteriaSection */ .r)(review), review && (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewCoverage */ .Jx)(review), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_10__/* .closingFolds */ .WW)(report, LIST_ROOM))}\n`;
}
function verdict({ status, sources, findings, verify, shard }, problems, review) {
    const { unreviewed, unmet } = (0,_review_parts_js__WEBPACK_IMPORTED_MODULE_8__/* .reviewVerdict */ .C7)(sources.find(({ source }) => source === 'review')?.status, review);
    if (status === 'failed')
        return sources.length === 1 && unreviewed ? unreviewed : 'could not run';
    const short = unreviewed ?? (status === 'partial' && 'check incomplete');
    if (problems === 0 && (0,_findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdleShard */ .Jw)({ shard, sources }))
        return 'this shard had nothing to do';
    const calm = findings.some(({ change }) => change === 'existing') ? 'no new problems' : 'no problems found';
    const failed = (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .failedLanes */ .xn)(verify);
    const lanes = failed.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .text */ .Qq)((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_11__/* .failedInWords */ .uW)(failed));
    return [problems > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(problems, 'problem'), lanes, unmet, short].filter(Boolean).join(', ') || calm;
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

/***/ 40403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ filesToPublish),
/* harmony export */   u: () => (/* binding */ writeReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _journal_events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90756);
/* harmony import */ var _journal_replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88326);
/* harmony import */ var _report_html_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81264);
/* harmony import */ var _report_sarif_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15140);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49116);
/* harmony import */ var _rounds_past_rounds_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93201);







/** Writes the report in every form, the one that programs read first. */
function writeReport(folder, report, sarifAnchor, settings) {
    folder.save('report.json', `${JSON.stringify(report, null, 2)}\n`);
    folder.save('report.sarif', `${JSON.stringify((0,_report_sarif_js__WEBPACK_IMPORTED_MODULE_4__/* .toSarif */ .z)(report, { anchor: sarifAnchor }), null, 2)}\n`);
    folder.save('summary.md', (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .runSummary */ .K)(report));
    writePage(folder, report, settings, _rounds_past_rounds_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_PAST */ .N);
}
/** The output folder as publishing sees it. */
function filesToPublish(folder, report, settings) {
    return {
        outFolder: folder.path,
        files: folder.files,
        writeSummary: async (markdown) => folder.save('summary.md', markdown),
        writePage: async (past) => writePage(folder, report, settings, past),
    };
}
function writePage(folder, report, settings, past) {
    const read = (path) => folder.read(path);
    const page = (0,_report_html_render_js__WEBPACK_IMPORTED_MODULE_3__/* .renderPage */ .C)({ report, replay: replayOf(folder), ...past, read, details: settings.reportDetails });
    folder.save('report.html', page);
}
/** A page without its timeline is better than none. */
function replayOf(folder) {
    try {
        const replay = (0,_journal_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .replayFolder */ .g)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder.path, _journal_events_js__WEBPACK_IMPORTED_MODULE_1__/* .JOURNAL_FILE */ .RD), { conversations: true });
        // A page cannot show the end of its own drawing.
        return { ...replay, parts: replay.parts.filter(({ name }) => name !== 'publish/page') };
    }
    catch {
        return undefined;
    }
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


/***/ })

};
