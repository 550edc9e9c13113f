export const id = 4420;
export const ids = [4420,9762,7381];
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

/***/ 59762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand)
/* harmony export */ });
const PREFIX = '/outrider';
const ALL_COMMANDS = `${PREFIX} review [full] | scout [focus] | dismiss ID [why] | retry | pause | resume`;
const FINDING_ID = /^[0-9a-f]{8}$/;
const OWN_MARKER = /^<!-- outrider:/m;
const FENCE = /^ {0,3}(`{3,}|~{3,})(.*)$/s;
/** Undefined for an ordinary comment. A command starts a line, outside quotes, code and HTML comments. */
function parseCommand(body, place = 'conversation') {
    // With a person's token, Outrider's own comments are a writer's, and they quote other people's text.
    if (OWN_MARKER.test(body))
        return undefined;
    const commands = spokenLines(body)
        .map((line) => line.trim().split(/\s+/))
        .filter(([first]) => first?.toLowerCase() === PREFIX)
        .map(([, verb = '', ...words]) => parseWords(verb.toLowerCase(), words, place));
    if (commands.length <= 1)
        return commands[0];
    const dismissals = commands.filter((command) => command.kind === 'dismiss');
    if (dismissals.length === commands.length && dismissals.every(({ ids }) => ids.length > 0)) {
        return { kind: 'dismiss', ids: [...new Set(dismissals.flatMap(({ ids }) => ids))], why: dismissals[0]?.why };
    }
    return commands.find(({ kind }) => kind === 'mistake') ?? mistake('Write one command in each comment.');
}
function parseWords(verb, words, place) {
    switch (verb) {
        case 'review': {
            const rest = words.join(' ').toLowerCase();
            if (rest === '' || rest === 'full')
                return { kind: 'review', full: rest === 'full' };
            return mistake('Only `full` can follow `review`.', `${PREFIX} review [full]`);
        }
        case 'scout':
            return { kind: 'scout', focus: words.join(' ') || undefined };
        case 'dismiss':
            return parseDismissal(words, place);
        case 'retry':
        case 'pause':
        case 'resume':
            return { kind: verb };
        case 'show':
        case 'fix':
            return mistake(`This version of Outrider has no \`${verb}\` command.`);
        case '':
        case 'help':
            return mistake('Outrider takes one of these commands.');
        default:
            return mistake('Outrider has no such command.');
    }
}
function parseDismissal(words, place) {
    const ids = new Set();
    let used = 0;
    for (const word of words) {
        const parts = word
            .toLowerCase()
            .split(/[,`#:;.]/)
            .filter(Boolean);
        if (!parts.every((part) => FINDING_ID.test(part)))
            break;
        for (const part of parts)
            ids.add(part);
        used++;
    }
    if (ids.size === 0 && place === 'conversation') {
        return mistake("`dismiss` needs a finding's id: the 8 characters shown with it.", `${PREFIX} dismiss ID [why]`);
    }
    return { kind: 'dismiss', ids: [...ids], why: words.slice(used).join(' ') || undefined };
}
function mistake(problem, usage = ALL_COMMANDS) {
    return { kind: 'mistake', problem, usage };
}
/** Leaves out code blocks and HTML comments. A quoted line stays, but starts with `>` and so is no command. */
function spokenLines(body) {
    const spoken = [];
    let fence;
    let hidden = false;
    for (const line of body.split(/\r\n?|\n/)) {
        const [, marks, info = ''] = FENCE.exec(line) ?? [];
        if (fence) {
            if (marks?.startsWith(fence) && info.trim() === '')
                fence = undefined;
        }
        else if (hidden || line.trimStart().startsWith('<!--')) {
            hidden = !line.includes('-->');
        }
        else if (marks && !info.includes('`')) {
            fence = marks;
        }
        else if (!/^(?: {4}| {0,3}\t)/.test(line)) {
            spoken.push(line);
        }
    }
    return spoken;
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
