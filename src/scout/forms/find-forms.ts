import { pageKit } from '../../browser/page-kit.js';
import type { Tab } from '../../browser/tab.js';
import { subjectTools } from '../inspect/probes/subjects.js';
import type { SubjectTools } from '../inspect/probes/subjects.js';
import { fieldKit } from './field-kit.js';
import type { Form } from './form.js';

const MOST_FRAMES = 10;
const FRAME_MS = 5000;

/** The forms that a visitor could fill now, in the page, its shadow roots and its frames, but for those that are ignored. */
export async function findForms(tab: Tab, ignore: readonly string[]): Promise<Form[]> {
  const toolbox = pageKit().with(subjectTools).with(fieldKit);
  const own = await toolbox.run(tab, readForms, ignore);
  const frames = tab.frames().slice(0, MOST_FRAMES);
  const framed = await Promise.all(frames.map((at) => toolbox.run(at, readForms, ignore, FRAME_MS).catch(() => [])));
  return [...own, ...framed.flat()];
}

/** Runs in the page. */
function readForms(kit: SubjectTools & ReturnType<typeof fieldKit>, ignore: readonly string[]): Form[] {
  const BUTTON = 'button, input:is([type=submit], [type=button], [type=image]), [role=button]';
  const SUBMITS =
    /^(?:submit|save|send|add|create|post|publish|apply|update|search|find|go|look ?up|next|continue|confirm|finish|done|ok|sign|log ?in|register|subscribe|join|invite|book|reserve|order|place|pay|check|calculate|convert|track|request|redeem|upload|comment|reply|rename|get)\b/i;
  const ASIDE = /^(?:cancel|close|back|previous|reset|clear|show|hide|toggle|remove|delete|[×✕x]$)/i;
  const BOUNDARY = 'body, main, dialog, [role=dialog], header, footer, nav, aside, section, tr, li';
  // A frame of another origin cannot be named from the top.
  if (window !== window.top && !window.frameElement) return [];

  const all = kit.elements();
  const modal = all.findLast((at) => at.matches('dialog:modal, [aria-modal=true]') && kit.isVisible(at));
  const holds = (outer: Element, inner: Element) => kit.lineage(inner).includes(outer);
  const inReach = (at: Element) => !kit.closest(at, '[inert]') && (!modal || holds(modal, at));
  const ownerOf = (at: Element) => (at as HTMLInputElement).form ?? kit.closest(at, 'form');
  const inputs = all.filter(
    (at) => kit.isFillable(at) && inReach(at) && !kit.isIgnored(at, ignore),
  ) as HTMLInputElement[];
  const buttons = all.filter((at) => at.matches(BUTTON) && kit.isVisible(at) && inReach(at));
  const saysSubmit = (button: Element) => SUBMITS.test(kit.labelOf(button));

  function submitOf(form: Element): Element | undefined {
    const own = buttons.filter((button) => ownerOf(button) === form);
    const declared = own.filter((button) => /^(?:submit|image)$/.test((button as HTMLButtonElement).type));
    const forward = declared.filter((button) => !ASIDE.test(kit.labelOf(button)));
    const explicit = forward.filter((button) => button.hasAttribute('type'));
    return explicit[0] ?? forward.findLast(saysSubmit) ?? forward[0] ?? own.findLast(saysSubmit) ?? declared[0];
  }

  /** The nearest box around a loose field that also has a button for it, further on. */
  function boxOf(input: Element): [box: Element, submit?: Element] {
    const later = buttons.filter((at) => !ownerOf(at) && saysSubmit(at) && all.indexOf(at) > all.indexOf(input));
    for (const box of kit.lineage(input).slice(1, 7)) {
      const submit = later.find((button) => holds(box, button));
      if (submit) return [box, submit];
      if (box.matches(BOUNDARY)) break;
    }
    return [input];
  }

  function describe(box: Element, members: HTMLInputElement[], submit: Element | undefined): Form {
    const fields = kit.describeFields(members);
    const address = submit?.getAttribute('formaction') ?? box.getAttribute('action') ?? box.getAttribute('hx-post');
    const action = address ? URL.parse(address, document.baseURI) : undefined;
    const heading = (kit.closest(box, 'dialog, [role=dialog]') ?? box).querySelector('h1, h2, h3, h4, legend');
    // In a row or a card, a label may name the record.
    const captionOf = (at: Element) => (kit.subjectOf(at).inItem ? '' : kit.labelOf(at).replace(/\d+/g, ''));
    const names = members.map((at) => kit.attributeOf(at, 'name') || kit.markOf(at) || captionOf(at) || at.type);
    const typed = fields.filter(({ type }) => /^(?:text|search)$/.test(type));
    const words = [submit && kit.labelOf(submit), ...typed.flatMap((at) => [at.label, at.name, at.placeholder])];
    const warning =
      '[data-confirm], [data-turbo-confirm], [hx-confirm], [hx-delete], [onsubmit*="confirm("], [onclick*="confirm("]';
    return {
      selector: kit.selectorOf(box),
      identity: [kit.signatureOf(box), ...new Set(names), submit && kit.labelOf(submit).replace(/\d+/g, '')].join(' '),
      isSearch:
        kit.closest(box, 'search, [role=search]') !== undefined ||
        /^(?:apply )?(?:search|filter)/i.test(words[0] ?? '') ||
        (typed.length === 1 && (typed[0]?.type === 'search' || /search|filter|\b(?:q|query)\b/i.test(words.join(' ')))),
      action: action ? action.pathname + action.search : '',
      title: kit.tidy(box.getAttribute('aria-label') ?? heading?.textContent),
      warns: [box, submit].some((at) => at?.matches(warning)) || !!box.querySelector('[name=_method][value=delete i]'),
      fields,
      submit: submit && { selector: kit.selectorOf(submit), label: kit.labelOf(submit), role: 'button' },
    };
  }

  const groups = new Map<Element, { box: Element; members: HTMLInputElement[]; submit: Element | undefined }>();
  for (const input of inputs.slice(0, 300)) {
    const form = ownerOf(input);
    const [box, submit] = form ? [form, groups.get(form)?.submit ?? submitOf(form)] : boxOf(input);
    const key = form ?? submit ?? box;
    const group = groups.get(key) ?? { box, members: [], submit };
    groups.set(key, group);
    group.members.push(input);
  }
  const takesEnter = (at: Element) => at.matches('input') && /^(?:text|search|email|url|tel)$/.test(kit.typeOf(at));
  const isTyped = (at: Element) => !/^(?:checkbox|radio|select|listbox|range)$/.test(kit.typeOf(at));
  return (
    [...groups.values()]
      .filter(({ submit }) => !submit || !kit.isIgnored(submit, ignore))
      .filter(({ box, members, submit }) =>
        submit ? box.matches('form') || members.some(isTyped) : members.some(takesEnter),
      )
      // A drawn drop-down alone is a control, and is operated as one.
      .filter(({ members }) => members.some((at) => kit.typeOf(at) !== 'listbox'))
      .map(({ box, members, submit }) => describe(box, members, submit))
  );
}
