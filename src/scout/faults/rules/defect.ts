import type { Sighting } from '../../sighting.js';

/** A rule's part of a sighting. The probe adds the key, the steps and the clues. */
export type Defect = Pick<Sighting, 'rule' | 'severity' | 'title' | 'message' | 'expectation' | 'selector'>;
