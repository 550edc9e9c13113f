export const id = 6306;
export const ids = [6306];
export const modules = {

/***/ 16306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ LEDGER_VERSION),
/* harmony export */   Bx: () => (/* binding */ ledgerSchema),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Pj: () => (/* binding */ isStanding),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   tx: () => (/* binding */ stepsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98382);





const LEDGER_VERSION = 1;
const LONGEST = { title: 160, route: 100, message: 1000, steps: 6000 };
const bySource = (value) => zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl), value);
const stepsSchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ steps: true, expectation: true, wrote: true, role: true, viewport: true, conditions: true })
    .refine((stored) => stored.expectation !== undefined && JSON.stringify(stored).length <= LONGEST.steps);
/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
const entrySchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ id: true, source: true, rule: true, severity: true, proof: true, change: true, scope: true })
    .extend(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.pick({ location: true, trace: true, late: true, mayRepeat: true, persona: true }).shape)
    .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but not raised.
     * `fixed`: examined again and gone. `dismissed`: a person's decision, and final.
     */
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['open', 'held', 'fixed', 'dismissed']),
    /** The round in which it was last raised or held back. 0 if that is no longer known. */
    since: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    /** The round in which it was found gone. */
    goneIn: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
    /** Its comment, or the closing of its thread, is still to be sent. */
    owed: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It had a thread when this was written. */
    threaded: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The settings hid it when it was last seen. */
    ignored: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It lies behind a control, so loading its page says nothing about it. Older ledgers lack this. */
    behind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The last run did not see it. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** Like all that describes it, this is dropped when the ledger would not fit its comment. */
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept where no thread explains it, or no later run will say it again. */
    message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Hashes of the routes where it was seen. One in code has only its `location`. */
    places: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** The first of those routes, if it has no location. */
    route: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept for a model's or a persona's proved finding: most have no thread, and only a replay can close one. */
    replay: stepsSchema.optional().catch(undefined),
    /** Kept until its thread holds it. */
    probe: _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.shape.probe.catch(undefined),
});
/** What one run paid for models. Null if the price is unknown. */
const costSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable() });
/** What the last run said of itself, so that the summary can be written again without its report. */
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW,
    /** These three are Markdown. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shortfall: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    folds: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    artifactUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    diffRead: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    rebuilt: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    sources: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl)),
    failedLanes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** Imported results outside the changed files, and how many of them fail the gate. */
    outside: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    outsideBlocking: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
/** The last model review. Of its `units`, only the riskiest that were not reviewed are kept. */
const lastReviewSchema = _findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewSchema */ .Yg.extend({
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    counts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_STATES */ .Yc), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    tally: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ met: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'not-met': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'cannot-tell': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }),
});
const ledgerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(LEDGER_VERSION),
    /** Counts the heads that were examined. Reruns on one head belong to one round. */
    round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(entrySchema),
    marks: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    /** When each source last ran, and how that went. */
    sources: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW })),
    /** Findings up to this severity did not fit, so one that looks new may not be. */
    forgotten: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC)),
    costs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(costSchema),
    /** The last `pause` or `resume`, and when it was written. */
    pause: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ paused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), at: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
    account: accountSchema.optional(),
    review: lastReviewSchema.optional(),
});
const EMPTY_LEDGER = {
    version: LEDGER_VERSION,
    round: 0,
    head: '',
    entries: [],
    marks: {},
    sources: {},
    forgotten: {},
    costs: [],
};
/** The part of an entry that describes the finding, as opposed to its history. */
function entryOf(finding) {
    const { id, source, rule, severity, proof, change, scope, location, trace, routes } = finding;
    const [title, message] = [(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.title, LONGEST.title), (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.message, LONGEST.message)];
    const route = location ? undefined : routes[0] && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(routes[0], LONGEST.route);
    const behind = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .needsOperating */ .dE)(finding) ? true : undefined;
    const needsReplay = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelRule */ .ob)(rule) || source === 'playtest';
    const replay = needsReplay && proof === 'reproduced' ? stepsSchema.safeParse(finding).data : undefined;
    const told = { title, message, route, behind, ...(replay && { replay }), ...detailsOf(finding) };
    return { id, source, rule, severity, proof, change, scope, location, trace, ...told };
}
/** Stands in for a finding that this run did not see. */
function recall(entry) {
    const { id, source, rule, severity, proof, change, scope, location, trace, title = rule, message = title } = entry;
    return {
        id,
        source,
        rule,
        severity,
        proof,
        change,
        scope,
        location,
        trace,
        title,
        message,
        routes: [],
        steps: [],
        ...detailsOf(entry),
    };
}
function detailsOf({ mayRepeat, probe, persona }) {
    return { ...(mayRepeat && { mayRepeat }), ...(probe && { probe }), ...(persona && { persona }) };
}
/** Neither fixed, dismissed nor hidden by the settings. */
function isStanding({ state, ignored }) {
    return (state === 'open' || state === 'held') && !ignored;
}


/***/ })

};
