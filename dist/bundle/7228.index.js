export const id = 7228;
export const ids = [7228];
export const modules = {

/***/ 87228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  playAlone: () => (/* binding */ playAlone)
});

// EXTERNAL MODULE: ./src/base/setup-error.js
var setup_error = __webpack_require__(57205);
// EXTERNAL MODULE: ./src/playtest/outcome.js
var outcome = __webpack_require__(62812);
;// CONCATENATED MODULE: ./src/playtest/alone/diary.js

/** What a persona has done and met so far, and whether it may go on. */
class Diary {
    #seating;
    #outcome;
    #transcript = [];
    constructor(seating) {
        this.#seating = seating;
        const evidence = 'Only a model can judge this.';
        const criteria = seating.brief.criteria.map((criterion) => ({ criterion, verdict: 'untested', evidence }));
        this.#outcome = { ...(0,outcome/* blankOutcome */.l)(seating.persona), criteria };
    }
    get actionsLeft() {
        return this.#seating.actions - this.#outcome.actions;
    }
    get isOutOfTime() {
        const { signal, context, deadline } = this.#seating;
        return signal.aborted || context.clock.now() >= deadline;
    }
    get mayGoOn() {
        return this.actionsLeft > 0 && !this.isOutOfTime;
    }
    /** Enters a step of the path. Arriving takes no patience. */
    async record(action, { picture, isFree } = {}) {
        const { context, persona } = this.#seating;
        const { path } = this.#outcome;
        const screenshot = picture && `screenshots/play-${persona.name}-${path.length}.jpg`;
        if (screenshot)
            await context.saveFile(screenshot, picture.bytes);
        path.push({ action: context.secrets.redact(action), ...(screenshot && { screenshot }) });
        if (!isFree)
            this.#outcome.actions++;
        this.transcribe(`> ${action}`);
    }
    transcribe(text) {
        if (this.#seating.context.settings.transcripts && text)
            this.#transcript.push(text);
    }
    note(kind, words) {
        const { notes, path } = this.#outcome;
        const text = this.#seating.context.secrets.redact(words);
        if (notes.some((note) => note.text === text))
            return;
        const screenshot = path.findLast((frame) => frame.screenshot)?.screenshot;
        const action = Math.max(0, path.length - 1);
        notes.push({ id: `n${notes.length + 1}`, kind, text, action, by: 'engine', ...(screenshot && { screenshot }) });
    }
    /** For findings that have no book to go in. */
    file(finding) {
        this.#outcome.findings.push(finding);
        this.note('bug', finding.title);
    }
    add(facts) {
        Object.assign(this.#outcome, facts);
    }
    async saveTranscript() {
        if (this.#transcript.length === 0)
            return;
        const { context, persona } = this.#seating;
        const path = `transcripts/${persona.name}.txt`;
        await context.saveFile(path, context.secrets.redact(`${this.#transcript.join('\n')}\n`));
        this.#outcome.transcript = path;
    }
    outcome() {
        return { ...structuredClone(this.#outcome), stop: this.#stop() };
    }
    #stop() {
        const { stop } = this.#outcome;
        if (stop !== 'done')
            return stop;
        if (this.actionsLeft <= 0)
            return 'patience';
        const { context, deadline, signal } = this.#seating;
        if (context.clock.now() >= deadline)
            return 'time';
        return signal.aborted ? 'cancelled' : 'done';
    }
}

// EXTERNAL MODULE: ./src/base/text.js
var base_text = __webpack_require__(31592);
// EXTERNAL MODULE: ./src/findings/tuning.js
var tuning = __webpack_require__(61423);
// EXTERNAL MODULE: ./src/playtest/drivers/text-driver.js + 2 modules
var text_driver = __webpack_require__(40256);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/playtest/alone/dice.js

/** Chance that comes out the same for the same seed and name, on every machine. */
class Dice {
    #name;
    #throws = 0;
    constructor(seed, name) {
        this.#name = `${seed} ${name}`;
    }
    /** From 0 up to, but not including, 1. */
    next() {
        return (0,external_node_crypto_.createHash)('sha256').update(`${this.#name} ${this.#throws++}`).digest().readUInt32BE() / 2 ** 32;
    }
    /** A whole number. Both ends are included. */
    between(least, most) {
        return least + Math.floor(this.next() * (most - least + 1));
    }
    pick(choices) {
        return choices[this.between(0, choices.length - 1)];
    }
    shuffled(items) {
        const ranked = items.map((item) => ({ item, rank: this.next() }));
        return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
    }
}

// EXTERNAL MODULE: ./src/playtest/program-failure.js
var program_failure = __webpack_require__(78963);
;// CONCATENATED MODULE: ./src/playtest/alone/text/typist.js
/** Slips that anyone makes at a prompt. None is a path or a shell's command. */
const SLIPS = ['', '0', '-1', 'abc', '99999999999999999999', '1.5', '  ', 'héllo 世界', 'x'.repeat(300), '?'];
const USUAL = ['help', 'look', '1', '2', '3', 'yes', 'no', 'north', 'south', 'east', 'west', 'inventory'];
/** What ends the program, or makes it change or run something outside itself. */
const AVOIDED = /\b(?:q|quit|exit|bye|save|suspend|write|delete|remove|erase|reset|wipe|drop|purge|format|overwrite|install|deploy|publish|send|shell|rm)\b/i;
const ASKS_YES_OR_NO = /\by(?:es)? ?(?:\/|or) ?no?\b|\b(?:would|do|are) you\b[^\n]*\?\s*$/i;
const LAST_CHARACTERS = 1500;
/** Decides what a persona types: what the brief and the screen offer, with a slip now and then. */
class Typist {
    #dice;
    #commands;
    #unused;
    #typed = new Set();
    #slips = [];
    constructor({ controls }, dice) {
        this.#dice = dice;
        this.#commands = controls
            .map(({ input }) => input.replace(/<[^>]*>|\[[^\]]*\]|\s+/g, (part) => (part.trim() ? '1' : ' ')))
            .filter((command) => !AVOIDED.test(command));
        this.#unused = [...this.#commands];
    }
    /** `screen` is what the program printed last. */
    next(screen) {
        const line = this.#choose(screen.slice(-LAST_CHARACTERS));
        this.#typed.add(line);
        return line;
    }
    #choose(screen) {
        const dice = this.#dice;
        const prompt = screen.trimEnd().split('\n').at(-1) ?? '';
        if (ASKS_YES_OR_NO.test(prompt)) {
            const answer = AVOIDED.test(prompt) || dice.next() < 0.5 ? 'no' : 'yes';
            return /\by ?\/ ?n\b/i.test(prompt) ? answer.charAt(0) : answer;
        }
        const command = this.#unused.shift();
        if (command !== undefined)
            return command;
        if (this.#typed.size > 0 && dice.next() < 0.35) {
            if (this.#slips.length === 0)
                this.#slips = dice.shuffled(SLIPS);
            return this.#slips.pop() ?? '';
        }
        const { offered, avoided } = choicesOn(screen);
        const own = [...offered, ...this.#commands];
        const fresh = own.filter((line) => !this.#typed.has(line));
        const usual = USUAL.filter((line) => !avoided.includes(line));
        return dice.pick(fresh.length > 0 ? fresh : own.length > 0 && dice.next() < 0.7 ? own : usual) ?? '';
    }
}
/** A menu's items, as in `1) Play` or `[n]ew`, and quoted words, as in `type "look"`. */
function choicesOn(screen) {
    const items = screen.matchAll(/(?:^|\s)[[(]?(\d{1,2}|[a-z])[\])]([^\n[(]{0,40}?)(?=\s+[[(]?\w{1,2}[\])]|$)/gim);
    const numbered = screen.matchAll(/^ *(\d{1,2})[.:] (.*)$/gm);
    const quoted = screen.matchAll(/(?<!\w)["'`]([a-z]{2,12}(?: [a-z]{2,12})?)["'`]/gi);
    const choices = [...items, ...numbered, ...quoted].map(([, line = '', rest = '']) => ({
        line,
        isAvoided: AVOIDED.test(`${line} ${rest} ${line}${rest}`),
    }));
    const linesOf = (isAvoided) => [
        ...new Set(choices.filter((choice) => choice.isAvoided === isAvoided).map(({ line }) => line)),
    ];
    return { offered: linesOf(false), avoided: linesOf(true) };
}

// EXTERNAL MODULE: ./src/scout/proof/code.js
var code = __webpack_require__(36300);
;// CONCATENATED MODULE: ./src/playtest/alone/text/program-test.js


const ASSERTIONS = {
    crash: [
        "expect(program.signalCode, 'no signal ended it').toBeNull();",
        'expect(program.exitCode ?? 0, output.slice(-1500)).toBe(0);',
    ],
    hang: [
        '// A program that is listening either ends with its input or says something.',
        'program.stdin.end();',
        "await expect.poll(() => program.exitCode !== null || output !== '', { timeout: 15_000 }).toBe(true);",
    ],
    flood: [
        'await pause(3000);',
        "output = '';",
        'await pause(1000);',
        "expect(output.length, 'it has stopped printing').toBe(0);",
    ],
    exit: [],
};
/** A test for Playwright's runner that types the lines, and fails while the program does. It needs no browser. */
function programTest({ id, rule, title, ending }, command, lines) {
    return `${(0,code/* comment */.Im)(`Outrider finding ${id} (${rule}). This test fails until it is fixed.`)}
// Run it from the folder in which the program runs.
import { spawn, spawnSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';

test(${(0,code/* literal */.eu)(`fixed: ${(0,base_text/* oneLine */.TN)((0,base_text/* printable */.g$)(title))}`)}, async () => {
  test.slow();
  const onWindows = process.platform === 'win32';
  const program = spawn(${(0,code/* literal */.eu)(command)}, { shell: true, detached: !onWindows });
  let output = '';
  for (const stream of [program.stdout, program.stderr]) stream.on('data', (text) => (output = (output + text).slice(-100_000)));
  program.stdin.on('error', () => {});
  try {
    await pause(2000);
    for (const line of [${lines.map(code/* literal */.eu).join(', ')}]) {
      await pause(300);
      output = '';
      program.stdin.write(\`\${line}\\n\`);
    }
    await pause(3000);
    ${ASSERTIONS[ending.kind].join('\n    ')}
  } finally {
    if (program.pid && program.exitCode === null && program.signalCode === null) {
      if (onWindows) spawnSync('taskkill', ['/pid', String(program.pid), '/T', '/F']);
      else process.kill(-program.pid, 'SIGKILL');
    }
  }
});
`;
}

;// CONCATENATED MODULE: ./src/playtest/alone/text/play-program.js







/** A program that ends is started again, so that one wrong answer does not end the playtest. */
const MOST_STARTS = 6;
async function playProgram(seating, diary) {
    const { context, persona, brief } = seating;
    const typist = new Typist(brief, new Dice(context.settings.seed, persona.name));
    const met = new Set();
    for (let starts = 0; starts < MOST_STARTS && diary.mayGoOn; starts++) {
        const lines = [];
        const ending = await converse(seating, async ({ text, hasEnded }) => {
            const last = lines.at(-1);
            if (last === undefined)
                await diary.record('Start the program', { isFree: true });
            else
                await diary.record(last.trim() ? `Type ${(0,base_text/* quote */.hD)((0,base_text/* truncate */.xv)(last, 60))}` : 'Press Enter');
            diary.transcribe(text);
            if (hasEnded || !diary.mayGoOn)
                return undefined;
            lines.push(typist.next(text));
            return lines.at(-1);
        });
        const failure = (0,program_failure/* failureOf */.g)(ending, lines);
        if (!failure && ending?.kind === 'crash')
            diary.note('reaction', `The program ${ending.description}.`);
        const isWanted = failure && !met.has(failure.id) && (0,tuning/* settingForRule */.E)(context.settings.rules, failure.rule) !== 'off';
        if (isWanted)
            await prove(seating, diary, failure, lines);
        if (failure)
            met.add(failure.id);
        if (lines.length === 0)
            break;
    }
    if (diary.mayGoOn)
        diary.add({ stop: 'ended' });
}
/** Starts the program, and types what `answer` gives until that is nothing. */
async function converse(seating, answer) {
    const driver = (0,text_driver/* openTextDriver */.C)(seating);
    try {
        for (let sight = await driver.start();;) {
            const text = await answer(sight);
            if (text === undefined || sight.hasEnded)
                return sight.ending;
            sight = await driver.act({ do: 'type', text });
        }
    }
    finally {
        await driver.close();
    }
}
/** Replays the last line alone, then the last two, then all of them. */
async function prove(seating, diary, failure, lines) {
    const { settings, secrets } = seating.context;
    for (const count of new Set([1, 2, lines.length].map((most) => Math.min(most, lines.length)))) {
        const fewer = lines.slice(lines.length - count);
        const left = [...fewer];
        const replay = () => converse(seating, () => (diary.isOutOfTime ? undefined : left.shift()));
        const again = diary.isOutOfTime ? undefined : (0,program_failure/* failureOf */.g)(await replay(), fewer);
        if (diary.isOutOfTime)
            return diary.file((0,program_failure/* findingOf */.h)(failure, lines, 'unproven'));
        if (again?.id !== failure.id)
            continue;
        const test = `tests/${failure.id}.spec.ts`;
        await seating.context.saveFile(test, secrets.redact(programTest(again, settings.program ?? '', fewer)));
        return diary.file({ ...(0,program_failure/* findingOf */.h)(again, fewer, 'reproduced'), test });
    }
    diary.file((0,program_failure/* findingOf */.h)(failure, lines, 'flaky'));
}

// EXTERNAL MODULE: ./src/browser/page-kit.js + 3 modules
var page_kit = __webpack_require__(63467);
// EXTERNAL MODULE: ./src/scout/controls/control.js
var controls_control = __webpack_require__(24814);
// EXTERNAL MODULE: ./src/scout/controls/state.js + 4 modules
var state = __webpack_require__(33149);
// EXTERNAL MODULE: ./src/scout/forms/fillings.js
var fillings = __webpack_require__(35686);
// EXTERNAL MODULE: ./src/scout/frontier/template.js
var frontier_template = __webpack_require__(10152);
// EXTERNAL MODULE: ./src/playtest/drivers/web-driver.js + 3 modules
var web_driver = __webpack_require__(46966);
// EXTERNAL MODULE: ./src/scout/controls/quotas.js
var quotas = __webpack_require__(68810);
// EXTERNAL MODULE: ./src/scout/forms/purpose.js
var purpose = __webpack_require__(43982);
// EXTERNAL MODULE: ./src/scout/frontier/bounds.js
var bounds = __webpack_require__(11247);
;// CONCATENATED MODULE: ./src/playtest/alone/web/chooser.js





/** So that one busy page does not use up a persona's patience. */
const CONTROLS_PER_STAY = 8;
const STARTS = /^\W*(?:start|play|begin|new game|get started|(?:click|tap|press) to (?:start|play|begin))\b/i;
/** Decides what a persona does next, by the scout's measure of what is new and harmless. It only reads offers. */
class Chooser {
    #bounds;
    #dice;
    #quotas = new quotas/* Quotas */.SA();
    /** The kinds of page that were reached or tried. */
    #known = new Set();
    /** Pages that had more to try when they were left, and those that links led to. */
    #unfinished = new Set();
    #linked = new Map();
    #stay = { template: '', choices: 0 };
    constructor(bounds, dice) {
        this.#bounds = bounds;
        this.#dice = dice;
    }
    /** A button that starts a game, once. */
    starter(route, { controls }) {
        return controls.find((control) => STARTS.test(control.label) &&
            control.url === undefined &&
            !(0,controls_control/* hazardOfControl */.JI)(control) &&
            this.#quotas.takeControl(control, route));
    }
    next(route, offer) {
        const template = (0,frontier_template/* pathTemplateOf */.Ze)(route);
        this.#known.add(template);
        if (this.#stay.template !== template)
            this.#stay = { template, choices: 0 };
        const controls = this.#dice.shuffled(offer.controls.filter((control) => this.#mayOperate(control)));
        const links = controls.flatMap((control) => {
            const target = this.#targetOf(control);
            return target === undefined ? [] : [{ control, target, leadsTo: (0,frontier_template/* pathTemplateOf */.Ze)(target) }];
        });
        for (const { target, leadsTo } of links)
            if (!this.#linked.has(leadsTo))
                this.#linked.set(leadsTo, target);
        const link = links.find(({ leadsTo }) => !this.#known.has(leadsTo));
        const hasStayed = link !== undefined && this.#stay.choices++ >= CONTROLS_PER_STAY;
        const here = hasStayed ? undefined : this.#onPage(route, { ...offer, controls });
        if (here)
            return here;
        if (hasStayed)
            this.#unfinished.add(route);
        if (!link)
            return this.elsewhere();
        this.#known.add(link.leadsTo);
        return { control: link.control };
    }
    /** A page with something left to try, when the present one has nothing. */
    elsewhere() {
        const [template, target] = [...this.#linked].find(([kind]) => !this.#known.has(kind)) ?? [];
        if (template !== undefined)
            this.#known.add(template);
        const route = target ?? [...this.#unfinished][0];
        if (route === undefined)
            return undefined;
        this.#unfinished.delete(route);
        return { route };
    }
    /** The page had to be loaded anew or left before its turn was over. */
    comeBackTo(route) {
        if (this.#quotas.take(`return ${route}`, CONTROLS_PER_STAY))
            this.#unfinished.add(route);
    }
    #onPage(route, { forms, controls }) {
        const form = forms.find((at) => !(0,purpose/* hazardOfForm */.I)(at, route) && !(0,purpose/* checksPassword */.Jw)(at) && this.#quotas.take(`form ${at.identity}`));
        if (form)
            return { form };
        const rank = ({ isInDialog, setting }) => (isInDialog ? 0 : setting === 'frame' ? 2 : 1);
        const control = controls
            .filter(({ kind }) => kind !== 'link')
            .sort((a, b) => rank(a) - rank(b))
            .find((at) => this.#quotas.takeControl(at, route));
        return control && { control };
    }
    #mayOperate(control) {
        return !(0,controls_control/* hazardOfControl */.JI)(control) && (control.url === undefined || this.#targetOf(control) !== undefined);
    }
    #targetOf({ url }) {
        const route = url === undefined ? undefined : this.#bounds.site.routeOf(url);
        return route === undefined || this.#bounds.barrierTo(route) || (0,bounds/* namesFile */.X)(route) ? undefined : route;
    }
}

;// CONCATENATED MODULE: ./src/playtest/alone/web/canvas.js
/** Runs in the page: the canvas that the page is about, as opposed to a chart among text or a backdrop. */
function findCanvas(kit) {
    const [LEAST_SHARE, MOST_TEXT, GRID] = [0.15, 1500, 9];
    const partInView = (element) => {
        const box = element.getBoundingClientRect();
        const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
        const width = Math.max(0, Math.min(box.right, innerWidth) - left);
        const height = Math.max(0, Math.min(box.bottom, innerHeight) - top);
        return { element, left, top, width, height };
    };
    const [largest] = kit
        .elements()
        .filter((at) => at.matches('canvas') && at.checkVisibility({ visibilityProperty: true }))
        .map(partInView)
        .sort((a, b) => b.width * b.height - a.width * a.height);
    if (!largest || document.body.innerText.length > MOST_TEXT)
        return undefined;
    const { element, left, top, width, height } = largest;
    if (width * height < LEAST_SHARE * innerWidth * innerHeight)
        return undefined;
    const root = element.getRootNode();
    const offCentre = ({ x, y }) => Math.hypot(x - left - width / 2, y - top - height / 2);
    const points = Array.from({ length: GRID * GRID }, (_, index) => ({
        x: Math.round(left + (width * ((index % GRID) + 0.5)) / GRID),
        y: Math.round(top + (height * (Math.floor(index / GRID) + 0.5)) / GRID),
    }))
        .filter(({ x, y }) => root.elementFromPoint(x, y)?.matches('canvas'))
        .sort((a, b) => offCentre(a) - offCentre(b));
    if (points.length < (GRID * GRID) / 2)
        return undefined;
    const takesFocus = element.tabIndex >= 0;
    return {
        points,
        focusOn: takesFocus ? { selector: kit.selectorOf(element), label: kit.labelOf(element) } : undefined,
    };
}

;// CONCATENATED MODULE: ./src/playtest/alone/web/keys.js
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const WASD = ['a', 'd', 'w', 's'];
/** What most games use. Left, right and Space count double, since more games use those. */
const USUAL_KEYS = [...ARROWS, 'ArrowLeft', 'ArrowRight', 'Space', 'Space', ...WASD, 'Enter'];
const NAMED = [
    [/^(?:arrow)?left$|^←$/, ['ArrowLeft']],
    [/^(?:arrow)?right$|^→$/, ['ArrowRight']],
    [/^(?:arrow)?up$|^↑$/, ['ArrowUp']],
    [/^(?:arrow)?down$|^↓$/, ['ArrowDown']],
    [/^wasd$/, WASD],
    [/^space(?:bar)?$/, ['Space']],
    [/^(?:enter|return)$/, ['Enter']],
    [/^shift(?:left|right)?$/, ['Shift']],
    [/^esc(?:ape)?$/, ['Escape']],
];
const GESTURE = /click|mouse|tap|swipe|drag|pointer|touch|wheel|stick|gamepad/i;
/** The keys that a brief's controls name, such as `ArrowLeft`, `A / D` or `arrow keys`. */
function keysIn(controls) {
    const inputs = controls.flatMap(({ input }) => input.split(/,|\bor\b/)).filter((input) => !GESTURE.test(input));
    const keys = inputs.flatMap((input) => {
        const words = input.toLowerCase().match(/[a-z\d]+|[←→↑↓]/g) ?? [];
        const named = words.flatMap((word) => /^(?:key|digit)?([a-z\d])$/.exec(word)?.[1] ?? NAMED.find(([name]) => name.test(word))?.[1] ?? []);
        const meansAllArrows = /\b(?:arrows?|cursor)\b/i.test(input) && !named.some((key) => ARROWS.includes(key));
        return meansAllArrows ? [...ARROWS, ...named] : named;
    });
    return [...new Set(keys)];
}

// EXTERNAL MODULE: ./src/findings/finding.js + 1 modules
var finding = __webpack_require__(32978);
// EXTERNAL MODULE: ./src/scout/file-sighting.js
var file_sighting = __webpack_require__(92978);
// EXTERNAL MODULE: ./src/scout/keyboard/mouse-only.js
var mouse_only = __webpack_require__(11754);
// EXTERNAL MODULE: ./src/scout/keyboard/reach.js
var reach = __webpack_require__(47483);
// EXTERNAL MODULE: ./src/scout/proof/prove.js + 4 modules
var proof_prove = __webpack_require__(50628);
// EXTERNAL MODULE: ./src/scout/proof/replay.js + 1 modules
var replay = __webpack_require__(69963);
;// CONCATENATED MODULE: ./src/playtest/alone/web/mouse-only-search.js







/** Each takes a replay. */
const MOST_SUSPECTS = 12;
/** Finds the controls that a persona without a pointer is shut out of. */
class MouseOnlySearch {
    #walker;
    #suspected = new Set();
    constructor(walker) {
        this.#walker = walker;
    }
    /** Files those of the present page's controls that need a mouse, and gives the others. */
    async sift(controls) {
        const { scout, diary } = this.#walker;
        const { isOn, survey } = scout.expedition;
        const reaches = await (0,reach/* reachOf */.x)(scout.page.tab, controls);
        for (const [index, control] of controls.entries()) {
            const reach = reaches[index];
            if (!reach || !('subject' in reach) || !isOn('mouse-only-control') || diary.isOutOfTime)
                continue;
            // Only a click shows that there is something to miss, and a destructive control gets none.
            if ((0,controls_control/* hazardOfControl */.JI)(control) || control.isCurrent || this.#suspected.has(control.signature))
                continue;
            if (this.#suspected.add(control.signature).size > MOST_SUSPECTS)
                survey.gaps.add('On {}, more controls may need a mouse than were tried.', scout.route);
            else
                await this.#try((approach) => (0,mouse_only/* mouseOnlyControl */.f)(control, reach, approach, scout.page.tab.url()));
        }
        return controls.filter((_, index) => reaches[index]?.way !== 'none');
    }
    /** A second visitor, who has a mouse, tries it: straight from the page's address, or else by the persona's way. */
    async #try(sightingAfter) {
        const { scout, steps } = this.#walker;
        const { expedition, page, route } = scout;
        const direct = [{ action: 'open', route }];
        for (const [opening, ...approach] of steps.length > 1 ? [direct, steps] : [steps]) {
            if (opening?.action !== 'open')
                return;
            const sighting = sightingAfter(approach);
            const { rule, key, expectation } = sighting;
            const claim = {
                id: (0,finding/* findingId */.zK)('scout', rule, key),
                rule,
                expectation,
                steps: [opening, ...(sighting.steps ?? [])],
            };
            const { verdict } = await (0,replay/* replay */.eZ)(claim, (0,proof_prove/* venueOf */.p8)(expedition));
            if (verdict === 'holds')
                return;
            if (verdict === 'unknown')
                continue;
            const place = { route: opening.route, url: page.tab.url(), order: Number.MAX_SAFE_INTEGER };
            await (0,file_sighting/* fileSighting */.E)(expedition, scout.session, page, sighting, place);
            return void this.#walker.noteFindings();
        }
    }
}

;// CONCATENATED MODULE: ./src/playtest/alone/web/moves.js

const SPLASH_MS = 2500;
const TAP_MS = 120;
/** A splash screen may outlast the first try at starting, and a game that is over wants starting again. */
const MOVES_PER_ROUND = 6;
/** The moves of a game, without end. They depend on the dice alone and never on the picture, so they can be replayed. */
function* movesOf(options) {
    const { conditions, points, keys } = options;
    const [middle] = conditions.noPointer ? [] : points;
    const hasKeys = !conditions.touch;
    const untried = hasKeys ? [...keys] : [];
    yield { action: 'wait', ms: conditions.impatient ? SPLASH_MS / 5 : SPLASH_MS };
    for (let round = 0;; round++) {
        if (middle)
            yield { action: 'click-at', ...middle };
        if (hasKeys)
            yield { action: 'hold', keys: [round % 2 === 0 ? 'Space' : 'Enter'], ms: TAP_MS };
        for (let left = MOVES_PER_ROUND; left > 0; left--) {
            const key = untried.shift();
            if (key)
                yield { action: 'hold', keys: [key], ms: 600 };
            else if (!hasKeys)
                yield left % 2 === 0 ? pointerMove(options) : { action: 'wait', ms: heldMs(options) };
            else
                yield middle && options.dice.next() < 0.35 ? pointerMove(options) : keyMove(options);
        }
    }
}
/** The least time that moves take. */
function durationOf(moves) {
    return moves.reduce((sum, move) => sum + ('ms' in move ? move.ms : 0), 0);
}
function keyMove(options) {
    const { dice, keys } = options;
    const key = () => dice.pick(keys.length > 0 && dice.next() < 0.8 ? keys : USUAL_KEYS) ?? 'Space';
    const together = dice.next() < 0.25 ? [key(), key()] : [key()];
    return { action: 'hold', keys: [...new Set(together)], ms: heldMs(options) };
}
function pointerMove({ dice, points, conditions }) {
    const point = () => dice.pick(points) ?? { x: 0, y: 0 };
    const chance = dice.next();
    if (chance < 0.3)
        return { action: 'drag', from: point(), to: point() };
    return { action: chance < 0.65 || conditions.touch ? 'click-at' : 'point-at', ...point() };
}
function heldMs({ dice }) {
    return 100 * dice.between(5, 12);
}

// EXTERNAL MODULE: ./src/base/hash.js
var hash = __webpack_require__(63267);
;// CONCATENATED MODULE: ./src/playtest/alone/web/play-game.js



/** Taking a picture holds up the play. */
const MOVES_PER_PICTURE = 3;
const MARGIN_MS = 4000;
const MOST_ADDED_MOVES = 60;
/** Makes up to `count` of the moves, and stops when the game throws or the page is left. */
async function playGame(walker, canvas, moves, count) {
    const { scout, diary } = walker;
    const { clock } = scout.expedition.context;
    const { route } = scout;
    if (canvas.focusOn)
        await walker.act({ action: 'focus', ...canvas.focusOn }, { isPictured: false, isFree: true });
    const began = clock.now();
    const made = [];
    const pictures = new Set();
    const isPlaying = () => diary.mayGoOn && walker.isOnFirmGround && scout.route === route;
    while (made.length < count && isPlaying()) {
        const move = moves.next().value;
        const isPictured = made.push(move) % MOVES_PER_PICTURE === 1 || made.length === count;
        const lag = clock.now() - began - durationOf(made.slice(0, -1));
        const found = (await walker.act(move, { isPictured })) ?? walker.noteFindings();
        if (walker.picture)
            pictures.add((0,hash/* shortHash */.B)(Buffer.from(walker.picture.bytes).toString('base64')));
        const hasFrozen = !scout.isOpen;
        const recent = hasFrozen ? scout.expedition.book.findings().filter(({ rule }) => rule === 'page-freezes') : found;
        if (recent.length > 0)
            playOnInReplays(walker, recent, moves, lag);
        if (found.some(({ rule }) => rule === 'uncaught-error'))
            return;
    }
    if (made.length <= MOVES_PER_PICTURE || pictures.size !== 1)
        return;
    diary.note('confusing', `The picture on ${(0,base_text/* quote */.hD)(route)} never changed, whatever was pressed.`);
    scout.expedition.survey.gaps.add('The canvas on {} never changed during play, so the game may not have started. Name its keys under `controls` in the brief.', route);
}
/** A game goes on while it is judged and pictured. A replay has no such pauses, so it needs more moves to get as far. */
function playOnInReplays({ scout }, found, moves, lagMs) {
    const more = [];
    while (durationOf(more) < lagMs + MARGIN_MS && more.length < MOST_ADDED_MOVES)
        more.push(moves.next().value);
    for (const { id, steps } of found)
        scout.expedition.book.amend(id, { steps: [...steps, ...more] });
}

// EXTERNAL MODULE: ./src/browser/reaction.js
var reaction = __webpack_require__(83467);
// EXTERNAL MODULE: ./src/findings/step-words.js
var step_words = __webpack_require__(7180);
// EXTERNAL MODULE: ./src/scout/proof/checks/stays-responsive.js
var stays_responsive = __webpack_require__(59448);
;// CONCATENATED MODULE: ./src/playtest/alone/web/walker.js





/** Takes a persona's steps: writes each in the diary, with its picture and what the rules found, and minds freezes. */
class Walker {
    scout;
    diary;
    /** The latest that was taken. */
    picture;
    #shoot;
    #noted = new Set();
    constructor(scout, shoot, diary) {
        this.scout = scout;
        this.diary = diary;
        this.#shoot = shoot;
    }
    /** False on a page that is gone or not the app's, and on one that shows Outrider's refusal of a write. */
    get isOnFirmGround() {
        const { scout } = this;
        return scout.isOpen && scout.route !== '' && !scout.trail.latest?.hindrance;
    }
    /** Since the page was opened, with that. */
    get steps() {
        return [...(this.scout.trail.latest?.steps ?? [])];
    }
    /** Starts afresh, as a replay will, unless that would cut the video short. Tells whether there is a page. */
    async open(route, { isFree = false } = {}) {
        const { scout, diary } = this;
        const told = await scout.open(route, { fresh: !scout.expedition.context.settings.video });
        await this.#record((0,step_words/* describeStep */.E)({ action: 'open', route }), told, { isFree });
        const hasPage = scout.arrival?.kind === 'page' && this.isOnFirmGround;
        if (!hasPage)
            diary.note('confusing', `${(0,base_text/* quote */.hD)(route)} did not open. ${told.join(' ')}`.trim());
        return hasPage;
    }
    /** Gives the findings that are new, or undefined if the action could not be done or the page did not survive it. */
    async act(action, { isPictured = true, isFree = false } = {}) {
        const { scout, diary } = this;
        const { page, route } = scout;
        const outcome = await (0,stays_responsive/* unlessHalted */.J)(page, scout.act(action)).catch((error) => {
            if (!scout.isOpen || diary.isOutOfTime)
                throw error;
            if (!(error instanceof Error && error.cause instanceof reaction/* StepFailed */.a))
                scout.expedition.context.log.debug(`${route}: ${(0,setup_error/* messageOf */.bD)(error)}`);
            diary.transcribe(`Not done: ${(0,step_words/* describeStep */.E)(action)}. ${(0,setup_error/* messageOf */.bD)(error)}`);
            return undefined;
        });
        if (!outcome)
            return undefined;
        if ('result' in outcome)
            return this.#record((0,step_words/* describeStep */.E)(action), outcome.result, { isPictured, isFree });
        await scout.abandon(outcome.halt);
        await this.#record((0,step_words/* describeStep */.E)(action), [], { isPictured: false });
        return undefined;
    }
    /** Notes the findings that were filed since the last time, and gives them. */
    noteFindings() {
        const fresh = this.scout.expedition.book.findings().filter(({ id }) => !this.#noted.has(id));
        for (const { id, title } of fresh) {
            this.#noted.add(id);
            this.diary.note('bug', title);
        }
        return fresh;
    }
    async #record(action, told, { isPictured = true, isFree = false }) {
        const picture = isPictured ? await this.#shoot() : undefined;
        this.picture = picture ?? this.picture;
        await this.diary.record(action, { picture, isFree });
        this.diary.transcribe(told.join('\n'));
        return this.noteFindings();
    }
}

;// CONCATENATED MODULE: ./src/playtest/alone/web/play-web.js















/** Of the actions that are left, where the page has more to it than the game. */
const GAME_SHARE = 0.75;
const MOST_MISHAPS = 3;
async function playWeb(seating, expedition, diary) {
    const driver = (0,web_driver/* openWebDriver */.d)(seating);
    try {
        const walker = new Walker(driver.scout, () => driver.picture(), diary);
        if (await walker.open(expedition.bounds.site.startRoute, { isFree: true }))
            await new Tour(seating, walker).run();
        else
            diary.add({ stop: 'quit', quit: 'The start page did not open.' });
    }
    finally {
        diary.add(await driver.close());
    }
}
/** One persona's way through an app. */
class Tour {
    #seating;
    #walker;
    #dice;
    #chooser;
    #search;
    #played = new Set();
    constructor(seating, walker) {
        this.#seating = seating;
        this.#walker = walker;
        this.#dice = new Dice(seating.context.settings.seed, seating.persona.name);
        this.#chooser = new Chooser(walker.scout.expedition.bounds, this.#dice);
        this.#search = new MouseOnlySearch(walker);
    }
    async run() {
        const { diary } = this.#walker;
        for (let mishaps = 0, goesOn = true; goesOn && diary.mayGoOn;) {
            try {
                goesOn = await this.#takeTurn();
                mishaps = 0;
            }
            catch (error) {
                // A page may move on by itself while it is read.
                if (++mishaps === MOST_MISHAPS)
                    throw error;
                this.#seating.context.log.debug(`${this.#seating.persona.name}: ${(0,setup_error/* messageOf */.bD)(error)}`);
            }
        }
    }
    /** False when nothing is left to try. */
    async #takeTurn() {
        const [walker, chooser] = [this.#walker, this.#chooser];
        const { scout } = walker;
        if (!walker.isOnFirmGround) {
            const choice = chooser.elsewhere();
            if (choice)
                await walker.open(choice.route);
            return choice !== undefined;
        }
        const { route } = scout;
        const offer = await this.#readOffer();
        const starter = chooser.starter(route, offer);
        const isPlayed = this.#played.has((0,frontier_template/* pathTemplateOf */.Ze)(route));
        const canvas = starter || isPlayed ? undefined : await (0,page_kit/* inPage */.t)(scout.page.tab, findCanvas);
        const choice = canvas ? { canvas } : starter ? { control: starter } : chooser.next(route, offer);
        if (!choice)
            return false;
        if ('canvas' in choice)
            await this.#play(choice.canvas, offer);
        else if ('route' in choice)
            await walker.open(choice.route);
        else if ('form' in choice)
            await this.#fill(choice.form);
        else
            await this.#operate(choice.control);
        const wasLeftOnPurpose = 'route' in choice || ('control' in choice && choice.control.kind === 'link');
        if (!walker.isOnFirmGround || (scout.route !== route && !wasLeftOnPurpose))
            chooser.comeBackTo(route);
        return true;
    }
    async #readOffer() {
        const { context, persona } = this.#seating;
        const { noPointer, touch } = persona.conditions;
        const { controls, forms } = await (0,state/* readOffer */.np)(this.#walker.scout.page.tab, context.settings.ignore);
        const usable = controls.filter(({ kind }) => kind !== 'hover' || !(noPointer || touch));
        return { forms, controls: noPointer ? await this.#search.sift(usable) : usable };
    }
    async #play(canvas, { controls, forms }) {
        const { persona, brief } = this.#seating;
        const { scout, diary } = this.#walker;
        this.#played.add((0,frontier_template/* pathTemplateOf */.Ze)(scout.route));
        const hasMore = forms.length > 0 || controls.some(({ label }) => label !== '');
        const options = { dice: this.#dice, conditions: persona.conditions, keys: keysIn(brief.controls), ...canvas };
        await playGame(this.#walker, canvas, movesOf(options), Math.ceil(diary.actionsLeft * (hasMore ? GAME_SHARE : 1)));
    }
    async #operate(control) {
        const { scout } = this.#walker;
        const bornAt = () => scout.page.tab.evaluate(() => performance.timeOrigin);
        const before = control.kind === 'link' ? await bornAt() : undefined;
        await this.#walker.act((0,controls_control/* actionOf */.qj)(control));
        // Later steps can start from a document that a link has loaded, which keeps them short.
        if (before && this.#walker.isOnFirmGround && (await bornAt()) !== before)
            scout.trail.open(scout.route);
    }
    /** A form counts as one action, however many fields it has. */
    async #fill(form) {
        const walker = this.#walker;
        const { valid } = await (0,fillings/* fillingsFor */.aU)(walker.scout.page.tab, form);
        const { inputs, submit } = (0,fillings/* submissionOf */.yc)(form, valid);
        const mayGoOn = () => walker.isOnFirmGround && walker.diary.mayGoOn;
        const enter = (input) => walker.act(input, { isPictured: false, isFree: true });
        for (const input of inputs)
            if (!mayGoOn() || !(await enter(input)))
                return;
        if (mayGoOn())
            await walker.act(submit);
    }
}

;// CONCATENATED MODULE: ./src/playtest/alone/play-alone.js




/** Plays as a persona with no model. The same seed makes the same moves, and nothing is said of how it felt. */
async function playAlone(seating) {
    const { expedition, context } = seating;
    const diary = new Diary(seating);
    seating.keepPartial(() => diary.outcome());
    try {
        await (expedition ? playWeb(seating, expedition, diary) : playProgram(seating, diary));
    }
    catch (error) {
        if (!seating.signal.aborted)
            throw error;
        context.log.debug(`${seating.persona.name} was stopped: ${(0,setup_error/* messageOf */.bD)(error)}`);
    }
    await diary.saveTranscript();
    return diary.outcome();
}


/***/ }),

/***/ 43982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ hazardOfForm),
/* harmony export */   Jw: () => (/* binding */ checksPassword),
/* harmony export */   QL: () => (/* binding */ isWizardStep),
/* harmony export */   jq: () => (/* binding */ isComposer),
/* harmony export */   xR: () => (/* binding */ editsRecord)
/* harmony export */ });
/* harmony import */ var _frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48212);


const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b/i;
const ASKS_TO_CONFIRM = /\btype\b.{0,60}\b(?:delete|to confirm)\b/i;
const COMPOSES = /^(?:send|add|post|comment|reply|ask|go)\b|^\P{L}*$/iu;
const SAVES = /^(?:save|apply|ok|done)\b/i;
/** Why a form must not be submitted. `route` is its page's, to which a form with no action is sent. */
function hazardOfForm({ action, submit, title, warns, fields }, route) {
    const choices = fields.flatMap(({ type, label, options }) => (type === 'radio' ? [label] : options.slice(0, 1)));
    const acts = warns || fields.some(({ label }) => ASKS_TO_CONFIRM.test(label));
    const own = (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)(action || route, { text: submit?.label ?? '', acts });
    return own ?? [title, ...choices].map((text) => (0,_frontier_link_safety_js__WEBPACK_IMPORTED_MODULE_0__/* .hazardOf */ ._)('/', { text, acts: false })).find(Boolean);
}
/** One box for a message or a list's next entry. With nothing in it, there is plainly nothing to send. */
function isComposer(form) {
    const [only, second] = textsOf(form);
    const isAlone = form.fields.every((field) => field === only || /^(?:checkbox|radio|select|listbox|file)$/.test(field.type));
    if (!only || second || !isAlone || only.isRequired)
        return false;
    return only.label === only.placeholder || COMPOSES.test(form.submit?.label ?? '');
}
/** It saves changes to what it came filled with, which comes to the same if done twice. */
function editsRecord(form) {
    return SAVES.test(form.submit?.label ?? '') && textsOf(form).some(({ isFilled }) => isFilled);
}
function isWizardStep({ submit }) {
    return /^(?:save (?:and|&) )?(?:next|continue|proceed)\b(?! editing)/i.test(submit?.label ?? '');
}
function textsOf({ fields }) {
    return fields.filter(({ type }) => type === 'text' || type === 'textarea');
}
/** It asks for a password that exists, so each submit is a guess that may lock an account. */
function checksPassword({ fields, submit, title }) {
    const passwords = fields.filter(({ type }) => type === 'password');
    if (passwords.some((field) => /\b(?:current|old|existing)\b/.test((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(field))))
        return true;
    if (SIGN_IN.test(submit?.label ?? ''))
        return true;
    const [only, second] = passwords;
    if (!only || second || /\bnew\b/.test((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ)(only)))
        return false;
    return !/\b(?:sign ?up|register|create|join)\b/i.test(`${submit?.label} ${title}`);
}


/***/ })

};
