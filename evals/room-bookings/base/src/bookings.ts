import { randomUUID } from 'node:crypto';
import type { Calendar } from './calendar.ts';
import { type Directory, mayBook, roomById } from './rooms.ts';
import { checkSlot, DAY, parseDay, Refused, type Slot } from './time.ts';

export interface Deps {
  calendar: Calendar;
  directory: Directory;
}

export async function book(deps: Deps, userId: string, roomId: string, slot: Slot) {
  checkSlot(slot);
  const allowed = await mayBook(deps.directory, userId, roomById(roomId));
  if (!allowed) throw new Refused('This room is restricted');
  const booking = { id: randomUUID(), roomId, userId, start: slot.start, end: slot.end };
  deps.calendar.add(booking);
  return booking;
}

export function cancel(deps: Deps, userId: string, id: string): void {
  const removed = deps.calendar.remove((b) => b.id === id && b.userId === userId);
  if (removed === 0) throw new Refused('No such booking');
}

export function agenda(deps: Deps, roomId: string, day: string) {
  const start = parseDay(day);
  return deps.calendar
    .during(roomId, { start, end: start + DAY })
    .sort((a, b) => a.start - b.start)
    .map((b) => ({ id: b.id, start: b.start, end: b.end, organiser: b.userId }));
}
