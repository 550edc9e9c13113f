import { Secrets } from '../base/secrets.js';
import { NothingToDo } from '../run/nothing-to-do.js';
import { EXIT, runProcess } from '../run/shell.js';
import { parseArguments } from './arguments.js';
import type { Invocation } from './arguments.js';
import { terminal } from './terminal.js';
import type { Shell } from './terminal.js';

export async function main(): Promise<void> {
  const secrets = new Secrets();
  const output = terminal(secrets);
  await runProcess(output.log, output.fail, async (signal) => {
    const invocation = parseArguments(process.argv.slice(2), output.print);
    if (!invocation) return EXIT.passed;
    return dispatch(invocation, { ...output, secrets, signal }).catch((error: unknown) => {
      if (!(error instanceof NothingToDo)) throw error;
      output.print(`Nothing to do: ${error.message}.`);
      return EXIT.passed;
    });
  });
}

/** Each command is loaded only when it is asked for. */
async function dispatch(invocation: Invocation, shell: Shell): Promise<number> {
  const { command, flags, paths } = invocation;
  switch (command) {
    case 'init':
      return (await import('./init-command.js')).initCommand(invocation, shell.print);
    case 'doctor':
      return (await import('./doctor-command.js')).doctorCommand(flags, shell);
    case 'demo':
      return (await import('./demo-command.js')).demoCommand(flags, shell.print, shell.signal);
    case 'mcp':
      return (await import('./mcp-command.js')).mcpCommand(flags, shell);
    case 'replay':
      return (await import('./replay-command.js')).replayCommand(invocation, shell);
    case 'forecast':
      return (await import('./forecast-command.js')).forecastCommand(invocation, shell);
    case 'view':
      return (await import('./view-command.js')).viewCommand(invocation, shell);
    case 'eval':
      return (await import('./eval-command.js')).evalCommand(invocation, shell);
    case 'merge':
      return (await import('./merge-command.js')).mergeCommand(invocation, shell);
    case 'publish':
      return (await import('./publish-command.js')).publishCommand(paths[0], flags, shell);
    default:
      return (await import('./report-command.js')).reportCommand(command, flags, shell);
  }
}
