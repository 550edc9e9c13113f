export const DAY = 24 * 60 * 60 * 1000;

export class Refused extends Error {}

/** Epoch milliseconds. The end is not part of the slot. */
export interface Slot {
  start: number;
  end: number;
}

export function overlaps(a: Slot, b: Slot): boolean {
  return a.start < b.end && b.start < a.end;
}

export function checkSlot({ start, end }: Slot): void {
  if (!Number.isSafeInteger(start) || !Number.isSafeInteger(end)) throw new Refused('Not a time');
  if (end <= start || end - start > DAY) throw new Refused('A booking lasts up to a day');
}

export function parseDay(text: string): number {
  const time = Date.parse(`${text}T00:00:00Z`);
  if (Number.isNaN(time) || new Date(time).toISOString().slice(0, 10) !== text) throw new Refused('Not a date');
  return time;
}
