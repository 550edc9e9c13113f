import { count, listSome, quote } from '../base/text.js';
import type { Level } from '../findings/lanes.js';
import type { News } from '../scout/driving/lane-protocol.js';
import { templateOf } from '../scout/frontier/template.js';
import type { Page } from './pages.js';

/** The first line of a snapshot, which `scout_steps` puts after the step's number. */
const SNAPSHOT = /^(?:\d+\. [a-z-]+: )?Page (\/\S*) "/m;
/** A line has one ref at most. */
const CONTROL = /^(?!.*\blink ".*" \[ref=).*\[ref=/m;

/** What the lanes have done, by the server's account and never the model's. Any lane's visit counts for all. */
export class Completion {
  readonly #opened = new Map<string, string>();
  readonly #used = new Set<string>();
  readonly #hasControls = new Map<string, boolean>();

  note(pages: News['pages'], shown: string): void {
    for (const { route, acted } of pages) {
      this.#opened.set(templateOf(route), route);
      if (acted) this.#used.add(templateOf(route));
    }
    const [, ...parts] = shown.split(SNAPSHOT);
    for (let at = 0; at < parts.length; at += 2) {
      const [route = '', snapshot = ''] = parts.slice(at);
      const template = templateOf(route);
      this.#hasControls.set(template, this.#hasControls.get(template) || CONTROL.test(snapshot));
    }
  }

  /** What the model meant to do or file there did not happen, so the page is due again. */
  reopen(route: string): void {
    this.#opened.delete(templateOf(route));
  }

  /** A page that offers nothing but links is used by reading it. */
  isDone({ route, duty }: Page): boolean {
    const template = templateOf(route);
    if (!this.#opened.has(template)) return false;
    return duty === 'open' || this.#used.has(template) || this.#hasControls.get(template) === false;
  }

  /** In words: what is left of these pages. Empty when nothing is. */
  left(pages: readonly Page[], shown = 3): string[] {
    const undone = pages.filter((page) => !this.isDone(page)).map(({ route }) => route);
    const opened = undone.filter((route) => this.#opened.has(templateOf(route)));
    const unopened = undone.filter((route) => !opened.includes(route));
    const say = (what: string, routes: readonly string[]) =>
      routes.length === 0 ? [] : `${what} ${count(routes.length, 'page')} (${listSome(routes.map(quote), shown)})`;
    return [say('open', unopened), say('use the controls of', opened)].flat();
  }

  gaps(pages: readonly Page[], level: Level): string[] {
    return this.left(pages).map((what) => `The model did not ${what}, which \`level: ${level}\` asks for.`);
  }
}
