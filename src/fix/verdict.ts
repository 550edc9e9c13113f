import { shortHash } from '../base/hash.js';

/** What a check showed. */
export interface Verdict {
  /** `unclear`: it could not be run to its end, as when the app does not build. */
  state: 'passes' | 'fails' | 'unclear';
  /** One sentence, for the user and the model. */
  account: string;
  /** Real output, for the model. */
  output?: string | undefined;
  /** How many things fail, where that is more than one. */
  failures?: number;
}

/** The same for the same failure, although times, ports and line numbers differ between runs. */
export function signatureOf({ state, account, output = '' }: Verdict): string {
  const steady = `${account}\n${output}`
    .replace(/\b\d+(?:\.\d+)? ?(?:ms|s|seconds)\b|duration\w{0,40}:? [\d.]+|:\d+|0x[\da-f]+|^[ \t]*\d+ ?\|/gim, '')
    .replace(/\s+/g, ' ');
  return shortHash(state, steady);
}
