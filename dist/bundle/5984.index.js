export const id = 5984;
export const ids = [5984];
export const modules = {

/***/ 50999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '0.1.0';


/***/ }),

/***/ 90595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ numberOption),
  W: () => (/* binding */ parseArguments)
});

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







/** Where a command's argument is another way to give a setting. */
const SETTING_AS_ARGUMENT = {
    scout: 'url',
    playtest: 'url',
    mcp: 'url',
    show: 'show',
    fix: 'fix',
};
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
            const [named, argument] = [SETTING_AS_ARGUMENT[name], command.args.join(' ')];
            const values = { ...Object.fromEntries(given), ...(named && argument && { [named]: argument }) };
            const flags = (0,resolve/* readSettings */.sb)({ values, label: (key) => `--${key}` });
            invocation = { command: name, flags, written: values, paths: command.args, options: command.opts() };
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
    add('merge', 'join the output folders of shards into one report', everything).argument('<folders...>', "each shard's, or one that holds them all");
    add('publish', "in a workflow, post another job's report to its pull request", everything).argument('[folder]', "holds its report.json; by default the job's artifact is downloaded");
    const details = settings/* SETTINGS */.yy.filter(({ key }) => key === 'reportDetails');
    add('replay', 'tell what a run did, from its journal', details)
        .argument('<folder>', "a run's output folder, or its journal")
        .option('--json', 'Print JSON. With --report-details it holds the conversations too.');
    add('view', "serve a run's page on this machine, live while the run goes on", details)
        .argument('<folder>', "a run's output folder")
        .option('--port <number>', 'Default: a free one.');
    const forecasting = settings/* SETTINGS */.yy.filter(({ key }) => /^(?:config|model|max(?:Turns|Tokens|Cost|Minutes))$/.test(key)).map((setting) => (setting.key === 'model' ? { ...setting, otherwise: 'every model in the folders' } : setting));
    add('forecast', 'tell from past runs what the next will need, and whether it fits the caps', forecasting)
        .argument('<folders...>', 'output folders, unpacked artifacts, or a folder of them')
        .option('--size <number>', "The job's changed lines, personas or verify lanes. Default: unscaled.")
        .option('--only <command>', 'Forecast only this command, such as review or review,scout.')
        .option('--json', 'Print JSON.');
    add('eval', 'measure Outrider on cases with known defects, or with "import" make a case', everything)
        .argument('<cases...>', 'cases, folders of them or golden comments; or "import" and a range or pull request')
        .option('--arms <list>', 'What to compare: default, gate-off, naive, or files of your own. Default: default.')
        .option('--trials <number>', 'Plays of each case by each arm. Default: 1.')
        .option('--jobs <number>', 'Plays at once. Default: the cores, at most 4.')
        .option('--beta <number>', 'The weight of recall in F-beta. Default: 1.')
        .option('--judge-model <id>', 'Matches comments to gold that has no place. Default: --model.')
        .option('--fresh', 'Play again what was played before.')
        .option('--rounds <number>', 'For import: how many of the last commits become rounds. Default: 5.')
        .option('--json', 'Print JSON.');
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
function numberOption(options, name, kind) {
    const given = options[name];
    const value = kind.read(given);
    if (given !== undefined && value === undefined)
        throw new setup_error/* SetupError */.w3(`--${name} is ${JSON.stringify(given)}. It must be ${kind.allowed}.`);
    return value;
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


/***/ }),

/***/ 35984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/base/secrets.js
var base_secrets = __webpack_require__(31234);
// EXTERNAL MODULE: ./src/run/nothing-to-do.js
var nothing_to_do = __webpack_require__(71318);
// EXTERNAL MODULE: ./src/run/shell.js
var shell = __webpack_require__(97941);
// EXTERNAL MODULE: ./src/cli/arguments.js + 1 modules
var cli_arguments = __webpack_require__(90595);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/cli/terminal.js

const UNSAFE_IN_JSON = /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#\[)/g;
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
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
        // Escapes keep the text as it is for a program, and harmless for a terminal or a runner.
        printJson: (data) => void process.stdout.write(`${JSON.stringify(data).replace(UNSAFE_IN_JSON, escaped)}\n`),
        fail: writer(process.stderr, 'error: '),
    };
}

;// CONCATENATED MODULE: ./src/cli/main.js





async function main() {
    const secrets = new base_secrets/* Secrets */.Sb();
    const output = terminal(secrets);
    await (0,shell/* runProcess */.R3)(output.log, output.fail, async (signal) => {
        const invocation = (0,cli_arguments/* parseArguments */.W)(process.argv.slice(2), output.print);
        if (!invocation)
            return shell/* EXIT */.dc.passed;
        return dispatch(invocation, { ...output, secrets, signal }).catch((error) => {
            if (!(error instanceof nothing_to_do/* NothingToDo */.i))
                throw error;
            output.print(`Nothing to do: ${error.message}.`);
            return shell/* EXIT */.dc.passed;
        });
    });
}
/** Each command is loaded only when it is asked for. */
async function dispatch(invocation, shell) {
    const { command, flags, paths } = invocation;
    switch (command) {
        case 'init':
            return (await __webpack_require__.e(/* import() */ 8122).then(__webpack_require__.bind(__webpack_require__, 88122))).initCommand(invocation, shell.print);
        case 'doctor':
            return (await Promise.all(/* import() */[__webpack_require__.e(8525), __webpack_require__.e(8511), __webpack_require__.e(1026), __webpack_require__.e(7439), __webpack_require__.e(1539), __webpack_require__.e(620)]).then(__webpack_require__.bind(__webpack_require__, 98549))).doctorCommand(flags, shell);
        case 'demo':
            return (await Promise.all(/* import() */[__webpack_require__.e(2224), __webpack_require__.e(5365), __webpack_require__.e(7947), __webpack_require__.e(3741)]).then(__webpack_require__.bind(__webpack_require__, 25768))).demoCommand(flags, shell.print, shell.signal);
        case 'mcp':
            return (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8525), __webpack_require__.e(628), __webpack_require__.e(8511), __webpack_require__.e(8029), __webpack_require__.e(7127), __webpack_require__.e(1026), __webpack_require__.e(7530), __webpack_require__.e(9853), __webpack_require__.e(381), __webpack_require__.e(7439), __webpack_require__.e(2686), __webpack_require__.e(606), __webpack_require__.e(9963), __webpack_require__.e(3771), __webpack_require__.e(3096), __webpack_require__.e(7068), __webpack_require__.e(5674), __webpack_require__.e(8945), __webpack_require__.e(1539), __webpack_require__.e(9138), __webpack_require__.e(7368), __webpack_require__.e(219), __webpack_require__.e(9103), __webpack_require__.e(5018)]).then(__webpack_require__.bind(__webpack_require__, 45018))).mcpCommand(flags, shell);
        case 'replay':
            return (await Promise.all(/* import() */[__webpack_require__.e(3096), __webpack_require__.e(9846)]).then(__webpack_require__.bind(__webpack_require__, 46077))).replayCommand(invocation, shell);
        case 'forecast':
            return (await Promise.all(/* import() */[__webpack_require__.e(8511), __webpack_require__.e(4872), __webpack_require__.e(7453)]).then(__webpack_require__.bind(__webpack_require__, 65978))).forecastCommand(invocation, shell);
        case 'view':
            return (await Promise.all(/* import() */[__webpack_require__.e(3771), __webpack_require__.e(3096), __webpack_require__.e(7068), __webpack_require__.e(8054)]).then(__webpack_require__.bind(__webpack_require__, 89224))).viewCommand(invocation, shell);
        case 'eval':
            return (await Promise.all(/* import() */[__webpack_require__.e(8511), __webpack_require__.e(5291), __webpack_require__.e(2224), __webpack_require__.e(594), __webpack_require__.e(3771), __webpack_require__.e(1539), __webpack_require__.e(4989), __webpack_require__.e(7947), __webpack_require__.e(7325)]).then(__webpack_require__.bind(__webpack_require__, 27325))).evalCommand(invocation, shell);
        case 'merge':
            return (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8511), __webpack_require__.e(1026), __webpack_require__.e(2224), __webpack_require__.e(3771), __webpack_require__.e(5014), __webpack_require__.e(3096), __webpack_require__.e(7068), __webpack_require__.e(6768), __webpack_require__.e(8945), __webpack_require__.e(3294), __webpack_require__.e(2665), __webpack_require__.e(9949), __webpack_require__.e(3180)]).then(__webpack_require__.bind(__webpack_require__, 36020))).mergeCommand(invocation, shell);
        case 'publish':
            return (await Promise.all(/* import() */[__webpack_require__.e(4027), __webpack_require__.e(8511), __webpack_require__.e(1026), __webpack_require__.e(5291), __webpack_require__.e(2224), __webpack_require__.e(3771), __webpack_require__.e(5014), __webpack_require__.e(3096), __webpack_require__.e(7068), __webpack_require__.e(6768), __webpack_require__.e(8945), __webpack_require__.e(3294), __webpack_require__.e(2665), __webpack_require__.e(2105), __webpack_require__.e(4484)]).then(__webpack_require__.bind(__webpack_require__, 16075))).publishCommand(paths[0], flags, shell);
        default:
            return (await Promise.all(/* import() */[__webpack_require__.e(8511), __webpack_require__.e(1026), __webpack_require__.e(3771), __webpack_require__.e(3096), __webpack_require__.e(7068), __webpack_require__.e(8945), __webpack_require__.e(1539), __webpack_require__.e(4872), __webpack_require__.e(9086), __webpack_require__.e(5750)]).then(__webpack_require__.bind(__webpack_require__, 84544))).reportCommand(command, flags, shell);
    }
}


/***/ })

};
