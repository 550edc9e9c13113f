/** Runs in a live page. It takes in the page anew whenever the run has moved on, and sends the request to stop. */
export function followRun(morph: (shown: Element, fresh: Element) => void): void {
  const ASK_EVERY_MS = 1000;
  const PATIENCE_MS = 30_000;
  const LOST = 'The server does not answer, so this page may be out of date. Run outrider view again.';
  const byId = (id: string) => document.getElementById(id);
  const tell = (trouble: string) => byId('live-trouble')?.replaceChildren(trouble);
  let isLost = false;

  async function ask(address: string, method = 'GET'): Promise<Response> {
    const answer = await fetch(address, { method, cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!answer.ok) throw new Error(await answer.text());
    return answer;
  }

  function takeIn(html: string): void {
    const fresh = new DOMParser().parseFromString(html, 'text/html');
    const [shown, model] = [byId('page'), fresh.getElementById('page')];
    if (!shown || !model) throw new Error('Another server answers here.');
    const focused = document.activeElement;
    // Not every browser holds the reader's place when something grows above it.
    const place = scrollY > 0 ? document.elementFromPoint(innerWidth / 2, innerHeight / 3)?.closest('main [id]') : null;
    const top = place?.getBoundingClientRect().top ?? 0;
    document.title = fresh.title;
    morph(shown, model);
    document.dispatchEvent(new Event('outrider:updated'));
    if (place?.isConnected) scrollBy(0, place.getBoundingClientRect().top - top);
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  }

  async function look(): Promise<void> {
    const began = performance.now();
    const { revision, stateUrl = '' } = byId('live')?.dataset ?? {};
    try {
      const state = (await (await ask(stateUrl)).json()) as { revision: string };
      // A server that was started again has another address for stopping.
      if (isLost || state.revision !== revision) takeIn(await (await ask(location.pathname)).text());
      if (isLost) tell('');
      isLost = false;
    } catch {
      if (!isLost) tell(LOST);
      isLost = true;
    }
    // A large page is taken in less often, which leaves the browser time for the reader.
    setTimeout(() => void look(), ASK_EVERY_MS + (isLost ? 0 : 3 * (performance.now() - began)));
  }

  async function stop(form: HTMLFormElement): Promise<void> {
    const button = form.querySelector('button');
    if (!button || button.getAttribute('aria-disabled') === 'true') return;
    button.setAttribute('aria-disabled', 'true');
    try {
      await ask(form.action, 'POST');
      tell('');
    } catch (error) {
      button.setAttribute('aria-disabled', 'false');
      tell(`The run was not stopped. ${error instanceof Error ? error.message : ''}`);
    }
  }

  document.addEventListener('DOMContentLoaded', () => setTimeout(() => void look(), ASK_EVERY_MS));
  document.addEventListener('submit', (event) => {
    event.preventDefault();
    if (event.target instanceof HTMLFormElement) void stop(event.target);
  });
}
