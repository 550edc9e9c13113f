/** Where progress goes. Each shell's logger removes secrets and disarms the text, so callers pass it as it is. */
export interface Log {
  debug(message: string): void;
  info(message: string): void;
  warning(message: string): void;
  /** Where the reader can fold lines away, puts all that is written during the work under this title. */
  fold?<T>(title: string, work: () => Promise<T>): Promise<T>;
}

/** For work whose output matters only when it goes wrong. */
export function folded<T>(log: Log, title: string, work: () => Promise<T>): Promise<T> {
  if (log.fold) return log.fold(title, work);
  log.info(title);
  return work();
}

export const silentLog: Log = { debug() {}, info() {}, warning() {} };
