// The processes that descend from one run, followed through Linux's /proc. Nothing else is ever signalled.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_EVERY_MS = 400;

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

/** `key` holds the start time, because ids are used again. */
function livingProcesses() {
  return readdirSync('/proc').flatMap((name) => {
    const stat = /^\d+$/.test(name) ? read(name, 'stat') : '';
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return stat && fields[0] !== 'Z'
      ? { pid: Number(name), parent: Number(fields[1]), key: `${name}@${fields[19]}` }
      : [];
  });
}

export class Family {
  /** For the first process. One whose parent died between two looks is known by having inherited this. */
  env = { OUTRIDER_FAULT_RUN: randomUUID() };
  #known = new Set();
  #timer = setInterval(() => this.members(), LOOK_EVERY_MS).unref();

  members() {
    const all = livingProcesses();
    const inherits = (pid) => read(pid, 'environ').includes(this.env.OUTRIDER_FAULT_RUN);
    const members = new Set(all.filter(({ pid, key }) => this.#known.has(key) || inherits(pid)));
    for (const member of members) {
      this.#known.add(member.key);
      for (const other of all) if (other.parent === member.pid) members.add(other);
    }
    return [...members].map((member) => ({ ...member, command: read(member.pid, 'cmdline').replaceAll('\0', ' ') }));
  }

  /** Signals the members that are chosen, and says whether there were any. */
  signal(isChosen, signal = 'SIGKILL') {
    const chosen = this.members().filter(isChosen);
    for (const { pid } of chosen) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has just ended.
      }
    }
    return chosen.length > 0;
  }

  /** Gives the commands of those that outlive the wait, and ends them. */
  async orphansAfter(milliseconds) {
    clearInterval(this.#timer);
    const until = performance.now() + milliseconds;
    while (this.members().length > 0 && performance.now() < until) await sleep(100);
    const orphans = this.members().map(({ command }) => command.slice(0, 120));
    this.signal(() => true);
    return orphans;
  }
}
