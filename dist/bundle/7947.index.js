export const id = 7947;
export const ids = [7947];
export const modules = {

/***/ 261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
const systemClock = { now: () => Date.now() };


/***/ }),

/***/ 40641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ actionFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** The folder with `action.yml`. The running script is its dist/cli.js, perhaps through npm's link to it. */
function actionFolder() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? '')));
}


/***/ }),

/***/ 58106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ Job)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
;// CONCATENATED MODULE: ./src/eval/runner/action-file.js




const inputSchema = schemas/* object */.Ikc({ default: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).nullish() });
const actionSchema = schemas/* object */.Ikc({
    inputs: schemas/* record */.g1P(schemas/* string */.YjP(), inputSchema).default({}),
    // Strict, so that a `pre` or `post` step is refused and not silently skipped.
    runs: schemas/* strictObject */.rej({ using: schemas/* enum */.k5n(['node20', 'node24']), main: schemas/* string */.YjP() }),
});
/** Reads `action.yml` and applies its defaults. `context` holds what `${{ github.NAME }}` may name. */
function prepareAction(folder, given, context) {
    const { inputs, runs } = actionSchema.parse((0,dist.parse)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'action.yml'), 'utf8')));
    const variables = {};
    for (const [name, input] of Object.entries(inputs)) {
        variables[variableFor(name)] = expand(String(input.default ?? ''), context);
    }
    const unknown = Object.keys(given).filter((name) => !(variableFor(name) in variables));
    for (const [name, value] of Object.entries(given))
        variables[variableFor(name)] = String(value);
    return { entry: (0,external_node_path_.join)(folder, runs.main), variables, unknown };
}
function variableFor(input) {
    return `INPUT_${input.replaceAll(' ', '_').toUpperCase()}`;
}
function expand(text, context) {
    return text.replace(/\$\{\{([^{}]*)\}\}/g, (whole, expression) => {
        const value = context[/^github\.(\w+)$/.exec(expression.trim())?.[1] ?? ''];
        if (value === undefined)
            throw new Error(`The local runner cannot evaluate ${whole} in action.yml.`);
        return value;
    });
}

// EXTERNAL MODULE: ./src/eval/stand-in/plain-git.js
var plain_git = __webpack_require__(8200);
;// CONCATENATED MODULE: ./src/eval/runner/checkout.js

const ALL_BRANCHES = '+refs/heads/*:refs/remotes/origin/*';
/** Leaves a folder as `actions/checkout` does: on the branch if the ref is one, else detached. */
function checkOut(folder, origin, { sha, ref }, depth) {
    const git = (...args) => (0,plain_git/* plainGit */.rH)(folder, args);
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    const tracking = branch ? `origin/${branch}` : /^refs\/(pull\/.+)/.exec(ref)?.[1];
    git('init', '--quiet', '--template=');
    git('config', 'remote.origin.url', origin);
    git('config', 'remote.origin.fetch', ALL_BRANCHES);
    const extent = depth > 0 ? [`--depth=${depth}`, 'origin'] : ['origin', ALL_BRANCHES];
    git('fetch', '--quiet', '--no-tags', ...extent, tracking ? `+${sha}:refs/remotes/${tracking}` : sha);
    git('checkout', '--quiet', '--force', ...(branch ? ['-B', branch] : ['--detach']), sha);
}

// EXTERNAL MODULE: ./src/eval/stand-in/repository.js
var stand_in_repository = __webpack_require__(93345);
// EXTERNAL MODULE: ./src/eval/stand-in/rest/review-comments.js
var review_comments = __webpack_require__(73493);
// EXTERNAL MODULE: ./src/eval/stand-in/rest/shapes.js
var shapes = __webpack_require__(43664);
;// CONCATENATED MODULE: ./src/eval/runner/events.js




const NO_COMMIT = '0'.repeat(40);
function deliver(world, event) {
    const branch = ('branch' in event && event.branch) || stand_in_repository/* DEFAULT_BRANCH */.nU;
    const tip = { sha: world.repository.sha(branch), ref: (0,stand_in_repository/* fullRef */.vv)(branch) };
    const delivery = { ...tip, actor: 'maintainer', ...particulars(world, event, tip) };
    const payload = { ...delivery.payload, repository: (0,shapes/* repositoryJson */.bK)(world), sender: (0,shapes/* userJson */.ei)(delivery.actor) };
    return { ...delivery, payload };
}
function particulars(world, event, tip) {
    switch (event.name) {
        case 'pull_request':
            return { ...pullEvent(world, event), sha: event.pull.mergeSha, ref: `refs/pull/${event.pull.number}/merge` };
        case 'pull_request_target':
            return pullEvent(world, event);
        case 'push': {
            const commit = world.repository.describe(tip.sha);
            const range = { before: commit?.parents[0] ?? NO_COMMIT, after: tip.sha };
            return { payload: { ref: tip.ref, ...range, head_commit: { id: tip.sha, message: commit?.message } } };
        }
        case 'schedule':
            return { payload: { schedule: '0 3 * * *' } };
        case 'workflow_dispatch':
            return { payload: { ref: tip.ref, inputs: event.inputs ?? null } };
        case 'merge_group':
            return mergeGroup(world, event.pull);
        case 'deployment_status': {
            const { url, state = 'success', sha = tip.sha, branch = stand_in_repository/* DEFAULT_BRANCH */.nU } = event;
            const deployment = { sha, ref: event.sha ?? branch, environment: 'Preview' };
            const status = { state, environment: 'Preview', environment_url: url, target_url: url };
            return {
                sha,
                ref: event.sha ? '' : tip.ref,
                payload: { action: 'created', deployment, deployment_status: status },
            };
        }
        case 'issue_comment': {
            const { record } = event.pull;
            const comment = (0,shapes/* issueCommentJson */.Lw)(world, record, event.comment);
            return { actor: event.comment.author, payload: { action: 'created', issue: (0,shapes/* issueJson */.o0)(world, record), comment } };
        }
        case 'pull_request_review_comment': {
            const { record: pull, mergeSha: sha } = event.pull;
            const comment = (0,review_comments/* reviewCommentJson */.Ez)(world, { pull, thread: event.thread, comment: event.comment });
            const payload = { action: 'created', pull_request: (0,shapes/* fullPullJson */.ZW)(world, pull), comment };
            return { sha, ref: `refs/pull/${pull.number}/merge`, actor: event.comment.author, payload, pull };
        }
        case 'workflow_run': {
            const run = { ...(0,shapes/* runJson */.MP)(world, event.run), status: 'completed', conclusion: event.conclusion ?? 'success' };
            return { payload: { action: 'completed', workflow_run: run } };
        }
    }
}
function pullEvent(world, { pull: { record }, action }) {
    const before = record.heads.at(-2);
    const happened = action ?? (before ? 'synchronize' : 'opened');
    const range = happened === 'synchronize' ? { before, after: record.headSha } : {};
    const payload = { action: happened, number: record.number, pull_request: (0,shapes/* fullPullJson */.ZW)(world, record), ...range };
    return { actor: record.author, payload, pull: record };
}
function mergeGroup({ repository }, { number, mergeSha, record: { baseRef } }) {
    const base = repository.sha(baseRef);
    const ref = (0,stand_in_repository/* fullRef */.vv)(`gh-readonly-queue/${baseRef}/pr-${number}-${base}`);
    repository.move(ref, mergeSha);
    const group = { head_sha: mergeSha, head_ref: ref, base_sha: base, base_ref: (0,stand_in_repository/* fullRef */.vv)(baseRef) };
    return { sha: mergeSha, ref, payload: { action: 'checks_requested', merge_group: group } };
}

;// CONCATENATED MODULE: ./src/eval/runner/step-files.js


const NAMES = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STATE'];
/** The files through which one step talks to the runner. */
class StepFiles {
    folder;
    constructor(temp) {
        this.folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, '_runner_file_commands-'));
        for (const name of NAMES)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.folder, name), '');
    }
    get variables() {
        return Object.fromEntries(NAMES.map((name) => [name, (0,external_node_path_.join)(this.folder, name)]));
    }
    text(name) {
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.folder, name), 'utf8');
    }
    /** Reads `name=value` lines and `name<<DELIMITER` blocks. */
    values(name) {
        const lines = this.text(name).split(/\r?\n/);
        const values = {};
        for (let index = 0; index < lines.length; index++) {
            const line = lines[index] ?? '';
            if (line === '')
                continue;
            const [, key = '', operator, rest = ''] = /^(.+?)(=|<<)(.*)$/s.exec(line) ?? [];
            const end = operator === '<<' ? lines.indexOf(rest, index + 1) : index;
            if (!operator || end < 0)
                throw new Error(`The step wrote something that is no value to ${name}: ${line}`);
            values[key] = operator === '=' ? rest : lines.slice(index + 1, end).join('\n');
            index = end;
        }
        return values;
    }
}

;// CONCATENATED MODULE: ./src/eval/runner/step-log.js
const MAX_ANNOTATIONS_OF_A_LEVEL = 10;
const MAX_ANNOTATION_LENGTH = 4096;
const LEVELS = ['error', 'warning', 'notice'];
const COMMANDS = [
    ...LEVELS,
    ...['add-mask', 'add-matcher', 'add-path', 'debug', 'echo', 'endgroup', 'group', 'remove-matcher'],
    ...['save-state', 'set-env', 'set-output', 'stop-commands'],
];
const ESCAPES = {
    '0D': '\r',
    '0A': '\n',
    '25': '%',
    '3A': ':',
    '2C': ',',
    '3B': ';',
    '5D': ']',
};
/** Reads a step's output as a runner does, obeying the workflow commands in it. */
class StepLog {
    masks;
    onLine;
    written = [];
    shown = [];
    commands = [];
    annotations = [];
    resumeToken;
    /** `masks` belongs to the job, so a secret of one step stays hidden in the next. */
    constructor(masks, onLine) {
        this.masks = masks;
        this.onLine = onLine;
    }
    read(line) {
        this.written.push(line);
        const known = this.resumeToken ? [this.resumeToken] : COMMANDS;
        const command = [atLineStart(line), anywhere(line)].find((found) => found && known.includes(found.name));
        if (!command)
            this.show(line);
        else if (this.resumeToken)
            this.resumeToken = undefined;
        else
            this.obey(command);
    }
    annotate(level, text, { title, file, line } = {}) {
        this.show(`${level.charAt(0).toUpperCase()}${level.slice(1)}: ${text}`);
        if (this.annotations.filter((other) => other.level === level).length >= MAX_ANNOTATIONS_OF_A_LEVEL)
            return;
        const message = this.mask(text).slice(0, MAX_ANNOTATION_LENGTH);
        this.annotations.push({ level, message, title, file, line: line ? Number(line) : undefined });
    }
    obey(command) {
        const { name, properties, data } = command;
        this.commands.push(command);
        if (LEVELS.includes(name))
            this.annotate(name, data, properties);
        else if (name === 'group')
            this.show(data);
        else if (name === 'stop-commands')
            this.stop(data.toLowerCase());
        else if (name === 'add-mask') {
            for (const part of [data, ...data.split(/[\r\n]/)])
                if (part.trim())
                    this.masks.add(part.trim());
        }
    }
    stop(token) {
        if (['', 'pause-logging', ...COMMANDS].includes(token))
            this.annotate('error', 'Invalid stop-commands token.');
        else
            this.resumeToken = token;
    }
    show(text) {
        const line = this.mask(text);
        this.shown.push(line);
        this.onLine?.(line);
    }
    mask(text) {
        const longestFirst = [...this.masks].sort((a, b) => b.length - a.length);
        return longestFirst.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
    }
}
/** `::name key=value,key=value::data`, after any whitespace. */
function atLineStart(line) {
    const text = line.trimStart();
    const end = text.startsWith('::') ? text.indexOf('::', 2) : -1;
    return end < 0 ? undefined : commandOf(text.slice(2, end), ',', text.slice(end + 2));
}
/** `##[name key=value;key=value]data`, whatever stands before it. */
function anywhere(line) {
    const start = line.indexOf('##[');
    const end = start < 0 ? -1 : line.indexOf(']', start);
    return end < 0 ? undefined : commandOf(line.slice(start + 3, end), ';', line.slice(end + 1));
}
function commandOf(head, separator, data) {
    const [name = '', ...rest] = head.split(' ');
    const properties = {};
    for (const pair of rest.join(' ').split(separator)) {
        const equals = pair.indexOf('=');
        if (equals > 0)
            properties[pair.slice(0, equals).trim()] = decode(pair.slice(equals + 1), /%(0D|0A|25|3A|2C|3B|5D)/g);
    }
    return { name: name.toLowerCase(), properties, data: decode(data, /%(0D|0A|25)/g) };
}
function decode(text, escapes) {
    return text.replace(escapes, (whole, code) => ESCAPES[code] ?? whole);
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(53802);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/system/process-tree.js
var process_tree = __webpack_require__(51215);
;// CONCATENATED MODULE: ./src/eval/runner/step-process.js





const AFTER_SIGINT_MS = 7500;
const AFTER_SIGTERM_MS = 2500;
const OUTPUT_GRACE_MS = 5000;
/** Runs a step's entry point. Cancelling it sends SIGINT, then SIGTERM, then kills it, with a runner's delays. */
async function runProcess({ entry, cwd, env, signal, onLine }) {
    signal?.throwIfAborted();
    // In a group of its own, a terminal's Ctrl-C reaches it only through `signal`.
    const child = (0,external_node_child_process_.spawn)(process.execPath, [entry], {
        cwd,
        env,
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: !onWindows(),
    });
    const readers = [child.stdout, child.stderr].map((input) => (0,external_node_readline_.createInterface)({ input, crlfDelay: Infinity }));
    const drained = Promise.all(readers.map((reader) => (0,external_node_events_.once)(reader.on('line', onLine), 'close')));
    const timers = [];
    const cancel = () => {
        // Node cannot send Ctrl-C, and what it sends in its place would end the step alone.
        if (onWindows())
            return killGroup(child);
        child.kill('SIGINT');
        timers.push(setTimeout(() => child.kill('SIGTERM'), AFTER_SIGINT_MS));
        timers.push(setTimeout(() => killGroup(child), AFTER_SIGINT_MS + AFTER_SIGTERM_MS));
    };
    signal?.addEventListener('abort', cancel, { once: true });
    try {
        await (0,external_node_events_.once)(child, 'exit');
        // A process that the step left running may hold its output open.
        if (!(await Promise.race([drained, (0,promises_.setTimeout)(OUTPUT_GRACE_MS, false, { ref: false })])))
            killGroup(child);
        return { exitCode: child.exitCode, killedBy: child.signalCode };
    }
    finally {
        signal?.removeEventListener('abort', cancel);
        for (const timer of timers)
            clearTimeout(timer);
        child.stdout.destroy();
        child.stderr.destroy();
    }
}
function onWindows() {
    return process.platform === 'win32';
}
function killGroup(child) {
    if (onWindows())
        return void (0,process_tree/* stopChild */.Dh)(child, '');
    try {
        if (child.pid)
            process.kill(-child.pid, 'SIGKILL');
    }
    catch {
        // It has ended already.
    }
}

;// CONCATENATED MODULE: ./src/eval/runner/variables.js

const SYSTEMS = { win32: 'Windows', darwin: 'macOS' };
/** This machine's environment, less whatever a real runner around us has set. */
function machineVariables() {
    const own = Object.entries((0,plain_git/* plainGitEnvironment */.gG)()).filter(([name]) => !/^(?:GITHUB|ACTIONS|RUNNER)_/i.test(name));
    const env = Object.fromEntries(own);
    const direct = [env.NO_PROXY ?? env.no_proxy, '127.0.0.1'].filter(Boolean).join(',');
    const system = { RUNNER_OS: SYSTEMS[process.platform] ?? 'Linux', RUNNER_ARCH: process.arch.toUpperCase() };
    return {
        ...env,
        ...system,
        NO_PROXY: direct,
        no_proxy: direct,
        ACTIONS_CACHE_SERVICE_V2: 'true',
        CI: 'true',
        GITHUB_ACTIONS: 'true',
    };
}
/** The `github` context. Each entry is also a variable: `run_id` is `GITHUB_RUN_ID`. */
function githubContext(github, run, { sha, ref, actor, pull }) {
    const { fullName, runs } = github.world;
    return {
        actor,
        triggering_actor: actor,
        api_url: github.apiUrl,
        graphql_url: github.graphqlUrl,
        server_url: github.serverUrl,
        repository: fullName,
        repository_owner: github.owner,
        event_name: run.event,
        sha,
        ref,
        ref_name: ref.split('/').slice(2).join('/'),
        ref_type: ref.startsWith('refs/tags/') ? 'tag' : 'branch',
        head_ref: pull?.branch ?? '',
        base_ref: pull?.baseRef ?? '',
        run_id: String(run.id),
        run_number: String(runs.indexOf(run) + 1),
        run_attempt: '1',
        retention_days: '90',
        job: 'outrider',
        workflow: run.workflowPath,
        workflow_ref: `${fullName}/${run.workflowPath}@${ref || sha}`,
        workflow_sha: sha,
    };
}
function contextVariables(context) {
    return Object.fromEntries(Object.entries(context).map(([name, value]) => [`GITHUB_${name.toUpperCase()}`, value]));
}

;// CONCATENATED MODULE: ./src/eval/runner/job.js









const MAX_SUMMARY_BYTES = 1024 * 1024;
/**
 * One job of a workflow run, as a hosted runner starts it: the event's commit is checked out at depth 1 in a fresh
 * workspace. The event is fixed when the job is made, so a push after that is a push during the run.
 *
 *     const job = new Job(github, { name: 'pull_request', pull });
 *     const { exitCode, outputs, log } = await job.step(actionFolder, { with: { serve: 'site' } });
 *
 * Its folders go when the stand-in closes.
 */
class Job {
    github;
    workspace;
    /** `RUNNER_TEMP` */
    temp;
    token;
    run;
    delivery;
    context;
    env;
    masks;
    steps = 0;
    constructor(github, event, { permissions, run, checkout = true } = {}) {
        this.github = github;
        this.delivery = deliver(github.world, event);
        const { sha, ref, actor, pull, payload } = this.delivery;
        const head = pull ? { pull } : { headSha: sha, headBranch: ref.replace(/^refs\/heads\//, '') };
        this.run = run ?? github.startRun({ event: event.name, ...head });
        const readOnly = event.name !== 'pull_request_target' && pull !== undefined && (pull.fork || actor === 'dependabot[bot]');
        this.token = github.token({ permissions, readOnly, runId: this.run.id });
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(github.folder, 'job-'));
        this.workspace = (0,external_node_path_.join)(folder, github.repo, github.repo);
        this.temp = (0,external_node_path_.join)(folder, '_temp');
        for (const path of [this.workspace, this.temp])
            (0,external_node_fs_.mkdirSync)(path, { recursive: true });
        const paths = { workspace: this.workspace, event_path: (0,external_node_path_.join)(this.temp, 'event.json') };
        (0,external_node_fs_.writeFileSync)(paths.event_path, JSON.stringify(payload, null, 2));
        const artifacts = github.artifactEnvironment(this.run);
        this.context = { ...githubContext(github, this.run, this.delivery), ...paths };
        this.env = { ...machineVariables(), ...contextVariables(this.context), ...artifacts, RUNNER_TEMP: this.temp };
        this.masks = new Set([this.token, artifacts.ACTIONS_RUNTIME_TOKEN]);
        if (checkout)
            this.checkout();
    }
    /** A checkout step: of the event's commit, or of any ref or SHA. Depth 0 is all history of all branches. */
    checkout({ ref, depth = 1 } = {}) {
        const { repository } = this.github;
        const wanted = ref ? { sha: repository.sha(ref), ref } : this.delivery;
        checkOut(this.workspace, repository.url, wanted, depth);
    }
    /** A `uses:` step, for the Action in a folder. */
    async step(actionFolder, options = {}) {
        const { signal, onLine } = options;
        const context = { ...this.context, token: this.token };
        const { entry, variables, unknown } = prepareAction((0,external_node_path_.resolve)(actionFolder), options.with ?? {}, context);
        const files = new StepFiles(this.temp);
        const log = new StepLog(this.masks, onLine);
        if (unknown.length > 0)
            log.annotate('warning', `Unexpected input(s) '${unknown.join("', '")}'`);
        const id = ++this.steps === 1 ? '__self' : `__self_${this.steps}`;
        const env = { ...this.env, GITHUB_ACTION: id, ...files.variables, ...variables, ...options.env };
        const ending = await runProcess({ entry, cwd: this.workspace, env, signal, onLine: (line) => log.read(line) });
        this.carryOver(files);
        const summary = summaryOf(files, log);
        return {
            ...ending,
            log: log.shown.join('\n'),
            rawLog: log.written.join('\n'),
            outputs: files.values('GITHUB_OUTPUT'),
            summary,
            commands: log.commands,
            annotations: log.annotations,
        };
    }
    carryOver(files) {
        Object.assign(this.env, files.values('GITHUB_ENV'));
        const path = Object.keys(this.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
        const added = files.text('GITHUB_PATH').split(/\r?\n/).filter(Boolean).reverse();
        this.env[path] = [...added, this.env[path]].join(external_node_path_.delimiter);
    }
}
function summaryOf(files, log) {
    const summary = files.text('GITHUB_STEP_SUMMARY');
    if (Buffer.byteLength(summary) <= MAX_SUMMARY_BYTES)
        return summary;
    log.annotate('error', '$GITHUB_STEP_SUMMARY upload aborted, supports content up to a size of 1024k.');
    return '';
}


/***/ }),

/***/ 40359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ allows),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   QF: () => (/* binding */ authenticate),
/* harmony export */   RU: () => (/* binding */ issueToken),
/* harmony export */   Xj: () => (/* binding */ associationOf),
/* harmony export */   aX: () => (/* binding */ ACTIONS_BOT),
/* harmony export */   br: () => (/* binding */ canPush),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   vu: () => (/* binding */ mayModerate),
/* harmony export */   w2: () => (/* binding */ isBot),
/* harmony export */   wo: () => (/* binding */ demand),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45010);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15647);



const ACTIONS_BOT = 'github-actions[bot]';
const USUAL = { contents: 'read', 'pull-requests': 'write', 'security-events': 'write' };
function isBot(login) {
    return login.endsWith('[bot]');
}
function issueToken(world, options = {}) {
    const { login = ACTIONS_BOT, permissions = USUAL, readOnly, runId } = options;
    // Installation tokens are long and hold dots and hyphens, which fixed-length patterns miss.
    const secret = isBot(login)
        ? `ghs_15368_${[27, 290, 64].map((bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(bytes).toString('base64url')).join('.')}`
        : `github_pat_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(41).toString('hex')}`;
    const lowered = Object.fromEntries(Object.keys(permissions).map((scope) => [scope, 'read']));
    world.grants.set(secret, { login, permissions: readOnly ? lowered : permissions, runId });
    return secret;
}
function authenticate(world, authorization = '') {
    if (authorization === '')
        throw new _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(401, 'Requires authentication');
    const grant = world.grants.get(authorization.replace(/^(?:token|bearer) /i, ''));
    if (!grant)
        throw new _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(401, 'Bad credentials');
    return grant;
}
function roleOf(world, login) {
    return world.roles.get(login) ?? (world.hosting.private || isBot(login) ? 'none' : 'read');
}
function canPush(world, login) {
    return ['admin', 'maintain', 'write'].includes(roleOf(world, login));
}
function allows(world, grant, scope, level) {
    const held = grant.permissions[scope];
    if (level === 'write')
        return held === 'write';
    return held !== undefined || (!world.hosting.private && scope !== 'security-events');
}
/** A pull request's conversation goes by the pull request permission, and an issue's by its own. */
function scopeOf(issue) {
    return (0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .isPull */ .C)(issue) ? 'pull-requests' : 'issues';
}
function refusal({ login }) {
    return new _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(403, `Resource not accessible by ${isBot(login) ? 'integration' : 'personal access token'}`);
}
function demand(world, grant, scope, level) {
    if (!allows(world, grant, scope, level))
        throw refusal(grant);
}
/** Whether the token's holder may edit, hide or delete what `author` wrote, given the permission to write at all. */
function mayModerate(world, { login }, author) {
    return login === author || isBot(login) || canPush(world, login);
}
/** An association is not a permission: a COLLABORATOR may be read-only, and a CONTRIBUTOR may be able to push. */
function associationOf(world, login) {
    if (world.hosting.privateMembers.includes(login))
        return 'CONTRIBUTOR';
    return world.roles.has(login) ? 'COLLABORATOR' : 'NONE';
}


/***/ }),

/***/ 31035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ mergeBaseAt),
/* harmony export */   _8: () => (/* binding */ placeThread),
/* harmony export */   qX: () => (/* binding */ followHead)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79246);

/** The merge base of one of the pull request's commits; undefined for any other commit. */
function mergeBaseAt({ repository }, pull, commit) {
    if (commit === pull.headSha)
        return pull.mergeBase;
    const own = repository.between(pull.mergeBase, pull.headSha).some(({ sha }) => sha === commit);
    return own ? repository.mergeBase(pull.baseSha, commit) : undefined;
}
/** An empty thread at the anchor, or why GitHub would refuse it. */
function placeThread(world, pull, commit, anchor) {
    const mergeBase = mergeBaseAt(world, pull, commit);
    if (!mergeBase)
        return { field: 'commit_id', reason: 'commit_id is not part of the pull request' };
    const file = world.repository.diff(mergeBase, commit).get(anchor.path);
    if (!file)
        return { field: 'path', reason: 'Path could not be resolved' };
    const { path, line = null, side = 'RIGHT', startLine = null } = anchor;
    const startSide = startLine === null ? null : (anchor.startSide ?? side);
    const place = { commit, mergeBase, line, startLine };
    const id = `PRRT_${world.nextId()}`;
    const diffHunk = (line !== null && (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAt */ .aA)(file, side, line)?.text) || '';
    const thread = { ...place, id, path, side, startSide, original: place, diffHunk, outdated: false, comments: [] };
    return faultIn(file, thread) ?? thread;
}
function faultIn(file, { line, side, startLine, startSide }) {
    if (line === null)
        return undefined;
    const hunk = file.patch === undefined ? undefined : (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAt */ .aA)(file, side, line);
    if (!hunk)
        return { field: 'line', reason: 'Line could not be resolved' };
    if (startLine === null)
        return undefined;
    if (startSide === side && startLine >= line) {
        return { field: 'start_line', reason: 'Pull request review thread start line must precede the end line.' };
    }
    if ((0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAt */ .aA)(file, startSide ?? side, startLine) === hunk)
        return undefined;
    const reason = 'Pull request review thread start line must be part of the same hunk as the line.';
    return { field: 'start_line', reason };
}
/** Carries a thread to the pull request's head, or marks it outdated if its lines changed or left the diff. */
function followHead({ repository }, pull, thread) {
    if (thread.outdated || (thread.commit === pull.headSha && thread.mergeBase === pull.mergeBase))
        return;
    const file = repository.diff(pull.mergeBase, pull.headSha).get(thread.path);
    const edits = (side) => side === 'RIGHT'
        ? repository.edits(thread.commit, pull.headSha).get(thread.path)
        : repository.edits(thread.mergeBase, pull.mergeBase).get(file?.previousPath ?? thread.path);
    const move = (side, line) => (side && line ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .lineAfter */ .pD)(edits(side), line) : null);
    const moved = {
        commit: pull.headSha,
        mergeBase: pull.mergeBase,
        line: move(thread.side, thread.line),
        startLine: move(thread.startSide, thread.startLine),
    };
    const intact = thread.line === null ? !edits('RIGHT') : coveredLines(thread).every(([side, line]) => move(side, line) !== null);
    if (file && intact && !faultIn(file, { ...thread, ...moved }))
        Object.assign(thread, moved);
    else
        Object.assign(thread, { outdated: true, line: null, startLine: null });
}
function coveredLines({ line, side, startLine, startSide }) {
    if (line === null || startLine === null)
        return [[side, line]];
    if (startSide === side)
        return Array.from({ length: line - startLine + 1 }, (_, index) => [side, startLine + index]);
    return [
        [startSide, startLine],
        [side, line],
    ];
}


/***/ }),

/***/ 45010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ found),
/* harmony export */   Gq: () => (/* binding */ invalid),
/* harmony export */   Pq: () => (/* binding */ unprocessable),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/** A refusal, in the shape that the REST API gives it. */
class ApiError extends Error {
    status;
    errors;
    headers;
    constructor(status, message, errors, headers = {}) {
        super(errors ? `${message}: ${JSON.stringify(errors)}` : message);
        this.status = status;
        this.errors = errors;
        this.headers = headers;
        this.body = { message, errors, documentation_url: 'https://docs.github.com/rest', status: String(status) };
    }
    body;
}
function found(value) {
    if (value === undefined)
        throw new ApiError(404, 'Not Found');
    return value;
}
/** The 422 of the review routes, whose errors are strings. */
function unprocessable(reason) {
    return new ApiError(422, 'Unprocessable Entity', [reason]);
}
/** The 422 of most other routes, whose errors are objects. */
function invalid(resource, field, message) {
    return new ApiError(422, 'Validation Failed', [{ resource, code: 'custom', field, message }]);
}


/***/ }),

/***/ 79246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ parseDiff),
/* harmony export */   aA: () => (/* binding */ hunkAt),
/* harmony export */   pD: () => (/* binding */ lineAfter)
/* harmony export */ });
const MAX_PATCH_BYTES = 500 * 1024;
const MAX_PATCH_LINES = 20_000;
const STATUSES = { A: 'added', D: 'removed', R: 'renamed', T: 'changed' };
/** Reads the output of `git diff-tree -r --raw -z --no-abbrev --patch`. */
function parseDiff(output) {
    if (output === '')
        return [];
    const boundary = output.indexOf('\0\0');
    const fields = output.slice(0, boundary).split('\0');
    const sections = output.slice(boundary + 2, -1).split('\ndiff --git ');
    const files = [];
    for (let field = 0, section = 0; field < fields.length;) {
        const [, , before = '', after = '', change = ''] = (fields[field++] ?? '').split(' ');
        const status = STATUSES[change.charAt(0)] ?? 'modified';
        const previousPath = status === 'renamed' ? fields[field++] : undefined;
        const path = fields[field++] ?? '';
        // Git prints a change of type as a removal and then an addition.
        if (status === 'changed')
            section++;
        const blob = status === 'removed' ? before : after;
        files.push({ path, previousPath, status, blob, ...parsePatch(sections[section++] ?? '') });
    }
    return files;
}
function parsePatch(section) {
    const start = section.indexOf('\n@@ ');
    if (start < 0)
        return { additions: 0, deletions: 0, hunks: [] };
    const patch = section.slice(start + 1);
    const lines = patch.split('\n');
    const huge = lines.length > MAX_PATCH_LINES || Buffer.byteLength(patch) > MAX_PATCH_BYTES;
    return {
        additions: lines.filter((line) => line.startsWith('+')).length,
        deletions: lines.filter((line) => line.startsWith('-')).length,
        hunks: patch.split(/\n(?=@@ )/).map(parseHunk),
        patch: huge ? undefined : patch,
    };
}
function parseHunk(text) {
    const [left, leftLength = 1, right, rightLength = 1] = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))?/.exec(text)?.slice(1) ?? [];
    return {
        LEFT: { start: Number(left), length: Number(leftLength) },
        RIGHT: { start: Number(right), length: Number(rightLength) },
        text,
    };
}
function hunkAt(file, side, line) {
    return file.hunks.find(({ [side]: span }) => line >= span.start && line < span.start + span.length);
}
/** Where a line stands after a diff that has no context lines; null if the diff changed it. */
function lineAfter(file, line) {
    if (!file)
        return line;
    if (hunkAt(file, 'LEFT', line))
        return null;
    const above = file.hunks.filter((hunk) => hunk.LEFT.start < line);
    return above.reduce((moved, hunk) => moved + hunk.RIGHT.length - hunk.LEFT.length, line);
}


/***/ }),

/***/ 82249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ addComment),
/* harmony export */   BL: () => (/* binding */ reviewComments),
/* harmony export */   BR: () => (/* binding */ startThread),
/* harmony export */   HI: () => (/* binding */ bodyFault),
/* harmony export */   N5: () => (/* binding */ removeComments),
/* harmony export */   Oe: () => (/* binding */ addReply),
/* harmony export */   Um: () => (/* binding */ visibleThreads),
/* harmony export */   h6: () => (/* binding */ submitReview),
/* harmony export */   j9: () => (/* binding */ editRemark),
/* harmony export */   kD: () => (/* binding */ addReview),
/* harmony export */   zN: () => (/* binding */ isVisible)
/* harmony export */ });
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40359);
/* harmony import */ var _anchors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31035);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45010);



const MAX_BODY = 65_536;
const ONE_DRAFT = 'User can only have one pending review per pull request';
const STATES = { COMMENT: 'COMMENTED', APPROVE: 'APPROVED', REQUEST_CHANGES: 'CHANGES_REQUESTED' };
function bodyFault(body) {
    if (body.trim() === '')
        return "Body can't be blank";
    const characters = body.length > MAX_BODY ? Array.from(body).length : body.length;
    return characters > MAX_BODY ? `Body is too long (maximum is ${MAX_BODY} characters)` : undefined;
}
function checkBody(resource, body) {
    const fault = bodyFault(body);
    if (fault)
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)(resource, 'body', fault);
}
function addComment(world, issue, author, body) {
    checkBody('IssueComment', body);
    const comment = world.remark(author, body);
    issue.comments.push(comment);
    return comment;
}
function editRemark(world, remark, editor, body) {
    checkBody('review' in remark ? 'PullRequestReviewComment' : 'IssueComment', body);
    if (body !== remark.body)
        Object.assign(remark, { body, lastEdit: { by: editor, at: world.timestamp() } });
}
/** Removes comments of either kind. A thread goes with its last comment. */
function removeComments(world, gone) {
    for (const issue of world.issues)
        issue.comments = issue.comments.filter((comment) => !gone(comment));
    for (const pull of world.pulls) {
        for (const thread of pull.threads)
            thread.comments = thread.comments.filter((comment) => !gone(comment));
        pull.threads = pull.threads.filter((thread) => thread.comments.length > 0);
    }
}
/** All or nothing: one bad comment stores none, and the error does not say which it was. */
function addReview(world, pull, author, draft) {
    const { event, body = '', commit = pull.headSha, comments = [] } = draft;
    if (hasDraft(pull, author))
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unprocessable */ .Pq)(ONE_DRAFT);
    if (!(0,_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBaseAt */ .DG)(world, pull, commit))
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unprocessable */ .Pq)('The commitOID is not part of the pull request');
    const review = { ...world.remark(author, ''), state: 'PENDING', commit };
    const threads = comments.map((comment) => {
        const fault = bodyFault(comment.body);
        if (fault)
            throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unprocessable */ .Pq)(fault);
        const thread = (0,_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .placeThread */ ._8)(world, pull, commit, comment);
        if ('reason' in thread)
            throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unprocessable */ .Pq)(thread.reason);
        thread.comments.push({ ...world.remark(author, comment.body), review });
        return thread;
    });
    submitReview(pull, review, event, body);
    pull.reviews.push(review);
    for (const thread of threads)
        addThread(world, pull, thread);
    return review;
}
function submitReview(pull, review, event, body) {
    const needsBody = event === 'COMMENT' || event === 'REQUEST_CHANGES';
    const fault = needsBody || body !== '' ? bodyFault(body) : undefined;
    if (fault)
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unprocessable */ .Pq)(fault);
    if (event === 'APPROVE' && review.author === _access_js__WEBPACK_IMPORTED_MODULE_0__/* .ACTIONS_BOT */ .aX) {
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unprocessable */ .Pq)('GitHub Actions is not permitted to approve pull requests.');
    }
    if (event && event !== 'COMMENT' && review.author === pull.author) {
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .unprocessable */ .Pq)(`Can not ${event === 'APPROVE' ? 'approve' : 'request changes on'} your own pull request`);
    }
    Object.assign(review, { body, state: event ? STATES[event] : 'PENDING' });
}
function startThread(world, pull, author, body, at, commit) {
    const thread = (0,_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .placeThread */ ._8)(world, pull, commit, at);
    if ('reason' in thread)
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('PullRequestReviewComment', thread.field, thread.reason);
    const comment = addReply(world, pull, thread, author, body);
    addThread(world, pull, thread);
    return { thread, comment };
}
/** A comment made outside a review gets an empty review of its own. */
function addReply(world, pull, thread, author, body) {
    checkBody('PullRequestReviewComment', body);
    if (hasDraft(pull, author))
        throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_2__/* .invalid */ .Gq)('PullRequestReview', 'user_id', ONE_DRAFT);
    const review = { ...world.remark(author, ''), state: 'COMMENTED', commit: pull.headSha };
    const comment = { ...world.remark(author, body), review };
    pull.reviews.push(review);
    thread.comments.push(comment);
    return comment;
}
function addThread(world, pull, thread) {
    (0,_anchors_js__WEBPACK_IMPORTED_MODULE_1__/* .followHead */ .qX)(world, pull, thread);
    pull.threads.push(thread);
}
function hasDraft(pull, author) {
    return pull.reviews.some((review) => review.state === 'PENDING' && review.author === author);
}
function isVisible(review, viewer) {
    return review.state !== 'PENDING' || review.author === viewer;
}
function visibleThreads(pull, viewer) {
    return pull.threads.filter((thread) => thread.comments.some(({ review }) => isVisible(review, viewer)));
}
/** The inline comments of these pull requests that the viewer can see, oldest first. */
function reviewComments(pulls, viewer) {
    return pulls
        .flatMap((pull) => pull.threads.flatMap((thread) => thread.comments.map((comment) => ({ pull, thread, comment }))))
        .filter(({ comment }) => isVisible(comment.review, viewer))
        .sort((a, b) => a.comment.id - b.comment.id);
}


/***/ }),

/***/ 27969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ History)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79246);
/* harmony import */ var _plain_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8200);


/** Reads a git repository. Whatever is asked by object name is kept, because it cannot change. */
class History {
    folder;
    answers = new Map();
    diffs = new Map();
    constructor(folder) {
        this.folder = folder;
    }
    /** The object that a branch, ref or (abbreviated) SHA names. */
    find(name, type = 'commit') {
        const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{${type}}`];
        return (/^[0-9a-f]{40}$/.test(name) ? this.recall(args) : this.ask(args))?.trim();
    }
    sha(name) {
        const sha = this.find(name);
        if (!sha)
            throw new Error(`The stand-in's repository has no commit or branch "${name}".`);
        return sha;
    }
    mergeBase(one, other) {
        return this.recall(['merge-base', one, other])?.trim();
    }
    /** The commits in `head` that are not in `base`, oldest first. */
    between(base, head) {
        return this.log(['--reverse', `${base}..${head}`]);
    }
    describe(sha) {
        return this.log(['-1', sha])[0];
    }
    /** The changed files by path, as GitHub shows them. */
    diff(from, to) {
        return this.changes(['--find-renames', '-l0', from, to]);
    }
    /** Only the lines that differ, with renames read as a removal and an addition. */
    edits(from, to) {
        return this.changes(['--no-renames', '--unified=0', from, to]);
    }
    /** The same, with a renamed file followed to its new path. */
    moves(from, to) {
        return this.changes(['--find-renames=30%', '--unified=0', from, to]);
    }
    /** Every file and folder below a commit or tree. */
    tree(sha) {
        const rows = this.recall(['ls-tree', '-r', '-t', '-l', '-z', sha])?.split('\0').slice(0, -1) ?? [];
        return rows.map((row) => {
            const tab = row.indexOf('\t');
            const [mode = '', type = '', object = '', size] = row.slice(0, tab).split(/ +/);
            return { path: row.slice(tab + 1), mode, type, sha: object, size: type === 'blob' ? Number(size) : undefined };
        });
    }
    /** The content of a blob, named by SHA or as `commit:path`. */
    blob(name) {
        return (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_1__/* .plainGit */ .rH)(this.folder, ['cat-file', 'blob', name]);
    }
    forgetAnswers() {
        this.answers.clear();
        this.diffs.clear();
    }
    changes(args) {
        const key = args.join(' ');
        let files = this.diffs.get(key);
        if (!files) {
            // Unlike `git diff`, it ignores the colours and diff drivers that a user's repository may configure.
            const command = ['diff-tree', '-r', '--raw', '-z', '--no-abbrev', '--patch', ...args];
            const output = (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_1__/* .plainGit */ .rH)(this.folder, command).toString();
            files = new Map((0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDiff */ .FR)(output).map((file) => [file.path, file]));
            this.diffs.set(key, files);
        }
        return files;
    }
    log(range) {
        const records = this.recall(['log', '-z', '--format=%H%n%T%n%P%n%an%n%ct%n%B', ...range]) ?? '';
        return records
            .split('\0')
            .slice(0, -1)
            .map((record) => {
            const [sha = '', tree = '', parents = '', author = '', seconds, ...message] = record.split('\n');
            const date = new Date(Number(seconds) * 1000).toISOString().replace('.000', '');
            const parentList = parents.split(' ').filter(Boolean);
            return { sha, tree, parents: parentList, author, date, message: message.join('\n').trim() };
        });
    }
    recall(args) {
        const key = args.join(' ');
        const answer = this.answers.get(key) ?? this.ask(args);
        this.answers.set(key, answer);
        return answer;
    }
    ask(args) {
        try {
            return (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_1__/* .plainGit */ .rH)(this.folder, args).toString();
        }
        catch {
            return undefined;
        }
    }
}


/***/ }),

/***/ 8200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ gitTime),
/* harmony export */   Ob: () => (/* binding */ emailOf),
/* harmony export */   gG: () => (/* binding */ plainGitEnvironment),
/* harmony export */   rH: () => (/* binding */ plainGit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var _system_child_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51729);
/* harmony import */ var _system_program_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80571);



/** The machine's environment, less whatever would make git behave differently here than anywhere else. */
function plainGitEnvironment() {
    const kept = Object.entries((0,_system_child_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .childEnvironment */ .Q)()).filter(([name]) => !name.startsWith('GIT_'));
    return { ...Object.fromEntries(kept), GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', LC_ALL: 'C' };
}
function emailOf(login) {
    return `${login}@users.noreply.github.com`;
}
function gitTime(at) {
    return `${Math.floor(at / 1000)} +0000`;
}
/** Synchronous, so that each request to the stand-in is one atomic step. Throws with git's own message. */
function plainGit(cwd, args, { input, committer } = {}) {
    const env = plainGitEnvironment();
    if (committer) {
        for (const role of ['AUTHOR', 'COMMITTER']) {
            env[`GIT_${role}_NAME`] = committer.login;
            env[`GIT_${role}_EMAIL`] = emailOf(committer.login);
            env[`GIT_${role}_DATE`] = `@${gitTime(committer.at)}`;
        }
    }
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)((0,_system_program_path_js__WEBPACK_IMPORTED_MODULE_1__/* .programPath */ .k)('git'), ['--literal-pathspecs', ...args], {
        cwd,
        env,
        input,
        stdio: 'pipe',
        maxBuffer: 2 ** 30,
    });
}


/***/ }),

/***/ 63141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q_: () => (/* binding */ openPull),
/* harmony export */   Vc: () => (/* binding */ closedIssues),
/* harmony export */   YZ: () => (/* binding */ openIssue),
/* harmony export */   fV: () => (/* binding */ notePush)
/* harmony export */ });
/* harmony import */ var _anchors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31035);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93345);


function openIssue(world, options) {
    const issue = newIssue(world, options);
    world.issues.push(issue);
    return issue;
}
function newIssue(world, { title = 'Change the app', body = '', author = 'author' }) {
    return { ...world.remark(author, body), number: world.issues.length + 1, title, state: 'open', comments: [] };
}
function openPull(world, options) {
    const { repository } = world;
    const { files, base = _repository_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BRANCH */ .nU, draft = false, fork = false, linkedIssues = [] } = options;
    const issue = newIssue(world, { ...options, author: options.author ?? (fork ? 'contributor' : 'author') });
    const branch = options.branch ?? `change-${issue.number}`;
    const headRef = fork ? `refs/forks/${issue.author}/${branch}` : (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .fullRef */ .vv)(branch);
    const from = options.from ?? repository.find(headRef) ?? base;
    if (files)
        repository.commit(headRef, files, { from, message: issue.title, author: issue.author });
    else
        repository.move(headRef, from);
    const pull = {
        ...issue,
        ...{ draft, fork, merged: false, branch, headRef, baseRef: base, linkedIssues },
        ...{ headSha: '', baseSha: '', mergeBase: '', heads: [], reviews: [], threads: [] },
    };
    synchronize(world, pull);
    world.issues.push(pull);
    return pull;
}
/** Brings the open pull requests from or into a branch up to date with it. */
function notePush(world, ref) {
    for (const pull of world.pulls) {
        if (pull.state === 'open' && (pull.headRef === ref || (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .fullRef */ .vv)(pull.baseRef) === ref))
            synchronize(world, pull);
    }
}
function synchronize(world, pull) {
    const { repository } = world;
    const head = repository.sha(pull.headRef);
    const base = repository.sha(pull.baseRef);
    const mergeBase = repository.mergeBase(base, head);
    if (!mergeBase)
        throw new Error(`The branch ${pull.branch} has no history in common with ${pull.baseRef}.`);
    if (head !== pull.headSha) {
        Object.assign(pull, { headSha: head, baseSha: base });
        pull.heads.push(head);
        repository.move(`refs/pull/${pull.number}/head`, head);
    }
    pull.mergeBase = mergeBase;
    pull.mergeSha = repository.merged(base, head);
    if (pull.mergeSha)
        repository.move(`refs/pull/${pull.number}/merge`, pull.mergeSha);
    else
        repository.remove(`refs/pull/${pull.number}/merge`);
    for (const thread of pull.threads)
        (0,_anchors_js__WEBPACK_IMPORTED_MODULE_0__/* .followHead */ .qX)(world, pull, thread);
}
/** Closing keywords count only in a pull request into the default branch. */
function closedIssues(world, pull) {
    const body = pull.baseRef === _repository_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_BRANCH */ .nU ? pull.body : '';
    const named = [...body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi)];
    const numbers = new Set([...pull.linkedIssues, ...named.map(([, number]) => Number(number))]);
    for (const { number } of world.pulls)
        numbers.delete(number);
    return world.issues.filter((issue) => numbers.has(issue.number));
}


/***/ }),

/***/ 15647:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isPull)
/* harmony export */ });
function isPull(issue) {
    return 'headSha' in issue;
}


/***/ }),

/***/ 93345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ Repository),
/* harmony export */   nU: () => (/* binding */ DEFAULT_BRANCH),
/* harmony export */   vv: () => (/* binding */ fullRef)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27969);
/* harmony import */ var _plain_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8200);





const DEFAULT_BRANCH = 'main';
const CONFIG = `[uploadpack]
allowAnySHA1InWant = true
allowFilter = true
hideRefs = refs/forks
[gc]
auto = 0
`;
function fullRef(branch) {
    return branch.startsWith('refs/') ? branch : `refs/heads/${branch}`;
}
/** The repository as GitHub holds it: moving a branch here is a push. */
class Repository extends _history_js__WEBPACK_IMPORTED_MODULE_3__/* .History */ .B {
    clock;
    onPush;
    /** For `git fetch`, which may be shallow and by SHA. */
    url;
    constructor(folder, clock, onPush) {
        super(folder);
        this.clock = clock;
        this.onPush = onPush;
        this.url = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(folder).href;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        this.run(['init', '--bare', '--template=', `--initial-branch=${DEFAULT_BRANCH}`]);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'config'), CONFIG);
    }
    /** Commits to a branch, which is created if need be, and gives the new commit. */
    commit(branch, changes, options = {}) {
        const { message = 'Change files', author = 'author', from } = options;
        const ref = fullRef(branch);
        const parent = from ? this.sha(from) : (this.find(ref) ?? this.find(DEFAULT_BRANCH));
        const stream = [
            `commit ${ref}\nmark :1\ncommitter ${author} <${(0,_plain_git_js__WEBPACK_IMPORTED_MODULE_4__/* .emailOf */ .Ob)(author)}> ${(0,_plain_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitTime */ .K7)(this.clock.now())}\n`,
            ...data(message),
            parent ? `from ${parent}\n` : '',
            ...Object.entries(changes).flatMap(([path, change]) => fileCommand(quoted(path), change)),
            '\nget-mark :1\n',
        ];
        const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
        const sha = (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_4__/* .plainGit */ .rH)(this.folder, ['fast-import', '--force', '--quiet'], { input }).toString().trim();
        this.onPush(ref);
        return sha;
    }
    /** Points a branch at any commit: a push, forced if need be. */
    move(branch, to) {
        const sha = this.sha(to);
        this.run(['update-ref', fullRef(branch), sha]);
        this.onPush(fullRef(branch));
        return sha;
    }
    remove(branch) {
        this.run(['update-ref', '-d', fullRef(branch)]);
    }
    /** Copies a commit with its history from another repository on this machine, and gives its SHA. */
    fetch(folder, revision) {
        const name = `${revision}^{commit}`;
        const sha = (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_4__/* .plainGit */ .rH)(folder, ['rev-parse', '--verify', '--end-of-options', name]).toString().trim();
        this.run(['-c', 'protocol.version=2', 'fetch', '--quiet', '--no-tags', (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder)).href, sha]);
        return sha;
    }
    /** A commit on no branch that holds the files of `source`. */
    recommit(source, parents, message) {
        return this.run(['commit-tree', `${source}^{tree}`, ...parents.flatMap((sha) => ['-p', sha]), '-m', message]);
    }
    /** The merge of two commits, on no branch; undefined if they conflict. */
    merged(base, head) {
        const message = `Merge ${head} into ${base}`;
        if (this.mergeBase(base, head) === base)
            return this.recommit(head, [base, head], message);
        return this.inWorkTree(base, ['merge', '--no-ff', '-m', message, head]);
    }
    /** `head` replayed on `base`, on no branch; undefined if they conflict. */
    rebased(base, head) {
        return this.inWorkTree(head, ['rebase', '--force-rebase', base]);
    }
    /** Deletes the commits that force-pushes left behind, as GitHub does sooner or later. */
    collectGarbage() {
        this.run(['gc', '--quiet', '--prune=now']);
        this.forgetAnswers();
    }
    inWorkTree(commit, args) {
        const tree = `${this.folder}.work`;
        this.run(['worktree', 'add', '--detach', tree, commit]);
        try {
            this.run(args, tree);
            return this.run(['rev-parse', 'HEAD'], tree);
        }
        catch (error) {
            if (this.run(['ls-files', '--unmerged'], tree) === '')
                throw error;
            return undefined;
        }
        finally {
            this.run(['worktree', 'remove', '--force', tree]);
        }
    }
    run(args, cwd = this.folder) {
        const committer = { login: 'web-flow', at: this.clock.now() };
        return (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_4__/* .plainGit */ .rH)(cwd, args, { committer }).toString().trim();
    }
}
function fileCommand(path, change) {
    if (change === null)
        return [`D ${path}\n`];
    if (typeof change === 'string' || change instanceof Uint8Array)
        return [`M 100644 inline ${path}\n`, ...data(change)];
    if ('from' in change)
        return [`R ${quoted(change.from)} ${path}\n`];
    if ('commit' in change)
        return [`M ${change.mode} ${change.commit} ${path}\n`];
    return [`M ${change.mode} inline ${path}\n`, ...data(change.content)];
}
function data(content) {
    return [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
}
function quoted(path) {
    return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}


/***/ }),

/***/ 86082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   EM: () => (/* binding */ diffReply),
/* harmony export */   Ts: () => (/* binding */ wantsDiff),
/* harmony export */   x3: () => (/* binding */ COMMIT_ROUTES)
/* harmony export */ });
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45010);
/* harmony import */ var _plain_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8200);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8372);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43664);




const MAX_FILES = 300;
const MAX_COMMITS = 250;
const MAX_DIFF_LINES = 20_000;
const MAX_DIFF_BYTES = 1024 * 1024;
const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';
function commitOf({ repository }, name, missing = new _api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD(404, 'Not Found')) {
    const sha = repository.find(name);
    if (!sha)
        throw missing;
    return (0,_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(repository.describe(sha));
}
function wantsDiff({ headers }) {
    return /\bdiff\b/.test(headers.accept ?? '');
}
function diffReply({ world: { repository } }, from, to) {
    const diff = (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_1__/* .plainGit */ .rH)(repository.folder, ['diff', '--find-renames', from, to]);
    const tooLong = diff.length > MAX_DIFF_BYTES || diff.toString().split('\n').length > MAX_DIFF_LINES;
    if (tooLong || repository.diff(from, to).size > MAX_FILES) {
        const errors = [{ resource: 'PullRequest', field: 'diff', code: 'too_large' }];
        throw new _api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD(406, 'Sorry, the diff exceeded the maximum size.', errors);
    }
    return { status: 200, body: diff, headers: { 'content-type': 'application/vnd.github.diff; charset=utf-8' } };
}
function filesJson({ repository }, from, to) {
    return [...repository.diff(from, to).values()].slice(0, MAX_FILES).map(_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .fileJson */ .Hl);
}
function compare(call) {
    const { world, url } = call;
    const [baseName = '', headName] = call.param('range').split('...');
    const base = commitOf(world, baseName);
    const head = commitOf(world, (0,_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(headName));
    const mergeBase = (0,_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(world.repository.mergeBase(base.sha, head.sha));
    if (wantsDiff(call))
        return diffReply(call, mergeBase, head.sha);
    const ahead = world.repository.between(base.sha, head.sha);
    const behind = world.repository.between(head.sha, base.sha);
    const shape = (commit) => (0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .commitJson */ .Cv)(world, commit);
    const page = url.searchParams.has('page') || url.searchParams.has('per_page') ? (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .paged */ .IO)(call, ahead, shape) : undefined;
    const statuses = behind.length > 0 ? ['behind', 'diverged'] : ['identical', 'ahead'];
    const body = {
        status: statuses[Math.sign(ahead.length)],
        ahead_by: ahead.length,
        behind_by: behind.length,
        total_commits: ahead.length,
        base_commit: shape(base),
        merge_base_commit: shape(commitOf(world, mergeBase)),
        commits: page?.body ?? ahead.slice(-MAX_COMMITS).map(shape),
        files: Number(url.searchParams.get('page')) > 1 ? undefined : filesJson(world, mergeBase, head.sha),
    };
    return { status: 200, body, headers: page?.headers };
}
const COMMIT_ROUTES = [
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('GET ~/compare/{range*}', 'contents', compare),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('GET ~/commits/{ref}', 'contents', ({ world, param }) => {
        const commit = commitOf(world, param('ref'), new _api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD(422, `No commit found for SHA: ${param('ref')}`));
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_2__.ok)({ ...(0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .commitJson */ .Cv)(world, commit), files: filesJson(world, commit.parents[0] ?? EMPTY_TREE, commit.sha) });
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('GET ~/git/commits/{sha}', 'contents', ({ world, param }) => (0,_route_js__WEBPACK_IMPORTED_MODULE_2__.ok)((0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .gitCommitJson */ .W_)(commitOf(world, param('sha'))))),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('GET ~/git/ref/{ref*}', 'contents', ({ world, param }) => {
        const ref = `refs/${param('ref')}`;
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_2__.ok)({ ref, object: { type: 'commit', sha: commitOf(world, ref).sha } });
    }),
];


/***/ }),

/***/ 47846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ changedSince),
/* harmony export */   Nj: () => (/* binding */ ISSUE_ROUTES),
/* harmony export */   S8: () => (/* binding */ moderated),
/* harmony export */   iD: () => (/* binding */ textBody),
/* harmony export */   iG: () => (/* binding */ issueCommentOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16362);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40359);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45010);
/* harmony import */ var _discussion_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82249);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8372);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43664);






const textBody = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ body: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() });
function permitted(call, issue) {
    (0,_access_js__WEBPACK_IMPORTED_MODULE_0__/* .demand */ .wo)(call.world, call.grant, (0,_access_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(issue), (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .levelOf */ .In)(call));
    return issue;
}
function issueOf(call) {
    return permitted(call, (0,_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)(call.world.issues.find(({ number }) => number === Number(call.param('number')))));
}
function issueCommentOf(call) {
    const asked = ({ id }) => id === Number(call.param('id'));
    const issue = permitted(call, (0,_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)(call.world.issues.find(({ comments }) => comments.some(asked))));
    return { issue, comment: (0,_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)(issue.comments.find(asked)) };
}
function moderated(call, remark) {
    if (!(0,_access_js__WEBPACK_IMPORTED_MODULE_0__/* .mayModerate */ .vu)(call.world, call.grant, remark.author))
        throw new _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(403, 'Must have push access.');
    return remark;
}
function changedSince({ url }, { createdAt, lastEdit }) {
    const since = url.searchParams.get('since');
    return !since || Date.parse(lastEdit?.at ?? createdAt) >= Date.parse(since);
}
const ISSUE_ROUTES = [
    (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .wE)('GET ~/issues/{number}', null, (call) => (0,_route_js__WEBPACK_IMPORTED_MODULE_3__.ok)((0,_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .issueJson */ .o0)(call.world, issueOf(call)))),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .wE)('GET ~/issues/{number}/comments', null, (call) => {
        const issue = issueOf(call);
        const comments = issue.comments.filter((comment) => changedSince(call, comment));
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .paged */ .IO)(call, comments, (comment) => (0,_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .issueCommentJson */ .Lw)(call.world, issue, comment));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .wE)('POST ~/issues/{number}/comments', null, (call) => {
        const issue = issueOf(call);
        const comment = (0,_discussion_js__WEBPACK_IMPORTED_MODULE_2__/* .addComment */ .BC)(call.world, issue, call.grant.login, (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .bodyOf */ .EN)(call, textBody).body);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .created */ .zu)((0,_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .issueCommentJson */ .Lw)(call.world, issue, comment));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .wE)('GET ~/issues/comments/{id}', null, (call) => {
        const { issue, comment } = issueCommentOf(call);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_3__.ok)((0,_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .issueCommentJson */ .Lw)(call.world, issue, comment));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .wE)('PATCH ~/issues/comments/{id}', null, (call) => {
        const { issue, comment } = issueCommentOf(call);
        (0,_discussion_js__WEBPACK_IMPORTED_MODULE_2__/* .editRemark */ .j9)(call.world, moderated(call, comment), call.grant.login, (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .bodyOf */ .EN)(call, textBody).body);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_3__.ok)((0,_shapes_js__WEBPACK_IMPORTED_MODULE_4__/* .issueCommentJson */ .Lw)(call.world, issue, comment));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_3__/* .route */ .wE)('DELETE ~/issues/comments/{id}', null, (call) => {
        const comment = moderated(call, issueCommentOf(call).comment);
        (0,_discussion_js__WEBPACK_IMPORTED_MODULE_2__/* .removeComments */ .N5)(call.world, (other) => other === comment);
        return _route_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_CONTENT */ .iq;
    }),
];


/***/ }),

/***/ 856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ PULL_ROUTES),
/* harmony export */   p: () => (/* binding */ pullOf)
/* harmony export */ });
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45010);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8372);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86082);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43664);




const MAX_FILES = 3000;
const MAX_COMMITS = 250;
function pullOf({ world, param }) {
    return (0,_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(world.pulls.find(({ number }) => number === Number(param('number'))));
}
const PULL_ROUTES = [
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)('GET ~/pulls', 'pull-requests', (call) => {
        const { state = 'open', head, base } = Object.fromEntries(call.url.searchParams);
        const listed = call.world.pulls
            .map((pull) => (0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .pullJson */ .oN)(call.world, pull))
            .filter((pull) => (state === 'all' || pull.state === state) && (!base || pull.base.ref === base))
            // GitHub ignores a `head` that lacks its `owner:`.
            .filter((pull) => !head?.includes(':') || pull.head.label === head);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .paged */ .IO)(call, listed.toReversed(), (pull) => pull);
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)('GET ~/pulls/{number}', 'pull-requests', (call) => {
        const pull = pullOf(call);
        return (0,_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .wantsDiff */ .Ts)(call) ? (0,_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .diffReply */ .EM)(call, pull.mergeBase, pull.headSha) : (0,_route_js__WEBPACK_IMPORTED_MODULE_1__.ok)((0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .fullPullJson */ .ZW)(call.world, pull));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)('GET ~/pulls/{number}/files', 'pull-requests', (call) => {
        const { mergeBase, headSha } = pullOf(call);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .paged */ .IO)(call, [...call.world.repository.diff(mergeBase, headSha).values()].slice(0, MAX_FILES), _shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .fileJson */ .Hl);
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)('GET ~/pulls/{number}/commits', 'pull-requests', (call) => {
        const { mergeBase, headSha } = pullOf(call);
        const commits = call.world.repository.between(mergeBase, headSha).slice(0, MAX_COMMITS);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .paged */ .IO)(call, commits, (commit) => (0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .commitJson */ .Cv)(call.world, commit));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .route */ .wE)('GET ~/commits/{ref}/pulls', 'pull-requests', (call) => {
        const { world, param } = call;
        const { sha } = (0,_commits_js__WEBPACK_IMPORTED_MODULE_2__/* .commitOf */ .D3)(world, param('ref'), new _api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ApiError */ .hD(422, `No commit found for SHA: ${param('ref')}`));
        const holds = (pull) => world.repository.between(pull.mergeBase, pull.headSha).some((own) => own.sha === sha);
        // A fork's commits are not this repository's until they are merged.
        const pulls = world.pulls.filter((pull) => pull.merged ? pull.mergeSha === sha || holds(pull) : pull.state === 'open' && !pull.fork && holds(pull));
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_1__/* .paged */ .IO)(call, pulls, (pull) => (0,_shapes_js__WEBPACK_IMPORTED_MODULE_3__/* .pullJson */ .oN)(world, pull));
    }),
];


/***/ }),

/***/ 73493:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ inlineComment),
/* harmony export */   Ez: () => (/* binding */ reviewCommentJson),
/* harmony export */   O9: () => (/* binding */ REVIEW_COMMENT_ROUTES),
/* harmony export */   dI: () => (/* binding */ anchorOf),
/* harmony export */   x7: () => (/* binding */ reviewCommentOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16362);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45010);
/* harmony import */ var _discussion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82249);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8372);
/* harmony import */ var _issues_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47846);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(856);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43664);







const sideSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['LEFT', 'RIGHT']).optional();
const inlineComment = _issues_js__WEBPACK_IMPORTED_MODULE_3__/* .textBody */ .iD.extend({
    path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr(),
    side: sideSchema,
    start_line: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().optional(),
    start_side: sideSchema,
});
const singleComment = inlineComment.partial({ line: true }).extend({
    commit_id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    subject_type: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['line', 'file']).default('line'),
});
const replyComment = singleComment.partial().extend({ body: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), in_reply_to: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr() });
function anchorOf(fields) {
    const { path, line, side, start_line: startLine, start_side: startSide } = fields;
    return { path, line, side, startLine, startSide };
}
function reviewCommentJson(world, { pull, thread, comment }) {
    const [first] = thread.comments;
    return {
        ...(0,_shapes_js__WEBPACK_IMPORTED_MODULE_5__/* .remarkJson */ .xb)(world, 'PRRC', comment),
        pull_request_review_id: comment.review.id,
        in_reply_to_id: first === comment ? undefined : first?.id,
        path: thread.path,
        subject_type: thread.original.line === null ? 'file' : 'line',
        diff_hunk: thread.diffHunk,
        commit_id: thread.commit,
        line: thread.line,
        side: thread.side,
        start_line: thread.startLine,
        start_side: thread.startSide,
        original_commit_id: thread.original.commit,
        original_line: thread.original.line,
        original_start_line: thread.original.startLine,
        url: `${world.repoUrl}/pulls/comments/${comment.id}`,
        html_url: `${(0,_shapes_js__WEBPACK_IMPORTED_MODULE_5__/* .pageOf */ .ZZ)(world, pull)}#discussion_r${comment.id}`,
        pull_request_url: `${world.repoUrl}/pulls/${pull.number}`,
    };
}
function reviewCommentOf({ world, grant, param }) {
    return (0,_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)((0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewComments */ .BL)(world.pulls, grant.login).find(({ comment }) => comment.id === Number(param('id'))));
}
function reply(call, id, body) {
    const pull = (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .pullOf */ .p)(call);
    const thread = (0,_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .found */ .F9)(pull.threads.find(({ comments }) => comments[0]?.id === id));
    const comment = (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .addReply */ .Oe)(call.world, pull, thread, call.grant.login, body);
    return (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .created */ .zu)(reviewCommentJson(call.world, { pull, thread, comment }));
}
const REVIEW_COMMENT_ROUTES = [
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('GET ~/pulls/{number}/comments', 'pull-requests', (call) => {
        const comments = (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewComments */ .BL)([(0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .pullOf */ .p)(call)]).filter(({ comment }) => (0,_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .changedSince */ .$A)(call, comment));
        if (call.url.searchParams.get('direction') === 'desc')
            comments.reverse();
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .paged */ .IO)(call, comments, (placed) => reviewCommentJson(call.world, placed));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('POST ~/pulls/{number}/comments', 'pull-requests', (call) => {
        const pull = (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .pullOf */ .p)(call);
        if ((0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyOf */ .EN)(call, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ in_reply_to: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().optional() })).in_reply_to !== undefined) {
            const { in_reply_to: id, body } = (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyOf */ .EN)(call, replyComment);
            return reply(call, id, body);
        }
        const fields = (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyOf */ .EN)(call, singleComment);
        if ((fields.subject_type === 'file') !== (fields.line === undefined)) {
            throw (0,_api_error_js__WEBPACK_IMPORTED_MODULE_0__/* .invalid */ .Gq)('PullRequestReviewComment', 'line', 'line is required, unless subject_type is file');
        }
        const placed = (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .startThread */ .BR)(call.world, pull, call.grant.login, fields.body, anchorOf(fields), fields.commit_id);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .created */ .zu)(reviewCommentJson(call.world, { pull, ...placed }));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('POST ~/pulls/{number}/comments/{id}/replies', 'pull-requests', (call) => reply(call, Number(call.param('id')), (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyOf */ .EN)(call, _issues_js__WEBPACK_IMPORTED_MODULE_3__/* .textBody */ .iD).body)),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('GET ~/pulls/comments/{id}', 'pull-requests', (call) => (0,_route_js__WEBPACK_IMPORTED_MODULE_2__.ok)(reviewCommentJson(call.world, reviewCommentOf(call)))),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('PATCH ~/pulls/comments/{id}', 'pull-requests', (call) => {
        const placed = reviewCommentOf(call);
        (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .editRemark */ .j9)(call.world, (0,_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .moderated */ .S8)(call, placed.comment), call.grant.login, (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .bodyOf */ .EN)(call, _issues_js__WEBPACK_IMPORTED_MODULE_3__/* .textBody */ .iD).body);
        return (0,_route_js__WEBPACK_IMPORTED_MODULE_2__.ok)(reviewCommentJson(call.world, placed));
    }),
    (0,_route_js__WEBPACK_IMPORTED_MODULE_2__/* .route */ .wE)('DELETE ~/pulls/comments/{id}', 'pull-requests', (call) => {
        const comment = (0,_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .moderated */ .S8)(call, reviewCommentOf(call).comment);
        (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .removeComments */ .N5)(call.world, (other) => other === comment);
        return _route_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CONTENT */ .iq;
    }),
];


/***/ }),

/***/ 43664:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ commitJson),
/* harmony export */   Hl: () => (/* binding */ fileJson),
/* harmony export */   Lw: () => (/* binding */ issueCommentJson),
/* harmony export */   MP: () => (/* binding */ runJson),
/* harmony export */   W_: () => (/* binding */ gitCommitJson),
/* harmony export */   ZW: () => (/* binding */ fullPullJson),
/* harmony export */   ZZ: () => (/* binding */ pageOf),
/* harmony export */   bK: () => (/* binding */ repositoryJson),
/* harmony export */   ei: () => (/* binding */ userJson),
/* harmony export */   o0: () => (/* binding */ issueJson),
/* harmony export */   oN: () => (/* binding */ pullJson),
/* harmony export */   xb: () => (/* binding */ remarkJson)
/* harmony export */ });
/* harmony import */ var _base_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63267);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40359);
/* harmony import */ var _plain_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8200);
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15647);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93345);
/* harmony import */ var _world_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71237);






function idOf(name) {
    return Number.parseInt((0,_base_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(name).slice(0, 7), 16);
}
function userJson(login) {
    const id = idOf(login);
    return { login, id, node_id: `U_${id}`, type: (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w2)(login) ? 'Bot' : 'User', html_url: `${_world_js__WEBPACK_IMPORTED_MODULE_4__/* .SERVER_URL */ .U}/${login}` };
}
function repositoryJson({ hosting, apiUrl }, owner = hosting.owner) {
    const fullName = `${owner}/${hosting.repo}`;
    return {
        id: idOf(fullName),
        name: hosting.repo,
        full_name: fullName,
        owner: userJson(owner),
        private: hosting.private,
        visibility: hosting.private ? 'private' : 'public',
        fork: owner !== hosting.owner,
        default_branch: _repository_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_BRANCH */ .nU,
        url: `${apiUrl}/repos/${fullName}`,
        html_url: `${_world_js__WEBPACK_IMPORTED_MODULE_4__/* .SERVER_URL */ .U}/${fullName}`,
    };
}
function pageOf(world, issue) {
    return `${world.htmlUrl}/${(0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .isPull */ .C)(issue) ? 'pull' : 'issues'}/${issue.number}`;
}
/** `kind` begins the node id, which is the same in REST and GraphQL. */
function remarkJson(world, kind, remark) {
    return {
        id: remark.id,
        node_id: `${kind}_${remark.id}`,
        user: userJson(remark.author),
        author_association: (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .associationOf */ .Xj)(world, remark.author),
        body: remark.body,
        created_at: remark.createdAt,
        updated_at: remark.lastEdit?.at ?? remark.createdAt,
    };
}
function issueJson(world, issue) {
    const { number, title, state } = issue;
    const links = { url: `${world.repoUrl}/pulls/${number}`, html_url: pageOf(world, issue) };
    return {
        ...remarkJson(world, (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .isPull */ .C)(issue) ? 'PR' : 'I', issue),
        ...{ number, title, state, body: issue.body || null, labels: [], comments: issue.comments.length },
        url: `${world.repoUrl}/issues/${number}`,
        html_url: links.html_url,
        pull_request: (0,_records_js__WEBPACK_IMPORTED_MODULE_5__/* .isPull */ .C)(issue) ? links : undefined,
    };
}
function issueCommentJson(world, issue, comment) {
    return {
        ...remarkJson(world, 'IC', comment),
        url: `${world.repoUrl}/issues/comments/${comment.id}`,
        html_url: `${pageOf(world, issue)}#issuecomment-${comment.id}`,
        issue_url: `${world.repoUrl}/issues/${issue.number}`,
    };
}
/** A pull request as lists give it. */
function pullJson(world, pull) {
    const end = (owner, ref, sha) => {
        return { label: `${owner}:${ref}`, ref, sha, user: userJson(owner), repo: repositoryJson(world, owner) };
    };
    const { pull_request: links, comments: _, ...common } = issueJson(world, pull);
    return {
        ...common,
        ...links,
        draft: pull.draft,
        merge_commit_sha: pull.mergeSha ?? null,
        head: end(pull.fork ? pull.author : world.hosting.owner, pull.branch, pull.headSha),
        base: end(world.hosting.owner, pull.baseRef, pull.baseSha),
    };
}
function fullPullJson(world, pull) {
    const files = [...world.repository.diff(pull.mergeBase, pull.headSha).values()];
    return {
        ...pullJson(world, pull),
        merged: pull.merged,
        mergeable: pull.mergeSha !== undefined,
        comments: pull.comments.length,
        commits: world.repository.between(pull.mergeBase, pull.headSha).length,
        changed_files: files.length,
        additions: files.reduce((sum, file) => sum + file.additions, 0),
        deletions: files.reduce((sum, file) => sum + file.deletions, 0),
    };
}
function fileJson({ blob, path, previousPath, status, additions, deletions, patch }) {
    const counts = { additions, deletions, changes: additions + deletions };
    return { sha: blob, filename: path, previous_filename: previousPath, status, ...counts, patch };
}
function gitCommitJson({ sha, tree, parents, author, date, message }) {
    const person = { name: author, email: (0,_plain_git_js__WEBPACK_IMPORTED_MODULE_2__/* .emailOf */ .Ob)(author), date };
    const links = { tree: { sha: tree }, parents: parents.map((parent) => ({ sha: parent })) };
    return { sha, message, author: person, committer: person, ...links };
}
function commitJson(world, described) {
    const { sha, parents, ...commit } = gitCommitJson(described);
    return { sha, parents, commit, author: userJson(described.author), html_url: `${world.htmlUrl}/commit/${sha}` };
}
/** As on GitHub, a fork's run names no pull request. */
function runJson(world, { id, event, workflowPath, headSha, headBranch, pull }) {
    const own = pull && !pull.fork ? [pull] : [];
    return {
        ...{ id, event, path: workflowPath, head_sha: headSha, head_branch: headBranch, run_attempt: 1 },
        html_url: `${world.htmlUrl}/actions/runs/${id}`,
        repository: repositoryJson(world),
        head_repository: repositoryJson(world, pull?.fork ? pull.author : undefined),
        pull_requests: own.map(({ number, branch, headSha: sha, baseRef, baseSha }) => {
            return { number, head: { ref: branch, sha }, base: { ref: baseRef, sha: baseSha } };
        }),
    };
}


/***/ }),

/***/ 8372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   IO: () => (/* binding */ paged),
/* harmony export */   In: () => (/* binding */ levelOf),
/* harmony export */   JD: () => (/* binding */ dispatch),
/* harmony export */   MU: () => (/* binding */ isOurs),
/* harmony export */   iq: () => (/* binding */ NO_CONTENT),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   wE: () => (/* binding */ route),
/* harmony export */   zu: () => (/* binding */ created)
/* harmony export */ });
/* harmony import */ var _base_lenient_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37720);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40359);
/* harmony import */ var _api_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45010);



/**
 * `signature` is like `GET ~/pulls/{number}`, where `~` is the repository and `{path*}` may hold slashes.
 * The token needs `scope`: to read for a GET, else to write.
 */
function route(signature, scope, answer) {
    const [method = '', path = ''] = signature.split(' ');
    const source = path
        .replace('~', '/repos/{owner}/{repo}')
        .replace(/\{(number|id)\}/g, '(?<$1>\\d+)')
        .replace(/\/\{(\w+)\*\}/g, '(?:/(?<$1>.*))?')
        .replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    return {
        method,
        pattern: new RegExp(`^${source}$`),
        answer(call) {
            if (scope)
                (0,_access_js__WEBPACK_IMPORTED_MODULE_0__/* .demand */ .wo)(call.world, call.grant, scope, levelOf(call));
            return answer(call);
        },
    };
}
function levelOf({ method }) {
    return method === 'GET' ? 'read' : 'write';
}
function dispatch(routes, world, grant, incoming) {
    const { pathname } = incoming.url;
    const chosen = (0,_api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .found */ .F9)(routes.find(({ method, pattern }) => method === incoming.method && pattern.test(pathname)));
    const groups = chosen.pattern.exec(pathname)?.groups ?? {};
    const param = (name) => decodeURIComponent(groups[name] ?? '');
    if (groups.owner && !isOurs(world, param('owner'), param('repo')))
        throw new _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(404, 'Not Found');
    return chosen.answer({ ...incoming, world, grant, param });
}
function isOurs(world, owner, repo) {
    return `${owner}/${repo}`.toLowerCase() === world.fullName.toLowerCase();
}
/** Schemas are strict, so a misspelt key is refused where GitHub would silently ignore it. */
function bodyOf({ content }, schema) {
    const json = (0,_base_lenient_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Y)(content.toString());
    if (json === undefined)
        throw new _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(400, 'Problems parsing JSON');
    const parsed = schema.safeParse(json);
    if (parsed.success)
        return parsed.data;
    const faults = parsed.error.issues.map(({ path, message }) => `For '${path.join('/')}', ${message}.`);
    throw new _api_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD(422, `Invalid request.\n\n${faults.join('\n')}`);
}
function ok(body) {
    return { status: 200, body };
}
function created(body) {
    return { status: 201, body };
}
const NO_CONTENT = { status: 204 };
/** One page of a list, with its `Link` header. Only that page's items are shaped. */
function paged({ url }, items, shape) {
    const positive = (name) => Math.max(0, Math.trunc(Number(url.searchParams.get(name))));
    const size = Math.min(positive('per_page') || 30, 100);
    const page = positive('page') || 1;
    const last = Math.ceil(items.length / size);
    const targets = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
    const links = Object.entries(targets).map(([relation, number]) => {
        const target = new URL(url);
        target.searchParams.set('page', String(number));
        return `<${target.href}>; rel="${relation}"`;
    });
    const headers = links.length > 0 ? { link: links.join(', ') } : {};
    return { status: 200, headers, body: items.slice((page - 1) * size, page * size).map(shape) };
}


/***/ }),

/***/ 56431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ startStandIn)
});

// UNUSED EXPORTS: StandIn

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(56238);
// EXTERNAL MODULE: ./src/base/clock.js
var base_clock = __webpack_require__(261);
// EXTERNAL MODULE: ./src/system/busy-files.js
var busy_files = __webpack_require__(39012);
// EXTERNAL MODULE: ./src/system/loopback.js
var loopback = __webpack_require__(75486);
// EXTERNAL MODULE: ./src/system/paths.js
var paths = __webpack_require__(70987);
// EXTERNAL MODULE: ./src/eval/stand-in/access.js
var access = __webpack_require__(40359);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
// EXTERNAL MODULE: ./src/eval/stand-in/api-error.js
var api_error = __webpack_require__(45010);
// EXTERNAL MODULE: ./src/eval/stand-in/route.js
var route = __webpack_require__(8372);
;// CONCATENATED MODULE: ./src/eval/stand-in/artifact-service.js





const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService/';
/** The Azure client reads an account and a container from the path when the host is an IP address. */
const BLOBS = '/results/artifacts/';
const RETENTION_MS = 90 * 24 * 60 * 60 * 1000;
const MAX_OF_A_JOB = 500;
const ids = { workflow_run_backend_id: schemas/* string */.YjP(), workflow_job_run_backend_id: schemas/* string */.YjP() };
const named = schemas/* strictObject */.rej({ ...ids, name: schemas/* string */.YjP().regex(/^[^"\\/:<>|*?\r\n]+$/) });
const creation = named.extend({
    version: schemas/* number */.aig(),
    mime_type: schemas/* string */.YjP().default('application/zip'),
    expires_at: schemas/* string */.YjP().optional(),
});
const completion = named.extend({ size: schemas/* string */.YjP(), hash: schemas/* string */.YjP().optional() });
const listing = schemas/* strictObject */.rej({ ...ids, name_filter: schemas/* string */.YjP().optional(), id_filter: schemas/* string */.YjP().optional() });
const claims = schemas/* object */.Ikc({ scp: schemas/* string */.YjP() });
/** The `ACTIONS_RUNTIME_TOKEN` of a new job in a run. */
function runtimeToken(runId) {
    const parts = [
        { alg: 'HS256', typ: 'JWT' },
        { scp: `Actions.ExampleScope Actions.Results:${runId}:${(0,external_node_crypto_.randomUUID)()}` },
    ];
    const encoded = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
    return [...encoded, (0,external_node_crypto_.randomBytes)(32).toString('base64url')].join('.');
}
/** Whose runtime token a request carries. */
function jobOf(world, { headers }) {
    const payload = Buffer.from(headers.authorization?.split('.')[1] ?? '', 'base64url');
    const scopes = claims.safeParse((0,lenient/* jsonIn */.Y)(payload.toString())).data?.scp ?? '';
    const [, run, jobId = ''] = /Actions\.Results:(\d+):(\S+)/.exec(scopes) ?? [];
    if (!world.runs.some(({ id }) => id === Number(run)))
        throw new api_error/* ApiError */.hD(401, 'invalid runtime token');
    return { runId: Number(run), jobId };
}
function downloadUrl(world, { id }) {
    return signedUrl(world, String(id));
}
/** The client masks the signature in the log, so it must not be a word that could stand elsewhere. */
function signedUrl(world, key) {
    return `${world.apiUrl}${BLOBS}${key}?sig=${(0,external_node_crypto_.randomBytes)(24).toString('hex')}`;
}
/** What `@actions/artifact` talks to: the Twirp service and the blob store behind it. */
class ArtifactService {
    world;
    uploads = new Map();
    constructor(world) {
        this.world = world;
    }
    static serves({ pathname }) {
        return pathname.startsWith('/twirp/') || pathname.startsWith(BLOBS);
    }
    answer(incoming) {
        const { pathname } = incoming.url;
        if (pathname.startsWith(BLOBS))
            return this.blob(incoming, pathname.slice(BLOBS.length));
        const { runId, jobId } = jobOf(this.world, incoming);
        const stored = this.world.artifacts.filter((artifact) => artifact.runId === runId);
        const asked = () => (0,api_error/* found */.F9)(stored.find(({ name }) => name === (0,route/* bodyOf */.EN)(incoming, named).name));
        switch (`${incoming.method} ${pathname.replace(SERVICE, '')}`) {
            case 'POST CreateArtifact':
                if (stored.filter((artifact) => artifact.jobId === jobId).length >= MAX_OF_A_JOB) {
                    throw new api_error/* ApiError */.hD(400, `a job may create at most ${MAX_OF_A_JOB} artifacts`);
                }
                return this.create(runId, (0,route/* bodyOf */.EN)(incoming, creation), stored);
            case 'POST FinalizeArtifact':
                return this.finalize(runId, jobId, (0,route/* bodyOf */.EN)(incoming, completion));
            case 'POST ListArtifacts':
                return list(stored, (0,route/* bodyOf */.EN)(incoming, listing));
            case 'POST GetSignedArtifactURL':
                return (0,route.ok)({ signed_url: downloadUrl(this.world, asked()) });
            case 'POST DeleteArtifact': {
                const artifact = asked();
                this.world.artifacts.splice(this.world.artifacts.indexOf(artifact), 1);
                return (0,route.ok)({ ok: true, artifact_id: String(artifact.id) });
            }
            default:
                throw new api_error/* ApiError */.hD(404, `no handler for path "${pathname}"`);
        }
    }
    create(runId, { name, mime_type, expires_at }, stored) {
        if (stored.some((artifact) => artifact.name === name))
            throw duplicate();
        const key = (0,external_node_crypto_.randomUUID)();
        const expiresAt = expires_at ?? this.world.timestamp(this.world.clock.now() + RETENTION_MS);
        this.uploads.set(key, { runId, name, mimeType: mime_type, expiresAt, blocks: new Map() });
        return (0,route.ok)({ ok: true, signed_upload_url: signedUrl(this.world, key) });
    }
    finalize(runId, jobId, { name, size, hash }) {
        const { world } = this;
        const same = (other) => other.runId === runId && other.name === name;
        if (world.artifacts.some(same))
            throw duplicate();
        const [key, { content, mimeType, expiresAt }] = (0,api_error/* found */.F9)([...this.uploads].findLast(([, upload]) => same(upload)));
        if (content?.length !== Number(size))
            throw new api_error/* ApiError */.hD(400, 'the size does not match the uploaded blob');
        const digest = `sha256:${(0,external_node_crypto_.createHash)('sha256').update(content).digest('hex')}`;
        if (hash && hash !== digest)
            throw new api_error/* ApiError */.hD(400, 'the hash does not match the uploaded blob');
        const id = world.nextId();
        world.artifacts.push({
            id,
            runId,
            jobId,
            name,
            mimeType,
            content,
            digest,
            createdAt: world.timestamp(),
            expiresAt,
        });
        this.uploads.delete(key);
        return (0,route.ok)({ ok: true, artifact_id: String(id) });
    }
    blob({ method, url, content }, key) {
        if (method === 'GET') {
            const artifact = (0,api_error/* found */.F9)(this.world.artifacts.find(({ id }) => String(id) === key));
            const file = artifact.mimeType === 'application/zip' ? `${artifact.name}.zip` : artifact.name;
            const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(file)}`;
            const headers = { 'content-type': artifact.mimeType, 'content-disposition': disposition };
            return { status: 200, body: artifact.content, headers };
        }
        const upload = (0,api_error/* found */.F9)(method === 'PUT' ? this.uploads.get(key) : undefined);
        const operation = url.searchParams.get('comp');
        if (operation === 'block')
            upload.blocks.set(url.searchParams.get('blockid') ?? '', content);
        else if (operation === 'blocklist') {
            const listed = [...content.toString().matchAll(/<Latest>([^<]*)<\/Latest>/g)];
            upload.content = Buffer.concat(listed.map(([, id = '']) => (0,api_error/* found */.F9)(upload.blocks.get(id))));
        }
        else
            upload.content = content;
        return { status: 201 };
    }
}
function duplicate() {
    return new api_error/* ApiError */.hD(409, 'an artifact with this name already exists on the workflow run');
}
function list(stored, { name_filter, id_filter }) {
    const artifacts = stored
        .filter(({ name, id }) => (name_filter ?? name) === name && Number(id_filter ?? id) === id)
        .map((artifact) => ({
        workflow_run_backend_id: String(artifact.runId),
        workflow_job_run_backend_id: artifact.jobId,
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(artifact.content.length),
        created_at: artifact.createdAt,
        digest: artifact.digest,
    }));
    return (0,route.ok)({ artifacts });
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/settings/written.js
var written = __webpack_require__(92616);
// EXTERNAL MODULE: ./src/eval/stand-in/repository.js
var repository = __webpack_require__(93345);
;// CONCATENATED MODULE: ./src/eval/stand-in/cache-service.js






const cache_service_SERVICE = '/twirp/github.actions.results.api.v1.CacheService/';
const cache_service_BLOBS = '/results/caches/';
const READ_ONLY_EVENTS = ['pull_request_target', 'issue_comment', 'workflow_run'];
const EVICTED_AFTER_MS = 7 * 24 * 60 * 60 * 1000;
const key = schemas/* string */.YjP().regex(/^[^,]{1,512}$/);
const cache_service_named = schemas/* strictObject */.rej({ key, version: schemas/* string */.YjP().min(1) });
const cache_service_completion = cache_service_named.extend({ size_bytes: schemas/* string */.YjP() });
const lookup = cache_service_named.extend({ restore_keys: schemas/* array */.YOg(key).max(9).default([]) });
/** What `@actions/cache` talks to. Entries never change, and a run sees only its own ref's and its base branches'. */
class CacheService {
    world;
    entries = [];
    constructor(world) {
        this.world = world;
    }
    static serves({ pathname }) {
        return pathname.startsWith(cache_service_SERVICE) || pathname.startsWith(cache_service_BLOBS);
    }
    answer(incoming) {
        const { pathname } = incoming.url;
        if (pathname.startsWith(cache_service_BLOBS))
            return blob(incoming, (0,api_error/* found */.F9)(this.entries[Number(pathname.slice(cache_service_BLOBS.length))]));
        const { runId } = jobOf(this.world, incoming);
        const run = (0,api_error/* found */.F9)(this.world.runs.find(({ id }) => id === runId));
        switch (`${incoming.method} ${pathname.replace(cache_service_SERVICE, '')}`) {
            case 'POST CreateCacheEntry':
                return this.create(run, (0,route/* bodyOf */.EN)(incoming, cache_service_named));
            case 'POST FinalizeCacheEntryUpload':
                return this.finalize(run, (0,route/* bodyOf */.EN)(incoming, cache_service_completion));
            case 'POST GetCacheEntryDownloadURL':
                return this.find(run, (0,route/* bodyOf */.EN)(incoming, lookup));
            default:
                throw new api_error/* ApiError */.hD(404, `no handler for path "${pathname}"`);
        }
    }
    create(run, name) {
        if (READ_ONLY_EVENTS.includes(run.event))
            return (0,route.ok)({ ok: false, message: 'cache write denied: read-only token' });
        if (this.own(run, name))
            throw new api_error/* ApiError */.hD(409, 'cache entry with the same key, version, and scope already exists');
        const entry = { ...name, scope: scopeOf(run), isFinal: false, usedAt: this.world.clock.now() };
        this.entries.push(entry);
        return (0,route.ok)({ ok: true, signed_upload_url: this.signedUrl(entry) });
    }
    finalize(run, upload) {
        const entry = (0,api_error/* found */.F9)(this.own(run, upload));
        if (entry.content?.length !== Number(upload.size_bytes))
            throw new api_error/* ApiError */.hD(400, 'the size does not match');
        entry.isFinal = true;
        return (0,route.ok)({ ok: true, entry_id: String(this.entries.indexOf(entry) + 1) });
    }
    find(run, { key: first, restore_keys, version }) {
        for (const scope of [scopeOf(run), run.pull?.baseRef, repository/* DEFAULT_BRANCH */.nU]) {
            const visible = this.kept().filter((one) => one.isFinal && one.scope === scope && one.version === version);
            for (const wanted of [first, ...restore_keys]) {
                const entry = visible.find((one) => one.key === wanted) ?? visible.findLast((one) => one.key.startsWith(wanted));
                if (!entry)
                    continue;
                entry.usedAt = this.world.clock.now();
                return (0,route.ok)({ ok: true, signed_download_url: this.signedUrl(entry), matched_key: entry.key });
            }
        }
        return (0,route.ok)({ ok: false });
    }
    kept() {
        return this.entries.filter(({ usedAt }) => this.world.clock.now() - usedAt < EVICTED_AFTER_MS);
    }
    own(run, name) {
        return this.kept().find((one) => one.scope === scopeOf(run) && one.key === name.key && one.version === name.version);
    }
    signedUrl(entry) {
        return `${this.world.apiUrl}${cache_service_BLOBS}${this.entries.indexOf(entry)}?sig=${(0,external_node_crypto_.randomBytes)(24).toString('hex')}`;
    }
}
function scopeOf({ event, pull, headBranch }) {
    if (READ_ONLY_EVENTS.includes(event))
        return repository/* DEFAULT_BRANCH */.nU;
    return pull ? `refs/pull/${pull.number}/merge` : headBranch;
}
function blob({ method, content }, entry) {
    if (method !== 'PUT')
        return { status: 200, body: (0,api_error/* found */.F9)(entry.isFinal ? entry.content : undefined) };
    if (entry.isFinal)
        throw new api_error/* ApiError */.hD(409, 'a cache entry cannot be changed');
    entry.content = content;
    return { status: 201 };
}

;// CONCATENATED MODULE: ./src/eval/stand-in/rate-limits.js

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const POINTS_PER_MINUTE = { core: 900, graphql: 2000 };
const POINTS_OF_A_WRITE = 5;
function primaryLimit(resetAt) {
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(resetAt / 1000)) };
    return new api_error/* ApiError */.hD(403, 'API rate limit exceeded for installation.', undefined, headers);
}
function secondaryLimit(seconds) {
    const message = 'You have exceeded a secondary rate limit. Please wait a few minutes before you try again.';
    return new api_error/* ApiError */.hD(403, message, undefined, { 'retry-after': String(seconds) });
}
/** Counts requests by the stand-in's clock. Every token of one identity draws on the same allowance. */
class RateLimits {
    world;
    windows = new Map();
    constructor(world) {
        this.world = world;
    }
    /** Gives the headers that report the allowance, or throws if it is spent. */
    spend(login, { resource, writes, creations }) {
        const { requestsPerHour, creationsPerMinute, creationsPerHour } = this.world.hosting;
        const hour = this.count(`${resource} ${login}`, HOUR);
        if (hour.used > requestsPerHour)
            throw primaryLimit(hour.endsAt);
        const points = this.count(`${resource} points ${login}`, MINUTE, writes ? POINTS_OF_A_WRITE : 1);
        if (points.used > POINTS_PER_MINUTE[resource])
            throw secondaryLimit(60);
        if (creations > 0) {
            if (this.count(`minute's creations ${login}`, MINUTE, creations).used > creationsPerMinute)
                throw secondaryLimit(60);
            const { used, endsAt } = this.count(`hour's creations ${login}`, HOUR, creations);
            if (used > creationsPerHour)
                throw secondaryLimit(Math.ceil((endsAt - this.world.clock.now()) / 1000));
        }
        return {
            'x-ratelimit-limit': String(requestsPerHour),
            'x-ratelimit-remaining': String(requestsPerHour - hour.used),
            'x-ratelimit-reset': String(Math.ceil(hour.endsAt / 1000)),
            'x-ratelimit-resource': resource,
        };
    }
    count(key, length, amount = 1) {
        const now = this.world.clock.now();
        const current = this.windows.get(key);
        const window = current && now < current.endsAt ? current : { used: 0, endsAt: now + length };
        window.used += amount;
        this.windows.set(key, window);
        return window;
    }
}

;// CONCATENATED MODULE: ./src/eval/stand-in/faults.js


const WAIT_SECONDS = 1;
/** Things to do to the next requests that match, each a limited number of times. */
class Triggers {
    waiting = [];
    add(match, effect, times) {
        this.waiting.push({ match, effect, times });
    }
    take(request) {
        const line = `${request.method} ${request.path}`;
        const trigger = this.waiting.find(({ match, times }) => times > 0 && (match instanceof RegExp ? line.search(match) >= 0 : match(request)));
        if (trigger)
            trigger.times--;
        return trigger?.effect;
    }
}
/** Answers with a fault in place of `serve`'s reply. Undefined means that the connection drops. */
function inject(fault, path, clock, serve) {
    if (typeof fault === 'object')
        return fault;
    if (fault.endsWith('-after-write'))
        serve();
    switch (fault) {
        case 'hang-up-after-write':
            return undefined;
        case 'bad-gateway':
        case 'bad-gateway-after-write':
            throw new api_error/* ApiError */.hD(502, 'Server Error');
        case 'unprocessable':
            throw refusalAt(path, 'line', 'Line could not be resolved');
        case 'submitted-too-quickly':
            throw refusalAt(path, 'base', 'was submitted too quickly');
        case 'rate-limit':
            throw primaryLimit(clock.now() + WAIT_SECONDS * 1000);
        case 'secondary-rate-limit':
            throw secondaryLimit(WAIT_SECONDS);
    }
}
function refusalAt(path, field, reason) {
    if (path.includes('/reviews'))
        return (0,api_error/* unprocessable */.Pq)(reason);
    return (0,api_error/* invalid */.Gq)(path.includes('/issues/') ? 'IssueComment' : 'PullRequestReviewComment', field, reason);
}

// EXTERNAL MODULE: ./src/eval/stand-in/rest/shapes.js
var shapes = __webpack_require__(43664);
;// CONCATENATED MODULE: ./src/eval/stand-in/rest/artifacts.js





function runOf({ runs }, id) {
    return (0,api_error/* found */.F9)(runs.find((run) => run.id === id));
}
/** The artifacts of another run take `actions: read`, even in a public repository. */
function demandRun({ grant }, runId) {
    if (runId !== grant.runId && !grant.permissions.actions)
        throw (0,access/* refusal */.x5)(grant);
}
function artifactOf(call) {
    const artifact = (0,api_error/* found */.F9)(call.world.artifacts.find(({ id }) => id === Number(call.param('id'))));
    demandRun(call, artifact.runId);
    return artifact;
}
function artifactJson(world, artifact) {
    const { id, name, digest } = artifact;
    const run = (0,shapes/* runJson */.MP)(world, runOf(world, artifact.runId));
    return {
        ...{ id, name, digest, size_in_bytes: artifact.content.length },
        archive_download_url: `${world.repoUrl}/actions/artifacts/${id}/zip`,
        created_at: artifact.createdAt,
        expires_at: artifact.expiresAt,
        expired: Date.parse(artifact.expiresAt) <= world.clock.now(),
        workflow_run: {
            ...{ id: run.id, head_sha: run.head_sha, head_branch: run.head_branch },
            repository_id: run.repository.id,
            head_repository_id: run.head_repository.id,
        },
    };
}
function artifacts_list(call, artifacts) {
    const wanted = artifacts.filter(({ name }) => (call.url.searchParams.get('name') ?? name) === name).reverse();
    const page = (0,route/* paged */.IO)(call, wanted, (artifact) => artifactJson(call.world, artifact));
    return { ...page, body: { total_count: wanted.length, artifacts: page.body } };
}
const ARTIFACT_ROUTES = [
    (0,route/* route */.wE)('GET ~/actions/runs/{id}', 'actions', ({ world, param }) => (0,route.ok)((0,shapes/* runJson */.MP)(world, runOf(world, Number(param('id')))))),
    (0,route/* route */.wE)('GET ~/actions/runs/{id}/artifacts', 'actions', (call) => {
        const run = runOf(call.world, Number(call.param('id')));
        demandRun(call, run.id);
        const artifacts = call.world.artifacts.filter(({ runId }) => runId === run.id);
        return artifacts_list(call, artifacts);
    }),
    (0,route/* route */.wE)('GET ~/actions/artifacts', 'actions', (call) => artifacts_list(call, call.world.artifacts)),
    (0,route/* route */.wE)('GET ~/actions/artifacts/{id}', 'actions', (call) => (0,route.ok)(artifactJson(call.world, artifactOf(call)))),
    (0,route/* route */.wE)('GET ~/actions/artifacts/{id}/zip', 'actions', (call) => {
        const artifact = artifactOf(call);
        if (artifactJson(call.world, artifact).expired)
            throw new api_error/* ApiError */.hD(410, 'Artifact has expired');
        return { status: 302, headers: { location: downloadUrl(call.world, artifact) } };
    }),
];

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
;// CONCATENATED MODULE: ./src/eval/stand-in/sarif-processing.js

const KEPT_RESULTS = 5000;
const sarif_processing_text = (limit = Infinity) => schemas/* object */.Ikc({ text: schemas/* string */.YjP().min(1).max(limit) });
const position = schemas/* int */.Whr().positive().optional();
const ruleSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().min(1),
    shortDescription: sarif_processing_text(1024),
    fullDescription: sarif_processing_text(1024),
    help: sarif_processing_text(),
    properties: schemas/* object */.Ikc({ tags: schemas/* array */.YOg(schemas/* string */.YjP()).max(20).optional(), 'security-severity': schemas/* unknown */.L5J().optional() })
        .optional(),
});
const locationSchema = schemas/* object */.Ikc({
    physicalLocation: schemas/* object */.Ikc({
        artifactLocation: schemas/* object */.Ikc({ uri: schemas/* string */.YjP().optional() }).optional(),
        region: schemas/* object */.Ikc({ startLine: position, endLine: position, startColumn: position, endColumn: position })
            .optional(),
    })
        .optional(),
});
const resultSchema = schemas/* object */.Ikc({
    ruleId: schemas/* string */.YjP().default(''),
    level: schemas/* enum */.k5n(['none', 'note', 'warning', 'error']).default('warning'),
    message: sarif_processing_text(),
    locations: schemas/* array */.YOg(locationSchema).max(1000).default([]),
    partialFingerprints: schemas/* object */.Ikc({ primaryLocationLineHash: schemas/* string */.YjP().min(1) }),
});
const runSchema = schemas/* object */.Ikc({
    tool: schemas/* object */.Ikc({
        driver: schemas/* object */.Ikc({ name: schemas/* string */.YjP().min(1), rules: schemas/* array */.YOg(ruleSchema).max(25_000) }),
        extensions: schemas/* array */.YOg(schemas/* unknown */.L5J()).max(100).optional(),
    }),
    automationDetails: schemas/* object */.Ikc({ id: schemas/* string */.YjP().optional() }).optional(),
    results: schemas/* array */.YOg(resultSchema).max(25_000),
});
const sarifSchema = schemas/* object */.Ikc({
    $schema: schemas/* string */.YjP().min(1),
    version: schemas/* literal */.euz('2.1.0'),
    runs: schemas/* array */.YOg(runSchema).min(1).max(20),
});
class Rejection extends Error {
}
/** Processes the pending uploads in order. One fault fails a whole upload, and changes no alert. */
function processUploads(world) {
    for (const upload of world.sarifUploads.filter(({ status }) => status === 'pending')) {
        try {
            for (const analysis of analysesOf(upload))
                replaceAlerts(world, upload, analysis);
            upload.status = 'complete';
        }
        catch (error) {
            if (!(error instanceof Rejection))
                throw error;
            Object.assign(upload, { status: 'failed', errors: [error.message] });
        }
    }
}
function analysesOf({ sarif, checkoutUri }) {
    const parsed = sarifSchema.safeParse(sarif);
    if (!parsed.success) {
        const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.')}: ${message}`);
        throw new Rejection(`rejecting SARIF, as it is invalid: ${faults.join('; ')}`);
    }
    const analyses = parsed.data.runs.map((run) => analysisOf(run, checkoutUri));
    if (new Set(analyses.map(({ tool, category }) => `${tool}\n${category}`)).size < analyses.length) {
        throw new Rejection('A delivery cannot contain multiple runs with the same category');
    }
    return analyses;
}
function analysisOf({ tool, automationDetails, results }, checkoutUri) {
    for (const { properties } of tool.driver.rules) {
        const severity = properties?.['security-severity'];
        if (severity === undefined || (typeof severity === 'string' && /^\d+(?:\.\d+)?$/.test(severity)))
            continue;
        throw new Rejection(`could not convert rules: invalid security severity value: ${JSON.stringify(severity)}`);
    }
    const id = automationDetails?.id ?? '';
    const placed = results.map(({ ruleId, level, message, locations: [location], partialFingerprints }) => {
        if (!location)
            throw new Rejection('locationFromSarifResult: expected at least one location');
        const { artifactLocation, region } = location.physicalLocation ?? {};
        if (!artifactLocation?.uri)
            throw new Rejection('locationFromSarifResult: expected artifact location');
        if (!region?.startLine)
            throw new Rejection('locationFromSarifResult: expected a region with a start line');
        const { startLine: line, endLine = line } = region;
        const place = { path: pathOf(artifactLocation.uri, checkoutUri), line, endLine };
        const fingerprint = partialFingerprints.primaryLocationLineHash;
        return { rule: ruleId, level, message: message.text, ...place, fingerprint };
    });
    const category = id.slice(0, Math.max(0, id.lastIndexOf('/')));
    return { tool: tool.driver.name, category, results: placed.slice(0, KEPT_RESULTS) };
}
function pathOf(uri, checkoutUri) {
    const scheme = /^([a-z][a-z\d+.-]*):/i.exec(uri)?.[1];
    if (scheme && scheme !== 'file' && checkoutUri?.startsWith('file:')) {
        throw new Rejection(`SARIF URI scheme "${scheme}" did not match the checkout URI scheme "file"`);
    }
    const root = checkoutUri?.replace(/\/?$/, '/');
    const malformed = new Rejection(`an invalid URI was provided as a SARIF location: ${uri}`);
    if (/[\s\p{Cc}\\<>"]/u.test(uri))
        throw malformed;
    try {
        return decodeURIComponent(root && uri.startsWith(root) ? uri.slice(root.length) : uri);
    }
    catch {
        throw malformed;
    }
}
/** An analysis replaces the last one of its tool, category and ref: what it lacks is fixed. */
function replaceAlerts({ alerts }, { ref, commit }, { tool, category, results }) {
    const identity = (alert) => JSON.stringify([alert.rule, alert.path, alert.fingerprint]);
    const earlier = alerts.filter((alert) => alert.ref === ref && alert.tool === tool && alert.category === category);
    const known = new Map(earlier.map((alert) => [identity(alert), alert]));
    for (const alert of earlier)
        alert.state = 'fixed';
    for (const result of results) {
        const current = { ...result, commit, state: 'open' };
        const alert = known.get(identity(result)) ?? { ...current, number: alerts.length + 1, ref, tool, category };
        if (!known.has(identity(result)))
            alerts.push(alert);
        known.set(identity(result), Object.assign(alert, current));
    }
}

;// CONCATENATED MODULE: ./src/eval/stand-in/rest/code-scanning.js







const MAX_GZIP_BYTES = 10 * 1024 * 1024;
const uploadBody = schemas/* strictObject */.rej({
    commit_sha: schemas/* string */.YjP().regex(/^[0-9a-f]{40}$/i),
    ref: schemas/* string */.YjP().regex(/^refs\/(?:heads|tags|pull)\/./),
    sarif: schemas/* string */.YjP(),
    checkout_uri: schemas/* string */.YjP().optional(),
    tool_name: schemas/* string */.YjP().optional(),
    started_at: iso/* datetime */.w$({ offset: true }).optional(),
    validate: schemas/* boolean */.zMY().optional(),
});
function licensed(signature, answer) {
    return (0,route/* route */.wE)(signature, 'security-events', (call) => {
        if (call.world.hosting.codeScanning)
            return answer(call);
        throw new api_error/* ApiError */.hD(403, 'Code Security must be enabled for this repository to use code scanning.');
    });
}
function decode(sarif) {
    const gzipped = Buffer.from(sarif, 'base64');
    if (gzipped.length > MAX_GZIP_BYTES)
        throw new api_error/* ApiError */.hD(413, 'Payload Too Large');
    try {
        return JSON.parse((0,external_node_zlib_.gunzipSync)(gzipped).toString());
    }
    catch {
        throw new api_error/* ApiError */.hD(400, 'Could not decode the SARIF: expected JSON, gzipped and then base64-encoded.');
    }
}
/** A pull request's `head` ref goes with one of its heads, and its `merge` ref with any other commit. */
function checkPairing({ repository, pulls }, ref, commit) {
    if (!repository.find(commit))
        throw new api_error/* ApiError */.hD(404, 'commit not found');
    const [, number, end] = /^refs\/pull\/(\d+)\/(head|merge)$/.exec(ref) ?? [];
    const pull = pulls.find((other) => other.number === Number(number));
    if (!pull && !repository.find(ref))
        throw new api_error/* ApiError */.hD(404, `ref '${ref}' not found in this repository`);
    if (pull && pull.heads.includes(commit) !== (end === 'head')) {
        throw new api_error/* ApiError */.hD(400, `commit ${commit} does not belong to ${ref}`);
    }
}
function alertJson({ number, state, ref, commit, tool, category, rule, level, message, path, line, endLine }) {
    const instance = { ref, state, category, commit_sha: commit, message: { text: message } };
    return {
        ...{ number, state, rule: { id: rule, severity: level }, tool: { name: tool } },
        most_recent_instance: { ...instance, location: { path, start_line: line, end_line: endLine } },
    };
}
const CODE_SCANNING_ROUTES = [
    licensed('POST ~/code-scanning/sarifs', (call) => {
        const { world } = call;
        const { commit_sha: commit, ref, sarif, checkout_uri: checkoutUri } = (0,route/* bodyOf */.EN)(call, uploadBody);
        checkPairing(world, ref, commit);
        const id = (0,external_node_crypto_.randomUUID)();
        world.sarifUploads.push({ id, ref, commit, checkoutUri, sarif: decode(sarif), status: 'pending', errors: [] });
        return { status: 202, body: { id, url: `${world.repoUrl}/code-scanning/sarifs/${id}` } };
    }),
    // An upload is processed after its first poll, so a client that does not ask again never learns the outcome.
    licensed('GET ~/code-scanning/sarifs/{upload}', ({ world, param }) => {
        const { status, errors } = (0,api_error/* found */.F9)(world.sarifUploads.find(({ id }) => id === param('upload')));
        processUploads(world);
        return (0,route.ok)({ processing_status: status, errors: errors.length > 0 ? errors : null });
    }),
    licensed('GET ~/code-scanning/alerts', (call) => {
        const { ref = repository/* DEFAULT_BRANCH */.nU, pr, state, tool_name: tool } = Object.fromEntries(call.url.searchParams);
        const alerts = call.world.alerts
            .filter((alert) => (pr ? alert.ref.startsWith(`refs/pull/${pr}/`) : alert.ref === (0,repository/* fullRef */.vv)(ref)))
            .filter((alert) => (state ?? alert.state) === alert.state && (tool ?? alert.tool) === alert.tool);
        return (0,route/* paged */.IO)(call, alerts, alertJson);
    }),
];

// EXTERNAL MODULE: ./src/eval/stand-in/rest/commits.js
var commits = __webpack_require__(86082);
;// CONCATENATED MODULE: ./src/eval/stand-in/rest/contents.js





const MAX_INLINE_BYTES = 1024 * 1024;
const MAX_FOLDER_ENTRIES = 1000;
const MAX_TREE_ENTRIES = 100_000;
const LINK = '120000';
const TYPES = { '040000': 'dir', [LINK]: 'symlink', '160000': 'submodule' };
function entryJson({ path, mode, sha, size = 0 }) {
    return { type: TYPES[mode] ?? 'file', name: external_node_path_.posix.basename(path), path, sha, size };
}
/** In a folder's listing a submodule is called a file. */
function childJson(entry) {
    return { ...entryJson(entry), ...(entry.type === 'commit' && { type: 'file' }) };
}
/** A link to an ordinary file of the repository is answered as that file. Any other is only described. */
function linkReply(call, link, entries) {
    const target = call.world.repository.blob(link.sha).toString();
    const path = external_node_path_.posix.isAbsolute(target) ? undefined : external_node_path_.posix.join(external_node_path_.posix.dirname(link.path), target);
    const file = entries.find((other) => other.path === path && other.type === 'blob' && other.mode !== LINK);
    return file ? blobReply(call, file.sha, entryJson(file), MAX_INLINE_BYTES) : (0,route.ok)({ ...entryJson(link), target });
}
/** The bytes themselves if the caller accepts the raw type, else base64 in lines. */
function blobReply({ world, headers }, sha, fields, limit = Infinity) {
    const bytes = world.repository.blob(sha);
    if (/\braw\b/.test(headers.accept ?? '')) {
        const type = bytes.includes(0) ? 'application/vnd.github.raw' : 'application/vnd.github.raw; charset=utf-8';
        return { status: 200, body: bytes, headers: { 'content-type': type } };
    }
    if (bytes.length > limit)
        return (0,route.ok)({ ...fields, encoding: 'none', content: '' });
    const content = bytes.toString('base64').replace(/.{1,60}/g, '$&\n');
    return (0,route.ok)({ ...fields, size: bytes.length, encoding: 'base64', content });
}
const CONTENT_ROUTES = [
    (0,route/* route */.wE)('GET ~/contents/{path*}', 'contents', (call) => {
        const ref = call.url.searchParams.get('ref') || repository/* DEFAULT_BRANCH */.nU;
        const commit = (0,commits/* commitOf */.D3)(call.world, ref, new api_error/* ApiError */.hD(404, `No commit found for the ref ${ref}`));
        const entries = call.world.repository.tree(commit.sha);
        const path = call.param('path').replace(/\/$/, '');
        const entry = path === '' ? undefined : (0,api_error/* found */.F9)(entries.find((other) => other.path === path));
        if (entry?.mode === LINK)
            return linkReply(call, entry, entries);
        if (entry?.type === 'blob')
            return blobReply(call, entry.sha, entryJson(entry), MAX_INLINE_BYTES);
        if (entry?.type === 'commit')
            return (0,route.ok)(entryJson(entry));
        const children = entries.filter((other) => external_node_path_.posix.dirname(other.path) === (path || '.'));
        return (0,route.ok)(children.slice(0, MAX_FOLDER_ENTRIES).map(childJson));
    }),
    (0,route/* route */.wE)('GET ~/git/trees/{name}', 'contents', ({ world, url, param }) => {
        const sha = (0,api_error/* found */.F9)(world.repository.find(param('name'), 'tree'));
        // Any value asks for recursion, `false` included.
        const shown = ({ path }) => url.searchParams.has('recursive') || !path.includes('/');
        const entries = world.repository.tree(sha).filter(shown);
        return (0,route.ok)({ sha, tree: entries.slice(0, MAX_TREE_ENTRIES), truncated: entries.length > MAX_TREE_ENTRIES });
    }),
    (0,route/* route */.wE)('GET ~/git/blobs/{sha}', 'contents', (call) => {
        const sha = (0,api_error/* found */.F9)(call.world.repository.find(call.param('sha'), 'blob'));
        return blobReply(call, sha, { sha });
    }),
];

// EXTERNAL MODULE: ./src/eval/stand-in/rest/issues.js
var issues = __webpack_require__(47846);
// EXTERNAL MODULE: ./src/eval/stand-in/rest/pulls.js
var pulls = __webpack_require__(856);
// EXTERNAL MODULE: ./src/eval/stand-in/rest/review-comments.js
var review_comments = __webpack_require__(73493);
;// CONCATENATED MODULE: ./src/eval/stand-in/rest/reactions.js





const reactionBody = schemas/* strictObject */.rej({
    content: schemas/* enum */.k5n(['+1', '-1', 'laugh', 'confused', 'heart', 'hooray', 'rocket', 'eyes']),
});
function reactionJson({ id, author, content, createdAt }) {
    return { id, user: (0,shapes/* userJson */.ei)(author), content, created_at: createdAt };
}
function reactionRoutes(path, scope, subjectOf) {
    return [
        (0,route/* route */.wE)(`GET ${path}/reactions`, scope, (call) => (0,route/* paged */.IO)(call, subjectOf(call).comment.reactions, reactionJson)),
        (0,route/* route */.wE)(`POST ${path}/reactions`, scope, (call) => {
            const { world, grant } = call;
            const { reactions } = subjectOf(call).comment;
            const { content } = (0,route/* bodyOf */.EN)(call, reactionBody);
            const earlier = reactions.find((other) => other.author === grant.login && other.content === content);
            if (earlier)
                return (0,route.ok)(reactionJson(earlier));
            const reaction = { id: world.nextId(), author: grant.login, content, createdAt: world.timestamp() };
            reactions.push(reaction);
            return (0,route/* created */.zu)(reactionJson(reaction));
        }),
    ];
}
const REACTION_ROUTES = [
    ...reactionRoutes('~/issues/comments/{id}', null, issues/* issueCommentOf */.iG),
    ...reactionRoutes('~/pulls/comments/{id}', 'pull-requests', review_comments/* reviewCommentOf */.x7),
];

;// CONCATENATED MODULE: ./src/eval/stand-in/rest/repositories.js



const LEGACY_NAMES = { maintain: 'write', triage: 'read' };
const REPOSITORY_ROUTES = [
    (0,route/* route */.wE)('GET ~', null, ({ world }) => (0,route.ok)((0,shapes/* repositoryJson */.bK)(world))),
    (0,route/* route */.wE)('GET ~/collaborators/{login}/permission', null, ({ world, param }) => {
        const role = (0,access/* roleOf */.kp)(world, param('login'));
        return (0,route.ok)({ permission: LEGACY_NAMES[role] ?? role, role_name: role, user: (0,shapes/* userJson */.ei)(param('login')) });
    }),
    (0,route/* route */.wE)('GET /user', null, ({ grant }) => {
        if ((0,access/* isBot */.w2)(grant.login))
            throw (0,access/* refusal */.x5)(grant);
        return (0,route.ok)((0,shapes/* userJson */.ei)(grant.login));
    }),
];

// EXTERNAL MODULE: ./src/eval/stand-in/discussion.js
var discussion = __webpack_require__(82249);
;// CONCATENATED MODULE: ./src/eval/stand-in/rest/reviews.js









const submission = schemas/* strictObject */.rej({
    event: schemas/* enum */.k5n(['COMMENT', 'APPROVE', 'REQUEST_CHANGES']),
    body: schemas/* string */.YjP().optional(),
});
const reviews_creation = submission.partial().extend({
    commit_id: schemas/* string */.YjP().optional(),
    comments: schemas/* array */.YOg(review_comments/* inlineComment */.B8).default([]),
});
const dismissal = schemas/* strictObject */.rej({ message: schemas/* string */.YjP().min(1), event: schemas/* literal */.euz('DISMISS').optional() });
function reviewsOf(call) {
    return (0,pulls/* pullOf */.p)(call).reviews.filter((review) => (0,discussion/* isVisible */.zN)(review, call.grant.login));
}
function reviewOf(call) {
    return (0,api_error/* found */.F9)(reviewsOf(call).find(({ id }) => id === Number(call.param('id'))));
}
function reviewJson(call, review) {
    const { created_at, updated_at: _, ...common } = (0,shapes/* remarkJson */.xb)(call.world, 'PRR', review);
    return {
        ...common,
        state: review.state,
        commit_id: review.commit,
        submitted_at: review.state === 'PENDING' ? undefined : created_at,
        html_url: `${(0,shapes/* pageOf */.ZZ)(call.world, (0,pulls/* pullOf */.p)(call))}#pullrequestreview-${review.id}`,
    };
}
const REVIEW_ROUTES = [
    (0,route/* route */.wE)('GET ~/pulls/{number}/reviews', 'pull-requests', (call) => (0,route/* paged */.IO)(call, reviewsOf(call), (review) => reviewJson(call, review))),
    (0,route/* route */.wE)('POST ~/pulls/{number}/reviews', 'pull-requests', (call) => {
        const { event, body, commit_id: commit, comments } = (0,route/* bodyOf */.EN)(call, reviews_creation);
        const draft = { event, body, commit, comments: comments.map((each) => ({ ...(0,review_comments/* anchorOf */.dI)(each), body: each.body })) };
        return (0,route.ok)(reviewJson(call, (0,discussion/* addReview */.kD)(call.world, (0,pulls/* pullOf */.p)(call), call.grant.login, draft)));
    }),
    (0,route/* route */.wE)('GET ~/pulls/{number}/reviews/{id}', 'pull-requests', (call) => (0,route.ok)(reviewJson(call, reviewOf(call)))),
    (0,route/* route */.wE)('GET ~/pulls/{number}/reviews/{id}/comments', 'pull-requests', (call) => {
        const review = reviewOf(call);
        const comments = (0,discussion/* reviewComments */.BL)([(0,pulls/* pullOf */.p)(call)], call.grant.login).filter((each) => each.comment.review === review);
        return (0,route/* paged */.IO)(call, comments, (placed) => (0,review_comments/* reviewCommentJson */.Ez)(call.world, placed));
    }),
    (0,route/* route */.wE)('PUT ~/pulls/{number}/reviews/{id}', 'pull-requests', (call) => {
        const review = reviewOf(call);
        const { body } = (0,route/* bodyOf */.EN)(call, issues/* textBody */.iD);
        const fault = (0,discussion/* bodyFault */.HI)(body);
        if (fault)
            throw (0,api_error/* unprocessable */.Pq)(fault);
        (0,discussion/* editRemark */.j9)(call.world, (0,issues/* moderated */.S8)(call, review), call.grant.login, body);
        return (0,route.ok)(reviewJson(call, review));
    }),
    (0,route/* route */.wE)('POST ~/pulls/{number}/reviews/{id}/events', 'pull-requests', (call) => {
        const review = reviewOf(call);
        if (review.state !== 'PENDING')
            throw (0,api_error/* unprocessable */.Pq)('Can not submit a non-pending pull request review');
        const { event, body = review.body } = (0,route/* bodyOf */.EN)(call, submission);
        (0,discussion/* submitReview */.h6)((0,pulls/* pullOf */.p)(call), review, event, body);
        return (0,route.ok)(reviewJson(call, review));
    }),
    (0,route/* route */.wE)('DELETE ~/pulls/{number}/reviews/{id}', 'pull-requests', (call) => {
        const pull = (0,pulls/* pullOf */.p)(call);
        const review = reviewOf(call);
        if (review.state !== 'PENDING')
            throw (0,api_error/* unprocessable */.Pq)('Can not delete a non-pending pull request review');
        (0,discussion/* removeComments */.N5)(call.world, (comment) => 'review' in comment && comment.review === review);
        pull.reviews = pull.reviews.filter((other) => other !== review);
        return (0,route.ok)(reviewJson(call, review));
    }),
    (0,route/* route */.wE)('PUT ~/pulls/{number}/reviews/{id}/dismissals', 'pull-requests', (call) => {
        const review = reviewOf(call);
        (0,route/* bodyOf */.EN)(call, dismissal);
        if (review.state !== 'APPROVED' && review.state !== 'CHANGES_REQUESTED') {
            throw (0,api_error/* unprocessable */.Pq)(`Can not dismiss a ${review.state.toLowerCase()} pull request review`);
        }
        review.state = 'DISMISSED';
        return (0,route.ok)(reviewJson(call, review));
    }),
];

;// CONCATENATED MODULE: ./src/eval/stand-in/rest/routes.js










const REST_ROUTES = [
    ...REPOSITORY_ROUTES,
    ...pulls/* PULL_ROUTES */.H,
    ...commits/* COMMIT_ROUTES */.x3,
    ...CONTENT_ROUTES,
    ...issues/* ISSUE_ROUTES */.Nj,
    ...REVIEW_ROUTES,
    ...review_comments/* REVIEW_COMMENT_ROUTES */.O9,
    ...REACTION_ROUTES,
    ...ARTIFACT_ROUTES,
    ...CODE_SCANNING_ROUTES,
];

;// CONCATENATED MODULE: ./src/eval/stand-in/gateway.js












/** The way in for every request: it is logged, meets any hook or fault, and goes to the service that it is for. */
class Gateway {
    world;
    requests = [];
    hooks = new Triggers();
    faults = new Triggers();
    limits;
    artifacts;
    caches;
    constructor(world) {
        this.world = world;
        this.limits = new RateLimits(world);
        this.artifacts = new ArtifactService(world);
        this.caches = new CacheService(world);
    }
    async handle(request, response) {
        const { method = 'GET', headers } = request;
        const url = new URL(`${this.world.apiUrl}${request.url}`);
        const incoming = { method, url, headers, content: await (0,consumers_.buffer)(request) };
        const logged = {
            method,
            path: url.pathname,
            query: Object.fromEntries(url.searchParams),
            body: (0,lenient/* jsonIn */.Y)(incoming.content.toString()),
        };
        this.requests.push(logged);
        const reply = await this.answer(incoming, logged).catch((error) => failure(url, error));
        if (!reply)
            return void response.destroy();
        logged.status = reply.status;
        const raw = reply.body instanceof Uint8Array ? reply.body : undefined;
        response.writeHead(reply.status, {
            date: new Date(this.world.clock.now()).toUTCString(),
            ...(reply.body !== undefined && { 'content-type': raw ? 'application/octet-stream' : JSON_TYPE }),
            ...reply.headers,
        });
        response.end(raw ?? JSON.stringify(reply.body));
    }
    async answer(incoming, logged) {
        const serve = await this.serviceFor(incoming, logged);
        await this.hooks.take(logged)?.(logged);
        const fault = this.faults.take(logged);
        return fault ? inject(fault, logged.path, this.world.clock, serve) : serve();
    }
    async serviceFor(incoming, logged) {
        const { world } = this;
        if (CacheService.serves(incoming.url))
            return () => this.caches.answer(incoming);
        if (ArtifactService.serves(incoming.url))
            return () => this.artifacts.answer(incoming);
        const grant = (0,access/* authenticate */.QF)(world, incoming.headers.authorization);
        logged.login = grant.login;
        const posts = incoming.method === 'POST';
        const graphql = posts && incoming.url.pathname === '/graphql' && (await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(353), __webpack_require__.e(5107)]).then(__webpack_require__.bind(__webpack_require__, 75107)));
        return () => {
            const cost = graphql
                ? graphqlCost(logged)
                : { resource: 'core', writes: incoming.method !== 'GET', creations: Number(posts) };
            const allowance = this.limits.spend(grant.login, cost);
            const reply = graphql ? graphql.answer(world, grant, incoming) : (0,route/* dispatch */.JD)(REST_ROUTES, world, grant, incoming);
            return { ...reply, headers: { ...allowance, ...reply.headers } };
        };
    }
}
const JSON_TYPE = 'application/json; charset=utf-8';
/** Replies are all that the stand-in's GraphQL can create, and one request may hold many. */
function graphqlCost({ body }) {
    const query = (0,written/* isMapping */.pi)(body) && typeof body.query === 'string' ? body.query : '';
    const creations = query.split('addPullRequestReviewThreadReply(').length - 1;
    return { resource: 'graphql', writes: /^\s*mutation\b/.test(query), creations };
}
function failure(url, error) {
    const known = error instanceof api_error/* ApiError */.hD ? error : new api_error/* ApiError */.hD(500, `The stand-in failed: ${(0,setup_error/* messageOf */.bD)(error)}`);
    const { status, headers, message, body } = known;
    if (ArtifactService.serves(url) || CacheService.serves(url))
        return { status, headers, body: { msg: message } };
    if (url.pathname === '/graphql') {
        const type = headers['x-ratelimit-remaining'] === '0' ? 'RATE_LIMITED' : status === 422 && 'UNPROCESSABLE';
        if (type)
            return { status: 200, headers, body: { errors: [{ type, message }] } };
    }
    return { status, headers, body };
}

;// CONCATENATED MODULE: ./src/eval/stand-in/pull-request.js


/** What people do to a pull request, and what they see on it. Each push gives the new head. */
class PullRequest {
    world;
    record;
    constructor(world, 
    /** Live. Assign to it for what has no method here, such as `draft`, `body` or `state`. */
    record) {
        this.world = world;
        this.record = record;
    }
    get number() {
        return this.record.number;
    }
    get headSha() {
        return this.record.headSha;
    }
    get baseSha() {
        return this.record.baseSha;
    }
    /** The test merge at `refs/pull/N/merge`, which a `pull_request` run checks out. */
    get mergeSha() {
        if (!this.record.mergeSha)
            throw new Error(`Pull request ${this.number} conflicts with its base.`);
        return this.record.mergeSha;
    }
    /** The conversation's comments, oldest first. */
    get comments() {
        return [...this.record.comments];
    }
    /** The submitted reviews, with the empty one that each reply adds. */
    get reviews() {
        return this.record.reviews.filter((review) => (0,discussion/* isVisible */.zN)(review));
    }
    /** The inline threads, less those of reviews that were never submitted. */
    get threads() {
        return (0,discussion/* visibleThreads */.Um)(this.record);
    }
    push(changes, options) {
        return this.world.repository.commit(this.record.headRef, changes, { author: this.record.author, ...options });
    }
    rename(from, to) {
        return this.push({ [to]: { from } }, { message: `Rename ${from}` });
    }
    /** Replaces the branch with one new commit that holds its files and these changes. With none, it is a squash. */
    forcePush(changes = {}) {
        const { repository } = this.world;
        const { headRef, headSha, mergeBase, title, heads } = this.record;
        const scratch = 'refs/forks/scratch';
        const changed = repository.commit(scratch, changes, { from: headSha });
        repository.remove(scratch);
        return repository.move(headRef, repository.recommit(changed, [mergeBase], `${title} (take ${heads.length + 1})`));
    }
    rebase() {
        const { repository } = this.world;
        const rebased = repository.rebased(repository.sha(this.record.baseRef), this.headSha);
        if (!rebased)
            throw new Error(`Pull request ${this.number} conflicts with its base.`);
        return repository.move(this.record.headRef, rebased);
    }
    /** Merges the base into the branch, as the "Update branch" button does. */
    updateBranch() {
        const { repository } = this.world;
        const parents = [this.headSha, repository.sha(this.record.baseRef)];
        return repository.move(this.record.headRef, repository.recommit(this.mergeSha, parents, 'Merge the base branch'));
    }
    /** Merges it, and gives the base's new tip. */
    merge() {
        const { mergeSha } = this;
        Object.assign(this.record, { state: 'closed', merged: true });
        return this.world.repository.move(this.record.baseRef, mergeSha);
    }
    comment(login, body) {
        return (0,discussion/* addComment */.BC)(this.world, this.record, login, body);
    }
    commentOn(anchor, login, body) {
        return (0,discussion/* startThread */.BR)(this.world, this.record, login, body, anchor, this.headSha).thread;
    }
    review(login, draft) {
        return (0,discussion/* addReview */.kD)(this.world, this.record, login, draft);
    }
    reply(thread, login, body) {
        return (0,discussion/* addReply */.Oe)(this.world, this.record, thread, login, body);
    }
    edit(comment, login, body) {
        (0,discussion/* editRemark */.j9)(this.world, comment, login, body);
    }
    delete(comment) {
        (0,discussion/* removeComments */.N5)(this.world, ({ id }) => id === comment.id);
    }
    resolve(thread, login) {
        thread.resolved = { by: login };
    }
    unresolve(thread) {
        thread.resolved = undefined;
    }
}

// EXTERNAL MODULE: ./src/eval/stand-in/pulls.js
var stand_in_pulls = __webpack_require__(63141);
// EXTERNAL MODULE: ./src/eval/stand-in/world.js
var world = __webpack_require__(71237);
;// CONCATENATED MODULE: ./src/eval/stand-in/stand-in.js

















const HOSTING = {
    owner: 'acme',
    repo: 'shop',
    private: false,
    codeScanning: true,
    privateMembers: [],
    requestsPerHour: 1000,
    creationsPerMinute: 80,
    creationsPerHour: 500,
};
async function startStandIn(options = {}) {
    const server = (0,external_node_http_.createServer)({ keepAliveTimeout: 0 });
    const port = await (0,loopback/* listenOnLoopback */.cw)(server);
    const folder = (0,paths/* realPath */.Ye)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-stand-in-')));
    try {
        return new StandIn(server, port, folder, options);
    }
    catch (error) {
        server.close();
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
        throw error;
    }
}
/**
 * One repository on a local GitHub: REST, GraphQL, code scanning and artifacts on a loopback port, over real git.
 * Everything but starting and closing is synchronous.
 *
 *     const github = await startStandIn({ files: { 'app.js': 'one\n' } });
 *     const pull = github.openPull({ files: { 'app.js': 'one\ntwo\n' } });
 *     github.fail(/^POST .*reviews$/, 'bad-gateway-after-write');
 *     await codeUnderTest({ baseUrl: github.apiUrl, auth: github.token() });
 *     pull.threads[0].comments[0].body;                     // also pull.comments, github.alerts, github.requests
 *     pull.push({ 'app.js': 'one\n2\n' });                  // also forcePush, rebase, rename, comment, resolve
 *     github.repository.commit('main', { 'other.js': '' }); // the base moves on
 *     await github.close();
 */
class StandIn {
    server;
    folder;
    serverUrl = world/* SERVER_URL */.U;
    apiUrl;
    graphqlUrl;
    owner;
    repo;
    repository;
    /** The stored state, for the runner and for what has no method here. */
    world;
    gateway;
    constructor(server, port, 
    /** A temporary folder, removed on closing. */
    folder, { files = {}, clock = base_clock/* systemClock */.m, users = {}, ...choices }) {
        this.server = server;
        this.folder = folder;
        const hosting = { ...HOSTING, ...choices };
        this.owner = hosting.owner;
        this.repo = hosting.repo;
        this.apiUrl = `http://127.0.0.1:${port}`;
        this.graphqlUrl = `${this.apiUrl}/graphql`;
        this.repository = new repository/* Repository */.LN((0,external_node_path_.join)(folder, 'origin.git'), clock, (ref) => (0,stand_in_pulls/* notePush */.fV)(this.world, ref));
        this.world = new world/* World */.H(hosting, this.repository, clock, this.apiUrl);
        this.gateway = new Gateway(this.world);
        for (const [login, role] of Object.entries(users))
            this.world.roles.set(login, role);
        this.repository.commit(repository/* DEFAULT_BRANCH */.nU, files, { message: 'Start', author: 'maintainer' });
        server.on('request', (request, response) => {
            this.gateway.handle(request, response).catch(() => response.destroy());
        });
    }
    /** A new token. With no options it is a workflow's, with the permissions that Outrider asks for. */
    token(options) {
        return (0,access/* issueToken */.RU)(this.world, options);
    }
    openPull(options) {
        return new PullRequest(this.world, (0,stand_in_pulls/* openPull */.Q_)(this.world, options));
    }
    openIssue(options) {
        return (0,stand_in_pulls/* openIssue */.YZ)(this.world, options);
    }
    /** Registers a workflow run, to which artifacts belong. By default it is a push to `main`. */
    startRun(details = {}) {
        const { pull } = details;
        const run = {
            id: this.world.nextId(),
            event: pull ? 'pull_request' : 'push',
            workflowPath: '.github/workflows/outrider.yml',
            headSha: pull?.headSha ?? this.repository.sha(repository/* DEFAULT_BRANCH */.nU),
            headBranch: pull?.branch ?? repository/* DEFAULT_BRANCH */.nU,
            ...details,
        };
        this.world.runs.push(run);
        return run;
    }
    /** The variables with which `@actions/artifact` acts as a new job of a run. */
    artifactEnvironment(run = this.startRun()) {
        return { ACTIONS_RESULTS_URL: `${this.apiUrl}/`, ACTIONS_RUNTIME_TOKEN: runtimeToken(run.id) };
    }
    /** Answers the next matching requests with a fault. Injected rate limits ask for a wait of one second. */
    fail(match, fault, times = 1) {
        this.gateway.faults.add(match, fault, times);
    }
    /** Runs a hook, and waits for it, when a matching request has arrived and before it is served. */
    when(match, hook, times = 1) {
        this.gateway.hooks.add(match, hook, times);
    }
    /** Every request so far, in order of arrival. */
    get requests() {
        return [...this.gateway.requests];
    }
    /** The uploads, all processed by the time they are read here. */
    get sarifUploads() {
        processUploads(this.world);
        return [...this.world.sarifUploads];
    }
    /** Open and fixed alerts, of every ref and category. */
    get alerts() {
        processUploads(this.world);
        return [...this.world.alerts];
    }
    get artifacts() {
        return [...this.world.artifacts];
    }
    /** An artifact's files by path. */
    filesOf({ name, mimeType, content }) {
        if (mimeType !== 'application/zip')
            return { [name]: content };
        return Object.fromEntries(Object.entries((0,esm/* unzipSync */.AO)(content)).map(([path, bytes]) => [path, Buffer.from(bytes)]));
    }
    async close() {
        const closed = new Promise((resolve) => this.server.close(resolve));
        this.server.closeAllConnections();
        await closed;
        await (0,busy_files/* removeTemporary */.c)(this.folder);
    }
}


/***/ }),

/***/ 71237:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ World),
/* harmony export */   U: () => (/* binding */ SERVER_URL)
/* harmony export */ });
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15647);

/** Links point here, as they do on a real runner. The artifact client refuses any other host. */
const SERVER_URL = 'https://github.com';
/** Everything that the stand-in knows. */
class World {
    hosting;
    repository;
    clock;
    apiUrl;
    roles = new Map([
        ['maintainer', 'admin'],
        ['author', 'write'],
    ]);
    grants = new Map();
    issues = [];
    runs = [];
    artifacts = [];
    sarifUploads = [];
    alerts = [];
    lastId = 2_000_000_000;
    constructor(hosting, repository, clock, apiUrl) {
        this.hosting = hosting;
        this.repository = repository;
        this.clock = clock;
        this.apiUrl = apiUrl;
    }
    get fullName() {
        return `${this.hosting.owner}/${this.hosting.repo}`;
    }
    get htmlUrl() {
        return `${SERVER_URL}/${this.fullName}`;
    }
    get repoUrl() {
        return `${this.apiUrl}/repos/${this.fullName}`;
    }
    get pulls() {
        return this.issues.filter(_records_js__WEBPACK_IMPORTED_MODULE_0__/* .isPull */ .C);
    }
    nextId() {
        return ++this.lastId;
    }
    /** GitHub's times are in whole seconds, so two writes can carry the same one. */
    timestamp(at = this.clock.now()) {
        return new Date(at).toISOString().replace(/\.\d{3}/, '');
    }
    remark(author, body) {
        return { id: this.nextId(), author, body, createdAt: this.timestamp(), reactions: [] };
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


/***/ })

};
