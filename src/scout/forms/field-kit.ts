import type { Kit } from '../../browser/page-kit.js';
import type { Field } from './form.js';

/** Runs in the page: tells which fields a visitor would fill, and what each asks for. */
export function fieldKit(kit: Kit) {
  const FIELD =
    'textarea, select, input:not([type=hidden], [type=submit], [type=button], [type=reset], [type=image], [type=color])';
  /** A drop-down that a component library draws in place of a `select`. */
  const LISTBOX = ':is([role=combobox], [aria-haspopup=listbox]):not(input, select, textarea, :has(input))';
  const PROMPT = /^[^\p{L}\p{N}]*(?:$|choose|select|pick|please)/iu;
  const TRAP =
    /honey_?pot|gotcha|bot[-_]?field|leave (?:this )?(?:field )?(?:blank|empty)$|if you(?:.re| are) (?:a )?human|do(?: not|n.t) fill/i;
  const MARKUP = /markdown|\bhtml\b|rich.?text|wysiwyg|codemirror|monaco|ace_|\bsvg\b|embed code/i;
  const ROLES: Record<string, string> = {
    checkbox: 'checkbox',
    radio: 'radio',
    number: 'spinbutton',
    range: 'slider',
    search: 'searchbox',
    select: 'combobox',
  };

  function typeOf(element: Element): string {
    if (element.matches(LISTBOX)) return 'listbox';
    return element.localName === 'input' ? (element as HTMLInputElement).type : element.localName;
  }

  /** Where no visitor would see it, though a script that fills every field would. */
  function isTucked(element: Element): boolean {
    const { right, bottom } = element.getBoundingClientRect();
    if (right + scrollX <= 0 || bottom + scrollY < -2000) return true;
    return kit.lineage(element).some((at) => {
      if (at.matches('html, body') || (at.clientHeight > 1 && at.clientWidth > 1)) return false;
      const { overflow, display } = getComputedStyle(at);
      return overflow !== 'visible' && !/^(?:inline|contents)$/.test(display);
    });
  }

  function awaitsChoice(listbox: Element): boolean {
    if (!kit.isVisible(listbox) || listbox.matches(':disabled, [aria-disabled=true]')) return false;
    return (
      listbox.matches('[data-placeholder], :has([data-placeholder])') || PROMPT.test(kit.tidy(listbox.textContent))
    );
  }

  function isFillable(element: Element): boolean {
    if (element.matches(LISTBOX)) return awaitsChoice(element);
    if (!element.matches(FIELD) || element.matches(':disabled, [readonly]')) return false;
    const input = element as HTMLInputElement;
    // These are often drawn by their label, with the input itself out of sight.
    const isStyled = /^(?:checkbox|radio|file)$/.test(input.type) && !kit.isVisible(input);
    const drawn = (isStyled && input.labels?.[0]) || input;
    if (!kit.isVisible(drawn) || isTucked(drawn) || kit.closest(input, '[aria-hidden=true]')) return false;
    return !TRAP.test(`${input.name} ${kit.labelOf(input)}`);
  }

  function takesMarkup(input: HTMLInputElement): boolean {
    const around = kit.lineage(input).slice(0, 3);
    const names = around.map((at) => `${at.id} ${at.getAttribute('class')}`);
    const hint = input.matches('textarea') ? kit.tidy(input.parentElement?.innerText, 400) : '';
    return MARKUP.test([kit.labelOf(input), input.name, input.placeholder, hint, ...names].join(' '));
  }

  function describeField(input: HTMLInputElement, group: HTMLInputElement[]): Field {
    const type = typeOf(input);
    const attribute = (name: string) => input.getAttribute(name) ?? '';
    const label = kit.labelOf(input);
    const options = type === 'select' ? [...(input as unknown as HTMLSelectElement).options] : [];
    const isText = /^(?:text|email|tel|url|textarea)$/.test(type);
    return {
      selector: kit.selectorOf(input),
      label,
      role: attribute('role') || (isText ? 'textbox' : ROLES[type]),
      type,
      name: `${attribute('name')} ${input.id}`.trim(),
      autocomplete: attribute('autocomplete'),
      inputMode: attribute('inputmode'),
      placeholder: attribute('placeholder'),
      isFilled: /^(?:checkbox|radio)$/.test(type) ? group.some((at) => at.checked) : Boolean(input.value),
      isRequired: input.required || attribute('aria-required') === 'true' || label.includes('*'),
      takesMarkup: takesMarkup(input),
      pattern: attribute('pattern'),
      min: attribute('min'),
      max: attribute('max'),
      step: attribute('step'),
      minLength: input.minLength ?? -1,
      maxLength: input.maxLength ?? -1,
      accept: attribute('accept'),
      options: options
        .filter((option) => option.value !== '' && !option.matches(':disabled'))
        .slice(0, 20)
        .map((option) => option.label),
    };
  }

  function describeFields(inputs: HTMLInputElement[]): Field[] {
    return inputs.flatMap((input) => {
      const isGrouped = input.type === 'radio' && input.name !== '';
      const group = isGrouped ? inputs.filter(({ type, name }) => type === 'radio' && name === input.name) : [input];
      return group[0] === input ? [describeField(input, group)] : [];
    });
  }

  return { typeOf, isFillable, describeFields };
}
