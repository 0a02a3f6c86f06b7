import { fileIn, folderOf, resolvePath } from '../../../base/paths.ts';
import { type Element, elementsAt, parseXml } from '../../../formats/xml.ts';
import { escapeGlob } from '../../../patterns/glob.ts';
import { nearestFile } from '../../../shell/packages.ts';
import { readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import {
  below,
  excluding,
  type Filter,
  filtersOf,
  globsFrom,
  including,
  joined,
  type PathRule,
  type Runner,
  type RunnerCall,
  runsNothing,
  type Selection,
} from '../selection.ts';

const PROJECT = /\.[cf]sproj$/;
const slashed = (path: string): string => path.replaceAll('\\', '/');

/** The elements of a project's groups that hold whatever the configuration. */
const unconditional = (tree: Tree, path: string, group: string, name: string): Element[] =>
  elementsAt(tree.parse(path, parseXml)?.root, group)
    .filter(({ attributes }) => !attributes.Condition)
    .flatMap((one) => elementsAt(one, name))
    .filter(({ attributes }) => !attributes.Condition);

const filtersAt = (path: string, elements: Element[]): Filter[] =>
  elements.flatMap(({ name, text, line }) =>
    filtersOf({ key: `<${name}>`, at: { path, line } }, text, /&/, /^\(?\w+\s*![=~]\s*(?:\w+\.)*(\w+)\)?$/),
  );

const filtersInSettings = (tree: Tree, path: string | undefined): Filter[] =>
  path ? filtersAt(path, elementsAt(tree.parse(path, parseXml)?.root, 'RunConfiguration', 'TestCaseFilter')) : [];

function filtersOfProject(tree: Tree, project: string): Filter[] {
  const files = [nearestFile(tree, folderOf(project), ['Directory.Build.props']) ?? [], project].flat();
  return files.flatMap((path) => [
    ...filtersAt(path, unconditional(tree, path, 'PropertyGroup', 'VSTestTestCaseFilter')),
    ...unconditional(tree, path, 'PropertyGroup', 'RunSettingsFilePath').flatMap(({ text }) =>
      filtersInSettings(tree, resolvePath(folderOf(path), slashed(text).replace(/^\$\(\w+Directory\)\/?/, ''))),
    ),
  ]);
}

const suiteOf = (tree: Tree, path: string): PathRule[] => [
  including({ key: 'the project', at: { path } }, below([folderOf(path)])),
  ...unconditional(tree, path, 'PropertyGroup', 'IsTestProject').flatMap(({ text, line }) =>
    text.toLowerCase() === 'false' ? runsNothing('<IsTestProject>', { path, line }) : [],
  ),
  ...unconditional(tree, path, 'ItemGroup', 'Compile').flatMap(({ attributes: { Remove }, line }) =>
    Remove
      ? excluding(
          { key: '<Compile Remove>', at: { path, line } },
          globsFrom(folderOf(path), slashed(Remove).split(';')),
        )
      : [],
  ),
];

/** A solution of either format quotes the path of each project. */
const projectsIn = (tree: Tree, solution: string): string[] =>
  (tree.text(solution)?.match(/(?<=")[^"\n]+\.[cf]sproj(?=")/g) ?? []).flatMap(
    (path) => resolvePath(folderOf(solution), slashed(path)) ?? [],
  );

function read(tree: Tree, { cwd, args, paths }: RunnerCall): Selection {
  const named = args
    .filter((word) => /\.(slnx?|[cf]sproj)$/.test(word))
    .flatMap((word) => resolvePath(cwd, slashed(word)) ?? []);
  const [target = ''] =
    named.length > 0
      ? named
      : tree.glob(fileIn(escapeGlob(paths.find((path) => !tree.has(path)) ?? cwd), '*.{sln,slnx,csproj,fsproj}'));
  const projects = PROJECT.test(target) ? [target] : projectsIn(tree, target);
  const settings = valuesOf(readArguments(args, ['-s', '--settings']), '-s', '--settings');
  const filters = settings.flatMap((path) => filtersInSettings(tree, resolvePath(cwd, slashed(path))));
  const parts = projects.map((path) => ({ suites: [suiteOf(tree, path)], filters: filtersOfProject(tree, path) }));
  return joined([{ suites: [], filters }, ...parts], { key: 'the solution', at: { path: target } });
}

export const dotnet: Runner = {
  files: ['**/*.{cs,fs}'],
  hasTests: /\[<?(Fact|Theory|Test|TestCase|TestMethod)\b/,
  read,
};
