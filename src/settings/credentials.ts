import { SetupError } from '../base/setup-error.js';
import { readTotpKey } from '../base/totp-key.js';
import type { Role } from './roles.js';
import type { Settings } from './settings.js';

type Environment = Record<string, string | undefined>;

/** One way to be signed in. Only those from `roles` have a name. */
export type Account = Omit<Role, 'name'> & { name: string | undefined };

/** A role's secret is typed into the app, so it must never be one of the workflow's own. */
const NOT_FOR_THE_APP = /^(?:INPUT|ACTIONS|GITHUB|GH|RUNNER|ANTHROPIC|OPENAI)_|^OUTRIDER_API_KEY$|^(?:PATH|HOME)$/;

/** Fills in the secrets that variables hold. The roles' variables are removed, so that no child process inherits them. */
export function withCredentials(settings: Settings, env: Environment): Settings {
  const valueOf = (name: string | undefined) => (name && env[name]?.trim()) || undefined;
  const variables = settings.roles.flatMap(({ passwordEnv, totpEnv }) => [passwordEnv ?? [], totpEnv ?? []].flat());
  const taken = variables.find((name) => NOT_FOR_THE_APP.test(name));
  if (taken) throw new SetupError(`roles: ${taken} is not a variable of your own. Put the secret in another.`);

  const filled: Settings = {
    ...settings,
    password: settings.password ?? (settings.username && valueOf('OUTRIDER_PASSWORD')),
    totpSecret: settings.totpSecret ?? (settings.username && valueOf('OUTRIDER_TOTP_SECRET')),
    roles: settings.roles.map((role) => ({
      ...role,
      password: valueOf(role.passwordEnv),
      totpSecret: valueOf(role.totpEnv),
    })),
  };
  for (const name of variables) delete env[name];
  return filled;
}

/** Outside the Action, the token may be in the variables that other tools read. */
export function githubTokenIn(given: string | undefined, env: Environment): string | undefined {
  return given || env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}

/** The first one explores. Empty when the scout is to stay signed out. */
export function accountsOf({ roles, storageState, username, password, totpSecret }: Settings): Account[] {
  if (roles.length > 0) return roles;
  return storageState || username ? [{ name: undefined, storageState, username, password, totpSecret }] : [];
}

export function lacksPassword(settings: Settings): boolean {
  return accountsOf(settings).some(({ username, password }) => username && !password);
}

/** Throws unless the settings for signing in are whole, and names everything that is missing. */
export function checkSignIn(settings: Settings): void {
  const problems = [...ownProblems(settings), ...settings.roles.flatMap(roleProblems)];
  if (problems.length > 0) throw new SetupError(problems.join('\n'));
}

function ownProblems(settings: Settings): string[] {
  const { roles, storageState, username, password, totpSecret, loginUrl } = settings;
  return [
    roles.length > 0 &&
      (storageState ?? username) &&
      '`roles` takes the place of `username` and `storage-state`. Make that account the first role.',
    username && !password && '`username` needs `password`. Give it as an input, or in OUTRIDER_PASSWORD.',
    !username && (password ?? totpSecret) && `\`${password ? 'password' : 'totp-secret'}\` needs \`username\`.`,
    totpSecret && !readTotpKey(totpSecret) && '`totp-secret` must be a Base32 key or an otpauth:// address.',
    loginUrl &&
      !accountsOf(settings).some((account) => account.username) &&
      '`login-url` needs `username` and `password`, or a role that has them.',
    loginUrl &&
      !isOnTheApp(loginUrl, settings) &&
      '`login-url` must be a path, or an address on the app or on one of its `origins`. Add its origin there.',
  ].flatMap((problem) => problem || []);
}

function roleProblems({ name, storageState, username, passwordEnv, password, totpEnv, totpSecret }: Role): string[] {
  const problem = (words: string) => [`roles: "${name}" ${words}`];
  if (!username && !storageState) return problem('needs `storage-state`, or `username` and `password-env`.');
  if (!username) return (passwordEnv ?? totpEnv) ? problem('needs `username`.') : [];
  if (!passwordEnv) return problem('needs `password-env`, the name of the variable that holds its password.');
  if (!password) return problem(`takes its password from ${passwordEnv}, which is empty. Set it under \`env\`.`);
  if (totpEnv && !readTotpKey(totpSecret ?? ''))
    return problem(`takes its TOTP secret from ${totpEnv}, which must hold a Base32 key or an otpauth:// address.`);
  return [];
}

function isOnTheApp(loginUrl: string, { url, origins }: Settings): boolean {
  const originOf = (address: string) => URL.parse(address.replaceAll('{port}', '1'))?.origin;
  if (!/^[a-z][a-z\d+.-]*:|^\/\//i.test(loginUrl)) return true;
  const origin = originOf(loginUrl);
  return origin !== undefined && [url ?? '', ...origins].some((own) => originOf(own) === origin);
}
