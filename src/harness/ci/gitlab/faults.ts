// What makes GitLab reject a configuration, or create no pipeline from it: https://docs.gitlab.com/ci/yaml/
import shapes from '../../../../policies/pipelines/gitlab.yml';
import type { Muting } from '../../../shell/command.ts';
import { neverRuns } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { below, type Layers } from '../../runs/layers.ts';
import { type Fault, faultAt, faultsIn, rejectionFor, type Schema } from '../schema.ts';
import type { GitlabConfig } from './config.ts';

export type Jobs = Map<string, Layers>;

const DEFAULT_STAGES = ['build', 'test', 'deploy'];
const schema: Schema = { shapes: shapes as Schema['shapes'] };

const stageOf = (job: Layers = []): string => below(job, 'stage')[0]?.text ?? 'test';

interface Need {
  name: string;
  at: Cursor;
  isOptional: boolean;
}

/** The jobs of the same pipeline that a job lists. One leg of a parallel job is named as "test: [a]" or "test 1/2". */
export const needsOf = (config: GitlabConfig, job: Layers = [], key = 'needs'): Need[] =>
  config.flatten(below(job, key)[0]).flatMap((at) => {
    const name = at.text ?? at.get('job').text;
    if (name === undefined || at.get('project').exists || at.get('pipeline').exists) return [];
    return { name: name.replace(/: \[.*\]$| \d+\/\d+$/, ''), at, isOptional: at.get('optional').value === true };
  });

function faultsOfReferences(config: GitlabConfig, name: string, jobs: Jobs): Fault[] {
  const job = jobs.get(name) ?? [];
  const listed = config.flatten(below(config.files, 'stages')[0]).map(({ text }) => text);
  const stages = ['.pre', ...(listed.length > 0 ? listed : DEFAULT_STAGES), '.post'];
  const [own] = job;
  if (!own) return [];
  if (!['script', 'trigger', 'run'].some((key) => below(job, key)[0]?.value))
    return [faultAt(own, `the job "${name}" has no script`)];
  if (!stages.includes(stageOf(job)))
    return [
      faultAt(below(job, 'stage')[0] ?? below(config.files, 'stages')[0] ?? own, `there is no stage "${stageOf(job)}"`),
    ];
  return [...needsOf(config, job), ...needsOf(config, job, 'dependencies')].flatMap(
    ({ name: other, at, isOptional }) => {
      if (!jobs.has(other)) return isOptional ? [] : faultAt(at, `a job needs "${other}", which does not exist`);
      const isLater = stages.indexOf(stageOf(jobs.get(other))) > stages.indexOf(stageOf(job));
      return isLater ? faultAt(at, `a job needs "${other}", which is in a later stage`) : [];
    },
  );
}

function faultsOfKeys(job: Layers): Fault[] {
  const clashes = (key: string, others: string[]): Fault[] =>
    others.flatMap((other) => {
      const [clash] = below(job, other);
      return clash?.value && below(job, key)[0]?.value ? faultAt(clash, `"${other}" does not go with "${key}"`) : [];
    });
  return [
    ...clashes('rules', ['only', 'except', 'start_in']),
    ...clashes('trigger', ['script']),
    ...job.flatMap((layer) => faultsIn(schema, layer, 'job')),
  ];
}

/** A condition is made of variables, strings, patterns, null and operators. */
const CONDITION_TOKEN = /\$\w+|"[^"]*"|'[^']*'|\/(?:[^/\\]|\\.)*\/[a-zA-Z]*|null|true|false|[=!][=~]|&&|\|\||[!()\s]/g;

function faultsOfLists(config: GitlabConfig, owner: Layers): Fault[] {
  const itemsOf = (key: string): Cursor[] => config.flatten(below(owner, key)[0]);
  // An unquoted "a: b" is a mapping, and "true" a boolean.
  const lines = ['before_script', 'script', 'after_script']
    .flatMap(itemsOf)
    .filter(({ value }) => typeof value !== 'string');
  const conditions = itemsOf('rules')
    .map((rule) => rule.get('if'))
    .filter(({ text }) => text?.replace(CONDITION_TOKEN, ''));
  const delays = [owner, ...itemsOf('rules').map((rule) => [rule])].flatMap((one) => {
    const [when] = below(one, 'when');
    return when?.text === 'delayed' && below(one, 'start_in').length === 0 ? when : [];
  });
  return [
    ...lines.map((line) => faultAt(line, 'a line of a script is no string')),
    ...conditions.map((condition) => faultAt(condition, 'a condition is invalid', true)),
    ...delays.map((when) => faultAt(when, '"start_in" is missing')),
  ];
}

function faultsOfCircles(config: GitlabConfig, jobs: Jobs): Fault[] {
  const waiting = new Map([...jobs].map(([name, job]) => [name, needsOf(config, job)]));
  for (let size = -1; size !== waiting.size; ) {
    size = waiting.size;
    for (const [name, needs] of waiting) if (!needs.some((need) => waiting.has(need.name))) waiting.delete(name);
  }
  return [...waiting.values()].flat().map(({ at }) => faultAt(at, '"needs" goes round in a circle'));
}

/** What another project's file defines is not known, so with one included nothing counts as missing. */
export const rejectionOf = (config: GitlabConfig, jobs: Jobs): Muting | undefined =>
  rejectionFor([
    ...(config.problem ? [config.problem] : []),
    ...(config.outside.length > 0 ? [] : [...jobs.keys()].flatMap((name) => faultsOfReferences(config, name, jobs))),
    ...[...jobs.values()].flatMap(faultsOfKeys),
    ...faultsOfCircles(config, jobs),
    ...['default', 'workflow', 'variables'].flatMap((key) =>
      below(config.files, key).flatMap((layer) => faultsIn(schema, layer, key)),
    ),
    ...[...jobs.values(), ...['default', 'workflow'].map((key) => below(config.files, key))].flatMap((owner) =>
      faultsOfLists(config, owner),
    ),
  ]);

/** @param absent Why each job that the pipeline surely lacks is left out. */
export function whyNoPipeline(
  config: GitlabConfig,
  jobs: Jobs,
  absent: Map<string, Muting>,
  sure: string[],
): Muting | undefined {
  for (const name of sure) {
    const need = needsOf(config, jobs.get(name)).find((one) => !one.isOptional && absent.has(one.name));
    const cause = need && absent.get(need.name);
    if (need && cause) return neverRuns(cause.at, 'no-pipeline', `"${name}" needs "${need.name}", which is left out`);
  }
  const present = [...jobs].flatMap(([name, job]) => (absent.has(name) ? [] : [job]));
  const [stage] = below(present[0] ?? [], 'stage');
  const isEmpty = config.outside.length === 0 && present.every((job) => ['.pre', '.post'].includes(stageOf(job)));
  return stage && isEmpty ? neverRuns(stage.at, 'no-pipeline', 'all of its jobs are in .pre or .post') : undefined;
}
