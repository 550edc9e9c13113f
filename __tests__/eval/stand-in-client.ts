import { Octokit } from '@octokit/rest';
import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/eval/stand-in/stand-in.js';

export const REPO = { owner: 'acme', repo: 'shop' };
export const PULL = { ...REPO, pull_number: 1 };

/** Forty numbered lines, with some replaced. */
export function lines(replaced = {}) {
  return Array.from({ length: 40 }, (_, index) => `${replaced[index + 1] ?? `line ${index + 1}`}\n`).join('');
}

/** A stand-in with one pull request, whose hunks in `app.js` are lines 7-13 and 27-33. */
export async function withPull(options = {}, pullOptions = {}) {
  const clock = { time: Date.parse('2026-01-01T00:00:00Z'), now: () => clock.time };
  const github = await startStandIn({ files: { 'app.js': lines(), 'other.js': 'other\n' }, clock, ...options });
  onTestFinished(() => github.close());
  const pull = github.openPull({ files: { 'app.js': lines({ 10: 'ten', 30: 'thirty' }) }, ...pullOptions });
  const log = { debug() {}, info() {}, warn() {}, error() {} };
  const client = (token = {}) => new Octokit({ baseUrl: github.apiUrl, auth: github.token(token), log });
  return { github, pull, clock, client, api: client() };
}

/** The status and body of a request that must fail. */
export async function refusalOf(request) {
  const error = await request.then(
    () => Promise.reject(new Error('The request succeeded.')),
    (thrown) => thrown,
  );
  return { ...error.response?.data, status: error.status, headers: error.response?.headers };
}
