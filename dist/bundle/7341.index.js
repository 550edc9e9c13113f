export const id = 7341;
export const ids = [7341];
export const modules = {

/***/ 60045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ localSettings)
/* harmony export */ });
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30642);
/* harmony import */ var _run_local_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82483);
/* harmony import */ var _settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6397);
/* harmony import */ var _settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96351);
/* harmony import */ var _settings_secret_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62974);





/** Joins the flags with the repository's config file and the environment, and declares their secrets. */
async function localSettings(flags, secrets) {
    const workspace = (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryRoot */ .Hn)(process.cwd())) ?? process.cwd();
    const file = await (0,_run_local_config_js__WEBPACK_IMPORTED_MODULE_1__/* .readLocalConfig */ .K9)(workspace, flags.config);
    const settings = (0,_settings_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .withCredentials */ .tE)((0,_settings_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .combineSettings */ .Jp)(file ?? {}, flags), process.env);
    for (const secret of (0,_settings_secret_values_js__WEBPACK_IMPORTED_MODULE_4__/* .secretValues */ .V)(settings, process.env))
        secrets.add(secret);
    return { settings, workspace };
}


/***/ }),

/***/ 84544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reportCommand: () => (/* binding */ reportCommand)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _base_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(261);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37310);
/* harmony import */ var _run_conclusion_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23804);
/* harmony import */ var _run_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94412);
/* harmony import */ var _local_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60045);






/** Runs a command that produces a report, and gives the exit code. */
async function reportCommand(command, flags, { log, print, fail, secrets, signal }) {
    const { settings, workspace } = await (0,_local_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .localSettings */ .f)({ ...flags, command: [command] }, secrets);
    const start = await runnerOf(command);
    const result = await start({ settings, workspace, notes: [], log, secrets, clock: _base_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .systemClock */ .m, signal });
    print(`\n${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .terminalResult */ .M)(result.report, result.folder)}\n\nReport: ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(result.folder, 'report.html')}`);
    const { code, reason } = (0,_run_conclusion_js__WEBPACK_IMPORTED_MODULE_3__/* .conclude */ .E)(result, settings);
    if (reason)
        fail(reason);
    return code;
}
async function runnerOf(command) {
    if (command === 'show')
        return (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(7127), __webpack_require__.e(7123), __webpack_require__.e(2884), __webpack_require__.e(7590), __webpack_require__.e(9059), __webpack_require__.e(2860), __webpack_require__.e(9282), __webpack_require__.e(5590), __webpack_require__.e(3958), __webpack_require__.e(5669)]).then(__webpack_require__.bind(__webpack_require__, 43958))).runShow;
    return command === 'fix' ? (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(628), __webpack_require__.e(9970), __webpack_require__.e(5755), __webpack_require__.e(9282), __webpack_require__.e(2395), __webpack_require__.e(4989), __webpack_require__.e(4916), __webpack_require__.e(7043)]).then(__webpack_require__.bind(__webpack_require__, 24916))).runFix : _run_run_js__WEBPACK_IMPORTED_MODULE_4__/* .run */ .e;
}


/***/ }),

/***/ 71318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ NothingToDo)
/* harmony export */ });
/** Ends a run that needs no work. The message completes "Nothing to do: ", and the exit code is 0. */
class NothingToDo extends Error {
    name = 'NothingToDo';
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
