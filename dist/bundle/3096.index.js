export const id = 3096;
export const ids = [3096];
export const modules = {

/***/ 56423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cf: () => (/* binding */ noEffort),
/* harmony export */   hn: () => (/* binding */ totalEffort),
/* harmony export */   wS: () => (/* binding */ addEffort)
/* harmony export */ });
function noEffort() {
    return {
        turns: 0,
        inputTokens: 0,
        cachedTokens: 0,
        outputTokens: 0,
        costUsd: 0,
        leastCostUsd: 0,
        toolCalls: {},
        blockedCalls: 0,
        heldRequests: 0,
    };
}
/** Adds in place. A sum with an unknown part is unknown. */
function addEffort(sum, added) {
    for (const key of ['inputTokens', 'cachedTokens', 'outputTokens', 'costUsd']) {
        const [had, more = 0] = [sum[key], added[key]];
        sum[key] = had === null || more === null ? null : had + more;
    }
    for (const key of ['turns', 'leastCostUsd', 'blockedCalls', 'heldRequests'])
        sum[key] += added[key] ?? 0;
    for (const [tool, calls] of Object.entries(added.toolCalls ?? {})) {
        sum.toolCalls[tool] = (Object.hasOwn(sum.toolCalls, tool) ? (sum.toolCalls[tool] ?? 0) : 0) + calls;
    }
}
function totalEffort(parts) {
    const sum = noEffort();
    for (const part of parts)
        addEffort(sum, part);
    return sum;
}


/***/ }),

/***/ 90756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G4: () => (/* binding */ eventSchema),
/* harmony export */   RD: () => (/* binding */ JOURNAL_FILE),
/* harmony export */   c4: () => (/* binding */ RECORD_TYPES),
/* harmony export */   dt: () => (/* binding */ JOURNAL_VERSION),
/* harmony export */   im: () => (/* binding */ OUTCOMES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16362);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73477);

const JOURNAL_FILE = 'journal.jsonl';
const JOURNAL_VERSION = 1;
const OUTCOMES = ['passed', 'failed', 'stopped'];
/** What an attempt may record between its `begin` and its `end`. */
const RECORD_TYPES = [
    'prompt',
    'model-turn',
    'model-error',
    'tool-call',
    'restart',
    'findings-dropped',
    'page',
    'link',
    'held',
    'sighting',
    'replay',
];
/** Any type and any data fit, so that a later release's events are told from damage. */
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(JOURNAL_VERSION),
    time: zod__WEBPACK_IMPORTED_MODULE_1__/* .datetime */ .w$({ offset: true }),
    run: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    part: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive(),
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    data: zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY((data) => typeof data === 'object' && data !== null).default({}),
});


/***/ }),

/***/ 24581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ JournalReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37720);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31592);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90756);





const CHUNK_BYTES = 1 << 18;
const LONGEST_LINE = 1 << 24;
const NAMED_LINES = 3;
const LINE_START = '{"version":';
/** Reads a journal in little memory. Each `read` goes on where the last one ended, so it can follow a run. */
class JournalReader {
    #file;
    #decoder;
    #offset = 0;
    #line = 1;
    /** What follows the last line feed. Undefined while the rest of an overlong line goes by. */
    #tail = '';
    #damaged = { amount: 0, first: [] };
    #newer = 0;
    constructor(file) {
        this.#file = file;
    }
    /** Throws only if the file cannot be read. */
    read(take) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.#file, 'r');
        try {
            for (let size; (size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, chunk, 0, CHUNK_BYTES, this.#offset)) > 0; this.#offset += size) {
                this.#decoder ??= new node_util__WEBPACK_IMPORTED_MODULE_1__.TextDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf-16le' : 'utf-8');
                this.#split(this.#decoder.decode(chunk.subarray(0, size), { stream: true }), take);
            }
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
        }
        const last = _events_js__WEBPACK_IMPORTED_MODULE_3__/* .eventSchema */ .G4.safeParse(objectIn(this.#tail ?? '')).data;
        if (!last)
            return;
        this.#tail = '';
        take(last);
    }
    /** In words: what was read and is no event. */
    get skipped() {
        const { amount, first } = this.#damaged;
        const where = amount > first.length ? `${first.join(', ')} and more` : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(first);
        return [
            amount > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(amount, 'damaged line')} (${amount === 1 ? 'line' : 'lines'} ${where}).`,
            this.#newer > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(this.#newer, 'line')} in a newer format. A newer Outrider reads them.`,
            this.#tail?.trim() !== '' && 'The last line, which is cut off.',
        ].filter((words) => words !== false);
    }
    #split(text, take) {
        const pieces = text.split('\n');
        const rest = pieces.pop() ?? '';
        for (const piece of pieces) {
            if (this.#tail === undefined)
                this.#noteDamage();
            else
                this.#readLine(this.#tail + piece, take);
            this.#tail = '';
            this.#line++;
        }
        this.#tail = this.#tail !== undefined && this.#tail.length < LONGEST_LINE ? this.#tail + rest : undefined;
    }
    #readLine(line, take) {
        const json = objectIn(line);
        const event = _events_js__WEBPACK_IMPORTED_MODULE_3__/* .eventSchema */ .G4.safeParse(json).data;
        if (event)
            return take(event);
        if (line.trim() === '')
            return;
        if (isNewer(json))
            this.#newer++;
        else
            this.#noteDamage();
        // A run that was killed while it wrote leaves half a line, and the next run's first event joins it.
        const joined = _events_js__WEBPACK_IMPORTED_MODULE_3__/* .eventSchema */ .G4.safeParse(objectIn(line.slice(line.lastIndexOf(LINE_START)))).data;
        if (joined)
            take(joined);
    }
    #noteDamage() {
        if (++this.#damaged.amount <= NAMED_LINES)
            this.#damaged.first.push(String(this.#line));
    }
}
function objectIn(line) {
    // A failed parse is slow, and most damage is seen at a glance.
    return line.trimEnd().endsWith('}') ? (0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Y)(line) : undefined;
}
function isNewer(json) {
    return typeof json === 'object' && json !== null && 'version' in json && Number(json.version) > _events_js__WEBPACK_IMPORTED_MODULE_3__/* .JOURNAL_VERSION */ .dt;
}


/***/ }),

/***/ 88326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ followJournal),
/* harmony export */   g: () => (/* binding */ replayFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90756);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24581);
/* harmony import */ var _replayer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7164);






/** Gives a function that replays the journal as it stands, and reads only what was added since its last call. */
function followJournal(file, options = { conversations: false }) {
    const [reader, replayer] = [new _read_js__WEBPACK_IMPORTED_MODULE_3__/* .JournalReader */ .h(file), new _replayer_js__WEBPACK_IMPORTED_MODULE_4__/* .Replayer */ .B(options)];
    return () => {
        reader.read((event) => replayer.take(event));
        return replayer.replay(reader.skipped);
    };
}
/** Replays an output folder, or a journal that is named itself. */
function replayFolder(path, options = { conversations: false }) {
    try {
        return followJournal((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory() ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, _events_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNAL_FILE */ .RD) : path, options)();
    }
    catch (error) {
        const cause = (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === 'ENOENT' ? `There is no ${_events_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNAL_FILE */ .RD} in ${path}` : (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error);
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`${cause}. Name the output folder of a run, such as outrider-out, or an unpacked artifact.`);
    }
}


/***/ }),

/***/ 7164:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ Replayer),
  h: () => (/* binding */ coveredMilliseconds)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/journal/effort.js
var journal_effort = __webpack_require__(56423);
// EXTERNAL MODULE: ./src/journal/events.js
var events = __webpack_require__(90756);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
;// CONCATENATED MODULE: ./src/journal/meaning.js



const LONGEST_REMARK = 200;
const UNKNOWN_TOOL = '(no such tool)';
/** A field that is missing or misshapen is unknown, and the rest of its event still counts. `default` spares the slow `catch`. */
const orUnknown = (schema) => schema.nullable().default(null).catch(null);
const amount = orUnknown(schemas/* number */.aig().nonnegative());
const words = orUnknown(schemas/* string */.YjP());
const turnSchema = schemas/* object */.Ikc({
    turn: amount,
    model: words,
    text: words,
    milliseconds: amount,
    inputTokens: amount,
    cachedTokens: amount,
    outputTokens: amount,
    costUsd: amount,
});
const callSchema = schemas/* object */.Ikc({
    tool: orUnknown(schemas/* string */.YjP().regex(/^[a-z][\w.-]{0,63}$/i)),
    outcome: words,
    input: words,
    result: words,
    milliseconds: amount,
});
const promptSchema = schemas/* object */.Ikc({ role: schemas/* enum */.k5n(['system', 'user']).catch('user'), text: schemas/* string */.YjP().catch('') });
const runOpeningSchema = schemas/* object */.Ikc({ name: words, command: orUnknown(schemas/* array */.YOg(schemas/* string */.YjP())) });
/** An end with an outcome that is not known has still ended, and is neither a pass nor a failure. */
const endingSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(events/* OUTCOMES */.im).catch('stopped'),
    status: words,
    stop: words,
    log: orUnknown(schemas/* string */.YjP().regex(/^logs\/\w[\w.-]*$/)),
});
const CALL_OUTCOMES = new Map([
    ['ran', 'ran'],
    ['answered', 'answered'],
    ['stopped', 'stopped'],
    ['refused', 'blocked'],
    ['unknown-tool', 'blocked'],
    ['too-many', 'blocked'],
]);
/** What an event adds to its attempt's effort and conversation. */
function meaningOf({ type, time, data }) {
    switch (type) {
        case 'model-turn': {
            const { cachedTokens, ...turn } = turnSchema.parse(data);
            const { inputTokens, outputTokens, costUsd } = turn;
            return {
                effort: { turns: 1, inputTokens, cachedTokens, outputTokens, costUsd, leastCostUsd: costUsd ?? 0 },
                moment: { time, kind: 'turn', ...turn },
            };
        }
        case 'tool-call': {
            const call = callSchema.parse(data);
            const [tool, outcome] = [call.tool ?? UNKNOWN_TOOL, CALL_OUTCOMES.get(call.outcome) ?? 'failed'];
            return {
                effort: { toolCalls: { [tool]: 1 }, blockedCalls: outcome === 'blocked' ? 1 : 0 },
                moment: { time, kind: 'tool', ...call, tool, outcome },
            };
        }
        case 'prompt':
            return { moment: { time, kind: 'prompt', ...promptSchema.parse(data) } };
        case 'held':
            return {
                effort: { heldRequests: 1 },
                moment: { time, kind: 'note', text: `The guard held ${remarkOf(data, ['request']) ?? 'a request'}.` },
            };
        case 'model-error':
            return { moment: { time, kind: 'note', text: `The call failed: ${remarkOf(data, ['error']) ?? 'unknown'}` } };
        case 'restart':
            return { moment: { time, kind: 'note', text: 'The conversation began anew from a digest.' } };
        default:
            return {};
    }
}
/** What an attempt was about, from the data of its `begin`. */
function aboutOf(data) {
    return remarkOf(data, ['title', 'run', 'url', 'units', 'routes', 'personas', 'id', 'ids', 'side', 'files']);
}
/** Why an attempt ended as it did, from the data of its `end`. */
function noteOf(data) {
    const stop = data.stop === 'done' || data.stop === 'answered' ? null : remarkOf(data, ['stop']);
    return remarkOf(data, ['error', 'cause', 'description', 'why']) ?? stop;
}
/** The first of these fields that holds words. */
function remarkOf(data, fields) {
    for (const field of fields) {
        const value = data[field];
        const text = Array.isArray(value) ? (0,base_text/* listSome */.XT)(value.filter((item) => typeof item === 'string')) : value;
        if (typeof text === 'string' && text !== '')
            return (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(text), LONGEST_REMARK);
    }
    return null;
}

;// CONCATENATED MODULE: ./src/journal/replayer.js




/** The part that spans a whole run. */
const WHOLE = 'run';
const KNOWN_TYPES = new Set(['begin', 'end', ...events/* RECORD_TYPES */.c4]);
const MOST_MOMENTS = { anAttempt: 600, inAll: 6000 };
const MOST_UNKNOWN_TYPES = 20;
/** Folds a journal's events into a replay. */
class Replayer {
    #runs = new Map();
    #unknown = { amount: 0, types: new Set() };
    #roomForMoments;
    constructor({ conversations }) {
        this.#roomForMoments = conversations ? MOST_MOMENTS.inAll : 0;
    }
    take(event) {
        const { type, time, data } = event;
        const run = this.#runOf(event);
        if (!KNOWN_TYPES.has(type))
            return this.#noteUnknown(type);
        if (event.part === WHOLE && type === 'begin') {
            return void Object.assign(run.account, runOpeningSchema.parse(data), { outcome: 'running' });
        }
        if (event.part === WHOLE && type === 'end') {
            const { outcome, status, stop } = endingSchema.parse(data);
            return void Object.assign(run.account, { outcome, status, stop });
        }
        const attempt = attemptOf(run, event);
        if (type === 'begin')
            attempt.about = aboutOf(data);
        else if (type === 'end') {
            const { outcome, log } = endingSchema.parse(data);
            const milliseconds = between(attempt.startedAt, time);
            Object.assign(attempt, { outcome, log, endedAt: time, milliseconds, note: noteOf(data) });
        }
        else if (type === 'sighting' && typeof data.id === 'string')
            run.sightings.add(data.id);
        else {
            const { effort, moment } = meaningOf(event);
            if (effort)
                (0,journal_effort/* addEffort */.wS)(attempt, effort);
            if (moment)
                this.#keep(attempt, moment);
        }
    }
    /** The replay so far. `skipped` is what never became an event. */
    replay(skipped = []) {
        const runs = [...this.#runs.values()];
        const parts = runs.flatMap((run) => [...run.parts.values()].map(summed));
        parts.sort((a, b) => startOf(a) - startOf(b));
        const first = runs.reduce((least, { account }) => Math.min(least, Date.parse(account.startedAt)), Infinity);
        const last = runs.reduce((most, { account }) => Math.max(most, Date.parse(account.lastEventAt)), -Infinity);
        const { amount, types } = this.#unknown;
        const unknown = amount > 0 ? [`${(0,base_text/* count */.U9)(amount, 'event')} of an unknown type (${(0,base_text/* listSome */.XT)([...types])}).`] : [];
        return {
            version: 1,
            runs: runs.map(({ account, sightings }) => ({ ...account, sightings: sightings.size })),
            parts,
            total: (0,journal_effort/* totalEffort */.hn)(parts),
            milliseconds: runs.length > 0 ? Math.max(0, last - first) : null,
            skipped: [...skipped, ...unknown],
        };
    }
    #runOf({ run: id, time }) {
        let run = this.#runs.get(id);
        if (!run) {
            const unknown = { name: null, command: null, outcome: null, status: null, stop: null };
            run = { account: { id, ...unknown, startedAt: time, lastEventAt: time }, sightings: new Set(), parts: new Map() };
            this.#runs.set(id, run);
        }
        run.account.lastEventAt = time;
        return run;
    }
    #keep(attempt, moment) {
        if (this.#roomForMoments === 0 || attempt.moments.length === MOST_MOMENTS.anAttempt)
            attempt.momentsLeftOut++;
        else {
            attempt.moments.push(moment);
            this.#roomForMoments--;
        }
    }
    #noteUnknown(type) {
        this.#unknown.amount++;
        if (this.#unknown.types.size < MOST_UNKNOWN_TYPES)
            this.#unknown.types.add((0,base_text/* truncate */.xv)(type, 40));
    }
}
/** An event whose `begin` is lost opens its attempt, so that no turn goes uncounted. */
function attemptOf(run, { part: name, attempt: number, type, time }) {
    let part = run.parts.get(name);
    if (!part)
        run.parts.set(name, (part = { run, name, attempts: [], byNumber: new Map() }));
    const known = part.byNumber.get(number);
    if (known && type !== 'begin')
        return known;
    const attempt = {
        number,
        outcome: 'running',
        startedAt: time,
        endedAt: null,
        milliseconds: null,
        about: null,
        note: null,
        log: null,
        moments: [],
        momentsLeftOut: 0,
        ...(0,journal_effort/* noEffort */.cf)(),
    };
    part.attempts.push(attempt);
    part.byNumber.set(number, attempt);
    return attempt;
}
function summed({ run: { account }, name, attempts }) {
    const milliseconds = coveredMilliseconds(attempts, account.lastEventAt);
    return { run: account.id, name, milliseconds, ...(0,journal_effort/* totalEffort */.hn)(attempts), attempts };
}
/** Attempts overlap where work is done side by side, and shared time counts once. One with no end lasts until `end`. */
function coveredMilliseconds(attempts, end) {
    const spans = attempts.map(({ startedAt, endedAt }) => [Date.parse(startedAt), Date.parse(endedAt ?? end)]);
    let [milliseconds, covered] = [0, -Infinity];
    for (const [from, to] of spans.sort(([a], [b]) => a - b)) {
        milliseconds += Math.max(0, to - Math.max(from, covered));
        covered = Math.max(covered, to);
    }
    return milliseconds;
}
function startOf({ attempts }) {
    return Date.parse(attempts[0]?.startedAt ?? '');
}
/** A clock may be set back. */
function between(from, to) {
    return Math.max(0, Date.parse(to) - Date.parse(from));
}


/***/ }),

/***/ 92555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M7: () => (/* binding */ costInWords),
/* harmony export */   gs: () => (/* binding */ runCostPhrase),
/* harmony export */   nT: () => (/* binding */ tokensInWords),
/* harmony export */   pF: () => (/* binding */ tokensInAndOut),
/* harmony export */   rT: () => (/* binding */ costPhrase)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _rounds_costs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97373);


/** "$0.12 this round, $0.40 in all". Nothing if no model was ever used. */
function costPhrase(costs, head) {
    if (costs.length === 0)
        return undefined;
    const round = (0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_1__/* .costsAt */ .Sm)(costs, head);
    return round.length === costs.length
        ? `cost ${amountOf(costs)}`
        : `cost ${amountOf(round)} this round, ${amountOf(costs)} in all`;
}
/** The same for a run by itself. */
function runCostPhrase(report) {
    return costPhrase((0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_1__/* .costOf */ .ho)(report, ''), '');
}
/** Two dollar signs on one line would be read as maths, so each is a code span. */
function amountOf(costs) {
    const { usd, unpriced } = (0,_rounds_costs_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(costs);
    if (unpriced && usd === 0)
        return 'unknown';
    return `${unpriced ? 'at least ' : ''}\`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(usd)}\``;
}
/** Plain text: "$0.12", "at least $0.12" or "cost unknown". */
function costInWords({ costUsd, leastCostUsd = 0 }) {
    if (costUsd !== null)
        return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd);
    return leastCostUsd > 0 ? `at least ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(leastCostUsd)}` : 'cost unknown';
}
function tokensInWords({ inputTokens, outputTokens }) {
    return inputTokens === null || outputTokens === null ? 'tokens unknown' : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputTokens + outputTokens, 'token');
}
/** "tokens in 1,200, out unknown" */
function tokensInAndOut({ inputTokens, outputTokens }) {
    const amount = (tokens) => tokens?.toLocaleString('en-US') ?? 'unknown';
    return `tokens in ${amount(inputTokens)}, out ${amount(outputTokens)}`;
}


/***/ }),

/***/ 70569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RK: () => (/* binding */ outcomesOf),
/* harmony export */   SS: () => (/* binding */ NO_END),
/* harmony export */   TL: () => (/* binding */ replayInTerminal),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   yf: () => (/* binding */ effortOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92555);


const SHOWN = { parts: 200, attempts: 5 };
const NO_END = 'did not end';
/** A replay for the terminal: each run, its parts in order, and the total. */
function replayInTerminal({ runs, parts, total, milliseconds, skipped }) {
    const [shownRuns, shown] = [runs.slice(0, SHOWN.parts), parts.slice(0, SHOWN.parts)];
    const width = Math.max(0, ...shown.map((part) => nameOf(part).length));
    const blocks = shownRuns.map((run) => [headingOf(run), ...shown.filter((part) => part.run === run.id).flatMap((part) => linesOf(part, width))].join('\n'));
    const more = parts.length - shown.length;
    return [
        ...blocks,
        more > 0 && `...and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(more, 'more part')}. --json lists them all.`,
        milliseconds === null
            ? 'The journal holds no events.'
            : `Total: ${[timeOf(milliseconds), ...(total.turns > 0 ? [] : ['no model turns']), ...effortOf(total)].join(', ')}`,
        skipped.length > 0 && ['Skipped:', ...skipped.map((words) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(words)}`)].join('\n'),
    ]
        .filter((block) => block !== false)
        .join('\n\n');
}
function headingOf({ id, command, outcome, status, stop, startedAt, sightings }) {
    const why = stop && stop !== 'done' ? ` (${stop})` : '';
    const seen = sightings > 0 ? ` after sighting ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(sightings, 'finding')}` : '';
    const ending = outcome === 'running'
        ? `did not end${seen}. It is still running, or was killed`
        : `${status ?? outcome ?? 'outcome unknown'}${why}`;
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`Run ${id.slice(0, 8)}, ${command?.join(' + ') ?? 'command unknown'}, ${startedAt}: ${ending}`);
}
function linesOf(part, width) {
    const { attempts, milliseconds } = part;
    const isOpen = attempts.some(({ outcome }) => outcome === 'running');
    const time = `${timeOf(milliseconds)}${isOpen ? '+' : ''}`;
    const indent = ' '.repeat(width + 16);
    const remarkable = attempts.filter(({ outcome, note }) => outcome !== 'passed' && note !== null);
    const effort = effortOf(part).join(', ');
    return [
        `  ${nameOf(part).padEnd(width)}  ${time.padStart(10)}  ${outcomesOf(attempts)}`,
        ...(effort ? [`${indent}${effort}`] : []),
        ...remarkable
            .slice(0, SHOWN.attempts)
            .map(({ number, note }) => `${indent}${attempts.length > 1 ? `attempt ${number}: ` : ''}${note}`),
    ];
}
/**
 * Few attempts are told in order, since "failed, passed" is not "passed, failed".
 * `noEnd` words one with no end, for a caller that knows whether the run still goes on.
 */
function outcomesOf(attempts, noEnd = NO_END) {
    const words = attempts.map(({ outcome }) => (outcome === 'running' ? noEnd : outcome));
    const kinds = [...new Set(words)];
    if (words.length === 1 || (kinds.length > 1 && words.length <= SHOWN.attempts))
        return words.join(', ');
    const amountOf = (kind) => words.filter((word) => word === kind).length.toLocaleString('en-US');
    return kinds.map((kind) => `${amountOf(kind)} ${kind}`).join(', ');
}
function effortOf(effort) {
    const { turns, toolCalls, blockedCalls, heldRequests } = effort;
    const tools = Object.entries(toolCalls).sort(([, a], [, b]) => b - a);
    const calls = tools.reduce((sum, [, amount]) => sum + amount, 0);
    const byTool = tools.map(([tool, amount]) => `${tool} ${amount.toLocaleString('en-US')}`).join(', ');
    return [
        ...(turns > 0 ? [(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns, 'turn'), (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensInWords */ .nT)(effort), (0,_cost_js__WEBPACK_IMPORTED_MODULE_1__/* .costInWords */ .M7)(effort)] : []),
        ...(calls > 0 ? [`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(calls, 'tool call')} (${byTool})`] : []),
        ...(blockedCalls > 0 ? [`${blockedCalls.toLocaleString('en-US')} blocked`] : []),
        ...(heldRequests > 0 ? [`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(heldRequests, 'request')} held`] : []),
    ];
}
function timeOf(milliseconds) {
    return milliseconds < 9950 ? `${(milliseconds / 1000).toFixed(1)} s` : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(milliseconds / 1000);
}
function nameOf({ name }) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(name), 40);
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
/** Nothing, for a run that used no model. Each shard is a run, since it may be merged more than once. */
function costOf(report, head) {
    return (report.shards ?? [{ run: report.run.id, usage: report.usage }]).flatMap(({ run, usage }) => run === undefined || !usage || usage.costUsd === 0
        ? []
        : { run: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(run), head: head.slice(0, 7), usd: usage.costUsd ?? usage.leastCostUsd ?? null });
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


/***/ })

};
