import presetFiles from '../../../policies/presets.yml';
import { messageOf } from '../../base/errors.ts';
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import type { Location } from '../../base/location.ts';
import { folderOf, resolvePath } from '../../base/paths.ts';
import { RULES, rulesNamedBy, type Severity } from '../../catalog/rules.ts';
import type { KeyPath } from '../../formats/document.ts';
import { type Problem, unknownName, validate } from '../../formats/validate.ts';
import { stringsOf } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { isSelected } from '../../patterns/glob.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { type ConfigFile, configFileSchema } from './schema.ts';

export interface VerifyStep {
  name: string;
  run: string;
  /** Seconds. */
  timeout: number;
  needs: string[];
  /** Empty when the step always runs. */
  paths: string[];
  at: Location;
}

export interface Guardrail {
  id: string;
  reason: string;
  forbid?: string;
  files: string[];
  command?: string;
  at: Location;
}

export interface AllowedCommand {
  command: string;
  reason: string;
  at: Location;
}

export interface Override {
  paths: string[];
  severities: Record<string, Severity>;
  at: Location;
}

export interface Config {
  presets: string[];
  /** Only those that differ from a rule's default. */
  severities: Record<string, Severity>;
  overrides: Override[];
  ignore: string[];
  lowering: 'people' | 'anyone';
  verify: VerifyStep[];
  guardrails: Guardrail[];
  allow: AllowedCommand[];
}

export interface ConfigReading {
  /** The defaults when there is a problem. */
  config: Config;
  /** The config and the files that it extends. */
  files: string[];
  problem?: Problem;
}

type Preset = Pick<ConfigFile, 'rules'> & { warningsBlock?: boolean };
const PRESETS = presetFiles as Record<string, Preset>;

const defaultConfig = (): Config => ({
  presets: [],
  severities: {},
  overrides: [],
  ignore: [],
  lowering: 'people',
  verify: [],
  guardrails: [],
  allow: [],
});

class BadConfig extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

function fail(at: Location, message: string): never {
  throw new BadConfig({ ...at, message });
}

/** An entry replaces the one of the same name from a file that is extended. */
function replacing<T extends { at: Location }>(inherited: T[], own: T[], nameOf: (item: T) => string): T[] {
  const names = own.map(nameOf);
  const twice = own.find((item, index) => names.indexOf(nameOf(item)) !== index);
  if (twice) fail(twice.at, `"${nameOf(twice)}" is used twice`);
  return [...inherited.filter((item) => !names.includes(nameOf(item))), ...own];
}

/** Every glob starts at the top of the repository, so "/src" and "./src" are "src". */
const globsOf = (value: unknown): string[] => stringsOf(value).map((glob) => glob.replace(/^(!?)\.?\/(?=.)/, '$1'));

function checkGuardrail({ id, forbid, command, at }: Guardrail): void {
  if (forbid === undefined && command === undefined) fail(at, `the guardrail "${id}" needs "forbid" or "command"`);
  try {
    new RegExp(forbid ?? '');
  } catch (error) {
    fail(at, `the guardrail "${id}" cannot be used: ${messageOf(error)}`);
  }
}

function checkNeeds(steps: VerifyStep[]): void {
  const names = steps.map(({ name }) => name);
  for (const { needs, at } of steps) {
    for (const need of needs) if (!names.includes(need)) fail(at, unknownName('step', need, names));
  }
  let waiting = steps;
  while (waiting[0]) {
    const blocked = waiting.filter(({ needs }) => waiting.some(({ name }) => needs.includes(name)));
    if (blocked.length === waiting.length)
      fail(waiting[0].at, `the step "${waiting[0].name}" waits in a circle of "needs"`);
    waiting = blocked;
  }
}

function severitiesOf(rules: ConfigFile['rules'], at: (name: string) => Location): Record<string, Severity> {
  return Object.fromEntries(
    Object.entries(rules ?? {}).flatMap(([name, severity]) => {
      const ids = rulesNamedBy(name);
      if (ids.length === 0) fail(at(name), unknownName('rule', name, Object.keys(RULES)));
      return ids.map((id) => [id, severity]);
    }),
  );
}

function applyPreset(config: Config, name: string, at: Location): void {
  const preset = Object.hasOwn(PRESETS, name) ? PRESETS[name] : undefined;
  if (!preset) fail(at, unknownName('preset', name, Object.keys(PRESETS)));
  config.presets.push(name);
  for (const id of preset.warningsBlock ? Object.keys(RULES) : []) {
    if (config.severities[id] !== 'off') config.severities[id] = 'block';
  }
  Object.assign(
    config.severities,
    severitiesOf(preset.rules, () => at),
  );
}

function applyFile(tree: Tree, path: string, reading: ConfigReading): void {
  const { config, files } = reading;
  files.push(path);
  const document = tree.parse(path, parseYaml) ?? fail({ path }, tree.whyUnreadable(path));
  const checked = validate(configFileSchema, path, document);
  if ('problem' in checked) throw new BadConfig(checked.problem);
  const file = checked.value;
  const at = (keys: KeyPath): Location => ({ path, line: document.lineOf(keys) });

  for (const name of stringsOf(file.extends)) {
    if (!/^\.\.?\//.test(name)) {
      applyPreset(config, name, at(['extends']));
      continue;
    }
    const parent = [folderOf(path), ''].map((from) => resolvePath(from, name)).find((one) => one && tree.has(one));
    if (!parent) fail(at(['extends']), `it extends ${name}, which is not in the repository`);
    if (files.length > MAX_REFERENCES)
      fail(at(['extends']), `"extends" loops, or is over ${MAX_REFERENCES} files long`);
    applyFile(tree, parent, reading);
  }

  Object.assign(
    config.severities,
    severitiesOf(file.rules, (name) => at(['rules', name])),
  );
  for (const [index, { paths, rules }] of (file.overrides ?? []).entries()) {
    const severities = severitiesOf(rules, (name) => at(['overrides', index, 'rules', name]));
    config.overrides.push({ paths: globsOf(paths), severities, at: at(['overrides', index]) });
  }
  config.allow.push(...(file.allow ?? []).map((allowed, index) => ({ ...allowed, at: at(['allow', index]) })));
  config.ignore.push(...globsOf(file.ignore));
  config.lowering = file.lowering ?? config.lowering;
  const steps = (file.verify ?? []).map(({ name, run, timeout = 300, needs, paths }, index) => ({
    ...{ name, run, timeout, needs: stringsOf(needs), paths: globsOf(paths) },
    at: at(['verify', index, 'run']),
  }));
  config.verify = replacing(config.verify, steps, ({ name }) => name);
  const guardrails = (file.guardrails ?? []).map((guardrail, index) => ({
    ...guardrail,
    files: globsOf(guardrail.files ?? '**'),
    at: at(['guardrails', index]),
  }));
  guardrails.forEach(checkGuardrail);
  config.guardrails = replacing(config.guardrails, guardrails, ({ id }) => id);
}

export const readConfig = derived('config', (tree): ConfigReading => {
  const reading: ConfigReading = { config: defaultConfig(), files: [] };
  if (tree.glob(CONFIG_PATH).length === 0) return reading;
  try {
    applyFile(tree, CONFIG_PATH, reading);
    checkNeeds(reading.config.verify);
    return reading;
  } catch (error) {
    if (!(error instanceof BadConfig)) throw error;
    return { config: defaultConfig(), files: reading.files, problem: error.problem };
  }
});

/** @param path The file that a finding names. */
export function severityOf({ severities, overrides }: Config, rule: string, path?: string): Severity {
  const override = overrides.findLast((one) => path && rule in one.severities && isSelected(path, one.paths));
  return override?.severities[rule] ?? severities[rule] ?? RULES[rule]?.severity ?? 'block';
}
