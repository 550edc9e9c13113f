export const id = 5419;
export const ids = [5419];
export const modules = {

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

/***/ 58892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e6: () => (/* binding */ follow),
  ls: () => (/* binding */ identify),
  K$: () => (/* binding */ lastingId)
});

// EXTERNAL MODULE: ./src/base/group.js
var base_group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/rounds/code.js
var rounds_code = __webpack_require__(87918);
// EXTERNAL MODULE: ./src/rounds/trace.js
var rounds_trace = __webpack_require__(31290);
;// CONCATENATED MODULE: ./src/rounds/sightings.js


/** How many tokens an edit may add to a finding's lines, beyond doubling them. */
const GROWTH = 24;
/** Where in this file the traced code may be now, likeliest first. `line` is where it was. */
function sightingsIn(code, trace, line) {
    const { length } = trace;
    if (length === 0)
        return [];
    const expected = code.span(line).from;
    const nearest = (positions) => (0,rounds_trace/* around */.mC)(positions, (0,rounds_code/* countBelow */.B)(positions, expected));
    const copies = length > code.size ? [] : code.find(length, trace.text);
    const starts = nearest(code.find(rounds_trace/* NEAR */.j2, trace.before[0] ?? -1)).map((from) => from + rounds_trace/* NEAR */.j2);
    const ends = nearest(code.find(rounds_trace/* NEAR */.j2, trace.after[0] ?? -1));
    const spans = [
        ...(0,rounds_trace/* around */.mC)(copies, trace.copy).map((from) => ({ from, to: from + length })),
        ...starts.map((from) => ({ from, to: from + length })),
        ...ends.map((to) => ({ from: to - length, to })),
        ...starts.flatMap((from) => {
            const to = ends[(0,rounds_code/* countBelow */.B)(ends, from)];
            return to !== undefined && to - from <= 2 * length + GROWTH ? { from, to } : [];
        }),
    ];
    const distinct = new Map(spans.map((span) => [`${span.from} ${span.to}`, span]));
    const sameCopy = ({ from }) => Number(from === copies[trace.copy]);
    return [...distinct.values()]
        .filter(({ from, to }) => from >= 0 && to <= code.size)
        .map((span) => judge(code, trace, span))
        .filter(({ intact, sides, from, to }) => intact || sides === 2 || isOnly(starts, from) || isOnly(ends, to))
        .map((sighting) => ({ ...sighting, score: sighting.score + sameCopy(sighting) / 2 }))
        .sort((a, b) => b.score - a.score || Math.abs(a.from - expected) - Math.abs(b.from - expected));
}
function judge(code, trace, span) {
    const context = (0,rounds_trace/* contextOf */.Vm)(code, span);
    const depths = ['before', 'after'].map((side) => {
        const differing = context[side].findIndex((hash, index) => hash !== trace[side][index]);
        return differing < 0 ? context[side].length : differing;
    });
    const intact = code.hash(span.from, span.to) === trace.text;
    const sides = depths.filter((depth) => depth > 0).length;
    // Text that was the only one of its kind says more than any context. One of many copies says little.
    const forText = trace.copies === 1 && code.find(trace.length, trace.text).length === 1 ? 9 : 3;
    const [reach, difference] = trace.difference;
    const forDifference = reach && code.hash(span.from - reach, span.from) === difference ? 5 : 0;
    const forContext = sides + (depths[0] ?? 0) + (depths[1] ?? 0) + forDifference;
    return { from: span.from, to: span.to, intact, sides, score: (intact ? forText : 0) + forContext };
}
/** Context on one side places edited code only if it stands nowhere else in the file. */
function isOnly(positions, position) {
    return positions.length === 1 && positions[0] === position;
}

;// CONCATENATED MODULE: ./src/rounds/whereabouts.js




/** A stretch of code that stands in more files than this says nothing about any of them. */
const COMMONPLACE = 40;
const MOST_OTHER_FILES = 4;
/** Reads each file once, and only when it is asked for. A missing file is empty. */
function codeReader(files) {
    const read = new Map();
    return (path) => {
        const code = read.get(path) ?? new rounds_code/* Code */.C(files.get(path) ?? '');
        read.set(path, code);
        return code;
    };
}
/** Looks for each entry's code in its own file, and failing that in the files that resemble it. */
function leadsFor(entries, files, codeOf) {
    const leads = entries.flatMap((entry) => {
        const trace = (0,rounds_trace/* readTrace */.ce)(entry.trace);
        return trace && entry.location ? [{ entry, was: entry.location, trace, sightings: [] }] : [];
    });
    function search(visits) {
        for (const [path, group] of (0,base_group/* groupBy */.$)(visits, (visit) => visit.path)) {
            const code = codeOf(path);
            for (const visit of group) {
                const { lead } = visit;
                const found = sightingsIn(code, lead.trace, lead.was.line).map((sighting) => ({ ...sighting, path }));
                lead.sightings.push(...(path === lead.was.path ? found : abroad(found, visit, files, code)));
            }
            code.forget();
        }
    }
    search(leads.filter(({ was }) => files.has(was.path)).map((lead) => ({ lead, path: lead.was.path })));
    const lost = leads.filter((lead) => !isAnchored(lead));
    if (lost.length > 0)
        search(likelyFiles(lost, files, codeOf));
    for (const { sightings } of lost)
        sightings.sort((a, b) => b.score - a.score);
    return leads;
}
/** Its text was found with enough of its surroundings to rule out a look-alike. */
function isAnchored({ sightings: [best], trace }) {
    return best !== undefined && best.intact && best.sides >= (trace.copies > 1 ? 2 : 1);
}
/** In another file it takes more to be the same code: the file was renamed, or the code moved with its surroundings. */
function abroad(found, { lead, ownContext = [] }, files, code) {
    const { was, trace } = lead;
    const gone = !files.has(was.path);
    // A stretch that an end of the file cuts short, such as a last brace, says too little.
    const isOwnContext = (start) => start >= 0 && start + rounds_trace/* NEAR */.j2 <= code.size && ownContext.includes(code.hash(start, start + rounds_trace/* NEAR */.j2));
    const landmarks = trace.landmarks.filter((hash) => code.find(rounds_trace/* NEAR */.j2, hash).length > 0).length;
    return found
        .filter(({ intact, sides, path, from, to }) => {
        const renamed = gone && (landmarks > 0 || nameOf(path) === nameOf(was.path));
        const moved = isOwnContext(from - rounds_trace/* NEAR */.j2) || isOwnContext(to);
        return renamed || moved || (intact && sides > 0) || (gone && sides === 2);
    })
        .map((sighting) => {
        const likeness = (landmarks + Number(nameOf(sighting.path) === nameOf(was.path))) / 4;
        return { ...sighting, score: sighting.score - 1 + likeness };
    });
}
function likelyFiles(leads, files, codeOf) {
    const nextTo = ({ trace }) => [...trace.before.slice(0, 1), ...trace.after.slice(0, 1)];
    const cluesOf = (lead) => [...nextTo(lead), ...lead.trace.landmarks];
    const holders = new Map(leads.flatMap(cluesOf).map((hash) => [hash, new Set()]));
    const paths = [...files.keys()].sort();
    for (const path of paths) {
        const code = codeOf(path);
        for (let from = 1 - rounds_trace/* NEAR */.j2; from < code.size; from++)
            holders.get(code.hash(from, from + rounds_trace/* NEAR */.j2))?.add(path);
    }
    const named = (0,base_group/* groupBy */.$)(paths, nameOf);
    return leads.flatMap((lead) => {
        const votes = [...cluesOf(lead).map((hash) => holders.get(hash)), new Set(named.get(nameOf(lead.was.path)))]
            .flatMap((holding) => (holding && holding.size <= COMMONPLACE ? [...holding] : []))
            .filter((path) => path !== lead.was.path);
        const unique = nextTo(lead).filter((hash) => holders.get(hash)?.size === 1);
        return [...(0,base_group/* groupBy */.$)(votes, (path) => path)]
            .sort(([, a], [, b]) => b.length - a.length)
            .slice(0, MOST_OTHER_FILES)
            .map(([path]) => ({ lead, path, ownContext: unique.filter((hash) => holders.get(hash)?.has(path)) }));
    });
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./src/rounds/matching.js



/** These bound the work on a minified file, and on a finding that spans a whole file. */
const MOST_ON_A_LINE = 32;
const MOST_LINES = 60;
/** A model that names another rule means the same defect only if it quotes at least this share of the same code. */
const LEAST_OVERLAP = 1 / 8;
/** Pairs this run's findings with earlier ones, one to one and the best match first. */
function match(spots, entries, files, codeOf) {
    const matched = new Map();
    const taken = new Set();
    const pair = (spot, entry) => {
        if (!spot || matched.has(spot) || taken.has(entry))
            return;
        matched.set(spot, entry);
        taken.add(entry);
    };
    /** Pairs, in the order of the file, what is left and agrees in rule and key. */
    function pairAlike(leads, key) {
        const waiting = (0,base_group/* groupBy */.$)(spots.filter((spot) => !matched.has(spot)).reverse(), ({ finding, trace, at }) => JSON.stringify([finding.rule, key(trace, at, finding.title)]));
        for (const { entry, trace, was } of leads) {
            if (!taken.has(entry))
                pair(waiting.get(JSON.stringify([entry.rule, key(trace, was, entry.title)]))?.pop(), entry);
        }
    }
    const leads = leadsFor(entries, files, codeOf).sort(inOrder);
    const present = leads.filter(({ entry }) => !isGone(entry));
    pairAlike(present, (trace, { path }, title) => [path, trace, title]);
    const nearby = spotFinder(spots.filter((spot) => !matched.has(spot)), codeOf);
    const candidates = leads.filter(({ entry }) => !taken.has(entry)).flatMap((lead) => candidatesFor(lead, nearby));
    for (const { spot, entry } of candidates.sort((a, b) => b.score - a.score))
        pair(spot, entry);
    const adrift = present.filter((lead) => !isAnchored(lead));
    const renamed = adrift.filter(({ was }) => !files.has(was.path));
    pairAlike(adrift, ({ text }, { path }) => [path, text]);
    pairAlike(renamed, ({ text, before, after }) => [text, before[0], after[0]]);
    pairAlike(adrift, (_, { path, line }) => [path, line]);
    return matched;
}
function candidatesFor(lead, nearby) {
    const { entry, trace } = lead;
    const best = lead.sightings[0]?.score ?? 0;
    // Code that still stands where it stood is not also its copy somewhere else.
    const sightings = isAnchored(lead) ? lead.sightings.filter(({ score }) => score > best - 1) : lead.sightings;
    // What was fixed comes back where it was. The same mistake in another place is another finding.
    const mostSides = Math.max(Number(trace.copies > 1), ...lead.sightings.map(({ sides }) => sides));
    return sightings.flatMap((sighting) => {
        const { intact, sides, path } = sighting;
        if (isGone(entry) && sides < mostSides)
            return [];
        const score = isGone(entry) && sides === 0 ? 0 : sighting.score;
        return nearby(path, sighting).flatMap((spot) => {
            const shared = Math.min(spot.to, sighting.to) - Math.max(spot.from, sighting.from);
            const overlap = shared / Math.max(spot.to - spot.from, sighting.to - sighting.from);
            const sameRule = spot.finding.rule === entry.rule;
            const samePlace = intact || (sides === 2 && entry.state === 'open');
            if (shared <= 0 || !(sameRule || (entry.source === 'review' && samePlace && overlap >= LEAST_OVERLAP)))
                return [];
            const likeness = overlap + Number(spot.finding.title === entry.title) / 4 + Number(spot.trace.nth === trace.nth) / 8;
            return { spot, entry, score: score + likeness + 2 * Number(sameRule) - Number(isGone(entry)) };
        });
    });
}
function spotFinder(spots, codeOf) {
    const linesOf = (path, { from, to }) => {
        const [first, last] = [codeOf(path).lineAt(from), codeOf(path).lineAt(to - 1)];
        return Array.from({ length: Math.min(last - first + 1, MOST_LINES) }, (_, index) => `${first + index} ${path}`);
    };
    const placed = spots.flatMap((spot) => linesOf(spot.at.path, spot).map((line) => ({ line, spot })));
    const byLine = (0,base_group/* groupBy */.$)(placed, ({ line }) => line);
    return (path, span) => [
        ...new Set(linesOf(path, span).flatMap((line) => (byLine.get(line) ?? []).slice(0, MOST_ON_A_LINE).map(({ spot }) => spot))),
    ];
}
function isGone({ state, goneIn }) {
    return state === 'fixed' || goneIn !== undefined;
}
function inOrder(a, b) {
    return ((0,base_text/* compareText */.n6)(a.was.path, b.was.path) ||
        a.was.line - b.was.line ||
        a.trace.nth - b.trace.nth ||
        (0,base_text/* compareText */.n6)(a.entry.id, b.entry.id));
}

;// CONCATENATED MODULE: ./src/rounds/identity.js







/**
 * Gives each finding its `trace` and its `id`: that of the earlier entry, in any state, that is the same defect, or
 * else a fresh one. The result is in the order given, and no id depends on that order.
 *
 * Pass all of a source's new findings in one call, with `earlier.entries` as they are. `files` holds the text of every
 * file that a finding or one of the source's entries names; an entry's file that is not there was deleted or renamed.
 */
function identify(findings, entries, files) {
    const codeOf = codeReader(files);
    const ordered = findings.map((finding, index) => ({ finding, index })).sort((a, b) => identity_inOrder(a.finding, b.finding));
    const spots = [...(0,base_group/* groupBy */.$)(ordered, ({ finding }) => finding.location.path)].flatMap(([path, inFile]) => {
        const code = codeOf(path);
        const traceOf = (0,rounds_trace/* tracer */.kJ)(code);
        const counts = new Map();
        const traced = inFile.map(({ finding, index }) => {
            const span = code.span(finding.location.line, finding.location.endLine);
            const key = JSON.stringify([originOf(finding), lastingRule(finding), span]);
            const nth = counts.get(key) ?? 0;
            counts.set(key, nth + 1);
            return { finding, index, at: finding.location, ...span, trace: traceOf(span, nth) };
        });
        code.forget();
        return traced;
    });
    const earlier = (0,base_group/* groupBy */.$)(entries, originOf);
    const matched = new Map([...(0,base_group/* groupBy */.$)(spots, ({ finding }) => originOf(finding))].flatMap(([origin, own]) => [
        ...match(own, earlier.get(origin) ?? [], files, codeOf),
    ]));
    const known = new Map(entries.map((entry) => [entry.id, entry]));
    const used = new Set([...matched.values()].map(({ id }) => id));
    // An entry that lost its trace for lack of room can only be known by its id.
    const isTaken = (id) => used.has(id) || known.get(id)?.trace !== undefined;
    return spots
        .map((spot) => {
        let id = matched.get(spot)?.id ?? idFrom(spot.finding, spot.at, spot.trace);
        while (!matched.has(spot) && isTaken(id))
            id = (0,hash/* shortHash */.B)(id);
        used.add(id);
        return { index: spot.index, identified: { ...spot.finding, id, trace: (0,rounds_trace/* writeTrace */.hi)(spot.trace) } };
    })
        .sort((a, b) => a.index - b.index)
        .map(({ identified }) => identified);
}
/**
 * Finds earlier findings in today's code, by id. One that is missing was deleted or rewritten past recognition.
 * `files` holds the entries' own files, where they still exist, and those that they may have moved to: the changed ones.
 */
function follow(entries, files) {
    const codeOf = codeReader(files);
    const claims = leadsFor(entries, files, codeOf)
        .flatMap((lead) => lead.sightings.filter((seen) => isCredible(seen, lead)).map((seen) => ({ lead, seen })))
        .sort((a, b) => b.seen.score - a.seen.score || (0,base_text/* compareText */.n6)(a.lead.entry.id, b.lead.entry.id));
    // Two findings that were on different copies of a text cannot both be on the one that is left.
    const owners = new Map();
    const chosen = new Map();
    for (const { lead, seen } of claims) {
        const [place, origin] = [`${seen.from} ${lead.trace.text} ${seen.path}`, `${lead.trace.copy} ${lead.was.path}`];
        if (chosen.has(lead) || (owners.get(place) ?? origin) !== origin)
            continue;
        owners.set(place, origin);
        chosen.set(lead, seen);
    }
    const followed = new Map();
    for (const [path, inFile] of (0,base_group/* groupBy */.$)(chosen, ([, seen]) => seen.path)) {
        const code = codeOf(path);
        const traceOf = (0,rounds_trace/* tracer */.kJ)(code);
        for (const [{ entry, trace }, seen] of inFile) {
            if (seen.from === seen.to)
                continue;
            const [line, endLine] = [code.lineAt(seen.from), code.lineAt(seen.to - 1)];
            followed.set(entry.id, {
                location: { path, line, ...(endLine > line && { endLine }) },
                trace: (0,rounds_trace/* writeTrace */.hi)(traceOf(code.span(line, endLine), trace.nth)),
                edited: !seen.intact,
            });
        }
        code.forget();
    }
    return followed;
}
/** The id that this finding gets where there is no ledger, as after the merge. A rename or an edit makes it differ. */
function lastingId(finding) {
    const trace = (0,rounds_trace/* readTrace */.ce)(finding.trace);
    return trace && finding.location ? idFrom(finding, finding.location, trace) : finding.id;
}
function isCredible({ intact, sides, score }, { trace }) {
    return intact ? sides > 0 || (trace.copies === 1 && score > 4) : sides === 2;
}
function idFrom(finding, { path }, { text, copy, nth }) {
    return (0,findings_finding/* findingId */.zK)(finding.source, lastingRule(finding), path, text, copy, nth);
}
/** A model may file one defect under another rule each time. */
function lastingRule({ source, rule }) {
    return source === 'review' ? '' : rule;
}
function originOf({ source, scope = '' }) {
    return `${source} ${scope}`;
}
function identity_inOrder(a, b) {
    return ((0,base_text/* compareText */.n6)(a.location.path, b.location.path) ||
        a.location.line - b.location.line ||
        (a.location.endLine ?? 0) - (b.location.endLine ?? 0) ||
        (0,base_text/* compareText */.n6)(a.rule, b.rule) ||
        (0,base_text/* compareText */.n6)(a.title, b.title));
}


/***/ }),

/***/ 8186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ lateTest),
  n: () => (/* binding */ lineMarks)
});

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/rounds/code.js
var code = __webpack_require__(87918);
// EXTERNAL MODULE: ./src/rounds/tokens.js
var rounds_tokens = __webpack_require__(35941);
;// CONCATENATED MODULE: ./src/rounds/statements.js

/** A line that ends in one of the first, or is followed by one of the second, was wrapped. */
const LEADS_ON = new Set('( [ , = & | + ? \\ =>'.split(' '));
const CARRIES_ON = new Set(') ] , . ? : & | +'.split(' '));
/** After one of these, a brace opens a value or a list of names, not a block. */
const BEFORE_A_VALUE = new Set('( [ , = : ? $ return import export const let var type'.split(' '));
/** Cuts code of any language into statements. Those with no word in them are left out. */
function statementsOf(source) {
    const statements = [];
    let tokens = [];
    let openValues = 0;
    function end() {
        const text = tokens.flatMap((token) => ((0,rounds_tokens/* isLayout */.n)(token) ? [] : token.text)).join(' ');
        const [first, last] = [tokens[0], tokens.at(-1)];
        if (first && last && /[\p{L}\p{N}]/u.test(text))
            statements.push({ text, line: first.line, endLine: last.line });
        [tokens, openValues] = [[], 0];
    }
    for (const token of (0,rounds_tokens/* tokensOf */.k)(source)) {
        const last = tokens.at(-1);
        const previous = last?.text === '>' && tokens.at(-2)?.text === '=' ? '=>' : (last?.text ?? '');
        const inValue = openValues > 0 && (previous === '{' || token.text === '}');
        if (last && token.line > last.line && !inValue && !LEADS_ON.has(previous) && !CARRIES_ON.has(token.text))
            end();
        if (token.text === '{' && BEFORE_A_VALUE.has(previous))
            openValues++;
        else if (token.text === '}' && openValues > 0)
            openValues--;
        else if (token.text === '{' || token.text === '}' || token.text === ';') {
            end();
            continue;
        }
        tokens.push(token);
    }
    end();
    return statements;
}

;// CONCATENATED MODULE: ./src/rounds/line-marks.js




/** A mark is six digits for a statement's text, then one for the statement before it and one for the one after. */
const TEXT_DIGITS = 6;
const NEIGHBOURHOODS = 256;
/**
 * Marks for the lines that a source has examined, in the order given: put the most important first, since the ledger
 * drops the tail when it is full. There is about one for each line. They do not depend on path, line number or
 * formatting, and can share a list with marks of other kinds.
 */
function lineMarks(examined, files) {
    const marks = new Set();
    for (const [text, copies] of (0,group/* groupBy */.$)(new Set(examined.flatMap(statementFinder(files))), textOf)) {
        for (const { mark } of copies.slice(0, NEIGHBOURHOODS)) {
            // Copies must stay countable, so one whose neighbours are alike too takes the next free mark.
            let free = parseInt(mark.slice(TEXT_DIGITS), 16);
            while (marks.has(withNeighbours(text, free)))
                free = (free + 1) % NEIGHBOURHOODS;
            marks.add(withNeighbours(text, free));
        }
    }
    return [...marks];
}
/**
 * Gives the test for `late`: whether all of a finding's lines were examined in an earlier round and have not changed.
 * `present` is everything in the source's view now, examined in this run or not, so that an added copy of an old line
 * can be told from the old line.
 */
function lateTest(earlierMarks, present, files) {
    if (earlierMarks.size === 0)
        return () => false;
    const statementsOn = statementFinder(files);
    const known = (0,group/* groupBy */.$)(earlierMarks, (mark) => textOf({ mark }));
    const old = new Set();
    for (const [text, copies] of (0,group/* groupBy */.$)(new Set(present.flatMap(statementsOn)), textOf)) {
        const marks = new Set(known.get(text));
        const waiting = new Set(copies);
        const unique = marks.size === 1 && copies.length === 1;
        for (const alike of [bothNeighbours, eitherNeighbour, () => unique]) {
            for (const copy of waiting) {
                const mark = [...marks].find((other) => alike(other, copy.mark));
                if (mark === undefined)
                    continue;
                marks.delete(mark);
                waiting.delete(copy);
                old.add(copy);
            }
        }
    }
    return (lines) => {
        const statements = statementsOn(lines);
        return statements.length > 0 && statements.every((statement) => old.has(statement));
    };
}
function statementFinder(files) {
    const read = new Map();
    return ({ path, line, endLine = line }) => {
        let file = read.get(path);
        if (!file) {
            const marked = markedStatements(files.get(path) ?? '');
            file = { marked, starts: marked.map((one) => one.line), ends: marked.map((one) => one.endLine) };
            read.set(path, file);
        }
        return file.marked.slice((0,code/* countBelow */.B)(file.ends, line), (0,code/* countBelow */.B)(file.starts, endLine + 1));
    };
}
function markedStatements(source) {
    const statements = statementsOf(source);
    const hashes = statements.map(({ text }) => (0,hash/* shortHash */.B)(text));
    const digit = (index) => hashes[index]?.at(-1) ?? '0';
    return statements.map(({ line, endLine }, index) => ({
        line,
        endLine,
        mark: `${hashes[index]?.slice(0, TEXT_DIGITS)}${digit(index - 1)}${digit(index + 1)}`,
    }));
}
function textOf({ mark }) {
    return mark.slice(0, TEXT_DIGITS);
}
function withNeighbours(text, neighbours) {
    return `${text}${neighbours.toString(16).padStart(2, '0')}`;
}
function bothNeighbours(a, b) {
    return a === b;
}
function eitherNeighbour(a, b) {
    return a.at(-2) === b.at(-2) || a.at(-1) === b.at(-1);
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
