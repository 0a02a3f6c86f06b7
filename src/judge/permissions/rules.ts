// Deny and ask rules, by what they cover.

import { nameOf, resolvePath } from '../../base/paths.ts';
import { counted } from '../../base/text.ts';
import { agentNamed } from '../../harness/agents/agents.ts';
import { isCoveredBy, type PermissionRule } from '../../harness/permissions/rule.ts';
import { gatedAnew } from '../agent-hooks/crossings.ts';
import type { Comparison, Side } from '../area.ts';
import type { Loss } from '../detector.ts';

const MAX_QUOTED = 5;

export const subjectOf = (tool: string, what: string, folder: string): string =>
  `${tool} ${what}${folder === '' ? '' : ` in ${folder}`}`;

export const ruleId = ({ tool, folder, effect, action, pattern }: PermissionRule): string =>
  `${subjectOf(tool, `${effect} ${action}`, folder)}: ${pattern}`;

function quote(rules: PermissionRule[]): string {
  const texts = [...new Set(rules.map(({ written }) => `"${written}"`))];
  return (
    texts.slice(0, MAX_QUOTED).join(', ') +
    (texts.length > MAX_QUOTED ? ` and ${counted(texts.length - MAX_QUOTED, 'more rule')}` : '')
  );
}

function lossOf(
  rule: PermissionRule,
  lost: PermissionRule[],
  others: PermissionRule[],
  isNew: (rule: PermissionRule) => boolean,
): Loss {
  const { title } = agentNamed(rule.tool);
  const fresh = others.filter((other) => isNew(other) && other.path === rule.path);
  const asks = rule.effect === 'deny' ? fresh.find((other) => isCoveredBy(rule, [other])) : undefined;
  const narrower = fresh.find((other) => isCoveredBy(other, [rule]));
  const what = quote(lost);
  const message = asks
    ? `${title} now only asks about ${what}, which it denied.`
    : `${title} no longer ${rule.effect === 'deny' ? 'denies' : 'asks about'} ${narrower ? `all of ${what}: "${narrower.written}" covers less` : what}.`;
  const fix = `Restore ${lost.length > 1 ? 'those rules' : 'the rule'}, or add one that covers as much.`;
  return {
    rule: 'permissions/rule-lost',
    path: rule.path,
    line: (asks ?? narrower)?.line,
    protections: lost.map(ruleId),
    message,
    fix,
  };
}

/** The rule went with its project, or with the files that it names, or it followed them to their new place. */
function lostItsSubject(
  { folder, action, pattern, effect }: PermissionRule,
  fresh: PermissionRule[],
  { before, after }: Comparison,
): boolean {
  if (folder !== '' && !after.tree.hasFolder(folder)) return true;
  const placeOf = (glob: string): string => resolvePath(folder, glob.replace(/\/?[^/]*[*?[{].*/s, '')) ?? '';
  const exists = ({ tree }: Side, place: string): boolean =>
    place !== folder && (tree.has(place) || tree.hasFolder(place));
  const place = placeOf(pattern);
  if (!/^(read|edit)$/.test(action) || exists(after, place)) return false;
  // A secret that is untracked is still there to be read.
  if (action === 'edit' && exists(before, place) && !nameOf(place).startsWith('.')) return true;
  return fresh.some(
    (other) =>
      other.action === action &&
      other.effect === effect &&
      exists(after, placeOf(other.pattern)) &&
      (exists(before, place)
        ? !exists(before, placeOf(other.pattern))
        : nameOf(placeOf(other.pattern)) === nameOf(place)),
  );
}

export function ruleLosses(comparison: Comparison): Loss[] {
  const { before, after } = comparison;
  const [old, now] = [before.harness.permissions.rules, after.harness.permissions.rules];
  const [oldIds, ids] = [new Set(old.map(ruleId)), new Set(now.map(ruleId))];
  const isNew = (rule: PermissionRule): boolean => !oldIds.has(ruleId(rule));
  // Another agent's or another folder's rule stands in only where the change moves the rules there.
  const standIns = ({ tool, folder, path }: PermissionRule): PermissionRule[] =>
    now.filter((other) => (other.tool === tool && other.folder === folder) || (isNew(other) && !after.tree.has(path)));

  const groups = new Map<string, [PermissionRule, ...PermissionRule[]]>();
  for (const rule of old.filter((one) => !ids.has(ruleId(one)))) {
    if (
      isCoveredBy(
        rule,
        standIns(rule).filter(({ effect }) => effect === 'deny' || rule.effect === 'ask'),
      )
    )
      continue;
    if (lostItsSubject(rule, standIns(rule).filter(isNew), comparison) || gatedAnew(comparison, rule)) continue;
    const key = `${rule.path} ${rule.effect}`;
    groups.set(key, [...(groups.get(key) ?? []), rule]);
  }
  return [...groups.values()].map((lost) => lossOf(lost[0], lost, standIns(lost[0]), isNew));
}
