const MASK = '***';
const SHORTEST_SECRET = 6;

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
    const declared = this.#spellings.reduce((result, spelling) => result.replaceAll(spelling, MASK), text);
    return SHAPES.reduce((result, [shape, mask]) => result.replace(shape, mask), declared);
  }

  /** A copy of JSON-like data with every string redacted. */
  redactData<T>(data: T): T {
    const json = JSON.stringify(data, (_key, value: unknown) =>
      typeof value === 'string' ? this.redact(value) : value,
    );
    return JSON.parse(json) as T;
  }
}
