export const id = 4484;
export const ids = [4484,9762,7381];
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

/***/ 16075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   publishCommand: () => (/* binding */ publishCommand)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _base_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(261);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(57205);
/* harmony import */ var _github_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71764);
/* harmony import */ var _github_github_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7445);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37310);
/* harmony import */ var _run_conclusion_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23804);
/* harmony import */ var _run_nothing_to_do_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71318);
/* harmony import */ var _run_publish_received_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81725);
/* harmony import */ var _settings_credentials_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6397);
/* harmony import */ var _settings_secret_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62974);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78985);












/** Posts the report in a folder from a workflow's `run:` step, and gives the exit code. */
async function publishCommand(folder, flags, shell) {
    const { log, print, secrets, signal } = shell;
    const { env } = process;
    for (const secret of (0,_settings_secret_values_js__WEBPACK_IMPORTED_MODULE_9__/* .secretValues */ .V)(flags, env))
        secrets.add(secret);
    const event = (0,_github_event_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvent */ .j)(env);
    if (!event) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w3('"publish" posts to a pull request from a step of a GitHub Actions workflow, and GITHUB_REPOSITORY is not set. ' +
            'To read a report here, open its report.html.');
    }
    const token = (0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_7__/* .githubTokenIn */ .sJ)(flags.githubToken, env);
    if (!token)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .SetupError */ .w3('"publish" needs a token. Give the step "env: GITHUB_TOKEN: ${{ github.token }}".');
    if (event.idle)
        throw new _run_nothing_to_do_js__WEBPACK_IMPORTED_MODULE_11__/* .NothingToDo */ .i(event.idle);
    const github = (0,_github_github_js__WEBPACK_IMPORTED_MODULE_3__/* .connect */ .N)(event.target, token, log);
    const workspace = env.GITHUB_WORKSPACE ?? process.cwd();
    const context = { workspace, log, secrets, signal, clock: _base_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .systemClock */ .m };
    const result = await (0,_run_publish_received_js__WEBPACK_IMPORTED_MODULE_6__/* .publishReceived */ .v)({ ...context, github, event, given: flags, folder });
    print((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .terminalResult */ .M)(result.report));
    for (const problem of result.published.problems)
        log.warning(problem);
    if (env.GITHUB_STEP_SUMMARY) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(env.GITHUB_STEP_SUMMARY, `${result.published.summary}\n`).catch((error) => log.warning(`The job summary was not written: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}`));
    }
    return (0,_ending_js__WEBPACK_IMPORTED_MODULE_8__/* .endWith */ .q)((0,_run_conclusion_js__WEBPACK_IMPORTED_MODULE_5__/* .conclude */ .Ep)(result, result.settings), shell);
}


/***/ }),

/***/ 71764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ readEvent)
});

// EXTERNAL MODULE: ./src/rounds/command.js
var rounds_command = __webpack_require__(59762);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(31421);
// EXTERNAL MODULE: ../../node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(77232);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
;// CONCATENATED MODULE: ./src/github/event-payload.js



const repository = schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional() }).nullish();
const branch = schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), ref: schemas/* string */.YjP().default(''), repo: repository });
const payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().nullish(),
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).nullish(),
    deleted: schemas/* boolean */.zMY().optional(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* int */.Whr(),
        state: schemas/* string */.YjP().optional(),
        draft: schemas/* boolean */.zMY().optional(),
        head: branch,
        base: branch,
    })
        .optional(),
    issue: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), state: schemas/* string */.YjP().optional(), pull_request: schemas/* object */.Ikc({}).nullish() }).optional(),
    comment: schemas/* object */.Ikc({
        id: schemas/* int */.Whr(),
        in_reply_to_id: schemas/* int */.Whr().nullish(),
        body: schemas/* string */.YjP().nullish(),
        user: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() }).nullish(),
    })
        .optional(),
    workflow_run: schemas/* object */.Ikc({
        id: schemas/* int */.Whr(),
        event: schemas/* string */.YjP(),
        conclusion: schemas/* string */.YjP().nullish(),
        head_sha: schemas/* string */.YjP(),
        head_branch: schemas/* string */.YjP().nullish(),
        head_repository: repository,
    })
        .optional(),
    deployment_status: schemas/* object */.Ikc({ state: schemas/* string */.YjP(), environment_url: schemas/* string */.YjP().nullish() }).optional(),
    merge_group: schemas/* object */.Ikc({ base_sha: schemas/* string */.YjP().optional() }).optional(),
});
/** The parts of an event that Outrider reads, from the file that the runner wrote. */
function readPayload(eventName, path) {
    try {
        return payloadSchema.parse(path ? JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8')) : {});
    }
    catch (error) {
        const cause = error instanceof errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error) : (0,setup_error/* messageOf */.bD)(error);
        throw new setup_error/* SetupError */.w3(`The ${eventName} event is not as expected: ${cause}`);
    }
}

;// CONCATENATED MODULE: ./src/github/event.js


/** The event that the runner's variables describe. Undefined outside a workflow. */
function readEvent(env) {
    const { GITHUB_REPOSITORY: repository = '', GITHUB_EVENT_NAME: eventName = '' } = env;
    const [owner, repo] = repository.split('/');
    if (!owner || !repo)
        return undefined;
    const payload = readPayload(eventName, env.GITHUB_EVENT_PATH);
    const { GITHUB_RUN_ID: runId = '0', GITHUB_RUN_ATTEMPT: runAttempt = '1' } = env;
    const { GITHUB_SHA: sha = '', GITHUB_REF: ref = '' } = env;
    const apiUrl = env.GITHUB_API_URL ?? 'https://api.github.com';
    const deployment = payload.deployment_status;
    const comment = commandIn(eventName, payload);
    return {
        target: {
            owner,
            repo,
            serverUrl: env.GITHUB_SERVER_URL ?? 'https://github.com',
            apiUrl,
            graphqlUrl: env.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`,
            eventName,
            sha,
            ref,
            defaultBranch: payload.repository?.default_branch,
            runId,
            runAttempt,
            workflowPath: workflowPath(env),
            pull: pullOf(payload, repository),
        },
        job: [runId, runAttempt, env.GITHUB_JOB, sha].join('/'),
        idle: whyIdle(eventName, payload) ?? (typeof comment === 'string' ? comment : undefined),
        deploymentUrl: deployment && (deployment.environment_url ?? ''),
        queueBase: payload.merge_group?.base_sha,
        comment: typeof comment === 'string' ? undefined : comment,
        upstream: upstreamOf(payload),
    };
}
function whyIdle(eventName, payload) {
    const { deployment_status: deployment, pull_request: pull, issue } = payload;
    if (pull?.state === 'closed' || (pull && payload.action === 'closed'))
        return 'the pull request is closed';
    if (issue?.pull_request && issue.state === 'closed')
        return 'the pull request is closed';
    if (deployment && deployment.state !== 'success')
        return `the deployment is ${deployment.state.replace('_', ' ')}`;
    if (payload.deleted || eventName === 'delete')
        return 'the branch was deleted';
    if (eventName === 'issues' || eventName === 'pull_request_review')
        return 'this event changes no code';
    return undefined;
}
/** For a comment's event, the command or the reason why there is none. */
function commandIn(eventName, payload) {
    if (eventName !== 'issue_comment' && eventName !== 'pull_request_review_comment')
        return undefined;
    const { action, comment, issue } = payload;
    const pull = issue?.pull_request ? issue.number : payload.pull_request?.number;
    if (pull === undefined)
        return 'the comment is not on a pull request';
    if (action !== 'created' || !comment?.user)
        return 'only a new comment can give a command';
    const { id, user, body } = comment;
    if (user.type === 'Bot' || user.login.endsWith('[bot]'))
        return 'a bot wrote the comment';
    const place = eventName === 'issue_comment' ? 'conversation' : 'thread';
    const command = (0,rounds_command/* parseCommand */.R)(body ?? '', place);
    if (!command)
        return 'the comment holds no command';
    const openingId = place === 'thread' ? (comment.in_reply_to_id ?? id) : undefined;
    return { id, place, pull, login: user.login, openingId, command };
}
function upstreamOf({ workflow_run: run }) {
    if (!run)
        return undefined;
    const head = { sha: run.head_sha, branch: run.head_branch ?? '', repository: run.head_repository?.full_name ?? '' };
    return { id: run.id, event: run.event, conclusion: run.conclusion ?? undefined, head };
}
function pullOf({ pull_request: pull }, repository) {
    if (!pull)
        return undefined;
    return {
        number: pull.number,
        headSha: pull.head.sha,
        baseSha: pull.base.sha,
        baseRef: pull.base.ref,
        // A fork that was deleted has no repository.
        fork: pull.head.repo?.full_name?.toLowerCase() !== repository.toLowerCase(),
        draft: pull.draft ?? false,
    };
}
/** `GITHUB_WORKFLOW_REF` reads `owner/repo/.github/workflows/ci.yml@refs/heads/main`. */
function workflowPath(env) {
    return /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? '.github/workflows/outrider.yml';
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

/***/ 75486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   cw: () => (/* binding */ listenOnLoopback),
/* harmony export */   ov: () => (/* binding */ freePort)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);


/** Whether a browser takes an address for this machine. */
function isLoopback({ hostname }) {
    return /(?:^|\.)localhost\.?$|^127(?:\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/.test(hostname);
}
/** Starts a server on a loopback port, by default a free one, and gives the port. */
async function listenOnLoopback(server, port = 0) {
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(port, '127.0.0.1'), 'listening');
    return server.address().port;
}
async function freePort() {
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)();
    const port = await listenOnLoopback(server);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.close(), 'close');
    return port;
}


/***/ }),

/***/ 22812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ throttling)
/* harmony export */ });
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46503);
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = bottleneck_light_js__WEBPACK_IMPORTED_MODULE_0__,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;



/***/ }),

/***/ 94011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ Octokit)
});

// EXTERNAL MODULE: ../../node_modules/@octokit/core/dist-src/index.js + 11 modules
var dist_src = __webpack_require__(37992);
// EXTERNAL MODULE: ../../node_modules/@octokit/plugin-request-log/dist-src/index.js + 1 modules
var plugin_request_log_dist_src = __webpack_require__(78945);
// EXTERNAL MODULE: ../../node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js
var dist_bundle = __webpack_require__(42847);
// EXTERNAL MODULE: ../../node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/index.js + 3 modules
var plugin_rest_endpoint_methods_dist_src = __webpack_require__(23510);
;// CONCATENATED MODULE: ../../node_modules/@octokit/rest/dist-src/version.js
const VERSION = "22.0.1";


;// CONCATENATED MODULE: ../../node_modules/@octokit/rest/dist-src/index.js





const Octokit = dist_src/* Octokit */.E.plugin(plugin_request_log_dist_src/* requestLog */.M, plugin_rest_endpoint_methods_dist_src/* legacyRestEndpointMethods */.T, dist_bundle/* paginateRest */.ud).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION}`
  }
);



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

/***/ }),

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16362);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
