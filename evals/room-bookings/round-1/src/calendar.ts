import { overlaps, Refused, type Slot } from './time.ts';

export interface Booking extends Slot {
  id: string;
  roomId: string;
  userId: string;
  seriesId?: string;
}

export class Calendar {
  #bookings: Booking[] = [];

  during(roomId: string, slot: Slot): Booking[] {
    return this.#bookings.filter((b) => b.roomId === roomId && overlaps(b, slot));
  }

  add(booking: Booking): void {
    if (this.during(booking.roomId, booking).length > 0) throw new Refused('The room is taken');
    this.#bookings.push(booking);
  }

  /** Adds all of the bookings, or none of them. */
  addAll(bookings: Booking[]): void {
    const before = [...this.#bookings];
    try {
      for (const booking of bookings) this.add(booking);
    } catch (error) {
      this.#bookings = before;
      throw error;
    }
  }

  remove(matches: (booking: Booking) => boolean): number {
    const before = this.#bookings.length;
    this.#bookings = this.#bookings.filter((b) => !matches(b));
    return before - this.#bookings.length;
  }
}
