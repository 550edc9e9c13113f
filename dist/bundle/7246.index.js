export const id = 7246;
export const ids = [7246];
export const modules = {

/***/ 40256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ openTextDriver)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
;// CONCATENATED MODULE: ./src/playtest/drivers/printout.js

/** Much more is kept than is shown, so that a secret is whole when it is masked. */
const KEPT = 50_000;
const SHOWN = { head: 1500, tail: 2500 };
/** What a program has printed and nobody has read yet. It holds a bounded amount. */
class Printout {
    #head = '';
    #tail = '';
    /** In characters, with those that were not kept. */
    length = 0;
    add(chunk) {
        const room = Math.max(0, KEPT - this.#head.length);
        this.length += chunk.length;
        this.#head += chunk.slice(0, room);
        this.#tail = (this.#tail + chunk.slice(room)).slice(-KEPT);
    }
    get endsInPrompt() {
        return /[^\n]$/.test((0,base_text/* printable */.g$)((this.#head.slice(-200) + this.#tail).slice(-200)));
    }
    /** Gives it as a terminal would show it, without its middle if it is long, and starts anew. */
    take(redact) {
        const raw = this.#head + this.#tail;
        const dropped = this.length - raw.length;
        [this.#head, this.#tail, this.length] = ['', '', 0];
        // A carriage return writes over its line, as in a progress bar.
        const lines = raw.split('\n').map((line) => line.split('\r').findLast((part) => (0,base_text/* printable */.g$)(part) !== '') ?? '');
        const text = redact((0,base_text/* printable */.g$)(lines.join('\n')))
            .replace(/^\n+/, '')
            .trimEnd();
        const left = text.length - SHOWN.head - SHOWN.tail;
        if (left <= 0)
            return text;
        const gap = `\n[${(0,base_text/* count */.U9)(left + dropped, 'character')} left out]\n`;
        return Buffer.from(text.slice(0, SHOWN.head) + gap + text.slice(-SHOWN.tail)).toString();
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(53802);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/system/child-environment.js
var child_environment = __webpack_require__(51729);
// EXTERNAL MODULE: ./src/system/cmd-line.js
var cmd_line = __webpack_require__(23366);
// EXTERNAL MODULE: ./src/system/process-tree.js
var process_tree = __webpack_require__(51215);
// EXTERNAL MODULE: ./src/system/shell-command.js
var shell_command = __webpack_require__(61589);
;// CONCATENATED MODULE: ./src/playtest/drivers/program.js








const DRAIN_MS = 300;
/** A player types what it likes, so the program gets no credential and none of the runner's files. */
const WITHHELD = /TOKEN|SECRET|PASSW|CREDENTIAL|(?:^|_)(?:KEY|AUTH|DSN|PAT)(?:_|$)|APIKEY|^(?:GITHUB|ACTIONS|OUTRIDER)_/i;
const PLAIN = { TERM: 'dumb', NO_COLOR: '1', PAGER: 'cat', COLUMNS: '100', LINES: '1000', PYTHONUNBUFFERED: '1' };
/** A command on a terminal of its own, where there is one to be had, and else on pipes. */
class Program {
    exit;
    #child;
    #tree = (0,external_node_crypto_.randomUUID)();
    #release;
    #hasTerminal = canLendTerminal();
    #stopping;
    constructor(command, cwd, onOutput) {
        const shell = (0,shell_command/* posixShell */.aT)();
        const passed = Object.entries((0,child_environment/* childEnvironment */.Q)()).filter(([name]) => !WITHHELD.test(name));
        const env = { ...Object.fromEntries(passed), ...PLAIN, SHELL: shell, [process_tree/* TREE_VARIABLE */.II]: this.#tree };
        const isWindows = process.platform === 'win32';
        const options = { cwd, env, detached: !isWindows, windowsHide: true };
        // C programs, among others, hold their output back unless it goes to a terminal.
        const child = this.#hasTerminal
            ? (0,external_node_child_process_.spawn)('script', ['-qefc', `stty -echo cols 100 rows 1000\n${command}`, '/dev/null'], options)
            : (0,external_node_child_process_.spawn)(isWindows ? (0,cmd_line/* asCmdLine */.Z)(command) : command, { ...options, shell: isWindows || shell });
        this.#child = child;
        this.#release = child.pid === undefined ? undefined : (0,process_tree/* killWhenWeDie */.jL)(child.pid);
        for (const stream of [child.stdout, child.stderr])
            stream.setEncoding('utf8').on('data', onOutput);
        // A program that has closed its input is told by its silence or its exit.
        child.stdin.on('error', () => { });
        const closed = new Promise((resolve) => child.once('close', resolve));
        child.once('error', ({ message }) => (this.exit = { code: 127, description: `could not be run (${message})` }));
        child.once('exit', (code, signal) => {
            void Promise.race([closed, (0,promises_.setTimeout)(DRAIN_MS)]).then(() => (this.exit ??= exitOf(code, signal)));
        });
    }
    type(line) {
        this.#child.stdin.write(`${line}\n`);
    }
    async vitals() {
        const { pid: root, exitCode, signalCode } = this.#child;
        const hasExited = exitCode !== null || signalCode !== null;
        if (root === undefined || process.platform !== 'linux')
            return { isComputing: false, isSleeping: false, isInTransit: hasExited, bytesRead: undefined };
        const pids = (await (0,process_tree/* membersOf */.lS)(root, this.#tree)).filter((pid) => pid !== root || !this.#hasTerminal);
        const read = (pid, file) => (0,process_tree/* readIfPossible */.dA)(`/proc/${pid}/${file}`);
        const counts = pids.map((pid) => Number(/rchar: (\d+)/.exec(read(pid, 'io'))?.[1]));
        return {
            isComputing: pids.some(process_tree/* isRunnable */.iU),
            isSleeping: pids.some((pid) => read(pid, 'wchan').includes('nanosleep')),
            isInTransit: hasExited || pids.length === 0 || (this.#hasTerminal && (0,process_tree/* isRunnable */.iU)(root)),
            // One that cannot be counted, such as a program that runs with its own group's rights, may be the reader.
            bytesRead: counts.length > 0 && counts.every((bytes) => bytes >= 0)
                ? counts.reduce((a, b) => a + b) || undefined
                : undefined,
        };
    }
    /** Ends the command and everything that it started. */
    stop() {
        return (this.#stopping ??= this.#stop());
    }
    async #stop() {
        await (0,process_tree/* stopChild */.Dh)(this.#child, this.#tree);
        this.#release?.();
        for (const stream of this.#child.stdio)
            stream?.destroy();
    }
}
/** Only util-linux's `script` works without a terminal of its own. */
function canLendTerminal() {
    if (process.platform === 'win32')
        return false;
    const { status, stdout } = (0,external_node_child_process_.spawnSync)('script', ['--version'], { encoding: 'utf8', env: (0,child_environment/* childEnvironment */.Q)() });
    return status === 0 && stdout.includes('util-linux');
}
/** A shell reports a signal as 128 and its number. */
function exitOf(code, signal) {
    const name = signal ?? Object.entries(external_node_os_.constants.signals).find(([, number]) => number + 128 === code)?.[0];
    return { code, description: name ? `was ended by ${name}` : `exited with code ${code}` };
}

;// CONCATENATED MODULE: ./src/playtest/drivers/text-driver.js







const POLL_MS = 40;
/** What a program printed just before it was seen idle is read only by the next poll. */
const LEAST_IDLE_POLLS = 2;
/** How long a program that is not at work has to be silent before its turn is over. */
const QUIET_MS = { afterPrompt: 80, afterLine: 300, afterNothing: 1500 };
/**
 * A program with a clock never falls silent, and one that polls its input is always at work. This is about 4 s, and is
 * counted in polls because a program cannot print much while Outrider is too busy to read it.
 */
const RESTLESS_POLLS = 80;
/** The command may have to compile first. */
const START_ALLOWANCE = 4;
const FLOOD_CHARACTERS = 5_000_000;
/** A terminal takes 4,095 bytes a line. */
const LONGEST = { line: 1000, tail: 1500, screen: 4000 };
const moveSchema = schemas/* object */.Ikc({ do: schemas/* enum */.k5n(['type', 'wait']), text: schemas/* string */.YjP().optional() });
function openTextDriver({ context, signal }) {
    return new TextDriver(context, signal);
}
/** The settings' `program`, a line at a time. */
class TextDriver {
    kind = 'text';
    move = moveSchema;
    manual = 'type sends `text` as one line, and answers with what the program printed. wait reads on.';
    #context;
    #signal;
    #unread = new Printout();
    #onAbort = () => void this.close();
    #program;
    #ending;
    #screen = '';
    #lastAnswer;
    #isClosed = false;
    constructor(context, signal) {
        this.#context = context;
        this.#signal = signal;
    }
    async start() {
        const { settings } = this.#context;
        if (!settings.program)
            throw new setup_error/* SetupError */.w3('There is no text program to play. Set `program` to its command.');
        this.#signal.throwIfAborted();
        this.#signal.addEventListener('abort', this.#onAbort, { once: true });
        const folder = (0,external_node_path_.resolve)(settings.workingDirectory ?? '.');
        const program = (this.#program = new Program(settings.program, folder, (chunk) => {
            this.#unread.add(chunk);
            if (this.#unread.length > FLOOD_CHARACTERS)
                void program.stop();
        }));
        const sight = this.#tell(await this.#awaitAnswer(program, START_ALLOWANCE));
        if (![126, 127].includes(program.exit?.code ?? 0))
            return sight;
        const cause = (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(this.#screen), 300) || program.exit?.description;
        throw new setup_error/* SetupError */.w3(`The program did not start: ${cause}. Check \`program\` and \`working-directory\`.`);
    }
    async act(move) {
        const program = this.#program;
        if (!program || this.#ending || this.#isClosed)
            throw new Error('The program is not running.');
        if (move.do === 'wait') {
            await (0,promises_.setTimeout)(QUIET_MS.afterNothing);
            return this.#tell(await this.#awaitAnswer(program));
        }
        // A control character would be a signal to the terminal, and no input.
        const line = (0,base_text/* printable */.g$)(move.text ?? '').replace(/\n$/, '');
        if (line.includes('\n'))
            throw new Error('Type one line at a time.');
        if (line.length > LONGEST.line)
            throw new Error(`A line can have at most ${LONGEST.line} characters.`);
        const { bytesRead } = await program.vitals();
        program.type(line);
        return this.#tell(await this.#awaitAnswer(program, 1, bytesRead), line);
    }
    look() {
        const ending = this.#ending;
        const sight = { text: this.#screen, isUnchanged: false, errors: [], context: [] };
        return Promise.resolve({ ...sight, hasEnded: ending !== undefined, ending });
    }
    picture() {
        return Promise.resolve(undefined);
    }
    place() {
        return '';
    }
    async close() {
        this.#isClosed = true;
        this.#signal.removeEventListener('abort', this.#onAbort);
        await this.#program?.stop();
        return {};
    }
    /** Waits until the program wants input, or tells how it ended. `readBefore` is its count before a line was sent. */
    async #awaitAnswer(program, allowance = 1, readBefore) {
        const { clock, settings } = this.#context;
        const [began, earlier] = [clock.now(), this.#unread.length];
        const seconds = settings.pageTimeout * allowance;
        const end = (kind, description) => program.stop().then(() => ({ kind, description }));
        let [lastOutput, lastSign, idlePolls, restlessPolls] = [began, began, 0, 0];
        for (;;) {
            const lengthBefore = this.#unread.length;
            await (0,promises_.setTimeout)(POLL_MS);
            const now = clock.now();
            // On a busy machine timers that are due can follow each other for ever, and no output is read in between.
            await (0,promises_.setImmediate)();
            // An end that we brought about is no crash.
            if (this.#isClosed)
                return end('exit', 'was stopped');
            if (this.#unread.length > FLOOD_CHARACTERS)
                return end('flood', 'printed without end');
            if (program.exit)
                return end(program.exit.code === 0 ? 'exit' : 'crash', program.exit.description);
            const { isComputing, isSleeping, isInTransit, bytesRead } = await program.vitals();
            const { length, endsInPrompt } = this.#unread;
            const hasAnswered = length > (readBefore === undefined ? 0 : earlier);
            const isDeaf = !hasAnswered && readBefore !== undefined && bytesRead === readBefore;
            const isAtWork = isComputing || isSleeping || isDeaf;
            if (length > lengthBefore)
                lastOutput = now;
            if (length > lengthBefore || isAtWork || isInTransit)
                [lastSign, idlePolls] = [clock.now(), 0];
            else
                idlePolls++;
            restlessPolls = isComputing && allowance > 1 ? 0 : restlessPolls + 1;
            // On a busy machine a flood pauses, often in the middle of a line, which is no prompt.
            const isBrief = hasAnswered && length <= LONGEST.screen;
            const quietMs = !isBrief ? QUIET_MS.afterNothing : endsInPrompt ? QUIET_MS.afterPrompt : QUIET_MS.afterLine;
            if (idlePolls >= LEAST_IDLE_POLLS && now - lastSign >= quietMs)
                return undefined;
            const isLate = now - began >= seconds * 1000;
            const isStreaming = length > FLOOD_CHARACTERS / 50;
            if (hasAnswered && (isLate || (restlessPolls >= RESTLESS_POLLS && !isStreaming)))
                return isStreaming && now - lastOutput < QUIET_MS.afterNothing
                    ? end('flood', 'printed without end')
                    : undefined;
            if (isLate && isAtWork)
                return end('hang', `gave no answer for ${seconds} s`);
            if (isLate && isInTransit)
                return undefined;
        }
    }
    #tell(end, typed) {
        const redact = (text) => this.#context.secrets.redact(text);
        const answer = this.#unread.take(redact);
        const shown = typed === undefined ? [this.#screen, answer] : [`${this.#screen} «${redact(typed)}»`, answer];
        this.#screen = Buffer.from(shown.filter(Boolean).join('\n').slice(-LONGEST.screen)).toString();
        const isUnchanged = !end && (answer === '' || answer === this.#lastAnswer);
        this.#lastAnswer = answer;
        const ending = (this.#ending = end && { ...end, tail: (answer || this.#screen).slice(-LONGEST.tail) });
        const verdict = ending ? [`The program ${ending.description}.`] : [];
        return {
            text: [answer, ...verdict].filter(Boolean).join('\n') || '(it printed nothing)',
            isUnchanged,
            errors: ending?.kind === 'exit' ? [] : verdict,
            context: [],
            hasEnded: ending !== undefined,
            ending,
        };
    }
}


/***/ }),

/***/ 46966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ openWebDriver)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/scout/driving/driver.js + 5 modules
var driver = __webpack_require__(81828);
// EXTERNAL MODULE: ./src/scout/driving/orders.js
var orders = __webpack_require__(71971);
// EXTERNAL MODULE: ./src/scout/proof/checks/stays-responsive.js
var stays_responsive = __webpack_require__(59448);
// EXTERNAL MODULE: ./src/scout/rules/errors.js
var rules_errors = __webpack_require__(417);
// EXTERNAL MODULE: ./src/scout/rules/requests.js
var rules_requests = __webpack_require__(96568);
// EXTERNAL MODULE: ./src/scout/sign-in/masking.js
var masking = __webpack_require__(31092);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
;// CONCATENATED MODULE: ./src/playtest/drivers/webm.js
/** A lossy WebP holds one VP8 key frame, so a video needs no encoder. */
function keyFrameOf(webp) {
    const file = Buffer.from(webp);
    for (let at = 12; at + 8 <= file.length;) {
        const size = file.readUInt32LE(at + 4);
        if (file.toString('latin1', at, at + 4) === 'VP8 ')
            return file.subarray(at + 8, at + 8 + size);
        at += 8 + size + (size % 2);
    }
    return undefined;
}
function sizeOf(keyFrame) {
    return [keyFrame.readUInt16LE(6) & 0x3fff, keyFrame.readUInt16LE(8) & 0x3fff];
}
const ID = {
    header: '1a45dfa3',
    docType: '4282',
    segment: '18538067',
    info: '1549a966',
    timeScale: '2ad7b1',
    duration: '4489',
    tracks: '1654ae6b',
    track: 'ae',
    trackNumber: 'd7',
    trackId: '73c5',
    trackType: '83',
    codec: '86',
    video: 'e0',
    width: 'b0',
    height: 'ba',
    cluster: '1f43b675',
    time: 'e7',
    block: 'a3',
};
/** Track 1, at its cluster's time, a key frame. */
const BLOCK_HEAD = Buffer.from([0x81, 0, 0, 0x80]);
/** The stills all have the size of the first. */
function webm(stills, durationMs) {
    const [width, height] = sizeOf(stills[0].data);
    const duration = Buffer.alloc(8);
    duration.writeDoubleBE(durationMs);
    const track = [
        webm_element('trackNumber', uint(1)),
        webm_element('trackId', uint(1)),
        webm_element('trackType', uint(1)),
        webm_element('codec', Buffer.from('V_VP8')),
        webm_element('video', webm_element('width', uint(width)), webm_element('height', uint(height))),
    ];
    const clusters = stills.map(({ atMs, data }) => webm_element('cluster', webm_element('time', uint(Math.round(atMs))), webm_element('block', BLOCK_HEAD, data)));
    const info = webm_element('info', webm_element('timeScale', uint(1_000_000)), webm_element('duration', duration));
    return Buffer.concat([
        webm_element('header', webm_element('docType', Buffer.from('webm'))),
        webm_element('segment', info, webm_element('tracks', webm_element('track', ...track)), ...clusters),
    ]);
}
function webm_element(name, ...content) {
    const size = content.reduce((sum, { length }) => sum + length, 0);
    // The leading bit says that the size takes five bytes.
    return Buffer.concat([Buffer.from(`${ID[name]}08`, 'hex'), uint(size), ...content]);
}
function uint(value) {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(value);
    return bytes;
}

;// CONCATENATED MODULE: ./src/playtest/drivers/camera.js



const FRAME_MS = 200;
const MOST_BYTES = 50_000_000;
/** Films a driver's page from now until `stop`. It leaves out the moments in which a secret is on the page. */
class Camera {
    #driver;
    #stills = [];
    #began;
    #bytes = 0;
    #isStopped = false;
    constructor(driver) {
        this.#driver = driver;
        void this.#roll();
    }
    /** A WebM, unless nothing was seen. */
    stop() {
        this.#isStopped = true;
        const [first, ...rest] = this.#stills;
        if (!first)
            return undefined;
        const last = rest.at(-1) ?? first;
        const end = this.#bytes < MOST_BYTES ? this.#elapsed() : last.atMs;
        return webm([first, ...rest, { ...last, atMs: end + 1 }], end + FRAME_MS);
    }
    async #roll() {
        while (!this.#isStopped && this.#bytes < MOST_BYTES) {
            // A page that is between two documents gives no picture.
            await this.#shoot().catch(() => { });
            await (0,promises_.setTimeout)(FRAME_MS, undefined, { ref: false });
        }
    }
    async #shoot() {
        if (!this.#driver.route || (await this.#showsSecret()))
            return;
        const data = keyFrameOf(await this.#driver.page.picture({ format: 'webp', quality: 40, scale: 1 }));
        const last = this.#stills.at(-1)?.data;
        if (!data || last?.equals(data) || (last && String(sizeOf(last)) !== String(sizeOf(data))))
            return;
        if (await this.#showsSecret())
            return;
        this.#stills.push({ atMs: this.#elapsed(), data });
        this.#bytes += data.length;
    }
    /** Masking, as for a screenshot, would change the page under the player's hands. */
    async #showsSecret() {
        const { page, expedition } = this.#driver;
        const texts = await Promise.all([page.tab, ...page.tab.frames()].map((frame) => (0,page_kit/* inPage */.t)(frame, readTexts)));
        return texts.some((text) => expedition.context.secrets.redact(text) !== text);
    }
    #elapsed() {
        const now = this.#driver.expedition.context.clock.now();
        return now - (this.#began ??= now);
    }
}
function readTexts(kit) {
    const texts = kit.elements().map((at) => {
        if (at.matches('input:not([type=password], [type=hidden]), textarea'))
            return at.value;
        return at.shadowRoot?.textContent ?? '';
    });
    return [document.body?.innerText, ...texts.filter(Boolean)].join('\n');
}

// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(16362);
// EXTERNAL MODULE: ./src/browser/tab.js
var tab = __webpack_require__(68569);
// EXTERNAL MODULE: ./src/findings/step.js
var step = __webpack_require__(63408);
;// CONCATENATED MODULE: ./src/playtest/drivers/web-moves.js



const BY_KEYBOARD = [
    'click',
    'type',
    'select',
    'press',
    'hold',
    'wait',
    'scroll',
    'back',
    'navigate',
    'upload',
];
const BY_TOUCH = ['double-click', 'click-at', 'drag'];
const BY_MOUSE = ['hover', 'point-at'];
const USUAL_MS = { hold: 400, wait: 1000 };
const moveSchema = schemas/* object */.Ikc({
    do: schemas/* enum */.k5n([...BY_KEYBOARD, ...BY_TOUCH, ...BY_MOUSE]),
    ref: schemas/* string */.YjP().optional(),
    text: schemas/* string */.YjP().optional(),
    ms: schemas/* number */.aig().optional(),
    at: schemas/* array */.YOg(schemas/* number */.aig()).optional(),
});
function webMoveSchema({ noPointer, touch }) {
    if (noPointer)
        return moveSchema.omit({ at: true }).extend({ do: schemas/* enum */.k5n(BY_KEYBOARD) });
    return touch ? moveSchema.extend({ do: schemas/* enum */.k5n([...BY_KEYBOARD, ...BY_TOUCH]) }) : moveSchema;
}
/** Pictures are small, since a model pays by the pixel. Positions are given in a picture's pixels. */
function pictureSize({ touch }) {
    const { width, height } = tab/* VIEWPORT_SIZES */.G[touch ? 'phone' : 'desktop'];
    const scale = touch ? 1 : 0.625;
    return { scale, width: width * scale, height: height * scale };
}
function webManual(conditions) {
    const { width, height } = pictureSize(conditions);
    return [
        "`ref` is like e12, or a control's name. `text` is what to type, the option, the route, or a key such as Escape.",
        `hold keeps keys down for \`ms\` (text "ArrowLeft" or "w+Space"), and wait lets \`ms\` pass, at most ${step/* LONGEST_STEP_MS */.jn}.`,
        conditions.noPointer
            ? 'You have no pointer: click goes to the control with Tab and presses Enter or Space.'
            : `For a canvas, \`at\` is [x, y] in the ${width}×${height} picture, or [x1, y1, x2, y2] for drag.`,
        'An action answers with what changed. A game goes on while you think.',
    ].join(' ');
}
/** Undefined for a move that is not a gesture. Throws, in words for a model, if something is missing. */
function gestureOf(move, conditions) {
    const lasting = (usual) => Math.round(Math.min(Math.max(move.ms ?? usual, 0), step/* LONGEST_STEP_MS */.jn));
    const point = (index) => {
        const { scale, width, height } = pictureSize(conditions);
        const [x, y] = move.at?.slice(2 * index) ?? [];
        if (x === undefined || y === undefined)
            throw new Error(`"${move.do}" needs "at": ${move.do === 'drag' ? '[x1, y1, x2, y2]' : '[x, y]'}.`);
        if (x < 0 || y < 0 || x >= width || y >= height)
            throw new Error(`[${x}, ${y}] is outside the picture, which is ${width}×${height}.`);
        return { x: Math.floor(x / scale), y: Math.floor(y / scale) };
    };
    switch (move.do) {
        case 'wait':
            return { action: 'wait', ms: lasting(USUAL_MS.wait) };
        case 'hold': {
            const keys = keysOf(move.text ?? '');
            if (keys.length === 0 || keys.length > 4)
                throw new Error('"hold" needs one to four keys in "text", such as "w+Space".');
            return { action: 'hold', keys, ms: lasting(USUAL_MS.hold) };
        }
        case 'click-at':
        case 'point-at':
            return { action: move.do, ...point(0) };
        case 'drag':
            return { action: 'drag', from: point(0), to: point(1) };
        default:
            return undefined;
    }
}
/** Takes "left" for ArrowLeft and "space" for Space. */
function keysOf(text) {
    const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
    const named = text === ' ' ? ['Space'] : text.length === 1 ? [text] : text.split(/[+\s]+/).filter(Boolean);
    return named.map((key) => {
        const arrow = /^(?:arrow)?(left|right|up|down)$/i.exec(key)?.[1];
        return arrow ? `Arrow${capital(arrow.toLowerCase())}` : key.length > 1 ? capital(key) : key;
    });
}

;// CONCATENATED MODULE: ./src/playtest/drivers/web-driver.js










const LONGEST = { notes: 1200, error: 300 };
const MOST_TOLD = 5;
const KEY_PRESS_MS = 80;
const HALTS = { frozen: 'The page froze.', crash: 'The tab crashed.' };
function openWebDriver({ expedition, persona }) {
    if (!expedition)
        throw new Error('There is no web app to play.');
    return new WebDriver(expedition, persona.name, { seed: expedition.context.settings.seed, ...persona.conditions });
}
/** A web app or a browser game, under a persona's conditions. The scout's rules judge each step. */
class WebDriver {
    kind = 'web';
    move;
    manual;
    scout;
    #conditions;
    #name;
    #told = new Set();
    #camera;
    #lastPicture;
    #isCanvas = false;
    #closing;
    constructor(expedition, name, conditions) {
        this.#name = name;
        this.#conditions = conditions;
        this.move = webMoveSchema(conditions);
        this.manual = webManual(conditions);
        this.scout = new driver/* Driver */.P(expedition, { viewport: conditions.touch ? 'phone' : 'desktop', conditions });
        this.#camera = expedition.context.settings.video ? new Camera(this.scout) : undefined;
    }
    async start() {
        const sight = await this.act({ do: 'navigate', text: this.scout.expedition.bounds.site.startRoute });
        return { ...sight, hasEnded: this.scout.arrival?.kind !== 'page' };
    }
    async act(move) {
        const { scout } = this;
        if (this.#closing)
            throw new Error('The play is over.');
        try {
            if (move.do === 'navigate')
                return await this.#see(await (0,orders/* carryOut */.u0)(scout, orders/* orderSchema */.Ko.parse(move)));
            const outcome = await (0,stays_responsive/* unlessHalted */.J)(scout.page, this.#carryOut(move));
            if ('result' in outcome)
                return await this.#see(outcome.result);
            await scout.abandon(outcome.halt);
            return { ...(await this.#see([HALTS[outcome.halt]])), errors: [HALTS[outcome.halt]] };
        }
        catch (error) {
            if (error instanceof Error)
                error.message = this.#forPlayer((0,setup_error/* messageOf */.bD)(error));
            throw error;
        }
    }
    look() {
        return this.#see([], 'look');
    }
    async picture() {
        if (!this.scout.isOpen)
            return undefined;
        const { page, expedition } = this.scout;
        const take = () => page.picture({ format: 'jpeg', quality: 60, scale: pictureSize(this.#conditions).scale });
        const bytes = await (0,masking/* withSecretsMasked */.n)(page.tab, expedition.context.secrets, take).catch(() => undefined);
        return bytes && { bytes, type: 'image/jpeg' };
    }
    place() {
        return this.scout.isOpen ? this.scout.route : '';
    }
    close() {
        return (this.#closing ??= this.#finish());
    }
    async #finish() {
        const film = this.#camera?.stop();
        await this.scout.close();
        if (!film)
            return {};
        const video = `videos/${this.#name}.webm`;
        await this.scout.expedition.context.saveFile(video, film);
        return { video };
    }
    async #carryOut(move) {
        // A game would miss a key that is up again within a frame.
        const isGameKey = move.do === 'press' && this.#isCanvas && move.ref === undefined;
        const gesture = gestureOf(isGameKey ? { ...move, do: 'hold', ms: KEY_PRESS_MS } : move, this.#conditions);
        return gesture ? this.scout.act(gesture) : (0,orders/* carryOut */.u0)(this.scout, orders/* orderSchema */.Ko.parse(move));
    }
    async #see(notes, how = 'changes') {
        const { scout } = this;
        const told = (0,base_text/* truncate */.xv)(this.#forPlayer(notes.join('\n')), LONGEST.notes);
        if (!scout.isOpen || (scout.arrival?.kind === 'failed' && scout.arrival.why === 'frozen')) {
            const text = `${told} Navigate to go on.`.trim();
            return { text, isUnchanged: false, errors: [], context: [], hasEnded: false };
        }
        const read = () => scout.observer[how](scout.page.tab);
        // The page may go on to another document while it is read.
        const seen = await read().catch(() => scout.page.calm(2000).then(read));
        this.#isCanvas = seen.isSparse;
        const picture = seen.isSparse ? await this.picture() : undefined;
        const isRedrawn = picture !== undefined && Buffer.compare(picture.bytes, this.#lastPicture ?? Buffer.of()) !== 0;
        this.#lastPicture = picture?.bytes;
        const words = seen.isUnchanged && isRedrawn ? '(only the picture changed)' : seen.text;
        return {
            text: [told, this.#withoutTools(words)].filter(Boolean).join('\n'),
            image: isRedrawn || how === 'look' ? picture : undefined,
            isUnchanged: seen.isUnchanged && !isRedrawn,
            ...this.#news(await scout.page.events()),
            hasEnded: false,
        };
    }
    #news({ errors, requests }) {
        const { site } = this.scout.expedition.bounds;
        const untold = (items) => items
            .filter(({ key }) => !this.#told.has(key) && this.#told.add(key))
            .slice(0, MOST_TOLD)
            .map(({ text }) => (0,base_text/* truncate */.xv)((0,base_text/* oneLine */.TN)(this.#forPlayer(site.withoutHosts((0,base_text/* printable */.g$)(text)))), LONGEST.error));
        const answered = requests
            .filter(({ held, speculative, status = 0 }) => !held && !speculative && status >= 400)
            .filter((request) => !(0,rules_requests/* isTelemetry */.sL)(request) && !(0,rules_requests/* isBackground */.ft)(request))
            .map(({ method, url, status = 0 }) => {
            const text = `${method} ${url.split(/[?#]/, 1)[0]} answered ${status}`;
            return { key: text, text, isBug: status >= 500 && site.isApp(url) };
        });
        // What a page says after the guard refused its request is about the refusal.
        const isHindered = requests.some((request) => request.held && !(0,rules_requests/* isTelemetry */.sL)(request));
        const thrown = errors.map((error) => ({
            key: (0,rules_errors/* errorKey */.Oi)(error, site),
            text: `${error.channel === 'exception' ? 'Uncaught' : 'Console error:'} ${error.text}`,
            isBug: !isHindered && (error.stack.length === 0 || error.stack.some(({ url }) => site.isApp(url))),
        }));
        const all = [...thrown, ...answered];
        return { errors: untold(all.filter(({ isBug }) => isBug)), context: untold(all.filter(({ isBug }) => !isBug)) };
    }
    #forPlayer(text) {
        return this.#withoutTools(this.scout.expedition.context.secrets.redact(text));
    }
    /** The scout's driver names tools that a player does not have. */
    #withoutTools(text) {
        return text
            .replace(/Call scout_navigate/g, 'Navigate to go on')
            .replace(/scout_upload/g, 'upload')
            .replace(/ scout_(?:snapshot lists|request can)[^.]{0,300}\./g, '');
    }
}


/***/ }),

/***/ 78963:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ failureOf),
/* harmony export */   h: () => (/* binding */ findingOf)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31592);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32978);


/**
 * How runtimes announce that they died, and the frames of a trace so long that its first line is not in the tail.
 * A plain error code may be the program's own way to say no.
 */
const DIED = /^Traceback \(most recent|^\s+File ".+", line \d+|^\s+at .+:\d+|^panic: |^\t.+\.go:\d+|panicked at|^Exception in thread|^Unhandled exception|Fatal error: Uncaught|:\d+:in [`']|stack traceback:|Segmentation fault|core dumped|Assertion .* failed/m;
const SIGNAL = /\bSIG(?:SEGV|ABRT|BUS|FPE|ILL|TRAP)\b|\bcode 13[2-69]\b/;
const CAUSE = /^(?:[\w.]*(?:Error|Exception)\b|panic: |Exception in thread).*|.*(?:panicked at|Assertion ).*/gm;
/** Undefined for an end that the program may have meant. */
function failureOf(ending, lines) {
    if (!ending || ending.kind === 'exit')
        return undefined;
    const { kind, tail, description } = ending;
    if (kind !== 'crash') {
        const title = kind === 'hang' ? 'The program hangs' : 'The program prints without end';
        return { id: (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingId */ .zK)('playtest', 'program-hang', kind), rule: 'program-hang', title, ending };
    }
    if (!DIED.test(tail) && !SIGNAL.test(description))
        return undefined;
    const cause = (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(tail.match(CAUSE)?.at(-1) ?? SIGNAL.exec(description)?.[0] ?? description);
    const typed = lines.at(-1)?.trim() ?? '';
    const key = (typed.length > 2 ? cause.replaceAll(typed, '') : cause)
        .replace(/(["'`]).*\1?|\S*[/\\]\S*|[\d.-]+/g, '')
        .trim();
    const title = `The program crashes with ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(cause, 90))}`;
    return { id: (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingId */ .zK)('playtest', 'program-crash', key), rule: 'program-crash', title, ending };
}
function findingOf({ id, rule, title, ending }, lines, proof) {
    const last = lines.at(-1);
    const named = last?.trim() ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(last, 40)) : 'an empty line';
    const when = last === undefined ? 'Before anything is typed' : `After ${named} is entered`;
    const typed = lines.map((line) => `> ${line}`);
    return {
        id,
        source: 'playtest',
        rule,
        severity: 'high',
        title,
        message: `${when}, the program ${ending.description}.`,
        routes: [],
        steps: [],
        proof,
        change: 'unknown',
        evidence: [...typed, ending.tail.slice(-1500)].join('\n').trim(),
    };
}


/***/ }),

/***/ 83242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ diffArrays)
/* harmony export */ });
/* unused harmony export arrayDiff */
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94027);

class ArrayDiff extends _base_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A {
    tokenize(value) {
        return value.slice();
    }
    join(value) {
        return value;
    }
    removeEmpty(value) {
        return value;
    }
}
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
}
//# sourceMappingURL=array.js.map

/***/ })

};
