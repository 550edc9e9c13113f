/** A lead from something seen in the browser to the line of source behind it. */
export type Clue =
  /** A position in a served script or document, as in a stack trace. Both numbers start at 1. `page` ran it. */
  | { kind: 'position'; url: string; line: number; column: number; page?: string }
  /** Text that probably stands verbatim in the source, such as an attribute's value. `url` is the document that had it. */
  | { kind: 'text'; text: string; url?: string };
