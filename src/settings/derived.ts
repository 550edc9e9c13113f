import { stringify } from 'yaml';
import { CONFIG_VERSION } from './config-file.js';
import { SETTINGS } from './settings.js';
import type { Setting } from './settings.js';
import { defaultInWords } from './describe.js';

export const OUTPUTS = {
  status: '`complete`, `partial` (stopped early, or part of the job failed) or `failed` (nothing was examined).',
  stop: 'Why the run ended: `done`, `routes`, `turns`, `tokens`, `cost`, `time`, `cancelled`, `provider-error` or `could-not-start`.',
  findings: 'Number of open findings.',
  'new-findings': 'Number of findings that this round brought to the pull request.',
  report: 'Path of report.json.',
  sarif: 'Path of report.sarif.',
  'artifact-url': "The artifact's address, when one was uploaded.",
  cost: 'What the models cost in US dollars; empty when unknown.',
} as const;
export type OutputName = keyof typeof OUTPUTS;

export function actionYaml(): string {
  const inputs = SETTINGS.map((setting) => [setting.name, actionInput(setting)] as const);
  const outputs = Object.entries(OUTPUTS).map(([name, description]) => [name, { description }] as const);
  const action = {
    name: 'Outrider',
    description: 'Explores your app in a real browser and tells the author what the pull request broke.',
    branding: { icon: 'compass', color: 'orange' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(outputs),
    runs: { using: 'node24', main: 'dist/index.js' },
  };
  return `# Written by \`npm run generate\` from src/settings.\n${stringify(action, { lineWidth: 0 })}`;
}

/** Inputs declare no default: the runner would fill it in, and it would then win over the config file. */
function actionInput(setting: Setting): object {
  const fallback = defaultInWords(setting);
  const description = `${setting.about}${fallback ? ` Default: ${fallback}.` : ''}`;
  return { description, required: false, ...(setting.key === 'githubToken' && { default: '${{ github.token }}' }) };
}

export function configJsonSchema(): object {
  const properties = SETTINGS.filter((setting) => setting.inFile !== false).map(
    ({ name, about, kind, default: fallback }) =>
      [name, { description: about, ...kind.schema, default: fallback }] as const,
  );
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Outrider settings',
    type: 'object',
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      version: { description: "The file's format.", const: CONFIG_VERSION },
      ...Object.fromEntries(properties),
    },
  };
}

export function settingsTable(): string {
  const rows = SETTINGS.map((setting) => {
    const choices = setting.kind.choices?.map((choice) => `\`${choice}\``);
    const listed = choices?.some((choice) => !setting.about.includes(choice)) ? ` One of ${choices.join(', ')}.` : '';
    const place = setting.inFile === false ? ' Not in the config file.' : '';
    return `| \`${setting.name}\` | ${setting.about}${listed}${place} | ${defaultInWords(setting)} |`;
  });
  return ['| Setting | Meaning | Default |', '|---|---|---|', ...rows].join('\n');
}

export function outputsTable(): string {
  const rows = Object.entries(OUTPUTS).map(([name, about]) => `| \`${name}\` | ${about} |`);
  return ['| Output | Meaning |', '|---|---|', ...rows].join('\n');
}
