export const id = 4872;
export const ids = [4872];
export const modules = {

/***/ 8452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ wilsonInterval),
/* harmony export */   i2: () => (/* binding */ mean)
/* harmony export */ });
/* unused harmony export quantile */
/** The normal quantile of a two-sided 95% interval. */
const Z_95 = 1.959964;
/** Null for no values. */
function mean(values) {
    return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}
/** The value below which `share` of these lie, interpolated as R and NumPy do by default. Null for no values. */
function quantile(values, share) {
    const sorted = values.toSorted((a, b) => a - b);
    const rank = (sorted.length - 1) * Math.min(1, Math.max(0, share));
    const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
    return below === undefined || above === undefined ? null : below + (above - below) * (rank % 1);
}
/** The Wilson score interval of a chance, at 95% by default. With no trials it is all of 0 to 1. */
function wilsonInterval(successes, trials, z = Z_95) {
    if (trials === 0)
        return { low: 0, high: 1 };
    const centre = (successes + z ** 2 / 2) / (trials + z ** 2);
    const reach = (z * Math.sqrt((successes * (trials - successes)) / trials + z ** 2 / 4)) / (trials + z ** 2);
    return { low: successes === 0 ? 0 : centre - reach, high: successes === trials ? 1 : centre + reach };
}


/***/ }),

/***/ 21547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ forecastOf)
});

// EXTERNAL MODULE: ./src/base/statistics.js
var statistics = __webpack_require__(8452);
;// CONCATENATED MODULE: ./src/journal/forecast/next-value.js

const logOdds = (chance) => Math.log(chance / (1 - chance));
/**
 * The value that the next observation stays under with this chance. Whatever the distribution, the next one exceeds
 * the i-th of n with chance (n + 1 - i) / (n + 1), so only what lies beyond the largest needs a shape: a logistic tail.
 */
function nextValue(observations, chance) {
    const rungs = rungsOf(observations);
    const odds = logOdds(chance);
    const below = rungs.findLast((rung) => rung.odds <= odds);
    const above = rungs.find((rung) => rung.odds > odds);
    if (below && above)
        return below.value + ((above.value - below.value) * (odds - below.odds)) / (above.odds - below.odds);
    if (above)
        return above.value;
    const largest = Math.max(...observations.map(({ value }) => value));
    return below ? Math.max(largest, below.value + slopeOf(rungs) * (odds - below.odds)) : largest;
}
/** As in Kaplan and Meier's estimate, a censored observation passes its weight on to the larger ones. */
function rungsOf(observations) {
    const sorted = observations.toSorted((a, b) => a.value - b.value || Number(a.censored) - Number(b.censored));
    let exceeding = 1;
    return sorted.flatMap(({ value, censored }, index) => {
        if (censored)
            return [];
        const left = sorted.length - index;
        exceeding *= left / (left + 1);
        return { value, odds: logOdds(1 - exceeding) };
    });
}
function slopeOf(rungs) {
    const centre = (0,statistics/* mean */.i2)(rungs.map(({ odds }) => odds)) ?? 0;
    const variance = (0,statistics/* mean */.i2)(rungs.map(({ odds }) => (odds - centre) ** 2)) ?? 0;
    return variance > 0 ? ((0,statistics/* mean */.i2)(rungs.map(({ odds, value }) => (odds - centre) * value)) ?? 0) / variance : 0;
}

// EXTERNAL MODULE: ./src/journal/forecast/sample.js
var forecast_sample = __webpack_require__(40233);
;// CONCATENATED MODULE: ./src/journal/forecast/scaling.js

/** An amount is a fixed part and a part that grows with size. These are the shares that the second may have at the usual size. */
const GROWING_SHARES = [0, 0.003, 0.01, ...Array.from({ length: 39 }, (_, step) => (step + 1) / 40), 0.99, 1];
/** Decides where the sizes are too few or too alike to. */
const PRIOR = { share: 0.6, deviation: 0.4 };
const CENSORING_ROUNDS = 6;
const LEAST_VARIANCE = 1e-6;
const LOGISTIC_SCALE = Math.sqrt(3) / Math.PI;
/**
 * For each run, by what factor its amount, which must be positive, would have differed at this size.
 * Each is scaled by a curve fitted to the others, so that the spread includes the error of the fit.
 */
function scaleFactors(runs, size) {
    const curves = curvesFor(runs, completed(runs));
    return runs.map((run, index) => {
        const curve = bestOf(curves, index);
        return Math.exp(curve.logFactor(size) - curve.logFactor(run.size));
    });
}
function curvesFor(runs, logs) {
    // A job of size 0, such as a change that only deletes, is still a job.
    const usual = Math.exp((0,statistics/* mean */.i2)(runs.map(({ size }) => Math.log(Math.max(1, size)))) ?? 0);
    return GROWING_SHARES.map((share) => {
        const logFactor = (size) => Math.log(1 - share + (share * Math.max(1, size)) / usual);
        const levels = runs.map(({ size }, index) => (logs[index] ?? 0) - logFactor(size));
        const sum = levels.reduce((total, level) => total + level, 0);
        return { share, logFactor, levels, sum, squares: levels.reduce((total, level) => total + level ** 2, 0) };
    });
}
function momentsOf({ levels, sum, squares }, without = -1) {
    const left = levels[without];
    const count = levels.length - (left === undefined ? 0 : 1);
    const centre = (sum - (left ?? 0)) / Math.max(1, count);
    const variance = (squares - (left ?? 0) ** 2) / Math.max(1, count) - centre ** 2;
    return { count, centre, variance: Math.max(LEAST_VARIANCE, variance) };
}
function bestOf(curves, without) {
    const scored = curves.map((curve) => {
        const { count, variance } = momentsOf(curve, without);
        return { curve, misfit: (count - 1) * Math.log(variance) + ((curve.share - PRIOR.share) / PRIOR.deviation) ** 2 };
    });
    return scored.reduce((best, next) => (next.misfit < best.misfit ? next : best)).curve;
}
/** Log amounts, with each censored one raised to what it would likely have come to. Caps stop the large jobs, and would flatten the curve. */
function completed(runs) {
    let logs = runs.map(({ value }) => Math.log(value));
    for (let round = 0; round < CENSORING_ROUNDS && runs.some(({ censored }) => censored); round++) {
        const curve = bestOf(curvesFor(runs, logs));
        const { centre, variance } = momentsOf(curve);
        const scale = Math.sqrt(variance) * LOGISTIC_SCALE;
        logs = runs.map(({ value, size, censored }) => {
            const log = Math.log(value);
            return censored ? log + scale * meanExcess((log - curve.logFactor(size) - centre) / scale) : log;
        });
    }
    return logs;
}
/** By how much a standard logistic variable exceeds `floor` on average, given that it does. */
function meanExcess(floor) {
    // Far out the formula overflows, and has reached its limits.
    if (Math.abs(floor) > 30)
        return Math.max(1, -floor);
    return (1 + Math.exp(floor)) * Math.log1p(Math.exp(-floor));
}

;// CONCATENATED MODULE: ./src/journal/forecast/forecast.js




/** A job this many times larger or smaller than every past one is outside what they tell. */
const FAR = 2;
/** With this many times the room, nobody knows whether a run that a cap stopped would have finished. */
const MUCH_MORE_ROOM = 2;
const CAPPED = { turns: 'turns', tokens: 'tokens', cost: 'costUsd', time: 'timedSeconds' };
/** What the past runs of this job's kind say of it. */
function forecastOf(job, caps, history) {
    const alike = (0,forecast_sample/* samplesLike */.JF)(job, history);
    const sizes = alike.flatMap((sample) => sizeIn(job, sample) ?? []);
    const size = sizes.length >= forecast_sample/* FEWEST_SAMPLES */.VX ? job.size : null;
    const samples = size ? alike.filter((sample) => sizeIn(job, sample) !== undefined) : alike;
    const isFar = (amount) => amount > Math.max(1, ...sizes) * FAR || amount < Math.min(...sizes) / FAR;
    const scaled = (measure) => scaledTo({ ...job, size }, samples, measure);
    return {
        command: job.command,
        model: job.model,
        variant: job.variant,
        size,
        samples: samples.length,
        extrapolated: size !== null && isFar(size.amount),
        tokens: spreadOf(scaled('tokens'), 0),
        costUsd: spreadOf(scaled('costUsd'), 6),
        seconds: spreadOf(scaled('seconds'), 3),
        withinCaps: chanceOf(fitting(samples, caps, scaled)),
        firstTry: chanceOf(samples.map(({ firstTry }) => firstTry)),
    };
}
function sizeIn(job, { size }) {
    return size && size.unit === job.size?.unit ? size.amount : undefined;
}
function scaledTo(job, samples, measure) {
    const runs = samples.flatMap((sample) => {
        const [value, size] = [sample[measure], job.size ? sizeIn(job, sample) : 1];
        return value === null || size === undefined ? [] : { sample, value, size, censored: sample.stop !== 'done' };
    });
    const spending = runs.filter(({ value }) => value > 0);
    const factors = job.size ? scaleFactors(spending, job.size.amount) : [];
    return new Map(runs.map((run) => {
        const factor = factors[spending.indexOf(run)] ?? 1;
        return [run.sample, { value: run.value * factor, censored: run.censored, factor }];
    }));
}
function spreadOf(scaled, digits) {
    const runs = [...scaled.values()];
    if (runs.length < forecast_sample/* FEWEST_SAMPLES */.VX)
        return null;
    const atLeast = runs.filter(({ censored }) => censored).length > runs.length / 2;
    const asTheyEnded = runs.map(({ value }) => ({ value, censored: false }));
    const at = (chance) => {
        // What the runs did use is a floor, and all there is to go by when few of them finished.
        const amount = Math.max(nextAmount(asTheyEnded, chance), atLeast ? 0 : nextAmount(runs, chance));
        return Number(Math.min(amount, Number.MAX_SAFE_INTEGER).toFixed(digits));
    };
    return { median: at(0.5), p90: at(0.9), atLeast };
}
/** Amounts vary by factors, so they are compared as logarithms. Runs that needed nothing are counted apart. */
function nextAmount(runs, chance) {
    const logs = runs.flatMap(({ value, censored }) => (value > 0 ? { value: Math.log(value), censored } : []));
    const idle = runs.filter(({ value, censored }) => value === 0 && !censored).length;
    const idleChance = idle / (idle + logs.length + 1);
    if (logs.length === 0 || chance <= idleChance)
        return 0;
    return Math.exp(nextValue(logs, (chance - idleChance) / (1 - idleChance)));
}
/** Whether each run would have finished at this size under these caps. Null where that cannot be told. */
function fitting(samples, caps, scaled) {
    const amounts = new Map(forecast_sample/* CAP_NAMES */.OA.map((name) => [name, scaled(CAPPED[name])]));
    return samples.map((sample) => {
        const { stop, cap } = sample;
        const under = (name) => amounts.get(name)?.get(sample);
        if (forecast_sample/* CAP_NAMES */.OA.some((name) => (under(name)?.value ?? 0) > caps[name]))
            return false;
        if (stop === 'done')
            return true;
        if (stop === 'interrupted')
            return null;
        return cap !== null && caps[stop] > cap * (under(stop)?.factor ?? 1) * MUCH_MORE_ROOM ? null : false;
    });
}
function chanceOf(outcomes) {
    const trials = outcomes.filter((outcome) => outcome !== null).length;
    if (trials < forecast_sample/* FEWEST_SAMPLES */.VX)
        return null;
    const successes = outcomes.filter(Boolean).length;
    return { chance: successes / trials, ...(0,statistics/* wilsonInterval */.Fy)(successes, trials), successes, trials };
}


/***/ }),

/***/ 98587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g1: () => (/* binding */ HISTORY_VERSION),
/* harmony export */   i6: () => (/* binding */ parseHistory),
/* harmony export */   u_: () => (/* binding */ historyText)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37720);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40233);



const HISTORY_VERSION = 1;
const HISTORY_MARK = 'outrider-history';
const headSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(HISTORY_MARK), version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive() });
const bodySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ samples: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) });
function parseHistory(text) {
    const json = (0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Y)(text);
    const [head, body] = [headSchema.safeParse(json).data, bodySchema.safeParse(json).data];
    if (head && head.version > HISTORY_VERSION)
        return { trouble: 'newer' };
    if (!head || !body)
        return { trouble: 'damaged' };
    const samples = body.samples.flatMap((sample) => _sample_js__WEBPACK_IMPORTED_MODULE_0__/* .sampleSchema */ .yO.safeParse(sample).data ?? []);
    return { samples, damaged: body.samples.length - samples.length };
}
function historyText(samples) {
    return JSON.stringify({ kind: HISTORY_MARK, version: HISTORY_VERSION, samples });
}


/***/ }),

/***/ 92098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ samplesInJournal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _findings_forecast_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95699);
/* harmony import */ var _effort_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56423);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24581);
/* harmony import */ var _replayer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7164);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40233);






/** Parts that have time limits of their own, and do not count towards `max-minutes`. */
const UNTIMED = /^(?:app$|verify\/|fix\/(?:check|replay)$)/;
const maybe = (schema) => schema.optional().catch(undefined);
const factsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    job: maybe(_findings_forecast_js__WEBPACK_IMPORTED_MODULE_0__/* .jobSchema */ .j),
    caps: maybe(_sample_js__WEBPACK_IMPORTED_MODULE_3__/* .capsSchema */ .DA),
    model: maybe(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    fix: maybe(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
    attempts: maybe(zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    endedAt: maybe(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
/** A sample for each run in a journal that did any work, and in words what else it holds. Throws if it cannot be read. */
function samplesInJournal(file) {
    const [reader, replayer] = [new _read_js__WEBPACK_IMPORTED_MODULE_1__/* .JournalReader */ .h(file), new _replayer_js__WEBPACK_IMPORTED_MODULE_2__/* .Replayer */ .B({ conversations: false })];
    const facts = new Map();
    reader.read((event) => {
        replayer.take(event);
        const { run, part, type, time, data } = event;
        const known = facts.get(run);
        if (part === 'run')
            facts.set(run, { ...known, ...data, ...(type === 'end' && { endedAt: time }) });
        else if (type === 'model-turn' && known?.model === undefined)
            facts.set(run, { ...known, model: data.model });
    });
    const { runs, parts } = replayer.replay();
    const samples = runs.flatMap((run) => {
        const own = parts.filter((part) => part.run === run.id);
        return sampleOf(run, own, factsSchema.parse(facts.get(run.id) ?? {})) ?? [];
    });
    return { samples, runs: runs.length, skipped: reader.skipped };
}
function sampleOf(run, parts, facts) {
    const stop = stopOf(run, facts);
    // A `show` names no job.
    const job = facts.job ?? { command: run.command?.toSorted().join('+'), model: facts.model ?? null, size: null };
    if (!stop || facts.fix === 'passes-already' || run.command?.includes('merge'))
        return undefined;
    const { turns, inputTokens, outputTokens, costUsd } = (0,_effort_js__WEBPACK_IMPORTED_MODULE_5__/* .totalEffort */ .hn)(parts);
    const end = facts.endedAt ?? run.lastEventAt;
    const seconds = Math.max(0, Date.parse(end) - Date.parse(run.startedAt)) / 1000;
    const untimed = parts.flatMap(({ name, attempts }) => (UNTIMED.test(name) ? attempts : []));
    const timed = Math.max(0, seconds - (0,_replayer_js__WEBPACK_IMPORTED_MODULE_2__/* .coveredMilliseconds */ .h)(untimed, end) / 1000);
    return _sample_js__WEBPACK_IMPORTED_MODULE_3__/* .sampleSchema */ .yO.safeParse({
        ...job,
        run: run.id,
        at: run.startedAt,
        stop,
        cap: stop === 'done' || stop === 'interrupted' ? null : (facts.caps?.[stop] ?? null),
        turns,
        tokens: inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens,
        costUsd,
        seconds,
        // Not every untimed step is in the journal, but a run cannot have had more than its cap.
        timedSeconds: Math.round(Math.min(timed, facts.caps?.time ?? Infinity) * 1000) / 1000,
        firstTry: facts.fix === undefined || stop === 'interrupted' ? null : isFirstTry(parts, facts),
    }).data;
}
/** Undefined for a run that could not do its job, whose amounts say nothing of it. */
function stopOf({ outcome, status, stop }, { fix }) {
    const cap = _sample_js__WEBPACK_IMPORTED_MODULE_3__/* .CAP_NAMES */ .OA.find((name) => name === stop);
    if (cap)
        return cap;
    if (outcome === 'running' || outcome === 'stopped')
        return 'interrupted';
    if (stop === 'could-not-start' || status === 'failed' || (outcome === 'failed' && !stop && !fix))
        return undefined;
    return stop === 'provider-error' || stop === 'cancelled' ? 'interrupted' : 'done';
}
/** A plan may have several steps. Each must have needed one attempt, and the closing check none. */
function isFirstTry(parts, { fix, attempts }) {
    const steps = parts.find(({ name }) => name === 'fix/step')?.attempts ?? [];
    if (fix !== 'verified' || steps.some(({ outcome }) => outcome !== 'passed'))
        return false;
    return attempts === undefined ? null : attempts <= steps.length;
}


/***/ }),

/***/ 40233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DA: () => (/* binding */ capsSchema),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   JF: () => (/* binding */ samplesLike),
/* harmony export */   OA: () => (/* binding */ CAP_NAMES),
/* harmony export */   VX: () => (/* binding */ FEWEST_SAMPLES),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   yO: () => (/* binding */ sampleSchema)
/* harmony export */ });
/* unused harmony export MOST_SAMPLES */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73477);
/* harmony import */ var _findings_forecast_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95699);


const FEWEST_SAMPLES = 5;
/** Older runs are of an older project. */
const MOST_SAMPLES = 50;
const amount = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative().max(Number.MAX_SAFE_INTEGER);
/** Each is named as the `stop` that it causes. `cost` is in US dollars and `time` in seconds. */
const capsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ turns: amount, tokens: amount, cost: amount, time: amount });
const CAP_NAMES = capsSchema.keyof().options;
/** One past run. Unknown is null, never zero. */
const sampleSchema = _findings_forecast_js__WEBPACK_IMPORTED_MODULE_0__/* .jobSchema */ .j.extend({
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().max(200),
    at: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }),
    /** Unless it is `done`, the job would have needed more than the amounts below. */
    stop: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['done', ...CAP_NAMES, 'interrupted']),
    /** The value of the cap that stopped it. */
    cap: amount.nullable(),
    turns: amount,
    tokens: amount.nullable(),
    costUsd: amount.nullable(),
    seconds: amount,
    /** The part of `seconds` that counts towards `max-minutes`. */
    timedSeconds: amount,
    /** Null unless it is a `fix` that came to a verdict. */
    firstTry: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().nullable(),
});
/** Equal for runs that can be compared. */
function kindOf({ command, model, variant }) {
    return JSON.stringify([command, model, variant ?? null]);
}
/** Each run once, oldest first. Of two copies, the one that was taken later counts. */
function distinct(samples) {
    const byProgress = samples.toSorted((a, b) => a.seconds - b.seconds);
    const runs = new Map(byProgress.map((sample) => [sample.run, sample]));
    return [...runs.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
/** The newest runs of this job's kind. */
function samplesLike(job, samples) {
    const kind = kindOf(job);
    return distinct(samples.filter((sample) => kindOf(sample) === kind)).slice(-MOST_SAMPLES);
}


/***/ }),

/***/ 60566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W4: () => (/* binding */ forecastInWords),
/* harmony export */   aM: () => (/* binding */ comparisonInWords),
/* harmony export */   i_: () => (/* binding */ isReady)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _sample_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40233);


const rounded = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const percent = (share) => `${Math.round(share * 100)}%`;
const MEASURES = [
    { key: 'tokens', name: 'tokens', inWords: (amount) => rounded.format(amount) },
    { key: 'costUsd', name: 'cost', inWords: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9 },
    { key: 'seconds', name: 'time', inWords: _base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0 },
];
/** Without a model, only time is spent. */
const measuresOf = ({ model }) => MEASURES.filter(({ key }) => model !== null || key === 'seconds');
function isReady({ samples }) {
    return samples >= _sample_js__WEBPACK_IMPORTED_MODULE_1__/* .FEWEST_SAMPLES */ .VX;
}
function forecastInWords(forecast) {
    const { samples, size, withinCaps, firstTry } = forecast;
    if (!isReady(forecast)) {
        return `No forecast yet for ${jobInWords(forecast)}: it takes ${_sample_js__WEBPACK_IMPORTED_MODULE_1__/* .FEWEST_SAMPLES */ .VX} past runs, and has ${samples}.`;
    }
    const scaled = size ? `, scaled to ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(size.amount, (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(size.unit))}` : '';
    const far = forecast.extrapolated ? ', which is far from their sizes' : '';
    return [
        `Forecast for ${jobInWords(forecast)}, from ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(samples, 'past run')}${scaled}${far}:`,
        ...measuresOf(forecast).map(({ key, name, inWords }) => `  ${name}: ${spreadInWords(forecast[key], inWords)}`),
        `  finishes inside the caps: ${withinCaps ? chanceInWords(withinCaps) : 'unknown'}`,
        ...(firstTry ? [`  fixed at the first try: ${chanceInWords(firstTry)}`] : []),
    ].join('\n');
}
/** One line that sets what a run used beside its forecast. */
function comparisonInWords(forecast, outcome) {
    const known = measuresOf(forecast).flatMap(({ key, name, inWords }) => {
        const [spread, amount] = [forecast[key], outcome[key]];
        if (!spread || amount === null)
            return [];
        const words = `${name} ${inWords(amount)} (median ${inWords(spread.median)})`;
        return { name, words, isAbove: amount > spread.p90 };
    });
    const above = known.filter(({ isAbove }) => isAbove).map(({ name }) => name);
    const within = outcome.stop === 'done' ? 'within the 90th percentile' : 'it stopped early';
    const verdict = above.length > 0 ? `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(above)} above the 90th percentile` : within;
    return `Against the forecast: ${known.map(({ words }) => words).join(', ')}; ${verdict}.`;
}
function jobInWords({ command, model, variant }) {
    return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${command} with ${model ?? 'no model'}${variant ? ` (${variant})` : ''}`);
}
function spreadInWords(spread, inWords) {
    if (!spread)
        return 'unknown';
    const floor = spread.atLeast ? 'at least ' : '';
    return `median ${floor}${inWords(spread.median)}, 90th percentile ${floor}${inWords(spread.p90)}`;
}
function chanceInWords({ chance, low, high, successes, trials }) {
    return `${percent(chance)} (${successes} of ${trials} runs; 95% interval ${percent(low)} to ${percent(high)})`;
}


/***/ }),

/***/ 6179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ castOf),
/* harmony export */   r: () => (/* binding */ actionsFor)
/* harmony export */ });
/* harmony import */ var _settings_personas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3258);

function castOf({ personas }) {
    return personas.length > 0 ? personas : [_settings_personas_js__WEBPACK_IMPORTED_MODULE_0__/* .NEWCOMER */ .bD];
}
function actionsFor({ patience }, { maxActions }) {
    return Math.min(patience, maxActions ?? Infinity);
}


/***/ }),

/***/ 84048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ capsOf),
/* harmony export */   Z: () => (/* binding */ jobOf)
/* harmony export */ });
/* harmony import */ var _playtest_personas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6179);

/** The one place that names a run's kind and size. `branchLines` counts a change that is no pull request. */
async function jobOf({ plan, startingPoint: { pull, diff, earlier } }, settings, branchLines) {
    if ('fix' in plan)
        return { command: 'fix', model: nameOf(plan.fix), size: null };
    const runs = { playtest: plan.playtest, review: plan.review ?? plan.sarif, scout: plan.scout, verify: plan.verify };
    const command = Object.entries(runs).flatMap(([name, isRun]) => (isRun ? name : []));
    const variant = settings.shard && `one of ${settings.shard.count} shards`;
    const kind = { command: command.join('+'), model: nameOf(plan.review ?? plan.lanes ?? plan.players), variant };
    const sized = (amount, unit) => ({
        ...kind,
        size: amount === undefined ? null : { amount, unit },
    });
    // A later round reads only what has changed since the last, which is not known yet.
    if (plan.review && earlier.marks('review').size > 0)
        return { ...kind, variant: variant ? `${variant}, later round` : 'later round', size: null };
    if (plan.review)
        return sized(pull ? diff && linesIn(diff) : await branchLines(), 'changed line');
    if (plan.playtest)
        return sized((0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_0__/* .castOf */ .d)(settings).length, 'persona');
    if (plan.verify && settings.verify.length > 0)
        return sized(settings.verify.length, 'lane');
    return { ...kind, size: null };
}
function capsOf({ maxTurns, maxTokens, maxCost, maxMinutes }) {
    return { turns: maxTurns, tokens: maxTokens, cost: maxCost, time: maxMinutes * 60 };
}
function nameOf(choice) {
    return choice?.provider === 'playback' ? 'recorded replies' : (choice?.model ?? null);
}
function linesIn({ changedLines }) {
    return [...changedLines.values()].reduce((sum, lines) => sum + lines.size, 0);
}


/***/ })

};
