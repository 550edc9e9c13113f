# Written by `npm run generate` from src/settings.
name: Outrider
description: Explores your app in a real browser and tells the author what the pull request broke.
branding:
  icon: compass
  color: orange
inputs:
  command:
    description: "What the Action runs. `auto` runs whatever the other settings allow. Default: `auto`."
    required: false
  config:
    description: "The config file, relative to the repository's root. Default: `.github/outrider.yml`."
    required: false
  url:
    description: Address of the running app. `{port}` stands for a free port, as in `start`.
    required: false
  setup:
    description: Command that builds the app. It runs to its end before `start` or `serve`.
    required: false
  start:
    description: Command that starts the app. Outrider waits for `url` and stops the app afterwards.
    required: false
  working-directory:
    description: Where `setup` and `start` run, and what `serve` is relative to.
    required: false
  serve:
    description: Folder of static files to serve, in place of `url`.
    required: false
  baseline-url:
    description: The same app built from the base branch, to tell new findings from old ones.
    required: false
  baseline-credentials:
    description: "Send `headers`, the password and the signed-in state to a `baseline-url` on another site too. Default: `false`."
    required: false
  baseline:
    description: "`auto`: compare with the base branch. `no-build`: only by `baseline-url` or the cache. `off`: never. Default: `auto`."
    required: false
  setup-timeout:
    description: "Seconds that `setup` may take. Default: `900`."
    required: false
  start-timeout:
    description: "Seconds to wait for a started app. Default: `120`."
    required: false
  origins:
    description: Other origins that belong to the app, such as its API or sign-in service.
    required: false
  routes:
    description: Where else to start, such as pages that nothing links to.
    required: false
  exclude:
    description: "Routes never to visit: `/admin` covers all below it, and globs such as `/docs/**/old-*` work."
    required: false
  rules:
    description: "Turn a rule off or change its severity, as in `dead-end: off` or `axe/*: low`."
    required: false
  ignore:
    description: Hide findings by id, rule, route or selector.
    required: false
  depth:
    description: "`pages`: load and inspect each page. `controls`: also operate its controls and forms. Default: `controls`."
    required: false
  writes:
    description: "What may reach the app. `none`: reads and sign-in. `own`: also create, and change what this run created. `all`. Default: `none`."
    required: false
  show:
    description: "What `show` pictures: words such as `the checkout button`, a CSS selector or a route."
    required: false
  read-posts:
    description: Paths, or globs of paths, where a POST only reads (search, RPC) and so may reach the app.
    required: false
  storage-state:
    description: Playwright storage state file, to start signed in.
    required: false
  login-url:
    description: "Path or address of the sign-in form. Default: where the start page leads."
    required: false
  username:
    description: Who to sign in as, through the app's form.
    required: false
  password:
    description: The password for `username`. Also read from `OUTRIDER_PASSWORD`.
    required: false
  totp-secret:
    description: Base32 key or `otpauth://` address for one-time codes. Also read from `OUTRIDER_TOTP_SECRET`.
    required: false
  roles:
    description: Named accounts, most privileged first, each with `storage-state`, or `username` and `password-env`.
    required: false
  headers:
    description: "`Name: value` lines, sent to the app's origin only."
    required: false
  max-routes:
    description: "Pages to visit. Default: `200`."
    required: false
  workers:
    description: "Pages open at once. Default: from the cores."
    required: false
  shard:
    description: This job's share of a matrix, such as `2/4`. It only uploads its artifact, and `merge` joins the shares.
    required: false
  browser-path:
    description: "Chrome, Chromium or Edge. Default: found on the machine."
    required: false
  headed:
    description: "Show the browser. Default: `false`."
    required: false
  action-timeout:
    description: "Seconds that one action may take. Default: `5`."
    required: false
  page-timeout:
    description: "Seconds that a page may take to load. Default: `20`."
    required: false
  sarif:
    description: Other tools' SARIF files (globs), whose results join the review rounds.
    required: false
  base:
    description: "The branch or commit to compare with when there is no pull request. Default: the default branch."
    required: false
  full:
    description: "Review the whole diff again, and not only what has changed. Default: `false`."
    required: false
  instructions:
    description: "What the reviewer should know about some paths, as `glob: text` lines."
    required: false
  review-exclude:
    description: Paths (globs) that the reviewer skips.
    required: false
  probes:
    description: "Let the reviewer write and run code to prove a suspected bug. This is no sandbox. Never for a fork. Default: `false`."
    required: false
  verify:
    description: 'Commands that must pass, by name, as in `unit: { run: npm test, reports: "reports/*.xml" }`.'
    required: false
  reports:
    description: JUnit XML or TAP files (globs) that an earlier step wrote, read as a lane named `reports`.
    required: false
  max-parallel:
    description: "Verify lanes that run at once. Default: from the cores, 2 to 4."
    required: false
  fix:
    description: "What `fix` repairs: a finding's id, or a lane's name."
    required: false
  fix-scope:
    description: "Paths (globs) that a fix may write. Tests, the config and workflows are never among them. Default: the source files."
    required: false
  fix-model:
    description: "A stronger model of the same provider, for a fix's second plan. Default: `model`."
    required: false
  fix-attempts:
    description: "Cap on the attempts of one fix. Default: `10`."
    required: false
  fix-push:
    description: "Push a verified fix to a new branch, `outrider/fix-ID`. Default: `false`."
    required: false
  provider:
    description: "The model's API. `compatible` is Chat Completions. Default: from the key."
    required: false
  api-key:
    description: "The model's key. Also read from `ANTHROPIC_API_KEY`, `OPENAI_API_KEY` and `OUTRIDER_API_KEY`. Default: none: no model."
    required: false
  api-url:
    description: The provider's address. The key is sent there, so a config file cannot set it.
    required: false
  model:
    description: "The model's id. Default: the provider's mid-sized one."
    required: false
  effort:
    description: "The model's reasoning effort. Default: the model's own."
    required: false
  prices:
    description: "US dollars for a million tokens, as `model: input/output` or `model: input/output/cache read/cache write`."
    required: false
  record-replies:
    description: A file to record the model's replies in.
    required: false
  play-replies:
    description: A file of recorded replies, played back in place of a model.
    required: false
  lanes:
    description: "Model conversations that run at once. With 0, no model explores the app, and the review has one. Default: `2`."
    required: false
  focus:
    description: What the model should look at in the app, in words. Routes in it go first.
    required: false
  level:
    description: "How much of the app the model must cover, and so how many tokens it may use. Default: `medium`."
    required: false
  memory:
    description: "A file that keeps a model's proved findings, and where the lanes have been, from run to run. Default: the Actions cache, or none."
    required: false
  personas:
    description: "Who plays in a playtest: `newcomer`, `impatient`, `keyboard`, `phone`, `slow-network`, `completionist`, or your own."
    required: false
  brief:
    description: "What a playtest should find out: a JSON file or, in the config file, a mapping."
    required: false
  program:
    description: Command of a text program for the personas to play, in place of the web app.
    required: false
  max-actions:
    description: "Cap on one persona's actions. It can only lower a persona's patience. Default: the persona's patience."
    required: false
  players:
    description: "Personas that play at once. Default: `2`."
    required: false
  seed:
    description: "Decides the moves of personas that play without a model. Default: `1`."
    required: false
  transcripts:
    description: "Keep each persona's transcript in the output folder. Default: `false`."
    required: false
  video:
    description: "Keep a video of each persona's play in the output folder. Default: `false`."
    required: false
  max-turns:
    description: "Cap on model calls in the whole run. Default: `80`."
    required: false
  max-tokens:
    description: "Cap on input and output tokens in the whole run. Default: `1000000`."
    required: false
  max-cost:
    description: "Cap on the whole run, in US dollars. Default: `2`."
    required: false
  max-pr-cost:
    description: "Cap on all rounds of a pull request together, in US dollars. Default: `10`."
    required: false
  max-minutes:
    description: "Cap on the whole run. Building and starting the app have their own limits. Default: `10`."
    required: false
  max-comments:
    description: "New inline comments a round. The rest are listed in the summary. Default: `5`."
    required: false
  hold-late:
    description: "Hold back a finding on unchanged lines that an earlier round examined, unless it is high. Default: `true`."
    required: false
  fail-on:
    description: "Least severity that fails the gate. Default: `none`."
    required: false
  name:
    description: "Names the summary comment, artifact and SARIF categories. Jobs on one pull request need different names. Default: `outrider`."
    required: false
  sarif-anchor:
    description: "The file that findings with no location point at in SARIF. Default: the workflow file."
    required: false
  github-token:
    description: "Token for comments and code scanning. Default: the workflow's token."
    required: false
    default: ${{ github.token }}
  upload-sarif:
    description: "Send the findings to code scanning. Default: `true`."
    required: false
  upload-artifact:
    description: "Upload the output folder as an artifact. Default: `true`."
    required: false
  report-details:
    description: "Put prompts, tool results, log text and absolute paths in `report.html`. Default: `false`."
    required: false
  out:
    description: "The output folder. Default: `outrider-out`."
    required: false
outputs:
  status:
    description: "`complete`, `partial` (stopped early, or part of the job failed) or `failed` (nothing was examined)."
  stop:
    description: "Why the run ended: `done`, `routes`, `turns`, `tokens`, `cost`, `time`, `cancelled`, `provider-error` or `could-not-start`."
  findings:
    description: Number of open findings.
  new-findings:
    description: Number of findings that this round brought to the pull request.
  report:
    description: Path of report.json.
  sarif:
    description: Path of report.sarif.
  artifact-url:
    description: The artifact's address, when one was uploaded.
  cost:
    description: What the models cost in US dollars; empty when unknown.
runs:
  using: node24
  main: dist/index.js
