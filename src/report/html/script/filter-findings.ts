/** Runs in the page, from its head. It hides the findings that the filters rule out. */
export function filterFindings(): void {
  document.documentElement.classList.add('scripted');
  const all = <Found extends HTMLElement>(selector: string, root: ParentNode = document) => [
    ...root.querySelectorAll<Found>(selector),
  ];
  const fields = () => all<HTMLInputElement | HTMLSelectElement>('#filters :is(input, select)');
  let texts = new WeakMap<Element, string>();

  function textOf(finding: Element): string {
    const text = texts.get(finding) ?? finding.textContent.toLowerCase();
    texts.set(finding, text);
    return text;
  }

  function apply(): void {
    const [search, ...selects] = fields();
    const [status, clear] = all('#matches, #clear-filters');
    const words = search?.value.toLowerCase().match(/\S+/g) ?? [];
    const tags = selects.map(({ value }) => value).filter(Boolean);
    const isFiltered = words.length + tags.length > 0;
    let [shown, total] = [0, 0];
    for (const group of all('#findings .group')) {
      const findings = all('.finding', group);
      let matching = 0;
      for (const finding of findings) {
        const matches =
          tags.every((tag) => finding.dataset.tags?.includes(tag)) &&
          words.every((word) => textOf(finding).includes(word));
        finding.toggleAttribute('hidden', !matches);
        if (matches) matching++;
      }
      group.hidden = matching === 0;
      group.querySelector('.tally')?.replaceChildren(matching.toLocaleString('en-US'));
      shown += matching;
      total += findings.length;
    }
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
