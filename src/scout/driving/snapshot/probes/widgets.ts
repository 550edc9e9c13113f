import type { Kit } from '../../../../browser/page-kit.js';
import type { controlKit } from '../../../controls/probes/control-kit.js';
import type { Widget } from '../reading.js';
import type { registryKit } from './registry.js';

/** Runs in the page: says what a control is, what it is called and what state it is in. */
export function widgetKit(kit: Kit & ReturnType<typeof controlKit> & ReturnType<typeof registryKit>) {
  const ROLES = new Set(
    `button link tab menuitem menuitemcheckbox menuitemradio option treeitem combobox checkbox radio switch slider
    spinbutton textbox searchbox`.split(/\s+/),
  );
  const TAGS = new Map(
    Object.entries({ button: 'button', summary: 'button', select: 'combobox', textarea: 'textbox', canvas: 'canvas' }),
  );
  const INPUTS = new Map(
    Object.entries({
      ...{ button: 'button', submit: 'button', reset: 'button', image: 'button', checkbox: 'checkbox', radio: 'radio' },
      ...{ number: 'spinbutton', range: 'slider', search: 'searchbox', file: 'file' },
    }),
  );
  const FLAGS = ['checked', 'selected', 'pressed', 'current', 'invalid', 'required', 'busy'];
  const CURRENT = /(?:^|[\s_-])(?:active|current|selected)(?:$|\s)/i;
  const whole = (text: string | null | undefined) => kit.tidy(text, Infinity);

  /** The role of an element whose markup says that it can be operated. */
  function roleOf(element: Element): string | undefined {
    const tag = element.localName;
    const declared = element.getAttribute('role');
    if (declared && ROLES.has(declared)) return declared;
    if (tag === 'a') return element.hasAttribute('href') ? 'link' : undefined;
    if (tag === 'input') return INPUTS.get((element as HTMLInputElement).type) ?? 'textbox';
    if (element.hasAttribute('contenteditable') && (element as HTMLElement).isContentEditable) return 'textbox';
    return TAGS.get(tag);
  }

  function shownText(element: Element | null | undefined): string {
    if (!element?.firstElementChild) return whole(element?.textContent);
    if (!element.querySelector('select, textarea'))
      return whole((element as HTMLElement).innerText ?? element.textContent);
    const texts = [...element.childNodes].map((node) => {
      if (node.nodeType === Node.TEXT_NODE) return node.textContent;
      const isWords = node.nodeType === Node.ELEMENT_NODE && !(node as Element).matches('select, textarea');
      return isWords ? shownText(node as Element) : '';
    });
    return whole(texts.join(' '));
  }

  function givenName(element: Element): string {
    const root = element.getRootNode() as Document | ShadowRoot;
    const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
    return (
      whole(ids.map((id) => shownText(root.getElementById(id))).join(' ')) ||
      whole(element.getAttribute('aria-label')) ||
      shownText((element as HTMLInputElement).labels?.[0])
    );
  }

  /** For a control with no words: a tooltip, a picture's text, or what its author called it. */
  function lastName(element: Element): string {
    const inner = element.querySelector(':is([aria-label], [title]):not(option)');
    const icon = element.querySelector('i[class], svg[class], span[class]') ?? element;
    return whole(
      (element.matches('textarea, [contenteditable]') ? element.getAttribute('placeholder') : kit.labelOf(element)) ||
        inner?.getAttribute('aria-label') ||
        inner?.getAttribute('title') ||
        (element.matches('a') ? '' : element.getAttribute('name') || element.id) ||
        kit
          .classesOf(icon)
          .at(-1)
          ?.replace(/^\.|^\[.*/, ''),
    );
  }

  function statesOf(element: Element, role: string): string[] {
    const input = element as HTMLInputElement;
    const states = new Set<string>();
    for (const { name, value } of element.attributes) {
      if (!name.startsWith('aria-')) continue;
      const flag = name.slice('aria-'.length);
      if (flag === 'expanded') states.add(value === 'true' ? 'expanded' : 'collapsed');
      else if (FLAGS.includes(flag) && value && value !== 'false') states.add(value === 'mixed' ? 'mixed' : flag);
    }
    if (role === 'link' || role === 'button') {
      const item = element.parentElement?.localName === 'li' ? element.parentElement.className : '';
      if (CURRENT.test(`${element.getAttribute('class')} ${item}`) && states.size === 0) states.add('current');
    }
    if (element.localName === 'a') return [...states];
    if (element.matches('summary')) states.add(element.matches('[open] > *') ? 'expanded' : 'collapsed');
    if (element.matches('input') && /^(?:password|date|time|month|week|color|email|url)/.test(input.type))
      states.add(input.type);
    if (element.matches('input:checked')) states.add('checked');
    if (element.matches('input[type=checkbox]:indeterminate')) states.add('mixed');
    if (element.matches(':required')) states.add('required');
    if (element.matches(':is(input, textarea)[readonly]')) states.add('readonly');
    if (element.matches(':user-invalid')) states.add(`invalid: ${input.validationMessage}`).delete('invalid');
    return [...states];
  }

  /** A field stays a password field when a "show" button changes its type. */
  function isPassword(input: HTMLInputElement): boolean {
    if (input.type === 'password') kit.passwords.add(input);
    return kit.passwords.has(input) || /password/.test(input.getAttribute('autocomplete') ?? '');
  }

  function contentOf(element: Element, role: string): Pick<Widget, 'value' | 'options'> | undefined {
    const input = element as HTMLInputElement;
    if (element.localName === 'select') {
      const options = [...(element as HTMLSelectElement).options];
      const chosen = options.filter(({ selected }) => selected).map(({ label }) => whole(label));
      const offered = options.filter((option) => !option.matches(':disabled, [hidden]'));
      return { value: chosen.join(', '), options: offered.map(({ label }) => whole(label)) };
    }
    if (element.localName === 'input' || element.localName === 'textarea') {
      if (/^(?:button|submit|reset|image|checkbox|radio)$/.test(input.type)) return {};
      if (input.type === 'file') return { value: [...(input.files ?? [])].map(({ name }) => name).join(', ') };
      return { value: isPassword(input) ? input.value && '•••' : input.value };
    }
    const amount = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
    return amount !== null || role === 'textbox' ? { value: amount ?? shownText(element) } : undefined;
  }

  /** With `isHolder`, what is inside the element is read by itself and does not name it. */
  function describe(element: Element, role: string, isHolder = false): Widget {
    const content = contentOf(element, role);
    const shown = content || isHolder ? '' : shownText(element);
    const given = givenName(element);
    // Visible words win over a label that they contain, and stand beside one that lacks them.
    const name = (shown.includes(given) ? shown : given) || (isHolder ? '' : lastName(element));
    const widget: Widget = { role, name, ...(content ?? (name.includes(shown) ? {} : { value: shown })) };
    const states = statesOf(element, role);
    if (states.length > 0) widget.states = states;
    const { href, origin, protocol } = element as HTMLAnchorElement;
    if (element.localName === 'a' && protocol && protocol !== 'javascript:' && (origin !== location.origin || !name))
      widget.url = href;
    const written = role === 'link' ? element.getAttribute('href') : null;
    if (written && !/^(?:#!?$|javascript:)/i.test(written)) widget.href = written;
    return widget;
  }

  /** Whether the label's words are told as the name of its field, and need not be told again. */
  function namesItsField(label: HTMLLabelElement): boolean {
    const field = label.control;
    if (!field || !(field.matches('[type=checkbox], [type=radio], [type=file]') || kit.isVisible(field))) return false;
    return givenName(field) === shownText(label);
  }

  return { roleOf, describe, givenName, namesItsField, shownText };
}
