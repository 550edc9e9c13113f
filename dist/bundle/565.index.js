export const id = 565;
export const ids = [565];
export const modules = {

/***/ 70565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AppLost: () => (/* binding */ AppLost),
/* harmony export */   X: () => (/* binding */ workersFor)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var _frontier_in_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89776);


/** Thrown when the app as a whole has stopped answering, after which no failure says anything about a page. */
class AppLost extends Error {
}
/** One more than the cores, because a page spends part of its time waiting. */
function workersFor({ settings }) {
    return Math.min(settings.workers ?? Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)() + 1, 6), _frontier_in_order_js__WEBPACK_IMPORTED_MODULE_1__/* .WINDOW */ .j);
}


/***/ }),

/***/ 89776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ WINDOW),
/* harmony export */   l: () => (/* binding */ runInOrder)
/* harmony export */ });
/** How many jobs may be started before the oldest one's result must be taken in. */
const WINDOW = 12;
/**
 * Runs jobs that lead to more jobs, several at once, such that the jobs chosen never depend on which finished first
 * or on the number of workers: results are taken in by starting order, and at fixed points between the choices.
 */
async function runInOrder(work) {
    const started = [];
    const running = new Set();
    try {
        for (let order = 0;;) {
            while (running.size >= work.workers)
                await Promise.race(running);
            const job = started.length < WINDOW ? work.next() : undefined;
            if (job !== undefined) {
                const result = work.run(job, order++);
                const ended = Promise.allSettled([result]).then(() => running.delete(ended));
                running.add(ended);
                started.push({ job, result });
                continue;
            }
            const oldest = started.shift();
            if (!oldest)
                return;
            work.takeIn(oldest.job, await oldest.result);
        }
    }
    finally {
        await Promise.all(running);
    }
}


/***/ })

};
