export const id = 5014;
export const ids = [5014];
export const modules = {

/***/ 25014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vo: () => (/* binding */ NO_HISTORY),
  earlierOf: () => (/* binding */ earlierOf),
  loadHistory: () => (/* binding */ loadHistory),
  D: () => (/* binding */ loadSummaries),
  Is: () => (/* binding */ loadThreads),
  f4: () => (/* binding */ storedLedger)
});

// EXTERNAL MODULE: ./src/rounds/costs.js
var costs = __webpack_require__(97373);
// EXTERNAL MODULE: ./src/rounds/ledger.js
var rounds_ledger = __webpack_require__(16306);
// EXTERNAL MODULE: ./src/rounds/markers.js
var markers = __webpack_require__(84008);
// EXTERNAL MODULE: ./src/rounds/memory.js
var memory = __webpack_require__(44376);
// EXTERNAL MODULE: ./src/rounds/merge-ledgers.js
var merge_ledgers = __webpack_require__(27600);
// EXTERNAL MODULE: ./src/rounds/command.js
var rounds_command = __webpack_require__(59762);
;// CONCATENATED MODULE: ./src/rounds/orders.js

/**
 * The commands that the ledger does not reflect yet, oldest first. `about` is set for a reply in a review thread, to
 * the id of our finding there or to null.
 */
function pendingOrders(remarks, ledger) {
    const dismissed = new Set(ledger.entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id));
    return remarks
        .toSorted((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
        .flatMap(({ author, body, createdAt, about }) => {
        const command = (0,rounds_command/* parseCommand */.R)(body, about === undefined ? 'conversation' : 'thread');
        if (command?.kind === 'dismiss') {
            const dismiss = (command.ids.length === 0 && about ? [about] : command.ids).filter((id) => !dismissed.has(id));
            return dismiss.length > 0 ? [{ author, createdAt, dismiss }] : [];
        }
        const switches = command?.kind === 'pause' || command?.kind === 'resume';
        const superseded = createdAt < (ledger.pause?.at ?? '');
        return switches && !superseded ? [{ author, createdAt, paused: command.kind === 'pause' }] : [];
    });
}
/** What these orders come to. Deleting a command's comment takes nothing back once the ledger has it. */
function obey(orders, ledger) {
    const last = orders.findLast((order) => 'paused' in order);
    return {
        ledger: last ? { ...ledger, pause: { paused: last.paused, at: last.createdAt } } : ledger,
        dismissals: new Set(orders.flatMap((order) => ('dismiss' in order ? order.dismiss : []))),
    };
}

// EXTERNAL MODULE: ./src/rounds/stored-ledger.js
var stored_ledger = __webpack_require__(39716);
// EXTERNAL MODULE: ./src/rounds/threads.js
var rounds_threads = __webpack_require__(95922);
;// CONCATENATED MODULE: ./src/publish/history.js








/** Each costs a request, and anyone can write a command. */
const MOST_COMMANDERS = 8;
const NO_HISTORY = {
    ledger: rounds_ledger/* EMPTY_LEDGER */._7,
    threads: [],
    dismissals: new Set(),
    summaries: [],
    rebuilt: false,
    paused: false,
};
async function loadHistory(github, number, name) {
    const [conversation, review] = await Promise.all([github.conversation(number), github.reviewThreads(number)]);
    const summaries = conversation.own.filter(({ body }) => (0,stored_ledger/* isSummary */.RT)(body, name));
    const threads = (0,rounds_threads/* readThreads */._f)(review.own, name);
    const stored = storedLedger(summaries, name);
    const findingIn = new Map(threads.map(({ id, findingId }) => [id, findingId]));
    const replies = review.remarks.map((remark) => ({ ...remark, about: findingIn.get(remark.thread) ?? null }));
    const remarks = [...conversation.remarks, ...replies];
    const associates = new Set(remarks.filter(({ associated }) => associated).map(({ author }) => author));
    const orders = pendingOrders(remarks, stored ?? rounds_ledger/* EMPTY_LEDGER */._7);
    const { ledger, dismissals } = obey(await fromWriters(github, orders, associates), stored ?? rounds_ledger/* EMPTY_LEDGER */._7);
    const rebuilt = !stored && summaries.length + threads.length > 0;
    return { ledger, threads, dismissals, summaries, rebuilt, paused: ledger.pause?.paused ?? false };
}
/** What the sources may know of it. */
function earlierOf(history) {
    const { ledger, threads, paused } = history;
    const intact = threads.filter(({ opening }) => opening.intact).reverse();
    const comments = new Map(intact.map(({ findingId, opening }) => [findingId, (0,markers/* withoutMarker */.rR)(opening.body)]));
    return {
        entries: [...(0,memory/* recollect */._)(history).values()],
        marks: (source) => new Set(ledger.marks[source]),
        commentOn: (id) => comments.get(id),
        stepsOf: (id) => threads.find(({ copy }) => copy?.entry.id === id)?.copy?.replay,
        head: ledger.head,
        spentUsd: (0,costs/* totalOf */.e6)(ledger.costs).usd,
        paused,
    };
}
/** Oldest first. There is more than one only if two first runs overlapped. */
async function loadSummaries(github, number, name) {
    return (await github.ownComments(number)).filter(({ body }) => (0,stored_ledger/* isSummary */.RT)(body, name));
}
async function loadThreads(github, number, name) {
    return (0,rounds_threads/* readThreads */._f)(await github.ownThreads(number), name);
}
/** What those summaries hold that nobody else has edited. */
function storedLedger(summaries, name) {
    const [newest, ...others] = summaries
        .flatMap(({ body, intact }) => (intact ? ((0,stored_ledger/* readLedger */.SC)(body, name) ?? []) : []))
        .sort((a, b) => b.round - a.round);
    return newest && others.reduce(merge_ledgers/* mergeLedgers */.d, newest);
}
/** A command whose author's permission cannot be read waits for a later round. */
async function fromWriters(github, orders, associates) {
    // Likely writers come first, so that strangers cannot crowd them out.
    const asked = [...new Set(orders.map(({ author }) => author).reverse())]
        .sort((a, b) => Number(associates.has(b)) - Number(associates.has(a)))
        .slice(0, MOST_COMMANDERS);
    const allowed = await Promise.all(asked.map((login) => github.mayWrite(login).catch(() => false)));
    return orders.filter(({ author }) => allowed[asked.indexOf(author)]);
}


/***/ }),

/***/ 16306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ LEDGER_VERSION),
/* harmony export */   Bx: () => (/* binding */ ledgerSchema),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Pj: () => (/* binding */ isStanding),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   q0: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99131);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78749);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56052);
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98382);





const LEDGER_VERSION = 1;
const LONGEST = { title: 160, route: 100, message: 1000 };
const bySource = (value) => zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl), value);
/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
const entrySchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ id: true, source: true, rule: true, severity: true, proof: true, change: true, scope: true })
    .extend(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.pick({ location: true, trace: true, late: true }).shape)
    .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but not raised.
     * `fixed`: examined again and gone. `dismissed`: a person's decision, and final.
     */
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['open', 'held', 'fixed', 'dismissed']),
    /** The round in which it was last raised or held back. 0 if that is no longer known. */
    since: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    /** The round in which it was found gone. */
    goneIn: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
    /** Its comment, or the closing of its thread, is still to be sent. */
    owed: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It had a thread when this was written. */
    threaded: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The settings hid it when it was last seen. */
    ignored: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The last run did not see it. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** Like all that describes it, this is dropped when the ledger would not fit its comment. */
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept where no thread explains it, or no later run will say it again. */
    message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Hashes of the routes where it was seen. One in code has only its `location`. */
    places: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** The first of those routes, if it has no location. */
    route: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
});
/** What one run paid for models. Null if the price is unknown. */
const costSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable() });
/** What the last run said of itself, so that the summary can be written again without its report. */
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW,
    /** These three are Markdown. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shortfall: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    folds: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    artifactUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    diffRead: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    rebuilt: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    sources: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl)),
    /** Imported results outside the changed files, and how many of them fail the gate. */
    outside: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    outsideBlocking: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
/** The last model review. Of its `units`, only the riskiest that were not reviewed are kept. */
const lastReviewSchema = _findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewSchema */ .Yg.extend({
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    counts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_STATES */ .Yc), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    tally: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ met: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'not-met': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'cannot-tell': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }),
});
const ledgerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(LEDGER_VERSION),
    /** Counts the heads that were examined. Reruns on one head belong to one round. */
    round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(entrySchema),
    marks: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    /** When each source last ran, and how that went. */
    sources: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW })),
    /** Findings up to this severity did not fit, so one that looks new may not be. */
    forgotten: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC)),
    costs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(costSchema),
    /** The last `pause` or `resume`, and when it was written. */
    pause: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ paused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), at: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
    account: accountSchema.optional(),
    review: lastReviewSchema.optional(),
});
const EMPTY_LEDGER = {
    version: LEDGER_VERSION,
    round: 0,
    head: '',
    entries: [],
    marks: {},
    sources: {},
    forgotten: {},
    costs: [],
};
/** The part of an entry that describes the finding, as opposed to its history. */
function describe(finding) {
    const { id, source, rule, severity, proof, change, scope, location, trace, routes } = finding;
    const [title, message] = [(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.title, LONGEST.title), (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.message, LONGEST.message)];
    const route = location ? undefined : routes[0] && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(routes[0], LONGEST.route);
    return { id, source, rule, severity, proof, change, scope, location, trace, title, message, route };
}
/** Stands in for a finding that this run did not see. */
function recall(entry) {
    const { id, source, rule, severity, proof, change, scope, location, trace, title = rule, message = title } = entry;
    return { id, source, rule, severity, proof, change, scope, location, trace, title, message, routes: [], steps: [] };
}
/** Neither fixed, dismissed nor hidden by the settings. */
function isStanding({ state, ignored }) {
    return (state === 'open' || state === 'held') && !ignored;
}


/***/ }),

/***/ 84008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   qq: () => (/* binding */ pack),
/* harmony export */   rR: () => (/* binding */ withoutMarker),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);

const PREFIX = '<!-- outrider:';
const MOST_UNPACKED_BYTES = 16 * 1024 * 1024;
/** The hidden last line of a comment, which says what the comment is and which job's `name` it belongs to. */
function marker(kind, name, ...fields) {
    return `${opening(kind, name)}${[...fields, '-->'].join(' ')}`;
}
/** The fields of the body's marker, if it has this one. Text that we quote can never spell a marker. */
function readMarker(body, kind, name) {
    const start = opening(kind, name);
    const line = body.split('\n').findLast((candidate) => candidate.startsWith(start));
    return line?.slice(start.length).trim().split(' ').slice(0, -1);
}
/** What a reader sees of one of our comments. */
function withoutMarker(body) {
    const start = body.lastIndexOf(`\n${PREFIX}`);
    return start < 0 ? body : body.slice(0, start).trimEnd();
}
function pack(data) {
    // Higher qualities take many times as long, for little gain.
    const params = { [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 5, [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_LGWIN]: 18 };
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(JSON.stringify(data), { params }).toString('base64');
}
/** Undefined for data that is damaged, or in a version that this one cannot read. */
function unpack(packed, schema) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed ?? '', 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES });
        return schema.parse(JSON.parse(json.toString('utf8')));
    }
    catch {
        return undefined;
    }
}
function opening(kind, name) {
    return `${PREFIX}${kind} ${encodeURIComponent(name)} `;
}


/***/ }),

/***/ 44376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ recollect),
/* harmony export */   x: () => (/* binding */ applyDismissals)
/* harmony export */ });
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95922);

/**
 * The ledger's entries and those that only a thread remembers, since the summary may be lost or a run cut short,
 * with people's dismissals applied. `current` is the round under way, if one is.
 */
function recollect(memory, current) {
    const entries = new Map(memory.ledger.entries.map((entry) => [entry.id, entry]));
    for (const thread of memory.threads) {
        const { copy, findingId } = thread;
        if (copy?.entry.id !== findingId)
            continue;
        const state = (0,_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .saysFixed */ .JE)(thread) ? 'fixed' : 'open';
        const since = copy.head === current?.head ? current.round : 0;
        const known = entries.get(findingId) ?? { ...copy.entry, state, since, carried: true };
        const entry = known.title === undefined ? { ...copy.entry, ...known } : known;
        // A run raised it, or raised it again, and did not get to write the ledger.
        const raisedSince = state === 'open' && (!entry.threaded || (!entry.owed && thread.lastReply === 'back'));
        const stale = entry.state === 'fixed' ? raisedSince : entry.state === 'held' && entry.late && raisedSince;
        entries.set(findingId, stale ? { ...entry, state, goneIn: undefined } : entry);
    }
    applyDismissals(entries, memory);
    for (const { findingId } of (0,_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .twinsIn */ .rI)(memory.threads)) {
        if (entries.get(findingId)?.state !== 'dismissed')
            entries.delete(findingId);
    }
    return entries;
}
function applyDismissals(entries, { threads, dismissals }) {
    const resolved = threads.filter(({ dismissed }) => dismissed).map(({ findingId }) => findingId);
    for (const id of [...resolved, ...dismissals]) {
        const entry = entries.get(id);
        if (entry && entry.state !== 'dismissed')
            entries.set(id, { ...entry, state: 'dismissed', owed: true });
    }
}


/***/ }),

/***/ 27600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ mergeLedgers)
/* harmony export */ });
/* harmony import */ var _costs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97373);

/** Joins the ledgers of two runs that overlapped. `ours` speaks for the sources that its last run had, `theirs` for the rest. */
function mergeLedgers(ours, theirs) {
    const isOurs = (source) => ours.account?.sources.some((own) => own === source) ?? false;
    const merged = (pick) => ({
        ...pick(ours),
        ...Object.fromEntries(Object.entries(pick(theirs)).filter(([source]) => !isOurs(source))),
    });
    const entries = new Map(ours.entries.map((entry) => [entry.id, entry]));
    for (const entry of theirs.entries) {
        const own = entries.get(entry.id);
        const dismissed = [own?.state, entry.state].includes('dismissed');
        const kept = isOurs(entry.source) ? (own ?? (dismissed ? entry : undefined)) : entry;
        if (kept)
            entries.set(entry.id, dismissed ? { ...kept, state: 'dismissed' } : kept);
    }
    return {
        ...ours,
        entries: [...entries.values()],
        marks: merged(({ marks }) => marks),
        sources: merged(({ sources }) => sources),
        forgotten: merged(({ forgotten }) => forgotten),
        costs: (0,_costs_js__WEBPACK_IMPORTED_MODULE_0__/* .addCosts */ .Iu)(theirs.costs, ours.costs),
        pause: (theirs.pause?.at ?? '') > (ours.pause?.at ?? '') ? theirs.pause : ours.pause,
        review: isOurs('review') ? ours.review : (theirs.review ?? ours.review),
    };
}


/***/ }),

/***/ 39716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ withLedger),
/* harmony export */   RT: () => (/* binding */ isSummary),
/* harmony export */   SC: () => (/* binding */ readLedger)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99131);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78749);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16306);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84008);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31290);





/** A little under the 65,536 characters that a comment may have. */
const COMMENT_ROOM = 65_000;
/** So many of each source's marks are worth more than the wording of minor findings. */
const PRECIOUS_MARKS = 400;
const CHARACTERS_A_MARK = 5;
const WORTH_KEEPING = ['dismissed', 'open', 'fixed', 'held'];
/** A list for each field of the entries packs far smaller than the entries would. Marks are run together. */
const storedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J())),
    marks: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
function isSummary(body, name) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(body, 'summary', name) !== undefined;
}
function readLedger(body, name) {
    const stored = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .unpack */ .l1)((0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(body, 'summary', name)?.[0], storedSchema);
    if (!stored)
        return undefined;
    const columns = Object.entries(stored.entries);
    const entries = (stored.entries.id ?? []).map((_, row) => Object.fromEntries(columns.flatMap(([field, values]) => (values[row] === null ? [] : [[field, values[row]]]))));
    const marks = mapValues(stored.marks, (joined) => joined.match(/.{8}/g) ?? []);
    return _ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .ledgerSchema */ .Bx.safeParse({ ...stored, entries, marks }).data;
}
/**
 * The summary comment, with the ledger as its last line. What does not fit goes in this order, the least important
 * first: marks, wording, whereabouts, entries. All of that is examined again, and losing it never closes a finding.
 */
function withLedger(summary, ledger, name) {
    const room = COMMENT_ROOM - summary.length;
    const ranked = ledger.entries.toSorted((a, b) => WORTH_KEEPING.indexOf(a.state) - WORTH_KEEPING.indexOf(b.state) ||
        _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity) ||
        Number(b.source === 'review') - Number(a.source === 'review'));
    const mostMarks = Math.max(0, ...Object.values(ledger.marks).map((marks) => marks.length));
    const all = ranked.length;
    const limits = {
        marks: Math.min(mostMarks, Math.floor(room / CHARACTERS_A_MARK)),
        whole: all,
        traced: all,
        kept: all,
    };
    const lineFor = () => (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .marker */ .xL)('summary', name, (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .pack */ .qq)(toStored(ledger, ranked, limits)));
    let line = lineFor();
    const cuts = [
        ['marks', PRECIOUS_MARKS],
        ['whole', 0],
        ['marks', 0],
        ['traced', 0],
        ['kept', 0],
    ];
    for (const [limit, least] of cuts) {
        while (line.length > room && limits[limit] > least) {
            const [from, tooLong] = [limits[limit], line.length];
            limits[limit] = least;
            line = lineFor();
            if (line.length > room)
                break;
            // Length grows about evenly with the limit, so this is close to the most that fits.
            const share = (room - line.length) / (tooLong - line.length);
            limits[limit] = least + Math.floor((from - least) * share * 0.95);
            line = lineFor();
        }
    }
    return `${summary}\n\n${line}`;
}
function toStored(ledger, ranked, limits) {
    const rows = ranked
        .slice(0, limits.kept)
        .map((entry, index) => (index < limits.whole ? entry : index < limits.traced ? abridged(entry) : bare(entry)));
    const forgotten = { ...ledger.forgotten };
    for (const [index, { source, severity, state, late, trace }] of ranked.entries()) {
        const unknowable = index >= (trace ? limits.traced : limits.kept);
        const raisable = state === 'open' || state === 'dismissed' || late;
        if (unknowable && raisable && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, forgotten[source] ?? 'low'))
            forgotten[source] = severity;
    }
    const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))].sort();
    const used = fields.filter((field) => rows.some((row) => row[field] !== undefined));
    return {
        ...ledger,
        forgotten,
        entries: Object.fromEntries(used.map((field) => [field, rows.map((row) => row[field] ?? null)])),
        marks: mapValues(ledger.marks, (marks) => marks.slice(0, limits.marks).join('')),
    };
}
function abridged(entry) {
    const location = entry.location && { path: entry.location.path, line: entry.location.line };
    const trace = entry.trace && (0,_trace_js__WEBPACK_IMPORTED_MODULE_3__/* .abridgeTrace */ .AE)(entry.trace);
    return { ...entry, title: undefined, message: undefined, route: undefined, location, trace };
}
function bare(entry) {
    return { ...abridged(entry), location: undefined, trace: undefined, places: undefined };
}
function mapValues(record, map) {
    return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}


/***/ }),

/***/ 95922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ threadMarker),
/* harmony export */   ET: () => (/* binding */ closing),
/* harmony export */   JE: () => (/* binding */ saysFixed),
/* harmony export */   Tt: () => (/* binding */ shelving),
/* harmony export */   _f: () => (/* binding */ readThreads),
/* harmony export */   rI: () => (/* binding */ twinsIn),
/* harmony export */   uS: () => (/* binding */ duplicatesIn),
/* harmony export */   y8: () => (/* binding */ reopening)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99131);
/* harmony import */ var _base_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85084);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78749);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16306);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84008);





/** Keeps a thread's marker far below the size of a comment. */
const MOST_PLACES = 2000;
const LONGEST_STEPS = 6000;
const stepsSchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .findingSchema */ .$f
    .pick({ steps: true, expectation: true, role: true, viewport: true })
    .refine((stored) => stored.expectation !== undefined && JSON.stringify(stored).length <= LONGEST_STEPS);
/** Each thread holds a copy of its entry, from which a lost ledger is rebuilt. */
const copySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_VERSION */ .Bn),
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    entry: _ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .entrySchema */ .Oo,
    replay: stepsSchema.optional().catch(undefined),
});
function threadMarker(name, head, entry, steps) {
    const places = (entry.places?.length ?? 0) > MOST_PLACES ? undefined : entry.places;
    const copy = { version: _ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .LEDGER_VERSION */ .Bn, head, entry: { ...entry, places, owed: undefined, carried: undefined } };
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .marker */ .xL)('finding', name, entry.id, (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .pack */ .qq)({ ...copy, replay: stepsSchema.safeParse(steps).data }));
}
/** The threads that belong to the job with this name. */
function readThreads(threads, name) {
    return threads.flatMap((thread) => {
        const [findingId, packed] = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(thread.opening.body, 'finding', name) ?? [];
        if (findingId === undefined)
            return [];
        const copy = thread.opening.intact ? (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .unpack */ .l1)(packed, copySchema) : undefined;
        const lastReply = thread.ownBodies
            .flatMap((body) => ['fixed', 'back'].filter((kind) => (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(body, kind, name)))
            .at(-1);
        const byHand = thread.resolvedBy === 'us' && thread.personalToken && lastReply !== 'fixed';
        return [{ ...thread, findingId, copy, lastReply, dismissed: thread.resolvedBy === 'someone-else' || byHand }];
    });
}
function saysFixed(thread) {
    return !thread.dismissed && (thread.resolvedBy === 'us' || thread.lastReply === 'fixed');
}
function closing(thread) {
    if (saysFixed(thread))
        return undefined;
    // With a person's token, only the reply tells our resolving from theirs.
    const reply = !thread.canResolve || thread.personalToken ? 'fixed' : undefined;
    return { thread, change: thread.canResolve ? 'resolve' : undefined, reply };
}
/** A dismissed finding's thread is resolved where the token may. It needs no word from us. */
function shelving(thread) {
    return thread.canResolve && !thread.resolvedBy
        ? { thread, change: 'resolve', reply: undefined, quiet: true }
        : undefined;
}
/** Second threads for one finding, which overlapping runs leave behind. None that a person has touched is among them. */
function duplicatesIn(threads) {
    return [...(0,_base_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(threads, ({ findingId }) => findingId).values()].flatMap((copies) => copies.some(isTouched) ? copies.filter((thread) => !isTouched(thread)) : copies.slice(1));
}
/**
 * Threads in which overlapping reviews of one head gave one defect a second id, by quoting other lines of it.
 * A single review never reports one rule twice on overlapping lines.
 */
function twinsIn(threads) {
    const ranked = threads
        .filter(({ copy }) => copy?.entry.source === 'review')
        .sort((a, b) => Number(isTouched(b)) - Number(isTouched(a)));
    const kept = [];
    for (const thread of ranked) {
        if (isTouched(thread) || !kept.some((other) => areTwins(thread, other)))
            kept.push(thread);
    }
    return ranked.filter(({ findingId }) => !kept.some((other) => other.findingId === findingId));
}
function areTwins({ copy: a }, { copy: b }) {
    const [here, there] = [a?.entry.location, b?.entry.location];
    if (!here || !there || here.path !== there.path || a?.head !== b?.head || a?.entry.rule !== b?.entry.rule)
        return false;
    return here.line <= (there.endLine ?? there.line) && there.line <= (here.endLine ?? here.line);
}
function isTouched({ discussed, dismissed, opening }) {
    return discussed || dismissed || !opening.intact;
}
function reopening(thread) {
    const change = thread.resolvedBy === 'us' && thread.canReopen ? 'reopen' : undefined;
    const said = thread.lastReply === 'back' && change === undefined;
    return saysFixed(thread) && !said ? { thread, change, reply: 'back' } : undefined;
}


/***/ })

};
