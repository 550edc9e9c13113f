import { inPage, pageKit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { Step } from '../../findings/step.js';
import { findForms } from '../forms/find-forms.js';
import type { Form } from '../forms/form.js';
import { subjectTools } from '../inspect/probes/subjects.js';
import type { Control } from './control.js';
import { controlKit } from './probes/control-kit.js';
import { findControls } from './probes/find-controls.js';
import { readOverlay } from './probes/overlay.js';

const MOST_FRAMES = 5;
const FRAME_MS = 5000;

/** A page, and what was done to it. */
export interface Trail {
  route: string;
  /** What follows `open`. */
  steps: Step[];
}

/** What a state offers. */
export interface Offer {
  controls: Control[];
  forms: Form[];
}

export interface State extends Trail, Offer {}

export function stepsOf({ route, steps }: Trail): Step[] {
  return [{ action: 'open', route }, ...steps];
}

export async function readOffer(tab: Tab, ignore: readonly string[]): Promise<Offer> {
  const tools = pageKit().with(subjectTools).with(controlKit);
  const isBlocked = (await inPage(tab, readOverlay)).dialog !== undefined;
  const frames = tab.frames().slice(0, MOST_FRAMES);
  const [own, forms, ...framed] = await Promise.all([
    tools.run(tab, findControls, { ignore, isBlocked }),
    findForms(tab),
    ...frames.map((frame) => tools.run(frame, findControls, { ignore, isBlocked: false }, FRAME_MS).catch(() => [])),
  ]);
  const submits = new Set(forms.map(({ submit }) => submit?.selector));
  return { controls: [...own, ...framed.flat()].filter(({ selector }) => !submits.has(selector)), forms };
}
