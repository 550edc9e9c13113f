import { byImportance, findingId, SEVERITIES } from '../findings/finding.js';
import type { Finding, Location } from '../findings/finding.js';
import type { Place } from './link-book.js';
import type { Sighting } from './sighting.js';

/** One defect, told by the worst of its sightings, and among equals by the earliest in the visiting order. */
export interface Entry {
  id: string;
  sighting: Sighting;
  place: Place;
  routes: Set<string>;
  role?: string | undefined;
  screenshot?: string | undefined;
  location?: Location | undefined;
  /** What was learnt after it was filed. */
  amended?: Partial<Finding>;
}

/** Merges sightings into findings. The result does not depend on the order in which they are added. */
export class FindingBook {
  readonly #entries: Map<string, Entry>;
  /** Findings that came ready-made. Each stands in for the entry with its id. */
  readonly #entered: Map<string, Finding>;
  readonly #role: string | undefined;

  constructor(role?: string, entries = new Map<string, Entry>(), entered = new Map<string, Finding>()) {
    this.#role = role;
    this.#entered = entered;
    this.#entries = entries;
  }

  /** The same book, for another role to write in. A finding stays with the role that saw it first. */
  seenBy(role: string): FindingBook {
    return new FindingBook(role, this.#entries, this.#entered);
  }

  /** Returns the entry if this sighting now tells it, and so should be the one pictured and located. */
  add(sighting: Sighting, place: Place): Entry | undefined {
    const id = findingId('scout', sighting.rule, sighting.key);
    const known = this.#entries.get(id);
    const entry = known ?? { id, sighting, place, routes: new Set(), role: this.#role };
    this.#entries.set(id, entry);
    entry.routes.add(place.route);
    if (!known) return entry;
    if (known.role !== this.#role) return undefined;
    const milder = SEVERITIES.indexOf(sighting.severity) - SEVERITIES.indexOf(known.sighting.severity);
    return (milder || place.order - known.place.order) < 0 ? Object.assign(entry, { sighting, place }) : undefined;
  }

  /** Takes a ready-made finding, in place of any that has its id. */
  enter(finding: Finding): void {
    this.#entered.set(finding.id, finding);
  }

  has(id: string): boolean {
    return this.#entered.has(id) || this.#entries.has(id);
  }

  get(id: string): Finding | undefined {
    const entry = this.#entries.get(id);
    return this.#entered.get(id) ?? (entry && findingOf(entry));
  }

  remove(id: string): void {
    this.#entered.delete(id);
    this.#entries.delete(id);
  }

  amend(id: string, changes: Partial<Finding>): void {
    const entered = this.#entered.get(id);
    if (entered) this.#entered.set(id, { ...entered, ...changes });
    const entry = this.#entries.get(id);
    if (entry) entry.amended = { ...entry.amended, ...changes };
  }

  copy(): FindingBook {
    const copy = new FindingBook(this.#role, new Map(), new Map(this.#entered));
    for (const [id, entry] of this.#entries) copy.#entries.set(id, { ...entry, routes: new Set(entry.routes) });
    return copy;
  }

  get size(): number {
    return new Set([...this.#entries.keys(), ...this.#entered.keys()]).size;
  }

  findings(): Finding[] {
    const sighted = [...this.#entries.values()].filter(({ id }) => !this.#entered.has(id)).map(findingOf);
    return [...sighted, ...this.#entered.values()].sort(byImportance);
  }
}

function findingOf({ id, sighting, place, routes, role, screenshot, location, amended }: Entry): Finding {
  const { key: _key, clues: _clues, steps = [], ...told } = sighting;
  return {
    id,
    source: 'scout',
    ...told,
    routes: [place.route, ...[...routes].filter((route) => route !== place.route).sort()],
    steps: [{ action: 'open', route: place.route }, ...steps],
    role,
    proof: 'unproven',
    change: 'unknown',
    location,
    screenshot,
    ...amended,
  };
}
