/** What a model asked for is not allowed, so nothing was done. The journal counts these as blocked calls. */
export class Refusal extends Error {}
