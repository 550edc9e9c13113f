import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Replay } from '../findings/replay.js';
import { JOURNAL_FILE } from '../journal/events.js';
import { followJournal } from '../journal/replay.js';
import type { Live, PageInput } from '../report/html/page-input.js';
import { OutputFolder } from '../run/output-folder.js';
import { requestStop } from '../run/stop-request.js';

/** An output folder as it changes. A new run may take it over at any time. */
export class WatchedRun {
  readonly #folder: string;
  #journal: { identity: string; size: number; replay: () => Replay } | undefined;
  #stopping: number | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Changes whenever the page would. */
  get revision(): string {
    const marks = [JOURNAL_FILE, 'report.json'].map((file) => this.#statOf(file)).map((stat) => stat?.mtimeMs ?? 0);
    return [...marks, this.#statOf(JOURNAL_FILE)?.size, this.#writer(), this.#stopping].join('-');
  }

  look(): Pick<PageInput, 'report' | 'replay'> & Pick<Live, 'state'> {
    const replay = this.#replay();
    const report = OutputFolder.reportIn(this.#folder, undefined);
    if (!replay?.runs.some(({ outcome }) => outcome === 'running')) {
      return { replay, report, state: report || replay?.runs.length ? 'ended' : 'waiting' };
    }
    const writer = this.#writer();
    return { replay, report, state: !writer ? 'gone' : writer === this.#stopping ? 'stopping' : 'running' };
  }

  /** False if there is nothing to stop. */
  stop(): boolean {
    const writer = this.#writer();
    if (!writer || !['running', 'stopping'].includes(this.look().state)) return false;
    requestStop(this.#folder, writer);
    this.#stopping = writer;
    return true;
  }

  #replay(): Replay | undefined {
    const stat = this.#statOf(JOURNAL_FILE);
    if (!stat?.isFile()) return undefined;
    const identity = `${stat.ino}-${stat.birthtimeMs}-${OutputFolder.writerOf(this.#folder)}`;
    const known = this.#journal?.identity === identity && stat.size >= this.#journal.size ? this.#journal : undefined;
    const replay = known?.replay ?? followJournal(join(this.#folder, JOURNAL_FILE), { conversations: true });
    this.#journal = { identity, size: stat.size, replay };
    return replay();
  }

  /** The process that last opened the folder, if it lives. */
  #writer(): number | undefined {
    const pid = OutputFolder.writerOf(this.#folder);
    try {
      return pid !== undefined && process.kill(pid, 0) ? pid : undefined;
    } catch {
      return undefined;
    }
  }

  #statOf(file: string) {
    return statSync(join(this.#folder, file), { throwIfNoEntry: false });
  }
}
