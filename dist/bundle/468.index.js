export const id = 468;
export const ids = [468];
export const modules = {

/***/ 60468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/base/secrets.js
var base_secrets = __webpack_require__(31234);
// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
// EXTERNAL MODULE: ../../node_modules/@actions/github/lib/github.js
var github = __webpack_require__(68803);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(69657);
// EXTERNAL MODULE: ../../node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(77232);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
;// CONCATENATED MODULE: ./src/action/event.js



const branch = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP().default(''),
    repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional() }).nullish(),
});
const payloadSchema = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().nullish(),
    deleted: schemas/* boolean */.zMY().optional(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* int */.Whr(),
        state: schemas/* string */.YjP().optional(),
        draft: schemas/* boolean */.zMY().optional(),
        head: branch,
        base: branch,
    })
        .optional(),
    deployment_status: schemas/* object */.Ikc({ state: schemas/* string */.YjP(), environment_url: schemas/* string */.YjP().nullish() }).optional(),
    merge_group: schemas/* object */.Ikc({ base_sha: schemas/* string */.YjP().optional() }).optional(),
});
function readEvent() {
    const parsed = payloadSchema.safeParse(github/* context */._.payload);
    if (!parsed.success)
        throw new setup_error/* SetupError */.w3(`The ${github/* context */._.eventName} event is not as expected: ${errors/* prettifyError */.S1(parsed.error)}`);
    if (!process.env.GITHUB_REPOSITORY)
        throw new setup_error/* SetupError */.w3('This is the Action, and no workflow is running. In a terminal, run dist/cli.js.');
    const payload = parsed.data;
    const { GITHUB_RUN_ID: runId = '0', GITHUB_RUN_ATTEMPT: runAttempt = '1' } = process.env;
    const { GITHUB_SHA: sha = '', GITHUB_REF: ref = '' } = process.env;
    const { serverUrl, apiUrl, graphqlUrl, eventName } = github/* context */._;
    const deployment = payload.deployment_status;
    return {
        target: {
            ...github/* context */._.repo,
            serverUrl,
            apiUrl,
            graphqlUrl,
            eventName,
            sha,
            ref,
            runId,
            runAttempt,
            workflowPath: workflowPath(),
            pull: pullOf(payload),
        },
        job: [runId, runAttempt, github/* context */._.job, sha].join('/'),
        idle: whyIdle(eventName, payload),
        deploymentUrl: deployment && (deployment.environment_url ?? ''),
        queueBase: payload.merge_group?.base_sha,
    };
}
function whyIdle(eventName, payload) {
    const deployment = payload.deployment_status;
    if (payload.pull_request?.state === 'closed' || (payload.pull_request && payload.action === 'closed'))
        return 'the pull request is closed';
    if (deployment && deployment.state !== 'success')
        return `the deployment is ${deployment.state.replace('_', ' ')}`;
    if (payload.deleted || eventName === 'delete')
        return 'the branch was deleted';
    if (/^(?:issue_comment|issues|pull_request_review(?:_comment)?)$/.test(eventName))
        return 'this event changes no code';
    return undefined;
}
function pullOf({ pull_request: pull }) {
    if (!pull)
        return undefined;
    const headRepository = pull.head.repo?.full_name;
    return {
        number: pull.number,
        headSha: pull.head.sha,
        baseSha: pull.base.sha,
        baseRef: pull.base.ref,
        // A fork that was deleted has no repository.
        fork: headRepository?.toLowerCase() !== process.env.GITHUB_REPOSITORY?.toLowerCase(),
        draft: pull.draft ?? false,
    };
}
/** `GITHUB_WORKFLOW_REF` reads `owner/repo/.github/workflows/ci.yml@refs/heads/main`. */
function workflowPath() {
    return (/\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0] ?? '.github/workflows/outrider.yml');
}

// EXTERNAL MODULE: ../../node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(40927);
// EXTERNAL MODULE: ./src/settings/resolve.js + 1 modules
var resolve = __webpack_require__(51973);
// EXTERNAL MODULE: ./src/settings/settings.js
var settings = __webpack_require__(19034);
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
        fail: (message) => core/* error */.z3(safe(message)),
        annotate: ({ level, title, message, path, line }) => annotators[level](safe(message), { title: safe((0,base_text/* oneLine */.TN)(title)), file: path && safe(path), startLine: line }),
    };
}

;// CONCATENATED MODULE: ./src/action/main.js







async function main() {
    const secrets = new base_secrets/* Secrets */.S();
    const log = workflowLog(secrets);
    await (0,shell/* runProcess */.R)(log, log.fail, async (signal) => {
        try {
            const inputs = readInputs(log);
            for (const secret of (0,secret_values/* secretValues */.V)(inputs, process.env))
                secrets.add(secret);
            const event = readEvent();
            if (event.idle) {
                log.info(`Nothing to do: ${event.idle}.`);
                (0,outputs/* setOutputs */.n)({ status: 'complete', stop: 'done', findings: 0, 'new-findings': 0, cost: 0 });
                return shell/* EXIT */.d.passed;
            }
            const { runStep } = await Promise.all(/* import() */[__webpack_require__.e(163), __webpack_require__.e(564), __webpack_require__.e(139), __webpack_require__.e(188), __webpack_require__.e(671)]).then(__webpack_require__.bind(__webpack_require__, 671));
            return await runStep(event, inputs, { log, secrets, signal });
        }
        catch (error) {
            (0,outputs/* setOutputs */.n)({ status: 'failed', stop: 'could-not-start' });
            throw error;
        }
    });
}


/***/ }),

/***/ 61794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ setOutputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40927);

/** What is unknown stays unset, and so reads as empty. */
function setOutputs(outputs) {
    for (const [name, value] of Object.entries(outputs)) {
        if (value !== undefined && value !== null)
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH(name, value);
    }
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
    const fromAddresses = [settings.url ?? '', ...(settings.routes ?? [])]
        .flatMap((address) => [...new URLSearchParams(/\?([^#]*)/.exec(address)?.[1])])
        .filter(([name, value]) => CREDENTIAL_NAME.test(name) && !isPlainWord(value))
        .map(([, value]) => value);
    return [settings.githubToken, ...fromHeaders, ...fromAddresses, ...fromEnvironment].filter((value) => Boolean(value));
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
