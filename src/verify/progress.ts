import type { Clock } from '../base/clock.js';
import type { Log } from '../base/log.js';
import { duration, oneLine, truncate } from '../base/text.js';

const STEP = /^\s*::outrider step +(\S.*)$/;
const EVERY_MS = 30_000;
const SILENT_MINUTES = 5;

/** Tells what a running lane is at. Lanes run side by side, so their own output goes only to their logs. */
export class LaneProgress {
  readonly #label: string;
  readonly #log: Log;
  readonly #clock: Clock;
  readonly #began: number;
  readonly #timer: NodeJS.Timeout;
  #step: string | undefined;
  #last = { line: '', at: 0, isTold: true, isWarned: false };

  constructor(label: string, { log, clock }: { log: Log; clock: Clock }, onTick: () => void) {
    this.#label = label;
    this.#log = log;
    this.#clock = clock;
    this.#began = this.#last.at = clock.now();
    this.#timer = setInterval(() => {
      this.#tick();
      onTick();
    }, EVERY_MS);
  }

  /** The last `::outrider step NAME`. */
  get step(): string | undefined {
    return this.#step;
  }

  read(line: string): void {
    if (line.trim() === '') return;
    const step = STEP.exec(line)?.[1];
    this.#last = { line, at: this.#clock.now(), isTold: step !== undefined, isWarned: false };
    if (step === undefined) return;
    this.#step = truncate(oneLine(step), 80);
    this.#log.info(`  ${this.#label}: step ${this.#step}`);
  }

  end(): void {
    clearInterval(this.#timer);
  }

  #tick(): void {
    const now = this.#clock.now();
    const last = this.#last;
    const where = `${this.#label} (${duration((now - this.#began) / 1000)}${this.#step ? `, ${this.#step}` : ''})`;
    const line = truncate(oneLine(last.line), 160);
    if (!last.isTold) this.#log.info(`  ${where}: ${line}`);
    last.isTold = true;
    if (last.isWarned || now - last.at < SILENT_MINUTES * 60_000) return;
    last.isWarned = true;
    this.#log.warning(
      `${where} has printed nothing for ${SILENT_MINUTES} minutes.${line && ` Its last line: ${line}`}`,
    );
  }
}
