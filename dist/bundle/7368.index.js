export const id = 7368;
export const ids = [7368];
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

/***/ 38204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ noteHeld)
/* harmony export */ });
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);


/** Lists a request that the guard held among the gaps. */
function noteHeld({ survey, bounds, journal }, { method, url, reason }) {
    if (!bounds.site.isApp(url)) {
        if (reason !== 'third-party' || (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isTelemetry */ .sL)({ url, type: 'fetch' }))
            return;
        const sentence = 'Writes to {} were held, so what follows them was not examined. If that is part of the app, add it to `origins`.';
        return void survey.gaps.add(sentence, new URL(url).origin);
    }
    const request = `${method} ${(0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .resourceKey */ .ik)(url)}`;
    const isNew = survey.gaps.add(reason === 'socket'
        ? 'Actions sent messages over the WebSocket {}. These were held, so what follows them was not examined.'
        : 'Pages sent {}. These requests were held, so what follows them was not examined.', request);
    if (isNew)
        journal.record('held', { request, reason });
}


/***/ }),

/***/ 94440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78929);
/* harmony import */ var _gaps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97771);
/* harmony import */ var _sign_in_addresses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45120);




const HOW_TO_SIGN_IN = 'To sign in, set `username` and `password`, or `storage-state`.';
const HOW_TO_PASS = 'Point `url` at a deployment without it, or send its bypass header with `headers`.';
/** A run is complete only if it reached its end and saw the app itself. */
function outcomeOf(expedition, { stop, error, lost, start }) {
    const { survey, walls } = expedition;
    const wallKeys = new Set([...walls.keys()].map((route) => (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)((0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuery */ .j$)(route))));
    const isWall = (route) => wallKeys.has((0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)((0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutQuery */ .j$)(route)));
    const seen = survey.pages.filter((route) => walls.size === 0 || !(isWall(route) || _sign_in_addresses_js__WEBPACK_IMPORTED_MODULE_3__/* .AROUND_SIGN_IN */ .W.test(route)));
    const isWhole = stop === 'done' && !survey.wasSkipped(expedition.bounds.site.startRoute, _gaps_js__WEBPACK_IMPORTED_MODULE_2__/* .SKIPPED */ .$O['sign-in']);
    const isSignedOut = expedition.crew.losses.length > 0;
    if (seen.length > 0)
        return { source: 'scout', status: isWhole && !isSignedOut ? 'complete' : 'partial', stop, error, lost };
    if (stop === 'cancelled' || (stop === 'time' && walls.size === 0)) {
        const why = stop === 'time' ? 'The time ran out before a page was examined. Raise `max-minutes`.' : undefined;
        return { source: 'scout', status: 'failed', stop, error: why };
    }
    return { source: 'scout', status: 'failed', stop: 'could-not-start', error: error ?? whyNothing(expedition, start) };
}
function whyNothing({ survey, walls, bounds, context, crew }, start) {
    const { startRoute } = bounds.site;
    const page = `The start page ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(startRoute)}`;
    if ([...walls.values()].includes('challenge'))
        return `Outrider saw only a bot challenge, not the app. ${HOW_TO_PASS}`;
    if (walls.size > 0) {
        const expired = context.settings.storageState && 'The session in `storage-state` may have expired.';
        const advice = crew.losses[0] ?? expired ?? HOW_TO_SIGN_IN;
        return `Outrider saw only the sign-in page, not the app. ${advice}`;
    }
    if (bounds.barrierTo(startRoute))
        return `${page} was not visited because ${_gaps_js__WEBPACK_IMPORTED_MODULE_2__/* .SKIPPED */ .$O.excluded}. Name others in \`routes\`.`;
    if (start?.kind === 'file')
        return `${page} is not an HTML page. Point \`url\` at a page of the app.`;
    if (start?.kind === 'left') {
        const route = bounds.site.routeOf(start.to);
        if (route !== undefined)
            return `${page} redirects to ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(route)}, which is excluded or looks unsafe to open.`;
        const to = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(new URL(start.to).origin);
        return `${page} redirects out of the app, to ${to}. If that is the app, point \`url\` there. If it is a sign-in service, add it to \`origins\`. ${HOW_TO_SIGN_IN}`;
    }
    const { destination } = survey.links.at(startRoute);
    if (!destination || destination.state === 'fine')
        return `${page} kept changing or stopped responding while it was read.`;
    return `${page} could not be loaded: ${destination.why}. ${adviceFor(start)}`;
}
function adviceFor(start) {
    if (start?.kind === 'error' && (start.status === 401 || start.status === 403))
        return HOW_TO_SIGN_IN;
    if (start?.kind === 'failed' && start.why === 'timeout')
        return 'If it is only slow, raise `page-timeout`.';
    return 'Check that `url` opens in a browser.';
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

/***/ 84570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ signInAll),
  L: () => (/* binding */ visitRoles)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/crawl.js + 1 modules
var crawl = __webpack_require__(83778);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier_frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/site-findings.js
var site_findings = __webpack_require__(53328);
// EXTERNAL MODULE: ./src/scout/survey.js + 1 modules
var scout_survey = __webpack_require__(23480);
// EXTERNAL MODULE: ./src/scout/visit.js + 4 modules
var visit = __webpack_require__(87273);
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
    const what = kind === 'page' ? `the page ${(0,base_text/* quote */.hD)(target)}` : (0,base_text/* quote */.hD)(`GET ${target}`);
    const origin = kind === 'page'
        ? `Only the pages of ${(0,base_text/* quote */.hD)(owner)} link to it`
        : `Only ${(0,base_text/* quote */.hD)(owner)} asks for it, on ${(0,base_text/* quote */.hD)(from)}`;
    const fields = readerGot.fields?.length ? ` Fields: ${readerGot.fields.join(', ')}.` : '';
    return {
        rule: 'role-leak',
        key: `${reader} ${kind} ${template.replace(/^https?:\/\/[^/]*/, '')}`,
        severity: kind === 'page' || looksGuarded(evidence) ? 'high' : 'medium',
        title: `${(0,base_text/* quote */.hD)(reader)} can read ${what}, which is meant for ${(0,base_text/* quote */.hD)(owner)}`,
        message: `${origin}, and a signed-out visitor is not given it. Yet ${(0,base_text/* quote */.hD)(reader)} gets the same content by asking for the address. Check the role on the server.`,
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
            expedition.survey.gaps.add(`Whether ${(0,base_text/* quote */.hD)(reader.role)} can read {} was not examined.`, read.target);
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
        const isThere = arrival.kind === 'page' && site.isPage(page.tab.url(), route);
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
        (0,crawl/* takeIn */.l)(own, stop, await (0,visit/* visit */.Y)(own, stop, 0));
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
        whole.gaps.add(`The run stopped before it visited {} as ${(0,base_text/* quote */.hD)(role)}.`, route);
    for (const sentence of survey.gaps.sentences())
        whole.gaps.add(`As {}: ${sentence}`, role);
    const isWhole = ending === 'done' && survey.pages.length > 0 && expedition.crew.ticketOf(bounds, role).loss === undefined;
    if (!isWhole)
        whole.hindered();
    return isWhole;
}


/***/ }),

/***/ 53328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ exhibitSiteFindings),
/* harmony export */   w: () => (/* binding */ fileSiteFindings)
/* harmony export */ });
/* harmony import */ var _base_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85084);
/* harmony import */ var _expedition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70565);
/* harmony import */ var _frontier_in_order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89776);
/* harmony import */ var _site_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57469);




/** Files what the rules about links and whole pages find so far, and returns the pages that show it. */
function fileSiteFindings({ survey, isOn }, book) {
    const told = new Map();
    for (const { sighting, place, scene } of (0,_site_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeSite */ .p)(survey.links, survey.deadEnds)) {
        const isOurs = sighting.rule === 'dead-end' || !survey.isForeign(place.route);
        const entry = isOurs && isOn(sighting.rule) ? book.add(sighting, place) : undefined;
        if (entry)
            told.set(entry, scene);
    }
    const all = [...told].map(([entry, scene]) => ({ entry, route: scene?.route, selector: scene?.selector }));
    return [...(0,_base_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(all, ({ route }) => route)].map(([route, marks]) => ({ route, marks }));
}
/** Goes back to each page once, because a link is known to be broken only after its page was left. */
async function exhibitSiteFindings(expedition, scenes) {
    const { crew, bounds, exhibits, context, journal } = expedition;
    await (0,_frontier_in_order_js__WEBPACK_IMPORTED_MODULE_3__/* .runInOrder */ .l)({
        workers: (0,_expedition_js__WEBPACK_IMPORTED_MODULE_0__/* .workersFor */ .X)(context),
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
