export const id = 9963;
export const ids = [9963];
export const modules = {

/***/ 76379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   am: () => (/* binding */ isSameValue),
/* harmony export */   dR: () => (/* binding */ readField),
/* harmony export */   jQ: () => (/* binding */ fieldHolds)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63467);
/* harmony import */ var _proof_checks_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69346);
/* harmony import */ var _proof_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36300);
/* harmony import */ var _proof_missing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98297);
/* harmony import */ var _phrase_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86531);





function readField(tab, selector) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_4__/* .inPage */ .t)(tab, fieldAt, selector);
}
function isSameValue(actual, value) {
    return whole(value).test((0,_phrase_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(actual).trim());
}
function whole(value) {
    return (0,_phrase_js__WEBPACK_IMPORTED_MODULE_3__/* .isPhrase */ .au)(value) ? new RegExp(`^${(0,_phrase_js__WEBPACK_IMPORTED_MODULE_3__/* .patternOf */ .Id)(value).source}$`, 'iu') : /^$/;
}
const fieldHolds = {
    failsOnAbsence: true,
    needsAnswers: true,
    async check({ selector, label, role, value, wrong }, trial) {
        const played = await trial.play();
        let field = await readField(played.page.tab, selector);
        const isRight = () => field !== undefined && isSameValue(field.value, value);
        if (!isRight() && (await played.page.aftermath('hurry')))
            field = await readField(played.page.tab, selector);
        if (isRight())
            return 'holds';
        if ((await (0,_proof_checks_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFinished */ .MZ)('fails', played, trial)) === 'unknown')
            return 'unknown';
        if (!field)
            throw new _proof_missing_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .J('control', { action: 'focus', selector, label, role });
        return isSameValue(field.value, wrong) ? 'fails' : 'unknown';
    },
    write(expectation, script) {
        const { value } = expectation;
        const after = [
            (0,_proof_code_js__WEBPACK_IMPORTED_MODULE_1__/* .comment */ .Im)(`It should hold: ${value || 'nothing'}`),
            `await expect.poll(() => valueOf(${script.locate(expectation)})).toMatch(${String(whole(value))});`,
        ];
        return { imports: ["import type { Locator } from '@playwright/test';"], after, helpers: [VALUE_IN_TEST] };
    },
};
/** Runs in the page. `VALUE_IN_TEST` must read the same. */
function fieldAt(kit, selector) {
    const field = kit.resolve(selector);
    if (!field)
        return undefined;
    if (field.matches('[type=password]'))
        return { kind: 'password', value: '' };
    if (field.matches('[type=checkbox], [type=radio], [aria-checked]'))
        return { kind: 'tick', value: field.checked || field.ariaChecked === 'true' ? 'checked' : 'unchecked' };
    if (field.matches('select'))
        return { kind: 'text', value: Array.from(field.querySelectorAll(':checked'), (one) => one.textContent).join(', ') };
    if (field.matches('input, textarea'))
        return { kind: 'text', value: field.value };
    const isDrawn = field.isContentEditable || field.matches('[role=combobox], [role=textbox], [role=spinbutton], output');
    return { kind: isDrawn ? 'text' : 'none', value: field.innerText };
}
const VALUE_IN_TEST = String.raw `/** What a field holds, as a user would say it. */
async function valueOf(locator: Locator) {
  const value = await locator.evaluate((field: HTMLInputElement) => {
    if (field.matches('[type=checkbox], [type=radio], [aria-checked]'))
      return field.checked || field.ariaChecked === 'true' ? 'checked' : 'unchecked';
    if (field.matches('select')) return Array.from(field.querySelectorAll(':checked'), (one) => one.textContent).join(', ');
    return field.matches('input, textarea') ? field.value : field.innerText;
  });
  return value.normalize('NFKC').replace(/\p{Cf}/gu, '').trim();
}`;


/***/ }),

/***/ 56206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EI: () => (/* binding */ pageSays),
/* harmony export */   NN: () => (/* binding */ isWorkedOut)
/* harmony export */ });
/* unused harmony export judgeText */
/* harmony import */ var _proof_checks_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69346);
/* harmony import */ var _proof_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36300);
/* harmony import */ var _phrase_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86531);
/* harmony import */ var _shown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98093);




/** A fix may word things otherwise than the model guessed, but it has to arrive at the same number. */
function judgeText({ wrong, expected }, { text, names }) {
    if (wrong === undefined) {
        const isSeen = (0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(expected ?? '').test(`${text}\n${names}`);
        return { verdict: isSeen ? 'holds' : 'fails', isSeen };
    }
    if ((0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(wrong).test(text))
        return { verdict: 'fails', isSeen: true };
    if (expected !== undefined && (0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(expected).test(text))
        return { verdict: 'holds', isSeen: true };
    const hasThirdNumber = [wrong, expected ?? ''].every((one) => /\d/.test(one)) && (0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(wrong, 'any').test(text);
    return { verdict: hasThirdNumber ? 'unknown' : 'holds', isSeen: false };
}
function isWorkedOut({ wrong, expected }) {
    return wrong !== undefined && expected !== undefined && (0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .differOnlyInNumbers */ .g)(wrong, expected);
}
const pageSays = {
    failsOnAbsence: true,
    needsAnswers: true,
    async check(expectation, trial) {
        const { steps } = trial.claim;
        const cut = steps.findLastIndex(({ action }) => action === 'open');
        const against = cut > 0 ? expectation.against : undefined;
        if (against !== undefined) {
            const before = await trial.play(steps.slice(0, cut));
            if (!(0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(against).test((await (0,_shown_js__WEBPACK_IMPORTED_MODULE_3__/* .readShown */ .m)(before.page.tab)).text))
                return (0,_proof_checks_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFinished */ .MZ)('holds', before, trial);
        }
        const played = await trial.play(against === undefined ? undefined : steps.slice(cut));
        const read = async () => judgeText(expectation, await (0,_shown_js__WEBPACK_IMPORTED_MODULE_3__/* .readShown */ .m)(played.page.tab));
        let reading = await read();
        if (!reading.isSeen && (await played.page.aftermath('hurry')))
            reading = await read();
        return reading.isSeen ? reading.verdict : (0,_proof_checks_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .ifFinished */ .MZ)(reading.verdict, played, trial);
    },
    write({ wrong, expected, against }) {
        const present = (text, options = '') => [
            (0,_proof_code_js__WEBPACK_IMPORTED_MODULE_1__/* .comment */ .Im)(`It should show: ${text}`),
            `await expect.poll(() => shownText(page${options})).toMatch(${String((0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(text))});`,
        ];
        if (wrong === undefined)
            return { after: present(expected ?? '', ', { withNames: true }'), helpers: [_shown_js__WEBPACK_IMPORTED_MODULE_3__/* .SHOWN_IN_TEST */ .V] };
        const after = [
            (0,_proof_code_js__WEBPACK_IMPORTED_MODULE_1__/* .comment */ .Im)(`It should not show: ${wrong}`),
            `expect(await shownText(page)).not.toMatch(${String((0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(wrong))});`,
            ...(isWorkedOut({ wrong, expected }) ? present(expected ?? '') : ["expect(await shownText(page)).not.toBe('');"]),
        ];
        if (against === undefined)
            return { after, helpers: [_shown_js__WEBPACK_IMPORTED_MODULE_3__/* .SHOWN_IN_TEST */ .V] };
        const lines = [
            (0,_proof_code_js__WEBPACK_IMPORTED_MODULE_1__/* .comment */ .Im)(`Either page may be the one that is fixed. This one showed: ${against}`),
            "expect(await shownText(page)).not.toBe('');",
            `if (!${String((0,_phrase_js__WEBPACK_IMPORTED_MODULE_2__/* .patternOf */ .Id)(against))}.test(await shownText(page))) return;`,
        ];
        return { beforeLast: { action: 'open', lines }, after, helpers: [_shown_js__WEBPACK_IMPORTED_MODULE_3__/* .SHOWN_IN_TEST */ .V] };
    },
};


/***/ }),

/***/ 64012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ isMeant),
/* harmony export */   YL: () => (/* binding */ requestSent),
/* harmony export */   nT: () => (/* binding */ isCall)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _proof_checks_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69346);
/* harmony import */ var _proof_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36300);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96568);
/* harmony import */ var _phrase_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86531);





/** Whether a request is one for the app's data or pages, and no script, picture or beacon. */
function isCall(request, site) {
    const asks = ['fetch', 'xhr', 'document'].includes(request.type) && !request.speculative;
    return asks && site.isApp(request.url) && !(0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .isTelemetry */ .sL)(request);
}
function isMeant({ method, path }, request) {
    const [wanted, actual] = [path.split('/'), new URL(request.url).pathname.split('/')];
    const fits = wanted.length === actual.length && wanted.every((part, at) => part === '*' || part === actual[at]);
    return fits && request.method === method;
}
/** Query and body as they came and decoded, since a form's `+` is a space and JSON's is not. */
function contentOf(url, body = '') {
    const raw = `${url.search} ${body}`;
    return (0,_phrase_js__WEBPACK_IMPORTED_MODULE_4__/* .plain */ .pj)(`${raw} ${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(raw.replaceAll('+', ' '))}`);
}
/** A write counts whichever step sent it. A read must come from the last, since loading the page sends most of them. */
const requestSent = {
    failsOnAbsence: true,
    async check(expectation, trial) {
        const { method, containing, incomplete } = expectation;
        const writes = [];
        const stopListening = trial.session.guard.intercept((request) => {
            if (trial.site.isApp(request.url.href) && isMeant(expectation, request))
                writes.push(contentOf(request.url, request.body.toString()));
            return undefined;
        });
        try {
            const played = await trial.play();
            const last = played.reactions.at(-1) ?? (await played.page.events());
            const late = await played.page.aftermath('hurry');
            const calls = [...last.requests, ...(late?.requests ?? [])].filter((request) => isCall(request, trial.site));
            const reads = calls.filter((call) => isMeant(expectation, call)).map(({ url }) => contentOf(new URL(url)));
            const sent = method === 'GET' ? reads : writes;
            if (sent.some((content) => containing === undefined || (0,_phrase_js__WEBPACK_IMPORTED_MODULE_4__/* .patternOf */ .Id)(containing).test(content)))
                return 'holds';
            if (sent.length > 0)
                return incomplete ? 'fails' : 'unknown';
            // The model only guessed the address of a request that it never saw.
            const isLike = (call) => (call.method === 'GET') === (method === 'GET');
            return incomplete || calls.some(isLike) ? 'unknown' : await (0,_proof_checks_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .ifFinished */ .MZ)('fails', played, trial);
        }
        finally {
            stopListening();
        }
    },
    write({ method, path, containing }) {
        const listener = `const sent: string[] = [];
page.on('request', (request) => {
  if (!(${(0,_proof_code_js__WEBPACK_IMPORTED_MODULE_2__/* .goesToEndpointCode */ .Io)({ method, path })})) return;
  const raw = \`\${new URL(request.url()).search} \${request.postData() ?? ''}\`;
  sent.push(\`\${raw} \${unescape(raw.replaceAll('+', ' '))}\`.normalize('NFKC'));
});`;
        return {
            imports: ["import { unescape } from 'node:querystring';"],
            before: [listener],
            ...(method === 'GET' && { beforeLast: { lines: ['sent.length = 0;'] } }),
            after: [
                (0,_proof_code_js__WEBPACK_IMPORTED_MODULE_2__/* .comment */ .Im)(`It should send ${method} ${path}${containing === undefined ? '' : `, containing: ${containing}`}`),
                containing === undefined
                    ? 'await expect.poll(() => sent.length).toBeGreaterThan(0);'
                    : `await expect.poll(() => sent.join('\\n')).toMatch(${String((0,_phrase_js__WEBPACK_IMPORTED_MODULE_4__/* .patternOf */ .Id)(containing))});`,
            ],
        };
    },
};


/***/ }),

/***/ 86531:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ patternOf),
/* harmony export */   T5: () => (/* binding */ occurrences),
/* harmony export */   Xo: () => (/* binding */ phraseKey),
/* harmony export */   au: () => (/* binding */ isPhrase),
/* harmony export */   g: () => (/* binding */ differOnlyInNumbers),
/* harmony export */   pj: () => (/* binding */ plain)
/* harmony export */ });
/** Scripts that put no spaces between words, so that any character may begin or end one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NUMBER = String.raw `\d+(?:[.,]\d+)*`;
/** Without the look-ahead, a list such as `1,2,3` could be shared among a phrase's numbers in every possible way. */
const WHOLE_NUMBER = String.raw `${NUMBER}(?![.,]?\d)`;
const TOKEN = new RegExp(String.raw `${NUMBER}|[\p{L}\p{M}]+|[^\s|]`, 'gu');
/** A snapshot puts `|` between the cells of a row. */
const GAP = String.raw `[\s|]`;
/** A model seldom copies the typographer's form. */
const ALIKE = ["'‘’", '"“”', '-‐‑–—−'];
/** Text as it is compared: in one Unicode form, and without characters that take no room. */
function plain(text) {
    return text.normalize('NFKC').replace(/\p{Cf}/gu, '');
}
function tokensOf(phrase) {
    return plain(phrase).match(TOKEN) ?? [];
}
const isNumber = (token = '') => /^\d/.test(token);
const isWord = (token = '') => /^\p{L}/u.test(token) && !UNSPACED.test(token);
/** `45.00` and `45` are one amount. Three zeros may be thousands. */
const withoutCents = (number) => number.replace(/[.,]00?$/, '');
/** Whether there is anything to look for. */
function isPhrase(phrase) {
    return tokensOf(phrase).length > 0;
}
/**
 * Finds a phrase in `plain` text whatever its case and spacing, but only as whole words and numbers: `3` is not in
 * `30`, `3.5` or `-3`. Its source is safe to write into a test as a literal.
 */
function patternOf(phrase, numbers = 'same') {
    const tokens = tokensOf(phrase);
    const parts = tokens.map((token, index) => {
        const gap = index === 0 ? '' : `${GAP}${isNumber(token) && isNumber(tokens[index - 1]) ? '+' : '*'}`;
        if (!isNumber(token))
            return gap + escaped(token);
        return gap + (numbers === 'any' ? WHOLE_NUMBER : `${escaped(withoutCents(token))}(?:[.,]00?)?`);
    });
    const [first, last] = [tokens[0], tokens.at(-1)];
    const start = isNumber(first) ? String.raw `(?<!\d[.,]?|(?<!\w)[-−])` : isWord(first) ? String.raw `(?<!\p{L})` : '';
    const end = isNumber(last) ? String.raw `(?![.,]?\d)` : isWord(last) ? String.raw `(?!\p{L})` : '';
    return new RegExp(tokens.length > 0 ? start + parts.join('') + end : '(?!)', 'iu');
}
function occurrences(pattern, text) {
    return text.match(new RegExp(pattern, 'giu')) ?? [];
}
/** The same for all phrases that match the same text. */
function phraseKey(phrase, numbers = 'same') {
    const keyOf = (token) => {
        if (isNumber(token))
            return numbers === 'any' ? '0' : withoutCents(token);
        return ALIKE.find((forms) => forms.includes(token))?.[0] ?? token.toLowerCase();
    };
    return tokensOf(phrase).map(keyOf).join(' ');
}
/** Then the second was worked out, and is no guess at a wording. */
function differOnlyInNumbers(a, b) {
    return phraseKey(a, 'any') === phraseKey(b, 'any');
}
function escaped(token) {
    const forms = ALIKE.find((group) => group.includes(token));
    const source = (forms ?? token).replace(/[^\p{L}\p{N}:,%#@!=;&~_<>€£¥]/gu, (character) => /[$()*+./?[\\\]^{}]/.test(character) ? `\\${character}` : `\\u{${character.codePointAt(0)?.toString(16)}}`);
    return forms ? `[${source}]` : source;
}


/***/ }),

/***/ 98093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ SHOWN_IN_TEST),
/* harmony export */   m: () => (/* binding */ readShown)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);

function readShown(tab, pattern) {
    return (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(tab, walk, pattern?.source);
}
/** Runs in the page. `SHOWN_IN_TEST` must read the same. */
function walk(kit, source) {
    const plain = (words) => words.normalize('NFKC').replace(/\p{Cf}/gu, '');
    const pieces = [];
    const names = [];
    const values = [];
    const floating = [];
    let text = '';
    function visit(element) {
        const { display, visibility, opacity, position } = getComputedStyle(element);
        if (opacity === '0' || (display !== 'contents' && !element.checkVisibility()))
            return;
        const add = (words) => {
            if (visibility !== 'visible')
                return;
            text += plain(words ?? '').replace(/\s+/g, ' ');
            pieces.push({ end: text.length, element });
        };
        const edge = /^(?:inline|contents)$/.test(display) && element.localName !== 'br' ? '' : '\n';
        names.push(...['aria-label', 'alt', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []));
        if (element.matches('select'))
            names.push(...Array.from(element.options, (one) => one.text));
        if (element.matches('select, textarea, input:not([type=password])')) {
            const { value, checked } = element;
            values.push(`[${checked ? 'x' : ''}] ${value}`);
        }
        if (element.matches('select, textarea'))
            return;
        const from = text.length;
        text += edge;
        if (element.matches('input:is([type=submit], [type=button], [type=reset])'))
            add(element.getAttribute('value'));
        const slotted = element.localName === 'slot' ? element.assignedNodes() : [];
        const inner = element.contentDocument ?? element.shadowRoot ?? element;
        const isFolded = element.matches('details:not([open])');
        for (const node of slotted.length > 0 ? slotted : inner.childNodes) {
            if (node.nodeType === Node.ELEMENT_NODE)
                visit(node);
            else if (node.nodeType === Node.TEXT_NODE && !isFolded)
                add(node.nodeValue);
        }
        text += edge;
        if (position === 'fixed' && floats(element))
            floating.push([from, text.length]);
    }
    function floats(element) {
        const { width, height } = element.getBoundingClientRect();
        return width * height < (innerWidth * innerHeight) / 3 && !element.matches('dialog:modal, [aria-modal=true]');
    }
    visit(document.documentElement);
    const match = source === undefined ? null : new RegExp(source, 'iu').exec(text);
    const around = (offset) => {
        const piece = pieces.find(({ end }) => end > offset);
        return piece ? kit.lineage(piece.element) : [];
    };
    const atEnd = match ? around(match.index + match[0].length - 1) : [];
    const holder = match ? around(match.index).find((element) => atEnd.includes(element)) : undefined;
    const blank = (rest, [from, to]) => rest.slice(0, from).padEnd(to, '\n') + rest.slice(to);
    const lines = [...floating.reduce(blank, text).split('\n'), ...values].map((line) => kit.tidy(line, Infinity));
    return {
        text,
        names: plain(names.join('\n')),
        screen: lines.filter(Boolean),
        selector: holder && kit.selectorOf(holder),
        isInItem: holder && kit.isInItem(holder),
    };
}
const SHOWN_IN_TEST = String.raw `/** The text that a user sees and, if asked for, what controls and pictures are called. */
function shownText(page: Page, { withNames = false } = {}) {
  return page.evaluate((withNames) => {
    const names: string[] = [];
    function textOf(element: Element): string {
      const { display, visibility, opacity } = getComputedStyle(element);
      if (opacity === '0' || (display !== 'contents' && !element.checkVisibility())) return '';
      names.push(...['aria-label', 'alt', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []));
      if (element.matches('select')) names.push(...Array.from((element as HTMLSelectElement).options, (one) => one.text));
      if (element.matches('select, textarea')) return '';
      const slotted = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
      const inner = (element as HTMLIFrameElement).contentDocument ?? element.shadowRoot ?? element;
      const showsOwn = visibility === 'visible' && !element.matches('details:not([open])');
      const parts = Array.from<Node>(slotted.length > 0 ? slotted : inner.childNodes).map((node) => {
        if (node.nodeType === Node.ELEMENT_NODE) return textOf(node as Element);
        return node.nodeType === Node.TEXT_NODE && showsOwn ? node.nodeValue : '';
      });
      if (showsOwn && element.matches('input:is([type=submit], [type=button], [type=reset])')) parts.push(element.getAttribute('value'));
      return /^(?:inline|contents)$/.test(display) && element.localName !== 'br' ? parts.join('') : ' ' + parts.join('') + ' ';
    }
    const text = [textOf(document.documentElement), ...(withNames ? names : [])].join(' ');
    return text.normalize('NFKC').replace(/\p{Cf}/gu, '').replace(/\s+/g, ' ').trim();
  }, withNames);
}`;


/***/ }),

/***/ 60236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ closeDialog)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63467);
/* harmony import */ var _probes_overlay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69819);


const BACKDROP_MS = 3000;
/** Tries Escape, each close control and the backdrop, until the dialog is gone. */
async function closeDialog(page, selector, closers) {
    const options = { awaitContent: false, timeoutMs: 0 };
    const look = async () => (await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_0__/* .inPage */ .t)(page.tab, _probes_overlay_js__WEBPACK_IMPORTED_MODULE_1__/* .readOverlay */ .r)).dialog;
    const first = await look();
    if (first?.selector !== selector)
        return { outcome: 'unknown' };
    const ways = [
        { action: 'press', key: 'Escape' },
        ...closers.map((closer) => ({ action: 'click', ...closer })),
    ];
    for (const by of ways) {
        const reaction = await page.act(by, options).catch(() => undefined);
        if (!reaction || reaction.navigation || reaction.dialogs.length > 0)
            return { outcome: 'unknown' };
        if (reaction.requests.some(({ held }) => held))
            return { outcome: 'unknown' };
        if (await look())
            await page.aftermath('hurry', options);
        const now = await look();
        if (!now)
            return { outcome: 'closed', by };
        if (JSON.stringify(now) !== JSON.stringify(first))
            return { outcome: 'unknown' };
    }
    await page.tab.evaluate(_probes_overlay_js__WEBPACK_IMPORTED_MODULE_1__/* .clickBackdrop */ .p);
    await page.calm(BACKDROP_MS);
    await page.act({ action: 'press', key: 'Shift' }, options);
    return (await look()) ? { outcome: 'stuck' } : { outcome: 'closed' };
}


/***/ }),

/***/ 44438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ actWatched),
  f: () => (/* binding */ hadEffect)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/controls/play.js
var play = __webpack_require__(2101);
;// CONCATENATED MODULE: ./src/scout/controls/probes/effects.js
/** Runs in the page: starts noting everything that the next click does there, in frames and shadow roots too. */
function watchEffects(kit) {
    const KEY = Symbol.for('outrider.effects');
    const known = Reflect.get(window, KEY);
    if (known)
        return known.observe();
    const CALLS = {
        Storage: 'setItem removeItem clear',
        IDBObjectStore: 'add put delete clear',
        Clipboard: 'write writeText read readText',
        Document: 'execCommand exitFullscreen',
        Navigator: 'share vibrate',
        History: 'pushState replaceState back forward go',
        Element: 'requestFullscreen requestPointerLock scrollIntoView scrollTo scrollBy animate',
        HTMLElement: 'focus',
        HTMLInputElement: 'showPicker select',
        HTMLMediaElement: 'play pause load',
        AudioScheduledSourceNode: 'start',
        AudioBufferSourceNode: 'start',
        SpeechSynthesis: 'speak cancel',
        MediaDevices: 'getUserMedia getDisplayMedia',
        Geolocation: 'getCurrentPosition watchPosition',
        ServiceWorkerContainer: 'register',
        CanvasRenderingContext2D: 'clearRect fillRect fill stroke fillText drawImage putImageData',
        WebGLRenderingContext: 'drawArrays drawElements',
        WebGL2RenderingContext: 'drawArrays drawElements',
        CSSStyleSheet: 'insertRule deleteRule replace replaceSync',
        WebSocket: 'send close',
        Worker: 'postMessage',
        BroadcastChannel: 'postMessage',
    };
    const OWN_CALLS = 'scroll scrollTo scrollBy setInterval clearInterval postMessage close showOpenFilePicker showSaveFilePicker';
    const EVENTS = 'input change invalid reset toggle copy beforeprint volumechange ratechange seeking';
    /** What a design system does to any button that is pressed. */
    const PRESS = /ripple|data-(?:focus|hover|press|active)|focus-visible|(?:cdk|mouse)-focused/i;
    const [watched, background] = [new WeakSet(), new WeakSet()];
    const changed = new Set();
    const offsets = new Map();
    let [hasSigns, isIdle, pressed, before] = [false, true, undefined, ''];
    const sign = () => void (hasSigns ||= !isIdle);
    const offsetOf = (at) => at.scrollTop + at.scrollLeft;
    const documents = (root = document) => [
        root,
        ...kit.elements(root).flatMap((at) => {
            const inner = at.contentDocument;
            return inner ? documents(inner) : [];
        }),
    ];
    const everything = () => documents().flatMap((root) => kit.elements(root));
    const fieldsOf = () => everything().filter((at) => at.matches('input, select, textarea'));
    const values = () => document.cookie +
        fieldsOf()
            .map(({ value, checked }) => `${value} ${checked}`)
            .join();
    const observer = new MutationObserver((records) => {
        for (const { target, attributeName, addedNodes, removedNodes } of records) {
            const classes = [target, ...addedNodes, ...removedNodes].map((at) => at.getAttribute?.('class'));
            if (pressed?.closest('button, a')?.contains(target) && PRESS.test(`${attributeName} ${classes.join(' ')}`))
                continue;
            if (isIdle)
                background.add(target);
            else
                changed.add(target);
        }
    });
    function spy(owner, names) {
        for (const name of names.split(' ')) {
            const original = owner && Reflect.get(owner, name);
            if (!owner || typeof original !== 'function')
                continue;
            const apply = (call, self, args) => {
                sign();
                return Reflect.apply(call, self, args);
            };
            Reflect.set(owner, name, new Proxy(original, { apply }));
        }
    }
    function press(event) {
        if (!event.isTrusted)
            return;
        pressed = event.composedPath()[0];
        [hasSigns, isIdle, before] = [false, false, values()];
        changed.clear();
        // Bringing the control into view may be reported only after this.
        for (const at of kit.lineage(pressed))
            offsets.set(at, offsetOf(at));
        offsets.set(document.documentElement, offsetOf(document.documentElement));
    }
    function scrolled({ target }) {
        const pane = target.documentElement ?? target;
        if (offsets.get(pane) !== offsetOf(pane))
            sign();
    }
    function watchWindow(view) {
        for (const [name, methods] of Object.entries(CALLS))
            spy(Reflect.get(view, name)?.prototype, methods);
        spy(view, OWN_CALLS);
        spy(Reflect.get(view, 'Notification'), 'requestPermission');
        for (const type of EVENTS.split(' '))
            view.addEventListener(type, sign, true);
        view.addEventListener('pointerdown', press, true);
        view.addEventListener('scroll', scrolled, true);
    }
    const watch = {
        observe() {
            for (const root of [...documents(), ...everything().flatMap((at) => at.shadowRoot ?? [])]) {
                if (watched.has(root))
                    continue;
                watched.add(root);
                observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
                if ('defaultView' in root && root.defaultView)
                    watchWindow(root.defaultView);
            }
            // Until a press is seen, nothing can be said to have had no effect.
            hasSigns = true;
            isIdle = false;
        },
        idle: () => void (isIdle = true),
        read() {
            const activity = Reflect.get(window, Symbol.for('outrider.activity'));
            return {
                hasSigns: hasSigns || values() !== before,
                changedNodes: [...changed].filter((node) => !background.has(node)).length,
                isRestless: activity?.isRestless ?? false,
            };
        },
    };
    Reflect.set(window, KEY, watch);
    watch.observe();
}
/** Runs in the page. Undefined in a document that was not watched. */
function readEffects(thenIdle) {
    const watch = Reflect.get(window, Symbol.for('outrider.effects'));
    if (thenIdle)
        watch?.idle();
    return watch?.read();
}

;// CONCATENATED MODULE: ./src/scout/controls/effect.js





/** Long enough for a clock to tick again. */
const IDLE_MS = 1300;
/** More changes than this are not a clock's. */
const FEW_NODES = 6;
/** Does an action such that `hadEffect` can be asked afterwards. */
async function actWatched(page, action, options) {
    await (0,page_kit/* inPage */.t)(page.tab, watchEffects);
    return (0,play/* actPastObstacles */.t)(page, action, options);
}
/** Whether anything at all followed from the last watched action, beyond what the page does by itself. */
async function hadEffect(page, urlBefore, reactions) {
    const withoutBareHash = (url) => url.replace(/#!?$/, '');
    const isPlain = ({ url, navigation, errors, dialogs, downloads, popups, fileChoosers }) => withoutBareHash(url) !== withoutBareHash(urlBefore) ||
        navigation !== undefined ||
        errors.length + dialogs.length + downloads.length + popups + fileChoosers > 0;
    if (reactions.some(isPlain))
        return true;
    const requests = reactions.flatMap((reaction) => reaction.requests).filter(({ type }) => type !== 'ping');
    const effects = await page.tab.evaluate(readEffects, false);
    if (!effects || effects.hasSigns || effects.changedNodes > FEW_NODES)
        return true;
    if (effects.changedNodes + requests.length === 0)
        return false;
    if (!effects.isRestless)
        return true;
    const earlier = (await page.events()).requests.length;
    await page.tab.evaluate(readEffects, true);
    await (0,promises_.setTimeout)(IDLE_MS);
    const nameOf = ({ method, url }) => `${method} ${(0,template/* resourceKey */.ik)(url)}`;
    const polls = new Set((await page.events()).requests.slice(earlier).map(nameOf));
    const rest = await page.tab.evaluate(readEffects, false);
    return rest?.changedNodes !== 0 || requests.some((request) => !polls.has(nameOf(request)));
}


/***/ }),

/***/ 20071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ filled),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   dr: () => (/* binding */ keepsOrder),
/* harmony export */   lB: () => (/* binding */ isInTextOrder),
/* harmony export */   ql: () => (/* binding */ isInOrder)
/* harmony export */ });
const NOTHING = /^(?:[-–—?]?|n\/?a|none|never|unknown)$/i;
const AMOUNT = /^([-−(]?)([^\d\s.,(−-]{0,4}) ?([-−]?)(\d[\d.,' ]{0,24})([^\d]{0,12})$/;
const NUMERIC_DATE = /^(\d{1,4})[/.-](\d{1,2})[/.-](\d{1,4})(?:$|[ ,T])/;
const WORDED_DATE = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b.{0,8}\d{4}/i;
const MOST_GROUPS = 5;
const COLLATORS = [new Intl.Collator('en'), new Intl.Collator('en', { numeric: true, ignorePunctuation: true })];
/** The values that have a place in an order. */
function filled(values) {
    return values.filter((value) => !NOTHING.test(value));
}
function kindOf(values) {
    if (dateReadings(values).length > 0)
        return 'date';
    return numberReadings(values).length > 0 ? 'number' : 'text';
}
/** Whether the values are in order by any reasonable reading of what they are. */
function isInOrder(values, direction) {
    const kind = kindOf(values);
    if (kind === 'text')
        return isInTextOrder(values, direction);
    const readings = kind === 'date' ? dateReadings(values) : numberReadings(values);
    return readings.some((reading) => runs(reading, (a, b) => a - b, direction));
}
/** Also true of a few runs that are each in order, as with a pinned row, folders first, or groups. */
function keepsOrder(values, direction) {
    if (isInOrder(values, direction))
        return true;
    const kind = kindOf(values);
    if (!direction || kind === 'text' || isInTextOrder(values) || isInOrder(values))
        return false;
    const sign = direction === 'ascending' ? 1 : -1;
    const mostBreaks = Math.min(Math.max(Math.floor(values.length / 4) - 1, 1), MOST_GROUPS - 1);
    const breaksOf = (reading) => reading.filter((value, at) => sign * (value - (reading[at - 1] ?? value)) < 0);
    const readings = kind === 'date' ? dateReadings(values) : numberReadings(values);
    return readings.some((reading) => breaksOf(reading).length <= mostBreaks);
}
function isInTextOrder(values, direction) {
    const byCode = (a, b) => Number(a > b) - Number(a < b);
    const digits = values.map((value) => value.replace(/^\D{1,4}|,/g, ''));
    const comparisons = [byCode, ...COLLATORS.map((collator) => (a, b) => collator.compare(a, b))];
    return (comparisons.some((compare) => runs(values, compare, direction)) ||
        (kindOf(values) === 'number' && runs(digits, byCode, direction)));
}
function runs(values, compare, direction) {
    const steps = values.slice(1).map((value, at) => compare(value, values[at]));
    return ((direction !== 'descending' && steps.every((step) => step >= 0)) ||
        (direction !== 'ascending' && steps.every((step) => step <= 0)));
}
/** With a decimal point, with a decimal comma, and as versions. None if the units differ. */
function numberReadings(values) {
    const parts = values.map((value) => AMOUNT.exec(value));
    const units = new Set(parts.map((part) => `${part?.[2]} ${part?.[5]?.replace(/s?\)?$/, '').trim()}`));
    if (parts.includes(null) || units.size > 1)
        return [];
    const read = (toNumber) => parts.map((part) => (part?.[1] || part?.[3] ? -1 : 1) * toNumber(part?.[4]?.replace(/[' ]/g, '') ?? ''));
    const all = (pattern) => parts.every((part) => pattern.test(part?.[4]?.replace(/[' ]/g, '') ?? ''));
    const asVersion = (digits) => digits.split('.').reduce((sum, part, at) => sum + Number(part) / 1e4 ** at, 0);
    return [
        all(/^\d+(?:,\d{2,3})*(?:\.\d+)?$/) && !all(/^\d+,\d\d$/) && read((digits) => Number(digits.replaceAll(',', ''))),
        all(/^\d+(?:\.\d{3})*(?:,\d+)?$/) && read((digits) => Number(digits.replaceAll('.', '').replace(',', '.'))),
        values.every((value) => /^v?\d+(?:\.(?:0|[1-9]\d*)){1,3}$/.test(value)) && read(asVersion),
    ].filter((reading) => reading !== false);
}
/** By day alone: the order within a day is not judged. */
function dateReadings(values) {
    const worded = values.map((value) => WORDED_DATE.test(value) ? Date.parse(value.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')) : NaN);
    const numbers = values.map((value) => NUMERIC_DATE.exec(value)?.slice(1).map(Number) ?? []);
    const read = (yearAt, monthAt, dayAt) => numbers.map((parts) => {
        const [year = NaN, month = NaN, day = NaN] = [parts[yearAt], parts[monthAt], parts[dayAt]];
        return month <= 12 && day <= 31 && year > 12 ? year * 10_000 + month * 100 + day : NaN;
    });
    return [worded, read(0, 1, 2), read(2, 0, 1), read(2, 1, 0)].filter((reading) => !reading.some(Number.isNaN));
}


/***/ }),

/***/ 15397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ mainWrite),
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   aF: () => (/* binding */ linger),
/* harmony export */   oS: () => (/* binding */ fillsIn),
/* harmony export */   zR: () => (/* binding */ wasHeld)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2101);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36397);



const POLL_MS = 50;
const MOST_POLLS = 100;
/** Shorter texts turn up anywhere by chance. */
const TELLING_LENGTH = 5;
/** Does the inputs that the page allows, since one choice may hide or lock another field, and then submits. */
async function attempt(page, wire, submission, answer, beforeAction) {
    const { submit } = submission;
    const untouched = await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab);
    const inputs = [];
    for (const input of submission.inputs) {
        await beforeAction?.(input);
        const reaction = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .actPastObstacles */ .t)(page, input, { timeoutMs: 0, awaitContent: false }).catch(() => undefined);
        if (reaction)
            inputs.push(input);
    }
    await beforeAction?.(submit);
    const before = inputs.length > 0 ? await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab) : untouched;
    await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .startWatching */ .Kh)(page.tab);
    wire.arm(answer, typedIn(inputs));
    // A spinner that stays is an answer too, so only requests and timers are waited for.
    const options = { timeoutMs: 0, awaitContent: false, ...(answer === 'wait' && { ignores: mayWrite }) };
    const reaction = await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .actPastObstacles */ .t)(page, submit, options);
    if (answer === 'wait')
        await untilHeard(wire, reaction.requests.filter(mayWrite));
    const after = await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab, typedIn(inputs));
    return { inputs, submit, untouched, before, after, reaction, writes: wire.writes, hasSocket: wire.hasSocket };
}
/** The attempt once the page's longer timers have fired too: a slow rollback, a last retry, a late message. */
async function linger(page, wire, tried) {
    const late = await page.aftermath('hurry', { awaitContent: false });
    if (!late)
        return tried;
    const { requests, errors, dialogs } = tried.reaction;
    const reaction = {
        ...tried.reaction,
        requests: [...requests, ...late.requests],
        errors: [...errors, ...late.errors],
        dialogs: [...dialogs, ...late.dialogs],
    };
    const after = await (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .look */ .Op)(page.tab, typedIn(tried.inputs));
    // Hurrying cuts short the time for which a message would have stayed.
    const passed = [
        ...after.passed,
        ...tried.after.passed,
        ...tried.after.lines.map((line) => ({ ...line, shownMs: Infinity })),
    ];
    const known = new Set([...tried.before.lines, ...after.lines].map(({ text }) => text));
    return {
        ...tried,
        reaction,
        writes: wire.writes,
        after: { ...after, passed: passed.filter(({ text }) => !known.has(text)) },
    };
}
function fillsIn(inputs) {
    return inputs.filter((step) => step.action === 'fill').filter(({ value }) => value.length >= TELLING_LENGTH);
}
/** The write that a submission is about: the one that carries what was typed, or else the first. */
function mainWrite({ writes, inputs }) {
    const words = typedIn(inputs).flatMap((text) => /\w+/.exec(text) ?? []);
    return writes.find(({ body }) => words.some((word) => body.includes(word))) ?? writes[0];
}
/** The `writes` setting kept it from the app. */
function wasHeld({ reaction }, write) {
    return reaction.requests.some(({ held, url }) => held && url === write.url);
}
function typedIn(inputs) {
    return fillsIn(inputs).map(({ value }) => value);
}
function mayWrite({ method }) {
    return method !== 'GET' && method !== 'OPTIONS';
}
/** The page was not kept waiting for these requests, so they may still be on their way to the guard. */
async function untilHeard(wire, requests) {
    const waiting = requests.filter(({ state }) => state === 'waiting');
    const heard = () => wire.sent.filter(({ url }) => waiting.some((request) => request.url === url)).length;
    for (let polls = 0; polls < MOST_POLLS && heard() < waiting.length; polls++)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(POLL_MS);
}


/***/ }),

/***/ 78948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ firstEmptied),
/* harmony export */   NR: () => (/* binding */ submitTwice),
/* harmony export */   _w: () => (/* binding */ probeWrite),
/* harmony export */   c0: () => (/* binding */ judgeFailure)
/* harmony export */ });
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63467);
/* harmony import */ var _clues_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89030);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15397);
/* harmony import */ var _bench_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93950);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41743);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36397);
/* harmony import */ var _rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61992);
/* harmony import */ var _rules_false_success_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16201);
/* harmony import */ var _rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50821);
/* harmony import */ var _rules_silent_submit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55012);










/** These do their work in the browser, and whatever they send is only a note about it. */
const WORKS_LOCALLY = /\b(?:copy|share|print|download|export|dismiss|close|accept|theme|mode)\b/i;
/** Fails and delays the write that a click on a lone button sends. The session's page is gone afterwards. */
async function probeWrite(expedition, session, approach, click) {
    const isWanted = expedition.isOn('false-success') || expedition.isOn('double-submit');
    if (!isWanted || click.action !== 'click' || WORKS_LOCALLY.test(click.label))
        return;
    await _bench_js__WEBPACK_IMPORTED_MODULE_2__/* .Bench */ .h.use(expedition, session, approach, async (bench) => {
        const page = await bench.restore();
        const failed = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(page, bench.wire, { inputs: [], submit: click }, 'fail');
        const write = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .mainWrite */ .BV)(failed);
        if (!write)
            return;
        await judgeFailure(bench, page, failed, write);
        if (!write.isNavigation && (0,_rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDuplicate */ .Du)(write, click.label) && !(0,_rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__/* .isRepeatable */ .su)(click.label))
            await submitTwice(bench, failed, write);
    });
}
/** Judges a page whose write has just failed. One cause is one finding, so the first rule that applies ends it. */
async function judgeFailure(bench, page, failed, write) {
    // The error page that a plain form gets is Outrider's own.
    if (write.isNavigation)
        return;
    const name = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointKey */ .r4)(write.endpoint);
    const file = (at, defect, ...more) => fileWrite(bench, at, defect, failed, write, [
        { action: 'intercept', endpoint: write.endpoint, answer: 'fail' },
        failed.submit,
        ...more,
    ]);
    const settled = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .linger */ .aF)(page, bench.wire, failed);
    const claimed = (0,_rules_false_success_js__WEBPACK_IMPORTED_MODULE_5__/* .falseSuccess */ .t)(settled, name);
    if (claimed) {
        const text = (0,_rules_false_success_js__WEBPACK_IMPORTED_MODULE_5__/* .successClaimed */ .h)(settled) ?? '';
        let [shown, selector] = [page, await (0,_look_js__WEBPACK_IMPORTED_MODULE_8__/* .selectorOfText */ .IW)(page.tab, text)];
        // A toast has gone by now, and is brought back for the picture.
        if (selector === undefined && settled !== failed) {
            await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)((shown = await bench.restore()), bench.wire, failed, 'fail');
            selector = await (0,_look_js__WEBPACK_IMPORTED_MODULE_8__/* .selectorOfText */ .IW)(shown.tab, text);
        }
        return file(shown, { ...claimed, selector: selector ?? selectorOf(failed) });
    }
    if (failed.inputs.length === 0)
        return;
    if ((0,_rules_silent_submit_js__WEBPACK_IMPORTED_MODULE_7__/* .hidesFailure */ .MJ)(settled))
        return file(page, (0,_rules_silent_submit_js__WEBPACK_IMPORTED_MODULE_7__/* .hiddenFailure */ .pm)(name, selectorOf(failed)));
    const lost = (0,_rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__/* .inputLost */ .X)(settled);
    if (lost.length === 0)
        return;
    const emptied = await firstEmptied(page, lost);
    if (emptied)
        return file(page, (0,_rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__/* .lostInput */ .v)(emptied, name));
    // A dialog that has closed may still have the text when it is opened again.
    const opener = bench.approach.steps.at(-1);
    if (opener?.action !== 'click' || !(await page.act(opener, { timeoutMs: 0 }).catch(() => undefined)))
        return;
    const reopened = await firstEmptied(page, lost);
    if (reopened)
        await file(page, (0,_rules_lost_input_js__WEBPACK_IMPORTED_MODULE_6__/* .lostInput */ .v)(reopened, name), opener);
}
async function submitTwice(bench, { inputs, submit }, write) {
    if (!bench.expedition.isOn('double-submit'))
        return;
    const twice = submit.action === 'click' ? { ...submit, action: 'double-click' } : { action: 'press', key: 'Enter', times: 2 };
    const page = await bench.restore();
    const held = await (0,_attempt_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(page, bench.wire, { inputs, submit: twice }, 'wait');
    const name = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointKey */ .r4)(write.endpoint);
    if (!(0,_rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__/* .isSentTwice */ .nL)(held.writes.filter(({ endpoint }) => (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .endpointKey */ .r4)(endpoint) === name)))
        return;
    const steps = [{ action: 'intercept', endpoint: write.endpoint, answer: 'wait' }, twice];
    await fileWrite(bench, page, (0,_rules_double_submit_js__WEBPACK_IMPORTED_MODULE_4__/* .doubleSubmit */ .k5)(name, selectorOf(held)), held, write, steps);
}
/** The first of these fields that is in view and no longer holds what was typed. */
async function firstEmptied(page, fills) {
    return fills[await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_9__/* .inPage */ .t)(page.tab, findEmptied, fills)];
}
function findEmptied(kit, fills) {
    return fills.findIndex(({ selector, label, value }) => {
        const field = kit.resolve(selector);
        return field && kit.isVisible(field) && kit.labelOf(field) === label && field.value !== value;
    });
}
function fileWrite(bench, page, defect, tried, write, steps) {
    const key = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_3__/* .defectKey */ .vE)(write.endpoint, bench.approach.place.route);
    const clues = (0,_clues_js__WEBPACK_IMPORTED_MODULE_0__/* .requestClues */ .I)(write, tried.reaction.requests, tried.before.url, bench.expedition.bounds.site);
    return bench.file(page, defect, key, [...tried.inputs, ...steps], clues);
}
function selectorOf({ inputs, submit }) {
    return [...inputs, submit].findLast((step) => 'selector' in step)?.selector;
}


/***/ }),

/***/ 61992:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BA: () => (/* binding */ MOMENT),
/* harmony export */   Du: () => (/* binding */ mayDuplicate),
/* harmony export */   Nt: () => (/* binding */ KEY_FIELD),
/* harmony export */   Yl: () => (/* binding */ KEY_HEADER),
/* harmony export */   k5: () => (/* binding */ doubleSubmit),
/* harmony export */   nL: () => (/* binding */ isSentTwice),
/* harmony export */   su: () => (/* binding */ isRepeatable)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41743);



const KEY_HEADER = /idempoten|dedup|request-id$/i;
const KEY_FIELD = /idempoten|dedup|nonce|(?:request|submission|client_?mutation|client)[_-]?(?:id|key|token)|uuid/i;
const MOMENT = /\d{4}-\d\d-\d\dT[\d:.]{8,15}Z|\b1\d{12}\b/g;
/** Lone buttons that are meant to be clicked again and again. On a form, "Next" or "Add another" may well create. */
const REPEATABLE = /^\P{L}*$|\b(?:increase|decrease|increment|decrement|plus|minus|more|less|another|one|like|love|clap|(?:up|down)?vote|star|favou?rite|follow|bookmark|pin|mark|toggle|count(?:er)?|clicks?|roll|next|previous|refresh|reload|retry|sync|load|show|view)\b|^[+−-] ?\d/iu;
/** Buttons whose write only asks, sets, or adds up in plain sight. */
const HARMLESS_LABEL = /^(?:search|find|look ?up|filter|preview|check(?! ?(?:out|in))|validate|verify|calculate|estimate|convert|translate|update|rename|set|save (?:changes|settings|preferences))\b|\bto (?:cart|basket|bag)\b/i;
const HARMLESS_NAME = /\b(?:update|upsert|set|edit|rename|search|preview|validate|calculate|estimate)\b|\b(?:settings|preferences|profile|read|seen)$/;
/** Whether sending this write twice could do harm. PUT, PATCH and DELETE come to the same the second time. */
function mayDuplicate({ endpoint: { method, path, operation } }, buttonLabel = '') {
    const name = (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(operation ?? path.split('/').findLast((part) => part !== '' && part !== '*') ?? '');
    return method === 'POST' && !HARMLESS_NAME.test(name) && !HARMLESS_LABEL.test(buttonLabel);
}
function isRepeatable(buttonLabel) {
    return REPEATABLE.test(buttonLabel);
}
/** Whether two of these writes, all still unanswered, are the same and give the server no key to tell so by. */
function isSentTwice(writes) {
    return writes.some((first, at) => writes.slice(at + 1).some((second) => contentOf(first) === contentOf(second) && !shareKey(first, second)));
}
function doubleSubmit(write, selector) {
    return {
        rule: 'double-submit',
        severity: 'medium',
        title: `Submitting twice in a row sends ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(write)} twice`,
        message: 'While the first request is under way, a second click or Enter sends the same one again, with no idempotency key, so it may be carried out twice.',
        selector,
        expectation: { kind: 'writes-once' },
    };
}
function contentOf({ endpoint, url, body, headers }) {
    const [, boundary] = /boundary=(.+)/.exec(headers['content-type'] ?? '') ?? [];
    return `${(0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointKey */ .r4)(endpoint)} ${url} ${boundary ? body.replaceAll(boundary, '') : body}`.replace(MOMENT, '');
}
function shareKey(first, second) {
    const inHeader = Object.entries(first.headers).some(([name, value]) => KEY_HEADER.test(name) && value === second.headers[name]);
    return inHeader || KEY_FIELD.test(`${first.url} ${first.body}`);
}


/***/ }),

/***/ 16201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ successClaimed),
/* harmony export */   t: () => (/* binding */ falseSuccess)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15397);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36397);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27964);





/** A message that is taken back sooner was an optimistic update. */
const READABLE_MS = 700;
/** With more new lines than this the page shows another view, in which "Created" may be a column's name. */
const FEW_LINES = 6;
/** A write that only notes that something was looked at. What the page shows then is that thing. */
const RECEIPT = /\b(?:read|seen|viewed|views?|visit(?:ed|s)?|opened)$/;
const RECEIPT_BODY = /"(?:is_?)?(?:(?:un)?read|seen|viewed)":/i;
/** The words with which a page passes off a failed write as done, if it does. */
function successClaimed(tried) {
    const { before, after, inputs, reaction } = tried;
    const said = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .linesSaid */ .vb)(tried);
    // An app that keeps the change in the browser may well send it later.
    const isKept = inputs.length > 0 ? after.storesTyped : after.storage !== before.storage;
    if (isKept || said.some(_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .hasReservation */ .Vh) || (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .hintsAtFailure */ .Oh)(tried) || onlyOpens(tried))
        return undefined;
    const standing = (0,_look_js__WEBPACK_IMPORTED_MODULE_4__/* .linesAdded */ .cG)(before.lines, after.lines);
    const alerts = said.filter(({ text }) => reaction.dialogs.some(({ message }) => message === text));
    const claim = [
        ...standing.filter((line) => isAnswer(line, standing.length, tried)),
        ...after.passed.filter(({ isNotice, shownMs }) => isNotice && shownMs >= READABLE_MS),
        ...alerts,
    ].find(_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .soundsSuccessful */ .v6);
    if (claim)
        return claim.text;
    // The entry has left its field and stands on the page like a saved one, with no word about it.
    if (said.some(({ isNotice }) => isNotice) || standing.some(({ text }) => /ing(?:…|\.{3})$/.test(text)))
        return undefined;
    const moved = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .fillsIn */ .oS)(inputs).filter(({ value }) => !after.values.includes(value));
    return moved.find(({ value }) => standing.some(({ text }) => text.includes(value)))?.value;
}
/** Whether a new line speaks of the submit, and is not just part of a view that it opened. */
function isAnswer({ text, isNotice, isHeading }, newLines, { inputs, submit, before, after }) {
    if ('label' in submit && inputs.length === 0 && submit.label.includes(text))
        return false;
    if (isNotice)
        return true;
    const hasMoved = before.url !== after.url;
    if (inputs.length === 0)
        return !hasMoved && !isHeading && newLines <= 2;
    // One word over another page is its name, as "Sent" is a folder's.
    if (hasMoved)
        return isHeading && /[ !]/.test(text);
    return isHeading || newLines <= FEW_LINES;
}
function onlyOpens({ inputs, writes }) {
    const isReceipt = ({ endpoint: { path, operation }, body }) => RECEIPT.test((0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z)(operation ?? path)) || RECEIPT_BODY.test(body);
    return inputs.length === 0 && writes.length > 0 && writes.every(isReceipt);
}
function falseSuccess(tried, write) {
    const text = successClaimed(tried);
    if (text === undefined)
        return undefined;
    return {
        rule: 'false-success',
        severity: 'high',
        title: `A failed ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(write)} is shown as a success`,
        message: `When the server answers with an error, the page shows ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text)} and no error, so visitors believe that it worked.`,
        expectation: { kind: 'no-false-success', text },
    };
}


/***/ }),

/***/ 50821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ inputLost),
/* harmony export */   v: () => (/* binding */ lostInput)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _forms_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48212);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15397);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36397);




/** A careful form forgets these. */
const SECRET = /pass(?:word|phrase|code)|\b(?:card|cv[cv]|pin|otp|captcha|secret|token|code)\b/i;
/** What was typed and is now neither in a field nor anywhere else on the page. */
function inputLost({ inputs, untouched, before, after }) {
    const shown = (0,_look_js__WEBPACK_IMPORTED_MODULE_3__/* .linesAdded */ .cG)(untouched.lines, after.lines);
    return (0,_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .fillsIn */ .oS)(inputs)
        .filter(({ value, label }) => before.values.includes(value) && value !== _forms_values_js__WEBPACK_IMPORTED_MODULE_1__/* .SAMPLE_PASSWORD */ .N6 && !SECRET.test(label))
        .filter(({ value }) => !after.values.includes(value) && !shown.some(({ text }) => text.includes(value)));
}
/** `emptied` is a field that lost its text and is in view, so that it is not merely put away for now. */
function lostInput(emptied, write) {
    const { selector, label, value } = emptied;
    return {
        rule: 'lost-input',
        severity: 'medium',
        title: `What was typed is lost when ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(write)} fails`,
        message: `When the server answers with an error, ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label || selector)} no longer holds what was typed, so visitors have to type it again.`,
        selector,
        expectation: { kind: 'input-kept', selector, value },
    };
}


/***/ }),

/***/ 55012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ hidesFailure),
/* harmony export */   hm: () => (/* binding */ ignoredSubmit),
/* harmony export */   pi: () => (/* binding */ isIgnored),
/* harmony export */   pm: () => (/* binding */ hiddenFailure)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _look_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36397);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27964);



const AT_WORK = /ing\b.{0,30}(?:…|\.{3})$|^please wait/i;
const OCCASIONS = {
    empty: 'with its fields empty',
    invalid: 'with an invalid value',
    valid: 'with every field filled in',
};
/** No request, no message, no validation by the browser and no change. */
function isIgnored(tried) {
    const { untouched, before, after, reaction, hasSocket } = tried;
    const { requests, errors, addresses, popups, downloads, fileChoosers, dialogs } = reaction;
    const effects = [...requests, ...errors, ...addresses, ...downloads, ...dialogs].length + popups + fileChoosers;
    if (effects > 0 || hasSocket || after.paints || after.isInField || after.flagsField)
        return false;
    // A form that answered while it was being filled has nothing to add.
    const hadAnswered = (0,_look_js__WEBPACK_IMPORTED_MODULE_2__/* .linesAdded */ .cG)(untouched.lines, before.lines).some(({ text }) => !/^\d+ ?(?:\/|of|char)/.test(text));
    return !hadAnswered && after.passed.length === 0 && after.storage === before.storage && looksTheSame(tried);
}
/** The write failed, and the page is as it was. */
function hidesFailure(tried) {
    const said = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .linesSaid */ .vb)(tried).filter(({ text }) => !AT_WORK.test(text));
    return said.length === 0 && !tried.after.flagsField && looksTheSame(tried);
}
function ignoredSubmit({ submit }, filling) {
    const button = 'selector' in submit ? submit : undefined;
    return {
        rule: 'silent-submit',
        severity: filling === 'valid' ? 'high' : 'medium',
        title: `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(button?.label || 'Submit')} does nothing, and does not say why`,
        message: `Submitting this form ${OCCASIONS[filling]} sends no request, shows no message and changes nothing on the page.`,
        selector: button?.selector,
        expectation: { kind: 'submit-answered' },
    };
}
function hiddenFailure(write, selector) {
    return {
        rule: 'silent-submit',
        severity: 'low',
        title: `The form says nothing when ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(write)} fails`,
        message: 'When the server answers with an error, the page stays as it was, so visitors cannot tell whether it worked.',
        selector,
        expectation: { kind: 'submit-answered' },
    };
}
function looksTheSame({ before, after }) {
    const [was, is] = [before, after].map(({ url, shape, values, lines }) => JSON.stringify([url, shape, values, lines.map(({ text }) => text)]));
    return was === is;
}


/***/ }),

/***/ 35686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ typing),
/* harmony export */   aU: () => (/* binding */ fillingsFor),
/* harmony export */   nD: () => (/* binding */ withReplaced),
/* harmony export */   yc: () => (/* binding */ submissionOf)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48212);

const PATTERN_MS = 3000;
const CHOICES = /^(?:checkbox|radio|select|listbox|file|range)$/;
const CONSENT = /\b(?:agree|accept|terms|consent|confirm|acknowledge|understand)\b/;
async function fillingsFor(tab, { fields }) {
    const offers = fields.map((field) => ({ pattern: field.pattern, values: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .fittingValues */ .mX)(field) }));
    // A page's pattern may take any time to run, so it runs in the page.
    const values = await tab.evaluate(firstMatches, offers, PATTERN_MS);
    // Key presses go first, because a replay takes what comes before one as the way to the form.
    const valid = [
        ...fields.filter(({ type }) => type === 'listbox').flatMap(chooseFirst),
        ...fields.flatMap((field, at) => fill(field, values[at] ?? '')),
    ];
    const typed = fields.filter(isTyped);
    const wrong = typed.flatMap((field) => typing(field, (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .unfittingValue */ ._r)(field)));
    return {
        valid,
        empty: typed.length > 0 ? typed.flatMap((field) => typing(field, field.isFilled ? '' : undefined)) : undefined,
        invalid: wrong.length > 0 ? withReplaced(valid, wrong) : undefined,
    };
}
/** The steps, with others in place of those for the same fields. */
function withReplaced(steps, others) {
    const fieldOf = (step) => ('selector' in step ? step.selector : undefined);
    return [...steps.filter((step) => !others.some((other) => fieldOf(other) === fieldOf(step))), ...others];
}
/** A click on the button or, without one, Enter in the last field that takes it. */
function submissionOf({ submit, fields }, inputs) {
    if (submit)
        return { inputs, submit: { action: 'click', ...submit } };
    const last = fields.filter((field) => isTyped(field) && field.type !== 'textarea').slice(-1);
    const focus = last.map((field) => ({ action: 'focus', ...refOf(field) }));
    return { inputs: [...inputs, ...focus], submit: { action: 'press', key: 'Enter' } };
}
function typing(field, value) {
    return value === undefined ? [] : [{ action: 'fill', ...refOf(field), value }];
}
function isTyped({ type }) {
    return !CHOICES.test(type);
}
function fill(field, value) {
    const { type, isFilled, isRequired, options } = field;
    // What the app put there is valid. Plain text is still replaced, so that there is something to save.
    if (isFilled && !/^(?:text|textarea|search)$/.test(type))
        return [];
    if (isTyped(field))
        return typing(field, value);
    if (type === 'file')
        return [{ action: 'upload', ...refOf(field), file: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .fileFor */ .Yy)(field) }];
    if (type === 'select')
        return options.slice(0, 1).map((option) => ({ action: 'select', ...refOf(field), option }));
    const isWanted = type === 'radio' || (type === 'checkbox' && (isRequired || CONSENT.test((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(field))));
    return isWanted ? [{ action: 'check', ...refOf(field), checked: true }] : [];
}
/** Its options exist only while it is open. The arrow opens it on the first, as ARIA's pattern has it. */
function chooseFirst(field) {
    return [
        { action: 'focus', ...refOf(field) },
        { action: 'press', key: 'ArrowDown' },
        { action: 'press', key: 'Enter' },
    ];
}
function refOf({ selector, label, role }) {
    return { selector, label, ...(role && { role }) };
}
/** Runs in the page. */
function firstMatches(offers) {
    const input = document.createElement('input');
    return offers.map(({ pattern, values }) => {
        const fits = (value) => !Object.assign(input, { pattern, value }).validity.patternMismatch;
        return (pattern === '' ? undefined : values.find(fits)) ?? values[0];
    });
}


/***/ }),

/***/ 69410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KJ: () => (/* binding */ markerInputs),
/* harmony export */   YI: () => (/* binding */ markupInjection),
/* harmony export */   Yj: () => (/* binding */ renderedInput),
/* harmony export */   tl: () => (/* binding */ MARKER)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63467);
/* harmony import */ var _faults_attempt_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15397);
/* harmony import */ var _faults_look_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36397);
/* harmony import */ var _fillings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35686);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48212);







/** An element that does nothing, and that a sanitiser which allows some markup still removes. */
const MARKER = 'x-sample';
/**
 * Types a marker into each field that takes free text. The stars show whether it is read as Markdown, and the letters
 * between them tell it from one that another form has stored.
 */
function markerInputs({ fields, identity }) {
    return fields.flatMap((field, at) => {
        const marker = `<${MARKER}>**${(0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(identity, at).slice(0, 4)}**</${MARKER}>`;
        const fits = field.maxLength < 0 || field.maxLength >= marker.length;
        return fits && (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .takesAnyText */ .OW)(field) && !field.takesMarkup ? (0,_fillings_js__WEBPACK_IMPORTED_MODULE_3__/* .typing */ .IW)(field, marker.padEnd(field.minLength, '.')) : [];
    });
}
/** The first of these inputs whose marker has become an element, and that element. */
async function renderedInput(tab, inputs) {
    const markers = await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_5__/* .pageKit */ .i)().with(_faults_look_js__WEBPACK_IMPORTED_MODULE_6__/* .lineKit */ .Bi).run(tab, findMarkers, MARKER);
    return (0,_faults_attempt_js__WEBPACK_IMPORTED_MODULE_2__/* .fillsIn */ .oS)(inputs)
        .flatMap((field) => markers.filter(({ text }) => field.value.includes(text)).map(({ selector }) => ({ field, selector })))
        .at(0);
}
function markupInjection({ label, selector }, shownIn) {
    return {
        rule: 'markup-injection',
        severity: 'high',
        title: `Markup typed into ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label || selector)} is rendered`,
        message: 'The typed text is put into the page as HTML without being escaped, so it could carry a script as well.',
        selector: shownIn,
        expectation: { kind: 'markup-escaped' },
    };
}
function findMarkers(kit, marker) {
    const EDITOR = '[contenteditable], [class*=markdown i]';
    return kit
        .everything()
        .filter((at) => at.localName === marker && !kit.closest(at, EDITOR))
        .filter((at) => /^\*\*\w+\*\*$/.test(at.textContent))
        .map((at) => ({ text: at.textContent, selector: kit.selectorOf(at) }));
}


/***/ }),

/***/ 48212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ SAMPLE_PASSWORD),
/* harmony export */   OW: () => (/* binding */ takesAnyText),
/* harmony export */   Yy: () => (/* binding */ fileFor),
/* harmony export */   _r: () => (/* binding */ unfittingValue),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   mX: () => (/* binding */ fittingValues)
/* harmony export */ });
/* harmony import */ var randexp__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88029);
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);


const SAMPLE_PASSWORD = 'Sample-Pass-7391!';
const SAMPLE_TEXT = 'Sample text';
const LONGEST = 2000;
/** By what a field is called, most specific first. The numbers are those set aside for examples and tests. */
const BY_NAME = [
    [/\be ?mail\b/, 'sample@example.com'],
    [/\b(?:tel|(?:tele)?phone|mobile|fax)\b/, '2025550123'],
    [/\b(?:url|website|homepage|link)\b/, 'https://example.com/sample'],
    [/\b(?:cvc|cvv|csc|security code)\b/, '123'],
    [/\b(?:cc exp|expiry|expiration|mm yy)\b/, '12/39'],
    [/\b(?:cc|card) ?(?:number|no|num)\b/, '4242424242424242'],
    [/\biban\b/, 'GB82WEST12345698765432'],
    [/\b(?:zip|post(?:al)? ?code)\b/, '12345'],
    [/\b(?:one time code|otp|verification code|pin)\b/, '123456'],
    [/\b(?:user ?name|login|handle|nickname|slug|subdomain)\b/, 'sampleuser'],
    [/\b(?:bday|birth\w*|dob)\b/, '1990-06-15'],
    [/\bdate\b/, '2039-06-15'],
    [/\byear\b/, '2020'],
    [/\bage\b/, '30'],
    [/\b(?:quantity|qty|amount|price|cost|count|guests|number of)\b/, '2'],
    [/\b(?:first|given) ?name\b/, 'Sample'],
    [/\b(?:(?:last|family) ?name|surname)\b/, 'Visitor'],
    [/\b(?:city|town|address level ?2)\b/, 'Sampletown'],
    [/\b(?:street|address)\b/, '1 Sample Street'],
    [/\bcountry\b/, 'United States'],
    [/\bname\b/, 'Sample Name'],
];
const BY_TYPE = {
    email: 'sample@example.com',
    tel: '2025550123',
    url: 'https://example.com/sample',
    password: SAMPLE_PASSWORD,
    textarea: 'Sample text, typed by an automated check of this form.',
};
/** For the start of something, and for its end. */
const MOMENTS = {
    date: ['2039-06-15', '2039-06-17'],
    'datetime-local': ['2039-06-15T10:00', '2039-06-17T11:00'],
    month: ['2039-06', '2039-07'],
    week: ['2039-W24', '2039-W25'],
    time: ['10:00', '11:00'],
};
const FILE_KINDS = ['png', 'jpg', 'pdf', 'csv', 'json', 'txt'];
function namesOf({ autocomplete, label, name, placeholder }) {
    return [autocomplete, label, name, label ? '' : placeholder].map(_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z).join(' ');
}
/** Values to type, best first. Only the browser can tell which of them match the field's pattern. */
function fittingValues(field) {
    if (field.type === 'number' || field.type === 'range')
        return [numberFor(field)];
    const moments = MOMENTS[field.type];
    if (moments)
        return [momentFor(field, moments)];
    const usual = textFor(field);
    if (field.pattern === '')
        return [sized(usual, field)];
    const variants = [usual, usual.replace(/\W/g, ''), usual.replace(/\W/g, '').toLowerCase(), field.placeholder];
    return [...variants.filter(Boolean).map((value) => sized(value, field)), ...spelledOut(field)];
}
/** Values that the field's own type or limits forbid, if it has any. */
function unfittingValue(field) {
    const { type, min, max, minLength } = field;
    if (type === 'email' || (type === 'text' && /\be ?mail\b/.test(namesOf(field))))
        return 'not-an-address';
    if (type === 'url')
        return 'not an address';
    if (type === 'number' && min !== '')
        return String(Number(min) - 1);
    if (type === 'number' && max !== '')
        return String(Number(max) + 1);
    if (minLength > 1)
        return 'x';
    return field.pattern === '' ? undefined : '?';
}
function takesAnyText(field) {
    return (/^(?:text|search|textarea)$/.test(field.type) &&
        field.pattern === '' &&
        /^Sample|Street$|^sampleuser$/.test(textFor(field)));
}
function fileFor({ accept }) {
    const wanted = accept.toLowerCase().replace('image/*', 'png').replace('jpeg', 'jpg');
    return `sample.${FILE_KINDS.find((kind) => wanted.includes(kind)) ?? /\.(\w{1,8})/.exec(wanted)?.[1] ?? 'txt'}`;
}
function textFor(field) {
    const { type, inputMode, autocomplete, placeholder } = field;
    if (/^(?:mm\/dd|dd\/mm)\/yyyy$/i.test(placeholder))
        return isBirth(field) ? '06/06/1990' : '06/06/2039';
    const named = (words) => BY_NAME.find(([name]) => name.test(words))?.[1];
    const known = BY_TYPE[type] ?? named((0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsOf */ .Z)(autocomplete)) ?? named(namesOf(field));
    if (/^(?:numeric|decimal)$/.test(inputMode))
        return known && /^\d/.test(known) ? known : '12';
    return known ?? BY_TYPE[inputMode] ?? SAMPLE_TEXT;
}
function sized(value, { minLength, maxLength }) {
    const padded = value.padStart(Math.min(minLength, LONGEST), /^\d+$/.test(value) ? '1' : 'sample');
    return maxLength > 0 ? padded.slice(0, maxLength).trim() : padded;
}
function numberFor(field) {
    const bound = (text, otherwise) => (Number.isFinite(parseFloat(text)) ? parseFloat(text) : otherwise);
    const [min, max] = [bound(field.min, -Infinity), bound(field.max, Infinity)];
    const step = bound(field.step, 1) > 0 ? bound(field.step, 1) : 1;
    const base = bound(field.min, 0);
    const wish = Math.min(Math.max(Number(textFor(field)) || 2, min), max);
    const onStep = base + Math.ceil((wish - base) / step - 1e-9) * step;
    return String(Number((onStep > max ? Math.max(onStep - step, min) : onStep).toFixed(8)));
}
/** These formats sort as text. */
function momentFor(field, [start, end]) {
    const isEnd = /\b(?:end|ends|to|until|out|return|departure)\b/.test(namesOf(field));
    const wish = isBirth(field) ? start.replace('2039', '1990') : isEnd ? end : start;
    if (field.min !== '' && (wish < field.min || field.step !== ''))
        return field.min;
    return field.max !== '' && wish > field.max ? (isEnd ? '' : field.min) || field.max : wish;
}
function isBirth(field) {
    return /\b(?:bday|birth\w*|dob)\b/.test(namesOf(field));
}
/** Texts made from the pattern itself, with few repeats and with more. */
function spelledOut({ pattern, minLength, maxLength }) {
    const repeats = [...pattern.matchAll(/\{(\d{1,12})|[+*]/g)].map(([, count = '8']) => Number(count) || 1);
    const isNested = /\)[{+*]/.test(pattern);
    const size = repeats.reduce((total, count) => (isNested ? total * count : total + count), 1);
    if (pattern.length > 300 || size > 50 * LONGEST)
        return [];
    try {
        const maker = new randexp__WEBPACK_IMPORTED_MODULE_1__(pattern);
        return [1, 4, 7]
            .map((pick) => Object.assign(maker, { randInt: (from, to) => Math.min(from + pick, to) }).gen())
            .filter((value) => value.length >= minLength && value.length <= (maxLength > 0 ? maxLength : LONGEST));
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 11754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ mouseOnlyControl),
/* harmony export */   x: () => (/* binding */ keyboardOperates)
/* harmony export */ });
/* harmony import */ var _controls_effect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44438);
/* harmony import */ var _inspect_clues_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2705);
/* harmony import */ var _proof_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36300);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47483);




/** `approach` leads to the control. The steps end with the click that shows what the keyboard misses. */
function mouseOnlyControl(control, { way, subject }, approach, url) {
    const { selector, label, role } = control;
    const lack = way === 'none' ? 'Tab never reaches it' : 'neither Enter nor Space does';
    return {
        rule: 'mouse-only-control',
        key: subject.signature,
        severity: 'medium',
        title: `${(0,_inspect_clues_js__WEBPACK_IMPORTED_MODULE_1__/* .mention */ .lE)(subject)} works only with a mouse`,
        message: `A click operates ${(0,_inspect_clues_js__WEBPACK_IMPORTED_MODULE_1__/* .mention */ .lE)(subject)}, but ${lack}, so a keyboard user cannot do what it does.`,
        viewport: 'desktop',
        selector,
        evidence: (0,_inspect_clues_js__WEBPACK_IMPORTED_MODULE_1__/* .openingTag */ .p8)(subject),
        helpUrl: 'https://www.w3.org/WAI/WCAG22/Understanding/keyboard.html',
        steps: [...approach, { action: 'click', selector, label, ...(role && { role }) }],
        expectation: { kind: 'keyboard-operates' },
        clues: (0,_inspect_clues_js__WEBPACK_IMPORTED_MODULE_1__/* .cluesFrom */ .Z0)(url, (0,_inspect_clues_js__WEBPACK_IMPORTED_MODULE_1__/* .markupOf */ .CE)(subject)),
    };
}
const keyboardOperates = {
    async check(_expectation, trial) {
        const click = trial.claim.steps.at(-1);
        if (click?.action !== 'click')
            return 'unknown';
        const { page } = await trial.play(trial.claim.steps.slice(0, -1));
        const [reach] = await (0,_reach_js__WEBPACK_IMPORTED_MODULE_3__/* .reachOf */ .x)(page.tab, [click]);
        if (reach?.way === 'native' || reach?.way === 'other-way')
            return 'holds';
        if (reach?.way === 'scripted') {
            await page.act({ ...click, action: 'focus' });
            for (const key of ['Enter', 'Space'])
                if (await changesPage(page, { action: 'press', key }))
                    return 'holds';
        }
        await trial.notes?.name(page, click.selector);
        // What pointing at it changes is not what a click does.
        await page.act({ ...click, action: 'hover' });
        return (await changesPage(page, click)) ? 'fails' : 'holds';
    },
    write(_expectation, script) {
        const click = script.claim.steps.at(-1);
        if (click?.action !== 'click')
            return undefined;
        return {
            steps: script.claim.steps.slice(0, -1),
            after: [
                `// The fix may be another element of the same name.
const focused = page.locator(':focus');
const control = focused.and(${script.locate(click)})${click.label ? `.or(focused.filter({ hasText: ${(0,_proof_code_js__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .eu)(click.label)} }))` : ''};
for (let presses = 0; presses < 300 && (await control.count()) === 0; presses++) await page.keyboard.press('Tab');
expect(await control.count(), 'Tab reaches the control').toBeGreaterThan(0);
let reacted = false;
page.on('request', () => (reacted = true)).on('dialog', (dialog) => (reacted = true) && dialog.dismiss().catch(() => {}));
const look = async () => page.url() + (await page.content().catch(() => ''));
const before = await look();
for (const key of ['Enter', 'Space']) {
  await page.keyboard.press(key);
  await quiet();
  reacted ||= (await look()) !== before;
  if (reacted) break;
}
expect(reacted, 'Enter or Space operates the control').toBe(true);`,
            ],
        };
    },
};
/** Keys and clicks are measured alike, so an effect that this cannot see never makes a finding. */
async function changesPage(page, action) {
    const url = page.tab.url();
    await page.tab.evaluate(countChanges);
    const reaction = await (0,_controls_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .actWatched */ .r)(page, action, { holdsWrites: true });
    const hasChanged = isEventful(reaction, url) || (await page.tab.evaluate(countChanges)) > 0;
    // On a page with a clock of its own, a key gets the benefit of the doubt and a click does not.
    return hasChanged && (action.action !== 'click' || (await (0,_controls_effect_js__WEBPACK_IMPORTED_MODULE_0__/* .hadEffect */ .f)(page, url, [reaction])));
}
function isEventful({ url, navigation, requests, dialogs, downloads, popups, fileChoosers }, from) {
    return (url !== from || !!navigation || requests.length + dialogs.length + downloads.length + popups + fileChoosers > 0);
}
/** Runs in the page: how often the document has changed since the last call. */
function countChanges() {
    const KEY = Symbol.for('outrider.changes');
    const known = Reflect.get(window, KEY);
    const tally = known ?? { count: 0 };
    if (!known) {
        const everything = { subtree: true, childList: true, characterData: true, attributes: true };
        new MutationObserver(() => tally.count++).observe(document, everything);
        Reflect.set(window, KEY, tally);
    }
    const { count } = tally;
    tally.count = 0;
    return count;
}


/***/ }),

/***/ 47483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ reachOf)
/* harmony export */ });
/* harmony import */ var _toolbox_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15334);

function reachOf(tab, controls) {
    const asked = controls.map(({ selector, label }) => ({ selector, label }));
    return (0,_toolbox_js__WEBPACK_IMPORTED_MODULE_0__/* .focusKit */ .h)().run(tab, readReach, asked);
}
/** Runs in the page. Every doubt counts as another way, because a false alarm costs more than a miss. */
function readReach(kit, controls) {
    const NATIVE = 'a[href], button, input, select, textarea, summary, video, audio, [contenteditable]';
    const GROUP = `[role=tablist], [role=menu], [role=menubar], [role=listbox], [role=tree], [role=grid], [role=treegrid],
    [role=radiogroup], [role=toolbar]`;
    const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';
    const NEEDS_NO_STOP = `canvas, label, [role=option], [role=slider], [role=separator], [aria-hidden=true], [accesskey],
    [aria-keyshortcuts], [role=application], [role=status], [role=alert], [draggable=true]`;
    const stops = kit.tabStops();
    const holdsStop = (box) => !!box && stops.some((stop) => kit.lineage(stop).includes(box));
    const plain = (words) => words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
    let names;
    const hasNamesake = (label) => plain(label) !== '' && (names ??= new Set(stops.map((stop) => plain(kit.labelOf(stop))))).has(plain(label));
    function isBackdrop(element) {
        const { width, height } = element.getBoundingClientRect();
        return width * height > 0.4 * innerWidth * innerHeight || /backdrop|overlay|scrim|toast/.test(kit.wordsOf(element));
    }
    /** Arrow keys move inside a group, and Escape closes a dialog. */
    function hasOtherKeys(element, label) {
        const group = kit.closest(element, GROUP);
        if (group && (holdsStop(group) || group.matches('[role=menu], [role=listbox]')))
            return true;
        const closes = /^(?:close|dismiss|cancel)?$|^x$/.test(plain(label));
        return kit.closest(element, '[tabindex="-1"]') === element || (closes && !!kit.closest(element, DIALOG));
    }
    /** A row or card with a link of its own, an icon beside a field, or a part of something that takes the focus. */
    function hasTwin(element, label) {
        const around = kit.lineage(element).slice(1);
        if (holdsStop(element) || around.some((at) => stops.includes(at)) || hasNamesake(label))
            return true;
        const near = around.slice(0, 2).filter((at) => !at.matches('html, body, main, form'));
        if (plain(label) === '' && near.some(holdsStop))
            return true;
        if (element.parentElement?.querySelector(':scope > :is(input, select, textarea)'))
            return true;
        const item = around.find((at) => at.matches('tr, li, article, [role=row]') || /\b(?:card|tile)\b/.test(kit.wordsOf(at)));
        return !element.matches('[role=button]') && holdsStop(item);
    }
    return controls.map(({ selector, label }) => {
        const element = kit.resolve(selector);
        if (!element)
            return { way: hasNamesake(label) ? 'other-way' : 'gone' };
        if (element.ownerDocument !== document)
            return { way: 'other-way' };
        const isStop = stops.includes(element);
        if (isStop && element.matches(NATIVE))
            return { way: 'native' };
        const isDrawn = element.parentElement?.closest('svg') || element.querySelector('canvas');
        const isExcused = isDrawn || kit.closest(element, NEEDS_NO_STOP) || isBackdrop(element) || hasOtherKeys(element, label);
        if (isExcused)
            return { way: 'other-way' };
        if (!isStop)
            return hasTwin(element, label) ? { way: 'other-way' } : { way: 'none', subject: kit.subjectOf(element) };
        const wrapsStop = stops.some((stop) => stop !== element && element.contains(stop));
        return wrapsStop || element.matches('[role=combobox]')
            ? { way: 'other-way' }
            : { way: 'scripted', subject: kit.subjectOf(element) };
    });
}


/***/ }),

/***/ 75289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ checkerFor)
});

// EXTERNAL MODULE: ./src/scout/claims/checks/field-holds.js
var field_holds = __webpack_require__(76379);
// EXTERNAL MODULE: ./src/scout/claims/checks/page-says.js
var page_says = __webpack_require__(56206);
// EXTERNAL MODULE: ./src/scout/claims/checks/request-sent.js
var request_sent = __webpack_require__(64012);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/proof/code.js
var code = __webpack_require__(36300);
// EXTERNAL MODULE: ./src/scout/controls/close-dialog.js
var close_dialog = __webpack_require__(60236);
// EXTERNAL MODULE: ./src/scout/controls/effect.js + 1 modules
var effect = __webpack_require__(44438);
// EXTERNAL MODULE: ./src/scout/controls/probes/overlay.js
var probes_overlay = __webpack_require__(69819);
// EXTERNAL MODULE: ./src/scout/controls/rules/order.js
var order = __webpack_require__(20071);
;// CONCATENATED MODULE: ./src/scout/controls/checkers.js






const hasEffect = {
    async check(_expectation, trial) {
        const { claim } = trial;
        const click = claim.steps.at(-1);
        if (click?.action !== 'click')
            return 'unknown';
        const { page } = await trial.play(claim.steps.slice(0, -1));
        const url = page.tab.url();
        const reaction = await (0,effect/* actWatched */.r)(page, click, {});
        const late = await page.aftermath('hurry');
        return (await (0,effect/* hadEffect */.f)(page, url, late ? [reaction, late] : [reaction])) ? 'holds' : 'fails';
    },
    write(_expectation, script) {
        const { claim } = script;
        const click = claim.steps.at(-1);
        if (click?.action !== 'click')
            return undefined;
        return {
            steps: claim.steps.slice(0, -1),
            after: [
                `const control = ${script.locate(click)};
await control.hover();
await control.focus();
const look = async () => {
  const state = await control.page().evaluate(() => [location.href.replace(/#$/, ''), scrollY, { ...localStorage }, document.cookie]);
  const trees = page.frames().map(async (frame) => [await frame.content(), await frame.locator('body').ariaSnapshot()]);
  return JSON.stringify([state, await Promise.all(trees)]);
};
const before = await look();
let reacted = false;
const react = () => (reacted = true);
page.on('request', react).on('popup', react).on('download', react).on('filechooser', react);
page.on('dialog', (dialog) => react() && dialog.dismiss().catch(() => {}));
await control.click();
await expect.poll(async () => reacted || (await look().catch(() => '')) !== before).toBe(true);`,
            ],
        };
    },
};
const dialogCloses = {
    async check({ selector }, trial) {
        const { page } = await trial.play();
        const { dialog } = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
        const { outcome } = await (0,close_dialog/* closeDialog */.z)(page, selector, dialog?.closers ?? []);
        return { closed: 'holds', stuck: 'fails', unknown: 'unknown' }[outcome];
    },
    write: ({ selector, closers }) => ({
        after: [
            `const dialog = ${(0,code/* cssLocator */.kQ)(selector)};`,
            'await expect(dialog).toBeVisible();',
            ...[
                "page.keyboard.press('Escape')",
                ...closers.map((closer) => `${(0,code/* cssLocator */.kQ)(closer.selector)}.click()`),
                'page.mouse.click(4, 400)',
            ].map((way) => `if (await dialog.isVisible()) await ${way}.then(quiet);`),
            'await expect(dialog).toBeHidden();',
        ],
    }),
};
const pageReleased = {
    async check({ backdrop }, trial) {
        const { page } = await trial.play();
        await page.aftermath('hurry');
        const overlay = await (0,page_kit/* inPage */.t)(page.tab, probes_overlay/* readOverlay */.r);
        if (overlay.dialog)
            return 'unknown';
        if (backdrop ? overlay.backdrop : overlay.isLocked)
            return 'fails';
        // A dialog that never opened leaves nothing behind either.
        const before = await trial.play(trial.claim.steps.slice(0, -1));
        return (await (0,page_kit/* inPage */.t)(before.page.tab, probes_overlay/* readOverlay */.r)).dialog ? 'holds' : 'unknown';
    },
    write: ({ backdrop }) => ({
        after: backdrop
            ? [
                `const takesClicks = (layer: Element) => layer.contains(document.elementFromPoint(innerWidth / 2, innerHeight / 2));`,
                `const backdrop = ${(0,code/* cssLocator */.kQ)(backdrop)};`,
                'expect((await backdrop.count()) > 0 && (await backdrop.evaluate(takesClicks))).toBe(false);',
            ]
            : [
                "await expect(page.locator('html')).not.toHaveCSS('overflow-y', /hidden|clip/);",
                "await expect(page.locator('body')).not.toHaveCSS('overflow-y', /hidden|clip/);",
                "await expect(page.locator('body')).not.toHaveCSS('pointer-events', 'none');",
                "await expect(page.locator('main[inert], [inert] main')).toHaveCount(0);",
            ],
    }),
};
const READERS = {
    number: "Number(text.replace(/,(?=\\d\\d\\b)/, '.').replace(/[,.](?=\\d{3}\\b)|[^\\d.-]/g, ''))",
    date: "Date.parse(isDayFirst ? text.replace(/^(\\d+)[/.-](\\d+)[/.-]/, '$2/$1/') : text)",
    text: 'text.toLowerCase()',
};
const inOrder = {
    onlyLooks: true,
    async check({ selector, cells, direction }, trial) {
        const { page } = await trial.play();
        const values = (0,order/* filled */.Bq)(await (0,page_kit/* inPage */.t)(page.tab, readCells, { selector, cells }));
        if (values.length < 2)
            return 'unknown';
        return (0,order/* keepsOrder */.dr)(values, direction) ? 'holds' : 'fails';
    },
    write: ({ selector, cells, values, direction }) => ({
        after: [
            `const texts = await ${(0,code/* cssLocator */.kQ)(selector)}.locator(${(0,code/* literal */.eu)(cells)}).allInnerTexts();`,
            ...(values === 'date'
                ? ['const isDayFirst = texts.some((text) => /^(?:1[3-9]|2\\d|3[01])[/.-]/.test(text));']
                : []),
            `const values = texts.filter((text) => /${values === 'text' ? '\\w' : '\\d'}/.test(text)).map((text) => ${READERS[values]});`,
            'const ascending = values.toSorted((a, b) => Number(a > b) - Number(a < b));',
            'expect(values.length).toBeGreaterThan(1);',
            direction
                ? `expect(values).toEqual(ascending${direction === 'descending' ? '.toReversed()' : ''});`
                : 'expect([ascending, ascending.toReversed()]).toContainEqual(values);',
        ],
    }),
};
function readCells(kit, { selector, cells }) {
    const found = [...(kit.resolve(selector)?.querySelectorAll(cells) ?? [])];
    return found.filter(kit.isVisible).map((cell) => kit.tidy(cell.innerText));
}

// EXTERNAL MODULE: ./src/scout/rules/error-shown-as-empty.js
var error_shown_as_empty = __webpack_require__(66151);
// EXTERNAL MODULE: ./src/scout/faults/attempt.js
var attempt = __webpack_require__(15397);
// EXTERNAL MODULE: ./src/scout/faults/probe-write.js
var probe_write = __webpack_require__(78948);
// EXTERNAL MODULE: ./src/scout/faults/rules/double-submit.js
var double_submit = __webpack_require__(61992);
// EXTERNAL MODULE: ./src/scout/faults/rules/false-success.js
var false_success = __webpack_require__(16201);
// EXTERNAL MODULE: ./src/scout/faults/rules/lost-input.js
var lost_input = __webpack_require__(50821);
// EXTERNAL MODULE: ./src/scout/faults/rules/wording.js
var wording = __webpack_require__(27964);
;// CONCATENATED MODULE: ./src/scout/faults/checks/code.js
const WAS_INTERCEPTED = "await expect.poll(() => intercepted.length, 'the request is sent').toBeGreaterThan(0);";
function submitCode(submit, script) {
    return 'selector' in submit ? `await ${script.locate(submit)}.click();` : "await page.keyboard.press('Enter');";
}

// EXTERNAL MODULE: ./src/scout/forms/values.js
var values = __webpack_require__(48212);
// EXTERNAL MODULE: ./src/scout/faults/endpoint.js
var faults_endpoint = __webpack_require__(41743);
// EXTERNAL MODULE: ./src/scout/faults/wire.js + 1 modules
var wire = __webpack_require__(51954);
;// CONCATENATED MODULE: ./src/scout/faults/checks/replay.js




const INPUTS = new Set(['fill', 'select', 'check', 'upload', 'focus']);
/** The submit is the step after the intercept, or else the last one. Undefined if the steps have none. */
function plotOf(steps) {
    const intercept = steps.findLast((step) => step.action === 'intercept');
    const end = intercept ? steps.indexOf(intercept) : steps.length - 1;
    const [submit, ...afterwards] = steps.slice(end).filter(isAction);
    if (!submit || INPUTS.has(submit.action))
        return undefined;
    const start = steps.slice(0, end).findLastIndex(({ action }) => !INPUTS.has(action)) + 1;
    const inputs = steps.slice(start, end).filter(isAction);
    const { endpoint, answer = 'fail' } = intercept ?? {};
    return { approach: steps.slice(0, start), inputs, submit, endpoint, answer, afterwards };
}
/** Submits as the probe did, and lets `judge` look at the outcome. `otherwise` answers writes if no step says how. */
async function replaySubmit(trial, judge, otherwise = 'fail') {
    const plot = plotOf(trial.claim.steps);
    if (!plot)
        return 'unknown';
    return wire/* Wire */._.tap(trial.session, trial.site, async (wire) => {
        if (plot.endpoint)
            wire.withhold(values/* SAMPLE_PASSWORD */.N6);
        const { page } = await trial.play(plot.approach);
        const answer = plot.endpoint ? plot.answer : otherwise;
        const first = await (0,attempt/* attempt */.CD)(page, wire, plot, answer, async (action) => {
            if ('selector' in action)
                await trial.notes?.name(page, action.selector);
        });
        const tried = answer === 'wait' ? first : await (0,attempt/* linger */.aF)(page, wire, first);
        const wanted = plot.endpoint && (0,faults_endpoint/* endpointKey */.r4)(plot.endpoint);
        const caught = tried.writes.filter(({ endpoint }) => (0,faults_endpoint/* endpointKey */.r4)(endpoint) === wanted);
        const isFaithful = tried.inputs.length === plot.inputs.length && (!wanted || caught.length > 0);
        return isFaithful ? judge({ page, plot, tried, caught }) : 'unknown';
    });
}
function isAction(step) {
    return step.action !== 'open' && step.action !== 'intercept';
}

;// CONCATENATED MODULE: ./src/scout/faults/checks/failed-write.js










const writesOnce = {
    check: (_, trial) => replaySubmit(trial, ({ caught }) => ((0,double_submit/* isSentTwice */.nL)(caught) ? 'fails' : 'holds')),
    write: () => ({
        after: [
            WAS_INTERCEPTED,
            '// A second request is harmless if it says something else, or shares an idempotency key with the first.',
            'const contentOf = (request: Request) =>',
            `  \`\${request.url()} \${request.postData()}\`.replace(/-+WebKitFormBoundary\\w+/g, '').replace(${double_submit/* MOMENT */.BA}, '');`,
            'const [first, ...later] = intercepted;',
            'const sharesKey = (request: Request) =>',
            `  ${double_submit/* KEY_FIELD */.Nt}.test(contentOf(request)) ||`,
            `  Object.entries(request.headers()).some(([name, value]) => ${double_submit/* KEY_HEADER */.Yl}.test(name) && value === first.headers()[name]);`,
            'const repeats = later.filter((request) => contentOf(request) === contentOf(first) && !sharesKey(request));',
            "expect(repeats.length, 'times that the write is repeated').toBe(0);",
        ],
    }),
};
const noFalseSuccess = {
    check: (_, trial) => replaySubmit(trial, ({ tried }) => ((0,false_success/* successClaimed */.h)(tried) === undefined ? 'holds' : 'fails')),
    write({ text }, script) {
        const { steps } = script.claim;
        const submit = plotOf(steps)?.submit;
        if (!submit)
            return undefined;
        return {
            steps: steps.slice(0, steps.indexOf(submit)),
            after: [
                `const claims = page.getByText(${(0,code/* literal */.eu)(text)}).filter({ visible: true });`,
                `const admission = /${error_shown_as_empty/* ADMITS_ERROR */.KJ.source}|${wording/* RESERVATION */.Rq.source}/i;`,
                `const hint = ${wording/* WARNING_HINT */.bx};`,
                'const errors = page.getByText(admission).or(page.getByTitle(hint)).or(page.getByLabel(hint)).filter({ visible: true });',
                'const before = { claims: await claims.count(), errors: await errors.count() };',
                'let alerted = false;',
                `page.on('dialog', (dialog) => {\n  alerted ||= dialog.message().includes(${(0,code/* literal */.eu)(text)});\n  dialog.accept().catch(() => {});\n});`,
                submitCode(submit, script),
                WAS_INTERCEPTED,
                '// Long enough to take back an optimistic update, and too short for a toast to leave.',
                'await page.waitForTimeout(600);',
                'if (alerted || (await claims.count()) > before.claims) {',
                "  await expect.poll(() => errors.count(), 'the page admits the failure').toBeGreaterThan(before.errors);",
                '}',
            ],
        };
    },
};
const inputKept = {
    check: ({ selector }, trial) => replaySubmit(trial, async ({ page, plot, tried }) => {
        const lost = (0,lost_input/* inputLost */.X)(tried).filter((fill) => fill.selector === selector);
        if (lost.length === 0)
            return plot.inputs.length > 0 ? 'holds' : 'unknown';
        for (const step of plot.afterwards)
            await page.act(step);
        return (await (0,probe_write/* firstEmptied */.L6)(page, lost)) ? 'fails' : 'holds';
    }),
    write({ selector, value }, script) {
        const { steps } = script.claim;
        const plot = plotOf(steps);
        if (!plot)
            return undefined;
        const field = script.locate((0,attempt/* fillsIn */.oS)(plot.inputs).find((fill) => fill.selector === selector) ?? selector);
        return {
            steps: steps.slice(0, steps.indexOf(plot.submit) + 1),
            after: [
                WAS_INTERCEPTED,
                ...plot.afterwards.map((step) => `if (await ${field}.isHidden()) ${submitCode(step, script)}`),
                `await expect(${field}).toHaveValue(${(0,code/* literal */.eu)(value)});`,
            ],
        };
    },
};

// EXTERNAL MODULE: ./src/scout/forms/markup.js
var markup = __webpack_require__(69410);
;// CONCATENATED MODULE: ./src/scout/faults/checks/markup-escaped.js




const markupEscaped = {
    check: (_, trial) => replaySubmit(trial, judge, 'policy'),
    write: () => ({
        after: [
            `for (const frame of page.frames()) expect(await frame.locator(${(0,code/* literal */.eu)(markup/* MARKER */.tl)}).count(), 'rendered markers').toBe(0);`,
        ],
    }),
};
async function judge({ page, plot, tried }) {
    if (await (0,markup/* renderedInput */.Yj)(page.tab, tried.inputs))
        return 'fails';
    // Markup that has to be stored first cannot show where `writes` keeps it from the app.
    return !plot.endpoint && tried.writes.some((write) => (0,attempt/* wasHeld */.zR)(tried, write)) ? 'unknown' : 'holds';
}

// EXTERNAL MODULE: ./src/scout/faults/probe-reads.js
var probe_reads = __webpack_require__(39334);
// EXTERNAL MODULE: ./src/scout/faults/rules/failed-read.js
var failed_read = __webpack_require__(32048);
;// CONCATENATED MODULE: ./src/scout/faults/checks/read-failure-shown.js





const readFailureShown = {
    async check(_, trial) {
        const { steps, rule } = trial.claim;
        const usual = await (0,probe_reads/* showingOf */.p8)((await trial.play(steps.filter(({ action }) => action !== 'intercept'))).page);
        const faulted = await (0,probe_reads/* showingAfterFault */.an)(await trial.play());
        if (!faulted)
            return 'unknown';
        if ((0,failed_read/* failedRead */.Y)(usual, faulted, '')?.rule === rule)
            return 'fails';
        // With no data to show, the page would say "nothing here" whether it has the defect or not.
        const saysTheSame = rule === 'error-shown-as-empty' && faulted.empty.length > 0 && !(0,failed_read/* ownsUp */.$)(usual, faulted);
        return saysTheSame ? 'unknown' : 'holds';
    },
    write: ({ selector, text }, script) => ({
        after: [
            WAS_INTERCEPTED,
            `const misleading = ${script.locate(selector)}${text ? `.filter({ hasText: ${(0,code/* literal */.eu)(text)} })` : ''};`,
            `const admission = page.getByText(/${error_shown_as_empty/* ADMITS_ERROR */.KJ.source}/i).filter({ visible: true });`,
            'const isHonest = async () => (await misleading.isHidden()) || (await admission.count()) > 0;',
            "await expect.poll(isHonest, { message: 'the page admits the failure', timeout: 10_000 }).toBe(true);",
        ],
    }),
};

// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
// EXTERNAL MODULE: ./src/scout/faults/rules/silent-submit.js
var silent_submit = __webpack_require__(55012);
;// CONCATENATED MODULE: ./src/scout/faults/checks/submit-answered.js




const submitAnswered = {
    check: (_, trial) => replaySubmit(trial, ({ plot, tried }) => (plot.endpoint ? (0,silent_submit/* hidesFailure */.MJ)(tried) : (0,silent_submit/* isIgnored */.pi)(tried)) ? 'fails' : 'holds').catch((error) => {
        // A disabled button is one way of saying that the form is not ready.
        const isSubmit = error instanceof reaction/* StepFailed */.a && error.step === trial.claim.steps.at(-1);
        if (isSubmit && error.why === 'disabled')
            return 'holds';
        throw error;
    }),
    write(_, script) {
        const { steps } = script.claim;
        const plot = plotOf(steps);
        const anchor = plot && [...plot.inputs, plot.submit].findLast((step) => 'selector' in step);
        if (!plot || !anchor)
            return undefined;
        const listen = [
            'let answered = false;',
            "page.on('dialog', (dialog) => {\n  answered = true;\n  dialog.dismiss().catch(() => {});\n});",
            '// The text and markup around the form, whatever frame or shadow root it is in.',
            'const root = await control.evaluateHandle((element) => element.getRootNode() as Document);',
            'const shown = async () =>',
            "  (await page.locator('body').ariaSnapshot()) +",
            "  (await root.evaluate((node) => [...node.querySelectorAll('*')].map((at) => at.checkVisibility() + (at.children.length ? '' : at.textContent) + at.ariaInvalid).join()));",
            'const before = await shown();',
        ];
        const changed = 'answered || (await shown()) !== before';
        const poll = (condition) => `await expect.poll(async () => ${condition}, 'the page answers the submit').toBe(true);`;
        const after = plot.endpoint
            ? [...listen, submitCode(plot.submit, script), WAS_INTERCEPTED, 'await page.waitForTimeout(600);', poll(changed)]
            : [
                '// A disabled button is an answer too.',
                'if (await control.isDisabled()) return;',
                ...listen,
                "page.on('request', () => (answered = true));",
                submitCode(plot.submit, script),
                "// The browser's own validation moves the focus to the field that it objects to.",
                "const isInField = () => root.evaluate((node) => node.activeElement?.matches('input:not([type=submit]), select, textarea') ?? false);",
                poll(`${changed} || (await isInField())`),
            ];
        return { steps: steps.slice(0, -1), after: [`const control = ${script.locate(anchor)};`, ...after] };
    },
};

// EXTERNAL MODULE: ./src/scout/keyboard/indicator.js
var indicator = __webpack_require__(68173);
// EXTERNAL MODULE: ./src/scout/keyboard/trap.js
var trap = __webpack_require__(64825);
;// CONCATENATED MODULE: ./src/scout/keyboard/checkers.js


const focusCanLeave = {
    async check({ selector }, trial) {
        const { page } = await trial.play();
        const outcome = await (0,trap/* tryToLeave */.u)(page.tab, selector);
        if (outcome === 'unsure')
            return 'unknown';
        return outcome === 'free' ? 'holds' : 'fails';
    },
    write: ({ selector, stops }, script) => ({
        after: [
            `const stops = [${stops.map((stop) => script.locate(stop)).join(', ')}];`,
            `const presses = (key: string) => Array<string>(stops.length + 8).fill(key);`,
            `const keys = [...presses('Tab'), ...presses('Shift+Tab'), 'Escape', ...presses('Tab')];`,
            `await ${script.locate(selector)}.focus();`,
            `let hasLeft = false;`,
            `for (const key of keys) {
  await page.keyboard.press(key, { delay: 150 });
  const focused = await Promise.all(stops.map((stop) => stop.and(page.locator(':focus')).count()));
  hasLeft = focused.every((count) => count === 0);
  if (hasLeft) break;
}`,
            `expect(hasLeft, 'Tab, Shift+Tab or Escape moves the focus out').toBe(true);`,
        ],
    }),
};
const focusShows = {
    async check({ selector }, trial) {
        const { page } = await trial.play();
        return { shown: 'holds', missing: 'fails', unsure: 'unknown' }[await (0,indicator/* watchIndicator */.D)(page.tab, selector)];
    },
    write: ({ selector }, script) => ({
        after: [
            `const control = ${script.locate(selector)};`,
            `// After a key press, any focus counts as keyboard focus.`,
            `await page.keyboard.press('Shift');`,
            `await control.blur();`,
            `await control.focus();`,
            `await page.waitForTimeout(150);`,
            `await control.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));`,
            `const withFocus = await page.screenshot({ animations: 'disabled' });`,
            `await control.blur();`,
            `const without = await page.screenshot({ animations: 'disabled' });`,
            `expect(withFocus.equals(without), 'the page looks the same with and without the focus').toBe(false);`,
        ],
    }),
};

// EXTERNAL MODULE: ./src/scout/keyboard/mouse-only.js
var mouse_only = __webpack_require__(11754);
// EXTERNAL MODULE: ./src/scout/sign-in/roles/marks.js
var roles_marks = __webpack_require__(380);
// EXTERNAL MODULE: ./src/scout/sign-in/roles/substance.js
var substance = __webpack_require__(45360);
;// CONCATENATED MODULE: ./src/scout/sign-in/roles/checker.js



const REFUSAL = /\b(?:forbidden|unauthori[sz]ed|denied|not (?:allowed|authori[sz]ed|permitted|found)|may not|no (?:access|permission)|(?:do not|don.t) have (?:access|permission)|40[134])\b/i;
const LONGEST_REFUSAL = 12;
/** Other content may be the same leak with other records, so only a refusal shows that it is closed. */
function verdictOn(marks, values) {
    if ((0,roles_marks/* showsAll */.IR)(marks, values))
        return 'fails';
    const saysNo = values.length <= LONGEST_REFUSAL && values.some((value) => REFUSAL.test(value));
    return values.length === 0 || saysNo ? 'holds' : 'unknown';
}
const PAGE_VALUES = `const lines = (await page.locator('body').innerText()).split(/[\\n\\t]/);
const typed = await page.locator('input, textarea').evaluateAll((fields) => fields.map((field) => (field as HTMLInputElement).value));
const values = [...lines, ...typed].map((line) => line.replace(/\\s+/g, ' ').trim().slice(0, 200));`;
const DATA_VALUES = `const text = await response.text();
const values = text.split(/<[^<>]*>|\\n/).map((value) => value.trim());
if (/^\\s*[[{]/.test(text)) JSON.parse(text, (_key, value) => void values.push(String(value).trim()));`;
const readRefused = {
    async check({ read, target, marks }, trial) {
        const { session, site } = trial;
        if (read === 'data') {
            const ask = await (0,substance/* dataReader */.E)(session, site, async () => (await trial.play()).page);
            const got = await ask(target);
            return got ? verdictOn(marks, got.values) : 'unknown';
        }
        // Not played, because to a play the refusal that is hoped for would be a page that did not open.
        const page = await session.freshPage();
        const arrival = await page.load(site.urlOf(target));
        if (arrival.kind === 'page') {
            const verdict = verdictOn(marks, (await (0,substance/* substanceOfPage */.t)(page, site)).values);
            const isSentAway = !site.isPage(page.tab.url(), target);
            return verdict === 'unknown' && isSentAway ? 'holds' : verdict;
        }
        return arrival.kind === 'left' || (arrival.kind === 'error' && arrival.status < 500) ? 'holds' : 'unknown';
    },
    write({ read, target, marks }) {
        const imports = ["import { createHash } from 'node:crypto';"];
        const assertion = [
            '// The values that leaked are known here only by their hashes.',
            roles_marks/* MARK_CODE */.iY,
            `expect(values.map(markOf)).not.toEqual(expect.arrayContaining([${marks.map(code/* literal */.eu).join(', ')}]));`,
        ];
        if (read === 'page')
            return { imports, after: [PAGE_VALUES, ...assertion] };
        return {
            imports,
            before: [
                'const headers: Record<string, string> = {};',
                `page.on('request', (request) => {
  const { authorization } = request.headers();
  const home = new URL(${(0,code/* literal */.eu)(target)}, request.frame().url().replace(/^about:.*/, request.url()));
  if (authorization && new URL(request.url()).origin === home.origin) headers.authorization = authorization;
});`,
            ],
            after: [
                `const response = await page.request.get(${(0,code/* literal */.eu)(target)}, { headers, maxRedirects: 0 });`,
                DATA_VALUES,
                ...assertion,
            ],
        };
    },
};

// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/scout/rules/broken-image.js
var broken_image = __webpack_require__(12683);
// EXTERNAL MODULE: ./src/scout/proof/checks/evidence.js
var checks_evidence = __webpack_require__(69346);
;// CONCATENATED MODULE: ./src/scout/proof/checks/image-loads.js




const imageLoads = {
    onlyLooks: true,
    shortens: true,
    async check({ url }, trial) {
        const page = await (0,checks_evidence/* evidenceOf */.X1)(await trial.play(), trial);
        const images = page.images.filter((image) => (0,template/* resourceKey */.ik)(image.url) === (0,template/* resourceKey */.ik)(url));
        return (0,checks_evidence/* verdictOn */.Hc)(page, trial, (0,broken_image/* brokenImage */.L)({ ...page, images }, trial.site).length > 0);
    },
    write: ({ url, selector }, script) => ({
        before: [
            `const asked: string[] = [];
page.on('request', (request) => {
  if (request.resourceType() === 'image' && ${(0,code/* goesToAddressCode */.Zr)(url)}) asked.push(request.url());
});`,
        ],
        after: [
            '// A lazy image loads only when it comes into view.',
            `await ${script.locate(selector)}.evaluateAll((all) => all[0]?.scrollIntoView());`,
            'await quiet();',
            '// The page no longer asks for this address, or gets a picture from it.',
            `for (const address of new Set(asked)) {
  const isPicture = await page.evaluate(
    (src) => Object.assign(new Image(), { src }).decode().then(() => true, () => false),
    address,
  );
  expect(isPicture, address).toBe(true);
}`,
        ],
    }),
};

// EXTERNAL MODULE: ./src/scout/fetch-within.js
var fetch_within = __webpack_require__(7426);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var bounds = __webpack_require__(11247);
// EXTERNAL MODULE: ./src/scout/rules/destination.js
var destination = __webpack_require__(13708);
// EXTERNAL MODULE: ./src/scout/gather/wording.js
var gather_wording = __webpack_require__(33910);
// EXTERNAL MODULE: ./src/scout/proof/missing.js
var proof_missing = __webpack_require__(98297);
;// CONCATENATED MODULE: ./src/scout/proof/checks/page-loads.js





const NO_NOT_FOUND_HEADING = `await expect(
  page.getByRole('heading', { name: /^\\W*404\\b|not found|could not be found|does(?: not|n.t) exist/i }),
).toHaveCount(0);`;
const pageLoads = {
    async check({ route, missing }, trial) {
        const isLed = trial.claim.steps.length > 1;
        const state = isLed ? await stateAfterSteps(trial) : await stateOf(route, trial);
        if (state === 'missing' && !missing && !isLed)
            throw new proof_missing/* Missing */.J('page');
        return state === 'fine' ? 'holds' : state === 'withheld' ? 'unknown' : 'fails';
    },
    write({ route }, { claim }) {
        if (claim.steps.length === 1)
            return { steps: [], after: opensWell(route) };
        return {
            before: [
                `const failedPages: string[] = [];
page.on('response', (response) => {
  const isPage = response.request().isNavigationRequest() && response.frame() === page.mainFrame();
  if (isPage && response.status() >= 400) failedPages.push(\`\${response.status()} \${response.url()}\`);
});`,
            ],
            after: [
                'expect(failedPages).toEqual([]);',
                "expect(page.url()).not.toContain('chrome-error:');",
                NO_NOT_FOUND_HEADING,
            ],
        };
    },
};
function opensWell(route) {
    return [
        `const opening = page.goto(${(0,code/* routeLiteral */.bT)(route)});`,
        "await expect(opening, 'the page opens').resolves.toBeDefined();",
        'expect((await opening)?.status() ?? 200).toBeLessThan(400);',
        'await quiet();',
        NO_NOT_FOUND_HEADING,
    ];
}
/** Loads a route in a fresh page. */
async function stateOf(route, { session, site, pageTimeout }) {
    const page = await session.freshPage();
    const arrival = await page.load(site.urlOf(route));
    if (isUnreachable(arrival))
        return 'withheld';
    return refined((0,destination/* destinationOf */.M)(arrival, pageTimeout).state, page);
}
async function stateAfterSteps(trial) {
    const { page } = await trial.play();
    const last = (await page.events()).requests.findLast(({ isNavigation }) => isNavigation);
    if (!last || last.held)
        return 'withheld';
    if (last.status === undefined)
        return last.state === 'failed' ? 'failing' : 'withheld';
    return refined((0,destination/* destinationOfStatus */.m)(last.status).state, page);
}
/** The whole app is down, which says nothing about one page. */
function isUnreachable(arrival) {
    return arrival.kind === 'failed' && /refused|not.resolved/i.test(arrival.detail ?? '');
}
async function refined(state, page) {
    const wording = await (0,page_kit/* inPage */.t)(page.tab, gather_wording/* readWording */.T).catch(() => undefined);
    if (wording?.wall === 'challenge')
        return 'withheld';
    return state === 'fine' && wording?.notFound ? 'missing' : state;
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/link-works.js






/** The last step clicks the link. It is left out, because a link that was corrected or removed is not there to click. */
const linkWorks = {
    async check({ route }, trial) {
        const page = await (0,checks_evidence/* evidenceOf */.X1)(await trial.play(trial.claim.steps.slice(0, -1)), trial);
        const isLinked = page.links.some(({ url }) => trial.site.isPage(url, route));
        if (!isLinked)
            return (0,checks_evidence/* verdictOn */.Hc)(page, trial, false);
        if (trial.bounds.barrierTo(route))
            return 'unknown';
        const state = await ((0,bounds/* namesFile */.X)(route) ? stateOfFile : stateOf)(route, trial);
        return state === 'missing' ? 'fails' : state === 'fine' ? 'holds' : 'unknown';
    },
    write({ route, href }, { claim }) {
        const links = `a[href=${JSON.stringify(href)}], area[href=${JSON.stringify(href)}]`;
        const follow = (0,bounds/* namesFile */.X)(route)
            ? [`await expect(await page.request.get(${(0,code/* routeLiteral */.bT)(route)})).toBeOK();`]
            : opensWell(route);
        return {
            steps: claim.steps.slice(0, -1),
            after: [
                `const links = await Promise.all(page.frames().map((frame) => frame.locator(${(0,code/* literal */.eu)(links)}).count()));`,
                '// A link that was corrected or removed is no longer broken.',
                'if (links.every((count) => count === 0)) return;',
                ...follow,
            ],
        };
    },
};
async function stateOfFile(route, { bounds, session, pageTimeout }) {
    const { status } = await (0,fetch_within/* fetchWithin */.G)(bounds, session, route, { timeoutMs: pageTimeout * 1000, maxBytes: 0 });
    return (0,destination/* destinationOfStatus */.m)(status).state;
}

// EXTERNAL MODULE: ./src/scout/rules/errors.js
var errors = __webpack_require__(417);
;// CONCATENATED MODULE: ./src/scout/proof/checks/no-error.js



/** The expectation holds only the start of a long message. */
const COMPARED = 150;
const noError = {
    onlyLooks: true,
    shortens: true,
    async check({ channel, text }, trial) {
        const played = await trial.play();
        const keyOf = (error) => (0,errors/* errorKey */.Oi)(error, trial.site).slice(0, COMPARED);
        const wanted = keyOf({ channel, text, stack: [] });
        const evidence = await (0,checks_evidence/* evidenceOf */.X1)(played, trial);
        const shows = async () => (await played.page.events()).errors.some((error) => error.channel === channel && keyOf(error) === wanted);
        if (!(await shows()))
            await played.page.aftermath('wait');
        return (0,checks_evidence/* verdictOn */.Hc)(evidence, trial, await shows());
    },
    write({ channel, text }, { claim }) {
        const words = steadyWords(text);
        return {
            before: [
                'const errors: string[] = [];',
                channel === 'exception'
                    ? "page.on('pageerror', (error) => errors.push(String(error).replace(/\\s+/g, ' ')));"
                    : `page.on('console', (message) => {
  if (message.type() === 'error') errors.push(message.text().replace(/\\s+/g, ' '));
});`,
            ],
            after: [
                ...(claim.steps.length > 1
                    ? ['// An error may come seconds after its cause.', 'await page.waitForTimeout(6000);']
                    : []),
                words
                    ? `expect(errors.filter((text) => text.includes(${(0,code/* literal */.eu)(words)}))).toEqual([]);`
                    : 'expect(errors).toEqual([]);',
            ],
        };
    },
};
/** The longest stretch without numbers, addresses or a minifier's names, which vary between runs and builds. */
function steadyWords(text) {
    const isSteady = (word) => !/[\d/…{}]|\*\*\*/.test(word);
    const words = text
        .replace(/^\w{0,40}Error: /, '')
        .replace(/^[\w$]{1,2}(?=[. ])/, '')
        .split(' ');
    const stretches = words
        .map((word) => (isSteady(word) ? word : '\n'))
        .join(' ')
        .split('\n');
    return stretches.map((stretch) => stretch.trim()).reduce((a, b) => (b.length > a.length ? b : a));
}

// EXTERNAL MODULE: ./src/scout/rules/requests.js
var rules_requests = __webpack_require__(96568);
;// CONCATENATED MODULE: ./src/scout/proof/checks/request-succeeds.js




const requestSucceeds = {
    onlyLooks: true,
    shortens: true,
    async check(named, trial) {
        const page = await (0,checks_evidence/* evidenceOf */.X1)(await trial.play(), trial);
        const verdict = verdictOnRequest(named, page, trial.site);
        return verdict ?? (0,checks_evidence/* verdictOn */.Hc)(page, trial, false);
    },
    write: (named) => ({ before: [noteFailures(named)], after: ['expect(failures).toEqual([]);'] }),
};
/** Undefined if the page made no such request. */
function verdictOnRequest({ method, url }, page, site) {
    const isNamed = (request) => request.method === method && (0,template/* resourceKey */.ik)(request.url) === (0,template/* resourceKey */.ik)(url);
    const requests = page.requests.filter((request) => site.isApp(request.url) && isNamed(request));
    if (requests.some((request) => (0,rules_requests/* isAppFailure */.O$)({ ...request, isNavigation: false }, page, site)))
        return 'fails';
    const last = requests.at(-1);
    return last && ((0,rules_requests/* wentWrong */.qw)(last) || last.state === 'waiting' ? 'unknown' : 'holds');
}
/** Test code that collects the request's failures in `failures`. */
function noteFailures({ method, url }) {
    return `const failures: string[] = [];
const isWatched = (request: Request) =>
  request.method() === ${(0,code/* literal */.eu)(method)} && ${(0,code/* goesToAddressCode */.Zr)(url)};
page.on('requestfailed', (request) => {
  const reason = request.failure()?.errorText ?? '';
  if (isWatched(request) && !reason.includes('ABORTED')) failures.push(reason);
});
page.on('response', (response) => {
  if (!isWatched(response.request())) return;
  const isAsset = ['script', 'stylesheet'].includes(response.request().resourceType());
  if (response.status() >= 400) failures.push(\`status \${response.status()}\`);
  else if (isAsset && response.ok() && response.headers()['content-type']?.includes('html')) failures.push('an HTML page');
});`;
}

// EXTERNAL MODULE: ./src/scout/rules/dead-end.js
var dead_end = __webpack_require__(31944);
// EXTERNAL MODULE: ./src/scout/rules/judge.js + 1 modules
var rules_judge = __webpack_require__(52823);
// EXTERNAL MODULE: ./src/scout/rules/stall.js
var stall = __webpack_require__(38210);
// EXTERNAL MODULE: ./src/scout/rules/stuck-loading.js
var stuck_loading = __webpack_require__(13929);
// EXTERNAL MODULE: ./src/findings/step.js
var step = __webpack_require__(63408);
;// CONCATENATED MODULE: ./src/scout/proof/checks/layout-code.js
const OVERHANG = `const overhang = await page.evaluate(() => {
  const { scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement;
  return scrollWidth - clientWidth;
});
expect(overhang, 'pixels by which the page is wider than the screen').toBeLessThan(8);`;
const UNCOVERED = `// A trial clicks nothing. It fails if another element would take the click.
await control.click({ trial: true, timeout: 5000 });`;
const IN_REACH = `// Scrolls only what a user can scroll, unlike scrollIntoView.
await control.evaluate((element) => {
  const outer = (at: Element) => at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  for (let box = outer(element); box; box = outer(box)) {
    const isPage = box === document.documentElement;
    const styles = (isPage ? [box, document.body] : [box]).map((at) => getComputedStyle(at));
    const scrolls = (axis: 'overflowX' | 'overflowY') =>
      styles.every((style) => (isPage ? /auto|scroll|visible/ : /auto|scroll/).test(style[axis]));
    const frame = isPage ? { left: 0, top: 0 } : box.getBoundingClientRect();
    const { left, top } = element.getBoundingClientRect();
    (isPage ? window : box).scrollBy({
      left: scrolls('overflowX') ? left - frame.left : 0,
      top: scrolls('overflowY') ? top - frame.top : 0,
      behavior: 'instant',
    });
  }
  window.frameElement?.scrollIntoView();
});
await expect(control).toBeInViewport({ ratio: 0.2 });`;
const UNCLIPPED = `const hidden = await box.evaluate((element) => {
  const { overflowX, overflowY, textOverflow, webkitLineClamp, display } = getComputedStyle(element);
  const hides = (overflow: string) => overflow === 'hidden' || overflow === 'clip';
  if ((textOverflow === 'ellipsis' && !/flex|grid/.test(display)) || webkitLineClamp !== 'none') return 0;
  const text = document.createRange();
  text.selectNodeContents(element);
  const { left, right } = text.getBoundingClientRect();
  const pageHides = [document.documentElement, document.body].some((at) => hides(getComputedStyle(at).overflowX));
  return Math.max(
    hides(overflowX) ? element.scrollWidth - element.clientWidth : 0,
    hides(overflowY) ? element.scrollHeight - element.clientHeight : 0,
    overflowX === 'visible' && pageHides ? Math.max(-left, right - innerWidth) : 0,
  );
});
expect(hidden, 'pixels of text that are cut off').toBeLessThanOrEqual(2);`;
/** The geometric fact behind a layout rule, as test code. `element` is a locator's expression. */
function layoutCode(rule, element) {
    if (rule === 'horizontal-scroll')
        return { after: [OVERHANG] };
    if (element === undefined)
        return undefined;
    if (rule === 'covered-control')
        return ifShown('control', element, UNCOVERED);
    if (rule === 'unreachable-control')
        return ifShown('control', element, IN_REACH);
    return rule === 'clipped-text' ? ifShown('box', element, UNCLIPPED) : undefined;
}
function ifShown(name, element, assertion) {
    return {
        after: [
            `const ${name} = ${element};`,
            '// Taking it off the page is a fix too.',
            `if (await ${name}.isHidden()) return;`,
            assertion,
        ],
    };
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/axe-code.js



const NEEDS_NAME = /^(?:label|frame-title|(?:select|button|input-button|link|summary|aria-(?:command|input-field|toggle-field|tab))-name|(?:role|svg)-img-alt)$/;
const HAS_ALT = `const described = '[alt], [aria-label], [aria-labelledby], [title], [role=none], [role=presentation], [aria-hidden=true]';
expect(await image.evaluate((element, marks) => element.matches(marks), described), 'has alt text').toBe(true);`;
const CONTRAST = `const { ratio, needed } = await text.evaluate((element) => {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
  const layers: CSSStyleDeclaration[] = [];
  for (let at: Element | undefined = element; at; ) {
    layers.unshift(getComputedStyle(at));
    at = at.assignedSlot ?? at.parentElement ?? (at.getRootNode() as ShadowRoot).host;
  }
  const paint = (colour: string, opacity: number) => {
    Object.assign(canvas, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  let [behind, opacity] = [paint('white', 1), 1];
  for (const layer of layers) behind = paint(layer.backgroundColor, (opacity *= Number(layer.opacity)));
  const { color, fontSize, fontWeight } = getComputedStyle(element);
  const ink = paint(color, opacity);
  const isLarge = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
  return { ratio: Math.max(ink / behind, behind / ink), needed: isLarge ? 3 : 4.5 };
});
expect(ratio, 'contrast between the text and its background').toBeGreaterThanOrEqual(needed);`;
/** Test code for one axe rule. The common rules are stated without axe. `element` is a locator's expression. */
function axeCode(rule, selector, element) {
    if (rule === 'document-title')
        return { after: ['await expect(page).toHaveTitle(/\\S/);'] };
    if (rule === 'html-has-lang')
        return { after: ["await expect(page.locator('html')).toHaveAttribute('lang', /\\S/);"] };
    if (rule === 'meta-viewport') {
        const forbids = '/user-scalable\\s*=\\s*(?:no|0)|maximum-scale\\s*=\\s*[01](?!\\d)/i';
        return {
            after: [`await expect(page.locator('meta[name=viewport]').last()).not.toHaveAttribute('content', ${forbids});`],
        };
    }
    if (element !== undefined) {
        if (rule === 'image-alt')
            return ifShown('image', element, HAS_ALT);
        if (rule === 'color-contrast')
            return ifShown('text', element, CONTRAST);
        if (NEEDS_NAME.test(rule)) {
            return {
                after: [
                    `const element = ${element};`,
                    '// Taking it off the page is a fix too.',
                    'if ((await element.count()) > 0) await expect(element).toHaveAccessibleName(/\\S/);',
                ],
            };
        }
    }
    const isPlain = selector !== undefined && !selector.includes(step/* INTO */.VN);
    return {
        imports: [
            '// This test also needs `npm install --save-dev @axe-core/playwright`.',
            "import { AxeBuilder } from '@axe-core/playwright';",
        ],
        after: [
            ...(isPlain ? [`if ((await ${element}.count()) === 0) return;`] : []),
            `const axe = new AxeBuilder({ page }).withRules([${(0,code/* literal */.eu)(rule)}])${isPlain ? `.include(${(0,code/* literal */.eu)(selector)})` : ''};`,
            'expect((await axe.analyze()).violations).toEqual([]);',
        ],
    };
}

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/inspect/checks.js + 23 modules
var inspect_checks = __webpack_require__(65488);
;// CONCATENATED MODULE: ./src/scout/proof/checks/inspect-again.js


/** Whether the claim's rule, run alone, finds the same defect. Undefined if it is not a rule of the inspection. */
async function inspectsAgain(tab, { claim, ignore }) {
    const { rule, viewport = 'desktop' } = claim;
    const isAxe = rule.startsWith('axe/');
    const checks = (0,inspect_checks/* pageChecks */.F)(ignore, isAxe ? rule.slice('axe/'.length) : undefined);
    const check = checks.find((candidate) => candidate.rule === (isAxe ? 'axe/*' : rule));
    if (!check)
        return undefined;
    for (const frame of [tab, ...(check.skipsFrames ? [] : tab.frames())]) {
        const sightings = await check.run(frame, { url: frame.url(), viewport });
        if (sightings.some((sighting) => isSameDefect(sighting, claim)))
            return true;
    }
    return false;
}
/** An id changes with a class name or a colour, while the same element goes on breaking the same rule. */
function isSameDefect({ rule, key, expectation: seen }, { id, expectation: claimed }) {
    if ((0,finding/* findingId */.zK)('scout', rule, key) === id)
        return true;
    if (seen.kind === 'text-absent' && claimed?.kind === 'text-absent')
        return seen.selector === claimed.selector && seen.text === claimed.text;
    if (seen.kind !== 'rule-passes' || claimed?.kind !== 'rule-passes')
        return false;
    return seen.rule === claimed.rule && seen.selector !== undefined && seen.selector === claimed.selector;
}

;// CONCATENATED MODULE: ./src/scout/proof/checks/rule-passes.js








const SOMETHING_DRAWN = 'img, svg, canvas, video, iframe, input, select, textarea, button';
const WAYS_ON = 'a[href]:not([href^="#"]), a[href^="#/"], button, input, select, textarea, summary, [role=button], [role=link]';
const rulePasses = {
    onlyLooks: true,
    shortens: true,
    async check({ rule }, trial) {
        const played = await trial.play();
        const page = await (0,checks_evidence/* evidenceOf */.X1)(played, trial);
        const ofPage = verdictOnPage(rule, page, trial);
        if (ofPage)
            return ofPage;
        const shows = (0,rules_judge/* lacksStyles */.Nj)(page) ? undefined : await inspectsAgain(played.page.tab, trial);
        return shows === undefined ? 'unknown' : (0,checks_evidence/* verdictOn */.Hc)(page, trial, shows);
    },
    write({ rule, selector }, script) {
        const element = selector === undefined ? undefined : script.locate(selector);
        if (rule.startsWith('axe/'))
            return axeCode(rule.slice('axe/'.length), selector, element);
        return pageCode(rule, element) ?? layoutCode(rule, element);
    },
};
function verdictOnPage(rule, page, trial) {
    switch (rule) {
        case 'blank-page':
            return (0,checks_evidence/* verdictOn */.Hc)(page, trial, page.arrival.blank && (0,stall/* stallOf */.c)(page, trial.site)?.cause === 'unknown');
        case 'stuck-loading':
            return (0,checks_evidence/* verdictOn */.Hc)(page, trial, (0,stuck_loading/* stuckLoading */.F)(page, trial.site).length > 0);
        case 'dead-end':
            return (0,checks_evidence/* verdictOn */.Hc)(page, trial, (0,dead_end/* offersNoWayOn */.R)(page));
        default:
            return undefined;
    }
}
function pageCode(rule, element) {
    const showsSomething = `const content = page.getByText(/\\S/).or(page.locator('${SOMETHING_DRAWN}'));
await expect(content.filter({ visible: true }).first()).toBeVisible();`;
    switch (rule) {
        case 'blank-page':
            return { after: [showsSomething] };
        case 'stuck-loading':
            return {
                after: element
                    ? [
                        `await expect(${element}.filter({ hasText: /^\\s*$|loading|wait|fetching|…|\\.\\./i })).toBeHidden({ timeout: 10_000 });`,
                    ]
                    : ["await expect.poll(() => page.evaluate(() => document.readyState)).not.toBe('loading');", showsSomething],
            };
        case 'dead-end':
            return { after: [`await expect(page.locator('${WAYS_ON}')).not.toHaveCount(0);`] };
        default:
            return undefined;
    }
}

// EXTERNAL MODULE: ./src/scout/proof/checks/stays-responsive.js
var stays_responsive = __webpack_require__(59448);
;// CONCATENATED MODULE: ./src/scout/proof/checks/text-absent.js





const textAbsent = {
    onlyLooks: true,
    shortens: true,
    async check({ selector, text, whileFailing }, trial) {
        const played = await trial.play();
        const page = await (0,checks_evidence/* evidenceOf */.X1)(played, trial);
        const shows = (await inspectsAgain(played.page.tab, trial)) ?? (await (0,page_kit/* inPage */.t)(played.page.tab, showsText, { selector, text }));
        const cause = whileFailing && shows ? (verdictOnRequest(whileFailing, page, trial.site) ?? 'holds') : undefined;
        return cause ?? (0,checks_evidence/* verdictOn */.Hc)(page, trial, shows);
    },
    write(expectation, script) {
        const { whileFailing } = expectation;
        if (!whileFailing)
            return { after: assertions(expectation, script) };
        return {
            before: [noteFailures(whileFailing)],
            after: [
                '// The words are true if the request succeeded.',
                'if (failures.length === 0) return;',
                ...assertions(expectation, script),
            ],
        };
    },
};
function assertions({ selector, text }, script) {
    if (selector === 'title')
        return [`expect(await page.title()).not.toContain(${(0,code/* literal */.eu)(text)});`];
    return [
        `const shown = await ${script.locate(selector)}.evaluateAll((all) =>
  all.map((element) => {
    if (!element.checkVisibility() && getComputedStyle(element).display !== 'contents') return '';
    if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text;
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value || element.placeholder;
    return \`\${element.textContent} \${element.shadowRoot?.textContent ?? ''}\`.replace(/\\s+/g, ' ');
  }),
);`,
        `expect(shown.join()).not.toContain(${(0,code/* literal */.eu)(text)});`,
    ];
}
/** Runs in the page. */
function showsText(kit, { selector, text }) {
    const element = kit.resolve(selector);
    return element !== undefined && kit.isVisible(element) && kit.tidy(element.textContent, Infinity).includes(text);
}

;// CONCATENATED MODULE: ./src/scout/proof/checkers.js



















const CHECKERS = {
    'page-loads': pageLoads,
    'link-works': linkWorks,
    'image-loads': imageLoads,
    'request-succeeds': requestSucceeds,
    'no-error': noError,
    'text-absent': textAbsent,
    'rule-passes': rulePasses,
    'focus-can-leave': focusCanLeave,
    'has-effect': hasEffect,
    'dialog-closes': dialogCloses,
    'page-released': pageReleased,
    'in-order': inOrder,
    'focus-shows': focusShows,
    'keyboard-operates': mouse_only/* keyboardOperates */.x,
    'stays-responsive': stays_responsive/* staysResponsive */.X,
    'read-refused': readRefused,
    'submit-answered': submitAnswered,
    'writes-once': writesOnce,
    'no-false-success': noFalseSuccess,
    'input-kept': inputKept,
    'markup-escaped': markupEscaped,
    'read-failure-shown': readFailureShown,
    'page-says': page_says/* pageSays */.EI,
    'field-holds': field_holds/* fieldHolds */.jQ,
    'request-sent': request_sent/* requestSent */.YL,
};
function checkerFor(kind) {
    return CHECKERS[kind];
}


/***/ }),

/***/ 69346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hc: () => (/* binding */ verdictOn),
/* harmony export */   MZ: () => (/* binding */ ifFinished),
/* harmony export */   X1: () => (/* binding */ evidenceOf)
/* harmony export */ });
/* harmony import */ var _browser_activity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39257);
/* harmony import */ var _browser_page_kit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63467);
/* harmony import */ var _gather_gather_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57459);
/* harmony import */ var _rules_stall_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38210);




const seen = new WeakMap();
/** What the page shows once the steps are done. It is read once for all the claims that share the play. */
function evidenceOf(played, { site }) {
    const read = async () => {
        const { page, arrival, reactions } = played;
        if (arrival.kind !== 'page')
            throw new Error('there is no page to look at');
        const screen = reactions.length > 0 ? { indicator: undefined, ...(await (0,_browser_page_kit_js__WEBPACK_IMPORTED_MODULE_2__/* .inPage */ .t)(page.tab, _browser_activity_js__WEBPACK_IMPORTED_MODULE_3__/* .readScreen */ .jF)) } : {};
        return (0,_gather_gather_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .k)(page, site.routeOf(page.tab.url()) ?? '', { ...arrival, ...screen });
    };
    const evidence = seen.get(played) ?? read();
    seen.set(played, evidence);
    return evidence;
}
/** A page that stopped short may never have got to the defect, so not seeing it there proves nothing. */
function verdictOn(page, { site }, shows) {
    if (shows)
        return 'fails';
    return (0,_rules_stall_js__WEBPACK_IMPORTED_MODULE_1__/* .stallOf */ .c)(page, site) ? 'unknown' : 'holds';
}
/** A verdict that rests on something not being there counts only on a page that got to its end. */
async function ifFinished(verdict, played, trial) {
    const { navigation, blank } = played.reactions.at(-1) ?? {};
    if (blank || (navigation && !['page', 'file'].includes(navigation.kind)))
        return 'unknown';
    return (0,_rules_stall_js__WEBPACK_IMPORTED_MODULE_1__/* .stallOf */ .c)(await evidenceOf(played, trial), trial.site) ? 'unknown' : verdict;
}


/***/ }),

/***/ 59448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ unlessHalted),
/* harmony export */   X: () => (/* binding */ staysResponsive)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _controls_play_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2101);



const PULSE_MS = 500;
const staysResponsive = {
    async check(_expectation, trial) {
        const { steps } = trial.claim;
        const opened = steps.findLastIndex(({ action }) => action === 'open') + 1;
        const { page } = await trial.play(steps.slice(0, opened));
        const playOn = async () => {
            for (const step of steps.slice(opened)) {
                if (step.action === 'open' || step.action === 'intercept')
                    continue;
                if ('selector' in step)
                    await trial.notes?.name(page, step.selector);
                await (0,_controls_play_js__WEBPACK_IMPORTED_MODULE_1__/* .actPastObstacles */ .t)(page, step);
            }
        };
        return 'halt' in (await unlessHalted(page, playOn())) ? 'fails' : 'holds';
    },
    write: () => ({
        before: ['// On a page that freezes, the step that freezes it runs into this limit.', 'test.setTimeout(90_000);'],
        after: [
            'const answer = page.evaluate(() => true).catch(() => false);',
            'const silence = new Promise((resolve) => setTimeout(resolve, 15_000, false));',
            "expect(await Promise.race([answer, silence]), 'the page still answers').toBe(true);",
        ],
    }),
};
/** Waits for work on a page, but no longer than the page goes on answering: `page-timeout` without a sign of life. */
async function unlessHalted(page, work) {
    const ended = work.then(() => true, () => true);
    for (let isOver = false; !isOver;) {
        isOver = await Promise.race([ended, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PULSE_MS, false)]);
        const trouble = await page.tab.evaluate('true').then(() => '', _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD);
        if (/crashed/i.test(trouble))
            return { halt: 'crash' };
        if (!trouble.includes('did not answer'))
            continue;
        // While the next document is awaited, the browser passes no question on to the page.
        const { requests } = await page.events();
        if (!requests.some(({ isNavigation, state }) => isNavigation && state === 'waiting'))
            return { halt: 'frozen' };
    }
    return { result: await work };
}


/***/ }),

/***/ 36300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Im: () => (/* binding */ comment),
/* harmony export */   Io: () => (/* binding */ goesToEndpointCode),
/* harmony export */   Zr: () => (/* binding */ goesToAddressCode),
/* harmony export */   bT: () => (/* binding */ routeLiteral),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   kQ: () => (/* binding */ cssLocator)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63408);
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10152);



/** Any text as a string literal. Nothing from a page may reach a test in any other way, but through `comment`. */
function literal(text) {
    const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
    // A quotation mark is never left in, not even escaped: masking a secret could take its backslash away.
    const inner = text.replace(/[\\'"\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
        if (character === '\\')
            return '\\\\';
        const isOtherMark = /['"]/.test(character) && character !== mark;
        return isOtherMark ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
    });
    return `${mark}${inner}${mark}`;
}
/** A route as a literal for `page.goto`, to which `//x` would name another host. */
function routeLiteral(route) {
    return literal(route.replace(/^\/(?=[/\\])/, '/./'));
}
/** Any text as a comment of one line. */
function comment(text) {
    return `// ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text)), 300)}`;
}
/** A locator for the first match of a selector. Playwright looks into shadow roots by itself, but not into frames. */
function cssLocator(selector, frames = []) {
    const parts = selector.split(_findings_step_js__WEBPACK_IMPORTED_MODULE_1__/* .INTO */ .VN);
    const calls = parts.map((part, index) => {
        const css = part.replace(/^:host > /, ':scope > ');
        const isFrame = index < parts.length - 1 && (frames.includes(index) || /(?:^|[ >])i?frame\b[^ ]*$/.test(part.slice(-200)));
        return `.locator(${literal(css)}).first()${isFrame ? '.contentFrame()' : ''}`;
    });
    return `page${calls.join('')}`;
}
/** An expression that tells whether the Playwright request named `request` goes to the endpoint. */
function goesToEndpointCode({ method, path, operation }) {
    const pathname = path.replace(/^https?:\/\/[^/]*/, '');
    const actual = 'new URL(request.url()).pathname';
    const pattern = pathname.split('*').map(escaped);
    return [
        `request.method() === ${literal(method)}`,
        pattern.length > 1 ? `/^${pattern.join('[^/]+')}$/.test(${actual})` : `${actual} === ${literal(pathname)}`,
        ...(operation ? [`\`\${request.url()} \${request.postData()}\`.includes(${literal(operation)})`] : []),
    ].join(' && ');
}
/** An expression that tells whether `request` goes to this address, whatever its query, build hash and record ids. */
function goesToAddressCode(address) {
    const { pathname } = new URL(address, 'http://app');
    const actual = 'new URL(request.url()).pathname';
    const key = (0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceKey */ .ik)(address);
    if (key === pathname)
        return `${actual} === ${literal(pathname)}`;
    // An image optimiser names the image in its query.
    if (/[?&](?:url|src)=(?:\/|%2F)/i.test(address))
        return `request.url().includes(${literal(address.replace(/&[wq]=\d+/g, ''))})`;
    const [, stem = '', extension = ''] = /^(.*?)((?:\.[a-z]\w{1,6}){0,2})$/s.exec(key.slice(0, 500)) ?? [];
    const hash = key.includes(':id') ? '' : '[.-][\\w-]+';
    return `/^${stem.split(':id').map(escaped).join('[^/]+')}${hash}${escaped(extension)}$/.test(${actual})`;
}
/** Text for the inside of a regular expression's literal. */
function escaped(text) {
    return text.replace(/[^\w-]/g, (character) => /[!-~]/.test(character) ? `\\${character}` : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}


/***/ }),

/***/ 69963:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cS: () => (/* binding */ batchesOf),
  e1: () => (/* binding */ isReplayable),
  eZ: () => (/* binding */ replay),
  Sp: () => (/* binding */ replayAsIs),
  Ol: () => (/* binding */ replayElsewhere),
  gB: () => (/* binding */ replayTogether)
});

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/scout/proof/checkers.js + 19 modules
var checkers = __webpack_require__(75289);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
;// CONCATENATED MODULE: ./src/scout/proof/lookalike.js

/** Looks for the control that a user would take for this one, which its selector no longer finds. */
async function findLookalike(tab, { selector, label, role }) {
    const to = label ? await (0,page_kit/* inPage */.t)(tab, selectorByName, { label, role }) : undefined;
    return to === undefined || to === selector ? undefined : { from: selector, to };
}
function renamed(claim, { from, to }) {
    const move = (part) => 'selector' in part && part.selector === from ? { ...part, selector: to } : part;
    return { ...claim, steps: claim.steps.map(move), expectation: claim.expectation && move(claim.expectation) };
}
/** Runs in the page. */
function selectorByName(kit, { label, role }) {
    const NATIVE = {
        button: 'button, summary, input[type=button], input[type=submit]',
        link: 'a[href]',
        combobox: 'select',
        columnheader: 'th',
    };
    const hasRole = (element) => {
        const stated = element.getAttribute('role');
        if (role === undefined)
            return element.matches('a, button, input, select, textarea, summary, [onclick], [tabindex]');
        return stated ? stated === role : element.matches(NATIVE[role] ?? 'input, textarea');
    };
    const found = [...kit.elements()].find((at) => hasRole(at) && kit.isVisible(at) && kit.labelOf(at) === label);
    return found && kit.selectorOf(found);
}

// EXTERNAL MODULE: ./src/scout/proof/missing.js
var missing = __webpack_require__(98297);
// EXTERNAL MODULE: ./src/scout/proof/stage.js
var proof_stage = __webpack_require__(48587);
;// CONCATENATED MODULE: ./src/scout/proof/replay.js






const MOST_RENAMED = 3;
const UNPLAYABLE = { verdict: 'unknown', why: 'it cannot be replayed' };
/**
 * Replays a finding on another build of the app than the one where it was found, in which its controls may have other
 * selectors. `played` is the finding with those.
 */
async function replayElsewhere(claim, venue, onlookers) {
    for (let played = claim, turn = 0;; turn++) {
        const result = await replayAsIs(played, venue, onlookers);
        if (!result.renaming)
            return { result, played };
        if (turn === MOST_RENAMED)
            return { result: { verdict: 'unknown', why: 'its controls have changed' }, played };
        played = renamed(played, result.renaming);
    }
}
async function replay(claim, venue) {
    return (await replayElsewhere(claim, venue)).result;
}
/** One replay, with no search for controls that have other selectors now. */
async function replayAsIs(claim, venue, onlookers) {
    const [result = UNPLAYABLE] = await replayTogether([claim], venue, onlookers);
    return result;
}
/** Sorts claims into the batches that can share one play, keeping their order. */
function batchesOf(claims) {
    const keyOf = ({ id, role, viewport = 'desktop', conditions, steps, expectation }) => expectation && (0,checkers/* checkerFor */.p)(expectation.kind).onlyLooks ? JSON.stringify([role, viewport, conditions, steps]) : id;
    return [...(0,group/* groupBy */.$)(claims, keyOf).values()];
}
/** Plays one of `batchesOf` in a fresh context, as its role, viewport and conditions say, and checks each claim's expectation. */
async function replayTogether(batch, { crew, bounds, settings: { ignore, pageTimeout } }, { notes, onFailing } = {}) {
    const [first] = batch;
    if (!first)
        return [];
    if (!isReplayable(first, bounds))
        return batch.map(() => UNPLAYABLE);
    const { role, viewport, conditions } = first;
    return crew.runFresh(bounds, { role, viewport, conditions }, async (session) => {
        const stage = new proof_stage/* Stage */.B(session, bounds, viewport, notes);
        let shared;
        const play = (steps) => {
            if (!steps && batch.length > 1)
                return (shared ??= stage.play(first.steps));
            shared = undefined;
            return stage.play(steps ?? first.steps);
        };
        const common = { session, play, notes, bounds, site: bounds.site, ignore, pageTimeout };
        const results = [];
        try {
            for (const claim of batch) {
                const result = await check({ ...common, claim }, stage, claim.wrote === true);
                results.push(result);
                const selector = claim.expectation && 'selector' in claim.expectation && claim.expectation.selector;
                if (result.verdict !== 'fails' || !stage.page)
                    continue;
                if (selector)
                    await notes?.name(stage.page, selector);
                await onFailing?.(stage.page.tab, claim, session);
            }
        }
        finally {
            stage.release();
        }
        return results;
    });
}
/** Steps may come from a comment on the pull request, so they get no further than the crawl would. */
function isReplayable({ steps, expectation }, bounds) {
    if (steps[0]?.action !== 'open' || !expectation)
        return false;
    const routes = [...steps, expectation].flatMap((part) => ('route' in part ? [part.route] : []));
    return routes.every((route) => {
        const resolved = route.startsWith('/') ? bounds.site.routeOf(bounds.site.urlOf(route)) : undefined;
        return resolved !== undefined && !bounds.barrierTo(resolved);
    });
}
async function check(trial, stage, needsWrite) {
    const { expectation } = trial.claim;
    if (!expectation)
        return UNPLAYABLE;
    const checker = (0,checkers/* checkerFor */.p)(expectation.kind);
    const held = { verdict: 'unknown', why: 'it follows a write, which was held' };
    try {
        const verdict = await checker.check(expectation, trial);
        if ((verdict !== 'fails' || checker.failsOnAbsence) && stage.doubt)
            throw stage.doubt;
        if (checker.needsAnswers && stage.hasHeldWrite)
            return held;
        if (verdict !== 'fails' && needsWrite && stage.hasHeldWrite)
            return held;
        return verdict === 'unknown' ? { verdict, why: 'the page did not get far enough to tell' } : { verdict };
    }
    catch (thrown) {
        if (thrown instanceof setup_error/* SetupError */.w3)
            throw thrown;
        if ((needsWrite || checker.needsAnswers) && stage.hasHeldWrite)
            return held;
        const error = await stage.explain(thrown);
        if (!(error instanceof missing/* Missing */.J))
            return { verdict: 'unknown', why: (0,setup_error/* messageOf */.bD)(error) };
        const { step, what, message } = error;
        const renaming = step && 'selector' in step && stage.page
            ? await findLookalike(stage.page.tab, step).catch(() => undefined)
            : undefined;
        return { verdict: 'unknown', why: message, missing: what, ...(renaming && { renaming }) };
    }
}


/***/ })

};
