export const id = 5674;
export const ids = [5674];
export const modules = {

/***/ 63919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ placeOfClaim)
/* harmony export */ });
/* harmony import */ var _gather_render_clues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14155);
/* harmony import */ var _phrase_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86531);
/* harmony import */ var _shown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98093);



/**
 * The page and element that show a claim in this tab, and the line that draws them if the change touched it. A wrong
 * value is seldom made where it is drawn, so an untouched line would only mislead.
 */
async function placeOfClaim({ context, exhibits, bounds }, { tab, session }, { steps, expectation }) {
    const wrong = expectation?.kind === 'page-says' ? expectation.wrong : undefined;
    const shown = wrong === undefined ? undefined : await (0,_shown_js__WEBPACK_IMPORTED_MODULE_1__/* .readShown */ .m)(tab, (0,_phrase_js__WEBPACK_IMPORTED_MODULE_0__/* .patternOf */ .Id)(wrong)).catch(() => undefined);
    const control = expectation?.kind === 'request-sent' ? steps.findLast((step) => 'selector' in step) : undefined;
    const selector = (expectation?.kind === 'field-holds' ? expectation : (shown ?? control))?.selector;
    const place = { routes: [bounds.site.routeOf(tab.url()) ?? bounds.site.startRoute], selector, location: undefined };
    if (context.changedLines.size === 0)
        return place;
    const texts = expectation?.kind === 'request-sent' ? [expectation.path] : shown?.isInItem ? [] : writtenIn(wrong);
    const clues = [
        ...(await (0,_gather_render_clues_js__WEBPACK_IMPORTED_MODULE_2__/* .renderClues */ .L)(tab, 'junk-text', selector)),
        ...texts.map((text) => ({ kind: 'text', text, url: tab.url() })),
    ];
    const location = await exhibits.follow(clues, session);
    return location && context.changedLines.get(location.path)?.has(location.line) ? { ...place, location } : place;
}
/** What of a text may stand in the source: all of it, or its longest run without a number. */
function writtenIn(text) {
    if (text === undefined)
        return [];
    const [words = ''] = text.split(/\d[\d.,]*/).sort((a, b) => b.length - a.length);
    return [text, words, words.replace(/\p{Sc}/gu, '')];
}


/***/ }),

/***/ 56956:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ inParallel)
/* harmony export */ });
/* harmony import */ var _expedition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70565);

/** Starts the jobs in their order, as long as there is time. Returns those that it did not start. */
async function inParallel(jobs, context, until, run) {
    const queue = [...jobs];
    const next = () => (context.clock.now() < until ? queue.shift() : undefined);
    const work = async () => {
        for (let job = next(); job !== undefined; job = next())
            await run(job);
    };
    await Promise.all(Array.from({ length: (0,_expedition_js__WEBPACK_IMPORTED_MODULE_0__/* .workersFor */ .X)(context) }, work));
    return queue;
}


/***/ }),

/***/ 32404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Notes)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _faults_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41743);


const MOST_REQUESTS = 200;
/** What a replay learns on the way, and a test needs in order to do the same. */
class Notes {
    #names = new Map();
    #dismissals = new Map();
    #sent = [];
    #dialogs = new Set();
    #held = new Set();
    watch({ guard }, site) {
        guard.onHeld(({ method, url }) => this.#held.add(`${method} ${url.split('?', 1)[0]}`));
        guard.intercept((request) => {
            const isNoted = !/^(?:GET|HEAD|OPTIONS)$/.test(request.method) && this.#sent.length < MOST_REQUESTS;
            if (isNoted)
                this.#sent.push({ request, endpoint: (0,_faults_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X5)(request, site) });
            return undefined;
        });
    }
    async name(page, selector) {
        const name = await page.locatorNameOf(selector).catch(() => undefined);
        if (!name)
            return;
        // In a wizard one selector is "Next" and then "Create", and neither name finds both.
        const isSteady = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(this.#names.get(selector) ?? name, name);
        this.#names.set(selector, isSteady ? name : { frames: name.frames });
    }
    nameOf(selector) {
        return this.#names.get(selector);
    }
    notePlay(steps, { dismissals, reactions }) {
        for (const { type, message, accepted } of reactions.flatMap(({ dialogs }) => dialogs)) {
            if (accepted && type !== 'alert')
                this.#dialogs.add(message);
        }
        for (const [index, step] of steps.entries()) {
            const clicks = dismissals.filter(({ before }) => before === index).map((dismissal) => dismissal.step);
            if (clicks.length > 0)
                this.#dismissals.set(JSON.stringify(step), clicks);
        }
    }
    /** The questions that were answered with OK. */
    get acceptedDialogs() {
        return [...this.#dialogs];
    }
    /** The steps, with the clicks that closed banners and tours among them. */
    withDismissals(steps) {
        const left = new Map(this.#dismissals);
        return steps.flatMap((step) => {
            const clicks = left.get(JSON.stringify(step)) ?? [];
            left.delete(JSON.stringify(step));
            return [...clicks, step];
        });
    }
    /** Where requests other than GET reached the app: reads by POST, and the writes that `writes` allows. */
    get passed() {
        const passed = this.#sent
            .filter(({ request: { isWrite, method, url } }) => !isWrite || !this.#held.has(`${method} ${url.origin}${url.pathname}`))
            .map(({ request, endpoint }) => [(0,_faults_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointKey */ .r4)(endpoint), { endpoint, isWrite: request.isWrite }]);
        return [...new Map(passed)].sort(([a], [b]) => a.localeCompare(b, 'en')).map(([, entry]) => entry);
    }
}


/***/ }),

/***/ 50628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iR: () => (/* binding */ REPLAY_GAPS),
  lJ: () => (/* binding */ prove_confirm),
  qF: () => (/* binding */ hasWritten),
  zn: () => (/* binding */ prove),
  uq: () => (/* binding */ saveTest),
  p8: () => (/* binding */ venueOf)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/scout/proof/in-parallel.js
var in_parallel = __webpack_require__(56956);
// EXTERNAL MODULE: ./src/scout/proof/notes.js
var proof_notes = __webpack_require__(32404);
// EXTERNAL MODULE: ./src/scout/proof/replay.js + 1 modules
var replay = __webpack_require__(69963);
// EXTERNAL MODULE: ./src/findings/step.js
var findings_step = __webpack_require__(63408);
// EXTERNAL MODULE: ./src/scout/proof/checkers.js + 19 modules
var checkers = __webpack_require__(75289);
;// CONCATENATED MODULE: ./src/scout/proof/shorten.js


const MOST_TRIES = 5;
/** What an intercept provokes is judged against the steps as a whole, so those are left as they are. */
function mayShorten({ steps, expectation }) {
    if (!expectation || !(0,checkers/* checkerFor */.p)(expectation.kind).shortens)
        return false;
    return steps.length > 2 && steps.every(({ action }) => action !== 'intercept');
}
/**
 * Tries ever fewer steps: without all but the first and last, and else without one at a time.
 * The last steps that `stillFails` accepts are the shortest.
 */
async function shorten(steps, stillFails) {
    const ends = [...steps.slice(0, 1), ...steps.slice(-1)];
    // A game is replayed in real time, which a few moves fewer do not repay.
    if ((await stillFails(ends)) || steps.some(findings_step/* isGesture */.AJ))
        return;
    let kept = steps;
    for (let index = 1, tries = 1; index < kept.length - 1 && kept.length > 3 && tries < MOST_TRIES; tries++) {
        const fewer = kept.toSpliced(index, 1);
        if (await stillFails(fewer))
            kept = fewer;
        else
            index++;
    }
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/browser/tab.js
var tab = __webpack_require__(68569);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/proof/code.js
var proof_code = __webpack_require__(36300);
// EXTERNAL MODULE: ./src/browser/actions-in-page.js
var actions_in_page = __webpack_require__(52485);
// EXTERNAL MODULE: ./src/browser/by-keyboard.js
var by_keyboard = __webpack_require__(14936);
// EXTERNAL MODULE: ./src/browser/conditions.js
var browser_conditions = __webpack_require__(37522);
// EXTERNAL MODULE: ./src/browser/gestures.js
var gestures = __webpack_require__(44372);
;// CONCATENATED MODULE: ./src/scout/proof/conditions-code.js





const HELPERS = {
    tabTo: `/** Moves the focus to a control with Tab, and with the arrows inside a group. */
async function tabTo(page: Page, control: ReturnType<Page['locator']>) {
  const arrows = ${JSON.stringify(by_keyboard/* ARROWS */.Pw)}.flatMap((arrow) => Array(${by_keyboard/* MOST_ARROWS */.ZA}).fill(arrow));
  for (let presses = 0; presses < ${by_keyboard/* MOST_TABS */.lh}; presses++) {
    const where = await control.evaluate(focusFrom);
    if (where === 'there') return;
    await page.keyboard.press((where === 'group' && arrows.shift()) || 'Tab');
  }
  throw new Error(\`The keyboard does not reach \${control}\`);
}

${String(by_keyboard/* focusFrom */.p9)}`,
    pressByKeyboard: `async function pressByKeyboard(page: Page, control: ReturnType<Page['locator']>) {
  await tabTo(page, control);
  const key = await control.evaluate(keyFor);
  if (key) await page.keyboard.press(key);
}

${String(by_keyboard/* keyFor */.bm)}`,
    pressTwice: `/** Presses a button again at once, if it is still there to be pressed. */
async function pressTwice(control: ReturnType<Page['locator']>, how: 'click' | 'tap') {
  const element = await control.elementHandle();
  const isPressedAgain = await control.evaluate(invitesSecondPress);
  await control[how]();
  if (isPressedAgain && (await element?.isEnabled().catch(() => false))) await element?.[how]({ timeout: 500 }).catch(() => {});
}

${String(actions_in_page/* invitesSecondPress */.kj)}`,
    stroke: `/** Puts a finger on the screen, moves it through the points and lifts it. */
async function stroke(page: Page, points: number[][]) {
  const scale = await page.evaluate(() => visualViewport?.scale ?? 1);
  const cdp = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    const type = index === 0 ? 'touchStart' : 'touchMove';
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x / scale, y: y / scale }] });
    if (index === 0) await page.waitForTimeout(${gestures/* PRESS_MS */.Rg});
  }
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}`,
};
/** The functions that a test's body calls. */
function helpersFor(body) {
    const calls = body.replace('await pressByKeyboard(', '$& await tabTo(');
    return Object.entries(HELPERS).flatMap(([name, code]) => (calls.includes(`await ${name}(`) ? [code] : []));
}
/** What a test does before it opens the page. */
function setUpCode(conditions) {
    if (!conditions)
        return [];
    const { seed, slowNetwork } = conditions;
    return [
        `await page.addInitScript(${String(browser_conditions/* markAsSynthetic */.zu)});`,
        ...(seed === undefined ? [] : [`await page.addInitScript(${String(browser_conditions/* seedRandom */.d5)}, ${seed});`]),
        ...(slowNetwork
            ? [
                'const network = await page.context().newCDPSession(page);',
                "await network.send('Network.enable');",
                `await network.send('Network.emulateNetworkConditions', ${JSON.stringify(browser_conditions/* SLOW_NETWORK */.lw)});`,
            ]
            : []),
    ];
}
/** A step as its conditions have it done. `usual` is the code without them. */
function codeUnder(conditions, step, locate, usual) {
    if (!('selector' in step) || step.action === 'upload')
        return usual;
    const control = locate(step);
    if (conditions.noPointer) {
        const press = `await pressByKeyboard(page, ${control});`;
        const reach = `await tabTo(page, ${control});`;
        if (step.action === 'check')
            return `if ((await ${control}.isChecked()) !== ${step.checked}) ${press}`;
        if (step.action === 'double-click')
            return `${press}\nawait page.keyboard.press('Enter');`;
        if (step.action === 'click')
            return press;
        return step.action === 'fill' || step.action === 'select' ? `${reach}\n${usual}` : reach;
    }
    if (step.action !== 'click')
        return usual;
    const how = conditions.touch ? 'tap' : 'click';
    return conditions.impatient ? `await pressTwice(${control}, '${how}');` : `await ${control}.${how}();`;
}
function gestureCode(gesture, { touch }) {
    if (gesture.action === 'wait')
        return `await page.waitForTimeout(${gesture.ms});`;
    if (gesture.action === 'hold') {
        const each = (way) => gesture.keys.map((key) => `await page.keyboard.${way}(${(0,proof_code/* literal */.eu)(key)});`);
        return [...each('down'), `await page.waitForTimeout(${gesture.ms});`, ...each('up').reverse()].join('\n');
    }
    const path = (0,gestures/* pathOf */.XM)(gesture);
    if (touch)
        return `await stroke(page, ${JSON.stringify(path.map(({ x, y }) => [x, y]))});`;
    if (gesture.action === 'point-at')
        return `await page.mouse.move(${gesture.x}, ${gesture.y});`;
    if (gesture.action === 'click-at')
        return `await page.mouse.click(${gesture.x}, ${gesture.y}, { delay: ${gestures/* PRESS_MS */.Rg} });`;
    const { from, to } = gesture;
    return `await page.mouse.move(${from.x}, ${from.y});
await page.mouse.down();
await page.waitForTimeout(${gestures/* PRESS_MS */.Rg});
await page.mouse.move(${to.x}, ${to.y}, { steps: ${path.length - 1} });
await page.mouse.up();`;
}

// EXTERNAL MODULE: ./src/browser/made-up-file.js
var made_up_file = __webpack_require__(28010);
;// CONCATENATED MODULE: ./src/scout/proof/step-code.js





const SERVER_ERROR = `const message = 'Internal Server Error';
  return route.fulfill({ status: 500, json: { error: message, message, errors: [{ message }] } });`;
function locatorCode(selector, name) {
    if (!name?.by)
        return (0,proof_code/* cssLocator */.kQ)(selector, name?.frames);
    const frame = selector.split(findings_step/* INTO */.VN, (name.frames.at(-1) ?? -1) + 1).join(findings_step/* INTO */.VN);
    const scope = frame ? `${(0,proof_code/* cssLocator */.kQ)(frame, name.frames)}.contentFrame()` : 'page';
    return 'label' in name.by
        ? `${scope}.getByLabel(${(0,proof_code/* literal */.eu)(name.by.label)}, { exact: true })`
        : `${scope}.getByRole(${(0,proof_code/* literal */.eu)(name.by.role)}, { name: ${(0,proof_code/* literal */.eu)(name.by.name)}, exact: true })`;
}
/** The steps as statements. The page is left to come to rest wherever Playwright would not wait by itself. */
function stepsCode(steps, locate, conditions = {}) {
    return inPlayingOrder(steps).flatMap((step, index, all) => {
        const next = all[index + 1]?.action;
        const goesOn = step.action === 'intercept' || (step.action === 'fill' && next === 'fill');
        if ((0,findings_step/* isGesture */.AJ)(step))
            return [gestureCode(step, conditions), ...(next ? [] : ['await quiet();'])];
        const hurries = conditions.impatient && next && step.action !== 'open';
        const rest = hurries ? `await page.waitForTimeout(${browser_conditions/* IMPATIENT_MS */.VK});` : 'await quiet();';
        return [codeUnder(conditions, step, locate, stepCode(step, locate)), ...(goesOn ? [] : [rest])];
    });
}
/** Intercepts that directly follow `open` hold while the page loads. */
function inPlayingOrder(steps) {
    const ordered = [];
    for (const step of steps) {
        const isEarly = step.action === 'intercept' && ordered.at(-1)?.action === 'open';
        ordered.splice(isEarly ? -1 : ordered.length, 0, step);
    }
    return ordered;
}
function stepCode(step, locate) {
    switch (step.action) {
        case 'open':
            return `await page.goto(${(0,proof_code/* routeLiteral */.bT)(step.route)}, { waitUntil: 'commit' });`;
        case 'click':
            return `await ${locate(step)}.click();`;
        case 'double-click':
            return `await ${locate(step)}.dblclick({ delay: 20 });`;
        case 'hover':
            return `await ${locate(step)}.hover();`;
        case 'focus':
            return `await ${locate(step)}.focus();`;
        case 'fill':
            return `await ${locate(step)}.fill(${(0,proof_code/* literal */.eu)(step.value)});`;
        case 'select':
            return `await ${locate(step)}.selectOption({ label: ${(0,proof_code/* literal */.eu)(step.option)} });`;
        case 'check':
            return `await ${locate(step)}.setChecked(${step.checked}, { force: true });`;
        case 'upload': {
            const { name, mimeType, buffer } = (0,made_up_file/* madeUpFile */.X)(step.file);
            const content = `Buffer.from('${buffer.toString('base64')}', 'base64')`;
            return `await ${locate(step)}.setInputFiles({\n  name: ${(0,proof_code/* literal */.eu)(name)},\n  mimeType: '${mimeType}',\n  buffer: ${content},\n});`;
        }
        case 'press': {
            const press = `await page.keyboard.press(${(0,proof_code/* literal */.eu)(step.key)});`;
            return (step.times ?? 1) > 1 ? `for (let count = 0; count < ${step.times}; count++) ${press}` : press;
        }
        case 'back':
            return "await page.goBack({ waitUntil: 'commit' });";
        case 'scroll':
            return `await page.evaluate(async () => {
  for (const pane of document.querySelectorAll('*')) {
    if (pane !== document.scrollingElement && !/auto|scroll/.test(getComputedStyle(pane).overflowY)) continue;
    for (let screens = 1; screens <= 10; screens++) {
      pane.scrollTo({ top: (pane.scrollHeight * screens) / 10, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
  }
});`;
        case 'intercept':
            return `await page.route('**/*', (route, request) => {
  const isMeant = ${(0,proof_code/* goesToEndpointCode */.Io)(step.endpoint)};
  if (!isMeant${step.endpoint.method === 'GET' ? ' || request.isNavigationRequest()' : ''}) return route.fallback();
  intercepted.push(request);
  ${step.answer === 'fail' ? SERVER_ERROR : '// It is left without an answer.'}
});`;
    }
}

;// CONCATENATED MODULE: ./src/scout/proof/test-file.js







const QUIET = `/** Gives a function that waits until the page has loaded and asked for nothing for a while, or for 15 seconds. */
function watchTraffic(page: Page, unanswered: Request[] = []) {
  const underWay = new Set<Request>();
  let lastChange = 0;
  page.on('request', (request) => underWay.add(request));
  page.on('requestfinished', end).on('requestfailed', end);
  function end(request: Request) {
    underWay.delete(request);
    lastChange = Date.now();
  }
  return async () => {
    const began = (lastChange = Date.now());
    const isBusy = () => [...underWay].some((request) => !unanswered.includes(request));
    while (Date.now() - began < 15_000 && (isBusy() || Date.now() - lastChange < 1600)) await page.waitForTimeout(100);
  };
}`;
/** A Playwright test that fails while the defect is there. Undefined if the expectation cannot be put as one. */
function testFile(found, conditions) {
    const { notes, secrets, isSignedIn, mayWrite, headers = [] } = conditions;
    const finding = secrets.redactData(found, new Set(['kind', 'action', 'viewport']));
    const { id, rule, title, message, role, viewport = 'desktop', expectation } = finding;
    const locate = (target) => {
        const selector = typeof target === 'string' ? target : target.selector;
        const name = notes.nameOf(selector);
        const isSecret = name && JSON.stringify(name) !== JSON.stringify(secrets.redactData(name));
        return locatorCode(selector, isSecret ? { frames: name.frames } : name);
    };
    const code = expectation && (0,checkers/* checkerFor */.p)(expectation.kind).write(expectation, { claim: finding, locate });
    if (!code)
        return undefined;
    const steps = notes.withDismissals(code.steps ?? finding.steps);
    const intercepts = steps.some(({ action }) => action === 'intercept');
    const passed = secrets.redactData(notes.passed.filter(({ isWrite }) => mayWrite || !isWrite));
    const { width, height } = tab/* VIEWPORT_SIZES */.G[finding.conditions?.touch ? 'phone' : viewport];
    const device = finding.conditions?.touch
        ? `, hasTouch: true, isMobile: true, userAgent: devices['Pixel 7'].userAgent`
        : '';
    const codeOf = (part) => stepsCode(part, locate, finding.conditions);
    const { beforeLast } = code;
    const cut = beforeLast ? steps.findLastIndex(({ action }) => action === (beforeLast.action ?? action)) : 0;
    const playMs = steps.reduce((sum, step) => sum + ('ms' in step ? step.ms : 0), 0);
    const body = [
        [
            'test.slow();',
            ...(playMs > 0 ? [`test.setTimeout(test.info().timeout + ${2 * playMs});`] : []),
            ...(intercepts ? ['const intercepted: Request[] = [];'] : []),
            `const quiet = watchTraffic(page${intercepts ? ', intercepted' : ''});`,
            writeGuard(passed),
            ...dialogAnswers(notes.acceptedDialogs.map((text) => secrets.redact(text))),
        ],
        setUpCode(finding.conditions),
        code.before ?? [],
        [...codeOf(steps.slice(0, cut)), ...(beforeLast?.lines ?? []), ...codeOf(steps.slice(cut))],
        code.after,
    ];
    const paragraphs = body.filter((lines) => lines.length > 0).map((lines) => lines.join('\n').replace(/^/gm, '  '));
    return secrets.redact([
        (0,proof_code/* comment */.Im)(`Outrider finding ${id} (${rule}). This test fails until it is fixed.`),
        (0,proof_code/* comment */.Im)(message),
        ...((0,findings_finding/* isModelRule */.ob)(rule) ? [(0,proof_code/* comment */.Im)("What it expects is a model's judgement. Check that before you keep it.")] : []),
        ...(role || isSignedIn
            ? [(0,proof_code/* comment */.Im)(`Run it signed in${role ? ` as ${role}` : ''}, with \`storageState\` in your configuration.`)]
            : []),
        ...(headers.length > 0
            ? [(0,proof_code/* comment */.Im)(`The app needs these headers, in \`extraHTTPHeaders\`: ${headers.join(', ')}.`)]
            : []),
        `import { ${device && 'devices, '}expect, test } from '@playwright/test';`,
        "import type { Page, Request } from '@playwright/test';",
        ...(code.imports ?? []),
        '',
        `test.use({ viewport: { width: ${width}, height: ${height} }${device}, serviceWorkers: 'block' });`,
        '',
        `test(${(0,proof_code/* literal */.eu)(`fixed: ${(0,base_text/* oneLine */.TN)((0,base_text/* printable */.g$)(title))}`)}, async ({ page }) => {`,
        paragraphs.join('\n\n'),
        '});',
        '',
        [...(code.helpers ?? []), ...helpersFor(paragraphs.join('')), QUIET].join('\n\n'),
        '',
    ].join('\n'));
}
function writeGuard(passed) {
    const exceptions = passed.map(({ endpoint, isWrite }) => {
        const onlyReads = isWrite ? '' : " && !/\\bmutation\\b/.test(request.postData() ?? '')";
        return `\n  if (${(0,proof_code/* goesToEndpointCode */.Io)(endpoint)}${onlyReads}) return route.continue();`;
    });
    return `// No write reaches the app${passed.some(({ isWrite }) => isWrite) ? ', but for those that these steps need' : ''}.
await page.context().route('**/*', (route, request) => {
  if (['GET', 'HEAD', 'OPTIONS'].includes(request.method())) return route.continue();${exceptions.join('')}
  return route.fulfill({ status: 405, body: 'This test holds writes back.' });
});`;
}
function dialogAnswers(accepted) {
    if (accepted.length === 0)
        return [];
    return [
        `page.on('dialog', (dialog) => {
  const isExpected = [${accepted.map(proof_code/* literal */.eu).join(', ')}].some((words) => dialog.message().startsWith(words));
  return isExpected || dialog.type() === 'beforeunload' ? dialog.accept(dialog.defaultValue() || '1') : dialog.dismiss();
});`,
    ];
}

;// CONCATENATED MODULE: ./src/scout/proof/prove.js







/** What is left for the replays that are under way to end. */
const LAST_PLAY = { share: 0.4, milliseconds: 15_000 };
const REPLAY_GAPS = {
    late: 'The time ran out before {} could be replayed.',
    unclear: 'The replay of {} could not tell whether the defect is there.',
};
function venueOf({ crew, bounds, context }) {
    return { crew, bounds, settings: context.settings };
}
/** Replays the findings, the most important first, and gives a test to each that shows again. `only` names ids. */
async function prove(expedition, deadline, only) {
    const { book, bounds, context } = expedition;
    const until = deadline - Math.min((deadline - context.clock.now()) * LAST_PLAY.share, LAST_PLAY.milliseconds);
    const wanted = () => book.findings().filter(({ id }) => only?.has(id) ?? true);
    const open = wanted().filter((finding) => finding.proof === 'unproven' && (0,replay/* isReplayable */.e1)(finding, bounds));
    if (wanted().length === 0)
        return;
    const journal = context.journal.begin('proof', { ids: open.map(({ id }) => id) });
    try {
        const isWhole = await proveAndShorten({ ...expedition, journal }, open, wanted, until);
        journal.end(isWhole && !context.signal.aborted ? 'passed' : 'stopped');
    }
    catch (error) {
        journal.end('stopped', { error: (0,setup_error/* messageOf */.bD)(error) });
        throw error;
    }
}
/** False if the time ran out before each had its replay. */
async function proveAndShorten(expedition, open, wanted, until) {
    const { context, survey } = expedition;
    const unreached = await (0,in_parallel/* inParallel */.H)((0,replay/* batchesOf */.cS)(open), context, until, (batch) => proveBatch(expedition, batch, until));
    for (const { id } of unreached.flat())
        survey.gaps.add(REPLAY_GAPS.late, id);
    const long = wanted().filter((finding) => finding.proof === 'reproduced' && !finding.wrote && mayShorten(finding));
    // Shorter steps are a nicety, and leave half of the time to what follows.
    const halfway = (context.clock.now() + until) / 2;
    await (0,in_parallel/* inParallel */.H)(long, context, halfway, (finding) => shortenSteps(expedition, finding, halfway));
    return unreached.length === 0;
}
async function proveBatch(expedition, batch, until) {
    const { book, context, journal, survey } = expedition;
    const misses = new Map();
    let left = batch;
    for (let tries = 0; tries < 2 && left.length > 0 && (tries === 0 || context.clock.now() < until); tries++) {
        const notes = new proof_notes/* Notes */.u();
        const results = await (0,replay/* replayTogether */.gB)(left, venueOf(expedition), { notes });
        for (const [index, finding] of left.entries()) {
            const result = results[index] ?? { verdict: 'unknown' };
            journal.record('replay', { id: finding.id, ...result });
            if (result.verdict === 'fails')
                await prove_confirm(expedition, finding, notes);
            else
                misses.set(finding.id, [...(misses.get(finding.id) ?? []), result]);
        }
        left = left.filter((_, index) => results[index]?.verdict !== 'fails');
    }
    for (const { id } of left) {
        const results = misses.get(id) ?? [];
        const looked = results.some(({ verdict, missing }) => verdict === 'holds' || missing);
        if (results.length < 2)
            survey.gaps.add(REPLAY_GAPS.late, id);
        else if (looked)
            book.amend(id, { proof: 'flaky' });
        else
            survey.gaps.add(REPLAY_GAPS.unclear, id);
    }
}
async function shortenSteps(expedition, finding, until) {
    await shorten(finding.steps, async (steps) => {
        if (expedition.context.clock.now() >= until)
            return false;
        const [shorter, notes] = [{ ...finding, steps }, new proof_notes/* Notes */.u()];
        const { verdict } = await (0,replay/* replayAsIs */.Sp)(shorter, venueOf(expedition), { notes });
        if (verdict === 'fails')
            await prove_confirm(expedition, shorter, notes);
        return verdict === 'fails';
    });
}
/** Whether a replay's write reached the app, so that each further one would add to its data. */
function hasWritten({ settings }, notes) {
    return settings.writes !== 'none' && notes.passed.some(({ isWrite }) => isWrite);
}
/** Marks a finding as reproduced by its steps. */
async function prove_confirm({ book, context }, finding, notes) {
    const { id, steps } = finding;
    const wrote = hasWritten(context, notes);
    book.amend(id, { proof: 'reproduced', steps, ...(wrote && { wrote }) });
    const test = await saveTest(context, finding, notes);
    if (test)
        book.amend(id, { test });
}
/** Gives the test's path. A finding stands without one, so this never throws. */
async function saveTest(context, finding, notes) {
    const { settings, secrets, log } = context;
    try {
        const conditions = {
            notes,
            secrets,
            isSignedIn: (0,credentials/* accountsOf */.s1)(settings).length > 0,
            mayWrite: settings.writes !== 'none',
            headers: Object.keys(settings.headers),
        };
        const source = testFile(finding, conditions);
        if (source === undefined)
            return undefined;
        const path = `tests/${finding.id}.spec.ts`;
        await context.saveFile(path, source);
        return path;
    }
    catch (error) {
        log.debug(`No test for ${finding.id}: ${(0,setup_error/* messageOf */.bD)(error)}`);
        return undefined;
    }
}


/***/ })

};
