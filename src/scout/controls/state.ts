import { inPage, pageKit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import type { Viewport } from '../../findings/finding.js';
import type { Step } from '../../findings/step.js';
import { findForms } from '../forms/find-forms.js';
import type { Form } from '../forms/form.js';
import { subjectTools } from '../inspect/probes/subjects.js';
import { lookOf } from './quotas.js';
import type { Control } from './control.js';
import { controlKit } from './probes/control-kit.js';
import { findControls } from './probes/find-controls.js';
import { readOverlay } from './probes/overlay.js';
import { pagerKit } from './probes/pager.js';
import type { View } from './probes/view.js';

const MOST_FRAMES = 5;
const FRAME_MS = 5000;

/** A page, and what was done to it. */
export interface Trail {
  route: string;
  /** What follows `open`. */
  steps: Step[];
  viewport?: Viewport;
  /** One of the steps looks destructive, so any next one may confirm it. */
  isRisky?: boolean;
}

/** What a state offers. */
export interface Offer {
  controls: Control[];
  forms: Form[];
}

export interface State extends Trail, Offer {}

/** What operating controls turned up, for others to follow. */
export interface Leads {
  states: State[];
  /** Controls to operate once more, at another width. */
  retries: State[];
  routes: string[];
  /** Trails whose last step sends a write, or reads data. */
  writes: Trail[];
  reads: Trail[];
}

export function noLeads(): Leads {
  return { states: [], retries: [], routes: [], writes: [], reads: [] };
}

export function stepsOf({ route, steps }: Trail): Step[] {
  return [{ action: 'open', route }, ...steps];
}

export async function readOffer(tab: Tab, ignore: readonly string[]): Promise<Offer> {
  const tools = pageKit().with(subjectTools).with(controlKit).with(pagerKit);
  const isBlocked = (await inPage(tab, readOverlay)).dialog !== undefined;
  const frames = tab.frames().slice(0, MOST_FRAMES);
  const [own, forms, ...framed] = await Promise.all([
    tools.run(tab, findControls, { ignore, isBlocked }),
    findForms(tab, ignore),
    ...frames.map((frame) => tools.run(frame, findControls, { ignore, isBlocked: false }, FRAME_MS).catch(() => [])),
  ]);
  const submits = new Set(forms.map(({ submit }) => submit?.selector));
  return { controls: [...own, ...framed.flat()].filter(({ selector }) => !submits.has(selector)), forms };
}

/** The page with the controls that only a phone gets, such as a menu button, if it has any. Leaves the tab narrow. */
export async function readPhoneStates(
  tab: Tab,
  trail: Trail,
  desktop: Offer,
  { mayDifferOnPhone }: View,
  ignore: readonly string[],
): Promise<State[]> {
  if (!mayDifferOnPhone || trail.steps.length > 0) return [];
  await tab.resize('phone');
  const known = new Set(desktop.controls.map(lookOf));
  const controls = (await readOffer(tab, ignore)).controls.filter((control) => !known.has(lookOf(control)));
  return controls.length > 0 ? [{ ...trail, viewport: 'phone', controls, forms: [] }] : [];
}
