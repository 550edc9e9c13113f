/** Runs in the page. It opens, and takes out of the filters, whatever a link within the page leads to. */
export function revealTargets(): void {
  function reveal(hash: string): void {
    const target = document.getElementById(hash.slice(1));
    if (!target) return;
    if (target.closest('[hidden]')) document.dispatchEvent(new Event('outrider:unfilter'));
    for (let fold = target.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null) {
      fold.open = true;
    }
    target.scrollIntoView();
  }

  document.addEventListener('DOMContentLoaded', () => reveal(location.hash));
  addEventListener('hashchange', () => reveal(location.hash));
  // A link that is followed twice changes the address only once.
  document.addEventListener('click', ({ target, defaultPrevented }) => {
    const link = target instanceof Element && target.closest<HTMLAnchorElement>('a[href^="#"]');
    if (link && !defaultPrevented) reveal(link.hash);
  });
}
