import { SEVERITIES } from '../findings/finding.js';
import { LEVELS } from '../findings/lanes.js';
import { briefOrPath } from './brief.js';
import { personaList } from './personas.js';
import type { Persona } from './personas.js';
import { priceList } from './price.js';
import type { ListedPrice } from './price.js';
import { roleList } from './roles.js';
import type { Role } from './roles.js';
import { shardOfMatrix } from './shard.js';
import { address, amountOf, choice, flag, listOf, matching, pairsOf, text, wholeNumber } from './values.js';
import type { ValueKind } from './values.js';
import { verifyLanes } from './verify-lanes.js';
import type { VerifyLane } from './verify-lanes.js';

export interface Definition<T = unknown> {
  kind: ValueKind<T>;
  about: string;
  default?: T;
  /** The default in words, where it is worked out at run time. */
  otherwise?: string;
  /** Never echoed, and removed from everything written. */
  secret?: boolean;
  /** False for what the config file cannot hold: credentials, and what is needed before the file is read. */
  inFile?: false;
}

export const COMMANDS = ['auto', 'scout', 'review', 'playtest', 'verify', 'fix', 'show', 'merge', 'publish'] as const;
export type Command = (typeof COMMANDS)[number];

const list = listOf(text);

/** Every setting. The Action's inputs, the flags, the config file's schema and the docs table derive from this. */
export const DEFINITIONS = {
  command: {
    kind: listOf(choice(COMMANDS)),
    about: 'What the Action runs. `auto` runs whatever the other settings allow.',
    default: ['auto'] as Command[],
    inFile: false,
  },
  config: {
    kind: text,
    about: "The config file, relative to the repository's root.",
    otherwise: '`.github/outrider.yml`',
    inFile: false,
  },
  url: { kind: address, about: 'Address of the running app. `{port}` stands for a free port, as in `start`.' },
  setup: { kind: text, about: 'Command that builds the app. It runs to its end before `start` or `serve`.' },
  start: { kind: text, about: 'Command that starts the app. Outrider waits for `url` and stops the app afterwards.' },
  workingDirectory: { kind: text, about: 'Where `setup` and `start` run, and what `serve` is relative to.' },
  serve: { kind: text, about: 'Folder of static files to serve, in place of `url`.' },
  baselineUrl: { kind: address, about: 'The same app built from the base branch, to tell new findings from old ones.' },
  baselineCredentials: {
    kind: flag,
    about: 'Send `headers`, the password and the signed-in state to a `baseline-url` on another site too.',
    default: false,
  },
  baseline: {
    kind: choice(['auto', 'no-build', 'off']),
    about: '`auto`: compare with the base branch. `no-build`: only by `baseline-url` or the cache. `off`: never.',
    default: 'auto',
  },
  setupTimeout: { kind: amountOf('seconds', 21_600), about: 'Seconds that `setup` may take.', default: 900 },
  startTimeout: { kind: amountOf('seconds', 3600), about: 'Seconds to wait for a started app.', default: 120 },
  origins: {
    kind: listOf(address),
    about: 'Other origins that belong to the app, such as its API or sign-in service.',
    default: [] as string[],
  },
  routes: { kind: list, about: 'Where else to start, such as pages that nothing links to.', default: [] as string[] },
  exclude: {
    kind: list,
    about: 'Routes never to visit: `/admin` covers all below it, and globs such as `/docs/**/old-*` work.',
    default: [] as string[],
  },
  rules: {
    kind: pairsOf(choice(['off', ...SEVERITIES]), 'items'),
    about: 'Turn a rule off or change its severity, as in `dead-end: off` or `axe/*: low`.',
    default: {} as Record<string, 'off' | (typeof SEVERITIES)[number]>,
  },
  ignore: { kind: list, about: 'Hide findings by id, rule, route or selector.', default: [] as string[] },
  depth: {
    kind: choice(['pages', 'controls']),
    about: '`pages`: load and inspect each page. `controls`: also operate its controls and forms.',
    default: 'controls',
  },
  writes: {
    kind: choice(['none', 'own', 'all']),
    about:
      'What may reach the app. `none`: reads and sign-in. `own`: also create, and change what this run created. `all`.',
    default: 'none',
  },
  show: {
    kind: text,
    about: 'What `show` pictures: words such as `the checkout button`, a CSS selector or a route.',
  },
  readPosts: {
    kind: list,
    about: 'Paths, or globs of paths, where a POST only reads (search, RPC) and so may reach the app.',
    default: [] as string[],
  },
  storageState: { kind: text, about: 'Playwright storage state file, to start signed in.' },
  loginUrl: {
    kind: text,
    about: 'Path or address of the sign-in form.',
    otherwise: 'where the start page leads',
  },
  username: { kind: text, about: "Who to sign in as, through the app's form." },
  password: {
    kind: text,
    about: 'The password for `username`. Also read from `OUTRIDER_PASSWORD`.',
    secret: true,
    inFile: false,
  },
  totpSecret: {
    kind: text,
    about: 'Base32 key or `otpauth://` address for one-time codes. Also read from `OUTRIDER_TOTP_SECRET`.',
    secret: true,
    inFile: false,
  },
  roles: {
    kind: roleList,
    about: 'Named accounts, most privileged first, each with `storage-state`, or `username` and `password-env`.',
    default: [] as Role[],
    secret: true,
  },
  headers: {
    kind: pairsOf(text, 'lines'),
    about: "`Name: value` lines, sent to the app's origin only.",
    default: {} as Record<string, string>,
    secret: true,
  },
  maxRoutes: { kind: wholeNumber(1), about: 'Pages to visit.', default: 200 },
  workers: { kind: wholeNumber(1), about: 'Pages open at once.', otherwise: 'from the cores' },
  shard: {
    kind: shardOfMatrix,
    about: "This job's share of a matrix, such as `2/4`. It only uploads its artifact, and `merge` joins the shares.",
    inFile: false,
  },
  browserPath: { kind: text, about: 'Chrome, Chromium or Edge.', otherwise: 'found on the machine' },
  headed: { kind: flag, about: 'Show the browser.', default: false },
  actionTimeout: { kind: amountOf('seconds', 3600), about: 'Seconds that one action may take.', default: 5 },
  pageTimeout: { kind: amountOf('seconds', 3600), about: 'Seconds that a page may take to load.', default: 20 },
  sarif: {
    kind: list,
    about: "Other tools' SARIF files (globs), whose results join the review rounds.",
    default: [] as string[],
  },
  base: {
    kind: text,
    about: 'The branch or commit to compare with when there is no pull request.',
    otherwise: 'the default branch',
  },
  full: { kind: flag, about: 'Review the whole diff again, and not only what has changed.', default: false },
  instructions: {
    kind: pairsOf(text, 'lines', /^\S.*$/),
    about: 'What the reviewer should know about some paths, as `glob: text` lines.',
    default: {} as Record<string, string>,
  },
  reviewExclude: { kind: list, about: 'Paths (globs) that the reviewer skips.', default: [] as string[] },
  probes: {
    kind: flag,
    about: 'Let the reviewer write and run code to prove a suspected bug. This is no sandbox. Never for a fork.',
    default: false,
  },
  verify: {
    kind: verifyLanes,
    about: 'Commands that must pass, by name, as in `unit: { run: npm test, reports: "reports/*.xml" }`.',
    default: [] as VerifyLane[],
  },
  reports: {
    kind: list,
    about: 'JUnit XML or TAP files (globs) that an earlier step wrote, read as a lane named `reports`.',
    default: [] as string[],
  },
  maxParallel: { kind: wholeNumber(1), about: 'Verify lanes that run at once.', otherwise: 'from the cores, 2 to 4' },
  fix: { kind: text, about: "What `fix` repairs: a finding's id, or a lane's name.", inFile: false },
  fixScope: {
    kind: list,
    about: 'Paths (globs) that a fix may write. Tests, the config and workflows are never among them.',
    default: [] as string[],
    otherwise: 'the source files',
  },
  fixModel: {
    kind: text,
    about: "A stronger model of the same provider, for a fix's second plan.",
    otherwise: '`model`',
  },
  fixAttempts: { kind: wholeNumber(1), about: 'Cap on the attempts of one fix.', default: 10 },
  fixPush: {
    kind: flag,
    about: 'Push a verified fix to a new branch, `outrider/fix-ID`.',
    default: false,
    inFile: false,
  },
  provider: {
    kind: choice(['anthropic', 'openai', 'compatible']),
    about: "The model's API. `compatible` is Chat Completions.",
    otherwise: 'from the key',
  },
  apiKey: {
    kind: text,
    about: "The model's key. Also read from `ANTHROPIC_API_KEY`, `OPENAI_API_KEY` and `OUTRIDER_API_KEY`.",
    otherwise: 'none: no model',
    secret: true,
    inFile: false,
  },
  apiUrl: {
    kind: address,
    about: "The provider's address. The key is sent there, so a config file cannot set it.",
    inFile: false,
  },
  model: { kind: text, about: "The model's id.", otherwise: "the provider's mid-sized one" },
  effort: {
    kind: choice(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']),
    about: "The model's reasoning effort.",
    otherwise: "the model's own",
  },
  prices: {
    kind: priceList,
    about: 'US dollars for a million tokens, as `model: input/output` or `model: input/output/cache read/cache write`.',
    default: {} as Record<string, ListedPrice>,
  },
  recordReplies: { kind: text, about: "A file to record the model's replies in.", inFile: false },
  playReplies: { kind: text, about: 'A file of recorded replies, played back in place of a model.', inFile: false },
  lanes: {
    kind: wholeNumber(0),
    about: 'Model conversations that run at once. With 0, no model explores the app, and the review has one.',
    default: 2,
  },
  focus: { kind: text, about: 'What the model should look at in the app, in words. Routes in it go first.' },
  level: {
    kind: choice(LEVELS),
    about: 'How much of the app the model must cover, and so how many tokens it may use.',
    default: 'medium',
  },
  memory: {
    kind: text,
    about: "A file that keeps a model's proved findings, and where the lanes have been, from run to run.",
    otherwise: 'the Actions cache, or none',
    inFile: false,
  },
  personas: {
    kind: personaList,
    about:
      'Who plays in a playtest: `newcomer`, `impatient`, `keyboard`, `phone`, `slow-network`, `completionist`, or your own.',
    default: [] as Persona[],
  },
  brief: {
    kind: briefOrPath,
    about: 'What a playtest should find out: a JSON file or, in the config file, a mapping.',
  },
  program: { kind: text, about: 'Command of a text program for the personas to play, in place of the web app.' },
  maxActions: {
    kind: wholeNumber(1),
    about: "Cap on one persona's actions. It can only lower a persona's patience.",
    otherwise: "the persona's patience",
  },
  players: { kind: wholeNumber(1), about: 'Personas that play at once.', default: 2 },
  seed: { kind: wholeNumber(0), about: 'Decides the moves of personas that play without a model.', default: 1 },
  transcripts: { kind: flag, about: "Keep each persona's transcript in the output folder.", default: false },
  video: { kind: flag, about: "Keep a video of each persona's play in the output folder.", default: false },
  maxTurns: { kind: wholeNumber(1), about: 'Cap on model calls in the whole run.', default: 80 },
  maxTokens: { kind: wholeNumber(1), about: 'Cap on input and output tokens in the whole run.', default: 1_000_000 },
  maxCost: { kind: amountOf('US dollars', 10_000), about: 'Cap on the whole run, in US dollars.', default: 2 },
  maxPrCost: {
    kind: amountOf('US dollars', 100_000),
    about: 'Cap on all rounds of a pull request together, in US dollars.',
    default: 10,
  },
  maxMinutes: {
    kind: amountOf('minutes', 1440),
    about: 'Cap on the whole run. Building and starting the app have their own limits.',
    default: 10,
  },
  maxComments: {
    kind: wholeNumber(0),
    about: 'New inline comments a round. The rest are listed in the summary.',
    default: 5,
  },
  holdLate: {
    kind: flag,
    about: 'Hold back a finding on unchanged lines that an earlier round examined, unless it is high.',
    default: true,
  },
  failOn: { kind: choice(['none', ...SEVERITIES]), about: 'Least severity that fails the gate.', default: 'none' },
  name: {
    kind: matching(/^\w[\w. -]{0,63}$/, 'up to 64 letters, digits, dots, dashes and spaces'),
    about: 'Names the summary comment, artifact and SARIF categories. Jobs on one pull request need different names.',
    default: 'outrider',
  },
  sarifAnchor: {
    kind: text,
    about: 'The file that findings with no location point at in SARIF.',
    otherwise: 'the workflow file',
  },
  githubToken: {
    kind: text,
    about: 'Token for comments and code scanning.',
    otherwise: "the workflow's token",
    secret: true,
    inFile: false,
  },
  uploadSarif: { kind: flag, about: 'Send the findings to code scanning.', default: true },
  uploadArtifact: { kind: flag, about: 'Upload the output folder as an artifact.', default: true },
  reportDetails: {
    kind: flag,
    about: 'Put prompts, tool results, log text and absolute paths in `report.html`.',
    default: false,
  },
  out: { kind: text, about: 'The output folder.', default: 'outrider-out' },
} as const satisfies Record<string, Definition>;

export type SettingKey = keyof typeof DEFINITIONS;

type ValueOf<D> = D extends { kind: ValueKind<infer T> } ? (D extends { default: unknown } ? T : T | undefined) : never;

export type Settings = { readonly [Key in SettingKey]: ValueOf<(typeof DEFINITIONS)[Key]> };

export interface Setting extends Definition {
  key: SettingKey;
  /** What users write: the input, the flag and the key in the file. */
  name: string;
}

export const SETTINGS: readonly Setting[] = Object.entries(DEFINITIONS).map(([key, definition]) => ({
  ...definition,
  key: key as SettingKey,
  name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));

export const DEFAULT_SETTINGS = Object.fromEntries(SETTINGS.map(({ key, default: value }) => [key, value])) as Settings;
