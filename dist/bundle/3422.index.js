export const id = 3422;
export const ids = [3422];
export const modules = {

/***/ 7362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isTestPath)
/* harmony export */ });
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|cypress|testdata|fixtures?|__\w+__|[\w.]+\.tests?)\//i;
const TEST_FILE = /(?:^|[/._-])(?:tests?|specs?|cy|e2e|tftest)\.[\w.]{1,255}$|(?:^|\/)test[_-][^/]*$|\.(?:snap|feature|t)$/i;
const TEST_CLASS = /[a-z\d](?:Tests?|Spec|IT)\.\w+$/;
/** Whether a path is, by the usual conventions, a test or something that only tests use. */
function isTestPath(path) {
    return TEST_FOLDER.test(path) || TEST_FILE.test(path) || TEST_CLASS.test(path);
}


/***/ }),

/***/ 32315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ findBaseCommit)
/* harmony export */ });
/* harmony import */ var _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57205);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _branch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(604);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29896);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46235);





/** The commit that differs from the workspace by this change alone. */
async function findBaseCommit({ workspace, base, pull }) {
    const checkout = await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .findCheckout */ .I)(workspace);
    if (pull) {
        // A merge holds the base branch's newer commits too, and their defects are not the pull request's.
        const [first, second] = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .parentsOfHead */ .$1)(workspace);
        return first && second === pull.headSha ? first : (await (0,_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .forkOfPull */ .d)(checkout, pull)).mergeBase;
    }
    if (!checkout)
        throw new _base_setup_error_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`${workspace} is not in a git repository.`);
    return (await (0,_branch_js__WEBPACK_IMPORTED_MODULE_1__/* .forkOfBranch */ .Q)(checkout, base)).mergeBase;
}


/***/ }),

/***/ 28099:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ej: () => (/* binding */ attemptLane),
  Pc: () => (/* binding */ hasPassed),
  c8: () => (/* binding */ isConclusive)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/settings/secret-values.js
var secret_values = __webpack_require__(62974);
// EXTERNAL MODULE: ./src/settings/verify-lanes.js
var verify_lanes = __webpack_require__(49764);
// EXTERNAL MODULE: ./src/system/child-environment.js
var child_environment = __webpack_require__(51729);
// EXTERNAL MODULE: ./src/system/shell-command.js
var shell_command = __webpack_require__(61589);
// EXTERNAL MODULE: ./src/verify/lane-log.js
var lane_log = __webpack_require__(70210);
;// CONCATENATED MODULE: ./src/verify/progress.js

const STEP = /^\s*::outrider step +(\S.*)$/;
const EVERY_MS = 30_000;
const SILENT_MINUTES = 5;
/** Tells what a running lane is at. Lanes run side by side, so their own output goes only to their logs. */
class LaneProgress {
    #label;
    #log;
    #clock;
    #began;
    #timer;
    #step;
    #last = { line: '', at: 0, isTold: true, isWarned: false };
    constructor(label, { log, clock }, onTick) {
        this.#label = label;
        this.#log = log;
        this.#clock = clock;
        this.#began = this.#last.at = clock.now();
        this.#timer = setInterval(() => {
            this.#tick();
            onTick();
        }, EVERY_MS);
    }
    /** The last `::outrider step NAME`. */
    get step() {
        return this.#step;
    }
    read(line) {
        if (line.trim() === '')
            return;
        const step = STEP.exec(line)?.[1];
        this.#last = { line, at: this.#clock.now(), isTold: step !== undefined, isWarned: false };
        if (step === undefined)
            return;
        this.#step = (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(step), 80);
        this.#log.info(`  ${this.#label}: step ${this.#step}`);
    }
    end() {
        clearInterval(this.#timer);
    }
    #tick() {
        const now = this.#clock.now();
        const last = this.#last;
        const where = `${this.#label} (${(0,base_text/* duration */.p0)((now - this.#began) / 1000)}${this.#step ? `, ${this.#step}` : ''})`;
        const line = (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(last.line), 160);
        if (!last.isTold)
            this.#log.info(`  ${where}: ${line}`);
        last.isTold = true;
        if (last.isWarned || now - last.at < SILENT_MINUTES * 60_000)
            return;
        last.isWarned = true;
        this.#log.warning(`${where} has printed nothing for ${SILENT_MINUTES} minutes.${line && ` Its last line: ${line}`}`);
    }
}

// EXTERNAL MODULE: ./src/verify/reports/find.js
var find = __webpack_require__(11836);
// EXTERNAL MODULE: ./src/verify/reports/read.js + 5 modules
var read = __webpack_require__(30830);
// EXTERNAL MODULE: ./src/verify/reports/tally.js + 1 modules
var tally = __webpack_require__(80860);
;// CONCATENATED MODULE: ./src/verify/attempt.js













/** A command can end well although its tests failed, as it does behind a pipe. */
function hasPassed({ ending, evidence }) {
    return ending === 'succeeded' && !evidence?.failures.length;
}
/** Whether its failures are all of them: the command ended by itself, and every report is whole. */
function isConclusive({ ending, evidence }) {
    return (ending === 'succeeded' || ending === 'failed') && evidence?.tests.complete === true;
}
/** `occasion` tells this attempt's log and progress from the lane's others, as `2` or `base` does. */
async function attemptLane(lane, place, context, occasion) {
    const { settings, clock, secrets, signal } = context;
    const cwd = (0,external_node_path_.join)(place.folder, lane.workingDirectory);
    const log = new lane_log/* LaneLog */.Z(`logs/${[(0,verify_lanes/* fileNameOf */.bV)(lane.name), occasion, 'log'].filter(Boolean).join('.')}`);
    const save = () => context.saveFile(log.path, log.text).catch((error) => context.log.debug((0,setup_error/* messageOf */.bD)(error)));
    const journal = context.journal.begin(`verify/${lane.name}`, { occasion, run: lane.run });
    const before = await (0,find/* findReports */.z)(cwd, lane.reports);
    const output = lane.reports.length === 0 ? new read/* OutputReader */.fC(place.folder) : undefined;
    const progress = new LaneProgress(occasion ? `${lane.name} [${occasion}]` : lane.name, context, () => void save());
    const began = clock.now();
    log.add(`$ ${secrets.redact(lane.run).replaceAll('\n', '; ')}`);
    const ended = (0,external_node_fs_.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory()
        ? await (0,shell_command/* runCommand */.d1)(place.moved?.(lane.run) ?? lane.run, {
            cwd,
            // Without CI, some runners wait for the next edit.
            env: { CI: process.env.CI ?? 'true', ...place.env, ...withheld(settings) },
            milliseconds: lane.timeoutMinutes * 60_000,
            signal,
            onLine(raw) {
                const line = secrets.redact(raw);
                log.add(line);
                progress.read(line);
                output?.read(line);
            },
        })
        : { succeeded: false, description: `could not be run, because \`${lane.workingDirectory}\` is not a folder` };
    progress.end();
    const times = { began, ended: clock.now() };
    await save();
    const reports = (0,find/* writtenSince */.w)(before, await (0,find/* findReports */.z)(cwd, lane.reports));
    const evidence = output
        ? output.end()
        : reports.length > 0
            ? await (0,read/* readReports */.oh)(place.folder, reports, signal)
            : new tally/* Tally */.F0(place.folder).evidence([noReport(lane, before.size > 0)]);
    // A runner that is told to stop may still close its report properly.
    if (evidence && typeof ended === 'string')
        evidence.tests.complete = false;
    const ending = typeof ended === 'string' ? ended : ended.succeeded ? 'succeeded' : 'failed';
    const stopped = {
        'timed-out': `was stopped after ${(0,base_text/* duration */.p0)(lane.timeoutMinutes * 60)}`,
        cancelled: 'was cancelled',
    };
    const how = typeof ended === 'string' ? stopped[ended] : ended.description;
    const description = progress.step && ending !== 'succeeded' ? `${how} in step \`${progress.step}\`` : how;
    const attempt = { ending, description, evidence, reports, log, ...times };
    const outcome = ending === 'cancelled' ? 'stopped' : hasPassed(attempt) ? 'passed' : 'failed';
    journal.end(outcome, { description, tests: evidence?.tests, log: log.path });
    return attempt;
}
function noReport({ reports }, hasOld) {
    const patterns = (0,base_text/* listSome */.XT)(reports.map((pattern) => `\`${pattern}\``));
    return `It wrote no report that matches ${patterns}.${hasOld ? ' Older files do not count.' : ''}`;
}
/** Outrider's secrets may also come under names of the user's choosing, such as a role's `password-env`. */
function withheld(settings) {
    const own = new Set([...(0,secret_values/* secretValues */.V)(settings, {}), ...child_environment/* SECRET_VARIABLES */.V.flatMap((name) => process.env[name] || [])]);
    // A test account's password can be a word, such as "admin", that an ordinary variable also holds.
    const isSecret = ([name, value = '']) => own.has(value) && (value.length >= 12 || /TOKEN|SECRET|PASS|KEY|PW/i.test(name));
    return Object.fromEntries(Object.entries(process.env)
        .filter(isSecret)
        .map(([name]) => [name, undefined]));
}


/***/ }),

/***/ 86093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hy: () => (/* binding */ testFindingId),
/* harmony export */   O5: () => (/* binding */ goneFrom),
/* harmony export */   V8: () => (/* binding */ MOST_FINDINGS),
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   rF: () => (/* binding */ laneFindingId)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);
/* harmony import */ var _findings_verification_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33277);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28099);
/* harmony import */ var _lane_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70210);





/** One cause can fail thousands of tests. */
const MOST_FINDINGS = 100;
const EXCERPT_LINES = 30;
const NEW_FIRST = ['new', 'unknown', 'flaky', 'existing', 'listed'];
const STANDINGS = {
    new: { severity: 'high', proof: 'reproduced', change: 'new', remark: 'It does not fail on the base.' },
    unknown: { severity: 'high', proof: 'reproduced', change: 'unknown', remark: '' },
    flaky: { severity: 'low', proof: 'flaky', change: 'unknown', remark: 'It passed when it ran again.' },
    existing: { severity: 'medium', proof: 'reproduced', change: 'existing', remark: 'It fails on the base too.' },
    listed: { severity: 'medium', proof: 'reproduced', change: 'existing', remark: 'It is listed as known.' },
};
function testFindingId(lane, testId) {
    return (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingId */ .zK)('verify', (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .laneRule */ .Be)('test-failed', lane), testId);
}
function laneFindingId(lane) {
    return (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingId */ .zK)('verify', (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .laneRule */ .Be)('lane-failed', lane));
}
/** A lane's failing tests, new ones first. The lane itself is a finding only where no test explains its failure. */
function findingsOf(run, locate) {
    const failures = run.failures
        .sort((a, b) => NEW_FIRST.indexOf(a.standing) - NEW_FIRST.indexOf(b.standing))
        .slice(0, MOST_FINDINGS);
    const isExplained = failures.some(({ standing }) => standing === 'new' || standing === 'unknown');
    const logs = new Map(run.attempts.map((attempt) => [attempt, attempt.log?.lines ?? []]));
    const ofTest = ({ test, standing, attempt }) => {
        const { remark, ...classes } = STANDINGS[standing];
        const line = (0,_lane_log_js__WEBPACK_IMPORTED_MODULE_4__/* .lineAbout */ .o)(logs.get(attempt) ?? [], test.name);
        const said = test.message && `: \`${test.message.replaceAll('`', "'")}\``;
        const verb = standing === 'flaky' ? 'is flaky' : test.state === 'error' ? 'ends in an error' : 'fails';
        return {
            ...classes,
            id: testFindingId(run.name, test.id),
            source: 'verify',
            rule: (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .laneRule */ .Be)('test-failed', run.name),
            title: `Test \`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(test.name, 120).replaceAll('`', "'")}\` ${verb}`,
            message: `In lane \`${run.name}\`${test.suite && `, \`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(test.suite, 160)}\``}${said}. ${remark}`.trim(),
            evidence: test.excerpt || undefined,
            location: locate(test),
            log: attempt.log && line ? { path: attempt.log.path, line } : undefined,
            routes: [],
            steps: [],
        };
    };
    return [...(run.state === 'fail' && !isExplained ? ofLane(run) : []), ...failures.map(ofTest)];
}
function ofLane({ name, deciding, attempts }) {
    if (!deciding)
        return [];
    const { ending, description, log, evidence } = deciding;
    const how = ending === 'succeeded' ? 'Its reports hold failed tests' : `It ${description}`;
    const cure = ending === 'timed-out' ? ['If it needs longer, raise its `timeout-minutes`.'] : [];
    const again = attempts.length > 1 ? `, and none of its ${attempts.length} attempts passed` : '';
    return [
        {
            id: laneFindingId(name),
            source: 'verify',
            rule: (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .laneRule */ .Be)('lane-failed', name),
            severity: 'high',
            proof: 'reproduced',
            change: 'unknown',
            title: `Lane \`${name}\` ${ending === 'timed-out' ? 'runs out of time' : 'fails'}`,
            message: [`${how}${again}.`, ...cure, ...(evidence?.problems.slice(0, 2) ?? [])].join(' '),
            evidence: log?.tail(EXCERPT_LINES).slice(-2000) || undefined,
            log: log && { path: log.path, line: log.lines.length },
            routes: [],
            steps: [],
        },
    ];
}
/** Ids of the lane's earlier findings that this run shows to be gone. A test that did not run shows nothing by that. */
function goneFrom(run, entries, findings) {
    const { deciding, name } = run;
    const seen = new Set(findings.map(({ id }) => id));
    const earlier = entries
        .filter((entry) => entry.source === 'verify' && (0,_findings_verification_js__WEBPACK_IMPORTED_MODULE_2__/* .laneOf */ .kk)(entry) === name && entry.state !== 'fixed')
        .flatMap(({ id }) => (seen.has(id) ? [] : id));
    if (!deciding || earlier.length === 0)
        return [];
    const idsOf = (state) => deciding.evidence?.states.thatEnded(state).map(({ id }) => testFindingId(name, id)) ?? [];
    const isWhole = (0,_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .isConclusive */ .c8)(deciding);
    // Only a whole lane that passes shows that a test was removed.
    if ((0,_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .hasPassed */ .Pc)(deciding) && (isWhole || !deciding.evidence)) {
        const standing = new Set([...run.failures.map(({ test }) => testFindingId(name, test.id)), ...idsOf('skip')]);
        return earlier.filter((id) => !standing.has(id));
    }
    const passed = new Set([...idsOf('pass'), ...(isWhole || (0,_attempt_js__WEBPACK_IMPORTED_MODULE_3__/* .hasPassed */ .Pc)(deciding) ? [laneFindingId(name)] : [])]);
    return earlier.filter((id) => passed.has(id));
}


/***/ }),

/***/ 70210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ LaneLog),
/* harmony export */   o: () => (/* binding */ lineAbout)
/* harmony export */ });
const FIRST_CHARACTERS = 1_000_000;
const LAST_CHARACTERS = 4_000_000;
const FAILURE_WORD = /\b(?:not ok|fail(?:ed|ure)?|error)\b|[✗✖×●]/i;
/** A command's output. Of a flood it keeps the start and the end. */
class LaneLog {
    path;
    #first = [];
    #last = [];
    #sizes = { first: 0, last: 0 };
    #leftOut = 0;
    /** `path`: where it goes in the output folder. */
    constructor(path) {
        this.path = path;
    }
    add(line) {
        const part = this.#sizes.first < FIRST_CHARACTERS ? 'first' : 'last';
        (part === 'first' ? this.#first : this.#last).push(line);
        this.#sizes[part] += line.length + 1;
        if (this.#sizes.last < LAST_CHARACTERS)
            return;
        const dropped = Math.floor(this.#last.length / 2);
        this.#leftOut += dropped;
        this.#last = this.#last.slice(dropped);
        this.#sizes.last = this.#last.reduce((sum, kept) => sum + kept.length + 1, 0);
    }
    get lines() {
        const gap = this.#leftOut > 0 ? [`[${this.#leftOut.toLocaleString('en-US')} lines left out]`] : [];
        return [...this.#first, ...gap, ...this.#last];
    }
    get text() {
        return `${this.lines.join('\n')}\n`;
    }
    /** The last lines that hold anything. The first line is the command. */
    tail(amount) {
        return this.lines
            .slice(1)
            .filter((line) => line.trim() !== '')
            .slice(-amount)
            .join('\n');
    }
}
/** The number of the line that tells of a test's failure, or else first names the test. */
function lineAbout(lines, name) {
    const leaf = name.split(' > ').at(-1) ?? name;
    for (const wanted of new Set([name, leaf])) {
        const isFailure = (line) => line.includes(wanted) && FAILURE_WORD.test(line.replace(wanted, ''));
        const index = lines.findIndex(isFailure) + 1 || lines.findIndex((line) => line.includes(wanted)) + 1;
        if (index > 0)
            return index;
    }
    return undefined;
}


/***/ }),

/***/ 11836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ writtenSince),
/* harmony export */   z: () => (/* binding */ findReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9970);



/** The files that the patterns name. A folder stands for the XML and TAP files in it. */
async function findReports(folder, patterns) {
    const paths = await Promise.all(patterns.map((pattern) => matching(folder, pattern)));
    return new Map([...new Set(paths.flat())].sort().map((path) => [path, stampOf(path)]));
}
function writtenSince(before, now) {
    return [...now].flatMap(([path, stamp]) => (before.get(path) === stamp ? [] : path));
}
async function matching(folder, pattern) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, pattern);
    const found = statOf(path);
    if (found && !found.isDirectory())
        return [path];
    const wanted = found ? '**/*.{xml,tap}' : pattern.replaceAll('\\', '/');
    const matched = await (0,tinyglobby__WEBPACK_IMPORTED_MODULE_2__.glob)(wanted, {
        cwd: found ? path : folder,
        absolute: true,
        dot: true,
        caseSensitiveMatch: !found,
        expandDirectories: false,
        // A link is listed so that it can be refused by name, but only where the search cannot wander off through it.
        followSymbolicLinks: !wanted.includes('**'),
        ignore: wanted.includes('node_modules') ? [] : ['**/node_modules/**', '**/.git/**'],
    });
    return matched.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(file));
}
function stampOf(path) {
    const stats = statOf(path);
    return stats ? `${stats.ino} ${stats.size} ${stats.ctimeNs}` : '';
}
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { bigint: true });
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 30830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fC: () => (/* binding */ OutputReader),
  oh: () => (/* binding */ readReports)
});

// UNUSED EXPORTS: LARGEST_REPORT_MB

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/system/paths.js
var system_paths = __webpack_require__(70987);
;// CONCATENATED MODULE: ./src/verify/reports/evidence.js
/** Thrown by a reader that cannot go on, or whose report is not whole. The message completes "The file …". */
class Unreadable extends Error {
}
/** Real reports nest a few levels. */
const DEEPEST_NESTING = 100;

// EXTERNAL MODULE: ../../node_modules/saxes/saxes.js
var saxes = __webpack_require__(70628);
// EXTERNAL MODULE: ./src/verify/reports/tally.js + 1 modules
var reports_tally = __webpack_require__(80860);
;// CONCATENATED MODULE: ./src/verify/reports/junit.js



const NOT_RUN = new Set(['disabled', 'skipped', 'notrun', 'ignored', 'pending']);
const WORST_FIRST = ['fail', 'error', 'skip', 'pass'];
const STATE_OF = { failure: 'fail', error: 'error', skipped: 'skip' };
/** Runners write colour codes as they are, although XML forbids them. */
const TOLERATED = /disallowed character\.$|malformed character entity\.$/;
/** Counts the `testcase` elements. A suite's own totals are often wrong, so they count only where it holds nothing else. */
class JunitReader {
    #parser = new saxes/* SaxesParser */.wT();
    #tally;
    #suites = [];
    #tests = [];
    /** What to do at the end of each open element. */
    #closers = [];
    #hasBegun = false;
    /** After `bail`, Vitest lists the tests that it never reached like passes. Only their time, exactly 0, tells them apart. */
    #isFailedVitestRun = false;
    constructor(tally) {
        this.#tally = tally;
        this.#parser.on('doctype', (declared) => {
            if (declared.includes('<!ENTITY'))
                throw new Unreadable('declares entities, which Outrider does not expand');
        });
        this.#parser.on('error', ({ message }) => {
            if (TOLERATED.test(message))
                return;
            throw new Unreadable(`is cut off or is not well-formed XML (${message.replace(/\.$/, '').slice(0, 200)})`);
        });
        this.#parser.on('opentag', ({ name, attributes }) => this.#open(name, attributes));
        this.#parser.on('closetag', () => this.#closers.pop()?.());
    }
    write(text) {
        // What a crash leaves in place of blocks that were never written.
        if (text.includes('\0'))
            throw new Unreadable('is damaged: it holds NUL bytes');
        const rest = this.#hasBegun ? text : text.trimStart();
        this.#hasBegun ||= rest !== '';
        this.#parser.write(rest);
    }
    end() {
        this.#parser.close();
    }
    #open(name, attributes) {
        const depth = this.#closers.length;
        if (depth >= DEEPEST_NESTING)
            throw new Unreadable(`nests more than ${DEEPEST_NESTING} elements deep`);
        if (depth === 0 && name !== 'testsuites' && name !== 'testsuite') {
            throw new Unreadable(`is not a JUnit report: it starts with <${name.slice(0, 40)}>`);
        }
        if (depth === 0)
            this.#isFailedVitestRun = attributes.name === 'vitest tests' && Number(attributes.failures) > 0;
        this.#closers.push(this.#enter(name, attributes));
    }
    #enter(element, attributes) {
        if (element === 'testcase')
            return this.#enterTest(attributes);
        if (element === 'testsuite')
            return this.#enterSuite(attributes);
        const test = this.#tests.at(-1);
        if (!test)
            return element === 'error' || element === 'failure' ? this.#enterSuiteError(attributes) : undefined;
        if (element === 'flakyFailure' || element === 'flakyError') {
            test.isFlaky = true;
            return (0,reports_tally/* hasFailed */.WN)(test.state) ? undefined : this.#readDetails(test, attributes);
        }
        const state = Object.hasOwn(STATE_OF, element) ? STATE_OF[element] : undefined;
        if (!state || WORST_FIRST.indexOf(state) >= WORST_FIRST.indexOf(test.state))
            return undefined;
        test.state = state;
        return (0,reports_tally/* hasFailed */.WN)(state) ? this.#readDetails(test, attributes) : undefined;
    }
    #enterSuite(attributes) {
        const suite = { name: attributes.name ?? '', attributes, hasTests: false };
        this.#suites.push(suite);
        return () => {
            const claimsFailure = Number(attributes.errors) > 0 || Number(attributes.failures) > 0;
            if (claimsFailure && !suite.hasTests)
                this.#enterSuiteError({ message: 'It failed before any test ran.' })();
            this.#suites.pop();
        };
    }
    #enterTest(attributes) {
        const { name = '', classname = '', status = '', line, time } = attributes;
        const hasNotRun = NOT_RUN.has(status.toLowerCase()) || (this.#isFailedVitestRun && time === '0');
        const outer = this.#tests.at(-1);
        if (outer)
            outer.isLeaf = false;
        const suites = this.#suites.map((suite) => suite.name).filter((suite) => !classname.includes(suite));
        const test = {
            suites: name.includes(classname.trim()) ? this.#suites.map((suite) => suite.name) : [...suites, classname],
            name,
            state: hasNotRun ? 'skip' : 'pass',
            file: attributes.file || this.#suites.at(-1)?.attributes.file,
            line: Number(line) > 0 ? Math.trunc(Number(line)) : undefined,
            isLeaf: true,
            isFlaky: false,
        };
        this.#tests.push(test);
        return () => {
            this.#tests.pop();
            test.isFlaky &&= test.state === 'pass';
            if (test.isLeaf || (0,reports_tally/* hasFailed */.WN)(test.state))
                this.#add(test);
        };
    }
    #enterSuiteError(attributes) {
        const names = this.#suites.map((suite) => suite.name);
        const file = this.#suites.at(-1)?.attributes.file;
        const test = { suites: names.slice(0, -1), name: names.at(-1) || 'The test run', state: 'error', file };
        const stop = this.#readDetails(test, attributes);
        return () => {
            stop();
            this.#add(test);
        };
    }
    /** The parser gathers text only while someone listens, which keeps a report's captured output out of memory. */
    #readDetails(test, { message, type }) {
        test.message = message;
        test.text = '';
        const gather = (text) => {
            test.text = `${test.text}${text}`.slice(0, reports_tally/* LONGEST_EXCERPT */.z8 * 2);
        };
        this.#parser.on('text', gather);
        this.#parser.on('cdata', gather);
        return () => {
            this.#parser.off('text');
            this.#parser.off('cdata');
            if (!test.message && !test.text?.trim())
                test.message = type;
        };
    }
    #add(test) {
        for (const suite of this.#suites)
            suite.hasTests = true;
        this.#tally.count(test.state);
        this.#tally.name(test);
    }
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ../../node_modules/tap-parser/dist/esm/index.js + 15 modules
var esm = __webpack_require__(31547);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
;// CONCATENATED MODULE: ./src/verify/reports/tap-stream.js




const POINT = /^(?:not )?ok\b(?: (\d+)(?!\S))?/;
const PLAIN_PASS = /^ok \d+ - ([^#\\{]+)$/;
const tap_stream_text = schemas/* string */.YjP().optional().catch(undefined);
const place = schemas/* union */.KCZ([
    schemas/* string */.YjP().transform((written) => {
        const [, file = written, line] = /^(?:.*\()?(.+?):(\d+)(?::\d+)?\)?$/.exec(written.slice(0, 500)) ?? [];
        return { file, line: line ? Number(line) : undefined };
    }),
    schemas/* object */.Ikc({ file: tap_stream_text, fileName: tap_stream_text, line: schemas/* int */.Whr().optional(), lineNumber: schemas/* int */.Whr().optional() })
        .transform((at) => ({ file: at.file ?? at.fileName, line: at.line ?? at.lineNumber })),
]);
/** TAP does not name the keys of a diagnostic. These are the ones that node:test, node-tap, tape and Vitest write. */
const diagnostic = schemas/* object */.Ikc({
    message: tap_stream_text,
    error: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).transform(({ message }) => message)])
        .optional()
        .catch(undefined),
    expected: schemas/* unknown */.L5J().optional(),
    actual: schemas/* unknown */.L5J().optional(),
    diff: tap_stream_text,
    stack: tap_stream_text,
    location: place.optional().catch(undefined),
    at: place.optional().catch(undefined),
})
    .catch({});
/** One TAP document, from its first line to its plan. Counts the top-level points, and names the nested ones too. */
class TapStream {
    #parser = new esm/* Parser */.iX();
    #tally;
    #outOfOrder = new Set();
    /** Every point up to this number has been seen. */
    #inOrder = 0;
    #highest = 0;
    #repeated;
    #points = 0;
    #plainPasses = 0;
    /** The next point may close a subtest, or must follow a failure that the parser still holds. */
    #needsParser = false;
    #planCameLast = false;
    constructor(tally) {
        this.#tally = tally;
        this.#parser.on('assert', (point) => tally.count(stateOf(point)));
        this.#parser.on('plan', () => {
            this.#planCameLast = this.#points > 0;
        });
        this.#follow(this.#parser, (test) => tally.name(test));
    }
    /** Whether a further point or plan belongs to another document. */
    get isFinished() {
        return this.#planCameLast || (this.#planned !== undefined && this.#points >= this.#planned);
    }
    get isEmpty() {
        return this.#points === 0 && this.#planned === undefined && !this.#parser.bailedOut;
    }
    get #planned() {
        const { planStart, planEnd } = this.#parser;
        return planStart === -1 ? undefined : planEnd - planStart + 1;
    }
    read(line) {
        const point = POINT.exec(line);
        if (point)
            this.#number(Number(point[1] ?? 0));
        // Nearly every line of a large report is such a pass, and the parser would double the time.
        const name = this.#needsParser || this.#parser.bailedOut ? undefined : PLAIN_PASS.exec(line)?.[1];
        this.#needsParser = /^[ #]|^not ok|\{$/.test(line);
        if (name === undefined)
            return void this.#parser.parse(`${line}\n`);
        this.#plainPasses++;
        this.#tally.count('pass');
        this.#tally.name({ suites: [], name, state: 'pass' });
    }
    #number(id) {
        this.#points++;
        this.#highest = Math.max(this.#highest, id);
        if (id === 0)
            return;
        if (id <= this.#inOrder || this.#outOfOrder.has(id))
            this.#repeated = id;
        else if (id === this.#inOrder + 1)
            this.#inOrder++;
        else
            this.#outOfOrder.add(id);
    }
    /** Why the document is not whole, if it is not. */
    end() {
        // At its end the parser makes up a plan for an empty document.
        const planned = this.#planned;
        this.#parser.end();
        const { bailedOut, planEnd } = this.#parser;
        const ran = this.#parser.count + this.#plainPasses;
        if (bailedOut)
            return `bails out${bailedOut === true ? '' : ` (${bailedOut.slice(0, 200)})`}`;
        if (planned === undefined)
            return 'has no plan, so it may be cut off';
        if (ran !== planned)
            return `plans ${(0,base_text/* count */.U9)(planned, 'test')} and reports ${ran}`;
        if (this.#repeated !== undefined)
            return `reports test ${this.#repeated} twice`;
        return this.#highest > planEnd ? `reports test ${this.#highest}, which is not in its plan` : undefined;
    }
    #follow(parser, onTest) {
        let inner = [];
        parser.on('child', (child) => this.#follow(child, (test) => inner.push(test)));
        parser.on('assert', (point) => {
            const test = reportedOf(point);
            if (inner.length === 0)
                onTest(test);
            else
                withInner(test, inner).forEach(onTest);
            inner = [];
            if (parser.count % 100 !== 0)
                return;
            // The parser would keep every point and comment until the end.
            parser.pointsSeen.clear();
            for (const kept of [parser.comments, parser.failures, parser.skips, parser.todos])
                kept.length = 0;
        });
        if (parser !== this.#parser)
            return;
        // Subtests that a crash left without their closing point.
        parser.on('complete', () => inner.forEach((test) => this.#tally.name(test)));
    }
}
/** A point that fails only because of what it holds is not named itself. One that is excused excuses what it holds. */
function withInner(outer, inner) {
    const standing = (0,reports_tally/* hasFailed */.WN)(outer.state) ? inner : inner.filter(({ state }) => !(0,reports_tally/* hasFailed */.WN)(state));
    const nested = standing.map((each) => ({ ...each, suites: [outer.name, ...each.suites] }));
    return standing.some(({ state }) => (0,reports_tally/* hasFailed */.WN)(state)) ? nested : [...nested, outer];
}
function stateOf({ ok, skip, todo }) {
    if (skip || todo)
        return 'skip';
    return ok ? 'pass' : 'fail';
}
function reportedOf(point) {
    const test = { suites: [], name: point.name || `test ${point.id}`, state: stateOf(point) };
    if (test.state !== 'fail' || !point.diag)
        return test;
    const { message, error, expected, actual, diff, stack, location, at } = diagnostic.parse(point.diag);
    const said = error ?? message;
    const isCompared = !diff && !said?.includes('\n') && (expected !== undefined || actual !== undefined);
    const compared = isCompared ? `expected: ${shown(expected)}\nactual: ${shown(actual)}` : diff;
    const parts = [said, compared, stack].filter(Boolean);
    return { ...test, message: said ?? compared?.replace('\n', ', '), text: parts.join('\n'), ...(location ?? at) };
}
function shown(value) {
    try {
        return JSON.stringify(value) ?? 'undefined';
    }
    catch {
        // YAML's anchors can make a value hold itself.
        return '(circular)';
    }
}

;// CONCATENATED MODULE: ./src/verify/reports/tape-headings.js
const tape_headings_POINT = /^((?:not )?ok \d+) (?!- )([^#]*)(#.*)?$/;
/**
 * tape names a test in a comment, and gives most assertions a name such as "should be equal". Left so, one old failure
 * would excuse every new one. Its points are told by their lack of a dash, under a comment that comes before the first.
 */
class TapeHeadings {
    #heading;
    #isTape;
    #uses = new Map();
    /** The line, with its test's name before an assertion's. */
    named(line) {
        if (this.#isTape === false)
            return line;
        if (line.startsWith('# ')) {
            this.#heading = line.slice(2).replaceAll('\\', '\\\\').replaceAll('#', '\\#');
            this.#uses.clear();
        }
        if (!/^(?:not )?ok\b/.test(line))
            return line;
        const [, point, written = '', directive = ''] = tape_headings_POINT.exec(line) ?? [];
        this.#isTape ??= point !== undefined && this.#heading !== undefined;
        if (!this.#isTape || point === undefined)
            return line;
        const name = written.trim();
        const nth = (this.#uses.get(name) ?? 0) + 1;
        this.#uses.set(name, nth);
        return `${point} - ${this.#heading} > ${name}${nth > 1 ? ` (${nth})` : ''} ${directive}`.trimEnd();
    }
}

;// CONCATENATED MODULE: ./src/verify/reports/tap.js




const LONGEST_LINE = 4000;
const MOST_YAML_LINES = 200;
const INDENT = 4;
const STRUCTURE = /^(?:(?:not )?ok\b|\d+\.\.\d+|# Subtest\b|Bail out!|pragma [+-]|TAP version \d|[{}]$)/;
const OPENS_DOCUMENT = /^(?:(?:not )?ok\b|\d+\.\.\d+(?:\s+#.*)?$)/;
const VERSION = /^TAP version \d+$/;
/**
 * Reads TAP 12 to 14, alone or among other output, and several documents in a row as a workspace's tests print them.
 * Only what matters reaches the parser, which spends most of its time on the YAML of tests that passed.
 */
class TapReader {
    #tally;
    #stream;
    #problem;
    #pending = '';
    #announced;
    #headings;
    #documents = 0;
    #lastPoint;
    #yaml;
    /** Whether there was a version line or a plan. Any program may print a line that starts with "ok". */
    isTap = false;
    constructor(tally) {
        this.#tally = tally;
        this.#stream = new TapStream(tally);
    }
    write(text) {
        const lines = (this.#pending + text).split('\n');
        this.#pending = (lines.pop() ?? '').slice(0, LONGEST_LINE * 2);
        for (const line of lines)
            this.#read(line);
    }
    end() {
        if (this.#pending !== '')
            this.#read(this.#pending);
        if (this.#documents === 0 && this.#stream.isEmpty && !this.isTap)
            throw new Unreadable('is neither JUnit XML nor TAP');
        this.#endDocument();
        if (this.#problem)
            throw new Unreadable(this.#problem);
    }
    #read(raw) {
        if (this.#yaml?.isRead === false && raw.startsWith(this.#yaml.indent) && !raw.includes('...'))
            return;
        const cut = raw.slice(0, LONGEST_LINE);
        const plain = (/[^ -~]/.test(cut) ? (0,base_text/* printable */.g$)(cut).replaceAll('\n', ' ') : cut).trimEnd();
        if (this.#readYaml(plain))
            return;
        if (plain === 'TAP version 13')
            this.#headings = new TapeHeadings();
        const line = this.#headings?.named(plain) ?? plain;
        const content = line.trimStart();
        if (content === '---' && content !== line && this.#lastPoint)
            return this.#openYaml(line);
        if (!STRUCTURE.test(content))
            return;
        if (line.length - content.length > DEEPEST_NESTING * INDENT) {
            throw new Unreadable(`nests more than ${DEEPEST_NESTING} subtests deep`);
        }
        const isVersion = line.startsWith('TAP') && VERSION.test(line);
        this.isTap ||= isVersion || /^1\.\.\d+(?:\s+#.*)?$/.test(line);
        if (isVersion ? !this.#stream.isEmpty : this.#stream.isFinished && this.#opensDocument(line))
            this.#endDocument();
        this.#lastPoint = content.startsWith('ok') ? 'passed' : content.startsWith('not ok') ? 'failed' : undefined;
        this.#pass(line, content);
    }
    /** node:test announces every test as a subtest. Passing that on only where indented lines follow halves the parser's work. */
    #pass(line, content) {
        const announced = this.#announced;
        const indent = line.length - content.length;
        if (announced !== undefined && indent > announced.indexOf('#'))
            this.#stream.read(announced);
        this.#announced = content.startsWith('# Subtest') ? line : undefined;
        if (this.#announced === undefined)
            this.#stream.read(line);
    }
    #opensDocument(line) {
        return OPENS_DOCUMENT.test(line) || line.startsWith('# Subtest');
    }
    #endDocument() {
        const problem = this.#stream.end();
        this.#problem ??= problem;
        this.#documents++;
        this.#stream = new TapStream(this.#tally);
    }
    #openYaml(line) {
        const isRead = this.#lastPoint === 'failed' && this.#tally.wantsDetails;
        this.#yaml = { indent: line.slice(0, -'---'.length), linesLeft: MOST_YAML_LINES, isRead };
        this.#lastPoint = undefined;
        if (isRead)
            this.#stream.read(line);
    }
    /** False for a line that is not part of a YAML block. */
    #readYaml(line) {
        const yaml = this.#yaml;
        if (!yaml)
            return false;
        const isInside = line === '' || line.startsWith(yaml.indent);
        const end = `${yaml.indent}...`;
        if (isInside && line !== end) {
            if (yaml.isRead && yaml.linesLeft-- > 0)
                this.#stream.read(line);
            return true;
        }
        if (yaml.isRead)
            this.#stream.read(end);
        this.#yaml = undefined;
        return isInside;
    }
}

;// CONCATENATED MODULE: ./src/verify/reports/read.js









const LARGEST_REPORT_MB = 256;
/** Reads JUnit XML and TAP files, told apart by content. What cannot be read makes the evidence incomplete. */
async function readReports(root, paths, signal) {
    const tally = new reports_tally/* Tally */.F0(root);
    const problems = [];
    for (const path of paths) {
        const way = (0,external_node_path_.relative)(root, path);
        const isInside = !way.startsWith('..') && !(0,external_node_path_.isAbsolute)(way);
        try {
            if (isInside ? (0,system_paths/* passesLink */.eO)(root, way) : (0,system_paths/* passesLink */.eO)((0,external_node_path_.dirname)(path), (0,external_node_path_.basename)(path))) {
                throw new Unreadable('is reached by a symbolic link, which is not followed');
            }
            await readFile(path, tally, signal);
        }
        catch (error) {
            problems.push(`\`${isInside ? way.replaceAll('\\', '/') : path}\` ${reasonOf(error)}.`);
        }
    }
    return tally.evidence(problems);
}
/** Reads the TAP among a command's output, as it comes. */
class OutputReader {
    #tally;
    #reader;
    #problems = [];
    constructor(root) {
        this.#tally = new reports_tally/* Tally */.F0(root);
        this.#reader = new TapReader(this.#tally);
    }
    read(line) {
        this.#attempt(() => this.#reader.write(`${line}\n`));
    }
    /** Undefined if the output holds no TAP. */
    end() {
        this.#attempt(() => this.#reader.end());
        return this.#reader.isTap ? this.#tally.evidence(this.#problems) : undefined;
    }
    #attempt(step) {
        try {
            if (this.#problems.length === 0)
                step();
        }
        catch (error) {
            this.#problems.push(`The TAP in its output ${reasonOf(error)}.`);
        }
    }
}
async function readFile(path, tally, signal) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const file = await (0,promises_.open)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
    try {
        const stats = await file.stat();
        if (!stats.isFile())
            throw new Unreadable('is not a regular file');
        if (stats.size > LARGEST_REPORT_MB * 1e6)
            throw new Unreadable(`is larger than ${LARGEST_REPORT_MB} MB`);
        if (stats.size === 0)
            throw new Unreadable('is empty');
        let decoder;
        let reader;
        for await (const bytes of file.createReadStream({
            autoClose: false,
            end: stats.size - 1,
        })) {
            if (signal?.aborted)
                throw new Unreadable('was not read to its end, because the run was cancelled');
            const text = (decoder ??= decoderFor(bytes)).decode(bytes, { stream: true });
            reader ??= /^\s*</.test(text) ? new JunitReader(tally) : new TapReader(tally);
            reader.write(text);
        }
        reader?.end();
    }
    finally {
        await file.close();
    }
}
function decoderFor(start) {
    const [first, second] = start;
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        return new TextDecoder('utf-16le');
    if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
        return new TextDecoder('utf-16be');
    const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(start.toString('latin1', 0, 200))?.[1] ?? 'utf-8';
    try {
        // A declaration that could be read as single bytes is not in UTF-16, whatever it says.
        return new TextDecoder(/^utf/i.test(declared) ? 'utf-8' : declared);
    }
    catch {
        return new TextDecoder();
    }
}
function reasonOf(error) {
    return error instanceof Unreadable ? error.message : `could not be read (${(0,setup_error/* messageOf */.bD)(error)})`;
}


/***/ }),

/***/ 80860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z8: () => (/* binding */ LONGEST_EXCERPT),
  F0: () => (/* binding */ Tally),
  WN: () => (/* binding */ hasFailed)
});

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/verify/reports/states.js
const RANK = { skip: 0, pass: 1, fail: 2, error: 3 };
const idOf = (suite, name) => (suite === '' ? name : `${suite} › ${name}`);
/** The worst state among the tests of each name. Kept by suite, because an id for every test would double the memory. */
class TestStates {
    #bySuite = new Map();
    note(suite, name, state) {
        const tests = this.#bySuite.get(suite) ?? new Map();
        if (tests.size === 0)
            this.#bySuite.set(suite, tests);
        const before = tests.get(name);
        if (before === undefined || RANK[state] > RANK[before])
            tests.set(name, state);
    }
    of({ suite, name }) {
        return this.#bySuite.get(suite)?.get(name);
    }
    thatEnded(wanted) {
        return [...this.#bySuite].flatMap(([suite, tests]) => [...tests].flatMap(([name, state]) => (state === wanted ? { id: idOf(suite, name), suite, name } : [])));
    }
}

;// CONCATENATED MODULE: ./src/verify/reports/tally.js



const MOST_DETAILED = 1000;
const LONGEST_NAME = 300;
const LONGEST_MESSAGE = 300;
const LONGEST_EXCERPT = 4000;
const hasFailed = (state) => state === 'fail' || state === 'error';
/** Adds up the tests of a lane's reports. Of a test that passed it keeps only the name. */
class Tally {
    #counts = { pass: 0, fail: 0, error: 0, skip: 0 };
    #states = new TestStates();
    #suites = new Map();
    #failures = new Map();
    #flaky = new Map();
    #prefixes;
    #hasJustFailed = false;
    #endsAtFailure = false;
    /** `root`: the checkout that the tests ran in. Runners put its path into names, and it differs on the base. */
    constructor(root) {
        const folder = root.replace(/[\\/]+$/, '');
        const forms = [`${(0,external_node_url_.pathToFileURL)(root).href.replace(/\/$/, '')}/`, `${folder}/`, `${folder}\\`];
        this.#prefixes = folder === '' ? [] : [...forms, `${folder.replaceAll('\\', '/')}/`];
    }
    /** False once there are more failures than anyone will read. */
    get wantsDetails() {
        return this.#failures.size < MOST_DETAILED;
    }
    count(state) {
        this.#counts[state]++;
    }
    name(test) {
        const name = steady(this.#tidy(test.name)) || '(unnamed)';
        const suite = this.#suiteOf(test.suites);
        this.#states.note(suite, name, test.state);
        if (this.#hasJustFailed || hasFailed(test.state))
            this.#endsAtFailure = test.state !== 'pass';
        this.#hasJustFailed = hasFailed(test.state);
        const cases = hasFailed(test.state) ? this.#failures : test.isFlaky && this.#flaky;
        if (!cases)
            return;
        const id = idOf(suite, name);
        const earlier = cases.get(id);
        if (earlier) {
            earlier.times++;
            return;
        }
        const details = cases.size < MOST_DETAILED ? this.#detailsOf(test) : { message: '', excerpt: '' };
        cases.set(id, { id, name, suite, state: test.state, times: 1, ...details });
    }
    evidence(problems) {
        return {
            tests: { ...this.#counts, complete: problems.length === 0 },
            failures: [...this.#failures.values()],
            flaky: [...this.#flaky.values()],
            states: this.#states,
            endsAtFailure: this.#endsAtFailure,
            problems,
        };
    }
    #detailsOf({ message = '', text = '', file, line, }) {
        const [said, body] = [
            this.#plain(message).trim(),
            this.#plain(text)
                .replace(/^\s*\n/, '')
                .trimEnd(),
        ];
        const [firstLine = ''] = (said || body).trimStart().split('\n', 1);
        return {
            message: (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(firstLine), LONGEST_MESSAGE),
            excerpt: (0,base_text/* truncate */.xv)(body || said, LONGEST_EXCERPT),
            file: file && this.#plain(file),
            line,
        };
    }
    #suiteOf(parts) {
        const written = parts.join('\n');
        const known = this.#suites.get(written);
        if (known !== undefined)
            return known;
        const suite = parts.flatMap((part) => this.#tidy(part) || []).join(' › ');
        this.#suites.set(written, suite);
        return suite;
    }
    #tidy(name) {
        // Nearly every name is already tidy, and a large report has hundreds of thousands.
        const isTidy = name.length <= LONGEST_NAME && !/[^ -~]|^ | $| {2}/.test(name);
        return isTidy ? this.#withoutRoot(name) : (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(this.#plain(name)), LONGEST_NAME);
    }
    #plain(text) {
        // XML cannot hold the escape character, so runners drop it or spell it out, each in its own way.
        const colours = /(?:&#(?:27|x1b);|#x1B|&amp#27;|\\u001b|\\x1b|\uFFFD|\u241B)\[[\d;]*m/gi;
        return this.#withoutRoot((0,base_text/* printable */.g$)(text.slice(0, LONGEST_EXCERPT * 4)).replace(colours, ''));
    }
    #withoutRoot(text) {
        if (!/[\\/]/.test(text))
            return text;
        return this.#prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ''), text);
    }
}
/** A name that holds a fresh UUID or the time would be a new test in every run. */
function steady(name) {
    if (!name.includes('-'))
        return name;
    return name.replace(/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b\d{4}-\d\d-\d\d[T ][\d:]{8}\.\d+/gi, '…');
}


/***/ }),

/***/ 97161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ runLanes)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/verify-words.js
var verify_words = __webpack_require__(87431);
// EXTERNAL MODULE: ./src/system/paths.js
var paths = __webpack_require__(70987);
// EXTERNAL MODULE: ./src/verify/attempt.js + 1 modules
var verify_attempt = __webpack_require__(28099);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/verify/schedule.js


function laneLimit({ maxParallel }) {
    return maxParallel ?? Math.min(4, Math.max(2, (0,external_node_os_.availableParallelism)()));
}
/** Starts each lane as soon as there is room and its turn has come, in the order given. */
async function sideBySide(lanes, limit, run) {
    const waiting = [...lanes];
    const running = new Map();
    while (waiting.length + running.size > 0) {
        const busy = new Set([...running.keys()].flatMap(needsOf));
        const index = waiting.findIndex((lane) => !needsOf(lane).some((need) => busy.has(need)));
        const [next] = index >= 0 && running.size < limit ? waiting.splice(index, 1) : [];
        if (next)
            running.set(next, run(next).finally(() => running.delete(next)));
        else
            await Promise.race(running.values());
    }
}
/** Lanes that write to the same place take turns as well, or each would count the other's tests. */
function needsOf({ group, reports, workingDirectory }) {
    const places = reports.map((pattern) => `reports ${external_node_path_.posix.join(workingDirectory, pattern)}`);
    return group === undefined ? places : [`group ${group}`, ...places];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
;// CONCATENATED MODULE: ./src/verify/tracked-files.js






/** A file system's clock is coarser than ours. */
const SLACK_MS = 20;
/** Notices changes to a checkout's tracked files. Edits that were there before do not count. */
class TrackedFiles {
    changes = [];
    #root;
    #clock;
    #seen;
    #seenAt = 0;
    #looking = Promise.resolve();
    constructor(root, clock) {
        this.#root = root;
        this.#clock = clock;
    }
    /** Adds what has changed since the last look. */
    look() {
        return (this.#looking = this.#looking.then(() => this.#compare()));
    }
    async #compare() {
        const [before, from] = [this.#seen, this.#seenAt];
        this.#seenAt = this.#clock.now();
        const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules'];
        const listed = await (0,git/* tryGit */.Ii)(this.#root, status);
        if (listed === undefined)
            return;
        const edited = listed.split('\0').flatMap((record) => record.slice(3) || []);
        const now = new Map();
        for (const path of new Set([...edited, ...(before?.keys() ?? [])])) {
            const file = (0,external_node_path_.join)(this.#root, path);
            const stats = await (0,promises_.lstat)(file).catch(() => undefined);
            now.set(path, stats?.isFile() ? await hashOf(file) : `${stats?.ctimeMs}`);
            if (!before || before.get(path) === now.get(path))
                continue;
            this.changes.push({ path, from: stats?.ctimeMs ?? from, to: stats?.ctimeMs ?? this.#clock.now() });
        }
        this.#seen = now;
    }
}
/** The attempts that may have made a change: those that were running, and of them any whose command or output names the file. */
function suspectsOf({ path, from, to }, attempts) {
    const running = attempts.filter(({ began, ended }) => began <= to + SLACK_MS && from <= ended + SLACK_MS);
    if (running.length < 2)
        return running;
    const naming = running.filter(({ log }) => log?.lines.some((line) => line.includes((0,external_node_path_.basename)(path))));
    return naming.length > 0 ? naming : running;
}
async function hashOf(file) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    await (0,external_node_stream_promises_.pipeline)((0,external_node_fs_.createReadStream)(file), hash).catch(() => undefined);
    return hash.digest('hex');
}

;// CONCATENATED MODULE: ./src/verify/run-lanes.js






/** Runs the `first` lanes and then the others, and records in each one's `LaneRun` what happens. */
async function runLanes(runs, place, context, options = {}) {
    const { settings, signal, clock, log } = context;
    const tracked = new TrackedFiles(place.folder, clock);
    await tracked.look();
    async function attempt(lane) {
        const run = runs.get(lane);
        if (!run || signal.aborted)
            return;
        const nth = run.attempts.length + 1;
        if (!options.occasion)
            log.info(nth > 1 ? `Running ${lane.name} again, alone` : `Running ${lane.name}: ${lane.run}`);
        const occasion = [options.occasion, nth > 1 && nth].filter(Boolean).join('.');
        run.attempts.push(await (0,verify_attempt/* attemptLane */.Ej)(lane, place, context, occasion || undefined));
        await tracked.look();
    }
    function blameChanges() {
        const all = [...runs.values()];
        const attempts = all.flatMap((run) => run.attempts);
        const reports = new Set(attempts.flatMap((each) => each.reports));
        for (const change of tracked.changes.splice(0)) {
            const file = (0,external_node_path_.join)(place.folder, change.path);
            if (reports.has(file) || (0,paths/* within */.ux)(settings.out, file) !== undefined)
                continue;
            const suspects = suspectsOf(change, attempts);
            const blamed = all.filter((run) => run.attempts.some((each) => suspects.includes(each)));
            for (const run of blamed) {
                run.changed.set(change.path, blamed.flatMap((other) => (other === run ? [] : other.name)));
            }
        }
    }
    async function settle(lane, run) {
        while (run.state === 'fail' && run.attempts.length <= lane.retries && !signal.aborted) {
            if (run.changed.size > 0) {
                run.remarks.push('It was not run again, because it would start from the changed files.');
                break;
            }
            await attempt(lane);
            blameChanges();
        }
        if (run.state === 'fail' && run.attempts.some(verify_attempt/* isConclusive */.c8) && run.failures.length > 0 && !signal.aborted) {
            await options.compare?.(lane, run);
        }
        if (!options.occasion && !signal.aborted)
            log.info((0,verify_words/* laneLine */.DF)(run.record).replaceAll('`', ''));
    }
    let blocker;
    for (const isFirst of [true, false]) {
        const wave = new Map([...runs].filter(([lane]) => lane.first === isFirst));
        if (blocker) {
            for (const run of wave.values())
                run.skip(`\`${blocker.name}\` failed first.`);
            return;
        }
        await sideBySide([...wave.keys()], laneLimit(settings), attempt);
        blameChanges();
        for (const [lane, run] of wave)
            await settle(lane, run);
        blocker = [...wave.values()].find(({ state }) => state === 'fail');
    }
}


/***/ }),

/***/ 53422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ prepareLanes),
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/verification.js
var verification = __webpack_require__(33277);
// EXTERNAL MODULE: ./src/settings/verify-lanes.js
var verify_lanes = __webpack_require__(49764);
// EXTERNAL MODULE: ./src/verify/findings.js
var verify_findings = __webpack_require__(86093);
// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/system/read-file.js
var read_file = __webpack_require__(18454);
;// CONCATENATED MODULE: ./src/verify/known.js





const LARGEST_MB = 10;
/** Each is tried on every ending of every failure's name. */
const MOST_PATTERNS = 10_000;
/** The lane's list of tests that are known to fail. Throws if it names one that cannot be read. */
function readKnown({ name, known }, root) {
    if (known === undefined)
        return () => false;
    const refusal = (cause) => new setup_error/* SetupError */.w3(`Lane "${name}" cannot read ${known}: ${cause}.`);
    let bytes;
    try {
        bytes = (0,read_file/* readFileUpTo */.Nh)((0,external_node_path_.join)(root, known), LARGEST_MB);
    }
    catch (error) {
        throw refusal(`${(0,read_file/* whyUnread */.Ms)(error)}. ${(0,setup_error/* codeOf */.$N)(error) === 'ENOENT' ? 'Create' : 'Correct'} it, or take "known" out`);
    }
    const text = (0,decode/* decodeText */.g7)(bytes);
    const entries = entriesIn(text);
    if (!(0,decode/* isUnicode */.KA)(bytes) && entries.some((entry) => entry.includes(decode/* LOST_LETTER */.e8)))
        throw refusal(`it ${decode/* NOT_UTF8 */.mM}`);
    if (entries.filter((entry) => entry.includes('*')).length > MOST_PATTERNS)
        throw refusal(`more than ${MOST_PATTERNS} of its lines hold a \`*\`. Name those tests in full`);
    return knownIn(text);
}
function entriesIn(text) {
    return (0,base_text/* printable */.g$)(text)
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line !== '' && !line.startsWith('#'));
}
/** One test a line: its name, with as much of its suite in front as it takes. `*` stands for any text. */
function knownIn(text) {
    const entries = entriesIn(text).map(plain);
    const exact = new Set(entries);
    const patterns = entries.filter((entry) => entry.includes('*')).map((entry) => entry.split('*'));
    return ({ id, name }) => {
        const [whole, leaf] = [plain(id), plain(name.split(' > ').at(-1) ?? name)];
        const starts = [0, ...[...whole.matchAll(/ /g)].map(({ index }) => index + 1)];
        const endings = starts.map((start) => whole.slice(start)).filter((ending) => ending.length >= leaf.length);
        return endings.some((ending) => exact.has(ending) || patterns.some((parts) => fits(parts, ending)));
    };
}
/** Each runner has its own way to join a suite and a name, and prints another than its report holds. */
function plain(name) {
    return name
        .normalize()
        .replace(/\.py(?=::)/, '')
        .replace(/(?:[\s›>.#/\\]|::)+/g, ' ')
        .trim();
}
function fits([first = '', ...rest], text) {
    const last = rest.pop() ?? '';
    let at = text.startsWith(first) ? first.length : -1;
    for (const part of rest) {
        const found = at < 0 ? -1 : text.indexOf(part, at);
        at = found < 0 ? -1 : found + part.length;
    }
    return at >= 0 && text.length - last.length >= at && text.endsWith(last);
}

// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
;// CONCATENATED MODULE: ./src/verify/against-base.js

/** How a test fails in a fresh checkout that lacks what an earlier step built, installed or started. */
const LACKING = /Cannot find (?:module|package)|Failed to (?:load|resolve)|ENOENT|No such file|No module named|command not found|ECONNREFUSED|EADDRINUSE/i;
const lacks = ({ message, excerpt }) => LACKING.test(`${message}\n${excerpt}`);
/** Mostly the error's type. The rest of a message holds values that differ between runs. */
const kindOf = ({ message }) => /^\p{L}+/u.exec(message)?.[0];
/** Classes the failures of `head` by what became of the same tests on the base. */
function againstBase(head, base, mayBaseHaveStopped) {
    if (!head || !base)
        return () => 'unknown';
    const old = new Map(base.failures.map((test) => [test.id, test]));
    const whateverSuite = ({ name, message }) => `${name}\n${message}`;
    const moved = (0,group/* groupBy */.$)(base.failures.filter((test) => !head.states.of(test)), whateverSuite);
    const isBroken = base.failures.some(lacks);
    return (test) => {
        const onBase = base.states.of(test);
        const before = onBase ? old.get(test.id) : moved.get(whateverSuite(test))?.[0];
        // A test that the base never reached, or whose file did not load there, is not new for that.
        const isUnreached = (!onBase && isBroken) || (onBase !== 'pass' && mayBaseHaveStopped);
        if (!before)
            return isUnreached ? 'unknown' : 'new';
        const isAlike = kindOf(before) === kindOf(test) && (lacks(test) || !lacks(before));
        return isAlike && test.times <= before.times ? 'existing' : 'unknown';
    };
}
/** How many fewer tests there are than on the base. */
function shortfallOf(head, base) {
    const total = ({ tests }) => tests.pass + tests.fail + tests.error + tests.skip;
    return Math.max(0, total(base) - total(head));
}

// EXTERNAL MODULE: ./src/verify/attempt.js + 1 modules
var verify_attempt = __webpack_require__(28099);
;// CONCATENATED MODULE: ./src/verify/early-stop.js
/** The first line of a log, and what a package manager prints before it runs a script. */
const COMMAND = /^[$>] /;
const FAILURE_LIMIT = / --?(?:bail|fail-?fast|stop-on-failure|maxfail|max-failures)(?:[= ](\d+)|(?![\w=-]))/;
/** pytest and Playwright say so, wherever the limit was set. */
const NOTICE = /^!+ stopping after \d+ failures !|^\s*Testing stopped early after \d+ /;
/** Whether the runner reached a limit on failures, by its own word or its command's. Its report is well-formed all the same. */
function hasStoppedEarly({ evidence, log }) {
    const failed = evidence?.failures.reduce((sum, { times }) => sum + times, 0) ?? 0;
    if (failed === 0 || !log)
        return false;
    return log.lines.some((line) => {
        const option = COMMAND.test(line) ? FAILURE_LIMIT.exec(line) : null;
        const limit = option ? Number(option[1] ?? 1) : 0;
        return (limit > 0 && failed >= limit) || NOTICE.test(line);
    });
}
/** A limit in the runner's own config shows only in that nothing passes right after the last failure. */
function mayHaveStoppedEarly(attempt) {
    return attempt.evidence?.endsAtFailure === true || hasStoppedEarly(attempt);
}

;// CONCATENATED MODULE: ./src/verify/lane-run.js





const MOST_NAMED = 100;
/** All that is known of one lane, and what follows from it. */
class LaneRun {
    name;
    isKnown;
    attempts = [];
    remarks = [];
    /** Tracked files that changed while it ran, with the other lanes that may have changed them. */
    changed = new Map();
    base;
    /** Whether any of the base's test files is changed or gone. */
    hasEditedTests = false;
    /** Its reports are an earlier step's, so there is no exit code to go by. */
    hasOnlyReports = false;
    #isSkipped = false;
    constructor(name, isKnown = () => false) {
        this.name = name;
        this.isKnown = isKnown;
    }
    skip(why) {
        this.#isSkipped = true;
        this.remarks.push(why);
    }
    /** The attempt that decides its state: one that passed or is excused, or else the last that ran to an end. */
    get deciding() {
        const ended = this.attempts.filter(({ ending }) => ending !== 'cancelled');
        return ended.find(verify_attempt/* hasPassed */.Pc) ?? ended.findLast((attempt) => this.#isExcused(attempt)) ?? ended.at(-1);
    }
    get state() {
        const { deciding } = this;
        if (!deciding)
            return this.#isSkipped ? 'skipped' : 'interrupted';
        if (!(0,verify_attempt/* hasPassed */.Pc)(deciding))
            return this.#isExcused(deciding) ? 'known' : 'fail';
        if (this.hasOnlyReports && !(0,verify_attempt/* isConclusive */.c8)(deciding))
            return 'interrupted';
        return deciding === this.attempts[0] ? 'pass' : 'flaky';
    }
    /** Whether tests after its last failure may never have run, so that an old failure could hide a new one. */
    get mayHideFailures() {
        const { deciding } = this;
        return deciding !== undefined && this.state === 'known' && mayHaveStoppedEarly(deciding);
    }
    /** Each test that failed in any attempt. */
    get failures() {
        const failed = new Map();
        for (const attempt of this.attempts.filter(({ ending }) => ending !== 'cancelled')) {
            for (const test of attempt.evidence?.failures ?? [])
                failed.set(test.id, { test, attempt });
        }
        const { deciding } = this;
        const hasRecovered = deciding !== undefined && (0,verify_attempt/* hasPassed */.Pc)(deciding);
        const excuseOf = this.#excuses(deciding);
        const standingOf = (test) => {
            if (this.isKnown(test))
                return 'listed';
            const passedOnce = this.attempts.some(({ evidence }) => evidence?.states.of(test) === 'pass');
            return hasRecovered || passedOnce ? 'flaky' : excuseOf(test);
        };
        const retried = deciding?.evidence?.flaky.filter(({ id }) => !failed.has(id)) ?? [];
        return [
            ...[...failed.values()].map((failure) => ({ ...failure, standing: standingOf(failure.test) })),
            ...(deciding ? retried.map((test) => ({ test, attempt: deciding, standing: 'flaky' })) : []),
        ];
    }
    get record() {
        const { name, state, attempts, base, failures } = this;
        const told = this.deciding ?? attempts.at(-1);
        const flaky = failures.flatMap(({ test, standing }) => (standing === 'flaky' ? test.id : []));
        const milliseconds = attempts.reduce((sum, { began, ended }) => sum + ended - began, 0);
        return {
            name,
            state,
            tests: told?.evidence?.tests ?? verification/* NO_TESTS */.q0,
            attempts: attempts.length,
            seconds: Math.round(milliseconds / 100) / 10,
            flaky: flaky.slice(0, MOST_NAMED),
            changed: [...this.changed.keys()].slice(0, MOST_NAMED),
            remarks: [
                ...this.#reasons(told, failures),
                ...(flaky.length > 0 ? [`Flaky: ${quoted(flaky)}.`] : []),
                ...(told?.ending === 'cancelled' ? [] : (told?.evidence?.problems.slice(0, 5) ?? [])),
                ...this.#changes(),
                ...this.remarks,
            ],
            logs: [...attempts, base].flatMap((attempt) => attempt?.log?.path ?? []),
        };
    }
    #isExcused(attempt) {
        const failures = attempt.evidence?.failures ?? [];
        const excuseOf = this.#excuses(attempt);
        const isOld = (test) => this.isKnown(test) || excuseOf(test) === 'existing';
        const isAllOld = (0,verify_attempt/* isConclusive */.c8)(attempt) && failures.length > 0 && failures.every(isOld);
        return isAllOld && this.#missing(attempt) === 0 && !hasStoppedEarly(attempt);
    }
    #excuses(attempt) {
        const { base } = this;
        return againstBase(attempt?.evidence, this.#baseEvidence, base !== undefined && mayHaveStoppedEarly(base));
    }
    get #baseEvidence() {
        return this.base && (0,verify_attempt/* isConclusive */.c8)(this.base) ? this.base.evidence : undefined;
    }
    /** Tests that went missing although no test file changed, as when one package of a workspace dies before its first. */
    #missing({ evidence }) {
        const base = this.#baseEvidence;
        return evidence && base && !this.hasEditedTests ? shortfallOf(evidence, base) : 0;
    }
    #reasons(told, failures) {
        if (!told)
            return [];
        const { state } = this;
        const amountOf = (wanted) => failures.filter(({ standing }) => standing === wanted).length;
        const [listed, existing] = [amountOf('listed'), amountOf('existing')];
        const [first] = this.attempts;
        const missing = (0,verify_attempt/* isConclusive */.c8)(told) ? this.#missing(told) : 0;
        const isExplained = (0,verify_attempt/* isConclusive */.c8)(told) && (told.evidence?.failures.length ?? 0) > 0;
        return [
            state === 'flaky' && `It ${first?.ending === 'timed-out' ? first.description : 'failed'}, and then passed alone.`,
            told.ending !== 'succeeded' && !isExplained && `It ${told.description}.`,
            told.ending === 'succeeded' &&
                state === 'fail' &&
                !this.hasOnlyReports &&
                'It exited with code 0, but tests failed.',
            state === 'fail' &&
                missing > 0 &&
                `It ran ${(0,base_text/* count */.U9)(missing, 'test')} fewer than on the base, although no test file changed.`,
            state === 'fail' &&
                listed + existing > 0 &&
                hasStoppedEarly(told) &&
                'Its runner stops at a failure, so old failures could hide new ones and are not excused. Let it run to its end.',
            listed > 0 && `${(0,base_text/* count */.U9)(listed, 'failure is', 'failures are')} listed as known.`,
            existing > 0 && `${(0,base_text/* count */.U9)(existing, 'test fails', 'tests fail')} on the base too.`,
            state === 'fail' &&
                listed > 0 &&
                !(0,verify_attempt/* isConclusive */.c8)(told) &&
                'Only complete reports can show that nothing else failed.',
        ].filter((reason) => reason !== false);
    }
    #changes() {
        const own = [...this.changed].flatMap(([path, others]) => (others.length === 0 ? path : []));
        const shared = [...this.changed].filter(([, others]) => others.length > 0);
        const others = quoted([...new Set(shared.flatMap(([, names]) => names))]);
        return [
            own.length > 0 && `It changed tracked files: ${quoted(own)}.`,
            shared.length > 0 &&
                `Tracked files changed while it ran beside ${others}: ${quoted(shared.map(([path]) => path))}. One \`group\` would tell which lane did it.`,
        ].filter((remark) => remark !== false);
    }
}
function quoted(names) {
    return (0,base_text/* listSome */.XT)(names.map((name) => `\`${name.replaceAll('`', "'")}\``));
}

// EXTERNAL MODULE: ./src/app/installed-packages.js
var installed_packages = __webpack_require__(1377);
// EXTERNAL MODULE: ./src/base/test-paths.js
var test_paths = __webpack_require__(7362);
// EXTERNAL MODULE: ./src/change/base-commit.js
var base_commit = __webpack_require__(32315);
// EXTERNAL MODULE: ./src/git/git.js
var git = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/scratch/scratch.js + 1 modules
var scratch_scratch = __webpack_require__(8623);
;// CONCATENATED MODULE: ./src/verify/on-base.js








/** The base branch, checked out when the first lane needs it, to tell new failures from old ones. */
class BaseCheckout {
    #context;
    #attempts = new Map();
    #opening;
    #scratch;
    #app;
    constructor(context) {
        this.#context = context;
    }
    /** Trouble with the base is a remark. The failures then count. */
    async compare(lane, run) {
        const { settings, pull, signal } = this.#context;
        if (settings.baseline !== 'auto' || !(pull ?? settings.base))
            return;
        try {
            this.#context.log.info(`Comparing ${lane.name} with the base, to tell new failures from old ones`);
            const scratch = await (this.#opening ??= this.#open());
            const before = lane.first ? [] : settings.verify.filter(({ first }) => first);
            for (const each of [...before, lane].filter((other) => !this.#attempts.has(other))) {
                this.#context.log.info(`Running ${each.name} on the base`);
                this.#attempts.set(each, await (0,verify_attempt/* attemptLane */.Ej)(each, scratch, this.#context, 'base'));
            }
            const base = (run.base = this.#attempts.get(lane));
            run.hasEditedTests = await this.#hasEditedTests(scratch);
            if (base && !(0,verify_attempt/* isConclusive */.c8)(base) && !signal.aborted) {
                run.remarks.push(`On the base it ${base.description} with no complete report, so its failures may be older.`);
            }
        }
        catch (error) {
            if (!signal.aborted)
                run.remarks.push(`It was not run on the base. ${(0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)((0,setup_error/* messageOf */.bD)(error)), 300)}`);
        }
    }
    async close() {
        await this.#app?.stop();
        await this.#scratch?.close();
    }
    async #hasEditedTests(scratch) {
        const { workspace } = this.#context;
        const list = ['ls-files', '-z', '--stage'];
        const now = new Set((await (0,git/* tryGit */.Ii)(workspace, list))?.split('\0'));
        const differing = String(await scratch.git(list))
            .split('\0')
            .filter((record) => !now.has(record));
        const unstaged = (await (0,git/* tryGit */.Ii)(workspace, ['ls-files', '-z', '--modified']))?.split('\0') ?? [];
        return [...differing.map((record) => record.slice(record.indexOf('\t') + 1)), ...unstaged].some(test_paths/* isTestPath */.M);
    }
    async #open() {
        const context = this.#context;
        const { settings, workspace, signal } = context;
        const commit = await (0,base_commit/* findBaseCommit */.Q)((0,scratch_scratch/* repositoryOf */._)(context));
        const status = () => (0,git/* tryGit */.Ii)(workspace, ['status', '--porcelain', '-uno']);
        // Comparing a commit with itself would excuse every failure.
        if (commit === (await (0,git/* headCommit */.Qo)(workspace)) && !(await status()))
            throw new Error('The base is this very commit.');
        const scratch = (this.#scratch = await scratch_scratch/* Scratch */.f.at(commit, context));
        const commands = [settings.setup ?? '', ...settings.verify.flatMap(({ first, run }) => (first ? run : []))];
        if (!commands.some(installed_packages/* installsPackages */.a))
            await scratch.copyPackages();
        if (settings.setup)
            await (this.#app = scratch.app()).build(signal);
        return scratch;
    }
}

// EXTERNAL MODULE: ./src/verify/reports/find.js
var find = __webpack_require__(11836);
// EXTERNAL MODULE: ./src/verify/reports/read.js + 5 modules
var read = __webpack_require__(30830);
// EXTERNAL MODULE: ./src/verify/run-lanes.js + 2 modules
var run_lanes = __webpack_require__(97161);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/system/paths.js
var paths = __webpack_require__(70987);
;// CONCATENATED MODULE: ./src/verify/test-source.js







/** `path:12`, Python's `"path", line 12`, Perl's `path line 12` and .NET's `path:line 12`. */
const FRAME_END = /(\.\w{1,10})(?::|", line | line |:line )(\d{1,7})\b/g;
/** A path may hold spaces and brackets, so it may start after any sign that is not usual in one. */
const PATH_START = /(?<![\p{L}\p{M}\w@%./\\-])\S/gu;
const LONGEST_PATH = 300;
const MOST_STARTS = 8;
const LARGEST_SOURCE_MB = 4;
/** Finds a failed test's own line among the repository's files. */
class TestSources {
    #root;
    #byName;
    static async open(root) {
        const listed = await (0,git/* tryGit */.Ii)(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
        return new TestSources(root, listed?.split('\0').filter((path) => !path.includes('node_modules/')) ?? []);
    }
    constructor(root, paths) {
        this.#root = root;
        this.#byName = (0,group/* groupBy */.$)(paths, (path) => external_node_path_.posix.basename(path));
    }
    /** The line at which it failed, or else the one that declares it. `folder` is where the runner ran. */
    locate(test, folder) {
        const frames = [...test.excerpt.matchAll(FRAME_END)].flatMap(({ 1: extension = '', 2: line, index }) => {
            const lead = test.excerpt.slice(Math.max(0, index - LONGEST_PATH), index);
            const path = this.#findEnding(`${lead.slice(lead.lastIndexOf('\n') + 1)}${extension}`, folder);
            return path === undefined || Number(line) < 1 ? [] : { path, line: Number(line) };
        });
        const named = [test.file ?? '', ...test.id.split(' › ')].map((written) => this.#find(written, folder));
        const path = named.find(Boolean) ?? frames.find((frame) => (0,test_paths/* isTestPath */.M)(frame.path))?.path;
        if (path === undefined)
            return undefined;
        const stated = path === named[0] ? test.line : undefined;
        return frames.find((frame) => frame.path === path) ?? { path, line: stated ?? this.#declaration(path, test) };
    }
    /** The longest ending of a text that names a file. */
    #findEnding(text, folder) {
        for (const { index } of [...text.matchAll(PATH_START)].slice(-MOST_STARTS)) {
            const written = text.slice(index);
            // A stack from an ES module holds addresses.
            const path = this.#find(written, folder) ?? this.#find((0,external_node_querystring_.unescape)(written), folder);
            if (path !== undefined)
                return path;
        }
        return undefined;
    }
    #find(written, folder) {
        const path = external_node_path_.posix.normalize(written.replaceAll('\\', '/'));
        const alike = this.#byName.get(external_node_path_.posix.basename(path)) ?? [];
        const exact = [external_node_path_.posix.join(folder, path), path].find((candidate) => alike.includes(candidate));
        if (exact !== undefined || path.includes('node_modules/'))
            return exact;
        // Runners also write a bare name, or the path on the machine that ran them.
        const fitting = alike.filter((other) => other.endsWith(`/${path}`) || path.endsWith(`/${other}`));
        return fitting.length === 1 ? fitting[0] : undefined;
    }
    #declaration(path, { name }) {
        const leaf = (name.split(/ [>›] /).at(-1) ?? name).replace(/[[(].*/s, '').trim();
        try {
            const lines = (0,paths/* passesLink */.eO)(this.#root, path)
                ? []
                : (0,read_file/* readFileUpTo */.Nh)((0,external_node_path_.join)(this.#root, path), LARGEST_SOURCE_MB).toString().split('\n');
            return lines.findIndex((line) => line.includes(leaf)) + 1 || 1;
        }
        catch {
            return 1;
        }
    }
}

;// CONCATENATED MODULE: ./src/verify/verify.js













/** A `LaneRun` for each lane. Throws for a `known` file that cannot be read, unless a pull request may have emptied and removed it. */
function prepareLanes(lanes, root, isPull) {
    const prepare = (lane) => {
        try {
            return new LaneRun(lane.name, readKnown(lane, root));
        }
        catch (error) {
            if (!isPull)
                throw error;
            const run = new LaneRun(lane.name);
            run.remarks.push((0,setup_error/* messageOf */.bD)(error));
            return run;
        }
    };
    return new Map(lanes.map((lane) => [lane, prepare(lane)]));
}
/** Runs the lanes, after `setUp`, and reads the reports that the settings name. */
async function verify(context, setUp) {
    const { settings, workspace, pull } = context;
    const runs = prepareLanes(settings.verify, workspace, pull !== undefined);
    const sources = await TestSources.open(workspace);
    const all = [...runs].map(([{ workingDirectory }, run]) => ({ run, folder: workingDirectory }));
    let error;
    const result = () => resultOf(all, sources, context, error);
    context.keepPartial(result);
    const base = new BaseCheckout(context);
    try {
        if (runs.size > 0)
            await setUp();
        await (0,run_lanes/* runLanes */.r)(runs, { folder: workspace }, context, { compare: (lane, run) => base.compare(lane, run) });
    }
    finally {
        await base.close();
    }
    if (settings.reports.length > 0) {
        const run = await readGiven(context);
        if (typeof run === 'string')
            error = run;
        else
            all.push({ run, folder: '.' });
    }
    if (all.length === 0)
        throw new setup_error/* SetupError */.w3(error);
    return result();
}
/** The `reports` setting's files, as they are, or why nothing could be read from them. */
async function readGiven(context) {
    const { settings, workspace, clock, signal } = context;
    const reports = [...(await (0,find/* findReports */.z)(workspace, settings.reports)).keys()];
    if (reports.length === 0)
        return noReports(context);
    const began = clock.now();
    const evidence = await (0,read/* readReports */.oh)(workspace, reports, signal);
    if ((0,verification/* describeTests */.Z_)(evidence.tests) === '' && !signal.aborted)
        return evidence.problems.slice(0, 3).join(' ');
    const run = new LaneRun(verify_lanes/* REPORTS_LANE */.HA);
    run.hasOnlyReports = true;
    run.attempts.push({ ending: 'succeeded', description: 'was read', evidence, reports, began, ended: clock.now() });
    return run;
}
function noReports({ settings, workspace }) {
    const patterns = (0,base_text/* listSome */.XT)(settings.reports.map((pattern) => `"${pattern}"`));
    return `No file in ${(0,external_node_path_.resolve)(workspace)} matches ${patterns}. Write the reports in an earlier step, or correct "reports".`;
}
function resultOf(all, sources, { earlier, signal }, error) {
    const parts = all.map(({ run, folder }) => {
        const findings = (0,verify_findings/* findingsOf */.WX)(run, (test) => sources.locate(test, folder));
        const gone = (0,verify_findings/* goneFrom */.O5)(run, earlier.entries, findings);
        return { findings, gone, record: run.record, excess: run.failures.length - verify_findings/* MOST_FINDINGS */.V8 };
    });
    const lanes = parts.map(({ record }) => record);
    const doubts = all.flatMap(({ run }) => doubtAbout(run) ?? []);
    const unlisted = parts.flatMap(({ record: { name, state }, excess }) => [
        ...(state === 'skipped' ? [`Lane \`${name}\` was skipped.`] : []),
        ...(excess > 0 ? [`Lane \`${name}\` has ${(0,base_text/* count */.U9)(excess, 'more failure')}, which only its reports list.`] : []),
    ]);
    const trouble = error ?? doubts[0];
    const isCut = signal.aborted && lanes.some(({ state }) => state === 'interrupted');
    const hasRun = all.some(({ run }) => run.attempts.length > 0);
    return {
        source: 'verify',
        status: isCut || trouble ? 'partial' : 'complete',
        stop: isCut ? 'cancelled' : 'done',
        error: isCut ? undefined : trouble,
        findings: parts.flatMap(({ findings }) => findings),
        coverage: {
            routes: [],
            gaps: [...doubts, ...unlisted],
            // No places: only a test that passed, or a lane that did, closes a finding.
            examined: hasRun
                ? [{ source: 'verify', rules: ['*'], places: [], exhaustive: false, gone: parts.flatMap(({ gone }) => gone) }]
                : [],
        },
        verify: { lanes },
    };
}
/** Why a lane that does not fail may yet have failing tests. A command behind a pipe exits with 0 although its runner crashed. */
function doubtAbout({ name, state, deciding, mayHideFailures }) {
    const [problem] = state === 'fail' ? [] : (deciding?.evidence?.problems ?? []);
    if (problem)
        return `The tests of lane \`${name}\` could not all be counted. ${problem}`;
    return mayHideFailures
        ? `The tests of lane \`${name}\` end at an old failure. If its runner stops there, new failures may be hidden.`
        : undefined;
}


/***/ })

};
