// Azure Pipelines, by its steps and jobs: https://learn.microsoft.com/azure/devops/pipelines/yaml-schema/

import { folderOf, resolvePath } from '../../base/paths.ts';
import { type Fields, fieldsOf } from '../../formats/values.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import type { Command, Muting } from '../../shell/command.ts';
import { eitherOf } from '../../shell/conditions.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import type { Tree } from '../../snapshot/tree.ts';
import {
  neverRuns,
  opaqueCommand,
  opaquePipeline,
  type PathFilter,
  type Reading,
  rejected,
  type Stop,
  tolerated,
} from '../check-run.ts';
import { type Cursor, open } from '../runs/cursor.ts';
import { type Placement, Runs } from '../runs/runs.ts';
import { traceStep } from '../runs/trace-step.ts';
import { closed, holds, interpolate, openClauses, resolve, textOf, UNKNOWN_TEXT } from './expression.ts';
import { isWindowsShell, traceWindowsStep } from './powershell.ts';
import { limitBy, MAX_STEPS, type Provider, TRIGGERS, trunkIn } from './provider.ts';

interface TemplateScope {
  tree: Tree;
  runs: Runs;
  placement: Omit<Placement, 'step'>;
  context: { variables: Fields; parameters: Fields };
  depth: number;
  budget: { steps: number };
}

/** The command that a built-in task amounts to, by its inputs. */
const TASKS: Record<string, string> = {
  bash: '${{ script || filePath }} ${{ arguments }}',
  cmdline: '${{ script }}',
  powershell: '${{ script || filePath }}',
  npm: "npm ${{ customCommand || command || 'install' }}",
  dotnetcorecli: "dotnet ${{ custom || command || 'build' }} ${{ projects }} ${{ arguments }}",
  maven: "mvn ${{ goals || 'package' }} ${{ options }}",
  gradle: "gradle ${{ tasks || 'build' }} ${{ options }}",
  go: "go ${{ customCommand || command || 'get' }} ${{ arguments }}",
  vstest: 'dotnet test',
};

function filled(field: Cursor, { context }: TemplateScope): string {
  const text = interpolate(field.text ?? '', context);
  return text.replace(
    /\$\(([\w.]+)\)/g,
    (macro, name) => textOf(context.variables[name]) ?? (name.includes('.') ? UNKNOWN_TEXT : macro),
  );
}

function commandsOfStep(step: Cursor, scope: TemplateScope): Command[] {
  const task = step.get('task').text?.replace(/@.*/s, '').toLowerCase();
  const inputs = step.get('inputs');
  const folder = [step.get('workingDirectory'), inputs.get('workingDirectory'), inputs.get('workingDir')].find(
    ({ text }) => text,
  );
  // Azure runs a script without -e, so only its last command counts.
  const options = { cwd: (folder && resolvePath('', filled(folder, scope))) ?? '' };
  const shell = ['script', 'bash', 'pwsh', 'powershell'].find((key) => step.get(key).text);
  if (shell) {
    const script = { ...options, text: filled(step.get(shell), scope), at: step.get(shell).textAt };
    return isWindowsShell(shell) ? traceWindowsStep(scope.tree, shell, script) : traceStep(scope.tree, script);
  }
  if (task === undefined || /^(publish|use|install|cache|copy|download|archive)|tool$/.test(task)) return [];
  if (!Object.hasOwn(TASKS, task)) return [opaqueCommand(task, step.at)];
  const values = closed(Object.fromEntries(inputs.entries.map(([key, one]) => [key, filled(one, scope)])));
  const at = inputs.get('script').exists ? inputs.get('script').textAt : step.at;
  return traceStep(scope.tree, { ...options, text: interpolate(TASKS[task] ?? '', values), at });
}

function mutingOf(node: Cursor, { context }: TemplateScope): Muting | undefined {
  const [condition, enabled, tolerance] = [node.get('condition'), node.get('enabled'), node.get('continueOnError')];
  const isSet = (field: Cursor, value: string): boolean => textOf(resolve(field.value, context)) === value;
  if (isSet(enabled, 'false')) return neverRuns(enabled.at, 'skipped', 'enabled: false');
  if (condition.text && holds(condition.text, context) === false) {
    return neverRuns(condition.at, 'condition-false');
  }
  if (!isSet(tolerance, 'true')) return undefined;
  return tolerated(tolerance.at, 'continueOnError');
}

/** Variables and parameters are a map, or a list of entries with a name. */
const valuesOf = (declared: Cursor, key: string): Fields =>
  Array.isArray(declared.value)
    ? Object.fromEntries(declared.items.map((one) => [one.get('name').text, one.get(key).value]))
    : fieldsOf(declared.value);

function readTemplate(node: Cursor, scope: TemplateScope): void {
  const { tree, context } = scope;
  const name = filled(node.get('template'), scope).replace(/@self$/, '');
  const path = resolvePath(name.startsWith('/') ? '' : folderOf(node.path), name.replace(/^\//, ''));
  if (!path || name.includes('@')) {
    scope.runs.add([opaquePipeline(name, node.at)], {
      ...scope.placement,
      step: { at: node.at, name: '' },
    });
    return;
  }
  const template = open(tree, path, parseLenientYaml);
  const given = node.get('parameters').entries.map(([key, { value }]) => [key, resolve(value, context)]);
  const parameters = { ...valuesOf(template.get('parameters'), 'default'), ...Object.fromEntries(given) };
  // Steps and jobs may be handed to the template, which is taken to run them.
  for (const part of [template, node.get('parameters')])
    readNode(part, { ...scope, context: { ...context, parameters } });
}

/** The whole pipeline, a stage, a job or a step. */
function readNode(node: Cursor, outer: TemplateScope): void {
  outer.budget.steps -= 1;
  if (outer.depth > MAX_REFERENCES * 3 || outer.budget.steps < 0) {
    outer.tree.reportUnreadable(node.path, 'its templates loop, or multiply to too many steps');
    return;
  }
  const name = node.get('job').text ?? node.get('deployment').text;
  const variables = { ...outer.context.variables, ...valuesOf(node.get('variables'), 'value') };
  const open = openClauses(node.get('condition').text, outer.context);
  const placement = {
    ...outer.placement,
    job: name ? { path: node.path, name } : outer.placement.job,
    muted: outer.placement.muted ?? mutingOf(node, outer),
    conditions: [...(outer.placement.conditions ?? []), ...open.map((tests) => eitherOf(...tests))],
    delivers: outer.placement.delivers ?? (node.get('deployment').exists || undefined),
  };
  const scope = { ...outer, placement, depth: outer.depth + 1, context: { ...outer.context, variables } };
  if (node.get('template').exists) readTemplate(node, scope);
  scope.runs.add(commandsOfStep(node, scope), {
    ...placement,
    step: { at: node.at, name: node.get('displayName').text ?? '' },
  });
  const legs = node.get('strategy', 'matrix').entries.map(([, leg]) => fieldsOf(leg.value));
  for (const [key, children] of node.entries) {
    const condition = /^\$\{\{\s*(?:else ?)?if (.*)\}\}$/s.exec(key)?.[1];
    const isList = ['stages', 'jobs', 'steps', 'extends'].includes(key) || key.startsWith('${{');
    if (!isList || (condition && holds(condition, scope.context) === false)) continue;
    for (const leg of legs.length > 0 ? legs : [{}]) {
      const context = { ...scope.context, variables: { ...variables, ...leg } };
      for (const child of children.items) readNode(child, { ...scope, context });
    }
  }
}

function globsOf(filter: Cursor, asGlobs: (name: string) => string[]): string[] {
  const included = Array.isArray(filter.value) ? filter.texts : filter.get('include').texts;
  return [
    ...included.flatMap(asGlobs),
    ...filter
      .get('exclude')
      .texts.flatMap(asGlobs)
      .map((glob) => `!${glob}`),
  ];
}

function read(tree: Tree, path: string): Reading {
  const config = open(tree, path, parseLenientYaml);
  if (config.problem) return { runs: [], stops: [rejected(config.problem)] };
  const runs = new Runs(tree);
  const stops: Stop[] = [];
  for (const trigger of TRIGGERS) {
    const key = trigger === 'push' ? 'trigger' : 'pr';
    const setting = config.get(key);
    if (setting.value === 'none') {
      stops.push({ ...neverRuns(setting.at, 'skipped', `${key}: none`), trigger });
      continue;
    }
    const branches = Array.isArray(setting.value) ? setting : setting.get('branches');
    const limited = limitBy(
      globsOf(branches, (name) => [name.replace('refs/heads/', '')]),
      branches.at,
    );
    const globs = globsOf(setting.get('paths'), (name) => [
      name,
      `${name.replace(/\/?\*?$/, '')}/**`.replace(/^\//, ''),
    ]);
    const filters: PathFilter[] = globs.length > 0 ? [{ globs, at: setting.get('paths').at }] : [];
    const trunk = trunkIn(tree.text(path) ?? '');
    const variables = {
      ...{ 'Build.SourcesDirectory': '.', 'System.DefaultWorkingDirectory': '.' },
      'Build.Reason': trigger === 'push' ? 'IndividualCI' : 'PullRequest',
      'Build.SourceBranch': trigger === 'push' ? `refs/heads/${trunk}` : 'refs/pull/1/merge',
    };
    const context = { variables, parameters: valuesOf(config.get('parameters'), 'default') };
    const placement = { trigger, job: { path, name: '' }, limited, filters };
    readNode(config, { tree, runs, placement, context, depth: 0, budget: { steps: MAX_STEPS } });
  }
  return { runs: runs.all, stops };
}

export const azure: Provider = { files: ['{,.}azure-pipelines.{yml,yaml}'], read };
