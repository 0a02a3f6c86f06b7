import { CONFIG_PATH } from '../../base/guard-paths.ts';
import type { Location } from '../../base/location.ts';
import { checksOffIn, MATURITY } from '../../catalog/maturity.ts';
import type { Severity } from '../../catalog/rules.ts';
import type { ConfigReading } from '../../harness/config/config.ts';
import { severityOf, type VerifyStep } from '../../harness/config/model.ts';
import { SCORE_CONFIG_PATH } from '../../harness/project/score-config.ts';
import { samplePaths } from '../../patterns/covers.ts';
import type { Area, Comparison, Side } from '../area.ts';
import type { Cause } from '../outcome.ts';
import { type ConfigFact, configFact, factsOf, inheritedFacts, overriddenGlobs, stepFacts } from './facts.ts';
import { filesUnder, guardrailsCovering } from './guardrails.ts';

export interface ConfigCause extends Cause {
  rule: 'guard/config-weakened' | 'guard/policy-overridden';
  /** A rule's severity after the change. */
  severity?: Severity;
  /** A guardrail of that id is still there. */
  isEdited?: boolean;
}

const scoreFacts = ({ harness: { project, policy } }: Side): ConfigFact[] =>
  Object.keys(MATURITY.checks)
    .filter((id) => !project.off.includes(id) && !checksOffIn(policy.config.presets).includes(id))
    .map((id) => configFact(`config: ${id} counts`, { of: 'score check', id }));

/** The last line of the config's files that holds one of the texts, since later lines win. */
function whereWritten({ harness, tree }: Side, ...texts: string[]): Location {
  for (const text of texts) {
    for (const path of harness.policy.files) {
      const lines = (tree.text(path) ?? '').split('\n');
      const index = lines.findLastIndex((line) => line.replace(/(^|\s)#.*/, '').includes(text));
      if (index !== -1) return { path, line: index + 1 };
    }
  }
  return { path: CONFIG_PATH };
}

function causeOf(fact: ConfigFact, { after }: Comparison): Omit<ConfigCause, 'rule'> {
  const { config } = after.harness.policy;
  switch (fact.of) {
    case 'severity': {
      const paths = fact.glob === undefined ? [undefined] : samplePaths(fact.glob);
      const severity = paths.some((path) => severityOf(config, fact.rule, path) === 'off') ? 'off' : 'warn';
      return { severity, at: whereWritten(after, fact.rule, `${fact.rule.split('/')[0]}/*`, 'extends') };
    }
    case 'ignore':
      return { at: whereWritten(after, fact.glob) };
    case 'lowering':
      return { at: whereWritten(after, 'lowering') };
    case 'score check':
      return {
        at: after.harness.project.off.includes(fact.id) ? { path: SCORE_CONFIG_PATH } : whereWritten(after, 'extends'),
      };
    case 'guardrail': {
      const edited = config.guardrails.find(({ id }) => id === fact.guardrail.id);
      return edited ? { at: edited.at, isEdited: true } : { at: fact.at, deleted: true };
    }
    case 'inherited step':
      return { at: config.verify.find(({ name }) => name === fact.step.name)?.at ?? fact.at };
    case 'allow':
      return { at: fact.at };
  }
}

const stepsAsInherited = ({ config, inherited }: ConfigReading): VerifyStep[] =>
  config.verify.filter(({ name, at }) =>
    inherited?.verify.some((step) => step.name === name && step.at.path === at.path),
  );

function factsOfBoth({ before, after }: Comparison): [ConfigFact[], ConfigFact[]] {
  const [old, now] = [before.harness.policy, after.harness.policy];
  // A broken config says nothing to compare with. Breaking it is a loss of its own.
  if (old.problem || now.problem) return [scoreFacts(before), scoreFacts(after)];
  const globs = overriddenGlobs([old.config, now.config]);
  const held = factsOf(old.config, now.config, globs);
  // What the repository starts to inherit counts as part of the base, so loosening it on arrival is a loss too.
  const known = new Set(
    [...held, ...(old.inherited ? inheritedFacts(old.inherited, globs) : [])].map(({ name }) => name),
  );
  const arriving = (now.inherited ? inheritedFacts(now.inherited, globs) : []).filter(({ name }) => !known.has(name));
  // A step that the policy itself gives up is judged as a check.
  const offered = stepsAsInherited(old).filter(({ name }) => now.inherited?.verify.some((step) => step.name === name));
  return [
    [...held, ...stepFacts(offered), ...arriving, ...scoreFacts(before)],
    [...factsOf(now.config, now.config, globs), ...stepFacts(stepsAsInherited(now)), ...scoreFacts(after)],
  ];
}

export const guardConfig: Area<ConfigFact, ConfigCause> = {
  reads: ['policy', 'project'],
  recorded: () => [],
  evidence(comparison) {
    const [before, after] = factsOfBoth(comparison);
    function covering(fact: ConfigFact, others: readonly ConfigFact[]): ConfigFact[] {
      if (fact.of !== 'guardrail') return others.filter(({ name }) => name === fact.name);
      const guardrails = others.filter((other) => other.of === 'guardrail');
      const found = guardrailsCovering(
        fact.guardrail,
        guardrails.map(({ guardrail }) => guardrail),
        comparison,
      );
      return guardrails.filter(({ guardrail }) => found.includes(guardrail));
    }
    return {
      before,
      after,
      identity: ({ name }) => name,
      keptBy: (fact, { counterparts }) => covering(fact, counterparts),
      replacedBy: (fact, { all }) => covering(fact, all),
      obsolete: (fact) =>
        fact.of === 'guardrail' && !fact.guardrail.command
          ? comparison.renames.ifAllDeleted(() => filesUnder(fact.guardrail.files, comparison))
          : undefined,
      doubt: (fact) =>
        fact.of === 'inherited step'
          ? { cause: { rule: 'guard/policy-overridden', ...causeOf(fact, comparison) }, by: [] }
          : undefined,
      loss: (fact) => ({ rule: 'guard/config-weakened', ...causeOf(fact, comparison) }),
    };
  },
};
