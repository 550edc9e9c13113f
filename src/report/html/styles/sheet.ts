import { markup } from '../markup.js';
import type { Markup } from '../markup.js';
import { FINDINGS } from './findings.js';
import { FOUNDATIONS } from './foundations.js';
import { OPENING } from './opening.js';
import { PICTURES } from './pictures.js';
import { PLAYTEST } from './playtest.js';
import { ROUTE_MAP } from './route-map.js';
import { TIMELINE } from './timeline.js';

export function styleSheet(): Markup {
  return markup`${[FOUNDATIONS, OPENING, FINDINGS, PICTURES, PLAYTEST, ROUTE_MAP, TIMELINE]}`;
}
