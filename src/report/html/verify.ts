import type { LaneState, Verification } from '../../findings/verification.js';
import { laneLine } from '../verify-words.js';
import { markup, prose, section } from './markup.js';
import type { Content } from './markup.js';

const TONES: Record<LaneState, string> = {
  pass: 'fine',
  fail: 'high',
  flaky: 'medium',
  known: 'medium',
  skipped: 'low',
  interrupted: 'low',
};

export function verifySection(verify: Verification | undefined): Content {
  if (!verify) return undefined;
  const rows = verify.lanes.map((lane) => {
    const logs = lane.logs.map((path) => markup` <code>${path}</code>`);
    return markup`<li><span class="badge ${TONES[lane.state]}">${lane.state}</span> ${prose(laneLine(lane))}
${lane.remarks.map((remark) => markup`<p>${prose(remark)}</p>`)}
${logs.length > 0 && markup`<p class="quiet">Output:${logs}</p>`}</li>`;
  });
  return section('verify', 'Lanes', rows.length, markup`<div class="panel"><ul class="rows">${rows}</ul></div>`);
}
