import type { ReplayedAttempt, ReplayedRun } from '../../findings/replay.js';
import { markup } from './markup.js';
import type { Markup } from './markup.js';

const STEPS_IN_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const MOST_TICKS = 5;
const MOST_TIERS = 4;
/** Of the axis, so that an attempt of a few milliseconds can be seen. */
const NARROWEST = 0.008;
/** A label that began later than this would pass the end of the axis. */
const LAST_LABEL = 0.86;

/** Wall-clock time from the first event to the last. It draws in SVG, whose attributes need no inline style. */
export class TimeAxis {
  readonly #start: number;
  readonly #span: number;
  readonly #ticks: number[];

  constructor(runs: readonly ReplayedRun[]) {
    this.#start = runs.reduce((least, run) => Math.min(least, Date.parse(run.startedAt)), Infinity);
    this.#span = runs.reduce((most, run) => Math.max(most, Date.parse(run.lastEventAt) - this.#start), 1);
    const least = this.#span / 1000 / MOST_TICKS;
    const step = STEPS_IN_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 3600) * 3600;
    this.#ticks = Array.from({ length: MOST_TICKS }, (_, at) => Math.round(at * step * 1000)).filter(
      (tick) => tick / this.#span <= LAST_LABEL,
    );
  }

  /** How far into the run a time is, as on a stopwatch. */
  offsetOf(time: string): string {
    return stopwatch(Math.floor(Math.max(0, Date.parse(time) - this.#start) / 1000));
  }

  labels(): Markup {
    const labels = this.#ticks.map(
      (tick) => markup`<text x="${percent(tick / this.#span)}" y="75%">${stopwatch(tick / 1000)}</text>`,
    );
    return markup`<svg class="track" aria-hidden="true">${labels}</svg>`;
  }

  /** A bar for each attempt, with those that overlap in tiers. One with no end reaches to `until`. */
  track(attempts: readonly ReplayedAttempt[], until: string): Markup {
    const tierEnds: number[] = [];
    const placed = attempts.map(({ outcome, startedAt, endedAt }) => {
      const [from, to] = [this.#shareOf(startedAt), this.#shareOf(endedAt ?? until)];
      const free = tierEnds.findIndex((end) => end <= from);
      const tier = free >= 0 ? free : Math.min(tierEnds.length, MOST_TIERS - 1);
      tierEnds[tier] = Math.max(to, tierEnds[tier] ?? 0);
      return { outcome, tier, from: Math.min(from, 1 - NARROWEST), width: Math.max(to - from, NARROWEST) };
    });
    const height = 0.7 / tierEnds.length;
    const grid = this.#ticks
      .map((tick) => percent(tick / this.#span))
      .map((x) => markup`<line x1="${x}" x2="${x}" y2="100%"/>`);
    const bars = placed.map(
      ({ outcome, tier, from, width }) =>
        markup`<rect class="${outcome}" x="${percent(from)}" width="${percent(width)}" y="${percent(0.15 + tier * height)}" height="${percent(height)}" rx="3"/>`,
    );
    return markup`<svg class="track" aria-hidden="true">${grid}${bars}</svg>`;
  }

  /** A clock may be set back, so a time can lie outside the axis. */
  #shareOf(time: string): number {
    return Math.min(1, Math.max(0, (Date.parse(time) - this.#start) / this.#span));
  }
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

function stopwatch(seconds: number): string {
  const rest = Number((seconds % 60).toFixed(1));
  return `${Math.floor(seconds / 60)}:${rest < 10 ? '0' : ''}${rest}`;
}
