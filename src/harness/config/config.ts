import presetFiles from '../../../policies/presets.yml';
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import type { Location } from '../../base/location.ts';
import { folderOf, resolvePath } from '../../base/paths.ts';
import { RULES, rulesNamedBy, type Severity } from '../../catalog/rules.ts';
import type { KeyPath } from '../../formats/document.ts';
import { type Problem, unknownName, validate } from '../../formats/validate.ts';
import { stringsOf, valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { BadConfig, checkGuardrail, checkNeeds, fail } from './mistakes.ts';
import { type Config, DEFAULT_TIMEOUT, defaultConfig } from './model.ts';
import { type ConfigFile, configFileSchema } from './schema.ts';
import {
  namesSharedPolicy,
  ORIGIN_FILE,
  SHARED_POLICY_FORMS,
  type SharedPolicy,
  sharedPolicyOf,
} from './shared-policy.ts';

export interface ConfigReading {
  /** The defaults when there is a problem. */
  config: Config;
  /** The config and the files that it extends. */
  files: string[];
  problem?: Problem;
  /** The only problem is that a shared policy has not been fetched. */
  isUnfetched?: boolean;
  /** The shared policies that it extends, fetched or not. */
  shared: (SharedPolicy & { at: Location })[];
  /** What those policies alone ask for. */
  inherited?: Config;
}

type Preset = Pick<ConfigFile, 'rules'> & { warningsBlock?: boolean };
const PRESETS = presetFiles as Record<string, Preset>;

/** An entry replaces the one of the same name from a file that is extended. */
function replacing<T extends { at: Location }>(inherited: T[], own: T[], nameOf: (item: T) => string): T[] {
  const names = own.map(nameOf);
  const twice = own.find((item, index) => names.indexOf(nameOf(item)) !== index);
  if (twice) fail(twice.at, `"${nameOf(twice)}" is used twice`);
  return [...inherited.filter((item) => !names.includes(nameOf(item))), ...own];
}

/** Every glob starts at the top of the repository, so "/src" and "./src" are "src". */
const globsOf = (value: unknown): string[] => stringsOf(value).map((glob) => glob.replace(/^(!?)\.?\/(?=.)/, '$1'));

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

const isFetched = (tree: Tree, { folder, source }: SharedPolicy): boolean =>
  valueAt(tree.parse(`${folder}/${ORIGIN_FILE}`, parseYaml)?.data, ['source']) === source;

function applySharedPolicy(tree: Tree, source: string, reading: ConfigReading, at: Location): void {
  const policy = sharedPolicyOf(source) ?? fail(at, `a shared policy is written ${SHARED_POLICY_FORMS}`);
  reading.shared.push({ ...policy, at });
  if (!isFetched(tree, policy)) return;
  const path = `${policy.folder}/${policy.file}`;
  applyFile(tree, path, reading, policy.folder);
  // It starts with no rule on lowering, so that only a policy's own rule counts as inherited.
  reading.inherited ??= { ...defaultConfig(), lowering: 'anyone' };
  applyFile(tree, path, { config: reading.inherited, files: [], shared: [] }, policy.folder);
}

/** @param policyTop The folder of the shared policy that the file belongs to. */
function applyFile(tree: Tree, path: string, reading: ConfigReading, policyTop?: string): void {
  const { config, files } = reading;
  files.push(path);
  const document = tree.parseUtf8(path, parseYaml) ?? fail({ path }, tree.whyUnreadable(path));
  const checked = validate(configFileSchema, path, document);
  if ('problem' in checked) throw new BadConfig(checked.problem);
  const file = checked.value;
  const at = (keys: KeyPath): Location => ({ path, line: document.lineOf(keys) });

  for (const name of stringsOf(file.extends)) {
    if (namesSharedPolicy(name)) {
      if (policyTop !== undefined) fail(at(['extends']), 'a shared policy cannot extend another one');
      applySharedPolicy(tree, name, reading, at(['extends']));
      continue;
    }
    if (!/^\.\.?\//.test(name)) {
      applyPreset(config, name, at(['extends']));
      continue;
    }
    const parent = [folderOf(path), policyTop ?? '']
      .map((from) => resolvePath(from, name))
      .find((one) => one && tree.has(one));
    if (!parent) fail(at(['extends']), `it extends ${name}, which is not in the repository`);
    if (files.length > MAX_REFERENCES)
      fail(at(['extends']), `"extends" loops, or is over ${MAX_REFERENCES} files long`);
    applyFile(tree, parent, reading, policyTop);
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
  const steps = (file.verify ?? []).map(({ name, run, timeout = DEFAULT_TIMEOUT, needs, paths }, index) => ({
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

function readFrom(tree: Tree, path: string, policyTop?: string): ConfigReading {
  const reading: ConfigReading = { config: defaultConfig(), files: [], shared: [] };
  try {
    applyFile(tree, path, reading, policyTop);
    const missing = reading.shared.find((policy) => !isFetched(tree, policy));
    reading.isUnfetched = missing !== undefined;
    if (missing) fail(missing.at, `"policy fetch" has not copied ${missing.source} yet`);
    checkNeeds(reading.config.verify);
    return reading;
  } catch (error) {
    if (!(error instanceof BadConfig)) throw error;
    return { ...reading, config: defaultConfig(), inherited: undefined, problem: error.problem };
  }
}

/** A shared policy, in the package or the repository that publishes it. */
export const readPublishedPolicy = (tree: Tree, { file }: SharedPolicy): ConfigReading => readFrom(tree, file, '');

export const readConfig = derived(
  'config',
  (tree): ConfigReading =>
    tree.glob(CONFIG_PATH).length > 0
      ? readFrom(tree, CONFIG_PATH)
      : { config: defaultConfig(), files: [], shared: [] },
);
