export const id = 7279;
export const ids = [7279];
export const modules = {

/***/ 47279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: ./src/app/app.js + 2 modules
var app = __webpack_require__(71539);
// EXTERNAL MODULE: ./src/base/clock.js
var clock = __webpack_require__(261);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/github/github.js + 6 modules
var github = __webpack_require__(7445);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/publish-received.js + 3 modules
var publish_received = __webpack_require__(81725);
// EXTERNAL MODULE: ./src/run/stop-request.js
var stop_request = __webpack_require__(7687);
// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
// EXTERNAL MODULE: ./src/settings/shard.js
var shard = __webpack_require__(14675);
// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
// EXTERNAL MODULE: ./src/publish/answer.js
var answer = __webpack_require__(78175);
// EXTERNAL MODULE: ./src/report/markdown.js
var markdown = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/report/summary-parts.js
var summary_parts = __webpack_require__(27979);
// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/model/choice.js
var choice = __webpack_require__(48068);
// EXTERNAL MODULE: ./src/publish/history.js + 1 modules
var publish_history = __webpack_require__(25014);
// EXTERNAL MODULE: ./src/run/checkout-guard.js
var checkout_guard = __webpack_require__(80991);
// EXTERNAL MODULE: ./src/run/starting-point.js
var starting_point = __webpack_require__(27168);
// EXTERNAL MODULE: ./src/settings/focus.js
var settings_focus = __webpack_require__(16435);
;// CONCATENATED MODULE: ./src/action/asked-round.js






/** The round that a comment asks for. Undefined if the workflow's `command` input does not allow it. */
function askedRound(command, prepared) {
    const { settings } = prepared;
    const allowed = settings.command.filter((name) => name !== 'publish' && name !== 'fix');
    if (command.kind !== 'review' && command.kind !== 'scout') {
        return allowed.length > 0 ? { ...prepared, settings: { ...settings, command: allowed } } : undefined;
    }
    if (!allowed.includes('auto') && !allowed.includes(command.kind))
        return undefined;
    if (command.kind === 'review') {
        return { ...prepared, settings: { ...settings, command: ['review'], full: settings.full || command.full } };
    }
    const routes = [...(0,settings_focus/* routesIn */.i)(command.focus), ...settings.routes];
    return { ...prepared, settings: { ...settings, command: ['scout'], routes, focus: command.focus ?? settings.focus } };
}
/** The round that the pause kept from running, unless the head has had one or this job is not equipped for it. */
async function roundAfterPause(step, prepared) {
    const { github, workspace, log } = step;
    const round = askedRound({ kind: 'resume' }, prepared);
    const pull = prepared.target.pull;
    if (!round || !pull)
        return undefined;
    const { settings, target } = round;
    if ((await (0,publish_history.loadHistory)(github, pull.number, settings.name)).ledger.head === pull.headSha)
        return undefined;
    const may = (command) => settings.command.includes('auto') || settings.command.includes(command);
    const plays = settings.command.includes('playtest') || (may('playtest') && settings.personas.length > 0);
    const scouts = (may('scout') || plays) && (0,app/* namesAnApp */.V)(settings);
    const runsCommands = (plays && settings.program !== undefined) || (may('verify') && settings.verify.length > 0);
    const imports = (may('review') && settings.sarif.length > 0) || (may('verify') && settings.reports.length > 0);
    const reviews = may('review') && (0,choice/* chooseModel */.R)(settings, process.env) !== undefined;
    const context = { ...pull, github, target, checkedOut: await (0,starting_point/* holdsHead */.Z)(workspace, pull.headSha) };
    const objection = (scouts && (settings.setup ?? settings.start ?? settings.serve) && (0,checkout_guard/* objectionToRunning */.Km)(context)) ||
        (runsCommands && (0,checkout_guard/* objectionToRunning */.Km)(context)) ||
        (imports && (0,checkout_guard/* objectionToReading */.$U)(context));
    if (objection)
        log.info(`The next push gets the next round. ${objection}`);
    return !objection && (scouts || runsCommands || imports || reviews) ? round : undefined;
}

// EXTERNAL MODULE: ./src/run/run.js + 5 modules
var run = __webpack_require__(94412);
// EXTERNAL MODULE: ./src/run/trusted-config.js
var trusted_config = __webpack_require__(30019);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
;// CONCATENATED MODULE: ./src/action/preparation.js






/** Joins the step's inputs with the config file that can be trusted for this target. */
async function prepare(step, target) {
    const { event, inputs, github, workspace, log, secrets } = step;
    const baseSha = target.pull?.baseSha ?? event.queueBase;
    const base = baseSha === undefined ? undefined : { sha: baseSha, fork: target.pull?.fork ?? false };
    const config = await (0,trusted_config/* readTrustedConfig */.C)({ github, workspace, named: inputs.config, base });
    const settings = (0,credentials/* withCredentials */.tE)((0,resolve/* combineSettings */.Jp)(config.settings, deployedApp(event, inputs), inputs), process.env);
    for (const secret of (0,secret_values/* secretValues */.V)(settings, {}))
        secrets.add(secret);
    const notes = config.note ? [config.note] : [];
    for (const note of notes)
        log.info(note);
    return { target, settings, notes };
}
/** `number`: which of the job's steps with this `name` it is. Only rounds are counted. */
function requestOf(step, { target, settings, notes }, number = 1) {
    const { event, github, workspace, log, secrets, signal } = step;
    const workflow = { github, target, job: event.job, step: number, requested: event.comment !== undefined };
    return { settings, workspace, notes, log, secrets, clock: clock/* systemClock */.m, signal, workflow };
}
/** A preview takes the place of the app that the config file would build, test and start. */
function deployedApp({ deploymentUrl: url }, inputs) {
    if (url === undefined || (inputs.url ?? inputs.serve ?? inputs.start))
        return {};
    if (url === '')
        throw new setup_error/* SetupError */.w3('The deployment gives no address. Set "url".');
    const preview = (0,resolve/* readSettings */.sb)({ values: { url }, label: () => "The deployment's address" });
    return { ...preview, setup: undefined, start: undefined, serve: undefined, verify: [], reports: [] };
}

;// CONCATENATED MODULE: ./src/action/fix.js



/** Repairs what the `fix` setting names, and posts the result. */
async function fix(step, prepared) {
    const { runFix } = await Promise.all(/* import() */[__webpack_require__.e(628), __webpack_require__.e(9970), __webpack_require__.e(5755), __webpack_require__.e(9282), __webpack_require__.e(4989), __webpack_require__.e(3422), __webpack_require__.e(8537)]).then(__webpack_require__.bind(__webpack_require__, 98537));
    return runFix(requestOf(step, prepared), step.event.comment);
}
/** The same for what a comment names, or the thread that it stands in. Undefined if the `command` input does not allow it. */
async function askedFix({ subject, push }, { github, event: { comment } }, prepared) {
    const { settings } = prepared;
    if (!settings.command.some((name) => name === 'auto' || name === 'fix'))
        return undefined;
    const threads = subject === undefined && comment ? await (0,publish_history/* loadThreads */.Is)(github, comment.pull, settings.name) : [];
    const id = subject ?? threads.find(({ opening }) => opening.id === comment?.openingId)?.findingId;
    if (id === undefined)
        throw new setup_error/* SetupError */.w3('This thread holds no finding. Usage: `/outrider fix ID [push]`');
    return { ...prepared, settings: { ...settings, command: ['fix'], fix: id, fixPush: settings.fixPush || push } };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/report/summary.js
var summary = __webpack_require__(49116);
// EXTERNAL MODULE: ./src/report/terminal.js
var terminal = __webpack_require__(37310);
// EXTERNAL MODULE: ./src/run/conclusion.js
var conclusion = __webpack_require__(23804);
// EXTERNAL MODULE: ./src/action/outputs.js
var outputs = __webpack_require__(61794);
;// CONCATENATED MODULE: ./src/action/present.js








/** Shows a result in the outputs, the log and the job summary, and gives the exit code. */
async function present(result, settings, log) {
    const { report, folder, published } = result;
    // First, so that the findings reach the log even if the disk has no room for the outputs.
    const code = await presentWithoutOutputs(result, settings, log);
    (0,outputs/* setOutputs */.n)({
        status: report.status,
        stop: report.stop,
        findings: report.status === 'failed' ? null : (published?.open ?? report.findings).length,
        'new-findings': published?.newFindings ?? 0,
        report: (0,external_node_path_.join)(folder, 'report.json'),
        sarif: (0,external_node_path_.join)(folder, 'report.sarif'),
        'artifact-url': published?.artifactUrl,
        cost: report.usage.costUsd,
    });
    return code;
}
async function presentWithoutOutputs(result, settings, log) {
    const { report, folder, published } = result;
    log.info(`\n${(0,terminal/* terminalResult */.M)(withoutDismissed(result))}\n\nReport: ${published?.artifactUrl ?? (0,external_node_path_.join)(folder, 'report.html')}`);
    for (const problem of published?.problems ?? [])
        log.warning(problem);
    for (const annotation of published?.annotations ?? [])
        log.annotate(annotation);
    await core/* summary */.z
        .addRaw(published?.summary ?? (0,summary/* runSummary */.K)(report), true)
        .write()
        .catch((error) => log.warning(`The job summary was not written: ${(0,setup_error/* messageOf */.bD)(error)}`));
    const { code, reason } = (0,conclusion/* conclude */.Ep)(result, settings);
    if (reason)
        log.fail(reason);
    return code;
}
/** The log must not call a problem what the summary has put away. */
function withoutDismissed({ report, published }) {
    const findings = report.findings.filter(({ id }) => !published?.dismissed?.includes(id));
    const hidden = report.findings.length - findings.length;
    const note = hidden > 0 ? [`${(0,base_text/* count */.U9)(hidden, 'dismissed finding is', 'dismissed findings are')} left out.`] : [];
    return { ...report, findings, notes: [...report.notes, ...note] };
}

;// CONCATENATED MODULE: ./src/action/show.js

/** Pictures what the `show` setting names, and uploads the pictures. */
async function show(step, prepared) {
    const { runShow } = await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(7127), __webpack_require__.e(7123), __webpack_require__.e(2884), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(606), __webpack_require__.e(9282), __webpack_require__.e(3958)]).then(__webpack_require__.bind(__webpack_require__, 43958));
    return runShow(requestOf(step, prepared));
}
/** The same for what a comment names. Undefined if the workflow's `command` input lets no comment visit the app. */
function askedShow(what, prepared) {
    const { settings } = prepared;
    const isAllowed = settings.command.some((name) => name === 'auto' || name === 'scout' || name === 'show');
    return isAllowed ? { ...prepared, settings: { ...settings, command: ['show'], show: what } } : undefined;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
;// CONCATENATED MODULE: ./src/action/step-number.js



/** Which of the job's steps with this `name` is running, from 1. Each closes only what it found itself. */
function stepNumber(job, name) {
    const { RUNNER_TEMP: folder, GITHUB_ACTION: step } = process.env;
    if (!folder || !step)
        return 1;
    const file = (0,external_node_path_.join)(folder, `outrider-steps-${(0,hash/* shortHash */.B)(job, name)}`);
    try {
        (0,external_node_fs_.appendFileSync)(file, `${step}\n`);
        return [...new Set((0,external_node_fs_.readFileSync)(file, 'utf8').split('\n'))].indexOf(step) + 1;
    }
    catch {
        return 1;
    }
}

;// CONCATENATED MODULE: ./src/action/examine.js








/** Of `max-minutes`, what is kept back for a `show` that follows a round. */
const SHOW_SHARE = 0.2;
/** Runs the step's commands, and gives the exit code. `show` is a run of its own, and leaves the outputs to a round. */
async function examine(step, prepared) {
    const { settings } = prepared;
    if (settings.command.includes('fix')) {
        if (settings.command.length > 1)
            throw new setup_error/* SetupError */.w3('"fix" cannot share a step. Give it one of its own, after the one that finds the problem.');
        return present(await fix(step, prepared), settings, step.log);
    }
    const command = settings.command.filter((name) => name !== 'show');
    if (command.length === 0)
        return present(await show(step, prepared), settings, step.log);
    const shows = settings.show !== undefined && !settings.shard && (settings.command.includes('show') || command.includes('auto'));
    const forShow = shows ? settings.maxMinutes * SHOW_SHARE : 0;
    const forRound = { ...settings, command, maxMinutes: settings.maxMinutes - forShow };
    const round = await (0,run/* run */.e)(requestOf(step, { ...prepared, settings: forRound }, stepNumber(step.event.job, settings.name)));
    const exitCode = await present(round, settings, step.log);
    if (!shows || step.signal.aborted)
        return exitCode;
    const left = { ...settings, ...capsAfter(round.report.usage, settings), maxMinutes: forShow };
    try {
        return Math.max(exitCode, await presentWithoutOutputs(await show(step, { ...prepared, settings: left }), settings, step.log));
    }
    catch (error) {
        // Passed on, it would replace the round's exit code and outputs with those of an idle step.
        if (!(error instanceof nothing_to_do/* NothingToDo */.i))
            throw error;
        step.log.info(`Nothing is shown: ${error.message}.`);
        return exitCode;
    }
}
function capsAfter(usage, { maxTurns, maxTokens, maxCost }) {
    return {
        maxTurns: Math.max(0, maxTurns - (usage.turns ?? 0)),
        maxTokens: Math.max(0, maxTokens - (usage.inputTokens ?? 0) - (usage.outputTokens ?? 0)),
        maxCost: Math.max(0, maxCost - (usage.costUsd ?? usage.leastCostUsd ?? 0)),
    };
}

// EXTERNAL MODULE: ./src/rounds/memory.js
var memory = __webpack_require__(44376);
// EXTERNAL MODULE: ./src/rounds/outbox.js
var outbox = __webpack_require__(85118);
// EXTERNAL MODULE: ./src/rounds/stored-ledger.js
var stored_ledger = __webpack_require__(39716);
// EXTERNAL MODULE: ./src/publish/pull-writer.js + 2 modules
var pull_writer = __webpack_require__(3035);
// EXTERNAL MODULE: ./src/publish/summary-view.js + 2 modules
var summary_view = __webpack_require__(22167);
;// CONCATENATED MODULE: ./src/publish/refresh.js







/**
 * Brings the summary and the threads in line with the commands on the pull request, and examines nothing.
 * Throws if the pull request cannot be read or the summary cannot be written.
 */
async function refreshSummary({ github, target, settings, log }) {
    const { pull } = target;
    const history = await (0,publish_history.loadHistory)(github, pull.number, settings.name);
    const { threads, paused } = history;
    const writer = (0,pull_writer/* pullWriter */.p)(github, pull, settings.name);
    function obeying(stored) {
        const entries = (0,memory/* recollect */._)({ ...history, ledger: stored });
        const updates = (0,outbox/* chooseUpdates */.QS)(entries, threads, () => false);
        return { ledger: { ...stored, pause: history.ledger.pause, entries: [...entries.values()] }, updates };
    }
    const { ledger, updates } = obeying(history.ledger);
    const dismissed = new Set(ledger.entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id));
    const closed = new Set();
    await writer
        .updateThreads(updates.filter(({ thread }) => dismissed.has(thread.findingId)), ({ thread }) => closed.add(thread.findingId))
        .catch((error) => log.warning(`A thread was not resolved: ${(0,failure/* explainFailure */.SP)(error, 'contents: write')}`));
    let summary = '';
    await writer.putSummary((current) => {
        // A round may have ended meanwhile.
        const newest = (0,outbox/* settle */.G9)(obeying((0,publish_history/* storedLedger */.f4)(current, settings.name) ?? history.ledger).ledger, closed);
        ({ summary } = (0,summary_view/* viewOf */.d)(newest, { target, settings, threads, draft: pull.draft, findings: [] }));
        const worthSaying = current.length + threads.length > 0 || paused;
        return worthSaying ? (0,stored_ledger/* withLedger */.CA)(summary, newest, settings.name) : undefined;
    });
    return { known: new Set(ledger.entries.map(({ id }) => id)), dismissed, paused, summary };
}

;// CONCATENATED MODULE: ./src/action/record-command.js







/** Shows a dismissal, a pause or its end in the summary. Gives what to tell the commenter if part of it had no effect. */
async function recordCommand({ github, log }, { command, openingId, place }, target, settings) {
    const { known } = await refreshSummary({ github, target, settings, log }).catch((error) => {
        if (target.pull.fork && place === 'thread' && (0,failure/* statusOf */.c2)(error) === 403) {
            throw new nothing_to_do/* NothingToDo */.i("this run cannot write to a fork's pull request, so the command counts from the next round");
        }
        const cause = (0,failure/* explainFailure */.SP)(error, 'pull-requests: write');
        throw new setup_error/* SetupError */.w3(`The summary was not updated: ${cause} The command still counts from the next round.`);
    });
    log.info(`The pull request's record now holds "${command.kind}".`);
    if (command.kind !== 'dismiss')
        return undefined;
    const { ids } = command;
    if (ids.length > 0 && ids.every((id) => known.has(id)))
        return undefined;
    // It may be the finding of a job with another name, which reads the same comment in its next round.
    const told = await (0,answer/* findingsTold */.s)(github, target.pull.number);
    if (ids.length === 0) {
        const isOurs = told.some(({ id }) => id === openingId);
        return isOurs ? undefined : 'This thread holds no finding. Usage: `/outrider dismiss ID [why]`';
    }
    const unknown = ids.filter((id) => !known.has(id) && !told.some(({ body }) => body.includes(id)));
    if (unknown.length === 0)
        return undefined;
    const rest = unknown.length < ids.length ? ' The rest are dismissed.' : '';
    return `No finding on this pull request has the id ${(0,base_text/* listSome */.XT)(unknown.map((id) => (0,markdown/* code */.aY)(id)))}.${rest}`;
}

;// CONCATENATED MODULE: ./src/action/comment-command.js















const COMMENTING = 'pull-requests: write';
/** Carries out a comment's command, if its author may give it. Gives the exit code. */
async function runCommentCommand(step, comment) {
    const { github, event, log, secrets } = step;
    const { command } = comment;
    const pull = await admit(step, comment);
    const warn = (what) => (error) => log.warning(`${what}: ${(0,failure/* explainFailure */.SP)(error, COMMENTING, pull.fork && comment.place === 'thread')}`);
    const react = (reaction) => github.react(comment, reaction).catch(warn('No reaction was added'));
    async function decline(markdown) {
        await react('confused');
        await (0,answer/* answerOnce */.U)(github, comment, secrets.redact(markdown)).catch(warn('No reply was posted'));
        log.info(markdown);
        (0,outputs/* setOutputs */.n)(outputs/* NO_ROUND */.b);
        return shell/* EXIT */.dc.passed;
    }
    async function runRound(round) {
        await react('eyes');
        const exitCode = await examine(step, round);
        if (!step.signal.aborted)
            await react(exitCode === shell/* EXIT */.dc.couldNotRun ? 'confused' : '+1');
        return exitCode;
    }
    async function answerWithPictures(asked) {
        await react('eyes');
        const result = await show(step, asked);
        const exitCode = await present(result, asked.settings, log);
        if (!result.published)
            return exitCode;
        await (0,answer/* answerOnce */.U)(github, comment, secrets.redact(result.published.summary)).catch(warn('No reply was posted'));
        await react(exitCode === shell/* EXIT */.dc.passed ? '+1' : 'confused');
        return exitCode;
    }
    if (command.kind === 'mistake')
        return decline(`${command.problem} Usage: ${(0,markdown/* code */.aY)(command.usage)}`);
    try {
        const prepared = await prepare(step, { ...event.target, pull });
        const limit = `The workflow's \`command\` input does not let ${(0,summary_parts/* signature */.vl)(prepared.settings.name)} run`;
        if (command.kind === 'show') {
            const asked = askedShow(command.what, prepared);
            return await (asked ? answerWithPictures(asked) : decline(`${limit} \`show\`.`));
        }
        if (command.kind === 'fix') {
            const asked = await askedFix(command, step, prepared);
            return await (asked ? runRound(asked) : decline(`${limit} \`fix\`.`));
        }
        if (command.kind === 'review' || command.kind === 'scout' || command.kind === 'retry') {
            const round = askedRound(command, prepared);
            return await (round ? runRound(round) : decline(`${limit} ${(0,markdown/* code */.aY)(command.kind)}.`));
        }
        const objection = await recordCommand(step, comment, { ...prepared.target, pull }, prepared.settings);
        if (objection)
            return await decline(objection);
        const round = command.kind === 'resume' ? await roundAfterPause(step, prepared) : undefined;
        if (round)
            return await runRound(round);
        await react('+1');
        (0,outputs/* setOutputs */.n)(outputs/* NO_ROUND */.b);
        return shell/* EXIT */.dc.passed;
    }
    catch (error) {
        // A comment's run is not among the pull request's checks, so nobody would see it fail.
        if (error instanceof setup_error/* SetupError */.w3 || error instanceof nothing_to_do/* NothingToDo */.i) {
            await decline(`Outrider could not do that: ${(0,markdown/* text */.Qq)((0,setup_error/* messageOf */.bD)(error), 600)}`);
        }
        else
            await react('confused');
        throw error;
    }
}
/** The pull request as it is now. Someone who may not give commands causes one read, and never a write. */
async function admit({ github }, { login, pull: number }) {
    const unreadable = (what) => (error) => {
        throw new setup_error/* SetupError */.w3(`${what} could not be read, so nothing was run: ${(0,failure/* explainFailure */.SP)(error, COMMENTING)}`);
    };
    if (!(await github.mayWrite(login).catch(unreadable("The commenter's permission")))) {
        throw new nothing_to_do/* NothingToDo */.i(`commands need write access, which ${login} does not have`);
    }
    const { open, ...pull } = await github.pullRequest(number).catch(unreadable('The pull request'));
    if (!open)
        throw new nothing_to_do/* NothingToDo */.i('the pull request is closed');
    return pull;
}

;// CONCATENATED MODULE: ./src/action/merge.js



/** Joins the shards of this workflow run, publishes the result, and gives the exit code. */
async function mergeShards(step, prepared) {
    const { settings } = prepared;
    if (settings.command.length > 1) {
        throw new setup_error/* SetupError */.w3('"merge" cannot share a step. Give it a job of its own that "needs" the shards.');
    }
    const { merge } = await __webpack_require__.e(/* import() */ 9949).then(__webpack_require__.bind(__webpack_require__, 69949));
    return present(await merge(requestOf(step, prepared)), settings, step.log);
}

;// CONCATENATED MODULE: ./src/action/step.js














/** Runs the step for an event that may need work, and gives the exit code. */
async function runStep(given) {
    const { event, inputs, log } = given;
    const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
    process.chdir(workspace);
    const step = { ...given, workspace, github: (0,github/* connect */.N)(event.target, inputs.githubToken ?? '', log) };
    (0,shard/* refuseUndividable */.a)(inputs);
    if (event.comment && (inputs.shard || inputs.command?.includes('merge'))) {
        throw new setup_error/* SetupError */.w3('Each job of a matrix would answer the comment. Give comments one job, without "shard" or "merge".');
    }
    if (event.comment)
        return runCommentCommand(step, event.comment);
    if (onlyPublishes(step)) {
        const result = await (0,publish_received/* publishReceived */.v)({ ...step, given: inputs, clock: clock/* systemClock */.m });
        return present(result, result.settings, log);
    }
    const prepared = await prepare(step, event.deploymentUrl === undefined ? event.target : await withDeployedPull(step));
    if (prepared.settings.command.includes('merge'))
        return mergeShards(step, prepared);
    if (event.upstream && prepared.settings.command.includes('auto') && !(0,app/* namesAnApp */.V)(prepared.settings)) {
        throw new nothing_to_do/* NothingToDo */.i('there is no report of a pull request to post, and no app to visit');
    }
    (0,stop_request/* obeyStopRequests */.c)(prepared.settings.out);
    return examine(step, prepared);
}
/** The config file has no say, because its app is the one that the pull request's own run has already visited. */
function onlyPublishes({ event, inputs }) {
    const settings = (0,resolve/* combineSettings */.Jp)(inputs);
    const { command } = settings;
    if (!command.includes('publish')) {
        return event.upstream?.event === 'pull_request' && command.includes('auto') && !(0,app/* namesAnApp */.V)(settings);
    }
    if (command.some((other) => other !== 'publish')) {
        throw new setup_error/* SetupError */.w3(`"publish" posts another job's report, and cannot share a step. Other commands post their own.`);
    }
    return true;
}
/** A deployment's event does not say which pull request it previews. */
async function withDeployedPull({ event: { target }, github, log }) {
    try {
        return { ...target, pull: await github.pullRequestFor(target.sha) };
    }
    catch (error) {
        log.warning(`The deployment's pull request was not found (${(0,setup_error/* messageOf */.bD)(error)}). The job needs "pull-requests: write".`);
        return target;
    }
}


/***/ }),

/***/ 78175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ answerOnce),
/* harmony export */   s: () => (/* binding */ findingsTold)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80231);
/* harmony import */ var _create_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6347);


/** Replies to a command where it was given. Reruns and other jobs find the reply, and add none. Tells whether it replied. */
async function answerOnce(github, comment, markdown) {
    const { id, pull, openingId } = comment;
    const marker = `<!-- outrider:answer ${id} -->`;
    const body = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(markdown, marker);
    async function isAnswered() {
        const said = openingId === undefined
            ? (await github.conversation(pull)).own.map((own) => own.body)
            : await github.ownRepliesTo(pull, openingId);
        return said.some((own) => own.trimEnd().endsWith(marker));
    }
    if (await isAnswered())
        return false;
    await (0,_create_once_js__WEBPACK_IMPORTED_MODULE_1__/* .createOnce */ .U)(() => (openingId === undefined ? github.createComment(pull, body) : github.reply(pull, openingId, body)), isAnswered);
    return true;
}
/** Everything that Outrider has told a pull request about its findings, under any `name`. */
async function findingsTold(github, pull) {
    const [comments, threads] = await Promise.all([github.conversation(pull), github.reviewThreads(pull)]);
    const told = [...comments.own, ...threads.own.map(({ opening }) => opening)];
    return told.filter(({ body }) => /^<!-- outrider:(?:summary|finding) /m.test(body));
}


/***/ })

};
