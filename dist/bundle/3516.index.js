export const id = 3516;
export const ids = [3516];
export const modules = {

/***/ 83516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Baseline: () => (/* binding */ Baseline)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/change/branch.js
var branch = __webpack_require__(604);
// EXTERNAL MODULE: ./src/change/checkout.js
var change_checkout = __webpack_require__(29896);
// EXTERNAL MODULE: ./src/change/pull.js + 4 modules
var change_pull = __webpack_require__(51073);
;// CONCATENATED MODULE: ./src/change/base-commit.js





/** The commit that differs from the workspace by this change alone. */
async function findBaseCommit({ workspace, base, pull }) {
    const checkout = await (0,change_checkout/* findCheckout */.I)(workspace);
    if (pull) {
        // A merge holds the base branch's newer commits too, and their defects are not the pull request's.
        const [first, second] = await (0,git/* parentsOfHead */.$1)(workspace);
        return first && second === pull.headSha ? first : (await (0,change_pull/* forkOfPull */.d)(checkout, pull)).mergeBase;
    }
    if (!checkout)
        throw new setup_error/* SetupError */.w3(`${workspace} is not in a git repository.`);
    return (await (0,branch/* forkOfBranch */.Q)(checkout, base)).mergeBase;
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(99131);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/findings/coverage.js
var coverage = __webpack_require__(9092);
;// CONCATENATED MODULE: ./src/findings/baseline-record.js



const RECORD_VERSION = 1;
const recordSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(RECORD_VERSION),
    commit: schemas/* string */.YjP(),
    ids: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Routes are hashed: whoever can open a pull request can read the cache. */
    examined: schemas/* array */.YOg(schemas/* object */.Ikc({ rules: schemas/* array */.YOg(schemas/* string */.YjP()), places: schemas/* array */.YOg(schemas/* string */.YjP()) })),
});
function recordOf({ findings, coverage }, commit) {
    return {
        version: RECORD_VERSION,
        commit,
        ids: findings.map(({ id }) => id),
        examined: coverage.examined.map(({ rules, places }) => ({ rules, places: places.map((one) => (0,hash/* shortHash */.B)(one)) })),
    };
}
function parseRecord(text) {
    try {
        return recordSchema.parse(JSON.parse(text));
    }
    catch {
        return undefined;
    }
}
/** A record of another commit than the base cannot show that a defect is new: a commit in between may have brought it. */
function changeByRecord(finding, record, base) {
    if (record.ids.includes(finding.id))
        return 'existing';
    if (record.commit !== base || finding.proof === 'flaky')
        return 'unknown';
    const places = new Set(finding.routes.map((route) => (0,hash/* shortHash */.B)(route)));
    const wasExamined = record.examined.some((entry) => (0,coverage/* coversRule */.Pw)(entry, finding.rule) && entry.places.some((place) => places.has(place)));
    return wasExamined ? 'new' : 'unknown';
}

// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/browser/launch.js + 18 modules
var launch = __webpack_require__(43578);
;// CONCATENATED MODULE: ./src/scout/baseline/base-settings.js



/** The settings, with all that named the head now naming the base. Storage states are copied to `folder`. */
async function settingsForBase(settings, sides, folder) {
    const { head, base } = sides;
    async function moveState(path, name) {
        if (path === undefined)
            return undefined;
        const copy = (0,external_node_path_.join)(folder, `${name}.json`);
        const state = movedState(await (0,launch/* readStorageState */.Z9)(path), new URL(head.origin), new URL(base.origin));
        await (0,promises_.writeFile)(copy, JSON.stringify(state), { mode: 0o600 });
        return copy;
    }
    function moveAddress(written) {
        const route = head.routeFor(written);
        return route === undefined ? written : sides.onBase(route);
    }
    return {
        ...settings,
        url: base.urlOf(base.startRoute),
        // `writes` speaks of the app under test. A `baseline-url` may well be production.
        writes: settings.baselineUrl ? 'none' : settings.writes,
        routes: settings.routes.map(moveAddress),
        exclude: [...settings.exclude, ...settings.exclude.map((pattern) => sides.onBase(pattern))],
        loginUrl: settings.loginUrl && moveAddress(settings.loginUrl),
        storageState: await moveState(settings.storageState, 'visitor'),
        roles: await Promise.all(settings.roles.map(async (role, index) => ({
            ...role,
            storageState: await moveState(role.storageState, `role-${index}`),
        }))),
    };
}
/** Gives the base the head's cookies and storage, except where the state has some of the base's own. */
function movedState({ cookies, origins }, head, base) {
    const reaches = (domain, { hostname }) => domain.startsWith('.') ? `.${hostname}`.endsWith(domain) : domain === hostname;
    const own = new Set(cookies.filter(({ domain }) => reaches(domain, base)).map(({ name }) => name));
    const lent = cookies.filter(({ domain, name }) => reaches(domain, head) && !own.has(name));
    const storageAt = (url) => origins.find(({ origin }) => new URL(origin).origin === url.origin);
    const storage = storageAt(base) ? undefined : storageAt(head);
    return {
        cookies: [...cookies, ...lent.map((cookie) => ({ ...cookie, domain: base.hostname }))],
        origins: storage ? [...origins, { ...storage, origin: base.origin }] : origins,
    };
}

// EXTERNAL MODULE: ./src/scout/crawl.js + 12 modules
var crawl = __webpack_require__(55865);
// EXTERNAL MODULE: ./src/scout/crew.js + 21 modules
var scout_crew = __webpack_require__(28333);
// EXTERNAL MODULE: ./src/scout/exhibits.js + 14 modules
var exhibits = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/inspect/inspector.js + 1 modules
var inspector = __webpack_require__(39588);
// EXTERNAL MODULE: ./src/scout/scout.js + 45 modules
var scout = __webpack_require__(76906);
;// CONCATENATED MODULE: ./src/scout/baseline/base-visit.js







/** The base's findings are only counted, and their pictures would replace the head's. */
class NoExhibits extends exhibits/* Exhibits */.x {
    async picture() { }
    async locate() { }
}
/** Does some work on the base, in a browser of its own, once its start page has been examined for these rules. */
async function withBase(context, site, rules, work) {
    const { settings, signal, clock, deadline } = context;
    const url = site.urlOf(site.startRoute);
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), deadline - clock.now());
    const halt = AbortSignal.any([signal, timeUp.signal]);
    const journal = context.journal.begin('baseline', { url });
    const crew = new scout_crew/* Crew */.u(context, halt, () => { });
    const isOn = (rule) => rules.has(rule);
    const base = {
        ...(0,scout/* outfit */.i)(url, context, crew, journal),
        isOn,
        inspector: (0,inspector/* createInspector */.Y)({ isOn, ignore: settings.ignore }),
        exhibits: new NoExhibits(context, site),
    };
    try {
        const result = await (0,scout/* untilHalted */.n)(async () => {
            await enter(base);
            return work(base);
        }, halt);
        journal.end('passed');
        return result;
    }
    catch (error) {
        journal.end(halt.aborted ? 'stopped' : 'failed');
        if (halt.aborted)
            throw new setup_error/* SetupError */.w3(signal.aborted ? 'the run was cancelled' : '`max-minutes` was reached');
        if (error instanceof scout_expedition/* AppLost */.u)
            throw new setup_error/* SetupError */.w3('the base stopped answering');
        throw error instanceof scout_crew/* BrowserLost */.h ? new setup_error/* SetupError */.w3('the browser kept stopping') : error;
    }
    finally {
        clearTimeout(timer);
        await crew.close();
    }
}
/** A base that shows no app lacks every page, which would make every finding new. */
async function enter(base) {
    const { survey, walls, bounds } = base;
    const { startRoute } = bounds.site;
    const { arrival, landed } = await (0,crawl/* visitStart */.Az)(base);
    const wall = walls.get(landed ?? startRoute) ?? walls.get(startRoute);
    if (wall === 'challenge')
        throw new setup_error/* SetupError */.w3('A bot challenge stands before it.');
    if (arrival?.kind === 'left')
        throw new setup_error/* SetupError */.w3(`Its start page redirects to ${new URL(arrival.to).origin}.`);
    // With `routes`, the head may be examined although its start page is excluded.
    if (landed === undefined && !bounds.barrierTo(startRoute)) {
        const { destination } = survey.links.at(startRoute);
        const why = destination && destination.state !== 'fine' ? `: ${destination.why}` : '';
        throw new setup_error/* SetupError */.w3(`Its start page did not open${why}.`);
    }
}

// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: ./src/scout/proof/replay.js + 1 modules
var replay = __webpack_require__(3530);
// EXTERNAL MODULE: ./src/scout/visit.js + 3 modules
var visit = __webpack_require__(89739);
;// CONCATENATED MODULE: ./src/scout/baseline/classing.js





/** Of a finding's routes, how many are inspected on the base, and on how many its steps are replayed. */
const MOST_INSPECTED = 8;
const MOST_REPLAYED = 3;
/** Looks for the head's findings on the base. `changes` holds what is settled so far. */
class Classing {
    changes = new Map();
    #base;
    #sides;
    #headPages;
    #visited;
    /** The base's start page has been visited. */
    constructor(base, sides, headPages) {
        this.#base = base;
        this.#sides = sides;
        this.#headPages = headPages;
        this.#visited = new Set([base.bounds.site.startRoute]);
    }
    async settle(findings) {
        await this.#inspect(findings.filter(showsOnLoad));
        await this.#each(this.#unsettled(findings), async (finding) => {
            const change = await this.#replay(finding);
            this.changes.set(finding.id, change === 'new' && finding.proof === 'flaky' ? 'unknown' : change);
        });
    }
    /** One visit answers for all the findings of a page, and knows each by its id wherever it has moved to. */
    async #inspect(findings) {
        const { bounds, book } = this.#base;
        for (let turn = 0; turn < MOST_INSPECTED; turn++) {
            const routes = this.#unsettled(findings)
                .flatMap((finding) => spread(finding.routes, MOST_INSPECTED)[turn] ?? [])
                .map((route) => this.#sides.onBase(route))
                .filter((route) => !this.#visited.has(route) && !bounds.barrierTo(route));
            await this.#each([...new Set(routes)], async (route) => {
                const order = this.#visited.add(route).size;
                await (0,visit/* visit */.Y)(this.#base, { route, lead: 'link', depth: 1, chain: 0 }, order);
            });
            const there = book.findings();
            for (const finding of findings) {
                if (there.some((other) => this.#isSame(finding, other)))
                    this.changes.set(finding.id, 'existing');
            }
        }
    }
    /** An id may hold a path, and so differ between two folders. */
    #isSame({ id, rule, selector, routes }, other) {
        if (id === other.id)
            return true;
        if (!this.#sides.isShifted || rule !== other.rule || selector !== other.selector)
            return false;
        return routes.some((route) => other.routes.includes(this.#sides.onBase(route)));
    }
    async #replay(finding) {
        const examined = finding.routes.filter((route) => showsOnLoad(finding) && this.#wasExamined(finding.rule, route));
        const results = [];
        // Where the inspection found nothing, one replay is enough to catch a defect whose id has changed.
        for (const route of examined.length > 0 ? examined.slice(0, 1) : spread(finding.routes, MOST_REPLAYED)) {
            const result = await this.#replayAt(finding, route);
            if (result.verdict === 'fails')
                return 'existing';
            results.push(result);
        }
        if (examined.length > 0 || results.some(({ verdict }) => verdict === 'holds'))
            return 'new';
        if (results.length === 0 || !results.every(({ missing }) => missing))
            return 'unknown';
        // A control that many pages share is operated on one of them only, which may be the page that is new.
        const elsewhere = this.#headPages.filter((route) => !finding.routes.includes(route));
        const mayBeShared = finding.steps.some((step) => 'selector' in step);
        for (const route of mayBeShared ? spread(elsewhere, MOST_REPLAYED) : []) {
            if ((await this.#replayAt(finding, route)).verdict === 'fails')
                return 'existing';
        }
        return 'new';
    }
    async #replayAt(finding, route) {
        const { crew, bounds, context, journal } = this.#base;
        const sides = this.#sides;
        const steps = [{ action: 'open', route }, ...finding.steps.slice(1)].map((step) => sides.move(step));
        const claim = { ...finding, steps, expectation: finding.expectation && sides.move(finding.expectation) };
        const result = await (0,replay/* replay */.eZ)(claim, { crew, bounds, settings: context.settings });
        journal.record('replay', { id: finding.id, route, ...result });
        return result;
    }
    #wasExamined(rule, route) {
        // These are judged once the crawl is over, so a visit alone says nothing about them.
        if (['page-load-failed', 'broken-link', 'dead-end'].includes(rule))
            return false;
        const onBase = this.#sides.onBase(route);
        const { survey } = this.#base;
        const { examined } = survey.coverage({ unvisited: [], isFinished: false });
        return (survey.pages.includes(onBase) &&
            examined.some((entry) => entry.places.includes(onBase) && (0,coverage/* coversRule */.Pw)(entry, rule)));
    }
    #unsettled(findings) {
        return findings.filter(({ id }) => !this.changes.has(id));
    }
    #each(queue, run) {
        return (0,in_order/* runInOrder */.l)({ workers: (0,scout_expedition/* workersFor */.X)(this.#base.context), next: () => queue.shift(), run, takeIn() { } });
    }
}
function showsOnLoad({ steps, expectation }) {
    return steps.length === 1 && !['page-loads', 'link-works'].includes(expectation?.kind ?? '');
}
/** The first, and others at even distances: pages that a change adds are often named alike. */
function spread(routes, most) {
    if (routes.length <= most)
        return [...routes];
    const places = Array.from({ length: most }, (_, index) => Math.round((index * (routes.length - 1)) / (most - 1)));
    return places.flatMap((place) => routes[place] ?? []);
}

// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
;// CONCATENATED MODULE: ./src/scout/baseline/counterpart.js

/** Where the head's routes are on the base. Previews often lie in a folder, such as `/pr-12/` beside `/`. */
class Counterpart {
    head;
    base;
    isShifted;
    constructor(head, baseUrl) {
        const given = new site/* Site */._z(baseUrl);
        // A bare origin says only where the base is, and not where in it to start.
        this.isShifted = head.folder !== given.folder && (given.origin === head.origin || given.folder !== '/');
        this.head = head;
        this.base = this.isShifted ? given : new site/* Site */._z(given.urlOf(head.startRoute));
    }
    onBase(route) {
        const { folder } = this.head;
        if (!this.isShifted)
            return route;
        if (route === this.head.startRoute)
            return this.base.startRoute;
        return route.startsWith(folder) ? this.base.folder + route.slice(folder.length) : route;
    }
    /** A step or an expectation, with the routes and paths that it names moved. */
    move(part) {
        const moved = Object.entries(part).flatMap(([name, value]) => ['route', 'url'].includes(name) && typeof value === 'string' ? [[name, this.onBase(value)]] : []);
        return { ...part, ...Object.fromEntries(moved) };
    }
}

;// CONCATENATED MODULE: ./src/scout/baseline/looks.js




const MOST_SCREENS = 3;
/** Two loads of each page that shows at its own address. What differs between the two moves by itself. */
async function photograph(expedition, routes, until) {
    const queue = [...routes];
    const looks = new Map();
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(expedition.context),
        next: () => (expedition.context.clock.now() < until ? queue.shift() : undefined),
        async run(route) {
            const first = await lookAt(expedition, route);
            const second = first && (await lookAt(expedition, route));
            return first && second && [first, second];
        },
        takeIn: (route, both) => both && looks.set(route, both),
    });
    return looks;
}
function lookAt({ crew, bounds, context }, route) {
    return crew.run(bounds, async (session) => {
        try {
            const page = await session.freshPage();
            const arrival = await page.load(bounds.site.urlOf(route));
            const hasMoved = (0,site/* pageKey */.Lt)(bounds.site.routeOf(page.tab.url()) ?? '') !== (0,site/* pageKey */.Lt)(route);
            if (arrival.kind !== 'page' || !arrival.complete || arrival.indicator || hasMoved)
                return undefined;
            const look = [];
            while (look.length < MOST_SCREENS && (await page.tab.evaluate(showScreen, look.length))) {
                look.push(await page.tab.screenshot());
            }
            return look;
        }
        catch (error) {
            context.log.debug(`No picture of ${route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
            return undefined;
        }
    });
}
/** Runs in the page: scrolls to a screenful and brings it to rest. False if the page ends before it. */
async function showScreen(index) {
    const from = scrollY;
    scrollTo({ top: index * innerHeight, behavior: 'instant' });
    if (index > 0 && scrollY === from)
        return false;
    const within = (milliseconds, work) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
    for (let frame = 0; frame < 2; frame++)
        await within(250, new Promise(requestAnimationFrame));
    const inView = [...document.images].filter((image) => {
        const { top, bottom } = image.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
    });
    await within(3000, Promise.allSettled([document.fonts.ready, ...inView.map((image) => image.decode())]));
    for (const animation of document.getAnimations()) {
        const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
        if (ends && animation.playbackRate !== 0)
            animation.finish();
        else
            animation.cancel();
    }
    document.documentElement.style.caretColor = 'transparent';
    return true;
}

;// CONCATENATED MODULE: ./src/scout/baseline/comparison.js











const MOST_PICTURED = 6;
/** Of the time that the scout has left after its crawl. */
const PICTURING_SHARE = 0.1;
/** Compares the head with the base. It keeps what it needs of the head, which may be stopped before the base starts. */
class Comparison {
    #context;
    #site;
    #pages = [];
    #looks = new Map();
    constructor(context) {
        this.#context = context;
    }
    get hasPictures() {
        return this.#looks.size > 0;
    }
    async noteHead(head, takesPictures) {
        const { bounds, survey, frontier, walls, context } = head;
        // The frontier hands out the pages that the diff touches first.
        const examined = new Set(survey.pages);
        const inOrder = new Set([bounds.site.startRoute, ...frontier.taken, ...[...examined].sort()]);
        this.#site = bounds.site;
        this.#pages = [...inOrder].filter((route) => examined.has(route) && !walls.has(route));
        if (!takesPictures)
            return;
        const now = context.clock.now();
        const until = now + (context.deadline - now) * PICTURING_SHARE;
        this.#looks = await photograph(head, this.#pages.slice(0, MOST_PICTURED), until);
    }
    /** Throws if the base shows nothing to compare with. Whatever goes wrong after that is a `shortfall`. */
    async against(url, findings, deadline) {
        if (!this.#site)
            throw new setup_error/* SetupError */.w3('The scout stopped before it had crawled the app.');
        const sides = new Counterpart(this.#site, url);
        if (this.#context.settings.baselineUrl && !sides.isShifted && sides.base.origin === sides.head.origin) {
            throw new setup_error/* SetupError */.w3('`baseline-url` is the app under test itself.');
        }
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-state-'));
        let compared;
        try {
            const settings = await settingsForBase(this.#context.settings, sides, folder);
            const context = { ...this.#context, settings, deadline, changedLines: new Map(), keepPartial() { } };
            return await withBase(context, sides.base, new Set(findings.map(({ rule }) => rule)), async (base) => {
                const classing = new Classing(base, sides, this.#pages);
                compared = { changes: classing.changes, looks: [], gaps: [] };
                await classing.settle(findings);
                return { ...compared, ...(await this.#compareLooks(base, sides)) };
            });
        }
        catch (error) {
            if (!compared)
                throw error;
            const shortfall = (0,setup_error/* messageOf */.bD)(error);
            const gaps = this.hasPictures ? [`No page's looks were compared with the base: ${shortfall}.`] : [];
            return { changes: new Map(compared.changes), looks: [], gaps, shortfall };
        }
        finally {
            await (0,promises_.rm)(folder, { recursive: true, force: true });
        }
    }
    async #compareLooks(base, sides) {
        if (!this.hasPictures || base.walls.has(sides.base.startRoute))
            return { looks: [], gaps: [] };
        const routes = [...this.#looks.keys()].map((route) => sides.onBase(route));
        const onBase = await photograph(base, routes, base.context.deadline);
        const pairs = [...this.#looks].flatMap(([route, head]) => {
            const before = onBase.get(sides.onBase(route));
            return before ? { route, head, base: before } : [];
        });
        const { visualChanges } = await Promise.all(/* import() */[__webpack_require__.e(2884), __webpack_require__.e(2836)]).then(__webpack_require__.bind(__webpack_require__, 22836));
        const changes = visualChanges(pairs);
        for (const { finding, picture } of changes)
            await this.#context.saveFile(finding.screenshot, picture);
        const left = this.#pages.filter((route) => !this.#looks.has(route));
        // Beside no change, a list of pages that were not pictured would only be noise on every pull request.
        const isWorthSaying = changes.length > 0 && left.length > 0;
        return {
            looks: changes.map(({ finding }) => finding),
            gaps: isWorthSaying ? [`The looks of ${(0,base_text/* listSome */.XT)(left.map(steps/* quote */.h))} were not compared with the base.`] : [],
        };
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/app/app.js + 3 modules
var app_app = __webpack_require__(96282);
// EXTERNAL MODULE: ./src/change/fetch.js
var fetch = __webpack_require__(52378);
// EXTERNAL MODULE: ./src/change/store.js
var change_store = __webpack_require__(86671);
;// CONCATENATED MODULE: ./src/change/worktree.js








const SUBMODULE_MODE = '160000';
/** Checks a commit out in a temporary folder. It belongs to a store, so the user's repository learns nothing of it. */
async function openWorktree(commit, options) {
    const { workspace, pull, token, log, signal } = options;
    const checkout = await (0,change_checkout/* findCheckout */.I)(workspace);
    // A filtered clone would seem to have commits whose files it lacks.
    const store = await change_store/* Store */.i.open(pull && checkout?.isPartial ? undefined : checkout, signal);
    let parent;
    async function close() {
        await store.close();
        if (parent)
            await (0,promises_.rm)(parent, { recursive: true, force: true, maxRetries: 3 });
    }
    try {
        if (pull && !(await (0,fetch/* fetchCommits */.B)(store, [commit], { server: pull.target, origin: checkout?.origin, token, log }))) {
            throw new setup_error/* SetupError */.w3('Its commit could not be fetched. Check out with `fetch-depth: 2`.');
        }
        parent = await (0,promises_.realpath)(await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-base-')));
        const folder = (0,external_node_path_.join)(parent, 'base');
        await store.git(['worktree', 'add', '--quiet', '--detach', folder, commit]);
        for (const [path, { mode, id }] of await store.tree(commit)) {
            if (mode === SUBMODULE_MODE)
                await borrowSubmodule((0,external_node_path_.join)(workspace, path), id, (0,external_node_path_.join)(folder, path));
        }
        return { folder, close };
    }
    catch (error) {
        await close();
        throw error;
    }
}
async function borrowSubmodule(from, commit, to) {
    if ((await (0,git/* headCommit */.Qo)(from)) !== commit)
        return;
    await (0,promises_.cp)(from, to, { recursive: true, verbatimSymlinks: true, filter: (path) => (0,external_node_path_.basename)(path) !== '.git' });
}

// EXTERNAL MODULE: ./src/run/checkout-guard.js
var checkout_guard = __webpack_require__(80991);
;// CONCATENATED MODULE: ./src/run/baseline-app.js








/** Removing installed packages can take longer than a cancelled run has to write its report. */
const CANCELLED_WAIT_MS = 1500;
const PAGE_PART = /\.(?:html?|[cm]?js|css|wasm)$/i;
/** Whether the settings say how to make the app from the repository's files alone. */
async function canBuildBase(context) {
    const { settings, pull, workspace } = context;
    if (settings.baseline !== 'auto' || !(pull ?? settings.base) || (0,checkout_guard/* objectionToRunning */.K)(pull))
        return false;
    const folder = (0,external_node_path_.resolve)(settings.workingDirectory ?? '.');
    if (within(workspace, folder) === undefined)
        return false;
    if (settings.serve === undefined)
        return settings.start !== undefined;
    const served = within(workspace, (0,external_node_path_.resolve)(folder, settings.serve));
    return served !== undefined && (settings.setup !== undefined || isTracked(served, context));
}
/** What an earlier step built is not in the base's commit, whose pages would be broken without it. */
async function isTracked(folder, { workspace, settings, pull }) {
    const list = async (...options) => (await (0,git/* tryGit */.Ii)(workspace, ['ls-files', '-z', ...options, '--', folder || '.']))?.split('\0').filter(Boolean) ?? [];
    // On a developer's machine, a file that git does not ignore is one that the change adds.
    const others = await (pull ? list('--others') : list('--others', '--ignored', '--exclude-standard'));
    const isBuilt = (path) => PAGE_PART.test(path) &&
        !path.split('/').includes('node_modules') &&
        within(settings.out, (0,external_node_path_.join)(workspace, path)) === undefined;
    return !others.some(isBuilt) && (await list()).length > 0;
}
/** Builds and starts the app as it is at a commit, for as long as `use` takes. */
async function withBaseApp(commit, repository, { settings, workspace, log, signal }, use) {
    const worktree = await openWorktree(commit, repository);
    const { folder } = worktree;
    const quiet = {
        debug: (line) => log.debug(line),
        info: (line) => log.debug(line),
        warning: (line) => log.debug(line),
    };
    const app = new app_app/* App */.q(movedTo(folder, settings, workspace), quiet, { GITHUB_WORKSPACE: folder });
    try {
        return await use(await app.open(signal));
    }
    finally {
        await app.stop();
        const removing = worktree
            .close()
            .catch((error) => log.debug(`${folder} was not removed: ${(0,setup_error/* messageOf */.bD)(error)}`));
        await (signal.aborted ? Promise.race([removing, (0,external_node_timers_promises_.setTimeout)(CANCELLED_WAIT_MS)]) : removing);
    }
}
/** A path or command that names the workspace would build the head again, and in the user's checkout. */
function movedTo(worktree, settings, workspace) {
    const folder = (0,external_node_path_.resolve)(settings.workingDirectory ?? '.');
    const move = (path) => (0,external_node_path_.join)(worktree, within(workspace, path) ?? '');
    const moveIn = (command) => command?.split((0,external_node_path_.resolve)(workspace)).reduce((done, rest) => {
        const isWholePath = !/[\w.-]$/.test(done) && !/^[\w.-]/.test(rest);
        return done + (isWholePath ? worktree : (0,external_node_path_.resolve)(workspace)) + rest;
    });
    return {
        ...settings,
        workingDirectory: move(folder),
        serve: settings.serve && move((0,external_node_path_.resolve)(folder, settings.serve)),
        setup: moveIn(settings.setup),
        start: moveIn(settings.start),
    };
}
/** The path from a folder to something in it; undefined for what lies outside. */
function within(folder, path) {
    const isInside = (way) => !(0,external_node_path_.isAbsolute)(way) && way.split(external_node_path_.sep)[0] !== '..';
    return [(0,external_node_path_.relative)(folder, path), (0,external_node_path_.relative)(real(folder), real(path))].find(isInside);
}
function real(path) {
    try {
        return (0,external_node_fs_.realpathSync)(path);
    }
    catch {
        return path;
    }
}

// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
;// CONCATENATED MODULE: ./src/github/cache.js




/** The client would retry a failing service for minutes. */
const PATIENCE_MS = 15_000;
/** Keeps a text in the Actions cache, if the cache will have it. */
async function saveText(key, text, access) {
    await withCache(access, async (client) => {
        await (0,promises_.writeFile)(access.file, text, { flag: 'wx' });
        await client.saveCache([access.file], key);
    });
}
/** The newest text under the first of these key prefixes that has one. */
function restoreText(prefixes, access) {
    return withCache(access, async (client) => {
        const found = await client.restoreCache([access.file], prefixes[0], prefixes);
        return found && (0,promises_.readFile)(access.file, 'utf8');
    });
}
async function withCache({ file, log, signal }, use) {
    const { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_SERVICE_V2, ACTIONS_CACHE_URL } = process.env;
    if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_CACHE_SERVICE_V2 || ACTIONS_CACHE_URL))
        return undefined;
    const printed = [];
    try {
        const client = await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(219), __webpack_require__.e(2322), __webpack_require__.e(3966), __webpack_require__.e(3256)]).then(__webpack_require__.bind(__webpack_require__, 83256));
        await (0,promises_.rm)(file, { force: true });
        const working = divertingOutput(printed, () => use(client));
        return await Promise.race([working, (0,external_node_timers_promises_.setTimeout)(PATIENCE_MS, undefined, { signal, ref: false })]);
    }
    catch (error) {
        printed.push((0,setup_error/* messageOf */.bD)(error));
        return undefined;
    }
    finally {
        // Signed addresses stand in its debug lines, and in its requests to mask them.
        for (const line of printed)
            if (!/^::(?:debug|add-mask)::/.test(line))
                log.debug(`Cache: ${line.trim()}`);
        await (0,promises_.rm)(file, { force: true }).catch(() => { });
    }
}
/** The client has no quiet mode, and turns each refusal into an annotation. What others print meanwhile passes. */
async function divertingOutput(printed, work) {
    const inside = new external_node_async_hooks_.AsyncLocalStorage();
    const { stdout } = process;
    const write = stdout.write.bind(stdout);
    stdout.write = (chunk, ...rest) => inside.getStore() ? printed.push(String(chunk)) > 0 : Boolean(Reflect.apply(write, stdout, [chunk, ...rest]));
    try {
        return await inside.run(true, work);
    }
    finally {
        stdout.write = write;
    }
}

;// CONCATENATED MODULE: ./src/run/baseline-cache.js




/** Keeps what the scout found on the default branch. */
async function keepRecord(result, workflow, context) {
    const { sha, runId, runAttempt } = workflow.target;
    // An entry cannot be replaced, so each run has a key of its own.
    const key = `${prefixOf(workflow, context)}${sha}-${runId}-${runAttempt}`;
    await saveText(key, JSON.stringify(recordOf(result, sha)), accessOf(context));
}
/** The record of this commit, or else the newest. */
async function findRecord(commit, workflow, context) {
    const prefix = prefixOf(workflow, context);
    const text = await restoreText([`${prefix}${commit ?? ''}`, prefix], accessOf(context));
    return text === undefined ? undefined : parseRecord(text);
}
function prefixOf({ step }, { settings }) {
    return `outrider-baseline-${RECORD_VERSION}-${(0,hash/* shortHash */.B)(settings.name, step)}-`;
}
/** The path is relative where it can be, because the workspace's own differs between runners. */
function accessOf({ settings, log, signal }) {
    const path = (0,external_node_path_.join)(settings.out, '.baseline.json');
    const fromHere = (0,external_node_path_.relative)('.', path);
    return { file: fromHere.startsWith('..') ? path : fromHere, log, signal };
}

;// CONCATENATED MODULE: ./src/run/baseline.js








/** The share of the scout's time that is kept back for a base that can be visited. */
const SHARE = 0.15;
const SHAPES_LOOKS = /\.(?:s?css|sass|less|styl|html?|[jt]sx|vue|svelte|astro|erb|haml|njk|hbs|ejs|pug|twig|liquid|svg)$/i;
/** Tells the scout's new findings from those that the base branch has too. */
class Baseline {
    /** When the scout must be done with the head. */
    headDeadline;
    #context;
    #workflow;
    #comparison;
    #repository;
    #commit;
    static async plan(context, workflow) {
        const { baseline, baselineUrl } = context.settings;
        // On the default branch itself, `baseline-url` shows this very code, and would excuse every finding.
        const hasUrl = baseline !== 'off' && baselineUrl !== undefined && !(workflow && isOnDefaultBranch(workflow));
        return new Baseline(context, workflow, hasUrl || (await canBuildBase(context)));
    }
    constructor(context, workflow, canVisit) {
        const { workspace, settings, pull, log, signal, deadline, clock } = context;
        this.#context = context;
        this.#workflow = workflow;
        this.#repository = { workspace, base: settings.base, pull, token: settings.githubToken, log, signal };
        this.#comparison = canVisit ? new Comparison(context) : undefined;
        this.headDeadline = deadline - (canVisit ? (deadline - clock.now()) * SHARE : 0);
    }
    /** For the scout to call once it has seen the head's pages. */
    async noteHead(expedition) {
        const { settings, pull, changedLines } = this.#context;
        const isOn = (0,tuning/* settingForRule */.E)(settings.rules, 'visual-change') !== 'off';
        const needsBuild = !settings.baselineUrl && (settings.setup ?? settings.start) !== undefined;
        const isWorthIt = !needsBuild || !pull || [...changedLines.keys()].some((path) => SHAPES_LOOKS.test(path));
        await this.#comparison?.noteHead(expedition, isOn && isWorthIt);
    }
    /** The head's result with its findings classed. Trouble with the base is a gap, and never loses a finding. */
    async apply(head, app) {
        const { settings, signal, earlier } = this.#context;
        if (settings.baseline === 'off' || head.status === 'failed' || signal.aborted)
            return head;
        const workflow = this.#workflow;
        if (workflow && isOnDefaultBranch(workflow))
            await keepRecord(head, workflow, this.#context);
        const gaps = [];
        const shown = new Set((0,tuning/* tuneFindings */.h)(head.findings, settings).findings.map(({ id }) => id));
        const wanted = head.findings.filter(({ id }) => shown.has(id));
        const visited = await this.#visit(wanted, app).catch((error) => {
            if (!signal.aborted)
                gaps.push(`Nothing was compared with the base branch. ${inBrief((0,setup_error/* messageOf */.bD)(error))}`);
            return undefined;
        });
        const changes = visited?.changes ?? (await this.#recall(wanted));
        // A base that is down for one round must not turn what was there before into news.
        const wasExisting = new Set(earlier.entries.flatMap(({ id, change }) => (change === 'existing' ? id : [])));
        const classed = head.findings.map((finding) => {
            const change = changes?.get(finding.id) ?? 'unknown';
            return { ...finding, change: change === 'unknown' && wasExisting.has(finding.id) ? 'existing' : change };
        });
        const unknown = classed.filter(({ id, change, proof }) => shown.has(id) && change === 'unknown' && proof !== 'flaky');
        if (changes && unknown.length > 0) {
            const why = visited?.shortfall ?? (visited ? 'the base gave no clear answer' : WHY_NOT_BY_RECORD);
            gaps.push(`${(0,base_text/* count */.U9)(unknown.length, 'finding')} could not be told new or old: ${why}.`);
        }
        return {
            ...head,
            ...(this.#context.signal.aborted ? { status: 'partial', stop: 'cancelled' } : {}),
            findings: [...classed, ...(visited?.looks ?? [])],
            coverage: { ...head.coverage, gaps: [...gaps, ...head.coverage.gaps, ...(visited?.gaps ?? [])] },
        };
    }
    async #visit(findings, head) {
        const { settings, log, clock, deadline } = this.#context;
        const comparison = this.#comparison;
        if (!comparison || (findings.length === 0 && !comparison.hasPictures))
            return undefined;
        // Counted from when the base answers, because building it has its own limits.
        const allowed = Math.max(deadline - clock.now(), deadline - this.headDeadline);
        const compare = (url) => comparison.against(url, findings, clock.now() + allowed);
        if (settings.baselineUrl) {
            log.info(`Comparing with ${settings.baselineUrl}`);
            return compare(settings.baselineUrl);
        }
        const commit = await this.#baseCommit();
        log.info(`Comparing with the base, ${commit.slice(0, 7)}`);
        // The two may need the same port, database or lock file.
        await head.stop();
        return withBaseApp(commit, this.#repository, this.#context, compare);
    }
    async #recall(findings) {
        const { pull, signal } = this.#context;
        if (!this.#workflow || !pull || findings.length === 0 || signal.aborted)
            return undefined;
        const commit = await this.#baseCommit().catch(() => undefined);
        const record = await findRecord(commit, this.#workflow, this.#context);
        return record && new Map(findings.map((finding) => [finding.id, changeByRecord(finding, record, commit)]));
    }
    #baseCommit() {
        return (this.#commit ??= findBaseCommit(this.#repository));
    }
}
const WHY_NOT_BY_RECORD = "the default branch's last run did not examine those pages at this pull request's base";
function isOnDefaultBranch({ target: { eventName, ref, defaultBranch } }) {
    return eventName === 'schedule' || (eventName === 'push' && ref === `refs/heads/${defaultBranch}`);
}
/** A failed command's message ends with its output, of which the last lines say most. */
function inBrief(message) {
    const [cause = '', ...output] = message.split('\n');
    return (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)([cause, ...output.slice(-2)].join(' ')), 340);
}


/***/ })

};
