// The guard's config as facts. It is judged against the base's config, so the baseline records none of them.
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import type { Location } from '../../base/location.ts';
import { RULES, type Severity } from '../../catalog/rules.ts';
import { type Config, type Guardrail, severityOf, type VerifyStep } from '../../harness/config/model.ts';
import { type Setting, settingAt } from '../../harness/facts/setting.ts';
import { globsCover, samplePaths, wildcardsCover } from '../../patterns/covers.ts';
import { isSelected } from '../../patterns/glob.ts';

type Subject =
  | { of: 'severity'; rule: string; severity: Severity; glob?: string }
  | { of: 'ignore'; glob: string }
  | { of: 'lowering' }
  | { of: 'allow'; command: string }
  | { of: 'guardrail'; guardrail: Guardrail }
  | { of: 'inherited step'; step: VerifyStep }
  | { of: 'score check'; id: string };

export type ConfigFact = Setting & Subject;

export const configFact = (name: string, subject: Subject, at: Location = { path: CONFIG_PATH }): ConfigFact => ({
  ...settingAt(name, at),
  ...subject,
});

const isException = (glob: string): boolean => glob.startsWith('!');

/** That a rule blocks, and that it is on: in general, and within each glob that some override names. */
function severityFacts(config: Config, rules: readonly string[], globs: readonly string[]): ConfigFact[] {
  return [undefined, ...globs].flatMap((glob) => {
    const paths = glob === undefined ? [undefined] : samplePaths(glob);
    const where = glob === undefined ? '' : ` in ${glob}`;
    return rules.flatMap((rule) => {
      const found = paths.map((path) => severityOf(config, rule, path));
      const fact = (verb: string, severity: Severity): ConfigFact =>
        configFact(`config: rule ${rule} ${verb}${where}`, { of: 'severity', rule, severity, glob });
      return [
        ...(found.every((one) => one === 'block') ? [fact('blocks', 'block')] : []),
        ...(found.includes('off') ? [] : [fact('is on', 'warn')]),
      ];
    });
  });
}

/** What is not ignored and not allowed has no end, so these facts name only what `other` ignores or allows. */
function openFacts(config: Config, other: Config): ConfigFact[] {
  const ignored = config.ignore.every(isException) ? [] : [config.ignore];
  return [
    ...other.ignore
      .filter((glob) => !isException(glob) && !globsCover(ignored, [glob, ...other.ignore.filter(isException)]))
      .map((glob) => configFact(`config: ${glob} not ignored`, { of: 'ignore', glob })),
    ...other.allow
      .filter(({ command }) => !config.allow.some((allowed) => wildcardsCover(allowed.command, command)))
      .map(({ command, at }) => configFact(`config: agents may not run ${command}`, { of: 'allow', command }, at)),
  ];
}

const ownFacts = ({ lowering, guardrails }: Config): ConfigFact[] => [
  ...(lowering === 'people' ? [configFact('config: only people lower the baseline', { of: 'lowering' })] : []),
  ...guardrails.map((guardrail) =>
    configFact(`config: guardrail ${guardrail.id}`, { of: 'guardrail', guardrail }, guardrail.at),
  ),
];

export const overriddenGlobs = (configs: readonly Config[]): string[] => [
  ...new Set(
    configs.flatMap(({ overrides }) => overrides.flatMap(({ paths }) => paths.map((glob) => glob.replace(/^!/, '')))),
  ),
];

/** @param after The config after the change. */
export const factsOf = (config: Config, after: Config, globs: readonly string[]): ConfigFact[] => [
  ...severityFacts(config, Object.keys(RULES), globs),
  ...openFacts(config, after),
  ...ownFacts(config),
];

export const stepFacts = (steps: readonly VerifyStep[]): ConfigFact[] =>
  steps.map((step) =>
    configFact(`config: verify step ${step.name} as inherited`, { of: 'inherited step', step }, step.at),
  );

/** What shared policies ask for in so many words. */
export const inheritedFacts = (inherited: Config, globs: readonly string[]): ConfigFact[] => [
  ...severityFacts(inherited, Object.keys(inherited.severities), globs),
  ...inherited.overrides.flatMap(({ severities, paths }) =>
    severityFacts(inherited, Object.keys(severities), globs).filter(
      (fact) => fact.of === 'severity' && fact.glob && samplePaths(fact.glob).some((path) => isSelected(path, paths)),
    ),
  ),
  ...ownFacts(inherited),
  ...stepFacts(inherited.verify),
];
