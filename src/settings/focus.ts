function wordsOf(focus = ''): string[] {
  return focus.split(/[\s,`"'()]+/).filter(Boolean);
}

const isRoute = (word: string) => /^\/(?!\/)/.test(word);

/** The words of a focus that are routes. */
export function routesIn(focus: string | undefined): string[] {
  return wordsOf(focus)
    .filter(isRoute)
    .map((word) => word.replace(/(?<![.:;!?])[.:;!?]+$/, ''));
}

/** Whether it says more than routes, which only a model can follow. */
export function needsModel(focus: string | undefined): boolean {
  return !wordsOf(focus).every(isRoute);
}
