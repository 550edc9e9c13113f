export const id = 7766;
export const ids = [7766];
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

/***/ 17766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  keepMemory: () => (/* binding */ keepMemory),
  loadMemory: () => (/* binding */ loadMemory)
});

// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/base/seal.js

const CIPHER = 'aes-256-gcm';
/** Text that only those who know the secret can read or alter. */
function seal(text, secret) {
    const [salt, nonce] = [(0,external_node_crypto_.randomBytes)(16), (0,external_node_crypto_.randomBytes)(12)];
    const cipher = (0,external_node_crypto_.createCipheriv)(CIPHER, (0,external_node_crypto_.scryptSync)(secret, salt, 32), nonce);
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return Buffer.concat([salt, nonce, cipher.getAuthTag(), body]).toString('base64');
}
/** Undefined if it was sealed with another secret, or has been altered. */
function unseal(sealed, secret) {
    const bytes = Buffer.from(sealed, 'base64');
    try {
        const key = (0,external_node_crypto_.scryptSync)(secret, bytes.subarray(0, 16), 32);
        const decipher = (0,external_node_crypto_.createDecipheriv)(CIPHER, key, bytes.subarray(16, 28), { authTagLength: 16 });
        decipher.setAuthTag(bytes.subarray(28, 44));
        return Buffer.concat([decipher.update(bytes.subarray(44)), decipher.final()]).toString();
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/findings/report.js + 1 modules
var report = __webpack_require__(35980);
// EXTERNAL MODULE: ./src/findings/shard.js
var findings_shard = __webpack_require__(21028);
// EXTERNAL MODULE: ./src/github/cache.js
var cache = __webpack_require__(81107);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(73477);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var findings_finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var template = __webpack_require__(10152);
;// CONCATENATED MODULE: ./src/scout/claims/memory.js





const MEMORY_VERSION = 1;
const MEMORY_MARK = 'outrider-memory';
const MOST = { claims: 200, routes: 5000 };
/** A claim that no run could judge for so long is about an app that is no longer there. */
const LONGEST_UNSEEN_MS = 90 * 24 * 3_600_000;
const timeSchema = iso/* datetime */.w$({ offset: true });
const claimSchema = schemas/* object */.Ikc({
    finding: findings_finding/* findingSchema */.$f
        .omit({ screenshot: true, test: true })
        .refine(({ source, rule }) => source === 'scout' && (0,findings_finding/* isModelRule */.ob)(rule)),
    seenAt: timeSchema,
    /** The pull request whose promise it is about. */
    pull: schemas/* int */.Whr().optional(),
    dismissed: schemas/* literal */.euz(true).optional(),
});
const memorySchema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz(MEMORY_MARK),
    version: schemas/* literal */.euz(MEMORY_VERSION),
    claims: schemas/* array */.YOg(claimSchema),
    /** When a lane was last on a page, by the hash of its route's template. */
    explored: schemas/* record */.g1P(schemas/* string */.YjP(), timeSchema),
});
/** What earlier runs leave to this one: the claims that a model proved, and where the lanes have been. */
class Memory {
    #context;
    #claims;
    #explored;
    constructor(context, data) {
        this.#context = context;
        const isCurrent = ({ seenAt, pull, finding, dismissed }) => (dismissed || context.clock.now() - Date.parse(seenAt) < LONGEST_UNSEEN_MS) &&
            (finding.rule !== 'model/missing-feature' || pull === context.pull?.number);
        this.#claims = new Map(data?.claims.filter(isCurrent).map((claim) => [claim.finding.id, claim]));
        this.#explored = new Map(Object.entries(data?.explored ?? {}));
        for (const { id, state } of context.earlier.entries) {
            const claim = state === 'dismissed' && this.#claims.get(id);
            if (claim)
                this.#claims.set(id, { ...claim, dismissed: true });
        }
    }
    get known() {
        return [...this.#claims.values()].map((claim) => {
            const { id, title, routes } = claim.finding;
            return { id, title, route: routes[0] ?? '', isIgnored: this.#isIgnored(claim) };
        });
    }
    /** The claims that somebody still cares about, most important first. */
    get standing() {
        const claims = [...this.#claims.values()].filter((claim) => !this.#isIgnored(claim));
        return claims.map(({ finding }) => finding).sort(findings_finding/* byImportance */.G5);
    }
    /** The time, for this page or another of its template. */
    lastExplored(route) {
        const time = this.#explored.get((0,hash/* shortHash */.B)((0,template/* templateOf */.kW)(route)));
        return time === undefined ? undefined : Date.parse(time);
    }
    noteExplored(routes) {
        for (const route of routes)
            this.#explored.set((0,hash/* shortHash */.B)((0,template/* templateOf */.kW)(route)), this.#now());
    }
    forget(id) {
        this.#claims.delete(id);
    }
    /** Takes in the claims that a run has proved. */
    learn({ findings }) {
        const seenAt = this.#now();
        for (const { screenshot: _screenshot, test: _test, ...finding } of findings) {
            if (!(0,findings_finding/* isModelRule */.ob)(finding.rule) || finding.proof !== 'reproduced' || !finding.expectation)
                continue;
            const claim = { finding, seenAt, pull: this.#context.pull?.number };
            this.#claims.set(finding.id, { ...this.#claims.get(finding.id), ...claim });
        }
    }
    toData() {
        const claims = [...this.#claims.values()].sort((a, b) => Date.parse(b.seenAt) - Date.parse(a.seenAt));
        const explored = [...this.#explored].sort(([, a], [, b]) => Date.parse(b) - Date.parse(a));
        return {
            kind: MEMORY_MARK,
            version: MEMORY_VERSION,
            claims: claims.slice(0, MOST.claims),
            explored: Object.fromEntries(explored.slice(0, MOST.routes)),
        };
    }
    #isIgnored({ finding, dismissed }) {
        return dismissed === true || (0,tuning/* tuneFindings */.h)([finding], this.#context.settings).ignored.length > 0;
    }
    #now() {
        return new Date(this.#context.clock.now()).toISOString();
    }
}

// EXTERNAL MODULE: ./src/run/cache-access.js
var cache_access = __webpack_require__(52520);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/decode.js
var decode = __webpack_require__(75369);
// EXTERNAL MODULE: ./src/base/first-mistake.js
var first_mistake = __webpack_require__(57208);
// EXTERNAL MODULE: ./src/base/lenient.js
var lenient = __webpack_require__(37720);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/system/busy-files.js
var busy_files = __webpack_require__(39012);
// EXTERNAL MODULE: ./src/system/read-file.js
var read_file = __webpack_require__(18454);
;// CONCATENATED MODULE: ./src/run/memory-file.js









const LARGEST_MB = 50;
function parseMemory(text) {
    if (text.trim() === '')
        return undefined;
    if (!new RegExp(`"kind"\\s*:\\s*"${MEMORY_MARK}"`).test(text))
        return { trouble: 'foreign', why: 'it is not a memory file' };
    if (Number(/"version"\s*:\s*(\d+)/.exec(text)?.[1]) > MEMORY_VERSION)
        return { trouble: 'foreign', why: 'a newer Outrider wrote it' };
    const json = (0,lenient/* jsonIn */.Y)(text);
    if (json === undefined)
        return { trouble: 'damaged', why: 'it is not valid JSON' };
    const { data, error } = memorySchema.safeParse(json, first_mistake/* TO_FIRST_MISTAKE */.U);
    return data
        ? { data }
        : { trouble: 'damaged', why: `${error.issues[0]?.path.join('.') || 'its content'} is not valid` };
}
function readMemoryFile(path, log) {
    const reading = read(path);
    if (!reading || 'data' in reading)
        return reading?.data;
    const next = reading.trouble === 'damaged' ? 'It will be written anew.' : 'It is left alone. Set `memory` to another file.';
    log.warning(`The memory in ${path} was not used, because ${reading.why}. ${next}`);
    return undefined;
}
async function writeMemoryFile(path, data, log) {
    const present = read(path);
    if (present && 'trouble' in present && present.trouble === 'foreign')
        return;
    const draft = `${path}.${process.pid}.tmp`;
    try {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.writeFile)(draft, `${JSON.stringify(data, undefined, 2)}\n`, { flag: 'wx' });
        (0,busy_files/* replaceFile */.f)(draft, path);
    }
    catch (error) {
        log.warning(`The memory was not saved in ${path}: ${(0,setup_error/* messageOf */.bD)(error)}. Set \`memory\` to a file that can be written.`);
        await (0,promises_.rm)(draft, { force: true }).catch(() => { });
    }
}
function read(path) {
    try {
        return parseMemory((0,decode/* decodeText */.g7)((0,read_file/* readFileUpTo */.Nh)(path, LARGEST_MB)));
    }
    catch (error) {
        if ((0,setup_error/* codeOf */.$N)(error) === 'ENOENT')
            return undefined;
        return {
            trouble: 'foreign',
            why: (0,setup_error/* codeOf */.$N)(error) ? `it cannot be read (${(0,setup_error/* codeOf */.$N)(error)})` : (0,setup_error/* messageOf */.bD)(error),
        };
    }
}

;// CONCATENATED MODULE: ./src/run/memory-store.js








const CACHE_FILE = '.memory.json';
/** From the `memory` file or else, in a workflow, from the cache. What is lost or damaged gives an empty memory. */
async function loadMemory(context, workflow) {
    const { settings, log } = context;
    const data = settings.memory ? readMemoryFile(settings.memory, log) : workflow && (await restore(workflow, context));
    return new Memory(context, data);
}
/** Adds what the scout has proved, and stores the memory where `loadMemory` looks. Never throws. */
async function keepMemory(memory, result, context, workflow) {
    const { settings, secrets, log, pull } = context;
    if (result.status === 'failed')
        return;
    memory.learn(result);
    const data = secrets.redactData(memory.toData(), report/* FIXED_FIELDS */.V1);
    if (settings.memory)
        return writeMemoryFile(settings.memory, data, log);
    if (!workflow || (data.claims.length === 0 && Object.keys(data.explored).length === 0))
        return;
    // Whoever can open a pull request can read a branch's cache, and claims quote the app's pages.
    const text = settings.apiKey
        ? seal(JSON.stringify(data), settings.apiKey)
        : JSON.stringify(pull ? data : { ...data, claims: [] });
    const { runId, runAttempt } = workflow.target;
    // An entry cannot be replaced, so each run has a key of its own.
    await (0,cache/* saveText */.L8)(`${prefixOf(workflow, context)}${runId}-${runAttempt}`, text, (0,cache_access/* cacheAccess */.n)(context, CACHE_FILE));
}
async function restore(workflow, context) {
    const { apiKey } = context.settings;
    const stored = await (0,cache/* restoreText */.s2)([prefixOf(workflow, context)], (0,cache_access/* cacheAccess */.n)(context, CACHE_FILE));
    const reading = parseMemory((stored && apiKey ? unseal(stored, apiKey) : stored) ?? '');
    return reading && 'data' in reading ? reading.data : undefined;
}
function prefixOf({ step }, { settings }) {
    const { name, apiKey, shard } = settings;
    const owner = (0,hash/* shortHash */.B)(name, step, apiKey ? 'sealed' : 'plain', ...(shard ? [(0,findings_shard/* shardName */.Az)(shard)] : []));
    return `outrider-memory-${MEMORY_VERSION}-${owner}-`;
}


/***/ }),

/***/ 78929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Lt: () => (/* binding */ pageKey),
/* harmony export */   _z: () => (/* binding */ Site),
/* harmony export */   j$: () => (/* binding */ withoutQuery),
/* harmony export */   qm: () => (/* binding */ routeOfUrl)
/* harmony export */ });
/* harmony import */ var _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31234);

const TRACKING = /^(?:utm_.*|_ga|_gl|[gfd]b?clid|gbraid|wbraid|msclkid|yclid|twclid|igshid|mc_[ce]id|_hs(?:enc|mi)|mkt_tok|ref_src|phpsessid|jsessionid)$/i;
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]', '0.0.0.0']);
/** Which addresses belong to the app, and the route that each stands for. */
class Site {
    origin;
    startRoute;
    #start;
    #others;
    #secrets;
    constructor(start, origins = [], secrets = new _base_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .Secrets */ .Sb()) {
        this.#secrets = secrets;
        this.#start = new URL(start);
        this.origin = this.#start.origin;
        this.startRoute = routeOfUrl(this.#start);
        this.#others = origins.map((origin) => new URL(origin).origin);
    }
    /** Served by the app, or by one of its other `origins`. */
    isApp(address) {
        const url = parse(address);
        return url !== undefined && (this.#isHome(url) || this.#others.includes(url.origin));
    }
    /** Undefined for an address that is not a page of the app's own origin. */
    routeOf(address) {
        const url = parse(address);
        return url && this.#isHome(url) ? routeOfUrl(url) : undefined;
    }
    /** Whether an address is this route's page, however it is spelt. */
    isPage(address, route) {
        const own = this.routeOf(address);
        return own !== undefined && pageKey(own) === pageKey(route);
    }
    /** The same site under its canonical name: with https, or with or without `www`. */
    isAlias(address) {
        const bare = ({ hostname }) => (LOOPBACK.has(hostname) ? 'localhost' : hostname.replace(/^www\./, ''));
        const url = parse(address);
        if (!url || url.origin === this.origin || bare(url) !== bare(this.#start))
            return false;
        return url.port === this.#start.port || (url.protocol === 'https:' && this.#start.protocol === 'http:');
    }
    /** Joined as text, because as a relative address `//x` would name another host. */
    urlOf(route) {
        return `${this.origin}${route}`;
    }
    /** The route that an entry of `routes` names. One with no leading slash is relative to the start. */
    routeFor(written) {
        return URL.canParse(written, this.#start) ? this.routeOf(new URL(written, this.#start).href) : undefined;
    }
    /** The folder that the start page is in, with its last slash. */
    get folder() {
        const { pathname } = this.#start;
        return /\/[^/.]{1,200}$/.test(pathname) ? `${pathname}/` : pathname.slice(0, pathname.lastIndexOf('/') + 1);
    }
    /** Text without the app's hosts and ports, which differ from run to run. */
    withoutHosts(text) {
        return [this.origin, ...this.#others]
            .flatMap((origin) => [
            origin,
            origin.replace(/^http/, 'ws'),
            ...(/:\d+$/.test(origin) ? [new URL(origin).host] : []),
        ])
            .reduce((result, name) => result.replaceAll(name, ''), text);
    }
    /** The same, and without secrets: a job's token or a session's cookie is new in each run too. */
    withoutHostsOrSecrets(text) {
        return this.withoutHosts(this.#secrets.redact(text));
    }
    #isHome(url) {
        const { protocol, port, hostname } = this.#start;
        if (url.protocol !== protocol || url.port !== port)
            return false;
        return url.hostname === hostname || (LOOPBACK.has(url.hostname) && LOOPBACK.has(hostname));
    }
}
function parse(address) {
    return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}
/** Path, query and hash route. `#/x` and `#!/x` are routes; `#x` is a place on the page. */
function routeOfUrl({ pathname, search, hash }) {
    const query = search
        .slice(1)
        .split('&')
        .filter((pair) => pair !== '' && !TRACKING.test(pair.split('=', 1)[0] ?? ''))
        .join('&');
    const path = pathname.replace(/;jsessionid=[^/]*/i, '');
    return `${path}${query && `?${query}`}${/^#!?\//.test(hash) ? hash : ''}`;
}
/** A route or an address without its parameters, or those of its hash route. */
function withoutQuery(route) {
    return route.replace(/\?[^#]*/g, '');
}
function partsOf(route) {
    const cut = (text, mark) => {
        const at = text.indexOf(mark);
        return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)];
    };
    const [page, fragment] = cut(route, '#');
    const [path, search] = cut(page, '?');
    const [hash, hashSearch] = cut(fragment, '?');
    return { path, hash, query: [...new URLSearchParams(search), ...new URLSearchParams(hashSearch)] };
}
/** The same for every spelling of one page: `/a/` and `/a/index.html`, or parameters in another order. */
function pageKey(route) {
    const { path, hash, query } = partsOf(route);
    const parameters = query.map((pair) => pair.join('=')).sort();
    return [path.replace(/\/index\.html?$/, '/'), hash.replace(/^#!?\/$/, ''), ...parameters].join('\n');
}


/***/ }),

/***/ 10152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   Ze: () => (/* binding */ pathTemplateOf),
/* harmony export */   _5: () => (/* binding */ isIdentifier),
/* harmony export */   ik: () => (/* binding */ resourceKey),
/* harmony export */   kW: () => (/* binding */ templateOf),
/* harmony export */   ym: () => (/* binding */ repeatsItself)
/* harmony export */ });
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78929);

const MONTH = /^(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)$/i;
/** Parameters whose value picks among data, not among pages. */
const DATA_PARAMETER = /^(?:q|s|o|query|search|term|keywords?|sort|sort_?by|order|order_?by|ordering|dir|direction|cursor|after|before|offset|tags?|date|day|week|month|year|from|to|next|ref|source|redirect.*|return.*|callback.*|continue|.*id|slug|.*token|filter.*|_.*)$/i;
/** A number, date, code or random string: something that names a record rather than a page. */
function isIdentifier(word) {
    if (word.length > 200)
        return true;
    if (/^-?\d+$|^\d{4}-(?:W?\d\d?|Q\d)(?:-\d\d?(?:T[\d:.%AZ+-]*)?)?$|^\d\d?-\d\d?-\d{4}$/.test(word))
        return true;
    if (/^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(word))
        return true;
    if (/^[0-9a-f]{8,}$/i.test(word))
        return /\d/.test(word);
    if (/^[A-Z]{1,5}[-_]?\d{3,}(?:-\d+)?$/.test(word))
        return true;
    return isRandom(word);
}
/** Words keep to one kind of character for a while. Random strings do not. */
function isRandom(word) {
    if (word.length < 12 || !/^[\w-]+$/.test(word))
        return false;
    const runs = word.match(/[A-Z][a-z]{3,}|[a-z]+|[A-Z]+|\d+/g) ?? [];
    const separators = word.split(/[-_]/).length - 1;
    const readable = (word.match(/[A-Z]?[a-z]{3,}/g) ?? []).filter((run) => /[aeiou]/i.test(run)).join('');
    return separators <= 2 && (runs.length - separators) / word.length >= 0.28 && readable.length < word.length * 0.55;
}
function pathTemplate(path) {
    const segments = path.split('/');
    return segments
        .map((segment, index) => {
        const [extension = ''] = /\.[a-z][a-z\d]{1,4}$/i.exec(segment) ?? [];
        const stem = segment.slice(0, segment.length - extension.length);
        const followsYear = /^\d{4}$/.test(segments[index - 1] ?? '');
        return isIdentifier(stem) || (followsYear && MONTH.test(stem)) ? `:id${extension}` : segment;
    })
        .join('/');
}
/** The route's template without its parameters. */
function pathTemplateOf(route) {
    const { path, hash } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    return `${pathTemplate(path.replace(/\/index\.html?$/, '/'))}${pathTemplate(hash.replace(/^#!?\/$/, ''))}`;
}
/** What routes that show the same page with other data have in common: `/orders/:id` for `/orders/17`. */
function templateOf(route) {
    const { query } = (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(route);
    const isData = (name, value) => 
    // Facets combine without end, so only a parameter or two can name a page.
    query.length > 2 ||
        DATA_PARAMETER.test(name) ||
        isIdentifier(value) ||
        MONTH.test(value) ||
        /^[\d.,-]+$/.test(value);
    const parameters = query.map(([name, value]) => `${name}=${isData(name, value) ? ':' : value}`);
    return `${pathTemplateOf(route)}${query.length > 0 ? '?' : ''}${[...new Set(parameters)].sort().join('&')}`;
}
/** Like a template, but blind to every number: `/week-1` and `/week-2` are one series. */
function seriesOf(route) {
    return templateOf(route).replace(/\d+/g, '0');
}
/** The part of the site that a route is in. Parts take turns when not every page can be visited. */
function sectionOf(route) {
    const path = pathTemplateOf(route).replace(/\/$/, '');
    return path.slice(0, path.lastIndexOf('/')) || path;
}
/** A relative link on a page that every address serves makes `/a/a/a/…` for ever. */
function repeatsItself(route) {
    const segments = pathTemplateOf(route)
        .split('/')
        .filter((segment) => segment !== '' && segment !== ':id');
    return segments.length - new Set(segments).size >= 3 || route.length > 2000;
}
/** Names a script, image or endpoint so that a new build, record or cache-buster does not rename it. */
function resourceKey(address) {
    const { pathname, searchParams } = new URL(address, 'http://app');
    // An image optimiser has one path for every image.
    const inner = searchParams.get('url') ?? searchParams.get('src');
    const path = inner?.startsWith('/') ? (0,_site_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(inner).path : pathname;
    return pathTemplate(withoutBuildHash(path));
}
function withoutBuildHash(path) {
    return path.replace(/[.-]([\w-]{8}|[0-9a-z]{6,32})((?:\.(?:min|chunk|bundle))?\.\w{2,5})$/, (whole, hash, end) => isBuildHash(hash) && (/\D/.test(hash) || /(?:js|css)$/.test(end)) ? end : whole);
}
function isBuildHash(word) {
    if (/^[0-9a-f]+$/.test(word))
        return /\d/.test(word) || word.length >= 8;
    if (/^[A-Z]?[a-z]+(?:[-_][a-z]+)?[-_]?\d{0,4}$|^\d+x\d+$/.test(word))
        return false;
    return word.length >= 8 && /[A-Z\d]/.test(word);
}


/***/ })

};
