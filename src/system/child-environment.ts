/** Variables that hold Outrider's own credentials. */
export const SECRET_VARIABLES: readonly string[] = [
  'ANTHROPIC_API_KEY',
  'OPENAI_API_KEY',
  'OUTRIDER_API_KEY',
  'OUTRIDER_PASSWORD',
  'OUTRIDER_TOTP_SECRET',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
];

/** The environment for any child process: ours, less the Action's inputs and Outrider's credentials. */
export function childEnvironment(env: NodeJS.ProcessEnv = process.env): Record<string, string> {
  const passed: Record<string, string> = {};
  for (const [name, value] of Object.entries(env)) {
    const upper = name.toUpperCase();
    if (value !== undefined && !upper.startsWith('INPUT_') && !SECRET_VARIABLES.includes(upper)) passed[name] = value;
  }
  return passed;
}
