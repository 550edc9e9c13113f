import type { ElementRef } from '../../../../findings/step.js';
import type { SnapshotTools } from './toolbox.js';

export type Located = ElementRef | 'other-page' | 'gone' | 'hidden' | 'behind';

/** Runs in the page: names the element that has this key as a step does, or says why it cannot be used. */
export function locate(kit: SnapshotTools, { documentId, key }: { documentId: string; key: number }): Located {
  if (documentId !== kit.documentId) return 'other-page';
  const element = kit.elementAt(key);
  if (!element) return 'gone';
  const faces = [element, ...((element as HTMLInputElement).labels ?? [])];
  const isShown = faces.some((face) => face.checkVisibility({ visibilityProperty: true }));
  if (!isShown && !element.matches('input[type=file]')) return 'hidden';
  const modal = kit.findModal();
  if (modal) {
    const aroundModal = kit.lineage(modal);
    const frame = element.ownerDocument.defaultView?.frameElement;
    const around = [element, frame].flatMap((at) => (at ? kit.lineage(at) : []));
    if (!around.some((at) => at === modal || (!aroundModal.includes(at) && kit.floatsOnTop(at)))) return 'behind';
  }
  const role = kit.roleOf(element);
  // Replays know a control by the kit's label, but that may end in the middle of a secret, or be what was typed.
  const short = kit.labelOf(element);
  const isUsual = short !== '' && short.length < 80 && !(element as HTMLElement).isContentEditable;
  const name = isUsual ? short : kit.describe(element, role ?? 'clickable').name;
  return {
    selector: kit.selectorOf(element),
    label: name,
    role: role === 'file' || role === 'canvas' ? undefined : role,
  };
}
