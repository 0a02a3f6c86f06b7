import policy from '../../../policies/context.yml';
import { folderOf, nameOf } from '../../base/paths.ts';
import { fromEveryAgent } from '../../catalog/agents.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import type { Guide } from '../facts/guidance.ts';
import { readPage, scopeOf } from '../guidance/page.ts';
import { documentsNamedBy } from '../guidance/references.ts';

export interface RuleFile extends Guide {
  lines: number;
  saysWhenItLoads: boolean;
  alwaysOn: boolean;
  /** Its tool loads it only when a person names it. */
  manual?: true;
  /** The `.rulesync/` source of the root context files. */
  root?: true;
}

const { nested, roots } = policy as { nested: string; roots: string[] };
const rules = fromEveryAgent(({ guidance }) => guidance?.rules);

const loadsBy = (value: unknown): boolean => !/^(|false|manual)$/.test(String(value ?? '').trim());

/** The folder whose code a rule is about: '' unless the rule lies in a project further down. */
const projectOf = (path: string): string => folderOf(path).replace(/(^|\/)\..*/, '');

/** The same for `.cursor/rules/api.mdc` and `.claude/rules/api.md`, and for a folder's AGENTS.md and CLAUDE.md. */
const ruleNameOf = (path: string): string =>
  `${projectOf(path)}/${nameOf(path)}`.replace(/(\.instructions)?\.mdc?$/, '').replace(/\/(CLAUDE|GEMINI)$/, '/AGENTS');

const readRule = derived('rule', (tree, path: string, kind: string): RuleFile | null => {
  const page = readPage(tree, path);
  if (!page) return null;
  const { keys, always }: Partial<(typeof rules)[number]> = rules[Number(kind)] ?? {};
  const { data } = page.frontmatter;
  const scope = scopeOf(page);
  const scoped = scope.length > 0;
  return {
    kind: 'rule',
    name: ruleNameOf(path),
    path: tree.realPath(path),
    files: [tree.realPath(path)],
    documents: documentsNamedBy(tree, path, ['']),
    version: tree.versionOf([path]),
    unfilled: false,
    project: projectOf(path),
    scope,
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
