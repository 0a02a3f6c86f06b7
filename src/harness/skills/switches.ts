// The settings outside a skill's own file that keep an agent from finding it.
import { once } from '../../base/memoized.ts';
import { fileIn, folderOf, nameOf } from '../../base/paths.ts';
import { fromEveryAgent } from '../../catalog/agents.ts';
import { isOff } from '../../formats/frontmatter.ts';
import { fieldsOf, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { type Hiding, readSetting } from '../guidance/settings.ts';
import type { Place } from './locations.ts';

/** The name of a hidden skill ('*' for all), with the entry of the setting that names it. */
type Named = [name: string, entry?: string | number];

const namedByRules = (value: unknown, rule: RegExp): Named[] =>
  stringsOf(value).flatMap((text, index): Named[] => {
    const name = rule.exec(text)?.[1];
    return name ? [[name, index]] : [];
  });

const SHAPES = {
  skillRules: (value: unknown): Named[] => namedByRules(value, /^Skill\(([\w-]+)(?:[: ]\*)?\)$/),
  subagentRules: (value: unknown): Named[] => namedByRules(value, /^(?:Agent|Task)\(([\w-]+)\)$/),
  all: (value: unknown): Named[] => (value === false ? [['*']] : []),
  names: (value: unknown): Named[] => stringsOf(value).map((name, index) => [name, index]),
  modes: (value: unknown): Named[] =>
    Object.entries(fieldsOf(value))
      .filter(([, mode]) => ['off', 'user-invocable-only', 'name-only'].includes(String(mode)))
      .map(([name]) => [name, name]),
  entries: (value: unknown): Named[] =>
    listOf(value)
      .map(fieldsOf)
      .filter(({ enabled }) => enabled === false)
      .map(({ name, path }) => [stringOf(name) ?? nameOf(String(path).replace(/\/(SKILL\.md)?$/, ''))]),
};

const switches = once(() =>
  fromEveryAgent(({ guidance }) => guidance?.switches).flatMap(({ keys, ...where }) =>
    keys.map((key) => ({ ...where, ...key })),
  ),
);

const hiddenInProject = derived('skill-switches', (tree, project: string) =>
  switches().flatMap(({ files, key, shape, folders }) =>
    files.flatMap((file) => {
      const setting = readSetting(tree, fileIn(project, file), key);
      if (!setting) return [];
      return SHAPES[shape](setting.value).map(([name, entry]) => ({
        name,
        folders,
        subagents: shape === 'subagentRules',
        hiding: { by: key, ...setting.at(entry) },
      }));
    }),
  ),
);

export function hiddenBySettings(tree: Tree, { kind, project, toolFolder }: Place, names: string[]): Hiding[] {
  if (kind !== 'skill' && toolFolder !== '.claude') return [];
  return [...new Set(['', project])]
    .flatMap((folder) => hiddenInProject(tree, folder))
    .filter(({ subagents }) => subagents === (kind === 'subagent'))
    .filter(({ name, folders }) => folders.includes(toolFolder) && (name === '*' || names.includes(name)))
    .map(({ hiding }) => hiding);
}

export function hiddenFromCodex(tree: Tree, skillPath: string): Hiding[] {
  const path = `${folderOf(skillPath)}/agents/openai.yaml`;
  const keys = ['policy', 'allow_implicit_invocation'];
  const document = tree.text(path)?.includes('allow_implicit_invocation') ? tree.parse(path, parseYaml) : undefined;
  return isOff(valueAt(document?.data, keys)) ? [{ by: keys.join('.'), path, line: document?.lineOf(keys) }] : [];
}
