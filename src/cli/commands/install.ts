import { messageOf } from '../../base/errors.ts';
import { printable } from '../../base/text.ts';
import { State } from '../../baseline/state.ts';
import { prepareNextCommit } from '../../baseline/watch.ts';
import { ALIAS, addAlias } from '../../git/alias.ts';
import { GitError } from '../../git/git.ts';
import { findRepository, openRepository } from '../../git/repository.ts';
import { applyEdits } from '../../install/apply.ts';
import { lastingBundle } from '../../install/bundle-copy.ts';
import { planInstall } from '../../install/install.ts';
import { planPrepare } from '../../install/prepare.ts';
import { changeLines, changesOf, noteLines, paragraphs, proposalLines } from '../../install/report.ts';
import { bundleFolder, selfCommand } from '../../report/self-command.ts';
import { styleFor } from '../../report/style.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard install [OPTIONS]

Wires the pre-commit, pre-merge-commit and pre-push hooks, through the hook manager that the repository has, and
keeps the hooks that are there. Writes the first config and baseline, never over existing ones. Run it again at any
time to repair the wiring.

  --manager NAME    husky, lefthook, pre-commit, simple-git-hooks or plain, in place of the one detected
  --agents[=LIST]   also add hooks for coding agents: those that the repository uses, or those named
  --ci[=PROVIDER]   also write a pipeline that judges every change: github or gitlab
  --owner @TEAM     with --ci: make them the code owner of .harness-guard/, the pipeline and CODEOWNERS (repeatable)
  --from PACKAGE    where CI and teammates get the guard: NAME@VERSION, a git URL with #COMMIT, or a tarball's URL
  --vendor          they get it from a tarball of this copy, which you commit in .harness-guard/
  --dry-run         show the changes, and make none
  --prepare         for a package's "prepare" script: wire this clone only, and do nothing outside git`;

const OPTIONS = {
  manager: { type: 'string' },
  agents: { type: 'string' },
  ci: { type: 'string' },
  owner: { type: 'string', multiple: true },
  from: { type: 'string' },
  vendor: { type: 'boolean' },
  'dry-run': { type: 'boolean', default: false },
  prepare: { type: 'boolean' },
} as const;

/** parseArgs has no options whose value may be left out. */
const withEmptyValues = (args: string[]): string[] =>
  args.map((arg, index) => (/^--(agents|ci)$/.test(arg) && (args[index + 1] ?? '-')[0] === '-' ? `${arg}=` : arg));

async function prepare(): Promise<number> {
  const repository = await findRepository(process.cwd()).catch((error) => {
    // As in a container that has no git.
    if (!(error instanceof GitError)) throw error;
    console.error(printable(`harness-guard wired no hooks: ${messageOf(error)}`));
  });
  if (!repository?.top) return 0;
  const snapshots = new Snapshots(repository);
  const edits = await planPrepare(snapshots, bundleFolder());
  if (!edits) return 0;
  applyEdits(repository.top, edits);
  try {
    await prepareNextCommit(snapshots, snapshots.head(), snapshots.head());
  } catch {
    // The hooks are wired, and that only fills the cache. The first commit meets the same fault, and explains it.
  }
  return 0;
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseOptions(withEmptyValues(args), OPTIONS);
  if (values.prepare && args.length > 1) throw new UsageError('--prepare takes no other option');
  if (values.vendor && values.from !== undefined) throw new UsageError('give --from or --vendor, not both');
  if (values.owner && values.ci === undefined) throw new UsageError('--owner needs --ci');
  if (values.prepare) return prepare();

  const agents = values.agents?.split(',').filter(Boolean);
  const options = { ...values, agents, bundle: bundleFolder() };
  const snapshots = new Snapshots(await openRepository());
  // HEAD is read first, because only what is derived from a commit can be cached.
  const head = State.of(snapshots.head());
  const { scene, manager, reason, proposal } = await planInstall(snapshots, options);
  const { plan, top } = scene;
  const edits = plan.edits();
  const changes = changesOf(top, edits);
  const dryRun = values['dry-run'];
  if (!dryRun) {
    applyEdits(top, edits);
    if (await addAlias(scene.repository))
      plan.notes.push(`Added a git alias to this clone: "git ${ALIAS}" runs the guard, with no npx.`);
    await prepareNextCommit(snapshots, head.snapshot, head.snapshot);
    plan.notes.push(...(manager.activate?.(scene, values.manager !== undefined) ?? []));
  }

  const style = styleFor(process.stdout);
  const how = printable(`${manager.name === 'plain' ? 'as plain hooks' : `through ${manager.name}`} (${reason})`);
  const headline = dryRun
    ? `Dry run: nothing was changed. harness-guard would be wired ${how}.`
    : `${style.green('✔')} harness-guard is wired ${how}.${changes.length === 0 ? ' Nothing had to change.' : ''}`;
  const toCommit = !dryRun && changes.some(({ committed }) => committed);
  console.log(
    paragraphs(
      [headline],
      changeLines(changes, dryRun, style),
      proposal ? proposalLines(proposal, selfCommand(lastingBundle(scene.commonDir, bundleFolder()))) : [],
      noteLines(plan.notes, style),
      toCommit ? ['Next: review the changes, and commit them.'] : [],
    ),
  );
  return 0;
}
