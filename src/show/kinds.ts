/** The kinds of element that people name: their words for each, and what it is in a page. The first that fits counts. */
export const KINDS = {
  button: {
    words: ['button', 'btn', 'tab', 'toggle'],
    css: 'button, summary, [role=button], [role=tab], [role=switch], input:is([type=submit], [type=button], [type=reset], [type=image])',
  },
  link: { words: ['link'], css: 'a[href], [role=link]' },
  field: {
    words: ['field', 'input', 'box', 'text box', 'checkbox', 'dropdown', 'drop down', 'select', 'picker', 'slider'],
    css: 'input, select, textarea, [role=textbox], [role=combobox], [role=checkbox], [role=slider]',
  },
  heading: { words: ['heading', 'headline', 'title'], css: 'h1, h2, h3, h4, h5, h6, [role=heading]' },
  image: {
    words: ['image', 'picture', 'photo', 'icon', 'chart', 'graph'],
    css: 'img, svg, canvas, video, figure, [role=img]',
  },
  table: { words: ['table', 'grid'], css: 'table, [role=table], [role=grid]' },
  form: { words: ['form'], css: 'form, [role=form], [role=search]' },
  navigation: {
    words: ['navigation', 'nav', 'navbar', 'nav bar', 'navigation bar', 'menu'],
    css: 'nav, [role=navigation], [role=menu], [role=menubar]',
  },
  header: { words: ['header'], css: 'header, [role=banner]' },
  footer: { words: ['footer'], css: 'footer, [role=contentinfo]' },
  sidebar: { words: ['sidebar', 'side bar'], css: 'aside, [role=complementary]' },
  dialog: { words: ['dialog', 'modal', 'popup', 'pop up'], css: 'dialog, [role=dialog], [role=alertdialog]' },
  list: { words: ['list'], css: 'ul, ol, dl, [role=list]' },
  /** Also any box that begins with a heading. */
  section: {
    words: ['section', 'panel', 'card', 'area', 'banner', 'widget'],
    css: 'section, article, fieldset, [role=region], [role=tabpanel], [role=group], [role=alert]',
  },
  page: { words: ['page', 'screen'], css: 'html' },
} as const;

export type Kind = keyof typeof KINDS;

export const KIND_WORDS: ReadonlyMap<string, Kind> = new Map(
  Object.entries(KINDS).flatMap(([kind, { words }]) => words.map((word) => [word, kind as Kind] as const)),
);
