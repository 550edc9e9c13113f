export const id = 8537;
export const ids = [8537];
export const modules = {

/***/ 91519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/** What a model asked for is not allowed, so nothing was done. The journal counts these as blocked calls. */
class Refusal extends Error {
}


/***/ }),

/***/ 56633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ runAgent)
});

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/model/excerpt.js
var excerpt = __webpack_require__(15166);
// EXTERNAL MODULE: ./src/model/interruption.js
var interruption = __webpack_require__(38200);
// EXTERNAL MODULE: ./src/model/messages.js
var messages = __webpack_require__(35879);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(31421);
// EXTERNAL MODULE: ../../node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(77232);
// EXTERNAL MODULE: ./src/base/refusal.js
var refusal = __webpack_require__(91519);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
;// CONCATENATED MODULE: ./src/model/json-in-text.js
/** The outermost JSON objects in a model's prose, in order. Its reasoning, which holds drafts, is left out. */
function objectsIn(reply) {
    const thoughtsEnd = reply.lastIndexOf('</think>');
    const text = reply.slice(Math.max(0, thoughtsEnd));
    const objects = [];
    const opening = /\{\s*"/g;
    for (let found = opening.exec(text); found; found = opening.exec(text)) {
        opening.lastIndex = endOfObject(text, found.index);
        try {
            objects.push(JSON.parse(text.slice(found.index, opening.lastIndex)));
        }
        catch {
            // Code or prose that only looks like JSON.
        }
    }
    return objects;
}
function endOfObject(text, start) {
    let depth = 0;
    let quoted = false;
    for (let at = start; at < text.length; at++) {
        const character = text[at];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            at += character === '\\' ? 1 : 0;
        else if (character === '{')
            depth++;
        else if (character === '}' && --depth === 0)
            return at + 1;
    }
    return text.length;
}

// EXTERNAL MODULE: ./src/model/tool.js
var tool = __webpack_require__(50801);
;// CONCATENATED MODULE: ./src/model/toolbox.js







const LONGEST_ERROR = 2000;
const writtenCallSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    arguments: schemas/* looseObject */._H3({}).optional(),
    parameters: schemas/* looseObject */._H3({}).optional(),
});
/** The tools of one conversation. Whatever goes wrong with a call is put in words for the model. */
class Toolbox {
    specs;
    #tools;
    #answer;
    #answerFields;
    constructor(tools, answer) {
        const answerSpec = (0,tool/* specOf */.r)(answer);
        this.specs = [...tools.map(tool/* specOf */.r), answerSpec];
        this.#tools = tools;
        this.#answer = answer;
        this.#answerFields = Object.keys(answerSpec.schema.properties ?? {});
    }
    async handle(call, signal) {
        const tool = this.#tools.find(({ name }) => name === call.name);
        if (!tool && call.name !== this.#answer.name) {
            const names = this.specs.map(({ name }) => name).join(', ');
            return objection('unknown-tool', `There is no such tool. The tools are: ${names}.`);
        }
        let given;
        try {
            given = JSON.parse(call.arguments.trim() || '{}');
        }
        catch (error) {
            return objection('bad-input', `The arguments are not valid JSON: ${(0,setup_error/* messageOf */.bD)(error)}`);
        }
        if (!tool)
            return this.#judge(given);
        try {
            return { outcome: 'ran', parts: (0,messages/* partsOf */.C)(await tool.run(tool.input.parse(given), signal)) };
        }
        catch (error) {
            return objectionFor(error);
        }
    }
    /** Small models write the answer, or the whole call, as text. Undefined when the text holds no attempt at one. */
    answerIn(text) {
        const attempt = objectsIn(text)
            .map((found) => {
            const call = writtenCallSchema.safeParse(found).data;
            return call?.name === this.#answer.name ? (call.arguments ?? call.parameters ?? found) : found;
        })
            // A schema whose fields all have defaults would otherwise take any object for an empty answer.
            .findLast((found) => this.#answerFields.some((field) => field in found));
        return attempt && this.#judge(attempt);
    }
    #judge(given) {
        try {
            const answer = this.#answer.input.parse(given);
            const error = this.#answer.check?.(answer);
            return error ? objection('objection', error) : { outcome: 'answered', answer };
        }
        catch (error) {
            return objectionFor(error);
        }
    }
}
function objectionFor(error) {
    return error instanceof errors/* ZodError */.G
        ? objection('bad-input', `The arguments do not fit the tool's schema:\n${core_errors/* prettifyError */.S1(error)}`)
        : objection(error instanceof refusal/* Refusal */.P ? 'refused' : 'threw', (0,setup_error/* messageOf */.bD)(error));
}
function objection(outcome, error) {
    return { outcome, error: (0,base_text/* truncate */.xv)(error, LONGEST_ERROR) };
}

;// CONCATENATED MODULE: ./src/model/agent.js





/** A new beginning must leave this much room to grow, or every turn would be one. */
const LEAST_GROWTH_TOKENS = 3000;
/** Lets a model use tools until it answers. A failure of the model, the provider or a tool is a result, never an exception. */
async function runAgent(options) {
    const { model, share, system, attempt, signal, maxOutputTokens } = options;
    const toolbox = new Toolbox(options.tools, options.answer);
    const conversation = model.converse({ system, tools: toolbox.specs, share, attempt, signal, maxOutputTokens });
    conversation.add((0,messages/* partsOf */.C)(options.prompt));
    const ending = await converse(conversation, toolbox, options);
    return { ...ending, turns: conversation.turns };
}
async function converse(conversation, toolbox, options) {
    const { answer, maxTurns, digest } = options;
    const { name } = answer;
    const { lastCall = `This is your last turn. Call ${name} now, with what you have.` } = options;
    let openingTokens = conversation.tokens;
    let nudged = false;
    let paused = false;
    while (conversation.turns < maxTurns) {
        const last = conversation.turns === maxTurns - 1;
        const remark = paused ? undefined : options.remark?.(conversation.outlook);
        if (remark)
            conversation.add((0,messages/* partsOf */.C)(remark));
        if (!paused && (last || conversation.nearlySpent))
            conversation.add((0,messages/* partsOf */.C)(lastCall));
        const reply = await conversation.next();
        if ('stop' in reply)
            return reply;
        paused = reply.ending === 'paused' && reply.calls.length === 0;
        if (paused || reply.ending === 'discarded')
            continue;
        if (reply.calls.length > 0) {
            const calls = last ? reply.calls.filter((call) => call.name === name) : reply.calls;
            const results = await runCalls(calls, conversation, toolbox, options);
            if ('stop' in results)
                return results;
            conversation.add([], results);
            if (digest && conversation.tokens > Math.max(digest.afterTokens, openingTokens + LEAST_GROWTH_TOKENS)) {
                const halt = await restart(conversation, digest, [reply.text, ...results.map(textOf)], options.attempt);
                if (halt)
                    return halt;
                openingTokens = conversation.tokens;
            }
            continue;
        }
        const written = toolbox.answerIn(reply.text);
        if (written?.outcome === 'answered')
            return { stop: 'answered', answer: written.answer };
        if (nudged)
            return { stop: 'no-answer', error: 'The model ended without giving an answer.' };
        nudged = true;
        const problem = written?.error ?? 'Only tool calls are read.';
        conversation.add((0,messages/* partsOf */.C)(`${problem}\nCall ${name} to give your answer.`));
    }
    return { stop: 'no-answer', error: `The model gave no answer within ${(0,base_text/* count */.U9)(maxTurns, 'turn')}.` };
}
/** One after another, because a tool may depend on what the one before it did. */
async function runCalls(calls, conversation, toolbox, { attempt, maxCallsPerTurn = Infinity }) {
    const { bounds } = conversation;
    const results = [];
    const record = (call, what) => {
        const tool = toolbox.specs.some(({ name }) => name === call.name) ? call.name : null;
        attempt.record('tool-call', { turn: conversation.turns, tool, input: (0,excerpt/* excerptOf */.z)(call.arguments), ...what });
    };
    for (const call of calls.slice(0, maxCallsPerTurn)) {
        const started = bounds.clock.now();
        const handled = await (0,interruption/* interruptible */.I)(bounds, (signal) => toolbox.handle(call, signal));
        const result = 'parts' in handled ? (0,excerpt/* excerptOf */.z)(handled.parts) : 'error' in handled ? handled.error : undefined;
        const outcome = 'stop' in handled ? 'stopped' : handled.outcome;
        record(call, { outcome, milliseconds: bounds.clock.now() - started, result });
        if ('stop' in handled)
            return handled;
        if (handled.outcome === 'answered')
            return { stop: 'answered', answer: handled.answer };
        const failed = handled.outcome !== 'ran';
        const parts = failed ? (0,messages/* partsOf */.C)(`Error: ${handled.error}`) : handled.parts;
        results.push({ callId: call.id, failed, parts: parts.length > 0 ? parts : (0,messages/* partsOf */.C)('') });
    }
    for (const call of calls.slice(maxCallsPerTurn))
        record(call, { outcome: 'too-many' });
    const parts = (0,messages/* partsOf */.C)(`Error: Not run, because a turn may have ${maxCallsPerTurn} calls at most.`);
    return [...results, ...calls.slice(maxCallsPerTurn).map(({ id }) => ({ callId: id, failed: true, parts }))];
}
async function restart(conversation, digest, latest, attempt) {
    const written = await (0,interruption/* interruptible */.I)(conversation.bounds, async (signal) => ({
        parts: (0,messages/* partsOf */.C)(await digest.write(latest.filter(Boolean).join('\n\n'), signal)),
    }));
    if ('stop' in written)
        return written;
    attempt.record('restart', { turn: conversation.turns, tokens: conversation.tokens });
    conversation.restart(written.parts);
    return undefined;
}
function textOf({ parts }) {
    return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
}


/***/ }),

/***/ 50801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ specOf),
/* harmony export */   u: () => (/* binding */ defineTool)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69947);

/** Types `run` from the schema. */
function defineTool(tool) {
    return tool;
}
function specOf({ name, description, input, schema: given }) {
    const { $schema: _dialect, ...schema } = given ?? zod__WEBPACK_IMPORTED_MODULE_0__/* .toJSONSchema */ .bl(input, { io: 'input', unrepresentable: 'any' });
    return { name, description, schema };
}


/***/ }),

/***/ 98537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runFix: () => (/* binding */ runFix)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var findings_report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/findings/fix.js
var fix = __webpack_require__(15995);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/verification.js
var verification = __webpack_require__(33277);
// EXTERNAL MODULE: ./src/scratch/probe.js
var probe = __webpack_require__(50334);
// EXTERNAL MODULE: ./src/base/test-paths.js
var test_paths = __webpack_require__(7362);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/verify/findings.js
var findings = __webpack_require__(86093);
// EXTERNAL MODULE: ./src/verify/run-lanes.js + 2 modules
var run_lanes = __webpack_require__(97161);
// EXTERNAL MODULE: ./src/verify/verify.js + 6 modules
var verify = __webpack_require__(53422);
;// CONCATENATED MODULE: ./src/fix/lane-checks.js






const MOST_SHOWN = 5;
const OUTPUT_LINES = 40;
/** Runs lanes in the fix's checkout, after `setup` and the `first` ones. */
async function runLanesIn(scratch, app, lanes, context, occasion) {
    const needed = context.settings.verify.filter((lane) => lane.first || lanes.includes(lane));
    await app.build(context.signal);
    const runs = (0,verify/* prepareLanes */.J)(needed, scratch.folder, true);
    await (0,run_lanes/* runLanes */.r)(runs, scratch, context, { occasion });
    return new Map([...runs.values()].map((run) => [run.name, run]));
}
/** Whether a failing test now passes, or a failing lane. A test that no longer runs has not passed. */
function laneProof(finding, runs) {
    const name = (0,verification/* laneOf */.kk)(finding);
    const run = runs.get(name);
    if (!run?.deciding) {
        const blocker = [...runs.values()].find(({ state }) => state === 'fail');
        return { state: 'unclear', account: `Lane \`${name}\` did not run.`, output: blocker && outputOf(blocker) };
    }
    if (finding.id === (0,findings/* laneFindingId */.rF)(name)) {
        if (run.state === 'pass' || run.state === 'known')
            return { state: 'passes', account: `Lane \`${name}\` passes.` };
        return { state: 'fails', account: `Lane \`${name}\` fails.`, output: outputOf(run), failures: run.failures.length };
    }
    const failure = run.failures.find(({ test }) => (0,findings/* testFindingId */.Hy)(name, test.id) === finding.id);
    if (failure)
        return { state: 'fails', account: 'The test fails.', output: shown([failure]) };
    const hasPassed = run.deciding.evidence?.states
        .thatEnded('pass')
        .some(({ id }) => (0,findings/* testFindingId */.Hy)(name, id) === finding.id);
    if (hasPassed)
        return { state: 'passes', account: `The test passes in lane \`${name}\`.` };
    return { state: 'unclear', account: `The test did not run in lane \`${name}\`.`, output: outputOf(run) };
}
/** Whether the lanes are no worse than they were before the fix. What failed then is not the fix's to mend. */
function noWorse(before, after) {
    const troubles = [...after.values()].flatMap((run) => troubleIn(run, before.get(run.name)) ?? []);
    if (troubles.length > 0) {
        return {
            state: 'fails',
            account: troubles.map(({ account }) => account).join(' '),
            output: troubles.map(({ output }) => output ?? '').join('\n\n'),
            failures: troubles.reduce((sum, { failures = 1 }) => sum + failures, 0),
        };
    }
    const unsound = [...after.values()].filter(({ state, mayHideFailures }) => state === 'fail' || mayHideFailures);
    const names = (0,base_text/* listSome */.XT)(unsound.map(({ name }) => `\`${name}\``));
    const account = unsound.length > 0
        ? `No lane is worse, but ${names} ${unsound.length === 1 ? 'fails' : 'fail'} in the copy with and without the fix, so what fails there is unchecked.`
        : `${after.size === 1 ? 'The lane passes' : 'Every lane passes'}.`;
    return { state: 'passes', account };
}
function troubleIn(run, before) {
    const lane = `\`${run.name}\``;
    const failedBefore = new Set(before?.failures.map(({ test }) => test.id));
    const fresh = run.failures.filter(({ test, standing }) => standing === 'unknown' && !failedBefore.has(test.id));
    if (fresh.length > 0) {
        const account = `In lane ${lane}, ${(0,base_text/* count */.U9)(fresh.length, 'test fails', 'tests fail')} that did not before.`;
        return { account, output: shown(fresh), failures: fresh.length };
    }
    if (!run.deciding)
        return { account: `Lane ${lane} did not run to its end.` };
    if (run.state === 'fail' && before?.state !== 'fail')
        return { account: `Lane ${lane} fails.`, output: outputOf(run) };
    const [then, now] = [before?.deciding?.evidence, run.deciding?.evidence];
    const lost = then ? lostTests(then, now) : [];
    if (lost.length > 0) {
        const account = `In lane ${lane}, ${(0,base_text/* count */.U9)(lost.length, 'test')} no longer ran.`;
        return {
            account,
            output: (0,base_text/* listSome */.XT)(lost.map(({ id }) => id), MOST_SHOWN),
            failures: lost.length,
        };
    }
    const changed = [...run.changed.keys()].filter((path) => !before?.changed.has(path));
    return changed.length > 0 ? { account: `Lane ${lane} now changes tracked files: ${(0,base_text/* listSome */.XT)(changed)}.` } : undefined;
}
/** Tests that ran before the fix, and are skipped or missing with it. */
function lostTests(then, now) {
    const amountRun = ({ tests }) => tests.pass + tests.fail + tests.error;
    // Some names hold a time or a random value, so a missing pass is a loss only if the count has dropped.
    const hasShrunk = !now || amountRun(now) < amountRun(then);
    const passes = then.states
        .thatEnded('pass')
        .filter((test) => (now?.states.of(test) ?? (hasShrunk && 'skip')) === 'skip');
    const passing = now?.states.thatEnded('pass') ?? [];
    // A file that did not load, or a suite whose set-up failed, is reported as a test until it is mended.
    const isContainer = ({ name, state }) => state === 'error' || (0,test_paths/* isTestPath */.M)(name) || passing.some(({ id }) => id.includes(`${name} `));
    const failures = then.failures.filter((test) => (now?.states.of(test) ?? (!isContainer(test) && 'skip')) === 'skip');
    return [...failures, ...passes];
}
function outputOf({ failures, deciding }) {
    return failures.length > 0 ? shown(failures) : `It ${deciding?.description}.\n${deciding?.log?.tail(OUTPUT_LINES)}`;
}
function shown(failures) {
    return failures
        .slice(0, MOST_SHOWN)
        .map(({ test }) => `${test.id}\n${test.excerpt.slice(0, 1500)}`)
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/fix/checks.js





/** Of what is left, what one play by a persona may spend. */
const PERSONA_SHARE = 0.3;
/** A proof that fails outweighs any number of failing tests. */
const PROOF_WEIGHT = { passes: 0, fails: 1e6, unclear: 1e9 };
/** How a finding can be checked. Throws if it cannot be, before anything is spent on it. */
function proofKindOf(finding, { verify, start, serve, program }) {
    const { id, source, probe, expectation, steps, proof } = finding;
    if (probe)
        return 'probe';
    if (source === 'verify') {
        if (verify.some(({ name }) => name === (0,verification/* laneOf */.kk)(finding)))
            return 'lane';
        throw new setup_error/* SetupError */.w3(`No lane is named "${(0,verification/* laneOf */.kk)(finding)}", so a fix could not be checked. Give its command under "verify".`);
    }
    const isReplayable = expectation !== undefined && steps.length > 0 && proof !== 'flaky' && !(0,findings_finding/* isOpinion */.Z_)(finding);
    if (!isReplayable && source !== 'playtest') {
        const hint = source === 'review' ? ' With "probes" on, a review can give it one.' : '';
        throw new setup_error/* SetupError */.w3(`${id} has no proof, so a fix could not be checked.${hint}`);
    }
    if (start ?? serve ?? (!isReplayable && program))
        return isReplayable ? 'replay' : 'persona';
    throw new setup_error/* SetupError */.w3('A fix is checked on an app that is built from the edited files, which "url" alone is not. Set "start" or "serve".');
}
/** Everything that code runs to judge the edits. The same edits are never checked twice. */
class Checks {
    kind;
    finding;
    copy;
    context;
    models;
    #proofs = new Map();
    #lanes = new Map();
    #before = new Map();
    #runs = 0;
    constructor(kind, finding, copy, context, models) {
        this.kind = kind;
        this.finding = finding;
        this.copy = copy;
        this.context = context;
        this.models = models;
    }
    /** Notes how the lanes stand before any edit. */
    async runLanesBefore() {
        this.#before = await this.#runLanes(this.context.settings.verify.map(({ name }) => name));
    }
    async proof() {
        const { edits } = this.copy;
        const verdict = this.#proofs.get(edits) ?? (await this.#recorded('proof', () => this.#prove()));
        this.#proofs.set(edits, verdict);
        return verdict;
    }
    lanes(names) {
        return this.#recorded(names.join(', '), async () => noWorse(this.#before, await this.#runLanes(names)));
    }
    /** The proof and every lane. The lanes are spared while the proof fails. */
    async closing() {
        const names = this.context.settings.verify.map(({ name }) => name);
        const proof = await this.proof();
        if (proof.state !== 'passes')
            return { verdicts: [proof], distance: PROOF_WEIGHT[proof.state] + (proof.failures ?? 1) };
        if (names.length === 0) {
            return {
                verdicts: [proof, { state: 'passes', account: 'There are no verify lanes, so nothing else was checked.' }],
                distance: 0,
            };
        }
        const lanes = await this.lanes(names);
        const distance = lanes.state === 'unclear' ? PROOF_WEIGHT.unclear : lanes.state === 'fails' ? (lanes.failures ?? 1) : 0;
        return { verdicts: [proof, lanes], distance };
    }
    async #recorded(check, run) {
        const { journal, signal } = this.context;
        const attempt = journal.begin('fix/check', { check, files: [...this.copy.edits.keys()] });
        const verdict = await run().catch((error) => {
            if (!(error instanceof setup_error/* SetupError */.w3) || signal.aborted)
                throw error;
            const [account = '', ...output] = (0,setup_error/* messageOf */.bD)(error).split('\n');
            return { state: 'unclear', account: account.replace(/ Its last output:$/, ''), output: output.join('\n') };
        });
        signal.throwIfAborted();
        attempt.end(verdict.state === 'passes' ? 'passed' : 'failed', verdict);
        return verdict;
    }
    async #prove() {
        const { finding, copy, kind } = this;
        if (kind === 'lane')
            return laneProof(finding, await this.#runLanes([(0,verification/* laneOf */.kk)(finding)]));
        return this.models.untimed(() => copy.check((app) => (kind === 'probe' ? this.#probe(app) : this.#play(app))));
    }
    async #probe(app) {
        const { finding, copy, context } = this;
        if (!finding.probe)
            throw new Error('The finding has no probe.');
        await app.build(context.signal);
        const { result, ending, output } = await (0,probe/* runProbe */.m)(finding.probe, copy.scratch, context.secrets, context.signal);
        if (result === 'passes')
            return { state: 'passes', account: 'Its probe passes.' };
        if (result === 'fails')
            return { state: 'fails', account: 'Its probe fails.', output };
        return { state: 'unclear', account: `Its probe ${ending} for another reason than the defect.`, output };
    }
    async #play(app) {
        const { finding, kind, context, models } = this;
        const { settings, folder } = this.copy.scratch;
        const { personaProof, replayProof } = await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(8029), __webpack_require__.e(7127), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(606), __webpack_require__.e(9963), __webpack_require__.e(5674), __webpack_require__.e(7368), __webpack_require__.e(9106), __webpack_require__.e(2095)]).then(__webpack_require__.bind(__webpack_require__, 22095));
        const isProgram = kind === 'persona' && settings.program !== undefined;
        const url = await (isProgram ? app.build(context.signal).then(() => undefined) : app.open(context.signal));
        const own = {
            ...context,
            settings,
            workspace: folder,
            deadline: context.clock.now() + settings.maxMinutes * 60_000,
        };
        if (url !== undefined && kind === 'replay')
            return replayProof(finding, url, own);
        const mind = (0,findings_finding/* isOpinion */.Z_)(finding)
            ? { model: await models.open(), share: models.share.share({ fraction: PERSONA_SHARE }) }
            : undefined;
        return personaProof(finding, url, own, mind);
    }
    async #runLanes(names) {
        const { copy, context } = this;
        const known = this.#lanes.get(copy.edits) ?? new Map();
        const missing = context.settings.verify.filter(({ name }) => names.includes(name) && !known.has(name));
        if (missing.length === 0)
            return known;
        const occasion = `fix-${this.finding.id}-${++this.#runs}`;
        const ran = await this.models.untimed(() => copy.check((app) => runLanesIn(copy.scratch, app, missing, context, occasion)));
        const all = new Map([...known, ...ran]);
        this.#lanes.set(copy.edits, all);
        return all;
    }
}

// EXTERNAL MODULE: ./src/app/installed-packages.js
var installed_packages = __webpack_require__(1377);
// EXTERNAL MODULE: ./src/model/stop.js
var stop = __webpack_require__(28347);
// EXTERNAL MODULE: ./src/scratch/scratch.js + 1 modules
var scratch_scratch = __webpack_require__(8623);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/model/agent.js + 2 modules
var agent = __webpack_require__(56633);
// EXTERNAL MODULE: ./src/model/fence.js
var fence = __webpack_require__(55094);
// EXTERNAL MODULE: ./src/model/tool.js
var tool = __webpack_require__(50801);
// EXTERNAL MODULE: ./src/source/repository-tools.js
var repository_tools = __webpack_require__(13897);
// EXTERNAL MODULE: ./src/findings/claim-words.js
var claim_words = __webpack_require__(63916);
// EXTERNAL MODULE: ./src/findings/step-words.js
var step_words = __webpack_require__(7180);
;// CONCATENATED MODULE: ./src/fix/prompts.js




const ABOUT_FIXES = `Mend the cause, with the smallest change that a maintainer would accept, in the style of the code around it. \
Never hide the symptom: do not special-case the check's input, swallow the error, or remove the feature or control. \
Existing tests, the proof, the workflows and the tools' configuration cannot be edited. ${fence/* ABOUT_FENCES */.nR}`;
const PLAN = `You plan the fix of one defect in a repository. Read until you can name its cause, and then give a plan. \
You cannot run or write anything. Most fixes are one step. Each step ends in a check that code runs.

If the defect cannot be mended within these limits, or the check itself is what is wrong, give no steps and say why.

${ABOUT_FIXES}`;
const WRITE = `You make one step of a fix. Read what you need, make your edits, and call done. You cannot run anything: \
code runs the check after you, and you will hear if it fails.

${ABOUT_FIXES}`;
function showFinding(finding) {
    const { title, message, location, routes, selector, evidence, probe, source } = finding;
    const steps = (0,step_words/* describeSteps */.N)(finding).map((step, index) => `${index + 1}. ${step}`);
    const lines = [
        title,
        message !== title && message,
        location && `${source === 'verify' ? 'The test' : 'Probably near'}: ${location.path}:${location.line}`,
        routes.length > 0 && `Seen on: ${routes.slice(0, 5).join(', ')}`,
        selector && `Element: ${selector}`,
        ...steps,
        (0,claim_words/* describeExpectation */.u)(finding),
        finding.suggestion && `A reviewer suggested, for those lines:\n${(0,base_text/* truncate */.xv)(finding.suggestion, 2000)}`,
        // A lane's or a probe's output comes fresh from the check.
        evidence && source !== 'verify' && (0,base_text/* truncate */.xv)(evidence, 2000),
    ];
    return (0,fence/* paragraphs */.qN)((0,fence/* section */.uW)('The defect:', lines.filter(Boolean).join('\n')), (0,fence/* section */.uW)('Its proof:', probe ? `$ ${probe.command}\n${probe.path}:\n${probe.content}` : ''));
}
function showVerdicts(title, verdicts) {
    const told = verdicts.map(({ account, output }) => [account, output && (0,base_text/* truncate */.xv)(output, 6000)].filter(Boolean).join('\n'));
    return (0,fence/* section */.uW)(title, told.join('\n\n'));
}
function showPatch(title, patch) {
    return (0,fence/* section */.uW)(title, (0,base_text/* truncate */.xv)(patch, 12_000));
}

;// CONCATENATED MODULE: ./src/fix/fixer.js







const TURNS = { plan: 12, attempt: 10 };
const MOST_STEPS = 5;
const MOST_LISTED = 150;
const PROOF = 'proof';
const STILL_RUNS = 'runs';
const words = (most) => schemas/* string */.YjP().trim().min(1).max(most);
const planSchema = schemas/* object */.Ikc({
    cause: words(600).describe('For the author, in one or two sentences, with `code` in backticks'),
    steps: schemas/* array */.YOg(schemas/* object */.Ikc({
        goal: words(600).describe('What to change'),
        files: schemas/* array */.YOg(schemas/* string */.YjP()).min(1).max(10).describe('Those that it edits or creates'),
        check: schemas/* string */.YjP()
            .nullish()
            .describe(`"${PROOF}": the check that fails now passes, as the last step must show. "${STILL_RUNS}": nothing crashes. Or a lane's name`),
    }))
        .max(MOST_STEPS),
});
/** The model's two jobs: to plan, reading only, and to write. It never runs or judges anything. */
class Fixer {
    model;
    share;
    finding;
    copy;
    context;
    /** Edits that were refused, for the user. */
    refusals = new Set();
    constructor(model, share, finding, copy, context) {
        this.model = model;
        this.share = share;
        this.finding = finding;
        this.copy = copy;
        this.context = context;
    }
    async plan(first, failed) {
        const { settings } = this.context;
        const lanes = settings.verify.map(({ name, run }) => `${name}: ${run}`);
        const paths = await this.copy.snapshot.paths();
        return this.#ask(failed ? 'fix/replan' : 'fix/plan', {
            system: PLAN,
            prompt: (0,fence/* paragraphs */.qN)((0,fence/* section */.uW)(paths.length > MOST_LISTED ? 'The top of the repository:' : 'The files:', listing(paths, '')), (0,fence/* section */.uW)('Lanes, which must be no worse afterwards:', lanes.join('\n')), (0,fence/* section */.uW)('Only these paths may be written:', settings.fixScope.join('\n')), showFinding(this.finding), showVerdicts('The check before any change:', first ? [first] : []), (0,fence/* section */.uW)('An earlier plan failed and was undone. Find what it missed. It said:', failed ? showPlan(failed.plan) : ''), showPatch('It wrote:', failed?.patch ?? ''), showVerdicts('The check then showed:', failed ? [failed.verdict] : [])),
            tools: this.#readingTools(),
            answer: {
                name: 'plan',
                description: 'Gives the cause and the steps.',
                input: planSchema,
                check: ({ steps }) => steps.flatMap((step) => this.#objectionsTo(step)).join('\n') || undefined,
            },
            maxTurns: TURNS.plan,
        });
    }
    /** What it has written stays, however the conversation ends. */
    async write({ goal, verdicts, plan }) {
        const edit = (0,tool/* defineTool */.u)({
            name: 'edit',
            description: 'Replaces text that stands once in a file. With an empty "old", creates the file.',
            input: schemas/* object */.Ikc({ path: schemas/* string */.YjP(), old: schemas/* string */.YjP().describe('Exactly, without line numbers'), new: schemas/* string */.YjP() }),
            run: (input) => {
                this.copy.edit(this.#writable(input.path), input.old, input.new);
                return 'Edited.';
            },
        });
        const reply = await this.#ask('fix/attempt', {
            system: WRITE,
            prompt: (0,fence/* paragraphs */.qN)(showFinding(this.finding), (0,fence/* section */.uW)('The plan:', showPlan(plan)), showPatch('Already changed:', await this.copy.patch()), showVerdicts('The latest check:', verdicts), (0,fence/* section */.uW)('Your step:', goal)),
            tools: [...this.#readingTools(), edit],
            answer: { name: 'done', description: 'Ends the step, and has it checked.', input: schemas/* object */.Ikc({}) },
            maxTurns: TURNS.attempt,
        });
        return 'stop' in reply ? reply : undefined;
    }
    #objectionsTo({ files, check }) {
        const checks = [PROOF, STILL_RUNS, ...this.context.settings.verify.map(({ name }) => name)];
        const barred = files.flatMap((path) => {
            try {
                this.#writable(path);
                return [];
            }
            catch (error) {
                return (0,setup_error/* messageOf */.bD)(error);
            }
        });
        return [...barred, ...(!check || checks.includes(check) ? [] : [`A check is one of ${checks.join(', ')}.`])];
    }
    #writable(path) {
        try {
            return this.copy.writable(path);
        }
        catch (error) {
            this.refusals.add(path);
            throw error;
        }
    }
    #readingTools() {
        const { copy } = this;
        const list = (0,tool/* defineTool */.u)({
            name: 'list',
            description: "Lists a folder's tracked files.",
            input: schemas/* object */.Ikc({ folder: schemas/* string */.YjP() }),
            run: async ({ folder }) => (0,fence/* fenced */.OF)(listing(await copy.snapshot.paths(), folder) || 'Nothing is there.'),
        });
        const versions = {
            get head() {
                return copy.snapshot;
            },
        };
        return [...(0,repository_tools/* repositoryTools */.U)(versions), list];
    }
    async #ask(part, question) {
        const { model, share } = this;
        const { journal, signal } = this.context;
        const attempt = journal.begin(part, { model: model.id });
        const { answer, stop, error = 'The model gave no answer.', } = await (0,agent/* runAgent */.J)({ ...question, model, share, attempt, signal });
        attempt.end(answer ? 'passed' : 'failed', { answer, stop, files: [...this.copy.edits.keys()] });
        return answer ?? { stop: stop === 'answered' ? 'no-answer' : stop, error };
    }
}
function showPlan({ cause, steps }) {
    return [cause, ...steps.map(({ goal, files }, index) => `${index + 1}. ${goal} (${files.join(', ')})`)].join('\n');
}
/** All that lies in a folder, or if that is too much, one level of it. */
function listing(paths, folder) {
    const prefix = `${folder}/`.replace(/^\.?\/+/, '').replace(/\/{2,}/g, '/');
    const inside = paths.filter((path) => path.startsWith(prefix));
    const level = (path) => prefix + path.slice(prefix.length).replace(/\/.*/, '/');
    const shown = inside.length > MOST_LISTED ? [...new Set(inside.map(level))] : inside;
    return shown.slice(0, MOST_LISTED).join('\n');
}

// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
;// CONCATENATED MODULE: ./src/fix/verdict.js

/** The same for the same failure, although times, ports and line numbers differ between runs. */
function signatureOf({ state, account, output = '' }) {
    const steady = `${account}\n${output}`
        .replace(/\b\d+(?:\.\d+)? ?(?:ms|s|seconds)\b|duration\w{0,40}:? [\d.]+|:\d+|0x[\da-f]+|^[ \t]*\d+ ?\|/gim, '')
        .replace(/\s+/g, ' ');
    return (0,hash/* shortHash */.B)(state, steady);
}

;// CONCATENATED MODULE: ./src/fix/loop.js



const STRIKES = 2;
const MOST_ATTEMPTS_A_STEP = 4;
/** After these, a new conversation may do better. */
const RECOVERABLE = ['no-answer', 'cut-off', 'too-long'];
const REPAIR = 'The plan has been carried out, but the closing check fails. Mend what it shows, and keep the defect fixed.';
/** A plan, its steps, at most one further plan, the closing check, and attempts at what that still shows. */
class FixLoop {
    parts;
    context;
    attempts = 0;
    plan;
    /** What ended the work early. */
    halt;
    /** Why no further attempt was made, if the loop itself decided so. */
    gaveUp;
    constructor(parts, context) {
        this.parts = parts;
        this.context = context;
    }
    /** Leaves the best edits in the copy, and gives their closing check. Undefined if there are none. */
    async run(first) {
        const { fixer, copy, stronger } = this.parts;
        const untouched = copy.edits;
        const plan = this.#adopt(await fixer.plan(first));
        const stuck = plan && (await this.#follow(plan, first));
        if (plan && stuck && this.#mayGoOn()) {
            const [tried, patch] = [copy.edits, await copy.patch()];
            copy.edits = untouched;
            if (stronger)
                fixer.model = await stronger();
            this.context.log.info(`Planning again, with ${fixer.model.id}`);
            const second = this.#adopt(await fixer.plan(first, { plan, patch, verdict: stuck }));
            if (second)
                await this.#follow(second, first);
            if (copy.edits.size === 0 && tried.size > 0)
                [copy.edits, this.plan] = [tried, plan];
        }
        return this.plan && copy.edits.size > 0 ? this.#close(this.plan) : undefined;
    }
    #adopt(reply) {
        if ('stop' in reply) {
            this.halt = reply;
            return undefined;
        }
        this.plan = reply;
        if (reply.steps.length > 0)
            return reply;
        this.gaveUp = 'The model saw no way to mend it within the limits of a fix.';
        return undefined;
    }
    /** Gives the failure at which a step ended, if one did. */
    async #follow(plan, first) {
        let latest = first;
        for (const [index, step] of plan.steps.entries()) {
            this.context.log.info(`Step ${index + 1} of ${plan.steps.length}: ${step.goal}`);
            const check = index === plan.steps.length - 1 ? PROOF : (step.check ?? STILL_RUNS);
            const part = this.context.journal.begin('fix/step', { ...step, check });
            const { verdict, isDone } = await this.#take({ ...step, check }, plan, latest);
            part.end(isDone ? 'passed' : 'failed', verdict);
            if (!isDone)
                return verdict;
            latest = verdict;
        }
        return undefined;
    }
    async #take({ goal, check }, plan, before) {
        const { checks } = this.parts;
        const seen = new Set(before && before.state !== 'passes' ? [signatureOf(before)] : []);
        let verdict = before;
        for (let strikes = 0, tries = 0; strikes < STRIKES && tries < MOST_ATTEMPTS_A_STEP && this.#mayGoOn(); tries++) {
            if (!(await this.#write({ goal, plan, verdicts: verdict ? [verdict] : [] }))) {
                strikes++;
                continue;
            }
            verdict = await (check === PROOF || check === STILL_RUNS ? checks.proof() : checks.lanes([check]));
            this.context.log.info(`  ${verdict.account}`);
            if (check === STILL_RUNS ? verdict.state !== 'unclear' : verdict.state === 'passes')
                return { verdict, isDone: true };
            if (seen.has(signatureOf(verdict)))
                strikes++;
            seen.add(signatureOf(verdict));
        }
        return { verdict: verdict ?? { state: 'fails', account: 'Nothing was written.' }, isDone: false };
    }
    async #close(plan) {
        const { checks, copy } = this.parts;
        this.context.log.info('Running the closing check');
        let latest = await checks.closing();
        let best = { edits: copy.edits, closing: latest };
        let idle = 0;
        while (best.closing.distance > 0 && idle < STRIKES && this.#mayGoOn()) {
            idle++;
            if (!(await this.#write({ goal: REPAIR, plan, verdicts: latest.verdicts })))
                continue;
            latest = await checks.closing();
            this.context.log.info(`  ${latest.verdicts.map(({ account }) => account).join(' ')}`);
            if (latest.distance < best.closing.distance)
                [best, idle] = [{ edits: copy.edits, closing: latest }, 0];
        }
        if (idle === STRIKES)
            this.gaveUp = 'Two attempts in a row brought no improvement.';
        copy.edits = best.edits;
        return best.closing;
    }
    /** Tells whether anything was written. */
    async #write(request) {
        const { fixer, copy } = this.parts;
        const before = copy.edits;
        this.attempts++;
        const halt = await fixer.write(request);
        if (halt && !RECOVERABLE.includes(halt.stop))
            this.halt = halt;
        const { edits } = copy;
        if (edits.size !== before.size || [...edits].some(([path, text]) => before.get(path) !== text))
            return true;
        copy.edits = before;
        this.context.log.info('  Nothing was written.');
        return false;
    }
    #mayGoOn() {
        const { fixAttempts } = this.context.settings;
        if (this.attempts >= fixAttempts)
            this.gaveUp = `It made the ${(0,base_text/* count */.U9)(fixAttempts, 'attempt')} that \`fix-attempts\` allows.`;
        return !this.halt && this.attempts < fixAttempts;
    }
}

// EXTERNAL MODULE: ./src/change/checkout.js
var checkout = __webpack_require__(29896);
// EXTERNAL MODULE: ./src/change/fetch.js
var fetch = __webpack_require__(52378);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
;// CONCATENATED MODULE: ./src/fix/push.js





const AUTHOR = ['-c', 'user.name=Outrider', '-c', 'user.email=outrider@invalid'];
/** Commits the edits on top of the head, and pushes that to a branch of its own. It never overwrites one. */
async function pushFix({ id, title }, copy, context) {
    const { workspace, pull, settings, signal } = context;
    const { scratch } = copy;
    if (scratch.uncommitted.length > 0)
        throw new Error('the fix rests on changes that are not committed.');
    const { origin } = (await (0,checkout/* findCheckout */.I)(workspace)) ?? {};
    const [remote] = pull ? (0,fetch/* remotesOf */.xY)({ server: pull.target, origin }) : [origin];
    if (!remote)
        throw new Error('the repository has no remote named origin.');
    await scratch.git(['apply', '--cached', '--whitespace=nowarn', '-'], await copy.patch());
    const tree = String(await scratch.git(['write-tree'])).trim();
    const message = `Fix: ${(0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(title), 100)}`;
    const commit = String(await scratch.git([...AUTHOR, 'commit-tree', tree, '-p', 'HEAD'], message)).trim();
    const branch = `outrider/fix-${id}`;
    const env = pull ? (0,fetch/* credentialsFor */.Og)({ server: pull.target, token: settings.githubToken }) : {};
    try {
        await (0,git/* git */.$Y)(scratch.folder, ['push', '--quiet', '--no-verify', '--', remote, `${commit}:refs/heads/${branch}`], {
            env,
            signal,
        });
    }
    catch (error) {
        const said = (0,setup_error/* messageOf */.bD)(error);
        if (/fetch first|non-fast-forward/.test(said))
            throw new Error(`\`${branch}\` exists. Delete it, and ask again.`, { cause: error });
        throw pull && /\b403\b|denied/i.test(said)
            ? new Error('the job needs `contents: write`.', { cause: error })
            : error;
    }
    return branch;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/glob.js
var glob = __webpack_require__(30010);
;// CONCATENATED MODULE: ./src/fix/scope.js



/** Files that decide what a check runs and how strictly. A fix that edits one can pass without mending anything. */
const STEERS_CHECKS = /^(?:\..+|package\.json|.+\.lockb?|.+-lock\.\w+|npm-shrinkwrap\.json|.+\.(?:config|conf|setup|workspace)\.\w+|setuptests\.\w+|[jt]sconfig.*\.json|biome\.jsonc?|conftest\.py|(?:site|user)customize\.py|(?:pytest|tox|mypy)\.ini|setup\.(?:cfg|py)|(?:pyproject|cargo|ruff)\.toml|noxfile\.py|(?:gnu)?makefile|justfile|rakefile|gemfile|pom\.xml|.+\.gradle(?:\.kts)?|go\.(?:mod|sum)|phpunit\.xml.*|composer\.json|.+\.csproj)$/i;
const INTERPRETER = /^(?:node|tsx|ts-node|deno|bun|(?:ba|z)?sh|pwsh|powershell|cmd|call|py|python[\d.]*|ruby|perl|php|source)(?:\.exe)?$/i;
function scopeOf(settings, finding, workspace) {
    const { fixScope, verify, config } = settings;
    const lowered = (paths) => new Set(paths.flatMap((path) => (path ? external_node_path_.posix.normalize(path.replaceAll('\\', '/')).toLowerCase() : [])));
    const proof = lowered([finding.probe?.path, finding.source === 'verify' ? finding.location?.path : undefined]);
    const configs = lowered([
        config && (0,external_node_path_.relative)(workspace, (0,external_node_path_.resolve)(workspace, config)),
        ...verify.map(({ known }) => known),
    ]);
    const commanded = lowered(verify.flatMap(({ run, workingDirectory }) => scriptsRunBy(run).map((word) => external_node_path_.posix.join(workingDirectory, word))));
    const named = lowered(fixScope);
    const matchers = fixScope.map(glob/* globMatcher */.f);
    return (path, exists) => {
        const lower = path.toLowerCase();
        if (proof.has(lower))
            return `${path} is the proof, which a fix cannot edit. Change the code that it tests.`;
        if (/^\.github\//.test(lower) || configs.has(lower))
            return `${path} is part of the config or the workflows, which a fix cannot edit.`;
        if (exists && (0,test_paths/* isTestPath */.M)(path))
            return `${path} belongs to the existing tests, which a fix cannot edit. Change the code that they test.`;
        if (named.has(lower))
            return undefined;
        const isMock = lower.split('/').includes('__mocks__');
        if (STEERS_CHECKS.test(external_node_path_.posix.basename(path)) || commanded.has(lower) || isMock) {
            return `${path} decides how the checks run, so a fix can edit it only if "fix-scope" names that very file.`;
        }
        if (matchers.length > 0 && !matchers.some((matches) => matches(path)))
            return `${path} is outside "fix-scope": ${fixScope.join(', ')}.`;
        return undefined;
    };
}
/** What a command runs, as against the source files that it hands to a linter or a compiler. */
function scriptsRunBy(command) {
    return command.split(/[;&|()\n]+/).flatMap((part) => {
        const words = part.split(/[\s"'<>]+/).filter((word) => word !== '' && !/^\w+=/.test(word));
        const isInterpreted = words.some((word) => INTERPRETER.test(external_node_path_.win32.basename(word)));
        const onlyReads = words.includes('--check') || words.includes('-m');
        return isInterpreted && !onlyReads ? words : words.slice(0, 1);
    });
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/refusal.js
var refusal = __webpack_require__(91519);
// EXTERNAL MODULE: ./src/change/snapshot.js
var snapshot = __webpack_require__(33028);
// EXTERNAL MODULE: ./src/change/tree.js
var tree = __webpack_require__(49096);
// EXTERNAL MODULE: ./src/scratch/confined.js
var confined = __webpack_require__(14530);
;// CONCATENATED MODULE: ./src/fix/working-copy.js







/**
 * The checkout in which a fix is made. The edits are kept apart from it, and each check starts from the original files
 * and those edits alone, so nothing that a check's own code writes can reach the patch or the next check.
 */
class WorkingCopy {
    scratch;
    edits = new Map();
    #scope;
    #tracked;
    #originals = new Map();
    static async open(scratch, scope) {
        await scratch.seal();
        const tracked = String(await scratch.git(['ls-files', '-z'])).split('\0');
        return new WorkingCopy(scratch, scope, new Set(tracked.filter(Boolean)));
    }
    constructor(scratch, scope, tracked) {
        this.scratch = scratch;
        this.#scope = scope;
        this.#tracked = tracked;
    }
    /** The files with the edits so far, for a model to read. */
    get snapshot() {
        const tree = new Map();
        for (const path of [...new Set([...this.#tracked, ...this.edits.keys()])].sort()) {
            const stats = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.scratch.folder, path), { throwIfNoEntry: false });
            if (this.edits.has(path) || stats?.isFile())
                tree.set(path, { mode: '100644', id: path, size: stats?.size ?? 0 });
        }
        return (0,snapshot/* snapshotOf */.e)(async () => tree, async ({ id }) => (this.edits.get(id) ?? this.#onDisk(id))?.replaceAll('\r\n', '\n'));
    }
    /** The path in its plain form. Throws, in words for the model, if a fix may not write there. */
    writable(given) {
        const path = (0,confined/* confined */.d)(this.scratch.folder, given);
        const objection = this.#scope(path, this.#tracked.has(path));
        if (objection)
            throw new refusal/* Refusal */.P(objection);
        const above = [...this.#tracked, ...this.edits.keys()].find((other) => path.startsWith(`${other}/`));
        if (above)
            throw new refusal/* Refusal */.P(`${above} is a file or a submodule, so nothing can be written under it.`);
        if (!this.#tracked.has(path) && !this.edits.has(path) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.scratch.folder, path))) {
            throw new refusal/* Refusal */.P(`${path} is not a tracked file. If a build makes it, change its source.`);
        }
        return path;
    }
    /** Replaces the one place where `old` stands, in the file's own line endings. With no `old`, creates the file. */
    edit(given, old, replacement) {
        const path = this.writable(given);
        const original = this.original(path);
        const text = this.edits.get(path) ?? original;
        if (text === undefined && this.#tracked.has(path))
            throw new Error(`${path} is not UTF-8 text of at most 1 MB.`);
        if (text === undefined && old !== '')
            throw new Error(`There is no ${path}. To create it, leave "old" empty.`);
        if (text && old === '')
            throw new Error(`${path} exists. Give the text to replace as "old".`);
        const usesCrlf = text !== undefined && text.includes('\r\n') && (!old.includes('\n') || !text.includes(old));
        const ended = (part) => (usesCrlf ? part.replace(/\r?\n/g, '\r\n') : part);
        const parts = text ? text.split(ended(old)) : ['', ''];
        if (parts.length === 1)
            throw new Error(`"old" is not in ${path}. Read the file, and copy it without line numbers.`);
        if (parts.length > 2)
            throw new Error(`"old" stands ${parts.length - 1} times in ${path}. Add a line next to it.`);
        const edits = new Map(this.edits).set(path, parts.join(ended(replacement)));
        if (edits.get(path) === original)
            edits.delete(path);
        this.edits = edits;
    }
    original(path) {
        if (!this.#originals.has(path))
            this.#originals.set(path, this.#tracked.has(path) ? this.#onDisk(path) : undefined);
        return this.#originals.get(path);
    }
    /** Runs a check on the edited files. The app is not built until the check asks for it. */
    check(work) {
        const app = this.scratch.app();
        return this.#whileApplied(() => work(app).finally(() => app.stop()));
    }
    /** The edits as a patch for `git apply`. */
    patch() {
        const paths = [...this.edits.keys()];
        const literally = (...args) => this.scratch.git(['--literal-pathspecs', ...args, '--', ...paths]);
        if (paths.length === 0)
            return Promise.resolve('');
        return this.#whileApplied(async () => {
            await literally('add', '--force', '--intent-to-add');
            const patch = String(await literally('diff', '--no-ext-diff', '--no-textconv', '--text', '--no-color'));
            const added = paths.filter((path) => !this.#tracked.has(path));
            if (added.length > 0)
                await this.scratch.git(['update-index', '--force-remove', '--', ...added]);
            return patch;
        });
    }
    async #whileApplied(work) {
        const { folder } = this.scratch;
        const { edits } = this;
        for (const [path, text] of edits) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, path), text);
        }
        try {
            return await work();
        }
        finally {
            for (const path of edits.keys())
                if (!this.#tracked.has(path))
                    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, path), { force: true });
            await this.scratch.reset();
        }
    }
    #onDisk(path) {
        const file = (0,external_node_path_.join)(this.scratch.folder, path);
        const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
        const bytes = stats?.isFile() && stats.size <= tree/* MAX_FILE_BYTES */.gZ ? (0,external_node_fs_.readFileSync)(file) : undefined;
        return bytes && (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes(0) ? bytes.toString('utf8') : undefined;
    }
}

;// CONCATENATED MODULE: ./src/fix/fix.js












const LONGEST_DIFF = 20_000;
/** Repairs one finding in a throw-away checkout. Throws if it cannot be checked there. */
async function fix_fix(finding, models, context) {
    const { settings, workspace, log, signal } = context;
    const kind = proofKindOf(finding, settings);
    const scratch = await models.untimed(() => scratch_scratch/* Scratch */.f.ofHead(context));
    try {
        if (!(0,installed_packages/* installsPackages */.a)(settings.setup ?? ''))
            await models.untimed(() => scratch.copyPackages());
        const copy = await WorkingCopy.open(scratch, scopeOf(settings, finding, workspace));
        const checks = new Checks(kind, finding, copy, context, models);
        const about = { id: finding.id, title: finding.title, files: [], attempts: 0 };
        // That a persona does not remark on a thing again shows too little to be worth paying for.
        const first = kind === 'persona' && (0,findings_finding/* isOpinion */.Z_)(finding) ? undefined : await checks.proof();
        if (first)
            log.info(`Before any change: ${first.account}`);
        if (first?.state === 'passes') {
            return { fix: { ...about, outcome: 'passes-already', account: [first.account] }, stop: 'done', changes: [] };
        }
        if (first?.state === 'unclear') {
            const advice = 'That is a fresh checkout, so "setup" must build all that it needs.';
            throw new setup_error/* SetupError */.w3(`The check does not work in a copy of the repository. ${first.account} ${advice}\n${first.output ?? ''}`.trim());
        }
        const fixer = new Fixer(await models.open(), models.share, finding, copy, context);
        await checks.runLanesBefore();
        const loop = new FixLoop({ fixer, checks, copy, stronger: models.stronger }, context);
        log.info(`Planning, with ${fixer.model.id}`);
        const closing = await loop.run(first).catch((error) => {
            if (!signal.aborted)
                throw error;
            loop.halt = { stop: 'cancelled', error: 'The run was cancelled.' };
            return undefined;
        });
        const result = await concluded(about, closing, { loop, fixer, copy }, context);
        return { ...result, fix: settings.fixPush ? await pushed(result.fix, copy, context) : result.fix };
    }
    finally {
        await scratch.close();
    }
}
async function concluded(about, closing, { loop, fixer, copy }, context) {
    const raw = context.signal.aborted ? '' : await copy.patch();
    const patch = context.secrets.redact(raw);
    const path = `fixes/${about.id}.patch`;
    if (patch !== '')
        await context.saveFile(path, patch);
    const isVerified = closing?.distance === 0 && patch !== '';
    const refused = (0,base_text/* listSome */.XT)([...fixer.refusals].map((each) => `\`${(0,base_text/* truncate */.xv)(each, 100)}\``));
    const account = [
        ...(closing?.verdicts.map((verdict) => verdict.account) ?? []),
        !isVerified && (loop.halt?.error ?? loop.gaveUp ?? 'No attempt wrote anything.'),
        refused && `The model was refused edits to ${refused}.`,
        patch !== raw && 'A secret was masked in the patch, so it will not apply as it is.',
    ];
    const changes = [...(patch === '' ? [] : copy.edits)].map(([file, after]) => ({
        path: file,
        before: copy.original(file),
        after,
    }));
    return {
        fix: {
            ...about,
            outcome: isVerified ? 'verified' : patch === '' ? 'no-patch' : 'unverified',
            account: account.flatMap((sentence) => sentence || []),
            cause: loop.plan?.cause,
            files: changes.map((change) => change.path),
            attempts: loop.attempts,
            ...(patch !== '' && { patch: path, diff: (0,base_text/* truncate */.xv)(patch, LONGEST_DIFF) }),
        },
        stop: loop.halt && !isVerified ? (0,stop/* reportStop */.D)(loop.halt.stop) : 'done',
        changes,
    };
}
async function pushed(made, copy, context) {
    const unpushed = (why) => ({ ...made, account: [...made.account, `No branch was pushed: ${why}`] });
    if (made.outcome !== 'verified')
        return unpushed('the fix is not verified.');
    const attempt = context.journal.begin('fix/push');
    try {
        const branch = await pushFix(made, copy, context);
        attempt.end('passed', { branch });
        return { ...made, branch };
    }
    catch (error) {
        attempt.end('failed', { error: (0,setup_error/* messageOf */.bD)(error) });
        return unpushed((0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)((0,setup_error/* messageOf */.bD)(error)), 400));
    }
}

// EXTERNAL MODULE: ./src/model/budget.js + 2 modules
var model_budget = __webpack_require__(36152);
// EXTERNAL MODULE: ./src/model/choice.js
var model_choice = __webpack_require__(48068);
// EXTERNAL MODULE: ./src/model/model.js + 4 modules
var model_model = __webpack_require__(44989);
// EXTERNAL MODULE: ./src/settings/config-file.js + 1 modules
var config_file = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/run/checkout-guard.js
var checkout_guard = __webpack_require__(80991);
// EXTERNAL MODULE: ./src/rounds/ledger.js
var ledger = __webpack_require__(16306);
;// CONCATENATED MODULE: ./src/run/fix-subject.js





/** What the `fix` setting names: a finding of the last report or of the pull request's rounds, or a lane. */
function subjectOf({ fix, verify, out }, report, rounds) {
    if (fix === undefined)
        throw new setup_error/* SetupError */.w3(`"fix" needs a finding's id or a lane's name, as in "outrider fix 3f9a1c07".`);
    const id = fix.toLowerCase();
    const reported = report?.findings.find((finding) => finding.id === id && !finding.carried);
    if (reported)
        return reported;
    const entry = rounds?.entries.find((each) => each.id === id);
    if (rounds && entry) {
        const routes = entry.route === undefined ? [] : [entry.route];
        return { ...(0,ledger/* recall */.I9)(entry), routes, ...rounds.stepsOf(id), probe: rounds.probeOf(id) };
    }
    const lane = verify.find(({ name }) => name.toLowerCase() === id);
    if (lane)
        return ofLane(lane.name);
    const ids = (0,base_text/* listSome */.XT)(report?.findings.map((finding) => finding.id) ?? [], 8);
    const lanes = verify.length > 0
        ? ` The lanes are ${(0,base_text/* listSome */.XT)(verify.map(({ name }) => name), 8)}.`
        : '';
    if (rounds)
        throw new setup_error/* SetupError */.w3(`No finding on this pull request has that id, and no lane that name.${lanes}`);
    throw new setup_error/* SetupError */.w3(report
        ? `The report in ${out} has no finding "${fix}".${ids && ` It has ${ids}.`}${lanes}`
        : `There is no report in ${out} to look up "${fix}" in. Run the command that finds it first, with the same "out".${lanes}`);
}
function ofLane(name) {
    const title = `Lane \`${name}\` fails`;
    const classes = { source: 'verify', severity: 'high', proof: 'reproduced', change: 'unknown' };
    return {
        ...classes,
        id: (0,findings/* laneFindingId */.rF)(name),
        rule: (0,verification/* laneRule */.Be)('lane-failed', name),
        title,
        message: title,
        routes: [],
        steps: [],
    };
}

// EXTERNAL MODULE: ./src/run/starting-point.js
var starting_point = __webpack_require__(27168);
// EXTERNAL MODULE: ./src/run/forecasting.js
var run_forecasting = __webpack_require__(49416);
// EXTERNAL MODULE: ./src/run/output-folder.js
var output_folder = __webpack_require__(34603);
// EXTERNAL MODULE: ./src/run/run-records.js
var run_records = __webpack_require__(13477);
// EXTERNAL MODULE: ./src/run/spending.js
var spending = __webpack_require__(98103);
// EXTERNAL MODULE: ./src/run/write-report.js
var write_report = __webpack_require__(40403);
;// CONCATENATED MODULE: ./src/run/fix-run.js



















/**
 * A run of `fix`. It is no round. In a terminal it adds to the output folder, whose report says what there is to fix.
 * `answers`: the comment that asked for it.
 */
async function runFix(request, answers) {
    const { workspace, log, secrets, clock, signal, workflow } = request;
    const startedAt = clock.now();
    const settings = workflow ? { ...request.settings, name: `${request.settings.name}-fix` } : request.settings;
    const choice = (0,model_choice/* chooseModel */.R)(settings, process.env);
    secrets.add(choice?.apiKey);
    const objection = (0,checkout_guard/* objectionToProbes */.QO)(workflow?.target.pull);
    if (objection)
        throw new setup_error/* SetupError */.w3(objection);
    const { commit, pull, diff, earlier, blind } = await (0,starting_point/* findStartingPoint */.S)(request);
    if (blind)
        throw new setup_error/* SetupError */.w3('The earlier rounds could not be read, so nobody knows what is left to spend. Ask again.');
    const before = output_folder/* OutputFolder */.wF.reportIn(settings.out, workflow?.job);
    const finding = subjectOf(settings, before, pull && earlier);
    if (['replay', 'persona'].includes(proofKindOf(finding, settings)))
        (0,credentials/* checkSignIn */.ZE)(settings);
    const id = (0,external_node_crypto_.randomUUID)();
    const folder = workflow
        ? output_folder/* OutputFolder */.wF.open(settings.out, settings.name, workflow.job)
        : output_folder/* OutputFolder */.wF.reopen(settings.out, settings.name);
    const journal = (0,run_records/* journalIn */.zc)(folder, id, request);
    const forecasting = await (0,run_forecasting/* openForecast */.S)({ plan: { fix: choice }, startingPoint: { pull, diff, earlier } }, request);
    const whole = journal.begin('run', { name: settings.name, command: ['fix'], id: finding.id, ...forecasting.opening });
    const saveFile = async (path, content) => folder.save(path, content);
    const shared = { settings, workspace, log, journal, clock, secrets, signal, saveFile, pull, earlier };
    const context = { ...shared, changedLines: new Map(), deadline: Infinity, keepPartial() { } };
    const { models, budget } = modelsFor(choice, context);
    const reportOf = ({ fix: made, stop }) => ({
        sources: [],
        findings: [finding],
        ignored: [],
        coverage: { routes: [], gaps: [], examined: [] },
        ...(!workflow && before),
        version: findings_report/* REPORT_VERSION */.Aj,
        status: stop === 'done' ? 'complete' : 'partial',
        stop,
        run: { id, name: settings.name, ...(0,run_records/* timesSince */.lQ)(startedAt, clock), commit, head: pull?.headSha, pull: pull?.number },
        fix: made,
        notes: [...request.notes, ...budget.notes],
        usage: (0,spending/* usageOf */.F)(budget),
        forecast: forecasting.opening.forecast,
    });
    let result;
    try {
        log.info(`Fixing ${finding.id}: ${finding.title}`);
        result = await fix_fix(finding, models, context);
    }
    catch (error) {
        whole.end(signal.aborted ? 'stopped' : 'failed');
        await (0,run_records/* recordSpending */.m4)(reportOf({ stop: 'could-not-start' }), pull, request);
        throw error;
    }
    const report = findings_report/* reportSchema */.Qh.parse(secrets.redactData(reportOf(result), findings_report/* FIXED_FIELDS */.V1));
    const ending = { fix: result.fix.outcome, attempts: result.fix.attempts, stop: result.stop };
    whole.end(signal.aborted ? 'stopped' : (0,fix/* isMended */.M)(result.fix) ? 'passed' : 'failed', ending);
    (0,write_report/* writeReport */.u)(folder, report, settings.sarifAnchor ?? config_file/* CONFIG_PATH */.tF, settings);
    await (0,run_records/* recordSpending */.m4)(report, pull, request);
    await forecasting.close(folder, id);
    const failures = report.stop === 'provider-error' && !result.fix.patch ? [report.fix?.account.join(' ') ?? ''] : [];
    const done = { report, folder: folder.path, blocking: [], failures };
    if (!workflow || signal.aborted)
        return done;
    const { publishFix } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(715)]).then(__webpack_require__.bind(__webpack_require__, 98776));
    const files = (0,write_report/* filesToPublish */.Q)(folder, report, settings);
    const offer = { changes: result.changes, answers, rounds: request.settings.name };
    return { ...done, published: await publishFix({ ...shared, ...workflow, ...files, diff, report }, offer) };
}
function modelsFor(choice, context) {
    const { settings, clock } = context;
    let [excluded, since] = [0, undefined];
    // It stands still while a check runs.
    const modelClock = { now: () => (since ?? clock.now()) - excluded };
    const budget = new model_budget/* Budget */._({ ...settings, maxCostUsd: (0,spending/* costCap */.E)(context), clock: modelClock });
    const own = { ...context, clock: modelClock };
    const { fixModel: model } = settings;
    let opening;
    const models = {
        share: budget.share({ deadline: clock.now() + settings.maxMinutes * 60_000 }),
        async open() {
            if (!choice)
                throw new setup_error/* SetupError */.w3('"fix" needs a model. Set "api-key" (or "api-url" and "model").');
            return (await (opening ??= (0,model_model.openModel)(choice, own))).apart();
        },
        stronger: model && choice && choice.provider !== 'playback'
            ? () => (0,model_model.openModel)({ ...choice, model, recordTo: undefined }, own)
            : undefined,
        async untimed(work) {
            const began = (since = clock.now());
            try {
                return await work();
            }
            finally {
                [excluded, since] = [excluded + clock.now() - began, undefined];
            }
        },
    };
    return { models, budget };
}


/***/ }),

/***/ 14530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ confined)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91519);
/* harmony import */ var _system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70987);



/** Devices, and short names such as `NODE_M~1`, behind which any folder can hide. */
const WINDOWS_ALIAS = /~\d|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/;
/** A path that a model gave, in its plain form. Throws if it leads anywhere but to a place among the checkout's own files. */
function confined(folder, given) {
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(given.trim().replaceAll('\\', '/'));
    const parts = path.toLowerCase().split('/');
    if (/^\/|[:\p{Cc}]|\/$/u.test(path) || parts.some((part) => /^\.*$|[. ]$/.test(part))) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P("Give a file's path, relative to the repository's root and inside it.");
    }
    if (parts.includes('.git') || parts.includes('node_modules'))
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${path} is not the project's own.`);
    if (process.platform === 'win32' && parts.some((part) => WINDOWS_ALIAS.test(part))) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${path} may stand for another file or a device on Windows. Give its full name, or another.`);
    }
    if ((0,_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .passesLink */ .eO)(folder, path))
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P(`${path} is reached by a symbolic link.`);
    return path;
}


/***/ }),

/***/ 50334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ PROBE_SECONDS),
/* harmony export */   m: () => (/* binding */ runProbe)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var _system_shell_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61589);
/* harmony import */ var _confined_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14530);






const PROBE_SECONDS = 60;
const MOST_LINES = 2000;
const SHOWN = { lines: 30, before: 8, width: 200, characters: 2000 };
/** What it takes to find and run a toolchain. Model-written code gets no other variable. */
const PASSED_ON = /^(?:PATH|PATHEXT|HOME|USER|LANG|LC_\w+|TZ|TMPDIR|TE?MP|SYSTEM(?:ROOT|DRIVE)|PROGRAM(?:DATA|FILES(?:\(X86\))?)|DEVELOPER_DIR|SDKROOT|WINDIR|COMSPEC|USERPROFILE|(?:LOCAL)?APPDATA|LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX|(?:JAVA|CARGO|RUSTUP|GEM|PNPM)_HOME|(?:DOTNET|PYENV)_ROOT|GO(?:ROOT|PATH|CACHE|MODCACHE))$/i;
/** Writes the probe's file into a checkout, runs its command there, and removes the file. Throws for a path that is not free. */
async function runProbe(probe, scratch, secrets, signal) {
    const { folder } = scratch;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, (0,_confined_js__WEBPACK_IMPORTED_MODULE_5__/* .confined */ .d)(folder, probe.path));
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        throw new Error(`${probe.path} exists. A probe is a new file.`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, probe.content);
    const lines = [];
    const withheld = Object.keys(process.env).filter((name) => !PASSED_ON.test(name));
    const ended = await (0,_system_shell_command_js__WEBPACK_IMPORTED_MODULE_4__/* .runCommand */ .d1)(probe.command, {
        cwd: folder,
        env: {
            ...Object.fromEntries(withheld.map((name) => [name, undefined])),
            ...scratch.env,
            CI: 'true',
            NO_COLOR: '1',
        },
        milliseconds: PROBE_SECONDS * 1000,
        signal,
        onLine(line) {
            const local = line.replaceAll(`${(0,node_url__WEBPACK_IMPORTED_MODULE_3__.pathToFileURL)(folder).href}/`, '').replaceAll((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, '/'), '');
            if (lines.push(secrets.redact(local.replaceAll(folder, '.'))) > MOST_LINES)
                lines.splice(MOST_LINES / 2, 1);
        },
    });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true });
    const at = failureIn(lines, probe);
    const output = excerptOf(lines, at);
    if (typeof ended === 'string') {
        return {
            result: 'breaks',
            ending: ended === 'cancelled' ? 'was cancelled' : `ran for over ${PROBE_SECONDS} s`,
            output,
        };
    }
    // Behind a pipe, a probe that fails exits with 0.
    const hasShown = at >= 0;
    const result = ended.succeeded === hasShown ? 'breaks' : hasShown ? 'fails' : 'passes';
    return { result, ending: ended.description, output };
}
/** Runners quote the source around any error, so a line that repeats the probe's own text shows nothing. */
function failureIn(lines, { content, failsWith }) {
    const own = content
        .split('\n')
        .filter((line) => line.includes(failsWith))
        .map((line) => line.trim().slice(0, 60));
    return lines.findIndex((line) => line.includes(failsWith) && !own.some((source) => line.includes(source)));
}
function excerptOf(lines, at) {
    const isNoise = (line) => /^\s*at .*\(?node:|^Node\.js v\d/.test(line);
    const from = Math.max(0, at < 0 ? lines.length - SHOWN.lines : at - SHOWN.before);
    const shown = lines.slice(from, from + SHOWN.lines).filter((line) => !isNoise(line));
    const text = shown.map((line) => line.slice(0, SHOWN.width)).join('\n');
    return `${from > 0 ? '…\n' : ''}${text.trim().slice(0, SHOWN.characters)}`;
}


/***/ }),

/***/ 13897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ repositoryTools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31592);
/* harmony import */ var _model_tool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50801);
/* harmony import */ var _model_fence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55094);





const MOST_LINES = 200;
const LONGEST_LINE = 300;
const MOST_MATCHES = 30;
const MOST_LOOKALIKES = 5;
/** A model's whole view of the repository: tracked files, read only. */
function repositoryTools(versions) {
    const place = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        from: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullish().describe('First line'),
        to: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().nullish().describe('Last line'),
    });
    const older = zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().nullish().describe('As it was before the pull request');
    const read = (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_4__/* .defineTool */ .u)({
        name: 'read',
        description: `Reads up to ${MOST_LINES} lines of a tracked file.`,
        input: versions.before ? place.extend({ before: older }) : place,
        async run(input) {
            const snapshot = ('before' in input && input.before ? versions.before : undefined) ?? versions.head;
            const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(input.path);
            const lines = (await snapshot.read(path))?.replace(/\n$/, '').split('\n');
            if (!lines) {
                const alike = (await snapshot.paths()).filter((other) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(other) === node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
                const hint = alike.length > 0 ? ` Files of that name:\n${(0,_model_fence_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(alike.slice(0, MOST_LOOKALIKES).join('\n'))}` : '';
                throw new Error(`That is not a tracked text file of at most 1 MB.${hint}`);
            }
            const from = Math.max(1, Math.min(Math.floor(input.from ?? 1), lines.length));
            const shown = lines.slice(from - 1, Math.min(from - 1 + MOST_LINES, Math.max(from, input.to ?? Infinity)));
            const numbered = shown.map((text, index) => `${from + index}   ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(text, LONGEST_LINE)}`);
            return `Lines ${from} to ${from + shown.length - 1} of ${lines.length}:\n${(0,_model_fence_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(numbered.join('\n'))}`;
        },
    });
    const search = (0,_model_tool_js__WEBPACK_IMPORTED_MODULE_4__/* .defineTool */ .u)({
        name: 'search',
        description: 'Finds lines with this exact text (no regex) in the tracked files.',
        input: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(2), glob: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish().describe('Such as src/** or *.py') }),
        async run({ text, glob }) {
            const matches = await versions.head.search(text, { glob: glob || undefined, limit: MOST_MATCHES + 1 });
            if (matches.length === 0)
                return 'No line has that text.';
            const lines = matches.slice(0, MOST_MATCHES).map((match) => `${match.path}:${match.line}: ${match.text.trim()}`);
            return `${(0,_model_fence_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(lines.join('\n'))}${matches.length > MOST_MATCHES ? '\nThere are more. Narrow the search.' : ''}`;
        },
    });
    return [read, search];
}


/***/ })

};
