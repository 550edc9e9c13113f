import { readFile } from 'node:fs/promises';
import type * as TreeSitter from 'web-tree-sitter';
import { requireVendored, vendorPath } from './vendor.js';

/** The parser reports progress every hundred steps. Ordinary code takes a few steps for each token. */
const MOST_REPORTS = 50_000;

let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<string, Promise<TreeSitter.Parser>>();

/** Hands a file's syntax tree to `read`, and frees it. Undefined if the text is too hard to parse. */
export async function withTree<T>(
  grammar: string,
  text: string,
  read: (root: TreeSitter.Node) => T,
): Promise<T | undefined> {
  const loading = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, loading);
  const parser = await loading;
  let reports = 0;
  const tree = parser.parse(text, null, { progressCallback: () => ++reports > MOST_REPORTS });
  try {
    return tree ? read(tree.rootNode) : undefined;
  } finally {
    tree?.delete();
    parser.reset();
  }
}

async function loadParser(grammar: string): Promise<TreeSitter.Parser> {
  const { Parser, Language } = await (runtime ??= loadRuntime());
  const wasm = await readFile(vendorPath(`node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
  return new Parser().setLanguage(await Language.load(wasm));
}

async function loadRuntime(): Promise<typeof TreeSitter> {
  const treeSitter = requireVendored('node_modules/web-tree-sitter/web-tree-sitter.cjs') as typeof TreeSitter;
  await treeSitter.Parser.init();
  return treeSitter;
}
