import { setTimeout as sleep } from 'node:timers/promises';
import { inPage } from '../../browser/page-kit.js';
import type { Kit } from '../../browser/page-kit.js';
import type { Driver } from '../../scout/driving/driver.js';
import { keyFrameOf, sizeOf, webm } from './webm.js';
import type { Still } from './webm.js';

const FRAME_MS = 200;
const MOST_BYTES = 50_000_000;

/** Films a driver's page from now until `stop`. It leaves out the moments in which a secret is on the page. */
export class Camera {
  readonly #driver: Driver;
  readonly #stills: Still[] = [];
  #began: number | undefined;
  #bytes = 0;
  #isStopped = false;

  constructor(driver: Driver) {
    this.#driver = driver;
    void this.#roll();
  }

  /** A WebM, unless nothing was seen. */
  stop(): Uint8Array | undefined {
    this.#isStopped = true;
    const [first, ...rest] = this.#stills;
    if (!first) return undefined;
    const last = rest.at(-1) ?? first;
    const end = this.#bytes < MOST_BYTES ? this.#elapsed() : last.atMs;
    return webm([first, ...rest, { ...last, atMs: end + 1 }], end + FRAME_MS);
  }

  async #roll(): Promise<void> {
    while (!this.#isStopped && this.#bytes < MOST_BYTES) {
      // A page that is between two documents gives no picture.
      await this.#shoot().catch(() => {});
      await sleep(FRAME_MS, undefined, { ref: false });
    }
  }

  async #shoot(): Promise<void> {
    if (!this.#driver.route || (await this.#showsSecret())) return;
    const data = keyFrameOf(await this.#driver.page.picture({ format: 'webp', quality: 40, scale: 1 }));
    const last = this.#stills.at(-1)?.data;
    if (!data || last?.equals(data) || (last && String(sizeOf(last)) !== String(sizeOf(data)))) return;
    if (await this.#showsSecret()) return;
    this.#stills.push({ atMs: this.#elapsed(), data });
    this.#bytes += data.length;
  }

  /** Masking, as for a screenshot, would change the page under the player's hands. */
  async #showsSecret(): Promise<boolean> {
    const { page, expedition } = this.#driver;
    const texts = await Promise.all([page.tab, ...page.tab.frames()].map((frame) => inPage(frame, readTexts)));
    return texts.some((text) => expedition.context.secrets.redact(text) !== text);
  }

  #elapsed(): number {
    const now = this.#driver.expedition.context.clock.now();
    return now - (this.#began ??= now);
  }
}

function readTexts(kit: Kit): string {
  const texts = kit.elements().map((at) => {
    if (at.matches('input:not([type=password], [type=hidden]), textarea')) return (at as HTMLInputElement).value;
    return at.shadowRoot?.textContent ?? '';
  });
  return [document.body?.innerText, ...texts.filter(Boolean)].join('\n');
}
