import type { Secrets } from '../../../base/secrets.js';
import { truncate } from '../../../base/text.js';
import type { Tab } from '../../../browser/tab.js';
import type { ElementRef } from '../../../findings/step.js';
import type { Site } from '../../frontier/site.js';
import { keyByName } from './by-name.js';
import { clean, cleanText } from './clean.js';
import { changesView, isSparse, wholeView } from './views.js';
import type { View } from './views.js';
import type { Measure } from './fit.js';
import { printEntry } from './print.js';
import type { Entry } from './print.js';
import { locate } from './probes/locate.js';
import type { Located } from './probes/locate.js';
import { readPage } from './probes/read-page.js';
import { snapshotKit } from './probes/toolbox.js';
import { readingSchema } from './reading.js';
import type { Reading } from './reading.js';
import { Refs } from './refs.js';

export interface Observation {
  text: string;
  /** The words say too little of what is on the screen, so a screenshot is worth its cost. */
  isSparse: boolean;
  isUnchanged: boolean;
}

/** How many characters an answer may take. */
export const ROOM = 4000;
const REF = /^(?:\[?ref=)?(e\d{1,9})\]?$|\[ref=(e\d{1,9})\]/;
const REFUSALS: Record<Extract<Located, string> | 'unknown', string> = {
  unknown: 'is not a ref of this session',
  'other-page': 'is stale: it was on an earlier page',
  gone: 'is stale: that element is no longer on the page',
  hidden: 'is hidden now',
  behind: 'is behind a dialog, which has to be closed first',
};

/** Tells one session's pages in words, and remembers what it told. */
export class Observer {
  readonly #site: Site;
  readonly #secrets: Secrets;
  readonly #refs = new Refs();
  #told: Reading | undefined;
  /** The page as it was last told with no dialog over it. */
  #toldInFull: Reading | undefined;

  constructor(site: Site, secrets: Secrets) {
    this.#site = site;
    this.#secrets = secrets;
  }

  async look(tab: Tab, { room = ROOM, find, from }: View & { room?: number | undefined } = {}): Promise<Observation> {
    const reading = await this.#read(tab);
    const view = { from, find: find && cleanText(find, this.#secrets).trim() };
    // A part of the page does not tell what has changed in the rest.
    if ((!view.find && from === undefined) || this.#told?.documentId !== reading.documentId) this.#remember(reading);
    return this.#tell(reading, wholeView(reading, view, room, this.#measure(room)), room);
  }

  /** What differs from the page as it was last told, or the whole page if it is new or that is shorter. */
  async changes(tab: Tab, room = ROOM): Promise<Observation> {
    const now = await this.#read(tab);
    const readings = { now, told: this.#told, toldInFull: this.#toldInFull };
    const entries = changesView(readings, (key) => this.#refs.originalOf(key), room, this.#measure(room));
    this.#remember(now);
    if (entries.length > 0) return this.#tell(now, entries, room);
    return { ...this.#tell(now, ['(unchanged)'], room), isUnchanged: true };
  }

  /** Takes a ref or a control's name. Throws, in words for a model, if that is stale, unknown or ambiguous. */
  async elementOf(tab: Tab, refOrName: string): Promise<ElementRef> {
    const [, bare, quoted] = REF.exec(refOrName.trim()) ?? [];
    const ref = bare ?? quoted;
    const name = cleanText(refOrName, this.#secrets).trim();
    const find = async (key: ReturnType<Refs['keyOf']>) =>
      typeof key === 'string' ? key : snapshotKit.run(tab, locate, { documentId: this.#refs.documentId, key });
    let found = await find(ref ? this.#refs.keyOf(ref) : keyByName((await this.#read(tab)).lines, name, this.#refs));
    if (ref && found === 'gone') {
      await this.#read(tab);
      found = await find(this.#refs.keyOf(ref));
    }
    if (typeof found === 'string')
      throw new Error(
        `${ref ?? `"${truncate(name, 80)}"`} ${REFUSALS[found]}. scout_snapshot lists what can be used now.`,
      );
    return { ...found, label: truncate(cleanText(found.label, this.#secrets), 80) };
  }

  async #read(tab: Tab): Promise<Reading> {
    const json = await snapshotKit.run(tab, readPage, this.#refs.keys);
    const reading = clean(readingSchema.parse(JSON.parse(json)), this.#site, this.#secrets);
    this.#refs.follow(reading);
    return reading;
  }

  #remember(reading: Reading): void {
    this.#told = reading;
    if (!reading.isBlocked) this.#toldInFull = reading;
  }

  #measure(room: number): Measure {
    const longest = this.#refs.longestWithin(room);
    return (entry) => printEntry(entry, () => longest).length + 1;
  }

  #tell(reading: Reading, entries: readonly Entry[], room: number): Observation {
    const text = entries.map((entry) => printEntry(entry, (key) => this.#refs.refOf(key))).join('\n');
    // Only a room too small for the first line and the notes is overrun.
    return { text: room < 1 ? '' : truncate(text, room), isSparse: isSparse(reading), isUnchanged: false };
  }
}
