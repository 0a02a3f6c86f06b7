import { basename } from 'node:path';
import { type Addition, NothingToAdd } from '../../add/addition.ts';
import { addCi } from '../../add/ci.ts';
import { addContext } from '../../add/context.ts';
import { addDecisions } from '../../add/decisions.ts';
import { addHygiene } from '../../add/hygiene.ts';
import { addSkill } from '../../add/skill.ts';
import { editsFor } from '../../add/write.ts';
import { counted, printable } from '../../base/text.ts';
import { unknownName } from '../../formats/validate.ts';
import { findRepository, workTreeOf } from '../../git/repository.ts';
import { applyEdits } from '../../install/apply.ts';
import { refuseLinksAsFiles } from '../../install/links-as-files.ts';
import { plainFolder } from '../../snapshot/folder.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard add KIND [--dry-run]

Writes the next piece of the harness from what the repository has. It overwrites nothing.

  context      AGENTS.md, with the real layout and the commands that exist
  skill NAME   a skill: when to use it, steps, pitfalls, verification
  decisions    DECISIONS.md, linked from the context file
  hygiene      patterns for env files in .gitignore
  ci           a GitHub Actions workflow with lint, types and tests as separate steps

  --dry-run    show the changes, and make none

Exit status: 0 written, 1 it is there already or there is nothing to write it from, 2 could not run.`;

interface Request {
  tree: Tree;
  top: string;
  name: string;
  /** What git tracks. */
  tracked?: Tree;
}

const KINDS: Record<string, (request: Request) => Addition> = {
  context: ({ tree, top }) => addContext(tree, basename(top)),
  skill: ({ tree, name }) => addSkill(tree, name),
  decisions: ({ tree }) => addDecisions(tree),
  hygiene: ({ tree, tracked }) => addHygiene(tree, tracked),
  ci: ({ tree }) => addCi(tree),
};

async function openProject(): Promise<{ top: string; files: Snapshot; index?: Snapshot }> {
  const repository = await findRepository(process.cwd());
  if (!repository) return { top: process.cwd(), files: plainFolder(process.cwd()) };
  const snapshots = new Snapshots(repository);
  return {
    top: workTreeOf(repository),
    files: snapshots.workingTree(),
    index: snapshots.index().snapshot,
  };
}

function preview({ create, append }: Addition): string[] {
  return [
    ...create.flatMap(({ path, text }) => [`Would write ${path}:`, '', ...text.split('\n')]),
    ...append.flatMap(({ path, lines }) => [`Would add to ${path}:`, '', ...lines, '']),
  ];
}

const summary = ({ create, append, next }: Addition): string[] => [
  ...create.map(({ path }) => `✔ Wrote ${path}`),
  ...append.map(({ path, lines }) => `✔ Added ${counted(lines.length, 'line')} to ${path}`),
  next,
];

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, { 'dry-run': { type: 'boolean' } }, 2);
  const [kind, name] = positionals;
  if (kind === undefined) throw new UsageError(`say what to add: ${Object.keys(KINDS).join(', ')}`);
  const plan = Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
  if (!plan) throw new UsageError(unknownName('kind', kind, Object.keys(KINDS)));
  if (kind === 'skill' && name === undefined) throw new UsageError('give the skill a name: add skill NAME');
  if (kind !== 'skill' && name !== undefined) throw new UsageError(`unexpected argument "${name}"`);

  const { top, files, index } = await openProject();
  const tracked = index?.tree();
  try {
    const addition = files.read((tree) => plan({ tree, top, name: name ?? '', tracked }));
    const edits = editsFor(top, addition);
    refuseLinksAsFiles(files.tree(), top, edits);
    if (!values['dry-run']) applyEdits(top, edits);
    const lines = values['dry-run'] && edits.length > 0 ? preview(addition) : summary(addition);
    console.log(lines.map(printable).join('\n'));
    return 0;
  } catch (error) {
    if (!(error instanceof NothingToAdd)) throw error;
    console.error(`✖ Nothing was written. ${printable(error.message)}`);
    return 1;
  }
}
