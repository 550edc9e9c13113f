import type { SubjectTools } from './subjects.js';

export interface DocumentFacts {
  /** False for a frame that is hidden, ignored or shows someone else's markup, as a mail preview does. */
  isJudged: boolean;
  /** Without a viewport tag that says so, a phone lays the page out at desktop width and zooms out. */
  adaptsToPhone: boolean;
}

/** Runs in the page. First lets entrances and transitions end, for a second at most. */
export async function readDocumentFacts(kit: SubjectTools, ignore: readonly string[]): Promise<DocumentFacts> {
  const frame = window.frameElement;
  const isSealed =
    window !== window.top && (origin === 'null' || frame?.matches('[sandbox]:not([sandbox~=allow-scripts])'));
  const isForeign = isSealed || document.designMode === 'on' || (frame !== null && document.body?.isContentEditable);
  const isShown = frame ? kit.isVisible(frame) && !kit.isIgnored(frame, ignore) : innerWidth > 1;
  const isJudged = document.contentType.includes('html') && isShown && !isForeign;

  const ending = document.getAnimations().filter(({ playState, effect }) => {
    const { endTime, localTime } = effect?.getComputedTiming() ?? {};
    return playState === 'running' && Number(endTime) - Number(localTime) < 1000;
  });
  if (isJudged && ending.length > 0) {
    const ended = Promise.allSettled(ending.map(({ finished }) => finished));
    await Promise.race([ended, new Promise((resolve) => setTimeout(resolve, 1000))]);
  }

  const viewport = [...document.querySelectorAll<HTMLMetaElement>('meta[name=viewport i]')].at(-1)?.content ?? '';
  const settings = viewport.toLowerCase().replaceAll(' ', '');
  const adaptsToPhone =
    settings.includes('width=device-width') || (settings.includes('initial-scale=1') && !/width=\d/.test(settings));
  return { isJudged, adaptsToPhone };
}
