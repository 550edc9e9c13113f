export const id = 620;
export const ids = [620];
export const modules = {

/***/ 75369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KA: () => (/* binding */ isUnicode),
/* harmony export */   e8: () => (/* binding */ LOST_LETTER),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   mM: () => (/* binding */ NOT_UTF8)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

/** What a byte that is not UTF-8 decodes to. */
const LOST_LETTER = '\uFFFD';
const NOT_UTF8 = 'is not saved as UTF-8, so its accented letters cannot be read. Save it as UTF-8';
/** False for a file in an older encoding, such as the one that Windows calls ANSI. */
function isUnicode(bytes) {
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || !decodeText(bytes).includes(LOST_LETTER);
}
/** Reads text as editors save it: UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
function decodeText(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return new TextDecoder('utf-16le').decode(bytes);
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return new TextDecoder('utf-16be').decode(bytes);
    return new TextDecoder().decode(bytes);
}


/***/ }),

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

/***/ 37720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ jsonIn),
/* harmony export */   o: () => (/* binding */ percentDecoded)
/* harmony export */ });
/** Text with a broken escape stays as it is. */
function percentDecoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}
/** Undefined for text that is not JSON. */
function jsonIn(text = '') {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 43705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ folded),
/* harmony export */   a: () => (/* binding */ silentLog)
/* harmony export */ });
/** For work whose output matters only when it goes wrong. */
function folded(log, title, work) {
    if (log.fold)
        return log.fold(title, work);
    log.info(title);
    return work();
}
const silentLog = { debug() { }, info() { }, warning() { } };


/***/ }),

/***/ 16504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ readTotpKey)
/* harmony export */ });
/* harmony import */ var otpauth__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38511);

/** Reads what an authenticator app is set up with: a Base32 key, or an `otpauth://totp/` address. */
function readTotpKey(written) {
    try {
        const key = written.startsWith('otpauth:')
            ? otpauth__WEBPACK_IMPORTED_MODULE_0__/* .URI */ .rz.parse(written)
            : new otpauth__WEBPACK_IMPORTED_MODULE_0__/* .TOTP */ ._k({ secret: otpauth__WEBPACK_IMPORTED_MODULE_0__/* .Secret */ .zh.fromBase32(written.replace(/[\s-]/g, '')) });
        return key instanceof otpauth__WEBPACK_IMPORTED_MODULE_0__/* .TOTP */ ._k && key.secret.bytes.length >= 10 ? key : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 21460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ partsMatch),
/* harmony export */   l: () => (/* binding */ sequenceMatches)
/* harmony export */ });
/** Matches the parts of a path: `**` stands for any number of parts, `*` for any text in one, and `anyLetter` for one letter. */
function partsMatch(pattern, parts, anyLetter) {
    const sameName = (wanted, name) => sequenceMatches(wanted, name, '*', (letter, found) => letter === anyLetter || letter === found);
    return sequenceMatches(pattern, parts, '**', sameName);
}
/** On a mismatch only the latest wildcard takes one more item, which is enough and rules out backtracking further. */
function sequenceMatches(pattern, items, wildcard, same) {
    let [at, item, lastWildcard, taken] = [0, 0, -1, 0];
    while (item < items.length) {
        const wanted = pattern[at];
        if (wanted === wildcard)
            [lastWildcard, taken] = [at++, item];
        else if (wanted !== undefined && same(wanted, items[item] ?? ''))
            [at, item] = [at + 1, item + 1];
        else if (lastWildcard >= 0)
            [at, item] = [lastWildcard + 1, ++taken];
        else
            return false;
    }
    while (pattern[at] === wildcard)
        at++;
    return at === pattern.length;
}


/***/ }),

/***/ 98549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctorCommand: () => (/* binding */ doctorCommand)
});

// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/app/app.js + 2 modules
var app_app = __webpack_require__(71539);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/browser/launch.js + 17 modules
var launch = __webpack_require__(89843);
// EXTERNAL MODULE: ./src/playtest/brief.js
var brief = __webpack_require__(7504);
// EXTERNAL MODULE: ./src/run/local-config.js
var local_config = __webpack_require__(82483);
// EXTERNAL MODULE: ./src/scout/expedition.js
var expedition = __webpack_require__(70565);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
// EXTERNAL MODULE: ./src/app/reachability.js
var reachability = __webpack_require__(79258);
// EXTERNAL MODULE: ./src/system/loopback.js
var loopback = __webpack_require__(75486);
;// CONCATENATED MODULE: ./src/onboarding/doctor/row.js
const ok = (text) => ({ state: 'ok', text });
const skip = (text) => ({ state: 'skip', text });
const warn = (text, fix) => ({ state: 'warn', text, fix });
const fail = (text, fix) => ({ state: 'fail', text, fix });
const INDENT = ' '.repeat(16);
function rowText({ name, state, text, fix }) {
    const body = `${text}${fix ? `\nFix: ${fix}` : ''}`.replaceAll('\n', `\n${INDENT}`);
    return `${(state === 'fail' ? 'FAIL' : state).padEnd(6)}${name.padEnd(10)}${body}`;
}

;// CONCATENATED MODULE: ./src/onboarding/doctor/app.js





async function checkBrowser({ browserPath, headed }, log, signal) {
    const { ensureBrowser } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 96239));
    const { launchBrowser } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 89843));
    try {
        const path = await ensureBrowser({ browserPath, log, signal });
        await (await launchBrowser({ browserPath: path, headed, log, signal })).close();
        return ok(`${path} starts.`);
    }
    catch (error) {
        return fail('No browser starts.', (0,setup_error/* messageOf */.bD)(error));
    }
}
/** Builds, starts and stops the app just as a run does. */
async function checkApp(settings, log, signal) {
    const { setup, start, serve } = settings;
    const debug = (line) => log.debug(line);
    const app = new app_app/* App */.q(settings, { debug, info: debug, warning: debug });
    if (setup ?? start)
        log.info(`${' '.repeat(16)}${setup ? 'Building and starting' : 'Starting'} the app...`);
    try {
        const url = new URL(await app.open(signal));
        const limit = AbortSignal.any([signal, AbortSignal.timeout(settings.pageTimeout * 1000)]);
        const status = await statusAt(url, settings.headers, limit);
        if (status === undefined) {
            const problem = await (0,reachability/* whyNotAnswering */.o)(url, limit);
            // A run may reach a remote address through a proxy, which this request does not use.
            const verdict = (0,loopback/* isLoopback */.U9)(url) ? fail : warn;
            if (problem)
                return verdict(`Cannot reach ${url.origin}: ${problem}.`, 'Check "url", and that the app is up.');
        }
        else if (status >= 400)
            return judgeStatus(url, status);
        if (serve)
            return ok(`${setup ? 'It builds, and its' : 'Its'} pages are served.`);
        return ok(start ? `It ${setup ? 'builds, ' : ''}starts and answers.` : `${url.origin} answers.`);
    }
    catch (error) {
        return fail((0,setup_error/* messageOf */.bD)(error), adviceFor((0,setup_error/* messageOf */.bD)(error)));
    }
    finally {
        await app.stop();
    }
}
async function statusAt(url, headers, signal) {
    const response = await fetch(url, { headers: { accept: 'text/html', ...headers }, redirect: 'manual', signal }).catch(() => undefined);
    await response?.body?.cancel();
    return response?.status;
}
function judgeStatus({ pathname }, status) {
    const text = `It answers ${status} at ${pathname}.`;
    if (status >= 500)
        return fail(text, "Read the app's log: it may lack a variable or its database.");
    return status === 401 || status === 403
        ? warn(text, 'Give it "headers", "storage-state", or "username" and "password", unless you have.')
        : fail(text, 'Set "url" to a page that exists.');
}
function adviceFor(problem) {
    const missing = /(?<![\w.-])([\w.-]+): (?:command )?not found/.exec(problem)?.[1];
    return missing
        ? `Install ${missing}, or add what installs it to "setup".`
        : 'Correct the app or that setting. RUNNER_DEBUG=1 shows all that its commands print.';
}

// EXTERNAL MODULE: ./src/model/choice.js
var model_choice = __webpack_require__(48068);
;// CONCATENATED MODULE: ./src/onboarding/doctor/key.js



const SHAPES = [
    [/^sk-ant-/, "Anthropic's"],
    [/^sk-or-/, "OpenRouter's"],
    [/^sk-/, "OpenAI's"],
    [/^gsk_/, "Groq's"],
    [/^xai-/, "xAI's"],
    [/^AIza/, "Google's"],
    [/^(?:gh[pousr]_|github_pat_)/, "GitHub's"],
];
const lookOf = (key = '') => SHAPES.find(([shape]) => shape.test(key.trim()))?.[1];
/** Judges the key by its shape. It is sent nowhere. */
function checkKey(settings, env) {
    let choice;
    try {
        choice = (0,model_choice/* chooseModel */.R)(settings, env);
    }
    catch (error) {
        const look = lookOf(settings.apiKey ?? env.OUTRIDER_API_KEY);
        return fail(`No model can be chosen.${look ? ` The key looks like ${look}.` : ''}`, (0,setup_error/* messageOf */.bD)(error));
    }
    if (!choice) {
        return (settings.model ?? settings.provider)
            ? warn('A model is named, but there is no key for it, so none is used.', 'Set OUTRIDER_API_KEY.')
            : skip('None, and none is needed. With ANTHROPIC_API_KEY or OPENAI_API_KEY, a model also reviews and explores.');
    }
    if (choice.provider === 'playback')
        return skip(`Replies are played from ${choice.file}.`);
    const { apiKey, apiUrl, keySource, model, provider } = choice;
    const use = `${model}${apiUrl ? ` at ${new URL(apiUrl).host}` : ''}`;
    if (!apiKey)
        return ok(`None, for ${use}, which was not called.`);
    const look = lookOf(apiKey);
    const seen = `${keySource} looks like ${look ?? "no known provider's"}`;
    if (!apiUrl && look?.toLowerCase() !== `${provider}'s`)
        return warn(`${seen}, but would be sent to ${provider}.`, `Give a key for ${provider}, or set "api-url" and "model".`);
    return ok(`${seen}; the model is ${use}. The key was not tried.`);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/onboarding/doctor/machine.js






const GB = 1024 ** 3;
const size = (bytes) => (bytes < GB ? `${Math.round(bytes / 1024 ** 2)} MB` : `${(bytes / GB).toFixed(1)} GB`);
function checkNode(version = process.versions.node) {
    const [major = 0, minor = 0] = version.split('.').map(Number);
    return major > 20 || (major === 20 && minor >= 19)
        ? ok(version)
        : fail(`${version} is too old.`, 'Install Node 20.19 or later.');
}
async function checkGit(folder) {
    const version = /\d+(?:\.\d+)+/.exec((await (0,git/* tryGit */.Ii)(folder, ['--version'])) ?? '')?.[0];
    const loss = 'A scout works, but nothing can be reviewed or compared with a base branch.';
    if (!version)
        return warn(`Not found. ${loss}`, 'Install git, and put it on PATH.');
    if (!(await (0,git/* repositoryRoot */.Hn)(folder)))
        return warn(`This folder is not a repository. ${loss}`, 'Run "git init" and commit.');
    return (await (0,git/* headCommit */.Qo)(folder)) ? ok(version) : warn(`There is no commit yet. ${loss}`, 'Make a first commit.');
}
function checkDisk(out) {
    let folder = (0,external_node_path_.resolve)(out);
    while (!(0,external_node_fs_.existsSync)(folder) && folder !== (0,external_node_path_.dirname)(folder))
        folder = (0,external_node_path_.dirname)(folder);
    const places = [
        [folder, 'Set "out" to a folder that you can write to.'],
        [(0,external_node_os_.tmpdir)(), 'Set TMPDIR to a folder that you can write to.'],
    ];
    for (const [path, fix] of places)
        if (!isWritableFolder(path))
            return fail(`${path} is not a writable folder.`, fix);
    const spaces = places.map(([path]) => ({ path, stats: (0,external_node_fs_.statfsSync)(path) }));
    const { path, free } = spaces
        .map((space) => ({ path: space.path, free: space.stats.bavail * space.stats.bsize }))
        .reduce((least, next) => (next.free < least.free ? next : least));
    return judgeSpace(path, free);
}
function judgeSpace(path, free) {
    if (free >= GB)
        return ok(`${size(free)} free`);
    const verdict = free < GB / 10 ? fail : warn;
    return verdict(`Only ${size(free)} is free at ${path}.`, 'Free 1 GB, for the browser, screenshots and a build of the base branch.');
}
function isWritableFolder(path) {
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.W_OK);
        return (0,external_node_fs_.statSync)(path).isDirectory();
    }
    catch {
        return false;
    }
}
function thisMachine() {
    return { cores: (0,external_node_os_.availableParallelism)(), memory: Math.min((0,external_node_os_.totalmem)(), process.constrainedMemory() || Infinity) };
}
/** A rule of thumb: half a gigabyte a page, after one for the app and the browser. */
function checkWorkers(workers, { cores, memory } = thisMachine()) {
    const suiting = Math.max(1, Math.min(cores + 1, Math.floor((memory - GB) / (GB / 2))));
    const machine = `${(0,base_text/* count */.U9)(cores, 'core')} and ${size(memory)} of memory`;
    return workers <= suiting
        ? ok(`${(0,base_text/* count */.U9)(workers, 'page')} at once, on ${machine}`)
        : warn(`${workers} pages at once are too many for ${machine}: slow pages may be reported as stuck.`, `Set "workers" to ${suiting}.`);
}

// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
// EXTERNAL MODULE: ./src/onboarding/repository.js
var repository = __webpack_require__(67295);
;// CONCATENATED MODULE: ./src/onboarding/doctor/token.js





async function checkToken(given, root, env, log) {
    const token = (0,credentials/* githubTokenIn */.sJ)(given, env);
    if (!token)
        return skip('None, and none is needed in a terminal. A workflow has its own.');
    const host = URL.parse(env.GITHUB_SERVER_URL ?? '')?.hostname ?? 'github.com';
    const name = env.GITHUB_REPOSITORY ?? (await (0,repository/* hostedName */.LZ)(root, host));
    const api = env.GITHUB_API_URL ?? (host === 'github.com' ? 'https://api.github.com' : undefined);
    if (!name)
        return skip(`Not tried: "origin" is not a repository on ${host}.`);
    if (!api)
        return skip(`Not tried: GITHUB_API_URL does not say where the API of ${host} is.`);
    try {
        const { tokenAccess } = await Promise.all(/* import() */[__webpack_require__.e(5291), __webpack_require__.e(7563)]).then(__webpack_require__.bind(__webpack_require__, 97563));
        return judgeAccess(name, await tokenAccess(api, name, token, log));
    }
    catch (error) {
        const status = (0,failure/* statusOf */.c2)(error);
        if (status === 401)
            return fail('GitHub does not accept it.', 'Make a new token, or unset it: a terminal needs none.');
        if (status === 404)
            return fail(`It cannot see ${name}.`, 'Give the token access to that repository.');
        return warn(`It could not be checked: ${(0,setup_error/* messageOf */.bD)(error)}`, `Check that ${api} can be reached, and try again.`);
    }
}
function judgeAccess(name, { isPrivate, canPush, scopes }) {
    if (!scopes)
        return ok(`It reads ${name}. GitHub does not tell what this kind of token may write.`);
    if (!scopes.includes('repo') && (isPrivate || !scopes.includes('public_repo')))
        return warn(`It reads ${name}, but cannot comment there.`, `Give it the "${isPrivate ? 'repo' : 'public_repo'}" scope.`);
    return canPush === false
        ? warn(`It can comment on ${name}, but not upload to code scanning.`, 'Use the token of someone with write access.')
        : ok(`It can comment on ${name} and upload to code scanning.`);
}

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/onboarding/init/folder.js
var init_folder = __webpack_require__(21420);
;// CONCATENATED MODULE: ./src/onboarding/doctor/workflows.js










const permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).optional();
const input = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).nullable();
const step = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().optional(), with: schemas/* record */.g1P(schemas/* string */.YjP(), input).nullish() });
const workflowSchema = schemas/* object */.Ikc({
    on: schemas/* unknown */.L5J(),
    permissions,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ permissions, steps: schemas/* array */.YOg(step).default([]) })),
});
const PULL_EVENT = /pull_request|issue_comment|workflow_run|deployment_status/;
/** One verdict for each problem in the workflows that use Outrider, and one for each sound workflow. */
function checkWorkflows(root, settings) {
    const folder = new init_folder/* Folder */.v(root, repository/* WORKFLOWS */.v1);
    const names = folder.has('.') ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, repository/* WORKFLOWS */.v1)).filter((name) => /\.ya?ml$/.test(name)) : [];
    const files = names
        .map((name) => ({ path: folder.pathOf(name), text: folder.text(name) }))
        .filter(({ text }) => /^[^#\n]*uses:.{0,300}outrider/im.test(text));
    const postsLater = files.some(({ text }) => /command: *['"]?publish/.test(text));
    if (files.length === 0)
        return [warn('No workflow uses Outrider, so pull requests are not checked.', 'Run "outrider init".')];
    return files.flatMap(({ path, text }) => {
        let workflow;
        try {
            workflow = workflowSchema.parse((0,dist.parse)(text, { logLevel: 'error' }));
        }
        catch (error) {
            const place = /at line \d+/.exec((0,setup_error/* messageOf */.bD)(error))?.[0];
            return fail(`${path} is not a valid workflow${place ? ` ${place}` : ''}.`, 'Correct it, or run "outrider init --force".');
        }
        const problems = problemsIn(path, workflow, settings, postsLater);
        return problems.length > 0 ? problems : ok(`${path} gives its token the permissions that it needs.`);
    });
}
function problemsIn(path, workflow, settings, postsLater) {
    const events = JSON.stringify(workflow.on);
    const comments = PULL_EVENT.test(events) && !(postsLater && !events.includes('workflow_run'));
    return Object.entries(workflow.jobs).flatMap(([name, job]) => job.steps
        .filter(({ uses }) => /outrider/i.test(uses ?? ''))
        .flatMap(({ uses, with: inputs }) => {
        const problems = [];
        if (uses?.startsWith('YOUR-ORG/')) {
            const fix = 'Before you push, replace YOUR-ORG/outrider with the GitHub repository that you got Outrider from.';
            problems.push(warn(`${path} does not say where Outrider is hosted.`, fix));
        }
        let { uploadSarif } = settings;
        try {
            const written = Object.entries(inputs ?? {}).map(([key, value]) => [key, String(value ?? '')]);
            const values = Object.fromEntries(written.filter(([, value]) => !value.includes('${{')));
            uploadSarif = (0,resolve/* readSettings */.sb)({ values, label: (key) => `"${key}"` }).uploadSarif ?? uploadSarif;
        }
        catch (error) {
            problems.push(fail(`${path} has a wrong input.`, (0,setup_error/* messageOf */.bD)(error)));
        }
        if (inputs?.['github-token'])
            return problems;
        const lacks = (need) => !grants(job.permissions ?? workflow.permissions, need);
        const fix = (need) => `Add "${need}" to the "permissions" of the job "${name}"`;
        // A shard only reads the pull request, and the job that merges the shards publishes.
        const isShard = Boolean(inputs?.shard);
        const missing = [
            'contents: read',
            ...(comments ? [`pull-requests: ${isShard ? 'read' : 'write'}`] : []),
            ...(inputs?.command === 'merge' || inputs?.command === 'publish' ? ['actions: read'] : []),
        ].filter(lacks);
        if (missing.length > 0)
            problems.push(fail(`${path} does not give its token ${(0,base_text/* listSome */.XT)(missing)}.`, `${fix(missing.join('" and "'))}.`));
        if (uploadSarif && !isShard && lacks('security-events: write'))
            problems.push(warn(`${path} cannot send findings to code scanning.`, `${fix('security-events: write')}, or set "upload-sarif: false".`));
        return problems;
    }));
}
/** With no `permissions`, a new repository's token can only read its contents. */
function grants(given, need) {
    const [scope = '', level] = need.split(': ');
    const all = given ?? { contents: 'read' };
    const held = typeof all === 'string' ? all.replace('-all', '') : all[scope];
    return held === 'write' || held === level;
}

;// CONCATENATED MODULE: ./src/onboarding/doctor/doctor.js

















/** Gives each row as soon as it is known, the slow ones last. One failure does not hide the others. */
async function* doctor(request) {
    const { workspace, flags, env, log, signal } = request;
    const loaded = await request.load().catch(setup_error/* messageOf */.bD);
    const isUnread = typeof loaded === 'string';
    const settings = isUnread ? (0,resolve/* combineSettings */.Jp)(flags) : loaded;
    const key = checkKey(settings, env);
    const hasApp = (0,app_app/* namesAnApp */.V)(settings);
    function withoutApp() {
        if (isUnread)
            return skip('Not checked until the config can be read.');
        if (settings.program)
            return skip('None. Personas play the text program, which was not started.');
        if (settings.verify.length + settings.reports.length > 0)
            return skip('None. The verify lanes were not run.');
        if (key.state === 'ok' || settings.sarif.length > 0)
            return skip('None, so only the diff is reviewed.');
        return fail('There is no app to visit, and no key to review with.', 'Run "outrider init", or give --url.');
    }
    const checks = {
        Node: () => checkNode(),
        git: () => checkGit(workspace),
        Config: () => (isUnread ? fail('It cannot be read.', loaded) : checkConfig(workspace, settings)),
        Workflow: () => checkWorkflows(workspace, settings),
        Token: () => checkToken(settings.githubToken, workspace, env, log),
        Key: () => key,
        Disk: () => checkDisk(settings.out),
        Workers: () => checkWorkers((0,expedition/* workersFor */.X)({ settings })),
        Browser: () => (hasApp ? checkBrowser(settings, log, signal) : skip('Not needed without an app to visit.')),
        App: () => (hasApp && !isUnread ? checkApp(settings, log, signal) : withoutApp()),
    };
    for (const [name, check] of Object.entries(checks)) {
        const verdicts = await Promise.resolve()
            .then(check)
            .catch((error) => fail('The check did not pass.', (0,setup_error/* messageOf */.bD)(error)));
        if (signal.aborted)
            return;
        for (const verdict of [verdicts].flat())
            yield { name, ...verdict };
    }
}
async function checkConfig(workspace, settings) {
    (0,credentials/* checkSignIn */.ZE)(settings);
    (0,brief/* loadBrief */.L)(settings);
    for (const { storageState } of (0,credentials/* accountsOf */.s1)(settings))
        if (storageState)
            await (0,launch/* readStorageState */.Z9)(storageState);
    const path = (0,local_config/* configPaths */.hg)(settings.config).find((candidate) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(workspace, candidate)));
    return path ? ok(`${path} is valid.`) : skip('There is no config file, so flags and defaults apply.');
}
function conclusion(rows) {
    const [failed = 0, warned = 0] = ['fail', 'warn'].map((own) => rows.filter(({ state }) => state === own).length);
    if (failed > 0)
        return `${(0,base_text/* count */.U9)(failed, 'check')} failed. Fix that, and run "outrider doctor" again.`;
    const visits = rows.some(({ name, state }) => name === 'App' && state !== 'skip');
    return `Ready${warned > 0 ? `, with ${(0,base_text/* count */.U9)(warned, 'warning')}` : ''}.${visits ? ' Next: outrider scout' : ''}`;
}

// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
// EXTERNAL MODULE: ./src/cli/local-settings.js
var local_settings = __webpack_require__(60045);
;// CONCATENATED MODULE: ./src/cli/doctor-command.js






async function doctorCommand(flags, { log, print, secrets, signal }) {
    const { env } = process;
    // The checks go on when the config cannot be read, which is before `localSettings` declares these.
    for (const secret of (0,secret_values/* secretValues */.V)(flags, env))
        secrets.add(secret);
    const workspace = (await (0,git/* repositoryRoot */.Hn)(process.cwd())) ?? process.cwd();
    const load = async () => (await (0,local_settings/* localSettings */.f)(flags, secrets)).settings;
    const rows = [];
    for await (const row of doctor({ workspace, flags, load, env, log, signal })) {
        rows.push(row);
        print(rowText(row));
    }
    if (signal.aborted)
        return shell/* EXIT */.dc.couldNotRun;
    print(`\n${conclusion(rows)}`);
    return rows.some(({ state }) => state === 'fail') ? shell/* EXIT */.dc.couldNotRun : shell/* EXIT */.dc.passed;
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

/***/ 77818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ routeMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71026);
/* harmony import */ var _base_wildcards_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21460);


const MORE_THAN_WILDCARDS = /[{[(|"\\]|[^/]\*\*|\*\*[^/]/;
/** Matches routes against what people write in settings: `/admin` covers all below it, and `*` and `**` are globs. */
function routeMatcher(patterns) {
    const tests = patterns.map(testFor);
    return (route) => tests.some((test) => test(route));
}
function testFor(written) {
    const pattern = decoded(asRoute(written));
    if (/[*{]/.test(pattern)) {
        // `/admin/*` is meant to cover every depth.
        const glob = pattern.replace(/\/\*$/, '/**');
        const tests = (pattern.startsWith('*') ? [glob, `/${glob}`, `/**/${glob}`] : [glob]).map(globTest);
        return (route) => [route, route.replace(/[?#].*/s, '')].map(decoded).some((form) => tests.some((test) => test(form)));
    }
    if (pattern === '/')
        return (route) => /^\/(?:\?|$)/.test(route);
    const stem = pattern.replace(/\/$/, '');
    return (route) => decoded(route).startsWith(stem) && /^(?:$|[/?#&])/.test(decoded(route).slice(stem.length));
}
function globTest(glob) {
    // In a route, `?` starts the query.
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0__(glob.replaceAll('?', '\\?'), { dot: true });
    if (MORE_THAN_WILDCARDS.test(glob))
        return matches;
    // To say no, picomatch multiplies its time by a link's length for each wildcard, so a looser test says it first.
    const pattern = glob.split('/');
    const mayMatch = (route) => [route, route.replace(/\/$/, '')].some((form) => (0,_base_wildcards_js__WEBPACK_IMPORTED_MODULE_1__/* .partsMatch */ .M)(pattern, form.split('/')));
    return (route) => mayMatch(route) && matches(route);
}
function asRoute(written) {
    const path = written.replace(/^https?:\/\/[^/]*/i, '');
    return /^[/*]/.test(path) ? path : `/${path}`;
}
function decoded(route) {
    try {
        return decodeURI(route).normalize();
    }
    catch {
        return route;
    }
}


/***/ }),

/***/ 30642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ parentsOfHead),
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Hn: () => (/* binding */ repositoryRoot),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Qo: () => (/* binding */ headCommit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _system_child_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51729);
/* harmony import */ var _system_program_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80571);




const MAX_OUTPUT_BYTES = 512 * 1024 * 1024;
/** Without optional locks, `git status` does not rewrite the user's index. */
const SETTINGS = { GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1', GIT_OPTIONAL_LOCKS: '0' };
/** Runs git in a folder and gives its output. Rejects with git's own message. */
function git(cwd, args, options = {}) {
    const env = { ...(0,_system_child_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnvironment */ .Q)(), ...SETTINGS, ...options.env };
    const limits = { maxBuffer: MAX_OUTPUT_BYTES, timeout: options.timeoutMs ?? 120_000, signal: options.signal };
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)((0,_system_program_path_js__WEBPACK_IMPORTED_MODULE_2__/* .programPath */ .k)('git'), ['-c', 'core.quotePath=false', ...args], { cwd, env, encoding: options.encoding ?? 'utf8', ...limits }, (error, out, err) => error ? reject(new Error(`git ${args[0]}: ${err.trim() || error.message}`, { cause: error })) : resolve(out));
        // Git may exit before it reads its input; the exit status tells the story.
        child.stdin?.on('error', () => { }).end(options.input);
    });
}
/** Like `git`, for questions to which failure is an answer. */
function tryGit(cwd, args, options) {
    return git(cwd, args, options).catch(() => undefined);
}
async function repositoryRoot(folder) {
    const root = (await tryGit(folder, ['rev-parse', '--show-toplevel']))?.trim();
    // Git writes forward slashes on Windows too, and the root is looked for in other programs' output.
    return root && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.normalize)(root);
}
async function headCommit(folder) {
    return (await tryGit(folder, ['rev-parse', '--verify', 'HEAD']))?.trim();
}
/** Read from the object, because a shallow checkout hides a commit's parents from every other command. */
async function parentsOfHead(workspace) {
    const header = (await tryGit(workspace, ['cat-file', '-p', 'HEAD']))?.split('\n\n')[0] ?? '';
    return header.split('\n').flatMap((line) => (line.startsWith('parent ') ? line.slice('parent '.length) : []));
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

/***/ 48068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ chooseModel)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57205);

const MAKERS = {
    anthropic: { variable: 'ANTHROPIC_API_KEY', model: 'claude-sonnet-5-5', ids: /^claude-/ },
    openai: { variable: 'OPENAI_API_KEY', model: 'gpt-6.1-sol', ids: /^(?:gpt-(?!oss)|o\d)/ },
};
const MAKER_NAMES = ['anthropic', 'openai'];
/** Which model the settings ask for, or undefined for none. */
function chooseModel(settings, env) {
    const { apiUrl, effort, prices, recordReplies, playReplies } = settings;
    if (playReplies) {
        if (recordReplies)
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`record-replies` and `play-replies` are both set. Keep one.');
        return { provider: 'playback', file: playReplies, prices };
    }
    const key = findKey(settings, env);
    const provider = settings.provider ?? key?.maker ?? (apiUrl ? 'compatible' : makerOfModel(settings.model));
    if (!key && !(apiUrl && provider === 'compatible'))
        return undefined;
    if (!provider) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The key in ${key?.source} is of no known provider. Set \`provider\`, or \`api-url\` for a compatible server.`);
    }
    if (provider === 'compatible' && !apiUrl) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`provider` is compatible, which needs `api-url`, such as http://localhost:11434/v1.');
    }
    if (apiUrl)
        checkAddress(apiUrl);
    else if (key)
        checkAgreement(provider, key, settings.model);
    const model = settings.model ?? (provider === 'compatible' ? undefined : MAKERS[provider].model);
    if (!model)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('A compatible server has no default model. Set `model` to one that it serves.');
    return {
        provider,
        model,
        apiKey: key?.value,
        keySource: key?.source,
        apiUrl,
        effort,
        prices,
        recordTo: recordReplies,
    };
}
function findKey({ apiKey, apiUrl, provider, model }, env) {
    const byShape = (value) => makerOfKey(value, apiUrl, model);
    const own = keyIn('`api-key`', apiKey, byShape) ?? keyIn('OUTRIDER_API_KEY', env.OUTRIDER_API_KEY, byShape);
    if (own)
        return own;
    // Compatible servers share OpenAI's variable by custom. Anthropic's key is never theirs.
    const preferred = provider === 'compatible' ? 'openai' : (provider ?? makerOfModel(model));
    const keyOf = (maker) => keyIn(MAKERS[maker].variable, env[MAKERS[maker].variable], (value) => value.startsWith('sk-ant-') ? 'anthropic' : maker);
    const matching = preferred && keyOf(preferred);
    if (matching || provider === 'compatible' || (provider && apiUrl))
        return matching;
    // A server that runs some other maker's model is not sent an Anthropic key that happens to be in the environment.
    const foreign = apiUrl && model && !model.includes('claude');
    return (foreign ? undefined : keyOf('anthropic')) ?? keyOf('openai');
}
function keyIn(source, given, makerOf) {
    const value = given?.trim();
    if (!value)
        return undefined;
    if (/[^!-~]/.test(value)) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The key in ${source} holds a space, a line break or a character that no key has. Copy it again.`);
    }
    return { value, source, maker: makerOf(value) };
}
/** Many gateways begin their keys with a bare `sk-`, so with their address it means OpenAI only for an OpenAI model. */
function makerOfKey(key, apiUrl, model) {
    if (key.startsWith('sk-ant-'))
        return 'anthropic';
    if (/^sk-(?:proj|svcacct)-/.test(key) || /^https:\/\/api\.openai\.com(?:\/|$)/.test(apiUrl ?? ''))
        return 'openai';
    const plausible = !apiUrl || !model || makerOfModel(model) === 'openai';
    return plausible && /^sk-(?!or-)/.test(key) ? 'openai' : undefined;
}
function makerOfModel(model = '') {
    return MAKER_NAMES.find((maker) => MAKERS[maker].ids.test(model));
}
function checkAddress(apiUrl) {
    const url = URL.canParse(apiUrl) ? new URL(apiUrl) : undefined;
    if (!url)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`api-url` must be a whole address, with a number for its port.');
    if (url.username || url.password)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3('`api-url` holds credentials. Give the key in `api-key`.');
}
/** Keeps one maker's key from being sent to the other. */
function checkAgreement(provider, key, model) {
    if (key.maker && key.maker !== provider) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`\`provider\` is ${provider}, but the key in ${key.source} is for ${key.maker}. Give a key for ${provider}, or change \`provider\`.`);
    }
    const maker = makerOfModel(model);
    if (maker && maker !== provider) {
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The model ${model} is from ${maker}, but the key in ${key.source} is for ${provider}. Give a key for ${maker}, or change \`model\`.`);
    }
}


/***/ }),

/***/ 21420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ dependsOn),
/* harmony export */   v: () => (/* binding */ Folder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16362);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75369);
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37720);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);






const MOST_BYTES = 1_000_000;
const table = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).catch({});
const word = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional().catch(undefined);
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    description: word,
    packageManager: word,
    workspaces: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
    scripts: table,
    dependencies: table,
    devDependencies: table,
});
/** A folder of the repository, to read from. */
class Folder {
    root;
    path;
    constructor(root, 
    /** From the root, with forward slashes; `.` for the root itself. */
    path = '.') {
        this.root = root;
        this.path = path;
    }
    pathOf(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(this.path, name);
    }
    has(name) {
        return this.#stat(name) !== undefined;
    }
    /** Empty for what is missing, unreadable or huge. */
    text(name) {
        const file = this.#stat(name);
        if (!file?.isFile() || file.size > MOST_BYTES)
            return '';
        return attempt(() => (0,_base_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.path, name)))) ?? '';
    }
    /** The text of the first file whose name matches. */
    textLike(pattern) {
        const file = this.#entries().find(({ name }) => pattern.test(name));
        return file ? this.text(file.name) : '';
    }
    manifest() {
        if (!this.has('package.json'))
            return undefined;
        const { data } = manifestSchema.safeParse((0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Y)(this.text('package.json')));
        if (!data)
            throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`${this.pathOf('package.json')} is not a valid JSON object. Correct it first.`);
        return data;
    }
    children() {
        return this.#entries()
            .filter((entry) => entry.isDirectory())
            .map(({ name }) => new Folder(this.root, this.pathOf(name)));
    }
    /** This folder and those above it, up to the root. */
    lineage() {
        return this.path === '.' ? [this] : [this, ...new Folder(this.root, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(this.path)).lineage()];
    }
    /** The path from the root of the first of these files, here or above. */
    nearest(...names) {
        return this.lineage().flatMap((at) => names.filter((name) => at.has(name)).map((name) => at.pathOf(name)))[0];
    }
    #stat(name) {
        return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.path, name)));
    }
    #entries() {
        const entries = attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.path), { withFileTypes: true })) ?? [];
        return entries.sort((a, b) => a.name.localeCompare(b.name, 'en'));
    }
}
function dependsOn(manifest, name) {
    return manifest !== undefined && (name in manifest.dependencies || name in manifest.devDependencies);
}
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 67295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ hostedName),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   ay: () => (/* binding */ UNKNOWN_ACTION),
/* harmony export */   v1: () => (/* binding */ WORKFLOWS)
/* harmony export */ });
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);

const WORKFLOWS = '.github/workflows';
/** Stands in a workflow until the user says where their copy of Outrider is hosted. */
const UNKNOWN_ACTION = 'YOUR-ORG/outrider@main';
/** `owner/name`, when `origin` is on this host. */
async function hostedName(folder, host = 'github.com') {
    const remote = (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(folder, ['config', '--get', 'remote.origin.url']))?.trim() ?? '';
    const [, at, name] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
    return at === host ? name : undefined;
}
async function defaultBranch(folder) {
    const ask = async (...args) => (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(folder, args))?.trim();
    const remote = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
    const usual = await ask('for-each-ref', '--count=1', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master');
    return remote?.replace(/^origin\//, '') || usual || (await ask('branch', '--show-current')) || 'main';
}


/***/ }),

/***/ 7504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ loadBrief)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75369);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57205);
/* harmony import */ var _settings_brief_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92003);




const MOST_BYTES = 1_000_000;
/** The brief that the settings hold or name. */
function loadBrief({ brief }) {
    if (typeof brief !== 'string')
        return brief ?? _settings_brief_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_BRIEF */ .Xp;
    const read = (0,_settings_brief_js__WEBPACK_IMPORTED_MODULE_2__/* .readBrief */ .TO)(readJson(brief));
    if ('mistakes' in read)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${brief} is not valid: ${read.mistakes}`);
    return read.brief;
}
function readJson(path) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!file?.isFile())
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is not a file. Set "brief" to the path of a JSON file.`);
    if (file.size > MOST_BYTES)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is larger than 1 MB. Is it the right file?`);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    if (!(0,_base_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnicode */ .KA)(bytes))
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} ${_base_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_UTF8 */ .mM}.`);
    const text = (0,_base_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(bytes);
    if (text.trim() === '')
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is empty. Fill it in, or leave "brief" out.`);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        // The rest of the parser's message quotes the file, which may not be a brief at all.
        const place = /at position \d+(?: \(line \d+ column \d+\))?/.exec((0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[0];
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`The brief ${path} is not valid JSON${place ? ` ${place}` : ''}. Use straight double quotes, and no comments or trailing commas.`);
    }
}


/***/ }),

/***/ 82483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ anchoredAt),
/* harmony export */   K9: () => (/* binding */ readLocalConfig),
/* harmony export */   hg: () => (/* binding */ configPaths)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _base_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75369);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57205);
/* harmony import */ var _settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61757);
/* harmony import */ var _system_read_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18454);






/** The paths at which the config file may be: the one that was named, or the usual one in either spelling. */
function configPaths(named) {
    return named ? [named] : [_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF, _settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF.replace(/yml$/, 'yaml')];
}
/** The workspace's config file, or undefined if it has none. */
async function readLocalConfig(workspace, named) {
    for (const path of configPaths(named)) {
        const bytes = bytesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, path), !named);
        if (bytes)
            return anchoredAt(workspace, (0,_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseConfig */ .o4)((0,_base_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes), path));
    }
    await refuseOtherCase(workspace);
    return undefined;
}
function bytesOf(file, isOptional) {
    try {
        return (0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readFileUpTo */ .Nh)(file, _settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGEST_CONFIG_MB */ .CW);
    }
    catch (error) {
        if (isOptional && (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`Cannot read the config file ${file}: ${(0,_system_read_file_js__WEBPACK_IMPORTED_MODULE_4__/* .whyUnread */ .Ms)(error)}.`);
    }
}
/** Such a file applies on its author's Mac or Windows, and would be passed over on a Linux runner. */
async function refuseOtherCase(workspace) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF);
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workspace, folder)).catch(() => []);
    const misnamed = names
        .map((name) => `${folder}/${name}`)
        .find((path) => path !== path.toLowerCase() && configPaths(undefined).includes(path.toLowerCase()));
    if (misnamed)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_5__/* .SetupError */ .w3(`The config file is named ${misnamed}. Rename it to ${_settings_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF}.`);
}
/** The file's paths are relative to the repository's root, wherever Outrider is started. */
function anchoredAt(root, file) {
    const runsSomething = file.workingDirectory ?? file.serve ?? file.start ?? file.setup ?? file.program;
    return {
        ...file,
        ...(runsSomething && { workingDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.workingDirectory ?? '.') }),
        ...(file.storageState && { storageState: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.storageState) }),
        ...(file.roles && {
            roles: file.roles.map((role) => ({
                ...role,
                storageState: role.storageState && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, role.storageState),
            })),
        }),
        ...(typeof file.brief === 'string' && { brief: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.brief) }),
        ...(file.out && { out: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file.out) }),
    };
}


/***/ }),

/***/ 61757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tF: () => (/* binding */ CONFIG_PATH),
  e8: () => (/* binding */ CONFIG_VERSION),
  CW: () => (/* binding */ LARGEST_CONFIG_MB),
  o4: () => (/* binding */ parseConfig),
  rR: () => (/* binding */ parseVersioned)
});

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
;// CONCATENATED MODULE: ./src/settings/yaml-limits.js

/** The parser compares each key of a mapping with all before it. */
const MOST_KEYS = 5000;
const DEEPEST = 100;
/** What would take the parser long to read or to refuse, found in one pass before it starts. */
function excessIn(yaml) {
    let [keys, depth] = [0, 0];
    for (const token of new dist.Lexer().lex(yaml)) {
        const type = dist.CST.tokenType(token) ?? '';
        if (type === 'map-value-ind')
            keys++;
        if (type === 'flow-map-start' || type === 'flow-seq-start')
            depth++;
        if (type === 'flow-map-end' || type === 'flow-seq-end')
            depth--;
        if (keys > MOST_KEYS)
            return `has more than ${MOST_KEYS} keys`;
        if (depth > DEEPEST)
            return `nests more than ${DEEPEST} brackets deep`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/settings/config-file.js





const CONFIG_PATH = '.github/outrider.yml';
const CONFIG_VERSION = 1;
const LARGEST_CONFIG_MB = 1;
/** Reads the config file's text. `source` says which file it is, in messages. */
function parseConfig(text, source) {
    const values = parseVersioned(text, source, CONFIG_VERSION);
    return (0,resolve/* readSettings */.sb)({ values, label: (name) => `"${name}" in ${source}`, isFile: true });
}
/** Reads a YAML mapping that people write, less its `version`. Every scalar in it is text. */
function parseVersioned(text, source, known) {
    const { version, $schema: _forEditors, ...values } = parseMapping(text, source);
    if (Number(version ?? known) !== known) {
        throw new setup_error/* SetupError */.w3(`${source} has version ${JSON.stringify(version)}, and this Outrider reads version ${known}. ` +
            'Upgrade Outrider, or correct the version.');
    }
    return values;
}
function parseMapping(text, source) {
    if (text.length > LARGEST_CONFIG_MB * 1e6)
        throw new setup_error/* SetupError */.w3(`${source} is larger than ${LARGEST_CONFIG_MB} MB. Is it the right file?`);
    if (text.includes('\0'))
        throw new setup_error/* SetupError */.w3(`${source} is not UTF-8 text. Save it as UTF-8.`);
    const tidied = tidy(text);
    const excess = excessIn(tidied);
    if (excess)
        throw new setup_error/* SetupError */.w3(`${source} ${excess}. Is it the right file?`);
    let content;
    let json;
    try {
        // Every scalar stays text, so that an id such as 12345e67 or 00123456 is not taken for a number.
        const document = (0,dist.parseDocument)(tidied, {
            schema: 'failsafe',
            customTags: ['null'],
            merge: true,
        });
        if (document.errors[0])
            throw document.errors[0];
        content = document.toJS() ?? {};
        json = JSON.stringify(content);
    }
    catch (error) {
        // The rest of the parser's message quotes the line, which may hold a header's secret.
        const reason = (0,setup_error/* messageOf */.bD)(error).split('\n')[0]?.replace(/:$/, '');
        throw new setup_error/* SetupError */.w3(`${source} is not valid YAML: ${reason}. Indent with spaces, and quote values that hold ": " or start with *, { or [.`);
    }
    if (typeof content !== 'object' || content === null || Array.isArray(content)) {
        throw new setup_error/* SetupError */.w3(`${source} must hold "setting: value" lines, such as "url: http://localhost:3000".`);
    }
    // Only values count: a comment in another encoding does no harm.
    if (json.includes(decode/* LOST_LETTER */.e8))
        throw new setup_error/* SetupError */.w3(`${source} ${decode/* NOT_UTF8 */.mM}.`);
    return { ...content };
}
/** Text that was pasted from a web page has no-break spaces, which YAML does not take for spaces. */
function tidy(text) {
    return text
        .replace(/^\uFEFF/, '')
        .replace(/\r\n?/g, '\n')
        .replaceAll('\u00A0', ' ');
}


/***/ }),

/***/ 6397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZE: () => (/* binding */ checkSignIn),
/* harmony export */   s1: () => (/* binding */ accountsOf),
/* harmony export */   sJ: () => (/* binding */ githubTokenIn),
/* harmony export */   tE: () => (/* binding */ withCredentials),
/* harmony export */   wB: () => (/* binding */ lacksPassword)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);
/* harmony import */ var _base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16504);


/** A role's secret is typed into the app, so it must never be one of the workflow's own. */
const NOT_FOR_THE_APP = /^(?:INPUT|ACTIONS|GITHUB|GH|RUNNER|ANTHROPIC|OPENAI)_|^OUTRIDER_API_KEY$|^(?:PATH|HOME)$/;
/** Fills in the secrets that variables hold. The roles' variables are removed, so that no child process inherits them. */
function withCredentials(settings, env) {
    const valueOf = (name) => (name && env[name]?.trim()) || undefined;
    const variables = settings.roles.flatMap(({ passwordEnv, totpEnv }) => [passwordEnv ?? [], totpEnv ?? []].flat());
    const taken = variables.find((name) => NOT_FOR_THE_APP.test(name));
    if (taken)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`roles: ${taken} is not a variable of your own. Put the secret in another.`);
    const filled = {
        ...settings,
        password: settings.password ?? (settings.username && valueOf('OUTRIDER_PASSWORD')),
        totpSecret: settings.totpSecret ?? (settings.username && valueOf('OUTRIDER_TOTP_SECRET')),
        roles: settings.roles.map((role) => ({
            ...role,
            password: valueOf(role.passwordEnv),
            totpSecret: valueOf(role.totpEnv),
        })),
    };
    for (const name of variables)
        delete env[name];
    return filled;
}
/** Outside the Action, the token may be in the variables that other tools read. */
function githubTokenIn(given, env) {
    return given || env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}
/** The first one explores. Empty when the scout is to stay signed out. */
function accountsOf({ roles, storageState, username, password, totpSecret }) {
    if (roles.length > 0)
        return roles;
    return storageState || username ? [{ name: undefined, storageState, username, password, totpSecret }] : [];
}
function lacksPassword(settings) {
    return accountsOf(settings).some(({ username, password }) => username && !password);
}
/** Throws unless the settings for signing in are whole, and names everything that is missing. */
function checkSignIn(settings) {
    const problems = [...ownProblems(settings), ...settings.roles.flatMap(roleProblems)];
    if (problems.length > 0)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(problems.join('\n'));
}
function ownProblems(settings) {
    const { roles, storageState, username, password, totpSecret, loginUrl } = settings;
    return [
        roles.length > 0 &&
            (storageState ?? username) &&
            '`roles` takes the place of `username` and `storage-state`. Make that account the first role.',
        username && !password && '`username` needs `password`. Give it as an input, or in OUTRIDER_PASSWORD.',
        !username && (password ?? totpSecret) && `\`${password ? 'password' : 'totp-secret'}\` needs \`username\`.`,
        totpSecret && !(0,_base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__/* .readTotpKey */ .d)(totpSecret) && '`totp-secret` must be a Base32 key or an otpauth:// address.',
        loginUrl &&
            !accountsOf(settings).some((account) => account.username) &&
            '`login-url` needs `username` and `password`, or a role that has them.',
        loginUrl &&
            !isOnTheApp(loginUrl, settings) &&
            '`login-url` must be a path, or an address on the app or on one of its `origins`. Add its origin there.',
    ].flatMap((problem) => problem || []);
}
function roleProblems({ name, storageState, username, passwordEnv, password, totpEnv, totpSecret }) {
    const problem = (words) => [`roles: "${name}" ${words}`];
    if (!username && !storageState)
        return problem('needs `storage-state`, or `username` and `password-env`.');
    if (!username)
        return (passwordEnv ?? totpEnv) ? problem('needs `username`.') : [];
    if (!passwordEnv)
        return problem('needs `password-env`, the name of the variable that holds its password.');
    if (!password)
        return problem(`takes its password from ${passwordEnv}, which is empty. Set it under \`env\`.`);
    if (totpEnv && !(0,_base_totp_key_js__WEBPACK_IMPORTED_MODULE_0__/* .readTotpKey */ .d)(totpSecret ?? ''))
        return problem(`takes its TOTP secret from ${totpEnv}, which must hold a Base32 key or an otpauth:// address.`);
    return [];
}
function isOnTheApp(loginUrl, { url, origins }) {
    const originOf = (address) => URL.parse(address.replaceAll('{port}', '1'))?.origin;
    if (!/^[a-z][a-z\d+.-]*:|^\/\//i.test(loginUrl))
        return true;
    const origin = originOf(loginUrl);
    return origin !== undefined && [url ?? '', ...origins].some((own) => originOf(own) === origin);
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

/***/ 51729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment),
/* harmony export */   V: () => (/* binding */ SECRET_VARIABLES)
/* harmony export */ });
/** Variables that hold Outrider's own credentials. */
const SECRET_VARIABLES = [
    'ANTHROPIC_API_KEY',
    'OPENAI_API_KEY',
    'OUTRIDER_API_KEY',
    'OUTRIDER_PASSWORD',
    'OUTRIDER_TOTP_SECRET',
    'ACTIONS_RUNTIME_TOKEN',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];
/** The environment for any child process: ours, less the Action's inputs and Outrider's credentials. */
function childEnvironment(env = process.env) {
    const passed = {};
    for (const [name, value] of Object.entries(env)) {
        const upper = name.toUpperCase();
        if (value !== undefined && !upper.startsWith('INPUT_') && !SECRET_VARIABLES.includes(upper))
            passed[name] = value;
    }
    return passed;
}


/***/ }),

/***/ 80571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ programPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** What to spawn for one of the machine's programs. Windows looks in the working folder first, which may be a pull request's. */
function programPath(name) {
    if (process.platform !== 'win32')
        return name;
    const { PATH = '', SystemRoot = 'C:\\Windows' } = process.env;
    const folders = PATH.replaceAll('"', '')
        .split(';')
        .filter((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.isAbsolute(folder));
    const file = `${name}.exe`;
    const found = folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(folder, file)).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    return found ?? node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(SystemRoot, 'System32', file);
}


/***/ }),

/***/ 18454:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ readFileIfSmall),
/* harmony export */   Ms: () => (/* binding */ whyUnread),
/* harmony export */   Nh: () => (/* binding */ readFileUpTo),
/* harmony export */   Vh: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57205);


const CHUNK_BYTES = 1 << 16;
const LARGEST_JSON_MB = 200;
/** Reads a file that someone named, up to a size. It counts what it reads, because a pipe or a device states no size. */
function readFileUpTo(path, megabytes) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file);
        if (stats.isDirectory())
            throw new Error('it is a folder');
        const chunks = [];
        for (let total = 0; Math.max(total, stats.size) <= megabytes * 1e6;) {
            const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, chunk);
            if (size === 0)
                return Buffer.concat(chunks);
            chunks.push(chunk.subarray(0, size));
            total += size;
        }
        throw new Error(`it is larger than ${megabytes} MB`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}
/** For a file that Outrider looks at unasked. Undefined if it is missing, too large, or a device or a pipe. */
function readFileIfSmall(path, megabytes) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile() ? readFileUpTo(path, megabytes) : undefined;
    }
    catch {
        return undefined;
    }
}
/** A file that Outrider wrote. Undefined if it is missing, too large or not as expected. */
function readJson(file, schema) {
    try {
        return schema.parse(JSON.parse(readFileUpTo(file, LARGEST_JSON_MB).toString()));
    }
    catch {
        return undefined;
    }
}
/** Completes "Cannot read the file: ...". */
function whyUnread(error) {
    return (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT' ? 'there is no such file' : (0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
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

/***/ 67266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ getProxyForUrl)
/* harmony export */ });


var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}

/**
 * @param {string|object|URL} url - The URL as a string or URL instance, or a
 *   compatible object (such as the result from legacy url.parse).
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === 'string' ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy = getEnv(proto + '_proxy') || getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv('no_proxy').toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !hostname.endsWith(parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}


/***/ })

};
