export const id = 9106;
export const ids = [9106];
export const modules = {

/***/ 20383:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BC: () => (/* binding */ judgeCriteria),
  RB: () => (/* binding */ mergeIssues),
  $w: () => (/* binding */ mergePraise),
  ll: () => (/* binding */ rankIssues)
});

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
;// CONCATENATED MODULE: ./src/playtest/wording.js

/** Of the words of both texts together. It is high, because taking two problems for one hides the second. */
const LEAST_SHARED = 0.75;
const FILLERS = new Set('a an the is are was were be it its this that to of in on at for and i my me very'.split(' '));
/** Whether two texts say the same in nearly the same words, in any order. */
function isSameWording(a, b) {
    const [ours, theirs] = [wordsOf(a), wordsOf(b)];
    const all = [...new Set([...ours, ...theirs])];
    const differing = all.filter((word) => !ours.has(word) || !theirs.has(word));
    // Level 2 is not level 3, and "clear" is not "not clear".
    if (differing.some((word) => /^(?:\d+|not?|never)$/.test(word)))
        return false;
    return all.length > 0 && 1 - differing.length / all.length >= LEAST_SHARED;
}
/** A remark with no route, such as one about a text program, may be about any. */
function isSameRemark(a, b) {
    const pages = new Set(a.routes.map(template/* pathTemplateOf */.Ze));
    const sharePage = pages.size === 0 || b.routes.length === 0 || b.routes.some((own) => pages.has((0,template/* pathTemplateOf */.Ze)(own)));
    return sharePage && isSameWording(a.title, b.title);
}
function wordsOf(text) {
    const words = text
        .toLowerCase()
        .replace(/n['’]t\b/g, ' not')
        .match(/[\p{L}\p{N}]+/gu);
    return new Set(words?.filter((word) => !FILLERS.has(word)).map((word) => word.replace(/(?<=...)s$/, '')));
}

;// CONCATENATED MODULE: ./src/playtest/aggregate.js


/** Merges the personas' findings. An opinion that an earlier round holds in other words takes that one's id. */
function mergeIssues(outcomes, known = []) {
    const issues = [];
    const isKnown = ({ id }) => known.some((earlier) => earlier.id === id);
    for (const { persona, findings } of outcomes) {
        for (const told of findings) {
            const earlier = isKnown(told) ? undefined : known.find((other) => isSameOpinion(told, other));
            const finding = { ...told, source: 'playtest', id: earlier?.id ?? told.id };
            const issue = issues.find((other) => other.finding.id === finding.id) ??
                issues.find((other) => isSameOpinion(finding, other.finding));
            if (!issue) {
                issues.push({ finding, personas: [persona] });
                continue;
            }
            const id = isKnown(issue.finding) || !isKnown(finding) ? issue.finding.id : finding.id;
            const [best, other] = tellsBetter(finding, issue.finding) ? [finding, issue.finding] : [issue.finding, finding];
            issue.finding = { ...best, id, routes: [...new Set([...best.routes, ...other.routes])] };
            if (!issue.personas.includes(persona))
                issue.personas.push(persona);
        }
    }
    return issues;
}
function isSameOpinion(a, b) {
    return [a, b].every(({ rule, expectation }) => (0,finding/* isModelRule */.ob)(rule) && !expectation) && isSameRemark(a, b);
}
/** The worse account wins, then the one that takes the least to see. */
function tellsBetter(a, b) {
    const demands = ({ conditions }) => Object.keys(conditions ?? {}).length;
    const order = Number(b.proof === 'reproduced') - Number(a.proof === 'reproduced') ||
        bySeverity(a, b) ||
        demands(a) - demands(b) ||
        a.steps.length - b.steps.length;
    return order < 0;
}
function bySeverity(a, b) {
    return finding/* SEVERITIES */.oC.indexOf(a.severity) - finding/* SEVERITIES */.oC.indexOf(b.severity);
}
function rankIssues(issues) {
    return issues
        .toSorted((a, b) => bySeverity(a.finding, b.finding) ||
        b.personas.length - a.personas.length ||
        Number((0,finding/* isOpinion */.Z_)(a.finding)) - Number((0,finding/* isOpinion */.Z_)(b.finding)) ||
        (a.finding.id < b.finding.id ? -1 : 1))
        .map(({ finding: { id, title, severity }, personas }) => ({ id, title, severity, personas }));
}
function mergePraise(outcomes) {
    const merged = [];
    for (const { persona, praise } of outcomes) {
        for (const text of praise) {
            const same = merged.find((other) => isSameWording(text, other.text));
            if (!same)
                merged.push({ text, personas: [persona] });
            else if (!same.personas.includes(persona))
                same.personas.push(persona);
        }
    }
    return merged.sort((a, b) => b.personas.length - a.personas.length);
}
/** One persona that falls short of a criterion outweighs any number that meet it. A verdict needs evidence. */
function judgeCriteria(criteria, outcomes) {
    return criteria.map((criterion) => {
        const evidence = outcomes.flatMap(({ persona, criteria: own }) => {
            const judged = own.find((one) => one.criterion === criterion && one.verdict !== 'untested');
            return judged?.evidence.trim() ? [{ persona, verdict: judged.verdict, text: judged.evidence }] : [];
        });
        const has = (verdict) => evidence.some((one) => one.verdict === verdict);
        return { criterion, verdict: has('not-met') ? 'not-met' : has('met') ? 'met' : 'untested', evidence };
    });
}


/***/ }),

/***/ 74484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ lapsed),
/* harmony export */   t: () => (/* binding */ knownOpinions)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _sitting_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7584);


/** What personas said in earlier rounds, and has not been withdrawn. */
function knownOpinions({ earlier }) {
    return earlier.entries
        .filter((entry) => entry.source === 'playtest' && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpinion */ .Z_)(entry) && entry.state !== 'fixed')
        .flatMap(({ id, rule, title, route, state }) => title ? { id, rule, title, routes: route ? [route] : [], isDismissed: state === 'dismissed' } : []);
}
/**
 * Ids of the earlier findings that no replay can close, and that end unless a persona meets them again: an opinion once
 * every persona has reported, and a defect without steps once the seeded play has run to its end on a new commit.
 */
function lapsed({ earlier, pull }, plays) {
    const haveReported = plays.withModel?.every((outcome) => outcome.isReviewed && (0,_sitting_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFinished */ .r)(outcome)) ?? false;
    const havePlayed = plays.alone.every(_sitting_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFinished */ .r) && earlier.head !== pull?.headSha;
    return earlier.entries
        .filter(({ source, state }) => source === 'playtest' && (state === 'open' || state === 'held'))
        .filter((entry) => ((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpinion */ .Z_)(entry) ? haveReported : havePlayed && !earlier.stepsOf(entry.id)))
        .map(({ id }) => id);
}


/***/ }),

/***/ 51256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Grounds)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57205);
/* harmony import */ var _scout_arrive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71585);
/* harmony import */ var _scout_crawl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83778);
/* harmony import */ var _scout_crew_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13374);
/* harmony import */ var _scout_note_held_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38204);
/* harmony import */ var _scout_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94440);
/* harmony import */ var _scout_create_expedition_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37834);
/* harmony import */ var _scout_proof_prove_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50628);
/* harmony import */ var _scout_proof_recheck_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36010);
/* harmony import */ var _scout_sign_in_roles_visit_roles_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84570);










/** The web app, and the one browser in which all the personas play it. */
class Grounds {
    #context;
    #journal;
    #crew;
    #url;
    #base;
    constructor(url, context, journal, signal) {
        this.#url = url;
        this.#context = context;
        this.#journal = journal;
        this.#crew = new _scout_crew_js__WEBPACK_IMPORTED_MODULE_2__/* .Crew */ .u(context, signal, (request) => (0,_scout_note_held_js__WEBPACK_IMPORTED_MODULE_3__/* .noteHeld */ .E)(this.#base, request));
        this.#base = (0,_scout_create_expedition_js__WEBPACK_IMPORTED_MODULE_5__/* .createExpedition */ .e)(url, context, this.#crew, journal);
    }
    /** Holds what all have seen, and the merged findings while they are proved. */
    get base() {
        return this.#base;
    }
    /** Signs in and looks at the start page. Throws if that shows no app, before a model has been paid to find out. */
    async enter(mayMove = true) {
        const settings = { ...this.#context.settings, rules: { '*': 'off' } };
        const { isOn, inspector, book } = (0,_scout_create_expedition_js__WEBPACK_IMPORTED_MODULE_5__/* .createExpedition */ .e)(this.#url, { ...this.#context, settings }, this.#crew, this.#journal);
        const looking = { ...this.#base, isOn, inspector, book };
        await (0,_scout_sign_in_roles_visit_roles_js__WEBPACK_IMPORTED_MODULE_8__/* .signInAll */ .q)(looking);
        const { arrival } = await (0,_scout_crawl_js__WEBPACK_IMPORTED_MODULE_1__/* .visitStart */ .Az)(looking);
        if (mayMove && arrival?.kind === 'left' && looking.bounds.site.isAlias(arrival.to)) {
            await this.#crew.dismiss();
            this.#url = arrival.to;
            this.#base = (0,_scout_create_expedition_js__WEBPACK_IMPORTED_MODULE_5__/* .createExpedition */ .e)(arrival.to, this.#context, this.#crew, this.#journal);
            return this.enter(false);
        }
        await this.#crew.dismiss();
        const { status, error } = (0,_scout_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomeOf */ .s)(looking, { stop: 'done', start: arrival });
        if (status === 'failed')
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_9__/* .SetupError */ .w3(error ?? 'The start page did not open.');
    }
    /** Throws if the app no longer answers, which a persona takes for one more page that does not load. */
    requireApp() {
        return this.#crew.run(this.#base.bounds, (session) => (0,_scout_arrive_js__WEBPACK_IMPORTED_MODULE_0__/* .requireApp */ .JJ)(this.#base, session));
    }
    recheck() {
        return (0,_scout_proof_recheck_js__WEBPACK_IMPORTED_MODULE_7__/* .recheck */ .g)(this.#base, 'playtest');
    }
    /** For one persona: the same app and gaps, with a book of its own. */
    expedition(context) {
        const { bounds, survey, walls } = this.#base;
        return { ...(0,_scout_create_expedition_js__WEBPACK_IMPORTED_MODULE_5__/* .createExpedition */ .e)(this.#url, context, this.#crew, this.#journal), bounds, survey, walls };
    }
    async prove(findings, deadline) {
        for (const finding of findings)
            this.#base.book.enter(finding);
        await (0,_scout_proof_prove_js__WEBPACK_IMPORTED_MODULE_6__/* .prove */ .zn)(this.#base, deadline);
    }
    close() {
        return this.#crew.close();
    }
}


/***/ }),

/***/ 62812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ blankOutcome)
/* harmony export */ });
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35980);

/** The outcome of a persona that has done nothing yet. */
function blankOutcome({ name }) {
    return {
        persona: name,
        stop: 'done',
        actions: 0,
        path: [],
        notes: [],
        findings: [],
        praise: [],
        criteria: [],
        sentiment: null,
        isReviewed: false,
        usage: _findings_report_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_USAGE */ .yJ,
    };
}


/***/ }),

/***/ 39106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  playtest: () => (/* binding */ playtest)
});

// EXTERNAL MODULE: ./src/findings/persona-words.js
var persona_words = __webpack_require__(25032);
// EXTERNAL MODULE: ./src/scout/halt.js
var scout_halt = __webpack_require__(10805);
// EXTERNAL MODULE: ./src/playtest/sitting.js
var playtest_sitting = __webpack_require__(7584);
// EXTERNAL MODULE: ./src/playtest/outcome.js
var outcome = __webpack_require__(62812);
;// CONCATENATED MODULE: ./src/playtest/cast.js


/** The personas, who play a few at a time. Each has its part of the time, so that the last gets to play too. */
class Cast {
    #personas;
    #staging;
    #sittings = new Map();
    constructor(personas, staging) {
        this.#personas = personas;
        this.#staging = staging;
    }
    /** In the order of the settings. One that has not begun is told as stopped by `otherwise`. */
    outcomes(otherwise) {
        return this.#personas.map((persona) => this.#sittings.get(persona)?.outcome ?? { ...(0,outcome/* blankOutcome */.l)(persona), stop: otherwise });
    }
    async play(play, until, onEnd = () => { }) {
        const staging = this.#staging;
        const waiting = [...this.#personas];
        const chair = async () => {
            for (let persona = waiting.shift(); persona; persona = waiting.shift()) {
                const turnsLeft = 1 + Math.ceil((waiting.length - this.#idleChairs()) / staging.players);
                const now = staging.now();
                if (now >= until)
                    return;
                const sitting = new playtest_sitting/* Sitting */.t(staging.seat(persona, now + (until - now) / Math.max(1, turnsLeft)));
                this.#sittings.set(persona, sitting);
                await sitting.play(play);
                onEnd(sitting.outcome);
            }
        };
        await Promise.all(Array.from({ length: Math.min(staging.players, waiting.length) }, chair));
    }
    /** Of the turn that the next persona begins, the chairs that are still to be taken after it. */
    #idleChairs() {
        const { players } = this.#staging;
        return players - 1 - (this.#sittings.size % players);
    }
}
/** Gives each persona an equal part of a budget. What one leaves goes to those that have not begun. */
function dividing(whole, personas, play) {
    const waiting = new Map(personas.map(({ name }) => [name, whole.share({ fraction: 1 / personas.length })]));
    return async (seating) => {
        const { name } = seating.persona;
        const part = waiting.get(name) ?? whole;
        waiting.delete(name);
        try {
            return await play(seating, part.share({ deadline: seating.deadline }));
        }
        finally {
            part.handOver([...waiting.values()]);
        }
    };
}

// EXTERNAL MODULE: ./src/playtest/earlier.js
var earlier = __webpack_require__(74484);
// EXTERNAL MODULE: ./src/playtest/grounds.js
var playtest_grounds = __webpack_require__(51256);
// EXTERNAL MODULE: ./src/playtest/personas.js
var playtest_personas = __webpack_require__(6179);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/model/stop.js
var model_stop = __webpack_require__(28347);
// EXTERNAL MODULE: ./src/playtest/aggregate.js + 1 modules
var aggregate = __webpack_require__(20383);
;// CONCATENATED MODULE: ./src/playtest/result.js







function issuesOf({ withModel = [], alone, context }) {
    return (0,aggregate/* mergeIssues */.RB)([...withModel, ...alone], (0,earlier/* knownOpinions */.t)(context));
}
/** The result as it stands. Reading it changes nothing. */
function resultOf(standing) {
    const { context, brief, base, scouted, model } = standing;
    const outcomes = standing.withModel ?? standing.alone;
    const ofScout = (id) => scouted.find((finding) => finding.id === id);
    const issues = issuesOf(standing).map(({ finding, personas }) => ({
        finding: ofScout(finding.id) ?? base?.book.get(finding.id) ?? finding,
        personas,
    }));
    const isUnseen = (id) => !ofScout(id) && !issues.some(({ finding }) => finding.id === id);
    const findings = [
        ...issues.map(({ finding, personas }) => ({ ...finding, persona: personas[0] })).filter(({ id }) => !ofScout(id)),
        ...(base?.recheck?.standing ?? []).filter(({ id }) => isUnseen(id)),
    ].sort(finding/* byImportance */.G5);
    const gone = [...(base?.recheck?.gone ?? []), ...(0,earlier/* lapsed */.o)(context, standing)].filter(isUnseen).sort();
    const outcome = outcomeOf(outcomes, issues.length > 0);
    const seen = base?.survey.coverage({ unvisited: [], isFinished: false });
    const routes = new Set([
        ...(seen?.routes ?? []).flatMap(({ route, state }) => (state === 'skipped' ? [] : route)),
        ...findings.flatMap((finding) => finding.routes),
    ]);
    const shown = issues.flatMap(({ finding, personas }) => (0,tuning/* tuneFindings */.h)([finding], context.settings).findings.map((tuned) => ({ finding: tuned, personas })));
    return {
        ...outcome,
        findings,
        coverage: {
            routes: [...routes].sort().map((route) => ({ route, state: 'visited' })),
            gaps: [...gapsOf(standing), ...(base?.survey.gaps.sentences() ?? [])],
            // A persona takes one path of many, so having been on a page closes nothing there.
            examined: outcome.status === 'failed' ? [] : [{ source: 'playtest', rules: [], places: [], exhaustive: false, gone }],
        },
        playtest: {
            model: model ?? null,
            seed: context.settings.seed,
            personas: outcomes.map(recordOf),
            issues: (0,aggregate/* rankIssues */.ll)(shown),
            praise: (0,aggregate/* mergePraise */.$w)(outcomes),
            criteria: (0,aggregate/* judgeCriteria */.BC)(brief.criteria, outcomes),
        },
    };
}
function recordOf({ findings: _findings, praise: _praise, criteria: _criteria, ...record }) {
    return record;
}
function outcomeOf(outcomes, hasFindings) {
    const short = outcomes.filter((outcome) => !(0,playtest_sitting/* hasFinished */.r)(outcome));
    const first = short.find(({ stop }) => stop === 'cancelled') ?? short[0];
    if (!first)
        return { source: 'playtest', status: 'complete', stop: 'done' };
    const hasPlayed = hasFindings || short.length < outcomes.length || short.some(({ actions }) => actions > 0);
    const stop = stopOf(first.stop, hasPlayed);
    const failed = short.find(({ error }) => error);
    if (hasPlayed)
        return { source: 'playtest', status: 'partial', stop, error: failed && shortfallOf(failed) };
    return {
        source: 'playtest',
        status: 'failed',
        stop,
        error: `No persona got to play. ${shortfallOf(failed ?? first)}`,
    };
}
function stopOf(stop, hasPlayed) {
    switch (stop) {
        case 'quit':
        case 'patience':
        case 'ended':
        case 'done':
        case 'crashed':
            return hasPlayed ? 'done' : 'could-not-start';
        default:
            return (0,model_stop/* reportStop */.D)(stop);
    }
}
function shortfallOf(outcome) {
    return `The persona ${(0,persona_words/* personaEnding */.e)(outcome)}.${outcome.error ? ` ${outcome.error}` : ''}`;
}
function gapsOf({ withModel, alone, brief }) {
    const unfinished = alone.filter((outcome) => !(0,playtest_sitting/* hasFinished */.r)(outcome));
    return [
        ...(withModel ?? alone).filter((outcome) => !(0,playtest_sitting/* hasFinished */.r)(outcome)).map(shortfallOf),
        ...(withModel ? unfinished.map((outcome) => `In the play without a model, ${(0,persona_words/* personaEnding */.e)(outcome)}.`) : []),
        ...(!withModel && brief.criteria.length > 0 ? ["The brief's success criteria need a model to judge them."] : []),
    ];
}

;// CONCATENATED MODULE: ./src/playtest/playtest.js







/** The shares of the time after which the play with a model, and all play, must end. Proofs have the rest. */
const ENDS = { withModel: 0.6, play: 0.75 };
const EXHIBIT = /^(?:screenshots|tests)\/([0-9a-f]{8})\./;
/** Lets each persona play, proves what they found, and merges it. */
async function playtest(given, options) {
    const { url, brief, mind, scouted = [] } = options;
    const context = saving(given, (path) => !scouted.some(({ id }) => id === EXHIBIT.exec(path)?.[1]));
    const { settings, clock, log } = context;
    const personas = (0,playtest_personas/* castOf */.d)(settings);
    const halt = (0,scout_halt/* haltFor */.T)(context);
    const journal = context.journal.begin('playtest', { url, personas: personas.map(({ name }) => name) });
    const grounds = url === undefined ? undefined : new playtest_grounds/* Grounds */.b(url, context, journal, halt.signal);
    const castIn = (own) => new Cast(personas, {
        players: settings.players,
        now: () => clock.now(),
        seat: (persona, deadline) => ({
            persona,
            brief,
            deadline,
            actions: (0,playtest_personas/* actionsFor */.r)(persona, settings),
            known: (0,earlier/* knownOpinions */.t)(context),
            context: own,
            expedition: grounds?.expedition(own),
            signal: halt.signal,
        }),
    });
    const withModel = mind && castIn(context);
    const alone = castIn(mind ? unrecorded(context) : context);
    function standing() {
        const otherwise = context.signal.aborted ? 'cancelled' : 'time';
        const plays = { withModel: withModel?.outcomes(otherwise), alone: alone.outcomes(otherwise) };
        return { ...plays, context, brief, scouted, model: mind?.model.id, base: grounds?.base };
    }
    given.keepPartial(() => resultOf(standing()));
    async function conduct() {
        if (grounds) {
            await grounds.enter();
            await options.onEntered?.(grounds.base);
            await grounds.recheck();
        }
        const began = clock.now();
        const after = (share) => began + (context.deadline - began) * share;
        const tell = (outcome) => log.info((0,persona_words/* personaEnding */.e)(outcome).replaceAll('`', ''));
        log.info(`Playtest: ${personas.map(({ name }) => name).join(', ')}, ${mind ? `with ${mind.model.id}` : 'without a model'}`);
        if (mind) {
            const { playWithModel } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9138), __webpack_require__.e(219), __webpack_require__.e(7246), __webpack_require__.e(8290)]).then(__webpack_require__.bind(__webpack_require__, 8290));
            const play = dividing(mind.share, personas, (seating, share) => playWithModel(seating, mind.model.apart(), share));
            await withModel?.play(play, after(ENDS.withModel), tell);
        }
        const { playAlone } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9138), __webpack_require__.e(7246), __webpack_require__.e(7228)]).then(__webpack_require__.bind(__webpack_require__, 87228));
        await alone.play(playAlone, after(ENDS.play), mind ? undefined : tell);
        await grounds?.requireApp();
        const found = issuesOf(standing()).map(({ finding }) => finding);
        await grounds?.prove(found.filter(({ id }) => !scouted.some((other) => other.id === id)), context.deadline);
    }
    try {
        const isWhole = await halt.race(conduct).then(() => true, (error) => (halt.signal.aborted ? false : Promise.reject(error)));
        // Read before the browser closes, which every open page would take for a crash.
        const result = resultOf(standing());
        if (!isWhole && result.status === 'complete')
            Object.assign(result, { status: 'partial', stop: context.signal.aborted ? 'cancelled' : 'time' });
        const ending = { complete: 'passed', partial: 'stopped', failed: 'failed' }[result.status];
        journal.end(ending, { stop: result.stop, findings: result.findings.length });
        return result;
    }
    catch (error) {
        journal.end('failed');
        throw error;
    }
    finally {
        halt.release();
        await grounds?.close();
    }
}
/** Beside a model's play, the seeded one adds only its findings: the path that is shown is the model's. */
function unrecorded(context) {
    const settings = { ...context.settings, video: false, transcripts: false };
    return saving({ ...context, settings }, (path) => EXHIBIT.test(path));
}
function saving(context, isWanted) {
    return {
        ...context,
        saveFile: async (path, content) => (isWanted(path) ? context.saveFile(path, content) : undefined),
    };
}


/***/ }),

/***/ 7584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ hasFinished),
/* harmony export */   t: () => (/* binding */ Sitting)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _findings_combine_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20097);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62812);




/** After its deadline a persona is told to stop, and as long again after that it is left behind. */
const GRACE_MS = 4000;
/** One persona's play. It has an outcome at any moment, whether the play throws, hangs or is cancelled. */
class Sitting {
    #seating;
    #readPartial;
    #outcome;
    constructor(seating) {
        this.#seating = seating;
    }
    get outcome() {
        return this.#outcome ?? this.#withBook({ ...this.#partial(), stop: this.#interruption() });
    }
    /** Never throws. */
    async play(play) {
        const { context, deadline, persona } = this.#seating;
        const attempt = context.journal.begin(`persona ${persona.name}`, { actions: this.#seating.actions });
        const [overdue, over] = [new AbortController(), new AbortController()];
        const signal = AbortSignal.any([this.#seating.signal, overdue.signal]);
        const keepPartial = (read) => void (this.#readPartial = read);
        async function patienceEnds() {
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, deadline - context.clock.now()) + GRACE_MS, undefined, { signal }).catch(() => { });
            overdue.abort();
            return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(GRACE_MS, undefined, { signal: over.signal });
        }
        let outcome;
        try {
            signal.throwIfAborted();
            outcome = await Promise.race([play({ ...this.#seating, signal, keepPartial }), patienceEnds()]);
        }
        catch (error) {
            context.log.debug(error instanceof Error ? (error.stack ?? '') : '');
            if (!signal.aborted)
                outcome = { ...this.#partial(), stop: 'crashed', error: (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) };
        }
        finally {
            over.abort();
            overdue.abort();
        }
        // The play sees one signal, and cannot tell a cancelled run from the end of its time.
        if (!outcome || outcome.stop === 'cancelled')
            outcome = { ...(outcome ?? this.#partial()), stop: this.#interruption() };
        this.#outcome = this.#withBook(outcome);
        const { stop, actions, error } = outcome;
        attempt.end(stop === 'crashed' ? 'failed' : hasFinished(outcome) ? 'passed' : 'stopped', { stop, actions, error });
    }
    #interruption() {
        const { signal, clock, deadline } = this.#seating.context;
        return signal.aborted && clock.now() < deadline ? 'cancelled' : 'time';
    }
    #partial() {
        try {
            return this.#readPartial?.() ?? (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .blankOutcome */ .l)(this.#seating.persona);
        }
        catch {
            return (0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .blankOutcome */ .l)(this.#seating.persona);
        }
    }
    #withBook(outcome) {
        const filed = this.#seating.expedition?.book.findings() ?? [];
        return { ...outcome, findings: (0,_findings_combine_js__WEBPACK_IMPORTED_MODULE_1__/* .combineFindings */ .g$)([...outcome.findings, ...filed]) };
    }
}
/** Whether it stopped for a reason of its own, and not of the run's. */
function hasFinished({ stop }) {
    return ['done', 'quit', 'patience', 'ended'].includes(stop);
}


/***/ })

};
