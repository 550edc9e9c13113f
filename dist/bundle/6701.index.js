export const id = 6701;
export const ids = [6701,6306];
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

/***/ 99659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ModelPass: () => (/* binding */ ModelPass)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/frontier/ownership.js
var ownership = __webpack_require__(3705);
// EXTERNAL MODULE: ./src/scout/proof/in-parallel.js
var in_parallel = __webpack_require__(56956);
// EXTERNAL MODULE: ./src/scout/proof/prove.js + 4 modules
var prove = __webpack_require__(50628);
// EXTERNAL MODULE: ./src/scout/proof/recheck.js
var recheck = __webpack_require__(36010);
// EXTERNAL MODULE: ./src/scout/proof/replay.js + 1 modules
var replay = __webpack_require__(69963);
;// CONCATENATED MODULE: ./src/scout/claims/replay-known.js






/** Of the time that is left. */
const SHARE = 0.25;
/** Replays the claims of earlier runs. Those that still fail enter the book under their old ids; the fixed ones close. */
async function replayKnown(expedition, memory) {
    const { book, bounds, context, survey } = expedition;
    const { earlier, pull, clock, deadline } = context;
    const rechecked = (expedition.recheck ??= { standing: [], gone: [] });
    const remembered = new Map(memory.standing.map((finding) => [finding.id, finding]));
    const enter = (finding) => {
        const { evidence, message = finding.message } = remembered.get(finding.id) ?? {};
        const change = (0,findings_finding/* isBrokenPromise */.RW)(finding) ? 'new' : 'unknown';
        book.enter({ evidence, ...finding, message, change });
    };
    // Those that the pull request knows were replayed before the crawl.
    for (const finding of rechecked.standing)
        if ((0,findings_finding/* isModelRule */.ob)(finding.rule) && !finding.carried)
            enter(finding);
    for (const id of rechecked.gone)
        memory.forget(id);
    const isSameCommit = pull !== undefined && earlier.head === pull.headSha;
    const waiting = memory.standing.filter((finding) => !book.has(finding.id) && (0,replay/* isReplayable */.e1)(finding, bounds));
    const until = clock.now() + (deadline - clock.now()) * SHARE;
    const unreached = await (0,in_parallel/* inParallel */.H)(waiting, context, until, async (finding) => {
        const isInReach = !finding.role || context.settings.roles.some(({ name }) => name === finding.role);
        const fate = isInReach ? await (0,recheck/* fateOf */._)(expedition, finding, isSameCommit) : 'unknown';
        if (typeof fate === 'object')
            return enter(fate);
        if (fate === 'unknown')
            return void survey.gaps.add(prove/* REPLAY_GAPS */.iR.unclear, finding.id);
        rechecked.gone.push(finding.id);
        memory.forget(finding.id);
    });
    for (const { id } of unreached)
        survey.gaps.add(prove/* REPLAY_GAPS */.iR.late, id);
    // Nothing can ever close what was never proved, so it lasts for its own commit only.
    const lapsed = earlier.entries.filter((entry) => (0,findings_finding/* isOpinion */.Z_)(entry) && entry.state === 'held' && !isSameCommit);
    rechecked.gone.push(...lapsed.filter(({ route = '/' }) => (0,ownership/* ownsRoute */.T)(expedition.shard, route)).map(({ id }) => id));
}

;// CONCATENATED MODULE: ./src/run/model-pass.js


/** Of the scout's time. */
const SHARES = { lanes: 0.45, replays: 0.1 };
/** What follows the model-free pass: earlier claims are replayed, which needs no model, and then the lanes explore. */
class ModelPass {
    share;
    #memory;
    #allotment;
    #exploration;
    #failure;
    constructor(memory, allotment) {
        this.share = allotment ? SHARES.lanes : memory.standing.length > 0 ? SHARES.replays : 0;
        this.#memory = memory;
        this.#allotment = allotment;
    }
    async run(expedition, signal) {
        await replayKnown(expedition, this.#memory);
        if (!this.#allotment)
            return;
        const { share, choice } = this.#allotment;
        const { childServer } = await Promise.all(/* import() */[__webpack_require__.e(7530), __webpack_require__.e(6830)]).then(__webpack_require__.bind(__webpack_require__, 36830));
        const { Exploration } = await Promise.all(/* import() */[__webpack_require__.e(7530), __webpack_require__.e(9853), __webpack_require__.e(6702), __webpack_require__.e(6942)]).then(__webpack_require__.bind(__webpack_require__, 14561));
        const model = await this.#allotment.open().catch((error) => {
            if (!(error instanceof setup_error/* SetupError */.w3))
                throw error;
            this.#failure = `No model explored the app. ${error.message}`;
        });
        if (!model || signal.aborted)
            return;
        this.#exploration = new Exploration(expedition, {
            model,
            share,
            memory: this.#memory,
            startServer: (setup) => childServer(setup, choice.apiKey, expedition.context.log),
        });
        await this.#exploration.run(signal);
    }
    /** The scout's result with the lanes' part, however the scout ended. */
    async conclude(result) {
        await this.#exploration?.close();
        if (this.#failure)
            return { ...result, status: 'partial', stop: 'could-not-start', error: this.#failure };
        return this.#exploration?.amend(result) ?? result;
    }
}


/***/ }),

/***/ 36010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ fateOf),
/* harmony export */   g: () => (/* binding */ recheck)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16306);
/* harmony import */ var _claims_place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63919);
/* harmony import */ var _frontier_ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3705);
/* harmony import */ var _in_parallel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56956);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32404);
/* harmony import */ var _prove_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50628);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69963);








/** Of the time that is left. */
const SHARE = 0.2;
/** Replays the open findings of earlier rounds, by the steps that their threads or the ledger keep. */
async function recheck(expedition, source = 'scout') {
    const { context, bounds, isOn } = expedition;
    const { earlier, pull, clock, deadline } = context;
    if (!pull)
        return;
    const outcome = (expedition.recheck = { standing: [], gone: [] });
    const open = earlier.entries.flatMap((entry) => {
        const isDue = entry.state === 'open' || (entry.state === 'held' && entry.replay !== undefined);
        const isOurs = entry.source === source && isDue && isOn(entry.rule);
        const finding = { ...(0,_rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry), ...earlier.stepsOf(entry.id) };
        // A page that is missing is fixed by no longer naming it, which only the crawl can see.
        const needsCrawl = finding.expectation?.kind === 'page-loads' && finding.expectation.missing;
        const [opening] = finding.steps;
        const isInShare = (0,_frontier_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .ownsRoute */ .T)(expedition.shard, opening?.action === 'open' ? opening.route : '/');
        return isOurs && isInShare && !needsCrawl && (0,_replay_js__WEBPACK_IMPORTED_MODULE_7__/* .isReplayable */ .e1)(finding, bounds) ? [{ entry, finding }] : [];
    });
    const isSameCommit = earlier.head === pull.headSha;
    const until = clock.now() + (deadline - clock.now()) * SHARE;
    const unreached = await (0,_in_parallel_js__WEBPACK_IMPORTED_MODULE_4__/* .inParallel */ .H)(open, context, until, async ({ entry, finding }) => {
        const fate = await fateOf(expedition, finding, isSameCommit);
        if (typeof fate === 'object') {
            outcome.standing.push(fate);
        }
        else if (fate === 'gone') {
            // The steps lead to one page only, and leave the others that had it to the crawl, where there is one.
            if ((entry.places?.length ?? 0) <= 1 || (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isModelRule */ .ob)(entry.rule) || source === 'playtest')
                outcome.gone.push(entry.id);
        }
        else if (isSameCommit) {
            outcome.standing.push({ ...(0,_rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry), carried: true });
        }
    });
    if (isSameCommit)
        outcome.standing.push(...unreached.map(({ entry }) => ({ ...(0,_rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry), carried: true })));
}
/** An earlier finding as it shows today, or what two replays that did not show it say. */
async function fateOf(expedition, finding, isSameCommit) {
    // No crawl closes a model's finding, so the going of its page has to, unless the job has several apps.
    const isOnlyApp = expedition.context.earlier.entries.every(({ scope }) => scope === undefined);
    const removable = finding.rule === 'model/wrong-behaviour' && isOnlyApp ? ['control', 'page'] : ['control'];
    // On the same commit a control is missing because of the data, and not because someone took it out.
    const isAbsent = ({ verdict, missing }) => verdict === 'holds' || (removable.some((what) => what === missing) && !isSameCommit);
    const first = await replayOpen(expedition, finding);
    const last = first.shown ? first : await replayOpen(expedition, finding);
    return last.shown ?? (isAbsent(first.result) && isAbsent(last.result) ? 'gone' : 'unknown');
}
/** `shown` is the finding with its screenshot and test, if it is still there. The crawl may not come upon it again. */
async function replayOpen(expedition, finding) {
    const { context, exhibits, journal } = expedition;
    const notes = new _notes_js__WEBPACK_IMPORTED_MODULE_5__/* .Notes */ .u();
    let screenshot;
    let place = {};
    const { result, played } = await (0,_replay_js__WEBPACK_IMPORTED_MODULE_7__/* .replayElsewhere */ .Ol)(finding, (0,_prove_js__WEBPACK_IMPORTED_MODULE_6__/* .venueOf */ .p8)(expedition), {
        notes,
        async onFailing(tab, { steps, expectation }, session) {
            const named = [...steps, expectation].map((part) => (part && 'selector' in part ? part.selector : undefined));
            if ((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isModelRule */ .ob)(finding.rule))
                place = await (0,_claims_place_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfClaim */ .R)(expedition, { tab, session }, { steps, expectation });
            screenshot = await exhibits.shoot(finding, tab, 'selector' in place ? place.selector : named.findLast(Boolean));
        },
    });
    journal.record('replay', { id: finding.id, ...result });
    if (result.verdict !== 'fails')
        return { result };
    const routes = played.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
    const test = await (0,_prove_js__WEBPACK_IMPORTED_MODULE_6__/* .saveTest */ .uq)(context, played, notes);
    return { result, shown: { ...played, routes, ...place, proof: 'reproduced', screenshot, test } };
}


/***/ }),

/***/ 67266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ getProxyForUrl)
/* harmony export */ });


var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}

/**
 * @param {string|object|URL} url - The URL as a string or URL instance, or a
 *   compatible object (such as the result from legacy url.parse).
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === 'string' ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy = getEnv(proto + '_proxy') || getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv('no_proxy').toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !hostname.endsWith(parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}


/***/ })

};
