export const id = 606;
export const ids = [606];
export const modules = {

/***/ 97729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ memo)
/* harmony export */ });
/** Computes once for each key. */
function memo(compute) {
    const known = new Map();
    return (key) => {
        const entry = known.get(key) ?? { value: compute(key) };
        known.set(key, entry);
        return entry.value;
    };
}


/***/ }),

/***/ 23678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ft: () => (/* binding */ canHoldSource),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   oE: () => (/* binding */ isInBuildFolder),
/* harmony export */   oM: () => (/* binding */ isMinified),
/* harmony export */   y6: () => (/* binding */ isProse),
/* harmony export */   yg: () => (/* binding */ isDependency)
/* harmony export */ });
const DEPENDENCY_FOLDERS = /(?:^|\/)(?:node_modules|bower_components|vendors?|third[_-]party|site-packages|\.yarn)\//;
const BUILT_FOLDERS = /(?:^|\/)(?:dist|build|out|_site|_build|coverage|\.next|\.nuxt|\.output|\.svelte-kit|\.vite)\//;
const TEST_FOLDERS = /(?:^|\/)(?:__\w{1,20}__|tests?|specs?|e2e|cypress|fixtures|testdata|mocks)\//i;
const TEST_NAMES = /[._-](?:tests?|spec|cy|stories)\.\w{1,10}$|(?:^|\/)(?:test_\w{1,100}|tests)\.py$/;
const DOC_FOLDERS = /(?:^|\/)(?:docs?|documentation|examples?|samples?)\//i;
const PROJECT_FILES = /(?:^|\/)(?:\.(?!vitepress|vuepress)|(?:changelog|contributing|license)\.|package\.json$|npm-shrinkwrap)|[.-]lock\.\w{1,4}$/i;
const PROSE = new Set(['md', 'mdx', 'markdown', 'rst', 'adoc']);
const CODE = new Set([
    'html htm xhtml svg vue svelte astro marko css scss sass less styl js mjs cjs jsx ts mts cts tsx coffee elm',
    'ejs erb haml slim pug hbs handlebars mustache njk liquid twig jinja jinja2 j2 tmpl tpl gohtml templ eex heex',
    'cshtml razor jsp ftl php py rb go rs java kt scala cs ex clj cljs dart json yml yaml toml',
].flatMap((group) => group.split(' ')));
const MINIFIED_LINE_LENGTH = 500;
function extensionOf(path) {
    return /\.(\w{1,12})$/.exec(path)?.[1]?.toLowerCase() ?? '';
}
/** Whether a file of this type can put something on a page. */
function canHoldSource(path) {
    return CODE.has(extensionOf(path)) || isProse(path);
}
function isProse(path) {
    return PROSE.has(extensionOf(path));
}
function isDependency(path) {
    return DEPENDENCY_FOLDERS.test(path);
}
function isInBuildFolder(path) {
    return BUILT_FOLDERS.test(path);
}
function isMinified({ path, text }) {
    if (/[.-]min\.\w{1,4}$/.test(path))
        return true;
    const isAsset = ['js', 'mjs', 'cjs', 'css', 'json'].includes(extensionOf(path));
    return isAsset && text.length / text.split('\n').length > MINIFIED_LINE_LENGTH;
}
/** How likely a string in this file is to be what a page showed: `docs` count only when no `app` file has it. */
function roleOf(path) {
    if (isInBuildFolder(path) || TEST_FOLDERS.test(path) || TEST_NAMES.test(path) || PROJECT_FILES.test(path)) {
        return 'none';
    }
    return isProse(path) || DOC_FOLDERS.test(path) ? 'docs' : 'app';
}


/***/ }),

/***/ 30090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z7: () => (/* binding */ normalised),
/* harmony export */   aB: () => (/* binding */ passageAt),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);

const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** Removes what a checkout or a server may change without moving a line: a byte order mark, and CRLF. */
function normalised(text) {
    return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
/** Gives nothing for what is missing, huge, binary, or not a plain file. */
async function readText(file) {
    try {
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(file);
        if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
            return undefined;
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8');
        return text.includes('\0') ? undefined : normalised(text);
    }
    catch {
        return undefined;
    }
}
function lineAt(text, offset) {
    let line = 1;
    for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1))
        line++;
    return line;
}
function passageAt(text, line) {
    const lines = text.split('\n').map((each) => each.trim());
    const own = lines[line - 1];
    if (!own)
        return undefined;
    return {
        before: lines.slice(0, line - 1).findLast(Boolean) ?? '',
        line: own,
        after: lines.slice(line).find(Boolean) ?? '',
    };
}


/***/ }),

/***/ 71585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ arrive),
/* harmony export */   JJ: () => (/* binding */ requireApp),
/* harmony export */   gF: () => (/* binding */ PASSING_TROUBLE)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);
/* harmony import */ var _expedition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70565);
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78929);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10152);
/* harmony import */ var _gather_gather_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57459);






const PAUSE_MS = 1000;
/** What a gateway or a busy server answers. */
const PASSING_TROUBLE = new Set([429, 502, 503, 504]);
/** Loads a route and reads it. What may be a passing fault gets a second try, once the app is known to be up. */
async function arrive(expedition, session, route) {
    const { site } = expedition.bounds;
    const once = async () => {
        const page = await session.freshPage();
        const arrival = await page.load(site.urlOf(route));
        if (arrival.kind !== 'page')
            return { page, arrival };
        const url = page.tab.url();
        const hasLeft = site.routeOf(url) === undefined || (route === site.startRoute && site.isAlias(url));
        if (hasLeft)
            return { page, arrival: { kind: 'left', to: url } };
        return { page, arrival, evidence: await (0,_gather_gather_js__WEBPACK_IMPORTED_MODULE_4__/* .gather */ .k)(page, landedRoute(site, route, url), arrival) };
    };
    const first = await once().catch(() => undefined);
    if (first && !mayPass(first, site))
        return first;
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
    await requireApp(expedition, session);
    const second = await once();
    if (mayPass(second, site))
        await requireApp(expedition, session);
    return second;
}
function mayPass({ arrival, evidence }, site) {
    const isShaky = ({ finalUrl, state, status = 0, failure = '', type }) => site.isApp(finalUrl) &&
        type !== 'eventsource' &&
        (PASSING_TROUBLE.has(status) || (state === 'failed' && !/blocked/i.test(failure)));
    if (arrival.kind === 'failed')
        return arrival.why !== 'redirect-loop';
    return arrival.kind === 'error' ? PASSING_TROUBLE.has(arrival.status) : (evidence?.requests.some(isShaky) ?? false);
}
/** Throws if a page that loaded earlier no longer does. */
async function requireApp({ bounds, survey, context }, session) {
    const [known] = survey.pages;
    if (known === undefined)
        return;
    const limits = { timeoutMs: context.settings.pageTimeout * 1000, maxBytes: 0 };
    for (let triesLeft = 2;; triesLeft--) {
        const trouble = await session.fetch(bounds.site.urlOf(known), limits).then(({ status }) => (status < 500 ? undefined : `it answers ${status}`), (error) => (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
        if (trouble === undefined)
            return;
        if (triesLeft === 0 || trouble.startsWith('no answer'))
            throw new _expedition_js__WEBPACK_IMPORTED_MODULE_1__.AppLost(trouble);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS);
    }
}
/** A page that only adds parameters to its address is still the page that was asked for. */
function landedRoute(site, asked, url) {
    const landed = site.routeOf(url) ?? asked;
    const isSame = (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(landed).path === (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(asked).path && (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_3__/* .pathTemplateOf */ .Ze)(landed) === (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_3__/* .pathTemplateOf */ .Ze)(asked);
    return isSame ? asked : landed;
}


/***/ }),

/***/ 91463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ BrowserLost),
/* harmony export */   v: () => (/* binding */ BrowserKeeper)
/* harmony export */ });
/* harmony import */ var _browser_launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89843);

const MOST_LAUNCHES = 3;
class BrowserLost extends Error {
}
/** Starts the browser when it is first needed, and replaces one that dies. */
class BrowserKeeper {
    #context;
    #signal;
    #browser;
    #launches = 0;
    #isClosed = false;
    constructor(context, signal) {
        this.#context = context;
        this.#signal = signal;
    }
    /** Does the work again if the browser died under it: what it saw then says nothing about the app. */
    async use(work) {
        for (;;) {
            const launched = (this.#browser ??= this.#launch());
            const browser = await launched;
            try {
                const result = await browser.whileAlive(work(browser));
                if (browser.isAlive())
                    return result;
            }
            catch (error) {
                if (browser.isAlive())
                    throw error;
            }
            if (this.#browser !== launched)
                continue;
            this.#browser = undefined;
            await browser.close();
        }
    }
    /** Closes the browser until it is needed again. */
    async rest() {
        const launched = this.#browser;
        this.#browser = undefined;
        this.#launches = 0;
        await (await launched?.catch(() => undefined))?.close();
    }
    close() {
        this.#isClosed = true;
        return this.rest();
    }
    async #launch() {
        const { settings, log } = this.#context;
        if (this.#isClosed || ++this.#launches > MOST_LAUNCHES)
            throw new BrowserLost();
        if (this.#launches > 1)
            log.warning('The browser stopped unexpectedly. Starting it again.');
        return (0,_browser_launch_js__WEBPACK_IMPORTED_MODULE_0__.launchBrowser)({ browserPath: settings.browserPath, headed: settings.headed, log, signal: this.#signal });
    }
}


/***/ }),

/***/ 24814:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ withoutNumbers),
/* harmony export */   GD: () => (/* binding */ UNOPERATED),
/* harmony export */   JI: () => (/* binding */ hazardOfControl),
/* harmony export */   qj: () => (/* binding */ actionOf)
/* harmony export */ });
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);

const UNOPERATED = 'The controls {} were not operated, because they look destructive or sign out.';
const CONFIRMS = /^(?:yes|ok|confirm|continue|proceed|i understand)\b/i;
const BINS = /(?:^|[^a-z])(?:trash|delete|destroy|remove)(?:$|[^a-z])|🗑/iu;
/** What takes back a choice in the page, and no data. */
const RESETS_VIEW = /^(?:(?:clear|reset) (?:selection|sort|sorting|view|zoom|form)|reset|cancel edit(?:ing)?)$/i;
function actionOf({ kind, selector, label, role, option }) {
    const element = { selector, label, ...(role && { role }) };
    if (option !== undefined)
        return { action: 'select', ...element, option };
    return { action: kind === 'hover' ? 'hover' : 'click', ...element };
}
/** Why operating a control might sign the visitor out or destroy something. */
function hazardOfControl(control) {
    const { kind, label, option, marks, heading, isInDialog } = control;
    if (kind === 'hover')
        return undefined;
    const ofWords = (text) => (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)('/', { text, acts: false });
    const words = option ?? label;
    const said = RESETS_VIEW.test(words) ? undefined : ofWords(words);
    if (said)
        return said;
    if (marks.some((mark) => /(?:log|sign)[-_]?(?:out|off)/i.test(mark)))
        return 'sign-out';
    const isSpelledOut = /\p{L}{2}/u.test(words);
    if (!isSpelledOut && [words, ...marks].some((mark) => BINS.test(mark)))
        return 'destructive';
    return isInDialog && CONFIRMS.test(words)
        ? (ofWords(heading) ?? (BINS.test(heading) ? 'destructive' : undefined))
        : undefined;
}
/** Words without the counts and ids in them. */
function withoutNumbers(words) {
    return words.toLowerCase().replace(/\d[\d.,:]*/g, '0');
}


/***/ }),

/***/ 17279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ controlKit)
/* harmony export */ });
/** Runs in the page: tells what can be operated, and how. */
function controlKit(kit) {
    const BUTTON = `button, summary, input:is([type=button], [type=submit], [type=reset], [type=image]), [role=button],
    [role=tab], [role=menuitem], [role=link]:not(a), [role=option], [role=treeitem], [role=combobox]:not(input, select)`;
    const TOGGLE = `input:is([type=checkbox], [type=radio]), [role=switch], [role=checkbox], [role=radio],
    [role=menuitemcheckbox], [role=menuitemradio]`;
    const OPERABLE = `${BUTTON}, ${TOGGLE}, a[href], input, select, textarea, label, video, audio, [contenteditable]`;
    const SCRIPTED = '[onclick], [role=button], [role=tab], [aria-controls], [data-toggle], [data-bs-toggle], [hx-get]';
    const activity = Reflect.get(window, Symbol.for('outrider.activity'));
    const listeners = activity?.listeners;
    /** React keeps its handlers on the element, and listens at the root. */
    function listens(element, ...events) {
        const key = Object.keys(element).find((name) => name.startsWith('__reactProps'));
        const props = (key ? Reflect.get(element, key) : {});
        return events.some((event) => {
            const name = event.toLowerCase();
            return props[`on${event}`] || Reflect.get(element, `on${name}`) || listeners?.get(element)?.has(name);
        });
    }
    /** A quick test that spares most elements of a large page the slower ones. */
    function mayRespond(element) {
        if (listeners?.has(element) || Object.keys(element).length > 0)
            return true;
        const { onclick, ondblclick, onmousedown, onmouseover, onmouseenter, onpointerdown } = element;
        if (onclick ?? ondblclick ?? onmousedown ?? onmouseover ?? onmouseenter ?? onpointerdown)
            return true;
        if (element.ownerDocument !== document)
            return false;
        styledOnHover ??= new Set(revealing ? document.querySelectorAll(revealing) : []);
        return styledOnHover.has(element);
    }
    /** Selectors of the elements that show something else while the pointer is on them. */
    function hoverSelectors(rules) {
        return [...rules].flatMap((rule) => {
            if (!(rule instanceof CSSStyleRule))
                return rule instanceof CSSGroupingRule ? hoverSelectors(rule.cssRules) : [];
            if (!rule.selectorText.includes(':hover') || !(rule.style.display || rule.style.visibility || rule.style.opacity))
                return [];
            const parts = rule.selectorText.split(',').map((selector) => selector.split(':hover'));
            return parts.flatMap(([subject = '', rest = '']) => /^[ >+~]/.test(rest) && CSS.supports(`selector(${subject})`) ? [subject] : []);
        });
    }
    const revealing = [...document.styleSheets]
        .flatMap((sheet) => {
        try {
            return hoverSelectors(sheet.cssRules);
        }
        catch {
            // Another origin's sheet cannot be read.
            return [];
        }
    })
        .join();
    let styledOnHover;
    function revealsOnHover(element) {
        if (listens(element, 'MouseEnter', 'MouseOver', 'PointerEnter'))
            return !element.matches('a[href], body, html');
        if (!revealing || !element.matches(revealing))
            return false;
        const inside = [...element.querySelectorAll(':not(a[href], a[href] *)')];
        return inside.some((at) => (at.matches(OPERABLE) || at.textContent.trim()) && !kit.isVisible(at));
    }
    /** A header's link to the same page with other parameters. */
    function sorts(anchor) {
        const { pathname, search, textContent } = anchor;
        const isInHeader = anchor.closest('thead th, th[scope=col], th[aria-sort], [role=columnheader]') !== null;
        return isInHeader && pathname === location.pathname && search !== '' && textContent.trim() !== '';
    }
    function kindOfAnchor(anchor) {
        const href = anchor.getAttribute('href')?.trim() ?? '';
        if (/^(?:#!?$|javascript:)/i.test(href))
            return 'button';
        if (sorts(anchor))
            return 'surface';
        if (!/^#(?!!?\/)/.test(href))
            return anchor.matches(SCRIPTED) && !anchor.matches('[target]') ? 'surface' : 'link';
        const target = document.getElementById(href.slice(1));
        const opens = anchor.matches(SCRIPTED) || (target !== null && !target.checkVisibility());
        return opens || (!target && listens(anchor, 'Click')) ? 'surface' : undefined;
    }
    function isSurface(element) {
        if (element.matches('html, body, main, form, dialog, iframe, option'))
            return false;
        const parent = kit.parentOf(element);
        const points = (at) => at !== null && getComputedStyle(at).cursor === 'pointer';
        const isHeader = element.matches('th, [role=columnheader]');
        const isMarked = isHeader && element.matches('[aria-sort], [data-sort], [class*=sort]');
        const isHeard = listens(element, 'Click', 'MouseDown', 'PointerDown');
        if (!isMarked && !isHeard && !(points(element) && !points(parent)))
            return false;
        if (kit.closest(element, OPERABLE) || element.shadowRoot?.querySelector(OPERABLE))
            return false;
        if (element.querySelector(OPERABLE))
            return points(element) && !isHeader && element.matches(':not(:has(> :only-child))');
        // A listener on a large box serves the things inside it.
        return points(element) || element.querySelectorAll('*').length < 12;
    }
    function kindOf(element) {
        if (element.matches('select'))
            return 'option';
        if (element.matches(TOGGLE))
            return 'toggle';
        if (element.matches('a[href]'))
            return kindOfAnchor(element);
        if (element.matches(BUTTON))
            return 'button';
        return isSurface(element) ? 'surface' : undefined;
    }
    function isUsable(element) {
        const faces = [element, ...(element.labels ?? [])];
        // A styled checkbox is often a transparent one.
        const isShown = faces.some(kit.isVisible) || (element.matches(TOGGLE) && element.checkVisibility());
        if (!isShown || element.matches(':disabled') || getComputedStyle(element).pointerEvents === 'none')
            return false;
        const { right, left } = element.getBoundingClientRect();
        const isPutAway = right <= 0 || (left >= innerWidth && kit.lineage(element).some(isFixed));
        return !isPutAway && !kit.closest(element, '[inert], [aria-disabled=true], [disabled]:not(fieldset), .disabled');
    }
    const isFixed = (element) => getComputedStyle(element).position === 'fixed';
    return { kindOf, isUsable, listens, mayRespond, revealsOnHover };
}


/***/ }),

/***/ 20966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ areNew),
/* harmony export */   M: () => (/* binding */ readView)
/* harmony export */ });
/** Runs in the page. */
function readView(kit, remember) {
    const KEY = Symbol.for('outrider.shown');
    const NOTICE = '[role=status], [role=alert], [role=tooltip], [class*=toast i], [class*=snackbar i]';
    const STOP = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';
    const earlier = Reflect.get(window, KEY);
    const inFrames = (root) => kit.elements(root).flatMap((at) => {
        const inner = at.contentDocument;
        return inner ? [at, ...inFrames(inner)] : [at];
    });
    const shown = inFrames(document).filter((at) => at.checkVisibility({ opacityProperty: true, visibilityProperty: true }));
    if (remember)
        Reflect.set(window, KEY, new Set(shown));
    let print = 0;
    for (const element of shown) {
        const texts = [...element.childNodes].map(({ nodeValue }) => nodeValue?.replace(/\d+/g, '') ?? '');
        const words = `${element.localName}${element.matches(':disabled')}${texts.join('')}`;
        for (let at = 0; at < words.length; at++)
            print = (Math.imul(print, 31) + words.charCodeAt(at)) | 0;
    }
    const fresh = remember ? [] : shown.filter((at) => !earlier?.has(at));
    const shapeOf = (at) => `${at.localName} ${at.id} ${at.classList.item(0)}`;
    const stillShown = new Set(fresh.length > 0 ? shown : earlier);
    const gone = new Map();
    const tally = (at, by) => gone.set(shapeOf(at), (gone.get(shapeOf(at)) ?? 0) + by).get(shapeOf(at)) ?? 0;
    for (const at of earlier ?? [])
        if (!stillShown.has(at))
            tally(at, 1);
    const added = fresh.filter((at) => tally(at, -1) < 0 && !at.closest(NOTICE));
    const stops = fresh.filter((at) => at.matches(STOP) && at.ownerDocument === document);
    const around = (at) => (at ? kit.lineage(at) : []);
    const box = around(stops[0]).find((at) => around(stops.at(-1)).includes(at));
    // A script may draw a phone's controls only at that width, so a page that scripts lay out is tried too.
    const mayKeepControl = () => [
        ...document.querySelectorAll('button, summary, input[type=checkbox], [role=button], [aria-controls], [onclick], [class*=burger i]'),
    ].some((at) => !at.checkVisibility() && !at.closest('dialog, [hidden]')) ||
        shown.slice(0, 20).some((at) => Object.keys(at).some((key) => /^__(?:react|vue|ng)/.test(key)));
    const scrolls = (at) => at.clientHeight >= 150 &&
        at.scrollHeight > at.clientHeight + 20 &&
        (at === document.scrollingElement || /auto|scroll/.test(getComputedStyle(at).overflowY));
    return {
        print,
        newElements: fresh.length,
        addedElements: added.length,
        newStopsIn: box && kit.selectorOf(box),
        canScroll: remember && shown.some(scrolls),
        mayDifferOnPhone: remember && document.querySelector('meta[name=viewport][content*=device-width]') !== null && mayKeepControl(),
    };
}
/** Runs in the page: for each selector, whether its element has come into view since `readView` remembered. */
function areNew(kit, selectors) {
    const earlier = Reflect.get(window, Symbol.for('outrider.shown'));
    return selectors.map((selector) => {
        const element = kit.resolve(selector);
        return element !== undefined && !element.matches('html, body') && !earlier?.has(element);
    });
}


/***/ }),

/***/ 68810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ lookOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   SA: () => (/* binding */ Quotas)
/* harmony export */ });
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24814);


/** How many pages get to try a control that looks the same on each, outside the frame that they share. */
const PAGES_PER_LOOK = 8;
/** How many controls of one kind, with different labels, a page's rows or items get to try. */
const SAMPLES = { row: 2, item: 12 };
const GOES_ON = /^(?:next|continue|proceed)\b/i;
/** Where a control counts as the same one: on every page, or on the pages of one template. */
function scopeOf({ setting }, route) {
    return setting === 'frame' ? '*' : (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .pathTemplateOf */ .Ze)(route);
}
/** Tells a control from its neighbours, whatever the state. */
function lookOf({ kind, signature, label, option, purpose, marks, setting, heading }) {
    const isRepeated = setting === 'row' || setting === 'item';
    const name = (0,_control_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNumbers */ .B1)(label || marks.join());
    // Each step of a wizard has a "Next" of its own.
    return [kind, signature, name, option, isRepeated && label ? '' : purpose, GOES_ON.test(label) ? heading : ''].join('|');
}
/** Hands out each control once. Asked in the same order, it gives the same answers. */
class Quotas {
    #counts = new Map();
    /** True the first `most` times that it is asked about this. */
    take(name, most = 1) {
        const count = (this.#counts.get(name) ?? 0) + 1;
        this.#counts.set(name, count);
        return count <= most;
    }
    takeControl(control, route) {
        const { setting, signature, kind, option, heading, isInDialog } = control;
        const [scope, look] = [scopeOf(control, route), lookOf(control)];
        // Two sections, or two dialogs, may each have a button of the same name.
        const section = setting === 'page' && (isInDialog || !scope.includes(':')) ? (0,_control_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNumbers */ .B1)(heading) : '';
        if (!this.take(`control ${scope} ${look} ${section}`))
            return false;
        if (setting === 'row' || setting === 'item') {
            // Rows differ in their words; the buttons of one row, in their place.
            const place = setting === 'row' ? control.selector.split(' ').at(-1) : '';
            if (!this.take(`kind ${scope} ${kind} ${signature} ${place} ${option}`, SAMPLES[setting]))
                return false;
        }
        return this.take(`look ${look} ${section}`, PAGES_PER_LOOK);
    }
}


/***/ }),

/***/ 33149:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dO: () => (/* binding */ noLeads),
  np: () => (/* binding */ readOffer),
  Lr: () => (/* binding */ readPhoneStates),
  B_: () => (/* binding */ stepsOf)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/forms/field-kit.js
/** Runs in the page: tells which fields a visitor would fill, and what each asks for. */
function fieldKit(kit) {
    const FIELD = 'textarea, select, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=color])';
    /** A drop-down that a component library draws in place of a `select`. */
    const LISTBOX = ':is([role=combobox], [aria-haspopup=listbox]):not(input, select, textarea, :has(input))';
    const PROMPT = /^[^\p{L}\p{N}]*(?:$|choose|select|pick|please)/iu;
    const TRAP = /honey_?pot|gotcha|bot[-_]?field|leave (?:this )?(?:field )?(?:blank|empty)$|if you(?:.re| are) (?:a )?human|do(?: not|n.t) fill/i;
    const MARKUP = /markdown|\bhtml\b|rich.?text|wysiwyg|codemirror|monaco|ace_|\bsvg\b|embed code/i;
    const ROLES = {
        checkbox: 'checkbox',
        radio: 'radio',
        number: 'spinbutton',
        range: 'slider',
        search: 'searchbox',
        select: 'combobox',
    };
    function typeOf(element) {
        if (element.matches(LISTBOX))
            return 'listbox';
        return element.localName === 'input' ? element.type : element.localName;
    }
    /** Where no visitor would see it, though a script that fills every field would. */
    function isTucked(element) {
        const { right, bottom } = element.getBoundingClientRect();
        if (right + scrollX <= 0 || bottom + scrollY < -2000)
            return true;
        return kit.lineage(element).some((at) => {
            if (at.matches('html, body') || (at.clientHeight > 1 && at.clientWidth > 1))
                return false;
            const { overflow, display } = getComputedStyle(at);
            return overflow !== 'visible' && !/^(?:inline|contents)$/.test(display);
        });
    }
    function awaitsChoice(listbox) {
        if (!kit.isVisible(listbox) || listbox.matches(':disabled, [aria-disabled=true]'))
            return false;
        return (listbox.matches('[data-placeholder], :has([data-placeholder])') || PROMPT.test(kit.tidy(listbox.textContent)));
    }
    function isFillable(element) {
        if (element.matches(LISTBOX))
            return awaitsChoice(element);
        if (!element.matches(FIELD) || element.matches(':disabled, [readonly]'))
            return false;
        const input = element;
        // These are often drawn by their label, with the input itself out of sight.
        const isStyled = /^(?:checkbox|radio|file)$/.test(input.type) && !kit.isVisible(input);
        const drawn = (isStyled && input.labels?.[0]) || input;
        if (!kit.isVisible(drawn) || isTucked(drawn) || kit.closest(input, '[aria-hidden=true]'))
            return false;
        return !TRAP.test(`${input.name} ${kit.labelOf(input)}`);
    }
    function takesMarkup(input) {
        const around = kit.lineage(input).slice(0, 3);
        const names = around.map((at) => `${at.id} ${at.getAttribute('class')}`);
        const hint = input.matches('textarea') ? kit.tidy(input.parentElement?.innerText, 400) : '';
        return MARKUP.test([kit.labelOf(input), input.name, input.placeholder, hint, ...names].join(' '));
    }
    function describeField(input, group) {
        const type = typeOf(input);
        const attribute = (name) => input.getAttribute(name) ?? '';
        const label = kit.labelOf(input);
        const options = type === 'select' ? [...input.options] : [];
        const isText = /^(?:text|email|tel|url|textarea)$/.test(type);
        return {
            selector: kit.selectorOf(input),
            label,
            role: attribute('role') || (isText ? 'textbox' : ROLES[type]),
            type,
            name: `${attribute('name')} ${input.id}`.trim(),
            autocomplete: attribute('autocomplete'),
            inputMode: attribute('inputmode'),
            placeholder: attribute('placeholder'),
            isFilled: /^(?:checkbox|radio)$/.test(type) ? group.some((at) => at.checked) : Boolean(input.value),
            isRequired: input.required || attribute('aria-required') === 'true' || label.includes('*'),
            takesMarkup: takesMarkup(input),
            pattern: attribute('pattern'),
            min: attribute('min'),
            max: attribute('max'),
            step: attribute('step'),
            minLength: input.minLength ?? -1,
            maxLength: input.maxLength ?? -1,
            accept: attribute('accept'),
            options: options
                .filter((option) => option.value !== '' && !option.matches(':disabled'))
                .slice(0, 20)
                .map((option) => option.label),
        };
    }
    function describeFields(inputs) {
        return inputs.flatMap((input) => {
            const isGrouped = input.type === 'radio' && input.name !== '';
            const group = isGrouped ? inputs.filter(({ type, name }) => type === 'radio' && name === input.name) : [input];
            return group[0] === input ? [describeField(input, group)] : [];
        });
    }
    return { typeOf, isFillable, describeFields };
}

;// CONCATENATED MODULE: ./src/scout/forms/find-forms.js



const MOST_FRAMES = 10;
const FRAME_MS = 5000;
/** The forms that a visitor could fill now, in the page, its shadow roots and its frames, but for those that are ignored. */
async function findForms(tab, ignore) {
    const toolbox = (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).with(fieldKit);
    const own = await toolbox.run(tab, readForms, ignore);
    const frames = tab.frames().slice(0, MOST_FRAMES);
    const framed = await Promise.all(frames.map((at) => toolbox.run(at, readForms, ignore, FRAME_MS).catch(() => [])));
    return [...own, ...framed.flat()];
}
/** Runs in the page. */
function readForms(kit, ignore) {
    const BUTTON = 'button, input:is([type=submit], [type=button], [type=image]), [role=button]';
    const SUBMITS = /^(?:submit|save|send|add|create|post|publish|apply|update|search|find|go|look ?up|next|continue|confirm|finish|done|ok|sign|log ?in|register|subscribe|join|invite|book|reserve|order|place|pay|check|calculate|convert|track|request|redeem|upload|comment|reply|rename|get)\b/i;
    const ASIDE = /^(?:cancel|close|back|previous|reset|clear|show|hide|toggle|remove|delete|[×✕x]$)/i;
    const BOUNDARY = 'body, main, dialog, [role=dialog], header, footer, nav, aside, section, tr, li';
    // A frame of another origin cannot be named from the top.
    if (window !== window.top && !window.frameElement)
        return [];
    const all = kit.elements();
    const modal = all.findLast((at) => at.matches('dialog:modal, [aria-modal=true]') && kit.isVisible(at));
    const holds = (outer, inner) => kit.lineage(inner).includes(outer);
    const inReach = (at) => !kit.closest(at, '[inert]') && (!modal || holds(modal, at));
    const ownerOf = (at) => at.form ?? kit.closest(at, 'form');
    const inputs = all.filter((at) => kit.isFillable(at) && inReach(at) && !kit.isIgnored(at, ignore));
    const buttons = all.filter((at) => at.matches(BUTTON) && kit.isVisible(at) && inReach(at));
    const saysSubmit = (button) => SUBMITS.test(kit.labelOf(button));
    function submitOf(form) {
        const own = buttons.filter((button) => ownerOf(button) === form);
        const declared = own.filter((button) => /^(?:submit|image)$/.test(button.type));
        const forward = declared.filter((button) => !ASIDE.test(kit.labelOf(button)));
        const explicit = forward.filter((button) => button.hasAttribute('type'));
        return explicit[0] ?? forward.findLast(saysSubmit) ?? forward[0] ?? own.findLast(saysSubmit) ?? declared[0];
    }
    /** The nearest box around a loose field that also has a button for it, further on. */
    function boxOf(input) {
        const later = buttons.filter((at) => !ownerOf(at) && saysSubmit(at) && all.indexOf(at) > all.indexOf(input));
        for (const box of kit.lineage(input).slice(1, 7)) {
            const submit = later.find((button) => holds(box, button));
            if (submit)
                return [box, submit];
            if (box.matches(BOUNDARY))
                break;
        }
        return [input];
    }
    function describe(box, members, submit) {
        const fields = kit.describeFields(members);
        const address = submit?.getAttribute('formaction') ?? box.getAttribute('action') ?? box.getAttribute('hx-post');
        const action = address ? URL.parse(address, document.baseURI) : undefined;
        const heading = (kit.closest(box, 'dialog, [role=dialog]') ?? box).querySelector('h1, h2, h3, h4, legend');
        // In a row or a card, a label may name the record.
        const captionOf = (at) => (kit.subjectOf(at).inItem ? '' : kit.labelOf(at).replace(/\d+/g, ''));
        const names = members.map((at) => kit.attributeOf(at, 'name') || kit.markOf(at) || captionOf(at) || at.type);
        const typed = fields.filter(({ type }) => /^(?:text|search)$/.test(type));
        const words = [submit && kit.labelOf(submit), ...typed.flatMap((at) => [at.label, at.name, at.placeholder])];
        const warning = '[data-confirm], [data-turbo-confirm], [hx-confirm], [hx-delete], [onsubmit*="confirm("], [onclick*="confirm("]';
        return {
            selector: kit.selectorOf(box),
            identity: [kit.signatureOf(box), ...new Set(names), submit && kit.labelOf(submit).replace(/\d+/g, '')].join(' '),
            isSearch: kit.closest(box, 'search, [role=search]') !== undefined ||
                /^(?:apply )?(?:search|filter)/i.test(words[0] ?? '') ||
                (typed.length === 1 && (typed[0]?.type === 'search' || /search|filter|\b(?:q|query)\b/i.test(words.join(' ')))),
            action: action ? action.pathname + action.search : '',
            title: kit.tidy(box.getAttribute('aria-label') ?? heading?.textContent),
            warns: [box, submit].some((at) => at?.matches(warning)) || !!box.querySelector('[name=_method][value=delete i]'),
            fields,
            submit: submit && { selector: kit.selectorOf(submit), label: kit.labelOf(submit), role: 'button' },
        };
    }
    const groups = new Map();
    for (const input of inputs.slice(0, 300)) {
        const form = ownerOf(input);
        const [box, submit] = form ? [form, groups.get(form)?.submit ?? submitOf(form)] : boxOf(input);
        const key = form ?? submit ?? box;
        const group = groups.get(key) ?? { box, members: [], submit };
        groups.set(key, group);
        group.members.push(input);
    }
    const takesEnter = (at) => at.matches('input') && /^(?:text|search|email|url|tel)$/.test(kit.typeOf(at));
    const isTyped = (at) => !/^(?:checkbox|radio|select|listbox|range)$/.test(kit.typeOf(at));
    return ([...groups.values()]
        .filter(({ submit }) => !submit || !kit.isIgnored(submit, ignore))
        .filter(({ box, members, submit }) => submit ? box.matches('form') || members.some(isTyped) : members.some(takesEnter))
        // A drawn drop-down alone is a control, and is operated as one.
        .filter(({ members }) => members.some((at) => kit.typeOf(at) !== 'listbox'))
        .map(({ box, members, submit }) => describe(box, members, submit)));
}

// EXTERNAL MODULE: ./src/scout/controls/quotas.js
var quotas = __webpack_require__(68810);
// EXTERNAL MODULE: ./src/scout/controls/probes/control-kit.js
var control_kit = __webpack_require__(17279);
;// CONCATENATED MODULE: ./src/scout/controls/probes/find-controls.js
/** Runs in the page: what a visitor could operate now, in document order. */
function findControls(kit, { ignore, isBlocked }) {
    const MOST = { controls: 400, links: 150, options: 10, ofOneLook: 15 };
    const CURRENT = /(?:^|[\s_-])(?:active|current|selected|on)(?:$|\s)/i;
    const SAYS_PURPOSE = /^(?:id|name|onclick|aria-controls|popovertarget|hx-\w+|data-(?!v-|state|active|headlessui).+)$/;
    const ROLES = { button: 'button', select: 'combobox', th: 'columnheader' };
    if (window !== window.top && !window.frameElement)
        return [];
    function settingOf(element) {
        const frame = kit.closest(element, 'header, footer, nav, aside, [role=banner], [role=navigation]');
        if (frame && !kit.closest(frame, 'main, [role=main], article, section, dialog, [role=dialog]'))
            return 'frame';
        if (kit.closest(element, 'th, [role=columnheader], [role=tablist], [role=menu]'))
            return 'page';
        if (kit.closest(element, 'tr, [role=row], [role=option], [role=gridcell]'))
            return 'row';
        return kit.isInItem(element) ? 'item' : 'page';
    }
    function roleOf(element) {
        if (element.matches('input'))
            return /checkbox|radio/.exec(element.getAttribute('type') ?? '')?.[0] ?? 'button';
        return element.matches('a[href]') ? 'link' : ROLES[element.localName];
    }
    function isOnTop(element) {
        const { left, top, width, height } = element.getBoundingClientRect();
        const hit = element.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
        return element.contains(hit) || kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]') !== undefined;
    }
    function describe(element, kind, heading) {
        const item = element.parentElement?.matches('li') ? element.parentElement : element;
        const isChosen = '[aria-current]:not([aria-current=false]), [aria-selected=true], [aria-pressed=true], :checked';
        return {
            kind,
            selector: kit.selectorOf(element),
            label: kit.labelOf(element),
            role: element.getAttribute('role') ?? roleOf(element),
            signature: kit.signatureOf(element),
            url: element instanceof HTMLAnchorElement && !/^(?:#(?!!?\/)|javascript:)/i.test(element.getAttribute('href') ?? '#')
                ? element.href
                : undefined,
            purpose: [...element.attributes]
                .filter(({ name }) => SAYS_PURPOSE.test(name))
                .map(({ name, value }) => (name === 'onclick' ? value.slice(0, 80) : kit.attributeOf(element, name)))
                .join(''),
            marks: kit.hintsOf(element),
            heading,
            setting: settingOf(element),
            isInDialog: isBlocked || kit.closest(element, 'dialog, [role=dialog], [role=alertdialog]') !== undefined,
            isCurrent: [element, item].some((at) => at.matches(isChosen) || CURRENT.test(at.getAttribute('class') ?? '')),
            mayRest: kind === 'button' && (element.matches('[type=reset], [rel~=prev], [rel~=first]') || kit.isAtPagerEnd(element)),
        };
    }
    function optionsOf(select) {
        const all = [...select.querySelectorAll('option')].filter((at) => !at.selected && !at.matches(':disabled, [hidden]'));
        const isSample = all.length > MOST.options;
        const some = isSample ? [...all.slice(0, 2), ...all.slice(-1)] : all;
        return some.map(({ label }) => ({ option: kit.tidy(label), isSample })).filter(({ option }) => option);
    }
    const controls = [];
    const counts = new Map();
    const admits = (group, most) => (counts.set(group, (counts.get(group) ?? 0) + 1).get(group) ?? 0) <= most;
    let heading = '';
    for (const element of kit.elements()) {
        if (!element.checkVisibility() && !element.matches('input'))
            continue;
        if (element.matches('h1, h2, h3, h4, legend, [role=heading]'))
            heading = kit.tidy(element.textContent);
        const kinds = [kit.kindOf(element), kit.revealsOnHover(element) ? 'hover' : undefined];
        for (const kind of kinds) {
            if (!kind || !kit.isUsable(element) || (isBlocked && !isOnTop(element)))
                continue;
            // Naming an element searches the document, which a thousand rows cannot each have.
            const look = `${kind} ${element.className} ${kit.tidy(element.textContent, 30).replace(/\d+/g, '')}`;
            if (!admits(look, MOST.ofOneLook) || kit.isIgnored(element, ignore))
                continue;
            if (!(kind === 'link' ? admits('links', MOST.links) : admits('controls', MOST.controls)))
                continue;
            const control = describe(element, kind, heading);
            controls.push(...(kind === 'option' ? optionsOf(element).map((option) => ({ ...control, ...option })) : [control]));
        }
    }
    return controls;
}

// EXTERNAL MODULE: ./src/scout/controls/probes/overlay.js
var overlay = __webpack_require__(69819);
;// CONCATENATED MODULE: ./src/scout/controls/probes/pager.js
/** Runs in the page. */
function pagerKit(kit) {
    const CURRENT = '[aria-current]:not([aria-current=false]), [class*=active i], [class*=current i], :disabled';
    /** Whether a control leads back along a row of page numbers, or on from the last, in whatever language. */
    function isAtPagerEnd(control) {
        const isNumber = (at) => at.childElementCount === 0 && /^\d{1,6}$/.test(at.textContent.trim());
        if (/^\d+$/.test(control.textContent.trim()))
            return false;
        for (const box of kit.lineage(control).slice(1, 4)) {
            const parts = box.querySelectorAll('*');
            if (parts.length > 60)
                return false;
            const numbers = [...parts].filter(isNumber);
            const [first, last] = [numbers[0], numbers.at(-1)];
            const isNamed = /pagina|pager|paging/i.test(`${box.getAttribute('class')} ${box.getAttribute('aria-label')}`);
            const counts = numbers.length > 1 && first?.textContent.trim() === '1' && numbers[1]?.textContent.trim() === '2';
            if (!isNamed && !counts)
                continue;
            if (!first || !last)
                return box.querySelector('a, button') === control;
            if (control.compareDocumentPosition(first) & Node.DOCUMENT_POSITION_FOLLOWING)
                return true;
            return numbers.length === 1 || [last, last.parentElement].some((at) => at?.matches(CURRENT));
        }
        return false;
    }
    return { isAtPagerEnd };
}

;// CONCATENATED MODULE: ./src/scout/controls/state.js








const state_MOST_FRAMES = 5;
const state_FRAME_MS = 5000;
function noLeads() {
    return { states: [], retries: [], routes: [], writes: [], reads: [] };
}
function stepsOf({ route, steps }) {
    return [{ action: 'open', route }, ...steps];
}
async function readOffer(tab, ignore) {
    const tools = (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).with(control_kit/* controlKit */.U).with(pagerKit);
    const isBlocked = (await (0,page_kit/* inPage */.t)(tab, overlay/* readOverlay */.r)).dialog !== undefined;
    const frames = tab.frames().slice(0, state_MOST_FRAMES);
    const [own, forms, ...framed] = await Promise.all([
        tools.run(tab, findControls, { ignore, isBlocked }),
        findForms(tab, ignore),
        ...frames.map((frame) => tools.run(frame, findControls, { ignore, isBlocked: false }, state_FRAME_MS).catch(() => [])),
    ]);
    const submits = new Set(forms.map(({ submit }) => submit?.selector));
    return { controls: [...own, ...framed.flat()].filter(({ selector }) => !submits.has(selector)), forms };
}
/** The page with the controls that only a phone gets, such as a menu button, if it has any. Leaves the tab narrow. */
async function readPhoneStates(tab, trail, desktop, { mayDifferOnPhone }, ignore) {
    if (!mayDifferOnPhone || trail.steps.length > 0)
        return [];
    await tab.resize('phone');
    const known = new Set(desktop.controls.map(quotas/* lookOf */.Li));
    const controls = (await readOffer(tab, ignore)).controls.filter((control) => !known.has((0,quotas/* lookOf */.Li)(control)));
    return controls.length > 0 ? [{ ...trail, viewport: 'phone', controls, forms: [] }] : [];
}


/***/ }),

/***/ 83778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MV: () => (/* binding */ crawl),
  l: () => (/* binding */ takeIn),
  Az: () => (/* binding */ visitStart)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/exhibits.js + 13 modules
var exhibits = __webpack_require__(77011);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var frontier_bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/frontier/changed-pages.js
var changed_pages = __webpack_require__(66673);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier_frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ../../node_modules/saxes/saxes.js
var saxes = __webpack_require__(70628);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var frontier_site = __webpack_require__(78929);
;// CONCATENATED MODULE: ./src/scout/frontier/sitemap.js



const MOST_FILES = 12;
const MOST_ENTRIES = 5000;
const LARGEST_FILE = 20_000_000;
/** The pages that the app's sitemaps list. Whatever host they name, only the app is asked. */
async function readSitemaps(site, read) {
    const robots = textOf(await read('/robots.txt'));
    const declared = robots.split('\n').flatMap((line) => /^sitemap:\s*(\S+)/i.exec(line.trim())?.[1] ?? []);
    const files = new Set([`${site.folder}sitemap.xml`, '/sitemap.xml', ...urlsOf(declared, site).map(frontier_site/* routeOfUrl */.qm)]);
    const pages = [];
    let filesRead = 0;
    for (const file of files) {
        if (++filesRead > MOST_FILES || pages.length >= MOST_ENTRIES)
            break;
        const { isIndex, addresses } = parseSitemap(textOf(await read(file)));
        for (const url of urlsOf(addresses.slice(0, MOST_ENTRIES), site)) {
            if (isIndex)
                files.add((0,frontier_site/* routeOfUrl */.qm)(url));
            else
                pages.push(url);
        }
    }
    const home = commonestHost(pages);
    return pages
        .filter((url) => url.host === home || site.routeOf(url.href) !== undefined)
        .map((url) => ({ route: (0,frontier_site/* routeOfUrl */.qm)(url), borrowed: site.routeOf(url.href) === undefined }));
}
function parseSitemap(xml) {
    const open = [];
    const addresses = [];
    let root = '';
    let text = '';
    const parser = new saxes/* SaxesParser */.wT();
    parser.on('opentag', ({ name }) => {
        root ||= name;
        open.push(name);
        text = '';
    });
    parser.on('text', (part) => (text += part));
    parser.on('cdata', (part) => (text += part));
    parser.on('closetag', () => {
        if (open.pop() === 'loc' && open.length === 2)
            addresses.push(text.trim());
    });
    // What comes before a mistake is still worth having.
    parser.on('error', () => { });
    if (/<(?:urlset|sitemapindex)\b/.test(xml))
        parser.write(xml).close();
    return { isIndex: root === 'sitemapindex', addresses };
}
function urlsOf(addresses, site) {
    return addresses
        .filter((address) => address !== '' && URL.canParse(address, site.origin))
        .map((address) => new URL(address, site.origin))
        .filter(({ protocol }) => protocol === 'http:' || protocol === 'https:');
}
function commonestHost(urls) {
    const counts = new Map();
    for (const { host } of urls)
        counts.set(host, (counts.get(host) ?? 0) + 1);
    return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
function textOf(body = new Uint8Array()) {
    const isZipped = body[0] === 0x1f && body[1] === 0x8b;
    try {
        return new TextDecoder().decode(isZipped ? (0,external_node_zlib_.gunzipSync)(body, { maxOutputLength: LARGEST_FILE }) : body);
    }
    catch {
        return '';
    }
}

// EXTERNAL MODULE: ./src/scout/fetch-within.js
var fetch_within = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/scout/source-routes/read-atlas.js + 9 modules
var read_atlas = __webpack_require__(89564);
// EXTERNAL MODULE: ./src/scout/visit.js + 4 modules
var visit = __webpack_require__(87273);
;// CONCATENATED MODULE: ./src/scout/crawl.js












const PROGRESS_MS = 10_000;
const SITEMAP_LIMITS = { timeoutMs: 10_000, maxBytes: 20_000_000 };
/** Visits the start page by itself, so that every other page has the cookies that it sets. */
async function visitStart(expedition) {
    const { frontier, bounds, survey } = expedition;
    const route = bounds.site.startRoute;
    if (bounds.barrierTo(route)) {
        survey.skip(route, gaps/* SKIPPED */.$O.excluded);
        return { leads: [] };
    }
    const stop = { route, lead: 'start', depth: 0, chain: 0 };
    survey.links.at(route).isPromised = true;
    frontier.arrivedAt(route);
    const result = await (0,visit/* visit */.Y)(expedition, stop, 0);
    expedition.atlas = await (0,read_atlas/* readAtlas */.O)(expedition.context, route, result.landed);
    await addSeeds(expedition);
    takeIn(expedition, stop, result);
    return result;
}
/** Visits the rest until none is left, `max-routes` is reached or the time is up, and says which. */
async function crawl(expedition, until) {
    const { frontier, context, book, atlas, survey } = expedition;
    const { clock, settings, log } = context;
    await addSitemaps(expedition);
    let visits = 1;
    let finished = 1;
    let lastProgress = clock.now();
    const work = {
        workers: (0,scout_expedition/* workersFor */.X)(context),
        next() {
            const stop = visits < settings.maxRoutes && clock.now() < until ? frontier.take() : undefined;
            if (stop)
                visits++;
            return stop;
        },
        run: (stop) => (0,visit/* visit */.Y)(expedition, stop, visits - 1),
        takeIn(stop, result) {
            takeIn(expedition, stop, result);
            finished++;
            if (clock.now() - lastProgress < PROGRESS_MS)
                return;
            lastProgress = clock.now();
            const toGo = Math.min(frontier.waiting.length + visits, settings.maxRoutes) - finished;
            if (toGo <= 0)
                return;
            log.info(`${(0,base_text/* count */.U9)(finished, 'page')} visited, about ${toGo} to go, ${(0,base_text/* count */.U9)(book.size, 'finding')} so far.`);
        },
    };
    await (0,in_order/* runInOrder */.l)(work);
    // These go last, because a link knows a page's spelling and parameters better than the source does.
    for (const route of atlas?.unlinked ?? [])
        seed(expedition, route, 'source', false);
    await (0,in_order/* runInOrder */.l)(work);
    for (const pattern of atlas?.unmatched ?? []) {
        survey.gaps.add('The source declares {}, to which no link led. Name an example in `routes`.', pattern);
    }
    if (frontier.waiting.length === 0)
        return 'done';
    return visits >= settings.maxRoutes ? 'routes' : 'time';
}
function takeIn({ frontier, atlas, survey }, stop, { arrival, landed, leads, isMiss }) {
    if (isMiss)
        frontier.withdraw(stop.route);
    // A server error shows that the guess was right.
    if ((0,frontier_frontier/* isGuess */.Wz)(stop.lead) && arrival?.kind === 'error' && arrival.status === 500) {
        survey.links.at(stop.route).isPromised = true;
    }
    if (landed !== undefined) {
        frontier.arrivedAt(landed);
        atlas?.meet(landed);
    }
    for (const [route, lead] of leads)
        frontier.add(route, atlas?.meet(route) ? 'changed' : lead, stop);
}
async function addSeeds(expedition) {
    const { context, bounds, survey } = expedition;
    const serveRoot = (0,exhibits/* serveRootOf */.B)(context);
    const changed = serveRoot ? await (0,changed_pages/* changedPages */.F)(context.changedLines.keys(), context.workspace, serveRoot) : [];
    for (const route of expedition.atlas?.touched ?? [])
        seed(expedition, route, 'changed-source', false);
    for (const route of changed)
        seed(expedition, route, 'changed', false);
    for (const route of bounds.named)
        seed(expedition, route, 'setting', true);
    for (const written of context.settings.routes.filter((route) => bounds.site.routeFor(route) === undefined)) {
        survey.gaps.add("In `routes`, {} is not on the app's origin, and was not visited.", written);
    }
}
async function addSitemaps(expedition) {
    const { crew, bounds, survey } = expedition;
    // With no page to show, the app would only be slow to refuse these too.
    if (survey.links.at(bounds.site.startRoute).destination?.state === 'failing')
        return;
    const entries = await crew.run(bounds, (session) => readSitemaps(bounds.site, async (route) => {
        const answer = await (0,fetch_within/* fetchWithin */.G)(bounds, session, route, SITEMAP_LIMITS).catch(() => undefined);
        return answer?.status === 200 ? answer.body : undefined;
    }));
    for (const { route, borrowed } of entries)
        if (!(0,frontier_bounds/* namesFile */.X)(route))
            seed(expedition, route, 'sitemap', !borrowed);
}
function seed({ bounds, survey, frontier, atlas }, route, lead, isPromised) {
    const isTouched = atlas?.meet(route) && lead === 'sitemap';
    const barrier = bounds.barrierTo(route);
    if (barrier)
        return survey.skip(route, gaps/* SKIPPED */.$O[barrier]);
    survey.links.at(route).isPromised ||= isPromised;
    frontier.add(route, isTouched ? 'changed' : lead);
}


/***/ }),

/***/ 37834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ createExpedition)
});

// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/scout/exhibits.js + 13 modules
var exhibits = __webpack_require__(77011);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
;// CONCATENATED MODULE: ./src/scout/finding-book.js

/** Merges sightings into findings. The result does not depend on the order in which they are added. */
class FindingBook {
    #entries;
    /** Findings that came ready-made. Each stands in for the entry with its id. */
    #entered;
    #role;
    constructor(role, entries = new Map(), entered = new Map()) {
        this.#role = role;
        this.#entered = entered;
        this.#entries = entries;
    }
    /** The same book, for another role to write in. A finding stays with the role that saw it first. */
    seenBy(role) {
        return new FindingBook(role, this.#entries, this.#entered);
    }
    /** Returns the entry if this sighting now tells it, and so should be the one pictured and located. */
    add(sighting, place) {
        const id = (0,finding/* findingId */.zK)('scout', sighting.rule, sighting.key);
        const known = this.#entries.get(id);
        const entry = known ?? { id, sighting, place, routes: new Set(), role: this.#role };
        this.#entries.set(id, entry);
        entry.routes.add(place.route);
        if (!known)
            return entry;
        if (known.role !== this.#role)
            return undefined;
        const milder = finding/* SEVERITIES */.oC.indexOf(sighting.severity) - finding/* SEVERITIES */.oC.indexOf(known.sighting.severity);
        return (milder || place.order - known.place.order) < 0 ? Object.assign(entry, { sighting, place }) : undefined;
    }
    /** Takes a ready-made finding, in place of any that has its id. */
    enter(finding) {
        this.#entered.set(finding.id, finding);
    }
    has(id) {
        return this.#entered.has(id) || this.#entries.has(id);
    }
    get(id) {
        const entry = this.#entries.get(id);
        return this.#entered.get(id) ?? (entry && findingOf(entry));
    }
    remove(id) {
        this.#entered.delete(id);
        this.#entries.delete(id);
    }
    amend(id, changes) {
        const entered = this.#entered.get(id);
        if (entered)
            this.#entered.set(id, { ...entered, ...changes });
        const entry = this.#entries.get(id);
        if (entry)
            entry.amended = { ...entry.amended, ...changes };
    }
    copy() {
        const copy = new FindingBook(this.#role, new Map(), new Map(this.#entered));
        for (const [id, entry] of this.#entries)
            copy.#entries.set(id, { ...entry, routes: new Set(entry.routes) });
        return copy;
    }
    get size() {
        return new Set([...this.#entries.keys(), ...this.#entered.keys()]).size;
    }
    findings() {
        const sighted = [...this.#entries.values()].filter(({ id }) => !this.#entered.has(id)).map(findingOf);
        return [...sighted, ...this.#entered.values()].sort(finding/* byImportance */.G5);
    }
}
function findingOf({ id, sighting, place, routes, role, screenshot, location, amended }) {
    const { key: _key, clues: _clues, steps = [], ...told } = sighting;
    return {
        id,
        source: 'scout',
        ...told,
        routes: [place.route, ...[...routes].filter((route) => route !== place.route).sort()],
        steps: [{ action: 'open', route: place.route }, ...steps],
        role,
        proof: 'unproven',
        change: 'unknown',
        location,
        screenshot,
        ...amended,
    };
}

// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var frontier_site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/inspect/inspector.js + 1 modules
var inspector = __webpack_require__(39588);
// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/scout/keyboard/indicator.js
var keyboard_indicator = __webpack_require__(68173);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/inspect/clues.js
var clues = __webpack_require__(2705);
;// CONCATENATED MODULE: ./src/scout/keyboard/keyboard-trap.js


function keyboardTrap({ stops, holder, label }, url) {
    const [selector = ''] = stops;
    const isAlone = stops.length === 1;
    const place = isAlone ? (0,clues/* mention */.lE)(holder) : (0,base_text/* quote */.hD)(holder.name);
    return {
        rule: 'keyboard-trap',
        key: holder.signature,
        severity: 'high',
        title: `The keyboard cannot leave ${place}`,
        message: `The focus ${isAlone ? 'stays on' : `goes round ${stops.length} controls in`} ${place}. ` +
            'Tab, Shift+Tab and Escape do not get it out, so the rest of the page needs a mouse.',
        viewport: 'desktop',
        selector: holder.selector,
        evidence: (0,clues/* openingTag */.p8)(holder),
        helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/no-keyboard-trap.html',
        steps: [
            { action: 'focus', selector, label },
            { action: 'press', key: 'Tab' },
        ],
        expectation: { kind: 'focus-can-leave', selector, stops },
        clues: (0,clues/* cluesFrom */.Z0)(url, (0,clues/* markupOf */.CE)(holder)),
    };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/look-tools.js
/** Runs in the page: reads how a control is drawn, and which style rule takes its outline away. */
function lookTools(kit) {
    const PAINT = `color background border-top border-right border-bottom border-left box-shadow text-shadow opacity
    text-decoration font-weight filter transform scale translate fill stroke content display visibility clip-path`.split(/\s+/);
    const CONTROL = `a[href], button, input, select, summary, [onclick], [role=button], [role=link], [role=tab],
    [role=checkbox], [role=radio], [role=switch], [role=slider], [role=menuitem], [role=combobox]`;
    const MOST_RULES = 30_000;
    /** A text caret is an indicator in itself, and a date field highlights the part that is being edited. */
    function needsIndicator(element) {
        if (element.matches(':read-write, [readonly], [aria-disabled=true], [aria-activedescendant]'))
            return false;
        return (element.matches(CONTROL) || getComputedStyle(element).cursor === 'pointer') && !!kit.faceOf(element);
    }
    function outlineOf({ outlineStyle, outlineWidth, outlineColor }) {
        const isDrawn = outlineStyle !== 'none' && outlineWidth !== '0px' && !/^rgba\(.*, 0\)$/.test(outlineColor);
        return isDrawn ? `${outlineStyle} ${outlineWidth} ${outlineColor}` : '';
    }
    /** The styles of the control and of what lies around it, where an indicator might be drawn. */
    function lookOf(element) {
        kit.finishTransitions(element.getRootNode());
        const around = [
            ...kit.lineage(element).slice(0, 4),
            ...(element.labels ?? []),
            ...[...element.children].slice(0, 4),
            element.nextElementSibling,
        ].filter((at) => at !== null && kit.isVisible(at));
        return around
            .flatMap((at) => [undefined, '::before', '::after'].map((pseudo) => ({ pseudo, style: getComputedStyle(at, pseudo) })))
            .filter(({ pseudo, style }) => !pseudo || style.content !== 'none')
            .map(({ style }) => [outlineOf(style), ...PAINT.map((name) => style.getPropertyValue(name))].join())
            .join();
    }
    function rulesOf(root) {
        const inside = (sheet) => {
            try {
                return [...(sheet?.cssRules ?? [])];
            }
            catch {
                // Another origin's sheet cannot be read.
                return [];
            }
        };
        const rules = [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(inside);
        for (const rule of rules) {
            if (rules.length > MOST_RULES)
                break;
            if (rule instanceof CSSImportRule)
                rules.push(...inside(rule.styleSheet));
            else if (rule instanceof CSSMediaRule && !matchMedia(rule.conditionText).matches)
                continue;
            else if (rule instanceof CSSGroupingRule)
                rules.push(...rule.cssRules);
        }
        return rules;
    }
    const removersByRoot = new Map();
    /** The selector of the first rule that removes the outline from this element, which has the focus. */
    function removerOf(element) {
        const root = element.getRootNode();
        const removes = ({ style }) => style.outlineStyle === 'none' || style.outlineWidth === '0px' || style.outlineColor === 'transparent';
        const removers = removersByRoot.get(root) ??
            rulesOf(root).flatMap((rule) => (rule instanceof CSSStyleRule && removes(rule) ? rule.selectorText : []));
        removersByRoot.set(root, removers);
        return removers.find((selector) => CSS.supports(`selector(:is(${selector}))`) && element.matches(`:is(${selector})`));
    }
    return { needsIndicator, lookOf, removerOf };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/no-focus-indicator.js


/** What a build adds to scope a rule to its component. */
const SCOPING = /\[(?:data-v-|data-astro-|_ngcontent-)[\w-]{1,40}\]|(?::where\()?\.svelte-\w{1,12}\)?/g;
/** A utility class is a choice made anew at each use, and a generated name changes with the build. */
const NAMES_NO_CAUSE = /outline|\.(?:css|sc|jsx)-|[.#][\w-]{0,60}\d|__[\w-]{5}(?![\w-])/;
/** The style rule to blame, or else the kind of control. */
function causeOf({ control, remover }) {
    const rule = remover?.slice(0, 500).replace(SCOPING, '');
    return rule && !NAMES_NO_CAUSE.test(rule) ? `rule ${rule}` : control.signature;
}
function noFocusIndicator(unmarked, selector, url) {
    const { control, remover } = unmarked;
    const cause = remover
        ? ` The style rule ${(0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(remover, 80))} removes the outline, and nothing takes its place.`
        : '';
    const written = remover ? [`${remover} {`, `${remover}{`] : [];
    return {
        rule: 'no-focus-indicator',
        key: causeOf(unmarked),
        severity: 'medium',
        title: `${(0,clues/* mention */.lE)(control)} does not show that it has the keyboard focus`,
        message: `Nothing on screen changes when Tab reaches ${(0,clues/* mention */.lE)(control)}, so keyboard users lose their place.${cause}`,
        viewport: 'desktop',
        selector,
        evidence: (0,clues/* openingTag */.p8)(control),
        helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/focus-visible.html',
        steps: [{ action: 'focus', selector, label: control.label }],
        expectation: { kind: 'focus-shows', selector },
        clues: (0,clues/* cluesFrom */.Z0)(url, [...written, ...(0,clues/* markupOf */.CE)(control)]),
    };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/suspects.js
/** Runs in the page: tries its controls in one go, to find the few that are worth real key presses and pictures. */
async function findSuspects(kit, { ignore, within }) {
    const [FIRST, LAST, MOST_KINDS, REFOCUS_MS] = [100, 40, 60, 60];
    const box = within ? kit.resolve(within) : undefined;
    const stops = kit.tabStops().filter((stop) => !within || (box && kit.lineage(stop).includes(box)));
    const kinds = new Map();
    for (const element of stops.slice(0, 1500)) {
        const kind = `${kit.signatureOf(element)} ${element.getAttribute('class')} ${element.getAttribute('style')}`;
        if (kinds.size < MOST_KINDS && !kinds.has(kind) && kit.needsIndicator(element))
            kinds.set(kind, element);
    }
    const samples = new Set(kinds.values());
    const tried = stops.filter((element, index) => index < FIRST || index >= stops.length - LAST || samples.has(element) || !element.matches('a[href]'));
    const unmarked = [];
    const grasping = new Set();
    let asked;
    const noteMove = (event) => {
        const [target] = event.composedPath();
        if (target !== asked && target instanceof Element)
            grasping.add(target);
    };
    const takesTab = (element) => {
        const key = { key: 'Tab', code: 'Tab', keyCode: 9, which: 9, bubbles: true, cancelable: true, composed: true };
        return !element.dispatchEvent(new KeyboardEvent('keydown', key));
    };
    kit.focused()?.blur();
    addEventListener('focus', noteMove, true);
    for (const element of tried.slice(0, 400)) {
        if (kit.isIgnored(element, ignore))
            continue;
        const before = samples.has(element) ? kit.lookOf(element) : undefined;
        asked = element;
        element.focus({ preventScroll: true });
        asked = undefined;
        if (kit.focused() !== element)
            continue;
        if (before !== undefined && before === kit.lookOf(element)) {
            unmarked.push({ control: kit.subjectOf(element), remover: kit.removerOf(element), look: before });
        }
        if (takesTab(element))
            grasping.add(element);
        element.blur();
    }
    await kit.pause(REFOCUS_MS);
    removeEventListener('focus', noteMove, true);
    const judged = [...grasping].filter((element) => element.isConnected && !kit.isIgnored(element, ignore));
    return { unmarked, grasping: judged.slice(0, 20).map(kit.subjectOf) };
}

// EXTERNAL MODULE: ./src/scout/keyboard/toolbox.js + 1 modules
var toolbox = __webpack_require__(15334);
// EXTERNAL MODULE: ./src/scout/keyboard/trap.js
var keyboard_trap = __webpack_require__(64825);
;// CONCATENATED MODULE: ./src/scout/keyboard/keyboard.js









const MOST_CAUSES = 8;
const TRIES_PER_CAUSE = 3;
const MOST_TRAP_TRIES = 4;
/** Finds what stands in the way of keyboard users. Tabs can share one: the order of their visits changes no key. */
class Keyboard {
    /** Pictures are slow, so a kind of control that is drawn the same way on another page is not pictured again. */
    #indicators = new Map();
    /** Moves the focus about and may press Escape, so the page is of no further use. `file` is called while each shows. */
    async examine(tab, { rules, ...scope }, file) {
        // After a real key, the browser and the page's scripts take all focus for keyboard focus.
        await tab.press('Tab');
        const suspects = await (0,toolbox/* focusKit */.h)().with(lookTools).run(tab, findSuspects, scope);
        if (rules.includes('no-focus-indicator')) {
            for (const alike of [...(0,group/* groupBy */.$)(suspects.unmarked, causeOf).values()].slice(0, MOST_CAUSES)) {
                const sighting = await this.#confirm(tab, alike.slice(0, TRIES_PER_CAUSE));
                if (sighting)
                    await file(sighting);
            }
        }
        if (rules.includes('keyboard-trap'))
            for await (const sighting of traps(tab, suspects))
                await file(sighting);
    }
    async #confirm(tab, alike) {
        for (const unmarked of alike) {
            const { selector, signature } = unmarked.control;
            if (!selector)
                continue;
            const kind = (0,hash/* shortHash */.B)(signature, selector, unmarked.remover ?? '', unmarked.look);
            const indicator = this.#indicators.get(kind) ?? (await (0,keyboard_indicator/* watchIndicator */.D)(tab, selector));
            if (indicator !== 'unsure')
                this.#indicators.set(kind, indicator);
            if (indicator === 'missing')
                return noFocusIndicator(unmarked, selector, tab.url());
        }
        return undefined;
    }
}
async function* traps(tab, { grasping }) {
    const caught = new Set();
    const kinds = [...(0,group/* groupBy */.$)(grasping, ({ signature }) => signature).values()];
    for (const selector of kinds.slice(0, MOST_TRAP_TRIES).map(([first]) => first?.selector)) {
        if (!selector || caught.has(selector))
            continue;
        const trap = await (0,keyboard_trap/* tryToLeave */.u)(tab, selector);
        if (typeof trap === 'string' || trap.stops.some((stop) => caught.has(stop)))
            continue;
        for (const stop of trap.stops)
            caught.add(stop);
        yield keyboardTrap(trap, tab.url());
    }
}

// EXTERNAL MODULE: ./src/scout/sign-in/roles/reads.js
var reads = __webpack_require__(58411);
// EXTERNAL MODULE: ./src/scout/survey.js + 1 modules
var survey = __webpack_require__(23480);
;// CONCATENATED MODULE: ./src/scout/create-expedition.js










/** An expedition to the app at `url` that has seen nothing yet. */
function createExpedition(url, context, crew, journal) {
    const { settings } = context;
    const site = new frontier_site/* Site */._z(url, settings.origins, context.secrets);
    const isOn = (rule) => (0,tuning/* settingForRule */.E)(settings.rules, rule) !== 'off';
    return {
        context,
        journal,
        crew,
        isOn,
        bounds: new bounds/* Bounds */.c(site, settings),
        frontier: new frontier/* Frontier */.CE(site.folder),
        survey: new survey/* Survey */.B(isOn),
        reads: settings.roles.length > 1 ? new reads/* Reads */.c(site) : undefined,
        book: new FindingBook(settings.roles[0]?.name),
        exhibits: new exhibits/* Exhibits */.x(context, site),
        inspector: (0,inspector/* createInspector */.Y)({ isOn, ignore: settings.ignore }),
        keyboard: new Keyboard(),
        walls: new Map(),
    };
}


/***/ }),

/***/ 13374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ Crew)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/scout/browser-keeper.js
var browser_keeper = __webpack_require__(91463);
// EXTERNAL MODULE: ./src/browser/conditions.js
var browser_conditions = __webpack_require__(37522);
// EXTERNAL MODULE: ./src/browser/activity.js
var activity = __webpack_require__(39257);
// EXTERNAL MODULE: ./src/browser/time-limit.js
var time_limit = __webpack_require__(7271);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/findings/step.js
var step = __webpack_require__(63408);
// EXTERNAL MODULE: ./src/browser/actions-in-page.js
var actions_in_page = __webpack_require__(52485);
// EXTERNAL MODULE: ./src/browser/by-keyboard.js
var by_keyboard = __webpack_require__(14936);
// EXTERNAL MODULE: ./src/browser/gestures.js
var gestures = __webpack_require__(44372);
// EXTERNAL MODULE: ./src/browser/made-up-file.js
var made_up_file = __webpack_require__(28010);
// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
;// CONCATENATED MODULE: ./src/browser/actions.js








const RETRY_MS = 80;
/** Once an element is known to be ready, only a starved browser takes long over it. */
const OPERATE_MS = 15_000;
/** Does an action as a user would. The element gets `timeoutMs` to appear and to come within reach. */
async function perform(page, action, timeoutMs, conditions = {}) {
    if ((0,step/* isGesture */.AJ)(action))
        return (0,gestures/* performGesture */.f3)(page, action, conditions);
    if (action.action === 'scroll')
        return page.evaluate(actions_in_page/* scrollToEnd */.Kp);
    if (action.action === 'back')
        return goBack(page, action, timeoutMs);
    if (action.action === 'press') {
        for (let left = action.times ?? 1; left > 0; left--)
            await page.keyboard.press(action.key);
        return;
    }
    for (let triesLeft = Math.ceil(timeoutMs / RETRY_MS);; triesLeft--) {
        const element = await find(page, action.selector).catch(() => undefined);
        try {
            if (!element)
                throw new reaction/* StepFailed */.a(action, 'missing');
            return await operate(page, element, action, conditions);
        }
        catch (error) {
            if (!(error instanceof reaction/* StepFailed */.a))
                throw new reaction/* StepFailed */.a(action, 'refused', (0,setup_error/* messageOf */.bD)(error).split('\n', 1)[0]);
            if (triesLeft === 0 || error.why === 'no-keyboard')
                throw error;
        }
        finally {
            element?.dispose().catch(() => { });
        }
        await (0,promises_.setTimeout)(RETRY_MS);
    }
}
/** The tab's history begins with an empty page, which the page's own list leaves out. */
async function goBack(page, action, timeoutMs) {
    if (await page.evaluate('window.navigation?.canGoBack === false'))
        throw new reaction/* StepFailed */.a(action, 'refused', 'there is no earlier page');
    // A page that does not load is told by what the tab recorded.
    await page.goBack({ waitUntil: 'commit', timeout: timeoutMs || OPERATE_MS }).catch(() => { });
}
async function find(page, selector) {
    let element;
    for (const part of selector.split(step/* INTO */.VN)) {
        const frame = element ? await element.contentFrame() : page.mainFrame();
        const found = frame
            ? await frame.evaluateHandle((css) => document.querySelector(css), part)
            : await element?.evaluateHandle((host, css) => host.shadowRoot?.querySelector(css), part);
        element = found?.asElement() ?? undefined;
        if (!element)
            return undefined;
    }
    return element;
}
async function operate(page, element, action, conditions) {
    const options = { force: true, timeout: OPERATE_MS };
    if (action.action === 'upload')
        return element.setInputFiles((0,made_up_file/* madeUpFile */.X)(action.file), options);
    const reach = async () => {
        if (conditions.noPointer && !(await (0,by_keyboard/* tabTo */.Lp)(page, element)))
            throw new reaction/* StepFailed */.a(action, 'no-keyboard');
    };
    if (action.action === 'focus')
        return conditions.noPointer ? reach() : element.focus();
    const target = await element.evaluate(actions_in_page/* aim */.uD);
    if (action.action === 'check' && target.isChecked === action.checked)
        return;
    if (target.isDisabled && action.action !== 'hover')
        throw new reaction/* StepFailed */.a(action, 'disabled');
    if (!target.isShown)
        throw new reaction/* StepFailed */.a(action, 'hidden');
    if (action.action === 'fill' || action.action === 'select')
        await reach();
    if (action.action === 'fill')
        return element.fill(action.value, options);
    if (action.action === 'select') {
        const index = await element.evaluate(indexOfOption, action.option);
        if (index < 0)
            throw new reaction/* StepFailed */.a(action, 'missing');
        await element.selectOption({ index }, options);
        return;
    }
    if (!target.point)
        throw new reaction/* StepFailed */.a(action, 'covered');
    await reach();
    const { x, y } = target.point;
    if (action.action === 'hover') {
        if (conditions.touch)
            throw new Error('a touch screen has no pointer to rest on it');
        return conditions.noPointer ? undefined : page.mouse.move(x, y);
    }
    const isDouble = action.action === 'double-click';
    if (isDouble && !conditions.noPointer && !conditions.touch)
        return page.mouse.dblclick(x, y, { delay: 20 });
    const isRepeated = isDouble || (conditions.impatient && (await element.evaluate(actions_in_page/* invitesSecondPress */.kj)));
    await press(page, element, target.point, conditions);
    if (!isRepeated)
        return;
    // The second press must not land on what the first brought up, such as a dialog's "Delete".
    const again = await element.evaluate(actions_in_page/* aim */.uD).catch(() => undefined);
    if (again?.point && !again.isDisabled)
        await press(page, element, again.point, conditions).catch(() => { });
}
async function press(page, element, { x, y }, conditions) {
    if (conditions.noPointer) {
        const key = (await (0,by_keyboard/* tabTo */.Lp)(page, element)) && (await element.evaluate(by_keyboard/* keyFor */.bm));
        if (key)
            await page.keyboard.press(key);
    }
    else if (conditions.touch) {
        const view = await page.evaluate(() => ({ x: visualViewport?.offsetLeft ?? 0, y: visualViewport?.offsetTop ?? 0 }));
        await page.touchscreen.tap(x - view.x, y - view.y);
    }
    else {
        await page.mouse.click(x, y);
    }
}
function indexOfOption(select, wanted) {
    const tidy = (text) => text.replace(/\s+/g, ' ').trim();
    const labels = [...select.querySelectorAll('option')].map(({ label }) => tidy(label));
    const exact = labels.indexOf(tidy(wanted));
    return exact < 0 ? labels.findIndex((label) => label.startsWith(tidy(wanted))) : exact;
}

// EXTERNAL MODULE: ./src/browser/screen.js
var screen = __webpack_require__(50104);
;// CONCATENATED MODULE: ./src/browser/live-tab.js


function liveTab(page, limits) {
    const main = liveFrame(page.mainFrame(), limits);
    function belongs(frame) {
        const parent = frame.parentFrame();
        if (!parent)
            return true;
        return !frame.isDetached() && (limits.isApp(frame.url()) || frame.url().startsWith('about:')) && belongs(parent);
    }
    return {
        ...main,
        frames: () => page
            .frames()
            .filter((frame) => frame !== page.mainFrame() && belongs(frame))
            .map((frame) => liveFrame(frame, limits)),
        async resize(viewport) {
            if (await (0,time_limit/* answerWithin */.o)((0,screen/* showAt */.Bq)(page, viewport), limits.pageTimeoutMs))
                await main.evaluate(followLayout);
        },
        press: (key) => (0,time_limit/* answerWithin */.o)(page.keyboard.press(key), limits.pageTimeoutMs),
        screenshot: (clip) => (0,time_limit/* answerWithin */.o)((0,screen/* capture */.Fg)(page, clip), limits.pageTimeoutMs),
    };
}
function liveFrame(frame, limits) {
    return {
        url: () => frame.url(),
        evaluate(script, arg, timeoutMs) {
            const running = frame.evaluate(script, arg);
            return (0,time_limit/* answerWithin */.o)(running, timeoutMs ?? limits.pageTimeoutMs);
        },
    };
}
/** Runs in the page: lets resize handlers run, then jumps to the end of the transitions that they started. */
async function followLayout() {
    const nextFrame = () => new Promise((resolve) => {
        requestAnimationFrame(resolve);
        setTimeout(resolve, 250);
    });
    await nextFrame();
    await nextFrame();
    for (const animation of document.getAnimations()) {
        const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
        if (ends && animation.playState === 'running' && animation.playbackRate !== 0)
            animation.finish();
    }
}

;// CONCATENATED MODULE: ./src/browser/locator-names.js

const CONTROL = 'a[href], button, input, select, textarea, summary, [role]:not(main, nav, form, section, table)';
const LONGEST_NAME = 60;
const LOOK = { timeout: 5000 };
/** Asks Playwright itself, so that a locator that is unique here is unique in a test. */
async function locatorNameOf(page, selector) {
    const frames = [];
    let scope = page;
    let element;
    for (const [index, part] of selector.split(step/* INTO */.VN).entries()) {
        if (element && (await element.evaluate((at) => at.matches('iframe, frame'), undefined, LOOK))) {
            frames.push(index - 1);
            [scope, element] = [element.contentFrame(), undefined];
        }
        element = (element ?? scope).locator(part.replace(/^:host > /, ':scope > ')).first();
        if ((await element.count()) === 0)
            return undefined;
    }
    if (!element || !(await element.evaluate((at, css) => at.matches(css), CONTROL, LOOK)))
        return { frames };
    const own = element;
    const isOnly = async (found) => (await found.count()) === 1 && (await found.and(own).count()) === 1;
    const label = await own.evaluate((at) => at.labels?.[0]?.innerText.trim(), undefined, LOOK);
    if (label && label.length <= LONGEST_NAME && (await isOnly(scope.getByLabel(label, { exact: true })))) {
        return { frames, by: { label } };
    }
    const [, role, name] = /^- '?([a-z]{1,20}) "([^"\\]{1,60})"/.exec(await own.ariaSnapshot(LOOK)) ?? [];
    const isUnique = role && name && (await isOnly(scope.getByRole(role, { name, exact: true })));
    return isUnique ? { frames, by: { role, name } } : { frames };
}

;// CONCATENATED MODULE: ./src/browser/prompts.js
const MOST_NOTED = 20;
/** A question that does not say what it is about could be about anything, so only known harmless ones get an OK. */
const HARMLESS = /\b(?:continue|proceed|save|send|submit|open|show|load|export|download|print|apply|add|create|name|enter)\b/i;
const HARMFUL = /\b(?:delet|remov|destroy|eras|purg|wip|clear|reset|discard|cancel|revok|deactivat|disabl|terminat|overwrit|archiv|unsubscrib|los[est]|permanent|irreversib|undo|(?:log|sign)\w{0,3} ?(?:out|off))/i;
/** Answers what a page asks of the browser, so that nothing waits for a person, and notes it. */
class PromptDesk {
    #noted = nothing();
    #isActing = false;
    constructor(page) {
        page.on('dialog', (dialog) => void this.#answer(dialog).catch(() => { }));
        page.on('popup', (popup) => {
            this.#noted.popups++;
            popup.close().catch(() => { });
        });
        page.on('download', (download) => {
            if (this.#noted.downloads.length < MOST_NOTED)
                this.#noted.downloads.push(download.suggestedFilename());
            download.cancel().catch(() => { });
        });
        // With a listener no chooser opens, and the page sees one that was left without a choice.
        page.on('filechooser', () => this.#noted.fileChoosers++);
    }
    /** Starts a new record, which fills as the page goes on. A page that asks while it loads gets no OK. */
    begin(occasion) {
        this.#isActing = occasion === 'action';
        return (this.#noted = nothing());
    }
    #answer(dialog) {
        const [type, message] = [dialog.type(), dialog.message().slice(0, 500)];
        if (type === 'beforeunload')
            return dialog.accept();
        const isSafe = this.#isActing && (type === 'prompt' || HARMLESS.test(message)) && !HARMFUL.test(message);
        const accepted = type === 'alert' || isSafe;
        if (this.#noted.dialogs.length < MOST_NOTED)
            this.#noted.dialogs.push({ type, message, accepted });
        return accepted ? dialog.accept(dialog.defaultValue() || '1') : dialog.dismiss();
    }
}
function nothing() {
    return { dialogs: [], popups: 0, downloads: [], fileChoosers: 0 };
}

;// CONCATENATED MODULE: ./src/browser/error-events.js

const LONGEST_TEXT = 2000;
const DEEPEST_STACK = 20;
function framesOf(trace) {
    return (trace?.callFrames ?? [])
        .filter(({ url }) => url !== '')
        .slice(0, DEEPEST_STACK)
        .map((at) => ({ url: at.url, line: at.lineNumber + 1, column: at.columnNumber + 1, name: at.functionName }));
}
function exceptionEvent({ text, url, lineNumber, columnNumber, exception, stackTrace }) {
    // A syntax error has no stack, only a position.
    const position = url ? [{ url, line: lineNumber + 1, column: columnNumber + 1, name: '' }] : [];
    const stack = [printedFrames(exception), framesOf(stackTrace), position].find((frames) => frames.length > 0) ?? [];
    const words = exception ? wordsOf(exception) : text.replace(/^Uncaught /, '');
    return { channel: 'exception', text: (0,base_text/* truncate */.xv)(words, LONGEST_TEXT), stack };
}
function consoleEvent(args, trace) {
    const [format = '', ...rest] = args.map(wordsOf);
    const filled = format.replace(/%[sdifoOc]/g, (slot) => {
        const value = rest.shift();
        return slot === '%c' ? '' : (value ?? slot);
    });
    // A framework that catches and logs an error says less about its source than the error does.
    const stack = [...args.flatMap(printedFrames), ...framesOf(trace)].slice(0, DEEPEST_STACK);
    return { channel: 'console', text: (0,base_text/* truncate */.xv)([filled, ...rest].join(' ').trim(), LONGEST_TEXT), stack };
}
function wordsOf({ type, subtype, value, description = '', preview }) {
    if (subtype === 'error')
        return description.split('\n    at ', 1)[0] ?? '';
    if (typeof value === 'string')
        return value;
    if (type === 'object' && preview && preview.properties.length > 0) {
        return `{${preview.properties.map((property) => `${property.name}: ${property.value}`).join(', ')}}`;
    }
    return description || (JSON.stringify(value) ?? type);
}
/** The frames that an Error prints, which say where it was made. */
function printedFrames(error) {
    if (error?.subtype !== 'error')
        return [];
    return (error.description ?? '')
        .split('\n    at ')
        .slice(1, DEEPEST_STACK + 1)
        .flatMap((printed) => {
        const [line = ''] = printed.slice(0, LONGEST_TEXT).split('\n', 1);
        const start = line.search(/[a-z-]{1,20}:\/\//);
        const position = /:(\d{1,9}):(\d{1,9})\)?$/.exec(line);
        if (start < 0 || !position)
            return [];
        const name = line.slice(0, start).split(' (', 1)[0] ?? '';
        return { url: line.slice(start, position.index), line: Number(position[1]), column: Number(position[2]), name };
    });
}

// EXTERNAL MODULE: ./src/browser/guard/answers.js
var answers = __webpack_require__(45775);
;// CONCATENATED MODULE: ./src/browser/recorder.js


/** A page that loops can log and fetch without end. */
const MOST_REQUESTS = 3000;
const MOST_ERRORS = 200;
const MOST_ADDRESSES = 200;
/** Writes down what one tab requests, throws and logs. */
class Recorder {
    #requests = new Map();
    #errors = new Map();
    #addresses = new Set();
    constructor(cdp, mainFrameId, guard) {
        this.#watchRequests(cdp, mainFrameId, guard);
        // The browser believes that a message was sent, so only the guard can tell that it was not.
        const stopListening = guard.onHeld(({ method, url, reason }) => {
            if (reason !== 'socket' || this.#requests.size >= MOST_REQUESTS)
                return;
            const held = { method, url, finalUrl: url, type: 'fetch', state: 'finished', status: 405, held: true };
            this.#requests.set(`message ${guard.held.length}`, {
                ...held,
                isNavigation: false,
                speculative: false,
                stack: [],
            });
        });
        cdp.on('close', stopListening);
        cdp.on('Runtime.exceptionThrown', ({ exceptionDetails }) => {
            this.#addError(exceptionDetails.exceptionId, exceptionEvent(exceptionDetails));
        });
        // A rejection that gets its handler late was not uncaught after all.
        cdp.on('Runtime.exceptionRevoked', ({ exceptionId }) => this.#errors.delete(exceptionId));
        cdp.on('Runtime.consoleAPICalled', ({ type, args, stackTrace }) => {
            if (type !== 'error')
                return;
            const event = consoleEvent(args, stackTrace);
            this.#addError(event.text, event);
        });
        cdp.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
            if (frameId === mainFrameId)
                this.noteAddress(url);
        });
    }
    get requests() {
        return [...this.#requests.values()];
    }
    /** The request for the document that the tab shows, or tried to. A download that a page starts leaves it there. */
    get navigation() {
        const all = this.requests.filter(({ isNavigation }) => isNavigation);
        return all.findLast(({ state }) => state !== 'cancelled' && state !== 'waiting') ?? all[0];
    }
    noteAddress(url) {
        if (this.#addresses.size < MOST_ADDRESSES)
            this.#addresses.add(url);
    }
    events() {
        const requests = this.requests.map((request) => ({ ...request }));
        return { requests, errors: [...this.#errors.values()], addresses: [...this.#addresses] };
    }
    /** Returns a view of what happens from now on. Its requests are live. */
    mark() {
        const earlier = new Set([...this.#requests.values(), ...this.#errors.values(), ...this.#addresses]);
        const later = (all) => [...all].filter((one) => !earlier.has(one));
        return () => ({
            requests: later(this.#requests.values()),
            errors: later(this.#errors.values()),
            addresses: later(this.#addresses),
        });
    }
    reset() {
        this.#requests.clear();
        this.#errors.clear();
        this.#addresses.clear();
    }
    #addError(id, event) {
        if (this.#errors.size < MOST_ERRORS)
            this.#errors.set(id, event);
    }
    #watchRequests(cdp, mainFrameId, guard) {
        cdp.on('Network.requestWillBeSent', ({ requestId, request, type = 'Other', frameId, initiator }) => {
            const redirected = this.#requests.get(requestId);
            if (redirected)
                redirected.finalUrl = request.url;
            if (redirected || !request.url.startsWith('http') || this.#requests.size >= MOST_REQUESTS)
                return;
            this.#requests.set(requestId, {
                url: request.url,
                finalUrl: request.url,
                method: request.method,
                type: type.toLowerCase(),
                isNavigation: type === 'Document' && frameId === mainFrameId,
                state: 'waiting',
                held: false,
                speculative: Object.entries(request.headers).some(([name, value]) => /^(?:sec-|x-)?purpose$/i.test(name) ? /prefetch|preload/.test(value) : /prefetch/i.test(name)),
                stack: framesOf(initiator.stack),
            });
        });
        cdp.on('Network.responseReceived', ({ requestId, response }) => {
            const request = this.#requests.get(requestId);
            if (!request)
                return;
            Object.assign(request, { state: 'receiving', status: response.status, mimeType: response.mimeType });
            request.held ||= (0,answers/* wasHeld */.zR)(response.headers);
        });
        cdp.on('Network.loadingFinished', ({ requestId }) => {
            const request = this.#requests.get(requestId);
            if (request)
                request.state = 'finished';
        });
        cdp.on('Network.loadingFailed', ({ requestId, errorText, canceled, blockedReason, corsErrorStatus }) => {
            const request = this.#requests.get(requestId);
            if (!request)
                return;
            request.state = canceled || errorText === 'net::ERR_ABORTED' ? 'cancelled' : 'failed';
            if (request.state === 'cancelled')
                return;
            request.failure = guard.failureOf(request.finalUrl)?.message ?? errorText;
            if (blockedReason)
                request.failure = `the browser blocked it (${blockedReason})`;
            if (corsErrorStatus)
                request.failure = `the browser blocked it (CORS: ${corsErrorStatus.corsError})`;
        });
    }
}

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
;// CONCATENATED MODULE: ./src/browser/settle.js



const POLL_MS = 40;
/** A page that has the processor answers within this time. */
const PROMPT_MS = 150;
/** A document that has not changed for this long is done. */
const QUIET_MS = 100;
/** Timers up to this long are taken as part of loading. */
const SHORT_TIMER_MS = 1500;
/** How long to wait for a clock, a ticker or a carousel to stop, which it may never do. */
const RESTLESS_MS = 2500;
/** How long a page that shows its content gets for a request, which may be a long poll. */
const REQUEST_MS = { app: 4000, other: 1500 };
/** How long a page that shows a spinner or nothing gets when nothing is known to be under way. */
const IDLE_MS = 5000;
const LONG_TIMER_MS = 10_000;
const NEVER_AWAITED = new Set(['eventsource', 'websocket', 'media', 'ping', 'prefetch', 'preflight', 'other']);
/** Waits until a user would call the page loaded, or until the time is up. Undefined if the page stops answering. */
async function settle(page) {
    const { frame, clock, allowedMs } = page;
    const traffic = new Traffic(page);
    const began = clock.now();
    // On a busy machine a healthy page looks stuck, so time in which it could not even answer is not held against it.
    let starvedMs = 0;
    const now = () => clock.now() - starvedMs;
    let lastAnswer = began;
    let lastTimer = began;
    async function ask(question) {
        const asked = clock.now();
        // A page that navigates by itself rejects too, and then its successor is asked.
        const answer = await question.catch(() => undefined);
        if (answer === undefined)
            return undefined;
        lastAnswer = clock.now();
        starvedMs = Math.min(starvedMs + Math.max(0, lastAnswer - asked - PROMPT_MS), 2 * allowedMs);
        return answer;
    }
    for (; !page.isGone() && clock.now() - lastAnswer < page.frozenMs; await (0,promises_.setTimeout)(POLL_MS)) {
        const pulse = await ask(frame.evaluate(activity/* readPulse */.cm, undefined, page.frozenMs));
        traffic.update(now(), pulse?.readyState ?? 'loading');
        const isLate = now() - began >= allowedMs;
        if (!pulse || !(isLate || isQuiet(pulse, traffic, now())))
            continue;
        const screen = await ask((0,page_kit/* inPage */.t)(frame, activity/* readScreen */.jF, undefined, page.frozenMs));
        if (!screen)
            continue;
        if ((pulse.nextTimer ?? Infinity) <= LONG_TIMER_MS)
            lastTimer = now();
        const isWaiting = page.awaitContent && (screen.blank || screen.indicator !== undefined);
        const mayArrive = traffic.isOpen || now() - Math.max(traffic.lastBusy, lastTimer) < IDLE_MS;
        if (isLate || !isWaiting || !mayArrive)
            return { ...screen, complete: pulse.readyState !== 'loading' };
        await (0,promises_.setTimeout)(3 * POLL_MS);
    }
    return undefined;
}
function isQuiet({ quietFor, nextTimer }, traffic, now) {
    if (traffic.isBusy)
        return false;
    // An answer is news to the page, which may need several tasks to draw it, as React's transitions do.
    const isStill = Math.min(quietFor, now - traffic.lastAnswered) >= QUIET_MS && (nextTimer ?? Infinity) > SHORT_TIMER_MS;
    return isStill || now - traffic.lastBusy >= RESTLESS_MS;
}
/** Tells the requests that a page is waiting for from streams, polls and what third parties are slow with. */
class Traffic {
    #page;
    #since = new Map();
    #repeats = new Set();
    #asked = new Map();
    /** Worth waiting for even though the page shows content. */
    isBusy = true;
    /** Some request may still bring content. */
    isOpen = true;
    lastBusy;
    /** When the data that the page was waiting for was first seen to be there. */
    lastAnswered = -Infinity;
    #awaitsData = false;
    constructor(page) {
        this.#page = page;
        this.lastBusy = page.clock.now();
    }
    update(now, readyState) {
        this.isBusy = this.isOpen = readyState === 'loading';
        for (const request of this.#page.requests()) {
            const isNew = !this.#since.has(request);
            if (isNew)
                this.#meet(request, now);
            if (NEVER_AWAITED.has(request.type) || request.speculative || this.#repeats.has(request))
                continue;
            // One that came and went between two looks may be about to start the next.
            if (isNew && (request.type === 'fetch' || request.type === 'xhr'))
                this.isBusy = this.#awaitsData = true;
            if (!isUnderWay(request))
                continue;
            this.isOpen = true;
            if (now - (this.#since.get(request) ?? now) < this.#patienceFor(request))
                this.isBusy = true;
        }
        if (this.isBusy)
            this.lastBusy = now;
        else if (this.#awaitsData)
            [this.lastAnswered, this.#awaitsData] = [now, false];
    }
    #patienceFor({ url, type, state }) {
        if (!this.#page.isApp(url))
            return REQUEST_MS.other;
        if (type === 'script' || type === 'stylesheet')
            return Infinity;
        // A body that takes this long is a stream, or one that the page never reads.
        return state === 'receiving' && type === 'fetch' ? REQUEST_MS.other : REQUEST_MS.app;
    }
    #meet(request, now) {
        this.#since.set(request, now);
        if (request.type !== 'fetch' && request.type !== 'xhr' && request.type !== 'image')
            return;
        const [path = '', query = ''] = request.url.split('?', 2);
        const name = `${request.method} ${path} ${query.replace(/=[^&]*/g, '')}`;
        const times = (this.#asked.get(name) ?? 0) + 1;
        this.#asked.set(name, times);
        // A page asks for many things at once, but what it keeps asking for later is a poll.
        const isLater = now - (this.#since.values().next().value ?? now) > RESTLESS_MS;
        if (times > 2 && (isLater || query === ''))
            this.#repeats.add(request);
    }
}
function isUnderWay({ state, status = 0, mimeType = '' }) {
    return state === 'waiting' || (state === 'receiving' && status < 400 && !/event-stream|mixed-replace/.test(mimeType));
}

;// CONCATENATED MODULE: ./src/browser/watched-page.js














/** More documents than this in one visit is a page that reloads or forwards for ever. */
const MOST_FORWARDS = 8;
const ERROR_PAGE_MS = 2000;
const ACTION_MS = 5000;
/** A timer that is longer than this is no longer an answer to an action. */
const LATE = { milliseconds: 10_000, timers: 6 };
/** A browser tab that records what happens in it and goes only where it may. */
class WatchedPage {
    tab;
    #page;
    #rules;
    #guard;
    #recorder;
    #prompts;
    #askedOnLoad;
    /** For a persona: what has happened since the last step ended. A game also throws between steps. */
    #sinceLastStep;
    #crashed = false;
    #isLooping = false;
    #documents = 0;
    #turnedBackFrom;
    static async watch(page, guard, rules) {
        const cdp = await page.context().newCDPSession(page);
        const { frameTree } = await cdp.send('Page.getFrameTree');
        const watched = new WatchedPage(page, guard, rules, new Recorder(cdp, frameTree.frame.id, guard));
        watched.#fence(cdp, frameTree.frame.id);
        await Promise.all([
            cdp.send('Page.enable'),
            cdp.send('Runtime.enable'),
            cdp.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
            cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] }),
        ]);
        if (rules.conditions?.slowNetwork)
            await cdp.send('Network.emulateNetworkConditions', browser_conditions/* SLOW_NETWORK */.lw);
        return watched;
    }
    constructor(page, guard, rules, recorder) {
        this.#page = page;
        this.#rules = rules;
        this.#guard = guard;
        this.#recorder = recorder;
        this.tab = liveTab(page, rules);
        page.on('crash', () => (this.#crashed = true));
        this.#prompts = new PromptDesk(page);
    }
    get isGone() {
        return this.#crashed || this.#page.isClosed();
    }
    /** Loads an address and waits for it to settle, within about the page timeout. */
    async load(url, options = {}) {
        const arrival = await this.#load(url, options);
        if (this.#rules.conditions)
            this.#sinceLastStep = this.#recorder.mark();
        await this.#rules.afterLoad?.(this, arrival);
        return arrival;
    }
    async #load(url, { awaitContent = true, ignores }) {
        const { clock, pageTimeoutMs } = this.#rules;
        const began = clock.now();
        this.#recorder.reset();
        this.#askedOnLoad = this.#prompts.begin('load');
        this.#forgetNavigations();
        try {
            await this.#page.goto(url, { waitUntil: 'commit', timeout: pageTimeoutMs });
        }
        catch (error) {
            return this.#withoutPage() ?? this.#failure((0,setup_error/* messageOf */.bD)(error));
        }
        const early = this.#withoutPage();
        // An error page may forward to the real one, as single-page apps on static hosts do.
        if (early && early.kind !== 'error')
            return early;
        const settled = await this.#settle(early ? ERROR_PAGE_MS : Math.max(pageTimeoutMs - (clock.now() - began), pageTimeoutMs / 2), awaitContent && !early, ignores);
        const outcome = this.#withoutPage();
        if (outcome)
            return outcome;
        if (!settled)
            return { kind: 'failed', why: 'frozen' };
        return { kind: 'page', status: this.#recorder.navigation?.status ?? 200, ...settled };
    }
    /** Does one action and waits until the page is calm. Throws `StepFailed` if its element cannot be operated. */
    async act(action, options = {}) {
        const { actionTimeoutMs = ACTION_MS, pageTimeoutMs, conditions } = this.#rules;
        const timeoutMs = options.timeoutMs ?? actionTimeoutMs;
        await this.events();
        this.#guard.noteAction();
        await this.tab.evaluate(activity/* beginAction */.yU).catch(() => { });
        const release = options.holdsWrites
            ? this.#guard.intercept(({ isWrite }) => (isWrite ? { action: 'hold' } : undefined))
            : undefined;
        const allowedMs = timeoutMs + 2 * pageTimeoutMs + ('ms' in action ? action.ms : 0);
        const cause = () => (0,time_limit/* answerWithin */.o)(perform(this.#page, action, timeoutMs, conditions), allowedMs);
        const briefMs = (0,step/* isGesture */.AJ)(action) ? 0 : conditions?.impatient ? browser_conditions/* IMPATIENT_MS */.VK : undefined;
        return this.#observe(options, cause, briefMs).finally(release);
    }
    /**
     * What the timers that the last action left behind go on to cause, or undefined if it left none. `hurry` fires
     * them at once, in their order; `wait` takes the seconds that a user would.
     */
    async aftermath(pace, options = {}) {
        const next = (hurry) => this.tab.evaluate(activity/* nextDue */.m3, { longestMs: LATE.milliseconds, hurry }).catch(() => undefined);
        if ((await next(false)) === undefined)
            return undefined;
        return this.#observe(options, async (calm) => {
            for (let left = LATE.timers; left > 0; left--) {
                const dueMs = await next(pace === 'hurry');
                if (dueMs === undefined)
                    return;
                if (pace === 'wait')
                    await (0,promises_.setTimeout)(dueMs);
                await calm();
            }
        });
    }
    /** With `briefMs`, the page gets no longer than that, unless it loads another document. */
    async #observe(options, cause, briefMs) {
        const since = this.#recorder.mark();
        const earlier = new Set(this.#recorder.requests);
        const prompts = this.#prompts.begin('action');
        const ignores = (request) => earlier.has(request) || (options.ignores?.(request) ?? false);
        const calm = async (awaitContent = false) => {
            await this.tab.evaluate(activity/* endAction */.am).catch(() => { });
            return this.#settle(this.#rules.pageTimeoutMs, awaitContent, ignores);
        };
        this.#forgetNavigations();
        await cause(calm);
        if (briefMs)
            await this.tab.evaluate(activity/* endAction */.am).catch(() => { });
        let settled = briefMs === undefined ? undefined : await this.#settle(briefMs, false, ignores);
        if (briefMs === undefined || (settled && since().requests.some(({ isNavigation }) => isNavigation))) {
            settled = await calm(options.awaitContent ?? true);
            if (settled && (await this.tab.evaluate(actions_in_page/* finishTransitions */.Mc).catch(() => false)))
                settled = await calm();
        }
        else if (settled) {
            // A page that was not waited for cannot be called blank or stuck.
            settled = { complete: settled.complete, blank: false };
        }
        await this.events();
        const { requests, ...events } = since();
        if (this.#sinceLastStep) {
            events.errors = this.#sinceLastStep().errors;
            this.#sinceLastStep = this.#recorder.mark();
        }
        const request = requests.findLast(({ isNavigation }) => isNavigation);
        let navigation = this.#withoutPage(request ?? null);
        if (!settled)
            navigation ??= { kind: 'failed', why: 'frozen' };
        else if (request?.status !== undefined)
            navigation ??= { kind: 'page', status: request.status, ...settled };
        const screen = { blank: settled?.blank ?? false, indicator: settled?.indicator };
        return { ...events, ...structuredClone({ requests, ...prompts }), ...screen, url: this.tab.url(), navigation };
    }
    #forgetNavigations() {
        this.#turnedBackFrom = undefined;
        this.#documents = 0;
        this.#isLooping = false;
    }
    /** Whether the page opened a native dialog between its load and the first action. */
    get alertedOnLoad() {
        return (this.#askedOnLoad?.dialogs.length ?? 0) > 0;
    }
    /** Waits for what scrolling or another action set off. */
    async calm(milliseconds) {
        await this.#settle(milliseconds, false);
    }
    async events() {
        const opened = this.isGone ? [] : await this.tab.evaluate(activity/* readOpened */.ay, undefined, 1000).catch(() => []);
        for (const url of opened)
            this.#recorder.noteAddress(url);
        return this.#recorder.events();
    }
    picture(compression) {
        return (0,time_limit/* answerWithin */.o)((0,screen/* captureSmall */.aK)(this.#page, compression), this.#rules.pageTimeoutMs);
    }
    /** Undefined if nothing matches the selector. */
    locatorNameOf(selector) {
        return (0,time_limit/* answerWithin */.o)(locatorNameOf(this.#page, selector), this.#rules.pageTimeoutMs);
    }
    /** Empties the tab, so that the next address loads anew even if only its hash differs. */
    async clear() {
        await this.#page.goto('about:blank', { timeout: this.#rules.pageTimeoutMs });
        // The pointer outlives the page, and would show a part of the next one in its hover style.
        await this.#page.mouse.move(-1, -1);
        await this.tab.resize('desktop');
    }
    async close() {
        await (0,time_limit/* answerWithin */.o)(this.#page.close(), 3000).catch(() => { });
    }
    #settle(allowedMs, awaitContent, ignores) {
        return settle({
            frame: this.tab,
            requests: () => this.#recorder.requests.filter((request) => request.isNavigation || !ignores?.(request)),
            isApp: (url) => this.#rules.isApp(url),
            isGone: () => this.isGone || this.#isLooping || this.#turnedBackFrom !== undefined,
            clock: this.#rules.clock,
            allowedMs,
            frozenMs: this.#rules.pageTimeoutMs,
            awaitContent,
        });
    }
    /** What the visit came to, if that is not a page to look at. */
    #withoutPage(navigation = this.#recorder.navigation ?? null) {
        if (this.isGone)
            return { kind: 'failed', why: 'crash' };
        if (this.#turnedBackFrom !== undefined)
            return { kind: 'left', to: this.#turnedBackFrom };
        if (this.#isLooping)
            return { kind: 'failed', why: 'redirect-loop' };
        if (!navigation)
            return undefined;
        const { status, held, failure, mimeType = '' } = navigation;
        if (held)
            return { kind: 'held' };
        if (status === undefined)
            return failure === undefined ? undefined : this.#failure(failure);
        if (status >= 400)
            return { kind: 'error', status };
        return /html/.test(mimeType) && navigation.state !== 'cancelled' ? undefined : { kind: 'file', status };
    }
    #failure(account) {
        if (account.includes('TOO_MANY_REDIRECTS'))
            return { kind: 'failed', why: 'redirect-loop' };
        if (/Timeout \d+ms/.test(account))
            return { kind: 'failed', why: 'timeout' };
        if (account.includes('Download is starting'))
            return { kind: 'file', status: 200 };
        if (account.includes('crashed'))
            return { kind: 'failed', why: 'crash' };
        return { kind: 'failed', why: 'network', detail: /net::\w+/.exec(account)?.[0] ?? account.split('\n', 1)[0] ?? '' };
    }
    /** Sees every hop of every navigation. One that is answered with 204 is dropped, and the document stays. */
    #fence(cdp, mainFrameId) {
        cdp.on('Fetch.requestPaused', ({ requestId, request, frameId, redirectedRequestId }) => {
            const isTab = frameId === mainFrameId;
            let mayLoad = this.#rules.mayLoad(request.url, isTab ? 'tab' : 'frame');
            if (isTab && !mayLoad)
                this.#turnedBackFrom ??= request.url;
            if (isTab && !redirectedRequestId && ++this.#documents > MOST_FORWARDS)
                [this.#isLooping, mayLoad] = [true, false];
            const answered = mayLoad
                ? cdp.send('Fetch.continueRequest', { requestId })
                : cdp.send('Fetch.fulfillRequest', { requestId, responseCode: 204 });
            // The request is gone if the page has moved on.
            answered.catch(() => { });
        });
    }
}

;// CONCATENATED MODULE: ./src/browser/web-storage.js
// These functions run in the page.
function readStorage() {
    const [local = [], session = []] = [localStorage, sessionStorage].map((storage) => Object.keys(storage).map((name) => ({ name, value: storage.getItem(name) ?? '' })));
    return { origin: location.origin, localStorage: local, sessionStorage: session };
}
function restoreStorage(kept) {
    for (const kind of ['localStorage', 'sessionStorage']) {
        window[kind].clear();
        for (const { name, value } of kept[kind])
            window[kind].setItem(name, value);
    }
}
/** Session storage belongs to a tab, so each new one must be given it. */
function seedSessionStorage({ origin, items }) {
    if (window.origin !== origin || sessionStorage.length > 0)
        return;
    for (const { name, value } of items)
        sessionStorage.setItem(name, value);
}

;// CONCATENATED MODULE: ./src/browser/session.js




/** A tab's memory grows with the pages it has shown. */
const LOADS_PER_TAB = 40;
const LEAVE_MS = 3000;
const OPEN_MS = 15_000;
/** One visitor: a browser context behind its own guard, with one tab at a time. */
class Session {
    #guarded;
    #rules;
    #viewport;
    #page;
    #loads = 0;
    #startState;
    static async open(browser, options, rules) {
        const guarded = await browser.newContext(options);
        await guarded.context.addInitScript(activity/* watchActivity */.tc);
        for (const { origin, sessionStorage: items = [] } of options.storageState?.origins ?? []) {
            if (items.length > 0)
                await guarded.context.addInitScript(seedSessionStorage, { origin, items });
        }
        return new Session(guarded, rules, options.viewport);
    }
    constructor(guarded, rules, viewport) {
        this.#guarded = guarded;
        this.#viewport = viewport;
        this.#rules = rules;
    }
    get guard() {
        return this.#guarded.guard;
    }
    fetch(url, options) {
        return this.#guarded.fetch(url, options);
    }
    /** An empty tab. The one handed out before is no longer usable. */
    async freshPage() {
        const { context } = this.#guarded;
        const state = await this.#startState?.();
        await this.#leave(state);
        if (state) {
            await context.clearCookies();
            await context.addCookies(state.cookies);
        }
        this.#page ??= await this.#openTab(this.#rules);
        this.#loads++;
        return this.#page;
    }
    /** Lends a tab beside the present one, which stays as it is. */
    async inSecondTab(use) {
        const page = await this.#openTab({ ...this.#rules, afterLoad: undefined });
        return use(page).finally(() => page.close());
    }
    /** A tab whose process dies while it opens may never answer. That says nothing of the app, so another takes its place. */
    async #openTab(rules) {
        const open = async () => WatchedPage.watch(await this.#guarded.newPage(), this.guard, rules);
        const first = open();
        return (0,time_limit/* answerWithin */.o)(first, OPEN_MS).catch(() => {
            first.then((late) => late.close()).catch(() => { });
            return (0,time_limit/* answerWithin */.o)(open(), 2 * OPEN_MS);
        });
    }
    async #leave(state) {
        const page = this.#page;
        if (!page)
            return;
        const emptied = async () => {
            const kept = state?.origins.find(({ origin }) => origin === URL.parse(page.tab.url())?.origin);
            const { localStorage = [], sessionStorage = [] } = kept ?? {};
            if (state)
                await page.tab.evaluate(restoreStorage, { localStorage, sessionStorage }).catch(() => { });
            await page.clear();
            if (this.#viewport !== 'desktop')
                await page.tab.resize(this.#viewport);
            return this.#loads < LOADS_PER_TAB;
        };
        // A tab that the next page depends on, for its session storage, is worth a longer wait.
        const patienceMs = this.#startState ? LEAVE_MS : this.#rules.pageTimeoutMs;
        if (!page.isGone && (await (0,time_limit/* answerWithin */.o)(emptied(), patienceMs).catch(() => false)))
            return;
        this.#page = undefined;
        this.#loads = 0;
        await page.close();
    }
    /** Resets cookies and storage for each page, so that what it shows does not depend on those visited before it. */
    startEachPageFrom(state) {
        this.#startState = state;
    }
    /** The cookies, and the storage of the page in the tab. */
    async pageState() {
        const stored = await this.#page?.tab.evaluate(readStorage, undefined, LEAVE_MS).catch(() => undefined);
        const cookies = await this.#guarded.context.cookies();
        return { cookies: cookies.map((cookie) => ({ ...cookie })), origins: stored ? [stored] : [] };
    }
    /** Everything that another context needs in order to go on from here. */
    async wholeState({ indexedDB } = { indexedDB: true }) {
        const { context } = this.#guarded;
        // Some values in IndexedDB, such as keys that may not be exported, cannot be copied.
        const saving = context.storageState({ indexedDB }).catch(() => context.storageState());
        const saved = await (0,time_limit/* answerWithin */.o)(saving, this.#rules.pageTimeoutMs);
        const { cookies, origins } = await this.pageState();
        const byOrigin = new Map();
        for (const entry of [...saved.origins, ...origins])
            byOrigin.set(entry.origin, { ...byOrigin.get(entry.origin), ...entry });
        const holdsAny = (entry) => Object.values(entry).some((items) => Array.isArray(items) && items.length > 0);
        return { cookies, origins: [...byOrigin.values()].filter(holdsAny) };
    }
    close() {
        return this.#guarded.close();
    }
}

;// CONCATENATED MODULE: ./src/scout/seat.js


/** A session, and the watch over whether it is still signed in. */
class Seat {
    session;
    edition;
    stopsOnLoss = true;
    isLost = false;
    #plan;
    static async open(plan) {
        const { browser, context, bounds, ticket, freshAt, isLasting, conditions } = plan;
        const { edition } = ticket;
        const policy = { ...policyFor(context, bounds), isSignedIn: ticket.home !== undefined, keepsAssets: !isLasting };
        const options = { viewport: freshAt ?? 'desktop', policy, storageState: ticket.state(freshAt ? 'bare' : 'shared') };
        const afterLoad = (page, arrival) => seat.#afterLoad(page, arrival);
        const session = await Session.open(browser, { ...options, conditions }, { ...rulesFor(context, bounds, conditions), afterLoad });
        const seat = new Seat(plan, session, edition);
        return seat;
    }
    constructor(plan, session, edition) {
        const { ticket, freshAt, isLasting } = plan;
        this.#plan = plan;
        this.session = session;
        this.edition = edition;
        if (ticket.home !== undefined || isLasting)
            session.guard.intercept((request) => ticket.noteRequest(request));
        if (freshAt)
            return;
        session.startEachPageFrom(async () => {
            await this.noteRenewals();
            return ticket.state('shared');
        });
    }
    get isAlive() {
        return this.#plan.browser.isAlive();
    }
    get isReusable() {
        const { browser, ticket, freshAt } = this.#plan;
        return !freshAt && !this.isLost && browser.isAlive() && this.edition === ticket.edition && !ticket.isRotating;
    }
    serves(bounds, ticket) {
        return this.isReusable && this.#plan.bounds === bounds && this.#plan.ticket === ticket;
    }
    async shareState() {
        const { ticket } = this.#plan;
        ticket.share(await this.session.wholeState({ indexedDB: ticket.home !== undefined }));
    }
    async noteRenewals() {
        const { ticket } = this.#plan;
        if (!this.isLost && this.edition === ticket.edition)
            await ticket.noteRenewals(this.session);
    }
    async #afterLoad(page, arrival) {
        this.isLost ||= this.stopsOnLoss && (await this.#plan.ticket.isLost(this.session, page, arrival));
        if (this.isLost)
            throw new Error('the session was lost');
        await this.noteRenewals();
    }
}
/** A session to sign in with. It may go to a form that `exclude` keeps the scout from. */
function openSignInSession(browser, context, bounds, start) {
    const policy = { ...policyFor(context, bounds), isSignedIn: true };
    const rules = rulesFor(context, bounds);
    if (start !== 'form')
        return Session.open(browser, { viewport: 'desktop', policy, storageState: start }, rules);
    const mayLoad = (url, into) => into === 'frame' || bounds.site.isApp(url);
    return Session.open(browser, { viewport: 'desktop', policy: { ...policy, writes: 'all' } }, { ...rules, mayLoad });
}
function policyFor({ settings }, bounds) {
    const { origins, writes, readPosts, headers } = settings;
    const neverRequest = (url) => bounds.endsSession(url);
    return { appOrigin: bounds.site.origin, origins, writes, readPosts, headers, neverRequest };
}
function rulesFor({ settings, clock }, bounds, conditions) {
    return {
        clock,
        conditions,
        pageTimeoutMs: settings.pageTimeout * 1000 * (conditions?.slowNetwork ? browser_conditions/* SLOW_ALLOWANCE */.Vy : 1),
        actionTimeoutMs: settings.actionTimeout * 1000,
        isApp: (url) => bounds.site.isApp(url),
        mayLoad: (url, into) => bounds.mayLoad(url, into),
    };
}

// EXTERNAL MODULE: ./src/base/totp-key.js
var totp_key = __webpack_require__(16504);
// EXTERNAL MODULE: ./src/browser/launch.js + 17 modules
var launch = __webpack_require__(89843);
// EXTERNAL MODULE: ./src/system/loopback.js
var loopback = __webpack_require__(75486);
// EXTERNAL MODULE: ./src/scout/sign-in/signs.js
var sign_in_signs = __webpack_require__(36942);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var wording = __webpack_require__(33910);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var rules_destination = __webpack_require__(13708);
// EXTERNAL MODULE: ./src/scout/sign-in/form.js
var sign_in_form = __webpack_require__(68092);
// EXTERNAL MODULE: ./src/scout/frontier/link-safety.js
var link_safety = __webpack_require__(6813);
;// CONCATENATED MODULE: ./src/scout/sign-in/own-writes.js

const SIGN_IN_PATH = /^(?:o?auth2?|authn|authenticate|authorize|log[-_]?in|sign[-_]?in|sessions?|tokens?|callback|sso|saml2?|acs|oidc|signin-oidc|idx|csrf|mfa|2fa|t?otp)$/i;
/** Apps have sessions and tokens of other things too, as in `/chat/sessions`. */
const OF_ANYTHING = /^(?:sessions?|tokens?)$/i;
const NO_THING = /^(?:|api|rest|v?\d[\d.]*|users?|accounts?|identity|connect|openid-connect|jwt|admin)$/i;
const SIGN_IN_ANSWER = /(?:^|&)(?:SAMLResponse|SAMLRequest|id_token|grant_type|wresult)=/;
/** Decides what may leave while a form signs in: reads, and the writes that are the sign-in itself. */
class OwnWrites {
    /** The writes to the app that were held, and the other origins that were written to. */
    held = new Set();
    #bounds;
    #password;
    #typed = [];
    #stage = 'typing';
    constructor(bounds, password) {
        this.#bounds = bounds;
        this.#password = password;
    }
    /** The values of the step that is about to be sent. */
    expect(values) {
        this.#typed = values;
        this.#stage = 'typing';
    }
    /** The form is gone, so what the pages send from now on is the app's own doing. */
    end() {
        this.#stage = 'over';
    }
    decide(request) {
        const { url, isWrite, headers } = request;
        if (!this.#bounds.site.isApp(url.href)) {
            // A short password, such as "admin", is in many an innocent address.
            const tellsPassword = this.#password.length >= 8 && carries(request, this.#password);
            if (isWrite)
                this.held.add(url.origin);
            return isWrite || tellsPassword || headers.upgrade ? { action: 'hold' } : undefined;
        }
        // The page that comes next was not typed into, though it may well send the user's name.
        if (!isWrite && this.#stage !== 'typing' && opensPage(request))
            this.#typed = [];
        if (!isWrite || this.#isOwn(request))
            return undefined;
        this.held.add(`${request.method} ${url.pathname}`);
        return { action: 'hold' };
    }
    #isOwn(request) {
        const { method, url, body } = request;
        if (method === 'DELETE' || (0,link_safety/* hazardOf */._)(url.pathname))
            return false;
        if (method === 'POST' && SIGN_IN_ANSWER.test(body.toString()))
            return true;
        if (this.#stage === 'over')
            return false;
        const carried = this.#typed.filter((value) => carriesWhole(request, value));
        if (carried.includes(this.#password)) {
            // The app that the password opens may at once send the user's name with writes of its own.
            const isAlsoName = carried.indexOf(this.#password) !== carried.lastIndexOf(this.#password);
            this.#typed = isAlsoName ? [] : [this.#password];
            this.#stage = 'password-sent';
            return true;
        }
        const isOwn = carried.length > 0 ? method === 'POST' || this.#stage === 'typing' : this.#isNamed(request);
        if (carried.length > 0 && this.#stage === 'typing')
            this.#stage = 'sent';
        return isOwn;
    }
    #isNamed({ method, url }) {
        const segments = url.pathname.split('/').flatMap((segment) => segment.replace(/\.[a-z]+$/i, '') || []);
        const namesSignIn = (segment, index) => {
            if (!OF_ANYTHING.test(segment))
                return SIGN_IN_PATH.test(segment);
            if (this.#stage === 'password-sent' && /^tokens$/i.test(segment))
                return false;
            const before = segments[index - 1] ?? '';
            return NO_THING.test(before) || SIGN_IN_PATH.test(before);
        };
        return (method === 'POST' &&
            segments.some((segment, index) => index >= segments.length - 2 && namesSignIn(segment, index)));
    }
}
function opensPage({ headers }) {
    return (headers['sec-fetch-dest'] ?? (headers['upgrade-insecure-requests'] && 'document')) === 'document';
}
function carries(request, value) {
    return spellingsOf(value).some((spelling) => sentBy(request).includes(spelling));
}
/** As a field's whole value, in a form, JSON, XML or Basic credentials: "admin" is also in `/admin/users`. */
function carriesWhole(request, value) {
    return spellingsOf(value).some((spelling) => {
        const pieces = sentBy(request).split(spelling);
        const isBounded = (after, index) => /(?:[="':>\n]|%22)$/.test(pieces[index]?.slice(-3) ?? '') && /^(?:[&"'\\:<\r\n]|%22)/.test(after);
        return pieces.slice(1).some(isBounded);
    });
}
function sentBy({ url, body, headers }) {
    const basic = Buffer.from(/^Basic (.+)/.exec(headers.authorization ?? '')?.[1] ?? '', 'base64');
    return `${url.search}\n${body.toString()}\n${basic.toString()}\n`;
}
function spellingsOf(value) {
    const inForm = new URLSearchParams({ value }).toString().slice('value='.length);
    return [value, inForm, encodeURIComponent(value), JSON.stringify(value).slice(1, -1)];
}

;// CONCATENATED MODULE: ./src/scout/sign-in/through-form.js









const MOST_STEPS = 6;
const through_form_POLL_MS = 250;
const CHALLENGE = 'a bot challenge stands before the form, so the app was not examined. Turn it off for this deployment.';
/** Its message completes "Could not sign in: ". */
class SignInRefused extends setup_error/* SetupError */.w3 {
}
/** The app has moved to another spelling of its origin, where signing in must start again. */
class AppMoved extends Error {
}
/** One attempt at the app's sign-in form. Nothing is sent twice, because wrong tries lock accounts. */
class FormSignIn {
    #context;
    #bounds;
    #credentials;
    #writes;
    #sent = new Set();
    constructor(context, bounds, credentials) {
        this.#context = context;
        this.#bounds = bounds;
        this.#credentials = credentials;
        this.#writes = new OwnWrites(bounds, credentials.password);
    }
    /** Returns the route that signing in led to, if that is a page of the app other than the form's. */
    async run(session) {
        session.guard.intercept((request) => this.#writes.decide(request));
        const page = await session.freshPage();
        this.#requirePage(await page.load(this.#address()));
        let form = await this.#findForm(page);
        const formPages = new Set();
        for (let step = 0; step < MOST_STEPS && this.#partsOf(form).length > 0; step++) {
            const isLoginPage = this.#context.settings.loginUrl !== undefined || form.wayIn !== undefined;
            if (isLoginPage)
                formPages.add((0,site/* withoutQuery */.j$)(page.tab.url()));
            await this.#send(page, form);
            form = await this.#nextForm(page, form);
        }
        if (!this.#sent.has('password'))
            throw this.refusal(`no password was asked for after the username.`);
        this.#writes.end();
        const url = page.tab.url();
        return formPages.has((0,site/* withoutQuery */.j$)(url)) ? undefined : this.#bounds.site.routeOf(url);
    }
    /** Adds what the guard held, which may be the cause. */
    refusal(why) {
        const held = [...this.#writes.held].map(base_text/* quote */.hD);
        const note = ` Outrider held ${(0,base_text/* listSome */.XT)(held)}: if signing in needs it, add it to \`origins\` or \`read-posts\`.`;
        return new SignInRefused(held.length > 0 ? why + note : why);
    }
    /** A path is on the origin at hand, and so is the app's own address: the base branch has another. */
    #address() {
        const { site } = this.#bounds;
        const written = this.#context.settings.loginUrl?.replaceAll('{port}', '1') ?? site.startRoute;
        const url = new URL(written, site.urlOf(site.startRoute));
        return site.isApp(url.href) ? url.href : site.urlOf(url.pathname + url.search + url.hash);
    }
    #requirePage(arrival) {
        if (arrival?.kind === 'left') {
            if (this.#sent.size === 0 && this.#bounds.site.isAlias(arrival.to))
                throw new AppMoved();
            const origin = (0,base_text/* quote */.hD)(new URL(arrival.to).origin);
            throw new SignInRefused(`the way leads to ${origin}. If that is your sign-in service, add it to \`origins\`.`);
        }
        if (arrival?.kind === 'held')
            throw this.refusal('the form was not sent.');
        if (arrival?.kind !== 'failed')
            return;
        const destination = (0,rules_destination/* destinationOf */.M)(arrival, this.#context.settings.pageTimeout);
        throw new SignInRefused(`a page did not load${'why' in destination ? `: ${destination.why}` : ''}.`);
    }
    async #findForm(page) {
        for (let clicksLeft = 2;; clicksLeft--) {
            const form = await (0,page_kit/* inPage */.t)(page.tab, sign_in_form/* readSignInForm */.t);
            if (form.username ?? form.password)
                return form;
            if ((await (0,page_kit/* inPage */.t)(page.tab, wording/* readWording */.T)).wall === 'challenge')
                throw new SignInRefused(CHALLENGE);
            if (!form.wayIn || clicksLeft === 0) {
                const where = (0,base_text/* quote */.hD)(new URL(page.tab.url()).pathname);
                throw new SignInRefused(`there is no sign-in form at ${where}. Set \`login-url\` to the page that has it.`);
            }
            this.#requirePage(await through_form_press(page, form.wayIn));
        }
    }
    /** What the form asks for. Once the password is in, a field for a name is the app's own. */
    #partsOf({ username, password, code }) {
        const isPast = this.#sent.has('password');
        if (isPast && password && !username && this.#sent.has('code'))
            return [];
        const parts = [
            username && (password ?? !isPast) && 'username',
            password && 'password',
            code.length > 0 && (isPast ? !password : password && this.#credentials.nextCode) && 'code',
        ];
        return parts.filter((part) => typeof part === 'string' && part !== '');
    }
    async #send(page, form) {
        const { username, password, nextCode } = this.#credentials;
        const parts = this.#partsOf(form);
        if (parts.includes('code') && !nextCode)
            throw new SignInRefused("the app asks for a one-time code. Set `totp-secret`, or the role's `totp-env`.");
        const code = parts.includes('code') ? await nextCode?.() : undefined;
        const entries = [
            [form.username, parts.includes('username') ? username : undefined],
            [form.password, password],
            ...form.code.map((field, index) => [field, form.code.length > 1 ? code?.[index] : code]),
        ].filter((entry) => entry.every(Boolean));
        this.#writes.expect([username, ...(form.password ? [password] : []), ...(code ? [code] : [])]);
        for (const part of parts)
            this.#sent.add(part);
        for (const [selector, value] of entries) {
            if (!this.#bounds.site.isApp(page.tab.url()))
                throw new SignInRefused('the form is not on the app.');
            const { navigation } = await page.act({ action: 'fill', selector, label: '', value }).catch(() => {
                // The browser's own account would quote the value.
                throw new SignInRefused(`the field ${(0,base_text/* quote */.hD)(selector)} could not be filled.`);
            });
            if (navigation)
                return this.#requirePage(navigation);
        }
        // A form for a code may send itself at the last digit.
        const now = await (0,page_kit/* inPage */.t)(page.tab, sign_in_form/* readSignInForm */.t);
        const [lastField] = entries.at(-1) ?? [];
        if (!lastField || this.#partsOf(now).length === 0)
            return;
        this.#requirePage(await through_form_press(page, now.submit, lastField));
    }
    /** Waits for the next step or the end. A slow server leaves the form standing for a while. */
    async #nextForm(page, sent) {
        const { clock, settings } = this.#context;
        for (const until = clock.now() + settings.pageTimeout * 1000;; await (0,promises_.setTimeout)(through_form_POLL_MS)) {
            const form = await (0,page_kit/* inPage */.t)(page.tab, sign_in_form/* readSignInForm */.t).catch(() => sent);
            const parts = this.#partsOf(form);
            const isRepeat = parts.some((part) => this.#sent.has(part) && (part !== 'username' || parts.length === 1));
            const isUnderWay = (await page.events()).requests.some(({ method, state, url }) => method !== 'GET' && state === 'waiting' && this.#bounds.site.isApp(url));
            const isLate = clock.now() >= until;
            if (!isRepeat && (!isUnderWay || isLate))
                return form;
            const complaint = form.complaints.find((text) => !sent.complaints.includes(text));
            if (complaint)
                throw this.refusal(`the page says ${(0,base_text/* quote */.hD)(complaint)}. Check the ${parts.join(' and ')}.`);
            if (isLate && form.hasCaptcha)
                throw new SignInRefused(CHALLENGE);
            if (isLate)
                throw this.refusal(`the form is still there, and gives no reason. Check the ${parts.join(' and ')}.`);
        }
    }
}
/** Clicks a control. Where there is none, or a banner covers it, Enter does the same. */
async function through_form_press(page, selector, field = '') {
    const clicked = selector && (await page.act({ action: 'click', selector, label: '' }).catch(() => undefined));
    if (clicked)
        return clicked.navigation;
    await page.act({ action: 'focus', selector: selector ?? field, label: '' });
    return (await page.act({ action: 'press', key: 'Enter' })).navigation;
}

;// CONCATENATED MODULE: ./src/scout/sign-in/sign-in.js








/** Signs one account in at one origin. */
class SignIn {
    #context;
    #bounds;
    #account;
    #inSession;
    #lastCode;
    constructor(context, bounds, account, inSession) {
        this.#context = context;
        this.#bounds = bounds;
        this.#account = account;
        this.#inSession = inSession;
    }
    get hasForm() {
        return this.#account.username !== undefined;
    }
    /** By the stored state if it works, else through the form. Undefined if the app is at another origin. */
    async first() {
        const { storageState: path, name } = this.#account;
        if (path !== undefined) {
            const { site } = this.#bounds;
            const state = movedTo(site, await (0,launch/* readStorageState */.Z9)(path));
            this.#keepSecret(state);
            const admission = await this.#inSession(state, (session) => this.#check(session, site.startRoute));
            if (!admission.signs.includes('wall'))
                return admission;
            // Without a role, the run goes on to whatever else `routes` names, and reports the wall.
            if (!this.hasForm && name === undefined)
                return admission;
            if (!this.hasForm)
                throw this.#failure(`the session in ${path} has expired. Save it again.`);
        }
        return this.throughForm().catch((error) => {
            if (error instanceof AppMoved)
                return undefined;
            throw error;
        });
    }
    async throughForm() {
        const { username = '', password = '', totpSecret } = this.#account;
        for (const secret of [password, totpSecret])
            this.#context.secrets.add(secret);
        const nextCode = totpSecret === undefined ? undefined : () => this.#nextCode(totpSecret);
        return this.#inSession('form', async (session) => {
            const form = new FormSignIn(this.#context, this.#bounds, { username, password, nextCode });
            try {
                const landed = await form.run(session);
                const admission = await this.#check(session, landed ?? this.#bounds.site.startRoute);
                if (!admission.signs.includes('wall'))
                    return admission;
                throw form.refusal(`the form was sent, but ${(0,base_text/* quote */.hD)(admission.home)} still asks to sign in.`);
            }
            catch (error) {
                if (error instanceof AppMoved)
                    throw error;
                const why = (0,setup_error/* messageOf */.bD)(error);
                throw this.#failure(error instanceof SignInRefused ? why : `${why.split('\n', 1)[0]}.`);
            }
        });
    }
    /** In the same tab, which keeps its session storage. */
    async #check(session, home) {
        const { site } = this.#bounds;
        const page = await session.freshPage();
        const signs = await (0,sign_in_signs/* signsOf */.O)(page, await page.load(site.urlOf(home)), site);
        const state = await session.wholeState();
        this.#keepSecret(state);
        return { state, home, signs };
    }
    /** An app takes each code once, and one that is about to lapse may not arrive in time. */
    async #nextCode(secret) {
        const { clock, signal } = this.#context;
        const key = (0,totp_key/* readTotpKey */.d)(secret);
        if (!key)
            throw new SignInRefused('the TOTP secret is not a Base32 key.');
        const timestamp = clock.now();
        const leftMs = key.remaining({ timestamp });
        const mustWait = key.generate({ timestamp }) === this.#lastCode || leftMs < 3000;
        if (mustWait)
            await (0,promises_.setTimeout)(leftMs, undefined, { signal });
        return (this.#lastCode = key.generate({ timestamp: timestamp + (mustWait ? leftMs : 0) }));
    }
    #keepSecret(state) {
        for (const secret of (0,launch/* secretsOf */.Fj)(state))
            this.#context.secrets.add(secret);
    }
    #failure(why) {
        const { name } = this.#account;
        return new setup_error/* SetupError */.w3(this.#context.secrets.redact(`Could not sign in${name ? ` as ${(0,base_text/* quote */.hD)(name)}` : ''}: ${why}`));
    }
}
/** Storage belongs to an origin, and an app on this machine may get another port in every run. */
function movedTo(site, state) {
    const isHere = (origin) => (0,loopback/* isLoopback */.U9)(new URL(origin));
    if (!isHere(site.origin) || state.origins.some(({ origin }) => origin === site.origin))
        return state;
    const former = state.origins.find(({ origin }) => isHere(origin) && !site.isApp(origin));
    return { ...state, origins: state.origins.map((at) => (at === former ? { ...at, origin: site.origin } : at)) };
}

// EXTERNAL MODULE: ./src/scout/sign-in/ticket.js + 2 modules
var sign_in_ticket = __webpack_require__(4191);
;// CONCATENATED MODULE: ./src/scout/crew.js







/** The browser and its sessions. Each job gets a signed-in session to itself, and is done again if that is lost. */
class Crew {
    #context;
    #browser;
    #onHeld;
    #tickets = new Map();
    #seats = new WeakMap();
    #ownsBrowser;
    #busy = new Set();
    #idle = [];
    #role;
    #isClosed = false;
    /** Given a browser, it shares that with other crews, and leaves it open. */
    constructor(context, browser, onHeld) {
        this.#context = context;
        this.#ownsBrowser = !(browser instanceof browser_keeper/* BrowserKeeper */.v);
        this.#browser = browser instanceof browser_keeper/* BrowserKeeper */.v ? browser : new browser_keeper/* BrowserKeeper */.v(context, browser);
        this.#onHeld = onHeld;
    }
    /** Runs a job in a session that earlier jobs may have used. */
    async run(bounds, job) {
        return this.#attend({ bounds, ticket: this.ticketOf(bounds, this.#role), freshAt: undefined, job });
    }
    /** Runs a job in a brand-new context, which has nothing but what signing in gave its role. */
    async runFresh(bounds, { viewport = 'desktop', role, conditions }, job) {
        return this.#attend({ bounds, ticket: this.ticketOf(bounds, role), freshAt: viewport, conditions, job });
    }
    /** A brand-new context for the caller to keep, and to close. */
    async lend(bounds, { viewport = 'desktop', role, conditions }) {
        const ticket = this.ticketOf(bounds, role);
        await ticket.admit();
        return this.#browser.use((browser) => this.#seat(browser, { bounds, ticket, freshAt: viewport, conditions, isLasting: true }));
    }
    /** Makes `run` act as another role than the first while the work lasts. */
    async actingAs(role, work) {
        await this.dismiss();
        this.#role = role;
        return work().finally(() => (this.#role = undefined));
    }
    /** Each origin is signed in to by itself, when a job first needs it. */
    ticketOf(bounds, role) {
        const accounts = role === null ? [] : (0,credentials/* accountsOf */.s1)(this.#context.settings);
        const account = role ? accounts.find(({ name }) => name === role) : accounts[0];
        if (role && !account)
            throw new setup_error/* SetupError */.w3(`The role ${(0,base_text/* quote */.hD)(role)} is not in \`roles\`.`);
        const key = JSON.stringify([bounds.site.origin, account && (account.name ?? '')]);
        const inSession = (start, job) => this.#browser.use(async (browser) => {
            const session = await openSignInSession(browser, this.#context, bounds, start);
            return job(session).finally(() => session.close());
        });
        const ticket = this.#tickets.get(key) ??
            new sign_in_ticket/* Ticket */.R(this.#context, bounds.site, account && new SignIn(this.#context, bounds, account, inSession));
        this.#tickets.set(key, ticket);
        return ticket;
    }
    /** Why sessions were lost for good. */
    get losses() {
        return [...new Set([...this.#tickets.values()].flatMap(({ loss }) => loss ?? []))];
    }
    /** Every page of its visitor from now on starts with the cookies and storage that this session has. */
    async shareStateOf(session) {
        await this.#seats.get(session)?.shareState();
    }
    /** Closes the sessions that wait for a job. */
    async dismiss() {
        await Promise.all(this.#idle.splice(0).map(({ session }) => session.close()));
    }
    async close() {
        if (this.#ownsBrowser)
            return this.#browser.close();
        this.#isClosed = true;
        await Promise.all([...this.#idle.splice(0), ...this.#busy].map(({ session }) => session.close()));
    }
    async #attend(order) {
        const { ticket } = order;
        await ticket.admit();
        let outcome = await ticket.turns.take('together', () => this.#attempt(order, true));
        if ('result' in outcome)
            return outcome.result;
        // Alone and just signed in, a job that meets a wall has met the page's own.
        return ticket.turns.take('alone', async () => {
            while ('lostEdition' in outcome)
                outcome = await this.#attempt(order, !(await ticket.recover(outcome.lostEdition)));
            return outcome.result;
        });
    }
    #attempt(order, stopsOnLoss) {
        return this.#browser.use(async (browser) => {
            const seat = await this.#seat(browser, order);
            seat.stopsOnLoss = stopsOnLoss;
            this.#busy.add(seat);
            try {
                const result = await order.job(seat.session);
                if (!seat.isLost)
                    return { result };
            }
            catch (error) {
                if (!seat.isLost)
                    throw error;
            }
            finally {
                await seat.noteRenewals();
                this.#busy.delete(seat);
                if (seat.isReusable && !this.#isClosed)
                    this.#idle.push(seat);
                else
                    await seat.session.close();
            }
            return { lostEdition: seat.edition };
        });
    }
    async #seat(browser, { bounds, ticket, freshAt, conditions, isLasting }) {
        if (this.#isClosed)
            throw new browser_keeper/* BrowserLost */.h();
        const spent = this.#idle.filter((seat) => !seat.isReusable);
        const idle = freshAt ? undefined : this.#idle.findLast((seat) => seat.serves(bounds, ticket));
        this.#idle = this.#idle.filter((seat) => seat !== idle && !spent.includes(seat));
        await Promise.all(spent.map(({ session }) => session.close()));
        if (idle)
            return idle;
        const seat = await Seat.open({ browser, context: this.#context, bounds, ticket, freshAt, conditions, isLasting });
        seat.session.guard.onHeld(this.#onHeld);
        this.#seats.set(seat.session, seat);
        return seat;
    }
}


/***/ }),

/***/ 77011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ Exhibits),
  B: () => (/* binding */ serveRootOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
;// CONCATENATED MODULE: ./src/locate/addresses.js

function pathOf(url) {
    return (0,lenient/* percentDecoded */.o)(new URL(url).pathname);
}
function segmentsOf(path) {
    return path.split(/[/\\]/).filter((segment) => !['', '.', '..'].includes(segment));
}
/** The one file whose path ends most like `path`. A tie gives nothing. */
function closestByPath(files, path) {
    const ranked = files.map((file) => ({ file, shared: sharedEnding(file.path, path) }));
    const [best, second] = ranked.sort((a, b) => b.shared - a.shared);
    return best?.shared === second?.shared ? undefined : best?.file;
}
/** How many of their last segments two paths have in common. */
function sharedEnding(a, b) {
    const [left, right] = [segmentsOf(a).reverse(), segmentsOf(b).reverse()];
    const firstDifference = left.findIndex((segment, index) => segment !== right[index]);
    return firstDifference === -1 ? left.length : firstDifference;
}

// EXTERNAL MODULE: ./src/base/memo.js
var memo = __webpack_require__(97729);
// EXTERNAL MODULE: ../../node_modules/@jridgewell/trace-mapping/dist/trace-mapping.mjs + 2 modules
var trace_mapping = __webpack_require__(98490);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/locate/file-kinds.js
var file_kinds = __webpack_require__(23678);
// EXTERNAL MODULE: ./src/locate/source-file.js
var source_file = __webpack_require__(30090);
;// CONCATENATED MODULE: ./src/locate/source-map.js





/** Further than this from the last mapping lies code that the map does not cover. */
const MAX_UNMAPPED_COLUMNS = 200;
const MAP_COMMENT = /\/[/*][#@] ?sourceMappingURL=([^\s'"`*]+)/g;
const MAX_GENERATED_LINES = 2_000_000;
const plainMapSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(3),
    mappings: schemas/* string */.YjP(),
    sources: schemas/* array */.YOg(schemas/* string */.YjP().nullable()),
    sourceRoot: schemas/* string */.YjP().nullish(),
    sourcesContent: schemas/* array */.YOg(schemas/* string */.YjP().nullable()).nullish(),
    ignoreList: schemas/* array */.YOg(schemas/* int */.Whr()).optional(),
    x_google_ignoreList: schemas/* array */.YOg(schemas/* int */.Whr()).optional(),
});
const sectionedMapSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(3),
    get sections() {
        const offset = schemas/* object */.Ikc({ line: schemas/* int */.Whr().max(MAX_GENERATED_LINES), column: schemas/* int */.Whr() });
        return schemas/* array */.YOg(schemas/* object */.Ikc({ offset, map: schemas/* union */.KCZ([sectionedMapSchema, plainMapSchema]) }));
    },
});
const mapSchema = schemas/* union */.KCZ([sectionedMapSchema, plainMapSchema]);
async function loadSourceMap(served, url) {
    const script = await served.text(url);
    if (script === undefined)
        return undefined;
    const named = mapNamedBy(script);
    if (named?.startsWith('data:'))
        return parseInlineMap(named, url);
    if (named === undefined && (await served.file(url)))
        return undefined;
    // A "hidden" map lies beside its script, which does not name it.
    const reference = named ?? `${new URL(url).pathname}.map`;
    if (!URL.canParse(reference, url))
        return undefined;
    const mapUrl = new URL(reference, url).href;
    return parseMap(await served.text(mapUrl), mapUrl);
}
/** Only a comment on the last lines is the script's own: others belong to what it bundles or generates. */
function mapNamedBy(script) {
    const last = [...script.matchAll(MAP_COMMENT)].at(-1);
    if (!last)
        return undefined;
    const rest = script.slice(last.index + last[0].length).split('\n');
    return rest.every((line) => /^(?:$|\/\/|\*\/$)/.test(line.trim())) ? last[1] : undefined;
}
function parseInlineMap(uri, url) {
    const comma = uri.indexOf(',');
    const data = uri.slice(comma + 1);
    const isBase64 = uri.slice(0, comma).endsWith(';base64');
    return parseMap(isBase64 ? Buffer.from(data, 'base64').toString() : (0,lenient/* percentDecoded */.o)(data), url);
}
function parseMap(json, url) {
    if (json === undefined)
        return undefined;
    try {
        const map = json.replace(/^\)\]\}'.*/, '');
        return mapSchema.safeParse(JSON.parse(map)).success ? new trace_mapping/* FlattenMap */.$h(map, url) : undefined;
    }
    catch {
        return undefined;
    }
}
/** Lines and columns start at 1. */
function originOf(map, line, column) {
    const segment = (0,trace_mapping/* traceSegment */.Nn)(map, line - 1, column - 1);
    if (!segment || segment.length === 1 || column - segment[0] > MAX_UNMAPPED_COLUMNS)
        return undefined;
    const [, index, sourceLine, sourceColumn] = segment;
    const source = map.resolvedSources[index];
    if (source === undefined)
        return undefined;
    const path = (0,lenient/* percentDecoded */.o)(source.replace(/^[\w-]{2,30}:\/\/[^/]*/, '').replace(/\?.*/s, '')).replaceAll('\\', '/');
    const content = map.sourcesContent?.[index];
    return {
        path,
        line: sourceLine + 1,
        column: sourceColumn + 1,
        content: typeof content === 'string' ? (0,source_file/* normalised */.Z7)(content) : undefined,
        isDependency: (0,file_kinds/* isDependency */.yg)(path) || (map.ignoreList?.includes(index) ?? false),
    };
}

;// CONCATENATED MODULE: ./src/locate/evaluated-modules.js


const MAX_SCRIPTS = 30;
const evaluated_modules_MAP_COMMENT = 'sourceMappingURL=';
/**
 * In development webpack runs each module through `eval`, under a name that cannot be fetched.
 * The module and its map are one line of one of the page's scripts.
 */
function evaluatedMapFinder(served) {
    const mapsOn = (0,memo/* memo */.p)((page) => (0,memo/* memo */.p)(async (module) => {
        for (const url of scriptsOf((await served.text(page)) ?? '', page)) {
            const uri = inlineMapOf(module, (await served.text(url)) ?? '');
            if (uri)
                return parseInlineMap(uri, url);
        }
        return undefined;
    }));
    return (module, page) => mapsOn(page)(module);
}
function scriptsOf(html, page) {
    return [...html.matchAll(/<script\b[^<>]{0,500}?\ssrc=["']?([^\s"'<>]+)/gi)]
        .map(([, source = '']) => source.replaceAll('&amp;', '&'))
        .filter((source) => URL.canParse(source, page))
        .map((source) => new URL(source, page).href)
        .slice(0, MAX_SCRIPTS);
}
function inlineMapOf(module, script) {
    const end = script.indexOf(`sourceURL=${module}\\n`);
    if (end === -1)
        return undefined;
    const line = script.slice(script.lastIndexOf('\n', end) + 1, end);
    return /^data:[^\\]+/.exec(line.split(evaluated_modules_MAP_COMMENT).at(-1) ?? '')?.[0];
}

;// CONCATENATED MODULE: ./src/locate/by-position.js






const SHORTEST_TELLING_LINE = 12;
const LONGEST_WRITTEN_LINE = 500;
/** Follows a position in what the browser ran back to the line that someone wrote. */
function positionLocator(repository, served) {
    const mapOf = (0,memo/* memo */.p)((url) => loadSourceMap(served, url));
    const evaluatedMapOf = evaluatedMapFinder(served);
    return async ({ url, line, column, page }) => {
        if (![line, column].every((number) => Number.isInteger(number) && number > 0))
            return undefined;
        if (url.startsWith('webpack-internal:')) {
            const map = page === undefined || (0,file_kinds/* isDependency */.yg)(url) ? undefined : await evaluatedMapOf(url, page);
            const origin = map && originOf(map, line, column);
            return origin && locateOrigin(repository, origin);
        }
        const text = (await served.text(url)) ?? (await served.file(url))?.text;
        if (text === undefined || (0,file_kinds/* isDependency */.yg)(pathOf(url)))
            return undefined;
        const isDocument = text.trimStart().startsWith('<');
        const map = isDocument ? undefined : await mapOf(url);
        const origin = map && originOf(map, line, column);
        if (origin)
            return locateOrigin(repository, origin);
        const ownLine = isDocument ? line : lineAsGitCounts(text, line);
        const passage = (0,source_file/* passageAt */.aB)(text, ownLine);
        if (!passage)
            return undefined;
        const file = await served.file(url);
        return file ? { path: file.path, line: ownLine } : locatePassage(repository, passage, isDocument);
    };
}
/** JavaScript also ends a line at a lone carriage return and at the Unicode separators. */
function lineAsGitCounts(script, line) {
    const ends = script.match(/[\n\r\u2028\u2029]/g) ?? [];
    return line - ends.slice(0, line - 1).filter((end) => end !== '\n').length;
}
/** Bundlers write paths from roots of their own, so a file is found by its name and confirmed by its content. */
async function locateOrigin(repository, origin) {
    if (origin.isDependency)
        return undefined;
    const named = await repository.filesNamed(segmentsOf(origin.path).at(-1) ?? '');
    const identical = named.filter((file) => file.text === origin.content);
    const fitting = identical.length > 0 ? identical : named.filter((file) => agreesWith(origin, file));
    const file = closestByPath(fitting, origin.path);
    // Where a minifier has inlined a function, the call maps to that function's closing brace.
    const isStatement = file && /\w/.test((0,source_file/* passageAt */.aB)(file.text, origin.line)?.line ?? '');
    return isStatement ? { path: file.path, line: origin.line } : undefined;
}
function agreesWith(origin, file) {
    const line = file.text.split('\n')[origin.line - 1] ?? '';
    if (origin.content !== undefined) {
        // A dev server may embed the file after it has rewritten the imports.
        return line.trim().length >= SHORTEST_TELLING_LINE && line === origin.content.split('\n')[origin.line - 1];
    }
    const shorter = Math.min(segmentsOf(file.path).length, segmentsOf(origin.path).length);
    return sharedEnding(file.path, origin.path) === shorter && startsToken(line, origin.column - 1);
}
function startsToken(line, index) {
    return index === 0 || (/\S/.test(line.charAt(index)) && !/^\w\w$/.test(line.slice(index - 1, index + 1)));
}
/** For a template's inline script, or files that were joined: the one place where the same line was written. */
async function locatePassage(repository, passage, isDocument) {
    if (passage.line.length < SHORTEST_TELLING_LINE || passage.line.length > LONGEST_WRITTEN_LINE)
        return undefined;
    const { files, complete } = await repository.sources();
    const holders = files.filter((file) => file.text.includes(passage.line) && (0,file_kinds/* roleOf */.kp)(file.path) === 'app');
    const [file] = holders;
    if (!complete || !file || holders.length > 1)
        return undefined;
    const offset = file.text.indexOf(passage.line);
    if (file.text.includes(passage.line, offset + 1))
        return undefined;
    const line = (0,source_file/* lineAt */.mh)(file.text, offset);
    const written = (0,source_file/* passageAt */.aB)(file.text, line);
    // A bundle also holds its dependencies, and one line of theirs may read like one of the app's.
    const isSame = isDocument || (written?.before === passage.before && written.after === passage.after);
    return written?.line === passage.line && isSame ? { path: file.path, line } : undefined;
}

;// CONCATENATED MODULE: ./src/locate/comments.js

// Each pattern also ends at the end of the file or line, so that an unclosed comment or string costs one pass.
const STRING = String.raw `"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\x60(?:\\.|[^\x60\\\n])*\x60?`;
const SLASHES = String.raw `(?<![^\s{(;,])/\*[^]*?(?:\*/|$)|(?<![^\s{});,])//.*`;
const HASH = String.raw `(?<!\S)#(?!\{).*`;
const DOCSTRING = String.raw `(?<=^|:\n[ \t]{0,40})"""[^]*?(?:"""|$)`;
const IN_SCRIPTS = new RegExp(`${STRING}|(${SLASHES})`, 'g');
const IN_HASH_LANGUAGES = new RegExp(`(${DOCSTRING}|${HASH})|"""[^]*?(?:"""|$)|${STRING}`, 'g');
const IN_MARKUP = /(<!--[^]*?(?:-->|$)|\{#\s[^]*?(?:#\}|$)|\{\{(?:!|--)[^]*?(?:\}\}|$)|<%(?:#|--)[^]*?(?:%>|$)|\{% ?comment[^]*?(?:endcomment|$))/g;
const IN_PROSE = /(```[^]*?(?:```|$)|`[^`\n]*`?)/g;
const HASH_LANGUAGES = new Set(['py', 'rb', 'ex', 'coffee', 'yml', 'yaml', 'toml']);
/** Tells whether an offset lies in a comment, or in a code sample in prose: text that makes nothing happen. */
function commentTest({ path, text }) {
    const ranges = [IN_MARKUP, patternFor(path)].flatMap((pattern) => [...text.matchAll(pattern)]
        .filter((match) => match[1] !== undefined)
        .map((match) => ({ start: match.index, end: match.index + match[0].length })));
    return (offset) => ranges.some(({ start, end }) => start <= offset && offset < end);
}
function patternFor(path) {
    if ((0,file_kinds/* isProse */.y6)(path))
        return IN_PROSE;
    return HASH_LANGUAGES.has((0,file_kinds/* extensionOf */.je)(path)) ? IN_HASH_LANGUAGES : IN_SCRIPTS;
}

;// CONCATENATED MODULE: ./src/locate/sketch.js
const WINDOW = 4;
/**
 * A quick test that rules out most strings which a text does not hold, and never one that it does.
 * It keeps one bit for each run of four characters, so that a search need not read the whole repository again.
 */
function sketchOf(text) {
    const order = Math.max(8, Math.ceil(Math.log2(text.length + 1)));
    const bits = new Uint8Array(2 ** order / 8);
    for (let at = 0; at + WINDOW <= text.length; at++) {
        const bit = hashAt(text, at) >>> (32 - order);
        bits[bit >>> 3] = (bits[bit >>> 3] ?? 0) | (1 << (bit & 7));
    }
    return (part) => {
        for (let at = 0; at + WINDOW <= part.length; at++) {
            const bit = hashAt(part, at) >>> (32 - order);
            if (((bits[bit >>> 3] ?? 0) & (1 << (bit & 7))) === 0)
                return false;
        }
        return true;
    };
}
function hashAt(text, at) {
    const low = text.charCodeAt(at) ^ (text.charCodeAt(at + 1) << 8);
    const high = text.charCodeAt(at + 2) ^ (text.charCodeAt(at + 3) << 8);
    return Math.imul(low ^ (high << 16), 0x9e3779b1);
}

;// CONCATENATED MODULE: ./src/locate/matches.js





/** A string that occurs more often than this says nothing about where a defect is. */
const MAX_OCCURRENCES = 200;
/** From this length on, words are telling even as part of a longer sentence. */
const LONG_PHRASE = 20;
const WORD_CHARACTER = /[\p{L}\p{N}_$-]/u;
/** Only a way to the root may come first: `./`, `../..`, or a variable that opens the string. */
const ADDRESS_START = /(?:^|[\s"'`(=,])(?:\.\/?|(?:\.\.\/)*\.\.)?$|["'`]\$?\{\{?[^{}"'`]*\}\}?$/;
const ADDRESS_END = /^(?:$|[\s"'`),>#?])/;
/** Whether text is a path or a URL. */
function isAddress(text) {
    return !/["<>\n]/.test(text) && (/^(?:\.{0,2}\/|#\/|https?:)/.test(text) || /^\S+\.[a-z]\w{1,4}$/i.test(text));
}
/** Finds the lines on which a string stands as a whole, outside comments. */
function matchFinder() {
    const commentsOf = (0,memo/* memo */.p)(commentTest);
    const mayHold = (0,memo/* memo */.p)((file) => sketchOf(file.text));
    return (files, text) => {
        const spellings = spellingsOf(text);
        const matches = [];
        let occurrences = 0;
        for (const file of files) {
            const lines = new Set();
            for (const spelling of spellings.filter(mayHold(file))) {
                for (let at = file.text.indexOf(spelling); at !== -1; at = file.text.indexOf(spelling, at + spelling.length)) {
                    if (!standsAlone(file.text, at, spelling))
                        continue;
                    if (++occurrences > MAX_OCCURRENCES)
                        return [];
                    if (!commentsOf(file)(at))
                        lines.add((0,source_file/* lineAt */.mh)(file.text, at));
                }
            }
            matches.push(...[...lines].sort((a, b) => a - b).map((line) => ({ file, line })));
        }
        return matches;
    };
}
/** The ways in which source may spell what the browser reports. */
function spellingsOf(text) {
    const tags = /^<[^<]+>$/.test(text) ? [text, `${text.slice(0, -1)} />`, `${text.slice(0, -1)}/>`] : [text];
    const jsx = tags.map((form) => form.replace(/\bclass=/, 'className='));
    const quoted = [...tags, ...jsx].flatMap((form) => [form, form.replaceAll('"', "'")]);
    return [...new Set([...quoted, text.replaceAll('&', '&amp;'), (0,lenient/* percentDecoded */.o)(text)])];
}
/** `/about` is not in `/about/team`, `Save` in `Save all`, nor the style rule `.card {` in `.dark .card {`. */
function standsAlone(source, start, text) {
    const end = start + text.length;
    const before = source.slice(Math.max(0, start - 80), start);
    const after = source.slice(end, end + 80);
    if (isAddress(text))
        return ADDRESS_START.test(before) && ADDRESS_END.test(after);
    if (/^[.#].*\{$/.test(text))
        return /(?:^|[\n},]|<style>)$/.test(before.replace(/[ \t]/g, ''));
    if (text.length >= LONG_PHRASE || /[<={]|^[a-z-]+: /.test(text)) {
        return !joins(before.slice(-1), text.charAt(0)) && !joins(text.slice(-1), after.charAt(0));
    }
    return /["'`>]$/.test(before.trimEnd()) && /^["'`<]/.test(after.trimStart());
}
function joins(left, right) {
    return WORD_CHARACTER.test(left) && WORD_CHARACTER.test(right);
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/locate/page-ties.js




const PAGE_FOLDERS = /(?:^|\/)(?:pages|routes|views|screens|templates)\//i;
const SHARED_NAMES = /(?:^|\/)_|layout|partial|include|component|shared|(?:^|\/)(?:base|header|footer|nav\w{0,10})\./i;
const NAMED_BY_FOLDER = /^(?:index|_index|\+?page)$/i;
const ROOT_FOLDERS = /^(?:app|pages|routes|views|templates|src|public|content|docs?|home)$/i;
function tieOf(file, page) {
    if (isWholeDocument(file)) {
        if (page.file)
            return file.path === page.file.path ? 'own' : 'other';
        const [written, shown] = [titleOf(file.text), titleOf(page.html ?? '')];
        const isTemplate = /\{[{%]|<[%?]|\$\{/.test(file.text);
        if (written && shown && !/[{<%@]/.test(written) && written !== shown)
            return 'other';
        if (isNamedAfter(file.path, page.url))
            return 'own';
        return isTemplate ? 'shared' : 'doubtful';
    }
    const isPage = (0,file_kinds/* isProse */.y6)(file.path) || PAGE_FOLDERS.test(file.path) || /(?:^|\/)\+?page\.\w+$/.test(file.path);
    if (!isPage || SHARED_NAMES.test(file.path))
        return 'shared';
    if (isNamedAfter(file.path, page.url))
        return 'own';
    return (0,file_kinds/* isProse */.y6)(file.path) || isRoutedByFolder(file.path) ? 'other' : 'doubtful';
}
function isWholeDocument({ path, text }) {
    return ['html', 'htm', 'xhtml'].includes((0,file_kinds/* extensionOf */.je)(path)) && /<(?:!doctype|html|body|title)\b/i.test(text);
}
function titleOf(html) {
    const start = html.search(/<title>/i);
    const title = start === -1 ? undefined : /^<title>([^]*?)<\/title>/i.exec(html.slice(start, start + 500))?.[1];
    return title && (0,base_text/* oneLine */.TN)(title);
}
/** `app/about/page.tsx` can only be `/about`, whereas `pages/Dashboard.tsx` is wherever a router puts it. */
function isRoutedByFolder(path) {
    return /(?:^|\/)(?:\+page\.svelte|page\.[jt]sx?)$/.test(path) && !/[[(@]/.test(path);
}
function isNamedAfter(path, url) {
    const { pathname, hash } = new URL(url);
    const route = segmentsOf((0,lenient/* percentDecoded */.o)(`${pathname}/${hash.startsWith('#/') ? hash.slice(1) : ''}`))
        .map(stemOf)
        .filter((segment) => segment !== 'index');
    const name = segmentsOf(path)
        .map(stemOf)
        .findLast((segment) => !NAMED_BY_FOLDER.test(segment) && !/^[[(]/.test(segment));
    if (route.length === 0)
        return name === undefined || ROOT_FOLDERS.test(name);
    return name !== undefined && route.some((segment) => simplified(segment) === simplified(name));
}
function stemOf(segment) {
    return segment.replace(/[.?].*/s, '');
}
/** `OrderHistoryPage`, `order-history` and the dated post `2024-05-01-order-history` are one name. */
function simplified(name) {
    return name
        .toLowerCase()
        .replace(/^[\d-]+(?=\p{L})|[^\p{L}\p{N}]/gu, '')
        .replace(/(?<=.)(?:page|view|screen)$/, '');
}

;// CONCATENATED MODULE: ./src/locate/by-text.js




const SHORTEST_IN_DOCUMENT = 3;
const SHORTEST_IN_REPOSITORY = 6;
const LONGEST_TEXT = 2000;
/** Finds the one line that put a string on a page. */
function textLocator(repository, served, isChanged) {
    const findMatches = matchFinder();
    const filesWithRole = (0,memo/* memo */.p)(async (role) => (await repository.sources()).files.filter((file) => (0,file_kinds/* roleOf */.kp)(file.path) === role));
    const search = (0,memo/* memo */.p)(async (text) => {
        const inApp = findMatches(await filesWithRole('app'), text);
        return inApp.length > 0 ? inApp : findMatches(await filesWithRole('docs'), text);
    });
    async function locateInRepository(text, page) {
        const tied = (await search(text))
            .map((match) => ({ ...match, tie: page ? tieOf(match.file, page) : 'shared' }))
            .filter(({ tie }) => tie !== 'other');
        const likely = tied.some(({ tie }) => tie === 'own') ? tied.filter(({ tie }) => tie !== 'doubtful') : tied;
        const { complete } = await repository.sources();
        if (complete && likely.length === 1)
            return likely.map(locationOf)[0];
        // An address that does not depend on the page is broken wherever it is used, so a changed use is a true one.
        if (!isAddress(text) || !/^(?:\/|https?:)/.test(text))
            return undefined;
        const inOneFile = complete && new Set(likely.map(({ file }) => file)).size === 1;
        return likely
            .filter(({ tie }) => inOneFile || tie !== 'doubtful')
            .map(locationOf)
            .find(isChanged);
    }
    return async ({ text: written, url }) => {
        const text = written.trim();
        if (text.length < SHORTEST_IN_DOCUMENT || text.length > LONGEST_TEXT)
            return undefined;
        const page = url !== undefined && URL.canParse(url)
            ? { url, html: await served.text(url), file: await served.file(url) }
            : undefined;
        const own = findMatches(page?.file ? [page.file] : [], text).map(locationOf);
        if (own.length === 1)
            return own[0];
        if (own.length > 1)
            return isAddress(text) ? own.find(isChanged) : undefined;
        return isDistinctive(text) ? locateInRepository(text, page) : undefined;
    };
}
/** One plain word or number may come from anywhere: data, a dependency, or a computation. */
function isDistinctive(text) {
    if (isAddress(text))
        return true;
    return text.length >= SHORTEST_IN_REPOSITORY && /\p{L}/u.test(text) && !/^[A-Za-z][a-z]*$/.test(text);
}
function locationOf({ file, line }) {
    return { path: file.path, line };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
;// CONCATENATED MODULE: ./src/locate/repository.js






const MAX_FILES = 30_000;
const MAX_CHARACTERS = 64 * 1024 * 1024;
const READS_AT_ONCE = 32;
async function openRepository(workspace, changedLines) {
    const root = await (0,promises_.realpath)(workspace).catch(() => workspace);
    const listed = await listFiles(root);
    const paths = [...(listed ?? [])];
    const read = (0,memo/* memo */.p)(async (path) => {
        const text = await (0,source_file/* readText */.yR)((0,external_node_path_.join)(root, path));
        return text === undefined || (0,file_kinds/* isMinified */.oM)({ path, text }) ? undefined : { path, text };
    });
    const readAll = async (some) => (await Promise.all(some.map(read))).filter((file) => file !== undefined);
    async function readSources() {
        const wanted = paths.filter(file_kinds/* canHoldSource */.ft);
        wanted.sort((a, b) => Number(changedLines.has(b)) - Number(changedLines.has(a)));
        const files = [];
        let characters = 0;
        for (let next = 0; next < wanted.length; next += READS_AT_ONCE) {
            if (next >= MAX_FILES || characters >= MAX_CHARACTERS)
                return { files, complete: false };
            for (const file of await readAll(wanted.slice(next, next + READS_AT_ONCE))) {
                files.push(file);
                characters += file.text.length;
            }
        }
        return { files, complete: true };
    }
    let sources;
    return {
        async fileAt(diskPath) {
            const real = await (0,promises_.realpath)(diskPath).catch(() => undefined);
            if (real === undefined)
                return undefined;
            const path = (0,external_node_path_.relative)(root, real).split(external_node_path_.sep).join('/');
            const isOwn = listed ? listed.has(path) : !path.startsWith('../') && !(0,external_node_path_.isAbsolute)(path) && !(0,file_kinds/* isDependency */.yg)(path);
            return isOwn && isPortable(path) ? read(path) : undefined;
        },
        filesNamed: (0,memo/* memo */.p)((name) => readAll(paths.filter((path) => path === name || path.endsWith(`/${name}`)))),
        sources: () => (sources ??= readSources()),
    };
}
async function listFiles(root) {
    const list = async (...options) => (await (0,git/* tryGit */.Ii)(root, ['ls-files', '-z', ...options]))?.split('\0');
    const [tracked, untracked = []] = await Promise.all([list(), list('--others', '--exclude-standard')]);
    if (!tracked)
        return undefined;
    // An earlier run's report quotes the very strings that are searched for.
    const outputs = untracked.filter((path) => path.endsWith('/journal.jsonl')).map((path) => `${external_node_path_.posix.dirname(path)}/`);
    const written = untracked.filter((path) => !(0,file_kinds/* isInBuildFolder */.oE)(path) && !outputs.some((out) => path.startsWith(out)));
    return new Set([...tracked, ...written].filter((path) => isPortable(path) && !(0,file_kinds/* isDependency */.yg)(path)));
}
/** A report cannot hold a path that Windows would read as a drive or as another folder. */
function isPortable(path) {
    return path !== '' && !/^[a-z]:|\\/i.test(path);
}

;// CONCATENATED MODULE: ./src/locate/request-helper.js
/** A request whose address ends in a variable that is named for one: `fetch(url)`, `fetch(BASE + path)`. */
const FORWARDS = /\b(?:fetch|axios(?:\.\w+)?|ky(?:\.\w+)?)\((?:[^,()]{0,80}?[{+] ?)?(path|url|uri|endpoint|route|input|resource)\b[}`]{0,2}[,)]/;
/** Whether the line sends whatever its caller asks for, as an app's `api(path)` does, and so tells no request from another. */
async function isRequestHelper(repository, { path, line }) {
    const text = (await repository.filesNamed(path)).find((file) => file.path === path)?.text ?? '';
    const [, name] = FORWARDS.exec(text.split('\n')[line - 1] ?? '') ?? [];
    return name !== undefined && !new RegExp(`\\b(?:const|let|var) ${name} = ['"\`](?:/|http)`).test(text);
}

;// CONCATENATED MODULE: ./src/locate/served.js




function openServed(repository, options) {
    const ofApp = (compute) => {
        const once = (0,memo/* memo */.p)(compute);
        return async (url) => /^https?:/.test(url) && URL.canParse(url) && options.isAppUrl(url) ? once(url.replace(/#.*/s, '')) : undefined;
    };
    const text = ofApp(async (url) => {
        const answer = await options.fetchText(url).catch(() => undefined);
        return answer === undefined ? undefined : (0,source_file/* normalised */.Z7)(answer);
    });
    async function inServedFolder(url, answer) {
        const { serveRoot } = options;
        if (serveRoot === undefined)
            return undefined;
        // Only an answer can show that a single-page app's shell was served, and not an error page.
        const paths = [...pathsServing(pathOf(url)), ...(answer === undefined ? [] : ['index.html'])];
        for (const diskPath of paths.map((path) => (0,external_node_path_.join)(serveRoot, path))) {
            const file = await repository.fileAt(diskPath);
            if (file && (answer === undefined || answer === file.text))
                return file;
            // With no answer to compare, the first file that exists is the served one, even if it is not ours to point at.
            if (answer === undefined && (await (0,source_file/* readText */.yR)(diskPath)) !== undefined)
                return undefined;
        }
        return undefined;
    }
    async function identicalTo(url, answer) {
        if (!answer)
            return undefined;
        const copies = (await repository.sources()).files.filter((file) => file.text === answer);
        return closestByPath(copies, pathOf(url));
    }
    const file = ofApp(async (url) => {
        const answer = await text(url);
        return (await inServedFolder(url, answer)) ?? identicalTo(url, answer);
    });
    return { text, file };
}
/** The files that a static server tries: the path itself, then its clean-URL forms. */
function pathsServing(urlPath) {
    const path = external_node_path_.posix.normalize(urlPath.replaceAll('\\', '/'));
    const clean = [`${path.replace(/\/$/, '')}.html`, external_node_path_.posix.join(path, 'index.html')];
    if (path.endsWith('/'))
        clean.reverse();
    return [path, ...clean];
}

;// CONCATENATED MODULE: ./src/locate/locator.js





const MAX_CLUES = 40;
/** Keeps what it reads and fetches, so one locator serves one state of the workspace and the app. */
function createLocator(options) {
    const isChanged = ({ path, line }) => options.changedLines.get(path)?.has(line) ?? false;
    async function prepare() {
        const repository = await openRepository(options.workspace, options.changedLines);
        const served = openServed(repository, options);
        const byPosition = positionLocator(repository, served);
        const byText = textLocator(repository, served, isChanged);
        return async (clue) => {
            const location = await (clue.kind === 'position' ? byPosition(clue) : byText(clue));
            return { location, isHelper: location !== undefined && (await isRequestHelper(repository, location)) };
        };
    }
    let prepared;
    return {
        async locate(clues) {
            let best;
            let lastResort;
            for (const clue of clues.slice(0, MAX_CLUES)) {
                if (best && !isEquallyGood(clue, best.clue))
                    continue;
                const follow = await (prepared ??= prepare());
                const { location, isHelper } = await follow(clue);
                if (location && isChanged(location))
                    return location;
                if (isHelper)
                    lastResort ??= location;
                else if (location)
                    best ??= { clue, location };
            }
            return best?.location ?? lastResort;
        },
    };
}
/** Frames of one stack, or one string on several pages, are all true; a weaker clue must not win by being changed. */
function isEquallyGood(a, b) {
    return a.kind === 'text' && b.kind === 'text' ? a.text === b.text : a.kind === b.kind;
}

// EXTERNAL MODULE: ./src/scout/gather/render-clues.js
var render_clues = __webpack_require__(14155);
// EXTERNAL MODULE: ./src/scout/inspect/mark.js
var mark = __webpack_require__(57170);
// EXTERNAL MODULE: ./src/scout/sign-in/masking.js
var masking = __webpack_require__(31092);
;// CONCATENATED MODULE: ./src/scout/exhibits.js






const LARGEST_SOURCE = 30_000_000;
function serveRootOf({ settings }) {
    return settings.serve === undefined ? undefined : (0,external_node_path_.resolve)(settings.workingDirectory ?? '.', settings.serve);
}
/** Gives findings their screenshots and locations. A finding stands without either, so nothing here throws. */
class Exhibits {
    #context;
    #locator;
    /** Asked for along with the picture, which is when a tab shows the element. */
    #renderClues = new WeakMap();
    /** Any session can read a script, whatever its tab is doing. */
    #reader;
    #saving = Promise.resolve();
    constructor(context, site) {
        this.#context = context;
        this.#locator = createLocator({
            workspace: context.workspace,
            changedLines: context.changedLines,
            serveRoot: serveRootOf(context),
            isAppUrl: (url) => site.isApp(url),
            fetchText: (url) => this.#fetchText(url),
        });
    }
    async picture(entry, tab, selector) {
        const { id, sighting } = entry;
        this.#renderClues.set(sighting, (0,render_clues/* renderClues */.L)(tab, sighting.rule, selector));
        // Another page may have taken over the finding meanwhile, and its picture must be the one that stays.
        const path = await this.shoot({ ...sighting, id }, tab, selector, () => entry.sighting === sighting);
        if (path)
            entry.screenshot = path;
    }
    /** Saves a finding's screenshot, and gives its path. */
    async shoot({ id, title, viewport = 'desktop' }, tab, selector, isStillWanted = () => true) {
        const path = `screenshots/${id}.png`;
        try {
            const caption = this.#context.secrets.redact(title);
            const png = await (0,masking/* withSecretsMasked */.n)(tab, this.#context.secrets, () => (0,mark/* markedScreenshot */.$)(tab, { selector, viewport, caption }));
            if (!isStillWanted())
                return undefined;
            const save = () => this.#context.saveFile(path, png);
            await (this.#saving = this.#saving.then(save, save));
            return path;
        }
        catch (error) {
            this.#context.log.debug(`No screenshot for ${id}: ${(0,setup_error/* messageOf */.bD)(error)}`);
            return undefined;
        }
    }
    async locate(entry, session) {
        const { id, sighting } = entry;
        this.#reader = session;
        try {
            const location = await this.#locator.locate([
                ...sighting.clues,
                ...((await this.#renderClues.get(sighting)) ?? []),
            ]);
            if (entry.sighting === sighting)
                entry.location = location;
        }
        catch (error) {
            this.#context.log.debug(`No location for ${id}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        }
    }
    /** The line that these clues lead to, for a finding that was not sighted. */
    async follow(clues, session) {
        this.#reader = session;
        return this.#locator.locate(clues).catch(() => undefined);
    }
    async #fetchText(url) {
        const limits = { timeoutMs: this.#context.settings.pageTimeout * 1000, maxBytes: LARGEST_SOURCE };
        const answer = await this.#reader?.fetch(url, limits).catch(() => undefined);
        return answer?.status === 200 && !answer.truncated ? answer.body.toString() : undefined;
    }
}


/***/ }),

/***/ 66673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ changedPages)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70987);



const LARGEST_PAGE = 20_000_000;
/** The routes of the served pages among the changed files. */
async function changedPages(paths, workspace, serveRoot) {
    const routes = [];
    for (const path of [...paths].filter((name) => /\.html?$/i.test(name)).sort()) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, path);
        const segments = (0,_system_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(serveRoot, file)?.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
        // Error pages, layouts and fragments are not meant to be opened by their own address.
        if (!segments || segments.some((name) => /^[._]|^[45]\d[\dx]\.|^node_modules$/.test(name)))
            continue;
        const html = await textOf(file).catch(() => '');
        if (!/<(?:!doctype|html|title)\b/i.test(html))
            continue;
        const address = `/${segments.map((name) => name.replace(/[%?#]/g, encodeURIComponent)).join('/')}`;
        routes.push(new URL(address, 'http://app').pathname.replace(/\/index\.html$/, '/'));
    }
    return routes;
}
async function textOf(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file);
    return stats.isFile() && stats.size <= LARGEST_PAGE ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, 'utf8') : '';
}


/***/ }),

/***/ 10399:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ Frontier),
/* harmony export */   Wz: () => (/* binding */ isGuess),
/* harmony export */   ct: () => (/* binding */ SAMPLES)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);


/** Pages visited of each template. */
const SAMPLES = 3;
/** Pages visited that differ only in their parameters. */
const VARIANTS = 25;
/** Pages followed along a numbered series in which each leads to the next. */
const LONGEST_CHAIN = 20;
const FIRST = ['start', 'changed-source', 'changed', 'setting'];
/** A route read from the source may not be served: it can be behind a flag, or mounted elsewhere. */
function isGuess(lead) {
    return lead === 'source' || lead === 'changed-source';
}
/**
 * Decides which routes to visit, and in what order. The same calls in the same order give the same answers.
 * What is near the start goes first, and a section's pages count as further away the more of them there are.
 */
class Frontier {
    /** The routes handed out so far. */
    taken = [];
    /** The routes that the change is known to affect, the most directly affected first. */
    touched = new Set();
    #folder;
    #known = new Set();
    #waiting = new Map();
    #sampledOut = new Map();
    /** The guesses, each with the first other lead to the same page. */
    #guesses = new Map();
    #counts = new Map();
    /** What lies outside `folder`, where the start page is, may be another app and so goes last. */
    constructor(folder = '/') {
        this.#folder = folder;
    }
    add(route, lead, from) {
        const key = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route);
        if (lead === 'changed' || lead === 'changed-source')
            this.touched.add(route);
        if (this.#guesses.has(key) && !isGuess(lead))
            this.#guesses.set(key, this.#guesses.get(key) ?? [route, lead, from]);
        if (this.#known.has(key))
            return;
        if (isGuess(lead))
            this.#guesses.set(key, undefined);
        this.#known.add(key);
        const depth = from ? from.depth + 1 : lead === 'sitemap' ? 2 : 0;
        const chain = from && (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .seriesOf */ .Lf)(from.route) === (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .seriesOf */ .Lf)(route) ? from.chain + 1 : 0;
        if (FIRST.includes(lead)) {
            this.#waiting.set(key, { route, lead, depth, chain, rank: FIRST.indexOf(lead) - FIRST.length });
        }
        else if (chain >= LONGEST_CHAIN || (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .repeatsItself */ .ym)(route) || !this.#isSample(route)) {
            this.#sampledOut.set(key, route);
        }
        else {
            const crowding = Math.floor(Math.log2(this.#count(`section ${(0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .sectionOf */ .ZE)(route)}`)));
            const rank = depth + crowding + (route.startsWith(this.#folder) ? 0 : 100);
            this.#waiting.set(key, { route, lead, depth, chain, rank });
        }
    }
    /** Records a route that a redirect led to, which needs no visit of its own. */
    arrivedAt(route) {
        const key = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route);
        this.#known.add(key);
        this.#waiting.delete(key);
        this.#sampledOut.delete(key);
    }
    /** Forgets a guess that showed no page. If the app itself leads there, that is visited and judged after all. */
    withdraw(route) {
        const key = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route);
        const other = this.#guesses.get(key);
        this.#guesses.delete(key);
        this.#known.delete(key);
        if (other)
            this.add(...other);
    }
    take() {
        let best;
        for (const stop of this.#waiting.values())
            if (!best || stop.rank < best.rank)
                best = stop;
        if (!best)
            return undefined;
        this.#waiting.delete((0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(best.route));
        this.taken.push(best.route);
        return best;
    }
    /** Routes that would be visited next. */
    get waiting() {
        return [...this.#waiting.values()].map(({ route }) => route);
    }
    /** Routes left out because enough like them are visited. */
    get sampledOut() {
        return [...this.#sampledOut.values()];
    }
    #isSample(route) {
        if (this.#count(`template ${(0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(route)}`) > SAMPLES)
            return false;
        return (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route).query.length === 0 || this.#count(`path ${(0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze)(route)}`) <= VARIANTS;
    }
    #count(group) {
        const count = (this.#counts.get(group) ?? 0) + 1;
        this.#counts.set(group, count);
        return count;
    }
}


/***/ }),

/***/ 97771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   At: () => (/* binding */ describeSkipped),
/* harmony export */   UT: () => (/* binding */ Gaps)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

const MOST_SENTENCES = 40;
/** Why a route was not visited, as its entry in the coverage says it. */
const SKIPPED = {
    excluded: 'it is in `exclude`',
    'sign-out': 'it looks like signing out',
    destructive: 'it looks destructive',
    sampled: 'pages like it were visited',
    routes: '`max-routes` was reached',
    stopped: 'the run stopped first',
    'sign-in': 'it needs signing in',
    challenge: 'a bot challenge stands before it',
    elsewhere: 'it leads out of the app',
};
/** Collects what was not examined: one sentence for each cause, however many pages it struck. */
class Gaps {
    #subjects = new Map();
    /** `{}` in the sentence stands for its subjects, such as routes or requests. True if this one is new. */
    add(sentence, subject) {
        const subjects = this.#subjects.get(sentence) ?? new Set();
        const isNew = !subjects.has(subject);
        this.#subjects.set(sentence, subjects.add(subject));
        return isNew;
    }
    sentences() {
        const all = [...this.#subjects]
            .map(([sentence, subjects]) => sentence.replace('{}', () => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)([...subjects].sort().map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD))))
            .sort();
        const rest = all.length - MOST_SENTENCES;
        return rest > 0 ? [...all.slice(0, MOST_SENTENCES), `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rest, 'more gap')} not listed.`] : all;
    }
}
/** "3 routes were not visited because …: `/a`, `/b` and `/c`." */
function describeSkipped(reason, routes) {
    const plural = reason.startsWith('it ') ? reason.replace('it', 'each') : reason.replace(/\bit\b/g, 'them');
    const why = routes.length === 1 ? reason : plural;
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(routes.length, 'route was', 'routes were')} not examined because ${why}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD))}.`;
}


/***/ }),

/***/ 10805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ haltFor)
/* harmony export */ });
function haltFor({ signal: cancelled, clock, deadline }) {
    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), deadline - clock.now());
    const signal = AbortSignal.any([cancelled, timeUp.signal]);
    return {
        signal,
        race: (work) => new Promise((resolve, reject) => {
            signal.throwIfAborted();
            signal.addEventListener('abort', () => reject(signal.reason), { once: true });
            work().then(resolve, reject);
        }),
        release: () => clearTimeout(timer),
    };
}


/***/ }),

/***/ 39588:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ createInspector)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/inspect/checks.js + 23 modules
var inspect_checks = __webpack_require__(65488);
;// CONCATENATED MODULE: ./src/scout/inspect/probes/document-facts.js
/** Runs in the page. First lets entrances and transitions end, for a second at most. */
async function readDocumentFacts(kit, ignore) {
    const frame = window.frameElement;
    const isSealed = window !== window.top && (origin === 'null' || frame?.matches('[sandbox]:not([sandbox~=allow-scripts])'));
    const isForeign = isSealed || document.designMode === 'on' || (frame !== null && document.body?.isContentEditable);
    const isShown = frame ? kit.isVisible(frame) && !kit.isIgnored(frame, ignore) : innerWidth > 1;
    const isJudged = document.contentType.includes('html') && isShown && !isForeign;
    const ending = document.getAnimations().filter(({ playState, effect }) => {
        const { endTime, localTime } = effect?.getComputedTiming() ?? {};
        return playState === 'running' && Number(endTime) - Number(localTime) < 1000;
    });
    if (isJudged && ending.length > 0) {
        const ended = Promise.allSettled(ending.map(({ finished }) => finished));
        await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 1000))]);
    }
    const viewport = [...document.querySelectorAll('meta[name=viewport i]')].at(-1)?.content ?? '';
    const settings = viewport.toLowerCase().replaceAll(' ', '');
    const adaptsToPhone = settings.includes('width=device-width') || (settings.includes('initial-scale=1') && !/width=\d/.test(settings));
    return { isJudged, adaptsToPhone };
}

// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/inspect/inspector.js






/** Tabs can share one inspector: the order of their visits changes no key. */
function createInspector(options) {
    const checks = (0,inspect_checks/* wantedChecks */.x)(options.ignore, (rule) => options.isOn(rule));
    return { inspect: (tab) => inspect(tab, checks, options) };
}
async function inspect(tab, checks, options) {
    const seen = [];
    const failures = new Map();
    const factsOf = (frame) => (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).run(frame, readDocumentFacts, options.ignore);
    async function attempt(affected, work) {
        try {
            await work();
        }
        catch (error) {
            for (const { rule } of affected)
                if (!failures.has(rule))
                    failures.set(rule, reasonOf(error));
        }
    }
    /** Says whether the page adapts to a phone. */
    async function examine(viewport, wanted) {
        let adapts = false;
        for (const frame of [tab, ...tab.frames()]) {
            const applicable = wanted.filter(({ skipsFrames }) => frame === tab || !skipsFrames);
            await attempt(applicable, async () => {
                const { isJudged, adaptsToPhone } = await factsOf(frame);
                if (frame === tab)
                    adapts = adaptsToPhone;
                for (const check of isJudged ? applicable : []) {
                    await attempt([check], async () => void seen.push(...(await check.run(frame, { url: frame.url(), viewport }))));
                }
            });
        }
        return adapts;
    }
    const layout = checks.filter(({ isLayout }) => isLayout);
    if (checks.length > 0 && (await examine('desktop', checks)) && layout.length > 0) {
        await attempt(layout, async () => {
            try {
                await tab.resize('phone');
                await examine('phone', layout);
            }
            finally {
                await tab.resize('desktop');
            }
        });
    }
    return {
        sightings: distinct(seen.filter(({ rule }) => options.isOn(rule))),
        rules: checks.map(({ rule }) => rule).filter((rule) => !failures.has(rule)),
        gaps: [...new Set(failures.values())].map((reason) => {
            const rules = [...failures].filter(([, own]) => own === reason).map(([rule]) => rule);
            return `${rules.join(', ')} could not be checked: ${reason}`;
        }),
    };
}
/** The first sighting of each defect. A box that hides a control hides its text too, and is reported once. */
function distinct(sightings) {
    const first = new Map();
    for (const sighting of sightings) {
        const id = `${sighting.rule} ${sighting.key}`;
        if (!first.has(id))
            first.set(id, sighting);
    }
    return [...first.values()].filter(({ rule, key }) => rule !== 'clipped-text' || !first.has(`unreachable-control ${key}`));
}
function reasonOf(error) {
    const [firstLine = ''] = (0,setup_error/* messageOf */.bD)(error).split('\n');
    return (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(firstLine), 160);
}


/***/ }),

/***/ 57170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ markedScreenshot)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

/** A screenshot with the element outlined and captioned. The tab is left at desktop width, scrolled as it was. */
async function markedScreenshot(tab, { selector, viewport, caption }) {
    try {
        if (viewport !== 'desktop')
            await tab.resize(viewport);
        await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(tab, drawMark, { selector, caption: caption.replaceAll('`', '') });
        return await tab.screenshot();
    }
    finally {
        // A page that has moved on took the mark with it, but the tab's width lasts into the next page.
        await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(tab, () => document.querySelector('outrider-mark')?.restore?.()).catch(() => { });
        if (viewport !== 'desktop')
            await tab.resize('desktop');
    }
}
/** Styles go through the CSSOM and text through `textContent`, which no Content Security Policy forbids. */
function drawMark(kit, { selector, caption }) {
    const COLOUR = '#d6004c';
    const MARGIN = 4;
    const scrolled = [];
    /** Scrolls only what a user can: moving a box that hides its overflow would undo the defect on show. */
    function reveal(element) {
        const { documentElement, body, scrollingElement, defaultView } = element.ownerDocument;
        const ancestors = kit.lineage(element).slice(1);
        const before = ancestors.map((at) => [at, at.scrollLeft, at.scrollTop]);
        scrolled.push(...before);
        const isTall = element.getBoundingClientRect().height > innerHeight;
        element.scrollIntoView({ block: isTall ? 'start' : 'center', inline: 'nearest', behavior: 'instant' });
        for (const [at, left, top] of before) {
            const { overflowX, overflowY } = getComputedStyle(at);
            const isPage = at === documentElement || at === body || at === scrollingElement;
            if (isPage || overflowX === 'hidden')
                at.scrollTo({ left, behavior: 'instant' });
            if (!isPage && overflowY === 'hidden')
                at.scrollTo({ top, behavior: 'instant' });
        }
        if (defaultView?.frameElement)
            reveal(defaultView.frameElement);
    }
    function rememberFrames(element) {
        const frame = element.ownerDocument.defaultView?.frameElement;
        if (!frame)
            return;
        for (const at of kit.lineage(frame))
            scrolled.push([at, at.scrollLeft, at.scrollTop]);
        rememberFrames(frame);
    }
    function placeOf(element) {
        const box = element.getBoundingClientRect();
        const frame = element.ownerDocument.defaultView?.frameElement;
        if (!frame)
            return box;
        const { x, y } = placeOf(frame);
        return new DOMRect(box.x + x + frame.clientLeft, box.y + y + frame.clientTop, box.width, box.height);
    }
    /** The span on one axis, at least big enough to see and pulled into view. */
    function fit(start, end, room) {
        const from = Math.max(MARGIN, Math.min(start - MARGIN, room - MARGIN - 20));
        return [from, Math.min(room - MARGIN, Math.max(end + MARGIN, from + 20))];
    }
    const overlay = document.createElementNS('http://www.w3.org/1999/xhtml', 'outrider-mark');
    overlay.style.cssText = 'all:initial!important;position:fixed!important;inset:0!important;direction:ltr!important';
    overlay.restore = () => {
        overlay.remove();
        for (const [at, left, top] of scrolled.reverse())
            at.scrollTo({ left, top, behavior: 'instant' });
    };
    const shadow = overlay.attachShadow({ mode: 'closed' });
    const add = (css) => {
        const part = document.createElementNS('http://www.w3.org/1999/xhtml', 'div');
        part.style.cssText = `position:absolute;box-sizing:border-box;${css}`;
        return shadow.appendChild(part);
    };
    const named = selector ? kit.resolve(selector) : undefined;
    const drawn = named && kit.lineage(named).find((at) => at.getClientRects().length > 0);
    const target = drawn?.matches('html, body') ? undefined : drawn;
    if (target) {
        rememberFrames(target);
        reveal(target);
    }
    document.documentElement.append(overlay);
    // The top layer is the only place above a modal dialog.
    overlay.popover = 'manual';
    overlay.showPopover();
    const { clientWidth: width, clientHeight: height } = overlay;
    const label = add(`z-index:1;padding:6px 10px;background:${COLOUR};color:#fff;overflow-wrap:anywhere;
    font:600 14px/1.35 system-ui,sans-serif`);
    label.textContent = caption.slice(0, 240);
    if (!target) {
        label.style.inset = 'auto 0 0 0';
        return;
    }
    const box = placeOf(target);
    const [left, right] = fit(box.left, box.right, width);
    const [top, bottom] = fit(box.top, box.bottom, height);
    const sides = { '← ': box.right <= 0, '→ ': box.left >= width, '↑ ': box.bottom <= 0, '↓ ': box.top >= height };
    const arrow = Object.entries(sides).find(([, isBeyond]) => isBeyond)?.[0];
    if (arrow)
        label.prepend(`${arrow}Off screen: `);
    add(`left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px;border-radius:4px;
    border:3px ${arrow ? 'dashed' : 'solid'} ${COLOUR};box-shadow:0 0 0 2px #fff,0 0 0 100vmax rgb(0 0 0/.12)`);
    Object.assign(label.style, { width: 'max-content', maxWidth: `${Math.min(560, width - 2 * MARGIN)}px` });
    const above = top - label.offsetHeight - MARGIN;
    label.style.top = `${above >= 0 ? above : Math.min(bottom + MARGIN, height - label.offsetHeight - MARGIN)}px`;
    label.style.left = `${Math.min(left, width - label.offsetWidth - MARGIN)}px`;
}


/***/ }),

/***/ 31092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withSecretsMasked)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

const APART = '\u0000 ';
/** Takes a picture with the secrets in the page masked. The page is told only of text that it already has. */
async function withSecretsMasked(tab, secrets, picture) {
    const undo = [];
    try {
        for (const frame of [tab, ...tab.frames()]) {
            const texts = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(frame, swapTexts, 'read');
            const whole = texts.join(APART);
            if (secrets.redact(whole) === whole)
                continue;
            const swaps = texts.map((text) => [text, secrets.redact(text)]);
            const changed = swaps.filter(([from, to]) => from !== to);
            undo.push(() => (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(frame, swapTexts, 'restore'));
            await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(frame, swapTexts, changed);
        }
        return await picture();
    }
    finally {
        await Promise.allSettled(undo.map((restore) => restore()));
    }
}
/** Runs in the page: gives its texts and the values of its fields, after replacing some or putting them back. */
function swapTexts(kit, task) {
    const swaps = new Map(Array.isArray(task) ? task : []);
    const holders = kit.elements().flatMap((element) => {
        if (element.matches('input, textarea'))
            return element.matches('[type=file]') ? [] : [element];
        const nodes = element.matches('script, style')
            ? []
            : [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])];
        return nodes.filter((node) => node.nodeType === Node.TEXT_NODE);
    });
    const texts = holders.map((holder) => {
        const text = 'value' in holder ? holder.value : holder.data;
        const next = task === 'restore' ? holder.outriderText : swaps.get(text);
        if (next === undefined)
            return text;
        if (task === 'restore')
            delete holder.outriderText;
        else
            holder.outriderText = text;
        return 'value' in holder ? (holder.value = next) : (holder.data = next);
    });
    return task === 'read' ? [...new Set(texts)] : [];
}


/***/ }),

/***/ 58411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ Reads)
/* harmony export */ });
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96568);



/** What the pages of one role link to, ask for and show. */
class Reads {
    #site;
    #pages = new Map();
    constructor(site) {
        this.#site = site;
    }
    note(asked, { route, links, addresses, requests, wording }) {
        const site = this.#site;
        const data = requests
            .filter((request) => request.method === 'GET' && (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isData */ .$V)(request) && site.isApp(request.url))
            .filter(({ speculative, url }) => !speculative && !/[?&]_rsc=|\/_next\/|\/_nuxt\/|\/(?:assets|static|locales?|i18n)\//.test(url))
            .map(({ url }) => site.routeOf(url) ?? url);
        const linked = [...links.map(({ url }) => url), ...addresses].flatMap((url) => site.routeOf(url) ?? []);
        const page = { route, links: linked, data, text: wording.text };
        for (const name of [asked, route])
            this.#pages.set((0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(name), page);
    }
    /** What links lead to from these routes. A page that was only guessed at is not one of the role's own. */
    reachedFrom(starts) {
        const routes = new Set(starts);
        const pages = new Set();
        for (const route of routes) {
            const page = this.#pages.get((0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKey */ .Lt)(route));
            if (!page || pages.has(page))
                continue;
            pages.add(page);
            for (const link of page.links)
                routes.add(link);
        }
        const readOf = (kind, target, from) => ({
            kind,
            target,
            from,
            template: (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze)(target),
        });
        const reads = [
            ...[...pages].map(({ route }) => readOf('page', route, route)),
            ...[...pages].flatMap(({ route, data }) => data.toSorted().map((target) => readOf('data', target, route))),
        ];
        const templates = new Set([...[...routes].map(_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze), ...reads.map(({ template }) => template)]);
        return { reads, templates, texts: [...pages].map(({ text }) => text) };
    }
}


/***/ }),

/***/ 57469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ isLinked),
  p: () => (/* binding */ judgeSite)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
;// CONCATENATED MODULE: ./src/scout/rules/broken-link.js


/** For a link, on the page at `pageUrl`, to a route that is missing. */
function brokenLink(link, pageUrl, target, why) {
    return {
        rule: 'broken-link',
        key: (0,template/* pathTemplateOf */.Ze)(target),
        severity: 'medium',
        title: `Link to ${(0,base_text/* quote */.hD)(target)} is broken`,
        message: `Visitors who follow ${link.text ? (0,base_text/* quote */.hD)(link.text) : 'this link'} reach a page that does not exist: ${why}.`,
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


/** For a route that fails, or one that is missing though the settings or the sitemap name it. */
function pageLoadFailed(route, destination) {
    return {
        rule: 'page-load-failed',
        key: (0,template/* pathTemplateOf */.Ze)(route),
        severity: destination.state === 'missing' ? 'medium' : 'high',
        title: `Page ${(0,base_text/* quote */.hD)(route)} does not load`,
        message: `Visitors cannot open this page: ${destination.why}.`,
        viewport: 'desktop',
        expectation: { kind: 'page-loads', route, ...(destination.state === 'missing' && { missing: true }) },
        clues: [],
    };
}

;// CONCATENATED MODULE: ./src/scout/site-rules.js



/** Applies the rules that need more than one page. */
function judgeSite(links, deadEnds) {
    const targets = links.targets.sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
    const linked = deadEnds
        .filter((page) => isLinked(links, page))
        .map((place) => ({ sighting: (0,dead_end/* deadEnd */.C)(place.route), place, scene: { route: place.route } }));
    return [...targets.flatMap(judgeTarget), ...linked];
}
function isLinked(links, { asked, route }) {
    return links.at(asked).isLinked || links.at(route).isLinked;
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


/***/ }),

/***/ 89564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ readAtlas)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
;// CONCATENATED MODULE: ./src/scout/source-routes/pattern.js
function patternOf({ segments }) {
    return `/${segments.join('/')}`;
}
/** The path at which the page can be opened with no parameter made up, if there is one. */
function plainPathOf({ segments }) {
    const needed = segments.filter((segment) => !isOptional(segment));
    return needed.some(isParameter) ? undefined : `/${needed.map(encodeSegment).join('/')}`;
}
function matches({ segments }, path) {
    const words = path.split('/').filter(Boolean);
    // Every count of words that the segments so far can have taken, so that nothing is tried twice.
    let taken = new Set([0]);
    for (const segment of segments) {
        const next = new Set(isOptional(segment) ? taken : []);
        for (const count of taken) {
            if (count >= words.length)
                continue;
            if (!isParameter(segment) && encodeSegment(segment) !== words[count])
                continue;
            const most = isParameter(segment) && /[*+]$/.test(segment) ? words.length : count + 1;
            for (let end = count + 1; end <= most; end++)
                next.add(end);
        }
        taken = next;
    }
    return taken.has(words.length);
}
/** A file or folder name in the bracket notation of Next.js, Nuxt, SvelteKit and Astro. */
function bracketSegment(name) {
    if (!name.includes('['))
        return name;
    const parameter = /\w+/.exec(name.slice(name.indexOf('[')))?.[0] ?? 'id';
    if (name.startsWith('[['))
        return `:${parameter}${name.startsWith('[[...') ? '*' : '?'}`;
    return `:${parameter}${name.startsWith('[...') ? '+' : ''}`;
}
/** A path in the colon notation of React Router, Vue Router and Angular. */
function colonSegments(path) {
    return path
        .slice(0, 500)
        .replace(/\([^()]*\)/g, (expression) => (expression === '(.*)' ? '*' : ''))
        .split('/')
        .filter(Boolean)
        .map((name) => {
        if (name.startsWith('*'))
            return ':rest*';
        if (!name.includes(':'))
            return name.replace(/\?$/, '');
        return `:${/:(\w+)/.exec(name)?.[1] ?? 'id'}${/[?*+]$/.exec(name)?.[0] ?? ''}`;
    });
}
function isParameter(segment) {
    return segment.startsWith(':');
}
function isOptional(segment) {
    return isParameter(segment) && /[?*]$/.test(segment);
}
function encodeSegment(segment) {
    return new URL(`http://app/${segment.replace(/[?#\\]/g, encodeURIComponent)}`).pathname.slice(1);
}

;// CONCATENATED MODULE: ./src/scout/source-routes/atlas.js



const MOST_TOUCHED = 30;
/** Error pages, and pages that end a flow and make no sense without the token or state that it hands them. */
const NOT_BY_ITSELF = /\/(?:[45]\d\d|not-?found|error|[\w-]{0,30}(?:callback|success)|oauth2?|confirm(?:ation)?|verify[\w-]{0,30}|reset[\w-]{0,30}|redirect)(?:\/|$)/i;
/** Lays the routes that the source declares over the running app, and keeps track of which the crawl has met. */
class Atlas {
    /** What comes before a declared path in a route: a base path, and `#` for a hash router. */
    #prefix;
    #plainPaths;
    #touched;
    #unmet;
    #seen = new Set();
    #samples = new Map();
    constructor({ routes, touched, usesHash }, start) {
        const { path, hash } = (0,site/* partsOf */.CI)(start);
        this.#prefix = usesHash || hash ? `${path}${hash.startsWith('#!') ? '#!' : '#'}` : baseOf(path, routes);
        this.#plainPaths = new Set(routes.flatMap((route) => plainPathOf(route) ?? []));
        this.#touched = touched.slice(0, MOST_TOUCHED);
        this.#unmet = new Set(routes);
        this.meet(start);
    }
    /** The routes that the change affects and that need no parameter. */
    get touched() {
        return this.#addressesOf(this.#touched.filter((route) => this.#unmet.has(route)));
    }
    /** The routes that need no parameter and that nothing has led to. */
    get unlinked() {
        return this.#addressesOf([...this.#unmet]);
    }
    /** The patterns that need a parameter and that nothing has led to. */
    get unmatched() {
        return [...this.#unmet].filter((route) => !plainPathOf(route)).map((route) => this.#prefix + patternOf(route));
    }
    /** Notes a route that the app revealed. True if it is one of the first to show a page that the change affects. */
    meet(route) {
        const path = this.#declaredPathOf(route);
        if (path === undefined || this.#seen.has(path))
            return false;
        this.#seen.add(path);
        // `/users/new` is not an example of `/users/:id`.
        const shows = (declared) => matches(declared, path) && (!this.#plainPaths.has(path) || plainPathOf(declared) === path);
        for (const declared of this.#unmet)
            if (shows(declared))
                this.#unmet.delete(declared);
        const touched = this.#touched.find(shows);
        if (!touched)
            return false;
        const samples = (this.#samples.get(touched) ?? 0) + 1;
        this.#samples.set(touched, samples);
        return samples <= frontier/* SAMPLES */.ct;
    }
    #declaredPathOf(route) {
        const { path, hash } = (0,site/* partsOf */.CI)(route);
        const whole = path + (hash || (/#!?$/.exec(this.#prefix)?.[0] ?? ''));
        if (!`${whole}/`.startsWith(`${this.#prefix}/`))
            return undefined;
        return whole.slice(this.#prefix.length).replace(/(?:\/index)?\.html$|\/$/, '') || '/';
    }
    #addressesOf(routes) {
        const paths = routes.flatMap((route) => plainPathOf(route) ?? []).filter((path) => !NOT_BY_ITSELF.test(path));
        return [...new Set(paths)].map((path) => this.#prefix + path);
    }
}
/** The shortest start of the path that leaves a declared route, or nothing, after it. */
function baseOf(start, routes) {
    const words = start.split('/').filter((word) => word !== '' && word !== 'index.html');
    const cut = words.findIndex((_, index) => routes.some((route) => matches(route, words.slice(index).join('/'))));
    return ['', ...(cut < 0 ? words : words.slice(0, cut))].join('/');
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/base/memo.js
var memo = __webpack_require__(97729);
// EXTERNAL MODULE: ./src/locate/source-file.js
var source_file = __webpack_require__(30090);
;// CONCATENATED MODULE: ./src/scout/source-routes/project.js






const MOST_FILES = 30_000;
const NOT_SOURCE = /(?:^|\/)(?:node_modules|__\w{1,20}__)\/|^(?:\.|(?:dist|build|out|coverage|tests?|e2e|cypress|examples?)\/)|\.(?:test|spec|cy|stories|d)\.\w{1,6}$/;
const names = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).optional();
const manifestSchema = schemas/* object */.Ikc({ dependencies: names, devDependencies: names });
/** Undefined unless the folder is a package that depends on one of `frameworks`. */
async function openProject(folder, frameworks) {
    const read = (0,memo/* memo */.p)(async (path) => (await (0,source_file/* readText */.yR)((0,external_node_path_.join)(folder, path))) ?? '');
    const dependencies = dependenciesIn(await read('package.json'));
    const dependsOn = (...packages) => packages.some((name) => dependencies.has(name));
    if (!dependsOn(...frameworks))
        return undefined;
    const listed = await listFiles(folder);
    const others = new Set(listed.flatMap((path) => (path.endsWith('/package.json') ? path.slice(0, -12) : [])));
    const own = listed.filter((path) => !NOT_SOURCE.test(path) && !foldersOf(path).some((above) => others.has(above)));
    return { dependsOn, read, files: new Set(own.sort().slice(0, MOST_FILES)) };
}
/** `a/` and `a/b/` for `a/b/c`. */
function foldersOf(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
function dependenciesIn(manifest) {
    const { dependencies, devDependencies } = manifestSchema.safeParse((0,lenient/* jsonIn */.Y)(manifest)).data ?? {};
    return new Set(Object.keys({ ...dependencies, ...devDependencies }));
}
async function listFiles(folder) {
    const known = await (0,git/* tryGit */.Ii)(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    if (known)
        return known.split('\0').filter(Boolean);
    const { glob } = await __webpack_require__.e(/* import() */ 9970).then(__webpack_require__.bind(__webpack_require__, 9970));
    return glob('**', { cwd: folder, ignore: ['**/node_modules/**'], followSymbolicLinks: false, deep: 16 });
}

;// CONCATENATED MODULE: ./src/scout/source-routes/file-routers.js


const EXTENSIONS = ['tsx', 'jsx', 'ts', 'js', 'vue', 'svelte'];
const isGroup = (name) => name.startsWith('(') && name.endsWith(')');
const withoutIndex = (names) => (names.at(-1) === 'index' ? names.slice(0, -1) : names);
const isPrivate = (name) => name.startsWith('_');
const NEXT_APP = {
    roots: ['app/', 'src/app/'],
    page: /^(.*\/)?page\.(?:[jt]sx?|mdx?)$/,
    segmentsOf(names) {
        // `(.)photo` shows another route's page in a slot.
        if (names.some((name) => isPrivate(name) || name.startsWith('(.')))
            return undefined;
        const named = names.filter((name) => !isGroup(name) && !name.startsWith('@'));
        return named.map((name) => bracketSegment(name.replace(/^%5F/, '_')));
    },
    layouts: ['layout', 'template', 'loading'],
};
const NEXT_PAGES = {
    roots: ['pages/', 'src/pages/'],
    page: /^(.*)\.(?:[jt]sx?|mdx)$/,
    segmentsOf: (names) => names[0] === 'api' || names.some(isPrivate) ? undefined : withoutIndex(names).map(bracketSegment),
    layouts: ['_app', '_document'],
};
const NUXT = {
    roots: ['app/pages/', 'pages/', 'src/pages/'],
    page: /^(.*)\.vue$/,
    segmentsOf: (names) => names.some((name) => name.startsWith('-') || name === 'components')
        ? undefined
        : withoutIndex(names.map((name) => name.replace(/\.(?:client|server)$/, '')))
            .filter((name) => !isGroup(name))
            // Nuxt 2 marks a parameter with an underscore.
            .map((name) => (name.startsWith('_') ? `:${name.slice(1)}` : bracketSegment(name))),
    layouts: ['app', 'layouts/default'],
};
const SVELTEKIT = {
    roots: ['src/routes/'],
    page: /^(.*\/)?\+page(?:@[^/]{0,100})?\.(?:svelte|md|svx)$/,
    segmentsOf: (names) => names.filter((name) => !isGroup(name)).map(bracketSegment),
    layouts: ['+layout', '+layout.server'],
};
const ASTRO = {
    roots: ['src/pages/'],
    page: /^(.*)\.(?:astro|mdx?|html)$/,
    segmentsOf: (names) => (names.some(isPrivate) ? undefined : withoutIndex(names).map(bracketSegment)),
    layouts: [],
};
/** `flatRoutes()` of React Router, and Remix's default. */
const FLAT = {
    roots: ['app/routes/'],
    page: /^([^/]*)(?:\/route)?\.(?:[jt]sx|mdx)$/,
    segmentsOf([name = '']) {
        if (name.includes('[') || name.startsWith('api.'))
            return undefined;
        return name
            .split('.')
            .filter((part) => !isPrivate(part))
            .map((part) => {
            const bare = part.replace(/^\(|[)_]$/g, '');
            if (bare === '$')
                return ':rest*';
            return bare.startsWith('$') ? `:${bare.slice(1)}${isGroup(part) ? '?' : ''}` : bare;
        });
    },
    layouts: ['root'],
};
const BY_PACKAGE = {
    next: [NEXT_APP, NEXT_PAGES],
    nuxt: [NUXT],
    '@sveltejs/kit': [SVELTEKIT],
    astro: [ASTRO],
    '@react-router/fs-routes': [FLAT],
    '@remix-run/react': [FLAT],
};
const FILE_ROUTER_PACKAGES = Object.keys(BY_PACKAGE);
/** The pages of the frameworks that route by file name. */
function fileRoutes(project) {
    return Object.entries(BY_PACKAGE)
        .flatMap(([name, routers]) => (project.dependsOn(name) ? routers : []))
        .flatMap((router) => router.roots.map((root) => routesUnder(root, router, project)).find(({ length }) => length > 0) ?? []);
}
function routesUnder(root, router, { files }) {
    return [...files].flatMap((file) => {
        const match = file.startsWith(root) && router.page.exec(file.slice(root.length));
        const segments = match && router.segmentsOf((match[1] ?? '').split('/').filter(Boolean));
        if (!segments)
            return [];
        const own = file.slice(0, file.lastIndexOf('.'));
        const layouts = ['', ...foldersOf(file)].flatMap((folder) => router.layouts.map((name) => folder + name));
        const companions = [own, `${own}.server`, ...layouts].flatMap((stem) => EXTENSIONS.map((end) => `${stem}.${end}`));
        return { segments, files: [...new Set([file, ...companions.filter((path) => files.has(path))])] };
    });
}

;// CONCATENATED MODULE: ./src/scout/source-routes/imports.js


const ENDINGS = ['.tsx', '.ts', '.jsx', '.js', '.mjs', '.vue', '.svelte', '.astro'];
const IMPORT = /\b(?:from|import|require|use|templateUrl:|styleUrls?:|layout:)\s{0,20}[([]?\s{0,20}['"]([^'"\n]{1,300})['"]/g;
const PATHS_ENTRY = /"([^"*\n]{1,100})\*"\s{0,20}:\s{0,20}\[\s{0,40}"([^"*\n]{0,200})\*"/g;
const USUAL_ALIASES = [
    ['$lib', 'src/lib'],
    ...['@/', '~/', '~~/', ''].flatMap((prefix) => ['src/', 'app/', ''].map((folder) => [prefix, folder])),
];
async function readImports(project) {
    const aliases = [...(await configuredAliases(project)), ...USUAL_ALIASES];
    const components = project.dependsOn('nuxt') ? autoImported(project) : new Map();
    function fileAt(path) {
        const stem = path.replace(/\.jsx?$/, '');
        const endings = ENDINGS.flatMap((ending) => [stem + ending, `${path}/index${ending}`]);
        return [path, ...endings].find((candidate) => project.files.has(candidate));
    }
    function resolve(specifier, file) {
        if (specifier.startsWith('.'))
            return fileAt(external_node_path_.posix.join(external_node_path_.posix.dirname(file), specifier));
        return aliases
            .filter(([prefix]) => specifier.startsWith(prefix))
            .map(([prefix, folder]) => fileAt(external_node_path_.posix.join(folder, specifier.slice(prefix.length))))
            .find(Boolean);
    }
    const of = (0,memo/* memo */.p)(async (file) => {
        const text = await project.read(file);
        const imported = [...text.matchAll(IMPORT)].flatMap(([, specifier = '']) => resolve(specifier, file) ?? []);
        const used = [...text.matchAll(/<([\w-]+)/g)].flatMap(([, tag = '']) => components.get(lettersOf(tag)) ?? []);
        return [...new Set([...imported, ...used])];
    });
    return { resolve, of };
}
/** A tsconfig may hold comments, so its `paths` are picked out rather than parsed. */
async function configuredAliases({ read }) {
    const configs = await Promise.all(['tsconfig.json', 'tsconfig.app.json', 'jsconfig.json'].map(read));
    return configs.flatMap((text) => {
        const base = /"baseUrl"\s{0,20}:\s{0,20}"([^"\n]{0,200})"/.exec(text)?.[1] ?? '.';
        const entries = [...text.matchAll(PATHS_ENTRY)].slice(0, 100);
        return entries.map(([, prefix = '', folder = '']) => [prefix, external_node_path_.posix.join(base, folder)]);
    });
}
/** Nuxt lets a template use `components/cart/Total.vue` as `<CartTotal>` with no import. */
function autoImported({ files }) {
    return new Map([...files].flatMap((file) => {
        const name = /^(?:app\/|src\/)?components\/(.*)\.vue$/.exec(file)?.[1];
        return name
            ? [external_node_path_.posix.basename(name), name.replace(/\/index$/, '')].map((tag) => [lettersOf(tag), file])
            : [];
    }));
}
function lettersOf(name) {
    return name.replace(/[/_-]/g, '').toLowerCase();
}

// EXTERNAL MODULE: ./src/system/syntax-tree.js
var syntax_tree = __webpack_require__(74057);
;// CONCATENATED MODULE: ./src/scout/source-routes/route-syntax.js
const VIEWS = ['component', 'components', 'element', 'Component', 'lazy', 'loadComponent'];
const CONFIG_CALLS = ['route', 'index', 'layout', 'prefix'];
const DEEPEST = 100;
/** The routes that a file declares, by the name of the variable that holds them. */
function readTables(root, isRouteConfig) {
    const origins = originsIn(root);
    const referencesIn = (node) => node
        ? [
            ...dynamicImportsIn(node),
            ...node.descendantsOfType('identifier').flatMap(({ text }) => origins.get(text) ?? { name: text }),
        ]
        : [];
    function declarationsIn(node, depth) {
        if (!node || depth > DEEPEST)
            return [];
        const own = fromObject(node, depth) ?? fromElement(node, depth) ?? fromCall(node, depth);
        return own ? [own] : node.namedChildren.flatMap((child) => declarationsIn(child, depth + 1));
    }
    function fromFields(node, fields, children) {
        const views = VIEWS.flatMap((name) => referencesIn(fields.get(name)));
        const listed = fields.get('children');
        const named = (listed?.type === 'array' ? listed.namedChildren : [listed]).filter((item) => item?.type === 'identifier' || item?.type === 'spread_element');
        const isForward = views.some(({ name }) => name === 'Navigate' || name === 'Redirect');
        return {
            path: fields.has('path') ? literalOf(fields.get('path')) : '',
            line: (fields.get('path') ?? node).startPosition.row + 1,
            isPage: VIEWS.some((name) => fields.has(name)) && !isForward && !fields.has('outlet'),
            views,
            children,
            mounts: [...named, fields.get('loadChildren')].flatMap(referencesIn),
        };
    }
    function fromObject(node, depth) {
        if (node.type !== 'object')
            return undefined;
        const fields = new Map(node.namedChildren.map((member) => {
            const key = member.childForFieldName('key') ?? member.childForFieldName('name') ?? member;
            return [literalOf(key) ?? key.text, member.childForFieldName('value') ?? member];
        }));
        const nests = fields.has('children') || fields.has('loadChildren');
        const hasView = VIEWS.some((name) => fields.has(name));
        const isRoute = fields.has('path') || fields.has('index') ? hasView || nests : hasView && nests;
        return isRoute ? fromFields(node, fields, declarationsIn(fields.get('children'), depth + 1)) : undefined;
    }
    function fromElement(node, depth) {
        const tag = node.type === 'jsx_self_closing_element' ? node : node.childForFieldName('open_tag');
        if (!tag?.childForFieldName('name')?.text.endsWith('Route'))
            return undefined;
        const attributes = tag.namedChildren.filter(({ type }) => type === 'jsx_attribute');
        const fields = new Map(attributes.map(({ namedChildren: [name, value] }) => [name?.text ?? '', value]));
        const inside = tag === node ? [] : node.namedChildren.slice(1, -1);
        const children = inside.flatMap((child) => declarationsIn(child, depth + 1));
        // Before version 6, a route's page was its content.
        if (children.length === 0 && inside.length > 0 && !fields.has('element'))
            fields.set('element', node);
        return fromFields(node, fields, children);
    }
    function fromCall(node, depth) {
        const name = isRouteConfig && node.type === 'call_expression' && node.childForFieldName('function')?.text;
        if (!name || !CONFIG_CALLS.includes(name))
            return undefined;
        const given = node.childForFieldName('arguments')?.namedChildren ?? [];
        const file = name === 'prefix' ? undefined : literalOf(given[name === 'route' ? 1 : 0]);
        return {
            path: name === 'route' || name === 'prefix' ? literalOf(given[0]) : '',
            line: node.startPosition.row + 1,
            // A module with no markup is a resource route.
            isPage: name !== 'layout' && file?.endsWith('x') === true,
            views: file ? [{ specifier: `./${file}` }] : [],
            children: given.flatMap((argument) => declarationsIn(argument, depth + 1)),
            mounts: [],
        };
    }
    const tables = new Map();
    for (const statement of root.namedChildren) {
        const name = (statement.childForFieldName('declaration') ?? statement).firstNamedChild?.childForFieldName('name');
        const found = declarationsIn(statement, 0);
        if (found.length > 0)
            tables.set(name?.text ?? `line ${statement.startPosition.row}`, found);
    }
    return tables;
}
/** Where each imported name comes from, be it by a statement or by `lazy(() => import(…))`. */
function originsIn(root) {
    const origins = new Map();
    for (const statement of root.namedChildren) {
        const specifier = literalOf(statement.childForFieldName('source'));
        const [loaded] = statement.type === 'lexical_declaration' ? dynamicImportsIn(statement) : [];
        const names = specifier || loaded ? statement.descendantsOfType('identifier') : [];
        if (specifier)
            for (const { text } of names)
                origins.set(text, { specifier, name: text });
        else if (loaded && names[0] && !statement.text.includes('path'))
            origins.set(names[0].text, loaded);
    }
    return origins;
}
function dynamicImportsIn(node) {
    return node.descendantsOfType('import').map(({ parent }) => ({
        specifier: literalOf(parent?.childForFieldName('arguments')?.namedChildren.find(({ type }) => type !== 'comment')),
    }));
}
function literalOf(node) {
    const inner = node?.type === 'jsx_expression' ? node.firstNamedChild : node;
    const isLiteral = inner?.type === 'string' || (inner?.type === 'template_string' && !inner.text.includes('${'));
    return isLiteral ? inner.text.slice(1, -1) : undefined;
}

;// CONCATENATED MODULE: ./src/scout/source-routes/route-tables.js



const TABLE_ROUTER_PACKAGES = ['react-router', 'react-router-dom', 'vue-router', '@angular/router'];
const MOST_READ = 5000;
const MOST_PARSED = 200;
const LARGEST_PARSED = 200_000;
const MOST_STEPS = 20_000;
const route_tables_DEEPEST = 20;
const NAMED_FOR_ROUTES = /rout(?:e|ing)/i;
const USES_ROUTER = /['"](?:react-router|vue-router|@angular\/router)/;
const USES_HASH = /\b(?:createHashRouter\(|createWebHashHistory\(|withHashLocation\(|useHash: ?true|mode: ?['"]hash)|<HashRouter\b|HashRouter as /;
/** The pages of the routers that are configured in code: React Router, Vue Router and Angular. */
async function tableRoutes(project, imports) {
    const { tablesByFile, usesHash } = await findTables(project);
    const mounted = new Map();
    async function tablesAt({ specifier, name }, from, isModule) {
        const file = specifier === undefined ? from : imports.resolve(specifier, from);
        if (file === undefined)
            return [];
        const tables = tablesByFile.get(file) ?? [];
        const named = tables.filter((table) => table.name === name);
        if (named.length > 0 || specifier === undefined)
            return named;
        if (tables.length > 0 || !isModule)
            return tables;
        // An Angular module keeps its routes in a routing module beside it.
        return (await imports.of(file)).flatMap((imported) => tablesByFile.get(imported) ?? []);
    }
    async function link(declaration, file) {
        // In React Router, the view of `admin/*` may hold routes of its own.
        const views = declaration.path?.endsWith('/*') ? declaration.views : [];
        const tables = await Promise.all([
            ...declaration.mounts.map((reference) => tablesAt(reference, file, true)),
            ...views.map((reference) => tablesAt(reference, file, false)),
        ]);
        mounted.set(declaration, [...new Set(tables.flat())]);
        for (const child of declaration.children)
            await link(child, file);
    }
    const routes = [];
    let steps = 0;
    function walk(declaration, file, parent, depth) {
        const { path, line, isPage, views, children } = declaration;
        if (path === undefined || depth > route_tables_DEEPEST || ++steps > MOST_STEPS)
            return;
        const own = colonSegments(path);
        const takesRest = own.at(-1)?.endsWith('*') === true;
        // A leading slash starts from the root, except in routes that a view holds.
        const isAbsolute = path.startsWith('/') && parent.segments.at(-1) !== ':rest*';
        const above = isAbsolute ? [] : parent.segments.filter((segment) => segment !== ':rest*');
        const viewFiles = views.flatMap(({ specifier }) => (specifier && imports.resolve(specifier, file)) || []);
        const route = { segments: [...above, ...own], files: [...viewFiles, ...parent.files], declared: { file, line } };
        const tables = mounted.get(declaration) ?? [];
        const isLayout = own.length === 0 && children.length > 0;
        const isNotFound = takesRest && own.length === 1;
        if (isPage && !isLayout && !isNotFound)
            routes.push(route);
        for (const child of children)
            walk(child, file, route, depth + 1);
        for (const table of tables)
            for (const child of table.declarations)
                walk(child, table.file, route, depth + 1);
    }
    const tables = [...tablesByFile.values()].flat();
    for (const { file, declarations } of tables)
        for (const declaration of declarations)
            await link(declaration, file);
    const nested = new Set([...mounted.values()].flat());
    for (const { file, declarations } of tables.filter((table) => !nested.has(table))) {
        for (const declaration of declarations)
            walk(declaration, file, { segments: [], files: [] }, 0);
    }
    return { routes, usesHash };
}
async function findTables(project) {
    const scripts = [...project.files]
        .filter((file) => /\.m?[jt]sx?$/.test(file))
        .sort((a, b) => Number(NAMED_FOR_ROUTES.test(b)) - Number(NAMED_FOR_ROUTES.test(a)));
    const tablesByFile = new Map();
    let usesHash = false;
    for (const file of scripts.slice(0, MOST_READ)) {
        const text = await project.read(file);
        const isRouteConfig = text.includes('@react-router/dev/routes');
        const isAboutRoutes = USES_ROUTER.test(text) || NAMED_FOR_ROUTES.test(file);
        usesHash ||= isAboutRoutes && USES_HASH.test(text);
        const mayDeclare = isRouteConfig || (isAboutRoutes && /\bpath['"]? ?[:=]/.test(text));
        if (!mayDeclare || text.length > LARGEST_PARSED || tablesByFile.size >= MOST_PARSED)
            continue;
        const grammar = file.endsWith('ts') ? 'typescript' : 'tsx';
        const found = await (0,syntax_tree/* withTree */.H)(grammar, text, (root) => readTables(root, isRouteConfig));
        tablesByFile.set(file, [...(found ?? [])].map(([name, declarations]) => ({ file, name, declarations })));
    }
    return { tablesByFile, usesHash };
}

;// CONCATENATED MODULE: ./src/scout/source-routes/touched.js
const LEVELS = 4;
const touched_MOST_READ = 5000;
/** The routes that a change can show on, the most directly affected first. */
async function touchedRoutes(routes, imports, changed) {
    if (changed.size === 0)
        return [];
    const importers = await importersBelow(routes, imports);
    const distances = new Map([...changed.keys()].map((file) => [file, 0]));
    // A map also iterates over what is added meanwhile, which makes this a breadth-first search.
    for (const [file, distance] of distances) {
        for (const importer of distance < LEVELS ? (importers.get(file) ?? []) : []) {
            if (!distances.has(importer))
                distances.set(importer, distance + 1);
        }
    }
    const distanceOf = ({ files, declared }) => declared && changed.get(declared.file)?.has(declared.line)
        ? 0
        : // The first file is the page itself, which goes before a layout that many share.
            Math.min(...files.map((file, index) => (distances.get(file) ?? Infinity) + (index === 0 ? 0 : LEVELS)));
    return routes
        .map((route) => ({ route, distance: distanceOf(route) }))
        .filter(({ distance }) => distance < Infinity)
        .sort((a, b) => a.distance - b.distance)
        .map(({ route }) => route);
}
async function importersBelow(routes, imports) {
    // A table of routes imports every page, so a page that imports it would seem to depend on them all.
    const tables = new Set(routes.map(({ declared }) => declared?.file));
    const levels = new Map(routes.flatMap(({ files }) => files.map((file) => [file, 0])));
    const importers = new Map();
    let reads = 0;
    for (const [file, level] of levels) {
        if (level >= LEVELS || ++reads > touched_MOST_READ)
            break;
        for (const imported of tables.has(file) ? [] : await imports.of(file)) {
            const known = importers.get(imported) ?? [];
            importers.set(imported, known);
            known.push(file);
            if (!levels.has(imported))
                levels.set(imported, level + 1);
        }
    }
    return importers;
}

;// CONCATENATED MODULE: ./src/scout/source-routes/read-source.js







const MOST_ROUTES = 2000;
const NO_ROUTES = { routes: [], touched: [], usesHash: false };
/** Reads the routes of the package in `folder`, running none of its code. Paths in `changed` start at `workspace`. */
async function readSourceRoutes(folder, workspace, changed) {
    const project = await openProject(folder, [...FILE_ROUTER_PACKAGES, ...TABLE_ROUTER_PACKAGES]);
    if (!project)
        return NO_ROUTES;
    const imports = await readImports(project);
    const byFile = fileRoutes(project);
    // A framework that routes by file name brings a router of its own along.
    const hasTables = byFile.length === 0 && project.dependsOn(...TABLE_ROUTER_PACKAGES);
    const found = hasTables ? await tableRoutes(project, imports) : { routes: byFile, usesHash: false };
    const routes = found.routes.slice(0, MOST_ROUTES);
    const [home, root] = await Promise.all([(0,promises_.realpath)(folder), (0,promises_.realpath)(workspace)]);
    const own = new Map([...changed].map(([path, lines]) => [(0,external_node_path_.relative)(home, (0,external_node_path_.join)(root, path)).replaceAll(external_node_path_.sep, '/'), lines]));
    return { routes, touched: await touchedRoutes(routes, imports, own), usesHash: found.usesHash };
}

;// CONCATENATED MODULE: ./src/scout/source-routes/read-atlas.js





/** The atlas of the app in `working-directory`. Undefined if its source declares no route. */
async function readAtlas(context, start, landed = start) {
    const { settings, workspace, changedLines, log } = context;
    try {
        const declared = await readSourceRoutes((0,external_node_path_.resolve)(settings.workingDirectory ?? '.'), workspace, changedLines);
        if (declared.routes.length === 0)
            return undefined;
        log.debug(`The source declares ${(0,base_text/* count */.U9)(declared.routes.length, 'route')}.`);
        // A server may forward to the app's base path, and a router to its hash.
        const showsBase = landed.includes('#') || (start === '/' && landed.endsWith('/'));
        return new Atlas(declared, showsBase ? landed : start);
    }
    catch (error) {
        log.warning(`Routes could not be read from the source: ${(0,setup_error/* messageOf */.bD)(error)}`);
        return undefined;
    }
}


/***/ }),

/***/ 23480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ Survey)
});

// EXTERNAL MODULE: ./src/findings/shard.js
var shard = __webpack_require__(21028);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
;// CONCATENATED MODULE: ./src/scout/link-book.js

/** Which pages link where, and what is there. */
class LinkBook {
    #targets = new Map();
    refer(route, referrer) {
        const target = this.at(route);
        target.isLinked ||= !referrer.link.opensAside && (0,site/* pageKey */.Lt)(referrer.route) !== (0,site/* pageKey */.Lt)(route);
        if (target.destination?.state !== 'fine')
            target.referrers.push(referrer);
    }
    resolve(route, destination) {
        const target = Object.assign(this.at(route), { route, destination });
        if (destination.state === 'fine')
            target.referrers = [];
    }
    at(route) {
        const key = (0,site/* pageKey */.Lt)(route);
        const target = this.#targets.get(key) ?? { route, referrers: [], isLinked: false, isPromised: false };
        this.#targets.set(key, target);
        return target;
    }
    get targets() {
        return [...this.#targets.values()];
    }
    /** Linked routes that nothing has asked for yet, in an order that does not depend on which page finished first. */
    unresolved() {
        const firstOrder = ({ referrers }) => referrers.reduce((least, { order }) => Math.min(least, order), Infinity);
        return this.targets
            .filter(({ destination, referrers }) => !destination && referrers.length > 0)
            .map((target) => ({ target, order: firstOrder(target) }))
            .sort((a, b) => a.order - b.order || a.target.route.localeCompare(b.target.route, 'en', { numeric: true }))
            .map(({ target }) => target);
    }
}

// EXTERNAL MODULE: ./src/scout/site-rules.js + 2 modules
var site_rules = __webpack_require__(57469);
;// CONCATENATED MODULE: ./src/scout/survey.js





const MOST_SKIPPED_LISTED = 1000;
/** Skipping these hides no page, so the survey can be whole without them. */
const LEADS_TO_NO_PAGE = [gaps/* SKIPPED */.$O['sign-out'], gaps/* SKIPPED */.$O.elsewhere];
/** What has been examined so far, and what has not. It can be read at any moment. */
class Survey {
    links = new LinkBook();
    gaps = new gaps/* Gaps */.UT();
    /** Pages that showed nothing, or an error screen. */
    crashed = new Set();
    deadEnds = [];
    #isOn;
    #pages = new Map();
    #vacant = new Set();
    #explored = new Set();
    #shortfalls = new Map();
    #visited = new Set();
    #skipped = new Map();
    #foreign = new Set();
    #isHindered = false;
    #isOperated = false;
    constructor(isOn) {
        this.#isOn = isOn;
    }
    /** Routes that showed a page. */
    get pages() {
        return [...this.#pages.keys()];
    }
    examined(route, rules) {
        this.#visited.add(route);
        this.#pages.set(route, new Set([...(this.#pages.get(route) ?? []), ...rules]));
    }
    /** Every control and form of the page was operated. */
    explored(route, rules) {
        this.#explored.add(route);
        const missed = this.#shortfalls.get(route);
        this.examined(route, rules.filter((rule) => !missed?.has(rule)));
    }
    /** Some of the page's controls or forms could not be judged by these rules. */
    fellShort(route, rules) {
        this.#shortfalls.set(route, new Set([...(this.#shortfalls.get(route) ?? []), ...rules]));
    }
    /** No page has controls left to operate. Until then, one that pages share may be waiting on any of them. */
    operated() {
        this.#isOperated = true;
    }
    /** A tab went there, and found no page to examine. */
    visited(route) {
        this.#visited.add(route);
    }
    /** The route is missing, a file or has moved, so no defect of a page can be there. */
    vacant(route) {
        this.#vacant.add(route);
    }
    /** Another shard examines this route. This one loads it only to see where it leads. */
    leave(route) {
        this.#foreign.add((0,site/* pageKey */.Lt)(route));
    }
    isForeign(route) {
        return this.#foreign.has((0,site/* pageKey */.Lt)(route));
    }
    /** Their owners report them. The unlinked ones stay, since only this shard may find the control that leads there. */
    dropForeignDeadEnds() {
        this.deadEnds = this.deadEnds.filter((page) => !this.isForeign(page.route) || !(0,site_rules/* isLinked */.G)(this.links, page));
    }
    skip(route, reason) {
        if (!this.#skipped.has(route))
            this.#skipped.set(route, reason);
    }
    wasSkipped(route, reason) {
        return this.#skipped.get(route) === reason;
    }
    /** Something may have kept links, and so whole pages, from being seen. */
    hindered() {
        this.#isHindered = true;
    }
    coverage({ unvisited, isFinished }) {
        const visitedKeys = new Set([...this.#visited].map(site/* pageKey */.Lt));
        const skipped = [...new Map([...unvisited, ...this.#skipped])]
            .filter(([route]) => !visitedKeys.has((0,site/* pageKey */.Lt)(route)) && !this.#vacant.has(route))
            .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
        const reasons = [...new Set(skipped.map(([, reason]) => reason))].sort();
        const exhaustive = isFinished && !this.#isHindered && reasons.every((reason) => LEADS_TO_NO_PAGE.includes(reason));
        const routesFor = (reason) => skipped.filter(([, own]) => own === reason).map(([route]) => route);
        const routes = [
            ...[...this.#visited].sort().map((route) => this.#coverageOf(route)),
            ...skipped.slice(0, MOST_SKIPPED_LISTED).map(([route, reason]) => ({ route, state: 'skipped', reason })),
        ];
        return {
            routes,
            gaps: [...reasons.map((reason) => (0,gaps/* describeSkipped */.At)(reason, routesFor(reason))), ...this.gaps.sentences()],
            examined: this.#examined(exhaustive),
        };
    }
    #coverageOf(route) {
        if (this.isForeign(route))
            return { route, state: 'skipped', reason: shard/* LEFT_TO_ANOTHER */.MF };
        return { route, state: this.#explored.has(route) ? 'explored' : 'visited' };
    }
    #examined(exhaustive) {
        const { targets } = this.links;
        const unchecked = targets.filter(({ destination: to }) => !to || (to.state === 'withheld' && to.mayBeMissing));
        const withUncheckedLinks = new Set(unchecked.flatMap(({ referrers }) => referrers.map(({ route }) => route)));
        const rulesAt = new Map();
        for (const { route, destination } of targets) {
            if (destination && destination.state !== 'withheld')
                rulesAt.set(route, ['page-load-failed']);
        }
        const everyRule = new Set([...this.#pages.values()].flatMap((rules) => [...rules]));
        for (const route of this.#vacant)
            rulesAt.set(route, ['page-load-failed', ...everyRule]);
        for (const [route, rules] of this.#pages) {
            const done = [...rules].filter((rule) => rule !== 'broken-link' || !withUncheckedLinks.has(route));
            rulesAt.set(route, ['page-load-failed', ...done]);
        }
        const entries = new Map();
        for (const route of [...rulesAt.keys()].sort()) {
            // A route with no page is cleared of the rules applied elsewhere, and its owner may have had no page to apply them to.
            const foreign = this.isForeign(route);
            if (foreign && (!this.#vacant.has(route) || this.#pages.has(route)))
                continue;
            // The inspection has its own reasons to name `axe/*`, of which single rules may be on.
            const rules = [...new Set(rulesAt.get(route))].filter((rule) => rule.endsWith('*') || this.#isOn(rule)).sort();
            const operated = this.#operatedAt(route, rules);
            const key = JSON.stringify([rules, operated, foreign]);
            const entry = entries.get(key) ?? {
                source: 'scout',
                rules,
                ...(operated && { operated }),
                places: [],
                exhaustive,
                ...(foreign && { foreign }),
            };
            entries.set(key, entry);
            entry.places.push(route);
        }
        return [...entries.values()];
    }
    #operatedAt(route, rules) {
        if (!this.#pages.has(route))
            return this.#vacant.has(route) ? rules : undefined;
        if (!this.#isOperated || !this.#explored.has(route))
            return undefined;
        return rules.filter((rule) => !this.#shortfalls.get(route)?.has(rule));
    }
}


/***/ }),

/***/ 87273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ visit)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/arrive.js
var arrive = __webpack_require__(71585);
// EXTERNAL MODULE: ./src/scout/faults/probe-reads.js
var probe_reads = __webpack_require__(39334);
// EXTERNAL MODULE: ./src/scout/controls/obstacles.js
var obstacles = __webpack_require__(50913);
// EXTERNAL MODULE: ./src/scout/controls/probes/view.js
var probes_view = __webpack_require__(20966);
// EXTERNAL MODULE: ./src/scout/controls/state.js + 4 modules
var state = __webpack_require__(33149);
;// CONCATENATED MODULE: ./src/scout/controls/previews.js





/**
 * Notes what a page offers while the crawl has it open, which saves loading it again for that. Call the result when
 * done with the page. A page that has a banner, or that changes when it is focused or scrolled, gets no preview.
 */
async function beginPreview({ previews, context, bounds }, page, { route, requests, arrival }) {
    if (!previews || !arrival.complete || arrival.blank || arrival.indicator)
        return undefined;
    const { ignore } = context.settings;
    const trail = { route, steps: [] };
    const read = async () => (await (0,obstacles/* hasObstacle */.k)(page))
        ? undefined
        : Promise.all([(0,state/* readOffer */.np)(page.tab, ignore), (0,page_kit/* inPage */.t)(page.tab, probes_view/* readView */.M, true)]);
    const first = await read().catch(() => undefined);
    if (!first)
        return undefined;
    const [offer, before] = first;
    const errors = (await page.events()).errors.length;
    const finish = async () => {
        if (before.canScroll)
            await page.act({ action: 'scroll' }, { awaitContent: false });
        const [view, events] = await Promise.all([(0,page_kit/* inPage */.t)(page.tab, probes_view/* readView */.M, false), page.events()]);
        const hasAsked = events.requests.slice(requests.length).some(({ type }) => type !== 'other');
        if (view.print !== before.print || hasAsked || events.errors.length > errors)
            return;
        previews.set(route, {
            ...(0,state/* noLeads */.dO)(),
            states: [{ ...trail, ...offer }, ...(await (0,state/* readPhoneStates */.Lr)(page.tab, trail, offer, before, ignore))],
            reads: requests.some((request) => (0,probe_reads/* maySupplyScreen */.jt)(request, bounds.site)) ? [trail] : [],
        });
    };
    return () => finish().catch(() => undefined);
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/file-sighting.js
var file_sighting = __webpack_require__(92978);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/gather/gather.js + 1 modules
var gather = __webpack_require__(57459);
// EXTERNAL MODULE: ./src/scout/rules/errors.js
var errors = __webpack_require__(417);
// EXTERNAL MODULE: ./src/scout/rules/judge.js + 1 modules
var judge = __webpack_require__(52823);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/rules/stall.js
var stall = __webpack_require__(38210);
;// CONCATENATED MODULE: ./src/scout/examine.js









const NEEDS_STYLES = /^(?:covered-control|unreachable-control|clipped-text|horizontal-scroll|axe\/)/;
/** Applies the rules to a loaded page, files what they find, and returns the rules that were fully applied. */
async function examine(expedition, session, loaded, place) {
    const { bounds, survey, book } = expedition;
    const { evidence } = loaded;
    const inspection = await inspect(expedition, loaded.tab, evidence);
    const needsSecondLoad = isInDoubt(expedition, evidence, inspection);
    const page = needsSecondLoad ? await withSecondLoad(expedition, session, evidence) : evidence;
    const { sightings, rules, hindrances } = (0,judge/* judge */.S4)(page, bounds.site);
    // Junk that is not there while the data is awaited stands in for data that never came.
    const seen = inspection.sightings.filter(({ rule, expectation }) => rule !== 'junk-text' ||
        !page.secondLoad ||
        expectation.kind !== 'text-absent' ||
        page.secondLoad.text.includes(expectation.text));
    const isExplained = seen.length < inspection.sightings.length;
    const unexcused = isExplained && (0,requests/* failedReads */.$1)(page, bounds.site).length === 0 ? (0,judge/* unansweredData */.fJ)(page) : [];
    for (const request of [...hindrances, ...unexcused])
        survey.gaps.add(describeHindrance(request, bounds.site), place.route);
    for (const gap of inspection.gaps)
        survey.gaps.add(`On {}, ${gap.replace(/\.$/, '')}.`, place.route);
    const told = [...sightings, ...seen]
        .filter(({ rule }) => expedition.isOn(rule))
        .flatMap((sighting) => book.add(sighting, place) ?? []);
    const entries = [...new Set(told)];
    // The second load took the place of the page that is to be pictured.
    const tab = needsSecondLoad && entries.length > 0 ? (await (0,arrive/* arrive */.EY)(expedition, session, place.route)).page.tab : loaded.tab;
    for (const entry of entries)
        if (entry.place === place)
            await (0,file_sighting/* exhibit */.i)(expedition, session, tab, entry);
    return [...rules, ...inspection.rules.filter((rule) => rule !== 'junk-text' || !isExplained)];
}
async function inspect({ inspector, bounds }, tab, page) {
    // A page that is blank or behind its spinner is not the page that visitors are meant to get.
    const isUnfinished = (0,stall/* stallOf */.c)(page, bounds.site) !== undefined && page.wording.text.length < 600;
    if (isUnfinished)
        return {
            sightings: [],
            rules: [],
            gaps: ['content, layout and accessibility were not checked, because the page did not finish loading'],
        };
    if ((0,errors/* isErrorScreen */.jr)(page))
        return { sightings: [], rules: [], gaps: [] };
    const inspection = await inspector.inspect(tab);
    if (!(0,judge/* lacksStyles */.Nj)(page))
        return inspection;
    return {
        sightings: inspection.sightings.filter(({ rule }) => !NEEDS_STYLES.test(rule)),
        rules: inspection.rules.filter((rule) => !NEEDS_STYLES.test(rule)),
        gaps: [...inspection.gaps, 'layout and accessibility were not checked, because a style sheet did not load'],
    };
}
/** Whether something on the page may be only the echo of a request that failed or was held. */
function isInDoubt({ bounds }, page, inspection) {
    const unanswered = (0,judge/* unansweredData */.fJ)(page);
    if (unanswered.length === 0)
        return false;
    if ((0,errors/* suspectErrors */.t)(page, bounds.site).length > 0)
        return true;
    if (page.wording.empty.length > 0 && (0,requests/* failedReads */.$1)(page, bounds.site).length > 0)
        return true;
    return !unanswered.every(requests/* isTelemetry */.sL) && inspection.sightings.some(({ rule }) => rule === 'junk-text');
}
async function withSecondLoad(expedition, session, page) {
    const { site } = expedition.bounds;
    const secondLoad = await (0,gather/* loadSecondTime */.o)(session, site.urlOf(page.route), (0,judge/* unansweredData */.fJ)(page)).catch(() => undefined);
    return { ...page, secondLoad };
}
function describeHindrance({ url, method, held, status }, site) {
    const { host } = new URL(url);
    const lead = 'Outrider could not fully examine {}';
    if (!site.isApp(url)) {
        return `${lead}: a request to the third party ${(0,base_text/* quote */.hD)(host)} ${held ? 'was a write, and was held' : 'did not succeed'}.`;
    }
    const request = (0,base_text/* quote */.hD)(`${method} ${(0,template/* resourceKey */.ik)(url)}`);
    if (!held)
        return `${lead}: ${request} was refused${status ? ` with ${status}` : ''}. If it needs signing in, set \`username\` and \`password\`, or \`storage-state\`.`;
    return `${lead}: the page depends on ${request}, which was held. If it only reads, add it to \`read-posts\`.`;
}

// EXTERNAL MODULE: ./src/scout/browser-keeper.js
var browser_keeper = __webpack_require__(91463);
// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var frontier_bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/frontier/ownership.js
var ownership = __webpack_require__(3705);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/scout/gaps.js
var gaps = __webpack_require__(97771);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var gather_wording = __webpack_require__(33910);
;// CONCATENATED MODULE: ./src/scout/keyboard/examine-keyboard.js


const RULES = ['keyboard-trap', 'no-focus-indicator'];
/** Applies the keyboard rules to a page that the crawl is done with, and returns those that were fully applied. */
async function examineKeyboard(expedition, session, tab, place) {
    const { context, keyboard, survey, isOn } = expedition;
    const { depth, ignore } = context.settings;
    const rules = depth === 'controls' ? RULES.filter((rule) => isOn(rule)) : [];
    if (rules.length === 0)
        return [];
    try {
        await keyboard.examine(tab, { rules, ignore }, (sighting) => (0,file_sighting/* fileSighting */.E)(expedition, session, { tab }, sighting, place));
        return rules;
    }
    catch (error) {
        context.log.debug(`Keyboard on ${place.route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        survey.gaps.add('On {}, keyboard use was not checked, because the page moved on or stopped responding.', place.route);
        return [];
    }
}

// EXTERNAL MODULE: ./src/scout/rules/dead-end.js
var dead_end = __webpack_require__(31944);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var rules_destination = __webpack_require__(13708);
// EXTERNAL MODULE: ./src/scout/rules/redirect.js
var redirect = __webpack_require__(59034);
// EXTERNAL MODULE: ./src/scout/sign-in/addresses.js
var addresses = __webpack_require__(45120);
;// CONCATENATED MODULE: ./src/scout/source-routes/guess.js

/** What React Router and Angular log when no route fits. */
const NO_MATCH = /No routes? match|Cannot match any routes|NG04002/;
/** Whether a client-side router had nothing for the address, although the server answered with the app. */
function isUnrouted(page, site) {
    if (page.errors.some(({ text }) => NO_MATCH.test(text)))
        return true;
    return page.arrival.blank && (0,stall/* stallOf */.c)(page, site)?.cause === 'unknown';
}

;// CONCATENATED MODULE: ./src/scout/visit.js





















/** A page at such an address is meant to say "not found". */
const ERROR_PAGE = /(?<!\d)404(?!\d)|not[-_]?found|error/i;
async function visit(expedition, stop, order) {
    const { crew, bounds, survey, journal, context } = expedition;
    const began = context.clock.now();
    if (!(0,ownership/* ownsRoute */.T)(expedition.shard, stop.route))
        survey.leave(stop.route);
    try {
        const result = await crew.run(bounds, async (session) => {
            const arrived = await (0,arrive/* arrive */.EY)(expedition, session, stop.route);
            if (stop.lead === 'start' && arrived.evidence)
                await crew.shareStateOf(session);
            return arrived.evidence
                ? atPage(expedition, session, stop, { ...arrived, evidence: arrived.evidence }, order)
                : atNoPage(expedition, session, stop, arrived);
        });
        const { arrival, landed, inspectionMs } = result;
        const milliseconds = context.clock.now() - began;
        journal.record('page', { route: stop.route, landed, arrival, milliseconds, inspectionMs });
        return result;
    }
    catch (error) {
        if (error instanceof scout_expedition.AppLost || error instanceof browser_keeper/* BrowserLost */.h || error instanceof setup_error/* SetupError */.w3)
            throw error;
        context.log.debug(`${stop.route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        survey.skip(stop.route, 'it kept changing or stopped responding while it was read');
        return { leads: [] };
    }
}
async function atNoPage(expedition, session, { route }, arrived) {
    const { survey, bounds, context, walls } = expedition;
    const { arrival, page } = arrived;
    // A tab also "crashes" when the whole browser goes, and then the visit is made again.
    if (page.isGone)
        await session.freshPage();
    const wording = arrival.kind === 'error' ? await (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T).catch(() => undefined) : undefined;
    const destination = (0,rules_destination/* destinationOf */.M)(arrival, context.settings.pageTimeout);
    if (wording?.wall === 'challenge') {
        walls.set(route, 'challenge');
        survey.links.resolve(route, { state: 'withheld', why: gaps/* SKIPPED */.$O.challenge, mayBeMissing: true });
        survey.skip(route, gaps/* SKIPPED */.$O.challenge);
        return { arrival, leads: [] };
    }
    survey.links.resolve(route, destination);
    if (arrival.kind === 'left') {
        const to = bounds.site.routeOf(arrival.to);
        survey.skip(route, gaps/* SKIPPED */.$O[(to !== undefined && bounds.barrierTo(to)) || 'elsewhere']);
        // What lies behind another service's sign-in is still the app.
        if (addresses/* SIGN_IN_SERVICE */.a.test(arrival.to))
            survey.hindered();
    }
    else if (destination.state === 'withheld') {
        survey.skip(route, destination.why);
    }
    else {
        survey.visited(route);
        if (destination.state === 'failing')
            survey.hindered();
        else
            survey.vacant(route);
    }
    return { arrival, leads: [] };
}
async function atPage(expedition, session, { route: asked, lead }, { page, arrival, evidence }, order) {
    const { survey, walls, bounds, context } = expedition;
    const { route, wording } = evidence;
    const place = { route, url: evidence.url, order };
    const hasMoved = (0,site/* pageKey */.Lt)(route) !== (0,site/* pageKey */.Lt)(asked);
    // A page that did not get its data may well say "not found", or lose its links.
    const isExcused = (0,requests/* excuses */.fL)(evidence, bounds.site).some(requests/* isData */.$V);
    if ((0,frontier/* isGuess */.Wz)(lead) && isUnrouted(evidence, bounds.site)) {
        survey.visited(asked);
        survey.gaps.add('The source declares {}, but the app showed no page there.', asked);
        return { arrival, isMiss: true, leads: [] };
    }
    if (wording.notFound && !isExcused && lead !== 'start' && !ERROR_PAGE.test(asked)) {
        survey.links.resolve(asked, { state: 'missing', why: `the app shows "${wording.notFound.text}"` });
        survey.visited(asked);
        survey.vacant(asked);
        return { arrival, leads: [] };
    }
    survey.links.resolve(asked, { state: 'fine' });
    if (hasMoved)
        survey.links.resolve(route, { state: 'fine' });
    if (wording.wall)
        walls.set(route, wording.wall);
    if (wording.wall === 'challenge' || (wording.wall && hasMoved))
        survey.skip(asked, gaps/* SKIPPED */.$O[wording.wall]);
    else if (route !== asked) {
        survey.visited(asked);
        const meaning = (0,redirect/* meaningOfRedirect */.T)(asked, route);
        if (meaning === 'moved')
            survey.vacant(asked);
        if (meaning === 'turned-away')
            survey.hindered();
    }
    if (wording.wall === 'challenge')
        return { arrival, leads: [] };
    // Every page behind a sign-in leads to the same form, each with its own way back in the address.
    if (wording.wall)
        place.route = evidence.route = hasMoved ? (0,site/* withoutQuery */.j$)(route) : route;
    if (!wording.wall)
        expedition.reads?.note(asked, evidence);
    const leads = noteLinks(expedition, evidence, place);
    if (wording.wall && survey.pages.includes(place.route))
        return { arrival, landed: place.route, leads };
    if (lead !== 'start' && !isExcused && (0,dead_end/* offersNoWayOn */.R)(evidence))
        survey.deadEnds.push({ ...place, asked });
    if ((0,judge/* hasCrashed */.rk)(evidence, bounds.site))
        survey.crashed.add(place.route);
    const endPreview = await beginPreview(expedition, page, evidence);
    const isWhole = !evidence.arrival.blank && !evidence.arrival.indicator && evidence.arrival.complete;
    // A sign-in form at another page's address says nothing about that page, or about those behind it.
    const isLocked = wording.wall !== undefined && !hasMoved && !addresses/* AROUND_SIGN_IN */.W.test(route);
    if (!isWhole || isExcused || isLocked || (wording.wall && hasMoved))
        survey.hindered();
    if (!(0,ownership/* ownsRoute */.T)(expedition.shard, place.route))
        survey.leave(place.route);
    if (survey.isForeign(place.route)) {
        survey.examined(place.route, []);
        await endPreview?.();
        return { arrival, landed: place.route, leads };
    }
    const began = context.clock.now();
    const rules = await examine(expedition, session, { tab: page.tab, evidence }, place);
    if (isWhole && !(0,judge/* lacksStyles */.Nj)(evidence))
        rules.push(...(await examineKeyboard(expedition, session, page.tab, place)));
    const inspectionMs = context.clock.now() - began;
    survey.examined(place.route, isLocked ? [] : isWhole ? [...rules, 'broken-link', 'dead-end'] : rules);
    await endPreview?.();
    return { arrival, landed: place.route, leads, inspectionMs };
}
function noteLinks({ bounds, survey }, page, place) {
    const leads = [];
    for (const link of page.links) {
        const route = bounds.site.routeOf(link.url);
        // A host's own endpoints, such as its e-mail obfuscation, exist only in production.
        if (route === undefined || route.startsWith('/cdn-cgi/'))
            continue;
        if ((0,requests/* isBuiltFromNothing */.qW)(route, page, bounds.site))
            continue;
        const barrier = bounds.barrierTo(route, link);
        if (barrier)
            survey.skip(route, gaps/* SKIPPED */.$O[barrier]);
        else
            survey.links.refer(route, { ...place, link });
        if (!barrier && !(0,frontier_bounds/* namesFile */.X)(route))
            leads.push([route, 'link']);
    }
    for (const route of page.addresses.flatMap((address) => bounds.site.routeOf(address) ?? [])) {
        if (!bounds.barrierTo(route) && !(0,frontier_bounds/* namesFile */.X)(route))
            leads.push([route, 'history']);
    }
    return leads;
}


/***/ }),

/***/ 74057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _vendor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8465);


/** The parser reports progress every hundred steps. Ordinary code takes a few steps for each token. */
const MOST_REPORTS = 50_000;
let runtime;
const parsers = new Map();
/** Hands a file's syntax tree to `read`, and frees it. Undefined if the text is too hard to parse. */
async function withTree(grammar, text, read) {
    const loading = parsers.get(grammar) ?? loadParser(grammar);
    parsers.set(grammar, loading);
    const parser = await loading;
    let reports = 0;
    const tree = parser.parse(text, null, { progressCallback: () => ++reports > MOST_REPORTS });
    try {
        return tree ? read(tree.rootNode) : undefined;
    }
    finally {
        tree?.delete();
        parser.reset();
    }
}
async function loadParser(grammar) {
    const { Parser, Language } = await (runtime ??= loadRuntime());
    const wasm = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_vendor_js__WEBPACK_IMPORTED_MODULE_1__/* .vendorPath */ .yE)(`node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
    return new Parser().setLanguage(await Language.load(wasm));
}
async function loadRuntime() {
    const treeSitter = (0,_vendor_js__WEBPACK_IMPORTED_MODULE_1__/* .requireVendored */ .ln)('node_modules/web-tree-sitter/web-tree-sitter.cjs');
    await treeSitter.Parser.init();
    return treeSitter;
}


/***/ })

};
