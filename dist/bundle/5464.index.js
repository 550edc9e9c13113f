export const id = 5464;
export const ids = [5464];
export const modules = {

/***/ 5464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openChange: () => (/* binding */ openChange)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(604);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29896);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51073);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86671);





/** A pull request's change, or else the local branch's. The workspace is left as it is. Close the result. */
async function openChange(options) {
    const { workspace, base, pull, signal } = options;
    const checkout = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .findCheckout */ .I)(workspace);
    if (pull) {
        // A filtered clone would seem to have commits whose files it lacks.
        const lender = checkout?.isPartial ? undefined : checkout;
        return withStore(lender, signal, (store) => (0,_pull_js__WEBPACK_IMPORTED_MODULE_2__/* .readPull */ .E)(store, checkout, pull, options));
    }
    if (!checkout) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${workspace} is not in a git repository, so there is no change to review. Run this in a clone, or add \`actions/checkout\` to the job.`);
    }
    return withStore(checkout, signal, (store) => (0,_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .readBranch */ .p)(store, checkout, base));
}
async function withStore(lender, signal, read) {
    const store = await _store_js__WEBPACK_IMPORTED_MODULE_3__/* .Store */ .i.open(lender, signal);
    try {
        return { ...(await read(store)), close: () => store.close() };
    }
    catch (error) {
        await store.close();
        throw error;
    }
}


/***/ })

};
