import { parse } from 'yaml';
import { z } from 'zod';
import type { ValueKind } from './values.js';

export interface Role {
  name: string;
  storageState?: string | undefined;
  username?: string | undefined;
  /** The names of the environment variables that hold its secrets. */
  passwordEnv?: string | undefined;
  totpEnv?: string | undefined;
  /** Their values, once `withCredentials` has read them. */
  password?: string | undefined;
  totpSecret?: string | undefined;
}

const VARIABLE = /^[A-Z_][A-Z\d_]*$/;
const NAME = /^[a-z][\w -]{0,39}$/i;

const variable = z.string().regex(VARIABLE).optional();
const written = z.record(
  z.string().regex(NAME),
  z.strictObject({
    'storage-state': z.string().min(1).optional(),
    username: z.string().min(1).optional(),
    'password-env': variable,
    'totp-env': variable,
  }),
);

/** A YAML mapping, which an input or a flag gives as text. */
export const roleList: ValueKind<Role[]> = {
  allowed:
    'a mapping from names to `storage-state`, or to `username` and `password-env` (and `totp-env`), ' +
    'which name environment variables in capitals',
  read(given) {
    const { data } = written.safeParse(typeof given === 'string' ? parseYaml(given) : given);
    if (!data) return undefined;
    return Object.entries(data).map(([name, role]) => ({
      name,
      storageState: role['storage-state'],
      username: role.username,
      passwordEnv: role['password-env'],
      totpEnv: role['totp-env'],
    }));
  },
  schema: {
    type: 'object',
    additionalProperties: {
      type: 'object',
      additionalProperties: false,
      properties: {
        'storage-state': { type: 'string' },
        username: { type: 'string' },
        'password-env': { type: 'string', pattern: VARIABLE.source },
        'totp-env': { type: 'string', pattern: VARIABLE.source },
      },
    },
  },
};

function parseYaml(text: string): unknown {
  try {
    return parse(text, { schema: 'failsafe', logLevel: 'error' });
  } catch {
    return undefined;
  }
}
