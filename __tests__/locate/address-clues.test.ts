import { expect, it } from 'vitest';
import { addressClues } from '../../src/scout/rules/requests.js';
import { APP, text } from './app.js';

it("does not look for a server action's address, which would find the links to its page", () => {
  expect(addressClues(`${APP}/settings`, `${APP}/settings?tab=2`)).toEqual([]);
  expect(addressClues(`${APP}/api/settings`, `${APP}/settings`)).toContainEqual(text('/api/settings', '/settings'));
});
