import { count, listSome } from '../../base/text.js';
import type { Replay } from '../../findings/replay.js';
import { markup, prose } from './markup.js';
import type { Markup } from './markup.js';
import type { Live, PageInput } from './page-input.js';

const STATES: Record<Live['state'], { label: string; words: string }> = {
  waiting: { label: 'Waiting', words: 'This page follows the next run in the folder.' },
  running: { label: 'Running', words: 'A run that you stop keeps what it found.' },
  stopping: { label: 'Stopping', words: 'The run writes its report, then ends.' },
  ended: { label: 'Ended', words: 'This page follows the next run in the folder.' },
  gone: { label: 'Gone', words: "The run's process died before the run ended." },
};

const WITHOUT_REPORT: Record<Live['state'], { tone: string; headline: string }> = {
  waiting: { tone: 'plain', headline: 'No run has begun' },
  running: { tone: 'plain', headline: 'The run is going on' },
  stopping: { tone: 'plain', headline: 'The run is stopping' },
  ended: { tone: 'caution', headline: 'The run left no report' },
  gone: { tone: 'bad', headline: 'The run did not end' },
};

/** The strip at the top of a live page. The button is a form's, so that it works with scripts off. */
export function liveBar({ state, revision, stateUrl, stopUrl }: Live): Markup {
  const { label, words } = STATES[state];
  const stop =
    (state === 'running' || state === 'stopping') &&
    markup`<form id="stop" method="post" action="${stopUrl}"><button aria-disabled="${String(state === 'stopping')}">Stop the run</button></form>`;
  return markup`<aside id="live" class="live ${state}" aria-label="Live view" data-revision="${revision}" data-state-url="${stateUrl}">
<div role="status"><p><strong>${label}</strong> <span class="quiet">${words}</span></p><p id="live-trouble" data-kept></p></div>${stop}
</aside>`;
}

export function progressHeadline({ live }: PageInput): string {
  return WITHOUT_REPORT[live?.state ?? 'ended'].headline;
}

/** Stands in for the verdict while there is no report. It never says that nothing was found. */
export function progressHeader({ live, replay }: PageInput): Markup {
  const state = live?.state ?? 'ended';
  const { tone, headline } = WITHOUT_REPORT[state];
  const isGoing = state === 'running' || state === 'stopping';
  const command = replay?.runs.at(-1)?.command?.join(' + ');
  return markup`<header class="verdict ${tone}">
<p class="brand">Outrider${command && markup` <span>${command}</span>`}</p>
<h1>${headline}</h1>
<p class="lead">${prose(replay?.runs.length ? soFar(replay, isGoing) : 'There is no journal in this folder yet.')}</p>
</header>`;
}

function soFar({ runs, parts }: Replay, isGoing: boolean): string {
  const open = parts.filter(({ attempts }) => attempts.some(({ outcome }) => outcome === 'running'));
  const sightings = runs.reduce((sum, run) => sum + run.sightings, 0);
  return [
    open.length > 0 && `It ${isGoing ? 'is' : 'was'} at ${listSome(open.map(({ name }) => `\`${name}\``))}.`,
    sightings > 0 && `It ${isGoing ? 'has' : 'had'} sighted ${count(sightings, 'possible finding')}.`,
    `Its last event was at ${runs.at(-1)?.lastEventAt.slice(11, 19)} UTC.`,
    isGoing ? 'Findings appear with the report.' : 'What it found is unknown.',
  ]
    .filter(Boolean)
    .join(' ');
}
