export const id = 7764;
export const ids = [7764,7720];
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

/***/ 31961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cj: () => (/* binding */ judgeAction),
/* harmony export */   Es: () => (/* binding */ heldWrites),
/* harmony export */   l7: () => (/* binding */ judgeReaction),
/* harmony export */   q$: () => (/* binding */ evidenceAfter),
/* harmony export */   sx: () => (/* binding */ judgeDestination)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63467);
/* harmony import */ var _findings_steps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84719);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _gather_gather_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57459);
/* harmony import */ var _gather_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33910);
/* harmony import */ var _rules_destination_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13708);
/* harmony import */ var _rules_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52823);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96568);








/** How a server turns down what was sent, which is an answer and no failure. */
const REJECTIONS = new Set([400, 409, 422]);
function heldWrites({ requests }) {
    return requests.filter((request) => request.held && !(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .isTelemetry */ .sL)(request));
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
    return (0,_rules_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S4)(evidence, site).sightings.map((sighting) => ({
        ...sighting,
        ...(sighting.rule === 'blank-page' && { title: `Page ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(evidence.route)} goes blank` }),
        message: sighting.message
            .replace('while the page loads', 'after these steps')
            .replace('The page loads, but', 'After these steps,'),
    }));
}
/** Files the errors, failed requests and junk that an action caused. */
async function judgeReaction(station, scene, reaction, action) {
    const { page, isHindered, isWaiting } = scene;
    const { expedition, reader } = station.outfit;
    const shown = isWaiting ? { ...reaction, blank: false, indicator: undefined } : reaction;
    const evidence = await evidenceAfter(page, station.trail.route, shown);
    const lacksData = isHindered || (0,_rules_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .unansweredData */ .fJ)(evidence).length > 0;
    const junk = lacksData ? [] : (await reader.inspect(page.tab)).sightings;
    const caused = judgeAction(evidence, expedition.bounds.site).filter(({ rule }) => !isHindered || rule === 'request-failed' || rule === 'broken-image');
    await station.file(page, [...caused, ...junk], [action]);
}
/** For a control that took the tab to `target`, if there is no working page there. */
async function judgeDestination(page, { navigation }, target, label) {
    const answer = navigation?.kind === 'error' ? (0,_rules_destination_js__WEBPACK_IMPORTED_MODULE_3__/* .destinationOf */ .M)(navigation, 0) : undefined;
    const saying = answer || /404|not[-_]?found|error/i.test(target) ? undefined : await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_6__/* .inPage */ .t)(page.tab, _gather_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .readWording */ .T);
    const why = answer?.state === 'missing' ? answer.why : saying?.notFound && `the app shows "${saying.notFound.text}"`;
    const common = {
        key: (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze)(target),
        viewport: 'desktop',
        clues: [{ kind: 'text', text: target }],
    };
    const name = label ? (0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label) : 'A control';
    if (answer?.state === 'failing') {
        return {
            ...common,
            rule: 'page-load-failed',
            severity: 'high',
            title: `Page ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(target)} does not load`,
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
        title: `${name} leads to the missing page ${(0,_findings_steps_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(target)}`,
        message: `Visitors who use it reach a page that does not exist: ${why}.`,
        expectation: { kind: 'page-loads', route: target, missing: true },
    };
}


/***/ }),

/***/ 70686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Cordon),
/* harmony export */   v: () => (/* binding */ isAsset)
/* harmony export */ });
/* harmony import */ var _browser_guard_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66045);
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);


const ASSET = /\.(?:m?js|css|woff2?|ttf|svg|png|jpe?g|gif|webp|avif|ico)$/i;
function isAsset({ pathname }) {
    return ASSET.test(pathname);
}
/**
 * Under `writes: own` the guard keeps a change from others' records, but it lets through every GET and whatever
 * looks like a creation. While a destructive control is operated, this holds those too.
 */
class Cordon {
    /** It held something, so the steps are not safe to play without it. */
    wasNeeded = false;
    #hasWritten = false;
    release;
    constructor({ guard }) {
        this.release = guard.intercept(async (request) => {
            if (await this.#leavesToGuard(request))
                return undefined;
            this.wasNeeded = true;
            return { action: 'hold' };
        });
    }
    async #leavesToGuard(request) {
        // After the write, a read only shows its outcome.
        if (!request.isWrite)
            return this.#hasWritten || isAsset(request.url);
        if (await (0,_browser_guard_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .creates */ .G)(request))
            return false;
        this.#hasWritten ||= request.method !== 'POST' || (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__/* .hazardOf */ ._)(request.url.pathname) === 'destructive';
        return true;
    }
}


/***/ }),

/***/ 84570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ signInAll),
  L: () => (/* binding */ visitRoles)
});

// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/crawl.js + 1 modules
var crawl = __webpack_require__(83778);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier_frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/site-findings.js + 3 modules
var site_findings = __webpack_require__(9210);
// EXTERNAL MODULE: ./src/scout/survey.js + 1 modules
var scout_survey = __webpack_require__(23480);
// EXTERNAL MODULE: ./src/scout/visit.js + 4 modules
var visit = __webpack_require__(87273);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var frontier_site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/frontier/link-safety.js
var link_safety = __webpack_require__(6813);
// EXTERNAL MODULE: ./src/scout/sign-in/roles/marks.js
var marks = __webpack_require__(380);
;// CONCATENATED MODULE: ./src/scout/sign-in/roles/role-leak.js




/** One value may be a mere "ok". */
const LEAST_VALUES = 2;
const GUARDED = /\b(?:admin|staff|manage|internal|audit|billing|payroll|salar|wage|invoice|payment|customer|user|member|employee|e ?mail|phone|address|birth|ssn|iban|card|balance|token|secret|password|hash|api key)/;
/** Lists that fill a form's choices. Only one role may have that form, yet they are meant for all. */
const REFERENCE = /\/(?:countries|currencies|languages|locales|time[-_]?zones|regions|states|cities|tags|labels|categories|units|colou?rs|icons|statuses)(?:\.json)?\/?(?:\?|$)/i;
/** The values that the reader got and should not have: none unless it got everything that the owner did. */
function leakedValues(evidence) {
    const { ownerGot, readerGot, strangerGot, ownerPages, readerPages } = evidence;
    if (evidence.read.kind === 'data' && REFERENCE.test(evidence.read.target) && !looksGuarded(evidence))
        return [];
    const [first, second] = ownerGot;
    const stable = first.values.filter((value) => second.values.includes(value));
    const isChrome = (value) => stable.indexOf(value) === stable.lastIndexOf(value) && ownerPages.every((text) => text.includes(value));
    const content = first.hasChrome ? stable.filter((value) => !isChrome(value)) : stable;
    if (!content.every((value) => readerGot.values.includes(value)))
        return [];
    const leaked = [...new Set(content)].filter((value) => value.length > 2 && !strangerGot.values.includes(value) && !readerPages.some((text) => text.includes(value)));
    return leaked.length >= LEAST_VALUES ? leaked : [];
}
function looksGuarded({ read, readerGot: { fields = [] } }) {
    return [read.template.replace(/^https?:\/\/[^/]*/, ''), ...fields].some((name) => GUARDED.test((0,link_safety/* wordsOf */.Z)(name)));
}
function roleLeak(evidence, leaked) {
    const { read, owner, reader, readerGot } = evidence;
    const { kind, target, template, from } = read;
    const what = kind === 'page' ? `the page ${(0,steps/* quote */.hD)(target)}` : (0,steps/* quote */.hD)(`GET ${target}`);
    const origin = kind === 'page'
        ? `Only the pages of ${(0,steps/* quote */.hD)(owner)} link to it`
        : `Only ${(0,steps/* quote */.hD)(owner)} asks for it, on ${(0,steps/* quote */.hD)(from)}`;
    const fields = readerGot.fields?.length ? ` Fields: ${readerGot.fields.join(', ')}.` : '';
    return {
        rule: 'role-leak',
        key: `${reader} ${kind} ${template.replace(/^https?:\/\/[^/]*/, '')}`,
        severity: kind === 'page' || looksGuarded(evidence) ? 'high' : 'medium',
        title: `${(0,steps/* quote */.hD)(reader)} can read ${what}, which is meant for ${(0,steps/* quote */.hD)(owner)}`,
        message: `${origin}, and a signed-out visitor is not given it. Yet ${(0,steps/* quote */.hD)(reader)} gets the same content by asking for the address. Check the role on the server.`,
        evidence: `Both roles got the same ${(0,base_text/* count */.U9)(leaked.length, 'value')}.${fields}`,
        viewport: 'desktop',
        expectation: { kind: 'read-refused', read: kind, target, marks: (0,marks/* marksOf */.Ok)(leaked) },
        clues: [],
    };
}

// EXTERNAL MODULE: ./src/scout/sign-in/roles/substance.js
var substance = __webpack_require__(45360);
;// CONCATENATED MODULE: ./src/scout/sign-in/roles/leaks.js




const MOST_READS = 60;
/** After every page of the crawl. */
const ORDER = 1e6;
/**
 * Tries, as `reader`, what only the pages of `owner` read. True if it got through all of them.
 * A reader who `mayOutrank` the owner is meant to get these, unless the app refuses it one of them.
 */
async function findLeaks(expedition, owner, reader, { until, mayOutrank }) {
    const { site } = expedition.bounds;
    const owned = owner.reads.reachedFrom([site.startRoute, owner.home]);
    const known = reader.reads.reachedFrom([site.startRoute, reader.home]);
    const candidates = owned.reads.filter(({ template }, index) => !known.templates.has(template) && owned.reads.findIndex((read) => read.template === template) === index);
    const take = (role, reads) => takeReadings(expedition, role, reads, until);
    const tried = await take(reader, candidates.slice(0, MOST_READS));
    const open = [...tried].filter(([, { values }]) => values.length > 0).map(([read]) => read);
    if (mayOutrank && open.length === tried.size)
        return tried.size === candidates.length;
    const [first, second, stranger] = [await take(owner, open), await take(owner, open), await take(undefined, open)];
    const leakingPages = new Set();
    let isWhole = true;
    for (const read of candidates) {
        const [readerGot, once, again, strangerGot] = [tried, first, second, stranger].map((got) => got.get(read));
        if (readerGot?.values.length === 0 || leakingPages.has(read.from))
            continue;
        if (!readerGot || !once || !again || !strangerGot) {
            expedition.survey.gaps.add(`Whether ${(0,steps/* quote */.hD)(reader.role)} can read {} was not examined.`, read.target);
            isWhole = false;
            continue;
        }
        const roles = { owner: owner.role, reader: reader.role, ownerPages: owned.texts, readerPages: known.texts };
        const evidence = { read, ...roles, ownerGot: [once, again], readerGot, strangerGot };
        if ((await file(expedition, evidence, reader)) && read.kind === 'page')
            leakingPages.add(read.from);
    }
    return isWhole;
}
/** A read that gets no answer, or for which there is no time, is left out. */
async function takeReadings({ crew, bounds, context }, visitor, reads, until) {
    const { site } = bounds;
    if (reads.length === 0)
        return new Map();
    async function readPage(session, route) {
        const page = await session.freshPage();
        const arrival = await page.load(site.urlOf(route));
        if (arrival.kind === 'failed')
            return undefined;
        const isThere = arrival.kind === 'page' && (0,frontier_site/* pageKey */.Lt)(site.routeOf(page.tab.url()) ?? '') === (0,frontier_site/* pageKey */.Lt)(route);
        return isThere ? (0,substance/* substanceOfPage */.t)(page, site) : { values: [] };
    }
    async function openHome(session) {
        const page = await session.freshPage();
        await page.load(site.urlOf(visitor?.home ?? site.startRoute));
        return page;
    }
    return crew.runFresh(bounds, { role: visitor?.role ?? null }, async (session) => {
        const readings = new Map();
        let ask;
        // Pages come first in the list, so the page that asks for data stays open.
        for (const read of reads) {
            if (context.clock.now() >= until)
                break;
            if (read.kind === 'data')
                ask ??= await (0,substance/* dataReader */.E)(session, site, () => openHome(session));
            const got = await (ask ? ask(read.target) : readPage(session, read.target)).catch(() => undefined);
            if (got)
                readings.set(read, got);
        }
        return readings;
    });
}
async function file(expedition, evidence, reader) {
    const { crew, bounds, book, exhibits, journal, context } = expedition;
    const leaked = leakedValues(evidence).filter((value) => context.secrets.redact(value) === value);
    if (leaked.length === 0)
        return false;
    const { kind, target } = evidence.read;
    const route = kind === 'page' ? target : reader.home;
    const url = bounds.site.urlOf(route);
    const entry = book.seenBy(reader.role).add(roleLeak(evidence, leaked), { route, url, order: ORDER });
    if (!entry)
        return true;
    journal.record('sighting', { id: entry.id, rule: 'role-leak', route });
    if (kind === 'data')
        return true;
    await crew.runFresh(bounds, { role: reader.role }, async (session) => {
        const page = await session.freshPage();
        if ((await page.load(url)).kind === 'page')
            await exhibits.picture(entry, page.tab, undefined);
    });
    return true;
}

// EXTERNAL MODULE: ./src/scout/sign-in/roles/reads.js
var roles_reads = __webpack_require__(58411);
;// CONCATENATED MODULE: ./src/scout/sign-in/roles/visit-roles.js








/** Of the time for roles, what is kept for trying each other's reads. */
const LEAK_SHARE = 0.3;
const MIGHTY = /admin|owner|root|super/i;
/** Signs every role in, so that a wrong password ends the run before it has cost anything. */
async function signInAll({ crew, bounds, context, frontier }) {
    const { roles } = context.settings;
    for (const { name } of roles)
        await crew.ticketOf(bounds, name).admit();
    const ticket = crew.ticketOf(bounds, undefined);
    await ticket.admit();
    const { home } = ticket;
    if (home !== undefined && home !== bounds.site.startRoute && !bounds.barrierTo(home))
        frontier.add(home, 'setting');
}
/** Crawls as each role but the first, then looks for what one role can read of another's. */
async function visitRoles(expedition, until) {
    const { context, crew, bounds, survey, reads } = expedition;
    const [first, ...others] = context.settings.roles.map(({ name }) => name);
    if (first === undefined || !reads)
        return;
    const homeOf = (role) => crew.ticketOf(bounds, role).home ?? bounds.site.startRoute;
    const crawled = [{ role: first, home: homeOf(first), reads, isWhole: expedition.frontier.waiting.length === 0 }];
    const crawlsEnd = until - (until - context.clock.now()) * LEAK_SHARE;
    for (const [index, role] of others.entries()) {
        const now = context.clock.now();
        const own = { role, home: homeOf(role), reads: new roles_reads/* Reads */.c(bounds.site) };
        const share = now + (crawlsEnd - now) / (others.length - index);
        crawled.push({ ...own, isWhole: await crew.actingAs(role, () => crawlAs(expedition, own, share)) });
    }
    if (!expedition.isOn('role-leak'))
        return;
    // That an administrator can open a member's page is no leak.
    const ranked = crawled.toSorted((a, b) => Number(MIGHTY.test(b.role)) - Number(MIGHTY.test(a.role)));
    let isWhole = crawled.every((role) => role.isWhole);
    for (const [index, reader] of ranked.entries()) {
        for (const [rank, owner] of ranked.entries()) {
            const mayOutrank = index < rank;
            if (owner === reader || (mayOutrank && MIGHTY.test(reader.role)))
                continue;
            if (reader.isWhole)
                isWhole = (await findLeaks(expedition, owner, reader, { until, mayOutrank })) && isWhole;
            else
                survey.gaps.add('`role-leak` was not examined for {}, because not all of its own pages were seen.', reader.role);
        }
    }
    if (isWhole)
        for (const route of survey.pages)
            survey.examined(route, ['role-leak']);
}
/** True if it saw every page that the role's links lead to. */
async function crawlAs(expedition, { role, home, reads }, until) {
    const { bounds, context, survey: whole, isOn } = expedition;
    const { startRoute, folder } = bounds.site;
    context.log.info(`Visiting the app as ${role}.`);
    const [survey, frontier, book] = [new scout_survey/* Survey */.B(isOn), new frontier_frontier/* Frontier */.CE(folder), expedition.book.seenBy(role)];
    const own = { ...expedition, survey, frontier, book, reads, atlas: undefined, walls: new Map() };
    for (const route of new Set([startRoute, home].filter((start) => !bounds.barrierTo(start)))) {
        const stop = { route, lead: 'start', depth: 0, chain: 0 };
        frontier.arrivedAt(route);
        const { landed, leads } = await (0,visit/* visit */.Y)(own, stop, 0);
        if (landed !== undefined)
            frontier.arrivedAt(landed);
        for (const [to, lead] of leads)
            frontier.add(to, lead, stop);
    }
    const ending = await (0,crawl/* crawl */.MV)(own, until);
    // The sitemap promises its pages to the app's visitors, not to each role.
    for (const target of survey.links.targets)
        target.isPromised = false;
    await (0,site_findings/* exhibitSiteFindings */.L)(own, (0,site_findings/* fileSiteFindings */.w)(own, book));
    const { examined } = survey.coverage({ unvisited: [], isFinished: false });
    const unseen = new Set(survey.pages.filter((route) => !whole.pages.includes(route) && !survey.isForeign(route)));
    for (const { rules, places } of examined)
        for (const route of places)
            if (unseen.has(route))
                whole.examined(route, rules);
    if (context.settings.depth === 'controls')
        whole.gaps.add('As {}, pages were loaded and inspected, but their controls were not operated.', role);
    for (const route of frontier.waiting)
        whole.gaps.add(`The run stopped before it visited {} as ${(0,steps/* quote */.hD)(role)}.`, route);
    for (const sentence of survey.gaps.sentences())
        whole.gaps.add(`As {}: ${sentence}`, role);
    const isWhole = ending === 'done' && survey.pages.length > 0 && expedition.crew.ticketOf(bounds, role).loss === undefined;
    if (!isWhole)
        whole.hindered();
    return isWhole;
}


/***/ }),

/***/ 9210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ exhibitSiteFindings),
  w: () => (/* binding */ fileSiteFindings)
});

// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
;// CONCATENATED MODULE: ./src/scout/rules/broken-link.js


/** For a link, on the page at `pageUrl`, to a route that is missing. */
function brokenLink(link, pageUrl, target, why) {
    return {
        rule: 'broken-link',
        key: (0,template/* pathTemplateOf */.Ze)(target),
        severity: 'medium',
        title: `Link to ${(0,steps/* quote */.hD)(target)} is broken`,
        message: `Visitors who follow ${link.text ? (0,steps/* quote */.hD)(link.text) : 'this link'} reach a page that does not exist: ${why}.`,
        viewport: 'desktop',
        selector: link.selector,
        steps: [{ action: 'click', selector: link.selector, label: link.text }],
        expectation: { kind: 'link-works', route: target, href: link.href },
        clues: [`href="${link.href}"`, link.href].map((text) => ({ kind: 'text', text, url: pageUrl })),
    };
}

// EXTERNAL MODULE: ./src/scout/rules/dead-end.js
var dead_end = __webpack_require__(31944);
;// CONCATENATED MODULE: ./src/scout/rules/page-load-failed.js


/** For a route that fails, or one that is missing though the settings, the sitemap or the app's history name it. */
function pageLoadFailed(route, destination) {
    return {
        rule: 'page-load-failed',
        key: (0,template/* pathTemplateOf */.Ze)(route),
        severity: destination.state === 'missing' ? 'medium' : 'high',
        title: `Page ${(0,steps/* quote */.hD)(route)} does not load`,
        message: `Visitors cannot open this page: ${destination.why}.`,
        viewport: 'desktop',
        expectation: { kind: 'page-loads', route, ...(destination.state === 'missing' && { missing: true }) },
        clues: [],
    };
}

;// CONCATENATED MODULE: ./src/scout/site-rules.js



/** Applies the rules that need more than one page. */
function judgeSite(links, termini) {
    const targets = links.targets.sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
    const deadEnds = termini
        .filter(({ asked, route }) => links.at(asked).isLinked || links.at(route).isLinked)
        .map((place) => ({ sighting: (0,dead_end/* deadEnd */.C)(place.route), place, scene: { route: place.route } }));
    return [...targets.flatMap(judgeTarget), ...deadEnds];
}
function judgeTarget({ route, destination, referrers, isPromised }) {
    if (!destination || destination.state === 'fine' || destination.state === 'withheld')
        return [];
    const followed = referrers.filter(({ link }) => !link.scripted).sort((a, b) => a.order - b.order);
    if (destination.state === 'missing' && followed.length > 0) {
        return followed.map((referrer) => ({
            sighting: brokenLink(referrer.link, referrer.url, route, destination.why),
            place: referrer,
            scene: sceneOf(referrer),
        }));
    }
    if (!isPromised && followed.length === 0)
        return [];
    // A page that never comes cannot be pictured, but the link to it can.
    const answers = destination.state === 'missing' || destination.kind === 'status';
    const scene = answers ? { route } : followed[0] && sceneOf(followed[0]);
    return [{ sighting: pageLoadFailed(route, destination), place: { route, url: route, order: 0 }, scene }];
}
function sceneOf({ route, link }) {
    return { route, selector: link.selector };
}

;// CONCATENATED MODULE: ./src/scout/site-findings.js



/** Files what the rules about links and whole pages find so far, and returns the pages that show it. */
function fileSiteFindings({ survey, isOn }, book) {
    const told = new Map();
    for (const { sighting, place, scene } of judgeSite(survey.links, survey.termini)) {
        const isOurs = sighting.rule === 'dead-end' || !survey.isForeign(place.route);
        const entry = isOurs && isOn(sighting.rule) ? book.add(sighting, place) : undefined;
        if (entry)
            told.set(entry, scene);
    }
    const scenes = new Map();
    for (const [entry, { route, selector } = { route: undefined, selector: undefined }] of told) {
        const scene = scenes.get(route) ?? { route, marks: [] };
        scenes.set(route, scene);
        scene.marks.push({ entry, selector });
    }
    return [...scenes.values()];
}
/** Goes back to each page once, because a link is known to be broken only after its page was left. */
async function exhibitSiteFindings(expedition, scenes) {
    const { crew, bounds, exhibits, context, journal } = expedition;
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next: () => scenes.shift(),
        run: ({ route, marks }) => crew.run(bounds, async (session) => {
            for (const { entry } of marks) {
                journal.record('sighting', { id: entry.id, rule: entry.sighting.rule, route: entry.place.route });
                await exhibits.locate(entry, session);
            }
            if (route === undefined)
                return;
            const page = await session.freshPage();
            const { kind } = await page.load(bounds.site.urlOf(route));
            if (kind !== 'page' && kind !== 'error')
                return;
            for (const { entry, selector } of marks)
                await exhibits.picture(entry, page.tab, selector);
        }),
        takeIn() { },
    });
}


/***/ })

};
