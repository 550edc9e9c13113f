export const id = 8361;
export const ids = [8361];
export const modules = {

/***/ 50999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '0.1.0';


/***/ }),

/***/ 88361:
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
// EXTERNAL MODULE: ../../node_modules/commander/esm.mjs
var esm = __webpack_require__(13735);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/version.js
var version = __webpack_require__(50999);
;// CONCATENATED MODULE: ./src/settings/describe.js
/** A setting's default for help and docs; empty when it has none. */
function defaultInWords({ default: value, otherwise }) {
    if (otherwise)
        return otherwise;
    const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    const written = Array.isArray(value) ? value.join(', ') : isScalar ? String(value) : '';
    return written && `\`${written}\``;
}

// EXTERNAL MODULE: ./src/settings/resolve.js
var resolve = __webpack_require__(96351);
// EXTERNAL MODULE: ./src/settings/settings.js + 2 modules
var settings = __webpack_require__(1633);
// EXTERNAL MODULE: ./src/settings/values.js
var values = __webpack_require__(10589);
;// CONCATENATED MODULE: ./src/cli/arguments.js







/** Gives undefined when the arguments asked only for help or the version, which are printed. */
function parseArguments(args, print) {
    let invocation;
    const program = new esm/* Command */.uB('outrider')
        .description('Explores an app in a real browser and reports what is broken.')
        .version(version/* VERSION */.x)
        .exitOverride()
        .configureOutput({ writeOut: (text) => print(text.trimEnd()), outputError: () => { } });
    function add(name, about, settings) {
        const command = program.command(name).description(about);
        for (const setting of settings)
            command.addOption(optionFor(setting));
        return command.action(() => {
            const options = command.opts();
            const given = settings.map((setting) => [setting.name, options[setting.key]]);
            const argument = command.args.join(' ');
            const folder = name === 'publish' ? command.args[0] : undefined;
            const named = argument &&
                folder === undefined && { [name === 'show' || name === 'fix' ? name : 'url']: argument };
            const values = { ...Object.fromEntries(given), ...named };
            const { force, action } = command.opts();
            invocation = {
                command: name,
                folder,
                force,
                action,
                flags: (0,resolve/* readSettings */.sb)({ values, label: (key) => `--${key}` }),
            };
        });
    }
    const everything = settings/* SETTINGS */.yy.filter(({ key }) => key !== 'command');
    add('init', 'find out how the app starts, and write a config and a workflow for it', settings/* SETTINGS */.yy.filter(({ key }) => ['url', 'setup', 'start', 'workingDirectory', 'serve'].includes(key)))
        .option('--action <owner/repo@ref>', 'Where the workflow gets Outrider from.')
        .option('--force', 'Replace the config and the workflow if they exist.');
    add('doctor', 'check the machine, the settings and the app, and say how to fix what is wrong', everything);
    add('scout', 'visit the pages of an app and report what is broken', everything).argument('[url]', 'the same as --url');
    add('playtest', 'let personas use an app, a game or a text program, and report where they struggle', everything).argument('[url]', 'the same as --url');
    add('review', 'review the local branch against its base, with a model or from SARIF files', everything);
    add('verify', "run the config's lanes, or read test reports, and report what fails", everything);
    add('fix', 'have a model repair a finding or a lane in a copy of the repository, and check its work', everything).argument('[id]', 'the same as --fix');
    add('show', 'picture a part of the app, and with a baseline how it has changed', everything).argument('[what...]', 'the same as --show');
    add('publish', "in a workflow, post another job's report to its pull request", everything).argument('[folder]', "holds its report.json; by default the job's artifact is downloaded");
    add('mcp', "serve the scout's browser and rules to a coding agent, over standard input and output", everything).argument('[url]', 'the same as --url');
    add('demo', 'play a pull request on the example app, against a local stand-in for GitHub', settings/* SETTINGS */.yy.filter(({ key }) => key === 'out'));
    try {
        program.parse(args, { from: 'user' });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        if (error.exitCode === 0)
            return undefined;
        throw new setup_error/* SetupError */.w3(error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, ''));
    }
    return invocation;
}
function optionFor(setting) {
    const fallback = defaultInWords(setting);
    const about = `${setting.about}${fallback ? ` Default: ${fallback}.` : ''}`.replaceAll('`', '');
    const option = new esm/* Option */.c$(`--${setting.name} ${setting.kind === values/* flag */.Jt ? '[true|false]' : '<value>'}`, about);
    const isList = typeof setting.default === 'object';
    return isList
        ? option.argParser((value, before) => (before ? `${before}\n${value}` : value))
        : option;
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/cli/terminal.js

function terminal(secrets) {
    // The command line also runs in workflow steps, where the runner obeys commands in its output.
    const writer = (stream, prefix = '') => (text) => void stream.write(`${(0,base_text/* disarmCommands */.T7)(secrets.redact((0,base_text/* printable */.g$)(prefix + text)))}\n`);
    return {
        log: {
            debug: process.env.RUNNER_DEBUG === '1' ? writer(process.stderr, 'debug: ') : () => { },
            info: writer(process.stderr),
            warning: writer(process.stderr, 'warning: '),
        },
        print: writer(process.stdout),
        fail: writer(process.stderr, 'error: '),
    };
}

;// CONCATENATED MODULE: ./src/cli/main.js




async function main() {
    const secrets = new base_secrets/* Secrets */.S();
    const { log, print, fail } = terminal(secrets);
    await (0,shell/* runProcess */.R)(log, fail, async (signal) => {
        const invocation = parseArguments(process.argv.slice(2), print);
        if (!invocation)
            return shell/* EXIT */.d.passed;
        if (invocation.command === 'init')
            return (await __webpack_require__.e(/* import() */ 8122).then(__webpack_require__.bind(__webpack_require__, 88122))).initCommand(invocation, print);
        if (invocation.command === 'doctor')
            return (await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(1026), __webpack_require__.e(5857), __webpack_require__.e(7590), __webpack_require__.e(9099), __webpack_require__.e(7371)]).then(__webpack_require__.bind(__webpack_require__, 98549))).doctorCommand(invocation.flags, { log, print, secrets, signal });
        if (invocation.command === 'demo')
            return (await Promise.all(/* import() */[__webpack_require__.e(2224), __webpack_require__.e(5365), __webpack_require__.e(9740)]).then(__webpack_require__.bind(__webpack_require__, 89740))).demoCommand(invocation.flags, print, signal);
        if (invocation.command === 'mcp')
            return (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(8029), __webpack_require__.e(7127), __webpack_require__.e(1026), __webpack_require__.e(5857), __webpack_require__.e(7530), __webpack_require__.e(9853), __webpack_require__.e(5079), __webpack_require__.e(7590), __webpack_require__.e(9059), __webpack_require__.e(2860), __webpack_require__.e(9963), __webpack_require__.e(5674), __webpack_require__.e(9940), __webpack_require__.e(3709), __webpack_require__.e(9099), __webpack_require__.e(5590), __webpack_require__.e(219), __webpack_require__.e(5009), __webpack_require__.e(5018)]).then(__webpack_require__.bind(__webpack_require__, 45018))).mcpCommand(invocation.flags, { log, secrets, signal });
        if (invocation.command === 'publish') {
            const { publishCommand } = await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(1026), __webpack_require__.e(5291), __webpack_require__.e(2224), __webpack_require__.e(5014), __webpack_require__.e(9940), __webpack_require__.e(6768), __webpack_require__.e(9799), __webpack_require__.e(7864), __webpack_require__.e(6107)]).then(__webpack_require__.bind(__webpack_require__, 16075));
            return publishCommand(invocation.folder, invocation.flags, { log, print, fail, secrets, signal });
        }
        const { reportCommand } = await Promise.all(/* import() */[__webpack_require__.e(1026), __webpack_require__.e(5857), __webpack_require__.e(9940), __webpack_require__.e(9099), __webpack_require__.e(862), __webpack_require__.e(7341)]).then(__webpack_require__.bind(__webpack_require__, 84544));
        return reportCommand(invocation.command, invocation.flags, { log, print, fail, secrets, signal });
    });
}


/***/ })

};
