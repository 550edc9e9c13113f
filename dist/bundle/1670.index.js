export const id = 1670;
export const ids = [1670,5227];
export const modules = {

/***/ 57208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ TO_FIRST_MISTAKE)
/* harmony export */ });
/**
 * Makes `safeParse` stop at the first mistake. Describing millions of them takes minutes, or overflows the stack.
 * It is the option behind zod's `validate`, which would not say what the mistake is.
 */
const TO_FIRST_MISTAKE = { abortEarly: true };


/***/ }),

/***/ 75227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseHunks),
/* harmony export */   iz: () => (/* binding */ parsePatch),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Reads both sides of one file's unified diff. */
function parseHunks(patch) {
    const hunks = [];
    let [oldLine, newLine] = [0, 0];
    for (const line of splitLines(patch)) {
        const header = HEADER.exec(line);
        if (header) {
            // An empty side is numbered by the line before it.
            oldLine = Number(header[1]) + (header[2] === '0' ? 1 : 0);
            newLine = Number(header[3]) + (header[4] === '0' ? 1 : 0);
            hunks.push({ lines: [] });
        }
        const lines = hunks.at(-1)?.lines;
        const text = line.slice(1);
        if (line[0] === ' ')
            lines?.push({ kind: 'context', text, oldLine: oldLine++, newLine: newLine++ });
        else if (line[0] === '+')
            lines?.push({ kind: 'added', text, oldLine, newLine: newLine++ });
        else if (line[0] === '-')
            lines?.push({ kind: 'removed', text, oldLine: oldLine++, newLine });
    }
    return hunks;
}
/** Reads the new side of one file's unified diff. */
function parsePatch(patch) {
    return parseHunks(patch).flatMap(({ lines }) => {
        const kept = lines.filter(({ kind }) => kind !== 'removed');
        const start = kept[0]?.newLine;
        return start === undefined
            ? []
            : { start, lines: kept.map(({ kind, text }) => ({ text, added: kind === 'added' })) };
    });
}
/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
function splitLines(text) {
    return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}


/***/ })

};
