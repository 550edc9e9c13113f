export const id = 9949;
export const ids = [9949];
export const modules = {

/***/ 72319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   h2: () => (/* binding */ changeByRecord),
/* harmony export */   hl: () => (/* binding */ RECORD_VERSION),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37720);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9092);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32978);





const RECORD_VERSION = 1;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(RECORD_VERSION),
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ids: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** Routes are hashed: whoever can open a pull request can read the cache. */
    examined: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ rules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), operated: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(), places: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
});
function recordOf({ findings, coverage }, commit) {
    return {
        version: RECORD_VERSION,
        commit,
        ids: findings.map(({ id }) => id),
        examined: coverage.examined.map(({ rules, operated, places }) => ({
            rules,
            operated,
            places: places.map((one) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(one)),
        })),
    };
}
function parseRecord(text) {
    return recordSchema.safeParse((0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Y)(text)).data;
}
/** A record of another commit than the base cannot show that a defect is new: a commit in between may have brought it. */
function changeByRecord(finding, record, base) {
    if (record.ids.includes(finding.id))
        return 'existing';
    if (record.commit !== base || finding.proof === 'flaky')
        return 'unknown';
    const places = new Set(finding.routes.map((route) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(route)));
    const wasExamined = record.examined.some((entry) => (0,_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldShow */ .BF)(entry, finding.rule, (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .needsOperating */ .dE)(finding)) && entry.places.some((place) => places.has(place)));
    return wasExamined ? 'new' : 'unknown';
}


/***/ }),

/***/ 20383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BC: () => (/* binding */ judgeCriteria),
  RB: () => (/* binding */ mergeIssues),
  $w: () => (/* binding */ mergePraise),
  ll: () => (/* binding */ rankIssues)
});

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
;// CONCATENATED MODULE: ./src/playtest/wording.js

/** Of the words of both texts together. It is high, because taking two problems for one hides the second. */
const LEAST_SHARED = 0.75;
const FILLERS = new Set('a an the is are was were be it its this that to of in on at for and i my me very'.split(' '));
/** Whether two texts say the same in nearly the same words, in any order. */
function isSameWording(a, b) {
    const [ours, theirs] = [wordsOf(a), wordsOf(b)];
    const all = [...new Set([...ours, ...theirs])];
    const differing = all.filter((word) => !ours.has(word) || !theirs.has(word));
    // Level 2 is not level 3, and "clear" is not "not clear".
    if (differing.some((word) => /^(?:\d+|not?|never)$/.test(word)))
        return false;
    return all.length > 0 && 1 - differing.length / all.length >= LEAST_SHARED;
}
/** A remark with no route, such as one about a text program, may be about any. */
function isSameRemark(a, b) {
    const pages = new Set(a.routes.map(template/* pathTemplateOf */.Ze));
    const sharePage = pages.size === 0 || b.routes.length === 0 || b.routes.some((own) => pages.has((0,template/* pathTemplateOf */.Ze)(own)));
    return sharePage && isSameWording(a.title, b.title);
}
function wordsOf(text) {
    const words = text
        .toLowerCase()
        .replace(/n['’]t\b/g, ' not')
        .match(/[\p{L}\p{N}]+/gu);
    return new Set(words?.filter((word) => !FILLERS.has(word)).map((word) => word.replace(/(?<=...)s$/, '')));
}

;// CONCATENATED MODULE: ./src/playtest/aggregate.js


/** Merges the personas' findings. An opinion that an earlier round holds in other words takes that one's id. */
function mergeIssues(outcomes, known = []) {
    const issues = [];
    const isKnown = ({ id }) => known.some((earlier) => earlier.id === id);
    for (const { persona, findings } of outcomes) {
        for (const told of findings) {
            const earlier = isKnown(told) ? undefined : known.find((other) => isSameOpinion(told, other));
            const finding = { ...told, source: 'playtest', id: earlier?.id ?? told.id };
            const issue = issues.find((other) => other.finding.id === finding.id) ??
                issues.find((other) => isSameOpinion(finding, other.finding));
            if (!issue) {
                issues.push({ finding, personas: [persona] });
                continue;
            }
            const id = isKnown(issue.finding) || !isKnown(finding) ? issue.finding.id : finding.id;
            const [best, other] = tellsBetter(finding, issue.finding) ? [finding, issue.finding] : [issue.finding, finding];
            issue.finding = { ...best, id, routes: [...new Set([...best.routes, ...other.routes])] };
            if (!issue.personas.includes(persona))
                issue.personas.push(persona);
        }
    }
    return issues;
}
function isSameOpinion(a, b) {
    return [a, b].every(({ rule, expectation }) => (0,finding/* isModelRule */.ob)(rule) && !expectation) && isSameRemark(a, b);
}
/** The worse account wins, then the one that takes the least to see. */
function tellsBetter(a, b) {
    const demands = ({ conditions }) => Object.keys(conditions ?? {}).length;
    const order = Number(b.proof === 'reproduced') - Number(a.proof === 'reproduced') ||
        bySeverity(a, b) ||
        demands(a) - demands(b) ||
        a.steps.length - b.steps.length;
    return order < 0;
}
function bySeverity(a, b) {
    return finding/* SEVERITIES */.oC.indexOf(a.severity) - finding/* SEVERITIES */.oC.indexOf(b.severity);
}
function rankIssues(issues) {
    return issues
        .toSorted((a, b) => bySeverity(a.finding, b.finding) ||
        b.personas.length - a.personas.length ||
        Number((0,finding/* isOpinion */.Z_)(a.finding)) - Number((0,finding/* isOpinion */.Z_)(b.finding)) ||
        (a.finding.id < b.finding.id ? -1 : 1))
        .map(({ finding: { id, title, severity }, personas }) => ({ id, title, severity, personas }));
}
function mergePraise(outcomes) {
    const merged = [];
    for (const { persona, praise } of outcomes) {
        for (const text of praise) {
            const same = merged.find((other) => isSameWording(text, other.text));
            if (!same)
                merged.push({ text, personas: [persona] });
            else if (!same.personas.includes(persona))
                same.personas.push(persona);
        }
    }
    return merged.sort((a, b) => b.personas.length - a.personas.length);
}
/** One persona that falls short of a criterion outweighs any number that meet it. A verdict needs evidence. */
function judgeCriteria(criteria, outcomes) {
    return criteria.map((criterion) => {
        const evidence = outcomes.flatMap(({ persona, criteria: own }) => {
            const judged = own.find((one) => one.criterion === criterion && one.verdict !== 'untested');
            return judged?.evidence.trim() ? [{ persona, verdict: judged.verdict, text: judged.evidence }] : [];
        });
        const has = (verdict) => evidence.some((one) => one.verdict === verdict);
        return { criterion, verdict: has('not-met') ? 'not-met' : has('met') ? 'met' : 'untested', evidence };
    });
}


/***/ }),

/***/ 74484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ lapsed),
/* harmony export */   t: () => (/* binding */ knownOpinions)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _sitting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7584);


/** What personas said in earlier rounds, and has not been withdrawn. */
function knownOpinions({ earlier }) {
    return earlier.entries
        .filter((entry) => entry.source === 'playtest' && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpinion */ .Z_)(entry) && entry.state !== 'fixed')
        .flatMap(({ id, rule, title, route, state }) => title ? { id, rule, title, routes: route ? [route] : [], isDismissed: state === 'dismissed' } : []);
}
/**
 * Ids of the earlier findings that no replay can close, and that end unless a persona meets them again: an opinion once
 * every persona has reported, and a defect without steps once the seeded play has run to its end on a new commit.
 */
function lapsed({ earlier, pull }, plays) {
    const haveReported = plays.withModel?.every((outcome) => outcome.isReviewed && (0,_sitting_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFinished */ .r)(outcome)) ?? false;
    const havePlayed = plays.alone.every(_sitting_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFinished */ .r) && earlier.head !== pull?.headSha;
    return earlier.entries
        .filter(({ source, state }) => source === 'playtest' && (state === 'open' || state === 'held'))
        .filter((entry) => ((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpinion */ .Z_)(entry) ? haveReported : havePlayed && !earlier.stepsOf(entry.id)))
        .map(({ id }) => id);
}


/***/ }),

/***/ 62812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ blankOutcome)
/* harmony export */ });
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35980);

/** The outcome of a persona that has done nothing yet. */
function blankOutcome({ name }) {
    return {
        persona: name,
        stop: 'done',
        actions: 0,
        path: [],
        notes: [],
        findings: [],
        praise: [],
        criteria: [],
        sentiment: null,
        isReviewed: false,
        usage: _findings_report_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ,
    };
}


/***/ }),

/***/ 7584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ hasFinished),
/* harmony export */   t: () => (/* binding */ Sitting)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _findings_combine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20097);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62812);




/** After its deadline a persona is told to stop, and as long again after that it is left behind. */
const GRACE_MS = 4000;
/** One persona's play. It has an outcome at any moment, whether the play throws, hangs or is cancelled. */
class Sitting {
    #seating;
    #readPartial;
    #outcome;
    constructor(seating) {
        this.#seating = seating;
    }
    get outcome() {
        return this.#outcome ?? this.#withBook({ ...this.#partial(), stop: this.#interruption() });
    }
    /** Never throws. */
    async play(play) {
        const { context, deadline, persona } = this.#seating;
        const attempt = context.journal.begin(`persona ${persona.name}`, { actions: this.#seating.actions });
        const [overdue, over] = [new AbortController(), new AbortController()];
        const signal = AbortSignal.any([this.#seating.signal, overdue.signal]);
        const keepPartial = (read) => void (this.#readPartial = read);
        async function patienceEnds() {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, deadline - context.clock.now()) + GRACE_MS, undefined, { signal }).catch(() => { });
            overdue.abort();
            return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(GRACE_MS, undefined, { signal: over.signal });
        }
        let outcome;
        try {
            signal.throwIfAborted();
            outcome = await Promise.race([play({ ...this.#seating, signal, keepPartial }), patienceEnds()]);
        }
        catch (error) {
            context.log.debug(error instanceof Error ? (error.stack ?? '') : '');
            if (!signal.aborted)
                outcome = { ...this.#partial(), stop: 'crashed', error: (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) };
        }
        finally {
            over.abort();
            overdue.abort();
        }
        // The play sees one signal, and cannot tell a cancelled run from the end of its time.
        if (!outcome || outcome.stop === 'cancelled')
            outcome = { ...(outcome ?? this.#partial()), stop: this.#interruption() };
        this.#outcome = this.#withBook(outcome);
        const { stop, actions, error } = outcome;
        attempt.end(stop === 'crashed' ? 'failed' : hasFinished(outcome) ? 'passed' : 'stopped', { stop, actions, error });
    }
    #interruption() {
        const { signal, clock, deadline } = this.#seating.context;
        return signal.aborted && clock.now() < deadline ? 'cancelled' : 'time';
    }
    #partial() {
        try {
            return this.#readPartial?.() ?? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .blankOutcome */ .l)(this.#seating.persona);
        }
        catch {
            return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .blankOutcome */ .l)(this.#seating.persona);
        }
    }
    #withBook(outcome) {
        const filed = this.#seating.expedition?.book.findings() ?? [];
        return { ...outcome, findings: (0,_findings_combine_js__WEBPACK_IMPORTED_MODULE_1__/* .combineFindings */ .g$)([...outcome.findings, ...filed]) };
    }
}
/** Whether it stopped for a reason of its own, and not of the run's. */
function hasFinished({ stop }) {
    return ['done', 'quit', 'patience', 'ended'].includes(stop);
}


/***/ }),

/***/ 99223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ overlap),
  $: () => (/* binding */ placeOf)
});

// EXTERNAL MODULE: ./src/diff/patch.js
var patch = __webpack_require__(75227);
;// CONCATENATED MODULE: ./src/review/quote.js
/** The number and sign that stand before each line in a prompt, which models often copy. */
const MARGIN = /^ {0,8}(?:\d{1,7}(?: [+ ] |[:|] ?| |$)|[+-] )/;
const SHORTEST_FRAGMENT = 8;
/** Every place where the quoted lines stand, the one nearest to `near` first. White space does not count. */
function findQuote(lines, quote, near) {
    const code = lines.flatMap((text, index) => (text.trim() === '' ? [] : [{ text: squeezed(text), line: index + 1 }]));
    const asGiven = quote.split('\n');
    const readings = [asGiven, asGiven.map((text) => text.replace(MARGIN, ''))].map((reading) => reading.map(squeezed).filter((text) => text !== ''));
    for (const wanted of readings) {
        const spans = code.flatMap(({ line }, start) => {
            const last = code[start + wanted.length - 1];
            const matches = last && wanted.length > 0 && wanted.every((text, at) => holds(code[start + at]?.text, text));
            return matches ? [{ line, endLine: last.line }] : [];
        });
        if (spans.length > 0)
            return spans.sort((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near));
    }
    return [];
}
/** Whether the quote is these whole lines, and not only a part of them. */
function quotesWhole(lines, quote) {
    const unnumbered = quote.split('\n').map((text) => text.replace(MARGIN, ''));
    return [quote, unnumbered.join('')].some((reading) => squeezed(reading) === squeezed(lines.join('')));
}
function squeezed(text) {
    return text.replace(/\s+/g, '');
}
function holds(line, quoted) {
    // The model is shown a line with its secret masked, and a committed secret is just what it may quote.
    const [before = '', ...rest] = quoted.split('***');
    if (rest.length > 0 && before.length >= SHORTEST_FRAGMENT && line?.includes(before))
        return line.endsWith(rest.at(-1) ?? '');
    return line === quoted || (quoted.length >= SHORTEST_FRAGMENT && line?.includes(quoted) === true);
}

// EXTERNAL MODULE: ./src/review/units/unit.js
var units_unit = __webpack_require__(11010);
;// CONCATENATED MODULE: ./src/review/place.js



/** Checks a model's quote against the code. Between equal lines, the unit chooses, and then the line number. */
function placeOf(session, { path, line, quote }, within) {
    const { change, files, units, context } = session;
    const diff = change.files.find((file) => file.path === path)?.hunks.flatMap((hunk) => hunk.lines) ?? [];
    const removed = diff.filter(({ kind }) => kind === 'removed');
    const touched = new Set([
        ...diff.filter(({ kind }) => kind === 'added').map(({ newLine }) => newLine),
        ...removed.flatMap(({ newLine }) => [newLine - 1, newLine]),
    ]);
    const isTied = (span) => [...touched].some((each) => each >= span.line && each <= span.endLine) &&
        units.some((unit) => (0,units_unit/* holds */.v)(unit, { path, line: span.line - 1, endLine: span.endLine + 1 }));
    // The model saw the code with its secrets masked.
    const lines = (0,patch/* splitLines */.uz)(files.get(path) ?? '').map((text) => context.secrets.redact(text));
    const everywhere = findQuote(lines, quote, line);
    const inside = everywhere.filter((span) => within && (0,units_unit/* holds */.v)(within, { path, ...span }));
    const spans = inside.length > 0 ? inside : everywhere;
    const tied = spans.find(isTied);
    if (tied) {
        const quoted = lines.slice(tied.line - 1, tied.endLine);
        const masked = files.get(path)?.includes(quoted.join('\n')) !== true;
        const whole = quotesWhole(quoted, quote) && !masked ? quoted : undefined;
        return { location: locationOf(path, tied), tied: true, whole };
    }
    const texts = removed.map(({ text }) => context.secrets.redact(text));
    const [gap] = findQuote(texts, quote, 0)
        .map((span) => removed[span.line - 1]?.newLine ?? 1)
        .sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
    if (gap !== undefined) {
        // A blank line has nothing by which a later round could know it.
        const beside = [gap, gap - 1, gap + 1, gap - 2].find((each) => squeezed(lines[each - 1] ?? '') !== '');
        return { location: { path, line: beside ?? Math.max(1, Math.min(gap, lines.length)) }, tied: true };
    }
    return spans[0] && { location: locationOf(path, spans[0]), tied: false };
}
function overlap(a, b) {
    return a.path === b.path && a.line <= (b.endLine ?? b.line) && b.line <= (a.endLine ?? a.line);
}
function locationOf(path, { line, endLine }) {
    return { path, line, ...(endLine > line && { endLine }) };
}


/***/ }),

/***/ 11010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ holds),
/* harmony export */   w: () => (/* binding */ inFileOrder)
/* harmony export */ });
function holds(unit, { path, line, endLine = line }) {
    return unit.path === path && line <= unit.endLine && endLine >= unit.startLine;
}
function inFileOrder(a, b) {
    return a.path === b.path ? a.startLine - b.startLine : a.path < b.path ? -1 : 1;
}


/***/ }),

/***/ 87875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ findRecord),
/* harmony export */   rP: () => (/* binding */ keepRecord),
/* harmony export */   vZ: () => (/* binding */ isOnDefaultBranch)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72319);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81107);
/* harmony import */ var _cache_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52520);




const CACHE_FILE = '.baseline.json';
function isOnDefaultBranch({ target: { eventName, ref, defaultBranch } }) {
    return eventName === 'schedule' || (eventName === 'push' && ref === `refs/heads/${defaultBranch}`);
}
/** Keeps what the scout found on the default branch. */
async function keepRecord(result, workflow, context) {
    const { sha, runId, runAttempt } = workflow.target;
    // An entry cannot be replaced, so each run has a key of its own.
    const key = `${prefixOf(workflow, context)}${sha}-${runId}-${runAttempt}`;
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .saveText */ .L8)(key, JSON.stringify((0,_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordOf */ .zv)(result, sha)), (0,_cache_access_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheAccess */ .n)(context, CACHE_FILE));
}
/** The record of this commit, or else the newest. */
async function findRecord(commit, workflow, context) {
    const prefix = prefixOf(workflow, context);
    const text = await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .restoreText */ .s2)([`${prefix}${commit ?? ''}`, prefix], (0,_cache_access_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheAccess */ .n)(context, CACHE_FILE));
    return text === undefined ? undefined : (0,_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRecord */ .Hh)(text);
}
function prefixOf({ step }, { settings }) {
    return `outrider-baseline-${_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORD_VERSION */ .hl}-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(settings.name, step)}-`;
}


/***/ }),

/***/ 69949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  merge: () => (/* binding */ merge)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var findings_report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/playtest/earlier.js
var earlier = __webpack_require__(74484);
// EXTERNAL MODULE: ./src/publish/head-lines.js
var head_lines = __webpack_require__(13773);
// EXTERNAL MODULE: ./src/publish/publish.js + 10 modules
var publish = __webpack_require__(53294);
// EXTERNAL MODULE: ./src/publish/pull-diff.js + 1 modules
var pull_diff = __webpack_require__(49788);
// EXTERNAL MODULE: ./src/settings/config-file.js + 1 modules
var config_file = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/run/baseline-cache.js
var baseline_cache = __webpack_require__(87875);
// EXTERNAL MODULE: ./src/run/conclusion.js
var conclusion = __webpack_require__(23804);
// EXTERNAL MODULE: ./src/run/starting-point.js
var starting_point = __webpack_require__(27168);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/output-folder.js
var output_folder = __webpack_require__(34603);
// EXTERNAL MODULE: ./src/run/run-records.js
var run_records = __webpack_require__(13477);
// EXTERNAL MODULE: ./src/run/write-report.js
var write_report = __webpack_require__(40403);
;// CONCATENATED MODULE: ./src/run/merge/baseline-of.js
/**
 * What the baseline record is made from, if every shard has scouted. A record without a shard's findings would make
 * them news, where another shard has examined the pages that they spread to.
 */
function baselineOf({ members, isFull }, merged) {
    if (!isFull || !members.every(hasScouted))
        return undefined;
    const findings = merged.findings.filter(({ source }) => source === 'scout' || source === 'playtest');
    const examined = merged.coverage.examined.filter(({ source }) => source === 'scout');
    return { findings, coverage: { ...merged.coverage, examined } };
}
function hasScouted({ report }) {
    return report.sources.some(({ source, status }) => source === 'scout' && status !== 'failed');
}

// EXTERNAL MODULE: ./src/journal/events.js
var events = __webpack_require__(90756);
// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
;// CONCATENATED MODULE: ./src/run/merge/join-findings.js


const PROOFS = ['reproduced', 'flaky', 'unproven'];
/** A defect that the base has on any page is old, although it may be new to some. */
const CHANGES = ['existing', 'new', 'unknown'];
/** One finding for each id, in the words of its best account, with the routes of all. */
function joinFindings(findings) {
    return [...(0,group/* groupBy */.$)(findings, ({ id }) => id).values()].flatMap((accounts) => {
        const [best] = accounts.toSorted(byTelling);
        if (!best)
            return [];
        const routes = [...new Set([...best.routes.slice(0, 1), ...accounts.flatMap((one) => one.routes).sort()])];
        const change = CHANGES.find((wanted) => accounts.some((one) => one.change === wanted)) ?? best.change;
        const location = best.location ?? accounts.find((one) => one.location && !one.suggestion)?.location;
        return { ...best, routes, change, location };
    });
}
/** For a partial merge: the page on which the base has a defect may be one that nobody examined this time. */
function stillExisting(findings, entries) {
    const existing = new Set(entries.flatMap(({ id, change }) => (change === 'existing' ? id : [])));
    return findings.map((finding) => ['scout', 'playtest'].includes(finding.source) && existing.has(finding.id) && !(0,findings_finding/* isBrokenPromise */.RW)(finding)
        ? { ...finding, change: 'existing' }
        : finding);
}
/** As in one run, a persona that meets what the scout has reported adds no finding of its own. */
function byTelling(a, b) {
    return (Number(a.carried ?? false) - Number(b.carried ?? false) ||
        Number(a.source === 'playtest') - Number(b.source === 'playtest') ||
        findings_finding/* SEVERITIES */.oC.indexOf(a.severity) - findings_finding/* SEVERITIES */.oC.indexOf(b.severity) ||
        PROOFS.indexOf(a.proof) - PROOFS.indexOf(b.proof) ||
        a.steps.length - b.steps.length);
}

;// CONCATENATED MODULE: ./src/run/merge/copy-files.js



const LINE_FEED = Buffer.from('\n');
/** Fills the folder with the shards' journals and the files that the report names. Gives it without the lost ones. */
function copyFiles(members, report, folder) {
    const journals = members.flatMap((member) => member.read(events/* JOURNAL_FILE */.RD) ?? []);
    // One that was cut off must not swallow the first line of the next.
    const lines = journals.flatMap((journal) => (journal.at(-1) === LINE_FEED[0] ? [journal] : [journal, LINE_FEED]));
    folder.save(events/* JOURNAL_FILE */.RD, Buffer.concat(lines));
    const makers = makersOf(members, report);
    const copied = new Set();
    for (const file of new Set((0,output_folder/* exhibitsOf */.OL)(report))) {
        const content = makers.get(file)?.read(file);
        if (!content)
            continue;
        folder.save(file, content);
        copied.add(file);
    }
    const kept = (file) => (file !== undefined && copied.has(file) ? file : undefined);
    const findings = report.findings.map((finding) => ({
        ...finding,
        screenshot: kept(finding.screenshot),
        test: kept(finding.test),
        log: kept(finding.log?.path) ? finding.log : undefined,
    }));
    const lanes = report.verify?.lanes.map((lane) => ({ ...lane, logs: lane.logs.filter((log) => copied.has(log)) }));
    return { ...report, findings, verify: lanes && { lanes } };
}
/** Shards give one name to their files of one defect or lane. The one whose account is told has the right file. */
function makersOf(members, merged) {
    const ofLanes = members.flatMap((member) => (member.report.verify?.lanes ?? [])
        .filter((lane) => merged.verify?.lanes.includes(lane))
        .flatMap(({ logs }) => logs.map((log) => [log, member])));
    const ofFindings = members
        .flatMap((member) => member.report.findings.map((finding) => ({ finding, member })))
        .sort((a, b) => byTelling(a.finding, b.finding))
        .flatMap(({ finding, member }) => [finding.screenshot, finding.test].flatMap((file) => (file ? [[file, member]] : [])));
    const ofAny = members.flatMap((member) => (0,output_folder/* exhibitsOf */.OL)(member.report).map((file) => [file, member]));
    return new Map([...ofLanes, ...ofFindings, ...ofAny].reverse());
}

// EXTERNAL MODULE: ../../node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(56238);
// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
// EXTERNAL MODULE: ./src/github/shard-artifacts.js
var shard_artifacts = __webpack_require__(92263);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/first-mistake.js
var first_mistake = __webpack_require__(57208);
// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
// EXTERNAL MODULE: ./src/publish/untrusted-report.js
var untrusted_report = __webpack_require__(68734);
;// CONCATENATED MODULE: ./src/run/merge/parcel.js






const versionSchema = schemas/* object */.Ikc({ version: schemas/* number */.aig() });
function openParcel(origin, read) {
    const bytes = read(untrusted_report/* REPORT_FILE */.Uq);
    if (!bytes)
        return { origin, cause: `it holds no ${untrusted_report/* REPORT_FILE */.Uq} that can be read` };
    const data = (0,lenient/* jsonIn */.Y)(new TextDecoder().decode(bytes));
    if (data === undefined)
        return { origin, cause: `its ${untrusted_report/* REPORT_FILE */.Uq} is not JSON` };
    const version = versionSchema.safeParse(data).data?.version ?? findings_report/* REPORT_VERSION */.Aj;
    if (version !== findings_report/* REPORT_VERSION */.Aj) {
        return { origin, cause: `its report is of version ${version}. Use one version of Outrider in all jobs` };
    }
    const { data: report, error } = findings_report/* reportSchema */.Qh.safeParse(data, first_mistake/* TO_FIRST_MISTAKE */.U);
    if (!report) {
        const problem = (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`), 200);
        return { origin, cause: `its ${untrusted_report/* REPORT_FILE */.Uq} is not an Outrider report (${problem})` };
    }
    return report.shard
        ? { origin, report, shard: report.shard, read }
        : { origin, cause: 'its run had no `shard` setting' };
}

;// CONCATENATED MODULE: ./src/run/merge/from-artifacts.js






const MOST_ARTIFACT_MB = 512;
/** The shards of this workflow run. */
async function parcelsInArtifacts({ github, target }, name) {
    const all = await github.artifactsOf(Number(target.runId)).catch((error) => {
        throw new setup_error/* SetupError */.w3(`The shards' artifacts could not be listed: ${(0,failure/* explainFailure */.SP)(error, 'actions: read')}`);
    });
    const parcels = [];
    for (const artifact of (0,shard_artifacts/* latestShardArtifacts */.v)(all, name))
        parcels.push(await download(github, artifact));
    return parcels;
}
async function download(github, artifact) {
    const origin = `the artifact "${artifact.name}"`;
    if (artifact.expired)
        return { origin, cause: 'it has expired' };
    try {
        const zip = await github.downloadArtifact(artifact, MOST_ARTIFACT_MB * 1024 * 1024);
        if (!zip)
            return { origin, cause: `it is larger than ${MOST_ARTIFACT_MB} MB` };
        return openParcel(origin, (file) => unzipFile(zip, file));
    }
    catch (error) {
        return {
            origin,
            cause: `it could not be downloaded: ${(0,failure/* explainFailure */.SP)(error, 'actions: read').replace(/\.$/, '')}`,
        };
    }
}
/** A zip is never unpacked to disk, so the names in it lead nowhere. */
function unzipFile(zip, file) {
    if (!(0,output_folder/* isOwnFile */.Z4)(file))
        return undefined;
    let matches = 0;
    try {
        return (0,esm/* unzipSync */.AO)(zip, {
            filter: ({ name, originalSize }) => name === file && ++matches === 1 && originalSize <= output_folder/* MOST_FILE_BYTES */.XR,
        })[file];
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/run/merge/from-folders.js






/** Each folder is a shard's output, or holds such folders, as `actions/download-artifact` leaves them. */
function parcelsInFolders(given, out) {
    const isOut = (folder) => (0,external_node_fs_.existsSync)(out) && (0,external_node_fs_.existsSync)(folder) && (0,external_node_fs_.realpathSync)(folder) === (0,external_node_fs_.realpathSync)(out);
    const folders = given.flatMap((folder) => {
        const inner = foldersIn(folder).filter((one) => !isOut(one));
        return inner.length > 0 ? inner : folder;
    });
    return folders.map((folder) => {
        const origin = `the folder ${folder}`;
        if (!(0,external_node_fs_.existsSync)(folder))
            return { origin, cause: 'it does not exist' };
        if (isOut(folder))
            throw new setup_error/* SetupError */.w3(`The merged report would replace ${origin}. Choose another "out".`);
        return openParcel(origin, (file) => (0,output_folder/* readOwnFile */.zx)(folder, file));
    });
}
function foldersIn(folder) {
    const hasReport = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, untrusted_report/* REPORT_FILE */.Uq));
    try {
        const all = (0,external_node_fs_.readdirSync)(folder).map((name) => (0,external_node_path_.join)(folder, name));
        return hasReport(folder) ? [] : all.filter(hasReport).sort();
    }
    catch {
        return [];
    }
}

// EXTERNAL MODULE: ./src/findings/combine.js
var combine = __webpack_require__(20097);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/run/shard-plan.js
var shard_plan = __webpack_require__(71079);
// EXTERNAL MODULE: ./src/findings/review.js
var review = __webpack_require__(98382);
// EXTERNAL MODULE: ./src/findings/shard.js
var findings_shard = __webpack_require__(21028);
;// CONCATENATED MODULE: ./src/run/merge/join-accounts.js






const UNCLAIMED_UNIT = 'The shard that had it did not report on it.';
const WORST_FIRST = ['fail', 'interrupted', 'flaky', 'known', 'pass', 'skipped'];
/** Every shard lists every unit, and its owner knows what became of it. */
function joinReviews(members) {
    const reviews = members.flatMap(({ report }) => report.review ?? []);
    const [first] = reviews;
    if (!first)
        return undefined;
    const isLeft = ({ reason }) => reason === findings_shard/* LEFT_TO_ANOTHER */.MF;
    const units = first.units.map((unit, place) => {
        const accounts = reviews
            .flatMap((review) => review.units[place] ?? [])
            .filter((other) => other.path === unit.path && other.line === unit.line && !isLeft(other));
        const unclaimed = { ...unit, reason: UNCLAIMED_UNIT };
        return accounts.find(({ state }) => state !== 'carried') ?? accounts[0] ?? unclaimed;
    });
    const judge = members.find(({ shard }) => (0,findings_shard/* isLead */.jU)(shard))?.report.review;
    return {
        model: first.model,
        units,
        shares: (0,review/* sharesOf */.AR)(units),
        criteria: judge?.criteria ?? [],
        criteriaUnread: judge?.criteriaUnread ?? ['the description and its linked issues'],
    };
}
function joinModelLanes(members, isFull) {
    const parts = members.flatMap(({ report }) => report.lanes ?? []);
    const [first] = parts;
    if (!first)
        return undefined;
    const judges = parts.flatMap(({ judge }) => judge ?? []);
    return {
        model: first.model,
        level: first.level,
        levelMet: isFull && parts.every(({ levelMet }) => levelMet),
        lanes: members.flatMap(({ report, shard }) => (report.lanes?.lanes ?? []).map((lane) => ({ ...lane, name: `${lane.name} of shard ${shard.index}` }))),
        merged: parts.flatMap(({ merged }) => merged),
        judge: judges.length > 0
            ? {
                calls: judges.reduce((sum, { calls }) => sum + calls, 0),
                failures: judges.reduce((sum, { failures }) => sum + failures, 0),
                off: judges.some(({ off }) => off),
                usage: judges.map(({ usage }) => usage).reduce(combine/* combineUsage */.v$, findings_report/* NO_USAGE */.yJ),
            }
            : undefined,
    };
}
/** A `first` lane runs in several shards, and its worst run counts. */
function joinVerifyLanes(members) {
    const lanes = members.flatMap(({ report }) => report.verify?.lanes ?? []);
    return [...(0,group/* groupBy */.$)(lanes, ({ name }) => name).values()].flatMap((runs) => runs.toSorted((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state)).slice(0, 1));
}
/** Each shard's marks come most important first, and a full ledger drops the tail, so they are taken in turns. */
function joinMarks(members) {
    const joined = findings_finding/* SOURCES */.Hl.flatMap((source) => {
        const lists = members.map(({ report }) => report.marks?.[source]).filter((list) => list !== undefined);
        const ranked = lists.flatMap((list) => [...list.entries()]).sort(([a], [b]) => a - b);
        return lists.length > 0 ? [[source, [...new Set(ranked.map(([, mark]) => mark))]]] : [];
    });
    return joined.length > 0 ? Object.fromEntries(joined) : undefined;
}

// EXTERNAL MODULE: ./src/scout/gaps.js
var scout_gaps = __webpack_require__(97771);
;// CONCATENATED MODULE: ./src/run/merge/roll-call.js





const KEPT_OPEN = 'None of its earlier findings is closed.';
/** Takes the shards that belong together. Throws if there is none. */
function callRoll(given, expected) {
    const rejects = given.filter((one) => 'cause' in one);
    const readable = withoutSuperseded(given.filter((one) => 'report' in one));
    const isCurrent = ({ report }) => expected.head === undefined || report.run.head === expected.head;
    const [reference] = largestFamily(readable.filter(isCurrent), expected);
    const fitting = readable.filter((parcel) => {
        const cause = isCurrent(parcel)
            ? reference && misfit(parcel, reference)
            : "it was not made for the pull request's head";
        if (cause)
            rejects.push({ origin: parcel.origin, cause });
        return !cause;
    });
    const problems = rejects.map(({ origin, cause }) => `Left out ${origin}: ${cause}.`);
    const count = reference?.shard.count ?? 0;
    const members = [];
    const shards = Array.from({ length: count }, (_, place) => {
        const index = place + 1;
        const own = fitting.filter(({ shard }) => shard.index === index);
        const [first] = own;
        if (!first)
            return { index, state: 'missing' };
        const name = `Shard ${(0,findings_shard/* shardName */.Az)(first.shard)}`;
        const { status, run, usage, sources } = first.report;
        const isDuplicate = own.length > 1;
        members.push({ ...first, isDuplicate });
        if (isDuplicate) {
            const origins = (0,base_text/* listSome */.XT)(own.map(({ origin }) => origin));
            problems.push(`${name} came more than once, in ${origins}, and the first is used. ${KEPT_OPEN} Give each job its own \`shard\`.`);
        }
        else if (status === 'failed') {
            problems.push(`${name} failed. ${KEPT_OPEN} ${sources.find(({ error }) => error)?.error ?? ''}`.trim());
        }
        return { index, state: isDuplicate ? 'duplicate' : status, run: run.id, seconds: run.seconds, usage };
    });
    const [lead, ...others] = members;
    if (!lead)
        throw new setup_error/* SetupError */.w3(['There is no shard to merge.', ...problems].join('\n'));
    const missing = shards.flatMap(({ index, state }) => (state === 'missing' ? (0,findings_shard/* shardName */.Az)({ index, count }) : []));
    const unlike = describeUnlikePlans(lead, others);
    return {
        members: [lead, ...others],
        shards,
        problems: [...describeMissing(missing), ...problems, ...unlike],
        failures: [...describeMissing(missing), ...members.flatMap(describeFailedSources)],
        isFull: missing.length + unlike.length === 0 && !members.some(({ isDuplicate }) => isDuplicate),
    };
}
function describeFailedSources({ report, shard }) {
    return report.sources
        .filter(conclusion/* couldNotRun */.Mn)
        .map(({ source, error = '' }) => `In shard ${(0,findings_shard/* shardName */.Az)(shard)}, \`${source}\` failed. ${error}`.trim());
}
function describeUnlikePlans(lead, others) {
    // Other commands bring other lanes and personas with them, so only the first difference is told.
    const differenceOf = ({ shard }) => ['commands', 'lanes', 'personas'].find((part) => shard.plan?.[part] !== lead.shard.plan?.[part]);
    return [...(0,group/* groupBy */.$)(others, differenceOf)].flatMap(([part, some]) => {
        if (!part)
            return [];
        const names = (0,base_text/* listSome */.XT)(some.map(({ shard }) => (0,findings_shard/* shardName */.Az)(shard)));
        const who = `${some.length > 1 ? 'Shards' : 'Shard'} ${names}`;
        return `${who} had other ${part} than shard ${(0,findings_shard/* shardName */.Az)(lead.shard)}, so some work fell to no shard. Give all shards the same settings.`;
    });
}
/** A later attempt replaces an earlier one, and a job's later step has the earlier ones' findings in its report. */
function withoutSuperseded(parcels) {
    const replaces = (later, { shard, report: { run } }) => familyOf(later.report.run, later.shard) === familyOf(run, shard) &&
        later.shard.index === shard.index &&
        (later.shard.attempt > shard.attempt ||
            (later.report.run.id === run.id && later.report.run.startedAt > run.startedAt));
    return parcels.filter((parcel) => !parcels.some((other) => replaces(other, parcel)));
}
function familyOf({ name, commit }, { count }) {
    return JSON.stringify([name, commit, count]);
}
function largestFamily(parcels, { commit }) {
    const size = (family) => new Set(family.map(({ shard }) => shard.index)).size;
    const isHere = ([first]) => Number(first?.report.run.commit === commit);
    const families = [...(0,group/* groupBy */.$)(parcels, ({ report, shard }) => familyOf(report.run, shard)).values()];
    return families.sort((a, b) => size(b) - size(a) || isHere(b) - isHere(a))[0] ?? [];
}
function misfit({ report: { run }, shard }, reference) {
    const theirs = reference.report.run;
    const commit = (sha) => (sha === undefined ? 'no commit' : `commit ${(0,base_text/* oneLine */.TN)(sha).slice(0, 7)}`);
    if (shard.count !== reference.shard.count) {
        return `it is shard ${(0,findings_shard/* shardName */.Az)(shard)}, and the others divide the work by ${reference.shard.count}`;
    }
    if (run.commit !== theirs.commit)
        return `it examined ${commit(run.commit)}, and the others ${commit(theirs.commit)}`;
    return run.name === theirs.name
        ? undefined
        : `its \`name\` is "${(0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(run.name), 64)}", unlike the others'`;
}
function describeMissing(names) {
    if (names.length === 0)
        return [];
    return names.length === 1
        ? [`Shard ${names[0]} is missing. ${KEPT_OPEN} Run its job again.`]
        : [`Shards ${(0,base_text/* listSome */.XT)(names, 8)} are missing. None of their earlier findings is closed. Run their jobs again.`];
}

;// CONCATENATED MODULE: ./src/run/merge/join-coverage.js




const UNCLAIMED = 'the shard that had it did not report on it';
/** The shards' coverage as that of one run. What rests on the work of every shard holds only if every shard did it. */
function joinCoverage({ members, problems, isFull }) {
    const all = members.flatMap(({ report }) => report.coverage.routes);
    const isLeft = ({ reason }) => reason === findings_shard/* LEFT_TO_ANOTHER */.MF;
    // An owner's own reason for skipping a route goes first, and so is kept.
    const owned = [...all.filter((route) => !isLeft(route)), ...all.filter(isLeft)];
    const { routes } = (0,combine/* combineCoverage */.aC)([{ routes: owned, gaps: [], examined: [] }]);
    const unclaimed = routes.filter(isLeft).map(({ route }) => route);
    const gaps = [
        ...problems,
        // A shard that failed altogether is among the problems.
        ...members.filter(({ report }) => report.status !== 'failed').flatMap(describeFailedSources),
        ...(unclaimed.length > 0 ? [(0,scout_gaps/* describeSkipped */.At)(UNCLAIMED, unclaimed.sort())] : []),
        ...members.flatMap(({ report }) => report.coverage.gaps),
    ];
    return {
        routes: routes
            .map((route) => (isLeft(route) ? { ...route, reason: UNCLAIMED } : route))
            .sort((a, b) => Number(a.state === 'skipped') - Number(b.state === 'skipped') || (a.route < b.route ? -1 : 1)),
        gaps: [...new Set(gaps)],
        examined: [
            ...ofScout(members, isFull, unclaimed.length === 0),
            ...ofPlaytest(members, isFull),
            ...members.flatMap(statementsOf).filter(({ source }) => source !== 'scout' && source !== 'playtest'),
        ],
    };
}
/** A source that failed closes nothing, although the same source of another shard makes it count as run. */
function statementsOf({ report, isDuplicate }) {
    const ran = new Set(report.sources.flatMap(({ source, status }) => (status === 'failed' ? [] : source)));
    return isDuplicate ? [] : report.coverage.examined.filter(({ source }) => ran.has(source));
}
function ofScout(members, isFull, isAllClaimed) {
    const statements = members.flatMap(statementsOf).filter(({ source }) => source === 'scout');
    const isWhole = isFull && members.every(({ report }) => scoutedToTheEnd(report));
    const crawls = statements.filter(({ places }) => places.length > 0);
    const exhaustive = isWhole && isAllClaimed && crawls.every((statement) => statement.exhaustive);
    return statements
        .filter(({ foreign }) => !foreign || (isWhole && isAllClaimed))
        .map(({ foreign: _foreign, ...statement }) => ({
        ...statement,
        exhaustive: exhaustive && statement.exhaustive,
        // A control that pages share is operated on one of them, which may be an absent shard's.
        operated: isWhole ? statement.operated : undefined,
    }));
}
function scoutedToTheEnd({ sources, coverage }) {
    const scout = sources.find(({ source }) => source === 'scout');
    // One whose model stopped short afterwards has still operated everything.
    const hasOperated = coverage.examined.some(({ operated, places }) => operated && coverage.routes.some(({ route, state }) => state === 'explored' && places.includes(route)));
    if (!scout || scout.status === 'failed')
        return false;
    return scout.status === 'complete' || scout.stop === 'routes' || hasOperated;
}
/** A finding of the playtest ends when no persona meets it again, so every shard that has personas must say so. */
function ofPlaytest(members, isFull) {
    const isPlaytest = ({ source }) => source === 'playtest';
    const byShard = members
        .filter(({ report }) => report.sources.some(isPlaytest))
        .map((member) => statementsOf(member).filter(isPlaytest));
    const isAgreed = (id) => isFull && byShard.every((own) => own.some(({ gone }) => gone?.includes(id)));
    return byShard.flat().map((statement) => ({ ...statement, gone: statement.gone?.filter(isAgreed) }));
}

// EXTERNAL MODULE: ./src/playtest/aggregate.js + 1 modules
var aggregate = __webpack_require__(20383);
;// CONCATENATED MODULE: ./src/run/merge/join-playtests.js

/** One playtest of all personas, and `findings` with what they said in different words made one. */
function joinPlaytests(parts, findings, known) {
    const [first] = parts;
    if (!first)
        return { playtest: undefined, findings: [...findings] };
    const byId = new Map(findings.map((finding) => [finding.id, finding]));
    const met = parts.flatMap(({ issues }) => issues);
    const issues = (0,aggregate/* mergeIssues */.RB)(met.flatMap(({ id, personas }) => {
        const finding = byId.get(id);
        return finding ? personas.map((persona) => ({ persona, findings: [finding] })) : [];
    }), known);
    const isScouted = (id) => byId.has(id) && byId.get(id)?.source !== 'playtest';
    const replaced = new Set([...met, ...issues.map(({ finding }) => finding)].map(({ id }) => id));
    const praise = parts
        .flatMap((part) => part.praise)
        .flatMap(({ text, personas }) => personas.map((persona) => ({ persona, praise: [text] })));
    const criteria = parts.flatMap((part) => part.criteria);
    const judgements = criteria.flatMap(({ criterion, evidence }) => evidence.map(({ persona, verdict, text }) => ({ persona, criteria: [{ criterion, verdict, evidence: text }] })));
    return {
        playtest: {
            model: parts.find(({ model }) => model !== null)?.model ?? null,
            seed: first.seed,
            personas: parts.flatMap(({ personas }) => personas),
            issues: (0,aggregate/* rankIssues */.ll)(issues),
            praise: (0,aggregate/* mergePraise */.$w)(praise),
            criteria: (0,aggregate/* judgeCriteria */.BC)([...new Set(criteria.map(({ criterion }) => criterion))], judgements),
        },
        findings: [
            ...findings.filter(({ id }) => isScouted(id) || !replaced.has(id)),
            ...issues.map(({ finding }) => finding).filter(({ id }) => !isScouted(id)),
        ],
    };
}

;// CONCATENATED MODULE: ./src/run/merge/join-sources.js



/** What became of each source in all shards together. */
function joinSources({ members, problems }, unclaimed) {
    // Code scanning takes a stop at `max-routes` for a whole run, so it must not hide another shard's stop.
    const outcomes = members
        .flatMap(({ report }) => report.sources)
        .sort((a, b) => Number(a.stop === 'routes') - Number(b.stop === 'routes'));
    const combined = (0,combine/* combineOutcomes */.jk)(outcomes).sort((a, b) => findings_finding/* SOURCES */.Hl.indexOf(a.source) - findings_finding/* SOURCES */.Hl.indexOf(b.source));
    if (combined.length === 0) {
        throw new setup_error/* SetupError */.w3(['Nothing was examined: no shard that had work is here.', ...problems].join('\n'));
    }
    const said = problems.join(' ');
    const sources = combined.map(({ idle, ...outcome }) => {
        const left = unclaimed[outcome.source];
        if (!left || outcome.status === 'failed')
            return outcome;
        if (idle)
            return { ...outcome, status: 'failed', stop: 'could-not-start', error: `${left} ${said}`.trim() };
        return { ...asPartial(outcome), error: outcome.error ?? (said ? undefined : left) };
    });
    if (!said)
        return sources;
    const teller = sources.find(({ status }) => status !== 'failed');
    // Any source may have had work in the shard that is absent.
    return sources.map((outcome) => {
        if (outcome.status === 'failed')
            return outcome;
        const more = outcome.error && !said.includes(outcome.error) ? ` ${outcome.error}` : '';
        return { ...asPartial(outcome), error: outcome === teller ? `${said}${more}` : outcome.error };
    });
}
function asPartial(outcome) {
    return { ...outcome, status: 'partial', stop: outcome.stop === 'routes' ? 'done' : outcome.stop };
}

// EXTERNAL MODULE: ./src/review/place.js + 1 modules
var place = __webpack_require__(99223);
;// CONCATENATED MODULE: ./src/run/merge/overlapping.js



/**
 * Each shard's findings in one list, with one id for fresh review findings of different shards on overlapping lines:
 * an earlier round's, or else the gravest's. Two earlier ids stay apart, since each may have a thread.
 */
function withSharedIds(byShard, earlierIds) {
    const isEarlier = ({ id }) => earlierIds.has(id);
    const fresh = byShard
        .flatMap((findings, shard) => findings.map((finding) => ({ finding, shard })))
        .filter(({ finding }) => finding.source === 'review' && !finding.carried)
        .sort((a, b) => Number(isEarlier(b.finding)) - Number(isEarlier(a.finding)) || byTelling(a.finding, b.finding));
    const defects = [];
    const renamed = new Map();
    for (const [id, accounts] of (0,group/* groupBy */.$)(fresh, ({ finding }) => finding.id)) {
        const location = accounts[0]?.finding.location;
        if (!location)
            continue;
        const shards = accounts.map(({ shard }) => shard);
        const isSame = (other) => (0,place/* overlap */.E)(other.location, location) && !other.shards.some((shard) => shards.includes(shard));
        const same = earlierIds.has(id) ? undefined : defects.find(isSame);
        if (same) {
            same.shards.push(...shards);
            renamed.set(id, same.id);
        }
        else
            defects.push({ id, location, shards });
    }
    return byShard.flat().map((finding) => ({ ...finding, id: renamed.get(finding.id) ?? finding.id }));
}

;// CONCATENATED MODULE: ./src/run/merge/unclaimed.js



function unclaimedWork({ routes }, review) {
    const pages = routes.filter(({ reason }) => reason === UNCLAIMED);
    const units = review?.units.filter(({ reason }) => reason === UNCLAIMED_UNIT) ?? [];
    const paths = (0,base_text/* listSome */.XT)([...new Set(units.map(({ path }) => `\`${path}\``))]);
    return {
        ...(pages.length > 0 && { scout: `No shard reported on ${(0,base_text/* count */.U9)(pages.length, 'route')}.` }),
        ...(units.length > 0 && { review: `No shard reported on ${(0,base_text/* count */.U9)(units.length, 'unit')} in ${paths}.` }),
    };
}

;// CONCATENATED MODULE: ./src/run/merge/join.js












/** The report that one run would have written. */
function joinReports(roll, { id, settings, notes, known, entries }) {
    const { members, shards, problems } = roll;
    const reports = members.map(({ report }) => report);
    const [coverage, review] = [joinCoverage(roll), joinReviews(members)];
    const unclaimed = unclaimedWork(coverage, review);
    const sources = joinSources(roll, unclaimed);
    const outcome = (0,combine/* overallOutcome */.iB)(sources);
    const accounts = withSharedIds(reports.map((report) => report.findings), new Set(entries.map((entry) => entry.id)));
    const { playtest, findings } = joinPlaytests(reports.flatMap((report) => report.playtest ?? []), joinFindings(accounts), known);
    // `max-routes` ends every round at the same page, so it leaves nothing out that an earlier one saw.
    const isWhole = outcome.status === 'complete' || outcome.stop === 'routes';
    const tuned = (0,tuning/* tuneFindings */.h)(isWhole ? findings : stillExisting(findings, entries), settings);
    // One shard hides a defect whose routes are all in `ignore`, and another may have seen it elsewhere.
    const hidden = reports.flatMap(({ ignored }) => ignored).filter((one) => !findings.some((kept) => kept.id === one));
    const lanes = joinVerifyLanes(members);
    const starts = reports.map(({ run }) => Date.parse(run.startedAt));
    const ownNotes = members.flatMap(({ report, shard }) => report.notes.filter((note) => !(0,shard_plan/* isShardNote */.Pm)(note, shard)));
    return {
        version: findings_report/* REPORT_VERSION */.Aj,
        ...outcome,
        run: {
            ...members[0].report.run,
            id,
            startedAt: new Date(Math.min(...starts)).toISOString(),
            // They run side by side, but a second attempt may come days later.
            seconds: Math.max(...reports.map(({ run }) => run.seconds)),
        },
        shards,
        sources,
        findings: tuned.findings.sort(findings_finding/* byImportance */.G5),
        ignored: [...new Set([...hidden, ...tuned.ignored])],
        coverage: unclaimed.review ? { ...coverage, gaps: [...coverage.gaps, unclaimed.review] } : coverage,
        marks: joinMarks(members),
        review,
        lanes: joinModelLanes(members, problems.length === 0),
        playtest,
        verify: lanes.length > 0 ? { lanes } : undefined,
        notes: [...new Set([...notes, ...ownNotes, `Merged from ${members.length} of ${shards.length} shards.`])],
        usage: reports.map(({ usage }) => usage).reduce(combine/* combineUsage */.v$, findings_report/* NO_USAGE */.yJ),
    };
}

;// CONCATENATED MODULE: ./src/run/merge/merge.js























/** Joins the shards in these folders, or in a workflow those of its run, and then publishes as one run does. */
async function merge(request, folders = []) {
    const { settings, log, secrets, signal, workflow } = request;
    const startingPoint = await (0,starting_point/* findStartingPoint */.S)(request);
    if (startingPoint.earlier.paused) {
        throw new nothing_to_do/* NothingToDo */.i('Outrider is paused on this pull request. Comment "/outrider resume" to go on');
    }
    const parcels = workflow ? await receive(workflow, settings.name) : parcelsInFolders(folders, settings.out);
    const roll = callRoll(parcels, { head: startingPoint.pull?.headSha, commit: startingPoint.commit });
    for (const problem of roll.problems)
        log.warning(problem);
    const { needless } = roll.members[0].shard;
    if (needless && roll.isFull && roll.members.every(({ report }) => report.sources.length === 0)) {
        throw new nothing_to_do/* NothingToDo */.i((0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(needless), 200));
    }
    const id = (0,external_node_crypto_.randomUUID)();
    const joined = joinReports(roll, {
        id,
        settings,
        notes: request.notes,
        known: (0,earlier/* knownOpinions */.t)(startingPoint),
        entries: startingPoint.earlier.entries,
    });
    const folder = output_folder/* OutputFolder */.wF.open(settings.out, settings.name, workflow?.job);
    const { report: placed, diff } = await inLineWith(startingPoint, copyFiles(roll.members, joined, folder));
    const report = findings_report/* reportSchema */.Qh.parse(secrets.redactData(placed, findings_report/* FIXED_FIELDS */.V1));
    // Teams require only this job, so it answers for the shards.
    const failures = roll.failures.length > 0 ? roll.failures : (0,conclusion/* failuresOf */.dJ)(report.sources);
    const journal = (0,run_records/* journalIn */.zc)(folder, id, request);
    journal
        .begin('run', { name: report.run.name, command: ['merge'] })
        .end(failures.length > 0 ? 'failed' : 'passed', { status: report.status, stop: report.stop });
    (0,write_report/* writeReport */.u)(folder, report, settings.sarifAnchor ?? workflow?.target.workflowPath ?? config_file/* CONFIG_PATH */.tF, settings);
    if (!workflow || signal.aborted) {
        return { report, folder: folder.path, blocking: (0,gate/* blockingFindings */.U)(report.findings, settings.failOn), failures };
    }
    const baseline = settings.baseline !== 'off' && (0,baseline_cache/* isOnDefaultBranch */.vZ)(workflow) && baselineOf(roll, report);
    if (baseline)
        await (0,baseline_cache/* keepRecord */.rP)(baseline, workflow, request);
    const blind = roll.members.some(({ shard }) => shard.blind);
    const published = await (0,publish.publish)({
        settings,
        log,
        journal,
        secrets,
        ...workflow,
        ...(0,write_report/* filesToPublish */.Q)(folder, report, settings),
        diff,
        report,
        blind,
    });
    return {
        report,
        folder: folder.path,
        published,
        blocking: (0,gate/* blockingFindings */.U)(published.open, settings.failOn),
        failures,
    };
}
async function receive(workflow, name) {
    const parcels = await parcelsInArtifacts(workflow, name);
    if (parcels.length > 0)
        return parcels;
    throw new setup_error/* SetupError */.w3(`There is no shard to merge: this workflow run has no artifact named "${name}-shard-…". ` +
        'Make this job wait for the shards with "needs", give it the same "name", and leave their "upload-artifact" on.');
}
/** The shards' lines are those of their checkout. A job that has another, or none, goes by the head's. */
async function inLineWith({ pull, commit, diff }, report) {
    const examined = report.run.commit;
    if (!pull || !diff || commit === examined)
        return { report, diff };
    const { github, target, headSha: head } = pull;
    const atHead = await (0,pull_diff.loadPullDiff)(github, target, undefined).catch(() => undefined);
    const findings = await (0,head_lines/* atHeadLines */.f)(report.findings, { github, examined, head, diff: atHead });
    return { report: { ...report, findings, run: { ...report.run, commit: head } }, diff: atHead };
}


/***/ }),

/***/ 78929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Lt: () => (/* binding */ pageKey),
/* harmony export */   _z: () => (/* binding */ Site),
/* harmony export */   j$: () => (/* binding */ withoutQuery),
/* harmony export */   qm: () => (/* binding */ routeOfUrl)
/* harmony export */ });
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31234);

const TRACKING = /^(?:utm_.*|_ga|_gl|[gfd]b?clid|gbraid|wbraid|msclkid|yclid|twclid|igshid|mc_[ce]id|_hs(?:enc|mi)|mkt_tok|ref_src|phpsessid|jsessionid)$/i;
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]', '0.0.0.0']);
/** Which addresses belong to the app, and the route that each stands for. */
class Site {
    origin;
    startRoute;
    #start;
    #others;
    #secrets;
    constructor(start, origins = [], secrets = new _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb()) {
        this.#secrets = secrets;
        this.#start = new URL(start);
        this.origin = this.#start.origin;
        this.startRoute = routeOfUrl(this.#start);
        this.#others = origins.map((origin) => new URL(origin).origin);
    }
    /** Served by the app, or by one of its other `origins`. */
    isApp(address) {
        const url = parse(address);
        return url !== undefined && (this.#isHome(url) || this.#others.includes(url.origin));
    }
    /** Undefined for an address that is not a page of the app's own origin. */
    routeOf(address) {
        const url = parse(address);
        return url && this.#isHome(url) ? routeOfUrl(url) : undefined;
    }
    /** Whether an address is this route's page, however it is spelt. */
    isPage(address, route) {
        const own = this.routeOf(address);
        return own !== undefined && pageKey(own) === pageKey(route);
    }
    /** The same site under its canonical name: with https, or with or without `www`. */
    isAlias(address) {
        const bare = ({ hostname }) => (LOOPBACK.has(hostname) ? 'localhost' : hostname.replace(/^www\./, ''));
        const url = parse(address);
        if (!url || url.origin === this.origin || bare(url) !== bare(this.#start))
            return false;
        return url.port === this.#start.port || (url.protocol === 'https:' && this.#start.protocol === 'http:');
    }
    /** Joined as text, because as a relative address `//x` would name another host. */
    urlOf(route) {
        return `${this.origin}${route}`;
    }
    /** The route that an entry of `routes` names. One with no leading slash is relative to the start. */
    routeFor(written) {
        return URL.canParse(written, this.#start) ? this.routeOf(new URL(written, this.#start).href) : undefined;
    }
    /** The folder that the start page is in, with its last slash. */
    get folder() {
        const { pathname } = this.#start;
        return /\/[^/.]{1,200}$/.test(pathname) ? `${pathname}/` : pathname.slice(0, pathname.lastIndexOf('/') + 1);
    }
    /** Text without the app's hosts and ports, which differ from run to run. */
    withoutHosts(text) {
        return [this.origin, ...this.#others]
            .flatMap((origin) => [
            origin,
            origin.replace(/^http/, 'ws'),
            ...(/:\d+$/.test(origin) ? [new URL(origin).host] : []),
        ])
            .reduce((result, name) => result.replaceAll(name, ''), text);
    }
    /** The same, and without secrets: a job's token or a session's cookie is new in each run too. */
    withoutHostsOrSecrets(text) {
        return this.withoutHosts(this.#secrets.redact(text));
    }
    #isHome(url) {
        const { protocol, port, hostname } = this.#start;
        if (url.protocol !== protocol || url.port !== port)
            return false;
        return url.hostname === hostname || (LOOPBACK.has(url.hostname) && LOOPBACK.has(hostname));
    }
}
function parse(address) {
    return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}
/** Path, query and hash route. `#/x` and `#!/x` are routes; `#x` is a place on the page. */
function routeOfUrl({ pathname, search, hash }) {
    const query = search
        .slice(1)
        .split('&')
        .filter((pair) => pair !== '' && !TRACKING.test(pair.split('=', 1)[0] ?? ''))
        .join('&');
    const path = pathname.replace(/;jsessionid=[^/]*/i, '');
    return `${path}${query && `?${query}`}${/^#!?\//.test(hash) ? hash : ''}`;
}
/** A route or an address without its parameters, or those of its hash route. */
function withoutQuery(route) {
    return route.replace(/\?[^#]*/g, '');
}
function partsOf(route) {
    const cut = (text, mark) => {
        const at = text.indexOf(mark);
        return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];
    };
    const [page, fragment] = cut(route, '#');
    const [path, search] = cut(page, '?');
    const [hash, hashSearch] = cut(fragment, '?');
    return { path, hash, query: [...new URLSearchParams(search), ...new URLSearchParams(hashSearch)] };
}
/** The same for every spelling of one page: `/a/` and `/a/index.html`, or parameters in another order. */
function pageKey(route) {
    const { path, hash, query } = partsOf(route);
    const parameters = query.map((pair) => pair.join('=')).sort();
    return [path.replace(/\/index\.html?$/, '/'), hash.replace(/^#!?\/$/, ''), ...parameters].join('\n');
}


/***/ }),

/***/ 10152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   Ze: () => (/* binding */ pathTemplateOf),
/* harmony export */   _5: () => (/* binding */ isIdentifier),
/* harmony export */   ik: () => (/* binding */ resourceKey),
/* harmony export */   kW: () => (/* binding */ templateOf),
/* harmony export */   ym: () => (/* binding */ repeatsItself)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);

const MONTH = /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$/i;
/** Parameters whose value picks among data, not among pages. */
const DATA_PARAMETER = /^(?:q|s|o|query|search|term|keywords?|sort|sort_?by|order|order_?by|ordering|dir|direction|cursor|after|before|offset|tags?|date|day|week|month|year|from|to|next|ref|source|redirect.*|return.*|callback.*|continue|.*id|slug|.*token|filter.*|_.*)$/i;
/** A number, date, code or random string: something that names a record rather than a page. */
function isIdentifier(word) {
    if (word.length > 200)
        return true;
    if (/^-?\d+$|^\d{4}-(?:W?\d\d?|Q\d)(?:-\d\d?(?:T[\d:.%AZ+-]*)?)?$|^\d\d?-\d\d?-\d{4}$/.test(word))
        return true;
    if (/^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(word))
        return true;
    if (/^[0-9a-f]{8,}$/i.test(word))
        return /\d/.test(word);
    if (/^[A-Z]{1,5}[-_]?\d{3,}(?:-\d+)?$/.test(word))
        return true;
    return isRandom(word);
}
/** Words keep to one kind of character for a while. Random strings do not. */
function isRandom(word) {
    if (word.length < 12 || !/^[\w-]+$/.test(word))
        return false;
    const runs = word.match(/[A-Z][a-z]{3,}|[a-z]+|[A-Z]+|\d+/g) ?? [];
    const separators = word.split(/[-_]/).length - 1;
    const readable = (word.match(/[A-Z]?[a-z]{3,}/g) ?? []).filter((run) => /[aeiou]/i.test(run)).join('');
    return separators <= 2 && (runs.length - separators) / word.length >= 0.28 && readable.length < word.length * 0.55;
}
function pathTemplate(path) {
    const segments = path.split('/');
    return segments
        .map((segment, index) => {
        const [extension = ''] = /\.[a-z][a-z\d]{1,4}$/i.exec(segment) ?? [];
        const stem = segment.slice(0, segment.length - extension.length);
        const followsYear = /^\d{4}$/.test(segments[index - 1] ?? '');
        return isIdentifier(stem) || (followsYear && MONTH.test(stem)) ? `:id${extension}` : segment;
    })
        .join('/');
}
/** The route's template without its parameters. */
function pathTemplateOf(route) {
    const { path, hash } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    return `${pathTemplate(path.replace(/\/index\.html?$/, '/'))}${pathTemplate(hash.replace(/^#!?\/$/, ''))}`;
}
/** What routes that show the same page with other data have in common: `/orders/:id` for `/orders/17`. */
function templateOf(route) {
    const { query } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    const isData = (name, value) => 
    // Facets combine without end, so only a parameter or two can name a page.
    query.length > 2 ||
        DATA_PARAMETER.test(name) ||
        isIdentifier(value) ||
        MONTH.test(value) ||
        /^[\d.,-]+$/.test(value);
    const parameters = query.map(([name, value]) => `${name}=${isData(name, value) ? ':' : value}`);
    return `${pathTemplateOf(route)}${query.length > 0 ? '?' : ''}${[...new Set(parameters)].sort().join('&')}`;
}
/** Like a template, but blind to every number: `/week-1` and `/week-2` are one series. */
function seriesOf(route) {
    return templateOf(route).replace(/\d+/g, '0');
}
/** The part of the site that a route is in. Parts take turns when not every page can be visited. */
function sectionOf(route) {
    const path = pathTemplateOf(route).replace(/\/$/, '');
    return path.slice(0, path.lastIndexOf('/')) || path;
}
/** A relative link on a page that every address serves makes `/a/a/a/…` for ever. */
function repeatsItself(route) {
    const segments = pathTemplateOf(route)
        .split('/')
        .filter((segment) => segment !== '' && segment !== ':id');
    return segments.length - new Set(segments).size >= 3 || route.length > 2000;
}
/** Names a script, image or endpoint so that a new build, record or cache-buster does not rename it. */
function resourceKey(address) {
    const { pathname, searchParams } = new URL(address, 'http://app');
    // An image optimiser has one path for every image.
    const inner = searchParams.get('url') ?? searchParams.get('src');
    const path = inner?.startsWith('/') ? (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(inner).path : pathname;
    return pathTemplate(withoutBuildHash(path));
}
function withoutBuildHash(path) {
    return path.replace(/[.-]([\w-]{8}|[0-9a-z]{6,32})((?:\.(?:min|chunk|bundle))?\.\w{2,5})$/, (whole, hash, end) => isBuildHash(hash) && (/\D/.test(hash) || /(?:js|css)$/.test(end)) ? end : whole);
}
function isBuildHash(word) {
    if (/^[0-9a-f]+$/.test(word))
        return /\d/.test(word) || word.length >= 8;
    if (/^[A-Z]?[a-z]+(?:[-_][a-z]+)?[-_]?\d{0,4}$|^\d+x\d+$/.test(word))
        return false;
    return word.length >= 8 && /[A-Z\d]/.test(word);
}


/***/ }),

/***/ 97771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   At: () => (/* binding */ describeSkipped),
/* harmony export */   UT: () => (/* binding */ Gaps)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

const MOST_SENTENCES = 40;
/** Why a route was not visited, as its entry in the coverage says it. */
const SKIPPED = {
    excluded: 'it is in `exclude`',
    'sign-out': 'it looks like signing out',
    destructive: 'it looks destructive',
    sampled: 'pages like it were visited',
    routes: '`max-routes` was reached',
    stopped: 'the run stopped first',
    'sign-in': 'it needs signing in',
    challenge: 'a bot challenge stands before it',
    elsewhere: 'it leads out of the app',
};
/** Collects what was not examined: one sentence for each cause, however many pages it struck. */
class Gaps {
    #subjects = new Map();
    /** `{}` in the sentence stands for its subjects, such as routes or requests. True if this one is new. */
    add(sentence, subject) {
        const subjects = this.#subjects.get(sentence) ?? new Set();
        const isNew = !subjects.has(subject);
        this.#subjects.set(sentence, subjects.add(subject));
        return isNew;
    }
    sentences() {
        const all = [...this.#subjects]
            .map(([sentence, subjects]) => sentence.replace('{}', () => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)([...subjects].sort().map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD))))
            .sort();
        const rest = all.length - MOST_SENTENCES;
        return rest > 0 ? [...all.slice(0, MOST_SENTENCES), `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, 'more gap')} not listed.`] : all;
    }
}
/** "3 routes were not visited because …: `/a`, `/b` and `/c`." */
function describeSkipped(reason, routes) {
    const plural = reason.startsWith('it ') ? reason.replace('it', 'each') : reason.replace(/\bit\b/g, 'them');
    const why = routes.length === 1 ? reason : plural;
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(routes.length, 'route was', 'routes were')} not examined because ${why}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD))}.`;
}


/***/ })

};
