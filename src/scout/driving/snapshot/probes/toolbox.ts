import { pageKit } from '../../../../browser/page-kit.js';
import type { Toolbox } from '../../../../browser/page-kit.js';
import { controlKit } from '../../../controls/probes/control-kit.js';
import { layoutKit } from './layout.js';
import { operableKit } from './operable.js';
import { penKit } from './pen.js';
import { registryKit } from './registry.js';
import { sightKit } from './sight.js';
import { widgetKit } from './widgets.js';

export const snapshotKit = pageKit()
  .with(controlKit)
  .with(registryKit)
  .with(sightKit)
  .with(widgetKit)
  .with(layoutKit)
  .with(penKit)
  .with(operableKit);

export type SnapshotTools = typeof snapshotKit extends Toolbox<infer Tools> ? Tools : never;
