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
        stepsOf: (id) => ledger.entries.find((entry) => entry.id === id)?.replay ??
            threads.find(({ copy }) => copy?.entry.id === id)?.copy?.replay,
        probeOf: (id) => ledger.entries.find((entry) => entry.id === id)?.probe ??
            threads.find(({ copy }) => copy?.entry.id === id)?.copy?.entry.probe,
        head: ledger.head,
        spentUsd: (0,costs/* totalOf */.e6)(ledger.costs).usd,
        paused,
    };
}
/** Oldest first. There is more than one only if two first runs overlapped. */
async function loadSummaries(github, number, name) {
    return (await github.conversation(number)).own.filter(({ body }) => (0,stored_ledger/* isSummary */.RT)(body, name));
}
async function loadThreads(github, number, name) {
    return (0,rounds_threads/* readThreads */._f)((await github.reviewThreads(number)).own, name);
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

/***/ 87918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countBelow),
/* harmony export */   C: () => (/* binding */ Code)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35941);

const BASE = 0x9e3779b1;
/** A file as a run of tokens, which is the same however the file is formatted. Any span is hashed in constant time. */
class Code {
    #lines = [];
    #sums = [0];
    #powers = [1];
    #indexes = new Map();
    constructor(source) {
        for (const token of (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k)(source)) {
            if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .isLayout */ .n)(token))
                continue;
            this.#lines.push(token.line);
            this.#sums.push((Math.imul(this.#sums.at(-1) ?? 0, BASE) + hashOfWord(token.text)) | 0);
            this.#powers.push(Math.imul(this.#powers.at(-1) ?? 1, BASE));
        }
    }
    get size() {
        return this.#lines.length;
    }
    /** 30 bits. What lies outside the file is left out. */
    hash(from, to) {
        const [start, end] = [Math.max(from, 0), Math.min(to, this.size)];
        if (end <= start)
            return 0;
        return scramble((this.#sums[end] ?? 0) - Math.imul(this.#sums[start] ?? 0, this.#powers[end - start] ?? 0)) >>> 2;
    }
    /** Where spans of this length and hash start, in order. They may hang over either end of the file. */
    find(length, hash) {
        let index = this.#indexes.get(length);
        if (!index) {
            index = new Map();
            for (let from = -length; from <= this.size; from++) {
                const key = this.hash(from, from + length);
                const known = index.get(key);
                if (known)
                    known.push(from);
                else
                    index.set(key, [from]);
            }
            this.#indexes.set(length, index);
        }
        return index.get(hash) ?? [];
    }
    /** Frees the memory that `find` has taken. */
    forget() {
        this.#indexes.clear();
    }
    /** The tokens on these lines, or the nearest one if there are none. */
    span(line, endLine = line) {
        const from = Math.max(0, Math.min(countBelow(this.#lines, line), this.size - 1));
        return { from, to: Math.min(this.size, Math.max(from + 1, countBelow(this.#lines, endLine + 1))) };
    }
    lineAt(position) {
        return this.#lines[Math.max(0, Math.min(position, this.size - 1))] ?? 1;
    }
}
/** How many numbers of an ascending list are below the limit. */
function countBelow(sorted, limit) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((sorted[middle] ?? limit) < limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function hashOfWord(word) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < word.length; index++)
        hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
    return scramble(hash);
}
function scramble(value) {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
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
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95922);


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
        const state = (0,_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .saysFixed */ .JE)(thread) ? 'fixed' : 'open';
        const since = copy.head === current?.head ? current.round : 0;
        const known = entries.get(findingId) ?? { ...copy.entry, state, since, carried: true };
        const described = known.title === undefined ? { ...copy.entry, ...known } : known;
        // An older version kept the steps, but did not mark the entry.
        const isUnmarked = !copy.entry.behind && copy.replay !== undefined && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .needsOperating */ .dE)(copy.replay);
        const entry = isUnmarked ? { ...described, behind: true } : described;
        // A run raised it, or raised it again, and did not get to write the ledger.
        const raisedSince = state === 'open' && (!entry.threaded || (!entry.owed && thread.lastReply === 'back'));
        const stale = entry.state === 'fixed' ? raisedSince : entry.state === 'held' && entry.late && raisedSince;
        entries.set(findingId, stale ? { ...entry, state, goneIn: undefined } : entry);
    }
    applyDismissals(entries, memory);
    for (const { findingId } of (0,_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .twinsIn */ .rI)(memory.threads)) {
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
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
    const wording = { title: undefined, message: undefined, route: undefined };
    return { ...entry, ...wording, replay: undefined, probe: undefined, location, trace };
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _base_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85084);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16306);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84008);




/** Keeps a thread's marker far below the size of a comment. */
const MOST_PLACES = 2000;
/** Each thread holds a copy of its entry, from which a lost ledger is rebuilt. */
const copySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_VERSION */ .Bn),
    head: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    entry: _ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .entrySchema */ .Oo,
    replay: _ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsSchema */ .tx.optional().catch(undefined),
});
function threadMarker(name, head, entry, steps) {
    const places = (entry.places?.length ?? 0) > MOST_PLACES ? undefined : entry.places;
    const lasting = { ...entry, places, owed: undefined, carried: undefined, replay: undefined };
    const copy = { version: _ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .LEDGER_VERSION */ .Bn, head, entry: lasting };
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .marker */ .xL)('finding', name, entry.id, (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .pack */ .qq)({ ...copy, replay: _ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsSchema */ .tx.safeParse(steps).data }));
}
/** The threads that belong to the job with this name. */
function readThreads(threads, name) {
    return threads.flatMap((thread) => {
        const [findingId, packed] = (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t7)(thread.opening.body, 'finding', name) ?? [];
        if (findingId === undefined)
            return [];
        const copy = thread.opening.intact ? (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .unpack */ .l1)(packed, copySchema) : undefined;
        const lastReply = thread.ownBodies
            .flatMap((body) => ['fixed', 'back'].filter((kind) => (0,_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .readMarker */ .t7)(body, kind, name)))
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
    return [...(0,_base_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(threads, ({ findingId }) => findingId).values()].flatMap((copies) => copies.some(isTouched) ? copies.filter((thread) => !isTouched(thread)) : copies.slice(1));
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


/***/ }),

/***/ 35941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ tokensOf),
/* harmony export */   n: () => (/* binding */ isLayout)
/* harmony export */ });
/** Words, an empty pair of parentheses, and single signs. */
const TOKEN = /[\p{L}\p{N}_$]+|\(\)|\S/gu;
/** What formatters add and remove at will. */
const LAYOUT = new Set(',;\'"`()\\');
function* tokensOf(source) {
    for (const [index, line] of source.split('\n').entries()) {
        for (const text of line.match(TOKEN) ?? [])
            yield { text, line: index + 1 };
    }
}
function isLayout({ text }) {
    return LAYOUT.has(text);
}


/***/ }),

/***/ 31290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ abridgeTrace),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   cZ: () => (/* binding */ isSameText),
/* harmony export */   ce: () => (/* binding */ readTrace),
/* harmony export */   hi: () => (/* binding */ writeTrace),
/* harmony export */   j2: () => (/* binding */ NEAR),
/* harmony export */   kJ: () => (/* binding */ tracer),
/* harmony export */   mC: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87918);

/** Tokens in the nearest stretch of context, by which a place is found when its own text has changed. */
const NEAR = 5;
/** The wider stretches only tell look-alikes apart, for which a few bits are enough. */
const REACHES = [
    { tokens: NEAR, mask: -1 },
    { tokens: 14, mask: 0x7fff },
    { tokens: 40, mask: 0x7fff },
];
const LANDMARKS = 2;
/** Bounds the work for one finding in a file that repeats itself thousands of times. */
const MOST_LOOKALIKES = 24;
const FARTHEST_DIFFERENCE = 200;
/** Gives the trace of any span of this file. */
function tracer(code) {
    const landmarks = landmarksOf(code);
    return (span, nth) => {
        const [length, text] = [span.to - span.from, code.hash(span.from, span.to)];
        const copies = code.find(length, text);
        const place = { copy: (0,_code_js__WEBPACK_IMPORTED_MODULE_0__/* .countBelow */ .B)(copies, span.from), copies: copies.length, nth };
        const difference = differenceOf(code, span.from, around(copies, place.copy));
        return { length, text, ...place, ...contextOf(code, span), landmarks, difference };
    };
}
function contextOf(code, { from, to }) {
    return {
        before: REACHES.map(({ tokens, mask }) => code.hash(from - tokens, from) & mask),
        after: REACHES.map(({ tokens, mask }) => code.hash(to, to + tokens) & mask),
    };
}
/** A bounded number of positions, on both sides of this index. */
function around(positions, index) {
    const start = Math.max(0, Math.min(index - MOST_LOOKALIKES / 2, positions.length - MOST_LOOKALIKES));
    return positions.slice(start, start + MOST_LOOKALIKES);
}
function writeTrace(trace) {
    const { length, text, copy, copies, nth, before, after, landmarks, difference } = trace;
    return [[length, text, copy, copies, nth], before, after, landmarks, difference].map((numbers) => numbers.map((number) => number.toString(36)).join('.'));
}
function readTrace(written) {
    const [own, before, after, landmarks, difference = []] = (written ?? []).map((part) => part.split('.').flatMap((digits) => (/^[0-9a-z]{1,6}$/.test(digits) ? parseInt(digits, 36) : [])));
    if (own?.length !== 5 || !before || !after || !landmarks)
        return undefined;
    const [length = 0, text = 0, copy = 0, copies = 0, nth = 0] = own;
    return { length, text, copy, copies, nth, before, after, landmarks, difference };
}
/** Half the size, and still enough to find code that is not one of several look-alikes. */
function abridgeTrace(written) {
    const trace = readTrace(written);
    return (trace && writeTrace({ ...trace, before: trace.before.slice(0, 1), after: trace.after.slice(0, 1), landmarks: [] }));
}
function isSameText(a, b) {
    return readTrace(a)?.text === readTrace(b)?.text;
}
/** Usually this reaches back to the name of the function that holds the copy. */
function differenceOf(code, from, copies) {
    let alike = copies.filter((other) => other !== from);
    for (let reach = NEAR; reach <= Math.min(from, FARTHEST_DIFFERENCE); reach++) {
        const hash = code.hash(from - reach, from);
        alike = alike.filter((other) => code.hash(other - reach, other) === hash);
        if (alike.length === 0)
            return reach > NEAR ? [reach, hash] : [];
    }
    return [];
}
/** The lowest hashes, since an edit elsewhere in the file seldom changes which those are. */
function landmarksOf(code) {
    let lowest = [];
    for (let from = 0; from + NEAR <= code.size; from++) {
        const hash = code.hash(from, from + NEAR);
        if (hash >= (lowest[LANDMARKS - 1] ?? Infinity) || lowest.includes(hash))
            continue;
        lowest = [...lowest, hash].sort((a, b) => a - b).slice(0, LANDMARKS);
    }
    return lowest;
}


/***/ })

};
