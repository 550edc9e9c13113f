// What a seed stands for: which sources run, which fault strikes, and when.
import { createHash } from 'node:crypto';

/** Moments are counted in the journal's events and GitHub's requests, so that they hold on a slow machine too. */
const STARTING = ['run begin', 'verify/unit begin', 'verify/unit end'];
const REVIEWING = ['survey begin', 'investigate begin', 'investigate end'];
const SCOUTING = ['app end', 'crawl page', 'crawl sighting', 'crawl end', 'proof begin', 'proof replay'];
const EXPLORING = ['proof end', 'lane 1 begin', 'lane 1 model-turn', 'lane 1 tool-call'];
const PUBLISHING = ['run end', 'publish/history begin', 'publish/artifact begin'];
const WRITES = ['POST review', 'POST summary', 'POST sarif'];

const GITHUB_FAULTS = [
  'slow',
  'bad-gateway',
  'bad-gateway-after-write',
  'hang-up-after-write',
  'rate-limit',
  'secondary-rate-limit',
];
const MODEL_FAULTS = ['slow', 'rate-limit', 'overloaded', 'server-error', 'drop', 'garbage', 'hang'];

/** `code` is review and verify, `pages` adds the scout, and `lanes` adds a model that explores. */
const FAULTS = {
  browser: (pick) => {
    const sources = pick(['pages', 'pages', 'lanes']);
    return { sources, moment: pick(sources === 'lanes' ? EXPLORING : SCOUTING), victim: pick(['main', 'renderer']) };
  },
  app: (pick) => {
    const sources = pick(['pages', 'pages', 'pages', 'lanes']);
    return { sources, moment: pick(sources === 'lanes' ? EXPLORING : ['app begin', ...SCOUTING]) };
  },
  mcp: (pick) => ({ sources: 'lanes', moment: pick(EXPLORING) }),
  kill: (pick) => anyMoment(pick, WRITES),
  cancel: (pick) => anyMoment(pick, WRITES),
  disk: (pick) => ({ ...anyMoment(pick, []), spareBytes: pick([0, 60, 700, 9000]), freedAfterMs: pick([300, null]) }),
  github: (pick) => ({
    sources: pick(['code', 'code', 'code', 'code', 'pages']),
    moment: pick(['start', 'run end', ...WRITES, ...WRITES]),
    answer: pick(GITHUB_FAULTS),
    ...spell(pick),
  }),
  model: (pick) => {
    const sources = pick(['code', 'code', 'code', 'lanes']);
    const answer = pick(MODEL_FAULTS.filter((fault) => sources === 'code' || fault !== 'hang'));
    return { sources, answer, spared: sources === 'lanes' ? pick([2, 3]) : pick([0, 1]), ...spell(pick) };
  },
};
export const FAULT_NAMES = Object.keys(FAULTS);

/** A bad spell hits every request or every other one, and ends after `times`. */
const spell = (pick) => ({ times: pick([1, 2, 4, 8]), every: pick([1, 1, 2]) });

function anyMoment(pick, writes) {
  const sources = pick(['code', 'code', 'pages', 'pages', 'lanes']);
  const moments = {
    code: [...STARTING, ...REVIEWING, ...PUBLISHING, ...writes, ...writes],
    pages: [...SCOUTING, 'run end', ...writes.slice(0, 1)],
    lanes: EXPLORING,
  };
  return { sources, moment: pick(moments[sources]) };
}

/** Seeds take the faults in turn, so that any eight in a row have them all. */
export function planOf(seed) {
  let draws = 0;
  const pick = (choices) =>
    choices[createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() % choices.length];
  const fault = FAULT_NAMES[seed % FAULT_NAMES.length];
  const details = FAULTS[fault](pick);
  const strikesPublishing = fault === 'github' || [...PUBLISHING, ...WRITES].includes(details.moment);
  return {
    seed,
    fault,
    ...details,
    delayMs: pick([0, 0, 20, 80, 250]),
    provider: pick(['anthropic', 'openai', 'compatible']),
    signsIn: pick([true, false, false, false]),
    debug: pick([true, false]),
    reruns: strikesPublishing || pick([true, false, false, false]),
  };
}

export function inWords({ seed, fault, sources, moment, victim, answer, times }) {
  const how = [victim, answer && `${answer} x${times}`, moment && `at ${moment}`].filter(Boolean).join(' ');
  return `seed ${seed}: ${fault} ${how} (${sources})`;
}
