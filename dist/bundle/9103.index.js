export const id = 9103;
export const ids = [9103,6306];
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


/***/ }),

/***/ 43982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ hazardOfForm),
/* harmony export */   Jw: () => (/* binding */ checksPassword),
/* harmony export */   QL: () => (/* binding */ isWizardStep),
/* harmony export */   jq: () => (/* binding */ isComposer),
/* harmony export */   xR: () => (/* binding */ editsRecord)
/* harmony export */ });
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48212);


const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b/i;
const ASKS_TO_CONFIRM = /\btype\b.{0,60}\b(?:delete|to confirm)\b/i;
const COMPOSES = /^(?:send|add|post|comment|reply|ask|go)\b|^\P{L}*$/iu;
const SAVES = /^(?:save|apply|ok|done)\b/i;
/** Why a form must not be submitted. `route` is its page's, to which a form with no action is sent. */
function hazardOfForm({ action, submit, title, warns, fields }, route) {
    const choices = fields.flatMap(({ type, label, options }) => (type === 'radio' ? [label] : options.slice(0, 1)));
    const acts = warns || fields.some(({ label }) => ASKS_TO_CONFIRM.test(label));
    const own = (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)(action || route, { text: submit?.label ?? '', acts });
    return own ?? [title, ...choices].map((text) => (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)('/', { text, acts: false })).find(Boolean);
}
/** One box for a message or a list's next entry. With nothing in it, there is plainly nothing to send. */
function isComposer(form) {
    const [only, second] = textsOf(form);
    const isAlone = form.fields.every((field) => field === only || /^(?:checkbox|radio|select|listbox|file)$/.test(field.type));
    if (!only || second || !isAlone || only.isRequired)
        return false;
    return only.label === only.placeholder || COMPOSES.test(form.submit?.label ?? '');
}
/** It saves changes to what it came filled with, which comes to the same if done twice. */
function editsRecord(form) {
    return SAVES.test(form.submit?.label ?? '') && textsOf(form).some(({ isFilled }) => isFilled);
}
function isWizardStep({ submit }) {
    return /^(?:save (?:and|&) )?(?:next|continue|proceed)\b(?! editing)/i.test(submit?.label ?? '');
}
function textsOf({ fields }) {
    return fields.filter(({ type }) => type === 'text' || type === 'textarea');
}
/** It asks for a password that exists, so each submit is a guess that may lock an account. */
function checksPassword({ fields, submit, title }) {
    const passwords = fields.filter(({ type }) => type === 'password');
    if (passwords.some((field) => /\b(?:current|old|existing)\b/.test((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(field))))
        return true;
    if (SIGN_IN.test(submit?.label ?? ''))
        return true;
    const [only, second] = passwords;
    if (!only || second || /\bnew\b/.test((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(only)))
        return false;
    return !/\b(?:sign ?up|register|create|join)\b/i.test(`${submit?.label} ${title}`);
}


/***/ }),

/***/ 48740:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scout: () => (/* binding */ scout)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/scout/arrive.js
var arrive = __webpack_require__(71585);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/fetch-within.js
var fetch_within = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var frontier_bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var frontier_template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var destination = __webpack_require__(13708);
;// CONCATENATED MODULE: ./src/scout/check-links.js









const MOST_CHECKS = 1000;
const CHECKS_PER_TEMPLATE = 50;
/** Asks the server about the linked routes that no tab visited: files, and pages beyond the samples or `max-routes`. */
async function checkLinks(expedition, until) {
    const { survey, crew, bounds, context } = expedition;
    const checked = new Map();
    const routes = [];
    const isOurs = ({ referrers }) => referrers.some(({ route }) => !survey.isForeign(route));
    for (const target of survey.links.unresolved()) {
        const { route } = target;
        const template = (0,frontier_template/* templateOf */.kW)(route);
        // Other shards' links count too, so that all of them choose the same samples.
        checked.set(template, (checked.get(template) ?? 0) + 1);
        if (!isOurs(target))
            continue;
        if ((checked.get(template) ?? 0) <= CHECKS_PER_TEMPLATE)
            routes.push(route);
        else {
            survey.links.resolve(route, { state: 'withheld', why: 'links like it were checked', mayBeMissing: true });
            survey.gaps.add(`Of the links to {}, only the first ${CHECKS_PER_TEMPLATE} were checked.`, template);
        }
    }
    // The server never sees a hash route.
    const queue = routes.filter((route) => (0,site/* partsOf */.CI)(route).hash === '').slice(0, MOST_CHECKS);
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next: () => (context.clock.now() < until ? queue.shift() : undefined),
        run: (route) => crew.run(bounds, (session) => check(expedition, session, route)),
        takeIn(route, destination) {
            survey.links.resolve(route, destination);
            expedition.journal.record('link', { route, state: destination.state });
            if (destination.state === 'withheld' && (0,frontier_bounds/* namesFile */.X)(route))
                survey.skip(route, destination.why);
        },
    });
    for (const { route } of survey.links.unresolved().filter(isOurs))
        survey.gaps.add('The links to {} were not checked.', route);
}
async function check(expedition, session, route) {
    const { bounds, context } = expedition;
    const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: 0 };
    const ask = () => (0,fetch_within/* fetchWithin */.G)(bounds, session, route, limits).then(({ status }) => status, setup_error/* messageOf */.bD);
    let answer = await ask();
    if (typeof answer === 'string' || arrive/* PASSING_TROUBLE */.gF.has(answer)) {
        await (0,arrive/* requireApp */.JJ)(expedition, session);
        answer = await ask();
    }
    if (typeof answer === 'number')
        return (0,destination/* destinationOfStatus */.m)(answer);
    // An export may take long, and still be worth the wait.
    if (answer.startsWith('no answer'))
        return { state: 'withheld', why: `there was ${answer}`, mayBeMissing: true };
    return { state: 'failing', why: answer, kind: 'network' };
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
// EXTERNAL MODULE: ./src/scout/crawl.js + 1 modules
var crawl = __webpack_require__(83778);
// EXTERNAL MODULE: ./src/scout/browser-keeper.js
var browser_keeper = __webpack_require__(91463);
// EXTERNAL MODULE: ./src/scout/faults/probe-reads.js
var probe_reads = __webpack_require__(39334);
// EXTERNAL MODULE: ./src/scout/faults/probe-write.js
var probe_write = __webpack_require__(78948);
;// CONCATENATED MODULE: ./src/scout/controls/shortfall.js
const CONTROL_RULES = ['dead-control', 'stuck-overlay', 'bad-sort'];
const FORM_RULES = ['silent-submit', 'double-submit', 'false-success', 'lost-input', 'markup-injection'];
/** What an action may cause, and a missing script or answer may cause just as well. */
const CONSEQUENCE_RULES = ['uncaught-error', 'console-error', 'junk-text', 'blank-page', 'stuck-loading'];
/** The page lacked a script or data through no fault of the app, so misbehaving controls are not reported. */
function noteHindered(survey, route) {
    survey.gaps.add('On {}, dead controls and errors after an action were not looked for, because a request was held or a script did not load.', route);
    survey.fellShort(route, ['dead-control', ...CONSEQUENCE_RULES]);
}
/** A finding may lie behind one of the controls that were left, so the page cannot close it. */
function noteOverflow(survey, route) {
    survey.gaps.add('On {}, there were more controls than are operated on one page.', route);
    survey.fellShort(route, [...CONTROL_RULES, ...CONSEQUENCE_RULES, 'request-failed']);
}
/** A form that may have been examined in another run was not submitted with valid values in this one. */
function noteUnsubmitted(survey, route) {
    survey.fellShort(route, [...FORM_RULES, ...CONSEQUENCE_RULES, 'request-failed']);
}

// EXTERNAL MODULE: ./src/scout/faults/attempt.js
var attempt = __webpack_require__(15397);
// EXTERNAL MODULE: ./src/scout/faults/bench.js
var bench = __webpack_require__(93950);
// EXTERNAL MODULE: ./src/scout/faults/endpoint.js
var endpoint = __webpack_require__(41743);
// EXTERNAL MODULE: ./src/scout/faults/look.js
var look = __webpack_require__(36397);
// EXTERNAL MODULE: ./src/scout/faults/rules/double-submit.js
var double_submit = __webpack_require__(61992);
// EXTERNAL MODULE: ./src/scout/faults/rules/silent-submit.js
var silent_submit = __webpack_require__(55012);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var rules_requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/forms/fillings.js
var fillings = __webpack_require__(35686);
// EXTERNAL MODULE: ./src/scout/forms/markup.js
var markup = __webpack_require__(69410);
// EXTERNAL MODULE: ./src/scout/forms/purpose.js
var purpose = __webpack_require__(43982);
// EXTERNAL MODULE: ./src/scout/file-sighting.js
var file_sighting = __webpack_require__(92978);
// EXTERNAL MODULE: ./src/scout/rules/console-error.js
var console_error = __webpack_require__(99698);
// EXTERNAL MODULE: ./src/scout/rules/request-failed.js
var request_failed = __webpack_require__(13067);
// EXTERNAL MODULE: ./src/scout/rules/uncaught-error.js
var uncaught_error = __webpack_require__(7166);
;// CONCATENATED MODULE: ./src/scout/forms/submit-errors.js





/** Files the errors that a submit caused. A 4xx is a fair answer to made-up values, and so is what follows from it. */
async function fileSubmitErrors(bench, page, tried) {
    const { expedition, session, approach } = bench;
    const { site } = expedition.bounds;
    const { requests, errors, navigation } = tried.reaction;
    const asked = requests.filter((request) => (0,rules_requests/* isData */.$V)(request) || request.isNavigation);
    // Errors on the page that a submit leads to are that page's own.
    const isOwn = navigation === undefined && !asked.some(rules_requests/* wentWrong */.qw);
    const evidence = {
        route: approach.place.route,
        url: tried.before.url,
        arrival: { kind: 'page', status: 200, complete: true, blank: false },
        requests: asked.filter(({ status = 0, held }) => status >= 500 && !held).map(asData),
        errors: isOwn ? errors : [],
        links: [],
        addresses: [],
        leadsOn: true,
        images: [],
        wording: { empty: [], text: '' },
    };
    const told = (message) => (sighting) => ({ ...sighting, message });
    const sightings = [
        ...(0,request_failed/* requestFailed */.d)(evidence, site).map(told('Submitting this form ends in a server error.')),
        ...(0,uncaught_error/* uncaughtError */.k)(evidence, site).map(told('Submitting this form makes a script stop with an uncaught error.')),
        // Many forms log what their validation found.
        ...(0,console_error/* consoleError */.y)(evidence, site)
            .filter(({ severity }) => severity !== 'low')
            .map(told("Submitting this form makes the app's own code report an error.")),
    ];
    const steps = [...approach.steps, ...tried.inputs, tried.submit];
    const selector = 'selector' in tried.submit ? tried.submit.selector : undefined;
    for (const sighting of sightings) {
        await (0,file_sighting/* fileSighting */.E)(expedition, session, page, { ...sighting, selector, steps }, approach.place);
    }
}
/** The answer to a plain form is judged like the answer to a script's request. */
function asData(request) {
    return { ...request, type: 'fetch', isNavigation: false };
}

// EXTERNAL MODULE: ./src/scout/forms/values.js
var values = __webpack_require__(48212);
;// CONCATENATED MODULE: ./src/scout/forms/probe-form.js















const GAPS = {
    hazard: 'Forms on {} were not submitted, because they look destructive or sign out.',
    password: 'Forms on {} that check a password were only submitted empty.',
    stuck: 'A form on {} could not be filled and submitted with made-up values.',
    held: 'Forms send {}. These writes were kept from the app, so what follows their success was not examined. To let them through, set `writes`.',
    plain: 'Plain HTML forms on {} were not tried with a double click: only their server knows whether it minds.',
    search: 'A search sends {}, which counts as a write. If it only reads, add it to `read-posts`.',
};
/**
 * Submits a form empty, invalid and valid, fails and delays its write, and files what goes wrong. Returns the steps,
 * after those of the approach, that lead on: with no write, or to a wizard's next step with one that `writes` allows.
 * The session's page is gone afterwards.
 */
async function probeForm(expedition, session, approach, form) {
    const { route } = approach.place;
    if ((0,purpose/* hazardOfForm */.I)(form, route))
        return void expedition.survey.gaps.add(GAPS.hazard, route);
    return bench/* Bench */.h.use(expedition, session, approach, (bench) => new FormProbe(bench, form).run());
}
class FormProbe {
    #bench;
    #form;
    /** A page on which nothing has happened but these inputs, which saves loading it again. */
    #spare;
    constructor(bench, form) {
        this.#bench = bench;
        this.#form = form;
    }
    async run() {
        const [bench, form] = [this.#bench, this.#form];
        const { settings } = bench.expedition.context;
        this.#spare = { page: await bench.restore(), inputs: [] };
        const { empty, invalid, valid } = await (0,fillings/* fillingsFor */.aU)(this.#spare.page.tab, form);
        const isGuess = (0,purpose/* checksPassword */.Jw)(form);
        if (isGuess)
            bench.wire.withhold(values/* SAMPLE_PASSWORD */.N6);
        const blank = empty && (await this.#submit('empty', empty));
        if (isGuess && (settings.writes !== 'none' || settings.readPosts.length > 0))
            return this.#gap(GAPS.password);
        if (invalid)
            await this.#submit('invalid', invalid);
        const sent = await this.#submit('valid', valid);
        if (!sent)
            return this.#gap(GAPS.stuck);
        const { page, tried } = sent;
        const write = (0,attempt/* mainWrite */.BV)(tried);
        if (write && !form.isSearch)
            await (0,probe_write/* judgeFailure */.c0)(bench, page, tried, write);
        if (write && !form.isSearch && !isGuess)
            await this.#submitTwice(tried, write);
        const isRendered = !write?.isNavigation && !isGuess && (await this.#typeMarkup(valid, 'fail'));
        if (write) {
            const passed = await this.#letThrough(valid, write);
            if (passed && !isRendered)
                await this.#typeMarkup(valid, 'policy');
            const goesOn = passed && (0,purpose/* isWizardStep */.QL)(form) && !passed.reaction.requests.some(rules_requests/* wentWrong */.qw);
            return goesOn ? [...passed.inputs, passed.submit] : undefined;
        }
        if (isRefusedByBrowser(tried) || isRefusedByPage(tried, blank?.tried))
            return this.#gap(GAPS.stuck);
        return isGuess || (0,silent_submit/* isIgnored */.pi)(tried) ? undefined : [...tried.inputs, tried.submit];
    }
    async #submit(filling, inputs) {
        const [bench, form] = [this.#bench, this.#form];
        const sent = await this.#attempt(inputs, 'fail');
        if (!sent)
            return undefined;
        const { page, tried } = sent;
        if (isRefusedByBrowser(tried))
            this.#spare = { page, inputs };
        if (tried.writes.length > 0)
            return sent;
        const settled = isRefusedByBrowser(tried) ? tried : await (0,attempt/* linger */.aF)(page, bench.wire, tried);
        await fileSubmitErrors(bench, page, settled);
        // A search with nothing to look for, a field with no button and an empty chat box may rightly do nothing.
        const mayRest = form.isSearch || (filling === 'empty' && (0,purpose/* isComposer */.jq)(form));
        if (form.submit && !mayRest && (0,silent_submit/* isIgnored */.pi)(settled)) {
            const clues = [{ kind: 'text', text: form.submit.label, url: tried.before.url }];
            await bench.file(page, (0,silent_submit/* ignoredSubmit */.hm)(tried, filling), form.identity, [...tried.inputs, tried.submit], clues);
        }
        return { page, tried: settled };
    }
    async #submitTwice(tried, write) {
        const [bench, form] = [this.#bench, this.#form];
        if (!bench.expedition.isOn('double-submit') || (0,purpose/* editsRecord */.xR)(form) || !(0,double_submit/* mayDuplicate */.Du)(write, form.submit?.label))
            return;
        // A browser sends any such form twice, and a server that ignores the repeat looks no different from here.
        if (write.isNavigation)
            bench.expedition.survey.gaps.add(GAPS.plain, bench.approach.place.route);
        else
            await (0,probe_write/* submitTwice */.NR)(bench, tried, write);
    }
    /** True if a marker was rendered. With `policy` the app gets to store it first. */
    async #typeMarkup(valid, answer) {
        const [bench, form] = [this.#bench, this.#form];
        const markers = (0,markup/* markerInputs */.KJ)(form);
        if (markers.length === 0 || !bench.expedition.isOn('markup-injection'))
            return false;
        const sent = await this.#attempt((0,fillings/* withReplaced */.nD)(valid, markers), answer);
        const rendered = sent && (await (0,markup/* renderedInput */.Yj)(sent.page.tab, sent.tried.inputs));
        if (!rendered)
            return false;
        const { page, tried } = sent;
        const { field, selector } = rendered;
        const failed = answer === 'fail' ? (0,attempt/* mainWrite */.BV)(tried) : undefined;
        const fault = failed ? [{ action: 'intercept', endpoint: failed.endpoint, answer: 'fail' }] : [];
        const clues = [{ kind: 'text', text: field.label, url: tried.before.url }];
        await bench.file(page, (0,markup/* markupInjection */.YI)(field, selector), form.identity, [...tried.inputs, ...fault, tried.submit], clues);
        return true;
    }
    /** Undefined if `writes` keeps it from the app. */
    async #letThrough(valid, write) {
        const { context, survey } = this.#bench.expedition;
        const sent = context.settings.writes === 'none' ? undefined : await this.#attempt(valid, 'policy');
        if (!sent || (0,attempt/* wasHeld */.zR)(sent.tried, write))
            return void survey.gaps.add(this.#form.isSearch ? GAPS.search : GAPS.held, (0,endpoint/* endpointKey */.r4)(write.endpoint));
        await fileSubmitErrors(this.#bench, sent.page, sent.tried);
        return sent.tried;
    }
    /** Undefined if the form cannot be submitted like this, as when its button stays disabled. */
    async #attempt(inputs, answer) {
        const spare = this.#spare;
        this.#spare = undefined;
        const overwritesAll = spare && (0,fillings/* withReplaced */.nD)(spare.inputs, inputs).length === inputs.length;
        const page = overwritesAll ? spare.page : await this.#bench.restore();
        try {
            return { page, tried: await (0,attempt/* attempt */.CD)(page, this.#bench.wire, (0,fillings/* submissionOf */.yc)(this.#form, inputs), answer) };
        }
        catch (error) {
            if (error instanceof reaction/* StepFailed */.a)
                return undefined;
            throw error;
        }
    }
    #gap(sentence) {
        const { expedition, approach } = this.#bench;
        expedition.survey.gaps.add(sentence, approach.place.route);
        noteUnsubmitted(expedition.survey, approach.place.route);
        return undefined;
    }
}
/** The page's own validation stopped it: a field is flagged, or a complaint about the empty form is made again. */
function isRefusedByPage({ untouched, before, after }, blank) {
    if (after.url !== before.url)
        return false;
    const complaints = blank
        ? (0,look/* linesAdded */.cG)(blank.untouched.lines, blank.after.lines).filter(({ isWarning }) => isWarning)
        : [];
    const added = (0,look/* linesAdded */.cG)(untouched.lines, after.lines);
    return after.flagsField || added.some(({ text }) => complaints.some((complaint) => complaint.text === text));
}
/** The browser's own validation stopped it, and the page did nothing. */
function isRefusedByBrowser({ untouched, after, reaction }) {
    const isQuiet = reaction.requests.length + reaction.errors.length === 0;
    return after.isInInvalidField && isQuiet && (0,look/* linesAdded */.cG)(untouched.lines, after.lines).length === 0;
}

// EXTERNAL MODULE: ./src/scout/visit.js + 4 modules
var visit = __webpack_require__(87273);
// EXTERNAL MODULE: ./src/scout/controls/quotas.js
var quotas = __webpack_require__(68810);
// EXTERNAL MODULE: ./src/scout/controls/control.js
var controls_control = __webpack_require__(24814);
;// CONCATENATED MODULE: ./src/scout/controls/agenda.js






const CONTROLS_PER_JOB = 5;
const MOST_STEPS = 24;
const MOST_CONTROLS_PER_ROUTE = 120;
/** Forms and faults are probed at desktop width. */
const isProbed = ({ viewport }) => viewport !== 'phone';
/** What is still to be explored, nearest states first. The same leads in the same order give the same jobs. */
class Agenda {
    #expedition;
    #quotas = new quotas/* Quotas */.SA();
    #jobs = [];
    #open = new Map();
    #linked;
    constructor(expedition) {
        this.#expedition = expedition;
        this.#linked = new Set(expedition.survey.links.targets.map(({ route }) => (0,site/* pageKey */.Lt)(route)));
    }
    get size() {
        return this.#jobs.length;
    }
    /** Routes with work left. */
    get unfinished() {
        return [...this.#open].flatMap(([route, jobs]) => (jobs > 0 ? [route] : []));
    }
    addPage(route) {
        if (this.#quotas.take(`page ${route}`))
            this.#add({ task: 'survey', trail: { route, steps: [] } });
    }
    take() {
        return this.#jobs.shift();
    }
    /** True if that was the last job of its route. */
    finish(job, { states, retries, routes, writes, reads }) {
        const { bounds, frontier } = this.#expedition;
        for (const state of states) {
            if (job.task === 'form')
                this.#add({ task: 'survey', trail: state });
            else
                this.#addState(state);
        }
        for (const { controls, forms, ...trail } of retries)
            this.#add({ task: 'operate', trail, controls, offer: { controls, forms } });
        for (const route of routes)
            if (!bounds.barrierTo(route) && !(0,frontier_bounds/* namesFile */.X)(route))
                frontier.add(route, 'history');
        for (const trail of writes.filter(isProbed))
            this.#add({ task: 'write', trail });
        for (const trail of reads.filter(isProbed)) {
            const last = trail.steps.at(-1);
            const cause = last && 'selector' in last ? last.selector : '';
            if (this.#quotas.take(`reads ${(0,frontier_template/* pathTemplateOf */.Ze)(trail.route)} ${cause}`))
                this.#add({ task: 'reads', trail });
        }
        const left = (this.#open.get(job.trail.route) ?? 1) - 1;
        this.#open.set(job.trail.route, left);
        return left === 0;
    }
    #addState({ controls, forms, ...trail }) {
        const { route } = trail;
        const admitted = controls.filter((control) => this.#admits(control, trail));
        for (let from = 0; from < admitted.length; from += CONTROLS_PER_JOB) {
            const some = admitted.slice(from, from + CONTROLS_PER_JOB);
            this.#add({ task: 'operate', trail, controls: some, offer: { controls, forms } });
        }
        for (const form of isProbed(trail) && !trail.isRisky ? forms : []) {
            const name = `form ${form.identity} ${(0,frontier_template/* pathTemplateOf */.Ze)(form.action || (form.isSearch ? '/' : route))}`;
            if (this.#quotas.take(name) && this.#quotas.take(`like ${form.identity}`, 4))
                this.#add({ task: 'form', trail, form });
        }
    }
    #admits(control, { route, steps }) {
        const { bounds, survey, context } = this.#expedition;
        const target = control.url === undefined ? undefined : bounds.site.routeOf(control.url);
        if (control.url !== undefined && (target === undefined || bounds.barrierTo(target) || (0,frontier_bounds/* namesFile */.X)(target)))
            return false;
        // The crawl has followed the links that a page has from the start.
        if (control.kind === 'link' && (steps.length === 0 || !target || this.#linked.has((0,site/* pageKey */.Lt)(target))))
            return false;
        const hazard = (0,controls_control/* hazardOfControl */.JI)(control);
        const { writes } = context.settings;
        // Nothing tells whose record a link's GET destroys.
        const isGuarded = writes === 'all' || (writes === 'own' && control.url === undefined);
        if (hazard === 'sign-out' || (hazard && !isGuarded)) {
            const name = control.option ?? (control.label || control.selector);
            survey.gaps.add(controls_control/* UNOPERATED */.GD, name);
            return false;
        }
        if (!this.#quotas.takeControl(control, route))
            return false;
        if (control.isSample)
            survey.gaps.add('Of the many options of {}, only three were tried.', control.label || control.selector);
        if (steps.length < MOST_STEPS && this.#quotas.take(`on ${route}`, MOST_CONTROLS_PER_ROUTE))
            return true;
        noteOverflow(survey, route);
        return false;
    }
    /** Every shard notes and counts what each page offers, so that a control which pages share is operated by one. */
    #add(job) {
        if (job.task !== 'survey' && this.#expedition.survey.isForeign(job.trail.route))
            return;
        this.#jobs.push(job);
        this.#open.set(job.trail.route, (this.#open.get(job.trail.route) ?? 0) + 1);
    }
}

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/gather/content.js
var content = __webpack_require__(91471);
// EXTERNAL MODULE: ./src/scout/controls/consequences.js
var consequences = __webpack_require__(31961);
// EXTERNAL MODULE: ./src/scout/controls/cordon.js
var controls_cordon = __webpack_require__(70686);
// EXTERNAL MODULE: ./src/scout/controls/effect.js + 1 modules
var effect = __webpack_require__(44438);
// EXTERNAL MODULE: ./src/scout/controls/close-dialog.js
var close_dialog = __webpack_require__(60236);
// EXTERNAL MODULE: ./src/scout/controls/probes/overlay.js
var probes_overlay = __webpack_require__(69819);
;// CONCATENATED MODULE: ./src/scout/controls/rules/stuck-overlay.js


/** For a dialog that nothing closes. */
function stuckDialog(dialog, url) {
    const { selector, closers, offersMore } = dialog;
    // A dialog that asks for a decision may insist on one.
    if (closers.length === 0 && offersMore)
        return [];
    const tried = closers[0]
        ? `Neither ${(0,base_text/* quote */.hD)(closers[0].label || 'its close button')}, Escape`
        : 'It has no close button, and neither Escape';
    return [
        {
            ...about(dialog, 'stays', url),
            severity: 'high',
            title: `${nameOf(dialog)} cannot be closed`,
            message: `${tried} nor a click beside it closes the dialog, so users have to reload the page.`,
            selector,
            expectation: { kind: 'dialog-closes', selector, closers },
        },
    ];
}
/** Judges the page once its dialog has closed, against how it was before any opened. */
function leftBehind(dialog, before, after, url) {
    const backdrop = before.backdrop ? undefined : after.backdrop;
    if (after.dialog || !(backdrop || (after.isLocked && !before.isLocked)))
        return [];
    return [
        {
            ...about(dialog, 'lingers', url),
            severity: backdrop ? 'high' : 'medium',
            title: `${nameOf(dialog)} leaves ${backdrop ? 'its backdrop behind' : 'the page locked'}`,
            message: backdrop
                ? 'After the dialog closes, its backdrop still lies over the page and takes every click.'
                : 'After the dialog closes, the page stays locked as it was behind the dialog, so users cannot scroll or use it.',
            selector: backdrop?.selector,
            expectation: { kind: 'page-released', backdrop: backdrop?.selector },
        },
    ];
}
function nameOf({ label }) {
    return label ? `The dialog ${(0,base_text/* quote */.hD)(label)}` : 'A dialog';
}
function about({ signature, label }, fault, url) {
    return {
        rule: 'stuck-overlay',
        key: `${fault} ${signature} ${(0,controls_control/* withoutNumbers */.B1)(label)}`,
        viewport: 'desktop',
        clues: label ? [{ kind: 'text', text: label, url }] : [],
    };
}

;// CONCATENATED MODULE: ./src/scout/controls/judge-dialog.js




/** Closes the dialog that `opener` has just opened. `released` says that the page is free again. */
async function judgeDialog(station, { page, overlay }, dialog, opener) {
    const closing = await (0,close_dialog/* closeDialog */.z)(page, dialog.selector, dialog.closers);
    const url = page.tab.url();
    if (closing.outcome === 'stuck') {
        await station.file(page, stuckDialog(dialog, url), [opener]);
        return 'stuck';
    }
    if (closing.outcome !== 'closed' || !closing.by)
        return 'other';
    await page.aftermath('hurry', { awaitContent: false });
    const remains = leftBehind(dialog, overlay, await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r), url);
    await station.file(page, remains, [opener, closing.by]);
    return remains.length === 0 ? 'released' : 'other';
}
/** After an action inside a dialog, which may have closed it. */
async function judgeLeaving(station, { page, overlay, unblocked }, action) {
    if (!overlay.dialog)
        return;
    const now = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
    await station.file(page, leftBehind(overlay.dialog, unblocked, now, page.tab.url()), [action]);
}

// EXTERNAL MODULE: ./src/scout/inspect/checks.js + 23 modules
var checks = __webpack_require__(65488);
// EXTERNAL MODULE: ./src/scout/controls/probes/view.js
var probes_view = __webpack_require__(20966);
;// CONCATENATED MODULE: ./src/scout/controls/judge-opened.js



/**
 * Inspects what an action brought into view: the rest of the page may rightly be covered or hidden now.
 * True if it looks wrong once narrowed, which counts only if it does so when opened on a phone too.
 */
async function inspectOpened(station, page, opening) {
    const { viewport = 'desktop' } = station.trail;
    const all = viewport === 'desktop'
        ? (await station.expedition.inspector.inspect(page.tab)).sightings
        : await inspectOnPhone(station, page);
    const counts = (sighting) => station.isNews(sighting) &&
        sighting.rule !== 'junk-text' &&
        (opening.isDialog || sighting.rule !== 'covered-control');
    const sightings = await amongNew(page, all.filter(counts));
    const here = sightings.filter((sighting) => viewport === 'phone' || sighting.viewport === 'desktop');
    await station.file(page, here, [opening.action]);
    return here.length < sightings.length;
}
/** Tries the controls inside `within` by keyboard, and puts the focus back. */
async function tryKeyboard(station, page, { action, isDialog }, within) {
    const { keyboard, context, isOn } = station.expedition;
    // A dialog is meant to keep the focus, and `stuck-overlay` says whether it lets go.
    const rules = ['no-focus-indicator', ...(isDialog ? [] : ['keyboard-trap'])].filter((rule) => isOn(rule));
    if (rules.length === 0)
        return;
    const focused = await (0,page_kit/* inPage */.t)(page.tab, readFocus);
    await keyboard.examine(page.tab, { rules, ignore: context.settings.ignore, within }, async (sighting) => station.file(page, await amongNew(page, [sighting]), [action]));
    await (0,page_kit/* inPage */.t)(page.tab, restoreFocus, focused);
}
/** The inspector begins and ends at desktop width, at which a phone's menu is gone. */
async function inspectOnPhone(station, { tab }) {
    const { context, isOn } = station.expedition;
    const sightings = [];
    for (const check of (0,checks/* wantedChecks */.x)(context.settings.ignore, isOn))
        sightings.push(...(await check.run(tab, { url: tab.url(), viewport: 'phone' })));
    return sightings.filter(({ rule }) => isOn(rule));
}
async function amongNew({ tab }, sightings) {
    if (sightings.length === 0)
        return [];
    const selectors = sightings.map(({ selector }) => selector ?? 'body');
    const isNew = await (0,page_kit/* inPage */.t)(tab, probes_view/* areNew */.H, selectors);
    return sightings.filter((_, at) => isNew[at]);
}
function readFocus(kit) {
    return kit.selectorOf(kit.elements().findLast((at) => at.matches(':focus')) ?? document.body);
}
function restoreFocus(kit, selector) {
    kit.resolve(selector)?.focus({ preventScroll: true });
}

;// CONCATENATED MODULE: ./src/scout/controls/probes/column.js
/** Runs in the page: the column that this header sorts, or that a "Sort by" control with these words names. */
function readColumn(kit, { selector, words }) {
    const HEADER = 'th, [role=columnheader]';
    const MONEY = /^(?:[$€£¥] ?\d[\d.,]{0,15}|\d[\d.,]{0,15} ?[$€£¥])$/;
    const control = kit.resolve(selector);
    if (!control)
        return undefined;
    const nameOf = (header) => kit.tidy(header.textContent?.replace(/[^\p{L}\p{N} #]/gu, ''));
    const said = /low\w{0,3}\W{1,3}(?:to )?high|ascending|(?:cheapest|oldest|lowest) first/i.test(words)
        ? 'ascending'
        : /high\w{0,3}\W{1,3}(?:to )?low|descending|(?:newest|highest) first/i.test(words)
            ? 'descending'
            : undefined;
    function column(box, cells, name, claim) {
        const shown = [...box.querySelectorAll(cells)].filter(kit.isVisible).slice(0, 200);
        const values = shown.map((cell) => kit.tidy(cell.innerText));
        return { selector: kit.selectorOf(box), signature: kit.signatureOf(box), cells, name, values, claim };
    }
    function ofHeader(header, claim) {
        const table = header.closest('table, [role=table], [role=grid]');
        const headers = [...(header.parentElement?.children ?? [])];
        // Groups and spans have an order of their own.
        if (!table || table.querySelector('[rowspan], th[colspan], tbody ~ tbody, tbody table, [aria-level]'))
            return undefined;
        const rows = table.matches('table')
            ? 'tbody > tr:has(td):not(:has([colspan]))'
            : '[role=row]:not(:has([role=columnheader]))';
        return column(table, `${rows} > :nth-child(${headers.indexOf(header) + 1})`, nameOf(header), claim);
    }
    const own = kit.closest(control, HEADER);
    if (own) {
        const claim = own.getAttribute('aria-sort');
        const found = ofHeader(own, claim === 'ascending' || claim === 'descending' ? claim : undefined);
        const place = [...(own.parentElement?.children ?? [])].indexOf(own) + 1;
        const header = `${found?.selector} :is(${HEADER}):nth-child(${place})`;
        const link = [...own.querySelectorAll('a[href]')].find((at) => nameOf(at) !== '');
        return (found && {
            ...found,
            header: kit.resolve(header) === own ? header : undefined,
            link: link && kit.selectorOf(link),
        });
    }
    if (!said && !/\b(?:sort|order by)/i.test(words))
        return undefined;
    const shown = kit.elements().filter(kit.isVisible);
    const named = shown.filter((at) => at.matches(HEADER) && nameOf(at).length > 2 && words.toLowerCase().includes(nameOf(at).toLowerCase()));
    if (named[0])
        return named.length === 1 ? ofHeader(named[0], said) : undefined;
    const prices = shown.filter((at) => at.childElementCount === 0 && MONEY.test(kit.tidy(at.textContent)));
    const kindOf = (at) => at.localName + (kit.classesOf(at)[0] ?? '');
    const [first] = prices;
    if (!/price/i.test(words) || !first || prices.some((at) => kindOf(at) !== kindOf(first)))
        return undefined;
    const list = kit.lineage(first).find((at) => prices.every((price) => at.contains(price)));
    const isOneEach = list && [...list.children].every((item) => prices.filter((at) => item.contains(at)).length === 1);
    return isOneEach ? column(list, kindOf(first), 'Price', said) : undefined;
}

// EXTERNAL MODULE: ./src/scout/controls/rules/order.js
var order = __webpack_require__(20071);
;// CONCATENATED MODULE: ./src/scout/controls/rules/bad-sort.js


/** Digits that are a name, and may well be sorted as one. */
const CODE = /\b(?:id|code|zip|postcode|phone|sku|ref|reference|isbn|account|version)\b/i;
/** Judges a column after a control sorted it, against how it stood before. */
function badSort(before, after, template) {
    const { name, claim, selector, cells, signature } = after;
    const values = (0,order/* filled */.Bq)(after.values);
    if (new Set(values).size < 3 || (0,order/* keepsOrder */.dr)(values, claim))
        return [];
    const moved = withoutPinned((0,order/* filled */.Bq)(before.values), values);
    if (moved.length >= Math.max(3, values.length / 2) && (0,order/* isInOrder */.ql)(moved, claim))
        return [];
    const kind = (0,order/* kindOf */.I)(values);
    const hasMoved = before.values.join('\n') !== after.values.join('\n');
    const asText = kind !== 'text' && (0,order/* isInTextOrder */.lB)(values) && !(0,order/* isInOrder */.ql)(values);
    if (asText && CODE.test(name))
        return [];
    // Words may follow an order that only the app knows, such as a priority or a surname, but not both ways at once.
    const contradicts = kind !== 'text' || (!hasMoved && before.claim !== undefined && before.claim !== claim);
    if (claim ? !contradicts : !(asText && hasMoved))
        return [];
    const sample = values.slice(0, 6).map(base_text/* quote */.hD).join(', ');
    return [
        {
            rule: 'bad-sort',
            key: `${template} ${signature} ${name.toLowerCase()}`,
            severity: 'medium',
            title: asText ? `${(0,base_text/* quote */.hD)(name)} is sorted as text` : `${(0,base_text/* quote */.hD)(name)} is not in the order that the page says`,
            message: asText
                ? `Sorting by ${(0,base_text/* quote */.hD)(name)} orders ${kind}s by their characters, not their value: ${sample}.`
                : `The page says that ${(0,base_text/* quote */.hD)(name)} is ${claim}, but users see ${sample}.`,
            viewport: 'desktop',
            selector,
            expectation: { kind: 'in-order', selector, cells, values: kind, direction: claim },
            clues: [],
        },
    ];
}
/** Without the rows at either end that stayed where they were, such as favourites and a total. */
function withoutPinned(before, after) {
    const hasMoved = (value, at) => value !== before[at];
    return after.slice(Math.max(after.findIndex(hasMoved), 0), after.findLastIndex(hasMoved) + 1);
}

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/controls/obstacles.js
var obstacles = __webpack_require__(50913);
// EXTERNAL MODULE: ./src/scout/controls/play.js
var controls_play = __webpack_require__(2101);
// EXTERNAL MODULE: ./src/scout/controls/state.js + 4 modules
var controls_state = __webpack_require__(33149);
;// CONCATENATED MODULE: ./src/scout/controls/station.js









/** The page has settled, so an element that is not within reach by then will not be. */
const REACH = { timeoutMs: 400 };
/** Brings one state back whenever it was used up, and files what is found from there. */
class Station {
    expedition;
    session;
    trail;
    place;
    /** What loading the pages already showed. */
    #knownIds;
    #spare;
    constructor(expedition, knownIds, session, trail, place) {
        this.expedition = expedition;
        this.#knownIds = knownIds;
        this.session = session;
        this.trail = trail;
        this.place = place;
    }
    /** The state, for the caller to change. */
    async take() {
        const spare = this.#spare;
        this.#spare = undefined;
        return spare ?? this.#enter();
    }
    /** For a scene that is as it was, which saves loading the page again. */
    giveBack(scene) {
        this.#spare = scene;
    }
    after(steps) {
        return { ...this.trail, steps: [...this.trail.steps, ...steps] };
    }
    isNews({ rule, key }) {
        return !this.#knownIds.has((0,finding/* findingId */.zK)('scout', rule, key));
    }
    /** `steps` follow those of the state. The page must be showing the defects. */
    async file(page, sightings, steps) {
        const { viewport = 'desktop', steps: all } = this.after(steps);
        for (const sighting of sightings.filter((one) => this.isNews(one))) {
            await (0,file_sighting/* fileSighting */.E)(this.expedition, this.session, page, { ...sighting, viewport, steps: all }, this.place);
            // Taking a picture leaves the tab at desktop width.
            if (viewport !== 'desktop')
                await page.tab.resize(viewport);
        }
    }
    async #enter() {
        let unblocked;
        let loaded = [];
        const play = await (0,controls_play/* playSteps */.w)(this.session, this.expedition.bounds.site, (0,controls_state/* stepsOf */.B_)(this.trail), {
            viewport: this.trail.viewport,
            afterOpen: async (page) => void (loaded = [...(await page.events()).requests]),
            beforeAction: async ({ tab }) => void (unblocked ??= await (0,page_kit/* inPage */.t)(tab, probes_overlay/* readOverlay */.r)),
        });
        const { page, arrival, reactions } = play;
        play.release();
        if (arrival.kind !== 'page')
            throw new Error('the page did not open again');
        if (reactions.length === 0)
            await (0,obstacles/* dismissObstacles */.Z)(page);
        const overlay = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
        // What closing a banner sent is no part of this: the page does not depend on it.
        const isHindered = [...loaded, ...reactions.flatMap(({ requests }) => requests)].some((request) => !(0,rules_requests/* isTelemetry */.sL)(request) && (request.held || (request.type === 'script' && (0,rules_requests/* wentWrong */.qw)(request))));
        if (isHindered)
            noteHindered(this.expedition.survey, this.trail.route);
        const isWaiting = (reactions.at(-1) ?? arrival).indicator !== undefined || arrival.blank;
        return { page, overlay, unblocked: unblocked ?? overlay, isHindered, isWaiting };
    }
}

;// CONCATENATED MODULE: ./src/scout/controls/judge-order.js






/** The column that a control sorts, if it sorts one. */
function columnOf(page, { selector, label, option = '' }) {
    return (0,page_kit/* inPage */.t)(page.tab, readColumn, { selector, words: `${label} ${option}` });
}
/** Judges the order that `action` has just brought about. A header is clicked again, for the other direction. */
async function judgeOrder(station, page, control, action, first) {
    const template = (0,frontier_template/* pathTemplateOf */.Ze)(station.trail.route);
    // A header is often drawn anew, with another link or class, so it is found by its place.
    const read = () => columnOf(page, { ...control, selector: first.header ?? control.selector });
    const once = await read();
    if (!once)
        return;
    const sightings = badSort(first, once, template);
    if (sightings.length > 0 || action.action !== 'click')
        return station.file(page, sightings, [action]);
    const again = { ...action, selector: (control.url && once.link) || action.selector };
    const reaction = await page.act(again, REACH).catch(() => undefined);
    const twice = reaction && (0,consequences/* heldWrites */.Es)(reaction).length === 0 ? await read() : undefined;
    if (twice)
        await station.file(page, badSort(once, twice, template), [action, again]);
}

;// CONCATENATED MODULE: ./src/scout/controls/probes/surroundings.js
/** Runs in the page. */
function readSurroundings(kit, selector) {
    const TYPED = 'textarea, input:is(:not([type]), [type=text], [type=search], [type=number], [type=email], [type=url])';
    const control = kit.resolve(selector);
    if (!control)
        return { primers: [], text: '' };
    const boxes = kit.lineage(control).slice(1);
    const usable = (at) => at !== control && kit.isVisible(at) && !at.matches(':disabled, [readonly]');
    const nearest = (wanted, reach) => boxes
        .slice(0, reach)
        .map((box) => kit.elements(box).filter((at) => at.matches(wanted) && usable(at)))
        .find((found) => found.length > 0) ?? [];
    const refOf = (at) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) });
    const sampleFor = (at) => at.matches('[type=email]') ? 'sample@example.com' : at.matches('[type=number]') ? '2' : 'Sample';
    const fills = nearest(TYPED, 3)
        .slice(0, 4)
        .map((at) => ({ action: 'fill', ...refOf(at), value: sampleFor(at) }));
    const ticks = nearest('input:is([type=checkbox], [type=radio]):not(:checked)', 4)
        .slice(0, 2)
        .map((at) => ({ action: 'check', ...refOf(at), checked: true }));
    const choices = nearest('select', 3)
        .slice(0, 2)
        .flatMap((at) => {
        const option = [...at.querySelectorAll('option')].findLast(({ selected, disabled }) => !selected && !disabled);
        return option ? [{ action: 'select', ...refOf(at), option: kit.tidy(option.label) }] : [];
    });
    const peers = nearest(`${CSS.escape(control.localName)}:not([aria-haspopup], [aria-expanded], a[href]:not([href^="#"]))`, 2);
    const isAfter = (at) => control.compareDocumentPosition(at) & Node.DOCUMENT_POSITION_FOLLOWING;
    const peer = peers.find(isAfter) ?? peers.at(-1);
    return {
        primers: [...fills, ...ticks, ...choices, ...(peer ? [{ action: 'click', ...refOf(peer) }] : [])],
        text: kit.tidy(boxes[1]?.innerText, 2000),
    };
}

// EXTERNAL MODULE: ./src/scout/frontier/link-safety.js
var link_safety = __webpack_require__(6813);
;// CONCATENATED MODULE: ./src/scout/controls/rules/dead-control.js



/** Controls that rightly do nothing in some states, or nothing that can be seen from here. */
const MAY_REST = /\b(?:copy|copied|reset|clear|undo|redo|prev|previous|first|top|home|selected|selection|bulk|decrease|decrement|minus|stop|pause|install|logo|brand)\b|^(?:go )?back$|^move (?:up|left)|^zoom|^[-−–‹«<←◀↑▲]/i;
/** The same in other languages, and in the ids and classes that programmers write in English. */
const MAY_REST_ABROAD = /^(?:zurück|vorherige|leeren|kopieren|rückgängig|précédent|retour|réinitialiser|effacer|copier|anterior|restablecer|limpiar|limpar|copiar|deshacer|precedente|indietro|vorige|назад|сбросить|копировать|重置|复制|上一|リセット|コピー|前へ)/i;
const MARKED_TO_REST = /\b(?:copy|reset|clear|undo|redo|prev|previous)\b/i;
const GOES_ON = /\b(?:next|last|more|older)\b|^[›»>→▶]/i;
const AT_THE_END = /\b(\d{1,6}) ?(?:of|\/) ?\1\b|\bno more\b/i;
/** Whether a visitor is entitled to see something happen. */
function promisesEffect({ kind, label, marks, isCurrent, mayRest, role }) {
    if (kind !== 'button' || isCurrent || mayRest || role === 'option' || role === 'treeitem')
        return false;
    if (MAY_REST_ABROAD.test(label) || marks.some((mark) => MARKED_TO_REST.test((0,link_safety/* wordsOf */.Z)(mark))))
        return false;
    const isNamed = /\p{L}{2}/u.test(label) && !marks.some((mark) => /logo|brand/i.test(mark));
    return ![label, ...(isNamed ? [] : marks.map((mark) => mark.replaceAll('_', ' ')))].some((words) => MAY_REST.test(words));
}
/** For a control that promised an effect and had none, whatever it was given to work on. */
function deadControl(control, scope, textAround, url) {
    const { label, selector, signature, role } = control;
    if (GOES_ON.test(label) && AT_THE_END.test(textAround))
        return [];
    const name = label ? (0,base_text/* quote */.hD)(label) : `The control ${(0,base_text/* quote */.hD)(selector)}`;
    const id = /^#([\w-]+)$/.exec(selector)?.[1];
    return [
        {
            rule: 'dead-control',
            key: `${scope} ${signature} ${(0,controls_control/* withoutNumbers */.B1)(label)}`,
            severity: 'medium',
            title: `${name} does nothing`,
            message: `Users click this ${role === 'link' || role === 'tab' ? role : 'button'} and nothing happens: the page does not change, and nothing is requested, opened or saved.`,
            viewport: 'desktop',
            selector,
            expectation: { kind: 'has-effect' },
            clues: [...(id ? [`id="${id}"`] : []), ...(label ? [`>${label}<`, label] : [])].map((text) => ({
                kind: 'text',
                text,
                url,
            })),
        },
    ];
}

;// CONCATENATED MODULE: ./src/scout/controls/judge-silence.js








/** A control that did nothing may only have had nothing to work on, so it gets input and a second try. */
async function judgeSilence(station, scene, control) {
    const { page } = scene;
    const [action, url] = [(0,controls_control/* actionOf */.qj)(control), page.tab.url()];
    const { primers, text } = await (0,page_kit/* inPage */.t)(page.tab, readSurroundings, control.selector);
    const isSafe = (primer) => primer.action !== 'click' || !(0,controls_control/* hazardOfControl */.JI)({ ...control, label: primer.label, marks: [primer.selector] });
    for (const primer of primers.filter(isSafe)) {
        await page.act(primer, { ...REACH, awaitContent: false }).catch(() => undefined);
        await page.aftermath('hurry', { awaitContent: false });
        const here = page.tab.url();
        if ((0,frontier_template/* pathTemplateOf */.Ze)(new URL(here).pathname) !== (0,frontier_template/* pathTemplateOf */.Ze)(new URL(url).pathname))
            break;
        const again = await (0,effect/* actWatched */.r)(page, action, { ...REACH, awaitContent: false }).catch(() => undefined);
        if (again && (await (0,effect/* hadEffect */.f)(page, here, [again])))
            return;
    }
    const shown = primers.length > 0 ? await station.take() : scene;
    await station.file(shown.page, deadControl(control, (0,quotas/* scopeOf */.Od)(control, station.trail.route), text, url), [action]);
    station.giveBack(shown);
}

;// CONCATENATED MODULE: ./src/scout/controls/operator.js





















/** Operates controls of one state, each from that state, and hands what they cause to those who judge it. */
class Operator {
    leads = (0,controls_state/* noLeads */.dO)();
    #station;
    constructor(station) {
        this.#station = station;
    }
    /** Notes the state itself, and what scrolling or a phone's width adds to it. */
    async survey() {
        const { trail, expedition } = this.#station;
        const { previews, context, bounds } = expedition;
        const preview = trail.steps.length === 0 ? previews?.get(trail.route) : undefined;
        if (preview) {
            previews?.delete(trail.route);
            return void Object.assign(this.leads, preview);
        }
        const scene = await this.#station.take();
        const { page, isWaiting } = scene;
        const offer = await (0,controls_state/* readOffer */.np)(page.tab, context.settings.ignore);
        this.leads.states.push({ ...trail, ...offer });
        if ((await page.events()).requests.some((request) => (0,probe_reads/* maySupplyScreen */.jt)(request, bounds.site)))
            this.leads.reads.push(trail);
        const before = await (0,page_kit/* inPage */.t)(page.tab, probes_view/* readView */.M, true);
        if (before.canScroll) {
            const scroll = { action: 'scroll' };
            const reaction = await page.act(scroll, { awaitContent: !isWaiting });
            const isSame = (await (0,page_kit/* inPage */.t)(page.tab, probes_view/* readView */.M, false)).print === before.print;
            if ((0,consequences/* heldWrites */.Es)(reaction).length === 0 && !(isSame && isQuiet(reaction))) {
                await (0,consequences/* judgeReaction */.l7)(this.#station, scene, reaction, scroll);
                await this.#noteState(page, offer, scroll);
            }
        }
        const seen = { ...offer, controls: this.leads.states.flatMap(({ controls }) => controls) };
        this.leads.states.push(...(await (0,controls_state/* readPhoneStates */.Lr)(page.tab, trail, seen, before, context.settings.ignore)));
    }
    async operate(control, offer) {
        await this.#tryHarmlessly(control, offer).catch((error) => {
            // A phone need not have the controls that a desktop has.
            if (!(error instanceof reaction/* StepFailed */.a && this.#station.trail.viewport === 'phone'))
                throw error;
        });
    }
    async #tryHarmlessly(control, offer) {
        const { expedition, trail, session } = this.#station;
        const { context, survey } = expedition;
        const isRisky = context.settings.writes === 'own' && (trail.isRisky || (0,controls_control/* hazardOfControl */.JI)(control) !== undefined);
        const scene = await this.#station.take();
        if (!isRisky)
            return this.#try(scene, control, offer);
        const known = structuredClone(this.leads);
        const cordon = new controls_cordon/* Cordon */.C(session, 'own');
        try {
            await this.#try(scene, control, offer, cordon);
        }
        finally {
            // A page may keep its request until it is left.
            await session.freshPage().finally(cordon.release);
            for (const state of this.leads.states.slice(known.states.length))
                state.isRisky = true;
            Object.assign(this.leads, cordon.wasNeeded ? known : { reads: known.reads, retries: known.retries });
            if (cordon.wasNeeded)
                survey.gaps.add(controls_control/* UNOPERATED */.GD, control.option ?? (control.label || control.selector));
        }
    }
    /** Behind a cordon no page can load, and the scene is not used again. */
    async #try(scene, control, offer, cordon) {
        const station = this.#station;
        const { page, isWaiting } = scene;
        const [action, url] = [(0,controls_control/* actionOf */.qj)(control), page.tab.url()];
        const column = await columnOf(page, control);
        const before = await (0,page_kit/* inPage */.t)(page.tab, probes_view/* readView */.M, true);
        const reaction = await (0,effect/* actWatched */.r)(page, action, { ...REACH, awaitContent: !isWaiting });
        if (!this.#noteTraffic(reaction, action))
            return;
        const way = await this.#wayOf(page, reaction, url, action);
        if (way === 'reloaded' && column)
            return judgeOrder(station, page, control, action, column);
        if (way !== 'stayed')
            return;
        if (reaction.requests.some((request) => (0,probe_reads/* maySupplyScreen */.jt)(request, station.expedition.bounds.site)))
            this.leads.reads.push(station.after([action]));
        const view = await (0,page_kit/* inPage */.t)(page.tab, probes_view/* readView */.M, false);
        const isSame = view.print === before.print;
        await (0,consequences/* judgeReaction */.l7)(station, scene, reaction, action);
        const state = isSame ? undefined : await this.#noteState(page, offer, action);
        const dialog = scene.overlay.dialog ? undefined : (await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r)).dialog;
        const opening = { action, isDialog: dialog !== undefined };
        const hasOpened = opening.isDialog || (!column && opensSomething(control, view));
        if (hasOpened && (await inspectOpened(station, page, opening)))
            this.leads.retries.push({ ...station.trail, viewport: 'phone', controls: [control], forms: [] });
        const late = await page.aftermath('hurry', { awaitContent: false });
        if (late && (late.navigation || (0,consequences/* heldWrites */.Es)(late).length > 0))
            return;
        if (late && !isQuiet(late))
            await (0,consequences/* judgeReaction */.l7)(station, scene, late, action);
        const reactions = late ? [reaction, late] : [reaction];
        await judgeLeaving(station, scene, action);
        // Keys may close or work what a destructive control has opened.
        if (hasOpened && view.newStopsIn && !cordon)
            await tryKeyboard(station, page, opening, view.newStopsIn);
        if (dialog) {
            const outcome = reaction.indicator ? 'other' : await judgeDialog(station, scene, dialog, action);
            // Its close control is then part of that finding, and not a dead control too.
            for (const inner of outcome === 'stuck' ? (state?.controls ?? []) : [])
                inner.mayRest ||= dialog.closers.some(({ selector }) => selector === inner.selector);
            const mayBeAsBefore = outcome === 'released' && !cordon && reactions.every(isQuiet) && page.tab.url() === url;
            if (mayBeAsBefore && (await (0,page_kit/* inPage */.t)(page.tab, probes_view/* readView */.M, false)).print === before.print)
                station.giveBack(scene);
            return;
        }
        if (column)
            return judgeOrder(station, page, control, action, column);
        if (!isSame)
            return;
        if (action.action === 'hover' && !cordon && !late && isQuiet(reaction))
            return station.giveBack(scene);
        if (action.action !== 'click' || (await (0,effect/* hadEffect */.f)(page, url, reactions)) || cordon)
            return;
        if (promisesEffect(control) && !scene.isHindered)
            await judgeSilence(station, scene, control);
        else
            station.giveBack(scene);
    }
    /** False if a write was held, after which the page says nothing about the app. */
    #noteTraffic(reaction, action) {
        const { site } = this.#station.expedition.bounds;
        const isHeld = (0,consequences/* heldWrites */.Es)(reaction).length > 0;
        if (isHeld || reaction.requests.some((request) => request.method !== 'GET' && !(0,rules_requests/* isTelemetry */.sL)(request)))
            this.leads.writes.push(this.#station.after([action]));
        if (isHeld)
            return false;
        const passed = reaction.addresses.filter((to) => to !== reaction.url);
        this.leads.routes.push(...passed.flatMap((to) => site.routeOf(to) ?? []));
        return true;
    }
    /** Where the action took the tab. Another page is judged as a destination, and left to a visit of its own. */
    async #wayOf(page, reaction, from, action) {
        const { bounds, survey } = this.#station.expedition;
        const { navigation } = reaction;
        if (navigation && navigation.kind !== 'page' && navigation.kind !== 'error')
            return 'left';
        const [origin = '', target] = [bounds.site.routeOf(from), bounds.site.routeOf(reaction.url)];
        if (target === undefined)
            return 'left';
        const here = navigation ? 'reloaded' : 'stayed';
        if ((0,site/* pageKey */.Lt)(target) === (0,site/* pageKey */.Lt)(origin))
            return here;
        const broken = await (0,consequences/* judgeDestination */.sx)(page, reaction, target, 'label' in action ? action.label : '');
        if (broken) {
            await this.#station.file(page, [broken], [action]);
            return 'left';
        }
        this.leads.routes.push(target);
        if ((0,frontier_template/* pathTemplateOf */.Ze)(target) === (0,frontier_template/* pathTemplateOf */.Ze)(origin))
            return here;
        // A page that is bare only when loaded by its address is no dead end for those who come this way.
        if (!(await (0,page_kit/* inPage */.t)(page.tab, content/* readContent */.c)).leadsOn)
            survey.links.at(target).isLinked = true;
        return 'left';
    }
    async #noteState(page, earlier, action) {
        const { controls, forms } = await (0,controls_state/* readOffer */.np)(page.tab, this.#station.expedition.context.settings.ignore);
        const known = new Set(earlier.controls.map(quotas/* lookOf */.Li));
        const state = {
            ...this.#station.after([action]),
            controls: controls.filter((at) => !known.has((0,quotas/* lookOf */.Li)(at))),
            forms,
        };
        this.leads.states.push(state);
        return state;
    }
}
function isQuiet({ errors, requests }) {
    return errors.length + requests.length === 0;
}
/** More is shown, or another panel, as opposed to the same things drawn again. */
function opensSomething({ kind, role }, { newElements, addedElements }) {
    return role === 'tab' ? newElements > 0 : addedElements >= (kind === 'hover' ? 3 : 1);
}

;// CONCATENATED MODULE: ./src/scout/controls/explore.js















const PROGRESS_MS = 10_000;
/** Puts what exploring sees after everything that the crawl saw. */
const FIRST_ORDER = 1_000_000;
/** Operates the controls and forms of every page, and visits the pages that they lead to. Says why it ended. */
async function exploreControls(expedition, until) {
    const { context, survey, frontier, book, crew, bounds } = expedition;
    const { clock, log, settings } = context;
    const knownIds = new Set(book.findings().map(({ id }) => id));
    const agenda = new Agenda(expedition);
    const spoilt = new Set();
    const addPage = (route) => {
        if (route !== undefined && survey.pages.includes(route) && !expedition.walls.has(route))
            agenda.addPage(route);
    };
    // Pages finish loading in any order, so the order in which they were asked for decides.
    for (const route of [bounds.site.startRoute, ...frontier.taken, ...survey.pages.sort()])
        addPage(route);
    const foreign = survey.pages.filter((route) => survey.isForeign(route) && !expedition.walls.has(route));
    log.info(`Operating the controls of ${(0,base_text/* count */.U9)(agenda.size - foreign.length, 'page')}.`);
    // Every shard comes upon what the crawl has left. A page that a control leads to may be known to this one alone.
    const common = new Set(frontier.waiting);
    let lastProgress = clock.now();
    async function work(job, order) {
        const { route } = job.trail;
        const place = { route, url: bounds.site.urlOf(route), order };
        const leads = await crew.run(bounds, (session) => runJob(new Station(expedition, knownIds, session, job.trail, place), job, until, () => spoilt.add(route)));
        return () => {
            if (agenda.finish(job, leads) && !spoilt.has(route))
                survey.explored(route, [...CONTROL_RULES, ...FORM_RULES]);
        };
    }
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next() {
            if (clock.now() >= until)
                return undefined;
            const job = agenda.take();
            if (job)
                return (order) => work(job, order);
            const stop = frontier.taken.length + 1 < settings.maxRoutes ? frontier.take() : undefined;
            if (!stop)
                return undefined;
            return async (order) => {
                const isCommon = common.has(stop.route);
                const result = await (0,visit/* visit */.Y)(isCommon ? expedition : { ...expedition, shard: undefined }, stop, order);
                return () => {
                    for (const [route] of isCommon ? result.leads : [])
                        common.add(route);
                    (0,crawl/* takeIn */.l)(expedition, stop, result);
                    addPage(result.landed);
                };
            };
        },
        run: (start, order) => start(FIRST_ORDER + order),
        takeIn(_start, takeIn) {
            takeIn();
            if (agenda.unfinished.length === 0 || clock.now() - lastProgress < PROGRESS_MS)
                return;
            lastProgress = clock.now();
            log.info(`${(0,base_text/* count */.U9)(agenda.unfinished.length, 'page')} left to operate, ${(0,base_text/* count */.U9)(book.size, 'finding')} so far.`);
        },
    });
    for (const route of agenda.unfinished)
        survey.gaps.add('The time ran out before every control on {} was operated.', route);
    for (const route of spoilt)
        survey.gaps.add('On {}, some controls or forms could not be operated.', route);
    if (clock.now() >= until)
        return 'time';
    survey.operated();
    return frontier.waiting.length === 0 ? 'done' : 'routes';
}
async function runJob(station, job, until, spoil) {
    const { expedition, session, place } = station;
    const { route, steps } = job.trail;
    const { clock, log } = expedition.context;
    const operator = new Operator(station);
    const attempt = (work) => work.catch((error) => {
        if (error instanceof scout_expedition.AppLost || error instanceof browser_keeper/* BrowserLost */.h || error instanceof setup_error/* SetupError */.w3)
            throw error;
        log.debug(`${route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        // What a visitor cannot reach either is not left untested.
        if (!(error instanceof reaction/* StepFailed */.a && error.why === 'covered'))
            spoil();
    });
    const last = steps.at(-1);
    if (job.task === 'survey')
        await attempt(operator.survey());
    if (job.task === 'reads')
        await attempt((0,probe_reads/* probeReads */.SH)(expedition, session, { place, steps }));
    if (job.task === 'write' && last?.action === 'click')
        await attempt((0,probe_write/* probeWrite */._w)(expedition, session, { place, steps: steps.slice(0, -1) }, last));
    if (job.task === 'form') {
        const more = await attempt(probeForm(expedition, session, { place, steps }, job.form));
        if (more && !job.form.isSearch)
            operator.leads.states.push({ route, steps: [...steps, ...more], controls: [], forms: [] });
    }
    if (job.task === 'operate') {
        for (const control of job.controls) {
            if (clock.now() < until)
                await attempt(operator.operate(control, job.offer));
            else
                spoil();
        }
    }
    return operator.leads;
}

// EXTERNAL MODULE: ./src/scout/crew.js + 14 modules
var scout_crew = __webpack_require__(13374);
// EXTERNAL MODULE: ./src/scout/halt.js
var scout_halt = __webpack_require__(10805);
// EXTERNAL MODULE: ./src/scout/note-held.js
var note_held = __webpack_require__(38204);
// EXTERNAL MODULE: ./src/scout/outcome.js
var scout_outcome = __webpack_require__(94440);
// EXTERNAL MODULE: ./src/scout/create-expedition.js + 6 modules
var create_expedition = __webpack_require__(37834);
// EXTERNAL MODULE: ./src/scout/proof/prove.js + 4 modules
var prove = __webpack_require__(50628);
// EXTERNAL MODULE: ./src/scout/proof/recheck.js
var recheck = __webpack_require__(36010);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/scout/site-findings.js
var site_findings = __webpack_require__(53328);
;// CONCATENATED MODULE: ./src/scout/result.js





/** The result as it stands. Reading it changes nothing, so the run can go on. */
function resultOf(expedition, ending) {
    const { survey, frontier, context, walls } = expedition;
    const book = expedition.book.copy();
    (0,site_findings/* fileSiteFindings */.w)(expedition, book);
    const isFinished = ending.stop === 'done';
    const reason = ending.stop === 'routes' ? gaps/* SKIPPED */.$O.routes : gaps/* SKIPPED */.$O.stopped;
    const unvisited = [
        ...frontier.sampledOut.map((route) => [route, gaps/* SKIPPED */.$O.sampled]),
        ...[...frontier.waiting, ...frontier.taken].map((route) => [route, reason]),
    ];
    const outcome = (0,scout_outcome/* outcomeOf */.s)(expedition, ending);
    const coverage = survey.coverage({ unvisited, isFinished: isFinished && outcome.status === 'complete' });
    const notes = [
        ending.error,
        ending.stop === 'time' && 'The time ran out. Raise `max-minutes`, or narrow the run with `exclude`.',
        [...walls.values()].includes('sign-in') &&
            (0,credentials/* accountsOf */.s1)(context.settings).length === 0 &&
            'Whatever needs signing in was not examined. Set `username` and `password`, or `storage-state`.',
        ...expedition.crew.losses.map((why) => `The session was lost, so later pages were seen signed out. ${why}`),
    ].filter((note) => typeof note === 'string');
    const seen = book.findings();
    const isUnseen = (id) => !seen.some((finding) => finding.id === id);
    const { standing = [], gone = [] } = expedition.recheck ?? {};
    const findings = [...seen, ...standing.filter(({ id }) => isUnseen(id))].sort(finding/* byImportance */.G5);
    if (gone.some(isUnseen))
        coverage.examined.push({
            source: 'scout',
            rules: [],
            places: [],
            exhaustive: false,
            gone: gone.filter(isUnseen).sort(),
        });
    return { ...outcome, findings, coverage: { ...coverage, gaps: [...coverage.gaps, ...notes] } };
}

// EXTERNAL MODULE: ./src/scout/sign-in/roles/visit-roles.js + 2 modules
var visit_roles = __webpack_require__(84570);
;// CONCATENATED MODULE: ./src/scout/scout.js















/** The share of the time, and the most, that is kept back for checking links and picturing the broken ones. */
const KEPT_BACK = { share: 0.15, milliseconds: 30_000 };
/** Of the time that is left after exploring. */
const ROLES_SHARE = 0.6;
/** At `depth: controls`, the shares of the time after which the crawl, the exploring and the link checks end. */
const ENDS = { crawl: 0.4, controls: 0.75, links: 0.8 };
const MOST_MOVES = 2;
/** Loads and inspects the pages of the app that answers at `url`. */
async function scout(url, context, { afterCrawl, sequel, browser } = {}) {
    const { signal, clock, log } = context;
    const deadline = context.deadline - (context.deadline - clock.now()) * (sequel?.share ?? 0);
    const halt = (0,scout_halt/* haltFor */.T)(context);
    const attempt = context.journal.begin('crawl', { url });
    let isRead = false;
    // A page that is still at work after a halt would journal what the result does not have.
    const journal = { ...attempt, record: (type, data) => (isRead ? undefined : attempt.record(type, data)) };
    const crew = new scout_crew/* Crew */.u(context, browser ?? halt.signal, (request) => (0,note_held/* noteHeld */.E)(expedition, request));
    const setOut = (to) => ({
        ...(0,create_expedition/* createExpedition */.e)(to, context, crew, journal),
        shard: context.settings.shard,
    });
    let expedition = setOut(url);
    const interrupted = () => ({ stop: signal.aborted ? 'cancelled' : 'time' });
    context.keepPartial(() => resultOf(expedition, interrupted()));
    function endCrawl({ status, stop, error, findings }) {
        const outcome = status === 'failed' ? 'failed' : status === 'complete' ? 'passed' : 'stopped';
        journal.end(outcome, { stop, error, pages: expedition.survey.pages.length, findings: findings.length });
    }
    async function explore() {
        await (0,visit_roles/* signInAll */.q)(expedition);
        let { arrival: start } = await (0,crawl/* visitStart */.Az)(expedition);
        for (let moves = 0; moves < MOST_MOVES && start?.kind === 'left' && expedition.bounds.site.isAlias(start.to); moves++) {
            log.info(`The app redirects to ${new URL(start.to).origin}, so the scout goes on there.`);
            await crew.dismiss();
            expedition = setOut(start.to);
            await (0,visit_roles/* signInAll */.q)(expedition);
            ({ arrival: start } = await (0,crawl/* visitStart */.Az)(expedition));
        }
        await (0,recheck/* recheck */.g)(expedition);
        const keptBack = Math.min((deadline - clock.now()) * KEPT_BACK.share, KEPT_BACK.milliseconds);
        const began = clock.now();
        const after = (share) => began + (deadline - began) * share;
        const operates = context.settings.depth === 'controls';
        if (operates)
            expedition.previews = new Map();
        const crawled = await (0,crawl/* crawl */.MV)(expedition, operates ? after(ENDS.crawl) : deadline - keptBack);
        expedition.survey.dropForeignDeadEnds();
        await afterCrawl?.(expedition);
        const stop = operates ? await exploreControls(expedition, after(ENDS.controls)) : crawled;
        expedition.previews = undefined;
        if (expedition.isOn('broken-link') || expedition.isOn('page-load-failed')) {
            await checkLinks(expedition, operates ? after(ENDS.links) : deadline - keptBack / 2);
        }
        await (0,site_findings/* exhibitSiteFindings */.L)(expedition, (0,site_findings/* fileSiteFindings */.w)(expedition, expedition.book));
        await (0,visit_roles/* visitRoles */.L)(expedition, clock.now() + (deadline - clock.now()) * ROLES_SHARE);
        endCrawl(resultOf(expedition, { stop, start }));
        await (0,prove/* prove */.zn)(expedition, deadline);
        if ((0,scout_outcome/* outcomeOf */.s)(expedition, { stop, start }).status !== 'failed')
            await sequel?.run(expedition, halt.signal);
        return { stop, start };
    }
    try {
        const ending = await halt.race(explore).catch((error) => (halt.signal.aborted ? undefined : lost(error)));
        // Read before the browser closes, which every open page would take for a crash.
        const result = resultOf(expedition, ending ?? interrupted());
        isRead = true;
        endCrawl(result);
        return result;
    }
    catch (error) {
        journal.end('failed');
        throw error;
    }
    finally {
        halt.release();
        await crew.close();
    }
}
function lost(error) {
    const stop = 'could-not-start';
    if (error instanceof scout_expedition.AppLost)
        return { stop, lost: 'app', error: `The app stopped answering during the run: ${error.message}. See its log.` };
    if (error instanceof browser_keeper/* BrowserLost */.h)
        return { stop, lost: 'browser', error: 'The browser kept stopping. If memory is short, lower `workers`.' };
    throw error;
}


/***/ })

};
