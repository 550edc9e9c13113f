export const MASK = '***';
export const SHORTEST_SECRET = 6;

/** Credentials that can be told by their shape, so they are removed even when nobody declared them. */
const SHAPES: readonly [RegExp, string][] = [
  [/\b(?:gh[pousr]_|github_pat_)[\w.-]{20,}/g, MASK],
  [/\bsk-[\w-]{20,}/g, MASK],
  [/\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g, MASK],
  [/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/g, MASK],
  [/(\b[a-z]{2,12}:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,200}@/gi, `$1${MASK}@`],
  [/([?&](?:[\w-]{0,40}(?:token|secret|password|signature|api[_-]?key)|sig)=)[^\s&#"'`<>)]+/gi, `$1${MASK}`],
];

/** The secrets of one run. Everything that is logged, stored or sent passes through `redact`. */
export class Secrets {
  #spellings: string[] = [];

  add(secret: string | undefined): void {
    const value = secret?.trim() ?? '';
    // Masking a very short value would garble ordinary words, and so give it away.
    if (value.length < SHORTEST_SECRET) return;
    const spellings = [
      value,
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
      Buffer.from(value)
        .toString('base64')
        .replace(/={1,2}$/, ''),
    ];
    this.#spellings = [...new Set([...this.#spellings, ...spellings])].sort((a, b) => b.length - a.length);
  }

  redact(text: string): string {
    const declared = this.#spellings.reduce((result, spelling) => masked(result, spelling), text);
    return SHAPES.reduce((result, [shape, mask]) => result.replace(shape, mask), declared);
  }

  /** A copy of JSON-like data with every string redacted, but for those under the `kept` keys. */
  redactData<T>(data: T, kept: ReadonlySet<string> = new Set()): T {
    const json = JSON.stringify(data, (key, value: unknown) =>
      typeof value === 'string' && !kept.has(key) ? this.redact(value) : value,
    );
    return JSON.parse(json) as T;
  }
}

/** Masks the secret, and its beginning where a text was cut short in the middle of it. */
function masked(text: string, secret: string): string {
  const opening = secret.slice(0, SHORTEST_SECRET);
  const whole = text.replaceAll(secret, MASK);
  if (!whole.includes(opening)) return whole;
  const pieces = whole.split('…');
  for (const [index, piece] of pieces.slice(0, -1).entries()) {
    let at = piece.indexOf(opening, piece.length - secret.length);
    while (at >= 0 && !secret.startsWith(piece.slice(at))) at = piece.indexOf(opening, at + 1);
    if (at >= 0) pieces[index] = piece.slice(0, at) + MASK;
  }
  return pieces.join('…');
}
