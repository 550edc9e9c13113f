export const id = 9138;
export const ids = [9138,6678];
export const modules = {

/***/ 91519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/** What a model asked for is not allowed, so nothing was done. The journal counts these as blocked calls. */
class Refusal extends Error {
}


/***/ }),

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


/***/ }),

/***/ 81828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ Driver)
});

// EXTERNAL MODULE: ./src/base/refusal.js
var refusal = __webpack_require__(91519);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/browser/reaction.js
var browser_reaction = __webpack_require__(83467);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/controls/consequences.js
var consequences = __webpack_require__(31961);
// EXTERNAL MODULE: ./src/scout/controls/cordon.js
var controls_cordon = __webpack_require__(70686);
// EXTERNAL MODULE: ./src/scout/controls/play.js
var play = __webpack_require__(2101);
// EXTERNAL MODULE: ./src/scout/file-sighting.js
var file_sighting = __webpack_require__(92978);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
;// CONCATENATED MODULE: ./src/scout/rules/page-freezes.js


/** Which move of a game comes last is chance, so a page has one such finding. */
function pageFreezes(route, how, steps) {
    return {
        rule: 'page-freezes',
        key: (0,template/* pathTemplateOf */.Ze)(route),
        severity: 'high',
        title: `Page ${(0,base_text/* quote */.hD)(route)} ${how === 'crash' ? 'crashes its tab' : 'freezes'} in use`,
        message: 'After these steps the page stops answering, and the user has to close the tab.',
        viewport: 'desktop',
        steps,
        expectation: { kind: 'stays-responsive' },
        clues: [],
    };
}

// EXTERNAL MODULE: ./src/scout/rules/requests.js
var rules_requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/sign-in/ticket.js + 2 modules
var ticket = __webpack_require__(4191);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/gather/gather.js + 1 modules
var gather = __webpack_require__(57459);
// EXTERNAL MODULE: ./src/scout/rules/judge.js + 1 modules
var judge = __webpack_require__(52823);
;// CONCATENATED MODULE: ./src/scout/driving/judge-step.js





/** Layout and accessibility are left to a crawl or the report. */
async function judgeLoad(moment, arrival) {
    if (arrival.kind !== 'page')
        return [];
    const evidence = await (0,gather/* gather */.k)(moment.page, moment.route, arrival);
    // The address may be a guess, so a page that says it does not exist is no defect.
    if (evidence.wording.notFound)
        return [];
    return withJunk(moment, evidence, (0,judge/* judge */.S4)(evidence, moment.expedition.bounds.site).sightings);
}
async function judgeStep(moment, reaction, from) {
    const { expedition, page, route, steps } = moment;
    const { navigation } = reaction;
    if (navigation && navigation.kind !== 'page' && navigation.kind !== 'error')
        return [];
    const last = steps.at(-1);
    if ((0,site/* pageKey */.Lt)(from) !== (0,site/* pageKey */.Lt)(route) && last?.action === 'click') {
        const broken = await (0,consequences/* judgeDestination */.sx)(page, reaction, route, last.label);
        if (broken)
            return [broken];
    }
    if (navigation?.kind === 'error')
        return [];
    const evidence = await (0,consequences/* evidenceAfter */.q$)(page, route, reaction);
    return withJunk(moment, evidence, (0,consequences/* judgeAction */.Cj)(evidence, expedition.bounds.site));
}
async function withJunk({ expedition, page, steps }, evidence, seen) {
    const lacksData = (0,judge/* unansweredData */.fJ)(evidence).some((request) => !(0,rules_requests/* isTelemetry */.sL)(request));
    if (lacksData || (0,consequences/* heldWrites */.Es)(await page.events()).length > 0)
        return seen.filter(consequences/* isBeyondDoubt */.MP);
    const sightings = await (0,consequences/* junkOn */.Sr)(page, expedition);
    const given = steps.map((step) => (step.action === 'fill' ? step.value : step.action === 'open' ? step.route : ''));
    const isEcho = ({ expectation }) => expectation.kind === 'text-absent' &&
        given.some((value) => value.includes(expectation.text) || (value.length > 2 && expectation.text.includes(value)));
    return [...seen, ...sightings.filter((sighting) => !isEcho(sighting))];
}

// EXTERNAL MODULE: ./src/scout/driving/masked-body.js
var masked_body = __webpack_require__(97516);
;// CONCATENATED MODULE: ./src/scout/driving/narrate.js



const MOST_REQUESTS = 4;
const LONGEST_BODY = 400;
const FAILURES = {
    timeout: 'The page did not load in time.',
    'redirect-loop': 'The page redirects in a loop.',
    crash: 'The tab crashed. Navigate to go on.',
    frozen: 'The page stopped answering. Navigate to go on.',
    network: 'The app did not answer.',
};
const HITCHES = {
    missing: 'it, or that option, is not on the page',
    hidden: 'it is hidden',
    disabled: 'it is disabled',
    covered: 'something lies over it. Close that first',
    refused: 'the browser refused',
    'no-keyboard': 'Tab never gets to it, and you have no pointer',
};
function describeArrival(arrival, site) {
    switch (arrival?.kind) {
        case 'error':
            return [`The app answered with status ${arrival.status}.`];
        case 'file':
            return ['That is a file and not a page. scout_request can read it.'];
        case 'held':
            return ['The request for the next page was held, so this page is not the app. Navigate to go on.'];
        case 'failed':
            return [FAILURES[arrival.why]];
        case 'left':
            return [
                site.isApp(arrival.to)
                    ? `The way to ${site.withoutHosts(arrival.to)} was barred: it is excluded, signs out or looks destructive.`
                    : `The way to ${URL.parse(arrival.to)?.origin} was barred: it is outside the app.`,
            ];
        default:
            return [];
    }
}
/** The data requests of a load or an action, with what each write carried. */
function describeRequests(requests, sent, site, secrets) {
    const told = requests.filter((request) => (request.held || site.isApp(request.url)) &&
        (['fetch', 'xhr'].includes(request.type) || request.method !== 'GET') &&
        !(0,rules_requests/* isTelemetry */.sL)(request));
    const lines = told.map(({ method, url, held, status, state }) => {
        const body = sent.findLast((wire) => wire.method === method && wire.url.href === url.split('#', 1)[0])?.body;
        const carried = body?.length ? ` with ${(0,base_text/* truncate */.xv)((0,masked_body/* maskedBody */.I)(body.toString(), secrets), LONGEST_BODY)}` : '';
        const address = (0,base_text/* truncate */.xv)(secrets.redact(site.withoutHosts(url)), 160);
        return held
            ? `Held, so the app never got it: ${method} ${address}${carried}`
            : `${method} ${address}${carried}: ${status ?? state}`;
    });
    const distinct = [...new Set(lines)].sort((a, b) => Number(b.startsWith('Held')) - Number(a.startsWith('Held')));
    const rest = distinct.length - MOST_REQUESTS;
    return rest > 0 ? [...distinct.slice(0, MOST_REQUESTS), `…and ${rest} more requests.`] : distinct;
}
function describePrompts({ dialogs, downloads, popups, fileChoosers, addresses }, site, opensTab) {
    const tabAt = opensTab ?? addresses.at(-1);
    return [
        ...dialogs.slice(0, 3).map(({ type, message, accepted }) => {
            const answer = type === 'alert' ? '' : accepted ? ', and was accepted' : ', and was dismissed';
            return `A native ${type} said ${JSON.stringify((0,base_text/* truncate */.xv)(message, 200))}${answer}.`;
        }),
        ...downloads.slice(0, 3).map((name) => `A download of ${JSON.stringify((0,base_text/* truncate */.xv)(name, 80))} began.`),
        ...(popups > 0 || opensTab
            ? [`A new tab opened${tabAt ? ` at ${site.withoutHosts(tabAt)}` : ''}, and was closed. Navigate to see it.`]
            : []),
        ...(fileChoosers > 0 ? ['A file chooser opened. Use scout_upload on the file field.'] : []),
    ];
}
function describeFailure({ step, why, message }) {
    const subject = 'label' in step ? ` ${JSON.stringify(step.label || step.selector)}` : '';
    return why === 'refused' ? `${message}.` : `Could not ${step.action}${subject}: ${HITCHES[why]}.`;
}

// EXTERNAL MODULE: ./src/scout/driving/snapshot/observer.js + 17 modules
var observer = __webpack_require__(26394);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/controls/control.js
var control = __webpack_require__(24814);
;// CONCATENATED MODULE: ./src/scout/driving/target.js


async function targetOf(tab, action) {
    const keys = action.action === 'press' ? [action.key] : action.action === 'hold' ? action.keys : [];
    // A finger that points, taps. So does a drag that ends where it began.
    const point = action.action === 'drag' ? action.from : 'x' in action ? { x: action.x, y: action.y } : null;
    const subject = 'selector' in action ? action.selector : point;
    if (subject === null && !keys.some((key) => /(?:Enter|Space|[ \r\n])$/.test(key)))
        return {};
    const read = await (0,page_kit/* inPage */.t)(tab, readTarget, subject);
    if (!read)
        return {};
    const isHarmless = read.isField || ['hover', 'focus'].includes(action.action);
    const option = action.action === 'select' ? action.option : undefined;
    return { ...read, hazard: isHarmless ? undefined : (0,control/* hazardOfControl */.JI)({ ...read, kind: 'button', option }) };
}
/** Runs in the page. Without a selector, it is about whatever has the focus. */
function readTarget(kit, selector) {
    function controlAt({ x, y }) {
        const { scale = 1, offsetLeft = 0, offsetTop = 0 } = visualViewport ?? {};
        const place = [x / scale + offsetLeft, y / scale + offsetTop];
        let hit = document.elementFromPoint(...place);
        for (let inner = hit?.shadowRoot?.elementFromPoint(...place); inner && inner !== hit;) {
            hit = inner;
            inner = hit.shadowRoot?.elementFromPoint(...place);
        }
        if (!hit || hit.matches('canvas, html, body'))
            return undefined;
        return (kit.closest(hit, 'a[href], button, input, [role=button], [role=menuitem]') ??
            (hit.childElementCount < 2 ? hit : undefined));
    }
    const focused = () => kit.elements().findLast((at) => at.matches(':focus'));
    const named = selector === null ? focused() : typeof selector === 'string' ? kit.resolve(selector) : controlAt(selector);
    if (!named)
        return undefined;
    const isField = named.matches('textarea, input:not([type=button], [type=submit], [type=image], [type=checkbox], [type=radio])');
    // Enter in a field presses its form's first button.
    const submit = selector === null &&
        isField &&
        named.form?.querySelector(':default:is(button, [type=submit])');
    const element = submit || named;
    const dialog = kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]');
    return {
        label: kit.labelOf(element),
        marks: kit.hintsOf(element),
        heading: kit.tidy((dialog?.querySelector('h1, h2, h3, h4, [role=heading]') ?? dialog)?.textContent),
        isInDialog: dialog !== undefined,
        isField: isField && !submit,
        isPassword: named.matches('input[type=password]'),
        opensTab: named.closest('a[href][target=_blank]')?.href,
    };
}

;// CONCATENATED MODULE: ./src/scout/driving/trail.js
const MOST_VISITS = 50;
/** The steps that brought a session to where it is. */
class Trail {
    visits = [];
    /** The session changed the app's data in a way that no step tells. */
    wroteAside = false;
    get latest() {
        return this.visits.at(-1);
    }
    open(route) {
        if (this.visits.push({ steps: [{ action: 'open', route }] }) > MOST_VISITS)
            this.visits.shift();
    }
    add(step) {
        this.latest?.steps.push(step);
    }
    hinder(hindrance) {
        const { latest } = this;
        if (latest && latest.hindrance !== 'cordoned')
            latest.hindrance = hindrance;
    }
    noteWrite() {
        if (this.latest)
            this.latest.wrote = true;
    }
    clear() {
        this.visits.length = 0;
    }
}

;// CONCATENATED MODULE: ./src/scout/driving/driver.js

















const CORDONED = 'This control looks destructive, so all that it sent was held. What the page shows now is no defect. Navigate to go on.';
/** One session that an agent steers. Each step runs the scout's rules, and tells in sentences what happened. */
class Driver {
    expedition;
    visitor;
    observer;
    trail = new Trail();
    /** The pages that it has been on, and whether it acted there. */
    pages = new Map();
    /** The credentials that the app's own scripts sent last, by origin. */
    credentials = new Map();
    /** Findings that need no filing. */
    knownIds = new Set();
    /** Whoever steers it may type a real password. A run's own model has none. */
    knowsSecrets = false;
    /** The writes that destructive controls tried, as `METHOD address`. */
    cordoned = new Set();
    /** What the latest `open` came to. */
    arrival;
    /** The latest action, until it has ended well and is in the trail. */
    #underWay;
    #latestRoute;
    #seat;
    #page;
    #sent = [];
    constructor(expedition, visitor = {}) {
        this.expedition = expedition;
        this.visitor = visitor;
        this.observer = new observer/* Observer */.n(expedition.bounds.site, expedition.context.secrets);
    }
    get isOpen() {
        return this.#seat?.isAlive === true && this.#page?.isGone === false;
    }
    get page() {
        if (!this.#page || !this.isOpen)
            throw new Error('No page is open. Call scout_navigate.');
        return this.#page;
    }
    get session() {
        if (!this.#seat || !this.isOpen)
            throw new Error('No page is open. Call scout_navigate.');
        return this.#seat.session;
    }
    /** Empty on a page that is not the app's. */
    get route() {
        return this.expedition.bounds.site.routeOf(this.page.tab.url()) ?? '';
    }
    /** `target` is a route or an address of the app. With `fresh`, cookies, storage and the trail start anew. */
    async open(target, { fresh = false } = {}) {
        const { bounds } = this.expedition;
        const route = this.#routeFor(target);
        if (fresh || !this.isOpen)
            await this.close();
        this.#sent = [];
        this.#underWay = undefined;
        const arrival = (this.arrival = await this.#load(route));
        if (arrival.kind !== 'left' && arrival.kind !== 'file')
            this.trail.open(route);
        if (!this.isOpen || arrival.kind !== 'page')
            return describeArrival(arrival, bounds.site);
        const { requests } = await this.page.events();
        this.#notePage(this.route, false);
        return [...this.#describe(requests), ...(await this.#file((moment) => judgeLoad(moment, arrival)))];
    }
    async act(action) {
        const { bounds, context } = this.expedition;
        const { page, route: from } = this;
        this.#underWay = action;
        const { hazard, isPassword, opensTab } = await targetOf(page.tab, action);
        if (hazard === 'sign-out')
            throw new refusal/* Refusal */.P('That would sign out, so it was not done.');
        // Masking a plain word, such as "password", would garble every page.
        if (this.knowsSecrets && isPassword && action.action === 'fill' && /[^a-z]/i.test(action.value))
            context.secrets.add(action.value);
        this.#sent = [];
        const allowed = context.settings.writes;
        const cordon = hazard && allowed !== 'all' ? new controls_cordon/* Cordon */.C(this.session, allowed) : undefined;
        let reaction;
        try {
            reaction = await (0,play/* actPastObstacles */.t)(page, action);
            // A request that waits behind an "Undo" must meet the cordon too.
            if (cordon)
                await page.aftermath('hurry', { awaitContent: false });
        }
        catch (error) {
            throw error instanceof browser_reaction/* StepFailed */.a ? new Error(describeFailure(error), { cause: error }) : error;
        }
        finally {
            cordon?.release();
        }
        this.trail.add(action);
        if (this.#underWay === action)
            this.#underWay = undefined;
        if ((0,consequences/* heldWrites */.Es)(reaction).length > 0)
            this.trail.hinder('held');
        if (allowed !== 'none' && this.#hasWritten(reaction))
            this.trail.noteWrite();
        for (const { method, url } of cordon?.wasNeeded ? (0,consequences/* heldWrites */.Es)(reaction) : [])
            this.cordoned.add(`${method} ${url.split(/[?#]/, 1)[0]}`);
        if (cordon?.wasNeeded)
            this.trail.hinder('cordoned');
        this.#notePage(from, !['scroll', 'back', 'hover'].includes(action.action));
        if (this.isOpen && reaction.navigation?.kind !== 'error')
            this.#notePage(this.route, false);
        const isJudged = this.isOpen && !this.trail.latest?.hindrance;
        return [
            ...this.#describe(reaction.requests),
            ...(cordon?.wasNeeded ? [CORDONED] : describeArrival(reaction.navigation, bounds.site)),
            ...describePrompts(reaction, bounds.site, opensTab),
            ...(isJudged ? await this.#file((moment) => judgeStep(moment, reaction, from)) : []),
        ];
    }
    /** If the tab or the browser has died, takes the page that it showed out of `pages`, and gives its route once. */
    dropLostPage() {
        const route = this.#latestRoute;
        if (this.isOpen || route === undefined)
            return undefined;
        this.#latestRoute = undefined;
        this.pages.delete(route);
        return route;
    }
    async close() {
        const seat = this.#seat;
        this.#seat = this.#page = undefined;
        this.trail.clear();
        this.credentials.clear();
        await seat?.session.close();
    }
    /** Files that the page froze or crashed during the latest action, and closes it. */
    async abandon(how) {
        const { book, bounds, isOn } = this.expedition;
        const { viewport = 'desktop', conditions } = this.visitor;
        const [opening, ...done] = this.trail.latest?.steps ?? [];
        if (opening?.action === 'open' && !this.trail.latest?.hindrance && isOn('page-freezes')) {
            const { route } = opening;
            const sighting = pageFreezes(route, how, this.#underWay ? [...done, this.#underWay] : done);
            const place = { route, url: bounds.site.urlOf(route), order: Number.MAX_SAFE_INTEGER };
            const entry = book.add({ ...sighting, viewport }, place);
            if (entry && conditions)
                book.amend(entry.id, { conditions });
        }
        await this.close();
    }
    #routeFor(target) {
        const { bounds } = this.expedition;
        const here = this.isOpen && this.route ? this.page.tab.url() : bounds.site.urlOf(bounds.site.startRoute);
        const route = bounds.site.routeOf(URL.parse(target.trim(), here)?.href ?? '');
        if (route === undefined)
            throw new refusal/* Refusal */.P('That is outside the app. Give one of its routes, such as "/orders".');
        const barrier = bounds.barrierTo(route);
        if (barrier)
            throw new refusal/* Refusal */.P(`${route} was not opened, because ${gaps/* SKIPPED */.$O[barrier]}.`);
        return route;
    }
    /** Signs in again if the session turns out to be lost. */
    async #load(route) {
        const { crew, bounds } = this.expedition;
        for (let stopsOnLoss = true;;) {
            const seat = (this.#seat ??= await this.#takeSeat());
            seat.stopsOnLoss = stopsOnLoss;
            this.#page ??= await seat.session.freshPage();
            try {
                return await this.#page.load(bounds.site.urlOf(route));
            }
            catch (error) {
                if (!seat.isLost)
                    throw error;
                await this.close();
                stopsOnLoss = !(await crew.ticketOf(bounds, this.visitor.role).recover(seat.edition));
            }
        }
    }
    async #takeSeat() {
        const { crew, bounds } = this.expedition;
        const seat = await crew.lend(bounds, this.visitor);
        seat.session.guard.intercept((request) => {
            if (request.isWrite || request.body.length > 0)
                this.#sent = [...this.#sent.slice(-20), request];
            const named = Object.entries(request.headers).filter(([name]) => ticket/* CREDENTIAL_HEADER */.I.test(name));
            if (named.length > 0)
                this.credentials.set(request.url.origin, Object.fromEntries(named.map(([name, value]) => [name, String(value)])));
            return undefined;
        });
        return seat;
    }
    /** Whether the latest action changed the app's data. */
    #hasWritten({ requests }) {
        return this.#sent.some(({ isWrite, method, url: { href: url } }) => {
            if (!isWrite || !this.expedition.bounds.site.isApp(url) || (0,rules_requests/* isTelemetry */.sL)({ url, type: 'fetch' }))
                return false;
            return !requests.some((request) => request.held && request.method === method && request.url.split('#', 1)[0] === url);
        });
    }
    #notePage(route, acted) {
        if (!route)
            return;
        this.pages.set(route, acted || (this.pages.get(route) ?? false));
        this.#latestRoute = route;
    }
    #describe(requests) {
        const { bounds, context } = this.expedition;
        return describeRequests(requests, this.#sent, bounds.site, context.secrets);
    }
    /** A page that changes while it is judged costs those findings, and not the step. */
    async #file(judge) {
        const { expedition, page, session, route } = this;
        const { viewport = 'desktop' } = this.visitor;
        const steps = this.trail.latest?.steps ?? [];
        const [opening, ...actions] = steps;
        if (opening?.action !== 'open' || !route)
            return [];
        const place = { route: opening.route, url: page.tab.url(), order: Number.MAX_SAFE_INTEGER };
        const lines = [];
        try {
            for (const sighting of await judge({ expedition, page, route, steps })) {
                const id = (0,finding/* findingId */.zK)('scout', sighting.rule, sighting.key);
                if (!expedition.isOn(sighting.rule) || this.knownIds.has(id) || expedition.book.has(id))
                    continue;
                const { role, conditions } = this.visitor;
                const book = role ? expedition.book.seenBy(role) : expedition.book;
                await (0,file_sighting/* fileSighting */.E)({ ...expedition, book }, session, page, { ...sighting, viewport, steps: actions }, place);
                if (conditions)
                    book.amend(id, { conditions });
                // Taking a picture leaves the tab at desktop width.
                await page.tab.resize(viewport);
                lines.push(`Filed by the rule ${sighting.rule} as ${id}: ${sighting.title}`);
            }
        }
        catch (error) {
            expedition.context.log.debug(`${route} was not judged: ${(0,setup_error/* messageOf */.bD)(error)}`);
        }
        return lines;
    }
}


/***/ }),

/***/ 97516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ maskedBody)
/* harmony export */ });
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31234);
/* harmony import */ var _snapshot_clean_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82152);


/** The telling part of a credential's name, and the rest, which a form may close with `]` or `%5D`. */
const NAME = String.raw `(?:token|secret|passw|api[_-]?key|csrf|session|authorization|cookie)[\w%\]-]{0,30}`;
const ASSIGNED = String.raw `${NAME}"? ?[:=] ?`;
const SCHEME = '(?:(?:Bearer|Basic|Token) )?';
/** In each, the first group leads up to the value: quoted, bare, a part of a multipart form, or in markup. */
const NAMED_VALUES = [
    String.raw `(${ASSIGNED}"${SCHEME})(?!")[^"\\]*(?:\\.[^"\\]*)*`,
    String.raw `(${ASSIGNED}${SCHEME})[^"&\s,}]+`,
    String.raw `(form-data; name="[^"]{0,60}${NAME}" )(?!--).+?(?= --|$)`,
    String.raw `(name=["'][\w-]{0,30}(?:token|csrf|secret)[\w-]{0,30}["'][^>]{0,80}?(?:content|value)=["'])[^"']+`,
].map((source) => new RegExp(source, 'gi'));
/** A body on one line, without known secrets or the values that are named like credentials. */
function maskedBody(body, secrets) {
    return NAMED_VALUES.reduce((text, value) => text.replace(value, `$1${_base_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v5}`), (0,_snapshot_clean_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanText */ .X)(body, secrets).trim());
}


/***/ }),

/***/ 71971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ orderSchema),
/* harmony export */   Vn: () => (/* binding */ carryOutAll),
/* harmony export */   u0: () => (/* binding */ carryOut)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _reply_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11604);
/* harmony import */ var _snapshot_observer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26394);




const BATCH_ROOM = { whole: 8000, leastEach: 700 };
const orderSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    do: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['navigate', 'click', 'double-click', 'type', 'select', 'press', 'hover', 'scroll', 'upload', 'back']),
    ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The route, text, option, key or file name'),
});
/** Does one thing, and tells what happened. */
async function carryOut(driver, order) {
    const given = (field) => {
        const value = order[field];
        if (value === undefined)
            throw new Error(`"${order.do}" needs "${field}".`);
        return value;
    };
    const element = () => driver.observer.elementOf(driver.page.tab, given('ref'));
    switch (order.do) {
        case 'navigate':
            return driver.open(given('text'));
        case 'click':
        case 'double-click':
        case 'hover':
            return driver.act({ action: order.do, ...(await element()) });
        case 'type':
            return driver.act({ action: 'fill', ...(await element()), value: given('text') });
        case 'select':
            return driver.act({ action: 'select', ...(await element()), option: given('text') });
        case 'upload':
            return driver.act({ action: 'upload', ...(await element()), file: order.text ?? 'sample.png' });
        case 'press':
            if (order.ref !== undefined)
                await driver.act({ action: 'focus', ...(await element()) });
            return driver.act({ action: 'press', key: given('text') });
        case 'scroll':
        case 'back':
            return driver.act({ action: order.do });
    }
}
/** Does one thing after another, with what each changed, and stops at the first that cannot be done. */
async function carryOutAll(driver, orders) {
    const replies = [];
    let left = BATCH_ROOM.whole;
    for (const [index, order] of orders.entries()) {
        const heading = `${index + 1}. ${order.do}:`;
        try {
            const later = orders.slice(index + 1).filter((other) => other.do !== 'type').length;
            const room = Math.min(_snapshot_observer_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOM */ .i, Math.max(BATCH_ROOM.leastEach, Math.floor((1.5 * left) / (later + 1.5))));
            const reply = await (0,_reply_js__WEBPACK_IMPORTED_MODULE_0__/* .replyAfter */ .hP)(driver, await carryOut(driver, order), room);
            left -= reply.text.length;
            replies.push({ ...reply, text: `${heading} ${reply.text}` });
        }
        catch (error) {
            const rest = index + 1 < orders.length ? ' The steps after it were not done.' : '';
            replies.push({ text: `${heading} ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}${rest}`, isError: true });
            break;
        }
    }
    const text = replies.map((reply) => reply.text).join('\n');
    return { ...replies.at(-1), text, isUnchanged: replies.every(({ isUnchanged }) => isUnchanged) };
}


/***/ }),

/***/ 11604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ screenshotOf),
/* harmony export */   hP: () => (/* binding */ replyAfter),
/* harmony export */   v0: () => (/* binding */ replyWith)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _sign_in_masking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31092);
/* harmony import */ var _snapshot_observer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26394);



const LONGEST_NOTES = 1600;
/** What happened in a step, and then what it changed on the screen. */
async function replyAfter(driver, notes, room = _snapshot_observer_js__WEBPACK_IMPORTED_MODULE_1__/* .ROOM */ .i) {
    const told = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(driver.expedition.context.secrets.redact(notes.join('\n')), LONGEST_NOTES);
    if (!driver.isOpen)
        return { text: told || 'The browser stopped. Navigate to go on.' };
    const seen = await driver.observer.changes(driver.page.tab, Math.max(room - told.length - 1, room / 2));
    const reply = await replyWith(driver, seen);
    return { ...reply, text: [told, reply.text].filter(Boolean).join('\n') };
}
/** A page with next to nothing to read, such as a canvas, comes with its picture. */
async function replyWith(driver, { text, isSparse, isUnchanged }) {
    return { text, isUnchanged: isUnchanged && !isSparse, image: isSparse ? await screenshotOf(driver) : undefined };
}
function screenshotOf({ page, expedition }) {
    return (0,_sign_in_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .withSecretsMasked */ .n)(page.tab, expedition.context.secrets, () => page.tab.screenshot());
}


/***/ }),

/***/ 82152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ cleanText),
/* harmony export */   u: () => (/* binding */ clean)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

/** A longer line is broken up, so that any page can be read to its end a part at a time. */
const LONGEST = { line: 400, name: 240, value: 200, option: 60 };
const WIDGET_OVERHEAD = 22;
const UNUSUAL = /[^ -~]| {2}/;
/** Makes a page's words safe to show: no secret, control character, broken character or forged ref. */
function cleanText(text, secrets) {
    let masked = secrets.redact(text);
    // Tidying could spoil a secret's spelling, or complete it.
    if (UNUSUAL.test(masked))
        masked = secrets.redact((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(masked)
            .replace(/[\p{Cs}\u200B\u00AD]/gu, '')
            .replace(/\s+/g, ' '));
    return masked.replace(/\[(?=\s*ref\s*=)/gi, '(');
}
/** The reading as it may be shown. Secrets are removed before anything is cut, so that none survives in part. */
function clean(reading, site, secrets) {
    const tidy = (text, limit = Infinity) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(cleanText(text, secrets).trim(), limit);
    function cleanWidget(widget) {
        const { url, name, value, states, options } = widget;
        const cleaned = { ...widget, name: tidy(name, LONGEST.name) };
        if (value)
            cleaned.value = tidy(value, LONGEST.value);
        if (states)
            cleaned.states = states.map((state) => tidy(state, LONGEST.value));
        if (options)
            cleaned.options = options.map((option) => tidy(option, LONGEST.option));
        if (url === undefined)
            return cleaned;
        const route = site.routeOf(url);
        cleaned.name ||= tidy(route ?? url, LONGEST.option);
        return route === undefined ? { ...cleaned, key: undefined, states: ['external'] } : cleaned;
    }
    const lines = reading.lines.flatMap((line) => {
        const parts = line.parts.map((part) => (typeof part === 'string' ? tidy(part) : cleanWidget(part)));
        return brokenUp({ ...line, parts: parts.filter((part) => part !== '') });
    });
    const url = tidy(site.routeOf(reading.url) ?? reading.url, LONGEST.name);
    return { ...reading, url, title: tidy(reading.title, 100), lines };
}
function brokenUp(line) {
    const groups = [];
    let used = Infinity;
    for (const part of line.parts.flatMap((each) => typeof each === 'string' ? piecesOf(each) : each)) {
        const size = typeof part === 'string' ? part.length : part.name.length + WIDGET_OVERHEAD;
        if (used + size > LONGEST.line) {
            groups.push([]);
            used = 0;
        }
        groups.at(-1)?.push(part);
        used += size;
    }
    return groups.map((parts, index) => ({ ...line, parts, isTarget: line.isTarget && index === 0 }));
}
function piecesOf(text) {
    const pieces = [];
    let start = 0;
    while (text.length - start > LONGEST.line) {
        const most = text.slice(start, start + LONGEST.line).replace(/[\uD800-\uDBFF]$/, '');
        const space = most.lastIndexOf(' ');
        pieces.push(space > 0 ? most.slice(0, space) : most);
        start += space > 0 ? space + 1 : most.length;
    }
    return [...pieces, text.slice(start)];
}


/***/ }),

/***/ 26394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ Observer),
  i: () => (/* binding */ ROOM)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/scout/driving/snapshot/print.js
const OPTIONS = { most: 12, characters: 240 };
const NO_REFS = () => undefined;
function entriesOf(lines) {
    return lines.map((line) => ({ line }));
}
/**
 * A line breaks before each further ref, so that no reader has to guess which control a ref is for. Only the rest of
 * a row is indented, since an indent reads as belonging to the line above.
 */
function printLine({ parts, heading, zone, nth }, refOf, mark = '') {
    let text = heading
        ? '#'.repeat(Math.min(Math.max(heading, 1), 6))
        : zone === 'alert' || zone === 'status'
            ? `${zone}:`
            : '';
    const lineBreak = nth === undefined ? `\n${mark}` : '\n  ';
    let hasRef = false;
    for (const part of parts) {
        const ref = typeof part === 'string' || part.key === undefined ? undefined : refOf(part.key);
        const gap = ref && hasRef ? lineBreak : text === '' ? '' : ' ';
        text += gap + (typeof part === 'string' ? part : printWidget(part, ref));
        hasRef ||= ref !== undefined;
    }
    return text;
}
function printEntry(entry, refOf) {
    if (typeof entry === 'string')
        return entry;
    const { line, place = '', mark = '' } = entry;
    return place + mark + printLine(line, refOf, mark);
}
function printWidget({ role, name, value, states, options }, ref) {
    let text = name ? `${role} "${name}"` : role;
    if (ref)
        text += ` [ref=${ref}]`;
    if (value)
        text += ` = "${value}"`;
    if (states)
        text += ` (${states.join(', ')})`;
    return options?.length ? `${text} options: ${printOptions(options)}` : text;
}
function printOptions(options) {
    let used = 0;
    const shown = options.slice(0, OPTIONS.most).filter((option) => (used += option.length) <= OPTIONS.characters);
    const rest = options.length - shown.length;
    return `${shown.map((option) => `"${option}"`).join(', ')}${rest > 0 ? ` and ${rest} more (use find)` : ''}`;
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/by-name.js


const MOST_OFFERED = 6;
const plain = (text) => (0,base_text/* oneLine */.TN)(text)
    .toLowerCase()
    .replace(/[\s:*]{1,5}$/, '');
/** The key of the one control that is called this, as in `Save` or `button "Save"`. Throws, in words for a model. */
function keyByName(lines, written, refs) {
    const [, role, quoted] = /^(?:([a-z-]+) )?"(.*)"$/.exec((0,base_text/* oneLine */.TN)(written)) ?? [];
    const wanted = plain(quoted ?? written);
    const all = lines.flatMap((line) => line.parts.flatMap((widget) => typeof widget === 'string' || (role && widget.role !== role) ? [] : [{ widget, line }]));
    const tests = [
        ({ name }) => name === (quoted ?? written),
        ({ name }) => plain(name) === wanted,
        // Whole words only: "Order 1" is not "Order 12", nor "Lock" "Unlock".
        ({ name, key }) => key !== undefined && ` ${plain(name)} `.includes(` ${wanted} `),
    ];
    const matches = wanted
        ? (tests.map((test) => all.filter(({ widget }) => test(widget))).find((found) => found.length > 0) ?? [])
        : [];
    const usable = matches.flatMap(({ widget, line }) => widget.key === undefined ? [] : [{ key: widget.key, widget, line }]);
    const name = `"${(0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(quoted ?? written), 80)}"`;
    const [first, ...others] = usable;
    // A link in the header is often in the footer too.
    if (first && others.every(({ widget }) => widget.href && widget.href === first.widget.href))
        return first.key;
    if (matches.length === 0)
        throw new Error(`No control on this page is called ${name}. Use a ref from scout_snapshot.`);
    if (usable.length === 0) {
        const states = matches[0]?.widget.states ?? [];
        const why = states.includes('external')
            ? 'leads out of the app'
            : states.includes('disabled')
                ? 'is disabled'
                : 'is not a control';
        throw new Error(`${name} ${why}, so it cannot be used.`);
    }
    const offers = usable.slice(0, MOST_OFFERED).map(({ key, widget, line }) => {
        const where = line.parts.length > 1 ? ` in: ${(0,base_text/* truncate */.xv)(printLine(line, NO_REFS), 80)}` : '';
        return `${widget.role} "${(0,base_text/* truncate */.xv)(widget.name, 80)}" [ref=${refs.refOf(key)}]${where}`;
    });
    throw new Error(`${usable.length} controls are called ${name}. Use the ref of one:\n${offers.join('\n')}`);
}

// EXTERNAL MODULE: ./src/scout/driving/snapshot/clean.js
var clean = __webpack_require__(82152);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: ../../node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(83242);
;// CONCATENATED MODULE: ./src/scout/driving/snapshot/difference.js



const MOST_EDITS = 600;
const REMOVED = { shown: 4, length: 160 };
/** A line this short, such as a number, means little without the one before it. */
const TERSE = 24;
/** `+` came, `-` went, `~` is the same line with other values or states. Undefined if the two have little in common. */
function difference(before, after, sameAs) {
    const signature = (line) => printLine(line, (key) => String(sameAs(key)));
    const runs = (0,array/* diffArrays */.E)(before.map(signature), after.map(signature), { maxEditLength: MOST_EDITS });
    if (!runs)
        return undefined;
    const changes = [];
    let [was, index] = [0, 0];
    for (const [at, run] of runs.entries()) {
        if (!run.added && !run.removed) {
            was += run.count;
            index += run.count;
            continue;
        }
        if (run.added && runs[at - 1]?.removed)
            continue;
        const next = runs[at + 1];
        const removed = before.slice(was, was + (run.removed ? run.count : 0));
        const added = after.slice(index, index + (run.added ? run.count : next?.added ? next.count : 0));
        const altered = alteredAmong(removed, added);
        const context = after[index - 1];
        if (context && added[0] && isTerse(added[0]))
            changes.push({ index, entry: `  ${(0,base_text/* truncate */.xv)(printLine(context, NO_REFS), 60)}` });
        for (const entry of removals(removed.filter((line) => !altered.has(line))))
            changes.push({ entry, index });
        for (const [row, line] of added.entries())
            changes.push({ entry: { line, mark: altered.has(line) ? '~ ' : '+ ' }, index: index + row });
        was += removed.length;
        index += added.length;
    }
    return changes;
}
function isTerse({ parts }) {
    return parts.every((part) => typeof part === 'string') && parts.join(' ').length < TERSE;
}
function removals(lines) {
    const shown = lines.length > REMOVED.shown + 1 ? lines.slice(0, REMOVED.shown) : lines;
    const rest = shown.length < lines.length ? [`- and ${lines.length - shown.length} more lines`] : [];
    return [...shown.map((line) => `- ${(0,base_text/* truncate */.xv)(printLine(line, NO_REFS), REMOVED.length)}`), ...rest];
}
/** The lines, old and new, that pair up because they have the same words and controls. */
function alteredAmong(removed, added) {
    const outline = ({ parts }) => parts.map((part) => (typeof part === 'string' ? part : `${part.role} ${part.name}`)).join('\n');
    const unpaired = new Map(removed.map((line) => [outline(line), line]));
    const altered = new Set();
    for (const line of added) {
        const earlier = unpaired.get(outline(line));
        if (earlier && unpaired.delete(outline(line)))
            altered.add(earlier).add(line);
    }
    return altered;
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/fit.js


const HOW_TO_SEE = '(Cut to fit. scout_snapshot reads on with `from`, or searches the whole page with `find`.)';
const ROWS_KEPT = 5;
const isMain = ({ zone }) => zone === undefined;
const isEarly = ({ nth = 0 }) => nth <= ROWS_KEPT;
const hasControl = ({ parts }) => parts.some((part) => typeof part !== 'string' && part.key !== undefined && !/^(?:link|hoverable)$/.test(part.role));
/** Who gets room first, and how much of it at most. */
const PRIORITIES = [
    [0.2, ({ zone }) => zone === 'alert' || zone === 'status'],
    [0.7, ({ zone }) => zone === 'dialog'],
    [0.4, (line, isRepeat) => isMain(line) && isEarly(line) && hasControl(line) && !isRepeat],
    [0.15, (line) => isMain(line) && (line.heading ?? 9) <= 2],
    [0.1, (line, isRepeat) => line.zone === 'frame' && isEarly(line) && hasControl(line) && !isRepeat],
    [0.5, (line) => isMain(line) && isEarly(line)],
    [0.12, ({ zone }) => zone === 'frame'],
    [1, ({ zone }) => zone !== 'frame'],
    [1, () => true],
];
/** Lines with a control that say what an earlier one said, such as the "Copy" beside each code sample. */
function repeatsOf(lines) {
    const seen = new Set();
    return new Set(lines.filter((line) => hasControl(line) && seen.size === seen.add(printLine(line, NO_REFS)).size));
}
function gapNote(start, amount) {
    return `… ${(0,base_text/* count */.U9)(amount, 'line')} (from=${start + 1})`;
}
function fits(entries, room, measure) {
    for (const entry of entries)
        if ((room -= measure(entry)) < 0)
            return false;
    return true;
}
/** All the lines if they fit. Otherwise those that matter most, in their order, with a note at each gap. */
function fit(page, room, measure, leftOut = new Set()) {
    const lines = page.filter((line) => !leftOut.has(line));
    const positions = page.flatMap((line, index) => (leftOut.has(line) ? [] : [index]));
    const gap = (start, end) => gapNote(positions[start] ?? 0, end - start);
    const all = entriesOf(lines);
    if (fits(all, room, measure))
        return all;
    const isRepeat = repeatsOf(lines);
    const gapSize = measure(gapNote(page.length, page.length));
    const kept = new Set();
    const isOpen = (index) => index >= 0 && index < lines.length && !kept.has(index);
    let left = room - measure(HOW_TO_SEE) - gapSize;
    for (const [share, admits] of PRIORITIES) {
        let allowed = Math.min(left, room * share);
        for (const [index, line] of lines.entries()) {
            if (kept.has(index) || !admits(line, isRepeat.has(line)))
                continue;
            const gapsAdded = Number(isOpen(index - 1)) + Number(isOpen(index + 1)) - 1;
            const size = measure({ line }) + gapsAdded * gapSize;
            if (size > allowed)
                break;
            kept.add(index);
            allowed -= size;
            left -= size;
        }
    }
    const entries = [];
    let next = 0;
    for (const [index, entry] of all.entries()) {
        if (!kept.has(index))
            continue;
        if (index > next)
            entries.push(gap(next, index));
        entries.push(entry);
        next = index + 1;
    }
    if (next < lines.length)
        entries.push(gap(next, lines.length));
    return [...entries, HOW_TO_SEE];
}
/** As many of the entries as fit, from the first on, and then a note about the rest. */
function firstOf(entries, room, measure, noteAt) {
    if (fits(entries, room, measure))
        return [...entries];
    const taken = [];
    for (const [index, entry] of entries.entries()) {
        room -= measure(entry);
        if (index === entries.length - 1 || room < measure(noteAt(index + 1)))
            break;
        taken.push(entry);
    }
    return [...taken, noteAt(taken.length)];
}
/** The lines from one on, counted from 1, with nothing folded. */
function readOn(lines, from, room, measure) {
    const start = Math.max(Math.floor(from), 1) - 1;
    if (start >= lines.length)
        return [`(The page has only ${(0,base_text/* count */.U9)(lines.length, 'line')}.)`];
    const rest = entriesOf(lines.slice(start));
    return firstOf(rest, room, measure, (index) => gapNote(start + index, rest.length - index));
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/search.js



/** With this few matches there is room for the lines around each: a price beside its name, a value below its label. */
const FEW = 8;
/** The lines that hold the words: as a phrase, or else all of them in any order. Case does not matter. */
function search(lines, find, from, room, measure) {
    const phrase = (0,base_text/* oneLine */.TN)(find).toLowerCase();
    const texts = lines.map((line) => `${wordsOf(line)}\n${printLine(line, NO_REFS)}`.toLowerCase());
    const holding = (words) => texts.flatMap((text, index) => (index >= from - 1 && words.every((word) => text.includes(word)) ? [index] : []));
    let matches = holding([phrase]);
    if (matches.length === 0)
        matches = holding(phrase.split(' '));
    const wanted = `"${(0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(find), 60)}"`;
    if (matches.length === 0)
        return [`(No line ${from > 1 ? `from ${from} on ` : ''}holds ${wanted}.)`];
    const around = matches.length <= FEW ? [-1, 0, 1, 2] : [0];
    const shown = [...new Set(matches.flatMap((index) => around.map((offset) => index + offset)))].flatMap((index) => {
        const line = lines[index];
        return line && index >= from - 1 ? [{ index, line: withOptionsFirst(line, phrase) }] : [];
    });
    const entries = shown.map(({ index, line }, at) => ({
        line,
        place: shown[at - 1]?.index === index - 1 ? '' : `(line ${index + 1}) `,
    }));
    const head = `${wanted} is in ${(0,base_text/* count */.U9)(matches.length, 'line')}:`;
    const noteAt = (at) => `… more (the same find, with from=${(shown[at]?.index ?? 0) + 1})`;
    return [head, ...firstOf(entries, room - measure(head), measure, noteAt)];
}
function wordsOf({ parts }) {
    return parts
        .map((part) => (typeof part === 'string' ? part : [part.name, ...(part.options ?? [])].join(' ')))
        .join(' ');
}
function withOptionsFirst(line, phrase) {
    const rank = (option) => Number(!option.toLowerCase().includes(phrase));
    const parts = line.parts.map((part) => typeof part === 'string' || !part.options
        ? part
        : { ...part, options: part.options.toSorted((a, b) => rank(a) - rank(b)) });
    return { ...line, parts };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/views.js





const SPARSE = { alone: 40, besidePicture: 400 };
const BLOCKED = 'A dialog is open. The page behind it is left out until it closes.';
const SAME_FRAME = '(Navigation and footer as before: use their controls by name.)';
function isSparse({ lines, isPictorial }) {
    const most = isPictorial ? SPARSE.besidePicture : SPARSE.alone;
    return fits(entriesOf(lines), most, (entry) => typeof entry === 'string' ? 0 : printLine(entry.line, NO_REFS).length);
}
function wholeView(reading, { find, from }, room, measure, leftOut = new Set()) {
    const { url, title, lines, isBlocked, isEndless } = reading;
    const head = [`Page ${url} "${title}"`];
    if (isBlocked)
        head.push(BLOCKED);
    if (isEndless)
        head.push('(The page is too long to read to its end.)');
    if (leftOut.size > 0)
        head.push(SAME_FRAME);
    const left = room - sizeOf(head, measure);
    if (find)
        return [...head, ...search(lines, find, from ?? 1, left, measure)];
    if (lines.length === 0)
        return [...head, '(Nothing to read or operate.)'];
    return [...head, ...(from === undefined ? fit(lines, left, measure, leftOut) : readOn(lines, from, left, measure))];
}
/** Empty if nothing has changed. */
function changesView({ now, told, toldInFull }, sameAs, room, measure) {
    const whole = wholeView(now, {}, room, measure, repeatedFrame(toldInFull, now, measure));
    const isCut = !fits(entriesOf(now.lines), room, measure);
    const target = targetOf(now);
    const hasClosed = told?.isBlocked && !now.isBlocked;
    const before = hasClosed ? toldInFull : told;
    const isSame = before !== undefined && isSamePage(before, now);
    // A link to a place on a long page is followed in order to read there.
    if (isCut && target > 0 && !(isSame && targetOf(before) > 0 && textAt(before) === textAt(now)))
        return wholeView(now, { from: target }, room, measure);
    if (!isSame || (now.isBlocked && !before.isBlocked))
        return whole;
    const changes = difference(before.lines, now.lines, sameAs);
    if (!changes)
        return whole;
    const head = hasClosed ? ['The dialog closed.'] : [];
    if (now.url !== before.url || now.title !== before.title)
        head.push(`Now at ${now.url} "${now.title}"`);
    const entries = changes.map(({ entry }) => entry);
    if (fits([...head, ...entries], Math.min(room, sizeOf(whole, measure)), measure))
        return [...head, ...entries];
    // A snapshot that is cut might leave out the very lines that changed.
    if (!isCut || changes.length > now.lines.length / 2)
        return whole;
    const noteAt = (at) => `… more has changed (scout_snapshot with from=${(changes[at]?.index ?? 0) + 1})`;
    return [...head, ...firstOf(entries, room - sizeOf(head, measure), measure, noteAt)];
}
/** The lines around the main content that the last page had too, if leaving them out is worth the note. */
function repeatedFrame(before, now, measure) {
    const frameOf = (reading) => reading?.lines.filter(({ zone }) => zone === 'frame') ?? [];
    // Which link is the current one differs on every page.
    const wordsOf = (line) => printLine(line, NO_REFS).replaceAll(' (current)', '');
    const known = new Set(frameOf(before).map(wordsOf));
    const repeated = frameOf(now).filter((line) => known.has(wordsOf(line)));
    return new Set(sizeOf(entriesOf(repeated), measure) > 2 * SAME_FRAME.length ? repeated : []);
}
function isSamePage(before, now) {
    return before.documentId === now.documentId && (0,site/* partsOf */.CI)(before.url).path === (0,site/* partsOf */.CI)(now.url).path;
}
function targetOf({ lines }) {
    return lines.findIndex(({ isTarget }) => isTarget) + 1;
}
function textAt({ lines }) {
    const line = lines.find(({ isTarget }) => isTarget);
    return line && printLine(line, NO_REFS);
}
function sizeOf(entries, measure) {
    return entries.reduce((sum, entry) => sum + measure(entry), 0);
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/locate.js
/** Runs in the page: names the element that has this key as a step does, or says why it cannot be used. */
function locate(kit, { documentId, key }) {
    if (documentId !== kit.documentId)
        return 'other-page';
    const element = kit.elementAt(key);
    if (!element)
        return 'gone';
    const faces = [element, ...(element.labels ?? [])];
    const isShown = faces.some((face) => face.checkVisibility({ visibilityProperty: true }));
    if (!isShown && !element.matches('input[type=file]'))
        return 'hidden';
    const modal = kit.findModal();
    if (modal) {
        const aroundModal = kit.lineage(modal);
        const frame = element.ownerDocument.defaultView?.frameElement;
        const around = [element, frame].flatMap((at) => (at ? kit.lineage(at) : []));
        if (!around.some((at) => at === modal || (!aroundModal.includes(at) && kit.floatsOnTop(at))))
            return 'behind';
    }
    const role = kit.roleOf(element);
    // Replays know a control by the kit's label, but that may end in the middle of a secret, or be what was typed.
    const short = kit.labelOf(element);
    const isUsual = short !== '' && short.length < 80 && !element.isContentEditable;
    const name = isUsual ? short : kit.describe(element, role ?? 'clickable').name;
    return {
        selector: kit.selectorOf(element),
        label: name,
        role: role === 'file' || role === 'canvas' ? undefined : role,
    };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/read-page.js
/** Runs in the page: one walk over what is drawn. Returns a `Reading` as JSON, which travels far faster than objects. */
function readPage(kit, known) {
    const MOST_LINES = 20_000;
    const SKIPPED = new Set(['script', 'style', 'noscript', 'template', 'head', 'datalist', 'defs', 'title', 'desc']);
    const modal = kit.findModal();
    const aroundModal = new Set(modal ? kit.lineage(modal) : []);
    const target = document.querySelector(':target');
    let isPictorial = false;
    /** Writes what has no text of its own. Tells whether the element was such a thing. */
    function readEmbedded(element, place) {
        const tag = element.localName;
        if (!/^(?:img|video|audio|iframe|frame|progress|meter|canvas)$/.test(tag))
            return false;
        if (place.isMute)
            return true;
        const inner = element.contentDocument?.body;
        if (inner) {
            visit(inner, { ...place, isOneLine: false }, 0);
            return true;
        }
        const name = kit.givenName(element) || element.getAttribute('alt') || element.getAttribute('title') || '';
        const { value } = element;
        if (name || (tag !== 'img' && tag !== 'canvas'))
            kit.write({ role: tag, name, value: value?.toString() }, place);
        return true;
    }
    function placeOf(element, style, outer) {
        const place = { ...outer };
        place.points = style.cursor === 'pointer';
        if (outer.isBehind && (element === modal || (!aroundModal.has(element) && kit.floatsOnTop(element)))) {
            Object.assign(place, { isBehind: false, isDisabled: false, zone: 'dialog', isOneLine: false });
        }
        place.isClear ||= style.opacity === '0' && element.getAnimations().length === 0;
        place.isInLabel ||= element.localName === 'label' && kit.namesItsField(element);
        place.isMute = place.isClear || place.isInLabel || style.visibility !== 'visible';
        place.isDisabled ||= element.hasAttribute('inert') || element.getAttribute('aria-disabled') === 'true';
        return place;
    }
    /** Returns whether the element is one of a run of rows or cards. */
    function visit(element, outer, itemsBefore) {
        if (SKIPPED.has(element.localName) || kit.lines.length >= MOST_LINES)
            return false;
        if (element === target)
            kit.markTarget();
        const style = getComputedStyle(element);
        const { display } = style;
        const isHidden = display === 'none' || (kit.isTucked(element, style, display) && !aroundModal.has(element));
        if (isHidden && element.localName !== 'input')
            return false;
        const place = placeOf(element, style, outer);
        const isBlock = !/^(?:inline|contents|none|ruby|math)/.test(display) || element.localName === 'br';
        const isItem = isBlock && kit.isItem(element);
        if (isBlock || element.hasAttribute('role')) {
            place.zone = kit.zoneOf(element, place.zone);
            place.heading = kit.headingOf(element) ?? outer.heading;
            place.keepsBreaks = style.whiteSpace.startsWith('pre');
            place.isOneLine ||= kit.isOneLine(element, style, display);
        }
        if (isItem)
            Object.assign(place, {
                item: element,
                nth: Math.max(outer.nth ?? 0, element.nextElementSibling ? itemsBefore + 1 : 1),
            });
        const standsApart = isBlock || (display !== 'inline' && display !== 'contents');
        const separate = () => (isBlock && !outer.isOneLine ? kit.endLine() : kit.write(' ', place));
        if (standsApart)
            separate();
        if (place.isBehind)
            readChildren(element, place);
        else
            readElement(element, style, place, outer, isHidden);
        if (standsApart)
            separate();
        return isItem;
    }
    function readElement(element, style, place, outer, isHidden) {
        if (/^(?:canvas|video|img|svg)$/.test(element.localName))
            isPictorial ||= element.clientWidth * element.clientHeight > (innerWidth * innerHeight) / 4;
        if (kit.readControl(element, style, place, outer, isHidden))
            return;
        if (!isHidden && !readEmbedded(element, place) && !/^(?:select|textarea)$/.test(element.localName))
            readChildren(element, place);
    }
    function readChildren(element, place) {
        const hasCells = place.isOneLine && !place.isBehind && kit.isRow(element);
        let [items, cells] = [0, 0];
        for (const node of kit.childrenOf(element)) {
            if (node.nodeType === Node.ELEMENT_NODE) {
                if (hasCells && node.checkVisibility() && cells++ > 0)
                    kit.write(' | ', place);
                if (visit(node, place, items))
                    items++;
            }
            else if (node.nodeType === Node.TEXT_NODE && !place.isMute && !place.isBehind)
                readText(node.data, place);
        }
    }
    function readText(text, place) {
        if (!place.keepsBreaks || place.isOneLine)
            return kit.write(text, place);
        for (const [index, piece] of text.split('\n').entries()) {
            if (index > 0)
                kit.endLine();
            kit.write(piece, place);
        }
    }
    visit(document.body ?? document.documentElement, { ...kit.outermost, isBehind: modal !== undefined }, 0);
    const reading = {
        documentId: kit.documentId,
        url: location.href,
        title: document.title,
        lines: kit.lines,
        isBlocked: modal !== undefined,
        isPictorial,
        isEndless: kit.lines.length >= MOST_LINES,
        gone: known.filter((key) => !kit.elementAt(key)),
    };
    return JSON.stringify(reading);
}

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/controls/probes/control-kit.js
var control_kit = __webpack_require__(17279);
;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/layout.js
/** Runs in the page: tells what part an element plays in the page's arrangement. */
function layoutKit() {
    const LONGEST = { row: 1000, other: 240 };
    const ROOMY = 'table, ul, ol, dl, form, h1, h2, h3, main, nav, iframe, dialog, [role=dialog], [role=alert], [role=status]';
    const FRAME = 'nav, aside, [role=navigation], [role=banner], [role=contentinfo], [role=complementary]';
    function zoneOf(element, outer) {
        if (outer && outer !== 'frame')
            return outer;
        if (element.matches('dialog, [role=dialog], [role=alertdialog], [role=menu]:not(nav *), :popover-open'))
            return 'dialog';
        if (element.matches('[role=alert]'))
            return 'alert';
        if (element.matches('[role=status]'))
            return 'status';
        if (element.matches('main, [role=main]'))
            return undefined;
        if (element.matches(FRAME))
            return 'frame';
        return element.matches(':is(header, footer):not(:is(main, [role=main], article, section) *)') ? 'frame' : outer;
    }
    function headingOf(element) {
        if (/^h[1-6]$/.test(element.localName))
            return Number(element.localName[1]);
        return element.getAttribute('role') === 'heading' ? Number(element.getAttribute('aria-level')) || 2 : undefined;
    }
    const isRow = (element) => element.localName === 'tr' || element.getAttribute('role') === 'row';
    /** One of a run of rows or cards. The rows of a form look alike too, yet each asks for something else. */
    function isItem(element) {
        if (isRow(element) || element.matches('li, article, [role=listitem], [role=option]'))
            return true;
        const kind = element.classList[0];
        if (!kind)
            return false;
        const isAlike = (other) => other?.localName === element.localName && other.classList[0] === kind;
        if (!isAlike(element.previousElementSibling) && !isAlike(element.nextElementSibling))
            return false;
        return !element.querySelector('label ~ :is(input, select, textarea), label > :is(input, select, textarea)');
    }
    /** Whether all that is in it reads as one line. */
    function isOneLine(element, style, display) {
        const isAcross = display.endsWith('flex') && style.flexDirection.startsWith('row');
        if (!isAcross && !isRow(element) && element.localName !== 'li')
            return false;
        if (element.childElementCount > 40 || element.querySelector(isRow(element) ? 'table, h1, h2' : ROOMY))
            return false;
        return element.textContent.replace(/\s+/g, ' ').length <= (isRow(element) ? LONGEST.row : LONGEST.other);
    }
    function childrenOf(element) {
        if (element.shadowRoot)
            return element.shadowRoot.childNodes;
        if (element.localName === 'slot') {
            const assigned = element.assignedNodes();
            if (assigned.length > 0)
                return assigned;
        }
        const isShut = element.localName === 'details' && !element.hasAttribute('open');
        if (isShut)
            return element.querySelectorAll(':scope > summary');
        // Far faster than a live list.
        const children = [];
        for (let node = element.firstChild; node; node = node.nextSibling)
            children.push(node);
        return children;
    }
    return { zoneOf, headingOf, isRow, isItem, isOneLine, childrenOf };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/operable.js
/** Runs in the page: decides which elements are listed as controls, and writes them down. */
function operableKit(kit) {
    const INNER = 'a[href], button, input, select, textarea, tr, td, [role=button], [role=treeitem], [role=checkbox]';
    const LONGEST_NAME = 240;
    const itemTexts = new Map();
    function list(element, widget, place) {
        if (place.isDisabled || element.matches(':disabled'))
            widget.states = [...(widget.states ?? []), 'disabled'];
        else
            widget.key = kit.keyOf(element);
        if (place.item) {
            widget.item = itemTexts.get(place.item) ?? kit.tidy(place.item.textContent.slice(0, 1000), 200);
            itemTexts.set(place.item, widget.item);
        }
        kit.write(widget, place);
    }
    /** The role of an element that only a script or a style makes operable. */
    function scriptedRole(element, place, outer) {
        if (place.isInControl || place.isMute)
            return undefined;
        const invites = (place.points && !outer.points) || element.localName === 'th';
        if (!invites && !kit.mayRespond(element))
            return undefined;
        const mayClick = invites || kit.listens(element, 'Click', 'MouseDown', 'PointerDown');
        if (mayClick && kit.kindOf(element) === 'surface')
            return 'clickable';
        if (element.matches('html, body'))
            return undefined;
        if (kit.listens(element, 'DoubleClick', 'DblClick') && element.childElementCount < 12)
            return 'double-clickable';
        if (!kit.hoverTargets.has(element) && !kit.revealsOnHover(element))
            return undefined;
        kit.hoverTargets.add(element);
        return 'hoverable';
    }
    /** A checkbox or a file field is often transparent, or drawn by its label. */
    function isReachable(element, style, isSeen) {
        const input = element;
        if (element.localName === 'input' && /^(?:checkbox|radio|file)$/.test(input.type)) {
            if ([...(input.labels ?? [])].some(kit.isVisible))
                return true;
            if (input.type === 'file')
                return element.parentElement !== null && kit.isVisible(element.parentElement);
            isSeen =
                style.visibility === 'visible' && element.parentElement?.checkVisibility({ opacityProperty: true }) === true;
        }
        if (!isSeen)
            return false;
        const { width, height } = element.getBoundingClientRect();
        // A game stacks its canvases, and only the top one takes the pointer.
        return width > 1 && height > 1 && !(element.localName === 'canvas' && kit.isUnderItsLike(element));
    }
    /** It holds other controls, or more words than a name can. */
    function isHolder(element, role) {
        if (role === 'hoverable')
            return true;
        if (role === 'textbox' || element.localName === 'select')
            return false;
        if (element.firstElementChild && element.querySelector(INNER))
            return true;
        return element.textContent.length > LONGEST_NAME && kit.shownText(element).length > LONGEST_NAME;
    }
    /** Tells whether that was all there is to say of the element and of what is in it. */
    function readControl(element, style, place, outer, isHidden) {
        const native = kit.roleOf(element);
        const role = native ?? scriptedRole(element, place, outer);
        if (!role || !isReachable(element, style, !isHidden && !place.isClear && style.visibility === 'visible'))
            return false;
        // A checkbox that takes no clicks leaves them to its label.
        const isNumb = style.pointerEvents === 'none' && element.localName !== 'input';
        if (isNumb && !native)
            return false;
        const holds = isHolder(element, role);
        list(element, kit.describe(element, role, holds), isNumb ? { ...place, isDisabled: true } : place);
        place.isInControl = role !== 'hoverable';
        return !holds;
    }
    return { readControl };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/pen.js
/** Runs in the page: gathers words and controls into lines. */
function penKit() {
    const outermost = {
        zone: undefined,
        heading: undefined,
        nth: undefined,
        item: undefined,
        isOneLine: false,
        keepsBreaks: false,
        isMute: false,
        isClear: false,
        isInLabel: false,
        isBehind: false,
        isDisabled: false,
        isInControl: false,
        points: false,
    };
    const lines = [];
    let line;
    let isAtTarget = false;
    function write(part, { zone, heading, nth }) {
        if (!line) {
            if (typeof part === 'string' && part.trim() === '')
                return;
            lines.push((line = { parts: [], zone, heading, nth }));
        }
        if (isAtTarget)
            [line.isTarget, isAtTarget] = [true, false];
        if (zone === 'alert' || zone === 'status')
            line.zone = zone;
        const last = line.parts.at(-1);
        if (typeof part === 'string' && typeof last === 'string')
            line.parts[line.parts.length - 1] = last + part;
        else
            line.parts.push(part);
    }
    return {
        outermost,
        lines,
        write,
        endLine: () => void (line = undefined),
        markTarget: () => void (isAtTarget = true),
    };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/registry.js
/** Runs in the page: numbers elements for as long as the document lives, and changes nothing in its tree. */
function registryKit() {
    const NAME = Symbol.for('outrider.refs');
    if (!Reflect.has(window, NAME)) {
        const documentId = `${performance.timeOrigin} ${Math.random()}`;
        const value = {
            documentId,
            keys: new WeakMap(),
            elements: [],
            hoverTargets: new WeakSet(),
            passwords: new WeakSet(),
        };
        Object.defineProperty(window, NAME, { value });
    }
    const { documentId, keys, elements, hoverTargets, passwords } = Reflect.get(window, NAME);
    function keyOf(element) {
        const key = keys.get(element) ?? elements.push(new WeakRef(element)) - 1;
        keys.set(element, key);
        return key;
    }
    function elementAt(key) {
        const element = elements[key]?.deref();
        return element?.isConnected && element.ownerDocument.defaultView ? element : undefined;
    }
    return { documentId, keyOf, elementAt, hoverTargets, passwords };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/sight.js
/** Runs in the page: tells what is in the document but out of a visitor's sight or reach. */
function sightKit(kit) {
    const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';
    /** Collapsed, shrunk for screen readers, or moved off the screen. */
    function isTucked(element, style, display) {
        const { position } = style;
        const isLoose = position === 'absolute' || position === 'fixed';
        const clips = display !== 'inline' && display !== 'contents' && style.overflow !== 'visible';
        if ((!isLoose && !clips) || element.matches('html, body'))
            return false;
        const { width, height, left, top, right, bottom } = element.getBoundingClientRect();
        if (clips && (width <= 1 || height <= 1))
            return true;
        if (!isLoose)
            return false;
        if (style.getPropertyValue('clip') === 'rect(0px, 0px, 0px, 0px)' || style.clipPath === 'inset(50%)')
            return true;
        if (width === 0 || height === 0)
            return false;
        if (position === 'fixed')
            return right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
        if (right > 0 && bottom > 0)
            return false;
        const around = kit.lineage(element);
        const scrolled = (side) => around.reduce((sum, at) => sum + at[side], 0);
        return right + scrolled('scrollLeft') <= 0 || bottom + scrolled('scrollTop') <= 0;
    }
    function isOnTop(element) {
        const { left, top, width, height } = element.getBoundingClientRect();
        const root = element.getRootNode();
        return element.contains(root.elementFromPoint(left + width / 2, top + height / 2));
    }
    function hitAt(x, y) {
        let hit = document.elementFromPoint(x, y);
        for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(x, y)) && inner !== hit;)
            hit = inner;
        return hit;
    }
    /** A layer over the whole screen with other content beneath it, which an app's own fixed shell has not. */
    function coverAt(x, y) {
        const hit = hitAt(x, y);
        const cover = (hit ? kit.lineage(hit) : []).find((at) => {
            const { width, height } = at.getBoundingClientRect();
            const fills = width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
            return fills && !at.matches('html, body') && (at.matches(DIALOG) || getComputedStyle(at).position === 'fixed');
        });
        if (!cover || cover.matches(DIALOG))
            return cover;
        if (cover.matches('main, canvas, :has(main)'))
            return undefined;
        const around = kit.lineage(cover);
        const isOther = (at) => !around.includes(at) && !cover.contains(at) && at.textContent.trim() !== '';
        const heights = [10, 30, 60, 120, 240, innerHeight / 2];
        const beneath = heights.flatMap((down) => document.elementsFromPoint(innerWidth / 2, down));
        return beneath.some(isOther) ? cover : undefined;
    }
    /** The dialog that keeps the visitor from the rest of the page. One that only claims to be modal does not. */
    function findModal() {
        const corner = hitAt(2, innerHeight / 2);
        const native = corner && kit.closest(corner, 'dialog:modal');
        if (native)
            return native;
        const cover = coverAt(2, innerHeight / 2) ?? coverAt(innerWidth - 20, innerHeight / 2);
        const isNumb = document.body !== null && getComputedStyle(document.body).pointerEvents === 'none';
        if (!cover && !isNumb)
            return undefined;
        const isUp = (at) => kit.isVisible(at) && isOnTop(at);
        const declared = kit.elements().findLast((at) => at.matches(`${DIALOG}, [role=menu], [role=listbox]`) && isUp(at));
        const panels = [cover, cover?.nextElementSibling, cover?.previousElementSibling];
        const panel = panels.find((at) => at && at.innerText?.trim() && isUp(at));
        return (declared && (kit.closest(declared, DIALOG) ?? declared)) ?? panel ?? undefined;
    }
    function isUnderItsLike(element) {
        const { left, top, width, height } = element.getBoundingClientRect();
        const hit = element.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
        return hit !== element && hit?.localName === element.localName;
    }
    /** Menus and toasts that belong to a dialog are often put at the end of the body, and drawn over it. */
    function floatsOnTop(element) {
        const floats = /fixed|absolute/.test(getComputedStyle(element).position) || element.matches('[role=alert], [role=status]');
        return floats && isOnTop(element);
    }
    return { isTucked, isUnderItsLike, findModal, floatsOnTop };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/widgets.js
/** Runs in the page: says what a control is, what it is called and what state it is in. */
function widgetKit(kit) {
    const ROLES = new Set(`button link tab menuitem menuitemcheckbox menuitemradio option treeitem combobox checkbox radio switch slider
    spinbutton textbox searchbox`.split(/\s+/));
    const TAGS = new Map(Object.entries({ button: 'button', summary: 'button', select: 'combobox', textarea: 'textbox', canvas: 'canvas' }));
    const INPUTS = new Map(Object.entries({
        ...{ button: 'button', submit: 'button', reset: 'button', image: 'button', checkbox: 'checkbox', radio: 'radio' },
        ...{ number: 'spinbutton', range: 'slider', search: 'searchbox', file: 'file' },
    }));
    const FLAGS = ['checked', 'selected', 'pressed', 'current', 'invalid', 'required', 'busy'];
    const CURRENT = /(?:^|[\s_-])(?:active|current|selected)(?:$|\s)/i;
    const whole = (text) => kit.tidy(text, Infinity);
    /** The role of an element whose markup says that it can be operated. */
    function roleOf(element) {
        const tag = element.localName;
        const declared = element.getAttribute('role');
        if (declared && ROLES.has(declared))
            return declared;
        if (tag === 'a')
            return element.hasAttribute('href') ? 'link' : undefined;
        if (tag === 'input')
            return INPUTS.get(element.type) ?? 'textbox';
        if (element.hasAttribute('contenteditable') && element.isContentEditable)
            return 'textbox';
        return TAGS.get(tag);
    }
    function shownText(element) {
        if (!element?.firstElementChild)
            return whole(element?.textContent);
        if (!element.querySelector('select, textarea'))
            return whole(element.innerText ?? element.textContent);
        const texts = [...element.childNodes].map((node) => {
            if (node.nodeType === Node.TEXT_NODE)
                return node.textContent;
            const isWords = node.nodeType === Node.ELEMENT_NODE && !node.matches('select, textarea');
            return isWords ? shownText(node) : '';
        });
        return whole(texts.join(' '));
    }
    function givenName(element) {
        const root = element.getRootNode();
        const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
        return (whole(ids.map((id) => shownText(root.getElementById(id))).join(' ')) ||
            whole(element.getAttribute('aria-label')) ||
            shownText(element.labels?.[0]));
    }
    /** For a control with no words: a tooltip, a picture's text, or what its author called it. */
    function lastName(element) {
        const inner = element.querySelector(':is([aria-label], [title]):not(option)');
        const icon = element.querySelector('i[class], svg[class], span[class]') ?? element;
        return whole((element.matches('textarea, [contenteditable]') ? element.getAttribute('placeholder') : kit.labelOf(element)) ||
            inner?.getAttribute('aria-label') ||
            inner?.getAttribute('title') ||
            (element.matches('a') ? '' : element.getAttribute('name') || element.id) ||
            kit
                .classesOf(icon)
                .at(-1)
                ?.replace(/^\.|^\[.*/, ''));
    }
    function statesOf(element, role) {
        const input = element;
        const states = new Set();
        for (const { name, value } of element.attributes) {
            if (!name.startsWith('aria-'))
                continue;
            const flag = name.slice('aria-'.length);
            if (flag === 'expanded')
                states.add(value === 'true' ? 'expanded' : 'collapsed');
            else if (FLAGS.includes(flag) && value && value !== 'false')
                states.add(value === 'mixed' ? 'mixed' : flag);
        }
        if (role === 'link' || role === 'button') {
            const item = element.parentElement?.localName === 'li' ? element.parentElement.className : '';
            if (CURRENT.test(`${element.getAttribute('class')} ${item}`) && states.size === 0)
                states.add('current');
        }
        if (element.localName === 'a')
            return [...states];
        if (element.matches('summary'))
            states.add(element.matches('[open] > *') ? 'expanded' : 'collapsed');
        if (element.matches('input') && /^(?:password|date|time|month|week|color|email|url)/.test(input.type))
            states.add(input.type);
        if (element.matches('input:checked'))
            states.add('checked');
        if (element.matches('input[type=checkbox]:indeterminate'))
            states.add('mixed');
        if (element.matches(':required'))
            states.add('required');
        if (element.matches(':is(input, textarea)[readonly]'))
            states.add('readonly');
        if (element.matches(':user-invalid'))
            states.add(`invalid: ${input.validationMessage}`).delete('invalid');
        return [...states];
    }
    /** A field stays a password field when a "show" button changes its type. */
    function isPassword(input) {
        if (input.type === 'password')
            kit.passwords.add(input);
        return kit.passwords.has(input) || /password/.test(input.getAttribute('autocomplete') ?? '');
    }
    function contentOf(element, role) {
        const input = element;
        if (element.localName === 'select') {
            const options = [...element.options];
            const chosen = options.filter(({ selected }) => selected).map(({ label }) => whole(label));
            const offered = options.filter((option) => !option.matches(':disabled, [hidden]'));
            return { value: chosen.join(', '), options: offered.map(({ label }) => whole(label)) };
        }
        if (element.localName === 'input' || element.localName === 'textarea') {
            if (/^(?:button|submit|reset|image|checkbox|radio)$/.test(input.type))
                return {};
            if (input.type === 'file')
                return { value: [...(input.files ?? [])].map(({ name }) => name).join(', ') };
            return { value: isPassword(input) ? input.value && '•••' : input.value };
        }
        const amount = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
        return amount !== null || role === 'textbox' ? { value: amount ?? shownText(element) } : undefined;
    }
    /** With `isHolder`, what is inside the element is read by itself and does not name it. */
    function describe(element, role, isHolder = false) {
        const content = contentOf(element, role);
        const shown = content || isHolder ? '' : shownText(element);
        const given = givenName(element);
        // Visible words win over a label that they contain, and stand beside one that lacks them.
        const name = (shown.includes(given) ? shown : given) || (isHolder ? '' : lastName(element));
        const widget = { role, name, ...(content ?? (name.includes(shown) ? {} : { value: shown })) };
        const states = statesOf(element, role);
        if (states.length > 0)
            widget.states = states;
        const { href, origin, protocol } = element;
        if (element.localName === 'a' && protocol && protocol !== 'javascript:' && (origin !== location.origin || !name))
            widget.url = href;
        const written = role === 'link' ? element.getAttribute('href') : null;
        if (written && !/^(?:#!?$|javascript:)/i.test(written))
            widget.href = written;
        return widget;
    }
    /** Whether the label's words are told as the name of its field, and need not be told again. */
    function namesItsField(label) {
        const field = label.control;
        if (!field || !(field.matches('[type=checkbox], [type=radio], [type=file]') || kit.isVisible(field)))
            return false;
        return givenName(field) === shownText(label);
    }
    return { roleOf, describe, givenName, namesItsField, shownText };
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/probes/toolbox.js








const snapshotKit = (0,page_kit/* pageKit */.i)()
    .with(control_kit/* controlKit */.U)
    .with(registryKit)
    .with(sightKit)
    .with(widgetKit)
    .with(layoutKit)
    .with(penKit)
    .with(operableKit);

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
;// CONCATENATED MODULE: ./src/scout/driving/snapshot/reading.js

const widgetSchema = schemas/* object */.Ikc({
    /** Stands for the element within its document. What cannot be operated has none. */
    key: schemas/* number */.aig().optional(),
    role: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    value: schemas/* string */.YjP().optional(),
    states: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    options: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** Where a link leads, if that is another origin or all that can be said of it. */
    url: schemas/* string */.YjP().optional(),
    /** A link's address as it was written, unless that only stands in for a script. Never shown. */
    href: schemas/* string */.YjP().optional(),
    /** The text of the row or card that it belongs to. */
    item: schemas/* string */.YjP().optional(),
});
const lineSchema = schemas/* object */.Ikc({
    parts: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), widgetSchema])),
    /** `frame` is what surrounds the main content: navigation, banner, footer. */
    zone: schemas/* enum */.k5n(['dialog', 'alert', 'status', 'frame']).optional(),
    heading: schemas/* number */.aig().optional(),
    /** Which of a run of rows or cards it is in. The last counts as the first, since it may hold a total. */
    nth: schemas/* number */.aig().optional(),
    /** The address's fragment points here. */
    isTarget: schemas/* boolean */.zMY().optional(),
});
/** A page as a visitor reads it, before anything is cut. */
const readingSchema = schemas/* object */.Ikc({
    documentId: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    lines: schemas/* array */.YOg(lineSchema),
    /** A dialog keeps the visitor from the page, whose lines are left out. */
    isBlocked: schemas/* boolean */.zMY(),
    /** A canvas, a video or a picture takes up much of the screen. */
    isPictorial: schemas/* boolean */.zMY(),
    /** The page goes on beyond what was read. */
    isEndless: schemas/* boolean */.zMY(),
    /** Those of the keys asked about whose elements have left the document. */
    gone: schemas/* array */.YOg(schemas/* number */.aig()),
});
function widgetsOf(lines) {
    return lines.flatMap(({ parts }) => parts.filter((part) => typeof part !== 'string'));
}

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
;// CONCATENATED MODULE: ./src/scout/driving/snapshot/refs.js


/** The refs of one session. A number is used once, so a ref from an earlier page never means something on this one. */
class Refs {
    #issued = 0;
    #firstOfDocument = 1;
    #documentId = '';
    #present = new Map();
    #byRef = new Map();
    #byKey = new Map();
    /** For an element that was drawn anew, the key of the first that stood in its place. */
    #originals = new Map();
    get documentId() {
        return this.#documentId;
    }
    get keys() {
        return [...this.#byKey.keys()];
    }
    /** Takes in a new reading. The ref of an element that is gone passes to one that is just like it. */
    follow({ documentId, lines, gone }) {
        if (documentId !== this.#documentId) {
            for (const map of [this.#byRef, this.#byKey, this.#originals, this.#present])
                map.clear();
            this.#documentId = documentId;
            this.#firstOfDocument = this.#issued + 1;
        }
        const earlier = this.#present;
        this.#present = holdings(widgetsOf(lines));
        const mark = ({ likeness, rank }) => `${rank} ${likeness}`;
        const newcomers = new Map([...this.#present.values()]
            .filter(({ key }) => !earlier.has(key) && !this.#byKey.has(key))
            .map((held) => [mark(held), held]));
        const isGone = new Set(gone);
        const unprinted = [...earlier.values()].filter(({ key }) => !this.#byKey.has(key) && !this.#present.has(key));
        for (const old of [...[...this.#byRef.values()].filter(({ key }) => isGone.has(key)), ...unprinted]) {
            const heir = newcomers.get(mark(old));
            if (!heir)
                continue;
            newcomers.delete(mark(old));
            this.#originals.set(heir.key, this.originalOf(old.key));
            const ref = this.#byKey.get(old.key);
            this.#byKey.delete(old.key);
            if (ref)
                this.#byKey.set(heir.key, ref);
        }
        for (const [key, ref] of this.#byKey) {
            const held = this.#present.get(key);
            if (held)
                this.#byRef.set(ref, held);
        }
    }
    originalOf(key) {
        return this.#originals.get(key) ?? key;
    }
    /** The control's ref, which is handed out now if it has none. */
    refOf(key) {
        const ref = this.#byKey.get(key) ?? `e${++this.#issued}`;
        this.#byKey.set(key, ref);
        this.#byRef.set(ref, this.#present.get(key) ?? { key, likeness: '', rank: '' });
        return ref;
    }
    /** Stands in for refs while a text is measured: no ref that fits in `room` characters is longer. */
    longestWithin(room) {
        return `e${this.#issued + Math.ceil(room / 12)}`;
    }
    keyOf(ref) {
        const number = Number(ref.slice(1));
        return this.#byRef.get(ref)?.key ?? (number >= 1 && number < this.#firstOfDocument ? 'other-page' : 'unknown');
    }
}
function holdings(widgets) {
    const operable = widgets.flatMap(({ key, role, name, item = '' }) => key === undefined ? [] : { key, likeness: `${role}\n${name}\n${item}` });
    const held = new Map();
    for (const alike of (0,group/* groupBy */.$)(operable, ({ likeness }) => likeness).values()) {
        for (const [index, one] of alike.entries())
            held.set(one.key, { ...one, rank: `${index}/${alike.length}` });
    }
    return held;
}

;// CONCATENATED MODULE: ./src/scout/driving/snapshot/observer.js










/** How many characters an answer may take. */
const ROOM = 4000;
const REF = /^(?:\[?ref=)?(e\d{1,9})\]?$|\[ref=(e\d{1,9})\]/;
const REFUSALS = {
    unknown: 'is not a ref of this session',
    'other-page': 'is stale: it was on an earlier page',
    gone: 'is stale: that element is no longer on the page',
    hidden: 'is hidden now',
    behind: 'is behind a dialog, which has to be closed first',
};
/** Tells one session's pages in words, and remembers what it told. */
class Observer {
    #site;
    #secrets;
    #refs = new Refs();
    #told;
    /** The page as it was last told with no dialog over it. */
    #toldInFull;
    constructor(site, secrets) {
        this.#site = site;
        this.#secrets = secrets;
    }
    async look(tab, { room = ROOM, find, from } = {}) {
        const reading = await this.#read(tab);
        const view = { from, find: find && (0,clean/* cleanText */.X)(find, this.#secrets).trim() };
        // A part of the page does not tell what has changed in the rest.
        if ((!view.find && from === undefined) || this.#told?.documentId !== reading.documentId)
            this.#remember(reading);
        return this.#tell(reading, wholeView(reading, view, room, this.#measure(room)), room);
    }
    /** What differs from the page as it was last told, or the whole page if it is new or that is shorter. */
    async changes(tab, room = ROOM) {
        const now = await this.#read(tab);
        const readings = { now, told: this.#told, toldInFull: this.#toldInFull };
        const entries = changesView(readings, (key) => this.#refs.originalOf(key), room, this.#measure(room));
        this.#remember(now);
        if (entries.length > 0)
            return this.#tell(now, entries, room);
        return { ...this.#tell(now, ['(unchanged)'], room), isUnchanged: true };
    }
    /** Takes a ref or a control's name. Throws, in words for a model, if that is stale, unknown or ambiguous. */
    async elementOf(tab, refOrName) {
        const [, bare, quoted] = REF.exec(refOrName.trim()) ?? [];
        const ref = bare ?? quoted;
        const name = (0,clean/* cleanText */.X)(refOrName, this.#secrets).trim();
        const find = async (key) => typeof key === 'string' ? key : snapshotKit.run(tab, locate, { documentId: this.#refs.documentId, key });
        let found = await find(ref ? this.#refs.keyOf(ref) : keyByName((await this.#read(tab)).lines, name, this.#refs));
        if (ref && found === 'gone') {
            await this.#read(tab);
            found = await find(this.#refs.keyOf(ref));
        }
        if (typeof found === 'string')
            throw new Error(`${ref ?? `"${(0,base_text/* truncate */.xv)(name, 80)}"`} ${REFUSALS[found]}. scout_snapshot lists what can be used now.`);
        return { ...found, label: (0,base_text/* truncate */.xv)((0,clean/* cleanText */.X)(found.label, this.#secrets), 80) };
    }
    async #read(tab) {
        const json = await snapshotKit.run(tab, readPage, this.#refs.keys);
        const reading = (0,clean/* clean */.u)(readingSchema.parse(JSON.parse(json)), this.#site, this.#secrets);
        this.#refs.follow(reading);
        return reading;
    }
    #remember(reading) {
        this.#told = reading;
        if (!reading.isBlocked)
            this.#toldInFull = reading;
    }
    #measure(room) {
        const longest = this.#refs.longestWithin(room);
        return (entry) => printEntry(entry, () => longest).length + 1;
    }
    #tell(reading, entries, room) {
        const text = entries.map((entry) => printEntry(entry, (key) => this.#refs.refOf(key))).join('\n');
        // Only a room too small for the first line and the notes is overrun.
        return { text: room < 1 ? '' : (0,base_text/* truncate */.xv)(text, room), isSparse: isSparse(reading), isUnchanged: false };
    }
}


/***/ })

};
