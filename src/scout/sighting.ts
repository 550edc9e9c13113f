import type { Expectation, Severity, Step, Viewport } from '../findings/finding.js';
import type { Clue } from '../locate/clue.js';

/** One rule's verdict about one page. Sightings with the same rule and key become one finding. */
export interface Sighting {
  rule: string;
  /** What makes it the same defect on any page and in any run: never wording, a line number, a host or a port. */
  key: string;
  severity: Severity;
  /** Plain text. Quote what comes from the page between backticks. */
  title: string;
  message: string;
  viewport: Viewport;
  /** The element to mark. ` >>> ` steps into a shadow root or a frame. */
  selector?: string;
  evidence?: string;
  helpUrl?: string;
  /** What to do after opening the page. */
  steps?: Step[];
  expectation: Expectation;
  /** Where its source might be, best first. */
  clues: Clue[];
}
