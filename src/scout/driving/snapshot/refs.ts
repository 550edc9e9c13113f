import { groupBy } from '../../../base/group.js';
import { widgetsOf } from './reading.js';
import type { Reading, Widget } from './reading.js';

interface Held {
  key: number;
  /** What would tell the control again if it were drawn anew. */
  likeness: string;
  /** Which it is of those that are alike, and of how many. */
  rank: string;
}

/** The refs of one session. A number is used once, so a ref from an earlier page never means something on this one. */
export class Refs {
  #issued = 0;
  #firstOfDocument = 1;
  #documentId = '';
  #present = new Map<number, Held>();
  readonly #byRef = new Map<string, Held>();
  readonly #byKey = new Map<number, string>();
  /** For an element that was drawn anew, the key of the first that stood in its place. */
  readonly #originals = new Map<number, number>();

  get documentId(): string {
    return this.#documentId;
  }

  get keys(): number[] {
    return [...this.#byKey.keys()];
  }

  /** Takes in a new reading. The ref of an element that is gone passes to one that is just like it. */
  follow({ documentId, lines, gone }: Reading): void {
    if (documentId !== this.#documentId) {
      for (const map of [this.#byRef, this.#byKey, this.#originals, this.#present]) map.clear();
      this.#documentId = documentId;
      this.#firstOfDocument = this.#issued + 1;
    }
    const earlier = this.#present;
    this.#present = holdings(widgetsOf(lines));
    const mark = ({ likeness, rank }: Held) => `${rank} ${likeness}`;
    const newcomers = new Map(
      [...this.#present.values()]
        .filter(({ key }) => !earlier.has(key) && !this.#byKey.has(key))
        .map((held) => [mark(held), held]),
    );
    const isGone = new Set(gone);
    const unprinted = [...earlier.values()].filter(({ key }) => !this.#byKey.has(key) && !this.#present.has(key));
    for (const old of [...[...this.#byRef.values()].filter(({ key }) => isGone.has(key)), ...unprinted]) {
      const heir = newcomers.get(mark(old));
      if (!heir) continue;
      newcomers.delete(mark(old));
      this.#originals.set(heir.key, this.originalOf(old.key));
      const ref = this.#byKey.get(old.key);
      this.#byKey.delete(old.key);
      if (ref) this.#byKey.set(heir.key, ref);
    }
    for (const [key, ref] of this.#byKey) {
      const held = this.#present.get(key);
      if (held) this.#byRef.set(ref, held);
    }
  }

  originalOf(key: number): number {
    return this.#originals.get(key) ?? key;
  }

  /** The control's ref, which is handed out now if it has none. */
  refOf(key: number): string {
    const ref = this.#byKey.get(key) ?? `e${++this.#issued}`;
    this.#byKey.set(key, ref);
    this.#byRef.set(ref, this.#present.get(key) ?? { key, likeness: '', rank: '' });
    return ref;
  }

  /** Stands in for refs while a text is measured: no ref that fits in `room` characters is longer. */
  longestWithin(room: number): string {
    return `e${this.#issued + Math.ceil(room / 12)}`;
  }

  keyOf(ref: string): number | 'other-page' | 'unknown' {
    const number = Number(ref.slice(1));
    return this.#byRef.get(ref)?.key ?? (number >= 1 && number < this.#firstOfDocument ? 'other-page' : 'unknown');
  }
}

function holdings(widgets: readonly Widget[]): Map<number, Held> {
  const operable = widgets.flatMap(({ key, role, name, item = '' }) =>
    key === undefined ? [] : { key, likeness: `${role}\n${name}\n${item}` },
  );
  const held = new Map<number, Held>();
  for (const alike of groupBy(operable, ({ likeness }) => likeness).values()) {
    for (const [index, one] of alike.entries()) held.set(one.key, { ...one, rank: `${index}/${alike.length}` });
  }
  return held;
}
