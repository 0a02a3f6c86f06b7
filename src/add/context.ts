import { printable } from '../base/text.ts';
import { parseJson } from '../formats/json.ts';
import { parseToml } from '../formats/toml.ts';
import { stringOf, valueAt } from '../formats/values.ts';
import { readContext } from '../harness/context/index.ts';
import { GENERATED_FOLDERS } from '../harness/discover.ts';
import type { Tree } from '../snapshot/tree.ts';
import { languagesOf } from '../verify/proposals/projects.ts';
import { type Addition, codeSpan, fillInNext, NothingToAdd, textOf, toFillIn } from './addition.ts';
import { checksOf, provingCommands, TITLES } from './checks.ts';
import { decisionsLink } from './decisions.ts';

const PATH = 'AGENTS.md';
const MAX_FOLDERS = 14;
/** Folders that only hold others, which are the ones worth a line. */
const CONTAINERS = new Set(['src', 'apps', 'packages', 'crates', 'services', 'libs', 'cmd', 'internal']);
const MAX_IN_A_CONTAINER = 8;

function projectName(tree: Tree): string | undefined {
  const names = [
    valueAt(tree.parse('package.json', parseJson)?.data, ['name']),
    valueAt(tree.parse('pyproject.toml', parseToml)?.data, ['project', 'name']),
    valueAt(tree.parse('Cargo.toml', parseToml)?.data, ['package', 'name']),
    valueAt(tree.parse('composer.json', parseJson)?.data, ['name']),
  ];
  return names.map(stringOf).find(Boolean);
}

/** The folders just below one, those with the most files first. */
function foldersIn(paths: readonly string[], prefix: string): string[] {
  const counts = new Map<string, number>();
  for (const path of paths) {
    const [name = '', below] = path.startsWith(prefix) ? path.slice(prefix.length).split('/', 2) : [];
    if (below && !name.startsWith('.') && !GENERATED_FOLDERS.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => prefix + name);
}

function layout(tree: Tree): string[] {
  const paths = tree.under('');
  const top = foldersIn(paths, '').slice(0, MAX_FOLDERS);
  const inner = top.flatMap((folder) =>
    CONTAINERS.has(folder) ? foldersIn(paths, `${folder}/`).slice(0, MAX_IN_A_CONTAINER) : [],
  );
  const lines = [...top, ...inner]
    .sort()
    .map((folder) => `- ${codeSpan(`${folder}/`)}: ${toFillIn('what belongs here')}`);
  return lines.length > 0 ? lines : [`- ${toFillIn('the main files, and what each is for')}`];
}

export function addContext(tree: Tree, folderName: string): Addition {
  const { roots, decisions } = readContext(tree);
  if (roots[0]) throw new NothingToAdd(`${roots[0].path} is the context file already.`);
  const checks = checksOf(tree);
  const languages = languagesOf(tree).map(({ name }) => name);
  const commands = checks.map(({ kind, run }) => `- ${TITLES[kind]}: ${codeSpan(run)}`);
  const text = textOf([
    `# ${printable(projectName(tree) ?? folderName)}`,
    '',
    toFillIn('what this project does and for whom, in two sentences'),
    ...(languages.length > 0 ? ['', `Stack: ${languages.join(', ')}.`] : []),
    ...['', '## Layout', '', ...layout(tree)],
    ...['', '## Commands', '', ...commands],
    `- ${toFillIn(commands.length > 0 ? 'how to set it up and run it' : 'how to set it up, run it and test it')}`,
    ...['', '## Conventions', ''],
    `- ${toFillIn('a rule that the code follows and that no linter enforces')}`,
    `- ${toFillIn('how errors are reported and handled')}`,
    `- ${toFillIn('where tests go, and one that is worth copying')}`,
    `- ${toFillIn('how commits and branches are named')}`,
    ...['', '## Pitfalls', ''],
    `- ${toFillIn('a mistake that really happened here, and what to do instead')}`,
    `- ${toFillIn('files that are generated, and the command that writes them')}`,
    ...['', '## Safety', ''],
    `- ${toFillIn('what must never be run, read or changed')}`,
    `- ${toFillIn('what needs a person to agree first')}`,
    ...['', '## Done means', ''],
    ...provingCommands(checks).map((run) => `- ${codeSpan(run)} passes.`),
    `- ${toFillIn('the tests that a change must come with')}`,
    `- ${toFillIn('the docs that must be kept up to date')}`,
    ...(decisions[0] ? ['', decisionsLink(PATH, decisions[0].path)] : []),
  ]);
  return { create: [{ path: PATH, text }], append: [], next: fillInNext(PATH) };
}
