import type { z } from 'zod';
import type { Driver } from '../../scout/driving/driver.js';

export interface Picture {
  bytes: Uint8Array;
  type: 'image/jpeg';
}

/** How a text program came to its end. */
export interface ProgramEnding {
  /** `exit` is code 0. A `hang` is silence at work, and a `flood` is output without end. The driver stops both. */
  kind: 'exit' | 'crash' | 'hang' | 'flood';
  /** "exited with code 3" */
  description: string;
  /** The last that it printed. */
  tail: string;
}

/** What a player sees after an action. No secret is in it. */
export interface Sight {
  text: string;
  /** Present when words say too little, as on a canvas. */
  image?: Picture | undefined;
  isUnchanged: boolean;
  /** Errors that the engine saw, each told once. */
  errors: string[];
  /** What may explain a defect and is none itself, such as a resource's 404. Each is told once. */
  context: string[];
  /** There is nothing more to play. */
  hasEnded: boolean;
  ending?: ProgramEnding | undefined;
}

/** One player's hold on a web app, a game or a text program. */
export interface PlayDriver<Move = unknown> {
  readonly kind: 'web' | 'text';
  /** One action: a flat object, which leaves out what the persona's conditions rule out. */
  readonly move: z.ZodType<Move>;
  /** How to use the actions, in words for a model. */
  readonly manual: string;
  /** On the web, the scout's driver underneath. */
  readonly scout?: Driver;
  start(): Promise<Sight>;
  /** Tells what changed. Throws, in words for a model, if the action could not be done. */
  act(move: Move): Promise<Sight>;
  /** All that is on screen. */
  look(): Promise<Sight>;
  /** Undefined for a text program, and for a page that is gone. */
  picture(): Promise<Picture | undefined>;
  /** The route, or nothing. */
  place(): string;
  /** Safe to call twice. `video` is a path in the output folder. */
  close(): Promise<{ video?: string }>;
}
