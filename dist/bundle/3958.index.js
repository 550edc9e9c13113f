export const id = 3958;
export const ids = [3958];
export const modules = {

/***/ 32315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ findBaseCommit)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(604);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29896);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46235);





/** The commit that differs from the workspace by this change alone. */
async function findBaseCommit({ workspace, base, pull }) {
    const checkout = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .findCheckout */ .I)(workspace);
    if (pull) {
        // A merge holds the base branch's newer commits too, and their defects are not the pull request's.
        const [first, second] = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOfHead */ .$1)(workspace);
        return first && second === pull.headSha ? first : (await (0,_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .forkOfPull */ .d)(checkout, pull)).mergeBase;
    }
    if (!checkout)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${workspace} is not in a git repository.`);
    return (await (0,_branch_js__WEBPACK_IMPORTED_MODULE_1__/* .forkOfBranch */ .Q)(checkout, base)).mergeBase;
}


/***/ }),

/***/ 39262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withBaseApp),
/* harmony export */   IY: () => (/* binding */ failureInBrief),
/* harmony export */   KX: () => (/* binding */ canBuildBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _app_installed_packages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1377);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31592);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30642);
/* harmony import */ var _scratch_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8623);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70987);
/* harmony import */ var _checkout_guard_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80991);








const PAGE_PART = /\.(?:html?|[cm]?js|css|wasm)$/i;
/** Whether the settings say how to make the app from the repository's files alone. */
async function canBuildBase(context) {
    const { settings, pull, workspace } = context;
    if (settings.baseline !== 'auto' || !(pull ?? settings.base) || (0,_checkout_guard_js__WEBPACK_IMPORTED_MODULE_6__/* .objectionToRunning */ .Km)(pull))
        return false;
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(settings.workingDirectory ?? '.');
    if ((0,_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(workspace, folder) === undefined)
        return false;
    if (settings.serve === undefined)
        return settings.start !== undefined;
    const served = (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(workspace, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, settings.serve));
    return served !== undefined && (settings.setup !== undefined || isTracked(served, context));
}
/** What an earlier step built is not in the base's commit, whose pages would be broken without it. */
async function isTracked(folder, { workspace, settings, pull }) {
    const list = async (...options) => (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(workspace, ['ls-files', '-z', ...options, '--', folder || '.']))?.split('\0').filter(Boolean) ?? [];
    // On a developer's machine, a file that git does not ignore is one that the change adds.
    const others = await (pull ? list('--others') : list('--others', '--ignored', '--exclude-standard'));
    const isBuilt = (path) => PAGE_PART.test(path) &&
        !path.split('/').includes('node_modules') &&
        (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(settings.out, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(workspace, path)) === undefined;
    return !others.some(isBuilt) && (await list()).length > 0;
}
/** Hands `use` the base's address: `baseline-url`, or else the app as it is at a commit, started in the head's place. */
async function withBaseApp(head, findCommit, context, use) {
    const { settings, log } = context;
    if (settings.baselineUrl) {
        log.info(`Comparing with ${settings.baselineUrl}`);
        return use(settings.baselineUrl);
    }
    const commit = await findCommit();
    log.info(`Comparing with the base, ${commit.slice(0, 7)}`);
    // The two may need the same port, database or lock file.
    await head.stop();
    const scratch = await _scratch_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .Scratch */ .f.at(commit, context);
    const app = scratch.app();
    try {
        const commands = [settings.setup, settings.start].filter((command) => command !== undefined);
        if (commands.length > 0 && !commands.some(_app_installed_packages_js__WEBPACK_IMPORTED_MODULE_1__/* .installsPackages */ .a))
            await scratch.copyPackages();
        return await use(await app.open(context.signal));
    }
    finally {
        await app.stop();
        await scratch.close();
    }
}
/** A failed command's message ends with its output, of which the last lines say most. */
function failureInBrief(error) {
    const [cause = '', ...output] = (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error).split('\n');
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)([cause, ...output.slice(-2)].join(' ')), 340);
}


/***/ }),

/***/ 43958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runShow: () => (/* binding */ runShow)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/app/app.js + 2 modules
var app_app = __webpack_require__(71539);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var findings_report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/model/budget.js + 2 modules
var model_budget = __webpack_require__(36152);
// EXTERNAL MODULE: ./src/model/choice.js
var model_choice = __webpack_require__(48068);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/settings/config-file.js + 1 modules
var config_file = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/show/wish.js
var show_wish = __webpack_require__(35152);
// EXTERNAL MODULE: ./src/run/starting-point.js
var starting_point = __webpack_require__(27168);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/output-folder.js
var output_folder = __webpack_require__(34603);
// EXTERNAL MODULE: ./src/change/base-commit.js
var base_commit = __webpack_require__(32315);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/scout/baseline/base-settings.js
var base_settings = __webpack_require__(66031);
// EXTERNAL MODULE: ./src/scout/baseline/base-visit.js
var base_visit = __webpack_require__(56347);
// EXTERNAL MODULE: ./src/scout/baseline/counterpart.js
var counterpart = __webpack_require__(64831);
// EXTERNAL MODULE: ./src/scout/baseline/trust.js
var trust = __webpack_require__(77256);
// EXTERNAL MODULE: ./src/scout/proof/missing.js
var missing = __webpack_require__(98297);
// EXTERNAL MODULE: ./src/scout/proof/stage.js
var proof_stage = __webpack_require__(48587);
// EXTERNAL MODULE: ./src/system/busy-files.js
var busy_files = __webpack_require__(39012);
// EXTERNAL MODULE: ./src/show/candidates.js
var candidates = __webpack_require__(45849);
// EXTERNAL MODULE: ./src/show/fit.js
var show_fit = __webpack_require__(33544);
// EXTERNAL MODULE: ./src/show/portrait.js
var show_portrait = __webpack_require__(65924);
;// CONCATENATED MODULE: ./src/show/before.js














/** A selector that ends in a name which an author gave to one element. */
const AUTHORED = /(?:#[\w-]+|\[(?:data-test(?:id)?|data-cy|name)="[^"]+"\])$/;
/** Takes the same steps on the base, and pictures the same element. Throws if the base gives no clear answer. */
async function pictureBase(head, url, portrait, wish, context) {
    const sides = new counterpart/* Counterpart */.k(head, url);
    const given = context.settings;
    if (given.baselineUrl && !sides.isShifted && sides.base.origin === head.origin) {
        throw new setup_error/* SetupError */.w3('`baseline-url` is the app under test itself.');
    }
    const allowed = (0,trust/* isTrusted */.W2)(given, sides) ? given : (0,trust/* withoutCredentials */.ri)(given);
    const steps = portrait.steps.map((step) => sides.move(step));
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-state-'));
    try {
        const own = { ...context, settings: await (0,base_settings/* settingsForBase */.S)(allowed, sides, folder), changedLines: new Map() };
        return await (0,base_visit/* withBase */.c)(own, sides.base, new Set(), (base) => picture(base, { ...portrait, steps }, wish));
    }
    finally {
        await (0,busy_files/* removeTemporary */.c)(folder);
    }
}
function picture({ crew, bounds, context }, portrait, wish) {
    return crew.run(bounds, async (session) => {
        const stage = new proof_stage/* Stage */.B(session, bounds, portrait.viewport, undefined);
        try {
            const { page } = await stage.play(portrait.steps);
            if (stage.doubt)
                throw stage.doubt;
            if (stage.hasHeldWrite && context.settings.baselineUrl && !portrait.isAfterHeldWrite) {
                throw new setup_error/* SetupError */.w3('The steps write, and no write is sent to `baseline-url`.');
            }
            const element = await counterpartIn(page.tab, portrait, wish);
            if (!element)
                return { lacks: 'element' };
            return { capture: await (0,show_portrait/* uncoveredCapture */.g)(page, element, context.secrets), label: element.label };
        }
        catch (error) {
            if (error instanceof missing/* Missing */.J)
                return { lacks: error.what };
            throw error;
        }
        finally {
            stage.release();
        }
    });
}
/** The change may have renamed the element, or moved it, or put it where another one was. */
async function counterpartIn(tab, { element, peers, by }, wish) {
    const { selector = 'html', kind, label } = element;
    const visible = (found) => found?.filter(({ isVisible }) => isVisible) ?? [];
    const [inPlace] = visible(await (0,candidates/* candidatesIn */.U)(tab, { selector }));
    if (inPlace && (kind === 'page' || inPlace.label === label || AUTHORED.test(selector)))
        return inPlace;
    if (by === 'selector')
        return visible(await (0,show_fit/* matchesIn */.XJ)(tab, wish))[0];
    const alike = visible(await (0,candidates/* candidatesIn */.U)(tab, { stems: [], kinds: [kind] }));
    const isSame = (a, b) => a.label === b.label || (a.selector === b.selector && AUTHORED.test(a.selector ?? ''));
    // One that the head still has is not this element's old self.
    const isFree = (other) => other !== undefined && !peers.some((peer) => isSame(peer, other));
    const byWords = by === 'words' ? visible(await (0,show_fit/* matchesIn */.XJ)(tab, wish)).filter(({ fit }) => fit >= show_fit/* FIT */.U5.fair) : [];
    return [
        ...alike.filter((other) => label !== '' && other.label === label),
        ...byWords.filter((other) => other.kind === kind),
        inPlace?.kind === kind ? inPlace : undefined,
    ].find(isFree);
}

// EXTERNAL MODULE: ../../node_modules/pixelmatch/index.js
var pixelmatch = __webpack_require__(56066);
// EXTERNAL MODULE: ../../node_modules/pngjs/lib/png.js
var lib_png = __webpack_require__(42051);
;// CONCATENATED MODULE: ./src/show/difference.js


/** Below pixelmatch's default, which takes neighbouring shades for the same colour. */
const THRESHOLD = 0.02;
const RED = [214, 0, 76, 255];
const WASH = 0.25;
/** Compares two pictures with their elements' top left corners laid together, so one that only moved is the same. */
function differenceOf(before, after) {
    const origin = { x: Math.max(before.box.x, after.box.x), y: Math.max(before.box.y, after.box.y) };
    const place = ({ png, box }) => {
        const image = lib_png/* PNG */.O.sync.read(Buffer.from(png));
        const area = { x: origin.x - box.x, y: origin.y - box.y, width: image.width, height: image.height };
        return { image, area, element: { ...box, ...origin } };
    };
    const [old, now] = [place(before), place(after)];
    const width = Math.max(old.area.x + old.area.width, now.area.x + now.area.width);
    const height = Math.max(old.area.y + old.area.height, now.area.y + now.area.height);
    const laidOut = ({ image, area }) => {
        const sheet = new lib_png/* PNG */.O({ width, height });
        sheet.data.fill(255);
        lib_png/* PNG */.O.bitblt(image, sheet, 0, 0, area.width, area.height, area.x, area.y);
        return sheet;
    };
    const sheet = laidOut(now);
    const marks = new Uint8Array(sheet.data.length);
    (0,pixelmatch/* default */.A)(laidOut(old).data, sheet.data, marks, width, height, { diffMask: true, threshold: THRESHOLD });
    const tally = { differing: 0, pixels: 0, around: 0 };
    for (let y = 0, at = 0; y < height; y++) {
        for (let x = 0; x < width; x++, at += 4) {
            const [wasInside, isInside] = [holds(old.element, x, y), holds(now.element, x, y)];
            const isComparable = holds(old.area, x, y) && holds(now.area, x, y);
            const differs = wasInside !== isInside || (isComparable && marks[at + 3] !== 0);
            if (wasInside || isInside)
                tally.pixels++;
            if (differs)
                tally[wasInside || isInside ? 'differing' : 'around']++;
            if (differs)
                sheet.data.set(RED, at);
            else
                for (let part = at; part < at + 3; part++)
                    sheet.data[part] = 255 - (255 - (sheet.data[part] ?? 0)) * WASH;
        }
    }
    const { differing, pixels, around } = tally;
    const state = differing > 0 ? 'changed' : around > 0 ? 'surroundings' : 'same';
    return { state, differing, pixels, png: lib_png/* PNG */.O.sync.write(sheet) };
}
function holds(box, x, y) {
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/model/stop.js
var model_stop = __webpack_require__(28347);
// EXTERNAL MODULE: ./src/scout/controls/play.js
var play = __webpack_require__(2101);
// EXTERNAL MODULE: ./src/scout/browser-keeper.js
var browser_keeper = __webpack_require__(91463);
// EXTERNAL MODULE: ./src/scout/crew.js + 14 modules
var scout_crew = __webpack_require__(13374);
// EXTERNAL MODULE: ./src/scout/halt.js
var scout_halt = __webpack_require__(10805);
// EXTERNAL MODULE: ./src/scout/create-expedition.js + 6 modules
var create_expedition = __webpack_require__(37834);
// EXTERNAL MODULE: ./src/scout/sign-in/roles/visit-roles.js + 2 modules
var visit_roles = __webpack_require__(84570);
// EXTERNAL MODULE: ./src/scout/exhibits.js + 13 modules
var exhibits = __webpack_require__(77011);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/frontier/changed-pages.js
var changed_pages = __webpack_require__(66673);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: ./src/scout/source-routes/read-atlas.js + 9 modules
var read_atlas = __webpack_require__(89564);
// EXTERNAL MODULE: ./src/scout/arrive.js
var arrive = __webpack_require__(71585);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var frontier_bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/sign-in/addresses.js
var addresses = __webpack_require__(45120);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var rules_destination = __webpack_require__(13708);
;// CONCATENATED MODULE: ./src/show/look.js








/** Loads one page and searches it. With `sharesState`, later pages start with the cookies that it sets. */
async function lookAt(expedition, wish, asked, { sharesState = false } = {}) {
    const { crew, bounds, context } = expedition;
    const nothing = (why) => ({ route: asked, matches: [], links: [], trouble: `${(0,base_text/* quote */.hD)(asked)} ${why}.` });
    if (bounds.barrierTo(asked))
        return nothing('is in `exclude`');
    try {
        return await crew.run(bounds, async (session) => {
            const { page, arrival, evidence } = await (0,arrive/* arrive */.EY)(expedition, session, asked);
            if (arrival.kind === 'left')
                return nothing(`leads out of the app, to ${(0,base_text/* quote */.hD)(arrival.to)}`);
            if (!evidence) {
                const destination = (0,rules_destination/* destinationOf */.M)(arrival, context.settings.pageTimeout);
                return nothing(destination.state === 'fine' ? 'is not a page' : `did not open: ${destination.why}`);
            }
            if (sharesState)
                await crew.shareStateOf(session);
            const { route, wording } = evidence;
            if (wording.wall === 'challenge')
                return nothing('shows a bot challenge');
            if (wish.viewport !== 'desktop')
                await page.tab.resize(wish.viewport);
            const links = evidence.links.flatMap((link) => {
                const to = bounds.site.routeOf(link.url);
                return to === undefined || (0,frontier_bounds/* namesFile */.X)(to) || bounds.barrierTo(to, link) ? [] : to;
            });
            const isLocked = wording.wall === 'sign-in' && !addresses/* AROUND_SIGN_IN */.W.test(asked);
            const { trouble } = nothing('needs signing in: set `username` and `password`, or `storage-state`');
            // The sign-in form is not the page that was asked for, though it may hold the element.
            const isWrongPage = isLocked && wish.selector === undefined && wish.readings.length === 0;
            const matches = isWrongPage ? [] : await (0,show_fit/* matchesIn */.XJ)(page.tab, wish);
            return { route, matches, links, trouble: isLocked ? trouble : undefined };
        });
    }
    catch (error) {
        if (error instanceof setup_error/* SetupError */.w3 || error instanceof browser_keeper/* BrowserLost */.h)
            throw error;
        context.log.debug(`${asked}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        return nothing('kept changing or stopped responding while it was read');
    }
}

;// CONCATENATED MODULE: ./src/show/search.js









/** Pages that are searched for something better, once a fair match is known. */
const PATIENCE = 12;
/** Looks for a wish with no model: on its own route, or else on the changed pages, on `routes` and along links. */
async function search(expedition, wish, until) {
    const { bounds, frontier, context } = expedition;
    const first = wish.route === undefined ? bounds.site.startRoute : routeIn(expedition, wish.route);
    const looks = [];
    const start = await lookAt(expedition, wish, first, { sharesState: true });
    if (wish.route !== undefined)
        return resultOf([start], start);
    const follow = (stop, look) => {
        frontier.arrivedAt(look.route);
        for (const route of look.links)
            frontier.add(route, expedition.atlas?.meet(route) ? 'changed' : 'link', stop);
    };
    const hasFit = (least) => looks.some(({ matches }) => matches.some((m) => m.isVisible && m.fit >= least));
    let visits = 1;
    let patience = PATIENCE;
    const mayGoOn = () => visits < context.settings.maxRoutes && context.clock.now() < until;
    const isSatisfied = () => hasFit(show_fit/* FIT */.U5.certain) || patience <= 0;
    const walk = (followsLinks) => (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next() {
            const stop = mayGoOn() && !isSatisfied() ? frontier.take() : undefined;
            if (stop)
                visits++;
            return stop;
        },
        run: (stop) => lookAt(expedition, wish, stop.route),
        takeIn(stop, look) {
            if (isSatisfied())
                return;
            if (hasFit(show_fit/* FIT */.U5.fair))
                patience--;
            looks.push(look);
            if (followsLinks)
                follow(stop, look);
        },
    });
    // What every page has, such as a button in the header, is best shown where the change is.
    expedition.atlas = await (0,read_atlas/* readAtlas */.O)(context, first, start.route);
    const seeds = await seedsOf(expedition);
    if (seeds.includes(first))
        looks.push(start);
    frontier.arrivedAt(first);
    for (const route of seeds)
        frontier.add(route, 'setting');
    await walk(false);
    if (!looks.includes(start))
        looks.push(start);
    for (const look of looks)
        follow(undefined, look);
    await walk(true);
    for (const route of expedition.atlas?.unlinked ?? [])
        if (!bounds.barrierTo(route))
            frontier.add(route, 'source');
    await walk(true);
    const isCutShort = frontier.waiting.length > 0 && !isSatisfied();
    const limit = visits >= context.settings.maxRoutes ? 'routes' : 'time';
    return { ...resultOf(looks, start), limit: isCutShort ? limit : undefined };
}
function resultOf(looks, start) {
    const seen = [...new Map(looks.filter(({ trouble }) => !trouble).map((look) => [look.route, look])).values()];
    return {
        matches: looks
            .flatMap(({ route, matches }) => matches.map((match) => ({ ...match, route })))
            .sort((a, b) => b.fit - a.fit),
        pages: seen.map(({ route }) => route),
        trouble: start.trouble,
    };
}
function routeIn({ bounds }, written) {
    const route = bounds.site.routeFor(written);
    if (route === undefined)
        throw new setup_error/* SetupError */.w3(`${(0,base_text/* quote */.hD)(written)} is not a route of the app.`);
    const barrier = bounds.barrierTo(route);
    if (barrier === 'excluded')
        throw new setup_error/* SetupError */.w3(`${(0,base_text/* quote */.hD)(route)} is in \`exclude\`, so it is never opened.`);
    if (barrier)
        throw new setup_error/* SetupError */.w3(`${(0,base_text/* quote */.hD)(route)} looks unsafe to open. If it is not, add it to \`routes\`.`);
    return route;
}
async function seedsOf({ context, bounds, atlas }) {
    const serveRoot = (0,exhibits/* serveRootOf */.B)(context);
    const changed = serveRoot ? await (0,changed_pages/* changedPages */.F)(context.changedLines.keys(), context.workspace, serveRoot) : [];
    return [...(atlas?.touched ?? []), ...changed, ...bounds.named].filter((route) => !bounds.barrierTo(route));
}

;// CONCATENATED MODULE: ./src/show/find.js












/** Of the time, what the search may take when a model may need the rest, and when only the picture does. */
const SEARCH_SHARE = { guided: 0.4, alone: 0.8 };
const OTHERS = { most: 4, withinFit: 10 };
/** Finds and pictures what was asked for in the app at `url`. `guide` is opened only if code finds nothing good. */
async function find(url, wish, context, guide) {
    const halt = (0,scout_halt/* haltFor */.T)(context);
    const attempt = context.journal.begin('show', { url });
    const crew = new scout_crew/* Crew */.u(context, halt.signal, () => { });
    const expedition = { ...(0,create_expedition/* createExpedition */.e)(url, context, crew, attempt), isOn: () => false };
    let quest;
    try {
        const isPlain = wish.readings.length === 0;
        return (quest = await halt.race(() => pursue(expedition, wish, isPlain ? undefined : guide)));
    }
    catch (error) {
        if (context.signal.aborted)
            return failedQuest('cancelled', 'The run was cancelled.');
        if (halt.signal.aborted)
            return failedQuest('time', 'The time ran out. Name the page, or raise `max-minutes`.');
        if (error instanceof browser_keeper/* BrowserLost */.h)
            return failedQuest('could-not-start', 'The browser kept stopping.');
        if (error instanceof setup_error/* SetupError */.w3)
            return failedQuest('could-not-start', error.message);
        throw error;
    }
    finally {
        attempt.end(quest?.portrait ? 'passed' : 'failed');
        halt.release();
        await crew.close();
    }
}
function failedQuest(stop, error) {
    return { others: [], pages: [], notes: [], stop, error };
}
async function pursue(expedition, wish, guide) {
    const { clock, deadline, log } = expedition.context;
    await (0,visit_roles/* signInAll */.q)(expedition);
    const until = clock.now() + (deadline - clock.now()) * SEARCH_SHARE[guide ? 'guided' : 'alone'];
    const searched = await search(expedition, wish, until);
    const { pages } = searched;
    const visible = searched.matches.filter(({ isVisible }) => isVisible);
    const [best] = visible;
    const hidden = searched.matches.find(({ isVisible, fit }) => !isVisible && fit > (best?.fit ?? 0) + OTHERS.withinFit);
    let guided;
    if (guide && pages.length > 0 && ((best?.fit ?? 0) < show_fit/* FIT */.U5.fair || hidden)) {
        log.info(`Nothing on ${(0,base_text/* count */.U9)(pages.length, 'page')} fits well, so the model is asked.`);
        const { guideTo } = await Promise.all(/* import() */[__webpack_require__.e(8029), __webpack_require__.e(9963), __webpack_require__.e(5674), __webpack_require__.e(9138), __webpack_require__.e(219), __webpack_require__.e(9236)]).then(__webpack_require__.bind(__webpack_require__, 75235));
        guided = await guideTo(expedition, wish, searched, await guide());
        if (guided.portrait)
            return { portrait: guided.portrait, others: [], pages, stop: 'done', notes: [] };
    }
    // A model that has seen the weak match and passed it over knows better than the words do.
    const isRejected = guided?.stop === 'answered' && (best?.fit ?? 0) < show_fit/* FIT */.U5.fair;
    const portrait = best && !isRejected ? await revisit(expedition, wish, best) : undefined;
    if (!best || !portrait) {
        const stop = guided && guided.stop !== 'answered' ? (0,model_stop/* reportStop */.D)(guided.stop) : (searched.limit ?? 'done');
        return { ...failedQuest(stop, whyNot(wish, searched, hidden, guided)), pages };
    }
    const notes = [
        best.fit < show_fit/* FIT */.U5.fair && 'This is only the nearest match: its text holds those words among many others.',
        hidden &&
            `${(0,base_text/* quote */.hD)(hidden.label || wish.text)} on ${(0,base_text/* quote */.hD)(hidden.route)} fits better, but is hidden as the page loads.`,
        guided?.why && guided.stop !== 'answered' && `The model did not help: ${guided.why}`,
    ].filter((note) => typeof note === 'string');
    return { portrait, others: rivalsOf(best, visible), pages, stop: 'done', notes };
}
/** One of each name, because a header's button is on every page. */
function rivalsOf(best, matches) {
    const near = matches.filter(({ fit, kind }) => fit >= best.fit - OTHERS.withinFit && kind === best.kind);
    const distinct = near.filter((match, at) => near.findIndex(({ label }) => label === match.label) === at);
    return distinct.slice(1, 1 + OTHERS.most);
}
function revisit({ crew, bounds, context }, wish, best) {
    const { route } = best;
    const steps = [{ action: 'open', route }];
    const { viewport } = wish;
    const by = wish.selector ? 'selector' : wish.readings.length > 0 ? 'words' : 'route';
    return crew.run(bounds, async (session) => {
        const { page } = await (0,play/* playSteps */.w)(session, bounds.site, steps, { viewport });
        const element = (await (0,show_fit/* matchesIn */.XJ)(page.tab, wish)).find(({ isVisible }) => isVisible);
        return element && (0,show_portrait/* portray */.Q)(page, element, { by, route, steps, viewport }, wish.text, context.secrets);
    });
}
function whyNot(wish, searched, hidden, guided) {
    const { pages, trouble, limit } = searched;
    if (pages.length === 0)
        return trouble ?? 'No page of the app opened.';
    const where = pages.length === 1 ? (0,base_text/* quote */.hD)(pages[0] ?? '') : `the ${pages.length} pages that were searched`;
    const said = guided?.why && (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(guided.why), 300);
    const advice = wish.selector
        ? 'A selector is looked for on pages as they load. With words and a model, Outrider can also take steps.'
        : 'Use the words that the page shows, or a CSS selector. With a model, Outrider can also open dialogs and menus.';
    return [
        hidden ? `It is on ${(0,base_text/* quote */.hD)(hidden.route)}, but hidden as the page loads.` : `Nothing on ${where} fits.`,
        trouble,
        limit && `\`max-${limit === 'time' ? 'minutes' : 'routes'}\` ended the search: add \`on /route\` to name the page.`,
        !guided && advice,
        guided?.stop === 'answered' ? `The model did not find it either${said ? `: ${said}` : '.'}` : said,
    ]
        .filter(Boolean)
        .join(' ');
}

// EXTERNAL MODULE: ./src/scratch/scratch.js + 1 modules
var scratch = __webpack_require__(8623);
// EXTERNAL MODULE: ./src/run/baseline-app.js
var baseline_app = __webpack_require__(39262);
// EXTERNAL MODULE: ./src/run/scouting.js
var scouting = __webpack_require__(2209);
;// CONCATENATED MODULE: ./src/run/showing.js








/** The share of `max-minutes` that is kept back for the base. */
const BASE_SHARE = 0.25;
/** Opens the app, pictures the element there and on the base, and saves the pictures. The caller stops the app. */
async function showInApp(wish, app, shared, { choice, budget }) {
    const { settings, clock } = shared;
    const unfound = ({ error, stop, pages, notes }) => ({
        shown: { what: wish.text, error, pictures: {} },
        stop,
        pages,
        notes,
    });
    const url = await (0,scouting/* openApp */.G)(app, shared);
    if (typeof url !== 'string')
        return unfound(failedQuest(url.stop, url.error ?? 'The app did not start.'));
    const hasBase = settings.baseline !== 'off' && (settings.baselineUrl !== undefined || (await (0,baseline_app/* canBuildBase */.KX)(shared)));
    const allowed = settings.maxMinutes * 60_000;
    const forBase = hasBase ? allowed * BASE_SHARE : 0;
    const during = (milliseconds) => ({ ...shared, deadline: clock.now() + milliseconds, keepPartial() { } });
    const context = during(allowed - forBase);
    const guide = async (chosen) => {
        const { openModel } = await __webpack_require__.e(/* import() */ 4989).then(__webpack_require__.bind(__webpack_require__, 44989));
        return { model: await openModel(chosen, shared), share: budget.share({ deadline: context.deadline }) };
    };
    const quest = await find(url, wish, context, choice && (() => guide(choice)));
    const { portrait, others, stop, pages } = quest;
    if (!portrait)
        return { ...unfound(quest), url };
    const pictures = {};
    const keep = async (name, png) => {
        if (png)
            await shared.saveFile((pictures[name] = `screenshots/show-${name}.png`), png);
    };
    await keep('after', portrait.capture.png);
    await keep('context', portrait.context);
    const head = new site/* Site */._z(url, settings.origins);
    // The base's time counts from when it answers, because building it has its own limits.
    const visit = (baseUrl) => pictureBase(head, baseUrl, portrait, wish, during(forBase));
    const onBase = () => (0,baseline_app/* withBaseApp */.$)(app, () => (0,base_commit/* findBaseCommit */.Q)((0,scratch/* repositoryOf */._)(context)), context, visit);
    const base = hasBase ? await compare(portrait, onBase, keep) : undefined;
    const { by, route, steps, viewport, element, capture } = portrait;
    const found = { by, route, steps, viewport, selector: element.selector, label: element.label };
    const notes = [
        ...quest.notes,
        ...(capture.isCut ? ['The element goes on beyond the picture.'] : []),
        ...(portrait.isAfterHeldWrite ? ['A write was held on the way, so the page may show that failure.'] : []),
    ];
    const rivals = others.map((other) => ({ route: other.route, selector: other.selector, label: other.label }));
    const shown = { what: wish.text, found: { ...found, size: sizeOf(capture.box), others: rivals }, base, pictures };
    return { shown, url, stop: shared.signal.aborted ? 'cancelled' : stop, pages, notes };
}
/** Trouble with the base never loses the head's picture. */
async function compare(portrait, visit, keep) {
    if (portrait.unrepeatable)
        return { state: 'unknown', why: portrait.unrepeatable };
    let before;
    try {
        before = await visit();
    }
    catch (error) {
        return { state: 'unknown', why: (0,baseline_app/* failureInBrief */.IY)(error) };
    }
    if ('lacks' in before)
        return { state: 'new', lacks: before.lacks };
    const { png, ...difference } = differenceOf(before.capture, portrait.capture);
    await keep('before', before.capture.png);
    await keep('difference', png);
    return { ...difference, label: before.label, size: sizeOf(before.capture.box) };
}
function sizeOf({ width, height }) {
    return { width, height };
}

// EXTERNAL MODULE: ./src/run/run-records.js
var run_records = __webpack_require__(13477);
// EXTERNAL MODULE: ./src/run/spending.js
var spending = __webpack_require__(98103);
// EXTERNAL MODULE: ./src/run/write-report.js
var write_report = __webpack_require__(40403);
;// CONCATENATED MODULE: ./src/run/show-run.js
















const UNREDACTED = new Set([...findings_report/* FIXED_FIELDS */.V1, 'by', 'lacks', 'after', 'before', 'difference', 'context']);
/** A run of `show`. It is no round: the pull request's ledger learns only what a model cost. */
async function runShow(request) {
    const { workspace, log, secrets, clock, signal, workflow } = request;
    const startedAt = clock.now();
    // Its own name keeps its folder and artifact apart from those of the job's rounds.
    const settings = { ...request.settings, name: `${request.settings.name}-show` };
    const wish = (0,show_wish/* readWish */.a)(settings.show);
    if (!(0,app_app/* namesAnApp */.V)(settings))
        throw new setup_error/* SetupError */.w3('There is no app to show it in. Set "url", "start" or "serve".');
    const choice = wish.readings.length > 0 ? (0,model_choice/* chooseModel */.R)(settings, process.env) : undefined;
    secrets.add(choice?.apiKey);
    const { commit, pull, diff, earlier, blind } = await (0,starting_point/* findStartingPoint */.S)(request);
    if (earlier.paused && !workflow?.requested)
        throw new nothing_to_do/* NothingToDo */.i('Outrider is paused on this pull request');
    if (pull?.fork && (0,credentials/* lacksPassword */.wB)(settings))
        throw new nothing_to_do/* NothingToDo */.i('there is no password to sign in with');
    (0,credentials/* checkSignIn */.ZE)(settings);
    const id = (0,external_node_crypto_.randomUUID)();
    const folder = output_folder/* OutputFolder */.wF.open(settings.out, settings.name, workflow?.job);
    const journal = (0,run_records/* journalIn */.zc)(folder, id, request);
    const whole = journal.begin('run', { name: settings.name, command: ['show'] });
    const saveFile = async (path, content) => folder.save(path, content);
    const changedLines = diff?.changedLines ?? new Map();
    const context = { settings, workspace, log, journal, clock, secrets, signal, saveFile, pull, earlier, changedLines };
    const budget = new model_budget/* Budget */._({ ...settings, maxCostUsd: (0,spending/* costCap */.E)(context), clock });
    const app = new app_app/* App */.q(settings, log);
    let report;
    try {
        // Without the earlier rounds, nobody knows what is left to spend.
        const models = { choice: blind ? undefined : choice, budget };
        const { shown, url, stop, pages, notes } = await showInApp(wish, app, context, models);
        const times = (0,run_records/* timesSince */.lQ)(startedAt, clock);
        const assembled = {
            version: findings_report/* REPORT_VERSION */.Aj,
            status: !shown.found ? 'failed' : shown.base?.state === 'unknown' ? 'partial' : 'complete',
            stop,
            run: { id, name: settings.name, ...times, url, commit, head: pull?.headSha, pull: pull?.number },
            sources: [],
            findings: [],
            ignored: [],
            coverage: { routes: pages.map((route) => ({ route, state: 'visited' })), gaps: [], examined: [] },
            shown,
            notes: [...request.notes, ...notes, ...budget.notes],
            usage: (0,spending/* usageOf */.F)(budget),
        };
        report = findings_report/* reportSchema */.Qh.parse(secrets.redactData(assembled, UNREDACTED));
        whole.end(signal.aborted ? 'stopped' : report.shown?.found ? 'passed' : 'failed', {
            status: report.status,
            stop: report.stop,
        });
        (0,write_report/* writeReport */.u)(folder, report, config_file/* CONFIG_PATH */.tF, settings);
    }
    finally {
        await app.stop();
    }
    await (0,run_records/* recordSpending */.m4)(report, pull, request);
    const failures = report.shown?.error ? [report.shown.error] : [];
    const result = { report, folder: folder.path, blocking: [], failures };
    if (!workflow || signal.aborted)
        return result;
    const { publishShown } = await __webpack_require__.e(/* import() */ 9972).then(__webpack_require__.bind(__webpack_require__, 59972));
    const files = (0,write_report/* filesToPublish */.Q)(folder, report, settings);
    return { ...result, published: await publishShown({ ...context, ...workflow, ...files, report }) };
}


/***/ }),

/***/ 66031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ settingsForBase)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _browser_launch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89843);



/** The settings, with all that named the head now naming the base. Storage states are copied to `folder`. */
async function settingsForBase(settings, sides, folder) {
    const { head, base } = sides;
    async function moveState(path, name) {
        if (path === undefined)
            return undefined;
        const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, `${name}.json`);
        const state = movedState(await (0,_browser_launch_js__WEBPACK_IMPORTED_MODULE_2__/* .readStorageState */ .Z9)(path), new URL(head.origin), new URL(base.origin));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, JSON.stringify(state), { mode: 0o600 });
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


/***/ }),

/***/ 56347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withBase)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57205);
/* harmony import */ var _crawl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83778);
/* harmony import */ var _browser_keeper_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91463);
/* harmony import */ var _crew_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13374);
/* harmony import */ var _exhibits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77011);
/* harmony import */ var _expedition_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70565);
/* harmony import */ var _halt_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10805);
/* harmony import */ var _inspect_inspector_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39588);
/* harmony import */ var _create_expedition_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37834);









/** The base's findings are only counted, and their pictures would replace the head's. */
class NoExhibits extends _exhibits_js__WEBPACK_IMPORTED_MODULE_3__/* .Exhibits */ .x {
    async picture() { }
    async locate() { }
}
/** Does some work on the base, in a browser of its own, once its start page has been examined for these rules. */
async function withBase(context, site, rules, work) {
    const { settings, signal } = context;
    const url = site.urlOf(site.startRoute);
    const halt = (0,_halt_js__WEBPACK_IMPORTED_MODULE_7__/* .haltFor */ .T)(context);
    const journal = context.journal.begin('baseline', { url });
    const crew = new _crew_js__WEBPACK_IMPORTED_MODULE_2__/* .Crew */ .u(context, halt.signal, () => { });
    const isOn = (rule) => rules.has(rule);
    const base = {
        ...(0,_create_expedition_js__WEBPACK_IMPORTED_MODULE_6__/* .createExpedition */ .e)(url, context, crew, journal),
        isOn,
        inspector: (0,_inspect_inspector_js__WEBPACK_IMPORTED_MODULE_5__/* .createInspector */ .Y)({ isOn, ignore: settings.ignore }),
        exhibits: new NoExhibits(context, site),
    };
    try {
        const result = await halt.race(async () => {
            await enter(base);
            return work(base);
        });
        journal.end('passed');
        return result;
    }
    catch (error) {
        journal.end(halt.signal.aborted ? 'stopped' : 'failed');
        if (halt.signal.aborted)
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3(signal.aborted ? 'the run was cancelled' : '`max-minutes` was reached');
        if (error instanceof _expedition_js__WEBPACK_IMPORTED_MODULE_4__.AppLost)
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3('the base stopped answering');
        throw error instanceof _browser_keeper_js__WEBPACK_IMPORTED_MODULE_1__/* .BrowserLost */ .h ? new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3('the browser kept stopping') : error;
    }
    finally {
        halt.release();
        await crew.close();
    }
}
/** A base that shows no app lacks every page, which would make every finding new. */
async function enter(base) {
    const { survey, walls, bounds } = base;
    const { startRoute } = bounds.site;
    const { arrival, landed } = await (0,_crawl_js__WEBPACK_IMPORTED_MODULE_0__/* .visitStart */ .Az)(base);
    const wall = walls.get(landed ?? startRoute) ?? walls.get(startRoute);
    if (wall === 'challenge')
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3('A bot challenge stands before it.');
    if (arrival?.kind === 'left')
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3(`Its start page redirects to ${new URL(arrival.to).origin}.`);
    // With `routes`, the head may be examined although its start page is excluded.
    if (landed === undefined && !bounds.barrierTo(startRoute)) {
        const { destination } = survey.links.at(startRoute);
        const why = destination && destination.state !== 'fine' ? `: ${destination.why}` : '';
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3(`Its start page did not open${why}.`);
    }
}


/***/ }),

/***/ 64831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Counterpart)
/* harmony export */ });
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);

/** Where the head's routes are on the base. Previews often lie in a folder, such as `/pr-12/` beside `/`. */
class Counterpart {
    head;
    base;
    isShifted;
    constructor(head, baseUrl) {
        const given = new _frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .Site */ ._z(baseUrl);
        // A bare origin says only where the base is, and not where in it to start.
        this.isShifted = head.folder !== given.folder && (given.origin === head.origin || given.folder !== '/');
        this.head = head;
        this.base = this.isShifted ? given : new _frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .Site */ ._z(given.urlOf(head.startRoute));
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


/***/ }),

/***/ 77256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ OPT_IN),
/* harmony export */   W2: () => (/* binding */ isTrusted),
/* harmony export */   ri: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var tldts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62739);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _system_loopback_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75486);
/* harmony import */ var _settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6397);




const OPT_IN = 'To send them there, set `baseline-credentials: true`.';
/** Whether the base may be given the head's secrets. Two previews on one host's domain, such as `vercel.app`, count as one site. */
function isTrusted({ baselineUrl, baselineCredentials }, sides) {
    const [head, base] = [new URL(sides.head.origin), new URL(sides.base.origin)];
    if (!baselineUrl || baselineCredentials || (0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(base))
        return true;
    const siteOf = ({ hostname }) => (0,tldts__WEBPACK_IMPORTED_MODULE_0__/* .getDomain */ .FB)(hostname) ?? hostname;
    return siteOf(head) === siteOf(base);
}
/** For a base that is not trusted. Signed out, it would lack the head's pages, which would make every finding new. */
function withoutCredentials(settings) {
    if ((0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .accountsOf */ .s1)(settings).length > 0)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`\`baseline-url\` is on another site, which gets no password, cookies or \`headers\`. ${OPT_IN}`);
    return { ...settings, headers: {} };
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


/***/ }),

/***/ 45849:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ candidatesIn)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63467);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17076);


const SHAPES = Object.entries(_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .G).map(([kind, { css }]) => [kind, css]);
const MOST = 400;
/** In the page's order. Null if the sieve's selector is not valid. */
function candidatesIn(tab, sieve) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKit */ .i)().run(tab, gather, { sieve, shapes: SHAPES, most: MOST });
}
/** Runs in the page, and looks into its shadow roots and its own frames. */
function gather(kit, { sieve, shapes, most }) {
    const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
    const NAMED_BY_CONTENT = ['button', 'link', 'field', 'heading', 'image', 'text'];
    const textOf = (at) => kit.tidy(at?.innerText ?? at?.textContent);
    const everything = (root) => kit.elements(root).flatMap((at) => {
        const inner = at.contentDocument;
        return inner?.body ? [at, ...everything(inner).filter((own) => own !== inner.documentElement)] : at;
    });
    function kindOf(at) {
        const kind = shapes.find(([, css]) => at.matches(css))?.[0];
        const isHeaded = at.childElementCount > 1 && at.firstElementChild?.matches(`${HEADING}, header`);
        return kind ?? (isHeaded && at.localName !== 'body' ? 'section' : 'text');
    }
    function labelOf(at, kind) {
        if (kind === 'page')
            return textOf(at.querySelector('h1')) || kit.tidy(document.title);
        const isNamed = NAMED_BY_CONTENT.includes(kind) || at.matches('[aria-label], [aria-labelledby]');
        if (at.localName === 'figure')
            return textOf(at.querySelector('figcaption')) || kit.labelOf(at);
        if (isNamed)
            return kit.labelOf(at);
        const inside = at.querySelector(`:scope > :is(caption, legend), ${HEADING}`);
        if (inside || !['table', 'form', 'list'].includes(kind))
            return textOf(inside);
        for (const above of kit.lineage(at).slice(0, 3)) {
            for (let before = above.previousElementSibling; before; before = before.previousElementSibling) {
                if (before.matches(HEADING))
                    return textOf(before);
            }
        }
        return '';
    }
    function aliasesOf(at, kind) {
        if (kind === 'page') {
            return [
                document.title,
                location.pathname + location.hash,
                location.pathname + location.hash === '/' ? 'home' : '',
            ];
        }
        const marks = ['id', 'data-testid', 'name', 'placeholder'].map((name) => at.getAttribute(name) ?? '');
        const buttons = kind === 'form' ? [...at.querySelectorAll('button, [type=submit]')].map(kit.labelOf) : [];
        const written = [...marks, ...at.classList].map((mark) => mark.replace(/([a-z])([A-Z])/g, '$1 $2'));
        return [...written, ...buttons].filter(Boolean).slice(0, 12);
    }
    const hasOwnText = (at) => [...at.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
    const all = everything(document).filter((at) => !at.matches('head, head *, script, style, option, svg *'));
    let elements = all;
    if ('selector' in sieve) {
        try {
            const resolved = sieve.selector.includes(' >>> ') ? [kit.resolve(sieve.selector)] : undefined;
            elements = all.filter((at) => resolved?.includes(at) ?? at.matches(sieve.selector));
        }
        catch {
            return null;
        }
    }
    const found = [];
    for (const at of elements) {
        const kind = kindOf(at);
        const isWrapper = kind === 'text' && !hasOwnText(at) && !at.matches('[aria-label], [title]');
        const label = isWrapper && !('selector' in sieve) ? '' : labelOf(at, kind);
        const aliases = aliasesOf(at, kind);
        if (!('selector' in sieve)) {
            const names = [label, ...aliases].join('').normalize('NFKD').toLowerCase();
            const letters = names.replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
            if (!sieve.kinds.includes(kind) && !sieve.stems.some((stem) => letters.includes(stem)))
                continue;
            // The control that holds these words stands for them.
            if (kind === 'text' && kit.closest(at, `a[href], button, ${HEADING}`))
                continue;
        }
        found.push({
            selector: kind === 'page' ? undefined : kit.selectorOf(at),
            kind,
            label,
            aliases,
            isVisible: kind === 'page' || (kit.isVisible(at) && at.getBoundingClientRect().right + scrollX > 0),
            isInFrame: kit.lineage(at).some((above) => above !== at && above.matches('nav, body > header, footer')),
        });
        if (found.length >= most)
            break;
    }
    return found;
}


/***/ }),

/***/ 46209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ capture)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63467);
/* harmony import */ var _scout_sign_in_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31092);


const LIMITS = { margin: 16, longestSide: 4000 };
/** A PNG of an element with a little of what surrounds it, or of the whole page. Secrets are masked. */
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


/***/ }),

/***/ 33544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U5: () => (/* binding */ FIT),
/* harmony export */   XJ: () => (/* binding */ matchesIn)
/* harmony export */ });
/* unused harmony export ranked */
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45849);
/* harmony import */ var _wish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35152);




/** At `certain` the search ends. Below `fair` a model is asked, if there is one. */
const FIT = { certain: 90, fair: 60, least: 30 };
/** A link may be styled as a button, and what is called a box or a section may be nearly any container. */
const PASSES_FOR = {
    link: ['button'],
    button: ['link'],
    form: ['section'],
    table: ['section', 'list'],
    list: ['section', 'navigation'],
    sidebar: ['section', 'navigation'],
    dialog: ['section'],
    section: ['field', 'list', 'image'],
};
/** The elements of a page that fit a wish, hidden ones too, the best first. */
async function matchesIn(tab, { selector, readings }) {
    if (selector !== undefined || readings.length === 0) {
        const found = await (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesIn */ .U)(tab, { selector: selector ?? 'html' });
        if (!found)
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(selector ?? '')} looks like a CSS selector, but is not a valid one.`);
        return found.map((candidate) => ({ ...candidate, fit: 100 }));
    }
    const longest = ({ words }) => words.toSorted((a, b) => b.length - a.length).slice(0, 1);
    const stems = readings.flatMap(longest).map(stemOf);
    const kinds = readings.flatMap(({ words, kind }) => (words.length === 0 && kind ? kind : []));
    return ranked((await (0,_candidates_js__WEBPACK_IMPORTED_MODULE_1__/* .candidatesIn */ .U)(tab, { stems, kinds })) ?? [], readings);
}
function ranked(candidates, readings) {
    // Each reading that drops more of what was said is a little less likely.
    const fitOf = (candidate) => Math.max(...readings.map((reading, index) => fitTo(reading, candidate) - index / 100));
    return candidates
        .map((candidate) => ({ ...candidate, fit: fitOf(candidate) }))
        .filter(({ fit }) => fit >= FIT.least)
        .sort((a, b) => b.fit - a.fit);
}
function fitTo({ words, kind }, candidate) {
    const isOfKind = kind === candidate.kind;
    if (words.length === 0)
        return isOfKind ? (candidate.isInFrame ? 85 : 95) : 0;
    const byAlias = Math.max(0, ...candidate.aliases.map((alias) => likeness(words, alias)));
    const named = Math.max(likeness(words, candidate.label), byAlias * (candidate.kind === 'page' ? 0.95 : 0.8));
    if (isOfKind)
        return named;
    if (kind)
        return PASSES_FOR[candidate.kind]?.includes(kind) ? named - (candidate.isInFrame ? 25 : 15) : 0;
    // "The order summary" is the box under that heading, rather than the heading or a link to it.
    const discounts = { heading: 8, page: 6, text: 15, link: 12, button: 4 };
    return named - (discounts[candidate.kind] ?? 0) - (candidate.isInFrame ? 10 : 0);
}
/** 100 for the same words, less for each further word in the name, and 0 if it lacks one. */
function likeness(words, name) {
    const own = (0,_wish_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z)(name);
    if (own.join('') === words.join(''))
        return 100;
    // "Check out" holds "checkout", and the other way round.
    const pairs = (list, index) => [
        list[index] ?? '',
        ...(index > 0 ? [`${list[index - 1]}${list[index]}`] : []),
        ...(index < list.length - 1 ? [`${list[index]}${list[index + 1]}`] : []),
    ];
    const held = new Set(own.flatMap((_, index) => pairs(own, index)).map(stemOf));
    const isHeld = (word, index) => pairs(words, index).some((spelling) => held.has(stemOf(spelling))) || (UNSPACED.test(word) && name.includes(word));
    if (!words.every(isHeld))
        return 0;
    const further = Math.max(0, own.length - words.length);
    return further === 0 ? 96 : Math.max(45, 88 - 4 * further);
}
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
function stemOf(word) {
    return word.length > 3 ? word.replace(/s$/, '') : word;
}


/***/ }),

/***/ 17076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ KINDS),
/* harmony export */   P: () => (/* binding */ KIND_WORDS)
/* harmony export */ });
/** The kinds of element that people name: their words for each, and what it is in a page. The first that fits counts. */
const KINDS = {
    button: {
        words: ['button', 'btn', 'tab', 'toggle'],
        css: 'button, summary, [role=button], [role=tab], [role=switch], input:is([type=submit], [type=button], [type=reset], [type=image])',
    },
    link: { words: ['link'], css: 'a[href], [role=link]' },
    field: {
        words: ['field', 'input', 'box', 'text box', 'checkbox', 'dropdown', 'drop down', 'select', 'picker', 'slider'],
        css: 'input, select, textarea, [role=textbox], [role=combobox], [role=checkbox], [role=slider]',
    },
    heading: { words: ['heading', 'headline', 'title'], css: 'h1, h2, h3, h4, h5, h6, [role=heading]' },
    image: {
        words: ['image', 'picture', 'photo', 'icon', 'chart', 'graph'],
        css: 'img, svg, canvas, video, figure, [role=img]',
    },
    table: { words: ['table', 'grid'], css: 'table, [role=table], [role=grid]' },
    form: { words: ['form'], css: 'form, [role=form], [role=search]' },
    navigation: {
        words: ['navigation', 'nav', 'navbar', 'nav bar', 'navigation bar', 'menu'],
        css: 'nav, [role=navigation], [role=menu], [role=menubar]',
    },
    header: { words: ['header'], css: 'header, [role=banner]' },
    footer: { words: ['footer'], css: 'footer, [role=contentinfo]' },
    sidebar: { words: ['sidebar', 'side bar'], css: 'aside, [role=complementary]' },
    dialog: { words: ['dialog', 'modal', 'popup', 'pop up'], css: 'dialog, [role=dialog], [role=alertdialog]' },
    list: { words: ['list'], css: 'ul, ol, dl, [role=list]' },
    /** Also any box that begins with a heading. */
    section: {
        words: ['section', 'panel', 'card', 'area', 'banner', 'widget'],
        css: 'section, article, fieldset, [role=region], [role=tabpanel], [role=group], [role=alert]',
    },
    page: { words: ['page', 'screen'], css: 'html' },
};
const KIND_WORDS = new Map(Object.entries(KINDS).flatMap(([kind, { words }]) => words.map((word) => [word, kind])));


/***/ }),

/***/ 65924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ portray),
/* harmony export */   g: () => (/* binding */ uncoveredCapture)
/* harmony export */ });
/* harmony import */ var _scout_controls_obstacles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50913);
/* harmony import */ var _scout_inspect_mark_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57170);
/* harmony import */ var _scout_sign_in_masking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31092);
/* harmony import */ var _candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45849);
/* harmony import */ var _capture_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46209);





/** A banner that lies over the page is closed first, unless it holds the element. */
async function uncoveredCapture(page, { selector, label }, secrets) {
    await (0,_scout_controls_obstacles_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissObstacles */ .Z)(page, selector === undefined ? undefined : { action: 'hover', selector, label });
    return (0,_capture_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .F)(page.tab, selector, secrets);
}
async function portray(page, element, way, caption, secrets) {
    const { tab } = page;
    const { selector, kind } = element;
    const alike = (await (0,_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .candidatesIn */ .U)(tab, { stems: [], kinds: [kind] })) ?? [];
    const peers = alike.filter((other) => other.selector !== selector);
    const taken = await uncoveredCapture(page, element, secrets);
    const mark = { selector, viewport: way.viewport, caption: secrets.redact(caption) };
    const context = selector ? await (0,_scout_sign_in_masking_js__WEBPACK_IMPORTED_MODULE_3__/* .withSecretsMasked */ .n)(tab, secrets, () => (0,_scout_inspect_mark_js__WEBPACK_IMPORTED_MODULE_4__/* .markedScreenshot */ .$)(tab, mark)) : undefined;
    return { ...way, element, peers, capture: taken, context };
}


/***/ }),

/***/ 35152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ wordsOf),
/* harmony export */   a: () => (/* binding */ readWish)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17076);



const LONGEST = 300;
const PHONE = /\s+(?:at phone width|on (?:a |the )?(?:phone|mobile))(?=$|\s+(?:on|at)\s+`?\/)/i;
const ROUTE = /(?:^|\s+(?:on|at)\s+)`?(\/[^\s`]*)`?(?: page)?$/i;
/** Prose has none of these. A word with a dot, such as `example.com`, counts only if it begins with a tag. */
const SELECTOR = /^(?:[#.][a-z_-]|\[)|\[[\w-]+(?:[~|^$*]?=.*)?\]|^[a-z\d]+(?: >+ [a-z\d.#]|#[a-z]|:(?:nth|first|last|not|has|is)\b)|^(?:[a-z\d]+ )?(?:a|p|div|span|button|input|select|form|table|tr|td|ul|ol|li|img|svg|nav|main|header|footer|section|article|aside|dialog|h[1-6])\.[a-z_]|^(?:main|nav|header|footer|body|form|table) [.#][a-z]|^h[1-6]$/;
const FILLERS = new Set(['the', 'a', 'an', 'me', 'our', 'my', 'please', 'new', 'updated', 'changed']);
function readWish(given) {
    const text = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(given ?? '');
    if (text.length > LONGEST)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`Say what to show in at most ${LONGEST} characters.`);
    const placed = text.replace(PHONE, '');
    const route = ROUTE.exec(placed)?.[1];
    const subject = placed.replace(ROUTE, '');
    const wish = { text, route, viewport: placed === text ? 'desktop' : 'phone', readings: [] };
    const bare = /^`([^`]+)`$/.exec(subject)?.[1] ?? subject;
    if (bare.startsWith('css='))
        return { ...wish, selector: bare.slice('css='.length) };
    if (SELECTOR.test(bare))
        return { ...wish, selector: bare };
    const readings = readingsOf(bare);
    if (readings.length === 0 && route === undefined) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3('Say what to show: words such as `the checkout button`, a CSS selector, or a route.');
    }
    return { ...wish, readings };
}
function readingsOf(phrase) {
    const all = wordsOf(phrase);
    const start = all.findIndex((word) => !FILLERS.has(word));
    // "The new invoice button" may be named "New invoice", or be new and named "Invoice".
    const starts = start < 0 ? [0] : Array.from({ length: start + 1 }, (_, index) => index);
    return starts.flatMap((from) => {
        const words = all.slice(from);
        if (words.length === 0)
            return [];
        const kinds = [1, 2].flatMap((length) => {
            const kind = words.length >= length ? _kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .KIND_WORDS */ .P.get(words.slice(-length).join(' ')) : undefined;
            return kind ? [{ words: words.slice(0, -length), kind }] : [];
        });
        return [...kinds, { words }];
    });
}
/** Lower case, without accents or punctuation. */
function wordsOf(text) {
    const plain = text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
    return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}


/***/ })

};
