import { groupBy } from '../../base/group.js';
import { shortHash } from '../../base/hash.js';
import { count } from '../../base/text.js';
import type { Replay, ReplayedAttempt, ReplayedPart, ReplayedRun } from '../../findings/replay.js';
import { effortOf, NO_END, outcomesOf, timeOf } from '../replay-words.js';
import { conversation } from './conversation.js';
import type { Logs } from './logs.js';
import { facts, markup, prose } from './markup.js';
import type { Content, Markup } from './markup.js';
import type { PageInput } from './page-input.js';
import { section } from './section.js';
import type { Section } from './section.js';
import { TimeAxis } from './time-axis.js';

const SHOWN = { parts: 200, attemptsAPart: 100, attemptsInAll: 2000 };

interface Drawing {
  axis: TimeAxis;
  logs: Logs;
  /** The word for an attempt with no end. */
  noEnd: string;
  attemptsAPart: number;
}

export function timelineSection(input: PageInput, logs: Logs): Section | undefined {
  const { replay, details } = input;
  if (!replay || (replay.parts.length === 0 && replay.skipped.length === 0)) return undefined;
  const parts = replay.parts.slice(0, SHOWN.parts);
  const attemptsAPart = Math.min(SHOWN.attemptsAPart, Math.floor(SHOWN.attemptsInAll / parts.length));
  const drawing = { axis: new TimeAxis(replay.runs), logs, noEnd: noEndWord(input), attemptsAPart };
  const byRun = groupBy(parts, ({ run }) => run);
  const rows = replay.runs.map((run) => {
    const own = byRun.get(run.id)?.map((part) => partRow(part, run, drawing));
    return own && [replay.runs.length > 1 && runHeading(run, drawing), own];
  });
  const more = replay.parts.length - parts.length;
  const remarks = [
    more > 0 && `${count(more, 'more part')} did not fit. \`outrider replay --json\` lists them all.`,
    ...replay.skipped.map((words) => `Skipped in the journal: ${words}`),
    !details && replay.total.turns > 0 && 'Prompts and tool results are left out. `report-details` puts them in.',
  ].map((remark) => remark && markup`<p class="aside">${prose(remark)}</p>`);
  const chart = markup`<div class="list timeline"><div class="axis">${drawing.axis.labels()}</div>${rows}</div>`;
  return section('timeline', 'Timeline', undefined, [totals(replay), parts.length > 0 && chart, remarks]);
}

/** A run writes its own page, and so cannot see the end of what it is doing then. */
function noEndWord({ live, report }: PageInput): string {
  if (!live) return report ? 'had not ended' : NO_END;
  return live.state === 'running' || live.state === 'stopping' ? 'running' : NO_END;
}

function totals({ milliseconds, total, runs }: Replay): Content {
  const extent = runs.some(({ outcome }) => outcome === 'running') ? 'to the last event' : 'in all';
  return (
    milliseconds !== null &&
    markup`<p class="lead">${[`${timeOf(milliseconds)} ${extent}`, ...effortOf(total)].join(' · ')}</p>`
  );
}

function runHeading({ id, name, command, outcome, status }: ReplayedRun, { noEnd }: Drawing): Markup {
  const ending = outcome === 'running' ? noEnd : (status ?? outcome ?? 'outcome unknown');
  const words = [name, command?.join(' + ') ?? 'command unknown', ending].filter(Boolean).join(' · ');
  return markup`<h3>Run ${id.slice(0, 8)} <span class="quiet">${words}</span></h3>`;
}

function partRow(part: ReplayedPart, run: ReplayedRun, drawing: Drawing): Markup {
  const { name, attempts, milliseconds } = part;
  const id = `part-${shortHash(run.id, name)}`;
  const shown = mostTelling(attempts, drawing.attemptsAPart);
  const more = attempts.length - shown.length;
  const row = (key: string, label: string, some: readonly ReplayedAttempt[], time: string, body: Content) =>
    markup`<details id="${key}"><summary><span class="name">${label}</span> ${drawing.axis.track(mostTelling(some, drawing.attemptsAPart), run.lastEventAt)}
<span class="ending">${outcomesOf(some, drawing.noEnd)} <span class="quiet">${time && `· ${time}`}</span></span></summary>${body}</details>`;

  const attemptRow = (attempt: ReplayedAttempt) =>
    row(
      `${id}-${attempts.indexOf(attempt)}`,
      `attempt ${attempt.number}`,
      [attempt],
      attempt.milliseconds === null ? '' : timeOf(attempt.milliseconds),
      account(attempt, drawing),
    );
  const body =
    attempts.length === 1
      ? attempts.map((attempt) => account(attempt, drawing))
      : [
          markup`<p class="inside quiet">${[count(attempts.length, 'attempt'), ...effortOf(part)].join(', ')}${more > 0 && `. ${count(more, 'attempt is', 'attempts are')} not shown.`}</p>`,
          shown.map(attemptRow),
        ];
  const isOpen = attempts.some(({ outcome }) => outcome === 'running');
  return row(id, name, attempts, `${timeOf(milliseconds)}${isOpen ? '+' : ''}`, body);
}

/** Of too many attempts, those that did not pass come before those that did. They keep their order. */
function mostTelling(attempts: readonly ReplayedAttempt[], most: number): readonly ReplayedAttempt[] {
  if (attempts.length <= most) return attempts;
  const ranked = attempts.toSorted((a, b) => Number(a.outcome === 'passed') - Number(b.outcome === 'passed'));
  const kept = new Set(ranked.slice(0, most));
  return attempts.filter((attempt) => kept.has(attempt));
}

function account(attempt: ReplayedAttempt, { axis, logs }: Drawing): Markup {
  const { startedAt, about, note, log } = attempt;
  const told = facts([
    ['Began', `${axis.offsetOf(startedAt)} into the run, at ${startedAt.slice(11, 19)} UTC`],
    ['About', about !== null && prose(about)],
    ['Ending', note !== null && prose(note)],
    ['Effort', effortOf(attempt).join(', ')],
    ['Log', log !== null && logs.link(log)],
  ]);
  return markup`<div class="inside">${told}${conversation(attempt, axis)}</div>`;
}
