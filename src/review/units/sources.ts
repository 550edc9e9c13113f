import { truncate } from '../../base/text.js';
import type { Match, Snapshot } from '../../change/change.js';
import { isDependency, isMinified } from '../../locate/file-kinds.js';
import { familyOf, globOf } from './languages.js';
import { outlineOf } from './outline.js';
import type { Definition } from './outline.js';
import { render } from './rows.js';
import { scopeOf } from './scope.js';
import type { Scope } from './scope.js';
import type { Unit } from './unit.js';

const MOST_CHARACTERS = 32 * 1024 * 1024;
const FILES_AT_ONCE = 500;
const MOST_MATCHES = 30_000;
const LONGEST_LINE = 200;

export interface Source {
  scope: Scope;
  text: string;
}

/** The head's source files, read in batches and parsed only when asked. */
export class Sources {
  private readonly loaded = new Map<string, Source | undefined>();
  private readonly outlines = new Map<Source, Promise<Definition[]>>();
  private characters = 0;

  constructor(private readonly head: Snapshot) {}

  async paths(): Promise<string[]> {
    return (await this.head.paths()).filter(isOwnCode);
  }

  /** The lines that hold any of these names, in the languages of these units. */
  async mentions(names: Iterable<string>, units: readonly Unit[]): Promise<Match[]> {
    const glob = globOf(new Set(units.map(({ path }) => familyOf(path))));
    const matches = await this.head.search([...new Set(names)], { glob, word: true, limit: MOST_MATCHES });
    return matches.filter(({ path }) => isOwnCode(path));
  }

  async load(paths: Iterable<string>): Promise<void> {
    const wanted = [...new Set(paths)].filter((path) => !this.loaded.has(path) && familyOf(path));
    for (let start = 0; start < wanted.length && this.characters < MOST_CHARACTERS; start += FILES_AT_ONCE) {
      await Promise.all(
        wanted.slice(start, start + FILES_AT_ONCE).map(async (path) => {
          const text = await this.head.read(path);
          const usable = text !== undefined && !isMinified({ path, text });
          this.loaded.set(path, usable ? { scope: scopeOf(path, text), text } : undefined);
          if (usable) this.characters += text.length;
        }),
      );
    }
  }

  get(path: string): Source | undefined {
    return this.loaded.get(path);
  }

  outline(source: Source): Promise<Definition[]> {
    const outline = this.outlines.get(source) ?? outlineOf(source.scope.path, source.text);
    this.outlines.set(source, outline);
    return outline;
  }
}

/** Lines `from` to `to`, after the line `heading` if that lies above them. */
export function excerpt({ text }: Source, from: number, to: number, heading = from): string {
  const lines = text.split('\n', to);
  if (lines.at(-1) === '') lines.pop();
  const numbers = Array.from({ length: lines.length - from + 1 }, (_, index) => from + index);
  return render(
    (heading < from ? [heading, ...numbers] : numbers).map((newLine) => ({
      kind: 'context',
      newLine,
      text: truncate(lines[newLine - 1] ?? '', LONGEST_LINE),
    })),
  );
}

/** How many leading folders two paths share. */
export function closeness(a: string, b: string): number {
  const [first, second] = [a.split('/'), b.split('/')];
  const differs = first.findIndex((part, index) => part !== second[index]);
  return differs < 0 ? first.length : differs;
}

function isOwnCode(path: string): boolean {
  return familyOf(path) !== undefined && !isDependency(path) && !/(?:^|\/)dist\//.test(path);
}
