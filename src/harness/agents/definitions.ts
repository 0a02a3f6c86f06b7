// Skills, commands and subagents, whose frontmatter can hold hooks and permissions.
import { hookRulesOf } from '../../catalog/agents.ts';
import { parseFrontmatter } from '../../formats/frontmatter.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findInProjects, openFile, type SettingsFile } from './settings.ts';

/** Cached by file, so that a change to one skill does not fetch the others. */
const keysIn = derived('definition-keys', (tree, path: string) =>
  Object.keys(tree.parse(path, parseFrontmatter)?.data ?? {}),
);

/** Those whose frontmatter has the key. */
export const openDefinitions = (tree: Tree, agent: string, key: string): (SettingsFile & { name: string })[] =>
  (hookRulesOf(agent).definitions ?? [])
    .flatMap((place) => findInProjects(tree, place))
    .filter(({ path }) => keysIn(tree, path).includes(key))
    .map(({ path, folder }) => ({
      ...openFile(tree, path, folder, parseFrontmatter),
      name: path.replace(/(\/SKILL)?\.md$/, '').replace(/.*\//, ''),
    }));
