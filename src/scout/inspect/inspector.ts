import type { Tab } from '../../browser/tab.js';
import type { Sighting } from '../sighting.js';
import { readVendored } from '../../system/vendor.js';
import type axe from 'axe-core';

export interface InspectorOptions {
  isOn(rule: string): boolean;
  ignore: readonly string[];
}

export interface Inspection {
  sightings: Sighting[];
  rules: string[];
  gaps: string[];
}

export interface Inspector {
  inspect(tab: Tab): Promise<Inspection>;
}

export function createInspector(options: InspectorOptions): Inspector {
  const source = readVendored('node_modules/axe-core/axe.min.js');
  return {
    async inspect(tab) {
      await tab.evaluate(`${source};0`);
      const { violations } = await tab.evaluate<axe.AxeResults>(
        `axe.run({ runOnly: ['wcag2a', 'wcag2aa'], resultTypes: ['violations'], iframes: false })`,
      );
      const sightings = violations.map(({ id, help, description }): Sighting => {
        const rule = `axe/${id}`;
        const expectation = { kind: 'rule-passes', rule } as const;
        return {
          rule,
          key: id,
          severity: 'low',
          title: help,
          message: description,
          viewport: 'desktop',
          expectation,
          clues: [],
        };
      });
      return { sightings: sightings.filter(({ rule }) => options.isOn(rule)), rules: ['axe/*'], gaps: [] };
    },
  };
}
