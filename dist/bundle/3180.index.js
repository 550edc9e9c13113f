export const id = 3180;
export const ids = [3180,9762,7381];
export const modules = {

/***/ 78985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ endWith),
/* harmony export */   y: () => (/* binding */ endWithReport)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37310);
/* harmony import */ var _run_conclusion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23804);



/** Prints what a run found and where its page is, and gives the exit code. */
function endWithReport(result, settings, terminal) {
    const { report, folder } = result;
    terminal.print(`\n${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalResult */ .M)(report, folder)}\n\nReport: ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'report.html')}`);
    return endWith((0,_run_conclusion_js__WEBPACK_IMPORTED_MODULE_2__/* .conclude */ .Ep)(result, settings), terminal);
}
function endWith({ code, reason }, { fail }) {
    if (reason)
        fail(reason);
    return code;
}


/***/ }),

/***/ 60045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ localSettings)
/* harmony export */ });
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _run_local_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82483);
/* harmony import */ var _settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6397);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96351);
/* harmony import */ var _settings_secret_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62974);
/* harmony import */ var _settings_shard_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14675);






/** Joins the flags with the repository's config file and the environment, and declares their secrets. */
async function localSettings(flags, secrets) {
    (0,_settings_shard_js__WEBPACK_IMPORTED_MODULE_4__/* .refuseUndividable */ .a)(flags);
    const workspace = (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryRoot */ .Hn)(process.cwd())) ?? process.cwd();
    const file = await (0,_run_local_config_js__WEBPACK_IMPORTED_MODULE_1__/* .readLocalConfig */ .K9)(workspace, flags.config);
    const settings = (0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .withCredentials */ .tE)((0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .combineSettings */ .Jp)(file ?? {}, flags), process.env);
    for (const secret of (0,_settings_secret_values_js__WEBPACK_IMPORTED_MODULE_5__/* .secretValues */ .V)(settings, process.env))
        secrets.add(secret);
    return { settings, workspace };
}


/***/ }),

/***/ 36020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mergeCommand: () => (/* binding */ mergeCommand)
/* harmony export */ });
/* harmony import */ var _base_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(261);
/* harmony import */ var _run_merge_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69949);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78985);
/* harmony import */ var _local_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60045);




/** Joins the shards' output folders, and gives the exit code. */
async function mergeCommand({ flags, paths: folders }, shell) {
    const { log, secrets, signal } = shell;
    const { settings, workspace } = await (0,_local_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .localSettings */ .f)({ ...flags, command: ['merge'] }, secrets);
    const result = await (0,_run_merge_merge_js__WEBPACK_IMPORTED_MODULE_1__.merge)({ settings, workspace, notes: [], log, secrets, clock: _base_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m, signal }, folders);
    return (0,_ending_js__WEBPACK_IMPORTED_MODULE_2__/* .endWithReport */ .y)(result, settings, shell);
}


/***/ }),

/***/ 81107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ saveText),
/* harmony export */   me: () => (/* binding */ lookUpText),
/* harmony export */   s2: () => (/* binding */ restoreText)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);




/** The client would retry a failing service for minutes. */
const PATIENCE_MS = 15_000;
/** Keeps a text in the Actions cache, if the cache will have it. */
async function saveText(key, text, access) {
    await withCache(access, async (client) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(access.file, text, { flag: 'wx' });
        await client.saveCache([access.file], key);
    });
}
/** The newest text under the first of these key prefixes that has one. */
async function restoreText(prefixes, access) {
    return (await lookUpText(prefixes, access))?.text;
}
/** The same, but tells a miss, which has no `text`, from a cache that did not answer, which gives undefined. */
function lookUpText(prefixes, access) {
    return withCache(access, async (client, printed) => {
        const found = await client.restoreCache([access.file], prefixes[0], prefixes);
        if (found)
            return { text: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(access.file, 'utf8') };
        // The client gives the same answer when it may not read, and reports a failure only by printing it.
        if (/^(?:none|write-only)$/i.test(process.env.ACTIONS_CACHE_MODE?.trim() ?? ''))
            return undefined;
        return printed.some((line) => /^::(?:warning|error)\b/.test(line)) ? undefined : {};
    });
}
async function withCache({ file, log, signal, patienceMs = PATIENCE_MS }, use) {
    const { ACTIONS_RUNTIME_TOKEN, ACTIONS_CACHE_SERVICE_V2, ACTIONS_CACHE_URL } = process.env;
    if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_CACHE_SERVICE_V2 || ACTIONS_CACHE_URL) || patienceMs <= 0)
        return undefined;
    const printed = [];
    const tidy = () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true }).catch(() => { });
    const work = async () => {
        const client = await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(2600), __webpack_require__.e(2322), __webpack_require__.e(3966), __webpack_require__.e(3256)]).then(__webpack_require__.bind(__webpack_require__, 83256));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true });
        // An answer that comes too late still writes its file.
        return divertingOutput(printed, () => use(client, printed)).finally(tidy);
    };
    try {
        return await Promise.race([(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(patienceMs, undefined, { signal, ref: false }), work()]);
    }
    catch (error) {
        printed.push((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        return undefined;
    }
    finally {
        // Signed addresses stand in its debug lines, and in its requests to mask them.
        for (const line of printed)
            if (!/^::(?:debug|add-mask)::/.test(line))
                log.debug(`Cache: ${line.trim()}`);
        await tidy();
    }
}
let diverted;
/**
 * The client has no quiet mode, and turns each refusal into an annotation. What others print meanwhile passes.
 * The diversion stays in place, because a call that was given up on goes on printing, and may outlast a later one.
 */
function divertingOutput(printed, work) {
    if (!diverted) {
        diverted = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
        const { stdout } = process;
        const write = stdout.write.bind(stdout);
        stdout.write = (chunk, ...rest) => Boolean(diverted?.getStore()?.push(String(chunk)) ?? Reflect.apply(write, stdout, [chunk, ...rest]));
    }
    return diverted.run(printed, work);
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

/***/ 59762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand)
/* harmony export */ });
const PREFIX = '/outrider';
const ALL_COMMANDS = `${PREFIX} review [full] | scout [focus] | show WHAT | fix ID [push] | dismiss ID [why] | retry | pause | resume`;
const FINDING_ID = /^[0-9a-f]{8}$/;
const OWN_MARKER = /^<!-- outrider:/m;
const FENCE = /^ {0,3}(`{3,}|~{3,})(.*)$/s;
/** Undefined for an ordinary comment. A command starts a line, outside quotes, code and HTML comments. */
function parseCommand(body, place = 'conversation') {
    // With a person's token, Outrider's own comments are a writer's, and they quote other people's text.
    if (OWN_MARKER.test(body))
        return undefined;
    const commands = spokenLines(body)
        .map((line) => line.trim().split(/\s+/))
        .filter(([first]) => first?.toLowerCase() === PREFIX)
        .map(([, verb = '', ...words]) => parseWords(verb.toLowerCase(), words, place));
    if (commands.length <= 1)
        return commands[0];
    const dismissals = commands.filter((command) => command.kind === 'dismiss');
    if (dismissals.length === commands.length && dismissals.every(({ ids }) => ids.length > 0)) {
        return { kind: 'dismiss', ids: [...new Set(dismissals.flatMap(({ ids }) => ids))], why: dismissals[0]?.why };
    }
    return commands.find(({ kind }) => kind === 'mistake') ?? mistake('Write one command in each comment.');
}
function parseWords(verb, words, place) {
    switch (verb) {
        case 'review': {
            const rest = words.join(' ').toLowerCase();
            if (rest === '' || rest === 'full')
                return { kind: 'review', full: rest === 'full' };
            return mistake('Only `full` can follow `review`.', `${PREFIX} review [full]`);
        }
        case 'scout':
            return { kind: 'scout', focus: words.join(' ') || undefined };
        case 'dismiss':
            return parseDismissal(words, place);
        case 'retry':
        case 'pause':
        case 'resume':
            return { kind: verb };
        case 'show':
            if (words.length > 0)
                return { kind: 'show', what: words.join(' ') };
            return mistake('`show` needs words such as `the checkout button`, a selector or a route.', `${PREFIX} show WHAT`);
        case 'fix':
            return parseFix(words, place);
        case '':
        case 'help':
            return mistake('Outrider takes one of these commands.');
        default:
            return mistake('Outrider has no such command.');
    }
}
function parseFix(words, place) {
    const push = words.at(-1)?.toLowerCase() === 'push';
    const subject = (push ? words.slice(0, -1) : words).join(' ').replace(/^[`#]+|(?<![`.])[`.]+$/g, '');
    if (subject === '' ? place === 'thread' : /^\w[\w.: -]{0,39}$/.test(subject))
        return { kind: 'fix', subject: subject || undefined, push };
    return mistake("`fix` needs a finding's id, or a lane's name.", `${PREFIX} fix ID [push]`);
}
function parseDismissal(words, place) {
    const ids = new Set();
    let used = 0;
    for (const word of words) {
        const parts = word
            .toLowerCase()
            .split(/[,`#:;.]/)
            .filter(Boolean);
        if (!parts.every((part) => FINDING_ID.test(part)))
            break;
        for (const part of parts)
            ids.add(part);
        used++;
    }
    if (ids.size === 0 && place === 'conversation') {
        return mistake("`dismiss` needs a finding's id: the 8 characters shown with it.", `${PREFIX} dismiss ID [why]`);
    }
    return { kind: 'dismiss', ids: [...ids], why: words.slice(used).join(' ') || undefined };
}
function mistake(problem, usage = ALL_COMMANDS) {
    return { kind: 'mistake', problem, usage };
}
/** Leaves out code blocks and HTML comments. A quoted line stays, but starts with `>` and so is no command. */
function spokenLines(body) {
    const spoken = [];
    let fence;
    let hidden = false;
    for (const line of body.split(/\r\n?|\n/)) {
        const [, marks, info = ''] = FENCE.exec(line) ?? [];
        if (fence) {
            if (marks?.startsWith(fence) && info.trim() === '')
                fence = undefined;
        }
        else if (hidden || line.trimStart().startsWith('<!--')) {
            hidden = !line.includes('-->');
        }
        else if (marks && !info.includes('`')) {
            fence = marks;
        }
        else if (!/^(?: {4}| {0,3}\t)/.test(line)) {
            spoken.push(line);
        }
    }
    return spoken;
}


/***/ }),

/***/ 49467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ FIRST_ROUND)
/* harmony export */ });
const FIRST_ROUND = {
    entries: [],
    marks: () => new Set(),
    commentOn: () => undefined,
    stepsOf: () => undefined,
    probeOf: () => undefined,
    head: '',
    spentUsd: 0,
    paused: false,
};


/***/ }),

/***/ 52520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ cacheAccess)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** Through a file of this name in the output folder. Its path is relative where it can be, since workspaces differ. */
function cacheAccess({ settings, log, signal }, name) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(settings.out, name);
    const fromHere = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)('.', path);
    return { file: fromHere.startsWith('..') ? path : fromHere, log, signal };
}


/***/ }),

/***/ 71079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ planOrIdle),
/* harmony export */   BJ: () => (/* binding */ withIdleScout),
/* harmony export */   Pm: () => (/* binding */ isShardNote),
/* harmony export */   oq: () => (/* binding */ shardRecord),
/* harmony export */   tC: () => (/* binding */ shareOf)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _findings_shard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21028);
/* harmony import */ var _playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6179);
/* harmony import */ var _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71318);




/** A shard reports even when the run has no work, or the merge could not tell it from one that crashed. */
function planOrIdle({ shard }, makePlan) {
    try {
        return makePlan();
    }
    catch (error) {
        if (!shard || !(error instanceof _nothing_to_do_js__WEBPACK_IMPORTED_MODULE_3__/* .NothingToDo */ .i))
            throw error;
        return { scout: false, lanes: undefined, review: undefined, sarif: false, needless: error.message, notes: [] };
    }
}
/**
 * The plan and the settings, narrowed to this shard's personas, verify lanes and imports.
 * Routes and review units are known only later, so the scout and the review divide their own.
 */
function shareOf(whole, settings) {
    const { shard } = settings;
    if (!shard)
        return { plan: whole, settings };
    if (whole.needless)
        return { plan: { ...whole, notes: [`Nothing to do: ${whole.needless}.`] }, settings };
    const personas = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .dealt */ .h6)(shard, (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d)(settings));
    const verify = lanesOf(shard, settings.verify);
    const reports = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard) ? settings.reports : [];
    const plan = {
        ...whole,
        ...(personas.length === 0 && { playtest: undefined, players: undefined }),
        sarif: whole.sarif && (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard),
        verify: whole.verify && verify.length + reports.length > 0,
        spenders: spendersOf(whole, shard, settings),
    };
    const hasWork = plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify;
    return {
        plan: { ...plan, notes: [...plan.notes, hasWork ? shardNote(shard) : emptyNote(shard)] },
        settings: { ...settings, personas, verify, reports },
    };
}
/** Shards cannot tell each other what they spend, so all that may have work for a model get an equal part. */
function spendersOf({ review, lanes, players }, { count }, settings) {
    if (lanes || (review && players))
        return count;
    return review ? 'review' : Math.min(count, (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d)(settings).length);
}
/** The `first` lanes build what the others need, so they go wherever another lane goes. */
function lanesOf(shard, lanes) {
    const others = lanes.filter(({ first }) => !first);
    if (others.length === 0)
        return (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .isLead */ .jU)(shard) ? [...lanes] : [];
    const own = (0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .dealt */ .h6)(shard, others);
    return own.length > 0 ? lanes.filter((lane) => lane.first || own.includes(lane)) : [];
}
function shardNote(shard) {
    return `This is shard ${(0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(shard)}. \`merge\` joins the shards, publishes and applies \`fail-on\`.`;
}
function emptyNote(shard) {
    return `Shard ${(0,_findings_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .Az)(shard)} has nothing to do: the other shards have all of the work.`;
}
/** A note that a shard made about itself, which the merged report has no use for. */
function isShardNote(note, shard) {
    return note === shardNote(shard) || note === emptyNote(shard);
}
/** Every shard's scout loads the pages, so only its result shows that it had none of its own. */
function withIdleScout({ shard }, results) {
    const isIdle = ({ source, status, findings, coverage }) => source === 'scout' &&
        status === 'complete' &&
        findings.length === 0 &&
        coverage.routes.every(({ state }) => state === 'skipped') &&
        coverage.examined.every(({ gone }) => !gone?.length);
    return results.map((result) => (shard && isIdle(result) ? { ...result, idle: true } : result));
}
/** Takes the plan and the settings of the whole run. */
function shardRecord(whole, settings, workflow, blind) {
    return (settings.shard && {
        ...settings.shard,
        attempt: Number(workflow?.target.runAttempt) || 1,
        blind: blind || undefined,
        plan: planRecord(whole, settings),
        needless: whole.needless,
    });
}
function planRecord({ scout, lanes, playtest, review, sarif, verify }, settings) {
    return {
        commands: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...[scout, lanes, playtest, review, sarif, verify].map((part) => (part ? 1 : 0))),
        lanes: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...(verify ? settings.verify.map(({ name, first }) => (first ? `${name} first` : name)) : [])),
        personas: (0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(...(playtest ? (0,_playtest_personas_js__WEBPACK_IMPORTED_MODULE_2__/* .castOf */ .d)(settings).map(({ name }) => name) : [])),
    };
}


/***/ }),

/***/ 27168:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ findStartingPoint),
/* harmony export */   Z: () => (/* binding */ holdsHead)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30642);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65091);
/* harmony import */ var _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49467);




/** Events whose default checkout is the pull request as the event saw it. */
const CHECKS_OUT_THE_PULL = ['pull_request', 'deployment_status'];
async function findStartingPoint({ workflow, workspace, settings, log, signal, }) {
    const commit = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headCommit */ .Qo)(workspace);
    if (!workflow?.target.pull)
        return { commit, earlier: _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__/* .FIRST_ROUND */ .u };
    const { github, target } = workflow;
    const { headSha, number } = workflow.target.pull;
    const checkedOut = CHECKS_OUT_THE_PULL.includes(target.eventName) || (await holdsHead(workspace, headSha));
    // The sources can do without either, and publishing says what the absence costs.
    const cancelled = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(signal, 'abort').then(() => undefined);
    const ifPossible = (what, reading) => Promise.race([reading, cancelled]).catch((error) => {
        log.warning(`The pull request's ${what} could not be read: ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .explainFailure */ .SP)(error, 'pull-requests: write')}`);
        return undefined;
    });
    const { loadPullDiff } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(9788)]).then(__webpack_require__.bind(__webpack_require__, 49788));
    const { earlierOf, loadHistory } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(5811)]).then(__webpack_require__.bind(__webpack_require__, 25014));
    const [diff, history] = await Promise.all([
        ifPossible('diff', loadPullDiff(github, target, checkedOut ? workspace : undefined)),
        ifPossible('earlier rounds', loadHistory(github, number, settings.name)),
    ]);
    return {
        commit: checkedOut ? commit : headSha,
        pull: { ...workflow.target.pull, github, target, checkedOut },
        diff,
        earlier: history ? earlierOf(history) : _rounds_earlier_js__WEBPACK_IMPORTED_MODULE_3__/* .FIRST_ROUND */ .u,
        blind: !history,
    };
}
/** Whether the workspace is at this commit, or at a merge of it. */
async function holdsHead(workspace, head) {
    return (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headCommit */ .Qo)(workspace)) === head || (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOfHead */ .$1)(workspace)).includes(head);
}


/***/ }),

/***/ 62974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ secretValues)
/* harmony export */ });
const PUBLIC_HEADER = /^(?:accept(?:-\w+)?|user-agent|origin|referer|host|cache-control|content-type|dnt)$/i;
const CREDENTIAL_NAME = /auth|token|secret|key|cookie|pass|session|credential|signature|bypass/i;
const SECRET_VARIABLE = /(?:TOKEN|SECRET|PASSWORD|PASSWD|(?:API|SECRET|PRIVATE|ACCESS)[-_]?KEY)$/i;
/** Values to keep out of everything written, from the settings and from variables that are named like secrets. */
function secretValues(settings, env) {
    const fromHeaders = Object.entries(settings.headers ?? {})
        .filter(([name, value]) => CREDENTIAL_NAME.test(name) || (!PUBLIC_HEADER.test(name) && !isPlainWord(value)))
        .flatMap(([, value]) => [value, ...credentialsWithin(value)]);
    const fromEnvironment = Object.entries(env)
        .filter(([name, value = '']) => SECRET_VARIABLE.test(name) && !isPlainWord(value))
        .map(([, value]) => value);
    const fromAddresses = [settings.url, settings.baselineUrl, settings.loginUrl, ...(settings.routes ?? [])]
        .flatMap((address = '') => [...new URLSearchParams(/\?([^#]*)/.exec(address)?.[1])])
        .filter(([name, value]) => CREDENTIAL_NAME.test(name) && !isPlainWord(value))
        .map(([, value]) => value);
    const forSignIn = [settings, ...(settings.roles ?? [])].flatMap(({ password, totpSecret }) => [password, totpSecret]);
    return [
        settings.githubToken,
        settings.apiKey,
        ...forSignIn,
        ...fromHeaders,
        ...fromAddresses,
        ...fromEnvironment,
    ].filter((value) => Boolean(value));
}
/** Masking "preview" or "postgres" would garble routes and messages, and protect nothing. */
function isPlainWord(value) {
    return /^(?:[a-z]{0,11}|.{0,5})$/i.test(value);
}
/** The token of `Bearer TOKEN`, and the values of `a=1; b=2`. */
function credentialsWithin(value) {
    return value
        .split(/;\s*/)
        .map((part) => part.replace(/^[\w.-]+(?: +|=(?=[^=]))/, ''))
        .filter((part) => !isPlainWord(part));
}


/***/ }),

/***/ 83242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diffArrays)
/* harmony export */ });
/* unused harmony export arrayDiff */
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94027);

class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map

/***/ })

};
