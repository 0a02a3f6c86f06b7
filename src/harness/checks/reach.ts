// The files that a check reaches: those that it is given, and whose change starts it.
// Listing them would take every commit off the short cut, so only the judge does, for a check that changed.
import { memoizedByObjects } from '../../base/memoized.ts';
import { isWithin } from '../../base/paths.ts';
import { SOURCE_EXTENSIONS } from '../../catalog/tools.ts';
import { pythonSearch } from '../../patterns/python-regex.ts';
import { readCall } from '../../shell/call.ts';
import { toolOf } from '../../shell/tools.ts';
import { wordsOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { PathFilter } from '../check-run.ts';
import { admittedBy } from '../ci/provider.ts';
import { isOwn } from '../discover.ts';
import type { Check } from '../facts/check.ts';

const TEST_FILE =
  /[._-](test|spec)s?\.\w+$|[a-z]Tests?\.\w+$|(^|\/)test_[^/]*$|(^|\/)(__tests__|cypress|e2e|specs?|[Tt]ests?)\//;
/** What configures a tool, or lies in a dot folder, is not source. */
const NO_SOURCE = /(^|\/)\.|\.(config|d)\.\w+$/;

export const isTestFile = (path: string): boolean => TEST_FILE.test(path);

/** The extensions of the files that its tool reads. Empty where that is not known. */
export const extensionsOf = memoizedByObjects(({ command, runs }: Check): string[] =>
  wordsOf(runs === 'tool' ? toolOf(command.argv)?.files : ''),
);

function admits(filter: PathFilter): (path: string) => boolean | undefined {
  if ('globs' in filter) return (path) => admittedBy(filter.globs, path);
  const [files, exclude] = [filter.files, filter.exclude].map((one) => (one === undefined ? one : pythonSearch(one)));
  return (path) => {
    const [isIn, isOut] = [files ? files(path) : true, exclude ? exclude(path) : false];
    return isIn === undefined || isOut === undefined ? undefined : isIn && !isOut;
  };
}

/** The paths that a filter surely keeps out, or that it cannot be tried on. */
export function keptOutBy(filter: PathFilter, paths: readonly string[], answer: false | undefined): string[] {
  const test = admits(filter);
  return paths.filter((path) => test(path) === answer);
}

function admitted({ filters = [] }: Check, paths: readonly string[]): string[] {
  const tests = filters.map(admits);
  return paths.filter((path) => tests.every((test) => test(path) !== false));
}

/** As `src/old` and `src/old/**` do, and a glob or a test's id does not. */
export const namesWholePath = (word: string): boolean => !/::|[*?{[]/.test(word.replace(/\/\*\*(\/\*[^/]*)?$/, ''));

/** Whether its arguments include a file. */
function givenTo(tree: Tree, { command }: Check): (path: string) => boolean {
  const { paths, arguments: others } = readCall(tree, command);
  const omitted = others.flatMap(({ effect, path, value }) =>
    effect === 'omits' && path && namesWholePath(value) ? path : [],
  );
  return (path) => paths.some((one) => isWithin(path, one)) && !omitted.some((one) => isWithin(path, one));
}

/** The files below its paths that its tool may read. With no source among them, that is all of them. */
function candidatesOf(tree: Tree, check: Check, folders: readonly string[]): string[] {
  const known = extensionsOf(check);
  const extensions = new Set(known.length > 0 ? known : SOURCE_EXTENSIONS);
  const all = admitted(
    check,
    folders.flatMap((path) => (tree.has(path) ? path : tree.under(path))),
  );
  const readable = all.filter((path) => extensions.has(path.slice(path.lastIndexOf('.') + 1)));
  const sources = readable.filter((path) => !NO_SOURCE.test(path) && isOwn(tree, path));
  return [sources, readable].find((some) => some.length > 0) ?? (known.length > 0 ? [] : all);
}

const filesGivenTo = (tree: Tree, check: Check): string[] =>
  candidatesOf(tree, check, readCall(tree, check.command).paths).filter(givenTo(tree, check));

export const testsGivenTo = (tree: Tree, check: Check): string[] => filesGivenTo(tree, check).filter(isTestFile);

/** A test runner is given tests, and reaches the code in its folder through them. */
export function filesOf(tree: Tree, check: Check): string[] {
  if (check.kind !== 'test') return filesGivenTo(tree, check);
  const code = candidatesOf(tree, check, [check.command.cwd]).filter((path) => !isTestFile(path));
  return [...testsGivenTo(tree, check), ...code];
}

/** Those of some files that a check reaches. */
export function reachedBy(tree: Tree, check: Check, files: readonly string[]): string[] {
  const isGiven = givenTo(tree, check);
  if (check.kind !== 'test') return admitted(check, files.filter(isGiven));
  const tests = files.filter(isTestFile);
  const runsTests = tests.length === 0 || tests.some(isGiven);
  return admitted(
    check,
    files.filter((path) => (isTestFile(path) ? isGiven(path) : runsTests)),
  );
}
