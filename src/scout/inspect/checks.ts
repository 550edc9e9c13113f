import { pageKit } from '../../browser/page-kit.js';
import type { Toolbox } from '../../browser/page-kit.js';
import type { Frame } from '../../browser/tab.js';
import type { Sighting } from '../sighting.js';
import { colourTools } from './axe/colours.js';
import { judgeAxe } from './axe/judge.js';
import { runAxe } from './axe/run-axe.js';
import type { AxeViolation } from './axe/run-axe.js';
import { shapeTools } from './axe/shapes.js';
import { axeLoader, axeRules } from './axe/source.js';
import { findCoveredControls } from './probes/covered-controls.js';
import { coverTools } from './probes/covers.js';
import { findCutControls } from './probes/cut-controls.js';
import { findCutText } from './probes/cut-text.js';
import { geometryTools } from './probes/geometry.js';
import { intentTools } from './probes/intent.js';
import { measurePageWidth } from './probes/page-width.js';
import { sceneTools } from './probes/scene.js';
import type { SceneTools } from './probes/scene.js';
import { subjectTools } from './probes/subjects.js';
import { findSuspectText } from './probes/suspect-text.js';
import { clippedText } from './rules/clipped-text.js';
import { coveredControl } from './rules/covered-control.js';
import { horizontalScroll } from './rules/horizontal-scroll.js';
import { JUNK, junkText } from './rules/junk-text.js';
import { unreachableControl } from './rules/unreachable-control.js';
import type { View } from './rules/view.js';

const MOST_LOOKS = 100;

/** A probe joined to the rule that judges its evidence. */
export interface Check {
  rule: string;
  /** It is repeated at phone width. */
  isLayout: boolean;
  /** A frame is a box of its own, which may scroll as it likes. */
  skipsFrames?: boolean;
  run(frame: Frame, view: View): Promise<Sighting[]>;
}

/** The checks whose rules are on. With `axe/*` off, single axe rules may still be. */
export function wantedChecks(ignore: readonly string[], isOn: (rule: string) => boolean): Check[] {
  return pageChecks(ignore).filter(({ rule }) => isOn(rule) || (rule === 'axe/*' && axeRules().some((id) => isOn(id))));
}

/** In the order in which they run. With `axeRule`, axe applies that rule alone. */
export function pageChecks(ignore: readonly string[], axeRule?: string): Check[] {
  const geometry = pageKit().with(subjectTools).with(geometryTools);
  const layout = geometry.with(sceneTools).with(intentTools);
  return [
    {
      rule: 'junk-text',
      isLayout: false,
      run: async (frame, view) => junkText(await geometry.run(frame, findSuspectText, { pattern: JUNK, ignore }), view),
    },
    {
      rule: 'covered-control',
      isLayout: true,
      run: async (frame, view) =>
        coveredControl(await layout.with(coverTools).run(frame, findCoveredControls, ignore), view),
    },
    {
      rule: 'unreachable-control',
      isLayout: true,
      run: async (frame, view) => unreachableControl(await layout.run(frame, findCutControls, ignore), view),
    },
    {
      rule: 'clipped-text',
      isLayout: true,
      run: async (frame, view) => clippedText(await layout.run(frame, findCutText, ignore), view),
    },
    {
      rule: 'horizontal-scroll',
      isLayout: true,
      skipsFrames: true,
      run: async (frame, view) => horizontalScroll(await layout.run(frame, measurePageWidth, ignore), view),
    },
    axeCheck(layout, ignore, axeRule),
  ];
}

function axeCheck(layout: Toolbox<SceneTools>, ignore: readonly string[], only: string | undefined): Check {
  const tools = layout.with(colourTools).with(shapeTools);
  const byLook = new Map<string, AxeViolation>();
  let loader: string | undefined;
  return {
    rule: 'axe/*',
    isLayout: false,
    async run(frame, view) {
      await frame.evaluate((loader ??= axeLoader()));
      const violations = await tools.run(frame, runAxe, { ignore, only, known: [...byLook.values()] });
      for (const violation of violations) {
        if (violation.look && byLook.size < MOST_LOOKS) byLook.set(violation.look, violation);
      }
      return judgeAxe(violations, view);
    },
  };
}
