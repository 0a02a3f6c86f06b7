// Surefire and Failsafe: https://maven.apache.org/surefire/maven-surefire-plugin/test-mojo.html
import type { Location } from '../../../base/location.ts';
import { fileIn, folderOf, foldersUpFrom, isWithin, nameOf } from '../../../base/paths.ts';
import { type Element, elementsAt, parseXml } from '../../../formats/xml.ts';
import { isUnknown, readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { findOwn } from '../../discover.ts';
import {
  below,
  COMMAND_LINE,
  excluding,
  type Filter,
  globsFrom,
  ignoresFailures,
  including,
  joined,
  meaningOf,
  type PathRule,
  type Runner,
  type RunnerCall,
  runsNothing,
  type Selection,
} from '../selection.ts';
import { mutingRules, optionsIn } from './options.ts';

/** The files that each plugin takes unless it is told which. Failsafe runs only where a POM names it. */
const PLUGINS = { surefire: ['**/{Test*,*Test,*Tests,*TestCase}'], failsafe: ['**/{IT*,*IT,*ITCase}'] };

/** Each parameter, with the property from which it takes its default. */
const SKIPS = { skip: 'maven.test.skip', skipTests: 'skipTests', skipExec: 'maven.test.skip.exec' };

/** A POM's project, or one of its profiles, which has the same keys. */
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
  return [...words.join(' ').matchAll(/(?:^| )(?:-D ?|--define[ =])([\w.-]+)(?:=(\S*))?/g)].map(
    ([, name = '', text = 'true']) => [name, { key: `-D${name}`, text, at }],
  );
}

const pluginsIn = ({ root }: Pom, name: string): Element[] =>
  [
    ...elementsAt(root, 'build', 'plugins', 'plugin'),
    ...elementsAt(root, 'build', 'pluginManagement', 'plugins', 'plugin'),
  ].filter((plugin) => elementsAt(plugin, 'artifactId')[0]?.text === `maven-${name}-plugin`);

const isTrue = (text = ''): boolean => text.toLowerCase() === 'true';

const textIn = (parent: Element | undefined, ...keys: string[]): string => elementsAt(parent, ...keys)[0]?.text ?? '';

/** Whether only the machine can tell if a profile is active: by its JDK, its system, a file or a variable. */
const dependsOnMachine = (profile: Element): boolean =>
  ['jdk', 'os', 'file'].some((key) => elementsAt(profile, 'activation', key)[0]) ||
  /^!?env\.(?!CI$)/.test(textIn(profile, 'activation', 'property', 'name'));

/**
 * The active profiles, which win over the project, and then the project.
 * @param guess Whether a profile counts as active where that is not known.
 */
function withProfiles(pom: Pom, asked: readonly string[], defined: Map<string, Value>, guess: boolean): Pom[] {
  const holds = (property: Element): boolean => {
    const [name, value] = [textIn(property, 'name'), textIn(property, 'value')];
    const given = name.endsWith('env.CI') ? 'true' : defined.get(name.replace('!', ''))?.text;
    return value ? (given === value.replace('!', '')) !== value.startsWith('!') : !given === name.startsWith('!');
  };
  const profiles = elementsAt(pom.root, 'profiles', 'profile').filter(
    (one) => !asked.includes(`!${textIn(one, 'id')}`),
  );
  const activatesItself = (one: Element): boolean =>
    dependsOnMachine(one) ? guess : elementsAt(one, 'activation', 'property').some(holds);
  const active = profiles.filter(
    (one) => asked.includes(textIn(one, 'id')) || (guess && asked.some(isUnknown)) || activatesItself(one),
  );
  const byDefault = profiles.filter((one) => isTrue(textIn(one, 'activation', 'activeByDefault')));
  return [...(active[0] ? active : byDefault).reverse().map((root) => ({ ...pom, root })), pom];
}

/** For each execution of a plugin, the elements that may configure it. The first one that sets a parameter wins. */
function executionsOf(name: string, poms: Pom[]): Pom[][] {
  const plugins = poms.flatMap((pom) => pluginsIn(pom, name).map((root) => ({ ...pom, root })));
  const written = plugins.flatMap((one) =>
    elementsAt(one.root, 'executions', 'execution').map((root) => ({ ...one, root })),
  );
  const idOf = ({ root }: Pom): string => textIn(root, 'id') || 'default';
  // Surefire runs unasked. Failsafe's execution may be written in a parent that is not in the repository.
  const unasked = name === 'surefire' || (plugins[0] && !written[0]) ? ['default-test'] : [];
  return [...new Set([...unasked, ...written.map(idOf)])].map((id) => [
    ...written.filter((one) => idOf(one) === id),
    ...plugins,
  ]);
}

/** @param poms A project's own, then those of the folders above it. */
function selectionOf(
  name: keyof typeof PLUGINS,
  execution: Pom[],
  poms: Pom[],
  defined: Map<string, Value>,
): Selection {
  const origin = { key: `${name}'s file names`, at: { path: poms[0]?.path ?? '' } };
  const folder = fileIn(folderOf(origin.at.path), 'src/test');
  const firstIn = (some: Pom[], ...keys: string[]): Value[] =>
    some
      .map(({ root, path }) => elementsAt(root, ...keys).map((one) => valueIn(one, path)))
      .find((values) => values.length > 0) ?? [];
  const property = (key = ''): Value | undefined => defined.get(key) ?? firstIn(poms, 'properties', key)[0];
  const parameter = (...keys: string[]): Value[] => firstIn(execution, 'configuration', ...keys);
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
  const skip =
    Object.entries(SKIPS)
      .map(([key, fallback]) => setting(key, fallback))
      .find((one) => isTrue(one?.text)) ?? firstIn(execution, 'phase').find(({ text }) => text === 'none');
  const tolerance = setting('testFailureIgnore', 'maven.test.failure.ignore');
  const isPlain = !textsOf(included).some((text) => /[%$!#]/.test(text));
  const rules: PathRule[] = [
    isPlain
      ? including(included[0] ?? origin, sourcesOf(included[0] ? textsOf(included) : PLUGINS[name]))
      : including(origin, below([folder])),
    ...excluded.map((one) => excluding(one, sourcesOf([one.text]))),
    ...(skip ? [runsNothing(skip.key, skip.at)] : []),
    ...(tolerance && isTrue(tolerance.text) ? [ignoresFailures(tolerance.key, tolerance.at)] : []),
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
  const standing = optionsIn(tree.text(config) ?? '');
  const defined = new Map([...definitionsIn(standing, { path: config }), ...definitionsIn(args, COMMAND_LINE)]);
  const muting = mutingRules('mvn', standing, { path: config });
  if (muting[0]) return { suites: [muting], filters: [] };
  const given = readArguments([...standing, ...args], ['-P', '--activate-profiles']);
  const asked = valuesOf(given, '-P', '--activate-profiles').flatMap((list) =>
    list.split(',').map((id) => id.replace(/^-/, '!').replace(/[+?]/g, '')),
  );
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
    const selectionIf = (guess: boolean): Selection => {
      const layers = [pom, ...above].flatMap((one) => withProfiles(one, asked, defined, guess));
      return joined(
        (['surefire', 'failsafe'] as const).flatMap((name) =>
          executionsOf(name, layers).map((execution) => selectionOf(name, execution, layers, defined)),
        ),
      );
    };
    const [off, on] = [selectionIf(false), selectionIf(true)];
    if (meaningOf(off) === meaningOf(on)) return off;
    return joined([
      off,
      on,
      { suites: [], filters: [{ key: '<profiles>', at: { path: pom.path }, isComputed: true }] },
    ]);
  });
  return joined(selections);
}

export const maven: Runner = { files: ['**/src/test/**/*.{java,kt,groovy,scala}'], hasTests: /@[\w.]*Test\b/, read };
