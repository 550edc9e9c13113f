import type { Finding } from '../../findings/finding.js';
import { markup } from './markup.js';
import type { Markup } from './markup.js';

const PNG_SIGNATURE = '89504e470d0a1a0a';
const PNG_HEADER_BYTES = 24;

/** One image is both the thumbnail and, as a popover, the enlargement: no script, and no second copy of its bytes. */
export function screenshotFigure({ id, viewport }: Finding, content: Uint8Array | undefined): Markup | undefined {
  if (!content || content.length < PNG_HEADER_BYTES) return undefined;
  const png = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  if (png.toString('hex', 0, 8) !== PNG_SIGNATURE) return undefined;
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  return markup`<figure class="shot ${viewport ?? 'desktop'}">
<button class="enlarge" popovertarget="shot-${id}" aria-label="Enlarge the screenshot of finding ${id}"><span>Enlarge</span></button>
<div id="shot-${id}" popover><button class="close" popovertarget="shot-${id}" popovertargetaction="hide">Close</button>
<img alt="The page as Outrider saw it" loading="lazy" width="${width}" height="${height}" src="data:image/png;base64,${png.toString('base64')}"></div>
</figure>`;
}
