export const id = 9846;
export const ids = [9846];
export const modules = {

/***/ 37720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ jsonIn),
/* harmony export */   o: () => (/* binding */ percentDecoded)
/* harmony export */ });
/** Text with a broken escape stays as it is. */
function percentDecoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
/** Undefined for text that is not JSON. */
function jsonIn(text = '') {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 46077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var _journal_replay_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88326);
/* harmony import */ var _report_replay_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70569);
/* harmony import */ var _run_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97941);



function replayCommand({ paths: [folder = ''], options: { json }, flags }, { print, printJson }) {
    const replay = (0,_journal_replay_js__WEBPACK_IMPORTED_MODULE_0__/* .replayFolder */ .g)(folder, { conversations: json === true && flags.reportDetails === true });
    if (json)
        printJson(replay);
    else
        print((0,_report_replay_words_js__WEBPACK_IMPORTED_MODULE_1__/* .replayInTerminal */ .TL)(replay));
    return _run_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT */ .dc.passed;
}


/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
