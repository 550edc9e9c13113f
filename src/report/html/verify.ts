import type { LaneState, Verification } from '../../findings/verification.js';
import { laneLine } from '../verify-words.js';
import type { Logs } from './logs.js';
import { badge, markup, prose } from './markup.js';
import { section } from './section.js';
import type { Section } from './section.js';

/** In the order in which lanes are listed. */
const TONES = {
  fail: 'high',
  flaky: 'medium',
  known: 'medium',
  interrupted: 'low',
  skipped: 'low',
  pass: 'fine',
} as const satisfies Record<LaneState, string>;

export function verifySection(verify: Verification | undefined, logs: Logs): Section | undefined {
  if (!verify) return undefined;
  const order = Object.keys(TONES);
  const lanes = verify.lanes.toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
  const rows = lanes.map((lane) => {
    const links = lane.logs.map((path) => markup`<li>${logs.link(path)}</li>`);
    return markup`<li>${badge(TONES[lane.state], lane.state)} <div><p>${prose(laneLine(lane))}</p>
${lane.remarks.map((remark) => markup`<p>${prose(remark)}</p>`)}
${links.length > 0 && markup`<ul class="inline" aria-label="Logs">${links}</ul>`}</div></li>`;
  });
  return section('verify', 'Test lanes', rows.length, markup`<ul class="panel index">${rows}</ul>`);
}
