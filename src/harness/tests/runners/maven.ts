// Surefire and Failsafe: https://maven.apache.org/surefire/maven-surefire-plugin/test-mojo.html
import type { Location } from '../../../base/location.ts';
import { fileIn, folderOf, foldersUpFrom, isWithin, nameOf } from '../../../base/paths.ts';
import { type Element, elementsAt, parseXml } from '../../../formats/xml.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { findOwn } from '../../discover.ts';
import {
  below,
  COMMAND_LINE,
  excluding,
  type Filter,
  globsFrom,
  including,
  type PathRule,
  type Runner,
  type RunnerCall,
  type Selection,
} from '../selection.ts';
import { ignoresFailures, optionsIn, runsNothing } from './options.ts';

/** The files that each plugin takes unless it is told which. Failsafe runs only where a POM names it. */
const PLUGINS = { surefire: ['**/{Test*,*Test,*Tests,*TestCase}'], failsafe: ['**/{IT*,*IT,*ITCase}'] };

/** Each parameter, with the property from which it takes its default. */
const SKIPS = { skip: 'maven.test.skip', skipTests: 'skipTests', skipExec: 'maven.test.skip.exec' };

interface Pom {
  path: string;
  root: Element | undefined;
}

interface Value {
  key: string;
  text: string;
  at: Location;
}

const valueIn = ({ name, text, line }: Element, path: string): Value => ({
  key: `<${name}>`,
  text,
  at: { path, line },
});

/** What `-Dname=value` sets, which wins over the POMs' properties. */
function definitionsIn(words: readonly string[], at: Location): [string, Value][] {
  return [...words.join(' ').matchAll(/(?:^| )-D ?([\w.-]+)(?:=(\S*))?/g)].map(([, name = '', text = 'true']) => [
    name,
    { key: `-D${name}`, text, at },
  ]);
}

const pluginsIn = ({ root }: Pom, name: string): Element[] =>
  [
    ...elementsAt(root, 'build', 'plugins', 'plugin'),
    ...elementsAt(root, 'build', 'pluginManagement', 'plugins', 'plugin'),
  ].filter((plugin) => elementsAt(plugin, 'artifactId')[0]?.text === `maven-${name}-plugin`);

/** @param poms A project's own, then those of the folders above it. */
function selectionOf(name: string, usual: string[], poms: [Pom, ...Pom[]], defined: Map<string, Value>): Selection {
  const folder = fileIn(folderOf(poms[0].path), 'src/test');
  const origin = { key: `${name}'s file names`, at: { path: poms[0].path } };
  const everything = including(origin, below([folder]));
  // An execution or a profile may set any parameter anew.
  const isOpen = (pom: Pom): boolean =>
    pluginsIn(pom, name).some((one) => elementsAt(one, 'executions', 'execution', 'configuration').length > 0) ||
    elementsAt(pom.root, 'profiles', 'profile').some(
      (one) =>
        one.text.includes(name) ||
        elementsAt(one, 'properties').some(({ children }) =>
          children.some((child) => /skip|test|groups/i.test(child.name)),
        ),
    );
  if (poms.some(isOpen)) return { suites: [[everything]], filters: [] };

  const property = (key = ''): Value | undefined =>
    defined.get(key) ??
    poms.flatMap(({ root, path }) => elementsAt(root, 'properties', key).map((one) => valueIn(one, path)))[0];
  const parameter = (...keys: string[]): Value[] =>
    poms
      .map((pom) =>
        pluginsIn(pom, name)
          .flatMap((one) => elementsAt(one, 'configuration', ...keys))
          .map((one) => valueIn(one, pom.path)),
      )
      .find((values) => values.length > 0) ?? [];
  function setting(key: string, fallback: string): Value | undefined {
    const [own] = parameter(key);
    return own?.text.startsWith('${') ? property(own.text.slice(2, -1)) : (own ?? property(fallback));
  }
  // The patterns are for class files, of whichever language.
  const sourcesOf = (globs: string[]) =>
    globsFrom(
      folder,
      globs
        .flatMap((list) => list.split(/\s*,\s*(?![^{]*\})/))
        .map((glob) => `**/${glob.replace(/\.(java|class|\*)$/, '')}.*`),
    );
  const textsOf = (values: Value[]): string[] => values.map(({ text }) => text);

  const [included, excluded] = [parameter('includes', 'include'), parameter('excludes', 'exclude')];
  const skip = Object.entries(SKIPS)
    .map(([key, fallback]) => setting(key, fallback))
    .find((one) => one?.text === 'true');
  const tolerance = setting('testFailureIgnore', 'maven.test.failure.ignore');
  const isPlain = !textsOf(included).some((text) => /[%$!#]/.test(text));
  const rules: PathRule[] = [
    isPlain ? including(included[0] ?? origin, sourcesOf(included[0] ? textsOf(included) : usual)) : everything,
    ...excluded.map((one) => excluding(one, sourcesOf([one.text]))),
    ...(skip ? [runsNothing(skip.key, skip.at)] : []),
    ...(tolerance?.text === 'true' ? [ignoresFailures(tolerance.key, tolerance.at)] : []),
  ];
  const filters = ['groups', 'excludedGroups'].flatMap((key): Filter[] => {
    const { text = '', at = COMMAND_LINE } = setting(key, key) ?? {};
    const groups = at === COMMAND_LINE ? [] : text.split(/\s*,\s*/).filter(Boolean);
    return groups.map((group) => ({
      key: `${key} ${group}`,
      at,
      word: key === 'groups' ? undefined : group.split('.').at(-1),
    }));
  });
  return { suites: [rules], filters };
}

function read(tree: Tree, { cwd, args }: RunnerCall): Selection {
  const poms = new Map(
    findOwn(tree, '**/pom.xml').map((path): [string, Pom] => [
      folderOf(path),
      { path, root: tree.parse(path, parseXml)?.root },
    ]),
  );
  const config = fileIn(cwd, '.mvn/maven.config');
  const defined = new Map([
    ...definitionsIn(optionsIn(tree.text(config) ?? ''), { path: config }),
    ...definitionsIn(args, COMMAND_LINE),
  ]);
  const selections = [...poms].flatMap(([folder, pom]) => {
    if (!isWithin(folder, cwd)) return [];
    const above = foldersUpFrom(folder)
      .slice(1)
      .flatMap((one) => poms.get(one) ?? []);
    const [parent] = above;
    const listed = above.flatMap(({ root }) => [
      ...elementsAt(root, 'modules', 'module'),
      ...elementsAt(root, 'profiles', 'profile', 'modules', 'module'),
    ]);
    const isListed =
      listed.some(({ text }) => text.split('/').includes(nameOf(folder))) || args.some((word) => word.includes(folder));
    if (parent && folder !== cwd && !isListed) {
      const origin = { key: '<modules>', at: { path: parent.path } };
      return { suites: [[including(origin, below([folder])), runsNothing(origin.key, origin.at)]], filters: [] };
    }
    return Object.entries(PLUGINS)
      .filter(
        ([name]) =>
          name === 'surefire' || [pom, ...above].some(({ root }) => root?.text.includes(`maven-${name}-plugin`)),
      )
      .map(([name, usual]) => selectionOf(name, usual, [pom, ...above], defined));
  });
  return { suites: selections.flatMap(({ suites }) => suites), filters: selections.flatMap(({ filters }) => filters) };
}

export const maven: Runner = { files: ['**/src/test/**/*.{java,kt,groovy,scala}'], hasTests: /@\w*Test\b/, read };
