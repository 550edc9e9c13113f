import { namesAnApp } from '../app/app.js';
import { chooseModel } from '../model/choice.js';
import { loadHistory } from '../publish/history.js';
import type { CommentCommand } from '../rounds/command.js';
import { objectionToReading, objectionToRunning } from '../run/checkout-guard.js';
import { holdsHead } from '../run/starting-point.js';
import { routesIn } from '../settings/focus.js';
import type { Prepared, Step } from './preparation.js';

/** The round that a comment asks for. Undefined if the workflow's `command` input does not allow it. */
export function askedRound(command: CommentCommand, prepared: Prepared): Prepared | undefined {
  const { settings } = prepared;
  const allowed = settings.command.filter((name) => name !== 'publish' && name !== 'fix');
  if (command.kind !== 'review' && command.kind !== 'scout') {
    return allowed.length > 0 ? { ...prepared, settings: { ...settings, command: allowed } } : undefined;
  }
  if (!allowed.includes('auto') && !allowed.includes(command.kind)) return undefined;
  if (command.kind === 'review') {
    return { ...prepared, settings: { ...settings, command: ['review'], full: settings.full || command.full } };
  }
  const routes = [...routesIn(command.focus), ...settings.routes];
  return { ...prepared, settings: { ...settings, command: ['scout'], routes, focus: command.focus ?? settings.focus } };
}

/** The round that the pause kept from running, unless the head has had one or this job is not equipped for it. */
export async function roundAfterPause(step: Step, prepared: Prepared): Promise<Prepared | undefined> {
  const { github, workspace, log } = step;
  const round = askedRound({ kind: 'resume' }, prepared);
  const pull = prepared.target.pull;
  if (!round || !pull) return undefined;
  const { settings, target } = round;
  if ((await loadHistory(github, pull.number, settings.name)).ledger.head === pull.headSha) return undefined;

  const may = (command: 'scout' | 'review' | 'playtest' | 'verify') =>
    settings.command.includes('auto') || settings.command.includes(command);
  const plays = settings.command.includes('playtest') || (may('playtest') && settings.personas.length > 0);
  const scouts = (may('scout') || plays) && namesAnApp(settings);
  const runsCommands = (plays && settings.program !== undefined) || (may('verify') && settings.verify.length > 0);
  const imports = (may('review') && settings.sarif.length > 0) || (may('verify') && settings.reports.length > 0);
  const reviews = may('review') && chooseModel(settings, process.env) !== undefined;
  const context = { ...pull, github, target, checkedOut: await holdsHead(workspace, pull.headSha) };
  const objection =
    (scouts && (settings.setup ?? settings.start ?? settings.serve) && objectionToRunning(context)) ||
    (runsCommands && objectionToRunning(context)) ||
    (imports && objectionToReading(context));
  if (objection) log.info(`The next push gets the next round. ${objection}`);
  return !objection && (scouts || runsCommands || imports || reviews) ? round : undefined;
}
