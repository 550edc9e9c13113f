export const id = 5366;
export const ids = [5366];
export const modules = {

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

/***/ 35366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  importSarif: () => (/* binding */ importSarif)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/rounds/identity.js + 3 modules
var identity = __webpack_require__(58892);
// EXTERNAL MODULE: ./src/rounds/line-marks.js + 1 modules
var line_marks = __webpack_require__(8186);
// EXTERNAL MODULE: ./src/system/read-file.js
var read_file = __webpack_require__(18454);
;// CONCATENATED MODULE: ./src/sarif/failures.js

const LONGEST_REASON = 160;
const SYNTAX_RULE = /\/(?:invalid[-_ ]?syntax|(?:syntax|pars(?:e|ing))[-_ ]?error)$/i;
function failuresOf(run, pathOf) {
    const invocations = run.invocations ?? [];
    const errors = invocations
        .flatMap((call) => [...(call.toolExecutionNotifications ?? []), ...(call.toolConfigurationNotifications ?? [])])
        .filter(({ level }) => level === 'error')
        .map(({ locations, message }) => {
        const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
        return { path: pathOf(artifactLocation), line: region?.startLine, text: message?.text };
    });
    const files = errors.flatMap(({ path }) => path ?? []);
    const failed = invocations.some(({ executionSuccessful }) => executionSuccessful === false);
    const isTotal = !run.results || (failed && (files.length === 0 || files.length < errors.length));
    const { path, line, text } = errors.find((error) => (error.path === undefined) === isTotal) ?? {};
    const reason = text && `${path && line ? `line ${line}: ` : ''}${(0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(text), LONGEST_REASON)}`;
    return { isTotal, files: isTotal ? [] : [...new Set(files)], reason };
}
/** Some tools report a syntax error as a result, and then apply few of their rules to that file. */
function unparsedFiles(findings) {
    return findings.flatMap(({ rule, location }) => (location && SYNTAX_RULE.test(rule) ? location.path : []));
}

;// CONCATENATED MODULE: ./src/sarif/package-folder.js


const MANIFESTS = [
    'package.json',
    'pyproject.toml',
    'go.mod',
    'Cargo.toml',
    'composer.json',
    'Gemfile',
    'pom.xml',
    'build.gradle',
    'build.gradle.kts',
];
/** The package of a monorepo in which a log lies, as a prefix of repository paths. Empty if there is none. */
function packageFolderOf(log, workspace) {
    const path = (0,external_node_path_.relative)(workspace, log);
    if ((0,external_node_path_.isAbsolute)(path) || path.split(external_node_path_.sep)[0] === '..')
        return '';
    for (let folder = (0,external_node_path_.dirname)(path); folder !== '.'; folder = (0,external_node_path_.dirname)(folder)) {
        if (MANIFESTS.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, folder, name))))
            return `${folder.replaceAll(external_node_path_.sep, '/')}/`;
    }
    return '';
}

// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
// EXTERNAL MODULE: ./src/system/paths.js
var paths = __webpack_require__(70987);
// EXTERNAL MODULE: ./src/base/group.js
var group = __webpack_require__(85084);
;// CONCATENATED MODULE: ./src/sarif/spelling.js



const folded = (name) => name.normalize().toLowerCase();
/**
 * Spells a path as the files under `root` are spelt. A tool on Windows or macOS may write another letter case, or an
 * accent as two characters, which names the same file there. Undefined if no file fits, or several do.
 */
function respeller(root) {
    const listings = new Map();
    function namesIn(folder) {
        const names = listings.get(folder) ?? (0,group/* groupBy */.$)(listing(folder), folded);
        listings.set(folder, names);
        return names;
    }
    return (path) => {
        let found = root;
        for (const part of path.split(/[\\/]/)) {
            const alike = namesIn(found).get(folded(part)) ?? [];
            const name = alike.length === 1 ? alike[0] : alike.find((own) => own.normalize() === part.normalize());
            if (name === undefined)
                return undefined;
            found = (0,external_node_path_.join)(found, name);
        }
        return found;
    };
}
function listing(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder);
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/sarif/paths.js





const DEEPEST_BASE = 8;
const ABSOLUTE = /^(?:[a-z][\w+.-]*:|\/)/i;
/**
 * Turns a run's addresses into paths in the repository. Tools write them relative to where they ran, or as absolute
 * paths of a container or another job. `folders` are where a relative one may start, most likely first.
 */
function pathResolver(run, workspace, folders) {
    const root = (0,paths/* realPath */.Ye)(workspace);
    const respell = respeller(root);
    const known = new Map();
    function inRepository(file) {
        try {
            // Most candidates name nothing, and an exception costs more than the question.
            if (!(0,external_node_fs_.existsSync)(file))
                return undefined;
            const real = (0,paths/* realPath */.Ye)(file);
            const parts = (0,external_node_path_.relative)(root, real).split(external_node_path_.sep);
            const inside = parts[0] !== '..' && parts[0] !== '.git' && !(0,external_node_path_.isAbsolute)(parts.join(external_node_path_.sep));
            return inside && (0,external_node_fs_.statSync)(real).isFile() ? parts.join('/') : undefined;
        }
        catch {
            return undefined;
        }
    }
    function find(address) {
        if (/^https?:/i.test(address))
            return undefined;
        const written = address
            .replaceAll('\\', '/')
            .replace(/^file:(?:\/\/[^/]*)?/i, '')
            .replace(/^\/(?=[a-z]:)/i, '');
        const candidates = [(0,lenient/* percentDecoded */.o)(written), written].flatMap((path) => ABSOLUTE.test(path)
            ? [path, ...tailsOf(path).map((tail) => (0,external_node_path_.join)(root, tail))]
            : folders.map((folder) => (0,external_node_path_.join)(folder, path)));
        for (const candidate of candidates) {
            const path = inRepository(candidate);
            if (path)
                return path;
        }
        for (const candidate of candidates) {
            const respelt = respell((0,external_node_path_.relative)(root, candidate));
            const path = respelt && inRepository(respelt);
            if (path)
                return path;
        }
        return undefined;
    }
    /** A file that is gone from the workspace, or belongs to a dependency, must not be taken for its namesake nearer the root. */
    function tailsOf(path) {
        if (path.startsWith(`${root.replaceAll('\\', '/')}/`) || path.includes('/node_modules/'))
            return [];
        const parts = path.split('/').filter(Boolean).slice(-30);
        return parts.map((_, index) => parts.slice(index).join('/'));
    }
    return (location) => {
        const address = addressOf(run, location?.uri ? location : run.artifacts?.[location?.index ?? -1]?.location);
        if (address === undefined)
            return undefined;
        if (!known.has(address))
            known.set(address, find(address));
        return known.get(address);
    };
}
function addressOf(run, location, depth = 0) {
    const { uri, uriBaseId = '' } = location ?? {};
    if (!uri || ABSOLUTE.test(uri) || depth > DEEPEST_BASE)
        return uri;
    const base = addressOf(run, run.originalUriBaseIds?.[uriBaseId], depth + 1);
    return base ? `${base.replace(/\/$/, '')}/${uri}` : uri;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ../../node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(9970);
// EXTERNAL MODULE: ./src/base/first-mistake.js
var first_mistake = __webpack_require__(57208);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(89043);
;// CONCATENATED MODULE: ./src/sarif/schema.js

/** Tools bend the format, so a field that is wrong or empty counts as absent. */
const maybe = (schema) => schema.optional().catch(undefined);
const schema_text = maybe(schemas/* string */.YjP().min(1));
const keyword = maybe(schemas/* string */.YjP().trim().toLowerCase().min(1));
const index = maybe(schemas/* int */.Whr().nonnegative());
const message = maybe(schemas/* object */.Ikc({ text: schema_text, id: schema_text, arguments: maybe(schemas/* array */.YOg(coerce/* string */.Yj())) }));
const artifactLocation = schemas/* object */.Ikc({ uri: schema_text, uriBaseId: schema_text, index });
const line = maybe(coerce/* number */.ai().int().positive());
const locations = maybe(schemas/* array */.YOg(schemas/* object */.Ikc({
    physicalLocation: maybe(schemas/* object */.Ikc({
        artifactLocation: maybe(artifactLocation),
        region: maybe(schemas/* object */.Ikc({ startLine: line, endLine: line })),
    })),
})));
const properties = maybe(schemas/* object */.Ikc({ 'security-severity': maybe(coerce/* number */.ai()) }));
const rule = schemas/* object */.Ikc({
    id: schema_text,
    helpUri: schema_text,
    shortDescription: message,
    messageStrings: maybe(schemas/* record */.g1P(schemas/* string */.YjP(), message)),
    defaultConfiguration: maybe(schemas/* object */.Ikc({ level: keyword })),
    properties,
});
const rules = maybe(schemas/* array */.YOg(rule));
const result = schemas/* object */.Ikc({
    ruleId: schema_text,
    ruleIndex: index,
    rule: maybe(schemas/* object */.Ikc({ id: schema_text, index })),
    kind: keyword,
    level: keyword,
    baselineState: keyword,
    suppressions: maybe(schemas/* array */.YOg(schemas/* object */.Ikc({ status: keyword }))),
    message,
    locations,
    properties,
});
const notifications = maybe(schemas/* array */.YOg(schemas/* object */.Ikc({ level: keyword, message, locations })));
const run = schemas/* object */.Ikc({
    tool: schemas/* object */.Ikc({
        driver: schemas/* object */.Ikc({ name: schemas/* string */.YjP().min(1), rules }),
        extensions: maybe(schemas/* array */.YOg(schemas/* object */.Ikc({ rules }))),
    }),
    /** Absent when the tool failed, which differs from empty. */
    results: schemas/* array */.YOg(result).nullish(),
    artifacts: maybe(schemas/* array */.YOg(schemas/* object */.Ikc({ location: maybe(artifactLocation) }))),
    originalUriBaseIds: maybe(schemas/* record */.g1P(schemas/* string */.YjP(), artifactLocation)),
    invocations: maybe(schemas/* array */.YOg(schemas/* object */.Ikc({
        executionSuccessful: maybe(schemas/* boolean */.zMY()),
        toolExecutionNotifications: notifications,
        toolConfigurationNotifications: notifications,
    }))),
});
/** The parts of SARIF 2.1 that the import reads. */
const sarifSchema = schemas/* object */.Ikc({ runs: schemas/* array */.YOg(run) });

;// CONCATENATED MODULE: ./src/sarif/read-logs.js









const LARGEST_MB = 100;
async function readLogs(patterns, folder) {
    const logs = { runs: [], problems: [] };
    const files = new Set();
    for (const pattern of patterns) {
        const matched = await filesFor(pattern, folder);
        if (matched.length === 0)
            logs.problems.push(`No file matches \`${pattern}\` in \`sarif\`. Run the tool in an earlier step.`);
        for (const file of matched)
            files.add(file);
    }
    for (const file of [...files].sort()) {
        try {
            for (const run of readRuns(file))
                logs.runs.push({ run, file });
        }
        catch (error) {
            logs.problems.push(`\`${(0,external_node_path_.relative)(folder, file)}\` was not imported: ${(0,setup_error/* messageOf */.bD)(error)}.`);
        }
    }
    return logs;
}
async function filesFor(pattern, folder) {
    const path = (0,external_node_path_.resolve)(folder, pattern);
    const found = await (0,promises_.stat)(path).catch(() => undefined);
    if (found?.isFile())
        return [path];
    const options = {
        absolute: true,
        dot: true,
        followSymbolicLinks: false,
        ignore: ['**/node_modules/**', '**/.git/**'],
    };
    const matched = found?.isDirectory()
        ? await (0,dist.glob)('**/*.{sarif,sarif.json}', { ...options, cwd: path, caseSensitiveMatch: false })
        : await (0,dist.glob)(pattern.replaceAll('\\', '/'), { ...options, cwd: folder });
    return matched.map((file) => (0,external_node_path_.resolve)(file));
}
function readRuns(file) {
    const text = (0,decode/* decodeText */.g7)((0,read_file/* readFileUpTo */.Nh)(file, LARGEST_MB));
    if (text.trim() === '')
        throw new Error('it is empty, so the tool probably failed');
    const json = (0,lenient/* jsonIn */.Y)(text);
    if (json === undefined)
        throw new Error('it is not JSON. It may be cut short, or hold other output before the report');
    const parsed = sarifSchema.safeParse(json, first_mistake/* TO_FIRST_MISTAKE */.U);
    if (!parsed.success) {
        const where = parsed.error.issues[0]?.path.join('.') || 'the top level';
        throw new Error(`it is not SARIF 2.1, as \`${where}\` is missing or wrong. Choose the tool's SARIF format`);
    }
    if (parsed.data.runs.length === 0)
        throw new Error('it holds no run of any tool');
    return parsed.data.runs;
}

;// CONCATENATED MODULE: ./src/sarif/results.js


const BY_LEVEL = { error: 'high', warning: 'medium', note: 'low', none: 'low' };
/** The prefix of a tool's rules: `eslint` in `eslint/no-undef`. */
function toolOf(run) {
    return (run.tool.driver.name
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join('-')
        .slice(0, 40) ?? 'tool');
}
/** A run's problems as findings. Those with a location get their lasting ids later, from the code. */
function findingsOf(run, pathOf) {
    const { driver, extensions = [] } = run.tool;
    const rules = new Map([...extensions, driver].flatMap((part) => part.rules ?? []).map((rule) => [rule.id, rule]));
    const tool = toolOf(run);
    return (run.results ?? []).filter(isProblem).map((result) => {
        const named = result.ruleId ?? result.rule?.id;
        const about = named ? rules.get(named) : driver.rules?.[result.ruleIndex ?? result.rule?.index ?? -1];
        const rule = `${tool}/${(0,base_text/* truncate */.xv)(named || about?.id || 'unnamed', 150)}`;
        const message = messageOf(result, about) || rule;
        const physical = result.locations?.[0]?.physicalLocation;
        const path = pathOf(physical?.artifactLocation);
        const { startLine: line = 1, endLine = line } = physical?.region ?? {};
        return {
            id: (0,finding/* findingId */.zK)('sarif', rule, message, path ?? physical?.artifactLocation?.uri?.split('/').at(-1) ?? ''),
            source: 'sarif',
            rule,
            severity: severityOf(result, about),
            title: (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(message.split(/\n|(?<=[a-z'"`)]\.) (?=[A-Z])/)[0] ?? message), 160),
            message: (0,base_text/* truncate */.xv)(message, 2000),
            routes: [],
            steps: [],
            location: path === undefined ? undefined : { path, line, ...(endLine > line && { endLine }) },
            proof: 'unproven',
            change: result.baselineState === 'unchanged' ? 'existing' : 'unknown',
            helpUrl: finding/* findingSchema */.$f.shape.helpUrl.safeParse(about?.helpUri).data,
        };
    });
}
function isProblem({ kind = 'fail', baselineState, suppressions = [] }) {
    const suppressed = suppressions.some(({ status = 'accepted' }) => status === 'accepted');
    return kind === 'fail' && baselineState !== 'absent' && !suppressed;
}
function severityOf(result, rule) {
    const score = result.properties?.['security-severity'] || rule?.properties?.['security-severity'];
    if (score)
        return score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
    const level = result.level ?? rule?.defaultConfiguration?.level ?? '';
    return Object.hasOwn(BY_LEVEL, level) ? (BY_LEVEL[level] ?? 'medium') : 'medium';
}
function messageOf({ message }, rule) {
    const template = message?.text ?? rule?.messageStrings?.[message?.id ?? '']?.text ?? rule?.shortDescription?.text ?? '';
    const values = message?.arguments;
    const filled = values
        ? template.replace(/\{(\d{1,3})\}/g, (whole, index) => values[Number(index)] ?? whole)
        : template;
    // `[text](1)` links to a related location, which a comment cannot show.
    return filled.replace(/\[([^[\]]{1,200})\]\(\d{1,6}\)/g, '$1').trim();
}

;// CONCATENATED MODULE: ./src/sarif/import.js













/** Code scanning keeps no more than this either. */
const MOST_RESULTS = 5000;
const LARGEST_SOURCE_MB = 4;
/** Brings other tools' results into the rounds. */
async function importSarif(context) {
    const { settings, workspace, changedLines, log } = context;
    const attempt = context.journal.begin('import');
    const logs = await readLogs(settings.sarif, workspace);
    const runs = toolRuns(logs, context);
    const isChanged = ({ location }) => changedLines.has(location?.path ?? '');
    const all = distinct(runs.flatMap((run) => run.findings));
    const kept = all
        .toSorted((a, b) => Number(isChanged(b)) - Number(isChanged(a)) || (0,finding/* byImportance */.G5)(a, b))
        .slice(0, MOST_RESULTS);
    const problems = [...logs.problems, ...runs.flatMap(describeFailures)];
    const dropped = all.length - kept.length;
    const gaps = [
        ...problems,
        ...(dropped > 0 ? [`${(0,base_text/* count */.U9)(dropped, 'result')} beyond the first ${MOST_RESULTS} were left out.`] : []),
    ];
    // A file that is missing may have held any tool's results.
    const whole = logs.problems.length === 0 && all.filter(isChanged).length <= MOST_RESULTS;
    const usable = kept.length > 0 || runs.some(({ failures }) => !failures.isTotal);
    const status = !usable ? 'failed' : whole && problems.length === 0 ? 'complete' : 'partial';
    const entries = context.earlier.entries.filter(({ source }) => source === 'sarif');
    const earlierPaths = entries.flatMap(({ location }) => location?.path ?? []);
    const named = [...kept, ...entries].flatMap(({ location }) => location?.path ?? []);
    const files = readFiles(workspace, [...changedLines.keys(), ...named]);
    const lines = rangesOf(changedLines);
    const isLate = (0,line_marks/* lateTest */.Z)(context.earlier.marks('sarif'), lines, files);
    const located = kept.filter((finding) => finding.location !== undefined);
    const findings = [
        ...(0,identity/* identify */.ls)(located, entries, files).map((finding) => isLate(finding.location) ? { ...finding, late: true } : finding),
        ...kept.filter(({ location }) => !location),
    ];
    if (usable)
        log.info(`Imported ${(0,base_text/* count */.U9)(kept.length, 'result')} from ${(0,base_text/* listSome */.XT)([...new Set(runs.map(({ tool }) => tool))])}.`);
    attempt.end(usable ? 'passed' : 'failed', { results: kept.length });
    return {
        source: 'sarif',
        status,
        stop: usable ? 'done' : 'could-not-start',
        error: problems.length > 0 ? problems.slice(0, 5).join('\n') : undefined,
        findings,
        coverage: {
            routes: [],
            gaps,
            examined: whole ? examinedBy(runs, [...changedLines.keys()], earlierPaths, workspace) : [],
        },
        marks: status === 'complete' ? (0,line_marks/* lineMarks */.n)(lines, files) : undefined,
    };
}
function toolRuns({ runs }, { workspace, settings }) {
    return runs.map(({ run, file }) => {
        // A tool of one package in a monorepo writes paths relative to that package, and usually its report there too.
        const folders = [(0,external_node_path_.dirname)(file), (0,external_node_path_.resolve)(settings.workingDirectory ?? '.'), process.cwd(), workspace];
        const pathOf = pathResolver(run, workspace, folders);
        const findings = findingsOf(run, pathOf);
        const own = packageFolderOf(file, workspace);
        const folder = findings.every(({ location }) => !location || location.path.startsWith(own)) ? own : '';
        return { tool: toolOf(run), folder, findings, failures: failuresOf(run, pathOf) };
    });
}
/** A comment points at a line, so results that differ only in their column, or in the file that held them, are one. */
function distinct(findings) {
    return [...new Map(findings.map((finding) => [JSON.stringify([finding.id, finding.location]), finding])).values()];
}
function describeFailures({ tool, failures: { isTotal, files, reason } }) {
    const why = reason ? ` (${(0,base_text/* quote */.hD)(reason)})` : '';
    if (isTotal)
        return [`${tool} says that it failed${why}, so its earlier findings stay open. See its log.`];
    const named = files.map((file, index) => `${(0,base_text/* quote */.hD)(file)}${index === 0 ? why : ''}`);
    return files.length > 0 ? [`${tool} could not process ${(0,base_text/* listSome */.XT)(named)}.`] : [];
}
/** SARIF does not say which files were clean, so a tool that ran to its end is taken to have seen all of its package's. */
function examinedBy(runs, changed, earlier, workspace) {
    const unprocessed = new Set(runs.flatMap(({ failures, findings }) => [...failures.files, ...unparsedFiles(findings)]));
    const failed = new Set(runs.filter(({ failures }) => failures.isTotal).map(({ tool }) => tool));
    const finished = runs.filter(({ tool }) => !failed.has(tool));
    const paths = [...new Set([...changed, ...earlier])].filter((path) => !unprocessed.has(path));
    const deleted = new Set(paths.filter((path) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, path))));
    const inPackages = finished
        .filter(({ folder }) => folder !== '')
        .map(({ tool, folder }) => ({
        source: 'sarif',
        rules: [`${tool}/*`],
        places: paths.filter((path) => path.startsWith(folder) || deleted.has(path)),
        exhaustive: false,
    }));
    if (runs.every(({ folder }) => folder !== ''))
        return inPackages;
    const rules = [...new Set(finished.filter(({ folder }) => folder === '').map(({ tool }) => `${tool}/*`))];
    const seen = {
        source: 'sarif',
        rules,
        places: changed.filter((path) => !unprocessed.has(path)),
        exhaustive: true,
    };
    return unprocessed.size > 0
        ? [seen, ...inPackages, { source: 'sarif', rules: [], places: [...unprocessed], exhaustive: false }]
        : [seen, ...inPackages];
}
function rangesOf(changedLines) {
    const ranges = [];
    for (const [path, lines] of changedLines) {
        for (const line of lines) {
            const last = ranges.at(-1);
            if (last?.path === path && last.endLine === line - 1)
                last.endLine = line;
            else
                ranges.push({ path, line, endLine: line });
        }
    }
    return ranges;
}
function readFiles(workspace, paths) {
    const files = new Map();
    for (const path of new Set(paths)) {
        try {
            const file = (0,external_node_path_.join)(workspace, path);
            if ((0,external_node_fs_.lstatSync)(file).isFile())
                files.set(path, (0,decode/* decodeText */.g7)((0,read_file/* readFileUpTo */.Nh)(file, LARGEST_SOURCE_MB)));
        }
        catch {
            // It was deleted or renamed, or is too large.
        }
    }
    return files;
}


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
