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
/* harmony export */   i: () => (/* binding */ parsePatch),
/* harmony export */   u: () => (/* binding */ splitLines)
/* harmony export */ });
/** Reads the hunks of one file's patch. */
function parsePatch(patch) {
    const hunks = [];
    let remaining = 0;
    for (const line of splitLines(patch)) {
        const header = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(line);
        if (header) {
            hunks.push({ start: Number(header[1]), lines: [] });
            remaining = Number(header[2] ?? 1);
        }
        else if (remaining > 0 && !line.startsWith('-') && !line.startsWith('\\')) {
            hunks.at(-1)?.lines.push({ text: line.slice(1), added: line.startsWith('+') });
            remaining--;
        }
    }
    return hunks.filter(({ lines }) => lines.length > 0);
}
/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
function splitLines(text) {
    return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}


/***/ })

};
