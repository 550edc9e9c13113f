import { isBot, refusal, roleOf } from '../access.js';
import { ok, route } from '../route.js';
import { repositoryJson, userJson } from './shapes.js';

const LEGACY_NAMES: Record<string, string> = { maintain: 'write', triage: 'read' };

export const REPOSITORY_ROUTES = [
  route('GET ~', null, ({ world }) => ok(repositoryJson(world))),

  route('GET ~/collaborators/{login}/permission', null, ({ world, param }) => {
    const role = roleOf(world, param('login'));
    return ok({ permission: LEGACY_NAMES[role] ?? role, role_name: role, user: userJson(param('login')) });
  }),

  route('GET /user', null, ({ grant }) => {
    if (isBot(grant.login)) throw refusal(grant);
    return ok(userJson(grant.login));
  }),
];
