/** A place in a served script. Both numbers start at 1. */
export interface StackFrame {
  url: string;
  line: number;
  column: number;
  name: string;
}

export interface RequestEvent {
  /** Where it was first sent. */
  url: string;
  /** Where redirects took it. */
  finalUrl: string;
  method: string;
  /** Chromium's resource type in lower case: `document`, `script`, `fetch`, `image` and so on. */
  type: string;
  /** It loads the tab's own document, not a frame's. */
  isNavigation: boolean;
  state: 'waiting' | 'receiving' | 'finished' | 'failed' | 'cancelled';
  status?: number;
  mimeType?: string;
  /** Why no usable answer came, in words where the guard knows, else as Chromium's code. */
  failure?: string;
  /** The guard answered it, so the app never saw it. */
  held: boolean;
  /** The page asked for it in advance and may never need it. */
  speculative: boolean;
  stack: StackFrame[];
}

export interface ErrorEvent {
  channel: 'exception' | 'console';
  text: string;
  /** Where it was thrown or logged, innermost first. */
  stack: StackFrame[];
}

/** What a page did while it loaded, as plain data. */
export interface PageEvents {
  requests: RequestEvent[];
  errors: ErrorEvent[];
  /** Addresses that it put in the history or tried to open in a new window. */
  addresses: string[];
}

/** Something on screen that says that content is on its way. */
export interface LoadingIndicator {
  selector: string;
  signature: string;
  text: string;
}

export type Arrival =
  /** `complete` is false if the document or a script that it waits for never finished. */
  | { kind: 'page'; status: number; complete: boolean; blank: boolean; indicator?: LoadingIndicator | undefined }
  /** A download, or anything else that is not HTML. */
  | { kind: 'file'; status: number }
  /** It was sent on to an address where the tab may not go. */
  | { kind: 'left'; to: string }
  /** The guard kept the navigation from the app. */
  | { kind: 'held' }
  | { kind: 'error'; status: number }
  | { kind: 'failed'; why: 'timeout' | 'redirect-loop' | 'crash' | 'frozen' | 'network'; detail?: string };
