import fc from 'fast-check';

/** One function. Its `bad` call is a defect, whose true identity is the function's number. */
export interface Block {
  number: number;
  argument: string;
  broken: boolean;
}

const ARGUMENTS = ['order', 'order', 'order.total'];

const STYLES = [
  ({ number, argument }: Block, call: string) =>
    `function f${number}(order) {\n  const v${number} = load('key', ${number});\n  ${call}(${argument}, 'x');\n  return v${number};\n}\n`,
  ({ number, argument }: Block, call: string) =>
    `function f${number}(\r\n\torder,\r\n) {\r\n\tconst v${number} = load("key", ${number})\r\n\r\n\t${call}(\r\n\t\t${argument},\r\n\t\t"x",\r\n\t)\r\n\treturn v${number}\r\n}\r\n`,
];

/** A few files that are changed at random, and the truth about their defects. */
export class Project {
  files = [0, 1].map((index) => ({ path: `src/file${index}.js`, style: 0, blocks: [] as Block[] }));
  #count = 0;

  constructor() {
    for (const index of [0, 0, 1]) this.apply({ kind: 'add', a: index, b: 0 });
  }

  get blocks(): Block[] {
    return this.files.flatMap(({ blocks }) => blocks);
  }

  apply({ kind, a, b }): void {
    const file = this.files[a % this.files.length];
    const index = b % file.blocks.length;
    const block = file.blocks[index];
    if (kind === 'add')
      file.blocks.splice(index || 0, 0, { number: ++this.#count, argument: ARGUMENTS[b % 3], broken: true });
    if (kind === 'edit') block.argument = `${block.argument} + ${++this.#count}`;
    if (kind === 'fix') block.broken = false;
    if (kind === 'regress') (file.blocks.find(({ broken }) => !broken) ?? block).broken = true;
    if (kind === 'move') file.blocks.push(...file.blocks.splice(index, 1));
    if (kind === 'extract' && file.blocks.length > 1)
      this.files[(a + 1) % 2].blocks.push(...file.blocks.splice(index, 1));
    if (kind === 'reformat') file.style = 1 - file.style;
    if (kind === 'rename') file.path = `lib/moved${++this.#count}.js`;
  }

  texts(): Map<string, string> {
    const render = (block: Block, style: number) => STYLES[style](block, block.broken ? 'bad' : 'good');
    return new Map(
      this.files.map(({ path, style, blocks }) => [path, blocks.map((one) => render(one, style)).join('')]),
    );
  }

  /** The defects in the order of the files, with their lines. */
  defects() {
    const lines = lint(this.texts());
    return this.blocks.filter(({ broken }) => broken).map(({ number }, index) => ({ number, location: lines[index] }));
  }
}

/** A linter with one rule: nobody may call `bad`. */
export function lint(files: Iterable<[string, string]>) {
  return [...files].flatMap(([path, text]) =>
    text.split('\n').flatMap((line, index) => (/\bbad\(/.test(line) ? [{ path, line: index + 1 }] : [])),
  );
}

const step = (...kinds: string[]) => fc.record({ kind: fc.constantFrom(...kinds), a: fc.nat(1), b: fc.nat(11) });

/** One change of substance, as a fix and a new copy in one push cannot be told from a move, and any rearranging. */
export const aPush = fc.record({
  change: step('add', 'edit', 'fix', 'regress', 'extract', 'nothing'),
  rearranging: fc.array(step('move', 'reformat', 'rename'), { maxLength: 3 }),
  dismiss: fc.option(fc.nat(11), { freq: 2 }),
});
