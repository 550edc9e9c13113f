import { randomUUID } from 'node:crypto';
import type { Deps } from './bookings.ts';
import { mayBook, roomById } from './rooms.ts';
import { checkSlot, DAY, parseDay, Refused, type Slot } from './time.ts';

const WEEK = 7 * DAY;
const MAX_BOOKINGS = 52;

function weekly(first: Slot, lastDay: string): Slot[] {
  const until = parseDay(lastDay);
  const slots: Slot[] = [];
  for (let start = first.start; start <= until; start += WEEK) {
    if (slots.length === MAX_BOOKINGS) throw new Refused(`A series has at most ${MAX_BOOKINGS} bookings`);
    slots.push({ start, end: start + (first.end - first.start) });
  }
  if (slots.length === 0) throw new Refused('The series ends before it starts');
  return slots;
}

export async function bookSeries(deps: Deps, userId: string, roomId: string, first: Slot, lastDay: string) {
  checkSlot(first);
  const room = roomById(roomId);
  if (!mayBook(deps.directory, userId, room)) throw new Refused('This room is restricted');
  const seriesId = randomUUID();
  const bookings = weekly(first, lastDay).map((slot) => ({ ...slot, id: randomUUID(), roomId, userId, seriesId }));
  deps.calendar.addAll(bookings);
  return { seriesId, bookings };
}

export function cancelSeries(deps: Deps, userId: string, seriesId: string): number {
  if (!seriesId) throw new Refused('No such series');
  const removed = deps.calendar.remove((b) => b.seriesId === seriesId && b.userId === userId);
  if (removed === 0) throw new Refused('No such series');
  return removed;
}
