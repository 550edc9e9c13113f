import { namesAnApp } from '../app/app.js';
import { SetupError } from '../base/setup-error.js';
import type { PullRequestTarget, Target } from '../github/target.js';
import type { ModelChoice } from '../model/choice.js';
import { checkSignIn, lacksPassword } from '../settings/credentials.js';
import { needsModel } from '../settings/focus.js';
import type { Settings } from '../settings/settings.js';
import { objectionToProbes } from './checkout-guard.js';
import { NothingToDo } from './nothing-to-do.js';

/** Which sources run. */
export interface Plan {
  scout: boolean;
  /** The model that explores the app after the scout's own pass. */
  lanes: ModelChoice | undefined;
  /** What the personas play. */
  playtest?: 'app' | 'program' | undefined;
  /** The model that plays them. */
  players?: ModelChoice | undefined;
  /** The model that reviews the diff. */
  review: ModelChoice | undefined;
  sarif: boolean;
  verify?: boolean;
  /** How many shards have an equal part of the money. `review`: the review counts them, once it knows its units. */
  spenders?: number | 'review';
  /** Why a shard has no source at all, and nor has any other. */
  needless?: string;
  notes: string[];
}

export interface Situation {
  model: ModelChoice | undefined;
  pull: PullRequestTarget | undefined;
  /** GitHub withholds a repository's secrets from the runs of forks and of Dependabot. */
  secretsWithheld: boolean;
}

export function getsNoSecrets({ pull, eventName }: Target): boolean {
  const isOutsider = pull !== undefined && (pull.fork || process.env.GITHUB_ACTOR === 'dependabot[bot]');
  return isOutsider && /^pull_request(?!_target)/.test(eventName);
}

const NO_KEY = 'this pull request gets no secrets, so there is no key for a model';
const NO_PASSWORD = 'this pull request gets no secrets, so there is no password to sign in with';
const NO_LANES = 'No model explored the app, so the words of `focus` had no effect.';

function playedIn(settings: Settings): Plan['playtest'] {
  const { command, personas, program } = settings;
  if (!command.includes('playtest') && !(command.includes('auto') && personas.length > 0)) return undefined;
  if (program !== undefined) return 'program';
  if (namesAnApp(settings)) return 'app';
  throw new SetupError(
    'The personas have nothing to play. Set "url", "start" or "serve" for a web app, or "program" for a text program.',
  );
}

function verifies({ command, verify, reports }: Settings): boolean {
  const hasLanes = verify.length + reports.length > 0;
  if (command.includes('verify') && !hasLanes) {
    throw new SetupError(
      '"verify" has nothing to run. Name lanes under "verify" in the config file, as in "unit: { run: npm test }", or set "reports".',
    );
  }
  return hasLanes && (command.includes('verify') || command.includes('auto'));
}

export function planSources(settings: Settings, { model, pull, secretsWithheld }: Situation): Plan {
  const auto = settings.command.includes('auto');
  const asked = settings.command.includes('review');
  const canReview = model !== undefined || settings.sarif.length > 0;
  const reviews = asked || (auto && pull !== undefined);
  const scouts = settings.command.includes('scout') || (auto && namesAnApp(settings));
  const played = playedIn(settings);
  const visits = scouts || played === 'app';
  const isLockedOut = visits && secretsWithheld && lacksPassword(settings);
  if (visits && !isLockedOut) checkSignIn(settings);
  const playtest = played === 'app' && isLockedOut ? undefined : played;
  const plan = {
    scout: scouts && !isLockedOut,
    lanes: scouts && !isLockedOut && settings.lanes > 0 ? model : undefined,
    playtest,
    players: playtest && model,
    review: reviews ? model : undefined,
    sarif: reviews && settings.sarif.length > 0,
    verify: verifies(settings),
    notes: asked && !model && secretsWithheld ? [`No model reviewed the diff: ${NO_KEY}.`] : [],
  };
  if (isLockedOut) plan.notes.push(`The app was not visited: ${NO_PASSWORD}.`);
  const unprobed = plan.review && settings.probes && objectionToProbes(pull);
  if (unprobed) plan.notes.push(unprobed);
  if (plan.scout && !plan.lanes && needsModel(settings.focus)) plan.notes.push(NO_LANES);
  if (asked && !canReview && !secretsWithheld) {
    throw new SetupError(
      '"review" needs a model or results to import. Set "api-key" (or "api-url" and "model"), or "sarif".',
    );
  }
  if (plan.scout || plan.playtest || plan.review || plan.sarif || plan.verify) return plan;
  if (secretsWithheld) throw new NothingToDo(isLockedOut ? NO_PASSWORD : NO_KEY);
  if (canReview) throw new NothingToDo('there is no pull request to review, and no app to visit');
  throw new SetupError(
    'There is no app to visit and nothing to review with. Set "url", "start" or "serve" to scout an app, "api-key" or "sarif" to review the diff, or "verify" to run the tests.',
  );
}
