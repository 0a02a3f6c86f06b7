import { withoutTags } from '../../base/mask.ts';
import type { Protections } from '../../harness/facts/strength.ts';

/** Format 1 masked a token with no tag, as "ghp_…". Such a name stands for each present one that it fits. */
export function withTags(floor: Protections, present: () => Protections): Protections {
  if (!Object.keys(floor).some((name) => name.includes('…'))) return floor;
  const names = Object.keys(present());
  return Object.fromEntries(
    Object.entries(floor).flatMap(([stored, strength]) => {
      const fitting = stored.includes('…') ? names.filter((name) => withoutTags(name) === stored) : [];
      return (fitting.length > 0 ? fitting : [stored]).map((name) => [name, strength]);
    }),
  );
}
