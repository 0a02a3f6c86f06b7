// What makes GitHub reject a workflow, so that none of its jobs runs. Its own parser is @actions/workflow-parser.
import { Lexer, Parser } from '@actions/expressions';
import shapes from '../../../../policies/pipelines/github.yml';
import { messageOf } from '../../../base/errors.ts';
import { parseYaml } from '../../../formats/yaml.ts';
import { matchesGlob } from '../../../patterns/glob.ts';
import type { Muting } from '../../../shell/command.ts';
import { MAX_REFERENCES } from '../../../snapshot/links.ts';
import { derived, type Tree } from '../../../snapshot/tree.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { type Fault, faultAt, faultsIn, rejectionFor, type Schema } from '../schema.ts';
import { stepsOf, usedBy } from './context.ts';
import { settingsOf, WORKFLOWS } from './triggers.ts';

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)(\}\}|'[^']*$|$)/g;
const IDENTIFIER = /^[a-z_][\w-]*$/i;

function faultsOfExpression(where: Cursor, expression: string, context: string[]): Fault[] {
  // A function is listed with its arity, as in "hashFiles(1,255)".
  const functions = context.flatMap((entry) => {
    const [name = '', least, most] = entry.split(/[(,)]/);
    return least ? { name, minArgs: Number(least), maxArgs: most === 'MAX' ? Infinity : Number(most) } : [];
  });
  try {
    new Parser(new Lexer(expression).lex().tokens, context, functions).parse();
    return [];
  } catch (error) {
    const message = messageOf(error).replace(/\. Located at.*/s, '');
    const isNewFunction = /^Unrecognized function: '(?!always|success|failure|cancelled|hashFiles)/.test(message);
    return [faultAt(where, `an expression is invalid: ${message}`, isNewFunction)];
  }
}

const schema: Schema = {
  shapes: shapes as Schema['shapes'],
  isStrict: true,
  expressions(node, context) {
    const text = typeof node.value === 'string' ? node.value : '';
    // Only an `if` can call always(), and only an `if` is an expression without the braces.
    const isCondition = text.trim() !== '' && context.includes('always(0,0)');
    if (!text.includes('${{')) return isCondition ? faultsOfExpression(node, text, context) : undefined;
    if (context.length === 0) return [faultAt(node, 'no expression belongs here', true)];
    return [...text.matchAll(EXPRESSION)].flatMap(([, expression = '', end]) =>
      end === '}}' ? faultsOfExpression(node, expression, context) : faultAt(node, 'an expression is not closed'),
    );
  },
};

/** GitHub takes `<<` for an ordinary key. */
const parseUnmerged = (text: string) => parseYaml(text.replace(/(?<=[\s{])<<(?=:)/g, '"<<"'));

function faultsOfTriggers(workflow: Cursor): Fault[] {
  const filters = workflow
    .get('on')
    .entries.flatMap(([, settings]) =>
      ['branches', 'tags', 'paths']
        .filter((key) => settings.get(key).value && settings.get(`${key}-ignore`).value)
        .map((key) => faultAt(settings.get(`${key}-ignore`), `"${key}-ignore" does not go with "${key}"`)),
    );
  const times = workflow
    .get('on', 'schedule')
    .items.map((item) => item.get('cron'))
    .filter(({ text }) => text && text.trim().split(/\s+/).length !== 5);
  return [...filters, ...times.map((cron) => faultAt(cron, 'a cron time needs five fields'))];
}

function faultsOfSteps(job: Cursor): Fault[] {
  const steps = stepsOf(job);
  const ids = steps.map((step) => step.get('id').text);
  return steps.flatMap((step, index) => {
    const [id, uses] = [ids[index], usedBy(step)];
    if (id && !IDENTIFIER.test(id)) return faultAt(step.get('id'), `"${id}" is no valid id`);
    if (id && ids.indexOf(id) < index) return faultAt(step.get('id'), `two steps have the id "${id}"`);
    return uses && !/^\.[/\\]|^docker:|\/.*@./.test(uses)
      ? faultAt(step.get('uses'), `"${uses}" names no version`)
      : [];
  });
}

function faultsOfJob(id: string, job: Cursor, ids: string[]): Fault[] {
  if (!IDENTIFIER.test(id)) return [faultAt(job, `"${id}" is no valid id`)];
  const need = job.get('needs').items.find(({ text }) => !ids.includes(text?.toLowerCase() ?? ''));
  if (need) return [faultAt(need, `a job needs "${need.text}", which does not exist`)];
  const empty = job
    .get('strategy', 'matrix')
    .entries.find(([axis, { value }]) => !/^(in|ex)clude$/.test(axis) && Array.isArray(value) && value.length === 0);
  if (empty) return [faultAt(empty[1], `the matrix has no values for "${empty[0]}"`)];
  const stray = job
    .get('strategy', 'matrix', 'exclude')
    .items.flatMap(({ entries }) => entries)
    .find(([axis]) => !job.get('strategy', 'matrix', axis).exists);
  if (stray) return [faultAt(stray[1], `the matrix excludes "${stray[0]}", which it does not have`)];
  if (job.get('uses').exists) return [];
  return job.get('steps').items.length === 0 ? [faultAt(job, 'a job has no steps')] : faultsOfSteps(job);
}

/** The `with` or the `secrets` of a call, against what the called workflow declares. */
function faultsOfArguments(job: Cursor, key: string, declared: Cursor): Fault[] {
  const given = job.get(key);
  if (given.text !== undefined) return [];
  const lacks = (map: Cursor, name: string): boolean =>
    !map.entries.some(([own]) => own.toLowerCase() === name.toLowerCase());
  const isRequired = (one: Cursor): boolean => one.get('required').value === true && !one.get('default').exists;
  return [
    ...given.entries.flatMap(([name, value]) =>
      lacks(declared, name) ? faultAt(value, `the called workflow does not declare "${name}"`) : [],
    ),
    ...declared.entries.flatMap(([name, one]) =>
      isRequired(one) && lacks(given, name) ? faultAt(job.get('uses'), `the called workflow requires "${name}"`) : [],
    ),
  ];
}

/** An input that is not computed must be of its declared type. */
const faultsOfTypes = (job: Cursor, declared: Cursor): Fault[] =>
  job.get('with').entries.flatMap(([name, given]) => {
    const type = declared.get(name, 'type').text;
    const fits = !type || type === 'string' || typeof given.value === type || given.text?.includes('${{');
    return fits ? [] : faultAt(given, `the input "${name}" must be a ${type}`);
  });

/** A called workflow may not ask for more than its caller grants. */
function faultsOfPermissions(job: Cursor, caller: Cursor, called: Cursor): Fault[] {
  const permissionsOf = (one: Cursor, file: Cursor): Cursor =>
    (one.get('permissions').exists ? one : file).get('permissions');
  const granted = permissionsOf(job, caller);
  if (!granted.exists) return [];
  const rankOf = (level = ''): number => ['read', 'write'].indexOf(level.replace('-all', ''));
  return called
    .get('jobs')
    .entries.flatMap(([, inner]) => permissionsOf(inner, called).entries)
    .filter(([scope, { text }]) => rankOf(text) > rankOf(granted.text ?? granted.get(scope).text))
    .map(([scope, asked]) => faultAt(asked, `the caller does not grant "${scope}: ${asked.text}"`, true));
}

const faultsOfFile = derived('github-faults', (tree, path: string): Fault[] => {
  const workflow = open(tree, path, tree.text(path)?.includes('<<:') ? parseUnmerged : parseYaml);
  if (workflow.problem) return [workflow.problem];
  const jobs = workflow.get('jobs').entries;
  const ids = jobs.map(([id]) => id.toLowerCase());
  const ofJobs = jobs.flatMap(([id, job]) => faultsOfJob(id, job, ids));
  // Gitea and Forgejo have keys and contexts of their own.
  if (!path.startsWith('.github/')) return ofJobs;
  // The schema is for editors, and under "on" it is stricter than the one that GitHub runs with.
  const ofEvents = faultsIn(schema, workflow.get('on'), 'on-strict').map((fault) => ({ ...fault, isUnsure: true }));
  const rest = workflow.get('on').exists ? workflow.holding({ ...(workflow.value as object), on: 'push' }) : workflow;
  return [...faultsIn(schema, rest, 'workflow-root-strict'), ...ofJobs, ...faultsOfTriggers(workflow), ...ofEvents];
});

/** A fault in a called workflow, or in a call, is one of the caller too. */
function faultsOfWorkflow(tree: Tree, path: string, seen: Set<string>): Fault[] {
  if (seen.has(path) || seen.size > MAX_REFERENCES) return [];
  seen.add(path);
  const caller = open(tree, path, parseYaml);
  const ofCalls = caller.get('jobs').entries.flatMap(([, job]) => {
    const called = /^\.\/(.*)/.exec(usedBy(job) ?? '')?.[1];
    if (!called) return [];
    if (!tree.has(called)) return faultAt(job.get('uses'), `${called} does not exist`);
    if (!matchesGlob(called, WORKFLOWS)) return faultAt(job.get('uses'), `${called} is not in the folder of workflows`);
    const workflow = open(tree, called, parseYaml);
    const settings = settingsOf(workflow, 'workflow_call');
    if (!settings) return workflow.problem ?? faultAt(workflow.get('on'), 'it is called, and lacks "workflow_call"');
    return [
      ...faultsOfArguments(job, 'with', settings.get('inputs')),
      ...faultsOfArguments(job, 'secrets', settings.get('secrets')),
      ...faultsOfTypes(job, settings.get('inputs')),
      ...faultsOfPermissions(job, caller, workflow),
      ...faultsOfWorkflow(tree, called, seen),
    ];
  });
  return [...faultsOfFile(tree, path), ...ofCalls];
}

export const rejectionOf = (tree: Tree, path: string): Muting | undefined =>
  rejectionFor(faultsOfWorkflow(tree, path, new Set()));
