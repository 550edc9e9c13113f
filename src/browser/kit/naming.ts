/** Runs in the page: tells the names that an author chose from those that a build, a framework or a state supplies. */
export function namingKit() {
  const GENERATED = /^(?:css|sc|jsx|jss|svelte|astro|emotion|ember|radix|headlessui|react-aria|base-ui|ng|v|data-v)-/;
  const STATE =
    /^(?:is|has|js|no|router-link)-|(?:^|-)(?:active|current|selected|checked|open|opened|closed|show|shown|hidden|visible|expanded|collapsed|disabled|focus|focused|hover|loaded|loading|hydrated|odd|even|first|last|read|unread|done|completed)$/;
  const UTILITY =
    /^(?:[mp][trblxyse]?|[whzd]|min|max|size|gap|space|text|font|bg|border|rounded|shadow|ring|outline|flex|grid|col|row|items|justify|align|self|place|order|overflow|whitespace|break|leading|tracking|opacity|inset|top|right|bottom|left|float|object|cursor|pointer|select|transition|duration|ease|animate|aspect|inline|position|from|via|to|fill|stroke|divide|backdrop|shrink|grow|fw|fs)-|^(?:flex|grid|block|inline|relative|absolute|fixed|sticky|static|border|rounded|shadow|truncate|underline|italic|uppercase|capitalize|antialiased|transition|transform|grow|shrink|group|peer|clearfix|row|col|small)$/;

  /** Words that a person would write: no digits, and none of the jumbled capitals of a hash. */
  function isAuthored(name: string): boolean {
    if (name.length > 48 || !/^[a-z][a-z_-]*$/i.test(name) || GENERATED.test(name)) return false;
    return name.split(/[-_]/).every((part) => {
      if (part.length < 5 || part === part.toLowerCase() || part === part.toUpperCase()) return true;
      return part.split(/(?=[A-Z])/).every((word) => word.length > 1 && /[aeiouy]|^(?:btn|txt|html)$/i.test(word));
    });
  }

  /** The part of a CSS module's class that survives a rebuild, as webpack, Turbopack and Vite write it. */
  function moduleStem(name: string): string | undefined {
    if (name.length > 100) return undefined;
    const match =
      /^([a-z][a-z-]*_[a-z][a-z-]*__)[\w-]{5}$/i.exec(name) ??
      /-module__[\w-]{6}(__[a-z][a-z-]*)$/i.exec(name) ??
      /^(_[a-z][a-z-]*_)[a-z\d]{5}_\d+$/i.exec(name);
    return match?.[1];
  }

  /** Selectors for the classes that say what the element is. */
  function classesOf(element: Element): string[] {
    return [...element.classList].flatMap((name) => {
      const stem = moduleStem(name);
      if (stem) return [`[class*="${stem}"]`];
      return isAuthored(name) && !STATE.test(name) && !UTILITY.test(name) ? [`.${name}`] : [];
    });
  }

  /** A selector for the attribute, if an author chose its value. */
  function attributeOf(element: Element, name: string): string {
    const value = element.getAttribute(name) ?? '';
    if (name === 'id') return isAuthored(value) ? `#${value}` : '';
    return isAuthored(value.replace(/[.[\]]/g, '-')) ? `[${name}="${value}"]` : '';
  }

  /** The one mark that an author gave to this element alone. */
  function markOf(element: Element): string {
    const names = ['data-testid', 'data-test', 'data-cy', 'id', 'name'];
    return names.map((name) => attributeOf(element, name)).find(Boolean) ?? '';
  }

  /** What the markup of a control and its icons says of its purpose, such as a class `icon-trash`. */
  function hintsOf(element: Element): string[] {
    const icons = [element, ...element.querySelectorAll('i, svg, use, img, span')].slice(0, 5);
    const names = ['id', 'class', 'data-testid', 'data-action', 'data-icon', 'href', 'src', 'onclick'];
    return icons.flatMap((at) => names.flatMap((name) => at.getAttribute(name)?.slice(0, 120) ?? []));
  }

  return { classesOf, attributeOf, markOf, hintsOf };
}
