import { messageOf } from '../../base/setup-error.js';
import { oneLine, printable, truncate } from '../../base/text.js';
import type { PageEvents } from '../../browser/page-events.js';
import type { Conditions } from '../../findings/conditions.js';
import { Driver } from '../../scout/driving/driver.js';
import { carryOut, orderSchema } from '../../scout/driving/orders.js';
import type { Observation } from '../../scout/driving/snapshot/observer.js';
import type { Expedition } from '../../scout/expedition.js';
import { unlessHalted } from '../../scout/proof/checks/stays-responsive.js';
import { errorKey } from '../../scout/rules/errors.js';
import { isBackground, isTelemetry } from '../../scout/rules/requests.js';
import { withSecretsMasked } from '../../scout/sign-in/masking.js';
import type { Seating } from '../outcome.js';
import { Camera } from './camera.js';
import type { Picture, PlayDriver, Sight } from './driver.js';
import { gestureOf, pictureSize, webManual, webMoveSchema } from './web-moves.js';
import type { WebMove } from './web-moves.js';

const LONGEST = { notes: 1200, error: 300 };
const MOST_TOLD = 5;
const KEY_PRESS_MS = 80;
const HALTS = { frozen: 'The page froze.', crash: 'The tab crashed.' };

export function openWebDriver({ expedition, persona }: Pick<Seating, 'expedition' | 'persona'>): WebDriver {
  if (!expedition) throw new Error('There is no web app to play.');
  return new WebDriver(expedition, persona.name, { seed: expedition.context.settings.seed, ...persona.conditions });
}

/** A web app or a browser game, under a persona's conditions. The scout's rules judge each step. */
class WebDriver implements PlayDriver<WebMove> {
  readonly kind = 'web';
  readonly move: PlayDriver<WebMove>['move'];
  readonly manual: string;
  readonly scout: Driver;
  readonly #conditions: Conditions;
  readonly #name: string;
  readonly #told = new Set<string>();
  readonly #camera: Camera | undefined;
  #lastPicture: Uint8Array | undefined;
  #isCanvas = false;
  #closing: Promise<{ video?: string }> | undefined;

  constructor(expedition: Expedition, name: string, conditions: Conditions) {
    this.#name = name;
    this.#conditions = conditions;
    this.move = webMoveSchema(conditions);
    this.manual = webManual(conditions);
    this.scout = new Driver(expedition, { viewport: conditions.touch ? 'phone' : 'desktop', conditions });
    this.#camera = expedition.context.settings.video ? new Camera(this.scout) : undefined;
  }

  async start(): Promise<Sight> {
    const sight = await this.act({ do: 'navigate', text: this.scout.expedition.bounds.site.startRoute });
    return { ...sight, hasEnded: this.scout.arrival?.kind !== 'page' };
  }

  async act(move: WebMove): Promise<Sight> {
    const { scout } = this;
    if (this.#closing) throw new Error('The play is over.');
    try {
      if (move.do === 'navigate') return await this.#see(await carryOut(scout, orderSchema.parse(move)));
      const outcome = await unlessHalted(scout.page, this.#carryOut(move));
      if ('result' in outcome) return await this.#see(outcome.result);
      await scout.abandon(outcome.halt);
      return { ...(await this.#see([HALTS[outcome.halt]])), errors: [HALTS[outcome.halt]] };
    } catch (error) {
      if (error instanceof Error) error.message = this.#forPlayer(messageOf(error));
      throw error;
    }
  }

  look(): Promise<Sight> {
    return this.#see([], 'look');
  }

  async picture(): Promise<Picture | undefined> {
    if (!this.scout.isOpen) return undefined;
    const { page, expedition } = this.scout;
    const take = () => page.picture({ format: 'jpeg', quality: 60, scale: pictureSize(this.#conditions).scale });
    const bytes = await withSecretsMasked(page.tab, expedition.context.secrets, take).catch(() => undefined);
    return bytes && { bytes, type: 'image/jpeg' };
  }

  place(): string {
    return this.scout.isOpen ? this.scout.route : '';
  }

  close(): Promise<{ video?: string }> {
    return (this.#closing ??= this.#finish());
  }

  async #finish(): Promise<{ video?: string }> {
    const film = this.#camera?.stop();
    await this.scout.close();
    if (!film) return {};
    const video = `videos/${this.#name}.webm`;
    await this.scout.expedition.context.saveFile(video, film);
    return { video };
  }

  async #carryOut(move: WebMove): Promise<string[]> {
    // A game would miss a key that is up again within a frame.
    const isGameKey = move.do === 'press' && this.#isCanvas && move.ref === undefined;
    const gesture = gestureOf(isGameKey ? { ...move, do: 'hold', ms: KEY_PRESS_MS } : move, this.#conditions);
    return gesture ? this.scout.act(gesture) : carryOut(this.scout, orderSchema.parse(move));
  }

  async #see(notes: readonly string[], how: 'look' | 'changes' = 'changes'): Promise<Sight> {
    const { scout } = this;
    const told = truncate(this.#forPlayer(notes.join('\n')), LONGEST.notes);
    if (!scout.isOpen || (scout.arrival?.kind === 'failed' && scout.arrival.why === 'frozen')) {
      const text = `${told} Navigate to go on.`.trim();
      return { text, isUnchanged: false, errors: [], context: [], hasEnded: false };
    }
    const read = (): Promise<Observation> => scout.observer[how](scout.page.tab);
    // The page may go on to another document while it is read.
    const seen = await read().catch(() => scout.page.calm(2000).then(read));
    this.#isCanvas = seen.isSparse;
    const picture = seen.isSparse ? await this.picture() : undefined;
    const isRedrawn = picture !== undefined && Buffer.compare(picture.bytes, this.#lastPicture ?? Buffer.of()) !== 0;
    this.#lastPicture = picture?.bytes;
    const words = seen.isUnchanged && isRedrawn ? '(only the picture changed)' : seen.text;
    return {
      text: [told, this.#withoutTools(words)].filter(Boolean).join('\n'),
      image: isRedrawn || how === 'look' ? picture : undefined,
      isUnchanged: seen.isUnchanged && !isRedrawn,
      ...this.#news(await scout.page.events()),
      hasEnded: false,
    };
  }

  #news({ errors, requests }: PageEvents): Pick<Sight, 'errors' | 'context'> {
    const { site } = this.scout.expedition.bounds;
    const untold = (items: { key: string; text: string }[]) =>
      items
        .filter(({ key }) => !this.#told.has(key) && this.#told.add(key))
        .slice(0, MOST_TOLD)
        .map(({ text }) => truncate(oneLine(this.#forPlayer(site.withoutHosts(printable(text)))), LONGEST.error));
    const answered = requests
      .filter(({ held, speculative, status = 0 }) => !held && !speculative && status >= 400)
      .filter((request) => !isTelemetry(request) && !isBackground(request))
      .map(({ method, url, status = 0 }) => {
        const text = `${method} ${url.split(/[?#]/, 1)[0]} answered ${status}`;
        return { key: text, text, isBug: status >= 500 && site.isApp(url) };
      });
    // What a page says after the guard refused its request is about the refusal.
    const isHindered = requests.some((request) => request.held && !isTelemetry(request));
    const thrown = errors.map((error) => ({
      key: errorKey(error, site),
      text: `${error.channel === 'exception' ? 'Uncaught' : 'Console error:'} ${error.text}`,
      isBug: !isHindered && (error.stack.length === 0 || error.stack.some(({ url }) => site.isApp(url))),
    }));
    const all = [...thrown, ...answered];
    return { errors: untold(all.filter(({ isBug }) => isBug)), context: untold(all.filter(({ isBug }) => !isBug)) };
  }

  #forPlayer(text: string): string {
    return this.#withoutTools(this.scout.expedition.context.secrets.redact(text));
  }

  /** The scout's driver names tools that a player does not have. */
  #withoutTools(text: string): string {
    return text
      .replace(/Call scout_navigate/g, 'Navigate to go on')
      .replace(/scout_upload/g, 'upload')
      .replace(/ scout_(?:snapshot lists|request can)[^.]{0,300}\./g, '');
  }
}
