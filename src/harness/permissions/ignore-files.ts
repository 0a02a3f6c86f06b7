// The files in gitignore's syntax that keep paths from an agent.
import policy from '../../../policies/permissions.yml';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { findInProjects } from '../agents/settings.ts';
import { GENERATED_FOLDERS } from '../discover.ts';
import { ruleFrom } from './entries.ts';
import { type PermissionRule, withoutOverridden } from './rule.ts';

const { ignoreFiles, bulk } = policy as { ignoreFiles: Record<string, string>; bulk: string[] };
const MAX_LINES = 500;

const isBulk = ({ pattern }: PermissionRule): boolean =>
  pattern.split('/').some((name) => GENERATED_FOLDERS.has(name) || matchesGlob(name, bulk));

function rulesIn(tree: Tree, tool: string, path: string, folder: string): PermissionRule[] {
  const rules = (tree.text(path) ?? '').split('\n', MAX_LINES).flatMap((line, index) => {
    const entry = { text: line.trim(), folder, at: { path: tree.realPath(path), line: index + 1 } };
    return /^(#|!?$)/.test(entry.text)
      ? []
      : [ruleFrom(tool, entry, entry.text.startsWith('!') ? 'allow' : 'deny', 'read', entry.text.replace(/^!/, ''))];
  });
  // A rule that names a file by its start no longer protects it once that very file is excepted.
  const excepted = rules.filter(({ effect }) => effect === 'allow').map(({ pattern }) => `${pattern}*`);
  return withoutOverridden(rules).filter(
    (rule) => rule.effect === 'deny' && !isBulk(rule) && !excepted.includes(rule.pattern),
  );
}

export const readIgnoreRules = (tree: Tree): PermissionRule[] =>
  Object.entries(ignoreFiles).flatMap(([tool, name]) =>
    findInProjects(tree, name).flatMap(({ path, folder }) => rulesIn(tree, tool, path, folder)),
  );
