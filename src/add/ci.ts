import { stringify } from 'yaml';
import setups from '../../policies/ci-setup.yml';
import { folderOf } from '../base/paths.ts';
import { printable } from '../base/text.ts';
import { readCi } from '../harness/ci/index.ts';
import type { Tree } from '../snapshot/tree.ts';
import { languagesOf } from '../verify/proposals/projects.ts';
import type { ProposedStep } from '../verify/proposals/propose.ts';
import { type Addition, NothingToAdd, textOf, toFillIn } from './addition.ts';
import { checksOf, kindsDoneBy, provingCommands, TITLES } from './checks.ts';

interface Step {
  name?: string;
  uses?: string;
  with?: Record<string, unknown>;
  run?: string;
  'working-directory'?: string;
}

interface Choice {
  file?: string;
  with?: string;
  steps: Step[];
}

const WORKFLOWS = '.github/workflows';
const ESSENTIAL = ['lint', 'types', 'test'] as const;
/** These check their types as they build or test. */
const COMPILED = ['Go', 'Rust', 'Java', '.NET'];

function chosenSteps(tree: Tree, folder: string, choices: Choice[]): Step[] {
  for (const { file, with: text = '', steps } of choices) {
    const beside = tree.glob(`{,*/}${file}`).filter((path) => folderOf(path) === folder);
    const found = file === undefined ? '' : beside.find((path) => !text || tree.text(path)?.includes(text));
    if (found === undefined) continue;
    const fill = (value: unknown): unknown =>
      value === '{file}' ? found : value === '{folder}' ? folder || '.' : value;
    return steps.map((step) => ({
      ...step,
      with: step.with && Object.fromEntries(Object.entries(step.with).map(([key, value]) => [key, fill(value)])),
      'working-directory': (step.run && folder) || undefined,
    }));
  }
  return [];
}

function setupSteps(tree: Tree, checks: ProposedStep[]): Step[] {
  const steps = languagesOf(tree).flatMap(({ name, folder }) =>
    ((setups as Record<string, Choice[][]>)[name] ?? []).flatMap((choices) => chosenSteps(tree, folder, choices)),
  );
  const just = checks.some(({ run }) => run.startsWith('just ')) ? [{ run: 'pipx install rust-just' }] : [];
  return [{ uses: 'actions/checkout@v4', with: { 'persist-credentials': false } }, ...steps, ...just];
}

function workflow(tree: Tree, checks: ProposedStep[], missing: readonly string[]): string {
  const active = checks.filter(({ leftOut }) => !leftOut);
  const steps = [...setupSteps(tree, active), ...active.map(({ kind, run }) => ({ name: TITLES[kind], run }))];
  const document = {
    name: 'CI',
    on: ['push', 'pull_request'],
    permissions: { contents: 'read' },
    jobs: { check: { 'runs-on': 'ubuntu-latest', 'timeout-minutes': 30, steps } },
  };
  const notes = [
    ...checks.flatMap(({ run, leftOut }) => (leftOut ? `${run} is left out because ${leftOut}` : [])),
    ...missing.map((kind) => `a ${kind} step; the repository has no command for one`),
  ];
  const yaml = stringify(document, { lineWidth: 0 });
  // GitHub would evaluate it, and it can only have come from a name in the repository.
  if (yaml.includes('${{'))
    throw new NothingToAdd('A folder or a command here has "${{" in it, which a workflow cannot hold as text.');
  return textOf([yaml.trimEnd(), ...notes.map((note) => `      # ${toFillIn(printable(note))}`)]);
}

export function addCi(tree: Tree): Addition {
  const { files, runs } = readCi(tree);
  const covered = new Set(runs.flatMap(({ command }) => (command.muted ? [] : command.kinds)));
  const all = checksOf(tree);
  const checks = all.filter(({ kind }) => !covered.has(kind));
  const commands = provingCommands(checks);
  if (commands.length === 0) {
    throw new NothingToAdd(
      provingCommands(all).length > 0
        ? `${files.join(', ')} runs this repository's checks already.`
        : 'There is no lint, type or test command to run. Add one to the project first, such as a "test" script.',
    );
  }
  if (files[0] && !files.some((file) => file.startsWith(WORKFLOWS)))
    throw new NothingToAdd(`${files[0]} is the pipeline here. Add these to it: ${commands.join('; ')}`);

  const isFree = (name: string): boolean => tree.glob(`${WORKFLOWS}/${name}.{yml,yaml}`).length === 0;
  const path = `${WORKFLOWS}/${['ci', 'checks'].find(isFree) ?? 'ci'}.yml`;
  const compiled = languagesOf(tree).some(({ name }) => COMPILED.includes(name));
  const done = new Set([...covered, ...kindsDoneBy(tree, all), ...(compiled ? ['types'] : [])]);
  const missing = ESSENTIAL.filter((kind) => !done.has(kind));
  return {
    create: [{ path, text: workflow(tree, checks, missing) }],
    append: [],
    next: `It runs ${commands.join('; ')}. Check its set-up steps against the versions that you use.`,
  };
}
