import type { Brief } from '../../../settings/brief.js';
import type { Dice } from '../dice.js';

/** Slips that anyone makes at a prompt. None is a path or a shell's command. */
const SLIPS = ['', '0', '-1', 'abc', '99999999999999999999', '1.5', '  ', 'héllo 世界', 'x'.repeat(300), '?'];
const USUAL = ['help', 'look', '1', '2', '3', 'yes', 'no', 'north', 'south', 'east', 'west', 'inventory'];
/** What ends the program, or makes it change or run something outside itself. */
const AVOIDED =
  /\b(?:q|quit|exit|bye|save|suspend|write|delete|remove|erase|reset|wipe|drop|purge|format|overwrite|install|deploy|publish|send|shell|rm)\b/i;
const ASKS_YES_OR_NO = /\by(?:es)? ?(?:\/|or) ?no?\b|\b(?:would|do|are) you\b[^\n]*\?\s*$/i;
const LAST_CHARACTERS = 1500;

/** Decides what a persona types: what the brief and the screen offer, with a slip now and then. */
export class Typist {
  readonly #dice: Dice;
  readonly #commands: string[];
  readonly #unused: string[];
  readonly #typed = new Set<string>();
  #slips: string[] = [];

  constructor({ controls }: Pick<Brief, 'controls'>, dice: Dice) {
    this.#dice = dice;
    this.#commands = controls
      .map(({ input }) => input.replace(/<[^>]*>|\[[^\]]*\]|\s+/g, (part) => (part.trim() ? '1' : ' ')))
      .filter((command) => !AVOIDED.test(command));
    this.#unused = [...this.#commands];
  }

  /** `screen` is what the program printed last. */
  next(screen: string): string {
    const line = this.#choose(screen.slice(-LAST_CHARACTERS));
    this.#typed.add(line);
    return line;
  }

  #choose(screen: string): string {
    const dice = this.#dice;
    const prompt = screen.trimEnd().split('\n').at(-1) ?? '';
    if (ASKS_YES_OR_NO.test(prompt)) {
      const answer = AVOIDED.test(prompt) || dice.next() < 0.5 ? 'no' : 'yes';
      return /\by ?\/ ?n\b/i.test(prompt) ? answer.charAt(0) : answer;
    }
    const command = this.#unused.shift();
    if (command !== undefined) return command;
    if (this.#typed.size > 0 && dice.next() < 0.35) {
      if (this.#slips.length === 0) this.#slips = dice.shuffled(SLIPS);
      return this.#slips.pop() ?? '';
    }
    const { offered, avoided } = choicesOn(screen);
    const own = [...offered, ...this.#commands];
    const fresh = own.filter((line) => !this.#typed.has(line));
    const usual = USUAL.filter((line) => !avoided.includes(line));
    return dice.pick(fresh.length > 0 ? fresh : own.length > 0 && dice.next() < 0.7 ? own : usual) ?? '';
  }
}

/** A menu's items, as in `1) Play` or `[n]ew`, and quoted words, as in `type "look"`. */
export function choicesOn(screen: string): { offered: string[]; avoided: string[] } {
  const items = screen.matchAll(/(?:^|\s)[[(]?(\d{1,2}|[a-z])[\])]([^\n[(]{0,40}?)(?=\s+[[(]?\w{1,2}[\])]|$)/gim);
  const numbered = screen.matchAll(/^ *(\d{1,2})[.:] (.*)$/gm);
  const quoted = screen.matchAll(/(?<!\w)["'`]([a-z]{2,12}(?: [a-z]{2,12})?)["'`]/gi);
  const choices = [...items, ...numbered, ...quoted].map(([, line = '', rest = '']) => ({
    line,
    isAvoided: AVOIDED.test(`${line} ${rest} ${line}${rest}`),
  }));
  const linesOf = (isAvoided: boolean) => [
    ...new Set(choices.filter((choice) => choice.isAvoided === isAvoided).map(({ line }) => line)),
  ];
  return { offered: linesOf(false), avoided: linesOf(true) };
}
