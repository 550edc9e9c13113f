import type { Finding, Viewport } from '../../findings/finding.js';
import { markup } from './markup.js';
import type { Markup } from './markup.js';

const PNG_SIGNATURE = '89504e470d0a1a0a';
const JPEG_SIGNATURE = 'ffd8ff';
const PNG_HEADER_BYTES = 24;

export function screenshotFigure({ id, viewport }: Finding, content: Uint8Array | undefined): Markup | undefined {
  return enlargeable(`shot-${id}`, `finding ${id}`, viewport ?? 'desktop', content);
}

/** One image is both the thumbnail and, as a popover, the enlargement: no script, and no second copy of its bytes. */
export function enlargeable(
  id: string,
  subject: string,
  shape: Viewport | 'frame',
  content: Uint8Array | undefined,
): Markup | undefined {
  const alt = 'The page as Outrider saw it';
  const image = embeddedPng(content, alt) ?? embeddedJpeg(content, alt);
  if (!image) return undefined;
  return markup`<figure class="shot ${shape}">
<button class="enlarge" popovertarget="${id}" aria-label="Enlarge the screenshot of ${subject}"><span>Enlarge</span></button>
<div id="${id}" popover><button class="close" popovertarget="${id}" popovertargetaction="hide">Close</button>
${image}</div>
</figure>`;
}

function embeddedJpeg(content: Uint8Array | undefined, alt: string): Markup | undefined {
  const jpeg = Buffer.from(content ?? []);
  if (jpeg.toString('hex', 0, 3) !== JPEG_SIGNATURE) return undefined;
  return markup`<img alt="${alt}" loading="lazy" src="data:image/jpeg;base64,${jpeg.toString('base64')}">`;
}

/** Undefined for anything but a PNG. */
export function embeddedPng(content: Uint8Array | undefined, alt: string): Markup | undefined {
  if (!content || content.length < PNG_HEADER_BYTES) return undefined;
  const png = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  if (png.toString('hex', 0, 8) !== PNG_SIGNATURE) return undefined;
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  return markup`<img alt="${alt}" loading="lazy" width="${width}" height="${height}" src="data:image/png;base64,${png.toString('base64')}">`;
}
