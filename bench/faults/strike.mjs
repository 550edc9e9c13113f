// Brings a plan's fault about, at its moment.
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { journalOf } from './outputs.mjs';
import { script } from './shop.mjs';

const POLL_MS = 25;
const SLOW_MS = 1200;

const WRITES = {
  'POST review': /^POST .*\/reviews$/,
  'POST summary': /^POST .*\/issues\/\d+\/comments$/,
  'POST sarif': /^POST .*\/sarifs$/,
};

/** These choose among the run's own descendants. */
const isOutrider = ({ parent }) => parent === process.pid;
const VICTIMS = {
  main: ({ command }) => command.includes('--remote-debugging-pipe') && !command.includes('--type='),
  renderer: ({ command }) => command.includes('--type=renderer'),
  app: ({ command }) => command.includes('server.mjs'),
  mcp: ({ command }) => command.includes('cli.js mcp'),
};

export class Strike {
  /** Added to the run's environment. */
  env = {};
  /** The journal as it stood just before the fault. */
  journalBefore = [];
  #hasLanded = false;
  #isOver = false;
  #plan;
  #scene;
  #flag;

  /** `scene` has the run's `github`, `model`, `family`, `out` folder and `cancel`. */
  constructor(plan, scene) {
    this.#plan = plan;
    this.#scene = scene;
    this.#flag = join(scene.github.folder, 'disk-is-full');
    if (plan.fault === 'disk') {
      const hook = fileURLToPath(new URL('full-disk.cjs', import.meta.url));
      this.env = { NODE_OPTIONS: `--require ${JSON.stringify(hook)}`, FULL_DISK: this.#flag };
    }
    const { moment } = plan;
    if (plan.fault === 'model') this.#upsetModel();
    else if (moment === 'start') this.#land();
    // The request has arrived, so it is stored even if its sender dies.
    else if (moment in WRITES) scene.github.when(WRITES[moment], () => this.#isOver || this.#land());
    else void this.#awaitEvent();
  }

  /** Ends the fault, and says whether the run met it. */
  end() {
    this.#isOver = true;
    return this.#hasLanded || existsSync(`${this.#flag}.met`);
  }

  async #awaitEvent() {
    const { moment, delayMs } = this.#plan;
    const isDue = () => journalOf(this.#scene.out).some(({ part, type }) => `${part} ${type}` === moment);
    while (!this.#isOver && !isDue()) await sleep(POLL_MS);
    await sleep(delayMs);
    // The victim may not have started yet.
    while (!this.#isOver && !this.#land()) await sleep(POLL_MS * 4);
  }

  #land() {
    const { fault, victim = fault } = this.#plan;
    const { family, cancel, out } = this.#scene;
    this.journalBefore = journalOf(out);
    if (fault === 'github') this.#upsetGitHub();
    else if (fault === 'disk') this.#fillDisk();
    else if (fault === 'cancel') {
      this.#hasLanded = family.members().some(isOutrider);
      cancel();
    } else return (this.#hasLanded = family.signal(fault === 'kill' ? isOutrider : VICTIMS[victim]));
    return true;
  }

  #fillDisk() {
    const { spareBytes, freedAfterMs } = this.#plan;
    writeFileSync(`${this.#flag}.draft`, String(spareBytes));
    renameSync(`${this.#flag}.draft`, this.#flag);
    if (freedAfterMs !== null) void this.#freeDisk(freedAfterMs);
  }

  async #freeDisk(afterMs) {
    while (!this.#isOver && !existsSync(`${this.#flag}.met`)) await sleep(POLL_MS);
    await sleep(afterMs);
    rmSync(this.#flag, { force: true });
  }

  /** Gives a function that says of each request in turn whether the bad spell hits it. */
  #spell() {
    const { times, every, spared = 0 } = this.#plan;
    let index = -spared - 1;
    return () => {
      const hits = !this.#isOver && ++index >= 0 && index % every === 0 && index / every < times;
      this.#hasLanded ||= hits;
      return hits;
    };
  }

  #upsetGitHub() {
    const { answer, moment } = this.#plan;
    const { github } = this.#scene;
    // The uploads run side by side, and would use up a spell that is meant for a comment.
    const hits = this.#spell();
    const isHit = ({ path }) => (!(moment in WRITES) || /^\/(?:repos|graphql)/.test(path)) && hits();
    if (answer === 'slow') github.when(isHit, () => sleep(SLOW_MS), Infinity);
    else github.fail(isHit, answer, Infinity);
  }

  #upsetModel() {
    const { answer } = this.#plan;
    const hits = this.#spell();
    this.#scene.model.script = async (asked) => {
      if (!hits()) return script(asked);
      if (answer !== 'slow') return { fault: answer, headers: { 'retry-after': '1' } };
      await sleep(SLOW_MS);
      return script(asked);
    };
  }
}
