// Whether a setting is gone, or holds on with some files taken out of its reach.
import { nameOf } from '../../base/paths.ts';
import { CHECKED, MATCHING } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import { assignmentOf, type Override } from '../../harness/sensors/sensor.ts';
import { namesOneFile } from '../../patterns/config-paths.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { codeIn } from './code.ts';
import { isOn, sourceOf } from './levels.ts';
import type { Part, TracedSetting } from './reach.ts';
import type { View } from './setup.ts';

/** A setting that keeps no more than this share of its files is as good as off. */
const REMNANT = 0.1;

export const filesOf = (parts: readonly Part[]): string[] => [...new Set(parts.flatMap(({ group }) => group.files))];

export const surviving = ({ parts }: TracedSetting): Part[] => parts.filter(({ group }) => group.after);

function overrideOf(view: View | undefined, facet: string): Override | undefined {
  const source = view && sourceOf(view, facet);
  const overrides = [...(view?.config.overrides ?? []), ...(view?.run?.overrides ?? [])];
  return overrides.find(({ settings }) => source && Object.values(settings).includes(source));
}

/** Whether patterns took the files out, and the setting itself is as it was. */
export const isExclusion = (facet: string, { was, now }: Part): boolean =>
  facet === CHECKED || facet.includes(MATCHING) || (!!overrideOf(now, facet) && !overrideOf(was, facet));

/** Another config took the files over, and has no word of the setting. */
function isDropped(facet: string, { was, now }: Part): boolean {
  if (!now || [was.config.path, ''].includes(now.config.path)) return false;
  const hasIt = ({ settings }: Override): boolean =>
    !!sourceOf({ ...now, settings }, facet) && isOn({ ...now, settings }, facet);
  return (
    (assignmentOf(now.settings, facet)?.isDefault ?? !assignmentOf(now.settings, facet)) &&
    !now.config.overrides.some(hasIt)
  );
}

export function isPartial(base: Tree, fact: TracedSetting, gaps: readonly Part[]): boolean {
  const { tool, facet } = fact;
  const [all, lost] = [filesOf(surviving(fact)).length, filesOf(gaps).length];
  const namesFiles = (gap: Part): boolean => {
    const patterns = overrideOf(gap.now, facet)?.files.flat() ?? [];
    return isExclusion(facet, gap) && patterns.length > 0 && patterns.every(namesOneFile);
  };
  if (facet.includes(MATCHING) || gaps.every(namesFiles)) return true;
  if (facet !== CHECKED) return all - lost > all * REMNANT && !gaps.some((gap) => isDropped(facet, gap));
  // A second config for a few scripts beside the main code is not all that the tool checks.
  const { scope = '', path = '' } = gaps[0]?.was.config ?? {};
  if (tool === 'typescript' && nameOf(path) !== 'tsconfig.json' && lost * 2 < codeIn(base, tool, scope).length)
    return true;
  // A type checker follows imports, so the few files that it keeps may lead to all the others.
  const followsImports = sensorToolOf(tool).kind === 'types' && gaps.every(({ now }) => now?.config.path === path);
  return all - lost > all * (followsImports ? 0 : REMNANT);
}
