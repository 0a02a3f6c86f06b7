// What stands in for a deny or ask rule.
import { fileIn, nameOf, resolvePath } from '../../base/paths.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { findOwn } from '../../harness/discover.ts';
import type { Fact } from '../../harness/facts/fact.ts';
import { type PermissionRule, rulesCovering, syntaxOf, takesIn } from '../../harness/permissions/rule.ts';
import { ENV_NAMES } from '../../harness/secrets/ignored-env.ts';
import { Coverage } from '../agent-hooks/coverage.ts';
import { factsOf, type HookFact } from '../agent-hooks/facts.ts';
import { conditionsOf } from '../agent-hooks/loopholes.ts';
import { seesShell } from '../agent-hooks/reach.ts';
import { namesToolOrEvent, samplesFor } from '../agent-hooks/samples.ts';
import type { Comparison, Side } from '../area.ts';
import { servesProject } from '../projects.ts';
import { ruleFact } from './facts.ts';

type PatternFact = Extract<HookFact, { of: 'pattern' }>;

const isAsStrong = (rule: PermissionRule) => (other: PermissionRule) =>
  other.effect === 'deny' || rule.effect === 'ask';

export const isSameProject =
  (rule: PermissionRule, { renames }: Comparison) =>
  (other: PermissionRule) =>
    other.tool === rule.tool && other.folder === renames.follow(rule.folder);

/** A rule against reading the env files that git ignores may leave out those that are committed with no credential. */
function opensNoSecret(rule: PermissionRule, exception: string, { harness, tree }: Side): boolean {
  const { ignoredEnv, credentials } = harness.secrets;
  const isOpened = (path: string): boolean => takesIn({ ...rule, covers: [exception] }, fromProject(rule, path));
  const guardsEnv = rule.action === 'read' && ignoredEnv.some((path) => takesIn(rule, nameOf(path)));
  const secret = [...ENV_NAMES.map((name) => fileIn(rule.folder, name)), ...credentials.map(({ path }) => path)];
  return guardsEnv && !secret.some(isOpened) && findOwn(tree, '**/.env*').some(isOpened);
}

export const keepersOf = (rule: PermissionRule, others: readonly PermissionRule[], after: Side): Fact[] =>
  rulesCovering(rule, others.filter(isAsStrong(rule)), (exception) => opensNoSecret(rule, exception, after)).map(
    ruleFact,
  );

/** The files of the base under a rule for a place in the project, from the project's folder. */
export function filesUnder(rule: PermissionRule, { before }: Comparison): string[] {
  const literal = (rule.covers[0] ?? '').replace(/\/?[^/]*[*?[{].*/s, '').replace(/^\/(?!\/)/, '');
  const place = syntaxOf(rule.action) === 'path' && literal !== '' ? resolvePath(rule.folder, literal) : undefined;
  // A dot file that is untracked, such as a secret, is still there to be read.
  if (place === undefined || nameOf(place).startsWith('.env')) return [];
  const files = before.tree.has(place) ? [place] : before.tree.under(place);
  return files.filter((path) => takesIn(rule, fromProject(rule, path)));
}

const fromProject = ({ folder }: PermissionRule, path: string): string =>
  path.slice(folder === '' ? 0 : folder.length + 1);

/** The new rules that cover the rule's files where this change moved them. */
function followersOf(rule: PermissionRule, added: readonly PermissionRule[], comparison: Comparison): Fact[] {
  const { renames, after } = comparison;
  const files = filesUnder(rule, comparison).filter((path) => !renames.isDeleted(path));
  if (files.some((path) => after.tree.has(path))) return [];
  const able = added.filter((other) => other.action === rule.action && isAsStrong(rule)(other));
  const covering = files.map((path) => able.find((other) => takesIn(other, fromProject(other, renames.follow(path)))));
  return covering.every((one) => one !== undefined) ? [...new Set(covering)].map(ruleFact) : [];
}

/** The patterns with which a gate newly refuses the rule's commands. */
export function gatesFor(
  { tool, folder, action, pattern }: PermissionRule,
  { before, after }: Comparison,
): PatternFact[] {
  const commands = [pattern.replaceAll('*', 'x')];
  const isGate = (hook: AgentHook): boolean =>
    hook.tool === tool &&
    hook.folder === folder &&
    hook.role === 'gate' &&
    !(hook.condition || hook.scope || hook.muted || hook.fault) &&
    seesShell(hook);
  const coverage = new Coverage();
  const refusing = ({ harness }: Side): PatternFact[] =>
    harness.agentHooks.hooks
      .filter(isGate)
      .flatMap(factsOf)
      .filter(
        (fact): fact is PatternFact =>
          fact.of === 'pattern' &&
          coverage.catches([fact.sample], commands) &&
          fact.rules.some(
            ({ refusal, tests }) =>
              refusal.answer === 'deny' && tests.every((test) => coverage.catches(test, commands)),
          ),
      );
  return action === 'shell' && refusing(before).length === 0 ? refusing(after).slice(0, 1) : [];
}

/** No exception, variable or marker file leads past its refusal. */
const alwaysRefuses = ({ hook, rules }: PatternFact): boolean =>
  rules.some(({ refusal }) => {
    const { unread, exceptions } = conditionsOf(hook, refusal);
    return (
      !unread.some(({ reads }) => reads) &&
      exceptions.flatMap(samplesFor).every(({ text }) => namesToolOrEvent(hook.tool, text))
    );
  });

export function replacementsOf(rule: PermissionRule, added: readonly PermissionRule[], comparison: Comparison): Fact[] {
  const own = comparison.after.harness.permissions.rules.filter(isSameProject(rule, comparison));
  // Another agent's or another folder's rule stands in only where the change moves the rules there.
  const moved = comparison.after.tree.has(rule.path)
    ? []
    : added.filter(({ folder }) => servesProject(folder, rule.folder, comparison));
  // What may not be read may not be edited either.
  const asEdits = added.filter((other) => own.includes(other) && other.action === 'read' && other.effect === 'deny');
  const searches = [
    () => keepersOf(rule, [...own, ...moved], comparison.after),
    () => (rule.action === 'edit' ? keepersOf({ ...rule, action: 'read' }, asEdits, comparison.after) : []),
    () =>
      followersOf(
        rule,
        added.filter((other) => own.includes(other)),
        comparison,
      ),
    () => gatesFor(rule, comparison).filter(alwaysRefuses),
  ];
  return searches.reduce<Fact[]>((found, search) => (found.length > 0 ? found : search()), []);
}
