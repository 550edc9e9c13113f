import { messageOf, SetupError } from '../base/setup-error.js';
import type { CommandComment } from '../github/event.js';
import { explainFailure } from '../github/failure.js';
import type { Reaction } from '../github/people.js';
import { answerOnce } from '../publish/answer.js';
import { code, text } from '../report/markdown.js';
import { signature } from '../report/summary-parts.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import { EXIT } from '../run/shell.js';
import { askedRound, roundAfterPause } from './asked-round.js';
import { examine } from './examine.js';
import { askedFix } from './fix.js';
import { NO_ROUND, setOutputs } from './outputs.js';
import { prepare } from './preparation.js';
import type { Prepared, Step } from './preparation.js';
import { present } from './present.js';
import { recordCommand } from './record-command.js';
import { askedShow, show } from './show.js';

const COMMENTING = 'pull-requests: write';

/** Carries out a comment's command, if its author may give it. Gives the exit code. */
export async function runCommentCommand(step: Step, comment: CommandComment): Promise<number> {
  const { github, event, log, secrets } = step;
  const { command } = comment;
  const pull = await admit(step, comment);
  const warn = (what: string) => (error: unknown) =>
    log.warning(`${what}: ${explainFailure(error, COMMENTING, pull.fork && comment.place === 'thread')}`);
  const react = (reaction: Reaction) => github.react(comment, reaction).catch(warn('No reaction was added'));

  async function decline(markdown: string): Promise<number> {
    await react('confused');
    await answerOnce(github, comment, secrets.redact(markdown)).catch(warn('No reply was posted'));
    log.info(markdown);
    setOutputs(NO_ROUND);
    return EXIT.passed;
  }

  async function runRound(round: Prepared): Promise<number> {
    await react('eyes');
    const exitCode = await examine(step, round);
    if (!step.signal.aborted) await react(exitCode === EXIT.couldNotRun ? 'confused' : '+1');
    return exitCode;
  }

  async function answerWithPictures(asked: Prepared): Promise<number> {
    await react('eyes');
    const result = await show(step, asked);
    const exitCode = await present(result, asked.settings, log);
    if (!result.published) return exitCode;
    await answerOnce(github, comment, secrets.redact(result.published.summary)).catch(warn('No reply was posted'));
    await react(exitCode === EXIT.passed ? '+1' : 'confused');
    return exitCode;
  }

  if (command.kind === 'mistake') return decline(`${command.problem} Usage: ${code(command.usage)}`);
  try {
    const prepared = await prepare(step, { ...event.target, pull });
    const limit = `The workflow's \`command\` input does not let ${signature(prepared.settings.name)} run`;
    if (command.kind === 'show') {
      const asked = askedShow(command.what, prepared);
      return await (asked ? answerWithPictures(asked) : decline(`${limit} \`show\`.`));
    }
    if (command.kind === 'fix') {
      const asked = await askedFix(command, step, prepared);
      return await (asked ? runRound(asked) : decline(`${limit} \`fix\`.`));
    }
    if (command.kind === 'review' || command.kind === 'scout' || command.kind === 'retry') {
      const round = askedRound(command, prepared);
      return await (round ? runRound(round) : decline(`${limit} ${code(command.kind)}.`));
    }
    const objection = await recordCommand(step, comment, { ...prepared.target, pull }, prepared.settings);
    if (objection) return await decline(objection);
    const round = command.kind === 'resume' ? await roundAfterPause(step, prepared) : undefined;
    if (round) return await runRound(round);
    await react('+1');
    setOutputs(NO_ROUND);
    return EXIT.passed;
  } catch (error) {
    // A comment's run is not among the pull request's checks, so nobody would see it fail.
    if (error instanceof SetupError || error instanceof NothingToDo) {
      await decline(`Outrider could not do that: ${text(messageOf(error), 600)}`);
    } else await react('confused');
    throw error;
  }
}

/** The pull request as it is now. Someone who may not give commands causes one read, and never a write. */
async function admit({ github }: Step, { login, pull: number }: CommandComment) {
  const unreadable = (what: string) => (error: unknown) => {
    throw new SetupError(`${what} could not be read, so nothing was run: ${explainFailure(error, COMMENTING)}`);
  };
  if (!(await github.mayWrite(login).catch(unreadable("The commenter's permission")))) {
    throw new NothingToDo(`commands need write access, which ${login} does not have`);
  }
  const { open, ...pull } = await github.pullRequest(number).catch(unreadable('The pull request'));
  if (!open) throw new NothingToDo('the pull request is closed');
  return pull;
}
