export const id = 7325;
export const ids = [7325,6306];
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

/***/ 91519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/** What a model asked for is not allowed, so nothing was done. The journal counts these as blocked calls. */
class Refusal extends Error {
}


/***/ }),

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

/***/ 52378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ fetchCommits),
/* harmony export */   Og: () => (/* binding */ credentialsFor),
/* harmony export */   xY: () => (/* binding */ remotesOf)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57205);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _system_loopback_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75486);



const FETCH = ['fetch', '--quiet', '--depth=1', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
/** Gets the commits that the store lacks, without their history. False if no remote would give them. */
async function fetchCommits(store, commits, options) {
    const missing = await store.missing(commits);
    if (missing.length === 0)
        return true;
    const env = { GIT_DIR: store.folder, ...credentialsFor(options) };
    for (const remote of remotesOf(options)) {
        try {
            // The machine's own configuration applies here: it may name a proxy or a certificate authority.
            await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(store.folder, [...FETCH, '--', remote, ...missing], { env, signal: store.signal });
            return true;
        }
        catch (error) {
            store.signal?.throwIfAborted();
            options.log.debug(`Could not fetch the pull request's commits. ${(0,_base_setup_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        }
    }
    return false;
}
/** An API on this machine stands in for the server, which then knows neither the commits nor the token. */
function remotesOf({ server, origin }) {
    const { serverUrl, apiUrl, owner, repo } = server;
    const own = `${serverUrl.replace(/\/$/, '')}/${owner}/${repo}`;
    if (!(0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(new URL(apiUrl)))
        return [...new Set([own, origin?.replace(`${own}.git`, own) ?? own])];
    const site = new URL(serverUrl);
    return origin && ((0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(site) || !origin.includes(site.hostname)) ? [origin] : [];
}
/** Variables with which git signs in to the server, and to no other host. */
function credentialsFor(options) {
    return { GCM_INTERACTIVE: 'never', ...asEnvironment(configFor(options)) };
}
function configFor({ server, token }) {
    const config = [['protocol.version', '2']];
    if (!token)
        return config;
    const scope = `http.${new URL(server.serverUrl).origin}/`;
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [
        ...config,
        // Git would take the header along to wherever it is redirected.
        [`${scope}.followRedirects`, 'false'],
        // An empty value clears the machine's own headers: GitHub refuses two authorizations.
        [`${scope}.extraHeader`, ''],
        [`${scope}.extraHeader`, `Authorization: Basic ${credentials}`],
    ];
}
/** Unlike arguments, the environment is not shown in a list of processes. Entries already there are kept. */
function asEnvironment(config) {
    let count = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const env = {};
    for (const [key, value] of config) {
        env[`GIT_CONFIG_KEY_${count}`] = key;
        env[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...env, GIT_CONFIG_COUNT: String(count) };
}


/***/ }),

/***/ 27325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evalCommand: () => (/* binding */ evalCommand)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/change/fetch.js
var change_fetch = __webpack_require__(52378);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/github/client.js
var github_client = __webpack_require__(98878);
// EXTERNAL MODULE: ./src/github/failure.js
var failure = __webpack_require__(65091);
;// CONCATENATED MODULE: ./src/github/pull-history.js

/** How a pull request came to be: its commits (GitHub lists 250 at most), and what people, not bots, wrote. */
async function pullHistory({ octokit, repo }, number) {
    const [ofPull, page] = [{ ...repo, pull_number: number }, { per_page: 100 }];
    const { data: pull } = await (0,github_client/* retrying */.R)(() => octokit.pulls.get(ofPull));
    const commits = await (0,github_client/* retrying */.R)(() => octokit.paginate(octokit.pulls.listCommits, { ...ofPull, ...page }));
    const inline = await (0,github_client/* retrying */.R)(() => octokit.paginate(octokit.pulls.listReviewComments, { ...ofPull, ...page }));
    const comments = await (0,github_client/* retrying */.R)(() => octokit.paginate(octokit.issues.listComments, { ...repo, issue_number: number, ...page }));
    const isPersons = ({ user, body }) => user?.type !== 'Bot' && Boolean(body?.trim());
    return {
        title: pull.title,
        body: pull.body ?? '',
        author: pull.user?.login,
        head: pull.head.sha,
        commits: commits.map(({ sha, parents, commit }) => ({
            sha,
            parents: parents.map((parent) => parent.sha),
            message: commit.message.split('\n')[0] || 'Change files',
            // A rebase sets the committer's date anew.
            time: commit.author?.date ?? '',
        })),
        comments: comments.filter(isPersons).map(({ user, author_association, body, created_at }) => ({
            login: user?.login ?? '',
            association: author_association ?? '',
            body: body ?? '',
            time: created_at,
        })),
        /** The comments that open a thread on a line of the new code. */
        inline: inline
            .filter((one) => isPersons(one) && !one.in_reply_to_id && one.side !== 'LEFT' && one.original_line)
            .map((one) => ({ body: one.body, path: one.path, line: one.original_line, commit: one.original_commit_id })),
        async mergeBaseOf(commit) {
            const range = { ...repo, basehead: `${pull.base.sha}...${commit}`, per_page: 1 };
            return (await (0,github_client/* retrying */.R)(() => octokit.repos.compareCommitsWithBasehead(range))).data.merge_base_commit.sha;
        },
    };
}

// EXTERNAL MODULE: ./src/github/pull-text.js
var pull_text = __webpack_require__(32452);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/eval/stand-in/history.js
var stand_in_history = __webpack_require__(27969);
// EXTERNAL MODULE: ./src/system/busy-files.js
var busy_files = __webpack_require__(39012);
// EXTERNAL MODULE: ./src/eval/stand-in/plain-git.js
var plain_git = __webpack_require__(8200);
;// CONCATENATED MODULE: ./src/eval/cases/scratch.js





/** Lends a folder that goes when the work is done. */
async function withScratch(work) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'outrider-eval-'));
    try {
        return await work(folder);
    }
    finally {
        await (0,busy_files/* removeTemporary */.c)(folder);
    }
}
function withBareRepository(work) {
    return withScratch((store) => {
        (0,plain_git/* plainGit */.rH)(store, ['init', '--quiet', '--bare', '--template=']);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(store, 'objects/info'), { recursive: true });
        return work(store);
    });
}

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(89043);
// EXTERNAL MODULE: ./src/settings/config-file.js + 1 modules
var config_file = __webpack_require__(61757);
// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
// EXTERNAL MODULE: ./src/settings/written.js
var settings_written = __webpack_require__(92616);
// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/system/read-file.js
var read_file = __webpack_require__(18454);
;// CONCATENATED MODULE: ./src/eval/files.js






/** A file that a person wrote or named. */
function readText(file, megabytes) {
    try {
        return (0,decode/* decodeText */.g7)((0,read_file/* readFileUpTo */.Nh)(file, megabytes));
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`Cannot read ${file}: ${(0,read_file/* whyUnread */.Ms)(error)}.`);
    }
}
/** An interruption leaves the old file or the new one. */
function writeJson(file, data) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(`${file}.tmp`, `${JSON.stringify(data, null, 2)}\n`);
    (0,busy_files/* replaceFile */.f)(`${file}.tmp`, file);
}

;// CONCATENATED MODULE: ./src/eval/cases/case.js








const CASE_FILE = 'case.yml';
const CASE_VERSION = 1;
const PEOPLE = ['maintainer', 'author', 'visitor'];
/** As long as GitHub lets a description or a comment be. */
const case_text = (0,settings_written/* words */.aL)(65_536);
const yesOrNo = schemas/* stringbool */.uEf({ error: 'must be true or false' });
const notANumber = { error: 'must be a whole number, 1 or more' };
const number = coerce/* number */.ai(notANumber).int(notANumber).min(1, notANumber);
const list = (item) => schemas/* array */.YOg(item, { error: 'must be a list' });
const path = (0,settings_written/* words */.aL)(1000).transform((given) => given.replaceAll('\\', '/').replace(/^\.\//, ''));
const spot = { path, quote: case_text.optional(), line: number.optional(), 'end-line': number.optional() };
const spotSchema = (0,settings_written/* mapping */.pq)(spot);
const goldSchema = (0,settings_written/* mapping */.pq)({
    ...spot,
    path: path.optional(),
    id: (0,settings_written/* words */.aL)(100),
    says: case_text,
    round: number.default(1),
    'fixed-in': number.optional(),
    also: list(spotSchema).default([]),
    criterion: case_text.optional(),
    neutral: yesOrNo.default(false),
    severity: case_text.optional(),
    category: case_text.optional(),
})
    .refine((gold) => gold.path !== undefined || (gold.quote ?? gold.line) === undefined, 'needs a path for its place')
    .transform(({ path, quote, line, 'end-line': endLine, 'fixed-in': fixedIn, also, ...rest }) => ({
    ...rest,
    fixedIn,
    spots: [...(path === undefined ? [] : [{ path, quote, line, 'end-line': endLine }]), ...also],
}));
const remarkSchema = (0,settings_written/* mapping */.pq)({
    by: schemas/* enum */.k5n(PEOPLE, { error: `must be one of ${PEOPLE.join(', ')}` }),
    says: case_text.optional(),
    on: case_text.optional(),
    dismiss: yesOrNo.default(false),
}).refine(({ says, on, dismiss }) => (dismiss ? on : says) !== undefined, 'needs "says", or "on" with "dismiss"');
const roundSchema = (0,settings_written/* mapping */.pq)({
    message: case_text.optional(),
    head: case_text.optional(),
    rerun: yesOrNo.default(false),
    rename: schemas/* record */.g1P(schemas/* string */.YjP(), path, { error: 'must be a mapping of old to new paths' }).default({}),
    delete: list(path).default([]),
    discussion: list(remarkSchema).default([]),
});
const common = {
    about: case_text.optional(),
    labels: case_text.optional(),
    settings: schemas/* custom */.IeY(settings_written/* isMapping */.pi, 'must be a mapping of settings').default({}),
};
const pullCaseSchema = (0,settings_written/* mapping */.pq)({
    ...common,
    'needs-model': yesOrNo.default(true),
    title: case_text.default('Change the code'),
    body: case_text.default(''),
    issues: list((0,settings_written/* mapping */.pq)({ title: case_text, body: case_text.default('') })).default([]),
    repository: case_text.optional(),
    base: case_text.optional(),
    rounds: list(roundSchema).min(1, 'must list at least one round'),
    gold: list(goldSchema).default([]),
});
const appCaseSchema = (0,settings_written/* mapping */.pq)({
    ...common,
    'needs-model': yesOrNo.default(false),
    app: (0,settings_written/* mapping */.pq)({ start: case_text, healthy: case_text, key: path }),
});
function isAppCase(one) {
    return 'app' in one;
}
function readCase(file) {
    const source = (0,external_node_path_.basename)(file);
    if (!(0,external_node_fs_.existsSync)(file))
        throw new setup_error/* SetupError */.w3(`It has rounds, but no ${source}.`);
    const written = (0,config_file/* parseVersioned */.rR)(readText(file, config_file/* LARGEST_CONFIG_MB */.CW), source, CASE_VERSION);
    const { data, error } = ('app' in written ? appCaseSchema : pullCaseSchema).safeParse(written);
    if (error)
        throw new setup_error/* SetupError */.w3(`${source} is not valid: ${(0,settings_written/* mistakesIn */.f8)(error, 'it')}`);
    (0,resolve/* readSettings */.sb)({ values: data.settings, label: (name) => `"${name}" in the settings of ${source}`, isFile: true });
    return { ...data, folder: (0,external_node_path_.dirname)(file) };
}

;// CONCATENATED MODULE: ./src/eval/cases/write-case.js






const BUNDLE = 'repository.bundle';
const COMMITTER = { login: 'author', at: Date.UTC(2026, 0, 1) };
const ABOUT_GOLD = `# List what a reviewer should report, as in
#   - { id: expiry, says: Expired coupons still apply., path: src/coupon.js, line: 31, round: 1, fixed-in: 2 }
`;
function refuseTakenFolder(folder) {
    const found = (0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false });
    if (found && (!found.isDirectory() || (0,external_node_fs_.readdirSync)(folder).some((name) => name !== BUNDLE))) {
        throw new setup_error/* SetupError */.w3(`${folder} is no empty folder, and may hold your gold. Name another folder with --out.`);
    }
}
/**
 * Writes a case whose bundle holds each round's files and none of their history, which is large and may tell of the bugs.
 * `store` is a bare repository that has the commits, and may be written to.
 */
function writeCase(folder, store, { rounds, gold = [], ...told }) {
    const run = (...args) => (0,plain_git/* plainGit */.rH)(store, args, { committer: COMMITTER }).toString().trim();
    function copy(sha, ref, message, parents) {
        const links = parents.flatMap((parent) => (parent ? ['-p', parent] : []));
        const made = run('commit-tree', `${sha}^{tree}`, ...links, '-m', message);
        run('update-ref', `refs/heads/${ref}`, made);
        return made;
    }
    let [base, head] = [];
    const written = rounds.map((round, index) => {
        const hasMoved = round.base !== rounds[index - 1]?.base;
        if (hasMoved)
            base = copy(round.base, 'base', 'The base branch', [base]);
        head = copy(round.head, `round-${index + 1}`, round.message, [head, hasMoved ? base : undefined]);
        const discussion = round.discussion?.length ? round.discussion : undefined;
        return { head: `round-${index + 1}`, message: `${round.message} (${round.head.slice(0, 7)})`, discussion };
    });
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
    try {
        run('bundle', 'create', '--quiet', (0,external_node_path_.resolve)(folder, BUNDLE), 'base', ...written.map((round) => round.head));
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`The rounds' files could not be packed. A partial clone must fetch them first. ${(0,setup_error/* messageOf */.bD)(error)}`);
    }
    const known = { version: CASE_VERSION, ...told, repository: BUNDLE, base: 'base', rounds: written };
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, CASE_FILE), (0,dist.stringify)(known) + ABOUT_GOLD + (gold.length > 0 ? (0,dist.stringify)({ gold }) : 'gold:\n'));
}
/** The last `most` heads. The first of them holds all that came before. One with no change of its own makes no round. */
function lastRounds(links, most, store) {
    const treeOf = (sha) => (0,plain_git/* plainGit */.rH)(store, ['rev-parse', `${sha}^{tree}`]).toString();
    const trees = links.map(({ head }) => treeOf(head));
    const kept = links.filter(({ base }, at) => trees[at] !== trees[at - 1] && trees[at] !== treeOf(base)).slice(-most);
    if (kept.length === 0)
        throw new setup_error/* SetupError */.w3('It does not differ from its base, so there is nothing to review.');
    return kept;
}

;// CONCATENATED MODULE: ./src/eval/cases/import-range.js







/** Makes a case of `BASE..HEAD` in the repository around `cwd`, which is only read. Gives its number of rounds. */
async function importRange(range, folder, { cwd, rounds }) {
    const [from, to] = range.split(/\.{2,3}/);
    if (!from || to === undefined) {
        throw new setup_error/* SetupError */.w3(`"${range}" is neither a range, such as main..topic, nor a pull request's address.`);
    }
    refuseTakenFolder(folder);
    const objects = await (0,git/* tryGit */.Ii)(cwd, ['rev-parse', '--git-path', 'objects']);
    if (!objects)
        throw new setup_error/* SetupError */.w3('A range takes a git repository. Run this in one.');
    const history = new stand_in_history/* History */.B(cwd);
    const commit = (name) => {
        const sha = history.find(name);
        if (!sha)
            throw new setup_error/* SetupError */.w3(`The repository has no commit or branch "${name}". Fetch it first.`);
        return sha;
    };
    const [tip, last] = [commit(from), commit(to || 'HEAD')];
    const commits = firstParentsOf(last, history.between(tip, last));
    if (commits.length === 0)
        throw new setup_error/* SetupError */.w3(`${range} holds no commits. Is it merged? Name the commit where it began.`);
    // Some may turn out to be empty.
    const links = commits.slice(-2 * rounds).map(({ sha, message }) => {
        const base = history.mergeBase(tip, sha);
        if (!base)
            throw new setup_error/* SetupError */.w3(`${range} has no merge base. In a shallow clone, run "git fetch --unshallow".`);
        return { base, head: sha, message: message.split('\n')[0] || 'Change files' };
    });
    return withBareRepository((store) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(store, 'objects/info/alternates'), `${(0,external_node_path_.resolve)(cwd, objects.trim())}\n`);
        const kept = lastRounds(links, rounds, store);
        const title = commits[0]?.message.split('\n')[0] || range;
        writeCase(folder, store, { about: `Imported from ${range}.`, title, rounds: kept });
        return kept.length;
    });
}
/** The branch's own commits, oldest first, without those that a merge brought in. */
function firstParentsOf(head, commits) {
    const bySha = new Map(commits.map((commit) => [commit.sha, commit]));
    const line = [];
    for (let commit = bySha.get(head); commit; commit = bySha.get(commit.parents[0] ?? ''))
        line.push(commit);
    return line.reverse();
}

;// CONCATENATED MODULE: ./src/eval/cases/import-pull.js










const FETCH_MS = 15 * 60_000;
const WITH_ACCESS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
function pullAt(address) {
    const url = URL.parse(address);
    const [, owner, repo, number] = /^\/([\w-]+)\/([\w.-]+)\/pull\/(\d{1,9})(?:\/|$)/.exec(url?.pathname ?? '') ?? [];
    if (!url || !owner || !repo)
        return undefined;
    return { origin: url.origin, owner, repo, number: Number(number), name: `${owner}-${repo}-${number}` };
}
/** Makes a case of a pull request on GitHub, with a round for each of its last commits. Gives its number of rounds. */
async function importPull(address, folder, options) {
    const { token, env, log, signal } = options;
    const server = serverOf(address, env);
    refuseTakenFolder(folder);
    log.info(`Fetching ${address}`);
    const client = (0,github_client/* createClient */.U)(server, token ?? '', log);
    async function read() {
        const past = await pullHistory(client, server.number);
        const own = firstParentsOf(past.head, past.commits);
        const heads = own.length > 0 ? own.slice(-options.rounds) : [{ sha: past.head, message: past.title, time: '' }];
        const links = [];
        for (const { sha, ...rest } of heads)
            links.push({ ...rest, head: sha, base: await past.mergeBaseOf(sha) });
        // GraphQL takes a token, even for a public repository.
        if (!token)
            log.warning('With no token, linked issues are left out. Set GITHUB_TOKEN.');
        return { past, links, issues: token ? (await (0,pull_text/* pullTextReads */.i)(client).pullText(server.number)).issues : [] };
    }
    const { past, links, issues } = await read().catch((error) => {
        const hidden = 'there is no such pull request, or it is private. Set GITHUB_TOKEN to a token that can read it.';
        const cause = (0,failure/* statusOf */.c2)(error) === 404 ? hidden : (0,failure/* explainFailure */.SP)(error, 'pull-requests: read');
        throw new setup_error/* SetupError */.w3(`${address} could not be read: ${cause}`);
    });
    return withBareRepository(async (store) => {
        const commits = [...new Set(links.flatMap(({ base, head }) => [base, head]))];
        const fetch = [
            'fetch',
            '--quiet',
            '--depth=1',
            '--no-tags',
            '--',
            `${server.serverUrl}/${server.owner}/${server.repo}`,
        ];
        await (0,git/* git */.$Y)(store, [...fetch, ...commits], {
            env: (0,change_fetch/* credentialsFor */.Og)({ server, token }),
            signal,
            timeoutMs: FETCH_MS,
        }).catch((error) => {
            throw new setup_error/* SetupError */.w3(`The commits of ${address} could not be fetched. ${(0,setup_error/* messageOf */.bD)(error)}`);
        });
        const kept = lastRounds(links, options.rounds, store);
        const rounds = kept.map(({ base, head, message, time }, index) => {
            const since = kept[index - 1]?.time ?? '';
            const said = past.comments.filter((remark) => remark.time > since && remark.time <= time);
            return { base, head, message, discussion: said.map((remark) => asDiscussion(remark, past)) };
        });
        const linked = issues.map(({ title, body }) => ({ title, body }));
        const told = { about: `Imported from ${address}.`, title: past.title, body: renumbered(past.body, issues) };
        writeCase(folder, store, { ...told, issues: linked, rounds, gold: draftGold(past, rounds) });
        return rounds.length;
    });
}
/** The token goes only to the server that the environment names, whatever address a file holds. */
function serverOf(address, env) {
    const pull = pullAt(address);
    if (!pull)
        throw new setup_error/* SetupError */.w3(`${address} is no pull request's address, such as https://github.com/OWNER/REPO/pull/1.`);
    const serverUrl = (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, '');
    if (pull.origin !== URL.parse(serverUrl)?.origin) {
        throw new setup_error/* SetupError */.w3(`${address} is not on ${serverUrl}. For GitHub Enterprise, set GITHUB_SERVER_URL.`);
    }
    const apiUrl = env.GITHUB_API_URL || (pull.origin === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
    return { ...pull, serverUrl, apiUrl, graphqlUrl: env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, '')}/graphql` };
}
function asDiscussion({ login, association, body }, { author }) {
    return { by: login === author ? 'author' : WITH_ACCESS.includes(association) ? 'maintainer' : 'visitor', says: body };
}
/** A case numbers its issues from 1. */
function renumbered(body, issues) {
    return body.replace(/(?<![\w/])#(\d+)\b/g, (mention, number) => {
        const index = issues.findIndex((issue) => issue.number === Number(number));
        return index < 0 ? mention : `#${index + 1}`;
    });
}
/** People's inline comments are the likeliest gold, so they stay out of the discussion. None counts until someone has read it. */
function draftGold({ inline }, rounds) {
    return inline
        .map(({ body, path, line, commit }) => ({
        says: body,
        path,
        line,
        round: rounds.findIndex(({ head }) => head === commit) + 1,
    }))
        .filter(({ round }) => round > 0)
        .map((gold, index) => ({ id: `comment-${index + 1}`, ...gold, neutral: true }));
}

// EXTERNAL MODULE: ./src/base/clock.js
var clock = __webpack_require__(261);
// EXTERNAL MODULE: ./src/model/choice.js
var model_choice = __webpack_require__(48068);
// EXTERNAL MODULE: ./src/model/model.js + 4 modules
var model = __webpack_require__(44989);
// EXTERNAL MODULE: ./src/model/prices.js
var prices = __webpack_require__(99537);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
;// CONCATENATED MODULE: ./src/eval/cases/golden.js








const LARGEST_MB = 10;
const label = schemas/* string */.YjP().nullish();
const entrySchema = schemas/* object */.Ikc({
    pr_title: label,
    url: (0,settings_written/* words */.aL)(2000),
    comments: schemas/* array */.YOg(schemas/* object */.Ikc({ comment: case_text, severity: label, category: label }), 'must be a list'),
});
/** The pull requests of a file in the format of Martian's Code Review Bench. Each is fetched once, below `into`. */
function goldenCases(file, importing) {
    return entriesIn(file).map((given, index) => {
        const { data: entry, error } = entrySchema.safeParse(given);
        const name = (entry && pullAt(entry.url)?.name) ?? `${(0,external_node_path_.basename)(file, '.json')}-${index + 1}`;
        async function load() {
            if (!entry)
                throw new setup_error/* SetupError */.w3(`Entry ${index + 1} of ${(0,external_node_path_.basename)(file)}: ${(0,settings_written/* mistakesIn */.f8)(error, 'it')}`);
            const folder = (0,external_node_path_.join)(importing.into, name);
            if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, CASE_FILE)))
                await importPull(entry.url, folder, { ...importing, rounds: 1 });
            const gold = entry.comments.map(({ comment, severity, category }, at) => {
                const labels = { severity: severity?.toLowerCase(), category: category ?? undefined };
                return {
                    id: `golden-${at + 1}`,
                    says: comment,
                    round: 1,
                    fixedIn: undefined,
                    neutral: false,
                    spots: [],
                    ...labels,
                };
            });
            // What people said of the pull request is where its golden comments come from.
            const found = readCase((0,external_node_path_.join)(folder, CASE_FILE));
            if (!('rounds' in found))
                return found;
            const rounds = found.rounds.map((round) => ({ ...round, discussion: [] }));
            return { ...found, title: entry.pr_title || found.title, rounds, gold };
        }
        return { name, load, ...(entry && { needsModel: true }) };
    });
}
function entriesIn(file) {
    const wanted = 'Golden comments are a list of { pr_title, url, comments }.';
    const json = readText(file, LARGEST_MB);
    let content;
    try {
        content = JSON.parse(json);
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`${file} is not valid JSON: ${(0,setup_error/* messageOf */.bD)(error)}. ${wanted}`);
    }
    if (!Array.isArray(content) || content.length === 0)
        throw new setup_error/* SetupError */.w3(`${file} lists nothing. ${wanted}`);
    return content;
}

;// CONCATENATED MODULE: ./src/eval/cases/find.js





/** Each path is a case, a folder of cases, or a file of golden comments. */
function findCases(paths, importing) {
    const taken = new Set();
    return paths
        .flatMap((given) => listingsAt(given, importing))
        .map((listing) => {
        const wanted = listing.name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 80);
        let name = wanted;
        for (let copy = 2; taken.has(name.toLowerCase()); copy++)
            name = `${wanted}-${copy}`;
        taken.add(name.toLowerCase());
        return { ...listing, name };
    });
}
function listingsAt(given, importing) {
    const path = (0,external_node_path_.resolve)(given);
    const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    if (!stats)
        throw new setup_error/* SetupError */.w3(`${given} does not exist. Name a folder of cases, or a file of golden comments.`);
    const inFile = (file) => ({ name: (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)), load: () => readCase(file) });
    if (stats.isFile())
        return /\.ya?ml$/i.test(path) ? [inFile(path)] : goldenCases(path, importing);
    const own = caseFileIn(path);
    if (own)
        return [inFile(own)];
    const entries = (0,external_node_fs_.readdirSync)(path)
        .sort()
        .map((name) => (0,external_node_path_.join)(path, name));
    const listings = entries.flatMap((entry) => {
        const file = caseFileIn(entry) ?? ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(entry, 'round-1')) && (0,external_node_path_.join)(entry, CASE_FILE));
        return file ? [inFile(file)] : [];
    });
    const golden = listings.length === 0 ? entries.filter((entry) => /\.json$/i.test(entry)) : [];
    listings.push(...golden.flatMap((file) => goldenCases(file, importing)));
    if (listings.length > 0)
        return listings;
    throw new setup_error/* SetupError */.w3(`${given} holds no ${CASE_FILE}, nor does a folder in it. "outrider eval import" makes a case.`);
}
function caseFileIn(folder) {
    return [CASE_FILE, 'case.yaml'].map((name) => (0,external_node_path_.join)(folder, name)).find((file) => (0,external_node_fs_.existsSync)(file));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/eval/digest.js



/** Of some data, and of the files at or below these paths. `skips` is asked about each name below them. */
function digestOf(data, paths, skips = () => false) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(data));
    function add(path) {
        const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
        if (stats?.isFile())
            addFile(hash, path);
        if (!stats?.isDirectory())
            return;
        const entries = (0,external_node_fs_.readdirSync)(path, { withFileTypes: true }).filter((entry) => !entry.isSymbolicLink() && !skips(entry.name));
        for (const name of entries.map((entry) => entry.name).sort()) {
            hash.update(name);
            add((0,external_node_path_.join)(path, name));
        }
    }
    for (const path of paths)
        add(path);
    return hash.digest('hex').slice(0, 16);
}
/** In pieces, because an app's folder may hold a file of any size. */
function addFile(hash, path) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const file = (0,external_node_fs_.openSync)(path, 'r');
    try {
        for (let size; (size = (0,external_node_fs_.readSync)(file, chunk)) > 0;)
            hash.update(chunk.subarray(0, size));
    }
    finally {
        (0,external_node_fs_.closeSync)(file);
    }
}

// EXTERNAL MODULE: ./src/model/agent.js + 2 modules
var agent = __webpack_require__(56633);
// EXTERNAL MODULE: ./src/model/budget.js + 2 modules
var model_budget = __webpack_require__(36152);
// EXTERNAL MODULE: ./src/model/fence.js
var fence = __webpack_require__(55094);
// EXTERNAL MODULE: ./src/findings/usage.js
var usage = __webpack_require__(9579);
;// CONCATENATED MODULE: ./src/eval/play/play.js





const PLAY_FILE = 'play.json';
/** Something that Outrider told the author. `listed` stands in the summary alone, and `criterion` is one that is not met. */
const postSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n(['inline', 'listed', 'criterion']),
    source: schemas/* string */.YjP(),
    rule: schemas/* string */.YjP(),
    text: schemas/* string */.YjP(),
    place: schemas/* object */.Ikc({ path: schemas/* string */.YjP(), line: schemas/* int */.Whr(), endLine: schemas/* int */.Whr() }).optional(),
    /** For an app: where it was seen, and the finding's whole evidence, in which a key's markers are looked for. */
    routes: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    evidence: schemas/* string */.YjP().optional(),
});
/** What was new to the author after one round. It knows nothing of the gold. */
const outcomeSchema = schemas/* object */.Ikc({
    posted: schemas/* array */.YOg(postSchema),
    held: schemas/* array */.YOg(postSchema),
    /** Ids that were called fixed, and those that count as dismissed by now. */
    closed: schemas/* array */.YOg(schemas/* string */.YjP()),
    dismissed: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The share of the diff, by risk, or of an app's routes, that was examined. */
    coverage: schemas/* number */.aig().nullable(),
    /** The report's `stop`, if it was not complete. */
    shortfall: schemas/* string */.YjP().optional(),
    usage: usage/* usageSchema */.h,
    seconds: schemas/* number */.aig(),
});
const playSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    /** Of all that decides what it does. The gold is no part of that, so new gold costs no new play. */
    fingerprint: schemas/* string */.YjP(),
    /** `stopped` by a cap on the whole eval, or an interruption. Only a `played` one is kept for the next time. */
    state: schemas/* enum */.k5n(['played', 'stopped', 'error']),
    reason: schemas/* string */.YjP().optional(),
    rounds: schemas/* array */.YOg(outcomeSchema),
});
/** Thrown when the eval as a whole must end, which says nothing of the play. */
class Stopped extends Error {
}
const CAP_REACHED = 'A cap on the whole eval was reached.';
function keptPlay(folder, fingerprints) {
    const play = (0,read_file/* readJson */.Vh)((0,external_node_path_.join)(folder, PLAY_FILE), playSchema);
    return play?.state === 'played' && fingerprints.includes(play.fingerprint) ? play : undefined;
}
function keepPlay(folder, play) {
    writeJson((0,external_node_path_.join)(folder, PLAY_FILE), play);
}

;// CONCATENATED MODULE: ./src/eval/grade/judge.js











const ONE_VERDICT = { maxTurns: 2, maxTokens: 60_000, maxCost: 0.25 };
const LONGEST_TEXT = 2000;
const SYSTEM = `You grade a code reviewer. Decide whether its comment reports one of the numbered known defects: the same cause, so \
that one fix would end both. The wording may differ. Being about the same file, function or topic is not enough, and neither is a \
vague warning that could fit many defects. Give your reason first. ${fence/* ABOUT_FENCES */.nR}`;
const verdictSchema = schemas/* object */.Ikc({
    reason: schemas/* string */.YjP().describe('One or two sentences'),
    same: schemas/* int */.Whr().min(0).describe("The known defect's number, or 0 for none"),
});
const keptSchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), verdicts: schemas/* record */.g1P(schemas/* string */.YjP(), verdictSchema) });
function modelJudge({ model: open, caps, file, signal }) {
    const verdicts = (0,read_file/* readJson */.Vh)(file, keptSchema)?.verdicts ?? {};
    const asking = new Map();
    async function ask(model, comment, known) {
        const allowance = await caps.take(ONE_VERDICT);
        if (!allowance)
            throw new Stopped(CAP_REACHED);
        const budget = new model_budget/* Budget */._({ ...allowance, maxCostUsd: allowance.maxCost, clock: clock/* systemClock */.m });
        const { answer, stop, error } = await (0,agent/* runAgent */.J)({
            model,
            share: budget.share(),
            system: SYSTEM,
            prompt: (0,fence/* paragraphs */.qN)((0,fence/* section */.uW)('The comment:', comment), ...known.map((says, at) => (0,fence/* section */.uW)(`Known defect ${at + 1}:`, says))),
            tools: [],
            answer: {
                name: 'verdict',
                description: 'Gives the verdict.',
                input: verdictSchema,
                check: ({ same }) => (same > known.length ? 'There is no known defect with that number.' : undefined),
            },
            maxTurns: ONE_VERDICT.maxTurns,
            maxOutputTokens: 2000,
            attempt: { record() { }, end() { } },
            signal,
        }).finally(() => allowance.settle(budget.usage));
        if (answer)
            return answer;
        signal.throwIfAborted();
        throw allowance.isClipped && !error
            ? new Stopped(CAP_REACHED)
            : new setup_error/* SetupError */.w3(`The judge gave no verdict: ${error ?? stop}`);
    }
    return async ({ text, place, evidence }, gold) => {
        const model = await open();
        if (!model)
            throw new setup_error/* SetupError */.w3('Gold with no place takes a model to match it. Give a key, or give the gold a path and a line.');
        const comment = (0,base_text/* truncate */.xv)([place && `${place.path}, line ${place.line}`, text, evidence].filter(Boolean).join('\n'), LONGEST_TEXT);
        const known = gold.map(({ says }) => (0,base_text/* truncate */.xv)(says, LONGEST_TEXT));
        const key = (0,external_node_crypto_.createHash)('sha256')
            .update(JSON.stringify([model.id, SYSTEM, comment, known]))
            .digest('hex');
        // Arms that say the same thing get the same verdict.
        let verdict = verdicts[key];
        if (!verdict) {
            const pending = asking.get(key) ?? ask(model, comment, known);
            asking.set(key, pending);
            verdict = verdicts[key] = await pending;
            writeJson(file, { version: 1, verdicts });
        }
        return { id: gold[verdict.same - 1]?.id ?? null, reason: verdict.reason };
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/findings/combine.js
var combine = __webpack_require__(20097);
;// CONCATENATED MODULE: ./src/eval/play/caps.js


const MEASURES = ['maxTurns', 'maxTokens', 'maxCost'];
/** Less than this pays for no call. */
const LEAST = { maxTurns: 1, maxTokens: 1000, maxCost: 0.001 };
const NO_USAGE = { turns: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, costUsd: 0 };
const UNKNOWN_USAGE = {
    turns: null,
    inputTokens: null,
    cachedTokens: null,
    outputTokens: null,
    costUsd: null,
};
/** Caps on a whole eval. Work that runs side by side takes its share first, so that together it cannot pass them. */
class Caps {
    spent = NO_USAGE;
    #left;
    #settled = new external_node_events_.EventEmitter().setMaxListeners(0);
    #open = 0;
    constructor(limits) {
        this.#left = { ...limits };
    }
    /** Waits while others hold what it needs. Undefined when a cap is used up. */
    async take(wanted) {
        const left = this.#left;
        const isShort = () => MEASURES.some((measure) => left[measure] < wanted[measure]);
        while (isShort() && this.#open > 0)
            await (0,external_node_events_.once)(this.#settled, 'settled');
        if (MEASURES.some((measure) => left[measure] < LEAST[measure]))
            return undefined;
        const granted = { ...wanted, isClipped: isShort() };
        for (const measure of MEASURES)
            left[measure] -= granted[measure] = Math.min(wanted[measure], left[measure]);
        this.#open++;
        return { ...granted, settle: (usage) => this.#settle(granted, usage) };
    }
    #settle(granted, usage) {
        const { turns, inputTokens, outputTokens, costUsd, leastCostUsd = 0 } = usage ?? UNKNOWN_USAGE;
        const used = {
            maxTurns: turns ?? granted.maxTurns,
            maxTokens: inputTokens === null || outputTokens === null ? granted.maxTokens : inputTokens + outputTokens,
            // A model with no price is held by the other caps.
            maxCost: usage ? (costUsd ?? leastCostUsd) : granted.maxCost,
        };
        for (const measure of MEASURES)
            this.#left[measure] += granted[measure] - used[measure];
        this.spent = (0,combine/* combineUsage */.v$)(this.spent, usage ?? UNKNOWN_USAGE);
        this.#open--;
        this.#settled.emit('settled');
    }
}

// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var findings_report = __webpack_require__(35980);
;// CONCATENATED MODULE: ./src/eval/play/step.js









const NO_MODEL = { 'api-key': '', 'api-url': '', 'play-replies': '', 'record-replies': '' };
const SPENDING_STOPS = ['turns', 'tokens', 'cost'];
/** Settings as a workflow would give them. Later layers win. */
function inputsOf(...layers) {
    const given = layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value != null && value !== '');
    return Object.fromEntries(given.map(([name, value]) => [(0,resolve/* settingNamed */.A$)(name)?.name ?? name, asInput(value)]));
}
function settingsOf(inputs) {
    return (0,resolve/* combineSettings */.Jp)((0,resolve/* readSettings */.sb)({ values: inputs, label: (name) => `"${name}"` }));
}
function asInput(value) {
    if (typeof value === 'string')
        return value;
    const isText = (item) => typeof item === 'string';
    if (Array.isArray(value) && value.every(isText))
        return value.join('\n');
    if (!(0,settings_written/* isMapping */.pi)(value) || !Object.values(value).every(isText))
        return JSON.stringify(value);
    return Object.entries(value)
        .map((pair) => pair.join(': '))
        .join('\n');
}
/** Runs the Action as a step of the job, and keeps its output and log in `out`. Throws unless its report can be graded. */
async function runStep(job, context, out, own = {}) {
    const { caps, signal, usesModel } = context;
    const inputs = { ...context.inputs, ...own.inputs, out };
    for (const name of ['record-replies', 'play-replies']) {
        if (inputs[name])
            inputs[name] = (0,external_node_path_.resolve)(inputs[name], context.path, `${(0,external_node_path_.basename)(out)}.jsonl`);
    }
    const { maxTurns, maxTokens, maxCost } = settingsOf(inputs);
    const allowance = usesModel ? await caps.take({ maxTurns, maxTokens, maxCost }) : undefined;
    if (usesModel && !allowance)
        throw new Stopped(CAP_REACHED);
    context.wasClipped ||= allowance?.isClipped;
    const limits = allowance && {
        'max-turns': allowance.maxTurns,
        'max-tokens': allowance.maxTokens,
        'max-cost': allowance.maxCost.toFixed(6),
    };
    let report;
    try {
        const step = await job.step(context.actionFolder, {
            with: { ...inputs, ...(limits ?? NO_MODEL) },
            env: own.env,
            signal,
        });
        report = (0,read_file/* readJson */.Vh)((0,external_node_path_.join)(out, 'report.json'), findings_report/* reportSchema */.Qh);
        (0,external_node_fs_.mkdirSync)(out, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(out, 'workflow.log'), `${step.log}\n`);
        signal.throwIfAborted();
        if (allowance?.isClipped && report?.sources.some(({ stop }) => SPENDING_STOPS.includes(stop)))
            throw new Stopped(CAP_REACHED);
        const outage = report?.sources.find(({ stop }) => stop === 'provider-error');
        if (report && !outage && (step.exitCode === 0 || step.exitCode === 1))
            return report;
        const said = outage?.error ?? step.annotations.findLast(({ level }) => level === 'error')?.message;
        throw new setup_error/* SetupError */.w3((0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(said || step.log.split('\n').at(-1) || 'It wrote no report.'), 500));
    }
    finally {
        allowance?.settle(report?.usage);
    }
}

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
// EXTERNAL MODULE: ./src/report/html/document.js + 13 modules
var html_document = __webpack_require__(37951);
// EXTERNAL MODULE: ./src/report/html/markup.js
var markup = __webpack_require__(22554);
// EXTERNAL MODULE: ./src/report/html/section.js
var section = __webpack_require__(51519);
;// CONCATENATED MODULE: ./src/eval/results/tables.js


const SUITE_TITLES = {
    review: 'Pull requests, with a model',
    'no-model': 'Pull requests, without a model',
    scout: 'Apps',
};
const NONE = '-';
const amount = (value) => value.toLocaleString('en-US', { maximumFractionDigits: value < 100 ? 1 : 0 });
const share = (value) => value.toFixed(2);
const money = (value) => `$${value.toFixed(2)}`;
function ranged(estimate, write, otherwise = NONE) {
    if (!estimate)
        return otherwise;
    const [value, low, high] = [write(estimate.value), write(estimate.low), write(estimate.high)];
    return low === high ? value : `${value} (${low}-${high})`;
}
/** The figures of a score, by name. An app has no rounds to repeat itself in. */
function figuresOf(score, suite, beta) {
    const counted = (name, estimate) => [name, ranged(estimate, amount)];
    const ofRounds = [
        ['cumulative recall', ranged(score.cumulativeRecall, share)],
        counted('repeats', score.repeats),
        counted('late discoveries', score.late),
        counted('held back', score.held),
        counted('held back, though gold', score.heldTrue),
        counted('closed rightly', score.closedRightly),
        counted('closed wrongly', score.closedWrongly),
        counted('fixed, but left open', score.leftOpen),
    ];
    return [
        counted('gold', score.gold),
        counted('true', score.true),
        counted('false alarms', score.false),
        ['precision', ranged(score.precision, share)],
        ['recall', ranged(score.recall, share)],
        [`F${beta}`, ranged(score.fBeta, share)],
        ...(suite === 'scout' ? [] : ofRounds),
        ['coverage', score.coverage === null ? NONE : `${Math.floor(score.coverage * 100 + 1e-6)}%`],
        ['tokens', ranged(score.tokens, amount, 'unknown')],
        ['cost', ranged(score.costUsd, money, 'unknown')],
        ['time', ranged(score.seconds, base_text/* duration */.p0)],
    ];
}
/** For each suite, its arms side by side. */
function totalTables({ scores, beta }) {
    return [...(0,group/* groupBy */.$)(scores, ({ suite }) => suite)].map(([suite, arms]) => {
        const rows = sideBySide(arms.map(({ total }) => figuresOf(total, suite, beta)));
        const model = ['model', ...arms.map(({ models }) => models.join(', ') || NONE)];
        const plays = [
            'plays',
            ...arms.map(({ played, plays: all }) => (played === all ? String(all) : `${played} of ${all}`)),
        ];
        return {
            title: SUITE_TITLES[suite],
            head: ['', ...arms.map(({ arm }) => arm)],
            rows: [...(arms.some(({ models }) => models.length > 0) ? [model] : []), plays, ...rows],
        };
    });
}
/** One arm's rounds side by side. */
function roundTable({ suite, arm, rounds }, beta) {
    const rows = sideBySide(rounds.map((score) => figuresOf(score, suite, beta)));
    return {
        title: `${SUITE_TITLES[suite]}: ${arm}`,
        head: ['', ...rounds.map((_, index) => roundName(suite, index))],
        rows,
    };
}
function roundName(suite, index) {
    return suite === 'scout' ? (index === 0 ? 'app' : 'twin') : `round ${index + 1}`;
}
function sideBySide(columns) {
    return (columns[0] ?? []).map(([name], row) => [name, ...columns.map((column) => column[row]?.[1] ?? NONE)]);
}
function playInWords({ state, rounds }) {
    const sum = (name) => rounds.reduce((total, { counts }) => total + counts[name], 0);
    const last = rounds.at(-1)?.counts;
    const found = last && `found ${last.foundSoFar} of ${last.goldSoFar}, ${sum('false')} false, ${sum('repeats')} repeated`;
    return [found, state !== 'played' && state].filter(Boolean).join(', then ');
}
/** In words: what was skipped, stopped, cut short or broken. */
function troublesOf({ plays }) {
    const namesOf = (some) => [...new Set(some.map((play) => play.case))];
    const words = { skipped: 'Skipped', stopped: 'Stopped', error: 'Error in', played: '' };
    const unplayed = (0,group/* groupBy */.$)(plays.filter(({ state }) => state !== 'played'), ({ state, reason }) => `${state} ${reason}`);
    const short = plays.filter(({ rounds }) => rounds.some(({ shortfall }) => shortfall));
    return [
        ...[...unplayed.values()].map((same) => `${words[same[0]?.state ?? 'error']} ${(0,base_text/* listSome */.XT)(namesOf(same), 50)}: ${same[0]?.reason}`),
        ...(short.length > 0
            ? [`${(0,base_text/* count */.U9)(short.length, 'play')} had a round that left work undone, in ${(0,base_text/* listSome */.XT)(namesOf(short))}.`]
            : []),
    ];
}
function aboutRanges({ trials, plays, judge }) {
    const over = trials > 1 ? ` Counts are the mean of ${trials} trials, with their least and greatest.` : '';
    const labels = [...new Set(plays.flatMap((play) => play.labels ?? []))];
    const by = labels.length > 0 ? ` Gold: ${(0,base_text/* listSome */.XT)(labels)}.` : '';
    return `Shares have their 95% interval in brackets.${over}${by}${judge ? ` Judge: ${judge}.` : ''}`;
}
function resultInTerminal(result) {
    const tables = totalTables(result).map(({ title, head, rows }) => {
        const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
        const line = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('   ');
        return [title, ...[head, ...rows].map((row) => `  ${line(row).trimEnd()}`)].join('\n');
    });
    return [...tables, tables.length > 0 && aboutRanges(result), troublesOf(result).join('\n')]
        .filter(Boolean)
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/eval/results/page.js






const VERDICTS = {
    true: ['fine', 'true'],
    false: ['high', 'false alarm'],
    repeat: ['high', 'repeat'],
    neutral: ['low', 'neutral'],
};
const STYLES = (0,markup/* markup */.PT) `
.figures { overflow-x: auto; padding-block: .4rem; }
.figures table { width: 100%; border-collapse: collapse; font-size: .925rem; font-variant-numeric: tabular-nums; }
.figures th, .figures td { padding: .3rem 1rem .3rem 0; text-align: left; overflow-wrap: normal; }
.figures td { white-space: nowrap; }
.figures tbody th { color: var(--quiet); font-weight: 400; }
.figures tbody tr { border-top: 1px solid var(--line); }
`;
/** The arms side by side, and then every post with its verdict, for reading the misses and false alarms. */
function evalPage(result) {
    const { scores, beta } = result;
    const plays = result.plays.filter(({ rounds }) => rounds.length > 0);
    const cases = (0,group/* groupBy */.$)(plays, (play) => play.case);
    const troubles = troublesOf(result);
    const headline = `Eval of ${(0,base_text/* count */.U9)(cases.size, 'case')}`;
    const totals = totalTables(result).map((table) => (0,markup/* markup */.PT) `<h3 class="part">${table.title}</h3>${tableOf(table)}`);
    const rounds = scores.map((score) => roundTable(score, beta)).map((table) => (0,markup/* fold */.AU)(table.title, tableOf(table)));
    const sections = [
        totals.length > 0 &&
            (0,section/* section */.u)('scores', 'Scores', undefined, [totals, (0,markup/* markup */.PT) `<p class="aside">${aboutRanges(result)}</p>`]),
        troubles.length > 0 &&
            (0,section/* section */.u)('undone', 'Not played in full', undefined, (0,markup/* markup */.PT) `<ul class="panel rows">${troubles.map((text) => (0,markup/* markup */.PT) `<li>${text}</li>`)}</ul>`),
        rounds.length > 0 && (0,section/* section */.u)('by-round', 'Round by round', undefined, rounds),
        plays.length > 0 &&
            (0,section/* section */.u)('plays', 'Plays', plays.length, (0,markup/* markup */.PT) `<div class="list">${[...cases.values()].flat().map((play) => playOf(play, result))}</div>`),
    ].filter((one) => one !== false);
    return (0,html_document/* documentOf */.l)(headline, (0,markup/* markup */.PT) `<header><h1>${headline}</h1></header>${(0,section/* sectionsWithContents */.x)(sections)}`, false, STYLES);
}
function tableOf({ title, head, rows }) {
    const row = ([name, ...cells]) => (0,markup/* markup */.PT) `<tr><th scope="row">${name}</th>${cells.map((cell) => (0,markup/* markup */.PT) `<td>${cell}</td>`)}</tr>`;
    return (0,markup/* markup */.PT) `<div class="panel figures" role="group" aria-label="${title}" tabindex="0"><table>
<thead><tr><td></td>${head.slice(1).map((name) => (0,markup/* markup */.PT) `<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(row)}</tbody></table></div>`;
}
function playOf(play, { trials }) {
    const rounds = play.rounds.map((round, index) => {
        const name = roundName(play.suite, index);
        const page = `${play.folder}/${name.replace(' ', '-')}/report.html`;
        return (0,markup/* markup */.PT) `<p class="part"><a href="${encodeURI(page)}">${name}</a></p>${postsOf(round)}`;
    });
    const about = [play.arm, trials > 1 && `trial ${play.trial}`].filter(Boolean).join(', ');
    return (0,markup/* fold */.AU)((0,markup/* markup */.PT) `<b>${play.case}</b>, ${about}: <span class="quiet">${playInWords(play)}</span>`, (0,markup/* markup */.PT) `<div class="inside">${rounds}</div>`);
}
function postsOf({ posts, missed }) {
    const misses = missed.map(({ says }) => (0,markup/* markup */.PT) `<li>${(0,markup/* badge */.qS)('medium', 'missed')}<div>${(0,markup/* prose */.CS)(says)}</div></li>`);
    const items = [...misses, ...posts.map(postOf)];
    return items.length > 0 ? (0,markup/* markup */.PT) `<ul class="index">${items}</ul>` : (0,markup/* markup */.PT) `<p class="quiet">Nothing new.</p>`;
}
function postOf({ verdict, kind, text, place, gold, isLate, reason }) {
    const [tone, label] = VERDICTS[verdict];
    const [title = '', ...message] = text.split('\n');
    const notes = [
        place && `${place.path}:${place.line}`,
        kind === 'criterion' && 'a criterion that is not met',
        isLate && 'late',
        gold && `gold: ${gold}`,
        reason && `the judge: ${reason}`,
    ].filter(Boolean);
    return (0,markup/* markup */.PT) `<li>${(0,markup/* badge */.qS)(tone, label)}<div><b>${(0,markup/* prose */.CS)(title)}</b> ${(0,markup/* prose */.CS)(message.join(' '))}<p class="quiet">${notes.join(' · ')}</p></div></li>`;
}

// EXTERNAL MODULE: ./src/base/statistics.js
var statistics = __webpack_require__(8452);
;// CONCATENATED MODULE: ./src/eval/grade/graded.js
const COUNTS = [
    'true',
    'false',
    'neutral',
    'repeats',
    'late',
    'held',
    'heldTrue',
    'closedRightly',
    'closedWrongly',
    'leftOpen',
    // The gold that a round brings in, and how much of it that same round tells.
    'gold',
    'onTime',
    // The same for all rounds up to this one.
    'goldSoFar',
    'foundSoFar',
];
function countsOf(amountOf) {
    return Object.fromEntries(COUNTS.map((name) => [name, amountOf(name) ?? 0]));
}
function gradedRound({ coverage, shortfall, usage, seconds }, posts, missed, others) {
    const amount = (wanted) => posts.filter(({ verdict }) => verdict === wanted).length;
    const known = {
        ...{ true: amount('true'), false: amount('false'), neutral: amount('neutral'), repeats: amount('repeat') },
        late: posts.filter(({ isLate }) => isLate).length,
        ...others,
    };
    return { counts: countsOf((name) => known[name]), posts, missed, coverage, shortfall, usage, seconds };
}

;// CONCATENATED MODULE: ./src/eval/grade/score.js





/** Adds up each trial's plays, and gives the mean trial. */
function scoreOf(samples, beta) {
    const trials = [...(0,group/* groupBy */.$)(samples, ({ trial }) => trial).values()].map(totalOf);
    const spread = (amountOf) => {
        const values = trials.flatMap((trial) => amountOf(trial) ?? []);
        const value = values.length === trials.length ? (0,statistics/* mean */.i2)(values) : null;
        return value === null ? null : { value, low: Math.min(...values), high: Math.max(...values) };
    };
    const usual = countsOf((name) => spread(({ counts }) => counts[name])?.value);
    const [precision, recall] = [shareOf(usual.true, usual.true + usual.false), shareOf(usual.onTime, usual.gold)];
    const names = Object.keys(usual);
    const counts = Object.fromEntries(names.map((name) => [name, spread((trial) => trial.counts[name])]));
    return {
        precision,
        recall,
        fBeta: fBetaOf(precision, recall, beta),
        cumulativeRecall: shareOf(usual.foundSoFar, usual.goldSoFar),
        ...counts,
        coverage: (0,statistics/* mean */.i2)(samples.flatMap(({ rounds }) => rounds.flatMap(({ coverage }) => coverage ?? []))),
        tokens: spread(({ usage: { inputTokens, outputTokens } }) => inputTokens === null || outputTokens === null ? null : inputTokens + outputTokens),
        costUsd: spread(({ usage }) => usage.costUsd),
        seconds: spread(({ seconds }) => seconds),
    };
}
function totalOf(samples) {
    const all = samples.flatMap(({ rounds }) => rounds);
    const last = samples.flatMap(({ rounds }) => rounds.slice(-1));
    const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
    return {
        counts: countsOf((name) => sum((name.endsWith('SoFar') ? last : all).map(({ counts }) => counts[name]))),
        usage: all.map(({ usage }) => usage).reduce(combine/* combineUsage */.v$, NO_USAGE),
        seconds: sum(all.map(({ seconds }) => seconds)),
    };
}
/** Counted for one trial: trials repeat the same bugs, so more of them must not narrow the interval. */
function shareOf(part, whole) {
    return whole === 0 ? null : { value: part / whole, ...(0,statistics/* wilsonInterval */.Fy)(part, whole) };
}
/** To tell nothing of the gold scores 0, though it has no precision. */
function fBetaOf(precision, recall, beta) {
    if (!recall)
        return null;
    const at = (end) => {
        const [p, r] = [precision?.[end] ?? 1, recall[end]];
        return p * r === 0 ? 0 : ((1 + beta ** 2) * p * r) / (beta ** 2 * p + r);
    };
    return { value: at('value'), low: at('low'), high: at('high') };
}

;// CONCATENATED MODULE: ./src/eval/results/result.js


/** Cases that are scored together: pull requests with a model, those without, and apps. */
const SUITES = ['review', 'no-model', 'scout'];
function resultOf(plays, told) {
    const tried = plays.filter(({ state }) => state !== 'skipped');
    // Arms are compared on the same work, so what a cap or Ctrl-C stopped for one counts for none.
    const workOf = (play) => `${play.trial} ${play.case}`;
    const stopped = new Set(tried.filter(({ state }) => state === 'stopped').map(workOf));
    const scores = SUITES.flatMap((suite) => {
        const arms = (0,group/* groupBy */.$)(tried.filter((play) => play.suite === suite), ({ arm }) => arm);
        return [...arms].flatMap(([arm, own]) => {
            const counted = own.filter((play) => !stopped.has(workOf(play)));
            const samples = counted.map(({ trial, rounds, lostRounds = [] }) => ({
                trial,
                rounds: [...rounds, ...lostRounds],
            }));
            const length = Math.max(0, ...samples.map(({ rounds }) => rounds.length));
            if (length === 0)
                return [];
            const inRound = (index) => samples.map(({ trial, rounds }) => ({ trial, rounds: rounds.slice(index, index + 1) }));
            const models = [...new Set(own.flatMap(({ model }) => model ?? []))];
            const played = counted.filter(({ state }) => state === 'played').length;
            const rounds = Array.from({ length }, (_, index) => scoreOf(inRound(index), told.beta));
            return [{ suite, arm, models, plays: own.length, played, total: scoreOf(samples, told.beta), rounds }];
        });
    });
    const isWhole = tried.every(({ state }) => state === 'played');
    const status = tried.every(({ rounds }) => rounds.length === 0) ? 'failed' : isWhole ? 'complete' : 'partial';
    return { version: 1, status, ...told, scores, plays };
}

// EXTERNAL MODULE: ./src/eval/stand-in/repository.js
var stand_in_repository = __webpack_require__(93345);
;// CONCATENATED MODULE: ./src/eval/cases/chain.js






const BRANCH = 'change';
const LARGEST_FOLDER_MB = 100;
/** So that a case has the same commits whenever it is built. */
const STILL_CLOCK = { now: () => Date.UTC(2026, 0, 1) };
/** Builds or finds the commits, using `scratch`, and refuses a chain that is broken anywhere. */
function chainOf(one, scratch) {
    for (const name of (0,external_node_fs_.readdirSync)(one.folder)) {
        const [, kind, round] = /^(round|main|workspace)-(\d+)$/i.exec(name) ?? [];
        if (!kind)
            continue;
        if (name !== `${kind.toLowerCase()}-${Number(round)}`)
            broken(`Name ${name}/ ${kind.toLowerCase()}-${Number(round)}/.`);
        if (!one.rounds[Number(round) - 1])
            broken(`There is a folder ${name}/, but "rounds" lists ${one.rounds.length}.`);
        if (kind !== 'workspace' && one.repository)
            broken(`${name}/ has no use beside "repository". Keep one of them.`);
    }
    const chain = one.repository ? fromGit(one, (0,external_node_path_.resolve)(one.folder, one.repository), scratch) : fromFolders(one, scratch);
    const treeOf = (sha) => chain.history.find(sha, 'tree');
    for (const [index, { base, head }] of chain.links.entries()) {
        const [round, before, isRerun] = [index + 1, chain.links[index - 1], one.rounds[index]?.rerun];
        if (treeOf(base) === treeOf(head))
            broken(`Round ${round} does not differ from its base.`);
        if (isRerun && head !== before?.head)
            broken(`Round ${round} is a rerun, but not of the head before it.`);
        if (!before || isRerun)
            continue;
        if (head === before.head)
            broken(`Round ${round} changes nothing. Give it a change, or say "rerun: true".`);
        if (chain.history.mergeBase(head, before.head) === head)
            broken(`Round ${round} is older than round ${index}.`);
    }
    return chain;
}
function fromGit({ base, rounds }, source, scratch) {
    const stats = (0,external_node_fs_.statSync)(source, { throwIfNoEntry: false }) ?? broken(`"repository" is ${source}, which does not exist.`);
    if (stats.isFile())
        (0,plain_git/* plainGit */.rH)('.', ['clone', '--quiet', '--mirror', '--', source, scratch]);
    const history = new stand_in_history/* History */.B(stats.isFile() ? scratch : source);
    const commit = (name, what) => history.find(name ?? broken(`${what} is missing.`)) ?? broken(`${what} is "${name}", which the repository lacks.`);
    const tip = commit(base, '"base"');
    let head;
    const links = rounds.map((round, index) => {
        if (Object.keys(round.rename).length + round.delete.length > 0)
            broken('A git case has no "rename" or "delete".');
        head = round.rerun && !round.head && head ? head : commit(round.head, `The "head" of round ${index + 1}`);
        return { head, base: history.mergeBase(tip, head) ?? broken(`Round ${index + 1} shares no history with "base".`) };
    });
    return { history, links };
}
function fromFolders({ folder, base: named, rounds }, scratch) {
    if (named ?? rounds.find(({ head }) => head))
        broken('"base" and "head" name commits, which takes a "repository".');
    const history = new stand_in_repository/* Repository */.LN(scratch, STILL_CLOCK, () => { });
    const onMain = (changes, message) => history.commit(stand_in_repository/* DEFAULT_BRANCH */.nU, changes, { message, author: 'maintainer' });
    let base = onMain(filesIn((0,external_node_path_.join)(folder, 'base')) ?? broken('There is no base/ folder, and no "repository".'), 'Start');
    let head = base;
    const links = rounds.map((round, index) => {
        const landed = filesIn((0,external_node_path_.join)(folder, `main-${index + 1}`));
        if (landed) {
            base = onMain(landed, 'Other work');
            head = history.rebased(base, head) ?? broken(`The branch conflicts with main-${index + 1}/.`);
        }
        const own = { ...removalsOf(round, history, head), ...filesIn((0,external_node_path_.join)(folder, `round-${index + 1}`)) };
        const pushed = history.commit(BRANCH, own, { from: head, message: round.message });
        if (history.find(pushed, 'tree') !== history.find(head, 'tree'))
            head = pushed;
        return { base, head };
    });
    return { history, links };
}
function removalsOf({ rename, delete: deleted }, history, head) {
    const files = new Set(history.tree(head).map(({ path }) => path));
    const missing = [...Object.keys(rename), ...deleted].find((path) => !files.has(path));
    if (missing)
        broken(`${missing} is to be renamed or deleted, but is not there.`);
    const moved = Object.entries(rename).flatMap(([from, to]) => [
        [from, null],
        [to, history.blob(`${head}:${from}`)],
    ]);
    return Object.fromEntries([...deleted.map((path) => [path, null]), ...moved]);
}
function filesIn(folder) {
    if (!(0,external_node_fs_.existsSync)(folder))
        return undefined;
    const files = {};
    let bytes = 0;
    // Not a recursive `readdirSync`, which goes through links to folders.
    function add(path) {
        const file = (0,external_node_path_.join)(folder, path);
        const stats = (0,external_node_fs_.lstatSync)(file);
        if (stats.isSymbolicLink())
            files[path] = { mode: '120000', content: (0,external_node_fs_.readlinkSync)(file) };
        else if (stats.isDirectory())
            addAllIn(path);
        else if (stats.isFile()) {
            bytes += stats.size;
            if (bytes > LARGEST_FOLDER_MB * 1e6) {
                broken(`${(0,external_node_path_.basename)(folder)}/ holds more than ${LARGEST_FOLDER_MB} MB. Make it a git case, with "repository".`);
            }
            files[path] = (0,external_node_fs_.readFileSync)(file);
        }
    }
    function addAllIn(path) {
        for (const name of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(folder, path)))
            if (name !== '.git')
                add(external_node_path_.posix.join(path, name));
    }
    addAllIn('.');
    return files;
}
function broken(why) {
    throw new setup_error/* SetupError */.w3(why);
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/eval/cases/key.js





const key_LARGEST_MB = 1;
const names = schemas/* array */.YOg(schemas/* string */.YjP()).default([]);
const defectSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    rule: schemas/* string */.YjP(),
    route: schemas/* string */.YjP(),
    routes: names,
    description: schemas/* string */.YjP().default(''),
    markers: names,
    also: names,
});
const keySchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1, 'must be 1. A newer key takes a newer Outrider'),
    loginRoute: schemas/* string */.YjP().optional(),
    roles: schemas/* array */.YOg(schemas/* object */.Ikc({ role: schemas/* string */.YjP(), username: schemas/* string */.YjP(), password: schemas/* string */.YjP() })).default([]),
    defects: schemas/* array */.YOg(defectSchema),
});
/** An app's accounts and planted defects. */
function readKey({ folder, app }) {
    const json = readText((0,external_node_path_.resolve)(folder, app.key), key_LARGEST_MB);
    try {
        return keySchema.parse(JSON.parse(json));
    }
    catch (error) {
        const cause = error instanceof errors/* ZodError */.G ? (0,settings_written/* mistakesIn */.f8)(error, 'it') : (0,setup_error/* messageOf */.bD)(error);
        throw new setup_error/* SetupError */.w3(`The key ${app.key} cannot be read: ${cause}`);
    }
}

// EXTERNAL MODULE: ./src/eval/stand-in/diff.js
var diff = __webpack_require__(79246);
;// CONCATENATED MODULE: ./src/eval/cases/places.js



/** Where things lie in each round. It asks git alone, and so is independent of the ledger and its marks. */
class Places {
    #chain;
    #own = new Map();
    /** Refuses gold, or discussion of it, that does not fit the chain. */
    constructor(chain, { gold, rounds }) {
        this.#chain = chain;
        for (const one of gold) {
            const { id, round, fixedIn } = one;
            if (gold.find((other) => other.id === id) !== one)
                broken(`The gold id "${id}" is used twice.`);
            if (Math.max(round, fixedIn ?? 0) > rounds.length)
                broken(`The gold "${id}" names a round that is not listed.`);
            if (fixedIn !== undefined && fixedIn <= round)
                broken(`The gold "${id}" is fixed no later than it is brought in.`);
            this.#own.set(one, one.spots.map((spot) => this.#find(spot, round, (why) => broken(`The gold "${id}", in round ${round}: ${why}.`))));
        }
        for (const { on } of rounds.flatMap(({ discussion }) => discussion)) {
            const placed = gold.some(({ id, spots }) => id === on && spots.length > 0);
            if (on !== undefined && !placed)
                broken(`The discussion is "on" ${on}, which is no gold with a place.`);
        }
    }
    of(gold, round) {
        return (this.#own.get(gold) ?? []).flatMap((own, index) => {
            const followed = this.follow(own, gold.round, round);
            if (!followed)
                return [];
            const { path, line, endLine } = followed;
            // Where its neighbours were edited, git knows only the hunk.
            const quoted = quotesIn(this.#textOf(path, round) ?? '', gold.spots[index]?.quote);
            return { path, line, endLine, ...(quoted.length === 1 && quoted[0]) };
        });
    }
    /** The same lines in another round, or what stands in their place. Undefined if their file is not there. */
    follow(place, from, to) {
        const moves = this.#chain.history.moves(this.#headOf(from), this.#headOf(to));
        const file = [...moves.values()].find(({ path, previousPath }) => (previousPath ?? path) === place.path);
        if (file?.status === 'removed')
            return undefined;
        const [line, endLine] = [moved(file, place.line)[0], moved(file, place.endLine)[1]];
        const isEdited = (file?.hunks ?? []).some(({ LEFT: { start, length } }) => 
        // A hunk of no lines lies after `start`. Code that was taken out right beside a place is an edit of it.
        length === 0
            ? start >= place.line - 1 && start <= place.endLine
            : start <= place.endLine && start + length > place.line);
        return { path: file?.path ?? place.path, line, endLine, isEdited };
    }
    #find({ path, quote, line, 'end-line': endLine }, round, refuse) {
        const text = this.#textOf(path, round) ?? refuse(`there is no ${path}`);
        if (quote !== undefined) {
            const [only, ...others] = quotesIn(text, quote).filter((span) => line === undefined || span.line === line);
            if (!only)
                return refuse(`its quote is not in ${path}`);
            return others.length === 0
                ? { path, ...only }
                : refuse(`its quote "${(0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(quote), 40)}" stands ${others.length + 1} times in ${path}`);
        }
        const lines = text.trimEnd().split('\n').length;
        if (line === undefined)
            return refuse(`its place in ${path} needs a "quote" or a "line"`);
        const last = endLine ?? line;
        return last >= line && last <= lines ? { path, line, endLine: last } : refuse(`${path} has lines 1 to ${lines}`);
    }
    #textOf(path, round) {
        const { history } = this.#chain;
        const entry = history.tree(this.#headOf(round)).find((one) => one.path === path && one.type === 'blob');
        return entry && history.blob(entry.sha).toString().replaceAll('\r\n', '\n');
    }
    #headOf(round) {
        return this.#chain.links[round - 1]?.head ?? broken(`There is no round ${round}.`);
    }
}
/** Lines between two places: 0 if they overlap. */
function distance(a, b) {
    return a.path === b.path ? Math.max(0, a.line - b.endLine, b.line - a.endLine) : Infinity;
}
function quotesIn(text, quote) {
    if (quote === undefined)
        return [];
    const breaksIn = (part) => part.split('\n').length - 1;
    let line = 1;
    return text
        .split(quote)
        .slice(0, -1)
        .map((before) => {
        const first = line + breaksIn(before);
        line = first + breaksIn(quote);
        return { line: first, endLine: line };
    });
}
function moved(file, line) {
    const same = (0,diff/* lineAfter */.pD)(file, line);
    if (same !== null)
        return [same, same];
    const { start, length } = (file && (0,diff/* hunkAt */.aA)(file, 'LEFT', line)?.RIGHT) ?? { start: line, length: 1 };
    return [Math.max(1, start), start + (length === 0 ? 1 : length - 1)];
}

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
;// CONCATENATED MODULE: ./src/eval/grade/grade-app.js


/**
 * Each defect takes one finding of its rule, so a second one is false. Neutral are one for each rule in a defect's
 * `also`, and the changed look of a page that has another defect.
 */
function gradeApp(outcome, defects) {
    const posts = outcome.posted.map((post) => ({ ...post, verdict: 'false' }));
    function take(verdict, defect, fits) {
        const post = posts.find((one) => one.verdict === 'false' && isOn(one, defect) && fits(one));
        if (post)
            Object.assign(post, { verdict, gold: defect.id });
        return post !== undefined;
    }
    const missed = defects.filter((defect) => !take('true', defect, (post) => isAbout(post, defect)));
    for (const defect of defects)
        for (const rule of defect.also)
            take('neutral', defect, (post) => post.rule === rule);
    for (const post of posts) {
        if (post.verdict === 'false' && (0,finding/* onlyInforms */.LA)(post) && defects.some((defect) => isOn(post, defect)))
            post.verdict = 'neutral';
    }
    const [gold, found] = [defects.length, defects.length - missed.length];
    return gradedRound(outcome, posts.map(({ evidence: _evidence, ...post }) => post), missed.map(({ id, rule, route, description }) => ({ id, says: `${rule} on ${route}: ${description}` })), { gold, onTime: found, goldSoFar: gold, foundSoFar: found });
}
/** Whatever is found on the healthy twin is false. */
function gradeTwin(outcome, { counts: { goldSoFar, foundSoFar } }) {
    const graded = gradeApp(outcome, []);
    return { ...graded, counts: { ...graded.counts, goldSoFar, foundSoFar } };
}
function isOn({ routes = [] }, defect) {
    return routes.some((seen) => [defect.route, ...defect.routes].includes(seen.replace(/[?#].*/, '')));
}
function isAbout({ rule, evidence = '' }, defect) {
    const said = evidence.toLowerCase();
    const isNamed = defect.markers.length === 0 || defect.markers.some((marker) => said.includes(marker.toLowerCase()));
    return isNamed && (rule === defect.rule || ((0,finding/* isModelRule */.ob)(rule) && (0,finding/* isModelRule */.ob)(defect.rule)));
}

;// CONCATENATED MODULE: ./src/eval/grade/match.js


/** A comment so few lines from the gold is taken to be about it. */
const NEAR_LINES = 2;
/** A post on more lines than this would earn whatever it happens to span, so only its first line counts. */
const WIDEST_POST = 15;
/** Lines between a post and the gold, or Infinity if it is about something else. */
function nearness(post, { criterion }, places) {
    const plain = (text) => (0,base_text/* oneLine */.TN)(text).toLowerCase().replace(/[`*_]/g, '');
    if (post.kind === 'criterion')
        return criterion && plain(post.text).includes(plain(criterion)) ? 0 : Infinity;
    const own = post.place;
    const place = own && own.endLine - own.line >= WIDEST_POST ? { ...own, endLine: own.line } : own;
    const lines = Math.min(...(place ? places.map((other) => distance(place, other)) : []));
    return lines <= NEAR_LINES ? lines : Infinity;
}
function needsJudge({ spots, criterion }) {
    return spots.length === 0 && criterion === undefined;
}
/** By place or criterion where the gold has one. Only a post that fits none of those goes to the judge. */
async function match(post, live, placesOf, judge) {
    const candidates = live
        .map((gold) => ({ gold, lines: nearness(post, gold, placesOf(gold)) }))
        .filter(({ lines }) => lines < Infinity)
        .sort((a, b) => a.lines - b.lines);
    const unplaced = live.filter(needsJudge);
    if (candidates.length > 0 || unplaced.length === 0)
        return { candidates };
    const { id, reason } = await judge(post, unplaced);
    return { candidates: unplaced.filter((gold) => gold.id === id).map((gold) => ({ gold, lines: 0 })), reason };
}

;// CONCATENATED MODULE: ./src/eval/grade/grade-pull.js



/** Grades a pull request's rounds, which must come in order. */
class PullGrader {
    gold;
    places;
    judge;
    #told = [];
    #round = 0;
    constructor(gold, places, judge) {
        this.gold = gold;
        this.places = places;
        this.judge = judge;
    }
    async grade(outcome) {
        const round = ++this.#round;
        const live = this.gold.filter((gold) => gold.round <= round && (gold.fixedIn ?? Infinity) > round);
        const matched = async (posts) => {
            const matches = [];
            for (const post of posts)
                matches.push({ post, ...(await match(post, live, (gold) => this.places.of(gold, round), this.judge)) });
            return matches;
        };
        const [posted, held] = [await matched(outcome.posted), await matched(outcome.held)];
        const closings = this.#close(outcome);
        const posts = posted.sort(byClaim).map(({ post, ...found }) => this.#tell(post, found));
        const soFar = this.gold.filter((gold) => !gold.neutral && gold.round <= round);
        const brought = soFar.filter((gold) => gold.round === round);
        const lost = held
            .flatMap(({ candidates }) => candidates[0]?.gold ?? [])
            .filter((gold) => !gold.neutral && !this.#isTold(gold));
        const missed = brought.filter((gold) => !this.#isTold(gold)).map(({ id, says }) => ({ id, says }));
        return gradedRound(outcome, posts, missed, {
            ...closings,
            held: held.length,
            heldTrue: new Set(lost).size,
            gold: brought.length,
            onTime: brought.length - missed.length,
            goldSoFar: soFar.length,
            foundSoFar: soFar.filter((gold) => this.#isTold(gold)).length,
        });
    }
    #tell(post, { candidates, reason }) {
        const same = this.#told.find((told) => !told.isClosed && told.post.id === post.id);
        const fresh = same ? undefined : candidates.find(({ gold }) => !this.#isTold(gold))?.gold;
        const gold = same?.gold ?? fresh ?? candidates[0]?.gold;
        const verdict = same ? 'repeat' : fresh ? (fresh.neutral ? 'neutral' : 'true') : this.#verdictOnRest(post, gold);
        const isLate = verdict !== 'repeat' && gold?.round !== this.#round && this.#isOnOldLines(post);
        this.#told.push({ post, round: this.#round, gold, isClosed: false });
        return { ...post, verdict, gold: gold?.id, isLate, reason };
    }
    /** For a post that tells no new gold. */
    #verdictOnRest(post, gold) {
        // A model may name another rule for the same thing. A linter's second rule is another thing.
        const alike = this.#told.filter(({ post: other }) => isCriterion(other) === isCriterion(post) &&
            other.source === post.source &&
            (post.source === 'review' || other.rule === post.rule));
        const isSame = (told) => (gold ? told.gold === gold : !told.isClosed && this.#liesOn(told, post));
        if (alike.some((told) => told.round < this.#round && isSame(told)))
            return 'repeat';
        // A defect and the criterion that it breaks are each worth saying once.
        const isOtherForm = this.#told.every((told) => told.gold !== gold || isCriterion(told.post) !== isCriterion(post));
        return gold && (gold.neutral || isOtherForm) ? 'neutral' : 'false';
    }
    #liesOn({ post: earlier, round }, { place }) {
        const now = earlier.place && this.places.follow(earlier.place, round, this.#round);
        return now !== undefined && place !== undefined && distance(now, place) === 0;
    }
    #isOnOldLines({ place }) {
        return (this.#round > 1 &&
            place !== undefined &&
            this.places.follow(place, this.#round, this.#round - 1)?.isEdited === false);
    }
    #close({ closed, dismissed }) {
        const open = this.#told.filter(({ isClosed }) => !isClosed);
        for (const told of open)
            told.isClosed = closed.includes(told.post.id);
        const amount = (fits) => new Set(open.flatMap((told) => told.gold && !told.gold.neutral && fits(told, told.gold.fixedIn ?? Infinity) ? told.gold : [])).size;
        return {
            closedRightly: amount(({ isClosed }, fixedIn) => isClosed && fixedIn <= this.#round),
            closedWrongly: amount(({ isClosed }, fixedIn) => isClosed && fixedIn > this.#round),
            leftOpen: amount(({ isClosed, post }, fixedIn) => !isClosed && fixedIn === this.#round && !dismissed.includes(post.id)),
        };
    }
    #isTold(gold) {
        return this.#told.some((told) => told.gold === gold);
    }
}
function isCriterion({ kind }) {
    return kind === 'criterion';
}
/** Who takes gold first: findings before criteria, then the post with the least choice, then the nearest. */
function byClaim(a, b) {
    const choice = ({ candidates }) => candidates.length || Number.MAX_SAFE_INTEGER;
    const lines = ({ candidates }) => candidates[0]?.lines ?? 0;
    return Number(isCriterion(a.post)) - Number(isCriterion(b.post)) || choice(a) - choice(b) || lines(a) - lines(b);
}

// EXTERNAL MODULE: ./src/app/app.js + 2 modules
var app_app = __webpack_require__(71539);
// EXTERNAL MODULE: ./src/base/log.js
var log = __webpack_require__(43705);
// EXTERNAL MODULE: ./src/settings/settings.js + 2 modules
var settings = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/eval/runner/job.js + 7 modules
var runner_job = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/eval/stand-in/stand-in.js + 14 modules
var stand_in = __webpack_require__(56431);
// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: ./src/rounds/markers.js
var markers = __webpack_require__(84008);
// EXTERNAL MODULE: ./src/rounds/stored-ledger.js
var stored_ledger = __webpack_require__(39716);
;// CONCATENATED MODULE: ./src/eval/play/watcher.js



/** Reads a pull request after each round, as its author would, and tells what is new on it under one job's `name`. */
class Watcher {
    ledger;
    #pull;
    #name;
    #threads = new Map();
    #unmet = new Set();
    constructor(pull, name) {
        this.#pull = pull;
        this.#name = name;
    }
    /** Undefined if the round left no summary. */
    look(report) {
        const before = new Map(this.ledger?.entries.map(({ id, state }) => [id, state]));
        this.ledger = this.#pull.comments.map(({ body }) => (0,stored_ledger/* readLedger */.SC)(body, this.#name)).findLast(Boolean);
        if (!this.ledger)
            return undefined;
        const { entries } = this.ledger;
        const newly = (state) => entries.filter((entry) => entry.state === state && before.get(entry.id) !== state);
        const told = (id) => report.findings.find((one) => one.id === id) ?? entries.find((one) => one.id === id);
        const inline = this.#newThreads().map(([id, thread]) => ({
            ...watcher_postOf(id, told(id), thread),
            kind: 'inline',
        }));
        const listed = newly('open').filter(({ id }) => !inline.some((post) => post.id === id));
        const { raised, met } = this.#criteria(report);
        const { review } = report;
        return {
            posted: [...inline, ...listed.map(({ id }) => watcher_postOf(id, told(id))), ...raised],
            held: newly('held').map(({ id }) => watcher_postOf(id, told(id))),
            closed: [...newly('fixed').map(({ id }) => id), ...met],
            dismissed: entries.filter(({ state }) => state === 'dismissed').map(({ id }) => id),
            coverage: review && review.units.length > 0 ? 1 - review.shares['not-reviewed'] : null,
            ...effortOf(report),
        };
    }
    threadOf(findingId) {
        return [...this.#threads].findLast(([, id]) => id === findingId)?.[0];
    }
    #newThreads() {
        return this.#pull.threads.flatMap((thread) => {
            const [id] = (0,markers/* readMarker */.t7)(thread.comments[0]?.body ?? '', 'finding', this.#name) ?? [];
            if (id === undefined || this.#threads.has(thread))
                return [];
            this.#threads.set(thread, id);
            return [[id, thread]];
        });
    }
    #criteria({ review }) {
        const criteria = (review?.criteria ?? []).map((one) => ({ ...one, id: `criterion-${(0,hash/* shortHash */.B)(one.text)}` }));
        const raised = criteria.filter(({ id, verdict }) => verdict === 'not-met' && !this.#unmet.has(id));
        const met = criteria.filter(({ id, verdict }) => verdict === 'met' && this.#unmet.has(id)).map(({ id }) => id);
        this.#unmet = new Set([...this.#unmet, ...raised.map(({ id }) => id)].filter((id) => !met.includes(id)));
        const about = { kind: 'criterion', source: 'review', rule: 'criterion' };
        return { raised: raised.map(({ id, text, reason }) => ({ id, ...about, text, evidence: reason })), met };
    }
}
function effortOf({ status, stop, usage, run }) {
    return { shortfall: status === 'complete' ? undefined : stop, usage, seconds: run.seconds };
}
function watcher_postOf(id, told, thread) {
    const { source = 'unknown', rule = 'unknown', title, message, location } = told ?? {};
    const { line, startLine } = thread?.original ?? {};
    const anchor = thread && line ? { path: thread.path, line: startLine ?? line, endLine: line } : undefined;
    const place = location
        ? { path: location.path, line: location.line, endLine: location.endLine ?? location.line }
        : anchor;
    const text = [...new Set([title, message])].filter(Boolean).join('\n') || (0,markers/* withoutMarker */.rR)(thread?.comments[0]?.body ?? rule);
    return { id, kind: 'listed', source, rule, text, place };
}

;// CONCATENATED MODULE: ./src/eval/play/play-app.js








/** Two rounds: the app with its twin as the baseline, and then the twin. Each has servers and a stand-in of its own. */
async function* playApp(one, context) {
    const { start, healthy } = one.app;
    for (const [name, command] of Object.entries({ app: start, twin: healthy })) {
        const appOf = (begin) => new app_app/* App */.q({ ...settings/* DEFAULT_SETTINGS */.a$, start: begin, workingDirectory: one.folder }, log/* silentLog */.a);
        const [app, twin] = [appOf(command), appOf(healthy)];
        const github = await (0,stand_in/* startStandIn */.a)({ files: { 'README.md': 'The app runs elsewhere.\n' } });
        try {
            const urls = { url: await app.open(context.signal), 'baseline-url': await twin.open(context.signal) };
            const { inputs, env } = signInFor(one.key);
            const own = { inputs: { command: 'scout', ...inputs, ...urls }, env };
            yield outcomeOf(await runStep(new runner_job/* Job */._(github, { name: 'workflow_dispatch' }), context, (0,external_node_path_.join)(context.folder, name), own));
        }
        finally {
            await Promise.all([app.stop(), twin.stop(), github.close()]);
        }
    }
}
function signInFor({ loginRoute, roles }) {
    const variable = (index) => `ROLE_${index + 1}_PASSWORD`;
    const named = roles.map(({ role, username }, index) => [role, { username, 'password-env': variable(index) }]);
    const inputs = { 'login-url': loginRoute ?? '', roles: JSON.stringify(Object.fromEntries(named)) };
    const env = Object.fromEntries(roles.map(({ password }, index) => [variable(index), password]));
    return { inputs: roles.length > 0 ? inputs : {}, env };
}
function outcomeOf(report) {
    const { routes } = report.coverage;
    const posted = report.findings.map((finding) => {
        const { title, message, selector, evidence, steps, expectation } = finding;
        const whole = JSON.stringify([title, message, selector, evidence, steps, expectation]);
        return { ...watcher_postOf(finding.id, finding), routes: finding.routes, evidence: whole };
    });
    const coverage = routes.length > 0 ? routes.filter(({ state }) => state !== 'skipped').length / routes.length : null;
    return { posted, held: [], closed: [], dismissed: [], coverage, ...effortOf(report) };
}

;// CONCATENATED MODULE: ./src/eval/play/play-pull.js











const HOUR_MS = 3_600_000;
const PERMISSIONS = { contents: 'read', issues: 'read', 'pull-requests': 'write', 'security-events': 'write' };
/** Plays the rounds on one stand-in, each in a fresh job. Nothing passes between them but what is on the pull request. */
async function* playPull(one, context, forgets) {
    const { history, links } = one.chain;
    // It stays behind the Action's own clock, to which the future would be strange.
    let hoursAgo = links.length + 1;
    const github = await (0,stand_in/* startStandIn */.a)({ clock: { now: () => Date.now() - hoursAgo * HOUR_MS } });
    try {
        const { repository } = github;
        const linkedIssues = one.issues.map((issue) => github.openIssue({ ...issue, author: 'maintainer' }).number);
        const told = [];
        let [pull, watcher] = [];
        for (const [index, link] of links.entries()) {
            const round = index + 1;
            hoursAgo--;
            // A round's commits arrive with it, so no later fix can be read.
            const [base, head] = [repository.fetch(history.folder, link.base), repository.fetch(history.folder, link.head)];
            repository.move(stand_in_repository/* DEFAULT_BRANCH */.nU, base);
            if (pull)
                repository.move(pull.record.headRef, head);
            else
                pull = github.openPull({ title: one.title, body: one.body, from: head, linkedIssues });
            for (const remark of one.rounds[index]?.discussion ?? [])
                say(remark, pull, threadsOn(remark, one, told));
            const event = { name: 'pull_request', pull, action: round === 1 ? 'opened' : 'synchronize' };
            const job = new runner_job/* Job */._(github, event, { permissions: PERMISSIONS });
            const left = (0,external_node_path_.join)(one.folder, `workspace-${round}`);
            if ((0,external_node_fs_.existsSync)(left))
                (0,external_node_fs_.cpSync)(left, job.workspace, { recursive: true });
            const name = `${settingsOf(context.inputs).name}${forgets ? `-${round}` : ''}`;
            if (!watcher || forgets)
                watcher = new Watcher(pull, name);
            const out = (0,external_node_path_.join)(context.folder, `round-${round}`);
            const report = await runStep(job, context, out, { inputs: { name } });
            const outcome = watcher.look(report);
            writeJson((0,external_node_path_.join)(out, 'posts.json'), postsOn(pull));
            if (!outcome)
                throw new setup_error/* SetupError */.w3('It left no summary on the pull request. Its workflow.log says why.');
            writeJson((0,external_node_path_.join)(out, 'ledger.json'), watcher.ledger);
            told.push(...outcome.posted.map((post) => ({ post, round, thread: watcher?.threadOf(post.id) })));
            yield outcome;
        }
    }
    finally {
        await github.close();
    }
}
function say({ by, says, on, dismiss }, pull, threads) {
    if (on === undefined && says)
        pull.comment(by, says);
    for (const thread of threads) {
        if (says)
            pull.reply(thread, by, says);
        if (dismiss)
            pull.resolve(thread, by);
    }
}
/** The threads that lie nearest to the gold. */
function threadsOn({ on }, { gold, places }, told) {
    const wanted = gold.find(({ id }) => id === on);
    if (!wanted)
        return [];
    const near = told.flatMap(({ post, round, thread }) => thread ? { thread, lines: nearness(post, wanted, places.of(wanted, round)) } : []);
    const least = Math.min(...near.map(({ lines }) => lines));
    return near.filter(({ lines }) => lines === least && lines < Infinity).map(({ thread }) => thread);
}
function postsOn({ comments, threads }) {
    const shown = ({ author, createdAt, body }) => ({ author, createdAt, body: (0,markers/* withoutMarker */.rR)(body) });
    return {
        version: 1,
        comments: comments.map(shown),
        threads: threads.map(({ path, line, original, outdated, resolved, comments: said }) => ({
            ...{ path, line, originalLine: original.line, outdated, resolvedBy: resolved?.by },
            comments: said.map(shown),
        })),
    };
}

;// CONCATENATED MODULE: ./src/eval/stage-case.js










/** `scratch` must last as long as the case is played. */
function stageCase(one, scratch) {
    if (isAppCase(one)) {
        const key = readKey(one);
        return {
            ...one,
            suite: 'scout',
            fingerprint: digestOf([one.app, key], [one.folder], (name) => /^(?:\.git$|node_modules$|outrider-)/.test(name)),
            length: 2,
            play: (context) => playApp({ ...one, key }, context),
            grader() {
                let onApp;
                return (outcome) => (onApp ? gradeTwin(outcome, onApp) : (onApp = gradeApp(outcome, key.defects)));
            },
        };
    }
    const chain = chainOf(one, scratch);
    const places = new Places(chain, one);
    const { title, body, issues, rounds, gold } = one;
    const discussed = gold.filter(({ id }) => rounds.some(({ discussion }) => discussion.some(({ on }) => on === id)));
    const left = rounds.map((_, index) => (0,external_node_path_.join)(one.folder, `workspace-${index + 1}`));
    return {
        ...one,
        suite: one['needs-model'] ? 'review' : 'no-model',
        fingerprint: digestOf([title, body, issues, rounds, chain.links, discussed.map(({ spots }) => spots)], left),
        length: rounds.length,
        play: (context, { forgets }) => playPull({ ...one, chain, places }, context, forgets),
        grader(judge) {
            const grader = new PullGrader(gold, places, judge);
            return (outcome) => grader.grade(outcome);
        },
    };
}

;// CONCATENATED MODULE: ./src/eval/trial.js











const NEEDS_MODEL = 'They need a model. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or give --api-url and --model.';
const SILENCE = { posted: [], held: [], closed: [], dismissed: [], coverage: 0, usage: NO_USAGE, seconds: 0 };
/** Plays one case with one arm, unless that is done, and grades it. Never throws: the rounds before a failure stand. */
async function runTrial({ name, needsModel, staged, arm, trial }, shared) {
    const result = { case: name, arm: arm.name, trial, suite: null, state: 'played', rounds: [] };
    const modelFor = (own) => (0,model_choice/* chooseModel */.R)(settingsOf(inputsOf(own, shared.settings, arm.settings)), process.env);
    const skipped = () => ({ ...result, suite: result.suite ?? 'review', state: 'skipped', reason: NEEDS_MODEL });
    try {
        if (needsModel && !modelFor({}))
            return skipped();
        shared.signal.throwIfAborted();
        const one = await staged();
        result.suite = one.suite;
        const usesModel = one['needs-model'];
        const model = usesModel ? modelFor(one.settings) : undefined;
        if (usesModel && !model)
            return skipped();
        const path = `${name}/${arm.name}/${trial}`;
        // A job has none of this process's credentials, so a key from the environment goes as an input.
        const chosen = model &&
            'model' in model && { provider: model.provider, model: model.model, 'api-key': model.apiKey };
        const inputs = inputsOf(one.settings, shared.settings, arm.settings, chosen || {});
        const context = { ...shared, path, folder: (0,external_node_path_.join)(shared.out, 'plays', path), inputs, usesModel };
        const open = settings/* SETTINGS */.yy.filter(({ secret }) => !secret).map((setting) => inputs[setting.name]);
        const replies = inputs['play-replies'] ? [(0,external_node_path_.join)(inputs['play-replies'], path)] : [];
        const whole = digestOf([shared.build, one.fingerprint, open, arm.forgets], replies);
        // A play that the eval's caps have squeezed stands only for a command with the same caps.
        const clipped = digestOf([whole, shared.limits], []);
        const kept = shared.fresh ? undefined : keptPlay(context.folder, [whole, clipped]);
        const play = kept ?? (await playAnew(one, context, arm, () => (context.wasClipped ? clipped : whole)));
        Object.assign(result, {
            state: play.state,
            reason: play.reason,
            isKept: kept !== undefined,
            folder: `plays/${path}`,
            model: inputs.model && usesModel ? inputs.model : null,
            labels: one.labels,
        });
        const grade = one.grader(shared.judge);
        for (const outcome of play.rounds)
            result.rounds.push(await grade(outcome));
        // An arm must not gain by failing before the hard part.
        for (let round = play.rounds.length; play.state === 'error' && round < one.length; round++) {
            (result.lostRounds ??= []).push(await grade(SILENCE));
        }
        return result;
    }
    catch (error) {
        return { ...result, ...endingFor(error, shared.signal) };
    }
}
/** The last play stays until this one has a round, or an error, to show. */
async function playAnew(one, context, arm, fingerprint) {
    const aside = `${context.folder}.last`;
    const remove = (folder) => (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    remove(aside);
    if ((0,external_node_fs_.existsSync)(context.folder))
        (0,external_node_fs_.renameSync)(context.folder, aside);
    const play = { version: 1, fingerprint: '', state: 'played', rounds: [] };
    try {
        for await (const outcome of one.play(context, arm))
            play.rounds.push(outcome);
    }
    catch (error) {
        const { state, reason } = endingFor(error, context.signal);
        const where = state === 'error' ? `In ${roundName(one.suite, play.rounds.length)}: ` : '';
        Object.assign(play, { state, reason: where + reason });
    }
    if (play.state === 'stopped' && play.rounds.length === 0 && (0,external_node_fs_.existsSync)(aside)) {
        remove(context.folder);
        (0,external_node_fs_.renameSync)(aside, context.folder);
    }
    else
        keepPlay(context.folder, { ...play, fingerprint: fingerprint() });
    remove(aside);
    return play;
}
function endingFor(error, signal) {
    const cause = signal.aborted ? signal.reason : error;
    if (!signal.aborted && !(cause instanceof Stopped))
        return { state: 'error', reason: (0,base_text/* oneLine */.TN)((0,setup_error/* messageOf */.bD)(cause)) };
    const why = cause instanceof Stopped ? cause.message : 'The eval was interrupted.';
    return { state: 'stopped', reason: `${why} To go on, run it again, without --fresh.` };
}

;// CONCATENATED MODULE: ./src/eval/evaluate.js






















/** Plays each case with each arm, grades the plays, and writes the result. */
async function evaluate(request) {
    const { arms, trials, out, log, secrets, signal } = request;
    if (!(await (0,git/* tryGit */.Ii)('.', ['--version'])))
        throw new setup_error/* SetupError */.w3('An eval needs git. Install it, and try again.');
    const listings = findCases(request.paths, { ...request, env: process.env, into: (0,external_node_path_.join)(out, 'fetched') });
    for (const arm of arms)
        checkArm(arm, request);
    try {
        (0,external_node_fs_.mkdirSync)(out, { recursive: true });
    }
    catch (error) {
        throw new setup_error/* SetupError */.w3(`Cannot write to ${out}: ${(0,setup_error/* messageOf */.bD)(error)}. Name another folder with --out.`);
    }
    const caps = new Caps(request.limits);
    let opening;
    const judge = modelJudge({
        model: () => (opening ??= openJudge(request)),
        caps,
        file: (0,external_node_path_.join)(out, 'verdicts.json'),
        signal,
    });
    const build = digestOf(null, [(0,external_node_path_.join)(request.actionFolder, 'dist')], (name) => name === 'vendor');
    const shared = { ...request, caps, judge, build };
    const plays = await withScratch(async (scratch) => {
        const cases = listings.map((listing) => {
            let staging;
            const stage = async () => stageCase(await listing.load(), (0,external_node_path_.join)(scratch, listing.name));
            return { ...listing, staged: () => (staging ??= stage()) };
        });
        // Trial by trial, and the arms together, so that an eval which ends early still compares like with like.
        const trialNumbers = Array.from({ length: trials }, (_, index) => index + 1);
        const entries = trialNumbers.flatMap((trial) => cases.flatMap((one) => arms.map((arm) => ({ ...one, arm, trial }))));
        const results = [];
        const queue = entries.entries();
        async function work() {
            for (const [index, entry] of queue) {
                const result = (results[index] = await runTrial(entry, shared));
                if (result.rounds.length > 0 || result.state === 'error')
                    log.info(progressOf(result, request));
            }
        }
        await Promise.all(Array.from({ length: request.jobs }, work));
        return results;
    });
    const judgeId = (await opening?.catch(() => undefined))?.id ?? null;
    const measured = { build, arms: arms.map((arm) => describeArm(arm, request.settings)), judge: judgeId };
    const result = secrets.redactData(resultOf(plays, { beta: request.beta, trials, ...measured, usage: caps.spent }));
    writeJson((0,external_node_path_.join)(out, 'eval.json'), result);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(out, 'eval.html'), evalPage(result));
    return result;
}
/** Throws for a model that cannot be used, and declares the arm's secrets. */
function checkArm(arm, { settings: flags, limits, secrets, log }) {
    const settings = settingsOf(inputsOf(flags, arm.settings));
    const choice = (0,model_choice/* chooseModel */.R)(settings, process.env);
    for (const secret of [...(0,secret_values/* secretValues */.V)(settings, process.env), choice?.apiKey])
        secrets.add(secret);
    const isUnbounded = limits.maxTokens === Infinity && limits.maxTurns === Infinity;
    if (isUnbounded && choice && 'model' in choice && !(0,prices/* priceOf */.xx)(choice.model, choice.prices)) {
        log.warning(`${choice.model} has no known price, so no cost cap holds the eval. Give --prices, or --max-tokens.`);
    }
}
/** One judge for all arms: the model that the flags name, or else the first arm's that has one. */
async function openJudge({ settings, arms, judgeModel, log, secrets }) {
    for (const own of [...(settings.model ? [{}] : []), ...arms.map((arm) => arm.settings)]) {
        const given = settingsOf(inputsOf(settings, own, { model: judgeModel }));
        const choice = (0,model_choice/* chooseModel */.R)({ ...given, recordReplies: undefined, playReplies: undefined }, process.env);
        if (choice)
            return (0,model.openModel)(choice, { log, secrets, clock: clock/* systemClock */.m });
    }
    return undefined;
}
function describeArm({ name, settings, forgets }, flags) {
    const open = Object.entries(inputsOf(flags, settings)).filter(([setting]) => !(0,resolve/* settingNamed */.A$)(setting)?.secret);
    return { name, settings: Object.fromEntries(open), forgets };
}
function progressOf(play, { arms, trials }) {
    const name = [play.case, arms.length > 1 && play.arm, trials > 1 && `trial ${play.trial}`].filter(Boolean).join(', ');
    return `${name}: ${playInWords(play)}${play.isKept ? ' (played before)' : ''}`;
}

;// CONCATENATED MODULE: ./src/eval/play/arms.js







const ARMS_VERSION = 1;
const NAME = /^\w[\w.-]{0,39}$/;
const BUILT_IN = new Map([
    ['default', {}],
    ['gate-off', { 'hold-late': 'false' }],
    ['naive', { forget: 'true', 'max-comments': '100' }],
]);
/** `given` is a list of built-in arms and files of arms. */
function readArms(given, env) {
    const items = isFile(given) ? [given] : given.split(/[,\n]/).map((item) => item.trim());
    const arms = items.filter(Boolean).flatMap((item) => {
        const own = BUILT_IN.get(item.toLowerCase());
        return own ? [armOf(item.toLowerCase(), own, env)] : armsIn(item).map(([name, values]) => armOf(name, values, env));
    });
    const twice = arms.find((arm) => arms.find(({ name }) => name.toLowerCase() === arm.name.toLowerCase()) !== arm);
    if (twice)
        throw new setup_error/* SetupError */.w3(`There are two arms named "${twice.name}". Rename one.`);
    if (arms.length === 0)
        throw new setup_error/* SetupError */.w3('--arms names no arm.');
    return arms;
}
function isFile(path) {
    return (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile() === true;
}
function armsIn(file) {
    if (!isFile(file)) {
        throw new setup_error/* SetupError */.w3(`The arm "${file}" is no file, and none of ${[...BUILT_IN.keys()].join(', ')}.`);
    }
    const { arms } = (0,config_file/* parseVersioned */.rR)(readText(file, config_file/* LARGEST_CONFIG_MB */.CW), file, ARMS_VERSION);
    if ((0,settings_written/* isMapping */.pi)(arms))
        return Object.entries(arms);
    throw new setup_error/* SetupError */.w3(`${file} must hold "arms", with each arm's settings under its name.`);
}
function armOf(name, values, env) {
    const refuse = (why) => new setup_error/* SetupError */.w3(`The arm "${name}" ${why}`);
    if (!NAME.test(name))
        throw refuse('needs a name of up to 40 letters, digits, dots and dashes.');
    const written = values ?? {};
    if (!(0,settings_written/* isMapping */.pi)(written))
        throw refuse('must be a mapping of settings.');
    const { forget, 'api-key-env': variable, ...settings } = written;
    const forgets = schemas/* stringbool */.uEf().safeParse(forget ?? 'false').data;
    if (forgets === undefined)
        throw refuse('must have true or false for "forget".');
    (0,resolve/* readSettings */.sb)({ values: settings, label: (setting) => `"${setting}" in the arm "${name}"` });
    if (typeof variable !== 'string')
        return { name, settings, forgets };
    if (!env[variable])
        throw refuse('names a variable in "api-key-env" that is not set.');
    return { name, settings: { ...settings, 'api-key': env[variable] }, forgets };
}

// EXTERNAL MODULE: ./src/run/shell.js
var run_shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/settings/credentials.js
var credentials = __webpack_require__(6397);
// EXTERNAL MODULE: ./src/settings/values.js
var values = __webpack_require__(10589);
// EXTERNAL MODULE: ./src/cli/action-folder.js
var action_folder = __webpack_require__(40641);
// EXTERNAL MODULE: ./src/cli/arguments.js + 1 modules
var cli_arguments = __webpack_require__(90595);
;// CONCATENATED MODULE: ./src/cli/eval-command.js















const USUAL = { out: 'outrider-eval', maxCost: 20, importedRounds: 5, mostJobs: 4 };
/** As flags, these belong to the eval, and not to each of its rounds. */
const OWN_SETTINGS = ['out', 'max-turns', 'max-tokens', 'max-cost', 'max-minutes', 'github-token'];
async function evalCommand(invocation, shell) {
    const { flags, options, written, paths } = invocation;
    const token = (0,credentials/* githubTokenIn */.sJ)(flags.githubToken, process.env);
    shell.secrets.add(token);
    if (paths[0] === 'import')
        return importCommand(invocation, { ...shell, token });
    if (options.rounds !== undefined)
        throw new setup_error/* SetupError */.w3('--rounds goes with "eval import".');
    (0,run_shell/* announceStop */.Sh)(shell.signal, shell.log);
    const overtime = new AbortController();
    if (flags.maxMinutes) {
        setTimeout(() => overtime.abort(new Stopped('The eval reached --max-minutes.')), flags.maxMinutes * 60_000).unref();
    }
    const out = (0,external_node_path_.resolve)(flags.out ?? USUAL.out);
    const { maxTurns = Infinity, maxTokens = Infinity, maxCost = USUAL.maxCost } = flags;
    const result = await evaluate({
        ...shell,
        paths,
        token,
        out,
        limits: { maxTurns, maxTokens, maxCost },
        arms: readArms(options.arms ?? 'default', process.env),
        trials: (0,cli_arguments/* numberOption */.j)(options, 'trials', (0,values/* wholeNumber */.rD)(1)) ?? 1,
        jobs: (0,cli_arguments/* numberOption */.j)(options, 'jobs', (0,values/* wholeNumber */.rD)(1)) ?? Math.min((0,external_node_os_.availableParallelism)(), USUAL.mostJobs),
        beta: (0,cli_arguments/* numberOption */.j)(options, 'beta', (0,values/* amountOf */.MT)('times that recall outweighs precision', 100)) ?? 1,
        judgeModel: options.judgeModel,
        fresh: options.fresh === true,
        settings: Object.fromEntries(Object.entries(written).filter(([name]) => !OWN_SETTINGS.includes(name))),
        actionFolder: (0,action_folder/* actionFolder */.T)(),
        signal: AbortSignal.any([shell.signal, overtime.signal]),
    });
    if (options.json)
        shell.printJson(result);
    else
        shell.print(`\n${resultInTerminal(result)}\n\nPage: ${(0,external_node_path_.join)(out, 'eval.html')}`);
    const broken = new Set(result.plays.filter(({ state }) => state === 'error').map((play) => play.case));
    if (broken.size > 0)
        shell.fail(`${(0,base_text/* count */.U9)(broken.size, 'case')} met an error.`);
    else if (result.status === 'failed')
        shell.fail('No case was played.');
    return broken.size > 0 || result.status === 'failed' ? run_shell/* EXIT */.dc.couldNotRun : run_shell/* EXIT */.dc.passed;
}
async function importCommand({ paths, flags, options }, shell) {
    const [, source, ...more] = paths;
    if (!source || more.length > 0)
        throw new setup_error/* SetupError */.w3("Name one range, such as main..topic, or one pull request's address.");
    const rounds = (0,cli_arguments/* numberOption */.j)(options, 'rounds', (0,values/* wholeNumber */.rD)(1)) ?? USUAL.importedRounds;
    const folder = flags.out ?? (0,external_node_path_.join)('evals', pullAt(source)?.name ?? source.replace(/\W+/g, '-').replace(/^-|-$/g, ''));
    const made = await (/^https?:\/\//i.test(source)
        ? importPull(source, folder, { ...shell, env: process.env, rounds })
        : importRange(source, folder, { cwd: process.cwd(), rounds }));
    shell.print(`Wrote a case of ${(0,base_text/* count */.U9)(made, 'round')} to ${folder}. Give it its gold in case.yml, and run "outrider eval" on it.`);
    return run_shell/* EXIT */.dc.passed;
}


/***/ }),

/***/ 20097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aC: () => (/* binding */ combineCoverage),
/* harmony export */   g$: () => (/* binding */ combineFindings),
/* harmony export */   iB: () => (/* binding */ overallOutcome),
/* harmony export */   jk: () => (/* binding */ combineOutcomes),
/* harmony export */   v$: () => (/* binding */ combineUsage)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);

/** One finding for each id, holding every route on which it was seen. */
function combineFindings(findings) {
    const byId = new Map();
    for (const finding of findings) {
        const first = byId.get(finding.id);
        byId.set(finding.id, first ? { ...first, routes: [...new Set([...first.routes, ...finding.routes])] } : finding);
    }
    return [...byId.values()].sort(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .byImportance */ .G5);
}
const THOROUGHNESS = ['skipped', 'visited', 'explored'];
function combineCoverage(parts) {
    const routes = new Map();
    for (const entry of parts.flatMap((part) => part.routes)) {
        const known = routes.get(entry.route);
        if (!known || THOROUGHNESS.indexOf(entry.state) > THOROUGHNESS.indexOf(known.state))
            routes.set(entry.route, entry);
    }
    return {
        routes: [...routes.values()],
        gaps: [...new Set(parts.flatMap((part) => part.gaps))],
        examined: parts.flatMap((part) => part.examined),
    };
}
function overallOutcome(outcomes) {
    const all = (status) => outcomes.every((outcome) => outcome.status === status);
    const stops = outcomes.map((outcome) => outcome.stop);
    return {
        status: all('complete') ? 'complete' : all('failed') ? 'failed' : 'partial',
        stop: stops.includes('cancelled') ? 'cancelled' : (stops.find((stop) => stop !== 'done') ?? 'done'),
    };
}
/** One outcome for each source, however often it ran. An idle one is no success that could soften a failure. */
function combineOutcomes(outcomes) {
    return [...new Set(outcomes.map(({ source }) => source))].map((source) => {
        const own = outcomes.filter((outcome) => outcome.source === source);
        const worked = own.filter(({ idle }) => !idle);
        if (worked.length === 0)
            return { source, ...overallOutcome(own), idle: true };
        const worst = worked.find(({ lost }) => lost) ?? worked.find(({ error }) => error);
        return { source, ...overallOutcome(worked), error: worst?.error, lost: worst?.lost };
    });
}
/** A sum with an unknown part is unknown. What is known of the cost stays as its floor. */
function combineUsage(a, b) {
    const sum = (key) => a[key] === null || b[key] === null ? null : a[key] + b[key];
    const costUsd = sum('costUsd');
    const leastCostUsd = (a.costUsd ?? a.leastCostUsd ?? 0) + (b.costUsd ?? b.leastCostUsd ?? 0);
    return {
        turns: sum('turns'),
        inputTokens: sum('inputTokens'),
        cachedTokens: sum('cachedTokens'),
        outputTokens: sum('outputTokens'),
        costUsd,
        ...(costUsd === null && leastCostUsd > 0 && { leastCostUsd }),
    };
}


/***/ }),

/***/ 98878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ retrying),
/* harmony export */   U: () => (/* binding */ createClient)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22812);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94011);
/* harmony import */ var _system_loopback_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75486);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65091);





const REQUEST_TIMEOUT_MS = 30_000;
const READ_PAUSES_MS = [500, 2000];
const LONGEST_RATE_LIMIT_WAIT_S = 90;
const RATE_LIMIT_RETRIES = 2;
function createClient(target, token, log) {
    const local = (0,_system_loopback_js__WEBPACK_IMPORTED_MODULE_1__/* .isLoopback */ .U9)(new URL(target.apiUrl));
    const debug = (message) => log.debug(message);
    // GitHub stores nothing when it answers with a rate limit, so writes may be sent again too.
    function waitOut(seconds, _request, _octokit, retries) {
        const waiting = seconds <= LONGEST_RATE_LIMIT_WAIT_S && retries < RATE_LIMIT_RETRIES;
        if (waiting)
            log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
        return waiting;
    }
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_3__/* .Octokit */ .E.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__/* .throttling */ .A))({
        auth: token || undefined,
        baseUrl: target.apiUrl.replace(/\/$/, ''),
        userAgent: 'outrider',
        log: { debug() { }, info: debug, warn: debug, error: debug },
        request: { fetch: timedFetch(local) },
        throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut, ...(local && unpaced()) },
    });
    return {
        octokit,
        repo: { owner: target.owner, repo: target.repo },
        graphql: (query, variables) => octokit.graphql({ ...variables, query, url: target.graphqlUrl }),
    };
}
/** Retries after a 5xx or a broken connection. Only for requests that are safe to repeat. */
async function retrying(request) {
    for (const wait of READ_PAUSES_MS) {
        try {
            return await request();
        }
        catch (error) {
            if (!(0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeTransient */ .F5)(error))
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
        }
    }
    return request();
}
function timedFetch(local) {
    return async (url, options) => {
        const send = !local && (process.env.https_proxy || process.env.HTTPS_PROXY) ? await proxyFetch() : fetch;
        return send(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
    };
}
/** Node's own fetch ignores the proxy that a self-hosted runner may sit behind. */
async function proxyFetch() {
    const { defaults } = await Promise.all(/* import() */[__webpack_require__.e(1684), __webpack_require__.e(7212), __webpack_require__.e(5070)]).then(__webpack_require__.bind(__webpack_require__, 17212));
    return defaults.request?.fetch;
}
/** The plugin spaces writes seconds apart for GitHub's abuse limits, which an API on this machine does not have. */
function unpaced() {
    const atOnce = { key: () => ({ schedule: () => Promise.resolve() }) };
    return { write: atOnce, notifications: atOnce };
}


/***/ }),

/***/ 67902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ nodesOf),
/* harmony export */   t: () => (/* binding */ conversationReads)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89043);
/* harmony import */ var _rounds_markers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84008);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98878);



const COMMENT_FIELDS = 'fullDatabaseId url body createdAt viewerDidAuthor lastEditedAt authorAssociation author { __typename login } editor { login }';
const COMMENTS = `comments(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { ${COMMENT_FIELDS} } }`;
const THREADS = `reviewThreads(first: 100, after: $after) {
  pageInfo { hasNextPage endCursor }
  nodes {
    id isResolved viewerCanResolve viewerCanUnresolve resolvedBy { login }
    opening: comments(first: 1) { nodes { ${COMMENT_FIELDS} } }
    latest: comments(last: 30) { nodes { ${COMMENT_FIELDS} } }
  }
}`;
const actor = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() }).nullable();
const nodesOf = (node) => zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(node.nullable()) });
const commentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    createdAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    authorAssociation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    author: actor,
    editor: actor,
});
const threadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    viewerCanResolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    viewerCanUnresolve: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    resolvedBy: actor,
    opening: nodesOf(commentSchema),
    latest: nodesOf(commentSchema),
});
const pageSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            page: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
                pageInfo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }),
                nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()),
            }),
        }),
    }),
});
/** Reads what we and people have said on a pull request. Only GraphQL tells who edited a comment or resolved a thread. */
function conversationReads(client) {
    async function readAll(connection, number) {
        const query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { page: ${connection} } }
    }`;
        const nodes = [];
        let after = null;
        do {
            const answer = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .retrying */ .R)(() => client.graphql(query, { ...client.repo, number, after }));
            const { page } = pageSchema.parse(answer).repository.pullRequest;
            nodes.push(...page.nodes.filter((node) => node !== null));
            after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
        } while (after !== null);
        return nodes;
    }
    async function conversation(number) {
        const comments = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(commentSchema).parse(await readAll(COMMENTS, number));
        const own = comments.filter((comment) => comment.viewerDidAuthor).map(asComment);
        return { own, remarks: comments.flatMap(asRemark) };
    }
    const allThreads = async (number) => zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(threadSchema).parse(await readAll(THREADS, number));
    async function reviewThreads(number) {
        const threads = await allThreads(number);
        const remarks = threads.flatMap(({ id, latest }) => latest.nodes.flatMap(asRemark).map((remark) => ({ ...remark, thread: id })));
        return { own: threads.flatMap(asThread), remarks };
    }
    /** The bodies of our own recent comments in a review thread, whoever opened it. */
    async function ownRepliesTo(number, openingId) {
        const threads = await allThreads(number);
        return threads.filter(({ opening }) => opening.nodes[0]?.fullDatabaseId === openingId).flatMap(ownBodiesIn);
    }
    return { conversation, reviewThreads, ownRepliesTo };
}
function asComment({ fullDatabaseId, url, body, lastEditedAt, author, editor }) {
    return { id: fullDatabaseId, url, body, intact: lastEditedAt === null || isSame(editor, author) };
}
/** Nothing for a bot's comment, or for one that someone else has edited. */
function asRemark(comment) {
    if (comment?.author?.__typename !== 'User' || !asComment(comment).intact)
        return [];
    const associated = ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(comment.authorAssociation);
    return [{ author: comment.author.login, associated, body: comment.body, createdAt: comment.createdAt }];
}
/** With a person's token, only the marker tells our comments from theirs. */
function isMarked(body) {
    return (0,_rounds_markers_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutMarker */ .rR)(body) !== body;
}
function ownBodiesIn({ latest }) {
    return latest.nodes.flatMap((comment) => (comment?.viewerDidAuthor ? [comment.body] : []));
}
function asThread(thread) {
    const opening = thread.opening.nodes[0];
    if (!opening?.viewerDidAuthor)
        return [];
    // `resolvedBy` is typed as a user, so it may be empty when an app resolved the thread.
    const resolver = thread.resolvedBy === null || isSame(thread.resolvedBy, opening.author) ? 'us' : 'someone-else';
    return [
        {
            id: thread.id,
            opening: asComment(opening),
            ownBodies: ownBodiesIn(thread),
            discussed: thread.latest.nodes.some((comment) => !comment?.viewerDidAuthor || !isMarked(comment.body)),
            resolvedBy: thread.isResolved ? resolver : undefined,
            personalToken: opening.author?.__typename === 'User',
            canResolve: thread.viewerCanResolve,
            canReopen: thread.viewerCanUnresolve,
        },
    ];
}
/** An app's login comes with or without `[bot]`, depending on the field. */
function isSame(a, b) {
    return a !== null && b !== null && a.login.replace(/\[bot\]$/, '') === b.login.replace(/\[bot\]$/, '');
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

/***/ 32452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ pullTextReads)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16362);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98878);
/* harmony import */ var _conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67902);



const REMARK = 'body viewerDidAuthor isMinimized author { __typename login }';
const ISSUE = 'number title body repository { nameWithOwner }';
const MOST_ISSUES = 10;
const PULL = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    nameWithOwner
    pullRequest(number: $number) {
      title body
      closingIssuesReferences(first: ${MOST_ISSUES}) { totalCount nodes { ${ISSUE} } }
      comments(last: 50) { nodes { ${REMARK} } }
      reviews(last: 30) { nodes { ${REMARK} } }
      reviewThreads(last: 60) { nodes { path isResolved comments(first: 20) { nodes { ${REMARK} } } } }
    }
  }
}`;
const remarksSchema = (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .N)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    isMinimized: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
}));
const issueSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
});
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        nameWithOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            closingIssuesReferences: (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .N)(issueSchema).extend({ totalCount: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).nullable(),
            comments: remarksSchema,
            reviews: remarksSchema,
            reviewThreads: (0,_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .N)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), comments: remarksSchema })),
        }),
    }),
});
const namedSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), issueSchema.nullable()) });
function pullTextReads(client) {
    /** GraphQL answers with what it may show and lists the rest as errors, on which Octokit throws. */
    async function readWhatIsAllowed(query, variables, schema) {
        try {
            return schema.parse(await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .retrying */ .R)(() => client.graphql(query, { ...client.repo, ...variables })));
        }
        catch (error) {
            const partial = schema.safeParse(error instanceof Error && 'data' in error ? error.data : undefined);
            if (!partial.success)
                throw error;
            return partial.data;
        }
    }
    async function readNamed(numbers) {
        if (numbers.length === 0)
            return { issues: [], unread: [] };
        const fields = numbers.map((each) => `n${each}: issue(number: ${each}) { ${ISSUE} }`);
        const query = `query ($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${fields.join(' ')} }
    }`;
        const answer = await readWhatIsAllowed(query, {}, namedSchema).catch(() => undefined);
        return {
            issues: numbers.flatMap((each) => answer?.repository[`n${each}`] ?? []),
            unread: numbers
                .filter((each) => !answer?.repository[`n${each}`])
                .map((each) => `issue #${each} (there is no such issue, or the token lacks \`issues: read\`)`),
        };
    }
    return {
        async pullText(number) {
            const { nameWithOwner, pullRequest } = (await readWhatIsAllowed(PULL, { number }, pullSchema)).repository;
            const { title, body, closingIssuesReferences: links, comments, reviews, reviewThreads } = pullRequest;
            const linked = links?.nodes.filter((issue) => issue !== null) ?? [];
            // An issue of another repository may be private, and its text would be quoted in this one.
            const ours = linked.filter(({ repository }) => repository.nameWithOwner === nameWithOwner);
            // GitHub links nothing when the base is not the default branch.
            const named = await readNamed(closedBy(body).filter((each) => !ours.some((issue) => issue.number === each)));
            const hidden = links === null || links.totalCount - linked.length > named.issues.length + named.unread.length;
            return {
                title,
                body,
                issues: [...ours, ...named.issues],
                unread: [
                    ...named.unread,
                    ...(hidden ? [`linked issues (the token lacks \`issues: read\`, or there are over ${MOST_ISSUES})`] : []),
                    ...(ours.length < linked.length ? ['linked issues of other repositories'] : []),
                ],
                remarks: [...remarksOf(reviews), ...remarksOf(comments)],
                threads: reviewThreads.nodes.flatMap((thread) => thread ? [{ path: thread.path, resolved: thread.isResolved, remarks: remarksOf(thread.comments) }] : []),
            };
        },
    };
}
function closedBy(body) {
    const mentions = body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? {1,3}#([1-9]\d{0,8})\b/gi);
    return [...new Set([...mentions].map(([, number]) => Number(number)))].slice(0, MOST_ISSUES);
}
function remarksOf({ nodes }) {
    return nodes.flatMap((node) => {
        if (!node?.author || node.isMinimized || node.body.trim() === '')
            return [];
        // With a personal token our own comments carry a person's name.
        const ours = node.viewerDidAuthor && node.body.includes('<!-- outrider:');
        return [{ login: node.author.login, body: node.body, bot: ours || node.author.__typename === 'Bot' }];
    });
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

/***/ 36152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ Budget)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/prices.js
var prices = __webpack_require__(99537);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/model/spending.js

function total(charges, amount) {
    return charges.reduce((sum, charge) => sum + amount(charge), 0);
}
function knownCost(charges) {
    const dollars = total(charges, ({ basis, costUsd }) => (basis === 'reported' ? (costUsd ?? 0) : 0));
    return Math.round(dollars * 1e9) / 1e9;
}
function usageOf(charges) {
    const counted = charges.every(({ basis }) => basis === 'reported');
    const priced = charges.every(({ basis, costUsd }) => costUsd === 0 || (basis === 'reported' && costUsd !== null));
    const tokens = (kind) => (counted ? total(charges, (charge) => charge.tokens[kind]) : null);
    return {
        turns: charges.length,
        inputTokens: tokens('input'),
        cachedTokens: tokens('cacheRead'),
        outputTokens: tokens('output'),
        costUsd: priced ? knownCost(charges) : null,
    };
}
/** Explains each null in the usage. */
function notesOn(charges) {
    const unpriced = new Set(charges.filter(({ costUsd }) => costUsd === null).map(({ model }) => model));
    const notes = [...unpriced].map((model) => `The price of ${model} is unknown, so only the caps on turns, tokens and minutes apply. ` +
        'Give it in `prices` to count and cap the cost.');
    if (charges.some(({ basis }) => basis === 'unreported')) {
        notes.push("The model's server did not report token counts, so the caps were applied to estimates.");
    }
    const abandoned = charges.filter(({ basis }) => basis === 'abandoned').length;
    if (abandoned > 0) {
        const known = knownCost(charges);
        const others = known > 0 ? ` The other calls cost $${known.toFixed(4)}.` : '';
        notes.push(`${(0,base_text/* count */.U9)(abandoned, 'model call')} ended before the reply, and may still be billed.${others}`);
    }
    return notes;
}

// EXTERNAL MODULE: ./src/model/stop.js
var stop = __webpack_require__(28347);
;// CONCATENATED MODULE: ./src/model/share.js




/** With less room for output than this, a call waits for those in flight, which rarely use all that they hold. */
const AMPLE_OUTPUT_TOKENS = 8000;
/** With less than this, a reply would be paid for and cut off. */
const LEAST_OUTPUT_TOKENS = 256;
/** A ceiling on part of the budget. What it spends counts against every share above it; what it leaves stays with them. */
class Share {
    deadline;
    /** The calls that it and the shares that are cut from it have paid for. */
    charges = [];
    #books;
    #unspent;
    #held = new Set();
    #chain;
    constructor(books, limits, deadline, parent) {
        this.deadline = deadline;
        this.#books = books;
        this.#unspent = { ...limits };
        this.#chain = parent ? [this, ...parent.#chain] : [this];
    }
    /** What is not spent yet. A call in flight has taken its turn, but no tokens or money until it ends. */
    get left() {
        return {
            turns: this.#free('turns'),
            tokens: this.#least((share) => share.#unspent.tokens),
            costUsd: this.#least((share) => share.#unspent.costUsd),
            milliseconds: Math.max(0, this.deadline - this.#books.clock.now()),
        };
    }
    get usage() {
        return usageOf(this.charges);
    }
    /** Divides what is left of this ceiling among others. The shares above them still bound them all. */
    handOver(heirs) {
        for (const kind of ['turns', 'tokens', 'costUsd']) {
            const part = Math.max(0, this.#unspent[kind]) / heirs.length;
            for (const heir of heirs)
                heir.#unspent[kind] += kind === 'costUsd' ? part : Math.ceil(part);
            this.#unspent[kind] = 0;
        }
    }
    share({ fraction = 1, mostTokens = Infinity, mostCostUsd = Infinity, keepBack, deadline = this.deadline, } = {}) {
        const { left } = this;
        const part = (kind) => fraction > 0 ? Math.max(0, left[kind] - (keepBack?.[kind] ?? 0)) * fraction : 0;
        const limits = {
            turns: Math.ceil(part('turns') - 1e-9),
            tokens: Math.floor(Math.min(part('tokens'), mostTokens)),
            costUsd: Math.min(part('costUsd'), mostCostUsd),
        };
        return new Share(this.#books, limits, Math.min(deadline, this.deadline), this);
    }
    /** Holds the most that a call can cost, so that calls in parallel cannot pass a cap together. */
    async reserve(demand, signal) {
        for (;;) {
            signal.throwIfAborted();
            const { room, cap } = this.#roomForOutput(demand);
            const inFlight = this.#chain.some((share) => share.#held.size > 0);
            const enough = Math.min(demand.outputTokens, inFlight ? AMPLE_OUTPUT_TOKENS : LEAST_OUTPUT_TOKENS);
            if (room >= demand.outputTokens)
                return this.#hold(demand);
            if (room >= enough)
                return { ...this.#hold({ ...demand, outputTokens: room }), loweredBy: cap };
            if (!inFlight)
                return (0,stop/* haltedBy */.W)(cap);
            await (0,external_node_events_.once)(this.#books.events, 'settled', { signal });
        }
    }
    #roomForOutput({ inputTokens, price }) {
        if (this.#free('turns') < 1)
            return { room: 0, cap: 'turns' };
        const byTokens = this.#free('tokens') - inputTokens;
        const byCost = price ? affordableOutput(this.#free('costUsd'), inputTokens, price) : Infinity;
        return byCost < byTokens ? { room: byCost, cap: 'cost' } : { room: byTokens, cap: 'tokens' };
    }
    #hold({ inputTokens, outputTokens, price }) {
        const costUsd = price ? (0,prices/* highestCost */.WZ)(inputTokens, outputTokens, price) : 0;
        const held = { turns: 1, tokens: inputTokens + outputTokens, costUsd };
        for (const share of this.#chain)
            share.#held.add(held);
        return {
            outputTokens,
            settle: (charge) => {
                for (const share of this.#chain) {
                    share.#held.delete(held);
                    if (!charge)
                        continue;
                    share.charges.push(charge);
                    share.#unspent.turns -= 1;
                    share.#unspent.tokens -= charge.tokens.input + charge.tokens.output;
                    share.#unspent.costUsd -= charge.costUsd ?? 0;
                }
                this.#books.events.emit('settled');
            },
        };
    }
    #free(kind) {
        return this.#least((share) => [...share.#held].reduce((free, held) => free - held[kind], share.#unspent[kind]));
    }
    #least(amountOf) {
        return Math.max(0, Math.min(...this.#chain.map(amountOf)));
    }
}
function affordableOutput(dollars, inputTokens, price) {
    const forInput = (0,prices/* highestCost */.WZ)(inputTokens, 0, price);
    if (forInput > dollars)
        return 0;
    const forMillion = (0,prices/* highestCost */.WZ)(inputTokens, 1e6, price) - forInput;
    return forMillion > 0 ? Math.floor(((dollars - forInput) / forMillion) * 1e6) : Infinity;
}

;// CONCATENATED MODULE: ./src/model/budget.js



/** What a whole run may spend on models, and what it has spent. */
class Budget {
    #whole;
    constructor({ maxTurns, maxTokens, maxCostUsd, clock }) {
        const books = { clock, events: new external_node_events_.EventEmitter().setMaxListeners(0) };
        this.#whole = new Share(books, { turns: maxTurns, tokens: maxTokens, costUsd: maxCostUsd }, Infinity);
    }
    share(options) {
        return this.#whole.share(options);
    }
    get usage() {
        return this.#whole.usage;
    }
    /** The cost of the calls whose usage and price are known, even when `usage.costUsd` is null. */
    get spentUsd() {
        return knownCost(this.#whole.charges);
    }
    get notes() {
        return notesOn(this.#whole.charges);
    }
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

/***/ 99537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WZ: () => (/* binding */ highestCost),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
const CACHE_WRITE_FACTOR = 1.25;
const LONG_GPT = { above: 272_000, input: 2, output: 1.5 };
function listed(input, cacheRead, output, long) {
    return { input, output, cacheRead, cacheWrite: input * CACHE_WRITE_FACTOR, long };
}
const PRICES = new Map([
    ['claude-fable-5-1', listed(10, 0.25, 50)],
    ['claude-opus-5-5', listed(4, 0.2, 20)],
    ['claude-sonnet-5-5', listed(2, 0.1, 10)],
    ['claude-haiku-5-5', listed(0.1, 0.01, 0.5, { above: 100_000, input: 5, output: 5 })],
    ['claude-opus-5', listed(5, 0.5, 25)],
    ['claude-sonnet-5', listed(2, 0.2, 10)],
    ['claude-opus-4-8', listed(5, 0.5, 25)],
    ['claude-sonnet-4-6', listed(3, 0.3, 15)],
    ['claude-haiku-4-5', listed(1, 0.1, 5)],
    ['gpt-6-astra', listed(10, 1, 50, LONG_GPT)],
    ['gpt-6.1-sol', listed(2, 0.1, 10, LONG_GPT)],
    ['gpt-6.1-terra', listed(1, 0.05, 5, LONG_GPT)],
    ['gpt-6-luna', listed(0.1, 0.01, 0.5, LONG_GPT)],
]);
/** A dated snapshot costs what its model does. Nothing else is guessed: a newer model may cost anything. */
function priceOf(model, overrides) {
    const undated = model.replace(/-\d{4}-?\d\d-?\d\d$/, '');
    const own = new Map(Object.entries(overrides));
    const given = own.get(model) ?? own.get(undated);
    if (!given)
        return PRICES.get(undated);
    const { input, output, cacheRead = input, cacheWrite = input * CACHE_WRITE_FACTOR } = given;
    return { input, output, cacheRead, cacheWrite };
}
function costOf({ input, cacheRead, cacheWrite, output }, price) {
    const factor = price.long && input > price.long.above ? price.long : { input: 1, output: 1 };
    const fresh = Math.max(0, input - cacheRead - cacheWrite);
    const prompt = fresh * price.input + cacheRead * price.cacheRead + cacheWrite * price.cacheWrite;
    return (prompt * factor.input + output * price.output * factor.output) / 1e6;
}
/** The cost of a call that finds nothing in the cache. */
function highestCost(input, output, price) {
    return costOf({ input, output, cacheRead: 0, cacheWrite: price.cacheWrite > price.input ? input : 0 }, price);
}


/***/ }),

/***/ 28347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ reportStop),
/* harmony export */   W: () => (/* binding */ haltedBy)
/* harmony export */ });
const INTERRUPTIONS = {
    turns: 'The model calls that `max-turns` allows were used up.',
    tokens: 'The tokens that `max-tokens` allows were used up.',
    cost: 'The money that `max-cost` or `max-pr-cost` allows was used up.',
    time: 'The time that `max-minutes` allows was used up.',
    cancelled: 'The run was cancelled.',
};
function haltedBy(stop) {
    return { stop, error: INTERRUPTIONS[stop] };
}
/** The report does not tell a model that gave nothing usable from a provider that failed. */
function reportStop(stop) {
    switch (stop) {
        case 'answered':
            return 'done';
        case 'no-answer':
        case 'refusal':
        case 'cut-off':
        case 'too-long':
            return 'provider-error';
        default:
            return stop;
    }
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

/***/ 87918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ countBelow),
/* harmony export */   C: () => (/* binding */ Code)
/* harmony export */ });
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35941);

const BASE = 0x9e3779b1;
/** A file as a run of tokens, which is the same however the file is formatted. Any span is hashed in constant time. */
class Code {
    #lines = [];
    #sums = [0];
    #powers = [1];
    #indexes = new Map();
    constructor(source) {
        for (const token of (0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .tokensOf */ .k)(source)) {
            if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_0__/* .isLayout */ .n)(token))
                continue;
            this.#lines.push(token.line);
            this.#sums.push((Math.imul(this.#sums.at(-1) ?? 0, BASE) + hashOfWord(token.text)) | 0);
            this.#powers.push(Math.imul(this.#powers.at(-1) ?? 1, BASE));
        }
    }
    get size() {
        return this.#lines.length;
    }
    /** 30 bits. What lies outside the file is left out. */
    hash(from, to) {
        const [start, end] = [Math.max(from, 0), Math.min(to, this.size)];
        if (end <= start)
            return 0;
        return scramble((this.#sums[end] ?? 0) - Math.imul(this.#sums[start] ?? 0, this.#powers[end - start] ?? 0)) >>> 2;
    }
    /** Where spans of this length and hash start, in order. They may hang over either end of the file. */
    find(length, hash) {
        let index = this.#indexes.get(length);
        if (!index) {
            index = new Map();
            for (let from = -length; from <= this.size; from++) {
                const key = this.hash(from, from + length);
                const known = index.get(key);
                if (known)
                    known.push(from);
                else
                    index.set(key, [from]);
            }
            this.#indexes.set(length, index);
        }
        return index.get(hash) ?? [];
    }
    /** Frees the memory that `find` has taken. */
    forget() {
        this.#indexes.clear();
    }
    /** The tokens on these lines, or the nearest one if there are none. */
    span(line, endLine = line) {
        const from = Math.max(0, Math.min(countBelow(this.#lines, line), this.size - 1));
        return { from, to: Math.min(this.size, Math.max(from + 1, countBelow(this.#lines, endLine + 1))) };
    }
    lineAt(position) {
        return this.#lines[Math.max(0, Math.min(position, this.size - 1))] ?? 1;
    }
}
/** How many numbers of an ascending list are below the limit. */
function countBelow(sorted, limit) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((sorted[middle] ?? limit) < limit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function hashOfWord(word) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < word.length; index++)
        hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
    return scramble(hash);
}
function scramble(value) {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
}


/***/ }),

/***/ 16306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ LEDGER_VERSION),
/* harmony export */   Bx: () => (/* binding */ ledgerSchema),
/* harmony export */   I9: () => (/* binding */ recall),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   Oo: () => (/* binding */ entrySchema),
/* harmony export */   Pj: () => (/* binding */ isStanding),
/* harmony export */   _7: () => (/* binding */ EMPTY_LEDGER),
/* harmony export */   tx: () => (/* binding */ stepsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35980);
/* harmony import */ var _findings_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98382);





const LEDGER_VERSION = 1;
const LONGEST = { title: 160, route: 100, message: 1000, steps: 6000 };
const bySource = (value) => zod__WEBPACK_IMPORTED_MODULE_4__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl), value);
const stepsSchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ steps: true, expectation: true, wrote: true, role: true, viewport: true, conditions: true })
    .refine((stored) => stored.expectation !== undefined && JSON.stringify(stored).length <= LONGEST.steps);
/** What a pull request remembers of one finding: enough to list it, gate on it and close it in a later round. */
const entrySchema = _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f
    .pick({ id: true, source: true, rule: true, severity: true, proof: true, change: true, scope: true })
    .extend(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.pick({ location: true, trace: true, late: true, mayRepeat: true, persona: true }).shape)
    .extend({
    /**
     * `open`: the pull request's to answer for. `held`: held back, so counted but not raised.
     * `fixed`: examined again and gone. `dismissed`: a person's decision, and final.
     */
    state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['open', 'held', 'fixed', 'dismissed']),
    /** The round in which it was last raised or held back. 0 if that is no longer known. */
    since: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    /** The round in which it was found gone. */
    goneIn: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().optional(),
    /** Its comment, or the closing of its thread, is still to be sent. */
    owed: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It had a thread when this was written. */
    threaded: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The settings hid it when it was last seen. */
    ignored: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** It lies behind a control, so loading its page says nothing about it. Older ledgers lack this. */
    behind: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** The last run did not see it. */
    carried: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(true).optional(),
    /** Like all that describes it, this is dropped when the ledger would not fit its comment. */
    title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept where no thread explains it, or no later run will say it again. */
    message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Hashes of the routes where it was seen. One in code has only its `location`. */
    places: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** The first of those routes, if it has no location. */
    route: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    /** Kept for a model's or a persona's proved finding: most have no thread, and only a replay can close one. */
    replay: stepsSchema.optional().catch(undefined),
    /** Kept until its thread holds it. */
    probe: _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f.shape.probe.catch(undefined),
});
/** What one run paid for models. Null if the price is unknown. */
const costSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ run: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), usd: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable() });
/** What the last run said of itself, so that the summary can be written again without its report. */
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW,
    /** These three are Markdown. */
    checked: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    shortfall: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    folds: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    artifactUrl: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional(),
    diffRead: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    rebuilt: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    sources: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SOURCES */ .Hl)),
    failedLanes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).optional(),
    /** Imported results outside the changed files, and how many of them fail the gate. */
    outside: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    outsideBlocking: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
/** The last model review. Of its `units`, only the riskiest that were not reviewed are kept. */
const lastReviewSchema = _findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewSchema */ .Yg.extend({
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    counts: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_review_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_STATES */ .Yc), zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()),
    tally: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ met: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'not-met': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), 'cannot-tell': zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }),
});
const ledgerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(LEDGER_VERSION),
    /** Counts the heads that were examined. Reruns on one head belong to one round. */
    round: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(entrySchema),
    marks: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())),
    /** When each source last ran, and how that went. */
    sources: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), status: _findings_report_js__WEBPACK_IMPORTED_MODULE_2__/* .statusSchema */ .aW })),
    /** Findings up to this severity did not fit, so one that looks new may not be. */
    forgotten: bySource(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC)),
    costs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(costSchema),
    /** The last `pause` or `resume`, and when it was written. */
    pause: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ paused: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), at: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).optional(),
    account: accountSchema.optional(),
    review: lastReviewSchema.optional(),
});
const EMPTY_LEDGER = {
    version: LEDGER_VERSION,
    round: 0,
    head: '',
    entries: [],
    marks: {},
    sources: {},
    forgotten: {},
    costs: [],
};
/** The part of an entry that describes the finding, as opposed to its history. */
function entryOf(finding) {
    const { id, source, rule, severity, proof, change, scope, location, trace, routes } = finding;
    const [title, message] = [(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.title, LONGEST.title), (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.message, LONGEST.message)];
    const route = location ? undefined : routes[0] && (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(routes[0], LONGEST.route);
    const behind = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .needsOperating */ .dE)(finding) ? true : undefined;
    const needsReplay = (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelRule */ .ob)(rule) || source === 'playtest';
    const replay = needsReplay && proof === 'reproduced' ? stepsSchema.safeParse(finding).data : undefined;
    const told = { title, message, route, behind, ...(replay && { replay }), ...detailsOf(finding) };
    return { id, source, rule, severity, proof, change, scope, location, trace, ...told };
}
/** Stands in for a finding that this run did not see. */
function recall(entry) {
    const { id, source, rule, severity, proof, change, scope, location, trace, title = rule, message = title } = entry;
    return {
        id,
        source,
        rule,
        severity,
        proof,
        change,
        scope,
        location,
        trace,
        title,
        message,
        routes: [],
        steps: [],
        ...detailsOf(entry),
    };
}
function detailsOf({ mayRepeat, probe, persona }) {
    return { ...(mayRepeat && { mayRepeat }), ...(probe && { probe }), ...(persona && { persona }) };
}
/** Neither fixed, dismissed nor hidden by the settings. */
function isStanding({ state, ignored }) {
    return (state === 'open' || state === 'held') && !ignored;
}


/***/ }),

/***/ 84008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   qq: () => (/* binding */ pack),
/* harmony export */   rR: () => (/* binding */ withoutMarker),
/* harmony export */   t7: () => (/* binding */ readMarker),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);

const PREFIX = '<!-- outrider:';
const MOST_UNPACKED_BYTES = 16 * 1024 * 1024;
/** The hidden last line of a comment, which says what the comment is and which job's `name` it belongs to. */
function marker(kind, name, ...fields) {
    return `${opening(kind, name)}${[...fields, '-->'].join(' ')}`;
}
/** The fields of the body's marker, if it has this one. Text that we quote can never spell a marker. */
function readMarker(body, kind, name) {
    const start = opening(kind, name);
    const line = body.split('\n').findLast((candidate) => candidate.startsWith(start));
    return line?.slice(start.length).trim().split(' ').slice(0, -1);
}
/** What a reader sees of one of our comments. */
function withoutMarker(body) {
    const start = body.lastIndexOf(`\n${PREFIX}`);
    return start < 0 ? body : body.slice(0, start).trimEnd();
}
function pack(data) {
    // Higher qualities take many times as long, for little gain.
    const params = { [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 5, [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_LGWIN]: 18 };
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(JSON.stringify(data), { params }).toString('base64');
}
/** Undefined for data that is damaged, or in a version that this one cannot read. */
function unpack(packed, schema) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed ?? '', 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES });
        return schema.parse(JSON.parse(json.toString('utf8')));
    }
    catch {
        return undefined;
    }
}
function opening(kind, name) {
    return `${PREFIX}${kind} ${encodeURIComponent(name)} `;
}


/***/ }),

/***/ 39716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ withLedger),
/* harmony export */   RT: () => (/* binding */ isSummary),
/* harmony export */   SC: () => (/* binding */ readLedger)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16362);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32978);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16306);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84008);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31290);





/** A little under the 65,536 characters that a comment may have. */
const COMMENT_ROOM = 65_000;
/** So many of each source's marks are worth more than the wording of minor findings. */
const PRECIOUS_MARKS = 400;
const CHARACTERS_A_MARK = 5;
const WORTH_KEEPING = ['dismissed', 'open', 'fixed', 'held'];
/** A list for each field of the entries packs far smaller than the entries would. Marks are run together. */
const storedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    entries: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J())),
    marks: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()),
});
function isSummary(body, name) {
    return (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(body, 'summary', name) !== undefined;
}
function readLedger(body, name) {
    const stored = (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .unpack */ .l1)((0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(body, 'summary', name)?.[0], storedSchema);
    if (!stored)
        return undefined;
    const columns = Object.entries(stored.entries);
    const entries = (stored.entries.id ?? []).map((_, row) => Object.fromEntries(columns.flatMap(([field, values]) => (values[row] === null ? [] : [[field, values[row]]]))));
    const marks = mapValues(stored.marks, (joined) => joined.match(/.{8}/g) ?? []);
    return _ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .ledgerSchema */ .Bx.safeParse({ ...stored, entries, marks }).data;
}
/**
 * The summary comment, with the ledger as its last line. What does not fit goes in this order, the least important
 * first: marks, wording, whereabouts, entries. All of that is examined again, and losing it never closes a finding.
 */
function withLedger(summary, ledger, name) {
    const room = COMMENT_ROOM - summary.length;
    const ranked = ledger.entries.toSorted((a, b) => WORTH_KEEPING.indexOf(a.state) - WORTH_KEEPING.indexOf(b.state) ||
        _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(a.severity) - _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(b.severity) ||
        Number(b.source === 'review') - Number(a.source === 'review'));
    const mostMarks = Math.max(0, ...Object.values(ledger.marks).map((marks) => marks.length));
    const all = ranked.length;
    const limits = {
        marks: Math.min(mostMarks, Math.floor(room / CHARACTERS_A_MARK)),
        whole: all,
        traced: all,
        kept: all,
    };
    const lineFor = () => (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .marker */ .xL)('summary', name, (0,_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .pack */ .qq)(toStored(ledger, ranked, limits)));
    let line = lineFor();
    const cuts = [
        ['marks', PRECIOUS_MARKS],
        ['whole', 0],
        ['marks', 0],
        ['traced', 0],
        ['kept', 0],
    ];
    for (const [limit, least] of cuts) {
        while (line.length > room && limits[limit] > least) {
            const [from, tooLong] = [limits[limit], line.length];
            limits[limit] = least;
            line = lineFor();
            if (line.length > room)
                break;
            // Length grows about evenly with the limit, so this is close to the most that fits.
            const share = (room - line.length) / (tooLong - line.length);
            limits[limit] = least + Math.floor((from - least) * share * 0.95);
            line = lineFor();
        }
    }
    return `${summary}\n\n${line}`;
}
function toStored(ledger, ranked, limits) {
    const rows = ranked
        .slice(0, limits.kept)
        .map((entry, index) => (index < limits.whole ? entry : index < limits.traced ? abridged(entry) : bare(entry)));
    const forgotten = { ...ledger.forgotten };
    for (const [index, { source, severity, state, late, trace }] of ranked.entries()) {
        const unknowable = index >= (trace ? limits.traced : limits.kept);
        const raisable = state === 'open' || state === 'dismissed' || late;
        if (unknowable && raisable && (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, forgotten[source] ?? 'low'))
            forgotten[source] = severity;
    }
    const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))].sort();
    const used = fields.filter((field) => rows.some((row) => row[field] !== undefined));
    return {
        ...ledger,
        forgotten,
        entries: Object.fromEntries(used.map((field) => [field, rows.map((row) => row[field] ?? null)])),
        marks: mapValues(ledger.marks, (marks) => marks.slice(0, limits.marks).join('')),
    };
}
function abridged(entry) {
    const location = entry.location && { path: entry.location.path, line: entry.location.line };
    const trace = entry.trace && (0,_trace_js__WEBPACK_IMPORTED_MODULE_3__/* .abridgeTrace */ .AE)(entry.trace);
    const wording = { title: undefined, message: undefined, route: undefined };
    return { ...entry, ...wording, replay: undefined, probe: undefined, location, trace };
}
function bare(entry) {
    return { ...abridged(entry), location: undefined, trace: undefined, places: undefined };
}
function mapValues(record, map) {
    return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}


/***/ }),

/***/ 35941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ tokensOf),
/* harmony export */   n: () => (/* binding */ isLayout)
/* harmony export */ });
/** Words, an empty pair of parentheses, and single signs. */
const TOKEN = /[\p{L}\p{N}_$]+|\(\)|\S/gu;
/** What formatters add and remove at will. */
const LAYOUT = new Set(',;\'"`()\\');
function* tokensOf(source) {
    for (const [index, line] of source.split('\n').entries()) {
        for (const text of line.match(TOKEN) ?? [])
            yield { text, line: index + 1 };
    }
}
function isLayout({ text }) {
    return LAYOUT.has(text);
}


/***/ }),

/***/ 31290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ abridgeTrace),
/* harmony export */   Vm: () => (/* binding */ contextOf),
/* harmony export */   cZ: () => (/* binding */ isSameText),
/* harmony export */   ce: () => (/* binding */ readTrace),
/* harmony export */   hi: () => (/* binding */ writeTrace),
/* harmony export */   j2: () => (/* binding */ NEAR),
/* harmony export */   kJ: () => (/* binding */ tracer),
/* harmony export */   mC: () => (/* binding */ around)
/* harmony export */ });
/* harmony import */ var _code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87918);

/** Tokens in the nearest stretch of context, by which a place is found when its own text has changed. */
const NEAR = 5;
/** The wider stretches only tell look-alikes apart, for which a few bits are enough. */
const REACHES = [
    { tokens: NEAR, mask: -1 },
    { tokens: 14, mask: 0x7fff },
    { tokens: 40, mask: 0x7fff },
];
const LANDMARKS = 2;
/** Bounds the work for one finding in a file that repeats itself thousands of times. */
const MOST_LOOKALIKES = 24;
const FARTHEST_DIFFERENCE = 200;
/** Gives the trace of any span of this file. */
function tracer(code) {
    const landmarks = landmarksOf(code);
    return (span, nth) => {
        const [length, text] = [span.to - span.from, code.hash(span.from, span.to)];
        const copies = code.find(length, text);
        const place = { copy: (0,_code_js__WEBPACK_IMPORTED_MODULE_0__/* .countBelow */ .B)(copies, span.from), copies: copies.length, nth };
        const difference = differenceOf(code, span.from, around(copies, place.copy));
        return { length, text, ...place, ...contextOf(code, span), landmarks, difference };
    };
}
function contextOf(code, { from, to }) {
    return {
        before: REACHES.map(({ tokens, mask }) => code.hash(from - tokens, from) & mask),
        after: REACHES.map(({ tokens, mask }) => code.hash(to, to + tokens) & mask),
    };
}
/** A bounded number of positions, on both sides of this index. */
function around(positions, index) {
    const start = Math.max(0, Math.min(index - MOST_LOOKALIKES / 2, positions.length - MOST_LOOKALIKES));
    return positions.slice(start, start + MOST_LOOKALIKES);
}
function writeTrace(trace) {
    const { length, text, copy, copies, nth, before, after, landmarks, difference } = trace;
    return [[length, text, copy, copies, nth], before, after, landmarks, difference].map((numbers) => numbers.map((number) => number.toString(36)).join('.'));
}
function readTrace(written) {
    const [own, before, after, landmarks, difference = []] = (written ?? []).map((part) => part.split('.').flatMap((digits) => (/^[0-9a-z]{1,6}$/.test(digits) ? parseInt(digits, 36) : [])));
    if (own?.length !== 5 || !before || !after || !landmarks)
        return undefined;
    const [length = 0, text = 0, copy = 0, copies = 0, nth = 0] = own;
    return { length, text, copy, copies, nth, before, after, landmarks, difference };
}
/** Half the size, and still enough to find code that is not one of several look-alikes. */
function abridgeTrace(written) {
    const trace = readTrace(written);
    return (trace && writeTrace({ ...trace, before: trace.before.slice(0, 1), after: trace.after.slice(0, 1), landmarks: [] }));
}
function isSameText(a, b) {
    return readTrace(a)?.text === readTrace(b)?.text;
}
/** Usually this reaches back to the name of the function that holds the copy. */
function differenceOf(code, from, copies) {
    let alike = copies.filter((other) => other !== from);
    for (let reach = NEAR; reach <= Math.min(from, FARTHEST_DIFFERENCE); reach++) {
        const hash = code.hash(from - reach, from);
        alike = alike.filter((other) => code.hash(other - reach, other) === hash);
        if (alike.length === 0)
            return reach > NEAR ? [reach, hash] : [];
    }
    return [];
}
/** The lowest hashes, since an edit elsewhere in the file seldom changes which those are. */
function landmarksOf(code) {
    let lowest = [];
    for (let from = 0; from + NEAR <= code.size; from++) {
        const hash = code.hash(from, from + NEAR);
        if (hash >= (lowest[LANDMARKS - 1] ?? Infinity) || lowest.includes(hash))
            continue;
        lowest = [...lowest, hash].sort((a, b) => a - b).slice(0, LANDMARKS);
    }
    return lowest;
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


/***/ })

};
