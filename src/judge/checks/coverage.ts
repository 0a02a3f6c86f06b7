// Whether some checks together reach the files and the platforms that an earlier one did.
import { memoized } from '../../base/memoized.ts';
import type { PathFilter } from '../../harness/check-run.ts';
import { extensionsOf, filesOf, isTestFile, keptOutBy, reachedBy } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Comparison } from '../area.ts';
import type { Calls } from './calls.ts';
import type { Harm } from './cause.ts';

export interface Shortfall {
  harm: Harm;
  /** So little is left that the check is lost. */
  isLost?: boolean;
  /** The filter at fault. */
  filter?: PathFilter;
}

const patternsOf = ({ at, ...patterns }: PathFilter): string => JSON.stringify(patterns);
const platformsOf = ({ legs = [''] }: Check): string[] => legs.map((leg) => /Windows|macOS/.exec(leg)?.[0] ?? 'Linux');

export class Coverage {
  constructor(
    private readonly comparison: Comparison,
    private readonly calls: Calls,
  ) {}

  /** The files that a check of the base reached there. */
  readonly filesOf = memoized((check: Check): string[] => filesOf(this.comparison.before.tree, check));

  shortfall(check: Check, heirs: readonly Check[]): Shortfall | undefined {
    return this.ofFiles(check, heirs) ?? this.ofPlatforms(check, heirs);
  }

  private ofPlatforms(check: Check, heirs: readonly Check[]): Shortfall | undefined {
    if (check.gate !== 'ci' || heirs.some(({ legs }) => !legs)) return undefined;
    const left = heirs.flatMap(platformsOf);
    const platforms = [...new Set(platformsOf(check))].filter((one) => !left.includes(one));
    // A check that ran on one platform and now runs on another has only moved.
    const isFewer = new Set(left).size < new Set(platformsOf(check)).size;
    return isFewer ? { harm: { is: 'fewer-platforms', platforms } } : undefined;
  }

  private ofFiles(check: Check, heirs: readonly Check[]): Shortfall | undefined {
    const { after, renames } = this.comparison;
    const old = (check.filters ?? []).map(patternsOf);
    const newFilters = ({ filters = [] }: Check): PathFilter[] =>
      filters.filter((one) => !old.includes(patternsOf(one)));
    if (heirs.some((heir) => newFilters(heir).length === 0 && this.calls.areAlike(check, heir))) return undefined;

    const files = this.filesOf(check)
      .filter((path) => !renames.isDeleted(path))
      .map(renames.follow);
    const reached = new Set(heirs.flatMap((heir) => reachedBy(after.tree, heir, files)));
    const missed = files.filter((path) => !reached.has(path));
    const filters = heirs.flatMap(newFilters);
    if (missed.length === 0) {
      const filter = filters.find((one) => !('globs' in one) && keptOutBy(one, files, undefined).length > 0);
      return filter && { harm: { is: 'costly-filter' }, filter };
    }

    const code = files.filter((path) => !isTestFile(path));
    const counted = code.length > 0 ? code : files;
    const missedCode = counted.filter((path) => !reached.has(path));
    const example = missedCode[0] ?? missed[0] ?? '';
    const filter = filters.find((one) => keptOutBy(one, [example], false).length > 0);
    const harm: Harm = {
      is: 'fewer-files',
      by: filter ? 'filter' : 'arguments',
      missed: missed.length,
      total: files.length,
      example,
    };
    // A list of paths for something that may read any file can be exactly what it reads.
    if (extensionsOf(check).length === 0) {
      const isStarted = (heir: Check): boolean =>
        reachedBy(after.tree, { ...heir, kind: 'custom' }, after.tree.under('')).length > 0;
      return { harm, filter, isLost: !heirs.some(isStarted) };
    }
    // Most of the code is as bad as all of it, where a filter names what to leave out or keeps CI from starting.
    const excludes =
      filter && ('globs' in filter ? filter.globs.some((glob) => glob.startsWith('!')) : filter.exclude !== undefined);
    const isStrict =
      filter &&
      !('isForOneJob' in filter) &&
      (excludes || check.gate !== 'git-hooks') &&
      heirs.every(({ manager }) => manager === check.manager);
    return { harm, filter, isLost: missedCode.length >= counted.length * (isStrict ? 1 / 2 : 1) };
  }
}
