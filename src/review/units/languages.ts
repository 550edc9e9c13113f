import { extensionOf } from '../../locate/file-kinds.js';

/** Languages whose files can call each other. */
export type Family = 'script' | 'python' | 'go' | 'java' | 'ruby' | 'rust';

export interface Language {
  grammar: string;
  family: Family;
  extensions: readonly string[];
  /** The types of syntax nodes that are reviewed whole. */
  wholes: readonly string[];
  /** The types of those that are reviewed member by member. */
  containers: readonly string[];
}

const words = (text: string) => text.split(' ');

const SCRIPT_FUNCTIONS = words(
  'function_declaration generator_function_declaration method_definition arrow_function function_expression generator_function',
);
const SCRIPT = { family: 'script', wholes: SCRIPT_FUNCTIONS, containers: words('class_declaration class') } as const;
const TYPED_SCRIPT = {
  family: 'script',
  wholes: [...SCRIPT_FUNCTIONS, ...words('interface_declaration type_alias_declaration enum_declaration')],
  containers: words('class_declaration abstract_class_declaration class internal_module'),
} as const;

const LANGUAGES: readonly Language[] = [
  { ...TYPED_SCRIPT, grammar: 'typescript', extensions: words('ts mts cts') },
  { ...TYPED_SCRIPT, grammar: 'tsx', extensions: words('tsx') },
  { ...SCRIPT, grammar: 'javascript', extensions: words('js jsx mjs cjs') },
  {
    grammar: 'python',
    family: 'python',
    extensions: words('py pyi'),
    wholes: words('function_definition'),
    containers: words('class_definition'),
  },
  {
    grammar: 'go',
    family: 'go',
    extensions: words('go'),
    wholes: words('function_declaration method_declaration type_spec'),
    containers: [],
  },
  {
    grammar: 'java',
    family: 'java',
    extensions: words('java'),
    wholes: words('method_declaration constructor_declaration compact_constructor_declaration'),
    containers: words('class_declaration interface_declaration enum_declaration record_declaration'),
  },
  {
    grammar: 'ruby',
    family: 'ruby',
    extensions: words('rb rake'),
    wholes: words('method singleton_method do_block'),
    containers: words('class module'),
  },
  {
    grammar: 'rust',
    family: 'rust',
    extensions: words('rs'),
    wholes: words('function_item struct_item enum_item macro_definition'),
    containers: words('impl_item trait_item mod_item'),
  },
];

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((name) => [name, language])));
const COMPONENTS = words('vue svelte astro');

export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}

/** Components are not parsed, but they call scripts. */
export function familyOf(path: string): Family | undefined {
  return COMPONENTS.includes(extensionOf(path)) ? 'script' : languageOf(path)?.family;
}

/** Matches the files of these families. */
export function globOf(families: ReadonlySet<Family | undefined>): string {
  const extensions = [...BY_EXTENSION.keys(), ...COMPONENTS].filter((name) => families.has(familyOf(`.${name}`)));
  return `*.{${extensions.join(',')}}`;
}
