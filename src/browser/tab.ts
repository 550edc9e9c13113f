import type { Viewport } from '../findings/finding.js';

export const VIEWPORT_SIZES: Record<Viewport, { width: number; height: number }> = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 390, height: 844 },
};

/** A part of a page, measured from the top left corner of its document. */
export interface Clip {
  x: number;
  y: number;
  width: number;
  height: number;
  /** It reaches out of the viewport. Drawing that resizes the page for a moment. */
  isBeyondView: boolean;
}

export interface Compression {
  format: 'jpeg' | 'webp';
  /** From 0 to 100. */
  quality: number;
  scale: number;
}

/** A document that scripts can run in: a tab's own, or one of its frames'. */
export interface Frame {
  url(): string;
  /**
   * Runs a self-contained function, or a script's text, in the document. Rejects if the page crashes, navigates
   * away or does not answer within `timeoutMs` (by default, `page-timeout`).
   */
  evaluate<Result, Arg = undefined>(
    script: string | ((arg: Arg) => Result | Promise<Result>),
    arg?: Arg,
    timeoutMs?: number,
  ): Promise<Result>;
}

/** A page that has loaded and settled. */
export interface Tab extends Frame {
  /** The frames inside it that belong to the app. */
  frames(): Frame[];
  /** Resizes and waits for the layout to follow. */
  resize(viewport: Viewport): Promise<void>;
  /** Presses a key, such as `Shift+Tab`, on whatever has the focus, and waits for nothing that follows. */
  press(key: string): Promise<void>;
  /** A PNG of the viewport, or of a part of the page. */
  screenshot(clip?: Clip): Promise<Uint8Array>;
}
