import * as core from '@actions/core';
import type { OutputName } from '../settings/derived.js';

/** What is unknown stays unset, and so reads as empty. */
export function setOutputs(outputs: Partial<Record<OutputName, string | number | null>>): void {
  for (const [name, value] of Object.entries(outputs)) {
    if (value !== undefined && value !== null) core.setOutput(name, value);
  }
}
