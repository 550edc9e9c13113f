import { messageOf } from '../../base/setup-error.js';
import { oneLine, truncate } from '../../base/text.js';
import { pageKit } from '../../browser/page-kit.js';
import type { Frame, Tab } from '../../browser/tab.js';
import type { Viewport } from '../../findings/finding.js';
import type { Sighting } from '../sighting.js';
import { wantedChecks } from './checks.js';
import type { Check } from './checks.js';
import { readDocumentFacts } from './probes/document-facts.js';
import { subjectTools } from './probes/subjects.js';

export interface InspectorOptions {
  isOn(rule: string): boolean;
  /** Ids, rules, routes and CSS selectors. Nothing inside an element that one of them matches is reported. */
  ignore: readonly string[];
}

export interface Inspection {
  sightings: Sighting[];
  /** The rules that ran to their end in every document and at every width. */
  rules: string[];
  gaps: string[];
}

export interface Inspector {
  /** The tab arrives at desktop width and is left so. */
  inspect(tab: Tab): Promise<Inspection>;
}

/** Tabs can share one inspector: the order of their visits changes no key. */
export function createInspector(options: InspectorOptions): Inspector {
  const checks = wantedChecks(options.ignore, (rule) => options.isOn(rule));
  return { inspect: (tab) => inspect(tab, checks, options) };
}

async function inspect(tab: Tab, checks: readonly Check[], options: InspectorOptions): Promise<Inspection> {
  const seen: Sighting[] = [];
  const failures = new Map<string, string>();
  const factsOf = (frame: Frame) => pageKit().with(subjectTools).run(frame, readDocumentFacts, options.ignore);

  async function attempt(affected: readonly Check[], work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      for (const { rule } of affected) if (!failures.has(rule)) failures.set(rule, reasonOf(error));
    }
  }

  /** Says whether the page adapts to a phone. */
  async function examine(viewport: Viewport, wanted: readonly Check[]): Promise<boolean> {
    let adapts = false;
    for (const frame of [tab, ...tab.frames()]) {
      const applicable = wanted.filter(({ skipsFrames }) => frame === tab || !skipsFrames);
      await attempt(applicable, async () => {
        const { isJudged, adaptsToPhone } = await factsOf(frame);
        if (frame === tab) adapts = adaptsToPhone;
        for (const check of isJudged ? applicable : []) {
          await attempt(
            [check],
            async () => void seen.push(...(await check.run(frame, { url: frame.url(), viewport }))),
          );
        }
      });
    }
    return adapts;
  }

  const layout = checks.filter(({ isLayout }) => isLayout);
  if (checks.length > 0 && (await examine('desktop', checks)) && layout.length > 0) {
    await attempt(layout, async () => {
      try {
        await tab.resize('phone');
        await examine('phone', layout);
      } finally {
        await tab.resize('desktop');
      }
    });
  }

  return {
    sightings: distinct(seen.filter(({ rule }) => options.isOn(rule))),
    rules: checks.map(({ rule }) => rule).filter((rule) => !failures.has(rule)),
    gaps: [...new Set(failures.values())].map((reason) => {
      const rules = [...failures].filter(([, own]) => own === reason).map(([rule]) => rule);
      return `${rules.join(', ')} could not be checked: ${reason}`;
    }),
  };
}

/** The first sighting of each defect. A box that hides a control hides its text too, and is reported once. */
function distinct(sightings: readonly Sighting[]): Sighting[] {
  const first = new Map<string, Sighting>();
  for (const sighting of sightings) {
    const id = `${sighting.rule} ${sighting.key}`;
    if (!first.has(id)) first.set(id, sighting);
  }
  return [...first.values()].filter(
    ({ rule, key }) => rule !== 'clipped-text' || !first.has(`unreachable-control ${key}`),
  );
}

function reasonOf(error: unknown): string {
  const [firstLine = ''] = messageOf(error).split('\n');
  return truncate(oneLine(firstLine), 160);
}
