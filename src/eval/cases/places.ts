import { oneLine, truncate } from '../../base/text.js';
import { hunkAt, lineAfter } from '../stand-in/diff.js';
import type { ChangedFile } from '../stand-in/diff.js';
import type { Gold, PullCase, Spot } from './case.js';
import { broken } from './chain.js';
import type { Chain } from './chain.js';

export interface Place {
  path: string;
  line: number;
  endLine: number;
}

/** Where things lie in each round. It asks git alone, and so is independent of the ledger and its marks. */
export class Places {
  readonly #chain: Chain;
  readonly #own = new Map<Gold, Place[]>();

  /** Refuses gold, or discussion of it, that does not fit the chain. */
  constructor(chain: Chain, { gold, rounds }: Pick<PullCase, 'gold' | 'rounds'>) {
    this.#chain = chain;
    for (const one of gold) {
      const { id, round, fixedIn } = one;
      if (gold.find((other) => other.id === id) !== one) broken(`The gold id "${id}" is used twice.`);
      if (Math.max(round, fixedIn ?? 0) > rounds.length) broken(`The gold "${id}" names a round that is not listed.`);
      if (fixedIn !== undefined && fixedIn <= round)
        broken(`The gold "${id}" is fixed no later than it is brought in.`);
      this.#own.set(
        one,
        one.spots.map((spot) =>
          this.#find(spot, round, (why) => broken(`The gold "${id}", in round ${round}: ${why}.`)),
        ),
      );
    }
    for (const { on } of rounds.flatMap(({ discussion }) => discussion)) {
      const placed = gold.some(({ id, spots }) => id === on && spots.length > 0);
      if (on !== undefined && !placed) broken(`The discussion is "on" ${on}, which is no gold with a place.`);
    }
  }

  of(gold: Gold, round: number): Place[] {
    return (this.#own.get(gold) ?? []).flatMap((own, index) => {
      const followed = this.follow(own, gold.round, round);
      if (!followed) return [];
      const { path, line, endLine } = followed;
      // Where its neighbours were edited, git knows only the hunk.
      const quoted = quotesIn(this.#textOf(path, round) ?? '', gold.spots[index]?.quote);
      return { path, line, endLine, ...(quoted.length === 1 && quoted[0]) };
    });
  }

  /** The same lines in another round, or what stands in their place. Undefined if their file is not there. */
  follow(place: Place, from: number, to: number): (Place & { isEdited: boolean }) | undefined {
    const moves = this.#chain.history.moves(this.#headOf(from), this.#headOf(to));
    const file = [...moves.values()].find(({ path, previousPath }) => (previousPath ?? path) === place.path);
    if (file?.status === 'removed') return undefined;
    const [line, endLine] = [moved(file, place.line)[0], moved(file, place.endLine)[1]];
    const isEdited = (file?.hunks ?? []).some(({ LEFT: { start, length } }) =>
      // A hunk of no lines lies after `start`. Code that was taken out right beside a place is an edit of it.
      length === 0
        ? start >= place.line - 1 && start <= place.endLine
        : start <= place.endLine && start + length > place.line,
    );
    return { path: file?.path ?? place.path, line, endLine, isEdited };
  }

  #find({ path, quote, line, 'end-line': endLine }: Spot, round: number, refuse: (why: string) => never): Place {
    const text = this.#textOf(path, round) ?? refuse(`there is no ${path}`);
    if (quote !== undefined) {
      const [only, ...others] = quotesIn(text, quote).filter((span) => line === undefined || span.line === line);
      if (!only) return refuse(`its quote is not in ${path}`);
      return others.length === 0
        ? { path, ...only }
        : refuse(`its quote "${truncate(oneLine(quote), 40)}" stands ${others.length + 1} times in ${path}`);
    }
    const lines = text.trimEnd().split('\n').length;
    if (line === undefined) return refuse(`its place in ${path} needs a "quote" or a "line"`);
    const last = endLine ?? line;
    return last >= line && last <= lines ? { path, line, endLine: last } : refuse(`${path} has lines 1 to ${lines}`);
  }

  #textOf(path: string, round: number): string | undefined {
    const { history } = this.#chain;
    const entry = history.tree(this.#headOf(round)).find((one) => one.path === path && one.type === 'blob');
    return entry && history.blob(entry.sha).toString().replaceAll('\r\n', '\n');
  }

  #headOf(round: number): string {
    return this.#chain.links[round - 1]?.head ?? broken(`There is no round ${round}.`);
  }
}

/** Lines between two places: 0 if they overlap. */
export function distance(a: Place, b: Place): number {
  return a.path === b.path ? Math.max(0, a.line - b.endLine, b.line - a.endLine) : Infinity;
}

function quotesIn(text: string, quote: string | undefined): Omit<Place, 'path'>[] {
  if (quote === undefined) return [];
  const breaksIn = (part: string) => part.split('\n').length - 1;
  let line = 1;
  return text
    .split(quote)
    .slice(0, -1)
    .map((before) => {
      const first = line + breaksIn(before);
      line = first + breaksIn(quote);
      return { line: first, endLine: line };
    });
}

function moved(file: ChangedFile | undefined, line: number): [first: number, last: number] {
  const same = lineAfter(file, line);
  if (same !== null) return [same, same];
  const { start, length } = (file && hunkAt(file, 'LEFT', line)?.RIGHT) ?? { start: line, length: 1 };
  return [Math.max(1, start), start + (length === 0 ? 1 : length - 1)];
}
