import { Secrets } from '../base/secrets.js';
import { SetupError } from '../base/setup-error.js';
import { readEvent } from '../github/event.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import { announceStop, EXIT, runProcess } from '../run/shell.js';
import { secretValues } from '../settings/secret-values.js';
import { readInputs } from './inputs.js';
import { NO_ROUND, setOutputs } from './outputs.js';
import { workflowLog } from './workflow-log.js';

export async function main(): Promise<void> {
  const secrets = new Secrets();
  const log = workflowLog(secrets);
  await runProcess(log, log.fail, async (signal) => {
    announceStop(signal, log);
    try {
      const inputs = readInputs(log);
      for (const secret of secretValues(inputs, process.env)) secrets.add(secret);
      const event = readEvent(process.env);
      if (!event)
        throw new SetupError('This is the Action, and no workflow is running. In a terminal, run dist/cli.js.');
      if (event.idle) throw new NothingToDo(event.idle);
      const { runStep } = await import('./step.js');
      return await runStep({ event, inputs, log, secrets, signal });
    } catch (error) {
      if (!(error instanceof NothingToDo)) {
        try {
          setOutputs({ status: 'failed', stop: 'could-not-start' });
        } catch {
          // On a full disk this fails too, and must not hide the first error.
        }
        throw error;
      }
      log.info(`Nothing to do: ${error.message}.`);
      setOutputs({ ...NO_ROUND, findings: 0 });
      return EXIT.passed;
    }
  });
}
