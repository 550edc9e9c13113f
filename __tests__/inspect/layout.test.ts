import { describe, expect, it } from 'vitest';
import { createInspector } from '../../src/scout/inspect/inspector.js';
import { DEFECTS } from './defects.js';
import { LOOK_ALIKES } from './look-alikes.js';
import { useBrowser } from './pages.js';

const open = useBrowser();
const inspector = createInspector({ isOn: (rule) => !rule.startsWith('axe/'), ignore: [] });

describe('layout rules', () => {
  it.each(DEFECTS)('report %s', async (_, markup, rule, viewport, selector) => {
    const { sightings, gaps } = await inspector.inspect(await open(markup));
    expect(gaps).toEqual([]);
    expect(sightings).toMatchObject([{ rule, viewport, selector }]);
  });

  it.each(LOOK_ALIKES)('are silent about %s', async (_, markup) => {
    const { sightings, gaps } = await inspector.inspect(await open(markup));
    expect([...gaps, ...sightings.map(({ title }) => title)]).toEqual([]);
  });
});
