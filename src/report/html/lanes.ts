import type { Lanes } from '../../findings/lanes.js';
import { laneLine, lanesHeadline, lanesRemarks } from '../lane-words.js';
import { fold, markup, prose, section } from './markup.js';
import type { Content } from './markup.js';

export function lanesSection(lanes: Lanes | undefined): Content {
  if (!lanes) return undefined;
  const folds = lanes.lanes.map((lane) => {
    const rows = [
      lane.error && markup`<li>${prose(lane.error)}</li>`,
      lane.summary && markup`<li><span class="quiet">In the model's words:</span> ${lane.summary}</li>`,
      lane.routes.map((route) => markup`<li><code>${route}</code></li>`),
    ];
    return fold(markup`${prose(laneLine(lane))}`, markup`<ul class="rows">${rows}</ul>`);
  });
  const remarks = [lanesHeadline(lanes), ...lanesRemarks(lanes)].map((line) => markup`<li>${prose(line)}</li>`);
  const body = markup`<div class="panel"><ul class="rows">${remarks}</ul>${folds}</div>`;
  return section('lanes', "The model's lanes", lanes.lanes.length, body);
}
