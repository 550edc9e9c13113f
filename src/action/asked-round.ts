import { namesAnApp } from '../app/app.js';
import { chooseModel } from '../model/choice.js';
import { loadHistory } from '../publish/history.js';
import type { CommentCommand } from '../rounds/command.js';
import { objectionToReading, objectionToRunning } from '../run/checkout-guard.js';
import { holdsHead } from '../run/footing.js';
import type { Prepared, Step } from './preparation.js';

const ROUTES_ONLY = 'Only routes such as `/cart` steer the scout, so the other words of the focus had no effect.';

/** The round that a comment asks for. Undefined if the workflow's `command` input does not allow it. */
export function askedRound(command: CommentCommand, prepared: Prepared): Prepared | undefined {
  const { settings, notes } = prepared;
  const allowed = settings.command.filter((name) => name !== 'publish');
  if (command.kind !== 'review' && command.kind !== 'scout') {
    return allowed.length > 0 ? { ...prepared, settings: { ...settings, command: allowed } } : undefined;
  }
  if (!allowed.includes('auto') && !allowed.includes(command.kind)) return undefined;
  if (command.kind === 'review') {
    return { ...prepared, settings: { ...settings, command: ['review'], full: settings.full || command.full } };
  }
  const focus = command.focus?.split(/[\s,`]+/).filter(Boolean) ?? [];
  const routes = focus.filter((word) => word.startsWith('/'));
  return {
    ...prepared,
    settings: { ...settings, command: ['scout'], routes: [...routes, ...settings.routes] },
    notes: routes.length < focus.length ? [...notes, ROUTES_ONLY] : notes,
  };
}

/** The round that the pause kept from running, unless the head has had one or this job is not equipped for it. */
export async function roundAfterPause(step: Step, prepared: Prepared): Promise<Prepared | undefined> {
  const { github, workspace, log } = step;
  const round = askedRound({ kind: 'resume' }, prepared);
  const pull = prepared.target.pull;
  if (!round || !pull) return undefined;
  const { settings, target } = round;
  if ((await loadHistory(github, pull.number, settings.name)).ledger.head === pull.headSha) return undefined;

  const may = (command: 'scout' | 'review') => settings.command.includes('auto') || settings.command.includes(command);
  const scouts = may('scout') && namesAnApp(settings);
  const imports = may('review') && settings.sarif.length > 0;
  const reviews = may('review') && chooseModel(settings, process.env) !== undefined;
  const context = { ...pull, github, target, checkedOut: await holdsHead(workspace, pull.headSha) };
  const objection =
    (scouts && (settings.setup ?? settings.start ?? settings.serve) && objectionToRunning(context)) ||
    (imports && objectionToReading(context));
  if (objection) log.info(`The next push gets the next round. ${objection}`);
  return !objection && (scouts || imports || reviews) ? round : undefined;
}
