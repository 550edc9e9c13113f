export const id = 7875;
export const ids = [7875];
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
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57205);
/* harmony import */ var _scout_crawl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83778);
/* harmony import */ var _scout_crew_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13374);
/* harmony import */ var _scout_note_held_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38204);
/* harmony import */ var _scout_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94440);
/* harmony import */ var _scout_outfit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54913);
/* harmony import */ var _scout_proof_prove_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50628);
/* harmony import */ var _scout_proof_recheck_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36010);
/* harmony import */ var _scout_sign_in_roles_visit_roles_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84570);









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
        this.#crew = new _scout_crew_js__WEBPACK_IMPORTED_MODULE_1__/* .Crew */ .u(context, signal, (request) => (0,_scout_note_held_js__WEBPACK_IMPORTED_MODULE_2__/* .noteHeld */ .E)(this.#base, request));
        this.#base = (0,_scout_outfit_js__WEBPACK_IMPORTED_MODULE_4__/* .outfit */ .i)(url, context, this.#crew, journal);
    }
    /** Holds what all have seen, and the merged findings while they are proved. */
    get base() {
        return this.#base;
    }
    /** Signs in and looks at the start page. Throws if that shows no app, before a model has been paid to find out. */
    async enter(mayMove = true) {
        const settings = { ...this.#context.settings, rules: { '*': 'off' } };
        const { isOn, inspector, book } = (0,_scout_outfit_js__WEBPACK_IMPORTED_MODULE_4__/* .outfit */ .i)(this.#url, { ...this.#context, settings }, this.#crew, this.#journal);
        const looking = { ...this.#base, isOn, inspector, book };
        await (0,_scout_sign_in_roles_visit_roles_js__WEBPACK_IMPORTED_MODULE_7__/* .signInAll */ .q)(looking);
        const { arrival } = await (0,_scout_crawl_js__WEBPACK_IMPORTED_MODULE_0__/* .visitStart */ .Az)(looking);
        if (mayMove && arrival?.kind === 'left' && looking.bounds.site.isAlias(arrival.to)) {
            await this.#crew.dismiss();
            this.#url = arrival.to;
            this.#base = (0,_scout_outfit_js__WEBPACK_IMPORTED_MODULE_4__/* .outfit */ .i)(arrival.to, this.#context, this.#crew, this.#journal);
            return this.enter(false);
        }
        await this.#crew.dismiss();
        const { status, error } = (0,_scout_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomeOf */ .s)(looking, { stop: 'done', start: arrival });
        if (status === 'failed')
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_8__/* .SetupError */ .w3(error ?? 'The start page did not open.');
    }
    recheck() {
        return (0,_scout_proof_recheck_js__WEBPACK_IMPORTED_MODULE_6__/* .recheck */ .g)(this.#base, 'playtest');
    }
    /** For one persona: the same app and gaps, with a book of its own. */
    expedition(context) {
        const { bounds, survey, walls } = this.#base;
        return { ...(0,_scout_outfit_js__WEBPACK_IMPORTED_MODULE_4__/* .outfit */ .i)(this.#url, context, this.#crew, this.#journal), bounds, survey, walls };
    }
    async prove(findings, deadline) {
        for (const finding of findings)
            this.#base.book.enter(finding);
        await (0,_scout_proof_prove_js__WEBPACK_IMPORTED_MODULE_5__/* .prove */ .zn)(this.#base, deadline);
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
const PLAYERS = {
    alone: async (seating) => (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(3709), __webpack_require__.e(9417), __webpack_require__.e(9951)]).then(__webpack_require__.bind(__webpack_require__, 29951))).playAlone(seating),
    withModel: async (...given) => (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(3709), __webpack_require__.e(219), __webpack_require__.e(9417), __webpack_require__.e(7965)]).then(__webpack_require__.bind(__webpack_require__, 27965))).playWithModel(...given),
};
/** Lets each persona play, proves what they found, and merges it. */
async function playtest(given, options) {
    const { url, brief, mind, scouted = [], players = PLAYERS } = options;
    const context = saving(given, (path) => !scouted.some(({ id }) => id === EXHIBIT.exec(path)?.[1]));
    const { settings, clock, log } = context;
    const personas = (0,playtest_personas/* castOf */.d$)(settings);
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
            actions: (0,playtest_personas/* actionsFor */.rG)(persona, settings),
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
            const play = dividing(mind.share, personas, (seating, share) => players.withModel(seating, mind.model.apart(), share));
            await withModel?.play(play, after(ENDS.withModel), tell);
        }
        await alone.play((seating) => players.alone(seating), after(ENDS.play), mind ? undefined : tell);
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


/***/ }),

/***/ 38204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ noteHeld)
/* harmony export */ });
/* harmony import */ var _frontier_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10152);
/* harmony import */ var _rules_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96568);


/** Lists a request that the guard held among the gaps. */
function noteHeld({ survey, bounds, journal }, { method, url, reason }) {
    if (!bounds.site.isApp(url)) {
        if (reason !== 'third-party' || (0,_rules_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .isTelemetry */ .sL)({ url, type: 'fetch' }))
            return;
        const sentence = 'Writes to {} were held, so what follows them was not examined. If that is part of the app, add it to `origins`.';
        return void survey.gaps.add(sentence, new URL(url).origin);
    }
    const request = `${method} ${(0,_frontier_template_js__WEBPACK_IMPORTED_MODULE_0__/* .resourceKey */ .ik)(url)}`;
    const isNew = survey.gaps.add(reason === 'socket'
        ? 'Actions sent messages over the WebSocket {}. These were held, so what follows them was not examined.'
        : 'Pages sent {}. These requests were held, so what follows them was not examined.', request);
    if (isNew)
        journal.record('held', { request, reason });
}


/***/ }),

/***/ 36010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ fateOf),
/* harmony export */   g: () => (/* binding */ recheck)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16306);
/* harmony import */ var _claims_place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63919);
/* harmony import */ var _frontier_ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3705);
/* harmony import */ var _in_parallel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56956);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32404);
/* harmony import */ var _prove_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50628);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69963);








/** Of the time that is left. */
const SHARE = 0.2;
/** Replays the open findings of earlier rounds, by the steps that their threads or the ledger keep. */
async function recheck(expedition, source = 'scout') {
    const { context, bounds, isOn } = expedition;
    const { earlier, pull, clock, deadline } = context;
    if (!pull)
        return;
    const outcome = (expedition.recheck = { standing: [], gone: [] });
    const open = earlier.entries.flatMap((entry) => {
        const isDue = entry.state === 'open' || (entry.state === 'held' && entry.replay !== undefined);
        const isOurs = entry.source === source && isDue && isOn(entry.rule);
        const finding = { ...(0,_rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry), ...earlier.stepsOf(entry.id) };
        // A page that is missing is fixed by no longer naming it, which only the crawl can see.
        const needsCrawl = finding.expectation?.kind === 'page-loads' && finding.expectation.missing;
        const [opening] = finding.steps;
        const isInShare = (0,_frontier_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .ownsRoute */ .T)(expedition.shard, opening?.action === 'open' ? opening.route : '/');
        return isOurs && isInShare && !needsCrawl && (0,_replay_js__WEBPACK_IMPORTED_MODULE_7__/* .isReplayable */ .e1)(finding, bounds) ? [{ entry, finding }] : [];
    });
    const isSameCommit = earlier.head === pull.headSha;
    const until = clock.now() + (deadline - clock.now()) * SHARE;
    const unreached = await (0,_in_parallel_js__WEBPACK_IMPORTED_MODULE_4__/* .inParallel */ .H)(open, context, until, async ({ entry, finding }) => {
        const fate = await fateOf(expedition, finding, isSameCommit);
        if (typeof fate === 'object') {
            outcome.standing.push(fate);
        }
        else if (fate === 'gone') {
            // The steps lead to one page only, and leave the others that had it to the crawl, where there is one.
            if ((entry.places?.length ?? 0) <= 1 || (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isModelRule */ .ob)(entry.rule) || source === 'playtest')
                outcome.gone.push(entry.id);
        }
        else if (isSameCommit) {
            outcome.standing.push({ ...(0,_rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry), carried: true });
        }
    });
    if (isSameCommit)
        outcome.standing.push(...unreached.map(({ entry }) => ({ ...(0,_rounds_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .recall */ .I9)(entry), carried: true })));
}
/** An earlier finding as it shows today, or what two replays that did not show it say. */
async function fateOf(expedition, finding, isSameCommit) {
    // No crawl closes a model's finding, so the going of its page has to, unless the job has several apps.
    const isOnlyApp = expedition.context.earlier.entries.every(({ scope }) => scope === undefined);
    const removable = finding.rule === 'model/wrong-behaviour' && isOnlyApp ? ['control', 'page'] : ['control'];
    // On the same commit a control is missing because of the data, and not because someone took it out.
    const isAbsent = ({ verdict, missing }) => verdict === 'holds' || (removable.some((what) => what === missing) && !isSameCommit);
    const first = await replayOpen(expedition, finding);
    const last = first.shown ? first : await replayOpen(expedition, finding);
    return last.shown ?? (isAbsent(first.result) && isAbsent(last.result) ? 'gone' : 'unknown');
}
/** `shown` is the finding with its screenshot and test, if it is still there. The crawl may not come upon it again. */
async function replayOpen(expedition, finding) {
    const { context, exhibits, journal } = expedition;
    const notes = new _notes_js__WEBPACK_IMPORTED_MODULE_5__/* .Notes */ .u();
    let screenshot;
    let place = {};
    const { result, played } = await (0,_replay_js__WEBPACK_IMPORTED_MODULE_7__/* .replayElsewhere */ .Ol)(finding, (0,_prove_js__WEBPACK_IMPORTED_MODULE_6__/* .venueOf */ .p8)(expedition), {
        notes,
        async onFailing(tab, { steps, expectation }, session) {
            const named = [...steps, expectation].map((part) => (part && 'selector' in part ? part.selector : undefined));
            if ((0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isModelRule */ .ob)(finding.rule))
                place = await (0,_claims_place_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOfClaim */ .R)(expedition, { tab, session }, { steps, expectation });
            screenshot = await exhibits.shoot(finding, tab, 'selector' in place ? place.selector : named.findLast(Boolean));
        },
    });
    journal.record('replay', { id: finding.id, ...result });
    if (result.verdict !== 'fails')
        return { result };
    const routes = played.steps.flatMap((step) => (step.action === 'open' ? [step.route] : []));
    const test = await (0,_prove_js__WEBPACK_IMPORTED_MODULE_6__/* .saveTest */ .uq)(context, played, notes);
    return { result, shown: { ...played, routes, ...place, proof: 'reproduced', screenshot, test } };
}


/***/ }),

/***/ 84570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ signInAll),
  L: () => (/* binding */ visitRoles)
});

// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/crawl.js + 1 modules
var crawl = __webpack_require__(83778);
// EXTERNAL MODULE: ./src/scout/frontier/frontier.js
var frontier_frontier = __webpack_require__(10399);
// EXTERNAL MODULE: ./src/scout/site-findings.js + 3 modules
var site_findings = __webpack_require__(9210);
// EXTERNAL MODULE: ./src/scout/survey.js + 1 modules
var scout_survey = __webpack_require__(23480);
// EXTERNAL MODULE: ./src/scout/visit.js + 4 modules
var visit = __webpack_require__(87273);
// EXTERNAL MODULE: ./src/scout/frontier/site.js
var frontier_site = __webpack_require__(78929);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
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
    const what = kind === 'page' ? `the page ${(0,steps/* quote */.hD)(target)}` : (0,steps/* quote */.hD)(`GET ${target}`);
    const origin = kind === 'page'
        ? `Only the pages of ${(0,steps/* quote */.hD)(owner)} link to it`
        : `Only ${(0,steps/* quote */.hD)(owner)} asks for it, on ${(0,steps/* quote */.hD)(from)}`;
    const fields = readerGot.fields?.length ? ` Fields: ${readerGot.fields.join(', ')}.` : '';
    return {
        rule: 'role-leak',
        key: `${reader} ${kind} ${template.replace(/^https?:\/\/[^/]*/, '')}`,
        severity: kind === 'page' || looksGuarded(evidence) ? 'high' : 'medium',
        title: `${(0,steps/* quote */.hD)(reader)} can read ${what}, which is meant for ${(0,steps/* quote */.hD)(owner)}`,
        message: `${origin}, and a signed-out visitor is not given it. Yet ${(0,steps/* quote */.hD)(reader)} gets the same content by asking for the address. Check the role on the server.`,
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
            expedition.survey.gaps.add(`Whether ${(0,steps/* quote */.hD)(reader.role)} can read {} was not examined.`, read.target);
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
        const isThere = arrival.kind === 'page' && (0,frontier_site/* pageKey */.Lt)(site.routeOf(page.tab.url()) ?? '') === (0,frontier_site/* pageKey */.Lt)(route);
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
        const { landed, leads } = await (0,visit/* visit */.Y)(own, stop, 0);
        if (landed !== undefined)
            frontier.arrivedAt(landed);
        for (const [to, lead] of leads)
            frontier.add(to, lead, stop);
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
        whole.gaps.add(`The run stopped before it visited {} as ${(0,steps/* quote */.hD)(role)}.`, route);
    for (const sentence of survey.gaps.sentences())
        whole.gaps.add(`As {}: ${sentence}`, role);
    const isWhole = ending === 'done' && survey.pages.length > 0 && expedition.crew.ticketOf(bounds, role).loss === undefined;
    if (!isWhole)
        whole.hindered();
    return isWhole;
}


/***/ }),

/***/ 9210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ exhibitSiteFindings),
  w: () => (/* binding */ fileSiteFindings)
});

// EXTERNAL MODULE: ./src/scout/expedition.js
var scout_expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/scout/frontier/in-order.js
var in_order = __webpack_require__(89776);
// EXTERNAL MODULE: ./src/findings/steps.js
var steps = __webpack_require__(84719);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
;// CONCATENATED MODULE: ./src/scout/rules/broken-link.js


/** For a link, on the page at `pageUrl`, to a route that is missing. */
function brokenLink(link, pageUrl, target, why) {
    return {
        rule: 'broken-link',
        key: (0,template/* pathTemplateOf */.Ze)(target),
        severity: 'medium',
        title: `Link to ${(0,steps/* quote */.hD)(target)} is broken`,
        message: `Visitors who follow ${link.text ? (0,steps/* quote */.hD)(link.text) : 'this link'} reach a page that does not exist: ${why}.`,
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


/** For a route that fails, or one that is missing though the settings, the sitemap or the app's history name it. */
function pageLoadFailed(route, destination) {
    return {
        rule: 'page-load-failed',
        key: (0,template/* pathTemplateOf */.Ze)(route),
        severity: destination.state === 'missing' ? 'medium' : 'high',
        title: `Page ${(0,steps/* quote */.hD)(route)} does not load`,
        message: `Visitors cannot open this page: ${destination.why}.`,
        viewport: 'desktop',
        expectation: { kind: 'page-loads', route, ...(destination.state === 'missing' && { missing: true }) },
        clues: [],
    };
}

;// CONCATENATED MODULE: ./src/scout/site-rules.js



/** Applies the rules that need more than one page. */
function judgeSite(links, termini) {
    const targets = links.targets.sort((a, b) => a.route.localeCompare(b.route, 'en', { numeric: true }));
    const deadEnds = termini
        .filter(({ asked, route }) => links.at(asked).isLinked || links.at(route).isLinked)
        .map((place) => ({ sighting: (0,dead_end/* deadEnd */.C)(place.route), place, scene: { route: place.route } }));
    return [...targets.flatMap(judgeTarget), ...deadEnds];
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

;// CONCATENATED MODULE: ./src/scout/site-findings.js



/** Files what the rules about links and whole pages find so far, and returns the pages that show it. */
function fileSiteFindings({ survey, isOn }, book) {
    const told = new Map();
    for (const { sighting, place, scene } of judgeSite(survey.links, survey.termini)) {
        const isOurs = sighting.rule === 'dead-end' || !survey.isForeign(place.route);
        const entry = isOurs && isOn(sighting.rule) ? book.add(sighting, place) : undefined;
        if (entry)
            told.set(entry, scene);
    }
    const scenes = new Map();
    for (const [entry, { route, selector } = { route: undefined, selector: undefined }] of told) {
        const scene = scenes.get(route) ?? { route, marks: [] };
        scenes.set(route, scene);
        scene.marks.push({ entry, selector });
    }
    return [...scenes.values()];
}
/** Goes back to each page once, because a link is known to be broken only after its page was left. */
async function exhibitSiteFindings(expedition, scenes) {
    const { crew, bounds, exhibits, context, journal } = expedition;
    await (0,in_order/* runInOrder */.l)({
        workers: (0,scout_expedition/* workersFor */.X)(context),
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


/***/ })

};
