export const id = 6897;
export const ids = [6897,5227,1670];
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

/***/ 75227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ parseHunks),
/* harmony export */   iz: () => (/* binding */ parsePatch),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
const HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Reads both sides of one file's unified diff. */
function parseHunks(patch) {
    const hunks = [];
    let [oldLine, newLine] = [0, 0];
    for (const line of splitLines(patch)) {
        const header = HEADER.exec(line);
        if (header) {
            // An empty side is numbered by the line before it.
            oldLine = Number(header[1]) + (header[2] === '0' ? 1 : 0);
            newLine = Number(header[3]) + (header[4] === '0' ? 1 : 0);
            hunks.push({ lines: [] });
        }
        const lines = hunks.at(-1)?.lines;
        const text = line.slice(1);
        if (line[0] === ' ')
            lines?.push({ kind: 'context', text, oldLine: oldLine++, newLine: newLine++ });
        else if (line[0] === '+')
            lines?.push({ kind: 'added', text, oldLine, newLine: newLine++ });
        else if (line[0] === '-')
            lines?.push({ kind: 'removed', text, oldLine: oldLine++, newLine });
    }
    return hunks;
}
/** Reads the new side of one file's unified diff. */
function parsePatch(patch) {
    return parseHunks(patch).flatMap(({ lines }) => {
        const kept = lines.filter(({ kind }) => kind !== 'removed');
        const start = kept[0]?.newLine;
        return start === undefined
            ? []
            : { start, lines: kept.map(({ kind, text }) => ({ text, added: kind === 'added' })) };
    });
}
/** Lines as git counts them, less the carriage returns that a checkout may have added or removed. */
function splitLines(text) {
    return text.split('\n').map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
}


/***/ }),

/***/ 72319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ parseRecord),
/* harmony export */   h2: () => (/* binding */ changeByRecord),
/* harmony export */   hl: () => (/* binding */ RECORD_VERSION),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37720);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9092);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32978);





const RECORD_VERSION = 1;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(RECORD_VERSION),
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ids: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    /** Routes are hashed: whoever can open a pull request can read the cache. */
    examined: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ rules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), operated: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(), places: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })),
});
function recordOf({ findings, coverage }, commit) {
    return {
        version: RECORD_VERSION,
        commit,
        ids: findings.map(({ id }) => id),
        examined: coverage.examined.map(({ rules, operated, places }) => ({
            rules,
            operated,
            places: places.map((one) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(one)),
        })),
    };
}
function parseRecord(text) {
    return recordSchema.safeParse((0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Y)(text)).data;
}
/** A record of another commit than the base cannot show that a defect is new: a commit in between may have brought it. */
function changeByRecord(finding, record, base) {
    if (record.ids.includes(finding.id))
        return 'existing';
    if (record.commit !== base || finding.proof === 'flaky')
        return 'unknown';
    const places = new Set(finding.routes.map((route) => (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(route)));
    const wasExamined = record.examined.some((entry) => (0,_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .wouldShow */ .BF)(entry, finding.rule, (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .needsOperating */ .dE)(finding)) && entry.places.some((place) => places.has(place)));
    return wasExamined ? 'new' : 'unknown';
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

/***/ 87875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ findRecord),
/* harmony export */   rP: () => (/* binding */ keepRecord),
/* harmony export */   vZ: () => (/* binding */ isOnDefaultBranch)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72319);
/* harmony import */ var _github_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81107);
/* harmony import */ var _cache_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52520);




const CACHE_FILE = '.baseline.json';
function isOnDefaultBranch({ target: { eventName, ref, defaultBranch } }) {
    return eventName === 'schedule' || (eventName === 'push' && ref === `refs/heads/${defaultBranch}`);
}
/** Keeps what the scout found on the default branch. */
async function keepRecord(result, workflow, context) {
    const { sha, runId, runAttempt } = workflow.target;
    // An entry cannot be replaced, so each run has a key of its own.
    const key = `${prefixOf(workflow, context)}${sha}-${runId}-${runAttempt}`;
    await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .saveText */ .L8)(key, JSON.stringify((0,_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordOf */ .zv)(result, sha)), (0,_cache_access_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheAccess */ .n)(context, CACHE_FILE));
}
/** The record of this commit, or else the newest. */
async function findRecord(commit, workflow, context) {
    const prefix = prefixOf(workflow, context);
    const text = await (0,_github_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .restoreText */ .s2)([`${prefix}${commit ?? ''}`, prefix], (0,_cache_access_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheAccess */ .n)(context, CACHE_FILE));
    return text === undefined ? undefined : (0,_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRecord */ .Hh)(text);
}
function prefixOf({ step }, { settings }) {
    return `outrider-baseline-${_findings_baseline_record_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORD_VERSION */ .hl}-${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(settings.name, step)}-`;
}


/***/ }),

/***/ 81364:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Baseline: () => (/* binding */ Baseline)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/change/base-commit.js
var base_commit = __webpack_require__(32315);
// EXTERNAL MODULE: ./src/findings/baseline-record.js
var baseline_record = __webpack_require__(72319);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/system/busy-files.js
var busy_files = __webpack_require__(39012);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/baseline/base-settings.js
var base_settings = __webpack_require__(66031);
// EXTERNAL MODULE: ./src/scout/baseline/base-visit.js
var base_visit = __webpack_require__(56347);
// EXTERNAL MODULE: ./src/findings/coverage.js
var coverage = __webpack_require__(9092);
// EXTERNAL MODULE: ./src/scout/claims/screen.js
var screen = __webpack_require__(470);
// EXTERNAL MODULE: ./src/scout/claims/shown.js
var shown = __webpack_require__(98093);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: ./src/scout/proof/replay.js + 1 modules
var replay = __webpack_require__(69963);
// EXTERNAL MODULE: ./src/scout/visit.js + 4 modules
var visit = __webpack_require__(87273);
;// CONCATENATED MODULE: ./src/scout/baseline/classing.js








/** Of a finding's routes, how many are inspected on the base, and on how many its steps are replayed. */
const MOST_INSPECTED = 8;
const MOST_REPLAYED = 3;
const KEYED_BY_MARKUP = ['rule-passes', 'text-absent', 'focus-shows', 'focus-can-leave'];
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
            const change = await ((0,findings_finding/* isModelRule */.ob)(finding.rule) ? this.#replayClaim(finding) : this.#replay(finding));
            const isInDoubt = finding.proof === 'flaky' || this.#mayBeRenamed(finding, findings);
            this.changes.set(finding.id, change === 'new' && isInDoubt ? 'unknown' : change);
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
    /** The base's page breaks the same rule in a way that the head's does not, which may be this defect under old names. */
    #mayBeRenamed(finding, onHead) {
        if (!showsOnLoad(finding) || !KEYED_BY_MARKUP.includes(finding.expectation?.kind ?? ''))
            return false;
        const routes = finding.routes.map((route) => this.#sides.onBase(route));
        return this.#base.book
            .findings()
            .filter((old) => old.rule === finding.rule && old.routes.some((route) => routes.includes(route)))
            .some((old) => !onHead.some((own) => this.#isSame(own, old)));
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
    /** Its steps may begin on another page than the one that shows it, and mean nothing anywhere else. */
    async #replayClaim(finding) {
        const [opening] = finding.steps;
        if (opening?.action !== 'open')
            return 'unknown';
        const figures = finding.expectation?.kind === 'page-says' ? finding.expectation.figures : undefined;
        let isSameSum = true;
        const { verdict, missing } = await this.#replayAt(finding, opening.route, {
            // The same total is right on a base that lacks the fee which it leaves out.
            async onFailing(tab) {
                if (figures)
                    isSameSum = (0,screen/* figuresOf */.h5)((await (0,shown/* readShown */.m)(tab)).screen) === figures;
            },
        });
        if (verdict === 'fails')
            return isSameSum ? 'existing' : 'unknown';
        return verdict === 'holds' || missing ? 'new' : 'unknown';
    }
    async #replayAt(finding, route, onlookers) {
        const { crew, bounds, context, journal } = this.#base;
        const sides = this.#sides;
        const steps = [{ action: 'open', route }, ...finding.steps.slice(1)].map((step) => sides.move(step));
        // Only its proof tells whether it follows a write, so without one it may.
        const wrote = finding.wrote ?? (finding.proof === 'unproven' || undefined);
        const claim = { ...finding, steps, wrote, expectation: finding.expectation && sides.move(finding.expectation) };
        const { result } = await (0,replay/* replayElsewhere */.Ol)(claim, { crew, bounds, settings: context.settings }, onlookers);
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
function showsOnLoad({ rule, steps, expectation }) {
    return steps.length === 1 && !(0,findings_finding/* isModelRule */.ob)(rule) && !['page-loads', 'link-works'].includes(expectation?.kind ?? '');
}
/** The first, and others at even distances: pages that a change adds are often named alike. */
function spread(routes, most) {
    if (routes.length <= most)
        return [...routes];
    const places = Array.from({ length: most }, (_, index) => Math.round((index * (routes.length - 1)) / (most - 1)));
    return places.flatMap((place) => routes[place] ?? []);
}

// EXTERNAL MODULE: ./src/scout/baseline/counterpart.js
var counterpart = __webpack_require__(64831);
// EXTERNAL MODULE: ./src/locate/source-file.js
var source_file = __webpack_require__(30090);
;// CONCATENATED MODULE: ./src/scout/baseline/edits.js


const PICTURE = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i;
const MOST_FILES = 300;
/** Fewer letters are in any diff. */
const HAS_WORD = /\p{L}{3}/u;
/** Tells whether the change wrote some words, or touched the picture of that name. Other words are the app's data. */
async function editsOf(workspace, changedLines) {
    const pictures = [...changedLines.keys()].filter((path) => PICTURE.test(path)).map((path) => stemOf((0,external_node_path_.basename)(path)));
    const written = [];
    for (const [path, numbers] of [...changedLines].slice(0, MOST_FILES)) {
        if (numbers.size === 0)
            continue;
        const text = (await (0,source_file/* readText */.yR)((0,external_node_path_.join)(workspace, path))) ?? '';
        written.push(text
            .split('\n')
            .filter((_, index) => numbers.has(index + 1))
            .join(' '));
    }
    const source = written.join(' ').replace(/\s+/g, ' ');
    return (words) => (HAS_WORD.test(words) && source.includes(words)) || (PICTURE.test(words) && pictures.includes(stemOf(words)));
}
/** Without the hash that a bundler adds. */
function stemOf(name) {
    return name.replace(PICTURE, '').replace(/[.-](?=[\w-]*[\dA-Z])[\w-]{8,20}$/, '');
}

// EXTERNAL MODULE: ./src/scout/sign-in/masking.js
var masking = __webpack_require__(31092);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/baseline/outline.js


const MOST_PARTS = 2000;
/** As computed, before layout: `auto` stays `auto`, so that no value depends on the page's words. */
const PROPERTIES = `display position float width height min-width max-width min-height top right bottom left
  margin-top margin-right margin-bottom margin-left padding-top padding-right padding-bottom padding-left
  flex-direction flex-wrap flex-grow flex-basis order justify-content align-items row-gap column-gap grid-template-columns
  color fill background-color background-image opacity box-shadow border-top-left-radius
  border-top-width border-bottom-width border-left-width border-bottom-color
  font-family font-size font-weight font-style line-height letter-spacing
  text-align text-transform text-decoration-line white-space-collapse text-wrap-mode`.split(/\s+/);
/** Of the first screens. It takes what `ignore` names out of the page. */
function outlineOf(tab, screens, ignore) {
    return (0,page_kit/* pageKit */.i)()
        .with(subjects/* subjectTools */.C)
        .run(tab, readOutline, { screens, ignore, properties: PROPERTIES, most: MOST_PARTS });
}
/** Runs in the page. */
function readOutline(kit, { screens, ignore, properties, most, }) {
    function hashOf(text) {
        let hash = 0;
        for (let at = 0; at < text.length; at++)
            hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
        return hash;
    }
    function wordsIn(element) {
        if (element instanceof HTMLImageElement)
            return /([^/?]{1,80})(?:\?|$)/.exec(element.currentSrc.slice(0, 500))?.[1] ?? '';
        const texts = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
        return kit.tidy(texts.map(({ textContent }) => textContent).join(' '), 200);
    }
    const isShown = (element) => kit.isVisible(element) && element.getBoundingClientRect().top + scrollY < screens * innerHeight;
    // What is inside a drawing is mostly a chart's data.
    const shown = kit
        .elements()
        .filter((element) => !element.ownerSVGElement && isShown(element))
        .slice(0, most);
    for (const element of shown.filter((candidate) => kit.isIgnored(candidate, ignore)))
        element.style.setProperty('display', 'none', 'important');
    const styles = new Map();
    const parts = shown.filter(kit.isVisible).map((element) => {
        const line = kit.lineage(element).reverse();
        const computed = element.computedStyleMap();
        const style = properties
            .map((name) => String(computed.get(name)).replace(/url\(.*/s, (rest) => `url()${rest.slice(rest.lastIndexOf(')') + 1)}`))
            .join('\n');
        if (!styles.has(style))
            styles.set(style, styles.size);
        const { left, top, width, height } = element.getBoundingClientRect();
        return {
            path: line.map(({ localName }) => localName).join(' '),
            kind: hashOf(line.map((at) => [at.localName, at.getAttribute('class'), at.getAttribute('style')].join()).join()),
            content: hashOf(kit.tidy(element.textContent.slice(0, 2000), 2000)),
            words: wordsIn(element),
            style: styles.get(style) ?? 0,
            box: [left + scrollX, top + scrollY, width, height],
        };
    });
    return { parts, styles: [...styles.keys()].map((style) => style.split('\n')) };
}

;// CONCATENATED MODULE: ./src/scout/baseline/looks.js





const MOST_SCREENS = 3;
/** Loads each page once, and pictures it if its outline `isWorthIt`. One that shows at another address is left out. */
async function photograph(expedition, routes, until, isWorthIt = () => true) {
    const queue = [...routes];
    const looks = new Map();
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(expedition.context),
        next: () => (expedition.context.clock.now() < until ? queue.shift() : undefined),
        run: (route) => lookAt(expedition, route, (outline) => isWorthIt(route, outline)),
        takeIn: (route, look) => look && looks.set(route, look),
    });
    return looks;
}
function lookAt({ crew, bounds, context }, route, isWorthIt) {
    return crew.run(bounds, async (session) => {
        try {
            const page = await session.freshPage();
            const { tab } = page;
            const arrival = await page.load(bounds.site.urlOf(route));
            const hasMoved = !bounds.site.isPage(tab.url(), route);
            if (arrival.kind !== 'page' || !arrival.complete || arrival.indicator || hasMoved)
                return undefined;
            await tab.evaluate(showScreen, 0);
            const outline = await outlineOf(tab, MOST_SCREENS, context.settings.ignore);
            if (!isWorthIt(outline))
                return { outline, screens: [] };
            return { outline, screens: await screensOf(tab, context.secrets) };
        }
        catch (error) {
            context.log.debug(`No picture of ${route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
            return undefined;
        }
    });
}
async function screensOf(tab, secrets) {
    const screens = [];
    for (let top = 0; top !== null;) {
        screens.push({ top, png: await (0,masking/* withSecretsMasked */.n)(tab, secrets, () => tab.screenshot()) });
        top = screens.length < MOST_SCREENS ? await tab.evaluate(showScreen, screens.length) : null;
    }
    return screens;
}
/** Runs in the page: scrolls to a screenful and brings it to rest. Gives its top, or null if the page ends before it. */
async function showScreen(index) {
    const from = scrollY;
    scrollTo({ top: index * innerHeight, behavior: 'instant' });
    if (index > 0 && scrollY === from)
        return null;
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
    return scrollY;
}

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
;// CONCATENATED MODULE: ./src/scout/baseline/outline-diff.js

/** What the change did to a page's looks. More rows, other names and another time are none of its doing. */
function alterations(base, head, { wrote, sharesData }) {
    const [before, after] = [styled(base), styled(head)];
    const oldWords = new Set(before.map(({ words }) => words));
    const reworded = after.filter(({ words }) => !oldWords.has(words) && wrote(words));
    const lone = sharesData ? [...withoutPathIn(before, after), ...withoutPathIn(after, before)] : [];
    return [
        ...restyled(before, after),
        ...reworded.map(({ words, box }) => ({ cause: words, boxes: [box] })),
        ...lone.map(({ path, box }) => ({ cause: path, boxes: [box] })),
    ];
}
function styled({ parts, styles }) {
    const joined = styles.map((values) => values.join('\n'));
    return parts.map((part) => ({ ...part, style: joined[part.style] ?? '' }));
}
function withoutPathIn(parts, others) {
    const paths = new Set(others.map(({ path }) => path));
    return parts.filter(({ path }) => !paths.has(path));
}
/** An element is known again by its classes, or, as the change may have edited those, by its text. */
function restyled(before, after) {
    const usesIn = (parts) => new Set(parts.map(({ path, style }) => path + style));
    const [oldUses, newUses] = [usesIn(before), usesIn(after)];
    const byKind = ({ kind }) => String(kind);
    const byText = ({ path, content }) => (content === 0 ? undefined : `${path} ${content}`);
    return [byKind, byText].flatMap((keyOf) => {
        const formers = (0,group/* groupBy */.$)(before, keyOf);
        return [...(0,group/* groupBy */.$)(after, keyOf)].flatMap(([key, current]) => {
            const former = formers.get(key) ?? [];
            const [[was], [is]] = [former, current];
            const oldStyles = new Set(former.map(({ style }) => style));
            if (key === undefined || !was || !is || current.some(({ style }) => oldStyles.has(style)))
                return [];
            // A striped row that has moved down by one only swaps its style with a neighbour.
            if (oldUses.has(is.path + is.style) && newUses.has(was.path + was.style))
                return [];
            return { cause: differenceOf(was.style, is.style), boxes: [...former, ...current].map(({ box }) => box) };
        });
    });
}
function differenceOf(before, after) {
    const old = before.split('\n');
    return after
        .split('\n')
        .flatMap((value, index) => (value === old[index] ? [] : `${index} ${old[index]} ${value}`))
        .join();
}

// EXTERNAL MODULE: ./src/scout/baseline/trust.js
var trust = __webpack_require__(77256);
;// CONCATENATED MODULE: ./src/scout/baseline/comparison.js















const MOST_PICTURED = 60;
/** Of the time that the scout has left after its crawl. */
const PICTURING_SHARE = 0.1;
/** Compares the head with the base. It keeps what it needs of the head, which may be stopped before the base starts. */
class Comparison {
    #context;
    #site;
    #pages = [];
    /** Of those, the ones whose looks are this run's to compare. */
    #ownPages = [];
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
        // That a page which crashed looks different adds nothing to the finding about its crash.
        this.#ownPages = this.#pages.filter((route) => !survey.isForeign(route) && !survey.crashed.has(route));
        if (!takesPictures)
            return;
        const now = context.clock.now();
        const until = now + (context.deadline - now) * PICTURING_SHARE;
        this.#looks = await photograph(head, unlikeFirst(this.#ownPages).slice(0, MOST_PICTURED), until);
    }
    /** Throws if the base shows nothing to compare with. Whatever goes wrong after that is a `shortfall`. */
    async against(url, findings, deadline) {
        if (!this.#site)
            throw new setup_error/* SetupError */.w3('The scout stopped before it had crawled the app.');
        const sides = new counterpart/* Counterpart */.k(this.#site, url);
        if (this.#context.settings.baselineUrl && !sides.isShifted && sides.base.origin === sides.head.origin) {
            throw new setup_error/* SetupError */.w3('`baseline-url` is the app under test itself.');
        }
        const given = this.#context.settings;
        const allowed = (0,trust/* isTrusted */.W2)(given, sides) ? given : (0,trust/* withoutCredentials */.ri)(given);
        const lacksHeaders = allowed !== given && Object.keys(given.headers).length > 0;
        const withheld = lacksHeaders ? [`\`baseline-url\` is on another site, so it got no \`headers\`. ${trust/* OPT_IN */.CG}`] : [];
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-state-'));
        let compared;
        try {
            const settings = await (0,base_settings/* settingsForBase */.S)(allowed, sides, folder);
            const context = { ...this.#context, settings, deadline, changedLines: new Map(), keepPartial() { } };
            return await (0,base_visit/* withBase */.c)(context, sides.base, new Set(findings.map(({ rule }) => rule)), async (base) => {
                const classing = new Classing(base, sides, this.#pages);
                compared = { changes: classing.changes, looks: [], gaps: [] };
                await classing.settle(findings);
                const { looks, gaps } = await this.#compareLooks(base, sides);
                return { ...compared, looks, gaps: [...withheld, ...gaps] };
            });
        }
        catch (error) {
            if (!compared)
                throw lacksHeaders ? new setup_error/* SetupError */.w3([...withheld, (0,setup_error/* messageOf */.bD)(error)].join(' ')) : error;
            const shortfall = (0,setup_error/* messageOf */.bD)(error);
            const gaps = this.hasPictures ? [`No page's looks were compared with the base: ${shortfall}.`] : [];
            return { changes: new Map(compared.changes), looks: [], gaps, shortfall };
        }
        finally {
            await (0,busy_files/* removeTemporary */.c)(folder);
        }
    }
    async #compareLooks(base, sides) {
        if (!this.hasPictures || base.walls.has(sides.base.startRoute))
            return { looks: [], gaps: [] };
        const { workspace, changedLines, settings } = this.#context;
        const knowledge = { wrote: await editsOf(workspace, changedLines), sharesData: !settings.baselineUrl };
        const heads = new Map([...this.#looks].map(([route, head]) => [sides.onBase(route), { route, head }]));
        const alteredAt = (onBase, outline) => {
            const head = heads.get(onBase)?.head;
            return head ? alterations(outline, head.outline, knowledge) : [];
        };
        const { deadline } = base.context;
        const first = await photograph(base, [...heads.keys()], deadline, (at, outline) => alteredAt(at, outline).length > 0);
        const differing = [...first].flatMap(([onBase, { screens }]) => (screens.length > 0 ? onBase : []));
        const second = await photograph(base, differing, deadline);
        const pairs = [...heads].flatMap(([onBase, { route, head }]) => {
            const [once, again] = [first.get(onBase), second.get(onBase)];
            if (!once || !again)
                return [];
            const causes = new Set(alteredAt(onBase, again.outline).map(({ cause }) => cause));
            const altered = alteredAt(onBase, once.outline).filter(({ cause }) => causes.has(cause));
            return altered.length > 0 ? { route, head, base: [once, again], altered } : [];
        });
        const { visualChanges } = await Promise.all(/* import() */[__webpack_require__.e(2884), __webpack_require__.e(2836)]).then(__webpack_require__.bind(__webpack_require__, 22836));
        const changes = visualChanges(pairs);
        for (const { finding, picture } of changes)
            await this.#context.saveFile(finding.screenshot, picture);
        const left = this.#ownPages.filter((route) => !this.#looks.has(route));
        // Beside no change, a list of pages that were not pictured would only be noise on every pull request.
        const isWorthSaying = changes.length > 0 && left.length > 0;
        return {
            looks: changes.map(({ finding }) => finding),
            gaps: isWorthSaying ? [`The looks of ${(0,base_text/* listSome */.XT)(left.map(base_text/* quote */.hD))} were not compared with the base.`] : [],
        };
    }
}
/** One page of each shape of address comes before a second of any. */
function unlikeFirst(routes) {
    const templates = routes.map(template/* pathTemplateOf */.Ze);
    return [...new Set([...routes.filter((_, index) => templates.indexOf(templates[index] ?? '') === index), ...routes])];
}

// EXTERNAL MODULE: ./src/scratch/scratch.js + 1 modules
var scratch = __webpack_require__(8623);
// EXTERNAL MODULE: ./src/run/baseline-app.js
var baseline_app = __webpack_require__(39262);
// EXTERNAL MODULE: ./src/run/baseline-cache.js
var baseline_cache = __webpack_require__(87875);
;// CONCATENATED MODULE: ./src/run/baseline.js









/** The share of the scout's time that is kept back for a base that can be visited. */
const SHARE = 0.15;
const SHAPES_LOOKS = /\.(?:s?css|sass|less|styl|html?|[jt]sx|vue|svelte|astro|erb|haml|njk|hbs|ejs|pug|twig|liquid|svg|png|jpe?g|webp)$/i;
/** Tells the scout's new findings from those that the base branch has too. */
class Baseline {
    /** When the scout must be done with the head. */
    headDeadline;
    #context;
    #workflow;
    #comparison;
    #commit;
    #knowsHead = false;
    static async plan(context, workflow) {
        const { baseline, baselineUrl } = context.settings;
        // On the default branch itself, `baseline-url` shows this very code, and would excuse every finding.
        const hasUrl = baseline !== 'off' && baselineUrl !== undefined && !(workflow && (0,baseline_cache/* isOnDefaultBranch */.vZ)(workflow));
        return new Baseline(context, workflow, hasUrl || (await (0,baseline_app/* canBuildBase */.KX)(context)));
    }
    constructor(context, workflow, canVisit) {
        const { deadline, clock } = context;
        this.#context = context;
        this.#workflow = workflow;
        this.#comparison = canVisit ? new Comparison(context) : undefined;
        this.headDeadline = deadline - (canVisit ? (deadline - clock.now()) * SHARE : 0);
    }
    /** For the scout to call once it has seen the head's pages. */
    async noteHead(expedition) {
        const { settings, pull, changedLines } = this.#context;
        const isOn = (0,tuning/* settingForRule */.E)(settings.rules, 'visual-change') !== 'off';
        // A base that is built takes long, and one that is deployed may be some commits away.
        const needsReason = (settings.baselineUrl ?? settings.setup ?? settings.start) !== undefined;
        const isWorthIt = !needsReason || !pull || [...changedLines.keys()].some((path) => SHAPES_LOOKS.test(path));
        this.#knowsHead = true;
        await this.#comparison?.noteHead(expedition, isOn && isWorthIt);
    }
    /** For a playtest that no scout went before. */
    async noteSite(expedition) {
        if (!this.#knowsHead)
            await this.#comparison?.noteHead(expedition, false);
    }
    /** Classes the findings of several sources in one visit to the base. The first that ran takes the gaps. */
    async applyToAll(heads, app) {
        const ran = heads.filter(({ status }) => status !== 'failed');
        const [first] = ran;
        if (!first)
            return [...heads];
        const all = await this.#apply({ ...first, findings: ran.flatMap(({ findings }) => findings) }, app);
        return heads.map((head) => {
            const findings = all.findings.filter(({ source }) => source === head.source);
            return ran.includes(head) ? { ...(head === first ? all : head), findings } : head;
        });
    }
    /** The head's result with its findings classed. Trouble with the base is a gap, and never loses a finding. */
    async #apply(head, app) {
        const { settings, signal, earlier } = this.#context;
        if (settings.baseline === 'off' || head.status === 'failed' || signal.aborted)
            return head;
        const workflow = this.#workflow;
        // A shard has seen only a part, so the merge keeps the record.
        if (workflow && (0,baseline_cache/* isOnDefaultBranch */.vZ)(workflow) && !settings.shard)
            await (0,baseline_cache/* keepRecord */.rP)(head, workflow, this.#context);
        const gaps = [];
        const comparable = head.findings.filter((finding) => !(0,findings_finding/* isOpinion */.Z_)(finding) && !(0,findings_finding/* isBrokenPromise */.RW)(finding));
        const shown = new Set((0,tuning/* tuneFindings */.h)(comparable, settings).findings.map(({ id }) => id));
        const wanted = head.findings.filter(({ id }) => shown.has(id));
        const visited = await this.#visit(wanted, app).catch((error) => {
            if (!signal.aborted)
                gaps.push(`Nothing was compared with the base branch. ${(0,baseline_app/* failureInBrief */.IY)(error)}`);
            return undefined;
        });
        const changes = visited?.changes ?? (await this.#recall(wanted));
        // A base that is down for one round must not turn what was there before into news.
        const wasExisting = new Set(earlier.entries.flatMap(({ id, change }) => (change === 'existing' ? id : [])));
        const classed = head.findings.map((finding) => {
            if ((0,findings_finding/* isBrokenPromise */.RW)(finding))
                return { ...finding, change: 'new' };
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
        const { clock, deadline } = this.#context;
        const comparison = this.#comparison;
        if (!comparison || (findings.length === 0 && !comparison.hasPictures))
            return undefined;
        // Counted from when the base answers, because building it has its own limits.
        const allowed = Math.max(deadline - clock.now(), deadline - this.headDeadline);
        const compare = (url) => comparison.against(url, findings, clock.now() + allowed);
        return (0,baseline_app/* withBaseApp */.$)(head, () => this.#baseCommit(), this.#context, compare);
    }
    async #recall(findings) {
        const { pull, signal } = this.#context;
        if (!this.#workflow || !pull || findings.length === 0 || signal.aborted)
            return undefined;
        const commit = await this.#baseCommit().catch(() => undefined);
        const record = await (0,baseline_cache/* findRecord */.Tq)(commit, this.#workflow, this.#context);
        return record && new Map(findings.map((finding) => [finding.id, (0,baseline_record/* changeByRecord */.h2)(finding, record, commit)]));
    }
    #baseCommit() {
        return (this.#commit ??= (0,base_commit/* findBaseCommit */.Q)((0,scratch/* repositoryOf */._)(this.#context)));
    }
}
const WHY_NOT_BY_RECORD = "the default branch's last run did not examine those pages at this pull request's base";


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

/***/ 470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   Pq: () => (/* binding */ differenceOf),
/* harmony export */   RL: () => (/* binding */ differsByChance),
/* harmony export */   h5: () => (/* binding */ figuresOf)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _base_surplus_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90453);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);



const CLOCK = /\b\d\d?:\d\d(?::\d\d(?:\.\d+)?)?\b|\b(?:\d+ ?\p{L}+ ago|just now)\b/giu;
/** Compares two `Shown.screen`s, but for their clocks and their random ids. */
function differenceOf(first, second) {
    const [a, b] = [first.map(steady), second.map(steady)];
    return { lost: (0,_base_surplus_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .t)(a, b), added: (0,_base_surplus_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .t)(b, a) };
}
function isSame({ lost, added }) {
    return lost.length + added.length === 0;
}
/** Whether a replay differs from the live page only in lines that also differ from one replay to the next. */
function differsByChance(live, once, again) {
    const { lost, added } = differenceOf(live, once);
    return lost.length === added.length && (0,_base_surplus_js__WEBPACK_IMPORTED_MODULE_2__/* .surplus */ .t)(added, differenceOf(once, again).lost).length === 0;
}
/** The same for screens with the same numbers, whatever their words and order. */
function figuresOf(screen) {
    return (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...screen.flatMap((line) => steady(line).match(/\d+(?:[.,]\d+)*/g) ?? []).sort());
}
function steady(line) {
    return line.replace(CLOCK, '#').replace(/[\w-]{8,}/g, (word) => ((0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdentifier */ ._5)(word) ? '#' : word));
}


/***/ })

};
