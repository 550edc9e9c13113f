export const id = 9631;
export const ids = [9631,7720];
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


/***/ }),

/***/ 46209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ capture),
/* harmony export */   L: () => (/* binding */ captureElement)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63467);
/* harmony import */ var _scout_sign_in_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31092);


const LIMITS = { margin: 16, longestSide: 4000 };
/** A PNG of an element with a little of what surrounds it, or of the whole page. Secrets are masked. */
async function captureElement(tab, selector, secrets) {
    return (await capture(tab, selector, secrets)).png;
}
function capture(tab, selector, secrets) {
    // Masking comes first, because it changes how long the texts are.
    return (0,_scout_sign_in_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .withSecretsMasked */ .n)(tab, secrets, async () => {
        const framed = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__/* .inPage */ .t)(tab, frame, { selector, ...LIMITS });
        if (typeof framed === 'string')
            throw new Error(`There is nothing to capture: the element ${framed}.`);
        return { png: await tab.screenshot(framed.clip), box: framed.box, isCut: framed.isCut };
    });
}
/** Runs in the page: brings the element into view and to rest, and measures it. */
async function frame(kit, { selector, margin, longestSide }) {
    const root = document.documentElement;
    const element = selector === undefined ? root : kit.resolve(selector);
    if (!element)
        return 'is not on the page';
    const isPage = element === root || element === document.body;
    if (!isPage && !element.checkVisibility({ visibilityProperty: true }))
        return 'is hidden';
    const overlap = (a, b) => [
        Math.max(a[0], b[0]),
        Math.max(a[1], b[1]),
        Math.min(a[2], b[2]),
        Math.min(a[3], b[3]),
    ];
    const edgesOf = (at) => {
        const { left, top, right, bottom } = at.getBoundingClientRect();
        return [left, top, right, bottom];
    };
    const moved = ([left, top, right, bottom], x, y) => [
        left + x,
        top + y,
        right + x,
        bottom + y,
    ];
    /** The part that the boxes and frames around it let through, in the outermost viewport. */
    function shownPart(at, edges = edgesOf(at)) {
        for (const [index, above] of kit.lineage(at).entries()) {
            const { overflowX, overflowY, position } = getComputedStyle(above);
            const scrolls = /auto|scroll/.test(overflowX + overflowY) && !above.matches('html, body');
            if (index > 0 && scrolls)
                edges = overlap(edges, edgesOf(above));
            if (position === 'fixed' || position === 'absolute')
                break;
        }
        const outer = at.ownerDocument.defaultView?.frameElement;
        if (!outer)
            return edges;
        const [x, y] = edgesOf(outer);
        return shownPart(outer, overlap(moved(edges, x + outer.clientLeft, y + outer.clientTop), edgesOf(outer)));
    }
    const atMost = (milliseconds, work) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
    const images = [element, ...kit.elements(element)].filter((at) => at.localName === 'img');
    for (const image of images)
        image.loading = 'eager';
    await atMost(3000, Promise.allSettled([document.fonts.ready, ...images.map((image) => image.decode())]));
    const isTall = element.getBoundingClientRect().height + 2 * margin > innerHeight;
    if (!isPage)
        element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
    // From the top, a sticky header lies where it belongs and not over the element.
    if (isPage || isTall)
        scrollTo({ top: 0, behavior: 'instant' });
    for (let frames = 0; frames < 2; frames++)
        await atMost(250, new Promise(requestAnimationFrame));
    for (const animation of element.ownerDocument.getAnimations()) {
        const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
        if (ends && animation.playbackRate !== 0)
            animation.finish();
        else
            animation.currentTime = 0;
    }
    root.style.caretColor = 'transparent';
    const page = [0, 0, Math.max(root.scrollWidth, innerWidth), Math.max(root.scrollHeight, innerHeight)];
    const whole = isPage ? page : overlap(moved(shownPart(element), scrollX, scrollY), page);
    const [left, top, right, bottom] = whole.map(Math.round);
    if (right <= left || bottom <= top)
        return 'has no size, or lies off the page';
    const [x, y, farX, farY] = overlap([left - margin, top - margin, right + margin, bottom + margin], page);
    const [width, height] = [Math.min(farX - x, longestSide), Math.min(farY - y, longestSide)];
    const isInView = x >= scrollX && y >= scrollY && x + width <= scrollX + innerWidth && y + height <= scrollY + innerHeight;
    const box = {
        x: left - x,
        y: top - y,
        width: Math.min(right, x + width) - left,
        height: Math.min(bottom, y + height) - top,
    };
    const own = isPage ? { width: page[2], height: page[3] } : element.getBoundingClientRect();
    const isCut = own.width > box.width + 2 || own.height > box.height + 2;
    return { clip: { x, y, width, height, isBeyondView: !isInView }, box, isCut };
}


/***/ })

};
