import * as core from '@actions/core';
import { messageOf, SetupError } from '../base/setup-error.js';
import type { OutputName } from '../settings/derived.js';

/** The outputs of a step that had nothing to examine. */
export const NO_ROUND = { status: 'complete', stop: 'done', 'new-findings': 0, cost: 0 } as const;

/** What is unknown stays unset, and so reads as empty. */
export function setOutputs(outputs: Partial<Record<OutputName, string | number | null>>): void {
  try {
    for (const [name, value] of Object.entries(outputs)) {
      if (value !== undefined && value !== null) core.setOutput(name, value);
    }
  } catch (error) {
    throw new SetupError(`The step's outputs were not written: ${messageOf(error)}`);
  }
}
