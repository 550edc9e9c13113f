import type { Viewport } from '../../findings/finding.js';
import { fileLink, isBesidePage, markup } from './markup.js';
import type { Markup } from './markup.js';
import type { PageInput } from './page-input.js';

const PNG_SIGNATURE = '89504e470d0a1a0a';
const JPEG_SIGNATURE = 'ffd8ff';
const PNG_HEADER_BYTES = 24;
/** Two thousand screenshots would make a file of over 100 MB. */
const MOST_EMBEDDED_BYTES = 12_000_000;

interface Picture {
  type: 'png' | 'jpeg';
  bytes: Buffer;
  size?: Markup;
}

/** The pictures of one section. Those asked for first are embedded, and the rest linked. A live page loads them all. */
export class Pictures {
  readonly #input: PageInput;
  #room = MOST_EMBEDDED_BYTES;

  constructor(input: PageInput) {
    this.#input = input;
  }

  has(path: string): boolean {
    return this.#read(path) !== undefined;
  }

  /** Undefined for a file that is missing, or is no picture. */
  image(path: string | undefined, alt: string): Markup | undefined {
    const picture = this.#read(path);
    if (!picture) return undefined;
    const { type, bytes, size } = picture;
    if (this.#input.live) return markup`<img alt="${alt}" loading="lazy" ${size} src="${path}">`;
    this.#room -= bytes.length;
    return markup`<img alt="${alt}" loading="lazy" ${size} src="data:image/${type};base64,${bytes.toString('base64')}">`;
  }

  /** One image is both the thumbnail and, as a popover, the enlargement: no script, and no second copy of its bytes. */
  enlargeable(
    path: string | undefined,
    id: string,
    subject: string,
    shape: Viewport | 'frame' | 'comparison',
  ): Markup | undefined {
    if (path && this.#room <= 0) return markup`<p class="aside">${fileLink(path, `Screenshot of ${subject}`)}</p>`;
    const alt = shape === 'comparison' ? 'Before, after, and the difference in red' : 'The page as Outrider saw it';
    const image = this.image(path, alt);
    if (!image) return undefined;
    return markup`<figure class="shot ${shape}">
<button class="enlarge" popovertarget="${id}" aria-label="Enlarge the screenshot of ${subject}"><span>Enlarge</span></button>
<div id="${id}" popover><button class="close" popovertarget="${id}" popovertargetaction="hide">Close</button>
${image}</div>
</figure>`;
  }

  #read(path: string | undefined): Picture | undefined {
    const content = path && isBesidePage(path) ? this.#input.read(path) : undefined;
    if (!content) return undefined;
    const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    if (bytes.toString('hex', 0, 3) === JPEG_SIGNATURE) return { type: 'jpeg', bytes };
    if (bytes.length < PNG_HEADER_BYTES || bytes.toString('hex', 0, 8) !== PNG_SIGNATURE) return undefined;
    return { type: 'png', bytes, size: markup`width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"` };
  }
}
