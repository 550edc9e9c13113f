import type { GeometryTools } from './geometry.js';
import type { Subject } from './subjects.js';

/** Visible text that holds something a program might have let slip. */
export interface SuspectText {
  place: 'text' | 'field' | 'title';
  element: Subject | undefined;
  /** The text on either side of it within its block, so that words split over several nodes read as one line. */
  before: string;
  text: string;
  after: string;
  /** The text of the row, list or section around it. */
  surroundings: string;
  setting: 'code' | 'user-content' | 'reference-link' | 'interface';
}

export interface PageText {
  suspects: SuspectText[];
  /** How many pieces of code the page shows. */
  codeSamples: number;
}

/** Runs in the page. `pattern` is the source of a regular expression for the text worth a closer look. */
export function findSuspectText(
  kit: GeometryTools,
  { pattern, ignore }: { pattern: string; ignore: readonly string[] },
): PageText {
  const CODE = 'code, pre, kbd, samp, var, tt';
  const CODE_WORDS =
    /\b(?:highlight|hljs|monaco|code ?mirror|cm|ace|syntax|terminal|console|logs?|stack ?trace|json|sig)\b/;
  const WRITTEN = 'blockquote, q, cite, [contenteditable]:not([contenteditable=false]), [rel~=ugc]';
  const WRITTEN_WORDS =
    /\b(?:markdown|prose|ugc|(?:user|rich) (?:content|text)|(?:comment|review|post|message|article|entry) (?:body|text|content))\b/;
  const suspicious = new RegExp(pattern);
  const suspects: SuspectText[] = [];
  const perKind = new Map<string, number>();

  function settingOf(element: Element): SuspectText['setting'] {
    const line = kit.lineage(element).filter((at) => !at.matches('html, body'));
    const words = line.map(kit.wordsOf);
    if (line.some((at) => at.matches(CODE)) || words.slice(0, 4).some((own) => CODE_WORDS.test(own))) return 'code';
    // The author and the date on a comment come from the app; only its paragraphs come from a user.
    const isComment =
      element.closest('p') !== null && words.slice(0, 3).some((own) => /\b(?:comment|review)\b/.test(own));
    const isByline = /\b(?:author|date|time|meta|byline)\b/.test(words[0] ?? '');
    if (line.some((at) => at.matches(WRITTEN)) || words.some((own) => WRITTEN_WORDS.test(own))) return 'user-content';
    if (isComment && !isByline) return 'user-content';
    return element.closest('a[href*="#"]:not([href$="#"], [href*="#/"], [href*="#!"])')
      ? 'reference-link'
      : 'interface';
  }

  function add(place: SuspectText['place'], element: Element, text: string, node?: Node): void {
    const line = kit.lineage(element);
    const drawn = line.find((at) => kit.styleOf(at).display !== 'contents') ?? element;
    if (!kit.isVisible(drawn) || kit.isIgnored(element, ignore)) return;
    const setting = settingOf(element);
    const kind = `${setting} ${kit.signatureOf(element)}`;
    perKind.set(kind, (perKind.get(kind) ?? 0) + 1);
    if ((perKind.get(kind) ?? 0) > 20) return;

    const block = line.find((at) => !/^(?:inline|contents)$/.test(kit.styleOf(at).display)) ?? element;
    const side = (edge: 'setEndBefore' | 'setStartAfter') => {
      if (!node || !block.contains(node)) return '';
      const range = document.createRange();
      range.selectNodeContents(block);
      range[edge](node);
      const part = range.cloneContents();
      for (const unseen of part.querySelectorAll('script, style, template, [hidden]')) unseen.remove();
      for (const own of part.querySelectorAll('p, div, li, br, h1, h2, h3, h4, ul, table')) own.replaceWith('. ');
      return (part.textContent ?? '').replace(/\s+/g, ' ');
    };
    const group = block.closest('tr, ul, ol, dl') as HTMLElement | null;
    suspects.push({
      place,
      element: kit.subjectOf(element),
      before: side('setEndBefore').slice(-200),
      text: text.replace(/\s+/g, ' ').slice(0, 2000),
      after: side('setStartAfter').slice(0, 200),
      surroundings: kit.tidy(group?.innerText, 400),
      setting,
    });
  }

  function shownValueOf(field: HTMLInputElement): string {
    if (field.matches('select')) return field.querySelector('option:checked')?.textContent ?? '';
    return field.value || field.placeholder;
  }

  let codeSamples = 0;
  for (const element of kit.elements(document.body ?? document)) {
    if (element.matches(CODE)) codeSamples++;
    if (element.matches('input:not([type=password], [type=checkbox], [type=radio]), textarea, select')) {
      const value = shownValueOf(element as HTMLInputElement);
      if (suspicious.test(value)) add('field', element, value);
    } else {
      addTextsOf(element);
    }
  }
  if (document.body) addTextsOf(document.body);

  function addTextsOf(element: Element): void {
    for (const parent of [element, element.shadowRoot]) {
      for (let node = parent?.firstChild; node; node = node.nextSibling) {
        const text = node.nodeType === Node.TEXT_NODE ? (node.nodeValue ?? '') : '';
        if (suspicious.test(text)) add('text', element, text, node);
      }
    }
  }

  if (window === window.top && suspicious.test(document.title)) {
    const text = kit.tidy(document.title, 300);
    suspects.push({
      place: 'title',
      element: undefined,
      before: '',
      text,
      after: '',
      surroundings: '',
      setting: 'interface',
    });
  }
  return { suspects, codeSamples };
}
