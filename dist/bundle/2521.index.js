export const id = 2521;
export const ids = [2521,9762,7381];
export const modules = {

/***/ 62521:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/base/secrets.js
var base_secrets = __webpack_require__(31234);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/github/event.js + 1 modules
var github_event = __webpack_require__(71764);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(32322);
// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
// EXTERNAL MODULE: ./src/settings/settings.js + 2 modules
var settings = __webpack_require__(1633);
;// CONCATENATED MODULE: ./src/action/inputs.js



const label = (name) => `The input "${name}"`;
function readInputs(log) {
    // The runner passes misspelt inputs on, and its own warning does not say what was meant.
    for (const variable of Object.keys(process.env).filter((name) => name.startsWith('INPUT_'))) {
        const name = variable.slice('INPUT_'.length).toLowerCase();
        if (process.env[variable] && !settings/* SETTINGS */.yy.some((setting) => setting.name === name))
            log.warning((0,resolve/* unknownSetting */.pL)(label(name), name));
    }
    return (0,resolve/* readSettings */.sb)({ values: Object.fromEntries(settings/* SETTINGS */.yy.map(({ name }) => [name, core/* getInput */.V4(name)])), label });
}

// EXTERNAL MODULE: ./src/action/outputs.js
var outputs = __webpack_require__(61794);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/action/workflow-log.js


/** The only writer to the runner's log. Nothing that passes through it can be a workflow command. */
function workflowLog(secrets) {
    const safe = (text) => (0,base_text/* disarmCommands */.T7)(secrets.redact((0,base_text/* printable */.g$)(text)));
    const annotators = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
    return {
        debug: (message) => (core/* isDebug */._o() ? core/* debug */.Yz(safe(message)) : undefined),
        info: (message) => core/* info */.pq(safe(message)),
        warning: (message) => core/* warning */.$e(safe(message)),
        fold: (title, work) => core/* group */.Os(safe((0,base_text/* oneLine */.TN)(title)), work),
        fail: (message) => core/* error */.z3(safe(message)),
        annotate: ({ level, title, message, path, line }) => annotators[level](safe(message), { title: safe((0,base_text/* oneLine */.TN)(title)), file: path && safe(path), startLine: line }),
    };
}

;// CONCATENATED MODULE: ./src/action/main.js









async function main() {
    const secrets = new base_secrets/* Secrets */.Sb();
    const log = workflowLog(secrets);
    await (0,shell/* runProcess */.R3)(log, log.fail, async (signal) => {
        (0,shell/* announceStop */.Sh)(signal, log);
        try {
            const inputs = readInputs(log);
            for (const secret of (0,secret_values/* secretValues */.V)(inputs, process.env))
                secrets.add(secret);
            const event = (0,github_event/* readEvent */.j)(process.env);
            if (!event)
                throw new setup_error/* SetupError */.w3('This is the Action, and no workflow is running. In a terminal, run dist/cli.js.');
            if (event.idle)
                throw new nothing_to_do/* NothingToDo */.i(event.idle);
            const { runStep } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8511), __webpack_require__.e(1026), __webpack_require__.e(5291), __webpack_require__.e(2224), __webpack_require__.e(2407), __webpack_require__.e(3771), __webpack_require__.e(5014), __webpack_require__.e(3096), __webpack_require__.e(7068), __webpack_require__.e(6768), __webpack_require__.e(8945), __webpack_require__.e(1539), __webpack_require__.e(3294), __webpack_require__.e(2665), __webpack_require__.e(4872), __webpack_require__.e(9086), __webpack_require__.e(2105), __webpack_require__.e(7279)]).then(__webpack_require__.bind(__webpack_require__, 47279));
            return await runStep({ event, inputs, log, secrets, signal });
        }
        catch (error) {
            if (!(error instanceof nothing_to_do/* NothingToDo */.i)) {
                try {
                    (0,outputs/* setOutputs */.n)({ status: 'failed', stop: 'could-not-start' });
                }
                catch {
                    // On a full disk this fails too, and must not hide the first error.
                }
                throw error;
            }
            log.info(`Nothing to do: ${error.message}.`);
            (0,outputs/* setOutputs */.n)({ ...outputs/* NO_ROUND */.b, findings: 0 });
            return shell/* EXIT */.dc.passed;
        }
    });
}


/***/ }),

/***/ 61794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ NO_ROUND),
/* harmony export */   n: () => (/* binding */ setOutputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);


/** The outputs of a step that had nothing to examine. */
const NO_ROUND = { status: 'complete', stop: 'done', 'new-findings': 0, cost: 0 };
/** What is unknown stays unset, and so reads as empty. */
function setOutputs(outputs) {
    try {
        for (const [name, value] of Object.entries(outputs)) {
            if (value !== undefined && value !== null)
                _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH(name, value);
        }
    }
    catch (error) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The step's outputs were not written: ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
    }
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


/***/ })

};
