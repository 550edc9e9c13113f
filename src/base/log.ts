/** Where progress goes. Each shell's logger removes secrets and disarms the text, so callers pass it as it is. */
export interface Log {
  debug(message: string): void;
  info(message: string): void;
  warning(message: string): void;
}

export const silentLog: Log = { debug() {}, info() {}, warning() {} };
