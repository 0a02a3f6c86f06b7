import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { RUNNER_PATH } from '../base/guard-paths.ts';
import { folderOf } from '../base/paths.ts';
import { shellWord } from '../base/text.ts';
import { isSparse, originUrl, seesRunBits } from '../git/config.ts';
import { ignoredAmong } from '../git/stage.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import type { Proposal } from '../verify/proposals/propose.ts';
import { planAgents } from './agents.ts';
import { planBundleCopy } from './bundle-copy.ts';
import { chooseProvider, pinOf, pipelinesOf, planCi, planPin, sourceInPipeline } from './ci/index.ts';
import { planOwners } from './ci/owners.ts';
import { planFirstFiles } from './first-files.ts';
import { HOOKS } from './hook-script.ts';
import { refuseLinksAsFiles } from './links-as-files.ts';
import { activeManager, type Choice, detectManager, managerNamed, whyIdle } from './managers/index.ts';
import type { Manager, Scene } from './managers/manager.ts';
import { openScene } from './scene.ts';
import { planSetUpStep } from './set-up-script.ts';
import { checkedSource, sourceOfThisCopy } from './source.ts';
import { isVendored, planVendoring } from './vendor.ts';
import { planHooks, planRunners, type Supply } from './wiring.ts';

export interface InstallOptions {
  /** The folder of the running guard. */
  bundle: string;
  manager?: string;
  /** Empty for those that the repository uses. */
  agents?: string[];
  /** Empty for the one that the repository uses. */
  ci?: string;
  /** The code owners of the guard's files. */
  owner?: string[];
  from?: string;
  vendor?: boolean;
}

export interface Installation extends Choice {
  scene: Scene;
  /** Set when the first config is written. */
  proposal?: Proposal;
}

function chooseManager(scene: Scene, name: string | undefined): Choice {
  if (name === undefined) return detectManager(scene);
  const [manager, active] = [managerNamed(name), activeManager(scene)];
  if (!active || active.manager === manager || name === 'plain') return { manager, reason: 'you chose it' };
  throw new GuardError(
    `${name} would displace the hooks that run now: ${active.reason} (${active.manager.name}).`,
    'Leave out --manager, or move those hooks over first.',
  );
}

/** A source that the repository has settled on changes only when that is asked for. */
function chooseSource(
  { plan }: Scene,
  { bundle, from, vendor, ci }: InstallOptions,
  found: string | undefined,
): string | undefined {
  if (from !== undefined) return checkedSource(from);
  if (vendor) return planVendoring(plan, bundle);
  const settled = [...pipelinesOf(plan), RUNNER_PATH].map((path) => sourceInPipeline(plan.read(path))).find(Boolean);
  if (ci === undefined) return settled ?? found;
  return found ?? (settled && !isVendored(settled) ? settled : planVendoring(plan, bundle));
}

/** Writing a file that a sparse checkout leaves out would replace all that it holds. */
function refuseSparse({ plan, tree, top }: Scene): void {
  const hidden = plan.edits().find(({ path }) => !isAbsolute(path) && tree.has(path) && !existsSync(join(top, path)));
  if (!hidden) return;
  const fix = `Run "git sparse-checkout add ${shellWord(folderOf(hidden.path) || `/${hidden.path}`)}".`;
  throw new GuardError(`${hidden.path} is outside this sparse checkout.`, fix);
}

/** What keeps the manager from running the guard, now or later. */
function notesOnGaps(scene: Scene, manager: Manager): string[] {
  const conditions = HOOKS.flatMap((hook) => manager.conditionOn?.(scene, hook) ?? []);
  const notes = conditions.map(({ message, fix }) => `${message} ${fix}`);
  const { manager: usual, reason } = detectManager(scene);
  // pre-commit keeps the hooks that it finds.
  if (usual === manager || ['plain', 'pre-commit'].includes(usual.name)) return notes;
  return [
    ...notes,
    `${usual.name} is in use here (${reason}), and its next set-up displaces the guard. Run install again then.`,
  ];
}

/** New files that "git add" would pass over, or take without their run bit. */
async function notesOnAdding({ plan, tree, repository }: Scene): Promise<string[]> {
  const added = plan.edits().filter(({ path, content }) => content && !isAbsolute(path) && !tree.has(path));
  const paths = added.map(({ path }) => path);
  if (paths.length === 0) return [];
  const [ignored, sparse, keepsRunBits] = await Promise.all([
    ignoredAmong(repository, paths),
    isSparse(repository),
    seesRunBits(repository),
  ]);
  const scripts = added
    .flatMap(({ path, mode = 0 }) => (mode & 0o100 && !keepsRunBits ? shellWord(path) : []))
    .join(' ');
  const folders = [...new Set(paths.flatMap((path) => folderOf(path) || []))].map(shellWord).join(' ');
  return [
    ...(ignored.length > 0
      ? [`Git ignores ${ignored.join(', ')}. Add with "git add -f", or teammates go without.`]
      : []),
    ...(sparse ? [`In this sparse checkout, run "git sparse-checkout add ${folders}" before "git add".`] : []),
    ...(scripts
      ? [`Git sees no run bit here, and hooks need one on Linux and macOS. Run: git add --chmod=+x ${scripts}`]
      : []),
  ];
}

export async function planInstall(snapshots: Snapshots, options: InstallOptions): Promise<Installation> {
  const { repository } = snapshots;
  const workingTree = snapshots.workingTree();
  const scene = await openScene(repository, workingTree);
  const { plan, project, installers } = scene;
  const { bundle, agents, ci } = options;
  const choice = chooseManager(scene, options.manager);
  const gaps = notesOnGaps(scene, choice.manager);
  const source = chooseSource(scene, options, sourceOfThisCopy(bundle, project));
  const supply: Supply = { project, source, bundle };

  planBundleCopy(plan, scene.commonDir, bundle);
  if (scene.hooks.kind !== 'shared') choice.manager.join(scene);
  planHooks(scene, choice.manager);
  if (project && !installers.some(({ manager }) => manager === choice.manager.name)) planSetUpStep(plan, project);
  if (agents) planAgents(plan, agents);
  if (ci !== undefined && source) {
    const provider = chooseProvider(ci, scene.tree, (await originUrl(repository)) ?? '');
    planCi(plan, provider, pinOf(plan, repository, source));
    if (options.owner) planOwners(plan, provider, options.owner);
  }
  if (source && (ci !== undefined || options.vendor)) planPin(plan, pinOf(plan, repository, source));
  planRunners(scene, choice.manager, supply);
  if (!project && !source && plan.read(RUNNER_PATH) !== undefined) {
    plan.notes.push(
      'Teammates cannot commit until they have the guard. Make it a dev dependency, or run install again with --from PACKAGE or --vendor.',
    );
  }
  plan.notes.push(...gaps);
  const idle = options.manager === 'lefthook' ? undefined : whyIdle(scene, choice.manager);
  if (idle) plan.notes.push(`${idle} ${choice.manager.setUp} The guard is live without that.`);
  refuseSparse(scene);
  refuseLinksAsFiles(scene.tree, scene.top, plan.edits());
  const proposal = await planFirstFiles(plan, workingTree, snapshots.head(), repository);
  plan.notes.push(...(await notesOnAdding(scene)));
  return { ...choice, scene, proposal };
}
