export const id = 6678;
export const ids = [6678];
export const modules = {

/***/ 31961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ judgeAction),
/* harmony export */   Es: () => (/* binding */ heldWrites),
/* harmony export */   MP: () => (/* binding */ isBeyondDoubt),
/* harmony export */   Sr: () => (/* binding */ junkOn),
/* harmony export */   l7: () => (/* binding */ judgeReaction),
/* harmony export */   q$: () => (/* binding */ evidenceAfter),
/* harmony export */   sx: () => (/* binding */ judgeDestination)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63467);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _gather_gather_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57459);
/* harmony import */ var _gather_wording_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33910);
/* harmony import */ var _inspect_inspector_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39588);
/* harmony import */ var _rules_destination_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13708);
/* harmony import */ var _rules_judge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52823);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96568);









/** How a server turns down what was sent, which is an answer and no failure. */
const REJECTIONS = new Set([400, 409, 422]);
function heldWrites({ requests }) {
    return requests.filter((request) => request.held && !(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .isTelemetry */ .sL)(request));
}
/** What the page shows after an action, with only the requests and errors that the action caused. */
async function evidenceAfter(page, route, reaction) {
    const { blank, indicator, errors } = reaction;
    const evidence = await (0,_gather_gather_js__WEBPACK_IMPORTED_MODULE_2__/* .gather */ .k)(page, route, { kind: 'page', status: 200, complete: true, blank, indicator });
    const requests = reaction.requests.filter(({ method, status = 0 }) => method === 'GET' || !REJECTIONS.has(status));
    return { ...evidence, requests, errors };
}
/** The loading rules, applied to an action. */
function judgeAction(evidence, site) {
    return (0,_rules_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .judge */ .S4)(evidence, site).sightings.map((sighting) => ({
        ...sighting,
        ...(sighting.rule === 'blank-page' && { title: `Page ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(evidence.route)} goes blank` }),
        message: sighting.message
            .replace('while the page loads', 'after these steps')
            .replace('The page loads, but', 'After these steps,'),
    }));
}
/** `junk-text` alone of the inspection, whose other rules take ten times as long. */
async function junkOn({ tab }, expedition) {
    const isOn = (rule) => rule === 'junk-text' && expedition.isOn(rule);
    return (await (0,_inspect_inspector_js__WEBPACK_IMPORTED_MODULE_3__/* .createInspector */ .Y)({ isOn, ignore: expedition.context.settings.ignore }).inspect(tab)).sightings;
}
/** Neither a held request nor a missing script can be the cause of it. */
function isBeyondDoubt({ rule }) {
    return rule === 'request-failed' || rule === 'broken-image';
}
/** Files the errors, failed requests and junk that an action caused. */
async function judgeReaction(station, scene, reaction, action) {
    const { page, isHindered, isWaiting } = scene;
    const { expedition } = station;
    const shown = isWaiting ? { ...reaction, blank: false, indicator: undefined } : reaction;
    const evidence = await evidenceAfter(page, station.trail.route, shown);
    const lacksData = isHindered || (0,_rules_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .unansweredData */ .fJ)(evidence).length > 0;
    const junk = lacksData ? [] : await junkOn(page, expedition);
    const caused = judgeAction(evidence, expedition.bounds.site).filter((sighting) => !isHindered || isBeyondDoubt(sighting));
    await station.file(page, [...caused, ...junk], [action]);
}
/** For a control that took the tab to `target`, if there is no working page there. */
async function judgeDestination(page, { navigation }, target, label) {
    const answer = navigation?.kind === 'error' ? (0,_rules_destination_js__WEBPACK_IMPORTED_MODULE_4__/* .destinationOf */ .M)(navigation, 0) : undefined;
    const saying = answer || /404|not[-_]?found|error/i.test(target) ? undefined : await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_7__/* .inPage */ .t)(page.tab, _gather_wording_js__WEBPACK_IMPORTED_MODULE_8__/* .readWording */ .T);
    const why = answer?.state === 'missing' ? answer.why : saying?.notFound && `the app shows "${saying.notFound.text}"`;
    const common = {
        key: (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze)(target),
        viewport: 'desktop',
        clues: [{ kind: 'text', text: target }],
    };
    const name = label ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label) : 'A control';
    if (answer?.state === 'failing') {
        return {
            ...common,
            rule: 'page-load-failed',
            severity: 'high',
            title: `Page ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(target)} does not load`,
            message: `${name} leads to a page that fails: ${answer.why}.`,
            expectation: { kind: 'page-loads', route: target },
        };
    }
    if (!why)
        return undefined;
    return {
        ...common,
        rule: 'broken-link',
        severity: 'medium',
        title: `${name} leads to the missing page ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(target)}`,
        message: `Visitors who use it reach a page that does not exist: ${why}.`,
        expectation: { kind: 'page-loads', route: target, missing: true },
    };
}


/***/ }),

/***/ 70686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Cordon)
/* harmony export */ });
/* harmony import */ var _browser_guard_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66045);
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);


const ASSET = /\.(?:m?js|css|woff2?|ttf|svg|png|jpe?g|gif|webp|avif|ico)$/i;
/**
 * The guard lets through every GET and, under `writes: own`, whatever looks like a creation.
 * While a destructive control is operated, this holds those too.
 */
class Cordon {
    /** It held something, so the steps are not safe to play without it. */
    wasNeeded = false;
    #hasWritten = false;
    release;
    constructor({ guard }, writes) {
        this.release = guard.intercept((request) => {
            if (this.#leavesToGuard(request, writes))
                return undefined;
            this.wasNeeded = true;
            return { action: 'hold' };
        });
    }
    #leavesToGuard(request, writes) {
        // After the write, a read only shows its outcome.
        if (!request.isWrite)
            return this.#hasWritten || ASSET.test(request.url.pathname);
        if (writes === 'none')
            return true;
        if ((0,_browser_guard_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .creates */ .G)(request))
            return false;
        this.#hasWritten ||= request.method !== 'POST' || (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__/* .hazardOf */ ._)(request.url.pathname) === 'destructive';
        return true;
    }
}


/***/ })

};
