export const id = 219;
export const ids = [219];
export const modules = {

/***/ 50219:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ fileClaim)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/findings/step-words.js
var step_words = __webpack_require__(7180);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/scout/proof/prove.js + 4 modules
var prove = __webpack_require__(50628);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/claims/phrase.js
var claims_phrase = __webpack_require__(86531);
;// CONCATENATED MODULE: ./src/scout/claims/claim-id.js



/** Neither the rule nor the wording counts: a model chooses both anew each time. */
function claimId(route, expectation) {
    return (0,finding/* findingId */.zK)('scout', 'model', (0,template/* pathTemplateOf */.Ze)(route), ...evidenceOf(expectation));
}
/** A claim with nothing to check has only its place, and a number there: the one that its title has, or the first free one. */
function opinionId(book, route, steps, title) {
    const control = steps.findLast((step) => 'selector' in step)?.selector ?? '';
    const idOf = (nth) => (0,finding/* findingId */.zK)('scout', 'model', (0,template/* pathTemplateOf */.Ze)(route), 'opinion', control, nth);
    // Those that were proved have left holes in the numbers.
    const ids = Array.from({ length: book.size + 1 }, (_, nth) => idOf(nth));
    return ids.find((id) => book.get(id)?.title === title) ?? ids.find((id) => !book.has(id)) ?? idOf(book.size);
}
function evidenceOf(expectation) {
    switch (expectation.kind) {
        case 'page-says': {
            const { wrong, expected = '' } = expectation;
            if (wrong === undefined)
                return ['expected', (0,claims_phrase/* phraseKey */.Xo)(expected)];
            // A total that is worked out wrongly is one defect, whatever was in the basket.
            const isNamedNumber = /\p{L}/u.test(wrong) && (0,claims_phrase/* differOnlyInNumbers */.g)(wrong, expected);
            return ['wrong', (0,claims_phrase/* phraseKey */.Xo)(wrong, isNamedNumber ? 'any' : 'same')];
        }
        case 'field-holds':
            return ['field', expectation.selector];
        case 'request-sent':
            return ['request', expectation.method, expectation.path, (0,claims_phrase/* phraseKey */.Xo)(expectation.containing ?? '', 'any')];
        default:
            return [JSON.stringify(expectation)];
    }
}

// EXTERNAL MODULE: ./src/scout/proof/notes.js
var proof_notes = __webpack_require__(32404);
// EXTERNAL MODULE: ./src/scout/proof/replay.js + 1 modules
var replay = __webpack_require__(69963);
// EXTERNAL MODULE: ./src/scout/claims/screen.js
var claims_screen = __webpack_require__(470);
// EXTERNAL MODULE: ./src/scout/claims/shown.js
var claims_shown = __webpack_require__(98093);
;// CONCATENATED MODULE: ./src/scout/claims/corroborate.js





/** Finds the shortest of the spans that brings a fresh session to the screen that the model saw, and fails there. */
async function corroborate(expedition, finding, spans, live) {
    let miss = { why: 'there are no steps', holds: true };
    for (const steps of spans) {
        const once = await play(expedition, { ...finding, steps });
        const { result, screen, notes } = once;
        const wrote = (0,prove/* hasWritten */.qF)(expedition.context, notes);
        if (result.verdict === 'fails' && screen) {
            const difference = (0,claims_screen/* differenceOf */.Pq)(live, screen);
            // Its own write has added to what the app shows.
            if ((0,claims_screen/* isSame */.Ft)(difference) || (wrote && showsItself(finding)))
                return { steps, notes };
            if (!wrote && difference.lost.length === difference.added.length) {
                const again = await play(expedition, { ...finding, steps });
                if (again.screen && (0,claims_screen/* differsByChance */.RL)(live, screen, again.screen))
                    return { steps, notes };
            }
        }
        const why = { fails: 'it led to another screen', holds: 'the app did what you expect', unknown: result.why };
        miss = { why: why[result.verdict] ?? 'it could not tell', holds: miss.holds && result.verdict === 'holds' };
        // Each further play would write again.
        if (wrote)
            break;
    }
    return miss;
}
async function play(expedition, finding) {
    const notes = new proof_notes/* Notes */.u();
    let screen;
    const result = await (0,replay/* replayAsIs */.Sp)(finding, (0,prove/* venueOf */.p8)(expedition), {
        notes,
        onFailing: async (tab) => void ({ screen } = await (0,claims_shown/* readShown */.m)(tab)),
    });
    expedition.journal.record('replay', { id: finding.id, ...result });
    return { result, screen, notes };
}
/** It fails on seeing what is wrong, and not on missing what is right. */
function showsItself({ expectation }) {
    return expectation !== undefined && ('wrong' in expectation ? !!expectation.wrong : 'incomplete' in expectation);
}

// EXTERNAL MODULE: ./src/scout/claims/checks/field-holds.js
var field_holds = __webpack_require__(76379);
// EXTERNAL MODULE: ./src/scout/claims/checks/page-says.js
var page_says = __webpack_require__(56206);
// EXTERNAL MODULE: ./src/scout/claims/checks/request-sent.js
var request_sent = __webpack_require__(64012);
;// CONCATENATED MODULE: ./src/scout/claims/expectation-of.js







const LONGEST_PHRASE = 300;
const MOST_GUESSED_WORDS = 10;
const NAMED_CONTROL = /\b(?:button|link|tab|menuitem|option|checkbox|radio|switch|textbox|combobox|img) "([^"]*)"/g;
const HELD = 'Outrider held back a write, so the page shows that refusal and not what the app would do. Only what is sent can be judged: use `request`.';
/** What a claim asks code to check. Throws, in words for the model, unless the live page fails it. */
async function expectationOf(driver, claim, shown) {
    if (claim.request?.trim())
        return sentRequest(driver, claim.request, phraseIn(claim, 'expected'));
    if (driver.trail.latest?.hindrance === 'held')
        throw new Error(HELD);
    if (claim.field?.trim())
        return heldValue(driver, claim.field, claim.expected);
    const [wrong, expected] = [phraseIn(claim, 'wrong'), phraseIn(claim, 'expected')];
    if (wrong === undefined && expected === undefined)
        return undefined;
    const said = saidText(wrong, expected, shown);
    const against = phraseIn(claim, 'against');
    if (against !== undefined) {
        if (said.wrong === undefined || driver.trail.visits.length < 2)
            throw new Error('For `against`, navigate from the page that shows it to the one that shows `wrong`.');
        return { ...said, against: withoutNotation(against) };
    }
    if (isGuess(said, claim.promise))
        return undefined;
    if (isBareNumber(said, shown.text))
        throw new Error('Any other number would pass for a fix. Give `expected`, or `against`.');
    return (0,page_says/* isWorkedOut */.NN)(said) ? { ...said, figures: (0,claims_screen/* figuresOf */.h5)(shown.screen) } : said;
}
function phraseIn(claim, name) {
    const phrase = (0,base_text/* oneLine */.TN)(claim[name] ?? '');
    if (phrase.length > LONGEST_PHRASE)
        throw new Error(`\`${name}\` is too long. Give the few words that matter.`);
    return (0,claims_phrase/* isPhrase */.au)(phrase) ? phrase : undefined;
}
function saidText(quoted, wanted, { text, names }) {
    const isShown = quoted === undefined || (0,claims_phrase/* patternOf */.Id)(quoted).test(text);
    const wrong = isShown ? quoted : withoutNotation(quoted);
    const expected = wanted && withoutNotation(wanted);
    // No page will ever show a description, so such a claim would be proved at once and never fixed.
    if (wrong === undefined && expected && expected.split(' ').length > MOST_GUESSED_WORDS)
        throw new Error('`expected` is looked for word for word. Give only the few words that any fix would show.');
    const times = wrong === undefined ? 1 : (0,claims_phrase/* occurrences */.T5)((0,claims_phrase/* patternOf */.Id)(wrong), text).length;
    if (times === 0)
        throw new Error("The page does not show `wrong` now. Copy a run of the page's own words, without roles, refs or quotation marks. For a field's value, use `field`.");
    if (times > 1)
        throw new Error(`\`wrong\` is on the page ${(0,base_text/* count */.U9)(times, 'time')}. Add the words next to it, so that it stands there once.`);
    if (expected === undefined)
        return { kind: 'page-says', wrong };
    if ((0,claims_phrase/* patternOf */.Id)(expected).test(wrong === undefined ? `${text}\n${names}` : text))
        throw new Error('The page already shows `expected`. If it is missing from one place, add the words next to it.');
    // The same words with another number are what is wrong, and tell this defect from others on the base branch.
    const [other, ...more] = /\p{L}/u.test(expected) ? (0,claims_phrase/* occurrences */.T5)((0,claims_phrase/* patternOf */.Id)(expected, 'any'), text) : [];
    return { kind: 'page-says', wrong: wrong ?? (other && more.length === 0 ? (0,base_text/* oneLine */.TN)(other) : undefined), expected };
}
/** An app may call a promised feature anything, unless the promise itself has the words. */
function isGuess({ wrong, expected = '' }, promise) {
    if (wrong !== undefined || !promise?.trim())
        return false;
    const promised = (0,claims_phrase/* phraseKey */.Xo)(promise).split(' ');
    return (0,claims_phrase/* phraseKey */.Xo)(expected)
        .split(' ')
        .some((word) => !promised.includes(word));
}
/** A figure that stands alone on the page, as opposed to one of many rows that should not be among them. */
function isBareNumber({ wrong = '', expected }, text) {
    if (expected !== undefined || !/\d/.test(wrong))
        return false;
    return !/\p{L}/u.test(wrong) || (0,claims_phrase/* occurrences */.T5)((0,claims_phrase/* patternOf */.Id)(wrong, 'any'), text).length === 1;
}
/** A model copies from its snapshot, whose roles, refs and marks are not on the page. */
function withoutNotation(phrase) {
    const bare = (0,base_text/* oneLine */.TN)(phrase.replace(/\[ref=e\d+\]|^#+ /g, '').replace(NAMED_CONTROL, '$1'));
    const unquoted = bare.replace(/^"([^"]+)"$/, '$1');
    return (0,claims_phrase/* isPhrase */.au)(unquoted) ? unquoted : phrase;
}
async function heldValue(driver, ref, expected) {
    if (expected === undefined)
        throw new Error('Give the value that the field should hold as `expected`.');
    const { tab } = driver.page;
    const element = await driver.observer.elementOf(tab, ref);
    const field = await (0,field_holds/* readField */.dR)(tab, element.selector);
    if (!field || field.kind === 'none')
        throw new Error('`field` is not a field. For text, use `wrong` and `expected`.');
    if (field.kind === 'password')
        throw new Error("A password field's value is never read.");
    if (field.value.length > LONGEST_PHRASE)
        throw new Error("The field's value is too long to compare.");
    const value = field.kind === 'tick' ? tickOf(expected) : (0,base_text/* oneLine */.TN)(expected);
    if ((0,field_holds/* isSameValue */.am)(field.value, value))
        throw new Error('The field already holds `expected`.');
    return { kind: 'field-holds', ...element, value, wrong: (0,base_text/* oneLine */.TN)(field.value) };
}
function tickOf(expected) {
    if (/^(?:checked|true|on)$/i.test(expected.trim()))
        return 'checked';
    if (/^(?:unchecked|false|off|)$/i.test(expected.trim()))
        return 'unchecked';
    throw new Error('For this field, `expected` is "checked" or "unchecked".');
}
async function sentRequest(driver, written, containing) {
    const { site } = driver.expedition.bounds;
    const [, verb, address = ''] = /^(GET|POST|PUT|PATCH|DELETE)\s+((?:\/|https?:)\S*)$/i.exec(written.trim()) ?? [];
    const url = URL.parse(address, site.origin);
    if (!verb || !url || !site.isApp(url.href))
        throw new Error('`request` is a method and a path of the app, such as "POST /api/orders".');
    const isVarying = (segment) => (0,template/* isIdentifier */._5)(segment) || segment.startsWith(':');
    const path = url.pathname.replace(/[^/]+/g, (segment) => (isVarying(segment) ? '*' : segment));
    const query = [...url.searchParams].map((pair) => pair.join('='));
    if (containing === undefined && query.length > 1)
        throw new Error('Give `request` without its query, and the one parameter that matters as `expected`.');
    const sent = { kind: 'request-sent', method: verb.toUpperCase(), path, containing: containing ?? query[0] };
    const calls = (await driver.page.events()).requests.filter((request) => (0,request_sent/* isCall */.nT)(request, site));
    if (calls.some((call) => (0,request_sent/* isMeant */.EZ)(sent, call)))
        return sent.containing ? { ...sent, incomplete: true } : sent;
    const others = calls.filter(({ method, type }) => method === 'GET' ? sent.method === 'GET' && type !== 'document' : true);
    if (others.length === 0)
        return sent;
    const named = [...new Set(others.map(({ method, url: to }) => (0,base_text/* quote */.hD)(`${method} ${new URL(to).pathname}`)))];
    throw new Error(`The page sent ${(0,base_text/* listSome */.XT)(named)}. Name one of those, or claim what the page shows.`);
}

// EXTERNAL MODULE: ./src/scout/claims/place.js
var claims_place = __webpack_require__(63919);
// EXTERNAL MODULE: ./src/scout/claims/spans.js
var claims_spans = __webpack_require__(21101);
;// CONCATENATED MODULE: ./src/scout/claims/file-claim.js











const LONGEST = { title: 120, message: 600, promise: 300 };
/** Checks a model's claim on the live page, replays it and files it. The answer and the errors are for the model. */
async function fileClaim(driver, claim) {
    const { expedition, page, session, trail, visitor } = driver;
    const { book, context, exhibits } = expedition;
    if (trail.latest?.hindrance === 'cordoned')
        throw new Error('A control that looks destructive was held back in this visit, so nothing in it can be filed.');
    const spans = (0,claims_spans/* spansOf */.L)(trail.visits, Math.max(claim.against?.trim() ? 2 : 1, Math.round(claim.visits ?? 1)));
    const [steps = []] = spans;
    // Steps that are stored with a secret masked, or that lack a write, lead somewhere else.
    const provable = trail.wroteAside ? [] : spans.filter((span) => !hasSecret(span, context.secrets));
    if (steps.length > claims_spans/* MOST_STEPS */.S)
        throw new Error(`That took ${steps.length} steps. Navigate with fresh, show it in few steps, and file it then.`);
    const shown = await (0,claims_shown/* readShown */.m)(page.tab);
    const draft = await draftOf(driver, claim, steps, shown, provable.length > 0);
    const { id, expectation } = draft;
    const isFiled = () => driver.knownIds.has(id) || book.get(id)?.proof === 'reproduced';
    const already = `That is already filed, as ${id}. Go on.`;
    if (isFiled())
        return already;
    const place = await (0,claims_place/* placeOfClaim */.R)(expedition, { tab: page.tab, session }, draft);
    const outcome = expectation && (await corroborate(expedition, draft, provable, shown.screen));
    // A request cannot be read off the live page, so its replay is the first look at it.
    if (outcome && 'why' in outcome && outcome.holds && expectation.kind === 'request-sent')
        throw new Error('The steps do send that request, so nothing was filed.');
    const finding = { ...draft, ...place, steps: outcome && 'steps' in outcome ? outcome.steps : steps };
    // The tab already has its visitor's width, which a picture for a phone would reset.
    const screenshot = await exhibits.shoot({ ...finding, viewport: 'desktop' }, page.tab, place.selector);
    // Another session may have proved it meanwhile.
    if (isFiled())
        return already;
    book.enter({ ...finding, screenshot });
    if (!outcome)
        return `Filed as ${id}, unproven. Go on.`;
    if ('why' in outcome) {
        book.amend(id, { proof: 'flaky' });
        return `Filed as ${id}, but flaky: in a fresh session ${outcome.why}. To prove it, navigate with fresh, do all that it needs, and file it again.`;
    }
    await (0,prove/* confirm */.lJ)(expedition, finding, outcome.notes);
    if (finding.rule === 'model/missing-feature')
        book.amend(id, { change: 'new' });
    // A claim that is filed again with something to check takes the place of its first telling.
    book.remove(opinionId(book, driver.route, steps, finding.title));
    const told = (0,step_words/* describeSteps */.N)({ steps: finding.steps, viewport: visitor.viewport }).join('; ');
    return context.secrets.redact(`Filed as ${id} and reproduced. Steps: ${(0,base_text/* truncate */.xv)(told, 600)}`);
}
async function draftOf(driver, claim, steps, shown, isProvable) {
    const { expedition, route, visitor } = driver;
    const { secrets, settings } = expedition.context;
    const tidy = (name) => (0,base_text/* truncate */.xv)(secrets.redact((0,base_text/* oneLine */.TN)((0,base_text/* printable */.g$)(claim[name] ?? ''))), LONGEST[name]);
    const [title, promise] = [tidy('title'), tidy('promise')];
    const rule = promise ? 'model/missing-feature' : 'model/wrong-behaviour';
    if (!title)
        throw new Error('Give a title.');
    if (!route || steps.length === 0)
        throw new Error('This is not a page of the app. Navigate to one first.');
    if (!expedition.isOn(rule))
        throw new Error(`The rule ${rule} is turned off, so nothing was filed.`);
    // A replay signs in unless it is told a role, and a finding cannot say "nobody".
    if (visitor.role === null && (0,credentials/* accountsOf */.s1)(settings).length > 0)
        throw new Error('What a signed-out session sees cannot be replayed. File it from one that is signed in.');
    const checked = await expectationOf(driver, claim, shown);
    const expectation = isProvable ? checked : undefined;
    if (expectation && hasSecret(expectation, secrets))
        throw new Error('That holds a secret, so it cannot be filed. Quote other words.');
    return {
        id: expectation ? claimId(route, expectation) : opinionId(expedition.book, route, steps, title),
        source: 'scout',
        rule,
        severity: claim.severity,
        title,
        message: tidy('message') || title,
        routes: [route],
        proof: 'unproven',
        change: 'unknown',
        steps,
        expectation,
        role: visitor.role ?? settings.roles[0]?.name,
        viewport: visitor.viewport ?? 'desktop',
        evidence: promise ? `Promised: ${promise}` : undefined,
    };
}
function hasSecret(data, secrets) {
    return JSON.stringify(data) !== JSON.stringify(secrets.redactData(data, report/* FIXED_FIELDS */.V1));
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


/***/ }),

/***/ 21101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ spansOf),
/* harmony export */   S: () => (/* binding */ MOST_STEPS)
/* harmony export */ });
const MOST_STEPS = 40;
/**
 * The steps to try, shortest first: the latest visits, then one more, then all that may be played again. None is left
 * out from between, since a page that was never brought into the claim's state would fail it for no reason.
 */
function spansOf(visits, least) {
    const usable = visits.slice(visits.findLastIndex(({ hindrance }) => hindrance === 'cordoned') + 1);
    // A visit that only looked changes nothing that a later one would see.
    const starts = usable.flatMap(({ steps }, index) => (steps.length > 1 ? [index] : []));
    // Fewer steps would fail only on the data that these visits have left in the app.
    const writing = usable.findIndex(({ wrote }) => wrote);
    const first = Math.min(Math.max(0, usable.length - least), writing < 0 ? Infinity : writing);
    const stepsFrom = (start) => withoutOverwritten(usable.slice(start).flatMap(({ steps }) => steps));
    const [own = [], ...longer] = [first, ...starts.filter((start) => start < first).reverse()].map(stepsFrom);
    const fitting = longer.filter((steps) => steps.length <= MOST_STEPS);
    return [own, ...fitting.filter((_, index) => index === 0 || index === fitting.length - 1)];
}
function withoutOverwritten(steps) {
    return steps.filter((step, index) => {
        const next = steps[index + 1];
        return !(step.action === 'fill' && next?.action === 'fill' && next.selector === step.selector);
    });
}


/***/ })

};
