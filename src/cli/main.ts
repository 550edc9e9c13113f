import { Secrets } from '../base/secrets.js';
import { EXIT, runProcess } from '../run/shell.js';
import { parseArguments } from './arguments.js';
import { terminal } from './terminal.js';

export async function main(): Promise<void> {
  const secrets = new Secrets();
  const output = terminal(secrets);
  const { log, print, fail } = output;
  await runProcess(log, fail, async (signal) => {
    const invocation = parseArguments(process.argv.slice(2), print);
    if (!invocation) return EXIT.passed;
    if (invocation.command === 'init') return (await import('./init-command.js')).initCommand(invocation, print);
    if (invocation.command === 'doctor')
      return (await import('./doctor-command.js')).doctorCommand(invocation.flags, { log, print, secrets, signal });
    if (invocation.command === 'demo')
      return (await import('./demo-command.js')).demoCommand(invocation.flags, print, signal);
    if (invocation.command === 'mcp')
      return (await import('./mcp-command.js')).mcpCommand(invocation.flags, { log, secrets, signal });
    if (invocation.command === 'replay') return (await import('./replay-command.js')).replayCommand(invocation, output);
    if (invocation.command === 'forecast')
      return (await import('./forecast-command.js')).forecastCommand(invocation, { ...output, secrets });
    if (invocation.command === 'view')
      return (await import('./view-command.js')).viewCommand(invocation, { ...output, signal });
    if (invocation.command === 'merge')
      return (await import('./merge-command.js')).mergeCommand(invocation, { ...output, secrets, signal });
    if (invocation.command === 'publish') {
      const { publishCommand } = await import('./publish-command.js');
      return publishCommand(invocation.folder, invocation.flags, { ...output, secrets, signal });
    }
    const { reportCommand } = await import('./report-command.js');
    return reportCommand(invocation.command, invocation.flags, { ...output, secrets, signal });
  });
}
