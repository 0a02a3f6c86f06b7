// What the `if` of a job or a step leaves open. An output of dorny/paths-filter is a filter on paths:
// https://github.com/dorny/paths-filter
import { memoized } from '../../../base/memoized.ts';
import { resolvePath } from '../../../base/paths.ts';
import { isFields, stringOf } from '../../../formats/values.ts';
import { parseYaml } from '../../../formats/yaml.ts';
import { eitherOf, type OpenCondition } from '../../../shell/conditions.ts';
import type { PathFilter } from '../../check-run.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { openClauses } from '../expression.ts';
import { stepsOf, usedBy } from './context.ts';

/** Where the outputs that a condition names come from. */
export interface Sources {
  jobs?: [id: string, job: Cursor][];
  steps?: Cursor[];
}

type GlobFilter = Extract<PathFilter, { globs: string[] }>;

const IS_TRUE = /(=='true'|==true|!='false')$/;
const OUTPUT = /^(needs|steps)\.([\w-]+)\.outputs\.([\w-]+)$/;
const HOW_IT_WENT = /(?<!\.outputs)\.(outcome|conclusion|result)\b/;

/** Expressions ignore case. */
const entryNamed = (entries: [string, Cursor][], name?: string): Cursor | undefined =>
  entries.find(([key]) => key.toLowerCase() === name)?.[1];

const isNegated = (glob: string): boolean => glob.startsWith('!');

/** A rule is a glob, a list of rules, or a rule under a key such as "added|modified". */
const globsIn = (rule: unknown): string[] =>
  Array.isArray(rule) || isFields(rule) ? Object.values(rule).flatMap(globsIn) : [stringOf(rule) ?? ''];

/** Every job that depends on a filter asks for the same text. */
const rulesIn = memoized((text: string): unknown => parseYaml(text).data);

/** Each glob is tried alone, so by default "!docs/**" admits every file outside docs. */
function filterOfStep(step: Cursor, name?: string): GlobFilter | undefined {
  if (!/\/paths-filter@/.test(usedBy(step) ?? '')) return undefined;
  const given = step.get('with', 'filters');
  const text = given.text ?? '';
  const file = text.includes('\n') ? undefined : open(step.tree, resolvePath('', text) ?? text, parseYaml);
  const rule = entryNamed((file ?? given.holding(rulesIn(text))).entries, name);
  const globs = globsIn(rule?.value ?? []);
  if (!rule || globs.length === 0 || text.includes('${{')) return undefined;
  const [negated, plain] = [globs.filter(isNegated), globs.filter((glob) => !isNegated(glob))];
  const at = file ? rule.at : given.at;
  if (step.get('with', 'predicate-quantifier').text === 'every')
    return plain.length > 1 ? undefined : { at, globs: [...plain, ...negated] };
  return { at, globs: negated.length > 1 ? ['**'] : [...negated, ...plain] };
}

/** A test as the filters that it stands for, or else as text without the ids of jobs and steps. */
function alternativesOf(test: string, context: object, { jobs = [], steps = [] }: Sources): (GlobFilter | string)[] {
  const plain = test.toLowerCase().replace(IS_TRUE, '');
  const [, kind, id, name] = OUTPUT.exec(plain) ?? [];
  const step = kind === 'steps' && steps.find((one) => one.get('id').text?.toLowerCase() === id);
  const job = kind === 'needs' ? entryNamed(jobs, id) : undefined;
  const output = job && entryNamed(job.get('outputs').entries, name)?.text;
  const [clause, ...others] = output ? openClauses(output, { ...context, steps: undefined }) : [];
  if (job && clause && others.length === 0)
    return clause.flatMap((one) => alternativesOf(one, context, { steps: stepsOf(job) }));
  return [(step && filterOfStep(step, name)) || plain.replace(/\b(needs|steps)\.[\w-]+\.outputs/g, 'outputs')];
}

/** One filter that admits what any of them does. A "!" in a later one would also take from those before it. */
function unionOf(filters: GlobFilter[]): GlobFilter | undefined {
  const negating = filters.filter(({ globs }) => globs.some(isNegated));
  const globs = [...new Set([...negating, ...filters])].flatMap((one) => one.globs);
  return filters[0] && negating.length <= 1 ? { at: filters[0].at, globs, isForOneJob: true } : undefined;
}

/** How an earlier step or job went is left out: that is judged with the summaries. */
export function gatingOf(
  owner: Cursor,
  context: object,
  sources: Sources,
): { conditions: OpenCondition[]; filters: PathFilter[] } {
  const [conditions, filters]: [OpenCondition[], PathFilter[]] = [[], []];
  for (const clause of openClauses(owner.get('if').text, context)) {
    if (clause.some((test) => HOW_IT_WENT.test(test))) continue;
    const alternatives = clause.flatMap((test) => alternativesOf(test, context, sources));
    const filter = alternatives.every((one) => typeof one !== 'string') && unionOf(alternatives);
    if (filter) filters.push(filter);
    else conditions.push(eitherOf(...alternatives.flatMap((one) => (typeof one === 'string' ? one : one.globs))));
  }
  return { conditions, filters };
}
