/** Runs in a live page. A link to a line of a log that the page does not hold fetches it, and shows it in a dialog. */
export function showLogLines(): void {
  const AROUND = 200;

  function element<Name extends keyof HTMLElementTagNameMap>(name: Name, ...content: (Node | string)[]) {
    const made = document.createElement(name);
    made.append(...content);
    return made;
  }

  async function show(link: HTMLAnchorElement): Promise<void> {
    const wanted = Number(link.dataset.line);
    const answer = await fetch(link.href);
    if (!answer.ok) throw new Error('The log cannot be read.');
    const first = Math.max(1, wanted - AROUND);
    const lines = (await answer.text())
      .replace(/\n$/, '')
      .split('\n')
      .slice(first - 1, wanted + AROUND);
    const rows = lines.map((line, at) => element('p', element('span', String(first + at)), line));
    const log = Object.assign(element('div', ...rows), { className: 'log', tabIndex: 0 });
    const file = Object.assign(element('a', 'Open the file'), { href: link.href });
    const close = Object.assign(element('button', 'Close'), { autofocus: true });
    const dialog = element('dialog', element('div', element('strong', link.textContent), file, close), log);
    dialog.setAttribute('aria-label', link.textContent);
    close.addEventListener('click', () => dialog.close());
    dialog.addEventListener('close', () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    const marked = rows[wanted - first];
    marked?.classList.add('marked');
    marked?.scrollIntoView({ block: 'center' });
  }

  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[data-line]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    show(link).catch(() => location.assign(link.href));
  });
}
