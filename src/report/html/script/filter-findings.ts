/** Runs in the page, from its head. It hides the findings that the filters rule out, and lists the rest in batches. */
export function filterFindings(): void {
  document.documentElement.classList.add('scripted');
  const all = <Found extends HTMLElement>(selector: string, root: ParentNode = document) => [
    ...root.querySelectorAll<Found>(selector),
  ];
  const fields = () => all<HTMLInputElement | HTMLSelectElement>('#filters :is(input, select)');
  const batches = new Map<string, number>();
  let texts = new WeakMap<Element, string>();

  function textOf(finding: Element): string {
    const text = texts.get(finding) ?? finding.textContent.toLowerCase();
    texts.set(finding, text);
    return text;
  }

  /** Gives the number of the group's findings that match. */
  function narrow(group: HTMLElement, matches: (finding: HTMLElement) => boolean): number {
    const [more] = all('.more', group);
    const listed = Number(more?.dataset.batch ?? Infinity) * (batches.get(group.id) ?? 1);
    let matching = 0;
    for (const finding of all('.finding', group)) {
      if (!finding.toggleAttribute('hidden', !matches(finding))) finding.classList.toggle('later', ++matching > listed);
    }
    group.hidden = matching === 0;
    group.querySelector('.tally')?.replaceChildren(matching.toLocaleString('en-US'));
    more?.toggleAttribute('hidden', matching <= listed);
    return matching;
  }

  function showMore(group: Element): void {
    const [next] = all('.later:not([hidden]) > summary', group);
    batches.set(group.id, (batches.get(group.id) ?? 1) + 1);
    apply();
    next?.focus({ preventScroll: true });
  }

  function apply(): void {
    const [search, ...selects] = fields();
    const [status, clear] = all('#matches, #clear-filters');
    const words = search?.value.toLowerCase().match(/\S+/g) ?? [];
    const tags = selects.map(({ value }) => value).filter(Boolean);
    const isFiltered = words.length + tags.length > 0;
    const matches = (finding: HTMLElement) =>
      tags.every((tag) => finding.dataset.tags?.includes(tag)) && words.every((word) => textOf(finding).includes(word));
    const shown = all('#findings .group').reduce((sum, group) => sum + narrow(group, matches), 0);
    const total = all('.finding').length;
    if (!status || !clear) return;
    const share = `${shown.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} findings match.`;
    const told = isFiltered ? share : '';
    if (status.textContent !== told) status.textContent = told;
    clear.hidden = !isFiltered;
  }

  function reset(): void {
    for (const field of fields()) field.value = '';
    apply();
  }

  document.addEventListener('input', apply);
  // Going back restores the fields with no event of theirs.
  addEventListener('pageshow', apply);
  document.addEventListener('outrider:unfilter', reset);
  document.addEventListener('outrider:updated', () => {
    texts = new WeakMap();
    apply();
  });
  document.addEventListener('click', ({ target }) => {
    const group = target instanceof Element && target.closest('.more')?.parentElement;
    if (group) showMore(group);
  });
  document.addEventListener('click', (event) => {
    const control =
      event.target instanceof Element && event.target.closest<HTMLElement>('#clear-filters, [data-route]');
    if (!control) return;
    reset();
    const { route } = control.dataset;
    const [byRoute] = all<HTMLSelectElement>('#filter-route');
    if (!route) fields()[0]?.focus();
    else if (byRoute) {
      event.preventDefault();
      byRoute.value = route;
      apply();
      byRoute.focus({ preventScroll: true });
      document.getElementById('findings')?.scrollIntoView();
    }
  });
}
