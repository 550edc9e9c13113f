import { stringify } from 'yaml';
import { writtenBrief } from '../../settings/brief.js';
import type { Brief } from '../../settings/brief.js';
import { CONFIG_PATH, CONFIG_VERSION } from '../../settings/config-file.js';
import type { Recipe } from './recipe.js';

const yaml = (value: unknown) => stringify(value, { lineWidth: 0, singleQuote: true, aliasDuplicateObjects: false });

export function configText({ folder, setup, start, url, serve }: Recipe, brief: Brief): string {
  const place = folder.path === '.' ? undefined : folder.path;
  return `# Outrider's settings, for the workflow and the terminal. "outrider scout --help" lists them all.
version: ${CONFIG_VERSION}

# How to build and start the app.${`${start}${url}`.includes('{port}') ? ' {port} stands for a free port, which is also in PORT.' : ''}
${yaml({ 'working-directory': place, setup, start, url, serve })}
# Findings fail the job only once this is high, medium or low.
fail-on: none

# To run the tests in the same step, and tell new failures from old ones, name their command and JUnit or TAP files.
# verify:
#   unit: { run: npm test, reports: reports/*.xml }

# To playtest each pull request too, name who plays.
# personas: [newcomer, keyboard, phone]

# A draft of what playtests should find out. It also takes success-criteria, controls,
# how-to-start, deliberate (choices not to report) and known-issues.
${yaml({ brief: writtenBrief(brief) })}`;
}

export function workflowText({ steps }: Recipe, action: string, branch: string): string {
  const before = [{ uses: 'actions/checkout@v7', with: { 'persist-credentials': false } }, ...steps];
  // In a branch filter these characters are patterns.
  const filter = yaml(branch.replace(/[+!]/g, '\\$&')).trim();
  return `# The app's commands and the other settings are in ${CONFIG_PATH}.
name: Outrider
on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  push:
    branches:
      - ${filter}

permissions: {}

jobs:
  outrider:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write
      security-events: write
    concurrency:
      group: outrider-\${{ github.event.pull_request.number || github.ref }}
      cancel-in-progress: true
    steps:
${yaml(before).trimEnd().replace(/^/gm, '      ')}
      - uses: ${action}
        # With a key, a model also reviews the diff and explores the app.
        # with:
        #   api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`;
}
