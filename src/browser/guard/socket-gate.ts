import type { Transform } from 'node:stream';
import { filterMessages } from './socket-frames.js';
import { SocketHabits } from './socket-habits.js';
import type { WireRequest } from './types.js';

/** Keeps a context's WebSocket messages back from its first action until another page loads. */
export class SocketGate {
  #actions = 0;
  #isUntouched = true;

  /** No action has followed the latest page's load. */
  get isUntouched(): boolean {
    return this.#isUntouched;
  }

  noteAction(): void {
    this.#actions++;
    this.#isUntouched = false;
  }

  /** The sockets of a new document start afresh, even if an action led to it. */
  noteRequest({ headers }: WireRequest): void {
    const destination = headers['sec-fetch-dest'] ?? (headers['upgrade-insecure-requests'] && 'document');
    if (destination === 'document') this.#isUntouched = true;
  }

  /** The filter for a socket that opens now. */
  open(onHeld: () => void): Transform {
    const habits = new SocketHabits();
    const untouchedAt = this.#isUntouched ? this.#actions : undefined;
    return filterMessages((message) => {
      if (this.#actions === untouchedAt) habits.learn(message);
      else if (!habits.isRoutine(message)) {
        onHeld();
        return false;
      }
      return true;
    });
  }
}
