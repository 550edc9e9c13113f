import { namesAnApp } from '../app/app.js';
import { SetupError } from '../base/setup-error.js';
import type { PullRequestTarget } from '../github/target.js';
import type { ModelChoice } from '../model/choice.js';
import { checkSignIn, lacksPassword } from '../settings/credentials.js';
import type { Settings } from '../settings/settings.js';
import { NothingToDo } from './nothing-to-do.js';

/** Which sources run. */
export interface Plan {
  scout: boolean;
  /** The model that reviews the diff. */
  review: ModelChoice | undefined;
  sarif: boolean;
  notes: string[];
}

export interface Situation {
  model: ModelChoice | undefined;
  pull: PullRequestTarget | undefined;
  /** GitHub withholds a repository's secrets from the runs of forks and of Dependabot. */
  secretsWithheld: boolean;
}

const NO_KEY = 'this pull request gets no secrets, so there is no key for a model';
const NO_PASSWORD = 'this pull request gets no secrets, so there is no password to sign in with';

export function planSources(settings: Settings, { model, pull, secretsWithheld }: Situation): Plan {
  const auto = settings.command.includes('auto');
  const asked = settings.command.includes('review');
  const canReview = model !== undefined || settings.sarif.length > 0;
  const reviews = asked || (auto && pull !== undefined);
  const scouts = settings.command.includes('scout') || (auto && namesAnApp(settings));
  const isLockedOut = scouts && secretsWithheld && lacksPassword(settings);
  if (scouts && !isLockedOut) checkSignIn(settings);
  const plan = {
    scout: scouts && !isLockedOut,
    review: reviews ? model : undefined,
    sarif: reviews && settings.sarif.length > 0,
    notes: asked && !model && secretsWithheld ? [`No model reviewed the diff: ${NO_KEY}.`] : [],
  };
  if (isLockedOut) plan.notes.push(`The app was not visited: ${NO_PASSWORD}.`);
  if (asked && !canReview && !secretsWithheld) {
    throw new SetupError(
      '"review" needs a model or results to import. Set "api-key" (or "api-url" and "model"), or "sarif".',
    );
  }
  if (plan.scout || plan.review || plan.sarif) return plan;
  if (secretsWithheld) throw new NothingToDo(isLockedOut ? NO_PASSWORD : NO_KEY);
  if (canReview) throw new NothingToDo('there is no pull request to review, and no app to visit');
  throw new SetupError(
    'There is no app to visit and nothing to review with. Set "url", "start" or "serve" to scout an app, or "api-key" or "sarif" to review the diff.',
  );
}
