import { parseDocument } from 'yaml';
import { GuardError } from '../../base/errors.ts';
import { lineEndOf } from '../../base/text.ts';
import { unknownName } from '../../formats/validate.ts';
import { blobIdOf } from '../../git/objects.ts';
import type { Repository } from '../../git/repository.ts';
import { GITLAB_CONFIG } from '../../harness/enforcement/gitlab.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Plan } from '../plan.ts';
import { sourceIn, withSource } from '../source.ts';
import { isVendored, planVendorRemoval } from '../vendor.ts';
import { github } from './github.ts';
import { gitlab } from './gitlab.ts';
import { jobScript, sourceInJob, withPin } from './job-script.ts';
import type { CiProvider, Pin } from './provider.ts';

const CI_PROVIDERS: readonly CiProvider[] = [github, gitlab];

/** @param name Empty for the one that the repository uses. */
export function chooseProvider(name: string, tree: Tree, remoteUrl: string): CiProvider {
  const isGitLab = !tree.hasFolder('.github/workflows') && (tree.has(GITLAB_CONFIG) || remoteUrl.includes('gitlab'));
  const provider = CI_PROVIDERS.find((one) => one.name === (name || (isGitLab ? 'gitlab' : 'github')));
  if (provider) return provider;
  throw new GuardError(
    unknownName(
      'CI provider',
      name,
      CI_PROVIDERS.map((one) => one.name),
    ),
  );
}

/** The jobs of 0.1.0 name their source as the runner does. */
export const sourceInPipeline = (text: string | undefined): string | undefined => sourceInJob(text) ?? sourceIn(text);

export const PIPELINE_PATHS = CI_PROVIDERS.map(({ path }) => path);

const providersOf = (plan: Plan): CiProvider[] => CI_PROVIDERS.filter(({ path }) => sourceInPipeline(plan.read(path)));

export const pipelinesOf = (plan: Plan): string[] => providersOf(plan).map(({ path }) => path);

export function pinOf(plan: Plan, repository: Repository, source: string): Pin {
  if (!/^(file:|\.)/.test(source)) return { source };
  const { content } = plan.target(source.replace(/^file:/, ''));
  if (content !== undefined && /^(file:)?\.\/.*\.tgz$/.test(source))
    return { source, blob: blobIdOf(repository, Buffer.from(content)) };
  throw new GuardError(
    `${source} is no tarball in this repository, so CI cannot get it.`,
    'Use --vendor, or name a package with --from.',
  );
}

export function planCi(plan: Plan, provider: CiProvider, pin: Pin): void {
  if (plan.read(provider.path) === undefined) {
    plan.write(provider.path, provider.pipeline(jobScript(pin), plan.read));
    plan.notes.push(...provider.notes(plan.read));
  } else if (!sourceInPipeline(plan.read(provider.path))) {
    throw new GuardError(`${provider.path} is there already, and install did not write it.`, 'Rename or remove it.');
  }
}

/** A job of 0.1.0 starts its guard with npx, which obeys the change's .npmrc. */
function upgraded(plan: Plan, { path, upgrade }: CiProvider, text: string, pin: Pin): string {
  const pipeline = parseDocument(text);
  // The guard that it is pinned to has no "check --ci".
  const keepsOldGuard = sourceIn(text) === pin.source;
  if (!keepsOldGuard && pipeline.errors.length === 0 && upgrade(pipeline, jobScript(pin))) {
    const written = pipeline.toString({ lineWidth: 0, flowCollectionPadding: false, nullStr: '' });
    return written.replaceAll('\n', lineEndOf(text));
  }
  const fix = keepsOldGuard
    ? 'Name a newer guard with --from or --vendor.'
    : 'Delete it, run "install --ci" again, and redo your edits.';
  plan.notes.push(`${path} starts the guard with npx, so a pull request's .npmrc can switch it off. ${fix}`);
  return withSource(text, pin.source);
}

/** A pipeline keeps its owner's edits. */
export function planPin(plan: Plan, pin: Pin): void {
  const { source } = pin;
  for (const provider of providersOf(plan)) {
    const text = plan.read(provider.path) ?? '';
    plan.write(provider.path, sourceInJob(text) ? withPin(text, pin) : upgraded(plan, provider, text, pin));
  }
  planVendorRemoval(plan, source);
  plan.notes.push(
    isVendored(source)
      ? `CI and teammates get the guard from ${source}, which you commit. It may need an exception from a limit on file size. --from names another source.`
      : `CI and teammates get the guard from ${source}.`,
  );
}

export function planCiRemoval(plan: Plan): void {
  for (const path of pipelinesOf(plan)) plan.write(path, undefined);
  if (plan.read(GITLAB_CONFIG)?.includes(gitlab.path))
    plan.notes.push(`Take ${gitlab.path} out of "include" in ${GITLAB_CONFIG}.`);
}
