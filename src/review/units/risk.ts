import { isTestPath } from '../../base/test-paths.js';
import type { DiffLine } from '../../diff/patch.js';
import { familyOf } from './languages.js';

export interface Edit {
  path: string;
  symbol?: string;
  changed: readonly DiffLine[];
  /** Its name or signature changed, or it is gone. */
  breaksCallers: boolean;
}

const topic = (weight: number, words: string) => ({ weight, words: words.split(' ') });

const TOPICS = [
  topic(
    0.4,
    'auth authenticate authenticated authorize authorized authorization login logout password permission role admin jwt oauth session cookie csrf cors secret credential encrypt decrypt hmac sanitize acl',
  ),
  topic(
    0.35,
    'price payment pay charge refund invoice billing amount balance currency tax discount cent checkout subscription',
  ),
  topic(
    0.3,
    'sql query transaction commit rollback insert upsert delete drop truncate alter migrate schema database db unlink',
  ),
  topic(0.3, 'eval exec spawn subprocess popen shell unsafe dangerously pickle deserialize redirect upload'),
  topic(
    0.25,
    'mutex lock unlock atomic thread synchronized volatile semaphore concurrent chan race retry timeout cache',
  ),
];

const GUARD = /\b(?:if|unless|guard|assert\w{0,20}|validate\w{0,30}|ensure\w{0,30}|verify\w{0,30}|check\w{0,30})\b/;
const ERROR_HANDLING = /\b(?:try|catch|except|rescue|finally|throw|raise|defer|err|await)\b/;
const COMMENT = /^(?:\/\/|\/\*|\* |\*\/?$|# |$)/;
const IMPORT = /^(?:import|from|use|package|require)\b/;

const DELICATE_PATH =
  /(?:^|\/)(?:migrations?|migrate|\.github\/workflows)\/|\.(?:sql|tf)$|(?:^|\/)(?:Dockerfile|action\.ya?ml$)/;
const DOC_PATH = /\.(?:mdx?|markdown|rst|adoc|po)$|(?:^|\/)(?:docs?\/|LICENSE|CHANGELOG|AUTHORS)/;
/** Words such as "checkout" and "cache" say little here. */
const CONFIGURATION_PATH = /\.(?:ya?ml|toml|ini|cfg)$/;
const SIDE_PATH = /\.(?:css|scss|sass|less|svg|json|csv)$|(?:^|\/)(?:examples|samples|locales?)\//;

export function isTest(path: string): boolean {
  return isTestPath(path) || /\.stories\.\w+$/.test(path);
}

/** Each sign of danger takes its share of what is left below 1. Tests, prose, styles and data are then scaled down. */
export function riskOf({ path, symbol = '', changed, breaksCallers }: Edit): number {
  const code = changed
    .map(({ kind, text }) => ({ kind, text: text.trim() }))
    .filter(({ text }) => !COMMENT.test(text) && !IMPORT.test(text));
  const isConfiguration = CONFIGURATION_PATH.test(path);
  const inCode = wordsIn(code.map(({ text }) => text).join(' '));
  const inName = wordsIn(`${path} ${symbol}`);
  const lost = (pattern: RegExp) =>
    code.reduce((net, { kind, text }) => net + (pattern.test(text) ? (kind === 'removed' ? 1 : -1) : 0), 0) > 0;

  const signs = [
    familyOf(path) ? 0.15 : 0.1,
    Math.min(0.25, Math.log2(1 + code.length) / 25),
    ...TOPICS.map(({ weight, words }) => {
      if (words.some((word) => inCode.has(word))) return weight;
      return words.some((word) => inName.has(word)) ? weight * 0.6 : 0;
    })
      // Any long text touches on many topics.
      .sort((a, b) => b - a)
      .slice(0, 2)
      .map((weight) => (isConfiguration ? weight / 3 : weight)),
    lost(GUARD) ? 0.4 : code.some(({ kind, text }) => kind === 'removed' && GUARD.test(text)) ? 0.2 : 0,
    lost(ERROR_HANDLING) ? 0.3 : 0,
    breaksCallers ? 0.25 : 0,
    DELICATE_PATH.test(path) ? 0.3 : 0,
  ];
  const danger = 1 - signs.reduce((safe, sign) => safe * (1 - sign), 1);
  const weight = (code.length === 0 ? 0.3 : 1) * weightOf(path, symbol);
  return Math.max(0.01, Math.round(danger * weight * 100) / 100);
}

function weightOf(path: string, symbol: string): number {
  if (DOC_PATH.test(path) && !familyOf(path)) return 0.1;
  if (isTest(path) || symbol.startsWith('tests.')) return 0.2;
  return SIDE_PATH.test(path) ? 0.5 : 1;
}

/** `refundOrders` holds "refund", "orders" and "order". */
function wordsIn(text: string): Set<string> {
  const words = new Set<string>();
  for (const part of new Set(text.match(/[A-Z]?[a-z]+|[A-Z]{2,20}(?![a-z])/g))) {
    const word = part.toLowerCase();
    words.add(word).add(word.replace(/s$/, ''));
  }
  return words;
}
