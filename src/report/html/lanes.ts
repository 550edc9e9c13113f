import type { Lanes } from '../../findings/lanes.js';
import { lanesHeadline, lanesRemarks, modelLaneLine } from '../lane-words.js';
import { fold, markup, prose } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

export function lanesSection(lanes: Lanes | undefined): Section | undefined {
  if (!lanes) return undefined;
  const folds = lanes.lanes.map((lane) => {
    const rows = [
      lane.error && markup`<li>${prose(lane.error)}</li>`,
      lane.summary && markup`<li><span class="quiet">In the model's words:</span> ${lane.summary}</li>`,
      lane.routes.map((route) => markup`<li><code>${route}</code></li>`),
    ];
    return fold(prose(modelLaneLine(lane)), markup`<ul class="rows">${rows}</ul>`);
  });
  const remarks = [lanesHeadline(lanes), ...lanesRemarks(lanes)].map((line) => markup`<li>${prose(line)}</li>`);
  const body = markup`<div class="panel"><ul class="rows">${remarks}</ul>${folds}</div>`;
  return section('lanes', "The model's lanes", lanes.lanes.length, body);
}
