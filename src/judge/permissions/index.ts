import type { Fault } from '../../harness/agents/fault.ts';
import type { Fact } from '../../harness/facts/fact.ts';
import type { Harness } from '../../harness/harness.ts';
import { isCoveredBy, type PermissionRule } from '../../harness/permissions/rule.ts';
import type { Switch } from '../../harness/permissions/switches.ts';
import type { Area, Candidates, Comparison } from '../area.ts';
import type { Cause } from '../outcome.ts';
import { servesProject } from '../projects.ts';
import { type PermissionFact, type RuleFact, ruleFact, type SwitchFact } from './facts.ts';
import { filesUnder, gatesFor, isSameProject, keepersOf, replacementsOf } from './rules.ts';
import { contradictedDefaults, isSameSetting, recordedSwitches, switchesOf, switchKey } from './switches.ts';

export type PermissionCause = Cause &
  (
    | { is: 'rejected'; fault: Fault }
    /** `now` is a new rule that covers a part of it, or only asks. */
    | { is: 'rule'; now?: PermissionRule; asks?: boolean }
    /** A hook took over, and lets some of the calls through. */
    | { is: 'gate'; hook: string }
    | { is: 'switch'; now?: Switch }
  );

const recorded = (harness: Harness): PermissionFact[] => [
  ...harness.permissions.rules.map(ruleFact),
  ...recordedSwitches(switchesOf({ harness })),
];

const rulesAmong = (facts: readonly PermissionFact[]): PermissionRule[] =>
  facts.flatMap((fact) => (fact.type === 'denial' ? fact.rule : []));

function ruleCause({ rule }: RuleFact, added: PermissionRule[], comparison: Comparison): PermissionCause {
  const own = added.filter(isSameProject(rule, comparison));
  const asking = own.find((other) => isCoveredBy(rule, [other]));
  const now =
    asking ?? own.find((other) => other.effect === rule.effect && isCoveredBy({ ...other, except: undefined }, [rule]));
  const isThere = comparison.after.tree.has(rule.path);
  const place = now
    ? { at: { path: now.path, line: now.exceptLine ?? now.line } }
    : { at: { path: rule.path, line: isThere ? rule.line : undefined }, deleted: isThere };
  return { ...place, rule: 'permissions/rule-lost', is: 'rule', now, asks: asking !== undefined };
}

function switchCause({ setting }: SwitchFact, { after, changes, renames }: Comparison): PermissionCause {
  const switches = switchesOf(after);
  // Whatever depends on a sandbox goes when that is switched off.
  const parent = setting.within
    ? switches.get(switchKey({ ...setting, key: setting.within }, renames.follow))
    : undefined;
  const now = parent && parent.strength <= 0 ? parent : switches.get(switchKey(setting, renames.follow));
  const isEdited = now && changes.some(({ path }) => path === now.path);
  const at = isEdited ? { path: now.path, line: now.line } : { path: setting.path };
  return { at, rule: `permissions/${setting.rule}`, is: 'switch', now };
}

function filesOf(fact: PermissionFact, comparison: Comparison): string[] {
  const { folder } = fact.type === 'denial' ? fact.rule : fact.setting;
  if (folder !== '' && !comparison.after.tree.hasFolder(folder)) return comparison.before.tree.under(folder);
  // A file that is only untracked is still there to be read.
  return fact.type === 'denial' && fact.rule.action === 'edit' ? filesUnder(fact.rule, comparison) : [];
}

export const permissions: Area<PermissionFact, PermissionCause> = {
  reads: ['permissions', 'agentHooks'],
  recorded,
  evidence(comparison) {
    const { before, after } = comparison;
    const places = new Map<string, Pick<Cause, 'at' | 'deleted'>>();

    function keptBy(fact: PermissionFact, { counterparts, all }: Candidates<PermissionFact>): readonly Fact[] {
      if (fact.type === 'setting' || counterparts.length > 0) return counterparts;
      return keepersOf(fact.rule, rulesAmong(all).filter(isSameProject(fact.rule, comparison)), after);
    }

    function loss(fact: PermissionFact, { broughtIn }: Candidates<PermissionFact>): PermissionCause {
      const fault = after.harness.permissions.rejected.find(({ path }) => path === fact.at.path);
      if (fault)
        return { at: { path: fault.path, line: fault.line }, rule: 'permissions/rejected', is: 'rejected', fault };
      if (fact.type === 'setting') return switchCause(fact, comparison);
      // The rules that one file loses are one finding, at the first of them.
      const cause = ruleCause(fact, rulesAmong(broughtIn), comparison);
      const place = places.get(fact.at.path) ?? { at: cause.at, deleted: cause.deleted };
      places.set(fact.at.path, place);
      return { ...cause, ...place };
    }

    return {
      before: [...recorded(before.harness), ...contradictedDefaults(comparison)],
      after: recorded(after.harness),
      identity(fact, follow) {
        if (fact.type === 'setting') return `${switchKey(fact.setting, follow)} ${fact.level}`;
        const { tool, folder, effect, action, covers, except } = fact.rule;
        return `${tool} ${follow(folder)} ${effect} ${action} ${covers} ${except}`;
      },
      keptBy,
      replacedBy: (fact, { broughtIn }) =>
        fact.type === 'denial'
          ? replacementsOf(fact.rule, rulesAmong(broughtIn), comparison)
          : broughtIn.filter(
              (other) =>
                other.type === 'setting' &&
                other.level === fact.level &&
                isSameSetting(fact.setting, other.setting) &&
                servesProject(other.setting.folder, fact.setting.folder, comparison),
            ),
      obsolete: (fact) => comparison.renames.ifAllDeleted(() => filesOf(fact, comparison)),
      doubt(fact) {
        const by = fact.type === 'denial' ? gatesFor(fact.rule, comparison) : [];
        const [gate] = by;
        return gate && { cause: { at: gate.at, rule: 'permissions/loosened', is: 'gate', hook: gate.hook.name }, by };
      },
      loss,
    };
  },
};
