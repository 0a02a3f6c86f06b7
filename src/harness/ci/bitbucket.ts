// Bitbucket Pipelines: https://support.atlassian.com/bitbucket-cloud/docs/bitbucket-pipelines-configuration-reference/
import { parseLenientYaml } from '../../formats/yaml.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { neverRuns, opaqueCommand, type Reading, rejected, type Stop, tolerated } from '../check-run.ts';
import { type Cursor, open } from '../runs/cursor.ts';
import { type Placement, Runs } from '../runs/runs.ts';
import { traceLines } from '../runs/trace-step.ts';
import { type Provider, TOPIC_BRANCH, TRIGGERS, trunkIn } from './provider.ts';

type Inherited = Pick<Placement, 'trigger' | 'muted' | 'filters'>;

function within(owner: Cursor, inherited: Inherited): Inherited {
  const changes = owner.get('condition', 'changesets');
  const globs = [...changes.get('includePaths').texts, ...changes.get('excludePaths').texts.map((glob) => `!${glob}`)];
  const [start, strategy] = [owner.get('trigger'), owner.get('on-fail', 'strategy')];
  const manual = start.text === 'manual' ? neverRuns(start.at, 'needs-person', 'trigger: manual') : undefined;
  const ignored = tolerated(strategy.at, 'on-fail');
  return {
    trigger: inherited.trigger,
    muted: inherited.muted ?? manual ?? (strategy.text === 'ignore' ? ignored : undefined),
    filters: [...(inherited.filters ?? []), ...(globs.length > 0 ? [{ globs, at: changes.at }] : [])],
  };
}

function readStep(tree: Tree, step: Cursor, inherited: Inherited, runs: Runs): void {
  const name = step.get('name').text ?? '';
  const script = step.get('script').items;
  const lines = script.flatMap((line) => (line.text === undefined ? [] : [{ text: line.text, at: line.textAt }]));
  const pipes = script.flatMap((line) => {
    const pipe = line.get('pipe').text?.replace(/:[^/]*$/, '');
    return pipe ? [opaqueCommand(pipe, line.at)] : [];
  });
  const delivers = step.get('deployment').exists || undefined;
  const placement = { ...inherited, job: { path: step.path, name }, step: { at: step.at, name }, delivers };
  runs.add([...traceLines(tree, lines, { cwd: '', errexit: true }), ...pipes], placement);
}

function readItems(tree: Tree, list: Cursor, outer: Inherited, runs: Runs, depth = 0): void {
  let inherited = outer;
  for (const item of depth < 3 ? list.items : []) {
    const [kind, owner] = item.entries.find(([key]) => ['step', 'stage', 'parallel'].includes(key)) ?? [];
    if (!owner) continue;
    const own = within(owner, inherited);
    if (kind === 'step') readStep(tree, owner, own, runs);
    else readItems(tree, Array.isArray(owner.value) ? owner : owner.get('steps'), own, runs, depth + 1);
    // What follows a manual step waits with it.
    if (own.muted?.neverRuns && depth === 0) inherited = { ...inherited, muted: own.muted };
  }
}

function read(tree: Tree, path: string): Reading {
  const config = open(tree, path, parseLenientYaml);
  if (config.problem) return { runs: [], stops: [rejected(config.problem)] };
  const pipelines = config.get('pipelines');
  const matching = (section: string, branch: string): Cursor | undefined => {
    const { entries } = pipelines.get(section);
    return (entries.find(([name]) => name === branch) ?? entries.find(([glob]) => matchesGlob(branch, glob)))?.[1];
  };
  const runs = new Runs(tree);
  const stops: Stop[] = [];
  for (const trigger of TRIGGERS) {
    const branch = trigger === 'push' ? (trunkIn(tree.text(path) ?? '') ?? '') : TOPIC_BRANCH;
    const requests = trigger === 'push' ? [] : pipelines.get('pull-requests').entries.map(([, list]) => list);
    const lists = [matching('branches', branch) ?? pipelines.get('default'), ...requests].filter(
      ({ exists }) => exists,
    );
    if (lists.length === 0) stops.push({ ...neverRuns(pipelines.at, 'no-trigger', trigger), trigger });
    for (const list of lists) readItems(tree, list, { trigger }, runs);
  }
  return { runs: runs.all, stops };
}

export const bitbucket: Provider = { files: ['bitbucket-pipelines.yml'], read };
