// The source files that a check covers, and those of them that path filters keep from starting it.
import { createContext, Script } from 'node:vm';
import scopes from '../../../policies/check-scopes.yml';
import { isWithin } from '../../base/paths.ts';
import type { PathFilter } from '../../harness/check-run.ts';
import { admittedBy } from '../../harness/ci/provider.ts';
import { isOwn } from '../../harness/discover.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Check } from './check.ts';
import { type Cut, spans } from './suite.ts';

const { extensions, asideFolders, testFolders } = scopes as {
  extensions: Record<string, string[]>;
  asideFolders: string[];
  testFolders: string[];
};

/** Enough to tell a share, spread evenly over the repository. */
const MAX_SAMPLE = 2000;
const MATCHING_TIMEOUT_MS = 3000;

export const globsOf = (language = ''): string[] =>
  (extensions[language] ?? []).map((extension) => `**/*.${extension}`);

const isInScope = ({ suite }: Check, path: string): boolean =>
  suite.paths.some((folder) => isWithin(path, folder)) &&
  !suite.cuts.some(({ omitted }) => omitted && isWithin(path, omitted));
export const isTest = (path: string): boolean =>
  /[._](test|spec)\.\w+$|(^|\/)test_[^/]*$/.test(path) || path.split('/').some((name) => testFolders.includes(name));

/** What lies in a dot folder, beside the product or in a config is not source, unless the check is aimed at it. */
export function isSource(tree: Tree, check: Check, path: string): boolean {
  const scope = check.suite.paths.find((folder) => isWithin(path, folder));
  if (scope === undefined || !isOwn(tree, path)) return false;
  const names = path.slice(scope.length).split('/');
  return !names.some((name) => name.startsWith('.') || asideFolders.includes(name)) && !/\.(config|d)\.\w+$/.test(path);
}

/** Python's flags stand inside the pattern, and its verbose mode allows spaces and comments. */
function regexOf(pattern: string): RegExp {
  const [marker = '', modes = ''] = /\(\?([a-z]+)\)/.exec(pattern) ?? [];
  const source = pattern.replace(marker, '').replaceAll('(?P<', '(?<').replaceAll('\\A', '^').replaceAll('\\Z', '$');
  const bare = modes.includes('x') ? source.replace(/(\\.|\[[^\]]*\])|#.*|\s/g, '$1') : source;
  return new RegExp(bare, modes.includes('i') ? 'i' : '');
}

function admitsBy(filter: PathFilter): (path: string) => boolean {
  if ('globs' in filter) return (path) => admittedBy(filter.globs, path);
  const [files, exclude] = [regexOf(filter.files ?? ''), regexOf(filter.exclude ?? '(?!)')];
  return (path) => files.test(path) && !exclude.test(path);
}

let timed: ((work: () => string[]) => string[]) | undefined;

/** Only a script can be given a timeout, which then also ends what it calls. */
function withTimeout(work: () => string[]): string[] {
  if (!timed) {
    const [script, context] = [new Script('work()'), createContext()];
    timed = (next) => script.runInContext(Object.assign(context, { work: next }), { timeout: MATCHING_TIMEOUT_MS });
  }
  return timed(work);
}

const patternsOf = ({ at, ...patterns }: PathFilter): string => JSON.stringify(patterns);
/** Remembered, so that a slow pattern costs its time once. */
const unjudged = new Set<string>();

/** The paths that pass every filter. A pattern that is broken or takes too long cannot be judged, and admits all. */
export function admitted(filters: readonly PathFilter[] = [], paths: string[]): string[] {
  if (filters.length === 0 || filters.some((filter) => unjudged.has(patternsOf(filter)))) return paths;
  try {
    return withTimeout(() => filters.map(admitsBy).reduce((left, admits) => left.filter(admits), paths));
  } catch {
    for (const filter of filters) unjudged.add(patternsOf(filter));
    return paths;
  }
}

const sampleOf = (paths: string[]): string[] =>
  paths.filter((_, index) => index % Math.ceil(paths.length / MAX_SAMPLE) === 0);

/** How much of the code that a check was given its heirs are given. Of a test runner's, only the tests count. */
export function shareKept(heirs: Check[], check: Check, tree: Tree): number {
  const counts = (path: string): boolean =>
    isSource(tree, check, path) && isInScope(check, path) && isTest(path) === (check.kind === 'test');
  if (
    check.kind === 'build' ||
    heirs.some(({ suite }) => spans(suite, check.suite) && !suite.cuts.some(({ omitted }) => omitted))
  )
    return 1;
  const files = tree.glob(globsOf(check.language)).filter(counts);
  return files.length === 0
    ? 1
    : files.filter((path) => heirs.some((heir) => isInScope(heir, path))).length / files.length;
}

/** A filter or an exclusion that all of a test run's heirs now have, unless another run takes on what it leaves out. */
export function newCut(heirs: Check[], check: Check, family: Check[]): Cut | undefined {
  const others = family.filter((other) => other.isLive && !heirs.includes(other));
  const isTakenOn = ({ key, omitted }: Cut): boolean =>
    others.some(({ suite }) => (omitted ? suite.paths.includes(omitted) : suite.cuts.some((cut) => cut.key === key)));
  return heirs[0]?.suite.cuts.find(
    (cut) =>
      check.kind === 'test' &&
      !check.suite.cuts.some(({ key }) => key === cut.key) &&
      heirs.every(({ suite }) => suite.cuts.some(({ text }) => text === cut.text)) &&
      !isTakenOn(cut),
  );
}

export interface Hiding {
  filter: PathFilter;
  /** A file whose change no longer starts the check. */
  example: string;
  /** The part of its files that is hidden. */
  share: number;
  /** Whether so much is hidden that the check is lost, and not only narrower. */
  serious: boolean;
}

const excludes = (filter: PathFilter, path: string): boolean =>
  'globs' in filter
    ? !admittedBy(
        filter.globs.filter((glob) => glob.startsWith('!')),
        path,
      )
    : filter.exclude !== undefined;

function hidingAmong(
  paths: string[],
  check: Check,
  heirs: Check[],
): (Omit<Hiding, 'serious'> & { count: number }) | undefined {
  const before = admitted(check.run.filters, sampleOf(paths));
  const still = new Set(heirs.flatMap(({ run }) => admitted(run.filters, before)));
  const hidden = before.filter((path) => !still.has(path));
  const [example] = hidden;
  const nearest = heirs.find((heir) => heir.isInJobOf(check)) ?? heirs[0];
  const filter = example && nearest?.run.filters?.find((one) => admitted([one], [example]).length === 0);
  return filter ? { filter, example, count: hidden.length, share: hidden.length / before.length } : undefined;
}

/** What the filters of the checks that took over from `check` hide, of the files that started it before. */
export function hiddenBy(heirs: Check[], check: Check, tree: Tree): Hiding | undefined {
  if (heirs.some((heir) => heir.startsAsOftenAs(check))) return undefined;
  const known = globsOf(check.language);
  const files = tree.glob(known.length > 0 ? known : Object.keys(extensions).flatMap(globsOf));
  const sources = files.filter((path) => isSource(tree, check, path));
  const tested = sources.filter((path) => !isTest(path));

  const everything = hidingAmong(
    tree.under('').filter((path) => isInScope(check, path)),
    check,
    heirs,
  );
  if (everything?.share === 1) return { ...everything, serious: true };
  const ofTests = check.kind === 'test' ? hidingAmong(sources, check, heirs) : undefined;
  const hiding =
    hidingAmong(tested, check, heirs) ?? (ofTests && excludes(ofTests.filter, ofTests.example) ? ofTests : undefined);
  if (!hiding) return undefined;
  const isExcluded = excludes(hiding.filter, hiding.example);
  // A list of paths for a tool that may read anything can be exactly what it reads.
  if (known.length === 0 && !isExcluded)
    return hiding.share === 1 && check.kind === 'test' ? { ...hiding, serious: false } : undefined;
  const isNamed = isExcluded || check.run.filters !== undefined;
  // A hook's filter excuses single files from one tool; a pipeline's lets them past all of its checks.
  const isStrict = isNamed && check.gate !== 'git-hooks';
  const serious = hiding.share >= (!isStrict ? 1 / 2 : hiding.count < 5 ? 1 / 3 : 1 / 10);
  return serious || isNamed ? { ...hiding, serious } : undefined;
}
