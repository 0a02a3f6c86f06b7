import policy from '../../../policies/context.yml';
import { stringsOf } from '../../formats/values.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import { readPage } from '../guidance/page.ts';

export interface RuleFile {
  path: string;
  lines: number;
  saysWhenItLoads: boolean;
  alwaysOn: boolean;
  /** Its tool loads it only when a person names it. */
  manual?: true;
  /** Words. */
  size: number;
  /** The `.rulesync/` source of the root context files. */
  root?: true;
}

interface RuleKind {
  files: string;
  keys?: string[];
  always?: [key: string, value: string];
}

const { rules, nested, scopeKeys, roots } = policy as {
  rules: RuleKind[];
  nested: string;
  scopeKeys: string[];
  roots: string[];
};

const loadsBy = (value: unknown): boolean => !/^(|false|manual)$/.test(String(value ?? '').trim());

const readRule = derived('rule', (tree, path: string, kind: string): RuleFile | null => {
  const page = readPage(tree, path);
  if (!page) return null;
  const { keys, always }: Partial<RuleKind> = rules[Number(kind)] ?? {};
  const { data } = page.frontmatter;
  const scoped = scopeKeys.some((key) => stringsOf(data[key]).some((glob) => glob.trim() !== ''));
  return {
    path: tree.realPath(path),
    lines: page.lines,
    saysWhenItLoads: keys?.some((key) => key in data) ?? true,
    alwaysOn: !scoped && always !== undefined && String(data[always[0]]) === always[1],
    manual: (always && !scoped && !keys?.some((key) => loadsBy(data[key]))) || undefined,
    size: page.words,
    root: (path.startsWith('.rulesync/') && data.root === true) || undefined,
  };
});

export function readRules(tree: Tree): RuleFile[] {
  const found = [
    ...rules.flatMap(({ files }, kind) => findOwn(tree, `**/${files}`).map((path) => readRule(tree, path, `${kind}`))),
    ...findOwn(tree, nested)
      .filter((path) => !roots.includes(path))
      .map((path) => readRule(tree, path, 'nested')),
  ];
  const byPath = new Map<string, RuleFile>();
  for (const rule of found) if (rule && !byPath.has(rule.path)) byPath.set(rule.path, rule);
  return [...byPath.values()];
}
