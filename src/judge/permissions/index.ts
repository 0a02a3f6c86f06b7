import type { Comparison } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { ruleId, ruleLosses } from './rules.ts';
import { switchId, switchLosses } from './switches.ts';

/** A new skill may ask for what it needs; one that was there should not come to do so unnoticed. */
const grantLosses = ({ before, after }: Comparison): Loss[] =>
  after.harness.permissions.shellGrants
    .filter(
      ({ path }) => !before.harness.permissions.shellGrants.some((old) => old.path === path) && before.tree.has(path),
    )
    .map((at) => ({
      ...at,
      rule: 'permissions/loosened',
      protections: [`${at.path}: shell not pre-approved`],
      message: 'Its allowed-tools now approve every shell command in advance.',
      fix: 'Name the commands that it needs, as in Bash(npm test:*).',
    }));

/** Whatever a rejected file held is lost for that one cause. */
function withRejections(losses: Loss[], { after }: Comparison): Loss[] {
  const { rejected } = after.harness.permissions;
  const rejections = rejected.flatMap(({ path, line, cause, fix }) => {
    const protections = losses.filter((loss) => loss.path === path).flatMap((loss) => loss.protections);
    const message = `Its permissions no longer apply: ${cause}.`;
    return protections.length > 0 ? [{ rule: 'permissions/rejected', path, line, protections, message, fix }] : [];
  });
  return [...rejections, ...losses.filter((loss) => !rejected.some(({ path }) => path === loss.path))];
}

export const permissions: Area = {
  reads: ['permissions'],
  protections: ({ permissions: { rules, switches } }) =>
    Object.fromEntries([
      ...rules.map((rule) => [ruleId(rule), 1]),
      ...switches.filter(({ strength, flips }) => strength !== 0 && !flips).map((one) => [switchId(one), one.strength]),
    ]),
  losses: (comparison) => [
    ...withRejections([...ruleLosses(comparison), ...switchLosses(comparison)], comparison),
    ...grantLosses(comparison),
  ],
};
