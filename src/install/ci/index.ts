import { GuardError } from '../../base/errors.ts';
import { unknownName } from '../../formats/validate.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Plan } from '../plan.ts';
import { npxCommand, sourceIn, withSource } from '../source.ts';
import { isVendored, planVendorRemoval } from '../vendor.ts';
import { github } from './github.ts';
import { GITLAB_CONFIG, gitlab } from './gitlab.ts';
import type { CiProvider } from './provider.ts';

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

export const pipelinesOf = (plan: Plan): string[] =>
  CI_PROVIDERS.map(({ path }) => path).filter((path) => sourceIn(plan.read(path)));

export function planCi(plan: Plan, provider: CiProvider, source: string): void {
  if (plan.read(provider.path) === undefined) {
    plan.write(provider.path, provider.pipeline(npxCommand(source), plan.read));
    plan.notes.push(...provider.notes(plan.read));
  } else if (!sourceIn(plan.read(provider.path))) {
    throw new GuardError(`${provider.path} is there already, and install did not write it.`, 'Rename or remove it.');
  }
}

/** A pipeline keeps its owner's edits, and only its pin moves. */
export function planPin(plan: Plan, source: string): void {
  for (const path of pipelinesOf(plan)) plan.write(path, withSource(plan.read(path) ?? '', source));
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
