export const id = 7068;
export const ids = [7068];
export const modules = {

/***/ 63916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ describeExpectation)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);

/** What a model expects after a finding's steps, and what happens instead. Undefined for other findings. */
function describeExpectation({ expectation }) {
    switch (expectation?.kind) {
        case 'page-says': {
            const { wrong, expected, against } = expectation;
            if (wrong && against)
                return `A model expects ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(wrong)} to agree with ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(against)} on the page before.`;
            if (wrong === undefined)
                return `A model expects ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(expected ?? '')}, which the page does not show.`;
            return `The page shows ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(wrong)}, where a model expects ${expected === undefined ? 'it not to' : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(expected)}.`;
        }
        case 'field-holds': {
            const { label, selector, wrong, value } = expectation;
            const say = (text) => (text === '' ? 'nothing' : (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(text));
            return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label || selector)} holds ${say(wrong)}, where a model expects ${say(value)}.`;
        }
        case 'request-sent': {
            const { method, path, containing = '', incomplete } = expectation;
            const request = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${method} ${path}`);
            return incomplete
                ? `${request} is sent without ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(containing)}, which a model expects in it.`
                : `A model expects ${request}, which is not sent.`;
        }
        default:
            return undefined;
    }
}


/***/ }),

/***/ 50073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ isUnprovenClaim),
/* harmony export */   U: () => (/* binding */ blockingFindings)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);

/** The open findings that fail the gate. */
function blockingFindings(open, failOn) {
    if (failOn === 'none')
        return [];
    return open.filter((finding) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, failOn) &&
        finding.change !== 'existing' &&
        finding.proof !== 'flaky' &&
        !(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyInforms */ .LA)(finding) &&
        !isUnprovenClaim(finding));
}
function isUnprovenClaim({ source, rule, proof }) {
    return proof === 'unproven' && (source === 'review' || (0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isModelRule */ .ob)(rule));
}


/***/ }),

/***/ 25032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ personaEnding),
/* harmony export */   z: () => (/* binding */ endingOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _halts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25172);


const STOPS = {
    ..._halts_js__WEBPACK_IMPORTED_MODULE_1__/* .HALT_WORDS */ .Gi,
    done: 'finished',
    quit: 'gave up',
    patience: 'reached the end of its patience',
    ended: 'saw the play end',
    crashed: 'could not go on',
};
/** "gave up after 12 actions" */
function endingOf({ stop, actions }) {
    return `${STOPS[stop]} after ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(actions, 'action')}`;
}
function personaEnding(record) {
    return `\`${record.persona}\` ${endingOf(record)}`;
}


/***/ }),

/***/ 7180:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ describeStep),
/* harmony export */   N: () => (/* binding */ describeSteps)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75384);


/** A finding's steps in words, with quoted text between backticks. */
function describeSteps(finding) {
    const { steps, viewport, role } = finding;
    const manner = (0,_conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .describeConditions */ .G)(finding.conditions)
        .map((words) => `, ${words}`)
        .join('');
    const conditions = `${role ? ` as ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(role)}` : ''}${viewport === 'phone' ? ' at phone width' : ''}${manner}`;
    return steps.map((step, index) => `${describeStep(step)}${index === 0 ? conditions : ''}`);
}
function describeStep(step) {
    switch (step.action) {
        case 'open':
            return `Open ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(step.route)}`;
        case 'click':
            return `Click ${nameOf(step)}`;
        case 'double-click':
            return `Double-click ${nameOf(step)}`;
        case 'hover':
            return `Point at ${nameOf(step)}`;
        case 'focus':
            return `Move the focus to ${nameOf(step)}`;
        case 'fill':
            return step.value === '' ? `Empty ${nameOf(step)}` : `Type ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(step.value)} into ${nameOf(step)}`;
        case 'select':
            return `Choose ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(step.option)} in ${nameOf(step)}`;
        case 'check':
            return `${step.checked ? 'Tick' : 'Untick'} ${nameOf(step)}`;
        case 'upload':
            return `Give ${nameOf(step)} a file such as ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(step.file)}`;
        case 'press':
            return `Press ${step.key}${(step.times ?? 1) > 1 ? ` ${step.times} times` : ''}`;
        case 'hold':
            return `Hold ${step.keys.map(_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD).join(' and ')} for ${step.ms / 1000} s`;
        case 'click-at':
            return `Click at ${placeOf(step)}`;
        case 'point-at':
            return `Point at ${placeOf(step)}`;
        case 'drag':
            return `Drag from ${placeOf(step.from)} to ${placeOf(step.to)}`;
        case 'wait':
            return `Wait ${step.ms / 1000} s`;
        case 'back':
            return 'Go back';
        case 'scroll':
            return 'Scroll to the end';
        case 'intercept': {
            const { method, path, operation } = step.endpoint;
            const request = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)([method, path, operation].filter(Boolean).join(' '));
            return step.answer === 'fail' ? `Let ${request} fail with a server error` : `Let ${request} be slow to answer`;
        }
    }
}
function placeOf({ x, y }) {
    return `(${Math.round(x)}, ${Math.round(y)})`;
}
function nameOf({ label, selector }) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label || selector);
}


/***/ }),

/***/ 59691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O0: () => (/* binding */ fixSummary),
/* harmony export */   RH: () => (/* binding */ fixInTerminal),
/* harmony export */   eH: () => (/* binding */ FIX_HEADLINES)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92555);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80231);




const UNFOLDED_LINES = 30;
const FIX_HEADLINES = {
    verified: 'Verified fix',
    unverified: 'Unverified fix',
    'no-patch': 'No fix',
    'passes-already': 'Nothing to fix',
};
function fixSummary(report, fix, { artifactUrl, suggestion } = {}) {
    const { id, title, outcome, account, cause, diff, files, patch, branch, attempts } = fix;
    const block = diff && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(diff.replace(/^(?:diff --git|index) .*\n/gm, ''), Infinity, 'diff');
    const isOpen = outcome === 'verified' && (diff?.split('\n').length ?? 0) <= UNFOLDED_LINES;
    const footer = [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(id),
        attempts > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(attempts, 'attempt'),
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_2__/* .runCostPhrase */ .gs)(report),
        patch && `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)('patch', artifactUrl)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(`git apply ${patch}`)}`,
    ];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`**${FIX_HEADLINES[outcome]}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(title, 200)}`, cause && `The model's diagnosis: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(cause, 600)}`, suggestion ?? (block && (isOpen ? block : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fold */ .AU)(`The patch (${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(files.length, 'file')})`, block))), account.map((sentence) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(sentence, 600)).join(' '), branch && `Pushed to ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(branch)}.`, `<sub>${footer.filter(Boolean).join(' · ')}</sub>`);
}
function fixInTerminal({ title, outcome, account, cause, diff, patch, branch }, folder = '') {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(`${FIX_HEADLINES[outcome]}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title)}`, cause && `The model's diagnosis: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(cause)}`, diff?.trimEnd(), account.join(' '), patch && `To apply it, from the repository's root: git apply ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, patch)}`, branch && `Pushed to ${branch}.`);
}


/***/ }),

/***/ 81264:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ renderPage)
});

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/report/fix.js
var report_fix = __webpack_require__(59691);
// EXTERNAL MODULE: ./src/report/html/document.js + 13 modules
var html_document = __webpack_require__(37951);
// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/report/html/markup.js
var markup = __webpack_require__(22554);
;// CONCATENATED MODULE: ./src/report/html/filters.js




const LONGEST_OPTION = 60;
const CHANGES = { new: 'new', existing: 'there before', unknown: 'not compared' };
const FACETS = [
    { name: 'severity', label: 'Severity', valuesOf: ({ severity }) => [severity], order: findings_finding/* SEVERITIES */.oC },
    { name: 'change', label: 'Change', valuesOf: ({ change }) => [CHANGES[change]] },
    { name: 'source', label: 'Source', valuesOf: ({ source }) => [source] },
    { name: 'rule', label: 'Rule', valuesOf: ({ rule }) => [rule] },
    { name: 'route', label: 'Page', valuesOf: ({ routes }) => routes },
];
/** A word for one choice of one filter. It stays the same while a live page gains other choices. */
function tagOf(facet, value) {
    return (0,hash/* shortHash */.B)(facet, value);
}
function tagsOf(finding) {
    return FACETS.flatMap((facet) => facet.valuesOf(finding).map((value) => tagOf(facet.name, value))).join(' ');
}
/** It is shown only where scripts run. A filter that could hide nothing is left out. */
function filterBar(findings) {
    const selects = FACETS.map((facet) => {
        const { name, label, order } = facet;
        const amounts = new Map();
        for (const value of findings.flatMap((finding) => [...new Set(facet.valuesOf(finding))])) {
            amounts.set(value, (amounts.get(value) ?? 0) + 1);
        }
        const options = (order ?? [...amounts.keys()].sort()).flatMap((value) => {
            const amount = amounts.get(value)?.toLocaleString('en-US');
            return amount
                ? (0,markup/* markup */.PT) `<option value="${tagOf(name, value)}">${(0,base_text/* truncate */.xv)(value, LONGEST_OPTION)} (${amount})</option>`
                : [];
        });
        const canHide = [...amounts.values()].some((amount) => amount < findings.length);
        return (canHide &&
            (0,markup/* markup */.PT) `<div id="by-${name}"><label for="filter-${name}">${label}</label>
<select id="filter-${name}"><option value="">All</option>${options}</select></div>`);
    });
    return (0,markup/* markup */.PT) `<div id="filters" role="search" aria-label="Filter the findings">
<div class="fields"><div class="words"><label for="filter-words">Search</label>
<input id="filter-words" type="search" autocomplete="off" placeholder="Words, file or id"></div>${selects}</div>
<p class="matches"><span id="matches" role="status" data-kept></span> <button id="clear-filters" data-kept hidden>Clear filters</button></p>
</div>`;
}

// EXTERNAL MODULE: ./src/findings/claim-words.js
var claim_words = __webpack_require__(63916);
// EXTERNAL MODULE: ./src/findings/gate.js
var gate = __webpack_require__(50073);
// EXTERNAL MODULE: ./src/findings/step-words.js
var step_words = __webpack_require__(7180);
;// CONCATENATED MODULE: ./src/report/html/finding-card.js







const ROUTES_SHOWN = 3;
const PROOFS = {
    reproduced: 'reproduced',
    flaky: 'did not happen every time',
    unproven: undefined,
};
function findingCard(finding, { isOpen, isLater }, { pictures, logs }) {
    const { id, severity, rule, location, evidence, helpUrl, selector, test, log, probe, routes } = finding;
    const steps = (0,step_words/* describeSteps */.N)(finding).map((step) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(step)}</li>`);
    const proof = (0,gate/* isUnprovenClaim */.S)(finding) ? "a model's reading, unproven" : PROOFS[finding.proof];
    const where = routes.length > 1 ? (0,base_text/* count */.U9)(routes.length, 'page') : (routes[0] ?? location?.path);
    const labels = [finding.change === 'new' && 'new', rule, where, proof].filter(Boolean);
    const expected = (0,claim_words/* describeExpectation */.u)(finding);
    const details = (0,markup/* facts */.Ix)([
        ['Source', location && (0,markup/* markup */.PT) `<code>${placeOf(location)}</code>`],
        ['Log', log && logs.linkToLine(log)],
        ['Seen on', routeList(routes)],
        ['Element', selector && (0,markup/* markup */.PT) `<code>${selector}</code>`],
        ['Steps', steps.length > 0 && (0,markup/* markup */.PT) `<ol>${steps}</ol>`],
        ['Expected', expected && (0,markup/* prose */.CS)(expected)],
        ['Test', test && (0,markup/* fileLink */.RF)(test)],
        ['Help', helpUrl && (0,markup/* link */.nf)(helpUrl, 'About this rule')],
        ['Id', (0,markup/* markup */.PT) `<a href="#finding-${id}"><code>${id}</code></a>`],
    ]);
    const shape = (0,findings_finding/* onlyInforms */.LA)(finding) ? 'comparison' : (finding.viewport ?? 'desktop');
    return (0,markup/* markup */.PT) `<details class="finding${isLater && ' later'}" id="finding-${id}" data-tags="${tagsOf(finding)}"${isOpen && ' open'}>
<summary>${(0,markup/* badge */.qS)(severity, severity)} <h4>${(0,markup/* prose */.CS)(finding.title.trim() || rule)}</h4> <span class="labels">${labels.join(' · ')}</span></summary>
<div class="columns"><div class="account"><p class="message">${(0,markup/* prose */.CS)(finding.message)}</p> ${details}
${probe && (0,markup/* markup */.PT) `<pre>$ ${probe.command}\n${probe.output}</pre>${(0,markup/* fold */.AU)(`The probe, ${probe.path}`, (0,markup/* markup */.PT) `<pre>${probe.content}</pre>`)}`}
${finding.suggestion !== undefined && (0,markup/* fold */.AU)('Suggested fix', (0,markup/* markup */.PT) `<pre>${finding.suggestion}</pre>`)}
${evidence && (0,markup/* fold */.AU)('Evidence', (0,markup/* markup */.PT) `<pre>${evidence}</pre>`)}</div>
${pictures.enlargeable(finding.screenshot, `shot-${id}`, `finding ${id}`, shape)}</div>
</details>`;
}
function placeOf({ path, line, endLine = line }) {
    return endLine > line ? `${path}:${line}-${endLine}` : `${path}:${line}`;
}
function routeList(routes) {
    if (routes.length === 0)
        return undefined;
    const list = (some) => (0,markup/* markup */.PT) `<ul class="inline">${some.map((route) => (0,markup/* markup */.PT) `<li><code>${route}</code></li>`)}</ul>`;
    const rest = routes.slice(ROUTES_SHOWN);
    if (rest.length < 2)
        return list(routes);
    return [list(routes.slice(0, ROUTES_SHOWN)), (0,markup/* fold */.AU)((0,base_text/* count */.U9)(rest.length, 'more page'), list(rest))];
}

// EXTERNAL MODULE: ./src/report/html/section.js
var section = __webpack_require__(51519);
;// CONCATENATED MODULE: ./src/report/html/findings.js






const GROUPS = {
    tests: 'Failing tests and lanes',
    problems: 'Problems',
    visual: 'Visual changes',
    existing: 'There before',
    dismissed: 'Dismissed',
};
/** Of each group but the last two, so many begin open. */
const OPEN_AT_FIRST = 3;
/** Where scripts run, a group lists so many at a time, which keeps a page with thousands quick. */
const BATCH = 50;
function groupOf(finding, dismissed) {
    if (dismissed.has(finding.id))
        return 'dismissed';
    if ((0,findings_finding/* onlyInforms */.LA)(finding))
        return 'visual';
    if (finding.change === 'existing')
        return 'existing';
    return finding.source === 'verify' ? 'tests' : 'problems';
}
/** What the verdict counts: not what is dismissed or on the base branch too, nor what only informs. */
function isProblem(finding, dismissed) {
    return ['tests', 'problems'].includes(groupOf(finding, dismissed));
}
/** `findings` come most important first. */
function findingsSection(findings, dismissed, attachments) {
    if (findings.length === 0)
        return undefined;
    const byGroup = (0,group/* groupBy */.$)(findings, (finding) => groupOf(finding, dismissed));
    const groups = Object.entries(GROUPS).map(([name, heading]) => {
        const opened = ['existing', 'dismissed'].includes(name) ? 0 : OPEN_AT_FIRST;
        const cards = byGroup
            .get(name)
            ?.map((finding, at) => findingCard(finding, { isOpen: at < opened, isLater: at >= BATCH }, attachments));
        return (cards &&
            (0,markup/* markup */.PT) `<div class="group" id="group-${name}"><h3 class="part">${heading}${(0,markup/* tally */.N4)(cards.length)}</h3>
<div class="list">${cards}</div>${cards.length > BATCH && (0,markup/* markup */.PT) `<button class="more" data-batch="${BATCH}">Show more</button>`}</div>`);
    });
    return (0,section/* section */.u)('findings', 'Findings', findings.length, [findings.length > 1 && filterBar(findings), groups]);
}

// EXTERNAL MODULE: ./src/findings/fix.js
var findings_fix = __webpack_require__(15995);
;// CONCATENATED MODULE: ./src/report/html/fix.js




function fixHeader(fix) {
    const tone = (0,findings_fix/* isMended */.M)(fix) ? 'good' : fix.patch ? 'caution' : 'bad';
    return (0,markup/* markup */.PT) `<header class="verdict ${tone}">
<p class="brand">Outrider</p>
<h1>${report_fix/* FIX_HEADLINES */.eH[fix.outcome]}</h1>
<p class="lead">${(0,markup/* prose */.CS)(fix.title)}</p>
<ul class="notes">${fix.account.map((sentence) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(sentence)}</li>`)}</ul>
</header>`;
}
function fixSection(fix) {
    if (!fix?.cause && !fix?.diff)
        return undefined;
    const details = (0,markup/* facts */.Ix)([
        ["Model's view", fix.cause && (0,markup/* prose */.CS)(fix.cause)],
        ['Patch', fix.patch && (0,markup/* fileLink */.RF)(fix.patch)],
        ['Branch', fix.branch && (0,markup/* markup */.PT) `<code>${fix.branch}</code>`],
        ['Attempts', fix.attempts],
    ]);
    const diff = fix.diff && (0,markup/* markup */.PT) `<pre>${fix.diff}</pre>`;
    return (0,section/* section */.u)('fix', 'The fix', undefined, (0,markup/* markup */.PT) `<div class="panel">${details}${diff}</div>`);
}

;// CONCATENATED MODULE: ./src/report/html/gaps.js


const GAPS_SHOWN = 6;
function gapsSection({ gaps }) {
    if (gaps.length === 0)
        return undefined;
    const list = (some) => (0,markup/* markup */.PT) `<ul class="rows">${some.map((gap) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(gap)}</li>`)}</ul>`;
    const rest = gaps.slice(GAPS_SHOWN);
    const more = rest.length > 0 && (0,markup/* fold */.AU)(`${rest.length} more`, list(rest));
    const body = (0,markup/* markup */.PT) `<div class="panel">${list(gaps.slice(0, GAPS_SHOWN))}${more}</div>`;
    return (0,section/* section */.u)('gaps', 'Not examined', gaps.length, body);
}

// EXTERNAL MODULE: ./src/report/lane-words.js
var lane_words = __webpack_require__(63644);
;// CONCATENATED MODULE: ./src/report/html/lanes.js



function lanesSection(lanes) {
    if (!lanes)
        return undefined;
    const folds = lanes.lanes.map((lane) => {
        const rows = [
            lane.error && (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(lane.error)}</li>`,
            lane.summary && (0,markup/* markup */.PT) `<li><span class="quiet">In the model's words:</span> ${lane.summary}</li>`,
            lane.routes.map((route) => (0,markup/* markup */.PT) `<li><code>${route}</code></li>`),
        ];
        return (0,markup/* fold */.AU)((0,markup/* prose */.CS)((0,lane_words/* modelLaneLine */.AU)(lane)), (0,markup/* markup */.PT) `<ul class="rows">${rows}</ul>`);
    });
    const remarks = [(0,lane_words/* lanesHeadline */.y6)(lanes), ...(0,lane_words/* lanesRemarks */.NM)(lanes)].map((line) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(line)}</li>`);
    const body = (0,markup/* markup */.PT) `<div class="panel"><ul class="rows">${remarks}</ul>${folds}</div>`;
    return (0,section/* section */.u)('lanes', "The model's lanes", lanes.lanes.length, body);
}

;// CONCATENATED MODULE: ./src/report/html/logs.js





/** A longer log keeps its start, its end, and what surrounds each line that a finding points at. */
const WHOLE_UP_TO = 400;
const KEPT = { start: 20, end: 60, before: 8, after: 30 };
const LONGEST_LINE = 500;
/** The lanes' logs. With details they are in the page, and a link leads to a line. Without, it leads to the file. */
class Logs {
    #embedded = new Map();
    constructor(input) {
        if (!input.details)
            return;
        const places = input.report?.findings.flatMap(({ log }) => log ?? []) ?? [];
        const byPath = (0,group/* groupBy */.$)(places, ({ path }) => path);
        const ofLanes = input.report?.verify?.lanes.flatMap(({ logs }) => logs) ?? [];
        const ofAttempts = input.replay?.parts.flatMap(({ attempts }) => attempts.flatMap(({ log }) => log ?? [])) ?? [];
        for (const path of new Set([...byPath.keys(), ...ofLanes, ...ofAttempts])) {
            const content = (0,markup/* isBesidePage */.IT)(path) && input.read(path);
            if (!content)
                continue;
            const lines = new TextDecoder().decode(content).replace(/\n$/, '').split('\n');
            this.#embedded.set(path, { lines, pointedAt: new Set(byPath.get(path)?.map(({ line }) => line)) });
        }
    }
    link(path) {
        return this.#embedded.has(path) ? (0,markup/* markup */.PT) `<a href="#${idOf(path)}"><code>${path}</code></a>` : (0,markup/* fileLink */.RF)(path);
    }
    /** A live page's script reads `data-line`, and fetches the log only when the link is followed. */
    linkToLine({ path, line }) {
        const label = (0,markup/* markup */.PT) `<code>${path}:${line}</code>`;
        if (line <= (this.#embedded.get(path)?.lines.length ?? 0))
            return (0,markup/* markup */.PT) `<a href="#${idOf(path)}-${line}">${label}</a>`;
        return (0,markup/* isBesidePage */.IT)(path) ? (0,markup/* markup */.PT) `<a href="${path}" data-line="${line}">${label}</a>` : label;
    }
    section() {
        if (this.#embedded.size === 0)
            return undefined;
        const folds = [...this.#embedded].map(([path, log]) => (0,markup/* markup */.PT) `<details id="${idOf(path)}">
<summary>${path} <span class="quiet">· ${(0,base_text/* count */.U9)(log.lines.length, 'line')}</span></summary>
<div class="log">${excerpt(path, log)}</div><p class="aside">${(0,markup/* fileLink */.RF)(path, 'Open the file')}</p></details>`);
        return (0,section/* section */.u)('logs', 'Logs', folds.length, (0,markup/* markup */.PT) `<div class="panel">${folds}</div>`);
    }
}
function idOf(path) {
    return `log-${(0,hash/* shortHash */.B)(path)}`;
}
function excerpt(path, { lines, pointedAt }) {
    const last = lines.length;
    const spans = [...pointedAt].map((line) => [line - KEPT.before, line + KEPT.after]);
    spans.push([1, last <= WHOLE_UP_TO ? last : KEPT.start], [last - KEPT.end + 1, last]);
    const rows = [];
    let next = 1;
    for (const [from, to] of spans.filter(([start]) => start <= last).sort(([a], [b]) => a - b)) {
        if (from > next)
            rows.push((0,markup/* markup */.PT) `<p class="gap">${(0,base_text/* count */.U9)(from - next, 'line')} left out</p>`);
        for (next = Math.max(next, from); next <= Math.min(to, last); next++) {
            const marked = pointedAt.has(next) && (0,markup/* markup */.PT) ` id="${idOf(path)}-${next}" class="marked"`;
            rows.push((0,markup/* markup */.PT) `<p${marked}><span>${next}</span>${(0,base_text/* truncate */.xv)(lines[next - 1] ?? '', LONGEST_LINE)}</p>`);
        }
    }
    return rows;
}

;// CONCATENATED MODULE: ./src/report/html/absolute-paths.js
const LETTER = String.raw `[^\s/\\:;,*?"'\`<>|()[\]{}]`;
/** Not inside a word, an address or a relative path. In JSON, a line starts after a backslash and an n. */
const START = String.raw `(?:(?<![\w.~/\\…)\]}*@%-])|(?<=\\[nt]))`;
/** A folder's name may hold spaces. Before a slash, only capitals tell `Jane Doe/` from the sentence going on. */
const FOLDER = String.raw `${LETTER}+(?: [A-Z]${LETTER}*){0,3}/`;
/** JSON doubles each backslash. */
const WINDOWS_FOLDER = String.raw `${LETTER}+(?: ${LETTER}+){0,3}(?: \(x86\))?\\{1,2}`;
const ROOTS = {
    fileAddress: String.raw `(?:file:///?|/@fs/)(?:[A-Za-z]:/)?`,
    drive: String.raw `${START}(?:\\{2,4}\?\\{1,2})?[A-Za-z]:(?:\\{1,2}|/)`,
    share: String.raw `${START}\\{2,4}(?=[\w.-]{2,}\\{1,2}[\w$]{2})`,
};
const ROOTED = new RegExp(`(?:${Object.values(ROOTS).join('|')})((?:${FOLDER}|${WINDOWS_FOLDER})*${LETTER}+)`, 'g');
const POSIX = new RegExp(String.raw `${START}/((?:${FOLDER})+${LETTER}*)(?=(:\d)?)`, 'g');
const HOME = /^(?:home|users)$/i;
const SYSTEM_FOLDER = /^(?:home|Users|root|tmp|var|private|opt|usr|etc|mnt|srv|nix|snap|Volumes|Library|Applications|work|workspaces?|github|__w|builds|runner)$/;
const SOURCE_FILE = /\/node_modules\/|\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|cs|php|cc?|cpp|h|sh|log)\.?$/;
/**
 * Shortens each absolute path in a text to its last name. A POSIX path looks like a route, so it is known by a system
 * folder or a source file's name, and the app's `routes`, with all that is below them, are spared.
 */
function pathHider(routes) {
    const stemOf = (path) => (path.split(/[?#]/)[0] ?? '').replace(/\.$/, '').split('/', 3).join('/');
    const spared = new Set([...routes].map(stemOf));
    function isPath(candidate, hasLine, origin) {
        const names = candidate.split('/').filter(Boolean);
        if (names.length < 2 || spared.has(stemOf(candidate)))
            return false;
        const [isInSystem, isDeep] = [SYSTEM_FOLDER.test(names[0] ?? ''), names.length > 2];
        if (origin === 'browser')
            return isInSystem && isDeep;
        return isInSystem || (SOURCE_FILE.test(candidate) && (isDeep || hasLine));
    }
    return (text, origin) => text
        .replace(ROOTED, (_, rest) => shortened(rest))
        .replace(POSIX, (whole, rest, line) => isPath(whole, line !== undefined, origin) ? shortened(rest) : whole);
}
/** The last name of a home folder is its user's. */
function shortened(path) {
    const names = path.split(/[/\\]/).filter(Boolean);
    return names.length === 2 && HOME.test(names[0] ?? '') ? '…' : `…/${names.at(-1)}`;
}

;// CONCATENATED MODULE: ./src/report/html/omissions.js


/** Routes, and code that would be wrong if it were changed. */
const VERBATIM = new Set(['route', 'routes', 'places', 'diff', 'suggestion']);
/** An app that did not start has its output quoted in the error. */
const QUOTED_OUTPUT = / ?Its last output:[^]*/;
/** The input less prompts, tool results, log text and absolute paths. It is done once, so that no section can forget. */
function withoutDetails(input) {
    const { report, replay, rounds } = input;
    const hide = pathHider(routesIn(report));
    const clean = (data, origin) => rewritten(data, (text) => hide((0,base_text/* printable */.g$)(text).replace(QUOTED_OUTPUT, ''), origin));
    const cleanFinding = (finding) => clean(withoutOutput(finding), finding.routes.length > 0 ? 'browser' : 'machine');
    function cleanReport({ findings, coverage, lanes, playtest, shown, ...rest }) {
        const ofApp = clean({ coverage, lanes, playtest, shown }, 'browser');
        return { ...clean(rest, 'machine'), ...ofApp, findings: findings.map(cleanFinding) };
    }
    return {
        ...input,
        report: report && cleanReport(report),
        replay: replay && clean(withoutWhatWasSent(replay), 'machine'),
        rounds: clean(rounds, 'browser'),
    };
}
/** The same data with each string rewritten. */
function rewritten(data, rewrite) {
    if (typeof data === 'string')
        return rewrite(data);
    if (Array.isArray(data))
        return data.map((item) => rewritten(item, rewrite));
    if (typeof data !== 'object' || data === null)
        return data;
    return Object.fromEntries(Object.entries(data).map(([key, field]) => [key, VERBATIM.has(key) ? field : rewritten(field, rewrite)]));
}
function routesIn(report) {
    const covered = report?.coverage.routes.map(({ route }) => route) ?? [];
    return [...covered, ...(report?.findings.flatMap(({ routes }) => routes) ?? [])];
}
function withoutOutput(finding) {
    const { source, evidence, probe } = finding;
    return {
        ...finding,
        evidence: source === 'verify' ? undefined : evidence,
        probe: probe && { ...probe, output: undefined },
    };
}
function withoutWhatWasSent(replay) {
    const kept = (moment) => {
        if (moment.kind === 'prompt')
            return [];
        return [moment.kind === 'tool' ? { ...moment, result: null } : moment];
    };
    const parts = replay.parts.map((part) => ({
        ...part,
        attempts: part.attempts.map((attempt) => ({ ...attempt, moments: attempt.moments.flatMap(kept) })),
    }));
    return { ...replay, parts };
}

;// CONCATENATED MODULE: ./src/report/html/pictures.js

const PNG_SIGNATURE = '89504e470d0a1a0a';
const JPEG_SIGNATURE = 'ffd8ff';
const PNG_HEADER_BYTES = 24;
/** Two thousand screenshots would make a file of over 100 MB. */
const MOST_EMBEDDED_BYTES = 12_000_000;
/** The pictures of one section. Those asked for first are embedded, and the rest linked. A live page loads them all. */
class Pictures {
    #input;
    #room = MOST_EMBEDDED_BYTES;
    constructor(input) {
        this.#input = input;
    }
    has(path) {
        return this.#read(path) !== undefined;
    }
    /** Undefined for a file that is missing, or is no picture. */
    image(path, alt) {
        const picture = this.#read(path);
        if (!picture)
            return undefined;
        const { type, bytes, size } = picture;
        if (this.#input.live)
            return (0,markup/* markup */.PT) `<img alt="${alt}" loading="lazy" ${size} src="${path}">`;
        this.#room -= bytes.length;
        return (0,markup/* markup */.PT) `<img alt="${alt}" loading="lazy" ${size} src="data:image/${type};base64,${bytes.toString('base64')}">`;
    }
    /** One image is both the thumbnail and, as a popover, the enlargement: no script, and no second copy of its bytes. */
    enlargeable(path, id, subject, shape) {
        if (path && this.#room <= 0)
            return (0,markup/* markup */.PT) `<p class="aside">${(0,markup/* fileLink */.RF)(path, `Screenshot of ${subject}`)}</p>`;
        const alt = shape === 'comparison' ? 'Before, after, and the difference in red' : 'The page as Outrider saw it';
        const image = this.image(path, alt);
        if (!image)
            return undefined;
        return (0,markup/* markup */.PT) `<figure class="shot ${shape}">
<button class="enlarge" popovertarget="${id}" aria-label="Enlarge the screenshot of ${subject}"><span>Enlarge</span></button>
<div id="${id}" popover><button class="close" popovertarget="${id}" popovertargetaction="hide">Close</button>
${image}</div>
</figure>`;
    }
    #read(path) {
        const content = path && (0,markup/* isBesidePage */.IT)(path) ? this.#input.read(path) : undefined;
        if (!content)
            return undefined;
        const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
        if (bytes.toString('hex', 0, 3) === JPEG_SIGNATURE)
            return { type: 'jpeg', bytes };
        if (bytes.length < PNG_HEADER_BYTES || bytes.toString('hex', 0, 8) !== PNG_SIGNATURE)
            return undefined;
        return { type: 'png', bytes, size: (0,markup/* markup */.PT) `width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"` };
    }
}

// EXTERNAL MODULE: ./src/findings/persona-words.js
var persona_words = __webpack_require__(25032);
// EXTERNAL MODULE: ./src/report/playtest-words.js
var playtest_words = __webpack_require__(90116);
;// CONCATENATED MODULE: ./src/report/html/playtest.js





/** Of one persona. Frames with a note come first. */
const MOST_PICTURES = 30;
const TONES = {
    bug: 'high',
    confusing: 'medium',
    suggestion: 'low',
    good: 'fine',
    reaction: 'low',
};
const VERDICT_TONES = { met: 'fine', 'not-met': 'high', untested: 'low' };
function playtestSection(playtest, pictures) {
    if (!playtest)
        return undefined;
    const issues = playtest.issues.map(({ id, title, severity, personas }) => row(severity, severity, (0,markup/* markup */.PT) `<a href="#finding-${id}">${(0,markup/* prose */.CS)(title)}</a> <span class="quiet">${(0,playtest_words/* namesOf */.eZ)(personas)}</span>`));
    const criteria = playtest.criteria.map(({ criterion, verdict, evidence }) => {
        const said = evidence.map((one) => (0,markup/* markup */.PT) `<br><span class="quiet">${one.persona}, ${playtest_words/* CRITERION_WORDS */.Cp[one.verdict].toLowerCase()}: ${(0,markup/* prose */.CS)(one.text)}</span>`);
        return row(VERDICT_TONES[verdict], playtest_words/* CRITERION_WORDS */.Cp[verdict], (0,markup/* markup */.PT) `${(0,markup/* prose */.CS)(criterion)}${said}`);
    });
    const praise = playtest.praise.map(({ text, personas }) => row('fine', 'good', (0,markup/* markup */.PT) `${(0,markup/* prose */.CS)(text)} <span class="quiet">${(0,playtest_words/* namesOf */.eZ)(personas)}</span>`));
    return (0,section/* section */.u)('playtest', 'Playtest', undefined, [
        (0,markup/* markup */.PT) `<p class="lead">${(0,playtest_words/* playtestHeadline */.rs)(playtest)}</p>`,
        list('Who met what', issues),
        list('Success criteria', criteria),
        list('What they liked', praise),
        playtest.personas.map((record, index) => personaCard(playtest, record, `play-${index}`, pictures)),
    ]);
}
function row(tone, label, content) {
    return (0,markup/* markup */.PT) `<li><span class="badge ${tone}">${label}</span> <span>${content}</span></li>`;
}
function list(heading, rows) {
    return rows.length > 0 && (0,markup/* markup */.PT) `<h3 class="part">${heading}</h3><ul class="panel index">${rows}</ul>`;
}
function personaCard(playtest, record, id, pictures) {
    const { persona, sentiment, quit, error, transcript, video, usage } = record;
    const account = [
        (0,persona_words/* endingOf */.z)(record),
        sentiment && (0,playtest_words/* sentimentInWords */.Wz)(sentiment),
        (0,playtest_words/* isUnreviewed */.FF)(playtest, record) && 'its notes are unreviewed',
        Boolean(usage.turns) && (0,base_text/* count */.U9)(usage.turns ?? 0, 'model call'),
    ];
    const files = [transcript, video].map((file) => file && (0,markup/* markup */.PT) `<p>${(0,markup/* fileLink */.RF)(file)}</p>`);
    return (0,markup/* markup */.PT) `<article class="panel persona">
<h3>${persona}</h3><p class="quiet">${(0,markup/* prose */.CS)(account.filter(Boolean).join(' · '))}</p>
${quit && (0,markup/* markup */.PT) `<p>“${(0,markup/* prose */.CS)(quit)}”</p>`}${error && (0,markup/* markup */.PT) `<p class="trouble">${(0,markup/* prose */.CS)(error)}</p>`}
${filmstrip(record, id, pictures)}${files}
</article>`;
}
function filmstrip({ persona, path, notes }, id, pictures) {
    if (path.length === 0)
        return notes.map(noteLine);
    const notesAt = (index) => notes.filter(({ action }) => Math.min(Math.max(action, 0), path.length - 1) === index);
    const pictured = path
        .flatMap(({ screenshot }, index) => (screenshot && pictures.has(screenshot) ? index : []))
        .filter((index, at, all) => path[index]?.screenshot !== path[all[at - 1] ?? -1]?.screenshot)
        .sort((a, b) => Number(notesAt(b).length > 0) - Number(notesAt(a).length > 0))
        .slice(0, MOST_PICTURES);
    const lineOf = (index) => (0,markup/* markup */.PT) `<p><span class="quiet">${index + 1}</span> ${(0,markup/* prose */.CS)(path[index]?.action ?? '')}</p>${notesAt(index).map(noteLine)}`;
    const label = `The path of ${persona}`;
    if (pictured.length === 0)
        return (0,markup/* markup */.PT) `<div class="script" tabindex="0" role="group" aria-label="${label}">${path.map((_, index) => lineOf(index))}</div>`;
    // A frame holds its picture's action, and those up to the next picture.
    const starts = [...new Set([0, ...pictured])].sort((a, b) => a - b);
    const frames = starts.map((start, at) => {
        const file = pictured.includes(start) ? path[start]?.screenshot : undefined;
        const lines = path.slice(start, starts[at + 1]).map((_, offset) => lineOf(start + offset));
        return (0,markup/* markup */.PT) `<li>${pictures.enlargeable(file, `${id}-${start}`, `step ${start + 1} of ${persona}`, 'frame')}${lines}</li>`;
    });
    return (0,markup/* markup */.PT) `<ol class="film" tabindex="0" aria-label="${label}">${frames}</ol>`;
}
function noteLine({ kind, text, by }) {
    return (0,markup/* markup */.PT) `<p class="note ${TONES[kind]}"><strong>${kind}${by === 'engine' && ', seen by Outrider'}:</strong> ${(0,markup/* prose */.CS)(text)}</p>`;
}

;// CONCATENATED MODULE: ./src/report/html/progress.js


const STATES = {
    waiting: { label: 'Waiting', words: 'This page follows the next run in the folder.' },
    running: { label: 'Running', words: 'A run that you stop keeps what it found.' },
    stopping: { label: 'Stopping', words: 'The run writes its report, then ends.' },
    ended: { label: 'Ended', words: 'This page follows the next run in the folder.' },
    gone: { label: 'Gone', words: "The run's process died before the run ended." },
};
const WITHOUT_REPORT = {
    waiting: { tone: 'plain', headline: 'No run has begun' },
    running: { tone: 'plain', headline: 'The run is going on' },
    stopping: { tone: 'plain', headline: 'The run is stopping' },
    ended: { tone: 'caution', headline: 'The run left no report' },
    gone: { tone: 'bad', headline: 'The run did not end' },
};
/** The strip at the top of a live page. The button is a form's, so that it works with scripts off. */
function liveBar({ state, revision, stateUrl, stopUrl }) {
    const { label, words } = STATES[state];
    const stop = (state === 'running' || state === 'stopping') &&
        (0,markup/* markup */.PT) `<form id="stop" method="post" action="${stopUrl}"><button aria-disabled="${String(state === 'stopping')}">Stop the run</button></form>`;
    return (0,markup/* markup */.PT) `<aside id="live" class="live ${state}" aria-label="Live view" data-revision="${revision}" data-state-url="${stateUrl}">
<div role="status"><p><strong>${label}</strong> <span class="quiet">${words}</span></p><p id="live-trouble" data-kept></p></div>${stop}
</aside>`;
}
function progressHeadline({ live }) {
    return WITHOUT_REPORT[live?.state ?? 'ended'].headline;
}
/** Stands in for the verdict while there is no report. It never says that nothing was found. */
function progressHeader({ live, replay }) {
    const state = live?.state ?? 'ended';
    const { tone, headline } = WITHOUT_REPORT[state];
    const isGoing = state === 'running' || state === 'stopping';
    const command = replay?.runs.at(-1)?.command?.join(' + ');
    return (0,markup/* markup */.PT) `<header class="verdict ${tone}">
<p class="brand">Outrider${command && (0,markup/* markup */.PT) ` <span>${command}</span>`}</p>
<h1>${headline}</h1>
<p class="lead">${(0,markup/* prose */.CS)(replay?.runs.length ? soFar(replay, isGoing) : 'There is no journal in this folder yet.')}</p>
</header>`;
}
function soFar({ runs, parts }, isGoing) {
    const open = parts.filter(({ attempts }) => attempts.some(({ outcome }) => outcome === 'running'));
    const sightings = runs.reduce((sum, run) => sum + run.sightings, 0);
    return [
        open.length > 0 && `It ${isGoing ? 'is' : 'was'} at ${(0,base_text/* listSome */.XT)(open.map(({ name }) => `\`${name}\``))}.`,
        sightings > 0 && `It ${isGoing ? 'has' : 'had'} sighted ${(0,base_text/* count */.U9)(sightings, 'possible finding')}.`,
        `Its last event was at ${runs.at(-1)?.lastEventAt.slice(11, 19)} UTC.`,
        isGoing ? 'Findings appear with the report.' : 'What it found is unknown.',
    ]
        .filter(Boolean)
        .join(' ');
}

// EXTERNAL MODULE: ./src/findings/review.js
var findings_review = __webpack_require__(98382);
// EXTERNAL MODULE: ./src/report/review-words.js
var review_words = __webpack_require__(94706);
;// CONCATENATED MODULE: ./src/report/html/review.js





function criteriaSection(review) {
    if (!review || review.criteria.length + review.criteriaUnread.length === 0)
        return undefined;
    const rows = review.criteria.map((criterion) => (0,markup/* markup */.PT) `<li><strong>${review_words/* VERDICT_WORDS */._G[criterion.verdict]}</strong>: ${criterion.text}
<span class="quiet">(${(0,review_words/* criterionSource */.fF)(criterion)}) ${(0,markup/* prose */.CS)(criterion.reason ?? '')}</span></li>`);
    const unread = review.criteriaUnread.map((where) => (0,markup/* markup */.PT) `<li><strong>Could not read</strong>: ${(0,markup/* prose */.CS)(where)}</li>`);
    const body = (0,markup/* markup */.PT) `<div class="panel"><ul class="rows">${rows}${unread}</ul></div>`;
    return (0,section/* section */.u)('criteria', 'Acceptance criteria', review.criteria.length, body);
}
function unitsSection(review) {
    if (!review || review.units.length === 0)
        return undefined;
    const groups = findings_review/* UNIT_STATES */.Yc.map((state) => {
        const rows = review.units
            .filter((unit) => unit.state === state)
            .map(({ path, line, symbol, reason }) => (0,markup/* markup */.PT) `<li><code>${path}:${line}</code> ${symbol} <span class="quiet">${(0,markup/* prose */.CS)(reason ?? '')}</span></li>`);
        const share = `${(0,review_words/* percent */.KN)(review.shares[state])} by risk`;
        const summary = (0,markup/* markup */.PT) `${(0,base_text/* count */.U9)(rows.length, 'part')} ${review_words/* UNIT_WORDS */.xY[state]} <span class="quiet">· ${share}</span>`;
        return rows.length > 0 && (0,markup/* fold */.AU)(summary, (0,markup/* markup */.PT) `<ul class="rows">${rows}</ul>`);
    });
    return (0,section/* section */.u)('units', 'Parts of the diff', review.units.length, (0,markup/* markup */.PT) `<div class="panel">${groups}</div>`);
}

;// CONCATENATED MODULE: ./src/report/html/rounds.js


const TODAY = {
    open: 'still open',
    held: 'held back',
    fixed: 'since fixed',
    dismissed: 'dismissed',
};
/** The latest round comes first, and open. */
function roundsSection(rounds, findings) {
    if (rounds.length === 0)
        return undefined;
    const onPage = new Set(findings.map(({ id }) => id));
    function list(heading, members) {
        const rows = members.map(({ id, rule, severity, title, state }) => {
            const name = (0,markup/* prose */.CS)(title ?? `\`${rule}\` ${id}`);
            const named = onPage.has(id) ? (0,markup/* markup */.PT) `<a href="#finding-${id}">${name}</a>` : name;
            return heading === 'Closed'
                ? (0,markup/* markup */.PT) `<li>${(0,markup/* badge */.qS)('fine', 'fixed')} <span>${named}</span></li>`
                : (0,markup/* markup */.PT) `<li>${(0,markup/* badge */.qS)(severity, severity)} <span>${named} <span class="quiet">· ${TODAY[state]}</span></span></li>`;
        });
        return (rows.length > 0 && (0,markup/* markup */.PT) `<h3 class="part">${heading}${(0,markup/* tally */.N4)(rows.length)}</h3><ul class="index">${rows}</ul>`);
    }
    const entries = rounds.toReversed().map(({ number, opened, closed }, at) => {
        const heading = (0,markup/* markup */.PT) `<strong>Round ${number}</strong> <span class="quiet">· ${opened.length} opened, ${closed.length} closed</span>`;
        const isEmpty = opened.length + closed.length === 0;
        const body = isEmpty
            ? (0,markup/* markup */.PT) `<p class="quiet">It changed nothing.</p>`
            : [list('Opened', opened), list('Closed', closed)];
        return (0,markup/* markup */.PT) `<details id="round-${number}"${at === 0 && ' open'}><summary>${heading}</summary><div class="inside">${body}</div></details>`;
    });
    return (0,section/* section */.u)('rounds', 'Rounds', rounds.length, (0,markup/* markup */.PT) `<div class="list">${entries}</div>`);
}

;// CONCATENATED MODULE: ./src/report/html/route-map.js






const SHOWN = { areas: 12, routesAnArea: 18 };
const TOP = '/';
const route_map_STATES = [
    ['explored', 'controls operated'],
    ['visited', 'loaded and inspected'],
    ['skipped', 'not examined'],
];
/** The app's routes by their first segment, each with its coverage and its findings. */
function routeMapSection({ routes }, findings) {
    if (routes.length === 0)
        return undefined;
    const sightings = findings.flatMap((finding) => [...new Set(finding.routes)].map((route) => ({ route, finding })));
    const byRoute = (0,group/* groupBy */.$)(sightings, ({ route }) => route);
    const places = routes
        .map((entry) => ({ ...entry, findings: byRoute.get(entry.route)?.map(({ finding }) => finding) ?? [] }))
        .sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
    const areas = [...areasOf(places)].map(([name, members]) => (0,markup/* markup */.PT) `<div class="area"><h3>${name}</h3><div>${tiles(members)}</div></div>`);
    const rest = areas.slice(SHOWN.areas);
    const more = rest.length > 0 && (0,markup/* fold */.AU)((0,base_text/* count */.U9)(rest.length, 'more area'), rest);
    const body = (0,markup/* markup */.PT) `<div class="panel">${shares(places)}${areas.slice(0, SHOWN.areas)}${more}${reasons(places)}</div>`;
    return (0,section/* section */.u)('routes', 'Pages', routes.length, body);
}
/** A route that is alone under its first segment stands with those at the top. */
function areasOf(places) {
    const areaOf = ({ route }) => /^\/(?:#!?\/)?[^/?#]*/.exec(route)?.[0] ?? TOP;
    const bySegment = (0,group/* groupBy */.$)(places, areaOf);
    const areas = (0,group/* groupBy */.$)(places, (place) => (bySegment.get(areaOf(place))?.length === 1 ? TOP : areaOf(place)));
    return new Map([...areas].sort(([a], [b]) => Number(b === TOP) - Number(a === TOP)));
}
function shares(places) {
    const percent = (amount) => `${((100 * amount) / places.length).toFixed(2)}%`;
    const bars = [];
    const legend = [];
    let before = 0;
    for (const [state, meaning] of route_map_STATES) {
        const amount = places.filter((place) => place.state === state).length;
        if (amount === 0)
            continue;
        bars.push((0,markup/* markup */.PT) `<rect class="${state}" x="${percent(before)}" width="${percent(amount)}" height="100%"/>`);
        legend.push((0,markup/* markup */.PT) `<li class="${state}">${amount.toLocaleString('en-US')} ${state} <span class="quiet">${meaning}</span></li>`);
        before += amount;
    }
    return (0,markup/* markup */.PT) `<svg class="shares" aria-hidden="true">${bars}</svg><ul class="legend">${legend}</ul>`;
}
function tiles(places) {
    const list = (some) => (0,markup/* markup */.PT) `<ul class="tiles">${some.map(tile)}</ul>`;
    if (places.length <= SHOWN.routesAnArea)
        return list(places);
    const ranked = places.toSorted((a, b) => b.findings.length - a.findings.length);
    const rest = ranked.slice(SHOWN.routesAnArea);
    return [list(ranked.slice(0, SHOWN.routesAnArea)), (0,markup/* fold */.AU)((0,base_text/* count */.U9)(rest.length, 'more page'), list(rest))];
}
/** The link leads to the page's first finding. Where scripts run, it filters the findings by that page. */
function tile({ route, state, findings }) {
    const worst = findings_finding/* SEVERITIES */.oC.find((severity) => findings.some((finding) => finding.severity === severity));
    const found = findings[0] &&
        (0,markup/* markup */.PT) ` <a class="badge ${worst}" href="#finding-${findings[0].id}" data-route="${tagOf('route', route)}" aria-label="${(0,base_text/* count */.U9)(findings.length, 'finding')} on ${route}">${findings.length}</a>`;
    return (0,markup/* markup */.PT) `<li class="${state}"><span class="state" role="img" aria-label="${state}"></span><span>${route}</span>${found}</li>`;
}
function reasons(places) {
    const explained = places.filter(({ reason }) => reason);
    const rows = [...(0,group/* groupBy */.$)(explained, ({ reason }) => reason ?? '')].map(([reason, members]) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(reason)}
<ul class="inline">${members.map(({ route }) => (0,markup/* markup */.PT) `<li><code>${route}</code></li>`)}</ul></li>`);
    return rows.length > 0 && (0,markup/* fold */.AU)('Why pages were skipped', (0,markup/* markup */.PT) `<ul class="rows">${rows}</ul>`);
}

// EXTERNAL MODULE: ./src/report/cost.js
var cost = __webpack_require__(92555);
;// CONCATENATED MODULE: ./src/report/html/run-facts.js




function runSection({ run, sources, ignored, usage }, details) {
    const body = (0,markup/* facts */.Ix)([
        ['Run', `${run.name} · ${run.id}`],
        ['Started', `${run.startedAt.slice(0, 10)} ${run.startedAt.slice(11, 16)} UTC`],
        ['Took', (0,base_text/* duration */.p0)(run.seconds)],
        ['Commit', run.commit && (0,markup/* markup */.PT) `<code>${run.commit}</code>`],
        ['Sources', sources.map(({ source, status }) => `${source} (${status})`).join(', ')],
        ['Ignored', ignored.join(', ')],
        ['Model', usageOf(usage)],
        [
            'Left out',
            !details && (0,markup/* prose */.CS)('Prompts, tool results, log text and absolute paths. `report-details` puts them in.'),
        ],
    ]);
    return (0,section/* section */.u)('run', 'This run', undefined, (0,markup/* markup */.PT) `<div class="panel">${body}</div>`);
}
function usageOf(usage) {
    if (usage.turns === 0)
        return 'not used';
    return `turns ${usage.turns?.toLocaleString('en-US') ?? 'unknown'} · ${(0,cost/* tokensInAndOut */.pF)(usage)} · ${(0,cost/* costInWords */.M7)(usage)}`;
}

// EXTERNAL MODULE: ./src/report/shown.js
var report_shown = __webpack_require__(38581);
;// CONCATENATED MODULE: ./src/report/html/shown.js




const FOUND_BY = { route: 'its route', selector: 'the selector', words: 'its words', model: 'a model' };
function shownHeadline({ what, found }) {
    return found ? what : `Not shown: ${what}`;
}
function shownHeader(report, shown) {
    const tone = { complete: 'good', partial: 'caution', failed: 'bad' }[report.status];
    return (0,markup/* markup */.PT) `<header class="verdict ${tone}">
<p class="brand">Outrider${report.run.url && (0,markup/* markup */.PT) ` <span>${report.run.url}</span>`}</p>
<h1>${(0,markup/* prose */.CS)(shownHeadline(shown))}</h1>
<p class="lead">${(0,markup/* prose */.CS)((0,report_shown/* shownInWords */.Ol)(shown).join(' '))}</p>
${report.notes.length > 0 && (0,markup/* markup */.PT) `<ul class="notes">${report.notes.map((note) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(note)}</li>`)}</ul>`}
</header>`;
}
function shownSections({ found, pictures, base }, files) {
    if (!found)
        return [];
    const figure = (path, caption, alt) => {
        const image = files.image(path, alt);
        return image && (0,markup/* markup */.PT) `<figure><figcaption>${caption}</figcaption>${image}</figure>`;
    };
    const figures = [
        figure(pictures.before, 'Before', 'The element on the base branch'),
        figure(pictures.after, base ? 'After' : 'Now', 'The element as it is now'),
        figure(pictures.difference, 'Difference', 'The element, faded, with the pixels that differ in red'),
    ];
    const context = figure(pictures.context, 'On the page', 'The screen, with the element outlined');
    const others = (0,report_shown/* othersInWords */.SF)(found).map((other) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(other)}</li>`);
    const details = (0,markup/* facts */.Ix)([
        ['Steps', (0,markup/* markup */.PT) `<ol>${(0,step_words/* describeSteps */.N)(found).map((step) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(step)}</li>`)}</ol>`],
        ['Element', found.selector && (0,markup/* markup */.PT) `<code>${found.selector}</code>`],
        ['Size', (0,report_shown/* sizeInWords */._u)(found.size)],
        ['Found by', FOUND_BY[found.by]],
        ['Also fits', others.length > 0 && (0,markup/* markup */.PT) `<ol>${others}</ol>`],
    ]);
    const onPage = context && (0,markup/* markup */.PT) `<div class="pictures">${context}</div>`;
    return [
        (0,section/* section */.u)('pictures', 'Pictures', undefined, (0,markup/* markup */.PT) `<div class="panel pictures">${figures}</div>`),
        (0,section/* section */.u)('place', 'Where it is', undefined, (0,markup/* markup */.PT) `<div class="panel">${details}${onPage}</div>`),
    ];
}

// EXTERNAL MODULE: ./src/report/replay-words.js
var replay_words = __webpack_require__(70569);
;// CONCATENATED MODULE: ./src/report/html/conversation.js




const CALL_TONES = { ran: undefined, answered: 'fine', failed: 'high', blocked: 'medium', stopped: 'low' };
/** A longer input is folded away. */
const INPUT_IN_LINE = 200;
function conversation({ moments, momentsLeftOut }, axis) {
    const rows = moments.map((moment) => (0,markup/* markup */.PT) `<li class="${moment.kind === 'turn' && 'turn'}"><span class="when">${axis.offsetOf(moment.time)}</span> <div>${told(moment)}</div></li>`);
    return [
        rows.length > 0 && (0,markup/* markup */.PT) `<ol class="conversation">${rows}</ol>`,
        momentsLeftOut > 0 &&
            (0,markup/* markup */.PT) `<p class="aside">The journal holds ${(0,base_text/* count */.U9)(momentsLeftOut, 'more event')} of this attempt.</p>`,
    ];
}
function told(moment) {
    switch (moment.kind) {
        case 'prompt':
            return (0,markup/* fold */.AU)(moment.role === 'system' ? 'System prompt' : 'Prompt', (0,markup/* markup */.PT) `<pre>${moment.text}</pre>`);
        case 'turn':
            return turn(moment);
        case 'tool':
            return toolCall(moment);
        case 'note':
            return (0,markup/* markup */.PT) `<p class="quiet">${(0,markup/* prose */.CS)(moment.text)}</p>`;
    }
}
function turn(moment) {
    const { model, text, milliseconds } = moment;
    const figures = [model, milliseconds !== null && (0,replay_words/* timeOf */.nR)(milliseconds), (0,cost/* tokensInAndOut */.pF)(moment), (0,cost/* costInWords */.M7)(moment)];
    return (0,markup/* markup */.PT) `<p><strong>Turn ${moment.turn ?? ''}</strong> <span class="quiet">${figures.filter(Boolean).join(' · ')}</span></p>
${text ? (0,markup/* markup */.PT) `<p class="said">${(0,markup/* prose */.CS)(text)}</p>` : undefined}`;
}
function toolCall({ tool, input, result, outcome, milliseconds }) {
    const tone = CALL_TONES[outcome];
    const isLong = input !== null && input.length > INPUT_IN_LINE;
    return (0,markup/* markup */.PT) `<p><code>${tool}</code> ${!isLong && input !== null && (0,markup/* markup */.PT) `<span class="input">${input}</span>`}
${tone && (0,markup/* badge */.qS)(tone, outcome)} ${milliseconds !== null && (0,markup/* markup */.PT) `<span class="quiet">${(0,replay_words/* timeOf */.nR)(milliseconds)}</span>`}</p>
${isLong && (0,markup/* fold */.AU)('Input', (0,markup/* markup */.PT) `<pre>${input}</pre>`)}${result !== null && (0,markup/* fold */.AU)('Result', (0,markup/* markup */.PT) `<pre>${result}</pre>`)}`;
}

;// CONCATENATED MODULE: ./src/report/html/time-axis.js

const STEPS_IN_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const MOST_TICKS = 5;
const MOST_TIERS = 4;
/** Of the axis, so that an attempt of a few milliseconds can be seen. */
const NARROWEST = 0.008;
/** A label that began later than this would pass the end of the axis. */
const LAST_LABEL = 0.86;
/** Wall-clock time from the first event to the last. It draws in SVG, whose attributes need no inline style. */
class TimeAxis {
    #start;
    #span;
    #ticks;
    constructor(runs) {
        this.#start = runs.reduce((least, run) => Math.min(least, Date.parse(run.startedAt)), Infinity);
        this.#span = runs.reduce((most, run) => Math.max(most, Date.parse(run.lastEventAt) - this.#start), 1);
        const least = this.#span / 1000 / MOST_TICKS;
        const step = STEPS_IN_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 3600) * 3600;
        this.#ticks = Array.from({ length: MOST_TICKS }, (_, at) => Math.round(at * step * 1000)).filter((tick) => tick / this.#span <= LAST_LABEL);
    }
    /** How far into the run a time is, as on a stopwatch. */
    offsetOf(time) {
        return stopwatch(Math.floor(Math.max(0, Date.parse(time) - this.#start) / 1000));
    }
    labels() {
        const labels = this.#ticks.map((tick) => (0,markup/* markup */.PT) `<text x="${percent(tick / this.#span)}" y="75%">${stopwatch(tick / 1000)}</text>`);
        return (0,markup/* markup */.PT) `<svg class="track" aria-hidden="true">${labels}</svg>`;
    }
    /** A bar for each attempt, with those that overlap in tiers. One with no end reaches to `until`. */
    track(attempts, until) {
        const tierEnds = [];
        const placed = attempts.map(({ outcome, startedAt, endedAt }) => {
            const [from, to] = [this.#shareOf(startedAt), this.#shareOf(endedAt ?? until)];
            const free = tierEnds.findIndex((end) => end <= from);
            const tier = free >= 0 ? free : Math.min(tierEnds.length, MOST_TIERS - 1);
            tierEnds[tier] = Math.max(to, tierEnds[tier] ?? 0);
            return { outcome, tier, from: Math.min(from, 1 - NARROWEST), width: Math.max(to - from, NARROWEST) };
        });
        const height = 0.7 / tierEnds.length;
        const grid = this.#ticks
            .map((tick) => percent(tick / this.#span))
            .map((x) => (0,markup/* markup */.PT) `<line x1="${x}" x2="${x}" y2="100%"/>`);
        const bars = placed.map(({ outcome, tier, from, width }) => (0,markup/* markup */.PT) `<rect class="${outcome}" x="${percent(from)}" width="${percent(width)}" y="${percent(0.15 + tier * height)}" height="${percent(height)}" rx="3"/>`);
        return (0,markup/* markup */.PT) `<svg class="track" aria-hidden="true">${grid}${bars}</svg>`;
    }
    /** A clock may be set back, so a time can lie outside the axis. */
    #shareOf(time) {
        return Math.min(1, Math.max(0, (Date.parse(time) - this.#start) / this.#span));
    }
}
function percent(share) {
    return `${(share * 100).toFixed(2)}%`;
}
function stopwatch(seconds) {
    const rest = Number((seconds % 60).toFixed(1));
    return `${Math.floor(seconds / 60)}:${rest < 10 ? '0' : ''}${rest}`;
}

;// CONCATENATED MODULE: ./src/report/html/timeline.js








const timeline_SHOWN = { parts: 200, attemptsAPart: 100, attemptsInAll: 2000 };
function timelineSection(input, logs) {
    const { replay, details } = input;
    if (!replay || (replay.parts.length === 0 && replay.skipped.length === 0))
        return undefined;
    const parts = replay.parts.slice(0, timeline_SHOWN.parts);
    const attemptsAPart = Math.min(timeline_SHOWN.attemptsAPart, Math.floor(timeline_SHOWN.attemptsInAll / parts.length));
    const drawing = { axis: new TimeAxis(replay.runs), logs, noEnd: noEndWord(input), attemptsAPart };
    const byRun = (0,group/* groupBy */.$)(parts, ({ run }) => run);
    const rows = replay.runs.map((run) => {
        const own = byRun.get(run.id)?.map((part) => partRow(part, run, drawing));
        return own && [replay.runs.length > 1 && runHeading(run, drawing), own];
    });
    const more = replay.parts.length - parts.length;
    const remarks = [
        more > 0 && `${(0,base_text/* count */.U9)(more, 'more part')} did not fit. \`outrider replay --json\` lists them all.`,
        ...replay.skipped.map((words) => `Skipped in the journal: ${words}`),
        !details && replay.total.turns > 0 && 'Prompts and tool results are left out. `report-details` puts them in.',
    ].map((remark) => remark && (0,markup/* markup */.PT) `<p class="aside">${(0,markup/* prose */.CS)(remark)}</p>`);
    const chart = (0,markup/* markup */.PT) `<div class="list timeline"><div class="axis">${drawing.axis.labels()}</div>${rows}</div>`;
    return (0,section/* section */.u)('timeline', 'Timeline', undefined, [totals(replay), parts.length > 0 && chart, remarks]);
}
/** A run writes its own page, and so cannot see the end of what it is doing then. */
function noEndWord({ live, report }) {
    if (!live)
        return report ? 'had not ended' : replay_words/* NO_END */.SS;
    return live.state === 'running' || live.state === 'stopping' ? 'running' : replay_words/* NO_END */.SS;
}
function totals({ milliseconds, total, runs }) {
    const extent = runs.some(({ outcome }) => outcome === 'running') ? 'to the last event' : 'in all';
    return (milliseconds !== null &&
        (0,markup/* markup */.PT) `<p class="lead">${[`${(0,replay_words/* timeOf */.nR)(milliseconds)} ${extent}`, ...(0,replay_words/* effortOf */.yf)(total)].join(' · ')}</p>`);
}
function runHeading({ id, name, command, outcome, status }, { noEnd }) {
    const ending = outcome === 'running' ? noEnd : (status ?? outcome ?? 'outcome unknown');
    const words = [name, command?.join(' + ') ?? 'command unknown', ending].filter(Boolean).join(' · ');
    return (0,markup/* markup */.PT) `<h3>Run ${id.slice(0, 8)} <span class="quiet">${words}</span></h3>`;
}
function partRow(part, run, drawing) {
    const { name, attempts, milliseconds } = part;
    const id = `part-${(0,hash/* shortHash */.B)(run.id, name)}`;
    const shown = mostTelling(attempts, drawing.attemptsAPart);
    const more = attempts.length - shown.length;
    const row = (key, label, some, time, body) => (0,markup/* markup */.PT) `<details id="${key}"><summary><span class="name">${label}</span> ${drawing.axis.track(mostTelling(some, drawing.attemptsAPart), run.lastEventAt)}
<span class="ending">${(0,replay_words/* outcomesOf */.RK)(some, drawing.noEnd)} <span class="quiet">${time && `· ${time}`}</span></span></summary>${body}</details>`;
    const attemptRow = (attempt) => row(`${id}-${attempts.indexOf(attempt)}`, `attempt ${attempt.number}`, [attempt], attempt.milliseconds === null ? '' : (0,replay_words/* timeOf */.nR)(attempt.milliseconds), account(attempt, drawing));
    const body = attempts.length === 1
        ? attempts.map((attempt) => account(attempt, drawing))
        : [
            (0,markup/* markup */.PT) `<p class="inside quiet">${[(0,base_text/* count */.U9)(attempts.length, 'attempt'), ...(0,replay_words/* effortOf */.yf)(part)].join(', ')}${more > 0 && `. ${(0,base_text/* count */.U9)(more, 'attempt is', 'attempts are')} not shown.`}</p>`,
            shown.map(attemptRow),
        ];
    const isOpen = attempts.some(({ outcome }) => outcome === 'running');
    return row(id, name, attempts, `${(0,replay_words/* timeOf */.nR)(milliseconds)}${isOpen ? '+' : ''}`, body);
}
/** Of too many attempts, those that did not pass come before those that did. They keep their order. */
function mostTelling(attempts, most) {
    if (attempts.length <= most)
        return attempts;
    const ranked = attempts.toSorted((a, b) => Number(a.outcome === 'passed') - Number(b.outcome === 'passed'));
    const kept = new Set(ranked.slice(0, most));
    return attempts.filter((attempt) => kept.has(attempt));
}
function account(attempt, { axis, logs }) {
    const { startedAt, about, note, log } = attempt;
    const told = (0,markup/* facts */.Ix)([
        ['Began', `${axis.offsetOf(startedAt)} into the run, at ${startedAt.slice(11, 19)} UTC`],
        ['About', about !== null && (0,markup/* prose */.CS)(about)],
        ['Ending', note !== null && (0,markup/* prose */.CS)(note)],
        ['Effort', (0,replay_words/* effortOf */.yf)(attempt).join(', ')],
        ['Log', log !== null && logs.link(log)],
    ]);
    return (0,markup/* markup */.PT) `<div class="inside">${told}${conversation(attempt, axis)}</div>`;
}

// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/findings/verification.js
var verification = __webpack_require__(33277);
;// CONCATENATED MODULE: ./src/report/html/verdict.js





const STOPS = {
    done: undefined,
    routes: 'It reached the limit set by `max-routes`.',
    turns: 'It reached the limit set by `max-turns`.',
    tokens: 'It reached the limit set by `max-tokens`.',
    cost: 'It reached the limit set by `max-cost`.',
    time: 'It reached the limit set by `max-minutes`.',
    cancelled: 'It was cancelled.',
    'provider-error': "The model's provider answered with an error.",
    'could-not-start': 'It could not start.',
};
/** `problems` leaves out what is dismissed or on the base branch too, and what only informs. */
function verdictOf({ status, findings, verify, shard, sources }, problems) {
    if (status === 'failed')
        return { tone: 'bad', headline: 'The run failed: nothing was examined' };
    if (problems.length === 0 && (0,verification/* failedLanes */.xn)(verify).length > 0)
        return { tone: 'bad', headline: 'A lane failed' };
    const isNew = problems.length > 0 && problems.every(({ change }) => change === 'new');
    const found = (0,base_text/* count */.U9)(problems.length, isNew ? 'new problem' : 'problem');
    const tone = problems.some(({ severity }) => severity === 'high') ? 'bad' : 'caution';
    if (status === 'partial') {
        return { tone, headline: problems.length > 0 ? `${found} in an incomplete run` : 'The run is incomplete' };
    }
    if (problems.length > 0)
        return { tone, headline: `${found} found` };
    if ((0,report/* isIdleShard */.Jw)({ shard, sources }))
        return { tone: 'good', headline: 'This shard had nothing to do' };
    const hasOlder = findings.some((finding) => !(0,findings_finding/* onlyInforms */.LA)(finding));
    return { tone: 'good', headline: hasOlder ? 'No new problems found' : 'No problems found' };
}
function verdictHeader(report, problems) {
    const { tone, headline } = verdictOf(report, problems);
    const tallies = findings_finding/* SEVERITIES */.oC.flatMap((severity) => {
        const amount = problems.filter((finding) => finding.severity === severity).length;
        return amount > 0 ? [(0,markup/* markup */.PT) `<li class="badge ${severity}">${amount} ${severity}</li>`] : [];
    });
    return (0,markup/* markup */.PT) `<header class="verdict ${tone}">
<p class="brand">Outrider${report.run.url && (0,markup/* markup */.PT) ` <span>${report.run.url}</span>`}</p>
<h1>${headline}</h1>
<p class="lead">${(0,markup/* prose */.CS)(leadOf(report, problems))}</p>
${tallies.length > 0 && (0,markup/* markup */.PT) `<ul class="badges" aria-label="Problems by severity">${tallies}</ul>`}
${report.sources.map(sourceTrouble)}
${report.notes.length > 0 && (0,markup/* markup */.PT) `<ul class="notes">${report.notes.map((note) => (0,markup/* markup */.PT) `<li>${(0,markup/* prose */.CS)(note)}</li>`)}</ul>`}
</header>`;
}
function leadOf({ status, stop, coverage, sources }, problems) {
    const seen = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const skipped = coverage.routes.length - seen;
    return [
        sources.some(({ lost }) => lost) ? 'It broke off.' : STOPS[stop],
        seen > 0 && `${(0,base_text/* count */.U9)(seen, 'page')} examined${skipped > 0 ? `, ${skipped.toLocaleString('en-US')} skipped` : ''}.`,
        status === 'partial' && problems.length === 0 && 'No new problem showed in the part that was examined.',
        coverage.gaps.length > 0 && 'What was not examined is listed below.',
    ]
        .filter(Boolean)
        .join(' ');
}
function sourceTrouble({ source, status, error }) {
    if (status !== 'failed' && error === undefined)
        return undefined;
    return (0,markup/* markup */.PT) `<div class="trouble"><strong>${source} ${status === 'failed' ? 'failed' : 'did not finish'}</strong>
${error && (0,markup/* markup */.PT) `<p>${(0,markup/* prose */.CS)(error)}</p>`}</div>`;
}

// EXTERNAL MODULE: ./src/report/verify-words.js
var verify_words = __webpack_require__(87431);
;// CONCATENATED MODULE: ./src/report/html/verify.js



/** In the order in which lanes are listed. */
const verify_TONES = {
    fail: 'high',
    flaky: 'medium',
    known: 'medium',
    interrupted: 'low',
    skipped: 'low',
    pass: 'fine',
};
function verifySection(verify, logs) {
    if (!verify)
        return undefined;
    const order = Object.keys(verify_TONES);
    const lanes = verify.lanes.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
    const rows = lanes.map((lane) => {
        const links = lane.logs.map((path) => (0,markup/* markup */.PT) `<li>${logs.link(path)}</li>`);
        return (0,markup/* markup */.PT) `<li>${(0,markup/* badge */.qS)(verify_TONES[lane.state], lane.state)} <div><p>${(0,markup/* prose */.CS)((0,verify_words/* laneLine */.DF)(lane))}</p>
${lane.remarks.map((remark) => (0,markup/* markup */.PT) `<p>${(0,markup/* prose */.CS)(remark)}</p>`)}
${links.length > 0 && (0,markup/* markup */.PT) `<ul class="inline" aria-label="Logs">${links}</ul>`}</div></li>`;
    });
    return (0,section/* section */.u)('verify', 'Test lanes', rows.length, (0,markup/* markup */.PT) `<ul class="panel index">${rows}</ul>`);
}

;// CONCATENATED MODULE: ./src/report/html/render.js






















/** The run page, as one file that loads nothing. */
function renderPage(given) {
    const input = given.details ? given : withoutDetails(given);
    const { report, live } = input;
    const logs = new Logs(input);
    const sections = [
        ...(report ? resultSections(report, input, logs) : []),
        timelineSection(input, logs),
        lanesSection(report?.lanes),
        unitsSection(report?.review),
        logs.section(),
        report && runSection(report, input.details),
    ].filter((section) => section !== undefined);
    const { headline, header } = openingOf(input);
    return (0,html_document/* documentOf */.l)(headline, (0,markup/* markup */.PT) `${live && liveBar(live)}${header}${(0,section/* sectionsWithContents */.x)(sections)}`, Boolean(live));
}
function openingOf(input) {
    const { report } = input;
    if (!report)
        return { headline: progressHeadline(input), header: progressHeader(input) };
    const { shown, fix, findings } = report;
    if (shown)
        return { headline: shownHeadline(shown), header: shownHeader(report, shown) };
    if (fix)
        return { headline: report_fix/* FIX_HEADLINES */.eH[fix.outcome], header: fixHeader(fix) };
    const dismissed = new Set(input.dismissed);
    const problems = findings.filter((finding) => isProblem(finding, dismissed));
    return { headline: verdictOf(report, problems).headline, header: verdictHeader(report, problems) };
}
function resultSections(report, input, logs) {
    if (report.shown)
        return shownSections(report.shown, new Pictures(input));
    const findings = report.findings.toSorted(findings_finding/* byImportance */.G5);
    return [
        fixSection(report.fix),
        findingsSection(findings, new Set(input.dismissed), { pictures: new Pictures(input), logs }),
        verifySection(report.verify, logs),
        playtestSection(report.playtest, new Pictures(input)),
        criteriaSection(report.review),
        roundsSection(input.rounds, findings),
        routeMapSection(report.coverage, findings),
        gapsSection(report.coverage),
    ];
}


/***/ }),

/***/ 63644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ modelLaneLine),
/* harmony export */   NM: () => (/* binding */ lanesRemarks),
/* harmony export */   Qp: () => (/* binding */ lanesInWords),
/* harmony export */   y6: () => (/* binding */ lanesHeadline)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_halts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25172);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92555);



const STOPS = {
    ..._findings_halts_js__WEBPACK_IMPORTED_MODULE_1__/* .HALT_WORDS */ .Gi,
    done: 'finished',
    allowance: 'used up what `level` allows',
    'no-answer': 'stopped when the model no longer called tools',
    'server-lost': 'lost its browser',
};
/** "claude-sonnet-5-5 explored in 2 lanes, and covered what `level: medium` asks for." */
function lanesHeadline({ model, lanes, level, levelMet }) {
    const covered = levelMet ? 'and covered what' : 'but did not cover all that';
    return `${model} explored in ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(lanes.length, 'lane')}, ${covered} \`level: ${level}\` asks for.`;
}
/** "lane 1 finished: 4 pages given, 2 findings filed, 9 turns, 61,200 tokens, $0.08" */
function modelLaneLine({ name, stop, routes, filed, turns, usage }) {
    const facts = [`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(routes.length, 'page')} given`, `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(filed, 'finding')} filed`, (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns, 'turn')];
    return `${name} ${STOPS[stop]}: ${[...facts, ...spent(usage)].join(', ')}`;
}
/** What else there is to say: why there were fewer lanes, and what became of duplicates. */
function lanesRemarks({ fewer, merged, judge }) {
    const judged = judge && [
        (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(judge.calls, 'call'),
        ...(judge.failures > 0 ? [`${judge.failures} failed`] : []),
        ...spent(judge.usage),
    ];
    return [
        fewer,
        merged.length > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(merged.length, 'duplicate was', 'duplicates were')} merged.`,
        judged && `The judge of duplicates: ${judged.join(', ')}${judge?.off ? '. It was then turned off.' : ''}`,
    ].filter((remark) => typeof remark === 'string');
}
function lanesInWords(lanes) {
    return [lanesHeadline(lanes), ...lanes.lanes.map(modelLaneLine), ...lanesRemarks(lanes)];
}
/** The cost is a code span, since two dollar signs on one line would be read as maths. */
function spent(usage) {
    if (usage.turns === 0)
        return [];
    return [(0,_cost_js__WEBPACK_IMPORTED_MODULE_2__/* .tokensInWords */ .nT)(usage), usage.costUsd === null ? 'cost unknown' : `\`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(usage.costUsd)}\``];
}


/***/ }),

/***/ 80231:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   St: () => (/* binding */ suggestionBlock),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   qN: () => (/* binding */ paragraphs)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _code_spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87967);


/**
 * What GitHub acts on even after a backslash: mentions, references to issues and commits, bare links, emoji and maths.
 * Only a code span keeps these inert.
 */
const LIVE_WORD = /[@$]|#\d|gh-\d|:\/\/|www\.|mailto:|xmpp:|:[\w+-]{1,60}:|[0-9a-f]{7}/i;
const LONGEST_SUGGESTION = 6000;
/** Other people's text as one line of Markdown. What stands between backticks is shown as code, the rest as it is. */
function text(plain, limit = 1000) {
    const pieces = (0,_code_spans_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSpans */ .t)(clean(plain, limit)).flatMap((piece) => (piece.isCode ? [piece] : wordsOf(piece.text)));
    return joinTouching(pieces)
        .map((piece) => (piece.isCode ? span(piece.text) : escape(piece.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
function code(plain, limit = 200) {
    return span(clean(plain, limit) || ' ');
}
function codeBlock(plain, limit, language = 'text') {
    const content = disarm((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(plain, limit)).trimEnd();
    const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
    return `${fence}${language}\n${content}\n${fence}`;
}
/** A block that GitHub offers to commit. Nothing if the code could not be shown exactly as it would be committed. */
function suggestionBlock(replacement) {
    const content = replacement.replaceAll('\r\n', '\n').replace(/\n$/, '');
    // Three asterisks are what a redacted secret leaves behind.
    const altered = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .disarmCommands */ .T7)(content) !== content || content.includes('***');
    if (altered || content.length > LONGEST_SUGGESTION || /<!--\s{0,9}outrider/i.test(content))
        return undefined;
    const fence = '`'.repeat(Math.max(3, longestTickRun(content) + 1));
    return `${fence}suggestion\n${content && `${content}\n`}${fence}`;
}
/** `label` is Markdown already. Without an address it stands alone. */
function link(label, url) {
    if (url === undefined)
        return label;
    const safe = url.replace(/[^\w:/?#=&%.~+,;-]/gu, (character) => [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''));
    return `[${label}](${safe})`;
}
/** `label` is HTML, so it never holds other people's text. */
function fold(label, body) {
    return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
function paragraphs(...blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** A list of as many items as fit in `room` characters, which ends by counting the rest. */
function bullets(items, render, room, total = items.length) {
    const lines = [];
    let used = 0;
    for (const item of items) {
        const line = `- ${render(item)}`;
        used += line.length + 1;
        if (used > room)
            break;
        lines.push(line);
    }
    if (lines.length < total)
        lines.push(`- and ${total - lines.length} more in the full report`);
    return lines.join('\n');
}
function wordsOf(prose) {
    return prose.split(/( )/).flatMap((word) => {
        if (!LIVE_WORD.test(word))
            return [{ text: word, isCode: false }];
        const start = /^[("']/.test(word) ? 1 : 0;
        const end = word.length - (/[)"']?[.,;!?]?$/.exec(word)?.[0].length ?? 0);
        return [
            { text: word.slice(0, start), isCode: false },
            { text: word.slice(start, end), isCode: true },
            { text: word.slice(end), isCode: false },
        ];
    });
}
/** Code spans that touch would be read as one longer fence. */
function joinTouching(pieces) {
    const joined = [];
    for (const piece of pieces) {
        const last = joined.at(-1);
        if (last?.isCode === piece.isCode)
            last.text += piece.text;
        else if (piece.text !== '')
            joined.push({ ...piece });
    }
    return joined;
}
function span(quoted) {
    const content = disarm(quoted) || ' ';
    const fence = '`'.repeat(longestTickRun(content) + 1);
    const padding = fence.length > 1 ? ' ' : '';
    return `${fence}${padding}${content}${padding}${fence}`;
}
function escape(prose) {
    return prose.replace(/[\\`*_~[\]#|!]/g, '\\$&').replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
}
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
function clean(plain, limit) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(disarm((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(disarm(plain))), limit);
}
/** Even inside code, nothing may look like one of our markers to a program, or like a command if it is printed. */
function disarm(plain) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .disarmCommands */ .T7)(plain).replaceAll('<!--', '<! --');
}
function longestTickRun(content) {
    return (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 90116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ CRITERION_WORDS),
/* harmony export */   FF: () => (/* binding */ isUnreviewed),
/* harmony export */   Wz: () => (/* binding */ sentimentInWords),
/* harmony export */   c_: () => (/* binding */ playtestLines),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   jM: () => (/* binding */ playtestLabel),
/* harmony export */   rs: () => (/* binding */ playtestHeadline)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_persona_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25032);


const MOST_PRAISE = 5;
const CRITERION_WORDS = {
    met: 'Met',
    'not-met': 'Not met',
    untested: 'Untested',
};
/** "3 personas played without a model, from seed 1." */
function playtestHeadline({ personas, model, seed }) {
    const how = model === null ? `without a model, from seed ${seed}` : `through ${model}. Their ratings are a model's`;
    return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(personas.length, 'persona')} played ${how}.`;
}
function sentimentInWords({ fun, clarity, frustration, wouldContinue }) {
    return `fun ${fun}/5, clarity ${clarity}/5, frustration ${frustration}/5, would ${wouldContinue ? '' : 'not '}go on`;
}
/** A model played it and never got to its report. */
function isUnreviewed({ model }, { isReviewed, actions }) {
    return model !== null && !isReviewed && actions > 0;
}
function namesOf(personas) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(personas, 6);
}
function personaLine(playtest, record) {
    const met = playtest.issues.filter(({ personas }) => personas.includes(record.persona)).length;
    return [
        (0,_findings_persona_words_js__WEBPACK_IMPORTED_MODULE_1__/* .personaEnding */ .e)(record),
        met > 0 && `met ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(met, 'problem')}`,
        record.sentiment && sentimentInWords(record.sentiment),
        isUnreviewed(playtest, record) && 'its notes are unreviewed',
        record.quit && `“${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(record.quit)}”`,
    ]
        .filter(Boolean)
        .join(' · ');
}
function criterionLine({ criterion, verdict, evidence }) {
    const telling = evidence.find((one) => one.verdict === verdict);
    return `${CRITERION_WORDS[verdict]}: ${criterion}${telling ? ` (${telling.persona}: ${telling.text})` : ''}`;
}
/** What a playtest says besides its findings, a line each. */
function playtestLines(playtest) {
    return [
        ...playtest.personas.map((record) => personaLine(playtest, record)),
        ...playtest.criteria.map(criterionLine),
        ...playtest.praise.slice(0, MOST_PRAISE).map(({ text, personas }) => `Liked by ${namesOf(personas)}: ${text}`),
    ];
}
/** "Playtest: 2 personas, 1 criterion not met" */
function playtestLabel({ personas, criteria }) {
    const unmet = criteria.filter(({ verdict }) => verdict === 'not-met').length;
    return `Playtest: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(personas.length, 'persona')}${unmet > 0 ? `, ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(unmet, 'criterion', 'criteria')} not met` : ''}`;
}


/***/ }),

/***/ 94706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   P2: () => (/* binding */ sharesInWords),
/* harmony export */   _G: () => (/* binding */ VERDICT_WORDS),
/* harmony export */   fF: () => (/* binding */ criterionSource),
/* harmony export */   xY: () => (/* binding */ UNIT_WORDS)
/* harmony export */ });
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98382);

const UNIT_WORDS = {
    investigated: 'investigated',
    surveyed: 'surveyed',
    carried: 'carried over',
    'not-reviewed': 'not reviewed',
};
const VERDICT_WORDS = {
    met: 'Met',
    'not-met': 'Not met',
    'cannot-tell': 'Cannot tell',
};
function criterionSource({ issue }) {
    return issue === undefined ? 'the description' : `issue ${issue}`;
}
/** "30% investigated, 70% surveyed". */
function sharesInWords({ shares }) {
    return _findings_review_js__WEBPACK_IMPORTED_MODULE_0__/* .UNIT_STATES */ .Yc.filter((state) => shares[state] > 0)
        .map((state) => `${percent(shares[state])} ${UNIT_WORDS[state]}`)
        .join(', ');
}
/** Never rounds a part to nothing or to the whole. */
function percent(share) {
    return `${share >= 1 - 1e-9 ? 100 : Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
}


/***/ }),

/***/ 38581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mq: () => (/* binding */ shownSummary),
/* harmony export */   Ol: () => (/* binding */ shownInWords),
/* harmony export */   SF: () => (/* binding */ othersInWords),
/* harmony export */   _u: () => (/* binding */ sizeInWords),
/* harmony export */   pe: () => (/* binding */ shownInTerminal)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_step_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7180);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92555);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80231);
/* harmony import */ var _summary_parts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27979);





const LACKS = {
    element: 'It is new: the base branch does not show it on that page.',
    page: 'It is new: the base branch does not have that page.',
    control: 'The way to it is new: the base branch lacks a control that the steps need.',
};
/** Plain sentences, with other people's text between backticks: what was found, and how it compares. */
function shownInWords({ found, base, error }) {
    if (!found)
        return [error ?? 'It was not found.'];
    const place = `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(found.route)}${found.viewport === 'phone' ? ' at phone width' : ''}`;
    const what = found.selector === undefined ? 'the page' : `${nameOf(found)} on`;
    return [
        `${found.by === 'model' ? 'A model chose' : 'Found'} ${what} ${place}.`,
        ...(base ? comparison(found, base) : []),
    ];
}
function comparison(found, base) {
    if (base.state === 'new')
        return [LACKS[base.lacks]];
    if (base.state === 'unknown')
        return [`It was not compared with the base branch: ${base.why.replace(/\.?$/, '.')}`];
    if (base.state === 'same')
        return ['It looks the same as on the base branch.'];
    if (base.state === 'surroundings')
        return ['It looks the same as on the base branch, but what borders it does not.'];
    const percent = (100 * base.differing) / base.pixels;
    const [before, after] = [sizeInWords(base.size), sizeInWords(found.size)];
    return [
        `${percent < 1 ? 'Under 1' : Math.floor(percent)}% of its pixels differ from the base branch.`,
        ...(before === after ? [] : [`Its size went from ${before} to ${after}.`]),
        ...(base.label && base.label !== found.label ? [`It was called ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(base.label)}.`] : []),
    ];
}
function sizeInWords({ width, height }) {
    return `${width}×${height}`;
}
function othersInWords(found) {
    return (found?.others ?? []).map((other) => `${nameOf(other)} on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(other.route)}`);
}
function nameOf({ label, selector }) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(label || (selector ?? 'the page'));
}
/** The job summary, and the answer to a comment. */
function shownSummary(report, shown, artifactUrl) {
    const { found, pictures, what } = shown;
    const list = (items) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(items, (item) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(item, 400), 4000);
    const others = othersInWords(found);
    const steps = found && found.steps.length > 1 ? (0,_findings_step_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSteps */ .N)(found) : [];
    const headline = [
        `**Outrider ${found ? 'shows' : 'could not show'}** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(what), 320)}`,
        artifactUrl && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(pictures.before ? 'before, after and difference' : 'picture', artifactUrl),
        report.run.head && `at ${report.run.head.slice(0, 7)}`,
        (0,_cost_js__WEBPACK_IMPORTED_MODULE_2__/* .runCostPhrase */ .gs)(report),
    ];
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)(headline.filter(Boolean).join(' · '), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(shownInWords(shown).join(' '), 1500), list(report.notes), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .foldedList */ .H8)('Steps', list(steps)), (0,_summary_parts_js__WEBPACK_IMPORTED_MODULE_4__/* .foldedList */ .H8)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(others.length, 'other match', 'other matches'), list(others)))}\n`;
}
function shownInTerminal({ notes }, shown) {
    // The reason follows as the run's error.
    if (!shown.found)
        return 'Nothing was shown.';
    const part = (title, items) => items.length > 0 ? ['', title, ...items.map((item) => `  ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(item), 200)}`)] : [];
    return [
        ...shownInWords(shown),
        ...notes,
        ...part('Steps:', shown.found.steps.length > 1 ? (0,_findings_step_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSteps */ .N)(shown.found) : []),
        ...part('Also fits:', othersInWords(shown.found)),
        ...part('Pictures, beside the report:', Object.values(shown.pictures)),
    ].join('\n');
}


/***/ }),

/***/ 27979:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ foldedList),
/* harmony export */   SE: () => (/* binding */ shortfall),
/* harmony export */   WW: () => (/* binding */ closingFolds),
/* harmony export */   hI: () => (/* binding */ whatWasChecked),
/* harmony export */   mC: () => (/* binding */ findingLine),
/* harmony export */   sA: () => (/* binding */ routeList),
/* harmony export */   to: () => (/* binding */ explained),
/* harmony export */   vl: () => (/* binding */ signature),
/* harmony export */   yi: () => (/* binding */ severityLabel)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_claim_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63916);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32978);
/* harmony import */ var _findings_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50073);
/* harmony import */ var _findings_step_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7180);
/* harmony import */ var _lane_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63644);
/* harmony import */ var _playtest_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90116);
/* harmony import */ var _verify_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87431);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80231);









const SEVERITY_LABELS = { high: 'High', medium: 'Medium', low: 'Low' };
const STOPS = {
    done: 'Part of the run failed',
    routes: 'The run stopped at `max-routes`',
    turns: 'The run stopped at `max-turns`',
    tokens: 'The run stopped at `max-tokens`',
    cost: 'The run stopped at `max-cost`',
    time: 'The run stopped at `max-minutes`',
    cancelled: 'The run was cancelled',
    'provider-error': "The model's provider failed",
    'could-not-start': 'Part of the run could not start',
};
/** Tells apart the comments of several jobs on one pull request. */
function signature(name) {
    return name.toLowerCase() === 'outrider' ? 'Outrider' : `Outrider (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(name)})`;
}
function severityLabel(severity) {
    return SEVERITY_LABELS[severity];
}
/** "`/a`, `/b` and 3 more" */
function routeList(routes, shown) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes.map((route, index) => (index < shown ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(route, 100) : '')), shown);
}
/** A finding in one line. The title leads to its thread, if it has one. */
function findingLine(finding, { thread, source, seenOn } = {}) {
    const { severity, title, location } = finding;
    const [route, routes] = seenOn ? [seenOn.route, seenOn.routes] : [finding.routes[0], finding.routes.length];
    const place = location
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(`${location.path}:${location.line}`), thread ? undefined : source)
        : route !== undefined && `on ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(route, 100)}${routes > 1 ? ` and ${routes - 1} more` : ''}`;
    const headline = `**${severityLabel(severity)}** · ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .link */ .nf)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(title, 200), thread)}`;
    const doubt = finding.proof === 'flaky' ? 'intermittent' : (0,_findings_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnprovenClaim */ .S)(finding) && 'unproven';
    // A linter's message seldom says whose it is, and the rule is what `ignore` takes.
    const rule = finding.source === 'sarif' && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(finding.rule, 100);
    return [headline, place, rule, (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .isModelRule */ .ob)(finding.rule) && "a model's judgement", doubt].filter(Boolean).join(' · ');
}
/** A list item for a finding that is explained nowhere else on the page. */
function explained(line, finding) {
    const id = `(id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(finding.id)})`;
    const expected = (0,_findings_claim_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExpectation */ .u)(finding);
    // A model's finding seldom has a line of code, and so a thread, in which to give its steps.
    const proof = expected ? `<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)((0,_findings_step_words_js__WEBPACK_IMPORTED_MODULE_4__/* .describeSteps */ .N)(finding).join(' → '), 400)}. ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(expected, 300)}` : '';
    const message = finding.message === finding.title ? '' : `<br>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(finding.message, 400)}`;
    return `${line}${message}${proof} ${id}`;
}
/** "12 pages checked, 29 of 30 tests passed", or nothing when there were neither pages nor lanes. */
function whatWasChecked({ coverage, verify }) {
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const total = (state) => verify?.lanes.reduce((sum, { tests }) => sum + tests[state], 0) ?? 0;
    const ran = total('pass') + total('fail') + total('error');
    const share = total('pass') < ran ? `${total('pass')} of ` : '';
    const lanes = verify?.lanes.filter(({ state }) => state === 'pass').length ?? 0;
    const passed = ran > 0 ? `${share}${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(ran, 'test')}` : lanes > 0 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(lanes, 'lane');
    return ([pages > 0 && `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')} checked`, passed && `${passed} passed`].filter(Boolean).join(', ') ||
        undefined);
}
/** Why a failed or partial run is no pass. */
function shortfall(report) {
    if (report.status === 'complete')
        return undefined;
    const errors = report.sources.flatMap(({ error }) => (error ? [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(error, 600)] : [])).slice(0, 5);
    const partial = report.status === 'partial';
    const why = report.sources.some(({ lost }) => lost) ? 'The run broke off' : STOPS[report.stop];
    const lead = partial ? `${why}, so there may be more to find.` : 'Nothing was examined.';
    return `> ${[lead, ...errors].join(' ')}`;
}
/** Nothing, for an empty list. */
function foldedList(label, list, after) {
    return list && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .fold */ .AU)(label, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(list, after));
}
/** The folds that end every summary: the lanes, the playtest, changes in looks, gaps and notes. */
function closingFolds({ findings, coverage, notes, lanes, playtest, verify }, room) {
    const list = (items) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .bullets */ .e5)(items, (item) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)(item, 400), room);
    const looks = findings.filter(_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyInforms */ .LA).map(({ title }) => title);
    const notable = verify?.lanes.toSorted((a, b) => Number((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isQuiet */ .rM)(a)) - Number((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isQuiet */ .rM)(b))) ?? [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(verify && !notable.every(_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isQuiet */ .rM) && foldedList((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .lanesLabel */ .mx)(verify), list(notable.map(_verify_words_js__WEBPACK_IMPORTED_MODULE_7__/* .laneInWords */ .vd))), playtest && foldedList((0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestLabel */ .jM)(playtest), list((0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestLines */ .c_)(playtest)), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq)((0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_6__/* .playtestHeadline */ .rs)(playtest))), foldedList((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(looks.length, 'visual change'), list(looks)), foldedList(`Not examined (${coverage.gaps.length})`, list(coverage.gaps)), foldedList('About this run', list([...notes, ...(lanes ? (0,_lane_words_js__WEBPACK_IMPORTED_MODULE_5__/* .lanesInWords */ .Qp)(lanes) : [])])));
}


/***/ }),

/***/ 87431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ laneLine),
/* harmony export */   mx: () => (/* binding */ lanesLabel),
/* harmony export */   rM: () => (/* binding */ isQuiet),
/* harmony export */   uW: () => (/* binding */ failedInWords),
/* harmony export */   vd: () => (/* binding */ laneInWords)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33277);


const STATE_WORDS = {
    pass: 'passed',
    fail: 'failed',
    flaky: 'is flaky',
    known: 'has only known failures',
    skipped: 'was skipped',
    interrupted: 'did not finish',
};
const TALLY_WORDS = {
    ...STATE_WORDS,
    flaky: 'flaky',
    known: 'with known failures',
    skipped: 'skipped',
};
/** "`unit` failed: 30 passed, 1 failed (12 s)." */
function laneLine({ name, state, tests, seconds, attempts }) {
    const counts = (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_1__/* .describeTests */ .Z_)(tests);
    const facts = [seconds >= 0.5 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds), attempts > 1 && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(attempts, 'attempt')].filter(Boolean);
    return `\`${name}\` ${STATE_WORDS[state]}${counts && `: ${counts}`}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}.`;
}
function laneInWords(lane) {
    return [laneLine(lane), ...lane.remarks].join(' ');
}
/** "Lanes: 2 passed, 1 flaky", and what a reader would not open a fold for. */
function lanesLabel({ lanes }) {
    const tally = (words, isSo) => {
        const amount = lanes.filter(isSo).length;
        return amount > 0 ? `${amount} ${words}` : [];
    };
    const states = _findings_verification_js__WEBPACK_IMPORTED_MODULE_1__/* .LANE_STATES */ .sg.flatMap((wanted) => tally(TALLY_WORDS[wanted], ({ state }) => state === wanted));
    const oddities = [
        tally('changed tracked files', ({ changed }) => changed.length > 0),
        tally('ran no tests', ({ tests }) => tests.complete && tests.pass + tests.fail + tests.error === 0),
    ].flat();
    return `Lanes: ${[states.join(', '), ...oddities].join('; ')}`;
}
/** Whether a lane passed, and there is nothing more to say. */
function isQuiet({ state, remarks, tests }) {
    return state === 'pass' && remarks.length === 0 && !(tests.complete && tests.pass === 0);
}
/** "lane `unit` failed" */
function failedInWords(names) {
    return `${names.length === 1 ? 'lane' : 'lanes'} ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(names.map((name) => `\`${name}\``))} failed`;
}


/***/ }),

/***/ 93201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ pastOf),
/* harmony export */   N: () => (/* binding */ NO_PAST)
/* harmony export */ });
const NO_PAST = { rounds: [], dismissed: [] };
function pastOf(ledger) {
    const dismissed = ledger.entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id);
    return { rounds: pastRounds(ledger), dismissed };
}
/** What each round opened and closed. A finding that came back stands only in the round of its return. */
function pastRounds({ round, entries }) {
    const listed = (isIn) => entries.filter(isIn).map(({ id, rule, severity, title, state }) => ({ id, rule, severity, title, state }));
    const numbers = new Set([round, ...entries.flatMap(({ since, goneIn }) => [since, goneIn ?? 0])]);
    return [...numbers]
        .filter((number) => number > 0)
        .sort((a, b) => a - b)
        .map((number) => ({
        number,
        opened: listed(({ since }) => since === number),
        closed: listed(({ state, goneIn }) => state === 'fixed' && goneIn === number),
    }));
}


/***/ }),

/***/ 34603:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OL: () => (/* binding */ exhibitsOf),
/* harmony export */   XR: () => (/* binding */ MOST_FILE_BYTES),
/* harmony export */   Z4: () => (/* binding */ isOwnFile),
/* harmony export */   wF: () => (/* binding */ OutputFolder),
/* harmony export */   zx: () => (/* binding */ readOwnFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16362);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57205);
/* harmony import */ var _findings_playtest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18424);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35980);
/* harmony import */ var _journal_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90756);
/* harmony import */ var _system_busy_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39012);
/* harmony import */ var _system_read_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18454);









const MOST_FILE_BYTES = 256 * 1024 * 1024;
const MANIFEST = '.outrider.json';
const MAIN_FILES = ['report.json', 'report.sarif', 'report.html', 'summary.md', _journal_events_js__WEBPACK_IMPORTED_MODULE_4__/* .JOURNAL_FILE */ .RD];
/** The manifest could come with a checkout, so it can only name the kinds of file that Outrider writes. */
const OWN_FILE = /^(?:report\.(?:json|sarif|html)|summary\.md|journal\.jsonl|(?:screenshots|transcripts|videos|tests|logs|fixes)\/\w[\w.-]*)$/;
function isOwnFile(path) {
    return OWN_FILE.test(path);
}
/** From a folder that someone else filled. No link is followed, so nothing outside it can be read. */
function readOwnFile(folder, file) {
    if (!isOwnFile(file))
        return undefined;
    try {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder), file);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        const isPlain = stats.isFile() && stats.size <= MOST_FILE_BYTES && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) === path;
        return isPlain ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path) : undefined;
    }
    catch {
        return undefined;
    }
}
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1),
    /** The workflow job that wrote the files. */
    job: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** The process that last opened the folder. */
    pid: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive().optional(),
    name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    steps: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr(),
    files: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()),
});
/** The `out` folder. It keeps a list of what Outrider wrote there, and removes nothing else. */
class OutputFolder {
    path;
    /** What earlier steps of the same job and name found. */
    earlier;
    #manifest;
    /** A later step of a job adds to the first one's report, or gets a subfolder if it has another `name`. */
    static open(out, name, job) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out);
        try {
            const found = (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, MANIFEST), manifestSchema);
            const sameJob = job !== undefined && found?.job === job;
            if (sameJob && found.name !== name)
                return OutputFolder.open((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), name, job);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { recursive: true });
            if (sameJob)
                return new OutputFolder(path, { ...found, steps: found.steps + 1 });
            clean(path, found?.files ?? filesOfCopiedReport(path));
            return new OutputFolder(path, { version: 1, job, name, steps: 1, files: [_journal_events_js__WEBPACK_IMPORTED_MODULE_4__/* .JOURNAL_FILE */ .RD] });
        }
        catch (error) {
            throw error instanceof _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3 ? error : unwritable(path, error);
        }
    }
    /** Adds to what is there, whichever run wrote it. */
    static reopen(out, name) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(out);
        const found = (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, MANIFEST), manifestSchema);
        const files = found?.files ?? filesOfCopiedReport(path);
        if (files.length === 0)
            return OutputFolder.open(out, name, undefined);
        try {
            return new OutputFolder(path, { version: 1, name, steps: 1, ...found, files });
        }
        catch (error) {
            throw unwritable(path, error);
        }
    }
    /** The last report. In a workflow, only one that this job wrote: any other came with the checkout. */
    static reportIn(out, job) {
        const isOwn = job === undefined || (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, MANIFEST), manifestSchema)?.job === job;
        return isOwn ? (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh) : undefined;
    }
    static writerOf(out) {
        return (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(out, MANIFEST), manifestSchema)?.pid;
    }
    constructor(path, manifest) {
        this.path = path;
        this.#manifest = { ...manifest, pid: process.pid };
        this.earlier = manifest.steps > 1 ? (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh) : undefined;
        this.#write(MANIFEST, JSON.stringify(this.#manifest));
    }
    /** 1 for the job's first step with this name. */
    get step() {
        return this.#manifest.steps;
    }
    get files() {
        return this.#manifest.files.filter((file) => OWN_FILE.test(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file)));
    }
    save(file, content) {
        try {
            if (!this.#manifest.files.includes(file)) {
                this.#manifest.files.push(file);
                this.#write(MANIFEST, JSON.stringify(this.#manifest));
            }
            this.#write(file, content);
        }
        catch (error) {
            throw unwritable(this.path, error);
        }
    }
    read(file) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file);
        return this.#manifest.files.includes(file) && isOwnFile(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path) : undefined;
    }
    /** A reader never sees half a file, and a link in the file's place is replaced, not followed. */
    #write(file, content) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.path, file);
        const draft = `${path}.${process.pid}.tmp`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, { flag: 'wx' });
            (0,_system_busy_files_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceFile */ .f)(draft, path);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
        }
    }
}
function clean(folder, files) {
    for (const file of files.filter((name) => OWN_FILE.test(name))) {
        const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file));
        const isInside = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(parent) === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder), file));
        if (isInside)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file), { force: true });
    }
    const foreign = MAIN_FILES.find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)));
    if (foreign) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, foreign)} was not written by Outrider and would be lost. Move it, or choose another "out".`);
    }
    for (const subfolder of ['screenshots', 'transcripts', 'videos', 'tests', 'logs', 'fixes']) {
        try {
            if (files.some((file) => file.startsWith(`${subfolder}/`)))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, subfolder));
        }
        catch {
            // It holds someone else's files.
        }
    }
}
/** An unpacked artifact has no manifest, but its report names its files. */
function filesOfCopiedReport(folder) {
    const report = (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readJson */ .Vh)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'report.json'), _findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh);
    return report ? [...MAIN_FILES, ...exhibitsOf(report)] : [];
}
/** The files in subfolders that a report names. */
function exhibitsOf(report) {
    const exhibits = report.findings.flatMap(({ screenshot, test }) => [screenshot ?? '', test ?? '']);
    const recordings = report.playtest?.personas.flatMap(({ transcript, video }) => [transcript ?? '', video ?? '']) ?? [];
    return [
        ...exhibits,
        ...(0,_findings_playtest_js__WEBPACK_IMPORTED_MODULE_2__/* .picturesOf */ .Fv)(report.playtest),
        ...recordings,
        report.fix?.patch ?? '',
        ...(report.verify?.lanes.flatMap(({ logs }) => logs) ?? []),
        ...Object.values(report.shown?.pictures ?? {}),
    ].filter((file) => file.includes('/') && isOwnFile(file));
}
const CAUSES = {
    EACCES: 'permission is denied',
    EPERM: 'permission is denied',
    EROFS: 'it is read-only',
    ENOSPC: 'the disk is full',
    EEXIST: 'it is a file, not a folder',
    ENOTDIR: 'part of its path is a file',
};
function unwritable(path, error) {
    const cause = CAUSES[(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .codeOf */ .$N)(error) ?? ''] ?? (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error);
    return new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3(`Cannot write to ${path}: ${cause}. Set "out" to a folder that can be written.`);
}


/***/ })

};
