import { hookRulesOf } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { denialAt } from '../../harness/facts/denial.ts';
import type { Area, Comparison, Side } from '../area.ts';
import { type HookCause, ruleFor, type Verdict } from './causes.ts';
import { factsOf, guards, type HookFact, promptsName, works } from './facts.ts';
import { placeOf } from './place.ts';
import { seesShell } from './reach.ts';
import { Refusals } from './refusals.ts';
import {
  inAnotherGate,
  ofBeingHeard,
  ofBlocking,
  ofFailingClosed,
  ofRunning,
  ofTool,
  ofWork,
  removalOf,
} from './registration.ts';
import { type Succession, successionOf } from './succession.ts';

type Judged = { by: NonNullable<Verdict['by']>; cause?: HookCause };

function verdictOn(fact: HookFact, succession: Succession, refusals: Refusals): Verdict {
  switch (fact.of) {
    case 'tool':
      return ofTool(succession, fact.tool);
    case 'blocks':
      return ofBlocking(succession);
    case 'is heard':
      return ofBeingHeard(succession);
    case 'fails closed':
      return ofFailingClosed(succession);
    case 'pattern':
      return refusals.ofPattern(fact);
    case 'condition':
      return refusals.ofCondition(fact);
    case 'work':
      return ofWork(succession, fact.kind);
    default:
      return ofRunning(succession);
  }
}

/** A hook that is gone loses nothing if other hooks or deny rules do all that it can be seen to do. */
function verdictsWithout(succession: Succession, refusals: Refusals): Verdict[] {
  const { hook, peers } = succession;
  const facts = factsOf(hook);
  const seeing = {
    ...succession,
    successors: peers.filter(({ tool, force }) => tool === hook.tool && (force || !hook.force)),
  };
  const work = facts
    .filter(({ of }) => /^(pattern|condition|work)$/.test(of))
    .map((fact) => verdictOn(fact, succession, refusals));
  const tools =
    seeing.successors.length > 0 ? facts.flatMap((fact) => (fact.of === 'tool' ? ofTool(seeing, fact.tool) : [])) : [];
  const kinds = hook.conduct.tools.flatMap(({ kinds }) => kinds.map((kind) => ofWork(seeing, kind)));
  const isRedundant =
    hook.conduct.programs.length === 0 &&
    work.length + kinds.length > 0 &&
    [...work, ...kinds, ...tools].every(({ harm }) => !harm);
  const verdict = isRedundant
    ? { by: [...new Set([...work, ...kinds].flatMap(({ by = [] }) => by))] }
    : (work.length === 0 && inAnotherGate(succession)) || removalOf(succession);
  return facts.map(() => verdict);
}

/** One edit of a hook is one finding, so its harms share the place of the gravest, and what follows from that its cause. */
function judgeHook(hook: AgentHook, comparison: Comparison): Map<HookFact, Judged> {
  const succession = successionOf(hook, comparison);
  const refusals = new Refusals(succession);
  const facts = factsOf(hook);
  const verdicts =
    succession.successors.length > 0
      ? facts.map((fact) => verdictOn(fact, succession, refusals))
      : verdictsWithout(succession, refusals);
  const harmed = facts.flatMap((fact, index) => {
    const { harm, by } = verdicts[index] as Verdict;
    return harm ? { fact, harm, isDoubt: by !== undefined } : [];
  });
  const isGeneral = ({ harm }: (typeof harmed)[number]): boolean => /^(hollowed|cannot block)$/.test(harm.is);
  const sure = harmed.filter(({ isDoubt }) => !isDoubt);
  const [gravest] = [
    ...sure.filter(({ harm }) => /^(switch|faulty)$/.test(harm.is)),
    ...sure.filter(({ fact }) => fact.of === 'blocks'),
    ...sure,
    ...harmed.filter((one) => !isGeneral(one)),
    ...harmed,
  ];
  const place = gravest && placeOf(succession, gravest.fact, gravest.harm);
  return new Map(
    facts.map((fact, index): [HookFact, Judged] => {
      const { harm: own, by } = verdicts[index] as Verdict;
      if (own || !by?.length) {
        // A fact with no harm of its own and nothing that keeps it went with the hook.
        const follows =
          !own ||
          (gravest && gravest.fact.of !== 'pattern' && gravest.fact.of !== 'tool') ||
          gravest?.harm.is === 'switch';
        const { harm, isDoubt } =
          follows && gravest ? gravest : { harm: own ?? ({ is: 'hollowed' } as const), isDoubt: by !== undefined };
        const cause = { at: fact.at, ...place, rule: ruleFor(harm, isDoubt), harm, isDoubt };
        return [fact, { by: by ?? [], cause }];
      }
      return [fact, { by }];
    }),
  );
}

/** An "allow" from a hook skips the person's prompt, so a hook that gives it to every command is a bypass. */
const approvingHooks = ({ harness }: Side): AgentHook[] =>
  harness.agentHooks.hooks.filter(
    (hook) =>
      works(hook) &&
      hook.role === 'gate' &&
      hookRulesOf(hook.tool).allowSkipsPrompt &&
      !(hook.condition || hook.scope || hook.async || hook.force) &&
      seesShell(hook) &&
      hook.conduct.exits.some(({ ways, unread, exceptions }) =>
        [ways.flat(), unread, exceptions].every((tests) => tests.length === 0),
      ),
  );

function promptFacts({ before, after }: Comparison): HookFact[] {
  const guarding = before.harness.agentHooks.hooks.filter(guards);
  return approvingHooks(after)
    .filter(
      (hook) =>
        !approvingHooks(before).some(({ tool }) => tool === hook.tool) &&
        !guarding.some(({ command }) => command === hook.command),
    )
    .map((hook) => ({
      ...denialAt(promptsName(hook.tool), { path: hook.path, line: hook.line }),
      of: 'prompts',
      hook,
      key: 'prompts',
      isRecorded: false,
    }));
}

export const agentHooks: Area<HookFact, HookCause> = {
  reads: ['agentHooks', 'permissions'],
  recorded: ({ agentHooks: { hooks } }) => hooks.flatMap(factsOf).filter(({ isRecorded }) => isRecorded),
  evidence(comparison) {
    const { before, after } = comparison;
    const essenceOf = ({ line: _, ...hook }: AgentHook): string => JSON.stringify(hook);
    const untouched = new Map(after.harness.agentHooks.hooks.map((hook) => [essenceOf(hook), hook]));
    const judged = new Map<HookFact, Judged>();
    for (const hook of before.harness.agentHooks.hooks.filter(guards)) {
      const same = untouched.get(essenceOf(hook));
      const outcomes = same
        ? factsOf(hook).map((fact, index) => [fact, { by: factsOf(same).slice(index, index + 1) }] as const)
        : judgeHook(hook, comparison);
      for (const [fact, outcome] of outcomes) judged.set(fact, outcome);
    }
    for (const fact of promptFacts(comparison)) {
      const harm = { is: 'approves all' } as const;
      judged.set(fact, { by: [], cause: { at: fact.at, rule: ruleFor(harm, false), harm, isDoubt: false } });
    }
    const outcomeOf = (fact: HookFact): Judged => judged.get(fact) ?? { by: [] };
    const keepers = (fact: HookFact): Judged['by'] => (outcomeOf(fact).cause ? [] : outcomeOf(fact).by);
    return {
      before: [...judged.keys()],
      after: after.harness.agentHooks.hooks.flatMap(factsOf),
      identity: ({ hook: { tool, event, folder, conduct, name }, key }, follow) =>
        `${tool} ${event} ${follow(folder)} ${follow(conduct.files[0] ?? name)} ${key}`,
      keptBy: (fact, { broughtIn }) =>
        keepers(fact).filter((keeper) => keeper.name === fact.name || !broughtIn.some((one) => one === keeper)),
      replacedBy: keepers,
      // A hook goes with the project, the plugin or the skill that it served.
      obsolete: ({ hook: { folder, plugin, scope, path } }) =>
        comparison.renames.ifAllDeleted(() =>
          scope === undefined ? (plugin || folder ? before.tree.under(plugin || folder) : []) : [path],
        ),
      doubt(fact) {
        const { by, cause } = outcomeOf(fact);
        return cause?.isDoubt ? { cause, by } : undefined;
      },
      loss: (fact) => outcomeOf(fact).cause as HookCause,
    };
  },
};
