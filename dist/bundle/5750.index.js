export const id = 5750;
export const ids = [5750];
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

/***/ 84544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportCommand: () => (/* binding */ reportCommand)
/* harmony export */ });
/* harmony import */ var _base_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(261);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94412);
/* harmony import */ var _run_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97941);
/* harmony import */ var _run_stop_request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7687);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78985);
/* harmony import */ var _local_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60045);






/** Runs a command that produces a report, and gives the exit code. */
async function reportCommand(command, flags, shell) {
    const { log, secrets, signal } = shell;
    (0,_run_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .announceStop */ .Sh)(signal, log);
    const { settings, workspace } = await (0,_local_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .localSettings */ .f)({ ...flags, command: [command] }, secrets);
    (0,_run_stop_request_js__WEBPACK_IMPORTED_MODULE_3__/* .obeyStopRequests */ .c)(settings.out);
    const start = await runnerOf(command);
    const result = await start({ settings, workspace, notes: [], log, secrets, clock: _base_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m, signal });
    return (0,_ending_js__WEBPACK_IMPORTED_MODULE_4__/* .endWithReport */ .y)(result, settings, shell);
}
async function runnerOf(command) {
    if (command === 'show')
        return (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(7127), __webpack_require__.e(7123), __webpack_require__.e(2884), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(606), __webpack_require__.e(9282), __webpack_require__.e(3958), __webpack_require__.e(1670)]).then(__webpack_require__.bind(__webpack_require__, 43958))).runShow;
    return command === 'fix' ? (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(628), __webpack_require__.e(9970), __webpack_require__.e(5755), __webpack_require__.e(9282), __webpack_require__.e(4989), __webpack_require__.e(3422), __webpack_require__.e(8537), __webpack_require__.e(4084)]).then(__webpack_require__.bind(__webpack_require__, 98537))).runFix : _run_run_js__WEBPACK_IMPORTED_MODULE_1__/* .run */ .e;
}


/***/ }),

/***/ 65091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F5: () => (/* binding */ mayBeTransient),
/* harmony export */   No: () => (/* binding */ isBadAnchor),
/* harmony export */   SP: () => (/* binding */ explainFailure),
/* harmony export */   Sj: () => (/* binding */ isTooSoon),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);


/** The HTTP status of a failed request. Octokit gives 500 when no answer came. */
function statusOf(error) {
    return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : undefined;
}
/** After such a failure a read can be repeated, and a write may or may not have been stored. */
function mayBeTransient(error) {
    return (statusOf(error) ?? 0) >= 500;
}
/** GitHub's spam control refused a write. Nothing was stored, and the same write passes a little later. */
function isTooSoon(error) {
    // GraphQL says so with no status.
    return (statusOf(error) ?? 422) === 422 && /too quickly/i.test((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
}
/** GitHub refused the place of a comment, as opposed to its timing or a leftover draft review. */
function isBadAnchor(error) {
    return statusOf(error) === 422 && !/too quickly|pending review/i.test((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
}
/** A failure's cause and its fix. `permission` is what the request needs, such as `pull-requests: write`. */
function explainFailure(error, permission, fork = false) {
    const status = statusOf(error);
    const message = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/ - https:\/\/docs\.github\.com\S*/, ''));
    if (status === 429 || /rate limit/i.test(message))
        return "GitHub's rate limit was reached. Run the job again later.";
    if (status === 401)
        return 'GitHub did not accept `github-token`.';
    if (status === 403 && /security must be enabled|not enabled/i.test(message)) {
        return 'code scanning is not enabled for this repository. Enable it, or set `upload-sarif: false`.';
    }
    if (/one pending review/i.test(message)) {
        return 'the owner of `github-token` has an unfinished review on this pull request. Submit or discard it.';
    }
    if (/not accessible by/i.test(message)) {
        return fork
            ? `a pull request from a fork gets a read-only token, which lacks \`${permission}\`.`
            : `the token lacks \`${permission}\`. Add it to the job's \`permissions\`.`;
    }
    if (status === 403 || status === 404)
        return `GitHub answered ${status} (${message}). This needs \`${permission}\`.`;
    return status === undefined ? message : `the request failed with ${status} (${message}).`;
}


/***/ }),

/***/ 37310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ terminalResult)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33277);
/* harmony import */ var _cost_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92555);
/* harmony import */ var _fix_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59691);
/* harmony import */ var _lane_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(63644);
/* harmony import */ var _playtest_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90116);
/* harmony import */ var _review_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94706);
/* harmony import */ var _shown_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38581);
/* harmony import */ var _verify_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(87431);











const SHOWN_FINDINGS = 15;
const SHOWN_GAPS = 8;
const SHOWN_OUTPUT = 12;
/** The short result that ends a run in a terminal or a workflow's log. */
function terminalResult(report, folder) {
    if (report.fix)
        return (0,_fix_js__WEBPACK_IMPORTED_MODULE_5__/* .fixInTerminal */ .RH)(report.fix, folder);
    if (report.shown)
        return (0,_shown_js__WEBPACK_IMPORTED_MODULE_9__/* .shownInTerminal */ .pe)(report, report.shown);
    if (report.status === 'failed')
        return 'Nothing was examined.';
    const { coverage, sources } = report;
    const looks = report.findings.filter(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA);
    const existing = report.findings.filter(({ change }) => change === 'existing');
    const findings = report.findings.filter((finding) => finding.change !== 'existing' && !(0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .onlyInforms */ .LA)(finding));
    const lines = [
        headline({ ...report, findings }, existing.length > 0),
        ...findings.slice(0, SHOWN_FINDINGS).flatMap(describe),
    ];
    if (findings.length > SHOWN_FINDINGS)
        lines.push('', `  ...and ${findings.length - SHOWN_FINDINGS} more in the report.`);
    if (existing.length > 0)
        lines.push('', `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(existing.length, 'problem is', 'problems are')} ${report.verify ? 'known or ' : ''}on the base too, and in the report.`);
    if (looks.length > 0)
        lines.push('', 'Visual changes:', ...looks.map(({ title }) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`));
    if (coverage.gaps.length > 0) {
        lines.push('', 'Not examined:', ...coverage.gaps.slice(0, SHOWN_GAPS).map((gap) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(gap), 300)}`));
        if (coverage.gaps.length > SHOWN_GAPS)
            lines.push(`  ...and ${coverage.gaps.length - SHOWN_GAPS} more in the report.`);
    }
    if (report.verify)
        lines.push('', 'Lanes:', ...report.verify.lanes.map((lane) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_verify_words_js__WEBPACK_IMPORTED_MODULE_10__/* .laneInWords */ .vd)(lane))}`));
    if (report.lanes)
        lines.push('', ...(0,_lane_words_js__WEBPACK_IMPORTED_MODULE_6__/* .lanesInWords */ .Qp)(report.lanes).map((line, index) => (index > 0 ? `  - ${line}` : line)));
    if (report.playtest) {
        const told = (0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_7__/* .playtestLines */ .c_)(report.playtest).map((line) => `  - ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line), 300)}`);
        lines.push('', (0,_playtest_words_js__WEBPACK_IMPORTED_MODULE_7__/* .playtestHeadline */ .rs)(report.playtest), ...told);
    }
    if (report.review)
        lines.push(...describeReview(report.review, report.usage));
    if (report.notes.length > 0)
        lines.push('', ...report.notes);
    for (const { status, error } of sources)
        if (error && status !== 'failed' && !coverage.gaps.includes(error))
            lines.push('', error);
    return lines.join('\n');
}
function headline(report, hasExisting) {
    const { findings, coverage, status, run, shard, sources, verify } = report;
    if (findings.length === 0 && (0,_findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdleShard */ .Jw)({ shard, sources }))
        return 'This shard had nothing to do.';
    const pages = coverage.routes.filter(({ state }) => state !== 'skipped').length;
    const where = `${pages > 0 ? ` on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(pages, 'page')}` : ''}, in ${Math.max(1, Math.round(run.seconds))} s`;
    const areNew = findings.every(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'new');
    if (findings.length > 0)
        return `${status === 'partial' ? 'Partial run: ' : ''}${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, areNew ? 'new problem' : 'problem')} found${where}.`;
    if ((0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_3__/* .failedLanes */ .xn)(verify).length > 0)
        return `A lane failed${where}.`;
    return status === 'partial'
        ? `Partial run: nothing ${hasExisting ? 'new ' : ''}found in the part that was examined${where}.`
        : `No ${hasExisting ? 'new ' : ''}problems found${where}.`;
}
function describe(finding) {
    const { source, severity, title, message, rule, id, location, routes, proof, probe, log, evidence } = finding;
    const where = [
        location && `${location.path}:${location.line}`,
        routes.length > 0 && `on ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(routes, 2)}`,
        log && `${log.path}:${log.line}`,
    ];
    const isInDoubt = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpinion */ .Z_)(finding) || proof === 'flaky';
    return [
        '',
        `  ${severity.padEnd(6)}  ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(title), 160)}`,
        `          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where.filter(Boolean).join(' ')), 160)} (${rule}, ${isInDoubt ? `${proof}, ` : ''}${id})`,
        // A rule's title says it all; a model's needs its reasoning.
        ...((['review', 'verify'].includes(source) || (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelRule */ .ob)(rule)) && message !== title
            ? [`          ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(message), 600)}`]
            : []),
        ...(probe ? [`          Proved by: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(probe.command)}`] : []),
        // A lane's output is not shown while it runs, and where no test explains the failure, only the output does.
        ...(rule.startsWith('lane-failed/')
            ? (evidence?.split('\n').slice(-SHOWN_OUTPUT) ?? []).map((line) => `          | ${line}`)
            : []),
    ];
}
function describeReview(review, { turns, costUsd }) {
    const criteria = [
        ...review.criteria.map(({ verdict, text }) => `  ${_review_words_js__WEBPACK_IMPORTED_MODULE_8__/* .VERDICT_WORDS */ ._G[verdict]}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text), 200)}`),
        ...review.criteriaUnread.map((where) => `  Could not read: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(where)}`),
    ];
    const spent = `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(turns ?? 0, 'call')} to ${review.model}, ${(0,_cost_js__WEBPACK_IMPORTED_MODULE_4__/* .costInWords */ .M7)({ costUsd })}`;
    return [
        ...(criteria.length > 0 ? ['', 'Acceptance criteria:', ...criteria] : []),
        ...(review.units.length > 0 ? ['', `The diff, by risk: ${(0,_review_words_js__WEBPACK_IMPORTED_MODULE_8__/* .sharesInWords */ .P2)(review)} (${spent}).`] : []),
    ];
}


/***/ }),

/***/ 23804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   Mn: () => (/* binding */ couldNotRun),
/* harmony export */   dJ: () => (/* binding */ failuresOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_fix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15995);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33277);
/* harmony import */ var _report_verify_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87431);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97941);





/** Whether a source makes the run exit with 2: it examined nothing, or its app or its browser went away. */
function couldNotRun({ status, lost }) {
    return status === 'failed' || lost !== undefined;
}
/** The reasons of the sources that could not run. */
function failuresOf(sources) {
    const reasons = sources.filter(couldNotRun).map(({ source, error }) => error ?? `The ${source} examined nothing.`);
    return [...new Set(reasons)];
}
/** The exit code of a run, and the reason when it is not 0. */
function conclude({ failures, blocking, report }, { failOn }) {
    if (failures.length > 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.couldNotRun, reason: failures.join('\n') };
    if (report.fix) {
        return (0,_findings_fix_js__WEBPACK_IMPORTED_MODULE_1__/* .isMended */ .M)(report.fix) ? { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.passed } : { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.gateFailed, reason: 'No fix was verified.' };
    }
    const failed = (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .failedLanes */ .xn)(report.verify);
    if (failed.length > 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.gateFailed, reason: `The gate failed: ${(0,_report_verify_words_js__WEBPACK_IMPORTED_MODULE_3__/* .failedInWords */ .uW)(failed)}.` };
    if (blocking.length === 0)
        return { code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.passed };
    const ids = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(blocking.map(({ id }) => id), 5);
    const unknown = blocking.some(({ source, change }) => ['scout', 'playtest'].includes(source) && change === 'unknown');
    const baseline = unknown
        ? ' Findings that were not compared with the base count too, and may be older; a baseline would narrow it.'
        : '';
    return {
        code: _shell_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.gateFailed,
        reason: `The gate failed: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(blocking.length, 'open finding')} at or above ${failOn} (${ids}).${baseline}`,
    };
}


/***/ }),

/***/ 13477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lQ: () => (/* binding */ timesSince),
/* harmony export */   m4: () => (/* binding */ recordSpending),
/* harmony export */   zc: () => (/* binding */ journalIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _github_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65091);
/* harmony import */ var _journal_events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90756);
/* harmony import */ var _journal_journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38790);





function journalIn(folder, run, { log, clock, secrets }) {
    const onError = (error) => log.warning(`The journal cannot be written: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    return (0,_journal_journal_js__WEBPACK_IMPORTED_MODULE_3__/* .openJournal */ ._)({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder.path, _journal_events_js__WEBPACK_IMPORTED_MODULE_2__/* .JOURNAL_FILE */ .RD), run, clock, secrets, onError });
}
function timesSince(start, clock) {
    return { startedAt: new Date(start).toISOString(), seconds: Math.round((clock.now() - start) / 100) / 10 };
}
/** Tells the pull request's ledger what a run that is no round has cost. */
async function recordSpending(report, pull, { settings, signal, log }) {
    if (!pull)
        return;
    const { recordCancelledCost, recordCost } = await Promise.all(/* import() */[__webpack_require__.e(5014), __webpack_require__.e(6768), __webpack_require__.e(9762)]).then(__webpack_require__.bind(__webpack_require__, 86768));
    const spending = { github: pull.github, target: pull.target, settings, report };
    await (signal.aborted ? recordCancelledCost(spending, pull, log) : recordCost(spending, pull)).catch((error) => log.warning(`The cost was not recorded: ${(0,_github_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .explainFailure */ .SP)(error, 'pull-requests: write')}`));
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

/***/ 21775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ lookup)
/* harmony export */ });
/* unused harmony export mimes */
const mimes = {
  "3g2": "video/3gpp2",
  "3gp": "video/3gpp",
  "3gpp": "video/3gpp",
  "3mf": "model/3mf",
  "aac": "audio/aac",
  "ac": "application/pkix-attr-cert",
  "adp": "audio/adpcm",
  "adts": "audio/aac",
  "ai": "application/postscript",
  "aml": "application/automationml-aml+xml",
  "amlx": "application/automationml-amlx+zip",
  "amr": "audio/amr",
  "apng": "image/apng",
  "appcache": "text/cache-manifest",
  "appinstaller": "application/appinstaller",
  "appx": "application/appx",
  "appxbundle": "application/appxbundle",
  "asc": "application/pgp-keys",
  "atom": "application/atom+xml",
  "atomcat": "application/atomcat+xml",
  "atomdeleted": "application/atomdeleted+xml",
  "atomsvc": "application/atomsvc+xml",
  "au": "audio/basic",
  "avci": "image/avci",
  "avcs": "image/avcs",
  "avif": "image/avif",
  "aw": "application/applixware",
  "bdoc": "application/bdoc",
  "bin": "application/octet-stream",
  "bmp": "image/bmp",
  "bpk": "application/octet-stream",
  "btf": "image/prs.btif",
  "btif": "image/prs.btif",
  "buffer": "application/octet-stream",
  "ccxml": "application/ccxml+xml",
  "cdfx": "application/cdfx+xml",
  "cdmia": "application/cdmi-capability",
  "cdmic": "application/cdmi-container",
  "cdmid": "application/cdmi-domain",
  "cdmio": "application/cdmi-object",
  "cdmiq": "application/cdmi-queue",
  "cer": "application/pkix-cert",
  "cgm": "image/cgm",
  "cjs": "application/node",
  "class": "application/java-vm",
  "coffee": "text/coffeescript",
  "conf": "text/plain",
  "cpl": "application/cpl+xml",
  "cpt": "application/mac-compactpro",
  "crl": "application/pkix-crl",
  "css": "text/css",
  "csv": "text/csv",
  "cu": "application/cu-seeme",
  "cwl": "application/cwl",
  "cww": "application/prs.cww",
  "davmount": "application/davmount+xml",
  "dbk": "application/docbook+xml",
  "deb": "application/octet-stream",
  "def": "text/plain",
  "deploy": "application/octet-stream",
  "dib": "image/bmp",
  "disposition-notification": "message/disposition-notification",
  "dist": "application/octet-stream",
  "distz": "application/octet-stream",
  "dll": "application/octet-stream",
  "dmg": "application/octet-stream",
  "dms": "application/octet-stream",
  "doc": "application/msword",
  "dot": "application/msword",
  "dpx": "image/dpx",
  "drle": "image/dicom-rle",
  "dsc": "text/prs.lines.tag",
  "dssc": "application/dssc+der",
  "dtd": "application/xml-dtd",
  "dump": "application/octet-stream",
  "dwd": "application/atsc-dwd+xml",
  "ear": "application/java-archive",
  "ecma": "application/ecmascript",
  "elc": "application/octet-stream",
  "emf": "image/emf",
  "eml": "message/rfc822",
  "emma": "application/emma+xml",
  "emotionml": "application/emotionml+xml",
  "eps": "application/postscript",
  "epub": "application/epub+zip",
  "exe": "application/octet-stream",
  "exi": "application/exi",
  "exp": "application/express",
  "exr": "image/aces",
  "ez": "application/andrew-inset",
  "fdf": "application/fdf",
  "fdt": "application/fdt+xml",
  "fits": "image/fits",
  "g3": "image/g3fax",
  "gbr": "application/rpki-ghostbusters",
  "geojson": "application/geo+json",
  "gif": "image/gif",
  "glb": "model/gltf-binary",
  "gltf": "model/gltf+json",
  "gml": "application/gml+xml",
  "gpx": "application/gpx+xml",
  "gram": "application/srgs",
  "grxml": "application/srgs+xml",
  "gxf": "application/gxf",
  "gz": "application/gzip",
  "h261": "video/h261",
  "h263": "video/h263",
  "h264": "video/h264",
  "heic": "image/heic",
  "heics": "image/heic-sequence",
  "heif": "image/heif",
  "heifs": "image/heif-sequence",
  "hej2": "image/hej2k",
  "held": "application/atsc-held+xml",
  "hjson": "application/hjson",
  "hlp": "application/winhlp",
  "hqx": "application/mac-binhex40",
  "hsj2": "image/hsj2",
  "htm": "text/html",
  "html": "text/html",
  "ics": "text/calendar",
  "ief": "image/ief",
  "ifb": "text/calendar",
  "iges": "model/iges",
  "igs": "model/iges",
  "img": "application/octet-stream",
  "in": "text/plain",
  "ini": "text/plain",
  "ink": "application/inkml+xml",
  "inkml": "application/inkml+xml",
  "ipfix": "application/ipfix",
  "iso": "application/octet-stream",
  "its": "application/its+xml",
  "jade": "text/jade",
  "jar": "application/java-archive",
  "jhc": "image/jphc",
  "jls": "image/jls",
  "jp2": "image/jp2",
  "jpe": "image/jpeg",
  "jpeg": "image/jpeg",
  "jpf": "image/jpx",
  "jpg": "image/jpeg",
  "jpg2": "image/jp2",
  "jpgm": "image/jpm",
  "jpgv": "video/jpeg",
  "jph": "image/jph",
  "jpm": "image/jpm",
  "jpx": "image/jpx",
  "js": "text/javascript",
  "json": "application/json",
  "json5": "application/json5",
  "jsonld": "application/ld+json",
  "jsonml": "application/jsonml+json",
  "jsx": "text/jsx",
  "jt": "model/jt",
  "jxl": "image/jxl",
  "jxr": "image/jxr",
  "jxra": "image/jxra",
  "jxrs": "image/jxrs",
  "jxs": "image/jxs",
  "jxsc": "image/jxsc",
  "jxsi": "image/jxsi",
  "jxss": "image/jxss",
  "kar": "audio/midi",
  "ktx": "image/ktx",
  "ktx2": "image/ktx2",
  "less": "text/less",
  "lgr": "application/lgr+xml",
  "list": "text/plain",
  "litcoffee": "text/coffeescript",
  "log": "text/plain",
  "lostxml": "application/lost+xml",
  "lrf": "application/octet-stream",
  "m1v": "video/mpeg",
  "m21": "application/mp21",
  "m2a": "audio/mpeg",
  "m2t": "video/mp2t",
  "m2ts": "video/mp2t",
  "m2v": "video/mpeg",
  "m3a": "audio/mpeg",
  "m4a": "audio/mp4",
  "m4p": "application/mp4",
  "m4s": "video/iso.segment",
  "ma": "application/mathematica",
  "mads": "application/mads+xml",
  "maei": "application/mmt-aei+xml",
  "man": "text/troff",
  "manifest": "text/cache-manifest",
  "map": "application/json",
  "mar": "application/octet-stream",
  "markdown": "text/markdown",
  "mathml": "application/mathml+xml",
  "mb": "application/mathematica",
  "mbox": "application/mbox",
  "md": "text/markdown",
  "mdx": "text/mdx",
  "me": "text/troff",
  "mesh": "model/mesh",
  "meta4": "application/metalink4+xml",
  "metalink": "application/metalink+xml",
  "mets": "application/mets+xml",
  "mft": "application/rpki-manifest",
  "mid": "audio/midi",
  "midi": "audio/midi",
  "mime": "message/rfc822",
  "mj2": "video/mj2",
  "mjp2": "video/mj2",
  "mjs": "text/javascript",
  "mml": "text/mathml",
  "mods": "application/mods+xml",
  "mov": "video/quicktime",
  "mp2": "audio/mpeg",
  "mp21": "application/mp21",
  "mp2a": "audio/mpeg",
  "mp3": "audio/mpeg",
  "mp4": "video/mp4",
  "mp4a": "audio/mp4",
  "mp4s": "application/mp4",
  "mp4v": "video/mp4",
  "mpd": "application/dash+xml",
  "mpe": "video/mpeg",
  "mpeg": "video/mpeg",
  "mpf": "application/media-policy-dataset+xml",
  "mpg": "video/mpeg",
  "mpg4": "video/mp4",
  "mpga": "audio/mpeg",
  "mpp": "application/dash-patch+xml",
  "mrc": "application/marc",
  "mrcx": "application/marcxml+xml",
  "ms": "text/troff",
  "mscml": "application/mediaservercontrol+xml",
  "msh": "model/mesh",
  "msi": "application/octet-stream",
  "msix": "application/msix",
  "msixbundle": "application/msixbundle",
  "msm": "application/octet-stream",
  "msp": "application/octet-stream",
  "mtl": "model/mtl",
  "mts": "video/mp2t",
  "musd": "application/mmt-usd+xml",
  "mxf": "application/mxf",
  "mxmf": "audio/mobile-xmf",
  "mxml": "application/xv+xml",
  "n3": "text/n3",
  "nb": "application/mathematica",
  "nq": "application/n-quads",
  "nt": "application/n-triples",
  "obj": "model/obj",
  "oda": "application/oda",
  "oga": "audio/ogg",
  "ogg": "audio/ogg",
  "ogv": "video/ogg",
  "ogx": "application/ogg",
  "omdoc": "application/omdoc+xml",
  "onepkg": "application/onenote",
  "onetmp": "application/onenote",
  "onetoc": "application/onenote",
  "onetoc2": "application/onenote",
  "opf": "application/oebps-package+xml",
  "opus": "audio/ogg",
  "otf": "font/otf",
  "owl": "application/rdf+xml",
  "oxps": "application/oxps",
  "p10": "application/pkcs10",
  "p7c": "application/pkcs7-mime",
  "p7m": "application/pkcs7-mime",
  "p7s": "application/pkcs7-signature",
  "p8": "application/pkcs8",
  "pdf": "application/pdf",
  "pfr": "application/font-tdpfr",
  "pgp": "application/pgp-encrypted",
  "pkg": "application/octet-stream",
  "pki": "application/pkixcmp",
  "pkipath": "application/pkix-pkipath",
  "pls": "application/pls+xml",
  "png": "image/png",
  "prc": "model/prc",
  "prf": "application/pics-rules",
  "provx": "application/provenance+xml",
  "ps": "application/postscript",
  "pskcxml": "application/pskc+xml",
  "pti": "image/prs.pti",
  "qt": "video/quicktime",
  "raml": "application/raml+yaml",
  "rapd": "application/route-apd+xml",
  "rdf": "application/rdf+xml",
  "relo": "application/p2p-overlay+xml",
  "rif": "application/reginfo+xml",
  "rl": "application/resource-lists+xml",
  "rld": "application/resource-lists-diff+xml",
  "rmi": "audio/midi",
  "rnc": "application/relax-ng-compact-syntax",
  "rng": "application/xml",
  "roa": "application/rpki-roa",
  "roff": "text/troff",
  "rq": "application/sparql-query",
  "rs": "application/rls-services+xml",
  "rsat": "application/atsc-rsat+xml",
  "rsd": "application/rsd+xml",
  "rsheet": "application/urc-ressheet+xml",
  "rss": "application/rss+xml",
  "rtf": "text/rtf",
  "rtx": "text/richtext",
  "rusd": "application/route-usd+xml",
  "s3m": "audio/s3m",
  "sbml": "application/sbml+xml",
  "scq": "application/scvp-cv-request",
  "scs": "application/scvp-cv-response",
  "sdp": "application/sdp",
  "senmlx": "application/senml+xml",
  "sensmlx": "application/sensml+xml",
  "ser": "application/java-serialized-object",
  "setpay": "application/set-payment-initiation",
  "setreg": "application/set-registration-initiation",
  "sgi": "image/sgi",
  "sgm": "text/sgml",
  "sgml": "text/sgml",
  "shex": "text/shex",
  "shf": "application/shf+xml",
  "shtml": "text/html",
  "sieve": "application/sieve",
  "sig": "application/pgp-signature",
  "sil": "audio/silk",
  "silo": "model/mesh",
  "siv": "application/sieve",
  "slim": "text/slim",
  "slm": "text/slim",
  "sls": "application/route-s-tsid+xml",
  "smi": "application/smil+xml",
  "smil": "application/smil+xml",
  "snd": "audio/basic",
  "so": "application/octet-stream",
  "spdx": "text/spdx",
  "spp": "application/scvp-vp-response",
  "spq": "application/scvp-vp-request",
  "spx": "audio/ogg",
  "sql": "application/sql",
  "sru": "application/sru+xml",
  "srx": "application/sparql-results+xml",
  "ssdl": "application/ssdl+xml",
  "ssml": "application/ssml+xml",
  "stk": "application/hyperstudio",
  "stl": "model/stl",
  "stpx": "model/step+xml",
  "stpxz": "model/step-xml+zip",
  "stpz": "model/step+zip",
  "styl": "text/stylus",
  "stylus": "text/stylus",
  "svg": "image/svg+xml",
  "svgz": "image/svg+xml",
  "swidtag": "application/swid+xml",
  "t": "text/troff",
  "t38": "image/t38",
  "td": "application/urc-targetdesc+xml",
  "tei": "application/tei+xml",
  "teicorpus": "application/tei+xml",
  "text": "text/plain",
  "tfi": "application/thraud+xml",
  "tfx": "image/tiff-fx",
  "tif": "image/tiff",
  "tiff": "image/tiff",
  "toml": "application/toml",
  "tr": "text/troff",
  "trig": "application/trig",
  "ts": "video/mp2t",
  "tsd": "application/timestamped-data",
  "tsv": "text/tab-separated-values",
  "ttc": "font/collection",
  "ttf": "font/ttf",
  "ttl": "text/turtle",
  "ttml": "application/ttml+xml",
  "txt": "text/plain",
  "u3d": "model/u3d",
  "u8dsn": "message/global-delivery-status",
  "u8hdr": "message/global-headers",
  "u8mdn": "message/global-disposition-notification",
  "u8msg": "message/global",
  "ubj": "application/ubjson",
  "uri": "text/uri-list",
  "uris": "text/uri-list",
  "urls": "text/uri-list",
  "vcard": "text/vcard",
  "vrml": "model/vrml",
  "vtt": "text/vtt",
  "vxml": "application/voicexml+xml",
  "war": "application/java-archive",
  "wasm": "application/wasm",
  "wav": "audio/wav",
  "weba": "audio/webm",
  "webm": "video/webm",
  "webmanifest": "application/manifest+json",
  "webp": "image/webp",
  "wgsl": "text/wgsl",
  "wgt": "application/widget",
  "wif": "application/watcherinfo+xml",
  "wmf": "image/wmf",
  "woff": "font/woff",
  "woff2": "font/woff2",
  "wrl": "model/vrml",
  "wsdl": "application/wsdl+xml",
  "wspolicy": "application/wspolicy+xml",
  "x3d": "model/x3d+xml",
  "x3db": "model/x3d+fastinfoset",
  "x3dbz": "model/x3d+binary",
  "x3dv": "model/x3d-vrml",
  "x3dvz": "model/x3d+vrml",
  "x3dz": "model/x3d+xml",
  "xaml": "application/xaml+xml",
  "xav": "application/xcap-att+xml",
  "xca": "application/xcap-caps+xml",
  "xcs": "application/calendar+xml",
  "xdf": "application/xcap-diff+xml",
  "xdssc": "application/dssc+xml",
  "xel": "application/xcap-el+xml",
  "xenc": "application/xenc+xml",
  "xer": "application/patch-ops-error+xml",
  "xfdf": "application/xfdf",
  "xht": "application/xhtml+xml",
  "xhtml": "application/xhtml+xml",
  "xhvml": "application/xv+xml",
  "xlf": "application/xliff+xml",
  "xm": "audio/xm",
  "xml": "text/xml",
  "xns": "application/xcap-ns+xml",
  "xop": "application/xop+xml",
  "xpl": "application/xproc+xml",
  "xsd": "application/xml",
  "xsf": "application/prs.xsf+xml",
  "xsl": "application/xml",
  "xslt": "application/xml",
  "xspf": "application/xspf+xml",
  "xvm": "application/xv+xml",
  "xvml": "application/xv+xml",
  "yaml": "text/yaml",
  "yang": "application/yang",
  "yin": "application/yin+xml",
  "yml": "text/yaml",
  "zip": "application/zip"
};

function lookup(extn) {
	let tmp = ('' + extn).trim().toLowerCase();
	let idx = tmp.lastIndexOf('.');
	return mimes[!~idx ? tmp : tmp.substring(++idx)];
}




/***/ }),

/***/ 73477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
