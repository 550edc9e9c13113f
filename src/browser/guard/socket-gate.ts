import type { Transform } from 'node:stream';
import { filterMessages } from './socket-frames.js';
import { SocketHabits } from './socket-talk.js';
import type { WireRequest } from './types.js';

/** Keeps a context's WebSocket messages back from its first action until another page loads. */
export class SocketGate {
  #actions = 0;
  #isLoading = true;

  /** No action has followed the latest page's load. */
  get isUntouched(): boolean {
    return this.#isLoading;
  }

  noteAction(): void {
    this.#actions++;
    this.#isLoading = false;
  }

  /** The sockets of a new document start afresh, even if an action led to it. */
  noteRequest({ headers }: WireRequest): void {
    const destination = headers['sec-fetch-dest'] ?? (headers['upgrade-insecure-requests'] && 'document');
    if (destination === 'document') this.#isLoading = true;
  }

  /** The filter for a socket that opens now. */
  open(onHeld: () => void): Transform {
    const habits = new SocketHabits();
    const untouchedAt = this.#isLoading ? this.#actions : undefined;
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
