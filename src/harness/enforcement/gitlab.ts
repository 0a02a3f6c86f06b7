// https://docs.gitlab.com/ci/yaml/
import { isListed } from '../../shell/words.ts';
import { derived } from '../../snapshot/tree.ts';
import { GitlabConfig } from '../ci/gitlab/config.ts';
import type { Cursor } from '../runs/cursor.ts';
import { below, keysOf, type Layers } from '../runs/layers.ts';
import type { GuardJob } from './guard-job.ts';
import { effectOfVariable, fits, POLICY, textOf, unknownKeys } from './policy.ts';
import { readSteps, type Step, type Variable } from './steps.ts';

export const GITLAB_CONFIG = '.gitlab-ci.yml';

const { jobKeys, values, rules } = POLICY.gitlab;
/** Defaults that may also stand at the top of a file. */
const GLOBAL_DEFAULTS = 'image services cache before_script after_script';

const entriesOf = (layers: Layers): [string, Cursor][] =>
  keysOf(layers).flatMap((key) =>
    below(layers, key)
      .slice(0, 1)
      .map((value): [string, Cursor] => [key, value]),
  );

/** `inherit` is true, false or a list of names. */
function inherits(job: Layers, what: 'default' | 'variables', name: string): boolean {
  const [setting] = below(below(job, 'inherit'), what);
  return !setting || setting.value === true || setting.texts.includes(name);
}

function variablesOf({ files }: GitlabConfig, job: Layers): Variable[] {
  const ofRules = (holder: Layers) =>
    (below(holder, 'rules')[0]?.items ?? []).flatMap((rule) => rule.get('variables').entries);
  const shared = [...entriesOf(below(files, 'variables')), ...ofRules(below(files, 'workflow'))].filter(
    ([name, value]) =>
      inherits(job, 'variables', name) &&
      (effectOfVariable(name, textOf(value)) !== 'unknown' || fits(name, POLICY.variables.readByTools)),
  );
  const all = [...shared, ...entriesOf(below(job, 'variables')), ...ofRules(job)];
  return [...new Map(all)].map(([name, value]) => ({
    name,
    value: value.get('value').text ?? textOf(value),
    at: value.at,
  }));
}

/** The items of `before_script` and `script` run in one shell. */
function scriptOf(items: Cursor[]): Step['script'] {
  const lines = items.flatMap((item) => {
    const { path, line = 1 } = item.textAt;
    return (item.text ?? '').split('\n').map((text, offset) => ({ text, at: { path, line: line + offset } }));
  });
  return {
    text: lines.map(({ text }) => text).join('\n'),
    placeOf: (line) => lines[line - 1]?.at ?? { path: GITLAB_CONFIG },
  };
}

function notesOnRules(config: GitlabConfig, keys: Map<string, Cursor>): GuardJob['notes'] {
  const all = config.flatten(keys.get('rules'));
  const filters = [...all, keys.get('only'), keys.get('except')].flatMap((holder) => holder?.get('changes') ?? []);
  return [
    ...filters
      .filter(({ exists }) => exists)
      .map((one) => ({ is: 'path filter' as const, text: `changes: ${textOf(one)}`, at: one.at })),
    ...all.flatMap((rule) =>
      unknownKeys(rule.entries, `changes variables ${rules.includes(rule.get('if').text ?? '') ? 'if' : ''}`, values),
    ),
  ];
}

function guardJob(config: GitlabConfig, id: string): GuardJob | undefined {
  const job = config.job(id);
  const globals = entriesOf(config.files).filter(([key]) => isListed(GLOBAL_DEFAULTS, key));
  const defaults = [...globals, ...entriesOf(below(config.files, 'default'))];
  const keys = new Map([...defaults.filter(([key]) => inherits(job, 'default', key)), ...entriesOf(job)]);
  const items = ['before_script', 'script'].flatMap((key) => config.flatten(keys.get(key)));
  if (!items.some(({ text }) => text?.includes('harness-guard'))) return undefined;
  const variables = variablesOf(config, job);
  const notes = [...unknownKeys([...keys], jobKeys, values), ...notesOnRules(config, keys)];
  const read = readSteps([{ variables, notes: [], script: scriptOf(items) }], notes);
  if (!read) return undefined;
  const lacks = {
    'no GIT_DEPTH': !variables.some(({ name }) => name === 'GIT_DEPTH'),
    'no rule for merge requests': !/merge_request/i.test(
      JSON.stringify([...config.flatten(keys.get('rules')), keys.get('only')].map((rule) => rule?.value)),
    ),
    "the pipeline's variables": inherits(job, 'variables', ''),
  };
  for (const [text, applies] of Object.entries(lacks))
    if (applies) read.notes.push({ is: 'unknown', text, at: read.at });
  return { provider: 'gitlab', id, ...read };
}

export const gitlabGuardJobs = derived('guard jobs on GitLab', (tree): GuardJob[] => {
  if (!tree.has(GITLAB_CONFIG)) return [];
  const config = new GitlabConfig(tree, GITLAB_CONFIG, () => true);
  const ids = keysOf(config.files).filter((id) => !id.startsWith('.') && below(config.job(id), 'script').length > 0);
  const remote = config.outside
    .filter(({ name, at }) => `${at.path} ${name}`.includes('harness-guard'))
    .map(
      ({ name, at }): GuardJob => ({
        provider: 'gitlab',
        id: name,
        at,
        pin: { text: name, at },
        isRemote: true,
        findsBase: true,
        notes: [],
      }),
    );
  return [...ids.flatMap((id) => guardJob(config, id) ?? []), ...remote];
});
