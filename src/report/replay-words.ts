import { count, duration, oneLine, truncate } from '../base/text.js';
import type { Effort, Replay, ReplayedAttempt, ReplayedPart, ReplayedRun } from '../findings/replay.js';
import { costInWords, tokensInWords } from './cost.js';

const SHOWN = { parts: 200, attempts: 5 };
export const NO_END = 'did not end';

/** A replay for the terminal: each run, its parts in order, and the total. */
export function replayInTerminal({ runs, parts, total, milliseconds, skipped }: Replay): string {
  const [shownRuns, shown] = [runs.slice(0, SHOWN.parts), parts.slice(0, SHOWN.parts)];
  const width = Math.max(0, ...shown.map((part) => nameOf(part).length));
  const blocks = shownRuns.map((run) =>
    [headingOf(run), ...shown.filter((part) => part.run === run.id).flatMap((part) => linesOf(part, width))].join('\n'),
  );
  const more = parts.length - shown.length;
  return [
    ...blocks,
    more > 0 && `...and ${count(more, 'more part')}. --json lists them all.`,
    milliseconds === null
      ? 'The journal holds no events.'
      : `Total: ${[timeOf(milliseconds), ...(total.turns > 0 ? [] : ['no model turns']), ...effortOf(total)].join(', ')}`,
    skipped.length > 0 && ['Skipped:', ...skipped.map((words) => `  - ${oneLine(words)}`)].join('\n'),
  ]
    .filter((block) => block !== false)
    .join('\n\n');
}

function headingOf({ id, command, outcome, status, stop, startedAt, sightings }: ReplayedRun): string {
  const why = stop && stop !== 'done' ? ` (${stop})` : '';
  const seen = sightings > 0 ? ` after sighting ${count(sightings, 'finding')}` : '';
  const ending =
    outcome === 'running'
      ? `did not end${seen}. It is still running, or was killed`
      : `${status ?? outcome ?? 'outcome unknown'}${why}`;
  return oneLine(`Run ${id.slice(0, 8)}, ${command?.join(' + ') ?? 'command unknown'}, ${startedAt}: ${ending}`);
}

function linesOf(part: ReplayedPart, width: number): string[] {
  const { attempts, milliseconds } = part;
  const isOpen = attempts.some(({ outcome }) => outcome === 'running');
  const time = `${timeOf(milliseconds)}${isOpen ? '+' : ''}`;
  const indent = ' '.repeat(width + 16);
  const remarkable = attempts.filter(({ outcome, note }) => outcome !== 'passed' && note !== null);
  const effort = effortOf(part).join(', ');
  return [
    `  ${nameOf(part).padEnd(width)}  ${time.padStart(10)}  ${outcomesOf(attempts)}`,
    ...(effort ? [`${indent}${effort}`] : []),
    ...remarkable
      .slice(0, SHOWN.attempts)
      .map(({ number, note }) => `${indent}${attempts.length > 1 ? `attempt ${number}: ` : ''}${note}`),
  ];
}

/**
 * Few attempts are told in order, since "failed, passed" is not "passed, failed".
 * `noEnd` words one with no end, for a caller that knows whether the run still goes on.
 */
export function outcomesOf(attempts: readonly ReplayedAttempt[], noEnd = NO_END): string {
  const words = attempts.map(({ outcome }) => (outcome === 'running' ? noEnd : outcome));
  const kinds = [...new Set(words)];
  if (words.length === 1 || (kinds.length > 1 && words.length <= SHOWN.attempts)) return words.join(', ');
  const amountOf = (kind: string) => words.filter((word) => word === kind).length.toLocaleString('en-US');
  return kinds.map((kind) => `${amountOf(kind)} ${kind}`).join(', ');
}

export function effortOf(effort: Effort): string[] {
  const { turns, toolCalls, blockedCalls, heldRequests } = effort;
  const tools = Object.entries(toolCalls).sort(([, a], [, b]) => b - a);
  const calls = tools.reduce((sum, [, amount]) => sum + amount, 0);
  const byTool = tools.map(([tool, amount]) => `${tool} ${amount.toLocaleString('en-US')}`).join(', ');
  return [
    ...(turns > 0 ? [count(turns, 'turn'), tokensInWords(effort), costInWords(effort)] : []),
    ...(calls > 0 ? [`${count(calls, 'tool call')} (${byTool})`] : []),
    ...(blockedCalls > 0 ? [`${blockedCalls.toLocaleString('en-US')} blocked`] : []),
    ...(heldRequests > 0 ? [`${count(heldRequests, 'request')} held`] : []),
  ];
}

export function timeOf(milliseconds: number): string {
  return milliseconds < 9950 ? `${(milliseconds / 1000).toFixed(1)} s` : duration(milliseconds / 1000);
}

function nameOf({ name }: ReplayedPart): string {
  return truncate(oneLine(name), 40);
}
