export const id = 188;
export const ids = [188];
export const modules = {

/***/ 261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
const systemClock = { now: () => Date.now() };


/***/ }),

/***/ 9092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pw: () => (/* binding */ coversRule),
/* harmony export */   aU: () => (/* binding */ coverageSchema)
/* harmony export */ });
/* unused harmony exports routeCoverageSchema, examinedSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69657);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15525);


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
/* harmony export */   U: () => (/* binding */ blockingFindings)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15525);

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
            return `Click ${quote(step.label || step.selector)}`;
    }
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
/* harmony export */   Hn: () => (/* binding */ repositoryRoot),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Qo: () => (/* binding */ headCommit)
/* harmony export */ });
/* unused harmony export git */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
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

/***/ 80231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Qq: () => (/* binding */ text),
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
function bullets(items, render, room) {
    const lines = [];
    let used = 0;
    for (const item of items) {
        const line = `- ${render(item)}`;
        used += line.length + 1;
        if (used > room)
            break;
        lines.push(line);
    }
    if (lines.length < items.length)
        lines.push(`- and ${items.length - lines.length} more in the full report`);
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

/***/ 15140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ toSarif)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/finding.js
var findings_finding = __webpack_require__(15525);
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
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15525);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80231);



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
    return name.toLowerCase() === 'outrider' ? 'Outrider' : `Outrider (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(name)})`;
}
function severityLabel(severity) {
    return SEVERITY_LABELS[severity];
}
/** "`/a`, `/b` and 3 more" */
function routeList(routes, shown) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes.map((route, index) => (index < shown ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(route, 100) : '')), shown);
}
/** A finding in one line. The title leads to its thread, if it has one. */
function findingLine(finding, links = {}) {
    const { severity, title, location, routes } = finding;
    const place = location
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(`${location.path}:${location.line}`), links.thread ? undefined : links.source)
        : routes.length > 0 && `on ${routeList(routes, 1)}`;
    const headline = `**${severityLabel(severity)}** · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(title, 200), links.thread)}`;
    return [headline, place, finding.proof === 'flaky' && 'intermittent'].filter(Boolean).join(' · ');
}
/** A list item for a finding that is explained nowhere else on the page. */
function explained(line, finding) {
    return `${line}<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(finding.message, 400)} (id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.id)})`;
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
    const errors = report.sources.flatMap(({ error }) => (error ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(error, 600)] : [])).slice(0, 5);
    const partial = report.status === 'partial';
    const lead = partial ? `${STOPS[report.stop]}, so there may be more to find.` : 'Nothing was examined.';
    return `> ${[lead, ...errors].join(' ')}`;
}
/** Nothing, for an empty list. */
function foldedList(label, list, after) {
    return list && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(label, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(list, after));
}
/** The folds that end every summary: changes in looks, gaps and notes. */
function closingFolds({ findings, coverage, notes }, room) {
    const list = (items) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(items, (item) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(item, 400), room);
    const looks = findings.filter(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA).map(({ title }) => title);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(foldedList((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(looks.length, 'visual change'), list(looks)), foldedList(`Not examined (${coverage.gaps.length})`, list(coverage.gaps)), foldedList('About this run', list(notes)));
}


/***/ }),

/***/ 49116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ runSummary)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15525);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80231);
/* harmony import */ var _summary_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27979);




/** Characters for each list. All of them together stay well below a job summary's 1 MiB, at three bytes each. */
const LIST_ROOM = 40_000;
const UNFOLDED = 20;
/** The summary of a run that belongs to no pull request. */
function runSummary(report, reportUrl) {
    const problems = report.findings.filter((finding) => !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA)(finding)).sort(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .byImportance */ .G5);
    const list = (findings) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(findings, (finding) => (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .explained */ .to)((0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .findingLine */ .mC)(finding), finding), LIST_ROOM);
    const rest = problems.slice(UNFOLDED);
    const headline = [
        `**${(0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .signature */ .vl)(report.run.name)}: ${verdict(report, problems.length)}**`,
        (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .pagesExamined */ .Gz)(report),
        reportUrl && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)('full report', reportUrl),
    ];
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(headline.filter(Boolean).join(' · '), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfall */ .SE)(report), list(problems.slice(0, UNFOLDED)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .foldedList */ .H8)(`${rest.length} more`, list(rest)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .closingFolds */ .WW)(report, LIST_ROOM))}\n`;
}
function verdict({ status }, problems) {
    if (status === 'failed')
        return 'could not run';
    if (status === 'partial')
        return problems > 0 ? `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(problems, 'problem')}, check incomplete` : 'check incomplete';
    return problems > 0 ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(problems, 'problem') : 'no problems found';
}


/***/ }),

/***/ 37310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ terminalResult)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

const SHOWN_FINDINGS = 15;
const SHOWN_GAPS = 8;
/** The short result that ends a run in a terminal or a workflow's log. */
function terminalResult(report) {
    if (report.status === 'failed')
        return 'Nothing was examined.';
    const { findings, coverage, sources } = report;
    const lines = [headline(report), ...findings.slice(0, SHOWN_FINDINGS).flatMap(describe)];
    if (findings.length > SHOWN_FINDINGS)
        lines.push('', `  ...and ${findings.length - SHOWN_FINDINGS} more in the report.`);
    if (coverage.gaps.length > 0) {
        lines.push('', 'Not examined:', ...coverage.gaps.slice(0, SHOWN_GAPS).map((gap) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(gap), 300)}`));
        if (coverage.gaps.length > SHOWN_GAPS)
            lines.push(`  ...and ${coverage.gaps.length - SHOWN_GAPS} more in the report.`);
    }
    for (const { status, error } of sources)
        if (error && status !== 'failed')
            lines.push('', error);
    return lines.join('\n');
}
function headline({ findings, coverage, status, run }) {
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const found = findings.length === 0 ? 'No problems found' : `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, 'problem')} found`;
    const where = pages > 0 ? ` on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')}` : '';
    return `${status === 'partial' ? 'Partial run: ' : ''}${found}${where}, in ${Math.round(run.seconds)} s.`;
}
function describe({ severity, title, rule, id, location, routes }) {
    const where = [location && `${location.path}:${location.line}`, routes.length > 0 && `on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes, 2)}`];
    return [
        '',
        `  ${severity.padEnd(6)}  ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`,
        `          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where.filter(Boolean).join(' ')), 160)} (${rule}, ${id})`,
    ];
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
        ? ' With no baseline to compare with, older problems count too; a baseline would narrow it.'
        : '';
    return {
        code: _shell_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .d.gateFailed,
        reason: `The gate failed: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(blocking.length, 'open finding')} at or above ${failOn} (${ids}).${baseline}`,
    };
}


/***/ }),

/***/ 76063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GS: () => (/* binding */ anchoredAt),
  hg: () => (/* binding */ configPaths),
  K9: () => (/* binding */ readLocalConfig)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/base/decode.js
/** Reads text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
function decodeText(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return new TextDecoder('utf-16le').decode(bytes);
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return new TextDecoder('utf-16be').decode(bytes);
    return new TextDecoder().decode(bytes);
}

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/settings/config-file.js
var config_file = __webpack_require__(9576);
;// CONCATENATED MODULE: ./src/run/local-config.js





/** The paths at which the config file may be: the one that was named, or the usual one in either spelling. */
function configPaths(named) {
    return named ? [named] : [config_file/* CONFIG_PATH */.tF, config_file/* CONFIG_PATH */.tF.replace(/yml$/, 'yaml')];
}
/** The workspace's config file, or undefined if it has none. */
async function readLocalConfig(workspace, named) {
    for (const path of configPaths(named)) {
        const bytes = await (0,promises_.readFile)((0,external_node_path_.resolve)(workspace, path)).catch((error) => {
            if ((0,setup_error/* codeOf */.$N)(error) === 'ENOENT' && !named)
                return undefined;
            const cause = (0,setup_error/* codeOf */.$N)(error) === 'ENOENT' ? 'there is no such file' : (0,setup_error/* messageOf */.bD)(error);
            throw new setup_error/* SetupError */.w3(`Cannot read the config file ${(0,external_node_path_.resolve)(workspace, path)}: ${cause}.`);
        });
        if (bytes)
            return anchoredAt(workspace, (0,config_file/* parseConfig */.o4)(decodeText(bytes), path));
    }
    return undefined;
}
/** The file's paths are relative to the repository's root, wherever Outrider is started. */
function anchoredAt(root, file) {
    const runsSomething = file.workingDirectory ?? file.serve ?? file.start ?? file.setup;
    return {
        ...file,
        ...(runsSomething && { workingDirectory: (0,external_node_path_.resolve)(root, file.workingDirectory ?? '.') }),
        ...(file.storageState && { storageState: (0,external_node_path_.resolve)(root, file.storageState) }),
        ...(file.out && { out: (0,external_node_path_.resolve)(root, file.out) }),
    };
}


/***/ }),

/***/ 95796:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/system/loopback.js
var loopback = __webpack_require__(75486);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/system/child-environment.js
var child_environment = __webpack_require__(51729);
// EXTERNAL MODULE: ./src/system/process-tree.js
var process_tree = __webpack_require__(51215);
;// CONCATENATED MODULE: ./src/system/shell-command.js







const KEPT_LINES = 30;
const LONGEST_LINE = 4000;
const OUTPUT_DRAIN_MS = 300;
/** Starts a user's command in a shell, as the root of its own process tree. */
function startCommand(command, options) {
    const tree = (0,external_node_crypto_.randomUUID)();
    const env = { ...(0,child_environment/* childEnvironment */.Q)(), ...options.env, [process_tree/* TREE_VARIABLE */.II]: tree };
    // Some dev servers quit when their input ends, so it stays open.
    const child = spawnShell(command, { cwd: options.cwd, env, stdio: 'pipe', windowsHide: true });
    const lines = [];
    for (const stream of [child.stdout, child.stderr]) {
        if (!stream)
            continue;
        readLines(stream, (line) => {
            if (lines.push(line) > KEPT_LINES)
                lines.shift();
            options.onLine?.(line);
        });
    }
    const release = child.pid === undefined ? undefined : (0,process_tree/* killWhenWeDie */.jL)(child.pid);
    return {
        ended: endingOf(child),
        lastOutput: () => lines.join('\n').trim(),
        async stop() {
            if (child.pid !== undefined)
                await (0,process_tree/* stopTree */.dA)(child.pid, tree);
            release?.();
            for (const stream of child.stdio)
                stream?.destroy();
        },
    };
}
function spawnShell(command, options) {
    if (process.platform === 'win32') {
        // cmd.exe runs only the first line of a command.
        const lines = command.split('\n').filter((line) => line.trim() !== '');
        return (0,external_node_child_process_.spawn)(lines.join(' && '), { ...options, shell: true });
    }
    return (0,external_node_child_process_.spawn)((0,external_node_fs_.existsSync)('/bin/bash') ? '/bin/bash' : '/bin/sh', ['-e', '-c', command], {
        ...options,
        detached: true,
    });
}
function endingOf(child) {
    const closed = new Promise((resolve) => child.once('close', resolve));
    return new Promise((resolve) => {
        child.once('error', (error) => resolve({ succeeded: false, description: `could not be run (${error.message})` }));
        child.once('exit', (code, signal) => {
            const description = signal ? `was ended by ${signal}` : `exited with code ${code}`;
            // A background child may hold the pipes open for ever, so the last output gets only a moment to arrive.
            void Promise.race([closed, (0,promises_.setTimeout)(OUTPUT_DRAIN_MS)]).then(() => resolve({ succeeded: code === 0, description }));
        });
    });
}
/** Unlike readline, holds a bounded amount of a line that never ends. */
function readLines(stream, onLine) {
    let pending = '';
    const emit = (line) => onLine((0,base_text/* truncate */.xv)((0,base_text/* printable */.g$)(line), LONGEST_LINE));
    stream.setEncoding('utf8').on('data', (chunk) => {
        const parts = (pending + chunk).split(/\r\n?|\n/);
        pending = (parts.pop() ?? '').slice(0, LONGEST_LINE * 2);
        parts.forEach(emit);
    });
    stream.on('end', () => pending && emit(pending));
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/app/reachability.js





/** What a proxy or a framework answers while the app behind it is still starting. */
const STARTING = new Set([502, 503, 504]);
const CAUSES = {
    ECONNREFUSED: 'nothing is listening there',
    ENOTFOUND: 'its host name is not known',
    EAI_AGAIN: 'its host name could not be looked up',
    ECONNRESET: 'it closed the connection',
    ABORT_ERR: 'it did not answer',
};
/** Why the address takes no connection, or undefined if it does. */
async function whyNotListening(url, signal) {
    const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
    const socket = (0,external_node_net_.connect)({ host: hostOf(url), port, signal });
    try {
        await (0,external_node_events_.once)(socket, 'connect');
        return undefined;
    }
    catch (error) {
        return causeOf(error);
    }
    finally {
        socket.destroy();
    }
}
/** Why the app is not ready for a visit, or undefined if it is. */
function whyNotAnswering(url, signal) {
    // This request carries nothing secret and its answer is not read; the browser's guard checks certificates.
    const options = { hostname: hostOf(url), signal, agent: false, rejectUnauthorized: false };
    return new Promise((resolve) => {
        (url.protocol === 'https:' ? external_node_https_ : external_node_http_)
            .get(url, options, (response) => {
            resolve(STARTING.has(response.statusCode ?? 0) ? `it answers ${response.statusCode}` : undefined);
            response.destroy();
        })
            .on('error', (error) => resolve(causeOf(error)));
    });
}
/** Browsers take every name under .localhost for this machine; resolvers do not. */
function hostOf({ hostname }) {
    return hostname.endsWith('.localhost') ? 'localhost' : hostname.replace(/^\[|\]$/g, '');
}
function isOnThisMachine(url) {
    return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1)$/.test(hostOf(url));
}
function causeOf(error) {
    return CAUSES[(0,setup_error/* codeOf */.$N)(error) ?? ''] ?? (0,setup_error/* messageOf */.bD)(error);
}

// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ../../node_modules/mrmime/index.mjs
var mrmime = __webpack_require__(21775);
;// CONCATENATED MODULE: ./src/app/static-site.js


const PRIVATE_NAME = /^\.(?:git|env|npmrc|ssh)(?:$|\.)/i;
const ASSET = /^\.(?:html?|[cm]?js|css|map|wasm|png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|webm|ogg)$/i;
const NOT_A_PAGE = /^(?:index|200|404|500|offline)\.html$/;
/** Decides which file of a folder answers a path, as static hosts do. */
class StaticSite {
    #root;
    #shell;
    constructor(folder) {
        this.#root = (0,external_node_fs_.realpathSync)(folder);
        this.#shell = this.#file('200.html') ?? this.#singlePageShell();
    }
    /** `path` is decoded, and starts with a slash. */
    answer(path, wantsPage) {
        const segments = path.split('/').filter(Boolean);
        if (segments.some((name) => name === '..' || /[\\\0]/.test(name) || PRIVATE_NAME.test(name)))
            return undefined;
        const name = segments.join('/');
        const isFolder = path.endsWith('/');
        const index = this.#file((0,external_node_path_.join)(name, 'index.html'));
        const file = isFolder ? index : (this.#file(name) ?? this.#file(`${name}.html`));
        if (file)
            return { file, status: 200 };
        // Relative links work only when the address ends in a slash exactly if the page is a folder's index.
        const address = `/${segments.map(encodeURIComponent).join('/')}`;
        if (index)
            return { redirect: `${address}/` };
        if (isFolder && name && this.#file(`${name}.html`))
            return { redirect: address };
        if (!wantsPage)
            return undefined;
        if (this.#shell && !/\.(?:html?|pdf|zip|xml|txt|json)$/i.test(name) && !ASSET.test((0,external_node_path_.extname)(name))) {
            return { file: this.#shell, status: 200 };
        }
        const notFound = this.#file('404.html');
        return notFound ? { file: notFound, status: 404 } : undefined;
    }
    /** Where to start: the index, else the page nearest to the top. */
    firstPage() {
        if (this.#file('index.html') ?? this.#shell)
            return '/';
        const page = this.#otherPage();
        return page && `/${page.split('/').map(encodeURIComponent).join('/')}`;
    }
    /** A link may lead out of the folder to an asset, as packaged sites do, but never to a key or a system file. */
    #file(name) {
        try {
            const path = (0,external_node_path_.join)(this.#root, name);
            const real = (0,external_node_fs_.realpathSync)(path);
            const fromRoot = (0,external_node_path_.relative)(this.#root, real);
            const parts = fromRoot.split(external_node_path_.sep);
            const outside = parts[0] === '..' || (0,external_node_path_.isAbsolute)(fromRoot);
            const allowed = (!outside || ASSET.test((0,external_node_path_.extname)(real))) && !parts.some((part) => PRIVATE_NAME.test(part));
            return allowed && (0,external_node_fs_.statSync)(real).isFile() ? path : undefined;
        }
        catch {
            return undefined;
        }
    }
    /** On a site of many pages a fallback would hide every broken link, so only an app that routes by script gets one. */
    #singlePageShell() {
        const index = this.#file('index.html');
        const html = index ? (0,external_node_fs_.readFileSync)(index, 'utf8') : '';
        if (!/<script\b/i.test(html))
            return undefined;
        const routesByScript = !/<a\s/i.test(html) || /\bpushState\b/.test(html) || !this.#otherPage();
        return routesByScript ? index : undefined;
    }
    #otherPage() {
        const folders = [''];
        for (const folder of folders) {
            const entries = (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.#root, folder), { withFileTypes: true });
            for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
                const name = folder + entry.name;
                if (entry.name.startsWith('.') || entry.name === 'node_modules')
                    continue;
                if (entry.isDirectory())
                    folders.push(`${name}/`);
                else if (/\.html?$/i.test(name) && !NOT_A_PAGE.test(name))
                    return name;
            }
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/app/static-server.js






async function serveFolder(folder) {
    const site = new StaticSite(folder);
    const server = (0,external_node_http_.createServer)((request, response) => {
        respond(site, request, response).catch(() => response.destroy());
    });
    const port = await (0,loopback/* listenOnLoopback */.c)(server);
    return {
        url: `http://127.0.0.1:${port}/`,
        firstPage: site.firstPage(),
        close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
    };
}
async function respond(site, request, response) {
    const refuse = (status, reason) => void response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(reason);
    if (request.method !== 'GET' && request.method !== 'HEAD')
        return refuse(405, 'Method not allowed');
    const [, written = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '/') ?? [];
    const path = decodePath(written);
    if (path === undefined)
        return refuse(400, 'Bad request');
    const answer = site.answer(path, wantsPage(request));
    if (!answer)
        return refuse(404, 'Not found');
    if ('redirect' in answer)
        return void response.writeHead(301, { location: answer.redirect + query }).end();
    response.writeHead(answer.status, {
        'content-type': contentType(answer.file),
        'content-length': (0,external_node_fs_.statSync)(answer.file).size,
        // The files do not change during a run, and shared scripts are most of each page's weight.
        'cache-control': 'max-age=3600',
    });
    if (request.method === 'HEAD')
        response.end();
    else
        await (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(answer.file), response);
}
/** A script's request for missing data must see a 404, not the app's shell. */
function wantsPage({ headers }) {
    return headers.accept?.includes('text/html') || (!headers.referer && (headers.accept ?? '*/*') === '*/*');
}
function decodePath(path) {
    try {
        return decodeURIComponent(path);
    }
    catch {
        return undefined;
    }
}
function contentType(file) {
    const type = (0,mrmime/* lookup */.$)(file) ?? (/\.ico$/i.test(file) ? 'image/x-icon' : 'application/octet-stream');
    return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

;// CONCATENATED MODULE: ./src/app/app.js








/** An app that an earlier step started in the background may need a moment more. */
const RUNNING_APP_WAIT_SECONDS = 5;
const POLL_MS = 200;
function namesAnApp({ url, start, serve }) {
    return Boolean(url ?? start ?? serve);
}
/** The app under test, and whatever Outrider started for it. */
class App {
    #settings;
    #folder;
    #log;
    #stops = [];
    #crash;
    constructor(settings, log) {
        this.#settings = settings;
        this.#folder = (0,external_node_path_.resolve)(settings.workingDirectory ?? '.');
        this.#log = log;
    }
    /** Builds and starts the app as the settings say, and gives its address once it answers. */
    async open(signal) {
        const { setup, start, serve } = this.#settings;
        const url = this.#address();
        if (!isFolder(this.#folder))
            throw new setup_error/* SetupError */.w3(`"working-directory" is ${this.#folder}, which is not a folder.`);
        if (setup)
            await this.#setUp(setup, signal);
        if (url === undefined)
            return this.#serve((0,external_node_path_.resolve)(this.#folder, serve ?? '.'));
        return start ? this.#start(start, url, signal) : this.#findRunning(url, signal);
    }
    /** How the started app died, with its last output, if it has. */
    get crash() {
        return this.#crash;
    }
    async stop() {
        await Promise.all(this.#stops.splice(0).map((stop) => stop()));
    }
    /** The address to wait for; undefined for a served folder. */
    #address() {
        const { url, start, serve } = this.#settings;
        if (serve && (url ?? start)) {
            throw new setup_error/* SetupError */.w3(`"serve" takes the place of "${url ? 'url' : 'start'}": keep one of them. To begin at a page, name it in "routes".`);
        }
        if (serve)
            return undefined;
        if (url?.includes('{port}') && !start)
            throw new setup_error/* SetupError */.w3('"url" holds {port}, which needs a "start" command.');
        if (url)
            return url;
        if (start?.includes('{port}'))
            return 'http://localhost:{port}/';
        throw new setup_error/* SetupError */.w3(start
            ? '"start" needs "url", the address at which the app will answer, such as http://localhost:3000.'
            : 'There is no app to visit. Set "url" for a running app, "start" and "url" to start one, or "serve" for a folder.');
    }
    async #setUp(command, signal) {
        this.#log.info(`Setting up: ${command}`);
        const running = startCommand(command, { cwd: this.#folder, onLine: (line) => this.#log.info(`  ${line}`) });
        this.#stops.push(() => running.stop());
        const seconds = this.#settings.setupTimeout;
        const ending = await Promise.race([running.ended, (0,promises_.setTimeout)(seconds * 1000, undefined, { signal, ref: false })]);
        if (!ending)
            throw failure(`"setup" did not finish within ${seconds} s. Raise "setup-timeout", or move a server to "start".`, running);
        if (!ending.succeeded)
            throw failure(`"setup" ${ending.description}.`, running);
    }
    async #serve(folder) {
        if (!isFolder(folder)) {
            throw new setup_error/* SetupError */.w3(`"serve" is ${folder}, which is not a folder. Check out the repository, or build it with "setup".`);
        }
        const server = await serveFolder(folder);
        this.#stops.push(() => server.close());
        const first = server.firstPage === '/' ? '/' : (this.#settings.routes[0] ?? server.firstPage);
        if (!first)
            throw new setup_error/* SetupError */.w3(`"serve" is ${folder}, which holds no HTML page. Name the folder of the built site.`);
        this.#log.info(`Serving ${this.#settings.serve}`);
        return new URL(first, server.url).href;
    }
    async #start(template, address, signal) {
        const port = `${template} ${address}`.includes('{port}') ? String(await (0,loopback/* freePort */.o)()) : undefined;
        const [command = '', url = ''] = [template, address].map((text) => text.replaceAll('{port}', port ?? ''));
        if (isOnThisMachine(new URL(url)) && !(await whyNotAnswering(new URL(url), within(2, signal)))) {
            throw new setup_error/* SetupError */.w3(`Something already answers at ${url}, so "start" would not be what is examined. ` +
                'Stop it, put {port} in "start" and "url", or leave "start" out.');
        }
        this.#log.info(`Starting the app: ${command}`);
        const env = { BROWSER: 'none', ...(port && { PORT: port }) };
        const running = startCommand(command, { cwd: this.#folder, env, onLine: (line) => this.#log.debug(line) });
        const died = new AbortController();
        let ending;
        this.#stops.push(() => running.stop());
        void running.ended.then((result) => {
            ending = result;
            // A command that succeeds may have left the app running, as `docker compose up -d` does.
            if (result.succeeded)
                return;
            this.#crash = failure(`"start" ${result.description}.`, running).message;
            died.abort();
        });
        const seconds = this.#settings.startTimeout;
        const problem = await poll(whyNotAnswering, url, within(seconds, signal, died.signal));
        signal.throwIfAborted();
        if (ending && problem)
            throw failure(`"start" ${ending.description}, and the app never answered at ${url}.`, running);
        if (problem) {
            throw failure(`The app was not ready at ${url} after ${seconds} s: ${problem}. Check "url", or raise "start-timeout".`, running);
        }
        return url;
    }
    async #findRunning(url, signal) {
        // A remote address may be reachable only through a proxy, which is the browser's business.
        if (!isOnThisMachine(new URL(url)))
            return url;
        const problem = await poll(whyNotListening, url, within(RUNNING_APP_WAIT_SECONDS, signal));
        signal.throwIfAborted();
        if (problem)
            throw new setup_error/* SetupError */.w3(`Cannot reach ${url}: ${problem}. Start the app first, or give its command as "start".`);
        return url;
    }
}
/** Asks until there is no problem or the signal aborts, and gives the last real problem. */
async function poll(ask, url, signal) {
    let problem = await ask(new URL(url), signal);
    while (problem && !signal.aborted) {
        await (0,promises_.setTimeout)(POLL_MS);
        const next = await ask(new URL(url), signal);
        if (!next || !signal.aborted)
            problem = next;
    }
    return problem;
}
function within(seconds, ...signals) {
    // A timer of our own, because a signal from AbortSignal.timeout can be collected while only `any` holds it.
    const limit = new AbortController();
    setTimeout(() => limit.abort(), seconds * 1000).unref();
    return AbortSignal.any([limit.signal, ...signals]);
}
function failure(message, running) {
    const output = running.lastOutput();
    return new setup_error/* SetupError */.w3(output ? `${message} Its last output:\n${output}` : `${message} It printed nothing.`);
}
function isFolder(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(69657);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
// EXTERNAL MODULE: ./src/findings/coverage.js
var coverage = __webpack_require__(9092);
// EXTERNAL MODULE: ./src/findings/finding.js
var finding = __webpack_require__(15525);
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
/** Input includes cached tokens. Unknown is null, never zero. */
const usageSchema = schemas/* object */.Ikc({
    turns: schemas/* number */.aig().nullable(),
    inputTokens: schemas/* number */.aig().nullable(),
    cachedTokens: schemas/* number */.aig().nullable(),
    outputTokens: schemas/* number */.aig().nullable(),
    costUsd: schemas/* number */.aig().nullable(),
});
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
    }),
    /** Each source that was asked to run. */
    sources: schemas/* array */.YOg(sourceOutcomeSchema),
    findings: schemas/* array */.YOg(finding/* findingSchema */.$f),
    /** Ids of findings that the `ignore` setting hid. They are neither open nor fixed. */
    ignored: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    coverage: coverage/* coverageSchema */.aU,
    /** What a reader should know about how the run was set up. */
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    usage: usageSchema,
});
/** Fields that Outrider spells itself. Redacting a secret that happens to be one of their words would break them. */
const FIXED_FIELDS = new Set('id name source rule severity proof change status stop state kind action channel viewport screenshot test'.split(' '));

// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/github/failure.js
var github_failure = __webpack_require__(65091);
;// CONCATENATED MODULE: ./src/journal/journal.js

const JOURNAL_VERSION = 1;
/** Appends each event synchronously, so that a killed run leaves everything up to its last moment. */
function openJournal(options) {
    const attempts = new Map();
    let failed = false;
    function append(part, attempt, type, data = {}) {
        const time = new Date(options.clock.now()).toISOString();
        const event = { version: JOURNAL_VERSION, time, run: options.run, part, attempt, type };
        try {
            (0,external_node_fs_.appendFileSync)(options.file, `${JSON.stringify({ ...event, data: options.secrets.redactData(data) })}\n`);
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

// EXTERNAL MODULE: ./src/settings/config-file.js
var config_file = __webpack_require__(9576);
;// CONCATENATED MODULE: ./src/findings/combine.js

/** One finding for each id, holding every route on which it was seen. */
function combineFindings(findings) {
    const byId = new Map();
    for (const finding of findings) {
        const first = byId.get(finding.id);
        byId.set(finding.id, first ? { ...first, routes: [...new Set([...first.routes, ...finding.routes])] } : finding);
    }
    return [...byId.values()].sort(finding/* byImportance */.G5);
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

// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
;// CONCATENATED MODULE: ./src/run/assemble.js



function assembleReport({ run, results, notes, settings, step, earlier }) {
    const scope = step > 1 ? `step ${step}` : undefined;
    const tuned = (0,tuning/* tuneFindings */.h)(results.flatMap((result) => result.findings), settings);
    const coverage = results.map((result) => ({
        ...result.coverage,
        examined: result.coverage.examined.map((entry) => ({ ...entry, scope })),
    }));
    const sources = combineOutcomes([...(earlier?.sources ?? []), ...results]);
    return {
        version: REPORT_VERSION,
        ...overallOutcome(sources),
        run,
        sources,
        findings: combineFindings([
            ...(earlier?.findings ?? []),
            ...tuned.findings.map((finding) => ({ ...finding, scope })),
        ]),
        ignored: [...new Set([...(earlier?.ignored ?? []), ...tuned.ignored])],
        coverage: combineCoverage(earlier ? [earlier.coverage, ...coverage] : coverage),
        notes: [...new Set([...(earlier?.notes ?? []), ...notes])],
        usage: NO_USAGE,
    };
}

;// CONCATENATED MODULE: ./src/run/output-folder.js





const MANIFEST = '.outrider.json';
const JOURNAL_FILE = 'journal.jsonl';
const MAIN_FILES = ['report.json', 'report.sarif', 'report.html', 'summary.md', JOURNAL_FILE];
/** The manifest could come with a checkout, so it can only name the kinds of file that Outrider writes. */
const OWN_FILE = /^(?:report\.(?:json|sarif|html)|summary\.md|journal\.jsonl|(?:screenshots|tests)\/\w[\w.-]*)$/;
const manifestSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    /** The workflow job that wrote the files. */
    job: schemas/* string */.YjP().optional(),
    name: schemas/* string */.YjP(),
    steps: schemas/* int */.Whr(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()),
});
/** The `out` folder. It keeps a list of what Outrider wrote there, and removes nothing else. */
class OutputFolder {
    path;
    /** What earlier steps of the same job and name found. */
    earlier;
    #manifest;
    /** A later step of a job adds to the first one's report, or gets a subfolder if it has another `name`. */
    static open(out, name, job) {
        const path = (0,external_node_path_.resolve)(out);
        try {
            const found = readJson((0,external_node_path_.join)(path, MANIFEST), manifestSchema);
            const sameJob = job !== undefined && found?.job === job;
            if (sameJob && found.name !== name)
                return OutputFolder.open((0,external_node_path_.join)(path, name), name, job);
            (0,external_node_fs_.mkdirSync)(path, { recursive: true });
            if (sameJob)
                return new OutputFolder(path, { ...found, steps: found.steps + 1 });
            clean(path, found?.files ?? filesOfCopiedReport(path));
            return new OutputFolder(path, { version: 1, job, name, steps: 1, files: [JOURNAL_FILE] });
        }
        catch (error) {
            throw error instanceof setup_error/* SetupError */.w3 ? error : unwritable(path, error);
        }
    }
    constructor(path, manifest) {
        this.path = path;
        this.#manifest = manifest;
        this.earlier = manifest.steps > 1 ? readJson((0,external_node_path_.join)(path, 'report.json'), reportSchema) : undefined;
        this.#write(MANIFEST, JSON.stringify(manifest));
    }
    /** 1 for the job's first step with this name. */
    get step() {
        return this.#manifest.steps;
    }
    get files() {
        return this.#manifest.files.filter((file) => OWN_FILE.test(file) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.path, file)));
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
        return this.files.includes(file) ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.path, file)) : undefined;
    }
    /** A reader never sees half a file, and a link in the file's place is replaced, not followed. */
    #write(file, content) {
        const path = (0,external_node_path_.join)(this.path, file);
        const draft = `${path}.${process.pid}.tmp`;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        try {
            (0,external_node_fs_.writeFileSync)(draft, content, { flag: 'wx' });
            (0,external_node_fs_.renameSync)(draft, path);
        }
        finally {
            (0,external_node_fs_.rmSync)(draft, { force: true });
        }
    }
}
function clean(folder, files) {
    for (const file of files.filter((name) => OWN_FILE.test(name))) {
        const parent = (0,external_node_path_.dirname)((0,external_node_path_.join)(folder, file));
        const isInside = (0,external_node_fs_.existsSync)(parent) && (0,external_node_fs_.realpathSync)(parent) === (0,external_node_path_.dirname)((0,external_node_path_.join)((0,external_node_fs_.realpathSync)(folder), file));
        if (isInside)
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, file), { force: true });
    }
    const foreign = MAIN_FILES.find((file) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, file)));
    if (foreign) {
        throw new setup_error/* SetupError */.w3(`${(0,external_node_path_.join)(folder, foreign)} was not written by Outrider and would be lost. Move it, or choose another "out".`);
    }
    for (const subfolder of ['screenshots', 'tests']) {
        try {
            if (files.some((file) => file.startsWith(`${subfolder}/`)))
                (0,external_node_fs_.rmdirSync)((0,external_node_path_.join)(folder, subfolder));
        }
        catch {
            // It holds someone else's files.
        }
    }
}
/** An unpacked artifact has no manifest, but its report names its files. */
function filesOfCopiedReport(folder) {
    const report = readJson((0,external_node_path_.join)(folder, 'report.json'), reportSchema);
    return report
        ? [...MAIN_FILES, ...report.findings.flatMap(({ screenshot, test }) => [screenshot ?? '', test ?? ''])]
        : [];
}
function readJson(path, schema) {
    try {
        return schema.parse(JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8')));
    }
    catch {
        return undefined;
    }
}
const output_folder_CAUSES = {
    EACCES: 'permission is denied',
    EPERM: 'permission is denied',
    EROFS: 'it is read-only',
    ENOSPC: 'the disk is full',
    EEXIST: 'it is a file, not a folder',
    ENOTDIR: 'part of its path is a file',
};
function unwritable(path, error) {
    const cause = output_folder_CAUSES[(0,setup_error/* codeOf */.$N)(error) ?? ''] ?? (0,setup_error/* messageOf */.bD)(error);
    return new setup_error/* SetupError */.w3(`Cannot write to ${path}: ${cause}. Set "out" to a folder that can be written.`);
}

;// CONCATENATED MODULE: ./src/run/supervise.js


/** A cancelled run has five seconds to get its report on disk. */
const CANCEL_GRACE_MS = 2500;
const DEADLINE_GRACE_MS = 15_000;
/** Runs a source, and has a result whatever it does: throw, hang, or ignore a cancellation. */
async function supervise(source, work, shared) {
    let readPartial;
    const finished = new AbortController();
    const signal = AbortSignal.any([shared.signal, finished.signal]);
    const interrupted = (stop, error) => asInterrupted(source, readPartial?.(), stop, error);
    async function patienceEnds() {
        const left = shared.deadline - shared.clock.now() + DEADLINE_GRACE_MS;
        await (0,promises_.setTimeout)(Math.max(0, left), undefined, { signal }).catch(() => { });
        if (!shared.signal.aborted)
            return interrupted('time');
        await (0,promises_.setTimeout)(CANCEL_GRACE_MS, undefined, { signal: finished.signal });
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
        if (error instanceof setup_error/* SetupError */.w3)
            return interrupted('could-not-start', error.message);
        shared.log.debug(error instanceof Error ? (error.stack ?? '') : '');
        return interrupted('could-not-start', `The ${source} met an unexpected error: ${(0,setup_error/* messageOf */.bD)(error)}`);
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
        error: error ?? `The run ${reason} before the ${source} examined anything.`,
        findings: [],
        coverage: { routes: [], gaps: [`The ${source} examined nothing.`], examined: [] },
    };
}
function asInterrupted(source, partial, stop, error) {
    if (!partial || (partial.findings.length === 0 && partial.coverage.examined.length === 0)) {
        return failedSource(source, stop, error);
    }
    const examined = partial.coverage.examined.map((entry) => ({ ...entry, exhaustive: false }));
    return { ...partial, status: 'partial', stop, error, coverage: { ...partial.coverage, examined } };
}

;// CONCATENATED MODULE: ./src/run/sources.js


const PUBLISHING_SHARE = 0.1;
const MOST_PUBLISHING_MS = 30_000;
/** Opens the app and scouts it. The caller stops the app, after the report is safe on disk. */
async function examine(app, context) {
    const opening = context.journal.begin('app');
    let url;
    try {
        url = await app.open(context.signal);
        opening.end('passed', { url });
    }
    catch (error) {
        const cancelled = context.signal.aborted;
        if (!cancelled && !(error instanceof setup_error/* SetupError */.w3))
            throw error;
        opening.end(cancelled ? 'stopped' : 'failed', { error: (0,setup_error/* messageOf */.bD)(error) });
        return {
            results: [
                cancelled ? failedSource('scout', 'cancelled') : failedSource('scout', 'could-not-start', (0,setup_error/* messageOf */.bD)(error)),
            ],
        };
    }
    const allowed = context.settings.maxMinutes * 60_000;
    const deadline = context.clock.now() + allowed - Math.min(allowed * PUBLISHING_SHARE, MOST_PUBLISHING_MS);
    const { scout } = await Promise.all(/* import() */[__webpack_require__.e(814), __webpack_require__.e(947)]).then(__webpack_require__.bind(__webpack_require__, 32947));
    const result = await supervise('scout', (own) => scout(url, own), { ...context, deadline });
    return { url, results: [app.crash ? afterCrash(result, app.crash) : result] };
}
function afterCrash(result, crash) {
    const status = result.status === 'failed' ? 'failed' : 'partial';
    return { ...result, status, error: `The app stopped during the run: ${crash}` };
}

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
    const tallies = finding/* SEVERITIES */.oC.flatMap((severity) => {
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
    const findings = report.findings.toSorted(finding/* byImportance */.G5);
    const visual = findings.filter(({ rule }) => rule === 'visual-change');
    const defects = findings.filter(({ rule }) => rule !== 'visual-change');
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
${gapsSection(report.coverage)}
${routesSection(report.coverage)}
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

;// CONCATENATED MODULE: ./src/run/run.js















/** One run: examine, write the report, publish it, and apply the gate. */
async function run(request) {
    const { settings, workspace, log, secrets, clock, signal, workflow } = request;
    const startedAt = clock.now();
    const id = (0,external_node_crypto_.randomUUID)();
    const folder = OutputFolder.open(settings.out, settings.name, workflow?.job);
    const onError = (error) => log.warning(`The journal cannot be written: ${(0,setup_error/* messageOf */.bD)(error)}`);
    const journal = openJournal({ file: (0,external_node_path_.join)(folder.path, JOURNAL_FILE), run: id, clock, secrets, onError });
    const whole = journal.begin('run', { name: settings.name, command: settings.command });
    const saveFile = async (path, content) => folder.save(path, content);
    const shared = { settings, workspace, log, journal, clock, secrets };
    const diff = await pullDiff(request);
    const commit = await (0,git/* headCommit */.Qo)(workspace);
    const app = new App(settings, log);
    let report;
    let failures;
    try {
        const { results, url } = await examine(app, {
            ...shared,
            signal,
            saveFile,
            changedLines: diff?.changedLines ?? new Map(),
        });
        const seconds = Math.round((clock.now() - startedAt) / 100) / 10;
        const about = { id, name: settings.name, startedAt: new Date(startedAt).toISOString(), seconds, url, commit };
        const step = Math.max(folder.step, workflow?.step ?? 1);
        const parts = { run: about, results, notes: request.notes, settings, step, earlier: folder.earlier };
        report = reportSchema.parse(secrets.redactData(assembleReport(parts), FIXED_FIELDS));
        failures = results
            .filter(({ status }) => status === 'failed')
            .map(({ source, error }) => error ?? `The ${source} examined nothing.`);
        writeReport(folder, report, settings.sarifAnchor ?? workflow?.target.workflowPath ?? config_file/* CONFIG_PATH */.tF);
    }
    finally {
        await app.stop();
    }
    whole.end(signal.aborted ? 'stopped' : failures.length > 0 ? 'failed' : 'passed', {
        status: report.status,
        stop: report.stop,
    });
    // A job is usually cancelled because a newer push took its place, and has only seconds left.
    let published;
    if (workflow && !signal.aborted) {
        const { publish } = await __webpack_require__.e(/* import() */ 81).then(__webpack_require__.bind(__webpack_require__, 78081));
        const writeSummary = (markdown) => saveFile('summary.md', markdown);
        published = await publish({
            ...shared,
            ...workflow,
            diff,
            report,
            outFolder: folder.path,
            files: folder.files,
            writeSummary,
        });
    }
    const blocking = (0,gate/* blockingFindings */.U)(published?.open ?? report.findings, settings.failOn);
    return { report, folder: folder.path, published, blocking, failures };
}
/** The sources can do without it, and publishing says what its absence costs. */
async function pullDiff({ workflow, workspace, log, signal }) {
    if (!workflow?.target.pull)
        return undefined;
    const { loadPullDiff } = await __webpack_require__.e(/* import() */ 226).then(__webpack_require__.bind(__webpack_require__, 74226));
    const cancelled = (0,external_node_events_.once)(signal, 'abort').then(() => undefined);
    return Promise.race([loadPullDiff(workflow.github, workflow.target, workspace), cancelled]).catch((error) => {
        log.warning(`The pull request's diff could not be read: ${(0,github_failure/* explainFailure */.SP)(error, 'pull-requests: write', false)}`);
        return undefined;
    });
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
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text.replace(/^\uFEFF/, ''), {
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

/***/ 75486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ listenOnLoopback),
/* harmony export */   o: () => (/* binding */ freePort)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);


/** Starts a server on a free loopback port, and gives the port. */
async function listenOnLoopback(server) {
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(0, '127.0.0.1'), 'listening');
    return server.address().port;
}
async function freePort() {
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)();
    const port = await listenOnLoopback(server);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.close(), 'close');
    return port;
}


/***/ }),

/***/ 51215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ TREE_VARIABLE),
/* harmony export */   dA: () => (/* binding */ stopTree),
/* harmony export */   jL: () => (/* binding */ killWhenWeDie)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);




/** Marks every process of a tree, so that one that left its group and lost its parent is still found. */
const TREE_VARIABLE = 'OUTRIDER_PROCESS_TREE';
const GRACE_MS = 1000;
const POLL_MS = 50;
/** Asks a tree to end, and kills what is left a second later. `root` leads its own process group. */
async function stopTree(root, tree) {
    if (process.platform === 'win32') {
        await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('taskkill', ['/pid', String(root), '/T', '/F']).catch(() => { });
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
async function membersOf(root, tree, known) {
    const processes = process.platform === 'linux' ? fromProc(tree) : await fromPs();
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
function readIfPossible(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'latin1');
    }
    catch {
        return '';
    }
}
async function fromPs() {
    const listing = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('ps', ['-A', '-o', 'pid=,ppid=,pgid=']).catch(() => ({ stdout: '' }));
    return [...listing.stdout.matchAll(/^ *(\d+) +(\d+) +(\d+)/gm)].map(([, pid, parent, group]) => ({
        pid: Number(pid),
        parent: Number(parent),
        group: Number(group),
        marked: false,
    }));
}


/***/ })

};
