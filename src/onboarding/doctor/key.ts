import { messageOf } from '../../base/setup-error.js';
import { chooseModel } from '../../model/choice.js';
import type { Settings } from '../../settings/settings.js';
import { fail, ok, skip, warn } from './row.js';
import type { Verdict } from './row.js';

const SHAPES: [RegExp, string][] = [
  [/^sk-ant-/, "Anthropic's"],
  [/^sk-or-/, "OpenRouter's"],
  [/^sk-/, "OpenAI's"],
  [/^gsk_/, "Groq's"],
  [/^xai-/, "xAI's"],
  [/^AIza/, "Google's"],
  [/^(?:gh[pousr]_|github_pat_)/, "GitHub's"],
];
const lookOf = (key = '') => SHAPES.find(([shape]) => shape.test(key.trim()))?.[1];

/** Judges the key by its shape. It is sent nowhere. */
export function checkKey(settings: Settings, env: NodeJS.ProcessEnv): Verdict {
  let choice;
  try {
    choice = chooseModel(settings, env);
  } catch (error) {
    const look = lookOf(settings.apiKey ?? env.OUTRIDER_API_KEY);
    return fail(`No model can be chosen.${look ? ` The key looks like ${look}.` : ''}`, messageOf(error));
  }
  if (!choice) {
    return (settings.model ?? settings.provider)
      ? warn('A model is named, but there is no key for it, so none is used.', 'Set OUTRIDER_API_KEY.')
      : skip('None, and none is needed. With ANTHROPIC_API_KEY or OPENAI_API_KEY, a model also reviews and explores.');
  }
  if (choice.provider === 'playback') return skip(`Replies are played from ${choice.file}.`);
  const { apiKey, apiUrl, keySource, model, provider } = choice;
  const use = `${model}${apiUrl ? ` at ${new URL(apiUrl).host}` : ''}`;
  if (!apiKey) return ok(`None, for ${use}, which was not called.`);
  const look = lookOf(apiKey);
  const seen = `${keySource} looks like ${look ?? "no known provider's"}`;
  if (!apiUrl && look?.toLowerCase() !== `${provider}'s`)
    return warn(
      `${seen}, but would be sent to ${provider}.`,
      `Give a key for ${provider}, or set "api-url" and "model".`,
    );
  return ok(`${seen}; the model is ${use}. The key was not tried.`);
}
