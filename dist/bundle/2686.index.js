export const id = 2686;
export const ids = [2686];
export const modules = {

/***/ 90453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ surplus)
/* harmony export */ });
/** The items that `others` does not have, or has fewer of. */
function surplus(items, others, keyOf = (item) => item) {
    const left = new Map();
    for (const key of others.map((other) => keyOf(other)))
        left.set(key, (left.get(key) ?? 0) + 1);
    return items.filter((item) => {
        const times = left.get(keyOf(item)) ?? 0;
        left.set(keyOf(item), times - 1);
        return times <= 0;
    });
}


/***/ }),

/***/ 52485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ scrollToEnd),
/* harmony export */   Mc: () => (/* binding */ finishTransitions),
/* harmony export */   kj: () => (/* binding */ invitesSecondPress),
/* harmony export */   uD: () => (/* binding */ aim)
/* harmony export */ });
/** Runs in the page: brings an element into view, and finds a spot of it, or of its label, that nothing covers. */
function aim(element) {
    const faces = [element, ...(element.labels ?? [])].filter((face) => face.checkVisibility({ visibilityProperty: true }) && face.getClientRects().length > 0);
    function reaches(face, x, y) {
        const root = face.getRootNode();
        const hit = root.elementFromPoint(x, y);
        const shown = [...face.querySelectorAll('slot')].flatMap((slot) => slot.assignedNodes({ flatten: true }));
        const isSlotted = (node) => node.contains(hit) || (node.nodeType === Node.TEXT_NODE && node.parentNode === hit);
        // A row may be clicked as a whole, but not on its "Delete".
        const inner = hit?.closest('button, a[href], [role=button]');
        if (inner && inner !== face && face.contains(inner))
            return false;
        return face.contains(hit) || shown.some(isSlotted);
    }
    function inTab(face, x, y) {
        if (!reaches(face, x, y))
            return undefined;
        const frame = face.ownerDocument.defaultView?.frameElement;
        if (!frame)
            return { x, y };
        const { left, top } = frame.getBoundingClientRect();
        return inTab(frame, x + left + frame.clientLeft, y + top + frame.clientTop);
    }
    function spotOf(face) {
        const shares = [0.5, 0.15, 0.85, 0.02];
        for (const { left, top, width, height } of face.getClientRects()) {
            for (const down of shares) {
                for (const across of shares) {
                    const point = inTab(face, left + width * across, top + height * down);
                    if (point)
                        return point;
                }
            }
        }
        return undefined;
    }
    let point;
    for (const face of faces) {
        for (const block of ['nearest', 'center']) {
            if (point)
                break;
            face.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
            point = spotOf(face);
        }
    }
    return {
        isShown: faces.length > 0,
        isDisabled: element.matches(':disabled'),
        isChecked: element.matches(':checked, [aria-checked=true]'),
        point,
    };
}
/** Runs in the page: scrolls the document, and each large pane that scrolls by itself, to its end. */
async function scrollToEnd() {
    const panes = [...document.querySelectorAll('body, body *')].filter((pane) => pane.clientHeight >= 150 &&
        pane.scrollHeight > pane.clientHeight + 20 &&
        /auto|scroll/.test(getComputedStyle(pane).overflowY));
    const nextFrame = () => new Promise((resolve) => {
        requestAnimationFrame(resolve);
        setTimeout(resolve, 250);
    });
    for (const pane of [document.scrollingElement ?? document.documentElement, ...panes.slice(0, 3)]) {
        const [from, end] = [pane.scrollTop, pane.scrollHeight];
        // What loads when it comes into view has to be passed on the way.
        const stops = Math.min(Math.ceil((end - from) / Math.max(pane.clientHeight, 1)), 10);
        for (let stop = 1; stop <= stops; stop++) {
            pane.scrollTo({ top: from + ((end - from) * stop) / stops, behavior: 'instant' });
            await nextFrame();
        }
    }
    await nextFrame();
}
/** Runs in the page: jumps to the end of short transitions. Tells whether there were any. */
function finishTransitions() {
    const brief = document.getAnimations().filter(({ effect, playState, playbackRate }) => {
        return playState === 'running' && playbackRate !== 0 && Number(effect?.getComputedTiming().endTime) <= 1000;
    });
    for (const animation of brief)
        animation.finish();
    return brief.length > 0;
}
/** Runs in the page: whether it is a button that someone would press again. Pressing a toggle twice undoes it. */
function invitesSecondPress(element) {
    return (element.matches('button, [role=button], input[type=submit], input[type=button]') &&
        !element.matches('[aria-expanded], [aria-pressed], [aria-checked], [aria-haspopup], [popovertarget], [role=tab]'));
}


/***/ }),

/***/ 39257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   am: () => (/* binding */ endAction),
/* harmony export */   ay: () => (/* binding */ readOpened),
/* harmony export */   cm: () => (/* binding */ readPulse),
/* harmony export */   jF: () => (/* binding */ readScreen),
/* harmony export */   m3: () => (/* binding */ nextDue),
/* harmony export */   tc: () => (/* binding */ watchActivity),
/* harmony export */   yU: () => (/* binding */ beginAction)
/* harmony export */ });
/** Runs in each document before its own scripts, and keeps track of what it is still going to do. */
function watchActivity() {
    const runs = new Map();
    const activity = {
        lastChange: 0,
        timers: new Map(),
        runs,
        opened: [],
        listeners: new WeakMap(),
        isRestless: false,
    };
    Object.defineProperty(window, Symbol.for('outrider.activity'), { value: activity });
    new MutationObserver(() => (activity.lastChange = performance.now())).observe(document, {
        subtree: true,
        childList: true,
        characterData: true,
    });
    const view = window;
    const [start, stop, open] = [view.setTimeout.bind(view), view.clearTimeout.bind(view), view.open.bind(view)];
    const clocks = new Set();
    let isInTimer = false;
    view.setTimeout = (handler, delay = 0, ...rest) => {
        if (typeof handler !== 'function')
            return start(handler, delay, ...rest);
        // A timer that is set again after it fired is a clock or a poll, and waiting for it would never end.
        const name = `${delay} ${Function.prototype.toString.call(handler).slice(0, 200)}`;
        if ((runs.get(name) ?? 0) >= (delay < 100 ? 3 : 1))
            clocks.add(name);
        activity.isRestless ||= clocks.has(name) && delay >= 100;
        const answersInput = !isInTimer && view.event instanceof UIEvent;
        const isTracked = answersInput || !clocks.has(name);
        const fire = () => {
            activity.timers.delete(id);
            if (isTracked)
                activity.lastChange = performance.now();
            runs.set(name, (runs.get(name) ?? 0) + 1);
            isInTimer = true;
            try {
                Reflect.apply(handler, view, rest);
            }
            finally {
                isInTimer = false;
            }
        };
        const id = start(fire, delay);
        const hurry = () => {
            stop(id);
            start(fire);
        };
        const wait = Number(delay) || 0;
        if (isTracked)
            activity.timers.set(id, { delay: wait, due: performance.now() + wait, hurry });
        return id;
    };
    view.setInterval = new Proxy(view.setInterval.bind(view), {
        apply(repeat, _self, args) {
            activity.isRestless = true;
            return repeat(...args);
        },
    });
    EventTarget.prototype.addEventListener = new Proxy(Reflect.get(EventTarget.prototype, 'addEventListener'), {
        apply(listen, target, args) {
            const { listeners } = activity;
            if (target instanceof Element)
                listeners.set(target, (listeners.get(target) ?? new Set()).add(args[0]));
            Reflect.apply(listen, target, args);
        },
    });
    view.clearTimeout = (id) => {
        activity.timers.delete(id ?? 0);
        stop(id);
    };
    // The page gets a window to hold, and its address goes to the crawl, which decides whether to go there.
    view.open = (url, target, features) => {
        if (/^_(?:self|top|parent)$/.test(target ?? ''))
            return open(url, target, features);
        if (url && URL.canParse(url, document.baseURI))
            activity.opened.push(new URL(url, document.baseURI).href);
        return open('about:blank', '_blank', features);
    };
    view.print = () => void view.dispatchEvent(new Event('beforeprint'));
}
function readPulse() {
    const activity = window[Symbol.for('outrider.activity')];
    const delays = [...(activity?.timers.values() ?? [])].map(({ delay }) => delay);
    return {
        readyState: document.readyState,
        quietFor: performance.now() - (activity?.lastChange ?? 0),
        nextTimer: delays.length > 0 ? delays.reduce((a, b) => Math.min(a, b)) : null,
    };
}
/** Forgets what the page was doing, so that what it does next can be put down to an action. */
function beginAction() {
    const activity = window[Symbol.for('outrider.activity')];
    activity?.timers.clear();
    activity?.runs.clear();
    activity?.opened.splice(0);
}
/** Counts as a change, so that the page gets a moment to answer. */
function endAction() {
    const activity = window[Symbol.for('outrider.activity')];
    if (activity)
        activity.lastChange = performance.now();
}
/** Finds the timer that is due first, and tells in how many milliseconds. With `hurry`, it fires now. */
function nextDue({ longestMs, hurry }) {
    const timers = window[Symbol.for('outrider.activity')]?.timers.values() ?? [];
    const [first] = [...timers].filter(({ delay }) => delay <= longestMs).sort((a, b) => a.due - b.due);
    if (hurry)
        first?.hurry();
    return first && Math.max(0, first.due - performance.now());
}
function readOpened() {
    return window[Symbol.for('outrider.activity')]?.opened.slice(0, 20) ?? [];
}
/** Whether a user would still be waiting: nothing is drawn, or something in view says that more is coming. */
function readScreen(kit) {
    const SAYS_LOADING = /^(?:(?:loading|please wait)[.…! ]{0,4}|(?:loading|fetching|please wait)\b[^.…]{0,40}(?:\.{2,3}|…))$/i;
    const NAMED_LOADING = /(?:^|[\s_-])(?:spinner|spin|loader|loading|skeleton|shimmer|throbber)(?:$|[\s_-])/i;
    const ON_SHOW = 'pre, code, kbd, samp, figure, button, a, [class*=example i], [class*=demo i], [class*=preview i]';
    const PROSE = 600;
    // What a development server lays over the page is not the app's content.
    const overlays = [...document.querySelectorAll('vite-error-overlay, nextjs-portal, astro-dev-toolbar')];
    const foreign = new Set(overlays.flatMap((host) => [host, ...kit.elements(host.shadowRoot ?? host)]));
    const all = (document.body ? [document.body, ...kit.elements(document.body)] : []).filter((at) => !foreign.has(at));
    function ownText(element) {
        let text = '';
        for (let node = element.firstChild; node; node = node.nextSibling) {
            if (node.nodeType === Node.TEXT_NODE)
                text += node.nodeValue;
        }
        return text.trim();
    }
    function draws(element) {
        if (element.matches('script, style, noscript, template'))
            return false;
        if (ownText(element) || element.shadowRoot?.textContent?.trim()) {
            return getComputedStyle(element).display === 'contents' || element.checkVisibility({ visibilityProperty: true });
        }
        if (!kit.isVisible(element))
            return false;
        if (element.matches('img, svg, canvas, video, audio, iframe, frame, embed, object'))
            return true;
        if (element.matches('input, select, textarea, button, progress, a[href]'))
            return true;
        if (element !== document.body && getComputedStyle(element).backgroundImage.includes('url('))
            return true;
        return ['::before', '::after'].some((part) => /^"[^"]/.test(getComputedStyle(element, part).content));
    }
    function isInView(element) {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        return top < innerHeight && bottom > 0 && left < innerWidth && right > 0 && kit.isVisible(element);
    }
    const spins = (element) => element
        .getAnimations({ subtree: true })
        .some(({ effect, playState }) => playState === 'running' && effect?.getTiming().iterations === Infinity);
    function indicates(element) {
        const text = ownText(element);
        const says = text.length < 60 && SAYS_LOADING.test(text) && kit.tidy(element.textContent).length < 60;
        const declared = element.matches('[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value])');
        const named = NAMED_LOADING.test(`${element.getAttribute('class') ?? ''} ${element.id}`);
        if (!(says || declared || named) || !isInView(element) || kit.closest(element, ON_SHOW))
            return false;
        // "Loading" alone is also a heading, a column's name and a shipment's state. "Loading more" waits for a scroll.
        if (says)
            return !/\bmore\b/i.test(text) && (/[.…]$/.test(text) || declared || named || isBare(element, 20));
        const isEmpty = kit.tidy(element.textContent).length < 60;
        return isEmpty && (declared || spins(element)) && isBare(element, PROSE);
    }
    /** Among plenty of content, a spinner is a status light or an illustration. */
    function isBare(element, limit) {
        if (limit < PROSE && element.matches('h1, h2, h3, h4, h5, h6, th, td, dt, li, label, option'))
            return false;
        const region = kit.closest(element, 'main, [role=main], article, section, body');
        return kit.tidy(region?.innerText, limit).length < limit;
    }
    const found = all.find(indicates);
    if (!found)
        return { blank: !all.some(draws) };
    const indicator = { selector: kit.selectorOf(found), signature: kit.signatureOf(found) };
    return { blank: false, indicator: { ...indicator, text: kit.tidy(found.textContent) } };
}


/***/ }),

/***/ 14936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lp: () => (/* binding */ tabTo),
/* harmony export */   Pw: () => (/* binding */ ARROWS),
/* harmony export */   ZA: () => (/* binding */ MOST_ARROWS),
/* harmony export */   bm: () => (/* binding */ keyFor),
/* harmony export */   lh: () => (/* binding */ MOST_TABS),
/* harmony export */   p9: () => (/* binding */ focusFrom)
/* harmony export */ });
const MOST_TABS = 500;
const MOST_ARROWS = 40;
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
/** A date field, or another site's frame, keeps the focus for several presses. */
const MOST_STAYS = 30;
/** Moves the focus to an element with Tab, and with the arrows inside a group. False if it never gets there. */
async function tabTo(page, element) {
    const tour = await element.evaluateHandle(() => ({ stops: [], stays: 0 }));
    try {
        for (let presses = 0; presses < MOST_TABS; presses++) {
            const where = await element.evaluate(focusFrom);
            if (where === 'there' || (where === 'group' && (await arrowTo(page, element))))
                return true;
            if (await tour.evaluate(hasComeRound, MOST_STAYS))
                return false;
            await page.keyboard.press('Tab');
        }
        return false;
    }
    finally {
        tour.dispose().catch(() => { });
    }
}
async function arrowTo(page, element) {
    for (const arrow of ARROWS) {
        for (let presses = 0; presses < MOST_ARROWS; presses++) {
            await page.keyboard.press(arrow);
            const where = await element.evaluate(focusFrom);
            if (where !== 'group')
                return where === 'there';
        }
    }
    return false;
}
/** Runs in the page: whether the focus is on an element, elsewhere in its group, or away. */
function focusFrom(element) {
    const target = element.closest('label')?.control ?? element;
    const focused = target.getRootNode().activeElement;
    if (!focused || focused === document.body || !document.hasFocus())
        return 'away';
    const pointedAt = document.getElementById(focused.getAttribute('aria-activedescendant') ?? '');
    const control = target.closest('a[href], button, summary, [role=button], [role=link], [role=tab], [role=option]');
    const isWrapper = target.contains(focused) && target.textContent?.trim() === focused.textContent?.trim();
    if (isWrapper || [focused, pointedAt].some((at) => at && (at === target || at === control)))
        return 'there';
    const radios = [target, focused].map((at) => at.matches('[type=radio]') && at.getAttribute('name'));
    const group = target.closest('[role=tablist], [role=radiogroup], [role=menu], [role=menubar], [role=listbox], [role=toolbar], [role=tree]');
    if (radios[0])
        return radios[0] === radios[1] ? 'group' : 'away';
    const isRoving = (control ?? target).getAttribute('tabindex') === '-1';
    return (isRoving && group?.contains(focused)) || pointedAt?.parentElement?.contains(target) ? 'group' : 'away';
}
/** Runs in the page: the key that works an element. */
function keyFor(element) {
    const target = element.closest('label')?.control ?? element;
    const isTicked = target.matches('[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]');
    // Enter in a field would send its form, which a click does not.
    const isField = target.matches('textarea, select, input:not([type=button], [type=submit], [type=reset], [type=image], [type=file])');
    return isTicked ? 'Space' : isField || target.isContentEditable ? '' : 'Enter';
}
/** Runs in the page. A stop may be met twice before all are seen, since the first may be one that Tab skips. */
function hasComeRound(tour, mostStays) {
    let focused = (window.frameElement?.ownerDocument ?? document).activeElement;
    for (let inner = focused; inner;) {
        focused = inner;
        inner = (inner.shadowRoot ?? inner.contentDocument)?.activeElement ?? null;
    }
    if (focused === tour.stops.at(-1))
        return ++tour.stays > mostStays;
    tour.stays = 0;
    tour.stops.push(focused);
    return tour.stops.filter((stop) => stop === focused).length > 2;
}


/***/ }),

/***/ 44372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rg: () => (/* binding */ PRESS_MS),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   f3: () => (/* binding */ performGesture)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _reaction_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83467);



/** A game reads its input once a frame, and would miss a press that is over at once. */
const PRESS_MS = 60;
const DRAG_STEPS = 8;
async function performGesture(page, gesture, { noPointer, touch }) {
    if (gesture.action === 'wait')
        return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(gesture.ms);
    if (gesture.action === 'hold')
        return hold(page, gesture);
    if (noPointer)
        throw new _reaction_js__WEBPACK_IMPORTED_MODULE_1__/* .StepFailed */ .a(gesture, 'refused', 'there is no pointer');
    const path = pathOf(gesture);
    if (touch)
        return stroke(page, path);
    const [first = { x: 0, y: 0 }, ...rest] = path;
    await page.mouse.move(first.x, first.y);
    if (gesture.action === 'point-at')
        return;
    await page.mouse.down();
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PRESS_MS);
    for (const { x, y } of rest)
        await page.mouse.move(x, y);
    await page.mouse.up();
}
/** The points that the pointer passes. */
function pathOf(gesture) {
    if (gesture.action !== 'drag')
        return [{ x: gesture.x, y: gesture.y }];
    const { from, to } = gesture;
    return Array.from({ length: DRAG_STEPS + 1 }, (_, step) => ({
        x: Math.round(from.x + ((to.x - from.x) * step) / DRAG_STEPS),
        y: Math.round(from.y + ((to.y - from.y) * step) / DRAG_STEPS),
    }));
}
async function hold(page, gesture) {
    const down = [];
    try {
        for (const key of gesture.keys) {
            await page.keyboard.down(key);
            down.unshift(key);
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(gesture.ms);
    }
    catch (error) {
        throw new _reaction_js__WEBPACK_IMPORTED_MODULE_1__/* .StepFailed */ .a(gesture, 'refused', (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).split('\n', 1)[0]);
    }
    finally {
        for (const key of down)
            await page.keyboard.up(key);
    }
}
/** A phone zooms out of a page that was not made for it, and then the page's pixels are not the screen's. */
async function stroke(page, path) {
    const scale = await page.evaluate(() => visualViewport?.scale ?? 1);
    const cdp = await page.context().newCDPSession(page);
    try {
        for (const [index, { x, y }] of path.entries()) {
            const type = index === 0 ? 'touchStart' : 'touchMove';
            await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x / scale, y: y / scale }] });
            if (index === 0)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PRESS_MS);
        }
        await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    finally {
        cdp.detach().catch(() => { });
    }
}


/***/ }),

/***/ 28010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ madeUpFile)
/* harmony export */ });
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const TEXTS = new Map([
    ['csv', { mimeType: 'text/csv', text: 'name,amount\nSample,1\n' }],
    ['json', { mimeType: 'application/json', text: '{}' }],
    ['pdf', { mimeType: 'application/pdf', text: '%PDF-1.4\n%%EOF\n' }],
]);
const IMAGES = new Map([
    ['png', 'image/png'],
    ['jpg', 'image/jpeg'],
    ['jpeg', 'image/jpeg'],
    ['gif', 'image/gif'],
    ['webp', 'image/webp'],
]);
/** A small file of the kind that its name says. Browsers tell an image's format from its content. */
function madeUpFile(name) {
    const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
    const image = IMAGES.get(extension);
    if (image)
        return { name, mimeType: image, buffer: Buffer.from(PIXEL, 'base64') };
    const { mimeType, text } = TEXTS.get(extension) ?? { mimeType: 'text/plain', text: 'Sample\n' };
    return { name, mimeType, buffer: Buffer.from(text) };
}


/***/ }),

/***/ 63467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ inPage),
  i: () => (/* binding */ pageKit)
});

;// CONCATENATED MODULE: ./src/browser/kit/naming.js
/** Runs in the page: tells the names that an author chose from those that a build, a framework or a state supplies. */
function namingKit() {
    const GENERATED = /^(?:css|sc|jsx|jss|svelte|astro|emotion|ember|radix|headlessui|react-aria|base-ui|ng|v|data-v)-/;
    const STATE = /^(?:is|has|js|no|router-link)-|(?:^|-)(?:active|current|selected|checked|open|opened|closed|show|shown|hidden|visible|expanded|collapsed|disabled|focus|focused|hover|loaded|loading|hydrated|odd|even|first|last|read|unread|done|completed)$/;
    const UTILITY = /^(?:[mp][trblxyse]?|[whzd]|min|max|size|gap|space|text|font|bg|border|rounded|shadow|ring|outline|flex|grid|col|row|items|justify|align|self|place|order|overflow|whitespace|break|leading|tracking|opacity|inset|top|right|bottom|left|float|object|cursor|pointer|select|transition|duration|ease|animate|aspect|inline|position|from|via|to|fill|stroke|divide|backdrop|shrink|grow|fw|fs)-|^(?:flex|grid|block|inline|relative|absolute|fixed|sticky|static|border|rounded|shadow|truncate|underline|italic|uppercase|capitalize|antialiased|transition|transform|grow|shrink|group|peer|clearfix|row|col|small)$/;
    /** Words that a person would write: no digits, and none of the jumbled capitals of a hash. */
    function isAuthored(name) {
        if (name.length > 48 || !/^[a-z][a-z_-]*$/i.test(name) || GENERATED.test(name))
            return false;
        return name.split(/[-_]/).every((part) => {
            if (part.length < 5 || part === part.toLowerCase() || part === part.toUpperCase())
                return true;
            return part.split(/(?=[A-Z])/).every((word) => word.length > 1 && /[aeiouy]|^(?:btn|txt|html)$/i.test(word));
        });
    }
    /** The part of a CSS module's class that survives a rebuild, as webpack, Turbopack and Vite write it. */
    function moduleStem(name) {
        if (name.length > 100)
            return undefined;
        const match = /^([a-z][a-z-]*_[a-z][a-z-]*__)[\w-]{5}$/i.exec(name) ??
            /-module__[\w-]{6}(__[a-z][a-z-]*)$/i.exec(name) ??
            /^(_[a-z][a-z-]*_)[a-z\d]{5}_\d+$/i.exec(name);
        return match?.[1];
    }
    /** Selectors for the classes that say what the element is. */
    function classesOf(element) {
        return [...element.classList].flatMap((name) => {
            const stem = moduleStem(name);
            if (stem)
                return [`[class*="${stem}"]`];
            return isAuthored(name) && !STATE.test(name) && !UTILITY.test(name) ? [`.${name}`] : [];
        });
    }
    /** A selector for the attribute, if an author chose its value. */
    function attributeOf(element, name) {
        const value = element.getAttribute(name) ?? '';
        if (name === 'id')
            return isAuthored(value) ? `#${value}` : '';
        return isAuthored(value.replace(/[.[\]]/g, '-')) ? `[${name}="${value}"]` : '';
    }
    /** The one mark that an author gave to this element alone. */
    function markOf(element) {
        const names = ['data-testid', 'data-test', 'data-cy', 'id', 'name'];
        return names.map((name) => attributeOf(element, name)).find(Boolean) ?? '';
    }
    /** What the markup of a control and its icons says of its purpose, such as a class `icon-trash`. */
    function hintsOf(element) {
        const icons = [element, ...element.querySelectorAll('i, svg, use, img, span')].slice(0, 5);
        const names = ['id', 'class', 'data-testid', 'data-action', 'data-icon', 'href', 'src', 'onclick'];
        return icons.flatMap((at) => names.flatMap((name) => at.getAttribute(name)?.slice(0, 120) ?? []));
    }
    return { classesOf, attributeOf, markOf, hintsOf };
}

;// CONCATENATED MODULE: ./src/browser/kit/selectors.js
/** Runs in the page: names elements, and finds them again by those names. */
function selectorKit(kit) {
    const STEP = ' >>> ';
    function describe(element) {
        const mark = kit.markOf(element);
        if (mark.startsWith('#'))
            return mark;
        const tag = CSS.escape(element.localName);
        if (element.matches('html, body'))
            return tag;
        return tag + (mark || kit.classesOf(element).slice(0, 2).join('') || kit.attributeOf(element, 'type'));
    }
    /** The shortest readable selector whose first match in the element's own tree is the element. */
    function localSelector(element, root) {
        const finds = (selector) => root.querySelector(selector) === element;
        const own = describe(element);
        const isNamed = (at) => describe(at) !== at.localName || at.matches('main, nav, header, footer, form');
        if (own !== element.localName && finds(own))
            return own;
        let path = '';
        for (let at = element; at; at = at.parentElement) {
            const step = describe(at);
            const siblings = [...(at.parentNode?.children ?? [])];
            const isFirst = at === element ? siblings.find((other) => other.matches(step)) === at : finds(step + path);
            const tag = at.localName;
            const position = siblings.filter((other) => other.localName === tag).indexOf(at) + 1;
            const isAlone = siblings.filter((other) => other.matches(step)).length === 1;
            path = `${step}${isFirst || isAlone ? '' : `:nth-of-type(${position})`}${path}`;
            for (let above = at.parentElement; above; above = above.parentElement) {
                if (isNamed(above) && finds(`${describe(above)} ${path}`))
                    return `${describe(above)} ${path}`;
            }
            if (finds(path))
                return path;
            path = ` > ${path}`;
        }
        // Only the top of a shadow tree gets here, when the same shape also occurs deeper in it.
        return `:host${path}`;
    }
    /** A selector that `resolve` turns back into this element, starting from the outermost document within reach. */
    function selectorOf(element) {
        const root = element.getRootNode();
        const outer = kit.hostOf(root) ?? element.ownerDocument.defaultView?.frameElement;
        return (outer ? selectorOf(outer) + STEP : '') + localSelector(element, root);
    }
    function resolve(selector) {
        let root = document;
        let element;
        for (const step of selector.split(STEP)) {
            try {
                element = root?.querySelector(step);
            }
            catch {
                return undefined;
            }
            root = element?.shadowRoot ?? element?.contentDocument;
        }
        return element ?? undefined;
    }
    /** Whether the element stands in a run of at least `least` siblings with its tag and classes. */
    function isOneOfMany(element, least) {
        const kindOf = (at) => at.localName + (kit.classesOf(at)[0] ?? at.getAttribute('class') ?? '');
        let alike = 1;
        for (const side of ['previousElementSibling', 'nextElementSibling']) {
            for (let at = element[side]; at && alike < least && kindOf(at) === kindOf(element); at = at[side])
                alike++;
        }
        return alike >= least;
    }
    /** Inside one of many rows or cards, where ids, text and addresses come from data. */
    function isInItem(element) {
        if (kit.closest(element, 'li, tr, dt, dd, article, [role=row], [role=listitem], [role=option]'))
            return true;
        // The rows of a form look alike too, yet each field was written by hand.
        if (element.matches('input, select, textarea'))
            return false;
        const isItem = (at) => {
            const classes = kit.classesOf(at).join();
            return /item|tile|product|result|entry/i.test(classes) || isOneOfMany(at, /card/i.test(classes) ? 2 : 4);
        };
        return kit
            .lineage(element)
            .slice(0, 4)
            .some((at) => !at.matches('html, body') && isItem(at));
    }
    /**
     * What kind of element this is, and in which component: the same for each of its repeats, on any page and whatever
     * its position or text.
     */
    function signatureOf(element) {
        const kindOf = (at) => {
            // The ids of sections and headings are made from their words.
            const isAnchor = at.matches('section, h1, h2, h3, h4, h5, h6, span, a:not([href])');
            const mark = isAnchor || isInItem(at) ? kit.attributeOf(at, 'data-testid') : kit.markOf(at);
            return mark || (kit.classesOf(at)[0] ?? '');
        };
        const component = kit
            .lineage(element)
            .slice(1)
            .filter((at) => !at.matches('html, body'))
            .find((at) => kindOf(at) || at.localName.includes('-') || at.matches('main, nav, header, footer, aside, dialog'));
        const own = element.matches('html, body') ? '' : kindOf(element) + kit.attributeOf(element, 'type');
        return `${component ? `${component.localName}${kindOf(component)} ` : ''}${element.localName}${own}`;
    }
    return { selectorOf, resolve, signatureOf, isInItem };
}

;// CONCATENATED MODULE: ./src/browser/kit/tree.js
/** Runs in the page: walks the tree as it is drawn, through open shadow roots and slots. */
function treeKit() {
    /** Every element below `root`, in document order. */
    function elements(root = document, found = []) {
        for (const element of root.querySelectorAll('*')) {
            found.push(element);
            if (element.shadowRoot)
                elements(element.shadowRoot, found);
        }
        return found;
    }
    /** Elements of a frame come from another realm, where `instanceof` fails. */
    function hostOf(root) {
        return root?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root.host ?? null) : null;
    }
    function parentOf(node) {
        return node.assignedSlot ?? node.parentElement ?? hostOf(node.parentNode);
    }
    /** The element and its ancestors, nearest first. */
    function lineage(element) {
        const line = [];
        for (let at = element; at; at = parentOf(at))
            line.push(at);
        return line;
    }
    function closest(element, selector) {
        return lineage(element).find((at) => at.matches(selector));
    }
    /** Drawn, not transparent, and larger than the single pixel that screen-reader text is given. */
    function isVisible(element) {
        if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
            return false;
        const { width, height } = element.getBoundingClientRect();
        return width > 1 && height > 1;
    }
    function tidy(text, limit = 80) {
        return (text ?? '').replace(/\s+/g, ' ').trim().slice(0, limit);
    }
    /** What a user would call the element: close to its accessible name, and never what was typed into it. */
    function labelOf(element) {
        const root = element.getRootNode();
        const textOf = (source) => source?.innerText ?? source?.textContent;
        const labelledBy = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
        const isButton = element.matches('input:is([type=submit], [type=button], [type=reset])');
        const candidates = [
            labelledBy.map((id) => textOf(root.getElementById(id))).join(' '),
            element.getAttribute('aria-label'),
            textOf(element.labels?.[0]),
            isButton ? element.getAttribute('value') : '',
            element.matches('select, textarea') ? '' : textOf(element),
            ...['alt', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
            element.querySelector('img[alt]')?.getAttribute('alt'),
            element.querySelector('svg title')?.textContent,
            element.querySelector('slot') ? textOf(hostOf(root)) : '',
        ];
        return candidates.map((text) => tidy(text)).find(Boolean) ?? '';
    }
    return { elements, hostOf, parentOf, lineage, closest, isVisible, tidy, labelOf };
}

;// CONCATENATED MODULE: ./src/browser/page-kit.js



function pageKit() {
    const tree = toolboxOf(`(${String(treeKit)})()`);
    return tree.with(namingKit).with(selectorKit);
}
/** Runs a function that needs no more than the kit. */
function inPage(frame, task, arg, timeoutMs) {
    return pageKit().run(frame, task, arg, timeoutMs);
}
function toolboxOf(source) {
    return {
        with: (make) => toolboxOf(`((tools) => ({ ...tools, ...(${String(make)})(tools) }))(${source})`),
        run: (frame, task, arg, timeoutMs) => frame.evaluate(`(${String(task)})(${source}, ${JSON.stringify(arg)})`, undefined, timeoutMs),
    };
}


/***/ }),

/***/ 83467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ StepFailed)
/* harmony export */ });
/** The step's element could not be found or operated. */
class StepFailed extends Error {
    step;
    why;
    constructor(step, why, detail) {
        super(`Could not ${step.action} ${'selector' in step ? step.selector : 'the page'}: ${detail ?? (why === 'no-keyboard' ? 'the keyboard does not reach it' : `it is ${why}`)}`);
        this.step = step;
        this.why = why;
    }
}


/***/ }),

/***/ 50913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ dismissObstacles),
/* harmony export */   k: () => (/* binding */ hasObstacle)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

/** A tour with no way to skip it has to be clicked through. */
const MOST_CLICKS = 8;
/** Closes cookie banners, tours and offers, but not one that holds the element of `next`. Returns its clicks. */
async function dismissObstacles(page, next) {
    const clicks = [];
    const failed = [];
    const spared = next && 'selector' in next ? next.selector : '';
    while (clicks.length + failed.length < MOST_CLICKS) {
        const way = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(page.tab, findWayOut, { spared, failed }).catch(() => undefined);
        if (!way)
            break;
        const click = { action: 'click', ...way };
        const isRepeat = clicks.some((earlier) => 'selector' in earlier && earlier.selector === way.selector);
        const reaction = await page
            .act(click, { timeoutMs: 0, awaitContent: false, holdsWrites: true })
            .catch(() => undefined);
        if (reaction)
            clicks.push(click);
        if (!reaction || (isRepeat && !/next/i.test(way.label)))
            failed.push(way.selector);
    }
    return clicks;
}
async function hasObstacle({ tab }) {
    return (await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(tab, findWayOut, { spared: '', failed: [] })) !== undefined;
}
/** Runs in the page: the control that closes something which lies over the page and is not part of its task. */
function findWayOut(kit, { spared, failed }) {
    const COOKIES = /\bcookies?\b|gdpr/i;
    const TOUR = /\btour\b|\btip \d|show you around/i;
    const ABOUT = /cookie|consent|gdpr|\btour\b|onboarding|walkthrough|introjs|shepherd|joyride|driver-popover|coach-?mark|newsletter|what.s new|\bwelcome\b|\btip \d|show you around/i;
    const WAYS = [
        /^(?:reject|decline|deny|refuse|(?:use |accept )?(?:only )?(?:strictly )?(?:necessary|essential)|ablehnen|refuser|rechazar)\b/i,
        /^(?:skip|dismiss|close|no,? thanks?|not now|(?:maybe |remind me )?later|end tour)\b|^[×✕✖x]$/i,
        /^(?:accept|allow|agree|i (?:agree|accept|understand)|got it|ok(?:ay)?|understood|done|finish|(?:alle )?akzeptieren|(?:tout )?accepter|aceptar)\b/i,
        /^(?:next|continue|get started|let.s go)\b/i,
    ];
    /** These answer a question, so they are for cookies alone. */
    const DECIDES = /^(?:accept|allow|agree|i (?:agree|accept)|reject|decline|deny|refuse|ablehnen|rechazar|acept|(?:alle )?akzept|tout)/i;
    const target = spared ? kit.resolve(spared) : undefined;
    const around = target ? kit.lineage(target) : [];
    const floats = (at) => at.matches('dialog, [role=dialog], [role=alertdialog]') || /fixed|sticky/.test(getComputedStyle(at).position);
    const isObstacle = (at, label) => {
        if (at.matches('html, body') || around.includes(at))
            return false;
        const name = `${at.id} ${at.getAttribute('class')} ${at.getAttribute('aria-label')}`;
        if (!floats(at) && !(ABOUT.test(name) && getComputedStyle(at).position === 'absolute'))
            return false;
        if (at.matches('header, nav') || at.querySelector('main, nav, input[type=password]'))
            return false;
        const text = kit.tidy(at.innerText, 2000);
        if (text.length >= 2000)
            return false;
        if (COOKIES.test(text) || /cookie|consent|gdpr/i.test(name))
            return true;
        const heading = kit.tidy(at.querySelector('h1, h2, h3, h4, h5, h6, [role=heading]')?.textContent ?? text, 80);
        const asksForDecision = [...at.querySelectorAll('button')].some((button) => DECIDES.test(kit.labelOf(button)));
        return !asksForDecision && !DECIDES.test(label) && (ABOUT.test(`${name} ${heading}`) || TOUR.test(text));
    };
    // Unlike `labelOf`, this needs no layout, which counts on a page with thousands of buttons.
    const wordsOn = (at) => kit.tidy(at.getAttribute('aria-label') ?? (at.matches('input') ? at.getAttribute('value') : at.textContent));
    const buttons = kit
        .elements()
        .filter((at) => at.matches('button, [role=button], input[type=button], a:not([href]), a[href^="#"]'))
        .filter((at) => WAYS.some((way) => way.test(wordsOn(at))))
        .filter((at) => kit.isVisible(at) &&
        kit
            .lineage(at)
            .slice(1)
            .some((box) => isObstacle(box, kit.labelOf(at))))
        .map((at) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) }))
        .filter(({ selector }) => !failed.includes(selector));
    return WAYS.flatMap((way) => buttons.filter(({ label }) => way.test(label)))[0];
}


/***/ }),

/***/ 2101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ actPastObstacles),
/* harmony export */   w: () => (/* binding */ playSteps)
/* harmony export */ });
/* harmony import */ var _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83467);
/* harmony import */ var _faults_intercept_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60418);
/* harmony import */ var _obstacles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50913);



/** Plays steps that begin with `open` in a fresh page. Throws `StepFailed` at the first one that cannot be done. */
async function playSteps(session, site, steps, { viewport, afterOpen, beforeAction, ...options } = {}) {
    const page = await session.freshPage();
    if (viewport)
        await page.tab.resize(viewport);
    const interceptions = new Map();
    const reactions = [];
    const dismissals = [];
    const release = () => interceptions.forEach((interception) => interception.release());
    const intercept = (step) => {
        if (step?.action !== 'intercept')
            return false;
        if (!interceptions.has(step))
            interceptions.set(step, (0,_faults_intercept_js__WEBPACK_IMPORTED_MODULE_1__/* .applyIntercept */ .V)(session, site, step));
        return true;
    };
    let arrival;
    try {
        for (const [index, step] of steps.entries()) {
            if (step.action === 'open') {
                for (let next = index + 1; intercept(steps[next]);)
                    next++;
                arrival = await page.load(site.urlOf(step.route), options);
                await afterOpen?.(page);
            }
            else if (step.action === 'intercept') {
                intercept(step);
            }
            else {
                if (arrival?.kind !== 'page')
                    throw new _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__/* .StepFailed */ .a(step, 'missing', 'the page did not open');
                const noteDismissal = (click) => dismissals.push({ before: index, step: click });
                if (reactions.length === 0)
                    (await (0,_obstacles_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissObstacles */ .Z)(page, step)).forEach(noteDismissal);
                await beforeAction?.(page, step);
                reactions.push(await actPastObstacles(page, step, options, noteDismissal));
            }
        }
        if (!arrival)
            throw new Error('Steps must begin with `open`.');
    }
    catch (error) {
        release();
        throw error;
    }
    return { page, arrival, reactions, interceptions: [...interceptions.values()], dismissals, release };
}
/** Does an action. If a banner or a tour has come up over its element, closes that first. */
async function actPastObstacles(page, action, options = {}, onDismissal) {
    try {
        return await page.act(action, { ...options, timeoutMs: 0 });
    }
    catch (error) {
        if (!(error instanceof _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__/* .StepFailed */ .a) || error.why === 'refused' || error.why === 'no-keyboard')
            throw error;
        if (error.why === 'covered')
            for (const click of await (0,_obstacles_js__WEBPACK_IMPORTED_MODULE_2__/* .dismissObstacles */ .Z)(page, action))
                onDismissal?.(click);
        return page.act(action, options);
    }
}


/***/ }),

/***/ 69819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ clickBackdrop),
/* harmony export */   r: () => (/* binding */ readOverlay)
/* harmony export */ });
/** Runs in the page. */
function readOverlay(kit) {
    const CLOSES = /^(?:close|cancel|dismiss|done|ok(?:ay)?|got it|no\b|not now|never ?mind|(?:go )?back|keep|exit|schließen|abbrechen|fermer|annuler|cerrar|cancelar)|^[×✕✖✗╳x]$/i;
    const CLICKABLE = 'button, a, [role=button], input:is([type=button], [type=submit]), [onclick], [class*=close i]';
    const all = kit.elements();
    const spots = [0.02, 0.5, 0.98].flatMap((x) => [0.3, 0.97].map((y) => [x * innerWidth - 8, y * innerHeight]));
    const fills = (at) => {
        const { width, height } = at.getBoundingClientRect();
        return width >= innerWidth * 0.95 && height >= innerHeight * 0.95 && getComputedStyle(at).position === 'fixed';
    };
    const covers = spots.map(([x, y]) => {
        const hit = document.elementFromPoint(Math.max(x, 1), y);
        return hit ? kit.lineage(hit).find((at) => !at.matches('html, body') && fills(at)) : undefined;
    });
    // An app's own shell may be fixed to the screen too.
    const cover = covers.find((at) => at && !at.matches('main, :has(main, nav, canvas)'));
    const isCovered = cover !== undefined && covers.filter(Boolean).length >= 3;
    const onScreen = (at) => {
        const { left, right, top, bottom } = at.getBoundingClientRect();
        return kit.isVisible(at) && right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
    };
    const modal = isCovered ? 'dialog, [role=dialog], [role=alertdialog]' : 'dialog:modal, [aria-modal=true]';
    const says = (at) => kit.tidy(at.innerText) !== '' ||
        kit.elements(at).some((part) => part.matches('img, svg, iframe, video') && kit.isVisible(part));
    const panels = isCovered ? [cover, cover.nextElementSibling, cover.previousElementSibling] : [];
    const dialog = all.findLast((at) => at.matches(modal) && onScreen(at) && says(at)) ??
        panels.find((at) => at && getComputedStyle(at).position === 'fixed' && onScreen(at) && says(at));
    const refOf = (at) => ({ selector: kit.selectorOf(at), label: kit.labelOf(at) });
    const layerOf = (at) => ({
        selector: kit.selectorOf(at),
        signature: kit.signatureOf(at),
        label: kit.tidy(at.getAttribute('aria-label') ?? at.querySelector('h1, h2, h3, h4, h5')?.textContent),
    });
    const [root, body] = [document.documentElement, document.body ?? document.documentElement];
    const styles = [getComputedStyle(root), getComputedStyle(body)];
    const overflow = styles.map(({ overflowY }) => overflowY).find((value) => value !== 'visible') ?? '';
    const isLocked = (/hidden|clip/.test(overflow) && root.scrollHeight > innerHeight + 20) ||
        styles[1]?.pointerEvents === 'none' ||
        all.some((at) => at.matches('main') && at.closest('[inert]'));
    if (!dialog) {
        const isMenuOpen = all.some((at) => at.matches('[role=menu], [role=listbox], [aria-expanded=true][aria-haspopup]') && onScreen(at));
        const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
        const isBare = isCovered && covers.every(Boolean) && cover.contains(middle);
        return isMenuOpen ? { isLocked: false } : { backdrop: isBare ? layerOf(cover) : undefined, isLocked };
    }
    const buttons = all.filter((at) => at.matches(CLICKABLE) && kit.isVisible(at) && kit.lineage(at).includes(dialog));
    const closes = (at) => CLOSES.test(kit.labelOf(at)) || /close|dismiss/i.test(`${at.id} ${at.className}`);
    const closers = buttons.filter(closes).slice(0, 3).map(refOf);
    return { dialog: { ...layerOf(dialog), closers, offersMore: !buttons.every(closes) }, isLocked };
}
/** Runs in the page: clicks beside a dialog. The backdrop of a `dialog` element has no selector to be clicked by. */
function clickBackdrop() {
    for (const [clientX, clientY] of [
        [4, innerHeight / 2],
        [innerWidth - 24, innerHeight / 2],
    ]) {
        const hit = document.elementFromPoint(clientX, clientY);
        if (hit?.closest('a, button, input, label, [role=button]'))
            continue;
        for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
            hit?.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true, clientX, clientY }));
        }
        if (!hit?.checkVisibility())
            return;
    }
}


/***/ }),

/***/ 93950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ Bench)
/* harmony export */ });
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2101);
/* harmony import */ var _file_sighting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92978);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51954);



/** Brings one state back as often as a probe needs it, and files what the probe finds there. */
class Bench {
    expedition;
    approach;
    wire;
    session;
    /** The session's page is gone afterwards. */
    static use(expedition, session, approach, probe) {
        return _wire_js__WEBPACK_IMPORTED_MODULE_1__/* .Wire */ ._.tap(session, expedition.bounds.site, (wire) => probe(new Bench(expedition, session, approach, wire)));
    }
    constructor(expedition, session, approach, wire) {
        this.expedition = expedition;
        this.approach = approach;
        this.wire = wire;
        this.session = session;
    }
    /** A fresh page in the state. */
    async restore() {
        const { place, steps } = this.approach;
        await this.session.freshPage();
        this.wire.reset();
        const play = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_0__/* .playSteps */ .w)(this.session, this.expedition.bounds.site, [
            { action: 'open', route: place.route },
            ...steps,
        ]);
        play.release();
        return play.page;
    }
    /** `steps` follow those of the approach. The page must be showing the defect. */
    file(page, defect, key, steps, clues) {
        const sighting = {
            ...defect,
            key,
            viewport: 'desktop',
            steps: [...this.approach.steps, ...steps],
            clues,
        };
        return (0,_file_sighting_js__WEBPACK_IMPORTED_MODULE_2__/* .fileSighting */ .E)(this.expedition, this.session, page, sighting, this.approach.place);
    }
}


/***/ }),

/***/ 89030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ requestClues)
/* harmony export */ });
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96568);

/** Leads to the code that sends a request: its operation's name, its address, and the stack that it came from. */
function requestClues(sent, requests, page, site) {
    const { operation, method } = sent.endpoint;
    const request = requests.find((event) => event.url === sent.url && event.method === method);
    const stack = request ? (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .stackClues */ .rA)(request, page, site) : [];
    if (operation)
        return [{ kind: 'text', text: operation, url: page }, ...stack];
    return [...(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .addressClues */ .dz)(sent.url, page), ...stack];
}


/***/ }),

/***/ 41743:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   pF: () => (/* binding */ isNavigation),
/* harmony export */   r4: () => (/* binding */ endpointKey),
/* harmony export */   vE: () => (/* binding */ defectKey),
/* harmony export */   wk: () => (/* binding */ goesTo)
/* harmony export */ });
/* harmony import */ var _browser_guard_graphql_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91805);
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78929);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10152);



/** The endpoint that one of the app's requests goes to. */
function endpointOf(request, site) {
    const { method, url } = request;
    const segments = url.pathname.split('/').map((part) => ((0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdentifier */ ._5)(part.replace(/\.json$/, '')) ? '*' : part));
    const operation = (0,_browser_guard_graphql_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .operationOf */ .zI)(request);
    return { method, path: `${originOf(url, site)}${segments.join('/')}`, ...(operation && { operation }) };
}
function goesTo(request, endpoint, site) {
    const { method, url } = request;
    if (method !== endpoint.method || !site.isApp(url.href))
        return false;
    const wanted = endpoint.path.split('/');
    const segments = `${originOf(url, site)}${url.pathname}`.split('/');
    const fits = segments.length === wanted.length && wanted.every((part, at) => part === '*' || part === segments[at]);
    return fits && (endpoint.operation === undefined || endpoint.operation === (0,_browser_guard_graphql_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .operationOf */ .zI)(request));
}
/** The same on any host and port. */
function endpointKey({ method, path, operation }) {
    return `${method} ${path.replace(/^https?:\/\/[^/]*/, '')}${operation ? ` ${operation}` : ''}`;
}
/** Like `endpointKey`, but also blind to the name of the record that the page at `route` is about. */
function defectKey(endpoint, route) {
    const [collection = '', name = ''] = (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(route).path.split('/').filter(Boolean).slice(-2);
    const isRecord = (at, parts) => collection.endsWith('s') && parts[at - 1] === collection && parts[at] === name;
    const path = endpoint.path.split('/').map((part, at, parts) => (part === '*' || isRecord(at, parts) ? ':id' : part));
    return endpointKey({ ...endpoint, path: path.join('/') });
}
/** It loads a document. `Sec-Fetch-Mode` would say so too, but is not sent over plain http. */
function isNavigation({ headers }) {
    return headers['upgrade-insecure-requests'] !== undefined;
}
function originOf(url, site) {
    return site.routeOf(url.href) === undefined ? url.origin : '';
}


/***/ }),

/***/ 60418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ applyIntercept),
/* harmony export */   i: () => (/* binding */ serverError)
/* harmony export */ });
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41743);

const REASON = 'Internal Server Error';
/** Answers one endpoint in the app's place, until released. */
function applyIntercept(session, site, { endpoint, answer }) {
    let caught = 0;
    const waiting = [];
    const remove = session.guard.intercept(async (request) => {
        // A page and its data may share an address.
        if (!(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .goesTo */ .wk)(request, endpoint, site) || (!request.isWrite && (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .isNavigation */ .pF)(request)))
            return undefined;
        caught++;
        if (answer === 'wait')
            await new Promise((resolve) => waiting.push(resolve));
        return answer === 'wait' && !request.isWrite ? undefined : serverError(request);
    });
    return {
        seen: () => caught,
        release() {
            remove();
            for (const resume of waiting.splice(0))
                resume();
        },
    };
}
/** A 500 whose body has the shapes that clients look for, so that none of them trips over the body itself. */
function serverError(request) {
    const [type, body] = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_0__/* .isNavigation */ .pF)(request)
        ? ['text/plain', REASON]
        : ['application/json', JSON.stringify({ error: REASON, message: REASON, errors: [{ message: REASON }] })];
    return { action: 'answer', status: 500, headers: { 'content-type': type }, body };
}


/***/ }),

/***/ 36397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bi: () => (/* binding */ lineKit),
/* harmony export */   IW: () => (/* binding */ selectorOfText),
/* harmony export */   Kh: () => (/* binding */ startWatching),
/* harmony export */   Op: () => (/* binding */ look),
/* harmony export */   cG: () => (/* binding */ linesAdded)
/* harmony export */ });
/* harmony import */ var _base_surplus_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90453);
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);


function look(tab, typed = []) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKit */ .i)().with(lineKit).run(tab, readLook, typed);
}
/** From now on the page notes the messages that come and go, such as a toast that is gone before the page is calm. */
function startWatching(tab) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKit */ .i)().with(lineKit).run(tab, watchLines);
}
/** The innermost visible element that shows this text. */
function selectorOfText(tab, text) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .pageKit */ .i)().with(lineKit).run(tab, findText, text);
}
/** The lines of `after` that `before` does not have, or has fewer of. */
function linesAdded(before, after) {
    return (0,_base_surplus_js__WEBPACK_IMPORTED_MODULE_1__/* .surplus */ .t)(after, before, ({ text }) => text);
}
/** Runs in the page. */
function lineKit(kit) {
    const MOST_LINES = 3000;
    const NOTICE = /toast|snack|notif|notice|message|\bmsg|flash|status|success|alert|feedback|banner/i;
    const WARNING = /error|danger|fail|invalid|warn|pending|unsent|unsaved|text-red/i;
    function everything(root = document) {
        return kit.elements(root).flatMap((element) => {
            const inner = element.localName === 'iframe' ? element.contentDocument : null;
            return inner ? [element, ...everything(inner)] : [element];
        });
    }
    function textOf(element) {
        const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
        const text = kit.tidy(own.map(({ nodeValue }) => nodeValue).join(' '), 200);
        if (text === '' || element.matches('textarea, option') || !element.checkVisibility({ visibilityProperty: true }))
            return '';
        return element.childElementCount < 4 ? kit.tidy(element.textContent, 200) : text;
    }
    function lineOf(element, text) {
        const around = kit
            .lineage(element)
            .slice(0, 4)
            .filter((at) => !at.matches('html, body, main, form'));
        const names = around.map((at) => `${at.id} ${at.getAttribute('class')}`).join(' ');
        const isControl = around.some((at) => at.matches('button, a, th, label'));
        const isLive = kit.closest(element, '[role=status], [role=alert], [aria-live], output') !== undefined;
        return {
            text,
            isNotice: !isControl && (isLive || (NOTICE.test(names) && !kit.closest(element, 'td'))),
            isHeading: element.matches('h1, h2'),
            isWarning: !isControl && WARNING.test(names),
        };
    }
    function lines(all = everything()) {
        const found = [];
        // Messages are often added at the very end of a long page.
        for (const element of all.length > 4 * MOST_LINES
            ? [...all.slice(0, MOST_LINES), ...all.slice(-MOST_LINES)]
            : all) {
            const text = textOf(element);
            if (text)
                found.push(lineOf(element, text));
        }
        return found;
    }
    return { everything, textOf, lines };
}
function watchLines(kit) {
    const [watched, key] = [window, Symbol.for('outrider.lines')];
    const watch = (watched[key] = { shown: new Map(), passed: [] });
    const known = new Set(kit.lines().map(({ text }) => text));
    const sample = () => {
        if (watched[key] !== watch)
            return clearInterval(timer);
        const now = new Map(kit.lines().map((line) => [line.text, line]));
        for (const [text, [line, since]] of watch.shown) {
            if (!now.has(text) && watch.shown.delete(text))
                watch.passed.push({ ...line, shownMs: Date.now() - since });
        }
        for (const [text, line] of now) {
            if (!known.has(text) && !watch.shown.has(text))
                watch.shown.set(text, [line, Date.now()]);
        }
    };
    const timer = setInterval(sample, 150);
}
function findText(kit, text) {
    const element = kit.everything().findLast((at) => kit.textOf(at).includes(text));
    return element && kit.selectorOf(element);
}
function readLook(kit, typed) {
    const digest = (text) => {
        let hash = 0;
        for (let at = 0; at < text.length; at++)
            hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
        return hash;
    };
    const stateOf = (at) => {
        const classes = [...at.classList].filter((name) => !/focus|hover|touched|ripple|submitted/i.test(name));
        return [at.localName, classes, ...['style', 'src', 'd', 'aria-invalid'].map((name) => at.getAttribute(name) || '')];
    };
    const hintsOf = (at) => [
        ...['title', 'aria-label', 'alt', 'data-tooltip', 'data-icon'].map((name) => at.getAttribute(name)),
        at.matches('svg, i, span:empty') ? at.getAttribute('class') : null,
        at.matches('svg') ? at.textContent : null,
    ];
    const all = kit.everything();
    const visible = all.filter((at) => at.checkVisibility({ visibilityProperty: true }));
    const fields = all.filter((at) => at.matches('input, textarea, select'));
    const focused = fields.filter((at) => at.getRootNode().activeElement === at);
    const stored = [localStorage, sessionStorage].flatMap((store) => Object.entries(store).map(String).sort()).join();
    const watch = window[Symbol.for('outrider.lines')];
    const leaving = [...(watch?.shown.values() ?? [])].map(([line, since]) => ({ ...line, shownMs: Date.now() - since }));
    const lines = kit.lines(all);
    const texts = new Set(lines.map(({ text }) => text));
    return {
        url: location.href,
        lines,
        hints: visible
            .flatMap(hintsOf)
            .flatMap((hint) => (hint ? { text: kit.tidy(hint, 200) } : []))
            .slice(-2000),
        passed: [...(watch?.passed ?? []), ...leaving].filter(({ text }) => !texts.has(text)).slice(0, 200),
        values: fields.filter(({ type }) => type !== 'password').map(({ value }) => value.slice(0, 2000)),
        shape: digest(String(visible.filter((at) => !kit.closest(at, 'button, [type=submit]')).map(stateOf))),
        storage: digest(stored),
        storesTyped: typed.some((text) => stored.includes(text)),
        isInField: focused.length > 0,
        isInInvalidField: focused.some((at) => at.matches(':invalid')),
        flagsField: visible.some((at) => at.matches('[aria-invalid=true]')),
        paints: visible.some((at) => at.localName === 'canvas'),
    };
}


/***/ }),

/***/ 39334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ probeReads),
/* harmony export */   an: () => (/* binding */ showingAfterFault),
/* harmony export */   jt: () => (/* binding */ maySupplyScreen),
/* harmony export */   p8: () => (/* binding */ showingOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _browser_activity_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39257);
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63467);
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2101);
/* harmony import */ var _file_sighting_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92978);
/* harmony import */ var _gather_wording_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(33910);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96568);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93950);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89030);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41743);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36397);
/* harmony import */ var _rules_failed_read_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32048);












const MOST_READS = 4;
/** How long a page that has begun to retry gets for its next try, and how often. */
const RETRY = { milliseconds: 4000, rounds: 5 };
/** The app's own parts, which a framework or a translation library fetches. */
const PLUMBING = /\/_next\/|[?&]_rsc=|\/(?:locales?|i18n|translations?)\/|manifest|\.(?:svg|wasm|js|css)(?:$|\?)/i;
/** Whether a request may have supplied what is on screen. If none may, `probeReads` has nothing to do. */
function maySupplyScreen(request, site) {
    const { url, speculative, status } = request;
    if (!(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isData */ .$V)(request) || !site.isApp(url) || speculative || status === undefined || (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .wentWrong */ .qw)(request))
        return false;
    return !(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isTelemetry */ .sL)(request) && !PLUMBING.test(url) && !_rules_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .SESSION_PROBE */ .Um.test(new URL(url).pathname);
}
/**
 * Fails, one at a time, the reads that the approach's last step causes, or the page's load if it has no steps.
 * The session's page is gone afterwards.
 */
async function probeReads(expedition, session, approach) {
    if (!expedition.isOn('error-shown-as-empty') && !expedition.isOn('stuck-loading'))
        return;
    const { site } = expedition.bounds;
    const { place } = approach;
    const [earlier, last] = [approach.steps.slice(0, -1), approach.steps.at(-1)];
    if (last?.action === 'open' || last?.action === 'intercept')
        return;
    const { usual, reads, requests } = await _bench_js__WEBPACK_IMPORTED_MODULE_3__/* .Bench */ .h.use(expedition, session, { place, steps: earlier }, async (bench) => {
        const page = await bench.restore();
        if (last)
            bench.wire.arm('policy');
        const events = await (last ? (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .actPastObstacles */ .t)(page, last) : page.events());
        const supplying = events.requests.filter((request) => maySupplyScreen(request, site));
        return { usual: await showingOf(page), reads: readsAmong(bench.wire.sent, supplying), requests: supplying };
    });
    if (reads.length > MOST_READS) {
        expedition.survey.gaps.add(`On {}, only the first ${MOST_READS} reads were tried with a failure.`, place.route);
    }
    for (const read of reads.slice(0, MOST_READS)) {
        const { endpoint } = read;
        const steps = [...earlier, { action: 'intercept', endpoint, answer: 'fail' }, ...(last ? [last] : [])];
        const play = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .playSteps */ .w)(session, site, [{ action: 'open', route: place.route }, ...steps]);
        try {
            const faulted = await showingAfterFault(play);
            const verdict = faulted && (0,_rules_failed_read_js__WEBPACK_IMPORTED_MODULE_6__/* .failedRead */ .Y)(usual, faulted, (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .endpointKey */ .r4)(endpoint));
            if (!verdict)
                continue;
            // As the same rules name a read that fails by itself.
            const key = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .defectKey */ .vE)(endpoint, place.route).replace(/^\w+ /, '');
            const clues = (0,_clues_js__WEBPACK_IMPORTED_MODULE_4__/* .requestClues */ .I)(read, requests, usual.url, site);
            await (0,_file_sighting_js__WEBPACK_IMPORTED_MODULE_7__/* .fileSighting */ .E)(expedition, session, play.page, { ...verdict, key, viewport: 'desktop', steps, clues }, place);
        }
        finally {
            play.release();
        }
    }
}
async function showingOf({ tab }) {
    const { lines } = await (0,_look_js__WEBPACK_IMPORTED_MODULE_8__/* .look */ .Op)(tab);
    const [{ empty }, { indicator }] = [await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_9__/* .inPage */ .t)(tab, _gather_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .readWording */ .T), await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_9__/* .inPage */ .t)(tab, _browser_activity_js__WEBPACK_IMPORTED_MODULE_11__/* .readScreen */ .jF)];
    return { url: tab.url(), lines, empty, indicator };
}
/** What a page shows once it has given up on the intercepted read. Undefined if it never asked, or never gives up. */
async function showingAfterFault({ page, interceptions, reactions }) {
    const tries = () => interceptions.at(-1)?.seen() ?? 0;
    if (tries() === 0 || reactions.at(-1)?.dialogs.length)
        return undefined;
    const first = await showingOf(page);
    if (reactions.length === 0 && page.alertedOnLoad)
        return undefined;
    if (first.empty.length === 0 && !first.indicator)
        return first;
    if ((await page.aftermath('hurry', { awaitContent: false }))?.dialogs.length)
        return undefined;
    for (let round = 0, known = 1; tries() > known; round++) {
        if (round === RETRY.rounds)
            return undefined;
        known = tries();
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(RETRY.milliseconds);
    }
    const last = await showingOf(page);
    return { ...last, lines: [...last.lines, ...(0,_look_js__WEBPACK_IMPORTED_MODULE_8__/* .linesAdded */ .cG)(last.lines, first.lines)] };
}
/** One for each endpoint, in an order that does not depend on which was sent first. What keeps coming is a poll. */
function readsAmong(sent, supplying) {
    const reads = sent.filter(({ url, isWrite, isAside, isNavigation }) => !isWrite && !isAside && !isNavigation && supplying.some((request) => request.url === url));
    const once = reads.filter((read) => read.endpoint.method !== 'OPTIONS' &&
        reads.filter(({ url, body, endpoint }) => url === read.url && body === read.body && endpoint.method !== 'OPTIONS')
            .length < 3);
    const byKey = new Map(once.map((read) => [(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_5__/* .endpointKey */ .r4)(read.endpoint), read]));
    return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, read]) => read);
}


/***/ }),

/***/ 32048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ ownsUp),
/* harmony export */   Y: () => (/* binding */ failedRead)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36397);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27964);



function ownsUp(usual, faulted) {
    return (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAdded */ .cG)(usual.lines, faulted.lines).some(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .admitsFailure */ .ph);
}
/** How a page misleads its visitor when a read fails, judged against the same page when it does not. */
function failedRead(usual, faulted, read) {
    const suppliesScreen = (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAdded */ .cG)(faulted.lines, usual.lines).length > 0;
    if (!suppliesScreen || faulted.url !== usual.url || ownsUp(usual, faulted))
        return undefined;
    if (faulted.indicator) {
        const { selector, text } = faulted.indicator;
        if (usual.indicator)
            return undefined;
        return {
            rule: 'stuck-loading',
            severity: 'low',
            title: `The page loads for ever when ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(read)} fails`,
            message: `When the server answers with an error, visitors are left looking at ${text ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text) : 'a loading indicator'}, with no word of the failure.`,
            selector,
            expectation: { kind: 'read-failure-shown', selector, text },
        };
    }
    const saying = faulted.empty.find(({ text }) => !usual.empty.some((other) => other.text === text));
    if (!saying)
        return undefined;
    return {
        rule: 'error-shown-as-empty',
        severity: 'low',
        title: `A failed ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(read)} is shown as ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(saying.text)}`,
        message: 'When the server answers with an error, visitors are told that there is nothing here.',
        selector: saying.selector,
        expectation: { kind: 'read-failure-shown', ...saying },
    };
}


/***/ }),

/***/ 27964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oh: () => (/* binding */ hintsAtFailure),
/* harmony export */   Rq: () => (/* binding */ RESERVATION),
/* harmony export */   Vh: () => (/* binding */ hasReservation),
/* harmony export */   bx: () => (/* binding */ WARNING_HINT),
/* harmony export */   ph: () => (/* binding */ admitsFailure),
/* harmony export */   v6: () => (/* binding */ soundsSuccessful),
/* harmony export */   vb: () => (/* binding */ linesSaid)
/* harmony export */ });
/* harmony import */ var _rules_error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66151);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36397);


const SUCCESS = /\b(?:success(?:ful(?:ly)?)?|saved|sent|submitted|created|updated|added|posted|published|placed|booked|reserved|confirmed|received|subscribed|registered|uploaded|applied|approved|scheduled|invited|recorded|changed|completed|thanks?|all set|you.re (?:in|on the list)|(?:we.ll|will) be in touch|check your (?:inbox|email))\b|\bcomplete(?:[.!]|$)|^done\W?$/i;
/** The same words as the name of a list or as a record's history: "Saved addresses", "Posted by Ann", "Last updated". */
const CAPTION = /^(?:last|recently)\b|^(?:\w+ed|sent)(?::| (?!success|to\b|for\b|your\b|the\b|and\b)\w)/i;
/** Words with which a page says that something is not, or not yet, done. */
const RESERVATION = /\b(?:not|no|never|sorry|invalid|unsaved|unsent|denied|rejected|reverted|restored|undone|pending|queued|locally|later|500)\b|n['’]t\b|[⚠❗❌]/i;
/** In a tooltip, or in the name of an icon. */
const WARNING_HINT = /error|fail|warn|exclam|alert|retry|resend|unsent|unsaved|pending|\bnot\b|n['’]t\b/i;
function admitsFailure({ text, isWarning }) {
    return isWarning || text.search(_rules_error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_0__/* .ADMITS_ERROR */ .KJ) >= 0;
}
function hasReservation(line) {
    return admitsFailure(line) || RESERVATION.test(line.text);
}
function soundsSuccessful({ text, isNotice }) {
    return SUCCESS.test(text) && (isNotice || !CAPTION.test(text));
}
/** The page has marked something as failed without a word on screen. */
function hintsAtFailure({ before, after }) {
    return (0,_look_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAdded */ .cG)(before.hints, after.hints).some(({ text }) => WARNING_HINT.test(text));
}
/** What the page has said since the submit, if only for a moment or in a native dialog. */
function linesSaid({ before, after, reaction }) {
    const alerts = reaction.dialogs
        .filter(({ type }) => type === 'alert')
        .map(({ message }) => ({ text: message, isNotice: true, isHeading: false, isWarning: false }));
    return [...(0,_look_js__WEBPACK_IMPORTED_MODULE_1__/* .linesAdded */ .cG)(before.lines, after.lines), ...after.passed, ...alerts];
}


/***/ }),

/***/ 51954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ Wire)
});

// EXTERNAL MODULE: ./src/browser/guard/fields.js
var fields = __webpack_require__(28615);
// EXTERNAL MODULE: ./src/scout/frontier/link-safety.js
var link_safety = __webpack_require__(6813);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var requests = __webpack_require__(96568);
;// CONCATENATED MODULE: ./src/scout/faults/aside.js



const BACKGROUND = /\b(?:auto ?save|heartbeat|keep ?alive|presence|typing|impressions?|page ?views?|prefetch)\b/;
/** Names of background traffic that are also what some apps are about. */
const AMBIGUOUS = /\b(?:ping|poll|health|metrics|logs?)\b/;
const LIVENESS = /\b(?:ping|poll|health)$/;
const DRAFT = /\bdrafts?$/;
const EVENT_BODY = /^[[{]{1,2}.{0,200}"(?:event|event_?name|events)":/is;
const EVENT_FIELD = /^event(?:_?name)?$/i;
/** Whether a page sends this on the side, whatever its visitor is doing. `typed` is what the visitor has just typed. */
function looksAside(request, { path, operation = '' }, typed) {
    const { url, headers, isWrite } = request;
    const body = request.body.toString();
    const name = (0,link_safety/* wordsOf */.Z)(`${path} ${operation}`).replace(/\blog (?:in|on)\b/, '');
    if (BACKGROUND.test(name) || (0,requests/* isTelemetry */.sL)({ url: url.href, type: 'fetch' }))
        return true;
    if (!isWrite)
        return LIVENESS.test(name);
    if (headers['sec-fetch-mode'] === 'no-cors' || DRAFT.test(name))
        return true;
    const namesTypedEvent = (0,fields/* fieldsOf */.P)(request).some(([key, value]) => EVENT_FIELD.test(key) && typed.includes(value));
    if (EVENT_BODY.test(body) && !namesTypedEvent)
        return true;
    return AMBIGUOUS.test(name) && !typed.some((text) => carries(request, text));
}
/** Whether a request holds this text, in its query, its body or its Basic credentials, however encoded. */
function carries(request, text) {
    const basic = Buffer.from(/^Basic (.+)/.exec(request.headers.authorization ?? '')?.[1] ?? '', 'base64');
    const values = (0,fields/* fieldsOf */.P)(request).map(([, value]) => value);
    return [request.body.toString(), basic.toString(), ...values].some((value) => value.includes(text));
}

// EXTERNAL MODULE: ./src/scout/faults/endpoint.js
var faults_endpoint = __webpack_require__(41743);
// EXTERNAL MODULE: ./src/scout/faults/intercept.js
var intercept = __webpack_require__(60418);
;// CONCATENATED MODULE: ./src/scout/faults/wire.js



const HOT_RELOAD = /hmr|webpack|sockjs-node|livereload|browser-sync|vite/i;
/** Listens to what a session sends to the app and, once armed, answers its writes in the app's place. */
class Wire {
    /** Since it was last armed or reset. */
    sent = [];
    /** The app has a WebSocket, over which a page may send and hear what the wire does not. */
    hasSocket = false;
    #site;
    #answer = 'policy';
    #unprompted = new Set();
    #typed = [];
    #secret;
    #waiting = [];
    /** The tab is emptied before the wire is taken off, so that a write which the page retries cannot get out. */
    static async tap(session, site, job) {
        const wire = new Wire(site);
        const remove = session.guard.intercept((request) => wire.#decide(request));
        try {
            return await job(wire);
        }
        finally {
            await session.freshPage().finally(() => {
                wire.reset();
                remove();
            });
        }
    }
    constructor(site) {
        this.#site = site;
    }
    /** The writes that the action is about. */
    get writes() {
        return this.sent.filter(({ isWrite, isAside }) => isWrite && !isAside);
    }
    /** Call just before the action. What was written until now was not caused by it. */
    arm(answer, typed = []) {
        this.#typed = typed;
        this.#unprompted = new Set(this.sent.filter(({ isWrite }) => isWrite).map((sent) => (0,faults_endpoint/* endpointKey */.r4)(sent.endpoint)));
        this.#answer = answer;
        this.sent = [];
    }
    /** Call once the page that was acted on is gone. */
    reset() {
        for (const resume of this.#waiting.splice(0))
            resume();
        this.sent = [];
        this.arm('policy');
    }
    /** Any request that carries this text counts as a write, even a GET or one in `read-posts`. */
    withhold(secret) {
        this.#secret = secret;
    }
    async #decide(request) {
        const { url, headers } = request;
        const body = request.body.toString();
        const isWrite = request.isWrite || (this.#secret !== undefined && carries(request, this.#secret));
        const answer = isWrite ? this.#answer : 'policy';
        if (!this.#site.isApp(url.href))
            return answer === 'policy' ? undefined : { action: 'hold' };
        if (headers.upgrade)
            this.hasSocket ||= !HOT_RELOAD.test(`${url.pathname} ${headers['sec-websocket-protocol']}`);
        const endpoint = (0,faults_endpoint/* endpointOf */.X5)(request, this.#site);
        const sent = { endpoint, url: url.href, body, headers, isWrite, isNavigation: (0,faults_endpoint/* isNavigation */.pF)(request) };
        const isAside = !sent.isNavigation &&
            (this.#unprompted.has((0,faults_endpoint/* endpointKey */.r4)(endpoint)) || looksAside({ ...request, isWrite }, endpoint, this.#typed));
        this.sent.push({ ...sent, isAside });
        if (answer === 'policy')
            return undefined;
        if (isAside)
            return { action: 'hold' };
        if (answer === 'wait')
            await new Promise((resolve) => this.#waiting.push(resolve));
        return (0,intercept/* serverError */.i)(request);
    }
}


/***/ }),

/***/ 7426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fetchWithin)
/* harmony export */ });
/** Requests a route without a tab. A redirect to where a tab may not go is not followed, and ends as 204. */
async function fetchWithin(bounds, session, route, limits) {
    const removeFence = session.guard.intercept(({ url }) => bounds.mayLoad(url.href, 'tab') ? undefined : { action: 'answer', status: 204 });
    try {
        return await session.fetch(bounds.site.urlOf(route), limits);
    }
    finally {
        removeFence();
    }
}


/***/ }),

/***/ 92978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ fileSighting),
/* harmony export */   i: () => (/* binding */ exhibit)
/* harmony export */ });
/** Enters a sighting in the book and, if it is new, takes its picture. The tab must be showing the defect. */
async function fileSighting(expedition, session, { tab }, sighting, place) {
    const entry = expedition.isOn(sighting.rule) ? expedition.book.add(sighting, place) : undefined;
    if (entry)
        await exhibit(expedition, session, tab, entry);
}
/** Records, pictures and locates the sighting that now tells an entry. */
async function exhibit({ journal, exhibits }, session, tab, entry) {
    const { sighting, place } = entry;
    journal.record('sighting', { id: entry.id, rule: sighting.rule, route: place.route });
    await Promise.all([exhibits.picture(entry, tab, sighting.selector), exhibits.locate(entry, session)]);
}


/***/ }),

/***/ 11247:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ namesFile),
/* harmony export */   c: () => (/* binding */ Bounds)
/* harmony export */ });
/* harmony import */ var _findings_route_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77818);
/* harmony import */ var _link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78929);



const FILE = /\.(?:pdf|zip|gz|tgz|bz2|xz|7z|rar|tar|dmg|exe|msi|deb|rpm|apk|iso|jar|whl|png|jpe?g|gif|webp|avif|svg|ico|mp[34]|webm|mov|ogg|wav|csv|tsv|txt|json|xml|rss|atom|ics|vcf|docx?|xlsx?|pptx?|od[tsp]|epub|woff2?|ttf|css|wasm|ya?ml)$/i;
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|s?css|map)$/i;
/** Where the scout may go. */
class Bounds {
    site;
    /** The routes that the user named, which are trusted whatever they look like. */
    named;
    #isExcluded;
    #trusted;
    /** The app's own folder may have any name. */
    #prefix;
    constructor(site, { routes, exclude }) {
        this.site = site;
        this.named = routes.flatMap((route) => site.routeFor(route) ?? []);
        this.#isExcluded = (0,_findings_route_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .routeMatcher */ .O)(exclude);
        this.#trusted = new Set([site.startRoute, ...this.named].map(_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt));
        this.#prefix = (0,_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)(site.folder) ? site.folder.slice(0, -1) : '';
    }
    barrierTo(route, link) {
        if (this.#isExcluded(route))
            return 'excluded';
        return this.#hazardOf(route, link);
    }
    /** For the hops of redirects and a page's own navigations. A frame may show a third party; the tab never does. */
    mayLoad(url, into) {
        const route = this.site.routeOf(url);
        // A sign-in service in `origins` may send the tab straight back.
        if (route === undefined)
            return into === 'frame' || this.site.isApp(url);
        // A request has no hash, so a page that was let in by its hash route is asked for without one.
        return !this.barrierTo(route) || (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)(route) === (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)(this.site.startRoute.split('#', 1)[0] ?? '');
    }
    /** Whether a request of any kind would sign the visitor out. */
    endsSession(url) {
        if (!this.site.isApp(url.href) || FILE.test(url.pathname) || SOURCE_FILE.test(url.pathname))
            return false;
        return this.#hazardOf(`${url.pathname}${url.search}`) === 'sign-out';
    }
    #hazardOf(route, link) {
        if (this.#trusted.has((0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .pageKey */ .Lt)(route)))
            return undefined;
        return (0,_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)(route.startsWith(this.#prefix) ? route.slice(this.#prefix.length) : route, link);
    }
}
/** Whether a route names something to download or view, which is checked and not visited. */
function namesFile(route) {
    const { path, hash } = (0,_site_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(route);
    return hash === '' && FILE.test(path);
}


/***/ }),

/***/ 6813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ wordsOf),
/* harmony export */   _: () => (/* binding */ hazardOf)
/* harmony export */ });
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37720);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);



const SIGN_OUT = '(?:log|sign) ?(?:me )?(?:out|off)|end session|abmelden|ausloggen|(?:se )?d[ée]connexion|se déconnecter|cerrar sesi[óo]n|uitloggen|sair|выйти|退出|ログアウト';
const DESTROY = 'delete|destroy|remove|erase|purge|wipe|unsubscribe|deactivate|revoke|terminate|unlink|löschen|supprimer|eliminar|borrar|удалить|删除|削除';
/** Verbs that are also ordinary words, so in an address they count only alone or first. */
const MAY_DESTROY = 'drop|discard|disable|suspend|ban|cancel|disconnect|reset|clear';
const SIGNS_OUT = new RegExp(`(?:^| )(?:${SIGN_OUT})(?: |$)`);
const BARE_VERB = new RegExp(`^(?:${SIGN_OUT}|${DESTROY}|${MAY_DESTROY})$`);
const STARTS_SIGN_OUT = new RegExp(`^(?:${SIGN_OUT})(?: |$)`);
const DESTROYS = new RegExp(`(?:^| )(?:${DESTROY})(?: |$)|^(?:${MAY_DESTROY})(?: |$)|^(?:del|rm)$`);
const STARTS_DESTROYING = new RegExp(`^(?:(?:yes|permanently) )?(?:${DESTROY}|${MAY_DESTROY}|empty (?:the )?(?:trash|cart|bin)|close (?:my |your )?account)(?: |$)`);
/** The same verbs in their harmless senses. */
const HARMLESS = /\b(?:(?:reset|forgot) (?:\w+ )?password|password reset|(?:clear|reset|remove) (?:all |from |this )?(?:filters?|search|sort(?:ing)?)|drop (?:down|in|off)|drag (?:and )?drop)\b|^cancel$/;
const READING = /^(?:docs?|documentation|help|guides?|manual|reference|library|tutorials?|how ?tos?|learn|blog|news|faqs?|kb|support|wiki|articles?)$/;
const ACTION_PARAMETER = /^(?:action|act|do|op|cmd|command|task|mode|method)$/;
/** Why following a link might sign the user out or destroy something. */
function hazardOf(route, link) {
    const { path, hash, query } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    const raw = `${path}/${hash}`.split('/').filter((segment) => segment !== '' && !/^#!?$/.test(segment));
    const segments = raw.map((segment) => wordsOf(segment.replace(/\.\w{2,5}$/, '')));
    const commands = query.map(([name, value]) => wordsOf(ACTION_PARAMETER.test(wordsOf(name)) ? value : name));
    const text = wordsOf(link?.text ?? '');
    if (commands.some((words) => SIGNS_OUT.test(words)))
        return 'sign-out';
    if (link?.acts || commands.some(destroys))
        return 'destructive';
    // `/docs/17/delete` is an app for documents, and so is an icon or a "Delete" that leads to `/docs/plan/delete`.
    const endsInVerb = BARE_VERB.test(wordsOf(raw.at(-1) ?? ''));
    const commandsIt = link !== undefined && (text === '' || (/^\p{Lu}/u.test(link.text) && isCommand(text)));
    const isAction = raw.some(_template_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdentifier */ ._5) || (endsInVerb && commandsIt);
    if (query.length === 0 && !isAction && segments.slice(0, -1).some((words) => READING.test(words)))
        return undefined;
    const names = segments.filter((words) => !isTitle(words));
    if (STARTS_SIGN_OUT.test(text) || names.some((words) => SIGNS_OUT.test(words)))
        return 'sign-out';
    if (names.some(destroys))
        return 'destructive';
    const isArticle = isTitle(segments.at(-1) ?? '') && isTitle(text) && query.length === 0;
    return STARTS_DESTROYING.test(text) && !HARMLESS.test(text) && !isArticle ? 'destructive' : undefined;
}
function isCommand(text) {
    return STARTS_SIGN_OUT.test(text) || STARTS_DESTROYING.test(text);
}
function destroys(words) {
    return DESTROYS.test(words) && !HARMLESS.test(words);
}
/** An action is named in a word or three. More is a sentence about one. */
function isTitle(words) {
    return words.split(' ').length > 3 || /^(?:how|why|what|when|about) /.test(words);
}
function wordsOf(text) {
    return (0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_2__/* .percentDecoded */ .o)(text.slice(0, 200))
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim();
}


/***/ }),

/***/ 3705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ ownsRoute)
/* harmony export */ });
/* harmony import */ var _findings_shard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21028);
/* harmony import */ var _template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);


/** By template, so that the samples of one kind of page stay together, even if each job's app makes its own record ids. */
function ownsRoute(shard, route) {
    return (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_0__/* .ownsKey */ .LM)(shard, (0,_template_js__WEBPACK_IMPORTED_MODULE_1__/* .templateOf */ .kW)(route));
}


/***/ }),

/***/ 78929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Lt: () => (/* binding */ pageKey),
/* harmony export */   _z: () => (/* binding */ Site),
/* harmony export */   j$: () => (/* binding */ withoutQuery),
/* harmony export */   qm: () => (/* binding */ routeOfUrl)
/* harmony export */ });
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31234);

const TRACKING = /^(?:utm_.*|_ga|_gl|[gfd]b?clid|gbraid|wbraid|msclkid|yclid|twclid|igshid|mc_[ce]id|_hs(?:enc|mi)|mkt_tok|ref_src|phpsessid|jsessionid)$/i;
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]', '0.0.0.0']);
/** Which addresses belong to the app, and the route that each stands for. */
class Site {
    origin;
    startRoute;
    #start;
    #others;
    #secrets;
    constructor(start, origins = [], secrets = new _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb()) {
        this.#secrets = secrets;
        this.#start = new URL(start);
        this.origin = this.#start.origin;
        this.startRoute = routeOfUrl(this.#start);
        this.#others = origins.map((origin) => new URL(origin).origin);
    }
    /** Served by the app, or by one of its other `origins`. */
    isApp(address) {
        const url = parse(address);
        return url !== undefined && (this.#isHome(url) || this.#others.includes(url.origin));
    }
    /** Undefined for an address that is not a page of the app's own origin. */
    routeOf(address) {
        const url = parse(address);
        return url && this.#isHome(url) ? routeOfUrl(url) : undefined;
    }
    /** Whether an address is this route's page, however it is spelt. */
    isPage(address, route) {
        const own = this.routeOf(address);
        return own !== undefined && pageKey(own) === pageKey(route);
    }
    /** The same site under its canonical name: with https, or with or without `www`. */
    isAlias(address) {
        const bare = ({ hostname }) => (LOOPBACK.has(hostname) ? 'localhost' : hostname.replace(/^www\./, ''));
        const url = parse(address);
        if (!url || url.origin === this.origin || bare(url) !== bare(this.#start))
            return false;
        return url.port === this.#start.port || (url.protocol === 'https:' && this.#start.protocol === 'http:');
    }
    /** Joined as text, because as a relative address `//x` would name another host. */
    urlOf(route) {
        return `${this.origin}${route}`;
    }
    /** The route that an entry of `routes` names. One with no leading slash is relative to the start. */
    routeFor(written) {
        return URL.canParse(written, this.#start) ? this.routeOf(new URL(written, this.#start).href) : undefined;
    }
    /** The folder that the start page is in, with its last slash. */
    get folder() {
        const { pathname } = this.#start;
        return /\/[^/.]{1,200}$/.test(pathname) ? `${pathname}/` : pathname.slice(0, pathname.lastIndexOf('/') + 1);
    }
    /** Text without the app's hosts and ports, which differ from run to run. */
    withoutHosts(text) {
        return [this.origin, ...this.#others]
            .flatMap((origin) => [
            origin,
            origin.replace(/^http/, 'ws'),
            ...(/:\d+$/.test(origin) ? [new URL(origin).host] : []),
        ])
            .reduce((result, name) => result.replaceAll(name, ''), text);
    }
    /** The same, and without secrets: a job's token or a session's cookie is new in each run too. */
    withoutHostsOrSecrets(text) {
        return this.withoutHosts(this.#secrets.redact(text));
    }
    #isHome(url) {
        const { protocol, port, hostname } = this.#start;
        if (url.protocol !== protocol || url.port !== port)
            return false;
        return url.hostname === hostname || (LOOPBACK.has(url.hostname) && LOOPBACK.has(hostname));
    }
}
function parse(address) {
    return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}
/** Path, query and hash route. `#/x` and `#!/x` are routes; `#x` is a place on the page. */
function routeOfUrl({ pathname, search, hash }) {
    const query = search
        .slice(1)
        .split('&')
        .filter((pair) => pair !== '' && !TRACKING.test(pair.split('=', 1)[0] ?? ''))
        .join('&');
    const path = pathname.replace(/;jsessionid=[^/]*/i, '');
    return `${path}${query && `?${query}`}${/^#!?\//.test(hash) ? hash : ''}`;
}
/** A route or an address without its parameters, or those of its hash route. */
function withoutQuery(route) {
    return route.replace(/\?[^#]*/g, '');
}
function partsOf(route) {
    const cut = (text, mark) => {
        const at = text.indexOf(mark);
        return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];
    };
    const [page, fragment] = cut(route, '#');
    const [path, search] = cut(page, '?');
    const [hash, hashSearch] = cut(fragment, '?');
    return { path, hash, query: [...new URLSearchParams(search), ...new URLSearchParams(hashSearch)] };
}
/** The same for every spelling of one page: `/a/` and `/a/index.html`, or parameters in another order. */
function pageKey(route) {
    const { path, hash, query } = partsOf(route);
    const parameters = query.map((pair) => pair.join('=')).sort();
    return [path.replace(/\/index\.html?$/, '/'), hash.replace(/^#!?\/$/, ''), ...parameters].join('\n');
}


/***/ }),

/***/ 10152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   Ze: () => (/* binding */ pathTemplateOf),
/* harmony export */   _5: () => (/* binding */ isIdentifier),
/* harmony export */   ik: () => (/* binding */ resourceKey),
/* harmony export */   kW: () => (/* binding */ templateOf),
/* harmony export */   ym: () => (/* binding */ repeatsItself)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);

const MONTH = /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$/i;
/** Parameters whose value picks among data, not among pages. */
const DATA_PARAMETER = /^(?:q|s|o|query|search|term|keywords?|sort|sort_?by|order|order_?by|ordering|dir|direction|cursor|after|before|offset|tags?|date|day|week|month|year|from|to|next|ref|source|redirect.*|return.*|callback.*|continue|.*id|slug|.*token|filter.*|_.*)$/i;
/** A number, date, code or random string: something that names a record rather than a page. */
function isIdentifier(word) {
    if (word.length > 200)
        return true;
    if (/^-?\d+$|^\d{4}-(?:W?\d\d?|Q\d)(?:-\d\d?(?:T[\d:.%AZ+-]*)?)?$|^\d\d?-\d\d?-\d{4}$/.test(word))
        return true;
    if (/^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(word))
        return true;
    if (/^[0-9a-f]{8,}$/i.test(word))
        return /\d/.test(word);
    if (/^[A-Z]{1,5}[-_]?\d{3,}(?:-\d+)?$/.test(word))
        return true;
    return isRandom(word);
}
/** Words keep to one kind of character for a while. Random strings do not. */
function isRandom(word) {
    if (word.length < 12 || !/^[\w-]+$/.test(word))
        return false;
    const runs = word.match(/[A-Z][a-z]{3,}|[a-z]+|[A-Z]+|\d+/g) ?? [];
    const separators = word.split(/[-_]/).length - 1;
    const readable = (word.match(/[A-Z]?[a-z]{3,}/g) ?? []).filter((run) => /[aeiou]/i.test(run)).join('');
    return separators <= 2 && (runs.length - separators) / word.length >= 0.28 && readable.length < word.length * 0.55;
}
function pathTemplate(path) {
    const segments = path.split('/');
    return segments
        .map((segment, index) => {
        const [extension = ''] = /\.[a-z][a-z\d]{1,4}$/i.exec(segment) ?? [];
        const stem = segment.slice(0, segment.length - extension.length);
        const followsYear = /^\d{4}$/.test(segments[index - 1] ?? '');
        return isIdentifier(stem) || (followsYear && MONTH.test(stem)) ? `:id${extension}` : segment;
    })
        .join('/');
}
/** The route's template without its parameters. */
function pathTemplateOf(route) {
    const { path, hash } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    return `${pathTemplate(path.replace(/\/index\.html?$/, '/'))}${pathTemplate(hash.replace(/^#!?\/$/, ''))}`;
}
/** What routes that show the same page with other data have in common: `/orders/:id` for `/orders/17`. */
function templateOf(route) {
    const { query } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    const isData = (name, value) => 
    // Facets combine without end, so only a parameter or two can name a page.
    query.length > 2 ||
        DATA_PARAMETER.test(name) ||
        isIdentifier(value) ||
        MONTH.test(value) ||
        /^[\d.,-]+$/.test(value);
    const parameters = query.map(([name, value]) => `${name}=${isData(name, value) ? ':' : value}`);
    return `${pathTemplateOf(route)}${query.length > 0 ? '?' : ''}${[...new Set(parameters)].sort().join('&')}`;
}
/** Like a template, but blind to every number: `/week-1` and `/week-2` are one series. */
function seriesOf(route) {
    return templateOf(route).replace(/\d+/g, '0');
}
/** The part of the site that a route is in. Parts take turns when not every page can be visited. */
function sectionOf(route) {
    const path = pathTemplateOf(route).replace(/\/$/, '');
    return path.slice(0, path.lastIndexOf('/')) || path;
}
/** A relative link on a page that every address serves makes `/a/a/a/…` for ever. */
function repeatsItself(route) {
    const segments = pathTemplateOf(route)
        .split('/')
        .filter((segment) => segment !== '' && segment !== ':id');
    return segments.length - new Set(segments).size >= 3 || route.length > 2000;
}
/** Names a script, image or endpoint so that a new build, record or cache-buster does not rename it. */
function resourceKey(address) {
    const { pathname, searchParams } = new URL(address, 'http://app');
    // An image optimiser has one path for every image.
    const inner = searchParams.get('url') ?? searchParams.get('src');
    const path = inner?.startsWith('/') ? (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(inner).path : pathname;
    return pathTemplate(withoutBuildHash(path));
}
function withoutBuildHash(path) {
    return path.replace(/[.-]([\w-]{8}|[0-9a-z]{6,32})((?:\.(?:min|chunk|bundle))?\.\w{2,5})$/, (whole, hash, end) => isBuildHash(hash) && (/\D/.test(hash) || /(?:js|css)$/.test(end)) ? end : whole);
}
function isBuildHash(word) {
    if (/^[0-9a-f]+$/.test(word))
        return /\d/.test(word) || word.length >= 8;
    if (/^[A-Z]?[a-z]+(?:[-_][a-z]+)?[-_]?\d{0,4}$|^\d+x\d+$/.test(word))
        return false;
    return word.length >= 8 && /[A-Z\d]/.test(word);
}


/***/ }),

/***/ 91471:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readContent)
/* harmony export */ });
/** Runs in the page: its links, and whether there is any way on from it. */
function readContent(kit) {
    const MOST_LINKS = 5000;
    const ACTS = ['data-confirm', 'data-turbo-confirm', 'hx-confirm', 'wire\\:confirm', 'hx-delete', 'hx-post', 'hx-put'];
    const WRITES = ['data-method', 'data-turbo-method', 'data-ajax-method', 'up-method', 'method'];
    const acting = [...ACTS.map((name) => `[${name}]`), ...WRITES.map((name) => `[${name}]:not([${name}=get i])`)].join();
    const OPERABLE = `button, input:not([type=hidden]), select, textarea, canvas, video, audio, iframe, frame, embed, object,
    summary, [onclick], [contenteditable], [role=button], [role=link], [role=tab], [role=menuitem], [tabindex="0"],
    meta[http-equiv=refresh i]`;
    const NOT_FOLLOWABLE = '[contenteditable=""], [contenteditable=true], [aria-disabled=true], a[disabled], a.disabled, li.disabled';
    const all = kit.elements();
    const here = location.href.replace(/#(?!!?\/).*/s, '');
    const links = new Map();
    let leadsOn = false;
    for (const element of all) {
        if (element.localName !== 'a' && element.localName !== 'area')
            continue;
        const href = element.getAttribute('href') ?? element.getAttribute('xlink:href');
        if (href === null || !URL.canParse(href, document.baseURI))
            continue;
        const url = new URL(href, document.baseURI).href.replace(/#(?!!?\/).*/s, '');
        // `#` alone is a button in disguise, and `#top` a place on this page.
        if (url !== here || href === '#')
            leadsOn = true;
        if (url === here || /^#(?!!?\/)/.test(href) || !url.startsWith('http') || links.size >= MOST_LINKS)
            continue;
        if (kit.closest(element, NOT_FOLLOWABLE))
            continue;
        // A hidden link may be a template, whose address is filled in before it is shown.
        if (/[{<]|undefined|null/.test(href) && !element.checkVisibility())
            continue;
        const handler = element.getAttribute('onclick') ?? '';
        const acts = element.matches(acting) || /confirm\(|\.submit\(/.test(handler);
        const identity = `${acts} ${url}`;
        if (links.has(identity))
            continue;
        const isPlain = window === top && element.getRootNode() === document && element.hasAttribute('href');
        links.set(identity, {
            url,
            href,
            text: kit.tidy(element.textContent) || kit.labelOf(element),
            // The shortest selector takes a search of the document, which thousands of links cannot each have.
            selector: isPlain && !/["\\\n]/.test(href) ? `${element.localName}[href="${href}"]` : kit.selectorOf(element),
            acts,
            opensAside: element.matches('[target=_blank], [download]'),
            scripted: /return false|preventDefault/.test(handler) || element.matches('[data-toggle], [data-bs-toggle]'),
        });
    }
    leadsOn ||= all.some((element) => element.matches(OPERABLE));
    leadsOn ||= all.some((element) => getComputedStyle(element).cursor === 'pointer' && !element.closest('a[href]'));
    return { links: [...links.values()], leadsOn };
}


/***/ }),

/***/ 57459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ gather),
  o: () => (/* binding */ loadSecondTime)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/gather/content.js
var content = __webpack_require__(91471);
;// CONCATENATED MODULE: ./src/scout/gather/images.js
/** Runs in the page: makes lazy images load, as scrolling through the page would. True if there were any. */
async function wakeImages(kit) {
    const MOST_SCROLLS = 20;
    const images = kit.elements().filter((element) => element.localName === 'img');
    const native = images.filter((image) => image.loading === 'lazy' && !image.complete);
    for (const image of native)
        image.loading = 'eager';
    const awaitsScript = (image) => (!image.currentSrc && !image.src) ||
        image.src.startsWith('data:') ||
        Object.entries(image.dataset).some(([name, value]) => /src|original|lazy/i.test(name) && value !== image.getAttribute('src'));
    const places = images
        .filter((image) => awaitsScript(image) && image.checkVisibility())
        .map((image) => image.getBoundingClientRect().top + scrollY)
        .filter((top) => top > scrollY + innerHeight);
    const screens = [...new Set(places.map((top) => Math.floor(top / (innerHeight / 2))))].slice(0, MOST_SCROLLS);
    const start = scrollY;
    for (const screen of screens) {
        scrollTo({ top: (screen - 0.5) * (innerHeight / 2), behavior: 'instant' });
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 30))));
    }
    if (screens.length > 0)
        scrollTo({ top: start, behavior: 'instant' });
    return native.length + screens.length > 0;
}
/** Runs in the page: images that show as broken, and elements whose background is one of the failed addresses. */
function readFailedImages(kit, failedUrls) {
    const MOST = 50;
    const all = kit.elements();
    const found = [];
    const add = (element, url, attribute, isBackground) => {
        if (found.length >= MOST || found.some((image) => image.url === url && image.visible))
            return;
        const written = attribute ? (element.getAttribute(attribute) ?? '') : '';
        found.push({
            url,
            attribute,
            written,
            selector: kit.selectorOf(element),
            signature: kit.signatureOf(element),
            alt: kit.tidy(element.getAttribute('alt')),
            visible: element.checkVisibility({ visibilityProperty: true }),
            isBackground,
            documentUrl: location.href,
        });
    };
    for (const element of all) {
        if (element.localName !== 'img')
            continue;
        const image = element;
        const isPixel = ['width', 'height'].every((side) => /^[01](?:px)?$/.test(image.getAttribute(side) ?? ''));
        const isPlaceholder = /^#?$/.test(image.getAttribute('src')?.trim() ?? '') && !image.srcset;
        if (!image.complete || image.naturalWidth > 0 || image.naturalHeight > 0 || isPixel || isPlaceholder)
            continue;
        const url = image.currentSrc || image.src;
        add(image, url, url === image.src ? 'src' : 'srcset', false);
    }
    const unclaimed = failedUrls.filter((url) => !found.some((image) => image.url === url));
    for (const element of unclaimed.length > 0 ? all : []) {
        if (element.matches('video[poster]') && unclaimed.includes(element.poster)) {
            add(element, element.poster, 'poster', true);
        }
        const drawn = [null, '::before', '::after'].map((part) => getComputedStyle(element, part).backgroundImage).join();
        for (const url of unclaimed)
            if (drawn.includes(`"${url}"`))
                add(element, url, '', true);
    }
    return found;
}

// EXTERNAL MODULE: ./src/scout/gather/wording.js
var gather_wording = __webpack_require__(33910);
;// CONCATENATED MODULE: ./src/scout/gather/gather.js





const LAZY_IMAGES_MS = 5000;
const MOST_FRAMES = 10;
/** Reads a page that has settled. Rejects if it crashes or navigates meanwhile. */
async function gather(page, route, arrival) {
    const { tab } = page;
    if ((await inDocuments(tab, wakeImages)).includes(true))
        await page.calm(LAZY_IMAGES_MS);
    const contents = await inDocuments(tab, content/* readContent */.c);
    const wording = await (0,page_kit/* inPage */.t)(tab, gather_wording/* readWording */.T);
    const events = await page.events();
    const failedUrls = events.requests
        .filter(({ type, status = 0, failure }) => type === 'image' && (status >= 400 || failure !== undefined))
        .map(({ url }) => url);
    const images = await inDocuments(tab, readFailedImages, failedUrls);
    return {
        ...events,
        route,
        url: tab.url(),
        arrival,
        links: contents.flatMap(({ links }) => links),
        leadsOn: contents.some(({ leadsOn }) => leadsOn),
        images: images.flat(),
        wording,
    };
}
/** Loads a page again with these requests left unanswered, to learn what happens whatever their answer is. */
async function loadSecondTime(session, url, requests) {
    const nameOf = (method, address) => `${method} ${new URL(address).origin}${(0,template/* resourceKey */.ik)(address)}`;
    const names = new Set(requests.map((request) => nameOf(request.method, request.url)));
    const page = await session.freshPage();
    const waiting = [];
    const stopStalling = session.guard.intercept(({ method, url: { href }, headers }) => {
        const isDocument = headers['upgrade-insecure-requests'] !== undefined;
        if (isDocument || !names.has(nameOf(method, href)))
            return undefined;
        return new Promise((resolve) => waiting.push(() => resolve({ action: 'fail' })));
    });
    try {
        const ignores = (request) => names.has(nameOf(request.method, request.url));
        if ((await page.load(url, { awaitContent: false, ignores })).kind !== 'page')
            return undefined;
        const { text, empty } = await (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T);
        return { errors: (await page.events()).errors, text, empty: empty.map((saying) => saying.text) };
    }
    finally {
        stopStalling();
        for (const release of waiting)
            release();
    }
}
/** A frame may be gone by the time it is asked, but the tab's own document must answer. */
async function inDocuments(tab, run, arg) {
    const own = await (0,page_kit/* inPage */.t)(tab, run, arg);
    const frames = tab.frames().slice(0, MOST_FRAMES);
    const framed = await Promise.allSettled(frames.map((frame) => (0,page_kit/* inPage */.t)(frame, run, arg, LAZY_IMAGES_MS)));
    return [own, ...framed.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))];
}


/***/ }),

/***/ 14155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ renderClues)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

/** For the other rules the marked element is only a symptom, such as a toast or a spinner. */
const ABOUT_THE_ELEMENT = /^(?:junk-text|broken-image|dead-control|double-submit|bad-sort|markup-injection|covered-control|unreachable-control|clipped-text|horizontal-scroll|no-focus-indicator|axe\/.*)$/;
const FRAME = /((?:https?|webpack-internal):\/\/\S+):(\d+):(\d+)\)?$/;
/** Leads to the JSX that made the element at fault, which no search finds when its text is computed. */
async function renderClues(tab, rule, selector) {
    if (selector === undefined || !ABOUT_THE_ELEMENT.test(rule))
        return [];
    const stacks = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(tab, readCreationStacks, selector).catch(() => []);
    // After the message and React's own frame comes the component that wrote the element.
    const caller = stacks.map((stack) => stack.split('\n')[2] ?? '').find((frame) => !frame.includes('node_modules'));
    const [, url, line, column] = FRAME.exec(caller ?? '') ?? [];
    return url ? [{ kind: 'position', url, line: Number(line), column: Number(column), page: tab.url() }] : [];
}
/** Runs in the page. Where the element was made, then each component around it, less those that a wrapper made. */
function readCreationStacks(kit, selector) {
    const DEEPEST = 30;
    const element = kit.resolve(selector);
    const key = Object.keys(element ?? {}).find((name) => name.startsWith('__reactFiber$'));
    let fiber = element && key ? Reflect.get(element, key) : undefined;
    const stacks = [];
    for (let depth = 0; fiber && depth < DEEPEST; depth++) {
        const { memoizedProps: own, _debugOwner: owner, _debugStack: made } = fiber;
        // A design system's `Button` or `Input` only passes on what the page gave it.
        const isPassedOn = ['children', 'name', 'src', 'placeholder'].some((name) => own?.[name] && own[name] === owner?.memoizedProps?.[name]);
        if (!isPassedOn && typeof made?.stack === 'string')
            stacks.push(made.stack.slice(0, 2000));
        fiber = owner;
    }
    return stacks;
}


/***/ }),

/***/ 33910:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readWording)
/* harmony export */ });
/** Runs in the page. */
function readWording(kit) {
    const SHORT_PAGE = 1200;
    const NOT_FOUND = /^(?:(?:oops|sorry|error)\W{1,3})?(?:404\W{0,3})?(?:404(?: error)?|(?:(?:this|that|the) )?(?:page )?(?:not found|could not be found|does not exist|doesn.t exist))\W{0,3}(?:404\W?)?$/i;
    const EMPTY = /^(?:(?:there (?:are|is)|you have|we found) no \w|you (?:don.t|do not) have any|you haven.t \w+ any|no (?!thanks|problem|credit|need|longer|way|more\b)[\w' -]{2,40}(?:[.!,—–]|$)|nothing (?:here|to (?:show|see|display|do)|found|yet|in )|(?:0|zero) (?:results|items|records)|(?:your|this|the) [\w ]{2,24} is empty|it.s empty|empty\W?$|(?:you.re )?all caught up)/i;
    const CHALLENGE = /just a moment|checking your browser|verify(?:ing)? (?:that )?you are (?:a )?human|are you a (?:robot|human)|attention required|security checkpoint|unusual traffic|not a (?:ro)?bot/i;
    const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b|anmelden|connexion|iniciar sesi|authenticat|password.protected/i;
    const all = kit.elements();
    const shadowText = all.flatMap(({ shadowRoot }) => [...(shadowRoot?.children ?? [])].filter(kit.isVisible));
    const parts = [document.body, ...shadowText].map((part) => part?.innerText ?? '');
    const text = kit.tidy(parts.join(' '), 20_000);
    const isShort = text.length < SHORT_PAGE;
    const visible = (selector) => all.filter((element) => element.matches(selector) && kit.isVisible(element));
    const saying = (element) => ({ text: kit.tidy(element.textContent), selector: kit.selectorOf(element) });
    function wall() {
        if (!isShort)
            return undefined;
        if (CHALLENGE.test(`${document.title} ${text}`) && visible('a[href], input').length < 5)
            return 'challenge';
        const passwords = visible('input[type=password]');
        const fields = visible('input:not([type=checkbox], [type=submit], [type=button], [type=search]), textarea');
        if (passwords.length > 1 || fields.length > 3 || passwords[0]?.matches('[autocomplete=new-password]'))
            return undefined;
        const headings = [document.title, ...visible('h1, h2').map(kit.labelOf)];
        const buttons = visible('button, input[type=submit]').map(kit.labelOf);
        if (passwords.length === 1)
            return [...headings, ...buttons].some((words) => SIGN_IN.test(words)) ? 'sign-in' : undefined;
        // Sign-in by steps, by a link in an email, or through another service.
        const asks = headings.some((words) => /^(?:please )?(?:log|sign)[ -]?in\b/i.test(words));
        return asks && buttons.length > 0 && fields.length <= 1 ? 'sign-in' : undefined;
    }
    const isSentence = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
    const empty = all
        .filter((element) => element.childElementCount < 4 && isSentence(element))
        .filter((element) => EMPTY.test(kit.tidy(element.textContent?.slice(0, 400), 120)) && kit.isVisible(element))
        .filter((element) => !kit.closest(element, 'pre, code, button, label, select, nav, footer'));
    const headings = isShort ? visible('h1, h2, h3') : [];
    const notFound = headings.slice(0, 2).find((heading) => NOT_FOUND.test(kit.tidy(heading.textContent)));
    return {
        wall: wall(),
        notFound: notFound && saying(notFound),
        empty: empty.slice(0, 10).map(saying),
        text,
    };
}


/***/ }),

/***/ 65488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ pageChecks),
  x: () => (/* binding */ wantedChecks)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
;// CONCATENATED MODULE: ./src/scout/inspect/axe/colours.js
/**
 * Runs in the page. To measure one colour, axe first maps every box on the page, which is half of its time.
 * These tools settle the plain cases that pass, so that most pages never need that map.
 */
function colourTools(kit) {
    const TRANSPARENT = 'rgba(0, 0, 0, 0)';
    const backdrops = new Map();
    /** What the element and its ancestors paint behind its text. A lone `rgb(…)` is one solid colour. */
    function backdropOf(element) {
        if (!element)
            return kit.styleOf(document.documentElement).colorScheme.includes('dark') ? 'canvas' : 'rgb(255, 255, 255)';
        let layers = backdrops.get(element);
        if (layers === undefined) {
            const { backgroundColor, backgroundImage, opacity } = kit.styleOf(element);
            layers = backdropOf(kit.parentOf(element));
            if (backgroundColor.startsWith('rgb(') && !layers.includes('opacity'))
                layers = backgroundColor;
            else if (backgroundColor !== TRANSPARENT)
                layers += ` under ${backgroundColor}`;
            if (backgroundImage !== 'none')
                layers += ' image';
            if (opacity !== '1')
                layers += ` opacity ${opacity}`;
            backdrops.set(element, layers);
        }
        return layers;
    }
    const floatingPaint = kit.once(() => kit
        .allElements()
        .filter((at) => kit.isOutOfFlow(at) && kit.styleOf(at).backgroundColor !== TRANSPARENT && kit.isVisible(at))
        .map((element) => ({ element, rect: element.getBoundingClientRect() })));
    /** Nothing but its own ancestors is painted where the element stands. */
    function standsClear(element) {
        if (floatingPaint().length === 0)
            return true;
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return !floatingPaint().some(({ element: other, rect }) => {
            const overlaps = rect.left < right && rect.right > left && rect.top < bottom && rect.bottom > top;
            return overlaps && !kit.lineage(element).includes(other);
        });
    }
    /** WCAG's ratio; NaN unless both colours are solid. */
    function contrast(one, other) {
        const luminance = (colour) => {
            const channels = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour)?.slice(1) ?? [];
            const [r = NaN, g = NaN, b = NaN] = channels
                .map((channel) => Number(channel) / 255)
                .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const ratio = luminance(one) / luminance(other);
        return Math.max(ratio, 1 / ratio);
    }
    /** All that the contrast of an element's text rests on, spelt out so that it means the same on every page. */
    function lookOf(element) {
        const { webkitTextFillColor, textShadow } = kit.styleOf(element);
        return `${webkitTextFillColor} ${textShadow} needs ${neededBy(element)} on ${backdropOf(element)}`;
    }
    function neededBy(element) {
        const { fontSize, fontWeight } = kit.styleOf(element);
        return parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.67 : 24) ? 3 : 4.5;
    }
    /** Either it passes, or it stands on a picture, where axe gives no verdict. */
    function cannotFailContrast(element) {
        const { webkitTextFillColor, textShadow } = kit.styleOf(element);
        if (backdropOf(element).includes('image'))
            return true;
        return textShadow === 'none' && contrast(webkitTextFillColor, backdropOf(element)) >= neededBy(element);
    }
    /** Whether the colour that axe measured behind the element, as `#rrggbb`, is the one that its look names. */
    function explains(element, measured) {
        const channels = [1, 3, 5].map((at) => parseInt(measured.slice(at, at + 2), 16));
        return backdropOf(element) === `rgb(${channels.join(', ')})` && standsClear(element);
    }
    function isPlainlyALink(link) {
        const block = kit
            .lineage(link)
            .slice(1)
            .find((at) => kit.styleOf(at).display !== 'inline') ?? link;
        const [own, around] = [kit.styleOf(link), kit.styleOf(block)];
        return own.textDecorationLine !== around.textDecorationLine || contrast(own.color, around.color) >= 3;
    }
    return { lookOf, standsClear, cannotFailContrast, explains, isPlainlyALink };
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/inspect/clues.js
var clues = __webpack_require__(2705);
;// CONCATENATED MODULE: ./src/scout/inspect/rules/view.js
/** The fields that tie a sighting to its rule and element. */
function sightingAt(rule, { viewport }, { selector }) {
    return { rule, viewport, selector, expectation: { kind: 'rule-passes', rule, selector } };
}
/** Ends a title. */
function onScreen({ viewport }) {
    return viewport === 'phone' ? ' on a phone' : '';
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/effects.js
const NAMELESS = 'A screen reader announces it without saying what it is for, and voice control has no name to call it by.';
const UNDESCRIBED = 'People who use a screen reader hear a file name or nothing in its place.';
const MISCOUNTED = 'A screen reader announces the list with the wrong items, or not as a list at all.';
const MISPRONOUNCED = 'A screen reader may read the text with the pronunciation of another language.';
/** axe rates by conformance; these rate by what happens to a user. Medium: someone cannot tell what a control does, or cannot use it. */
const EFFECTS = {
    label: ['medium', 'Field has no label', NAMELESS],
    'select-name': ['medium', 'Drop-down has no label', NAMELESS],
    'button-name': ['medium', 'Button has no name', NAMELESS],
    'input-button-name': ['medium', 'Button has no name', NAMELESS],
    'input-image-alt': ['medium', 'Image button has no name', NAMELESS],
    'link-name': ['medium', 'Link has no name', NAMELESS],
    'summary-name': ['medium', 'Disclosure has no name', NAMELESS],
    'aria-command-name': ['medium', 'Control has no name', NAMELESS],
    'aria-input-field-name': ['medium', 'Field has no label', NAMELESS],
    'aria-toggle-field-name': ['medium', 'Toggle has no label', NAMELESS],
    'aria-tab-name': ['medium', 'Tab has no name', NAMELESS],
    'image-alt': ['medium', 'Image has no alt text', UNDESCRIBED],
    'role-img-alt': ['low', 'Image has no alt text', UNDESCRIBED],
    'svg-img-alt': ['low', 'Graphic has no alt text', UNDESCRIBED],
    'frame-title': [
        'low',
        'Frame has no title',
        'People who use a screen reader must enter the frame to learn what it holds.',
    ],
    'aria-hidden-body': [
        'high',
        'The page is hidden from screen readers',
        'People who use a screen reader find the whole page empty.',
    ],
    'aria-hidden-focus': [
        'medium',
        'Hidden content takes focus',
        'The Tab key stops on something that a screen reader is told to say nothing about.',
    ],
    'nested-interactive': ['low', 'One control holds another', 'A screen reader may not announce the inner control.'],
    'meta-viewport': [
        'medium',
        'Zooming is turned off',
        'People with poor sight cannot pinch to enlarge the page on a phone.',
    ],
    'meta-refresh': [
        'medium',
        'The page reloads on a timer',
        'People who read or type slowly lose their place when it does.',
    ],
    'scrollable-region-focusable': [
        'low',
        'Scrolling area takes no focus',
        'In Safari, people who use a keyboard cannot scroll it to see the rest.',
    ],
    'link-in-text-block': [
        'low',
        'Links differ from text by colour alone',
        'People who see colours poorly cannot tell these links from the words around them.',
    ],
    'label-content-name-mismatch': [
        'low',
        'Name differs from the visible text',
        'Saying the words on the control does not operate it by voice.',
    ],
    'document-title': [
        'low',
        'The page has no title',
        'Tabs, bookmarks and screen readers have only its address to name it by.',
    ],
    'html-has-lang': ['low', 'The page declares no language', MISPRONOUNCED],
    'html-lang-valid': ['low', 'The page declares an unknown language', MISPRONOUNCED],
    'valid-lang': ['low', 'Unknown language code', MISPRONOUNCED],
    list: ['low', 'List holds something other than items', MISCOUNTED],
    listitem: ['low', 'List item is outside a list', MISCOUNTED],
    'definition-list': ['low', 'Definition list is malformed', MISCOUNTED],
    dlitem: ['low', 'Term is outside a definition list', MISCOUNTED],
    'autocomplete-valid': ['low', 'Unknown autocomplete value', 'The browser cannot fill the field in for the user.'],
};
function effectOf({ rule, help, checks }) {
    const known = EFFECTS[rule];
    if (known)
        return { severity: known[0], problem: known[1], consequence: known[2] };
    const reason = (checks[0]?.message ?? help).replaceAll('`', "'").replace(/\.$/, '');
    return { severity: 'low', problem: help, consequence: `Assistive technology may present it wrongly. ${reason}.` };
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/keys.js

const linkSchema = schemas/* object */.Ikc({ nodeColor: schemas/* string */.YjP() });
/** One component is one finding, but two things that were written separately are two. */
function keyOf(violation) {
    const { rule, element, icon, checks } = violation;
    if (element.tag === 'html')
        return 'page';
    if (rule === 'link-in-text-block') {
        return checks.map(({ data }) => linkSchema.safeParse(data).data?.nodeColor).find(Boolean) ?? 'links in text';
    }
    // A scrolling box is the same box wherever it is placed.
    if (rule === 'scrollable-region-focusable')
        return element.name;
    const parts = [element.signature, rule.endsWith('-name') ? icon : '', withoutNumbers(ownWordsOf(violation))];
    return parts.filter(Boolean).join(' ');
}
function ownWordsOf({ element: { tag, name, inItem, attributes }, caption }) {
    const values = new Map(attributes);
    // A field's name is the author's even in a table row; only the row's number is data.
    if (/^(?:input|select|textarea)$/.test(tag))
        return values.get('name') ?? (inItem || name.includes('#') ? '' : caption);
    return name === tag && !inItem ? pathOf(values.get('src') ?? values.get('href') ?? '') : '';
}
/** Without the host, the query, or the hash that a bundler puts before the extension. */
function pathOf(address) {
    if (/^(?:data|blob):/.test(address))
        return '';
    const [path = ''] = address.replace(/^(?:https?:)?\/\/[^/]*/, '').split('?');
    return path.replace(/[-.][\w-]{8}(?=\.\w{2,5}$)/, (part) => (/[A-Z\d]/.test(part) ? '' : part));
}
/** Row numbers and record ids go; the digit of `address2` stays. */
function withoutNumbers(text) {
    const words = text.split(/[^\p{L}\d]+/u);
    return words.filter((word) => /^(?:\p{L}+|\p{L}{4,}\d)$/u.test(word)).join(' ');
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/judge.js






const contrastSchema = schemas/* object */.Ikc({
    fgColor: schemas/* string */.YjP(),
    bgColor: schemas/* string */.YjP(),
    contrastRatio: schemas/* number */.aig(),
    expectedContrastRatio: schemas/* string */.YjP(),
});
/** Below this ratio, text is hard to read for everyone. */
const FAINT_RATIO = 3;
function judgeAxe(violations, view) {
    return violations.map((violation) => {
        const { rule, helpUrl, element, checks } = violation;
        const { problem, consequence, severity } = effectOf(violation);
        const isPage = element.tag === 'html' || element.tag === 'meta';
        const sighting = {
            ...sightingAt(`axe/${rule}`, view, element),
            key: keyOf(violation),
            severity,
            title: isPage ? problem : `${problem}: ${(0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(pointerTo(violation), 60))}`,
            message: consequence,
            evidence: [(0,clues/* openingTag */.p8)(element), ...checks.map(({ message }) => (0,base_text/* truncate */.xv)(message, 300))].join('\n'),
            helpUrl: helpUrl.replace(/\?.*/s, ''),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [...(0,clues/* markupOf */.CE)(element), ...(0,clues/* wordingOf */.O3)(element)]),
        };
        return rule === 'color-contrast' ? withColours(sighting, violation, view) : sighting;
    });
}
/** A name that sets the element apart from others of its tag. */
function pointerTo({ element: { name, tag, attributes, signature }, icon }) {
    const values = new Map(attributes);
    if (name.includes('#'))
        return name;
    if (values.get('name'))
        return `${tag}[name="${values.get('name')}"]`;
    if (icon.startsWith('.'))
        return `${name} .${icon.split('.').at(-1)}`;
    return name === tag ? signature : name;
}
/** One pair of colours is one finding, whatever wears it. */
function withColours(sighting, { checks, element }, { url }) {
    const measured = contrastSchema.safeParse(checks[0]?.data).data;
    if (!measured)
        return sighting;
    const { fgColor, bgColor, contrastRatio, expectedContrastRatio } = measured;
    return {
        ...sighting,
        key: `${fgColor} on ${bgColor}`,
        severity: contrastRatio < FAINT_RATIO ? 'medium' : 'low',
        title: `Low contrast: ${(0,base_text/* quote */.hD)(fgColor)} text on ${(0,base_text/* quote */.hD)(bgColor)}`,
        message: `Text such as ${(0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(element.label || element.name, 40))} is hard to read with poor sight or in bright light: ` +
            `its contrast is ${contrastRatio}:1, and it needs ${expectedContrastRatio}.`,
        clues: [
            ...(0,clues/* cluesFrom */.Z0)(url, spellingsOf(fgColor).map((colour) => `color: ${colour}`)),
            ...sighting.clues,
        ],
    };
}
function spellingsOf(colour) {
    const short = colour.replace(/^#(.)\1(.)\2(.)\3$/, '#$1$2$3;');
    return [colour, short];
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/run-axe.js
/** Runs in the page, after `axeLoader`. */
async function runAxe(kit, { ignore, only, known }) {
    /** More than one, because axe may be unsure of an element that happens to be overlapped. */
    const CHECKS_PER_SHAPE = 3;
    const WHOLE_PAGE = /^(?:document-title|html-|meta-viewport|aria-hidden-body)/;
    const slot = Symbol.for('outrider.axe');
    const axe = Reflect.get(window, slot);
    Reflect.deleteProperty(window, slot);
    // Replacing the messenger removes the listener that axe put on the window.
    axe.frameMessenger({ open: () => undefined, post: () => false });
    axe.configure({ noHtml: true });
    const ids = axe
        .getRules(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
        .filter(({ tags }) => !tags.includes('experimental') && !tags.includes('deprecated'))
        .map(({ ruleId }) => ruleId)
        .filter((id) => only === undefined || id === only)
        .filter((id) => !axe.utils.getRule(id).reviewOnFail && (window === window.top || !WHOLE_PAGE.test(id)));
    const recognised = [];
    /** A long page repeats a few shapes thousands of times, and a rule says the same of each repeat. */
    function thinOut(id) {
        const rule = axe.utils.getRule(id);
        const { selector, excludeHidden } = rule;
        const applies = rule.matches.bind(rule);
        const checked = new Map();
        // axe would work out the visibility of every element first; here it is left until a shape is wanted.
        rule.excludeHidden = false;
        rule.matches = (element, virtualNode, context) => {
            const shape = kit.shapeOf(element, id, selector);
            if (shape === undefined || (checked.get(shape) ?? 0) >= CHECKS_PER_SHAPE)
                return false;
            if (excludeHidden && !axe.commons.dom.isVisibleToScreenReaders(virtualNode))
                return false;
            if (!applies(element, virtualNode, context) || kit.isIgnored(element, ignore))
                return false;
            // Text that is fading in has not reached its colour.
            if (id === 'color-contrast' && kit.isMoving(element))
                return false;
            const repeat = known.find(({ rule, look }) => rule === id && look === shape);
            if (repeat)
                recognised.push({ ...repeat, element: kit.subjectOf(element) });
            checked.set(shape, repeat ? CHECKS_PER_SHAPE : (checked.get(shape) ?? 0) + 1);
            return !repeat;
        };
    }
    function iconOf(element) {
        const icon = element.querySelector('i, svg, span:empty');
        const sprite = icon?.querySelector('use')?.getAttribute('href') ?? icon?.getAttribute('data-icon');
        return sprite?.split('#').at(-1) ?? (icon ? kit.classesOf(icon).join('') : '');
    }
    function captionOf(element) {
        const before = [
            element.previousSibling,
            element.previousElementSibling,
            element.parentElement?.previousElementSibling,
        ];
        const written = before.filter((node) => node && /^(?:#text|label|span)$/i.test(node.nodeName));
        return written.map((node) => kit.tidy(node?.textContent, 40)).find(Boolean) ?? '';
    }
    if (ids.length === 0)
        return [];
    ids.forEach(thinOut);
    const { violations } = await axe.run(document, {
        runOnly: { type: 'rule', values: ids },
        resultTypes: ['violations'],
        elementRef: true,
        selectors: false,
        iframes: false,
        preload: false,
    });
    const found = violations.flatMap(({ id, help, helpUrl, nodes }) => nodes.flatMap(({ element, any, all, none }) => {
        if (!element)
            return [];
        const checks = [...any, ...all, ...none].map(({ id, message, data }) => ({ id, message, data: data }));
        const { bgColor = '' } = (checks[0]?.data ?? {});
        const look = id === 'color-contrast' && kit.explains(element, bgColor) ? kit.lookOf(element) : undefined;
        return {
            rule: id,
            help,
            helpUrl,
            element: kit.subjectOf(element),
            icon: iconOf(element),
            caption: captionOf(element),
            checks,
            look,
        };
    }));
    return [...found, ...recognised];
}

;// CONCATENATED MODULE: ./src/scout/inspect/axe/shapes.js
/** Runs in the page: sums up all that an axe rule's verdict on an element rests on. */
function shapeTools(kit) {
    /** Attributes whose value is data, of which only the presence counts. */
    const DATA = /^(?:href|src|srcset|title|alt|value|aria-label|data-(?!testid|icon).*)$/;
    const WIDGETS = /^(?:a|button|input|select|textarea|option|summary|img|svg|hr|meter|progress|math)$/;
    const numbers = new Map();
    /** Shapes are built from other shapes, so each is given a short number. */
    function numbered(compute) {
        const known = new Map();
        return (element) => {
            if (!element)
                return 0;
            let number = known.get(element);
            if (number === undefined) {
                const shape = compute(element);
                number = numbers.get(shape) ?? numbers.size + 1;
                numbers.set(shape, number);
                known.set(element, number);
            }
            return number;
        };
    }
    function hasOwnText(element, pattern = /\S/) {
        for (let node = element.firstChild; node; node = node.nextSibling) {
            if (node.nodeType === Node.TEXT_NODE && pattern.test(node.nodeValue ?? ''))
                return true;
        }
        return false;
    }
    const markup = numbered((element) => {
        // A control may be named by a label elsewhere, which points at its id.
        const idCounts = element.localName !== 'a' && WIDGETS.test(element.localName);
        let shape = element.localName;
        for (const name of element.getAttributeNames()) {
            const value = element.getAttribute(name) ?? '';
            const isData = DATA.test(name) || (name === 'id' && !idCounts);
            shape += ` ${name}=${isData ? value.trim() !== '' : value}`;
        }
        return shape;
    });
    const ancestry = numbered((at) => `${ancestry(kit.parentOf(at))}>${markup(at)}`);
    const contents = numbered((element) => {
        const children = new Set([...(element.shadowRoot?.children ?? []), ...element.children].map(contents));
        return `${markup(element)} ${hasOwnText(element)} ${[...children].join()}`;
    });
    /** A list is judged by its children and their order, not by what is in them. */
    const items = numbered((list) => {
        const kinds = [...list.children].map((child) => (child.localName === 'div' ? contents(child) : markup(child)));
        return `${hasOwnText(list)} ${[...new Set(kinds)].join()} ${kinds.at(-1)}`;
    });
    function textShape(element) {
        const isBorrowed = element.shadowRoot !== null || /^(?:input|select|textarea|slot)$/.test(element.localName);
        if (!isBorrowed && !hasOwnText(element))
            return undefined;
        // axe withholds its verdict on a single character.
        if (!isBorrowed && element.childElementCount === 0 && element.textContent?.trim().length === 1)
            return undefined;
        if (!kit.standsClear(element))
            return `${kit.lookOf(element)} at ${ancestry(element)}`;
        return kit.cannotFailContrast(element) ? undefined : kit.lookOf(element);
    }
    function linkShape(link) {
        const parent = kit.parentOf(link);
        if (!parent || kit.isPlainlyALink(link))
            return undefined;
        return `${ancestry(link)} ${contents(link)} ${hasOwnText(parent, /[\p{L}\p{N}]/u)}`;
    }
    function hasSemantics(element) {
        return WIDGETS.test(element.localName) || element.getAttributeNames().some((name) => /^(?:role$|aria-)/.test(name));
    }
    /** The words that tell like elements apart: a field's caption, a name and its text, a plain image's address. */
    function ownWords(element) {
        if (element.matches('input, select, textarea'))
            return kit.tidy(element.parentElement?.textContent) + kit.tidy(element.previousElementSibling?.textContent);
        if (element.hasAttribute('aria-label'))
            return `${element.getAttribute('aria-label')} ${kit.tidy(element.textContent)}`;
        return element.matches('img, a:empty') ? (element.getAttribute('src') ?? element.getAttribute('href') ?? '') : '';
    }
    /** Elements of one shape get the same verdict from the rule. What cannot fail the rule has no shape. */
    function shapeOf(element, rule, selector) {
        switch (rule) {
            case 'color-contrast':
                return textShape(element);
            case 'link-in-text-block':
                return linkShape(element);
            case 'list':
            case 'definition-list':
                return `${ancestry(element)} ${items(element)}`;
            case 'listitem':
            case 'dlitem':
                return `${ancestry(element)}`;
            case 'avoid-inline-spacing':
                if (!element.getAttribute('style')?.includes('important'))
                    return undefined;
                break;
            case 'scrollable-region-focusable':
                if (!kit.clips(element))
                    return undefined;
                if (element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight)
                    return undefined;
                return `${ancestry(element)} ${element.scrollWidth} ${element.scrollHeight}`;
            default:
                if (element.matches('html, body'))
                    return element.localName;
                if (selector === '*' && !hasSemantics(element))
                    return undefined;
        }
        return `${ancestry(element)} ${contents(element)} ${ownWords(element)}`;
    }
    return { shapeOf };
}

// EXTERNAL MODULE: ./src/system/vendor.js
var vendor = __webpack_require__(8465);
;// CONCATENATED MODULE: ./src/scout/inspect/axe/source.js

const AXE = 'node_modules/axe-core/axe.min.js';
/** A script that loads axe so that no module loader of the page sees it, and a copy that the page has stays put. */
function axeLoader() {
    return `(function (define, module, exports) {
    const theirs = Object.getOwnPropertyDescriptor(window, 'axe');
    const hadPolyfills = '__core-js_shared__' in window;
    ${(0,vendor/* readVendored */.WH)(AXE)}
    window[Symbol.for('outrider.axe')] = window.axe;
    if (theirs) Object.defineProperty(window, 'axe', theirs);
    else delete window.axe;
    if (!hadPolyfills) delete window['__core-js_shared__'];
  })()`;
}
/** The ids of axe's rules, read from its source because running it outside a page is slow. */
function axeRules() {
    return [...(0,vendor/* readVendored */.WH)(AXE).matchAll(/\{id:["`']([a-z-]{1,60})["`'],impact:/g)].map(([, id]) => `axe/${id}`);
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/covered-controls.js
/** Runs in the page. It scrolls and scrolls back within one task, so the page's own scripts see no movement. */
async function findCoveredControls(kit, ignore) {
    const scrolled = new Map();
    /** Puts the control a share of the way across each box that a user can scroll. `scrollIntoView` would move others too. */
    function scrollTo(control, share) {
        for (let scroller = kit.clipperOf(control); scroller; scroller = kit.clipperOf(scroller)) {
            const isPage = scroller === document.documentElement;
            const frame = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : scroller.getBoundingClientRect();
            const rect = rectOf(control);
            const can = (axis) => (isPage ? kit.pageScrolls(axis) : kit.overflowOf(scroller, axis) === 'scrolls');
            const moved = isPage ? kit.page : scroller;
            if (!scrolled.has(moved))
                scrolled.set(moved, [moved.scrollLeft, moved.scrollTop]);
            moved.scrollBy({
                left: can('x') ? rect.left - frame.left - share * (frame.width - rect.width) : 0,
                top: can('y') ? rect.top - frame.top - share * (frame.height - rect.height) : 0,
                behavior: 'instant',
            });
        }
    }
    /** A link that wraps has a gap in the middle of its bounding box. */
    function rectOf(control) {
        return [...control.getClientRects()].find(({ width }) => width > 1) ?? control.getBoundingClientRect();
    }
    /** What takes the click at a share of the control's width and height: nothing when that point is off screen. */
    function receiverAt(control, across, down) {
        const { x, y, width, height } = rectOf(control);
        const hit = kit.hitAt(x + across * width, y + down * height);
        return hit && kit.lineage(hit).includes(control) ? control : hit;
    }
    function examine(control) {
        if (receiverAt(control, 0.5, 0.5) === control)
            return [];
        if ((kit.cutOf(control, control.getBoundingClientRect(), 'box')?.hiddenShare ?? 0) >= 0.5)
            return [];
        let best;
        for (const share of [0.5, 0, 1, 0.25, 0.75]) {
            scrollTo(control, share);
            const hit = receiverAt(control, 0.5, 0.5);
            if (hit === control)
                return [];
            if (!hit)
                continue;
            const steps = [0.125, 0.375, 0.625, 0.875];
            const receivers = steps.flatMap((across) => steps.map((down) => receiverAt(control, across, down)));
            const coveredShare = receivers.filter((receiver) => receiver !== control).length / receivers.length;
            if (!best || coveredShare < best.coveredShare)
                best = { hit, coveredShare };
        }
        return best && isAbove(best.hit, control) ? [{ control, ...best }] : [];
    }
    /** An ancestor also takes the click when the control is merely not there: turned away, or outside a clip path. */
    function isAbove(hit, control) {
        const line = kit.lineage(control);
        if (line.some((at) => kit.styleOf(at).backfaceVisibility === 'hidden'))
            return false;
        if (!line.includes(hit))
            return true;
        const isSunk = line.slice(0, line.indexOf(hit)).some((at) => Number(kit.styleOf(at).zIndex) < 0);
        return isSunk || kit.hasFloatingPseudo(hit);
    }
    function survey() {
        try {
            return kit.usableControls().flatMap(examine);
        }
        finally {
            for (const [at, [left, top]] of scrolled)
                at.scrollTo({ left, top, behavior: 'instant' });
        }
    }
    const perCover = new Map();
    const suspects = survey().flatMap(({ control, hit, coveredShare }) => {
        if (kit.isBehindDialog(control) || kit.isIgnored(control, ignore) || kit.isIgnored(hit, ignore))
            return [];
        const cover = kit.coverOf(hit, control);
        perCover.set(cover, (perCover.get(cover) ?? 0) + 1);
        if ((perCover.get(cover) ?? 0) > 20)
            return [];
        return [{ control, cover, coveredShare, arrangement: kit.arrangementOf(control, hit, cover) }];
    });
    const still = await kit.keepStill(suspects, ({ control, cover, arrangement }) => arrangement ? [] : [control, cover]);
    return still.map(({ control, cover, coveredShare, arrangement }) => ({
        control: kit.subjectOf(control),
        cover: kit.subjectOf(cover),
        coveredShare,
        isCoverInvisible: !cover.contains(control) && kit.isInvisible(cover),
        isCoverFixed: ['fixed', 'sticky'].includes(kit.styleOf(cover).position),
        arrangement,
    }));
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/covers.js
/** Runs in the page: what it is that lies on a control, and whether it belongs there. */
function coverTools(kit) {
    const POPUP = `${kit.DIALOGS}, :popover-open, details[open], [role=menu], [role=listbox], [role=tooltip], [role=alert], [role=status]`;
    const POPUP_WORDS = /\b(?:modal|dialog|popup|popover|dropdown|tooltip|toast|snackbar|tour|paywall)|cookie|consent|gdpr/;
    const DISMISS = /^(?:[x×✕✖]|ok(?:ay)?)$|\b(?:close|dismiss|accept|agree|got it|no thanks|not now|reject|decline)\b/i;
    function hasFloatingPseudo(element) {
        return ['::before', '::after'].some((pseudo) => {
            const { content, position } = getComputedStyle(element, pseudo);
            return content !== 'none' && (position === 'absolute' || position === 'fixed');
        });
    }
    /** The hit element and those of its ancestors that do not hold the control, nearest first. */
    function branchOf(element, other) {
        const shared = new Set(kit.lineage(other));
        const branch = kit.lineage(element).filter((at) => !shared.has(at));
        return branch.length > 0 ? branch : [element];
    }
    function coverOf(hit, control) {
        const branch = branchOf(hit, control);
        const isPlaced = (at) => kit.isOutOfFlow(at) || kit.styleOf(at).position === 'sticky';
        return branch.findLast(isPlaced) ?? branch.at(-1) ?? hit;
    }
    function isInvisible(cover) {
        const paints = (at) => {
            const { backgroundColor, backgroundImage, backdropFilter } = kit.styleOf(at);
            const hasText = [...at.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim());
            const hasFill = !/[,/] 0\)$/.test(backgroundColor) || backgroundImage !== 'none' || backdropFilter !== 'none';
            return kit.isVisible(at) && (hasText || hasFill || at.matches('img, svg, video, canvas, iframe, input'));
        };
        return ![cover, ...kit.elements(cover.shadowRoot ?? cover).slice(0, 200)].some(paints);
    }
    function arrangementOf(control, hit, cover) {
        const [over, under] = [branchOf(hit, control), branchOf(control, hit)];
        const [top = hit, bottom = control] = [over.at(-1), under.at(-1)];
        const taker = kit.closest(hit, `${kit.CONTROLS}, label`);
        const isSeen = !isInvisible(cover);
        const words = over.map(kit.wordsOf).join(' ');
        const isField = control.matches('input:not([type=submit], [type=button]), select, textarea');
        const isSameSize = (a, b) => {
            const [one, two] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
            return Math.abs(one.width - two.width) < 24 && Math.abs(one.height - two.height) < 24;
        };
        const signs = {
            // A click on the cover does what a click on the control would.
            'stands-in': () => taker?.control === control ||
                (taker !== undefined && kit.lineage(control).includes(taker)) ||
                (control.matches('a') && taker?.getAttribute('href') === control.getAttribute('href')) ||
                (hit.matches('input, select, textarea') && !kit.isVisible(hit)) ||
                (isField &&
                    top.parentNode === control.parentNode &&
                    isSeen &&
                    (top.matches('label, span') || isSameSize(top, control))),
            'stretched-link': () => {
                if (!taker?.matches('a, button'))
                    return false;
                const card = taker.offsetParent;
                if (!card || card === document.body || !card.contains(control))
                    return false;
                return hasFloatingPseudo(taker) || over.some((at) => kit.isOutOfFlow(at) && isSameSize(at, card));
            },
            moving: () => kit.isMoving(hit) || kit.isMoving(control),
            popup: () => isSeen &&
                kit.hasContent(cover) &&
                (POPUP_WORDS.test(words) ||
                    over.some((at) => at.matches(POPUP)) ||
                    (hit.matches('iframe') && kit.styleOf(cover).position === 'fixed') ||
                    (kit.isOutOfFlow(cover) &&
                        /cookie|consent/i.test(kit.tidy(cover.textContent, 600)) &&
                        cover.querySelector('button, [role=button], input') !== null)),
            dismissible: () => isSeen &&
                (kit
                    .elements(cover)
                    .some((at) => at.matches(kit.CONTROLS) && kit.isVisible(at) && DISMISS.test(kit.labelOf(at))) ||
                    over.some((at) => at.id && document.querySelector(`[aria-expanded=true][aria-controls="${CSS.escape(at.id)}"]`))),
            busy: () => kit.closest(control, '[aria-busy=true]') !== undefined ||
                under.some((at) => kit.styleOf(at).filter.includes('blur')) ||
                (isSeen &&
                    /\b(?:loading|loader|spinner|skeleton|splash|preloader)\b/.test(`${words} ${kit.tidy(cover.textContent, 20).toLowerCase()}`)),
            // Slides that fade into each other, or a menu that waits beneath the page.
            stacked: () => (isSeen && bottom !== control && kit.signatureOf(top) === kit.signatureOf(bottom) && isSameSize(top, bottom)) ||
                (isSeen &&
                    under.some(kit.isOutOfFlow) &&
                    (top.matches('main') ||
                        top.querySelector('main') !== null ||
                        (!kit.isOutOfFlow(cover) && kit.fillsScreen(top)))),
            'shown-on-demand': () => kit.isShownOnDemand([...under, cover]),
        };
        return Object.keys(signs).find((arrangement) => signs[arrangement]());
    }
    return { hasFloatingPseudo, coverOf, isInvisible, arrangementOf };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/cut-controls.js
/** Runs in the page. */
async function findCutControls(kit, ignore) {
    const perBox = new Map();
    const suspects = kit.usableControls().flatMap((control) => {
        const cut = kit.cutOf(control, control.getBoundingClientRect(), 'box');
        if (!cut || cut.hiddenShare < 0.5 || kit.isIgnored(control, ignore))
            return [];
        perBox.set(cut.box, (perBox.get(cut.box) ?? 0) + 1);
        return (perBox.get(cut.box) ?? 0) > 40 ? [] : [{ control, cut, intent: kit.intentBehind(control, cut) }];
    });
    const still = await kit.keepStill(suspects, ({ control, intent }) => (intent ? [] : [control]));
    return still.map(({ control, cut: { box, by, axis, hiddenShare }, intent }) => ({
        control: kit.subjectOf(control),
        box: kit.subjectOf(box),
        by,
        axis,
        hiddenShare,
        isJump: control.matches('a[href^="#"]:not([href="#"], [href^="#/"], [href^="#!"])'),
        intent,
    }));
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/cut-text.js
/** Runs in the page. */
async function findCutText(kit, ignore) {
    // An icon font that has not loaded shows the icon's name, cut to the icon's size.
    const NOT_WORDS = 'svg, select, textarea, mat-icon, [class*=material-icons], [class*=material-symbols]';
    const root = document.documentElement;
    const range = document.createRange();
    function overflows(box) {
        if (box === root)
            return !kit.pageScrolls('x') && Math.max(root.scrollWidth, kit.page.scrollWidth) > innerWidth + 2;
        if (!kit.clips(box) || box.matches('input, select, textarea, svg'))
            return false;
        return ((kit.overflowOf(box, 'x') === 'hides' && box.scrollWidth > box.clientWidth + 2) ||
            (kit.overflowOf(box, 'y') === 'hides' && box.scrollHeight > box.clientHeight + 2));
    }
    function* textsIn(node) {
        const element = node;
        const assigned = element.assignedNodes?.() ?? [];
        for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? node).childNodes) {
            if (child.nodeType !== Node.TEXT_NODE)
                yield* textsIn(child);
            else if (/[\p{L}\p{N}]/u.test(child.nodeValue ?? ''))
                yield child;
        }
    }
    /** A line's box is taller than its letters, and a tight box may trim that much without harm. */
    function losesLetters({ axis, hiddenPixels, hiddenShare }, holder) {
        return axis === 'y' ? hiddenShare > 0.35 : hiddenPixels > 0.6 * parseFloat(kit.styleOf(holder).fontSize);
    }
    function examine(box) {
        const lost = [];
        let showsText = false;
        let budget = 1500;
        for (const text of textsIn(box)) {
            if (budget-- === 0 || (lost.length > 20 && showsText))
                break;
            const holder = kit.lineage(kit.parentOf(text) ?? box).find((at) => kit.styleOf(at).display !== 'contents');
            if (!holder || !kit.isVisible(holder) || holder.closest(NOT_WORDS))
                continue;
            range.selectNodeContents(text);
            for (const line of range.getClientRects()) {
                const cut = kit.cutOf(holder, line, 'text');
                showsText ||= !cut || cut.hiddenShare < 0.99;
                if (cut?.box === box && losesLetters(cut, holder) && (box !== root || cut.axis === 'x')) {
                    lost.push({ holder, text, cut });
                }
            }
        }
        const first = lost.find(({ holder }) => !kit.closest(holder, '[aria-hidden=true]') && !kit.isMasked(holder));
        if (!first || kit.isIgnored(first.holder, ignore))
            return [];
        const slicesLine = lost.some(({ cut }) => cut.hiddenShare < 0.8);
        return [{ ...first, box, showsText, slicesLine, intent: kit.intentBehind(first.holder, first.cut) }];
    }
    const perKind = new Map();
    const suspects = kit
        .allElements()
        .filter((box) => overflows(box) && kit.isVisible(box))
        .filter((box) => {
        const kind = `${box.localName}.${box.getAttribute('class')}/${box.getAttribute('style')}`;
        perKind.set(kind, (perKind.get(kind) ?? 0) + 1);
        return (perKind.get(kind) ?? 0) <= 12;
    })
        .flatMap(examine);
    const still = await kit.keepStill(suspects, ({ holder, box, intent }) => (intent ? [] : [holder, box]));
    return still.map(({ holder, box, text, cut, showsText, slicesLine, intent }) => ({
        holder: kit.subjectOf(holder),
        box: kit.subjectOf(box),
        by: cut.by,
        axis: cut.axis,
        text: kit.tidy(text.data, 200),
        showsText,
        slicesLine,
        hasMaxHeight: kit.styleOf(box).maxHeight !== 'none',
        hasTooltip: kit.tidy(kit.closest(holder, '[title]')?.getAttribute('title')).includes(kit.tidy(text.data, 30)),
        intent,
    }));
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/geometry.js
/** Runs in the page: works out what a user can and cannot scroll to. */
function geometryTools(kit) {
    const root = document.documentElement;
    const page = document.scrollingElement ?? root;
    const styles = new Map();
    const clippers = new Map();
    function styleOf(element) {
        const style = styles.get(element) ?? getComputedStyle(element);
        styles.set(element, style);
        return style;
    }
    /** The body's overflow is the viewport's, unless the root has its own. */
    const viewportOwner = styleOf(root).overflow === 'visible' ? (document.body ?? root) : root;
    function overflowOf(element, axis) {
        const value = axis === 'x' ? styleOf(element).overflowX : styleOf(element).overflowY;
        if (value === 'visible')
            return 'shows';
        return value === 'hidden' || value === 'clip' ? 'hides' : 'scrolls';
    }
    function clips(element) {
        if (styleOf(element).overflow === 'visible' || element === root || element === viewportOwner)
            return false;
        return !['inline', 'contents', 'table-row', 'table-row-group'].includes(styleOf(element).display);
    }
    function holdsFixed(element) {
        const { transform, translate, scale, filter, backdropFilter, contain, willChange } = styleOf(element);
        const hasEffect = [transform, translate, scale, filter, backdropFilter].some((value) => value !== 'none');
        return hasEffect || /paint|layout|strict|content/.test(contain) || willChange.includes('transform');
    }
    /** The ancestor that the element is laid out in; none for what is fixed to the screen. */
    function containerOf(element) {
        const { position } = styleOf(element);
        if (position !== 'absolute' && position !== 'fixed')
            return kit.parentOf(element) ?? undefined;
        const ancestors = element.matches(':modal, :popover-open') ? [] : kit.lineage(element).slice(1);
        if (position === 'fixed')
            return ancestors.find(holdsFixed);
        return ancestors.find((at) => styleOf(at).position !== 'static' || holdsFixed(at)) ?? root;
    }
    /** The nearest container that clips, or else the outermost one: the root, or a panel fixed to the screen. */
    function clipperOf(element) {
        if (!clippers.has(element)) {
            const container = containerOf(element);
            clippers.set(element, container && (clips(container) ? container : (clipperOf(container) ?? container)));
        }
        return clippers.get(element);
    }
    function spanOf(box, axis) {
        return axis === 'x' ? [box.left, box.right] : [box.top, box.bottom];
    }
    /** All that scrolling can bring into a window on the content. Nothing scrolls back past its own start. */
    function reachOf(scroller, [from, to], axis) {
        const { direction, flexDirection, writingMode } = styleOf(scroller === page ? (document.body ?? root) : scroller);
        if (flexDirection.endsWith('reverse') || writingMode !== 'horizontal-tb')
            return [-Infinity, Infinity];
        if (axis === 'y')
            return [from - scroller.scrollTop, Infinity];
        return direction === 'rtl' ? [-Infinity, to - scroller.scrollLeft] : [from - scroller.scrollLeft, Infinity];
    }
    function cutAlong(axis, first, rect) {
        let [start, end] = spanOf(rect, axis);
        let isScrolled = false;
        const against = (box, by, [from, to]) => {
            const hiddenPixels = end - start - Math.max(0, Math.min(end, to) - (isScrolled ? start : Math.max(start, from)));
            if (hiddenPixels <= 1)
                return undefined;
            return { box, by, axis, from, to, hiddenPixels, hiddenShare: hiddenPixels / (end - start) };
        };
        let outermost = first;
        for (let box = first; box; box = clipperOf(box)) {
            outermost = box;
            if (!clips(box) || overflowOf(box, axis) === 'shows')
                continue;
            const span = spanOf(box.getBoundingClientRect(), axis);
            const scrolls = overflowOf(box, axis) === 'scrolls';
            const cut = against(box, 'box', scrolls ? reachOf(box, span, axis) : span);
            if (cut)
                return cut;
            if (!scrolls)
                continue;
            if (axis === 'x' || styleOf(box).flexDirection.endsWith('reverse'))
                return undefined;
            // The foot of a scrolling box may itself be hidden, so follow the content as far up as it goes.
            const lift = Math.min(start - span[0], box.scrollHeight - box.clientHeight - box.scrollTop);
            [start, end, isScrolled] = [start - lift, Math.min(end - lift, span[1]), true];
        }
        const screen = [0, axis === 'x' ? innerWidth : innerHeight];
        if (outermost !== root)
            return against(outermost, 'screen', screen);
        return against(root, 'page', pageScrolls(axis) ? reachOf(page, screen, axis) : screen);
    }
    /** What hides most of `rect`, which is the element's own box or a line of the text in it. */
    function cutOf(element, rect, of) {
        const first = of === 'text' && clips(element) ? element : clipperOf(element);
        const [x, y] = ['x', 'y'].map((axis) => cutAlong(axis, first ?? element, rect));
        return x && (!y || x.hiddenShare >= y.hiddenShare) ? x : y;
    }
    function pageScrolls(axis) {
        return overflowOf(viewportOwner, axis) !== 'hides';
    }
    function fillsScreen(element) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const width = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
        return width * (Math.min(bottom, innerHeight) - Math.max(top, 0)) >= 0.85 * innerWidth * innerHeight;
    }
    function isOutOfFlow(element) {
        return ['absolute', 'fixed'].includes(styleOf(element).position);
    }
    /** Keeps what holds still for a moment, since a script may be moving things that no CSS animation accounts for. */
    async function keepStill(suspects, partsOf) {
        if (suspects.flatMap(partsOf).length === 0)
            return suspects;
        const stateOf = (part) => JSON.stringify([part.getBoundingClientRect(), styleOf(part).opacity]);
        const snapshot = () => suspects.map((suspect) => partsOf(suspect).map(stateOf).join());
        const before = snapshot();
        await new Promise((resolve) => setTimeout(resolve, 120));
        const after = snapshot();
        return suspects.filter((_, index) => before[index] === after[index]);
    }
    return {
        page,
        styleOf,
        overflowOf,
        clips,
        clipperOf,
        spanOf,
        cutOf,
        pageScrolls,
        fillsScreen,
        isOutOfFlow,
        keepStill,
    };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/intent.js
/** Runs in the page: recognises the usual ways of hiding things on purpose. */
function intentTools(kit) {
    const PANEL = /\b(?:nav|navigation|aside|dialog|modal|toast|snackbar|sheet|skip)\b|menu|drawer|sidebar|canvas/;
    const CAROUSEL = /carousel|slider|slideshow|swiper|slick|splide|glide|embla|flickity|marquee|ticker|odometer/;
    const FOLD = /\b(?:collaps|expand|clamp|truncat|ellips|excerpt|teaser|snippet|fold(?:ed)?\b|spoiler|read ?more|show ?more)/;
    const MORE = /\b(?:more|expand|(?:show|see|view|read) (?:all|full)|continue reading|mehr|plus|más|mais|meer)\b|更多/i;
    const PAGING = /\b(?:next|prev|previous|scroll (?:left|right))\b|^[<>‹›«»←→❮❯]$/i;
    /** The style rules that move or resize something on hover or focus, with that condition taken out. */
    const onDemandRules = kit.once(() => {
        const CONDITION = /:(?:hover|focus-within|focus-visible|focus|target|checked)\b/g;
        const RESHAPES = /^(?:top|right|bottom|left|position|(?:max-)?(?:height|width)|overflow-|text-wrap)/;
        const rulesIn = (rules) => [...(rules ?? [])].flatMap((rule) => {
            const { selectorText = '', style, cssRules } = rule;
            const selector = selectorText.replace(CONDITION, ':where(*)');
            const names = selector === selectorText ? [] : [...(style ?? [])];
            const onlyShifts = !names.some((name) => RESHAPES.test(name));
            const reveals = !onlyShifts || names.includes('transform') || names.includes('translate');
            return [...(reveals ? [{ selector, onlyShifts }] : []), ...rulesIn(cssRules)];
        });
        return [...document.styleSheets].flatMap((sheet) => {
            try {
                return rulesIn(sheet.cssRules);
            }
            catch {
                return []; // A sheet from another origin cannot be read.
            }
        });
    });
    function isShownOnDemand(path) {
        return onDemandRules().some(({ selector, onlyShifts }) => {
            try {
                // A lift on hover reveals nothing that no transform had put away.
                return path.some((at) => at.matches(selector) && (!onlyShifts || isShifted(at)));
            }
            catch {
                return false;
            }
        });
    }
    function isShifted(element) {
        const { transform, translate } = kit.styleOf(element);
        return transform !== 'none' || translate !== 'none';
    }
    function slides(element) {
        const { transitionProperty, transitionDuration } = kit.styleOf(element);
        return (transitionDuration !== '0s' && /all|transform|translate|left|right|top|bottom|margin/.test(transitionProperty));
    }
    /** A panel that waits wholly outside its frame, as a closed drawer does. */
    function isParked(panel, { axis, from, to }) {
        const rect = panel.getBoundingClientRect();
        const [start, end] = kit.spanOf(rect, axis);
        if (Math.min(end, to) - Math.max(start, from) > 0.25 * (end - start))
            return false;
        if (panel.matches(kit.CONTROLS))
            return isShifted(panel) && slides(panel);
        if (isShifted(panel))
            return true;
        const isPlaced = kit.isOutOfFlow(panel) || kit.styleOf(panel).margin.includes('-');
        return isPlaced && (slides(panel) || PANEL.test(kit.wordsOf(panel)) || rect.height >= 0.5 * innerHeight);
    }
    /** One of a row of like things that each fill the frame. */
    function isSlide(element, { axis, from, to, by }) {
        const [start, end] = kit.spanOf(element.getBoundingClientRect(), axis);
        const twin = element.previousElementSibling ?? element.nextElementSibling;
        if (by === 'screen' || !twin || Math.abs(end - start - (to - from)) > 0.1 * (to - from))
            return false;
        const [twinStart, twinEnd] = kit.spanOf(twin.getBoundingClientRect(), axis);
        const isAlike = kit.signatureOf(twin) === kit.signatureOf(element) && Math.abs(twinEnd - twinStart - (end - start)) < 2;
        return isAlike && Math.abs(twinStart - start) > 2 && !element.matches('p, td, th');
    }
    /** Controls that a user can see on the box or right beside it. */
    function controlsBeside(box) {
        const area = box.getBoundingClientRect();
        const scope = box.parentElement?.parentElement ?? box.parentElement ?? box;
        return [...scope.querySelectorAll(`${kit.CONTROLS}, label[for]`)].slice(0, 300).filter((control) => {
            const rect = control.getBoundingClientRect();
            const gap = Math.max(rect.top - area.bottom, area.top - rect.bottom, rect.left - area.right, area.left - rect.right);
            return gap < 56 && kit.isVisible(control) && (kit.cutOf(control, rect, 'box')?.hiddenShare ?? 0) < 0.5;
        });
    }
    function isFold(box) {
        const fades = (element, pseudo) => {
            const { position, backgroundImage } = getComputedStyle(element, pseudo);
            return position === 'absolute' && backgroundImage.includes('gradient');
        };
        const unfolds = (control) => {
            // A control that names what it opens says nothing about its other neighbours.
            const named = control.ariaControlsElements ?? [];
            if (named.length > 0)
                return named.some((at) => at.contains(box) || box.contains(at));
            return (MORE.test(kit.labelOf(control)) ||
                FOLD.test(kit.wordsOf(control)) ||
                (control.matches('[aria-expanded=false]:not([aria-haspopup])') && !control.closest('nav, header')));
        };
        return (FOLD.test(kit.wordsOf(box)) ||
            kit.styleOf(box).maskImage !== 'none' ||
            fades(box, '::after') ||
            [box.lastElementChild, box.nextElementSibling].some((at) => at && fades(at)) ||
            kit.closest(box, '[aria-expanded=false]') !== undefined ||
            controlsBeside(box).some(unfolds));
    }
    /** Why `element` might be cut off on purpose, if there is any sign of it. */
    function intentBehind(element, cut) {
        const { box, by, axis, from, to } = cut;
        const line = kit.lineage(element);
        const path = line.slice(0, line.indexOf(box) + 1).filter((at) => !at.matches('html, body'));
        const inside = by === 'box' ? path.slice(0, -1) : path;
        const words = [...path, ...(by === 'box' ? kit.lineage(box).slice(1, 3) : [])].map(kit.wordsOf).join(' ');
        const [, end] = kit.spanOf(element.getBoundingClientRect(), axis);
        const isClamped = (at) => {
            const { textOverflow, webkitLineClamp } = kit.styleOf(at);
            return webkitLineClamp !== 'none' || (axis === 'x' && textOverflow !== 'clip');
        };
        const isTrack = (at) => at.childElementCount > 1 && isShifted(at) && by === 'box' && !kit.isOutOfFlow(at);
        const pages = (control) => PAGING.test(kit.labelOf(control)) || PAGING.test(kit.wordsOf(control));
        const signs = {
            collapsed: () => to - from < 8 ||
                path.some((at) => kit.clips(at) && Math.min(at.clientWidth, at.clientHeight) < 4) ||
                // A sidebar narrowed to a rail of icons.
                (axis === 'x' && to - from < 90 && box.clientHeight > 0.5 * innerHeight),
            'far-away': () => end < from - 500,
            ellipsis: () => path.some(isClamped),
            moving: () => kit.isMoving(element),
            'behind-dialog': () => kit.isBehindDialog(element),
            parked: () => inside.some((at) => isParked(at, cut)),
            carousel: () => CAROUSEL.test(words) ||
                inside.some((at) => isSlide(at, cut) || isTrack(at)) ||
                (by === 'box' && axis === 'x' && !element.closest('table') && controlsBeside(box).some(pages)),
            'scripted-scrolling': () => /\b(?:ps|simplebar|scrollbars?|leaflet|mapboxgl|maplibregl|application|monaco|cm|xterm)\b/.test(words) ||
                path.some((at) => /grab|move/.test(kit.styleOf(at).cursor)) ||
                (by === 'screen' && kit.fillsScreen(box) && kit.page.scrollHeight > 1.5 * innerHeight && path.some(isShifted)),
            fold: () => by === 'box' && isFold(box),
            'shown-on-demand': () => isShownOnDemand(path),
        };
        return Object.keys(signs).find((intent) => signs[intent]());
    }
    return { isShownOnDemand, intentBehind };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/page-width.js
/** Runs in the page. */
async function measurePageWidth(kit, ignore) {
    const { clientWidth: screen, scrollWidth, scrollHeight, clientHeight } = kit.page;
    const content = kit.pageScrolls('x') ? scrollWidth : screen;
    const body = document.body;
    if (!body || content <= screen + 1)
        return { screen, isSideways: false, overhangs: [] };
    const isRightToLeft = kit.styleOf(body).direction === 'rtl';
    const beyond = ({ left, right }) => (isRightToLeft ? -(left + scrollX) : right + scrollX - screen);
    const isInline = (element) => kit.styleOf(element).display === 'inline' && !element.matches(RIGID);
    const RIGID = 'table, img, pre, video, iframe, canvas, svg, input, select, textarea';
    const range = document.createRange();
    const found = [];
    /** A wrapper grows with the table or picture in it, and that is the thing to fix. */
    function causeIn(wrapper) {
        const { width } = wrapper.getBoundingClientRect();
        const stretches = (inner) => {
            const own = inner.getBoundingClientRect().width;
            return own > screen && own > width - 100 && kit.clipperOf(inner) === kit.clipperOf(wrapper);
        };
        return wrapper.matches(RIGID) ? wrapper : ([...wrapper.querySelectorAll(RIGID)].find(stretches) ?? wrapper);
    }
    function search(element, block) {
        const { display, position } = kit.styleOf(element);
        if (display === 'none' || position === 'fixed')
            return;
        const pixels = beyond(element.getBoundingClientRect());
        if (pixels > 1 && !isInline(element)) {
            const isContained = kit.clipperOf(element) !== undefined && kit.clipperOf(element) !== document.documentElement;
            if (!isContained)
                found.push({ element: causeIn(element), pixels });
            return;
        }
        if (kit.clips(element) && kit.overflowOf(element, 'x') !== 'shows')
            return;
        const holder = isInline(element) || display === 'contents' ? block : element;
        if (holder === element && element !== body && element.scrollWidth <= element.clientWidth)
            return;
        const assigned = element.assignedNodes?.() ?? [];
        for (const child of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes) {
            if (child.nodeType === Node.ELEMENT_NODE)
                search(child, holder);
            if (child.nodeType !== Node.TEXT_NODE || !child.nodeValue?.trim())
                continue;
            range.selectNodeContents(child);
            const pixels = beyond(range.getBoundingClientRect());
            if (pixels > 1)
                found.push({ element: holder, pixels, text: kit.tidy(child.nodeValue, 400) });
        }
    }
    search(body, body);
    if (found.length === 0)
        found.push({ element: body, pixels: content - screen });
    const widest = found
        .filter(({ element }) => !kit.isIgnored(element, ignore) && !kit.isMoving(element))
        .sort((a, b) => b.pixels - a.pixels)
        .slice(0, 30);
    const { scrollSnapType } = kit.styleOf(document.documentElement);
    return {
        screen,
        isSideways: /^(?:x|inline)/.test(scrollSnapType) ||
            kit.styleOf(body).writingMode !== 'horizontal-tb' ||
            (screen > 800 && content >= 2 * screen && scrollHeight <= clientHeight && widest.length > 1),
        overhangs: (await kit.keepStill(widest, ({ element }) => [element])).map(({ element, pixels, text }) => ({
            element: kit.subjectOf(element),
            pixels: Math.round(Math.min(pixels, content - screen)),
            text,
        })),
    };
}

;// CONCATENATED MODULE: ./src/scout/inspect/probes/scene.js
/** Runs in the page: what is on offer to the user just now, what is in front, and what is on the move. */
function sceneTools(kit) {
    const CONTROLS = `a[href], button, input:not([type=hidden]), select, textarea, summary, [onclick]:not(body),
    [role=button], [role=link], [role=tab], [role=checkbox], [role=switch], [role=menuitem]`;
    const DIALOGS = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]';
    function once(compute) {
        let known;
        return () => (known ??= { value: compute() }).value;
    }
    const allElements = once(() => kit.elements());
    const moving = once(() => {
        const roots = [document, ...allElements().flatMap((element) => element.shadowRoot ?? [])];
        const running = roots.flatMap((root) => root.getAnimations()).filter(({ playState }) => playState === 'running');
        const PAINT_ONLY = /^(?:offset|computedOffset|easing|composite|background.*|.*color|.*Shadow|outline.*)$/i;
        return new Set(running
            .map(({ effect }) => effect)
            .filter((effect) => effect.getKeyframes().some((frame) => Object.keys(frame).some((key) => !PAINT_ONLY.test(key))))
            .map(({ target }) => target));
    });
    function isMoving(element) {
        return kit.lineage(element).some((at) => moving().has(at));
    }
    /** What a click at this point of the screen would land on. */
    function hitAt(x, y) {
        let hit = document.elementFromPoint(x, y) ?? undefined;
        while (hit?.shadowRoot) {
            const inner = hit.shadowRoot.elementFromPoint(x, y);
            if (!inner || inner === hit || inner.getRootNode() !== hit.shadowRoot)
                break;
            hit = inner;
        }
        return hit;
    }
    function isInFront(element) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const middle = (from, to, room) => (Math.max(from, 0) + Math.min(to, room)) / 2;
        const hit = hitAt(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
        return hit !== undefined && kit.lineage(hit).includes(element);
    }
    function hasContent(element) {
        const MEDIA = 'img, iframe, slot';
        const inside = element.shadowRoot ?? element;
        return /\S/.test(inside.textContent ?? '') || element.matches(MEDIA) || inside.querySelector(MEDIA) !== null;
    }
    function isBackdrop(element) {
        const { position, backgroundColor, backdropFilter, opacity, zIndex } = kit.styleOf(element);
        const dims = /[,/] 0\.\d+\)$/.test(backgroundColor) || backdropFilter !== 'none' || Number(opacity) < 1;
        if (position !== 'fixed' || !dims || Number(zIndex) < 0 || !kit.fillsScreen(element))
            return false;
        return kit.styleOf(element).pointerEvents !== 'none' && kit.isVisible(element);
    }
    /** What is open in front of the page: a declared modal, or whatever has something to show above a backdrop. */
    const openDialogs = once(() => {
        const declared = allElements().filter((at) => at.matches(':modal, [aria-modal=true]'));
        const floating = allElements().filter(kit.isOutOfFlow);
        const isVeiled = [2, innerWidth - 20].some((x) => {
            const line = kit.lineage(hitAt(x, innerHeight / 2) ?? document.documentElement);
            return line.some((at) => kit.isOutOfFlow(at) && kit.fillsScreen(at));
        });
        const isTopBar = (at) => at.getBoundingClientRect().bottom < 120;
        const raised = isVeiled && floating.some(isBackdrop) ? floating.filter((at) => hasContent(at) && !isTopBar(at)) : [];
        return [...declared, ...raised].filter((at) => kit.isVisible(at) && isInFront(at));
    });
    function isBehindDialog(element) {
        return openDialogs().length > 0 && !kit.lineage(element).some((at) => openDialogs().includes(at));
    }
    /** Controls that are drawn and meant to be used now. A long page gives both its ends and a few of each kind. */
    function usableControls() {
        const all = allElements().filter((element) => element.matches(CONTROLS));
        const seen = new Map();
        const sample = all.filter((control, index) => {
            const kind = [control, control.parentElement].map((at) => `${at?.localName}.${at?.getAttribute('class')}`).join();
            seen.set(kind, (seen.get(kind) ?? 0) + 1);
            return index < 120 || index >= all.length - 40 || (seen.get(kind) ?? 0) <= (control.localName === 'a' ? 2 : 20);
        });
        return sample.filter((control) => {
            if (!kit.isVisible(control) || kit.styleOf(control).pointerEvents === 'none')
                return false;
            if (kit.closest(control, ':disabled, [aria-disabled=true], [inert], [aria-hidden=true]'))
                return false;
            return !isMasked(control);
        });
    }
    /** Screen-reader text and closed menus are often clipped to nothing while keeping their size. */
    function isMasked(element) {
        return kit.lineage(element).some((at) => {
            const { clip, clipPath } = kit.styleOf(at);
            return clip !== 'auto' || /^(?:inset\(.*(?:50|100)%|circle\(0)/.test(clipPath);
        });
    }
    return {
        CONTROLS,
        DIALOGS,
        once,
        allElements,
        hitAt,
        hasContent,
        isMoving,
        isBehindDialog,
        usableControls,
        isMasked,
    };
}

// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/inspect/probes/suspect-text.js
/** Runs in the page. `pattern` is the source of a regular expression for the text worth a closer look. */
function findSuspectText(kit, { pattern, ignore }) {
    const CODE = 'code, pre, kbd, samp, var, tt';
    const CODE_WORDS = /\b(?:highlight|hljs|monaco|code ?mirror|cm|ace|syntax|terminal|console|logs?|stack ?trace|json|sig)\b/;
    const WRITTEN = 'blockquote, q, cite, [contenteditable]:not([contenteditable=false]), [rel~=ugc]';
    const WRITTEN_WORDS = /\b(?:markdown|prose|ugc|(?:user|rich) (?:content|text)|(?:comment|review|post|message|article|entry) (?:body|text|content))\b/;
    const suspicious = new RegExp(pattern);
    const suspects = [];
    const perKind = new Map();
    function settingOf(element) {
        const line = kit.lineage(element).filter((at) => !at.matches('html, body'));
        const words = line.map(kit.wordsOf);
        if (line.some((at) => at.matches(CODE)) || words.slice(0, 4).some((own) => CODE_WORDS.test(own)))
            return 'code';
        // The author and the date on a comment come from the app; only its paragraphs come from a user.
        const isComment = element.closest('p') !== null && words.slice(0, 3).some((own) => /\b(?:comment|review)\b/.test(own));
        const isByline = /\b(?:author|date|time|meta|byline)\b/.test(words[0] ?? '');
        if (line.some((at) => at.matches(WRITTEN)) || words.some((own) => WRITTEN_WORDS.test(own)))
            return 'user-content';
        if (isComment && !isByline)
            return 'user-content';
        return element.closest('a[href*="#"]:not([href$="#"], [href*="#/"], [href*="#!"])')
            ? 'reference-link'
            : 'interface';
    }
    function add(place, element, text, node) {
        const line = kit.lineage(element);
        const drawn = line.find((at) => kit.styleOf(at).display !== 'contents') ?? element;
        if (!kit.isVisible(drawn) || kit.isIgnored(element, ignore))
            return;
        const setting = settingOf(element);
        const kind = `${setting} ${kit.signatureOf(element)}`;
        perKind.set(kind, (perKind.get(kind) ?? 0) + 1);
        if ((perKind.get(kind) ?? 0) > 20)
            return;
        const block = line.find((at) => !/^(?:inline|contents)$/.test(kit.styleOf(at).display)) ?? element;
        const side = (edge) => {
            if (!node || !block.contains(node))
                return '';
            const range = document.createRange();
            range.selectNodeContents(block);
            range[edge](node);
            const part = range.cloneContents();
            for (const unseen of part.querySelectorAll('script, style, template, [hidden]'))
                unseen.remove();
            for (const own of part.querySelectorAll('p, div, li, br, h1, h2, h3, h4, ul, table'))
                own.replaceWith('. ');
            return (part.textContent ?? '').replace(/\s+/g, ' ');
        };
        const group = block.closest('tr, ul, ol, dl');
        suspects.push({
            place,
            element: kit.subjectOf(element),
            before: side('setEndBefore').slice(-200),
            text: text.replace(/\s+/g, ' ').slice(0, 2000),
            after: side('setStartAfter').slice(0, 200),
            surroundings: kit.tidy(group?.innerText, 400),
            setting,
        });
    }
    function shownValueOf(field) {
        if (field.matches('select'))
            return field.querySelector('option:checked')?.textContent ?? '';
        return field.value || field.placeholder;
    }
    let codeSamples = 0;
    for (const element of kit.elements(document.body ?? document)) {
        if (element.matches(CODE))
            codeSamples++;
        if (element.matches('input:not([type=password], [type=checkbox], [type=radio]), textarea, select')) {
            const value = shownValueOf(element);
            if (suspicious.test(value))
                add('field', element, value);
        }
        else {
            addTextsOf(element);
        }
    }
    if (document.body)
        addTextsOf(document.body);
    function addTextsOf(element) {
        for (const parent of [element, element.shadowRoot]) {
            for (let node = parent?.firstChild; node; node = node.nextSibling) {
                const text = node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? '') : '';
                if (suspicious.test(text))
                    add('text', element, text, node);
            }
        }
    }
    if (window === window.top && suspicious.test(document.title)) {
        const text = kit.tidy(document.title, 300);
        suspects.push({
            place: 'title',
            element: undefined,
            before: '',
            text,
            after: '',
            surroundings: '',
            setting: 'interface',
        });
    }
    return { suspects, codeSamples };
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/clipped-text.js



function clippedText(evidence, view) {
    return evidence
        .filter((cut) => !cut.intent && cut.showsText && !cut.hasTooltip && !isClampedByHand(cut))
        .map(({ holder, box, by, axis, text }) => {
        const cause = by === 'page' ? holder : box;
        const edge = by === 'page' ? 'the edge of the screen' : `the ${axis === 'x' ? 'side' : 'bottom'} of ${(0,base_text/* quote */.hD)(box.name)}`;
        return {
            ...sightingAt('clipped-text', view, cause),
            key: cause.signature,
            severity: 'medium',
            title: `Text is cut off in ${(0,base_text/* quote */.hD)(cause.name)}${onScreen(view)}`,
            message: `${(0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(text, 60))} runs past ${edge}, with no ellipsis and no way to scroll to the rest.`,
            evidence: (0,clues/* openingTag */.p8)(cause),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [
                ...(0,clues/* markupOf */.CE)(cause),
                ...(0,clues/* styleRuleOf */.HR)(cause),
                ...(holder.inItem ? [] : [text.slice(0, 50)]),
            ]),
        };
    });
}
/** A maximum height of a whole number of lines is the older way to write a line clamp. */
function isClampedByHand({ axis, hasMaxHeight, slicesLine, holder, box }) {
    return axis === 'y' && hasMaxHeight && !slicesLine && holder.selector === box.selector;
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/covered-control.js



/** The cover is the cause, so all that it covers is one finding. */
function coveredControl(evidence, view) {
    return evidence
        .filter(({ arrangement, coveredShare }) => !arrangement && coveredShare >= 0.75)
        .toSorted((a, b) => Number(isBlocking(b)) - Number(isBlocking(a)))
        .map((covered) => {
        const { control, cover, coveredShare, isCoverInvisible, isCoverFixed } = covered;
        const culprit = `${isCoverInvisible ? 'an invisible element, ' : ''}${(0,base_text/* quote */.hD)(cover.name)}`;
        return {
            ...sightingAt('covered-control', view, control),
            key: cover.signature,
            severity: isBlocking(covered) ? 'high' : 'medium',
            title: `${(0,clues/* mention */.lE)(control)} is covered by ${culprit}${onScreen(view)}`,
            message: `A click on ${coveredShare < 1 ? 'most of ' : ''}${(0,clues/* mention */.lE)(control)} lands on ${(0,base_text/* quote */.hD)(cover.name)} instead` +
                `${isCoverFixed ? ', wherever the page is scrolled to' : ', which lies on top of it'}.`,
            evidence: `${(0,clues/* openingTag */.p8)(cover)}\ncovers\n${(0,clues/* openingTag */.p8)(control)}`,
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [...(0,clues/* markupOf */.CE)(cover), ...(0,clues/* styleRuleOf */.HR)(cover), ...(0,clues/* markupOf */.CE)(control)]),
        };
    });
}
/** A link usually has another way round; a button or a field does not. */
function isBlocking({ control, coveredShare }) {
    return coveredShare === 1 && control.tag !== 'a';
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/horizontal-scroll.js



/** Less than this is rounding, a border or a shadow. */
const NOTICEABLE_PIXELS = 8;
/** From here on, content is out of sight rather than the page merely wobbling. */
const HIDING_PIXELS = 40;
function horizontalScroll({ screen, isSideways, overhangs }, view) {
    if (isSideways)
        return [];
    return overhangs
        .filter(({ pixels }) => pixels >= NOTICEABLE_PIXELS)
        .map(({ element, pixels, text }) => {
        const culprit = text === undefined ? (0,base_text/* quote */.hD)(element.name) : 'Text that does not wrap';
        const detail = text === undefined ? culprit : `${(0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(text, 50))} in ${(0,base_text/* quote */.hD)(element.name)}`;
        return {
            ...sightingAt('horizontal-scroll', view, element),
            // Running text overflows wherever a long word happens to stand, and one `overflow-wrap` mends it all.
            key: text !== undefined && isRunningText(element) ? 'running text' : element.signature,
            severity: pixels >= HIDING_PIXELS ? 'medium' : 'low',
            title: `${culprit} makes the page scroll sideways${onScreen(view)}`,
            message: `${detail} sticks out ${pixels}px past a ${screen}px screen, so the whole page slides from side to side.`,
            evidence: (0,clues/* openingTag */.p8)(element),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [
                ...(0,clues/* markupOf */.CE)(element),
                ...(0,clues/* styleRuleOf */.HR)(element),
                ...(text ? [text.slice(0, 50)] : []),
            ]),
        };
    });
}
function isRunningText({ tag, name, inItem }) {
    return /^(?:p|li|dt|dd|h[1-6])$/.test(tag) && (name === tag || inItem);
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/meant-words.js
const PROGRAMMING = /\b(?:javascript|typescript|js|python|json|ieee|null|infinity|inf|boolean|variables?|functions?|operators?|arrays?|strings?|floats?|floating|integers?|typeof|compilers?|evaluates?|prints?|outputs?|syntax|\w{1,20}error|propert(?:y|ies) of|bug|debug\w{0,4}|fix(?:e[sd])?|instead of|no longer)\b/i;
const TEMPLATING = /(?:^|\b(?:can|may) )(?:use|insert|type|write|add)\b|\b(?:e\.g|for example|such as|placeholders?|templates?|merge tags?|replaced)\b/i;
const ARTICLE_BEFORE = /\b(?:an?|the|as|or|not|be|been|being|remains?|left|leaves?|returns?|returned|considered|otherwise|means?|word|says?|shows?|why)\s$/i;
const VERB_BEFORE = /\b(?:is|are|was|were)\s(?:[a-z]{1,12}ly\s|still\s)?$/i;
const WORD_AFTER = /^\s(?:is|means|or|vs|behaviou?rs?|values?|symbols?|references?|terms?|names?|territory|period|amount|nature)\b/i;
const LONGEST_LABEL_WORDS = 18;
/** Whether a person wrote the word on purpose, rather than a program letting it slip. */
function isMeant(use, suspect, isDocumentation) {
    const { junk, before, after } = use;
    const sentence = `${before.split(/[.!?] /).at(-1)} ${after.split(/[.!?] /)[0]}`;
    const isAlone = `${before}${after}`.trim() === '';
    if (PROGRAMMING.test(`${before} ${after}`))
        return true;
    // `No results for "undefined"` is a slip; other quotation marks cite the word.
    if (/["'“‘`«]$/.test(before) && /^[.,]?["'”’`»]/.test(after) && !/\b(?:for|delete|edit) .$/i.test(before))
        return true;
    if (/[{%]/.test(junk)) {
        // A field that holds a template among other words is there to edit it.
        const isEdited = suspect.place === 'field' && (!isAlone || suspect.element?.tag === 'textarea');
        return (isDocumentation ||
            isEdited ||
            [sentence.trim(), after, suspect.surroundings].some((text) => TEMPLATING.test(text)));
    }
    if (isInLongerWord(use))
        return true;
    if (standsForValue(use))
        return false;
    if (isDocumentation || suspect.setting === 'reference-link' || PROGRAMMING.test(suspect.surroundings))
        return true;
    if (ARTICLE_BEFORE.test(before) && !/\b(?:in|logged|signed) as\s$/i.test(before))
        return true;
    if (WORD_AFTER.test(after))
        return true;
    if (junk.startsWith('[object'))
        return false;
    // On its own, "Invalid date" in this spelling is a form's honest complaint.
    if (junk === 'Invalid date' && /error|invalid|alert|feedback|help/.test(suspect.element?.attributes.join() ?? ''))
        return true;
    if (junk === 'undefined' && VERB_BEFORE.test(before) && !/\byour?\b/i.test(sentence))
        return true;
    return sentence.trim().split(/\s+/).length > LONGEST_LABEL_WORDS;
}
function isInLongerWord({ junk, before, after }) {
    if (junk !== 'NaN' && junk !== 'undefined')
        return false;
    const isDoubled = before.endsWith(junk) || after.replace(/^-/, '').startsWith(junk);
    const hasUnit = /^(?:px|k|kg|km|m|ms|h|d|min)\b/.test(after);
    return !isDoubled && (/[\p{L}_]$/u.test(before) || (/^(?:[\p{L}_]|-\p{L})/u.test(after) && !hasUnit));
}
/** Shapes that no sentence has: beside a currency sign or a unit, doubled, or greeted by name. */
function standsForValue({ junk, before, after }) {
    return (/\p{Sc} ?$/u.test(before) ||
        /^ ?(?:%|\p{Sc}|(?:seconds|minutes|hours|days|months|years) ago\b)/u.test(after) ||
        after.replace(/^[ /:-]/, '').startsWith(junk) ||
        /\b(?:hello|hi|welcome|welcome back|dear),? $/i.test(before) ||
        /\b(?:updated|published|posted|created)(?: on| at| by)?:? $/i.test(before));
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/junk-text.js



const VALUES = String.raw `\[object [A-Z]\w{1,30}\]|Invalid [Dd]ate(?:Time)?(?! ?[a-z])|undefined|NaN(?![A-Z]|s\b)`;
const TEMPLATES = String.raw `\{\{[^{}]{1,60}\}\}|\{%[^{}]{1,60}%\}|<%[^<>]{1,60}%>|[$%#]\{[\w .]{1,40}\}|(?<![\w/\\])\{[a-z][\w.]{2,30}\}`;
/** What a program prints when a value is missing or a template was not filled in. */
const JUNK = `${VALUES}|${TEMPLATES}`;
/** A page that shows this much code is documentation, where these words are the subject. */
const DOCUMENTATION_SAMPLES = 4;
function junkText({ suspects, codeSamples }, { url, viewport }) {
    return suspects.flatMap((suspect) => {
        const slip = firstSlip(suspect, codeSamples >= DOCUMENTATION_SAMPLES);
        if (!slip)
            return [];
        const { junk, before, after } = slip;
        const { place, element } = suspect;
        const isTemplate = /[{%]/.test(junk);
        // A neighbouring block, such as a card's heading, is read as a full stop.
        const shown = (0,base_text/* oneLine */.TN)(`${before.slice(-40).replace(/^(?:\s*\. )+/, '')}${junk}${after.slice(0, 40)}`);
        const where = {
            text: 'The page',
            field: `The field ${(0,base_text/* quote */.hD)(element?.label || (element?.name ?? ''))}`,
            title: 'The page title',
        }[place];
        const wording = [before.slice(-40), after.slice(0, 40)].map(base_text/* oneLine */.TN).filter((words) => words.length >= 6);
        // In source, a short lead-in runs straight into the expression that gave the junk.
        const lead = before.slice(-40).trimStart();
        const leadIns = lead.length >= 6 ? [`${lead}{`, `${lead}\${`] : [];
        return {
            rule: 'junk-text',
            key: `${junk} in ${element?.signature ?? 'title'}${captionOf(before, suspect)}`,
            severity: place === 'title' ? 'low' : 'medium',
            title: `${where} shows ${(0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(shown.length <= 50 ? shown : junk, 50))}`,
            message: `Users read ${(0,base_text/* quote */.hD)(shown)}${element ? ` in ${(0,base_text/* quote */.hD)(element.name)}` : ''}: ${isTemplate ? 'a template was never filled in' : `${(0,base_text/* quote */.hD)(junk)} stands where a real value should be`}.`,
            viewport,
            selector: element?.selector,
            evidence: shown,
            expectation: { kind: 'text-absent', selector: element ? (element.selector ?? 'body') : 'title', text: junk },
            clues: (0,clues/* cluesFrom */.Z0)(url, [
                ...(isTemplate ? [junk] : []),
                shown === junk ? [] : shown,
                ...(element ? (0,clues/* markupOf */.CE)(element) : []),
                ...wording,
                ...leadIns,
            ].flat()),
        };
    });
}
function firstSlip(suspect, isDocumentation) {
    if (suspect.setting === 'code' || suspect.setting === 'user-content')
        return undefined;
    return [...suspect.text.matchAll(new RegExp(JUNK, 'g'))]
        .map(({ 0: junk, index }) => ({
        junk,
        before: (suspect.before + suspect.text.slice(0, index)).slice(-200),
        after: (suspect.text.slice(index + junk.length) + suspect.after).slice(0, 200),
    }))
        .find((use) => !isMeant(use, suspect, isDocumentation));
}
/** A caption such as "Total:" tells two slips in plain paragraphs apart. */
function captionOf(before, { element }) {
    const caption = /^([\p{L} ]{2,30}):\P{L}{0,4}$/u.exec(before.trim())?.[1];
    return caption && element && !element.inItem && element.name === element.tag ? ` after ${caption}` : '';
}

;// CONCATENATED MODULE: ./src/scout/inspect/rules/unreachable-control.js



/** The box is the cause, so all that it hides is one finding. */
function unreachableControl(evidence, view) {
    return evidence
        .filter((cut) => !cut.intent && cut.hiddenShare >= 0.85 && !isSkipLink(cut))
        .toSorted((a, b) => Number(a.control.tag === 'a') - Number(b.control.tag === 'a'))
        .map(({ control, box, by }) => {
        const cause = by === 'page' ? control : box;
        const place = {
            box: `outside ${(0,base_text/* quote */.hD)(box.name)}, which hides what overflows it`,
            screen: `off the screen, in ${(0,base_text/* quote */.hD)(box.name)}, which is fixed in place`,
            page: 'beyond the edge of the page',
        }[by];
        return {
            ...sightingAt('unreachable-control', view, control),
            key: cause.signature,
            severity: control.tag === 'a' ? 'medium' : 'high',
            title: `${(0,clues/* mention */.lE)(control)} is out of reach${onScreen(view)}`,
            message: `${(0,clues/* mention */.lE)(control)} lies ${place}. No scrolling brings it into view, so it cannot be clicked.`,
            evidence: (0,clues/* openingTag */.p8)(control),
            clues: (0,clues/* cluesFrom */.Z0)(view.url, [
                ...(0,clues/* markupOf */.CE)(cause),
                ...(0,clues/* styleRuleOf */.HR)(cause),
                ...(0,clues/* markupOf */.CE)(control),
                ...(0,clues/* wordingOf */.O3)(control),
            ]),
        };
    });
}
function isSkipLink({ control, by, isJump }) {
    return /^(?:skip|jump) /i.test(control.label) || (isJump && (by === 'page' || !control.inItem));
}

;// CONCATENATED MODULE: ./src/scout/inspect/checks.js





















const MOST_LOOKS = 100;
/** The checks whose rules are on. With `axe/*` off, single axe rules may still be. */
function wantedChecks(ignore, isOn) {
    return pageChecks(ignore).filter(({ rule }) => isOn(rule) || (rule === 'axe/*' && axeRules().some((id) => isOn(id))));
}
/** In the order in which they run. With `axeRule`, axe applies that rule alone. */
function pageChecks(ignore, axeRule) {
    const geometry = (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).with(geometryTools);
    const layout = geometry.with(sceneTools).with(intentTools);
    return [
        {
            rule: 'junk-text',
            isLayout: false,
            run: async (frame, view) => junkText(await geometry.run(frame, findSuspectText, { pattern: JUNK, ignore }), view),
        },
        {
            rule: 'covered-control',
            isLayout: true,
            run: async (frame, view) => coveredControl(await layout.with(coverTools).run(frame, findCoveredControls, ignore), view),
        },
        {
            rule: 'unreachable-control',
            isLayout: true,
            run: async (frame, view) => unreachableControl(await layout.run(frame, findCutControls, ignore), view),
        },
        {
            rule: 'clipped-text',
            isLayout: true,
            run: async (frame, view) => clippedText(await layout.run(frame, findCutText, ignore), view),
        },
        {
            rule: 'horizontal-scroll',
            isLayout: true,
            skipsFrames: true,
            run: async (frame, view) => horizontalScroll(await layout.run(frame, measurePageWidth, ignore), view),
        },
        axeCheck(layout, ignore, axeRule),
    ];
}
function axeCheck(layout, ignore, only) {
    const tools = layout.with(colourTools).with(shapeTools);
    const byLook = new Map();
    let loader;
    return {
        rule: 'axe/*',
        isLayout: false,
        async run(frame, view) {
            await frame.evaluate((loader ??= axeLoader()));
            const violations = await tools.run(frame, runAxe, { ignore, only, known: [...byLook.values()] });
            for (const violation of violations) {
                if (violation.look && byLook.size < MOST_LOOKS)
                    byLook.set(violation.look, violation);
            }
            return judgeAxe(violations, view);
        },
    };
}


/***/ }),

/***/ 2705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ markupOf),
/* harmony export */   HR: () => (/* binding */ styleRuleOf),
/* harmony export */   O3: () => (/* binding */ wordingOf),
/* harmony export */   Z0: () => (/* binding */ cluesFrom),
/* harmony export */   lE: () => (/* binding */ mention),
/* harmony export */   p8: () => (/* binding */ openingTag)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

/** Attributes whose value an author usually types out, most telling first. */
const TELLING = ['id', 'data-testid', 'name', 'src', 'href', 'placeholder', 'aria-label', 'style', 'class'];
function openingTag({ tag, attributes }) {
    const written = attributes
        .filter(([name]) => !/^(?:data-v-|data-astro-|_ng)/.test(name))
        .map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${value}"`));
    return `<${tag}${written.join('')}>`;
}
/** Pieces of the element's markup as it was probably written, best first. */
function markupOf(subject) {
    const values = new Map(subject.attributes);
    const attributes = TELLING.flatMap((name) => {
        const value = values.get(name);
        if (!value)
            return [];
        return name === 'class' ? [`class="${value}"`, `className="${value}"`] : [`${name}="${value}"`];
    });
    const isBare = subject.attributes.length === 0 && subject.tag !== 'html';
    return [...(isBare ? [] : [openingTag(subject)]), ...attributes];
}
/** The start of the style rule that probably shapes the element. */
function styleRuleOf({ name, tag }) {
    const selector = name.slice(tag.length);
    return /^[.#]/.test(selector) ? [`${selector} {`, `${selector}{`] : [];
}
/** The element's own words, unless they are data. */
function wordingOf({ label, inItem }) {
    return inItem || label.length < 6 ? [] : [label];
}
function cluesFrom(url, texts) {
    return [...new Set(texts)].map((text) => ({ kind: 'text', text, url }));
}
/** What to call a control in a title. */
function mention({ label, name }) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(label || name, 40));
}


/***/ }),

/***/ 58702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ subjectTools)
/* harmony export */ });
/** Runs in the page: describes elements, and knows which of them are not to be judged. */
function subjectTools(kit) {
    const DEVELOPER_TOOLS = 'nextjs-portal, vite-error-overlay, astro-dev-toolbar, #nuxt-devtools-container, #djDebug';
    function subjectOf(element) {
        const isButton = element.matches('button, [type=submit], [type=button], [type=reset]');
        const isReachable = window === window.top || window.frameElement !== null;
        return {
            selector: isReachable ? kit.selectorOf(element) : undefined,
            signature: kit.signatureOf(element),
            name: element.localName + (kit.attributeOf(element, 'id') || (kit.classesOf(element)[0] ?? '')),
            tag: element.localName,
            label: element.matches('html, body') ? '' : kit.labelOf(element),
            attributes: [...element.attributes]
                .filter(({ name, value }) => value.length <= 200 && (name !== 'value' || isButton))
                .slice(0, 12)
                .map(({ name, value }) => [name, value]),
            inItem: kit.isInItem(element),
        };
    }
    /** `ignore` mixes selectors with ids, rules and routes, which either do not parse or match nothing. */
    function isIgnored(element, ignore) {
        const line = kit.lineage(element);
        const holds = (entry) => {
            try {
                if (!entry.includes('>>>'))
                    return line.some((at) => at.matches(entry));
                return line.some((at) => at.matches(entry.split('>>>').at(-1) ?? '') && kit.selectorOf(at) === entry);
            }
            catch {
                return false;
            }
        };
        const frame = element.ownerDocument.defaultView?.frameElement;
        return [DEVELOPER_TOOLS, ...ignore].some(holds) || (frame ? isIgnored(frame, ignore) : false);
    }
    /** The words in an element's tag, id, role and meaningful classes, which often say what it is for. */
    function wordsOf(element) {
        const marks = ['id', 'role', 'aria-roledescription', 'data-testid', 'data-slot', 'itemprop'];
        return [element.localName, ...marks.map((name) => element.getAttribute(name) ?? ''), ...kit.classesOf(element)]
            .join(' ')
            .replace(/([a-z])([A-Z])/g, '$1 $2')
            .replace(/[^a-z]+/gi, ' ')
            .toLowerCase();
    }
    return { subjectOf, isIgnored, wordsOf };
}


/***/ }),

/***/ 68173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ watchIndicator)
/* harmony export */ });
/* harmony import */ var _toolbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15334);

const MOST_COMPARISONS = 3;
/** Tabs to a control, and compares the whole window with and without the focus on it. */
async function watchIndicator(tab, selector) {
    let withFocus = await pictureFocused(tab, selector);
    for (let left = MOST_COMPARISONS; withFocus && left > 0; left--) {
        if (!(await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, dropFocus)))
            break;
        if (Buffer.compare(withFocus, await tab.screenshot()) === 0)
            return 'missing';
        // A banner that arrives between two pictures is a difference too, but one that the focus does not undo.
        const again = await pictureFocused(tab, selector);
        if (again && Buffer.compare(withFocus, again) === 0)
            return 'shown';
        withFocus = again;
    }
    return 'unsure';
}
async function pictureFocused(tab, selector) {
    await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, stopLoops);
    if (!(await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .putFocusOn */ .b)(tab, selector)))
        return undefined;
    for (const key of await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, keysAwayAndBack))
        await tab.press(key);
    return (await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, presentFocused, selector)) ? tab.screenshot() : undefined;
}
/** Runs in the page: a spinner elsewhere would make any two pictures differ. */
function stopLoops(kit) {
    kit.focused()?.blur();
    for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime === Infinity)
            animation.pause();
    }
}
/** Runs in the page. Past either end of the document lies the browser, from which the way back is not certain. */
function keysAwayAndBack(kit) {
    const stops = kit.tabStops();
    if (stops.length === 1)
        return ['Shift'];
    return stops[0] === kit.focused() ? ['Tab', 'Shift+Tab'] : ['Shift+Tab', 'Tab'];
}
/** Runs in the page: brings the control into view. False unless it has the focus and can be seen. */
async function presentFocused(kit, selector) {
    const element = kit.resolve(selector);
    const face = element && kit.faceOf(element);
    if (!face)
        return false;
    face.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    await kit.pause(150);
    for (const root of new Set([document, face.getRootNode()]))
        kit.finishTransitions(root);
    const { x, y, width, height } = face.getClientRects()[0] ?? new DOMRect();
    const onTop = face.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    return kit.focused() === element && onTop !== null && kit.lineage(onTop).includes(face);
}
/** Runs in the page. False if a script puts the focus back. */
async function dropFocus(kit) {
    const element = kit.focused();
    element?.blur();
    await kit.pause(150);
    for (const root of new Set([document, element?.getRootNode()]))
        kit.finishTransitions(root);
    return kit.focused() === undefined;
}


/***/ }),

/***/ 15334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ focusKit),
  b: () => (/* binding */ putFocusOn)
});

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/inspect/probes/subjects.js
var subjects = __webpack_require__(58702);
;// CONCATENATED MODULE: ./src/scout/keyboard/focus-tools.js
/** Runs in the page: knows where the focus is and where it can go. */
function focusTools(kit) {
    /** Undefined when the focus is nowhere in the document. */
    function focused() {
        let element = document.activeElement;
        while (element?.shadowRoot?.activeElement)
            element = element.shadowRoot.activeElement;
        return element && !element.matches('html, body') ? element : undefined;
    }
    function tabStops() {
        const modal = document.querySelector(':modal');
        return kit.elements().filter((element) => (element.tabIndex >= 0 || element.matches('[contenteditable]:read-write')) &&
            !element.matches(':disabled, iframe, a:not([href], [tabindex])') &&
            element.checkVisibility({ visibilityProperty: true }) &&
            !kit.closest(element, '[inert]') &&
            (!modal || kit.lineage(element).includes(modal)));
    }
    /** What the user sees of a control: itself, or the label that stands in for a hidden checkbox. */
    function faceOf(element) {
        if (kit.isVisible(element))
            return element;
        const isRestyled = element.matches('input:is([type=checkbox], [type=radio], [type=file])');
        return isRestyled ? [...(element.labels ?? [])].find(kit.isVisible) : undefined;
    }
    /** The page's own timer, so that its shorter ones fire first however busy the machine is. */
    function pause(milliseconds) {
        return new Promise((resolve) => setTimeout(resolve, milliseconds));
    }
    function finishTransitions(root = document) {
        for (const animation of root.getAnimations()) {
            const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
            if (ends && animation.playbackRate !== 0)
                animation.finish();
        }
    }
    return { focused, tabStops, faceOf, pause, finishTransitions };
}

;// CONCATENATED MODULE: ./src/scout/keyboard/toolbox.js



function focusKit() {
    return (0,page_kit/* pageKit */.i)().with(subjects/* subjectTools */.C).with(focusTools);
}
/** False if the element is gone, or the focus does not stay on it. */
function putFocusOn(tab, selector) {
    return focusKit().run(tab, (kit, wanted) => {
        const element = kit.resolve(wanted);
        element?.focus({ preventScroll: true });
        return element !== undefined && kit.focused() === element;
    }, selector);
}


/***/ }),

/***/ 64825:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ tryToLeave)
/* harmony export */ });
/* harmony import */ var _toolbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15334);

const MOST_PRESSES = 30;
/** A date field or a media player is one element with several stops. */
const STOPS_IN_ONE = 10;
/** How long a script is given to pull the focus back: after the first presses, and after the rest. */
const PULL_BACK_MS = { first: 120, later: 15 };
/** Tries to leave an element by Tab, by Shift+Tab, and by each of them after Escape. */
async function tryToLeave(tab, selector) {
    if (!(await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .putFocusOn */ .b)(tab, selector)))
        return 'unsure';
    const stops = new Set();
    for (const keys of [['Tab'], ['Shift+Tab'], ['Escape', 'Tab'], ['Escape', 'Shift+Tab']]) {
        const round = await roundOf(tab, keys);
        if (!round)
            return 'free';
        for (const stop of round)
            stops.add(stop);
    }
    return (await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, trapOf, [...stops].sort())) ?? 'free';
}
/** Presses the keys, then the last one over and over. Gives the stops that come round again, if any do. */
async function roundOf(tab, keys) {
    const trail = [];
    for (const key of keys.slice(0, -1))
        await tab.press(key);
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
        await tab.press(keys.at(-1) ?? 'Tab');
        const stop = await (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, whereIsFocus, presses < 3 ? PULL_BACK_MS.first : PULL_BACK_MS.later);
        if (stop === undefined)
            return undefined;
        const earlier = trail.indexOf(stop);
        const hasReturned = earlier >= 0 && trail.at(-1) !== stop;
        if (hasReturned || (earlier >= 0 && trail.length - earlier >= STOPS_IN_ONE))
            return trail.slice(earlier);
        trail.push(stop);
    }
    return undefined;
}
/** Runs in the page. Undefined once the focus has left the document, or is where its stops cannot be told apart. */
async function whereIsFocus(kit, milliseconds) {
    await kit.pause(milliseconds);
    const element = kit.focused();
    const isOpaque = element?.matches('iframe, object, embed') || (element?.localName.includes('-') && element.tabIndex < 0);
    return element && !isOpaque ? kit.selectorOf(element) : undefined;
}
/** Runs in the page. Undefined if the stops keep the user from nothing, or offer another way out. */
function trapOf(kit, selectors) {
    const CLOSES = /\b(?:close|cancel|done|exit|dismiss|accept|agree|reject|decline|skip|got it|ok)\b|^[×✕✖x]$/i;
    const NAMES_A_KEY = /\b(?:ctrl|control|alt|option|cmd) ?[+-] ?\w|\bF6\b/i;
    const stops = selectors.flatMap((selector) => kit.resolve(selector) ?? []);
    const [first] = stops;
    if (!first)
        return undefined;
    const holder = kit.lineage(first).find((at) => stops.every((stop) => kit.lineage(stop).includes(at)));
    if (!holder || stops.length < selectors.length)
        return undefined;
    // Tab visits one radio button of a group.
    const isBeyond = (other) => !stops.includes(other) && !(other.matches('[type=radio]') && holder.contains(other));
    if (!kit.tabStops().some((other) => isBeyond(other) && kit.isVisible(other)))
        return undefined;
    const buttons = stops.filter((stop) => stop.matches('button, a[href], [role=button], [type=submit], [type=button]'));
    const isOverlay = kit
        .lineage(holder)
        .some((at) => /dialog|modal|cookie|consent/.test(kit.wordsOf(at)) || getComputedStyle(at).position === 'fixed');
    // Whether a dialog's buttons do close it is for `stuck-overlay` to say.
    if (buttons.some((button) => isOverlay || CLOSES.test(kit.labelOf(button))))
        return undefined;
    // WCAG allows another key if the user is told of it, as these editors and terminals do in their own help.
    if (kit.closest(holder, '.monaco-editor, .xterm'))
        return undefined;
    const described = stops.flatMap((stop) => [...(stop.ariaDescribedByElements ?? [])]);
    const advice = [holder, holder.previousElementSibling, holder.nextElementSibling, ...described];
    const texts = [...advice.map((at) => kit.tidy(at?.textContent, 500)), ...stops.map(kit.labelOf)];
    const tellsHow = (text) => NAMES_A_KEY.test(text) && /leave|exit|focus|\btab\b|\bout\b/i.test(text);
    return texts.some(tellsHow)
        ? undefined
        : { stops: selectors, holder: kit.subjectOf(holder), label: kit.labelOf(first) };
}


/***/ }),

/***/ 98297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Missing)
/* harmony export */ });
/** Ends a replay on a site that does not have the page, or the control, that the steps need. */
class Missing extends Error {
    what;
    /** The step whose control it is. */
    step;
    constructor(what, step) {
        super(`the ${what} does not exist`);
        this.what = what;
        this.step = step;
    }
}


/***/ }),

/***/ 48587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ Stage)
/* harmony export */ });
/* harmony import */ var _browser_activity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39257);
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63467);
/* harmony import */ var _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83467);
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2101);
/* harmony import */ var _gather_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33910);
/* harmony import */ var _sign_in_addresses_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45120);
/* harmony import */ var _rules_redirect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59034);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96568);
/* harmony import */ var _missing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98297);









/** Plays steps in one session, and keeps track of whether the page that opened was the one that was meant. */
class Stage {
    #session;
    #bounds;
    #viewport;
    #notes;
    #played;
    #page;
    /** How many requests had been held when the latest play came to its first action. */
    #heldBefore;
    /** Why not seeing the defect in the latest play says nothing about it. */
    doubt;
    constructor(session, bounds, viewport, notes) {
        this.#session = session;
        this.#bounds = bounds;
        this.#viewport = viewport;
        this.#notes = notes;
        notes?.watch(session, bounds.site);
    }
    /** The latest play's, even if it broke off. */
    get page() {
        return this.#page;
    }
    /** Whether the latest play's actions sent the app a write that `writes` kept from it. */
    get hasHeldWrite() {
        const since = this.#heldBefore === undefined ? [] : this.#session.guard.held.slice(this.#heldBefore);
        return since.some(({ reason, url }) => ['write', 'not-own', 'socket'].includes(reason) && !(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isTelemetry */ .sL)({ url, type: 'fetch' }));
    }
    /** What an error means that a checker met when it acted on the played page by itself. */
    async explain(error) {
        if (!(error instanceof _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__/* .StepFailed */ .a) || error.why !== 'missing' || !this.#played)
            return error;
        const screen = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_5__/* .inPage */ .t)(this.#played.page.tab, _browser_activity_js__WEBPACK_IMPORTED_MODULE_6__/* .readScreen */ .jF).catch(() => undefined);
        return this.doubt ?? (screen && !screen.blank && !screen.indicator ? new _missing_js__WEBPACK_IMPORTED_MODULE_4__/* .Missing */ .J('control', error.step) : error);
    }
    async play(steps) {
        this.release();
        this.doubt = this.#page = this.#heldBefore = undefined;
        const firstAction = steps.findIndex(({ action }) => action !== 'open' && action !== 'intercept');
        const opening = steps
            .slice(0, firstAction < 0 ? undefined : firstAction)
            .findLast((step) => step.action === 'open');
        const route = opening?.route ?? '';
        let opened;
        let isUnfinished = false;
        const played = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .playSteps */ .w)(this.#session, this.#bounds.site, steps, {
            viewport: this.#viewport,
            beforeAction: async (page, action) => {
                this.#page = page;
                this.#heldBefore ??= this.#session.guard.held.length;
                await (opened ??= this.#judgeOpening(page, route));
                const { blank, indicator } = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_5__/* .inPage */ .t)(page.tab, _browser_activity_js__WEBPACK_IMPORTED_MODULE_6__/* .readScreen */ .jF);
                isUnfinished = blank || indicator !== undefined;
                if ('selector' in action)
                    await this.#notes?.name(page, action.selector);
            },
        }).catch(async (error) => {
            if (!(error instanceof _browser_reaction_js__WEBPACK_IMPORTED_MODULE_0__/* .StepFailed */ .a))
                throw error;
            // No action was reached, so the page did not open. Opening it alone tells why.
            if (!opened)
                await this.play(opening ? [opening] : steps.slice(0, 1));
            throw (this.doubt ?? (opened && error.why === 'missing' && !isUnfinished ? new _missing_js__WEBPACK_IMPORTED_MODULE_4__/* .Missing */ .J('control', error.step) : error));
        });
        this.#played = played;
        this.#page = played.page;
        this.#notes?.notePlay(steps, played);
        const { arrival, page } = played;
        if (arrival.kind === 'error' && [404, 410].includes(arrival.status))
            throw new _missing_js__WEBPACK_IMPORTED_MODULE_4__/* .Missing */ .J('page');
        if (arrival.kind !== 'page')
            throw new Error('the page did not open');
        await (opened ?? this.#judgeOpening(page, route));
        return played;
    }
    release() {
        this.#played?.release();
        this.#played = undefined;
    }
    async #judgeOpening(page, route) {
        const { wall, notFound } = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_5__/* .inPage */ .t)(page.tab, _gather_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .readWording */ .T);
        const landed = this.#bounds.site.routeOf(page.tab.url()) ?? route;
        if (wall === 'challenge')
            this.doubt = new Error('a bot challenge stands before the page');
        else if (wall && !_sign_in_addresses_js__WEBPACK_IMPORTED_MODULE_8__/* .AROUND_SIGN_IN */ .W.test(route))
            this.doubt = new Error('the page needs signing in');
        else if (notFound || (0,_rules_redirect_js__WEBPACK_IMPORTED_MODULE_2__/* .meaningOfRedirect */ .T)(route, landed) !== 'moved')
            this.doubt = new _missing_js__WEBPACK_IMPORTED_MODULE_4__/* .Missing */ .J('page');
    }
}


/***/ }),

/***/ 12683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ brokenImage)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96568);



function brokenImage(page, site) {
    return page.images.flatMap((image) => {
        const request = page.requests.findLast(({ url, type }) => url === image.url && type === 'image');
        if (!site.isApp(image.url) || (request && (request.held || !site.isApp(request.finalUrl))))
            return [];
        if (request?.status === 429 || (request?.state === 'cancelled' && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .wentWrong */ .qw)(request)))
            return [];
        // A hidden image may be a template that is filled in before it is shown.
        if (!image.visible &&
            (!request || _requests_js__WEBPACK_IMPORTED_MODULE_2__/* .REFUSALS */ .a6.has(request.status ?? 0) || !/\.\w{3,4}$/.test(new URL(image.url).pathname)))
            return [];
        if (!image.visible && /[{}]|%7B/i.test(image.url))
            return [];
        const path = (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(image.url, site);
        const why = request && (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .wentWrong */ .qw)(request) ? (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic)(request) : 'what the server sends is not an image';
        const what = image.isBackground ? 'A background image is missing' : 'Visitors see a broken image';
        const attribute = image.written ? [`${image.attribute}="${image.written}"`, image.written] : [];
        const key = (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceKey */ .ik)(image.url);
        return [
            {
                rule: 'broken-image',
                // `src="undefined"` and its like name another address in each folder.
                key: /\/(undefined|null)$/.test(key) ? `${key.slice(key.lastIndexOf('/'))} ${image.signature}` : key,
                severity: image.visible && !image.isBackground ? 'medium' : 'low',
                title: `Image ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} does not load`,
                message: `${what}${image.alt ? ` in place of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(image.alt)}` : ''}: ${why}.`,
                viewport: 'desktop',
                selector: image.selector,
                expectation: { kind: 'image-loads', url: path, selector: image.selector },
                clues: [
                    ...attribute.map((text) => ({ kind: 'text', text, url: image.documentUrl })),
                    ...(image.documentUrl.startsWith('http') ? (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .addressClues */ .dz)(image.url, image.documentUrl) : []),
                ],
            },
        ];
    });
}


/***/ }),

/***/ 99698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ consoleError)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(417);


const CRASH = /\b(?:Type|Reference|Range|Syntax)Error: /;
function consoleError(page, site) {
    const isScreen = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isErrorScreen */ .jr)(page);
    const apology = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .apologyOn */ .dk)(page);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ownErrors */ .ig)(page, site)
        .filter(({ channel }) => channel === 'console')
        .map((error) => {
        const isCrash = CRASH.test(error.text);
        const instead = isScreen ? 'this error' : isCrash && apology && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(apology);
        return {
            rule: 'console-error',
            key: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorKey */ .Oi)(error, site),
            // An error boundary logs what would otherwise have been uncaught.
            severity: instead ? 'high' : isCrash ? 'medium' : 'low',
            title: `The page logs ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorWords */ .Yi)(error, site, 90))}`,
            message: instead
                ? `Visitors see ${instead} in place of the page.`
                : "The app's own code reports an error while the page loads, so part of it may not work.",
            viewport: 'desktop',
            evidence: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorEvidence */ .OK)(error, site),
            expectation: { kind: 'no-error', channel: 'console', text: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorWords */ .Yi)(error, site, 300) },
            clues: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .errorClues */ .RA)(error, page, site),
        };
    });
}


/***/ }),

/***/ 31944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ deadEnd),
/* harmony export */   R: () => (/* binding */ offersNoWayOn)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(417);



/** Whether the page would be a dead end for a visitor who came by a link. */
function offersNoWayOn(page) {
    const { leadsOn, arrival, route } = page;
    const isForPaper = /\b(?:print|embed|raw|export|preview)\b/i.test(route);
    return !leadsOn && !arrival.blank && !arrival.indicator && arrival.complete && !isForPaper && !(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isErrorScreen */ .jr)(page);
}
/** For a page that offers no way on, and that another page leads to in the same tab. */
function deadEnd(route) {
    return {
        rule: 'dead-end',
        key: (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze)(route),
        severity: 'low',
        title: `Page ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(route)} leads nowhere`,
        message: "Visitors who come here find no link or control, so the browser's Back button is the only way out.",
        viewport: 'desktop',
        expectation: { kind: 'rule-passes', rule: 'dead-end' },
        clues: [],
    };
}


/***/ }),

/***/ 13708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ destinationOf),
/* harmony export */   m: () => (/* binding */ destinationOfStatus)
/* harmony export */ });
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96568);

function destinationOfStatus(status) {
    const why = `the server answers ${status}`;
    if (status < 400)
        return { state: 'fine' };
    if (status === 404 || status === 410)
        return { state: 'missing', why };
    if (status === 429)
        return { state: 'withheld', why, mayBeMissing: true };
    // 405 and 406 turn down the way it was asked, which a script on the linking page may do differently.
    if (_requests_js__WEBPACK_IMPORTED_MODULE_0__/* .REFUSALS */ .a6.has(status) || status === 405 || status === 406)
        return { state: 'withheld', why };
    return { state: 'failing', why, kind: 'status' };
}
function destinationOf(arrival, pageTimeout) {
    if (arrival.kind === 'left')
        return { state: 'fine' };
    if (arrival.kind === 'held')
        return { state: 'withheld', why: 'it needs a request that was held' };
    if (arrival.kind !== 'failed')
        return destinationOfStatus(arrival.status);
    const why = {
        timeout: `the server does not answer within ${pageTimeout} s`,
        'redirect-loop': 'it redirects in a loop',
        crash: 'it crashes the browser tab',
        frozen: `a script keeps the tab from responding for ${pageTimeout} s`,
        network: arrival.detail ?? 'the connection fails',
    }[arrival.why];
    return { state: 'failing', why, kind: arrival.why };
}


/***/ }),

/***/ 66151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KJ: () => (/* binding */ ADMITS_ERROR),
/* harmony export */   Ts: () => (/* binding */ errorShownAsEmpty),
/* harmony export */   dJ: () => (/* binding */ readShownAsEmpty)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96568);



const ADMITS_ERROR = /\b(?:errors?|failed|failure|went wrong|could ?n.?o?t|can.?n?o?t (?:be )?(?:load|reach|connect|fetch|show)\w{0,3}|unable to|unavailable|try again|retry|problem|trouble|offline|no connection|oops)\b/gi;
/** The failed read that the page passes off as "nothing here", if there is one. */
function readShownAsEmpty(page, site) {
    // Such words in a menu or a heading are there whatever becomes of the request.
    const admissions = (text = '') => text.match(ADMITS_ERROR)?.length ?? 0;
    if (admissions(page.wording.text) > admissions(page.secondLoad?.text) || page.arrival.indicator)
        return undefined;
    const isOnlySource = !page.requests.some((request) => (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isData */ .$V)(request) && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .wentWrong */ .qw)(request));
    for (const request of (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .failedReads */ .$1)(page, site)) {
        const subjects = new URL(request.url).pathname.toLowerCase().match(/[a-z]{4,}/g) ?? [];
        // Another list on the page may really be empty, so something must tie the words to this request.
        const saying = page.wording.empty.find(({ text }) => (page.secondLoad && !page.secondLoad.empty.includes(text)) ||
            subjects.some((subject) => text.toLowerCase().includes(subject.replace(/s$/, ''))) ||
            (isOnlySource && /^nothing|^no (?:results|items|data|records|entries)\b/i.test(text)));
        if (saying)
            return { request, saying };
    }
    return undefined;
}
function errorShownAsEmpty(page, site) {
    const found = readShownAsEmpty(page, site);
    if (!found)
        return [];
    const { request, saying } = found;
    const read = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${request.method} ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(request.url, site)}`);
    return [
        {
            rule: 'error-shown-as-empty',
            key: (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceKey */ .ik)(request.url),
            severity: 'medium',
            title: `A failed request is shown as ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(saying.text)}`,
            message: `Visitors are told that there is nothing here, when in fact ${read} failed: ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic)(request)}.`,
            viewport: 'desktop',
            selector: saying.selector,
            expectation: {
                kind: 'text-absent',
                selector: saying.selector,
                text: saying.text,
                whileFailing: { method: request.method, url: (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(request.url, site) },
            },
            clues: [...(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .requestClues */ .It)(request, page, site), { kind: 'text', text: saying.text, url: page.url }],
        },
    ];
}


/***/ }),

/***/ 417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OK: () => (/* binding */ errorEvidence),
/* harmony export */   Oi: () => (/* binding */ errorKey),
/* harmony export */   RA: () => (/* binding */ errorClues),
/* harmony export */   Yi: () => (/* binding */ errorWords),
/* harmony export */   dk: () => (/* binding */ apologyOn),
/* harmony export */   ig: () => (/* binding */ ownErrors),
/* harmony export */   jr: () => (/* binding */ isErrorScreen),
/* harmony export */   rl: () => (/* binding */ causeOf),
/* harmony export */   t: () => (/* binding */ suspectErrors)
/* harmony export */ });
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31234);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96568);




/** Errors that harm nobody, or that only a development build or an automated browser shows. */
const NOISE = [
    /ResizeObserver loop/,
    /^(?:AbortError|CanceledError|NotAllowedError)\b|\b(?:operation|request|signal) (?:was|is) aborted|user aborted/i,
    /^\[(?:vite|HMR|WDS|webpack[\w-]{0,20}|Fast Refresh|Vue warn|astro|nuxt|BABEL)\]/i,
    /^Warning: |react\.dev\/link\/(?!hydration)|reactjs\.org\/link\/|is deprecated|React DevTools/,
    /^The above error occurred in|^Script error\.?$/,
    /WebGL|GPU adapter/i,
];
const DEV_CLIENT = /\/@vite\/client|webpack-dev-server|\/@react-refresh|livereload|browser-sync/;
/** Wordings for a request that failed or whose answer could not be read. */
const ABOUT_A_REQUEST = /failed to (?:fetch|load)|network ?error|load failed|status(?: code)?:? [45]\d\d|HTTP(?: error)?:? [45]\d\d|not valid JSON|JSON input|loading (?:css )?chunk|Outrider held/i;
/** What error boundaries say. */
const APOLOGY = /something went wrong|application error|unexpected error|an error (?:has )?occurred|this page couldn.t load/i;
const SHORT_PAGE = 400;
/** Libraries whose global says nothing of their file's name. */
const GLOBALS = new Map(Object.entries({ $: 'jquery', _: 'lodash', l: 'leaflet', ga: 'analytics', fbq: 'fbevents' }));
/** The errors that are the app's own and have no other cause on the page. */
function ownErrors(page, site) {
    const own = suspectErrors(page, site).filter((error) => !causeOf(error, page, site));
    const thrown = own
        .filter(({ channel }) => channel === 'exception')
        .map(({ text }) => text.replace(/^\w*Error: /, ''));
    return own.filter(({ channel, text }) => channel === 'exception' || !thrown.some((words) => words && text.includes(words)));
}
/** Whether the page shows the words of an error that it threw or logged, and offers no way on. */
function isErrorScreen({ errors, wording, leadsOn }) {
    const words = errors.map(({ text }) => gist(text).replace(/^\w*Error: /, ''));
    return !leadsOn && words.some((text) => text.length >= 12 && wording.text.includes(text));
}
/** "Something went wrong", on a page that says little else. */
function apologyOn({ wording: { text } }) {
    return text.length < SHORT_PAGE ? APOLOGY.exec(text)?.[0] : undefined;
}
/** The errors that the app's code had a part in. */
function suspectErrors(page, site) {
    return page.errors.filter(({ text, stack, channel }) => {
        if (text === '' || NOISE.some((noise) => noise.test(text)) || DEV_CLIENT.test(stack[0]?.url ?? ''))
            return false;
        const served = stack.filter(({ url }) => url.startsWith('http'));
        // A library from another host may throw because the app misused it, but what it logs is its own business.
        const blamed = channel === 'console' ? served.slice(0, 1) : served;
        return served.length === 0 ? !stack[0]?.url.includes('extension:') : blamed.some(({ url }) => site.isApp(url));
    });
}
/** The failed request that an error follows from, if any. */
function causeOf(error, page, site) {
    const failed = page.requests.filter((request) => (0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .wentWrong */ .qw)(request) && !request.isNavigation);
    const named = failed.find(({ url }) => {
        const { pathname, host } = new URL(url);
        return (pathname.length > 4 && error.text.includes(pathname)) || (!site.isApp(url) && error.text.includes(host));
    });
    if (named)
        return named;
    const scripts = failed.filter(({ type }) => type === 'script');
    const script = scripts.find((request) => request.finalUrl === error.stack[0]?.url || lacks(error, request));
    if (script)
        return script;
    const data = failed.filter(_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isData */ .$V);
    const recurs = page.secondLoad?.errors.some((again) => errorKey(again, site) === errorKey(error, site));
    if (recurs === false)
        return likeliest(data, site);
    if (ABOUT_A_REQUEST.test(error.text) || /^Event$|^\{isTrusted/.test(error.text)) {
        return likeliest(page.secondLoad ? scripts : [...data, ...scripts], site);
    }
    return undefined;
}
function likeliest(requests, site) {
    return requests.find((request) => site.isApp(request.url) && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isTelemetry */ .sL)(request)) ?? requests[0];
}
/** Whether the error is about something that this script would have defined. */
function lacks({ text }, script) {
    const missing = /([\w$.]{1,80}) is not (defined|a function|a constructor)|\(reading '([\w$]{1,80})'\)/.exec(text);
    if (!missing)
        return false;
    const address = script.url.toLowerCase().replace(/[-_]/g, '');
    const names = (missing[1] ?? missing[3] ?? '').toLowerCase().split('.');
    const isNamed = names.some((name) => (name.length > 2 || GLOBALS.has(name)) && address.includes(GLOBALS.get(name) ?? name));
    // Any script may define any global, but pages do not build on a tracker.
    return isNamed || (missing[2] === 'defined' && !(0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isTelemetry */ .sL)(script));
}
/** Frameworks log one exception several times, each with a preamble of its own. */
function gist(text) {
    const [line = ''] = text.trim().split('\n', 1);
    return line.slice(Math.max(0, line.search(/\b(?:Type|Reference|Range|Syntax)?Error: /)));
}
/** The error without what changes from run to run: numbers, ids, secrets, addresses and a minifier's names. */
function errorKey({ text }, site) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(gist(site.withoutHostsOrSecrets(text)))
        .slice(0, 300)
        .replaceAll(_base_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v5, '0')
        .replace(/(?:https?:\/)?\/[^\s'"`)]+/g, (address) => URL.canParse(address, site.origin) ? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceKey */ .ik)(address) : '')
        .replace(/[\w-]{8,}/g, (word) => ((0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdentifier */ ._5)(word) ? '0' : word))
        .replace(/(?<!error #\d{0,4})\d+/g, '0')
        .replace(/(?<![\w$.])[\w$]{1,2}(?=(?:\.[\w$]{1,40}){0,4} is not (?:a |iterable))|(?<=access ')[\w$]{1,2}(?=')/g, '_');
}
function errorWords({ text }, site, limit) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(gist(site.withoutHostsOrSecrets(text))), limit);
}
function errorEvidence({ text, stack }, site) {
    const frames = stack.slice(0, 8).map(({ name, url, line, column }) => {
        const place = `${url}:${line}:${column}`;
        return `    at ${name ? `${name} (${place})` : place}`;
    });
    return site.withoutHosts([text, ...frames].join('\n'));
}
function errorClues(error, page, site) {
    const words = gist(error.text).replace(/^\w*Error: /, '');
    return [
        ...(0,_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .stackClues */ .rA)(error, page.url, site),
        ...(words.length >= 12 ? [{ kind: 'text', text: words, url: page.url }] : []),
    ];
}


/***/ }),

/***/ 52823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rk: () => (/* binding */ hasCrashed),
  S4: () => (/* binding */ judge),
  Nj: () => (/* binding */ lacksStyles),
  fJ: () => (/* binding */ unansweredData)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/rules/stall.js
var rules_stall = __webpack_require__(38210);
;// CONCATENATED MODULE: ./src/scout/rules/blank-page.js



function blankPage(page, site) {
    const { blank, complete } = page.arrival;
    if (!blank || !complete || (0,rules_stall/* stallOf */.c)(page, site)?.cause !== 'unknown')
        return [];
    return [
        {
            rule: 'blank-page',
            key: (0,template/* pathTemplateOf */.Ze)(page.route),
            severity: 'high',
            title: `Page ${(0,base_text/* quote */.hD)(page.route)} is blank`,
            message: 'The page loads, but visitors see no text, picture or control on it.',
            viewport: 'desktop',
            expectation: { kind: 'rule-passes', rule: 'blank-page' },
            clues: [],
        },
    ];
}

// EXTERNAL MODULE: ./src/scout/rules/broken-image.js
var broken_image = __webpack_require__(12683);
// EXTERNAL MODULE: ./src/scout/rules/console-error.js
var console_error = __webpack_require__(99698);
// EXTERNAL MODULE: ./src/scout/rules/error-shown-as-empty.js
var error_shown_as_empty = __webpack_require__(66151);
// EXTERNAL MODULE: ./src/scout/rules/errors.js
var errors = __webpack_require__(417);
// EXTERNAL MODULE: ./src/scout/rules/request-failed.js
var request_failed = __webpack_require__(13067);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/rules/stuck-loading.js
var stuck_loading = __webpack_require__(13929);
// EXTERNAL MODULE: ./src/scout/rules/uncaught-error.js
var uncaught_error = __webpack_require__(7166);
;// CONCATENATED MODULE: ./src/scout/rules/judge.js










/** The rules that one page's evidence decides. */
const PAGE_RULES = {
    'broken-image': broken_image/* brokenImage */.L,
    'request-failed': request_failed/* requestFailed */.d,
    'uncaught-error': uncaught_error/* uncaughtError */.k,
    'console-error': console_error/* consoleError */.y,
    'blank-page': blankPage,
    'stuck-loading': stuck_loading/* stuckLoading */.F,
    'error-shown-as-empty': error_shown_as_empty/* errorShownAsEmpty */.Ts,
};
function judge(page, site) {
    const stall = (0,rules_stall/* stallOf */.c)(page, site);
    const causes = (0,errors/* suspectErrors */.t)(page, site).flatMap((error) => (0,errors/* causeOf */.rl)(error, page, site) ?? []);
    const hindrances = [
        ...(stall?.cause === 'excused' ? [stall.request] : []),
        ...causes.filter((request) => !(0,requests/* isAppFailure */.O$)(request, page, site)),
        ...(0,requests/* excuses */.fL)(page, site).filter(({ type }) => type === 'stylesheet'),
    ];
    // A page that stopped short never got to what it would have done next.
    const stoppedShort = stall !== undefined && (stall.cause === 'excused' || page.arrival.blank);
    return {
        sightings: Object.values(PAGE_RULES)
            .flatMap((rule) => rule(page, site))
            .filter(({ expectation }) => !('url' in expectation && (0,requests/* isBuiltFromNothing */.qW)(expectation.url, page, site))),
        rules: stoppedShort ? [] : Object.keys(PAGE_RULES),
        hindrances,
    };
}
/** Whether visitors get nothing, an error or an apology for one in place of the page. */
function hasCrashed(page, site) {
    if (page.arrival.blank || (0,errors/* isErrorScreen */.jr)(page))
        return true;
    return (0,errors/* apologyOn */.dk)(page) !== undefined && (0,errors/* suspectErrors */.t)(page, site).length > 0;
}
/** The data requests that got no proper answer, whoever is to blame. */
function unansweredData(page) {
    return page.requests.filter((request) => (0,requests/* isData */.$V)(request) && (0,requests/* wentWrong */.qw)(request));
}
/** Without its styles, a page's layout and colours say nothing about the app. */
function lacksStyles(page) {
    return page.requests.some((request) => request.type === 'stylesheet' && !(0,requests/* isFontSheet */.PG)(request) && (0,requests/* wentWrong */.qw)(request));
}


/***/ }),

/***/ 59034:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ meaningOfRedirect)
/* harmony export */ });
/* harmony import */ var _frontier_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);

const TURNS_AWAY = /forbidden|denied|unauthori[sz]ed|not-?allowed|\b40[13]\b|dashboard|home|onboarding|upgrade/i;
/**
 * `moved`: the page, or the first of its section, is at the new address. `turned-away`: the app sent the visitor back
 * or refused, as when a right was lost, so the page and those behind it may well still be there.
 */
function meaningOfRedirect(asked, landed) {
    const [from, to] = [segmentsOf(asked), segmentsOf(landed)];
    const startsWith = (whole, part) => part.every((segment, at) => whole[at] === segment);
    if (startsWith(to, from) || from.at(-1) === to.at(-1))
        return 'moved';
    return startsWith(from, to) || TURNS_AWAY.test(to.join('/')) ? 'turned-away' : 'unclear';
}
function segmentsOf(route) {
    const { path, hash } = (0,_frontier_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    return `${path}/${hash.replace(/^#!?/, '')}`
        .toLowerCase()
        .split('/')
        .map((segment) => segment.replace(/\.html?$/, ''))
        .filter((segment) => segment !== '' && segment !== 'index');
}


/***/ }),

/***/ 13067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ requestFailed)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66151);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(417);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96568);
/* harmony import */ var _stall_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38210);






const KINDS = {
    script: { name: 'Script', effect: 'Whatever this script does is missing from the page', severity: 'medium' },
    stylesheet: { name: 'Style sheet', effect: 'The page is shown without these styles', severity: 'medium' },
    font: { name: 'Font', effect: 'Text is shown in a fallback font', severity: 'low' },
    media: { name: 'Media file', effect: 'It cannot be played', severity: 'medium' },
    document: { name: 'Frame', effect: 'The frame shows an error in place of its content', severity: 'medium' },
};
function requestFailed(page, site) {
    const stall = (0,_stall_js__WEBPACK_IMPORTED_MODULE_5__/* .stallOf */ .c)(page, site);
    const stalledBy = stall && 'request' in stall ? stall.request : undefined;
    // These two are reported by what the visitor sees.
    const told = [(0,_error_shown_as_empty_js__WEBPACK_IMPORTED_MODULE_2__/* .readShownAsEmpty */ .dJ)(page, site)?.request, page.arrival.indicator && stall?.cause === 'read' && stalledBy];
    const toldKeys = told.flatMap((request) => (request ? [requestKey(request)] : []));
    return page.requests
        .filter((request) => ((0,_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .isData */ .$V)(request) || request.type in KINDS) && (0,_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .isAppFailure */ .O$)(request, page, site))
        .filter((request) => !toldKeys.includes(requestKey(request)))
        .map((request) => {
        const kind = KINDS[request.type];
        const path = (0,_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .shown */ .SP)(request.url, site);
        const why = (0,_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailure */ .Ic)(request);
        const usual = kind?.severity ?? ((0,_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .isTelemetry */ .sL)(request) ? 'low' : 'medium');
        const effect = kind?.effect ?? 'The page does not get the data that it asks for';
        const thrown = (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .suspectErrors */ .t)(page, site).find((error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .causeOf */ .rl)(error, page, site) === request);
        return {
            rule: 'request-failed',
            key: requestKey(request),
            severity: request === stalledBy ? 'high' : usual,
            title: kind
                ? `${kind.name} ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} does not load`
                : `Request ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${request.method} ${path}`)} fails`,
            message: request === stalledBy ? `For this request ${why}, and ${(0,_stall_js__WEBPACK_IMPORTED_MODULE_5__/* .symptomOf */ .L)(page)}.` : `${effect}: ${why}.`,
            viewport: 'desktop',
            evidence: thrown && (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorEvidence */ .OK)(thrown, site),
            expectation: { kind: 'request-succeeds', method: request.method, url: path },
            clues: (0,_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .requestClues */ .It)(request, page, site),
        };
    });
}
function requestKey({ method, url }) {
    return `${method} ${(0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceKey */ .ik)(url)}`;
}


/***/ }),

/***/ 96568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ failedReads),
/* harmony export */   $V: () => (/* binding */ isData),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   It: () => (/* binding */ requestClues),
/* harmony export */   O$: () => (/* binding */ isAppFailure),
/* harmony export */   PG: () => (/* binding */ isFontSheet),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   Um: () => (/* binding */ SESSION_PROBE),
/* harmony export */   a6: () => (/* binding */ REFUSALS),
/* harmony export */   dz: () => (/* binding */ addressClues),
/* harmony export */   fL: () => (/* binding */ excuses),
/* harmony export */   ft: () => (/* binding */ isBackground),
/* harmony export */   qW: () => (/* binding */ isBuiltFromNothing),
/* harmony export */   qw: () => (/* binding */ wentWrong),
/* harmony export */   rA: () => (/* binding */ stackClues),
/* harmony export */   sL: () => (/* binding */ isTelemetry)
/* harmony export */ });
/** Measurement and error reporting: nothing on screen depends on the answer. */
const TELEMETRY = /(?:^|[/._-])(?:analytics|beacon|collect|telemetry|track(?:ing|er)?|pixel|rum|vitals|insights|gtag|gtm|googletagmanager|doubleclick|adsbygoogle|sentry|segment|hotjar|plausible|posthog|mixpanel|matomo|clarity|fbevents|csp-report|cdn-cgi|_vercel)(?:$|[/._-])/i;
/** What a browser or a development server asks for by itself. */
const BACKGROUND = /favicon|apple-touch-icon|\.map$|\/\.well-known\/|hot-update|webpack[-_]hmr|\/__(?:vite|nextjs|nuxt|webpack)|\/sockjs-node\/|livereload|browser-sync/i;
/** Asks who is signed in, and "nobody" is an answer. */
const SESSION_PROBE = /\/(?:me|session|whoami|current[-_]?user|userinfo|auth\/(?:user|status|check))\/?$/i;
/** The server is there and chose not to serve this visitor. */
const REFUSALS = new Set([401, 402, 403, 407, 429, 451]);
function isData({ type }) {
    return type === 'fetch' || type === 'xhr';
}
function isTelemetry({ url, type }) {
    const { hostname, pathname } = new URL(url);
    return type === 'ping' || TELEMETRY.test(`${hostname}${pathname}`);
}
function isBackground({ url }) {
    const { pathname } = new URL(url);
    return BACKGROUND.test(pathname) || /\/(?:_vercel|cdn-cgi)\//.test(pathname);
}
/** A server that answers every address with the app's page does so for a missing script too. */
function gotPageInstead({ type, mimeType, status }) {
    return (type === 'script' || type === 'stylesheet') && mimeType === 'text/html' && status === 200;
}
function wentWrong(request) {
    return request.held || request.state === 'failed' || (request.status ?? 0) >= 400 || gotPageInstead(request);
}
/** It failed, and the app is to blame. */
function isAppFailure(request, page, site) {
    const { url, finalUrl, status = 0, method } = request;
    if (!wentWrong(request) || request.held || request.speculative || request.isNavigation)
        return false;
    if (!site.isApp(url) || !site.isApp(finalUrl) || REFUSALS.has(status))
        return false;
    const { pathname } = new URL(url);
    if (isBackground(request))
        return false;
    // A HEAD asks whether something exists, and "no" is an answer too.
    if (status > 0 && status < 500 && (method === 'HEAD' || SESSION_PROBE.test(pathname)))
        return false;
    const recovered = (other) => other.url === url && other.method === method && other.state === 'finished' && !wentWrong(other);
    return !page.requests.slice(page.requests.indexOf(request) + 1).some(recovered);
}
function failedReads(page, site) {
    return page.requests.filter((request) => isData(request) && !isTelemetry(request) && isAppFailure(request, page, site));
}
/** What the page may need and did not get, through no fault of the app: held, refused, or a third party's. */
function excuses(page, site) {
    return page.requests.filter((request) => {
        const isNeeded = isData(request) || request.type === 'script' || (request.type === 'stylesheet' && !isFontSheet(request));
        if (!isNeeded || request.speculative)
            return false;
        if (request.held)
            return !isTelemetry(request) || /graphql|trpc/i.test(request.url);
        if (site.isApp(request.finalUrl))
            return REFUSALS.has(request.status ?? 0);
        return !isTelemetry(request) && (wentWrong(request) || request.state === 'waiting');
    });
}
/** Whether an address was probably built from data that the page did not get, through no fault of the app. */
function isBuiltFromNothing(address, page, site) {
    return /[/=](?:undefined|null|NaN)\b/.test(address) && excuses(page, site).some(isData);
}
function isFontSheet({ url }) {
    return /fonts?\b|typekit/i.test(url);
}
/** "the server answers 500" */
function describeFailure(request) {
    if (gotPageInstead(request))
        return 'the server answers with an HTML page in its place';
    return (request.status ?? 0) >= 400 ? `the server answers ${request.status}` : (request.failure ?? 'no answer comes');
}
/** An address of the app without its host, and anyone else's without its query. */
function shown(url, site) {
    const { origin, pathname, search } = new URL(url);
    return site.isApp(url) ? `${pathname}${search.length <= 80 ? search : ''}` : `${origin}${pathname}`;
}
function stackClues({ stack }, page, site) {
    // In development, webpack evaluates each module under an address of its own making.
    return stack
        .filter(({ url }) => site.isApp(url) || url.startsWith('webpack'))
        .map(({ url, line, column }) => ({ kind: 'position', url, line, column, page }));
}
/** The ways that source code may spell an address: from the root, or from the document's folder. */
function addressClues(address, documentUrl) {
    const { pathname } = new URL(address);
    // A server action is sent to the page's own address, which the source spells only in links to the page.
    if (pathname === new URL(documentUrl).pathname)
        return [];
    const folder = new URL('.', documentUrl).pathname;
    const spellings = [pathname, ...(pathname.startsWith(folder) ? [pathname.slice(folder.length)] : [])];
    const file = pathname.slice(pathname.lastIndexOf('/') + 1);
    return [...new Set([...spellings, ...(file.includes('.') ? [file] : [])])]
        .filter((text) => text.length > 3)
        .map((text) => ({ kind: 'text', text, url: documentUrl }));
}
/** The address in the source says more than the stack, whose top is often a wrapper that every request goes through. */
function requestClues(request, page, site) {
    return [...addressClues(request.url, page.url), ...stackClues(request, page.url, site)];
}


/***/ }),

/***/ 38210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ symptomOf),
/* harmony export */   c: () => (/* binding */ stallOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(417);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);


function stallOf(page, site) {
    const { blank, indicator, complete } = page.arrival;
    if (!blank && !indicator && complete)
        return undefined;
    const script = page.requests.find((request) => request.type === 'script' && (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isAppFailure */ .O$)(request, page, site));
    if (script)
        return { cause: 'script', request: script };
    const [read] = (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .failedReads */ .$1)(page, site);
    if (read)
        return { cause: 'read', request: read };
    const [excuse] = (0,_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .excuses */ .fL)(page, site).filter(({ type }) => type !== 'stylesheet' || !complete);
    if (excuse)
        return { cause: 'excused', request: excuse };
    const error = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ownErrors */ .ig)(page, site).find(({ channel }) => channel === 'exception');
    return error ? { cause: 'exception', error } : { cause: 'unknown' };
}
/** "the page stays blank" */
function symptomOf({ arrival }) {
    return arrival.blank ? 'the page stays blank' : 'the page never finishes loading';
}


/***/ }),

/***/ 13929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ stuckLoading)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96568);
/* harmony import */ var _stall_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38210);




function stuckLoading(page, site) {
    const { indicator, complete, blank } = page.arrival;
    const stall = (0,_stall_js__WEBPACK_IMPORTED_MODULE_3__/* .stallOf */ .c)(page, site);
    const isStuck = stall?.cause === 'unknown' ? indicator || !complete : stall?.cause === 'read' && indicator;
    if (!stall || !isStuck)
        return [];
    const unanswered = page.requests.find((request) => request.state === 'waiting' &&
        site.isApp(request.url) &&
        ((0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isData */ .$V)(request) ? !(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .isTelemetry */ .sL)(request) : request.type === 'script' || request.type === 'stylesheet'));
    const request = stall.cause === 'read' ? stall.request : unanswered;
    // A document that is still streaming, and shows content, is waiting for nothing that a visitor misses.
    if (!indicator && !blank && !request)
        return [];
    const sees = indicator?.text ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(indicator.text) : indicator ? 'a loading indicator' : 'an unfinished page';
    const why = request && `: for ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${request.method} ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)(request.url, site)}`)} ${(0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic)(request)}`;
    const place = page.wording.text.length > 600 ? indicator?.signature : undefined;
    return [
        {
            rule: 'stuck-loading',
            key: request ? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceKey */ .ik)(request.url) : (place ?? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .pathTemplateOf */ .Ze)(page.route)),
            severity: place === undefined ? 'high' : 'medium',
            title: place === undefined ? 'The page never finishes loading' : 'Part of the page never finishes loading',
            message: `Visitors are left looking at ${sees}${why ?? ', and the content never comes'}.`,
            viewport: 'desktop',
            selector: indicator?.selector,
            expectation: { kind: 'rule-passes', rule: 'stuck-loading', selector: indicator?.selector },
            clues: [
                ...(request ? (0,_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .requestClues */ .It)(request, page, site) : []),
                ...(indicator?.text ? [{ kind: 'text', text: indicator.text, url: page.url }] : []),
            ],
        },
    ];
}


/***/ }),

/***/ 7166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ uncaughtError)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(417);
/* harmony import */ var _stall_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38210);




function uncaughtError(page, site) {
    const stall = (0,_stall_js__WEBPACK_IMPORTED_MODULE_3__/* .stallOf */ .c)(page, site);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ownErrors */ .ig)(page, site)
        .filter(({ channel }) => channel === 'exception')
        .map((error) => {
        const stopsPage = stall?.cause === 'exception' && stall.error === error;
        const effect = stopsPage ? (0,_stall_js__WEBPACK_IMPORTED_MODULE_3__/* .symptomOf */ .L)(page) : 'the rest of its work is not done';
        return {
            rule: 'uncaught-error',
            key: `${(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorKey */ .Oi)(error, site)} ${scriptOf(error, page, site)}`,
            severity: stopsPage ? 'high' : 'medium',
            title: `A script throws ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorWords */ .Yi)(error, site, 90))}`,
            message: `A script stops with an uncaught error while the page loads, so ${effect}.`,
            viewport: 'desktop',
            evidence: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorEvidence */ .OK)(error, site),
            expectation: { kind: 'no-error', channel: 'exception', text: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorWords */ .Yi)(error, site, 300) },
            clues: (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .errorClues */ .RA)(error, page, site),
        };
    });
}
/** Tells apart two scripts that fail with the same words. An inline script is the same one on every page. */
function scriptOf({ stack }, page, site) {
    const frame = stack.find(({ url }) => site.isApp(url));
    const isFile = page.requests.some(({ finalUrl, type }) => type === 'script' && finalUrl === frame?.url);
    const key = frame && isFile ? (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceKey */ .ik)(frame.url) : '';
    // A bundler numbers or hashes its chunks anew in each build.
    return /\/(?:\d+|:id|chunk)\.\w+$|\/chunks\//.test(key) ? '' : key;
}


/***/ }),

/***/ 45120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ AROUND_SIGN_IN),
/* harmony export */   a: () => (/* binding */ SIGN_IN_SERVICE)
/* harmony export */ });
/** Pages that surround a sign-in form and say nothing about the app behind it. `/authors` is not one. */
const AROUND_SIGN_IN = /log-?in|sign[-_]?(?:in|up|on)|regist|forgot|passw|reset|recover|auth(?!or(?!i[sz]))|confirm|unlock|privacy|terms|legal|imprint|cookie/i;
/** An address outside the app that is probably where its users sign in. */
const SIGN_IN_SERVICE = /auth|sso|saml|log-?in|sign-?in/i;


/***/ }),

/***/ 68092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ readSignInForm)
/* harmony export */ });
/** Runs in the page. */
function readSignInForm(kit) {
    const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b|anmeld|einloggen|connexion|connecter|iniciar sesi|entrar|войти|登录|ログイン/i;
    const GO_ON = /^(?:next|continue|submit|verify|confirm|weiter|suivant|siguiente)\b/i;
    const OTHER_WAY = /\b(?:with|using|via) (?!(?:an? |your )?(?:e-?mail|password|username))|forgot|resend|passkey/i;
    const SIGN_UP = /sign[ -]?up|regist|create (?:an? |your )?account|subscribe|change|update|save|delete|reset/i;
    const USER = /user|e-?mail|login|account|identif|benutzer/i;
    const CODE = /otp|2fa|mfa|one.?time|two.?factor|authenticat|verification|security.?code|digit|^\W*(?:code|token)\b/i;
    const OBJECTS = /incorrect|invalid|wrong|fail|not (?:match|found|valid|recogni)|locked|denied|too many|try again/i;
    const CAPTCHA = 'iframe:is([src*=captcha], [src*=turnstile]), .g-recaptcha, .h-captcha, .cf-turnstile, [name*=captcha]';
    const documents = [document, ...[...document.querySelectorAll('iframe')].flatMap((at) => at.contentDocument ?? [])];
    const shown = documents.flatMap((root) => kit.elements(root)).filter(kit.isVisible);
    const among = (selector) => shown.filter((element) => element.matches(selector));
    const wordsOf = (field) => [...['name', 'id', 'autocomplete', 'type'].map((name) => field.getAttribute(name)), kit.labelOf(field)].join(' ');
    const scopeOf = (field) => kit.closest(field, 'form, dialog, [role=dialog]');
    const beside = (field, elements) => elements.filter((at) => scopeOf(at) === scopeOf(field));
    const buttons = among('button, input:is([type=submit], [type=image]), [role=button]').filter((button) => !OTHER_WAY.test(kit.labelOf(button)));
    const inputs = among('input:not(:disabled, [readonly])');
    const typed = inputs.filter((field) => /^(?:text|email|tel|number)$/.test(field.type));
    const secret = inputs.filter((field) => field.matches('[type=password]:not([autocomplete=one-time-code])'));
    function submitFor(field) {
        const own = beside(field, buttons);
        const saying = (words) => own.find((button) => words.test(kit.labelOf(button)));
        const byType = scopeOf(field) && own.find((button) => button.type === 'submit');
        return saying(SIGN_IN) ?? saying(GO_ON) ?? byType;
    }
    /** A form that registers, or changes a password, must never be sent. */
    function signsIn(field) {
        const label = kit.labelOf(submitFor(field) ?? field);
        return beside(field, secret).length <= 1 && (SIGN_IN.test(label) || !SIGN_UP.test(label));
    }
    /** A lone address field may as well be for a newsletter. */
    function isFirstStep(field) {
        const around = [document.title, location.href, ...among('h1, h2').map(kit.labelOf)].join(' ');
        const label = kit.labelOf(submitFor(field) ?? field);
        return USER.test(wordsOf(field)) && (SIGN_IN.test(label) || (SIGN_IN.test(around) && signsIn(field)));
    }
    const digits = typed.filter((field) => field.matches('[maxlength="1"]'));
    const isCode = (field) => CODE.test(wordsOf(field)) && !USER.test(field.getAttribute('name') ?? '');
    const code = digits.length >= 6 ? digits : typed.filter(isCode).slice(0, 1);
    const password = secret.find(signsIn);
    const names = typed.filter((field) => !code.includes(field));
    const near = password ? beside(password, names) : [];
    const username = password
        ? (near.find((field) => USER.test(wordsOf(field))) ?? (scopeOf(password) ? near[0] : near.at(-1)))
        : names.find(isFirstStep);
    const last = password ?? code[0] ?? username;
    const wayIn = [...among('a[href]'), ...buttons].find((control) => {
        const label = kit.labelOf(control);
        return label.length < 40 && SIGN_IN.test(label) && !/déconnexion/i.test(label);
    });
    const alerts = among('[role=alert], [class*=error i], [class*=danger], [class*=invalid], [id*=error i]')
        .filter((element) => !element.querySelector('input'))
        .map((element) => element.innerText);
    const lines = documents.flatMap(({ body }) => body?.innerText.split('\n') ?? []).filter((line) => OBJECTS.test(line));
    const selectorOf = (element) => element && kit.selectorOf(element);
    return {
        username: selectorOf(username),
        password: selectorOf(password),
        code: code.map(kit.selectorOf),
        submit: selectorOf(last && submitFor(last)),
        wayIn: selectorOf(wayIn),
        complaints: [...alerts, ...lines].map((text) => kit.tidy(text, 200)).filter((text) => text.length > 3),
        hasCaptcha: among(CAPTCHA).length > 0,
    };
}


/***/ }),

/***/ 380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IR: () => (/* binding */ showsAll),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   iY: () => (/* binding */ MARK_CODE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10152);


const MARKS = 3;
const PREFIX = 'sha256:';
/** A generated test's own `markOf`. */
const MARK_CODE = `const markOf = (value: string) => '${PREFIX}' + createHash('sha256').update(value).digest('hex').slice(0, 12);`;
/** What leaked may be a key or an address, so a finding keeps only enough to know it again. */
function markOf(value) {
    return PREFIX + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(value).digest('hex').slice(0, 12);
}
/** Of the longest values, with ids and times last: they are others once the app has been seeded again. */
function marksOf(leaked) {
    const worth = (value) => ((0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_1__/* .isIdentifier */ ._5)(value) || /\d:\d\d/.test(value) ? 0 : Math.min(value.length, 40));
    return leaked
        .toSorted((a, b) => worth(b) - worth(a))
        .slice(0, MARKS)
        .map(markOf);
}
function showsAll(marks, values) {
    const shown = new Set(values.map(markOf));
    return marks.every((mark) => shown.has(mark));
}


/***/ }),

/***/ 45360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ dataReader),
/* harmony export */   t: () => (/* binding */ substanceOfPage)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63467);
/* harmony import */ var _ticket_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4191);


const MOST_VALUES = 500;
const MOST_FIELDS = 40;
const MOST_CHARACTERS = 2_000_000;
async function substanceOfPage(page, site) {
    const { requests } = await page.events();
    const isRefused = requests.some(({ url, status }) => site.isApp(url) && (status === 401 || status === 403));
    return isRefused ? { values: [] } : (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__/* .inPage */ .t)(page.tab, readLines, MOST_VALUES);
}
/** Runs in the page. */
function readLines(kit, most) {
    const main = document.querySelector('main, [role=main]');
    const region = main ?? document.body;
    const fields = [...region.querySelectorAll('input:not([type=password]), textarea')];
    const lines = [...region.innerText.split(/[\n\t]/), ...fields.filter(kit.isVisible).map(({ value }) => value)];
    return { values: lines.flatMap((line) => kit.tidy(line, 200) || []).slice(0, most), hasChrome: !main };
}
/**
 * Opens a page with `open`, and gives a way to ask for data from it with the credentials that its own requests carry.
 * That gives undefined when no answer comes, or JSON that is too long to read.
 */
async function dataReader(session, site, open) {
    const credentials = new Map();
    const stopListening = session.guard.intercept(({ url, headers }) => {
        const sent = Object.entries(headers).filter(([name]) => _ticket_js__WEBPACK_IMPORTED_MODULE_0__/* .CREDENTIAL_HEADER */ .I.test(name));
        if (sent.length > 0)
            credentials.set(url.origin, Object.fromEntries(sent.map(([name, value]) => [name, String(value)])));
        return undefined;
    });
    const page = await open().finally(stopListening);
    return async (target) => {
        const url = target.startsWith('/') ? site.urlOf(target) : target;
        if (!site.isApp(url))
            return undefined;
        const headers = { accept: 'application/json, */*', ...credentials.get(new URL(url).origin) };
        const answer = await page.tab.evaluate(ask, { url, headers, most: MOST_CHARACTERS }).catch(() => undefined);
        if (!answer || answer.status >= 500)
            return undefined;
        if (answer.status !== 200)
            return { values: [] };
        // JSON that was cut short does not parse, and would pass for one harmless line.
        return answer.isCut && /^\s*[[{]/.test(answer.text) ? undefined : substanceOfData(answer.text);
    };
}
/** Runs in the page. An API that takes a token may refuse a request that also brings cookies. */
async function ask({ url, headers, most }) {
    const options = { headers, redirect: 'manual', cache: 'no-store' };
    const response = await fetch(url, { ...options, credentials: 'include' }).catch(() => fetch(url, options));
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = '';
    while (text.length <= most) {
        const chunk = await reader?.read();
        if (!chunk || chunk.done)
            break;
        text += chunk.value;
    }
    await reader?.cancel();
    return { status: response.status, text: text.slice(0, most), isCut: text.length > most };
}
function substanceOfData(text) {
    const fields = new Set();
    let values = [];
    try {
        JSON.parse(text, (key, value) => {
            // Any other key may itself be data.
            if (/^[a-z][a-z_]{0,30}$/i.test(key))
                fields.add(key);
            if (typeof value === 'string' || typeof value === 'number')
                values.push(String(value));
            return value;
        });
    }
    catch {
        // What is not JSON is markup for the page to insert, or plain text.
        values = text.split(/<[^<>]*>|\n/);
    }
    return {
        values: values.flatMap((value) => value.trim() || []).slice(0, MOST_VALUES),
        fields: [...fields].slice(0, MOST_FIELDS),
    };
}


/***/ }),

/***/ 36942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ signsOf)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63467);
/* harmony import */ var _gather_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33910);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45120);
/* harmony import */ var _form_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68092);




async function signsOf(page, arrival, site) {
    if (arrival.kind === 'error')
        return isRefusal(arrival.status) ? ['wall'] : [];
    if (arrival.kind === 'left')
        return _addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .SIGN_IN_SERVICE */ .a.test(arrival.to) && !site.isApp(arrival.to) ? ['wall'] : [];
    if (arrival.kind !== 'page')
        return [];
    const [wording, form, { requests }] = await Promise.all([
        (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__/* .inPage */ .t)(page.tab, _gather_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .readWording */ .T).catch(() => undefined),
        (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_1__/* .inPage */ .t)(page.tab, _form_js__WEBPACK_IMPORTED_MODULE_3__/* .readSignInForm */ .t).catch(() => undefined),
        page.events(),
    ]);
    // A request that was refused, and made again with a refreshed token, ends well.
    const lastStatuses = new Map(requests.filter(({ url }) => site.isApp(url)).map(({ url, status }) => [url, status]));
    const signs = [];
    if (wording?.wall === 'sign-in' || (form?.password && form.username && form.wayIn))
        signs.push('wall');
    if ([...lastStatuses.values()].some(isRefusal))
        signs.push('refused-data');
    if (form?.wayIn)
        signs.push('offers-sign-in');
    return signs;
}
function isRefusal(status) {
    return status === 401 || status === 403;
}


/***/ }),

/***/ 4191:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ CREDENTIAL_HEADER),
  R: () => (/* binding */ Ticket)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/browser/guard/storage-state.js
var storage_state = __webpack_require__(48633);
// EXTERNAL MODULE: ./src/browser/launch.js + 17 modules
var launch = __webpack_require__(89843);
;// CONCATENATED MODULE: ./src/scout/sign-in/renewals.js

/** The newest values that the app has given to the cookies and stored tokens of one sign-in. */
class Renewals {
    #valuesSeen = new Map();
    #newest = new Map();
    constructor(signedIn) {
        mapItems(signedIn, (key, item) => {
            const isCredential = (0,launch/* secretsOf */.Fj)({ cookies: [], origins: [{ origin: '', localStorage: [item] }] }).length > 0;
            if (isCredential && !/[cx]srf/i.test(item.name))
                this.#valuesSeen.set(key, new Set([item.value]));
            return item;
        });
    }
    get areAny() {
        return this.#newest.size > 0;
    }
    /** A value that was seen before is an old one, which a slower page still holds. */
    note(state) {
        mapItems(state, (key, item) => {
            const seen = this.#valuesSeen.get(key);
            if (seen && !seen.has(item.value))
                this.#newest.set(key, item);
            seen?.add(item.value);
            return item;
        });
    }
    appliedTo(state) {
        return mapItems(state, (key, item) => ({ ...item, ...this.#newest.get(key) }));
    }
}
function mapItems(state, change) {
    return {
        cookies: state.cookies.map((cookie) => change(`${cookie.domain}${cookie.path} ${cookie.name}`, cookie)),
        origins: state.origins.map((entry) => ({
            ...entry,
            localStorage: entry.localStorage.map((item) => change(`${entry.origin} local ${item.name}`, item)),
            sessionStorage: entry.sessionStorage?.map((item) => change(`${entry.origin} session ${item.name}`, item)),
        })),
    };
}

// EXTERNAL MODULE: ./src/scout/sign-in/signs.js
var signs = __webpack_require__(36942);
// EXTERNAL MODULE: external "node:async_hooks"
var external_node_async_hooks_ = __webpack_require__(16698);
;// CONCATENATED MODULE: ./src/scout/sign-in/turns.js

/** Lets jobs run side by side, or one with nothing beside it. A job within a job is part of its turn. */
class Turns {
    /** Every job runs alone. */
    isSingleFile = false;
    #inside = new external_node_async_hooks_.AsyncLocalStorage();
    #running = new Set();
    #queue = Promise.resolve();
    take(company, job) {
        if (this.#inside.getStore())
            return job();
        return new Promise((resolve) => {
            this.#queue = this.#queue.then(async () => {
                const isAlone = company === 'alone' || this.isSingleFile;
                if (isAlone)
                    await Promise.all(this.#running);
                const result = this.#inside.run(true, job);
                resolve(result);
                const ended = Promise.allSettled([result]).then(() => this.#running.delete(ended));
                this.#running.add(ended);
                return isAlone ? ended : undefined;
            });
        });
    }
}

;// CONCATENATED MODULE: ./src/scout/sign-in/ticket.js






const MOST_SIGN_INS = 8;
/** The headers in which pages send a credential. */
const CREDENTIAL_HEADER = /^(?:authorization|x-(?:auth|access|session)-token|(?:x-)?api-?key)$/;
/** One visitor's standing at one origin: the state that its pages start from, and the means to get it back. */
class Ticket {
    turns = new Turns();
    /** Grows when sessions that were opened earlier are no longer of use. */
    edition = 0;
    /** Why the session was lost for good. */
    loss;
    #context;
    #site;
    #signIn;
    #admitted;
    #admission;
    #renewals;
    #shared;
    #kept = new Set();
    #signIns = 0;
    /** Without `signIn`, it is that of a visitor who stays signed out. */
    constructor(context, site, signIn) {
        this.#context = context;
        this.#site = site;
        this.#signIn = signIn;
    }
    get home() {
        return this.#admission?.home;
    }
    /** The app takes each token once, so pages take turns and hand the newest on. */
    get isRotating() {
        return this.turns.isSingleFile;
    }
    /** Signs in, once. Throws `SetupError` if that fails. */
    admit() {
        return (this.#admitted ??= Promise.resolve(this.#signIn?.first()).then((admission) => this.#take(admission)));
    }
    /** `bare` is what signing in gave; `shared` has what the start page added to it. */
    state(kind) {
        const state = (kind === 'shared' ? this.#shared : undefined) ?? this.#admission?.state;
        return state && this.isRotating ? this.#renewals?.appliedTo(state) : state;
    }
    share(state) {
        this.#shared = state;
    }
    noteRequest({ url, headers }) {
        if (!this.#site.isApp(url.href))
            return;
        const tokens = Object.entries(headers).flatMap(([name, value]) => CREDENTIAL_HEADER.test(name) ? String(value).replace(/^\S+ /, '') : []);
        // Pages also send "Bearer undefined".
        this.#keepSecret(tokens.filter((token) => !/^[a-z]{0,11}$/i.test(token)));
    }
    async noteRenewals(session) {
        const renewals = this.#renewals;
        const state = renewals && (await session.pageState().catch(() => undefined));
        if (!state || !this.#admission)
            return;
        renewals.note(state);
        this.#keepSecret([...(0,launch/* secretsOf */.Fj)(renewals.appliedTo(this.#admission.state)), ...(0,storage_state/* namedSecretsOf */.oW)(state)]);
    }
    /** A page that turns the visitor away may do so to anyone in this role, so the home page has the last word. */
    async isLost(session, page, arrival) {
        const admission = this.#admission;
        if (!admission || this.loss !== undefined || admission.signs.includes('wall'))
            return false;
        const hasNewSign = async (shown, result) => (await (0,signs/* signsOf */.O)(shown, result, this.#site)).some((sign) => !admission.signs.includes(sign));
        if (!(await hasNewSign(page, arrival)))
            return false;
        return session.inSecondTab(async (tab) => hasNewSign(tab, await tab.load(this.#site.urlOf(admission.home))));
    }
    /** Answers the loss of a session of this edition. True when there is nothing more to try after it. */
    async recover(edition) {
        if (edition !== this.edition)
            return false;
        const { log } = this.#context;
        this.edition++;
        if (!this.isRotating && this.#renewals?.areAny) {
            log.info('The app replaces its session tokens as it goes, so pages are opened one at a time from here on.');
            this.turns.isSingleFile = true;
            return false;
        }
        if (!this.#signIn?.hasForm)
            this.loss = 'Set `username` and `password`, so that Outrider can sign in again.';
        else if (++this.#signIns > MOST_SIGN_INS)
            this.loss = `Outrider had signed in again ${MOST_SIGN_INS} times. If a page signs out, add it to \`exclude\`.`;
        else {
            log.info('The session was lost. Signing in again.');
            try {
                this.#take(await this.#signIn.throughForm());
            }
            catch (error) {
                if (!(error instanceof setup_error/* SetupError */.w3))
                    throw error;
                this.loss = (0,setup_error/* messageOf */.bD)(error);
            }
        }
        return true;
    }
    #keepSecret(values) {
        for (const value of values) {
            if (!this.#kept.has(value))
                this.#context.secrets.add(value);
            this.#kept.add(value);
        }
    }
    #take(admission) {
        this.#admission = admission;
        this.#renewals = admission && new Renewals(admission.state);
        this.#shared = undefined;
    }
}


/***/ })

};
