import { SetupError } from '../base/setup-error.js';
import type { Settings } from '../settings/settings.js';

export type ProviderName = NonNullable<Settings['provider']>;
type Maker = Exclude<ProviderName, 'compatible'>;
type Environment = Record<string, string | undefined>;

export type ModelSettings = Pick<
  Settings,
  'provider' | 'apiKey' | 'apiUrl' | 'model' | 'effort' | 'prices' | 'recordReplies' | 'playReplies'
>;

export interface LiveChoice {
  provider: ProviderName;
  model: string;
  /** Absent for a server that needs none. */
  apiKey?: string;
  /** The setting or variable that holds the key. */
  keySource?: string;
  /** Absent for the maker's own service. */
  apiUrl?: string;
  effort?: Settings['effort'];
  prices: Settings['prices'];
  recordTo?: string;
}

export interface PlaybackChoice {
  provider: 'playback';
  file: string;
  apiKey?: undefined;
  prices: Settings['prices'];
}

export type ModelChoice = LiveChoice | PlaybackChoice;

const MAKERS: Record<Maker, { variable: string; model: string; ids: RegExp }> = {
  anthropic: { variable: 'ANTHROPIC_API_KEY', model: 'claude-sonnet-5-5', ids: /^claude-/ },
  openai: { variable: 'OPENAI_API_KEY', model: 'gpt-6.1-sol', ids: /^(?:gpt-(?!oss)|o\d)/ },
};
const MAKER_NAMES = ['anthropic', 'openai'] as const;

interface Key {
  value: string;
  source: string;
  maker: Maker | undefined;
}

/** Which model the settings ask for, or undefined for none. */
export function chooseModel(settings: ModelSettings, env: Environment): ModelChoice | undefined {
  const { apiUrl, effort, prices, recordReplies, playReplies } = settings;
  if (playReplies) {
    if (recordReplies) throw new SetupError('`record-replies` and `play-replies` are both set. Keep one.');
    return { provider: 'playback', file: playReplies, prices };
  }

  const key = findKey(settings, env);
  const provider = settings.provider ?? key?.maker ?? (apiUrl ? 'compatible' : makerOfModel(settings.model));
  if (!key && !(apiUrl && provider === 'compatible')) return undefined;
  if (!provider) {
    throw new SetupError(
      `The key in ${key?.source} is of no known provider. Set \`provider\`, or \`api-url\` for a compatible server.`,
    );
  }
  if (provider === 'compatible' && !apiUrl) {
    throw new SetupError('`provider` is compatible, which needs `api-url`, such as http://localhost:11434/v1.');
  }
  if (apiUrl) checkAddress(apiUrl);
  else if (key) checkAgreement(provider, key, settings.model);

  const model = settings.model ?? (provider === 'compatible' ? undefined : MAKERS[provider].model);
  if (!model) throw new SetupError('A compatible server has no default model. Set `model` to one that it serves.');
  return {
    provider,
    model,
    apiKey: key?.value,
    keySource: key?.source,
    apiUrl,
    effort,
    prices,
    recordTo: recordReplies,
  };
}

function findKey({ apiKey, apiUrl, provider, model }: ModelSettings, env: Environment): Key | undefined {
  const byShape = (value: string) => makerOfKey(value, apiUrl, model);
  const own = keyIn('`api-key`', apiKey, byShape) ?? keyIn('OUTRIDER_API_KEY', env.OUTRIDER_API_KEY, byShape);
  if (own) return own;

  // Compatible servers share OpenAI's variable by custom. Anthropic's key is never theirs.
  const preferred = provider === 'compatible' ? 'openai' : (provider ?? makerOfModel(model));
  const keyOf = (maker: Maker) =>
    keyIn(MAKERS[maker].variable, env[MAKERS[maker].variable], (value) =>
      value.startsWith('sk-ant-') ? 'anthropic' : maker,
    );
  const matching = preferred && keyOf(preferred);
  if (matching || provider === 'compatible' || (provider && apiUrl)) return matching;
  // A server that runs some other maker's model is not sent an Anthropic key that happens to be in the environment.
  const foreign = apiUrl && model && !model.includes('claude');
  return (foreign ? undefined : keyOf('anthropic')) ?? keyOf('openai');
}

function keyIn(
  source: string,
  given: string | undefined,
  makerOf: (key: string) => Maker | undefined,
): Key | undefined {
  const value = given?.trim();
  if (!value) return undefined;
  if (/[^!-~]/.test(value)) {
    throw new SetupError(
      `The key in ${source} holds a space, a line break or a character that no key has. Copy it again.`,
    );
  }
  return { value, source, maker: makerOf(value) };
}

/** Many gateways begin their keys with a bare `sk-`, so with their address it means OpenAI only for an OpenAI model. */
function makerOfKey(key: string, apiUrl?: string, model?: string): Maker | undefined {
  if (key.startsWith('sk-ant-')) return 'anthropic';
  if (/^sk-(?:proj|svcacct)-/.test(key) || /^https:\/\/api\.openai\.com(?:\/|$)/.test(apiUrl ?? '')) return 'openai';
  const plausible = !apiUrl || !model || makerOfModel(model) === 'openai';
  return plausible && /^sk-(?!or-)/.test(key) ? 'openai' : undefined;
}

function makerOfModel(model = ''): Maker | undefined {
  return MAKER_NAMES.find((maker) => MAKERS[maker].ids.test(model));
}

function checkAddress(apiUrl: string): void {
  const url = URL.canParse(apiUrl) ? new URL(apiUrl) : undefined;
  if (!url) throw new SetupError('`api-url` must be a whole address, with a number for its port.');
  if (url.username || url.password) throw new SetupError('`api-url` holds credentials. Give the key in `api-key`.');
}

/** Keeps one maker's key from being sent to the other. */
function checkAgreement(provider: ProviderName, key: Key, model: string | undefined): void {
  if (key.maker && key.maker !== provider) {
    throw new SetupError(
      `\`provider\` is ${provider}, but the key in ${key.source} is for ${key.maker}. Give a key for ${provider}, or change \`provider\`.`,
    );
  }
  const maker = makerOfModel(model);
  if (maker && maker !== provider) {
    throw new SetupError(
      `The model ${model} is from ${maker}, but the key in ${key.source} is for ${provider}. Give a key for ${maker}, or change \`model\`.`,
    );
  }
}
