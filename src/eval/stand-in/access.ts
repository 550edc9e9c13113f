import { randomBytes } from 'node:crypto';
import { ApiError } from './api-error.js';
import { isPull, type Issue } from './records.js';
import type { World } from './world.js';

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read';
export type Scope = 'actions' | 'contents' | 'issues' | 'pull-requests' | 'security-events';
export type Level = 'read' | 'write';
/** As in a workflow's `permissions`: what is left out is not granted. */
export type Permissions = Partial<Record<Scope, Level>>;

export interface Grant {
  login: string;
  permissions: Permissions;
  runId?: number;
}

export interface TokenOptions {
  /** `github-actions[bot]` by default. Another `name[bot]` is an App; any other login is a user's own token. */
  login?: string;
  /** By default `contents: read`, `pull-requests: write` and `security-events: write`. */
  permissions?: Permissions;
  /** Lowers every permission to `read`, as for a fork's or Dependabot's pull request. */
  readOnly?: boolean;
  /** The workflow run that it is for. */
  runId?: number;
}

export const ACTIONS_BOT = 'github-actions[bot]';
const USUAL: Permissions = { contents: 'read', 'pull-requests': 'write', 'security-events': 'write' };

export function isBot(login: string): boolean {
  return login.endsWith('[bot]');
}

export function issueToken(world: World, options: TokenOptions = {}): string {
  const { login = ACTIONS_BOT, permissions = USUAL, readOnly, runId } = options;
  // Installation tokens are long and hold dots and hyphens, which fixed-length patterns miss.
  const secret = isBot(login)
    ? `ghs_15368_${[27, 290, 64].map((bytes) => randomBytes(bytes).toString('base64url')).join('.')}`
    : `github_pat_${randomBytes(41).toString('hex')}`;
  const lowered = Object.fromEntries(Object.keys(permissions).map((scope) => [scope, 'read' as const]));
  world.grants.set(secret, { login, permissions: readOnly ? lowered : permissions, runId });
  return secret;
}

export function authenticate(world: World, authorization = ''): Grant {
  if (authorization === '') throw new ApiError(401, 'Requires authentication');
  const grant = world.grants.get(authorization.replace(/^(?:token|bearer) /i, ''));
  if (!grant) throw new ApiError(401, 'Bad credentials');
  return grant;
}

export function roleOf(world: World, login: string): Role | 'none' {
  return world.roles.get(login) ?? (world.hosting.private || isBot(login) ? 'none' : 'read');
}

export function canPush(world: World, login: string): boolean {
  return ['admin', 'maintain', 'write'].includes(roleOf(world, login));
}

export function allows(world: World, grant: Grant, scope: Scope, level: Level): boolean {
  const held = grant.permissions[scope];
  if (level === 'write') return held === 'write';
  return held !== undefined || (!world.hosting.private && scope !== 'security-events');
}

/** A pull request's conversation goes by the pull request permission, and an issue's by its own. */
export function scopeOf(issue: Issue): Scope {
  return isPull(issue) ? 'pull-requests' : 'issues';
}

export function refusal({ login }: Grant): ApiError {
  return new ApiError(403, `Resource not accessible by ${isBot(login) ? 'integration' : 'personal access token'}`);
}

export function demand(world: World, grant: Grant, scope: Scope, level: Level): void {
  if (!allows(world, grant, scope, level)) throw refusal(grant);
}

/** Whether the token's holder may edit, hide or delete what `author` wrote, given the permission to write at all. */
export function mayModerate(world: World, { login }: Grant, author: string): boolean {
  return login === author || isBot(login) || canPush(world, login);
}

/** An association is not a permission: a COLLABORATOR may be read-only, and a CONTRIBUTOR may be able to push. */
export function associationOf(world: World, login: string): string {
  if (world.hosting.privateMembers.includes(login)) return 'CONTRIBUTOR';
  return world.roles.has(login) ? 'COLLABORATOR' : 'NONE';
}
